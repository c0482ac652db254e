//! The constants of a modulus, derived at compile time.

use crate::bounds::{self, HALF_RADIX, LIMB_BITS, ROWS};
use crate::kernel::CarryConstants;
use crate::vector::Vector;
use core::ops::Index;
use millerloop_field::words;

/// Words in the largest modulus.
const MAX_WORDS: usize = 12;

/// The two lengths of array in a table, for code that is generic over both.
pub trait Lengths: 'static {
    /// One `T` for each limb of an element.
    type PerLimb<T>: Index<usize, Output = T>;
    /// One `T` for each two limbs.
    type PerVector<T>;
}

/// The [`Lengths`] for `LIMBS` limbs, which fill `VECTORS` vectors.
pub struct Counts<const LIMBS: usize, const VECTORS: usize>;

impl<const LIMBS: usize, const VECTORS: usize> Lengths for Counts<LIMBS, VECTORS> {
    type PerLimb<T> = [T; LIMBS];
    type PerVector<T> = [T; VECTORS];
}

/// A number for each limb, padded with a zero to whole pairs, so that it also reads as vectors.
pub type Row<L> = <L as Lengths>::PerVector<[f64; 2]>;

/// What a reduction reads.
#[repr(C, align(16))]
pub struct Tables<L: Lengths> {
    /// Row k holds the limbs of 2^(24(LIMBS + k)) mod p, taken between −p/2 and p/2.
    pub fold: L::PerLimb<Row<L>>,
    /// The limbs of −p.
    pub minus_p: Row<L>,
    /// 2^(24k)/p: what one unit of limb k adds to the quotient by p.
    pub weights: Row<L>,
    /// `minus_p` again, with each number in both lanes.
    pub paired_minus_p: L::PerLimb<Vector>,
    /// `weights` likewise.
    pub paired_weights: L::PerLimb<Vector>,
    /// The last block of `fold` likewise, by limb and then by row.
    pub paired_fold: L::PerLimb<[Vector; ROWS]>,
    pub carry: CarryConstants,
}

/// The rows in the last block of [`ROWS`], which may be short.
pub const fn last_rows(limbs: usize) -> usize {
    (limbs - 1) % ROWS + 1
}

impl<const LIMBS: usize, const VECTORS: usize> Tables<Counts<LIMBS, VECTORS>> {
    pub const fn new(modulus: &[u64]) -> Self {
        assert!(VECTORS == LIMBS.div_ceil(2));
        let p: [u64; MAX_WORDS] = words::array(modulus);
        let mut tables = Self {
            fold: [[[0.0; 2]; VECTORS]; LIMBS],
            minus_p: Self::limbs(&p, -1.0),
            weights: [[0.0; 2]; VECTORS],
            paired_minus_p: [Vector::ZERO; LIMBS],
            paired_weights: [Vector::ZERO; LIMBS],
            paired_fold: [[Vector::ZERO; ROWS]; LIMBS],
            carry: CarryConstants::NEW,
        };

        let mut power = words::shift_left_mod::<MAX_WORDS>(words::array(&[1]), LIMB_BITS * LIMBS, &p);
        let mut weight = 1.0 / bounds::approximate(modulus);
        let mut k = 0;
        while k < LIMBS {
            let mut complement = p;
            words::sub_assign(&mut complement, &power, 0);
            tables.fold[k] = if bounds::approximate(&power) < bounds::approximate(&complement) {
                Self::limbs(&power, 1.0)
            } else {
                Self::limbs(&complement, -1.0)
            };
            tables.weights[k / 2][k % 2] = weight;
            tables.paired_weights[k] = Vector::splat(weight);
            tables.paired_minus_p[k] = Vector::splat(tables.minus_p[k / 2][k % 2]);
            power = words::shift_left_mod(power, LIMB_BITS, &p);
            weight *= bounds::RADIX;
            k += 1;
        }
        k = 0;
        while k < LIMBS * last_rows(LIMBS) {
            let (row, limb) = (k / LIMBS, k % LIMBS);
            tables.paired_fold[limb][row] =
                Vector::splat(tables.fold[LIMBS - last_rows(LIMBS) + row][limb / 2][limb % 2]);
            k += 1;
        }
        tables
    }

    /// The balanced limbs of `sign·value`.
    const fn limbs(value: &[u64], sign: f64) -> [[f64; 2]; VECTORS] {
        let mut limbs = [[0.0; 2]; VECTORS];
        let (mut k, mut carry) = (0, 0);
        while k < LIMBS {
            let digit = words::bits(value, LIMB_BITS * k, LIMB_BITS) as i64 + carry;
            carry = (digit + HALF_RADIX as i64) >> LIMB_BITS;
            limbs[k / 2][k % 2] = sign * (digit - (carry << LIMB_BITS)) as f64;
            k += 1;
        }
        assert!(carry == 0 && words::bit_length(value) <= LIMB_BITS * LIMBS, "too few limbs for the modulus");
        limbs
    }
}
