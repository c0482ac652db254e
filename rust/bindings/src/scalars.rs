//! Fr. Its elements cross in the plain form.

use crate::call::Call;
use millerloop_field::limb64::Limb64;
use millerloop_field::{Additive, Choice, Field, PrimeField, Ring, inverse};

/// Single operations cost less than their crossing, so every build takes the smaller backend.
type Fr = <crate::CurveOn<Limb64> as millerloop_pairing::Curve>::Fr;

#[inline(never)]
fn read(call: &mut Call) -> Fr {
    Fr::from_words(call.words())
}

#[inline(never)]
fn reply(call: &mut Call, element: &Fr) {
    call.reply(&element.to_words());
}

/// A plain value reads as the Montgomery form of its quotient by R, which a sum does not mind.
#[inline(always)]
fn linear(call: &mut Call, operation: impl Fn(&Fr, &Fr) -> Fr) {
    let result = operation(call.value(), call.value());
    call.reply(&result);
}

/// Montgomery's product of one factor in its form and one plain is plain.
fn multiply(call: &mut Call) {
    let product = read(call).mul(call.value());
    call.reply(&product);
}

fn invert(call: &mut Call) {
    let inverse = inverse::invert::<<Fr as PrimeField>::Modulus, { Fr::WORDS }>(call.value());
    call.reply(&inverse);
}

/// Multiplies at every bit, as the exponent may be a secret.
fn pow(call: &mut Call) {
    let base = read(call);
    let mut power = Fr::ONE;
    for byte in call.bytes().iter().rev() {
        for bit in (0..8).rev() {
            power = power.mul(&power);
            power.assign_if(&power.mul(&base), Choice::from(byte >> bit & 1));
        }
    }
    reply(call, &power);
}

fn reduce(call: &mut Call) {
    let element = Fr::from_be_bytes_reduced(call.bytes());
    reply(call, &element);
}

crate::exports! {
    fr_add = |call: &mut Call| linear(call, Fr::add),
    fr_sub = |call: &mut Call| linear(call, Fr::sub),
    fr_mul = multiply,
    fr_inv = invert,
    fr_pow = pow,
    fr_reduce = reduce,
}
