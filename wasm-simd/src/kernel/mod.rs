//! The inner loops, for the two ways to lay limbs out in vectors.
//!
//! Their shape is set by V8, which issues every load before the arithmetic that a store needs, and
//! spills if a store needs more than a few. So the kernels work through raw pointers, which keep
//! the compiler from moving loads across stores, and they store each result as soon as it is whole.

mod carry;
mod paired;
mod single;

pub use paired::Paired;
pub use single::Single;

use crate::bounds::{self, LIMITS, MAGIC};
use crate::tables::Tables;
use crate::vector::{Vector, Vectors};
use core::hint::black_box;
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use millerloop_field::Modulus;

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

/// Runs the body for each block of `ROWS` limbs, in a loop that stays rolled, then for the rest.
macro_rules! for_row_blocks {
    ($row:ident, $rows:ident in $count:expr => $body:expr) => {{
        let end = core::hint::black_box($count - $count % ROWS);
        let (mut $row, $rows) = (0, ROWS);
        loop {
            $body;
            $row += ROWS;
            if $row == end {
                break;
            }
        }
        if const { $count % ROWS != 0 } {
            let ($row, $rows) = ($count - $count % ROWS, $count % ROWS);
            $body;
        }
    }};
}
use for_row_blocks;

/// Hides an unrolled index from the lints, which cannot see the guards on it.
#[inline(always)]
pub(crate) const fn index(value: usize) -> usize {
    value
}

/// Limbs times a small constant.
pub type Scaled = (*const Vector, Vector);

/// A layout of limbs, and its kernels. Bounds are as in [`bounds`].
///
/// # Safety
/// Every kernel needs pointers to whole `Limbs` or `Columns`, as their names say, with the output
/// apart from the inputs.
pub trait Layout: Copy + 'static {
    type Limbs: Vectors;
    type Columns: Vectors;

    const ONE: Self::Limbs;

    /// Adds the product to the columns. The magnitudes multiply to at most `LIMITS.product`.
    unsafe fn accumulate(columns: *mut Vector, x: *const Vector, y: *const Vector);

    /// Normalises the columns plus the addend.
    unsafe fn reduce(limbs: *mut Vector, columns: *const Vector, addend: Option<Scaled>);

    /// Normalises `a + b`.
    unsafe fn combine(limbs: *mut Vector, a: Scaled, b: Scaled);
}

/// A modulus's proved tables.
struct Constants<M, const N: usize, const H: usize>(PhantomData<M>);

impl<M: Modulus, const N: usize, const H: usize> Constants<M, N, H> {
    const TABLES: &'static Tables<N, H> = &{
        let tables = Tables::new(M::WORDS);
        if let Err(reason) = bounds::check(&tables, LIMITS) {
            panic!("{}", reason);
        }
        tables
    };
    const FIRST_CARRIED: usize = bounds::first_carried(Self::TABLES);

    /// The tables, hidden from the compiler: V8 takes several instructions to build a constant vector.
    #[inline(always)]
    fn tables() -> &'static Tables<N, H> {
        black_box(Self::TABLES)
    }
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

/// The bits of [`MAGIC`], which a sum that started from it carries as an integer offset.
const MAGIC_BITS: Vector = Vector::splat_bits(MAGIC.to_bits());

/// Adds each row of a table, times its limb, to the first `width` sums, which stay in registers.
#[inline(always)]
fn fold<const MAX: usize>(
    sums: &mut [Vector; MAX],
    width: usize,
    rows: usize,
    mut limb: impl FnMut(usize) -> Vector,
    mut entry: impl FnMut(usize, usize) -> Vector,
) {
    // Unrolled, this loop would spill.
    let rows = black_box(rows);
    let mut row = 0;
    loop {
        let limb = limb(row);
        unroll!(k in MAX => if k < width { sums[k] = limb.mul_add(entry(row, k), sums[k]) });
        row += 1;
        if row == rows {
            break;
        }
    }
}
