//! The allocator. It wipes what it frees, so no secret outlives its call on the heap.

use crate::call;
use core::alloc::{GlobalAlloc, Layout};
use dlmalloc::GlobalDlmalloc;
use wasm_bindgen::prelude::wasm_bindgen;

struct WipingHeap;

#[global_allocator]
static HEAP: WipingHeap = WipingHeap;

// SAFETY: both methods pass their arguments on to dlmalloc. The default `realloc` is built on them.
unsafe impl GlobalAlloc for WipingHeap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let address = unsafe { GlobalDlmalloc.alloc(layout) };
        if address.is_null() {
            call::note_out_of_memory();
        }
        address
    }

    #[inline(never)]
    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        unsafe {
            address.write_bytes(0, layout.size());
            // Otherwise the compiler drops stores to memory that is about to be freed.
            GlobalDlmalloc.dealloc(core::hint::black_box(address), layout);
        }
    }
}

fn argument_layout(length: usize) -> Option<Layout> {
    Layout::from_size_align(length.max(1), call::ALIGNMENT).ok()
}

/// Room for an argument that is too large for the inbox, or null.
#[wasm_bindgen]
pub fn allocate(length: usize) -> *mut u8 {
    // SAFETY: the layout's size is not zero.
    argument_layout(length).map_or(core::ptr::null_mut(), |layout| unsafe { HEAP.alloc(layout) })
}

/// Wipes and frees an argument.
///
/// # Safety
/// `address` must be what [`allocate`] returned for `length`.
#[wasm_bindgen]
pub unsafe fn release(address: *mut u8, length: usize) {
    if let Some(layout) = argument_layout(length) {
        unsafe { HEAP.dealloc(address, layout) }
    }
}
