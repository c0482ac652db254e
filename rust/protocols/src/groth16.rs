//! What a Groth16 prover does with snarkjs's keys, apart from its sums of multiples.

mod points;
mod quotient;

pub use points::{BadPoint, check_subgroup_vartime, read_points};
pub use quotient::quotient;

use millerloop_field::PrimeField;

/// 1/R, for the R = 2^(64·words) by which snarkjs multiplies the numbers that it stores.
fn inverse_radix<F: PrimeField>() -> F {
    let word = F::from_u64(1 << 32).square();
    (0..F::WORDS).fold(F::ONE, |radix, _| radix.mul(&word)).invert_vartime()
}
