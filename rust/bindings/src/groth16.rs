//! The parts of Groth16 proving that the group classes lack.

use crate::call::{Call, Failure, Outcome};
use crate::{Curve, CurveOn};
use millerloop_field::limb64::Limb64;
use millerloop_pairing::{G1, G2, Group};
use millerloop_protocols::groth16::{self, BadPoint};

/// A key's points in the plain form. Without random words, the subgroup check is skipped.
fn read_points<G: Group>(call: &mut Call) -> Outcome {
    let failure = |(error, index): BadPoint| Failure::from(error).at(index);
    let plain = groth16::read_points::<G>(call.words()).map_err(failure)?;
    let random = call.words();
    if !random.is_empty() {
        groth16::check_subgroup_vartime::<G>(&plain, random).map_err(failure)?;
    }
    call.reply_values(&plain);
    Ok(())
}

fn quotient(call: &mut Call) {
    // Long transforms measured a sixth faster on 64-bit limbs, whose elements are far smaller.
    type Fr = <CurveOn<Limb64> as millerloop_pairing::Curve>::Fr;
    let scalars = groth16::quotient::<Fr>(call.values(), call.number() as usize, call.words());
    call.reply_values(&scalars);
}

crate::exports! {
    groth16_read_g1 = read_points::<G1<Curve>>,
    groth16_read_g2 = read_points::<G2<Curve>>,
    groth16_quotient = quotient,
}
