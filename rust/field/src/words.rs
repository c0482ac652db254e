//! Unsigned integers as 64-bit words, least significant first.

use crate::Choice;

/// A fixed number of words.
pub trait Words: Copy + AsRef<[u64]> + AsMut<[u64]> + PartialEq + core::fmt::Debug + 'static {
    /// All words zero.
    const ZERO: Self;
}

impl<const N: usize> Words for [u64; N] {
    const ZERO: Self = [0; N];
}

/// Parses a big-endian hexadecimal constant.
pub const fn hex<const N: usize>(text: &str) -> [u64; N] {
    let digits = text.as_bytes();
    let mut words = [0; N];
    let mut place = 0;
    while place < digits.len() {
        let digit = (digits[digits.len() - 1 - place] as char).to_digit(16);
        words[place / 16] |= (digit.expect("a hexadecimal digit") as u64) << (4 * (place % 16));
        place += 1;
    }
    words
}

/// Copies a slice into an array, padded with zeros.
pub const fn array<const N: usize>(words: &[u64]) -> [u64; N] {
    let mut array = [0; N];
    array.split_at_mut(words.len()).0.copy_from_slice(words);
    array
}

/// Variable time.
pub const fn bit_length(words: &[u64]) -> usize {
    let mut length = words.len();
    while length > 0 && words[length - 1] == 0 {
        length -= 1;
    }
    if length == 0 { 0 } else { 64 * length - words[length - 1].leading_zeros() as usize }
}

/// The `count` (below 64) bits from `start` up; bits past the end are zero.
#[inline]
pub const fn bits(words: &[u64], start: usize, count: usize) -> u64 {
    let (index, shift) = (start / 64, start % 64);
    let mut value = if index < words.len() { words[index] >> shift } else { 0 };
    if shift + count > 64 && index + 1 < words.len() {
        value |= words[index + 1] << (64 - shift);
    }
    value & ((1 << count) - 1)
}

/// All ones if `bit` is one. The barrier keeps the compiler from turning the mask into a branch.
#[inline(always)]
pub const fn mask(bit: u64) -> u64 {
    core::hint::black_box(bit.wrapping_neg())
}

/// Whether the processor, or the wasm engine, has 128-bit products and sums.
pub(crate) const HAS_WIDE_ARITHMETIC: bool = cfg!(any(not(target_arch = "wasm32"), target_feature = "wide-arithmetic"));

/// `a + b + carry` and the carry out.
#[inline(always)]
pub const fn add_with_carry(a: u64, b: u64, carry: u64) -> (u64, u64) {
    if HAS_WIDE_ARITHMETIC {
        let sum = a as u128 + b as u128 + carry as u128;
        return (sum as u64, (sum >> 64) as u64);
    }
    let (sum, first) = a.overflowing_add(b);
    let (sum, second) = sum.overflowing_add(carry);
    (sum, (first | second) as u64)
}

/// `a − b − borrow` and the borrow out.
#[inline(always)]
pub const fn sub_with_borrow(a: u64, b: u64, borrow: u64) -> (u64, u64) {
    let (difference, first) = a.overflowing_sub(b);
    let (difference, second) = difference.overflowing_sub(borrow);
    (difference, (first | second) as u64)
}

/// The low and high words of `a·b + c + d`, which cannot overflow.
#[inline(always)]
pub const fn mul_add(a: u64, b: u64, c: u64, d: u64) -> (u64, u64) {
    if HAS_WIDE_ARITHMETIC {
        let sum = a as u128 * b as u128 + c as u128 + d as u128;
        return (sum as u64, (sum >> 64) as u64);
    }
    // Plain wasm would call `__multi3`, which takes twice as long as these halves.
    const LOW: u64 = u32::MAX as u64;
    let first = (a & LOW) * (b & LOW) + (c & LOW) + (d & LOW);
    let second = (a >> 32) * (b & LOW) + (c >> 32) + (first >> 32);
    let third = (a & LOW) * (b >> 32) + (d >> 32) + (second & LOW);
    ((first & LOW) | (third << 32), (a >> 32) * (b >> 32) + (second >> 32) + (third >> 32))
}

/// Adds `b & mask` and `carry` to `a`, and returns the carry out.
#[inline(always)]
pub const fn add_masked(a: &mut [u64], b: &[u64], mask: u64, mut carry: u64) -> u64 {
    let mut i = 0;
    while i < a.len() {
        (a[i], carry) = add_with_carry(a[i], b[i] & mask, carry);
        i += 1;
    }
    carry
}

/// Subtracts `b` and `borrow` from `a`, and returns the borrow out.
#[inline(always)]
pub const fn sub_assign(a: &mut [u64], b: &[u64], mut borrow: u64) -> u64 {
    let mut i = 0;
    while i < a.len() {
        (a[i], borrow) = sub_with_borrow(a[i], b[i], borrow);
        i += 1;
    }
    borrow
}

/// Adds `a·factor` to `sum`, and returns the word carried out.
#[inline(always)]
pub fn add_product(sum: &mut [u64], a: &[u64], factor: u64) -> u64 {
    let mut carry = 0;
    for (sum, &word) in sum.iter_mut().zip(a) {
        (*sum, carry) = mul_add(word, factor, *sum, carry);
    }
    carry
}

/// Takes `a` from `0..2·modulus` into `0..modulus`.
#[inline(always)]
pub const fn reduce_once(a: &mut [u64], modulus: &[u64]) {
    let borrow = sub_assign(a, modulus, 0);
    add_masked(a, modulus, mask(borrow), 0);
}

/// `a·2^shift` mod `modulus`, for deriving constants.
pub const fn shift_left_mod<const N: usize>(mut a: [u64; N], mut shift: usize, modulus: &[u64]) -> [u64; N] {
    while shift > 0 {
        let copy = a;
        add_masked(&mut a, &copy, u64::MAX, 0);
        reduce_once(&mut a, modulus);
        shift -= 1;
    }
    a
}

/// Whether `a < b`, for equal lengths.
pub fn less_than(a: &[u64], b: &[u64]) -> Choice {
    let borrow = a.iter().zip(b).fold(0, |borrow, (&a, &b)| sub_with_borrow(a, b, borrow).1);
    Choice::from(borrow as u8)
}

/// Whether every word is zero, in constant time.
pub fn is_zero(words: &[u64]) -> Choice {
    let any = words.iter().fold(0, |any, word| any | word);
    Choice::from((any == 0) as u8)
}

/// Fills `words` from big-endian bytes that fit in them.
pub fn read_be_bytes(bytes: &[u8], words: &mut [u64]) {
    words.fill(0);
    for (word, chunk) in words.iter_mut().zip(bytes.rchunks(8)) {
        *word = chunk.iter().fold(0, |high, &byte| (high << 8) | byte as u64);
    }
}

/// Fills `bytes` with the low bytes of `words`, big-endian.
pub fn write_be_bytes(words: &[u64], bytes: &mut [u8]) {
    for (place, byte) in bytes.iter_mut().rev().enumerate() {
        *byte = (words[place / 8] >> (8 * (place % 8))) as u8;
    }
}
