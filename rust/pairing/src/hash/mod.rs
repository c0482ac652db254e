//! Hashing to G1 and G2 (RFC 9380), from the output of `expand_message`. Constant time.
//!
//! Each curve's description names its maps.

mod sswu;
mod svdw;

pub use sswu::Sswu;
pub use svdw::Svdw;

use crate::sqrt::RootTables;
use crate::tower::CoordinateField;
use crate::{Curve, Element, G1, G2, Group, Projective};
use millerloop_field::{Additive, Choice, Field, Modulus, PrimeField, Ring};

/// A map from a field onto a curve.
pub trait Map: 'static {
    /// The projective coordinates of the image of `u`.
    fn map<F: CoordinateField>(&self, u: &F, tables: &RootTables) -> [F; 3];
}

/// A curve with maps to its two groups.
pub trait HashCurve: Curve {
    /// The kind of both maps.
    type Map: Map;

    /// The RFC's k. An element of the field comes from this many more bits than p has.
    const SECURITY_BITS: usize;
    /// The map onto the curve.
    const G1_MAP: &'static Self::Map;
    /// The map onto the twist.
    const G2_MAP: &'static Self::Map;
    /// The constants of square roots.
    const ROOTS: &'static RootTables;
}

/// G1 or G2 of a [`HashCurve`].
pub trait HashGroup: Group {
    /// The kind of its map.
    type Map: Map;

    /// See [`HashCurve::SECURITY_BITS`].
    const SECURITY_BITS: usize;
    /// The map onto the group's curve.
    const MAP: &'static Self::Map;
    /// The constants of square roots.
    const ROOTS: &'static RootTables;
    /// The uniform bytes that make one element of the base field: the RFC's m·L.
    const UNIFORM_BYTES: usize = Self::Base::DEGREE
        * (<<Self::Base as Field>::Prime as PrimeField>::Modulus::BITS + Self::SECURITY_BITS).div_ceil(8);
}

impl<C: HashCurve> HashGroup for G1<C> {
    type Map = C::Map;

    const SECURITY_BITS: usize = C::SECURITY_BITS;
    const MAP: &'static C::Map = C::G1_MAP;
    const ROOTS: &'static RootTables = C::ROOTS;
}

impl<C: HashCurve> HashGroup for G2<C> {
    type Map = C::Map;

    const SECURITY_BITS: usize = C::SECURITY_BITS;
    const MAP: &'static C::Map = C::G2_MAP;
    const ROOTS: &'static RootTables = C::ROOTS;
}

/// The RFC's `hash_to_curve`. Panics unless given twice [`HashGroup::UNIFORM_BYTES`].
pub fn hash_to_curve<G: HashGroup>(uniform: &[u8]) -> Projective<G> {
    let (first, second) = uniform.split_at(G::UNIFORM_BYTES);
    let [first, second] = [first, second].map(|half| map_to_curve::<G>(&to_field::<G>(half)));
    into_group(&first.add(&second))
}

/// The RFC's nonuniform `encode_to_curve`. Panics unless given [`HashGroup::UNIFORM_BYTES`].
pub fn encode_to_curve<G: HashGroup>(uniform: &[u8]) -> Projective<G> {
    map_to_group(&to_field::<G>(uniform))
}

/// The map and then the clearing of the cofactor, as EIP-2537 has it.
pub fn map_to_group<G: HashGroup>(input: &G::Base) -> Projective<G> {
    into_group(&map_to_curve(input))
}

/// Clears the cofactor. On a curve of even order the formulas can end in (0 : 0 : 0), but only from a
/// point whose order divides the cofactor. The right result is then the identity.
#[inline(never)]
fn into_group<G: Group>(point: &Projective<G>) -> Projective<G> {
    let mut multiple = G::clear_cofactor(point);
    multiple.y.assign_if(&G::Base::ONE, multiple.is_identity());
    multiple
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
