//! The launch plan of `gemm_direct.cl`.

use super::common::{Defines, Sharing, Tile, label};
use super::gemm_batch::{Batch, Packing};
use super::launch::{Batches, Build, Launch};
use crate::problem::{GemmGroup, GemmShape};
use invar_base::DataType;
use invar_runtime::gpu::{Gpu, Program};

const GROUP_SIZE: usize = 128;
/// The kernel has 32 bits for the number of a work-item, and for the offset of a real within its matrix.
const MOST_ELEMENTS: usize = 1 << 30;

/// Whether the kernel can compute the group.
pub fn takes(group: &GemmGroup) -> bool {
    let GemmShape { m, n, k, lda, ldb, ldc, triangle, .. } = group.shape;
    let longest_span = lda.max(ldb).max(ldc).saturating_mul(m.max(n).max(k));
    let outputs = m.saturating_mul(n).saturating_mul(group.count);
    k > 0 && !group.shape.is_long() && triangle.is_none() && longest_span.max(outputs) <= MOST_ELEMENTS
}

pub fn with_program<R>(dtype: DataType, tile: Tile, then: impl FnOnce(Program) -> R) -> R {
    let mut defines = Defines::new(dtype, Sharing::OneBatch);
    defines.set("FIXED_SHAPE", false);
    defines.set("TRIANGLE", false);
    defines.set("GROUP_SIZE", GROUP_SIZE);
    defines.set("TILE_M", tile.rows);
    defines.set("TILE_N", tile.columns);
    then(Program {
        name: "gemm_direct",
        defines: &defines.0,
        label: &|| label(dtype, &[&format!("{}x{}", tile.rows, tile.columns)], Sharing::OneBatch),
        text: &|| Batch::program_text(include_str!("../../../kernels/blas/gemm_direct.cl")),
    })
}

/// For a group that the kernel [`takes`]. Each work-item sums a `tile`.
pub fn launch(gpu: &Gpu, dtype: DataType, group: &GemmGroup, tile: Tile) -> Launch<Batch> {
    let kernel = with_program(dtype, tile, |program| gpu.kernel(program, "gemm_direct"));
    Launch {
        build: Build { kernel, group_size: GROUP_SIZE, local_bytes: 0 },
        batches: Batches::One(Batch::new(dtype, group, Packing::default())),
        work_groups: (tile.covering(group.shape.m, group.shape.n) * group.count).div_ceil(GROUP_SIZE),
    }
}
