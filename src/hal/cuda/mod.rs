//! NVIDIA GPUs, through the CUDA driver API. Both libcuda and NVRTC are opened at run time.
//!
//! Each device works in its primary context, which is the one that the CUDA runtime uses. The calling thread's
//! current context is left as it was.

mod api;
mod capture;
mod context;
mod device;
mod fence;
mod locate;
mod nvrtc;
mod stream;

#[cfg(any(test, feature = "testing"))]
pub use device::offline_targets;
pub use stream::adopt_stream;

use super::{Allocation, Backend, Driver, Platform};
use api::{CUresult, check, cuDeviceGetCount, cuInit};
use context::Context;
use invar_base::libraries::Watch;
use invar_base::{Addr, Error, Result, Status, start_once};
use std::sync::OnceLock;

pub struct Cuda;

static LIBRARY: Watch = Watch::new("libcuda.so");

/// One for each device, in the driver's order.
fn contexts() -> Result<&'static [Context]> {
    static CONTEXTS: OnceLock<Result<Vec<Context>>> = OnceLock::new();
    let start = || {
        if !api::is_installed() {
            return Err(Error::new(Status::Unavailable, "the CUDA driver (libcuda.so.1) is not installed"));
        }
        let mut count = 0;
        // SAFETY: `count` is a valid place for the result.
        unsafe { check("cuInit", cuInit(0)).and_then(|()| check("cuDeviceGetCount", cuDeviceGetCount(&mut count))) }
            .map_err(|error| Error::new(Status::Unavailable, error))?;
        (0..count).map(Context::new).collect()
    };
    start_once(&CONTEXTS, start)?.as_deref().map_err(Clone::clone)
}

impl Platform for Cuda {
    fn backend(&self) -> Backend {
        Backend::Cuda
    }

    #[inline]
    fn is_started(&self) -> bool {
        // This fails before `cuInit`, and in a child forked after it.
        // SAFETY: the argument is a valid place for the result.
        let ask = || unsafe { cuDeviceGetCount(&mut 0) };
        LIBRARY.is_loaded() && matches!(ask(), CUresult::CUDA_SUCCESS | CUresult::CUDA_ERROR_DEINITIALIZED)
    }

    fn devices(&self) -> Result<Vec<Box<dyn Driver>>> {
        contexts()?.iter().map(|context| Ok(Box::new(device::Device::new(context)?) as Box<dyn Driver>)).collect()
    }

    fn locate(&self, addr: Addr, near: Option<usize>) -> Result<Option<Allocation>> {
        locate::locate(addr, near)
    }
}
