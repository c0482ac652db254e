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

/// A fixed number of vectors.
pub trait Vectors: Copy + 'static {
    const LENGTH: usize;
    const ZERO: Self;
    /// As many pairs of 32-bit integers.
    type Packed: Copy + 'static;
}

impl<const N: usize> Vectors for [Vector; N] {
    const LENGTH: usize = N;
    const ZERO: Self = [Vector::ZERO; N];
    type Packed = [u64; N];
}

impl<const N: usize> Vectors for [[Vector; N]; 2] {
    const LENGTH: usize = 2 * N;
    const ZERO: Self = [[Vector::ZERO; N]; 2];
    type Packed = [[u64; N]; 2];
}
