//! The launch plan of `gemm_small.cl`.

use super::common::{Defines, Sharing, label, triangle_code, triangle_name};
use super::gemm_batch::{Batch, Packing, transpose_code};
use super::launch::Build;
use super::tuning::SmallTuning;
use crate::problem::sums::tree_places;
use crate::problem::{A, B, C, GemmGroup, GemmShape, Matrices};
use invar_base::{Addr, DataType, Transpose, Triangle};
use invar_runtime::gpu::{Gpu, Program};

/// The widest access.
const WIDE_BYTES: usize = 16;
/// Lanes that are a multiple of this apart fall on few of local memory's banks.
const CONFLICT_BYTES: usize = 128;
/// A shorter matrix has too much at its ends to gain from moving as one run.
const SHORTEST_RUN_REALS: usize = 32;
/// The kernel's divisions are exact, and `Packing` is wide enough, for at most this many reals of an operand.
const MAX_REALS: usize = (1 << 15) - 1;

/// The shapes that a build takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Shapes {
    Any,
    /// It is specialised for one.
    Fixed,
}

/// One entry's place in local memory.
#[derive(Clone, Copy)]
pub struct PackedEntry {
    packing: Packing,
    pub bytes: usize,
    /// What a work-group needs besides its entries.
    pub shared_bytes: usize,
}

/// One matrix in local memory, in bytes.
#[derive(Clone, Copy, Default)]
struct Room {
    pitch: usize,
    slot: usize,
}

/// Pads items of so many `bytes` where neighbouring lanes, which take every `step`th item, would meet in the same banks.
#[inline(always)]
fn spread(bytes: usize, step: usize) -> usize {
    bytes + if (bytes * step).is_multiple_of(CONFLICT_BYTES) { WIDE_BYTES } else { 0 }
}

impl Room {
    /// For a matrix with these stored sizes. Neighbouring lanes take every `lane_step`th column, or else share a column.
    #[inline(always)]
    fn new(dtype: DataType, (rows, columns): (usize, usize), lane_step: Option<usize>, shapes: Shapes) -> Self {
        let column_bytes = rows * dtype.size();
        let pitch = lane_step.map_or(column_bytes, |step| spread(column_bytes, step));
        let moves_as_one_run = pitch == column_bytes
            && column_bytes * columns >= SHORTEST_RUN_REALS * dtype.real().size()
            && !(shapes == Shapes::Fixed && column_bytes.is_multiple_of(WIDE_BYTES));
        // Such a matrix keeps its distance from a wide boundary.
        let shift = if moves_as_one_run { WIDE_BYTES - dtype.size() } else { 0 };
        Self { pitch, slot: spread((pitch * columns + shift).next_multiple_of(WIDE_BYTES), 1) }
    }
}

impl PackedEntry {
    /// `None` if the kernel cannot index the shape.
    #[inline(always)]
    pub fn new(dtype: DataType, shape: &GemmShape, shapes: Shapes) -> Option<Self> {
        let GemmShape { transa, transb, m, n, k, lda, ldb, ldc, .. } = *shape;
        let longest_side = m.max(n).max(k);
        let longest_span = lda.max(ldb).max(ldc).saturating_mul(longest_side);
        if longest_side > MAX_REALS || longest_span > i32::MAX as usize / 2 {
            return None;
        }
        let c_lane_step = if shapes == Shapes::Fixed && transb != Transpose::None { 2 } else { 1 };
        let mut rooms = [
            Room::new(dtype, transa.stored(m, k), (transa != Transpose::None).then_some(1), shapes),
            Room::new(dtype, transb.stored(k, n), (transb == Transpose::None).then_some(1), shapes),
            Room::new(dtype, (m, n), Some(c_lane_step), shapes),
        ];
        if shape.triangle.is_some() {
            // In syrk, A serves as B too.
            rooms[B] = Room::default();
        }
        let reals = |bytes: usize| bytes >> dtype.real().size().trailing_zeros();
        let pitch = rooms.map(|room| reals(room.pitch) as u16);
        let slot = rooms.map(|room| reals(room.slot) as u16);
        let matrix_bytes: usize = rooms.iter().map(|room| room.slot).sum();
        let bytes = matrix_bytes + size_of::<[Addr; 3]>();
        let packing = Packing { entries: 1, pitch, slot, is_shared: [false; 2] };
        (reals(matrix_bytes) <= MAX_REALS).then_some(Self { packing, bytes, shared_bytes: 0 })
    }

    /// Gives one slot to each input that all the group's entries share, which leaves room for more entries.
    pub fn sharing(mut self, dtype: DataType, group: &GemmGroup) -> Self {
        for (operand, matrices) in [(A, group.a), (B, group.b)] {
            if matches!(matrices, Matrices::Strided { stride: 0, .. }) {
                let bytes = usize::from(self.packing.slot[operand]) * dtype.real().size();
                self.packing.is_shared[operand] = true;
                self.bytes -= bytes;
                self.shared_bytes += bytes;
            }
        }
        self
    }

    /// The packing of a work-group with so many entries.
    #[inline(always)]
    pub fn times(self, entries: usize) -> Packing {
        Packing { entries: entries as u16, ..self.packing }
    }
}

/// One build of the kernel.
pub struct Variant {
    dtype: DataType,
    tuning: SmallTuning,
    triangle: Option<Triangle>,
    /// What it is specialised for.
    fixed: Option<(GemmShape, Packing)>,
}

impl Variant {
    pub fn general(dtype: DataType, triangle: Option<Triangle>) -> Self {
        Self { dtype, tuning: super::tuning::general(dtype, triangle), triangle, fixed: None }
    }

    pub fn fixed(dtype: DataType, tuning: SmallTuning, shape: GemmShape, packing: Packing) -> Self {
        Self { dtype, tuning, triangle: shape.triangle, fixed: Some((shape, packing)) }
    }

    fn define_shape(&self, defines: &mut Defines, shape: &GemmShape, packing: Packing) {
        defines.set("FIXED_M", shape.m);
        defines.set("FIXED_N", shape.n);
        defines.set("FIXED_K", shape.k);
        defines.set("FIXED_TRANSPOSE_A", transpose_code(shape.transa));
        defines.set("FIXED_TRANSPOSE_B", transpose_code(shape.transb));
        defines.set("FIXED_ENTRIES", packing.entries);
        defines.set("FIXED_PITCH_A", packing.pitch[A]);
        defines.set("FIXED_PITCH_B", packing.pitch[B]);
        defines.set("FIXED_PITCH_C", packing.pitch[C]);
        defines.set("FIXED_SLOT_A", packing.slot[A]);
        defines.set("FIXED_SLOT_B", packing.slot[B]);
        defines.set("FIXED_SLOT_C", packing.slot[C]);
        defines.set("FIXED_SHARES_A", packing.is_shared[A]);
        defines.set("FIXED_SHARES_B", packing.is_shared[B]);
        defines.set("RUNS", shape.runs(self.dtype));
        defines.set("RUN_TERMS", shape.run_terms(self.dtype));
        defines.set("PLACES", tree_places(shape.runs(self.dtype)));

        // The adjacent lines that a work-item reads at once: a power of two that divides both the side and the tile.
        let adjacent =
            |side: usize, tile: usize| (WIDE_BYTES / self.dtype.size()).min(1 << (side | tile).trailing_zeros());
        let tile = self.tuning.tile;
        defines.set("ROW_RUN", if shape.transa == Transpose::None { adjacent(shape.m, tile.rows) } else { 1 });
        defines.set("COLUMN_RUN", if shape.transb == Transpose::None { 1 } else { adjacent(shape.n, tile.columns) });
    }

    fn label(&self, sharing: Sharing) -> String {
        let shape = self.fixed.map_or(String::new(), |(GemmShape { transa, transb, m, n, k, .. }, _)| {
            let [a, b] = [transa, transb].map(|transpose| ['n', 't', 'c'][usize::from(transpose_code(transpose))]);
            format!("{a}{b}_{m}x{n}x{k}")
        });
        label(self.dtype, &[&shape, triangle_name(self.triangle)], sharing)
    }

    pub fn with_program<R>(&self, sharing: Sharing, then: impl FnOnce(Program) -> R) -> R {
        let mut defines = Defines::new(self.dtype, sharing);
        defines.set("FIXED_SHAPE", self.fixed.is_some());
        defines.set("TRIANGLE", triangle_code(self.triangle));
        defines.set("SHORTEST_RUN_REALS", SHORTEST_RUN_REALS);
        defines.set("GROUP_SIZE", self.tuning.group_size);
        defines.set("TILE_M", self.tuning.tile.rows);
        defines.set("TILE_N", self.tuning.tile.columns);
        match &self.fixed {
            Some((shape, packing)) => self.define_shape(&mut defines, shape, *packing),
            None => {
                // This build takes only sums of one run, and reads one line at a time.
                for (name, value) in
                    [("RUNS", 1usize), ("RUN_TERMS", 0), ("PLACES", 1), ("ROW_RUN", 1), ("COLUMN_RUN", 1)]
                {
                    defines.set(name, value);
                }
            }
        }
        then(Program {
            name: if self.fixed.is_some() { "gemm_small_fixed" } else { "gemm_small" },
            defines: &defines.0,
            label: &|| self.label(sharing),
            text: &|| Batch::program_text(include_str!("../../../kernels/blas/gemm_small.cl")),
        })
    }

    pub fn build(&self, gpu: &Gpu, sharing: Sharing, local_bytes: usize) -> Build {
        let kernel = self.with_program(sharing, |program| gpu.kernel(program, "gemm_small"));
        Build { kernel, group_size: self.tuning.group_size, local_bytes }
    }
}
