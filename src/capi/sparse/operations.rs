//! Sparse products, sums, transposes and sorting.

use super::descriptor::{invar_matmat_descr, invar_scalar, is_row_major, options, transpose};
use super::matrix::{handle, invar_sparse_matrix};
use crate::capi::event::invar_event;
use crate::capi::handles::{Events, struct_size, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::*;
use invar_base::{Addr, Error, Result, Uncancellable, non_negative};
use invar_sparse::{self as sparse, AllocationPurpose, Allocator, Buffer, Dense, Request, Summand};
use std::ffi::c_void;

/// A stage of invar_sparse_matmat. The values are oneMKL's.
pub type invar_matmat_request = i32;
/// Stores the bytes of the first buffer in *size.
pub const INVAR_MATMAT_GET_WORK_ESTIMATION_BUF_SIZE: invar_matmat_request = 1;
/// Starts a product: checks the operands' patterns and plans the work, in the first buffer.
pub const INVAR_MATMAT_WORK_ESTIMATION: invar_matmat_request = 2;
/// Stores in *size the bytes of the second buffer, for the pattern alone.
pub const INVAR_MATMAT_GET_COMPUTE_STRUCTURE_BUF_SIZE: invar_matmat_request = 3;
/// Writes C's row offsets, with the second buffer, for the pattern alone.
pub const INVAR_MATMAT_COMPUTE_STRUCTURE: invar_matmat_request = 4;
/// Writes C's columns.
pub const INVAR_MATMAT_FINALIZE_STRUCTURE: invar_matmat_request = 5;
/// Stores the bytes of the second buffer in *size.
pub const INVAR_MATMAT_GET_COMPUTE_BUF_SIZE: invar_matmat_request = 6;
/// Writes C's row offsets, with the second buffer.
pub const INVAR_MATMAT_COMPUTE: invar_matmat_request = 7;
/// Stores nnz(C) in *size.
pub const INVAR_MATMAT_GET_NNZ: invar_matmat_request = 8;
/// Writes C's columns and values. On a finished product it writes only the values, from the operands' current ones.
pub const INVAR_MATMAT_FINALIZE: invar_matmat_request = 9;

/// What an allocation is for.
pub type invar_allocation_purpose = i32;
pub const INVAR_ALLOCATION_SCRATCH: invar_allocation_purpose = 0;
pub const INVAR_ALLOCATION_ROW_OFFSETS: invar_allocation_purpose = 1;
pub const INVAR_ALLOCATION_COLUMNS: invar_allocation_purpose = 2;
pub const INVAR_ALLOCATION_VALUES: invar_allocation_purpose = 3;

/// The caller's memory pool. Its functions run on the calling thread, before the call returns, and must not use the
/// call's queue. A call that is given one waits for its work, releases its scratch, and leaves the result's arrays to
/// the caller; if it fails, it releases those too.
#[repr(C)]
pub struct invar_allocator {
    /// sizeof(invar_allocator).
    pub struct_size: usize,
    pub context: *mut c_void,
    /// Returns any kind of memory, aligned to 16 bytes and ready for use, or NULL. `bytes` is never 0.
    pub allocate: Option<
        unsafe extern "C" fn(context: *mut c_void, bytes: usize, purpose: invar_allocation_purpose) -> *mut c_void,
    >,
    pub release:
        Option<unsafe extern "C" fn(context: *mut c_void, pointer: *mut c_void, purpose: invar_allocation_purpose)>,
}

fn purpose_code(purpose: AllocationPurpose) -> invar_allocation_purpose {
    match purpose {
        AllocationPurpose::Scratch => INVAR_ALLOCATION_SCRATCH,
        AllocationPurpose::Offsets => INVAR_ALLOCATION_ROW_OFFSETS,
        AllocationPurpose::Columns => INVAR_ALLOCATION_COLUMNS,
        AllocationPurpose::Values => INVAR_ALLOCATION_VALUES,
    }
}

// SAFETY: `pool` lends only a struct whose functions keep the contract that its fields state.
unsafe impl Allocator for invar_allocator {
    fn allocate(&self, bytes: usize, purpose: AllocationPurpose) -> Addr {
        let Some(allocate) = self.allocate else { return Addr::NULL };
        let _uncancellable = Uncancellable::begin();
        // SAFETY: the function is called with its own context.
        Addr::of(unsafe { allocate(self.context, bytes, purpose_code(purpose)) })
    }

    fn release(&self, addr: Addr, purpose: AllocationPurpose) {
        if let Some(release) = self.release {
            let _uncancellable = Uncancellable::begin();
            // SAFETY: the function is called with its own context, on memory that came from the other one.
            unsafe { release(self.context, addr.as_ptr(), purpose_code(purpose)) };
        }
    }
}

/// # Safety
/// `allocator` is null, or is readable and has functions that do what its fields say.
pub(super) unsafe fn pool<'a>(allocator: *const invar_allocator) -> Result<Option<&'a dyn Allocator>> {
    if allocator.is_null() {
        return Ok(None);
    }
    // SAFETY: the struct is readable, and is used only if it says that it is as large as ours.
    let allocator = unsafe { struct_size("allocator", allocator, size_of::<invar_allocator>()).map(|_| &*allocator) }?;
    match (allocator.allocate, allocator.release) {
        (None, _) => Err(Error::null("allocator.allocate")),
        (_, None) => Err(Error::null("allocator.release")),
        _ => Ok(Some(allocator)),
    }
}

fn stage(code: invar_matmat_request) -> Result<Request> {
    Ok(match code {
        INVAR_MATMAT_GET_WORK_ESTIMATION_BUF_SIZE => Request::WorkEstimationSize,
        INVAR_MATMAT_WORK_ESTIMATION => Request::WorkEstimation,
        INVAR_MATMAT_GET_COMPUTE_STRUCTURE_BUF_SIZE => Request::ComputeStructureSize,
        INVAR_MATMAT_COMPUTE_STRUCTURE => Request::ComputeStructure,
        INVAR_MATMAT_FINALIZE_STRUCTURE => Request::FinalizeStructure,
        INVAR_MATMAT_GET_COMPUTE_BUF_SIZE => Request::ComputeSize,
        INVAR_MATMAT_COMPUTE => Request::Compute,
        INVAR_MATMAT_GET_NNZ => Request::Nnz,
        INVAR_MATMAT_FINALIZE => Request::Finalize,
        _ => return Err(Error::argument("request", format_args!("is {code}, but must be 1 to 9"))),
    })
}

/// One stage of C = alpha op(A) op(B) + beta D, into the caller's arrays. C's rows are sorted and have no duplicates,
/// and sums that cancel stay as zeros. The operands share their index and value types.
///
/// The order is WORK_ESTIMATION, COMPUTE, FINALIZE, or the same with the STRUCTURE requests; the GET requests are
/// optional. The first two take a `buffer` of *size bytes, aligned to 16, which must live until the last has completed.
/// With a NULL buffer, Invar manages the scratch and `size` may be NULL. Both may be any kind of memory. The operands'
/// patterns must not change from the first stage on; their values are read only by FINALIZE.
///
/// On a GPU, a fault in the data is returned by the first stage that has to wait, or else by the next wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_matmat(
    queue: *mut invar_queue,
    a: *const invar_sparse_matrix,
    b: *const invar_sparse_matrix,
    c: *mut invar_sparse_matrix,
    request: invar_matmat_request,
    descr: *const invar_matmat_descr,
    size: *mut i64,
    buffer: *mut c_void,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: each handle is null or live, and each other pointer is what the comment above asks for.
    unsafe {
        submit("invar_sparse_matmat", queue, Events { deps, n_deps, event_out }, |call, _| {
            let buffer = Buffer::new(Addr::of(size), Addr::of(buffer));
            sparse::matmat(
                call,
                [handle("a", a)?, handle("b", b)?, handle("c", c)?],
                stage(request)?,
                &options(descr),
                buffer,
            )
        })
    }
}

/// All stages of invar_sparse_matmat in one call, which waits for nnz(C) and allocates C and the scratch. With a NULL
/// allocator, C owns its arrays, which are device memory if the call runs on a GPU and else heap memory.
///
/// If C has data, it keeps its base and offset type; if not, it takes A's base and the widest offset type of the
/// operands. C is unchanged if the call fails, and may be an operand. INVAR_MATMAT_FINALIZE then recomputes its values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_multiply(
    queue: *mut invar_queue,
    a: *const invar_sparse_matrix,
    b: *const invar_sparse_matrix,
    c: *mut invar_sparse_matrix,
    descr: *const invar_matmat_descr,
    allocator: *const invar_allocator,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: each handle is null or live, and each other pointer is what the comment above asks for.
    unsafe {
        submit("invar_sparse_multiply", queue, Events { deps, n_deps, event_out }, |call, _| {
            sparse::multiply(
                call,
                [handle("a", a)?, handle("b", b)?, handle("c", c)?],
                &options(descr),
                pool(allocator)?,
            )
        })
    }
}

/// C = alpha op(A) op(B) + beta C, for a dense C of the operands' value type. With beta = 0, C is not read. If its
/// view has one half stored, the other half keeps its values. The descriptor must have no addend.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_multiply_to_dense(
    queue: *mut invar_queue,
    a: *const invar_sparse_matrix,
    b: *const invar_sparse_matrix,
    beta: invar_scalar,
    layout: invar_layout,
    c: *mut c_void,
    ldc: i64,
    descr: *const invar_matmat_descr,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: each handle is null or live, and each other pointer is what the comment above asks for.
    unsafe {
        submit("invar_sparse_multiply_to_dense", queue, Events { deps, n_deps, event_out }, |call, _| {
            let c = Dense {
                values: Addr::of(c),
                row_major: is_row_major("layout", layout)?,
                ld: non_negative("ldc", ldc)?,
            };
            sparse::multiply_to_dense(call, [handle("a", a)?, handle("b", b)?], &options(descr), beta.into(), c)
        })
    }
}

/// C = alpha op(A) + beta op(B), on the union of their patterns, sorted and without duplicates. C is allocated as by
/// invar_sparse_multiply.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_add(
    queue: *mut invar_queue,
    alpha: invar_scalar,
    op_a: invar_transpose,
    a: *const invar_sparse_matrix,
    beta: invar_scalar,
    op_b: invar_transpose,
    b: *const invar_sparse_matrix,
    c: *mut invar_sparse_matrix,
    allocator: *const invar_allocator,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: each handle is null or live, and each other pointer is what the comment above asks for.
    unsafe {
        submit("invar_sparse_add", queue, Events { deps, n_deps, event_out }, |call, _| {
            let first = Summand { factor: alpha.into(), op: transpose("op_a", op_a)?, matrix: handle("a", a)? };
            let second = Summand { factor: beta.into(), op: transpose("op_b", op_b)?, matrix: handle("b", b)? };
            sparse::add(call, first, second, handle("c", c)?, pool(allocator)?)
        })
    }
}

/// C = op(A), with sorted rows; duplicates stay, in their order. A may have NULL values, and then so has C. C is
/// allocated as by invar_sparse_multiply.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_transpose(
    queue: *mut invar_queue,
    op: invar_transpose,
    a: *const invar_sparse_matrix,
    c: *mut invar_sparse_matrix,
    allocator: *const invar_allocator,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: each handle is null or live, and each other pointer is what the comment above asks for.
    unsafe {
        submit("invar_sparse_transpose", queue, Events { deps, n_deps, event_out }, |call, _| {
            sparse::transpose(call, transpose("op", op)?, handle("a", a)?, handle("c", c)?, pool(allocator)?)
        })
    }
}

/// Sorts each row of A by column, in its own arrays; duplicates stay, in their order. A may have NULL values. To its
/// products, A then has a new pattern.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_sparse_sort(
    queue: *mut invar_queue,
    a: *mut invar_sparse_matrix,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: each handle is null or live, and each other pointer is what the comment above asks for.
    unsafe {
        submit("invar_sparse_sort", queue, Events { deps, n_deps, event_out }, |call, _| {
            sparse::sort(call, handle("a", a)?)
        })
    }
}
