//! Searches for the first element that passes or fails a test.

use super::convert::{equality_of, order_of, predicate_of};
use super::operator::invar_op;
use crate::capi::event::invar_event;
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::invar_data_type;
use invar_algo::{Find, Reply, Tested};
use invar_base::{Addr, non_negative};
use std::ffi::c_void;

/// The index of the first element that satisfies a unary predicate, or n if none does. Each call from here to
/// invar_is_sorted stops soon after it has its result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_find_if(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    predicate: *const invar_op,
    index: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_find_if", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (n, test) = (non_negative("n", n)?, predicate_of(predicate, x_type)?);
            let find = Find { n, test, tested: Tested::Elements, answer: true, reply: Reply::Index };
            invar_algo::find(call, &find, Addr::of(x), Addr::NULL, Addr::of(index))
        })
    }
}

/// The index of the first element that does not satisfy a unary predicate, or n if all do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_find_if_not(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    predicate: *const invar_op,
    index: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_find_if_not", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (n, test) = (non_negative("n", n)?, predicate_of(predicate, x_type)?);
            let find = Find { n, test, tested: Tested::Elements, answer: false, reply: Reply::Index };
            invar_algo::find(call, &find, Addr::of(x), Addr::NULL, Addr::of(index))
        })
    }
}

/// 1 if some element satisfies a unary predicate, and else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_any_of(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    predicate: *const invar_op,
    answer: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_any_of", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (n, test) = (non_negative("n", n)?, predicate_of(predicate, x_type)?);
            let find = Find { n, test, tested: Tested::Elements, answer: true, reply: Reply::IsFound };
            invar_algo::find(call, &find, Addr::of(x), Addr::NULL, Addr::of(answer))
        })
    }
}

/// 1 if every element satisfies a unary predicate, and else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_all_of(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    predicate: *const invar_op,
    answer: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_all_of", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (n, test) = (non_negative("n", n)?, predicate_of(predicate, x_type)?);
            let find = Find { n, test, tested: Tested::Elements, answer: false, reply: Reply::IsMissing };
            invar_algo::find(call, &find, Addr::of(x), Addr::NULL, Addr::of(answer))
        })
    }
}

/// 1 if no element satisfies a unary predicate, and else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_none_of(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    predicate: *const invar_op,
    answer: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_none_of", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (n, test) = (non_negative("n", n)?, predicate_of(predicate, x_type)?);
            let find = Find { n, test, tested: Tested::Elements, answer: true, reply: Reply::IsMissing };
            invar_algo::find(call, &find, Addr::of(x), Addr::NULL, Addr::of(answer))
        })
    }
}

/// The first index at which x and y are not equal, or n. A NULL `equal` is INVAR_EQUAL_TO.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_mismatch(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    y: *const c_void,
    equal: *const invar_op,
    index: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_mismatch", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (n, test) = (non_negative("n", n)?, equality_of(equal, x_type)?);
            let find = Find { n, test, tested: Tested::Elements, answer: false, reply: Reply::Index };
            invar_algo::find(call, &find, Addr::of(x), Addr::of(y), Addr::of(index))
        })
    }
}

/// 1 if x and y are equal at every index, and else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_equal(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    y: *const c_void,
    equal: *const invar_op,
    answer: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_equal", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (n, test) = (non_negative("n", n)?, equality_of(equal, x_type)?);
            let find = Find { n, test, tested: Tested::Elements, answer: false, reply: Reply::IsMissing };
            invar_algo::find(call, &find, Addr::of(x), Addr::of(y), Addr::of(answer))
        })
    }
}

/// The index of the first element that is equal to the next, or n.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_adjacent_find(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    equal: *const invar_op,
    index: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_adjacent_find", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (n, test) = (non_negative("n", n)?, equality_of(equal, x_type)?);
            let find = Find { n, test, tested: Tested::WithNext, answer: true, reply: Reply::Index };
            invar_algo::find(call, &find, Addr::of(x), Addr::NULL, Addr::of(index))
        })
    }
}

/// The index of the first element that comes before the previous one, or n. A NULL `order` is INVAR_LESS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_is_sorted_until(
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
        submit("invar_is_sorted_until", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (n, test) = (non_negative("n", n)?, order_of(order, "x_type", x_type)?);
            let find = Find { n, test, tested: Tested::WithPrevious, answer: true, reply: Reply::Index };
            invar_algo::find(call, &find, Addr::of(x), Addr::NULL, Addr::of(index))
        })
    }
}

/// 1 if no element comes before the previous one, and else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_is_sorted(
    queue: *mut invar_queue,
    n: i64,
    x_type: invar_data_type,
    x: *const c_void,
    order: *const invar_op,
    answer: *mut i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_is_sorted", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (n, test) = (non_negative("n", n)?, order_of(order, "x_type", x_type)?);
            let find = Find { n, test, tested: Tested::WithPrevious, answer: true, reply: Reply::IsMissing };
            invar_algo::find(call, &find, Addr::of(x), Addr::NULL, Addr::of(answer))
        })
    }
}
