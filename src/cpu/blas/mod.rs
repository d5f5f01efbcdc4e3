//! Batched BLAS on the CPU.

mod element;
mod gemm;
mod hints;
mod operand;
mod register;
mod schedule;
mod views;

pub use gemm::gemm_batch;
pub use views::view_batch;
