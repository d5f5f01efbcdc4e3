//! Sorting entries in place.

mod row;

pub use row::smaller;

use crate::cpu::arrays::{Array, Index, Integers};
use crate::cpu::check::check_ascent;
use crate::cpu::compiled_for;
use crate::cpu::entries::{Pattern, for_each_rows};
use crate::problem::{Csr, IndexType, Role, Stored};
use invar_base::{Result, try_vec};
use invar_host::isa::{self, Isa};
use invar_host::memory::{self, HostBlock, Scratch};
use row::{Entries, RowSorter};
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

/// Like [`sort_rows`], for a matrix that is known not to ascend.
///
/// # Safety
/// As for [`sort_rows`].
pub(super) unsafe fn sort_each_row(stored: &Stored) -> Result<bool> {
    // SAFETY: the matrix is its own copy.
    unsafe { copy_sorted(stored, stored) }
}

/// Gives `stored` the entries of `source`, with each row sorted. In place, it returns whether anything moved.
///
/// # Safety
/// As for [`sort_rows`]. `source` is the same matrix, or a readable one with the same description and offsets and no blocks.
pub(super) unsafe fn copy_sorted(source: &Stored, stored: &Stored) -> Result<bool> {
    let isa = isa::selected()?;
    let sort_share =
        if stored.index_type == IndexType::I32 { share_sorter::<i32>(stored) } else { share_sorter::<i64>(stored) };
    let moved = AtomicBool::new(false);
    let failure = OnceLock::new();
    // SAFETY: the offsets are in order, the sorter suits the matrix, and each share sorts its own rows.
    unsafe {
        for_each_rows(stored, 1, &|rows| match sort_share(isa, source, stored, rows) {
            Ok(true) => moved.store(true, Relaxed),
            Ok(false) => {}
            Err(error) => drop(failure.set(error)),
        })?;
    }
    failure.into_inner().map_or(Ok(moved.into_inner()), Err)
}

/// [`copy_sorted`] for some rows.
type ShareSorter = unsafe fn(Isa, &Stored, &Stored, Range<i64>) -> Result<bool>;

/// A value of any type is a whole number of words.
fn share_sorter<I: Index>(stored: &Stored) -> ShareSorter {
    match stored.value_type.size() {
        _ if stored.values.is_null() => sort_entries::<I, [u32; 0]>,
        _ if stored.block > 1 => sort_blocks::<I>,
        4 => sort_entries::<I, [u32; 1]>,
        8 => sort_entries::<I, [u32; 2]>,
        _ => sort_entries::<I, [u32; 4]>,
    }
}

/// # Safety
/// The caller owns these rows, whose columns are of type `I` and whose values have the size of `T`.
unsafe fn sort_entries<I: Index, T: Copy>(
    isa: Isa,
    source: &Stored,
    stored: &Stored,
    rows: Range<i64>,
) -> Result<bool> {
    compiled_for(
        isa,
        #[inline(always)]
        || {
            let pattern = Pattern::new(stored);
            let mut sorter = RowSorter::<I, T>::new();
            let mut moved = false;
            let from = Entries { columns: Array::new(source.columns), items: Array::new(source.values) };
            let is_in_place = source.columns == stored.columns;
            for row in rows {
                // SAFETY: the caller owns the row, and arrays that have entries are not null. The source has `len` of them.
                unsafe {
                    let positions = pattern.row(row);
                    if positions.end - positions.start <= i64::from(is_in_place) {
                        continue;
                    }
                    let columns = Array::<I>::new(stored.columns).slice_mut(positions.clone());
                    let items = Array::new(stored.values).slice_mut(positions.clone());
                    if !is_in_place && from.copy_row(positions.start as usize..source.len, columns, items) {
                        continue;
                    }
                    moved |= sorter.sort(columns, items)?;
                }
            }
            Ok(moved)
        },
    )
}

/// Each block carries its place in the row through the sort, and is then moved once.
///
/// # Safety
/// The caller owns these rows, which have values and whose columns are of type `I`.
unsafe fn sort_blocks<I: Index>(_: Isa, _: &Stored, stored: &Stored, rows: Range<i64>) -> Result<bool> {
    let pattern = Pattern::new(stored);
    let bytes = stored.block * stored.block * stored.value_type.size();
    let mut sorter = RowSorter::<I, usize>::new();
    let mut places = Scratch::<usize>::default();
    let mut old_blocks = Scratch::<u8>::default();
    let mut moved = false;
    // SAFETY: the caller owns the rows, and the old blocks have room for one.
    unsafe {
        for positions in rows.map(|row| pattern.row(row)).filter(|positions| !positions.is_empty()) {
            let columns = Array::<I>::new(stored.columns).slice_mut(positions.clone());
            if columns.is_sorted() {
                continue;
            }
            let len = columns.len();
            places.clear_and_reserve(len)?;
            old_blocks.clear_and_reserve(len * bytes)?;
            places.extend(0..len);
            sorter.sort(columns, &mut places)?;
            let blocks = stored.values.plus(positions.start as usize * bytes).as_ptr::<u8>();
            blocks.copy_to_nonoverlapping(old_blocks.as_mut_ptr(), len * bytes);
            for (to, &from) in places.iter().enumerate() {
                blocks.add(to * bytes).copy_from_nonoverlapping(old_blocks.as_mut_ptr().add(from * bytes), bytes);
            }
            moved = true;
        }
    }
    Ok(moved)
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
