//! A group of products as the kernels read it (`Batch` in `gemm_batch.cl`), and what all batches share.

use crate::problem::{GemmGroup, Matrices};
use invar_base::Transpose;
use invar_base::{Addr, DataType, Scalar, Triangle};
use invar_runtime::gpu::KernelArg;
use smallvec::SmallVec;

const POINTER_ARRAY: usize = usize::MAX;

/// Where the small kernel keeps a work-group's matrices.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Packing {
    pub entries: u16,
    pub pitch: [u16; 3],
    pub slot: [u16; 3],
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Batch {
    address: [Addr; 3],
    stride: [usize; 3],
    ld: [usize; 3],
    sizes: [usize; 3],
    count: usize,
    alpha: [u64; 2],
    beta: [u64; 2],
    /// Two bits for each of A and B.
    transposes: u8,
    run_terms_log: u8,
    packing: Packing,
}

impl KernelArg for Batch {}

pub fn transpose_code(transpose: Transpose) -> u8 {
    match transpose {
        Transpose::None => 0,
        Transpose::Transpose => 1,
        Transpose::Conjugate => 2,
    }
}

/// The reals in an element.
pub fn parts(dtype: DataType) -> usize {
    1 + usize::from(dtype.is_complex())
}

/// `TRIANGLE` in `gemm_batch.cl`.
pub fn triangle_code(triangle: Option<Triangle>) -> usize {
    triangle.map_or(0, |triangle| if triangle == Triangle::Upper { 1 } else { 2 })
}

/// The defines of `number.cl`, `element.cl` and `batch.cl`.
pub fn common_defines(dtype: DataType, many: bool, fixed: bool) -> SmallVec<[(&'static str, i64); 24]> {
    SmallVec::from_slice(&[
        ("REAL_BYTES", dtype.real().size() as i64),
        ("PARTS", parts(dtype) as i64),
        ("ELEMENT_ALIGNMENT", dtype.size() as i64),
        ("MANY_BATCHES", many.into()),
        ("FIXED_SHAPE", fixed.into()),
    ])
}

/// The text of a kernel, behind those three and the `description` of its batches.
pub fn with_common_text(description: &str, kernel: &str) -> String {
    let elements =
        concat!(include_str!("../../../kernels/number.cl"), include_str!("../../../kernels/blas/element.cl"));
    let slicing = include_str!("../../../kernels/blas/slicing.cl");
    [elements, slicing, description, include_str!("../../../kernels/blas/batch.cl"), kernel].concat()
}

pub const DESCRIPTION: &str = include_str!("../../../kernels/blas/gemm_batch.cl");

/// The bits of each part.
#[inline(always)]
pub fn scalar_bits(dtype: DataType, value: Scalar) -> [u64; 2] {
    [value.re, value.im]
        .map(|part| if dtype.real() == DataType::F64 { part.to_bits() } else { (part as f32).to_bits().into() })
}

/// The arguments of `matrix_address` in `batch.cl`.
#[inline(always)]
pub fn address_and_stride(dtype: DataType, matrices: Matrices) -> (Addr, usize) {
    match matrices {
        Matrices::Strided { base, stride } => (base, stride.wrapping_mul(dtype.size())),
        Matrices::Table(table) => (table, POINTER_ARRAY),
    }
}

impl Batch {
    #[inline(always)]
    pub fn new(dtype: DataType, group: &GemmGroup, packing: Packing) -> Self {
        let shape = &group.shape;
        let places = [group.a, group.b, group.c].map(|matrices| address_and_stride(dtype, matrices));
        Self {
            address: places.map(|(address, _)| address),
            stride: places.map(|(_, stride)| stride),
            ld: [shape.lda, shape.ldb, shape.ldc].map(|ld| ld.wrapping_mul(parts(dtype))),
            sizes: [shape.m, shape.n, shape.k],
            count: group.count,
            alpha: scalar_bits(dtype, shape.alpha),
            beta: scalar_bits(dtype, shape.beta),
            transposes: transpose_code(shape.transa) | transpose_code(shape.transb) << 2,
            run_terms_log: shape.run_terms(dtype).ilog2() as u8,
            packing,
        }
    }
}
