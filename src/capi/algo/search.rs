//! Searches of sorted keys, and histograms.

use super::convert::{element_type, order_of};
use super::operator::invar_op;
use crate::capi::event::invar_event;
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::invar_data_type;
use invar_algo::{Bound, Histogram, SearchArrays};
use invar_base::{Addr, non_negative};
use std::ffi::c_void;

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
            let order = order_of(order, "key_type", key_type)?;
            let (n, n_wanted) = (non_negative("n", n)?, non_negative("n_wanted", n_wanted)?);
            let arrays = SearchArrays { keys: Addr::of(keys), wanted: Addr::of(wanted), answers: Addr::of(indices) };
            invar_algo::search(call, n, n_wanted, order, Bound::Lower, arrays)
        })
    }
}

/// indices[j] is the number of the n sorted keys that wanted[j] does not come before.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_upper_bound(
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
        submit("invar_upper_bound", queue, Events { deps, n_deps, event_out }, |call, _| {
            let order = order_of(order, "key_type", key_type)?;
            let (n, n_wanted) = (non_negative("n", n)?, non_negative("n_wanted", n_wanted)?);
            let arrays = SearchArrays { keys: Addr::of(keys), wanted: Addr::of(wanted), answers: Addr::of(indices) };
            invar_algo::search(call, n, n_wanted, order, Bound::Upper, arrays)
        })
    }
}

/// `found` gets one byte, such as a bool, for each wanted key: 1 if one of the n sorted keys is equivalent to it, and
/// else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_binary_search(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *const c_void,
    n_wanted: i64,
    wanted: *const c_void,
    found: *mut c_void,
    order: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_binary_search", queue, Events { deps, n_deps, event_out }, |call, _| {
            let order = order_of(order, "key_type", key_type)?;
            let (n, n_wanted) = (non_negative("n", n)?, non_negative("n_wanted", n_wanted)?);
            let arrays = SearchArrays { keys: Addr::of(keys), wanted: Addr::of(wanted), answers: Addr::of(found) };
            invar_algo::search(call, n, n_wanted, order, Bound::IsPresent, arrays)
        })
    }
}

/// counts[b] is the number of keys from boundaries[b] up to, but not including, boundaries[b + 1]. The `bins` + 1
/// boundaries are sorted by `order`, and NULL is INVAR_LESS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_histogram(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *const c_void,
    bins: i64,
    boundaries: *const c_void,
    counts: *mut i64,
    order: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_histogram", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (n, bins) = (non_negative("n", n)?, non_negative("bins", bins)?);
            let histogram = Histogram { n, keys: Addr::of(keys), bins, counts: Addr::of(counts) };
            histogram.between(call, order_of(order, "key_type", key_type)?, Addr::of(boundaries))
        })
    }
}

/// The same for integers or real numbers, in bins of equal width from *low up to *high, which have the keys' type. An
/// integer's bin is exact. A real key's is (key - low) * (bins / (high - low)), computed in its type and rounded down,
/// or the last if that is further.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_histogram_even(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *const c_void,
    bins: i64,
    low: *const c_void,
    high: *const c_void,
    counts: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_histogram_even", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (n, bins) = (non_negative("n", n)?, non_negative("bins", bins)?);
            let histogram = Histogram { n, keys: Addr::of(keys), bins, counts: Addr::of(counts) };
            histogram.evenly(call, element_type("key_type", key_type)?, Addr::of(low), Addr::of(high))
        })
    }
}
