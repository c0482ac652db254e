//! Modular inversion of canonical words.

use crate::{Field, Modulus, PrimeField, limb64, pow_public, words};

/// The inverse of `value` (below the modulus), or zero for zero.
pub fn invert<M: Modulus, const N: usize>(value: &[u64; N]) -> [u64; N] {
    let mut exponent = words::array::<N>(M::WORDS);
    words::sub_assign(&mut exponent, &words::array::<N>(&[2]), 0);
    pow_public(&limb64::Fp::<M, N>::from_words(value), &exponent).to_words()
}

/// The inverse of `value` (below the modulus), or zero for zero.
pub fn invert_vartime<M: Modulus, const N: usize>(value: &[u64; N]) -> [u64; N] {
    invert::<M, N>(value)
}
