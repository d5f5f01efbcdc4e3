//! Every cast between a C pointer and a Rust object, and so who owns each handle.

use super::device::invar_device;
use super::event::invar_event;
use super::queue::invar_queue;
use super::status::{export_quickly, invar_status};
use invar_base::{Error, Result, non_negative};
use invar_runtime::{Call, Caller, Device, Event, Order};
use smallvec::SmallVec;
use std::ptr::NonNull;

/// The object behind a handle that the caller keeps.
///
/// # Safety
/// `handle` is null or live.
#[inline]
pub(super) unsafe fn borrow<'a, T>(name: &'static str, handle: *const T) -> Result<&'a T> {
    // SAFETY: the caller vouches for the handle.
    unsafe { handle.as_ref() }.ok_or_else(|| Error::null(name))
}

/// Hands an object to the caller, who gives it back to `release`.
pub(super) fn give<T>(object: T) -> *mut T {
    Box::into_raw(Box::new(object))
}

/// # Safety
/// `handle` is null, or came from `give` and is not used again.
pub(super) unsafe fn release<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: the caller vouches for the handle.
        drop(unsafe { Box::from_raw(handle) });
    }
}

/// Computes a result and stores it at `out`, in host memory. A null `out` is refused first.
///
/// # Safety
/// `out` is null or writable.
pub(super) unsafe fn store<T>(name: &'static str, out: *mut T, result: impl FnOnce() -> Result<T>) -> Result<()> {
    let out = NonNull::new(out).ok_or_else(|| Error::null(name))?;
    // SAFETY: the caller vouches for the place.
    result().map(|value| unsafe { out.write_unaligned(value) })
}

/// The bytes of a struct that starts with its own size, as a `size_t`. A later release's may be longer than ours.
///
/// # Safety
/// `sized` is null or readable.
pub(super) unsafe fn struct_size<T>(name: &'static str, sized: *const T, least: usize) -> Result<usize> {
    // SAFETY: the caller vouches for the struct.
    let size = *unsafe { borrow(name, sized.cast::<usize>()) }?;
    if size < least {
        return Err(Error::argument(name, format_args!("has struct_size {size}, but must have at least {least}")));
    }
    Ok(size)
}

/// Devices live as long as the process: a GPU's handle is its address, and the CPU's is that of this byte.
static CPU: u8 = 0;

pub(super) fn device_handle(device: Device) -> *const invar_device {
    match device {
        Device::Cpu => (&raw const CPU).cast(),
        Device::Gpu(gpu) => std::ptr::from_ref(gpu).cast(),
    }
}

/// # Safety
/// `handle` is null or came from `device_handle`.
pub(super) unsafe fn device(handle: *const invar_device) -> Result<Device> {
    if handle == device_handle(Device::Cpu) {
        return Ok(Device::Cpu);
    }
    // SAFETY: any other handle is the address of a `Gpu` that is never freed.
    unsafe { borrow("device", handle.cast()) }.map(Device::Gpu)
}

/// The three arguments that end every queued call.
pub(super) struct Events {
    pub deps: *const *mut invar_event,
    pub n_deps: i64,
    pub event_out: *mut *mut invar_event,
}

/// The body of an export that queues the operation `body`.
///
/// # Safety
/// The queue and the events are null or live, and `event_out` is null or writable.
#[inline]
pub(super) unsafe fn submit(
    routine: &str,
    queue: *const invar_queue,
    Events { deps, n_deps, event_out }: Events,
    body: impl FnOnce(&mut Call, &invar_queue) -> Result<()>,
) -> invar_status {
    export_quickly(routine, || {
        // SAFETY: the caller vouches for the handles, and for `n_deps` of them at `deps`.
        unsafe {
            let queue = borrow("queue", queue)?;
            let mut after = SmallVec::<[&Event; 8]>::new();
            let len = non_negative("n_deps", n_deps)?;
            if len > 0 {
                borrow("deps", deps)?;
                after.try_reserve(len).map_err(|_| Error::out_of_memory())?;
                after.extend((0..len).filter_map(|index| deps.add(index).read().as_ref()).map(|event| &event.0));
            }
            let order = Order { caller: Caller::Native, after: &after, wants_event: !event_out.is_null() };
            let event = queue.queue.submit(routine, order, |call| body(call, queue))?;
            if order.wants_event {
                event_out.write(give(invar_event(event)));
            }
        }
        Ok(())
    })
}
