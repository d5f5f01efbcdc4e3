//! Sorting entries in place.

use crate::cpu::arrays::Integers;
use crate::cpu::check::check_ascent;
use crate::cpu::entries::{Pattern, for_each_rows};
use crate::problem::{Csr, Role, Stored};
use invar_base::{Result, try_vec};
use invar_host::memory;
use invar_host::memory::HostBlock;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// Sorts each row by column, and returns whether anything moved. Duplicates keep their order.
///
/// # Safety
/// The host can read and write the arrays, and the matrix is measured. Its columns need not be in range.
pub unsafe fn sort_rows(stored: &Stored) -> Result<bool> {
    // Programs order each product, which is sorted already. The check for products finds that out fastest.
    // SAFETY: the host can read the offsets and the columns.
    if stored.has_offsets() && unsafe { check_ascent(&stored.csr(), Role::A) }.unwrap_or(false) {
        return Ok(false);
    }
    // SAFETY: the contracts are the same.
    unsafe { sort_each_row(stored) }
}

/// Like [`sort_rows`], but refuses a malformed matrix.
///
/// # Safety
/// The host can read and write the arrays.
pub unsafe fn check_and_sort(csr: &Csr) -> Result<()> {
    // SAFETY: the matrix is checked before it is sorted.
    unsafe { if check_ascent(csr, Role::A)? { Ok(()) } else { sort_each_row(&Stored::from(csr)).map(drop) } }
}

unsafe fn sort_each_row(stored: &Stored) -> Result<bool> {
    let pattern = Pattern::new(stored);
    let moved = AtomicBool::new(false);
    let failure = OnceLock::new();
    // SAFETY: the offsets are in order, and each share sorts its own rows.
    unsafe {
        for_each_rows(stored, 1, &|rows| {
            let mut room = Room::default();
            for positions in rows.map(|row| pattern.row(row)) {
                if positions.clone().is_sorted_by_key(|position| pattern.column(position)) {
                    continue;
                }
                if let Err(error) = room.sort(stored, positions) {
                    failure.get_or_init(|| error);
                }
            }
            moved.fetch_or(!room.pairs.is_empty(), Relaxed);
        })?;
    }
    failure.into_inner().map_or(Ok(moved.into_inner()), Err)
}

/// Sorts COO by row and then by column, and returns whether anything moved. Duplicates keep their order.
///
/// # Safety
/// The host can read and write the arrays.
pub unsafe fn sort_coordinates(stored: &Stored) -> Result<bool> {
    let [rows, columns] = [stored.starts, stored.columns].map(|array| Integers::new(array, stored.index_type));
    let mut keys = try_vec(stored.len)?;
    // SAFETY: each array has an element for each entry.
    keys.extend((0..stored.len as i64).map(|at| unsafe { (rows.get(at), columns.get(at), at as usize) }));
    if keys.is_sorted() {
        return Ok(false);
    }
    keys.sort_unstable();
    let size = if stored.values.is_null() { 0 } else { stored.value_type.size() };
    let old_values = HostBlock::new(stored.len * size)?;
    // SAFETY: each array has an element for each entry, and the block is as long as the values.
    unsafe {
        memory::copy(old_values.addr(), stored.values, stored.len * size)?;
        for (to, &(row, column, from)) in keys.iter().enumerate() {
            rows.set(to as i64, row);
            columns.set(to as i64, column);
            let value = old_values.addr().plus(from * size).as_ptr::<u8>();
            stored.values.plus(to * size).as_ptr::<u8>().copy_from_nonoverlapping(value, size);
        }
    }
    Ok(true)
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
        let pattern = Pattern::new(stored);
        let len = positions.clone().count();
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
            for (position, &(column, _)) in positions.clone().zip(&self.pairs) {
                pattern.set_column(position, column);
            }
            if width != 0 {
                let first = stored.values.as_ptr::<u32>().add(positions.start as usize * width);
                let row = std::slice::from_raw_parts_mut(first, len * width);
                for &(_, place) in &self.pairs {
                    self.words.extend_from_slice(&row[place * width..][..width]);
                }
                row.copy_from_slice(&self.words);
            }
        }
        Ok(())
    }
}
