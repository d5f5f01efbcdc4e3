//! Sorts.

use super::convert::{checked_offsets, checked_order, element_type, optional_type};
use super::operator::invar_op;
use super::scratchpad::{checked_scratchpad, invar_scratchpad};
use crate::capi::event::invar_event;
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::sparse::matrix::invar_index_type;
use crate::capi::status::invar_status;
use crate::capi::types::invar_data_type;
use invar_algo::problem::Sort;
use invar_base::{Addr, Result, non_negative};
use std::ffi::c_void;

/// A stable sort of keys alone.
///
/// # Safety
/// The operator and the scratchpad are null or live.
unsafe fn of_keys<'a>(
    n: i64,
    key_type: invar_data_type,
    order: *const invar_op,
    scratchpad: *const invar_scratchpad,
) -> Result<Sort<'a>> {
    let (n, key) = (non_negative("n", n)?, element_type("key_type", key_type)?);
    // SAFETY: the caller vouches for both.
    let (order, scratchpad) = unsafe { (checked_order(order, key)?, checked_scratchpad(scratchpad)?) };
    Ok(Sort { n, order, value: None, stable: true, offsets: None, scratchpad })
}

/// Sorts in place. `order` is INVAR_LESS (or NULL), INVAR_GREATER, or a user's comparison. Under the first two NaNs
/// come last, and -0 equals +0. `scratchpad` is NULL, or has the device as its execution scope.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sort(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *mut c_void,
    order: *const invar_op,
    scratchpad: *const invar_scratchpad,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_sort", queue, Events { deps, n_deps, event_out }, |call, _| {
            invar_algo::run::sort(
                call,
                &Sort { stable: false, ..of_keys(n, key_type, order, scratchpad)? },
                [Addr::of(keys), Addr::NULL, Addr::NULL],
            )
        })
    }
}

/// Like invar_sort, but equal keys keep their order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_stable_sort(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *mut c_void,
    order: *const invar_op,
    scratchpad: *const invar_scratchpad,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_stable_sort", queue, Events { deps, n_deps, event_out }, |call, _| {
            invar_algo::run::sort(
                call,
                &of_keys(n, key_type, order, scratchpad)?,
                [Addr::of(keys), Addr::NULL, Addr::NULL],
            )
        })
    }
}

/// A stable sort that moves each value with its key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sort_by_key(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *mut c_void,
    value_type: invar_data_type,
    values: *mut c_void,
    order: *const invar_op,
    scratchpad: *const invar_scratchpad,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_sort_by_key", queue, Events { deps, n_deps, event_out }, |call, _| {
            let sort = Sort {
                value: Some(element_type("value_type", value_type)?),
                ..of_keys(n, key_type, order, scratchpad)?
            };
            invar_algo::run::sort(call, &sort, [Addr::of(keys), Addr::of(values), Addr::NULL])
        })
    }
}

/// Sorts each segment as invar_sort_by_key does, or as invar_sort does if `value_type` is 0. The offsets are as for
/// invar_segmented_reduce. If the scratchpad's execution scope is a group, one such group sorts each segment, and no
/// segment may be longer than the scratchpad's length. Otherwise the call waits until the offsets have been read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_segmented_sort(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *mut c_void,
    value_type: invar_data_type,
    values: *mut c_void,
    segments: i64,
    offset_type: invar_index_type,
    offsets: *const c_void,
    order: *const invar_op,
    scratchpad: *const invar_scratchpad,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_segmented_sort", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (value, division) = (optional_type("value_type", value_type)?, checked_offsets(segments, offset_type)?);
            let sort = Sort {
                value,
                stable: value.is_some(),
                offsets: Some(division),
                ..of_keys(n, key_type, order, scratchpad)?
            };
            invar_algo::run::sort(call, &sort, [Addr::of(keys), Addr::of(values), Addr::of(offsets)])
        })
    }
}
