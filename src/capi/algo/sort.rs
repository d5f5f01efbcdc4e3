//! Sorts.

use super::convert::{checked_offsets, element_type, invar_index_type, optional_type, order_of};
use super::operator::{invar_op, operator};
use super::scratchpad::{checked_scratchpad, invar_scratchpad};
use crate::capi::event::invar_event;
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::invar_data_type;
use invar_algo::{Function, Sort, SortArrays};
use invar_base::{Addr, Result, non_negative};
use std::ffi::c_void;

/// A sort of a whole array of keys alone, which need not be stable.
///
/// # Safety
/// The operator and the scratchpad are null or live.
unsafe fn of_keys<'a>(
    n: i64,
    key_type: invar_data_type,
    order: *const invar_op,
    scratchpad: *const invar_scratchpad,
) -> Result<Sort<'a>> {
    let n = non_negative("n", n)?;
    let key = element_type("key_type", key_type)?;
    // SAFETY: each is null or live.
    unsafe {
        let order = Function::order(operator("order", order)?, key)?;
        Ok(Sort { n, order, value: None, stable: false, offsets: None, scratchpad: checked_scratchpad(scratchpad)? })
    }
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
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_sort", queue, Events { deps, n_deps, event_out }, |call, _| {
            let sort = of_keys(n, key_type, order, scratchpad)?;
            invar_algo::sort(call, &sort, SortArrays { keys: Addr::of(keys), ..SortArrays::default() })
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
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_stable_sort", queue, Events { deps, n_deps, event_out }, |call, _| {
            let sort = Sort { stable: true, ..of_keys(n, key_type, order, scratchpad)? };
            invar_algo::sort(call, &sort, SortArrays { keys: Addr::of(keys), ..SortArrays::default() })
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
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_sort_by_key", queue, Events { deps, n_deps, event_out }, |call, _| {
            let value = Some(element_type("value_type", value_type)?);
            let arrays = SortArrays { keys: Addr::of(keys), values: Addr::of(values), offsets: Addr::NULL };
            invar_algo::sort(call, &Sort { value, ..of_keys(n, key_type, order, scratchpad)? }, arrays)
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
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_segmented_sort", queue, Events { deps, n_deps, event_out }, |call, _| {
            let value = optional_type("value_type", value_type)?;
            let arrays = SortArrays { keys: Addr::of(keys), values: Addr::of(values), offsets: Addr::of(offsets) };
            let offsets = Some(checked_offsets(segments, offset_type)?);
            invar_algo::sort(call, &Sort { value, offsets, ..of_keys(n, key_type, order, scratchpad)? }, arrays)
        })
    }
}

/// Puts at index `nth` the key that invar_stable_sort would. The keys that come before that one go first, then the
/// equivalent ones, and then the rest, each in the order that they had. `nth` may be n, and then nothing moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_nth_element(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *mut c_void,
    nth: i64,
    order: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_nth_element", queue, Events { deps, n_deps, event_out }, |call, _| {
            let order = order_of(order, "key_type", key_type)?;
            invar_algo::nth_element(call, non_negative("n", n)?, order, Addr::of(keys), non_negative("nth", nth)?)
        })
    }
}

/// Puts before index `middle` the keys that invar_stable_sort would. Unless `middle` is 0, the others lie as
/// invar_nth_element leaves them for that index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_partial_sort(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *mut c_void,
    middle: i64,
    order: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_partial_sort", queue, Events { deps, n_deps, event_out }, |call, _| {
            let order = order_of(order, "key_type", key_type)?;
            invar_algo::partial_sort(
                call,
                non_negative("n", n)?,
                order,
                Addr::of(keys),
                non_negative("middle", middle)?,
            )
        })
    }
}
