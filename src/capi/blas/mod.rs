//! Batched BLAS.

mod options;

mod gemm;

mod triangles;

mod vectors;

mod matcopy;

use super::handles::{Events, submit};
use super::queue::invar_queue;
use super::status::invar_status;
use super::types::{data_type, invar_data_type};
use invar_base::{Addr, DataType};
use invar_blas::problem::{Arguments, Integers, Routine};
use options::{invar_diag, invar_side, invar_uplo};

fn code(value: i32) -> Integers {
    Integers::Value(value.into())
}

fn codes(array: *const i32) -> Integers {
    Integers::I32(Addr::of(array))
}

fn sizes(array: *const i64) -> Integers {
    Integers::I64(Addr::of(array))
}

/// # Safety
/// The handles and the memory are valid.
unsafe fn run(
    name: &str,
    routine: Routine,
    queue: *mut invar_queue,
    dtype: invar_data_type,
    arguments: impl FnOnce(DataType) -> Arguments,
    events: Events,
) -> invar_status {
    // SAFETY: the caller vouches for them.
    unsafe {
        submit(name, queue, events, |call, _| {
            invar_blas::run::batch(call, routine, &mut arguments(data_type("dtype", dtype)?))
        })
    }
}
