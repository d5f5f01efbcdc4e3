//! Uninitialised heap memory for results and workspaces.
//!
//! Page faults on a fresh result can cost more than computing it. So a large block is a mapping of its own that asks
//! for huge pages, and `idle` keeps it for the next call when it is dropped.

use super::idle;
use invar_base::{Addr, Error, Result, try_aligned};
use std::ptr::null_mut;

const HUGE_PAGE: usize = 2 << 20;

/// Whole huge pages.
pub(super) struct Mapping {
    addr: Addr,
    bytes: usize,
}

impl Mapping {
    fn new(bytes: usize) -> Option<Self> {
        let (access, kind) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
        // SAFETY: the mapping is a new one, and what is trimmed or advised on lies within it. A refusal of the advice
        // does not matter.
        unsafe {
            let start = libc::mmap(null_mut(), bytes.checked_add(HUGE_PAGE)?, access, kind, -1, 0);
            if start == libc::MAP_FAILED {
                return None;
            }
            let skipped = (start as usize).wrapping_neg() % HUGE_PAGE;
            let addr = Addr::of(start).plus(skipped);
            drop([
                Self { addr: Addr::of(start), bytes: skipped },
                Self { addr: addr.plus(bytes), bytes: HUGE_PAGE - skipped },
            ]);
            libc::madvise(addr.as_ptr(), bytes, libc::MADV_HUGEPAGE);
            Some(Self { addr, bytes })
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Lets the system take back any page before it is next written. Returns false if it will not, as for locked pages.
    pub fn offer_to_system(&mut self) -> bool {
        // SAFETY: the pages are ours, and their contents are no longer needed.
        unsafe { libc::madvise(self.addr.as_ptr(), self.bytes, libc::MADV_FREE) == 0 }
    }

    /// Keeps the contents that fit, without copying them.
    fn resize(&mut self, bytes: usize) -> Option<()> {
        if bytes <= self.bytes {
            drop(Self { addr: self.addr.plus(bytes), bytes: self.bytes - bytes });
        } else {
            // Even a failed move may have unmapped its target, which is then no longer ours to unmap.
            let target = std::mem::ManuallyDrop::new(Self::new(bytes)?).addr;
            let flags = libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED;
            // SAFETY: both ranges are ours.
            let moved = unsafe { libc::mremap(self.addr.as_ptr(), self.bytes, bytes, flags, target.as_ptr::<u8>()) };
            self.addr = (moved != libc::MAP_FAILED).then_some(target)?;
        }
        self.bytes = bytes;
        Some(())
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        if self.bytes != 0 {
            // SAFETY: the pages are ours. Only the host uses heap memory, and only during a call.
            unsafe { libc::munmap(self.addr.as_ptr(), self.bytes) };
        }
    }
}

pub struct HostBlock {
    addr: Addr,
    bytes: usize,
}

/// Tries `attempt` on whole huge pages, and again once nothing is kept.
fn with_pages<T>(bytes: usize, mut attempt: impl FnMut(usize) -> Option<T>) -> Result<T> {
    let twice = |pages| {
        attempt(pages).or_else(|| {
            idle::release();
            attempt(pages)
        })
    };
    bytes.checked_next_multiple_of(HUGE_PAGE).and_then(twice).ok_or_else(|| Error::cannot_allocate(bytes))
}

impl HostBlock {
    pub const ALIGNMENT: usize = 64;
    /// Smaller blocks come from `malloc`.
    pub(super) const LARGE: usize = HUGE_PAGE / 2;

    pub fn new(bytes: usize) -> Result<Self> {
        if bytes >= Self::LARGE {
            let fitting =
                |pages: usize| idle::reuse(|kept| kept.checked_sub(pages).filter(|&spare| spare <= pages / 2));
            return with_pages(bytes, |pages| fitting(pages).or_else(|| Mapping::new(pages))).map(Self::from);
        }
        Ok(Self { addr: try_aligned(bytes, Self::ALIGNMENT)?, bytes })
    }

    /// For contents whose size is not yet known: the largest block that is kept, or else an empty one.
    pub fn for_growing() -> Result<Self> {
        idle::reuse(|kept| Some(!kept)).map_or_else(|| Self::new(0), |mapping| Ok(mapping.into()))
    }

    #[inline]
    pub fn addr(&self) -> Addr {
        self.addr
    }

    /// At least what was asked for.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Keeps the contents that fit. The address may change.
    pub fn resize(&mut self, bytes: usize) -> Result<()> {
        if self.bytes.min(bytes) >= Self::LARGE {
            let mut mapping = std::mem::ManuallyDrop::new(Mapping { addr: self.addr, bytes: self.bytes });
            with_pages(bytes, |pages| mapping.resize(pages))?;
            self.addr = mapping.addr;
            self.bytes = mapping.bytes;
        } else {
            let moved = Self::new(bytes)?;
            // SAFETY: both blocks are ours, and that large.
            unsafe { moved.addr.as_ptr::<u8>().copy_from_nonoverlapping(self.addr.as_ptr(), self.bytes.min(bytes)) };
            *self = moved;
        }
        Ok(())
    }
}

impl From<Mapping> for HostBlock {
    fn from(mapping: Mapping) -> Self {
        let mapping = std::mem::ManuallyDrop::new(mapping);
        Self { addr: mapping.addr, bytes: mapping.bytes }
    }
}

impl Drop for HostBlock {
    fn drop(&mut self) {
        if self.bytes >= Self::LARGE {
            idle::keep(Mapping { addr: self.addr, bytes: self.bytes });
        } else {
            // SAFETY: it came from `try_aligned`. Only the host uses heap memory, and only during a call.
            unsafe { libc::free(self.addr.as_ptr()) };
        }
    }
}

#[test]
fn a_block_keeps_its_contents_through_every_kind_of_resize() {
    let (mut block, mut filled) = (HostBlock::for_growing().unwrap(), 0);
    for words in [10, 100_000, 300_000, 3_000_000, 9_000_000, 700_000, 1_000, 500_000] {
        block.resize(4 * words).unwrap();
        assert!(block.bytes() >= 4 * words);
        // SAFETY: the block is that large, and only what has been written is read.
        let items = unsafe { std::slice::from_raw_parts_mut(block.addr().as_ptr::<u32>(), words) };
        assert!(items.iter().zip(0..filled).all(|(&item, index)| item == index));
        items.iter_mut().zip(0..).for_each(|(item, index)| *item = index);
        filled = words as u32;
    }
    assert!(block.resize(usize::MAX / 2).is_err() && block.bytes() >= 2_000_000);
}
