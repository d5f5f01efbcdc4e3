//! Solves long systems with many right-hand sides, a run of unknowns at a time: `trsm_block.cl` solves the run, and a product
//! takes its terms away from the later unknowns.
//!
//! Both work on copies in scratch, in which every view of a solve looks the same. The copy of C is transposed, which makes the
//! solutions the product's first factor, as the order of rounding demands.

use super::common::{Defines, Sharing, label, program_text};
use super::gemm_batch::{self, Packing};
use super::launch::{Batches, Build, Launch, launch_all};
use super::tiled::{self, Terms};
use super::tuning;
use super::view_batch::Batch;
use crate::problem::sums::{LONGEST_CHAIN, solve_run_terms};
use crate::problem::{A, ACROSS, C, DOWN, GemmGroup, GemmShape, Matrices, Operation, View, Work};
use invar_base::{Addr, DataType, Result, Scalar, Transpose};
use invar_runtime::gpu::{Capabilities, Channel, Program, SUB_GROUP_SIZE};

/// The rows that a sub-group solves.
const STEP: usize = 16;
/// Fewer right-hand sides would leave most lanes idle.
const LEAST_SIDES: usize = SUB_GROUP_SIZE / 2;
/// The most scratch, unless the fewest columns of one entry need more.
const SCRATCH_BYTES: usize = 256 << 20;

fn run_terms(dtype: DataType) -> usize {
    solve_run_terms(dtype.real().size())
}

fn group_size(dtype: DataType) -> usize {
    run_terms(dtype) / STEP * SUB_GROUP_SIZE
}

/// The size of the kernel's `Shared`.
fn local_bytes(dtype: DataType) -> usize {
    let run = run_terms(dtype);
    ((run + STEP) * STEP + 2 * STEP * SUB_GROUP_SIZE + 2 * run) * dtype.size()
}

fn with_program<R>(dtype: DataType, then: impl FnOnce(Program) -> R) -> R {
    let mut defines = Defines::new(dtype, Sharing::OneBatch);
    defines.set("FIXED_SHAPE", false);
    defines.set("GROUP_SIZE", group_size(dtype));
    defines.set("STEP", STEP);
    let files = [include_str!("../../../kernels/divide.cl"), include_str!("../../../kernels/blas/trsm_block.cl")];
    then(Program {
        name: "trsm_block",
        defines: &defines.0,
        label: &|| label(dtype, &[], Sharing::OneBatch),
        text: &|| program_text(Batch::declaration(), &files),
    })
}

/// The view that starts at this row and column.
fn corner(view: View, row: usize, column: usize) -> View {
    View { first: view.first + row as isize * view.steps[DOWN] + column as isize * view.steps[ACROSS], ..view }
}

/// The matrices of a view in scratch, from its first element on.
fn matrices_of(view: View, dtype: DataType) -> Matrices {
    view.matrices.starting_at(view.matrices.start().plus(view.first as usize * dtype.size()))
}

/// The launch of a work that goes element by element.
pub type Elementwise<'a> = &'a dyn Fn(&Work) -> Launch<Batch>;

/// How a solve goes through scratch.
pub struct BlockSolve {
    dtype: DataType,
    /// The entries, and the columns of each, that are in scratch at once. The second is a multiple of a sub-group.
    entries: usize,
    columns: usize,
    /// The elements between the columns of a panel of A.
    panel_ld: usize,
}

impl BlockSolve {
    /// `None` if the work is no such solve.
    pub fn of(dtype: DataType, work: &Work, capabilities: &Capabilities) -> Option<Self> {
        let is_suited =
            matches!(work.operation, Operation::Solve { .. }) && work.m > LONGEST_CHAIN && work.n >= LEAST_SIDES;
        if !is_suited || local_bytes(dtype) > capabilities.local_memory_bytes {
            return None;
        }
        let panel_ld = work.m.next_multiple_of(SUB_GROUP_SIZE);
        let fitting_columns = (SCRATCH_BYTES / (panel_ld * dtype.size())).max(SUB_GROUP_SIZE);
        let columns = work.n.div_ceil(work.n.div_ceil(fitting_columns)).next_multiple_of(SUB_GROUP_SIZE);
        let entries = (fitting_columns / (columns + run_terms(dtype))).clamp(1, work.count);
        Some(Self { dtype, entries, columns, panel_ld })
    }

    /// Each entry has its copy of C, and then a panel of A.
    fn entry_elements(&self) -> usize {
        self.panel_ld * (self.columns + run_terms(self.dtype))
    }

    pub fn scratch_bytes(&self) -> usize {
        self.entries * self.entry_elements() * self.dtype.size()
    }

    /// # Safety
    /// The work is the one that this was made for, and describes only the call's memory. The scratch has its size.
    pub unsafe fn launch(
        &self,
        channel: &mut Channel,
        work: &Work,
        scratch: Addr,
        elementwise: Elementwise,
    ) -> Result<()> {
        for first_entry in (0..work.count).step_by(self.entries) {
            let [a, b, c] =
                work.views.map(|view| View { matrices: view.matrices.skip(first_entry, self.dtype.size()), ..view });
            for first_column in (0..work.n).step_by(self.columns) {
                let part = Work {
                    count: self.entries.min(work.count - first_entry),
                    n: self.columns.min(work.n - first_column),
                    views: [a, b, corner(c, 0, first_column)],
                    ..*work
                };
                // SAFETY: the part lies within the work, and fits in the scratch.
                unsafe { self.launch_part(channel, &part, scratch, elementwise) }?;
            }
        }
        Ok(())
    }

    /// # Safety
    /// As for [`Self::launch`], and all of the work fits in the scratch.
    unsafe fn launch_part(
        &self,
        channel: &mut Channel,
        work: &Work,
        scratch: Addr,
        elementwise: Elementwise,
    ) -> Result<()> {
        let (dtype, run) = (self.dtype, run_terms(self.dtype));
        let matrices = Matrices::Strided { base: scratch, stride: self.entry_elements() };
        let sides = View { matrices, first: 0, steps: [self.columns as isize, 1], conjugate: false };
        let panel =
            View { first: (self.columns * self.panel_ld) as isize, steps: [1, self.panel_ld as isize], ..sides };
        let copy = |operation, (m, n), from: View, to: View| {
            let mut copying = Work { operation, m, n, views: [from, View::UNUSED, to], ..*work };
            copying.lengthen_columns();
            [elementwise(&copying)]
        };
        let gpu = channel.gpu();
        let kernel = with_program(dtype, |program| gpu.kernel(program, program.name));
        let solver = Build { kernel, group_size: group_size(dtype), local_bytes: local_bytes(dtype) };

        // SAFETY: each launch keeps within the work's views and the scratch.
        unsafe {
            let scaling = if work.alpha == Scalar::ONE { Operation::Copy } else { Operation::Scale };
            launch_all(channel, &copy(scaling, (work.m, work.n), work.views[C], sides))?;
            for first in (0..work.m).step_by(run) {
                let (rows, solved) = (work.m - first, run.min(work.m - first));
                launch_all(
                    channel,
                    &copy(Operation::Copy, (rows, solved), corner(work.views[A], first, first), panel),
                )?;
                let block = Work { m: solved, views: [panel, View::UNUSED, corner(sides, first, 0)], ..*work };
                let batch = Batches::One(Batch::new(dtype, &block, &block.views));
                solver.launch(channel, &batch, work.count * work.n.div_ceil(SUB_GROUP_SIZE))?;
                if rows > run {
                    self.take_away(channel, &block, rows - run)?;
                }
            }
            launch_all(channel, &copy(Operation::Copy, (work.m, work.n), sides, work.views[C]))
        }
    }

    /// Takes the terms of a solved block away from the rows after it.
    ///
    /// # Safety
    /// The block's views are in scratch, and have so many more rows.
    unsafe fn take_away(&self, channel: &mut Channel, block: &Work, later_rows: usize) -> Result<()> {
        let dtype = self.dtype;
        let shape = GemmShape {
            transa: Transpose::None,
            transb: Transpose::Transpose,
            m: block.n,
            n: later_rows,
            k: block.m,
            lda: self.columns,
            ldb: self.panel_ld,
            ldc: self.columns,
            alpha: Scalar::ONE,
            beta: Scalar::ONE,
            triangle: None,
        };
        let group = GemmGroup {
            shape,
            count: block.count,
            a: matrices_of(block.views[C], dtype),
            b: matrices_of(corner(block.views[A], block.m, 0), dtype),
            c: matrices_of(corner(block.views[C], block.m, 0), dtype),
        };
        let tilings = tuning::tilings(dtype, channel.capabilities());
        let (tiling, tiles) = tuning::best_tiling(tilings, &shape);
        let (tuning, terms) = (tilings[tiling], Terms::TakenAway);
        let variant = tiled::Variant { dtype, tuning, transposes_a: false, transposes_b: true, triangle: None, terms };
        let build = variant.build(channel.gpu(), Sharing::OneBatch);
        let batch = Batches::One(gemm_batch::Batch::new(dtype, &group, Packing::default()));
        // SAFETY: the product's matrices lie within those views.
        unsafe { build.launch(channel, &batch, tiles * block.count) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use invar_runtime::gpu::compile_check::for_each_target;

    #[test]
    #[ignore = "needs the kernel compilers"]
    fn block_solve_compiles() {
        for_each_target(|capabilities, compile| {
            with_program(if capabilities.fp64 { DataType::C64 } else { DataType::F32 }, compile);
        });
    }
}
