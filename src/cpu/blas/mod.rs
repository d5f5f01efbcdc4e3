//! Batched BLAS on the CPU.

mod element;
mod gemm;
mod register;

pub use gemm::gemm_batch;
