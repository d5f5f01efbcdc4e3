//! gemm and gemm3m. Every routine takes its batch as these do.

use crate::capi::event::invar_event;
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::{data_type, invar_data_type, invar_layout, invar_transpose};
use invar_base::{Addr, DataType, Error, Result};
use invar_blas::problem::Integers::{I32, I64, Value};
use invar_blas::problem::{Form, GemmArguments};
use std::ffi::c_void;

/// C = alpha op(A) op(B) + beta C, for groups of products. op(A) is m by k and op(B) is k by n.
///
/// Every array but `a`, `b` and `c` has one item for each group. Those three have one pointer for each product, group
/// after group. Each array, and each matrix, may be in its own kind of memory. One bad group means that nothing is
/// computed. With beta = 0, C is not read; with alpha = 0 or k = 0, A and B are not, and may be NULL. No element of
/// a C may belong to another C, or to an A or a B.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemm_batch(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    transa: *const invar_transpose,
    transb: *const invar_transpose,
    m: *const i64,
    n: *const i64,
    k: *const i64,
    alpha: *const c_void,
    a: *const *const c_void,
    lda: *const i64,
    b: *const *const c_void,
    ldb: *const i64,
    beta: *const c_void,
    c: *const *mut c_void,
    ldc: *const i64,
    group_count: i64,
    group_size: *const i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_blas_gemm_batch", queue, Events { deps, n_deps, event_out }, |call, _| {
            let [m, n, k, lda, ldb, ldc, group_size] =
                [m, n, k, lda, ldb, ldc, group_size].map(|array| I64(Addr::of(array)));
            let [transa, transb] = [transa, transb].map(|array| I32(Addr::of(array)));
            let (alpha, a, b, beta, c) = (Addr::of(alpha), Addr::of(a), Addr::of(b), Addr::of(beta), Addr::of(c));
            let (dtype, form) =
                (data_type("dtype", dtype)?, Form::Groups { group_count: Value(group_count), group_size });
            invar_blas::run::gemm_batch(
                call,
                GemmArguments { dtype, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, form },
            )
        })
    }
}

/// Like invar_blas_gemm_batch, for `batch_size` products of one shape. Matrix i of A starts i * stride_a elements
/// after `a`, and so on. An input's stride may be 0. `alpha` and `beta` each point to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemm_batch_strided(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    transa: invar_transpose,
    transb: invar_transpose,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const c_void,
    a: *const c_void,
    lda: i64,
    stride_a: i64,
    b: *const c_void,
    ldb: i64,
    stride_b: i64,
    beta: *const c_void,
    c: *mut c_void,
    ldc: i64,
    stride_c: i64,
    batch_size: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_blas_gemm_batch_strided", queue, Events { deps, n_deps, event_out }, |call, _| {
            let [transa, transb, m, n, k, lda, ldb, ldc] =
                [transa.into(), transb.into(), m, n, k, lda, ldb, ldc].map(Value);
            let (alpha, a, b, beta, c) = (Addr::of(alpha), Addr::of(a), Addr::of(b), Addr::of(beta), Addr::of(c));
            let strides = [stride_a, stride_b, stride_c].map(Value);
            let form = Form::Strided { batch_size: Value(batch_size), strides, whole_matrices: false };
            let dtype = data_type("dtype", dtype)?;
            invar_blas::run::gemm_batch(
                call,
                GemmArguments { dtype, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, form },
            )
        })
    }
}

/// invar_blas_gemm_batch for complex types only, with the same results bit for bit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemm3m_batch(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    transa: *const invar_transpose,
    transb: *const invar_transpose,
    m: *const i64,
    n: *const i64,
    k: *const i64,
    alpha: *const c_void,
    a: *const *const c_void,
    lda: *const i64,
    b: *const *const c_void,
    ldb: *const i64,
    beta: *const c_void,
    c: *const *mut c_void,
    ldc: *const i64,
    group_count: i64,
    group_size: *const i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_blas_gemm3m_batch", queue, Events { deps, n_deps, event_out }, |call, _| {
            let [m, n, k, lda, ldb, ldc, group_size] =
                [m, n, k, lda, ldb, ldc, group_size].map(|array| I64(Addr::of(array)));
            let [transa, transb] = [transa, transb].map(|array| I32(Addr::of(array)));
            let (alpha, a, b, beta, c) = (Addr::of(alpha), Addr::of(a), Addr::of(b), Addr::of(beta), Addr::of(c));
            let (dtype, form) = (complex_type(dtype)?, Form::Groups { group_count: Value(group_count), group_size });
            invar_blas::run::gemm_batch(
                call,
                GemmArguments { dtype, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, form },
            )
        })
    }
}

/// The strided form of invar_blas_gemm3m_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemm3m_batch_strided(
    queue: *mut invar_queue,
    dtype: invar_data_type,
    layout: invar_layout,
    transa: invar_transpose,
    transb: invar_transpose,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const c_void,
    a: *const c_void,
    lda: i64,
    stride_a: i64,
    b: *const c_void,
    ldb: i64,
    stride_b: i64,
    beta: *const c_void,
    c: *mut c_void,
    ldc: i64,
    stride_c: i64,
    batch_size: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_blas_gemm3m_batch_strided", queue, Events { deps, n_deps, event_out }, |call, _| {
            let [transa, transb, m, n, k, lda, ldb, ldc] =
                [transa.into(), transb.into(), m, n, k, lda, ldb, ldc].map(Value);
            let (alpha, a, b, beta, c) = (Addr::of(alpha), Addr::of(a), Addr::of(b), Addr::of(beta), Addr::of(c));
            let strides = [stride_a, stride_b, stride_c].map(Value);
            let form = Form::Strided { batch_size: Value(batch_size), strides, whole_matrices: false };
            let dtype = complex_type(dtype)?;
            invar_blas::run::gemm_batch(
                call,
                GemmArguments { dtype, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, form },
            )
        })
    }
}

fn complex_type(code: invar_data_type) -> Result<DataType> {
    let dtype = Some(data_type("dtype", code)?).filter(|dtype| dtype.is_complex());
    dtype.ok_or_else(|| Error::argument("dtype", format_args!("is {code}, but must be a complex type")))
}
