//! The constant arrays that depend on a length alone, and not on the modulus.

use crate::bounds::{MAGIC, ROWS};
use crate::kernel::OFFSET;
use crate::vector::{Vector, Vectors};

/// An array of vectors, with the constants of its length. Only those in use reach the wasm.
pub trait Constants: Vectors {
    /// The limbs of a single one, or of a pair of one and zero.
    const LOW_ONE: Self;
    /// The limbs of a pair of ones.
    const BOTH_ONES: Self;

    /// The columns of zero.
    const ZEROS: &'static Self;
    /// The columns that a single product starts from.
    const SINGLE_CORRECTION: &'static Self;
    /// The columns that a paired product starts from.
    const PAIRED_CORRECTION: &'static Self;
    /// Twice that, which leaves a paired product ready for one more to start from.
    const DOUBLE_CORRECTION: &'static Self;
    /// The sums that a reduction starts from, for up to two elements.
    const EMPTY_SUMS: &'static [Self; 2];
}

impl<const LENGTH: usize> Constants for [Vector; LENGTH] {
    const LOW_ONE: Self = first_only(Vector::new(1.0, 0.0));
    const BOTH_ONES: Self = first_only(Vector::splat(1.0));

    const ZEROS: &'static Self = &Self::ZERO;
    const SINGLE_CORRECTION: &'static Self = &correction(LENGTH, 1);
    const PAIRED_CORRECTION: &'static Self = &correction(LENGTH / 2, 1);
    const DOUBLE_CORRECTION: &'static Self = &correction(LENGTH / 2, 2);
    const EMPTY_SUMS: &'static [Self; 2] = &[[OFFSET; LENGTH]; 2];
}

const fn first_only<const LENGTH: usize>(first: Vector) -> [Vector; LENGTH] {
    let mut limbs = [Vector::ZERO; LENGTH];
    limbs[0] = first;
    limbs
}

/// The columns that a sum of `products` starts from. Each block of rows adds the bits of [`MAGIC`] to
/// the vectors that it touches, and these cancel them, modulo 2^64.
const fn correction<const LENGTH: usize>(limbs: usize, products: u64) -> [Vector; LENGTH] {
    let columns_per_vector = 2 * limbs / LENGTH;
    let mut correction = [Vector::ZERO; LENGTH];
    let mut index = 0;
    while index < LENGTH {
        let column = index * columns_per_vector;
        let (mut row, mut blocks) = (0, 0u64);
        while row < limbs {
            let end = limbs - 1 + if row + ROWS < limbs { row + ROWS } else { limbs };
            blocks += (row <= column && column < end) as u64;
            row += ROWS;
        }
        correction[index] = Vector::splat_bits(MAGIC.to_bits().wrapping_mul(blocks * products).wrapping_neg());
        index += 1;
    }
    correction
}
