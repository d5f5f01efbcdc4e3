//! Transforms, selections and partitions.

use super::convert::{element_type, equality_of, optional_type, predicate_of};
use super::operator::{invar_op, operator};
use crate::capi::event::invar_event;
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::invar_data_type;
use invar_algo::{Criterion, Function, SelectArrays};
use invar_base::{Addr, non_negative};
use std::ffi::c_void;

/// out[i] = transform(x[i]), or transform(x[i], y[i]) unless `y_type` is 0. `out` may be an input whose elements have
/// the same size. A NULL `transform` is the identity, which converts, or the product.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_transform(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    y_type: invar_data_type,
    y: *const c_void,
    out_type: invar_data_type,
    out: *mut c_void,
    transform: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_transform", queue, Events { deps, n_deps, event_out }, |call, _| {
            let out_type = element_type("out_type", out_type)?;
            let x_type = element_type("x_type", x_type)?;
            let y_type = optional_type("y_type", y_type)?;
            let function = Function::transform(operator("transform", transform)?, x_type, y_type, out_type)?;
            invar_algo::transform(call, non_negative("n", n)?, function, Addr::of(x), Addr::of(y), Addr::of(out))
        })
    }
}

/// Copies the elements that satisfy a unary predicate, in order. `out` need only hold the `*count` that do, and may be
/// `x`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_copy_if(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    out: *mut c_void,
    predicate: *const invar_op,
    count: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_copy_if", queue, Events { deps, n_deps, event_out }, |call, _| {
            let criterion = Criterion::passes(predicate_of(predicate, x_type)?);
            let arrays = SelectArrays { x: Addr::of(x), out: Addr::of(out), rejected: None, count: Addr::of(count) };
            invar_algo::select(call, non_negative("n", n)?, criterion, arrays)
        })
    }
}

/// Copies the elements that do not satisfy a unary predicate. `out` is as for invar_copy_if.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_remove_if(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    out: *mut c_void,
    predicate: *const invar_op,
    count: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_remove_if", queue, Events { deps, n_deps, event_out }, |call, _| {
            let criterion = Criterion::fails(predicate_of(predicate, x_type)?);
            let arrays = SelectArrays { x: Addr::of(x), out: Addr::of(out), rejected: None, count: Addr::of(count) };
            invar_algo::select(call, non_negative("n", n)?, criterion, arrays)
        })
    }
}

/// Copies the first element of each run of equal ones. `out` is as for invar_copy_if, and a NULL `equal` is
/// INVAR_EQUAL_TO.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_unique(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    out: *mut c_void,
    equal: *const invar_op,
    count: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_unique", queue, Events { deps, n_deps, event_out }, |call, _| {
            let criterion = Criterion::starts_run(equality_of(equal, x_type)?);
            let arrays = SelectArrays { x: Addr::of(x), out: Addr::of(out), rejected: None, count: Addr::of(count) };
            invar_algo::select(call, non_negative("n", n)?, criterion, arrays)
        })
    }
}

/// Like invar_copy_if, but also copies the other elements to `rejected`, which need only hold those.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_partition_copy(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    out: *mut c_void,
    rejected: *mut c_void,
    predicate: *const invar_op,
    count: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_partition_copy", queue, Events { deps, n_deps, event_out }, |call, _| {
            let criterion = Criterion::passes(predicate_of(predicate, x_type)?);
            let arrays = SelectArrays {
                x: Addr::of(x),
                out: Addr::of(out),
                rejected: Some(Addr::of(rejected)),
                count: Addr::of(count),
            };
            invar_algo::select(call, non_negative("n", n)?, criterion, arrays)
        })
    }
}

/// Moves the `*count` elements that satisfy a unary predicate before the others. Both kinds keep their order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_stable_partition(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *mut c_void,
    predicate: *const invar_op,
    count: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_stable_partition", queue, Events { deps, n_deps, event_out }, |call, _| {
            invar_algo::partition(
                call,
                non_negative("n", n)?,
                predicate_of(predicate, x_type)?,
                Addr::of(x),
                Addr::of(count),
            )
        })
    }
}

/// The same as invar_stable_partition, so that every device gives one result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_partition(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *mut c_void,
    predicate: *const invar_op,
    count: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_partition", queue, Events { deps, n_deps, event_out }, |call, _| {
            invar_algo::partition(
                call,
                non_negative("n", n)?,
                predicate_of(predicate, x_type)?,
                Addr::of(x),
                Addr::of(count),
            )
        })
    }
}
