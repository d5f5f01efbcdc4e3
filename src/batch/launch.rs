//! Launches a kernel over one batch, or over its share of many.

use crate::Matrices;
use invar_base::{Addr, Result};
use invar_host::memory::Scratch;
use invar_host::pool;
use invar_runtime::gpu::{Channel, Gate, Grid, Kernel, KernelArg, MAX_GROUPS};
use invar_runtime::kernel_struct;

/// Groups that one thread describes at a time.
const TASK_GROUPS: usize = 512;

kernel_struct! {
    /// Where a batch's work-groups start among those of its launch.
    struct Start {
        first_group: usize,
        /// Its position in the array of batches.
        batch: usize,
    }
}

/// The text by which a kernel finds its batch, which has this declaration. It reads `MANY_BATCHES` and `FIXED_SHAPE`.
pub fn text(batch_declaration: &str) -> String {
    [&Gate::text(), &Start::declaration(), batch_declaration, include_str!("../../kernels/batch/share.cl")].concat()
}

/// The stride that `matrix_address` in `share.cl` takes, for elements of `size` bytes.
#[inline(always)]
pub fn stride_bytes(matrices: Matrices, size: usize) -> usize {
    const POINTER_ARRAY: usize = usize::MAX;
    match matrices {
        Matrices::Strided { stride, .. } => stride.wrapping_mul(size),
        Matrices::Table(_) => POINTER_ARRAY,
    }
}

pub enum Batches<B> {
    One(B),
    /// For a build that takes one more argument.
    OneAnd(B, Box<dyn KernelArg>),
    /// An array of batches in device memory, and `count` `Start`s that pick from it.
    Many {
        batches: Addr,
        starts: Addr,
        count: usize,
    },
}

/// One build of a kernel, and what a work-group of it takes.
pub struct Build {
    pub kernel: Kernel,
    pub group_size: usize,
    pub local_bytes: usize,
}

impl Build {
    /// Plans as many launches as `work_groups` need.
    ///
    /// # Safety
    /// The batches were planned for this build and so many work-groups, and describe only the call's memory.
    pub unsafe fn launch<B: KernelArg>(
        &self,
        channel: &mut Channel,
        batches: &Batches<B>,
        work_groups: usize,
    ) -> Result<()> {
        let gate = channel.gate();
        for earlier in (0..work_groups).step_by(MAX_GROUPS) {
            let groups = MAX_GROUPS.min(work_groups - earlier);
            let grid = Grid { groups, group_size: self.group_size, local_bytes: self.local_bytes };
            let arguments: &[&dyn KernelArg] = match batches {
                Batches::One(batch) => &[&gate, batch, &earlier],
                Batches::OneAnd(batch, last) => &[&gate, batch, &earlier, &**last],
                Batches::Many { batches, starts, count } => &[&gate, batches, starts, count, &earlier],
            };
            // SAFETY: these are the `BATCH_PARAMETERS` of `share.cl`. A kernel first looks at the gate, and then keeps within
            // what its batches describe.
            unsafe { channel.launch_gated(&self.kernel, grid, arguments) }?;
        }
        Ok(())
    }
}

/// A build with the batches that were planned for it.
pub struct Launch<B> {
    pub build: Build,
    pub batches: Batches<B>,
    pub work_groups: usize,
}

/// # Safety
/// The batches describe only the call's memory.
pub unsafe fn launch_all<B: KernelArg>(channel: &mut Channel, launches: &[Launch<B>]) -> Result<()> {
    for Launch { build, batches, work_groups } in launches {
        // SAFETY: a `Launch` keeps a build with its own batches, and those describe the call's memory.
        unsafe { build.launch(channel, batches, *work_groups) }?;
    }
    Ok(())
}

/// How a group runs in a kernel that groups share.
#[derive(Clone, Copy)]
pub struct Choice {
    pub work_groups: usize,
    pub local_bytes: u32,
    /// The number that the plan gives to the kernel's build.
    pub kernel: u8,
    /// Whether it should rather have launches of its own.
    pub apart: bool,
}

/// The batches of a call's groups in device memory, and how each group is to run.
pub struct SentBatches {
    batches: Addr,
    pub choices: Scratch<Choice>,
}

/// What the groups that choose one kernel add up to.
#[derive(Clone, Copy, Default)]
struct Share {
    /// Where its starts are among those of all the kernels.
    first_start: usize,
    starts: usize,
    work_groups: usize,
    local_bytes: u32,
}

impl SentBatches {
    /// Plans every group, and sends its batch to the device. Threads write the batches straight into the pinned ring.
    pub fn send<G: Sync, B>(
        channel: &mut Channel,
        groups: &[G],
        plan: impl Fn(&G) -> (Choice, B) + Sync,
    ) -> Result<Self> {
        let groups_in_piece = Channel::PIECE_BYTES / size_of::<B>();
        let batches = channel.scratch(groups.len().saturating_mul(size_of::<B>()))?;
        let mut choices = Scratch::<Choice>::with_capacity(groups.len())?;
        let choice_room = choices.addr();
        for (first, groups) in (0..).step_by(groups_in_piece).zip(groups.chunks(groups_in_piece)) {
            let fill = |piece: Addr| {
                pool::on_all_threads(groups.len().div_ceil(TASK_GROUPS), &|task| {
                    for (index, group) in groups.iter().enumerate().skip(task * TASK_GROUPS).take(TASK_GROUPS) {
                        let (choice, batch) = plan(group);
                        // SAFETY: the piece and the choices have a place for each group, and only this task writes these.
                        unsafe {
                            piece.as_ptr::<B>().add(index).write(batch);
                            choice_room.as_ptr::<Choice>().add(first + index).write(choice);
                        }
                    }
                })
            };
            let (start, bytes) = (batches.plus(first * size_of::<B>()), groups.len() * size_of::<B>());
            // SAFETY: those bytes are new scratch. They fit in one piece, so `fill` is given room for them all.
            unsafe { channel.send(start, bytes, |piece, _, _| fill(piece)) }?;
        }
        // SAFETY: every group's choice was written above.
        unsafe { choices.set_len(groups.len()) };
        Ok(Self { batches, choices })
    }

    /// One launch for each of the `KERNELS` that is chosen by groups which are not `apart`. `build` is given the kernel's
    /// number and the most local memory that its groups ask for.
    pub fn shared_launches<B, const KERNELS: usize>(
        &self,
        channel: &mut Channel,
        build: impl Fn(usize, u32) -> Build,
    ) -> Result<Vec<Launch<B>>> {
        let sharers = || self.choices.iter().enumerate().filter(|(_, choice)| !choice.apart);
        let mut counts = [0; KERNELS];
        sharers().for_each(|(_, choice)| counts[usize::from(choice.kernel)] += 1);

        // Each kernel's starts follow one another.
        let mut shares = [Share::default(); KERNELS];
        let mut total = 0;
        for (share, count) in shares.iter_mut().zip(counts) {
            share.first_start = total;
            total += count;
        }
        let mut starts = Scratch::<Start>::filled(Start { first_group: 0, batch: 0 }, total)?;
        let places = &mut starts[..];
        for (batch, choice) in sharers() {
            let share = &mut shares[usize::from(choice.kernel)];
            places[share.first_start + share.starts] = Start { first_group: share.work_groups, batch };
            share.starts += 1;
            share.work_groups = share.work_groups.saturating_add(choice.work_groups);
            share.local_bytes = share.local_bytes.max(choice.local_bytes);
        }
        let starts = channel.upload(&starts)?;

        let launch = |(kernel, share): (usize, &Share)| {
            let starts = starts.plus(share.first_start * size_of::<Start>());
            let batches = Batches::Many { batches: self.batches, starts, count: share.starts };
            Launch { build: build(kernel, share.local_bytes), batches, work_groups: share.work_groups }
        };
        Ok(shares.iter().enumerate().filter(|(_, share)| share.starts > 0).map(launch).collect())
    }
}

/// The entries for a work-group that has room for `most`: at least one. A multiple of a power of two starts each
/// work-group's part of a strided batch on a cache line. Rounding down to it gives up less than half the room.
pub fn aligned_entries(most: usize) -> usize {
    const LARGEST_UNIT: usize = 32;
    let unit = 1 << (most / 2).clamp(1, LARGEST_UNIT).ilog2();
    (most - most % unit).max(1)
}
