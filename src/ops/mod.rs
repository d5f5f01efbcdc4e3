//! The operations: each joins a validated problem to its CPU kernels and its GPU launch plan, through a `Call`.

pub mod algo;
pub mod binding;
pub mod blas;
pub mod memory;
pub mod sparse;
pub mod spblas;
pub mod vm;

pub use crate::cpu::pool::{ThreadLimit, default_threads, grant_threads};
