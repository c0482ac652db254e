//! The lab. Points arrive in the plain form, and are not the identity.

use crate::Curve;
use crate::call::Call;
use millerloop_lab::counting::{Counting, Counts, Kernel};
use millerloop_lab::variants::{Value, Variant};
use millerloop_lab::{P, Q, costs, split, trace};
use millerloop_pairing::Gt;
use millerloop_pairing::curves::{Bls12_377, Bls12_381, Bn254, Bw6_761};
use millerloop_pairing::encoding::GtFormat;

fn read_variant(call: &mut Call) -> Variant {
    Variant::ALL[call.number() as usize]
}

fn read_points(call: &mut Call) -> (P<Curve>, Q<Curve>) {
    (P::from_words_unchecked(call.words()), Q::from_words_unchecked(call.words()))
}

fn reply_gt(call: &mut Call, element: &Gt<Curve>) {
    GtFormat::GNARK.encode(element, call.reply_buffer(GtFormat::GNARK.length::<Curve>()));
}

fn reply_counts(call: &mut Call, both: [Counts; 2]) {
    for counts in both {
        let inversions = counts.of(Kernel::Inversion);
        call.reply(&[counts.multiplications(), counts.reductions(), counts.eager_reductions(), inversions]);
    }
}

fn run_loop(call: &mut Call) {
    let (variant, (p, q)) = (read_variant(call), read_points(call));
    call.reply(&variant.miller_loop(&p, &q));
}

fn exponentiate(call: &mut Call) {
    let value = read_variant(call).final_exponentiation::<Curve>(call.value());
    call.reply(&value);
}

fn encode(call: &mut Call) {
    let element = call.value::<Value<Curve>>().decompress();
    reply_gt(call, &element);
}

fn record(call: &mut Call) {
    let (variant, (p, q)) = (read_variant(call), read_points(call));
    call.reply_values(&trace::trace(variant, &p, &q).expect("a variant with a trace"));
}

fn balance(call: &mut Call) {
    let plan = split::Plan::new(call.number() as usize, call.number() != 0);
    call.reply(&[plan.serial_cost, plan.joining_cost]);
    call.reply_values(&plan.part_costs);
    call.reply_values(&plan.cuts);
}

fn pair_in_parts(call: &mut Call) {
    let (p, q) = read_points(call);
    let element = split::pairing(&p, &q, call.values(), call.number() != 0);
    reply_gt(call, &element);
}

fn count_variant(call: &mut Call) {
    let counts = costs::of_variant(read_variant(call));
    reply_counts(call, counts);
}

/// A function of `costs` for each curve, in the order of js/lab/counts.ts.
macro_rules! by_curve {
    ($function:ident) => {
        [
            costs::$function::<Bls12_381<Counting>>,
            costs::$function::<Bn254<Counting>>,
            costs::$function::<Bls12_377<Counting>>,
            costs::$function::<Bw6_761<Counting>>,
        ]
    };
}

fn count_curve(call: &mut Call) {
    let counts = by_curve!(of_curve)[call.number() as usize]();
    reply_counts(call, counts);
}

fn count_power(call: &mut Call) {
    let counts = by_curve!(of_power)[call.number() as usize](call.words()[0].into());
    reply_counts(call, counts);
}

crate::exports! {
    lab_miller_loop = run_loop,
    lab_final_exponentiation = exponentiate,
    lab_encode = encode,
    lab_trace = record,
    lab_plan = balance,
    lab_split = pair_in_parts,
    lab_count_variant = count_variant,
    lab_count_curve = count_curve,
    lab_count_power = count_power,
}
