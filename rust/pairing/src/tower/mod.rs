//! The extension fields: E\[v\]/(v³ − ξ), then \[w\]/(w² − v), over the twist's field E.
//!
//! E is Fp2 where the embedding degree is 12, and Fp where it is 6. Products stay wide until the
//! top of the tower, so each result costs one reduction a coefficient (Aranha et al., 2010/526).

mod cubic;
mod cyclotomic;
mod fp2;
mod sextic;

pub use cubic::Cubic;
pub use cyclotomic::{Compressed, MAX_BATCH};
pub use fp2::{Fp2, QuadraticTower};
pub use sextic::Sextic;

use millerloop_field::{Field, Modulus, PrimeField, Wide, cubic_terms};

/// A field with a non-residue ξ that is neither a square nor a cube.
pub trait TwistField: Field {
    /// ξ^(k(p − 1)/6) for k = 1 … 5: what the Frobenius map multiplies w^k by.
    const FROBENIUS: [&'static [u64]; 5];

    fn mul_by_xi(&self) -> Self;
    /// `K·(sum + ξ·term)`.
    fn plus_xi_times<const K: i32>(sum: &Self::Wide, term: &Self::Wide) -> Self::Wide;

    /// See [`cubic_terms`].
    #[inline(always)]
    fn cubic_terms(products: [&Self::Wide; 6]) -> [Self::Wide; 3] {
        cubic_terms(products, Self::plus_xi_times::<1>)
    }

    fn from_prime(value: &Self::Prime) -> Self;
    /// The product of the conjugates over the prime field.
    fn norm(&self) -> Self::Prime;
    /// The inverse, given the inverse of the norm.
    fn invert_with(&self, inverse_norm: &Self::Prime) -> Self;
}

/// A prime whose tower starts at the prime field itself.
pub trait PrimeTower: Modulus {
    const XI: i32;
    /// See [`TwistField::FROBENIUS`].
    const FROBENIUS: [&'static [u64]; 5];

    /// `sum + ξ·term`.
    fn plus_xi_times<W: Wide>(sum: &W, term: &W) -> W;
}

impl<F: PrimeField<Modulus: PrimeTower>> TwistField for F {
    const FROBENIUS: [&'static [u64]; 5] = F::Modulus::FROBENIUS;

    fn mul_by_xi(&self) -> Self {
        self.scale(F::Modulus::XI)
    }

    #[inline(always)]
    fn plus_xi_times<const K: i32>(sum: &Self::Wide, term: &Self::Wide) -> Self::Wide {
        if K == 1 {
            return F::Modulus::plus_xi_times(sum, term);
        }
        F::Modulus::plus_xi_times(sum, term).combine::<K, 0>(sum)
    }

    fn from_prime(value: &Self) -> Self {
        *value
    }

    fn norm(&self) -> Self {
        *self
    }

    fn invert_with(&self, inverse_norm: &Self) -> Self {
        *inverse_norm
    }
}
