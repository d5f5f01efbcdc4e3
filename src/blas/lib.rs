//! Batched BLAS.
//!
//! - `problem` holds validated descriptions of work. It does no I/O, and does not know where memory lives.
//! - `cpu` holds the synchronous kernels, and `gpu` the launch plans of those in `kernels/blas`.
//! - `run` joins them through a `Call`, and has the entry points.

mod cpu;
mod gpu;
pub mod problem;
pub mod run;
