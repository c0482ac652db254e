use super::carry::{OFFSET, SerialCarry};
use super::{Constants, Layout, Scaled, dot, each_row, for_row_blocks, offset_correction, unroll};
use crate::bounds::{LIMITS, MAGIC, ROWS};
use crate::tables::Tables;
use crate::vector::Vector;
use core::marker::PhantomData;
use core::mem::{MaybeUninit, replace};
use millerloop_field::Modulus;

/// One element: vector j holds limbs 2j and 2j + 1. An odd count of limbs is padded with a zero.
#[derive(Clone, Copy)]
pub struct Single<M, const N: usize, const H: usize, const W: usize>(PhantomData<M>);

impl<M: Modulus, const N: usize, const H: usize, const W: usize> Single<M, N, H, W> {
    /// Adds the first `rows` limbs of `x` times the `length` limbs of `y` to the columns. Even rows
    /// multiply the vectors of `y`, and odd rows the same vectors moved up by one limb.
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
            let multipliers = Self::splats(rows, x);
            let (mut window, mut next) = ([None; ROWS], Some(y(0)));
            unroll!(j in H + ROWS / 2 => if 2 * j < length + rows - 1 {
                let current = replace(&mut next, (2 * j + 2 < length).then(|| y(j + 1)));
                let [below, here] = [window[0].unwrap_or(Vector::ZERO), current.unwrap_or(Vector::ZERO)];
                window = [current, (2 * j <= length).then(|| below.high_low(here)), window[0], window[1]];
                let sum = dot(Vector::splat(MAGIC), each_row(|i| multipliers[i].zip(window[i])));
                columns.add(j).write(so_far(j).wrapping_add(sum));
            });
        }
    }

    /// Each of `rows` limbs, in both lanes.
    #[inline(always)]
    unsafe fn splats(rows: usize, limbs: *const Vector) -> [Option<Vector>; ROWS] {
        // SAFETY: the caller has that many.
        each_row(|i| (i < rows).then(|| Vector::splat(unsafe { limbs.cast::<f64>().add(i).read() })))
    }

    /// Subtracts the nearest multiple of p from the offset sums and the low columns, and carries.
    #[inline(always)]
    unsafe fn settle(
        limbs: *mut Vector,
        tables: &Tables<N, H>,
        sum: impl Fn(usize) -> Vector,
        with_column: impl Fn(usize, Vector) -> Vector,
    ) {
        let first = Constants::<M, N, H>::FIRST_CARRIED / 2;
        // SAFETY: the tables are aligned, and their rows are H vectors long.
        let entry = |row: &[[f64; 2]; H], j: usize| unsafe { row.as_ptr().cast::<Vector>().add(j).read() };
        let share = |j: usize| sum(j).sub(OFFSET).rounded_mul(entry(&tables.weights, j));
        let shares = (first + 1..H).fold(share(first), |total, j| total.rounded_add(share(j)));
        let quotient = shares.rounded_add(shares.swap()).nearest();
        let mut carry = SerialCarry::START;
        unroll!(j in H => {
            let columns = with_column(j, quotient.mul_add(entry(&tables.minus_p, j), sum(j)));
            // SAFETY: the caller has H vectors there.
            unsafe { limbs.add(j).write(carry.limbs(columns.lane_bits())) };
        });
    }
}

impl<M: Modulus, const N: usize, const H: usize, const W: usize> Layout for Single<M, N, H, W> {
    type Limbs = [Vector; H];
    type Columns = [Vector; N];

    const ONE: Self::Limbs = {
        let mut one = [Vector::ZERO; H];
        one[0] = Vector::new(1.0, 0.0);
        one
    };

    #[inline(always)]
    fn correction() -> *const Vector {
        const { &offset_correction::<H>(N, 2) }.as_ptr().cast()
    }

    #[inline(never)]
    unsafe fn multiply(columns: *mut Vector, start: *const Vector, x: *const Vector, y: *const Vector) {
        let walks = [(columns.cast_const(), 8), (start, 8), (x, 8), (y, 0)];
        // SAFETY: each block of rows lies within N limbs.
        unsafe {
            for_row_blocks::<N, 4>(
                start,
                walks,
                #[inline(always)]
                |rows, sums, [columns, start, x, y]| {
                    // A block's top columns are new, and are still only in `start`.
                    Self::pass(
                        columns,
                        rows,
                        x,
                        N,
                        |j| y.add(j).read(),
                        |j| if 2 * j < N - 1 { sums } else { start.cast_const() }.add(j).read(),
                    );
                },
            );
        }
    }

    /// A block of rows meets itself, and twice each limb above it. That doubles the sums, but a
    /// magnitude whose square is within the limit is at most two, which leaves room for it.
    #[inline(always)]
    unsafe fn square(columns: *mut Vector, x: *const Vector) {
        const { assert!(2 * LIMITS.product.isqrt().pow(2) <= LIMITS.product) };
        let offset = Vector::splat(MAGIC);
        // SAFETY: each block of rows lies within N limbs, and its columns within 2N.
        unsafe {
            unroll!(block in N.div_ceil(ROWS) => {
                let (length, x, columns) = (N - ROWS * block, x.add(ROWS / 2 * block), columns.add(ROWS * block));
                let y = |j: usize| if j < ROWS / 2 { x.add(j).read() } else { x.add(j).read().add(x.add(j).read()) };
                let is_new = |j: usize| block == 0 || 2 * j >= length - 1;
                let so_far = |j: usize| if is_new(j) { Vector::ZERO } else { columns.add(j).read() }.int_sub(offset);
                Self::pass(columns, length.min(ROWS), x, length, y, so_far);
            });
        }
    }

    #[inline(always)]
    unsafe fn reduce(limbs: *mut Vector, columns: *const Vector, addend: Option<Scaled>) {
        let first = Constants::<M, N, H>::FIRST_CARRIED / 2;
        let tables = Constants::<M, N, H>::tables();
        let mut scratch = MaybeUninit::<[Vector; N]>::uninit();
        let carried = core::hint::black_box(scratch.as_mut_ptr().cast::<Vector>());

        // SAFETY: indexes are below N in `columns` and `carried`, and below H elsewhere. `carried`
        // is read only from `first` up, and `limbs` only after the sums are written there.
        unsafe {
            let mut start = const { &[OFFSET; H] }.as_ptr();
            if let Some((addend, factor)) = addend {
                unroll!(j in H => limbs.add(j).write(addend.add(j).read().mul_add(factor, OFFSET)));
                start = limbs;
            }

            let column = |k: usize| columns.cast::<u64>().add(k).read().wrapping_add(OFFSET.lane_bits()[0]);
            let mut carry = SerialCarry::START;
            unroll!(i in N - 1 - Constants::<M, N, H>::FIRST_CARRIED / 2 => {
                let j = first + i;
                carried.add(j).write(carry.limbs([column(2 * j), column(2 * j + 1)]));
            });
            carried.add(N - 1).write(carry.finish(column(2 * N - 2)));

            let walks = [(limbs.cast_const(), 0), (carried.byte_add(8 * N), 8), (tables.fold.as_ptr().cast(), 16 * H)];
            for_row_blocks::<N, 3>(
                start,
                walks,
                #[inline(always)]
                |rows, so_far, [sums, high, table]| {
                    let high = Self::splats(rows, high);
                    unroll!(from_top in H => {
                        let j = H - 1 - from_top;
                        let pairs = each_row(|i| high[i].map(|high| (high, table.add(H * i + j).read())));
                        sums.add(j).write(dot(so_far.add(j).read(), pairs));
                    });
                },
            );

            let sum = |j: usize| match limbs.add(j).read() {
                sum if j < first => sum,
                // Beside an odd top limb lies the first folded one.
                sum if 2 * j + 1 == N => sum.add(carried.add(j).read().lows(Vector::ZERO)),
                sum => sum.add(carried.add(j).read()),
            };
            Self::settle(limbs, tables, sum, |j, sum| if j < first { sum.int_add(columns.add(j).read()) } else { sum });
        }
    }

    #[inline(always)]
    unsafe fn combine(limbs: *mut Vector, a: Scaled, b: Scaled) {
        // SAFETY: indexes are below H.
        unsafe {
            let sum = |j: usize| a.0.add(j).read().mul_add(a.1, b.0.add(j).read().mul_add(b.1, OFFSET));
            Self::settle(limbs, Constants::<M, N, H>::tables(), sum, |_, sum| sum);
        }
    }
}
