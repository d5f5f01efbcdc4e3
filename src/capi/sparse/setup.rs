//! What a solver's set-up needs: a matrix's diagonal, its scaling, and its assembly into CSR.

use super::matrix::{handle, invar_sparse_matrix};
use super::operations::{invar_allocator, pool};
use crate::capi::event::invar_event;
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use invar_base::Addr;
use invar_sparse::{self as sparse, Factors};
use std::ffi::c_void;

/// Writes the min(rows, cols) elements of the diagonal of a matrix in any format. Duplicates are added up in their order,
/// and an element that is not stored is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_get_diagonal(
    queue: *mut invar_queue,
    a: *const invar_sparse_matrix,
    diagonal: *mut c_void,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the handle is null or live, and each other pointer is what the comment above asks for.
    unsafe {
        submit("invar_sparse_get_diagonal", queue, Events { deps, n_deps, event_out }, |call, _| {
            sparse::diagonal(call, handle("a", a)?, Addr::of(diagonal))
        })
    }
}

/// A = diag(left) A diag(right), in A's own values, for any format. `left` has an element for each row and `right` one for
/// each column, and either may be NULL. Plans see the change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_scale(
    queue: *mut invar_queue,
    left: *const c_void,
    a: *mut invar_sparse_matrix,
    right: *const c_void,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the handle is null or live, and each other pointer is what the comment above asks for.
    unsafe {
        submit("invar_sparse_scale", queue, Events { deps, n_deps, event_out }, |call, _| {
            sparse::scale(call, handle("a", a)?, Factors { left: Addr::of(left), right: Addr::of(right) })
        })
    }
}

/// C = A, in CSR with sorted rows, from a matrix in any format. Elements at the same place are added up in their order. It
/// waits for nnz(C), and allocates C as invar_sparse_multiply does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_assemble(
    queue: *mut invar_queue,
    a: *const invar_sparse_matrix,
    c: *mut invar_sparse_matrix,
    allocator: *const invar_allocator,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: each handle is null or live, and the allocator is null or as its fields say.
    unsafe {
        submit("invar_sparse_assemble", queue, Events { deps, n_deps, event_out }, |call, _| {
            sparse::assemble(call, handle("a", a)?, handle("c", c)?, pool(allocator)?)
        })
    }
}

/// Writes C's values again from A's current ones, without waiting. C is the result of invar_sparse_assemble on A, and neither
/// has had a new pattern since. It runs on the device that assembled C. C's plans see the change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_assemble_values(
    queue: *mut invar_queue,
    a: *const invar_sparse_matrix,
    c: *mut invar_sparse_matrix,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: each handle is null or live.
    unsafe {
        submit("invar_sparse_assemble_values", queue, Events { deps, n_deps, event_out }, |call, _| {
            sparse::assemble_values(call, handle("a", a)?, handle("c", c)?)
        })
    }
}
