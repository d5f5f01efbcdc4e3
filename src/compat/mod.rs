//! oneMKL's own names, with its semantics. Each is a blocking call on an automatic queue.
//!
//! The exports are thunks generated from `codegen::table`. They call the functions of the modules here.

mod behind;
mod blas;
mod buffers;
mod host;
mod spblas;
mod vm;
mod width;
mod xerbla;

use crate::base::Result;
use crate::base::boundary::guard;
use crate::base::settings::Lenient;
use crate::runtime::{Call, Order, Queue};

#[allow(
    non_snake_case,
    unused_unsafe,
    clippy::undocumented_unsafe_blocks,
    clippy::redundant_field_names,
    clippy::too_many_arguments,
    reason = "generated"
)]
mod thunks {
    use super::*;
    use crate::base::{Addr, DataType};
    use crate::ops::spblas::Target;
    use crate::problem::blas::Integers::{I32, I64, Letter, Letters, Value};
    use crate::problem::blas::{Arguments, COLUMN_MAJOR, Routine};
    use crate::problem::spblas::{self as sparse, Format};
    use crate::problem::vm::Function;
    use num_complex::{Complex32, Complex64};

    include!(concat!(env!("OUT_DIR"), "/thunks.rs"));
}

/// Whether a name takes 64-bit integers. `wide` says that it ends in `_64`.
#[inline]
fn is_ilp64(wide: bool) -> bool {
    wide || host::ilp64()
}

/// Runs the operation `body` for the classic name `routine`, of BLAS or sparse BLAS.
#[inline]
fn run(routine: &str, body: impl FnOnce(&mut Call) -> Result<()>) -> Result<()> {
    run_in(host::BLAS, routine, body)
}

/// `domain` says which of oneMKL's thread limits applies.
#[inline]
fn run_in(domain: i32, routine: &str, body: impl FnOnce(&mut Call) -> Result<()>) -> Result<()> {
    guard(routine, || {
        // The first computing call settles the width, even by a name that ends in `_64`.
        host::ilp64();
        let _lenient = Lenient::begin();
        let _limit = host::obey_threads(domain);
        Queue::classic().submit(routine, Order::default(), body).map(drop)
    })
}
