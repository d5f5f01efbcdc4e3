//! Vector math on host memory.
//!
//! Contiguous arrays go straight to a kernel. Strided arrays and flushed subnormals go through small buffers to the
//! same kernel, so a result cannot depend on how its element was reached.

mod buffer;
mod environment;
mod short;
#[cfg(test)]
mod tests;
mod worker;

pub use short::{run_contiguous, run_strided};
pub use worker::{Incident, Observer};

use crate::catalog;
use crate::problem::{Array, Computation, MAX_INPUTS, MAX_OUTPUTS, MAX_SCALARS, Outcome, Routine};
use buffer::Buffer;
use environment::CallersEnvironment;
use invar_base::{Result, Scalar, lock};
use invar_host::isa::Isa;
use invar_host::pool;
use invar_vm_core::cpu::{Kernel, Streams};
use std::ops::Range;
use std::sync::Mutex;
use worker::Worker;

/// Bytes of one array that make a task. Waking a thread for less costs more than it saves.
const TASK_BYTES: usize = 64 << 10;

#[inline]
fn is_worth_sharing(routine: Routine, n: usize) -> bool {
    n.saturating_mul(routine.dtype.size()) >= 2 * TASK_BYTES
}

/// A computation whose arrays the host can use. Holding one is the proof.
pub struct Job<'a> {
    work: &'a Computation,
    /// The index to report for the first element.
    origin: usize,
    kernel: &'static Kernel,
}

impl<'a> Job<'a> {
    /// # Safety
    /// The routine exists, and the arrays are aligned. Until the job is dropped, the host can read each input's
    /// elements and write each output's and the statuses, and nothing else writes them.
    #[inline]
    pub unsafe fn new(work: &'a Computation, origin: usize, isa: Isa) -> Self {
        Self { work, origin, kernel: catalog::variant(work.routine, catalog::fixed_power(work)).kernel(isa) }
    }

    #[inline]
    pub fn run(self, observer: &mut Observer) -> Result<Outcome> {
        let work = self.work;
        let outcome = if is_worth_sharing(work.routine, work.n) && observer.is_none() {
            self.share()?
        } else {
            // SAFETY: the range is the whole job, which no other thread has.
            unsafe { self.run_range(0..work.n, observer) }
        };
        if work.statuses.stride == 0 && !work.statuses.first.is_null() {
            // SAFETY: the job may write its statuses, which are this one word.
            unsafe { *work.statuses.first.as_ptr::<u32>() |= outcome.all };
        }
        Ok(outcome)
    }

    /// Runs the job on the thread pool.
    #[inline(never)]
    fn share(&self) -> Result<Outcome> {
        let work = self.work;
        let threads = if work.overwrites() { 1 } else { pool::threads()? };
        let length = if threads == 1 { work.n } else { TASK_BYTES / work.routine.dtype.size() };
        let total = Mutex::new(Outcome::default());
        pool::for_each(threads, work.n.div_ceil(length), |_, task| {
            let range = task * length..work.n.min((task + 1) * length);
            // SAFETY: each task has its own range of the job's elements.
            let outcome = unsafe { self.run_range(range, &mut None) };
            if outcome.all != 0 {
                lock(&total).merge(outcome);
            }
        });
        Ok(*lock(&total))
    }

    /// # Safety
    /// The range is within the job, and no other thread is working on its elements.
    #[inline]
    unsafe fn run_range(&self, range: Range<usize>, observer: &mut Observer) -> Outcome {
        let work = self.work;
        let routine = work.routine;
        let signature = routine.function.signature();
        // These loops have fixed lengths, which makes a short call quicker.
        let mut streams = Streams::default();
        let mut is_direct = !routine.flush;
        for (i, array) in work.inputs.iter().enumerate() {
            streams.inputs[i] = array.first;
            is_direct &= array.stride == 1 || i >= signature.inputs.len();
        }
        for (i, array) in work.outputs.iter().enumerate() {
            streams.outputs[i] = array.first;
            is_direct &= array.stride == 1 || i >= signature.outputs.len();
        }
        let environment = CallersEnvironment::leave();
        let mut scalars = [Scalar::default(); MAX_SCALARS];
        for (i, place) in scalars[..signature.scalars.len()].iter_mut().enumerate() {
            streams.inputs[signature.inputs.len() + i] = buffer::store_scalar(place, work.scalars[i], routine);
        }
        let mut worker = Worker::new(work, self.origin, self.kernel, observer);
        // SAFETY: the range's elements and statuses are this thread's, and the streams have the scalars. If the call is
        // direct, they also have its arrays, which are contiguous.
        unsafe {
            if work.statuses.stride == 1 {
                work.statuses.first.as_ptr::<u32>().add(range.start).write_bytes(0, range.len());
            }
            if is_direct {
                worker.sweep(&streams, range, 0);
            } else {
                self.run_buffered(&mut worker, streams, range);
            }
        }
        environment.restore();
        worker.outcome
    }

    /// Runs the range a block at a time, through a buffer for each array that the kernel cannot use as it is.
    ///
    /// # Safety
    /// As for [`Self::run_range`], and `streams` has the scalars.
    #[inline(never)]
    unsafe fn run_buffered(&self, worker: &mut Worker, mut streams: Streams, range: Range<usize>) {
        let routine = self.work.routine;
        let input_type = routine.input_type();
        let output_type = routine.output_type();
        let needs_buffer = |array: Array| array.stride != 1 || routine.flush;
        let mut input_buffers = [const { Buffer::new() }; MAX_INPUTS];
        let mut output_buffers = [const { Buffer::new() }; MAX_OUTPUTS];
        let length = Buffer::capacity(routine.dtype);
        for start in range.clone().step_by(length) {
            let count = length.min(range.end - start);
            for (i, array) in self.work.inputs().iter().enumerate() {
                let block = array.starting_at(start, input_type);
                streams.inputs[i] = block.first;
                if needs_buffer(block) {
                    // SAFETY: the block is within the input, and fits the buffer.
                    unsafe { input_buffers[i].gather(block, count, input_type) };
                    streams.inputs[i] = input_buffers[i].addr();
                }
                if routine.flush {
                    // SAFETY: the buffer has just been given the block.
                    unsafe { buffer::flush_subnormals(input_buffers[i].addr(), count, input_type) };
                }
            }
            for (i, array) in self.work.outputs().iter().enumerate() {
                let block = array.starting_at(start, output_type);
                streams.outputs[i] = if needs_buffer(block) { output_buffers[i].addr() } else { block.first };
            }
            // SAFETY: each stream is a buffer or a contiguous block, of `count` elements.
            unsafe { worker.sweep(&streams, 0..count, start) };
            for (array, buffer) in self.work.outputs().iter().zip(&mut output_buffers) {
                if needs_buffer(*array) {
                    // SAFETY: the sweep has filled the buffer, and the block is within the output.
                    unsafe {
                        if routine.flush {
                            buffer::flush_subnormals(buffer.addr(), count, output_type);
                        }
                        buffer.scatter(array.starting_at(start, output_type), count, output_type);
                    }
                }
            }
        }
    }
}
