//! Conversions between the formats. Each goes through CSR with offsets.

use super::blockwise::unblock;
use super::entries::{Pattern, for_each_entry, for_each_stored};
use super::{Owned, sort_rows, transpose};
use crate::cpu::arrays::{Array, Integers};
use crate::problem::spblas::{Form, Format, Operator, Stored};
use crate::problem::{Band, Source};
use invar_base::{Error, Result, try_filled};
use invar_host::number::Element;

/// The operator in CSR, with its entries in the order of the stored ones. Duplicates stay.
///
/// # Safety
/// The module's contract.
pub unsafe fn expand(operator: &Operator) -> Result<Owned> {
    let Operator { stored, form } = operator;
    // SAFETY: the caller's promise.
    unsafe {
        match form.how.mirrored {
            Some(source) if stored.is_csr() && form.is_whole() => transpose(stored, source == Source::Conjugate),
            None if stored.block > 1 && *form == Form::PLAIN => unblock(stored),
            Some(source) if stored.block > 1 && form.is_whole() => {
                transpose(&unblock(stored)?.stored, source == Source::Conjugate)
            }
            _ => typed!(stored.value_type, expand_as)(operator),
        }
    }
}

unsafe fn expand_as<V: Element>(operator: &Operator) -> Result<Owned> {
    let (stored, (rows, cols)) = (&operator.stored, operator.shape());
    let (majors, with_values) = (0..stored.majors() as i64, stored.len == 0 || !stored.values.is_null());
    let mut next = try_filled(0, rows)?;
    // SAFETY: the caller's promise. Both passes see the same entries, so each row fills exactly its room.
    unsafe {
        for_each_entry::<V>(operator, majors.clone(), |row, _, _| next[row as usize] += 1);
        let like = Stored { cols, block: 1, column_major_blocks: false, ..*stored };
        let copy = Owned::with_rows(like, &mut next, with_values)?;
        let (pattern, values) = (Pattern::new(&copy.stored), Array::<V>::new(copy.stored.values));
        for_each_entry(operator, majors, |row, column, value| {
            let position = next[row as usize] as i64;
            next[row as usize] += 1;
            pattern.set_column(position, column);
            if with_values {
                values.set(position, value);
            }
        });
        Ok(copy)
    }
}

/// The operator in CSR with sorted rows. COO's duplicates are summed, and other formats' stay.
///
/// # Safety
/// The module's contract.
pub unsafe fn sorted(operator: &Operator) -> Result<Owned> {
    // SAFETY: the caller's promise, and the copy is valid.
    unsafe {
        let mut copy = expand(operator)?;
        sort_rows(&copy.stored)?;
        if !operator.stored.is_compressed() {
            copy.stored.len = typed!(copy.stored.value_type, sum_duplicates)(&copy.stored);
        }
        Ok(copy)
    }
}

/// Closes up sorted rows in place, and returns the entries that are left.
unsafe fn sum_duplicates<V: Element>(csr: &Stored) -> usize {
    let (pattern, values) = (Pattern::new(csr), Array::<V>::new(csr.values));
    let (mut kept, mut start) = (0, 0);
    for row in 0..csr.rows as i64 {
        // SAFETY: the matrix is ours, and entries only move towards the front.
        unsafe {
            let (first, end) = (kept, pattern.row(row).end);
            for position in start..end {
                let repeated = kept > first && pattern.column(kept - 1) == pattern.column(position);
                kept += i64::from(!repeated);
                pattern.set_column(kept - 1, pattern.column(position));
                if !csr.values.is_null() {
                    let value = values.get(position);
                    values.set(kept - 1, if repeated { values.get(kept - 1) + value } else { value });
                }
            }
            Integers(csr.ends, csr.index_type).set(row, kept + csr.base as i64);
            start = end;
        }
    }
    kept as usize
}

/// COO, in the memory of CSR with offsets.
///
/// # Safety
/// The module's contract.
pub unsafe fn coordinates(mut csr: Owned) -> Result<Owned> {
    let stored = csr.stored;
    let mut rows = Owned::new(Stored { format: Format::Coordinates, ..stored }, false)?;
    let indices = Integers(rows.stored.starts, stored.index_type);
    // SAFETY: the caller's promise; there is a row index for each position.
    unsafe {
        for_each_stored(&stored, 0..stored.rows as i64, |row, _, at, _| indices.set(at, row + stored.base as i64))
    };
    csr.stored = Stored { columns: stored.columns, values: stored.values, ..rows.stored };
    csr.blocks.push(rows.blocks.swap_remove(0));
    Ok(csr)
}

/// BSR with sorted rows, from CSR. It has the blocks within `band` that hold an entry. Duplicates are summed.
///
/// # Safety
/// The module's contract.
pub unsafe fn blocks(csr: &Stored, side: usize, column_major: bool, band: Band) -> Result<Owned> {
    if !csr.rows.is_multiple_of(side) || !csr.cols.is_multiple_of(side) {
        let complaint = format_args!("is {side}, which does not divide {} x {}", csr.rows, csr.cols);
        return Err(Error::argument("block_size", complaint));
    }
    let (rows, cols, pattern) = (csr.rows / side, csr.cols / side, Pattern::new(csr));
    let (mut lengths, mut columns, mut found) = (try_filled(0, rows)?, Vec::new(), Vec::new());
    for (row, length) in lengths.iter_mut().enumerate() {
        found.clear();
        for inner in row * side..(row + 1) * side {
            // SAFETY: the caller's promise.
            unsafe {
                let positions = pattern.row(inner as i64);
                found.try_reserve((positions.end - positions.start) as usize)?;
                found.extend(positions.map(|position| pattern.column(position) / side as i64));
            }
            found.dedup();
        }
        found.sort_unstable();
        found.dedup();
        found.retain(|&column| band.contains(row as i64, column));
        columns.try_reserve(found.len())?;
        columns.extend_from_slice(&found);
        *length = found.len();
    }
    let like = Stored { cols, block: side, column_major_blocks: column_major, ..*csr };
    let bsr = Owned::with_rows(like, &mut lengths, !csr.values.is_null())?;
    // SAFETY: the caller's promise; the result has room for these blocks.
    unsafe {
        (0..).zip(&columns).for_each(|(position, &column)| Pattern::new(&bsr.stored).set_column(position, column));
        if !csr.values.is_null() {
            typed!(csr.value_type, fill_blocks)(csr, &bsr.stored, &columns);
        }
    }
    Ok(bsr)
}

unsafe fn fill_blocks<V: Element>(csr: &Stored, bsr: &Stored, columns: &[i64]) {
    let (from, to, side) = (Array::<V>::new(csr.values), Array::<V>::new(bsr.values), bsr.block as i64);
    let (row_step, column_step) = if bsr.column_major_blocks { (1, side) } else { (side, 1) };
    // SAFETY: the caller vouches for both matrices, and `columns` are the second's.
    unsafe {
        to.slice_mut(0..bsr.elements() as i64).fill(V::ZERO);
        for_each_stored(csr, 0..csr.rows as i64, |row, column, position, _| {
            let blocks = Pattern::new(bsr).row(row / side);
            if let Ok(nth) = columns[blocks.start as usize..blocks.end as usize].binary_search(&(column / side)) {
                let at =
                    (blocks.start + nth as i64) * side * side + row % side * row_step + column % side * column_step;
                to.set(at, to.get(at) + from.get(position));
            }
        });
    }
}
