use super::line::{Argument, Line, PreparedLine};
use super::{Family, Schedule, Step};
use crate::tower::{Sextic, TwistField};
use crate::{Affine, Curve, Element, G1, G2, Projective};
use alloc::vec::Vec;
use millerloop_field::in_place::Alternating;
use millerloop_field::{Field, Ring, batch_invert};

/// A pairing before its final exponentiation, defined only up to what that removes.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct MillerLoopResult<C: Curve>(pub Sextic<C::TwistField>);

impl<C: Curve> MillerLoopResult<C> {
    pub const ONE: Self = Self(Sextic::ONE);

    pub fn mul(&self, other: &Self) -> Self {
        Self(self.0.mul(&other.0))
    }
}

/// The G2 side of a pair.
#[derive(Clone, Copy)]
pub enum SecondArgument<'a, C: Curve> {
    Point(&'a Projective<G2<C>>),
    /// What [`prepare`] returned.
    Prepared(&'a [PreparedLine<C>]),
}

fn schedule<C: Curve>() -> &'static Schedule {
    const { &C::Family::SCHEDULE }
}

/// The number of lines in a prepared point.
pub const fn prepared_length<C: Curve>() -> usize {
    C::Family::SCHEDULE.steps().len()
}

/// The multiples of Q that a Miller loop passes through.
struct Walk<C: Curve> {
    current: Projective<G2<C>>,
    images: [Affine<G2<C>>; 3],
}

impl<C: Curve> Walk<C> {
    /// For the identity this walks from the generator, and the caller makes the lines drop out.
    #[inline(never)]
    fn new(q: &Affine<G2<C>>) -> Self {
        let mut images = [*q; 3];
        images[0].assign_if(&Affine::generator(), q.is_identity());
        for power in 1..=schedule::<C>().max_power {
            // The endomorphism leaves Z at one.
            let Projective { x, y, .. } = images[power - 1].to_projective().endomorphism();
            images[power] = Affine { x, y };
        }
        Self { current: images[schedule::<C>().start].to_projective(), images }
    }

    #[inline(always)]
    fn step(&mut self, step: Step) -> Line<C> {
        match step {
            Step::Double => Line::tangent(&mut self.current),
            Step::Add { power, negative: false } => Line::chord(&mut self.current, &self.images[power as usize]),
            Step::Add { power, negative: true } => Line::chord(&mut self.current, &self.images[power as usize].neg()),
        }
    }
}

/// The lines of `q`'s Miller loop, for a point that is paired many times.
#[inline(never)]
pub fn prepare<C: Curve>(q: &Projective<G2<C>>) -> Vec<PreparedLine<C>> {
    let mut walk = Walk::new(&q.to_affine());
    let mut lines: Vec<PreparedLine<C>> = Vec::with_capacity(prepared_length::<C>());
    let mut divisors = Vec::with_capacity(prepared_length::<C>());
    for &step in schedule::<C>().steps() {
        let Line { y, x, constant } = walk.step(step);
        lines.push(PreparedLine { x, constant });
        divisors.push(y);
    }
    batch_invert(&mut divisors);
    let is_identity = q.is_identity();
    for (line, inverse) in lines.iter_mut().zip(&mut divisors) {
        inverse.assign_if(&Ring::ZERO, is_identity);
        *line = PreparedLine { x: line.x.mul(inverse), constant: line.constant.mul(inverse) };
    }
    lines
}

/// Pairs that share one accumulator. More would save under 1%, and fall out of the cache.
const MAX_SHARED: usize = 64;

/// The product of the pairs' Miller functions, with the squarings shared.
pub fn miller_loop<C: Curve>(pairs: &[(&Projective<G1<C>>, SecondArgument<C>)]) -> MillerLoopResult<C> {
    let product = pairs.chunks(MAX_SHARED).map(shared_loop).reduce(|product, factor| product.mul(&factor));
    product.unwrap_or(MillerLoopResult::ONE)
}

#[inline(never)]
fn shared_loop<C: Curve>(pairs: &[(&Projective<G1<C>>, SecondArgument<C>)]) -> MillerLoopResult<C> {
    // One inversion serves the Y of every P and the Z of every Q.
    let mut inverses = Vec::with_capacity(2 * pairs.len());
    for (p, q) in pairs {
        inverses.push(p.y);
        inverses.push(if let SecondArgument::Point(q) = q { q.z.norm() } else { C::Fp::ONE });
    }
    batch_invert(&mut inverses);

    let mut walks = Vec::with_capacity(pairs.len());
    let mut prepared = Vec::with_capacity(pairs.len());
    for ((p, q), inverses) in pairs.iter().zip(inverses.chunks_exact_mut(2)) {
        let argument =
            |inverse_y: &C::Fp| Argument::<C> { x_over_y: p.x.mul(inverse_y), inverse_y: p.z.mul(inverse_y) };
        match q {
            SecondArgument::Point(q) => {
                inverses[0].assign_if(&C::Fp::ZERO, q.z.is_zero());
                let walk = Walk::new(&q.to_affine_with(&q.z.invert_with(&inverses[1])));
                walks.push((argument(&inverses[0]), walk));
            }
            SecondArgument::Prepared(lines) => prepared.push((argument(&inverses[0]), *lines)),
        }
    }

    let mut f = Alternating::new(&Sextic::ONE);
    for (index, &step) in schedule::<C>().steps().iter().enumerate() {
        if step == Step::Double && index > 0 {
            f.apply(Sextic::square);
        }
        for (argument, walk) in &mut walks {
            f.apply(|f| walk.step(step).multiply(f, argument));
        }
        for (argument, lines) in &prepared {
            f.apply(|f| lines[index].multiply(f, argument));
        }
    }
    MillerLoopResult(if schedule::<C>().inverted { f.get().conjugate() } else { *f.get() })
}
