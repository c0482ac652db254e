//! The portable backend: saturated 64-bit limbs in Montgomery form, R = 2^(64·N).
//!
//! Bounds: an element is always in `0..p`, and a wide value in `0..p·R`. Every operation restores
//! its bound, and p < R/2 keeps each intermediate sum inside its words.

mod element;
mod pair;
mod wide;

pub use element::Fp;
pub use pair::FpPair;
pub use wide::FpWide;

use crate::{Backend, Modulus};

/// The portable backend, for moduli of any length.
#[derive(Clone, Copy)]
pub struct Limb64;

impl<const WORDS: usize> Backend<WORDS> for Limb64 {
    type Field<M: Modulus> = Fp<M, WORDS>;
}

/// Adds `factor·term` to `sum` by doubling, where `factor` is public.
#[inline(always)]
fn add_multiple<T: Copy>(sum: &mut T, term: &T, factor: i32, add: fn(&mut T, &T), sub: fn(&mut T, &T)) {
    let step = if factor < 0 { sub } else { add };
    if factor & 1 == 1 {
        step(sum, term);
    }
    let mut remaining = factor.unsigned_abs() >> 1;
    let mut power = *term;
    while remaining != 0 {
        let half = power;
        add(&mut power, &half);
        if remaining & 1 == 1 {
            step(sum, &power);
        }
        remaining >>= 1;
    }
}
