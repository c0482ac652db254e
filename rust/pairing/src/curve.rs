//! What the engine needs to know of a curve.

use crate::engine::Family;
use crate::group::Lattice;
use crate::tower::TwistField;
use millerloop_field::{Modulus, PrimeField};

/// How the sextic twist's constant comes from the curve's.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Twist {
    /// y² = x³ + b·ξ.
    Multiplicative,
    /// y² = x³ + b/ξ.
    Divisive,
}

/// The order of a curve's groups.
pub trait ScalarModulus: Modulus {
    /// The largest k for which 2^k divides r − 1.
    const TWO_ADICITY: u32;
    /// A generator of the units.
    const GENERATOR: &'static [u64];
    /// The generator's power of order 2^k.
    const ROOT_OF_UNITY: &'static [u64];
}

/// A pairing-friendly curve y² = x³ + a·x + b on a field backend. Constants are in the plain form.
///
/// The engine runs only those that pass [`assert_supported`](crate::assumptions::assert_supported).
pub trait Curve: Copy + 'static {
    /// The field of G1's coordinates.
    type Fp: PrimeField;
    /// The integers mod r, the order of the groups.
    type Fr: PrimeField<Modulus: ScalarModulus>;
    /// The field of G2's coordinates.
    type TwistField: TwistField<Prime = Self::Fp>;
    /// The formulas that the curve shares with others of its kind.
    type Family: Family<Self>;

    /// The x at which the family's polynomials give p and r.
    const SEED: i128;
    /// The least k for which r divides p^k − 1.
    const EMBEDDING_DEGREE: usize;
    /// The a of the equation.
    const A: i32;
    /// The b of the equation.
    const B: i32;
    /// Which of the two sextic twists holds G2.
    const TWIST: Twist;
    /// The b of the twist's equation.
    const G2_B: &'static [u64];

    /// The x and y of G1's generator.
    const G1_GENERATOR: [&'static [u64]; 2];
    /// The x and y of G2's generator.
    const G2_GENERATOR: [&'static [u64]; 2];

    /// The β for which φ: (x, y) ↦ (β·x, y) multiplies G1 by the λ of [`Self::GLV`].
    const G1_BETA: &'static [u64];
    /// The same for G2.
    const G2_BETA: &'static [u64];
    /// Splits scalars in two, along a cube root of unity λ.
    const GLV: Lattice;

    /// The factors of x and y in the untwist-Frobenius-twist map ψ, which multiplies G2 by p.
    const PSI: [&'static [u64]; 2];
    /// Splits scalars in G2 and GT, along a power of p: in four where that is a twelfth root of unity,
    /// and else in two, as [`Self::GLV`].
    const G2_LATTICE: Lattice;
}

/// The j for which p^j is the root of unity of [`Curve::G2_LATTICE`]. Modulo r, p has order k.
pub(crate) const fn endomorphism_power<C: Curve>() -> usize {
    C::EMBEDDING_DEGREE / if C::G2_LATTICE.dimension() == 4 { 12 } else { 3 }
}
