//! Affine additions that share one inversion: five products and a square each.
//!
//! Points stay packed between additions, as buckets are visited at random and must fit the cache.

use crate::group::PackedAffine;
use crate::{Affine, Group};
use alloc::vec::Vec;
use millerloop_field::{Additive, Field, Pair, PrimeField, Reducible, Ring};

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
    fn correct_line<G: Group>(&mut self, points: &[PackedAffine<G>]) {
        let [left, right] = [self.left, self.right].map(|index| Affine::<G>::unpack(&points[index as usize]));
        if right.x.sub(&left.x).is_zero_vartime() {
            self.line = if left.y.add(&right.y).is_zero_vartime() { Line::Vertical } else { Line::Tangent };
        }
    }
}

/// As many elements of `F` as one product of the backend takes.
trait Lanes<F: Field> {
    type Vector: Ring;
    const COUNT: usize;

    fn unpack(first: &F::Packed, last: &F::Packed) -> Self::Vector;
    fn pack(vector: &Self::Vector, lane: usize, packed: &mut F::Packed);
    /// The inverse, unless a lane is zero.
    fn invert(vector: &Self::Vector) -> Option<Self::Vector>;
}

/// An element of an extension, which fills both lanes by itself.
struct Single;

impl<F: Field> Lanes<F> for Single {
    type Vector = F;
    const COUNT: usize = 1;

    #[inline(always)]
    fn unpack(first: &F::Packed, _: &F::Packed) -> F {
        F::unpack(first)
    }

    #[inline(never)]
    fn pack(vector: &F, _: usize, packed: &mut F::Packed) {
        *packed = vector.pack();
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
    fn unpack(first: &F::Packed, last: &F::Packed) -> PairOf<F> {
        F::unpack_pair(first, last)
    }

    #[inline(always)]
    fn pack(vector: &PairOf<F>, lane: usize, packed: &mut F::Packed) {
        F::pack_lane(vector, lane, packed);
    }

    fn invert(vector: &PairOf<F>) -> Option<PairOf<F>> {
        let (first, second) = (vector.lane(0), vector.lane(1));
        let inverse = Single::invert(&first.mul(&second))?;
        Some(Pair::new(&inverse.mul(&second), &inverse.mul(&first)))
    }
}

/// Room for the running products of Montgomery's trick. A group uses one of the lists.
pub(super) struct Adder<G: Group> {
    paired: Vec<PairOf<G::Base>>,
    single: Vec<G::Base>,
}

impl<G: Group> Adder<G> {
    pub fn new() -> Self {
        Self { paired: Vec::new(), single: Vec::new() }
    }

    /// Carries out additions of which no two share a point, and settles each one's [`Line`].
    pub fn add_all(&mut self, points: &mut [PackedAffine<G>], additions: &mut [Addition]) {
        if G::Base::DEGREE == 1 {
            add_in_lanes::<G, Paired>(points, additions, &mut self.paired);
        } else {
            add_in_lanes::<G, Single>(points, additions, &mut self.single);
        }
    }
}

/// The additions in groups that share their lanes, and so their kind of line.
fn groups(additions: &[Addition], lanes: usize) -> impl DoubleEndedIterator<Item = &[Addition]> {
    let alike = additions.chunk_by(|a, b| a.line == b.line).filter(|alike| alike[0].line != Line::Vertical);
    alike.flat_map(move |alike| alike.chunks(lanes))
}

#[inline(always)]
fn store_product<R: Ring>(product: &mut R, a: &R, b: &R) {
    product.assign_reduced(&a.mul_wide(b));
}

const X: usize = 0;
const Y: usize = 1;

/// One coordinate of a group's left points. A lane without an addition of its own repeats the first.
#[inline(always)]
fn lefts<G: Group, L: Lanes<G::Base>>(points: &[PackedAffine<G>], group: &[Addition], axis: usize) -> L::Vector {
    L::unpack(&points[group[0].left as usize][axis], &points[group[group.len() - 1].left as usize][axis])
}

#[inline(always)]
fn rights<G: Group, L: Lanes<G::Base>>(points: &[PackedAffine<G>], group: &[Addition], axis: usize) -> L::Vector {
    L::unpack(&points[group[0].right as usize][axis], &points[group[group.len() - 1].right as usize][axis])
}

#[inline(never)]
fn add_in_lanes<G: Group, L: Lanes<G::Base>>(
    points: &mut [PackedAffine<G>],
    additions: &mut [Addition],
    products: &mut Vec<L::Vector>,
) {
    // Product i is that of the slopes' denominators in the first i groups.
    let mut count;
    loop {
        count = 0;
        for group in groups(additions, L::COUNT) {
            if products.len() < count + 2 {
                products.resize(2 * count + 2, L::Vector::ONE);
            }
            let [prefix, product, ..] = &mut products[count..] else { unreachable!() };
            if count == 0 {
                *prefix = L::Vector::ONE;
            }
            match group[0].line {
                Line::Chord => store_product(
                    product,
                    prefix,
                    &rights::<G, L>(points, group, X).sub(&lefts::<G, L>(points, group, X)),
                ),
                _ => store_product(product, prefix, &lefts::<G, L>(points, group, Y).double()),
            }
            count += 1;
        }
        if count == 0 {
            return;
        }
        if let Some(inverse) = L::invert(&products[count]) {
            products[count] = inverse;
            break;
        }
        additions.iter_mut().for_each(|addition| addition.correct_line::<G>(points));
    }

    // From the top down, each product gives way to its inverse.
    for group in groups(additions, L::COUNT).rev() {
        count -= 1;
        let [prefix, inverse, ..] = &mut products[count..] else { unreachable!() };
        finish_group::<G, L>(points, group, prefix, inverse);
    }
}

/// Adds one group, given the running product before it and the inverse of that after it. The first
/// then becomes its own inverse. In the caller's loop, the compiler would copy each result.
#[inline(never)]
fn finish_group<G: Group, L: Lanes<G::Base>>(
    points: &mut [PackedAffine<G>],
    group: &[Addition],
    prefix: &mut L::Vector,
    inverse: &L::Vector,
) {
    let (left_x, left_y) = (&lefts::<G, L>(points, group, X), &lefts::<G, L>(points, group, Y));
    let right_x = &rights::<G, L>(points, group, X);
    let slope = &mut inverse.mul(prefix);
    if group[0].line == Line::Chord {
        store_product(prefix, inverse, &right_x.sub(left_x));
        slope.assign_reduced(&slope.mul_wide(&rights::<G, L>(points, group, Y).sub(left_y)));
    } else {
        store_product(prefix, inverse, &left_y.double());
        slope.assign_reduced(&slope.mul_wide(&left_x.square().scale(3)));
    }
    let x = &L::Vector::reduce_plus(&slope.square_wide(), &left_x.add(right_x), -1);
    let y = &L::Vector::reduce_plus(&slope.mul_wide(&left_x.sub(x)), left_y, -1);
    for (lane, addition) in group.iter().enumerate() {
        let sum = &mut points[addition.left as usize];
        L::pack(x, lane, &mut sum[X]);
        L::pack(y, lane, &mut sum[Y]);
    }
}
