//! Work estimation: how the rows are shared between threads, and how much scratch each thread gets.

use super::repeat::Repeats;
use super::walk::Factors;
use super::workspace::{LONG_SWEEP, Layouts, USUAL_WINDOW};
use crate::cpu::arrays::{Index, Integers, NoValue};
use crate::cpu::check::RightFactor;
use crate::cpu::shares::{COARSE_GRAIN, coarse_threads_for, for_each_coarse_share};
use crate::problem::{Carver, Csr, IndexType, Parts, Product};
use invar_base::{Addr, Result};
use invar_host::isa::Isa;
use invar_host::shares::bisect;
use invar_host::{isa, pool};
use smallvec::{SmallVec, smallvec};
use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// The least scratch that a thread can work with, in columns.
const MIN_WINDOW: usize = 256;

/// Below this, fewer threads with wider windows are better.
const FAIR_WINDOW: usize = 1 << 13;

/// A window is cleared before it is used, so it has at most this many columns for each entry that the product reads.
const COLUMNS_PER_ENTRY: usize = 8;

/// Going through an entry again, for another piece, costs about as much as this many terms.
const SWEEP_COST: usize = 8;

/// Work is estimated for blocks of rows, and tasks are runs of blocks. There is a block for about this many rows and
/// entries of A, within the bounds.
const BLOCK_SIZE: usize = 64;
const FEWEST_BLOCKS: usize = 256;
const MOST_BLOCKS: usize = 2048;

/// The terms are counted exactly if A has at most this many entries.
const COUNTED_ENTRIES: usize = 1 << 12;

/// A wider result is counted first, so that 32-bit offsets cannot overflow before that is noticed.
const MOST_GROWING_COLUMNS: usize = 1 << 26;

/// A product that is sure to have at most this many entries is given room for all of them at once.
const SMALL_RESULT: usize = if cfg!(test) { 1 << 8 } else { 1 << 16 };

const TASKS_PER_THREAD: usize = 12;

/// A row costs about as much as this many terms, whatever it holds.
const ROW_COST: usize = 12;

/// A block's terms are estimated from about this many of its entries.
const SAMPLES: i64 = 32;

/// With fewer terms than this, `short` finds a row's pattern sooner than it can be shown to be a repeat.
const REPEATED_TERMS: usize = 64;

#[derive(Clone, Debug)]
pub struct Schedule {
    pub(super) isa: Isa,
    pub(super) ascending: bool,
    pub(super) repeats: Option<Repeats>,
    /// The first row of each task, and then the number of rows.
    starts: SmallVec<[usize; 2]>,
    threads: usize,
    work: usize,
    window: usize,
    /// The most entries that C can have, if that is known and they are few.
    pub(super) small_bound: Option<usize>,
}

impl Schedule {
    /// The scratch that the schedule itself can use, out of `budget` bytes: a byte for each row of B, or nothing.
    pub fn bytes(product: &Product, budget: usize) -> usize {
        if product.b.rows <= budget / 4 { product.b.rows } else { 0 }
    }

    /// The schedule and its workspaces will together take at most `budget` bytes, or the few kilobytes that one thread
    /// needs.
    ///
    /// # Safety
    /// The operands are valid as far as `right` says, and the host can read their patterns. If all of B has been checked,
    /// `marks` is `Schedule::bytes` bytes of host memory that live as long as the schedule is used.
    pub unsafe fn new(product: &Product, right: RightFactor, budget: usize, marks: Addr) -> Result<Self> {
        // SAFETY: the contracts are the same, and this is the operands' index type.
        unsafe {
            match product.a.index_type {
                IndexType::I32 => Self::typed::<i32>(product, right, budget, marks),
                IndexType::I64 => Self::typed::<i64>(product, right, budget, marks),
            }
        }
    }

    unsafe fn typed<I: Index>(product: &Product, right: RightFactor, budget: usize, marks: Addr) -> Result<Self> {
        let Product { a, b, .. } = product;
        let own = Self::bytes(product, budget);
        let united = product.united().map_or(0, |d| d.nnz);
        // SAFETY: the rows of B that A names are valid.
        let terms = right.terms.or_else(|| (a.nnz <= COUNTED_ENTRIES).then(|| unsafe { count_terms::<I>(product) }));
        let most_entries = terms.map(|terms| terms.saturating_add(united).min(a.rows.saturating_mul(b.cols)));
        let mut schedule = Self {
            isa: isa::selected()?,
            ascending: right.ascends,
            repeats: None,
            starts: smallvec![0, a.rows],
            threads: 1,
            work: terms.unwrap_or(0).saturating_add(a.nnz).saturating_add(ROW_COST * a.rows),
            window: 0,
            small_bound: most_entries.filter(|&entries| entries <= SMALL_RESULT),
        };
        let is_small = terms.is_some() && schedule.work < 2 * COARSE_GRAIN;
        let mut blocks = Vec::new();
        if !is_small && pool::threads()? > 1 {
            // SAFETY: the rows of B that A names are valid.
            blocks = unsafe { estimate::<I>(product) }?;
            schedule.work = blocks.iter().fold(0, |sum, &block| sum.saturating_add(block));
            schedule.threads = coarse_threads_for(schedule.work)?;
        }
        let checked = if right.is_all_checked() { b.nnz } else { 0 };
        let entries_read = schedule.work.saturating_add(checked).saturating_add(united);
        let widest = b.cols.min(entries_read.saturating_mul(COLUMNS_PER_ENTRY));
        // SAFETY: the operands are valid as far as `right` says.
        let is_wide = widest > USUAL_WINDOW && unsafe { schedule.is_held_up_by_sweeps(product, right) };
        schedule.window =
            widest.clamp(MIN_WINDOW, if is_wide { usize::MAX } else { USUAL_WINDOW }).next_multiple_of(64);
        schedule.fit(product, budget - own.next_multiple_of(Carver::ALIGN).min(budget));
        if schedule.threads > 1 {
            schedule.split(&blocks, block_rows(a), a.rows);
        }
        let may_repeat = own > 0 && right.is_all_checked() && !is_small;
        if may_repeat
            && (a.nnz / a.rows.max(1) * (b.nnz / b.rows.max(1)) >= REPEATED_TERMS || !schedule.reaches(product))
        {
            // SAFETY: the operands are valid, and with `own` above 0 there is a mark for each row of B.
            schedule.repeats = unsafe { Repeats::mark::<I>(product, marks) }?;
        }
        Ok(schedule)
    }

    /// Whether long rows, if they were swept in windows of the usual width, would take longer than a thread's share of
    /// the rest. Their cost would then grow as the square of the matrix's size.
    ///
    /// # Safety
    /// The operands are valid as far as `right` says.
    unsafe fn is_held_up_by_sweeps(&self, product: &Product, right: RightFactor) -> bool {
        // SAFETY: only matrices that are valid throughout are read.
        let swept = unsafe {
            let of_b = if right.ascends { 0 } else { right.terms.unwrap_or_else(|| entries_in_long_rows(&product.b)) };
            entries_in_long_rows(&product.a) + of_b + product.united().map_or(0, |d| entries_in_long_rows(&d))
        };
        swept.saturating_mul(product.b.cols.div_ceil(USUAL_WINDOW) * SWEEP_COST) > self.work / self.threads
    }

    /// Narrows the window and sheds threads until the workspaces fit. A window of unusual width is there for the sake of
    /// long rows, which gain more from it than from the threads.
    fn fit(&mut self, product: &Product, budget: usize) {
        while self.workspace_bytes(product, Parts::PatternAndValues) > budget {
            if (self.window <= FAIR_WINDOW || self.window > USUAL_WINDOW) && self.threads > 1 {
                self.threads -= self.threads.div_ceil(8);
            } else if self.window > MIN_WINDOW {
                self.window = (self.window - self.window / 8) / 64 * 64;
            } else {
                break;
            }
        }
    }

    /// Joins blocks into tasks of about equal work.
    fn split(&mut self, work: &[usize], block_rows: usize, rows: usize) {
        let goal = (self.work / (self.threads * TASKS_PER_THREAD)).max(COARSE_GRAIN / 4);
        let mut pending = 0usize;
        self.starts = smallvec![0];
        for (block, &work) in work.iter().enumerate() {
            if pending > 0 && pending.saturating_add(work / 2) > goal {
                self.starts.push(block * block_rows);
                pending = 0;
            }
            pending = pending.saturating_add(work);
        }
        self.starts.push(rows);
        self.threads = self.threads.min(self.tasks());
    }

    /// Whether a window holds all of B's columns, and each thread has enough work to pay for clearing them.
    pub(super) fn reaches(&self, product: &Product) -> bool {
        product.b.cols <= self.window.min(USUAL_WINDOW) && product.b.cols <= 4 * self.work / self.threads
    }

    /// Whether [`super::in_one_pass`] can do the product, and is worth it.
    pub fn suits_one_pass(&self, product: &Product) -> bool {
        // Unless the result is small, the arrays keep room for a full row.
        let can_grow =
            self.work >= COARSE_GRAIN && product.b.cols <= self.work.saturating_mul(4).min(MOST_GROWING_COLUMNS);
        self.threads == 1 && (self.small_bound.is_some() || can_grow)
    }

    /// One task, for the rows from `row` on.
    pub(super) fn skipping_to(&self, row: usize) -> Self {
        Self { starts: smallvec![row, self.starts[self.tasks()]], ..self.clone() }
    }

    /// The threads for a pass. There may be fewer now than when the schedule was made.
    pub(super) fn threads_now(&self) -> Result<usize> {
        Ok(if self.threads > 1 { pool::threads()?.min(self.threads) } else { 1 })
    }

    pub(super) fn tasks(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn rows(&self, task: usize) -> Range<i64> {
        self.starts[task] as i64..self.starts[task + 1] as i64
    }

    /// The scratch that a pass over these parts of C needs.
    pub fn workspace_bytes(&self, product: &Product, parts: Parts) -> usize {
        let mut carver = Carver::new(Addr::NULL);
        self.workspaces(product, parts, &mut carver);
        carver.used()
    }

    /// A workspace for each thread.
    pub(super) fn workspaces(&self, product: &Product, parts: Parts, carver: &mut Carver) -> Layouts {
        Layouts::carve(carver, self.threads, self.window, &product.a, parts)
    }

    /// The same schedule with other resources, which must not change any result.
    #[cfg(test)]
    pub(super) fn with(self, isa: Isa, threads: usize, rows: usize) -> Self {
        Self { isa, threads, starts: (0..=threads).map(|task| task * rows / threads).collect(), ..self }
    }
}

fn block_rows(a: &Csr) -> usize {
    let blocks = ((a.rows + a.nnz) / BLOCK_SIZE).clamp(FEWEST_BLOCKS, MOST_BLOCKS);
    a.rows.div_ceil(blocks).max(1)
}

/// # Safety
/// The matrix is valid.
unsafe fn entries_in_long_rows(csr: &Csr) -> usize {
    // Steps of a long row's length cannot pass over one, so only the rows that they land in are looked at.
    let offsets = Integers::new(csr.offsets, csr.offset_type);
    let mut entries = 0;
    let mut position = csr.base as i64;
    // SAFETY: there is one more offset than rows, and a position before the last offset is in some row.
    unsafe {
        while position < offsets.get(csr.rows as i64) {
            let row = offsets.range(bisect(0..csr.rows, |row| offsets.get(row as i64 + 1) <= position) as i64);
            if row.end - row.start >= LONG_SWEEP {
                entries += row.clone().count();
            }
            position = row.end.max(position + LONG_SWEEP);
        }
    }
    entries
}

/// # Safety
/// A is valid, and so are the rows of B that it names.
unsafe fn count_terms<I: Index>(product: &Product) -> usize {
    // SAFETY: the positions are those of A's entries.
    unsafe {
        let factors = Factors::<I, NoValue>::new(product);
        let entries = factors.a.base..factors.a.offsets.get(product.a.rows as i64);
        entries.map(|position| factors.b_row(position).count()).fold(0, usize::saturating_add)
    }
}

/// The work in each block of rows.
unsafe fn estimate<I: Index>(product: &Product) -> Result<Vec<usize>> {
    // SAFETY: A is valid, and on the host.
    let factors = unsafe { Factors::<I, NoValue>::new(product) };
    let rows = product.a.rows;
    let block = block_rows(&product.a);
    let work: Vec<_> = (0..rows.div_ceil(block)).map(|_| AtomicUsize::new(0)).collect();
    for_each_coarse_share(work.len(), rows + product.a.nnz, &|blocks| {
        for index in blocks.map(|index| index as usize) {
            let start = (index * block) as i64;
            let end = rows.min((index + 1) * block) as i64;
            // SAFETY: the operands are valid.
            let terms = unsafe {
                let entries = factors.a.offsets.get(start)..factors.a.offsets.get(end);
                let len = |position| factors.b_row(position).count() + 1;
                // Odd, so as not to keep step with rows of equal length.
                let step = ((entries.end - entries.start) / SAMPLES) as usize | 1;
                entries.step_by(step).map(len).fold(0, usize::saturating_add).saturating_mul(step)
            };
            work[index].store(terms.saturating_add(ROW_COST * (end - start) as usize), Relaxed);
        }
    })?;
    Ok(work.into_iter().map(AtomicUsize::into_inner).collect())
}
