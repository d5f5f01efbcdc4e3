//! The queue that a thread has bound to oneMKL's names.
//!
//! A binding does not keep its queue alive, and ends when the queue is destroyed on any thread. Vector math on a bound
//! queue does not wait for its statuses, so the thread has a ledger for each queue that may still owe it some.

use invar_base::{Addr, Error, Result, lock};
use invar_runtime::{Order, Queue};
use invar_vm::problem::Outcome;
use invar_vm::run::Ledger;
use std::cell::RefCell;
use std::ffi::c_void;
use std::ops::Deref;
use std::sync::{Arc, Mutex, OnceLock, Weak};

/// A queue that threads can bind.
pub struct SharedQueue {
    queue: Queue,
    /// The ledgers of the threads that have bound it.
    ledgers: Mutex<Vec<Weak<Ledger>>>,
}

impl Deref for SharedQueue {
    type Target = Queue;

    #[inline]
    fn deref(&self) -> &Queue {
        &self.queue
    }
}

impl SharedQueue {
    pub fn new(queue: Queue) -> Arc<Self> {
        Arc::new(Self { queue, ledgers: Mutex::default() })
    }

    /// Returns a ledger for a thread that binds this queue.
    fn open_ledger(&self) -> Arc<Ledger> {
        let ledger = Arc::new(Ledger::ordered());
        let mut ledgers = lock(&self.ledgers);
        ledgers.retain(|other| other.strong_count() > 0);
        ledgers.push(Arc::downgrade(&ledger));
        ledger
    }

    /// Waits for the faults in `ledger`, and brings them to the host.
    fn fetch(&self, ledger: &Ledger) -> Result<()> {
        self.submit("vmlGetErrStatus", Order::default(), |call| ledger.fetch(call)).map(drop)
    }

    /// Readies the queue for its destruction. It waits for the queue's work, unless that would end a capture.
    pub fn close(&self) -> Result<()> {
        let can_wait = !self.is_captured();
        let mut outcome = if can_wait { self.wait() } else { Ok(()) };
        let ledgers = std::mem::take(&mut *lock(&self.ledgers));
        for ledger in ledgers.iter().filter_map(Weak::upgrade) {
            if can_wait {
                outcome = outcome.and(self.fetch(&ledger));
            }
            ledger.leave_gpus();
        }
        outcome
    }
}

/// A queue that a thread has bound at some time.
struct Binding {
    /// The application's handle of it.
    handle: Addr,
    queue: Weak<SharedQueue>,
    ledger: Arc<Ledger>,
    is_current: bool,
}

impl Binding {
    /// Whether the queue has not been destroyed.
    fn is_live(&self) -> bool {
        self.queue.strong_count() > 0
    }
}

type Bindings = RefCell<Vec<Binding>>;

/// The key of each thread's `Bindings`, from the first binding in the process. A thread-local with a destructor would
/// abort the process if it were first used when there is no memory.
static KEY: OnceLock<libc::pthread_key_t> = OnceLock::new();

/// Runs `step` on this thread's bindings, if it has ever had any.
#[inline]
fn with_bindings<R>(step: impl FnOnce(&Bindings) -> Option<R>) -> Option<R> {
    // SAFETY: the key is live, and its value is null or this thread's own, which lives until the thread ends.
    unsafe { libc::pthread_getspecific(*KEY.get()?).cast::<Bindings>().as_ref() }.and_then(step)
}

/// Gives this thread an empty list of bindings.
fn start_bindings() -> Result<()> {
    unsafe extern "C" fn forget(bindings: *mut c_void) {
        // SAFETY: the value is the box made below, and its thread is ending.
        drop(unsafe { Box::from_raw(bindings.cast::<Bindings>()) });
    }
    // SAFETY: the key has a valid place, and a key that lost the race was never used.
    unsafe {
        let mut key = 0;
        if KEY.get().is_none() && libc::pthread_key_create(&mut key, Some(forget)) == 0 && KEY.set(key).is_err() {
            libc::pthread_key_delete(key);
        }
    }
    let key = *KEY.get().ok_or_else(Error::out_of_memory)?;
    let bindings = Box::into_raw(Box::<Bindings>::default()).cast();
    // SAFETY: the key is live, and the box is freed here only if the key does not hold it.
    unsafe {
        if libc::pthread_setspecific(key, bindings) != 0 {
            forget(bindings);
            return Err(Error::out_of_memory());
        }
    }
    Ok(())
}

/// Binds `queue`, which the application knows as `handle`, or with `None` ends the binding. Returns the handle of the
/// queue that was bound, or null.
pub fn bind(handle: Addr, queue: Option<&Arc<SharedQueue>>) -> Result<Addr> {
    if queue.is_some() && with_bindings(|_| Some(())).is_none() {
        start_bindings()?;
    }
    let previous = with_bindings(|bindings| {
        let mut bindings = bindings.borrow_mut();
        let current = bindings.iter().find(|binding| binding.is_current && binding.is_live());
        let previous = current.map(|binding| binding.handle);
        bindings.retain(|binding| binding.is_live() || binding.ledger.known().all != 0);
        for binding in bindings.iter_mut() {
            binding.is_current = queue.is_some_and(|queue| binding.queue.as_ptr() == Arc::as_ptr(queue));
        }
        let was_bound_before = bindings.iter().any(|binding| binding.is_current);
        if let Some(queue) = queue
            && !was_bound_before
        {
            let ledger = queue.open_ledger();
            bindings.push(Binding { handle, queue: Arc::downgrade(queue), ledger, is_current: true });
        }
        previous
    });
    Ok(previous.unwrap_or(Addr::NULL))
}

#[inline]
fn with_current<R>(step: impl FnOnce(&Binding) -> Option<R>) -> Option<R> {
    with_bindings(|bindings| bindings.borrow().iter().find(|binding| binding.is_current).and_then(step))
}

/// The queue that is bound to this thread.
#[inline]
pub fn queue() -> Option<Arc<SharedQueue>> {
    with_current(|binding| binding.queue.upgrade())
}

/// The thread's ledger for that queue.
#[inline]
pub fn ledger() -> Option<Arc<Ledger>> {
    with_current(|binding| binding.is_live().then(|| Arc::clone(&binding.ledger)))
}

/// Waits for this thread's vector math on bound queues, and takes its faults. A queue that is being captured, or whose
/// device has failed, keeps its own.
#[inline]
pub fn take_faults() -> Option<Outcome> {
    with_bindings(|bindings| {
        let mut faults = Outcome::default();
        bindings.borrow_mut().retain(|binding| {
            let fetched = binding.queue.upgrade().map(|queue| queue.fetch(&binding.ledger));
            faults.merge(binding.ledger.take_known());
            // A binding that has ended is kept only while its queue still owes it faults.
            fetched.is_some_and(|fetched| binding.is_current || fetched.is_err())
        });
        Some(faults).filter(|faults| faults.all != 0)
    })
}
