//! The library's own heap: the system's, with a reserve behind it.
//!
//! Allocations as large as the input are fallible, but Rust aborts when any other fails, and even an error's message
//! needs one. So a small block that the system refuses comes from the reserve.

use super::reserve::Reserve;
use std::alloc::{GlobalAlloc, Layout, System};

pub struct HeapWithReserve;

static RESERVE: Reserve = Reserve::new();

// The methods stay out of line: inlined into their callers, they crash the code generator of Rust 1.95.
// SAFETY: every block comes from the system or from the reserve, with the layout that was asked for, and goes back there.
unsafe impl GlobalAlloc for HeapWithReserve {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the system's contract is this method's own.
        let block = unsafe { System.alloc(layout) };
        if block.is_null() { RESERVE.take(layout) } else { block }
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the system's contract is this method's own.
        let block = unsafe { System.alloc_zeroed(layout) };
        if !block.is_null() {
            return block;
        }
        let block = RESERVE.take(layout);
        if !block.is_null() {
            // SAFETY: the reserve has just given out this many bytes.
            unsafe { block.write_bytes(0, layout.size()) };
        }
        block
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if !RESERVE.holds(block) {
            // SAFETY: the block came from the system with this layout.
            let resized = unsafe { System.realloc(block, layout, size) };
            if !resized.is_null() {
                return resized;
            }
        }
        // SAFETY: by this method's contract the new size makes a valid layout. The copy fits both blocks.
        unsafe {
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, layout.size().min(size));
                self.dealloc(block, layout);
            }
            moved
        }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if RESERVE.holds(block) {
            RESERVE.give_back();
        } else {
            // SAFETY: the block came from the system with this layout.
            unsafe { System.dealloc(block, layout) };
        }
    }
}
