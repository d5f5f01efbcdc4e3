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

#[derive(Clone, Copy, PartialEq)]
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
}

/// Whether the small kernel is the better one for a shape whose entries take `entry_bytes` of local memory.
#[inline]
pub fn prefers_small(dtype: DataType, shape: &GemmShape, entry_bytes: usize) -> bool {
    shape.m * shape.n <= 32 * 32 && entry_bytes <= 3 * 36 * 33 * dtype.size()
}

/// For the build that takes any shape.
#[inline]
pub fn general(dtype: DataType) -> SmallTuning {
    SmallTuning { group_size: 128, tile: if dtype.is_complex() { (2, 2) } else { (4, 2) }, group_bytes: 24 << 10 }
}

/// For a build that is specialised for `shape`.
pub fn fixed(dtype: DataType, shape: &GemmShape) -> SmallTuning {
    let tile = if dtype.is_complex() || shape.m * shape.n <= 144 { (2, 2) } else { (4, 2) };
    SmallTuning { group_size: 128, tile: (tile.0.min(shape.m), tile.1.min(shape.n)), group_bytes: 16 << 10 }
}

#[inline]
pub fn tiled(dtype: DataType, capabilities: &Capabilities, _shape: &GemmShape) -> TiledTuning {
    let matrix = capabilities.matrix_f64 && dtype.real() == DataType::F64;
    let tile = if dtype == DataType::C64 { (32, 64, 8) } else { (64, 64, 16) };
    TiledTuning { tile, blocks: (2, 2), stages: 3, resident: 3, matrix, prefetch: true }
}
