//! Work estimation: how the rows are shared between threads, and how much scratch each thread gets.

use super::repeat::Repeats;
use super::walk::Factors;
use super::workspace::Layout;
use crate::cpu::arrays::{Index, NoValue};
use crate::cpu::shares::{COARSE_GRAIN, coarse_threads_for, for_each_coarse_share};
use crate::problem::{Carver, IndexType, Parts, Product};
use invar_base::{Addr, Result};
use invar_host::isa::Isa;
use invar_host::{isa, pool};
use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// A wider window misses the cache so often that sweeping several is faster.
const MAX_WINDOW: usize = 1 << 19;

/// The least scratch that a thread can work with, in columns.
const MIN_WINDOW: usize = 256;

/// Below this, fewer threads with wider windows are better.
const FAIR_WINDOW: usize = 1 << 13;

/// Work is estimated for this many blocks of rows, and tasks are runs of blocks.
const BLOCKS: usize = 2048;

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
    starts: Vec<usize>,
    threads: usize,
    work: usize,
    window: usize,
}

impl Schedule {
    /// The scratch that the schedule itself can use, out of `budget` bytes: a byte for each row of B, or nothing.
    pub fn bytes(product: &Product, budget: usize) -> usize {
        if product.b.rows <= budget / 4 { product.b.rows } else { 0 }
    }

    /// `ascending` is what `check_ascent` said of B. The schedule and its workspaces will together take at most
    /// `budget` bytes, or the few kilobytes that one thread needs.
    ///
    /// # Safety
    /// The operands are valid and the host can read their patterns. `marks` is `Schedule::bytes` bytes of
    /// host memory that live as long as the schedule is used.
    pub unsafe fn new(product: &Product, ascending: bool, budget: usize, marks: Addr) -> Result<Self> {
        let own = Self::bytes(product, budget);
        // SAFETY: the operands are valid, and this is their index type.
        let work = unsafe {
            match product.a.index_type {
                IndexType::I32 => estimate::<i32>(product)?,
                IndexType::I64 => estimate::<i64>(product)?,
            }
        };
        let total = work.iter().fold(0usize, |sum, &block| sum.saturating_add(block));
        let threads = coarse_threads_for(total)?;
        let mut schedule = Self {
            isa: isa::selected()?,
            ascending,
            repeats: None,
            starts: Vec::new(),
            threads,
            work: total,
            window: 0,
        };
        schedule.fit(product, budget - own.next_multiple_of(Carver::ALIGN).min(budget));
        schedule.split(&work, product.a.rows);
        let mean_terms = product.a.nnz / product.a.rows.max(1) * (product.b.nnz / product.b.rows.max(1));
        if own > 0 && (mean_terms >= REPEATED_TERMS || !schedule.reaches(product)) {
            // SAFETY: the operands are valid, and with `own` above 0 there is a mark for each row of B.
            schedule.repeats = unsafe {
                match product.a.index_type {
                    IndexType::I32 => Repeats::mark::<i32>(product, marks)?,
                    IndexType::I64 => Repeats::mark::<i64>(product, marks)?,
                }
            };
        }
        Ok(schedule)
    }

    /// Narrows the window, and then sheds threads, until the workspaces fit.
    fn fit(&mut self, product: &Product, budget: usize) {
        self.window = product.b.cols.clamp(MIN_WINDOW, MAX_WINDOW).next_multiple_of(64);
        while self.workspace_bytes(product, Parts::PatternAndValues) > budget {
            if self.window <= FAIR_WINDOW && self.threads > 1 {
                self.threads -= self.threads.div_ceil(8);
            } else if self.window > MIN_WINDOW {
                self.window = (self.window - self.window / 8) / 64 * 64;
            } else {
                break;
            }
        }
    }

    /// Joins blocks into tasks of about equal work.
    fn split(&mut self, work: &[usize], rows: usize) {
        let goal = if self.threads == 1 {
            usize::MAX
        } else {
            (self.work / (self.threads * TASKS_PER_THREAD)).max(COARSE_GRAIN / 4)
        };
        let mut pending = 0usize;
        self.starts = vec![0];
        for (block, &work) in work.iter().enumerate() {
            if pending > 0 && pending.saturating_add(work / 2) > goal {
                self.starts.push(block * block_rows(rows));
                pending = 0;
            }
            pending = pending.saturating_add(work);
        }
        self.starts.push(rows);
        self.threads = self.threads.min(self.tasks());
    }

    /// Whether a window holds all of B's columns, and each thread has enough work to pay for clearing them.
    pub(super) fn reaches(&self, product: &Product) -> bool {
        product.b.cols <= self.window && product.b.cols <= 4 * self.work / self.threads
    }

    /// Whether [`super::in_one_pass`] can do the product, and is worth it.
    pub fn suits_one_pass(&self, product: &Product) -> bool {
        self.threads == 1 && self.work >= COARSE_GRAIN && self.reaches(product)
    }

    /// One task, for the rows from `row` on.
    pub(super) fn skipping_to(&self, row: usize) -> Self {
        Self { starts: vec![row, self.starts[self.tasks()]], ..self.clone() }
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
        Layout::carve(&mut carver, self.window, &product.a, parts);
        carver.used().saturating_mul(self.threads)
    }

    /// A workspace for each thread.
    pub(super) fn workspaces(&self, product: &Product, parts: Parts, carver: &mut Carver) -> Vec<Layout> {
        (0..self.threads).map(|_| Layout::carve(carver, self.window, &product.a, parts)).collect()
    }

    /// The same schedule with other resources, which must not change any result.
    #[cfg(test)]
    pub(super) fn with(self, isa: Isa, threads: usize, rows: usize) -> Self {
        Self { isa, threads, starts: (0..=threads).map(|task| task * rows / threads).collect(), ..self }
    }
}

fn block_rows(rows: usize) -> usize {
    rows.div_ceil(BLOCKS).max(1)
}

/// The work in each block of rows.
unsafe fn estimate<I: Index>(product: &Product) -> Result<Vec<usize>> {
    // SAFETY: A is valid, and on the host.
    let factors = unsafe { Factors::<I, NoValue>::new(product) };
    let rows = product.a.rows;
    let block = block_rows(product.a.rows);
    let work: Vec<_> = (0..rows.div_ceil(block)).map(|_| AtomicUsize::new(0)).collect();
    let alone = pool::threads()? == 1;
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
                // One thread has nothing to share out.
                match alone {
                    true => (entries.end - entries.start) as usize,
                    false => entries.step_by(step).map(len).fold(0, usize::saturating_add).saturating_mul(step),
                }
            };
            work[index].store(terms.saturating_add(ROW_COST * (end - start) as usize), Relaxed);
        }
    })?;
    Ok(work.into_iter().map(AtomicUsize::into_inner).collect())
}
