//! The library's own heap: the system's, with a few middle-sized blocks kept for reuse, and a reserve behind it.
//!
//! `malloc` gives blocks of this size back to the kernel, so a call that needs a megabyte of descriptors would take
//! a page fault for every 4 KiB of them, each time. That costs more than filling them in. The application's own
//! allocations are not affected.

use super::reserve::Reserve;
use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering::AcqRel, Ordering::Relaxed};

/// The sizes that are kept are the powers of two from 2^17 to 2^21 bytes: at most 31 MiB in all.
const SMALLEST_BITS: u32 = 17;
const CLASSES: usize = 5;
const BLOCKS_PER_CLASS: usize = 8;
const ALIGNMENT: usize = 16;

struct Recycler([[AtomicPtr<u8>; BLOCKS_PER_CLASS]; CLASSES]);

#[global_allocator]
static HEAP: Recycler = Recycler([const { [const { AtomicPtr::new(null_mut()) }; BLOCKS_PER_CLASS] }; CLASSES]);

static RESERVE: Reserve = Reserve::new();

impl Recycler {
    /// The slots for blocks that can serve `layout`, if it is of a size that is kept, and the layout to ask the
    /// system for.
    #[inline]
    fn class(&self, layout: Layout) -> (&[AtomicPtr<u8>], Layout) {
        let size = layout.size().next_power_of_two();
        let class = size.trailing_zeros().wrapping_sub(SMALLEST_BITS) as usize;
        match (self.0.get(class), Layout::from_size_align(size, ALIGNMENT)) {
            (Some(slots), Ok(rounded)) if layout.align() <= ALIGNMENT => (slots, rounded),
            _ => (&[], layout),
        }
    }
}

/// Frees the kept blocks, and has `malloc` give its free pages back to the system.
pub fn release_heap() {
    for (slots, bits) in HEAP.0.iter().zip(SMALLEST_BITS..) {
        let layout = Layout::from_size_align(1 << bits, ALIGNMENT).expect("a small power of two");
        for block in slots.iter().map(|slot| slot.swap(null_mut(), AcqRel)).filter(|block| !block.is_null()) {
            // SAFETY: the block came from the system with its class's layout, and belongs to whoever swaps it out.
            unsafe { System.dealloc(block, layout) };
        }
    }
    // SAFETY: it touches only memory that is free.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::malloc_trim(0)
    };
}

// The methods stay out of line: inlined into their callers, they crash the code generator of Rust 1.95.
// SAFETY: every block comes from the system or the reserve with the layout that `class` gives, which is at least as large and as
// aligned as the one asked for, and a block in a slot belongs to whoever swaps it out.
unsafe impl GlobalAlloc for Recycler {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (slots, layout) = self.class(layout);
        let kept = slots.iter().map(|slot| slot.swap(null_mut(), AcqRel)).find(|block| !block.is_null());
        // SAFETY: the size is not 0, as the caller promises.
        let block = kept.unwrap_or_else(|| unsafe { System.alloc(layout) });
        if block.is_null() { RESERVE.take(layout) } else { block }
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as for `alloc`.
        unsafe {
            let block = System.alloc_zeroed(self.class(layout).1);
            if !block.is_null() {
                return block;
            }
            let block = self.alloc(layout);
            if !block.is_null() {
                block.write_bytes(0, layout.size());
            }
            block
        }
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller vouches for the block and for the new size. The copy fits both blocks.
        unsafe {
            let resized = Layout::from_size_align_unchecked(size, layout.align());
            if self.class(layout).0.is_empty() && self.class(resized).0.is_empty() && !RESERVE.holds(block) {
                let resized = System.realloc(block, layout, size);
                if !resized.is_null() {
                    return resized;
                }
            }
            let moved = self.alloc(resized);
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, layout.size().min(size));
                self.dealloc(block, layout);
            }
            moved
        }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let (slots, layout) = self.class(layout);
        if RESERVE.holds(block) {
            RESERVE.give_back();
        } else if !slots.iter().any(|slot| slot.compare_exchange(null_mut(), block, AcqRel, Relaxed).is_ok()) {
            // SAFETY: the block came from the system with this layout.
            unsafe { System.dealloc(block, layout) };
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn vectors_keep_their_contents_through_every_class() {
        for round in 0..3u32 {
            let mut items = Vec::new();
            (0..2_000_000).for_each(|item| items.push(item ^ round));
            assert!(items.iter().zip(0..).all(|(&item, index)| item == index ^ round));
            assert!(vec![0u32; 100_000].iter().all(|&item| item == 0));
        }
    }
}
