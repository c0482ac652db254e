//! Products. Magnitudes multiply, so factors that are too large together are settled first.

use crate::bounds::LIMITS;
use crate::kernel::{Filled, Layout, Slot, Source, assign, build};
use crate::lazy::{Lazy, LazyWide};
use millerloop_field::Ring;

/// What a product is added to, if anything.
pub(crate) type Sum<'a, L> = Option<Source<'a, LazyWide<L>>>;

impl<L: Layout> Lazy<L> {
    /// Writes a·b + `sum`. The sum may be the old value of `out`.
    #[inline(never)]
    fn mul_into<'slot>(out: Slot<'slot, LazyWide<L>>, a: Source<Self>, b: Source<Self>, sum: Sum<L>) -> Filled<'slot> {
        let product = a.magnitude() * b.magnitude();
        match sum {
            None if product <= LIMITS.product => out.write_product(product, [a, b], None),
            Some(sum) if product <= LIMITS.product && product + sum.magnitude() <= LIMITS.wide => {
                out.write_product(product + sum.magnitude(), [a, b], Some(sum))
            }
            _ => Self::settle_and_retry(Self::mul_into, out, a, b, sum),
        }
    }

    /// Tries a product that was too large again, with its larger factor normalised, or else with a
    /// compact `sum`. It stays apart so that its temporaries are not in the product's stack frame.
    #[inline(never)]
    pub(crate) fn settle_and_retry<'slot>(
        product: impl FnOnce(Slot<'slot, LazyWide<L>>, Source<Self>, Source<Self>, Sum<L>) -> Filled<'slot>,
        out: Slot<'slot, LazyWide<L>>,
        a: Source<Self>,
        b: Source<Self>,
        sum: Sum<L>,
    ) -> Filled<'slot> {
        if let Some(sum) = sum
            && a.magnitude() * b.magnitude() <= LIMITS.product
        {
            return product(out, a, b, Some(Source::from(&LazyWide::compact(sum))));
        }
        let (larger, smaller) = if a.magnitude() > b.magnitude() { (a, b) } else { (b, a) };
        product(out, Source::from(&larger.normalize()), smaller, sum)
    }

    #[inline(never)]
    fn square_into<'slot>(out: Slot<'slot, LazyWide<L>>, a: Source<Self>) -> Filled<'slot> {
        if a.magnitude() * a.magnitude() > LIMITS.product {
            return Self::square_into(out, Source::from(&a.normalize()));
        }
        out.write_square(a)
    }
}

impl<L: Layout> Ring for Lazy<L> {
    const ONE: Self = Self { limbs: L::ONE, magnitude: 1 };

    #[inline(always)]
    fn mul_wide(&self, other: &Self) -> Self::Wide {
        build(|out| Self::mul_into(out, self.into(), other.into(), None))
    }

    #[inline(always)]
    fn square_wide(&self) -> Self::Wide {
        build(|out| Self::square_into(out, self.into()))
    }

    #[inline(always)]
    fn mul_plus(&self, other: &Self, sum: &Self::Wide) -> Self::Wide {
        build(|out| Self::mul_into(out, self.into(), other.into(), Some(sum.into())))
    }

    #[inline(always)]
    fn mul_add_to(&self, other: &Self, sum: &mut Self::Wide) {
        assign(sum, |out, old| _ = Self::mul_into(out, self.into(), other.into(), Some(old)));
    }
}
