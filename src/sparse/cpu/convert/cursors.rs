//! The counting half of a counting sort, in which each thread has its own part of the entries.
//!
//! A part has a counter for each row that its entries can reach, so a banded matrix needs few in all. The counters then
//! become cursors: where the part's next entry of each row goes. The last part's are the result's own offsets, from the
//! second on, since its entries end each row.

use crate::cpu::arrays::{Array, Index};
use crate::cpu::pages::touch_pages;
use crate::cpu::shares::{for_each_share, threads_for};
use invar_base::{Addr, Result, try_filled};
use invar_host::memory::Scratch;
use invar_host::pool;
use invar_host::shares::{boundary, lengths_to_starts};
use std::ops::Range;

/// There are at most this many counters for each entry. Beyond that, fewer threads share the work.
const COUNTERS_PER_ENTRY: usize = 6;
/// The rows whose counters become cursors together, in the first cache.
const STRIP: usize = 256;

/// One of the equal parts of the entries.
#[derive(Clone, Copy)]
pub struct Part {
    pub index: usize,
    pub count: usize,
}

impl Part {
    pub fn is_last(self) -> bool {
        self.index + 1 == self.count
    }
}

/// The counters or the cursors of one part.
#[derive(Clone, Copy)]
pub struct Counters<O> {
    pub by_row: Array<O>,
    first_row: i64,
    end_row: i64,
}

impl<O: Index> Counters<O> {
    #[inline(always)]
    pub fn rows(&self) -> Range<i64> {
        self.first_row..self.end_row
    }

    /// Adds one to a row's, and returns what it was.
    ///
    /// # Safety
    /// The row is among `rows`, and no other thread uses these counters.
    #[inline(always)]
    pub unsafe fn advance(&self, row: i64) -> i64 {
        // SAFETY: the row has a counter, which is this thread's.
        unsafe {
            let before = self.by_row.get(row).get();
            self.by_row.set(row, O::new(before + 1));
            before
        }
    }

    /// Those of these rows that there are, and how far into the rows the first of them is.
    ///
    /// # Safety
    /// No other thread uses them.
    unsafe fn among<'a>(&self, rows: &Range<i64>) -> (usize, &'a mut [O]) {
        let common = rows.start.max(self.first_row)..rows.end.min(self.end_row);
        if common.is_empty() {
            return (0, &mut []);
        }
        // SAFETY: these rows have counters, which are this thread's.
        ((common.start - rows.start) as usize, unsafe { self.by_row.slice_mut(common) })
    }
}

/// The entries to be sorted into rows.
pub struct Census<'a, O> {
    pub rows: usize,
    /// About how many there are.
    pub entries: usize,
    /// Rows that include all those of a part's entries.
    pub reach: &'a (dyn Fn(Part) -> Range<i64> + Sync),
    /// Advances the counter of each of a part's entries.
    pub count: &'a (dyn Fn(Part, Counters<O>) + Sync),
}

pub struct Cursors<O: Copy> {
    earlier: Vec<Counters<O>>,
    last: Counters<O>,
    /// Holds those of the earlier parts.
    memory: Scratch<O>,
    /// The number of entries.
    pub len: usize,
}

impl<O: Index> Cursors<O> {
    /// Once every entry has advanced its cursor, `offsets` are those of the rows, from `base`.
    ///
    /// # Safety
    /// There is room for one more offset than rows, and `O` can count the entries from `base`. The census is truthful.
    pub unsafe fn new(census: &Census<O>, offsets: Array<O>, base: i64) -> Result<Self> {
        let rows = census.rows;
        let last = Counters { by_row: offsets.numbered_from(-1), first_row: 0, end_row: rows as i64 };
        let mut this = Self { earlier: Vec::new(), last, memory: Scratch::default(), len: 0 };
        this.add_earlier_parts(census)?;
        // SAFETY: each share has its own offsets, and each part its own counters.
        unsafe {
            let counter_bytes = this.earlier.iter().map(|part| part.rows().count() * size_of::<O>()).sum();
            let arrays = [(this.memory.addr(), counter_bytes), (Addr::of(offsets.at(0)), (rows + 1) * size_of::<O>())];
            touch_pages(this.parts(), arrays);
            offsets.set(0, O::new(base));
            for_each_share(rows, rows / 16, &|rows| last.by_row.slice_mut(rows).fill(O::new(0)))?;
            this.for_each_part(&|part, counters| {
                if !part.is_last() {
                    counters.by_row.slice_mut(counters.rows()).fill(O::new(0));
                }
                (census.count)(part, counters);
            });
            this.len = this.counts_to_cursors(base)?;
        }
        Ok(this)
    }

    pub fn parts(&self) -> usize {
        self.earlier.len() + 1
    }

    /// Calls `body` for each part, on a thread of its own if it can.
    pub fn for_each_part(&self, body: &(dyn Fn(Part, Counters<O>) + Sync)) {
        let count = self.parts();
        pool::for_each(count, count, |_, index| {
            body(Part { index, count }, self.earlier.get(index).copied().unwrap_or(self.last))
        });
    }

    fn add_earlier_parts(&mut self, census: &Census<O>) -> Result<()> {
        let count = threads_for(census.entries / 4)?;
        if count == 1 {
            return Ok(());
        }
        self.earlier = try_filled(self.last, count - 1)?;
        let slots = Array::of(self.earlier.as_mut_ptr());
        pool::for_each(count, count - 1, |_, index| {
            let reach = (census.reach)(Part { index, count });
            let counters = Counters { first_row: reach.start, end_row: reach.end.max(reach.start), ..self.last };
            // SAFETY: each task writes its own slot.
            unsafe { slots.set(index as i64, counters) };
        });
        let total = |parts: &[Counters<O>]| parts.iter().map(|part| part.rows().count()).fold(0, usize::saturating_add);
        let affordable = census.entries.saturating_mul(COUNTERS_PER_ENTRY);
        if total(&self.earlier) > affordable {
            self.earlier.truncate(affordable / census.rows);
            self.earlier.fill(self.last);
        }
        self.memory.clear_and_reserve(total(&self.earlier))?;
        let mut free = Array::of(self.memory.as_mut_ptr());
        for part in &mut self.earlier {
            part.by_row = free.numbered_from(part.first_row);
            free = Array::of(free.at(part.end_row - part.first_row));
        }
        Ok(())
    }

    /// Returns the number of entries.
    ///
    /// # Safety
    /// The parts have been counted, and nothing else uses the counters.
    unsafe fn counts_to_cursors(&self, base: i64) -> Result<usize> {
        let all_parts = || self.earlier.iter().chain([&self.last]);
        let rows = self.last.end_row as usize;
        let tasks = threads_for(all_parts().map(|part| part.rows().count()).sum::<usize>() / 8)?;
        let rows_of = |task| boundary(rows, task, tasks) as i64..boundary(rows, task + 1, tasks) as i64;
        // SAFETY: each task has its own rows, and its own slot among the starts.
        unsafe {
            if tasks == 1 {
                return Ok((self.convert(rows_of(0), O::new(base)).get() - base) as usize);
            }
            let mut starts = try_filled(0, tasks)?;
            let slots = Array::of(starts.as_mut_ptr());
            pool::for_each(tasks, tasks, |_, task| {
                let mut entries = O::new(0);
                for (_, counts) in all_parts().map(|part| part.among(&rows_of(task))) {
                    counts.iter().for_each(|&count| entries += count);
                }
                slots.set(task as i64, entries.get() as usize);
            });
            let len = lengths_to_starts(&mut starts);
            pool::for_each(tasks, tasks, |_, task| {
                self.convert(rows_of(task), O::new(base + starts[task] as i64));
            });
            Ok(len)
        }
    }

    /// Turns the counts of rows whose first entry goes to `start` into cursors, and returns the position after them.
    ///
    /// # Safety
    /// No other thread uses the counters of these rows.
    unsafe fn convert(&self, rows: Range<i64>, mut start: O) -> O {
        // SAFETY: the counters of these rows are this thread's.
        let counters_of = |part: &Counters<O>, rows: &Range<i64>| unsafe { part.among(rows) };
        if self.earlier.is_empty() {
            for counter in counters_of(&self.last, &rows).1 {
                start += std::mem::replace(counter, start);
            }
            return start;
        }
        for first in rows.clone().step_by(STRIP) {
            let strip = first..rows.end.min(first + STRIP as i64);
            // Each holds its row's length, then its start, and then the start of the next part's entries.
            let mut next = [O::new(0); STRIP];
            for part in self.earlier.iter().chain([&self.last]) {
                let (skipped, counts) = counters_of(part, &strip);
                next[skipped..].iter_mut().zip(counts).for_each(|(len, count)| *len += *count);
            }
            for len in &mut next {
                start += std::mem::replace(len, start);
            }
            for part in self.earlier.iter().chain([&self.last]) {
                let (skipped, counts) = counters_of(part, &strip);
                next[skipped..]
                    .iter_mut()
                    .zip(counts)
                    .for_each(|(next, count)| *next += std::mem::replace(count, *next));
            }
        }
        start
    }
}
