//! What every export does at the boundary with C: stop panics, and keep the error for the calling thread.

use super::{Error, Lazy, Result, Status};
use std::any::Any;
use std::cell::Cell;
use std::ffi::{CString, c_char, c_void};
use std::mem::ManuallyDrop;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};

/// The key of each thread's last message, a `CString`. A thread-local with a destructor would abort the process if it
/// were first used when there is no memory, which is just when a message is wanted.
static LAST_ERROR: Lazy<Option<libc::pthread_key_t>> = Lazy::new(|| {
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

thread_local! {
    /// The error for the panic that is unwinding this thread. It has no destructor, for the same reason.
    static PANIC: Cell<ManuallyDrop<Option<Error>>> = const { Cell::new(ManuallyDrop::new(None)) };
}

/// The panic hook, which alone is told the place. It prints nothing. The library has its own copy of the Rust runtime,
/// so this sees no one else's panics.
pub fn note_panic(info: &PanicHookInfo) {
    let text = info.payload_as_str().unwrap_or("unknown");
    let place = info.location().map_or(String::new(), |place| format!(" at {}:{}", place.file(), place.line()));
    let error = Error::new(Status::Internal, format_args!("internal error{place}: {text}"));
    PANIC.set(ManuallyDrop::new(Some(error)));
}

/// Runs `body`, and turns a panic into an error that gives its place. To carry that panic on, as from one thread to
/// another, resume unwinding with the error.
#[inline(always)]
pub fn catch_panic<T>(body: impl FnOnce() -> T) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(body)).map_err(error_of_panic)
}

#[cold]
fn error_of_panic(payload: Box<dyn Any + Send>) -> Error {
    let noted = ManuallyDrop::into_inner(PANIC.take());
    let carried = payload.downcast::<Error>().ok().map(|error| *error);
    carried.or(noted).unwrap_or_else(|| Error::new(Status::Internal, "internal error"))
}

/// Runs the body of the export `routine`. A panic becomes an error, and an error becomes this thread's last.
#[inline]
pub fn guard<T>(routine: &str, body: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_panic(body).flatten().inspect_err(|error| remember(routine, error))
}

/// Makes `error` this thread's last.
#[cold]
pub fn remember(routine: &str, error: &Error) {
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

#[test]
fn a_panic_keeps_its_place_on_its_way_from_another_thread() {
    let printing_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        note_panic(info);
        printing_hook(info);
    }));
    let (line, failing) = (line!(), || catch_panic(|| panic!("planted")));
    let error = std::thread::spawn(failing).join().unwrap().unwrap_err();
    let status = guard::<()>("routine", || panic::resume_unwind(Box::new(error))).unwrap_err().status();
    // SAFETY: the last error is a C string.
    let message = unsafe { std::ffi::CStr::from_ptr(last_error()) }.to_str().unwrap();
    assert_eq!(status, Status::Internal);
    assert_eq!(message, format!("routine: internal error at {}:{line}: planted", file!()));
}
