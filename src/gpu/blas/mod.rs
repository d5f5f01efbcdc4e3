//! Batched BLAS on a GPU.

mod batch;
mod gemm;
mod launch;
mod small;
mod tiled;
mod tuning;

pub use gemm::gemm_batch;
