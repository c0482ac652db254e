//! The points of a key.

use super::inverse_radix;
use alloc::{vec, vec::Vec};
use millerloop_field::{Additive, Field, Modulus, PrimeField, Ring, words};
use millerloop_pairing::encoding::DecodeError;
use millerloop_pairing::msm::{Buckets, finite_point};
use millerloop_pairing::{Affine, Group};

/// Why a list was refused, and the index of its first bad point.
pub type BadPoint = (DecodeError, usize);

type BaseModulus<G> = <<<G as Group>::Base as Field>::Prime as PrimeField>::Modulus;

/// Converts points from snarkjs's Montgomery form to the plain form, and checks the curve's equation.
#[inline(never)]
pub fn read_points<G: Group>(stored: &[u64]) -> Result<Vec<u64>, BadPoint> {
    let modulus = BaseModulus::<G>::WORDS;
    let (factor, b) = (inverse_radix(), G::b());
    let mut plain = vec![0; stored.len()];
    let pairs = stored.chunks_exact(Affine::<G>::WORDS).zip(plain.chunks_exact_mut(Affine::<G>::WORDS));
    for (index, (stored, plain)) in pairs.enumerate() {
        if !stored.chunks_exact(modulus.len()).all(|number| words::less_than(number, modulus).into()) {
            return Err((DecodeError::NonCanonical, index));
        }
        let Some(Affine::<G> { x, y }) = finite_point(stored) else { continue };
        let point = Affine::<G> { x: x.mul_by_prime(&factor), y: y.mul_by_prime(&factor) };
        // `is_on_curve` would also test for the identity in constant time, which costs as much again.
        if !point.x.square().mul(&point.x).add(&b).sub(&point.y.square()).is_zero_vartime() {
            return Err((DecodeError::NotOnCurve, index));
        }
        point.write_words(plain);
    }
    Ok(plain)
}

/// Checks that points of the curve have order r. `random` has a fresh random word for each point.
/// A bad list passes with a probability of at most 2^−64.
#[inline(never)]
pub fn check_subgroup_vartime<G: Group>(plain: &[u64], random: &[u64]) -> Result<(), BadPoint> {
    assert!(plain.len() == random.len() * Affine::<G>::WORDS);
    // By Hasse's bound, a curve whose p is this close to r has no room for a cofactor.
    let (p, r) = (BaseModulus::<G>::WORDS, <G::Scalar as PrimeField>::Modulus::WORDS);
    if G::Base::DEGREE == 1 && p.len() == r.len() && p.last() == r.last() {
        return Ok(());
    }
    if bucket_bits(random.len()).is_some_and(|bits| random_sums_are_in_subgroup::<G>(plain, random, bits)) {
        return Ok(());
    }
    let is_bad = |point| finite_point::<G>(point).is_some_and(|point| !is_in_subgroup(&point));
    plain.chunks_exact(Affine::<G>::WORDS).position(is_bad).map_or(Ok(()), |i| Err((DecodeError::NotInSubgroup, i)))
}

#[inline(never)]
fn is_in_subgroup<G: Group>(point: &Affine<G>) -> bool {
    G::is_in_subgroup(&point.to_projective()).into()
}

/// The cheapest number of random bits to spend in a pass, unless checking each point is cheaper.
fn bucket_bits(count: usize) -> Option<usize> {
    const ADDITIONS_PER_CHECK: usize = 128;
    let cost = |bits: usize| 64_usize.div_ceil(bits) * (count + (ADDITIONS_PER_CHECK << bits));
    (1..=12).min_by_key(|&bits| cost(bits)).filter(|&bits| cost(bits) < count * ADDITIONS_PER_CHECK)
}

/// Each pass throws the points into 2^`bits` buckets, and checks the sums. Wherever the others
/// fall, at most one bucket can hide a given bad point, so it survives once in 2^`bits` passes.
fn random_sums_are_in_subgroup<G: Group>(plain: &[u64], random: &[u64], bits: usize) -> bool {
    let passes = 64_usize.div_ceil(bits);
    let mut buckets = Buckets::<G>::new(passes << bits);
    for (point, word) in plain.chunks_exact(Affine::<G>::WORDS).zip(random) {
        let Some(point) = finite_point::<G>(point) else { continue };
        for pass in 0..passes {
            buckets.add((pass << bits) + words::bits(&[*word], pass * bits, bits) as usize, &point, false);
        }
    }
    buckets.into_sums().all(|sum| is_in_subgroup(&sum))
}
