//! The three groups of a pairing, and multiplication by scalars in all of them.
//!
//! A scalar is given as the canonical words of an element of Fr.

mod affine;
mod digits;
mod fixed_base;
mod gt;
mod lattice;
mod mul;
mod mul_vartime;
mod projective;
mod source;

pub use affine::{Affine, PackedAffine};
pub use fixed_base::FixedBase;
pub use gt::Gt;
pub use lattice::{Lattice, MAX_DIMENSION, Part, Signed};
pub use mul::Coordinates;
pub use mul_vartime::{MAX_DIGITS, mul_parts_vartime, signed_digits};
pub use projective::Projective;
pub use source::{G1, G2};

use millerloop_field::{Choice, Field, PrimeField};

/// The points of order r on a curve y² = x³ + b.
pub trait Group: Copy + 'static {
    type Base: Field;
    type Scalar: PrimeField;

    const GENERATOR: [&'static [u64]; 2];
    /// The cube root of unity in Fp for which (β·x, y) is λ·(x, y), with the λ of [`Self::GLV`].
    const BETA: &'static [u64];
    const GLV: Lattice;
    /// Splits scalars for [`Self::endomorphism`].
    const LATTICE: Lattice;

    fn b() -> Self::Base;
    fn mul_by_3b(value: &Self::Base) -> Self::Base;

    /// The cheap map of the highest degree that the group has: φ in G1, and ψ in G2 over Fp2.
    fn endomorphism(point: &Projective<Self>) -> Projective<Self>;

    /// Whether a point of the curve has order r. Constant time.
    fn is_in_subgroup(point: &Projective<Self>) -> Choice;
    /// Maps a point of the curve into the group, as hashing to it is defined. Constant time.
    fn clear_cofactor(point: &Projective<Self>) -> Projective<Self>;
}

/// An element of G1, G2 or GT, written additively.
pub trait Element: Copy {
    const IDENTITY: Self;
    /// Splits scalars for [`Self::endomorphism`].
    const LATTICE: Lattice;

    fn add_assign(&mut self, other: &Self);
    /// Doubles `count` times.
    fn double_assign(&mut self, count: usize);
    fn neg(&self) -> Self;

    #[inline(never)]
    fn add(&self, other: &Self) -> Self {
        let mut sum = *self;
        sum.add_assign(other);
        sum
    }

    fn sub(&self, other: &Self) -> Self {
        self.add(&other.neg())
    }

    #[inline(never)]
    fn double(&self) -> Self {
        let mut twice = *self;
        twice.double_assign(1);
        twice
    }

    /// Multiplication by the eigenvalue of [`Self::LATTICE`].
    fn endomorphism(&self) -> Self;

    fn equals(&self, other: &Self) -> Choice;

    /// Multiplication in a time that depends on the scalar, for an element of order r.
    fn mul_vartime(&self, scalar: &[u64]) -> Self {
        mul_parts_vartime(self, &Self::LATTICE.split(scalar)[..Self::LATTICE.dimension()])
    }

    /// Multiplication by a short public factor, for an element of any order. The time depends on
    /// the factor, and not on the element.
    fn mul_public(&self, factor: i128) -> Self {
        mul_parts_vartime(self, &[Part::from(factor)])
    }
}
