//! Lists of points as snarkjs stores them, in .zkey and .ptau files.

use crate::{Points, inverse_radix};
use millerloop_field::{Additive, Field, Modulus, PrimeField, Ring, words};
use millerloop_pairing::encoding::DecodeError;
use millerloop_pairing::msm::{Buckets, finite_point};
use millerloop_pairing::{Affine, Group};

/// Unchecked points, laid out like the plain form, but with each number times R mod p.
pub struct StoredPoints<'a>(pub &'a [u64]);

/// The first bad point of a list.
pub struct BadPoint {
    /// What is wrong with it.
    pub error: DecodeError,
    /// Its place in the list.
    pub index: usize,
}

type BaseModulus<G> = <<<G as Group>::Base as Field>::Prime as PrimeField>::Modulus;

/// Converts a whole number of points to the plain form, if they are canonical and on the curve.
#[inline(never)]
pub fn read_on_curve<G: Group>(stored: &StoredPoints) -> Result<Points<'static, G>, BadPoint> {
    let modulus = BaseModulus::<G>::WORDS;
    let (factor, b) = (inverse_radix(), G::b());
    let items = stored.0.chunks_exact(Affine::<G>::WORDS);
    let mut points = Points::identities(items.len());
    for (index, stored) in items.enumerate() {
        if !stored.chunks_exact(modulus.len()).all(|number| words::less_than(number, modulus).into()) {
            return Err(BadPoint { error: DecodeError::NonCanonical, index });
        }
        let Some(Affine::<G> { x, y }) = finite_point(stored) else { continue };
        let point = Affine::<G> { x: x.mul_by_prime(&factor), y: y.mul_by_prime(&factor) };
        // `is_on_curve` would also test for the identity in constant time, which costs as much again.
        if !point.x.square().mul(&point.x).add(&b).sub(&point.y.square()).is_zero_vartime() {
            return Err(BadPoint { error: DecodeError::NotOnCurve, index });
        }
        points.set(index, &point);
    }
    Ok(points)
}

/// Checks that points of the curve have order r. `random` has a fresh random word for each point.
/// A bad list passes with a probability of at most 2^−64.
#[inline(never)]
pub fn check_subgroup_vartime<G: Group>(points: &Points<G>, random: &[u64]) -> Result<(), BadPoint> {
    assert!(points.count() == random.len());
    // By Hasse's bound, a curve whose p is this close to r has no room for a cofactor.
    let (p, r) = (BaseModulus::<G>::WORDS, <G::Scalar as PrimeField>::Modulus::WORDS);
    if G::Base::DEGREE == 1 && p.len() == r.len() && p.last() == r.last() {
        return Ok(());
    }
    if bucket_bits(random.len()).is_some_and(|bits| random_sums_are_in_subgroup(points, random, bits)) {
        return Ok(());
    }
    // The list is short, or it has a bad point, which is now to be found.
    let bad = points.iter_vartime().position(|point| point.is_some_and(|point| !is_in_subgroup(&point)));
    bad.map_or(Ok(()), |index| Err(BadPoint { error: DecodeError::NotInSubgroup, index }))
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
fn random_sums_are_in_subgroup<G: Group>(points: &Points<G>, random: &[u64], bits: usize) -> bool {
    let passes = 64_usize.div_ceil(bits);
    let mut buckets = Buckets::<G>::new(passes << bits);
    for (point, word) in points.iter_vartime().zip(random) {
        let Some(point) = point else { continue };
        for pass in 0..passes {
            buckets.add((pass << bits) + words::bits(&[*word], pass * bits, bits) as usize, &point, false);
        }
    }
    buckets.into_sums().all(|sum| is_in_subgroup(&sum))
}
