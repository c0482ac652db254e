//! The curves. Each is a page of parameters, and a file of constants derived from them.

pub mod bls12_377;
pub mod bls12_381;
pub mod bn254;
pub mod bw6_761;

pub use bls12_377::Bls12_377;
pub use bls12_381::Bls12_381;
pub use bn254::Bn254;
pub use bw6_761::Bw6_761;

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

/// A pairing-friendly curve y² = x³ + b on a field backend. Constants are in the plain form.
pub trait Curve: Copy + 'static {
    type Fp: PrimeField;
    type Fr: PrimeField<Modulus: ScalarModulus>;
    /// The field of G2's coordinates.
    type TwistField: TwistField<Prime = Self::Fp>;
    type Family: Family<Self>;

    const SEED: i128;
    const B: i32;
    const TWIST: Twist;
    /// The factors of x and y in the untwist-Frobenius-twist map ψ, for a twist over Fp2.
    const PSI: Option<[&'static [u64]; 2]>;
    /// Splits scalars in G2 and GT: for ψ if there is one, and else for φ.
    const G2_LATTICE: Lattice;

    const G1_GENERATOR: [&'static [u64]; 2];
    const G2_GENERATOR: [&'static [u64]; 2];
    const G2_B: &'static [u64];
    const G1_BETA: &'static [u64];
    const G2_BETA: &'static [u64];
    /// Splits scalars for φ.
    const GLV: Lattice;
}

/// Declares `BaseModulus` and `Order` from the `constants` module in scope.
macro_rules! moduli {
    () => {
        /// The prime p of the base field.
        #[derive(Clone, Copy)]
        pub struct BaseModulus;

        impl millerloop_field::Modulus for BaseModulus {
            const WORDS: &'static [u64] = constants::P;
        }

        /// The order r of the groups.
        #[derive(Clone, Copy)]
        pub struct Order;

        impl millerloop_field::Modulus for Order {
            const WORDS: &'static [u64] = constants::R;
        }

        impl super::ScalarModulus for Order {
            const TWO_ADICITY: u32 = constants::FR_TWO_ADICITY;
            const GENERATOR: &'static [u64] = constants::FR_GENERATOR;
            const ROOT_OF_UNITY: &'static [u64] = constants::FR_ROOT_OF_UNITY;
        }
    };
}

/// Declares `Tower`, for u² = `beta` and ξ = `xi_real` + u.
macro_rules! quadratic_tower {
    (beta: $beta:expr, xi_real: $xi_real:expr) => {
        #[derive(Clone, Copy)]
        pub struct Tower;

        impl millerloop_field::Quadratic for Tower {
            const BETA: i32 = $beta;
            const XI_REAL: i32 = $xi_real;
        }

        impl crate::tower::QuadraticTower for Tower {
            const FROBENIUS: [&'static [u64]; 5] = constants::FROBENIUS;
        }
    };
}

/// The items of [`Curve`] that come straight from the `constants` module in scope.
macro_rules! derived_constants {
    () => {
        const G1_GENERATOR: [&'static [u64]; 2] = constants::G1_GENERATOR;
        const G2_GENERATOR: [&'static [u64]; 2] = constants::G2_GENERATOR;
        const G2_B: &'static [u64] = constants::G2_B;
        const G1_BETA: &'static [u64] = constants::G1_BETA;
        const G2_BETA: &'static [u64] = constants::G2_BETA;
        const GLV: Lattice = constants::GLV;
    };
}

use {derived_constants, moduli, quadratic_tower};
