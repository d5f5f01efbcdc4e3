//! Keeps `pthread_cancel` from acting within a call, where it would unwind Rust's frames and so abort the process.
//!
//! Holding it off takes two atomic operations, which is much of a short call. So a computing call holds it off only if
//! it can reach a cancellation point: when it uses a GPU's driver, a file, standard error or the program's own code.

use libc::c_int;
use std::marker::PhantomData;

const PTHREAD_CANCEL_DISABLE: c_int = 1;

unsafe extern "C" {
    safe fn pthread_setcancelstate(state: c_int, earlier: &mut c_int) -> c_int;
}

/// While it lives, a request to cancel this thread stays pending.
#[must_use]
pub struct Uncancellable {
    earlier: c_int,
    stays_on_its_thread: PhantomData<*const ()>,
}

impl Uncancellable {
    #[inline(never)]
    pub fn begin() -> Self {
        let mut earlier = 0;
        pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &mut earlier);
        Self { earlier, stays_on_its_thread: PhantomData }
    }
}

impl Drop for Uncancellable {
    #[inline(never)]
    fn drop(&mut self) {
        pthread_setcancelstate(self.earlier, &mut 0);
    }
}
