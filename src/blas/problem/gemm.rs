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

use super::arguments::{Form, Integers, ToHost};
use super::collect::collect;
use super::{Argument, BatchOperand, Group, Groups, Matrices, Transpose};
use invar_base::{Access, Addr, DataType, Result, Scalar, Threads, Triangle};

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
    /// For syrk, the only part of C that is used. B is then A, and op(B) is the transpose of op(A).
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

impl Group<3> for GemmGroup {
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

    fn relocate(&mut self, index: usize, matrices: Matrices, ld: usize) {
        match index {
            0 if self.shape.triangle.is_some() => {
                (self.a, self.b, self.shape.lda, self.shape.ldb) = (matrices, matrices, ld, ld);
            }
            1 if self.shape.triangle.is_some() => {}
            0 => (self.a, self.shape.lda) = (matrices, ld),
            1 => (self.b, self.shape.ldb) = (matrices, ld),
            _ => (self.c, self.shape.ldc) = (matrices, ld),
        }
    }
}

/// A call's arguments, as any of the C and Fortran interfaces gives them.
#[derive(Clone, Copy)]
pub struct GemmArguments {
    pub dtype: DataType,
    pub layout: i32,
    pub transa: Integers,
    pub transb: Integers,
    pub m: Integers,
    pub n: Integers,
    pub k: Integers,
    pub alpha: Addr,
    pub a: Addr,
    pub lda: Integers,
    pub b: Addr,
    pub ldb: Integers,
    pub beta: Addr,
    pub c: Addr,
    pub ldc: Integers,
    pub form: Form<3>,
}

impl GemmArguments {
    /// Validates every group, and adds those that have work to do to `groups`. Returns the argument behind
    /// each of their operands.
    ///
    /// # Safety
    /// `to_host` returns addresses that the host can read, or fails.
    #[inline]
    pub unsafe fn validate(
        mut self,
        groups: &mut Groups<GemmGroup>,
        to_host: &mut impl ToHost,
        threads: Threads,
    ) -> Result<[Argument; 3]> {
        // SAFETY: it is a value.
        let row_major = unsafe { Integers::Value(self.layout.into()).is_row_major() }?;
        // SAFETY: the caller vouches for `to_host`.
        let len = unsafe { self.form.group_count(to_host) }?;
        self.transa.bring("transa", len, to_host)?;
        self.transb.bring("transb", len, to_host)?;
        self.m.bring("m", len, to_host)?;
        self.n.bring("n", len, to_host)?;
        self.k.bring("k", len, to_host)?;
        self.alpha = to_host("alpha", self.alpha, len, self.dtype.size())?;
        self.lda.bring("lda", len, to_host)?;
        self.ldb.bring("ldb", len, to_host)?;
        self.beta = to_host("beta", self.beta, len, self.dtype.size())?;
        self.ldc.bring("ldc", len, to_host)?;
        self.form.bring(STRIDES, len, to_host)?;

        // SAFETY: every array was brought to the host, with `len` items.
        unsafe { collect(groups, &self.form, len, threads, |index, entries| self.group(index, entries, row_major)) }?;
        let [a, b, c] = [("a", self.a), ("b", self.b), ("c", self.c)].map(|(name, addr)| Argument { name, addr });
        Ok(if row_major { [b, a, c] } else { [a, b, c] })
    }

    /// Group `index`, which follows `entries` others' entries. It may be empty.
    ///
    /// # Safety
    /// The host can read item `index` of every array.
    #[inline(always)]
    unsafe fn group(&self, index: usize, entries: usize, row_major: bool) -> Result<GemmGroup> {
        // Turns the sizes of a matrix as the caller sees it into those of its column-major storage.
        let stored = |(rows, columns): (usize, usize)| if row_major { (columns, rows) } else { (rows, columns) };
        // SAFETY: the caller vouches for the items.
        unsafe {
            let transa = self.transa.transpose("transa", index, self.dtype)?;
            let transb = self.transb.transpose("transb", index, self.dtype)?;
            let (m, n, k) = (self.m.size("m", index)?, self.n.size("n", index)?, self.k.size("k", index)?);
            let lda = self.lda.leading("lda", index, stored(transa.stored(m, k)), self.dtype)?;
            let ldb = self.ldb.leading("ldb", index, stored(transb.stored(k, n)), self.dtype)?;
            let ldc = self.ldc.leading("ldc", index, stored((m, n)), self.dtype)?;
            let a = self.form.input(0, STRIDES, self.a, entries)?;
            let b = self.form.input(1, STRIDES, self.b, entries)?;
            let c = self.form.output(2, STRIDES, self.c, entries, stored((m, n)), ldc)?;
            let count = self.form.count(index, entries)?;

            let (alpha, beta) = (self.dtype.read(self.alpha, index), self.dtype.read(self.beta, index));
            let k = if alpha == Scalar::ZERO { 0 } else { k };
            let shape = GemmShape { transa, transb, m, n, k, lda, ldb, ldc, alpha, beta, triangle: None };
            // A row-major product is the column-major product of the transposes, in the other order.
            let swapped = GemmShape { transa: transb, transb: transa, m: n, n: m, lda: ldb, ldb: lda, ..shape };
            Ok(if row_major {
                GemmGroup { shape: swapped, count, a: b, b: a, c }
            } else {
                GemmGroup { shape, count, a, b, c }
            })
        }
    }
}

const STRIDES: [&str; 3] = ["stride_a", "stride_b", "stride_c"];
