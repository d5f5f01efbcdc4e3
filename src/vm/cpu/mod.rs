//! Vector math on host memory.
//!
//! Contiguous arrays go straight to a kernel. Strided arrays and flushed subnormals go through small buffers to the
//! same kernel, so a result cannot depend on how its element was reached.

mod buffer;
mod environment;
mod faults;
mod kernel;
mod simple;
mod streams;
mod sweep;
#[cfg(test)]
mod tests;

pub use faults::{Incident, Observer};
pub use simple::{run_short, run_simple};

use crate::problem::{Call, MAX_INPUTS, MAX_OUTPUTS, MAX_SCALARS, Outcome, Routine};
use buffer::Buffer;
use environment::Saved;
use faults::Report;
use invar_base::{Addr, Result, Scalar, lock};
use invar_host::hints::CACHE_LINE;
use invar_host::{isa, pool};
use kernel::Kernel;
use std::ops::Range;
use std::sync::Mutex;
use streams::Streams;

/// Bytes of one array that make a task. Waking a thread for less costs more than it saves.
const TASK_BYTES: usize = 64 << 10;
/// From this many elements on, aligning the output pays.
const ALIGN_FROM: usize = 512;

/// `origin` is the index to report for the first element.
///
/// # Safety
/// The call has been checked, and the host can access its arrays.
#[inline]
pub unsafe fn run(call: &Call, origin: usize, observer: &mut Observer) -> Result<Outcome> {
    let job = Job { call, origin, kernel: Kernel::of(call.routine, isa::selected()?) };
    if is_worth_sharing(call.routine, call.n) && observer.is_none() {
        // SAFETY: the caller's promise.
        unsafe { job.share() }
    } else {
        // SAFETY: the caller's promise.
        Ok(unsafe { job.work(0..call.n, observer) })
    }
    .inspect(|outcome| {
        if call.statuses.stride == 0 && !call.statuses.first.is_null() {
            // SAFETY: the caller's promise.
            unsafe { *call.statuses.first.as_ptr::<u32>() |= outcome.all };
        }
    })
}

#[inline]
fn is_worth_sharing(routine: Routine, n: usize) -> bool {
    n.saturating_mul(routine.dtype.size()) >= 2 * TASK_BYTES
}

/// The end of the first step through `range`. A long range takes a short one, to align the output to a cache line.
#[inline]
fn first_step(routine: Routine, output: Addr, range: Range<usize>) -> usize {
    if range.len() < ALIGN_FROM {
        return range.end;
    }
    let size = routine.output_type().size();
    match (output.plus(range.start * size).0.wrapping_neg() % CACHE_LINE) >> size.trailing_zeros() {
        0 => range.end,
        count => range.start + count,
    }
}

/// Every method that is unsafe needs what [`run`] does.
struct Job<'a> {
    call: &'a Call,
    origin: usize,
    kernel: &'static Kernel,
}

impl Job<'_> {
    #[inline(never)]
    unsafe fn share(&self) -> Result<Outcome> {
        let call = self.call;
        let threads = if call.overwrites() { 1 } else { pool::threads()? };
        let length = if threads == 1 { call.n } else { TASK_BYTES / call.routine.dtype.size() };
        let total = Mutex::new(Outcome::default());
        pool::for_each(threads, call.n.div_ceil(length), |_, task| {
            // SAFETY: tasks have different elements.
            let outcome = unsafe { self.work(task * length..call.n.min((task + 1) * length), &mut None) };
            if outcome.all != 0 {
                lock(&total).merge(outcome);
            }
        });
        Ok(*lock(&total))
    }

    #[inline]
    unsafe fn work(&self, range: Range<usize>, observer: &mut Observer) -> Outcome {
        let call = self.call;
        let signature = call.routine.function.signature();
        let mut report = Report { outcome: Outcome::default(), observer };
        let (mut streams, mut direct) = (Streams::default(), !call.routine.flush);
        for (i, array) in call.inputs.iter().enumerate() {
            streams.inputs[i] = array.first;
            direct &= array.stride == 1 || i >= signature.inputs.len();
        }
        for (i, array) in call.outputs.iter().enumerate() {
            streams.outputs[i] = array.first;
            direct &= array.stride == 1 || i >= signature.outputs.len();
        }
        let saved = Saved::enter();
        let mut scalars = [Scalar::default(); MAX_SCALARS];
        for (i, stored) in scalars[..signature.scalars.len()].iter_mut().enumerate() {
            streams.inputs[signature.inputs.len() + i] =
                buffer::store_scalar(stored, call.scalars[i], call.routine.input_type(), call.routine.flush);
        }
        // SAFETY: the range is within the call's arrays.
        unsafe {
            if call.statuses.stride == 1 {
                call.statuses.first.as_ptr::<u32>().add(range.start).write_bytes(0, range.len());
            }
            if direct {
                self.contiguous(&streams, range, 0, &mut report);
            } else {
                self.buffered(streams, range, &mut report);
            }
        }
        saved.leave();
        report.outcome
    }

    /// `origin` is the call's index for the streams' first element.
    #[inline]
    unsafe fn contiguous(&self, streams: &Streams, range: Range<usize>, origin: usize, report: &mut Report) {
        let (mut next, mut end) = (range.start, first_step(self.call.routine, streams.outputs[0], range.clone()));
        while next < range.end {
            if next == end {
                end = range.end;
            }
            // SAFETY: the kernel is for an instruction set that the CPU has, and the streams hold the range.
            unsafe {
                let stop = (self.kernel.main)(streams, next, end);
                self.finish_window(streams, stop, origin, report);
                next = stop.next(end);
            }
        }
    }

    /// `streams` has the scalars.
    #[inline(never)]
    unsafe fn buffered(&self, mut streams: Streams, range: Range<usize>, report: &mut Report) {
        let Call { routine, inputs, outputs, .. } = self.call;
        let signature = routine.function.signature();
        let (input, output) = (routine.input_type(), routine.output_type());
        let (inputs, outputs) = (&inputs[..signature.inputs.len()], &outputs[..signature.outputs.len()]);
        let length = Buffer::capacity(routine.dtype).min(range.len());
        let mut input_buffers = [const { Buffer::new() }; MAX_INPUTS];
        let mut output_buffers = [const { Buffer::new() }; MAX_OUTPUTS];
        for start in range.clone().step_by(length.max(1)) {
            let count = length.min(range.end - start);
            let in_place = |stride| stride == 1 && !routine.flush;
            // SAFETY: the block is within the call's arrays, and fits the buffers.
            unsafe {
                for (i, array) in inputs.iter().enumerate() {
                    let first = array.element(start, input.size());
                    streams.inputs[i] = if in_place(array.stride) {
                        first
                    } else {
                        input_buffers[i].gather(first, array.stride, count, input, routine.flush)
                    };
                }
                for (i, array) in outputs.iter().enumerate() {
                    streams.outputs[i] = if in_place(array.stride) {
                        array.element(start, output.size())
                    } else {
                        output_buffers[i].addr()
                    };
                }
                self.contiguous(&streams, 0..count, start, report);
                for (array, buffer) in
                    outputs.iter().zip(&mut output_buffers).filter(|(array, _)| !in_place(array.stride))
                {
                    buffer.scatter(array.element(start, output.size()), array.stride, count, output, routine.flush);
                }
            }
        }
    }
}
