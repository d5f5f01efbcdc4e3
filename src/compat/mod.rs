//! oneMKL's own names, with its semantics. Each is a blocking call on an automatic queue.
//!
//! The exports are thunks generated from `codegen::table`. They call the functions of the modules here.

#[allow(dead_code, reason = "its users are on their way")]
mod behind;
mod blas;
mod vm;
mod xerbla;

use crate::base::boundary::guard;
use crate::base::{Result, settings};
use crate::runtime::{Call, Order, Queue};

#[allow(
    non_snake_case,
    unused_unsafe,
    clippy::undocumented_unsafe_blocks,
    clippy::too_many_arguments,
    reason = "generated"
)]
mod thunks {
    use super::*;
    use crate::base::{Addr, DataType};
    use crate::problem::blas::COLUMN_MAJOR;
    use crate::problem::blas::Integers::{I32, Letters, Value};
    use crate::problem::vm::Function;
    use num_complex::{Complex32, Complex64};

    include!(concat!(env!("OUT_DIR"), "/thunks.rs"));
}

/// Whether a name takes 64-bit integers. `wide` says that it ends in `_64`.
#[inline]
fn is_ilp64(wide: bool) -> bool {
    wide || settings::ilp64()
}

/// Runs the operation `body` for the classic name `routine`.
#[inline]
fn run(routine: &str, body: impl FnOnce(&mut Call) -> Result<()>) -> Result<()> {
    guard(routine, || Queue::classic().submit(routine, Order::default(), body).map(drop))
}
