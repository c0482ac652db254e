//! The shapes of loop that V8 compiles well.
//!
//! V8 issues every load before the arithmetic that a store needs, and spills if a store needs more
//! than a few. So the kernels work through raw pointers, which keep the compiler from moving loads
//! across stores, and they store each result as soon as it is whole. An index that is summed inside
//! a closure costs an instruction, as LLVM then forgets that it cannot wrap. Tables hold their
//! splats ready, as V8 computes the addresses of splat loads apart, hoists them and spills.

use crate::bounds::ROWS;
use crate::vector::{Vector, Vectors};
use core::hint::black_box;

/// Runs the body for each index below a constant count of at most 36, unrolled.
macro_rules! unroll {
    ($index:ident in $count:expr => $body:expr) => {{
        const { assert!($count <= 36) };
        unroll!(@ $index, $count, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17
            18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35)
    }};
    (@ $index:ident, $count:expr, $body:expr, $($value:literal)*) => {{
        $(if const { $value < $count } {
            let $index: usize = $crate::kernel::index($value);
            $body;
        })*
    }};
}
pub(crate) use unroll;

/// Hides an unrolled index from the lints, which cannot see the guards on it.
#[inline(always)]
pub(crate) const fn index(value: usize) -> usize {
    value
}

/// Writes `value(i)` to each vector of a `T`, in order.
///
/// # Safety
/// `out` must point to a whole `T`.
#[inline(always)]
pub(super) unsafe fn fill<T: Vectors>(out: *mut Vector, mut value: impl FnMut(usize) -> Vector) {
    // SAFETY: the indexes are below the length.
    unsafe {
        if const { T::LENGTH <= 32 } {
            unroll!(i in if T::LENGTH <= 32 { T::LENGTH } else { 0 } => out.add(i).write(value(i)));
        } else {
            (0..T::LENGTH).for_each(|i| out.add(i).write(value(i)));
        }
    }
}

/// Runs `pass` as a function of its own.
#[inline(never)]
pub fn apart<A, B, C, R>(a: A, b: B, c: C, pass: impl FnOnce(A, B, C) -> R) -> R {
    pass(a, b, c)
}

/// `start` plus the products of the pairs that are there. Two short chains of sums keep the
/// processor's queue emptier than one long one; with fused products, one chain is fewer steps.
#[inline(always)]
pub(super) fn dot(start: Vector, pairs: [Option<(Vector, Vector)>; ROWS]) -> Vector {
    let step = |sum: Vector, pair: Option<(Vector, Vector)>| pair.map_or(sum, |(a, b)| a.mul_add(b, sum));
    let [first, second, third, fourth] = pairs;
    match second {
        Some((a, b)) if first.is_some() && !cfg!(target_feature = "relaxed-simd") => {
            step(step(start, fourth), third).add(step(a.mul(b), first))
        }
        _ => step(step(step(step(start, fourth), third), second), first),
    }
}

/// The values of `value` on each row of a block.
#[inline(always)]
pub(super) fn each_row<T>(value: impl Fn(usize) -> T) -> [T; ROWS] {
    [value(0), value(1), value(2), value(3)]
}

/// Each of `rows` consecutive doubles, in both lanes.
///
/// # Safety
/// There must be that many.
#[inline(always)]
pub(super) unsafe fn splats(rows: usize, limbs: *const Vector) -> [Option<Vector>; ROWS] {
    // SAFETY: the caller's promise.
    each_row(|i| (i < rows).then(|| Vector::splat(unsafe { limbs.cast::<f64>().add(i).read() })))
}

/// A pointer that a loop over rows moves along.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    first: *const Vector,
    bytes_per_row: usize,
}

impl Walk {
    /// Moves on by one `Row` for each row.
    #[inline(always)]
    pub fn by<Row>(first: *const Vector) -> Self {
        Self { first, bytes_per_row: size_of::<Row>() }
    }

    /// Stays where it is, though the compiler cannot tell, and so hoists no load from it.
    #[inline(always)]
    pub fn fixed(first: *const Vector) -> Self {
        Self { first, bytes_per_row: 0 }
    }
}

/// Where a loop over rows stands.
#[derive(Clone, Copy)]
pub(super) struct Block<const INPUTS: usize> {
    /// The rows from here: [`ROWS`], or fewer in the last block.
    pub rows: usize,
    /// Where the sums so far are: at the loop's `start` for the first block, and then at `out`.
    pub so_far: *const Vector,
    pub out: *mut Vector,
    pub inputs: [*const Vector; INPUTS],
}

/// Runs `body` on `count` blocks of [`ROWS`], in a loop that stays rolled. Returns the next block.
///
/// # Safety
/// Each walk must have that many blocks, and there must be at least one.
#[inline(always)]
pub(super) unsafe fn for_blocks<const INPUTS: usize>(
    count: usize,
    start: *const Vector,
    out: Walk,
    inputs: [Walk; INPUTS],
    body: impl Fn(Block<INPUTS>),
) -> Block<INPUTS> {
    let mut left = black_box(count);
    let mut block =
        Block { rows: ROWS, so_far: start, out: out.first.cast_mut(), inputs: inputs.map(|walk| walk.first) };
    loop {
        body(block);
        // This zero hides how the pointers move. Otherwise LLVM and V8 each compute every address
        // apart, where a constant offset from one register would do.
        let zero = left >> 8;
        // SAFETY: the caller's promise.
        unsafe {
            block.out = block.out.byte_add((ROWS * out.bytes_per_row) | zero);
            unroll!(i in INPUTS => block.inputs[i] = block.inputs[i].byte_add((ROWS * inputs[i].bytes_per_row) | zero));
        }
        block.so_far = block.out;
        left -= 1;
        if left == 0 {
            return block;
        }
    }
}

/// As [`for_blocks`], with a row for each vector of a `T`. The last block may be short.
///
/// # Safety
/// Each walk must have that many rows.
#[inline(always)]
#[allow(clippy::redundant_closure, reason = "a call through `&body` may not be inlined")]
pub(super) unsafe fn for_rows<T: Vectors, const INPUTS: usize>(
    start: *const Vector,
    out: Walk,
    inputs: [Walk; INPUTS],
    body: impl Fn(Block<INPUTS>),
) {
    const { assert!(T::LENGTH >= ROWS) };
    // SAFETY: the caller's promise.
    let rest = unsafe {
        for_blocks(
            T::LENGTH / ROWS,
            start,
            out,
            inputs,
            #[inline(always)]
            |block| body(block),
        )
    };
    if const { !T::LENGTH.is_multiple_of(ROWS) } {
        body(Block { rows: T::LENGTH % ROWS, ..rest });
    }
}

/// Calls `step` for each vector of a `T`, with its place in `out` and its value in each input. For
/// long steps this loop is as fast as [`fill`], and leaves more of the instruction cache.
///
/// # Safety
/// Each pointer must be to a whole `T`.
#[inline(always)]
pub(super) unsafe fn sweep<T: Vectors, const INPUTS: usize>(
    out: *mut Vector,
    inputs: [*const Vector; INPUTS],
    step: impl Fn(*mut Vector, [Vector; INPUTS]),
) {
    // SAFETY: the indexes are below the length.
    unsafe {
        let step_at = |out: *mut Vector, inputs: [*const Vector; INPUTS], k: usize| {
            let mut values = [Vector::ZERO; INPUTS];
            unroll!(i in INPUTS => values[i] = inputs[i].add(k).read());
            step(out.add(k), values);
        };
        for_rows::<T, INPUTS>(
            out,
            Walk::by::<Vector>(out),
            inputs.map(Walk::by::<Vector>),
            #[inline(always)]
            |Block { rows, out, inputs, .. }| unroll!(k in ROWS => if k < rows { step_at(out, inputs, k) }),
        );
    }
}
