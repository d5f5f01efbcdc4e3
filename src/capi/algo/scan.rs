//! Scans.

use super::convert::invar_index_type;
use super::fold::FoldArguments;
use super::operator::invar_op;
use super::scratchpad::invar_scratchpad;
use crate::capi::event::invar_event;
use crate::capi::handles::Events;
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::invar_data_type;
use invar_algo::Output;
use std::ffi::c_void;

/// out[i] = init op x[0] ... op x[i], where `out` has the accumulator's type. It may be `x`, if their elements have the
/// same size. `op` is as for invar_reduce, and `init` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_inclusive_scan(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    accumulator_type: invar_data_type,
    out: *mut c_void,
    init: *const c_void,
    op: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let fold = FoldArguments::new(n, x_type, x, accumulator_type, out, init, op);
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe { fold.submit("invar_inclusive_scan", Output::Inclusive, queue, Events { deps, n_deps, event_out }) }
}

/// The inclusive scan of what invar_transform_reduce reduces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_transform_inclusive_scan(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    y_type: invar_data_type,
    y: *const c_void,
    accumulator_type: invar_data_type,
    out: *mut c_void,
    init: *const c_void,
    op: *const invar_op,
    transform: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let fold = FoldArguments::new(n, x_type, x, accumulator_type, out, init, op).transformed(y_type, y, transform);
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        fold.submit("invar_transform_inclusive_scan", Output::Inclusive, queue, Events { deps, n_deps, event_out })
    }
}

/// The inclusive scan of each run of equal keys, as invar_reduce_by_segment finds them. Each starts from `init`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_inclusive_scan_by_segment(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *const c_void,
    x_type: invar_data_type,
    x: *const c_void,
    accumulator_type: invar_data_type,
    out: *mut c_void,
    init: *const c_void,
    equal: *const invar_op,
    op: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let fold = FoldArguments::new(n, x_type, x, accumulator_type, out, init, op).by_keys(key_type, keys, equal);
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        fold.submit("invar_inclusive_scan_by_segment", Output::Inclusive, queue, Events { deps, n_deps, event_out })
    }
}

/// The inclusive scan of each segment, with offsets and a scratchpad as for invar_segmented_reduce.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_segmented_inclusive_scan(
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
    unsafe {
        fold.submit("invar_segmented_inclusive_scan", Output::Inclusive, queue, Events { deps, n_deps, event_out })
    }
}

/// out[0] = init, and out[i] = init op x[0] ... op x[i - 1]. A NULL `init` is zero bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_exclusive_scan(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    accumulator_type: invar_data_type,
    out: *mut c_void,
    init: *const c_void,
    op: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let fold = FoldArguments::new(n, x_type, x, accumulator_type, out, init, op);
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe { fold.submit("invar_exclusive_scan", Output::Exclusive, queue, Events { deps, n_deps, event_out }) }
}

/// The exclusive scan of what invar_transform_reduce reduces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_transform_exclusive_scan(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    y_type: invar_data_type,
    y: *const c_void,
    accumulator_type: invar_data_type,
    out: *mut c_void,
    init: *const c_void,
    op: *const invar_op,
    transform: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let fold = FoldArguments::new(n, x_type, x, accumulator_type, out, init, op).transformed(y_type, y, transform);
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        fold.submit("invar_transform_exclusive_scan", Output::Exclusive, queue, Events { deps, n_deps, event_out })
    }
}

/// The exclusive scan of each run of equal keys, as invar_reduce_by_segment finds them. Each starts from `init`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_exclusive_scan_by_segment(
    queue: *mut invar_queue,
    n: i64,
    key_type: invar_data_type,
    keys: *const c_void,
    x_type: invar_data_type,
    x: *const c_void,
    accumulator_type: invar_data_type,
    out: *mut c_void,
    init: *const c_void,
    equal: *const invar_op,
    op: *const invar_op,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let fold = FoldArguments::new(n, x_type, x, accumulator_type, out, init, op).by_keys(key_type, keys, equal);
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        fold.submit("invar_exclusive_scan_by_segment", Output::Exclusive, queue, Events { deps, n_deps, event_out })
    }
}

/// The exclusive scan of each segment, with offsets and a scratchpad as for invar_segmented_reduce.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_segmented_exclusive_scan(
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
    unsafe {
        fold.submit("invar_segmented_exclusive_scan", Output::Exclusive, queue, Events { deps, n_deps, event_out })
    }
}
