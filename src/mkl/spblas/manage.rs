//! Making, converting, changing and destroying handles.

use super::arguments::{self, MatrixDescr, NON_TRANSPOSE, grid, is_row_major, positive, present};
use super::{Code, Entry, Handle, SUCCESS, read};
use crate::mkl::host;
use invar_base::{Addr, Error, Result, non_negative};
use invar_sparse::problem::spblas::{Descr, Format, Stored};
use invar_sparse::run::spblas as ops;
use invar_sparse::run::spblas::{Matrix, Target};

/// CSR with no arrays.
fn outline(entry: &Entry, indexing: i32, rows: i64, cols: i64) -> Result<Stored> {
    Ok(Stored {
        format: Format::Rows,
        value_type: entry.value_type(),
        index_type: entry.index_type(),
        width_is_assumed: !entry.wide && host::width_is_assumed(),
        base: arguments::base(indexing)?,
        rows: non_negative("rows", rows)?,
        cols: non_negative("cols", cols)?,
        block: 1,
        column_major_blocks: false,
        starts: Addr::NULL,
        ends: Addr::NULL,
        columns: Addr::NULL,
        values: Addr::NULL,
        len: 0,
    })
}

unsafe fn create(entry: &Entry, slot: Addr, stored: &dyn Fn() -> Result<Stored>) -> Code {
    // SAFETY: the caller's promise.
    unsafe { entry.make(("A", slot), &mut |_| Ok(Some(Matrix::borrowing(stored()?.checked()?)))) }
}

pub unsafe fn create_compressed(
    entry: &Entry,
    format: Format,
    a: Addr,
    indexing: i32,
    rows: i64,
    cols: i64,
    starts: Addr,
    ends: Addr,
    columns: Addr,
    values: Addr,
) -> Code {
    let stored = || {
        let like = outline(entry, indexing, rows, cols)?;
        let (rows, cols) = if format == Format::Columns { (like.cols, like.rows) } else { (like.rows, like.cols) };
        Ok(Stored { format, rows, cols, starts, ends, columns, values, ..like })
    };
    // SAFETY: the caller's promise.
    unsafe { create(entry, a, &stored) }
}

pub unsafe fn create_bsr(
    entry: &Entry,
    a: Addr,
    indexing: i32,
    layout: i32,
    rows: i64,
    cols: i64,
    block: i64,
    starts: Addr,
    ends: Addr,
    columns: Addr,
    values: Addr,
) -> Code {
    let stored = || {
        let (block, column_major_blocks) = (positive("block_size", block)?, !is_row_major("block_layout", layout)?);
        Ok(Stored {
            block,
            column_major_blocks,
            starts,
            ends,
            columns,
            values,
            ..outline(entry, indexing, rows, cols)?
        })
    };
    // SAFETY: the caller's promise.
    unsafe { create(entry, a, &stored) }
}

pub unsafe fn create_coo(
    entry: &Entry,
    a: Addr,
    indexing: i32,
    rows: i64,
    cols: i64,
    nnz: i64,
    starts: Addr,
    columns: Addr,
    values: Addr,
) -> Code {
    let stored = || {
        let (format, len) = (Format::Coordinates, non_negative("nnz", nnz)?);
        Ok(Stored { format, len, starts, columns, values, ..outline(entry, indexing, rows, cols)? })
    };
    // SAFETY: the caller's promise.
    unsafe { create(entry, a, &stored) }
}

/// As in oneMKL, the descriptor does not select a part.
pub unsafe fn copy(entry: &Entry, source: Addr, descr: MatrixDescr, dest: Addr) -> Code {
    // SAFETY: the caller's promise.
    let code = unsafe {
        entry.make(("dest", dest), &mut |call| {
            let source = entry.matrix("source", source)?;
            descr.parse().and_then(|_| ops::copy(call, source)).map(Some)
        })
    };
    if code == SUCCESS {
        // SAFETY: the source has been found to be a handle of ours, and `dest` now holds another.
        let [from, to] = unsafe { [source, read(dest)].map(|handle| &*handle.as_ptr::<Handle>()) };
        to.properties.set(from.properties.get().copied());
    }
    code
}

pub unsafe fn destroy(entry: &Entry, a: Addr) -> Code {
    // SAFETY: the caller's promise; a handle with our mark came from `Box::into_raw`.
    entry.run(&mut |_| unsafe {
        entry.handle("A", a)?;
        a.as_ptr::<u64>().write_volatile(0);
        drop(Box::from_raw(a.as_ptr::<Handle>()));
        Ok(())
    })
}

/// As in oneMKL, nothing is written.
pub unsafe fn get_error_info(entry: &Entry, a: Addr, _info: Addr) -> Code {
    // SAFETY: the caller's promise.
    entry.run(&mut |_| unsafe { entry.handle("A", a) }.map(drop))
}

fn bsr(block: i64, layout: i32) -> Result<Target> {
    Ok(Target::Bsr { block: positive("block_size", block)?, column_major: !is_row_major("block_layout", layout)? })
}

unsafe fn from_sparse(entry: &Entry, source: Addr, op: i32, dest: Addr, target: Result<Target>) -> Code {
    // SAFETY: the caller's promise.
    unsafe {
        entry.make(("dest", dest), &mut |call| {
            let operator = MatrixDescr::GENERAL.operator(entry.matrix("source", source)?, op)?;
            ops::convert(call, operator, target.clone()?).map(Some)
        })
    }
}

pub unsafe fn convert(entry: &Entry, target: Target, source: Addr, op: i32, dest: Addr) -> Code {
    // SAFETY: the caller's promise.
    unsafe { from_sparse(entry, source, op, dest, Ok(target)) }
}

pub unsafe fn convert_bsr(entry: &Entry, source: Addr, block: i64, layout: i32, op: i32, dest: Addr) -> Code {
    // SAFETY: the caller's promise.
    unsafe { from_sparse(entry, source, op, dest, bsr(block, layout)) }
}

pub unsafe fn convert_dense(
    entry: &Entry,
    source: Addr,
    descr: MatrixDescr,
    layout: i32,
    lda: i64,
    values: Addr,
) -> Code {
    // SAFETY: the caller's promise.
    entry.run(&mut |call| unsafe {
        let operator = descr.operator(entry.matrix("source", source)?, NON_TRANSPOSE)?;
        ops::to_dense(call, operator, grid(values, layout, ("lda", lda))?)
    })
}

/// The rows, columns, layout, leading dimension, values and index base of a dense matrix to be converted.
type Dense = (i64, i64, i32, i64, Addr, i32);

unsafe fn from_dense(entry: &Entry, dense: Dense, descr: MatrixDescr, dest: Addr, target: Result<Target>) -> Code {
    let (rows, cols, layout, lda, values, indexing) = dense;
    // SAFETY: the caller's promise.
    unsafe {
        entry.make(("dest", dest), &mut |call| {
            if descr.parse()? != Descr::GENERAL {
                return Err(Error::argument("descr.type", "must be general for a dense matrix"));
            }
            let like = outline(entry, indexing, rows, cols)?;
            ops::from_dense(call, like, grid(values, layout, ("lda", lda))?, target.clone()?).map(Some)
        })
    }
}

pub unsafe fn dense2(
    entry: &Entry,
    target: Target,
    rows: i64,
    cols: i64,
    layout: i32,
    lda: i64,
    values: Addr,
    indexing: i32,
    descr: MatrixDescr,
    dest: Addr,
) -> Code {
    // SAFETY: the caller's promise.
    unsafe { from_dense(entry, (rows, cols, layout, lda, values, indexing), descr, dest, Ok(target)) }
}

pub unsafe fn dense2bsr(
    entry: &Entry,
    rows: i64,
    cols: i64,
    layout: i32,
    lda: i64,
    values: Addr,
    indexing: i32,
    block: i64,
    block_layout: i32,
    descr: MatrixDescr,
    dest: Addr,
) -> Code {
    // SAFETY: the caller's promise.
    unsafe { from_dense(entry, (rows, cols, layout, lda, values, indexing), descr, dest, bsr(block, block_layout)) }
}

pub unsafe fn set_value(entry: &Entry, a: Addr, row: i64, col: i64, value: Addr) -> Code {
    // SAFETY: the caller's promise.
    entry.run(&mut |call| unsafe {
        ops::set_values(call, entry.matrix("A", a)?, &mut [(row, col)].into_iter(), present("value", value)?)
    })
}

/// With a count of 0, or no places, the values are the whole array.
pub unsafe fn update_values(entry: &Entry, a: Addr, count: i64, rows: Addr, columns: Addr, values: Addr) -> Code {
    // SAFETY: the caller's promise; the host can read the places that `read_control` gives.
    entry.run(&mut |call| unsafe {
        let (matrix, count, size) = (entry.matrix("A", a)?, non_negative("nvalues", count)?, entry.index_type().size());
        if count == 0 || rows.is_null() && columns.is_null() {
            return ops::update_all(call, matrix, values);
        }
        for (name, array) in [("indx", rows), ("indy", columns), ("values", values)] {
            present(name, array)?;
        }
        let (rows, columns) =
            (call.read_control("indx", rows, count, size)?, call.read_control("indy", columns, count, size)?);
        let mut places =
            (0..count).map(|nth| (entry.read(rows.plus(nth * size)), entry.read(columns.plus(nth * size))));
        ops::set_values(call, matrix, &mut places, values)
    })
}
