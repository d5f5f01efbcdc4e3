//! Sorts the groups of a product by the kernel that suits them, and launches each kernel once.
//!
//! The number of builds is bounded whatever the shapes are. A type has one small kernel for any shape and a few tiled
//! ones, which groups share. Only a group with much work gets a small kernel of its own, and only a call of one group may
//! choose among the further kernels of [`lone`].
//!
//! Thin products have their own kernel. Other long sums go in slices if they are too long for one work-group, or if there
//! would be too few work-groups.

use super::common::{Sharing, triangle_code};
use super::gemm_batch::{Batch, Packing};
use super::launch::{Batches, Build, Choice, Launch, SentBatches, aligned_entries, launch_all};
use super::slices::{Sliced, SlicedLaunches};
use super::small::{self, PackedEntry, Shapes};
use super::thin::ThinLaunches;
use super::tiled::{self, Terms};
use super::tuning::{self, MAX_TILINGS, TiledTuning};
use super::{direct, lone};
use crate::problem::{GemmGroup, GemmShape};
use invar_base::{DataType, Result, Transpose, Triangle};
use invar_batch::OnGpu;
use invar_runtime::gpu::{Channel, Gpu};

/// A group is specialised if it has this many bytes when it is alone, or this many when a launch of its own would
/// break up a shared one.
const FIXED_BYTES_ALONE: usize = 4 << 20;
const FIXED_BYTES_AMONG_OTHERS: usize = 64 << 20;
/// The most specialised builds in a process.
const FIXED_BUILDS: usize = 128;
/// Local memory that the small kernel needs besides its entries.
const SMALL_RESERVE_BYTES: usize = 1 << 10;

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
    sharing: Sharing,
}

impl Planner {
    fn is_alone(&self) -> bool {
        self.sharing == Sharing::OneBatch
    }

    /// One entry's place in the small kernel, if that kernel suits the shape. Its only triangles are syrk's.
    #[inline(always)]
    fn packed(&self, group: &GemmGroup) -> Option<PackedEntry> {
        let shape = &group.shape;
        if shape.triangle.is_some() && !group.is_symmetric() {
            return None;
        }
        PackedEntry::new(self.dtype, shape, Shapes::Any)
            .filter(|entry| tuning::prefers_small(self.dtype, shape, entry.bytes) && entry.bytes <= self.small_limit)
    }

    /// Whether a group of small entries has enough work for a kernel of its own.
    #[inline(always)]
    fn deserves_own_kernel(&self, count: usize, entry_bytes: usize) -> bool {
        count.saturating_mul(entry_bytes) >= if self.is_alone() { FIXED_BYTES_ALONE } else { FIXED_BYTES_AMONG_OTHERS }
    }

    /// The choice is `apart` if the group is thin, goes in slices, or deserves a small kernel of its own. The small kernel
    /// that groups share takes only sums of one run.
    #[inline(always)]
    fn choose(&self, group: &GemmGroup) -> (Choice, Packing) {
        let shape = &group.shape;
        let set = SET as u8 * triangle_code(shape.triangle);
        let packed = self.packed(group);
        let in_runs = shape.runs(self.dtype) > 1;
        let apart = shape.is_thin() || packed.is_some_and(|entry| self.deserves_own_kernel(group.count, entry.bytes));
        let Some(entry) = packed.filter(|_| !in_runs) else {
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
        let compute_units = self.gpu.capabilities().compute_units;
        let most_entries = if self.is_alone() { group.count.div_ceil(compute_units) } else { group.count };
        let room = tuning::general(self.dtype, None).group_bytes.min(self.small_limit);
        let entries = (room / entry.bytes).clamp(1, most_entries);
        let choice = Choice {
            work_groups: group.count.div_ceil(entries),
            local_bytes: (entries * entry.bytes) as u32,
            kernel: set + SMALL as u8,
            apart,
        };
        (choice, entry.times(entries))
    }

    fn slice_terms(&self, shape: &GemmShape, tuning: &TiledTuning, tiles: usize) -> Option<usize> {
        tiled::slice_terms(self.dtype, shape, tuning, tiles, self.gpu.capabilities().compute_units, self.sharing)
    }

    fn tiled_variant(&self, kernel: usize) -> tiled::Variant {
        let (triangle, kernel) = (TRIANGLES[kernel / SET], kernel % SET);
        tiled::Variant {
            dtype: self.dtype,
            tuning: self.tilings[kernel / PER_TILING],
            transposes_a: kernel & TRANSPOSES_A != 0,
            transposes_b: kernel & TRANSPOSES_B != 0,
            triangle,
            terms: if kernel & IN_RUNS != 0 { Terms::Runs } else { Terms::Chain },
        }
    }

    fn build_shared(&self, kernel: usize, local_bytes: u32) -> Build {
        if kernel % SET == SMALL {
            small::Variant::general(self.dtype, TRIANGLES[kernel / SET]).build(
                self.gpu,
                self.sharing,
                local_bytes as usize,
            )
        } else {
            self.tiled_variant(kernel).build(self.gpu, self.sharing)
        }
    }

    /// The kernel that sums the group's slices and the terms in each, if it is to have them. It is not thin.
    fn sliced_variant(&self, group: &GemmGroup, choice: Choice) -> Option<(tiled::Variant, usize)> {
        if !choice.apart || group.shape.runs(self.dtype) == 1 {
            return None;
        }
        let variant = tiled::Variant { terms: Terms::Slice, ..self.tiled_variant(choice.kernel.into()) };
        Some((variant, self.slice_terms(&group.shape, &variant.tuning, choice.work_groups)?))
    }

    fn sliced(&self, group: &GemmGroup, choice: Choice) -> Option<Sliced<Batch>> {
        let shape = &group.shape;
        let (variant, slice_terms) = self.sliced_variant(group, choice)?;
        let tile = variant.tuning.tile.within(shape.m, shape.n);
        Some(Sliced {
            build: variant.build(self.gpu, Sharing::OneBatch),
            batch: Batch::new(self.dtype, group, Packing::default()),
            product: group.on_views(),
            slice_terms,
            tile,
            units: choice.work_groups,
            group_units: 1,
            unit_outputs: tile.elements(),
        })
    }

    /// A launch of a kernel that is specialised for the group, if it deserves one and there are not too many.
    fn specialised(&self, group: &GemmGroup, choice: Choice) -> Option<Launch<Batch>> {
        if !choice.apart {
            return None;
        }
        let entry = PackedEntry::new(self.dtype, &group.shape, Shapes::Fixed)
            .filter(|entry| entry.bytes <= self.small_limit)?
            .sharing(self.dtype, group);
        let tuning = tuning::fixed(self.dtype, &group.shape, entry.shared_bytes > 0);
        let entries = aligned_entries(tuning.group_bytes.min(self.small_limit - entry.shared_bytes) / entry.bytes);
        let variant = small::Variant::fixed(self.dtype, tuning, group.shape, entry.times(entries));
        let has_room = variant.with_program(Sharing::OneBatch, |program| self.gpu.has_room_for(program, FIXED_BUILDS));
        has_room.then(|| Launch {
            build: variant.build(self.gpu, Sharing::OneBatch, entries * entry.bytes + entry.shared_bytes),
            batches: Batches::One(Batch::new(self.dtype, group, entry.times(entries))),
            work_groups: group.count.div_ceil(entries),
        })
    }

    /// # Safety
    /// The group describes only the call's memory.
    unsafe fn run_one(&self, channel: &mut Channel, group: &GemmGroup) -> Result<()> {
        if let Some(thin) = group.thin() {
            // SAFETY: the product is the group in another form.
            return unsafe { ThinLaunches::new(channel, self.dtype, &[thin])?.launch(channel) };
        }
        let (choice, packing) = self.choose(group);
        let specialised =
            if self.sliced_variant(group, choice).is_none() { self.specialised(group, choice) } else { None };
        // SAFETY: each of these launches is made from the group.
        unsafe {
            if let Some(launch) = specialised {
                return launch_all(channel, &[launch]);
            }
            match self.own_kernel(group, choice) {
                None => self.run_as_chosen(channel, group, choice, packing),
                Some(lone::Kernel::Direct(tile)) => {
                    launch_all(channel, &[direct::launch(self.gpu, self.dtype, group, tile)])
                }
                Some(lone::Kernel::Tiled(tuning)) => {
                    let planner = Self { tilings: std::slice::from_ref(tuning), small_limit: 0, ..*self };
                    let (choice, packing) = planner.choose(group);
                    planner.run_as_chosen(channel, group, choice, packing)
                }
            }
        }
    }

    /// The kernel for a lone group, unless that is to be the `choice` among those that groups share.
    fn own_kernel(&self, group: &GemmGroup, choice: Choice) -> Option<lone::Kernel> {
        let capabilities = self.gpu.capabilities();
        let kernel = usize::from(choice.kernel);
        let keeps_choice = group.shape.triangle.is_some()
            || kernel == SMALL
            || lone::is_regular(group, &self.tilings[kernel / PER_TILING], capabilities.compute_units);
        let candidates = lone::Candidates::of(self.dtype, capabilities);
        (!keeps_choice).then(|| candidates.quickest(self.dtype, group, capabilities.compute_units))
    }

    /// # Safety
    /// The group describes only the call's memory, and the choice and the packing are its own.
    unsafe fn run_as_chosen(
        &self,
        channel: &mut Channel,
        group: &GemmGroup,
        choice: Choice,
        packing: Packing,
    ) -> Result<()> {
        if let Some(sliced) = self.sliced(group, choice) {
            let sliced = SlicedLaunches::new(channel, self.dtype, vec![sliced])?;
            // SAFETY: the slices are the group's.
            return sliced.iter().try_for_each(|sliced| unsafe { sliced.launch(channel) });
        }
        let launch = Launch {
            build: self.build_shared(choice.kernel.into(), choice.local_bytes),
            batches: Batches::One(Batch::new(self.dtype, group, packing)),
            work_groups: choice.work_groups,
        };
        // SAFETY: the batch is the group's.
        unsafe { launch_all(channel, &[launch]) }
    }

    /// # Safety
    /// The groups describe only the call's memory.
    unsafe fn run_many(&self, channel: &mut Channel, groups: &[GemmGroup]) -> Result<()> {
        let mut sent = SentBatches::send(channel, groups, |group| {
            let (choice, packing) = self.choose(group);
            (choice, Batch::new(self.dtype, group, packing))
        })?;
        let mut launches = Vec::new();
        let mut thin = Vec::new();
        let mut sliced = Vec::new();
        for (group, choice) in groups.iter().zip(sent.choices.iter_mut()).filter(|(_, choice)| choice.apart) {
            if let Some(product) = group.thin() {
                thin.try_reserve(1)?;
                thin.push(product);
            } else if let Some(group) = self.sliced(group, *choice) {
                sliced.try_reserve(1)?;
                sliced.push(group);
            } else if let Some(launch) = self.specialised(group, *choice) {
                launches.try_reserve(1)?;
                launches.push(launch);
            } else {
                choice.apart = false;
            }
        }
        let build = |kernel, local_bytes| self.build_shared(kernel, local_bytes);
        let shared = sent.shared_launches::<Batch, { SET * TRIANGLES.len() }>(channel, build)?;
        let thin = ThinLaunches::new(channel, self.dtype, &thin)?;
        let sliced = SlicedLaunches::new(channel, self.dtype, sliced)?;
        // SAFETY: every batch was made from one of the groups.
        unsafe {
            thin.launch(channel)?;
            sliced.iter().try_for_each(|sliced| sliced.launch(channel))?;
            launch_all(channel, &launches)?;
            launch_all(channel, &shared)
        }
    }
}

pub fn gemm_batch(job: OnGpu<GemmGroup>) -> Result<()> {
    let (channel, types, groups) = job.into_parts();
    let planner = Planner {
        gpu: channel.gpu(),
        dtype: types.data,
        tilings: tuning::tilings(types.data, channel.capabilities()),
        small_limit: channel.capabilities().local_memory_bytes.saturating_sub(SMALL_RESERVE_BYTES),
        sharing: Sharing::of(groups.len()),
    };
    // SAFETY: the groups of an `OnGpu` describe only the call's memory.
    unsafe {
        match groups {
            [group] => planner.run_one(channel, group),
            _ => planner.run_many(channel, groups),
        }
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
                let packing = PackedEntry::new(dtype, &shape, Shapes::Fixed).unwrap().times(1);
                // The options take turns, since each variant takes a second.
                let variant = match index % 2 {
                    0 => small::Variant::general(dtype, triangle),
                    _ => small::Variant::fixed(dtype, tuning::fixed(dtype, &shape, index % 4 == 1), shape, packing),
                };
                let sharing = |is_shared| if is_shared { Sharing::ManyBatches } else { Sharing::OneBatch };
                variant.with_program(sharing(index == 0), compile);
                for (turn, &tuning) in (index..).zip(tuning::tilings(dtype, capabilities)) {
                    let variant = tiled::Variant {
                        dtype,
                        tuning,
                        transposes_a: turn & 1 != 0,
                        transposes_b: turn & 2 != 0,
                        triangle: TRIANGLES[turn % 3],
                        terms: [Terms::Runs, Terms::Slice, Terms::Chain, Terms::TakenAway][turn % 4],
                    };
                    assert!(variant.local_bytes() <= capabilities.local_memory_bytes);
                    variant.with_program(sharing(turn % 3 == 0), compile);
                }
                for (turn, kernel) in (index..).zip(lone::Candidates::of(dtype, capabilities).all()) {
                    match kernel {
                        lone::Kernel::Direct(tile) => direct::with_program(dtype, tile, compile),
                        lone::Kernel::Tiled(&tuning) => {
                            let terms = Terms::Slice;
                            let variant = |transposes: usize| {
                                let (transposes_a, transposes_b) = (transposes & 1 != 0, transposes & 2 != 0);
                                tiled::Variant { dtype, tuning, transposes_a, transposes_b, triangle: None, terms }
                            };
                            assert!((0..4).all(|turn| variant(turn).local_bytes() <= capabilities.local_memory_bytes));
                            if turn % 3 == 0 {
                                variant(turn).with_program(Sharing::OneBatch, compile);
                            }
                        }
                    }
                }
            }
        });
    }
}
