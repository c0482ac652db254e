//! One product, two columns at a time.

use super::Product;
use crate::bounds::{MAGIC, ROWS};
use crate::constants::Constants;
use crate::kernel::Single;
use crate::kernel::loops::{Block, Walk, dot, each_row, for_rows, splats, unroll};
use crate::shape::Shape;
use crate::vector::Vector;
use core::mem::replace;
use core::ptr::from_ref;

impl<S: Shape> Single<S> {
    /// One block: adds the first `rows` limbs of `x` times the `length` limbs of `y` to the columns.
    ///
    /// Columns 2j and 2j + 1 gain Σ x\[i\]·(y\[2j − i\], y\[2j + 1 − i\]). For an even row i that is a
    /// vector of `y`, and for an odd row it straddles two of them.
    #[inline(always)]
    unsafe fn pass(
        columns: *mut Vector,
        rows: usize,
        x: *const Vector,
        length: usize,
        y: impl Fn(usize) -> Vector,
        so_far: impl Fn(usize) -> Vector,
    ) {
        // SAFETY: the caller has `rows` limbs at `x`, and length + rows − 1 columns.
        unsafe {
            let multipliers = splats(rows, x);
            // `window[i]` is what row i multiplies, where there is anything.
            let (mut window, mut next) = ([None; ROWS], Some(y(0)));
            unroll!(j in S::VECTORS + ROWS / 2 => if 2 * j < length + rows - 1 {
                let current = replace(&mut next, if 2 * j + 2 < length { Some(y(j + 1)) } else { None });
                let [below, here] = [window[0].unwrap_or(Vector::ZERO), current.unwrap_or(Vector::ZERO)];
                window = [current, (2 * j <= length).then(|| below.high_low(here)), window[0], window[1]];
                let sum = dot(Vector::splat(MAGIC), each_row(|i| multipliers[i].zip(window[i])));
                columns.add(j).write(so_far(j).wrapping_add(sum));
            });
        }
    }
}

impl<S: Shape> Product for Single<S> {
    #[inline(always)]
    fn correction() -> *const Vector {
        from_ref(S::SingleColumns::SINGLE_CORRECTION).cast()
    }

    #[inline(never)]
    unsafe fn multiply(columns: *mut Vector, start: *const Vector, x: *const Vector, y: *const Vector) {
        // SAFETY: each block of rows lies within the limbs, which are as many as the columns' vectors.
        unsafe {
            for_rows::<S::SingleColumns, _>(
                start,
                Walk::by::<u64>(columns),
                [Walk::by::<u64>(start), Walk::by::<f64>(x), Walk::fixed(y)],
                #[inline(always)]
                |Block { rows, so_far, out: columns, inputs: [start, x, y] }| {
                    // A block's top columns are new, and are still only in `start`.
                    Self::pass(
                        columns,
                        rows,
                        x,
                        S::LIMBS,
                        |j| y.add(j).read(),
                        |j| if 2 * j < S::LIMBS - 1 { so_far } else { start }.add(j).read(),
                    );
                },
            );
        }
    }

    #[inline(always)]
    unsafe fn square(columns: *mut Vector, x: *const Vector) {
        let offset = Vector::splat(MAGIC);
        // SAFETY: each block of rows lies within the limbs, and its columns within twice as many.
        unsafe {
            unroll!(block in S::LIMBS.div_ceil(ROWS) => {
                let length = S::LIMBS - ROWS * block;
                let (x, columns) = (x.add(ROWS / 2 * block), columns.add(ROWS * block));
                let y = |j: usize| if j < ROWS / 2 { x.add(j).read() } else { x.add(j).read().add(x.add(j).read()) };
                let is_new = |j: usize| block == 0 || 2 * j >= length - 1;
                let so_far = |j: usize| if is_new(j) { Vector::ZERO } else { columns.add(j).read() }.int_sub(offset);
                Self::pass(columns, length.min(ROWS), x, length, y, so_far);
            });
        }
    }
}
