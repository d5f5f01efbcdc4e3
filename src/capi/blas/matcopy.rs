//! omatcopy, imatcopy and omatadd.

use super::{code, codes, run, sizes};
use crate::capi::event::invar_event;
use crate::capi::handles::Events;
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::{invar_data_type, invar_layout, invar_transpose};
use invar_base::Addr;
use invar_blas::problem::Integers::Value;
use invar_blas::problem::{Arguments, Routine};
use std::ffi::c_void;

/// B = alpha op(A), where A is m by n. `trans` may also be INVAR_CONJUGATE. With alpha = 1 the bits are copied, and
/// with alpha = 0, A is still read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_omatcopy_batch(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    trans: *const invar_transpose,
    m: *const i64,
    n: *const i64,
    alpha: *const c_void,
    a: *const *const c_void,
    lda: *const i64,
    b: *const *mut c_void,
    ldb: *const i64,
    group_count: i64,
    group_size: *const i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let layout = code(layout);
    let group_count = Value(group_count);
    let trans = codes(trans);
    let [m, n, lda, ldb, group_size] = [m, n, lda, ldb, group_size].map(sizes);
    let (alpha, a, b) = (Addr::of(alpha), Addr::of(a), Addr::of(b));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        layout, trans, m, n, alpha, a, lda, b, ldb, group_count, group_size, ..Arguments::new(dtype, false, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        run("invar_blas_omatcopy_batch", Routine::Omatcopy, queue, dtype, arguments, Events { deps, n_deps, event_out })
    }
}

/// The strided form of invar_blas_omatcopy_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_omatcopy_batch_strided(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    trans: invar_transpose,
    m: i64,
    n: i64,
    alpha: *const c_void,
    a: *const c_void,
    lda: i64,
    stride_a: i64,
    b: *mut c_void,
    ldb: i64,
    stride_b: i64,
    batch_size: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let [layout, trans] = [layout, trans].map(code);
    let [m, n, lda, stride_a, ldb, stride_b, batch_size] = [m, n, lda, stride_a, ldb, stride_b, batch_size].map(Value);
    let (alpha, a, b) = (Addr::of(alpha), Addr::of(a), Addr::of(b));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        layout, trans, m, n, alpha, a, lda, stride_a, b, ldb, stride_b, batch_size, ..Arguments::new(dtype, true, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        run(
            "invar_blas_omatcopy_batch_strided",
            Routine::Omatcopy,
            queue,
            dtype,
            arguments,
            Events { deps, n_deps, event_out },
        )
    }
}

/// invar_blas_omatcopy_batch in place: A has the leading dimension `lda` before the call, and `ldb` after it. Only the
/// elements of the result are written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_imatcopy_batch(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    trans: *const invar_transpose,
    m: *const i64,
    n: *const i64,
    alpha: *const c_void,
    a: *const *mut c_void,
    lda: *const i64,
    ldb: *const i64,
    group_count: i64,
    group_size: *const i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let layout = code(layout);
    let group_count = Value(group_count);
    let trans = codes(trans);
    let [m, n, lda, ldb, group_size] = [m, n, lda, ldb, group_size].map(sizes);
    let (alpha, a) = (Addr::of(alpha), Addr::of(a));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        layout, trans, m, n, alpha, a, lda, ldb, group_count, group_size, ..Arguments::new(dtype, false, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        run("invar_blas_imatcopy_batch", Routine::Imatcopy, queue, dtype, arguments, Events { deps, n_deps, event_out })
    }
}

/// The strided form of invar_blas_imatcopy_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_imatcopy_batch_strided(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    trans: invar_transpose,
    m: i64,
    n: i64,
    alpha: *const c_void,
    a: *mut c_void,
    lda: i64,
    ldb: i64,
    stride_a: i64,
    batch_size: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let [layout, trans] = [layout, trans].map(code);
    let [m, n, lda, ldb, stride_a, batch_size] = [m, n, lda, ldb, stride_a, batch_size].map(Value);
    let (alpha, a) = (Addr::of(alpha), Addr::of(a));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        layout, trans, m, n, alpha, a, lda, ldb, stride_a, batch_size, ..Arguments::new(dtype, true, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        run(
            "invar_blas_imatcopy_batch_strided",
            Routine::Imatcopy,
            queue,
            dtype,
            arguments,
            Events { deps, n_deps, event_out },
        )
    }
}

/// C = alpha op(A) + beta op(B), for `batch_size` matrices C of m by n. A transpose may also be INVAR_CONJUGATE. An
/// input whose scalar is 0 is not read. C may be an input that is not transposed and has the same leading dimension.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_omatadd_batch_strided(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    transa: invar_transpose,
    transb: invar_transpose,
    m: i64,
    n: i64,
    alpha: *const c_void,
    a: *const c_void,
    lda: i64,
    stride_a: i64,
    beta: *const c_void,
    b: *const c_void,
    ldb: i64,
    stride_b: i64,
    c: *mut c_void,
    ldc: i64,
    stride_c: i64,
    batch_size: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let [layout, transa, transb] = [layout, transa, transb].map(code);
    let [m, n, lda, stride_a, ldb, stride_b, ldc, stride_c, batch_size] =
        [m, n, lda, stride_a, ldb, stride_b, ldc, stride_c, batch_size].map(Value);
    let (alpha, a, beta, b, c) = (Addr::of(alpha), Addr::of(a), Addr::of(beta), Addr::of(b), Addr::of(c));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        layout, transa, transb, m, n, alpha, a, lda, stride_a, beta, b, ldb, stride_b, c, ldc, stride_c, batch_size,
        ..Arguments::new(dtype, true, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        run(
            "invar_blas_omatadd_batch_strided",
            Routine::Omatadd,
            queue,
            dtype,
            arguments,
            Events { deps, n_deps, event_out },
        )
    }
}
