//! Copies of a matrix in another format or order.
//!
//! Each conversion goes through CSR with offsets, which [`expand`] makes from any format. `arrange` makes the different
//! copy that a product needs, which remembers where its values came from.

mod arrange;
mod blocks;
mod buckets;
mod cursors;
mod dense;
mod placement;
mod restrict;

pub use arrange::{arrange, copy_arranged, gather};
pub use blocks::to_bsr;
pub(super) use blocks::{expand_blocks, unblock};
pub use dense::{from_dense, to_dense};
pub(super) use placement::Placement;
pub use restrict::{Subset, restrict, restrict_columns};

use crate::cpu::arrays::{Array, Index, Integers, NoValue};
use crate::cpu::check::{Checked, check_ascent, three_array};
use crate::cpu::entries::{Pattern, for_each_stored};
use crate::cpu::heap::{HeapMatrix, check_countable};
use crate::cpu::sort::{copy_sorted, sort_each_row};
use crate::problem::{Form, Format, IndexType, Operator, Parts, Role, Shape, Source, Stored};
use invar_base::{Addr, Result};
use invar_host::memory;
use invar_host::number::Element;
use placement::entries_if_near;

/// The matrix under a form, in CSR, with its entries in the order of the stored ones. Duplicates stay.
pub fn expand(matrix: &Checked, form: Form) -> Result<HeapMatrix> {
    if form == Form::PLAIN && matrix.block > 1 {
        return unblock(matrix);
    }
    // SAFETY: the matrix is checked, and this is the type of its offsets.
    unsafe {
        match three_array(matrix).filter(|stored| form == Form::PLAIN && stored.len != 0) {
            Some(stored) => Ok(HeapMatrix::copy_of(&Stored { format: Format::Rows, ..stored })?.filled()),
            None if matrix.offset_type == IndexType::I32 => expand_as::<i32>(&matrix.under(form)),
            None => expand_as::<i64>(&matrix.under(form)),
        }
    }
}

/// Refuses an operator with more entries than the offsets of `like` can count.
///
/// # Safety
/// The matrix is valid.
pub(super) unsafe fn check_entries_countable(operator: &Operator, like: &Stored) -> Result<()> {
    // SAFETY: the matrix is valid.
    let len = unsafe { entries_if_near(operator, like.offset_type.capacity(like.base)) };
    len.map_or(Ok(()), |len| check_countable(like, len))
}

/// # Safety
/// The matrix is valid, and `O` is the type of its offsets.
unsafe fn expand_as<O: Index>(operator: &Operator) -> Result<HeapMatrix> {
    let stored = &operator.stored;
    let Shape { rows, cols } = operator.shape();
    // SAFETY: the matrix is valid. Its offsets can count the entries, and the copy is given room for them.
    unsafe {
        check_entries_countable(operator, stored)?;
        let mut copy =
            HeapMatrix::with_offsets(Stored { format: Format::Rows, rows, cols, ..stored.one_entry_per_block() })?;
        let placement = Placement::<O>::new(operator, copy.starts, copy.base)?;
        copy.add_entries(placement.len(), stored.parts_of_copy())?;
        place_entries(placement, stored, &copy);
        Ok(copy.filled())
    }
}

/// Writes the columns of the copy, and its values if it has room for them.
///
/// # Safety
/// The placement is of `stored`, into the offsets of `copy`, which has room for the entries. If that has an array of
/// values, so has `stored`, or else it has no entries.
unsafe fn place_entries<O: Index>(placement: Placement<O>, stored: &Stored, copy: &Stored) {
    unsafe fn with_values<O: Index, V: Element>(placement: Placement<O>, stored: &Stored, copy: &Stored) {
        let values = Array::<V>::new(stored.values);
        // SAFETY: every source but a one names a stored element.
        unsafe {
            let value_of = move |position, source: Source| {
                if source == Source::One { V::ONE } else { source.of(values.get(position)) }
            };
            placement.place(copy.columns, copy.values, value_of);
        }
    }

    // SAFETY: the copy has room, and this is the type of its values.
    unsafe {
        match copy.parts() {
            Parts::Pattern => placement.place(copy.columns, Addr::NULL, |_, _| NoValue),
            Parts::PatternAndValues => typed!(copy.value_type, with_values::<O>)(placement, stored, copy),
        }
    }
}

/// COO as CSR, with the entries of each row in their order. If the rows come in order, it has only offsets of its own.
///
/// # Safety
/// The result is not used once the matrix's arrays have changed or gone.
pub(super) unsafe fn compress(coo: &Checked) -> Result<HeapMatrix> {
    assert!(!coo.is_compressed());
    // SAFETY: this is the matrix's index type, and the result's life is the caller's to bound.
    unsafe { if coo.index_type == IndexType::I32 { compress_as::<i32>(coo) } else { compress_as::<i64>(coo) } }
}

unsafe fn compress_as<I: Index>(coo: &Checked) -> Result<HeapMatrix> {
    let base = coo.base as i64;
    // SAFETY: each entry has a row, which is in range, and the offsets have one more element than there are rows.
    unsafe {
        let rows = if coo.len == 0 { &[] } else { Array::<I>::new(coo.starts).slice(0..coo.len as i64) };
        if !rows.is_sorted() || coo.len > coo.offset_type.capacity(coo.base) {
            return expand(coo, Form::PLAIN);
        }
        let mut csr = HeapMatrix::with_offsets(Stored { format: Format::Rows, ..**coo })?;
        let offsets = Array::<I>::new(csr.starts).slice_mut(0..coo.rows as i64 + 1);
        offsets.fill(I::new(base));
        for (end, row) in (base + 1..).zip(rows) {
            *offsets.get_unchecked_mut((row.get() - base + 1) as usize) = I::new(end);
        }
        // An empty row ends where the one before it does.
        let mut end = offsets[0];
        for offset in offsets {
            end = end.max(*offset);
            *offset = end;
        }
        csr.stored.columns = coo.columns;
        csr.stored.values = coo.values;
        Ok(csr.filled())
    }
}

/// Like [`expand`], with sorted rows. COO's duplicates are summed, and other formats' stay.
pub fn to_csr(matrix: &Checked, form: Form) -> Result<HeapMatrix> {
    let copy = expand(matrix, form)?;
    match matrix.is_compressed() {
        true if matrix.block == 1 && form.how.direct.is_none() && !form.is_unit() => Ok(copy),
        true => sorted(copy),
        false => without_duplicates(copy),
    }
}

/// A sorted copy of CSR or CSC with three arrays, which is checked. One pass over its indices both does that and finds their
/// order. Any other matrix gives `None`.
///
/// # Safety
/// The host can read the matrix.
pub unsafe fn sorted_copy(matrix: &Stored) -> Result<Option<HeapMatrix>> {
    // SAFETY: the matrix is checked before it is copied, and the copy is ours.
    unsafe {
        let Some(stored) = three_array(matrix).filter(|stored| stored.block == 1 && stored.len != 0) else {
            return Ok(None);
        };
        stored.require(Parts::Pattern)?;
        if check_ascent(&stored.csr(), Role::A)? {
            return Ok(Some(HeapMatrix::copy_of(&stored)?.filled()));
        }
        let copy = HeapMatrix::new(stored, stored.parts())?;
        memory::copy(copy.starts, stored.starts, stored.csr().offset_bytes())?;
        copy_sorted(&stored, &copy)?;
        Ok(Some(copy.filled()))
    }
}

/// The pattern of CSR, with rows that strictly ascend.
pub(super) fn sorted_pattern(matrix: &Checked) -> Result<HeapMatrix> {
    assert!(matrix.values.is_null());
    without_duplicates(expand(matrix, Form::PLAIN)?)
}

/// Of CSR with offsets.
fn ascends(csr: &HeapMatrix) -> Result<bool> {
    // SAFETY: the matrix is on the heap.
    unsafe { check_ascent(&csr.csr(), Role::A) }
}

fn sorted(csr: HeapMatrix) -> Result<HeapMatrix> {
    if !ascends(&csr)? {
        // SAFETY: the matrix is valid and ours, and stays valid.
        unsafe { sort_each_row(&csr) }?;
    }
    Ok(csr)
}

fn without_duplicates(mut csr: HeapMatrix) -> Result<HeapMatrix> {
    // SAFETY: the matrix is valid and ours, and stays valid.
    unsafe {
        if !ascends(&csr)? && (!sort_each_row(&csr)? || !ascends(&csr)?) {
            csr.stored.len = typed!(csr.value_type, sum_duplicates)(&csr);
        }
    }
    Ok(csr)
}

pub fn to_csc(matrix: &Checked, form: Form) -> Result<HeapMatrix> {
    let mut copy = to_csr(matrix, form.transposed())?;
    copy.stored.format = Format::Columns;
    Ok(copy)
}

/// The entries are in the order of [`to_csr`].
pub fn to_coo(matrix: &Checked, form: Form) -> Result<HeapMatrix> {
    let mut copy = to_csr(matrix, form)?;
    let csr = copy.stored;
    let starts = copy.take(csr.index_bytes())?;
    let rows = Integers::new(starts, csr.index_type);
    // SAFETY: the copy is valid, and there is a row index for each of its positions.
    unsafe { for_each_stored(&csr, 0..csr.rows as i64, |row, _, at, _| rows.set(at, row + csr.base as i64)) };
    copy.stored = Stored { format: Format::Coordinates, offset_type: csr.index_type, starts, ends: Addr::NULL, ..csr };
    Ok(copy)
}

/// Closes up sorted rows in place, and returns the entries that are left.
unsafe fn sum_duplicates<V: Element>(csr: &Stored) -> usize {
    let pattern = Pattern::new(csr);
    let values = Array::<V>::new(csr.values);
    let mut kept = 0;
    let mut start = 0;
    for row in 0..csr.rows as i64 {
        // SAFETY: the matrix is ours, and entries only move towards the front.
        unsafe {
            let first = kept;
            let end = pattern.row(row).end;
            for position in start..end {
                let repeated = kept > first && pattern.column(kept - 1) == pattern.column(position);
                kept += i64::from(!repeated);
                pattern.set_column(kept - 1, pattern.column(position));
                if !csr.values.is_null() {
                    let value = values.get(position);
                    values.set(kept - 1, if repeated { values.get(kept - 1) + value } else { value });
                }
            }
            Integers::new(csr.ends, csr.offset_type).set(row, kept + csr.base as i64);
            start = end;
        }
    }
    kept as usize
}
