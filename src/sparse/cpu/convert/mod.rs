//! Copies of a matrix in another format or order.
//!
//! Each conversion goes through CSR with offsets, which [`expand`] makes from any format. `arrange` makes the different
//! copy that a product needs, which remembers where its values came from.

mod arrange;
mod blocks;
mod dense;
mod transpose;

pub use arrange::{arrange, copy_arranged, gather};
pub use blocks::to_bsr;
pub(super) use blocks::unblock;
pub use dense::{from_dense, to_dense};

use crate::cpu::arrays::{Array, Integers};
use crate::cpu::check::Checked;
use crate::cpu::entries::{Pattern, for_each_entry, for_each_stored};
use crate::cpu::heap::HeapMatrix;
use crate::cpu::sort::sort_rows;
use crate::problem::{Form, Format, Operator, Shape, Source, Stored};
use invar_base::{Addr, Result};
use invar_host::memory::Scratch;
use invar_host::number::Element;
use transpose::transpose;

/// The matrix under a form, in CSR, with its entries in the order of the stored ones. Duplicates stay.
pub fn expand(matrix: &Checked, form: Form) -> Result<HeapMatrix> {
    let is_transpose = form.is_whole() && matrix.is_compressed() && matrix.offset_type == matrix.index_type;
    match form.how.mirrored.map(|source| source == Source::Conjugate) {
        Some(conjugate) if is_transpose && matrix.block == 1 => transpose(matrix, conjugate),
        Some(conjugate) if is_transpose => transpose(&*unblock(matrix)?, conjugate),
        None if matrix.block > 1 && form == Form::PLAIN => unblock(matrix),
        // SAFETY: the matrix is checked, and this is its value type.
        _ => unsafe { typed!(matrix.value_type, expand_as)(&matrix.under(form)) },
    }
}

unsafe fn expand_as<V: Element>(operator: &Operator) -> Result<HeapMatrix> {
    let stored = &operator.stored;
    let Shape { rows, cols } = operator.shape();
    let majors = 0..stored.majors() as i64;
    let mut next = Scratch::<usize>::filled(0, rows)?;
    let next = &mut *next;
    // SAFETY: the matrix is valid. Both passes see the same entries, so each row fills exactly its room.
    unsafe {
        for_each_entry::<V>(operator, majors.clone(), |row, _, _| next[row as usize] += 1);
        let copy =
            HeapMatrix::with_rows(Stored { cols, ..stored.one_entry_per_block() }, next, stored.parts_of_copy())?;
        let pattern = Pattern::new(&copy);
        let values = Array::<V>::new(copy.values);
        let has_values = !copy.values.is_null();
        for_each_entry(operator, majors, |row, column, value| {
            let position = next[row as usize] as i64;
            next[row as usize] += 1;
            pattern.set_column(position, column);
            if has_values {
                values.set(position, value);
            }
        });
        Ok(copy.filled())
    }
}

/// Like [`expand`], with sorted rows. COO's duplicates are summed, and other formats' stay.
pub fn to_csr(matrix: &Checked, form: Form) -> Result<HeapMatrix> {
    let mut copy = expand(matrix, form)?;
    // SAFETY: the copy is valid and ours, and stays valid.
    unsafe {
        sort_rows(&copy)?;
        if !matrix.is_compressed() {
            copy.stored.len = typed!(copy.value_type, sum_duplicates)(&copy);
        }
    }
    Ok(copy)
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
