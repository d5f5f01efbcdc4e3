//! The launch plan of `gemm_tiled.cl`.

use super::common::{Defines, Sharing, label, parts, triangle_code, triangle_name};
use super::gemm_batch::Batch;
use super::launch::Build;
use super::tuning::TiledTuning;
use crate::problem::GemmShape;
use invar_base::{DataType, Triangle};
use invar_runtime::gpu::{Gpu, Program, SUB_GROUP_SIZE};

/// The most bytes in a work-item's stack of sums. Drivers keep so much for each work-item in any case.
const STACK_BYTES: usize = 1 << 10;
/// A sum with more runs than this many places can join goes in slices.
const MOST_PLACES: usize = 8;

/// Slices repay the launch that joins them from this many runs, or this many if they break up a shared launch.
const SLICES_FROM_ALONE: usize = 2;
const SLICES_FROM_AMONG_OTHERS: usize = 128;

/// How much of a sum a work-group takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Terms {
    /// All of it, which is one run.
    Chain,
    /// All its runs, of which there are at most [`most_runs`].
    Runs,
    /// The runs of one slice.
    Slice,
    /// All of it, which is one run of a solve. It is taken away from C as it is, and the scalars are 1.
    TakenAway,
}

fn group_size(tuning: &TiledTuning) -> usize {
    tuning.blocks.elements() * SUB_GROUP_SIZE
}

fn stack_places(dtype: DataType, tuning: &TiledTuning) -> usize {
    let place_bytes = tuning.tile.elements() * dtype.size() / group_size(tuning);
    (STACK_BYTES / place_bytes).min(MOST_PLACES)
}

/// The most runs that a work-group's stacks can join.
fn most_runs(dtype: DataType, tuning: &TiledTuning) -> usize {
    (2 << stack_places(dtype, tuning)) - 1
}

/// The terms in each slice of a sum, if a launch of so many `tiles` is to have slices.
pub fn slice_terms(
    dtype: DataType,
    shape: &GemmShape,
    tuning: &TiledTuning,
    tiles: usize,
    compute_units: usize,
    sharing: Sharing,
) -> Option<usize> {
    let runs = shape.runs(dtype);
    let most_runs = most_runs(dtype, tuning);
    let resident = compute_units * tuning.resident;
    let least_runs = if sharing == Sharing::OneBatch { SLICES_FROM_ALONE } else { SLICES_FROM_AMONG_OTHERS };
    let repays = tiles <= resident / 2 && runs >= least_runs;
    if runs <= most_runs && !repays {
        return None;
    }
    // The longest slices that fill the device twice over, so that little of it is idle at the end.
    let wanted_slices = (2 * resident).div_ceil(tiles);
    let slice_runs = (runs / wanted_slices).clamp(1, most_runs);
    Some(shape.run_terms(dtype) << slice_runs.ilog2())
}

/// One build of the kernel.
#[derive(Clone, Copy)]
pub struct Variant {
    pub dtype: DataType,
    pub tuning: TiledTuning,
    pub transposes_a: bool,
    pub transposes_b: bool,
    pub triangle: Option<Triangle>,
    pub terms: Terms,
}

/// A matrix in local memory, as `lines` of contiguous reals that start `pitch` reals apart.
struct Lines {
    pitch: usize,
    lines: usize,
}

impl Lines {
    fn reals(&self) -> usize {
        self.pitch * self.lines
    }
}

/// Each pitch below is padded so that the lanes of one access fall on different banks.
impl Variant {
    /// The reals in the widest access.
    fn wide_reals(&self) -> usize {
        16 / self.dtype.real().size()
    }

    /// A panel of `side` rows of A or columns of B. It is stored as its operand is: `along_terms`, or across them.
    fn panel(&self, side: usize, along_terms: bool) -> Lines {
        let TiledTuning { panel_terms, matrix, .. } = self.tuning;
        let parts = parts(self.dtype);
        if along_terms {
            let padding = if matrix { 4 } else { self.wide_reals() };
            Lines { pitch: panel_terms * parts + padding, lines: side }
        } else {
            let padding = if matrix { 4 * parts } else { 0 };
            Lines { pitch: side * parts + padding, lines: panel_terms }
        }
    }

    fn panel_of_a(&self) -> Lines {
        self.panel(self.tuning.tile.rows, self.transposes_a)
    }

    fn panel_of_b(&self) -> Lines {
        self.panel(self.tuning.tile.columns, !self.transposes_b)
    }

    fn sums(&self) -> Lines {
        let padding = if self.tuning.matrix { 8 } else { self.wide_reals() };
        Lines { pitch: self.tuning.tile.rows * parts(self.dtype) + padding, lines: self.tuning.tile.columns }
    }

    /// The finished sums take the place of the panels.
    pub fn local_bytes(&self) -> usize {
        let panels = self.tuning.stages * (self.panel_of_a().reals() + self.panel_of_b().reals());
        panels.max(self.sums().reals()) * self.dtype.real().size()
    }

    fn label(&self, sharing: Sharing) -> String {
        let TiledTuning { tile, panel_terms, stages, .. } = self.tuning;
        let letter = |transposes| if transposes { 't' } else { 'n' };
        let (a, b) = (letter(self.transposes_a), letter(self.transposes_b));
        let tiling = format!("{a}{b}_{}x{}x{panel_terms}_{stages}stages", tile.rows, tile.columns);
        let terms = match self.terms {
            Terms::Chain => "",
            Terms::Runs => "runs",
            Terms::Slice => "slice",
            Terms::TakenAway => "solve",
        };
        label(self.dtype, &[&tiling, triangle_name(self.triangle), terms], sharing)
    }

    pub fn with_program<R>(&self, sharing: Sharing, then: impl FnOnce(Program) -> R) -> R {
        let tuning = &self.tuning;
        let mut defines = Defines::new(self.dtype, sharing);
        defines.set("FIXED_SHAPE", false);
        defines.set("TILE_M", tuning.tile.rows);
        defines.set("TILE_N", tuning.tile.columns);
        defines.set("TILE_K", tuning.panel_terms);
        defines.set("BLOCKS_M", tuning.blocks.rows);
        defines.set("BLOCKS_N", tuning.blocks.columns);
        defines.set("STAGES", tuning.stages);
        defines.set("RESIDENT", tuning.resident);
        defines.set("USE_MATRIX", tuning.matrix);
        defines.set("PREFETCH", tuning.prefetch);
        defines.set("TRANSPOSED_A", self.transposes_a);
        defines.set("TRANSPOSED_B", self.transposes_b);
        defines.set("TRIANGLE", triangle_code(self.triangle));
        defines.set("IN_RUNS", matches!(self.terms, Terms::Runs | Terms::Slice));
        defines.set("TAKES_AWAY", self.terms == Terms::TakenAway);
        defines.set("PLACES", stack_places(self.dtype, tuning));
        defines.set("SLICED", self.terms == Terms::Slice);
        defines.set("PITCH_A", self.panel_of_a().pitch);
        defines.set("PITCH_B", self.panel_of_b().pitch);
        defines.set("PITCH_C", self.sums().pitch);
        then(Program {
            name: "gemm_tiled",
            defines: &defines.0,
            label: &|| self.label(sharing),
            text: &|| Batch::program_text(include_str!("../../../kernels/blas/gemm_tiled.cl")),
        })
    }

    pub fn build(&self, gpu: &Gpu, sharing: Sharing) -> Build {
        let kernel = self.with_program(sharing, |program| gpu.kernel(program, "gemm_tiled"));
        Build { kernel, group_size: group_size(&self.tuning), local_bytes: self.local_bytes() }
    }
}
