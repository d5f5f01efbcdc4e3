//! Sorts the groups of a gemm_batch by the kernel that suits them, and launches each kernel once.
//!
//! The number of builds is bounded whatever the shapes are. A type has one small kernel for any shape and a few tiled
//! ones. Only a group with much work gets a small kernel of its own.

use super::batch::{Batch, Packing};
use super::launch::{Batches, Built, Start};
use super::tuning::{self, MAX_TILINGS, TiledTuning};
use super::{small, tiled};
use crate::base::{Addr, DataType, Result, Threads, try_filled, try_vec};
use crate::gpu::{Channel, Gpu};
use crate::problem::blas::{GemmGroup, Transpose};

/// A group is specialised if it has this many bytes when it is alone, or this many when a launch of its own would
/// break up a shared one.
const FIXED_BYTES_ALONE: usize = 4 << 20;
const FIXED_BYTES_AMONG_OTHERS: usize = 64 << 20;
/// The most specialised builds in a process.
const FIXED_BUILDS: usize = 128;
/// Local memory that the small kernel needs besides its entries.
const SMALL_RESERVE_BYTES: usize = 1 << 10;

/// Groups that one thread describes at a time, and that travel in one piece.
const TASK_GROUPS: usize = 512;
const PIECE_GROUPS: usize = Channel::PIECE_BYTES / size_of::<Batch>();

/// The kernels that groups share are numbered: four to a tiling, for the transposes, and then the small one.
const SMALL: usize = 4 * MAX_TILINGS;
const SHARED_KERNELS: usize = SMALL + 1;

/// How a group runs in a shared kernel.
#[derive(Clone, Copy)]
struct Choice {
    work_groups: usize,
    local_bytes: u32,
    kernel: u8,
    deserves_its_own: bool,
}

/// At most `most` entries for a work-group, and at least one. A round number starts its part of a strided batch on a
/// cache line.
fn aligned_entries(most: usize) -> usize {
    (most - most % (1 << (most / 2).clamp(1, 32).ilog2())).max(1)
}

struct Planner {
    gpu: &'static Gpu,
    dtype: DataType,
    tilings: &'static [TiledTuning],
    /// The most local memory that the small kernel may fill with entries.
    small_limit: usize,
    alone: bool,
}

impl Planner {
    #[inline(always)]
    fn choose(&self, group: &GemmGroup) -> (Choice, Packing) {
        let (shape, capabilities) = (&group.shape, self.gpu.capabilities());
        let packed = small::pack_one(self.dtype, shape, false)
            .filter(|&(_, bytes)| tuning::prefers_small(self.dtype, shape, bytes) && bytes <= self.small_limit);
        let Some((one, entry_bytes)) = packed else {
            let (tiling, tiles) = tuning::best_tiling(self.tilings, shape);
            let kernel = 4 * tiling as u8
                + 2 * u8::from(shape.transa != Transpose::None)
                + u8::from(shape.transb != Transpose::None);
            let choice = Choice {
                work_groups: tiles.saturating_mul(group.count),
                local_bytes: 0,
                kernel,
                deserves_its_own: false,
            };
            return (choice, Packing::default());
        };
        // A lone group of few entries is spread over the compute units rather than packed.
        let share = if self.alone { group.count.div_ceil(capabilities.compute_units) } else { group.count };
        let entries = (tuning::general(self.dtype).group_bytes.min(self.small_limit) / entry_bytes).clamp(1, share);
        let fixed_bytes = if self.alone { FIXED_BYTES_ALONE } else { FIXED_BYTES_AMONG_OTHERS };
        let choice = Choice {
            work_groups: group.count.div_ceil(entries),
            local_bytes: (entries * entry_bytes) as u32,
            kernel: SMALL as u8,
            deserves_its_own: group.count.saturating_mul(entry_bytes) >= fixed_bytes,
        };
        (choice, Packing { entries: entries as u16, ..one })
    }

    fn build_shared(&self, kernel: usize, local_bytes: u32) -> Result<Built> {
        let dtype = self.dtype;
        if kernel == SMALL {
            small::Variant { dtype, tuning: tuning::general(dtype), fixed: None }.build(
                self.gpu,
                !self.alone,
                local_bytes as usize,
            )
        } else {
            let transposed = [kernel & 2 != 0, kernel & 1 != 0];
            tiled::Variant { dtype, tuning: self.tilings[kernel / 4], transposed }.build(self.gpu, !self.alone)
        }
    }

    /// A launch of a kernel that is specialised for the group, if it deserves one and there are not too many.
    fn own_launch(&self, group: &GemmGroup, choice: Choice) -> Result<Option<(Built, Batches, usize)>> {
        let packed = choice.deserves_its_own.then(|| small::pack_one(self.dtype, &group.shape, true));
        let Some((one, entry_bytes)) = packed.flatten().filter(|&(_, bytes)| bytes <= self.small_limit) else {
            return Ok(None);
        };
        let tuning = tuning::fixed(self.dtype, &group.shape);
        let entries = aligned_entries(tuning.group_bytes.min(self.small_limit) / entry_bytes);
        let packing = Packing { entries: entries as u16, ..one };
        let variant = small::Variant { dtype: self.dtype, tuning, fixed: Some((group.shape, packing)) };
        if !variant.with_program(false, |program| self.gpu.has_room_for(program, FIXED_BUILDS)) {
            return Ok(None);
        }
        let built = variant.build(self.gpu, false, entries * entry_bytes)?;
        Ok(Some((built, Batches::One(Batch::new(self.dtype, group, packing)), group.count.div_ceil(entries))))
    }

    fn run_one(&self, channel: &mut Channel, group: &GemmGroup) -> Result<()> {
        let (choice, packing) = self.choose(group);
        if let Some((built, batch, work_groups)) = self.own_launch(group, choice)? {
            return built.launch(channel, &batch, work_groups);
        }
        let batch = Batches::One(Batch::new(self.dtype, group, packing));
        self.build_shared(choice.kernel.into(), choice.local_bytes)?.launch(channel, &batch, choice.work_groups)
    }

    /// Sends every group's `Batch` to the device, writing them straight into the pinned ring.
    fn describe(&self, channel: &mut Channel, groups: &[GemmGroup], threads: Threads) -> Result<(Addr, Vec<Choice>)> {
        let batches = channel.scratch(groups.len().saturating_mul(size_of::<Batch>()))?;
        let mut choices = try_vec::<Choice>(groups.len())?;
        let all_choices = Addr::of(choices.as_mut_ptr());
        for (first, groups) in (0..).step_by(PIECE_GROUPS).zip(groups.chunks(PIECE_GROUPS)) {
            channel.send(
                batches.plus(first * size_of::<Batch>()),
                groups.len() * size_of::<Batch>(),
                |piece, _, _| {
                    threads(groups.len().div_ceil(TASK_GROUPS), &|task| {
                        for (index, group) in groups.iter().enumerate().skip(task * TASK_GROUPS).take(TASK_GROUPS) {
                            let (choice, packing) = self.choose(group);
                            // SAFETY: both arrays have a place for each group, which only this task writes.
                            unsafe {
                                piece.as_ptr::<Batch>().add(index).write(Batch::new(self.dtype, group, packing));
                                all_choices.as_ptr::<Choice>().add(first + index).write(choice);
                            }
                        }
                    })
                },
            )?;
        }
        // SAFETY: every group's choice was written above.
        unsafe { choices.set_len(groups.len()) };
        Ok((batches, choices))
    }

    fn run_many(&self, channel: &mut Channel, groups: &[GemmGroup], threads: Threads) -> Result<()> {
        let (batches, mut choices) = self.describe(channel, groups, threads)?;
        let mut launches = Vec::new();
        let mut counts = [0; SHARED_KERNELS];
        for (group, choice) in groups.iter().zip(&mut choices) {
            if choice.deserves_its_own {
                let own = self.own_launch(group, *choice)?;
                choice.deserves_its_own = own.is_some();
                launches.extend(own);
            }
            counts[usize::from(choice.kernel)] += usize::from(!choice.deserves_its_own);
        }

        // Each kernel's starts follow one another.
        let firsts: [usize; SHARED_KERNELS] = std::array::from_fn(|kernel| counts[..kernel].iter().sum());
        let mut starts = try_filled(Start::default(), counts.iter().sum())?;
        let (mut next, mut work_groups, mut local_bytes) = (firsts, [0usize; SHARED_KERNELS], 0);
        for (batch, choice) in choices.iter().enumerate().filter(|(_, choice)| !choice.deserves_its_own) {
            let kernel = usize::from(choice.kernel);
            starts[next[kernel]] = Start { first_group: work_groups[kernel], batch };
            next[kernel] += 1;
            work_groups[kernel] = work_groups[kernel].saturating_add(choice.work_groups);
            local_bytes = local_bytes.max(choice.local_bytes);
        }
        let starts = channel.upload(&starts)?;
        for kernel in (0..SHARED_KERNELS).filter(|&kernel| counts[kernel] > 0) {
            let share = Batches::Many {
                batches,
                starts: starts.plus(firsts[kernel] * size_of::<Start>()),
                count: counts[kernel],
            };
            launches.push((self.build_shared(kernel, local_bytes)?, share, work_groups[kernel]));
        }
        // Every kernel is compiled by now, so a call fails before its first launch or not at all.
        launches.iter().try_for_each(|(built, batches, work_groups)| built.launch(channel, batches, *work_groups))
    }
}

/// All that the groups point to is within the device's reach.
pub fn gemm_batch(channel: &mut Channel, dtype: DataType, groups: &[GemmGroup], threads: Threads) -> Result<()> {
    let tilings = tuning::tilings(dtype, channel.capabilities());
    let small_limit = channel.capabilities().local_memory_bytes.saturating_sub(SMALL_RESERVE_BYTES);
    let planner = Planner { gpu: channel.gpu(), dtype, tilings, small_limit, alone: groups.len() == 1 };
    match groups {
        [group] => planner.run_one(channel, group),
        _ => planner.run_many(channel, groups, threads),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Scalar;
    use crate::gpu::compile_check::for_each_target;
    use crate::problem::blas::GemmShape;

    #[test]
    #[ignore = "needs the kernel compilers"]
    fn gemm_compiles() {
        for_each_target(|capabilities, compile| {
            for (index, dtype) in [DataType::F32, DataType::F64, DataType::C32, DataType::C64].into_iter().enumerate() {
                if dtype.real() == DataType::F64 && !capabilities.fp64 {
                    continue;
                }
                let (transa, transb, one) = (Transpose::None, Transpose::Transpose, Scalar::ONE);
                let shape =
                    GemmShape { transa, transb, m: 8, n: 5, k: 9, lda: 8, ldb: 5, ldc: 8, alpha: one, beta: one };
                let (packing, _) = small::pack_one(dtype, &shape, true).unwrap();
                // The options take turns, since each variant takes a second.
                let variant = match index % 3 {
                    0 => small::Variant { dtype, tuning: tuning::general(dtype), fixed: None },
                    _ => small::Variant { dtype, tuning: tuning::fixed(dtype, &shape), fixed: Some((shape, packing)) },
                };
                variant.with_program(index == 0, compile);
                for (turn, &tuning) in (index..).zip(tuning::tilings(dtype, capabilities)) {
                    let variant = tiled::Variant { dtype, tuning, transposed: [turn & 1 != 0, turn & 2 != 0] };
                    assert!(variant.local_bytes() <= capabilities.local_memory_bytes);
                    variant.with_program(turn % 3 == 0, compile);
                }
            }
        });
    }
}
