//! Points by their two coordinates.

use super::{Group, Projective};
use alloc::vec::Vec;
use millerloop_field::{Additive, Choice, Field, Packable, Ring, batch_invert};

/// A point (x, y). The identity is (0, 0), which is on no curve with b ≠ 0.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Affine<G: Group> {
    /// x.
    pub x: G::Base,
    /// y.
    pub y: G::Base,
}

/// An [`Affine`] point in the backend's form for large tables.
pub type PackedAffine<G> = [<<G as Group>::Base as Packable>::Packed; 2];

impl<G: Group> Affine<G> {
    /// The point at infinity.
    pub const IDENTITY: Self = Self { x: G::Base::ZERO, y: G::Base::ZERO };
    /// Length of the plain form: x, then y.
    pub const WORDS: usize = 2 * G::Base::WORDS;

    /// The standard generator.
    pub fn generator() -> Self {
        Self { x: G::Base::from_words(G::GENERATOR[0]), y: G::Base::from_words(G::GENERATOR[1]) }
    }

    /// Reads the plain form of a point that is known to be valid.
    pub fn from_words_unchecked(words: &[u64]) -> Self {
        let (x, y) = words.split_at(G::Base::WORDS);
        Self { x: G::Base::from_words(x), y: G::Base::from_words(y) }
    }

    /// Writes the plain form.
    pub fn write_words(&self, words: &mut [u64]) {
        let (x, y) = words.split_at_mut(G::Base::WORDS);
        self.x.write_words(x);
        self.y.write_words(y);
    }

    /// The form for a table.
    pub fn pack(&self) -> PackedAffine<G> {
        [self.x.pack(), self.y.pack()]
    }

    /// The form to compute with.
    pub fn unpack(packed: &PackedAffine<G>) -> Self {
        Self { x: G::Base::unpack(&packed[0]), y: G::Base::unpack(&packed[1]) }
    }

    /// Whether this is the point at infinity.
    pub fn is_identity(&self) -> Choice {
        self.x.is_zero() & self.y.is_zero()
    }

    /// Whether the point satisfies the curve's equation or is the identity.
    pub fn is_on_curve(&self) -> Choice {
        self.y.square().equals(&self.x.square().mul(&self.x).add(&G::b())) | self.is_identity()
    }

    /// The opposite point.
    pub fn neg(&self) -> Self {
        Self { x: self.x, y: self.y.neg() }
    }

    /// Becomes `other` if `choice` is set.
    pub fn assign_if(&mut self, other: &Self, choice: Choice) {
        self.x.assign_if(&other.x, choice);
        self.y.assign_if(&other.y, choice);
    }

    /// (x : y : 1), or (0 : 1 : 0) for the identity.
    #[inline(never)]
    pub fn to_projective(&self) -> Projective<G> {
        let mut point = Projective::<G> { x: self.x, y: self.y, z: G::Base::ONE };
        let is_identity = self.is_identity();
        point.y.assign_if(&G::Base::ONE, is_identity);
        point.z.assign_if(&G::Base::ZERO, is_identity);
        point
    }
}

impl<G: Group> Projective<G> {
    /// The affine point, given the inverse of Z (zero for the identity).
    #[inline(never)]
    pub fn to_affine_with(&self, inverse_z: &G::Base) -> Affine<G> {
        Affine { x: self.x.mul(inverse_z), y: self.y.mul(inverse_z) }
    }

    /// The affine point, for one inversion.
    pub fn to_affine(&self) -> Affine<G> {
        self.to_affine_with(&self.z.invert())
    }

    /// Converts all the points with one inversion.
    pub fn batch_to_affine(points: &[Self]) -> Vec<Affine<G>> {
        let mut inverses: Vec<G::Base> = points.iter().map(|point| point.z).collect();
        batch_invert(&mut inverses);
        points.iter().zip(&inverses).map(|(point, inverse)| point.to_affine_with(inverse)).collect()
    }
}
