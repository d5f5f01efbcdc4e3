//! Validation of three-array CSR, whose offsets start at the base and never decrease.

use super::{Earliest, first_outside};
use crate::cpu::arrays::{Array, Index, NoValue, TypedCsr};
use crate::cpu::compiled_for;
use crate::cpu::shares::for_each_coarse_share;
use crate::problem::{Csr, Fault, IndexType, Role};
use invar_base::Result;
use invar_host::isa::{self, Isa};
use invar_host::shares::bisect;
use std::mem::MaybeUninit;
use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// So many columns are still in the first cache when their order is checked.
const CHUNK: usize = 2048;
/// With this many rows for each entry, it is quicker to look for the rows that have several.
const ROWS_PER_ENTRY: i64 = 4;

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
    let isa = isa::selected()?;
    // SAFETY: the host can read the offsets, and they are checked before they lead to the columns.
    unsafe {
        match csr.offset_type {
            IndexType::I32 => {
                check_offsets(isa, csr, role, Array::<i32>::new(csr.offsets).slice(0..csr.rows as i64 + 1))?
            }
            IndexType::I64 => {
                check_offsets(isa, csr, role, Array::<i64>::new(csr.offsets).slice(0..csr.rows as i64 + 1))?
            }
        }
        match csr.index_type {
            IndexType::I32 => check_columns::<i32>(isa, csr, role, finds_order),
            IndexType::I64 => check_columns::<i64>(isa, csr, role, finds_order),
        }
    }
}

fn check_offsets<O: Index>(isa: Isa, csr: &Csr, role: Role, offsets: &[O]) -> Result<()> {
    if offsets[0].get() != csr.base as i64 {
        return Err(Fault::FirstOffset.error(role));
    }
    let bad_row = Earliest::new();
    for_each_coarse_share(csr.rows, csr.rows, &|rows| {
        let share = &offsets[rows.start as usize..=rows.end as usize];
        let decrease = compiled_for(
            isa,
            #[inline(always)]
            || first_decrease(share),
        );
        if let Some(nth) = decrease {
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
unsafe fn check_columns<I: Index>(isa: Isa, csr: &Csr, role: Role, finds_order: bool) -> Result<bool> {
    let matrix = TypedCsr::<I, NoValue>::new(csr);
    let bad_position = Earliest::new();
    let ascends = AtomicBool::new(finds_order);
    for_each_coarse_share(csr.rows, csr.rows + csr.nnz, &|mut rows| {
        compiled_for(
            isa,
            #[inline(always)]
            // SAFETY: the offsets are in order, and within the columns.
            || unsafe {
                let positions = matrix.offsets.get(rows.start)..matrix.offsets.get(rows.end);
                let is_mostly_empty = (positions.end - positions.start) * ROWS_PER_ENTRY < rows.end - rows.start;
                for start in positions.clone().step_by(CHUNK) {
                    let chunk = start..positions.end.min(start + CHUNK as i64);
                    let columns = matrix.columns.slice(chunk.clone());
                    if let Some(nth) = first_outside(columns, matrix.base..matrix.base + csr.cols as i64) {
                        return bad_position.report(start - matrix.base + nth as i64);
                    }
                    if !is_mostly_empty && ascends.load(Relaxed) && !chunk_ascends(&matrix, chunk, &mut rows) {
                        ascends.store(false, Relaxed);
                    }
                }
                if is_mostly_empty && ascends.load(Relaxed) && !few_rows_ascend(&matrix, rows) {
                    ascends.store(false, Relaxed);
                }
            },
        )
    })?;
    bad_position.found().map_or(Ok(ascends.into_inner()), |position| Err(Fault::Column { position }.error(role)))
}

/// The first loop has no early exit, so that it is vectorised.
#[inline(always)]
fn first_decrease<O: Index>(offsets: &[O]) -> Option<usize> {
    let mut decreases = offsets.iter().zip(&offsets[1..]).map(|(this, next)| next < this);
    let any = decreases.clone().fold(false, |any, this| any | this);
    if any { decreases.position(|this| this) } else { None }
}

/// Whether the columns of each row ascend, where few rows have more than one.
///
/// # Safety
/// The offsets have been checked, and the matrix has these rows.
#[inline(always)]
unsafe fn few_rows_ascend<I: Index>(matrix: &TypedCsr<I, NoValue>, rows: Range<i64>) -> bool {
    let mut all_ascend = true;
    // SAFETY: the rows' offsets are in order, and within the columns.
    unsafe {
        matrix.offsets.for_each_longer_than(1, rows, |row| {
            all_ascend &= matrix.columns.slice(matrix.row(row)).is_sorted_by(|this, next| this < next);
        });
    }
    all_ascend
}

/// Whether each column of the chunk starts a row, or is above the one before it. The rows' starts are marked first, so
/// that no loop ends with a row. `rows` loses those that start in the chunk.
///
/// # Safety
/// The offsets have been checked. The chunk is not empty and has at most `CHUNK` entries, and `rows` begins with the first
/// row that starts in it or after it.
#[inline(always)]
unsafe fn chunk_ascends<I: Index>(matrix: &TypedCsr<I, NoValue>, chunk: Range<i64>, rows: &mut Range<i64>) -> bool {
    let mut room = MaybeUninit::<[bool; CHUNK]>::uninit();
    let starts_row = Array::<bool>::of(room.as_mut_ptr().cast()).numbered_from(chunk.start);
    // SAFETY: the marks cover the chunk, and are cleared before they are used. The matrix's first entry starts a row, so
    // no column before it is read.
    unsafe {
        starts_row.slice_mut(chunk.clone()).fill(false);
        let first_later = match matrix.offsets.get(rows.end - 1) < chunk.end {
            true => rows.end,
            false => {
                bisect(rows.start as usize..rows.end as usize, |row| matrix.offsets.get(row as i64) < chunk.end) as i64
            }
        };
        for row in rows.start..first_later {
            starts_row.set(matrix.offsets.get(row), true);
        }
        rows.start = first_later;
        let compared = chunk.start + i64::from(starts_row.get(chunk.start))..chunk.end;
        let before = matrix.columns.slice(compared.start - 1..compared.end - 1);
        let entries = matrix.columns.slice(compared.clone()).iter().zip(before).zip(starts_row.slice(compared));
        entries.fold(true, |all, ((column, before), &starts_row)| all & (starts_row | (before < column)))
    }
}
