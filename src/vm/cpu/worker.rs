//! One thread's way through contiguous elements: the kernel's main path, its rare path, and what is done about faults.

use super::buffer::write;
use crate::problem::{Computation, Outcome, Routine};
use invar_base::{Addr, Scalar};
use invar_host::hints::CACHE_LINE;
use invar_vm_core::cpu::{FaultSets, Kernel, Stop, Streams, WINDOW};
use std::iter::successors;
use std::ops::Range;

/// From this many elements on, aligning the output pays.
pub const ALIGN_FROM: usize = 512;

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

/// The end of the first step through `range`. A long range takes a short one, to align the output to a cache line.
#[inline]
pub fn first_step(routine: Routine, output: Addr, range: Range<usize>) -> usize {
    if range.len() < ALIGN_FROM {
        return range.end;
    }
    let size = routine.output_type().size();
    let bytes_to_line = output.plus(range.start * size).0.wrapping_neg() % CACHE_LINE;
    match bytes_to_line >> size.trailing_zeros() {
        0 => range.end,
        count => range.start + count,
    }
}

/// The positions in a set, in order.
fn members(set: u64) -> impl Iterator<Item = usize> {
    let without_lowest = |set: &u64| Some(set & set.wrapping_sub(1));
    successors(Some(set), without_lowest).take_while(|&set| set != 0).map(|set| set.trailing_zeros() as usize)
}

/// The position of each element that has a fault, in order, with the fault.
fn faults(sets: FaultSets) -> impl Iterator<Item = (usize, u32)> {
    let faulty = sets.iter().fold(0, |all, set| all | set);
    members(faulty).map(move |position| {
        let bits = (0..sets.len()).filter(|&bit| sets[bit] >> position & 1 != 0);
        (position, bits.map(|bit| 1 << bit).sum())
    })
}

pub struct Worker<'a, 'o> {
    /// The routine, the fix-up and the statuses. The arrays come as streams instead.
    work: &'a Computation,
    /// The index to report for the computation's first element.
    origin: usize,
    kernel: &'static Kernel,
    observer: &'a mut Observer<'o>,
    /// The faults so far.
    pub outcome: Outcome,
}

impl<'a, 'o> Worker<'a, 'o> {
    #[inline]
    pub fn new(work: &'a Computation, origin: usize, kernel: &'static Kernel, observer: &'a mut Observer<'o>) -> Self {
        Self { work, origin, kernel, observer, outcome: Outcome::default() }
    }

    /// Computes the elements `range` of the streams, whose first element is the computation's number `base`.
    ///
    /// # Safety
    /// The kernel is the routine's. The streams have its scalars, and those elements of each of its arrays. If the
    /// computation has a status for each element, theirs can be written.
    #[inline]
    pub unsafe fn sweep(&mut self, streams: &Streams, range: Range<usize>, base: usize) {
        let mut next = range.start;
        let mut end = first_step(self.work.routine, streams.outputs[0], range.clone());
        while next < range.end {
            if next == end {
                end = range.end;
            }
            // SAFETY: `next..end` is a part of the range that is not empty, and the kernel stops within it.
            unsafe {
                let stop = (self.kernel.main)(streams, next, end);
                self.finish_window(streams, stop, base);
                next = stop.next(end);
            }
        }
    }

    /// Computes the rare elements that the main path left out, and records their faults.
    ///
    /// # Safety
    /// As for [`Self::sweep`], for those elements.
    #[inline]
    pub unsafe fn finish_window(&mut self, streams: &Streams, stop: Stop, base: usize) {
        if stop.rare == 0 {
            return;
        }
        let first = base + stop.start;
        // SAFETY: the streams have the rare elements.
        let sets = unsafe {
            if self.work.fixup.faults != 0 || self.observer.is_some() {
                self.compute_and_amend(streams, stop, first)
            } else {
                (self.kernel.rare)(streams, stop.start, stop.rare)
            }
        };
        for (bit, set) in sets.into_iter().enumerate().filter(|&(_, set)| set != 0) {
            let fault = 1 << bit;
            self.outcome.note(self.origin + first + set.ilog2() as usize, fault);
            if self.work.statuses.stride == 1 {
                for position in members(set) {
                    // SAFETY: only rare elements have faults, and their statuses can be written.
                    unsafe { self.work.statuses.first.as_ptr::<u32>().add(first + position).write(fault) };
                }
            }
        }
    }

    /// Runs the rare path, and then lets the fix-up and the observer change its results. The window starts at the
    /// computation's element `first`.
    ///
    /// # Safety
    /// As for [`Self::finish_window`].
    #[inline(never)]
    unsafe fn compute_and_amend(&mut self, streams: &Streams, stop: Stop, first: usize) -> FaultSets {
        let Computation { routine, fixup, .. } = *self.work;
        let signature = routine.function.signature();
        let output_type = routine.output_type();
        let outputs = &streams.outputs[..signature.outputs.len()];

        // In place, the arguments are about to be overwritten.
        let mut arguments = [[Scalar::default(); 2]; WINDOW];
        let given = signature.inputs.len() + signature.scalars.len();
        for position in members(stop.rare) {
            for (i, argument) in arguments[position].iter_mut().enumerate().take(given) {
                let index = if i < signature.inputs.len() { stop.start + position } else { 0 };
                // SAFETY: this is a rare element of an input, or a scalar.
                *argument = unsafe { routine.input_type().read(streams.inputs[i], index) };
            }
        }

        // SAFETY: the streams have the rare elements.
        let sets = unsafe { (self.kernel.rare)(streams, stop.start, stop.rare) };
        for (position, fault) in faults(sets) {
            let index = stop.start + position;
            let arguments = arguments[position];
            let results = if fixup.faults & fault == 0 {
                // SAFETY: the kernel has just written this element of each output.
                [outputs[0], outputs[outputs.len() - 1]].map(|array| unsafe { output_type.read(array, index) })
            } else {
                [fixup.result_for(arguments[0]); 2]
            };
            let mut incident = Incident { index: self.origin + first + position, fault, arguments, results };
            if let Some(observer) = self.observer {
                observer(&mut incident);
            }
            for (&array, result) in outputs.iter().zip(incident.results) {
                // SAFETY: this is a rare element of an output.
                unsafe { write(array.plus(index * output_type.size()), output_type, result) };
            }
        }
        sets
    }
}
