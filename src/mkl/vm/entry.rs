//! What one exported name is, how it passes integers, and how it reports an error.

use super::form::{BY_INDICES, BY_MASK, FORTRAN, MODE, PACK, STRIDED, UNPACK, WIDE};
use super::thread::{BAD_MEMORY, BAD_SIZE, set_status};
use crate::mkl::{Family, is_ilp64, run, xerbla};
use invar_base::boundary::remember;
use invar_base::{Addr, DataType, Error, Result, settings};
use invar_runtime::Call;
use invar_vm::problem::Function;

/// What distinguishes one exported name from the others. It fits in a register.
#[derive(Clone, Copy)]
pub struct Entry {
    pub function: Function,
    pub dtype: DataType,
    /// A set of the flags in [`form`](super::form).
    pub form: u8,
}

impl Entry {
    /// Whether the name has any of these flags.
    #[inline]
    pub(super) fn has(self, flags: u8) -> bool {
        self.form & flags != 0
    }

    /// Reads the `MKL_INT` argument `name`.
    ///
    /// # Safety
    /// If the name is Fortran's, `word` is null or points to an `MKL_INT`.
    #[inline]
    pub(super) unsafe fn integer(self, name: &'static str, word: Addr) -> Result<i64> {
        // SAFETY: this is the width of the name's `MKL_INT`.
        unsafe { self.integer_of_width(word, is_ilp64(self.has(WIDE))) }.ok_or_else(|| Error::null(name))
    }

    /// Reads an integer of 64 bits if `wide`, or else of 32. It returns `None` for a null reference.
    ///
    /// # Safety
    /// If the name is Fortran's, `word` is null or points to such an integer.
    #[inline(always)]
    pub(super) unsafe fn integer_of_width(self, word: Addr, wide: bool) -> Option<i64> {
        if !self.has(FORTRAN) {
            // A 32-bit value leaves the rest of its register or stack slot undefined.
            return Some(if wide { word.0 as i64 } else { (word.0 as i32).into() });
        }
        if word.is_null() {
            return None;
        }
        // SAFETY: the word is not null, so it points to an integer of this width.
        Some(unsafe { if wide { *word.as_ptr::<i64>() } else { (*word.as_ptr::<i32>()).into() } })
    }

    /// The name in C, without `_64`.
    fn c_name(self) -> String {
        let letter = self.dtype.letter();
        if self.has(PACK | UNPACK) {
            let verb = if self.has(PACK) { "Pack" } else { "Unpack" };
            let kind = match self.form & (BY_INDICES | BY_MASK) {
                BY_INDICES => 'V',
                BY_MASK => 'M',
                _ => 'I',
            };
            return format!("v{letter}{verb}{kind}");
        }
        let prefix = if self.has(MODE) { "vm" } else { "v" };
        let suffix = if self.has(STRIDED) { "I" } else { "" };
        format!("{prefix}{letter}{}{suffix}", self.function.signature().name)
    }

    /// The parameters in order, as errors name them.
    fn parameters(self) -> Vec<&'static str> {
        if self.has(PACK | UNPACK) {
            let choice = if self.has(BY_INDICES | BY_MASK) { "selector" } else { "stride" };
            return if self.has(PACK) { vec!["n", "a", choice, "y"] } else { vec!["n", "a", "y", choice] };
        }
        let signature = self.function.signature();
        let stride = self.has(STRIDED).then_some("stride");
        let with_stride = |&array: &&'static str| [array].into_iter().chain(stride);
        let mut parameters = vec!["n"];
        parameters.extend(signature.inputs.iter().flat_map(with_stride));
        parameters.extend(signature.scalars);
        parameters.extend(signature.outputs.iter().flat_map(with_stride));
        parameters.push("mode");
        parameters
    }

    /// The name that was called. That of Fortran is in capitals, as it is for BLAS.
    #[cold]
    fn name(self) -> String {
        let name = self.c_name() + if self.has(WIDE) { "_64" } else { "" };
        if self.has(FORTRAN) { name.to_ascii_uppercase() } else { name }
    }

    /// Runs the operation `body`. Only a trace needs the name beforehand, and a short call has no time to spell it.
    #[inline]
    pub(super) fn run(self, body: impl FnOnce(&mut Call) -> Result<()>) -> Result<()> {
        let name = settings::verbose().then(|| self.name());
        run(Family::VectorMath, name.as_deref().unwrap_or_default(), body)
    }

    /// Records an error, and reports it to `xerbla`.
    #[cold]
    pub(super) fn fail(self, error: Error) {
        remember(&self.name(), &error);
        set_status(if error.argument_name() == Some("n") { BAD_SIZE } else { BAD_MEMORY });
        let info = xerbla::info(error, &self.parameters());
        // The handler may not return, so nothing that needs dropping may be alive when it is called.
        let mut text = [0; 32];
        let length = {
            let name = self.c_name();
            text[..name.len()].copy_from_slice(name.as_bytes());
            name.len()
        };
        xerbla::report(str::from_utf8(&text[..length]).unwrap_or_default(), info);
    }
}
