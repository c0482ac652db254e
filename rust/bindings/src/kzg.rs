//! The polynomial arithmetic of KZG commitments. Scalars cross in the plain form, and a polynomial
//! is its coefficients, lowest degree first.

#[cfg(feature = "bls12-381")]
mod blobs;

use crate::Curve;
use crate::boundary::{reply_all, reply_object, words};
use alloc::vec::Vec;
use millerloop_field::Field;
use millerloop_pairing::fft::Domain;
use millerloop_protocols::Scalars;
use millerloop_protocols::kzg::interpolation::ProductTree;
use millerloop_protocols::kzg::polynomial;
use wasm_bindgen::prelude::wasm_bindgen;

type Fr = <Curve as millerloop_pairing::Curve>::Fr;

reply_object! {
    /// A polynomial's values at some points, and its quotient by the polynomial that vanishes there.
    Opening as "Opening" { values: Vec<u8>, quotient: Vec<u8> }
}

reply_object! {
    /// The polynomial with given values at some points, and the one that vanishes there.
    Interpolation as "Interpolation" { interpolant: Vec<u8>, vanishing: Vec<u8> }
}

#[inline(never)]
fn read_scalars(plain: &[u8]) -> Vec<Fr> {
    Scalars::new(words(plain)).to_elements()
}

#[inline(never)]
fn reply_scalars(scalars: &[Fr]) -> Vec<u8> {
    reply_all(Scalars::from_elements(scalars).words())
}

/// Opens a polynomial at one point.
#[wasm_bindgen]
pub fn kzg_open(coefficients: &[u8], z: &[u8]) -> Opening {
    let (quotient, value) = polynomial::divide_by_linear(&Scalars::new(words(coefficients)), &Fr::from_words(words(z)));
    Opening::new(reply_scalars(&[value]), reply_all(quotient.words()))
}

/// Opens a polynomial at distinct points.
#[wasm_bindgen]
pub fn kzg_open_many(coefficients: &[u8], points: &[u8]) -> Opening {
    let points = read_scalars(points);
    let (quotient, values) = ProductTree::new(&points).divide_and_evaluate(&read_scalars(coefficients));
    Opening::new(reply_scalars(&values), reply_scalars(&quotient))
}

/// Interpolates one value at each of distinct points.
#[wasm_bindgen]
pub fn kzg_interpolate(points: &[u8], values: &[u8]) -> Interpolation {
    let points = read_scalars(points);
    let tree = ProductTree::new(&points);
    Interpolation::new(reply_scalars(&tree.interpolate(&read_scalars(values))), reply_scalars(tree.vanishing()))
}

/// The polynomial with the given values at a power of two of roots of unity.
#[wasm_bindgen]
pub fn kzg_interpolate_roots(values: &[u8]) -> Vec<u8> {
    let mut values = read_scalars(values);
    Domain::<Fr>::new(values.len()).expect("a power of two").inverse(&mut values);
    reply_scalars(&values)
}
