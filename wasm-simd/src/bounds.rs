//! The bounds of lazy values, and the proof that the kernels hold them.
//!
//! - An element of magnitude m has limbs of at most m·2^23 and a value of at most m·0.65·p, in size.
//!   A normalised element has magnitude one, so it is a multiple of p only if every limb is zero.
//! - A wide value of magnitude w has columns of at most w·LIMBS·2^46 and a value of at most w·(0.65·p)².
//!
//! Magnitudes follow from the sequence of operations, never from the data, so branching on them
//! leaks nothing. docs/derivations.md derives the reduction, and with it the 0.65.

use crate::tables::{Counts, Tables};

pub(crate) const LIMB_BITS: usize = 24;
pub(crate) const RADIX: f64 = (1u64 << LIMB_BITS) as f64;
pub(crate) const HALF_RADIX: f64 = RADIX / 2.0;

/// Adding 1.5·2^52 to an integer of at most 2^51 in size leaves it in the double's low bits.
pub(crate) const MAGIC: f64 = (3u64 << 51) as f64;
const MAGIC_RANGE: f64 = (1u64 << 51) as f64;

/// Limb products that are summed as doubles before they join a column.
pub(crate) const ROWS: usize = 4;

/// The value of a normalised element, over p.
pub(crate) const NORMAL_VALUE: f64 = 0.65;

/// The largest magnitudes that the kernels take.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Of an element.
    pub element: u32,
    /// Of a small constant factor.
    pub factor: u32,
    /// Of two factors' magnitudes, multiplied.
    pub product: u32,
    /// Of a wide value.
    pub wide: u32,
}

/// The limits that every operation keeps to, and that the proof is run for.
pub const LIMITS: Limits = Limits { element: 4096, factor: 1024, product: 8, wide: 1024 };

/// A number, to the precision of a double.
pub(crate) const fn approximate(words: &[u64]) -> f64 {
    let (mut value, mut i) = (0.0, words.len());
    while i > 0 {
        i -= 1;
        value = value * (1u128 << 64) as f64 + words[i] as f64;
    }
    value
}

const fn column_bound(limbs: usize, limits: Limits) -> f64 {
    limits.wide as f64 * limbs as f64 * HALF_RADIX * HALF_RADIX
}

/// The lowest column that a reduction carries before it folds, and counts in its quotient.
/// Those below it add up to less than p/7. It is even, so that it starts a vector.
pub(crate) const fn first_carried<const LIMBS: usize, const VECTORS: usize>(
    tables: &Tables<Counts<LIMBS, VECTORS>>,
) -> usize {
    let mut first = (LIMBS - 1) & !1;
    while column_bound(LIMBS, LIMITS) * tables.weights[(first - 1) / 2][1] > 0.14 {
        first -= 2;
    }
    first
}

/// The same tables, or a compile error if [`check`] refuses them.
pub(crate) const fn proved<const LIMBS: usize, const VECTORS: usize>(
    tables: Tables<Counts<LIMBS, VECTORS>>,
) -> Tables<Counts<LIMBS, VECTORS>> {
    match check(&tables, LIMITS) {
        Ok(()) => tables,
        Err(reason) => panic!("{}", reason),
    }
}

/// Follows the worst case of every limb through the kernels, with the modulus's real tables, and
/// names the first step that could lose a bit.
pub(crate) const fn check<const LIMBS: usize, const VECTORS: usize>(
    tables: &Tables<Counts<LIMBS, VECTORS>>,
    limits: Limits,
) -> Result<(), &'static str> {
    const fn at<const VECTORS: usize>(row: &[[f64; 2]; VECTORS], k: usize) -> f64 {
        row[k / 2][k % 2]
    }

    if ROWS as f64 * limits.product as f64 * HALF_RADIX * HALF_RADIX > MAGIC_RANGE {
        return Err("a sum of limb products leaves the exact range");
    }
    // Columns are offset by the bits of MAGIC, just above 2^62, and must stay in 0..2^63.
    let column = column_bound(LIMBS, limits);
    if column > (1u64 << 61) as f64 {
        return Err("a column overflows");
    }
    let top_weight = at(&tables.weights, LIMBS - 1);
    if NORMAL_VALUE / top_weight + 1.0 >= HALF_RADIX {
        return Err("the top limb of a normalised element is too large");
    }

    // The limbs to fold: all balanced but the last, which takes what is left of the value.
    let last = limits.wide as f64 * NORMAL_VALUE * NORMAL_VALUE / (top_weight * top_weight * RADIX) + 2.0;
    if last >= (1u64 << 30) as f64 {
        return Err("the last limb to fold overflows");
    }
    // The two scaled elements of a linear combination; a reduction adds one such.
    let addend = 2.0 * limits.element as f64 * limits.factor as f64;

    let mut sums = [(addend + 1.0) * HALF_RADIX; LIMBS];
    let mut quotient = addend * NORMAL_VALUE + RADIX * top_weight + 2.0;
    let mut row = 0;
    while row < LIMBS {
        let size = if row == LIMBS - 1 { last } else { HALF_RADIX };
        let (mut k, mut row_over_p) = (0, 0.0);
        while k < LIMBS {
            sums[k] += size * at(&tables.fold[row], k).abs();
            row_over_p += at(&tables.fold[row], k) * at(&tables.weights, k);
            k += 1;
        }
        quotient += size * row_over_p.abs();
        row += 1;
    }

    // The quotient is off by a half from rounding, and by the columns that it does not see.
    let mut result_over_p = 0.5 + 1e-4;
    let mut k = 0;
    while k < LIMBS {
        // 2^39 covers the carry's offset, which is folded into the magic constant.
        if sums[k] + quotient * at(&tables.minus_p, k).abs() + (1u64 << 39) as f64 > MAGIC_RANGE {
            return Err("a folded limb leaves the exact range");
        }
        if k < first_carried(tables) {
            result_over_p += (column + sums[k]) * at(&tables.weights, k);
        }
        k += 1;
    }
    if result_over_p > NORMAL_VALUE {
        return Err("the quotient is too coarse");
    }
    Ok(())
}
