//! Fp4 = Fp2\[ξ\]/(ξ² − η), where η = `XI_REAL` + u. Its generator ξ is also the tower's non-residue.

mod arithmetic;

use super::{CoordinateField, Fp2, QuadraticExtension, TwistField};
use crate::sqrt::{NonResidue, RootTables, extension_inverse_sqrt};
use arithmetic::plus_eta_times;
use millerloop_field::{Additive, Choice, Field, Packable, PrimeField, Quadratic, Reducible, Ring, Wide};

/// The constants of a tower over Fp4.
pub trait QuarticTower: Quadratic {
    /// ξ^(p − 1), which lies in Fp2.
    const XI_FROBENIUS: &'static [u64];
    /// See [`TwistField::FROBENIUS`].
    const FROBENIUS: [&'static [u64]; 5];
}

/// c0 + c1·ξ.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Fp4<F: PrimeField, Q> {
    c0: Fp2<F, Q>,
    c1: Fp2<F, Q>,
}

impl<F: PrimeField, Q: QuarticTower> Fp4<F, Q> {
    /// (c0 + c1·ξ)(c0 − c1·ξ) = c0² − η·c1².
    #[inline(never)]
    fn norm_over_base(&self) -> Fp2<F, Q> {
        Fp2::sum_of_products(&self.c0, &self.c0, &self.c1.neg(), &self.c1.mul_by_non_residue())
    }

    /// The conjugate over the norm, which `invert` inverts in Fp2.
    fn invert_by(&self, invert: impl FnOnce(&Fp2<F, Q>) -> Fp2<F, Q>) -> Self {
        self.conjugate().mul_by_base(&invert(&self.norm_over_base()))
    }
}

impl<F: PrimeField, Q: Quadratic> Packable for Fp4<F, Q> {
    type Packed = [<Fp2<F, Q> as Packable>::Packed; 2];

    fn pack(&self) -> Self::Packed {
        [self.c0.pack(), self.c1.pack()]
    }

    fn unpack([c0, c1]: &Self::Packed) -> Self {
        Self { c0: Fp2::unpack(c0), c1: Fp2::unpack(c1) }
    }

    fn copy_packed(copy: &mut Self::Packed, packed: &Self::Packed, negate: bool) {
        copy.iter_mut().zip(packed).for_each(|(copy, half)| Fp2::<F, Q>::copy_packed(copy, half, negate));
    }

    fn prefetch(packed: &Self::Packed) {
        packed.iter().for_each(Fp2::<F, Q>::prefetch);
    }

    /// Scans the table as one of halves. An index past the end must stay there, so it keeps its top bit.
    fn assign_entry(&mut self, table: &[Self::Packed], index: u32) {
        let first = index << 1 | index & 1 << 31;
        self.c0.assign_entry(table.as_flattened(), first);
        self.c1.assign_entry(table.as_flattened(), first | 1);
    }
}

impl<F: PrimeField, Q: QuarticTower> Field for Fp4<F, Q> {
    type Prime = F;

    const DEGREE: usize = 4;
    const WORDS: usize = 4 * F::WORDS;

    fn from_words(words: &[u64]) -> Self {
        let (c0, c1) = words.split_at(Self::WORDS / 2);
        Self { c0: Fp2::from_words(c0), c1: Fp2::from_words(c1) }
    }

    fn write_words(&self, words: &mut [u64]) {
        let (c0, c1) = words.split_at_mut(Self::WORDS / 2);
        self.c0.write_words(c0);
        self.c1.write_words(c1);
    }

    fn from_coefficients(mut coefficient: impl FnMut(usize) -> F) -> Self {
        let [c0, c1] = [0, 2].map(|start| Fp2::from_coefficients(|index| coefficient(start + index)));
        Self { c0, c1 }
    }

    fn coefficient(&self, index: usize) -> F {
        [&self.c0, &self.c1][index / 2].coefficient(index % 2)
    }

    fn is_zero(&self) -> Choice {
        self.c0.is_zero() & self.c1.is_zero()
    }

    #[inline(never)]
    fn invert(&self) -> Self {
        self.invert_by(Fp2::invert)
    }

    #[inline(never)]
    fn invert_vartime(&self) -> Self {
        self.invert_by(Fp2::invert_vartime)
    }

    /// c0^p + c1^p·ξ^(p − 1)·ξ.
    #[inline(never)]
    fn frobenius(&self) -> Self {
        Self { c0: self.c0.frobenius(), c1: self.c1.frobenius().mul(&Fp2::from_words(Q::XI_FROBENIUS)) }
    }

    fn mul_by_prime(&self, factor: &F) -> Self {
        Self { c0: self.c0.mul_by_prime(factor), c1: self.c1.mul_by_prime(factor) }
    }
}

impl<F: PrimeField, Q: QuarticTower> CoordinateField for Fp4<F, Q> {
    fn conjugate(&self) -> Self {
        Self { c0: self.c0, c1: self.c1.neg() }
    }

    fn inverse_sqrt(&self, non_residue: Option<&NonResidue>, tables: &RootTables) -> (Self, Choice) {
        extension_inverse_sqrt(self, non_residue, tables)
    }
}

impl<F: PrimeField, Q: QuarticTower> QuadraticExtension for Fp4<F, Q> {
    type Base = Fp2<F, Q>;

    fn from_halves(a: &Self::Base, b: &Self::Base) -> Self {
        Self { c0: *a, c1: *b }
    }

    fn half(&self, index: usize) -> Self::Base {
        [self.c0, self.c1][index]
    }

    #[inline(never)]
    fn mul_by_base(&self, factor: &Self::Base) -> Self {
        Self::reduce(&Fp2::mul_both([&self.c0, factor], [&self.c1, factor]))
    }
}

impl<F: PrimeField, Q: QuarticTower> TwistField for Fp4<F, Q> {
    const FROBENIUS: [&'static [u64]; 5] = Q::FROBENIUS;

    /// ξ·(c0 + c1·ξ) = η·c1 + c0·ξ.
    #[inline(always)]
    fn mul_by_xi(&self) -> Self {
        Self { c0: self.c1.mul_by_non_residue(), c1: self.c0.scale(1) }
    }

    #[inline(always)]
    fn plus_xi_times<const K: i32>(sum: &Self::Wide, term: &Self::Wide) -> Self::Wide {
        [plus_eta_times::<F, Q, K>(&sum[0], &term[1]), sum[1].combine::<K, K>(&term[0])]
    }

    fn from_prime(value: &F) -> Self {
        Self { c0: Fp2::new(value, &F::ZERO), c1: Fp2::ZERO }
    }

    fn norm(&self) -> F {
        self.norm_over_base().norm_over_prime()
    }

    #[inline(never)]
    fn invert_with(&self, inverse_norm: &F) -> Self {
        self.invert_by(|norm| norm.conjugate().mul_by_prime(inverse_norm))
    }
}
