//! Scans, of a whole array or of each segment.
//!
//! A long segment is cut into *parts* at the multiples of one length. Each is scanned from its carry, which follows from
//! the nodes of the parts before it. So threads can find the nodes first, and still get the same bits.

use super::combine::{Carries, Combiner};
use super::function::Values;
use super::ordered::Wanted;
use super::room::{HeapRoom, let_value, with_buffer};
use super::segments::{Batch, Boundaries, Portion};
use super::tasks::{Parts, piece, pieces, share_with_buffers};
use crate::problem::{Fold, Output};
use crate::view::{Array, ArrayMut, FoldInputs, Room};
use invar_base::Result;
use invar_host::pool;
use std::ops::Range;

/// A threaded scan reads each part twice. This many to a thread are still in its cache the second time.
const CACHED_PARTS: usize = 16;
/// A scan of up to this many parts is quicker on one thread, which reads each part once.
const MOST_UNSHARED_PARTS: usize = 16;

struct Scanner<'a> {
    values: Values<'a>,
    combiner: Combiner<'a>,
    init: Option<Array<'a>>,
    output: Output,
    /// It is an input, or overlaps none.
    out: ArrayMut<'a>,
}

impl<'a> Scanner<'a> {
    /// It is inlined, since copying the result would be a twentieth of a short call.
    #[inline(always)]
    fn new(fold: &Fold<'a>, inputs: &FoldInputs<'a>, out: ArrayMut<'a>) -> Result<Self> {
        assert!(out.is_same_or_apart(inputs.x) && out.is_same_or_apart(inputs.y));
        Ok(Self {
            combiner: Combiner::new(&fold.combine)?,
            values: Values::new(fold, inputs),
            init: inputs.init.map(|init| Array::of_element(init, out.layout())),
            output: fold.output,
            out,
        })
    }

    /// The buffer holds what the transform makes, or else saves the values from an exclusive scan in place.
    fn needs_buffer(&self) -> bool {
        !self.values.are_given() || (self.output == Output::Exclusive && self.values.x.addr() == self.out.addr())
    }

    fn buffer_bytes(&self) -> usize {
        if self.needs_buffer() { self.values.block_bytes() } else { 0 }
    }

    /// A block, or two if those have been shortened to a power of two and need no buffer.
    fn part_length(&self) -> usize {
        self.values.block_length << u32::from(!self.combiner.is_exact() && !self.needs_buffer())
    }

    /// The values of at most a part. Those of an exclusive scan are apart from its output.
    #[inline(always)]
    fn values_to_scan<'v>(&'v self, range: Range<usize>, buffer: Room<'v>) -> Array<'v> {
        let values = self.values.get(range.clone(), buffer);
        if self.output != Output::Exclusive || range.is_empty() || values.addr() != self.out.part(range).addr() {
            return values;
        }
        let saved = buffer.cast(values.len(), values.layout());
        saved.copy_from(values);
        *saved
    }

    /// Scans each segment of a batch that is no longer than a part.
    fn scan_batch(&self, batch: Batch, buffer: Room) {
        let values = self.values_to_scan(batch.elements(), buffer);
        self.combiner.fold_batch(batch, values, self.init, self.output, self.out.part(batch.elements()));
    }

    /// Writes the scan of a part, and its node.
    #[inline(always)]
    fn scan_part(&self, part: Range<usize>, carry: Option<Array>, node: ArrayMut, buffer: Room) {
        let out = self.out.part(part.clone());
        let wanted = if self.output == Output::Exclusive { Wanted::Exclusive(out) } else { Wanted::Inclusive(out) };
        self.combiner.sweep(part.start, self.values_to_scan(part, buffer), carry, wanted, node);
    }

    /// Scans one segment. Only one that is longer than a part can fail.
    #[inline(always)]
    fn scan(&self, range: Range<usize>, buffer: Room) -> Result<()> {
        if range.len() > self.part_length() {
            return self.scan_parts(&Parts::new(range, self.part_length()), buffer);
        }
        if !range.is_empty() {
            let_value!(unused: self.values.layout);
            self.scan_part(range, self.init, unused, buffer);
        }
        Ok(())
    }

    fn scan_parts(&self, parts: &Parts, buffer: Room) -> Result<()> {
        let numbers = parts.numbers();
        let threads = if numbers.len() > MOST_UNSHARED_PARTS + 1 { pool::threads()? } else { 1 };
        self.combiner.with_carries(self.init, numbers.len(), |carries| {
            if threads > 1 {
                return self.scan_in_rounds(parts, carries, threads, buffer);
            }
            let_value!(node: self.values.layout);
            for number in numbers.clone() {
                self.scan_part(parts.get(number), carries.next(), node, buffer);
                if number + 1 < numbers.end {
                    carries.push(number, *node);
                }
            }
            Ok(())
        })
    }

    /// In each round, a thread scans the parts that it summed in the round before, and sums its next ones. Each of a
    /// round's parts has a *slot*, which holds its node and is then turned into its carry.
    #[inline(never)]
    fn scan_in_rounds(&self, parts: &Parts, carries: &mut Carries, threads: usize, buffer: Room) -> Result<()> {
        let numbers = parts.numbers();
        let slots_per_thread = numbers.len().div_ceil(threads).min(CACHED_PARTS);
        let room = HeapRoom::new(threads * slots_per_thread, self.values.layout)?;
        let slots = room.array();
        let_value!(node: self.values.layout);

        let mut to_scan = 0..0;
        for to_sum in pieces(numbers.clone(), slots.len()).chain(std::iter::once(0..0)) {
            let task = |thread: usize, buffer: Room| {
                let own = |numbers: &Range<usize>| piece(numbers, slots_per_thread, thread);
                let own_slots = slots.part(own(&(0..slots.len())));
                self.take_turn(parts, own(&to_scan), own(&to_sum), own_slots, buffer);
            };
            // SAFETY: each task has its own slots and its own parts, which in `out` overlap no other part of an input.
            unsafe { share_with_buffers(threads, threads, buffer, &task) };
            for number in to_sum.clone() {
                let slot = slots.at(number - to_sum.start);
                node.copy_from(*slot);
                if let Some(carry) = carries.next() {
                    slot.copy_from(carry);
                }
                if number + 1 < numbers.end {
                    carries.push(number, *node);
                }
            }
            to_scan = to_sum;
        }
        Ok(())
    }

    /// One thread's share of a round. `to_scan` and `to_sum` number parts, and have a slot each, in order.
    fn take_turn(&self, parts: &Parts, to_scan: Range<usize>, to_sum: Range<usize>, slots: ArrayMut, buffer: Room) {
        let numbers = parts.numbers();
        let_value!(unused: self.values.layout);
        for slot in 0..slots.len() {
            if slot < to_scan.len() {
                let number = to_scan.start + slot;
                let carry = if number == numbers.start { self.init } else { Some(*slots.at(slot)) };
                self.scan_part(parts.get(number), carry, unused, buffer);
            }
            if slot < to_sum.len() && to_sum.start + slot + 1 < numbers.end {
                let part = parts.get(to_sum.start + slot);
                self.combiner.sweep(part.start, self.values.get(part, buffer), None, Wanted::Node, slots.at(slot));
            }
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
            for portion in boundaries.batches(segments, scanner.part_length()) {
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
