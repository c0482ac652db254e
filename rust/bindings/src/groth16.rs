//! The part of Groth16 proving that the group classes lack.

use crate::CurveOn;
use crate::boundary::{reply_all, values, words};
use alloc::vec::Vec;
use millerloop_field::limb64::Limb64;
use millerloop_protocols::Scalars;
use millerloop_protocols::groth16::{self, MatrixEntries};
use wasm_bindgen::prelude::wasm_bindgen;

/// Long transforms measured a sixth faster on 64-bit limbs, whose elements are far smaller.
type Fr = <CurveOn<Limb64> as millerloop_pairing::Curve>::Fr;

/// The `rows` scalars of the query H, from a .zkey's matrix entries. Scalars are in the plain form.
#[wasm_bindgen]
pub fn groth16_quotient(entries: &[u8], rows: usize, witness: &[u8]) -> Vec<u8> {
    reply_all(groth16::quotient::<Fr>(&MatrixEntries(values(entries)), rows, &Scalars::new(words(witness))).words())
}
