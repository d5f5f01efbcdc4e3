//! The launch plan of `thin.cl`: thin products, and the joining of slices.

use super::batch::{address_and_stride, common_defines, scalar_bits, triangle_code, with_common_text};
use super::launch::{Batches, Built, Choice, Launch, describe, shared_launches};
use super::slices::{Sliced, SlicedLaunches, Slicing, WithSlicing};
use crate::problem::Thin;
use crate::problem::sums::{THIN_RUN_TERMS, lanes};
use invar_base::{Addr, DataType, Result, Scalar, Threads};
use invar_runtime::gpu::{Channel, Gpu, Program};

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

/// `Batch` in `thin_batch.cl`, up to its slicing.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Batch {
    address: [Addr; 3],
    stride: [usize; 3],
    first: [isize; 3],
    steps: [[isize; 3]; 2],
    sizes: [usize; 3],
    tile: [usize; 2],
    alpha: [u64; 2],
    beta: [u64; 2],
    constant_b: [u64; 2],
    parts_log: u8,
    along_terms: u8,
    conjugate: u8,
    has_constant_b: u8,
    triangle: u8,
    unused: [u8; 3],
}

impl Batch {
    fn new(dtype: DataType, thin: &Thin, tile: (usize, usize), parts: usize, along_terms: bool) -> Self {
        let places = thin.views.map(|view| address_and_stride(dtype, view.matrices));
        let bytes = |elements: isize| elements.wrapping_mul(dtype.size() as isize);
        Self {
            address: places.map(|(address, _)| address),
            stride: places.map(|(_, stride)| stride),
            first: thin.views.map(|view| bytes(view.first)),
            steps: [0, 1].map(|axis| thin.views.map(|view| bytes(view.steps[axis]))),
            sizes: [thin.m, thin.n, thin.k],
            tile: [tile.0, tile.1],
            alpha: scalar_bits(dtype, thin.alpha),
            beta: scalar_bits(dtype, thin.beta),
            constant_b: scalar_bits(dtype, thin.constant_b.unwrap_or(Scalar::ZERO)),
            parts_log: parts.ilog2() as u8,
            along_terms: along_terms.into(),
            conjugate: u8::from(thin.views[0].conjugate) | u8::from(thin.views[1].conjugate) << 1,
            has_constant_b: thin.constant_b.is_some().into(),
            triangle: triangle_code(thin.triangle) as u8,
            unused: [0; 3],
        }
    }
}

/// What a build of the kernel does.
#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    OneBatch,
    ManyBatches,
    Join,
}

/// The terms whose factors a work-item has on their way at once.
fn in_flight(dtype: DataType) -> usize {
    if dtype == DataType::C64 { 4 } else { 8 }
}

fn with_program<R>(dtype: DataType, job: Job, then: impl FnOnce(Program) -> R) -> R {
    let mut defines = common_defines(dtype, job == Job::ManyBatches, false);
    let values = [
        ("JOIN", (job == Job::Join).into()),
        ("GROUP_SIZE", GROUP_SIZE),
        ("GROUP_SIZE_LOG", GROUP_SIZE.ilog2() as usize),
        ("RESIDENT", RESIDENT),
        ("IN_FLIGHT", in_flight(dtype)),
        ("THIN_LANES", lanes(dtype.size())),
        ("THIN_RUN_TERMS", THIN_RUN_TERMS),
    ];
    defines.extend(values.map(|(name, value)| (name, value as i64)));
    let description = include_str!("../../../kernels/blas/thin_batch.cl");
    let text = &|| with_common_text(description, include_str!("../../../kernels/blas/thin.cl"));
    then(Program { name: "thin", defines: &defines, label: &|| dtype.letter().into(), text })
}

pub fn build(gpu: &Gpu, dtype: DataType, job: Job) -> Result<Built> {
    let kernel = with_program(dtype, job, |program| gpu.kernel(program, "thin"));
    Ok(Built { kernel, group_size: GROUP_SIZE, local_bytes: GROUP_SIZE * dtype.size() })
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
pub fn joining(
    dtype: DataType,
    product: &Thin,
    tile: (usize, usize),
    slicing: Slicing,
    compute_units: usize,
) -> (WithSlicing<Batch>, usize) {
    let sums = Sums {
        outputs: slicing.units,
        together: slicing.units.min(SECTOR_BYTES / dtype.size()),
        blocks: slicing.terms.div_ceil(in_flight(dtype)),
        lanes: 1,
    };
    let parts = sums.parts(compute_units * GROUPS_TO_FILL);
    let batch = Batch::new(dtype, &Thin { k: slicing.terms, ..*product }, tile, parts, false);
    (WithSlicing { batch, slicing }, sums.work_groups(parts))
}

/// How a group runs. The choice is `apart` if it goes in slices.
fn plan(dtype: DataType, thin: &Thin, compute_units: usize, alone: bool) -> (Choice, WithSlicing<Batch>) {
    let lanes = lanes(dtype.size());
    let wanted_groups = compute_units * GROUPS_TO_FILL;
    let along_terms = thin.m == 1 || thin.views[0].steps[1] == 1;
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
    let may_slice = 2 * work_groups <= wanted_groups && (alone || rounds >= ROUNDS_APART_FROM);
    let slices = if may_slice { 2 * wanted_groups / work_groups } else { 1 };
    let slice_rounds = rounds.div_ceil(slices).next_power_of_two().min(MOST_ROUNDS);
    let slice_terms = slice_rounds.saturating_mul(round_terms).min(thin.k);

    let batch = Batch::new(dtype, thin, (thin.m, thin.n), parts, along_terms);
    let slicing = Slicing { terms: slice_terms, first_unit: 0, units: sums.outputs, sums: Addr::NULL };
    (Choice { work_groups, local_bytes: 0, kernel: 0, apart: slice_terms < thin.k }, WithSlicing { batch, slicing })
}

/// A call's thin products, with all that they need to run.
pub struct ThinLaunches {
    whole: Vec<Launch<WithSlicing<Batch>>>,
    sliced: Option<SlicedLaunches<Batch>>,
}

impl ThinLaunches {
    pub fn new(channel: &mut Channel, dtype: DataType, groups: &[Thin], threads: Threads) -> Result<Self> {
        let gpu = channel.gpu();
        let compute_units = channel.capabilities().compute_units;
        let plan = |thin: &Thin| plan(dtype, thin, compute_units, groups.len() == 1);
        let whole = match groups {
            [] => Vec::new(),
            [thin] => match plan(thin) {
                (Choice { apart: true, .. }, _) => Vec::new(),
                (choice, batch) => vec![(build(gpu, dtype, Job::OneBatch)?, Batches::One(batch), choice.work_groups)],
            },
            _ => {
                let (batches, choices) = describe(channel, groups, threads, plan)?;
                shared_launches::<_, 1>(channel, batches, &choices, |_, _| build(gpu, dtype, Job::ManyBatches))?
            }
        };
        let mut sliced = Vec::new();
        for thin in groups {
            if let (Choice { apart: true, .. }, WithSlicing { batch, slicing }) = plan(thin) {
                sliced.try_reserve(1)?;
                sliced.push(Sliced {
                    built: build(gpu, dtype, Job::OneBatch)?,
                    batch,
                    product: *thin,
                    slice_terms: slicing.terms,
                    tile: (thin.m, thin.n),
                    units: slicing.units,
                    group_units: GROUP_SIZE >> batch.parts_log,
                    unit_outputs: 1,
                });
            }
        }
        Ok(Self { whole, sliced: SlicedLaunches::new(channel, dtype, sliced)? })
    }

    pub fn launch(&self, channel: &mut Channel) -> Result<()> {
        for (built, batches, work_groups) in &self.whole {
            built.launch(channel, batches, *work_groups)?;
        }
        self.sliced.iter().try_for_each(|sliced| sliced.launch(channel))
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
            with_program(DataType::F32, Job::OneBatch, compile);
            with_program(wide, Job::ManyBatches, compile);
            with_program(DataType::C32, Job::Join, compile);
        });
    }
}
