//! Conversions between CSR and BSR.

use crate::cpu::arrays::Array;
use crate::cpu::block::Blocks;
use crate::cpu::check::Checked;
use crate::cpu::convert::expand;
use crate::cpu::entries::{Pattern, for_each_rows, for_each_stored};
use crate::cpu::heap::HeapMatrix;
use crate::problem::{Band, Form, Stored};
use invar_base::{Error, Result};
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
    let like = bsr.unblocked();
    let mut lengths = Scratch::<usize>::with_capacity(like.rows)?;
    lengths.extend((0..like.rows).map(|row| bsr.row(row / bsr.block).count() * bsr.block));
    let copy = HeapMatrix::with_rows(like, &mut lengths, bsr.parts_of_copy())?;
    let csr = &copy.stored;
    // SAFETY: the matrix is checked. The copy has room for each row, and each share fills its own.
    unsafe {
        for_each_rows(bsr, 1, &|rows| typed!(bsr.value_type, unblock_rows)(bsr, csr, rows))?;
        Ok(copy.filled())
    }
}

/// # Safety
/// `bsr` is valid, and `csr` has the offsets of its elements. No other thread writes these rows of blocks.
unsafe fn unblock_rows<V: Element>(bsr: &Stored, csr: &Stored, rows: Range<i64>) {
    let from = Pattern::new(bsr);
    let to = Pattern::new(csr);
    let blocks = Blocks::<V, 0>::new(bsr);
    for row in rows {
        for i in 0..blocks.side {
            // SAFETY: the copy's row has a side's length of room for each block.
            unsafe {
                for (block, at) in from.row(row).zip(to.row(row * blocks.side + i).step_by(bsr.block)) {
                    let column = from.column(block) * blocks.side;
                    for j in 0..blocks.side {
                        to.set_column(at + j, column + j);
                        if !bsr.values.is_null() {
                            Array::new(csr.values).set(at + j, blocks.get(block, i, j));
                        }
                    }
                }
            }
        }
    }
}
