//! Sorting compressed rows in place.

use super::entries::{Pattern, for_each_rows};
use crate::base::Result;
use crate::problem::spblas::Stored;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Sorts each row by column, and returns whether anything moved. Duplicates keep their order.
///
/// # Safety
/// The module's contract; the arrays can be written.
pub unsafe fn sort_rows(stored: &Stored) -> Result<bool> {
    let (pattern, moved, failure) = (Pattern::new(stored), AtomicBool::new(false), OnceLock::new());
    // SAFETY: the caller's promise; each share sorts its own rows.
    unsafe {
        for_each_rows(stored, 1, &|rows| {
            let mut room = Room::default();
            for positions in rows.map(|row| pattern.row(row)) {
                if !positions.clone().is_sorted_by_key(|position| pattern.column(position)) {
                    let _ = room.sort(stored, positions).map_err(|error| failure.set(error));
                }
            }
            moved.fetch_or(!room.pairs.is_empty(), Relaxed);
        })?;
    }
    failure.into_inner().map_or(Ok(moved.into_inner()), Err)
}

#[derive(Default)]
struct Room {
    /// Each entry's column, and its place in the row.
    pairs: Vec<(i64, usize)>,
    /// The values, of which every type is a whole number of words.
    words: Vec<u32>,
}

impl Room {
    unsafe fn sort(&mut self, stored: &Stored, positions: Range<i64>) -> Result<()> {
        let (pattern, len) = (Pattern::new(stored), positions.clone().count());
        let width =
            if stored.values.is_null() { 0 } else { stored.block * stored.block * stored.value_type.size() / 4 };
        self.pairs.clear();
        self.words.clear();
        self.pairs.try_reserve(len)?;
        self.words.try_reserve(len * width)?;
        // SAFETY: the caller owns the row, which is not empty.
        unsafe {
            self.pairs.extend(positions.clone().map(|position| pattern.column(position)).zip(0..));
            self.pairs.sort_unstable();
            positions.clone().zip(&self.pairs).for_each(|(position, pair)| pattern.set_column(position, pair.0));
            if width != 0 {
                let first = stored.values.as_ptr::<u32>().add(positions.start as usize * width);
                let row = std::slice::from_raw_parts_mut(first, len * width);
                self.pairs.iter().for_each(|pair| self.words.extend_from_slice(&row[pair.1 * width..][..width]));
                row.copy_from_slice(&self.words);
            }
        }
        Ok(())
    }
}
