//! The commonest kind of call, with the least overhead: contiguous or short arrays, and nothing flushed, fixed up or
//! observed.

use super::buffer::Buffer;
use super::environment::Saved;
use super::faults::Report;
use super::kernel::Kernel;
use super::streams::Streams;
use super::sweep::Stop;
use super::{ALIGN_FROM, Job, first_step, is_worth_sharing};
use crate::problem::{Array, Call, Function, Outcome, Routine};
use invar_base::{Addr, DataType};
use invar_host::isa;
use std::ptr::{from_ref, null_mut};
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

/// This CPU's kernels by function, type and accuracy, each null until it is first used. Choosing one afresh would be a
/// tenth of a short call.
static KERNELS: [[[AtomicPtr<Kernel>; 3]; 4]; Function::ALL.len()] =
    [const { [const { [const { AtomicPtr::new(null_mut()) }; 3] }; 4] }; _];

#[inline(always)]
fn slot(routine: Routine) -> &'static AtomicPtr<Kernel> {
    &KERNELS[routine.function as usize][routine.dtype as usize][routine.accuracy as usize]
}

#[cold]
fn choose(routine: Routine) -> Option<&'static Kernel> {
    let kernel = Kernel::of(routine, isa::selected().ok()?);
    slot(routine).store(from_ref(kernel).cast_mut(), Relaxed);
    Some(kernel)
}

/// `inputs` ends with the addresses of any scalars. `None`, with nothing done, if the call is long enough to
/// share among threads or there is no kernel.
///
/// # Safety
/// The routine exists, `n` is not 0, and the host can access the arrays.
#[inline(always)]
pub unsafe fn run_simple(routine: Routine, n: usize, inputs: &[Addr], outputs: &[Addr]) -> Option<Outcome> {
    if n >= ALIGN_FROM && is_worth_sharing(routine, n) {
        return None;
    }
    // SAFETY: a slot holds null or the address of a constant.
    let kernel = unsafe { slot(routine).load(Relaxed).as_ref() }.or_else(|| choose(routine))?;
    let (saved, mut outcome) = (Saved::enter(), Outcome::default());
    // SAFETY: the caller's promise.
    let clean = unsafe {
        kernel.once.is_some_and(|once| {
            n <= kernel.lanes && once(inputs[0], inputs[inputs.len() - 1], outputs[0], outputs[outputs.len() - 1], n)
        }) || {
            let (streams, end) = (Streams::new(inputs, outputs), first_step(routine, outputs[0], 0..n));
            let stop = (kernel.main)(&streams, 0, end);
            let clean = stop.is_clean() && end == n;
            if !clean {
                outcome = resume(routine, n, kernel, &streams, stop, end);
            }
            clean
        }
    };
    if clean && kernel.quiet {
        saved.leave_quietly()
    } else {
        saved.leave()
    }
    Some(outcome)
}

/// [`run_simple`] for any strides, where a scalar's is 1. `None` also if an array does not fit a buffer, or its stride
/// is so long that it must be checked against the address space.
///
/// # Safety
/// The same.
#[inline(always)]
pub unsafe fn run_short<const I: usize, const O: usize>(
    routine: Routine,
    n: usize,
    inputs: &[Array; I],
    outputs: &[Array; O],
) -> Option<Outcome> {
    const MOST: usize = Buffer::capacity(DataType::C64);
    let fits =
        |array: &Array| array.stride.unsigned_abs() < array.first.0.min(!array.first.0) / (MOST * DataType::C64.size());
    if n > MOST || !inputs.iter().chain(outputs).all(fits) {
        return None;
    }
    let (mut sources, mut targets) = ([const { Buffer::new() }; I], [const { Buffer::new() }; O]);
    let (mut from, mut to) = ([Addr::NULL; I], [Addr::NULL; O]);
    let direct = |array: &Array| array.stride == 1 || n == 1;
    // SAFETY: the caller's promise, and the elements fit the buffers.
    unsafe {
        for (i, array) in inputs.iter().enumerate() {
            from[i] = if direct(array) {
                array.first
            } else {
                sources[i].gather(array.first, array.stride, n, routine.input_type(), false)
            };
        }
        for (i, array) in outputs.iter().enumerate() {
            to[i] = if direct(array) { array.first } else { targets[i].addr() };
        }
        let outcome = run_simple(routine, n, &from, &to)?;
        for (array, buffer) in outputs.iter().zip(&mut targets).filter(|(array, _)| !direct(array)) {
            buffer.scatter(array.first, array.stride, n, routine.output_type(), false);
        }
        Some(outcome)
    }
}

/// Finishes a call whose sweep up to `end` has stopped.
///
/// # Safety
/// The streams are the call's arrays.
#[inline(never)]
unsafe fn resume(
    routine: Routine,
    n: usize,
    kernel: &'static Kernel,
    streams: &Streams,
    stop: Stop,
    end: usize,
) -> Outcome {
    let job = Job { call: &Call::new(routine, n), origin: 0, kernel };
    let mut report = Report { outcome: Outcome::default(), observer: &mut None };
    // SAFETY: the caller's promise.
    unsafe {
        job.finish_window(streams, stop, 0, &mut report);
        job.contiguous(streams, stop.next(end)..n, 0, &mut report);
    }
    report.outcome
}
