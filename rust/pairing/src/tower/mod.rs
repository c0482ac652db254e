//! The extension fields: E\[v\]/(v³ − ξ), then \[w\]/(w² − v), over the twist's field E.
//!
//! E is Fp, Fp2 or Fp4, where the embedding degree is 6, 12 or 24. Products stay wide until the top
//! of the tower, so each result costs one reduction a coefficient (Aranha et al., 2010/526).

mod cubic;
mod cyclotomic;
mod fp2;
mod fp4;
mod prime;
mod sextic;
mod sparse;

pub use cubic::Cubic;
pub use cyclotomic::Compressed;
pub use fp2::{Fp2, QuadraticTower};
pub use fp4::{Fp4, QuarticTower};
pub use prime::PrimeTower;
pub use sextic::Sextic;

use crate::sqrt::{NonResidue, RootTables};
use millerloop_field::{Choice, Field, cubic_terms};

/// What a point's coordinates lie in: the prime field, or a chain of quadratic extensions of it.
pub trait CoordinateField: Field {
    /// The automorphism of order two, which negates the generator of the last extension. The prime
    /// field has none, and stays as it is.
    fn conjugate(&self) -> Self;

    /// An s with s²·`self` = 1, or else with s²·`self`·`non_residue` = 1, and whether `self` is a
    /// square. Zero is a square, with s = 0.
    fn inverse_sqrt(&self, non_residue: Option<&NonResidue>, tables: &RootTables) -> (Self, Choice);
}

/// The elements a + b·t, for a and b in a base field and a root t of one of its non-squares.
pub trait QuadraticExtension: CoordinateField {
    /// The field of a and b.
    type Base: CoordinateField<Prime = Self::Prime>;

    /// a + b·t.
    fn from_halves(a: &Self::Base, b: &Self::Base) -> Self;
    /// a for the index 0, and b for 1.
    fn half(&self, index: usize) -> Self::Base;
    /// Multiplies both halves by `factor`.
    fn mul_by_base(&self, factor: &Self::Base) -> Self;
}

/// A field with a non-residue ξ that is neither a square nor a cube.
pub trait TwistField: CoordinateField {
    /// ξ^(k(p − 1)/6) for k = 1 … 5: what the Frobenius map multiplies w^k by.
    const FROBENIUS: [&'static [u64]; 5];

    /// `ξ·self`, which takes only sums.
    fn mul_by_xi(&self) -> Self;
    /// `K·(sum + ξ·term)`.
    fn plus_xi_times<const K: i32>(sum: &Self::Wide, term: &Self::Wide) -> Self::Wide;

    /// See [`cubic_terms`].
    #[inline(always)]
    fn cubic_terms(products: [&Self::Wide; 6]) -> [Self::Wide; 3] {
        cubic_terms(products, Self::plus_xi_times::<1>)
    }

    /// An element of the prime field, in this one.
    fn from_prime(value: &Self::Prime) -> Self;
    /// The product of the conjugates over the prime field.
    fn norm(&self) -> Self::Prime;
    /// The inverse, given the inverse of the norm.
    fn invert_with(&self, inverse_norm: &Self::Prime) -> Self;
}
