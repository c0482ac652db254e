//! Linear combinations of unreduced products.

use crate::bounds::LIMITS;
use crate::kernel::{Filled, Layout, Slot, Source, build, unroll};
use crate::lazy::LazyWide;
use crate::vector::Vector;
use millerloop_field::Wide;

/// `factor·value` by shifts, as x86 has no product of these lanes. `zero` must be hidden from the
/// compiler, which would otherwise put the product back together.
#[inline(always)]
pub(crate) fn times(value: Vector, factor: i32, zero: Vector) -> Vector {
    let size = factor.unsigned_abs();
    let mut product = if size == 0 { Vector::ZERO } else { value.shift_left(size.ilog2()) };
    for bit in 0..LIMITS.wide.ilog2() {
        if size >> bit & 1 == 1 && size >> bit != 1 {
            product = product.xor(zero).int_add(value.shift_left(bit));
        }
    }
    if factor < 0 { Vector::ZERO.int_sub(product) } else { product }
}

/// A linear map from the columns of some wide values to those of others.
pub(crate) trait Linear<const INPUTS: usize, const OUTPUTS: usize> {
    /// How much each input can add to each output's magnitude, for each unit of its own.
    const WEIGHTS: [[u32; INPUTS]; OUTPUTS];

    /// The outputs' columns at one place. `zero` is for [`times`].
    fn columns(inputs: [Vector; INPUTS], zero: Vector) -> [Vector; OUTPUTS];
}

/// A·a + B·b + C·c.
struct Sum<const A: i32, const B: i32, const C: i32>;

impl<const A: i32, const B: i32, const C: i32> Linear<3, 1> for Sum<A, B, C> {
    const WEIGHTS: [[u32; 3]; 1] = [[A.unsigned_abs(), B.unsigned_abs(), C.unsigned_abs()]];

    #[inline(always)]
    fn columns([a, b, c]: [Vector; 3], zero: Vector) -> [Vector; 1] {
        [times(a, A, zero).int_add(times(b, B, zero)).int_add(times(c, C, zero))]
    }
}

/// The magnitude that the weights give to inputs of these magnitudes.
const fn weigh<const INPUTS: usize>(weights: &[u32; INPUTS], magnitudes: &[u32; INPUTS]) -> u32 {
    let (mut total, mut i) = (0, 0);
    while i < INPUTS {
        total += weights[i] * magnitudes[i];
        i += 1;
    }
    total
}

impl<L: Layout> LazyWide<L> {
    #[inline(never)]
    fn linear<'slot, F: Linear<INPUTS, OUTPUTS>, const INPUTS: usize, const OUTPUTS: usize>(
        out: Slot<'slot, [Self; OUTPUTS]>,
        inputs: &[Source<Self>; INPUTS],
    ) -> Filled<'slot> {
        // Compact inputs must fit, or the retry would not end.
        const {
            let mut output = 0;
            while output < OUTPUTS {
                assert!(weigh(&F::WEIGHTS[output], &[1; INPUTS]) <= LIMITS.wide);
                output += 1;
            }
        }
        let inputs = *inputs;
        let (mut magnitudes, mut results) = ([0; INPUTS], [0; OUTPUTS]);
        unroll!(i in INPUTS => magnitudes[i] = inputs[i].magnitude());
        unroll!(output in OUTPUTS => {
            let magnitude = weigh(&F::WEIGHTS[output], &magnitudes);
            if magnitude > LIMITS.wide {
                return Self::compact_and_retry::<F, _, _>(out, inputs);
            }
            results[output] = magnitude.max(1);
        });
        out.write_mapped(
            results,
            inputs,
            #[inline(always)]
            |columns, zero| F::columns(columns, zero),
        )
    }

    #[cold]
    #[inline(never)]
    fn compact_and_retry<'slot, F: Linear<INPUTS, OUTPUTS>, const INPUTS: usize, const OUTPUTS: usize>(
        out: Slot<'slot, [Self; OUTPUTS]>,
        inputs: [Source<Self>; INPUTS],
    ) -> Filled<'slot> {
        let compact = inputs.map(Self::compact);
        Self::linear::<F, _, _>(out, &compact.each_ref().map(Source::from))
    }

    /// The one output of the map `F`.
    #[inline(always)]
    pub(crate) fn apply<F: Linear<INPUTS, 1>, const INPUTS: usize>(inputs: [&Self; INPUTS]) -> Self {
        build(|out| Self::linear::<F, _, 1>(out.into_array(), &inputs.map(Source::from)))
    }

    /// All the outputs of the map `F`.
    #[inline(always)]
    pub(crate) fn apply_all<F: Linear<INPUTS, OUTPUTS>, const INPUTS: usize, const OUTPUTS: usize>(
        inputs: [&Self; INPUTS],
    ) -> [Self; OUTPUTS] {
        build(|out| Self::linear::<F, _, _>(out, &inputs.map(Source::from)))
    }
}

impl<L: Layout> Wide for LazyWide<L> {
    #[inline(always)]
    fn less_both(&self, first: &Self, second: &Self) -> Self {
        Self::apply::<Sum<1, -1, -1>, 3>([self, first, second])
    }

    #[inline(always)]
    fn combine<const A: i32, const B: i32>(&self, other: &Self) -> Self {
        Self::apply::<Sum<A, B, 0>, 3>([self, other, other])
    }
}
