//! Transforms, selections and searches.

use super::convert::{checked_equality, checked_order, checked_predicate, checked_transform, element_type};
use super::operator::invar_op;
use crate::capi::event::invar_event;
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::invar_data_type;
use invar_algo::problem::Arrays;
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
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_transform", queue, Events { deps, n_deps, event_out }, |call, _| {
            let function = checked_transform(transform, (x_type, x), (y_type, y), element_type("out_type", out_type)?)?;
            let arrays = Arrays { x: Addr::of(x), y: Addr::of(y), out: Addr::of(out), ..Arrays::default() };
            invar_algo::run::transform(call, non_negative("n", n)?, function, arrays)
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
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_copy_if", queue, Events { deps, n_deps, event_out }, |call, _| {
            let test = checked_predicate(predicate, element_type("x_type", x_type)?)?;
            invar_algo::run::select(call, non_negative("n", n)?, test, Addr::of(x), Addr::of(out), Addr::of(count))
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
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_unique", queue, Events { deps, n_deps, event_out }, |call, _| {
            let test = checked_equality(equal, element_type("x_type", x_type)?)?;
            invar_algo::run::select(call, non_negative("n", n)?, test, Addr::of(x), Addr::of(out), Addr::of(count))
        })
    }
}

/// indices[j] is the number of the n sorted keys that come before wanted[j]. A NULL `order` is INVAR_LESS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lower_bound(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *const c_void,
    n_wanted: i64,
    wanted: *const c_void,
    indices: *mut i64,
    order: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_lower_bound", queue, Events { deps, n_deps, event_out }, |call, _| {
            let order = checked_order(order, element_type("key_type", key_type)?)?;
            let arrays =
                Arrays { marks: Addr::of(keys), x: Addr::of(wanted), out: Addr::of(indices), ..Arrays::default() };
            invar_algo::run::lower_bound(
                call,
                non_negative("n", n)?,
                non_negative("n_wanted", n_wanted)?,
                order,
                arrays,
            )
        })
    }
}
