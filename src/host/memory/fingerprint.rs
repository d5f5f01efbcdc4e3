//! Fingerprints, which tell whether arrays hold what they held before, without a copy to compare them with.

use super::super::{pool, shares};
use invar_base::{Addr, Result};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use twox_hash::XxHash3_128;

/// Each piece is hashed apart, so the threads never affect the result.
const PIECE_BYTES: usize = 1 << 16;

/// A hash of 128 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub [u64; 2]);

impl Fingerprint {
    /// Hashes arrays that are given by their addresses and their lengths in bytes. A null one counts as empty.
    ///
    /// # Safety
    /// The host can read the arrays.
    pub unsafe fn of<const N: usize>(arrays: [(Addr, usize); N]) -> Result<Self> {
        let arrays = arrays.map(|(addr, bytes)| (addr, if addr.is_null() { 0 } else { bytes }));
        let pieces = arrays.map(|(_, bytes)| bytes.div_ceil(PIECE_BYTES));
        let threads = shares::threads_for(arrays.iter().map(|(_, bytes)| bytes).sum(), PIECE_BYTES)?;
        let sums = [AtomicU64::new(0), AtomicU64::new(0)];
        pool::for_each(threads, pieces.iter().sum(), |_, task| {
            let (mut array, mut piece) = (0, task);
            while piece >= pieces[array] {
                piece -= pieces[array];
                array += 1;
            }
            let (addr, bytes) = arrays[array];
            let start = piece * PIECE_BYTES;
            let len = PIECE_BYTES.min(bytes - start);
            // SAFETY: the piece lies within an array that the caller vouches for.
            let contents = unsafe { std::slice::from_raw_parts(addr.plus(start).as_ptr::<u8>(), len) };
            // The seed ties the piece to its place, so the hashes can be added in any order.
            let hash = XxHash3_128::oneshot_with_seed((piece * N + array) as u64, contents);
            sums[0].fetch_add(hash as u64, Relaxed);
            sums[1].fetch_add((hash >> 64) as u64, Relaxed);
        });
        Ok(Self(sums.map(AtomicU64::into_inner)))
    }
}

#[test]
fn any_change_of_contents_or_order_shows() {
    // SAFETY: the slices are that long.
    let of = |arrays: [&[u8]; 2]| unsafe { Fingerprint::of(arrays.map(|a| (Addr::of(a.as_ptr()), a.len()))).unwrap() };
    let mut long: Vec<u8> = (0..2 * PIECE_BYTES + 5).map(|at| (at / PIECE_BYTES) as u8).collect();
    let first = of([&long, b"short"]);
    assert_eq!(first, of([&long.clone(), b"short"]));
    assert_ne!(first, of([b"short", &long]));
    assert_ne!(first, of([&long[..long.len() - 1], b"short"]));
    long[..2 * PIECE_BYTES].rotate_left(PIECE_BYTES);
    assert_ne!(first, of([&long, b"short"]));
}
