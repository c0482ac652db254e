//! The SIMD field backend: signed 24-bit limbs, held as doubles in `f64x2` vectors.
//!
//! Wasm has no vector instruction for a wide integer product, but doubles multiply integers exactly
//! below 2^53. Products are summed as 64-bit integers, which leaves room for a whole Fp12
//! coefficient, and are reduced by folding the high limbs down through a table: there is no
//! Montgomery form, and no serial chain of quotients.
//!
//! An overflow would be a silently wrong bit, so no caller is trusted with bounds. Each value
//! carries its magnitude, each operation settles its operands first if they are too large for it,
//! and [`bounds`] proves the kernels for the largest magnitudes when a modulus is compiled in.

#![no_std]
#![deny(clippy::undocumented_unsafe_blocks)]

pub mod bounds;
mod field;
mod joint;
mod kernel;
mod lazy;
mod pair;
mod tables;
#[cfg(test)]
mod tests;
mod vector;
mod wide;

pub use field::Fp;

use millerloop_field::{Backend, Modulus};

#[derive(Clone, Copy)]
pub struct Simd;

/// Implements [`Backend`] for each count of words, with the fewest limbs that hold them.
macro_rules! sizes {
    ($($words:literal),*) => {$(
        impl Backend<$words> for Simd {
            type Field<M: Modulus> = Fp<M, { limbs_for($words) }, { limbs_for($words).div_ceil(2) }, $words>;
        }
    )*};
}

const fn limbs_for(words: usize) -> usize {
    (64 * words).div_ceil(bounds::LIMB_BITS)
}

sizes!(4, 5, 6, 7, 8, 9, 10, 11, 12);
