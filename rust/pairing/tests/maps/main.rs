//! Inverses, square roots, hashing, encodings and the torus, on every curve.

mod encoding;
mod hash;
mod inverse;
mod samples;
mod sqrt;
#[path = "../support/mod.rs"]
mod support;
mod torus;
