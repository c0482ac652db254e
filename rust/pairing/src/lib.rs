//! Pairing-friendly curves, written once for every curve and field backend.

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

pub mod assumptions;
pub mod curve;
pub mod curves;
pub mod encoding;
pub mod engine;
pub mod fft;
pub mod group;
pub mod hash;
pub mod limits;
pub mod msm;
pub mod sqrt;
pub mod torus;
pub mod tower;

pub use curve::Curve;
pub use group::{Affine, Coordinates, Element, Frobenius, G1, G2, Group, Gt, Projective};
