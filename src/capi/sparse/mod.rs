//! Sparse matrices.

mod matrix;

mod descriptor;

mod operations;
