//! Two elements side by side, and what a backend supplies of Fp2.

use crate::traits::each_product;
use crate::{Choice, Packable, PrimeField, Ring, Wide, cubic_terms};

/// The constants of Fp2 = Fp\[u\]/(u² − β) and of the tower above it.
pub trait Quadratic: Copy + 'static {
    /// Odd, and below 8 in size.
    const BETA: i32;
    /// The tower's non-residue is ξ = `XI_REAL` + u.
    const XI_REAL: i32;
}

/// Two prime-field elements side by side.
///
/// [`Ring`] works lane by lane. The `complex` methods read the lanes as c0 + c1·u.
pub trait Pair: Ring + Packable {
    /// The field of each lane.
    type Lane: PrimeField;

    /// One and zero.
    const COMPLEX_ONE: Self;

    /// The two elements, side by side.
    fn new(first: &Self::Lane, second: &Self::Lane) -> Self;
    /// The first element for the index 0, and the second for 1.
    fn lane(&self, index: usize) -> Self::Lane;

    /// Whether both lanes are zero.
    fn is_zero(&self) -> Choice;
    /// Negates the second lane.
    fn conjugate(&self) -> Self;

    /// (a0·b0 + β·a1·b1) + (a0·b1 + a1·b0)·u.
    fn complex_mul_wide<Q: Quadratic>(&self, other: &Self) -> Self::Wide;
    /// (a0² + β·a1²) + 2·a0·a1·u.
    fn complex_square_wide<Q: Quadratic>(&self) -> Self::Wide;

    /// `self·other + sum`.
    #[inline]
    fn complex_mul_plus<Q: Quadratic>(&self, other: &Self, sum: &Self::Wide) -> Self::Wide {
        sum.plus(&self.complex_mul_wide::<Q>(other))
    }

    /// See [`Ring::mul_both_plus`].
    #[inline(always)]
    fn complex_mul_both<Q: Quadratic>(factors: [[&Self; 2]; 2], sums: [Option<&Self::Wide>; 2]) -> [Self::Wide; 2] {
        each_product(factors, sums, Self::complex_mul_wide::<Q>, Self::complex_mul_plus::<Q>)
    }

    /// See [`Ring::dot_wide`].
    #[inline(always)]
    fn complex_dot_wide<Q: Quadratic>([a, b]: [&Self; 2], [c, d]: [&Self; 2]) -> Self::Wide {
        c.complex_mul_plus::<Q>(d, &a.complex_mul_wide::<Q>(b))
    }

    /// See [`cubic_terms`].
    #[inline(always)]
    fn complex_cubic_terms<Q: Quadratic>(products: [&Self::Wide; 6]) -> [Self::Wide; 3] {
        cubic_terms(products, Self::complex_plus_xi_times::<Q, 1>)
    }

    /// The product by ξ, which takes only sums.
    fn complex_mul_by_xi<Q: Quadratic>(&self) -> Self;
    /// `K·(sum + ξ·term)`, for a `K` of at most 64 in size.
    fn complex_plus_xi_times<Q: Quadratic, const K: i32>(sum: &Self::Wide, term: &Self::Wide) -> Self::Wide;
}
