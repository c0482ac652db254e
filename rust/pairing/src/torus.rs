//! GT compressed on an algebraic torus (Naehrig, Barreto and Schwabe, "On compressible pairings and
//! their computation"). Constant time.
//!
//! An element f = a + b·w of GT is (c + w) / (c − w) for c = (1 + a) / b, which is half the size.
//! No c gives the identity, and c = 0 gives −1, which is not in GT; so zero stands for the identity.
//!
//! As f has norm one over E(w³) too, 3·c0·c1 = 3ξ·c2² + 1, so c0 can be left out. Then c1 is never
//! zero, or ξ would be a square.

use crate::encoding::{DecodeError, Layout};
use crate::tower::{Cubic, Sextic, TwistField};
use crate::{Curve, Gt};
use millerloop_field::{Additive, Choice, Field, Ring};
use subtle::ConstantTimeEq;

/// How far the bytes shrink.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Compression {
    /// All of c.
    Half = 2,
    /// Without c0.
    Third = 3,
}

impl Compression {
    /// The bytes in an encoding.
    pub const fn length<C: Curve>(self) -> usize {
        6 / self as usize * LAYOUT.length::<C::TwistField>()
    }

    /// The compression whose bytes have this length.
    pub fn from_length<C: Curve>(length: usize) -> Option<Self> {
        [Self::Half, Self::Third].into_iter().find(|compression| compression.length::<C>() == length)
    }
}

/// The bytes are c2, c1 and, for a half, c0.
const LAYOUT: Layout = Layout::DESCENDING;
/// The top two bits, free on every curve, hold the version of the format, which is zero.
pub(crate) const VERSION_MASK: u8 = 0xc0;

/// An element of GT, as its c.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct CompressedGt<C: Curve>(Cubic<C::TwistField>);

impl<C: Curve> CompressedGt<C> {
    /// c = (1 + a) / b.
    pub fn compress(element: &Gt<C>) -> Self {
        Self(element.0.c0.add(&Cubic::ONE).mul(&element.0.c1.invert()))
    }

    /// (c + w)² / (c² − v).
    #[inline(never)]
    pub fn decompress(&self) -> Gt<C> {
        let (c, v) = (&self.0, Cubic::ONE.mul_by_v());
        let inverse = c.mul(c).sub(&v).invert();
        let twice = inverse.add(&inverse);
        let mut value = Sextic { c0: twice.mul_by_v().add(&Cubic::ONE), c1: twice.mul(c) };
        value.assign_if(&Sextic::ONE, c.is_zero());
        Gt(value)
    }

    /// (c·d + v) / (c + d). Inverses have c + d = 0, which gives zero as it should.
    pub fn mul(&self, other: &Self) -> Self {
        let (c, d) = (&self.0, &other.0);
        let sum = c.add(d);
        let mut product = c.mul(d).add(&Cubic::ONE.mul_by_v()).mul(&sum.invert());
        product.assign_if(&sum, c.is_zero() | d.is_zero());
        Self(product)
    }

    /// −c.
    pub fn invert(&self) -> Self {
        Self(self.0.neg())
    }

    /// Whether the two stand for the same element.
    pub fn equals(&self, other: &Self) -> Choice {
        self.0.sub(&other.0).is_zero()
    }

    /// Writes the compression that has the length of `bytes`. Panics if there is none.
    pub fn encode(&self, bytes: &mut [u8]) {
        assert!(Compression::from_length::<C>(bytes.len()).is_some());
        for (coefficient, bytes) in self.0.0.iter().rev().zip(bytes.chunks_mut(LAYOUT.length::<C::TwistField>())) {
            LAYOUT.write(coefficient, bytes);
        }
    }

    /// Reads either compression, as told by the length, and checks membership of GT.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let compression = Compression::from_length::<C>(bytes.len()).ok_or(DecodeError::Length)?;
        DecodeError::Flags.unless((bytes[0] & VERSION_MASK).ct_eq(&0))?;
        let mut c = Cubic::<C::TwistField>::ZERO;
        for (coefficient, bytes) in c.0.iter_mut().rev().zip(bytes.chunks(LAYOUT.length::<C::TwistField>())) {
            *coefficient = LAYOUT.read(bytes)?;
        }
        if compression == Compression::Third {
            let [_, c1, c2] = c.0;
            c.0[0] = c2.square().mul_by_xi().scale(3).add(&Ring::ONE).mul(&c1.scale(3).invert());
        }
        DecodeError::NotInSubgroup.unless(Gt::<C>::is_member(&Self(c).decompress().0))?;
        Ok(Self(c))
    }
}
