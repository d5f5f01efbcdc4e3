//! Launches work on views. A type has one kernel for each operation, whatever the shapes are.

use super::block_solve::BlockSolve;
use super::common::{Defines, Sharing, label, program_text};
use super::launch::{Batches, Build, Choice, Launch, SentBatches, launch_all};
use super::row_solve;
use super::thin::ThinLaunches;
use super::view_batch::Batch;
use super::windows::{Cutter, GROUP_SIZES, PADDING_BYTES, PANEL};
use crate::problem::sums::{LONGEST_CHAIN, solve_run_terms};
use crate::problem::{A, B, C, DOT_BYTES, Operation, View, ViewGroup, Work};
use invar_base::{DataType, Result};
use invar_batch::{LateScalar, OnGpu};
use invar_host::memory::Scratch;
use invar_runtime::gpu::{Channel, Gpu, Program};

/// The operations, in the order in which `view_batch.cl` numbers them.
const OPERATION_NAMES: [&str; 10] =
    ["zero", "copy", "scale", "add", "multiply", "accumulate", "apply", "dot", "solve", "long_solve"];
const OPERATIONS: usize = OPERATION_NAMES.len();
const APPLY: usize = 6;
const DOT: usize = 7;
const SOLVE: usize = 8;
const LONG_SOLVE: usize = 9;
/// Kernels are numbered by their operation, and then by the size of their work-groups.
const KERNELS: usize = OPERATIONS * GROUP_SIZES.len();

/// The most groups of a call that may each have launches of their own.
const MOST_GROUPS_APART: usize = 16;
/// Local memory that a kernel needs besides its entries.
const RESERVE_BYTES: usize = 1 << 10;
/// The most that entries take, which keeps the kernels' divisions exact.
const MOST_LOCAL_BYTES: usize = 96 << 10;
/// Entries that go through scratch do so this many bytes at a time, unless one has more.
const DETOUR_BYTES: usize = 16 << 20;

fn code_of(work: &Work) -> usize {
    match work.operation {
        Operation::Zero => 0,
        Operation::Copy => 1,
        Operation::Scale => 2,
        Operation::Add => 3,
        Operation::Multiply => 4,
        Operation::Accumulate => 5,
        Operation::Apply => APPLY,
        Operation::Dot => DOT,
        Operation::Solve { .. } if work.m > LONGEST_CHAIN => LONG_SOLVE,
        Operation::Solve { .. } => SOLVE,
    }
}

fn with_program<R>(dtype: DataType, kernel: usize, sharing: Sharing, then: impl FnOnce(Program) -> R) -> R {
    let (operation, group_size) = (kernel % OPERATIONS, GROUP_SIZES[kernel / OPERATIONS]);
    let (name, text) = match operation {
        APPLY | DOT => ("gemv", include_str!("../../../kernels/blas/gemv.cl")),
        SOLVE | LONG_SOLVE => {
            ("trsm", concat!(include_str!("../../../kernels/divide.cl"), include_str!("../../../kernels/blas/trsm.cl")))
        }
        _ => ("elementwise", include_str!("../../../kernels/blas/elementwise.cl")),
    };
    let files =
        [include_str!("../../../kernels/blas/view_batch.cl"), include_str!("../../../kernels/blas/window.cl"), text];
    // The work-items that should fit on a compute unit, which bounds their registers.
    let resident_items = match (operation, dtype) {
        (LONG_SOLVE, _) | (SOLVE, DataType::C64) => 512,
        (DOT, _) | (SOLVE, DataType::F64 | DataType::C32) => 768,
        _ => 1024,
    };
    let mut defines = Defines::new(dtype, sharing);
    defines.set("FIXED_SHAPE", false);
    defines.set("OPERATION", operation);
    defines.set("GROUP_SIZE", group_size);
    defines.set("PANEL", PANEL);
    defines.set("DOT_BYTES", DOT_BYTES);
    defines.set("RUN_TERMS", solve_run_terms(dtype.real().size()));
    defines.set("RESIDENT", resident_items / group_size);
    then(Program {
        name,
        defines: &defines.0,
        label: &|| label(dtype, &[OPERATION_NAMES[operation], &group_size.to_string()], sharing),
        text: &|| program_text(Batch::declaration(), &files),
    })
}

struct Planner {
    gpu: &'static Gpu,
    dtype: DataType,
    cutter: Cutter,
}

impl Planner {
    /// The choice is `apart` if the work is a thin product, or has to go through scratch.
    fn plan(&self, work: &Work, sharing: Sharing) -> (Choice, Batch) {
        let (dtype, operation) = (self.dtype, code_of(work));
        let layout = if work.thin().is_some() { None } else { self.cutter.layout(work) };
        let Some(layout) = layout else {
            return (Choice { work_groups: 0, local_bytes: 0, kernel: 0, apart: true }, Batch::default());
        };
        // A lone group of few entries is spread over the compute units rather than packed.
        let sharers =
            if sharing == Sharing::OneBatch { self.gpu.capabilities().compute_units.div_ceil(layout.parts) } else { 1 };
        let entries = layout.entries.min(work.count.div_ceil(sharers));
        // The kernels use B's place for the mirror image of A's tile, and for the unknowns that are already solved.
        let mut views = work.views;
        if layout.mirrored {
            views[B] = views[A];
        } else if operation >= SOLVE && layout.tile.rows < work.m {
            views[B] = views[C];
        }
        let mut batch = Batch::new(dtype, work, &views);
        batch.entries = entries as u16;
        batch.tile_m = layout.tile.rows as u16;
        batch.tile_n = layout.tile.columns as u16;
        batch.pitch = layout.windows.map(|window| window.pitch as u16);
        batch.slot = layout.windows.map(|window| window.slot as u16);
        batch.mirrored = layout.mirrored.into();
        let work_groups = work.count.div_ceil(entries).saturating_mul(layout.parts);
        let kernel = (operation + OPERATIONS * (layout.group_size / GROUP_SIZES[0]).ilog2() as usize) as u8;
        let local_bytes = (entries * layout.entry_bytes + PADDING_BYTES) as u32;
        (Choice { work_groups, local_bytes, kernel, apart: false }, batch)
    }

    fn build(&self, kernel: usize, sharing: Sharing, local_bytes: u32) -> Build {
        let group_size = GROUP_SIZES[kernel / OPERATIONS];
        let kernel = with_program(self.dtype, kernel, sharing, |program| self.gpu.kernel(program, program.name));
        Build { kernel, group_size, local_bytes: local_bytes as usize }
    }

    /// `None` if the work is a thin product, or has to go through scratch.
    fn own_launch(&self, work: &Work) -> Option<Launch<Batch>> {
        let (choice, batch) = self.plan(work, Sharing::OneBatch);
        (!choice.apart).then(|| Launch {
            build: self.build(choice.kernel.into(), Sharing::OneBatch, choice.local_bytes),
            batches: Batches::One(batch),
            work_groups: choice.work_groups,
        })
    }

    /// The launches that take each work's results to scratch and from there to C, some entries at a time.
    fn detours(&self, channel: &mut Channel, works: impl Iterator<Item = Work> + Clone) -> Result<Vec<Launch<Batch>>> {
        let size = self.dtype.size();
        let entry_bytes = |work: &Work| work.m * work.n * size;
        let at_once = |work: &Work| (DETOUR_BYTES / entry_bytes(work)).clamp(1, work.count);
        let mut launches = Vec::new();
        let Some(most_bytes) = works.clone().map(|work| at_once(&work) * entry_bytes(&work)).max() else {
            return Ok(launches);
        };
        let scratch = channel.scratch(most_bytes)?;
        for work in works {
            let in_scratch = View::dense(scratch, work.m, work.n);
            for first in (0..work.count).step_by(at_once(&work)) {
                let [a, _, c] = work.views.map(|view| View { matrices: view.matrices.skip(first, size), ..view });
                let count = at_once(&work).min(work.count - first);
                let there = Work { count, views: [a, View::UNUSED, in_scratch], overlaps: false, ..work };
                let back = Work { operation: Operation::Copy, views: [in_scratch, View::UNUSED, c], ..there };
                launches.try_reserve(2)?;
                launches.extend([there, back].iter().map(|leg| self.own_launch(leg).expect("neither leg overlaps")));
            }
        }
        Ok(launches)
    }

    /// # Safety
    /// The work describes only the call's memory.
    unsafe fn run_one(&self, channel: &mut Channel, work: Work) -> Result<()> {
        // Where there is no room for its copies, a solve takes one of the slower routes.
        let in_blocks =
            self.in_blocks(&work).and_then(|solve| Some((channel.scratch(solve.scratch_bytes()).ok()?, solve)));
        // SAFETY: whichever way it goes, the batches describe the work's views and the call's scratch.
        unsafe {
            if let Some(thin) = work.thin() {
                ThinLaunches::new(channel, self.dtype, &[thin])?.launch(channel)
            } else if let Some((scratch, solve)) = in_blocks {
                solve.launch(channel, &work, scratch, &|copying| self.own_launch(copying).expect("no copy overlaps"))
            } else if let Some(variant) = self.by_rows(&work) {
                row_solve::launch(channel, variant, &work)
            } else if let Some(launch) = self.own_launch(&work) {
                launch_all(channel, &[launch])
            } else {
                let detours = self.detours(channel, std::iter::once(work))?;
                launch_all(channel, &detours)
            }
        }
    }

    fn in_blocks(&self, work: &Work) -> Option<BlockSolve> {
        BlockSolve::of(self.dtype, work, self.gpu.capabilities())
    }

    fn by_rows(&self, work: &Work) -> Option<row_solve::Variant> {
        row_solve::Variant::choose(self.dtype, work, self.gpu.capabilities().compute_units)
    }

    /// Whether the groups are few, and one has so long a solve that launches for each of them cost little beside it.
    fn runs_apart(&self, groups: &[ViewGroup]) -> bool {
        let is_long_solve = |work: Work| {
            code_of(&work) == LONG_SOLVE && (self.in_blocks(&work).is_some() || self.by_rows(&work).is_some())
        };
        groups.len() <= MOST_GROUPS_APART && groups.iter().map(ViewGroup::work).any(is_long_solve)
    }

    /// # Safety
    /// The groups describe only the call's memory.
    unsafe fn run_many(&self, channel: &mut Channel, groups: &[ViewGroup]) -> Result<()> {
        let sent = SentBatches::send(channel, groups, |group| self.plan(&group.work(), Sharing::ManyBatches))?;
        let apart = groups.iter().zip(sent.choices.iter()).filter(|(_, choice)| choice.apart);
        let mut thin = Scratch::<_>::with_capacity(apart.clone().count())?;
        let apart = apart.map(|(group, _)| group.work());
        thin.extend(apart.clone().filter_map(|work| work.thin()));

        let detours = self.detours(channel, apart.filter(|work| work.overlaps))?;
        let build = |kernel, local_bytes| self.build(kernel, Sharing::ManyBatches, local_bytes);
        let shared = sent.shared_launches::<Batch, KERNELS>(channel, build)?;
        let thin = ThinLaunches::new(channel, self.dtype, &thin)?;
        // SAFETY: every batch was made from one of the groups, and from the call's scratch.
        unsafe {
            thin.launch(channel)?;
            launch_all(channel, &detours)?;
            launch_all(channel, &shared)
        }
    }
}

pub fn view_batch(job: OnGpu<ViewGroup>) -> Result<()> {
    let (channel, types, groups) = job.into_parts();
    let limit = channel.capabilities().local_memory_bytes.saturating_sub(RESERVE_BYTES).min(MOST_LOCAL_BYTES);
    let planner = Planner { gpu: channel.gpu(), dtype: types.data, cutter: Cutter { size: types.data.size(), limit } };
    // SAFETY: the groups of an `OnGpu` describe only the call's memory.
    unsafe {
        match groups {
            [group] => {
                let work = group.work();
                planner.run_one(channel, work)?;
                let may_clear =
                    matches!(work.operation, Operation::Solve { .. }) && LateScalar::of(work.alpha).is_some();
                if may_clear { planner.run_one(channel, group.clearing().work()) } else { Ok(()) }
            }
            _ if planner.runs_apart(groups) => {
                groups.iter().try_for_each(|group| planner.run_one(channel, group.work()))
            }
            _ => planner.run_many(channel, groups),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use invar_runtime::gpu::compile_check::for_each_target;

    #[test]
    #[ignore = "needs the kernel compilers"]
    fn views_compiles() {
        for_each_target(|capabilities, compile| {
            // The types take turns, since each variant takes a second.
            let dtypes = [DataType::F32, DataType::C32, DataType::F64, DataType::C64];
            for kernel in (0..OPERATIONS).map(|operation| operation + operation % GROUP_SIZES.len() * OPERATIONS) {
                let dtype = dtypes[kernel % if capabilities.fp64 { 4 } else { 2 }];
                let sharing = if kernel % 3 == 0 { Sharing::ManyBatches } else { Sharing::OneBatch };
                with_program(dtype, kernel, sharing, compile);
            }
        });
    }
}
