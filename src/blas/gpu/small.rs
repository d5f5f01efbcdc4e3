//! The launch plan of `gemm_small.cl`.

use super::batch::{DESCRIPTION, Packing, common_defines, transpose_code, triangle_code, with_common_text};
use super::launch::Built;
use super::tuning::SmallTuning;
use crate::problem::GemmShape;
use crate::problem::sums::tree_places;
use invar_base::Transpose;
use invar_base::{Addr, DataType, Result, Triangle};
use invar_runtime::gpu::{Gpu, Program};

const WIDE_BYTES: usize = 16;
/// Lanes that are a multiple of this apart fall on few of local memory's banks.
const CONFLICT_BYTES: usize = 128;
/// A shorter matrix has too much at its ends to gain from moving as one run.
const SHORTEST_RUN_REALS: usize = 32;
/// The kernel's divisions are exact, and `Packing` is wide enough, for at most this many reals of an operand.
const MAX_REALS: usize = (1 << 15) - 1;

/// One entry's place in local memory, and the bytes that takes. `None` if the kernel cannot index the shape.
#[inline(always)]
pub fn pack_one(dtype: DataType, shape: &GemmShape, fixed: bool) -> Option<(Packing, usize)> {
    let GemmShape { transa, transb, m, n, k, lda, ldb, ldc, .. } = *shape;
    if m.max(n).max(k) > MAX_REALS || lda.max(ldb).max(ldc).saturating_mul(m.max(n).max(k)) > i32::MAX as usize / 2 {
        return None;
    }
    // Pads items of which neighbouring lanes take every `step`th.
    let spread =
        |bytes: usize, step: usize| bytes + if (bytes * step).is_multiple_of(CONFLICT_BYTES) { WIDE_BYTES } else { 0 };
    let bytes = |(rows, columns): (usize, usize), lane_step: Option<usize>| {
        let run = rows * dtype.size();
        let pitch = lane_step.map_or(run, |step| spread(run, step));
        // The room for a matrix that moves as one run, and keeps its distance from a wide boundary.
        let one_run = pitch == run
            && run * columns >= SHORTEST_RUN_REALS * dtype.real().size()
            && !(fixed && run.is_multiple_of(WIDE_BYTES));
        let shift = if one_run { WIDE_BYTES - dtype.size() } else { 0 };
        (pitch, spread((pitch * columns + shift).next_multiple_of(WIDE_BYTES), 1))
    };
    let mut operands = [
        bytes(transa.stored(m, k), (transa != Transpose::None).then_some(1)),
        bytes(transb.stored(k, n), (transb == Transpose::None).then_some(1)),
        bytes((m, n), Some(if fixed && transb != Transpose::None { 2 } else { 1 })),
    ];
    if shape.triangle.is_some() {
        operands[1] = (0, 0);
    }
    let reals = |bytes: usize| bytes >> dtype.real().size().trailing_zeros();
    let (pitch, slot) = (operands.map(|(pitch, _)| reals(pitch) as u16), operands.map(|(_, slot)| reals(slot) as u16));
    let bytes: usize = operands.iter().map(|(_, slot)| slot).sum();
    (reals(bytes) <= MAX_REALS).then_some((Packing { entries: 1, pitch, slot }, bytes + 3 * size_of::<Addr>()))
}

/// One build of the kernel.
pub struct Variant {
    pub dtype: DataType,
    pub tuning: SmallTuning,
    pub triangle: Option<Triangle>,
    /// The shape that it is specialised for.
    pub fixed: Option<(GemmShape, Packing)>,
}

impl Variant {
    pub fn with_program<R>(&self, many: bool, then: impl FnOnce(Program) -> R) -> R {
        let SmallTuning { group_size, tile: (tile_m, tile_n), .. } = self.tuning;
        let (mut row_run, mut column_run) = (1, 1);
        let mut defines = common_defines(self.dtype, many, self.fixed.is_some());
        let mut define = |name, value: usize| defines.push((name, value as i64));
        if let Some((GemmShape { transa, transb, m, n, k, .. }, Packing { entries, pitch, slot })) = self.fixed {
            let run =
                |lines: usize, tile: usize| (WIDE_BYTES / self.dtype.size()).min(1 << (lines | tile).trailing_zeros());
            row_run = if transa == Transpose::None { run(m, tile_m) } else { 1 };
            column_run = if transb == Transpose::None { 1 } else { run(n, tile_n) };
            define("FIXED_M", m);
            define("FIXED_N", n);
            define("FIXED_K", k);
            define("FIXED_TRANSPOSE_A", transpose_code(transa).into());
            define("FIXED_TRANSPOSE_B", transpose_code(transb).into());
            define("FIXED_ENTRIES", entries.into());
            let names =
                ["FIXED_PITCH_A", "FIXED_PITCH_B", "FIXED_PITCH_C", "FIXED_SLOT_A", "FIXED_SLOT_B", "FIXED_SLOT_C"];
            names.into_iter().zip(pitch.into_iter().chain(slot)).for_each(|(name, value)| define(name, value.into()));
        }
        let runs = self.fixed.map_or(1, |(shape, _)| shape.runs(self.dtype));
        define("RUNS", runs);
        define("RUN_TERMS", self.fixed.map_or(0, |(shape, _)| shape.run_terms(self.dtype)));
        define("PLACES", tree_places(runs));
        define("SLICED", 0);
        define("TRIANGLE", triangle_code(self.triangle));
        define("SHORTEST_RUN_REALS", SHORTEST_RUN_REALS);
        define("GROUP_SIZE", group_size);
        define("TILE_M", tile_m);
        define("TILE_N", tile_n);
        define("ROW_RUN", row_run);
        define("COLUMN_RUN", column_run);
        let name = if self.fixed.is_some() { "gemm_small_fixed" } else { "gemm_small" };
        then(Program {
            name,
            defines: &defines,
            label: &|| self.dtype.letter().into(),
            text: &|| with_common_text(DESCRIPTION, include_str!("../../../kernels/blas/gemm_small.cl")),
        })
    }

    pub fn build(&self, gpu: &Gpu, many: bool, local_bytes: usize) -> Result<Built> {
        let kernel = self.with_program(many, |program| gpu.kernel(program, "gemm_small"));
        Ok(Built { kernel, group_size: self.tuning.group_size, local_bytes })
    }
}
