//! The lines of a point that is paired many times.

use super::schedule;
use super::walk::{Evaluation, Line, Walk};
use crate::curve::Twist;
use crate::tower::Sextic;
use crate::{Curve, G2, Projective};
use alloc::vec::Vec;
use millerloop_field::{Additive, Field, Reducible, Ring, batch_invert};

/// The line `Y + x·X + constant`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PreparedLine<C: Curve> {
    x: C::TwistField,
    constant: C::TwistField,
}

/// A point of G1 as x/y and 1/y. A line is evaluated up to the factor y, which the final
/// exponentiation removes. The identity is (0, 0): every line is then in a subfield, and drops out.
pub(super) struct Argument<C: Curve> {
    pub x_over_y: C::Fp,
    pub inverse_y: C::Fp,
}

impl<C: Curve> PreparedLine<C> {
    /// Multiplies `f` by the line's value at `argument`.
    #[inline(never)]
    pub(super) fn multiply(&self, f: &mut Sextic<C::TwistField>, argument: &Argument<C>) {
        let (x, constant) = (self.x.mul_by_prime(&argument.x_over_y), self.constant.mul_by_prime(&argument.inverse_y));
        match C::TWIST {
            Twist::Multiplicative => f.mul_by_monic_023(&constant, &x),
            Twist::Divisive => f.mul_by_monic_013(&x, &constant),
        }
    }
}

/// The lines of `q`'s Miller loop.
#[inline(never)]
pub fn prepare<C: Curve>(q: &Projective<G2<C>>) -> Vec<PreparedLine<C>> {
    let steps = schedule::<C>().steps();
    // A line's terms at (1, 1) are its coefficients.
    let one = &C::Fp::ONE;
    let mut walk = Walk::new(&q.to_affine(), &Evaluation { x: one, y: one, inverse_x: one, inverse_y: one });
    let mut lines: Vec<PreparedLine<C>> = Vec::with_capacity(steps.len());
    let mut divisors = Vec::with_capacity(steps.len());
    for &step in steps {
        let Line { y, x, constant } = *walk.step(step);
        lines.push(PreparedLine { x, constant });
        divisors.push(y);
    }
    batch_invert(&mut divisors);
    let is_identity = q.is_identity();
    for (line, inverse) in lines.iter_mut().zip(&mut divisors) {
        inverse.assign_if(&Additive::ZERO, is_identity);
        let [x, constant] = &Ring::mul_both([&line.x, inverse], [&line.constant, inverse]);
        Reducible::assign_both([&mut line.x, &mut line.constant], x, constant);
    }
    lines
}
