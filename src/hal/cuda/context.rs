//! A device's primary context, and the translation of the driver's errors.

use crate::base::{Addr, Error, Result, Status};
use cudarc::driver::sys::{self, CUresult};
use std::ffi::CStr;
use std::ptr::{null, null_mut};
use std::sync::OnceLock;

#[inline]
pub fn check(call: &str, result: CUresult) -> Result<()> {
    if result == CUresult::CUDA_SUCCESS { Ok(()) } else { Err(translate(call, result)) }
}

#[cold]
fn translate(call: &str, result: CUresult) -> Error {
    let mut text = null();
    // SAFETY: on success the driver points `text` at a static C string.
    let text = unsafe {
        match sys::cuGetErrorString(result, &mut text) {
            CUresult::CUDA_SUCCESS => CStr::from_ptr(text).to_string_lossy(),
            _ => "unknown error".into(),
        }
    };
    let status = if result == CUresult::CUDA_ERROR_OUT_OF_MEMORY { Status::OutOfMemory } else { Status::DeviceFailed };
    Error::new(status, format_args!("{call} failed: {text} (CUDA error {})", result as u32))
}

/// Retained at first use and never released: a context costs hundreds of megabytes, so listing devices makes none.
pub struct Context {
    pub device: sys::CUdevice,
    handle: OnceLock<Addr>,
}

impl Context {
    pub fn new(ordinal: i32) -> Result<Self> {
        let mut device = 0;
        // SAFETY: the driver is started, and `device` is a valid place for the result.
        check("cuDeviceGet", unsafe { sys::cuDeviceGet(&mut device, ordinal) })?;
        Ok(Self { device, handle: OnceLock::new() })
    }

    pub fn handle(&self) -> Result<sys::CUcontext> {
        if let Some(handle) = self.handle.get() {
            return Ok(handle.as_ptr());
        }
        let mut handle = null_mut();
        // SAFETY: `device` came from the driver. Threads that race here are given the same context.
        check("cuDevicePrimaryCtxRetain", unsafe { sys::cuDevicePrimaryCtxRetain(&mut handle, self.device) })?;
        Ok(self.handle.get_or_init(|| Addr::of(handle)).as_ptr())
    }

    /// Makes the driver call `call`, named `name`, with this context current.
    #[inline]
    pub fn call(&self, name: &str, call: impl FnOnce() -> CUresult) -> Result<()> {
        // SAFETY: the context is retained.
        check("cuCtxPushCurrent", unsafe { sys::cuCtxPushCurrent_v2(self.handle()?) })?;
        let result = call();
        // SAFETY: this pops what was pushed above.
        let popped = unsafe { sys::cuCtxPopCurrent_v2(&mut null_mut()) };
        check(name, result)?;
        check("cuCtxPopCurrent", popped)
    }
}
