//! The allocator. It wipes what it frees, so no secret outlives its call on the heap.

mod slots;

use core::alloc::{GlobalAlloc, Layout};
use core::sync::atomic::{AtomicBool, Ordering};
use slots::Slots;
use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
use wasm_bindgen::prelude::wasm_bindgen;

/// The glue asks for bytes, which may hold SIMD vectors. So every block is aligned for those.
pub const ALIGNMENT: usize = 16;

struct WipingHeap;

#[global_allocator]
static HEAP: WipingHeap = WipingHeap;
static SLOTS: Slots = Slots::new();
static GENERAL: WasmDynamicTalc = new_wasm_dynamic_allocator();
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

fn aligned(layout: Layout) -> Option<Layout> {
    layout.align_to(ALIGNMENT).ok().filter(|block| block.align() == ALIGNMENT)
}

// SAFETY: a block satisfies the layout that was asked for, and goes back to where it came from. The
// default `realloc` is built on these two methods, so it wipes too.
unsafe impl GlobalAlloc for WipingHeap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let address = match aligned(layout) {
            // SAFETY: the caller's size is not zero.
            Some(block) => SLOTS.take(block.size()).unwrap_or_else(|| unsafe { GENERAL.alloc(block) }),
            None => core::ptr::null_mut(),
        };
        if address.is_null() {
            HAS_FAILED.store(true, Ordering::Relaxed);
        }
        address
    }

    #[inline(never)]
    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        let Some(block) = aligned(layout) else { return };
        // SAFETY: `alloc` gave out this block, and the caller has finished with it.
        unsafe {
            if !SLOTS.release(address, block.size()) {
                address.write_bytes(0, block.size());
                // Otherwise the compiler drops stores to memory that is about to be freed.
                GENERAL.dealloc(core::hint::black_box(address), block);
            }
        }
    }
}

/// Whether an allocation has failed, which explains a trap.
#[wasm_bindgen]
pub fn is_out_of_memory() -> bool {
    HAS_FAILED.load(Ordering::Relaxed)
}
