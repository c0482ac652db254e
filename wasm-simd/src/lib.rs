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
mod constants;
mod field;
mod joint;
mod kernel;
mod lazy;
mod pair;
mod shape;
mod tables;
#[cfg(test)]
mod tests;
mod vector;
mod wide;

pub use field::Fp;

/// The SIMD [`Backend`](millerloop_field::Backend), for moduli of 4 to 12 words.
#[derive(Clone, Copy)]
pub struct Simd;
