//! Launches a kernel over one batch, or over its share of many.

use invar_base::{Addr, Result, Threads, try_filled, try_vec};
use invar_runtime::gpu::{Channel, Grid, Kernel, KernelArg, MAX_GROUPS};

/// Groups that one thread describes at a time.
const TASK_GROUPS: usize = 512;

/// Where a batch's work-groups start among those of its kernel: `Start` in `batch.cl`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Start {
    first_group: usize,
    batch: usize,
}

pub enum Batches<B> {
    One(B),
    /// An array of batches in device memory, and `count` `Start`s that pick from it.
    Many {
        batches: Addr,
        starts: Addr,
        count: usize,
    },
}

/// A compiled kernel, and what a work-group of it takes.
pub struct Built {
    pub kernel: Kernel,
    pub group_size: usize,
    pub local_bytes: usize,
}

impl Built {
    pub fn launch<B: KernelArg>(&self, channel: &mut Channel, batches: &Batches<B>, groups: usize) -> Result<()> {
        for earlier in (0..groups).step_by(MAX_GROUPS) {
            let grid = Grid {
                groups: MAX_GROUPS.min(groups - earlier),
                group_size: self.group_size,
                local_bytes: self.local_bytes,
            };
            match batches {
                Batches::One(batch) => unsafe { channel.launch(&self.kernel, grid, &[batch, &earlier]) }?,
                Batches::Many { batches, starts, count } => {
                    unsafe { channel.launch(&self.kernel, grid, &[batches, starts, count, &earlier]) }?
                }
            }
        }
        Ok(())
    }
}

/// How a group runs in a kernel that groups share.
#[derive(Clone, Copy)]
pub struct Choice {
    pub work_groups: usize,
    pub local_bytes: u32,
    pub kernel: u8,
    /// Whether it should rather have a launch of its own.
    pub apart: bool,
}

/// A launch, and its work-groups.
pub type Launch<B> = (Built, Batches<B>, usize);

/// Sends every group's batch to the device, writing them straight into the pinned ring.
pub fn describe<G: Sync, B>(
    channel: &mut Channel,
    groups: &[G],
    threads: Threads,
    plan: impl Fn(&G) -> (Choice, B) + Sync,
) -> Result<(Addr, Vec<Choice>)> {
    let piece_groups = Channel::PIECE_BYTES / size_of::<B>();
    let batches = channel.scratch(groups.len().saturating_mul(size_of::<B>()))?;
    let mut choices = try_vec::<Choice>(groups.len())?;
    let all_choices = Addr::of(choices.as_mut_ptr());
    for (first, groups) in (0..).step_by(piece_groups).zip(groups.chunks(piece_groups)) {
        unsafe {
            channel.send(batches.plus(first * size_of::<B>()), groups.len() * size_of::<B>(), |piece, _, _| {
                threads(groups.len().div_ceil(TASK_GROUPS), &|task| {
                    for (index, group) in groups.iter().enumerate().skip(task * TASK_GROUPS).take(TASK_GROUPS) {
                        let (choice, batch) = plan(group);
                        piece.as_ptr::<B>().add(index).write(batch);
                        all_choices.as_ptr::<Choice>().add(first + index).write(choice);
                    }
                })
            })
        }?;
    }
    // SAFETY: every group's choice was written above.
    unsafe { choices.set_len(groups.len()) };
    Ok((batches, choices))
}

/// One launch for each of the `KERNELS` that is chosen by groups which are not `apart`. `build` is given the kernel's
/// number and the most local memory that its groups ask for.
pub fn shared_launches<B, const KERNELS: usize>(
    channel: &mut Channel,
    batches: Addr,
    choices: &[Choice],
    build: impl Fn(usize, u32) -> Result<Built>,
) -> Result<Vec<Launch<B>>> {
    let shared = || choices.iter().enumerate().filter(|(_, choice)| !choice.apart);
    let mut counts = [0; KERNELS];
    shared().for_each(|(_, choice)| counts[usize::from(choice.kernel)] += 1);

    // Each kernel's starts follow one another.
    let firsts: [usize; KERNELS] = std::array::from_fn(|kernel| counts[..kernel].iter().sum());
    let mut starts = try_filled(Start::default(), counts.iter().sum())?;
    let (mut next, mut work_groups, mut local_bytes) = (firsts, [0usize; KERNELS], [0; KERNELS]);
    for (batch, choice) in shared() {
        let kernel = usize::from(choice.kernel);
        starts[next[kernel]] = Start { first_group: work_groups[kernel], batch };
        next[kernel] += 1;
        work_groups[kernel] = work_groups[kernel].saturating_add(choice.work_groups);
        local_bytes[kernel] = local_bytes[kernel].max(choice.local_bytes);
    }
    let starts = channel.upload(&starts)?;
    let launch = |kernel: usize| {
        let starts = starts.plus(firsts[kernel] * size_of::<Start>());
        let share = Batches::Many { batches, starts, count: counts[kernel] };
        Ok((build(kernel, local_bytes[kernel])?, share, work_groups[kernel]))
    };
    (0..KERNELS).filter(|&kernel| counts[kernel] > 0).map(launch).collect()
}

/// At most `most` entries for a work-group, and at least one. A round number starts its part of a strided batch on a
/// cache line.
pub fn aligned_entries(most: usize) -> usize {
    (most - most % (1 << (most / 2).clamp(1, 32).ilog2())).max(1)
}
