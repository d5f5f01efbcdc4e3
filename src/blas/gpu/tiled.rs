//! The launch plan of `gemm_tiled.cl`.

use super::batch::{DESCRIPTION, common_defines, parts, triangle_code, with_common_text};
use super::launch::Built;
use super::tuning::TiledTuning;
use invar_base::{DataType, Result, Triangle};
use invar_runtime::gpu::{Gpu, Program, SUB_GROUP_SIZE};

/// The most bytes in a work-item's stack of sums. Drivers keep so much for each work-item in any case.
const STACK_BYTES: usize = 1 << 10;

/// How much of a sum a work-group takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Terms {
    Chain,
    /// All its runs, of which there are at most [`most_runs`].
    Runs,
    Slice,
}

fn group_size(tuning: &TiledTuning) -> usize {
    tuning.blocks.0 * tuning.blocks.1 * SUB_GROUP_SIZE
}

fn stack_places(dtype: DataType, tuning: &TiledTuning) -> usize {
    let (rows, columns, _) = tuning.tile;
    let place_bytes = rows * columns * dtype.size() / group_size(tuning);
    STACK_BYTES / place_bytes
}

/// The most runs that a work-group's stacks can join.
pub fn most_runs(dtype: DataType, tuning: &TiledTuning) -> usize {
    (2 << stack_places(dtype, tuning)) - 1
}

/// One build of the kernel.
#[derive(Clone, Copy)]
pub struct Variant {
    pub dtype: DataType,
    pub tuning: TiledTuning,
    pub transposed: [bool; 2],
    pub triangle: Option<Triangle>,
    pub terms: Terms,
}

impl Variant {
    /// The pitch and the number of runs, in local memory, of A's panel, B's panel and the tile of sums. The padding
    /// spreads one access's lanes over the banks.
    fn layouts(&self) -> [(usize, usize); 3] {
        let TiledTuning { tile: (tile_m, tile_n, tile_k), matrix, .. } = self.tuning;
        let (parts, wide) = (parts(self.dtype), 16 / self.dtype.real().size());
        let (past_terms, past_lines, past_sums) = if matrix { (4, 4 * parts, 8) } else { (wide, 0, wide) };
        let panel = |lines: usize, along_terms: bool| {
            if along_terms { (tile_k * parts + past_terms, lines) } else { (lines * parts + past_lines, tile_k) }
        };
        [panel(tile_m, self.transposed[0]), panel(tile_n, !self.transposed[1]), (tile_m * parts + past_sums, tile_n)]
    }

    pub fn local_bytes(&self) -> usize {
        let [a, b, sums] = self.layouts().map(|(pitch, runs)| pitch * runs);
        (self.tuning.stages * (a + b)).max(sums) * self.dtype.real().size()
    }

    pub fn with_program<R>(&self, many: bool, then: impl FnOnce(Program) -> R) -> R {
        let TiledTuning { tile, blocks, stages, resident, matrix, prefetch, .. } = self.tuning;
        let [a, b, sums] = self.layouts();
        let mut defines = common_defines(self.dtype, many, false);
        let values = [
            ("TILE_M", tile.0),
            ("TILE_N", tile.1),
            ("TILE_K", tile.2),
            ("BLOCKS_M", blocks.0),
            ("BLOCKS_N", blocks.1),
            ("STAGES", stages),
            ("RESIDENT", resident),
            ("USE_MATRIX", matrix.into()),
            ("PREFETCH", prefetch.into()),
            ("TRANSPOSED_A", self.transposed[0].into()),
            ("TRANSPOSED_B", self.transposed[1].into()),
            ("TRIANGLE", triangle_code(self.triangle)),
            ("IN_RUNS", (self.terms != Terms::Chain).into()),
            ("PLACES", stack_places(self.dtype, &self.tuning)),
            ("SLICED", (self.terms == Terms::Slice).into()),
            ("PITCH_A", a.0),
            ("PITCH_B", b.0),
            ("PITCH_C", sums.0),
        ];
        defines.extend(values.map(|(name, value)| (name, value as i64)));
        let text = &|| with_common_text(DESCRIPTION, include_str!("../../../kernels/blas/gemm_tiled.cl"));
        then(Program { name: "gemm_tiled", defines: &defines, label: &|| self.dtype.letter().into(), text })
    }

    pub fn build(&self, gpu: &Gpu, many: bool) -> Result<Built> {
        let kernel = self.with_program(many, |program| gpu.kernel(program, "gemm_tiled"));
        Ok(Built { kernel, group_size: group_size(&self.tuning), local_bytes: self.local_bytes() })
    }
}
