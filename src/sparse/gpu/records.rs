//! The structs that the kernels of several operations take.

use crate::problem::{Csr, IndexType};
use invar_base::{Addr, DataType, Scalar};
use invar_runtime::gpu::KernelArg;
use invar_runtime::kernel_struct;

kernel_struct! {
    #[derive(Default)]
    pub struct CsrRecord {
        pub offsets: Addr,
        pub columns: Addr,
        pub values: Addr,
        pub rows: i64,
        pub cols: i64,
        /// The length of the columns and the values.
        pub nnz: i64,
        pub base: u32,
        pub wide_offsets: u32,
    }
}

impl From<&Csr> for CsrRecord {
    fn from(csr: &Csr) -> Self {
        Self {
            offsets: csr.offsets,
            columns: csr.columns,
            values: csr.values,
            rows: csr.rows as i64,
            cols: csr.cols as i64,
            nnz: csr.nnz as i64,
            base: csr.base as u32,
            wide_offsets: (csr.offset_type == IndexType::I64).into(),
        }
    }
}

/// alpha and beta, as four reals. In single precision a kernel reads only the first half.
///
/// Kernels declare this and [`ValuesTarget`] themselves, since the fields have the value type. They check both sizes.
#[repr(C)]
#[derive(Clone, Copy)]
pub union Scalars {
    single: [f32; 4],
    double: [f64; 4],
}

impl KernelArg for Scalars {}

impl Scalars {
    pub fn new(dtype: DataType, alpha: Scalar, beta: Scalar) -> Self {
        let parts = [alpha.re, alpha.im, beta.re, beta.im];
        let mut scalars = Self { double: parts };
        match dtype {
            DataType::F32 | DataType::C32 => scalars.single = parts.map(|part| part as f32),
            DataType::F64 | DataType::C64 => {}
        }
        scalars
    }
}

/// Where the sums of a product go. The strides count elements, and matter only for a dense C.
#[repr(C)]
pub struct ValuesTarget {
    pub row_stride: usize,
    pub column_stride: usize,
    pub scalars: Scalars,
}

impl KernelArg for ValuesTarget {}
