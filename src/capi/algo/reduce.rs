//! Reductions.

use super::convert::{invar_index_type, order_of, predicate_of};
use super::fold::FoldArguments;
use super::operator::invar_op;
use super::scratchpad::invar_scratchpad;
use crate::capi::event::invar_event;
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::invar_data_type;
use invar_algo::{Extremes, Output};
use invar_base::{Addr, Result, non_negative};
use invar_runtime::Call;
use std::ffi::c_void;

/// *result = init op x[0] op x[1] ..., with each element converted to the accumulator's type. `op` must be associative,
/// and need not commute; NULL is INVAR_PLUS. `init` may be NULL, and then no elements give a result of zero bytes.
/// The call waits only if the device cannot write `result` itself, as when it is on the heap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_reduce(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    accumulator_type: invar_data_type,
    result: *mut c_void,
    init: *const c_void,
    op: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let fold = FoldArguments::new(n, x_type, x, accumulator_type, result, init, op);
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe { fold.submit("invar_reduce", Output::Totals, queue, Events { deps, n_deps, event_out }) }
}

/// Reduces transform(x[i]), or transform(x[i], y[i]) unless `y_type` is 0. A NULL `transform` is the identity, or the
/// product.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_transform_reduce(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    y_type: invar_data_type,
    y: *const c_void,
    accumulator_type: invar_data_type,
    result: *mut c_void,
    init: *const c_void,
    op: *const invar_op,
    transform: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let fold = FoldArguments::new(n, x_type, x, accumulator_type, result, init, op).transformed(y_type, y, transform);
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe { fold.submit("invar_transform_reduce", Output::Totals, queue, Events { deps, n_deps, event_out }) }
}

/// The number of elements that satisfy a unary predicate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_count_if(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    predicate: *const invar_op,
    count: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_count_if", queue, Events { deps, n_deps, event_out }, |call, _| {
            let predicate = predicate_of(predicate, x_type)?;
            invar_algo::count_if(call, non_negative("n", n)?, predicate, Addr::of(x), Addr::of(count))
        })
    }
}

/// # Safety
/// The arguments keep the contract of `invar.h`.
unsafe fn extremes(
    call: &mut Call,
    which: Extremes,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    order: *const invar_op,
    index: *mut i64,
) -> Result<()> {
    // SAFETY: that contract covers the operator and both arrays.
    unsafe {
        let order = order_of(order, "x_type", x_type)?;
        invar_algo::extremes(call, non_negative("n", n)?, order, which, Addr::of(x), Addr::of(index))
    }
}

/// The index of the first element that no other comes before, or 0 if n is 0. A NULL `order` is INVAR_LESS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_min_element(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    order: *const invar_op,
    index: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_min_element", queue, Events { deps, n_deps, event_out }, |call, _| {
            extremes(call, Extremes::Min, n, x_type, x, order, index)
        })
    }
}

/// The index of the first element that comes before no other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_max_element(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    order: *const invar_op,
    index: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_max_element", queue, Events { deps, n_deps, event_out }, |call, _| {
            extremes(call, Extremes::Max, n, x_type, x, order, index)
        })
    }
}

/// Two indices, as in C++: that of the first least element, and that of the last greatest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_minmax_element(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    order: *const invar_op,
    index: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_minmax_element", queue, Events { deps, n_deps, event_out }, |call, _| {
            extremes(call, Extremes::Both, n, x_type, x, order, index)
        })
    }
}

/// Reduces each run of equal keys. `keys_out` gets each run's first key and `out` its total; they need only hold the
/// `*count` that there are. `equal` compares each key with the one before, and NULL is INVAR_EQUAL_TO.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_reduce_by_segment(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *const c_void,
    x_type: invar_data_type,
    x: *const c_void,
    accumulator_type: invar_data_type,
    keys_out: *mut c_void,
    out: *mut c_void,
    equal: *const invar_op,
    op: *const invar_op,
    count: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let fold = FoldArguments::new(n, x_type, x, accumulator_type, out, std::ptr::null(), op)
        .by_keys(key_type, keys, equal)
        .with_keys_out(keys_out, count);
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe { fold.submit("invar_reduce_by_segment", Output::Totals, queue, Events { deps, n_deps, event_out }) }
}

/// out[s] is the reduction of x[offsets[s]] to x[offsets[s + 1] - 1]. The `segments` + 1 offsets rise from 0 to n, or
/// the call or the next wait gives INVAR_ERROR_INVALID_DATA. `scratchpad` may be NULL; if its execution scope is a
/// group, one such group takes each segment.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_segmented_reduce(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    segments: i64,
    offset_type: invar_index_type,
    offsets: *const c_void,
    accumulator_type: invar_data_type,
    out: *mut c_void,
    init: *const c_void,
    op: *const invar_op,
    scratchpad: *const invar_scratchpad,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let fold = FoldArguments::new(n, x_type, x, accumulator_type, out, init, op).by_offsets(
        segments,
        offset_type,
        offsets,
        scratchpad,
    );
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe { fold.submit("invar_segmented_reduce", Output::Totals, queue, Events { deps, n_deps, event_out }) }
}
