//! The gemm kernels' parameters, as measured on an H100.

use crate::base::DataType;
use crate::gpu::Capabilities;
use crate::problem::blas::GemmShape;

#[derive(Clone, Copy)]
pub struct SmallTuning {
    pub group_size: usize,
    /// The rows and columns of C that a work-item sums at once.
    pub tile: (usize, usize),
    /// The local memory that a work-group fills with entries.
    pub group_bytes: usize,
}

#[derive(Clone, Copy)]
pub struct TiledTuning {
    /// A work-group's rows and columns of C, and the terms in a panel.
    pub tile: (usize, usize, usize),
    /// The sub-groups along those rows and columns.
    pub blocks: (usize, usize),
    pub stages: usize,
    /// The work-groups that should fit on a compute unit, which bounds their registers.
    pub resident: usize,
    pub matrix: bool,
    pub prefetch: bool,
    /// The time of one tile, beside that of the type's other tilings.
    pub cost: usize,
}

/// Whether the small kernel is the better one for a shape whose entries take `entry_bytes` of local memory.
#[inline]
pub fn prefers_small(dtype: DataType, shape: &GemmShape, entry_bytes: usize) -> bool {
    shape.m * shape.n <= 32 * 32 && entry_bytes <= 3 * 36 * 33 * dtype.size()
}

/// For the build that takes any shape.
#[inline]
pub fn general(dtype: DataType) -> SmallTuning {
    let (group_size, tile, kibibytes) = match dtype {
        DataType::F32 => (128, (4, 4), 26),
        DataType::F64 | DataType::C32 => (128, (4, 2), 26),
        DataType::C64 => (256, (2, 2), 52),
    };
    SmallTuning { group_size, tile, group_bytes: kibibytes << 10 }
}

/// For a build that is specialised for `shape`.
pub fn fixed(dtype: DataType, shape: &GemmShape) -> SmallTuning {
    let tile = if dtype.is_complex() || shape.m * shape.n <= 144 { (2, 2) } else { (4, 2) };
    SmallTuning { group_size: 128, tile: (tile.0.min(shape.m), tile.1.min(shape.n)), group_bytes: 16 << 10 }
}

/// The most tilings of one type.
pub const MAX_TILINGS: usize = 4;

const fn tiling(
    tile: (usize, usize, usize),
    blocks: (usize, usize),
    stages: usize,
    resident: usize,
    cost: usize,
) -> TiledTuning {
    TiledTuning { tile, blocks, stages, resident, matrix: false, prefetch: true, cost }
}

const fn with_matrix(tuning: TiledTuning) -> TiledTuning {
    TiledTuning { matrix: true, ..tuning }
}

const SINGLE: &[TiledTuning] = &[
    tiling((32, 32, 16), (1, 1), 3, 16, 110),
    tiling((48, 48, 16), (1, 2), 3, 8, 280),
    tiling((64, 64, 32), (2, 2), 2, 5, 400),
];
const DOUBLE_MATRIX: &[TiledTuning] =
    &[with_matrix(tiling((48, 48, 16), (1, 3), 2, 6, 260)), with_matrix(tiling((64, 64, 16), (2, 2), 2, 5, 400))];
const COMPLEX_MATRIX: &[TiledTuning] = &[with_matrix(tiling((32, 32, 8), (2, 1), 2, 8, 100))];
/// For the other types and devices. It fits in 32 KiB of local memory.
const MODEST: &[TiledTuning] = &[tiling((32, 32, 8), (1, 2), 2, 4, 100)];

/// The tilings to choose among.
#[inline]
pub fn tilings(dtype: DataType, capabilities: &Capabilities) -> &'static [TiledTuning] {
    match dtype {
        DataType::F32 if capabilities.local_memory_bytes >= 48 << 10 => SINGLE,
        DataType::F64 if capabilities.matrix_f64 => DOUBLE_MATRIX,
        DataType::C64 if capabilities.matrix_f64 => COMPLEX_MATRIX,
        _ => MODEST,
    }
}

/// The position of the tiling that covers C at the least cost, and its tiles.
#[inline]
pub fn best_tiling(tilings: &[TiledTuning], shape: &GemmShape) -> (usize, usize) {
    let tiles = |tuning: &TiledTuning| shape.m.div_ceil(tuning.tile.0) * shape.n.div_ceil(tuning.tile.1);
    let covers = tilings.iter().map(tiles).enumerate();
    covers.min_by_key(|&(index, tiles)| tiles.saturating_mul(tilings[index].cost)).expect("at least one tiling")
}
