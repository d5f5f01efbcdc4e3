//! The rest of BLAS: reductions, rotations, products with symmetric, triangular, banded and packed matrices, rank updates, and
//! the routines of level 3 that are built from gemm. It is apart from `invar-blas` so that an edit here does not rebuild gemm.
//!
//! - `problem` has the table of routines, turns their arguments into *tasks*, and lays down how those round.
//! - `cpu` has the synchronous kernels, and `gpu` the launch plans of those in `kernels/blas/tasks`.
//! - `run` has an entry point for each row of the table, under the row's name. `indexed` has level-1 sparse BLAS, and
//!   `short` a way round the entry points for short vectors.

mod cpu;
mod gpu;
pub mod indexed;
mod problem;
mod run;
pub mod short;

pub use problem::table;
pub use run::*;
