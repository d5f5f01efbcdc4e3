//! The merge of two sorted arrays, and the set operations on them.

use super::convert::order_of;
use super::operator::invar_op;
use crate::capi::event::invar_event;
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::invar_data_type;
use invar_algo::{Keeps, SortedPair};
use invar_base::{Addr, Result, non_negative};
use std::ffi::c_void;

/// # Safety
/// The order is null, built in or live.
unsafe fn pair<'a>(
    n: i64,
    key_type: invar_data_type,
    keys: *const c_void,
    n_others: i64,
    others: *const c_void,
    keys_out: *mut c_void,
    order: *const invar_op,
) -> Result<SortedPair<'a>> {
    Ok(SortedPair {
        // SAFETY: the contract is the same.
        order: unsafe { order_of(order, "key_type", key_type) }?,
        n: non_negative("n", n)?,
        keys: Addr::of(keys),
        n_others: non_negative("n_others", n_others)?,
        others: Addr::of(others),
        keys_out: Addr::of(keys_out),
    })
}

/// Merges two sorted arrays into n + n_others keys. Those of `keys` go before equivalent ones of `others`. A NULL
/// `order` is INVAR_LESS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_merge(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *const c_void,
    n_others: i64,
    others: *const c_void,
    keys_out: *mut c_void,
    order: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_merge", queue, Events { deps, n_deps, event_out }, |call, _| {
            pair(n, key_type, keys, n_others, others, keys_out, order)?.merge(call)
        })
    }
}

/// The set operations take two sorted arrays, and match the k-th of some equivalent `keys` with the k-th of those in
/// `others`, as C++ does. `keys_out` need only hold the `*count` that are kept, which stay sorted. This one keeps all
/// the keys, and the others that have no match.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_set_union(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *const c_void,
    n_others: i64,
    others: *const c_void,
    keys_out: *mut c_void,
    order: *const invar_op,
    count: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_set_union", queue, Events { deps, n_deps, event_out }, |call, _| {
            let pair = pair(n, key_type, keys, n_others, others, keys_out, order)?;
            pair.set_operation(call, Keeps::UNION, Addr::of(count))
        })
    }
}

/// Keeps the keys that have a match.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_set_intersection(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *const c_void,
    n_others: i64,
    others: *const c_void,
    keys_out: *mut c_void,
    order: *const invar_op,
    count: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_set_intersection", queue, Events { deps, n_deps, event_out }, |call, _| {
            let pair = pair(n, key_type, keys, n_others, others, keys_out, order)?;
            pair.set_operation(call, Keeps::INTERSECTION, Addr::of(count))
        })
    }
}

/// Keeps the keys that have no match.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_set_difference(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *const c_void,
    n_others: i64,
    others: *const c_void,
    keys_out: *mut c_void,
    order: *const invar_op,
    count: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_set_difference", queue, Events { deps, n_deps, event_out }, |call, _| {
            let pair = pair(n, key_type, keys, n_others, others, keys_out, order)?;
            pair.set_operation(call, Keeps::DIFFERENCE, Addr::of(count))
        })
    }
}

/// Keeps the keys and the others that have no match.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_set_symmetric_difference(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *const c_void,
    n_others: i64,
    others: *const c_void,
    keys_out: *mut c_void,
    order: *const invar_op,
    count: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_set_symmetric_difference", queue, Events { deps, n_deps, event_out }, |call, _| {
            let pair = pair(n, key_type, keys, n_others, others, keys_out, order)?;
            pair.set_operation(call, Keeps::SYMMETRIC_DIFFERENCE, Addr::of(count))
        })
    }
}
