//! Pairing-friendly curves, written once for every curve and field backend.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod curves;
pub mod encoding;
pub mod engine;
pub mod fft;
pub mod group;
pub mod hash;
pub mod msm;
pub mod sqrt;
pub mod torus;
pub mod tower;

pub use curves::Curve;
pub use group::{Affine, Coordinates, Element, G1, G2, Group, Gt, Projective};
