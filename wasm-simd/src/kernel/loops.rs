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
use core::mem::MaybeUninit;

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

/// Has `fill` write a whole value, straight into the caller's slot.
///
/// # Safety
/// `fill` must initialise the value.
#[inline(always)]
pub unsafe fn build<T>(fill: impl FnOnce(*mut T)) -> T {
    let mut value = MaybeUninit::uninit();
    fill(value.as_mut_ptr());
    // SAFETY: the caller's promise.
    unsafe { value.assume_init() }
}

/// Writes `value(i)` to each vector of a `T`, in order.
///
/// # Safety
/// `out` must point to a whole `T`.
#[inline(always)]
pub unsafe fn fill<T: Vectors>(out: *mut Vector, mut value: impl FnMut(usize) -> Vector) {
    // SAFETY: the indexes are below the length.
    unsafe {
        if const { T::LENGTH <= 32 } {
            unroll!(i in if T::LENGTH <= 32 { T::LENGTH } else { 0 } => out.add(i).write(value(i)));
        } else {
            (0..T::LENGTH).for_each(|i| out.add(i).write(value(i)));
        }
    }
}

/// Calls `step` for each vector of a `T`, with its place in `out` and its value in each input. For
/// long steps this loop is as fast as [`fill`], and leaves more of the instruction cache.
///
/// # Safety
/// Each pointer must be to a whole `T`.
#[inline(always)]
pub unsafe fn sweep<T: Vectors, const INPUTS: usize>(
    mut out: *mut Vector,
    mut inputs: [*const Vector; INPUTS],
    step: impl Fn(*mut Vector, [Vector; INPUTS]),
) {
    // SAFETY: the indexes are below the length.
    unsafe {
        let step_at = |out: *mut Vector, inputs: [*const Vector; INPUTS], k: usize| {
            let mut values = [Vector::ZERO; INPUTS];
            unroll!(i in INPUTS => values[i] = inputs[i].add(k).read());
            step(out.add(k), values);
        };
        // See `for_blocks` for the hidden zero.
        let mut blocks = black_box(T::LENGTH / ROWS);
        loop {
            unroll!(k in ROWS => step_at(out, inputs, k));
            let stride = size_of::<[Vector; ROWS]>() | (blocks >> 8);
            out = out.byte_add(stride);
            unroll!(i in INPUTS => inputs[i] = inputs[i].byte_add(stride));
            blocks -= 1;
            if blocks == 0 {
                break;
            }
        }
        unroll!(k in T::LENGTH % ROWS => step_at(out, inputs, k));
    }
}

/// Runs `pass` as a function of its own.
#[inline(never)]
pub fn apart<A, B, C>(a: A, b: B, c: C, pass: impl FnOnce(A, B, C)) {
    pass(a, b, c);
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

/// As [`for_blocks`] for all of `N` rows. `body` also gets the count of rows, as the last may be few.
///
/// # Safety
/// Each pointer must have `N` rows.
#[inline(always)]
pub(super) unsafe fn for_rows<const N: usize, const POINTERS: usize>(
    start: *const Vector,
    walks: [(*const Vector, usize); POINTERS],
    body: impl Fn(usize, *const Vector, [*mut Vector; POINTERS]),
) {
    // SAFETY: the caller's promise.
    let rest = unsafe {
        for_blocks(
            N / ROWS,
            start,
            walks,
            #[inline(always)]
            |sums, pointers| body(ROWS, sums, pointers),
        )
    };
    if const { !N.is_multiple_of(ROWS) } {
        body(N % ROWS, rest[0], rest);
    }
}

/// Runs `body` on `count` blocks of [`ROWS`], in a loop that stays rolled. It gets where to read the
/// sums so far, and the pointers, each moved on by its bytes for a row. The sums are at `start` for
/// the first block, and then at the first pointer. Returns the pointers for the rows that are left.
///
/// # Safety
/// Each pointer must have that many blocks, and there must be at least one.
#[inline(always)]
pub(super) unsafe fn for_blocks<const POINTERS: usize>(
    count: usize,
    start: *const Vector,
    walks: [(*const Vector, usize); POINTERS],
    body: impl Fn(*const Vector, [*mut Vector; POINTERS]),
) -> [*mut Vector; POINTERS] {
    // The hidden zero hides how the pointers move. Otherwise LLVM and V8 each compute every
    // address apart, where a constant offset from one register would do.
    let mut blocks = black_box(count);
    let mut pointers = walks.map(|(first, _)| first.cast_mut());
    let mut sums = start;
    loop {
        body(sums, pointers);
        let zero = blocks >> 8;
        for (pointer, (_, stride)) in pointers.iter_mut().zip(walks) {
            // SAFETY: the caller's promise.
            *pointer = unsafe { pointer.byte_add((ROWS * stride) | zero) };
        }
        sums = pointers[0];
        blocks -= 1;
        if blocks == 0 {
            return pointers;
        }
    }
}
