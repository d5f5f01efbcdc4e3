//! Launches work on views. A type has one kernel for each operation, whatever the shapes are.

use super::batch::{address_and_stride, common_defines, scalar_bits, with_common_text};
use super::launch::{Batches, Built, Choice, Launch, describe, shared_launches};
use super::thin::ThinLaunches;
use super::windows::{Cutter, GROUP_SIZES, PADDING_BYTES, PANEL};
use crate::problem::sums::{LONGEST_CHAIN, solve_run_terms};
use crate::problem::{DOT_BYTES, Operation, View, ViewGroup, Work};
use invar_base::{Addr, DataType, Result, Threads};
use invar_runtime::gpu::{Channel, Gpu, KernelArg, Program};

/// The operations, as `view_batch.cl` numbers them. Kernels are numbered by their operation and then their group's size.
const OPERATIONS: usize = 10;
const APPLY: usize = 6;
const DOT: usize = 7;
const SOLVE: usize = 8;
const LONG_SOLVE: usize = 9;
const KERNELS: usize = OPERATIONS * GROUP_SIZES.len();

/// Local memory that a kernel needs besides its entries.
const RESERVE_BYTES: usize = 1 << 10;
/// The most that entries take, which keeps the kernels' divisions exact.
const MOST_LOCAL_BYTES: usize = 96 << 10;
/// Entries that go through scratch do so this many bytes at a time, unless one has more.
const DETOUR_BYTES: usize = 16 << 20;

/// `Batch` in `view_batch.cl`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Batch {
    address: [Addr; 3],
    stride: [usize; 3],
    first: [isize; 3],
    steps: [[isize; 3]; 2],
    sizes: [usize; 3],
    alpha: [u64; 2],
    beta: [u64; 2],
    entries: u16,
    tile: [u16; 2],
    pitch: [u16; 3],
    slot: [u16; 3],
    along_rows: u8,
    conjugate: u8,
    unit_diagonal: u8,
    mirrored: u8,
    unused: u16,
}

impl KernelArg for Batch {}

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

fn with_program<R>(dtype: DataType, kernel: usize, many: bool, then: impl FnOnce(Program) -> R) -> R {
    let (operation, group_size) = (kernel % OPERATIONS, GROUP_SIZES[kernel / OPERATIONS]);
    let (name, text) = match operation {
        APPLY | DOT => ("gemv", include_str!("../../../kernels/blas/gemv.cl")),
        SOLVE | LONG_SOLVE => (
            "trsm",
            concat!(include_str!("../../../kernels/blas/divide.cl"), include_str!("../../../kernels/blas/trsm.cl")),
        ),
        _ => ("elementwise", include_str!("../../../kernels/blas/elementwise.cl")),
    };
    let mut defines = common_defines(dtype, many, false);
    defines.extend(
        [("OPERATION", operation), ("GROUP_SIZE", group_size), ("PANEL", PANEL), ("DOT_BYTES", DOT_BYTES)]
            .map(|(name, value)| (name, value as i64)),
    );
    // The work-items that should fit on a compute unit, which bounds their registers.
    let resident = match operation {
        LONG_SOLVE => 512,
        SOLVE if dtype == DataType::C64 => 512,
        SOLVE if dtype != DataType::F32 => 768,
        DOT => 768,
        _ => 1024,
    };
    defines.push(("RUN_TERMS", solve_run_terms(dtype.real().size()) as i64));
    defines.push(("RESIDENT", (resident / group_size) as i64));
    let kernel = || [include_str!("../../../kernels/blas/window.cl"), text].concat();
    let text = &|| with_common_text(include_str!("../../../kernels/blas/view_batch.cl"), &kernel());
    then(Program { name, defines: &defines, label: &|| dtype.letter().into(), text })
}

struct Planner {
    gpu: &'static Gpu,
    dtype: DataType,
    cutter: Cutter,
}

impl Planner {
    /// The choice is `apart` if the work is a thin product, or has to go through scratch.
    fn plan(&self, work: &Work, alone: bool) -> (Choice, Batch) {
        let (dtype, operation) = (self.dtype, code_of(work));
        let layout = if work.thin().is_some() { None } else { self.cutter.layout(work) };
        let Some(layout) = layout else {
            return (Choice { work_groups: 0, local_bytes: 0, kernel: 0, apart: true }, Batch::default());
        };
        // A lone group of few entries is spread over the compute units rather than packed.
        let sharers = if alone { self.gpu.capabilities().compute_units.div_ceil(layout.parts) } else { 1 };
        let entries = layout.entries.min(work.count.div_ceil(sharers));
        let mut views = work.views;
        if layout.mirrored {
            views[1] = views[0];
        } else if operation >= SOLVE && layout.tile.0 < work.m {
            views[1] = views[2];
        }
        let places = views.map(|view| address_and_stride(dtype, view.matrices));
        let bytes = |elements: isize| elements * dtype.size() as isize;
        let bits = |has: fn(&View) -> bool| views.iter().rev().fold(0, |bits, view| bits << 1 | u8::from(has(view)));
        let batch = Batch {
            address: places.map(|(address, _)| address),
            stride: places.map(|(_, stride)| stride),
            first: views.map(|view| bytes(view.first)),
            steps: [0, 1].map(|axis| views.map(|view| bytes(view.steps[axis]))),
            sizes: [work.m, work.n, work.count],
            alpha: scalar_bits(dtype, work.alpha),
            beta: scalar_bits(dtype, work.beta),
            entries: entries as u16,
            tile: [layout.tile.0 as u16, layout.tile.1 as u16],
            pitch: layout.windows.map(|window| window.pitch as u16),
            slot: layout.windows.map(|window| window.slot as u16),
            along_rows: bits(View::runs_along_rows),
            conjugate: bits(|view| view.conjugate),
            unit_diagonal: (work.operation == Operation::Solve { unit: true }).into(),
            mirrored: layout.mirrored.into(),
            unused: 0,
        };
        let work_groups = work.count.div_ceil(entries).saturating_mul(layout.parts);
        let kernel = (operation + OPERATIONS * (layout.group_size / GROUP_SIZES[0]).ilog2() as usize) as u8;
        let local_bytes = (entries * layout.entry_bytes + PADDING_BYTES) as u32;
        (Choice { work_groups, local_bytes, kernel, apart: false }, batch)
    }

    fn build(&self, kernel: usize, many: bool, local_bytes: u32) -> Result<Built> {
        let group_size = GROUP_SIZES[kernel / OPERATIONS];
        let kernel = with_program(self.dtype, kernel, many, |program| self.gpu.kernel(program, program.name));
        Ok(Built { kernel, group_size, local_bytes: local_bytes as usize })
    }

    fn own_launch(&self, (choice, batch): (Choice, Batch)) -> Result<Launch<Batch>> {
        Ok((self.build(choice.kernel.into(), false, choice.local_bytes)?, Batches::One(batch), choice.work_groups))
    }

    /// The launches that take each work's results to scratch and from there to C, some entries at a time.
    fn detours(&self, channel: &mut Channel, works: impl Iterator<Item = Work> + Clone) -> Result<Vec<Launch<Batch>>> {
        let bytes = |work: &Work| work.m * work.n * self.dtype.size();
        let step = |work: &Work| (DETOUR_BYTES / bytes(work)).clamp(1, work.count);
        let mut launches = Vec::new();
        let Some(most) = works.clone().map(|work| step(&work) * bytes(&work)).max() else { return Ok(launches) };
        let scratch = channel.scratch(most)?;
        for work in works {
            for first in (0..work.count).step_by(step(&work)) {
                let [a, unused, c] = work.views;
                let [a, c] = [a, c].map(|view| View { matrices: view.matrices.skip(first, self.dtype), ..view });
                let (count, between) = (step(&work).min(work.count - first), View::dense(scratch, work.m, work.n));
                let there = Work { count, views: [a, unused, between], overlaps: false, ..work };
                let back = Work { operation: Operation::Copy, views: [between, unused, c], ..there };
                launches.try_reserve(2)?;
                launches.extend([self.own_launch(self.plan(&there, true))?, self.own_launch(self.plan(&back, true))?]);
            }
        }
        Ok(launches)
    }
}

/// All that the groups point to is within the device's reach.
pub fn view_batch(channel: &mut Channel, dtype: DataType, groups: &[ViewGroup], threads: Threads) -> Result<()> {
    let limit = channel.capabilities().local_memory_bytes.saturating_sub(RESERVE_BYTES).min(MOST_LOCAL_BYTES);
    let planner = Planner { gpu: channel.gpu(), dtype, cutter: Cutter { size: dtype.size(), limit } };
    let mut thin = Vec::new();
    let launches = if let [group] = groups {
        let work = group.work();
        if let Some(thin) = work.thin() {
            return ThinLaunches::new(channel, dtype, &[thin], threads)?.launch(channel);
        }
        match planner.plan(&work, true) {
            (Choice { apart: true, .. }, _) => planner.detours(channel, std::iter::once(work))?,
            plan => vec![planner.own_launch(plan)?],
        }
    } else {
        let (batches, choices) = describe(channel, groups, threads, |group| planner.plan(&group.work(), false))?;
        let apart = groups.iter().zip(&choices).filter(|(_, choice)| choice.apart);
        let apart = apart.map(|(group, _)| group.work());
        thin.try_reserve(apart.clone().count())?;
        thin.extend(apart.clone().filter_map(|work| work.thin()));
        let mut launches = planner.detours(channel, apart.filter(|work| work.overlaps))?;
        let build = |kernel, local_bytes| planner.build(kernel, true, local_bytes);
        launches.extend(shared_launches::<_, KERNELS>(channel, batches, &choices, build)?);
        launches
    };
    let thin = ThinLaunches::new(channel, dtype, &thin, threads)?;
    // Every kernel is compiled by now, so a call fails before its first launch or not at all.
    thin.launch(channel)?;
    launches.iter().try_for_each(|(built, batches, work_groups)| built.launch(channel, batches, *work_groups))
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
                with_program(dtypes[kernel % if capabilities.fp64 { 4 } else { 2 }], kernel, kernel % 3 == 0, compile);
            }
        });
    }
}
