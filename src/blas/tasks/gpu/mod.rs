//! The launch plans of the kernels in `kernels/blas/tasks`. Each group of a call has launches of its own.
//!
//! An `unsafe fn` here demands that its task describes only the call's memory, which is what makes a launch sound.

mod batch;
mod product;
mod reduce;
mod simple;
#[cfg(test)]
mod tests;

use crate::problem::compound::{self, Step, Steps};
use crate::problem::{Goal, Task};
use invar_base::{Addr, Result};
use invar_batch::{Job, OnGpu, Types};
use invar_runtime::gpu::Channel;

/// The scratch of the entries that go through their launches together, unless one needs more.
const WAVE_BYTES: usize = 256 << 20;

pub fn run(job: OnGpu<Task>) -> Result<()> {
    let (channel, types, tasks) = job.into_parts();
    let wave_bytes = WAVE_BYTES.min(channel.capabilities().memory_bytes / 16);
    let size = types.data.size();
    // The tasks run one after another, and so can share their scratch.
    let wanted = |task: &Task| match task.goal {
        Goal::Multiply { .. } => product::scratch_bytes(task, size),
        _ => compound::scratch_bytes(task, size),
    };
    let bytes = compound::room_bytes(tasks, wanted, wave_bytes);
    let start = if bytes > 0 { channel.scratch(bytes)? } else { Addr::NULL };
    let room = start..start.plus(bytes);

    // SAFETY: the tasks of an `OnGpu` describe only the call's memory, and a step keeps within its task and the scratch.
    let take = &mut |step: Step| unsafe {
        match step {
            Step::Products(products) => invar_blas::multiply(Job::Gpu(OnGpu::new(channel, types, products))),
            Step::Task(task) => launch(channel, types, task, room.clone()),
        }
    };
    tasks.iter().try_for_each(|task| Steps::give(task, types, room.clone(), take))
}

unsafe fn launch(channel: &mut Channel, types: Types, task: &Task, room: std::ops::Range<Addr>) -> Result<()> {
    // SAFETY: each of these has the same contract.
    unsafe {
        match task.goal {
            Goal::Reduce(reduction) => reduce::launch(channel, types, task, reduction),
            Goal::Multiply { .. } => product::launch(channel, types, task, room),
            _ => simple::launch(channel, types, task),
        }
    }
}
