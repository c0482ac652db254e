use super::carry::{CarryConstants, LaneCarry, OFFSET};
use super::{Constants, Layout, Scaled, dot, each_row, for_blocks, for_rows, offset_correction, unroll};
use crate::bounds::{MAGIC, ROWS};
use crate::tables::{Tables, last_rows};
use crate::vector::Vector;
use core::marker::PhantomData;
use core::mem::{MaybeUninit, replace};
use millerloop_field::Modulus;

/// Two elements: vector k holds limb k of each.
#[derive(Clone, Copy)]
pub struct Paired<M, const N: usize, const H: usize, const W: usize>(PhantomData<M>);

impl<M: Modulus, const N: usize, const H: usize, const W: usize> Paired<M, N, H, W> {
    /// The columns of zero.
    #[inline(always)]
    pub fn zeros() -> *const Vector {
        const { &[[Vector::ZERO; N]; 2] }.as_ptr().cast()
    }

    /// A start that leaves the product with [`Layout::correction`] added, to start the next from.
    #[inline(always)]
    pub fn double_correction() -> *const Vector {
        const { &offset_correction::<N>(N, 1, 2) }.as_ptr().cast()
    }

    /// Multiplies `rows` limbs by the `length` of `y`, and stores `merge` of each column's index and
    /// its sum. The multipliers stay in registers while `y` streams past them, one column ahead.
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
        let (mut window, mut next) = ([None; ROWS], Some(y(0)));
        unroll!(k in N + ROWS - 1 => if k < length + rows - 1 {
            let ahead = if k + 1 < length { Some(y(k + 1)) } else { None };
            window = [replace(&mut next, ahead), window[0], window[1], window[2]];
            let sum = dot(Vector::splat(MAGIC), each_row(|i| multipliers[i].zip(window[i])));
            // SAFETY: the caller has length + rows − 1 columns.
            unsafe { columns.add(k).write(merge(k, sum)) };
        });
    }

    /// Column `k` of a block so far: its top columns are new, and are still only in `start`.
    #[inline(always)]
    unsafe fn so_far(k: usize, sums: *const Vector, start: *const Vector) -> Vector {
        // SAFETY: both have the block's columns.
        unsafe { if k < N - 1 { sums } else { start }.add(k).read() }
    }

    /// Writes `start` + (x0, x0)·y − (x1, x1)·turned: a complex product, if `turned` is −u·y. Each
    /// of the two has the bound of [`Layout::multiply`], and their offsets cancel.
    ///
    /// # Safety
    /// As for [`Layout`].
    #[inline(always)]
    pub unsafe fn multiply_complex(
        columns: *mut Vector,
        start: *const Vector,
        x: *const Vector,
        y: *const Vector,
        turned: *const Vector,
    ) {
        let walks = [(columns.cast_const(), 16), (start, 16), (x, 16), (y, 0), (turned, 0)];
        // SAFETY: each block of rows lies within N limbs.
        unsafe {
            columns.add(2 * N - 1).write(Vector::ZERO);
            for_rows::<N, 5>(
                start,
                walks,
                #[inline(always)]
                |rows, sums, [columns, start, x, y, turned]| {
                    let limb = |i: usize| x.add(i).read();
                    Self::pass(
                        columns,
                        rows,
                        |i| limb(i).lows(limb(i)),
                        N,
                        |k| y.add(k).read(),
                        |k, sum| Self::so_far(k, sums, start).wrapping_add(sum),
                    );
                    Self::pass(
                        columns,
                        rows,
                        |i| limb(i).highs(limb(i)),
                        N,
                        |k| turned.add(k).read(),
                        |k, sum| columns.add(k).read().int_sub(sum),
                    );
                },
            );
        }
    }

    /// The addend as offset, crossed sums.
    #[inline(never)]
    unsafe fn start_sums(sums: *mut Vector, addend: *const Vector, factor: Vector) {
        // SAFETY: there are 2H sums, and N limbs in the addend.
        unsafe {
            unroll!(j in H => {
                let term = |k: usize| if k < N { addend.add(k).read().mul_add(factor, OFFSET) } else { OFFSET };
                let (even, odd) = (term(2 * j), term(2 * j + 1));
                sums.add(2 * j).write(even.low_high(odd));
                sums.add(2 * j + 1).write(even.high_low(odd));
            });
        }
    }

    /// Carries the high columns, and folds all but their last block onto `start`. The last of the
    /// `carried` is left as a carry.
    ///
    /// One load of the table serves two products: its limbs k and k + 1 meet a high limb with its
    /// lanes straight, and again with them swapped. So the sums are crossed: for elements a and b,
    /// sum k is (a\[k\], b\[k + 1\]) and sum k + 1 is (b\[k\], a\[k + 1\]).
    #[inline(always)]
    unsafe fn carry_and_fold(sums: *mut Vector, start: *const Vector, carried: *mut Vector, columns: *const Vector) {
        let first = Constants::<M, N, H>::FIRST_CARRIED;
        let tables = Constants::<M, N, H>::tables();
        let ahead = last_rows(N) - 1;
        // SAFETY: the chain ends at column 2N − 2, and each block of rows lies within N limbs.
        unsafe {
            LaneCarry::new(&tables.carry).run(carried.add(first), columns.add(first), N + ahead - first);
            let walks = [
                (sums.cast_const(), 0),
                (carried.add(N), 16),
                (columns.add(N), 16),
                (tables.fold.as_ptr().cast(), 16 * H),
                ((&raw const tables.carry).cast(), 0),
            ];
            for_blocks(
                (N - 1) / ROWS,
                start,
                walks,
                #[inline(always)]
                |so_far, [sums, high, columns, table, constants]| {
                    let constants = constants.cast::<CarryConstants>().read();
                    let chain = LaneCarry { carry: high.add(ahead).read(), constants };
                    chain.run(high.add(ahead), columns.add(ahead), ROWS);

                    let straight = each_row(|i| high.add(i).read());
                    let swapped = each_row(|i| straight[i].swap());
                    unroll!(j in H => {
                        let entries = each_row(|i| table.add(j).add(H * i).read());
                        for (k, high) in [(2 * j, &straight), (2 * j + 1, &swapped)] {
                            sums.add(k).write(dot(so_far.add(k).read(), each_row(|i| Some((high[i], entries[i])))));
                        }
                    });
                },
            );
        }
    }

    /// Subtracts the nearest multiple of p from the offset sums and the low columns, and carries.
    /// Each sum below the first carried one is asked for once, in order.
    #[inline(always)]
    unsafe fn settle(
        limbs: *mut Vector,
        tables: &Tables<N, H>,
        sum: impl Fn(usize) -> Vector,
        with_column: impl Fn(usize, Vector) -> Vector,
    ) {
        let first = Constants::<M, N, H>::FIRST_CARRIED;
        let share = |k: usize| sum(k).sub(OFFSET).rounded_mul(tables.paired_weights[k]);
        let quotient = (first + 1..N).fold(share(first), |total, k| total.rounded_add(share(k))).nearest();
        let mut carry = LaneCarry::new(&tables.carry);
        unroll!(k in N => {
            let column = with_column(k, quotient.mul_add(tables.paired_minus_p[k], sum(k)));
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
    fn correction() -> *const Vector {
        const { &offset_correction::<N>(N, 1, 1) }.as_ptr().cast()
    }

    #[inline(never)]
    unsafe fn multiply(columns: *mut Vector, start: *const Vector, x: *const Vector, y: *const Vector) {
        let walks = [(columns.cast_const(), 16), (start, 16), (x, 16), (y, 0)];
        // SAFETY: each block of rows lies within N limbs.
        unsafe {
            columns.add(2 * N - 1).write(Vector::ZERO);
            for_rows::<N, 4>(
                start,
                walks,
                #[inline(always)]
                |rows, sums, [columns, start, x, y]| {
                    Self::pass(
                        columns,
                        rows,
                        |i| x.add(i).read(),
                        N,
                        |k| y.add(k).read(),
                        |k, sum| Self::so_far(k, sums, start).wrapping_add(sum),
                    );
                },
            );
        }
    }

    #[inline(always)]
    unsafe fn square(columns: *mut Vector, x: *const Vector) {
        // SAFETY: each block of rows lies within N limbs, and its columns within 2N.
        unsafe {
            columns.add(2 * N - 1).write(Vector::ZERO);
            unroll!(block in N.div_ceil(ROWS) => {
                let (length, x, columns) = (N - ROWS * block, x.add(ROWS * block), columns.add(2 * ROWS * block));
                let limb = |k: usize| x.add(k).read();
                let y = |k: usize| if k < ROWS { limb(k) } else { limb(k).add(limb(k)) };
                let so_far = |k: usize| if block == 0 || k >= length - 1 { Vector::ZERO } else { columns.add(k).read() };
                let merge = |k: usize, sum: Vector| so_far(k).wrapping_add(sum.int_sub(Vector::splat(MAGIC)));
                Self::pass(columns, length.min(ROWS), limb, length, y, merge);
            });
        }
    }

    /// A carry chain leaves most vector units idle, so both chains run among the fold's products.
    #[inline(always)]
    unsafe fn reduce(limbs: *mut Vector, columns: *const Vector, addend: Option<Scaled>) {
        let first = Constants::<M, N, H>::FIRST_CARRIED;
        let mut scratch = MaybeUninit::<([[Vector; N]; 2], [[Vector; 2]; H])>::uninit();
        let carried = core::hint::black_box(scratch.as_mut_ptr().cast::<Vector>());

        // SAFETY: indexes are below 2N in `columns` and `carried`, below 2H in `sums`, and below N
        // elsewhere. `carried` is read only from `first` up.
        unsafe {
            let sums = carried.add(2 * N);
            let mut start = const { &[[OFFSET; 2]; H] }.as_ptr().cast::<Vector>();
            if let Some((addend, factor)) = addend {
                Self::start_sums(sums, addend, factor);
                start = sums;
            }
            Self::carry_and_fold(sums, start, carried, columns);

            let tables = Constants::<M, N, H>::tables();
            let high = each_row(|i| {
                let limb = (i < last_rows(N)).then(|| carried.add(2 * N - last_rows(N)).add(i).read());
                let rest = |carry| LaneCarry { carry, constants: tables.carry }.rest();
                if i + 1 == last_rows(N) { limb.map(rest) } else { limb }
            });
            // Uncrosses two sums, and folds the last block into them.
            let finish_sums = |j: usize| {
                let (even, odd) = (sums.add(2 * j).read(), sums.add(2 * j).add(1).read());
                for (k, sum) in [(2 * j, even.lows(odd)), (2 * j + 1, odd.highs(even))] {
                    if k < N {
                        let sum = if k < first { sum } else { sum.add(carried.add(k).read()) };
                        sums.add(k).write(dot(sum, each_row(|i| high[i].map(|high| (high, tables.paired_fold[k][i])))));
                    }
                }
            };
            // The quotient needs the top sums. The others are finished just ahead of the chain.
            (first / 2..H).for_each(finish_sums);
            finish_sums(0);
            let sum = |k: usize| {
                if k.is_multiple_of(2) && k + 2 < first {
                    finish_sums(k / 2 + 1);
                }
                sums.add(k).read()
            };
            Self::settle(limbs, tables, sum, |k, sum| if k < first { sum.int_add(columns.add(k).read()) } else { sum });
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
