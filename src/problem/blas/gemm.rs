//! Batched matrix products: C = alpha op(A) op(B) + beta C.
//!
//! Every back end rounds in the same way, so that the bits do not depend on where a call runs:
//!
//! ```text
//! sum = +0;  for p in 0..k { sum = madd(a[i, p], b[p, j], sum) }
//! c   = madd(sum, alpha, scaled),  where scaled is +0 if beta is 0, c if beta is 1, and else madd(c, beta, -0)
//! ```
//!
//! With `k == 0`, `c = scaled`. For real types `madd` is one fused multiply-add. For complex types `madd(x, y, z)` is
//! `z.re += x.re * y.re; z.im += x.im * y.re;` and then `z.re += -x.im * y.im; z.im += x.re * y.im`, each fused.

use super::{Matrices, Transpose};
use crate::base::Scalar;

/// What the products of one group share. op(A) is `m` by `k` and op(B) is `k` by `n`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GemmShape {
    pub transa: Transpose,
    pub transb: Transpose,
    /// At least 1.
    pub m: usize,
    /// At least 1.
    pub n: usize,
    /// 0 when alpha is 0. A and B, and their tables, are then never touched and may be null.
    pub k: usize,
    pub lda: usize,
    pub ldb: usize,
    pub ldc: usize,
    pub alpha: Scalar,
    /// When it is 0, C is not read.
    pub beta: Scalar,
}

/// `count` products of one shape; at least one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GemmGroup {
    pub shape: GemmShape,
    pub count: usize,
    pub a: Matrices,
    pub b: Matrices,
    pub c: Matrices,
}
