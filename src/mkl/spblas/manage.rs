//! Making, converting, changing and destroying handles.

use super::arguments::{self, MatrixDescr, NON_TRANSPOSE, dense, is_row_major, positive, present};
use super::{Code, Entry, HandleArg, HandleSlot, SUCCESS, ScalarArg};
use crate::mkl::services;
use invar_base::{Addr, Error, Result, non_negative};
use invar_runtime::Queue;
use invar_sparse::{self as sparse, Descr, Format, Matrix, Place, Shape, Stored, Target};

/// CSR with no arrays.
fn outline(entry: &Entry, indexing: i32, rows: i64, cols: i64) -> Result<Stored> {
    let base = arguments::base(indexing)?;
    let shape = Shape { rows: non_negative("rows", rows)?, cols: non_negative("cols", cols)? };
    let width_is_assumed = !entry.wide && services::width_is_assumed();
    Ok(Stored { width_is_assumed, ..Stored::outline(shape, base, entry.index_type(), entry.value_type()) })
}

pub unsafe fn create_compressed(
    entry: &Entry,
    format: Format,
    a: HandleSlot,
    indexing: i32,
    rows: i64,
    cols: i64,
    starts: Addr,
    ends: Addr,
    columns: Addr,
    values: Addr,
) -> Code {
    a.fill(entry, "A", &mut |_| {
        let mut stored = Stored { format, starts, ends, columns, values, ..outline(entry, indexing, rows, cols)? };
        if format == Format::Columns {
            std::mem::swap(&mut stored.rows, &mut stored.cols);
        }
        // SAFETY: oneMKL's handles borrow their arrays on the terms of the storage promise.
        unsafe { Matrix::borrowing(stored) }.map(Some)
    })
}

pub unsafe fn create_bsr(
    entry: &Entry,
    a: HandleSlot,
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
    a.fill(entry, "A", &mut |_| {
        let block = positive("block_size", block)?;
        let column_major_blocks = !is_row_major("block_layout", layout)?;
        let like = outline(entry, indexing, rows, cols)?;
        // SAFETY: oneMKL's handles borrow their arrays on the terms of the storage promise.
        unsafe { Matrix::borrowing(Stored { block, column_major_blocks, starts, ends, columns, values, ..like }) }
            .map(Some)
    })
}

pub unsafe fn create_coo(
    entry: &Entry,
    a: HandleSlot,
    indexing: i32,
    rows: i64,
    cols: i64,
    nnz: i64,
    starts: Addr,
    columns: Addr,
    values: Addr,
) -> Code {
    a.fill(entry, "A", &mut |_| {
        let len = non_negative("nnz", nnz)?;
        let like = outline(entry, indexing, rows, cols)?;
        // SAFETY: oneMKL's handles borrow their arrays on the terms of the storage promise.
        unsafe { Matrix::borrowing(Stored { format: Format::Coordinates, len, starts, columns, values, ..like }) }
            .map(Some)
    })
}

/// As in oneMKL, the descriptor does not select a part.
pub fn copy(entry: &Entry, source: HandleArg, descr: MatrixDescr, dest: HandleSlot) -> Code {
    dest.fill(entry, "dest", &mut |call| {
        let source = source.matrix(entry, "source")?;
        descr.parse()?;
        sparse::copy(call, source).map(Some)
    })
}

pub unsafe fn destroy(entry: &Entry, a: HandleArg) -> Code {
    // SAFETY: a program may not use a handle that it has destroyed.
    entry.run(&mut |_| unsafe { a.destroy(entry) })
}

/// As in oneMKL, nothing is written.
pub fn get_error_info(entry: &Entry, a: HandleArg, _info: Addr) -> Code {
    entry.run(&mut |_| a.get(entry, "A").map(drop))
}

fn bsr(block: i64, layout: i32) -> Result<Target> {
    Ok(Target::Bsr { block: positive("block_size", block)?, column_major: !is_row_major("block_layout", layout)? })
}

fn from_sparse(entry: &Entry, target: Result<Target>, source: HandleArg, op: i32, dest: HandleSlot) -> Code {
    dest.fill(entry, "dest", &mut |call| {
        let term = source.term(entry, "source", MatrixDescr::GENERAL, op)?;
        sparse::convert(call, &term, target.clone()?).map(Some)
    })
}

pub fn convert(entry: &Entry, target: Target, source: HandleArg, op: i32, dest: HandleSlot) -> Code {
    from_sparse(entry, Ok(target), source, op, dest)
}

pub fn convert_bsr(entry: &Entry, source: HandleArg, block: i64, layout: i32, op: i32, dest: HandleSlot) -> Code {
    from_sparse(entry, bsr(block, layout), source, op, dest)
}

pub unsafe fn convert_dense(
    entry: &Entry,
    source: HandleArg,
    descr: MatrixDescr,
    layout: i32,
    lda: i64,
    values: Addr,
) -> Code {
    entry.run(&mut |call| {
        let term = source.term(entry, "source", descr, NON_TRANSPOSE)?;
        // SAFETY: oneMKL documents that the dense matrix has the source's shape.
        unsafe { sparse::to_dense(call, &term, dense(values, layout, "lda", lda)?) }
    })
}

/// The arguments that describe a dense matrix to be converted.
struct DenseSource {
    rows: i64,
    cols: i64,
    layout: i32,
    lda: i64,
    values: Addr,
    indexing: i32,
    descr: MatrixDescr,
}

impl DenseSource {
    /// # Safety
    /// The values are as described.
    unsafe fn convert(&self, entry: &Entry, target: Result<Target>, dest: HandleSlot) -> Code {
        dest.fill(entry, "dest", &mut |call| {
            if self.descr.parse()? != Descr::GENERAL {
                return Err(Error::argument("descr.type", "must be general for a dense matrix"));
            }
            let like = outline(entry, self.indexing, self.rows, self.cols)?;
            let source = dense(self.values, self.layout, "lda", self.lda)?;
            // SAFETY: the outline has the shape and the type of the values.
            unsafe { sparse::from_dense(call, &like, source, target.clone()?) }.map(Some)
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
    dest: HandleSlot,
) -> Code {
    // SAFETY: these arguments describe the values.
    unsafe { DenseSource { rows, cols, layout, lda, values, indexing, descr }.convert(entry, Ok(target), dest) }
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
    dest: HandleSlot,
) -> Code {
    let target = bsr(block, block_layout);
    // SAFETY: these arguments describe the values.
    unsafe { DenseSource { rows, cols, layout, lda, values, indexing, descr }.convert(entry, target, dest) }
}

pub fn set_value(entry: &Entry, a: HandleArg, row: i64, column: i64, value: ScalarArg) -> Code {
    if Queue::classic_is_plain()
        && !value.addr().is_null()
        && let Ok(matrix) = a.matrix(entry, "A")
        // SAFETY: all memory is heap memory, and the scalar has the matrix's type.
        && unsafe { matrix.try_set_element(Place { row, column }, value.addr()) }
    {
        return SUCCESS;
    }
    entry.run(&mut |call| {
        let matrix = a.matrix(entry, "A")?;
        // SAFETY: there is one place, and one scalar of the matrix's type.
        unsafe { matrix.set_elements(call, [Place { row, column }].into_iter(), present("value", value.addr())?) }
    })
}

/// With a count of 0, or no places, the values are the whole array.
pub unsafe fn update_values(entry: &Entry, a: HandleArg, count: i64, rows: Addr, columns: Addr, values: Addr) -> Code {
    entry.run(&mut |call| {
        let matrix = a.matrix(entry, "A")?;
        let count = non_negative("nvalues", count)?;
        if count == 0 || rows.is_null() && columns.is_null() {
            // SAFETY: oneMKL documents that the array is then as long as the matrix's, and is borrowed as that was.
            return unsafe { matrix.replace_values(call, values) };
        }
        for (name, array) in [("indx", rows), ("indy", columns), ("values", values)] {
            present(name, array)?;
        }
        let size = entry.index_type().size();
        let rows = call.read_control("indx", rows, count, size)?;
        let columns = call.read_control("indy", columns, count, size)?;
        // SAFETY: the host can read `count` integers where `read_control` has put them, and there are as many values.
        unsafe {
            let place =
                |nth| Place { row: entry.read(rows.plus(nth * size)), column: entry.read(columns.plus(nth * size)) };
            matrix.set_elements(call, (0..count).map(place), values)
        }
    })
}
