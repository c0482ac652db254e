//! The running product of a Miller loop's lines.

use super::walk::Line;
use crate::Curve;
use crate::curve::Twist;
use crate::tower::{Sextic, TwistField};
use millerloop_field::{Additive, Reducible, Wide, let_six_products};

/// Two lines take less time multiplied together first, so each waits for a second.
pub(super) struct LineProduct<C: Curve> {
    value: Sextic<C::TwistField>,
    waiting: Option<Line<C::TwistField>>,
    /// Room for the product of two lines. Its sixth coefficient stays zero.
    merged: Sextic<C::TwistField>,
}

impl<C: Curve> LineProduct<C> {
    pub const ONE: Self = Self { value: Sextic::ONE, waiting: None, merged: Sextic::ONE };

    /// The power of w that untwisting gives to a line's x term.
    const X_POWER: usize = if matches!(C::TWIST, Twist::Multiplicative) { 2 } else { 1 };

    /// The coefficients of 1, w^`X_POWER` and w³.
    #[inline(always)]
    fn terms(line: &Line<C::TwistField>) -> [&C::TwistField; 3] {
        match C::TWIST {
            Twist::Multiplicative => [&line.constant, &line.x, &line.y],
            Twist::Divisive => [&line.y, &line.x, &line.constant],
        }
    }

    /// Multiplies by `line`, now or with the next one. For m = `X_POWER`, two lines give
    ///
    /// ```text
    /// (a0 + a1·w^m + a2·w³)(b0 + b1·w^m + b2·w³) = (a0·b0 + ξ·a2·b2) + (a0·b1 + a1·b0)·w^m + a1·b1·w^2m
    ///                                             + (a0·b2 + a2·b0)·w³ + (a1·b2 + a2·b1)·w^(3 + m)
    /// ```
    #[inline(never)]
    pub fn push(&mut self, line: &Line<C::TwistField>) {
        let Some(first) = &self.waiting else {
            self.waiting = Some(*line);
            return;
        };
        let_six_products!([v0, v1, v2, s0, s1, s2] = Self::terms(first), Self::terms(line));
        let mut set = |power: usize, wide: &_| self.merged.coefficient_mut(power).assign_reduced(wide);
        set(0, &C::TwistField::plus_xi_times::<1>(v0, v2));
        set(Self::X_POWER, &s2.less_both(v0, v1));
        set(2 * Self::X_POWER, v1);
        set(3, &s1.less_both(v0, v2));
        set(3 + Self::X_POWER, &s0.less_both(v1, v2));
        self.value.mul_assign(&self.merged);
        self.waiting = None;
    }

    /// The product of all lines so far.
    #[inline(never)]
    pub fn settled(&mut self) -> &mut Sextic<C::TwistField> {
        if let Some([a, b, c]) = self.waiting.as_ref().map(Self::terms) {
            match C::TWIST {
                Twist::Multiplicative => self.value.mul_by_023(a, b, c),
                Twist::Divisive => self.value.mul_by_013(a, b, c),
            }
            self.waiting = None;
        }
        &mut self.value
    }

    /// The product but for a line that may be waiting: enough to multiply by another factor.
    pub fn partial(&mut self) -> &mut Sextic<C::TwistField> {
        &mut self.value
    }
}
