//! Rare elements, and what is done about those that have a fault.

use super::Job;
use super::buffer::write;
use super::streams::Streams;
use super::sweep::{FaultSets, Stop, WINDOW};
use crate::problem::Outcome;
use invar_base::Scalar;
use std::iter::successors;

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

/// What one thread has seen.
pub struct Report<'a, 'o> {
    pub outcome: Outcome,
    pub observer: &'a mut Observer<'o>,
}

/// The positions in a set, in order.
fn members(set: u64) -> impl Iterator<Item = usize> {
    successors(Some(set), |set| Some(set & set.wrapping_sub(1)))
        .take_while(|&set| set != 0)
        .map(|set| set.trailing_zeros() as usize)
}

/// Each element that has a fault, in order, with the fault.
fn faults(sets: FaultSets) -> impl Iterator<Item = (usize, u32)> {
    let fault = move |position: usize| (0..sets.len()).map(|bit| (sets[bit] >> position & 1) << bit).sum::<u64>();
    members(sets.iter().fold(0, |all, set| all | set)).map(move |position| (position, fault(position) as u32))
}

impl Job<'_> {
    /// Computes the elements that a sweep left out. `origin` is the call's index for the streams' first element.
    #[inline]
    pub(super) unsafe fn finish_window(&self, streams: &Streams, stop: Stop, origin: usize, report: &mut Report) {
        if stop.rare == 0 {
            return;
        }
        let first = origin + stop.start;
        // SAFETY: the elements are in the streams, and an array of statuses has a word for each of the call's.
        unsafe {
            let sets = if self.call.fixup.faults != 0 || report.observer.is_some() {
                self.compute_and_amend(streams, stop, self.origin + first, report)
            } else {
                (self.kernel.rare)(streams, stop.start, stop.rare)
            };
            for (bit, set) in sets.into_iter().enumerate().filter(|&(_, set)| set != 0) {
                report.outcome.note(self.origin + first + set.ilog2() as usize, 1 << bit);
                if self.call.statuses.stride == 1 {
                    let statuses = self.call.statuses.first.as_ptr::<u32>().add(first);
                    members(set).for_each(|position| statuses.add(position).write(1 << bit));
                }
            }
        }
    }

    /// Runs the rare path, and then lets the fix-up and the observer change its results. `first` is the index to report
    /// for the window's start.
    #[inline(never)]
    unsafe fn compute_and_amend(&self, streams: &Streams, stop: Stop, first: usize, report: &mut Report) -> FaultSets {
        let (routine, fixup) = (self.call.routine, self.call.fixup);
        let (signature, input, output) = (routine.function.signature(), routine.input_type(), routine.output_type());
        let outputs = &streams.outputs[..signature.outputs.len()];
        // In place, the arguments are about to be overwritten.
        let mut arguments = [[Scalar::default(); 2]; WINDOW];
        // SAFETY: the elements are in the streams.
        unsafe {
            let given = (signature.inputs.len() + signature.scalars.len()).min(2);
            for position in members(stop.rare) {
                for (i, argument) in arguments[position][..given].iter_mut().enumerate() {
                    let index = if i < signature.inputs.len() { stop.start + position } else { 0 };
                    *argument = input.read(streams.inputs[i], index);
                }
            }
            let sets = (self.kernel.rare)(streams, stop.start, stop.rare);
            for (position, fault) in faults(sets) {
                let (index, arguments) = (stop.start + position, arguments[position]);
                let results = if fixup.faults & fault == 0 {
                    [outputs[0], outputs[outputs.len() - 1]].map(|array| output.read(array, index))
                } else {
                    let sign = if fixup.copy_sign { arguments[0] } else { fixup.value };
                    [Scalar::new(fixup.value.re.copysign(sign.re), fixup.value.im.copysign(sign.im)); 2]
                };
                let mut incident = Incident { index: first + position, fault, arguments, results };
                if let Some(observer) = &mut report.observer {
                    observer(&mut incident);
                }
                for (&array, result) in outputs.iter().zip(incident.results) {
                    write(array.plus(index * output.size()), output, result);
                }
            }
            sets
        }
    }
}
