//! Calls that go straight to the CPU's kernel, since it is quick to see that their arrays are heap, that nothing is
//! wrong with their arguments and that nothing is flushed or observed. For a few elements, the general route would take
//! five times as long as the work.
//!
//! Every function here needs arguments that are valid as oneMKL documents them.

use super::state::{Handler, plain_routine};
use super::{Entry, FORTRAN, PACK, STRIDED, UNPACK, WIDE, compute_anywhere};
use crate::mkl::host;
use invar_base::Addr;
use invar_base::boundary::catch_panic;
use invar_runtime::Queue;
use invar_vm::problem::{Array, Outcome, Routine};
use std::array::from_fn;
use std::ptr::read_volatile;

/// An integer, or 0 if it is missing or its width has yet to be found.
#[inline(always)]
unsafe fn known(entry: Entry, word: Addr) -> i64 {
    let Some(ilp64) = host::known_ilp64() else { return 0 };
    // SAFETY: the caller's promise.
    unsafe { entry.integer_of_width(word, ilp64 || entry.has(WIDE)) }.unwrap_or(0)
}

/// Whether the call was made, by `run`. A negative `n` reads as too long for that.
#[inline(always)]
fn attempt(
    entry: Entry,
    n: usize,
    mode: u32,
    arrays: impl Iterator<Item = Addr>,
    run: impl FnOnce(Routine) -> Option<Outcome>,
) -> bool {
    let (least, bits) = arrays.fold((n, 0), |(least, bits), array| (least.min(array.0), bits | array.0));
    let attempted = catch_panic(
        #[inline(always)]
        || {
            if let Some(routine) = plain_routine(mode, entry.0, entry.1)
                && least != 0
                && bits & (entry.1.real().size() - 1) == 0
                && Queue::classic_is_plain()
                && let Some(outcome) = run(routine)
            {
                if outcome.all != 0 {
                    Handler::new(mode, entry.0, entry.1).finish(outcome);
                }
                return true;
            }
            false
        },
    );
    // The call is not made again, since it may have overwritten its input.
    attempted.unwrap_or_else(|panic| {
        entry.fail(panic);
        true
    })
}

/// Whether the call was made. The arguments are as for [`compute`](super::compute).
#[inline(always)]
pub unsafe fn try_words(entry: Entry, words: &[Addr], mode: u32) -> bool {
    let signature = entry.0.signature();
    // SAFETY: the caller's promise.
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

/// For `I` arguments, of which the first `A` are arrays and the others scalars, and `O` outputs.
#[inline(always)]
unsafe fn try_shape<const A: usize, const I: usize, const O: usize>(entry: Entry, words: &[Addr], mode: u32) -> bool {
    // SAFETY: the caller's promise.
    unsafe {
        if entry.has(STRIDED | PACK | UNPACK) {
            try_strided::<A, I, O>(entry, words, mode)
        } else {
            try_contiguous::<I, O>(entry, words, mode)
        }
    }
}

/// The words have just been stored one by one, so a load of two at once would wait for the cache.
#[inline(always)]
fn word(words: &[Addr], index: usize) -> Addr {
    // SAFETY: a reference can be read.
    unsafe { read_volatile(&words[index]) }
}

#[inline(never)]
unsafe fn try_contiguous<const I: usize, const O: usize>(entry: Entry, words: &[Addr], mode: u32) -> bool {
    let words = &words[..1 + I + O];
    let (inputs, outputs) =
        (from_fn::<_, I, _>(|i| word(words, 1 + i)), from_fn::<_, O, _>(|i| word(words, 1 + I + i)));
    // SAFETY: the caller's promise; and all memory is heap.
    unsafe {
        let n = known(entry, word(words, 0)) as usize;
        let run = |routine| invar_vm::run::run_simple(routine, n, &inputs, &outputs);
        attempt(entry, n, mode, inputs.iter().chain(&outputs).copied(), run)
    }
}

/// Its buffers take several pages of stack, which a contiguous call should not have to touch.
#[inline(never)]
unsafe fn try_strided<const A: usize, const I: usize, const O: usize>(entry: Entry, words: &[Addr], mode: u32) -> bool {
    let word = |index| word(words, index);
    // SAFETY: here and below, the caller's promise.
    let n = unsafe { known(entry, word(0)) } as usize;
    let (mut inputs, mut outputs, mut next) = ([Array::default(); I], [Array::default(); O], 1);
    for (i, array) in inputs.iter_mut().chain(&mut outputs).enumerate() {
        let strided = i < A && entry.has(STRIDED | PACK) || i >= I && entry.has(STRIDED | UNPACK);
        *array = Array { first: word(next), stride: 1 };
        if strided {
            if entry.has(FORTRAN) && word(next + 1).is_null() {
                return false;
            }
            // SAFETY: as above.
            array.stride = unsafe { known(entry, word(next + 1)) } as isize;
        }
        next += 1 + usize::from(strided);
    }
    // SAFETY: as above; and all memory is heap.
    let run = |routine| unsafe { invar_vm::run::run_short(routine, n, &inputs, &outputs) };
    attempt(entry, n, mode, inputs.iter().chain(&outputs).map(|array| array.first), run)
}

/// [`compute`](super::compute) for the commonest calls, with every argument in a register: by value, with one or two
/// contiguous inputs or scalars and one output. `b` is `a` if there is only one, and `mode` is null if there is none.
#[inline(never)]
pub unsafe fn simple(n: Addr, a: Addr, b: Addr, y: Addr, mode: Addr, entry: Entry) {
    // No Fortran name comes here, and this tells the compiler so.
    let entry = Entry(entry.0, entry.1, entry.2 & !FORTRAN);
    // SAFETY: the caller's promise.
    unsafe {
        let length = known(entry, n) as usize;
        let run = |routine| invar_vm::run::run_simple(routine, length, &[a, b], &[y]);
        if !attempt(entry, length, mode.0 as u32, [a, b, y].into_iter(), run) {
            not_simple(n, a, b, y, mode, entry);
        }
    }
}

#[cold]
#[inline(never)]
unsafe fn not_simple(n: Addr, a: Addr, b: Addr, y: Addr, mode: Addr, entry: Entry) {
    let signature = entry.0.signature();
    let words: &[Addr] = if signature.inputs.len() + signature.scalars.len() == 1 { &[n, a, y] } else { &[n, a, b, y] };
    // SAFETY: as for `simple`.
    unsafe { compute_anywhere(entry, words, mode.0 as u32) }
}
