//! Changes to a matrix in place.

use super::Matrix;
use super::host::readable;
use super::matrix::Change;
use crate::cpu::spblas;
use crate::problem::spblas::{Format, Stored, missing};
use invar_base::{Addr, Error, Result, Status, try_vec};
use invar_runtime::Call;
use invar_runtime::memory;

/// Writes back the values of `on_host`, and with `indices` those too, where they are copies of `stored`'s.
pub(super) unsafe fn write_back(call: &mut Call, stored: &Stored, on_host: &Stored, indices: bool) -> Result<()> {
    let value_bytes = on_host.elements() * stored.value_type.size();
    let column_bytes = if indices { on_host.len * stored.index_type.size() } else { 0 };
    let row_bytes = if stored.is_compressed() { 0 } else { column_bytes };
    let arrays = [
        (stored.values, on_host.values, value_bytes),
        (stored.columns, on_host.columns, column_bytes),
        (stored.starts, on_host.starts, row_bytes),
    ];
    let mut copies = arrays.into_iter().filter(|&(to, from, bytes)| to != from && bytes != 0);
    // SAFETY: the caller vouches for both matrices.
    copies.try_for_each(|(to, from, bytes)| unsafe { memory::copy(call, to, from, bytes) })
}

/// Sorts each row by column. Duplicates stay. The columns may have been renumbered past the matrix's width.
///
/// # Safety
/// The module's contract.
pub unsafe fn order(call: &mut Call, matrix: &Matrix) -> Result<()> {
    let (mut owner, stored) = (matrix.owner.lock(), matrix.stored());
    if !stored.is_compressed() {
        return Err(Error::new(Status::Unsupported, "a matrix in COO has no rows to order: use mkl_sparse_order_coo"));
    }
    // A product that has only been counted has nothing to sort.
    if !matrix.borrows && stored.columns.is_null() {
        return Ok(());
    }
    // SAFETY: the caller's promise; the matrix is measured, and on the host.
    unsafe {
        let (on_host, _) = spblas::measure(&readable(call, &stored, true)?)?;
        on_host.require_arrays(false)?;
        if !spblas::sort_rows(&on_host)? {
            return Ok(());
        }
        matrix.changed(&mut owner, stored, Change::Pattern);
        write_back(call, &stored, &on_host, true)
    }
}

/// Sorts COO by row and then by column, or `by_columns` first. Duplicates stay.
///
/// # Safety
/// The module's contract.
pub unsafe fn order_coordinates(call: &mut Call, matrix: &Matrix, by_columns: bool) -> Result<()> {
    let (mut owner, stored) = (matrix.owner.lock(), matrix.stored());
    if stored.is_compressed() {
        return Err(Error::new(Status::Unsupported, "the matrix is not in COO: use mkl_sparse_order"));
    }
    stored.require_arrays(false)?;
    // SAFETY: the caller's promise; the arrays are on the host.
    unsafe {
        let on_host = readable(call, &stored, true)?;
        let transposed = Stored { starts: on_host.columns, columns: on_host.starts, ..on_host };
        if !spblas::sort_coordinates(if by_columns { &transposed } else { &on_host })? {
            return Ok(());
        }
        matrix.changed(&mut owner, stored, Change::Pattern);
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
    let (mut owner, contents) = (matrix.owner.lock(), matrix.contents());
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
    matrix.changed(&mut owner, contents.stored, Change::Values);
    let size = stored.value_type.size();
    positions.into_iter().enumerate().try_for_each(|(nth, position)| {
        // SAFETY: the position is in the matrix's values, and the caller vouches for the new one.
        unsafe { memory::copy(call, contents.stored.values.plus(position * size), values.plus(nth * size), size) }
    })
}

/// Replaces the whole array of values. A matrix on the caller's arrays borrows the new one, and leaves the old one
/// alone. A matrix that owns its arrays copies it.
///
/// # Safety
/// The module's contract; `values` is as long as the matrix's.
pub unsafe fn update_all(call: &mut Call, matrix: &Matrix, values: Addr) -> Result<()> {
    let (mut owner, stored) = (matrix.owner.lock(), matrix.stored());
    // SAFETY: the caller's promise; the offsets are on the host.
    let (measured, _) = unsafe { spblas::measure(&readable(call, &Stored { columns: Addr::NULL, ..stored }, false)?)? };
    if values.is_null() && measured.len != 0 {
        return Err(missing("values"));
    }
    if matrix.borrows {
        matrix.changed(&mut owner, Stored { values, ..stored }, Change::AllValues);
        return Ok(());
    }
    Stored { len: measured.len, ..stored }.require_arrays(true)?;
    matrix.changed(&mut owner, stored, Change::AllValues);
    // SAFETY: the caller's promise.
    unsafe { memory::copy(call, stored.values, values, measured.elements().saturating_mul(stored.value_type.size())) }
}
