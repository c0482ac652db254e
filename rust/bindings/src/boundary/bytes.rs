//! Views of an argument's bytes as values, and copies of values as a reply's bytes.

use alloc::{vec, vec::Vec};
use core::slice;

/// Views an argument as integers, or as raw values that this module once replied with.
pub fn values<T: Copy>(bytes: &[u8]) -> &[T] {
    const { assert!(align_of::<T>() <= crate::heap::ALIGNMENT) };
    // SAFETY: any bytes are integers. JavaScript keeps raw values in private fields and checks their
    // class, so their bytes are those of valid values of `T`.
    let ([], values, []) = (unsafe { bytes.align_to() }) else { panic!("whole and aligned values") };
    values
}

/// Views an argument as one such value.
pub fn value<T: Copy>(bytes: &[u8]) -> &T {
    assert!(bytes.len() == size_of::<T>());
    &values(bytes)[0]
}

/// Views an argument in the plain form.
#[inline(never)]
pub fn words(bytes: &[u8]) -> &[u64] {
    values(bytes)
}

/// The bytes of one value.
pub fn reply<T: Copy>(value: &T) -> Vec<u8> {
    reply_all(slice::from_ref(value))
}

/// The bytes of values, end to end.
pub fn reply_all<T: Copy>(values: &[T]) -> Vec<u8> {
    // SAFETY: this is the memory of `values`. Only JavaScript reads the copy, and to it padding is data.
    copy(unsafe { slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) })
}

/// A reply of `count` words, which `write` fills in.
pub fn reply_words(count: usize, write: impl FnOnce(&mut [u64])) -> Vec<u8> {
    let mut bytes = zeros(count * size_of::<u64>());
    // SAFETY: any bytes are words, and any words are bytes.
    let ([], words, []) = (unsafe { bytes.align_to_mut() }) else { panic!("aligned words") };
    write(words);
    bytes
}

/// A reply of `length` bytes, to be filled in.
#[inline(never)]
pub fn zeros(length: usize) -> Vec<u8> {
    vec![0; length]
}

#[inline(never)]
fn copy(bytes: &[u8]) -> Vec<u8> {
    bytes.to_vec()
}
