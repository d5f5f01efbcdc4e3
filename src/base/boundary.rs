//! What every export does at the boundary with C: stop panics, and keep the error for the calling thread.

use super::{Error, Result, Status};
use std::ffi::{CString, c_char, c_void};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{LazyLock, Once};

/// The key of each thread's last message, a `CString`. A thread-local with a destructor would abort the process if it
/// were first used when there is no memory, which is just when a message is wanted.
static LAST_ERROR: LazyLock<Option<libc::pthread_key_t>> = LazyLock::new(|| {
    let mut key = 0;
    // SAFETY: the key has a valid place, and its values are all that the destructor is given.
    (unsafe { libc::pthread_key_create(&mut key, Some(forget)) } == 0).then_some(key)
});

/// # Safety
/// The message is null, or from `CString::into_raw` and not used again.
unsafe extern "C" fn forget(message: *mut c_void) {
    if !message.is_null() {
        // SAFETY: the caller's promise.
        drop(unsafe { CString::from_raw(message.cast()) });
    }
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
    let Some(key) = *LAST_ERROR else { return };
    // SAFETY: the key is live, and whichever message it does not end up holding is no longer used.
    unsafe {
        let (old, new) = (libc::pthread_getspecific(key), message.into_raw().cast());
        forget(if libc::pthread_setspecific(key, new) == 0 { old } else { new });
    }
}

/// The message of this thread's last error, valid until its next one.
pub fn last_error() -> *const c_char {
    // SAFETY: the key is live.
    let message = LAST_ERROR.map(|key| unsafe { libc::pthread_getspecific(key) });
    message.filter(|message| !message.is_null()).map_or(c"".as_ptr(), |message| message.cast())
}
