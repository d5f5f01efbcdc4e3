//! Batched LAPACK.
//!
//! - `problem` has the table of routines, and turns their arguments into tasks for the kernels. It does no I/O.
//! - `cpu` has the synchronous kernels, and `gpu` the launch plans of those in `kernels/lapack`.
//! - `run` joins them through a `Call`. It has an entry point for each row of the table, under the row's name.
//! - `compact` has the entry points for oneMKL's compact format, which use the CPU's kernels.
//!
//! A small problem is one task. Any other is a sequence of tasks, products and triangular solves, of which the last two
//! go to `invar_blas`.

pub mod compact;
mod cpu;
mod gpu;
mod problem;
mod run;

pub use problem::table;
pub use run::*;
