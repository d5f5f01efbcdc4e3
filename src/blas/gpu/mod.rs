//! Batched BLAS on a GPU.

mod batch;
mod gemm;
mod launch;
mod slices;
mod small;
mod thin;
mod tiled;
mod tuning;
mod views;
mod windows;

pub use gemm::gemm_batch;
pub use views::view_batch;
