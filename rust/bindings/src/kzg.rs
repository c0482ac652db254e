//! The polynomial arithmetic of KZG commitments. Scalars cross in the plain form.

#[cfg(feature = "bls12-381")]
mod blobs;

use crate::Curve;
use crate::call::Call;
use millerloop_field::Field;
use millerloop_pairing::fft::Domain;
use millerloop_protocols::kzg::interpolation::ProductTree;
use millerloop_protocols::kzg::{from_plain, polynomial, to_plain};

type Fr = <Curve as millerloop_pairing::Curve>::Fr;

#[inline(never)]
fn reply_scalars(call: &mut Call, scalars: &[Fr]) {
    call.reply_values(&to_plain(scalars));
}

/// The value at a point, and the quotient.
fn open(call: &mut Call) {
    let result = polynomial::divide_by_linear(call.words(), &Fr::from_words(call.words()));
    call.reply_values(&result);
}

/// The values at distinct points, and the quotient.
fn open_many(call: &mut Call) {
    let (coefficients, points) = (from_plain(call.words()), from_plain(call.words()));
    let (quotient, values) = ProductTree::new(&points).divide_and_evaluate(&coefficients);
    reply_scalars(call, &values);
    reply_scalars(call, &quotient);
}

/// The polynomial with the given values at distinct points, and the one that vanishes there.
fn interpolate(call: &mut Call) {
    let (points, values) = (from_plain(call.words()), from_plain(call.words()));
    let tree = ProductTree::new(&points);
    reply_scalars(call, &tree.interpolate(&values));
    reply_scalars(call, tree.vanishing());
}

/// The polynomial with the given values at a power of two of roots of unity.
fn interpolate_roots(call: &mut Call) {
    let mut values = from_plain(call.words());
    Domain::<Fr>::new(values.len()).expect("a power of two").inverse(&mut values);
    reply_scalars(call, &values);
}

crate::exports! {
    kzg_open = open,
    kzg_open_many = open_many,
    kzg_interpolate = interpolate,
    kzg_interpolate_roots = interpolate_roots,
}
