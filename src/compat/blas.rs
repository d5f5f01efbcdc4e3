//! Batched BLAS under oneMKL's C and Fortran names.

#![allow(clippy::too_many_arguments, reason = "BLAS's signatures")]

use super::{is_ilp64, run, xerbla};
use crate::base::{Addr, DataType, Result};
use crate::ops;
use crate::problem::blas::{Form, GemmArguments, Integers};
use crate::runtime::Call;

/// What distinguishes one exported name from the others that share its function.
pub struct Entry {
    /// As the error handler is told it.
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    pub dtype: DataType,
    pub wide: bool,
}

impl Entry {
    /// An integer passed by value. A 32-bit one leaves the rest of its register or stack slot undefined.
    #[inline]
    pub fn value(&self, slot: i64) -> Integers {
        Integers::Value(if is_ilp64(self.wide) { slot } else { (slot as i32).into() })
    }

    #[inline]
    pub fn array(&self, addr: Addr) -> Integers {
        if is_ilp64(self.wide) { Integers::I64(addr) } else { Integers::I32(addr) }
    }

    #[inline]
    fn run(&self, body: impl FnOnce(&mut Call) -> Result<()>) {
        if let Err(error) = run(self.name, body) {
            xerbla::report(self.name, xerbla::info(error, self.parameters));
        }
    }
}

/// # Safety
/// Here and below, the arguments are valid as oneMKL documents them.
pub unsafe fn gemm_batch(
    entry: &Entry,
    layout: i32,
    transa: Integers,
    transb: Integers,
    m: Integers,
    n: Integers,
    k: Integers,
    alpha: Addr,
    a: Addr,
    lda: Integers,
    b: Addr,
    ldb: Integers,
    beta: Addr,
    c: Addr,
    ldc: Integers,
    group_count: Integers,
    group_size: Integers,
) {
    let (dtype, form) = (entry.dtype, Form::Groups { group_count, group_size });
    let arguments = GemmArguments { dtype, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, form };
    // SAFETY: the caller vouches for the arguments.
    entry.run(|call| unsafe { ops::blas::gemm_batch(call, arguments) });
}

pub unsafe fn gemm_batch_strided(
    entry: &Entry,
    layout: i32,
    transa: Integers,
    transb: Integers,
    m: Integers,
    n: Integers,
    k: Integers,
    alpha: Addr,
    a: Addr,
    lda: Integers,
    stride_a: Integers,
    b: Addr,
    ldb: Integers,
    stride_b: Integers,
    beta: Addr,
    c: Addr,
    ldc: Integers,
    stride_c: Integers,
    batch_size: Integers,
) {
    let (dtype, form) =
        (entry.dtype, Form::Strided { batch_size, strides: [stride_a, stride_b, stride_c], whole_matrices: true });
    let arguments = GemmArguments { dtype, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, form };
    // SAFETY: the caller vouches for the arguments.
    entry.run(|call| unsafe { ops::blas::gemm_batch(call, arguments) });
}
