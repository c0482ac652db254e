//! Reductions, from columns to normalised limbs. docs/derivations.md derives them.
//!
//! With n limbs, f = `FIRST_CARRIED` and the [`Tables`]:
//!
//! 1. Carry: the columns from f up become the limbs `carried[f..2n]`.
//! 2. Fold: `sums[k] = carried[k] + Σ carried[n + i]·fold[i][k]`, plus any addend.
//! 3. Estimate: `quotient = round(Σ sums[k]·weights[k])`, over k ≥ f.
//! 4. Settle: `sums[k] + quotient·minus_p[k]`, plus `columns[k]` for k < f, is carried into limb k.
//!
//! The sums are doubles that start from [`OFFSET`], so their bits are what a carry chain takes.

mod carry;
mod paired;
mod single;

pub use carry::{CarryConstants, OFFSET};

use crate::shape::Shape;
use crate::tables::Tables;
use crate::vector::Vector;
use core::hint::black_box;
use core::marker::PhantomData;

/// An element in the layout `L`, times a small constant.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Scaled<'a, L> {
    limbs: *const Vector,
    /// The constant, in both lanes.
    factor: Vector,
    element: PhantomData<&'a L>,
}

impl<L> Scaled<'_, L> {
    #[inline(always)]
    pub(super) fn new(limbs: *const Vector, factor: Vector) -> Self {
        Self { limbs, factor, element: PhantomData }
    }

    /// Vector `index` of the multiple, plus `sum`.
    #[inline(always)]
    unsafe fn plus(&self, index: usize, sum: Vector) -> Vector {
        // SAFETY: the caller's index is within the limbs.
        unsafe { self.limbs.add(index).read().mul_add(self.factor, sum) }
    }
}

/// The reductions of a layout.
///
/// # Safety
/// Every kernel needs pointers to the layout's whole limbs or columns, with the output apart from
/// the inputs.
pub trait Reduction: Sized {
    /// Normalises the columns plus the addend, which is read first and so may be the output.
    unsafe fn reduce(limbs: *mut Vector, columns: *const Vector, addend: Option<Scaled<Self>>);

    /// Normalises two sets of columns.
    #[inline(always)]
    unsafe fn reduce_both(limbs: [*mut Vector; 2], columns: [*const Vector; 2]) {
        // SAFETY: the same pointers.
        (0..2).for_each(|i| unsafe { Self::reduce(limbs[i], columns[i], None) });
    }

    /// Normalises `a + b`, which takes only the last two steps.
    unsafe fn combine(limbs: *mut Vector, a: Scaled<Self>, b: Scaled<Self>);
}

/// The tables, hidden from the compiler: V8 takes several instructions to build a constant vector.
#[inline(always)]
fn tables<S: Shape>() -> &'static Tables<S::Lengths> {
    black_box(S::TABLES)
}
