//! Events.

use super::handles::{Events, borrow, release, store, submit};
use super::queue::invar_queue;
use super::status::{export, invar_status};
use invar_runtime::Event;

/// The completion of one call, and so of all before it on its queue. Calls on any queue may depend on it. The caller
/// destroys it.
pub struct invar_event(pub(super) Event);

/// Queues no work, only its dependencies and its event.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_queue_barrier(
    queue: *mut invar_queue,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles.
    unsafe { submit("invar_queue_barrier", queue, Events { deps, n_deps, event_out }, |_, _| Ok(())) }
}

/// Waits for the event. Like invar_queue_wait, it reports an error that a kernel of its queue found in its data.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_event_wait(event: *const invar_event) -> invar_status {
    // SAFETY: the caller vouches for the event.
    export("invar_event_wait", || unsafe { borrow("event", event) }?.0.wait())
}

/// Sets `complete` to 1 if the event has happened, and otherwise to 0. It does not wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_event_query(event: *const invar_event, complete: *mut i32) -> invar_status {
    // SAFETY: the caller vouches for both pointers.
    export("invar_event_query", || unsafe {
        store("complete", complete, || borrow("event", event)?.0.is_complete().map(i32::from))
    })
}

/// Destroys the event without waiting. Calls that already depend on it are not affected. NULL is accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_event_destroy(event: *mut invar_event) -> invar_status {
    export("invar_event_destroy", || {
        // SAFETY: the caller gives up the event, which came from `submit`.
        unsafe { release(event) };
        Ok(())
    })
}
