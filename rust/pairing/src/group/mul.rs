//! Multiplication in constant time, by sign-aligned columns (Faz-Hernández, Longa and Sánchez, 2013/158).
//!
//! The first part of the scalar is written with digits ±1, and the others with digits that are
//! zero or share that sign. Each step then adds one of eight table entries, or its negative: four
//! parts take one column a step, and two parts take two.

use super::lattice::PART_WORDS;
use super::{Element, MAX_DIMENSION};
use millerloop_field::{Choice, words};
use subtle::ConstantTimeEq;

const TABLE_SIZE: usize = 8;

#[inline(never)]
pub(super) fn mul<T: Element>(element: &T, scalar: &[u64]) -> T {
    let dimension = const { T::LATTICE.dimension() };
    let columns_per_step = MAX_DIMENSION / dimension;
    let columns = (T::LATTICE.bits + 1).next_multiple_of(columns_per_step);
    let parts = T::LATTICE.split(scalar);

    // The sums of the first base and each subset of the others, signed as their parts are.
    let mut table = [*element; TABLE_SIZE];
    table[0].negate_if(parts[0].negative);
    let first_base = table[0];
    let mut image = *element;
    for (i, part) in parts[1..dimension].iter().enumerate() {
        image = image.endomorphism();
        let mut base = image;
        base.negate_if(part.negative);
        for subset in 0..1 << i {
            table[(1 << i) + subset] = table[subset].add(&base);
        }
    }
    if columns_per_step == 2 {
        widen(&mut table);
    }

    // The first part is made odd. Its digit i is negative where its bit i + 1 is clear.
    let mut negatives = [0; PART_WORDS];
    for column in 0..columns - 1 {
        negatives[column / 64] |= (words::bits(&parts[0].magnitude, column + 1, 1) ^ 1) << (column % 64);
    }
    // Σ ±used[i]·2^i = part exactly when used XOR negatives = part + negatives.
    let used = parts.map(|part| {
        let mut sum = part.magnitude;
        words::add_masked(&mut sum, &negatives, u64::MAX, 0);
        core::array::from_fn::<u64, PART_WORDS, _>(|i| sum[i] ^ negatives[i])
    });

    let entry = |column: usize| {
        let sign = words::bits(&negatives, column + columns_per_step - 1, 1);
        let index = if columns_per_step == 1 {
            (1..dimension).map(|i| words::bits(&used[i], column, 1) << (i - 1)).sum()
        } else {
            words::bits(&used[1], column, 2) | ((sign ^ words::bits(&negatives, column, 1)) << 2)
        };
        let mut entry = table[0];
        for (i, candidate) in table.iter().enumerate().skip(1) {
            entry.assign_if(candidate, (i as u32).ct_eq(&(index as u32)));
        }
        entry.negate_if(Choice::from(sign as u8));
        entry
    };

    let mut product = entry(columns - columns_per_step);
    for step in (0..columns / columns_per_step - 1).rev() {
        product = product.double_times(columns_per_step).add(&entry(step * columns_per_step));
    }
    let was_even = Choice::from((parts[0].magnitude[0] & 1) as u8 ^ 1);
    product.assign_if(&product.sub(&first_base), was_even);
    product
}

/// From the entries A and B for one column to those for two, 2·high ± low. The index has the low
/// column in bit 0, the high one in bit 1, and whether their signs differ in bit 2.
fn widen<T: Element>(table: &mut [T; TABLE_SIZE]) {
    let (a, b) = (table[0], table[1]);
    let (twice_a, twice_b) = (a.double(), b.double());
    *table =
        [twice_a.add(&a), twice_a.add(&b), twice_b.add(&a), twice_b.add(&b), a, twice_a.sub(&b), twice_b.sub(&a), b];
}
