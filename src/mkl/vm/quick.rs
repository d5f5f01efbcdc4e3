//! Calls that go straight to the CPU's kernel.
//!
//! A call comes this way if it is quick to see that its arrays are heap, that nothing is wrong with its arguments, and
//! that nothing is flushed or observed. For a few elements, the general route would take five times as long as the
//! work.
//!
//! Each `try_` function returns whether it made the call. If it did not, it has changed nothing.

use super::form::{FORTRAN, PACK, STRIDED, UNPACK, WIDE};
use super::handler::Handler;
use super::thread::plain_accuracy;
use super::{Entry, compute_anywhere};
use crate::mkl::services;
use invar_base::Addr;
use invar_base::boundary::catch_panic;
use invar_runtime::Queue;
use invar_vm::problem::{Array, Outcome, Routine};
use invar_vm::run::{run_contiguous, run_strided};
use std::array::from_fn;
use std::ptr::read_volatile;

/// Reads an integer, or returns 0 if it is missing or its width has yet to be found.
///
/// # Safety
/// As for [`Entry::integer`].
#[inline(always)]
unsafe fn integer_or_zero(entry: Entry, word: Addr) -> i64 {
    let Some(ilp64) = services::known_ilp64() else { return 0 };
    // SAFETY: this is the width of the name's `MKL_INT`.
    unsafe { entry.integer_of_width(word, ilp64 || entry.has(WIDE)) }.unwrap_or(0)
}

/// Calls `run` with the entry's routine, but only if `n` is not 0 and the `arrays` are aligned heap memory. `run`
/// declines a negative length, which reads as a huge one.
#[inline(always)]
fn try_run(
    entry: Entry,
    n: usize,
    mode: u32,
    arrays: impl Iterator<Item = Addr>,
    run: impl FnOnce(Routine) -> Option<Outcome>,
) -> bool {
    // One test then finds a zero length or a null array, and another any misaligned one.
    let (least, bits) = arrays.fold((n, 0), |(least, bits), array| (least.min(array.0), bits | array.0));
    let attempted = catch_panic(
        #[inline(always)]
        || {
            if let Some(accuracy) = plain_accuracy(mode)
                && least != 0
                && bits & (entry.dtype.real().size() - 1) == 0
                && Queue::classic_is_plain()
                && let Some(outcome) =
                    run(Routine { function: entry.function, dtype: entry.dtype, accuracy, flush: false })
            {
                if outcome.all != 0 {
                    Handler::new(mode, entry).finish(outcome);
                }
                return true;
            }
            false
        },
    );
    // After a panic the call is not made again, since it may have overwritten its input.
    attempted.unwrap_or_else(|panic| {
        entry.fail(panic);
        true
    })
}

/// # Safety
/// The words are valid for the entry.
#[inline(always)]
pub unsafe fn try_words(entry: Entry, words: &[Addr], mode: u32) -> bool {
    let signature = entry.function.signature();
    // SAFETY: each arm has the shape of the entry's function.
    unsafe {
        match (signature.inputs.len(), signature.scalars.len(), signature.outputs.len()) {
            (1, 0, 1) => try_shape::<1, 1, 1>(entry, words, mode),
            (1, 0, 2) => try_shape::<1, 1, 2>(entry, words, mode),
            (1, 1, 1) => try_shape::<1, 2, 1>(entry, words, mode),
            (2, 0, 1) => try_shape::<2, 2, 1>(entry, words, mode),
            (2, 4, 1) => try_shape::<2, 6, 1>(entry, words, mode),
            _ => false,
        }
    }
}

/// # Safety
/// The words are valid for the entry. Its function has `O` outputs and `I` arguments, of which the first `A` are arrays
/// and the others scalars.
#[inline(always)]
unsafe fn try_shape<const A: usize, const I: usize, const O: usize>(entry: Entry, words: &[Addr], mode: u32) -> bool {
    // SAFETY: the entry's form says whether the words include strides.
    unsafe {
        if entry.has(STRIDED | PACK | UNPACK) {
            try_strided::<A, I, O>(entry, words, mode)
        } else {
            try_contiguous::<I, O>(entry, words, mode)
        }
    }
}

/// Loads one word on its own. The words have just been stored one by one, so a load of two at once would wait for the
/// cache.
#[inline(always)]
fn word(words: &[Addr], index: usize) -> Addr {
    // SAFETY: a reference can be read.
    unsafe { read_volatile(&words[index]) }
}

/// # Safety
/// As for [`try_shape`], and the words include no strides.
#[inline(never)]
unsafe fn try_contiguous<const I: usize, const O: usize>(entry: Entry, words: &[Addr], mode: u32) -> bool {
    let words = &words[..1 + I + O];
    let inputs: [Addr; I] = from_fn(|i| word(words, 1 + i));
    let outputs: [Addr; O] = from_fn(|i| word(words, 1 + I + i));
    // SAFETY: the first word is the length.
    let n = unsafe { integer_or_zero(entry, word(words, 0)) } as usize;
    // SAFETY: valid arrays hold their elements, and `try_run` checks the rest.
    let run = |routine| unsafe { run_contiguous(routine, n, &inputs, &outputs) };
    try_run(entry, n, mode, inputs.iter().chain(&outputs).copied(), run)
}

/// This is a function of its own because its buffers take several pages of stack, which a contiguous call should not
/// have to touch.
///
/// # Safety
/// As for [`try_shape`].
#[inline(never)]
unsafe fn try_strided<const A: usize, const I: usize, const O: usize>(entry: Entry, words: &[Addr], mode: u32) -> bool {
    // SAFETY: the first word is the length.
    let n = unsafe { integer_or_zero(entry, word(words, 0)) } as usize;
    let mut inputs = [Array::default(); I];
    let mut outputs = [Array::default(); O];
    let mut next = 1;
    for (i, array) in inputs.iter_mut().chain(&mut outputs).enumerate() {
        let strided = i < A && entry.has(STRIDED | PACK) || i >= I && entry.has(STRIDED | UNPACK);
        *array = Array { first: word(words, next), stride: 1 };
        if strided {
            if entry.has(FORTRAN) && word(words, next + 1).is_null() {
                return false;
            }
            // SAFETY: the word after a strided array is an integer.
            array.stride = unsafe { integer_or_zero(entry, word(words, next + 1)) } as isize;
        }
        next += 1 + usize::from(strided);
    }
    // SAFETY: valid arrays hold their elements, and `try_run` checks the rest.
    let run = |routine| unsafe { run_strided(routine, n, &inputs, &outputs) };
    try_run(entry, n, mode, inputs.iter().chain(&outputs).map(|array| array.first), run)
}

/// [`compute`](super::compute) for the commonest names, with every argument in a register. They are C names with one
/// contiguous output, and one or two contiguous inputs or scalars. `b` is `a` if there is only one, and `mode` is null
/// if there is none.
///
/// # Safety
/// The entry is such a name, and the words are valid for it.
#[inline(never)]
pub unsafe fn simple(n: Addr, a: Addr, b: Addr, y: Addr, mode: Addr, entry: Entry) {
    // No Fortran name comes here, and this tells the compiler so.
    let entry = Entry { form: entry.form & !FORTRAN, ..entry };
    // SAFETY: a C name passes the length by value.
    let length = unsafe { integer_or_zero(entry, n) } as usize;
    // SAFETY: valid arrays hold their elements, and `try_run` checks the rest.
    let run = |routine| unsafe { run_contiguous(routine, length, &[a, b], &[y]) };
    if !try_run(entry, length, mode.0 as u32, [a, b, y].into_iter(), run) {
        // SAFETY: these are the same words.
        unsafe { simple_anywhere(n, a, b, y, mode, entry) };
    }
}

/// # Safety
/// As for [`simple`].
#[cold]
#[inline(never)]
unsafe fn simple_anywhere(n: Addr, a: Addr, b: Addr, y: Addr, mode: Addr, entry: Entry) {
    let signature = entry.function.signature();
    let words: &[Addr] = if signature.inputs.len() + signature.scalars.len() == 1 { &[n, a, y] } else { &[n, a, b, y] };
    // SAFETY: these are the entry's words in order, up to the mode.
    unsafe { compute_anywhere(entry, words, mode.0 as u32) }
}
