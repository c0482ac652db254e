//! The target group.

use super::{Coordinates, Element, Frobenius, Lattice, sparse_power};
use crate::curve::{Curve, endomorphism_power};
use crate::engine::Family;
use crate::tower::Sextic;
use core::ops::Range;
use millerloop_field::Choice;

/// An element of the cyclotomic subgroup: a pairing's value, or a step on the way to one.
///
/// As an [`Element`] it is written additively: `add` multiplies, and `mul` raises to a power.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Gt<C: Curve>(pub Sextic<C::TwistField>);

impl<C: Curve> Gt<C> {
    /// Whether a field element has order r. Constant time.
    pub fn is_member(value: &Sextic<C::TwistField>) -> Choice {
        value.is_cyclotomic() & C::Family::is_in_g2_or_gt(&Self(*value))
    }
}

impl<C: Curve> Frobenius for Gt<C> {
    fn frobenius(&self) -> Self {
        Self(self.0.frobenius())
    }
}

impl<C: Curve> Coordinates for Gt<C> {
    type Field = C::TwistField;

    const COUNT: usize = 6;
    const NEGATED: Range<usize> = 3..6;
    const SCALED: Range<usize> = 1..6;

    fn coordinate(&self, index: usize) -> &C::TwistField {
        self.0.coefficient(index % 3 * 2 + index / 3)
    }

    fn coordinate_mut(&mut self, index: usize) -> &mut C::TwistField {
        self.0.coefficient_mut(index % 3 * 2 + index / 3)
    }
}

impl<C: Curve> Element for Gt<C> {
    const IDENTITY: Self = Self(Sextic::ONE);
    const LATTICE: Lattice = C::G2_LATTICE;

    #[inline(always)]
    fn neg(&self) -> Self {
        Self(self.0.conjugate())
    }

    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        self.0.mul_assign(&other.0);
    }

    #[inline(never)]
    fn double_assign(&mut self, count: usize) {
        (0..count).for_each(|_| self.0.cyclotomic_square_assign());
    }

    fn endomorphism(&self) -> Self {
        self.frobenius_times(endomorphism_power::<C>())
    }

    fn equals(&self, other: &Self) -> Choice {
        self.0.equals(&other.0)
    }

    fn mul_public(&self, factor: i128) -> Self {
        sparse_power::raise(self, factor)
    }
}
