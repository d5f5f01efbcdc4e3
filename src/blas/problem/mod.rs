//! Validated descriptions of work. Every one is column-major: a row-major call is turned into its transpose on the way in.

mod gemm;
pub mod routines;
pub mod sums;
pub mod table;
mod views;

pub use gemm::{GemmGroup, GemmShape};
pub use invar_batch::Matrices;
pub use sums::Thin;
pub use views::{ACROSS, DOT_BYTES, DOWN, Operation, View, ViewGroup, Work};

use invar_batch::row;

/// Every kind of group has two inputs and an output, in these places. A routine may leave B empty.
pub const A: usize = 0;
pub const B: usize = 1;
pub const C: usize = 2;
