//! The launch plan of `trsm_rows.cl`, and the choice between it and `trsm.cl`, whose work-items each take a column.

use super::common::{Defines, Sharing, label, program_text};
use super::launch::{Batches, Build};
use super::view_batch::Batch;
use crate::problem::sums::{LONGEST_CHAIN, solve_run_terms};
use crate::problem::{Operation, Work};
use invar_base::{DataType, Result};
use invar_runtime::gpu::{Channel, Program};

/// The most bytes of a row of C that a work-item holds.
const ROW_BYTES: usize = 64;
/// The columns of the narrower build.
const FEW_COLUMNS: usize = 4;
/// The most bytes of a row of A that a work-item has on their way, and the most terms.
const CHUNK_BYTES: usize = 128;
const CHUNK_TERMS: usize = 16;
/// An urgent build has twice as many on their way.
const MOST_URGENT_SYSTEMS: usize = 4;
/// Fewer unknowns would leave most of a block's work-items idle.
const LEAST_UNKNOWNS: usize = 20;

/// A kernel's times in nanoseconds, which were fitted to 400 random solves on a Hopper GPU.
#[derive(Clone, Copy)]
struct Times {
    /// For each step that must follow the one before it, whatever else runs.
    wait: f32,
    /// For each step of any system, of a compute unit's time.
    work: f32,
}

/// The times of `trsm.cl`, and of this kernel with one column, with a few and with the most.
fn times(dtype: DataType) -> (Times, [Times; 3]) {
    let of = |wait, work| Times { wait, work };
    match dtype {
        DataType::F32 => (of(1.52, 0.00543), [of(127.0, 0.0651), of(213.0, 0.116), of(555.0, 0.399)]),
        DataType::F64 => (of(1.69, 0.00975), [of(117.0, 0.114), of(220.0, 0.195), of(356.0, 0.306)]),
        DataType::C32 => (of(2.4, 0.0152), [of(143.0, 0.121), of(284.0, 0.249), of(451.0, 0.384)]),
        DataType::C64 => (of(5.2, 0.019), [of(211.0, 0.195), of(355.0, 0.464), of(355.0, 0.464)]),
    }
}

/// One build of the kernel.
#[derive(Clone, Copy)]
pub struct Variant {
    dtype: DataType,
    block_rows: usize,
    columns: usize,
    /// Whether there are so few long systems that their chains of steps set the pace.
    is_urgent: bool,
}

impl Variant {
    /// The quickest build for the work. `None` if that is no solve, or if `trsm.cl` would be quicker.
    pub fn choose(dtype: DataType, work: &Work, compute_units: usize) -> Option<Self> {
        if !matches!(work.operation, Operation::Solve { .. }) || work.m < LEAST_UNKNOWNS {
            return None;
        }
        let is_long = work.m > LONGEST_CHAIN;
        let block_rows =
            if is_long { solve_run_terms(dtype.real().size()) } else { work.m.next_multiple_of(LONGEST_CHAIN / 2) };
        let (by_columns, by_rows) = times(dtype);
        let unknowns = work.m as f32;
        let entries_for_each_unit = work.count as f32 / compute_units as f32;

        // Each tile of `trsm.cl` also costs about as much as this many more unknowns, and this many more columns.
        let terms = unknowns * (unknowns + 64.0);
        let time_to_beat = terms * (by_columns.wait + entries_for_each_unit * (work.n as f32 + 16.0) * by_columns.work);

        let terms = unknowns * (unknowns + block_rows as f32);
        let estimate = |(columns, times): (usize, Times)| {
            let systems = entries_for_each_unit * work.n.div_ceil(columns) as f32;
            (unknowns * times.wait + systems * terms * times.work, columns)
        };
        let estimates = [1, FEW_COLUMNS, ROW_BYTES / dtype.size()].into_iter().zip(by_rows).map(estimate);
        let (time, columns) = estimates.min_by(|(x, _), (y, _)| x.total_cmp(y))?;
        let is_urgent = is_long && columns == 1 && work.count * work.n <= MOST_URGENT_SYSTEMS;
        (time < time_to_beat).then_some(Self { dtype, block_rows, columns, is_urgent })
    }

    fn with_program<R>(self, then: impl FnOnce(Program) -> R) -> R {
        let mut defines = Defines::new(self.dtype, Sharing::OneBatch);
        defines.set("FIXED_SHAPE", false);
        defines.set("GROUP_SIZE", self.block_rows);
        defines.set("COLUMNS", self.columns);
        let chunk = (CHUNK_BYTES / self.dtype.size()).min(CHUNK_TERMS) << u32::from(self.is_urgent);
        defines.set("URGENT", self.is_urgent);
        // A wide build has more to do while it waits, and less room.
        defines.set("CHUNK", if self.columns * self.dtype.size() == ROW_BYTES { chunk / 2 } else { chunk });
        defines.set("LONGEST_CHAIN", LONGEST_CHAIN);
        let files = [include_str!("../../../kernels/divide.cl"), include_str!("../../../kernels/blas/trsm_rows.cl")];
        then(Program {
            name: "trsm_rows",
            defines: &defines.0,
            label: &|| {
                label(
                    self.dtype,
                    &[&format!("{}x{}", self.block_rows, self.columns), if self.is_urgent { "urgent" } else { "" }],
                    Sharing::OneBatch,
                )
            },
            text: &|| program_text(Batch::declaration(), &files),
        })
    }
}

/// Plans a launch for each block of unknowns.
///
/// # Safety
/// The variant was chosen for the work, which describes only the call's memory.
pub unsafe fn launch(channel: &mut Channel, variant: Variant, work: &Work) -> Result<()> {
    let gpu = channel.gpu();
    let kernel = variant.with_program(|program| gpu.kernel(program, program.name));
    let build = Build { kernel, group_size: variant.block_rows, local_bytes: 0 };
    let systems = work.count * work.n.div_ceil(variant.columns);
    let blocks = work.m.div_ceil(variant.block_rows);
    let mut batch = Batch::new(variant.dtype, work, &work.views);
    for block in 0..blocks {
        batch.block = u16::try_from(block).expect("no memory holds a triangle of more blocks");
        // The first launch has no earlier terms to take away.
        let touched_blocks = if block == 0 { 1 } else { blocks - block };
        // SAFETY: the batch is the work's, and these work-groups cover its rows from this block on.
        unsafe { build.launch(channel, &Batches::One(batch), systems * touched_blocks) }?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use invar_runtime::gpu::compile_check::for_each_target;

    #[test]
    #[ignore = "needs the kernel compilers"]
    fn row_solve_compiles() {
        for_each_target(|capabilities, compile| {
            let wide = if capabilities.fp64 { DataType::C64 } else { DataType::C32 };
            Variant { dtype: DataType::F32, block_rows: 128, columns: 1, is_urgent: true }.with_program(compile);
            Variant { dtype: wide, block_rows: 256, columns: FEW_COLUMNS, is_urgent: false }.with_program(compile);
        });
    }
}
