//! Each thread's mode, status and callback. A function that sets one returns the old value.

use super::mode::Mode;
use crate::mkl::binding;
use invar_base::Addr;
use invar_base::boundary::catch_panic;
use invar_vm::problem::Accuracy;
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
    /// The mode's accuracy, if the mode is plain and there is no callback. A short call reads only this.
    plain_accuracy: Cell<Option<Accuracy>>,
}

thread_local! {
    static THREAD: Thread = const {
        Thread {
            mode: Cell::new(0),
            status: Cell::new(0),
            callback: Cell::new(Addr::NULL),
            plain_accuracy: Cell::new(None),
        }
    };
}

impl Thread {
    #[inline]
    fn mode(&self) -> Mode {
        if self.mode.get() == 0 {
            self.set_mode(Mode::initial());
        }
        Mode(self.mode.get())
    }

    /// This must also follow each change of the callback.
    fn set_mode(&self, mode: Mode) {
        self.mode.set(mode.0);
        let is_plain = mode.is_plain() && self.callback.get().is_null();
        self.plain_accuracy.set(is_plain.then(|| mode.accuracy()));
    }
}

pub fn mode() -> Mode {
    THREAD.with(Thread::mode)
}

pub fn set_mode(changes: u32) -> u32 {
    THREAD.with(|thread| {
        let old = thread.mode();
        thread.set_mode(old.with(changes));
        old.0
    })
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
        let old = thread.callback.replace(callback);
        thread.set_mode(thread.mode().with_callback(!callback.is_null()));
        old
    })
}

/// A call's accuracy, if it is quick to see that nothing is flushed or observed. `changes` is the call's own mode, or
/// 0.
#[inline(always)]
pub fn plain_accuracy(changes: u32) -> Option<Accuracy> {
    let usual = THREAD.with(|thread| thread.plain_accuracy.get())?;
    Mode(changes).is_plain().then(|| Mode(changes).accuracy_or(usual))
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
