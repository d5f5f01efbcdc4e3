//! Batched BLAS on the CPU.
//!
//! An entry point receives an `OnHost`, which proves that the host may use every operand. A `Schedule` keeps that proof,
//! and gives each thread its own part of the output. Below it, work is cut into ever smaller blocks of raw pointers.
//!
//! A block is *accessible* if the host can read its tables and its inputs, and this thread alone may write its output. A
//! part of an accessible block is accessible. Unless it says more, an `unsafe fn` here demands that the block, strip or
//! elements which it is given are accessible, and that its scratch is as large as the function beside it asks for. Kernels
//! are reached only through the tables of the selected instruction set.

mod factor;
mod gemm;
mod one_thread;
mod operand;
mod views;

use invar_batch::schedule;

pub use factor::Factor;
pub use gemm::gemm_batch;
pub use one_thread::OneThread;
pub use views::{Term, view_batch};
