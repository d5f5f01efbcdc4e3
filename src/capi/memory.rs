//! Allocating, classifying, copying and filling memory.

use super::device::invar_device;
use super::event::invar_event;
use super::handles::{Events, borrow, device_handle, store, submit};
use super::queue::invar_queue;
use super::status::{export, invar_status};
use super::types::{invar_memory_kind, memory_kind, memory_kind_code};
use invar_base::{Addr, MemoryKind, non_negative};
use invar_runtime::{Device, allocations, memory};
use std::ffi::c_void;

/// Allocates uninitialised memory for the queue's device, aligned to 256 bytes. For the CPU, every kind is heap
/// memory; a GPU that lacks the kind gives INVAR_ERROR_UNSUPPORTED.
/// Zero bytes give NULL. The caller frees it with invar_free, before or after destroying the queue.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_malloc(
    queue: *const invar_queue,
    kind: invar_memory_kind,
    bytes: i64,
    pointer: *mut *mut c_void,
) -> invar_status {
    // SAFETY: the caller vouches for the queue and for `pointer`.
    export("invar_malloc", || unsafe {
        let (queue, kind, bytes) = (borrow("queue", queue)?, memory_kind("kind", kind)?, non_negative("bytes", bytes)?);
        let device = if kind == MemoryKind::Heap { Device::Cpu } else { queue.queue.device()? };
        store("pointer", pointer, || allocations::allocate(device, kind, bytes).map(Addr::as_ptr))
    })
}

/// Frees memory from invar_malloc, once the calls that use it have completed: waiting for them is up to the caller.
/// NULL is accepted, and any other pointer is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_free(pointer: *mut c_void) -> invar_status {
    // SAFETY: the application has finished with the memory.
    export("invar_free", || unsafe { allocations::free(Addr::of(pointer)) })
}

/// What kind of memory any address is in, whoever allocated it. `device` may be NULL; it gets the GPU that the memory
/// belongs to, or the CPU for the heap. This starts no driver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_pointer_kind(
    pointer: *const c_void,
    kind: *mut invar_memory_kind,
    device: *mut *const invar_device,
) -> invar_status {
    // SAFETY: the caller vouches for `kind` and `device`.
    export("invar_pointer_kind", || unsafe {
        let place = allocations::place_of(Addr::of(pointer))?;
        store("kind", kind, || Ok(memory_kind_code(place.kind)))?;
        if device.is_null() {
            Ok(())
        } else {
            store("device", device, || Ok(device_handle(place.owner.map_or(Device::Cpu, Device::Gpu))))
        }
    })
}

/// Copies between any kinds of memory. The two must not overlap, unless they are the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_copy(
    queue: *mut invar_queue,
    dst: *mut c_void,
    src: *const c_void,
    bytes: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_copy", queue, Events { deps, n_deps, event_out }, |call, _| {
            memory::copy(call, Addr::of(dst), Addr::of(src), non_negative("bytes", bytes)?)
        })
    }
}

/// Writes a pattern of 1, 2, 4, 8 or 16 bytes `count` times. `dst` is aligned to the pattern's size, or to 4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_fill(
    queue: *mut invar_queue,
    dst: *mut c_void,
    pattern: *const c_void,
    pattern_size: i64,
    count: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_fill", queue, Events { deps, n_deps, event_out }, |call, _| {
            let (size, count) = (non_negative("pattern_size", pattern_size)?, non_negative("count", count)?);
            memory::fill(call, Addr::of(dst), Addr::of(pattern), size, count)
        })
    }
}
