//! Validated descriptions of work. Nothing here does I/O or knows where memory lives.

pub mod algo;
pub mod blas;
pub mod sparse;
pub mod spblas;
pub mod vm;
