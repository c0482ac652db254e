//! Hashing to G1 and G2 (RFC 9380), from the output of `expand_message`. Constant time.
//!
//! BLS12-381 has the RFC's suites, and the other curves have gnark-crypto's.

mod constants;
mod sswu;
mod svdw;

pub use sswu::Sswu;
pub use svdw::Svdw;

use crate::sqrt::RootTables;
use crate::{Curve, Element, G1, G2, Group, Projective};
use millerloop_field::{Choice, Field, Modulus, PrimeField};

/// A map from a field onto a curve.
pub trait Map: 'static {
    /// The projective coordinates of the image of `u`.
    fn map<F: Field>(&self, u: &F, tables: &RootTables) -> [F; 3];
}

/// A curve with maps to its two groups.
pub trait HashCurve: Curve {
    type Map: Map;

    const G1_MAP: &'static Self::Map;
    const G2_MAP: &'static Self::Map;
    const ROOTS: &'static RootTables;
}

/// G1 or G2 of a [`HashCurve`].
pub trait HashGroup: Group {
    type Map: Map;

    const MAP: &'static Self::Map;
    const ROOTS: &'static RootTables;
    /// The uniform bytes that make one element of the base field, with a bias below 2⁻¹²⁸.
    const UNIFORM_BYTES: usize =
        Self::Base::DEGREE * (<<Self::Base as Field>::Prime as PrimeField>::Modulus::BITS + 128).div_ceil(8);
}

impl<C: HashCurve> HashGroup for G1<C> {
    type Map = C::Map;

    const MAP: &'static C::Map = C::G1_MAP;
    const ROOTS: &'static RootTables = C::ROOTS;
}

impl<C: HashCurve> HashGroup for G2<C> {
    type Map = C::Map;

    const MAP: &'static C::Map = C::G2_MAP;
    const ROOTS: &'static RootTables = C::ROOTS;
}

/// The RFC's `hash_to_curve`. Panics unless given twice [`HashGroup::UNIFORM_BYTES`].
pub fn hash_to_curve<G: HashGroup>(uniform: &[u8]) -> Projective<G> {
    let (first, second) = uniform.split_at(G::UNIFORM_BYTES);
    let [first, second] = [first, second].map(|half| map_to_curve::<G>(&to_field::<G>(half)));
    G::clear_cofactor(&first.add(&second))
}

/// The RFC's nonuniform `encode_to_curve`. Panics unless given [`HashGroup::UNIFORM_BYTES`].
pub fn encode_to_curve<G: HashGroup>(uniform: &[u8]) -> Projective<G> {
    map_to_group(&to_field::<G>(uniform))
}

/// The map and then the clearing of the cofactor, as EIP-2537 has it.
pub fn map_to_group<G: HashGroup>(input: &G::Base) -> Projective<G> {
    G::clear_cofactor(&map_to_curve(input))
}

/// The RFC's `map_to_curve`: a point of the curve that need not be in the group.
#[inline(never)]
pub fn map_to_curve<G: HashGroup>(input: &G::Base) -> Projective<G> {
    let [x, y, z] = G::MAP.map(input, G::ROOTS);
    Projective { x, y, z }
}

#[inline(never)]
fn to_field<G: HashGroup>(uniform: &[u8]) -> G::Base {
    assert!(uniform.len() == G::UNIFORM_BYTES);
    let length = G::UNIFORM_BYTES / G::Base::DEGREE;
    G::Base::from_coefficients(|index| PrimeField::from_be_bytes_reduced(&uniform[index * length..][..length]))
}

/// `y` or its negative, whichever has the sign of `input`.
#[inline(never)]
fn with_sign_of<F: Field>(input: &F, y: &F) -> F {
    let mut signed = *y;
    signed.negate_if(sgn0(input) ^ sgn0(y));
    signed
}

/// The parity of the first coefficient that is not zero (section 4.1).
fn sgn0<F: Field>(value: &F) -> Choice {
    (0..F::DEGREE).rev().fold(Choice::from(0), |later, index| {
        let words = value.coefficient(index).to_words();
        Choice::from(words.as_ref()[0] as u8 & 1) | (millerloop_field::words::is_zero(words.as_ref()) & later)
    })
}
