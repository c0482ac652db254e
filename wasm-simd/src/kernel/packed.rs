//! Work on the packed form, whose limbs are 32-bit integers.

use super::{Slot, build, unroll};
use crate::bounds::MAGIC;
use crate::vector::{Vector, Vectors};
use core::hint::black_box;

/// The words that one trip through the table gathers. More would not stay in registers.
const WORDS_PER_TRIP: usize = 8;

/// Entry `index`, or zero past the end. Every entry is read, and all but that one are masked.
#[inline(never)]
pub fn scan<T: Vectors>(table: &[T::Packed], index: u32) -> T::Packed {
    // Hidden, so that the masks are computed in the vector units and cannot become branches.
    let [index, one] = black_box([Vector::splat_bits(index.into()), Vector::splat_bits(1)]);
    let gather = |found: *mut u64, words: usize, first: *const u64| {
        let (mut sums, mut position) = ([Vector::ZERO; WORDS_PER_TRIP / 2], Vector::ZERO);
        for entry in 0..table.len() {
            let mask = position.int_equals(index);
            position = position.int_add(one);
            // SAFETY: the entry has `words` words from there.
            unsafe {
                unroll!(j in WORDS_PER_TRIP / 2 => if 2 * j < words {
                    let lanes = first.add(entry * T::LENGTH).add(2 * j);
                    let is_whole = 2 * j + 1 < words;
                    let bits = if is_whole { lanes.cast::<Vector>().read_unaligned() } else { Vector::splat_bits(*lanes) };
                    sums[j] = sums[j].or(bits.and(mask));
                });
            }
        }
        // SAFETY: so has the result.
        unroll!(i in WORDS_PER_TRIP => if i < words { unsafe { found.add(i).write(sums[i / 2].lane_bits()[i % 2]) } });
    };
    // SAFETY: the packed form has one word a vector, and the trips cover them all.
    build(|found: Slot<T::Packed>| unsafe {
        unroll!(trip in T::LENGTH.div_ceil(WORDS_PER_TRIP) => {
            let start = trip * WORDS_PER_TRIP;
            let first = table.as_ptr().cast::<u64>().wrapping_add(start);
            gather(found.pointer().cast::<u64>().add(start), WORDS_PER_TRIP.min(T::LENGTH - start), first);
        });
        found.filled()
    })
}

/// Packs limbs that fit 32 bits. Adding [`MAGIC`] leaves each in the low half of its lane.
#[inline(always)]
pub fn pack<T: Vectors>(limbs: &T) -> T::Packed {
    // SAFETY: the packed form has one word a vector.
    build(|packed: Slot<T::Packed>| unsafe {
        for i in 0..T::LENGTH {
            packed.pointer().cast::<u64>().add(i).write(limbs[i].add(Vector::splat(MAGIC)).low_halves());
        }
        packed.filled()
    })
}

/// Copies the limbs, or their negatives, with no branch to mispredict.
#[inline(never)]
pub fn copy_signed<T: Vectors>(copy: &mut T::Packed, packed: &T::Packed, negate: bool) {
    let mask = Vector::splat_bits(u64::from(negate).wrapping_neg());
    let signed = |limbs: Vector| limbs.xor(mask).halves_sub(mask);
    let (copy, packed) = (core::ptr::from_mut(copy).cast::<u64>(), core::ptr::from_ref(packed).cast::<u64>());
    // SAFETY: the packed form has one word a vector.
    unsafe {
        unroll!(j in T::LENGTH / 2 => {
            copy.cast::<Vector>().add(j).write_unaligned(signed(packed.cast::<Vector>().add(j).read_unaligned()));
        });
        if T::LENGTH % 2 == 1 {
            copy.add(T::LENGTH - 1).write(signed(Vector::splat_bits(*packed.add(T::LENGTH - 1))).lane_bits()[0]);
        }
    }
}

/// Reads the first word and the last, as wasm has no instruction that prefetches.
#[inline(always)]
pub fn touch<T: Vectors>(packed: &T::Packed) {
    let words = core::ptr::from_ref(packed).cast::<u64>();
    // SAFETY: the packed form has one word a vector.
    black_box(unsafe { words.read() ^ words.add(T::LENGTH - 1).read() });
}
