//! Launches tasks. Those that suit the same build of a kernel share one launch.

use super::batch::Batch;
use super::chores;
use super::teams::{Variant, staged_columns};
use crate::problem::{Operation, Task, bad_pivot};
use invar_base::{Addr, Result, try_vec};
use invar_batch::Types;
use invar_batch::launch::{Batches, Build, Choice, SentBatches, launch_all};
use invar_runtime::gpu::{Channel, FaultKind, Gpu, Harm};

static BAD_PIVOT: FaultKind = FaultKind { describe: |_| bad_pivot() };

/// The most builds that tasks share at a time.
const MOST_BUILDS: usize = 64;
/// A batch of so many elements repays a build for its own sizes, if those are at most `LARGEST_FIXED`.
const FEWEST_FIXED_ELEMENTS: usize = 1 << 19;
const LARGEST_FIXED: usize = 64;
/// Each such build takes time to compile, so a program that never repeats its sizes stops getting them.
const MOST_FIXED_BUILDS: usize = 256;
/// Beside other tasks, one of so many elements has a launch of its own.
const FEWEST_ELEMENTS_APART: usize = 1 << 23;

#[derive(Clone, Copy, PartialEq)]
enum Kernel {
    Teams(Variant),
    Chores,
}

/// A task that is ready to be launched.
struct Planned {
    kernel: Kernel,
    batch: Batch,
    work_groups: usize,
    local_bytes: usize,
}

pub struct Launcher {
    gpu: &'static Gpu,
    types: Types,
    /// The block that the tasks of one call take turns with, for rows that do not fit in registers.
    rows: (Addr, usize),
}

fn elements(task: &Task) -> usize {
    task.count.saturating_mul(task.m * task.n)
}

impl Launcher {
    pub fn new(channel: &Channel, types: Types) -> Self {
        Self { gpu: channel.gpu(), types, rows: (Addr::NULL, 0) }
    }

    fn variant(&self, task: &Task, is_alone: bool) -> Variant {
        let variant = |is_fixed| Variant::new(task, self.types.data, self.gpu.capabilities(), is_fixed);
        let repays_own = is_alone && task.m.max(task.n) <= LARGEST_FIXED && elements(task) >= FEWEST_FIXED_ELEMENTS;
        let has_room =
            |own: &Variant| own.with_program(false, |program| self.gpu.has_room_for(program, MOST_FIXED_BUILDS));
        repays_own.then(|| variant(true)).filter(has_room).unwrap_or_else(|| variant(false))
    }

    fn plan(&mut self, channel: &mut Channel, task: &Task, is_alone: bool) -> Result<Planned> {
        let mut batch = Batch::new(task, self.types);
        if task.checks_pivots() {
            batch.fault = channel.fault_slot_with(&BAD_PIVOT, Harm::SparesOutputs)?;
        }
        if let Operation::Chore(chore) = task.operation {
            return Ok(Planned {
                kernel: Kernel::Chores,
                batch,
                work_groups: chores::work_groups(chore, task),
                local_bytes: 0,
            });
        }
        let variant = self.variant(task, is_alone);
        batch.pitch = variant.pitch(task.m) as u32;
        batch.entry_pitch = variant.entry_pitch(task.m, staged_columns(task)) as u32;
        batch.scratch_stride = variant.scratch_bytes(task);
        let scratch_bytes = batch.scratch_stride.saturating_mul(task.count);
        if scratch_bytes > self.rows.1 {
            self.rows = (channel.scratch(scratch_bytes)?, scratch_bytes);
        }
        batch.scratch = self.rows.0;
        let work_groups = task.count.div_ceil(variant.entries_in_group());
        Ok(Planned { kernel: Kernel::Teams(variant), batch, work_groups, local_bytes: variant.local_bytes(task) })
    }

    fn build(&self, kernel: Kernel, is_shared: bool, local_bytes: usize) -> Build {
        match kernel {
            Kernel::Teams(variant) => {
                let kernel = variant.with_program(is_shared, |program| self.gpu.kernel(program, "lapack"));
                Build { kernel, group_size: variant.group_size(), local_bytes }
            }
            Kernel::Chores => {
                let kernel = chores::with_program(self.types.data, is_shared, |program| {
                    self.gpu.kernel(program, "lapack_chore")
                });
                Build { kernel, group_size: chores::GROUP_SIZE, local_bytes }
            }
        }
    }

    /// # Safety
    /// The task describes only the call's memory.
    unsafe fn launch_alone(&mut self, channel: &mut Channel, task: &Task) -> Result<()> {
        let Planned { kernel, batch, work_groups, local_bytes } = self.plan(channel, task, true)?;
        // SAFETY: the batch was planned for this build, from that task.
        unsafe { self.build(kernel, false, local_bytes).launch(channel, &Batches::One(batch), work_groups) }
    }

    /// Launches tasks that do not depend on each other.
    ///
    /// # Safety
    /// They describe only the call's memory.
    pub unsafe fn launch(&mut self, channel: &mut Channel, tasks: &[Task]) -> Result<()> {
        if let [task] = tasks {
            // SAFETY: this function has the same contract.
            return unsafe { self.launch_alone(channel, task) };
        }
        let mut kernels = Vec::new();
        let mut sharers = try_vec(tasks.len())?;
        for task in tasks {
            let Planned { kernel, batch, work_groups, local_bytes } = self.plan(channel, task, false)?;
            let number = kernels.iter().position(|&known| known == kernel).unwrap_or(kernels.len());
            if number == MOST_BUILDS || batch.scratch_stride > 0 || elements(task) >= FEWEST_ELEMENTS_APART {
                // SAFETY: this function has the same contract.
                unsafe { self.launch_alone(channel, task) }?;
                continue;
            }
            if number == kernels.len() {
                kernels.push(kernel);
            }
            sharers.push((
                Choice { work_groups, local_bytes: local_bytes as u32, kernel: number as u8, apart: false },
                batch,
            ));
        }
        if sharers.is_empty() {
            return Ok(());
        }
        let sent = SentBatches::send(channel, &sharers, |&sharer| sharer)?;
        let build = |number: usize, local_bytes: u32| self.build(kernels[number], true, local_bytes as usize);
        let launches = sent.shared_launches::<Batch, MOST_BUILDS>(channel, build)?;
        // SAFETY: the batches describe the tasks' memory.
        unsafe { launch_all(channel, &launches) }
    }
}
