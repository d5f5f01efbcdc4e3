//! A device's primary context, and waits for all the work in any context.

use super::api::*;
use crate::Epoch;
use invar_base::{Addr, Result};
use std::ptr::null_mut;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// Retained at first use and never released: a context costs hundreds of megabytes, so listing devices makes none.
pub struct Context {
    pub device: CUdevice,
    handle: OnceLock<Addr>,
}

impl Context {
    pub fn new(ordinal: i32) -> Result<Self> {
        let mut device = 0;
        // SAFETY: the driver is started, and `device` is a valid place for the result.
        check("cuDeviceGet", unsafe { cuDeviceGet(&mut device, ordinal) })?;
        Ok(Self { device, handle: OnceLock::new() })
    }

    fn retain(&self) -> Result<CUcontext> {
        let mut handle = null_mut();
        // SAFETY: `device` came from the driver. Threads that race here are given the same context.
        check("cuDevicePrimaryCtxRetain", unsafe { cuDevicePrimaryCtxRetain(&mut handle, self.device) })?;
        Ok(self.handle.get_or_init(|| Addr::of(handle)).as_ptr())
    }

    /// It stays the same across a reset of the device.
    #[inline]
    pub fn handle(&self) -> Result<CUcontext> {
        self.handle.get().map_or_else(|| self.retain(), |handle| Ok(handle.as_ptr()))
    }

    /// Starts the context, for the first time or after a reset, and returns the number that tells this life of it from
    /// the others.
    pub fn start(&self) -> Result<Epoch> {
        let mut id = 0;
        // SAFETY: the context is retained, and `id` is a valid place for the result. A driver that cannot tell leaves it.
        unsafe {
            if has_ended(cuCtxGetId(self.handle()?, &mut id)) {
                _ = cuCtxGetId(self.retain()?, &mut id);
            }
        }
        Ok(Epoch(id))
    }

    /// Whether what was made in `epoch` still exists.
    #[inline]
    pub fn is_in(&self, epoch: Epoch) -> bool {
        let mut id = epoch.0;
        // SAFETY: as in `start`.
        let lives = |handle: &Addr| !has_ended(unsafe { cuCtxGetId(handle.as_ptr(), &mut id) });
        self.handle.get().is_some_and(lives) && id == epoch.0
    }

    /// Makes the driver call `call`, named `name`, with this context current.
    #[inline]
    pub fn call(&self, name: &str, call: impl FnOnce() -> CUresult) -> Result<()> {
        // SAFETY: the context is retained.
        unsafe { call_in(self.handle()?, name, call) }
    }

    /// Like `call`, for those that CUDA forbids by default while any stream is being captured, such as allocations and
    /// waits. Ours have nothing to do with the captured work, so they must not invalidate it.
    #[inline]
    pub fn call_beside_capture(&self, name: &str, call: impl FnOnce() -> CUresult) -> Result<()> {
        self.call(name, || {
            let mut mode = CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;
            // SAFETY: `mode` is a valid place, and the second exchange gives the thread its own mode back.
            unsafe {
                _ = cuThreadExchangeStreamCaptureMode(&mut mode);
                let result = call();
                _ = cuThreadExchangeStreamCaptureMode(&mut mode);
                result
            }
        })
    }
}

fn has_ended(result: CUresult) -> bool {
    use CUresult::*;
    matches!(result, CUDA_ERROR_CONTEXT_IS_DESTROYED | CUDA_ERROR_INVALID_CONTEXT | CUDA_ERROR_DEINITIALIZED)
}

/// Makes the driver call `call`, named `name`, with `context` current.
///
/// # Safety
/// `context` is live.
#[inline]
pub unsafe fn call_in(context: CUcontext, name: &str, call: impl FnOnce() -> CUresult) -> Result<()> {
    let mut current = null_mut();
    // SAFETY: `current` is a valid place for the result.
    if unsafe { cuCtxGetCurrent(&mut current) } == CUresult::CUDA_SUCCESS && current == context {
        return check(name, call());
    }
    // SAFETY: the caller vouches for the context.
    check("cuCtxPushCurrent", unsafe { cuCtxPushCurrent_v2(context) })?;
    let result = call();
    // SAFETY: this pops what was pushed above.
    let popped = unsafe { cuCtxPopCurrent_v2(&mut null_mut()) };
    check(name, result)?;
    check("cuCtxPopCurrent", popped)
}

/// The calling thread's context, if it has one that is live.
pub fn current() -> Result<Option<CUcontext>> {
    let mut context = null_mut();
    // SAFETY: each result has a valid place.
    unsafe {
        check("cuCtxGetCurrent", cuCtxGetCurrent(&mut context))?;
        Ok(Some(context).filter(|context| !context.is_null() && !has_ended(cuCtxGetDevice(&mut 0))))
    }
}

/// Waits for the work in all the streams of `context`.
///
/// CUDA refuses while one of them is being captured, and makes that capture fail. If it is another thread's, that thread
/// will soon end it, and the wait can then succeed.
///
/// # Safety
/// `context` is live.
pub unsafe fn wait_for_all(context: CUcontext) -> Result<()> {
    const PATIENCE: Duration = Duration::from_secs(2);
    const PAUSE: Duration = Duration::from_millis(1);
    let mut first_refusal = None;
    let mut synchronize = || loop {
        // SAFETY: it takes no argument.
        let result = unsafe { cuCtxSynchronize() };
        let refused = result == CUresult::CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED;
        if !refused || first_refusal.get_or_insert_with(Instant::now).elapsed() > PATIENCE {
            return result;
        }
        std::thread::sleep(PAUSE);
    };
    // SAFETY: the caller vouches for the context.
    unsafe { call_in(context, "cuCtxSynchronize", &mut synchronize) }
}
