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
pub use problem::routines::{TriangularSolves, scales_at};
pub use problem::{ACROSS, DOWN, GemmGroup, GemmShape, View, ViewGroup, sums, table};
pub use run::*;

/// What the kernels of `invar-blas-tasks` share with those here.
pub mod kernel_parts {
    pub use crate::cpu::{Factor, Term};
    pub use crate::gpu::common::{Defines, KernelView, Sharing, label, program_text, scalar_bits};
}
