//! Generated from the tables in src/lapack by src/codegen/batched_exports.rs; do not edit.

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

/// Factors the m by n A as P L U with partial pivoting, in place. `ipiv` receives min(m, n) pivots, which count from 1.
/// `info` is 0, or else the position of the first zero on U's diagonal.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getrf_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, m: *const i64, n: *const i64, a: *const *mut c_void,
        lda: *const i64, ipiv: *const *mut c_void, info: *mut c_void, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getrf_batch", row: &invar_lapack::table::GETRF, run: invar_lapack::getrf,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i64s(Addr::of(m)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(ipiv)), Argument::ABSENT, Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Factors the m by n A as P L U with partial pivoting, in place. `ipiv` receives min(m, n) pivots, which count from 1.
/// `info` is 0, or else the position of the first zero on U's diagonal.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getrf_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, m: i64, n: i64, a: *mut c_void, lda: i64, stride_a: i64,
        ipiv: *mut c_void, stride_ipiv: i64, info: *mut c_void, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getrf_batch_strided", row: &invar_lapack::table::GETRF,
            run: invar_lapack::getrf, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(m), Argument::value(n),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(ipiv)), Argument::value(stride_ipiv), Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// getrf without pivoting: A = L U.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getrfnp_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, m: *const i64, n: *const i64, a: *const *mut c_void,
        lda: *const i64, info: *mut c_void, group_count: i64, group_size: *const i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getrfnp_batch", row: &invar_lapack::table::GETRFNP,
            run: invar_lapack::getrfnp, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i64s(Addr::of(m)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// getrf without pivoting: A = L U.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getrfnp_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, m: i64, n: i64, a: *mut c_void, lda: i64, stride_a: i64,
        info: *mut c_void, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getrfnp_batch_strided", row: &invar_lapack::table::GETRFNP,
            run: invar_lapack::getrfnp, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(m), Argument::value(n),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Solves op(A) X = B with getrf's factors of the n by n A, and overwrites the n by nrhs B with X. `info` is 0. A pivot
/// that is not between 1 and n is INVAR_ERROR_INVALID_DATA.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getrs_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, trans: *const invar_transpose, n: *const i64,
        nrhs: *const i64, a: *const *const c_void, lda: *const i64, ipiv: *const *const c_void, b: *const *mut c_void,
        ldb: *const i64, info: *mut c_void, group_count: i64, group_size: *const i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getrs_batch", row: &invar_lapack::table::GETRS, run: invar_lapack::getrs,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(trans)), Argument::i64s(Addr::of(n)),
            Argument::i64s(Addr::of(nrhs)), Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)),
            Argument::ABSENT, Argument::address(Addr::of(ipiv)), Argument::ABSENT, Argument::address(Addr::of(b)),
            Argument::i64s(Addr::of(ldb)), Argument::ABSENT, Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Solves op(A) X = B with getrf's factors of the n by n A, and overwrites the n by nrhs B with X. `info` is 0. A pivot
/// that is not between 1 and n is INVAR_ERROR_INVALID_DATA.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getrs_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, trans: invar_transpose, n: i64, nrhs: i64, a: *const c_void,
        lda: i64, stride_a: i64, ipiv: *const c_void, stride_ipiv: i64, b: *mut c_void, ldb: i64, stride_b: i64,
        info: *mut c_void, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getrs_batch_strided", row: &invar_lapack::table::GETRS,
            run: invar_lapack::getrs, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(n),
            Argument::value(nrhs), Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(ipiv)), Argument::value(stride_ipiv), Argument::address(Addr::of(b)),
            Argument::value(ldb), Argument::value(stride_b), Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// getrs with the factors of getrfnp.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getrsnp_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, trans: *const invar_transpose, n: *const i64,
        nrhs: *const i64, a: *const *const c_void, lda: *const i64, b: *const *mut c_void, ldb: *const i64,
        info: *mut c_void, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getrsnp_batch", row: &invar_lapack::table::GETRSNP,
            run: invar_lapack::getrsnp, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(trans)), Argument::i64s(Addr::of(n)),
            Argument::i64s(Addr::of(nrhs)), Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)),
            Argument::ABSENT, Argument::address(Addr::of(b)), Argument::i64s(Addr::of(ldb)), Argument::ABSENT,
            Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// getrs with the factors of getrfnp.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getrsnp_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, trans: invar_transpose, n: i64, nrhs: i64, a: *const c_void,
        lda: i64, stride_a: i64, b: *mut c_void, ldb: i64, stride_b: i64, info: *mut c_void, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getrsnp_batch_strided", row: &invar_lapack::table::GETRSNP,
            run: invar_lapack::getrsnp, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(n),
            Argument::value(nrhs), Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(b)), Argument::value(ldb), Argument::value(stride_b),
            Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Overwrites getrf's factors of the n by n A with its inverse. `info` is 0, or else the position of the first zero on
/// U's diagonal, and that entry is left as it was. Pivots are checked as by getrs.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getri_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, n: *const i64, a: *const *mut c_void, lda: *const i64,
        ipiv: *const *const c_void, info: *mut c_void, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getri_batch", row: &invar_lapack::table::GETRI, run: invar_lapack::getri,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i64s(Addr::of(n)), Argument::address(Addr::of(a)),
            Argument::i64s(Addr::of(lda)), Argument::ABSENT, Argument::address(Addr::of(ipiv)), Argument::ABSENT,
            Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Overwrites getrf's factors of the n by n A with its inverse. `info` is 0, or else the position of the first zero on
/// U's diagonal, and that entry is left as it was. Pivots are checked as by getrs.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getri_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, n: i64, a: *mut c_void, lda: i64, stride_a: i64,
        ipiv: *const c_void, stride_ipiv: i64, info: *mut c_void, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getri_batch_strided", row: &invar_lapack::table::GETRI,
            run: invar_lapack::getri, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(n), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(ipiv)),
            Argument::value(stride_ipiv), Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// getri with the factors of getrfnp.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getrinp_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, n: *const i64, a: *const *mut c_void, lda: *const i64,
        info: *mut c_void, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getrinp_batch", row: &invar_lapack::table::GETRINP,
            run: invar_lapack::getrinp, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i64s(Addr::of(n)), Argument::address(Addr::of(a)),
            Argument::i64s(Addr::of(lda)), Argument::ABSENT, Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// getri with the factors of getrfnp.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getrinp_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, n: i64, a: *mut c_void, lda: i64, stride_a: i64,
        info: *mut c_void, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getrinp_batch_strided", row: &invar_lapack::table::GETRINP,
            run: invar_lapack::getrinp, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(n), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// getri out of place: the factors stay in A, and the inverse goes to `ainv`.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getri_oop_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, n: *const i64, a: *const *const c_void, lda: *const i64,
        ipiv: *const *const c_void, ainv: *const *mut c_void, ldainv: *const i64, info: *mut c_void, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getri_oop_batch", row: &invar_lapack::table::GETRI_OOP,
            run: invar_lapack::getri_oop, awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i64s(Addr::of(n)), Argument::address(Addr::of(a)),
            Argument::i64s(Addr::of(lda)), Argument::ABSENT, Argument::address(Addr::of(ipiv)), Argument::ABSENT,
            Argument::address(Addr::of(ainv)), Argument::i64s(Addr::of(ldainv)), Argument::ABSENT,
            Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// getri out of place: the factors stay in A, and the inverse goes to `ainv`.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_getri_oop_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, n: i64, a: *const c_void, lda: i64, stride_a: i64,
        ipiv: *const c_void, stride_ipiv: i64, ainv: *mut c_void, ldainv: i64, stride_ainv: i64, info: *mut c_void,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_getri_oop_batch_strided", row: &invar_lapack::table::GETRI_OOP,
            run: invar_lapack::getri_oop, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(n), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(ipiv)),
            Argument::value(stride_ipiv), Argument::address(Addr::of(ainv)), Argument::value(ldainv),
            Argument::value(stride_ainv), Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// getrf and then getrs, with the same results: solves A X = B for the n by n A. An entry whose `info` is not 0 keeps
/// its B.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_gesv_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, n: *const i64, nrhs: *const i64, a: *const *mut c_void,
        lda: *const i64, ipiv: *const *mut c_void, b: *const *mut c_void, ldb: *const i64, info: *mut c_void,
        group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_gesv_batch", row: &invar_lapack::table::GESV, run: invar_lapack::gesv,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i64s(Addr::of(n)), Argument::i64s(Addr::of(nrhs)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(ipiv)), Argument::ABSENT, Argument::address(Addr::of(b)),
            Argument::i64s(Addr::of(ldb)), Argument::ABSENT, Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// getrf and then getrs, with the same results: solves A X = B for the n by n A. An entry whose `info` is not 0 keeps
/// its B.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_gesv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, n: i64, nrhs: i64, a: *mut c_void, lda: i64, stride_a: i64,
        ipiv: *mut c_void, stride_ipiv: i64, b: *mut c_void, ldb: i64, stride_b: i64, info: *mut c_void,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_gesv_batch_strided", row: &invar_lapack::table::GESV,
            run: invar_lapack::gesv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(n), Argument::value(nrhs),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(ipiv)), Argument::value(stride_ipiv), Argument::address(Addr::of(b)),
            Argument::value(ldb), Argument::value(stride_b), Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Factors the Hermitian positive definite n by n A as L L^H or U^H U, in its `uplo` triangle. The other triangle is
/// not written. `info` is 0, or else the order of the first leading minor that is not positive definite.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_potrf_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, uplo: *const invar_uplo, n: *const i64,
        a: *const *mut c_void, lda: *const i64, info: *mut c_void, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_potrf_batch", row: &invar_lapack::table::POTRF, run: invar_lapack::potrf,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Factors the Hermitian positive definite n by n A as L L^H or U^H U, in its `uplo` triangle. The other triangle is
/// not written. `info` is 0, or else the order of the first leading minor that is not positive definite.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_potrf_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, uplo: invar_uplo, n: i64, a: *mut c_void, lda: i64,
        stride_a: i64, info: *mut c_void, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_potrf_batch_strided", row: &invar_lapack::table::POTRF,
            run: invar_lapack::potrf, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Solves A X = B with potrf's factor of the n by n A, and overwrites the n by nrhs B with X. `info` is 0.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_potrs_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, uplo: *const invar_uplo, n: *const i64, nrhs: *const i64,
        a: *const *const c_void, lda: *const i64, b: *const *mut c_void, ldb: *const i64, info: *mut c_void,
        group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_potrs_batch", row: &invar_lapack::table::POTRS, run: invar_lapack::potrs,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::i64s(Addr::of(nrhs)), Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)),
            Argument::ABSENT, Argument::address(Addr::of(b)), Argument::i64s(Addr::of(ldb)), Argument::ABSENT,
            Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Solves A X = B with potrf's factor of the n by n A, and overwrites the n by nrhs B with X. `info` is 0.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_potrs_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, uplo: invar_uplo, n: i64, nrhs: i64, a: *const c_void,
        lda: i64, stride_a: i64, b: *mut c_void, ldb: i64, stride_b: i64, info: *mut c_void, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_potrs_batch_strided", row: &invar_lapack::table::POTRS,
            run: invar_lapack::potrs, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::value(nrhs), Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(b)), Argument::value(ldb), Argument::value(stride_b),
            Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// potrf and then potrs, with the same results. An entry whose `info` is not 0 keeps its B.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_posv_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, uplo: *const invar_uplo, n: *const i64, nrhs: *const i64,
        a: *const *mut c_void, lda: *const i64, b: *const *mut c_void, ldb: *const i64, info: *mut c_void,
        group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_posv_batch", row: &invar_lapack::table::POSV, run: invar_lapack::posv,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(uplo)), Argument::i64s(Addr::of(n)),
            Argument::i64s(Addr::of(nrhs)), Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)),
            Argument::ABSENT, Argument::address(Addr::of(b)), Argument::i64s(Addr::of(ldb)), Argument::ABSENT,
            Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// potrf and then potrs, with the same results. An entry whose `info` is not 0 keeps its B.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_posv_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, uplo: invar_uplo, n: i64, nrhs: i64, a: *mut c_void,
        lda: i64, stride_a: i64, b: *mut c_void, ldb: i64, stride_b: i64, info: *mut c_void, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_posv_batch_strided", row: &invar_lapack::table::POSV,
            run: invar_lapack::posv, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(uplo.into()), Argument::value(n),
            Argument::value(nrhs), Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(b)), Argument::value(ldb), Argument::value(stride_b),
            Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Factors the m by n A as Q R, in place. Q is the product of min(m, n) reflectors I - tau v v^H, whose vectors lie
/// below the diagonal without their leading ones. `info` is 0.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_geqrf_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, m: *const i64, n: *const i64, a: *const *mut c_void,
        lda: *const i64, tau: *const *mut c_void, info: *mut c_void, group_count: i64, group_size: *const i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_geqrf_batch", row: &invar_lapack::table::GEQRF, run: invar_lapack::geqrf,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i64s(Addr::of(m)), Argument::i64s(Addr::of(n)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(tau)), Argument::ABSENT, Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Factors the m by n A as Q R, in place. Q is the product of min(m, n) reflectors I - tau v v^H, whose vectors lie
/// below the diagonal without their leading ones. `info` is 0.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_geqrf_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, m: i64, n: i64, a: *mut c_void, lda: i64, stride_a: i64,
        tau: *mut c_void, stride_tau: i64, info: *mut c_void, batch_size: i64, deps: *const *mut invar_event,
        n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_geqrf_batch_strided", row: &invar_lapack::table::GEQRF,
            run: invar_lapack::geqrf, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(m), Argument::value(n),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(tau)), Argument::value(stride_tau), Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Overwrites the m by n C with op(Q) C, or C op(Q) on the right side, where Q is the product of geqrf's first k
/// reflectors. A complex Q cannot be transposed without being conjugated. `info` is 0.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_ormqr_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, side: *const invar_side, trans: *const invar_transpose,
        m: *const i64, n: *const i64, k: *const i64, a: *const *const c_void, lda: *const i64,
        tau: *const *const c_void, c: *const *mut c_void, ldc: *const i64, info: *mut c_void, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_ormqr_batch", row: &invar_lapack::table::ORMQR, run: invar_lapack::ormqr,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(side)), Argument::i32s(Addr::of(trans)),
            Argument::i64s(Addr::of(m)), Argument::i64s(Addr::of(n)), Argument::i64s(Addr::of(k)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(tau)), Argument::ABSENT, Argument::address(Addr::of(c)),
            Argument::i64s(Addr::of(ldc)), Argument::ABSENT, Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Overwrites the m by n C with op(Q) C, or C op(Q) on the right side, where Q is the product of geqrf's first k
/// reflectors. A complex Q cannot be transposed without being conjugated. `info` is 0.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_ormqr_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, side: invar_side, trans: invar_transpose, m: i64, n: i64,
        k: i64, a: *const c_void, lda: i64, stride_a: i64, tau: *const c_void, stride_tau: i64, c: *mut c_void,
        ldc: i64, stride_c: i64, info: *mut c_void, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_ormqr_batch_strided", row: &invar_lapack::table::ORMQR,
            run: invar_lapack::ormqr, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(trans.into()),
            Argument::value(m), Argument::value(n), Argument::value(k), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(tau)),
            Argument::value(stride_tau), Argument::address(Addr::of(c)), Argument::value(ldc),
            Argument::value(stride_c), Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// LAPACK's name for ormqr on complex types.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_unmqr_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, side: *const invar_side, trans: *const invar_transpose,
        m: *const i64, n: *const i64, k: *const i64, a: *const *const c_void, lda: *const i64,
        tau: *const *const c_void, c: *const *mut c_void, ldc: *const i64, info: *mut c_void, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_unmqr_batch", row: &invar_lapack::table::UNMQR, run: invar_lapack::unmqr,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(side)), Argument::i32s(Addr::of(trans)),
            Argument::i64s(Addr::of(m)), Argument::i64s(Addr::of(n)), Argument::i64s(Addr::of(k)),
            Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)), Argument::ABSENT,
            Argument::address(Addr::of(tau)), Argument::ABSENT, Argument::address(Addr::of(c)),
            Argument::i64s(Addr::of(ldc)), Argument::ABSENT, Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// LAPACK's name for ormqr on complex types.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_unmqr_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, side: invar_side, trans: invar_transpose, m: i64, n: i64,
        k: i64, a: *const c_void, lda: i64, stride_a: i64, tau: *const c_void, stride_tau: i64, c: *mut c_void,
        ldc: i64, stride_c: i64, info: *mut c_void, batch_size: i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_unmqr_batch_strided", row: &invar_lapack::table::UNMQR,
            run: invar_lapack::unmqr, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(side.into()), Argument::value(trans.into()),
            Argument::value(m), Argument::value(n), Argument::value(k), Argument::address(Addr::of(a)),
            Argument::value(lda), Argument::value(stride_a), Argument::address(Addr::of(tau)),
            Argument::value(stride_tau), Argument::address(Addr::of(c)), Argument::value(ldc),
            Argument::value(stride_c), Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Overwrites the m by n A with the first n columns of the product of geqrf's first k reflectors, which it holds. k
/// must be at most n, and n at most m. `info` is 0.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_orgqr_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, m: *const i64, n: *const i64, k: *const i64,
        a: *const *mut c_void, lda: *const i64, tau: *const *const c_void, info: *mut c_void, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_orgqr_batch", row: &invar_lapack::table::ORGQR, run: invar_lapack::orgqr,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i64s(Addr::of(m)), Argument::i64s(Addr::of(n)),
            Argument::i64s(Addr::of(k)), Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)),
            Argument::ABSENT, Argument::address(Addr::of(tau)), Argument::ABSENT, Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Overwrites the m by n A with the first n columns of the product of geqrf's first k reflectors, which it holds. k
/// must be at most n, and n at most m. `info` is 0.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_orgqr_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, m: i64, n: i64, k: i64, a: *mut c_void, lda: i64,
        stride_a: i64, tau: *const c_void, stride_tau: i64, info: *mut c_void, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_orgqr_batch_strided", row: &invar_lapack::table::ORGQR,
            run: invar_lapack::orgqr, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(m), Argument::value(n), Argument::value(k),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(tau)), Argument::value(stride_tau), Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// LAPACK's name for orgqr on complex types.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_ungqr_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, m: *const i64, n: *const i64, k: *const i64,
        a: *const *mut c_void, lda: *const i64, tau: *const *const c_void, info: *mut c_void, group_count: i64,
        group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_ungqr_batch", row: &invar_lapack::table::UNGQR, run: invar_lapack::ungqr,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i64s(Addr::of(m)), Argument::i64s(Addr::of(n)),
            Argument::i64s(Addr::of(k)), Argument::address(Addr::of(a)), Argument::i64s(Addr::of(lda)),
            Argument::ABSENT, Argument::address(Addr::of(tau)), Argument::ABSENT, Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// LAPACK's name for orgqr on complex types.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_ungqr_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, m: i64, n: i64, k: i64, a: *mut c_void, lda: i64,
        stride_a: i64, tau: *const c_void, stride_tau: i64, info: *mut c_void, batch_size: i64,
        deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_ungqr_batch_strided", row: &invar_lapack::table::UNGQR,
            run: invar_lapack::ungqr, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(m), Argument::value(n), Argument::value(k),
            Argument::address(Addr::of(a)), Argument::value(lda), Argument::value(stride_a),
            Argument::address(Addr::of(tau)), Argument::value(stride_tau), Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Solves op(A) X = B for an m by n A of full rank: by least squares if op(A) is tall, and with the least norm if it is
/// wide. B has max(m, n) rows, and X overwrites the first of them. A receives its QR factors, or its LQ factors if m <
/// n. `info` is 0, or else the position of the first zero on the triangle's diagonal, and that entry keeps its B. A
/// complex A cannot be transposed without being conjugated.
///
/// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
/// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
/// bad group means that nothing is computed.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_gels_batch(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, trans: *const invar_transpose, m: *const i64, n: *const i64,
        nrhs: *const i64, a: *const *mut c_void, lda: *const i64, b: *const *mut c_void, ldb: *const i64,
        info: *mut c_void, group_count: i64, group_size: *const i64, deps: *const *mut invar_event, n_deps: i64,
        event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_gels_batch", row: &invar_lapack::table::GELS, run: invar_lapack::gels,
            awaits_scalars: true };
    let entries = Entries::Groups { group_count: Argument::value(group_count),
            group_size: Argument::i64s(Addr::of(group_size)) };
    let list = &mut [Argument::value(layout.into()), Argument::i32s(Addr::of(trans)), Argument::i64s(Addr::of(m)),
            Argument::i64s(Addr::of(n)), Argument::i64s(Addr::of(nrhs)), Argument::address(Addr::of(a)),
            Argument::i64s(Addr::of(lda)), Argument::ABSENT, Argument::address(Addr::of(b)),
            Argument::i64s(Addr::of(ldb)), Argument::ABSENT, Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}

/// Solves op(A) X = B for an m by n A of full rank: by least squares if op(A) is tall, and with the least norm if it is
/// wide. B has max(m, n) rows, and X overwrites the first of them. A receives its QR factors, or its LQ factors if m <
/// n. `info` is 0, or else the position of the first zero on the triangle's diagonal, and that entry keeps its B. A
/// complex A cannot be transposed without being conjugated.
///
/// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
/// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
/// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_lapack_gels_batch_strided(queue: *mut invar_queue, dtype: invar_data_type,
        index_type: invar_index_type, layout: invar_layout, trans: invar_transpose, m: i64, n: i64, nrhs: i64,
        a: *mut c_void, lda: i64, stride_a: i64, b: *mut c_void, ldb: i64, stride_b: i64, info: *mut c_void,
        batch_size: i64, deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {
    let export = &Export { name: "invar_lapack_gels_batch_strided", row: &invar_lapack::table::GELS,
            run: invar_lapack::gels, awaits_scalars: false };
    let entries = Entries::Strided { batch_size: Argument::value(batch_size) };
    let list = &mut [Argument::value(layout.into()), Argument::value(trans.into()), Argument::value(m),
            Argument::value(n), Argument::value(nrhs), Argument::address(Addr::of(a)), Argument::value(lda),
            Argument::value(stride_a), Argument::address(Addr::of(b)), Argument::value(ldb), Argument::value(stride_b),
            Argument::address(Addr::of(info))];
    // SAFETY: the list follows the row, and the header demands valid handles and memory.
    unsafe { export.call(queue, dtype, Some(index_type), entries, list, Events { deps, n_deps, event_out }) }
}
