//! What every export does at the boundary with C: stop panics, and keep the error for the calling thread.

use super::{Error, Result, Status};
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Runs the body of the export `routine`. A panic becomes an error, and an error becomes this thread's last.
#[inline]
pub fn guard<T>(routine: &str, body: impl FnOnce() -> Result<T>) -> Result<T> {
    // The library has its own copy of the Rust runtime, so this silences no one else's panics.
    static SILENCE: Once = Once::new();
    if !cfg!(test) {
        SILENCE.call_once(|| panic::set_hook(Box::new(|_| ())));
    }
    let result = panic::catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|payload| Err(internal(&*payload)));
    result.inspect_err(|error| remember(routine, error))
}

#[cold]
fn internal(payload: &(dyn std::any::Any + Send)) -> Error {
    let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
    Error::new(Status::Internal, format_args!("internal error: {}", text.unwrap_or("unknown")))
}

#[cold]
fn remember(routine: &str, error: &Error) {
    let message = CString::new(format!("{routine}: {error}").replace('\0', "\\0")).unwrap_or_default();
    // A call made while the thread is exiting has nowhere to keep it.
    let _ = LAST_ERROR.try_with(|last| last.replace(message));
}

/// The message of this thread's last error, valid until its next one.
pub fn last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}
