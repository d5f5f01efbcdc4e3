//! Invar: batched BLAS, vector math and sparse products for CPUs and GPUs, behind a C ABI.
//!
//! `docs/architecture.md` describes the layers and which may use which.

mod base;
mod capi;
mod compat;
mod cpu;
mod formats;
mod gpu;
mod hal;
mod math;
mod ops;
mod problem;
mod runtime;
