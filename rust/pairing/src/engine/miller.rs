use super::lines::LineProduct;
use super::prepared::{Argument, PreparedLine};
use super::walk::{Line, Walk};
use super::{Step, schedule};
use crate::tower::{Sextic, TwistField};
use crate::{Curve, G1, G2, Projective};
use alloc::vec::Vec;
use millerloop_field::{Additive, Choice, Ring, batch_invert};

/// A pairing before its final exponentiation, defined only up to what that removes.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct MillerLoopResult<C: Curve>(pub Sextic<C::TwistField>);

impl<C: Curve> MillerLoopResult<C> {
    pub fn mul(&self, other: &Self) -> Self {
        Self(self.0.mul(&other.0))
    }
}

/// The G2 side of a pair.
#[derive(Clone, Copy)]
pub enum SecondArgument<'a, C: Curve> {
    Point(&'a Projective<G2<C>>),
    /// What [`prepare`](super::prepare) returned.
    Prepared(&'a [PreparedLine<C>]),
}

/// A pair whose lines are found on the way.
struct Fresh<C: Curve> {
    walk: Walk<C>,
    /// Whether either point is the identity. Only the y term of each line is then kept, which lies
    /// in a subfield and drops out.
    is_trivial: Choice,
}

impl<C: Curve> Fresh<C> {
    /// Takes the inverses of the X, Y and Z of `p`, and of the norm of the Z of `q`.
    #[inline(never)]
    fn new(p: &Projective<G1<C>>, q: &Projective<G2<C>>, inverses: &[C::Fp]) -> Self {
        let is_identity = p.is_identity();
        let ratios = [(&p.x, 2), (&p.y, 2), (&p.z, 0), (&p.z, 1)];
        let [x, y, inverse_x, inverse_y] = &ratios.map(|(over, under)| {
            let mut ratio = over.mul(&inverses[under]);
            ratio.assign_if(&Ring::ONE, is_identity);
            ratio
        });
        let walk = Walk::new(&q.to_affine_with(&q.z.invert_with(&inverses[3])), [x, y], [inverse_x, inverse_y]);
        Self { walk, is_trivial: is_identity | q.is_identity() }
    }

    #[inline(never)]
    fn next_line(&mut self, step: Step) -> &Line<C::TwistField> {
        let line = self.walk.step(step);
        line.x.assign_if(&Additive::ZERO, self.is_trivial);
        line.constant.assign_if(&Additive::ZERO, self.is_trivial);
        line
    }
}

/// The product of the pairs' Miller functions, with the squarings shared.
#[inline(never)]
pub fn miller_loop<C: Curve>(pairs: &[(&Projective<G1<C>>, SecondArgument<C>)]) -> MillerLoopResult<C> {
    // One inversion serves all pairs.
    let mut inverses = Vec::with_capacity(4 * pairs.len());
    for (p, q) in pairs {
        match q {
            SecondArgument::Point(q) => inverses.extend([p.x, p.y, p.z, q.z.norm()]),
            SecondArgument::Prepared(_) => inverses.push(p.y),
        }
    }
    batch_invert(&mut inverses);

    let (mut fresh, mut prepared) = (Vec::with_capacity(pairs.len()), Vec::with_capacity(pairs.len()));
    for (p, q) in pairs {
        let inverses = &inverses[4 * fresh.len() + prepared.len()..];
        match q {
            SecondArgument::Point(q) => fresh.push(Fresh::new(p, q, inverses)),
            SecondArgument::Prepared(lines) => {
                prepared.push((Argument { x_over_y: p.x.mul(&inverses[0]), inverse_y: p.z.mul(&inverses[0]) }, *lines));
            }
        }
    }

    let mut f = LineProduct::<C>::ONE;
    for (index, &step) in schedule::<C>().steps().iter().enumerate() {
        if step == Step::Double && index > 0 {
            f.settled().square_assign();
        }
        for pair in &mut fresh {
            f.push(pair.next_line(step));
        }
        for (argument, lines) in &prepared {
            lines[index].multiply(f.partial(), argument);
        }
    }
    MillerLoopResult(if schedule::<C>().inverted { f.settled().conjugate() } else { *f.settled() })
}
