use super::carry::{LaneCarry, OFFSET};
use super::{Constants, Layout, MAGIC_BITS, Scaled, fold, for_row_blocks, unroll};
use crate::bounds::{MAGIC, ROWS};
use crate::tables::Tables;
use crate::vector::Vector;
use core::hint::black_box;
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use millerloop_field::Modulus;

/// Two elements: vector k holds limb k of each.
#[derive(Clone, Copy)]
pub struct Paired<M, const N: usize, const H: usize, const W: usize>(PhantomData<M>);

/// The most sums that fit in the registers of x86 beside the fold's operands.
const MAX_SUMS: usize = 12;

impl<M: Modulus, const N: usize, const H: usize, const W: usize> Paired<M, N, H, W> {
    /// Limbs that are folded at once.
    const BLOCK: usize = if N <= MAX_SUMS { N } else { 8 };

    /// Multiplies the first `rows` limbs of `x` by all of `y`, and merges each sum into its column.
    /// The multipliers stay in registers while `y` streams past them.
    #[inline(always)]
    unsafe fn pass(
        columns: *mut Vector,
        rows: usize,
        x: *const Vector,
        y: impl Fn(usize) -> Vector,
        merge: impl Fn(Vector, Vector) -> Vector,
    ) {
        // SAFETY: the caller has `rows` limbs at `x`, and N + rows − 1 columns.
        unsafe {
            let mut multipliers = [Vector::ZERO; ROWS];
            unroll!(i in ROWS => if i < rows { multipliers[i] = x.add(i).read() });
            let mut window = [Vector::ZERO; ROWS];
            unroll!(k in N + ROWS - 1 => if k < N + rows - 1 {
                window = [if k < N { y(k) } else { Vector::ZERO }, window[0], window[1], window[2]];
                let mut sum = Vector::splat(MAGIC);
                for i in (0..ROWS).rev() {
                    if i < rows && i <= k && k - i < N {
                        sum = multipliers[i].mul_add(window[i], sum);
                    }
                }
                columns.add(k).write(merge(columns.add(k).read(), sum));
            });
        }
    }

    /// Adds x·(y0, y0) − turned·(y1, y1) to the columns: a complex product, if `turned` is −u·x.
    /// Each of the two products has the bound of [`Layout::accumulate`].
    ///
    /// # Safety
    /// As for [`Layout`].
    #[inline(always)]
    pub unsafe fn accumulate_complex(columns: *mut Vector, x: *const Vector, turned: *const Vector, y: *const Vector) {
        // SAFETY: each block of rows lies within N limbs. The two offsets of a column cancel.
        unsafe {
            let lane = |k: usize, lane: usize| Vector::splat(y.add(k).cast::<f64>().add(lane).read());
            for_row_blocks!(row, rows in N => {
                Self::pass(columns.add(row), rows, x.add(row), |k| lane(k, 0), Vector::int_add);
                Self::pass(columns.add(row), rows, turned.add(row), |k| lane(k, 1), Vector::int_sub);
            });
        }
    }

    /// Subtracts the nearest multiple of p from the offset sums and the low columns, and carries.
    #[inline(always)]
    unsafe fn settle(
        limbs: *mut Vector,
        tables: &Tables<N, H>,
        sum: impl Fn(usize) -> Vector,
        with_column: impl Fn(usize, Vector) -> Vector,
    ) {
        let first = Constants::<M, N, H>::FIRST_CARRIED;
        let entry = |row: &[[f64; 2]; H], k: usize| Vector::splat(row[k / 2][k % 2]);
        let share = |k: usize| sum(k).sub(OFFSET).rounded_mul(entry(&tables.weights, k));
        let quotient = (first + 1..N).fold(share(first), |total, k| total.rounded_add(share(k))).nearest();
        let mut carry = LaneCarry::START;
        unroll!(k in N => {
            let column = with_column(k, quotient.mul_add(entry(&tables.minus_p, k), sum(k)));
            // SAFETY: the caller has N limbs there.
            unsafe { limbs.add(k).write(carry.limb(column)) };
        });
    }
}

impl<M: Modulus, const N: usize, const H: usize, const W: usize> Layout for Paired<M, N, H, W> {
    type Limbs = [Vector; N];
    type Columns = [[Vector; N]; 2];

    const ONE: Self::Limbs = {
        let mut one = [Vector::ZERO; N];
        one[0] = Vector::splat(1.0);
        one
    };

    #[inline(always)]
    unsafe fn accumulate(columns: *mut Vector, x: *const Vector, y: *const Vector) {
        let merge = |column: Vector, sum: Vector| column.int_sub(MAGIC_BITS).int_add(sum);
        // SAFETY: each block of rows lies within N limbs.
        unsafe {
            for_row_blocks!(row, rows in N => Self::pass(columns.add(row), rows, x.add(row), |k| y.add(k).read(), merge));
        }
    }

    #[inline(always)]
    unsafe fn reduce(limbs: *mut Vector, columns: *const Vector, addend: Option<Scaled>) {
        let first = Constants::<M, N, H>::FIRST_CARRIED;
        let tables = Constants::<M, N, H>::tables();
        let mut scratch = MaybeUninit::<[[Vector; N]; 2]>::uninit();
        let carried = black_box(scratch.as_mut_ptr().cast::<Vector>());

        // SAFETY: indexes are below 2N in `columns` and `carried`, and below N elsewhere. `carried`
        // is read only from `first` up, and `limbs` only after the fold has written it.
        unsafe {
            let mut carry = LaneCarry::START;
            unroll!(i in 2 * N - 1 - Constants::<M, N, H>::FIRST_CARRIED => {
                carried.add(first + i).write(carry.limb(columns.add(first + i).read().int_add(OFFSET)));
            });
            carried.add(2 * N - 1).write(carry.rest());

            // From the top down, so that the quotient is ready when the last block is.
            for block in (0..N / Self::BLOCK).rev() {
                let start = block * Self::BLOCK;
                let mut sums = [OFFSET; MAX_SUMS];
                if let Some((addend, factor)) = addend {
                    unroll!(k in Self::BLOCK => sums[k] = addend.add(start + k).read().mul_add(factor, OFFSET));
                }
                let table = tables.fold.as_ptr().cast::<f64>().add(start);
                let entry = |row: usize, k: usize| Vector::splat(table.add(2 * H * row + k).read());
                fold(&mut sums, Self::BLOCK, N, |row| carried.add(N + row).read(), entry);
                unroll!(k in Self::BLOCK => limbs.add(start + k).write(sums[k]));
            }

            for k in first..N {
                limbs.add(k).write(limbs.add(k).read().add(carried.add(k).read()));
            }
            let with_column = |k: usize, sum: Vector| if k < first { sum.int_add(columns.add(k).read()) } else { sum };
            Self::settle(limbs, tables, |k| limbs.add(k).read(), with_column);
        }
    }

    #[inline(always)]
    unsafe fn combine(limbs: *mut Vector, a: Scaled, b: Scaled) {
        // SAFETY: indexes are below N.
        unsafe {
            let sum = |k: usize| a.0.add(k).read().mul_add(a.1, b.0.add(k).read().mul_add(b.1, OFFSET));
            Self::settle(limbs, Constants::<M, N, H>::tables(), sum, |_, sum| sum);
        }
    }
}
