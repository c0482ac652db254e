//! Two 64-bit lanes, read as doubles or as integers.
//!
//! In wasm these are the `simd128` instructions. Elsewhere they are a model that panics on any
//! inexact result or overflow, so that native tests check the kernels step by step.

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod model;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub use model::Vector;

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use wasm::Vector;

use core::ops::IndexMut;

impl Vector {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    #[inline(always)]
    pub const fn splat(value: f64) -> Self {
        Self::new(value, value)
    }

    #[inline(always)]
    pub fn swap(self) -> Self {
        self.high_low(self)
    }
}

/// An array of vectors. It is implemented for nothing else, which the kernels rely on.
pub trait Vectors: Copy + IndexMut<usize, Output = Vector> + 'static {
    const LENGTH: usize;
    const ZERO: Self;
    /// As many pairs of 32-bit integers.
    type Packed: Copy + IndexMut<usize, Output = u64> + 'static;
}

impl<const LENGTH: usize> Vectors for [Vector; LENGTH] {
    const LENGTH: usize = LENGTH;
    const ZERO: Self = [Vector::ZERO; LENGTH];
    type Packed = [u64; LENGTH];
}
