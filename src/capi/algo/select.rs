//! Transforms, selections and searches.

use super::convert::{element_type, optional_type};
use super::operator::{invar_op, operator};
use crate::capi::event::invar_event;
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::invar_data_type;
use invar_algo::{Function, SearchArrays};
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
            let test = Function::predicate(operator("predicate", predicate)?, element_type("x_type", x_type)?)?;
            invar_algo::select(call, non_negative("n", n)?, test, Addr::of(x), Addr::of(out), Addr::of(count))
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
            let test = Function::equality(operator("equal", equal)?, element_type("x_type", x_type)?)?;
            invar_algo::select(call, non_negative("n", n)?, test, Addr::of(x), Addr::of(out), Addr::of(count))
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
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_lower_bound", queue, Events { deps, n_deps, event_out }, |call, _| {
            let order = Function::order(operator("order", order)?, element_type("key_type", key_type)?)?;
            let arrays = SearchArrays { keys: Addr::of(keys), wanted: Addr::of(wanted), indices: Addr::of(indices) };
            invar_algo::lower_bound(call, non_negative("n", n)?, non_negative("n_wanted", n_wanted)?, order, arrays)
        })
    }
}
