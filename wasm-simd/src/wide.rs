//! Unreduced products that know their magnitude.

use crate::bounds::LIMITS;
use crate::kernel::{Layout, build, fill};
use crate::lazy::{Lazy, at};
use crate::vector::Vector;
use core::hint::black_box;
use millerloop_field::{Ring, Wide};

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

/// A linear map from the columns of three wide values to one.
pub(crate) trait Linear {
    /// How much each input can add to the magnitude, for each unit of its own.
    const WEIGHTS: [u32; 3];

    fn column(inputs: [Vector; 3], zero: Vector) -> Vector;
}

/// A·a + B·b + C·c.
struct Sum<const A: i32, const B: i32, const C: i32>;

impl<const A: i32, const B: i32, const C: i32> Linear for Sum<A, B, C> {
    const WEIGHTS: [u32; 3] = [A.unsigned_abs(), B.unsigned_abs(), C.unsigned_abs()];

    #[inline(always)]
    fn column([a, b, c]: [Vector; 3], zero: Vector) -> Vector {
        times(a, A, zero).int_add(times(b, B, zero)).int_add(times(c, C, zero))
    }
}

impl<L: Layout> LazyWide<L> {
    /// The same value, of magnitude one.
    #[cold]
    #[inline(never)]
    pub(crate) fn compact(&self) -> Self {
        Lazy::reduce(self).mul_wide(&Lazy::ONE)
    }

    /// # Safety
    /// The pointers must be to whole values.
    #[inline(never)]
    unsafe fn linear<F: Linear>(out: *mut Self, a: *const Self, b: *const Self, c: *const Self) {
        const { assert!(F::WEIGHTS[0] + F::WEIGHTS[1] + F::WEIGHTS[2] <= LIMITS.wide) };
        // SAFETY: the caller's promise.
        unsafe {
            let [for_a, for_b, for_c] = F::WEIGHTS;
            let magnitude = for_a * (*a).magnitude + for_b * (*b).magnitude + for_c * (*c).magnitude;
            if magnitude > LIMITS.wide {
                return Self::compact_and_retry::<F>(out, a, b, c);
            }
            (&raw mut (*out).magnitude).write(magnitude.max(1));
            let zero = black_box(Vector::ZERO);
            fill::<L::Columns>(out.cast(), |i| F::column([at(a, i), at(b, i), at(c, i)], zero));
        }
    }

    #[cold]
    #[inline(never)]
    unsafe fn compact_and_retry<F: Linear>(out: *mut Self, a: *const Self, b: *const Self, c: *const Self) {
        // SAFETY: as for `linear`.
        unsafe { Self::linear::<F>(out, &(*a).compact(), &(*b).compact(), &(*c).compact()) }
    }

    #[inline(always)]
    pub(crate) fn apply<F: Linear>(&self, b: &Self, c: &Self) -> Self {
        // SAFETY: references, and a new slot.
        unsafe { build(|out| Self::linear::<F>(out, self, b, c)) }
    }
}

impl<L: Layout> Wide for LazyWide<L> {
    #[inline(always)]
    fn less_both(&self, first: &Self, second: &Self) -> Self {
        self.apply::<Sum<1, -1, -1>>(first, second)
    }

    #[inline(always)]
    fn combine<const A: i32, const B: i32>(&self, other: &Self) -> Self {
        self.apply::<Sum<A, B, 0>>(other, other)
    }
}
