use super::carry::{LaneCarry, OFFSET};
use super::{Constants, Layout, Scaled, dot, each_row, for_row_blocks, offset_correction, unroll};
use crate::bounds::{MAGIC, ROWS};
use crate::vector::Vector;
use core::marker::PhantomData;
use core::mem::{MaybeUninit, replace};
use millerloop_field::Modulus;

/// Two elements: vector k holds limb k of each.
#[derive(Clone, Copy)]
pub struct Paired<M, const N: usize, const H: usize, const W: usize>(PhantomData<M>);

impl<M: Modulus, const N: usize, const H: usize, const W: usize> Paired<M, N, H, W> {
    /// Multiplies `rows` limbs by all of `y`, and stores `merge` of each column's index and its sum.
    /// The multipliers stay in registers while `y` streams past them, loaded one column ahead.
    #[inline(always)]
    unsafe fn pass(
        columns: *mut Vector,
        rows: usize,
        multiplier: impl Fn(usize) -> Vector,
        y: *const Vector,
        merge: impl Fn(usize, Vector) -> Vector,
    ) {
        // SAFETY: the caller has N limbs at `y`, and N + rows − 1 columns.
        unsafe {
            let multipliers = each_row(|i| (i < rows).then(|| multiplier(i)));
            let (mut window, mut next) = ([None; ROWS], Some(y.read()));
            unroll!(k in N + ROWS - 1 => if k < N + rows - 1 {
                let ahead = (k + 1 < N).then(|| y.add(k + 1).read());
                window = [replace(&mut next, ahead), window[0], window[1], window[2]];
                let sum = dot(Vector::splat(MAGIC), each_row(|i| multipliers[i].zip(window[i])));
                columns.add(k).write(merge(k, sum));
            });
        }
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
            for_row_blocks::<N, 5>(
                start,
                walks,
                #[inline(always)]
                |rows, sums, [columns, start, x, y, turned]| {
                    let limb = |i: usize| x.add(i).read();
                    Self::pass(
                        columns,
                        rows,
                        |i| limb(i).lows(limb(i)),
                        y,
                        |k, sum| Self::so_far(k, sums, start).wrapping_add(sum),
                    );
                    Self::pass(
                        columns,
                        rows,
                        |i| limb(i).highs(limb(i)),
                        turned,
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

    /// Subtracts the nearest multiple of p from the offset sums and the low columns, and carries.
    #[inline(always)]
    unsafe fn settle(limbs: *mut Vector, sum: impl Fn(usize) -> Vector, with_column: impl Fn(usize, Vector) -> Vector) {
        let first = Constants::<M, N, H>::FIRST_CARRIED;
        let tables = Constants::<M, N, H>::tables();
        let share = |k: usize| sum(k).sub(OFFSET).rounded_mul(tables.paired_weights[k]);
        let quotient = (first + 1..N).fold(share(first), |total, k| total.rounded_add(share(k))).nearest();
        let mut carry = LaneCarry::START;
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
        const { &offset_correction::<N>(N, 1) }.as_ptr().cast()
    }

    #[inline(never)]
    unsafe fn multiply(columns: *mut Vector, start: *const Vector, x: *const Vector, y: *const Vector) {
        let walks = [(columns.cast_const(), 16), (start, 16), (x, 16), (y, 0)];
        // SAFETY: each block of rows lies within N limbs.
        unsafe {
            columns.add(2 * N - 1).write(Vector::ZERO);
            for_row_blocks::<N, 4>(
                start,
                walks,
                #[inline(always)]
                |rows, sums, [columns, start, x, y]| {
                    Self::pass(
                        columns,
                        rows,
                        |i| x.add(i).read(),
                        y,
                        |k, sum| Self::so_far(k, sums, start).wrapping_add(sum),
                    );
                },
            );
        }
    }

    #[inline(always)]
    unsafe fn reduce(limbs: *mut Vector, columns: *const Vector, addend: Option<Scaled>) {
        let first = Constants::<M, N, H>::FIRST_CARRIED;
        let mut scratch = MaybeUninit::<([[Vector; N]; 2], [[Vector; 2]; H])>::uninit();
        let carried = core::hint::black_box(scratch.as_mut_ptr().cast::<Vector>());

        // SAFETY: indexes are below 2N in `columns` and `carried`, below 2H in `sums`, and below N
        // elsewhere. `carried` is read only from `first` up.
        unsafe {
            // One load of the table serves two products: its limbs k and k + 1 meet a high limb with
            // its lanes straight, and again with them swapped. So the sums are crossed: for elements
            // a and b, sum k is (a[k], b[k + 1]) and sum k + 1 is (b[k], a[k + 1]).
            let sums = carried.add(2 * N);
            let mut start = const { &[[OFFSET; 2]; H] }.as_ptr().cast::<Vector>();
            if let Some((addend, factor)) = addend {
                Self::start_sums(sums, addend, factor);
                start = sums;
            }

            // Seen as a constant, the offset would be added last, and lengthen the chain.
            let offset = core::hint::black_box(OFFSET);
            let mut carry = LaneCarry::START;
            unroll!(i in 2 * N - 1 - Constants::<M, N, H>::FIRST_CARRIED => {
                carried.add(first + i).write(carry.limb(columns.add(first + i).read().int_add(offset)));
            });
            carried.add(2 * N - 1).write(carry.rest());

            let table = Constants::<M, N, H>::tables().fold.as_ptr().cast();
            let walks = [(sums.cast_const(), 0), (carried.add(N), 16), (table, 16 * H)];
            for_row_blocks::<N, 3>(
                start,
                walks,
                #[inline(always)]
                |rows, so_far, [sums, high, table]| {
                    let straight = each_row(|i| (i < rows).then(|| high.add(i).read()));
                    let swapped = each_row(|i| straight[i].map(Vector::swap));
                    unroll!(from_top in H => {
                        let j = H - 1 - from_top;
                        let entries = each_row(|i| (i < rows).then(|| table.add(H * i + j).read()));
                        for (k, high) in [(2 * j, &straight), (2 * j + 1, &swapped)] {
                            sums.add(k).write(dot(so_far.add(k).read(), each_row(|i| high[i].zip(entries[i]))));
                        }
                    });
                },
            );

            let crossed = |k: usize| sums.add(k).read();
            let sum = |k: usize| {
                let sum = if k.is_multiple_of(2) {
                    crossed(k).lows(crossed(k + 1))
                } else {
                    crossed(k).highs(crossed(k - 1))
                };
                if k < first { sum } else { sum.add(carried.add(k).read()) }
            };
            Self::settle(limbs, sum, |k, sum| if k < first { sum.int_add(columns.add(k).read()) } else { sum });
        }
    }

    #[inline(always)]
    unsafe fn combine(limbs: *mut Vector, a: Scaled, b: Scaled) {
        // SAFETY: indexes are below N.
        unsafe {
            let sum = |k: usize| a.0.add(k).read().mul_add(a.1, b.0.add(k).read().mul_add(b.1, OFFSET));
            Self::settle(limbs, sum, |_, sum| sum);
        }
    }
}
