//! Vector math under oneMKL's C and Fortran names.
//!
//! There are thousands, so a thunk does no more than list its arguments as words, with a code that says what they are.

mod quick;
mod state;

pub use quick::simple;
pub use state::{callback, set_callback, set_mode, set_status, status};

use super::{Family, is_ilp64, run, width, xerbla};
use crate::mkl::binding;
use invar_base::boundary::remember;
use invar_base::{Addr, DataType, Error, Result, non_negative, settings};
use invar_runtime as runtime;
use invar_vm::problem::{Array, Call, Function, Outcome, Pack, Selection};
use invar_vm::run::Ledger;
use state::{BAD_MEMORY, BAD_SIZE, Handler};

/// What distinguishes one exported name from the others. The flags are as `codegen::table::vm` sets them.
#[derive(Clone, Copy)]
pub struct Entry(pub Function, pub DataType, pub u8);

/// Everything is passed by reference.
const FORTRAN: u8 = 1;
/// The name ends in `_64`.
const WIDE: u8 = 2;
/// Each array is followed by its stride.
const STRIDED: u8 = 4;
/// The last argument is a mode.
const MODE: u8 = 8;
/// A name for packing or unpacking, whose function is `Copy`.
const PACK: u8 = 16;
const UNPACK: u8 = 32;
const BY_INDICES: u8 = 64;
const BY_MASK: u8 = 128;

impl Entry {
    #[inline]
    fn has(self, flags: u8) -> bool {
        self.2 & flags != 0
    }

    /// An `MKL_INT`. A 32-bit one leaves the rest of its register or stack slot undefined.
    ///
    /// # Safety
    /// A Fortran argument is null or points to one.
    #[inline]
    unsafe fn integer(self, name: &'static str, word: Addr) -> Result<i64> {
        // SAFETY: the caller's promise.
        unsafe { self.integer_of_width(word, is_ilp64(self.has(WIDE))) }.ok_or_else(|| Error::null(name))
    }

    /// # Safety
    /// As for [`Self::integer`].
    #[inline(always)]
    unsafe fn integer_of_width(self, word: Addr, wide: bool) -> Option<i64> {
        match (self.has(FORTRAN), wide) {
            (false, true) => Some(word.0 as i64),
            (false, false) => Some((word.0 as i32).into()),
            (true, _) if word.is_null() => None,
            // SAFETY: the caller's promise.
            (true, _) => Some(unsafe { if wide { *word.as_ptr::<i64>() } else { (*word.as_ptr::<i32>()).into() } }),
        }
    }

    /// The C name without `_64`, and its parameters.
    fn describe(self) -> (String, Vec<&'static str>) {
        let Self(function, dtype, _) = self;
        let (signature, letter) = (function.signature(), dtype.letter());
        if self.has(PACK | UNPACK) {
            let (kind, third) = [(BY_INDICES, ('V', "selector")), (BY_MASK, ('M', "selector"))]
                .into_iter()
                .find(|&(flag, _)| self.has(flag))
                .map_or(('I', "stride"), |(_, found)| found);
            return if self.has(PACK) {
                (format!("v{letter}Pack{kind}"), vec!["n", "a", third, "y"])
            } else {
                (format!("v{letter}Unpack{kind}"), vec!["n", "a", "y", third])
            };
        }
        let arrays = |names: &'static [&'static str]| {
            names.iter().flat_map(move |&name| [name, "stride"].into_iter().take(1 + usize::from(self.has(STRIDED))))
        };
        let parameters = ["n"].into_iter().chain(arrays(signature.inputs)).chain(signature.scalars.iter().copied());
        let name = format!(
            "v{}{letter}{}{}",
            if self.has(MODE) { "m" } else { "" },
            signature.name,
            if self.has(STRIDED) { "I" } else { "" }
        );
        (name, parameters.chain(arrays(signature.outputs)).chain(["mode"]).collect())
    }

    /// The name that was called. That of Fortran is in capitals, as it is for BLAS.
    #[cold]
    fn name(self) -> String {
        let name = self.describe().0 + if self.has(WIDE) { "_64" } else { "" };
        if self.has(FORTRAN) { name.to_ascii_uppercase() } else { name }
    }

    /// Runs the operation `body`. Only a trace needs the name beforehand, and a short call has no time to spell it.
    #[inline]
    fn run(self, body: impl FnOnce(&mut runtime::Call) -> Result<()>) -> Result<()> {
        let name = settings::verbose().then(|| self.name());
        run(Family::VectorMath, name.as_deref().unwrap_or_default(), body)
    }

    /// The handler may not return, so nothing that needs dropping is alive when it is called.
    #[cold]
    fn fail(self, error: Error) {
        remember(&self.name(), &error);
        set_status(if error.argument_name() == Some("n") { BAD_SIZE } else { BAD_MEMORY });
        let mut text = [0; 32];
        let (length, info) = {
            let (name, parameters) = self.describe();
            text[..name.len()].copy_from_slice(name.as_bytes());
            (name.len(), xerbla::info(error, &parameters))
        };
        xerbla::report(str::from_utf8(&text[..length]).unwrap_or_default(), info);
    }

    /// Reads the arguments that follow `n`.
    ///
    /// # Safety
    /// They are valid as oneMKL documents them.
    unsafe fn read(self, call: &mut runtime::Call, problem: &mut Call, words: &[Addr]) -> Result<()> {
        let signature = self.0.signature();
        let mut words = words.iter().copied();
        let mut next = || words.next().expect("the thunk passes every argument");
        let array = |next: &mut dyn FnMut() -> Addr, strided: bool| {
            let first = next();
            // SAFETY: the caller's promise.
            let stride = if strided { unsafe { self.integer("stride", next()) } } else { Ok(1) };
            stride.map(|stride| Array { first, stride: stride as isize })
        };
        for input in &mut problem.inputs[..signature.inputs.len()] {
            *input = array(&mut next, self.has(STRIDED | PACK))?;
        }
        for (scalar, name) in problem.scalars.iter_mut().zip(signature.scalars) {
            // SAFETY: a control array can be read.
            *scalar = unsafe { self.1.read(call.read_control(name, next(), 1, self.1.size())?, 0) };
        }
        for output in &mut problem.outputs[..signature.outputs.len()] {
            *output = array(&mut next, self.has(STRIDED | UNPACK))?;
        }
        Ok(())
    }
}

/// `words` are the arguments in order, with each scalar's address in place of its value.
///
/// # Safety
/// They are valid as oneMKL documents them.
#[inline(never)]
pub unsafe fn compute(entry: Entry, words: &[Addr]) {
    let last = words[words.len() - 1];
    let mode = match (entry.has(MODE), entry.has(FORTRAN)) {
        (false, _) => 0,
        (true, false) => last.0 as u32,
        // SAFETY: the caller's promise.
        (true, true) => (unsafe { referent(last) }) as u32,
    };
    // SAFETY: the caller's promise.
    unsafe {
        if !quick::try_words(entry, words, mode) {
            compute_anywhere(entry, words, mode);
        }
    }
}

/// # Safety
/// As for [`compute`].
#[inline(never)]
unsafe fn compute_anywhere(entry: Entry, words: &[Addr], mode: u32) {
    let Entry(function, dtype, _) = entry;
    // Only an element's error may change it, but sleeping threads and the loader set it too.
    let errno = state::errno();
    let (mut handler, mut outcome) = (Handler::new(mode, function, dtype), Outcome::default());
    // SAFETY: the caller's promise.
    let result = entry.run(|call| unsafe {
        let mut problem = Call::new(handler.routine, non_negative("n", entry.integer("n", words[0])?)?);
        if problem.n == 0 {
            return Ok(());
        }
        entry.read(call, &mut problem, &words[1..])?;
        // A bound queue keeps its GPU's faults until the thread asks for its status, and otherwise drops them.
        let (deferred, own) = (binding::ledger(), Ledger::ordered());
        let ledger = deferred.as_deref().filter(|_| handler.sets_status()).unwrap_or(&own);
        let observes = handler.observes();
        let mut observe = |incident: &mut _| handler.observe(incident);
        invar_vm::run::compute(call, &problem, ledger, if observes { Some(&mut observe) } else { None })?;
        outcome = if deferred.is_some() { ledger.take_known() } else { ledger.read(call, false)? };
        Ok(())
    });
    state::set_errno(errno);
    match result {
        Err(error) => entry.fail(error),
        Ok(()) => handler.finish(outcome),
    }
}

/// Packing by indices or by a mask.
///
/// # Safety
/// The arguments are valid as oneMKL documents them.
#[inline(never)]
pub unsafe fn pack(entry: Entry, n: Addr, source: Addr, target: Addr, selector: Addr) {
    let (dtype, unpack, wide) = (entry.1, entry.has(UNPACK), is_ilp64(entry.has(WIDE)));
    let selection = if entry.has(BY_MASK) { Selection::Mask } else { Selection::Indices };
    // SAFETY: the caller's promise.
    let result = entry.run(|call| unsafe {
        let n = non_negative("n", entry.integer("n", n)?)?;
        if !wide {
            width::check_selector(call, selector, n, selection == Selection::Mask)?;
        }
        invar_vm::run::pack(call, &Pack { dtype, unpack, selection, n, selector, wide, signed: true, source, target })
    });
    result.unwrap_or_else(|error| entry.fail(error));
}

/// The low half of an integer that Fortran passes.
///
/// # Safety
/// `value` is null or points to an integer.
pub unsafe fn referent(value: Addr) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { value.as_ptr::<i32>().as_ref() }.copied().unwrap_or(0)
}
