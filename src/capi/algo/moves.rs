//! Algorithms that move or make one element for each index.

use super::convert::{element_type, integer_type, invar_index_type, predicate_of};
use super::operator::{invar_op, operator};
use crate::capi::event::invar_event;
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::invar_data_type;
use invar_algo::{Function, Mapping};
use invar_base::{Addr, non_negative};
use std::ffi::c_void;

/// x[i] = init + i, for integers or real numbers. The index is first converted to their type. A NULL `init` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_iota(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *mut c_void,
    init: *const c_void,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_iota", queue, Events { deps, n_deps, event_out }, |call, _| {
            invar_algo::iota(call, non_negative("n", n)?, element_type("x_type", x_type)?, Addr::of(x), Addr::of(init))
        })
    }
}

/// out[i] = x[map[i]] for each i below n, where `x` has `n_x` elements. For an index outside those, the call or the
/// next wait gives INVAR_ERROR_INVALID_DATA.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_gather(
    queue: *mut invar_queue,
    n: i64,
    map_type: invar_index_type,
    map: *const c_void,
    n_x: i64,
    x_type: invar_data_type,
    x: *const c_void,
    out: *mut c_void,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_gather", queue, Events { deps, n_deps, event_out }, |call, _| {
            let mapping = Mapping {
                n: non_negative("n", n)?,
                element: element_type("x_type", x_type)?,
                index: integer_type("map_type", map_type)?,
                length: non_negative("n_x", n_x)?,
                scatters: false,
            };
            invar_algo::move_by_map(call, &mapping, Addr::of(map), Addr::of(x), Addr::of(out))
        })
    }
}

/// out[map[i]] = x[i] for each i below n, where `out` has `n_out` elements. An index outside those is an error, as for
/// invar_gather. A place whose index is in the map twice gets unspecified bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_scatter(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    map_type: invar_index_type,
    map: *const c_void,
    n_out: i64,
    out: *mut c_void,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_scatter", queue, Events { deps, n_deps, event_out }, |call, _| {
            let mapping = Mapping {
                n: non_negative("n", n)?,
                element: element_type("x_type", x_type)?,
                index: integer_type("map_type", map_type)?,
                length: non_negative("n_out", n_out)?,
                scatters: true,
            };
            invar_algo::move_by_map(call, &mapping, Addr::of(map), Addr::of(x), Addr::of(out))
        })
    }
}

/// out[i] = x[n - 1 - i]. `out` may be `x`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_reverse(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    out: *mut c_void,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_reverse", queue, Events { deps, n_deps, event_out }, |call, _| {
            invar_algo::reverse(
                call,
                non_negative("n", n)?,
                element_type("x_type", x_type)?,
                Addr::of(x),
                Addr::of(out),
            )
        })
    }
}

/// out[i] is *value if x[i] satisfies a unary predicate, and else x[i]. `out` may be `x`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_replace_if(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    out: *mut c_void,
    predicate: *const invar_op,
    value: *const c_void,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_replace_if", queue, Events { deps, n_deps, event_out }, |call, _| {
            let predicate = predicate_of(predicate, x_type)?;
            invar_algo::replace(call, non_negative("n", n)?, predicate, Addr::of(x), Addr::of(out), Addr::of(value))
        })
    }
}

/// out[0] = x[0], and out[i] = transform(x[i], x[i - 1]). A NULL `transform` is INVAR_MINUS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_adjacent_difference(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    out: *mut c_void,
    transform: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_adjacent_difference", queue, Events { deps, n_deps, event_out }, |call, _| {
            let function = Function::difference(operator("transform", transform)?, element_type("x_type", x_type)?)?;
            invar_algo::adjacent_difference(call, non_negative("n", n)?, function, Addr::of(x), Addr::of(out))
        })
    }
}
