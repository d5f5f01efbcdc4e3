//! Sorts the groups of a gemm or a syrk by the kernel that suits them, and launches each kernel once.
//!
//! The number of builds is bounded whatever the shapes are. A type has one small kernel for any shape and a few tiled
//! ones. Only a group with much work gets a small kernel of its own.

use super::batch::{Batch, Packing, triangle_code};
use super::launch::{Batches, Built, Choice, Launch, aligned_entries, describe, shared_launches};
use super::tuning::{self, MAX_TILINGS, TiledTuning};
use super::{small, tiled};
use crate::base::{DataType, Result, Threads, Triangle};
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

/// The kernels that groups share are numbered: four to a tiling, for the transposes, and then the small one. There is
/// such a set for whole matrices, and one for each triangle.
const SMALL: usize = 4 * MAX_TILINGS;
const SET: usize = SMALL + 1;
const TRIANGLES: [Option<Triangle>; 3] = [None, Some(Triangle::Upper), Some(Triangle::Lower)];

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
        let set = (SET * triangle_code(shape.triangle)) as u8;
        let packed = small::pack_one(self.dtype, shape, false)
            .filter(|&(_, bytes)| tuning::prefers_small(self.dtype, shape, bytes) && bytes <= self.small_limit);
        let Some((one, entry_bytes)) = packed else {
            let (tiling, tiles) = tuning::best_tiling(self.tilings, shape);
            let kernel = set
                + 4 * tiling as u8
                + 2 * u8::from(shape.transa != Transpose::None)
                + u8::from(shape.transb != Transpose::None);
            let choice =
                Choice { work_groups: tiles.saturating_mul(group.count), local_bytes: 0, kernel, apart: false };
            return (choice, Packing::default());
        };
        // A lone group of few entries is spread over the compute units rather than packed.
        let share = if self.alone { group.count.div_ceil(capabilities.compute_units) } else { group.count };
        let entries =
            (tuning::general(self.dtype, false).group_bytes.min(self.small_limit) / entry_bytes).clamp(1, share);
        let fixed_bytes = if self.alone { FIXED_BYTES_ALONE } else { FIXED_BYTES_AMONG_OTHERS };
        let choice = Choice {
            work_groups: group.count.div_ceil(entries),
            local_bytes: (entries * entry_bytes) as u32,
            kernel: set + SMALL as u8,
            apart: group.count.saturating_mul(entry_bytes) >= fixed_bytes,
        };
        (choice, Packing { entries: entries as u16, ..one })
    }

    fn build_shared(&self, kernel: usize, local_bytes: u32) -> Result<Built> {
        let (dtype, triangle, kernel) = (self.dtype, TRIANGLES[kernel / SET], kernel % SET);
        if kernel == SMALL {
            small::Variant { dtype, tuning: tuning::general(dtype, triangle.is_some()), triangle, fixed: None }.build(
                self.gpu,
                !self.alone,
                local_bytes as usize,
            )
        } else {
            let transposed = [kernel & 2 != 0, kernel & 1 != 0];
            tiled::Variant { dtype, tuning: self.tilings[kernel / 4], transposed, triangle }
                .build(self.gpu, !self.alone)
        }
    }

    /// A launch of a kernel that is specialised for the group, if it deserves one and there are not too many.
    fn own_launch(&self, group: &GemmGroup, choice: Choice) -> Result<Option<Launch<Batch>>> {
        let packed = choice.apart.then(|| small::pack_one(self.dtype, &group.shape, true));
        let Some((one, entry_bytes)) = packed.flatten().filter(|&(_, bytes)| bytes <= self.small_limit) else {
            return Ok(None);
        };
        let tuning = tuning::fixed(self.dtype, &group.shape);
        let entries = aligned_entries(tuning.group_bytes.min(self.small_limit) / entry_bytes);
        let packing = Packing { entries: entries as u16, ..one };
        let variant = small::Variant {
            dtype: self.dtype,
            tuning,
            triangle: group.shape.triangle,
            fixed: Some((group.shape, packing)),
        };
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

    fn run_many(&self, channel: &mut Channel, groups: &[GemmGroup], threads: Threads) -> Result<()> {
        let (batches, mut choices) = describe(channel, groups, threads, |group| {
            let (choice, packing) = self.choose(group);
            (choice, Batch::new(self.dtype, group, packing))
        })?;
        let mut launches = Vec::new();
        for (group, choice) in groups.iter().zip(&mut choices).filter(|(_, choice)| choice.apart) {
            let own = self.own_launch(group, *choice)?;
            choice.apart = own.is_some();
            launches.extend(own);
        }
        let build = |kernel, local_bytes| self.build_shared(kernel, local_bytes);
        launches.extend(shared_launches::<_, { SET * TRIANGLES.len() }>(channel, batches, &choices, build)?);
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
                let triangle = TRIANGLES[index % 3];
                let shape = GemmShape {
                    transa,
                    transb,
                    m: 8,
                    n: 8,
                    k: 9,
                    lda: 8,
                    ldb: 8,
                    ldc: 8,
                    alpha: one,
                    beta: one,
                    triangle,
                };
                let (packing, _) = small::pack_one(dtype, &shape, true).unwrap();
                // The options take turns, since each variant takes a second.
                let variant = match index % 2 {
                    0 => small::Variant {
                        dtype,
                        tuning: tuning::general(dtype, triangle.is_some()),
                        triangle,
                        fixed: None,
                    },
                    _ => small::Variant {
                        dtype,
                        tuning: tuning::fixed(dtype, &shape),
                        triangle,
                        fixed: Some((shape, packing)),
                    },
                };
                variant.with_program(index == 0, compile);
                for (turn, &tuning) in (index..).zip(tuning::tilings(dtype, capabilities)) {
                    let variant = tiled::Variant {
                        dtype,
                        tuning,
                        transposed: [turn & 1 != 0, turn & 2 != 0],
                        triangle: TRIANGLES[turn % 3],
                    };
                    assert!(variant.local_bytes() <= capabilities.local_memory_bytes);
                    variant.with_program(turn % 3 == 0, compile);
                }
            }
        });
    }
}
