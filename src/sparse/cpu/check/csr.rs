//! Validation of three-array CSR, whose offsets start at the base and never decrease.

use super::{Earliest, first_outside};
use crate::cpu::arrays::{Array, Index, NoValue, TypedCsr};
use crate::cpu::shares::for_each_coarse_share;
use crate::problem::{Csr, Fault, IndexType, Role};
use invar_base::Result;
use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// So many rows' columns are still in the cache when their order is checked.
const CACHED_ROWS: i64 = 256;

/// Refuses a malformed matrix, naming its first fault.
///
/// # Safety
/// The host can read the offsets and columns.
pub unsafe fn check_csr(csr: &Csr, role: Role) -> Result<()> {
    // SAFETY: the contracts are the same.
    unsafe { inspect(csr, role, false) }.map(drop)
}

/// Like [`check_csr`], and returns whether the columns of every row strictly ascend.
///
/// # Safety
/// The host can read the offsets and columns.
pub unsafe fn check_ascent(csr: &Csr, role: Role) -> Result<bool> {
    // SAFETY: the contracts are the same.
    unsafe { inspect(csr, role, true) }
}

unsafe fn inspect(csr: &Csr, role: Role, finds_order: bool) -> Result<bool> {
    // SAFETY: the host can read the offsets, and they are checked before they lead to the columns.
    unsafe {
        match csr.offset_type {
            IndexType::I32 => check_offsets(csr, role, Array::<i32>::new(csr.offsets).slice(0..csr.rows as i64 + 1))?,
            IndexType::I64 => check_offsets(csr, role, Array::<i64>::new(csr.offsets).slice(0..csr.rows as i64 + 1))?,
        }
        match csr.index_type {
            IndexType::I32 => check_columns::<i32>(csr, role, finds_order),
            IndexType::I64 => check_columns::<i64>(csr, role, finds_order),
        }
    }
}

fn check_offsets<O: Index>(csr: &Csr, role: Role, offsets: &[O]) -> Result<()> {
    if offsets[0].get() != csr.base as i64 {
        return Err(Fault::FirstOffset.error(role));
    }
    let bad_row = Earliest::new();
    for_each_coarse_share(csr.rows, csr.rows, &|rows| {
        if let Some(nth) = first_decrease(&offsets[rows.start as usize..=rows.end as usize]) {
            bad_row.report(rows.start + nth as i64);
        }
    })?;
    match bad_row.found() {
        Some(row) => Err(Fault::Decreasing { row }.error(role)),
        None if offsets[csr.rows].get() as usize - csr.base > csr.nnz => Err(Fault::LastOffset.error(role)),
        None => Ok(()),
    }
}

/// # Safety
/// The offsets have been checked, and the host can read them and the columns.
unsafe fn check_columns<I: Index>(csr: &Csr, role: Role, finds_order: bool) -> Result<bool> {
    let matrix = TypedCsr::<I, NoValue>::new(csr);
    let bad_position = Earliest::new();
    let ascends = AtomicBool::new(finds_order);
    for_each_coarse_share(csr.rows, csr.rows + csr.nnz, &|share| {
        for first_row in share.clone().step_by(CACHED_ROWS as usize) {
            let rows = first_row..share.end.min(first_row + CACHED_ROWS);
            // SAFETY: the offsets are in order, and within the columns.
            unsafe {
                let start = matrix.offsets.get(rows.start);
                let columns = matrix.columns.slice(start..matrix.offsets.get(rows.end));
                if let Some(nth) = first_outside(columns, matrix.base..matrix.base + csr.cols as i64) {
                    bad_position.report(start - matrix.base + nth as i64);
                } else if ascends.load(Relaxed) && !rows_ascend(&matrix, rows) {
                    ascends.store(false, Relaxed);
                }
            }
        }
    })?;
    bad_position.found().map_or(Ok(ascends.into_inner()), |position| Err(Fault::Column { position }.error(role)))
}

/// The first loop has no early exit, so that it is vectorised.
fn first_decrease<O: Index>(offsets: &[O]) -> Option<usize> {
    let mut decreases = offsets.iter().zip(&offsets[1..]).map(|(this, next)| next < this);
    let any = decreases.clone().fold(false, |any, this| any | this);
    if any { decreases.position(|this| this) } else { None }
}

/// Counts the descents in one long vectorised loop: the rows ascend if all of them fall between rows.
unsafe fn rows_ascend<I: Index>(matrix: &TypedCsr<I, NoValue>, rows: Range<i64>) -> bool {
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
