//! gemv, dgmm, axpy and copy.

use super::{code, codes, invar_side, run, sizes};
use crate::capi::event::invar_event;
use crate::capi::handles::Events;
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::{invar_data_type, invar_layout, invar_transpose};
use invar_base::Addr;
use invar_blas::problem::Integers::Value;
use invar_blas::problem::{Arguments, Routine};
use std::ffi::c_void;

/// y = alpha op(A) x + beta y, where A is m by n. Increments are not 0. With a negative one the pointer is still the
/// lowest address, and the vector runs backwards. With beta = 0, y is not read; with alpha = 0, A and x are not. If m
/// or n is 0, y is left as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemv_batch(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    trans: *const invar_transpose,
    m: *const i64,
    n: *const i64,
    alpha: *const c_void,
    a: *const *const c_void,
    lda: *const i64,
    x: *const *const c_void,
    incx: *const i64,
    beta: *const c_void,
    y: *const *mut c_void,
    incy: *const i64,
    group_count: i64,
    group_size: *const i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let layout = code(layout);
    let group_count = Value(group_count);
    let trans = codes(trans);
    let [m, n, lda, incx, incy, group_size] = [m, n, lda, incx, incy, group_size].map(sizes);
    let (alpha, a, x, beta, y) = (Addr::of(alpha), Addr::of(a), Addr::of(x), Addr::of(beta), Addr::of(y));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, group_count, group_size,
        ..Arguments::new(dtype, false, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe { run("invar_blas_gemv_batch", Routine::Gemv, queue, dtype, arguments, Events { deps, n_deps, event_out }) }
}

/// The strided form of invar_blas_gemv_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemv_batch_strided(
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
    x: *const c_void,
    incx: i64,
    stride_x: i64,
    beta: *const c_void,
    y: *mut c_void,
    incy: i64,
    stride_y: i64,
    batch_size: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let [layout, trans] = [layout, trans].map(code);
    let [m, n, lda, stride_a, incx, stride_x, incy, stride_y, batch_size] =
        [m, n, lda, stride_a, incx, stride_x, incy, stride_y, batch_size].map(Value);
    let (alpha, a, x, beta, y) = (Addr::of(alpha), Addr::of(a), Addr::of(x), Addr::of(beta), Addr::of(y));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        layout, trans, m, n, alpha, a, lda, stride_a, x, incx, stride_x, beta, y, incy, stride_y, batch_size,
        ..Arguments::new(dtype, true, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        run("invar_blas_gemv_batch_strided", Routine::Gemv, queue, dtype, arguments, Events { deps, n_deps, event_out })
    }
}

/// C = diag(x) A, or A diag(x) on the right side, where A and C are m by n. `incx` is as for gemv. C may be A.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dgmm_batch(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    side: *const invar_side,
    m: *const i64,
    n: *const i64,
    a: *const *const c_void,
    lda: *const i64,
    x: *const *const c_void,
    incx: *const i64,
    c: *const *mut c_void,
    ldc: *const i64,
    group_count: i64,
    group_size: *const i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let layout = code(layout);
    let group_count = Value(group_count);
    let side = codes(side);
    let [m, n, lda, incx, ldc, group_size] = [m, n, lda, incx, ldc, group_size].map(sizes);
    let (a, x, c) = (Addr::of(a), Addr::of(x), Addr::of(c));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        layout, side, m, n, a, lda, x, incx, c, ldc, group_count, group_size, ..Arguments::new(dtype, false, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe { run("invar_blas_dgmm_batch", Routine::Dgmm, queue, dtype, arguments, Events { deps, n_deps, event_out }) }
}

/// The strided form of invar_blas_dgmm_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dgmm_batch_strided(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    side: invar_side,
    m: i64,
    n: i64,
    a: *const c_void,
    lda: i64,
    stride_a: i64,
    x: *const c_void,
    incx: i64,
    stride_x: i64,
    c: *mut c_void,
    ldc: i64,
    stride_c: i64,
    batch_size: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let [layout, side] = [layout, side].map(code);
    let [m, n, lda, stride_a, incx, stride_x, ldc, stride_c, batch_size] =
        [m, n, lda, stride_a, incx, stride_x, ldc, stride_c, batch_size].map(Value);
    let (a, x, c) = (Addr::of(a), Addr::of(x), Addr::of(c));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        layout, side, m, n, a, lda, stride_a, x, incx, stride_x, c, ldc, stride_c, batch_size,
        ..Arguments::new(dtype, true, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        run("invar_blas_dgmm_batch_strided", Routine::Dgmm, queue, dtype, arguments, Events { deps, n_deps, event_out })
    }
}

/// y = alpha x + y, for vectors of n elements. Increments are as for gemv, or 0: such an x is one number, and such a y
/// sums all the terms in order. With alpha = 0, nothing is touched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_axpy_batch(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    n: *const i64,
    alpha: *const c_void,
    x: *const *const c_void,
    incx: *const i64,
    y: *const *mut c_void,
    incy: *const i64,
    group_count: i64,
    group_size: *const i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let group_count = Value(group_count);
    let [n, incx, incy, group_size] = [n, incx, incy, group_size].map(sizes);
    let (alpha, x, y) = (Addr::of(alpha), Addr::of(x), Addr::of(y));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        n, alpha, x, incx, y, incy, group_count, group_size, ..Arguments::new(dtype, false, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe { run("invar_blas_axpy_batch", Routine::Axpy, queue, dtype, arguments, Events { deps, n_deps, event_out }) }
}

/// The strided form of invar_blas_axpy_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_axpy_batch_strided(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    n: i64,
    alpha: *const c_void,
    x: *const c_void,
    incx: i64,
    stride_x: i64,
    y: *mut c_void,
    incy: i64,
    stride_y: i64,
    batch_size: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let [n, incx, stride_x, incy, stride_y, batch_size] = [n, incx, stride_x, incy, stride_y, batch_size].map(Value);
    let (alpha, x, y) = (Addr::of(alpha), Addr::of(x), Addr::of(y));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        n, alpha, x, incx, stride_x, y, incy, stride_y, batch_size, ..Arguments::new(dtype, true, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        run("invar_blas_axpy_batch_strided", Routine::Axpy, queue, dtype, arguments, Events { deps, n_deps, event_out })
    }
}

/// y = x, bit for bit, for vectors of n elements. Increments are as for axpy; a y with increment 0 gets the last
/// element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_copy_batch(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    n: *const i64,
    x: *const *const c_void,
    incx: *const i64,
    y: *const *mut c_void,
    incy: *const i64,
    group_count: i64,
    group_size: *const i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let group_count = Value(group_count);
    let [n, incx, incy, group_size] = [n, incx, incy, group_size].map(sizes);
    let (x, y) = (Addr::of(x), Addr::of(y));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        n, x, incx, y, incy, group_count, group_size, ..Arguments::new(dtype, false, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe { run("invar_blas_copy_batch", Routine::Copy, queue, dtype, arguments, Events { deps, n_deps, event_out }) }
}

/// The strided form of invar_blas_copy_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_copy_batch_strided(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    n: i64,
    x: *const c_void,
    incx: i64,
    stride_x: i64,
    y: *mut c_void,
    incy: i64,
    stride_y: i64,
    batch_size: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let [n, incx, stride_x, incy, stride_y, batch_size] = [n, incx, stride_x, incy, stride_y, batch_size].map(Value);
    let (x, y) = (Addr::of(x), Addr::of(y));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        n, x, incx, stride_x, y, incy, stride_y, batch_size, ..Arguments::new(dtype, true, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        run("invar_blas_copy_batch_strided", Routine::Copy, queue, dtype, arguments, Events { deps, n_deps, event_out })
    }
}
