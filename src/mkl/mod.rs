//! oneMKL's own names, with its semantics. Each is a blocking call on an automatic queue, unless the thread has bound
//! a queue to them.
//!
//! The exports are thunks generated from `codegen::table`. They call the functions of the modules here.

pub mod binding;
mod blas;
mod buffers;
mod compact;
mod indexed;
mod lapack;
mod plain;
mod real;
mod services;
mod spblas;
mod vm;
mod width;
mod xerbla;

use invar_base::Result;
use invar_base::boundary::guard;
use invar_base::settings::Lenient;
use invar_runtime::{Call, Caller, Order, Queue};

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
    use invar_base::{Addr, DataType};
    use invar_batch::{Argument, Entries};
    use invar_sparse::{self as sparse, Format, Target};
    use invar_vm::problem::Function;
    use num_complex::{Complex32, Complex64};

    include!(concat!(env!("OUT_DIR"), "/thunks.rs"));
}

/// Whether a name takes 64-bit integers. `wide` says that it ends in `_64`.
#[inline]
fn is_ilp64(wide: bool) -> bool {
    wide || services::ilp64()
}

/// The parts of oneMKL.
#[derive(Clone, Copy, PartialEq)]
enum Family {
    Blas,
    Lapack,
    /// Its status must tell of what kernels find in the data, so it blocks even on a bound queue.
    SparseBlas,
    VectorMath,
}

/// Runs the operation `body` for the classic name `routine`.
#[inline]
fn run(family: Family, routine: &str, body: impl FnOnce(&mut Call) -> Result<()>) -> Result<()> {
    guard(routine, || {
        // The first computing call settles the width, even by a name that ends in `_64`.
        services::ilp64();
        let _lenient = Lenient::begin();
        let _limit = services::obey_threads(match family {
            Family::Blas | Family::SparseBlas => services::BLAS,
            Family::Lapack => services::LAPACK,
            Family::VectorMath => services::VML,
        });
        let (bound, own) = (binding::queue(), Queue::classic());
        let (queue, caller): (&Queue, _) = match &bound {
            Some(bound) => (bound, Caller::ClassicOnQueue { blocks: family == Family::SparseBlas }),
            None => (&own, Caller::Classic),
        };
        queue.submit(routine, Order { caller, ..Order::default() }, body).map(drop)
    })
}
