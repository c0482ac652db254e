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

/// An element times a small constant.
#[derive(Clone, Copy)]
pub struct Scaled {
    pub limbs: *const Vector,
    /// The constant, in both lanes.
    pub factor: Vector,
}

impl Scaled {
    /// Vector `index` of the multiple, plus `sum`.
    #[inline(always)]
    unsafe fn plus(self, index: usize, sum: Vector) -> Vector {
        // SAFETY: the caller's index is within the limbs.
        unsafe { self.limbs.add(index).read().mul_add(self.factor, sum) }
    }
}

/// The reductions of a layout.
///
/// # Safety
/// Every kernel needs pointers to the layout's whole limbs or columns, with the output apart from
/// the inputs.
pub trait Reduction {
    /// Normalises the columns plus the addend, which is read first and so may be the output.
    unsafe fn reduce(limbs: *mut Vector, columns: *const Vector, addend: Option<Scaled>);

    /// Normalises two sets of columns.
    #[inline(always)]
    unsafe fn reduce_both(limbs: [*mut Vector; 2], columns: [*const Vector; 2]) {
        // SAFETY: the same pointers.
        (0..2).for_each(|i| unsafe { Self::reduce(limbs[i], columns[i], None) });
    }

    /// Normalises `a + b`, which takes only the last two steps.
    unsafe fn combine(limbs: *mut Vector, a: Scaled, b: Scaled);
}

/// The tables, hidden from the compiler: V8 takes several instructions to build a constant vector.
#[inline(always)]
fn tables<S: Shape>() -> &'static Tables<S::Lengths> {
    black_box(S::TABLES)
}
