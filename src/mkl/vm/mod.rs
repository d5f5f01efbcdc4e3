//! Vector math under oneMKL's C and Fortran names.
//!
//! There are thousands, so a thunk does no more than list its arguments as *words*, with an [`Entry`] that says what
//! they are. A word is an array's or a scalar's address, or an integer, or in Fortran the integer's address.
//!
//! Words are *valid* for an entry if they are its arguments in order, and point to what oneMKL documents. They may
//! still be null or out of range, which is an error.

mod entry;
mod form;
mod handler;
mod mode;
mod quick;
mod thread;

pub use entry::Entry;
pub use quick::simple;
pub use thread::{callback, set_callback, set_mode, set_status, status};

use super::{binding, is_ilp64, width};
use form::{BY_MASK, FORTRAN, MODE, PACK, STRIDED, UNPACK, WIDE};
use handler::Handler;
use invar_base::{Addr, Result, non_negative};
use invar_runtime::Call;
use invar_vm::problem::{Array, Computation, Direction, Outcome, Packing, Routine, Selection, Selector};
use invar_vm::run::Ledger;

/// # Safety
/// The words are valid for the entry.
#[inline(never)]
pub unsafe fn compute(entry: Entry, words: &[Addr]) {
    let last = words[words.len() - 1];
    let mode = if !entry.has(MODE) {
        0
    } else if entry.has(FORTRAN) {
        // SAFETY: this name's last word is the address of its mode.
        (unsafe { referent(last) }) as u32
    } else {
        last.0 as u32
    };
    // SAFETY: both routes need only valid words.
    unsafe {
        if !quick::try_words(entry, words, mode) {
            compute_anywhere(entry, words, mode);
        }
    }
}

/// The general route, for any memory and any mode. `mode` is the call's own, or 0.
///
/// # Safety
/// The words are valid for the entry, but need not include the mode.
#[inline(never)]
unsafe fn compute_anywhere(entry: Entry, words: &[Addr], mode: u32) {
    // Only an element's fault may change errno, but sleeping threads and the loader set it too.
    let errno = thread::errno();
    let mut handler = Handler::new(mode, entry);
    let mut outcome = Outcome::default();
    let result = entry.run(|call| {
        // SAFETY: the first word is the length.
        let n = non_negative("n", unsafe { entry.integer("n", words[0]) }?)?;
        if n == 0 {
            return Ok(());
        }
        let mut work = Computation::new(handler.routine, n);
        // SAFETY: the other words follow it.
        unsafe { read_arguments(call, entry, &words[1..], &mut work) }?;

        // A bound queue keeps its GPU's faults until the thread asks for its status. If the mode sets no status, they
        // are dropped with the call's own ledger.
        let bound_ledger = binding::ledger();
        let own_ledger = Ledger::ordered();
        let ledger = bound_ledger.as_deref().filter(|_| handler.sets_status()).unwrap_or(&own_ledger);
        let observes = handler.observes();
        let mut observe = |incident: &mut _| handler.observe(incident);
        // SAFETY: the arrays come from valid words, so they hold their elements.
        unsafe { invar_vm::run::compute(call, &work, ledger, if observes { Some(&mut observe) } else { None }) }?;
        outcome = if bound_ledger.is_some() {
            ledger.take_known()
        } else {
            ledger.fetch(call)?;
            ledger.known()
        };
        Ok(())
    });
    thread::set_errno(errno);
    match result {
        Err(error) => entry.fail(error),
        Ok(()) => handler.finish(outcome),
    }
}

/// Fills in the arrays and scalars of `work`.
///
/// # Safety
/// `words` are the valid words that follow the length.
unsafe fn read_arguments(call: &mut Call, entry: Entry, words: &[Addr], work: &mut Computation) -> Result<()> {
    let Routine { function, dtype, .. } = work.routine;
    let signature = function.signature();
    let mut words = words.iter().copied();
    let mut next = || words.next().expect("the thunk passes every argument");
    let array = |first: Addr, stride: Option<Addr>| -> Result<Array> {
        // SAFETY: the word is the one that follows a strided array, so it is an integer.
        let stride = stride.map_or(Ok(1), |word| unsafe { entry.integer("stride", word) })?;
        Ok(Array { first, stride: stride as isize })
    };
    for input in &mut work.inputs[..signature.inputs.len()] {
        *input = array(next(), entry.has(STRIDED | PACK).then(&mut next))?;
    }
    for (scalar, name) in work.scalars.iter_mut().zip(signature.scalars) {
        let on_host = call.read_control(name, next(), 1, dtype.size())?;
        // SAFETY: the word points to a scalar, and the host can read a control array.
        *scalar = unsafe { dtype.read(on_host, 0) };
    }
    for output in &mut work.outputs[..signature.outputs.len()] {
        *output = array(next(), entry.has(STRIDED | UNPACK).then(&mut next))?;
    }
    Ok(())
}

/// Packs or unpacks by indices or by a mask.
///
/// # Safety
/// The four words are valid for the entry.
#[inline(never)]
pub unsafe fn pack(entry: Entry, n: Addr, source: Addr, target: Addr, selector: Addr) {
    let direction = if entry.has(UNPACK) { Direction::Unpack } else { Direction::Pack };
    let selection = if entry.has(BY_MASK) { Selection::Mask } else { Selection::Indices };
    let wide = is_ilp64(entry.has(WIDE));
    let result = entry.run(|call| {
        // SAFETY: the word is the length.
        let len = non_negative("n", unsafe { entry.integer("n", n) }?)?;
        if !wide {
            // SAFETY: the selector has that many integers, of at least 32 bits.
            unsafe { width::check_selector(call, selector, len, selection == Selection::Mask) }?;
        }
        let selector = Selector { selection, first: selector, len, wide, allows_negative: true };
        // SAFETY: valid arrays hold the elements that their selector chooses.
        unsafe { invar_vm::run::pack(call, &Packing { dtype: entry.dtype, direction, selector, source, target }) }
    });
    result.unwrap_or_else(|error| entry.fail(error));
}

/// The low 32 bits of an integer that Fortran passes, or 0 if it is missing.
///
/// # Safety
/// `value` is null or points to an integer.
pub unsafe fn referent(value: Addr) -> i32 {
    // SAFETY: an integer of either width starts with its low 32 bits.
    unsafe { value.as_ptr::<i32>().as_ref() }.copied().unwrap_or(0)
}
