//! Each thread's mode, status and callback. A function that sets one returns the old value.

use super::Entry;
use super::mode::Mode;
use crate::mkl::binding;
use invar_base::Addr;
use invar_base::boundary::catch_panic;
use invar_vm::problem::Routine;
use libc::c_int;
use std::cell::Cell;

// The statuses of a call that has failed.
pub const BAD_SIZE: c_int = -1;
pub const BAD_MEMORY: c_int = -2;

struct Thread {
    /// Zero until first use.
    mode: Cell<u32>,
    status: Cell<c_int>,
    callback: Cell<Addr>,
}

thread_local! {
    static THREAD: Thread = const { Thread { mode: Cell::new(0), status: Cell::new(0), callback: Cell::new(Addr::NULL) } };
}

impl Thread {
    #[inline]
    fn mode(&self) -> Mode {
        if self.mode.get() == 0 {
            self.mode.set(Mode::initial().0);
        }
        Mode(self.mode.get())
    }
}

pub fn mode() -> Mode {
    THREAD.with(Thread::mode)
}

pub fn set_mode(changes: u32) -> u32 {
    THREAD.with(|thread| thread.mode.replace(thread.mode().with(changes).0))
}

/// The status includes what the thread's calls on bound queues have found, for which it waits.
pub fn status() -> c_int {
    if let Ok(Some(faults)) = catch_panic(binding::take_faults) {
        THREAD.with(|thread| thread.status.set(status_code(faults.last_fault())));
    }
    THREAD.with(|thread| thread.status.get())
}

pub fn set_status(new: c_int) -> c_int {
    let old = status();
    THREAD.with(|thread| thread.status.set(new));
    old
}

pub fn callback() -> Addr {
    THREAD.with(|thread| thread.callback.get())
}

/// From now on, the mode asks for the callback if there is one.
pub fn set_callback(callback: Addr) -> Addr {
    THREAD.with(|thread| {
        thread.mode.set(thread.mode().with_callback(!callback.is_null()).0);
        thread.callback.replace(callback)
    })
}

/// A call's routine, if it is quick to see that nothing is flushed or observed. `changes` is the call's own mode, or 0.
#[inline(always)]
pub fn plain_routine(changes: u32, entry: Entry) -> Option<Routine> {
    // A thread with a callback is treated like one that has no mode yet.
    let mode = THREAD.with(|thread| if thread.callback.get().is_null() { thread.mode.get() } else { 0 });
    if mode == 0 { None } else { Mode(mode).plain_routine(changes, entry) }
}

pub fn errno() -> c_int {
    // SAFETY: the C library gives each thread its own errno.
    unsafe { *libc::__errno_location() }
}

pub fn set_errno(value: c_int) {
    // SAFETY: the C library gives each thread its own errno.
    unsafe { *libc::__errno_location() = value };
}

/// oneMKL's code for one fault.
pub fn status_code(fault: u32) -> c_int {
    fault.trailing_zeros() as c_int + 1
}
