//! Unreduced products that know their magnitude.

use crate::bounds::LIMITS;
use crate::kernel::{Layout, apart, fill};
use crate::lazy::{Lazy, at, factor_size};
use crate::vector::Vector;
use millerloop_field::{Ring, Wide};

/// Columns of 64-bit integers, of a magnitude of at most `LIMITS.wide`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct LazyWide<L: Layout> {
    pub(crate) columns: L::Columns,
    pub(crate) magnitude: u32,
}

/// `factor·value`, by shifts: x86 has no product of these lanes.
#[inline(always)]
pub(crate) fn times(value: Vector, factor: i32) -> Vector {
    let size = factor.unsigned_abs();
    let terms = (0..u32::BITS - size.leading_zeros()).filter(|bit| size >> bit & 1 == 1);
    let product = terms.fold(Vector::ZERO, |sum, bit| sum.int_add(value.shift_left(bit)));
    if factor < 0 { Vector::ZERO.int_sub(product) } else { product }
}

/// Every `unsafe fn` here needs pointers to whole values, with `out` apart from the others.
impl<L: Layout> LazyWide<L> {
    /// The same value, of magnitude one.
    #[cold]
    #[inline(never)]
    pub(crate) fn compact(&self) -> Self {
        Lazy::reduce(self).mul_wide(&Lazy::ONE)
    }

    #[cold]
    #[inline(never)]
    fn compact_in_place(&mut self) {
        *self = self.compact();
    }

    /// Books `magnitude` more, which is below the limit.
    #[inline(always)]
    pub(crate) unsafe fn make_room(out: *mut Self, magnitude: u32) {
        // SAFETY: see the `impl`.
        unsafe {
            if (*out).magnitude + magnitude > LIMITS.wide {
                (*out).compact_in_place();
            }
            (*out).magnitude += magnitude;
        }
    }

    /// Sets each column of `out` to `merge` of it and that of `term`, which counts `weight` times.
    #[inline(always)]
    pub(crate) unsafe fn merge(
        out: *mut Self,
        mut term: *const Self,
        weight: u32,
        merge: impl Fn(Vector, Vector) -> Vector,
    ) {
        let compact;
        // SAFETY: see the `impl`.
        unsafe {
            if (*term).magnitude * weight >= LIMITS.wide {
                compact = (*term).compact();
                term = &compact;
            }
            Self::make_room(out, (*term).magnitude * weight);
            apart(out, term, (), |out, term, ()| fill::<L::Columns>(out.cast(), |i| merge(at(out, i), at(term, i))));
        }
    }

    #[inline(never)]
    unsafe fn add_into(out: *mut Self, term: *const Self) {
        // SAFETY: see the `impl`.
        unsafe { Self::merge(out, term, 1, Vector::int_add) }
    }

    #[inline(never)]
    unsafe fn sub_into(out: *mut Self, term: *const Self) {
        // SAFETY: see the `impl`.
        unsafe { Self::merge(out, term, 1, Vector::int_sub) }
    }

    #[inline(never)]
    unsafe fn sub_both_into(out: *mut Self, first: *const Self, second: *const Self) {
        // SAFETY: see the `impl`.
        unsafe {
            let magnitude = (*out).magnitude + (*first).magnitude + (*second).magnitude;
            if magnitude > LIMITS.wide {
                (*out).compact_in_place();
                return Self::sub_both_into(out, &(*first).compact(), &(*second).compact());
            }
            (*out).magnitude = magnitude;
            apart(out, first, second, |out, first, second| {
                fill::<L::Columns>(out.cast(), |i| at(out, i).int_sub(at(first, i)).int_sub(at(second, i)));
            });
        }
    }

    /// Multiplies by 2^high + 2^low, or with `subtract` by 2^high − 2^low, which is at most `size`.
    #[inline(never)]
    unsafe fn scale_into(out: *mut Self, high: u32, low: u32, subtract: bool, size: u32) {
        // SAFETY: see the `impl`.
        unsafe {
            if (*out).magnitude * size > LIMITS.wide {
                (*out).compact_in_place();
            }
            (*out).magnitude *= size;
            let shifted = |out: *mut Self, i, count| at(out, i).shift_left(count);
            if subtract {
                apart(out, high, low, |out, high, low| {
                    fill::<L::Columns>(out.cast(), |i| shifted(out, i, high).int_sub(shifted(out, i, low)));
                });
            } else {
                apart(out, high, low, |out, high, low| {
                    fill::<L::Columns>(out.cast(), |i| shifted(out, i, high).int_add(shifted(out, i, low)));
                });
            }
        }
    }
}

#[allow(clippy::undocumented_unsafe_blocks, reason = "each passes references")]
impl<L: Layout> Wide for LazyWide<L> {
    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        unsafe { Self::add_into(self, other) }
    }

    #[inline(always)]
    fn sub_assign(&mut self, other: &Self) {
        unsafe { Self::sub_into(self, other) }
    }

    #[inline(always)]
    fn sub_both(&mut self, first: &Self, second: &Self) {
        unsafe { Self::sub_both_into(self, first, second) }
    }

    /// Two shifts make every factor that the formulas use; any other takes a reduction.
    #[inline(always)]
    fn scale_assign(&mut self, factor: i32) {
        let size = factor_size(factor);
        let low = size.trailing_zeros();
        let (above, below) = (size + (1 << low), size - (1 << low));
        if factor != 0 && above.is_power_of_two() {
            let (high, low) = if factor < 0 { (low, above.ilog2()) } else { (above.ilog2(), low) };
            unsafe { Self::scale_into(self, high, low, true, size) }
        } else if factor > 0 && below.is_power_of_two() {
            unsafe { Self::scale_into(self, below.ilog2(), low, false, size) }
        } else {
            *self = Lazy::reduce(self).scale(factor).mul_wide(&Lazy::ONE);
        }
    }
}
