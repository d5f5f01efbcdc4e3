//! Vector math: one function, applied to each element of a few arrays.
//!
//! - `problem` holds validated descriptions of work. It does no I/O, and does not know where memory lives.
//! - `cpu` runs a function's kernels on host memory, and `gpu` plans the launches of those in `kernels/vm`.
//! - `run` joins them through a `Call`, and has the entry points.
//! - `catalog` finds a function's code. That is written once for all devices, in the crates under `math`.

mod catalog;
mod cpu;
mod gpu;
pub mod problem;
pub mod run;
