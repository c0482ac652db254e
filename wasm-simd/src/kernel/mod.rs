//! The inner loops, for the two ways to lay limbs out in vectors.

mod carry;
mod loops;
mod packed;
mod paired;
mod single;

pub use carry::CarryConstants;
pub(crate) use loops::{apart, build, fill, index, sweep, unroll};
pub use packed::{copy_signed, scan, touch};
pub use paired::Paired;
pub use single::Single;

use crate::bounds::{self, LIMITS, MAGIC, ROWS};
use crate::tables::Tables;
use crate::vector::{Vector, Vectors};
use core::hint::black_box;
use core::marker::PhantomData;
use loops::{dot, each_row, for_blocks, for_rows};
use millerloop_field::Modulus;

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

    /// What [`Self::multiply`] must start from to give the bare product.
    fn correction() -> *const Vector;

    /// Writes the product plus `start` less the correction. `start` may be the columns themselves.
    /// The magnitudes multiply to at most `LIMITS.product`.
    unsafe fn multiply(columns: *mut Vector, start: *const Vector, x: *const Vector, y: *const Vector);

    /// Writes the square, under the bound of a product.
    ///
    /// A block of rows meets itself, and twice each limb above it. That doubles the sums, but a
    /// magnitude whose square is within the limit is at most two, which leaves room for it.
    unsafe fn square(columns: *mut Vector, x: *const Vector);

    /// Normalises the columns plus the addend, which is read first and so may be the output.
    unsafe fn reduce(limbs: *mut Vector, columns: *const Vector, addend: Option<Scaled>);

    /// Normalises two sets of columns.
    #[inline(always)]
    unsafe fn reduce_both(limbs: [*mut Vector; 2], columns: [*const Vector; 2]) {
        // SAFETY: the same pointers.
        (0..2).for_each(|i| unsafe { Self::reduce(limbs[i], columns[i], None) });
    }

    /// Normalises `a + b`.
    unsafe fn combine(limbs: *mut Vector, a: Scaled, b: Scaled);
}

const _: () = assert!(2 * LIMITS.product.isqrt().pow(2) <= LIMITS.product, "no room for `Layout::square`");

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

/// The columns that a sum of `products` starts from. Each block of rows adds the bits of [`MAGIC`] to the
/// vectors that it touches, and these cancel them, modulo 2^64.
const fn offset_correction<const LENGTH: usize>(
    limbs: usize,
    per_vector: usize,
    products: u64,
) -> [[Vector; LENGTH]; 2] {
    let mut correction = [[Vector::ZERO; LENGTH]; 2];
    let mut index = 0;
    while index < 2 * LENGTH {
        let (mut row, mut count) = (0, 0u64);
        while row < limbs {
            let end = limbs - 1 + if row + ROWS < limbs { row + ROWS } else { limbs };
            count += (row <= index * per_vector && index * per_vector < end) as u64;
            row += ROWS;
        }
        correction[index / LENGTH][index % LENGTH] =
            Vector::splat_bits(MAGIC.to_bits().wrapping_mul(count * products).wrapping_neg());
        index += 1;
    }
    correction
}
