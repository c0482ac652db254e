//! What the pairings cost, counted by running them on the generators.

use crate::counting::{Counting, Counts, Measured, measure};
use crate::variants::Variant;
use millerloop_pairing::curves::Bn254;
use millerloop_pairing::engine::{SecondArgument, final_exponentiation, miller_loop};
use millerloop_pairing::group::mul_parts_vartime;
use millerloop_pairing::{Affine, Curve, Element, Gt, Projective};

/// The Miller loop and the final exponentiation of a variant on BN254.
pub fn of_variant(variant: Variant) -> [Counts; 2] {
    let (p, q) = (Affine::generator(), Affine::generator());
    let Measured { result: f, counts: looping } = measure(|| variant.miller_loop::<Bn254<Counting>>(&p, &q));
    [looping, measure(|| variant.final_exponentiation(&f)).counts]
}

/// The same for the library's pairing, on a curve over [`Counting`].
pub fn of_curve<C: Curve>() -> [Counts; 2] {
    let (p, q) = (Projective::generator(), Projective::generator());
    let Measured { result: f, counts: looping } = measure(|| miller_loop::<C>(&[(&p, SecondArgument::Point(&q))]));
    [looping, measure(|| final_exponentiation(&f)).counts]
}

/// A power in GT with Granger–Scott squarings alone, and then as the library does it: with
/// Karabina's compressed squarings wherever the exponent has a long run of zeros.
pub fn of_power<C: Curve>(exponent: i128) -> [Counts; 2] {
    // Powers by a public exponent take the same steps for every base.
    let base = Gt::<C>::IDENTITY;
    [measure(|| mul_parts_vartime(&base, &[exponent.into()])).counts, measure(|| base.mul_public(exponent)).counts]
}
