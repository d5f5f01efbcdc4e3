//! The launch plan of `thin.cl`: thin products, and the joining of slices.

use super::common::{
    Defines, KernelView, Sharing, Tile, bit_for_each, label, program_text, scalar_bits, triangle_code,
};
use super::launch::{Batches, Build, Choice, Launch, SentBatches, launch_all};
use super::slices::{Sliceable, Sliced, SlicedLaunches, Slicing};
use crate::problem::sums::{THIN_RUN_TERMS, lanes};
use crate::problem::{A, ACROSS, Thin};
use invar_base::{Addr, DataType, Result, Scalar};
use invar_runtime::gpu::{Channel, Gpu, Program};
use invar_runtime::kernel_struct;

const GROUP_SIZE: usize = 256;
/// The work-groups that should fit on a compute unit, which bounds their registers.
const RESIDENT: usize = 4;
/// The work-groups for each compute unit that keep the device busy to the end of a launch.
const GROUPS_TO_FILL: usize = 8;
/// A group that shares a launch with others gets slices, and so launches of its own, only from this many rounds.
const ROUNDS_APART_FROM: usize = 16;
/// The kernel counts a work-group's rounds in 32 bits.
const MOST_ROUNDS: usize = 1 << 31;
/// A work-group that joins slices reads at least this many adjacent bytes of each.
const SECTOR_BYTES: usize = 32;

kernel_struct! {
    /// A group of thin products.
    pub struct Batch {
        /// A, B and C.
        views: [KernelView; 3],
        m: usize,
        n: usize,
        k: usize,
        /// The tiles by which C's elements are numbered.
        tile_m: usize,
        tile_n: usize,
        alpha: [u64; 2],
        beta: [u64; 2],
        constant_b: [u64; 2],
        /// The base-2 logarithm of the work-items that share an output.
        parts_log: u8,
        /// Whether those work-items are neighbours.
        along_terms: u8,
        /// A bit for each view.
        conjugate: u8,
        has_constant_b: u8,
        triangle: u8,
        unused: [u8; 3],
        /// A unit is one output.
        slicing: Slicing,
    }
}

impl Batch {
    /// The work-items that share an output are not neighbours, until `along_terms` is set.
    fn new(dtype: DataType, thin: &Thin, tile: Tile, parts: usize, slicing: Slicing) -> Self {
        let views = &thin.views;
        Self {
            views: views.each_ref().map(|view| KernelView::new(dtype, view)),
            m: thin.m,
            n: thin.n,
            k: thin.k,
            tile_m: tile.rows,
            tile_n: tile.columns,
            alpha: scalar_bits(dtype, thin.alpha),
            beta: scalar_bits(dtype, thin.beta),
            constant_b: scalar_bits(dtype, thin.constant_b.unwrap_or(Scalar::ZERO)),
            parts_log: parts.ilog2() as u8,
            along_terms: 0,
            conjugate: bit_for_each(views, |view| view.conjugate),
            has_constant_b: thin.constant_b.is_some().into(),
            triangle: triangle_code(thin.triangle),
            unused: [0; 3],
            slicing,
        }
    }
}

impl Sliceable for Batch {
    fn with_slicing(self, slicing: Slicing) -> Batches<Self> {
        Batches::One(Self { slicing, ..self })
    }
}

/// What a build of the kernel does.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Sum(Sharing),
    Join,
}

/// The terms whose factors a work-item has on their way at once.
fn in_flight(dtype: DataType) -> usize {
    if dtype == DataType::C64 { 4 } else { 8 }
}

fn with_program<R>(dtype: DataType, role: Role, then: impl FnOnce(Program) -> R) -> R {
    let (sharing, role_name) = match role {
        Role::Sum(sharing) => (sharing, "sum"),
        Role::Join => (Sharing::OneBatch, "join"),
    };
    let mut defines = Defines::new(dtype, sharing);
    defines.set("FIXED_SHAPE", false);
    defines.set("JOIN", role == Role::Join);
    defines.set("GROUP_SIZE", GROUP_SIZE);
    defines.set("GROUP_SIZE_LOG", GROUP_SIZE.ilog2() as usize);
    defines.set("RESIDENT", RESIDENT);
    defines.set("IN_FLIGHT", in_flight(dtype));
    defines.set("THIN_LANES", lanes(dtype.size()));
    defines.set("THIN_RUN_TERMS", THIN_RUN_TERMS);
    then(Program {
        name: "thin",
        defines: &defines.0,
        label: &|| label(dtype, &[role_name], sharing),
        text: &|| program_text(Batch::declaration(), &[include_str!("../../../kernels/blas/thin.cl")]),
    })
}

pub fn build(gpu: &Gpu, dtype: DataType, role: Role) -> Build {
    let kernel = with_program(dtype, role, |program| gpu.kernel(program, "thin"));
    Build { kernel, group_size: GROUP_SIZE, local_bytes: GROUP_SIZE * dtype.size() }
}

/// The sums of a launch.
struct Sums {
    outputs: usize,
    /// The outputs that should stay in one work-group, since they read the same memory.
    together: usize,
    blocks: usize,
    lanes: usize,
}

impl Sums {
    /// The work-items that share an output: enough for one block, and more while there are too few work-groups.
    fn parts(&self, wanted_groups: usize) -> usize {
        let mut parts = self.lanes;
        while parts / self.lanes < self.blocks
            && GROUP_SIZE / parts >= 2 * self.together
            && self.work_groups(parts) < wanted_groups
        {
            parts *= 2;
        }
        parts
    }

    fn work_groups(&self, parts: usize) -> usize {
        self.outputs.div_ceil(GROUP_SIZE / parts)
    }
}

/// The batch that joins these slices and updates the product's C, and its work-groups.
pub fn joining(dtype: DataType, product: &Thin, tile: Tile, slicing: Slicing, compute_units: usize) -> (Batch, usize) {
    let sums = Sums {
        outputs: slicing.units,
        together: slicing.units.min(SECTOR_BYTES / dtype.size()),
        blocks: slicing.terms.div_ceil(in_flight(dtype)),
        lanes: 1,
    };
    let parts = sums.parts(compute_units * GROUPS_TO_FILL);
    let batch = Batch::new(dtype, &Thin { k: slicing.terms, ..*product }, tile, parts, slicing);
    (batch, sums.work_groups(parts))
}

/// How a group runs. The choice is `apart` if it goes in slices.
fn plan(dtype: DataType, thin: &Thin, compute_units: usize, sharing: Sharing) -> (Choice, Batch) {
    let lanes = lanes(dtype.size());
    let wanted_groups = compute_units * GROUPS_TO_FILL;
    let along_terms = thin.m == 1 || thin.views[A].steps[ACROSS] == 1;
    let together = match (thin.n, along_terms) {
        (1, true) => 1,
        (1, false) => thin.m.min(lanes),
        (n, _) => thin.m * n,
    };
    let blocks = thin.k.div_ceil(Thin::block_terms(dtype.size()));
    let sums = Sums { outputs: thin.count * thin.m * thin.n, together, blocks, lanes };
    let parts = sums.parts(wanted_groups);
    let work_groups = sums.work_groups(parts);

    let round_terms = parts * THIN_RUN_TERMS;
    let rounds = thin.k.div_ceil(round_terms);
    let may_slice = 2 * work_groups <= wanted_groups && (sharing == Sharing::OneBatch || rounds >= ROUNDS_APART_FROM);
    let slices = if may_slice { 2 * wanted_groups / work_groups } else { 1 };
    let slice_rounds = rounds.div_ceil(slices).next_power_of_two().min(MOST_ROUNDS);
    let slice_terms = slice_rounds.saturating_mul(round_terms).min(thin.k);

    let slicing = Slicing { terms: slice_terms, first_unit: 0, units: sums.outputs, sums: Addr::NULL };
    let batch =
        Batch { along_terms: along_terms.into(), ..Batch::new(dtype, thin, Tile::new(thin.m, thin.n), parts, slicing) };
    (Choice { work_groups, local_bytes: 0, kernel: 0, apart: slice_terms < thin.k }, batch)
}

/// A call's thin products, with all that they need to run.
pub struct ThinLaunches {
    whole: Vec<Launch<Batch>>,
    sliced: Option<SlicedLaunches<Batch>>,
}

impl ThinLaunches {
    pub fn new(channel: &mut Channel, dtype: DataType, groups: &[Thin]) -> Result<Self> {
        let gpu = channel.gpu();
        let compute_units = channel.capabilities().compute_units;
        let plan = |thin: &Thin| plan(dtype, thin, compute_units, Sharing::of(groups.len()));
        let build = |sharing| build(gpu, dtype, Role::Sum(sharing));
        let whole = match groups {
            [] => Vec::new(),
            [thin] => match plan(thin) {
                (Choice { apart: true, .. }, _) => Vec::new(),
                (Choice { work_groups, .. }, batch) => {
                    vec![Launch { build: build(Sharing::OneBatch), batches: Batches::One(batch), work_groups }]
                }
            },
            _ => SentBatches::send(channel, groups, plan)?
                .shared_launches::<_, 1>(channel, |_, _| build(Sharing::ManyBatches))?,
        };
        let mut sliced = Vec::new();
        for thin in groups {
            if let (Choice { apart: true, .. }, batch) = plan(thin) {
                sliced.try_reserve(1)?;
                sliced.push(Sliced {
                    build: build(Sharing::OneBatch),
                    batch,
                    product: *thin,
                    slice_terms: batch.slicing.terms,
                    tile: Tile::new(thin.m, thin.n),
                    units: batch.slicing.units,
                    group_units: GROUP_SIZE >> batch.parts_log,
                    unit_outputs: 1,
                });
            }
        }
        Ok(Self { whole, sliced: SlicedLaunches::new(channel, dtype, sliced)? })
    }

    /// # Safety
    /// The products describe only the call's memory.
    pub unsafe fn launch(&self, channel: &mut Channel) -> Result<()> {
        // SAFETY: all these batches were made from those products.
        unsafe {
            launch_all(channel, &self.whole)?;
            self.sliced.iter().try_for_each(|sliced| sliced.launch(channel))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use invar_runtime::gpu::compile_check::for_each_target;

    #[test]
    #[ignore = "needs the kernel compilers"]
    fn thin_compiles() {
        for_each_target(|capabilities, compile| {
            let wide = if capabilities.fp64 { DataType::C64 } else { DataType::C32 };
            with_program(DataType::F32, Role::Sum(Sharing::OneBatch), compile);
            with_program(wide, Role::Sum(Sharing::ManyBatches), compile);
            with_program(DataType::C32, Role::Join, compile);
        });
    }
}
