//! Status codes, error text and the version.

use invar_base::boundary::{guard, last_error};
use invar_base::{Result, Status, Uncancellable};
use std::ffi::{CStr, c_char};

/// The version of this header.
pub const INVAR_VERSION_MAJOR: i32 = 1;
pub const INVAR_VERSION_MINOR: i32 = 0;
pub const INVAR_VERSION_PATCH: i32 = 0;

/// What a call returns. After any status but INVAR_SUCCESS, invar_last_error() has the details. Later releases may
/// add codes.
pub type invar_status = i32;
pub const INVAR_SUCCESS: invar_status = 0;
/// An argument or a setting is wrong. Nothing was written.
pub const INVAR_ERROR_INVALID_ARGUMENT: invar_status = 1;
/// The arguments are well formed, but the data that they point to is not.
pub const INVAR_ERROR_INVALID_DATA: invar_status = 2;
/// The call is out of order for the object that it was made on.
pub const INVAR_ERROR_INVALID_STATE: invar_status = 3;
/// A result does not fit the type that must hold it.
pub const INVAR_ERROR_OVERFLOW: invar_status = 4;
pub const INVAR_ERROR_OUT_OF_MEMORY: invar_status = 5;
pub const INVAR_ERROR_UNSUPPORTED: invar_status = 6;
/// The device, its driver or its kernel compiler is missing.
pub const INVAR_ERROR_UNAVAILABLE: invar_status = 7;
pub const INVAR_ERROR_COMPILE_FAILED: invar_status = 8;
/// The driver reported a failure. The device may be unusable from here on.
pub const INVAR_ERROR_DEVICE_FAILED: invar_status = 9;
pub const INVAR_ERROR_IO: invar_status = 10;
/// A fault in Invar itself.
pub const INVAR_ERROR_INTERNAL: invar_status = 11;

const STATUSES: [(Status, invar_status, &CStr); 11] = [
    (Status::InvalidArgument, INVAR_ERROR_INVALID_ARGUMENT, c"invalid argument"),
    (Status::InvalidData, INVAR_ERROR_INVALID_DATA, c"invalid data"),
    (Status::InvalidState, INVAR_ERROR_INVALID_STATE, c"invalid state"),
    (Status::Overflow, INVAR_ERROR_OVERFLOW, c"overflow"),
    (Status::OutOfMemory, INVAR_ERROR_OUT_OF_MEMORY, c"out of memory"),
    (Status::Unsupported, INVAR_ERROR_UNSUPPORTED, c"unsupported"),
    (Status::Unavailable, INVAR_ERROR_UNAVAILABLE, c"unavailable"),
    (Status::CompileFailed, INVAR_ERROR_COMPILE_FAILED, c"compilation failed"),
    (Status::DeviceFailed, INVAR_ERROR_DEVICE_FAILED, c"device failed"),
    (Status::Io, INVAR_ERROR_IO, c"input or output failed"),
    (Status::Internal, INVAR_ERROR_INTERNAL, c"internal error"),
];

/// Runs the body of the export `routine`.
#[inline]
pub(super) fn export(routine: &str, body: impl FnOnce() -> Result<()>) -> invar_status {
    let _uncancellable = Uncancellable::begin();
    export_quickly(routine, body)
}

/// [`export`] for a body that holds off cancellation itself, and only where it must, as `Queue::submit` does.
#[inline]
pub(super) fn export_quickly(routine: &str, body: impl FnOnce() -> Result<()>) -> invar_status {
    match guard(routine, body) {
        Ok(()) => INVAR_SUCCESS,
        Err(error) => code_of(error.status()),
    }
}

#[cold]
fn code_of(wanted: Status) -> invar_status {
    STATUSES.iter().find_map(|&(status, code, _)| (status == wanted).then_some(code)).unwrap_or(INVAR_ERROR_INTERNAL)
}

/// A few words for a status. The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn invar_status_string(status: invar_status) -> *const c_char {
    let other = if status == INVAR_SUCCESS { c"success" } else { c"unknown status" };
    STATUSES.iter().find_map(|&(_, code, text)| (code == status).then_some(text)).unwrap_or(other).as_ptr()
}

/// The message of the last call that failed on this thread, or "" if none has. It names the routine, and the argument
/// and its value where one is at fault. The text is the library's, and is valid until another call fails on this thread.
#[unsafe(no_mangle)]
pub extern "C" fn invar_last_error() -> *const c_char {
    last_error()
}

/// The library's version, as major * 10000 + minor * 100 + patch.
#[unsafe(no_mangle)]
pub extern "C" fn invar_version() -> i32 {
    INVAR_VERSION_MAJOR * 10000 + INVAR_VERSION_MINOR * 100 + INVAR_VERSION_PATCH
}

/// The library's version, as "major.minor.patch". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn invar_version_string() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
