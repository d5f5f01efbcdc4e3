//! Validation of a matrix's offsets and columns.

use super::arrays::{Array, Index, Matrix};
use super::for_each_share;
use crate::base::{Addr, Result};
use crate::problem::sparse::{Csr, Fault, IndexType, Role};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// Refuses a malformed matrix, naming its first fault. With `order`, returns whether the columns of every row strictly
/// ascend, and without it false.
///
/// # Safety
/// The host can read the offsets and columns.
pub unsafe fn check(csr: &Csr, role: Role, order: bool) -> Result<bool> {
    // SAFETY: the caller's promise.
    unsafe {
        match csr.index_type {
            IndexType::I32 => check_as::<i32>(csr, role, order),
            IndexType::I64 => check_as::<i64>(csr, role, order),
        }
    }
}

unsafe fn check_as<I: Index>(csr: &Csr, role: Role, order: bool) -> Result<bool> {
    let matrix = Matrix::<I, ()>::new(csr);
    // SAFETY: there are `rows + 1` offsets.
    let (first, last) = unsafe { (matrix.offsets.get(0), matrix.offsets.get(csr.rows as i64)) };
    if first != matrix.base {
        return Err(Fault::FirstOffset.error(role));
    }
    let earliest = AtomicUsize::new(usize::MAX);
    let found = || Some(earliest.load(Relaxed)).filter(|&place| place != usize::MAX);

    for_each_share(csr.rows, csr.rows, &|rows| {
        // SAFETY: the matrix has these rows.
        let decreases = |&row: &i64| unsafe { matrix.offsets.get(row + 1) < matrix.offsets.get(row) };
        if let Some(row) = rows.into_iter().find(decreases) {
            earliest.fetch_min(row as usize, Relaxed);
        }
    })?;
    if let Some(row) = found() {
        return Err(Fault::Decreasing { row }.error(role));
    }
    if last - first > csr.nnz as i64 {
        return Err(Fault::LastOffset.error(role));
    }

    let allowed = I::new(matrix.base)..I::new(matrix.base + csr.cols as i64);
    let ascending = AtomicBool::new(order);
    for_each_share(csr.rows, csr.rows + csr.nnz, &|rows| {
        // SAFETY: the offsets are now known to be in order and within the columns.
        unsafe {
            let start = matrix.offsets.get(rows.start);
            let columns = matrix.columns.slice(start..matrix.offsets.get(rows.end));
            if !columns.iter().fold(true, |all, column| all & (allowed.start <= *column) & (*column < allowed.end)) {
                let at = columns.iter().take_while(|column| allowed.contains(column)).count();
                earliest.fetch_min((start - first) as usize + at, Relaxed);
            } else if ascending.load(Relaxed) && !rows_ascend(&matrix, rows) {
                ascending.store(false, Relaxed);
            }
        }
    })?;
    found().map_or(Ok(ascending.into_inner()), |position| Err(Fault::Column { position }.error(role)))
}

/// Counts the descents in one long vectorised loop: the rows ascend if all of them fall between rows.
unsafe fn rows_ascend<I: Index>(matrix: &Matrix<I, ()>, rows: Range<i64>) -> bool {
    // SAFETY: the caller has checked the offsets of these rows.
    unsafe {
        let start = matrix.offsets.get(rows.start);
        let columns = matrix.columns.slice(start..matrix.offsets.get(rows.end));
        let pairs = columns.chunks(1 << 16).zip(columns.get(1..).unwrap_or_default().chunks(1 << 16));
        let count = |(these, next): (&[I], &[I])| {
            these.iter().zip(next).map(|(this, next)| u32::from(next <= this)).sum::<u32>()
        };
        let mut descents = pairs.map(count).map(u64::from).sum::<u64>();
        for row in rows.map(|row| matrix.row(row)).filter(|row| row.start > start && !row.is_empty()) {
            descents -= u64::from(matrix.columns.get(row.start) <= matrix.columns.get(row.start - 1));
        }
        descents == 0
    }
}

/// Whether `row`, which is not the first, has the columns of the row before it plus `shift`.
///
/// # Safety
/// The matrix is valid and has that row.
#[inline(always)]
pub unsafe fn repeats<I: Index, V: super::arrays::Value>(matrix: &Matrix<I, V>, row: i64, shift: i64) -> bool {
    // SAFETY: the caller's promise.
    let (before, this) = unsafe { (matrix.columns.slice(matrix.row(row - 1)), matrix.columns.slice(matrix.row(row))) };
    before.len() == this.len() && before.iter().zip(this).all(|(before, this)| before.get() + shift == this.get())
}

/// Sets a byte for each row: whether it is the row before it, moved one column to the right.
///
/// # Safety
/// The matrix is valid, and the host can read it and write the bytes.
pub unsafe fn mark_shifted_rows<I: Index>(csr: &Csr, marks: Addr) -> Result<()> {
    let (matrix, marks) = (Matrix::<I, ()>::new(csr), Array::<bool>::new(marks));
    for_each_share(csr.rows, csr.rows + csr.nnz, &|rows| {
        for row in rows {
            // SAFETY: the caller's promise; each share writes its own rows.
            unsafe { marks.set(row, row > 0 && repeats(&matrix, row, 1)) };
        }
    })
}
