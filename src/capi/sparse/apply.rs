//! A sparse matrix applied to dense operands: products, triangular solves, and their plans.

use super::descriptor::{self, invar_matrix_view, is_row_major, transpose};
use super::matrix::{handle, invar_sparse_matrix};
use crate::capi::event::invar_event;
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::{export, invar_status};
use crate::capi::types::*;
use invar_base::{Addr, Error, Result, non_negative};
use invar_sparse::{self as sparse, Dense, NativeOperands, PlanRequest, Reading, Routine, ScalarAddresses};
use std::ffi::c_void;

/// The calls that a plan is for.
pub type invar_sparse_routine = i32;
/// invar_sparse_mv and invar_sparse_mv_dot.
pub const INVAR_SPARSE_ROUTINE_MV: invar_sparse_routine = 1;
pub const INVAR_SPARSE_ROUTINE_MM: invar_sparse_routine = 2;
pub const INVAR_SPARSE_ROUTINE_TRSV: invar_sparse_routine = 3;
pub const INVAR_SPARSE_ROUTINE_TRSM: invar_sparse_routine = 4;

/// For invar_sparse_plan: the plan keeps what makes its calls fastest.
pub const INVAR_PLAN_NO_LIMIT: i64 = -1;

fn reading(op: invar_transpose, view: invar_matrix_view) -> Result<Reading> {
    Ok(Reading { op: transpose("op", op)?, view: descriptor::view("view", view)? })
}

/// A solve has no beta.
fn vectors(alpha: *const c_void, x: *const c_void, beta: Option<*const c_void>, y: *mut c_void) -> NativeOperands {
    NativeOperands {
        scalars: ScalarAddresses { alpha: Addr::of(alpha), beta: beta.map(Addr::of) },
        x: Dense::vector(Addr::of(x)),
        y: Dense::vector(Addr::of(y)),
        columns: 1,
        dot: None,
    }
}

/// The same operands, with `n` columns each.
fn as_matrices(vectors: NativeOperands, layout: invar_layout, n: i64, ldx: i64, ldy: i64) -> Result<NativeOperands> {
    let row_major = is_row_major("layout", layout)?;
    Ok(NativeOperands {
        columns: non_negative("n", n)?,
        x: Dense { row_major, ld: non_negative("ldx", ldx)?, ..vectors.x },
        y: Dense { row_major, ld: non_negative("ldy", ldy)?, ..vectors.y },
        ..vectors
    })
}

/// y = alpha op(A) x + beta y, for a matrix in any format, under a view. With beta = 0, y is not read. The scalars and the
/// vectors have A's value type, and each may be in any kind of memory. The scalars are read in the order of the queue, so a
/// GPU does not wait for those that it can reach. If x and y overlap, the result is that of x as it was.
///
/// The bits of the result do not depend on the device, the threads, the kinds of memory or a plan. On a GPU, a fault in A's
/// indices is returned by the next wait, and y is then left alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_mv(
    queue: *mut invar_queue,
    op: invar_transpose,
    view: invar_matrix_view,
    alpha: *const c_void,
    a: *const invar_sparse_matrix,
    x: *const c_void,
    beta: *const c_void,
    y: *mut c_void,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the handle is null or live, and each other pointer is what the comment above asks for.
    unsafe {
        submit("invar_sparse_mv", queue, Events { deps, n_deps, event_out }, |call, _| {
            let operands = vectors(alpha, x, Some(beta), y);
            sparse::apply_native(call, Routine::Mv, handle("a", a)?, reading(op, view)?, &operands)
        })
    }
}

/// Like invar_sparse_mv, and then writes the sum of conj(x[i]) y[i] to `dot`, over the length of the shorter vector. If x
/// is y, the sum is that of the new y with itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_mv_dot(
    queue: *mut invar_queue,
    op: invar_transpose,
    view: invar_matrix_view,
    alpha: *const c_void,
    a: *const invar_sparse_matrix,
    x: *const c_void,
    beta: *const c_void,
    y: *mut c_void,
    dot: *mut c_void,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the handle is null or live, and each other pointer is what the comment above asks for.
    unsafe {
        submit("invar_sparse_mv_dot", queue, Events { deps, n_deps, event_out }, |call, _| {
            let operands = NativeOperands { dot: Some(Addr::of(dot)), ..vectors(alpha, x, Some(beta), y) };
            sparse::apply_native(call, Routine::Dotmv, handle("a", a)?, reading(op, view)?, &operands)
        })
    }
}

/// Y = alpha op(A) X + beta Y, for dense matrices of `n` columns in one layout. Each column gets the bits that
/// invar_sparse_mv gives it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_mm(
    queue: *mut invar_queue,
    op: invar_transpose,
    view: invar_matrix_view,
    layout: invar_layout,
    n: i64,
    alpha: *const c_void,
    a: *const invar_sparse_matrix,
    x: *const c_void,
    ldx: i64,
    beta: *const c_void,
    y: *mut c_void,
    ldy: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the handle is null or live, and each other pointer is what the comment above asks for.
    unsafe {
        submit("invar_sparse_mm", queue, Events { deps, n_deps, event_out }, |call, _| {
            let operands = as_matrices(vectors(alpha, x, Some(beta), y), layout, n, ldx, ldy)?;
            sparse::apply_native(
                call,
                Routine::Mm { row_major: operands.x.row_major },
                handle("a", a)?,
                reading(op, view)?,
                &operands,
            )
        })
    }
}

/// Solves op(A) y = alpha x, under the rules of invar_sparse_mv. The view is one of the four triangular ones. A pivot that is
/// zero or absent gives INVAR_ERROR_INVALID_DATA, with the first such row in the message, and y is then left alone. On a GPU,
/// the next wait returns that error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_trsv(
    queue: *mut invar_queue,
    op: invar_transpose,
    view: invar_matrix_view,
    alpha: *const c_void,
    a: *const invar_sparse_matrix,
    x: *const c_void,
    y: *mut c_void,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the handle is null or live, and each other pointer is what the comment above asks for.
    unsafe {
        submit("invar_sparse_trsv", queue, Events { deps, n_deps, event_out }, |call, _| {
            let operands = vectors(alpha, x, None, y);
            sparse::apply_native(call, Routine::Trsv, handle("a", a)?, reading(op, view)?, &operands)
        })
    }
}

/// Solves op(A) Y = alpha X, for dense matrices of `n` columns in one layout. Each column gets the bits that
/// invar_sparse_trsv gives it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_trsm(
    queue: *mut invar_queue,
    op: invar_transpose,
    view: invar_matrix_view,
    layout: invar_layout,
    n: i64,
    alpha: *const c_void,
    a: *const invar_sparse_matrix,
    x: *const c_void,
    ldx: i64,
    y: *mut c_void,
    ldy: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the handle is null or live, and each other pointer is what the comment above asks for.
    unsafe {
        submit("invar_sparse_trsm", queue, Events { deps, n_deps, event_out }, |call, _| {
            let operands = as_matrices(vectors(alpha, x, None, y), layout, n, ldx, ldy)?;
            sparse::apply_native(call, Routine::Trsm, handle("a", a)?, reading(op, view)?, &operands)
        })
    }
}

/// Prepares for many calls of a routine with this op and view, on the queue's device or on the one that is nearest A's arrays.
/// `layout` and `n` are those of the calls, and are ignored for the routines on vectors. It waits for the analysis of the
/// pattern, and returns any fault in that.
///
/// The plan keeps at most `memory_limit` bytes, or what it likes with INVAR_PLAN_NO_LIMIT. It holds a copy of the values, so
/// from now on report each change of those with invar_sparse_values_changed. The next call then copies them again, with no
/// new analysis. Arrays that are not in the device's own memory are copied there once, if they fit the limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_plan(
    queue: *mut invar_queue,
    routine: invar_sparse_routine,
    op: invar_transpose,
    view: invar_matrix_view,
    a: *mut invar_sparse_matrix,
    layout: invar_layout,
    n: i64,
    memory_limit: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the handles are null or live.
    unsafe {
        submit("invar_sparse_plan", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (routine, columns) = match routine {
                INVAR_SPARSE_ROUTINE_MV => (Routine::Mv, 1),
                INVAR_SPARSE_ROUTINE_TRSV => (Routine::Trsv, 1),
                INVAR_SPARSE_ROUTINE_MM => {
                    (Routine::Mm { row_major: is_row_major("layout", layout)? }, non_negative("n", n)?)
                }
                INVAR_SPARSE_ROUTINE_TRSM => {
                    (is_row_major("layout", layout).map(|_| Routine::Trsm)?, non_negative("n", n)?)
                }
                _ => return Err(Error::argument("routine", format_args!("is {routine}, but must be 1 to 4"))),
            };
            let limit = (memory_limit != INVAR_PLAN_NO_LIMIT)
                .then(|| non_negative("memory_limit", memory_limit))
                .transpose()?;
            sparse::plan(call, handle("a", a)?, &PlanRequest { routine, reading: reading(op, view)?, columns, limit })
        })
    }
}

/// Frees the matrix's plans, and the analyses of its pattern, without waiting: work that is pending still finishes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_drop_plans(matrix: *mut invar_sparse_matrix) -> invar_status {
    // SAFETY: the handle is null or live.
    export("invar_sparse_drop_plans", || unsafe { handle("matrix", matrix) }.map(|matrix| matrix.drop_plans()))
}
