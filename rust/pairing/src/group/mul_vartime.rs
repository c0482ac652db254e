//! Multiplication by public scalars, with interleaved non-adjacent forms.

use super::{Element, Part};
use crate::limits::{MAX_DIGITS, MAX_DIMENSION};
use millerloop_field::words;

const MAX_WIDTH: usize = 5;

/// The non-adjacent form of the given width: odd digits below 2^(width − 1) in size, lowest first.
pub const fn signed_digits(magnitude: &[u64], width: usize) -> [i8; MAX_DIGITS] {
    let mut digits = [0; MAX_DIGITS];
    let (mut position, mut carry) = (0, 0);
    let length = words::bit_length(magnitude);
    while position <= length {
        let window = words::bits(magnitude, position, width) + carry;
        if window & 1 == 0 {
            position += 1;
            continue;
        }
        carry = window >> (width - 1);
        digits[position] = (window as i64 - (carry << width) as i64) as i8;
        position += width;
    }
    digits
}

/// Σ part\[i\]·endomorphism^i(element), in a time that depends on the parts alone.
#[inline(never)]
pub fn mul_parts_vartime<T: Element>(element: &T, parts: &[Part]) -> T {
    // A table costs an addition an entry, which only a scalar with many digits earns back.
    let weight: u32 = parts.iter().flat_map(|part| part.magnitude).map(u64::count_ones).sum();
    let width = match weight {
        0..=12 => 2,
        13..=60 => MAX_WIDTH - 1,
        _ => MAX_WIDTH,
    };
    let table_size = 1 << (width - 2);
    let part_count = parts.iter().rposition(|part| words::bit_length(&part.magnitude) > 0).map_or(0, |last| last + 1);

    let mut odd_multiples = alloc::vec::Vec::with_capacity(part_count.max(1) * table_size);
    odd_multiples.push(*element);
    if table_size > 1 {
        let twice = element.double();
        for i in 1..table_size {
            odd_multiples.push(odd_multiples[i - 1].add(&twice));
        }
    }
    for i in table_size..part_count * table_size {
        odd_multiples.push(odd_multiples[i - table_size].endomorphism());
    }

    let mut digits = [[0; MAX_DIGITS]; MAX_DIMENSION];
    for (digits, part) in digits.iter_mut().zip(parts) {
        *digits = signed_digits(&part.magnitude, width);
    }

    let mut product = T::IDENTITY;
    let mut last_position = None;
    let longest = parts.iter().fold(0, |longest, part| words::bit_length(&part.magnitude).max(longest));
    for position in (0..longest + 1).rev() {
        for (i, part) in parts[..part_count].iter().enumerate() {
            let digit = digits[i][position];
            if digit == 0 {
                continue;
            }
            let multiple = &odd_multiples[i * table_size + digit.unsigned_abs() as usize / 2];
            let negated;
            let term = if (digit < 0) == bool::from(part.negative) {
                multiple
            } else {
                negated = multiple.neg();
                &negated
            };
            if let Some(last) = last_position.replace(position) {
                product.double_assign(last - position);
                product.add_assign(term);
            } else {
                product = *term;
            }
        }
    }
    product.double_assign(last_position.unwrap_or(0));
    product
}
