//! Queues.

use super::device::invar_device;
use super::handles::{self, borrow, device_handle, give, release, store};
use super::status::{export, invar_status};
use crate::mkl::binding;
use crate::mkl::binding::SharedQueue;
use invar_base::{Addr, Error, Result, Status};
use invar_runtime::{Backend, Queue, QueueOptions};
use std::ffi::c_void;
use std::sync::Arc;

/// An in-order queue of calls, which any number of threads may share. The caller destroys it.
///
/// Each pointer that a queued call is given may be heap, pinned, shared or device memory. Scalars, descriptors, size
/// arrays and heap memory are finished with when the call returns, so a call with an output on the heap blocks.
/// Pinned, shared and device data is used in queue order, and must live until the call's event completes.
///
/// Every queued call ends with the same three arguments. It runs after the `n_deps` events at `deps`, of which NULL
/// ones are skipped. If it succeeds and `event_out` is not NULL, it stores a new event there.
pub struct invar_queue {
    pub(super) queue: Arc<SharedQueue>,
    pub(super) vm: super::vm::State,
}

/// Zero, or several of the following joined with |.
pub type invar_queue_flags = u32;
/// A promise that the GPU can use every pointer inside a pointer array, so that they need no inspection. A heap
/// pointer then kills the process's GPU context.
pub const INVAR_QUEUE_TRUST_POINTER_ARRAYS: invar_queue_flags = 1;
/// A call that the queue's GPU cannot run goes to the CPU rather than failing, as it does on an automatic queue.
pub const INVAR_QUEUE_CPU_FALLBACK: invar_queue_flags = 2;

/// # Safety
/// `out` is null or writable.
unsafe fn create(
    flags: invar_queue_flags,
    out: *mut *mut invar_queue,
    make: impl FnOnce(QueueOptions) -> Result<Queue>,
) -> Result<()> {
    if flags & !(INVAR_QUEUE_TRUST_POINTER_ARRAYS | INVAR_QUEUE_CPU_FALLBACK) != 0 {
        return Err(Error::argument("flags", format_args!("is {flags:#x}, which has unknown bits")));
    }
    let options = QueueOptions {
        trust_pointer_arrays: flags & INVAR_QUEUE_TRUST_POINTER_ARRAYS != 0,
        cpu_fallback: flags & INVAR_QUEUE_CPU_FALLBACK != 0,
    };
    // SAFETY: the caller vouches for `out`.
    unsafe {
        store("queue", out, || {
            Ok(give(invar_queue { queue: SharedQueue::new(make(options)?), vm: Default::default() }))
        })
    }
}

/// Makes a queue that runs every call on `device`. A CPU queue runs them before they return.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_queue_create(
    device: *const invar_device,
    flags: invar_queue_flags,
    queue: *mut *mut invar_queue,
) -> invar_status {
    // SAFETY: the caller vouches for both pointers.
    export("invar_queue_create", || unsafe {
        create(flags, queue, |options| Queue::bound(handles::device(device)?, options))
    })
}

/// Makes a queue that runs each call where most of its bytes already are: device and shared memory count for their
/// GPU, and heap and pinned memory for the CPU. INVAR_DEVICE overrides the choice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_queue_create_automatic(
    flags: invar_queue_flags,
    queue: *mut *mut invar_queue,
) -> invar_status {
    // SAFETY: the caller vouches for `queue`.
    export("invar_queue_create_automatic", || unsafe { create(flags, queue, |options| Ok(Queue::automatic(options))) })
}

/// Makes a queue whose work goes into the caller's cudaStream_t or CUstream, which must outlive it. NULL is the
/// default stream of the current device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_queue_create_on_cuda_stream(
    stream: *mut c_void,
    flags: invar_queue_flags,
    queue: *mut *mut invar_queue,
) -> invar_status {
    // SAFETY: the caller vouches for the stream and for `queue`.
    export("invar_queue_create_on_cuda_stream", || unsafe {
        create(flags, queue, |options| Queue::on_cuda_stream(Addr::of(stream), options))
    })
}

/// Makes a queue on the caller's ze_device_handle_t, in the caller's ze_context_handle_t, whose allocations every
/// queue then knows. Unless the context is the library's own, the queue has an unlisted invar_device to stand for the
/// pair. The context must outlive the queue and every queue, event, handle and allocation that has used that device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_queue_create_on_level_zero(
    context: *mut c_void,
    device: *mut c_void,
    flags: invar_queue_flags,
    queue: *mut *mut invar_queue,
) -> invar_status {
    // SAFETY: the caller vouches for the context and for `queue`.
    export("invar_queue_create_on_level_zero", || unsafe {
        let handle =
            |name, handle: *mut c_void| if handle.is_null() { Err(Error::null(name)) } else { Ok(Addr::of(handle)) };
        let (context, device) = (handle("context", context)?, handle("device", device)?);
        create(flags, queue, |options| Queue::in_level_zero_context(context, device, options))
    })
}

/// Waits for the queue's work, and destroys it even if that fails. NULL is accepted. Its events stay valid. If its
/// stream is being captured it does not wait, and the graph stays valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_queue_destroy(queue: *mut invar_queue) -> invar_status {
    // SAFETY: the caller gives up the queue, which came from `create`.
    export("invar_queue_destroy", || unsafe {
        let waited = queue.as_ref().map_or(Ok(()), |queue| queue.queue.close());
        release(queue);
        waited
    })
}

/// Waits for every call so far. An error that a kernel found in its data is reported by the first wait after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_queue_wait(queue: *mut invar_queue) -> invar_status {
    // SAFETY: the caller vouches for the queue.
    export("invar_queue_wait", || unsafe { borrow("queue", queue) }?.queue.wait())
}

/// Makes oneMKL's names use `queue` on the calling thread, until this is called again or the queue is destroyed. NULL
/// ends the binding. `previous` may be NULL; it gets the queue that was bound, or NULL.
///
/// Batched BLAS and vector math are then queued like native calls: they follow only the queue's earlier work, and do not
/// block. Sparse BLAS follows the same work, and blocks. A call whose operands are all on the heap runs on the CPU at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_mkl_bind_queue(
    queue: *mut invar_queue,
    previous: *mut *mut invar_queue,
) -> invar_status {
    // SAFETY: the caller vouches for both pointers, if they are not null.
    export("invar_mkl_bind_queue", || unsafe {
        let old = binding::bind(Addr::of(queue), queue.as_ref().map(|queue| &queue.queue))?;
        if previous.is_null() { Ok(()) } else { store("previous", previous, || Ok(old.as_ptr())) }
    })
}

/// The queue's device. For an automatic queue it is the default device, on which its allocations are made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_queue_get_device(
    queue: *const invar_queue,
    device: *mut *const invar_device,
) -> invar_status {
    // SAFETY: the caller vouches for both pointers.
    export("invar_queue_get_device", || unsafe {
        store("device", device, || borrow("queue", queue)?.queue.device().map(device_handle))
    })
}

/// The cudaStream_t of a queue that is bound to a CUDA device. The caller may add work to it, but not destroy it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_queue_get_cuda_stream(
    queue: *const invar_queue,
    stream: *mut *mut c_void,
) -> invar_status {
    let unbound = || Error::new(Status::Unsupported, "queue is not bound to a CUDA device");
    // SAFETY: the caller vouches for both pointers.
    export("invar_queue_get_cuda_stream", || unsafe {
        store("stream", stream, || {
            borrow("queue", queue)?.queue.native_stream(Backend::Cuda).ok_or_else(unbound)?.map(Addr::as_ptr)
        })
    })
}

/// The Level Zero handles of a queue that is bound to such a device. Any of the four results may be NULL. The caller
/// may allocate in the context, and append to the immediate command list while no call on the queue is under way.
/// Before Level Zero 1.7 the list is not in order, so the caller's commands must follow a barrier.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_queue_get_level_zero(
    queue: *const invar_queue,
    driver: *mut *mut c_void,
    context: *mut *mut c_void,
    device: *mut *mut c_void,
    command_list: *mut *mut c_void,
) -> invar_status {
    let unbound = || Error::new(Status::Unsupported, "queue is not bound to a Level Zero device");
    // SAFETY: the caller vouches for the queue, and for each result that is not null.
    export("invar_queue_get_level_zero", || unsafe {
        let queue = &borrow("queue", queue)?.queue;
        let handles = queue.level_zero_handles().ok_or_else(unbound)??;
        let list = queue.native_stream(Backend::LevelZero).ok_or_else(unbound)??;
        let results =
            [(driver, handles.driver), (context, handles.context), (device, handles.device), (command_list, list)];
        results.into_iter().filter(|(out, _)| !out.is_null()).for_each(|(out, handle)| out.write(handle.as_ptr()));
        Ok(())
    })
}
