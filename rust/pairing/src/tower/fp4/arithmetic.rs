//! Sums, products and reductions in Fp4. A wide value is one of Fp2 for each half.

use super::Fp4;
use crate::tower::Fp2;
use millerloop_field::{Additive, Choice, Pair, PrimeField, Quadratic, Reducible, Ring, Wide};

type HalfWide<F> = <<F as PrimeField>::Pair as Reducible>::Wide;

/// `K·(sum + η·term)`.
#[inline(always)]
pub(super) fn plus_eta_times<F: PrimeField, Q: Quadratic, const K: i32>(
    sum: &HalfWide<F>,
    term: &HalfWide<F>,
) -> HalfWide<F> {
    F::Pair::complex_plus_xi_times::<Q, K>(sum, term)
}

impl<F: PrimeField, Q: Quadratic> Fp4<F, Q> {
    /// Normalised, as products in Fp2 share work only if their factors are small.
    #[inline(always)]
    fn sum_of_halves(&self) -> Fp2<F, Q> {
        self.c0.add_normalized(&self.c1)
    }

    /// (a0 + a1·ξ)(b0 + b1·ξ) = (low + η·high) + (sums − low − high)·ξ, from Karatsuba's products
    /// low = a0·b0, high = a1·b1 and sums = (a0 + a1)(b0 + b1).
    #[inline(always)]
    fn from_karatsuba(low: &HalfWide<F>, high: &HalfWide<F>, sums: &HalfWide<F>) -> [HalfWide<F>; 2] {
        [plus_eta_times::<F, Q, 1>(low, high), sums.less_both(low, high)]
    }
}

impl<F: PrimeField, Q: Quadratic> Additive for Fp4<F, Q> {
    const ZERO: Self = Self { c0: Fp2::ZERO, c1: Fp2::ZERO };

    #[inline(always)]
    fn add(&self, other: &Self) -> Self {
        Self { c0: self.c0.add(&other.c0), c1: self.c1.add(&other.c1) }
    }

    #[inline(always)]
    fn sub(&self, other: &Self) -> Self {
        Self { c0: self.c0.sub(&other.c0), c1: self.c1.sub(&other.c1) }
    }

    #[inline(always)]
    fn neg(&self) -> Self {
        Self { c0: self.c0.neg(), c1: self.c1.neg() }
    }

    #[inline(always)]
    fn scale(&self, factor: i32) -> Self {
        Self { c0: self.c0.scale(factor), c1: self.c1.scale(factor) }
    }

    #[inline(always)]
    fn combine(&self, a: i32, other: &Self, b: i32) -> Self {
        Self { c0: self.c0.combine(a, &other.c0, b), c1: self.c1.combine(a, &other.c1, b) }
    }

    #[inline(always)]
    fn normalize(&self) -> Self {
        Self { c0: self.c0.normalize(), c1: self.c1.normalize() }
    }

    #[inline(always)]
    fn assign_if(&mut self, other: &Self, choice: Choice) {
        self.c0.assign_if(&other.c0, choice);
        self.c1.assign_if(&other.c1, choice);
    }
}

impl<F: PrimeField, Q: Quadratic> Reducible for Fp4<F, Q> {
    type Wide = [HalfWide<F>; 2];

    #[inline(always)]
    fn reduce([c0, c1]: &Self::Wide) -> Self {
        Self { c0: Fp2::reduce(c0), c1: Fp2::reduce(c1) }
    }

    #[inline(always)]
    fn reduce_plus([c0, c1]: &Self::Wide, addend: &Self, factor: i32) -> Self {
        Self { c0: Fp2::reduce_plus(c0, &addend.c0, factor), c1: Fp2::reduce_plus(c1, &addend.c1, factor) }
    }

    #[inline(always)]
    fn assign_reduced(&mut self, [c0, c1]: &Self::Wide) {
        self.c0.assign_reduced(c0);
        self.c1.assign_reduced(c1);
    }

    #[inline(always)]
    fn assign_reduced_plus(&mut self, [c0, c1]: &Self::Wide, addend: Option<&Self>, factor: i32) {
        self.c0.assign_reduced_plus(c0, addend.map(|addend| &addend.c0), factor);
        self.c1.assign_reduced_plus(c1, addend.map(|addend| &addend.c1), factor);
    }
}

impl<F: PrimeField, Q: Quadratic> Ring for Fp4<F, Q> {
    const ONE: Self = Self { c0: Fp2::ONE, c1: Fp2::ZERO };

    #[inline(never)]
    fn mul_wide(&self, other: &Self) -> Self::Wide {
        let [low, high] = &Fp2::mul_both([&self.c0, &other.c0], [&self.c1, &other.c1]);
        Self::from_karatsuba(low, high, &self.sum_of_halves().mul_wide(&other.sum_of_halves()))
    }

    #[inline(never)]
    fn square_wide(&self) -> Self::Wide {
        Self::from_karatsuba(&self.c0.square_wide(), &self.c1.square_wide(), &self.sum_of_halves().square_wide())
    }

    /// Six products in Fp2, as three pairs.
    #[inline(never)]
    fn mul_both([a, b]: [&Self; 2], [c, d]: [&Self; 2]) -> [Self::Wide; 2] {
        let low = &Fp2::mul_both([&a.c0, &b.c0], [&c.c0, &d.c0]);
        let high = &Fp2::mul_both([&a.c1, &b.c1], [&c.c1, &d.c1]);
        let sums = &Fp2::mul_both([&a.sum_of_halves(), &b.sum_of_halves()], [&c.sum_of_halves(), &d.sum_of_halves()]);
        [Self::from_karatsuba(&low[0], &high[0], &sums[0]), Self::from_karatsuba(&low[1], &high[1], &sums[1])]
    }

    #[inline(never)]
    fn mul_both_plus([first, second]: [[&Self; 2]; 2], sums: [Option<&Self::Wide>; 2]) -> [Self::Wide; 2] {
        let products = &Self::mul_both(first, second);
        [0, 1].map(|i| sums[i].map_or(products[i], |sum| sum.plus(&products[i])))
    }

    /// Karatsuba's three products are linear in each term, so the two terms share them.
    #[inline(never)]
    fn dot_wide([a, b]: [&Self; 2], [c, d]: [&Self; 2]) -> Self::Wide {
        Self::from_karatsuba(
            &Fp2::dot_wide([&a.c0, &b.c0], [&c.c0, &d.c0]),
            &Fp2::dot_wide([&a.c1, &b.c1], [&c.c1, &d.c1]),
            &Fp2::dot_wide([&a.sum_of_halves(), &b.sum_of_halves()], [&c.sum_of_halves(), &d.sum_of_halves()]),
        )
    }
}
