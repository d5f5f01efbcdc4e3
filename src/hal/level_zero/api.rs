//! The loader, and the translation of its errors.

use crate::base::{Error, Result, Status};
pub use level_zero_sys::*;
use std::ptr::null_mut;
use std::sync::LazyLock;

/// Opens the loader and starts the GPU drivers, once.
pub fn start() -> Result<&'static Loader> {
    static LOADER: LazyLock<Result<Loader>> = LazyLock::new(|| {
        // SAFETY: the binding has the types of the loader's functions.
        let loader = unsafe { Loader::new("libze_loader.so.1") }.map_err(|_| {
            Error::new(Status::Unavailable, "the Level Zero loader (libze_loader.so.1) is not installed")
        })?;
        // SAFETY: it takes no pointer, and may be called whether or not the application has.
        let result = unsafe { loader.zeInit(ZE_INIT_FLAG_GPU_ONLY) };
        if result == ZE_RESULT_SUCCESS {
            return Ok(loader);
        }
        // Whatever the drivers have started must keep its code.
        std::mem::forget(loader);
        Err(Error::new(Status::Unavailable, format_args!("Level Zero finds no GPU (zeInit gave {result:#x})")))
    });
    LOADER.as_ref().map_err(Clone::clone)
}

/// For whoever has a handle, which proves that `start` succeeded.
pub fn loader() -> &'static Loader {
    start().expect("started")
}

/// Calls a function of the loader, and translates its result.
macro_rules! call {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $crate::hal::level_zero::api::check(
            stringify!($function),
            $crate::hal::level_zero::api::loader().$function($($argument),*),
        )
    };
}
pub(super) use call;

#[inline]
pub fn check(call: &str, result: ze_result_t) -> Result<()> {
    if result == ZE_RESULT_SUCCESS { Ok(()) } else { Err(translate(call, result)) }
}

#[cold]
fn translate(call: &str, result: ze_result_t) -> Error {
    let (status, text) = match result {
        ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY => (Status::OutOfMemory, "out of host memory"),
        ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY => (Status::OutOfMemory, "out of device memory"),
        ZE_RESULT_ERROR_UNSUPPORTED_SIZE => (Status::OutOfMemory, "the size is too large"),
        ZE_RESULT_ERROR_MODULE_BUILD_FAILURE => (Status::CompileFailed, "the module does not build"),
        ZE_RESULT_ERROR_UNSUPPORTED_FEATURE => (Status::Unsupported, "the driver lacks the feature"),
        ZE_RESULT_ERROR_DEVICE_LOST => (Status::DeviceFailed, "the device is lost"),
        _ => (Status::DeviceFailed, "the driver refused"),
    };
    Error::new(status, format_args!("{call} failed: {text} (Level Zero error {result:#x})"))
}

/// The items of a query that `ask` answers in two steps: first their count, then the items, which start as `blank`.
pub fn list<T: Copy>(blank: T, ask: impl Fn(&mut u32, *mut T) -> Result<()>) -> Result<Vec<T>> {
    let mut count = 0;
    ask(&mut count, null_mut())?;
    let mut items = vec![blank; count as usize];
    if count > 0 {
        ask(&mut count, items.as_mut_ptr())?;
    }
    items.truncate(count as usize);
    Ok(items)
}

/// One of the API's structures: zeroed, but for its type and the fields given.
macro_rules! structure {
    ($type:ident, $stype:ident $(, $field:ident: $value:expr)* $(,)?) => {
        $type { stype: $stype, $($field: $value,)* ..Default::default() }
    };
}
pub(super) use structure;
