//! The launch plans of the kernels in `kernels/blas`.
//!
//! A plan describes each group to a kernel as a *batch*. Groups that suit the same build of a kernel share one launch.
//! Every address in a batch comes from the job's groups or from the call's scratch, which is what makes a launch sound.

mod block_solve;
pub mod common;
mod direct;
mod gemm;
mod gemm_batch;
mod lone;
mod row_solve;
mod slices;
mod small;
mod thin;
mod tiled;
mod tuning;
mod view_batch;
mod views;
mod windows;

use invar_batch::launch;

pub use gemm::gemm_batch;
pub use views::view_batch;
