//! GT and its torus form. Their elements cross raw. Rust writes GT additively.

use crate::Curve;
use crate::boundary::{BytesOrRefusal, attempt, names, reply, value, words, zeros};
use crate::formats::FormatName;
use alloc::vec::Vec;
use millerloop_pairing::encoding::{CurveFormats, DecodeError, GtFormat};
use millerloop_pairing::torus::Compression;
use millerloop_pairing::{Coordinates, Element};
use wasm_bindgen::prelude::wasm_bindgen;

type Gt = millerloop_pairing::Gt<Curve>;
type Torus = millerloop_pairing::torus::CompressedGt<Curve>;

names! {
    /// How much of an element's length its torus encoding takes.
    CompressionName for Compression { Half = "half", Third = "third" }
}

fn format_of(name: FormatName) -> &'static GtFormat {
    Curve::gt_format(name.into()).expect("a format of this curve")
}

/// The neutral element.
#[wasm_bindgen]
pub fn gt_one() -> Vec<u8> {
    reply(&Gt::IDENTITY)
}

/// The product.
#[wasm_bindgen]
pub fn gt_mul(a: &[u8], b: &[u8]) -> Vec<u8> {
    reply(&value::<Gt>(a).add(value(b)))
}

/// The quotient.
#[wasm_bindgen]
pub fn gt_div(a: &[u8], b: &[u8]) -> Vec<u8> {
    reply(&value::<Gt>(a).sub(value(b)))
}

/// The inverse.
#[wasm_bindgen]
pub fn gt_inv(element: &[u8]) -> Vec<u8> {
    reply(&value::<Gt>(element).neg())
}

/// The power for a scalar in the plain form, in constant time.
#[wasm_bindgen]
pub fn gt_pow(element: &[u8], scalar: &[u8]) -> Vec<u8> {
    reply(&value::<Gt>(element).mul(words(scalar)))
}

/// Whether the two are equal.
#[wasm_bindgen]
pub fn gt_equals(a: &[u8], b: &[u8]) -> bool {
    value::<Gt>(a).equals(value(b)).into()
}

/// The encoding of an element.
#[wasm_bindgen]
pub fn gt_encode(element: &[u8], format: FormatName) -> Vec<u8> {
    let format = format_of(format);
    let mut bytes = zeros(format.length::<Curve>());
    format.encode(value::<Gt>(element), &mut bytes);
    bytes
}

/// Decodes an element, with every check.
#[wasm_bindgen]
pub fn gt_decode(bytes: &[u8], format: FormatName) -> BytesOrRefusal {
    attempt(|| Ok(reply(&format_of(format).decode::<Curve>(bytes)?)))
}

/// The torus form of an element of GT.
#[wasm_bindgen]
pub fn torus_compress(element: &[u8]) -> Vec<u8> {
    reply(&Torus::compress(value(element)))
}

/// The element of GT that a torus form stands for.
#[wasm_bindgen]
pub fn torus_decompress(element: &[u8]) -> Vec<u8> {
    reply(&value::<Torus>(element).decompress())
}

/// The product of two torus forms.
#[wasm_bindgen]
pub fn torus_mul(a: &[u8], b: &[u8]) -> Vec<u8> {
    reply(&value::<Torus>(a).mul(value(b)))
}

/// The inverse of a torus form.
#[wasm_bindgen]
pub fn torus_inv(element: &[u8]) -> Vec<u8> {
    reply(&value::<Torus>(element).invert())
}

/// Whether two torus forms are equal.
#[wasm_bindgen]
pub fn torus_equals(a: &[u8], b: &[u8]) -> bool {
    value::<Torus>(a).equals(value(b)).into()
}

/// The encoding of a torus form.
#[wasm_bindgen]
pub fn torus_encode(element: &[u8], compression: CompressionName) -> Vec<u8> {
    let mut bytes = zeros(Compression::from(compression).length::<Curve>());
    value::<Torus>(element).encode(&mut bytes);
    bytes
}

/// Decodes a torus form, with every check.
#[wasm_bindgen]
pub fn torus_decode(bytes: &[u8], compression: CompressionName) -> BytesOrRefusal {
    attempt(|| {
        if bytes.len() != Compression::from(compression).length::<Curve>() {
            return Err(DecodeError::Length.into());
        }
        Ok(reply(&Torus::decode(bytes)?))
    })
}
