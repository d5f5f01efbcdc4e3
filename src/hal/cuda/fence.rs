//! CUDA events.

use super::api::*;
use super::context::Context;
use crate::{Epoch, Fence};
use invar_base::{Addr, Error, Result, Status};
use std::ptr::null_mut;

pub struct CudaFence {
    context: &'static Context,
    epoch: Epoch,
    event: Addr,
    /// The capture that it was recorded in. Such a fence orders that graph's work, and never passes for the host.
    pub capture: Option<u64>,
}

impl CudaFence {
    /// It counts as passed until it is recorded.
    pub fn new(context: &'static Context, epoch: Epoch, capture: Option<u64>) -> Result<Self> {
        let (mut event, flags) = (null_mut(), CUevent_flags::CU_EVENT_DISABLE_TIMING as u32);
        // SAFETY: `event` is a valid place for the result.
        context.call("cuEventCreate", || unsafe { cuEventCreate(&mut event, flags) })?;
        Ok(Self { context, epoch, event: Addr::of(event), capture })
    }

    /// `None` once a reset of the device has ended the work and destroyed the event.
    pub fn event(&self) -> Option<CUevent> {
        self.context.is_in(self.epoch).then(|| self.event.as_ptr())
    }

    fn event_for_host(&self) -> Result<Option<CUevent>> {
        match self.capture {
            Some(_) => Err(captured_event()),
            None => Ok(self.event()),
        }
    }
}

pub fn captured_event() -> Error {
    Error::new(Status::Unsupported, "the event of a captured call can only order other calls in the same capture")
}

impl Fence for CudaFence {
    fn has_passed(&self) -> Result<bool> {
        let Some(event) = self.event_for_host()? else { return Ok(true) };
        let mut passed = true;
        // SAFETY: the event is live.
        self.context.call_beside_capture("cuEventQuery", || match unsafe { cuEventQuery(event) } {
            CUresult::CUDA_ERROR_NOT_READY => {
                passed = false;
                CUresult::CUDA_SUCCESS
            }
            result => result,
        })?;
        Ok(passed)
    }

    fn wait(&self) -> Result<()> {
        let Some(event) = self.event_for_host()? else { return Ok(()) };
        // SAFETY: the event is live.
        self.context.call_beside_capture("cuEventSynchronize", || unsafe { cuEventSynchronize(event) })
    }
}

impl Drop for CudaFence {
    fn drop(&mut self) {
        if let Some(event) = self.event() {
            // SAFETY: the event is ours. The driver keeps one that is pending until it completes.
            let _ = self.context.call("cuEventDestroy", || unsafe { cuEventDestroy_v2(event) });
        }
    }
}
