//! Two reductions, one in each lane.

use super::carry::{CarryConstants, LaneCarry, OFFSET};
use super::{Reduction, Scaled, tables};
use crate::bounds::ROWS;
use crate::constants::Constants;
use crate::kernel::Paired;
use crate::kernel::loops::{Block, Walk, dot, each_row, for_blocks, unroll};
use crate::shape::Shape;
use crate::tables::{Row, Tables, last_rows};
use crate::vector::Vector;
use core::hint::black_box;
use core::mem::MaybeUninit;

#[repr(C)]
struct Scratch<S: Shape> {
    /// The limbs of the columns from the first carried one up. Those below are never written.
    carried: S::PairedColumns,
    /// A sum for each limb, padded to an even count.
    sums: [S::SingleLimbs; 2],
}

impl<S: Shape> Paired<S> {
    /// The addend as offset, crossed sums.
    #[inline(never)]
    unsafe fn start_sums(sums: *mut Vector, addend: *const Vector, factor: Vector) {
        let addend = Scaled::<Self>::new(addend, factor);
        // SAFETY: there are 2·VECTORS sums, and LIMBS limbs in the addend.
        unsafe {
            unroll!(j in S::VECTORS => {
                let term = |k: usize| if k < S::LIMBS { addend.plus(k, OFFSET) } else { OFFSET };
                let (even, odd) = (term(2 * j), term(2 * j + 1));
                sums.add(2 * j).write(even.low_high(odd));
                sums.add(2 * j + 1).write(even.high_low(odd));
            });
        }
    }

    /// Step 1, and step 2 for all but the last block of rows, on top of `start`. The last of the
    /// `carried` is left as a carry.
    ///
    /// One load of the table serves two products: its limbs k and k + 1 meet a high limb with its
    /// lanes straight, and again with them swapped. So the sums are crossed: for elements a and b,
    /// sum k is (a\[k\], b\[k + 1\]) and sum k + 1 is (b\[k\], a\[k + 1\]).
    #[inline(always)]
    unsafe fn carry_and_fold(sums: *mut Vector, start: *const Vector, carried: *mut Vector, columns: *const Vector) {
        let first = S::FIRST_CARRIED;
        let tables = tables::<S>();
        // The chain runs this many limbs ahead of the fold, so that it ends with the loop.
        let ahead = last_rows(S::LIMBS) - 1;
        // SAFETY: the chain ends at column 2·LIMBS − 2, and each block of rows lies within the limbs.
        unsafe {
            LaneCarry::new(&tables.carry).run(carried.add(first), columns.add(first), S::LIMBS + ahead - first);
            for_blocks(
                (S::LIMBS - 1) / ROWS,
                start,
                Walk::fixed(sums),
                [
                    Walk::by::<Vector>(carried.add(S::LIMBS)),
                    Walk::by::<Vector>(columns.add(S::LIMBS)),
                    Walk::by::<Row<S::Lengths>>((&raw const tables.fold).cast()),
                    Walk::fixed((&raw const tables.carry).cast()),
                ],
                #[inline(always)]
                |Block { so_far, out: sums, inputs: [high, columns, table, constants], .. }| {
                    let constants = constants.cast::<CarryConstants>().read();
                    let chain = LaneCarry { carry: high.add(ahead).read(), constants };
                    chain.run(high.add(ahead).cast_mut(), columns.add(ahead), ROWS);

                    let straight = each_row(|i| high.add(i).read());
                    let swapped = each_row(|i| straight[i].swap());
                    unroll!(j in S::VECTORS => {
                        let entries = each_row(|i| table.add(j).add(S::VECTORS * i).read());
                        for (k, high) in [(2 * j, &straight), (2 * j + 1, &swapped)] {
                            sums.add(k).write(dot(so_far.add(k).read(), each_row(|i| Some((high[i], entries[i])))));
                        }
                    });
                },
            );
        }
    }

    /// Steps 3 and 4. Each sum below the first carried one is asked for once, in order.
    #[inline(always)]
    unsafe fn settle(
        limbs: *mut Vector,
        tables: &Tables<S::Lengths>,
        sum: impl Fn(usize) -> Vector,
        with_column: impl Fn(usize, Vector) -> Vector,
    ) {
        let first = S::FIRST_CARRIED;
        let share = |k: usize| sum(k).sub(OFFSET).rounded_mul(tables.paired_weights[k]);
        let quotient = (first + 1..S::LIMBS).fold(share(first), |total, k| total.rounded_add(share(k))).nearest();
        let mut carry = LaneCarry::new(&tables.carry);
        unroll!(k in S::LIMBS => {
            let column = with_column(k, quotient.mul_add(tables.paired_minus_p[k], sum(k)));
            // SAFETY: the caller has that many limbs there.
            unsafe { limbs.add(k).write(carry.limb(column)) };
        });
    }
}

impl<S: Shape> Reduction for Paired<S> {
    /// A carry chain leaves most vector units idle, so both chains run among the fold's products.
    #[inline(always)]
    unsafe fn reduce(limbs: *mut Vector, columns: *const Vector, addend: Option<Scaled<Self>>) {
        let first = S::FIRST_CARRIED;
        let mut scratch = MaybeUninit::<Scratch<S>>::uninit();
        let scratch = black_box(scratch.as_mut_ptr());

        // SAFETY: indexes are below 2·LIMBS in `columns` and `carried`, below 2·VECTORS in `sums`,
        // and below LIMBS elsewhere. `carried` is read only from `first` up.
        unsafe {
            let carried = (&raw mut (*scratch).carried).cast::<Vector>();
            let sums = (&raw mut (*scratch).sums).cast::<Vector>();
            let mut start = S::SingleLimbs::EMPTY_SUMS.as_ptr().cast::<Vector>();
            if let Some(addend) = addend {
                Self::start_sums(sums, addend.limbs, addend.factor);
                start = sums;
            }
            Self::carry_and_fold(sums, start, carried, columns);

            let tables = tables::<S>();
            let high = each_row(|i| {
                let limb =
                    (i < last_rows(S::LIMBS)).then(|| carried.add(2 * S::LIMBS - last_rows(S::LIMBS)).add(i).read());
                let rest = |carry| LaneCarry { carry, constants: tables.carry }.rest();
                if i + 1 == last_rows(S::LIMBS) { limb.map(rest) } else { limb }
            });
            // Uncrosses two sums, and folds the last block into them.
            let finish_sums = |j: usize| {
                let (even, odd) = (sums.add(2 * j).read(), sums.add(2 * j).add(1).read());
                for (k, sum) in [(2 * j, even.lows(odd)), (2 * j + 1, odd.highs(even))] {
                    if k < S::LIMBS {
                        let sum = if k < first { sum } else { sum.add(carried.add(k).read()) };
                        sums.add(k).write(dot(sum, each_row(|i| high[i].map(|high| (high, tables.paired_fold[k][i])))));
                    }
                }
            };
            // The quotient needs the top sums. The others are finished just ahead of the chain.
            (first / 2..S::VECTORS).for_each(finish_sums);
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
    unsafe fn combine(limbs: *mut Vector, a: Scaled<Self>, b: Scaled<Self>) {
        // SAFETY: indexes are below LIMBS.
        unsafe { Self::settle(limbs, tables::<S>(), |k| a.plus(k, b.plus(k, OFFSET)), |_, sum| sum) }
    }
}
