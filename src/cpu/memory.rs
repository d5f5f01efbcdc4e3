//! Blocks of host memory, and copies and fills that are threaded when they are large.

use super::pool;
use crate::base::{Addr, Error, Result, Status};

const HUGE_PAGE: usize = 2 << 20;

/// Uninitialised heap memory. A large block asks for huge pages: page faults on a fresh result can otherwise cost more
/// than computing it.
pub struct HostBlock(Addr);

impl HostBlock {
    pub fn new(bytes: usize) -> Result<Self> {
        let huge = bytes >= HUGE_PAGE / 2;
        let bytes = if huge { bytes.checked_next_multiple_of(HUGE_PAGE).unwrap_or(bytes) } else { bytes };
        let mut start = std::ptr::null_mut();
        // SAFETY: the alignment is a power of two, and `start` is a valid place for the result.
        if unsafe { libc::posix_memalign(&mut start, if huge { HUGE_PAGE } else { 64 }, bytes.max(1)) } != 0 {
            return Err(Error::new(Status::OutOfMemory, format_args!("cannot allocate {bytes} bytes of heap memory")));
        }
        if huge {
            // SAFETY: the pages are ours. It is only advice, so a refusal does not matter.
            unsafe { libc::madvise(start, bytes, libc::MADV_HUGEPAGE) };
        }
        Ok(Self(Addr::of(start)))
    }

    pub fn addr(&self) -> Addr {
        self.0
    }
}

impl Drop for HostBlock {
    fn drop(&mut self) {
        // SAFETY: it came from `posix_memalign`. Only the host uses heap memory, and only during a call.
        unsafe { libc::free(self.0.as_ptr()) };
    }
}

/// A multiple of every pattern's size.
const TASK_BYTES: usize = 1 << 20;

/// Calls `task(offset, bytes)` on consecutive pieces.
fn in_pieces(bytes: usize, task: impl Fn(usize, usize) + Sync) -> Result<()> {
    let tasks = bytes.div_ceil(TASK_BYTES);
    pool::on_all_threads(tasks, &|index| task(index * TASK_BYTES, TASK_BYTES.min(bytes - index * TASK_BYTES)))
}

/// # Safety
/// The host can access `bytes` at both addresses, and they do not overlap.
pub unsafe fn copy(dst: Addr, src: Addr, bytes: usize) -> Result<()> {
    // SAFETY: the pieces lie within what the caller vouches for.
    in_pieces(bytes, |at, bytes| unsafe {
        dst.plus(at).as_ptr::<u8>().copy_from_nonoverlapping(src.plus(at).as_ptr(), bytes)
    })
}

/// # Safety
/// The host can write `count` patterns at `dst`. The pattern's size divides 16.
pub unsafe fn fill(dst: Addr, pattern: &[u8], count: usize) -> Result<()> {
    let line: [u8; 64] = std::array::from_fn(|index| pattern[index % pattern.len()]);
    in_pieces(count * pattern.len(), |at, bytes| {
        let (piece, lines) = (dst.plus(at).as_ptr::<[u8; 64]>(), bytes / line.len());
        // SAFETY: the lines and the rest make up the piece, which lies within what the caller vouches for.
        unsafe {
            (0..lines).for_each(|index| piece.add(index).write(line));
            piece.add(lines).cast::<u8>().copy_from_nonoverlapping(line.as_ptr(), bytes % line.len());
        }
    })
}
