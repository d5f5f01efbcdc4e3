//! Sparse matrices, behind one handle type, [`Matrix`], which the native calls and oneMKL's names share.
//!
//! - `problem` holds validated descriptions of work. It does no I/O, and does not know where memory lives.
//! - `cpu` holds the synchronous kernels, and `gpu` the launches of those in `kernels/sparse`.
//! - `run` has the handle and the entry points, which join the other three through a `Call`.
//! - `matrix_market` reads that file format.

mod cpu;
mod gpu;
mod matrix_market;
mod problem;
mod run;

pub use problem::{
    Application, Csr, Dense, Descr, Factors, Format, IndexType, Kind, MatrixView, Request, Routine, Shape, Stored,
    missing,
};
pub use run::*;
