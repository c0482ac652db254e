//! G1 and G2. A single point crosses as a raw `Projective`, and a vector in the plain form.

use crate::Curve;
use crate::call::{Call, Failure, Outcome};
use crate::elements::{add, double, equals, identity, mul, mul_vartime, neg, sub};
use alloc::vec;
use millerloop_pairing::encoding::{Check, CurveFormats, PointFormat};
use millerloop_pairing::group::FixedBase;
use millerloop_pairing::hash::{HashGroup, encode_to_curve, hash_to_curve};
use millerloop_pairing::msm::{msm_vartime, sum_vartime};
use millerloop_pairing::{Affine, Element, Group, Projective};

type G1 = millerloop_pairing::G1<Curve>;
type G2 = millerloop_pairing::G2<Curve>;

/// Two coordinates of BW6-761, or four of a 384-bit curve.
const MAX_POINT_WORDS: usize = 24;

#[inline(never)]
fn from_plain<G: Group>(words: &[u64]) -> Affine<G> {
    Affine::from_words_unchecked(words)
}

fn plain_points<G: Group>(words: &[u64]) -> impl Iterator<Item = Affine<G>> {
    words.chunks_exact(Affine::<G>::WORDS).map(from_plain)
}

#[inline(never)]
fn reply_plain<G: Group>(call: &mut Call, point: &Affine<G>) {
    let words = &mut [0; MAX_POINT_WORDS][..Affine::<G>::WORDS];
    point.write_words(words);
    call.reply_values(words);
}

/// A format, and the length of a point in it.
#[inline(never)]
fn read_layout<G: Group>(call: &mut Call) -> (&'static PointFormat, usize) {
    let format = Curve::point_format(call.format()).expect("a format of this curve");
    (format, format.length::<G>(call.number() == 1).expect("a form of this format"))
}

fn generator<G: Group>(call: &mut Call) {
    call.reply(&Projective::<G>::generator());
}

fn is_identity<G: Group>(call: &mut Call) {
    let answer = call.value::<Projective<G>>().is_identity();
    call.reply(&answer.unwrap_u8());
}

fn precompute<G: Group>(call: &mut Call) {
    let table = FixedBase::<G>::table(call.value());
    call.reply_values(&table);
}

fn mul_fixed<G: Group>(call: &mut Call) {
    let multiple = FixedBase::<G>::mul(call.values(), call.words());
    call.reply(&multiple);
}

fn hash<G: HashGroup>(call: &mut Call) {
    let uniform = call.bytes();
    let is_uniform = uniform.len() > G::UNIFORM_BYTES;
    call.reply(&if is_uniform { hash_to_curve::<G>(uniform) } else { encode_to_curve::<G>(uniform) });
}

fn encode<G: Group>(call: &mut Call) {
    let point = call.value::<Projective<G>>().to_affine();
    let (format, length) = read_layout::<G>(call);
    format.encode(&point, call.reply_buffer(length));
}

fn encode_all<G: Group>(call: &mut Call) {
    let points = plain_points::<G>(call.words());
    let (format, length) = read_layout::<G>(call);
    for point in points {
        format.encode(&point, call.reply_buffer(length));
    }
}

fn decode<G: HashGroup>(call: &mut Call) -> Outcome {
    let bytes = call.bytes();
    let (format, _) = read_layout::<G>(call);
    call.reply(&format.decode::<G>(bytes, Check::Subgroup)?.to_projective());
    Ok(())
}

fn decode_all<G: HashGroup>(call: &mut Call) -> Outcome {
    let bytes = call.bytes();
    let (format, length) = read_layout::<G>(call);
    for (index, encoded) in bytes.chunks_exact(length).enumerate() {
        let point = format.decode::<G>(encoded, Check::Subgroup).map_err(|error| Failure::from(error).at(index))?;
        reply_plain(call, &point);
    }
    Ok(())
}

fn to_plain<G: Group>(call: &mut Call) {
    for point in &Projective::<G>::batch_to_affine(call.values()) {
        reply_plain(call, point);
    }
}

fn lift<G: Group>(call: &mut Call) {
    let point = from_plain::<G>(call.words());
    call.reply(&point.to_projective());
}

fn check_plain<G: Group>(call: &mut Call) -> Outcome {
    let words = call.words();
    let affine = from_plain::<G>(words);
    let mut reduced = vec![0; words.len()];
    affine.write_words(&mut reduced);
    if reduced.iter().zip(words).fold(0, |difference, (a, b)| difference | a ^ b) != 0 {
        return Err(Failure::NON_CANONICAL);
    }
    if !bool::from(affine.is_on_curve()) {
        return Err(Failure::NOT_ON_CURVE);
    }
    let point = affine.to_projective();
    if !bool::from(G::is_in_subgroup(&point)) {
        return Err(Failure::NOT_IN_SUBGROUP);
    }
    call.reply(&point);
    Ok(())
}

/// A running total, plus a list of points.
fn sum<G: Group>(call: &mut Call) {
    let start = *call.value::<Projective<G>>();
    let total = call.values().iter().fold(start, |total, point| total.add(point));
    call.reply(&total);
}

fn sum_plain<G: Group>(call: &mut Call) {
    let total = sum_vartime::<G>(call.words());
    call.reply(&total);
}

fn msm<G: Group>(call: &mut Call) {
    let total = msm_vartime::<G>(call.words(), call.words());
    call.reply(&total);
}

crate::exports! {
    g1_identity = identity::<Projective<G1>>,
    g1_add = add::<Projective<G1>>,
    g1_sub = sub::<Projective<G1>>,
    g1_neg = neg::<Projective<G1>>,
    g1_double = double::<Projective<G1>>,
    g1_mul = mul::<Projective<G1>>,
    g1_mul_vartime = mul_vartime::<Projective<G1>>,
    g1_equals = equals::<Projective<G1>>,
    g1_generator = generator::<G1>,
    g1_is_identity = is_identity::<G1>,
    g1_precompute = precompute::<G1>,
    g1_mul_fixed = mul_fixed::<G1>,
    g1_hash = hash::<G1>,
    g1_encode = encode::<G1>,
    g1_encode_all = encode_all::<G1>,
    g1_decode = decode::<G1>,
    g1_decode_all = decode_all::<G1>,
    g1_to_plain = to_plain::<G1>,
    g1_check_plain = check_plain::<G1>,
    g1_sum = sum::<G1>,
    g1_sum_plain = sum_plain::<G1>,
    g1_msm = msm::<G1>,
    g1_from_plain = lift::<G1>,
    g2_identity = identity::<Projective<G2>>,
    g2_add = add::<Projective<G2>>,
    g2_sub = sub::<Projective<G2>>,
    g2_neg = neg::<Projective<G2>>,
    g2_double = double::<Projective<G2>>,
    g2_mul = mul::<Projective<G2>>,
    g2_mul_vartime = mul_vartime::<Projective<G2>>,
    g2_equals = equals::<Projective<G2>>,
    g2_generator = generator::<G2>,
    g2_is_identity = is_identity::<G2>,
    g2_precompute = precompute::<G2>,
    g2_mul_fixed = mul_fixed::<G2>,
    g2_hash = hash::<G2>,
    g2_encode = encode::<G2>,
    g2_encode_all = encode_all::<G2>,
    g2_decode = decode::<G2>,
    g2_decode_all = decode_all::<G2>,
    g2_to_plain = to_plain::<G2>,
    g2_check_plain = check_plain::<G2>,
    g2_sum = sum::<G2>,
    g2_sum_plain = sum_plain::<G2>,
    g2_msm = msm::<G2>,
    g2_from_plain = lift::<G2>,
}
