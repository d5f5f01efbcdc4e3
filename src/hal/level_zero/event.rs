//! Events, which are reused.
//!
//! Level Zero lets an event be neither reset nor destroyed while a command may still signal it or wait for it. So one
//! that is dropped early is kept until it has been signalled, and a command that waits for an event signals another,
//! which keeps the first.

use super::api::*;
use crate::Fence;
use invar_base::{Addr, Result, Status, lock};
use std::collections::VecDeque;
use std::ptr::null_mut;
use std::sync::{Arc, Mutex, Weak};

const EVENTS_PER_POOL: u32 = 64;
const WAIT_ATTEMPTS: usize = 4;

/// Repeats a wait that failed for want of memory: whoever is told that a wait failed frees what the work uses.
pub fn persevere(mut wait: impl FnMut() -> Result<()>) -> Result<()> {
    let mut outcome = wait();
    for _ in 1..WAIT_ATTEMPTS {
        if outcome.as_ref().is_err_and(|error| error.status() == Status::OutOfMemory) {
            outcome = wait();
        }
    }
    outcome
}

struct Pool(Addr);

impl Drop for Pool {
    fn drop(&mut self) {
        // SAFETY: its events, which kept it alive, have been destroyed.
        let _ = unsafe { call!(zeEventPoolDestroy(self.0.as_ptr())) };
    }
}

struct Slot {
    handle: Addr,
    /// Whether a command has been given it to signal since it was last reset.
    issued: bool,
    awaited: Option<Arc<Event>>,
    _pool: Arc<Pool>,
}

impl Slot {
    fn is_signalled(&self) -> Result<bool> {
        // SAFETY: the event is live.
        match unsafe { loader().zeEventQueryStatus(self.handle.as_ptr()) } {
            ZE_RESULT_NOT_READY => Ok(false),
            result => check("zeEventQueryStatus", result).map(|()| true),
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        // SAFETY: a slot is dropped only once it is signalled, or after its device's streams, which wait.
        let _ = unsafe { call!(zeEventDestroy(self.handle.as_ptr())) };
    }
}

#[derive(Default)]
struct Stock {
    /// Oldest first.
    dropped: VecDeque<Slot>,
    newest: Option<OpenPool>,
}

/// A pool that may have events left to give.
struct OpenPool {
    pool: Arc<Pool>,
    given: u32,
}

/// The events of one device in one context. Each of its streams keeps this alive.
pub struct Events {
    context: Addr,
    device: Addr,
    stock: Mutex<Stock>,
}

impl Events {
    pub fn new(context: Addr, device: Addr) -> Self {
        Self { context, device, stock: Mutex::default() }
    }

    /// An event that `append` has made a command signal. That command waits for `awaited`.
    pub fn issue(
        self: &Arc<Self>,
        awaited: Option<&Arc<Event>>,
        append: impl FnOnce(ze_event_handle_t) -> Result<()>,
    ) -> Result<Event> {
        let mut event = Event { slot: None, home: Arc::downgrade(self) };
        let slot = event.slot.insert(self.take()?);
        slot.awaited = None;
        if slot.issued {
            // SAFETY: it has been signalled, and nothing waits for it.
            unsafe { call!(zeEventHostReset(slot.handle.as_ptr())) }?;
            slot.issued = false;
        }
        append(slot.handle.as_ptr())?;
        slot.issued = true;
        slot.awaited = awaited.cloned();
        Ok(event)
    }

    /// A slot that no command uses.
    fn take(&self) -> Result<Slot> {
        let mut stock = lock(&self.stock);
        if let Some(oldest) = stock.dropped.front() {
            if !oldest.issued || oldest.is_signalled()? {
                return Ok(stock.dropped.pop_front().expect("not empty"));
            }
            // One slow stream must not hold up the events of the others.
            stock.dropped.rotate_left(1);
        }
        let OpenPool { pool, given } = match &mut stock.newest {
            Some(newest) if newest.given < EVENTS_PER_POOL => newest,
            spent => spent.insert(OpenPool { pool: self.new_pool()?, given: 0 }),
        };
        // Each signal makes the work so far visible to the host, and each wait sees what others have written.
        let scope = ZE_EVENT_SCOPE_FLAG_HOST;
        let description =
            structure!(ze_event_desc_t, ZE_STRUCTURE_TYPE_EVENT_DESC, index: *given, signal: scope, wait: scope);
        let mut handle = null_mut();
        // SAFETY: the lock keeps other threads from the pool, in which this index is unused.
        unsafe { call!(zeEventCreate(pool.0.as_ptr(), &description, &mut handle)) }?;
        *given += 1;
        Ok(Slot { handle: Addr::of(handle), issued: false, awaited: None, _pool: Arc::clone(pool) })
    }

    fn new_pool(&self) -> Result<Arc<Pool>> {
        let description = structure!(
            ze_event_pool_desc_t,
            ZE_STRUCTURE_TYPE_EVENT_POOL_DESC,
            flags: ZE_EVENT_POOL_FLAG_HOST_VISIBLE,
            count: EVENTS_PER_POOL,
        );
        let mut handle = null_mut();
        // SAFETY: the context and the one device are live, and `handle` is a valid place for the result.
        unsafe {
            call!(zeEventPoolCreate(self.context.as_ptr(), &description, 1, &mut self.device.as_ptr(), &mut handle))
        }?;
        Ok(Arc::new(Pool(Addr::of(handle))))
    }
}

pub struct Event {
    /// Present from `issue` until the drop.
    slot: Option<Slot>,
    home: Weak<Events>,
}

impl Event {
    fn slot(&self) -> &Slot {
        self.slot.as_ref().expect("issued")
    }

    pub fn handle(&self) -> ze_event_handle_t {
        self.slot().handle.as_ptr()
    }

    /// Whether the commands of the streams that use `events` may wait for it.
    pub fn is_of(&self, events: &Arc<Events>) -> bool {
        self.home.as_ptr() == Arc::as_ptr(events)
    }

    pub fn wait(&self) -> Result<()> {
        // SAFETY: the event is live.
        persevere(|| unsafe { call!(zeEventHostSynchronize(self.handle(), u64::MAX)) })
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        if let (Some(slot), Some(home)) = (self.slot.take(), self.home.upgrade()) {
            lock(&home.stock).dropped.push_back(slot);
        }
    }
}

pub struct EventFence(pub Arc<Event>);

impl Fence for EventFence {
    fn has_passed(&self) -> Result<bool> {
        self.0.slot().is_signalled()
    }

    fn wait(&self) -> Result<()> {
        self.0.wait()
    }
}
