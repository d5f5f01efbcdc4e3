//! Reductions and scans, of a whole array or of each segment.

use super::combine::Combiner;
use super::function::Callable;
use super::segments::Boundaries;
use super::{Array, TASK_BLOCKS, copy, pieces, share_with_buffers, with_buffer};
use crate::problem::{Arrays, Builtin, Element, Fold, Output, Segments, Type};
use invar_base::{Addr, Result, try_vec};
use invar_host::pool;
use std::mem::MaybeUninit;
use std::ops::Range;

/// A threaded scan reads each block twice. This many to a thread are still in its cache the second time.
const CACHED_BLOCKS: usize = 16;

struct Folder {
    transform: Callable,
    combine: Combiner,
    inputs: [Addr; 2],
    out: Array,
    /// Null if there is none.
    init: Addr,
    /// The bits of a value that changes no sum, if one is known. Starting from it keeps the blocks aligned.
    nothing: Option<u64>,
    exclusive: bool,
}

/// Uninitialised values on the heap.
fn room_for(values: usize, size: usize) -> Result<(Vec<Element>, Array)> {
    let mut room: Vec<Element> = try_vec((values * size).div_ceil(size_of::<Element>()))?;
    let addr = Addr::of(room.as_mut_ptr());
    Ok((room, Array { addr, size }))
}

impl Folder {
    /// In line, since copying the result would be a twentieth of a short call.
    #[inline(always)]
    fn new(fold: &Fold, arrays: Arrays) -> Result<Self> {
        let (transform, combine) = (Callable::new(&fold.transform), Combiner::new(&fold.combine)?);
        let (out, init) =
            (Array { addr: arrays.out, size: combine.size }, fold.init.map_or(Addr::NULL, |init| Addr::of(init)));
        let nothing = match fold.combine.result {
            _ if fold.combine.builtin() != Some(Builtin::Plus) => None,
            Type::Real(size) => Some(1 << (8 * size - 1)),
            values => values.is_integer().then_some(0),
        };
        Ok(Self {
            transform,
            combine,
            inputs: [arrays.x, arrays.y],
            out,
            init,
            nothing,
            exclusive: fold.output == Output::Exclusive,
        })
    }

    fn task_length(&self) -> usize {
        TASK_BLOCKS * self.transform.block
    }

    /// The buffer that `n` elements need, for what the transform makes of them or to keep them from being overwritten.
    fn buffer_bytes(&self, n: usize) -> usize {
        let overwrites = self.exclusive && self.inputs[0] == self.out.addr;
        if self.transform.is_identity() && !overwrites { 0 } else { n.min(self.transform.block) * self.combine.size }
    }

    /// The total of at most one task's elements, and at least one.
    unsafe fn task_total(&self, task: Range<usize>, total: Addr, buffer: Addr) {
        let mut next = MaybeUninit::<Element>::uninit();
        let (next, first) = (Addr::of(next.as_mut_ptr()), task.start);
        for block in pieces(task, if self.transform.is_identity() { self.task_length() } else { self.transform.block })
        {
            // SAFETY: the caller vouches for the elements, and the buffer holds a block.
            unsafe {
                let values = self.transform.values(block.clone(), self.inputs, buffer);
                if block.start == first {
                    self.combine.total(block.len(), values, total);
                } else {
                    self.combine.total(block.len(), values, next);
                    self.combine.add(total, next);
                }
            }
        }
    }

    /// Applies init to the total of a range. Only one that is longer than a task uses threads, and can fail.
    unsafe fn reduce(&self, range: Range<usize>, result: Addr, buffer: Addr) -> Result<()> {
        let (size, mut total) = (self.combine.size, MaybeUninit::<Element>::uninit());
        let total = if self.init.is_null() { result } else { Addr::of(total.as_mut_ptr()) };
        // SAFETY: the caller vouches for the elements and the result, and there is room for each task's total.
        unsafe {
            if range.is_empty() {
                copy(result, if self.init.is_null() { Addr::of(&Element::ZERO) } else { self.init }, size);
                return Ok(());
            } else if range.len() <= self.task_length() {
                self.task_total(range, total, buffer);
            } else {
                let tasks = range.len().div_ceil(self.task_length());
                let (_room, totals) = room_for(tasks, size)?;
                share_with_buffers(pool::threads()?, tasks, buffer, &|index, buffer| {
                    let start = range.start + index * self.task_length();
                    self.task_total(start..range.end.min(start + self.task_length()), totals.at(index), buffer);
                });
                self.combine.total(tasks, totals.addr, total);
            }
            if !self.init.is_null() {
                copy(result, self.init, size);
                self.combine.add(result, total);
            }
        }
        Ok(())
    }

    /// Finds a block's total, and writes its scan if it is given the carry.
    unsafe fn scan_block(&self, block: Range<usize>, carry: Addr, total: Addr, buffer: Addr) {
        let (n, size) = (block.len(), self.combine.size);
        let out = if carry.is_null() { Addr::NULL } else { self.out.at(block.start) };
        // SAFETY: the caller vouches for the elements, and the buffer holds a block.
        unsafe {
            let mut values = self.transform.values(block, self.inputs, buffer);
            if !self.exclusive {
                return self.combine.scan(n, values, carry, out, total);
            }
            if values == out {
                copy(buffer, values, n * size);
                values = buffer;
            }
            if n == 1 {
                copy(total, values, size);
            } else {
                self.combine.scan(n - 1, values, carry, if out.is_null() { out } else { out.plus(size) }, total);
                self.combine.add(total, values.plus((n - 1) * size));
            }
            if !out.is_null() {
                copy(out, carry, size);
            }
        }
    }

    /// Only a range that is longer than a task uses threads, and can fail.
    unsafe fn scan(&self, mut range: Range<usize>, buffer: Addr) -> Result<()> {
        if range.is_empty() {
            return Ok(());
        }
        let mut room = [MaybeUninit::<Element>::uninit(); 2];
        let [carry, total] = room.each_mut().map(|value| Addr::of(value.as_mut_ptr()));
        let (size, length) = (self.combine.size, self.transform.block);
        let threads = if range.len() > 4 * self.task_length() { pool::threads()? } else { 1 };
        // SAFETY: the caller vouches for the elements.
        unsafe {
            if let Some(nothing) = self.nothing.filter(|_| self.init.is_null()) {
                copy(carry, Addr::of(&nothing), size);
            } else if self.init.is_null() {
                copy(carry, self.transform.values(range.start..range.start + 1, self.inputs, buffer), size);
                copy(self.out.at(range.start), carry, size);
                range.start += 1;
            } else {
                copy(carry, self.init, size);
            }
            if threads > 1 {
                return self.scan_in_rounds(range, carry, threads, buffer);
            }
            for block in pieces(range.clone(), length) {
                self.scan_block(block.clone(), carry, total, buffer);
                if block.end < range.end {
                    self.combine.add(carry, total);
                }
            }
        }
        Ok(())
    }

    /// In each round a thread scans the blocks that it summed in the round before, and sums its next ones. In between,
    /// the sums become carries.
    unsafe fn scan_in_rounds(&self, range: Range<usize>, carry: Addr, threads: usize, buffer: Addr) -> Result<()> {
        let (size, length) = (self.combine.size, self.transform.block);
        let blocks = range.len().div_ceil(length);
        let each = blocks.div_ceil(threads).min(CACHED_BLOCKS);
        let (round, mut spare) = (threads * each, Element::ZERO);
        let ((_room, sums), spare) = (room_for(round, size)?, Addr::of(&raw mut spare));
        let block = |index: usize| range.start + index * length..range.end.min(range.start + (index + 1) * length);
        let side_by_side = self.transform.is_identity() && self.combine.folds_side_by_side();
        for first in (0..blocks + round).step_by(round) {
            share_with_buffers(threads, threads, buffer, &|task, buffer| {
                let mut unused = MaybeUninit::<Element>::uninit();
                let unused = Addr::of(unused.as_mut_ptr());
                let slots = task * each..(task + 1) * each;
                let whole = (range.len() / length).saturating_sub(first + slots.start).min(each);
                let together = if side_by_side { whole } else { 0 };
                // SAFETY: the caller vouches for the elements, and the slots are this task's own.
                unsafe {
                    for slot in slots.clone() {
                        if first > 0 && first - round + slot < blocks {
                            self.scan_block(block(first - round + slot), sums.at(slot), unused, buffer);
                        }
                        if slot >= slots.start + together && first + slot < blocks {
                            self.scan_block(block(first + slot), Addr::NULL, sums.at(slot), buffer);
                        }
                    }
                    if together > 0 {
                        let x = self.inputs[0].plus(block(first + slots.start).start * size);
                        self.combine.totals_side_by_side(together, length, x, sums.at(slots.start));
                    }
                }
            });
            for slot in 0..round.min(blocks.saturating_sub(first)) {
                // SAFETY: these slots have just been written.
                unsafe {
                    copy(spare, sums.at(slot), size);
                    copy(sums.at(slot), carry, size);
                    self.combine.add(carry, spare);
                }
            }
        }
        Ok(())
    }
}

/// # Safety
/// See the module above.
pub unsafe fn reduce(fold: &Fold, arrays: Arrays, result: &mut Element) -> Result<()> {
    let folder = Folder::new(fold, arrays)?;
    // SAFETY: the caller vouches for the arrays.
    with_buffer(folder.buffer_bytes(fold.n), |buffer| unsafe {
        folder.reduce(0..fold.n, Addr::of(&raw mut *result), buffer)
    })
}

/// Any fold but the total of a whole array. Returns the number of segments.
///
/// # Safety
/// See the module above.
pub unsafe fn fold(fold: &Fold, arrays: Arrays) -> Result<usize> {
    let folder = Folder::new(fold, arrays)?;
    // SAFETY: the caller vouches for the arrays, and the boundaries lie within them.
    unsafe {
        let boundaries = match fold.segments {
            Segments::Whole => {
                return with_buffer(folder.buffer_bytes(fold.n), |buffer| folder.scan(0..fold.n, buffer)).map(|()| 1);
            }
            Segments::Keys(equal) => Boundaries::of_keys(fold.n, &equal, arrays.marks)?,
            Segments::Offsets(offsets) => Boundaries::of_offsets(fold.n, offsets, arrays.marks, usize::MAX)?,
        };
        let key_size = if let Segments::Keys(equal) = fold.segments { equal.a.size() } else { 0 };
        let fold_segment = |segment: usize, buffer: Addr| {
            let range = boundaries.range(segment);
            if fold.output != Output::Totals {
                return folder.scan(range, buffer);
            }
            if key_size > 0 {
                copy(arrays.keys_out.plus(segment * key_size), arrays.marks.plus(range.start * key_size), key_size);
            }
            folder.reduce(range, folder.out.at(segment), buffer)
        };
        boundaries.for_each(folder.task_length(), &|mut segments| {
            with_buffer(folder.buffer_bytes(fold.n), |buffer| {
                segments.try_for_each(|segment| fold_segment(segment, buffer))
            })
        })?;
        Ok(boundaries.count())
    }
}
