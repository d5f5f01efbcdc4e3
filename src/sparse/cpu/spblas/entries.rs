//! The entries of a matrix in any format: checking them, sharing them among threads, and visiting them.

use super::{for_each_share, tasks_for, threads_for};
use crate::cpu::arrays::{Array, Index, Integers};
use crate::problem::IndexType;
use crate::problem::spblas::{Form, Operator, Stored};
use invar_base::{Error, Result, Status};
use invar_host::number::Element;
use invar_host::pool;
use invar_host::shares::{bisect, boundary};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};

/// The index arrays, with positions and columns counted from 0.
#[derive(Clone, Copy)]
pub struct Pattern {
    starts: Integers,
    ends: Integers,
    columns: Integers,
    base: i64,
}

impl Pattern {
    #[inline(always)]
    pub fn new(stored: &Stored) -> Self {
        Self::of_type(stored, stored.index_type)
    }

    /// For a kernel that is compiled for the matrix's index type.
    #[inline(always)]
    pub fn known<I: Index>(stored: &Stored) -> Self {
        Self::of_type(stored, if size_of::<I>() == 4 { IndexType::I32 } else { IndexType::I64 })
    }

    #[inline(always)]
    fn of_type(stored: &Stored, index_type: IndexType) -> Self {
        let [starts, ends, columns] =
            [stored.starts, stored.ends, stored.columns].map(|array| Integers(array, index_type));
        Self { starts, ends, columns, base: stored.base as i64 }
    }

    /// # Safety
    /// The matrix is compressed and has that row.
    #[inline(always)]
    pub unsafe fn row(&self, row: i64) -> Range<i64> {
        // SAFETY: the caller's promise.
        unsafe { self.starts.get(row).wrapping_sub(self.base)..self.ends.get(row).wrapping_sub(self.base) }
    }

    /// # Safety
    /// The position is in the array.
    #[inline(always)]
    pub unsafe fn column(&self, position: i64) -> i64 {
        // SAFETY: the caller's promise.
        unsafe { self.columns.get(position).wrapping_sub(self.base) }
    }

    /// Where a column is among positions whose columns ascend.
    ///
    /// # Safety
    /// The positions are in the array.
    pub unsafe fn search(&self, positions: Range<i64>, column: i64) -> Option<i64> {
        // SAFETY: the caller's promise.
        let column_at = |at| unsafe { self.column(at) };
        let at = bisect(positions.start as usize..positions.end as usize, |at| column_at(at as i64) < column) as i64;
        (at < positions.end && column_at(at) == column).then_some(at)
    }

    /// # Safety
    /// The position is in the array, and no other thread uses it.
    #[inline(always)]
    pub unsafe fn set_column(&self, position: i64, column: i64) {
        // SAFETY: the caller's promise.
        unsafe { self.columns.set(position, column + self.base) }
    }
}

#[cold]
fn fault(what: std::fmt::Arguments) -> Error {
    Error::new(Status::InvalidData, what)
}

/// The matrix with its `len`, and whether its rows follow one another with no gaps. Refuses bad offsets.
///
/// # Safety
/// The host can read the starts and ends.
pub unsafe fn measure(stored: &Stored) -> Result<(Stored, bool)> {
    if !stored.is_compressed() {
        return Ok((*stored, true));
    }
    let survey = if stored.index_type == IndexType::I32 { survey::<i32> } else { survey::<i64> };
    let (len, gapless, earliest) = (AtomicI64::new(0), AtomicBool::new(true), AtomicI64::new(i64::MAX));
    // SAFETY: the caller's promise.
    for_each_share(stored.rows, stored.rows / 8, &|rows| match unsafe { survey(stored, rows) } {
        Ok((end, follows)) => _ = (len.fetch_max(end, Relaxed), gapless.fetch_and(follows, Relaxed)),
        Err(row) => _ = earliest.fetch_min(row, Relaxed),
    })?;
    match earliest.into_inner() {
        i64::MAX => Ok((Stored { len: len.into_inner() as usize, ..*stored }, gapless.into_inner())),
        row => Err(fault(format_args!("the offsets at position {row} are below the base or run backwards"))),
    }
}

/// The furthest end of these rows, from 0, and whether each starts where the one before ends. Or the first bad row.
unsafe fn survey<I: Index>(stored: &Stored, rows: Range<i64>) -> Result<(i64, bool), i64> {
    if rows.is_empty() {
        return Ok((0, true));
    }
    let base = I::new(stored.base as i64);
    // SAFETY: the caller vouches for the rows.
    let [starts, ends] =
        [stored.starts, stored.ends].map(|array| unsafe { Array::<I>::new(array).slice(rows.clone()) });
    let is_good = |(start, end): (&I, &I)| (base <= *start) & (start <= end);
    if !starts.iter().zip(ends).fold(true, |all, row| all & is_good(row)) {
        return Err(rows.start + starts.iter().zip(ends).take_while(|&row| is_good(row)).count() as i64);
    }
    // SAFETY: there is such a row.
    let before = if rows.start == 0 { base } else { unsafe { Array::new(stored.ends).get(rows.start - 1) } };
    let follows = starts[0] == before && (stored.has_offsets() || starts[1..] == ends[..ends.len() - 1]);
    let end = if follows { ends[ends.len() - 1] } else { ends.iter().copied().fold(base, I::max) };
    Ok((end.get() - base.get(), follows))
}

/// Measures the matrix, and refuses it if an index is out of range.
///
/// # Safety
/// The host can read the index arrays, as far as the offsets say.
pub unsafe fn check(stored: &Stored) -> Result<Stored> {
    // SAFETY: the caller's promise.
    let (stored, gapless) = unsafe { measure(stored)? };
    stored.require_arrays(false)?;
    let (pattern, earliest) = (Pattern::new(&stored), AtomicI64::new(i64::MAX));
    let search = if stored.index_type == IndexType::I32 { first_outside::<i32> } else { first_outside::<i64> };
    let inspect = |array, positions, limit: usize| {
        // SAFETY: the positions are within the measured length.
        if let Some(position) = unsafe { search(array, positions, pattern.base..pattern.base + limit as i64) } {
            earliest.fetch_min(position, Relaxed);
        }
    };
    for_each_share(if gapless { stored.len } else { stored.rows }, stored.len / 8, &|share| {
        if !gapless {
            // SAFETY: the share is one of rows.
            return share.for_each(|row| inspect(pattern.columns, unsafe { pattern.row(row) }, stored.cols));
        }
        if !stored.is_compressed() {
            inspect(pattern.starts, share.clone(), stored.rows);
        }
        inspect(pattern.columns, share, stored.cols);
    })?;
    match earliest.into_inner() {
        i64::MAX => Ok(stored),
        position => Err(fault(format_args!("the index at position {position} is out of range"))),
    }
}

unsafe fn first_outside<I: Index>(array: Integers, positions: Range<i64>, allowed: Range<i64>) -> Option<i64> {
    if positions.is_empty() {
        return None;
    }
    // SAFETY: the caller vouches for the positions.
    let indices = unsafe { Array::<I>::new(array.0).slice(positions.clone()) };
    let allowed = I::new(allowed.start)..I::new(allowed.end);
    let inside = indices.iter().fold(true, |all, index| all & (allowed.start <= *index) & (*index < allowed.end));
    (!inside).then(|| positions.start + indices.iter().take_while(|index| allowed.contains(index)).count() as i64)
}

/// Share `part` of the rows, or of COO's entries, by the work in them.
///
/// # Safety
/// The module's contract.
pub unsafe fn share(stored: &Stored, part: usize, parts: usize) -> Range<i64> {
    let (majors, pattern) = (stored.majors(), Pattern::new(stored));
    // Bisection gives boundaries that never decrease, even if the rows are stored out of order.
    let start = |part: usize| {
        if part == 0 || part == parts || !stored.is_compressed() {
            return boundary(majors, part, parts) as i64;
        }
        let wanted = boundary(stored.len + majors, part, parts);
        // SAFETY: the matrix has that row.
        bisect(0..majors, |row| unsafe { pattern.row(row as i64) }.start as usize + row < wanted) as i64
    };
    start(part)..start(part + 1)
}

/// Calls `body` on shares of the rows, on the threads that `weight` times the entries can keep busy.
///
/// # Safety
/// The module's contract.
pub unsafe fn for_each_rows(stored: &Stored, weight: usize, body: &(dyn Fn(Range<i64>) + Sync)) -> Result<()> {
    let work = (stored.elements() + stored.rows).saturating_mul(weight);
    let threads = threads_for(work)?;
    let tasks = tasks_for(work, threads);
    // SAFETY: the caller's promise.
    pool::for_each(threads, tasks, |_, task| body(unsafe { share(stored, task, tasks) }));
    Ok(())
}

/// Visits the row, column, position in `values`, and distance of the block from the diagonal, of each stored element
/// of a share.
///
/// # Safety
/// The module's contract.
#[inline(always)]
pub unsafe fn for_each_stored(stored: &Stored, majors: Range<i64>, mut visit: impl FnMut(i64, i64, i64, i64)) {
    let (pattern, side) = (Pattern::new(stored), stored.block as i64);
    let (row_step, column_step) = if stored.column_major_blocks { (1, side) } else { (side, 1) };
    for major in majors {
        // SAFETY: the caller's promise.
        unsafe {
            let (row, positions) = if stored.is_compressed() {
                (major, pattern.row(major))
            } else {
                (pattern.starts.get(major) - pattern.base, major..major + 1)
            };
            if side == 1 {
                positions.for_each(|at| visit(row, pattern.column(at), at, pattern.column(at) - row));
                continue;
            }
            for (block, column) in positions.map(|block| (block, pattern.column(block))) {
                for i in 0..side {
                    for j in 0..side {
                        let position = block * side * side + i * row_step + j * column_step;
                        visit(row * side + i, column * side + j, position, column - row);
                    }
                }
            }
        }
    }
}

/// Visits the row, column and value of each entry that a share gives the operator. A pattern's values are zeros.
///
/// # Safety
/// The module's contract.
#[inline(always)]
pub unsafe fn for_each_entry<V: Element>(operator: &Operator, majors: Range<i64>, mut visit: impl FnMut(i64, i64, V)) {
    let (Operator { stored, form }, values) = (*operator, Array::<V>::new(operator.stored.values));
    let element = |row, column, position, block_distance| {
        // SAFETY: the position is that of a stored element.
        let value = || if stored.values.is_null() { V::ZERO } else { unsafe { values.get(position) } };
        for_each_image(&form, (row, column, block_distance), value, &mut visit);
    };
    // SAFETY: the caller's promise.
    unsafe { for_each_stored(&stored, majors.clone(), element) };
    ones(operator, majors).for_each(|row| visit(row, row, V::ONE));
}

/// Visits the entries that a form makes of one stored element.
#[inline(always)]
pub fn for_each_image<V: Element>(
    form: &Form,
    (row, column, block_distance): (i64, i64, i64),
    value: impl FnOnce() -> V,
    mut visit: impl FnMut(i64, i64, V),
) {
    let (how, distance) = (form.how, if form.blockwise { block_distance } else { column - row });
    if !how.band.contains(0, distance) || distance == 0 && form.is_unit() {
        return;
    }
    let value = value();
    if let Some(source) = if row == column { Some(how.diagonal) } else { how.direct } {
        visit(row, column, source.of(value));
    }
    if let Some(source) = how.mirrored.filter(|_| row != column) {
        visit(column, row, source.of(value));
    }
}

/// The part of a diagonal of ones that falls to a share. In COO, all of it falls to the first.
#[inline(always)]
pub fn ones(operator: &Operator, majors: Range<i64>) -> Range<i64> {
    let Stored { rows, cols, block, .. } = operator.stored;
    let len = if operator.form.is_unit() { (rows.min(cols) * block) as i64 } else { 0 };
    match majors.start {
        start if operator.stored.is_compressed() => start * block as i64..len.min(majors.end * block as i64),
        0 => 0..len,
        _ => 0..0,
    }
}
