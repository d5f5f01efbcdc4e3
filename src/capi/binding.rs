//! What an interface for another language needs, beyond the calls that it wraps.

use super::status::{export, invar_status};
use invar_base::{Error, Status};
use std::ffi::{CStr, c_char};

/// For interfaces in other languages, which check what C cannot, such as that an array is contiguous. It makes
/// "`routine`: `complaint`" the thread's last error, and returns INVAR_ERROR_INVALID_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_refuse_argument(routine: *const c_char, complaint: *const c_char) -> invar_status {
    // SAFETY: each is null or a C string, which lasts until this returns.
    let text = |string: *const c_char| (!string.is_null()).then(|| unsafe { CStr::from_ptr(string) }.to_str().ok())?;
    let (Some(routine), Some(complaint)) = (text(routine), text(complaint)) else {
        let name = if text(routine).is_none() { "routine" } else { "complaint" };
        return export("invar_refuse_argument", || Err(Error::argument(name, "is NULL, or is not UTF-8")));
    };
    export(routine, || Err(Error::new(Status::InvalidArgument, complaint)))
}
