//! Batched matrix products: C = alpha op(A) op(B) + beta C.
//!
//! Every back end rounds in the same way, so that the bits do not depend on where a call runs:
//!
//! ```text
//! sum = +0;  for p in 0..k { sum = madd(a[i, p], b[p, j], sum) }
//! c   = madd(sum, alpha, scaled),  where scaled is +0 if beta is 0, c if beta is 1, and else madd(c, beta, -0)
//! ```
//!
//! A long sum is cut into such chains, as [`super::sums`] says. With `k == 0`, `c = scaled`.
//!
//! For real types `madd` is one fused multiply-add. For complex types `madd(x, y, z)` is
//! `z.re += x.re * y.re; z.im += x.im * y.re;` and then `z.re += -x.im * y.im; z.im += x.re * y.im`, each fused.

use super::{A, B, C, Matrices};
use invar_base::{Access, Scalar, Transpose, Triangle};
use invar_batch::{BatchOperand, Group};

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
    /// The only part of C that is used, if not all is. A group that has one is staged as syrk's, whose B is its A.
    pub triangle: Option<Triangle>,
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

impl GemmGroup {
    /// Whether it is one triangle of op(A) times its own transpose or adjoint.
    #[inline]
    pub fn has_one_input(&self) -> bool {
        let GemmShape { transa, transb, lda, ldb, triangle, .. } = self.shape;
        triangle.is_some()
            && self.a == self.b
            && lda == ldb
            && (transa == Transpose::None) != (transb == Transpose::None)
    }

    /// Whether it is syrk's product.
    #[inline]
    pub fn is_symmetric(&self) -> bool {
        self.has_one_input() && ![self.shape.transa, self.shape.transb].contains(&Transpose::Conjugate)
    }
}

// SAFETY: the kernels read op(A) and op(B) and update C, in the sizes that `operands` gives. In syrk, B is A.
unsafe impl Group<3> for GemmGroup {
    #[inline]
    fn count(&self) -> usize {
        self.count
    }

    #[inline]
    fn has_work(&self) -> bool {
        let GemmShape { m, n, k, beta, .. } = self.shape;
        self.count > 0 && m > 0 && n > 0 && (k > 0 || beta != Scalar::ONE)
    }

    fn set_count(&mut self, count: usize) {
        self.count = count;
    }

    #[inline]
    fn operands(&self) -> [BatchOperand; 3] {
        let GemmShape { transa, transb, m, n, k, lda, ldb, ldc, beta, triangle, .. } = self.shape;
        let input = |matrices, (rows, columns), ld| BatchOperand {
            matrices,
            rows,
            columns,
            ld,
            access: Access::Read,
            triangle: None,
        };
        let access = if beta == Scalar::ZERO { Access::Write } else { Access::ReadWrite };
        [
            input(self.a, transa.stored(m, k), lda),
            input(self.b, if triangle.is_some() { (0, 0) } else { transb.stored(k, n) }, ldb),
            BatchOperand { matrices: self.c, rows: m, columns: n, ld: ldc, access, triangle },
        ]
    }

    fn scalars(&self) -> [Scalar; 2] {
        [self.shape.alpha, self.shape.beta]
    }

    fn relocate(&mut self, index: usize, matrices: Matrices, ld: usize) {
        let is_syrk = self.shape.triangle.is_some();
        // In syrk, B is no operand of its own, and moves with A.
        if index == A {
            self.a = matrices;
            self.shape.lda = ld;
        }
        if index == if is_syrk { A } else { B } {
            self.b = matrices;
            self.shape.ldb = ld;
        }
        if index == C {
            self.c = matrices;
            self.shape.ldc = ld;
        }
    }
}
