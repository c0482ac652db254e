//! Lines through points of the twist, in homogeneous coordinates (Aranha et al., 2013/722, section 4.3).

use crate::curves::Twist;
use crate::tower::Sextic;
use crate::{Affine, Curve, G2, Group, Projective};
use millerloop_field::{Field, Ring};

/// The line `y·Y + x·X + constant`. Its `y` is never zero, as no step meets a vertical line.
pub(super) struct Line<C: Curve> {
    pub y: C::TwistField,
    pub x: C::TwistField,
    pub constant: C::TwistField,
}

/// A [`Line`] divided by its `y`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PreparedLine<C: Curve> {
    pub(super) x: C::TwistField,
    pub(super) constant: C::TwistField,
}

/// A point of G1 as x/y and 1/y. A line is evaluated up to the factor y, which the final
/// exponentiation removes. The identity is (0, 0): every line is then in a subfield, and drops out.
pub(super) struct Argument<C: Curve> {
    pub x_over_y: C::Fp,
    pub inverse_y: C::Fp,
}

impl<C: Curve> Line<C> {
    /// The tangent at `point`, which is then doubled.
    #[inline(never)]
    pub fn tangent(point: &mut Projective<G2<C>>) -> Self {
        let (yy, yz) = (point.y.square(), point.y.mul(&point.z));
        let zz_3b = G2::<C>::mul_by_3b(&point.z.square());
        let line = Self { y: yz.double(), x: point.x.square().scale(-3), constant: yy.sub(&zz_3b) };
        point.double_with(&yy, &zz_3b, &yz);
        line
    }

    /// The line through `point` and `other`, which is then added to it.
    #[inline(never)]
    pub fn chord(point: &mut Projective<G2<C>>, other: &Affine<G2<C>>) -> Self {
        let rise = C::TwistField::reduce_plus(&other.y.mul_wide(&point.z), &point.y, -1);
        let run = C::TwistField::reduce_plus(&other.x.mul_wide(&point.z), &point.x, -1);
        let run_squared = run.square();
        let (run_cubed, x_scaled) = (run_squared.mul(&run), run_squared.mul(&point.x));
        let new_x =
            C::TwistField::reduce_plus(&rise.square().mul_wide(&point.z), &run_cubed.add(&x_scaled.double()), -1);
        *point = Projective {
            x: run.mul(&new_x),
            y: C::TwistField::sum_of_products(&rise, &x_scaled.sub(&new_x), &run_cubed.neg(), &point.y),
            z: run_cubed.mul(&point.z),
        };
        let constant = C::TwistField::sum_of_products(&rise, &other.x, &run.neg(), &other.y);
        Self { y: run, x: rise.neg(), constant }
    }

    /// `f` times the line's value at `argument`.
    #[inline(always)]
    pub fn multiply(&self, f: &Sextic<C::TwistField>, argument: &Argument<C>) -> Sextic<C::TwistField> {
        let (x, constant) = (self.x.mul_by_prime(&argument.x_over_y), self.constant.mul_by_prime(&argument.inverse_y));
        match C::TWIST {
            Twist::Multiplicative => f.mul_by_023(&constant, &x, &self.y),
            Twist::Divisive => f.mul_by_013(&self.y, &x, &constant),
        }
    }
}

impl<C: Curve> PreparedLine<C> {
    /// `f` times the line's value at `argument`.
    #[inline(always)]
    pub(super) fn multiply(&self, f: &Sextic<C::TwistField>, argument: &Argument<C>) -> Sextic<C::TwistField> {
        let (x, constant) = (self.x.mul_by_prime(&argument.x_over_y), self.constant.mul_by_prime(&argument.inverse_y));
        match C::TWIST {
            Twist::Multiplicative => f.mul_by_monic_023(&constant, &x),
            Twist::Divisive => f.mul_by_monic_013(&x, &constant),
        }
    }
}
