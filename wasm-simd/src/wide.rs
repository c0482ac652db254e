//! Unreduced products that know their magnitude.

use crate::bounds::LIMITS;
use crate::kernel::{Layout, build, sweep, unroll};
use crate::lazy::Lazy;
use crate::vector::Vector;
use core::hint::black_box;
use millerloop_field::{Reducible, Ring, Wide};

/// Columns of 64-bit integers, of a magnitude of at most `LIMITS.wide`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct LazyWide<L: Layout> {
    pub(crate) columns: L::Columns,
    pub(crate) magnitude: u32,
}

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
    /// The same value, of magnitude one.
    #[cold]
    #[inline(never)]
    pub(crate) fn compact(&self) -> Self {
        Lazy::reduce(self).mul_wide(&Lazy::ONE)
    }

    /// # Safety
    /// The pointers must be to whole values, with the outputs side by side.
    #[inline(never)]
    unsafe fn linear<F: Linear<I, O>, const I: usize, const O: usize>(out: *mut Self, inputs: &[*const Self; I]) {
        // Compact inputs must fit, or the retry would not end.
        const {
            let mut output = 0;
            while output < O {
                assert!(weigh(&F::WEIGHTS[output], &[1; I]) <= LIMITS.wide);
                output += 1;
            }
        }
        let inputs = *inputs;
        // SAFETY: the caller's promise.
        unsafe {
            let mut magnitudes = [0; I];
            unroll!(i in I => magnitudes[i] = (*inputs[i]).magnitude);
            unroll!(output in O => {
                let magnitude = weigh(&F::WEIGHTS[output], &magnitudes);
                if magnitude > LIMITS.wide {
                    return Self::compact_and_retry::<F, I, O>(out, inputs);
                }
                (&raw mut (*out.add(output)).magnitude).write(magnitude.max(1));
            });
            let zero = black_box(Vector::ZERO);
            sweep::<L::Columns, I>(
                out.cast(),
                inputs.map(|input| input.cast()),
                #[inline(always)]
                |out, inputs| {
                    let columns = F::columns(inputs, zero);
                    unroll!(output in O => out.byte_add(output * size_of::<Self>()).write(columns[output]));
                },
            );
        }
    }

    #[cold]
    #[inline(never)]
    unsafe fn compact_and_retry<F: Linear<I, O>, const I: usize, const O: usize>(
        out: *mut Self,
        inputs: [*const Self; I],
    ) {
        // SAFETY: as for `linear`.
        unsafe {
            let compact = inputs.map(|input| (*input).compact());
            Self::linear::<F, I, O>(out, &compact.each_ref().map(core::ptr::from_ref));
        }
    }

    #[inline(always)]
    pub(crate) fn apply<F: Linear<I, 1>, const I: usize>(inputs: [&Self; I]) -> Self {
        // SAFETY: references, and a new slot.
        unsafe { build(|out| Self::linear::<F, I, 1>(out, &inputs.map(core::ptr::from_ref))) }
    }

    #[inline(always)]
    pub(crate) fn apply_all<F: Linear<I, O>, const I: usize, const O: usize>(inputs: [&Self; I]) -> [Self; O] {
        // SAFETY: references, and new slots.
        unsafe { build(|out: *mut [Self; O]| Self::linear::<F, I, O>(out.cast(), &inputs.map(core::ptr::from_ref))) }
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
