//! The multiples of Q that a Miller loop passes through, and the lines that join them.
//!
//! The multiple is (X/Z², Y/Z³). Its Z is kept only as U = −Z²·x and V = Z³·y, for the point (x, y)
//! at which the lines are wanted. So they come out evaluated, and no step needs the curve's b.

use super::{Step, schedule};
use crate::tower::TwistField;
use crate::{Affine, Curve, Element, G2, Projective};
use millerloop_field::{Additive, Field, Reducible, Ring, Wide};

/// The terms of a line's value. Its `y` is never zero, as no step meets a vertical line.
#[derive(Clone, Copy)]
pub(super) struct Line<E> {
    pub y: E,
    pub x: E,
    pub constant: E,
}

pub(super) struct Walk<C: Curve> {
    x: C::TwistField,
    y: C::TwistField,
    u: C::TwistField,
    v: C::TwistField,
    /// The images of Q under the endomorphism, with their coordinates over −x and y.
    addends: [[C::TwistField; 2]; 3],
    /// That of the last step.
    line: Line<C::TwistField>,
}

impl<C: Curve> Walk<C> {
    /// Takes x and y, and their inverses. From the identity this walks from the generator, and the
    /// caller makes the lines drop out.
    #[inline(never)]
    pub fn new(q: &Affine<G2<C>>, [x, y]: [&C::Fp; 2], [inverse_x, inverse_y]: [&C::Fp; 2]) -> Self {
        let (u, v) = (TwistField::from_prime(&x.neg()), TwistField::from_prime(y));
        let mut image = *q;
        image.assign_if(&Affine::generator(), q.is_identity());
        let mut walk =
            Self { x: image.x, y: image.y, u, v, addends: [[u; 2]; 3], line: Line { y: u, x: u, constant: u } };
        for power in 0..=schedule::<C>().max_power {
            if power > 0 {
                // The endomorphism leaves Z at one.
                let Projective { x, y, .. } = image.to_projective().endomorphism();
                image = Affine { x, y };
            }
            if power == schedule::<C>().start {
                (walk.x, walk.y) = (image.x, image.y);
            }
            walk.addends[power] = [image.x.mul_by_prime(&inverse_x.neg()), image.y.mul_by_prime(inverse_y)];
        }
        walk
    }

    #[inline(always)]
    pub fn step(&mut self, step: Step) -> &mut Line<C::TwistField> {
        match step {
            Step::Double => self.tangent(),
            Step::Add { power, negative } => self.chord(power.into(), negative),
        }
        &mut self.line
    }

    /// With B = 2Y² and D = 3X³ − B, the double is (X·(3D − B), B² − 3D², 2Y·Z).
    #[inline(never)]
    fn tangent(&mut self) {
        let Self { x, y, u, v, line, .. } = self;
        let yy = y.square_wide();
        let [xx, b] = &C::TwistField::reduce_both(&x.square_wide(), &yy.times::<2>());
        let (xx_3, b_2) = (xx.scale(3), b.double());
        let [cube, slope] = &Ring::mul_both([&xx_3, x], [&xx_3, u]);
        let [height, new_u] = &Ring::mul_both([&y.double(), v], [&b_2, u]);
        Reducible::assign_both([&mut line.y, &mut line.x], height, slope);
        line.constant.assign_reduced_plus(cube, Some(b), -1);

        let d = &line.constant;
        let [new_x, new_v] = &Ring::mul_both([x, &d.scale(3).sub(b)], [&b_2, &line.y]);
        Reducible::assign_both([x, y], new_x, &b.square_wide().combine::<1, -3>(&d.square_wide()));
        Reducible::assign_both([u, v], new_u, new_v);
    }

    /// The mixed addition of Cohen, Miyaji and Ono, which multiplies Z by the run.
    #[inline(never)]
    fn chord(&mut self, power: usize, negative: bool) {
        let Self { x, y, u, v, addends, line } = self;
        let [other_x, other_y] = &addends[power];
        let [run, rise] = &Ring::mul_both([other_x, u], [&other_y.scale(if negative { -1 } else { 1 }), v]);
        let (run, rise) = (&C::TwistField::reduce_plus(run, x, -1), &C::TwistField::reduce_plus(rise, y, -1));
        let minus_y = &y.neg();
        let [height, slope] = &Ring::mul_both([run, v], [rise, u]);
        Reducible::assign_both([&mut line.y, &mut line.x], height, slope);
        line.constant.assign_reduced(&Ring::dot_wide([rise, x], [run, minus_y]));

        let run_squared = &run.square();
        let [run_cubed, x_scaled] = &C::TwistField::two_products([run_squared, run], [run_squared, x]);
        x.assign_reduced_plus(&rise.square_wide(), Some(&run_cubed.add(&x_scaled.double())), -1);
        y.assign_reduced(&Ring::dot_wide([rise, &x_scaled.sub(x)], [run_cubed, minus_y]));
        let [new_u, new_v] = &Ring::mul_both([run_squared, u], [run_squared, &line.y]);
        Reducible::assign_both([u, v], new_u, new_v);
    }
}
