//! Telling whether arrays that are taken for 32-bit integers could be of 64-bit ones.
//!
//! A 64-bit index that a 32-bit matrix could have reads as itself and then 0, so one odd element that is not 0 settles
//! the question. Only the elements that a 32-bit matrix would have are read.

use crate::cpu::arrays::Array;
use crate::cpu::entries::Pattern;
use crate::problem::Stored;
use std::ops::Range;

fn odd_among(positions: Range<i64>) -> impl Iterator<Item = i64> {
    (positions.start | 1..positions.end).step_by(2)
}

/// Whether the offsets of a compressed matrix leave the question open. COO has none, and so always does.
///
/// # Safety
/// The host can read the starts and ends.
pub unsafe fn could_be_wide_offsets(stored: &Stored) -> bool {
    let arrays = [stored.starts, stored.ends].map(Array::<i32>::new);
    // SAFETY: each array has an element for each row.
    let is_zero = |row| arrays.iter().all(|array| unsafe { array.get(row) } == 0);
    !stored.is_compressed() || odd_among(0..stored.rows as i64).all(is_zero)
}

/// Whether the indices leave it open too, and the two widths could then give different matrices.
///
/// # Safety
/// The matrix is measured, and the host can read its index arrays.
pub unsafe fn could_be_wide_indices(stored: &Stored) -> bool {
    if stored.columns.is_null() || stored.rows == 0 || stored.cols == 0 {
        return false;
    }
    // Every index is then the base, so the widths agree unless that is 1.
    if stored.rows == 1 && stored.cols == 1 && stored.base == 0 {
        return false;
    }
    let rows = Array::<i32>::new(stored.starts);
    let columns = Array::<i32>::new(stored.columns);
    // SAFETY: the positions are those of entries.
    unsafe {
        if !stored.is_compressed() {
            return stored.len > 1
                && odd_among(0..stored.len as i64).all(|at| rows.get(at) == 0 && columns.get(at) == 0);
        }
        let mut positions = (0..stored.rows as i64).flat_map(|row| odd_among(Pattern::new(stored).row(row)));
        (stored.rows > 1 || stored.len > 1) && positions.all(|at| columns.get(at) == 0)
    }
}
