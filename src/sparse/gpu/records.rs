//! What the host and the kernels exchange, laid out as `kernels/sparse` declares it.

use crate::problem::{Csr, Fault, IndexType, Role, overflow};
use invar_base::{Addr, DataType, Error, Scalar, Status};
use invar_runtime::gpu::KernelArg;

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Matrix {
    pub offsets: Addr,
    pub columns: Addr,
    pub values: Addr,
    pub rows: usize,
    pub cols: usize,
    pub nnz: usize,
    pub base: u32,
    pub wide_offsets: u32,
}

impl From<&Csr> for Matrix {
    fn from(&Csr { offsets, columns, values, rows, cols, nnz, base, offset_type, .. }: &Csr) -> Self {
        let wide_offsets = (offset_type == IndexType::I64).into();
        Self { offsets, columns, values, rows, cols, nnz, base: base as u32, wide_offsets }
    }
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Report {
    pub status: Addr,
    pub slot: Addr,
}

#[derive(Clone, Copy)]
pub enum List {
    SubGroup,
    Heavy,
    Group,
    /// Not rows, but further groups' parts in them.
    Splits,
}

impl List {
    pub const COUNT: usize = 4;
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct StatusRecord {
    pub fault: u64,
    pub descents: [u64; 4],
    pub nnz: [usize; 2],
    pub terms: usize,
    pub listed: [u32; List::COUNT],
    pub ticket: u32,
    pub longest_short: u32,
    pub has_long_rows: u32,
    pub unused: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct ProductRecord {
    pub matrices: [Matrix; 4],
    pub report: Report,
    pub lowest: i64,
    pub highest: i64,
    pub united: u32,
    pub added: u32,
    pub first_row: usize,
    pub rows: u32,
    pub split_capacity: u32,
    pub lengths: Addr,
    pub surveys: Addr,
    pub lists: Addr,
    pub splits: Addr,
}

impl KernelArg for ProductRecord {}

/// alpha and beta, as four reals. In single precision the kernel takes only the first half.
#[repr(C)]
#[derive(Clone, Copy)]
pub union Scalars {
    single: [f32; 4],
    double: [f64; 4],
}

impl KernelArg for Scalars {}

impl Scalars {
    pub fn new(dtype: DataType, alpha: Scalar, beta: Scalar) -> Self {
        let mut scalars = Self { double: [alpha.re, alpha.im, beta.re, beta.im] };
        if dtype.real() == DataType::F32 {
            scalars.single = [alpha.re, alpha.im, beta.re, beta.im].map(|part| part as f32);
        }
        scalars
    }
}

/// The `Target` of a sparse or a dense C.
#[repr(C)]
pub struct ValuesTarget {
    pub row_stride: usize,
    pub column_stride: usize,
    pub scalars: Scalars,
}

impl KernelArg for ValuesTarget {}

/// A role, one of these kinds and a place, ordered so that the least code is the fault that the CPU would report.
pub struct FaultCode;

impl FaultCode {
    pub const FIRST_OFFSET: usize = 0;
    pub const DECREASING: usize = 1;
    pub const LAST_OFFSET: usize = 2;
    pub const COLUMN: usize = 3;
    pub const TERMS: usize = 4;
    pub const OVERFLOW: usize = 5;
    pub const ROOM: usize = 6;

    pub fn describe(code: u64) -> Error {
        let role = [Role::A, Role::B, Role::C, Role::D][(code >> 60) as usize % 4];
        let place = code as usize % (1 << 56);
        match (code >> 56) as usize % 16 {
            Self::FIRST_OFFSET => Fault::FirstOffset.error(role),
            Self::DECREASING => Fault::Decreasing { row: place }.error(role),
            Self::LAST_OFFSET => Fault::LastOffset.error(role),
            Self::COLUMN => Fault::Column { position: place }.error(role),
            Self::OVERFLOW => overflow(place),
            Self::ROOM => Error::argument("C", format_args!("has too little room for the result's {place} entries")),
            _ => {
                Error::new(Status::Unsupported, format_args!("row {place} has 2^32 terms or more, too many for a GPU"))
            }
        }
    }
}
