//! Batched BLAS on the CPU.

pub(super) mod factor;
mod gemm;
mod operand;
pub(super) mod schedule;
mod views;

pub use gemm::gemm_batch;
pub use views::view_batch;
