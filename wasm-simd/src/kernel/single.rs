use super::carry::{OFFSET, SerialCarry};
use super::{Constants, Layout, MAGIC_BITS, Scaled, fold, for_row_blocks, unroll};
use crate::bounds::{MAGIC, ROWS};
use crate::tables::Tables;
use crate::vector::Vector;
use core::hint::black_box;
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use millerloop_field::Modulus;

/// One element: vector j holds limbs 2j and 2j + 1. An odd count of limbs is padded with a zero.
#[derive(Clone, Copy)]
pub struct Single<M, const N: usize, const H: usize, const W: usize>(PhantomData<M>);

const MAX_SUMS: usize = 8;

impl<M: Modulus, const N: usize, const H: usize, const W: usize> Single<M, N, H, W> {
    /// Vectors that are folded at once.
    const BLOCK: usize = if H <= MAX_SUMS { H } else { MAX_SUMS };

    /// Adds the first `rows` limbs of `x` times all of `y` to the columns. Even rows multiply the
    /// vectors of `y`, and odd rows the same vectors moved up by one limb.
    #[inline(always)]
    unsafe fn pass(columns: *mut Vector, rows: usize, x: *const f64, y: *const Vector) {
        // SAFETY: the caller has `rows` limbs at `x`, and N + rows − 1 columns.
        unsafe {
            let mut multipliers = [Vector::ZERO; ROWS];
            unroll!(i in ROWS => if i < rows { multipliers[i] = Vector::splat(x.add(i).read()) });
            let mut window = [Vector::ZERO; ROWS];
            unroll!(j in H + ROWS / 2 => if 2 * j < N + rows - 1 {
                let next = if j < H { y.add(j).read() } else { Vector::ZERO };
                window = [next, window[0].high_low(next), window[0], window[1]];
                let mut sum = Vector::splat(MAGIC);
                for i in (0..ROWS).rev() {
                    if i < rows && i <= 2 * j + 1 && 2 * j < N + i {
                        sum = multipliers[i].mul_add(window[i], sum);
                    }
                }
                columns.add(j).write(columns.add(j).read().int_sub(MAGIC_BITS).int_add(sum));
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
    unsafe fn accumulate(columns: *mut Vector, x: *const Vector, y: *const Vector) {
        // SAFETY: each block of rows lies within N limbs.
        unsafe {
            for_row_blocks!(row, rows in N => Self::pass(columns.add(row / 2), rows, x.cast::<f64>().add(row), y));
        }
    }

    #[inline(always)]
    unsafe fn reduce(limbs: *mut Vector, columns: *const Vector, addend: Option<Scaled>) {
        let first = Constants::<M, N, H>::FIRST_CARRIED / 2;
        let tables = Constants::<M, N, H>::tables();
        let mut scratch = MaybeUninit::<[Vector; N]>::uninit();
        let carried = black_box(scratch.as_mut_ptr().cast::<Vector>());

        // SAFETY: indexes are below N in `columns` and `carried`, and below H elsewhere. `carried`
        // is read only from `first` up, and `limbs` only after the fold has written it.
        unsafe {
            let offset = OFFSET.lane_bits()[0];
            let column = |k: usize| columns.cast::<u64>().add(k).read().wrapping_add(offset);
            let mut carry = SerialCarry::START;
            unroll!(i in N - 1 - Constants::<M, N, H>::FIRST_CARRIED / 2 => {
                let j = first + i;
                carried.add(j).write(carry.limbs([column(2 * j), column(2 * j + 1)]));
            });
            carried.add(N - 1).write(carry.finish(column(2 * N - 2)));

            for block in (0..H / Self::BLOCK).rev() {
                let start = block * Self::BLOCK;
                let mut sums = [OFFSET; MAX_SUMS];
                if let Some((addend, factor)) = addend {
                    unroll!(j in Self::BLOCK => sums[j] = addend.add(start + j).read().mul_add(factor, OFFSET));
                }
                let table = tables.fold.as_ptr().cast::<Vector>().add(start);
                let limb = |row: usize| Vector::splat(carried.cast::<f64>().add(N + row).read());
                fold(&mut sums, Self::BLOCK, N, limb, |row, j| table.add(H * row + j).read());
                unroll!(j in Self::BLOCK => limbs.add(start + j).write(sums[j]));
            }

            for j in first..H {
                // Beside an odd top limb lies the first folded one.
                let low = carried.add(j).read();
                let low = if 2 * j + 1 == N { low.lows(Vector::ZERO) } else { low };
                limbs.add(j).write(limbs.add(j).read().add(low));
            }
            let with_column = |j: usize, sum: Vector| if j < first { sum.int_add(columns.add(j).read()) } else { sum };
            Self::settle(limbs, tables, |j| limbs.add(j).read(), with_column);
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
