//! oneMKL's compact routines. Unlike oneMKL's, they check their arguments, and report to the handler.

use super::blas::Width;
use super::{Family, run, xerbla};
use invar_base::{Addr, DataType, Error, Result, Scalar, non_negative};
use invar_batch::row::Choice;
use invar_batch::{Setting, layout_of, setting_of};
use invar_lapack::compact::{self, Format, Routine};
use invar_runtime::{Call, memory};

/// What distinguishes one exported name from the others.
pub struct Entry {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    pub dtype: DataType,
    pub width: Width,
}

/// The arguments that every routine takes.
#[derive(Clone, Copy)]
pub struct Common {
    pub layout: i32,
    pub format: i32,
    pub nm: i64,
}

/// A matrix and its leading dimension.
pub type Leading = (Addr, i64);

/// A format for a routine that cannot report an error.
pub fn best_format() -> i32 {
    const NARROWEST: i32 = 181;
    let mut format = NARROWEST;
    let _ = run(Family::Lapack, "mkl_get_format_compact", |_| compact::best_format().map(|best| format = best));
    format
}

/// All have this contract: the arguments are valid as oneMKL documents them.
#[allow(clippy::missing_safety_doc, reason = "it is the same for all")]
impl Entry {
    fn size(&self, name: &'static str, slot: i64) -> Result<usize> {
        non_negative(name, self.width.integer(slot))
    }

    fn option(&self, choice: Choice, name: &'static str, code: i32) -> Result<Setting> {
        setting_of(choice, self.dtype, name, code.into())
    }

    fn matrix(
        &self,
        format: &Format,
        names: [&'static str; 2],
        sizes: (usize, usize),
        given: Leading,
    ) -> Result<compact::Packed> {
        format.matrix(names[0], given.0, sizes, (names[1], self.width.integer(given.1)))
    }

    unsafe fn scalar(&self, call: &mut Call, name: &'static str, addr: Addr) -> Result<Scalar> {
        // SAFETY: the host can read a control array until the call ends.
        call.read_control(name, addr, 1, self.dtype.size()).map(|addr| unsafe { self.dtype.read(addr, 0) })
    }

    /// Runs `body`, and reports any error. `info` is null, or receives 0 or the negated position of a bad argument.
    unsafe fn call(&self, common: Common, info: Addr, body: impl FnOnce(&mut Call, &Format) -> Result<()>) {
        let outcome = run(Family::Lapack, self.name, |call| {
            let format = layout_of(common.layout.into()).and_then(|layout| {
                Format::new(self.dtype, layout, common.format.into(), self.width.integer(common.nm))
            });
            let outcome = format.and_then(|format| body(call, &format));
            let code = outcome.as_ref().map_or_else(|error| xerbla::info(error.clone(), self.parameters), |()| 0);
            let (value, bytes) = (-i64::from(code).abs(), self.width.bytes().into());
            // SAFETY: `info` is null or one integer, whose low half comes first.
            let told =
                unsafe { memory::fill(call, info, Addr::of(&raw const value), bytes, usize::from(!info.is_null())) };
            outcome.and(told)
        });
        if let Err(error) = outcome {
            xerbla::report(self.name, xerbla::info(error, self.parameters));
        }
    }

    /// Whether `lwork` asks for the size of the workspace. If so, this sets `work[0]` to 1, since none is used.
    unsafe fn answers_query(&self, call: &mut Call, work: Addr, lwork: i64) -> Result<bool> {
        let is_query = self.width.integer(lwork) == -1;
        if is_query {
            // SAFETY: in a query, `work` has a real number.
            unsafe { super::lapack::set_to_one(call, self.dtype.real(), work) }?;
        }
        Ok(is_query)
    }

    pub fn get_size(&self, ld: i64, sd: i64, format: i32, nm: i64) -> i64 {
        let mut bytes = 0;
        let common = Common { layout: 102, format, nm };
        let count = |_: &mut Call, format: &Format| {
            let most = if self.width == Width::Ilp64 { i64::MAX } else { i32::MAX.into() };
            let needed = format.bytes(self.size("ld", ld)?.saturating_mul(self.size("sd", sd)?));
            let too_many = || Error::argument("nm", format_args!("makes {needed} bytes, which the result cannot hold"));
            bytes = i64::try_from(needed).ok().filter(|&needed| needed <= most).ok_or_else(too_many)?;
            Ok(())
        };
        // SAFETY: there is no `info`.
        unsafe { self.call(common, Addr::NULL, count) };
        bytes
    }

    pub unsafe fn convert(&self, common: Common, sizes: [i64; 2], a: Leading, ap: Leading, packs: bool) {
        // SAFETY: the arguments are valid.
        unsafe {
            self.call(common, Addr::NULL, |call, format| {
                let sizes = (self.size("rows", sizes[0])?, self.size("columns", sizes[1])?);
                let plain = self.matrix(format, ["a", "lda"], sizes, a)?;
                format.convert(call, plain, self.matrix(format, ["ap", "ldap"], sizes, ap)?, packs)
            });
        }
    }

    pub unsafe fn gemm(
        &self,
        common: Common,
        options: [i32; 2],
        sizes: [i64; 3],
        scalars: [Addr; 2],
        matrices: [Leading; 3],
    ) {
        // SAFETY: the arguments are valid.
        unsafe {
            self.call(common, Addr::NULL, |call, format| {
                let transa = self.option(Choice::Transpose, "transa", options[0])?;
                let transb = self.option(Choice::Transpose, "transb", options[1])?;
                let (m, n, k) = (self.size("m", sizes[0])?, self.size("n", sizes[1])?, self.size("k", sizes[2])?);
                let (alpha, beta) = (self.scalar(call, "alpha", scalars[0])?, self.scalar(call, "beta", scalars[1])?);
                let a =
                    self.matrix(format, ["a", "ldap"], transa.as_transpose(self.dtype).stored(m, k), matrices[0])?;
                let b =
                    self.matrix(format, ["b", "ldbp"], transb.as_transpose(self.dtype).stored(k, n), matrices[1])?;
                let c = self.matrix(format, ["c", "ldcp"], (m, n), matrices[2])?;
                format.run(call, Routine::Gemm { transa, transb, alpha, beta }, [a, b, c])
            });
        }
    }

    pub unsafe fn trsm(&self, common: Common, options: [i32; 4], sizes: [i64; 2], alpha: Addr, matrices: [Leading; 2]) {
        // SAFETY: the arguments are valid.
        unsafe {
            self.call(common, Addr::NULL, |call, format| {
                let side = self.option(Choice::Side, "side", options[0])?;
                let uplo = self.option(Choice::Uplo, "uplo", options[1])?;
                let trans = self.option(Choice::Transpose, "transa", options[2])?;
                let diag = self.option(Choice::Diag, "diag", options[3])?;
                let (m, n) = (self.size("m", sizes[0])?, self.size("n", sizes[1])?);
                let alpha = self.scalar(call, "alpha", alpha)?;
                let a = self.matrix(
                    format,
                    ["a", "ldap"],
                    if side == Setting::Left { (m, m) } else { (n, n) },
                    matrices[0],
                )?;
                let b = self.matrix(format, ["b", "ldbp"], (m, n), matrices[1])?;
                format.run(call, Routine::Trsm { side, uplo, trans, diag, alpha }, [a, b])
            });
        }
    }

    pub unsafe fn getrfnp(&self, common: Common, m: i64, n: i64, ap: Leading, info: Addr) {
        // SAFETY: the arguments are valid.
        unsafe {
            self.call(common, info, |call, format| {
                let sizes = (self.size("m", m)?, self.size("n", n)?);
                format.run(call, Routine::Lu, [self.matrix(format, ["ap", "ldap"], sizes, ap)?])
            });
        }
    }

    pub unsafe fn getrinp(&self, common: Common, n: i64, ap: Leading, work: (Addr, i64), info: Addr) {
        // SAFETY: the arguments are valid.
        unsafe {
            self.call(common, info, |call, format| {
                let n = self.size("n", n)?;
                let a = self.matrix(format, ["ap", "ldap"], (n, n), ap)?;
                if self.answers_query(call, work.0, work.1)? { Ok(()) } else { format.run(call, Routine::Invert, [a]) }
            });
        }
    }

    pub unsafe fn potrf(&self, common: Common, uplo: i32, n: i64, ap: Leading, info: Addr) {
        // SAFETY: the arguments are valid.
        unsafe {
            self.call(common, info, |call, format| {
                let (uplo, n) = (self.option(Choice::Uplo, "uplo", uplo)?, self.size("n", n)?);
                format.run(call, Routine::Cholesky { uplo }, [self.matrix(format, ["ap", "ldap"], (n, n), ap)?])
            });
        }
    }

    pub unsafe fn geqrf(
        &self,
        common: Common,
        sizes: [i64; 2],
        ap: Leading,
        taup: Addr,
        work: (Addr, i64),
        info: Addr,
    ) {
        // SAFETY: the arguments are valid.
        unsafe {
            self.call(common, info, |call, format| {
                let (m, n) = (self.size("m", sizes[0])?, self.size("n", sizes[1])?);
                let operands = [self.matrix(format, ["ap", "ldap"], (m, n), ap)?, format.list("taup", taup, m.min(n))];
                if self.answers_query(call, work.0, work.1)? { Ok(()) } else { format.run(call, Routine::Qr, operands) }
            });
        }
    }
}
