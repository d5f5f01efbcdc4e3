//! Calls with the least overhead: those on one thread, with nothing flushed, fixed up or observed.
//!
//! Both entry points are inlined into their callers, since every instruction counts in a call of a few elements.

use super::buffer::Buffer;
use super::environment::CallersEnvironment;
use super::is_worth_sharing;
use super::worker::{ALIGN_FROM, Worker, first_step};
use crate::catalog;
use crate::problem::{Accuracy, Array, Computation, Function, Outcome, Routine};
use invar_base::{Addr, DataType};
use invar_host::isa;
use invar_vm_core::cpu::{Kernel, Stop, Streams};
use std::ptr::{from_ref, null_mut};
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::Relaxed;

/// This CPU's kernels by function, type and accuracy, each null until it is first used. Choosing one afresh would be a
/// tenth of a short call.
static KERNELS: [AtomicPtr<Kernel>; SLOTS] = [const { AtomicPtr::new(null_mut()) }; _];

/// Each function has room for four types and four accuracies. With a power of two, a mask replaces the checks of
/// bounds.
const SLOTS: usize = (16 * Function::ALL.len()).next_power_of_two();

#[inline(always)]
fn slot(routine: Routine) -> &'static AtomicPtr<Kernel> {
    &KERNELS[(16 * routine.function as usize + 4 * routine.dtype as usize + routine.accuracy as usize) % SLOTS]
}

/// Fills a slot. The routine comes as its fields, which the caller then need not pack into one register.
#[cold]
fn choose(function: Function, dtype: DataType, accuracy: Accuracy) -> Option<&'static Kernel> {
    let routine = Routine { function, dtype, accuracy, flush: false };
    let kernel = catalog::variant(routine, None).kernel(isa::selected().ok()?);
    slot(routine).store(from_ref(kernel).cast_mut(), Relaxed);
    Some(kernel)
}

/// The kernel of a `Powx`, which is `usual` unless the exponent has its own. The routine comes as for [`choose`].
///
/// # Safety
/// `exponent` is aligned, and holds a value of this type.
#[inline(never)]
unsafe fn power_kernel(dtype: DataType, accuracy: Accuracy, exponent: Addr, usual: &'static Kernel) -> &'static Kernel {
    // SAFETY: the contract is the same.
    let Some(power) = (unsafe { catalog::fixed_power_at(dtype, exponent) }) else { return usual };
    let routine = Routine { function: Function::Powx, dtype, accuracy, flush: false };
    let isa = isa::selected().expect("the usual kernel has been chosen");
    catalog::variant(routine, Some(power)).kernel(isa)
}

/// Runs a call on contiguous arrays. `inputs` ends with the addresses of any scalars. It returns `None`, with nothing
/// done, if the call is long enough to share among threads or no instruction set can be chosen.
///
/// # Safety
/// The routine exists, and `n` is not 0. The arrays and scalars are the routine's, and are aligned. The host can access
/// `n` elements of each array.
#[inline(always)]
pub unsafe fn run_contiguous(routine: Routine, n: usize, inputs: &[Addr], outputs: &[Addr]) -> Option<Outcome> {
    // The first test is quicker, and settles most calls.
    if n >= ALIGN_FROM && is_worth_sharing(routine, n) {
        return None;
    }
    // SAFETY: a slot holds null or the address of a constant.
    let known = unsafe { slot(routine).load(Relaxed).as_ref() };
    let mut kernel = known.or_else(|| choose(routine.function, routine.dtype, routine.accuracy))?;
    if routine.function == Function::Powx {
        // SAFETY: the last input is the address of the exponent.
        kernel = unsafe { power_kernel(routine.dtype, routine.accuracy, inputs[inputs.len() - 1], kernel) };
    }
    let environment = CallersEnvironment::leave();
    let mut outcome = Outcome::default();
    let mut is_clean = kernel.once.is_some_and(|once| {
        let [a, b] = [inputs[0], inputs[inputs.len() - 1]];
        let [y, z] = [outputs[0], outputs[outputs.len() - 1]];
        // SAFETY: the arrays have `n` elements, which fit one register.
        n <= kernel.lanes && unsafe { once(a, b, y, z, n) }
    });
    if !is_clean {
        let streams = Streams::new(inputs, outputs);
        let end = first_step(routine, outputs[0], 0..n);
        // SAFETY: the streams have `n` elements, and `end` is from 1 to `n`.
        let stop = unsafe { (kernel.main)(&streams, 0, end) };
        is_clean = stop.is_clean() && end == n;
        if !is_clean {
            // SAFETY: this is where that sweep stopped.
            outcome = unsafe { resume(routine, n, kernel, &streams, stop, end) };
        }
    }
    if is_clean && kernel.quiet {
        environment.restore_quietly()
    } else {
        environment.restore()
    }
    Some(outcome)
}

/// [`run_contiguous`] for any strides, where a scalar's is 1. It also returns `None` if an array does not fit a buffer,
/// or if its stride is so long that it must be checked against the address space.
///
/// # Safety
/// As for [`run_contiguous`].
#[inline(always)]
pub unsafe fn run_strided<const I: usize, const O: usize>(
    routine: Routine,
    n: usize,
    inputs: &[Array; I],
    outputs: &[Array; O],
) -> Option<Outcome> {
    const MOST: usize = Buffer::capacity(DataType::C64);
    let cannot_wrap = |array: &Array| {
        let bytes_to_nearer_end = array.first.0.min(!array.first.0);
        array.stride.unsigned_abs() < bytes_to_nearer_end / (MOST * DataType::C64.size())
    };
    if n > MOST || !inputs.iter().chain(outputs).all(cannot_wrap) {
        return None;
    }
    let is_direct = |array: &Array| array.stride == 1 || n == 1;
    let mut input_buffers = [const { Buffer::new() }; I];
    let mut output_buffers = [const { Buffer::new() }; O];
    let mut from = [Addr::NULL; I];
    let mut to = [Addr::NULL; O];
    for (i, array) in inputs.iter().enumerate() {
        from[i] = if is_direct(array) {
            array.first
        } else {
            // SAFETY: the input has `n` elements, which fit the buffer.
            unsafe { input_buffers[i].gather(*array, n, routine.input_type()) };
            input_buffers[i].addr()
        };
    }
    for (i, array) in outputs.iter().enumerate() {
        to[i] = if is_direct(array) { array.first } else { output_buffers[i].addr() };
    }
    // SAFETY: each address is that of a contiguous array or of a buffer, with room for `n` elements.
    let outcome = unsafe { run_contiguous(routine, n, &from, &to) }?;
    for (array, buffer) in outputs.iter().zip(&mut output_buffers).filter(|(array, _)| !is_direct(array)) {
        // SAFETY: the buffer has just been given the output's `n` elements.
        unsafe { buffer.scatter(*array, n, routine.output_type()) };
    }
    Some(outcome)
}

/// Finishes a call whose sweep up to `end` has stopped at `stop`.
///
/// # Safety
/// The kernel is the routine's, and the streams have the call's scalars and its `n` elements.
#[inline(never)]
unsafe fn resume(
    routine: Routine,
    n: usize,
    kernel: &'static Kernel,
    streams: &Streams,
    stop: Stop,
    end: usize,
) -> Outcome {
    let work = Computation::new(routine, n);
    let mut observer = None;
    let mut worker = Worker::new(&work, 0, kernel, &mut observer);
    // SAFETY: the window and the rest of the range are within the streams, and the computation has no statuses.
    unsafe {
        worker.finish_window(streams, stop, 0);
        worker.sweep(streams, stop.next(end)..n, 0);
    }
    worker.outcome
}
