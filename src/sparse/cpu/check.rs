//! Validation of a matrix's offsets and columns.

use super::arrays::{Array, Index, Matrix};
use super::for_each_share;
use crate::cpu::arrays::NoValue;
use crate::problem::{Csr, Fault, IndexType, Role};
use invar_base::Result;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// So many rows' columns are still in the cache when their order is checked.
const CACHED_ROWS: i64 = 256;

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
    let matrix = Matrix::<I, NoValue>::new(csr);
    // SAFETY: there are `rows + 1` offsets.
    let (first, last) = unsafe { (matrix.offsets.get(0), matrix.offsets.get(csr.rows as i64)) };
    if first != matrix.base {
        return Err(Fault::FirstOffset.error(role));
    }
    let earliest = AtomicUsize::new(usize::MAX);
    let found = || Some(earliest.load(Relaxed)).filter(|&place| place != usize::MAX);

    for_each_share(csr.rows, csr.rows, &|rows| {
        // SAFETY: the matrix has these rows.
        let decrease = unsafe {
            match csr.offset_type {
                IndexType::I32 => first_decrease(Array::<i32>::new(csr.offsets).slice(rows.start..rows.end + 1)),
                IndexType::I64 => first_decrease(Array::<i64>::new(csr.offsets).slice(rows.start..rows.end + 1)),
            }
        };
        if let Some(at) = decrease {
            earliest.fetch_min(rows.start as usize + at, Relaxed);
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
            for first_row in rows.clone().step_by(CACHED_ROWS as usize) {
                let rows = first_row..rows.end.min(first_row + CACHED_ROWS);
                let start = matrix.offsets.get(rows.start);
                let columns = matrix.columns.slice(start..matrix.offsets.get(rows.end));
                if !columns.iter().fold(true, |all, column| all & (allowed.start <= *column) & (*column < allowed.end))
                {
                    let at = columns.iter().take_while(|column| allowed.contains(column)).count();
                    earliest.fetch_min((start - first) as usize + at, Relaxed);
                } else if ascending.load(Relaxed) && !rows_ascend(&matrix, rows) {
                    ascending.store(false, Relaxed);
                }
            }
        }
    })?;
    found().map_or(Ok(ascending.into_inner()), |position| Err(Fault::Column { position }.error(role)))
}

/// The first loop has no early exit, so that it is vectorised.
fn first_decrease<O: Index>(offsets: &[O]) -> Option<usize> {
    let mut decreases = offsets.iter().zip(&offsets[1..]).map(|(this, next)| next < this);
    decreases.clone().fold(false, |any, this| any | this).then(|| decreases.position(|this| this))?
}

/// Counts the descents in one long vectorised loop: the rows ascend if all of them fall between rows.
unsafe fn rows_ascend<I: Index>(matrix: &Matrix<I, NoValue>, rows: Range<i64>) -> bool {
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
