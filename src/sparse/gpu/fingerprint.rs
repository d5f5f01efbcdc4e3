//! The hash by which a product tells whether index arrays on a GPU hold what they held before.

use super::grid;
use super::programs::Variant;
use crate::problem::Csr;
use invar_base::{Addr, Result};
use invar_runtime::gpu::Channel;
use invar_runtime::kernel_struct;

/// The offsets and the columns of three matrices.
pub const HASHED_ARRAYS: usize = 6;
const GROUPS_PER_UNIT: usize = 8;

kernel_struct! {
    pub struct Hashing {
        arrays: [Addr; HASHED_ARRAYS],
        /// The length of each, in 32-bit words.
        words: [i64; HASHED_ARRAYS],
        /// Two sums, which start at 0.
        sums: Addr,
    }
}

/// Hashes arrays that are given by their addresses and their lengths in bytes, and waits for the result.
/// `like` only chooses among equal programs.
///
/// # Safety
/// The arrays are on the device.
pub unsafe fn fingerprint(
    channel: &mut Channel,
    like: &Csr,
    arrays: [(Addr, usize); HASHED_ARRAYS],
) -> Result<[u64; 2]> {
    const WORD: usize = size_of::<u32>();
    let mut sums = [0u64; 2];
    let job = Hashing {
        arrays: arrays.map(|(addr, _)| addr),
        words: arrays.map(|(_, bytes)| (bytes / WORD) as i64),
        sums: channel.scratch(size_of_val(&sums))?,
    };
    let kernel = Variant::Plan.kernel(channel, like, "fingerprint");
    let longest = job.words.into_iter().max().unwrap_or(0) as usize;
    // SAFETY: the kernel reads only those words, and the sums are the call's scratch.
    unsafe {
        channel.fill(job.sums, &[0; WORD], size_of_val(&sums) / WORD)?;
        channel.launch(&kernel, grid(channel, longest, GROUPS_PER_UNIT), &[&job])?;
        channel.download(&mut sums, job.sums)?;
    }
    Ok(sums)
}
