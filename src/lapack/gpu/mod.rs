//! The launch plans of the kernels in `kernels/lapack`.
//!
//! Problems that take several steps go in *waves*, which share one block of scratch. In a wave, all problems take their
//! first steps together, then their second steps, and so on. So the launches do not multiply with the groups.

mod batch;
mod chores;
mod tasks;
mod teams;
#[cfg(test)]
mod tests;

use crate::problem::{Problem, Step, Steps, Task};
use invar_base::{Addr, DataType, Result, try_vec};
use invar_batch::{Job, OnGpu, Types};
use invar_runtime::gpu::Channel;
use std::ops::Range;
use tasks::Launcher;

/// The scratch of a wave, unless one entry needs more.
const WAVE_BYTES: usize = 512 << 20;

/// A team solves for one right-hand side after another, and trsm for many at once.
fn solves_itself(task: &Task, _: DataType) -> bool {
    task.right_sides <= 4 || task.n <= 16 && task.right_sides <= 16
}

/// Some entries of a problem in a wave.
struct Share<'a> {
    problem: &'a Problem,
    entries: Range<usize>,
    /// Where its scratch starts in the wave's.
    offset: usize,
}

struct Planner<'a, 'queue> {
    channel: &'a mut Channel<'queue>,
    types: Types,
    launcher: Launcher,
}

pub fn run(job: OnGpu<Problem>) -> Result<()> {
    let (channel, types, problems) = job.into_parts();
    let mut planner = Planner { launcher: Launcher::new(channel, types), channel, types };
    let as_task = |problem: &Problem| problem.as_task(types.data, solves_itself);
    let mut tasks = try_vec(problems.len())?;
    tasks.extend(problems.iter().filter_map(as_task));
    let mut longer = try_vec(problems.len() - tasks.len())?;
    if tasks.len() < problems.len() {
        let with_scratch = |problem| (problem, Steps::scratch_bytes(problem, types.data));
        longer.extend(problems.iter().filter(|problem| as_task(problem).is_none()).map(with_scratch));
    }
    // SAFETY: the problems of an `OnGpu` describe only the call's memory.
    unsafe {
        planner.launcher.launch(planner.channel, &tasks)?;
        planner.run_in_waves(&longer)
    }
}

impl Planner<'_, '_> {
    /// Each problem comes with the scratch of one entry.
    ///
    /// # Safety
    /// The problems describe only the call's memory.
    unsafe fn run_in_waves(&mut self, problems: &[(&Problem, usize)]) -> Result<()> {
        let Some(largest) = problems.iter().map(|&(_, bytes)| bytes).max() else { return Ok(()) };
        let needs = problems.iter().map(|(problem, bytes)| bytes.saturating_mul(problem.count));
        let usual = WAVE_BYTES.min(self.channel.capabilities().memory_bytes / 16);
        let room = needs.fold(0, usize::saturating_add).min(usual).max(largest).max(1);
        let scratch = self.channel.scratch(room)?;

        let mut wave = try_vec(problems.len())?;
        let mut used = 0;
        for &(problem, bytes) in problems {
            let mut start = 0;
            while start < problem.count {
                if used + bytes > room {
                    // SAFETY: the shares lie side by side in the scratch.
                    unsafe { self.run_wave(&wave, scratch) }?;
                    wave.clear();
                    used = 0;
                }
                let count = (room - used).checked_div(bytes).unwrap_or(usize::MAX).min(problem.count - start);
                wave.push(Share { problem, entries: start..start + count, offset: used });
                used += count * bytes;
                start += count;
            }
        }
        // SAFETY: the shares lie side by side in the scratch.
        unsafe { self.run_wave(&wave, scratch) }
    }

    /// # Safety
    /// The problems describe only the call's memory, and each share has its own part of the scratch.
    unsafe fn run_wave(&mut self, wave: &[Share], scratch: Addr) -> Result<()> {
        let mut rounds: Vec<Vec<Step>> = Vec::new();
        for Share { problem, entries, offset } in wave {
            let mut round = 0;
            Steps::give(problem, self.types, entries.clone(), scratch.plus(*offset), &mut |step| {
                if round == rounds.len() {
                    rounds.try_reserve(1)?;
                    rounds.push(Vec::new());
                }
                rounds[round].try_reserve(1)?;
                rounds[round].push(step);
                round += 1;
                Ok(())
            })?;
        }
        // SAFETY: a step keeps within its problem and its scratch.
        rounds.iter().try_for_each(|steps| unsafe { self.run_round(steps) })
    }

    /// # Safety
    /// The steps describe only the call's memory, and do not depend on each other.
    unsafe fn run_round(&mut self, steps: &[Step]) -> Result<()> {
        let (mut tasks, mut products, mut solves) =
            (try_vec(steps.len())?, try_vec(steps.len())?, try_vec(steps.len())?);
        for step in steps {
            match *step {
                Step::Task(task) => tasks.push(task),
                Step::Product(group) => products.push(group),
                Step::Solves(group) => solves.push(group),
            }
        }
        // SAFETY: this function's contract is that of a job.
        unsafe {
            if !products.is_empty() {
                invar_blas::multiply(Job::Gpu(OnGpu::new(self.channel, self.types, &products)))?;
            }
            if !solves.is_empty() {
                invar_blas::compute_views(Job::Gpu(OnGpu::new(self.channel, self.types, &solves)))?;
            }
            self.launcher.launch(self.channel, &tasks)
        }
    }
}
