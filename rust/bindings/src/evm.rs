//! The EIP-2537 operations that the group classes lack.

use crate::Curve;
use crate::boundary::{BytesOrRefusal, GroupName, Refusal, attempt, in_group, zeros};
use alloc::vec::Vec;
use millerloop_field::Field;
use millerloop_pairing::encoding::{Check, CurveFormats, Format};
use millerloop_pairing::hash::HashGroup;
use wasm_bindgen::prelude::wasm_bindgen;

/// Both curves have odd order, so the complete formulas hold for all their points.
fn add<G: HashGroup>(input: &[u8]) -> Result<Vec<u8>, Refusal> {
    let format = Curve::point_format(Format::Evm).expect("a curve with precompiles");
    let length = input.len() / 2;
    let point = |index: usize| {
        let decoded = format.decode::<G>(&input[index * length..][..length], Check::CurveOnly);
        decoded.map_err(|error| Refusal::from(error).at(index))
    };
    let sum = point(0)?.to_projective().add_affine(&point(1)?);
    let mut output = zeros(length);
    format.encode(&sum.to_affine_with(&sum.z.invert_vartime()), &mut output);
    Ok(output)
}

/// The encoded sum of two encoded points of the group's curve, which need not be in the subgroup.
#[wasm_bindgen]
pub fn evm_add(group: GroupName, input: &[u8]) -> BytesOrRefusal {
    attempt(|| in_group!(group, G => add::<G>(input)))
}
