//! Generated from src/blas/problem/table.rs by src/codegen/batched_exports.rs; do not edit.

use super::Export;
use super::options::*;
use crate::capi::event::invar_event;
use crate::capi::handles::Events;
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::{invar_data_type, invar_layout, invar_transpose};
use invar_base::Addr;
use invar_batch::{Argument, Entries};
use std::ffi::c_void;

/// C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n. With beta = 0, C is not read. With alpha
/// = 0 or k = 0, A and B are not read, and may be NULL. No element of a C may belong to another C, or to an A or a B.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemm_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        transa: *const invar_transpose, transb: *const invar_transpose, m: *const i64, n: *const i64, k: *const i64,
        alpha: *const c_void, a: *const *const c_void, lda: *const i64, b: *const *const c_void, ldb: *const i64,
        beta: *const c_void, c: *const *mut c_void, ldc: *const i64, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemm_batch", run: invar_blas::gemm, is_complex_only: false };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(transa)), Argument::i32s(Addr::of(transb)),
            Argument::i64s(Addr::of(m)), Argument::i64s(Addr::of(n)), Argument::i64s(Addr::of(k)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)),
            Argument::ABSENT, Argument::address(Addr::of(b)), Argument::i64s(Addr::of(ldb)), Argument::ABSENT,
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::i64s(Addr::of(ldc)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n. With beta = 0, C is not read. With alpha
/// = 0 or k = 0, A and B are not read, and may be NULL. No element of a C may belong to another C, or to an A or a B.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemm_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, transa: invar_transpose, transb: invar_transpose, m: i64, n: i64, k: i64,
        alpha: *const c_void, a: *const c_void, lda: i64, stride_a: i64, b: *const c_void, ldb: i64, stride_b: i64,
        beta: *const c_void, c: *mut c_void, ldc: i64, stride_c: i64, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemm_batch_strided", run: invar_blas::gemm, is_complex_only: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(transa.into()), Argument::value(transb.into()),
            Argument::value(m), Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(b)), Argument::value(ldb), Argument::value(stride_b),
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::value(ldc),
            Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// gemm for complex types only, with the same results bit for bit.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemm3m_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        transa: *const invar_transpose, transb: *const invar_transpose, m: *const i64, n: *const i64, k: *const i64,
        alpha: *const c_void, a: *const *const c_void, lda: *const i64, b: *const *const c_void, ldb: *const i64,
        beta: *const c_void, c: *const *mut c_void, ldc: *const i64, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemm3m_batch", run: invar_blas::gemm3m, is_complex_only: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(transa)), Argument::i32s(Addr::of(transb)),
            Argument::i64s(Addr::of(m)), Argument::i64s(Addr::of(n)), Argument::i64s(Addr::of(k)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)),
            Argument::ABSENT, Argument::address(Addr::of(b)), Argument::i64s(Addr::of(ldb)), Argument::ABSENT,
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::i64s(Addr::of(ldc)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// gemm for complex types only, with the same results bit for bit.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemm3m_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, transa: invar_transpose, transb: invar_transpose, m: i64, n: i64, k: i64,
        alpha: *const c_void, a: *const c_void, lda: i64, stride_a: i64, b: *const c_void, ldb: i64, stride_b: i64,
        beta: *const c_void, c: *mut c_void, ldc: i64, stride_c: i64, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemm3m_batch_strided", run: invar_blas::gemm3m, is_complex_only: true };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(transa.into()), Argument::value(transb.into()),
            Argument::value(m), Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(b)), Argument::value(ldb), Argument::value(stride_b),
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::value(ldc),
            Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// gemm with two levels of batch. For each i below inner_size and each j below batch_size, an operand's matrix starts i
/// * inner_stride + j * stride elements after its first. An input's strides may be 0.
///
/// Strides are in elements, and an input's may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemm_nested_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, transa: invar_transpose, transb: invar_transpose, m: i64, n: i64, k: i64,
        alpha: *const c_void, a: *const c_void, lda: i64, inner_stride_a: i64, stride_a: i64, b: *const c_void,
        ldb: i64, inner_stride_b: i64, stride_b: i64, beta: *const c_void, c: *mut c_void, ldc: i64,
        inner_stride_c: i64, stride_c: i64, inner_size: i64, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemm_nested_batch_strided", run: invar_blas::gemm_nested,
            is_complex_only: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(transa.into()), Argument::value(transb.into()),
            Argument::value(m), Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(inner_stride_a),
            Argument::value(stride_a), Argument::address(Addr::of(b)), Argument::value(ldb),
            Argument::value(inner_stride_b), Argument::value(stride_b), Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(c)), Argument::value(ldc), Argument::value(inner_stride_c),
            Argument::value(stride_c), Argument::value(inner_size)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Solves op(A) X = alpha B, or X op(A) = alpha B on the right side, and overwrites the m by n B with X. Only A's
/// `uplo` triangle is used, and a unit diagonal is not read. A zero on the diagonal gives infinities or NaNs, and no
/// error. With alpha = 0, B is cleared and A may be NULL.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trsm_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        side: *const invar_side, uplo: *const invar_uplo, trans: *const invar_transpose, diag: *const invar_diag,
        m: *const i64, n: *const i64, alpha: *const c_void, a: *const *const c_void, lda: *const i64,
        b: *const *mut c_void, ldb: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_trsm_batch", run: invar_blas::trsm, is_complex_only: false };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(side)), Argument::i32s(Addr::of(uplo)),
            Argument::i32s(Addr::of(trans)), Argument::i32s(Addr::of(diag)), Argument::i64s(Addr::of(m)),
            Argument::i64s(Addr::of(n)), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::i64s(Addr::of(lda)), Argument::ABSENT, Argument::address(Addr::of(b)),
            Argument::i64s(Addr::of(ldb)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Solves op(A) X = alpha B, or X op(A) = alpha B on the right side, and overwrites the m by n B with X. Only A's
/// `uplo` triangle is used, and a unit diagonal is not read. A zero on the diagonal gives infinities or NaNs, and no
/// error. With alpha = 0, B is cleared and A may be NULL.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trsm_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, side: invar_side, uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, m: i64,
        n: i64, alpha: *const c_void, a: *const c_void, lda: i64, stride_a: i64, b: *mut c_void, ldb: i64,
        stride_b: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_trsm_batch_strided", run: invar_blas::trsm, is_complex_only: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(uplo.into()),
            Argument::value(trans.into()), Argument::value(diag.into()), Argument::value(m), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::value(lda),
            Argument::value(stride_a), Argument::address(Addr::of(b)), Argument::value(ldb), Argument::value(stride_b)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = alpha op(A) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) is n by k, and is never conjugated.
/// The other triangle is not written. With beta = 0, C is not read; with alpha = 0 or k = 0, A is not.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syrk_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, trans: *const invar_transpose, n: *const i64, k: *const i64, alpha: *const c_void,
        a: *const *const c_void, lda: *const i64, beta: *const c_void, c: *const *mut c_void, ldc: *const i64,
        group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_syrk_batch", run: invar_blas::syrk, is_complex_only: false };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i32s(Addr::of(trans)),
            Argument::i64s(Addr::of(n)), Argument::i64s(Addr::of(k)), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::i64s(Addr::of(ldc)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = alpha op(A) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) is n by k, and is never conjugated.
/// The other triangle is not written. With beta = 0, C is not read; with alpha = 0 or k = 0, A is not.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syrk_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, trans: invar_transpose, n: i64, k: i64, alpha: *const c_void,
        a: *const c_void, lda: i64, stride_a: i64, beta: *const c_void, c: *mut c_void, ldc: i64, stride_c: i64,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_syrk_batch_strided", run: invar_blas::syrk, is_complex_only: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(c)), Argument::value(ldc), Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = alpha op(A) x + beta y, where A is m by n. Increments must not be 0. With a negative one the pointer is still
/// the lowest address, and the vector runs backwards. With beta = 0, y is not read; with alpha = 0, A and x are not. If
/// m or n is 0, y is left as it is.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        trans: *const invar_transpose, m: *const i64, n: *const i64, alpha: *const c_void, a: *const *const c_void,
        lda: *const i64, x: *const *const c_void, incx: *const i64, beta: *const c_void, y: *const *mut c_void,
        incy: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemv_batch", run: invar_blas::gemv, is_complex_only: false };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(trans)), Argument::i64s(Addr::of(m)),
            Argument::i64s(Addr::of(n)), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::i64s(Addr::of(lda)), Argument::ABSENT, Argument::address(Addr::of(x)),
            Argument::i64s(Addr::of(incx)), Argument::ABSENT, Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = alpha op(A) x + beta y, where A is m by n. Increments must not be 0. With a negative one the pointer is still
/// the lowest address, and the vector runs backwards. With beta = 0, y is not read; with alpha = 0, A and x are not. If
/// m or n is 0, y is left as it is.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, trans: invar_transpose, m: i64, n: i64, alpha: *const c_void, a: *const c_void, lda: i64,
        stride_a: i64, x: *const c_void, incx: i64, stride_x: i64, beta: *const c_void, y: *mut c_void, incy: i64,
        stride_y: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemv_batch_strided", run: invar_blas::gemv, is_complex_only: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(m),
            Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)),
            Argument::value(incy), Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = diag(x) A, or A diag(x) on the right side, where A and C are m by n. `incx` is as for gemv. C may be A.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dgmm_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        side: *const invar_side, m: *const i64, n: *const i64, a: *const *const c_void, lda: *const i64,
        x: *const *const c_void, incx: *const i64, c: *const *mut c_void, ldc: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_dgmm_batch", run: invar_blas::dgmm, is_complex_only: false };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(side)), Argument::i64s(Addr::of(m)),
            Argument::i64s(Addr::of(n)), Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)),
            Argument::ABSENT, Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)), Argument::ABSENT,
            Argument::address(Addr::of(c)), Argument::i64s(Addr::of(ldc)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = diag(x) A, or A diag(x) on the right side, where A and C are m by n. `incx` is as for gemv. C may be A.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dgmm_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, side: invar_side, m: i64, n: i64, a: *const c_void, lda: i64, stride_a: i64,
        x: *const c_void, incx: i64, stride_x: i64, c: *mut c_void, ldc: i64, stride_c: i64, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_dgmm_batch_strided", run: invar_blas::dgmm, is_complex_only: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(m),
            Argument::value(n), Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(x)), Argument::value(incx), Argument::value(stride_x),
            Argument::address(Addr::of(c)), Argument::value(ldc), Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = alpha x + y, for vectors of n elements. Increments are as for gemv, but may also be 0: such an x is one number,
/// and such a y receives the sum of all the terms. With alpha = 0, nothing is touched.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_axpy_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        alpha: *const c_void, x: *const *const c_void, incx: *const i64, y: *const *mut c_void, incy: *const i64,
        group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_axpy_batch", run: invar_blas::axpy, is_complex_only: false };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::i64s(Addr::of(incx)), Argument::ABSENT, Argument::address(Addr::of(y)),
            Argument::i64s(Addr::of(incy)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = alpha x + y, for vectors of n elements. Increments are as for gemv, but may also be 0: such an x is one number,
/// and such a y receives the sum of all the terms. With alpha = 0, nothing is touched.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_axpy_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        alpha: *const c_void, x: *const c_void, incx: i64, stride_x: i64, y: *mut c_void, incy: i64, stride_y: i64,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_axpy_batch_strided", run: invar_blas::axpy, is_complex_only: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::value(incx), Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = x, bit for bit, for vectors of n elements. Increments are as for axpy. A y with the increment 0 receives the
/// last element.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_copy_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        x: *const *const c_void, incx: *const i64, y: *const *mut c_void, incy: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_copy_batch", run: invar_blas::copy, is_complex_only: false };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = x, bit for bit, for vectors of n elements. Increments are as for axpy. A y with the increment 0 receives the
/// last element.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_copy_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        x: *const c_void, incx: i64, stride_x: i64, y: *mut c_void, incy: i64, stride_y: i64, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_copy_batch_strided", run: invar_blas::copy, is_complex_only: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// B = alpha op(A), where A is m by n. `trans` may also conjugate without transposing. With alpha = 1 the bits are
/// copied, and with alpha = 0, A is still read.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_omatcopy_batch(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, trans: *const invar_transpose, m: *const i64, n: *const i64, alpha: *const c_void,
        a: *const *const c_void, lda: *const i64, b: *const *mut c_void, ldb: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_omatcopy_batch", run: invar_blas::omatcopy, is_complex_only: false };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(trans)), Argument::i64s(Addr::of(m)),
            Argument::i64s(Addr::of(n)), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::i64s(Addr::of(lda)), Argument::ABSENT, Argument::address(Addr::of(b)),
            Argument::i64s(Addr::of(ldb)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// B = alpha op(A), where A is m by n. `trans` may also conjugate without transposing. With alpha = 1 the bits are
/// copied, and with alpha = 0, A is still read.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_omatcopy_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, trans: invar_transpose, m: i64, n: i64, alpha: *const c_void, a: *const c_void, lda: i64,
        stride_a: i64, b: *mut c_void, ldb: i64, stride_b: i64, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_omatcopy_batch_strided", run: invar_blas::omatcopy,
            is_complex_only: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(m),
            Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(b)), Argument::value(ldb),
            Argument::value(stride_b)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// omatcopy in place: A has the leading dimension `lda` before the call, and `ldb` after it. Only the elements of the
/// result are written.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_imatcopy_batch(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, trans: *const invar_transpose, m: *const i64, n: *const i64, alpha: *const c_void,
        a: *const *mut c_void, lda: *const i64, ldb: *const i64, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_imatcopy_batch", run: invar_blas::imatcopy, is_complex_only: false };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(trans)), Argument::i64s(Addr::of(m)),
            Argument::i64s(Addr::of(n)), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::i64s(Addr::of(lda)), Argument::i64s(Addr::of(ldb)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// omatcopy in place: A has the leading dimension `lda` before the call, and `ldb` after it. Only the elements of the
/// result are written.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_imatcopy_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, trans: invar_transpose, m: i64, n: i64, alpha: *const c_void, a: *mut c_void, lda: i64,
        ldb: i64, stride_a: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_imatcopy_batch_strided", run: invar_blas::imatcopy,
            is_complex_only: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(m),
            Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(ldb), Argument::value(stride_a)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = alpha op(A) + beta op(B), where C is m by n. A transpose may also conjugate without transposing. An input whose
/// scalar is 0 is not read. C may be an input that is not transposed and has the same leading dimension.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_omatadd_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, transa: invar_transpose, transb: invar_transpose, m: i64, n: i64, alpha: *const c_void,
        a: *const c_void, lda: i64, stride_a: i64, beta: *const c_void, b: *const c_void, ldb: i64, stride_b: i64,
        c: *mut c_void, ldc: i64, stride_c: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_omatadd_batch_strided", run: invar_blas::omatadd, is_complex_only: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(transa.into()), Argument::value(transb.into()),
            Argument::value(m), Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(b)), Argument::value(ldb), Argument::value(stride_b),
            Argument::address(Addr::of(c)), Argument::value(ldc), Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}
