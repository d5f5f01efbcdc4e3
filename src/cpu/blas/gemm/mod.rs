//! Batched matrix products, rounded exactly as [`crate::problem::blas::GemmGroup`]'s module says.
//!
//! This file shares a call out among threads. The work is a sequence of units: the groups in order, their products, and
//! the blocks of each product's C. A task is a run of units, and all tasks cost about the same. Each element of C is
//! summed by one thread in one order, so nothing here can change a result.

mod grid;
mod hints;
mod pack;
mod prefetch;
mod product;
mod tables;
#[cfg(test)]
mod tests;
mod tile;
mod tiling;

use crate::base::{Addr, DataType, Result, try_vec};
use crate::cpu::isa::{self, Isa};
use crate::cpu::pool;
use crate::problem::blas::{GemmGroup, GemmShape};
use grid::Grid;
use product::Plan;
use smallvec::SmallVec;
use std::mem::MaybeUninit;
use std::ops::Range;
use tables::Kernels;

/// Costs are in multiply-adds of whole registers, of which a core does about two in a cycle.
const COST_OF_PRODUCT: f64 = 16.0;
const COST_OF_GROUP: f64 = 150.0;
/// The least work that repays another thread.
const COST_OF_THREAD: f64 = 20_000.0;

/// More tasks than threads let the fast ones help the slow. For a short task that does not repay moving its data to
/// another core's cache.
const COST_OF_TASK: usize = 80_000;
const TASKS_PER_THREAD: usize = 4;
/// A call with no more tasks than this allocates nothing for them.
const INLINE_TASKS: usize = 128;

/// Enough for a packed panel of any product with `k` up to 32.
const STACK_SCRATCH: usize = 8 << 10;

/// Hardware prefetchers run on to the end of a page and into the next, and would take lines from another thread's
/// scratch if it lay closer than this.
const SCRATCH_GAP: usize = 2 * PAGE;
const PAGE: usize = 4 << 10;

/// The same block of several matrices. Offsets and steps are in bytes.
#[derive(Clone, Copy)]
struct Operand {
    table: *const Addr,
    offset: usize,
    row_step: usize,
    column_step: usize,
}

impl Operand {
    /// The block that starts at this row and column.
    #[inline]
    fn at(self, row: usize, column: usize) -> Self {
        let moved = row.wrapping_mul(self.row_step).wrapping_add(column.wrapping_mul(self.column_step));
        Self { offset: self.offset.wrapping_add(moved), ..self }
    }

    /// # Safety
    /// The table has this entry.
    #[inline(always)]
    unsafe fn start(&self, entry: usize) -> *mut u8 {
        // SAFETY: the caller vouches for the entry.
        unsafe { self.table.add(entry).read_unaligned() }.plus(self.offset).as_ptr()
    }
}

/// Computes every product. If it fails, nothing has been written.
///
/// # Safety
/// The host can access every table and matrix that the groups use, and no C shares an element with another matrix.
pub unsafe fn gemm_batch(dtype: DataType, groups: &[GemmGroup]) -> Result<()> {
    let batch = Batch::new(isa::selected()?, dtype, groups);
    let useful = (batch.cost / COST_OF_THREAD) as usize;
    let threads = if useful > 1 { pool::threads()?.min(useful) } else { 1 };
    // SAFETY: the caller vouches for the operands.
    unsafe { batch.run(threads) }
}

struct Batch<'a> {
    kernels: &'static Kernels,
    groups: &'a [GemmGroup],
    cost: f64,
    /// For a single thread. Each of several needs no more.
    scratch_bytes: usize,
}

/// A place in the sequence of units: a group, and a unit of it.
type Position = (usize, usize);

impl<'a> Batch<'a> {
    fn new(isa: Isa, dtype: DataType, groups: &'a [GemmGroup]) -> Self {
        let kernels = Kernels::of(isa, dtype);
        let mut batch = Self { kernels, groups, cost: 0.0, scratch_bytes: 0 };
        for group in groups {
            batch.cost += batch.cost_of(group);
            batch.scratch_bytes = batch.scratch_bytes.max(batch.scratch_of(group, f64::INFINITY));
        }
        batch
    }

    #[inline]
    fn cost_of(&self, group: &GemmGroup) -> f64 {
        /// Updating a register of C costs about as much as this many steps of `k`.
        const UPDATE_STEPS: f64 = 4.0;
        let number = |count: usize| count as i64 as f64;
        let GemmShape { m, n, k, .. } = group.shape;
        let registers = ((m - 1) >> self.kernels.lanes_log()) + 1;
        let steps = (number(k) + UPDATE_STEPS) * if self.kernels.complex { 2.0 } else { 1.0 };
        COST_OF_GROUP + number(group.count) * (COST_OF_PRODUCT + number(registers) * number(n) * steps)
    }

    #[inline]
    fn scratch_of(&self, group: &GemmGroup, grain: f64) -> usize {
        self.plan(group, &self.grid(group, grain)).scratch_bytes()
    }

    /// The cost of a task.
    #[inline]
    fn grain(&self, threads: usize) -> f64 {
        if threads == 1 {
            return f64::INFINITY;
        }
        let share = self.cost / threads as f64;
        // Costs are only estimates, so tasks from different groups are never quite equal.
        let fewest = self.groups.len().clamp(1, TASKS_PER_THREAD);
        share / ((share / COST_OF_TASK as f64) as usize).clamp(fewest, TASKS_PER_THREAD) as f64
    }

    /// # Safety
    /// As for [`gemm_batch`].
    unsafe fn run(&self, threads: usize) -> Result<()> {
        let grain = self.grain(threads);
        let heap_bytes = match self.scratch_bytes {
            0..=STACK_SCRATCH => 0,
            _ => self.groups.iter().map(|group| self.scratch_of(group, grain)).fold(STACK_SCRATCH, usize::max),
        };
        let heap_step = heap_bytes.next_multiple_of(PAGE) + SCRATCH_GAP;
        let mut heap: Vec<u8> = if heap_bytes == 0 { Vec::new() } else { try_vec(threads * heap_step + PAGE)? };
        let heap = Addr(Addr::of(heap.as_mut_ptr()).0.next_multiple_of(PAGE));
        let run_task = |worker: usize, units: Range<Position>| {
            #[repr(align(64))]
            struct Stack([MaybeUninit<u8>; STACK_SCRATCH]);
            let mut stack = Stack([MaybeUninit::uninit(); STACK_SCRATCH]);
            // SAFETY: each worker has its own part of the heap block, and each task its own blocks of C.
            unsafe {
                let scratch = match heap_bytes {
                    0 => &mut stack.0,
                    bytes => std::slice::from_raw_parts_mut(heap.plus(worker * heap_step).as_ptr(), bytes),
                };
                self.run_units(units, grain, scratch);
            }
        };

        if threads == 1 {
            run_task(0, (0, 0)..(self.groups.len(), 0));
        } else {
            let cuts = self.cuts(grain);
            pool::for_each(threads, cuts.len() - 1, |worker, task| run_task(worker, cuts[task]..cuts[task + 1]));
        }
        Ok(())
    }

    /// The first unit of each task that costs about `grain`, and then the end.
    fn cuts(&self, grain: f64) -> SmallVec<[Position; INLINE_TASKS + 1]> {
        let mut cuts = SmallVec::new();
        cuts.push((0, 0));
        let (mut done, mut next_cut) = (0.0, grain);
        for (index, group) in self.groups.iter().enumerate() {
            let cost = self.cost_of(group);
            while next_cut < done + cost && next_cut < self.cost - grain / 2.0 {
                let units = group.count * self.grid(group, grain).blocks();
                let cut = (index, units.min(((next_cut - done) / cost * units as f64 + 0.5) as usize));
                if cuts.last() != Some(&cut) {
                    cuts.push(cut);
                }
                next_cut += grain;
            }
            done += cost;
        }
        cuts.push((self.groups.len(), 0));
        cuts
    }

    /// Cuts a group's C into blocks that suit the caches and, while they stay efficient, cost at most about `grain`.
    #[inline(always)]
    fn grid(&self, group: &GemmGroup, grain: f64) -> Grid {
        /// Whole products are the most efficient units, so a block may be this much more than a task.
        const SLACK: f64 = 1.5;
        let mut grid = Grid::new(group.shape.m, group.shape.n, self.kernels.panel_rows());
        if grain < self.cost && grid.can_split() {
            grid.split(self.cost_of(group) / (group.count as f64 * grain * SLACK));
        }
        grid
    }

    #[inline]
    fn plan<'g>(&self, group: &'g GemmGroup, grid: &Grid) -> Plan<'g> {
        Plan::new(self.kernels, &group.shape, grid.largest_block())
    }

    unsafe fn run_units(&self, Range { start, end }: Range<Position>, grain: f64, scratch: &mut [MaybeUninit<u8>]) {
        for (index, group) in self.groups.iter().enumerate().take(end.0 + 1).skip(start.0) {
            let grid = self.grid(group, grain);
            let plan = self.plan(group, &grid);
            let blocks = grid.blocks();
            let first = if index == start.0 { start.1 } else { 0 };
            let limit = if index == end.0 { end.1 } else { group.count * blocks };
            // SAFETY: the caller vouches for these units, and the grid's blocks are within the limits.
            unsafe {
                if blocks == 1 && first < limit {
                    plan.run(group, first..limit, (0..group.shape.m, 0..group.shape.n), scratch);
                } else {
                    for unit in first..limit {
                        plan.run(group, unit / blocks..unit / blocks + 1, grid.block(unit % blocks), scratch);
                    }
                }
            }
        }
    }
}
