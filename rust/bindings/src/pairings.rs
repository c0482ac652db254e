//! The two halves of the pairing.

use crate::Curve;
use crate::call::Call;
use alloc::vec::Vec;
use millerloop_pairing::engine::{self, MillerLoopResult, SecondArgument};
use millerloop_pairing::{G2, Projective};

/// Takes two arguments for each pair. The second is a point or, if longer, its prepared lines.
fn run_loop(call: &mut Call) {
    let pairs: Vec<_> = (0..call.remaining() / 2)
        .map(|_| {
            let p = call.value();
            let is_point = call.next_length() == size_of::<Projective<G2<Curve>>>();
            (p, if is_point { SecondArgument::Point(call.value()) } else { SecondArgument::Prepared(call.values()) })
        })
        .collect();
    call.reply(&engine::miller_loop::<Curve>(&pairs));
}

fn multiply(call: &mut Call) {
    let product = call.value::<MillerLoopResult<Curve>>().mul(call.value());
    call.reply(&product);
}

fn exponentiate(call: &mut Call) {
    let element = engine::final_exponentiation::<Curve>(call.value());
    call.reply(&element);
}

fn prepare(call: &mut Call) {
    let lines = engine::prepare::<Curve>(call.value());
    call.reply_values(&lines);
}

crate::exports! {
    miller_loop = run_loop,
    miller_mul = multiply,
    final_exponentiation = exponentiate,
    g2_prepare = prepare,
}
