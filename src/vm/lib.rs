//! Vector math.
//!
//! - `problem` holds validated descriptions of work. It does no I/O, and does not know where memory lives.
//! - `cpu` holds the synchronous kernels, and `gpu` the launch plans of those in `kernels/vm`.
//! - `run` joins them through a `Call`, and has the entry points.
//! - `math` holds each function, written once for both kinds of device.

mod cpu;
mod gpu;
mod math;
pub mod problem;
pub mod run;
