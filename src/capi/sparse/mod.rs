//! Sparse matrices.

pub(super) mod matrix;

mod formats;

mod descriptor;

mod operations;

mod apply;

mod setup;
