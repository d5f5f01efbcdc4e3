//! Generated from the tables in src/blas by src/codegen/batched_exports.rs; do not edit.

use super::Export;
use super::options::*;
use crate::capi::event::invar_event;
use crate::capi::handles::Events;
use crate::capi::queue::invar_queue;
use crate::capi::sparse::matrix::invar_index_type;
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
    let export = &Export { name: "invar_blas_gemm_batch", row: &invar_blas::table::GEMM, run: invar_blas::gemm,
            awaits_scalars: true };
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
    let export = &Export { name: "invar_blas_gemm_batch_strided", row: &invar_blas::table::GEMM, run: invar_blas::gemm,
            awaits_scalars: true };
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

/// C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n. With beta = 0, C is not read. With alpha
/// = 0 or k = 0, A and B are not read, and may be NULL. No element of a C may belong to another C, or to an A or a B.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemm(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        transa: invar_transpose, transb: invar_transpose, m: i64, n: i64, k: i64, alpha: *const c_void,
        a: *const c_void, lda: i64, b: *const c_void, ldb: i64, beta: *const c_void, c: *mut c_void, ldc: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemm", row: &invar_blas::table::GEMM, run: invar_blas::gemm,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(transa.into()), Argument::value(transb.into()),
            Argument::value(m), Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(b)),
            Argument::value(ldb), Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)),
            Argument::value(ldc), Argument::ABSENT];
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
    let export = &Export { name: "invar_blas_gemm3m_batch", row: &invar_blas::table::GEMM3M, run: invar_blas::gemm3m,
            awaits_scalars: true };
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
    let export = &Export { name: "invar_blas_gemm3m_batch_strided", row: &invar_blas::table::GEMM3M,
            run: invar_blas::gemm3m, awaits_scalars: true };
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
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemm3m(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        transa: invar_transpose, transb: invar_transpose, m: i64, n: i64, k: i64, alpha: *const c_void,
        a: *const c_void, lda: i64, b: *const c_void, ldb: i64, beta: *const c_void, c: *mut c_void, ldc: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemm3m", row: &invar_blas::table::GEMM3M, run: invar_blas::gemm3m,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(transa.into()), Argument::value(transb.into()),
            Argument::value(m), Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(b)),
            Argument::value(ldb), Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)),
            Argument::value(ldc), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// gemm with two levels of batch. For each i below inner_size and each j below batch_size, an operand's matrix starts i
/// * inner_stride + j * stride elements after its first. An input's strides may be 0.
///
/// Strides are in elements, and an input's may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemm_nested_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, transa: invar_transpose, transb: invar_transpose, m: i64, n: i64, k: i64,
        alpha: *const c_void, a: *const c_void, lda: i64, inner_stride_a: i64, stride_a: i64, b: *const c_void,
        ldb: i64, inner_stride_b: i64, stride_b: i64, beta: *const c_void, c: *mut c_void, ldc: i64,
        inner_stride_c: i64, stride_c: i64, inner_size: i64, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemm_nested_batch_strided", row: &invar_blas::table::GEMM_NESTED,
            run: invar_blas::gemm_nested, awaits_scalars: false };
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
    let export = &Export { name: "invar_blas_trsm_batch", row: &invar_blas::table::TRSM, run: invar_blas::trsm,
            awaits_scalars: true };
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
    let export = &Export { name: "invar_blas_trsm_batch_strided", row: &invar_blas::table::TRSM, run: invar_blas::trsm,
            awaits_scalars: true };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(uplo.into()),
            Argument::value(trans.into()), Argument::value(diag.into()), Argument::value(m), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::value(lda),
            Argument::value(stride_a), Argument::address(Addr::of(b)), Argument::value(ldb), Argument::value(stride_b)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Solves op(A) X = alpha B, or X op(A) = alpha B on the right side, and overwrites the m by n B with X. Only A's
/// `uplo` triangle is used, and a unit diagonal is not read. A zero on the diagonal gives infinities or NaNs, and no
/// error. With alpha = 0, B is cleared and A may be NULL.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trsm(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        side: invar_side, uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, m: i64, n: i64,
        alpha: *const c_void, a: *const c_void, lda: i64, b: *mut c_void, ldb: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_trsm", row: &invar_blas::table::TRSM, run: invar_blas::trsm,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(uplo.into()),
            Argument::value(trans.into()), Argument::value(diag.into()), Argument::value(m), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::value(lda), Argument::ABSENT,
            Argument::address(Addr::of(b)), Argument::value(ldb), Argument::ABSENT];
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
    let export = &Export { name: "invar_blas_syrk_batch", row: &invar_blas::table::SYRK, run: invar_blas::syrk,
            awaits_scalars: true };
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
    let export = &Export { name: "invar_blas_syrk_batch_strided", row: &invar_blas::table::SYRK, run: invar_blas::syrk,
            awaits_scalars: true };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(c)), Argument::value(ldc), Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = alpha op(A) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) is n by k, and is never conjugated.
/// The other triangle is not written. With beta = 0, C is not read; with alpha = 0 or k = 0, A is not.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syrk(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, trans: invar_transpose, n: i64, k: i64, alpha: *const c_void, a: *const c_void, lda: i64,
        beta: *const c_void, c: *mut c_void, ldc: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_syrk", row: &invar_blas::table::SYRK, run: invar_blas::syrk,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)),
            Argument::value(ldc), Argument::ABSENT];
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
    let export = &Export { name: "invar_blas_gemv_batch", row: &invar_blas::table::GEMV, run: invar_blas::gemv,
            awaits_scalars: true };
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
    let export = &Export { name: "invar_blas_gemv_batch_strided", row: &invar_blas::table::GEMV, run: invar_blas::gemv,
            awaits_scalars: true };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(m),
            Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)),
            Argument::value(incy), Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = alpha op(A) x + beta y, where A is m by n. Increments must not be 0. With a negative one the pointer is still
/// the lowest address, and the vector runs backwards. With beta = 0, y is not read; with alpha = 0, A and x are not. If
/// m or n is 0, y is left as it is.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        trans: invar_transpose, m: i64, n: i64, alpha: *const c_void, a: *const c_void, lda: i64, x: *const c_void,
        incx: i64, beta: *const c_void, y: *mut c_void, incy: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemv", row: &invar_blas::table::GEMV, run: invar_blas::gemv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(m),
            Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::ABSENT];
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
    let export = &Export { name: "invar_blas_dgmm_batch", row: &invar_blas::table::DGMM, run: invar_blas::dgmm,
            awaits_scalars: true };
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
    let export = &Export { name: "invar_blas_dgmm_batch_strided", row: &invar_blas::table::DGMM, run: invar_blas::dgmm,
            awaits_scalars: true };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(m),
            Argument::value(n), Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(x)), Argument::value(incx), Argument::value(stride_x),
            Argument::address(Addr::of(c)), Argument::value(ldc), Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = diag(x) A, or A diag(x) on the right side, where A and C are m by n. `incx` is as for gemv. C may be A.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dgmm(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        side: invar_side, m: i64, n: i64, a: *const c_void, lda: i64, x: *const c_void, incx: i64, c: *mut c_void,
        ldc: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_dgmm", row: &invar_blas::table::DGMM, run: invar_blas::dgmm,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(m),
            Argument::value(n), Argument::address(Addr::of(a)), Argument::value(lda), Argument::ABSENT,
            Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT, Argument::address(Addr::of(c)),
            Argument::value(ldc), Argument::ABSENT];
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
    let export = &Export { name: "invar_blas_axpy_batch", row: &invar_blas::table::AXPY, run: invar_blas::axpy,
            awaits_scalars: true };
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
    let export = &Export { name: "invar_blas_axpy_batch_strided", row: &invar_blas::table::AXPY, run: invar_blas::axpy,
            awaits_scalars: true };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::value(incx), Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = alpha x + y, for vectors of n elements. Increments are as for gemv, but may also be 0: such an x is one number,
/// and such a y receives the sum of all the terms. With alpha = 0, nothing is touched.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_axpy(queue: *mut invar_queue, dtype: invar_data_type, n: i64, alpha: *const c_void,
        x: *const c_void, incx: i64, y: *mut c_void, incy: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_axpy", row: &invar_blas::table::AXPY, run: invar_blas::axpy,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::value(incx), Argument::ABSENT, Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::axpy, queue, dtype, None, entries, list, Events { deps, n_deps,
            event_out }) }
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
    let export = &Export { name: "invar_blas_copy_batch", row: &invar_blas::table::COPY, run: invar_blas::copy,
            awaits_scalars: true };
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
    let export = &Export { name: "invar_blas_copy_batch_strided", row: &invar_blas::table::COPY, run: invar_blas::copy,
            awaits_scalars: true };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = x, bit for bit, for vectors of n elements. Increments are as for axpy. A y with the increment 0 receives the
/// last element.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_copy(queue: *mut invar_queue, dtype: invar_data_type, n: i64, x: *const c_void,
        incx: i64, y: *mut c_void, incy: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_copy", row: &invar_blas::table::COPY, run: invar_blas::copy,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::copy, queue, dtype, None, entries, list, Events { deps, n_deps,
            event_out }) }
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
    let export = &Export { name: "invar_blas_omatcopy_batch", row: &invar_blas::table::OMATCOPY,
            run: invar_blas::omatcopy, awaits_scalars: true };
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
    let export = &Export { name: "invar_blas_omatcopy_batch_strided", row: &invar_blas::table::OMATCOPY,
            run: invar_blas::omatcopy, awaits_scalars: true };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(m),
            Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(b)), Argument::value(ldb),
            Argument::value(stride_b)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// B = alpha op(A), where A is m by n. `trans` may also conjugate without transposing. With alpha = 1 the bits are
/// copied, and with alpha = 0, A is still read.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_omatcopy(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        trans: invar_transpose, m: i64, n: i64, alpha: *const c_void, a: *const c_void, lda: i64, b: *mut c_void,
        ldb: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_omatcopy", row: &invar_blas::table::OMATCOPY, run: invar_blas::omatcopy,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(m),
            Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(b)), Argument::value(ldb),
            Argument::ABSENT];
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
    let export = &Export { name: "invar_blas_imatcopy_batch", row: &invar_blas::table::IMATCOPY,
            run: invar_blas::imatcopy, awaits_scalars: true };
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
    let export = &Export { name: "invar_blas_imatcopy_batch_strided", row: &invar_blas::table::IMATCOPY,
            run: invar_blas::imatcopy, awaits_scalars: true };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(m),
            Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(ldb), Argument::value(stride_a)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// omatcopy in place: A has the leading dimension `lda` before the call, and `ldb` after it. Only the elements of the
/// result are written.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_imatcopy(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        trans: invar_transpose, m: i64, n: i64, alpha: *const c_void, a: *mut c_void, lda: i64, ldb: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_imatcopy", row: &invar_blas::table::IMATCOPY, run: invar_blas::imatcopy,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(m),
            Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(ldb), Argument::ABSENT];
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
    let export = &Export { name: "invar_blas_omatadd_batch_strided", row: &invar_blas::table::OMATADD,
            run: invar_blas::omatadd, awaits_scalars: true };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(transa.into()), Argument::value(transb.into()),
            Argument::value(m), Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(b)), Argument::value(ldb), Argument::value(stride_b),
            Argument::address(Addr::of(c)), Argument::value(ldc), Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = alpha op(A) + beta op(B), where C is m by n. A transpose may also conjugate without transposing. An input whose
/// scalar is 0 is not read. C may be an input that is not transposed and has the same leading dimension.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_omatadd(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        transa: invar_transpose, transb: invar_transpose, m: i64, n: i64, alpha: *const c_void, a: *const c_void,
        lda: i64, beta: *const c_void, b: *const c_void, ldb: i64, c: *mut c_void, ldc: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_omatadd", row: &invar_blas::table::OMATADD, run: invar_blas::omatadd,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(transa.into()), Argument::value(transb.into()),
            Argument::value(m), Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(b)),
            Argument::value(ldb), Argument::ABSENT, Argument::address(Addr::of(c)), Argument::value(ldc),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Solves op(A) x = b for the n by n triangular A, and overwrites b, which `x` holds. It is trsm with one column.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trsv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, trans: *const invar_transpose, diag: *const invar_diag, n: *const i64,
        a: *const *const c_void, lda: *const i64, x: *const *mut c_void, incx: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_trsv_batch", row: &invar_blas::table::TRSV, run: invar_blas::trsv,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i32s(Addr::of(trans)),
            Argument::i32s(Addr::of(diag)), Argument::i64s(Addr::of(n)), Argument::address(Addr::of(a)),
            Argument::i64s(Addr::of(lda)), Argument::ABSENT, Argument::address(Addr::of(x)),
            Argument::i64s(Addr::of(incx)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Solves op(A) x = b for the n by n triangular A, and overwrites b, which `x` holds. It is trsm with one column.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trsv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, n: i64, a: *const c_void,
        lda: i64, stride_a: i64, x: *mut c_void, incx: i64, stride_x: i64, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_trsv_batch_strided", row: &invar_blas::table::TRSV, run: invar_blas::trsv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(diag.into()), Argument::value(n), Argument::address(Addr::of(a)), Argument::value(lda),
            Argument::value(stride_a), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Solves op(A) x = b for the n by n triangular A, and overwrites b, which `x` holds. It is trsm with one column.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trsv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, n: i64, a: *const c_void, lda: i64, x: *mut c_void,
        incx: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_trsv", row: &invar_blas::table::TRSV, run: invar_blas::trsv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(diag.into()), Argument::value(n), Argument::address(Addr::of(a)), Argument::value(lda),
            Argument::ABSENT, Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = alpha x + beta y, for vectors of n elements. A vector whose scalar is 0 is not read. `incx` may be 0.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_axpby_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        alpha: *const c_void, x: *const *const c_void, incx: *const i64, beta: *const c_void, y: *const *mut c_void,
        incy: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_axpby_batch", row: &invar_blas::table::AXPBY, run: invar_blas::axpby,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::i64s(Addr::of(incx)), Argument::ABSENT, Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = alpha x + beta y, for vectors of n elements. A vector whose scalar is 0 is not read. `incx` may be 0.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_axpby_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        alpha: *const c_void, x: *const c_void, incx: i64, stride_x: i64, beta: *const c_void, y: *mut c_void,
        incy: i64, stride_y: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_axpby_batch_strided", row: &invar_blas::table::AXPBY,
            run: invar_blas::axpby, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::value(incx), Argument::value(stride_x), Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = alpha x + beta y, for vectors of n elements. A vector whose scalar is 0 is not read. `incx` may be 0.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_axpby(queue: *mut invar_queue, dtype: invar_data_type, n: i64, alpha: *const c_void,
        x: *const c_void, incx: i64, beta: *const c_void, y: *mut c_void, incy: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_axpby", row: &invar_blas::table::AXPBY, run: invar_blas::axpby,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::value(incx), Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)),
            Argument::value(incy), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::axpby, queue, dtype, None, entries, list, Events { deps, n_deps,
            event_out }) }
}

/// x = alpha x, for a vector of n elements. With alpha = 0, x is still read, so a NaN stays one.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_scal_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        alpha: *const c_void, x: *const *mut c_void, incx: *const i64, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_scal_batch", row: &invar_blas::table::SCAL, run: invar_blas::scal,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::i64s(Addr::of(incx)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// x = alpha x, for a vector of n elements. With alpha = 0, x is still read, so a NaN stays one.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_scal_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        alpha: *const c_void, x: *mut c_void, incx: i64, stride_x: i64, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_scal_batch_strided", row: &invar_blas::table::SCAL, run: invar_blas::scal,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::value(incx), Argument::value(stride_x)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// x = alpha x, for a vector of n elements. With alpha = 0, x is still read, so a NaN stays one.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_scal(queue: *mut invar_queue, dtype: invar_data_type, n: i64, alpha: *const c_void,
        x: *mut c_void, incx: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_scal", row: &invar_blas::table::SCAL, run: invar_blas::scal,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::value(incx), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::scal, queue, dtype, None, entries, list, Events { deps, n_deps,
            event_out }) }
}

/// The sum of the absolute values of the real and imaginary parts of x's n elements. The result is real. A batch has an
/// array of results, with one for each entry.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_asum_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        x: *const *const c_void, incx: *const i64, result: *mut c_void, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_asum_batch", row: &invar_blas_tasks::table::ASUM,
            run: invar_blas_tasks::asum, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// The sum of the absolute values of the real and imaginary parts of x's n elements. The result is real. A batch has an
/// array of results, with one for each entry.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_asum_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        x: *const c_void, incx: i64, stride_x: i64, result: *mut c_void, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_asum_batch_strided", row: &invar_blas_tasks::table::ASUM,
            run: invar_blas_tasks::asum, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// The sum of the absolute values of the real and imaginary parts of x's n elements. The result is real. A batch has an
/// array of results, with one for each entry.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_asum(queue: *mut invar_queue, dtype: invar_data_type, n: i64, x: *const c_void,
        incx: i64, result: *mut c_void, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_asum", row: &invar_blas_tasks::table::ASUM, run: invar_blas_tasks::asum,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::asum, queue, dtype, None, entries, list, Events { deps, n_deps,
            event_out }) }
}

/// The Euclidean norm of x's n elements. The result is real, and overflows or underflows only if the norm does.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_nrm2_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        x: *const *const c_void, incx: *const i64, result: *mut c_void, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_nrm2_batch", row: &invar_blas_tasks::table::NRM2,
            run: invar_blas_tasks::nrm2, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// The Euclidean norm of x's n elements. The result is real, and overflows or underflows only if the norm does.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_nrm2_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        x: *const c_void, incx: i64, stride_x: i64, result: *mut c_void, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_nrm2_batch_strided", row: &invar_blas_tasks::table::NRM2,
            run: invar_blas_tasks::nrm2, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// The Euclidean norm of x's n elements. The result is real, and overflows or underflows only if the norm does.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_nrm2(queue: *mut invar_queue, dtype: invar_data_type, n: i64, x: *const c_void,
        incx: i64, result: *mut c_void, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_nrm2", row: &invar_blas_tasks::table::NRM2, run: invar_blas_tasks::nrm2,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::nrm2, queue, dtype, None, entries, list, Events { deps, n_deps,
            event_out }) }
}

/// The position of the first of x's n elements that has the largest |re| + |im|, or of the first NaN. Positions start
/// at `base`, which is 0 or 1. With n = 0, the result is 0.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// A result is an integer of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_iamax_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, n: *const i64, x: *const *const c_void, incx: *const i64, result: *mut c_void,
        base: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_iamax_batch", row: &invar_blas_tasks::table::IAMAX,
            run: invar_blas_tasks::iamax, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(result)), Argument::i64s(Addr::of(base))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// The position of the first of x's n elements that has the largest |re| + |im|, or of the first NaN. Positions start
/// at `base`, which is 0 or 1. With n = 0, the result is 0.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A result is an integer of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_iamax_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, n: i64, x: *const c_void, incx: i64, stride_x: i64, result: *mut c_void,
        base: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_iamax_batch_strided", row: &invar_blas_tasks::table::IAMAX,
            run: invar_blas_tasks::iamax, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(result)), Argument::value(base)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// The position of the first of x's n elements that has the largest |re| + |im|, or of the first NaN. Positions start
/// at `base`, which is 0 or 1. With n = 0, the result is 0.
///
/// This is the plain form, for one entry.
/// A result is an integer of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_iamax(queue: *mut invar_queue, dtype: invar_data_type, index_type: invar_index_type,
        n: i64, x: *const c_void, incx: i64, result: *mut c_void, base: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_iamax", row: &invar_blas_tasks::table::IAMAX, run: invar_blas_tasks::iamax,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(result)), Argument::value(base)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::iamax, queue, dtype, Some(index_type), entries, list,
            Events { deps, n_deps, event_out }) }
}

/// iamax, for the smallest element.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// A result is an integer of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_iamin_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, n: *const i64, x: *const *const c_void, incx: *const i64, result: *mut c_void,
        base: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_iamin_batch", row: &invar_blas_tasks::table::IAMIN,
            run: invar_blas_tasks::iamin, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(result)), Argument::i64s(Addr::of(base))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// iamax, for the smallest element.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A result is an integer of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_iamin_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, n: i64, x: *const c_void, incx: i64, stride_x: i64, result: *mut c_void,
        base: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_iamin_batch_strided", row: &invar_blas_tasks::table::IAMIN,
            run: invar_blas_tasks::iamin, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(result)), Argument::value(base)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// iamax, for the smallest element.
///
/// This is the plain form, for one entry.
/// A result is an integer of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_iamin(queue: *mut invar_queue, dtype: invar_data_type, index_type: invar_index_type,
        n: i64, x: *const c_void, incx: i64, result: *mut c_void, base: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_iamin", row: &invar_blas_tasks::table::IAMIN, run: invar_blas_tasks::iamin,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(result)), Argument::value(base)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::iamin, queue, dtype, Some(index_type), entries, list,
            Events { deps, n_deps, event_out }) }
}

/// The sum of x[i] y[i] over n elements, with no conjugation.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dot_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        x: *const *const c_void, incx: *const i64, y: *const *const c_void, incy: *const i64, result: *mut c_void,
        group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_dot_batch", row: &invar_blas_tasks::table::DOT, run: invar_blas_tasks::dot,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT,
            Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// The sum of x[i] y[i] over n elements, with no conjugation.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dot_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        x: *const c_void, incx: i64, stride_x: i64, y: *const c_void, incy: i64, stride_y: i64, result: *mut c_void,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_dot_batch_strided", row: &invar_blas_tasks::table::DOT,
            run: invar_blas_tasks::dot, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy), Argument::value(stride_y),
            Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// The sum of x[i] y[i] over n elements, with no conjugation.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dot(queue: *mut invar_queue, dtype: invar_data_type, n: i64, x: *const c_void,
        incx: i64, y: *const c_void, incy: i64, result: *mut c_void, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_dot", row: &invar_blas_tasks::table::DOT, run: invar_blas_tasks::dot,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT,
            Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::dot, queue, dtype, None, entries, list, Events { deps, n_deps,
            event_out }) }
}

/// dot, with x conjugated.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dotc_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        x: *const *const c_void, incx: *const i64, y: *const *const c_void, incy: *const i64, result: *mut c_void,
        group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_dotc_batch", row: &invar_blas_tasks::table::DOTC,
            run: invar_blas_tasks::dotc, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT,
            Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// dot, with x conjugated.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dotc_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        x: *const c_void, incx: i64, stride_x: i64, y: *const c_void, incy: i64, stride_y: i64, result: *mut c_void,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_dotc_batch_strided", row: &invar_blas_tasks::table::DOTC,
            run: invar_blas_tasks::dotc, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy), Argument::value(stride_y),
            Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// dot, with x conjugated.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dotc(queue: *mut invar_queue, dtype: invar_data_type, n: i64, x: *const c_void,
        incx: i64, y: *const c_void, incy: i64, result: *mut c_void, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_dotc", row: &invar_blas_tasks::table::DOTC, run: invar_blas_tasks::dotc,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT,
            Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::dotc, queue, dtype, None, entries, list, Events { deps, n_deps,
            event_out }) }
}

/// dot of single-precision vectors, summed in double precision. The result is a double.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dsdot_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        x: *const *const c_void, incx: *const i64, y: *const *const c_void, incy: *const i64, result: *mut c_void,
        group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_dsdot_batch", row: &invar_blas_tasks::table::DSDOT,
            run: invar_blas_tasks::dsdot, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT,
            Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// dot of single-precision vectors, summed in double precision. The result is a double.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dsdot_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        x: *const c_void, incx: i64, stride_x: i64, y: *const c_void, incy: i64, stride_y: i64, result: *mut c_void,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_dsdot_batch_strided", row: &invar_blas_tasks::table::DSDOT,
            run: invar_blas_tasks::dsdot, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy), Argument::value(stride_y),
            Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// dot of single-precision vectors, summed in double precision. The result is a double.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_dsdot(queue: *mut invar_queue, dtype: invar_data_type, n: i64, x: *const c_void,
        incx: i64, y: *const c_void, incy: i64, result: *mut c_void, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_dsdot", row: &invar_blas_tasks::table::DSDOT, run: invar_blas_tasks::dsdot,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT,
            Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// alpha plus dsdot, rounded to single precision.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_sdsdot_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        alpha: *const c_void, x: *const *const c_void, incx: *const i64, y: *const *const c_void, incy: *const i64,
        result: *mut c_void, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_sdsdot_batch", row: &invar_blas_tasks::table::SDSDOT,
            run: invar_blas_tasks::sdsdot, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::i64s(Addr::of(incx)), Argument::ABSENT, Argument::address(Addr::of(y)),
            Argument::i64s(Addr::of(incy)), Argument::ABSENT, Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// alpha plus dsdot, rounded to single precision.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_sdsdot_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        alpha: *const c_void, x: *const c_void, incx: i64, stride_x: i64, y: *const c_void, incy: i64, stride_y: i64,
        result: *mut c_void, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_sdsdot_batch_strided", row: &invar_blas_tasks::table::SDSDOT,
            run: invar_blas_tasks::sdsdot, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::value(incx), Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::value(stride_y), Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// alpha plus dsdot, rounded to single precision.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_sdsdot(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        alpha: *const c_void, x: *const c_void, incx: i64, y: *const c_void, incy: i64, result: *mut c_void,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_sdsdot", row: &invar_blas_tasks::table::SDSDOT,
            run: invar_blas_tasks::sdsdot, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::value(incx), Argument::ABSENT, Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::ABSENT, Argument::address(Addr::of(result))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Exchanges the n elements of x and y, bit for bit. With the increment 0, the elements go in order.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_swap_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        x: *const *mut c_void, incx: *const i64, y: *const *mut c_void, incy: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_swap_batch", row: &invar_blas_tasks::table::SWAP,
            run: invar_blas_tasks::swap, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Exchanges the n elements of x and y, bit for bit. With the increment 0, the elements go in order.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_swap_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        x: *mut c_void, incx: i64, stride_x: i64, y: *mut c_void, incy: i64, stride_y: i64, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_swap_batch_strided", row: &invar_blas_tasks::table::SWAP,
            run: invar_blas_tasks::swap, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Exchanges the n elements of x and y, bit for bit. With the increment 0, the elements go in order.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_swap(queue: *mut invar_queue, dtype: invar_data_type, n: i64, x: *mut c_void,
        incx: i64, y: *mut c_void, incy: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_swap", row: &invar_blas_tasks::table::SWAP, run: invar_blas_tasks::swap,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::swap, queue, dtype, None, entries, list, Events { deps, n_deps,
            event_out }) }
}

/// Multiplies both parts of x's n complex elements by the real alpha.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_scal_real_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        alpha: *const c_void, x: *const *mut c_void, incx: *const i64, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_scal_real_batch", row: &invar_blas_tasks::table::SCAL_REAL,
            run: invar_blas_tasks::scal_real, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::i64s(Addr::of(incx)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Multiplies both parts of x's n complex elements by the real alpha.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_scal_real_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        alpha: *const c_void, x: *mut c_void, incx: i64, stride_x: i64, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_scal_real_batch_strided", row: &invar_blas_tasks::table::SCAL_REAL,
            run: invar_blas_tasks::scal_real, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::value(incx), Argument::value(stride_x)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Multiplies both parts of x's n complex elements by the real alpha.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_scal_real(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        alpha: *const c_void, x: *mut c_void, incx: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_scal_real", row: &invar_blas_tasks::table::SCAL_REAL,
            run: invar_blas_tasks::scal_real, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)),
            Argument::value(incx), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::scal_real, queue, dtype, None, entries, list, Events { deps,
            n_deps, event_out }) }
}

/// Rotates n pairs of elements: (x, y) = (c x + s y, c y - s x), where c and s are real.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rot_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        x: *const *mut c_void, incx: *const i64, y: *const *mut c_void, incy: *const i64, c: *const c_void,
        s: *const c_void, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rot_batch", row: &invar_blas_tasks::table::ROT, run: invar_blas_tasks::rot,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT,
            Argument::address(Addr::of(c)), Argument::address(Addr::of(s))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Rotates n pairs of elements: (x, y) = (c x + s y, c y - s x), where c and s are real.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rot_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        x: *mut c_void, incx: i64, stride_x: i64, y: *mut c_void, incy: i64, stride_y: i64, c: *const c_void,
        s: *const c_void, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rot_batch_strided", row: &invar_blas_tasks::table::ROT,
            run: invar_blas_tasks::rot, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy), Argument::value(stride_y),
            Argument::address(Addr::of(c)), Argument::address(Addr::of(s))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Rotates n pairs of elements: (x, y) = (c x + s y, c y - s x), where c and s are real.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rot(queue: *mut invar_queue, dtype: invar_data_type, n: i64, x: *mut c_void,
        incx: i64, y: *mut c_void, incy: i64, c: *const c_void, s: *const c_void, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rot", row: &invar_blas_tasks::table::ROT, run: invar_blas_tasks::rot,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT, Argument::address(Addr::of(c)),
            Argument::address(Addr::of(s))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::rot, queue, dtype, None, entries, list, Events { deps, n_deps,
            event_out }) }
}

/// rot with a complex s: (x, y) = (c x + s y, c y - conj(s) x).
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rot_complex_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        x: *const *mut c_void, incx: *const i64, y: *const *mut c_void, incy: *const i64, c: *const c_void,
        s: *const c_void, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rot_complex_batch", row: &invar_blas_tasks::table::ROT_COMPLEX,
            run: invar_blas_tasks::rot_complex, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT,
            Argument::address(Addr::of(c)), Argument::address(Addr::of(s))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// rot with a complex s: (x, y) = (c x + s y, c y - conj(s) x).
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rot_complex_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        x: *mut c_void, incx: i64, stride_x: i64, y: *mut c_void, incy: i64, stride_y: i64, c: *const c_void,
        s: *const c_void, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rot_complex_batch_strided", row: &invar_blas_tasks::table::ROT_COMPLEX,
            run: invar_blas_tasks::rot_complex, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy), Argument::value(stride_y),
            Argument::address(Addr::of(c)), Argument::address(Addr::of(s))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// rot with a complex s: (x, y) = (c x + s y, c y - conj(s) x).
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rot_complex(queue: *mut invar_queue, dtype: invar_data_type, n: i64, x: *mut c_void,
        incx: i64, y: *mut c_void, incy: i64, c: *const c_void, s: *const c_void, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rot_complex", row: &invar_blas_tasks::table::ROT_COMPLEX,
            run: invar_blas_tasks::rot_complex, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT, Argument::address(Addr::of(c)),
            Argument::address(Addr::of(s))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::rot_complex, queue, dtype, None, entries, list, Events { deps,
            n_deps, event_out }) }
}

/// Applies to n pairs of elements the modified rotation that rotmg has stored in the five numbers of `param`.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rotm_batch(queue: *mut invar_queue, dtype: invar_data_type, n: *const i64,
        x: *const *mut c_void, incx: *const i64, y: *const *mut c_void, incy: *const i64, param: *const *const c_void,
        group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rotm_batch", row: &invar_blas_tasks::table::ROTM,
            run: invar_blas_tasks::rotm, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::i64s(Addr::of(n)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT,
            Argument::address(Addr::of(param)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Applies to n pairs of elements the modified rotation that rotmg has stored in the five numbers of `param`.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rotm_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, n: i64,
        x: *mut c_void, incx: i64, stride_x: i64, y: *mut c_void, incy: i64, stride_y: i64, param: *const c_void,
        stride_param: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rotm_batch_strided", row: &invar_blas_tasks::table::ROTM,
            run: invar_blas_tasks::rotm, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy), Argument::value(stride_y),
            Argument::address(Addr::of(param)), Argument::value(stride_param)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Applies to n pairs of elements the modified rotation that rotmg has stored in the five numbers of `param`.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rotm(queue: *mut invar_queue, dtype: invar_data_type, n: i64, x: *mut c_void,
        incx: i64, y: *mut c_void, incy: i64, param: *const c_void, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rotm", row: &invar_blas_tasks::table::ROTM, run: invar_blas_tasks::rotm,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(n), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT, Argument::address(Addr::of(param)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call_after(invar_blas_tasks::short::rotm, queue, dtype, None, entries, list, Events { deps, n_deps,
            event_out }) }
}

/// Finds the real c and the s that rotate (a, b) to (r, 0), and sets a to r. A real b is replaced by BLAS's encoding of
/// c and s. In a batch each operand is an array with one number for each entry.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rotg_batch(queue: *mut invar_queue, dtype: invar_data_type, a: *mut c_void,
        b: *mut c_void, c: *mut c_void, s: *mut c_void, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rotg_batch", row: &invar_blas_tasks::table::ROTG,
            run: invar_blas_tasks::rotg, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::address(Addr::of(a)), Argument::address(Addr::of(b)), Argument::address(Addr::of(c)),
            Argument::address(Addr::of(s))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Finds the real c and the s that rotate (a, b) to (r, 0), and sets a to r. A real b is replaced by BLAS's encoding of
/// c and s. In a batch each operand is an array with one number for each entry.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rotg_batch_strided(queue: *mut invar_queue, dtype: invar_data_type, a: *mut c_void,
        b: *mut c_void, c: *mut c_void, s: *mut c_void, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rotg_batch_strided", row: &invar_blas_tasks::table::ROTG,
            run: invar_blas_tasks::rotg, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::address(Addr::of(a)), Argument::address(Addr::of(b)), Argument::address(Addr::of(c)),
            Argument::address(Addr::of(s))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Finds the real c and the s that rotate (a, b) to (r, 0), and sets a to r. A real b is replaced by BLAS's encoding of
/// c and s. In a batch each operand is an array with one number for each entry.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rotg(queue: *mut invar_queue, dtype: invar_data_type, a: *mut c_void,
        b: *mut c_void, c: *mut c_void, s: *mut c_void, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rotg", row: &invar_blas_tasks::table::ROTG, run: invar_blas_tasks::rotg,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::address(Addr::of(a)), Argument::address(Addr::of(b)), Argument::address(Addr::of(c)),
            Argument::address(Addr::of(s))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Finds the modified rotation that clears the second of (sqrt(d1) x1, sqrt(d2) y1), stores it in `param`, and updates
/// d1, d2 and x1. In a batch those four are arrays with one number for each entry.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rotmg_batch(queue: *mut invar_queue, dtype: invar_data_type, d1: *mut c_void,
        d2: *mut c_void, x1: *mut c_void, y1: *const c_void, param: *const *mut c_void, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rotmg_batch", row: &invar_blas_tasks::table::ROTMG,
            run: invar_blas_tasks::rotmg, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::address(Addr::of(d1)), Argument::address(Addr::of(d2)), Argument::address(Addr::of(x1)),
            Argument::address(Addr::of(y1)), Argument::address(Addr::of(param)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Finds the modified rotation that clears the second of (sqrt(d1) x1, sqrt(d2) y1), stores it in `param`, and updates
/// d1, d2 and x1. In a batch those four are arrays with one number for each entry.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rotmg_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        d1: *mut c_void, d2: *mut c_void, x1: *mut c_void, y1: *const c_void, param: *mut c_void, stride_param: i64,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rotmg_batch_strided", row: &invar_blas_tasks::table::ROTMG,
            run: invar_blas_tasks::rotmg, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::address(Addr::of(d1)), Argument::address(Addr::of(d2)), Argument::address(Addr::of(x1)),
            Argument::address(Addr::of(y1)), Argument::address(Addr::of(param)), Argument::value(stride_param)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// Finds the modified rotation that clears the second of (sqrt(d1) x1, sqrt(d2) y1), stores it in `param`, and updates
/// d1, d2 and x1. In a batch those four are arrays with one number for each entry.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_rotmg(queue: *mut invar_queue, dtype: invar_data_type, d1: *mut c_void,
        d2: *mut c_void, x1: *mut c_void, y1: *const c_void, param: *mut c_void, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_rotmg", row: &invar_blas_tasks::table::ROTMG, run: invar_blas_tasks::rotmg,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::address(Addr::of(d1)), Argument::address(Addr::of(d2)), Argument::address(Addr::of(x1)),
            Argument::address(Addr::of(y1)), Argument::address(Addr::of(param)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// gemv for an m by n band matrix with kl diagonals below the main one and ku above it.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gbmv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        trans: *const invar_transpose, m: *const i64, n: *const i64, kl: *const i64, ku: *const i64,
        alpha: *const c_void, a: *const *const c_void, lda: *const i64, x: *const *const c_void, incx: *const i64,
        beta: *const c_void, y: *const *mut c_void, incy: *const i64, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gbmv_batch", row: &invar_blas_tasks::table::GBMV,
            run: invar_blas_tasks::gbmv, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(trans)), Argument::i64s(Addr::of(m)),
            Argument::i64s(Addr::of(n)), Argument::i64s(Addr::of(kl)), Argument::i64s(Addr::of(ku)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)),
            Argument::ABSENT, Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)), Argument::ABSENT,
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// gemv for an m by n band matrix with kl diagonals below the main one and ku above it.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gbmv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, trans: invar_transpose, m: i64, n: i64, kl: i64, ku: i64, alpha: *const c_void,
        a: *const c_void, lda: i64, stride_a: i64, x: *const c_void, incx: i64, stride_x: i64, beta: *const c_void,
        y: *mut c_void, incy: i64, stride_y: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gbmv_batch_strided", row: &invar_blas_tasks::table::GBMV,
            run: invar_blas_tasks::gbmv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(m),
            Argument::value(n), Argument::value(kl), Argument::value(ku), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(x)), Argument::value(incx), Argument::value(stride_x),
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// gemv for an m by n band matrix with kl diagonals below the main one and ku above it.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gbmv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        trans: invar_transpose, m: i64, n: i64, kl: i64, ku: i64, alpha: *const c_void, a: *const c_void, lda: i64,
        x: *const c_void, incx: i64, beta: *const c_void, y: *mut c_void, incy: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gbmv", row: &invar_blas_tasks::table::GBMV, run: invar_blas_tasks::gbmv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(m),
            Argument::value(n), Argument::value(kl), Argument::value(ku), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(x)),
            Argument::value(incx), Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)),
            Argument::value(incy), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = alpha A x + beta y, where the n by n A is symmetric, and only its `uplo` triangle is used. With beta = 0, y is
/// not read; with alpha = 0, A and x are not.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_symv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, alpha: *const c_void, a: *const *const c_void, lda: *const i64,
        x: *const *const c_void, incx: *const i64, beta: *const c_void, y: *const *mut c_void, incy: *const i64,
        group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_symv_batch", row: &invar_blas_tasks::table::SYMV,
            run: invar_blas_tasks::symv, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)),
            Argument::ABSENT, Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)), Argument::ABSENT,
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = alpha A x + beta y, where the n by n A is symmetric, and only its `uplo` triangle is used. With beta = 0, y is
/// not read; with alpha = 0, A and x are not.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_symv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, alpha: *const c_void, a: *const c_void, lda: i64, stride_a: i64,
        x: *const c_void, incx: i64, stride_x: i64, beta: *const c_void, y: *mut c_void, incy: i64, stride_y: i64,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_symv_batch_strided", row: &invar_blas_tasks::table::SYMV,
            run: invar_blas_tasks::symv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::value(lda),
            Argument::value(stride_a), Argument::address(Addr::of(x)), Argument::value(incx), Argument::value(stride_x),
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// y = alpha A x + beta y, where the n by n A is symmetric, and only its `uplo` triangle is used. With beta = 0, y is
/// not read; with alpha = 0, A and x are not.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_symv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, alpha: *const c_void, a: *const c_void, lda: i64, x: *const c_void, incx: i64,
        beta: *const c_void, y: *mut c_void, incy: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_symv", row: &invar_blas_tasks::table::SYMV, run: invar_blas_tasks::symv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::value(lda), Argument::ABSENT,
            Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT, Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// symv for a Hermitian A, whose diagonal is taken to be real.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hemv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, alpha: *const c_void, a: *const *const c_void, lda: *const i64,
        x: *const *const c_void, incx: *const i64, beta: *const c_void, y: *const *mut c_void, incy: *const i64,
        group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hemv_batch", row: &invar_blas_tasks::table::HEMV,
            run: invar_blas_tasks::hemv, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)),
            Argument::ABSENT, Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)), Argument::ABSENT,
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// symv for a Hermitian A, whose diagonal is taken to be real.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hemv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, alpha: *const c_void, a: *const c_void, lda: i64, stride_a: i64,
        x: *const c_void, incx: i64, stride_x: i64, beta: *const c_void, y: *mut c_void, incy: i64, stride_y: i64,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hemv_batch_strided", row: &invar_blas_tasks::table::HEMV,
            run: invar_blas_tasks::hemv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::value(lda),
            Argument::value(stride_a), Argument::address(Addr::of(x)), Argument::value(incx), Argument::value(stride_x),
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// symv for a Hermitian A, whose diagonal is taken to be real.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hemv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, alpha: *const c_void, a: *const c_void, lda: i64, x: *const c_void, incx: i64,
        beta: *const c_void, y: *mut c_void, incy: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hemv", row: &invar_blas_tasks::table::HEMV, run: invar_blas_tasks::hemv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::value(lda), Argument::ABSENT,
            Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT, Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// symv for a band matrix with k diagonals on each side of the main one.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_sbmv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, k: *const i64, alpha: *const c_void, a: *const *const c_void,
        lda: *const i64, x: *const *const c_void, incx: *const i64, beta: *const c_void, y: *const *mut c_void,
        incy: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_sbmv_batch", row: &invar_blas_tasks::table::SBMV,
            run: invar_blas_tasks::sbmv, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::i64s(Addr::of(k)), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::i64s(Addr::of(lda)), Argument::ABSENT, Argument::address(Addr::of(x)),
            Argument::i64s(Addr::of(incx)), Argument::ABSENT, Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// symv for a band matrix with k diagonals on each side of the main one.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_sbmv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, k: i64, alpha: *const c_void, a: *const c_void, lda: i64,
        stride_a: i64, x: *const c_void, incx: i64, stride_x: i64, beta: *const c_void, y: *mut c_void, incy: i64,
        stride_y: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_sbmv_batch_strided", row: &invar_blas_tasks::table::SBMV,
            run: invar_blas_tasks::sbmv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::value(k), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)),
            Argument::value(incy), Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// symv for a band matrix with k diagonals on each side of the main one.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_sbmv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, k: i64, alpha: *const c_void, a: *const c_void, lda: i64, x: *const c_void, incx: i64,
        beta: *const c_void, y: *mut c_void, incy: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_sbmv", row: &invar_blas_tasks::table::SBMV, run: invar_blas_tasks::sbmv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::value(k), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// sbmv for a Hermitian A.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hbmv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, k: *const i64, alpha: *const c_void, a: *const *const c_void,
        lda: *const i64, x: *const *const c_void, incx: *const i64, beta: *const c_void, y: *const *mut c_void,
        incy: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hbmv_batch", row: &invar_blas_tasks::table::HBMV,
            run: invar_blas_tasks::hbmv, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::i64s(Addr::of(k)), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::i64s(Addr::of(lda)), Argument::ABSENT, Argument::address(Addr::of(x)),
            Argument::i64s(Addr::of(incx)), Argument::ABSENT, Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// sbmv for a Hermitian A.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hbmv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, k: i64, alpha: *const c_void, a: *const c_void, lda: i64,
        stride_a: i64, x: *const c_void, incx: i64, stride_x: i64, beta: *const c_void, y: *mut c_void, incy: i64,
        stride_y: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hbmv_batch_strided", row: &invar_blas_tasks::table::HBMV,
            run: invar_blas_tasks::hbmv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::value(k), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)),
            Argument::value(incy), Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// sbmv for a Hermitian A.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hbmv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, k: i64, alpha: *const c_void, a: *const c_void, lda: i64, x: *const c_void, incx: i64,
        beta: *const c_void, y: *mut c_void, incy: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hbmv", row: &invar_blas_tasks::table::HBMV, run: invar_blas_tasks::hbmv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::value(k), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// symv for a packed triangle.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_spmv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, alpha: *const c_void, ap: *const *const c_void, x: *const *const c_void,
        incx: *const i64, beta: *const c_void, y: *const *mut c_void, incy: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_spmv_batch", row: &invar_blas_tasks::table::SPMV,
            run: invar_blas_tasks::spmv, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(ap)), Argument::ABSENT,
            Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)), Argument::ABSENT,
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// symv for a packed triangle.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_spmv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, alpha: *const c_void, ap: *const c_void, stride_ap: i64,
        x: *const c_void, incx: i64, stride_x: i64, beta: *const c_void, y: *mut c_void, incy: i64, stride_y: i64,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_spmv_batch_strided", row: &invar_blas_tasks::table::SPMV,
            run: invar_blas_tasks::spmv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(ap)), Argument::value(stride_ap),
            Argument::address(Addr::of(x)), Argument::value(incx), Argument::value(stride_x),
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// symv for a packed triangle.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_spmv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, alpha: *const c_void, ap: *const c_void, x: *const c_void, incx: i64,
        beta: *const c_void, y: *mut c_void, incy: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_spmv", row: &invar_blas_tasks::table::SPMV, run: invar_blas_tasks::spmv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(ap)), Argument::ABSENT,
            Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT, Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// spmv for a Hermitian A.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hpmv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, alpha: *const c_void, ap: *const *const c_void, x: *const *const c_void,
        incx: *const i64, beta: *const c_void, y: *const *mut c_void, incy: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hpmv_batch", row: &invar_blas_tasks::table::HPMV,
            run: invar_blas_tasks::hpmv, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(ap)), Argument::ABSENT,
            Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)), Argument::ABSENT,
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// spmv for a Hermitian A.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hpmv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, alpha: *const c_void, ap: *const c_void, stride_ap: i64,
        x: *const c_void, incx: i64, stride_x: i64, beta: *const c_void, y: *mut c_void, incy: i64, stride_y: i64,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hpmv_batch_strided", row: &invar_blas_tasks::table::HPMV,
            run: invar_blas_tasks::hpmv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(ap)), Argument::value(stride_ap),
            Argument::address(Addr::of(x)), Argument::value(incx), Argument::value(stride_x),
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(y)), Argument::value(incy),
            Argument::value(stride_y)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// spmv for a Hermitian A.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hpmv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, alpha: *const c_void, ap: *const c_void, x: *const c_void, incx: i64,
        beta: *const c_void, y: *mut c_void, incy: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hpmv", row: &invar_blas_tasks::table::HPMV, run: invar_blas_tasks::hpmv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(ap)), Argument::ABSENT,
            Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT, Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// x = op(A) x, where the n by n A is triangular. A unit diagonal is not read.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trmv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, trans: *const invar_transpose, diag: *const invar_diag, n: *const i64,
        a: *const *const c_void, lda: *const i64, x: *const *mut c_void, incx: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_trmv_batch", row: &invar_blas_tasks::table::TRMV,
            run: invar_blas_tasks::trmv, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i32s(Addr::of(trans)),
            Argument::i32s(Addr::of(diag)), Argument::i64s(Addr::of(n)), Argument::address(Addr::of(a)),
            Argument::i64s(Addr::of(lda)), Argument::ABSENT, Argument::address(Addr::of(x)),
            Argument::i64s(Addr::of(incx)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// x = op(A) x, where the n by n A is triangular. A unit diagonal is not read.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trmv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, n: i64, a: *const c_void,
        lda: i64, stride_a: i64, x: *mut c_void, incx: i64, stride_x: i64, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_trmv_batch_strided", row: &invar_blas_tasks::table::TRMV,
            run: invar_blas_tasks::trmv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(diag.into()), Argument::value(n), Argument::address(Addr::of(a)), Argument::value(lda),
            Argument::value(stride_a), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// x = op(A) x, where the n by n A is triangular. A unit diagonal is not read.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trmv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, n: i64, a: *const c_void, lda: i64, x: *mut c_void,
        incx: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_trmv", row: &invar_blas_tasks::table::TRMV, run: invar_blas_tasks::trmv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(diag.into()), Argument::value(n), Argument::address(Addr::of(a)), Argument::value(lda),
            Argument::ABSENT, Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// trmv for a band matrix with k diagonals beside the main one.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_tbmv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, trans: *const invar_transpose, diag: *const invar_diag, n: *const i64, k: *const i64,
        a: *const *const c_void, lda: *const i64, x: *const *mut c_void, incx: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_tbmv_batch", row: &invar_blas_tasks::table::TBMV,
            run: invar_blas_tasks::tbmv, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i32s(Addr::of(trans)),
            Argument::i32s(Addr::of(diag)), Argument::i64s(Addr::of(n)), Argument::i64s(Addr::of(k)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// trmv for a band matrix with k diagonals beside the main one.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_tbmv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, n: i64, k: i64,
        a: *const c_void, lda: i64, stride_a: i64, x: *mut c_void, incx: i64, stride_x: i64, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_tbmv_batch_strided", row: &invar_blas_tasks::table::TBMV,
            run: invar_blas_tasks::tbmv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(diag.into()), Argument::value(n), Argument::value(k), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// trmv for a band matrix with k diagonals beside the main one.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_tbmv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, n: i64, k: i64, a: *const c_void, lda: i64,
        x: *mut c_void, incx: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_tbmv", row: &invar_blas_tasks::table::TBMV, run: invar_blas_tasks::tbmv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(diag.into()), Argument::value(n), Argument::value(k), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// trmv for a packed triangle.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_tpmv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, trans: *const invar_transpose, diag: *const invar_diag, n: *const i64,
        ap: *const *const c_void, x: *const *mut c_void, incx: *const i64, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_tpmv_batch", row: &invar_blas_tasks::table::TPMV,
            run: invar_blas_tasks::tpmv, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i32s(Addr::of(trans)),
            Argument::i32s(Addr::of(diag)), Argument::i64s(Addr::of(n)), Argument::address(Addr::of(ap)),
            Argument::ABSENT, Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// trmv for a packed triangle.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_tpmv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, n: i64, ap: *const c_void,
        stride_ap: i64, x: *mut c_void, incx: i64, stride_x: i64, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_tpmv_batch_strided", row: &invar_blas_tasks::table::TPMV,
            run: invar_blas_tasks::tpmv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(diag.into()), Argument::value(n), Argument::address(Addr::of(ap)),
            Argument::value(stride_ap), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// trmv for a packed triangle.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_tpmv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, n: i64, ap: *const c_void, x: *mut c_void,
        incx: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_tpmv", row: &invar_blas_tasks::table::TPMV, run: invar_blas_tasks::tpmv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(diag.into()), Argument::value(n), Argument::address(Addr::of(ap)), Argument::ABSENT,
            Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// trsv for a band matrix with k diagonals beside the main one.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_tbsv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, trans: *const invar_transpose, diag: *const invar_diag, n: *const i64, k: *const i64,
        a: *const *const c_void, lda: *const i64, x: *const *mut c_void, incx: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_tbsv_batch", row: &invar_blas_tasks::table::TBSV,
            run: invar_blas_tasks::tbsv, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i32s(Addr::of(trans)),
            Argument::i32s(Addr::of(diag)), Argument::i64s(Addr::of(n)), Argument::i64s(Addr::of(k)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// trsv for a band matrix with k diagonals beside the main one.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_tbsv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, n: i64, k: i64,
        a: *const c_void, lda: i64, stride_a: i64, x: *mut c_void, incx: i64, stride_x: i64, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_tbsv_batch_strided", row: &invar_blas_tasks::table::TBSV,
            run: invar_blas_tasks::tbsv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(diag.into()), Argument::value(n), Argument::value(k), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// trsv for a band matrix with k diagonals beside the main one.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_tbsv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, n: i64, k: i64, a: *const c_void, lda: i64,
        x: *mut c_void, incx: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_tbsv", row: &invar_blas_tasks::table::TBSV, run: invar_blas_tasks::tbsv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(diag.into()), Argument::value(n), Argument::value(k), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// trsv for a packed triangle.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_tpsv_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, trans: *const invar_transpose, diag: *const invar_diag, n: *const i64,
        ap: *const *const c_void, x: *const *mut c_void, incx: *const i64, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_tpsv_batch", row: &invar_blas_tasks::table::TPSV,
            run: invar_blas_tasks::tpsv, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i32s(Addr::of(trans)),
            Argument::i32s(Addr::of(diag)), Argument::i64s(Addr::of(n)), Argument::address(Addr::of(ap)),
            Argument::ABSENT, Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// trsv for a packed triangle.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_tpsv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, n: i64, ap: *const c_void,
        stride_ap: i64, x: *mut c_void, incx: i64, stride_x: i64, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_tpsv_batch_strided", row: &invar_blas_tasks::table::TPSV,
            run: invar_blas_tasks::tpsv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(diag.into()), Argument::value(n), Argument::address(Addr::of(ap)),
            Argument::value(stride_ap), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// trsv for a packed triangle.
///
/// This is the plain form, for one entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_tpsv(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, n: i64, ap: *const c_void, x: *mut c_void,
        incx: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_tpsv", row: &invar_blas_tasks::table::TPSV, run: invar_blas_tasks::tpsv,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(diag.into()), Argument::value(n), Argument::address(Addr::of(ap)), Argument::ABSENT,
            Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// A = A + alpha x y^T, where A is m by n. With alpha = 0, nothing is touched.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_ger_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        m: *const i64, n: *const i64, alpha: *const c_void, x: *const *const c_void, incx: *const i64,
        y: *const *const c_void, incy: *const i64, a: *const *mut c_void, lda: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_ger_batch", row: &invar_blas_tasks::table::GER, run: invar_blas_tasks::ger,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i64s(Addr::of(m)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT,
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// A = A + alpha x y^T, where A is m by n. With alpha = 0, nothing is touched.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_ger_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, m: i64, n: i64, alpha: *const c_void, x: *const c_void, incx: i64, stride_x: i64,
        y: *const c_void, incy: i64, stride_y: i64, a: *mut c_void, lda: i64, stride_a: i64, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_ger_batch_strided", row: &invar_blas_tasks::table::GER,
            run: invar_blas_tasks::ger, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(m), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy), Argument::value(stride_y),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// A = A + alpha x y^T, where A is m by n. With alpha = 0, nothing is touched.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_ger(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout, m: i64,
        n: i64, alpha: *const c_void, x: *const c_void, incx: i64, y: *const c_void, incy: i64, a: *mut c_void,
        lda: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_ger", row: &invar_blas_tasks::table::GER, run: invar_blas_tasks::ger,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(m), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT, Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// ger, with y conjugated.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gerc_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        m: *const i64, n: *const i64, alpha: *const c_void, x: *const *const c_void, incx: *const i64,
        y: *const *const c_void, incy: *const i64, a: *const *mut c_void, lda: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gerc_batch", row: &invar_blas_tasks::table::GERC,
            run: invar_blas_tasks::gerc, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i64s(Addr::of(m)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT,
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// ger, with y conjugated.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gerc_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, m: i64, n: i64, alpha: *const c_void, x: *const c_void, incx: i64, stride_x: i64,
        y: *const c_void, incy: i64, stride_y: i64, a: *mut c_void, lda: i64, stride_a: i64, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gerc_batch_strided", row: &invar_blas_tasks::table::GERC,
            run: invar_blas_tasks::gerc, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(m), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy), Argument::value(stride_y),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// ger, with y conjugated.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gerc(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout, m: i64,
        n: i64, alpha: *const c_void, x: *const c_void, incx: i64, y: *const c_void, incy: i64, a: *mut c_void,
        lda: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gerc", row: &invar_blas_tasks::table::GERC, run: invar_blas_tasks::gerc,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(m), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT, Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// A = A + alpha x x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syr_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, alpha: *const c_void, x: *const *const c_void, incx: *const i64,
        a: *const *mut c_void, lda: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_syr_batch", row: &invar_blas_tasks::table::SYR, run: invar_blas_tasks::syr,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// A = A + alpha x x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syr_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64,
        stride_x: i64, a: *mut c_void, lda: i64, stride_a: i64, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_syr_batch_strided", row: &invar_blas_tasks::table::SYR,
            run: invar_blas_tasks::syr, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// A = A + alpha x x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syr(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64, a: *mut c_void, lda: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_syr", row: &invar_blas_tasks::table::SYR, run: invar_blas_tasks::syr,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr for A + alpha x x^H, with a real alpha. It clears the imaginary parts of the diagonal.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_her_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, alpha: *const c_void, x: *const *const c_void, incx: *const i64,
        a: *const *mut c_void, lda: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_her_batch", row: &invar_blas_tasks::table::HER, run: invar_blas_tasks::her,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr for A + alpha x x^H, with a real alpha. It clears the imaginary parts of the diagonal.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_her_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64,
        stride_x: i64, a: *mut c_void, lda: i64, stride_a: i64, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_her_batch_strided", row: &invar_blas_tasks::table::HER,
            run: invar_blas_tasks::her, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr for A + alpha x x^H, with a real alpha. It clears the imaginary parts of the diagonal.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_her(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64, a: *mut c_void, lda: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_her", row: &invar_blas_tasks::table::HER, run: invar_blas_tasks::her,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr for a packed triangle.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_spr_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, alpha: *const c_void, x: *const *const c_void, incx: *const i64,
        ap: *const *mut c_void, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_spr_batch", row: &invar_blas_tasks::table::SPR, run: invar_blas_tasks::spr,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(ap)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr for a packed triangle.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_spr_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64,
        stride_x: i64, ap: *mut c_void, stride_ap: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_spr_batch_strided", row: &invar_blas_tasks::table::SPR,
            run: invar_blas_tasks::spr, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(ap)), Argument::value(stride_ap)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr for a packed triangle.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_spr(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64, ap: *mut c_void,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_spr", row: &invar_blas_tasks::table::SPR, run: invar_blas_tasks::spr,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(ap)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// her for a packed triangle.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hpr_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, alpha: *const c_void, x: *const *const c_void, incx: *const i64,
        ap: *const *mut c_void, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hpr_batch", row: &invar_blas_tasks::table::HPR, run: invar_blas_tasks::hpr,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(ap)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// her for a packed triangle.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hpr_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64,
        stride_x: i64, ap: *mut c_void, stride_ap: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hpr_batch_strided", row: &invar_blas_tasks::table::HPR,
            run: invar_blas_tasks::hpr, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(ap)), Argument::value(stride_ap)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// her for a packed triangle.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hpr(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64, ap: *mut c_void,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hpr", row: &invar_blas_tasks::table::HPR, run: invar_blas_tasks::hpr,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(ap)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// A = A + alpha x y^T + alpha y x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syr2_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, alpha: *const c_void, x: *const *const c_void, incx: *const i64,
        y: *const *const c_void, incy: *const i64, a: *const *mut c_void, lda: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_syr2_batch", row: &invar_blas_tasks::table::SYR2,
            run: invar_blas_tasks::syr2, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT,
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// A = A + alpha x y^T + alpha y x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syr2_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64,
        stride_x: i64, y: *const c_void, incy: i64, stride_y: i64, a: *mut c_void, lda: i64, stride_a: i64,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_syr2_batch_strided", row: &invar_blas_tasks::table::SYR2,
            run: invar_blas_tasks::syr2, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy), Argument::value(stride_y),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// A = A + alpha x y^T + alpha y x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syr2(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64, y: *const c_void, incy: i64,
        a: *mut c_void, lda: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_syr2", row: &invar_blas_tasks::table::SYR2, run: invar_blas_tasks::syr2,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT, Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr2 for A + alpha x y^H + conj(alpha) y x^H. It clears the imaginary parts of the diagonal.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_her2_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, alpha: *const c_void, x: *const *const c_void, incx: *const i64,
        y: *const *const c_void, incy: *const i64, a: *const *mut c_void, lda: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_her2_batch", row: &invar_blas_tasks::table::HER2,
            run: invar_blas_tasks::her2, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT,
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr2 for A + alpha x y^H + conj(alpha) y x^H. It clears the imaginary parts of the diagonal.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_her2_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64,
        stride_x: i64, y: *const c_void, incy: i64, stride_y: i64, a: *mut c_void, lda: i64, stride_a: i64,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_her2_batch_strided", row: &invar_blas_tasks::table::HER2,
            run: invar_blas_tasks::her2, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy), Argument::value(stride_y),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr2 for A + alpha x y^H + conj(alpha) y x^H. It clears the imaginary parts of the diagonal.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_her2(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64, y: *const c_void, incy: i64,
        a: *mut c_void, lda: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_her2", row: &invar_blas_tasks::table::HER2, run: invar_blas_tasks::her2,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT, Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr2 for a packed triangle.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_spr2_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, alpha: *const c_void, x: *const *const c_void, incx: *const i64,
        y: *const *const c_void, incy: *const i64, ap: *const *mut c_void, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_spr2_batch", row: &invar_blas_tasks::table::SPR2,
            run: invar_blas_tasks::spr2, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT,
            Argument::address(Addr::of(ap)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr2 for a packed triangle.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_spr2_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64,
        stride_x: i64, y: *const c_void, incy: i64, stride_y: i64, ap: *mut c_void, stride_ap: i64, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_spr2_batch_strided", row: &invar_blas_tasks::table::SPR2,
            run: invar_blas_tasks::spr2, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy), Argument::value(stride_y),
            Argument::address(Addr::of(ap)), Argument::value(stride_ap)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr2 for a packed triangle.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_spr2(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64, y: *const c_void, incy: i64,
        ap: *mut c_void, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_spr2", row: &invar_blas_tasks::table::SPR2, run: invar_blas_tasks::spr2,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT, Argument::address(Addr::of(ap)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// her2 for a packed triangle.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hpr2_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, n: *const i64, alpha: *const c_void, x: *const *const c_void, incx: *const i64,
        y: *const *const c_void, incy: *const i64, ap: *const *mut c_void, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hpr2_batch", row: &invar_blas_tasks::table::HPR2,
            run: invar_blas_tasks::hpr2, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::i64s(Addr::of(incx)),
            Argument::ABSENT, Argument::address(Addr::of(y)), Argument::i64s(Addr::of(incy)), Argument::ABSENT,
            Argument::address(Addr::of(ap)), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// her2 for a packed triangle.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hpr2_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64,
        stride_x: i64, y: *const c_void, incy: i64, stride_y: i64, ap: *mut c_void, stride_ap: i64, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hpr2_batch_strided", row: &invar_blas_tasks::table::HPR2,
            run: invar_blas_tasks::hpr2, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx),
            Argument::value(stride_x), Argument::address(Addr::of(y)), Argument::value(incy), Argument::value(stride_y),
            Argument::address(Addr::of(ap)), Argument::value(stride_ap)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// her2 for a packed triangle.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hpr2(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, n: i64, alpha: *const c_void, x: *const c_void, incx: i64, y: *const c_void, incy: i64,
        ap: *mut c_void, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hpr2", row: &invar_blas_tasks::table::HPR2, run: invar_blas_tasks::hpr2,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(x)), Argument::value(incx), Argument::ABSENT,
            Argument::address(Addr::of(y)), Argument::value(incy), Argument::ABSENT, Argument::address(Addr::of(ap)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// gemm in the `uplo` triangle of the n by n C. The other triangle is not written.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemmt_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, transa: *const invar_transpose, transb: *const invar_transpose, n: *const i64,
        k: *const i64, alpha: *const c_void, a: *const *const c_void, lda: *const i64, b: *const *const c_void,
        ldb: *const i64, beta: *const c_void, c: *const *mut c_void, ldc: *const i64, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemmt_batch", row: &invar_blas_tasks::table::GEMMT,
            run: invar_blas_tasks::gemmt, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i32s(Addr::of(transa)),
            Argument::i32s(Addr::of(transb)), Argument::i64s(Addr::of(n)), Argument::i64s(Addr::of(k)),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)),
            Argument::ABSENT, Argument::address(Addr::of(b)), Argument::i64s(Addr::of(ldb)), Argument::ABSENT,
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::i64s(Addr::of(ldc)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// gemm in the `uplo` triangle of the n by n C. The other triangle is not written.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemmt_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, transa: invar_transpose, transb: invar_transpose, n: i64, k: i64,
        alpha: *const c_void, a: *const c_void, lda: i64, stride_a: i64, b: *const c_void, ldb: i64, stride_b: i64,
        beta: *const c_void, c: *mut c_void, ldc: i64, stride_c: i64, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemmt_batch_strided", row: &invar_blas_tasks::table::GEMMT,
            run: invar_blas_tasks::gemmt, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(transa.into()),
            Argument::value(transb.into()), Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(b)), Argument::value(ldb), Argument::value(stride_b),
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::value(ldc),
            Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// gemm in the `uplo` triangle of the n by n C. The other triangle is not written.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_gemmt(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, transa: invar_transpose, transb: invar_transpose, n: i64, k: i64, alpha: *const c_void,
        a: *const c_void, lda: i64, b: *const c_void, ldb: i64, beta: *const c_void, c: *mut c_void, ldc: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_gemmt", row: &invar_blas_tasks::table::GEMMT, run: invar_blas_tasks::gemmt,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(transa.into()),
            Argument::value(transb.into()), Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(b)),
            Argument::value(ldb), Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)),
            Argument::value(ldc), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = alpha A B + beta C, or alpha B A + beta C on the right side, where B and C are m by n. A is symmetric, and only
/// its `uplo` triangle is used. With beta = 0, C is not read; with alpha = 0, A and B are not.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_symm_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        side: *const invar_side, uplo: *const invar_uplo, m: *const i64, n: *const i64, alpha: *const c_void,
        a: *const *const c_void, lda: *const i64, b: *const *const c_void, ldb: *const i64, beta: *const c_void,
        c: *const *mut c_void, ldc: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_symm_batch", row: &invar_blas_tasks::table::SYMM,
            run: invar_blas_tasks::symm, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(side)), Argument::i32s(Addr::of(uplo)),
            Argument::i64s(Addr::of(m)), Argument::i64s(Addr::of(n)), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(b)), Argument::i64s(Addr::of(ldb)), Argument::ABSENT,
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::i64s(Addr::of(ldc)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = alpha A B + beta C, or alpha B A + beta C on the right side, where B and C are m by n. A is symmetric, and only
/// its `uplo` triangle is used. With beta = 0, C is not read; with alpha = 0, A and B are not.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_symm_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, side: invar_side, uplo: invar_uplo, m: i64, n: i64, alpha: *const c_void,
        a: *const c_void, lda: i64, stride_a: i64, b: *const c_void, ldb: i64, stride_b: i64, beta: *const c_void,
        c: *mut c_void, ldc: i64, stride_c: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_symm_batch_strided", row: &invar_blas_tasks::table::SYMM,
            run: invar_blas_tasks::symm, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(uplo.into()),
            Argument::value(m), Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(b)), Argument::value(ldb),
            Argument::value(stride_b), Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)),
            Argument::value(ldc), Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = alpha A B + beta C, or alpha B A + beta C on the right side, where B and C are m by n. A is symmetric, and only
/// its `uplo` triangle is used. With beta = 0, C is not read; with alpha = 0, A and B are not.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_symm(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        side: invar_side, uplo: invar_uplo, m: i64, n: i64, alpha: *const c_void, a: *const c_void, lda: i64,
        b: *const c_void, ldb: i64, beta: *const c_void, c: *mut c_void, ldc: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_symm", row: &invar_blas_tasks::table::SYMM, run: invar_blas_tasks::symm,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(uplo.into()),
            Argument::value(m), Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(b)), Argument::value(ldb),
            Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::value(ldc),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// symm for a Hermitian A, whose diagonal is taken to be real.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hemm_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        side: *const invar_side, uplo: *const invar_uplo, m: *const i64, n: *const i64, alpha: *const c_void,
        a: *const *const c_void, lda: *const i64, b: *const *const c_void, ldb: *const i64, beta: *const c_void,
        c: *const *mut c_void, ldc: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hemm_batch", row: &invar_blas_tasks::table::HEMM,
            run: invar_blas_tasks::hemm, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(side)), Argument::i32s(Addr::of(uplo)),
            Argument::i64s(Addr::of(m)), Argument::i64s(Addr::of(n)), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(b)), Argument::i64s(Addr::of(ldb)), Argument::ABSENT,
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::i64s(Addr::of(ldc)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// symm for a Hermitian A, whose diagonal is taken to be real.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hemm_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, side: invar_side, uplo: invar_uplo, m: i64, n: i64, alpha: *const c_void,
        a: *const c_void, lda: i64, stride_a: i64, b: *const c_void, ldb: i64, stride_b: i64, beta: *const c_void,
        c: *mut c_void, ldc: i64, stride_c: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hemm_batch_strided", row: &invar_blas_tasks::table::HEMM,
            run: invar_blas_tasks::hemm, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(uplo.into()),
            Argument::value(m), Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(b)), Argument::value(ldb),
            Argument::value(stride_b), Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)),
            Argument::value(ldc), Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// symm for a Hermitian A, whose diagonal is taken to be real.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_hemm(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        side: invar_side, uplo: invar_uplo, m: i64, n: i64, alpha: *const c_void, a: *const c_void, lda: i64,
        b: *const c_void, ldb: i64, beta: *const c_void, c: *mut c_void, ldc: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_hemm", row: &invar_blas_tasks::table::HEMM, run: invar_blas_tasks::hemm,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(uplo.into()),
            Argument::value(m), Argument::value(n), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(b)), Argument::value(ldb),
            Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::value(ldc),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syrk for alpha op(A) op(A)^H + beta C, with real scalars. op(A) is A or its conjugate transpose. It clears the
/// imaginary parts of C's diagonal, unless it leaves all of C as it is.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_herk_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, trans: *const invar_transpose, n: *const i64, k: *const i64, alpha: *const c_void,
        a: *const *const c_void, lda: *const i64, beta: *const c_void, c: *const *mut c_void, ldc: *const i64,
        group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_herk_batch", row: &invar_blas_tasks::table::HERK,
            run: invar_blas_tasks::herk, awaits_scalars: true };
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

/// syrk for alpha op(A) op(A)^H + beta C, with real scalars. op(A) is A or its conjugate transpose. It clears the
/// imaginary parts of C's diagonal, unless it leaves all of C as it is.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_herk_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, trans: invar_transpose, n: i64, k: i64, alpha: *const c_void,
        a: *const c_void, lda: i64, stride_a: i64, beta: *const c_void, c: *mut c_void, ldc: i64, stride_c: i64,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_herk_batch_strided", row: &invar_blas_tasks::table::HERK,
            run: invar_blas_tasks::herk, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(beta)),
            Argument::address(Addr::of(c)), Argument::value(ldc), Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syrk for alpha op(A) op(A)^H + beta C, with real scalars. op(A) is A or its conjugate transpose. It clears the
/// imaginary parts of C's diagonal, unless it leaves all of C as it is.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_herk(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, trans: invar_transpose, n: i64, k: i64, alpha: *const c_void, a: *const c_void, lda: i64,
        beta: *const c_void, c: *mut c_void, ldc: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_herk", row: &invar_blas_tasks::table::HERK, run: invar_blas_tasks::herk,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)),
            Argument::value(ldc), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) and op(B) are
/// n by k, and are never conjugated. With beta = 0, C is not read; with alpha = 0 or k = 0, A and B are not.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syr2k_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, trans: *const invar_transpose, n: *const i64, k: *const i64, alpha: *const c_void,
        a: *const *const c_void, lda: *const i64, b: *const *const c_void, ldb: *const i64, beta: *const c_void,
        c: *const *mut c_void, ldc: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_syr2k_batch", row: &invar_blas_tasks::table::SYR2K,
            run: invar_blas_tasks::syr2k, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i32s(Addr::of(trans)),
            Argument::i64s(Addr::of(n)), Argument::i64s(Addr::of(k)), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(b)), Argument::i64s(Addr::of(ldb)), Argument::ABSENT,
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::i64s(Addr::of(ldc)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) and op(B) are
/// n by k, and are never conjugated. With beta = 0, C is not read; with alpha = 0 or k = 0, A and B are not.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syr2k_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, trans: invar_transpose, n: i64, k: i64, alpha: *const c_void,
        a: *const c_void, lda: i64, stride_a: i64, b: *const c_void, ldb: i64, stride_b: i64, beta: *const c_void,
        c: *mut c_void, ldc: i64, stride_c: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_syr2k_batch_strided", row: &invar_blas_tasks::table::SYR2K,
            run: invar_blas_tasks::syr2k, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(b)), Argument::value(ldb),
            Argument::value(stride_b), Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)),
            Argument::value(ldc), Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) and op(B) are
/// n by k, and are never conjugated. With beta = 0, C is not read; with alpha = 0 or k = 0, A and B are not.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_syr2k(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, trans: invar_transpose, n: i64, k: i64, alpha: *const c_void, a: *const c_void, lda: i64,
        b: *const c_void, ldb: i64, beta: *const c_void, c: *mut c_void, ldc: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_syr2k", row: &invar_blas_tasks::table::SYR2K, run: invar_blas_tasks::syr2k,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(b)), Argument::value(ldb),
            Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::value(ldc),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr2k for alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, with a real beta. op and C's diagonal are as for
/// herk.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_her2k_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: *const invar_uplo, trans: *const invar_transpose, n: *const i64, k: *const i64, alpha: *const c_void,
        a: *const *const c_void, lda: *const i64, b: *const *const c_void, ldb: *const i64, beta: *const c_void,
        c: *const *mut c_void, ldc: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_her2k_batch", row: &invar_blas_tasks::table::HER2K,
            run: invar_blas_tasks::her2k, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i32s(Addr::of(trans)),
            Argument::i64s(Addr::of(n)), Argument::i64s(Addr::of(k)), Argument::address(Addr::of(alpha)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(b)), Argument::i64s(Addr::of(ldb)), Argument::ABSENT,
            Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::i64s(Addr::of(ldc)),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr2k for alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, with a real beta. op and C's diagonal are as for
/// herk.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_her2k_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, uplo: invar_uplo, trans: invar_transpose, n: i64, k: i64, alpha: *const c_void,
        a: *const c_void, lda: i64, stride_a: i64, b: *const c_void, ldb: i64, stride_b: i64, beta: *const c_void,
        c: *mut c_void, ldc: i64, stride_c: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_her2k_batch_strided", row: &invar_blas_tasks::table::HER2K,
            run: invar_blas_tasks::her2k, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(b)), Argument::value(ldb),
            Argument::value(stride_b), Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)),
            Argument::value(ldc), Argument::value(stride_c)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// syr2k for alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, with a real beta. op and C's diagonal are as for
/// herk.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_her2k(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        uplo: invar_uplo, trans: invar_transpose, n: i64, k: i64, alpha: *const c_void, a: *const c_void, lda: i64,
        b: *const c_void, ldb: i64, beta: *const c_void, c: *mut c_void, ldc: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_her2k", row: &invar_blas_tasks::table::HER2K, run: invar_blas_tasks::her2k,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(trans.into()),
            Argument::value(n), Argument::value(k), Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::ABSENT, Argument::address(Addr::of(b)), Argument::value(ldb),
            Argument::ABSENT, Argument::address(Addr::of(beta)), Argument::address(Addr::of(c)), Argument::value(ldc),
            Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// B = alpha op(A) B, or alpha B op(A) on the right side, where B is m by n and A is triangular. A unit diagonal is not
/// read. With alpha = 0, B is cleared and A may be NULL.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trmm_batch(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        side: *const invar_side, uplo: *const invar_uplo, trans: *const invar_transpose, diag: *const invar_diag,
        m: *const i64, n: *const i64, alpha: *const c_void, a: *const *const c_void, lda: *const i64,
        b: *const *mut c_void, ldb: *const i64, group_count: i64, group_size: *const i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_trmm_batch", row: &invar_blas_tasks::table::TRMM,
            run: invar_blas_tasks::trmm, awaits_scalars: true };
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

/// B = alpha op(A) B, or alpha B op(A) on the right side, where B is m by n and A is triangular. A unit diagonal is not
/// read. With alpha = 0, B is cleared and A may be NULL.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trmm_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        layout: invar_layout, side: invar_side, uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, m: i64,
        n: i64, alpha: *const c_void, a: *const c_void, lda: i64, stride_a: i64, b: *mut c_void, ldb: i64,
        stride_b: i64, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_trmm_batch_strided", row: &invar_blas_tasks::table::TRMM,
            run: invar_blas_tasks::trmm, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(uplo.into()),
            Argument::value(trans.into()), Argument::value(diag.into()), Argument::value(m), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::value(lda),
            Argument::value(stride_a), Argument::address(Addr::of(b)), Argument::value(ldb), Argument::value(stride_b)];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}

/// B = alpha op(A) B, or alpha B op(A) on the right side, where B is m by n and A is triangular. A unit diagonal is not
/// read. With alpha = 0, B is cleared and A may be NULL.
///
/// This is the plain form, for one entry.
/// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_blas_trmm(queue: *mut invar_queue, dtype: invar_data_type, layout: invar_layout,
        side: invar_side, uplo: invar_uplo, trans: invar_transpose, diag: invar_diag, m: i64, n: i64,
        alpha: *const c_void, a: *const c_void, lda: i64, b: *mut c_void, ldb: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_blas_trmm", row: &invar_blas_tasks::table::TRMM, run: invar_blas_tasks::trmm,
            awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(1) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(uplo.into()),
            Argument::value(trans.into()), Argument::value(diag.into()), Argument::value(m), Argument::value(n),
            Argument::address(Addr::of(alpha)), Argument::address(Addr::of(a)), Argument::value(lda), Argument::ABSENT,
            Argument::address(Addr::of(b)), Argument::value(ldb), Argument::ABSENT];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, None, entries, list, Events { deps, n_deps, event_out }) }
}
