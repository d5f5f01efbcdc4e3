//! Vector math on host memory.
//!
//! Contiguous arrays go straight to a kernel. Strided arrays, scalars and flushed subnormals go through small buffers
//! to the same kernel, so a result cannot depend on how its element was reached.

mod buffer;
mod environment;
mod kernel;
mod lanes;
#[cfg(test)]
mod tests;

use super::{isa, pool};
use crate::base::{Addr, DataType, Result, Scalar, lock};
use crate::math;
use crate::problem::vm::{Call, Function, Outcome, Routine};
use buffer::Buffer;
use environment::Saved;
use kernel::{Cpu, Kernel, Kernels, MAX_ARGUMENTS, Stop, Streams};
use std::mem::transmute;
use std::ops::Range;
use std::ptr::null_mut;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed};

/// Bytes of one array that make a task. Waking a thread for less costs more than it saves.
const TASK_BYTES: usize = 64 << 10;
/// From this many elements on, aligning the output pays.
const ALIGN_FROM: usize = 512;
const CACHE_LINE: usize = 64;

/// An element with a fault, before its results are stored.
pub struct Incident {
    pub index: usize,
    pub fault: u32,
    /// The first two arguments.
    pub arguments: [Scalar; 2],
    pub results: [Scalar; 2],
}

/// Sees each incident, in order and on the calling thread, and may change its results.
pub type Observer<'a> = Option<&'a mut dyn FnMut(&mut Incident)>;

/// `origin` is the index to report for the first element.
///
/// # Safety
/// The call has been checked, and the host can access its arrays.
#[inline]
pub unsafe fn run(call: &Call, origin: usize, observer: &mut Observer) -> Result<Outcome> {
    let kernels = kernels(call.routine);
    let job = Job { call, origin, kernels, kernel: kernels.for_isa(isa::selected()?) };
    if call.n * call.routine.dtype.size() >= 2 * TASK_BYTES && observer.is_none() {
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

/// A routine's kernel for this CPU, or null until it is first used; and whether it is quiet.
struct Shortcut(AtomicPtr<()>, AtomicBool);

/// By function, type and accuracy. Choosing a kernel afresh would be a tenth of a short call.
static SHORTCUTS: [[[Shortcut; 3]; 4]; Function::ALL.len()] =
    [const { [const { [const { Shortcut(AtomicPtr::new(null_mut()), AtomicBool::new(false)) }; 3] }; 4] }; _];

impl Shortcut {
    #[cold]
    fn fill(&self, routine: Routine) -> Option<*mut ()> {
        let kernels = kernels(routine);
        let kernel = kernels.for_isa(isa::selected().ok()?) as *mut ();
        self.1.store(kernels.quiet, Relaxed);
        self.0.store(kernel, Relaxed);
        Some(kernel)
    }
}

/// The commonest kind of call, with the least overhead: at most two contiguous inputs, one output, and nothing flushed,
/// fixed up or observed. `None`, with nothing done, if it is long enough to share among threads or there is no kernel.
///
/// # Safety
/// The routine exists, `n` is not 0, and the host can access the arrays.
#[inline(always)]
pub unsafe fn run_simple(routine: Routine, n: usize, inputs: [Addr; 2], output: Addr) -> Option<Outcome> {
    if n >= ALIGN_FROM && n.saturating_mul(routine.dtype.size()) >= 2 * TASK_BYTES {
        return None;
    }
    let shortcut = &SHORTCUTS[routine.function as usize][routine.dtype as usize][routine.accuracy as usize];
    let kernel =
        Some(shortcut.0.load(Relaxed)).filter(|kernel| !kernel.is_null()).or_else(|| shortcut.fill(routine))?;
    let mut streams = Streams::default();
    (streams.inputs[0], streams.inputs[1], streams.outputs[0]) = (inputs[0], inputs[1], output);
    let (saved, mut outcome) = (Saved::enter(), Outcome::default());
    // SAFETY: the caller's promise; and a shortcut holds a kernel.
    unsafe {
        let kernel = transmute::<*mut (), Kernel>(kernel);
        let stop = kernel(&streams, 0, first_step(routine, output, 0..n));
        if stop.rare() != 0 || stop.next() < n {
            outcome = resume(routine, n, kernel, &streams, stop);
        } else if shortcut.1.load(Relaxed) {
            saved.leave_quietly();
            return Some(outcome);
        }
    }
    saved.leave();
    Some(outcome)
}

/// Finishes a simple call, whose kernel has stopped.
///
/// # Safety
/// The streams are the call's arrays.
#[inline(never)]
unsafe fn resume(routine: Routine, n: usize, kernel: Kernel, streams: &Streams, stop: Stop) -> Outcome {
    let job = Job { call: &Call::new(routine, n), origin: 0, kernels: kernels(routine), kernel };
    let mut report = Report { outcome: Outcome::default(), observer: &mut None };
    // SAFETY: the caller's promise.
    unsafe {
        if stop.rare() != 0 {
            job.rare_elements(streams, stop.start, stop.rare(), 0, &mut report);
        }
        job.contiguous(streams, stop.next()..n, 0, &mut report);
    }
    report.outcome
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

/// The routine has been checked.
#[inline(never)]
fn kernels(routine: Routine) -> &'static Kernels {
    math::choose(routine, Cpu).expect("the function exists for the type")
}

/// Every method that is unsafe needs what [`run`] does.
struct Job<'a> {
    call: &'a Call,
    origin: usize,
    kernels: &'static Kernels,
    kernel: Kernel,
}

/// What one thread has seen.
struct Report<'a, 'o> {
    outcome: Outcome,
    observer: &'a mut Observer<'o>,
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
        let mut streams = Streams::default();
        let mut direct = signature.scalars.is_empty() && !call.routine.flush;
        for (i, array) in call.inputs.iter().enumerate() {
            streams.inputs[i] = array.first;
            direct &= array.stride == 1 || i >= signature.inputs.len();
        }
        for (i, array) in call.outputs.iter().enumerate() {
            streams.outputs[i] = array.first;
            direct &= array.stride == 1 || i >= signature.outputs.len();
        }
        let saved = Saved::enter();
        // SAFETY: the range is within the call's arrays.
        unsafe {
            if call.statuses.stride == 1 {
                call.statuses.first.as_ptr::<u32>().add(range.start).write_bytes(0, range.len());
            }
            if direct {
                self.contiguous(&streams, range, 0, &mut report);
            } else {
                self.buffered(range, &mut report);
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
                let stop = (self.kernel)(streams, next, end);
                if stop.rare() != 0 {
                    self.rare_elements(streams, stop.start, stop.rare(), origin, report);
                }
                next = stop.next();
            }
        }
    }

    #[inline(never)]
    unsafe fn buffered(&self, range: Range<usize>, report: &mut Report) {
        let Call { routine, inputs, outputs, scalars, .. } = self.call;
        let signature = routine.function.signature();
        let (input, output) = (routine.input_type(), routine.output_type());
        let (inputs, outputs) = (&inputs[..signature.inputs.len()], &outputs[..signature.outputs.len()]);
        let length = Buffer::capacity(routine.dtype).min(range.len());
        let mut input_buffers = [const { Buffer::new() }; MAX_ARGUMENTS];
        let mut output_buffers = [const { Buffer::new() }; 2];
        let mut streams = Streams::default();
        for (i, &scalar) in (inputs.len()..).zip(&scalars[..signature.scalars.len()]) {
            streams.inputs[i] = input_buffers[i].fill(scalar, length, input, routine.flush);
        }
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

    /// Computes the elements in the set `rare`, counted from `start`, and deals with their faults.
    #[cold]
    #[inline(never)]
    unsafe fn rare_elements(&self, streams: &Streams, start: usize, mut rare: u32, origin: usize, report: &mut Report) {
        let routine = &self.call.routine;
        let signature = routine.function.signature();
        let (input, output) = (routine.input_type(), routine.output_type());
        let inputs = &streams.inputs[..signature.inputs.len() + signature.scalars.len()];
        let outputs = &streams.outputs[..signature.outputs.len()];
        let input_width = 1 + usize::from(input.is_complex());
        while rare != 0 {
            let index = start + rare.trailing_zeros() as usize;
            rare &= rare - 1;
            let mut x = [0.0; MAX_ARGUMENTS];
            for (components, &array) in x.chunks_exact_mut(input_width).zip(inputs) {
                // SAFETY: the element is in the streams.
                let value = unsafe { input.read(array, index) };
                components[input_width - 1] = value.im;
                components[0] = value.re;
            }
            let (y, fault) = (self.kernels.rare)(&x);
            let mut results = elements(&y, output);
            if fault != 0 {
                let mut incident =
                    Incident { index: self.origin + origin + index, fault, arguments: elements(&x, input), results };
                // SAFETY: the element is in the call.
                unsafe { self.record(&mut incident, report) };
                results = incident.results;
            }
            for (&array, result) in outputs.iter().zip(results) {
                // SAFETY: the element is in the streams.
                unsafe { write(array.plus(index * output.size()), output, result) };
            }
        }
    }

    unsafe fn record(&self, incident: &mut Incident, report: &mut Report) {
        let Call { fixup, statuses, .. } = self.call;
        report.outcome.note(incident.index, incident.fault);
        if statuses.stride == 1 {
            // SAFETY: the array has a word for each element.
            unsafe { statuses.first.as_ptr::<u32>().add(incident.index - self.origin).write(incident.fault) };
        }
        if fixup.faults & incident.fault != 0 {
            let sign = if fixup.copy_sign { incident.arguments[0] } else { fixup.value };
            incident.results = [Scalar::new(fixup.value.re.copysign(sign.re), fixup.value.im.copysign(sign.im)); 2];
        }
        if let Some(observer) = &mut report.observer {
            observer(incident);
        }
    }
}

/// The first two elements of a list of components.
fn elements(components: &[f64], dtype: DataType) -> [Scalar; 2] {
    let at = |i: usize| components.get(i).copied().unwrap_or_default();
    if dtype.is_complex() {
        [Scalar::new(at(0), at(1)), Scalar::new(at(2), at(3))]
    } else {
        [at(0).into(), at(1).into()]
    }
}

/// # Safety
/// An element can be written at `to`.
#[inline]
unsafe fn write(to: Addr, dtype: DataType, value: Scalar) {
    // SAFETY: the caller's promise.
    unsafe {
        match dtype {
            DataType::F32 => to.as_ptr::<f32>().write(value.re as f32),
            DataType::F64 => to.as_ptr::<f64>().write(value.re),
            DataType::C32 => to.as_ptr::<[f32; 2]>().write([value.re as f32, value.im as f32]),
            DataType::C64 => to.as_ptr::<Scalar>().write(value),
        }
    }
}
