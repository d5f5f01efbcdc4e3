//! Batched BLAS under oneMKL's C and Fortran names.

#![allow(clippy::too_many_arguments, reason = "BLAS's signatures")]

use super::{Family, host, is_ilp64, run, width, xerbla};
use invar_base::{Addr, DataType, Error, Result};
use invar_blas::problem::{Arguments, COLUMN_MAJOR, Form, GemmArguments, Integers, Routine};
use invar_runtime::Call;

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

    /// `reported` gives the position that oneMKL reports for an argument, where that is not its own.
    #[inline]
    fn run(&self, reported: &[(&str, i32)], body: impl FnOnce(&mut Call) -> Result<()>) {
        if let Err(error) = run(Family::Blas, self.name, body) {
            let mut name = [0; 64];
            let (name, info) = self.blame(error, reported, &mut name);
            xerbla::report(name, info);
        }
    }

    #[cold]
    fn blame<'a>(&self, error: Error, reported: &[(&str, i32)], buffer: &'a mut [u8]) -> (&'a str, i32) {
        let argument = error.argument_name();
        let info = xerbla::info(error, self.parameters);
        match self.name.strip_prefix("cblas_") {
            // oneMKL's C names for gemm leave this check to the Fortran ones, which have no layout argument.
            Some(fortran) if argument == Some("group_size") && fortran.contains("gemm") => {
                let fortran = fortran.trim_end_matches("_64");
                let name = &mut buffer[..fortran.len()];
                name.copy_from_slice(fortran.as_bytes());
                name.make_ascii_uppercase();
                (std::str::from_utf8(name).unwrap_or(self.name), info - 1)
            }
            Some(_) => (self.name, reported.iter().find(|row| Some(row.0) == argument).map_or(info, |row| row.1)),
            None => (self.name, info),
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
    entry.run(&[], |call| unsafe {
        invar_blas::run::gemm_batch(call, arguments).map_err(|error| explain(call, error, group_count, group_size))
    });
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
    let reported: &[_] = if layout == COLUMN_MAJOR { &[("ldb", 11), ("ldc", 14)] } else { &[] };
    // SAFETY: the caller vouches for the arguments.
    entry.run(reported, |call| unsafe { invar_blas::run::gemm_batch(call, arguments) });
}

/// Every routine but gemm.
pub unsafe fn batch(entry: &Entry, routine: Routine, arguments: &mut Arguments) {
    let reported: &[_] = if routine == Routine::Dgmm && !arguments.strided { &[("incx", 9)] } else { &[] };
    let Arguments { n, incx, incy, group_count, group_size, .. } = *arguments;
    // SAFETY: the caller vouches for the arguments.
    entry.run(reported, |call| unsafe {
        // Any other routine has a leading dimension, which must not be 0.
        if matches!(routine, Routine::Axpy | Routine::Copy) && !arguments.strided && host::width_is_assumed() {
            let arrays = [("group_size", group_size), ("n", n), ("incx", incx), ("incy", incy)];
            if width::groups_may_be_wide(call, group_count, &arrays).unwrap_or(false) {
                return Err(width::refusal("group_size"));
            }
        }
        invar_blas::run::batch(call, routine, arguments).map_err(|error| explain(call, error, group_count, group_size))
    });
}

/// Names the integers' width in a bad argument's error, if that may be its cause.
#[cold]
unsafe fn explain(call: &mut Call, error: Error, group_count: Integers, group_size: Integers) -> Error {
    // SAFETY: the caller vouches for the arguments.
    let mut may_be_wide = || unsafe { width::groups_may_be_wide(call, group_count, &[("group_size", group_size)]) };
    if error.argument_name().is_some() && may_be_wide().unwrap_or(false) { width::explained(error) } else { error }
}
