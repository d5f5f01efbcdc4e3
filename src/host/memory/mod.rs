//! Blocks of host memory, and copies, fills and fingerprints that are threaded when they are large.

mod available;
mod block;
mod fingerprint;
mod idle;
mod scratch;

pub use available::available_bytes;
pub use block::HostBlock;
pub use fingerprint::Fingerprint;
pub use scratch::Scratch;

use super::pool;
use invar_base::{Addr, Result};

/// A multiple of every pattern's size.
const TASK_BYTES: usize = 1 << 20;

/// Gives all idle host memory back to the system.
pub fn trim() {
    idle::release();
    // SAFETY: it touches only memory that is free.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::malloc_trim(0)
    };
}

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
