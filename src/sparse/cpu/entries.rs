//! The entries of a matrix in any format: sharing them among threads, and visiting them.

use crate::cpu::arrays::{Array, Index, Integers};
use crate::cpu::shares::{tasks_for, threads_for};
use crate::problem::{Form, IndexType, Operator, Source, Stored};
use invar_base::Result;
use invar_host::number::Element;
use invar_host::pool;
use invar_host::shares::{bisect, boundary};
use std::ops::Range;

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
        Self::of_types(stored, stored.offset_type, stored.index_type)
    }

    /// For a kernel that is compiled for the matrix's index type, which its offsets have too.
    #[inline(always)]
    pub fn known<I: Index>(stored: &Stored) -> Self {
        let index_type = if size_of::<I>() == 4 { IndexType::I32 } else { IndexType::I64 };
        Self::of_types(stored, index_type, index_type)
    }

    /// For a kernel that is compiled for the type of the columns alone.
    #[inline(always)]
    pub fn with_columns<I: Index>(stored: &Stored) -> Self {
        Self { columns: Self::known::<I>(stored).columns, ..Self::new(stored) }
    }

    #[inline(always)]
    fn of_types(stored: &Stored, offset_type: IndexType, index_type: IndexType) -> Self {
        Self {
            starts: Integers::new(stored.starts, offset_type),
            ends: Integers::new(stored.ends, offset_type),
            columns: Integers::new(stored.columns, index_type),
            base: stored.base as i64,
        }
    }

    /// # Safety
    /// The matrix is compressed and has that row.
    #[inline(always)]
    pub unsafe fn row(&self, row: i64) -> Range<i64> {
        // SAFETY: both arrays have an element for each row.
        unsafe { self.starts.get(row).wrapping_sub(self.base)..self.ends.get(row).wrapping_sub(self.base) }
    }

    /// # Safety
    /// The position is in the array.
    #[inline(always)]
    pub unsafe fn column(&self, position: i64) -> i64 {
        // SAFETY: the position is in the array.
        unsafe { self.columns.get(position).wrapping_sub(self.base) }
    }

    /// Where a column is among positions whose columns ascend.
    ///
    /// # Safety
    /// The positions are in the array.
    pub unsafe fn search(&self, positions: Range<i64>, column: i64) -> Option<i64> {
        // SAFETY: only positions in the range are asked about.
        let column_at = |at| unsafe { self.column(at) };
        let at = bisect(positions.start as usize..positions.end as usize, |at| column_at(at as i64) < column) as i64;
        (at < positions.end && column_at(at) == column).then_some(at)
    }

    /// # Safety
    /// The position is in the array, and no other thread uses it.
    #[inline(always)]
    pub unsafe fn set_column(&self, position: i64, column: i64) {
        // SAFETY: the position is in the array, and is this thread's.
        unsafe { self.columns.set(position, column + self.base) }
    }
}

/// The entries or blocks of all the rows. Rows may overlap, so these can outnumber `len`.
///
/// # Safety
/// The matrix is valid.
pub unsafe fn stored_entries(stored: &Stored) -> usize {
    if !stored.is_compressed() || stored.has_offsets() {
        return stored.len;
    }
    let pattern = Pattern::new(stored);
    // SAFETY: the matrix has these rows.
    (0..stored.rows as i64).map(|row| unsafe { pattern.row(row) }.count()).fold(0, usize::saturating_add)
}

/// Share `part` of the rows, or of COO's entries, by the work in them.
///
/// # Safety
/// The matrix is valid.
pub unsafe fn share(stored: &Stored, part: usize, parts: usize) -> Range<i64> {
    let majors = stored.majors();
    if parts == 1 {
        return 0..majors as i64;
    }
    let pattern = Pattern::new(stored);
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
/// The matrix is valid.
pub unsafe fn for_each_rows(stored: &Stored, weight: usize, body: &(dyn Fn(Range<i64>) + Sync)) -> Result<()> {
    let work = (stored.elements() + stored.rows).saturating_mul(weight);
    let threads = threads_for(work)?;
    let tasks = tasks_for(work, threads);
    // SAFETY: the matrix is valid, and the task is one of `tasks`.
    pool::for_each(threads, tasks, |_, task| body(unsafe { share(stored, task, tasks) }));
    Ok(())
}

/// Visits these rows of a compressed matrix. If most of its rows are empty, it leaves those out.
///
/// # Safety
/// The matrix is valid, and has these rows.
#[inline(always)]
pub unsafe fn for_each_used_row(stored: &Stored, rows: Range<i64>, mut visit: impl FnMut(i64)) {
    if stored.has_offsets() && stored.len < stored.rows / 2 {
        // SAFETY: the rows have offsets, which never decrease.
        unsafe { Integers::new(stored.starts, stored.offset_type).for_each_longer_than(0, rows, visit) }
    } else {
        for row in rows {
            visit(row);
        }
    }
}

/// Visits the row, column, position in `values`, and distance of the block from the diagonal, of each stored element
/// of a share.
///
/// # Safety
/// The matrix is valid.
#[inline(always)]
pub unsafe fn for_each_stored(stored: &Stored, majors: Range<i64>, mut visit: impl FnMut(i64, i64, i64, i64)) {
    let pattern = Pattern::new(stored);
    let side = stored.block as i64;
    let (row_step, column_step) = if stored.column_major_blocks { (1, side) } else { (side, 1) };
    for major in majors {
        // SAFETY: the share is of the matrix's rows or entries, which give only positions in its arrays.
        unsafe {
            let (row, positions) = if stored.is_compressed() {
                (major, pattern.row(major))
            } else {
                (pattern.starts.get(major) - pattern.base, major..major + 1)
            };
            if side == 1 {
                for at in positions {
                    let column = pattern.column(at);
                    visit(row, column, at, column - row);
                }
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
/// The matrix is valid.
#[inline(always)]
pub unsafe fn for_each_entry<V: Element>(operator: &Operator, majors: Range<i64>, mut visit: impl FnMut(i64, i64, V)) {
    let Operator { stored, form } = *operator;
    let values = Array::<V>::new(operator.stored.values);
    // SAFETY: the matrix is valid, the share is one of its own, and each position is that of a stored element.
    unsafe {
        for_each_stored(
            &stored,
            majors.clone(),
            #[inline(always)]
            |row, column, position, block_distance| {
                let value = if stored.values.is_null() { V::ZERO } else { values.get(position) };
                for_each_source(
                    &form,
                    (row, column, block_distance),
                    #[inline(always)]
                    |row, column, source| visit(row, column, source.of(value)),
                );
            },
        );
    }
    ones(operator, majors).for_each(|row| visit(row, row, V::ONE));
}

/// Visits the entries that a form makes of one stored element.
#[inline(always)]
pub fn for_each_image<V: Element>(form: &Form, place: (i64, i64, i64), value: V, mut visit: impl FnMut(i64, i64, V)) {
    for_each_source(
        form,
        place,
        #[inline(always)]
        |row, column, source| visit(row, column, source.of(value)),
    );
}

/// The same entries, each with how it gets its value from the stored one.
#[inline(always)]
pub fn for_each_source(
    form: &Form,
    (row, column, block_distance): (i64, i64, i64),
    mut visit: impl FnMut(i64, i64, Source),
) {
    let how = form.how;
    let distance = if form.blockwise { block_distance } else { column - row };
    if !how.band.contains(0, distance) || distance == 0 && form.is_unit() {
        return;
    }
    if let Some(source) = if row == column { Some(how.diagonal) } else { how.direct } {
        visit(row, column, source);
    }
    if let Some(source) = how.mirrored.filter(|_| row != column) {
        visit(column, row, source);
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
