//! Fixed slots for small blocks. Every call takes a few, for its arguments and its reply. A general
//! allocator and the engine's `memory.fill` would spend longer on those than a sum of scalars takes.

use core::cell::{Cell, UnsafeCell};
use core::mem::{MaybeUninit, zeroed};

/// The widest store.
type Word = cfg_select! {
    target_feature = "simd128" => { core::arch::wasm32::v128 }
    _ => { u128 }
};

/// What one round of wiping zeroes.
type Line = [Word; 4];

/// Room for a raw element of GT on most curves. A power of two would crowd the slots into few cache sets.
type Slot = [Line; 31];

const SLOT_COUNT: usize = u64::BITS as usize;

const _: () = assert!(align_of::<Slot>() >= super::ALIGNMENT);

pub struct Slots {
    memory: UnsafeCell<MaybeUninit<[Slot; SLOT_COUNT]>>,
    /// One bit for each slot.
    taken: Cell<u64>,
}

// SAFETY: the module is built without atomics, so an instance has one thread.
unsafe impl Sync for Slots {}

impl Slots {
    pub const fn new() -> Self {
        Self { memory: UnsafeCell::new(MaybeUninit::zeroed()), taken: Cell::new(0) }
    }

    /// A free slot, if there is one and `size` bytes fit in it.
    pub fn take(&self, size: usize) -> Option<*mut u8> {
        let index = self.taken.get().trailing_ones() as usize;
        (size <= size_of::<Slot>() && index < SLOT_COUNT).then(|| {
            self.taken.update(|taken| taken | 1 << index);
            self.memory.get().cast::<Slot>().wrapping_add(index).cast()
        })
    }

    /// Wipes and frees a block if it is in a slot, and says whether it was.
    ///
    /// # Safety
    /// `address` must start a block of `size` bytes that is no longer used.
    pub unsafe fn release(&self, address: *mut u8, size: usize) -> bool {
        let index = address.addr().wrapping_sub(self.memory.get().addr()) / size_of::<Slot>();
        if index >= SLOT_COUNT {
            return false;
        }
        for line in 0..size.div_ceil(size_of::<Line>()) {
            for word in 0..size_of::<Line>() / size_of::<Word>() {
                // SAFETY: the block starts its slot, which is whole lines long. Zeros are a valid word.
                unsafe { address.cast::<Line>().add(line).cast::<Word>().add(word).write_volatile(zeroed()) }
            }
        }
        self.taken.update(|taken| taken & !(1 << index));
        true
    }
}
