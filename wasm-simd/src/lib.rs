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
//!
//! Read `lazy` first, and then `additive`, `ring` and `reducible`, which keep the magnitudes. They
//! are safe code over `kernel`, which holds the inner loops and every raw pointer.

#![no_std]
#![deny(missing_docs, unsafe_code, clippy::undocumented_unsafe_blocks)]

mod additive;
pub mod bounds;
mod complex;
mod constants;
mod field;
#[allow(unsafe_code, reason = "references let the compiler reorder loads and copy results, which V8 runs slowly")]
mod kernel;
mod lazy;
mod packable;
mod pair;
mod reducible;
mod ring;
mod shape;
mod tables;
#[cfg(test)]
mod tests;
mod vector;
mod wide;
mod xi;

pub use field::Fp;

/// The SIMD [`Backend`](millerloop_field::Backend), for moduli that nearly fill 4 to 12 words: see [`Fp`].
#[derive(Clone, Copy)]
pub struct Simd;
