//! Scans, of a whole array or of each segment.
//!
//! Each block is scanned from its *carry*, which is the total of all that comes before it. The next carry is this one
//! combined with the block's own total, so threads can find the totals first and still get the same bits.

use super::batches::ScanStart;
use super::combine::Combiner;
use super::function::Values;
use super::room::{HeapRoom, let_value, with_buffer};
use super::segments::{Batch, Boundaries, Portion};
use super::tasks::{piece, pieces, share_with_buffers};
use crate::problem::{Builtin, Element, Fold, Function, Output, Type};
use crate::view::{Array, ArrayMut, FoldInputs, Room};
use invar_base::Result;
use invar_host::pool;
use std::ops::Range;

/// A threaded scan reads each block twice. This many to a thread are still in its cache the second time.
const CACHED_BLOCKS: usize = 16;
/// A scan of up to this many tasks is quicker on one thread, which reads each block once.
const MOST_UNSHARED_TASKS: usize = 4;

struct Scanner<'a> {
    values: Values<'a>,
    combiner: Combiner<'a>,
    /// The carry of each segment's first block. Without one, the segment's first value serves.
    first_carry: Option<Array<'a>>,
    is_exclusive: bool,
    /// It is an input, or overlaps none.
    out: ArrayMut<'a>,
}

/// A value that changes no sum, if one is known. Starting from it keeps the blocks aligned.
fn neutral_value(combine: &Function) -> Option<Array<'static>> {
    match combine.result() {
        _ if combine.builtin() != Some(Builtin::Plus) => None,
        Type::F32 => Some(Array::of_slice(&[-0.0f32])),
        Type::F64 => Some(Array::of_slice(&[-0.0f64])),
        values => values.is_integer().then(|| Array::of_element(&Element::ZERO, values.layout())),
    }
}

impl<'a> Scanner<'a> {
    /// It is inlined, since copying the result would be a twentieth of a short call.
    #[inline(always)]
    fn new(fold: &Fold<'a>, inputs: &FoldInputs<'a>, out: ArrayMut<'a>) -> Result<Self> {
        assert!(out.is_same_or_apart(inputs.x) && out.is_same_or_apart(inputs.y));
        let init = inputs.init.map(|init| Array::of_element(init, out.layout()));
        Ok(Self {
            combiner: Combiner::new(&fold.combine)?,
            values: Values::new(&fold.transform, inputs),
            first_carry: init.or_else(|| neutral_value(&fold.combine)),
            is_exclusive: fold.output == Output::Exclusive,
            out,
        })
    }

    /// The buffer holds what the transform makes, or else saves the values from an exclusive scan in place.
    fn buffer_bytes(&self) -> usize {
        let overwrites_values = self.is_exclusive && self.values.x.addr() == self.out.addr();
        if self.values.are_given() && !overwrites_values { 0 } else { self.values.block_bytes() }
    }

    /// The values of at most a block. Those of an exclusive scan are apart from its output.
    #[inline(always)]
    fn values_to_scan<'v>(&'v self, range: Range<usize>, buffer: Room<'v>) -> Array<'v> {
        let values = self.values.get(range.clone(), buffer);
        if !self.is_exclusive || range.is_empty() || values.addr() != self.out.part(range).addr() {
            return values;
        }
        let saved = buffer.cast(values.len(), values.layout());
        saved.copy_from(values);
        *saved
    }

    /// Writes what [`Self::scan`] would for each segment. The batch has at most a block of elements.
    fn scan_batch(&self, batch: Batch, buffer: Room) {
        let start = match self.first_carry {
            Some(carry) if self.is_exclusive => ScanStart::Exclusive(carry),
            Some(carry) => ScanStart::Inclusive(carry),
            None => ScanStart::FirstValue,
        };
        let values = self.values_to_scan(batch.elements(), buffer);
        self.combiner.scan_batch(batch, values, start, self.out.part(batch.elements()));
    }

    /// Writes the scan of a block, and its total.
    #[inline(always)]
    fn scan_block(&self, block: Range<usize>, carry: Array, total: ArrayMut, buffer: Room) {
        let out = self.out.part(block.clone());
        let values = self.values_to_scan(block, buffer);
        if !self.is_exclusive {
            return self.combiner.scan(values, carry, out, total);
        }
        let shifted = out.part(1..out.len());
        self.total_around(values, total, |all_but_last| self.combiner.scan(all_but_last, carry, shifted, total));
        out.at(0).copy_from(carry);
    }

    /// Writes the total that [`Self::scan_block`] would.
    fn sum_block(&self, block: Range<usize>, total: ArrayMut, buffer: Room) {
        let values = self.values.get(block, buffer);
        if self.is_exclusive {
            self.total_around(values, total, |all_but_last| self.combiner.total_as_scanned(all_but_last, total));
        } else {
            self.combiner.total_as_scanned(values, total);
        }
    }

    /// An exclusive scan leaves out a block's last value. This has `scan` write the total of the others, if there are
    /// any, and then adds the last.
    #[inline(always)]
    fn total_around(&self, values: Array, total: ArrayMut, scan: impl FnOnce(Array)) {
        let last = values.len() - 1;
        if last == 0 {
            total.copy_from(values);
        } else {
            scan(values.part(0..last));
            self.combiner.add(total, values.at(last));
        }
    }

    /// Scans one segment. Only one that is longer than a task uses threads, and can fail.
    #[inline(always)]
    fn scan(&self, range: Range<usize>, buffer: Room) -> Result<()> {
        match self.first_carry {
            _ if range.is_empty() => {}
            Some(carry) if range.len() <= self.values.block_length => {
                let_value!(unused: self.values.layout);
                self.scan_block(range, carry, unused, buffer);
            }
            _ => self.scan_blocks(range, buffer)?,
        }
        Ok(())
    }

    fn scan_blocks(&self, mut range: Range<usize>, buffer: Room) -> Result<()> {
        let is_long = range.len() > MOST_UNSHARED_TASKS * self.values.task_length();
        let threads = if is_long { pool::threads()? } else { 1 };
        let_value!(carry: self.values.layout);
        if let Some(first_carry) = self.first_carry {
            carry.copy_from(first_carry);
        } else {
            carry.copy_from(self.values.get(range.start..range.start + 1, buffer));
            self.out.at(range.start).copy_from(*carry);
            range.start += 1;
        }
        if threads > 1 {
            return self.scan_in_rounds(range, carry, threads, buffer);
        }
        let_value!(total: self.values.layout);
        for block in pieces(range.clone(), self.values.block_length) {
            let is_last = block.end == range.end;
            self.scan_block(block, *carry, total, buffer);
            if !is_last {
                self.combiner.add(carry, *total);
            }
        }
        Ok(())
    }

    /// In each round, a thread scans the blocks that it summed in the round before, and sums its next ones. Each of a
    /// round's blocks has a *slot*, which holds its total and is then turned into its carry.
    #[inline(never)]
    fn scan_in_rounds(&self, range: Range<usize>, carry: ArrayMut, threads: usize, buffer: Room) -> Result<()> {
        let blocks = range.len().div_ceil(self.values.block_length);
        let slots_per_thread = blocks.div_ceil(threads).min(CACHED_BLOCKS);
        let room = HeapRoom::new(threads * slots_per_thread, self.values.layout)?;
        let slots = room.array();
        let_value!(total: self.values.layout);

        let mut to_scan = 0..0;
        for to_sum in pieces(0..blocks, slots.len()).chain(std::iter::once(blocks..blocks)) {
            let task = |thread: usize, buffer: Room| {
                let own = |blocks: &Range<usize>| piece(blocks, slots_per_thread, thread);
                let own_slots = slots.part(own(&(0..slots.len())));
                self.take_turn(&range, own(&to_scan), own(&to_sum), own_slots, buffer);
            };
            // SAFETY: each task has its own slots and its own blocks, which in `out` overlap no other block of an
            // input.
            unsafe { share_with_buffers(threads, threads, buffer, &task) };
            for slot in (0..to_sum.len()).map(|index| slots.at(index)) {
                total.copy_from(*slot);
                slot.copy_from(*carry);
                self.combiner.add(carry, *total);
            }
            to_scan = to_sum;
        }
        Ok(())
    }

    /// One thread's part of a round. `to_scan` and `to_sum` number blocks of `range`, and have a slot each, in order.
    fn take_turn(
        &self,
        range: &Range<usize>,
        to_scan: Range<usize>,
        to_sum: Range<usize>,
        slots: ArrayMut,
        buffer: Room,
    ) {
        let length = self.values.block_length;
        let block = |index| piece(range, length, index);
        // A user's operator sums whole blocks more quickly side by side, once their slots are free.
        let whole_blocks = (range.len() / length).saturating_sub(to_sum.start).min(to_sum.len());
        let side_by_side = if self.values.are_given() && self.combiner.folds_runs() { whole_blocks } else { 0 };
        let_value!(unused: self.values.layout);
        for slot in 0..slots.len() {
            if slot < to_scan.len() {
                self.scan_block(block(to_scan.start + slot), *slots.at(slot), unused, buffer);
            }
            if (side_by_side..to_sum.len()).contains(&slot) {
                self.sum_block(block(to_sum.start + slot), slots.at(slot), buffer);
            }
        }
        if side_by_side > 0 {
            let first = block(to_sum.start).start;
            let values = self.values.x.part(first..first + side_by_side * length);
            self.combiner.totals_of_runs(values, length, slots.part(0..side_by_side));
        }
    }
}

/// Scans all the values. `out` may be an input.
pub fn scan(fold: &Fold, inputs: &FoldInputs, out: ArrayMut) -> Result<()> {
    let scanner = Scanner::new(fold, inputs, out)?;
    with_buffer(scanner.buffer_bytes(), |buffer| scanner.scan(0..out.len(), buffer))
}

/// Scans each segment. `out` may be x or y.
pub fn scan_segments(fold: &Fold, inputs: &FoldInputs, boundaries: &Boundaries, out: ArrayMut) -> Result<()> {
    assert!(out.is_apart_from(boundaries.offsets()));
    let scanner = Scanner::new(fold, inputs, out)?;
    let scan_some = |segments| {
        with_buffer(scanner.buffer_bytes(), |buffer| {
            for portion in boundaries.batches(segments, scanner.values.block_length) {
                match portion {
                    Portion::Batch(batch) => scanner.scan_batch(batch, buffer),
                    Portion::Long(segment) => scanner.scan(boundaries.range(segment), buffer)?,
                }
            }
            Ok(())
        })
    };
    // SAFETY: a task keeps to the indices of its own segments, which in `out` overlap no other index of an input.
    unsafe { boundaries.share(scanner.values.task_length(), &scan_some) }
}
