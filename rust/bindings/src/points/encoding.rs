//! Points in the public formats. One point converts to and from its raw form, and a list its plain form.

use super::plain::from_plain;
use crate::Curve;
use crate::boundary::{BytesOrRefusal, GroupName, Refusal, attempt, in_group, reply, reply_words, value, words, zeros};
use crate::formats::FormatName;
use alloc::vec::Vec;
use millerloop_pairing::encoding::{Check, CurveFormats, DecodeError, PointFormat};
use millerloop_pairing::hash::HashGroup;
use millerloop_pairing::{Affine, Group, Projective};
use wasm_bindgen::prelude::wasm_bindgen;

/// A format of this curve, and the length of a point in one of its forms.
#[inline(never)]
fn layout<G: Group>(name: FormatName, compressed: bool) -> (&'static PointFormat, usize) {
    let format = Curve::point_format(name.into()).expect("a format of this curve");
    (format, format.length::<G>(compressed).expect("a form of this format"))
}

fn decode_all<G: HashGroup>(bytes: &[u8], format: FormatName, compressed: bool) -> Result<Vec<u8>, Refusal> {
    let (format, length) = layout::<G>(format, compressed);
    let mut outcome = Ok(());
    let plain = reply_words(bytes.len() / length * Affine::<G>::WORDS, |plain| {
        let mut items = bytes.chunks_exact(length).zip(plain.chunks_exact_mut(Affine::<G>::WORDS)).enumerate();
        outcome = items.try_for_each(|(index, (encoded, words))| {
            let point = format.decode::<G>(encoded, Check::Subgroup);
            point.map(|point| point.write_words(words)).map_err(|error| Refusal::from(error).at(index))
        });
    });
    outcome.map(|()| plain)
}

/// The encoding of a point.
#[wasm_bindgen]
pub fn point_encode(group: GroupName, point: &[u8], format: FormatName, compressed: bool) -> Vec<u8> {
    in_group!(group, G => {
        let (format, length) = layout::<G>(format, compressed);
        let mut bytes = zeros(length);
        format.encode(&value::<Projective<G>>(point).to_affine(), &mut bytes);
        bytes
    })
}

/// The joined encodings of a list.
#[wasm_bindgen]
pub fn point_encode_all(group: GroupName, plain: &[u8], format: FormatName, compressed: bool) -> Vec<u8> {
    in_group!(group, G => {
        let (format, length) = layout::<G>(format, compressed);
        let points = words(plain).chunks_exact(Affine::<G>::WORDS);
        let mut bytes = zeros(points.len() * length);
        for (point, bytes) in points.zip(bytes.chunks_exact_mut(length)) {
            format.encode(&from_plain::<G>(point), bytes);
        }
        bytes
    })
}

/// Decodes a point, with every check.
#[wasm_bindgen]
pub fn point_decode(group: GroupName, bytes: &[u8], format: FormatName, compressed: bool) -> BytesOrRefusal {
    attempt(|| {
        in_group!(group, G => {
            let (format, length) = layout::<G>(format, compressed);
            if bytes.len() != length {
                return Err(DecodeError::Length.into());
            }
            Ok(reply(&format.decode::<G>(bytes, Check::Subgroup)?.to_projective()))
        })
    })
}

/// Decodes a whole number of joined encodings, with every check.
#[wasm_bindgen]
pub fn point_decode_all(group: GroupName, bytes: &[u8], format: FormatName, compressed: bool) -> BytesOrRefusal {
    attempt(|| in_group!(group, G => decode_all::<G>(bytes, format, compressed)))
}
