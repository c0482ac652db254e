//! GT and its torus form. Their elements cross raw.

use crate::Curve;
use crate::call::{Call, Outcome};
use crate::elements::{add, equals, identity, mul, neg, sub};
use millerloop_pairing::encoding::{CurveFormats, GtFormat};
use millerloop_pairing::torus::Compression;

type Gt = millerloop_pairing::Gt<Curve>;
type Torus = millerloop_pairing::torus::CompressedGt<Curve>;

fn read_format(call: &mut Call) -> &'static GtFormat {
    Curve::gt_format(call.format()).expect("a format of this curve")
}

fn encode(call: &mut Call) {
    let (element, format) = (call.value::<Gt>(), read_format(call));
    format.encode(element, call.reply_buffer(format.length::<Curve>()));
}

fn decode(call: &mut Call) -> Outcome {
    let (bytes, format) = (call.bytes(), read_format(call));
    call.reply(&format.decode::<Curve>(bytes)?);
    Ok(())
}

fn compress(call: &mut Call) {
    let compressed = Torus::compress(call.value());
    call.reply(&compressed);
}

fn decompress(call: &mut Call) {
    let element = call.value::<Torus>().decompress();
    call.reply(&element);
}

fn mul_compressed(call: &mut Call) {
    let product = call.value::<Torus>().mul(call.value());
    call.reply(&product);
}

fn invert_compressed(call: &mut Call) {
    let inverse = call.value::<Torus>().invert();
    call.reply(&inverse);
}

fn equals_compressed(call: &mut Call) {
    let same = call.value::<Torus>().equals(call.value());
    call.reply(&same.unwrap_u8());
}

fn encode_compressed(call: &mut Call) {
    let element = call.value::<Torus>();
    let compression = if call.number() == 2 { Compression::Half } else { Compression::Third };
    element.encode(call.reply_buffer(compression.length::<Curve>()));
}

fn decode_compressed(call: &mut Call) -> Outcome {
    let element = Torus::decode(call.bytes())?;
    call.reply(&element);
    Ok(())
}

// Rust writes GT additively.
crate::exports! {
    gt_one = identity::<Gt>,
    gt_mul = add::<Gt>,
    gt_div = sub::<Gt>,
    gt_inv = neg::<Gt>,
    gt_pow = mul::<Gt>,
    gt_equals = equals::<Gt>,
    gt_encode = encode,
    gt_decode = decode,
    torus_compress = compress,
    torus_decompress = decompress,
    torus_mul = mul_compressed,
    torus_inv = invert_compressed,
    torus_equals = equals_compressed,
    torus_encode = encode_compressed,
    torus_decode = decode_compressed,
}
