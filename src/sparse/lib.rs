//! Sparse matrices.
//!
//! - `problem` holds validated descriptions of work. It does no I/O, and does not know where memory lives.
//! - `cpu` holds the synchronous kernels, and `gpu` the launch plans of those in `kernels/sparse`.
//! - `run` joins them through a `Call`, and has the entry points.
//! - `matrix_market` reads that format.

mod cpu;
mod gpu;
mod matrix_market;
pub mod problem;
pub mod run;
