//! The turn that a call takes at its queue, so that the launches of two threads' calls do not mix.
//!
//! A call gives up its turn while it compiles a kernel, which can take a minute if another process is compiling the
//! same one. Launch plans ask for kernels without knowing of any queue, so the turn is kept with the thread.

use crate::base::lock;
use std::cell::Cell;
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::sync::{Mutex, MutexGuard};

/// The lifetimes are really that of the `Turn`, which takes this back from the thread before it ends.
struct Held {
    queue: &'static Mutex<()>,
    _guard: MutexGuard<'static, ()>,
}

thread_local! {
    /// It has no destructor, since registering one needs memory.
    static HELD: Cell<ManuallyDrop<Option<Held>>> = const { Cell::new(ManuallyDrop::new(None)) };
}

fn exchange(held: Option<Held>) -> Option<Held> {
    ManuallyDrop::into_inner(HELD.replace(ManuallyDrop::new(held)))
}

fn hold(queue: &'static Mutex<()>) -> Option<Held> {
    Some(Held { queue, _guard: lock(queue) })
}

pub struct Turn<'a> {
    /// That of a call whose callback made this one.
    outer: Option<Held>,
    _queue: PhantomData<&'a Mutex<()>>,
}

impl<'a> Turn<'a> {
    /// Waits for the turn.
    ///
    /// # Safety
    /// The thread drops its turns, the latest first.
    pub unsafe fn take(queue: &'a Mutex<()>) -> Self {
        // SAFETY: the caller vouches that the drop, which ends every use of this reference, comes within `'a`.
        let queue = unsafe { &*std::ptr::from_ref(queue) };
        Self { outer: exchange(hold(queue)), _queue: PhantomData }
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        exchange(self.outer.take());
    }
}

/// Runs `slow` while other threads use the queue that this one has a turn at, if it has one.
pub fn step_aside<R>(slow: impl FnOnce() -> R) -> R {
    let queue = exchange(None).map(|held| held.queue);
    let result = slow();
    exchange(queue.and_then(hold));
    result
}
