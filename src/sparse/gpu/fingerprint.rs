//! The hash by which a product tells whether index arrays on a GPU hold what they held before.

use super::programs::Source;
use crate::problem::Csr;
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Channel, KernelArg};

/// The offsets and the columns of three matrices.
pub const HASHED_ARRAYS: usize = 6;

#[repr(C)]
struct Hashing {
    arrays: [Addr; HASHED_ARRAYS],
    words: [usize; HASHED_ARRAYS],
    sums: Addr,
}

impl KernelArg for Hashing {}

/// Hashes arrays that are given by their addresses and their lengths in bytes, and waits for the result.
/// `like` only chooses among equal programs.
pub fn fingerprint(channel: &mut Channel, like: &Csr, arrays: [(Addr, usize); HASHED_ARRAYS]) -> Result<[u64; 2]> {
    const WORD: usize = size_of::<u32>();
    let mut sums = [0u64; 2];
    let words = arrays.map(|(_, bytes)| bytes / WORD);
    let job = Hashing { arrays: arrays.map(|(addr, _)| addr), words, sums: channel.scratch(size_of_val(&sums))? };
    unsafe { channel.fill(job.sums, &[0; WORD], size_of_val(&sums) / WORD) }?;
    let kernel = Source::Plan.kernel(channel, like, "fingerprint");
    let longest = words.into_iter().max().unwrap_or(0);
    unsafe { channel.launch(&kernel, super::grid(channel, longest, 8), &[&job]) }?;
    unsafe { channel.download(&mut sums, job.sums) }.map(|()| sums)
}
