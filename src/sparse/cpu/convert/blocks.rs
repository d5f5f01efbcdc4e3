//! Conversions between CSR and BSR, and from BSR to BSR.

use super::placement::{Placement, entries_if_near};
use crate::cpu::arrays::{Array, Index, Integers};
use crate::cpu::block::{Blocks, sized};
use crate::cpu::check::Checked;
use crate::cpu::convert::expand;
use crate::cpu::entries::{Pattern, for_each_image, for_each_rows, for_each_stored};
use crate::cpu::heap::{HeapMatrix, check_countable};
use crate::problem::{Band, Form, Format, IndexType, Operator, Parts, Shape, Source, Stored};
use invar_base::{Error, Result};
use invar_host::hints::opaque_integer;
use invar_host::memory::Scratch;
use invar_host::number::Element;
use std::ops::Range;

/// BSR with sorted rows. It has the blocks within `band` that hold an entry. Duplicates are summed.
pub fn to_bsr(matrix: &Checked, form: Form, side: usize, column_major: bool, band: Band) -> Result<HeapMatrix> {
    let copy = if matrix.is_csr() && form == Form::PLAIN { None } else { Some(expand(matrix, form)?) };
    let csr: &Checked = copy.as_deref().unwrap_or(matrix);
    if !csr.rows.is_multiple_of(side) || !csr.cols.is_multiple_of(side) {
        let complaint = format_args!("is {side}, which does not divide {} x {}", csr.rows, csr.cols);
        return Err(Error::argument("block_size", complaint));
    }
    let mut lengths = Scratch::<usize>::filled(0, csr.rows / side)?;
    let columns = find_blocks(csr, side, band, &mut lengths)?;
    let like = Stored { cols: csr.cols / side, block: side, column_major_blocks: column_major, ..**csr };
    let bsr = HeapMatrix::with_rows(like, &mut lengths, csr.parts())?;
    let pattern = Pattern::new(&bsr);
    // SAFETY: the source is checked, and the result has room for these blocks, all of which are written.
    unsafe {
        for (position, &column) in (0..).zip(&columns) {
            pattern.set_column(position, column);
        }
        if !csr.values.is_null() {
            typed!(csr.value_type, fill_blocks)(csr, &bsr, &columns);
        }
        Ok(bsr.filled())
    }
}

/// Returns the sorted columns of the blocks of CSR, row after row, and puts the number in each row in `lengths`.
fn find_blocks(csr: &Checked, side: usize, band: Band, lengths: &mut [usize]) -> Result<Vec<i64>> {
    let mut columns = Vec::new();
    let mut found = Vec::new();
    for (row, length) in (0..csr.rows / side).zip(lengths) {
        found.clear();
        for inner in row * side..(row + 1) * side {
            found.try_reserve(csr.row(inner).count())?;
            found.extend(csr.columns_of(inner).map(|column| column / side as i64));
            found.dedup();
        }
        found.sort_unstable();
        found.dedup();
        found.retain(|&column| band.contains(row as i64, column));
        columns.try_reserve(found.len())?;
        columns.extend_from_slice(&found);
        *length = found.len();
    }
    Ok(columns)
}

/// # Safety
/// Both matrices have values of type `V`. The first is valid, and the second has its offsets and these `columns`.
unsafe fn fill_blocks<V: Element>(csr: &Stored, bsr: &Stored, columns: &[i64]) {
    let from = Array::<V>::new(csr.values);
    let to = Blocks::<V, 0>::new(bsr);
    let pattern = Pattern::new(bsr);
    let side = to.side();
    // SAFETY: each element is added within a block that its row has.
    unsafe {
        to.values.slice_mut(0..bsr.elements() as i64).fill(V::ZERO);
        for_each_stored(csr, 0..csr.rows as i64, |row, column, position, _| {
            let blocks = pattern.row(row / side);
            if let Ok(nth) = columns[blocks.start as usize..blocks.end as usize].binary_search(&(column / side)) {
                let sum = to.at(blocks.start + nth as i64, row % side, column % side);
                *sum = *sum + from.get(position);
            }
        });
    }
}

/// A compressed matrix in CSR, in the order of its blocks.
pub fn unblock(bsr: &Checked) -> Result<HeapMatrix> {
    assert!(bsr.is_compressed());
    let like = Stored { format: Format::Rows, ..bsr.unblocked() };
    // SAFETY: the matrix is checked. The copy has room for each row, and each share fills its own.
    unsafe {
        let len = (0..bsr.rows)
            .map(|row| bsr.row(row).count())
            .fold(0, usize::saturating_add)
            .saturating_mul(bsr.block * bsr.block);
        let copy = HeapMatrix::new(Stored { len, ..like }, bsr.parts_of_copy())?;
        let offsets = Integers::new(copy.starts, copy.offset_type);
        let mut end = copy.base as i64;
        offsets.set(0, end);
        for row in 0..bsr.rows {
            let row_len = (bsr.row(row).count() * bsr.block) as i64;
            for line in row * bsr.block..(row + 1) * bsr.block {
                end += row_len;
                offsets.set(line as i64 + 1, end);
            }
        }
        let csr = &copy.stored;
        for_each_rows(bsr, 1, &|rows| typed!(bsr.index_type, bsr.value_type, unblock_rows)(bsr, csr, rows))?;
        Ok(copy.filled())
    }
}

/// # Safety
/// `bsr` is valid, and `csr` has the offsets of its elements. No other thread writes these rows of blocks.
unsafe fn unblock_rows<I: Index, V: Element>(bsr: &Stored, csr: &Stored, rows: Range<i64>) {
    let from = Pattern::new(bsr);
    let blocks = Blocks::<V, 0>::new(bsr);
    let side = blocks.side;
    let base = csr.base as i64;
    let columns = Array::<I>::new(csr.columns);
    let values = Array::<V>::new(csr.values);
    let has_values = !bsr.values.is_null();
    for row in rows {
        // SAFETY: each of the copy's rows has a side's length of room for each block, and they follow each other.
        unsafe {
            let mut at = Pattern::new(csr).row(row * side).start;
            for i in 0..side {
                for block in from.row(row) {
                    let first = from.column(block) * side + base;
                    let mut j = 0;
                    while j < side {
                        columns.set(at + j, I::new(first + j));
                        if has_values {
                            values.set(at + j, blocks.get(block, i, j));
                        }
                        // A side is too short for the start of a vectorised loop to pay.
                        j = opaque_integer(j + 1);
                    }
                    at += side;
                }
            }
        }
    }
}

/// BSR under a form, as plain BSR whose blocks lie in this way. The form is whole, or else mirrors one triangle and has no
/// diagonal of ones.
pub fn expand_blocks(bsr: &Checked, form: Form, column_major: bool) -> Result<HeapMatrix> {
    assert!(bsr.is_compressed() && !form.is_unit() && !form.blockwise);
    // SAFETY: the matrix is checked, and this is the type of its offsets.
    unsafe {
        match bsr.offset_type {
            IndexType::I32 => expand_blocks_as::<i32>(bsr, form, column_major),
            IndexType::I64 => expand_blocks_as::<i64>(bsr, form, column_major),
        }
    }
}

unsafe fn expand_blocks_as<O: Index>(bsr: &Checked, form: Form, column_major_blocks: bool) -> Result<HeapMatrix> {
    let of_blocks = Operator { stored: bsr.one_entry_per_block(), ..bsr.under(form) };
    let Shape { rows, cols } = of_blocks.shape();
    // SAFETY: the matrix is valid. Its offsets can count the blocks, and the copy and the origins have room for them.
    unsafe {
        if let Some(len) = entries_if_near(&of_blocks, bsr.offset_type.capacity(bsr.base)) {
            check_countable(bsr, len)?;
        }
        let mut copy = HeapMatrix::with_offsets(Stored { rows, cols, column_major_blocks, ..**bsr })?;
        let placement = Placement::<O>::new(&of_blocks, copy.starts, copy.base)?;
        copy.add_entries(placement.len(), bsr.parts())?;
        let mut origins = Scratch::<i64>::with_capacity(placement.len())?;
        let origins = origins.addr();
        placement.place(copy.columns, origins, |position, _| position);
        if bsr.parts() == Parts::PatternAndValues {
            let copy_blocks = typed!(bsr.value_type, block_copier)(bsr.block);
            let to = &copy.stored;
            for_each_rows(to, 1, &|rows| copy_blocks(&bsr.under(form), to, Array::new(origins), rows))?;
        }
        Ok(copy.filled())
    }
}

fn block_copier<V: Element>(side: usize) -> unsafe fn(&Operator, &Stored, Array<i64>, Range<i64>) {
    sized!(side, copy_blocks)
}

/// # Safety
/// `copy` has the operator's pattern of blocks, and `origins` the stored block that each comes from. No other thread
/// writes these rows.
unsafe fn copy_blocks<V: Element, const N: usize>(
    Operator { stored, form }: &Operator,
    copy: &Stored,
    origins: Array<i64>,
    rows: Range<i64>,
) {
    let pattern = Pattern::new(copy);
    let to = Blocks::<V, N>::new(copy);
    let plain = Blocks::<V, N>::new(stored);
    let direct = form.how.direct.map(|source| plain.read_as(source));
    let mirrored = plain.transposed().read_as(form.how.mirrored.unwrap_or(Source::Same));
    let is_whole = form.is_whole();
    for row in rows {
        // SAFETY: each block of the row has an origin, and is this thread's.
        unsafe {
            for block in pattern.row(row) {
                let column = pattern.column(block);
                let origin = origins.get(block);
                if is_whole || column != row {
                    let from = direct.filter(|_| form.how.band.contains(row, column)).unwrap_or(mirrored);
                    to.copy(block, &from, origin);
                } else {
                    mirror_block(form, &Blocks::<V, 0>::new(stored), origin, &Blocks::new(copy), block);
                }
            }
        }
    }
}

/// Writes a whole block on the diagonal from the half of one that the form mirrors.
///
/// # Safety
/// Both matrices have these blocks, and the second is this thread's.
#[inline(never)]
unsafe fn mirror_block<V: Element>(form: &Form, from: &Blocks<V, 0>, origin: i64, to: &Blocks<V, 0>, block: i64) {
    for i in 0..to.side {
        for j in 0..to.side {
            // SAFETY: the places are within the blocks.
            unsafe {
                for_each_image(form, (i, j, 0), from.get(origin, i, j), |i, j, value| to.at(block, i, j).write(value))
            };
        }
    }
}
