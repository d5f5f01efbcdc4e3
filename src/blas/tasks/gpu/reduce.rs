//! The launch plan of `reduce.cl`.

use super::batch::{Batch, Variant};
use crate::problem::order::{BLOCK_RUNS, BLOCK_TERMS, LANE_TERMS, RUN_TERMS, Squares};
use crate::problem::{EXTRA, RESULT, Reduction, Task, X, Y};
use invar_base::{DataType, Result};
use invar_batch::{Matrices, Types};
use invar_runtime::gpu::{Channel, Landing, Places, Request, SUB_GROUP_SIZE};

const GROUP_SIZE: usize = BLOCK_RUNS * SUB_GROUP_SIZE;
/// The most slices that the kernel can join, and the most that a launch needs to keep a device busy to its end.
const MOST_SLICES: usize = 32 * GROUP_SIZE;
/// At least the size of a slice's partial result.
const PARTIAL_BYTES: usize = 32;

/// What tells the builds for one reduction apart.
#[derive(Clone, Copy, Default)]
pub struct Vectors {
    pub is_short: bool,
    pub is_indexed: bool,
    /// Whether each complex element can be read at once.
    pub has_aligned_elements: bool,
}

pub fn variant(reduction: Reduction, dtype: DataType, vectors: Vectors) -> Variant {
    let (code, detail) = match reduction {
        Reduction::Dot if vectors.is_indexed => (0usize, "doti"),
        Reduction::Dot => (0, "dot"),
        Reduction::WideDot => (0, "dsdot"),
        Reduction::AbsoluteSum => (1, "asum"),
        Reduction::Norm => (2, "nrm2"),
        Reduction::Largest => (3, "iamax"),
        Reduction::Smallest => (4, "iamin"),
    };
    let mut variant =
        Variant::new("reduce", include_str!("../../../../kernels/blas/tasks/reduce.cl"), dtype, detail, GROUP_SIZE);
    let defines = &mut variant.defines;
    defines.set("REDUCTION", code);
    defines.set("WIDENS", reduction == Reduction::WideDot);
    defines.set("SHORT", vectors.is_short);
    defines.set("INDEXED", vectors.is_indexed);
    defines.set("ALIGNED_ELEMENTS", vectors.has_aligned_elements);
    defines.set("LANE_TERMS", LANE_TERMS);
    let Squares { least, most, scale } = Squares::of(dtype.real() == DataType::F32);
    defines.0.extend([
        ("LEAST_EXPONENT", least.into()),
        ("MOST_EXPONENT", most.into()),
        ("SCALE_EXPONENT", scale.into()),
    ]);
    variant
}

pub unsafe fn launch(channel: &mut Channel, types: Types, task: &Task, reduction: Reduction) -> Result<()> {
    let size = types.data.size();
    let is_aligned = |place: usize| match task.operands[place].matrices {
        Matrices::Strided { base, .. } => base.0.is_multiple_of(size),
        Matrices::Table(_) => false,
    };
    let vectors = Vectors {
        is_short: task.m <= RUN_TERMS,
        is_indexed: task.has(EXTRA),
        has_aligned_elements: types.data.is_complex() && is_aligned(X) && is_aligned(Y),
    };
    let variant = variant(reduction, types.data, vectors);

    let blocks = task.m.div_ceil(BLOCK_TERMS).max(1);
    let result_bytes = task.element_bytes(RESULT, types);
    let mut batch = Batch::new(task, types);
    // Positions are costly to join, and their slices need no stack.
    let most_slices =
        if matches!(reduction, Reduction::Largest | Reduction::Smallest) { MOST_SLICES / 4 } else { MOST_SLICES };
    batch.slice_blocks = blocks.div_ceil((most_slices / task.count).max(1)).next_power_of_two();
    batch.parts = blocks.div_ceil(batch.slice_blocks);
    batch.result_words = (result_bytes / size_of::<u32>()) as u8;
    let work_groups = if vectors.is_short { task.count.div_ceil(BLOCK_RUNS) } else { task.count * batch.parts };
    let scratch_bytes = if batch.parts > 1 { work_groups * PARTIAL_BYTES } else { 0 };
    if batch.parts > 1 && task.count == 1 {
        batch.tickets = channel.ticket()?;
    } else if batch.parts > 1 {
        batch.tickets = channel.scratch(task.count * size_of::<u32>())?;
        // SAFETY: the scratch is that long.
        unsafe { channel.fill(batch.tickets, &[0; size_of::<u32>()], task.count) }?;
    }

    let Some(on_heap) = task.landing else {
        if scratch_bytes > 0 {
            batch.scratch = channel.scratch(scratch_bytes)?;
        }
        // SAFETY: the batch is the task's, and the scratch has a partial for each work-group.
        return unsafe { variant.launch(channel, batch, work_groups) };
    };
    // SAFETY: a landing is the caller's result, on the heap.
    let result = unsafe { std::slice::from_raw_parts_mut(on_heap.as_ptr(), result_bytes) };
    let landing = Landing::new(channel, &Request { scratch_bytes, result_bytes, is_watchable: true })?;
    landing.run(channel, result, |channel, &Places { scratch, result, watched }| {
        batch.scratch = scratch;
        batch.landing = result;
        batch.is_watched = watched as u8;
        // SAFETY: as above. The landing has room for the result.
        unsafe { variant.launch(channel, batch, work_groups) }
    })
}
