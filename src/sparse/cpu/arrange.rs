//! Copies of a matrix with a view or a transpose applied.

use super::arrays::{Array, Integers};
use super::for_each_share;
use crate::problem::{Arrangement, Csr, Source};
use invar_base::{Addr, DataType, Result};
use invar_host::memory;
use std::ops::{Neg, Range};
use std::sync::OnceLock;

/// Writes the offsets and sorted columns of the arranged matrix, and the source of each entry. Duplicates stay.
///
/// # Safety
/// `stored` is valid. `copy` and `sources` have room for the arrangement, and the host can access all three.
pub unsafe fn arrange(stored: &Csr, arrangement: &Arrangement, copy: &Csr, sources: Addr) -> Result<()> {
    let (offsets, columns) = (Integers(copy.offsets, copy.offset_type), Integers(copy.columns, copy.index_type));
    let (sources, base) = (Array::<i64>::new(sources), copy.base as i64);
    // SAFETY: the caller's promise. Both passes see the same entries, so each row fills exactly its room.
    unsafe {
        // Offset `row + 1` holds the row's length, then its next free position, and so at last its end.
        (0..=copy.rows as i64).for_each(|row| offsets.set(row, 0));
        for_each_entry(stored, arrangement, |row, _, _| offsets.set(row + 1, offsets.get(row + 1) + 1));
        offsets.set(0, base);
        let mut start = base;
        for row in 1..=copy.rows as i64 {
            let len = offsets.get(row);
            offsets.set(row, start);
            start += len;
        }
        for_each_entry(stored, arrangement, |row, column, source| {
            let position = offsets.get(row + 1);
            offsets.set(row + 1, position + 1);
            columns.set(position - base, column + base);
            sources.set(position - base, source);
        });
    }
    let failure = OnceLock::new();
    for_each_share(copy.rows, copy.rows + copy.nnz, &|rows| {
        let mut pairs = Vec::new();
        for row in rows {
            // SAFETY: the offsets are complete, and each share sorts its own rows.
            let sorted = unsafe {
                let Range { start, end } = offsets.range(row);
                sort_row(columns, sources, start - base..end - base, &mut pairs)
            };
            if let Err(error) = sorted {
                failure.get_or_init(|| error);
            }
        }
    })?;
    failure.into_inner().map_or(Ok(()), Err)
}

/// Visits the row, column and source of each entry of the arranged matrix, in the order of the stored ones.
unsafe fn for_each_entry(stored: &Csr, arrangement: &Arrangement, mut visit: impl FnMut(i64, i64, i64)) {
    let (offsets, columns) =
        (Integers(stored.offsets, stored.offset_type), Integers(stored.columns, stored.index_type));
    let base = stored.base as i64;
    for row in 0..stored.rows as i64 {
        // SAFETY: the matrix is valid.
        for position in unsafe { offsets.range(row) }.map(|position| position - base) {
            // SAFETY: as above.
            let column = unsafe { columns.get(position) } - base;
            let source = |kind: Source| position << Source::BITS | kind as i64;
            if !arrangement.band.contains(row, column) {
                continue;
            }
            if row == column {
                visit(row, row, source(arrangement.diagonal));
                continue;
            }
            if let Some(kind) = arrangement.direct {
                visit(row, column, source(kind));
            }
            if let Some(kind) = arrangement.mirrored {
                visit(column, row, source(kind));
            }
        }
        if arrangement.diagonal == Source::One {
            visit(row, row, Source::One as i64);
        }
    }
}

unsafe fn sort_row(columns: Integers, sources: Array<i64>, row: Range<i64>, pairs: &mut Vec<(i64, i64)>) -> Result<()> {
    // SAFETY: the caller owns the row.
    unsafe {
        if row.clone().is_sorted_by_key(|position| columns.get(position)) {
            return Ok(());
        }
        pairs.clear();
        pairs.try_reserve((row.end - row.start) as usize)?;
        pairs.extend(row.clone().map(|position| (columns.get(position), sources.get(position))));
        pairs.sort_unstable();
        for (position, &(column, source)) in row.zip(pairs.iter()) {
            columns.set(position, column);
            sources.set(position, source);
        }
    }
    Ok(())
}

/// Writes the values of a copy that [`arrange`] made.
///
/// # Safety
/// The host can read `stored`'s values, the copy's offsets and `sources`, and write the copy's values.
pub unsafe fn gather(stored: &Csr, copy: &Csr, sources: Addr) -> Result<()> {
    // SAFETY: the caller's promise, with the type that the matrix declares.
    unsafe {
        match stored.value_type {
            DataType::F32 => gather_as::<f32, 1>(stored, copy, sources),
            DataType::F64 => gather_as::<f64, 1>(stored, copy, sources),
            DataType::C32 => gather_as::<f32, 2>(stored, copy, sources),
            DataType::C64 => gather_as::<f64, 2>(stored, copy, sources),
        }
    }
}

unsafe fn gather_as<T, const PARTS: usize>(stored: &Csr, copy: &Csr, sources: Addr) -> Result<()>
where
    T: Copy + From<u8> + Neg<Output = T>,
{
    let (from, to) = (Array::<[T; PARTS]>::new(stored.values), Array::<[T; PARTS]>::new(copy.values));
    let sources = Array::<i64>::new(sources);
    // SAFETY: the last offset is in the array.
    let nnz = unsafe { Integers(copy.offsets, copy.offset_type).get(copy.rows as i64) } as usize - copy.base;
    for_each_share(nnz, nnz, &|positions| {
        for position in positions {
            // SAFETY: every source but a one names a stored entry, and each share writes its own values.
            unsafe {
                let source = sources.get(position);
                let kind = source & ((1 << Source::BITS) - 1);
                let mut value =
                    if kind == Source::One as i64 { [1.into(); PARTS] } else { from.get(source >> Source::BITS) };
                if let Some(im) = value.get_mut(1).filter(|_| kind != Source::Same as i64) {
                    *im = if kind == Source::Conjugate as i64 { -*im } else { 0.into() };
                }
                to.set(position, value);
            }
        }
    })
}

/// Overwrites the stored columns, and values if there are any, with those of a plain copy.
///
/// # Safety
/// The host can read the copy and write the stored arrays.
pub unsafe fn copy_back(stored: &Csr, copy: &Csr) -> Result<()> {
    // SAFETY: the caller's promise; both have the same number of entries.
    unsafe {
        let nnz = Integers(copy.offsets, copy.offset_type).get(copy.rows as i64) as usize - copy.base;
        memory::copy(stored.columns, copy.columns, nnz * copy.index_type.size())?;
        if stored.values.is_null() {
            Ok(())
        } else {
            memory::copy(stored.values, copy.values, nnz * copy.value_type.size())
        }
    }
}
