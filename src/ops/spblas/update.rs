//! Changes to a matrix in place.

use super::Matrix;
use super::host::{checked, readable};
use crate::base::{Addr, Error, Result, Status, lock, try_vec};
use crate::cpu::spblas;
use crate::ops::memory;
use crate::problem::spblas::{Format, Stored, missing};
use crate::runtime::Call;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Counts the calls of [`order`] that moved an entry. Several handles may share the arrays, so it is not theirs.
pub(super) static REORDERINGS: AtomicU64 = AtomicU64::new(0);

/// Writes back the arrays of `on_host` that are copies of `stored`'s.
pub(super) unsafe fn write_back(call: &mut Call, stored: &Stored, on_host: &Stored, columns: bool) -> Result<()> {
    let indices = (stored.columns, on_host.columns, on_host.len * stored.index_type.size());
    let values = (stored.values, on_host.values, on_host.elements() * stored.value_type.size());
    let mut copies = [values, indices].into_iter().take(1 + usize::from(columns)).filter(|(to, from, _)| to != from);
    // SAFETY: the caller vouches for both matrices.
    copies.try_for_each(|(to, from, bytes)| unsafe { memory::copy(call, to, from, bytes) })
}

/// Sorts each row by column. Duplicates stay.
///
/// # Safety
/// The module's contract.
pub unsafe fn order(call: &mut Call, matrix: &Matrix) -> Result<()> {
    let (owner, stored) = (lock(&matrix.owner), matrix.stored());
    if !stored.is_compressed() {
        return Err(Error::new(Status::Unsupported, "a matrix in COO has no rows to order"));
    }
    // Products are sorted, and the caller may not write their columns.
    if owner.staged.is_some() {
        return Ok(());
    }
    // SAFETY: the caller's promise; the matrix is checked, and on the host.
    unsafe {
        let on_host = checked(call, &stored, true)?;
        if !spblas::sort_rows(&on_host)? {
            return Ok(());
        }
        REORDERINGS.fetch_add(1, Relaxed);
        matrix.changed(stored, true);
        write_back(call, &stored, &on_host, true)
    }
}

/// Gives stored elements new values. Their rows and columns count from the matrix's base.
///
/// # Safety
/// The module's contract; `values` has an element for each place.
pub unsafe fn set_values(
    call: &mut Call,
    matrix: &Matrix,
    places: &mut dyn ExactSizeIterator<Item = (i64, i64)>,
    values: Addr,
) -> Result<()> {
    let (_writing, contents) = (lock(&matrix.owner), matrix.contents());
    // SAFETY: the caller's promise.
    let stored = unsafe { contents.on_host(call, false)? };
    Stored { values: contents.stored.values, ..stored }.require_arrays(true)?;
    let mut positions = try_vec(places.len())?;
    for (row, column) in places {
        let (i, j) = if stored.format == Format::Columns { (column, row) } else { (row, column) };
        let within = |index: i64, blocks| {
            usize::try_from(index).ok()?.checked_sub(stored.base).filter(|&at| at < blocks * stored.block)
        };
        let place = within(i, stored.rows).zip(within(j, stored.cols));
        // SAFETY: the matrix is checked, and on the host.
        let position = place.and_then(|(i, j)| unsafe { spblas::position_of(&stored, i, j) });
        positions
            .push(position.ok_or_else(|| Error::argument("A", format_args!("has no entry at ({row}, {column})")))?);
    }
    matrix.changed(contents.stored, false);
    let size = stored.value_type.size();
    positions.into_iter().enumerate().try_for_each(|(nth, position)| {
        // SAFETY: the position is in the matrix's values, and the caller vouches for the new one.
        unsafe { memory::copy(call, contents.stored.values.plus(position * size), values.plus(nth * size), size) }
    })
}

/// Replaces the whole array of values.
///
/// # Safety
/// The module's contract; `values` is as long as the matrix's.
pub unsafe fn update_all(call: &mut Call, matrix: &Matrix, values: Addr) -> Result<()> {
    let (_writing, stored) = (lock(&matrix.owner), matrix.stored());
    // SAFETY: the caller's promise; the offsets are on the host.
    let (measured, _) = unsafe { spblas::measure(&readable(call, &Stored { columns: Addr::NULL, ..stored }, false)?)? };
    Stored { len: measured.len, ..stored }.require_arrays(true)?;
    if values.is_null() && measured.len != 0 {
        return Err(missing("values"));
    }
    matrix.changed(stored, false);
    // SAFETY: the caller's promise.
    unsafe { memory::copy(call, stored.values, values, measured.elements().saturating_mul(stored.value_type.size())) }
}
