//! Two elements in the two lanes, and their reading as c0 + c1·u.

use crate::constants::Constants;
use crate::kernel::{Filled, Single, Slot, Source, build};
use crate::lazy::{Lazy, LazyWide, PairedElement};
use crate::shape::Shape;
use crate::vector::Vector;
use crate::xi::{CubicTerms, PlusXiTimes, xi_size};
use millerloop_field::{Choice, Pair, PrimeField, Quadratic};

type Lane<S> = Lazy<Single<S>>;

impl<S: Shape> PairedElement<S> {
    #[inline(never)]
    fn interleave<'slot>(out: Slot<'slot, Self>, first: Source<Lane<S>>, second: Source<Lane<S>>) -> Filled<'slot> {
        out.write(first.magnitude().max(second.magnitude()), |k| {
            let (first, second) = (first.vector(k / 2), second.vector(k / 2));
            if k % 2 == 0 { first.lows(second) } else { first.highs(second) }
        })
    }

    #[inline(never)]
    fn extract<'slot>(out: Slot<'slot, Lane<S>>, pair: Source<Self>, lane: usize) -> Filled<'slot> {
        let limb = |k: usize| if k < S::LIMBS { pair.double(2 * k + lane % 2) } else { 0.0 };
        out.write(pair.magnitude(), |j| Vector::new(limb(2 * j), limb(2 * j + 1)))
    }

    /// `straight·(c0, c1) + crossed·(c1, c0)`, whose factors add up to at most `size` in each lane.
    #[inline(never)]
    fn mix_into<'slot>(
        out: Slot<'slot, Self>,
        a: Source<Self>,
        straight: Vector,
        crossed: Vector,
        size: u32,
    ) -> Filled<'slot> {
        out.write(a.magnitude() * size, |k| a.vector(k).mul_add(straight, a.vector(k).swap().mul(crossed)))
    }
}

impl<S: Shape> Pair for PairedElement<S>
where
    Lane<S>: PrimeField,
{
    type Lane = Lane<S>;

    const COMPLEX_ONE: Self = Self { limbs: Constants::LOW_ONE, magnitude: 1 };

    #[inline(always)]
    fn new(first: &Self::Lane, second: &Self::Lane) -> Self {
        build(|out| Self::interleave(out, first.into(), second.into()))
    }

    #[inline(always)]
    fn lane(&self, index: usize) -> Self::Lane {
        build(|out| Self::extract(out, self.into(), index))
    }

    #[inline(always)]
    fn is_zero(&self) -> Choice {
        self.all_zero()
    }

    #[inline(always)]
    fn conjugate(&self) -> Self {
        build(|out| Self::scale_into(out, self.into(), Vector::new(1.0, -1.0), 1))
    }

    #[inline(always)]
    fn complex_mul_wide<Q: Quadratic>(&self, other: &Self) -> Self::Wide {
        build(|out| Self::complex_mul_into::<Q>(out, self.into(), other.into(), None))
    }

    #[inline(always)]
    fn complex_square_wide<Q: Quadratic>(&self) -> Self::Wide {
        // For any other β, one factor would need a carry, and the product a correction: no gain.
        if Q::BETA != -1 {
            return self.complex_mul_wide::<Q>(self);
        }
        build(|out| Self::complex_square_into(out, self.into()))
    }

    #[inline(always)]
    fn complex_mul_plus<Q: Quadratic>(&self, other: &Self, sum: &Self::Wide) -> Self::Wide {
        build(|out| Self::complex_mul_into::<Q>(out, self.into(), other.into(), Some(sum.into())))
    }

    /// (x + u)·(c0 + c1·u) = x·(c0, c1) + (β, 1)·(c1, c0).
    #[inline(always)]
    fn complex_mul_by_xi<Q: Quadratic>(&self) -> Self {
        let (straight, crossed) = (Vector::splat(Q::XI_REAL as f64), Vector::new(Q::BETA as f64, 1.0));
        build(|out| Self::mix_into(out, self.into(), straight, crossed, const { xi_size::<Q>() }))
    }

    #[inline(always)]
    fn complex_plus_xi_times<Q: Quadratic, const K: i32>(sum: &Self::Wide, term: &Self::Wide) -> Self::Wide {
        LazyWide::apply::<PlusXiTimes<Q, K>, 2>([sum, term])
    }

    #[inline(always)]
    fn complex_mul_both<Q: Quadratic>(
        [[a, b], [c, d]]: [[&Self; 2]; 2],
        sums: [Option<&Self::Wide>; 2],
    ) -> [Self::Wide; 2] {
        let sums = sums.map(|sum| sum.map(Source::from));
        build(|out| Self::mul_both_into::<Q>(out, [a.into(), b.into(), c.into(), d.into()], sums))
    }

    #[inline(always)]
    fn complex_dot_wide<Q: Quadratic>([a, b]: [&Self; 2], [c, d]: [&Self; 2]) -> Self::Wide {
        build(|out| Self::dot_into::<Q>(out, [a.into(), b.into(), c.into(), d.into()]))
    }

    #[inline(always)]
    fn complex_cubic_terms<Q: Quadratic>(products: [&Self::Wide; 6]) -> [Self::Wide; 3] {
        LazyWide::apply_all::<CubicTerms<Q>, 6, 3>(products)
    }
}
