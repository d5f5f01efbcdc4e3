//! Batched BLAS.
//!
//! - `problem` has the table of routines, and turns their arguments into descriptions of work. It does no I/O.
//! - `cpu` has the synchronous kernels, and `gpu` the launch plans of those in `kernels/blas`.
//! - `run` joins them through a `Call`. It has an entry point for each row of the table, under the row's name.

mod cpu;
mod gpu;
mod problem;
mod run;

pub use cpu::OneThread;
pub use problem::routines::TriangularSolves;
pub use problem::{GemmGroup, GemmShape, ViewGroup, table};
pub use run::*;
