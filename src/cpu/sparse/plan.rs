//! Work estimation: how the rows are shared between threads, and how much scratch each thread gets.

use super::arrays::Index;
use super::check::mark_shifted_rows;
use super::walk::Factors;
use super::workspace::Layout;
use super::{GRAIN, threads_for};
use crate::base::{Addr, Result};
use crate::cpu::isa::{self, Isa};
use crate::cpu::pool;
use crate::problem::sparse::{Carver, IndexType, Product};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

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

#[derive(Clone, Debug)]
pub struct Plan {
    pub(super) isa: Isa,
    pub(super) ascending: bool,
    /// The marks of B's shifted rows.
    pub(super) shifted: Option<Addr>,
    /// The first row of each task, and then the number of rows.
    starts: Vec<usize>,
    threads: usize,
    work: usize,
    window: usize,
}

impl Plan {
    /// The scratch that the plan itself can use, out of `budget` bytes: a byte for each row of B, or nothing.
    pub fn bytes(product: &Product, budget: usize) -> usize {
        if product.b.rows <= budget / 4 { product.b.rows } else { 0 }
    }

    /// `ascending` is what `check` said of B. The plan and its workspaces will together take at most `budget` bytes,
    /// or the few kilobytes that one thread needs.
    ///
    /// # Safety
    /// The operands are valid and the host can read their patterns. `scratch`, if given, is `Plan::bytes` bytes of
    /// host memory that live as long as the plan is used.
    pub unsafe fn new(product: &Product, ascending: bool, budget: usize, scratch: Option<Addr>) -> Result<Self> {
        let own = Self::bytes(product, budget);
        let shifted = scratch.filter(|_| own > 0);
        // SAFETY: the caller's promise.
        let work = unsafe {
            match product.a.index_type {
                IndexType::I32 => estimate::<i32>(product, shifted)?,
                IndexType::I64 => estimate::<i64>(product, shifted)?,
            }
        };
        let total = work.iter().fold(0usize, |sum, &block| sum.saturating_add(block));
        let threads = threads_for(total)?;
        let mut plan =
            Self { isa: isa::selected()?, ascending, shifted, starts: Vec::new(), threads, work: total, window: 0 };
        plan.fit(product, budget - own.next_multiple_of(Carver::ALIGN).min(budget));
        plan.split(&work, product.a.rows);
        Ok(plan)
    }

    /// Narrows the window, and then sheds threads, until the workspaces fit.
    fn fit(&mut self, product: &Product, budget: usize) {
        self.window = product.b.cols.clamp(MIN_WINDOW, MAX_WINDOW).next_multiple_of(64);
        while self.workspace_bytes(product, true) > budget {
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
        let total = self.work;
        let goal =
            if self.threads == 1 { usize::MAX } else { (total / (self.threads * TASKS_PER_THREAD)).max(GRAIN / 4) };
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

    pub(super) fn tasks(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn rows(&self, task: usize) -> Range<i64> {
        self.starts[task] as i64..self.starts[task + 1] as i64
    }

    /// The scratch that a pass needs, with or without values.
    pub fn workspace_bytes(&self, product: &Product, values: bool) -> usize {
        self.workspaces(product, values, Addr::NULL).1
    }

    pub(super) fn workspaces(&self, product: &Product, values: bool, scratch: Addr) -> (Vec<Layout>, usize) {
        let mut carver = Carver::new(scratch);
        let layouts = (0..self.threads).map(|_| Layout::carve(&mut carver, self.window, &product.a, values)).collect();
        (layouts, carver.used())
    }

    /// The same plan with other resources, which must not change any result.
    #[cfg(test)]
    pub(super) fn with(self, isa: Isa, threads: usize, rows: usize) -> Self {
        Self { isa, threads, starts: (0..=threads).map(|task| task * rows / threads).collect(), ..self }
    }
}

fn block_rows(rows: usize) -> usize {
    rows.div_ceil(BLOCKS).max(1)
}

/// Marks B's shifted rows, and returns the work in each block of rows.
unsafe fn estimate<I: Index>(product: &Product, shifted: Option<Addr>) -> Result<Vec<usize>> {
    if let Some(marks) = shifted {
        // SAFETY: the caller's promise.
        unsafe { mark_shifted_rows::<I>(&product.b, marks)? };
    }
    // SAFETY: the caller's promise.
    let factors = unsafe { Factors::<I, ()>::new(product, false, None) };
    let (rows, block) = (product.a.rows, block_rows(product.a.rows));
    let work: Vec<_> = (0..rows.div_ceil(block)).map(|_| AtomicUsize::new(0)).collect();
    let alone = pool::threads()? == 1;
    super::for_each_share(work.len(), rows + product.a.nnz, &|blocks| {
        for index in blocks.map(|index| index as usize) {
            let (start, end) = ((index * block) as i64, rows.min((index + 1) * block) as i64);
            // SAFETY: the operands are valid.
            let terms = unsafe {
                let entries = factors.a.offsets.get(start)..factors.a.offsets.get(end);
                let len = |position| Some(factors.b_row(position)).map_or(0, |row| (row.end - row.start) as usize + 1);
                // One thread has nothing to share out.
                if alone { 0 } else { entries.map(len).fold(0, usize::saturating_add) }
            };
            work[index].store(terms.saturating_add(ROW_COST * (end - start) as usize), Relaxed);
        }
    })?;
    Ok(work.into_iter().map(AtomicUsize::into_inner).collect())
}
