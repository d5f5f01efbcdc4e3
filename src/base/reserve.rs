//! Memory for small allocations that the system refuses.
//!
//! Blocks are handed out in order, and the whole reserve is free again once they all are.

use std::alloc::Layout;
use std::cell::UnsafeCell;
use std::ptr::null_mut;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{AcqRel, Acquire};

const BYTES: usize = 1 << 20;
const LARGEST_BLOCK: usize = 64 << 10;
const ONE_BLOCK: u64 = 1 << 32;

pub struct Reserve {
    memory: UnsafeCell<[u8; BYTES]>,
    /// The live blocks times `ONE_BLOCK`, plus the bytes handed out.
    state: AtomicU64,
}

// SAFETY: `state` gives each part of the memory to one owner at a time.
unsafe impl Sync for Reserve {}

impl Reserve {
    pub const fn new() -> Self {
        Self { memory: UnsafeCell::new([0; BYTES]), state: AtomicU64::new(0) }
    }

    /// Null if there is no room.
    #[cold]
    pub fn take(&self, layout: Layout) -> *mut u8 {
        let first = self.memory.get().cast::<u8>();
        let start = |state: u64| {
            let next = first.addr() + (state % ONE_BLOCK) as usize;
            next.next_multiple_of(layout.align()) - first.addr()
        };
        let with_the_block = |state: u64| {
            let (blocks, end) = (state / ONE_BLOCK + 1, start(state) + layout.size());
            (layout.size() <= LARGEST_BLOCK && end <= BYTES).then_some(blocks * ONE_BLOCK + end as u64)
        };
        let earlier = self.state.fetch_update(AcqRel, Acquire, with_the_block);
        earlier.map_or(null_mut(), |state| first.wrapping_add(start(state)))
    }

    #[inline]
    pub fn holds(&self, block: *mut u8) -> bool {
        block.addr().wrapping_sub(self.memory.get().addr()) < BYTES
    }

    /// Takes back one of its blocks.
    #[cold]
    pub fn give_back(&self) {
        let fewer = |state: u64| Some(if state < 2 * ONE_BLOCK { 0 } else { state - ONE_BLOCK });
        let _ = self.state.fetch_update(AcqRel, Acquire, fewer);
    }
}

#[test]
fn blocks_are_aligned_and_apart_until_the_reserve_runs_out() {
    static RESERVE: Reserve = Reserve::new();
    let layout = Layout::from_size_align(50_001, 128).unwrap();
    for _ in 0..2 {
        let blocks: Vec<_> =
            std::iter::repeat_with(|| RESERVE.take(layout)).take_while(|block| !block.is_null()).collect();
        assert!(blocks.len() == 20 && blocks.iter().all(|&block| block.addr() % 128 == 0 && RESERVE.holds(block)));
        assert!(blocks.windows(2).all(|pair| pair[1].addr() >= pair[0].addr() + layout.size()));
        blocks.iter().for_each(|_| RESERVE.give_back());
    }
}
