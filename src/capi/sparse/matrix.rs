//! Matrix handles, and reading one from a file.

use crate::capi::handles::{borrow, give, release, store};
use crate::capi::status::{export, invar_status};
use crate::capi::types::*;
use invar_base::{Addr, DataType, Error, Result, non_negative};
use invar_sparse::{Csr, IndexType, Matrix, Stored, read_matrix_market};
use std::ffi::{CStr, OsStr, c_char, c_void};
use std::os::unix::ffi::OsStrExt;
use std::sync::Arc;

/// A sparse matrix. It borrows the arrays that it is given, and owns those that Invar allocates for it. Any number of
/// calls may read it at once. The caller destroys it.
pub struct invar_sparse_matrix {
    handle: Arc<Matrix>,
}

/// The type of a sparse matrix's offsets or columns. The value is its size in bytes.
pub type invar_index_type = i32;
pub const INVAR_INDEX_32: invar_index_type = 4;
pub const INVAR_INDEX_64: invar_index_type = 8;

/// A matrix in compressed sparse row form. Each array may be in its own kind of memory. Rows may be unsorted and hold
/// duplicates. This struct will never grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct invar_csr {
    pub rows: i64,
    pub cols: i64,
    /// The length of `columns` and `values`. The offsets may use fewer.
    pub nnz: i64,
    /// 0 or 1: the first offset, and the number of the first column.
    pub base: i32,
    /// At least as wide as `index_type`. The operands of a call may differ in this and in `base`.
    pub offset_type: invar_index_type,
    pub index_type: invar_index_type,
    pub value_type: invar_data_type,
    /// `rows` + 1 offsets.
    pub row_offsets: *mut c_void,
    pub columns: *mut c_void,
    /// May be NULL where only the pattern is used.
    pub values: *mut c_void,
}

/// For invar_sparse_read_matrix_market: INVAR_COMPLEX_F64 if the file is complex, and else INVAR_F64.
pub const INVAR_TYPE_OF_FILE: invar_data_type = 0;

pub(crate) fn index_type(name: &'static str, code: invar_index_type) -> Result<IndexType> {
    match code {
        INVAR_INDEX_32 => Ok(IndexType::I32),
        INVAR_INDEX_64 => Ok(IndexType::I64),
        _ => Err(Error::argument(name, format_args!("is {code}, but must be INVAR_INDEX_32 or INVAR_INDEX_64"))),
    }
}

pub(super) fn type_code(dtype: DataType) -> invar_data_type {
    match dtype {
        DataType::F32 => INVAR_F32,
        DataType::F64 => INVAR_F64,
        DataType::C32 => INVAR_COMPLEX_F32,
        DataType::C64 => INVAR_COMPLEX_F64,
    }
}

impl invar_csr {
    pub(super) fn parse(&self) -> Result<Stored> {
        if !matches!(self.base, 0 | 1) {
            return Err(Error::argument("base", format_args!("is {}, but must be 0 or 1", self.base)));
        }
        Ok(Stored::from(&Csr {
            rows: non_negative("rows", self.rows)?,
            cols: non_negative("cols", self.cols)?,
            nnz: non_negative("nnz", self.nnz)?,
            base: self.base as usize,
            index_type: index_type("index_type", self.index_type)?,
            offset_type: index_type("offset_type", self.offset_type)?,
            value_type: data_type("value_type", self.value_type)?,
            offsets: Addr::of(self.row_offsets),
            columns: Addr::of(self.columns),
            values: Addr::of(self.values),
        }))
    }

    fn of(csr: Csr) -> Self {
        Self {
            rows: csr.rows as i64,
            cols: csr.cols as i64,
            nnz: csr.nnz as i64,
            base: csr.base as i32,
            offset_type: csr.offset_type.size() as i32,
            index_type: csr.index_type.size() as i32,
            value_type: type_code(csr.value_type),
            row_offsets: csr.offsets.as_ptr(),
            columns: csr.columns.as_ptr(),
            values: csr.values.as_ptr(),
        }
    }
}

/// # Safety
/// `matrix` is null or live.
pub(super) unsafe fn handle<'a>(name: &'static str, matrix: *const invar_sparse_matrix) -> Result<&'a Arc<Matrix>> {
    // SAFETY: a live handle is one that `give` made.
    Ok(&unsafe { borrow(name, matrix) }?.handle)
}

/// Makes a matrix with no data.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_matrix_create(matrix: *mut *mut invar_sparse_matrix) -> invar_status {
    let create = || Ok(give(invar_sparse_matrix { handle: Arc::default() }));
    // SAFETY: `matrix` is null or writable.
    export("invar_sparse_matrix_create", || unsafe { store("matrix", matrix, create) })
}

/// Destroys the matrix and what it owns, without waiting: work that is pending still finishes. NULL is accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_matrix_destroy(matrix: *mut invar_sparse_matrix) -> invar_status {
    export("invar_sparse_matrix_destroy", || {
        // SAFETY: the caller gives up the matrix.
        unsafe { release(matrix) };
        Ok(())
    })
}

/// Gives the matrix its shape, types and arrays. It copies the struct, which is in host memory, and does not touch the
/// arrays: calls check them as they use them. The matrix now has a new pattern, and no plans. Call it again after any change
/// of the offsets or the columns.
///
/// On the result of a staged product, call it first with nnz = 0 and only `row_offsets`, and again with the same
/// offsets once nnz is known.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_set_csr(matrix: *mut invar_sparse_matrix, csr: *const invar_csr) -> invar_status {
    export("invar_sparse_set_csr", || {
        // SAFETY: the handle is null or live, and the struct null or readable. The lifetime rule covers its arrays.
        unsafe { handle("matrix", matrix)?.set_arrays(borrow("csr", csr)?.parse()?) }
    })
}

/// The shape, types and arrays of a matrix in CSR. Arrays that it owns are valid until it is destroyed or given others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_get_csr(matrix: *const invar_sparse_matrix, csr: *mut invar_csr) -> invar_status {
    // SAFETY: the handle is null or live, and `csr` null or writable.
    export("invar_sparse_get_csr", || unsafe {
        store("csr", csr, || handle("matrix", matrix)?.csr().map(invar_csr::of))
    })
}

/// Gives the matrix another array of values for the same pattern.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_set_values(
    matrix: *mut invar_sparse_matrix,
    values: *mut c_void,
) -> invar_status {
    // SAFETY: the handle is null or live, and the lifetime rule covers the array.
    export("invar_sparse_set_values", || unsafe { handle("matrix", matrix)?.set_values(Addr::of(values)) })
}

/// Says that the values have been changed in place. Only a matrix that has a plan needs the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_values_changed(matrix: *mut invar_sparse_matrix) -> invar_status {
    // SAFETY: the handle is null or live.
    export("invar_sparse_values_changed", || unsafe { handle("matrix", matrix) }?.values_changed())
}

/// Makes a matrix from a Matrix Market file, which may be compressed with gzip. It owns its arrays, which are on the
/// heap, with base 0 and sorted rows. Symmetric storage is expanded, repeated entries are summed, a pattern's values
/// are 1, and the zeros of an array file are left out.
/// `value_type` may be INVAR_TYPE_OF_FILE. The message for a malformed file names the line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_read_matrix_market(
    path: *const c_char,
    offset_type: invar_index_type,
    index_type: invar_index_type,
    value_type: invar_data_type,
    matrix: *mut *mut invar_sparse_matrix,
) -> invar_status {
    // SAFETY: the path is null or a C string, and `matrix` null or writable.
    export("invar_sparse_read_matrix_market", || unsafe {
        store("matrix", matrix, || {
            borrow("path", path)?;
            let path = OsStr::from_bytes(CStr::from_ptr(path).to_bytes()).as_ref();
            let offsets = self::index_type("offset_type", offset_type)?;
            let columns = self::index_type("index_type", index_type)?;
            let values = (value_type != INVAR_TYPE_OF_FILE).then(|| data_type("value_type", value_type)).transpose()?;
            Ok(give(invar_sparse_matrix { handle: read_matrix_market(path, offsets, columns, values)?.into() }))
        })
    })
}
