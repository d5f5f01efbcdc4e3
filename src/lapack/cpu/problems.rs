//! Shares out problems that may take several steps.
//!
//! A step overwrites what an earlier one has read, so a call cannot stop part of the way. It therefore starts with all the
//! memory that one thread would need, and whatever then lacks memory for more threads runs on that one.

use super::solves_itself;
use super::tasks::TaskRunner;
use crate::problem::{Problem, Step, Steps};
use invar_base::{Addr, DataType, Result, Status};
use invar_batch::schedule::{Runner, Schedule, Workspace};
use invar_batch::{Job, OnHost};
use invar_blas::OneThread;
use invar_host::isa::Isa;
use invar_host::memory::{HostBlock, Scratch};
use invar_host::pool;
use std::mem::MaybeUninit;
use std::ops::Range;
use std::slice::from_ref;

/// Entries that take several steps go in chunks of about this size, which stay in the second cache between them.
const CHUNK_BYTES: usize = 256 << 10;
/// Where the threads share each step, a chunk may be this large.
const SHARED_CHUNK_BYTES: usize = 64 << 20;
/// The cost of an entry whose steps are each worth sharing among threads.
const COST_OF_LARGE_ENTRY: f64 = 2e6;
/// What starting all of a problem's steps costs.
const COST_OF_STEPS: f64 = 5000.0;
const ONE_THREAD: f64 = f64::INFINITY;

/// As a [`Runner`], it gives each thread whole entries.
pub struct ProblemRunner<'a> {
    tasks: &'a TaskRunner,
    blas: OneThread,
}

/// The entries that take their steps together.
#[derive(Clone, Copy)]
struct Chunk {
    entries: usize,
    /// Of their temporaries. The scratch of each step follows those.
    bytes: usize,
}

/// Runs `alone` if the threads have had no memory, and so have written nothing.
fn or_alone(on_threads: Result<()>, alone: impl FnOnce()) -> Result<()> {
    match on_threads {
        Err(error) if error.status() == Status::OutOfMemory => alone(),
        outcome => outcome?,
    }
    Ok(())
}

impl<'a> ProblemRunner<'a> {
    pub fn new(tasks: &'a TaskRunner, isa: Isa) -> Self {
        Self { tasks, blas: OneThread { isa, dtype: tasks.types.data } }
    }

    fn dtype(&self) -> DataType {
        self.tasks.types.data
    }

    fn cost_of_entry(&self, problem: &Problem) -> f64 {
        let [m, n, k] = [problem.m, problem.n, problem.k].map(|size| size as f64);
        self.tasks.cost(m * n * (m.min(n) / 2.0 + k), (m + k) * (n + k))
    }

    /// The cost of one entry, if its steps are worth sharing.
    fn cost_if_large(&self, problem: &Problem) -> Option<f64> {
        let is_large =
            |&cost: &f64| cost >= COST_OF_LARGE_ENTRY && problem.as_task(self.dtype(), solves_itself).is_none();
        Some(self.cost_of_entry(problem)).filter(is_large)
    }

    /// # Safety
    /// The problems' entries are accessible, and the runner is for their types and for this CPU.
    #[inline(never)]
    pub unsafe fn run_all(&self, problems: &[Problem]) -> Result<()> {
        let total: f64 =
            problems.iter().filter_map(|problem| Some(self.cost_if_large(problem)? * problem.count as f64)).sum();
        // Sharing the steps is less efficient, so half the threads with an entry each do as well.
        let longest_bearable = if total > 0.0 { 2.0 * total / pool::threads()? as f64 } else { 0.0 };
        let shares_steps = |problem: &Problem| self.cost_if_large(problem).is_some_and(|cost| cost > longest_bearable);
        let by_entries = |problems: &[Problem]| {
            // SAFETY: this function has the same contract.
            let schedule = unsafe { Schedule::new(self, problems) };
            schedule.run(schedule.threads()?)
        };
        if !problems.iter().any(shares_steps) {
            return by_entries(problems);
        }

        let bytes_of = |problem| match shares_steps(problem) {
            true => self.scratch_of_chunks(problem, SHARED_CHUNK_BYTES),
            false => self.scratch_of(problem, ONE_THREAD),
        };
        let bytes = problems.iter().map(bytes_of).fold(0, usize::max);
        let mut memory = Scratch::<MaybeUninit<u8>>::with_capacity(bytes)?;
        // SAFETY: the block is that long, and need not be initialised.
        let scratch = unsafe { std::slice::from_raw_parts_mut(memory.as_mut_ptr(), bytes) };
        for part in problems.chunk_by(|one, next| !shares_steps(one) && !shares_steps(next)) {
            // SAFETY: the entries are accessible, and the scratch is enough for any of the problems.
            unsafe {
                if shares_steps(&part[0]) {
                    self.run_sharing_steps(&part[0], scratch)?;
                    continue;
                }
                or_alone(by_entries(part), || {
                    part.iter().for_each(|problem| self.run(problem, ONE_THREAD, 0..usize::MAX, scratch));
                })?;
            }
        }
        Ok(())
    }

    fn chunk(&self, problem: &Problem, most_bytes: usize) -> Chunk {
        let scratch_bytes = Steps::scratch_bytes(problem, self.dtype());
        let own_bytes = (problem.m * problem.n).saturating_mul(self.dtype().size());
        let entries = (most_bytes / scratch_bytes.saturating_add(own_bytes).max(1)).clamp(1, problem.count);
        let bytes = entries.saturating_mul(scratch_bytes).checked_next_multiple_of(HostBlock::ALIGNMENT);
        Chunk { entries, bytes: bytes.unwrap_or(usize::MAX) }
    }

    fn scratch_of_step(&self, step: &Step) -> usize {
        match step {
            Step::Task(task) => self.tasks.scratch_of(task, ONE_THREAD),
            Step::Product(group) => self.blas.scratch_to_multiply(group),
            Step::Solves(group) => self.blas.scratch_to_compute(group),
        }
    }

    /// For one thread to take the steps of chunks of about so many bytes.
    fn scratch_of_chunks(&self, problem: &Problem, most_bytes: usize) -> usize {
        let chunk = self.chunk(problem, most_bytes);
        let mut for_steps = 0;
        let measure = &mut |step| {
            for_steps = for_steps.max(self.scratch_of_step(&step));
            Ok(())
        };
        // The last chunk may have fewer entries. If those need more than a whole chunk, they go one by one.
        for entries in [1, chunk.entries].into_iter().skip(usize::from(chunk.entries == 1)) {
            Steps::give(problem, self.tasks.types, 0..entries, Addr::NULL, measure).expect("measuring cannot fail");
        }
        chunk.bytes.saturating_add(for_steps)
    }

    /// Hands `take` the steps of these entries, with the scratch that their temporaries leave.
    fn for_each_step(
        &self,
        problem: &Problem,
        entries: Range<usize>,
        chunk: Chunk,
        scratch: &mut Workspace,
        mut take: impl FnMut(Step, &mut Workspace) -> Result<()>,
    ) -> Result<()> {
        let (temporaries, rest) = scratch.split_at_mut(chunk.bytes);
        let temporaries = Addr::of(temporaries.as_mut_ptr());
        let give = |entries, take: &mut dyn FnMut(Step) -> Result<()>| {
            Steps::give(problem, self.tasks.types, entries, temporaries, take)
        };
        for first in entries.clone().step_by(chunk.entries) {
            let part = first..entries.end.min(first + chunk.entries);
            let mut fits = true;
            if (2..chunk.entries).contains(&part.len()) {
                give(part.clone(), &mut |step| {
                    fits &= self.scratch_of_step(&step) <= rest.len();
                    Ok(())
                })?;
            }
            let together = if fits { part.len() } else { 1 };
            part.step_by(together).try_for_each(|first| give(first..first + together, &mut |step| take(step, rest)))?;
        }
        Ok(())
    }

    unsafe fn take_alone(&self, step: &Step, scratch: &mut Workspace) {
        assert!(self.scratch_of_step(step) <= scratch.len(), "a step's scratch depends only on its sizes");
        // SAFETY: a step keeps within its entries and their temporaries, which are accessible, and writes no input of its own.
        unsafe {
            match step {
                Step::Task(task) => self.tasks.run(task, ONE_THREAD, 0..usize::MAX, scratch),
                Step::Product(group) => self.blas.multiply(group, scratch),
                Step::Solves(group) => self.blas.compute(group, scratch),
            }
        }
    }

    unsafe fn take_on_threads(&self, step: &Step) -> Result<()> {
        let types = self.tasks.types;
        // SAFETY: as in `take_alone`.
        unsafe {
            match step {
                Step::Task(task) => {
                    let schedule = Schedule::new(self.tasks, from_ref(task));
                    schedule.run(schedule.threads()?)
                }
                Step::Product(group) => invar_blas::multiply(Job::Cpu(OnHost::new(types, from_ref(group)))),
                Step::Solves(group) => invar_blas::compute_views(Job::Cpu(OnHost::new(types, from_ref(group)))),
            }
        }
    }

    unsafe fn run_sharing_steps(&self, problem: &Problem, scratch: &mut Workspace) -> Result<()> {
        let chunk = self.chunk(problem, SHARED_CHUNK_BYTES);
        // SAFETY: the entries are accessible.
        self.for_each_step(problem, 0..problem.count, chunk, scratch, |step, rest| unsafe {
            or_alone(self.take_on_threads(&step), || self.take_alone(&step, rest))
        })
    }
}

impl Runner for &ProblemRunner<'_> {
    type Group = Problem;

    fn cost_of(&self, problem: &Problem) -> f64 {
        match problem.as_task(self.dtype(), solves_itself) {
            Some(task) => self.tasks.cost_of(&task),
            None => COST_OF_STEPS + self.cost_of_entry(problem) * problem.count as f64,
        }
    }

    fn scratch_of(&self, problem: &Problem, grain: f64) -> usize {
        match problem.as_task(self.dtype(), solves_itself) {
            Some(task) => self.tasks.scratch_of(&task, grain),
            None => self.scratch_of_chunks(problem, CHUNK_BYTES),
        }
    }

    fn units_of(&self, problem: &Problem, grain: f64) -> usize {
        problem.as_task(self.dtype(), solves_itself).map_or(problem.count, |task| self.tasks.units_of(&task, grain))
    }

    unsafe fn run(&self, problem: &Problem, grain: f64, units: Range<usize>, scratch: &mut Workspace) {
        // SAFETY: the units are this thread's, and the scratch is what `scratch_of` has asked for.
        unsafe {
            if let Some(task) = problem.as_task(self.dtype(), solves_itself) {
                return self.tasks.run(&task, grain, units, scratch);
            }
            let entries = units.start..units.end.min(problem.count);
            let take = |step, rest: &mut Workspace| {
                self.take_alone(&step, rest);
                Ok(())
            };
            let chunk = self.chunk(problem, CHUNK_BYTES);
            self.for_each_step(problem, entries, chunk, scratch, take).expect("a step on one thread cannot fail");
        }
    }
}
