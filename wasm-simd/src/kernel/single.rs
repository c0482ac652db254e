use super::carry::{LaneCarry, OFFSET, SerialCarry};
use super::{Constants, Layout, Scaled, dot, each_row, for_rows, offset_correction, unroll};
use crate::bounds::{MAGIC, ROWS};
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
                let current = replace(&mut next, if 2 * j + 2 < length { Some(y(j + 1)) } else { None });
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
    unsafe fn settle<const WAYS: usize>(
        limbs: [*mut Vector; WAYS],
        tables: &Tables<N, H>,
        sum: impl Fn(usize, usize) -> Vector,
        with_column: impl Fn(usize, usize, Vector) -> Vector,
    ) {
        let first = Constants::<M, N, H>::FIRST_CARRIED / 2;
        // SAFETY: the tables are aligned, and their rows are H vectors long.
        let entry = |row: &[[f64; 2]; H], j: usize| unsafe { row.as_ptr().cast::<Vector>().add(j).read() };
        let mut quotients = [Vector::ZERO; WAYS];
        for (way, quotient) in quotients.iter_mut().enumerate() {
            let share = |j: usize| sum(way, j).sub(OFFSET).rounded_mul(entry(&tables.weights, j));
            let shares = (first + 1..H).fold(share(first), |total, j| total.rounded_add(share(j)));
            *quotient = shares.rounded_add(shares.swap()).nearest();
        }
        let (mut serial, mut lanes) = (SerialCarry::START, LaneCarry::new(&tables.carry));
        unroll!(j in H => {
            let minus_p = entry(&tables.minus_p, j);
            let columns = |way: usize| with_column(way, j, quotients[way].mul_add(minus_p, sum(way, j)));
            // SAFETY: the caller has H vectors there.
            unsafe {
                if let [first, second] = limbs[..] {
                    // Two elements take a lane each, which spares the trips to the scalar units.
                    let (a, b) = (columns(0), columns(1));
                    let (low, high) = (lanes.limb(a.lows(b)), lanes.limb(a.highs(b)));
                    first.add(j).write(low.lows(high));
                    second.add(j).write(low.highs(high));
                } else {
                    limbs[0].add(j).write(serial.limbs(columns(0).lane_bits()));
                }
            }
        });
    }

    /// One reduction, or two side by side, which share the table's loads and hide each other's waits.
    #[inline(always)]
    unsafe fn reduce_each<const WAYS: usize>(
        limbs: [*mut Vector; WAYS],
        columns: [*const Vector; WAYS],
        addend: Option<Scaled>,
    ) {
        let first = Constants::<M, N, H>::FIRST_CARRIED / 2;
        let tables = Constants::<M, N, H>::tables();
        let mut scratch = MaybeUninit::<([[Vector; N]; WAYS], [[Vector; H]; WAYS])>::uninit();
        let carried = core::hint::black_box(scratch.as_mut_ptr().cast::<Vector>());

        // SAFETY: for each way, indexes are below N in `columns` and `carried`, and below H
        // elsewhere. `carried` is read only from `first` up.
        unsafe {
            let sums = carried.add(N * WAYS);
            let mut start = const { &[[OFFSET; H]; WAYS] }.as_ptr().cast::<Vector>();
            if let Some((addend, factor)) = addend {
                assert!(WAYS == 1);
                unroll!(j in H => sums.add(j).write(addend.add(j).read().mul_add(factor, OFFSET)));
                start = sums;
            }

            let column = |way: usize, j: usize, lane: usize| {
                columns[way].add(j).cast::<u64>().add(lane).read().wrapping_add(OFFSET.lane_bits()[0])
            };
            let mut carries = [SerialCarry::START; WAYS];
            unroll!(i in N - Constants::<M, N, H>::FIRST_CARRIED / 2 => for (way, carry) in carries.iter_mut().enumerate() {
                let (j, low) = (first + i, column(way, first + i, 0));
                let pair = if j < N - 1 { carry.limbs([low, column(way, j, 1)]) } else { carry.finish(low) };
                carried.add(N * way).add(j).write(pair);
            });

            let walks = [(sums.cast_const(), 0), (carried.byte_add(8 * N), 8), (tables.fold.as_ptr().cast(), 16 * H)];
            for_rows::<N, 3>(
                start,
                walks,
                #[inline(always)]
                |rows, so_far, [sums, high, table]| {
                    let mut highs = [[None; ROWS]; WAYS];
                    (0..WAYS).for_each(|way| highs[way] = Self::splats(rows, high.add(N * way)));
                    unroll!(from_top in H => {
                        let j = H - 1 - from_top;
                        let entries = each_row(|i| (i < rows).then(|| table.add(j).add(H * i).read()));
                        for (way, high) in highs.iter().enumerate() {
                            let sum = dot(so_far.add(H * way).add(j).read(), each_row(|i| high[i].zip(entries[i])));
                            sums.add(H * way).add(j).write(sum);
                        }
                    });
                },
            );

            let sum = |way: usize, j: usize| match (sums.add(H * way).add(j).read(), carried.add(N * way).add(j)) {
                (sum, _) if j < first => sum,
                // Beside an odd top limb lies the first folded one.
                (sum, carried) if 2 * j + 1 == N => sum.add(carried.read().lows(Vector::ZERO)),
                (sum, carried) => sum.add(carried.read()),
            };
            let with_column = |way: usize, j: usize, sum: Vector| {
                if j < first { sum.int_add(columns[way].add(j).read()) } else { sum }
            };
            Self::settle(limbs, tables, sum, with_column);
        }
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
        const { &offset_correction::<H>(N, 2, 1) }.as_ptr().cast()
    }

    #[inline(never)]
    unsafe fn multiply(columns: *mut Vector, start: *const Vector, x: *const Vector, y: *const Vector) {
        let walks = [(columns.cast_const(), 8), (start, 8), (x, 8), (y, 0)];
        // SAFETY: each block of rows lies within N limbs.
        unsafe {
            for_rows::<N, 4>(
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

    #[inline(always)]
    unsafe fn square(columns: *mut Vector, x: *const Vector) {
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
        // SAFETY: the same pointers.
        unsafe { Self::reduce_each([limbs], [columns], addend) }
    }

    #[inline(always)]
    unsafe fn reduce_both(limbs: [*mut Vector; 2], columns: [*const Vector; 2]) {
        // SAFETY: the same pointers.
        unsafe { Self::reduce_each(limbs, columns, None) }
    }

    #[inline(always)]
    unsafe fn combine(limbs: *mut Vector, a: Scaled, b: Scaled) {
        // SAFETY: indexes are below H.
        unsafe {
            let sum = |_, j: usize| a.0.add(j).read().mul_add(a.1, b.0.add(j).read().mul_add(b.1, OFFSET));
            Self::settle([limbs], Constants::<M, N, H>::tables(), sum, |_, _, sum| sum);
        }
    }
}
