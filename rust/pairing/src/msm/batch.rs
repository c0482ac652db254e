//! Affine additions that share one inversion: five products and a square each.

use crate::{Affine, Group};
use alloc::vec::Vec;
use millerloop_field::{Field, Pair, PrimeField, Ring};

/// The line through the two points of an addition.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Line {
    /// Presumed at first, and corrected only if a batch turns out to divide by zero.
    Chord,
    Tangent,
    /// The sum is the identity.
    Vertical,
}

/// Adds the point at `right` to the one at `left`. Neither is the identity.
#[derive(Clone, Copy)]
pub(super) struct Addition {
    pub left: u32,
    pub right: u32,
    pub bucket: u32,
    pub line: Line,
}

impl Addition {
    fn operands<'a, G: Group>(&self, points: &'a [Affine<G>]) -> (&'a Affine<G>, &'a Affine<G>) {
        (&points[self.left as usize], &points[self.right as usize])
    }

    /// The slope's denominator.
    #[inline(never)]
    fn run<G: Group>(&self, points: &[Affine<G>]) -> G::Base {
        let (left, right) = self.operands(points);
        match self.line {
            Line::Chord => right.x.sub(&left.x),
            Line::Tangent => left.y.double(),
            Line::Vertical => G::Base::ONE,
        }
    }

    /// The slope's numerator.
    #[inline(never)]
    fn rise<G: Group>(&self, points: &[Affine<G>]) -> G::Base {
        let (left, right) = self.operands(points);
        if self.line == Line::Tangent { left.x.square().scale(3) } else { right.y.sub(&left.y) }
    }

    fn correct_line<G: Group>(&mut self, points: &[Affine<G>]) {
        if self.run(points).is_zero_vartime() {
            let (left, right) = self.operands(points);
            self.line = if left.y.add(&right.y).is_zero_vartime() { Line::Vertical } else { Line::Tangent };
        }
    }
}

/// As many elements of `F` as one product of the backend takes.
trait Lanes<F: Field> {
    type Vector: Ring;
    const COUNT: usize;

    fn gather(lane: impl Fn(usize) -> F) -> Self::Vector;
    fn lane(vector: &Self::Vector, index: usize) -> F;
    /// The inverse, unless a lane is zero.
    fn invert(vector: &Self::Vector) -> Option<Self::Vector>;
}

/// An element of Fp2, which fills both lanes by itself.
struct Single;

impl<F: Field> Lanes<F> for Single {
    type Vector = F;
    const COUNT: usize = 1;

    #[inline(always)]
    fn gather(lane: impl Fn(usize) -> F) -> F {
        lane(0)
    }

    #[inline(always)]
    fn lane(vector: &F, _: usize) -> F {
        *vector
    }

    fn invert(vector: &F) -> Option<F> {
        (!vector.is_zero_vartime()).then(|| vector.invert_vartime())
    }
}

/// Two elements of Fp, from two additions.
struct Paired;

type PairOf<F> = <<F as Field>::Prime as PrimeField>::Pair;

impl<F: Field> Lanes<F> for Paired {
    type Vector = PairOf<F>;
    const COUNT: usize = 2;

    #[inline(always)]
    fn gather(lane: impl Fn(usize) -> F) -> PairOf<F> {
        Pair::new(&lane(0).coefficient(0), &lane(1).coefficient(0))
    }

    #[inline(always)]
    fn lane(vector: &PairOf<F>, index: usize) -> F {
        F::from_coefficients(|_| vector.lane(index))
    }

    fn invert(vector: &PairOf<F>) -> Option<PairOf<F>> {
        let (first, second) = (vector.lane(0), vector.lane(1));
        let inverse = Single::invert(&first.mul(&second))?;
        Some(Pair::new(&inverse.mul(&second), &inverse.mul(&first)))
    }
}

/// Carries out additions of which no two share a point, and settles each one's [`Line`].
pub(super) fn add_all<G: Group>(points: &mut [Affine<G>], additions: &mut [Addition]) {
    if G::Base::DEGREE == 1 {
        add_in_lanes::<G, Paired>(points, additions);
    } else {
        add_in_lanes::<G, Single>(points, additions);
    }
}

#[inline(never)]
fn add_in_lanes<G: Group, L: Lanes<G::Base>>(points: &mut [Affine<G>], additions: &mut [Addition]) {
    // A lane without an addition of its own repeats the last one.
    let in_lane = |group: &[Addition], lane: usize| group[lane.min(group.len() - 1)];

    // For each group of lanes: its denominators, and the product of those before it.
    let mut steps: Vec<(L::Vector, L::Vector)> = Vec::with_capacity(additions.len().div_ceil(L::COUNT));
    let mut inverse = loop {
        let mut product = L::Vector::ONE;
        for group in additions.chunks(L::COUNT) {
            steps.push((L::gather(|lane| in_lane(group, lane).run(points)), product));
            let (run, prefix) = &steps[steps.len() - 1];
            product = prefix.mul(run);
        }
        if let Some(inverse) = L::invert(&product) {
            break inverse;
        }
        steps.clear();
        additions.iter_mut().for_each(|addition| addition.correct_line(points));
    };

    for (group, (run, prefix)) in additions.chunks(L::COUNT).zip(&steps).rev() {
        let operands = |lane| in_lane(group, lane).operands(points);
        let slope = inverse.mul(prefix).mul(&L::gather(|lane| in_lane(group, lane).rise(points)));
        inverse = inverse.mul(run);
        let left_x = L::gather(|lane| operands(lane).0.x);
        let x = L::Vector::reduce_plus(&slope.square_wide(), &L::gather(|lane| operands(lane).1.x).add(&left_x), -1);
        let y = L::Vector::reduce_plus(&slope.mul_wide(&left_x.sub(&x)), &L::gather(|lane| operands(lane).0.y), -1);
        for (lane, addition) in group.iter().enumerate() {
            let sum = &mut points[addition.left as usize];
            sum.x = L::lane(&x, lane);
            sum.y = L::lane(&y, lane);
        }
    }
}
