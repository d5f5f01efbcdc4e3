//! Shares a call out among threads. The work is a sequence of units: the groups in order, their entries, and the parts
//! of each entry's output. A task is a run of units, and all tasks cost about the same. Each element of the output is
//! computed by one thread in one order, so nothing here can change a result.
//!
//! Costs are in multiply-adds of whole registers, of which a core does about two in a cycle. The `grain` is the cost
//! of a task, and is infinite for a single thread.

use invar_base::{Addr, Result};
use invar_host::memory::Scratch;
use invar_host::pool;
use smallvec::SmallVec;
use std::mem::MaybeUninit;
use std::ops::Range;

/// The least work that repays another thread.
const COST_OF_THREAD: f64 = 20_000.0;

/// More tasks than threads let the fast ones help the slow. For a short task that does not repay moving its data to
/// another core's cache.
const COST_OF_TASK: usize = 80_000;
const TASKS_PER_THREAD: usize = 4;
/// A call with no more tasks than this allocates nothing for them.
const INLINE_TASKS: usize = 64;
/// Scratch of up to this many bytes is on the stack. With it, a call's frames must fit in 32 KiB.
pub const STACK_SCRATCH: usize = 4 << 10;

/// Hardware prefetchers run on to the end of a page and into the next, and would take lines from another thread's
/// scratch if it lay closer than this.
const SCRATCH_GAP: usize = 2 * PAGE;
const PAGE: usize = 4 << 10;

/// One thread's scratch, which is aligned to a cache line.
pub type Workspace = [MaybeUninit<u8>];

/// What runs the groups of one routine, for one type and instruction set.
pub trait Runner: Sync {
    type Group: Sync;

    fn cost_of(&self, group: &Self::Group) -> f64;
    /// It is never more for a finer grain.
    fn scratch_of(&self, group: &Self::Group, grain: f64) -> usize;
    fn units_of(&self, group: &Self::Group, grain: f64) -> usize;

    /// The range may be empty, and may end past the last unit.
    ///
    /// # Safety
    /// The host can access the group's operands, and no other thread these units' output. The scratch is large enough.
    unsafe fn run(&self, group: &Self::Group, grain: f64, units: Range<usize>, scratch: &mut Workspace);
}

/// Groups whose operands the host can access.
pub struct Schedule<'a, R: Runner> {
    runner: R,
    groups: &'a [R::Group],
    cost: f64,
    /// For a single thread.
    scratch_bytes: usize,
}

/// A place in the sequence of units.
#[derive(Clone, Copy, PartialEq)]
struct Position {
    group: usize,
    unit: usize,
}

impl Position {
    fn start_of(group: usize) -> Self {
        Self { group, unit: 0 }
    }
}

impl<'a, R: Runner> Schedule<'a, R> {
    /// # Safety
    /// While the result lives, the host can access all that the groups use. No entry's output shares an element with
    /// another entry. The runner is for the groups' type, and for an instruction set that the CPU has.
    #[inline]
    pub unsafe fn new(runner: R, groups: &'a [R::Group]) -> Self {
        let (mut cost, mut scratch_bytes) = (0.0, 0);
        for group in groups {
            cost += runner.cost_of(group);
            scratch_bytes = scratch_bytes.max(runner.scratch_of(group, f64::INFINITY));
        }
        Self { runner, groups, cost, scratch_bytes }
    }

    /// The threads that the work repays.
    #[inline]
    pub fn threads(&self) -> Result<usize> {
        let useful = (self.cost / COST_OF_THREAD) as usize;
        Ok(if useful > 1 { pool::threads()?.min(useful) } else { 1 })
    }

    #[inline]
    fn grain(&self, threads: usize) -> f64 {
        if threads == 1 {
            return f64::INFINITY;
        }
        let share = self.cost / threads as f64;
        // Costs are only estimates, so tasks from different groups are never quite equal.
        let fewest = self.groups.len().clamp(1, TASKS_PER_THREAD);
        let tasks_per_thread = ((share / COST_OF_TASK as f64) as usize).clamp(fewest, TASKS_PER_THREAD);
        share / tasks_per_thread as f64
    }

    /// If it fails, nothing has been written.
    #[inline]
    pub fn run(&self, threads: usize) -> Result<()> {
        if threads > 1 || self.scratch_bytes > STACK_SCRATCH {
            return self.run_in_tasks(threads);
        }
        // SAFETY: one thread runs all the units, and they need no more scratch than the stack has.
        unsafe { self.run_units_on_stack(self.all_units(), f64::INFINITY) };
        Ok(())
    }

    fn all_units(&self) -> Range<Position> {
        Position::start_of(0)..Position::start_of(self.groups.len())
    }

    #[inline(never)]
    fn run_in_tasks(&self, threads: usize) -> Result<()> {
        let grain = self.grain(threads);
        let is_on_stack = self.scratch_bytes <= STACK_SCRATCH;
        let mut heap = Scratch::<u8>::default();
        let mut worker_bytes = 0;
        let mut worker_step = 0;
        if !is_on_stack {
            worker_bytes =
                self.groups.iter().map(|group| self.runner.scratch_of(group, grain)).fold(STACK_SCRATCH, usize::max);
            worker_step = worker_bytes.next_multiple_of(PAGE) + SCRATCH_GAP;
            heap.clear_and_reserve(threads.saturating_mul(worker_step).saturating_add(PAGE))?;
        }
        let first_page = Addr(heap.addr().0.next_multiple_of(PAGE));
        let run_task = |worker: usize, units: Range<Position>| {
            // SAFETY: each worker has its own part of the heap block, and each task its own units.
            unsafe {
                if is_on_stack {
                    return self.run_units_on_stack(units, grain);
                }
                let scratch =
                    std::slice::from_raw_parts_mut(first_page.plus(worker * worker_step).as_ptr(), worker_bytes);
                self.run_units(units, grain, scratch);
            }
        };

        if threads == 1 {
            run_task(0, self.all_units());
        } else {
            let mut cuts = SmallVec::new();
            self.cut(grain, &mut cuts);
            pool::for_each(threads, cuts.len() - 1, |worker, task| run_task(worker, cuts[task]..cuts[task + 1]));
        }
        Ok(())
    }

    /// Adds the first unit of each task that costs about `grain`, and then the end.
    fn cut(&self, grain: f64, cuts: &mut SmallVec<[Position; INLINE_TASKS + 1]>) {
        cuts.push(Position::start_of(0));
        let (mut done, mut next_cut) = (0.0, grain);
        for (index, group) in self.groups.iter().enumerate() {
            let cost = self.runner.cost_of(group);
            while next_cut < done + cost && next_cut < self.cost - grain / 2.0 {
                let units = self.runner.units_of(group, grain);
                let nearest = ((next_cut - done) / cost * units as f64 + 0.5) as usize;
                let cut = Position { group: index, unit: nearest.min(units) };
                if cuts.last() != Some(&cut) {
                    cuts.push(cut);
                }
                next_cut += grain;
            }
            done += cost;
        }
        cuts.push(Position::start_of(self.groups.len()));
    }

    /// It has a frame of its own, so that a thread's stack holds the scratch once, and only while it is used.
    ///
    /// # Safety
    /// No other thread runs these units, and they need no more scratch than `STACK_SCRATCH`.
    #[inline(never)]
    unsafe fn run_units_on_stack(&self, units: Range<Position>, grain: f64) {
        #[repr(align(64))]
        struct Stack([MaybeUninit<u8>; STACK_SCRATCH]);
        let mut stack = Stack([MaybeUninit::uninit(); STACK_SCRATCH]);
        // SAFETY: the units are this thread's, and this is enough scratch for them.
        unsafe { self.run_units(units, grain, &mut stack.0) };
    }

    /// # Safety
    /// No other thread runs these units, and the scratch is large enough for them.
    unsafe fn run_units(&self, Range { start, end }: Range<Position>, grain: f64, scratch: &mut Workspace) {
        for (index, group) in self.groups.iter().enumerate().take(end.group + 1).skip(start.group) {
            let first = if index == start.group { start.unit } else { 0 };
            let limit = if index == end.group { end.unit } else { usize::MAX };
            // SAFETY: `new` was given accessible groups, and these units are this thread's.
            unsafe { self.runner.run(group, grain, first..limit, scratch) };
        }
    }
}
