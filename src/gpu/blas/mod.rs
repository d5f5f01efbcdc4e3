//! Batched BLAS on a GPU.

mod batch;
mod gemm;
mod launch;
mod small;
mod tiled;
mod tuning;
mod views;
mod windows;

pub use gemm::gemm_batch;
pub use views::view_batch;
