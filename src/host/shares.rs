//! The arithmetic of sharing work among threads.

use super::pool;
use invar_base::Result;
use std::ops::Range;

/// The threads that `work` can keep busy, if `grain` of it is worth one.
#[inline]
pub fn threads_for(work: usize, grain: usize) -> Result<usize> {
    Ok(if work < 2 * grain { 1 } else { pool::threads()?.min(work / grain) })
}

/// The start of share `part` of `len` items.
#[inline]
pub fn boundary(len: usize, part: usize, parts: usize) -> usize {
    (len as u128 * part as u128 / parts as u128) as usize
}

/// The first index that is not `before`, or the end. Whatever `before` says, it is asked only about the range.
#[inline]
pub fn bisect(mut range: Range<usize>, before: impl Fn(usize) -> bool) -> usize {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        range = if before(middle) { middle + 1..range.end } else { range.start..middle };
    }
    range.start
}

/// Replaces each length by the sum of those before it, and returns the sum of all.
#[inline]
pub fn lengths_to_starts<'a>(lengths: impl IntoIterator<Item = &'a mut usize>) -> usize {
    lengths.into_iter().fold(0, |start, length| start + std::mem::replace(length, start))
}
