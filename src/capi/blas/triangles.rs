//! trsm and syrk.

use super::{code, codes, invar_diag, invar_side, invar_uplo, run, sizes};
use crate::capi::event::invar_event;
use crate::capi::handles::Events;
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::{invar_data_type, invar_layout, invar_transpose};
use invar_base::Addr;
use invar_blas::problem::Integers::Value;
use invar_blas::problem::{Arguments, Routine};
use std::ffi::c_void;

/// Solves op(A) X = alpha B, or X op(A) = alpha B on the right side, and overwrites the m by n B with X. Only A's
/// `uplo` triangle is used, and with a unit diagonal not that. A zero on the diagonal gives infinities or NaNs, and no
/// error. With alpha = 0, B is cleared and A may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trsm_batch(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    side: *const invar_side,
    uplo: *const invar_uplo,
    trans: *const invar_transpose,
    diag: *const invar_diag,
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
    let [side, uplo, trans, diag] = [side, uplo, trans, diag].map(codes);
    let [m, n, lda, ldb, group_size] = [m, n, lda, ldb, group_size].map(sizes);
    let (alpha, a, b) = (Addr::of(alpha), Addr::of(a), Addr::of(b));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, group_count, group_size,
        ..Arguments::new(dtype, false, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe { run("invar_blas_trsm_batch", Routine::Trsm, queue, dtype, arguments, Events { deps, n_deps, event_out }) }
}

/// The strided form of invar_blas_trsm_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trsm_batch_strided(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    side: invar_side,
    uplo: invar_uplo,
    trans: invar_transpose,
    diag: invar_diag,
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
    let [layout, side, uplo, trans, diag] = [layout, side, uplo, trans, diag].map(code);
    let [m, n, lda, stride_a, ldb, stride_b, batch_size] = [m, n, lda, stride_a, ldb, stride_b, batch_size].map(Value);
    let (alpha, a, b) = (Addr::of(alpha), Addr::of(a), Addr::of(b));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        layout, side, uplo, trans, diag, m, n, alpha, a, lda, stride_a, b, ldb, stride_b, batch_size,
        ..Arguments::new(dtype, true, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        run("invar_blas_trsm_batch_strided", Routine::Trsm, queue, dtype, arguments, Events { deps, n_deps, event_out })
    }
}

/// C = alpha op(A) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) is n by k, and is never conjugated.
/// The other triangle is not written. With beta = 0, C is not read; with alpha = 0 or k = 0, A is not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syrk_batch(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    uplo: *const invar_uplo,
    trans: *const invar_transpose,
    n: *const i64,
    k: *const i64,
    alpha: *const c_void,
    a: *const *const c_void,
    lda: *const i64,
    beta: *const c_void,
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
    let [uplo, trans] = [uplo, trans].map(codes);
    let [n, k, lda, ldc, group_size] = [n, k, lda, ldc, group_size].map(sizes);
    let (alpha, a, beta, c) = (Addr::of(alpha), Addr::of(a), Addr::of(beta), Addr::of(c));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, group_count, group_size,
        ..Arguments::new(dtype, false, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe { run("invar_blas_syrk_batch", Routine::Syrk, queue, dtype, arguments, Events { deps, n_deps, event_out }) }
}

/// The strided form of invar_blas_syrk_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syrk_batch_strided(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    uplo: invar_uplo,
    trans: invar_transpose,
    n: i64,
    k: i64,
    alpha: *const c_void,
    a: *const c_void,
    lda: i64,
    stride_a: i64,
    beta: *const c_void,
    c: *mut c_void,
    ldc: i64,
    stride_c: i64,
    batch_size: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    let [layout, uplo, trans] = [layout, uplo, trans].map(code);
    let [n, k, lda, stride_a, ldc, stride_c, batch_size] = [n, k, lda, stride_a, ldc, stride_c, batch_size].map(Value);
    let (alpha, a, beta, c) = (Addr::of(alpha), Addr::of(a), Addr::of(beta), Addr::of(c));
    #[rustfmt::skip]
let arguments = |dtype| Arguments {
        layout, uplo, trans, n, k, alpha, a, lda, stride_a, beta, c, ldc, stride_c, batch_size,
        ..Arguments::new(dtype, true, false)
    };
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        run("invar_blas_syrk_batch_strided", Routine::Syrk, queue, dtype, arguments, Events { deps, n_deps, event_out })
    }
}
