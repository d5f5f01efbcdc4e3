//! The launch plans of the kernels that need no scratch.

use super::batch::{Batch, Variant};
use crate::problem::{Filling, Goal, Indexing, Pairing, Task};
use invar_base::{DataType, Result};
use invar_batch::Types;
use invar_runtime::gpu::Channel;

const GROUP_SIZE: usize = 256;
/// The work-items of a solve meet after each unknown, so there are few.
const SOLVE_GROUP_SIZE: usize = 128;
/// The most rows in a tile that is mirrored. Each is read from a column of its own.
const MIRRORED_ROWS: usize = 32;

/// The pairs that a work-item has on their way at once.
fn pairs_in_flight(dtype: DataType) -> usize {
    if dtype == DataType::F32 { 8 } else { 4 }
}

/// The same for the elements of a matrix.
fn elements_in_flight(dtype: DataType) -> usize {
    if dtype == DataType::C64 { 4 } else { 8 }
}

pub fn variant(goal: Goal, dtype: DataType) -> Variant {
    let with = |mut variant: Variant, defines: &[(&'static str, usize)]| {
        defines.iter().for_each(|&(name, value)| variant.defines.set(name, value));
        variant
    };
    let pairs = |code, detail| {
        let variant =
            Variant::new("pairs", include_str!("../../../../kernels/blas/tasks/pairs.cl"), dtype, detail, GROUP_SIZE);
        with(variant, &[("PAIRING", code), ("IN_FLIGHT", pairs_in_flight(dtype))])
    };
    let rewrite = |code, detail| {
        let variant = Variant::new(
            "rewrite",
            include_str!("../../../../kernels/blas/tasks/rewrite.cl"),
            dtype,
            detail,
            GROUP_SIZE,
        );
        with(variant, &[("OPERATION", code), ("IN_FLIGHT", elements_in_flight(dtype))])
    };
    let rotations = |code, detail| {
        let source = include_str!("../../../../kernels/blas/tasks/rotations.cl");
        with(Variant::new("rotations", source, dtype, detail, GROUP_SIZE), &[("MODIFIED", code)])
    };
    match goal {
        Goal::Pairs(Pairing::Swap) => pairs(0, "swap"),
        Goal::Pairs(Pairing::RealScale) => pairs(1, "scal_real"),
        Goal::Pairs(Pairing::Rotate) => pairs(2, "rot"),
        Goal::Pairs(Pairing::RotateByMatrix) => pairs(3, "rotm"),
        Goal::Pairs(Pairing::RotateByComplex) => pairs(4, "rot_complex"),
        Goal::Indexed(Indexing::Add) => pairs(5, "axpyi"),
        Goal::Indexed(Indexing::Gather) => pairs(6, "gthr"),
        Goal::Indexed(Indexing::GatherAndClear) => pairs(7, "gthrz"),
        Goal::Indexed(Indexing::Scatter) => pairs(8, "sctr"),
        Goal::Indexed(Indexing::Rotate) => pairs(9, "roti"),
        Goal::Update { has_two_ranks: false } => rewrite(0, "rank1"),
        Goal::Update { has_two_ranks: true } => rewrite(1, "rank2"),
        Goal::Fill(Filling::Copy) => rewrite(2, "copy"),
        Goal::Fill(Filling::Mirror) => rewrite(3, "mirror"),
        Goal::Fill(Filling::RealDiagonal) => rewrite(4, "real_diagonal"),
        Goal::Rotation => rotations(0, "rotg"),
        Goal::ModifiedRotation => rotations(1, "rotmg"),
        Goal::Solve { is_transposed } => {
            let source = concat!(
                include_str!("../../../../kernels/divide.cl"),
                include_str!("../../../../kernels/blas/tasks/solve.cl")
            );
            let variant =
                Variant::new("band_solve", source, dtype, if is_transposed { "t" } else { "n" }, SOLVE_GROUP_SIZE);
            with(variant, &[("IS_TRANSPOSED", is_transposed.into())])
        }
        Goal::Reduce(_) | Goal::Multiply { .. } | Goal::Compound(_) => unreachable!("it has a plan of its own"),
    }
}

pub unsafe fn launch(channel: &mut Channel, types: Types, task: &Task) -> Result<()> {
    let mut batch = Batch::new(task, types);
    let work_groups = match task.goal {
        Goal::Pairs(_) if task.is_sequential() => {
            batch.is_sequential = 1;
            task.count.div_ceil(GROUP_SIZE)
        }
        Goal::Pairs(_) | Goal::Indexed(_) => (task.m * task.count).div_ceil(GROUP_SIZE * pairs_in_flight(types.data)),
        Goal::Update { .. } | Goal::Fill(_) => {
            let most_rows = if task.goal == Goal::Fill(Filling::Mirror) { MIRRORED_ROWS } else { GROUP_SIZE };
            let rows = task.band.rows.next_power_of_two().min(most_rows);
            let columns = GROUP_SIZE / rows * elements_in_flight(types.data);
            batch.rows_log = rows.ilog2().into();
            batch.parts = task.band.rows.div_ceil(rows) * task.band.columns.div_ceil(columns);
            batch.parts * task.count
        }
        Goal::Solve { .. } => task.count,
        _ => task.count.div_ceil(GROUP_SIZE),
    };
    // SAFETY: the batch is the task's, and these work-groups cover it.
    unsafe { variant(task.goal, types.data).launch(channel, batch, work_groups) }
}
