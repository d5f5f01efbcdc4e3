//! The gemm kernels' parameters, as measured on Hopper GPUs.

use super::common::Tile;
use crate::problem::GemmShape;
use invar_base::{DataType, Triangle};
use invar_runtime::gpu::Capabilities;

#[derive(Clone, Copy)]
pub struct SmallTuning {
    pub group_size: usize,
    /// The rows and columns of C that a work-item sums at once.
    pub tile: Tile,
    /// The local memory that a work-group fills with entries.
    pub group_bytes: usize,
}

#[derive(Clone, Copy)]
pub struct TiledTuning {
    /// A work-group's rows and columns of C.
    pub tile: Tile,
    /// The terms in a panel of A or B.
    pub panel_terms: usize,
    /// The sub-groups along the tile's rows and columns.
    pub blocks: Tile,
    /// The panels of each operand that local memory holds at once.
    pub stages: usize,
    /// The work-groups that should fit on a compute unit, which bounds their registers.
    pub resident: usize,
    /// Whether it uses the matrix instruction.
    pub matrix: bool,
    /// Whether it asks for C before the last panel.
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
    // A small operator along an outer axis of a tensor has too many terms for the direct kernel, and too few lines for a tile.
    let has_small_operator = (shape.m <= 16 || shape.n == shape.k) && (8..=16).contains(&shape.k);
    let is_contraction = has_small_operator && entry_bytes <= 4608 * dtype.size();
    is_contraction || (shape.m * shape.n <= 32 * 32 && entry_bytes <= 3 * 36 * 33 * dtype.size())
}

impl SmallTuning {
    const fn new(rows: usize, columns: usize, group_kibibytes: usize) -> Self {
        Self { group_size: 128, tile: Tile::new(rows, columns), group_bytes: group_kibibytes << 10 }
    }
}

/// For the build that takes any shape. A triangle's tiles are square.
#[inline]
pub fn general(dtype: DataType, triangle: Option<Triangle>) -> SmallTuning {
    match (dtype, triangle) {
        (DataType::F32, _) | (DataType::F64, Some(_)) => SmallTuning::new(4, 4, 26),
        (DataType::C32, Some(_)) => SmallTuning::new(2, 2, 26),
        (DataType::F64 | DataType::C32, None) => SmallTuning::new(4, 2, 26),
        (DataType::C64, _) => SmallTuning { group_size: 256, ..SmallTuning::new(2, 2, 52) },
    }
}

/// For a build that is specialised for `shape`.
pub fn fixed(dtype: DataType, shape: &GemmShape, shares_input: bool) -> SmallTuning {
    // Then the reads of local memory set the pace, and a larger tile has fewer of them.
    let has_much_arithmetic = shape.k > 4 && (shares_input || shape.m.min(shape.n).min(shape.k) >= 16);
    let tuning = match dtype {
        _ if shape.triangle.is_some() => fixed_triangle(dtype, shape.n),
        DataType::F32 if shape.m <= 4 => SmallTuning::new(4, 1, 16),
        DataType::F32 if shape.m * shape.n < 512 => SmallTuning::new(4, 2, 16),
        DataType::F32 => SmallTuning::new(4, 4, 28),
        DataType::F64 if has_much_arithmetic => SmallTuning::new(4, 4, 32),
        DataType::F64 | DataType::C32 => SmallTuning::new(2, 2, 16),
        DataType::C64 => SmallTuning::new(2, 2, 28),
    };
    SmallTuning { tile: tuning.tile.within(shape.m, shape.n), ..tuning }
}

fn fixed_triangle(dtype: DataType, n: usize) -> SmallTuning {
    // A complex tile's lines are adjacent, and an odd number of them spreads the tiles over the banks.
    let side = match n {
        ..16 => 2,
        _ if dtype.is_complex() => 3,
        _ => 4,
    };
    let is_large = match dtype {
        DataType::F32 => false,
        DataType::C32 => n >= 17,
        DataType::F64 | DataType::C64 => n >= 16,
    };
    SmallTuning::new(side, side, if is_large { 36 } else { 18 })
}

/// The most tilings of one type.
pub const MAX_TILINGS: usize = 3;

/// For the types and devices that have no tuning of their own. It fits in 32 KiB of local memory.
pub const MODEST: TiledTuning = TiledTuning {
    tile: Tile::new(32, 32),
    panel_terms: 8,
    blocks: Tile::new(1, 2),
    stages: 2,
    resident: 4,
    matrix: false,
    prefetch: true,
    least_terms: 0,
    cost: 100,
};

/// The start of a row of the tables below.
pub const fn tiling(rows: usize, columns: usize, panel_terms: usize, blocks: Tile) -> TiledTuning {
    TiledTuning { tile: Tile::new(rows, columns), panel_terms, blocks, ..MODEST }
}

pub const fn matrix_tiling(rows: usize, columns: usize, panel_terms: usize, blocks: Tile) -> TiledTuning {
    TiledTuning { matrix: true, ..tiling(rows, columns, panel_terms, blocks) }
}

impl TiledTuning {
    pub const fn staged(self, stages: usize, resident: usize) -> Self {
        Self { stages, resident, ..self }
    }
}

/// The local memory that the tilings in single precision need.
pub const SINGLE_LOCAL_BYTES: usize = 48 << 10;
pub const SINGLE: &[TiledTuning] = &[
    TiledTuning { stages: 3, resident: 12, cost: 110, ..tiling(32, 32, 16, Tile::new(1, 1)) },
    TiledTuning { stages: 3, resident: 8, cost: 280, ..tiling(48, 48, 16, Tile::new(1, 2)) },
    TiledTuning { stages: 2, resident: 4, cost: 390, ..tiling(64, 64, 32, Tile::new(2, 2)) },
];
pub const DOUBLE: &[TiledTuning] = &[
    TiledTuning { resident: 6, cost: 270, ..matrix_tiling(48, 48, 16, Tile::new(1, 3)) },
    TiledTuning { cost: 400, ..matrix_tiling(64, 64, 16, Tile::new(2, 2)) },
    TiledTuning {
        stages: 3,
        prefetch: false,
        least_terms: 128,
        cost: 380,
        ..matrix_tiling(64, 64, 16, Tile::new(2, 2))
    },
];
pub const DOUBLE_COMPLEX: &[TiledTuning] = &[
    TiledTuning { resident: 8, cost: 100, ..matrix_tiling(32, 32, 8, Tile::new(2, 1)) },
    TiledTuning { stages: 3, resident: 5, prefetch: false, cost: 145, ..matrix_tiling(24, 48, 8, Tile::new(1, 3)) },
];

/// The tilings that groups share.
#[inline]
pub fn tilings(dtype: DataType, capabilities: &Capabilities) -> &'static [TiledTuning] {
    match dtype {
        DataType::F32 if capabilities.local_memory_bytes >= SINGLE_LOCAL_BYTES => SINGLE,
        DataType::F64 if capabilities.matrix_f64 => DOUBLE,
        DataType::C64 if capabilities.matrix_f64 => DOUBLE_COMPLEX,
        _ => &[MODEST],
    }
}

/// The position of the tiling that covers C at the least cost, and its tiles.
#[inline]
pub fn best_tiling(tilings: &[TiledTuning], shape: &GemmShape) -> (usize, usize) {
    let tiles = |tuning: &TiledTuning| tuning.tile.covering(shape.m, shape.n);
    let covers = tilings.iter().map(tiles).enumerate().filter(|&(index, _)| shape.k >= tilings[index].least_terms);
    // A tile that is wholly outside a triangle costs nothing.
    let outside = |tuning: &TiledTuning| {
        let squares = shape.triangle.map_or(0, |_| shape.n.div_ceil(tuning.tile.rows.max(tuning.tile.columns)));
        squares * squares.saturating_sub(1) / 2
    };
    covers
        .min_by_key(|&(index, tiles)| (tiles - outside(&tilings[index])).saturating_mul(tilings[index].cost))
        .expect("a tiling for any k")
}
