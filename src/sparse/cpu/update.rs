//! Changing the values of a matrix, and not its pattern.

use crate::cpu::arrays::{Array, Index};
use crate::cpu::check::Checked;
use crate::cpu::entries::{Pattern, for_each_rows};
use crate::problem::{IndexType, Stored};
use invar_base::{Result, try_vec};
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// The position in `values` of the first stored element at this place, which is within the matrix.
///
/// # Safety
/// The matrix is valid.
pub unsafe fn position_of(stored: &Stored, row: usize, column: usize) -> Option<usize> {
    let find = if stored.index_type == IndexType::I32 { find::<i32> } else { find::<i64> };
    // SAFETY: the matrix is valid and has this place, and this is its index type.
    unsafe {
        if stored.block == 1 {
            return find(stored, row, column);
        }
        let side = stored.block;
        let block = find(stored, row / side, column / side)?;
        let (line, index) = if stored.column_major_blocks { (column, row) } else { (row, column) };
        Some((block * side + line % side) * side + index % side)
    }
}

/// The position of the first entry or block at this place.
unsafe fn find<I: Index>(stored: &Stored, row: usize, column: usize) -> Option<usize> {
    /// So many positions are tested with no branch, and so as a vector.
    const STEP: i64 = 32;
    let rows = Array::<I>::new(stored.starts);
    let columns = Array::<I>::new(stored.columns);
    let wanted_row = I::new((row + stored.base) as i64);
    let wanted_column = I::new((column + stored.base) as i64);
    // SAFETY: the matrix has the row, and only positions of its entries are read.
    unsafe {
        let is_compressed = stored.is_compressed();
        let Range { mut start, end } =
            if is_compressed { Pattern::new(stored).row(row as i64) } else { 0..stored.len as i64 };
        let has_column = |at| columns.get(at) == wanted_column;
        while start < end {
            let step = start..end.min(start + STEP);
            if step.end == end || (start..start + STEP).fold(false, |any, at| any | has_column(at)) {
                let found = step.clone().find(|&at| has_column(at) && (is_compressed || rows.get(at) == wanted_row));
                if let Some(at) = found {
                    return Some(at as usize);
                }
            }
            start = step.end;
        }
    }
    None
}

/// The first row in which `target` does not have exactly the entries of `source`, in any order.
///
/// # Safety
/// Both are compressed and have the same shape. `source` has sorted rows with no duplicates.
pub unsafe fn first_differing_row(target: &Checked, source: &Checked) -> Result<Option<usize>> {
    let to = Pattern::new(target);
    let from = Pattern::new(source);
    let mut matched = try_vec(source.len)?;
    matched.resize_with(source.len, AtomicBool::default);
    let matches_anew = |found: i64| {
        let was_matched = matched[found as usize].load(Relaxed);
        matched[found as usize].store(true, Relaxed);
        !was_matched
    };
    let differing = AtomicUsize::new(usize::MAX);
    // SAFETY: the rows and their positions are those of the two patterns.
    unsafe {
        for_each_rows(target, 1, &|mut rows| {
            let same = |row| {
                let is_matched = |at| from.search(from.row(row), to.column(at)).is_some_and(matches_anew);
                to.row(row).count() == from.row(row).count() && to.row(row).all(is_matched)
            };
            if let Some(row) = rows.find(|&row| !same(row)) {
                differing.fetch_min(row as usize, Relaxed);
            }
        })?;
    }
    Ok(Some(differing.into_inner()).filter(|&row| row != usize::MAX))
}

/// Gives `target` the values of `source`.
///
/// # Safety
/// As for [`first_differing_row`], which finds none. Both have the same blocks and value type.
pub unsafe fn assign(target: &Stored, source: &Stored) -> Result<()> {
    let to = Pattern::new(target);
    let from = Pattern::new(source);
    let bytes = target.block * target.block * target.value_type.size();
    // SAFETY: each entry is in both matrices, and each share writes its own rows.
    unsafe {
        for_each_rows(target, 1, &|rows| {
            for (row, at) in rows.flat_map(|row| to.row(row).map(move |at| (row, at))) {
                let position = from.search(from.row(row), to.column(at)).expect("the entries are the same");
                let found = source.values.plus(position as usize * bytes);
                target.values.plus(at as usize * bytes).as_ptr::<u8>().copy_from(found.as_ptr(), bytes);
            }
        })
    }
}
