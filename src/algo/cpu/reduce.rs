//! Reductions, of a whole array or of each segment. Each task has its total, and those are then combined in order.

use super::TASK_BLOCKS;
use super::combine::Combiner;
use super::function::Values;
use super::ordered::{MOST_SWEPT_RUNS, Wanted};
use super::room::{with_array, with_buffer};
use super::segments::{Batch, Boundaries, Portion};
use super::select::count;
use super::tasks::{Parts, piece, pieces, share_with_buffers};
use crate::problem::order::run_length;
use crate::problem::{Element, Fold, Output};
use crate::view::{Array, ArrayMut, FoldInputs, Room};
use invar_base::Result;
use invar_host::pool;
use std::mem::MaybeUninit;
use std::ops::Range;

struct Reducer<'a> {
    values: Values<'a>,
    combiner: Combiner<'a>,
    init: Option<&'a Element>,
}

impl<'a> Reducer<'a> {
    /// It is inlined, since copying the result would be a twentieth of a short call.
    #[inline(always)]
    fn new(fold: &Fold<'a>, inputs: &FoldInputs<'a>) -> Result<Self> {
        Ok(Self { combiner: Combiner::new(&fold.combine)?, values: Values::new(fold, inputs), init: inputs.init })
    }

    fn buffer_bytes(&self) -> usize {
        if self.values.are_given() { 0 } else { self.values.block_bytes() }
    }

    /// Writes the total of at least one value, and at most a task's.
    #[inline(always)]
    fn total_of_task(&self, task: Range<usize>, total: ArrayMut, buffer: Room) {
        if self.values.are_given() {
            self.combiner.total(self.values.x.part(task), total);
        } else {
            self.total_by_blocks(task, total, buffer);
        }
    }

    fn total_by_blocks(&self, task: Range<usize>, total: ArrayMut, buffer: Room) {
        let mut room = MaybeUninit::<[Element; TASK_BLOCKS]>::uninit();
        let totals = Room::of_uninit(&mut room).cast(task.len().div_ceil(self.values.block_length), self.values.layout);
        for (index, block) in pieces(task, self.values.block_length).enumerate() {
            self.combiner.total(self.values.get(block, buffer), totals.at(index));
        }
        self.combiner.total(*totals, total);
    }

    fn total_on_all_threads(&self, range: Range<usize>, total: ArrayMut, buffer: Room) -> Result<()> {
        let length = self.values.task_length();
        with_array(range.len().div_ceil(length), self.values.layout, |totals| {
            let task = |index, buffer: Room| self.total_of_task(piece(&range, length, index), totals.at(index), buffer);
            // SAFETY: a task writes only its buffer and its own total, in room that is new.
            unsafe { share_with_buffers(pool::threads()?, totals.len(), buffer, &task) };
            self.combiner.total(*totals, total);
            Ok(())
        })
    }

    /// Writes `init op` the total of `range`, as that of a whole array. Only a range that is longer than a task uses
    /// threads, and can fail.
    #[inline(always)]
    fn reduce(&self, range: Range<usize>, result: ArrayMut, buffer: Room) -> Result<()> {
        let layout = self.values.layout;
        if range.is_empty() {
            result.copy_from(Array::of_element(self.init.unwrap_or(&Element::ZERO), layout));
            return Ok(());
        }
        if range.len() <= self.values.task_length() {
            self.total_of_task(range, result, buffer);
        } else {
            self.total_on_all_threads(range, result, buffer)?;
        }
        if let Some(init) = self.init() {
            self.combiner.prepend(init, result);
        }
        Ok(())
    }

    #[inline(always)]
    fn init(&self) -> Option<Array<'a>> {
        self.init.map(|init| Array::of_element(init, self.values.layout))
    }

    /// The most elements that are swept in one step.
    fn longest_batch(&self) -> usize {
        let longest = if self.values.are_given() { self.values.task_length() } else { self.values.block_length };
        longest.min(MOST_SWEPT_RUNS * run_length(self.values.layout.size()))
    }

    fn reduce_batch(&self, batch: Batch, totals: ArrayMut, buffer: Room) {
        let values = self.values.get(batch.elements(), buffer);
        self.combiner.fold_batch(batch, values, self.init(), Output::Totals, totals.part(batch.segments()));
    }

    /// Writes the total of a segment that is longer than a batch. Threads find the nodes of all its parts but the last.
    fn reduce_long_segment(&self, range: Range<usize>, total: ArrayMut, buffer: Room) -> Result<()> {
        if self.combiner.is_exact() {
            return self.reduce(range, total, buffer);
        }
        let parts = Parts::new(range, self.longest_batch());
        let Range { start: first, end } = parts.numbers();
        let sweep = |number: usize, carry: Option<Array>, wanted, result: ArrayMut, buffer: Room| {
            let part = parts.get(number);
            self.combiner.sweep(part.start, self.values.get(part, buffer), carry, wanted, result);
        };
        with_array(end - first - 1, self.values.layout, |nodes| {
            let task = |index, buffer: Room| sweep(first + index, None, Wanted::Node, nodes.at(index), buffer);
            // SAFETY: a task writes only its buffer and its own node, in room that is new.
            unsafe { share_with_buffers(pool::threads()?, nodes.len(), buffer, &task) };
            self.combiner.with_carries(self.init(), nodes.len(), |carries| {
                (0..nodes.len()).for_each(|index| carries.push(first + index, *nodes.at(index)));
                sweep(end - 1, carries.next(), Wanted::Last, total, buffer);
                Ok(())
            })
        })
    }
}

/// Writes the total of all the values.
pub fn reduce(fold: &Fold, inputs: &FoldInputs, result: ArrayMut) -> Result<()> {
    if fold.transform.is_test() {
        // Only `count_if` adds up a test's answers.
        result.set(0, count(&fold.transform, inputs.x)?);
        return Ok(());
    }
    let reducer = Reducer::new(fold, inputs)?;
    with_buffer(reducer.buffer_bytes(), |buffer| reducer.reduce(0..inputs.x.len(), result, buffer))
}

/// Writes the total of each segment.
pub fn reduce_segments(fold: &Fold, inputs: &FoldInputs, boundaries: &Boundaries, totals: ArrayMut) -> Result<()> {
    assert!([inputs.x, inputs.y, boundaries.offsets()].iter().all(|&input| totals.is_apart_from(input)));
    let reducer = Reducer::new(fold, inputs)?;
    let reduce_some = |segments| {
        with_buffer(reducer.buffer_bytes(), |buffer| {
            for portion in boundaries.batches(segments, reducer.longest_batch()) {
                match portion {
                    Portion::Batch(batch) => reducer.reduce_batch(batch, totals, buffer),
                    Portion::Long(segment) => {
                        reducer.reduce_long_segment(boundaries.range(segment), totals.at(segment), buffer)?
                    }
                }
            }
            Ok(())
        })
    };
    // SAFETY: a task writes only the totals of its own segments, which overlap no input.
    unsafe { boundaries.share(reducer.values.task_length(), &reduce_some) }
}
