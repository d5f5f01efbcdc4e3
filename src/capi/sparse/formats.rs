//! The formats besides CSR, and what can be asked of a matrix in any.

use super::descriptor::is_row_major;
use super::matrix::{handle, invar_csr, invar_index_type, invar_sparse_matrix, type_code};
use crate::capi::handles::{borrow, store, struct_size};
use crate::capi::status::{export, invar_status};
use crate::capi::types::*;
use invar_base::{Addr, Error, Result};
use invar_sparse::{Format, Matrix, Shape, Stored};
use std::ffi::c_void;

/// A matrix in compressed sparse column form, under the rules of invar_csr. This struct will never grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct invar_csc {
    pub rows: i64,
    pub cols: i64,
    /// The length of `row_indices` and `values`. The offsets may use fewer.
    pub nnz: i64,
    pub base: i32,
    pub offset_type: invar_index_type,
    pub index_type: invar_index_type,
    pub value_type: invar_data_type,
    /// `cols` + 1 offsets.
    pub column_offsets: *mut c_void,
    pub row_indices: *mut c_void,
    pub values: *mut c_void,
}

/// A matrix as triplets, in any order. Those at the same place add up. This struct will never grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct invar_coo {
    pub rows: i64,
    pub cols: i64,
    /// The length of each array.
    pub nnz: i64,
    /// 0 or 1: the number of the first row and of the first column.
    pub base: i32,
    pub index_type: invar_index_type,
    pub value_type: invar_data_type,
    pub row_indices: *mut c_void,
    pub columns: *mut c_void,
    pub values: *mut c_void,
}

/// A matrix in CSR whose entries are square blocks. This struct will never grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct invar_bsr {
    /// These three count blocks.
    pub rows: i64,
    pub cols: i64,
    pub nnz: i64,
    /// The side of a block.
    pub block_size: i64,
    /// How the values lie within a block.
    pub block_layout: invar_layout,
    pub base: i32,
    /// Of the offsets and the columns.
    pub index_type: invar_index_type,
    pub value_type: invar_data_type,
    /// `rows` + 1 offsets.
    pub row_offsets: *mut c_void,
    pub columns: *mut c_void,
    /// `nnz` whole blocks, one after another.
    pub values: *mut c_void,
}

/// How a matrix is stored. BSR with blocks of one element is CSR.
pub type invar_sparse_format = i32;
pub const INVAR_FORMAT_CSR: invar_sparse_format = 1;
pub const INVAR_FORMAT_CSC: invar_sparse_format = 2;
pub const INVAR_FORMAT_COO: invar_sparse_format = 3;
pub const INVAR_FORMAT_BSR: invar_sparse_format = 4;

/// A matrix's properties. Set struct_size to sizeof(invar_sparse_info) before asking for them.
#[repr(C)]
pub struct invar_sparse_info {
    pub struct_size: usize,
    pub format: invar_sparse_format,
    pub value_type: invar_data_type,
    /// These three count elements, even in BSR. `nnz` is the length of the values.
    pub rows: i64,
    pub cols: i64,
    pub nnz: i64,
    /// 1, except in BSR.
    pub block_size: i64,
    /// The memory that its plans and the analyses of its pattern keep now, on all devices.
    pub plan_bytes: i64,
}

impl invar_csc {
    fn parse(self) -> Result<Stored> {
        let Self { rows, cols, nnz, base, offset_type, index_type, value_type, column_offsets, row_indices, values } =
            self;
        let arrays = invar_csr {
            rows,
            cols,
            nnz,
            base,
            offset_type,
            index_type,
            value_type,
            row_offsets: column_offsets,
            columns: row_indices,
            values,
        };
        let stored = arrays.parse()?;
        Ok(Stored { format: Format::Columns, rows: stored.cols, cols: stored.rows, ..stored })
    }
}

impl invar_coo {
    fn parse(self) -> Result<Stored> {
        let Self { rows, cols, nnz, base, index_type, value_type, row_indices, columns, values } = self;
        let arrays = invar_csr {
            rows,
            cols,
            nnz,
            base,
            offset_type: index_type,
            index_type,
            value_type,
            row_offsets: row_indices,
            columns,
            values,
        };
        Ok(Stored { format: Format::Coordinates, ends: Addr::NULL, ..arrays.parse()? })
    }
}

impl invar_bsr {
    fn parse(self) -> Result<Stored> {
        let Self {
            rows,
            cols,
            nnz,
            block_size,
            block_layout,
            base,
            index_type,
            value_type,
            row_offsets,
            columns,
            values,
        } = self;
        let arrays = invar_csr {
            rows,
            cols,
            nnz,
            base,
            offset_type: index_type,
            index_type,
            value_type,
            row_offsets,
            columns,
            values,
        };
        if block_size < 1 {
            return Err(Error::argument("block_size", format_args!("is {block_size}, but must be at least 1")));
        }
        let column_major_blocks = !is_row_major("block_layout", block_layout)? && block_size > 1;
        Ok(Stored { block: block_size as usize, column_major_blocks, ..arrays.parse()? })
    }
}

/// Like invar_sparse_set_csr, for CSC.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_set_csc(matrix: *mut invar_sparse_matrix, csc: *const invar_csc) -> invar_status {
    // SAFETY: the handle is null or live, and the struct null or readable. The lifetime rule covers its arrays.
    export("invar_sparse_set_csc", || unsafe { handle("matrix", matrix)?.set_arrays(borrow("csc", csc)?.parse()?) })
}

/// Like invar_sparse_set_csr, for triplets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_set_coo(matrix: *mut invar_sparse_matrix, coo: *const invar_coo) -> invar_status {
    // SAFETY: the handle is null or live, and the struct null or readable. The lifetime rule covers its arrays.
    export("invar_sparse_set_coo", || unsafe { handle("matrix", matrix)?.set_arrays(borrow("coo", coo)?.parse()?) })
}

/// Like invar_sparse_set_csr, for BSR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_set_bsr(matrix: *mut invar_sparse_matrix, bsr: *const invar_bsr) -> invar_status {
    // SAFETY: the handle is null or live, and the struct null or readable. The lifetime rule covers its arrays.
    export("invar_sparse_set_bsr", || unsafe { handle("matrix", matrix)?.set_arrays(borrow("bsr", bsr)?.parse()?) })
}

fn describe(matrix: &Matrix, struct_size: usize) -> Result<invar_sparse_info> {
    let stored = matrix.stored()?;
    let Shape { rows, cols } = stored.shape();
    Ok(invar_sparse_info {
        struct_size,
        format: match stored.format {
            Format::Rows if stored.block > 1 => INVAR_FORMAT_BSR,
            Format::Rows => INVAR_FORMAT_CSR,
            Format::Columns => INVAR_FORMAT_CSC,
            Format::Coordinates => INVAR_FORMAT_COO,
        },
        value_type: type_code(stored.value_type),
        rows: rows as i64,
        cols: cols as i64,
        nnz: i64::try_from(stored.elements()).unwrap_or(i64::MAX),
        block_size: stored.block as i64,
        plan_bytes: matrix.plan_bytes() as i64,
    })
}

/// Fills in the properties of a matrix in any format.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_get_info(
    matrix: *const invar_sparse_matrix,
    info: *mut invar_sparse_info,
) -> invar_status {
    // SAFETY: the handle is null or live, and `info` is written only if it says that it is as large as ours.
    export("invar_sparse_get_info", || unsafe {
        let matrix = handle("matrix", matrix)?;
        let size = struct_size("info", info, size_of::<invar_sparse_info>())?;
        store("info", info, || describe(matrix, size))
    })
}
