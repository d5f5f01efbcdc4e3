//! The integer codes that several families share.

use invar_base::{DataType, Error, MemoryKind, Result};

/// The type of an array's elements. A complex element is its real part and then its imaginary part, as in C, C++
/// and Fortran.
pub type invar_data_type = i32;
pub const INVAR_F32: invar_data_type = 1;
pub const INVAR_F64: invar_data_type = 2;
pub const INVAR_COMPLEX_F32: invar_data_type = 3;
pub const INVAR_COMPLEX_F64: invar_data_type = 4;
/// The integers are for the algorithms, which also take structs: see INVAR_TYPE_OF.
pub const INVAR_I8: invar_data_type = 5;
pub const INVAR_U8: invar_data_type = 6;
pub const INVAR_I16: invar_data_type = 7;
pub const INVAR_U16: invar_data_type = 8;
pub const INVAR_I32: invar_data_type = 9;
pub const INVAR_U32: invar_data_type = 10;
pub const INVAR_I64: invar_data_type = 11;
pub const INVAR_U64: invar_data_type = 12;

/// How a matrix is stored. The values are CBLAS's.
pub type invar_layout = i32;
pub const INVAR_ROW_MAJOR: invar_layout = 101;
pub const INVAR_COLUMN_MAJOR: invar_layout = 102;

/// What is applied to a matrix before it is used. The values are CBLAS's.
pub type invar_transpose = i32;
pub const INVAR_NO_TRANSPOSE: invar_transpose = 111;
pub const INVAR_TRANSPOSE: invar_transpose = 112;
pub const INVAR_CONJUGATE_TRANSPOSE: invar_transpose = 113;
/// Conjugates without transposing. Only omatcopy, imatcopy and omatadd take it.
#[allow(dead_code, reason = "it is for the header")]
pub const INVAR_CONJUGATE: invar_transpose = 114;

pub type invar_memory_kind = i32;
/// Ordinary host memory, the stack and static data included.
pub const INVAR_MEMORY_HEAP: invar_memory_kind = 0;
/// Host memory that a GPU can use in place, as from cudaMallocHost or zeMemAllocHost.
pub const INVAR_MEMORY_PINNED: invar_memory_kind = 1;
/// Memory that migrates between the host and a GPU, as from cudaMallocManaged or zeMemAllocShared.
pub const INVAR_MEMORY_SHARED: invar_memory_kind = 2;
/// A GPU's memory, as from cudaMalloc or zeMemAllocDevice.
pub const INVAR_MEMORY_DEVICE: invar_memory_kind = 3;

#[inline]
pub(super) fn data_type(name: &'static str, code: invar_data_type) -> Result<DataType> {
    match code {
        INVAR_F32 => Ok(DataType::F32),
        INVAR_F64 => Ok(DataType::F64),
        INVAR_COMPLEX_F32 => Ok(DataType::C32),
        INVAR_COMPLEX_F64 => Ok(DataType::C64),
        _ => Err(Error::argument(name, format_args!("is {code}, which is not a floating-point data type"))),
    }
}

pub(super) fn memory_kind(name: &'static str, code: invar_memory_kind) -> Result<MemoryKind> {
    let kinds = [MemoryKind::Heap, MemoryKind::Pinned, MemoryKind::Shared, MemoryKind::Device];
    let kind = kinds.into_iter().find(|&kind| memory_kind_code(kind) == code);
    kind.ok_or_else(|| Error::argument(name, format_args!("is {code}, which is not a kind of memory")))
}

pub(super) fn memory_kind_code(kind: MemoryKind) -> invar_memory_kind {
    match kind {
        MemoryKind::Heap => INVAR_MEMORY_HEAP,
        MemoryKind::Pinned => INVAR_MEMORY_PINNED,
        MemoryKind::Shared => INVAR_MEMORY_SHARED,
        MemoryKind::Device => INVAR_MEMORY_DEVICE,
    }
}
