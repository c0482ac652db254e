//! Two products, one in each lane.

use super::Product;
use crate::bounds::{MAGIC, ROWS};
use crate::constants::Constants;
use crate::kernel::Paired;
use crate::kernel::loops::{Block, Walk, dot, each_row, for_rows, unroll};
use crate::shape::Shape;
use crate::vector::Vector;
use core::mem::replace;
use core::ptr::from_ref;

impl<S: Shape> Paired<S> {
    /// The columns of zero.
    #[inline(always)]
    pub(in crate::kernel) fn zeros() -> *const Vector {
        from_ref(S::PairedColumns::ZEROS).cast()
    }

    /// A start that leaves the product with [`Product::correction`] added, to start the next from.
    #[inline(always)]
    pub(in crate::kernel) fn double_correction() -> *const Vector {
        from_ref(S::PairedColumns::DOUBLE_CORRECTION).cast()
    }

    /// One block: stores `merge(k, MAGIC + Σ multiplier(i)·y(k − i))` in column k, for i below `rows`
    /// and `length` limbs of `y`. The multipliers stay in registers while `y` streams past them, one
    /// column ahead.
    #[inline(always)]
    unsafe fn pass(
        columns: *mut Vector,
        rows: usize,
        multiplier: impl Fn(usize) -> Vector,
        length: usize,
        y: impl Fn(usize) -> Vector,
        merge: impl Fn(usize, Vector) -> Vector,
    ) {
        let multipliers = each_row(|i| (i < rows).then(|| multiplier(i)));
        // `window[i]` is y(k − i), where there is one.
        let (mut window, mut next) = ([None; ROWS], Some(y(0)));
        unroll!(k in S::LIMBS + ROWS - 1 => if k < length + rows - 1 {
            let ahead = if k + 1 < length { Some(y(k + 1)) } else { None };
            window = [replace(&mut next, ahead), window[0], window[1], window[2]];
            let sum = dot(Vector::splat(MAGIC), each_row(|i| multipliers[i].zip(window[i])));
            // SAFETY: the caller has length + rows − 1 columns.
            unsafe { columns.add(k).write(merge(k, sum)) };
        });
    }

    /// Column `k` of a block before the block is added: its top columns are new, and are still
    /// only in `start`.
    #[inline(always)]
    unsafe fn column(k: usize, so_far: *const Vector, start: *const Vector) -> Vector {
        // SAFETY: both have the block's columns.
        unsafe { if k < S::LIMBS - 1 { so_far } else { start }.add(k).read() }
    }

    /// Writes `start` + (x0, x0)·y − (x1, x1)·turned. If `turned` is −u·y = (−β·y1, −y0), that adds
    /// the complex product (x0·y0 + β·x1·y1, x0·y1 + x1·y0).
    ///
    /// Each of the two has the bound of [`Product::multiply`]. As one is subtracted, their offsets
    /// cancel, and `start` needs no correction.
    ///
    /// # Safety
    /// As for [`Product`].
    #[inline(always)]
    pub(in crate::kernel) unsafe fn multiply_complex(
        columns: *mut Vector,
        start: *const Vector,
        x: *const Vector,
        y: *const Vector,
        turned: *const Vector,
    ) {
        // SAFETY: each block of rows lies within the limbs.
        unsafe {
            columns.add(2 * S::LIMBS - 1).write(Vector::ZERO);
            for_rows::<S::PairedLimbs, _>(
                start,
                Walk::by::<Vector>(columns),
                [Walk::by::<Vector>(start), Walk::by::<Vector>(x), Walk::fixed(y), Walk::fixed(turned)],
                #[inline(always)]
                |Block { rows, so_far, out: columns, inputs: [start, x, y, turned] }| {
                    let limb = |i: usize| x.add(i).read();
                    Self::pass(
                        columns,
                        rows,
                        |i| limb(i).lows(limb(i)),
                        S::LIMBS,
                        |k| y.add(k).read(),
                        |k, sum| Self::column(k, so_far, start).wrapping_add(sum),
                    );
                    Self::pass(
                        columns,
                        rows,
                        |i| limb(i).highs(limb(i)),
                        S::LIMBS,
                        |k| turned.add(k).read(),
                        |k, sum| columns.add(k).read().int_sub(sum),
                    );
                },
            );
        }
    }
}

impl<S: Shape> Product for Paired<S> {
    #[inline(always)]
    fn correction() -> *const Vector {
        from_ref(S::PairedColumns::PAIRED_CORRECTION).cast()
    }

    #[inline(never)]
    unsafe fn multiply(columns: *mut Vector, start: *const Vector, x: *const Vector, y: *const Vector) {
        // SAFETY: each block of rows lies within the limbs.
        unsafe {
            columns.add(2 * S::LIMBS - 1).write(Vector::ZERO);
            for_rows::<S::PairedLimbs, _>(
                start,
                Walk::by::<Vector>(columns),
                [Walk::by::<Vector>(start), Walk::by::<Vector>(x), Walk::fixed(y)],
                #[inline(always)]
                |Block { rows, so_far, out: columns, inputs: [start, x, y] }| {
                    Self::pass(
                        columns,
                        rows,
                        |i| x.add(i).read(),
                        S::LIMBS,
                        |k| y.add(k).read(),
                        |k, sum| Self::column(k, so_far, start).wrapping_add(sum),
                    );
                },
            );
        }
    }

    #[inline(always)]
    unsafe fn square(columns: *mut Vector, x: *const Vector) {
        // SAFETY: each block of rows lies within the limbs, and its columns within twice as many.
        unsafe {
            columns.add(2 * S::LIMBS - 1).write(Vector::ZERO);
            unroll!(block in S::LIMBS.div_ceil(ROWS) => {
                let length = S::LIMBS - ROWS * block;
                let (x, columns) = (x.add(ROWS * block), columns.add(2 * ROWS * block));
                let limb = |k: usize| x.add(k).read();
                let y = |k: usize| if k < ROWS { limb(k) } else { limb(k).add(limb(k)) };
                let is_new = |k: usize| block == 0 || k >= length - 1;
                let so_far = |k: usize| if is_new(k) { Vector::ZERO } else { columns.add(k).read() };
                let merge = |k: usize, sum: Vector| so_far(k).wrapping_add(sum.int_sub(Vector::splat(MAGIC)));
                Self::pass(columns, length.min(ROWS), limb, length, y, merge);
            });
        }
    }
}
