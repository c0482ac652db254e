//! The EIP-2537 operations that the group classes lack.

use crate::Curve;
use crate::call::{Call, Failure, Outcome};
use millerloop_field::Field;
use millerloop_pairing::encoding::{Check, CurveFormats, Format};
use millerloop_pairing::hash::HashGroup;
use millerloop_pairing::{G1, G2};

/// Adds two points of the curve, which need not be in the subgroup. Both curves have odd order, so
/// the complete formulas hold for all their points.
fn add<G: HashGroup>(call: &mut Call) -> Outcome {
    let format = Curve::point_format(Format::Evm).expect("a curve with precompiles");
    let input = call.bytes();
    let length = input.len() / 2;
    let point = |index: usize| {
        let decoded = format.decode::<G>(&input[index * length..][..length], Check::CurveOnly);
        decoded.map_err(|error| Failure::from(error).at(index))
    };
    let sum = point(0)?.to_projective().add_affine(&point(1)?);
    format.encode(&sum.to_affine_with(&sum.z.invert_vartime()), call.reply_buffer(length));
    Ok(())
}

crate::exports! {
    evm_g1_add = add::<G1<Curve>>,
    evm_g2_add = add::<G2<Curve>>,
}
