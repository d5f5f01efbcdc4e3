//! A sorted copy of three-array CSR with a view or a transpose applied, in memory that the caller provides.
//!
//! It records the source of each entry, so that each numeric pass of a product can gather the values again.

use crate::cpu::arrays::{Array, Integers};
use crate::cpu::check::check_csr;
use crate::cpu::shares::for_each_coarse_share;
use crate::problem::{Arranged, Arrangement, Csr, Role, Source};
use invar_base::{Addr, DataType, Result};
use std::ops::{Neg, Range};
use std::sync::OnceLock;

/// Writes the offsets and sorted columns of the arranged matrix, and the source of each entry. Duplicates stay.
///
/// # Safety
/// `stored` is valid. The copy has room for the arrangement, and the host can access both.
pub unsafe fn arrange(stored: &Csr, arrangement: &Arrangement, copy: &Arranged) -> Result<()> {
    let &Arranged { csr: ref copy, sources } = copy;
    let offsets = Integers::new(copy.offsets, copy.offset_type);
    let columns = Integers::new(copy.columns, copy.index_type);
    let sources = Array::<i64>::new(sources);
    let base = copy.base as i64;
    // SAFETY: the matrix is valid. Both passes see the same entries, so each row fills exactly its room.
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
    for_each_coarse_share(copy.rows, copy.rows + copy.nnz, &|rows| {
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
    let offsets = Integers::new(stored.offsets, stored.offset_type);
    let columns = Integers::new(stored.columns, stored.index_type);
    let base = stored.base as i64;
    for row in 0..stored.rows as i64 {
        // SAFETY: the matrix is valid.
        for position in unsafe { offsets.range(row) }.map(|position| position - base) {
            // SAFETY: the position is that of an entry.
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
/// The host can read `stored`'s values, and access the copy.
pub unsafe fn gather(stored: &Csr, &Arranged { csr: ref copy, sources }: &Arranged) -> Result<()> {
    let gather_as = match stored.value_type {
        DataType::F32 => gather_as::<f32, 1>,
        DataType::F64 => gather_as::<f64, 1>,
        DataType::C32 => gather_as::<f32, 2>,
        DataType::C64 => gather_as::<f64, 2>,
    };
    // SAFETY: the host can access the arrays, and this is their type.
    unsafe { gather_as(stored, copy, sources) }
}

unsafe fn gather_as<T, const PARTS: usize>(stored: &Csr, copy: &Csr, sources: Addr) -> Result<()>
where
    T: Copy + From<u8> + Neg<Output = T>,
{
    let from = Array::<[T; PARTS]>::new(stored.values);
    let to = Array::<[T; PARTS]>::new(copy.values);
    let sources = Array::<i64>::new(sources);
    // SAFETY: the last offset is in the array.
    let nnz = unsafe { Integers::new(copy.offsets, copy.offset_type).get(copy.rows as i64) } as usize - copy.base;
    for_each_coarse_share(nnz, nnz, &|positions| {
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

/// Checks a matrix, and writes all of its arranged copy. A pattern gets no values.
///
/// # Safety
/// The host can read the matrix and write the copy, which has room for the arrangement.
pub unsafe fn copy_arranged(stored: &Csr, arrangement: &Arrangement, copy: &Arranged) -> Result<()> {
    // SAFETY: the matrix is checked before it is arranged, and arranged before its values are gathered.
    unsafe {
        check_csr(stored, Role::A)?;
        arrange(stored, arrangement, copy)?;
        if stored.values.is_null() { Ok(()) } else { gather(stored, copy) }
    }
}
