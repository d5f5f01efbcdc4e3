//! The loader, and the translation of its errors.

use invar_base::{Error, Lazy, Result, Status};
pub use level_zero_sys::*;
use libloading::Library;
use std::ptr::null_mut;

const LOADER_NAME: &str = "libze_loader.so.1";

struct Api {
    loader: Loader,
    /// These two are only in newer loaders.
    init_drivers: Option<zeInitDrivers>,
    device_synchronize: Option<zeDeviceSynchronize>,
}

static API: Lazy<Option<Api>> = Lazy::new(|| {
    // SAFETY: the types are those of the loader's functions, and `loader` keeps the library open.
    unsafe {
        let (loader, library) = (Loader::new(LOADER_NAME).ok()?, Library::new(LOADER_NAME).ok()?);
        let init_drivers = library.get(c"zeInitDrivers").ok().map(|function| *function);
        let device_synchronize = library.get(c"zeDeviceSynchronize").ok().map(|function| *function);
        Some(Api { loader, init_drivers, device_synchronize })
    }
});

/// Starts the GPU drivers, whether or not the application has, and lists them.
///
/// The specification forbids a process to use both `zeInitDrivers` and the `zeInit` and `zeDriverGet` that it replaces.
/// So the old pair serves only where the loader or the drivers lack the new function.
pub fn start_drivers() -> Result<Vec<ze_driver_handle_t>> {
    let Some(api) = &*API else {
        return Err(Error::new(
            Status::Unavailable,
            format_args!("the Level Zero loader ({LOADER_NAME}) is not installed"),
        ));
    };
    if let Some(init_drivers) = api.init_drivers {
        let drivers = list(null_mut(), |count, items| {
            let mut gpus = ze_init_driver_type_desc_t::GPUS;
            // SAFETY: `list` gives room for the count that it passes.
            check("zeInitDrivers", unsafe { init_drivers(count, items, &mut gpus) })
        });
        if drivers.as_ref().is_ok_and(|drivers| !drivers.is_empty()) {
            return drivers;
        }
    }
    // SAFETY: it takes no pointer.
    let result = unsafe { api.loader.zeInit(ZE_INIT_FLAG_GPU_ONLY) };
    if result != ZE_RESULT_SUCCESS {
        return Err(Error::new(Status::Unavailable, format_args!("Level Zero finds no GPU (zeInit gave {result:#x})")));
    }
    // SAFETY: `list` gives room for the count that it passes.
    list(null_mut(), |count, items| check("zeDriverGet", unsafe { api.loader.zeDriverGet(count, items) }))
}

/// For whoever has a handle, which proves that the loader is there.
pub fn loader() -> &'static Loader {
    &API.as_ref().expect("started").loader
}

/// Waits for all of a device's queues, if the loader and the driver can.
///
/// # Safety
/// `device` came from a driver.
pub unsafe fn wait_for_device(device: ze_device_handle_t) -> Result<()> {
    let Some(synchronize) = API.as_ref().and_then(|api| api.device_synchronize) else { return Ok(()) };
    // SAFETY: the caller vouches for the device.
    match unsafe { synchronize(device) } {
        // The loader has these three ways to say that the driver lacks the function.
        ZE_RESULT_ERROR_UNINITIALIZED | ZE_RESULT_ERROR_UNSUPPORTED_FEATURE | ZE_RESULT_ERROR_UNSUPPORTED_VERSION => {
            Ok(())
        }
        result => check("zeDeviceSynchronize", result),
    }
}

/// Calls a function of the loader, and translates its result.
macro_rules! call {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $crate::level_zero::api::check(
            stringify!($function),
            $crate::level_zero::api::loader().$function($($argument),*),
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
