//! The prime field as the start of a tower.

use super::{CoordinateField, TwistField};
use crate::sqrt::{NonResidue, RootTables, prime_inverse_sqrt};
use millerloop_field::{Choice, Modulus, PrimeField, Wide};

/// A prime whose twist is over the prime field itself.
pub trait PrimeTower: Modulus {
    /// The non-residue ξ.
    const XI: i32;
    /// See [`TwistField::FROBENIUS`].
    const FROBENIUS: [&'static [u64]; 5];

    /// `sum + ξ·term`. Generic code cannot pass [`Self::XI`] as a const argument.
    fn plus_xi_times<W: Wide>(sum: &W, term: &W) -> W;
}

impl<F: PrimeField> CoordinateField for F {
    fn conjugate(&self) -> Self {
        *self
    }

    fn inverse_sqrt(&self, non_residue: Option<&NonResidue>, tables: &RootTables) -> (Self, Choice) {
        prime_inverse_sqrt(self, non_residue, tables)
    }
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
        F::Modulus::plus_xi_times(sum, term).times::<K>()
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
