//! Batched BLAS. Every description is column-major: a row-major call is turned into its transpose on the way in.

mod gemm;

pub use gemm::{GemmGroup, GemmShape};

use crate::base::Addr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transpose {
    None,
    Transpose,
    /// Never seen with a real type, where it becomes `Transpose`.
    Conjugate,
}

/// Where the matrices of one operand of a group are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matrices {
    /// Matrix `i` starts `i * stride` elements after `base`.
    Strided { base: Addr, stride: usize },
    /// The address of an array with one pointer for each matrix.
    Table(Addr),
}
