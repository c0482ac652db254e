//! G1 and G2 of a curve.

use super::{Frobenius, Group, Lattice, Projective};
use crate::curve::{Curve, Twist, endomorphism_power};
use crate::engine::Family;
use crate::tower::TwistField;
use core::marker::PhantomData;
use millerloop_field::{Additive, Choice, Field, Ring};

/// The group on the curve itself, over Fp.
#[derive(Clone, Copy)]
pub struct G1<C>(PhantomData<C>);

/// The group on the sextic twist.
#[derive(Clone, Copy)]
pub struct G2<C>(PhantomData<C>);

impl<C: Curve> Group for G1<C> {
    type Base = C::Fp;
    type Scalar = C::Fr;

    const GENERATOR: [&'static [u64]; 2] = C::G1_GENERATOR;
    const BETA: &'static [u64] = C::G1_BETA;
    const GLV: Lattice = C::GLV;
    const LATTICE: Lattice = C::GLV;

    fn b() -> C::Fp {
        C::Fp::ONE.scale(C::B)
    }

    #[inline(always)]
    fn mul_by_3b(value: &C::Fp) -> C::Fp {
        value.scale_normalized(3 * C::B)
    }

    fn endomorphism(point: &Projective<Self>) -> Projective<Self> {
        point.phi()
    }

    fn is_in_subgroup(point: &Projective<Self>) -> Choice {
        C::Family::is_in_g1(point)
    }

    fn clear_cofactor(point: &Projective<Self>) -> Projective<Self> {
        C::Family::clear_g1_cofactor(point)
    }
}

impl<C: Curve> Group for G2<C> {
    type Base = C::TwistField;
    type Scalar = C::Fr;

    const GENERATOR: [&'static [u64]; 2] = C::G2_GENERATOR;
    const BETA: &'static [u64] = C::G2_BETA;
    const GLV: Lattice = C::GLV;
    const LATTICE: Lattice = C::G2_LATTICE;

    fn b() -> C::TwistField {
        C::TwistField::from_words(C::G2_B)
    }

    #[inline(always)]
    fn mul_by_3b(value: &C::TwistField) -> C::TwistField {
        match C::TWIST {
            Twist::Multiplicative => value.mul_by_xi().scale_normalized(3 * C::B),
            Twist::Divisive => value.scale(3).mul(&Self::b()),
        }
    }

    fn endomorphism(point: &Projective<Self>) -> Projective<Self> {
        // Over Fp that power of ψ is φ, which is cheaper taken directly.
        if C::TwistField::DEGREE == 1 { point.phi() } else { point.frobenius_times(endomorphism_power::<C>()) }
    }

    fn is_in_subgroup(point: &Projective<Self>) -> Choice {
        C::Family::is_in_g2_or_gt(point)
    }

    fn clear_cofactor(point: &Projective<Self>) -> Projective<Self> {
        C::Family::clear_g2_cofactor(point)
    }
}

impl<C: Curve> Frobenius for Projective<G2<C>> {
    /// Untwisting, taking p-th powers and twisting back leaves a constant factor on x and on y.
    #[inline(never)]
    fn frobenius(&self) -> Self {
        let [x_factor, y_factor] = C::PSI;
        Self {
            x: self.x.frobenius().mul(&C::TwistField::from_words(x_factor)),
            y: self.y.frobenius().mul(&C::TwistField::from_words(y_factor)),
            z: self.z.frobenius(),
        }
    }
}
