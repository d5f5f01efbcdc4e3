//! Sorts the groups of a gemm or a syrk by the kernel that suits them, and launches each kernel once.
//!
//! The number of builds is bounded whatever the shapes are. A type has one small kernel for any shape and a few tiled
//! ones. Only a group with much work gets a small kernel of its own.
//!
//! Thin products have their own kernel. Other long sums go in slices if they are too long for one work-group, or if there
//! would be too few work-groups.

use super::batch::{Batch, Packing, triangle_code};
use super::launch::{Batches, Built, Choice, Launch, aligned_entries, describe, shared_launches};
use super::slices::{Sliced, SlicedLaunches};
use super::thin::ThinLaunches;
use super::tiled::Terms;
use super::tuning::{self, MAX_TILINGS, TiledTuning};
use super::{small, tiled};
use crate::problem::{GemmGroup, GemmShape};
use invar_base::Transpose;
use invar_base::{DataType, Result, Threads, Triangle};
use invar_runtime::gpu::{Channel, Gpu};

/// A group is specialised if it has this many bytes when it is alone, or this many when a launch of its own would
/// break up a shared one.
const FIXED_BYTES_ALONE: usize = 4 << 20;
const FIXED_BYTES_AMONG_OTHERS: usize = 64 << 20;
/// The most specialised builds in a process.
const FIXED_BUILDS: usize = 128;
/// Local memory that the small kernel needs besides its entries.
const SMALL_RESERVE_BYTES: usize = 1 << 10;

/// Slices repay the launch that joins them from this many runs, or this many if they break up a shared launch.
const SLICES_FROM_ALONE: usize = 2;
const SLICES_FROM_AMONG_OTHERS: usize = 128;

/// The kernels that groups share are numbered: eight to a tiling, with these bits, and then the small one. There is such
/// a set for whole matrices, and one for each triangle.
const TRANSPOSES_B: usize = 1;
const TRANSPOSES_A: usize = 2;
const IN_RUNS: usize = 4;
const PER_TILING: usize = 8;
const SMALL: usize = PER_TILING * MAX_TILINGS;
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
    /// One entry's place in the small kernel, and the bytes that takes, if that kernel suits the shape.
    #[inline(always)]
    fn packed(&self, shape: &GemmShape) -> Option<(Packing, usize)> {
        small::pack_one(self.dtype, shape, false)
            .filter(|&(_, bytes)| tuning::prefers_small(self.dtype, shape, bytes) && bytes <= self.small_limit)
    }

    /// Whether a group of small entries has enough work for a kernel of its own.
    #[inline(always)]
    fn deserves_own_kernel(&self, count: usize, entry_bytes: usize) -> bool {
        count.saturating_mul(entry_bytes) >= if self.alone { FIXED_BYTES_ALONE } else { FIXED_BYTES_AMONG_OTHERS }
    }

    /// The choice is `apart` if the group is thin, goes in slices, or deserves a small kernel of its own. The small kernel
    /// that groups share takes only sums of one run.
    #[inline(always)]
    fn choose(&self, group: &GemmGroup) -> (Choice, Packing) {
        let (shape, capabilities) = (&group.shape, self.gpu.capabilities());
        let set = (SET * triangle_code(shape.triangle)) as u8;
        let packed = self.packed(shape);
        let in_runs = shape.runs(self.dtype) > 1;
        let apart = shape.is_thin() || packed.is_some_and(|(_, bytes)| self.deserves_own_kernel(group.count, bytes));
        let Some((one, entry_bytes)) = packed.filter(|_| !in_runs) else {
            let (tiling, tiles) = tuning::best_tiling(self.tilings, shape);
            let kernel = PER_TILING * tiling
                + IN_RUNS * usize::from(in_runs)
                + TRANSPOSES_A * usize::from(shape.transa != Transpose::None)
                + TRANSPOSES_B * usize::from(shape.transb != Transpose::None);
            let work_groups = tiles.saturating_mul(group.count);
            let apart = apart || in_runs && self.slice_terms(shape, &self.tilings[tiling], work_groups).is_some();
            return (Choice { work_groups, local_bytes: 0, kernel: set + kernel as u8, apart }, Packing::default());
        };
        // A lone group of few entries is spread over the compute units rather than packed.
        let share = if self.alone { group.count.div_ceil(capabilities.compute_units) } else { group.count };
        let entries =
            (tuning::general(self.dtype, false).group_bytes.min(self.small_limit) / entry_bytes).clamp(1, share);
        let choice = Choice {
            work_groups: group.count.div_ceil(entries),
            local_bytes: (entries * entry_bytes) as u32,
            kernel: set + SMALL as u8,
            apart,
        };
        (choice, Packing { entries: entries as u16, ..one })
    }

    /// The terms in each slice of a long sum, if it is to have slices.
    fn slice_terms(&self, shape: &GemmShape, tuning: &TiledTuning, tiles: usize) -> Option<usize> {
        let runs = shape.runs(self.dtype);
        let most_runs = tiled::most_runs(self.dtype, tuning);
        let resident = self.gpu.capabilities().compute_units * tuning.resident;
        let least_runs = if self.alone { SLICES_FROM_ALONE } else { SLICES_FROM_AMONG_OTHERS };
        let repays = tiles <= resident / 2 && runs >= least_runs;
        if runs <= most_runs && !repays {
            return None;
        }
        // The longest slices that fill the device twice over, so that little of it is idle at the end.
        let wanted_slices = (2 * resident).div_ceil(tiles);
        let slice_runs = (runs / wanted_slices).clamp(1, most_runs);
        Some(shape.run_terms(self.dtype) << slice_runs.ilog2())
    }

    fn tiled_variant(&self, kernel: usize) -> tiled::Variant {
        let (triangle, kernel) = (TRIANGLES[kernel / SET], kernel % SET);
        tiled::Variant {
            dtype: self.dtype,
            tuning: self.tilings[kernel / PER_TILING],
            transposed: [kernel & TRANSPOSES_A != 0, kernel & TRANSPOSES_B != 0],
            triangle,
            terms: if kernel & IN_RUNS != 0 { Terms::Runs } else { Terms::Chain },
        }
    }

    fn build_shared(&self, kernel: usize, local_bytes: u32) -> Result<Built> {
        if kernel % SET != SMALL {
            return self.tiled_variant(kernel).build(self.gpu, !self.alone);
        }
        let (dtype, triangle) = (self.dtype, TRIANGLES[kernel / SET]);
        let variant =
            small::Variant { dtype, tuning: tuning::general(dtype, triangle.is_some()), triangle, fixed: None };
        variant.build(self.gpu, !self.alone, local_bytes as usize)
    }

    /// The group in slices, if it is to have them. It is not thin.
    fn sliced(&self, group: &GemmGroup, choice: Choice) -> Result<Option<Sliced<Batch>>> {
        let shape = &group.shape;
        if !choice.apart || shape.runs(self.dtype) == 1 {
            return Ok(None);
        }
        let variant = tiled::Variant { terms: Terms::Slice, ..self.tiled_variant(choice.kernel.into()) };
        let Some(slice_terms) = self.slice_terms(shape, &variant.tuning, choice.work_groups) else { return Ok(None) };
        let tile = (shape.m.min(variant.tuning.tile.0), shape.n.min(variant.tuning.tile.1));
        Ok(Some(Sliced {
            built: variant.build(self.gpu, false)?,
            batch: Batch::new(self.dtype, group, Packing::default()),
            product: group.on_views(),
            slice_terms,
            tile,
            units: choice.work_groups,
            group_units: 1,
            unit_outputs: tile.0 * tile.1,
        }))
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

    fn run_one(&self, channel: &mut Channel, group: &GemmGroup, threads: Threads) -> Result<()> {
        if let Some(thin) = group.thin() {
            return ThinLaunches::new(channel, self.dtype, &[thin], threads)?.launch(channel);
        }
        let (choice, packing) = self.choose(group);
        if let Some(sliced) = self.sliced(group, choice)? {
            let sliced = SlicedLaunches::new(channel, self.dtype, vec![sliced])?;
            return sliced.iter().try_for_each(|sliced| sliced.launch(channel));
        }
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
        let mut thin = Vec::new();
        let mut sliced = Vec::new();
        for (group, choice) in groups.iter().zip(&mut choices).filter(|(_, choice)| choice.apart) {
            if let Some(product) = group.thin() {
                thin.try_reserve(1)?;
                thin.push(product);
            } else if let Some(group) = self.sliced(group, *choice)? {
                sliced.try_reserve(1)?;
                sliced.push(group);
            } else {
                let own = self.own_launch(group, *choice)?;
                choice.apart = own.is_some();
                launches.extend(own);
            }
        }
        let build = |kernel, local_bytes| self.build_shared(kernel, local_bytes);
        launches.extend(shared_launches::<_, { SET * TRIANGLES.len() }>(channel, batches, &choices, build)?);
        let thin = ThinLaunches::new(channel, self.dtype, &thin, threads)?;
        let sliced = SlicedLaunches::new(channel, self.dtype, sliced)?;
        // Every kernel is compiled by now, so a call fails before its first launch or not at all.
        thin.launch(channel)?;
        sliced.iter().try_for_each(|sliced| sliced.launch(channel))?;
        launches.iter().try_for_each(|(built, batches, work_groups)| built.launch(channel, batches, *work_groups))
    }
}

/// All that the groups point to is within the device's reach.
pub fn gemm_batch(channel: &mut Channel, dtype: DataType, groups: &[GemmGroup], threads: Threads) -> Result<()> {
    let tilings = tuning::tilings(dtype, channel.capabilities());
    let small_limit = channel.capabilities().local_memory_bytes.saturating_sub(SMALL_RESERVE_BYTES);
    let planner = Planner { gpu: channel.gpu(), dtype, tilings, small_limit, alone: groups.len() == 1 };
    match groups {
        [group] => planner.run_one(channel, group, threads),
        _ => planner.run_many(channel, groups, threads),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use invar_base::Scalar;
    use invar_runtime::gpu::compile_check::for_each_target;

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
                        terms: [Terms::Runs, Terms::Slice, Terms::Chain][turn % 3],
                    };
                    assert!(variant.local_bytes() <= capabilities.local_memory_bytes);
                    variant.with_program(turn % 3 == 0, compile);
                }
            }
        });
    }
}
