//! Products of pairs read as c0 + c1·u, with u² = β. Each picks a kernel that its magnitudes allow.

use crate::bounds::LIMITS;
use crate::kernel::{Factors, Filled, Paired, Slot, Source, build};
use crate::lazy::{PairedElement, PairedWide};
use crate::ring::Sum;
use crate::shape::Shape;
use millerloop_field::Quadratic;

impl<S: Shape> PairedElement<S> {
    /// Writes a·b + `sum`.
    #[inline(never)]
    pub(crate) fn complex_mul_into<'slot, Q: Quadratic>(
        out: Slot<'slot, PairedWide<S>>,
        a: Source<Self>,
        b: Source<Self>,
        sum: Sum<Paired<S>>,
    ) -> Filled<'slot> {
        let (product, so_far) = (a.magnitude() * b.magnitude(), PairedWide::magnitude_of(sum));
        if product > LIMITS.product || so_far + 2 * LIMITS.product > LIMITS.wide {
            return Self::settle_and_retry(Self::complex_mul_into::<Q>, out, a, b, sum);
        }
        out.write_complex_product::<Q>([a, b], sum)
    }

    /// Writes a², for β = −1.
    #[inline(never)]
    pub(crate) fn complex_square_into<'slot>(out: Slot<'slot, PairedWide<S>>, a: Source<Self>) -> Filled<'slot> {
        if a.magnitude() > 1 {
            return Self::complex_square_into(out, Source::from(&a.normalize()));
        }
        out.write_complex_square(a)
    }

    /// The magnitudes of a·b and c·d, which also bound each product of lanes in the joint kernels.
    fn joint_magnitudes<Q: Quadratic>([a, b, c, d]: Factors<S>) -> [u32; 2] {
        let growth = 1 + Q::BETA.unsigned_abs();
        [a.magnitude() * b.magnitude() * growth, c.magnitude() * d.magnitude() * growth]
    }

    /// Writes a·b and c·d side by side, each plus its sum.
    #[inline(never)]
    pub(crate) fn mul_both_into<'slot, Q: Quadratic>(
        out: Slot<'slot, [PairedWide<S>; 2]>,
        factors @ [a, b, c, d]: Factors<S>,
        sums: [Sum<Paired<S>>; 2],
    ) -> Filled<'slot> {
        let products = Self::joint_magnitudes::<Q>(factors);
        let totals = [0, 1].map(|i| products[i] + PairedWide::magnitude_of(sums[i]));
        if products[0].max(products[1]) <= LIMITS.product && totals[0].max(totals[1]) <= LIMITS.wide {
            return out.write_joint_products::<Q>(totals, factors, sums);
        }
        // Even a plain product would normalise such a factor, and after that the joint one may fit.
        if let Some(heavy) = factors.iter().position(|factor| factor.magnitude() > LIMITS.product) {
            let (normal, mut factors) = (factors[heavy].normalize(), factors);
            factors[heavy] = Source::from(&normal);
            return Self::mul_both_into::<Q>(out, factors, sums);
        }
        out.both(|first, second| {
            (Self::complex_mul_into::<Q>(first, a, b, sums[0]), Self::complex_mul_into::<Q>(second, c, d, sums[1]))
        })
    }

    /// Writes a·b + c·d.
    #[inline(never)]
    pub(crate) fn dot_into<'slot, Q: Quadratic>(
        out: Slot<'slot, PairedWide<S>>,
        factors @ [a, b, c, d]: Factors<S>,
    ) -> Filled<'slot> {
        let products = Self::joint_magnitudes::<Q>(factors);
        if products[0].max(products[1]) > LIMITS.product {
            let first = &build(|first| Self::complex_mul_into::<Q>(first, a, b, None));
            return Self::complex_mul_into::<Q>(out, c, d, Some(first.into()));
        }
        out.write_joint_sum::<Q>(products[0] + products[1], factors)
    }
}
