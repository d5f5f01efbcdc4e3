//! Batched BLAS under oneMKL's C and Fortran names.

use super::{Family, is_ilp64, run, services, width, xerbla};
use invar_base::{Addr, DataType, Error, Result};
use invar_batch::row::{Kind, Routine};
use invar_batch::{Argument, Arguments, Entries, Rules, Types};
use invar_blas::EntryPoint;
use invar_runtime::Call;

/// CBLAS's code, which a Fortran name that takes no layout passes on.
pub const COLUMN_MAJOR: Argument = Argument::value(102);

/// The width of a name's integers.
#[derive(Clone, Copy, PartialEq)]
pub enum Width {
    Lp64,
    Ilp64,
}

impl Width {
    /// `is_wide` says that the name ends in `_64`.
    #[inline]
    pub fn of(is_wide: bool) -> Self {
        if is_ilp64(is_wide) { Self::Ilp64 } else { Self::Lp64 }
    }

    #[inline]
    pub fn bytes(self) -> u8 {
        if self == Self::Ilp64 { 8 } else { 4 }
    }

    /// An integer passed by value. A 32-bit one leaves the rest of its register or stack slot undefined.
    #[inline]
    pub fn integer(self, slot: i64) -> i64 {
        if self == Self::Ilp64 { slot } else { (slot as i32).into() }
    }

    #[inline]
    pub fn value(self, slot: i64) -> Argument {
        Argument::value(self.integer(slot))
    }

    #[inline]
    pub fn array(self, addr: Addr) -> Argument {
        if self == Self::Ilp64 { Argument::i64s(addr) } else { Argument::i32s(addr) }
    }
}

/// What distinguishes one exported name from the others.
pub struct Entry {
    /// As the error handler is told it.
    pub name: &'static str,
    /// This name's own, in order. They give a bad argument its position.
    pub parameters: &'static [&'static str],
    pub row: &'static Routine,
    pub run: EntryPoint,
    pub dtype: DataType,
}

impl Entry {
    /// Runs the routine, and reports any error to the handler.
    ///
    /// # Safety
    /// The arguments follow the row, and are valid as oneMKL documents them.
    #[inline(never)]
    pub unsafe fn call(&self, width: Width, entries: Entries, list: &mut [Argument]) {
        // SAFETY: this function has the same contract.
        if let Err(error) = unsafe { self.outcome(Family::Blas, width, entries, list) } {
            self.report(error, entries, list);
        }
    }

    /// Runs the routine.
    ///
    /// # Safety
    /// As for [`Self::call`].
    #[inline(always)]
    pub(super) unsafe fn outcome(
        &self,
        family: Family,
        width: Width,
        entries: Entries,
        list: &mut [Argument],
    ) -> Result<()> {
        let types = Types { data: self.dtype, integer_bytes: width.bytes() };
        let mut arguments = Arguments { types, rules: Rules::Classic, entries, list };
        // SAFETY: oneMKL demands of the arguments all that an entry point does.
        run(family, self.name, |call| unsafe {
            match entries {
                Entries::Groups { group_count, group_size } if services::width_is_assumed() => {
                    self.run_with_assumed_width(call, &mut arguments, group_count, group_size)
                }
                _ => (self.run)(call, &mut arguments),
            }
        })
    }

    /// Runs groups whose arrays are taken to hold 32-bit integers, though they may hold 64-bit ones.
    ///
    /// # Safety
    /// As for [`Self::call`].
    #[inline(always)]
    unsafe fn run_with_assumed_width(
        &self,
        call: &mut Call,
        arguments: &mut Arguments,
        group_count: Argument,
        group_size: Argument,
    ) -> Result<()> {
        // SAFETY: each array that is given to this has an item for each group.
        let may_be_wide = |call: &mut Call, name, array| unsafe {
            width::groups_may_be_wide(call, group_count, name, array).unwrap_or(false)
        };
        // A routine with a layout has a leading dimension, whose high half would be refused as 0. Any other would accept
        // such halves, and must be stopped here.
        if self.row.parameters[0].kind != Kind::Layout && may_be_wide(call, "group_size", group_size) {
            let mut integers = (self.row.parameters.iter().zip(&*arguments.list))
                .filter(|(parameter, _)| matches!(parameter.kind, Kind::Size | Kind::Length | Kind::Step));
            if integers.all(|(parameter, &array)| may_be_wide(call, parameter.name, array)) {
                return Err(width::refusal("group_size"));
            }
        }
        // SAFETY: oneMKL demands of the arguments all that an entry point does.
        match unsafe { (self.run)(call, arguments) } {
            Err(error) if error.argument_name().is_some() && may_be_wide(call, "group_size", group_size) => {
                Err(width::explained(error))
            }
            outcome => outcome,
        }
    }

    /// Gives the handler the name and the position that oneMKL would. Some of its C names miscount.
    #[cold]
    fn report(&self, error: Error, entries: Entries, list: &[Argument]) {
        let argument = error.argument_name();
        let position = xerbla::info(error, self.parameters);
        let (Some(fortran_name), Some(argument)) = (self.name.strip_prefix("cblas_"), argument) else {
            return xerbla::report(self.name, position);
        };
        let is_strided = matches!(entries, Entries::Strided { .. });
        let is_column_major = list[0] == COLUMN_MAJOR;
        match (self.row.name, argument) {
            // oneMKL leaves this check to the Fortran name, which has no layout argument.
            ("gemm" | "gemm3m", "group_size") => {
                let fortran_name = fortran_name.trim_end_matches("_64");
                let mut buffer = [0; 64];
                let capitals = &mut buffer[..fortran_name.len()];
                capitals.copy_from_slice(fortran_name.as_bytes());
                capitals.make_ascii_uppercase();
                xerbla::report(std::str::from_utf8(capitals).unwrap_or(self.name), position - 1);
            }
            ("gemm" | "gemm3m", "ldb") if is_strided && is_column_major => xerbla::report(self.name, 11),
            ("gemm" | "gemm3m", "ldc") if is_strided && is_column_major => xerbla::report(self.name, 14),
            ("dgmm", "incx") if !is_strided => xerbla::report(self.name, 9),
            _ => xerbla::report(self.name, position),
        }
    }
}
