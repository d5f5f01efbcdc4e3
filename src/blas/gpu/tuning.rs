//! The gemm kernels' parameters, as measured on Hopper GPUs.

use crate::problem::GemmShape;
use invar_base::DataType;
use invar_runtime::gpu::Capabilities;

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
    /// Whether it uses the matrix instruction, and whether it asks for C before the last panel.
    pub matrix: bool,
    pub prefetch: bool,
    /// The smallest k that it is for.
    pub least_terms: usize,
    /// The time of one tile, beside that of the type's other tilings.
    pub cost: usize,
}

/// Whether the small kernel is the better one for a shape whose entries take `entry_bytes` of local memory.
#[inline]
pub fn prefers_small(dtype: DataType, shape: &GemmShape, entry_bytes: usize) -> bool {
    if shape.triangle.is_some() {
        let side = match dtype {
            DataType::F32 => 44,
            DataType::F64 => 36,
            DataType::C32 => 64,
            DataType::C64 => 24,
        };
        return shape.n <= side && entry_bytes <= 2 * (side + 4) * side * dtype.size();
    }
    shape.m * shape.n <= 32 * 32 && entry_bytes <= 3 * 36 * 33 * dtype.size()
}

/// For the build that takes any shape. A triangle's tiles are square.
#[inline]
pub fn general(dtype: DataType, triangle: bool) -> SmallTuning {
    let (group_size, tile, kibibytes) = match dtype {
        DataType::F32 => (128, (4, 4), 26),
        DataType::F64 if triangle => (128, (4, 4), 26),
        DataType::C32 if triangle => (128, (2, 2), 26),
        DataType::F64 | DataType::C32 => (128, (4, 2), 26),
        DataType::C64 => (256, (2, 2), 52),
    };
    SmallTuning { group_size, tile, group_bytes: kibibytes << 10 }
}

/// For a build that is specialised for `shape`.
pub fn fixed(dtype: DataType, shape: &GemmShape) -> SmallTuning {
    let (tile, kibibytes) = match dtype {
        _ if shape.triangle.is_some() => {
            // A complex tile's lines are adjacent, and an odd number of them spreads the tiles over the banks.
            let side = if shape.n < 16 {
                2
            } else if dtype.is_complex() {
                3
            } else {
                4
            };
            let is_large = dtype != DataType::F32 && shape.n >= if dtype == DataType::C32 { 17 } else { 16 };
            ((side, side), if is_large { 36 } else { 18 })
        }
        DataType::F32 if shape.m <= 4 => ((4, 1), 16),
        DataType::F32 if shape.m * shape.n < 512 => ((4, 2), 16),
        DataType::F32 => ((4, 4), 28),
        DataType::F64 | DataType::C32 => ((2, 2), 16),
        DataType::C64 => ((2, 2), 28),
    };
    SmallTuning { group_size: 128, tile: (shape.m.min(tile.0), shape.n.min(tile.1)), group_bytes: kibibytes << 10 }
}

/// The most tilings of one type.
pub const MAX_TILINGS: usize = 3;

/// For the types and devices that have no tuning of their own. It fits in 32 KiB of local memory.
const MODEST: TiledTuning = TiledTuning {
    tile: (32, 32, 8),
    blocks: (1, 2),
    stages: 2,
    resident: 4,
    matrix: false,
    prefetch: true,
    least_terms: 0,
    cost: 100,
};
const MATRIX: TiledTuning = TiledTuning { matrix: true, ..MODEST };

const SINGLE: &[TiledTuning] = &[
    TiledTuning { tile: (32, 32, 16), blocks: (1, 1), stages: 3, resident: 12, cost: 110, ..MODEST },
    TiledTuning { tile: (48, 48, 16), blocks: (1, 2), stages: 3, resident: 8, cost: 280, ..MODEST },
    TiledTuning { tile: (64, 64, 32), blocks: (2, 2), stages: 2, resident: 4, cost: 390, ..MODEST },
];
const DOUBLE: &[TiledTuning] = &[
    TiledTuning { tile: (48, 48, 16), blocks: (1, 3), resident: 6, cost: 270, ..MATRIX },
    TiledTuning { tile: (64, 64, 16), blocks: (2, 2), cost: 400, ..MATRIX },
    TiledTuning {
        tile: (64, 64, 16),
        blocks: (2, 2),
        stages: 3,
        prefetch: false,
        least_terms: 128,
        cost: 380,
        ..MATRIX
    },
];
const DOUBLE_COMPLEX: &[TiledTuning] = &[
    TiledTuning { tile: (32, 32, 8), blocks: (2, 1), resident: 8, cost: 100, ..MATRIX },
    TiledTuning { tile: (24, 48, 8), blocks: (1, 3), stages: 3, resident: 5, prefetch: false, cost: 145, ..MATRIX },
];

/// The tilings to choose among.
#[inline]
pub fn tilings(dtype: DataType, capabilities: &Capabilities) -> &'static [TiledTuning] {
    match dtype {
        DataType::F32 if capabilities.local_memory_bytes >= 48 << 10 => SINGLE,
        DataType::F64 if capabilities.matrix_f64 => DOUBLE,
        DataType::C64 if capabilities.matrix_f64 => DOUBLE_COMPLEX,
        _ => &[MODEST],
    }
}

/// The position of the tiling that covers C at the least cost, and its tiles.
#[inline]
pub fn best_tiling(tilings: &[TiledTuning], shape: &GemmShape) -> (usize, usize) {
    let tiles = |tuning: &TiledTuning| shape.m.div_ceil(tuning.tile.0) * shape.n.div_ceil(tuning.tile.1);
    let covers = tilings.iter().map(tiles).enumerate().filter(|&(index, _)| shape.k >= tilings[index].least_terms);
    // A tile that is wholly outside a triangle costs nothing.
    let outside = |tuning: &TiledTuning| {
        let squares = shape.triangle.map_or(0, |_| shape.n.div_ceil(tuning.tile.0.max(tuning.tile.1)));
        squares * squares.saturating_sub(1) / 2
    };
    covers
        .min_by_key(|&(index, tiles)| (tiles - outside(&tilings[index])).saturating_mul(tilings[index].cost))
        .expect("a tiling for any k")
}
