//! One reduction, two limbs at a time, or two such side by side. Each is a "way".

use super::carry::{LaneCarry, OFFSET, SerialCarry};
use super::{Reduction, Scaled, tables};
use crate::bounds::ROWS;
use crate::constants::Constants;
use crate::kernel::Single;
use crate::kernel::loops::{Block, Walk, dot, each_row, for_rows, splats, unroll};
use crate::shape::Shape;
use crate::tables::{Row, Tables};
use crate::vector::Vector;
use core::hint::black_box;
use core::mem::MaybeUninit;
use core::ptr::from_ref;

#[repr(C)]
struct Scratch<S: Shape, const WAYS: usize> {
    /// The limbs of the columns from the first carried one up. Those below are never written.
    carried: [S::SingleColumns; WAYS],
    sums: [S::SingleLimbs; WAYS],
}

impl<S: Shape> Single<S> {
    /// Steps 3 and 4. The closures take a way and the index of a vector.
    #[inline(always)]
    unsafe fn settle<const WAYS: usize>(
        limbs: [*mut Vector; WAYS],
        tables: &Tables<S::Lengths>,
        sum: impl Fn(usize, usize) -> Vector,
        with_column: impl Fn(usize, usize, Vector) -> Vector,
    ) {
        let first = S::FIRST_CARRIED / 2;
        // SAFETY: the tables are aligned, and their rows are VECTORS vectors long.
        let entry = |row: &Row<S::Lengths>, j: usize| unsafe { from_ref(row).cast::<Vector>().add(j).read() };
        let mut quotients = [Vector::ZERO; WAYS];
        for (way, quotient) in quotients.iter_mut().enumerate() {
            let share = |j: usize| sum(way, j).sub(OFFSET).rounded_mul(entry(&tables.weights, j));
            let shares = (first + 1..S::VECTORS).fold(share(first), |total, j| total.rounded_add(share(j)));
            *quotient = shares.rounded_add(shares.swap()).nearest();
        }
        let (mut serial, mut lanes) = (SerialCarry::START, LaneCarry::new(&tables.carry));
        unroll!(j in S::VECTORS => {
            let minus_p = entry(&tables.minus_p, j);
            let columns = |way: usize| with_column(way, j, quotients[way].mul_add(minus_p, sum(way, j)));
            // SAFETY: the caller has that many vectors there.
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

    /// All four steps. Two ways share the table's loads, and hide each other's waits.
    #[inline(always)]
    unsafe fn reduce_each<const WAYS: usize>(
        limbs: [*mut Vector; WAYS],
        columns: [*const Vector; WAYS],
        addend: Option<Scaled<Self>>,
    ) {
        const { assert!(WAYS <= 2) };
        let first = S::FIRST_CARRIED / 2;
        let tables = tables::<S>();
        let mut scratch = MaybeUninit::<Scratch<S, WAYS>>::uninit();
        let scratch = black_box(scratch.as_mut_ptr());

        // SAFETY: for each way, indexes are below LIMBS in `columns` and `carried`, and below
        // VECTORS elsewhere. `carried` is read only from `first` up.
        unsafe {
            let carried = (&raw mut (*scratch).carried).cast::<Vector>();
            let sums = (&raw mut (*scratch).sums).cast::<Vector>();
            let mut start = S::SingleLimbs::EMPTY_SUMS.as_ptr().cast::<Vector>();
            if let Some(addend) = addend {
                assert!(WAYS == 1);
                unroll!(j in S::VECTORS => sums.add(j).write(addend.plus(j, OFFSET)));
                start = sums;
            }

            // Step 1.
            let column = |way: usize, j: usize, lane: usize| {
                columns[way].add(j).cast::<u64>().add(lane).read().wrapping_add(OFFSET.lane_bits()[0])
            };
            let mut carries = [SerialCarry::START; WAYS];
            unroll!(i in S::LIMBS - S::FIRST_CARRIED / 2 => for (way, carry) in carries.iter_mut().enumerate() {
                let (j, low) = (first + i, column(way, first + i, 0));
                let pair = if j < S::LIMBS - 1 { carry.limbs([low, column(way, j, 1)]) } else { carry.finish(low) };
                carried.add(S::LIMBS * way).add(j).write(pair);
            });

            // Step 2, with a row for each high limb. They are as many as the columns' vectors.
            let high = carried.cast::<f64>().add(S::LIMBS).cast();
            for_rows::<S::SingleColumns, _>(
                start,
                Walk::fixed(sums),
                [Walk::by::<f64>(high), Walk::by::<Row<S::Lengths>>((&raw const tables.fold).cast())],
                #[inline(always)]
                |Block { rows, so_far, out: sums, inputs: [high, table] }| {
                    let mut highs = [[None; ROWS]; WAYS];
                    (0..WAYS).for_each(|way| highs[way] = splats(rows, high.add(S::LIMBS * way)));
                    unroll!(from_top in S::VECTORS => {
                        let j = S::VECTORS - 1 - from_top;
                        let entries = each_row(|i| (i < rows).then(|| table.add(j).add(S::VECTORS * i).read()));
                        for (way, high) in highs.iter().enumerate() {
                            let so_far = so_far.add(S::VECTORS * way).add(j).read();
                            let sum = dot(so_far, each_row(|i| high[i].zip(entries[i])));
                            sums.add(S::VECTORS * way).add(j).write(sum);
                        }
                    });
                },
            );

            let sum = |way: usize, j: usize| {
                let (sum, carried) = (sums.add(S::VECTORS * way).add(j).read(), carried.add(S::LIMBS * way).add(j));
                if j < first {
                    sum
                } else if 2 * j + 1 == S::LIMBS {
                    // Beside an odd top limb lies the first folded one.
                    sum.add(carried.read().lows(Vector::ZERO))
                } else {
                    sum.add(carried.read())
                }
            };
            let with_column = |way: usize, j: usize, sum: Vector| {
                if j < first { sum.int_add(columns[way].add(j).read()) } else { sum }
            };
            Self::settle(limbs, tables, sum, with_column);
        }
    }
}

impl<S: Shape> Reduction for Single<S> {
    #[inline(always)]
    unsafe fn reduce(limbs: *mut Vector, columns: *const Vector, addend: Option<Scaled<Self>>) {
        // SAFETY: the same pointers.
        unsafe { Self::reduce_each([limbs], [columns], addend) }
    }

    #[inline(always)]
    unsafe fn reduce_both(limbs: [*mut Vector; 2], columns: [*const Vector; 2]) {
        // SAFETY: the same pointers.
        unsafe { Self::reduce_each(limbs, columns, None) }
    }

    #[inline(always)]
    unsafe fn combine(limbs: *mut Vector, a: Scaled<Self>, b: Scaled<Self>) {
        // SAFETY: indexes are below VECTORS.
        unsafe { Self::settle([limbs], tables::<S>(), |_, j| a.plus(j, b.plus(j, OFFSET)), |_, _, sum| sum) }
    }
}
