//! Batched LAPACK on the CPU.
//!
//! A kernel is written once over a `Form`. Small matrices go one to a lane, so that nothing crosses lanes and every size
//! fills the registers. A larger or a lone matrix has its rows across the lanes. Either is copied to a tile in scratch.
//!
//! Entries are *accessible* if the host can read their tables and inputs, and this thread alone may write their outputs. So
//! is this thread's scratch, and any part of either. Unless it says more, an `unsafe fn` here demands that the entries,
//! tiles and elements which it is given are accessible, and that the CPU has its form's instruction set.

/// The `&'static $kernels` for an instruction set and a type, from `$kernels::of::<Vector, COMPLEX>()`.
macro_rules! kernels_for {
    ($kernels:ident, $isa:expr, $dtype:expr) => {{
        use invar_base::DataType;
        use invar_host::simd::{self, Vector};
        fn of_type<Singles: Vector + 'static, Doubles: Vector + 'static>(dtype: DataType) -> &'static $kernels {
            match dtype {
                DataType::F32 => const { &$kernels::of::<Singles, false>() },
                DataType::F64 => const { &$kernels::of::<Doubles, false>() },
                DataType::C32 => const { &$kernels::of::<Singles, true>() },
                DataType::C64 => const { &$kernels::of::<Doubles, true>() },
            }
        }
        invar_host::by_isa!($isa, {
            avx512: of_type::<simd::avx512::F32x16, simd::avx512::F64x8>($dtype),
            avx2: of_type::<simd::avx2::F32x8, simd::avx2::F64x4>($dtype),
            neon: of_type::<simd::neon::F32x4, simd::neon::F64x2>($dtype),
            portable: of_type::<simd::portable::F32x1, simd::portable::F64x1>($dtype),
        })
    }};
}

mod chores;
mod column;
pub mod compact;
mod factor;
mod headroom;
mod integers;
mod number;
mod packs;
mod qr;
mod tasks;
mod tile;
mod transfer;
mod update;

use crate::problem::{Problem, Step, Steps, Task, bad_pivot};
use invar_base::{Addr, DataType, Error, Result, lock};
use invar_batch::schedule::{Runner, Schedule, Workspace};
use invar_batch::{Job, OnHost, Types};
use invar_host::memory::Scratch;
use invar_host::{isa, pool};
use std::ops::Range;
use std::slice::from_ref;
use std::sync::Mutex;
use tasks::TaskRunner;

/// Entries that take several steps go in chunks of about this size, which stay in the second cache between them.
const CHUNK_BYTES: usize = 256 << 10;
/// Where the threads share each step, a chunk may be this large.
const SHARED_CHUNK_BYTES: usize = 64 << 20;
/// The cost of an entry whose steps are each worth sharing among threads.
const COST_OF_LARGE_ENTRY: f64 = 2e6;
/// What starting all of a problem's steps costs.
const COST_OF_STEPS: f64 = 5000.0;

/// trsm is quicker for a few long columns, unless they suit `column`, and can share many columns among threads.
fn solves_itself(task: &Task, dtype: DataType) -> bool {
    task.right_sides <= 256 && (task.n <= 48 || task.right_sides >= 8 || column::can_solve(task, dtype))
}

pub fn run(job: OnHost<Problem>) -> Result<()> {
    let failure = Mutex::new(None);
    let runner = ProblemRunner { tasks: TaskRunner::new(job.types(), isa::selected()?), failure: &failure };
    let mut rest = job.groups();
    // The shortest calls are a single task, which is then made only once.
    if let [problem] = rest
        && let Some(task) = problem.as_task(job.types().data, solves_itself)
    {
        // SAFETY: the job's entries are accessible, and the runner is for its types and for this CPU.
        let schedule = unsafe { Schedule::new(&runner.tasks, from_ref(&task)) };
        schedule.run(schedule.threads()?)?;
        rest = &[];
    }
    while !rest.is_empty() {
        let shared = runner.first_to_share(rest)?;
        let (by_entries, later) = rest.split_at(shared);
        // SAFETY: the job's entries are accessible, and the runner is for its types and for this CPU.
        unsafe {
            if !by_entries.is_empty() {
                let schedule = Schedule::new(&runner, by_entries);
                schedule.run(schedule.threads()?)?;
            }
            if let Some(problem) = later.first() {
                runner.run_sharing_steps(problem)?;
            }
        }
        rest = later.get(1..).unwrap_or_default();
    }
    match lock(&failure).take() {
        Some(error) => Err(error),
        None if runner.tasks.has_met_bad_pivot() => Err(bad_pivot()),
        None => Ok(()),
    }
}

/// Gives each thread whole entries.
struct ProblemRunner<'a> {
    tasks: TaskRunner,
    /// An error that some thread has met.
    failure: &'a Mutex<Option<Error>>,
}

impl ProblemRunner<'_> {
    fn types(&self) -> Types {
        self.tasks.types
    }

    fn cost_of_entry(&self, problem: &Problem) -> f64 {
        let [m, n, k] = [problem.m, problem.n, problem.k].map(|size| size as f64);
        self.tasks.cost(m * n * (m.min(n) / 2.0 + k), (m + k) * (n + k))
    }

    /// The position of the first problem whose entries are too few and too large to give each thread its own.
    fn first_to_share(&self, problems: &[Problem]) -> Result<usize> {
        let is_large = |problem: &Problem| {
            problem.as_task(self.types().data, solves_itself).is_none()
                && self.cost_of_entry(problem) >= COST_OF_LARGE_ENTRY
        };
        let large = || problems.iter().filter(|problem| is_large(problem));
        let Some(greatest) = large().map(|problem| self.cost_of_entry(problem)).reduce(f64::max) else {
            return Ok(problems.len());
        };
        // Sharing the steps is less efficient, so half the threads with an entry each do as well.
        let total: f64 = large().map(|problem| self.cost_of_entry(problem) * problem.count as f64).sum();
        let longest_bearable = 2.0 * total / pool::threads()? as f64;
        let is_too_long = |problem: &Problem| is_large(problem) && self.cost_of_entry(problem) > longest_bearable;
        Ok(if greatest > longest_bearable { problems.iter().position(is_too_long) } else { None }
            .unwrap_or(problems.len()))
    }

    /// The entries in a chunk of about so many bytes, and the scratch that each needs.
    fn chunk(&self, problem: &Problem, bytes: usize) -> (usize, usize) {
        let scratch_bytes = Steps::scratch_bytes(problem, self.types().data);
        let own_bytes = (problem.m * problem.n).saturating_mul(self.types().data.size());
        ((bytes / scratch_bytes.saturating_add(own_bytes).max(1)).clamp(1, problem.count), scratch_bytes)
    }

    unsafe fn run_sharing_steps(&self, problem: &Problem) -> Result<()> {
        let (chunk, scratch_bytes) = self.chunk(problem, SHARED_CHUNK_BYTES);
        let mut scratch = Scratch::<u8>::with_capacity(chunk.saturating_mul(scratch_bytes))?;
        // SAFETY: the entries are accessible, and the scratch is for a chunk of them.
        unsafe { self.run_steps(problem, 0..problem.count, chunk, scratch.addr()) }
    }

    unsafe fn run_steps(&self, problem: &Problem, entries: Range<usize>, chunk: usize, scratch: Addr) -> Result<()> {
        let types = self.types();
        // SAFETY: a step keeps within these entries and the scratch, which are accessible, and writes no input of its own.
        let take = &mut |step| unsafe {
            match step {
                Step::Task(task) => {
                    let schedule = Schedule::new(&self.tasks, from_ref(&task));
                    schedule.run(schedule.threads()?)
                }
                Step::Product(group) => invar_blas::multiply(Job::Cpu(OnHost::new(types, from_ref(&group)))),
                Step::Solves(group) => invar_blas::compute_views(Job::Cpu(OnHost::new(types, from_ref(&group)))),
            }
        };
        let mut firsts = entries.clone().step_by(chunk);
        firsts.try_for_each(|first| Steps::give(problem, types, first..entries.end.min(first + chunk), scratch, take))
    }
}

impl Runner for &ProblemRunner<'_> {
    type Group = Problem;

    fn cost_of(&self, problem: &Problem) -> f64 {
        match problem.as_task(self.types().data, solves_itself) {
            Some(task) => (&self.tasks).cost_of(&task),
            None => COST_OF_STEPS + self.cost_of_entry(problem) * problem.count as f64,
        }
    }

    fn scratch_of(&self, problem: &Problem, grain: f64) -> usize {
        match problem.as_task(self.types().data, solves_itself) {
            Some(task) => (&self.tasks).scratch_of(&task, grain),
            None => {
                let (chunk, scratch_bytes) = self.chunk(problem, CHUNK_BYTES);
                // The steps have scratch on the stack themselves, so this must not be there too.
                chunk.saturating_mul(scratch_bytes).max(invar_batch::schedule::STACK_SCRATCH + 1)
            }
        }
    }

    fn units_of(&self, problem: &Problem, grain: f64) -> usize {
        let task = problem.as_task(self.types().data, solves_itself);
        task.map_or(problem.count, |task| (&self.tasks).units_of(&task, grain))
    }

    unsafe fn run(&self, problem: &Problem, grain: f64, units: Range<usize>, scratch: &mut Workspace) {
        // SAFETY: the units are this thread's, and the scratch is what `scratch_of` has asked for.
        unsafe {
            if let Some(task) = problem.as_task(self.types().data, solves_itself) {
                return (&self.tasks).run(&task, grain, units, scratch);
            }
            let (chunk, _) = self.chunk(problem, CHUNK_BYTES);
            let entries = units.start..units.end.min(problem.count);
            if let Err(error) = self.run_steps(problem, entries, chunk, Addr::of(scratch.as_mut_ptr())) {
                *lock(self.failure) = Some(error);
            }
        }
    }
}
