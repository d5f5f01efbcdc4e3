//! Sparse matrices.

pub(super) mod matrix;

mod descriptor;

mod operations;
