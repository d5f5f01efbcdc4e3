//! CUDA streams and events.

use super::context::{Context, check};
use super::contexts;
use super::device::CudaKernel;
use crate::base::{Addr, Error, Result, Status};
use crate::hal::{Fence, Grid, Kernel, KernelArg, Rows, Stream};
use cudarc::driver::sys::{self, CUresult};
use smallvec::SmallVec;
use std::any::Any;
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::Arc;

/// `CU_DEVICE_ATTRIBUTE_MAX_PITCH` on every device.
const MAX_PITCH: usize = i32::MAX as usize;

/// The handles up to this one stand for the default streams of whichever context is current.
const LAST_DEFAULT_STREAM: usize = 2;

pub struct CudaStream {
    context: &'static Context,
    handle: Addr,
    owned: bool,
}

/// Wraps the caller's stream, which stays theirs. Returns its device's position too.
///
/// # Safety
/// `handle` is a CUDA stream that outlives the result, or a default stream.
pub unsafe fn adopt_stream(handle: Addr) -> Result<(usize, Box<dyn Stream>)> {
    let contexts = contexts()?;
    let mut owner = null_mut();
    let mut device = contexts.first().map_or(0, |context| context.device);
    // SAFETY: the caller vouches for the stream; a context that is pushed is popped.
    unsafe {
        if handle.0 <= LAST_DEFAULT_STREAM {
            check("cuCtxGetCurrent", sys::cuCtxGetCurrent(&mut owner))?;
        } else {
            check("cuStreamGetCtx", sys::cuStreamGetCtx(handle.as_ptr(), &mut owner))?;
        }
        if !owner.is_null() {
            check("cuCtxPushCurrent", sys::cuCtxPushCurrent_v2(owner))?;
            let found = sys::cuCtxGetDevice(&mut device);
            check("cuCtxPopCurrent", sys::cuCtxPopCurrent_v2(&mut null_mut()))?;
            check("cuCtxGetDevice", found)?;
        }
    }
    match contexts.iter().enumerate().find(|(_, context)| context.device == device) {
        Some((index, context)) if owner.is_null() || owner == context.handle()? => {
            Ok((index, Box::new(CudaStream::borrow(context, handle))))
        }
        _ => Err(Error::new(Status::Unsupported, "stream does not belong to a device's primary context")),
    }
}

impl CudaStream {
    /// The stream synchronises with the default stream, so the caller's `cudaMemcpy` needs no further ordering.
    pub fn create(context: &'static Context) -> Result<Self> {
        let mut handle = null_mut();
        // SAFETY: `handle` is a valid place for the result.
        context.call("cuStreamCreate", || unsafe { sys::cuStreamCreate(&mut handle, 0) })?;
        Ok(Self { context, handle: Addr::of(handle), owned: true })
    }

    pub fn borrow(context: &'static Context, handle: Addr) -> Self {
        Self { context, handle, owned: false }
    }

    fn call(&self, name: &str, call: impl FnOnce(sys::CUstream) -> CUresult) -> Result<()> {
        self.context.call(name, || call(self.handle.as_ptr()))
    }
}

impl Drop for CudaStream {
    fn drop(&mut self) {
        if self.owned {
            // SAFETY: the stream is ours. The driver finishes its work before releasing it.
            let _ = self.call("cuStreamDestroy", |stream| unsafe { sys::cuStreamDestroy_v2(stream) });
        }
    }
}

impl Stream for CudaStream {
    fn copy(&mut self, dst: Addr, src: Addr, bytes: usize) -> Result<()> {
        // SAFETY: the trait's contract keeps both sides alive.
        self.call("cuMemcpyAsync", |stream| unsafe { sys::cuMemcpyAsync(dst.0 as u64, src.0 as u64, bytes, stream) })
    }

    fn copy_rows(&mut self, copy: Rows) -> Result<()> {
        let Rows { dst, dst_pitch, src, src_pitch, width, rows } = copy;
        if rows == 1 || [dst_pitch, src_pitch].iter().any(|pitch| !(width..=MAX_PITCH).contains(pitch)) {
            return (0..rows)
                .try_for_each(|row| self.copy(dst.plus(row * dst_pitch), src.plus(row * src_pitch), width));
        }
        let description = sys::CUDA_MEMCPY2D {
            srcXInBytes: 0,
            srcY: 0,
            srcMemoryType: sys::CUmemorytype::CU_MEMORYTYPE_UNIFIED,
            srcHost: null(),
            srcDevice: src.0 as u64,
            srcArray: null_mut(),
            srcPitch: src_pitch,
            dstXInBytes: 0,
            dstY: 0,
            dstMemoryType: sys::CUmemorytype::CU_MEMORYTYPE_UNIFIED,
            dstHost: null_mut(),
            dstDevice: dst.0 as u64,
            dstArray: null_mut(),
            dstPitch: dst_pitch,
            WidthInBytes: width,
            Height: rows,
        };
        // SAFETY: the trait's contract keeps both sides alive.
        self.call("cuMemcpy2DAsync", |stream| unsafe { sys::cuMemcpy2DAsync_v2(&description, stream) })
    }

    fn fill(&mut self, dst: Addr, pattern: &[u8], count: usize) -> Result<()> {
        let (at, bytes) = (dst.0 as u64, pattern.len() * count);
        let (words, _) = pattern.as_chunks::<4>();
        // SAFETY: each call writes within the `bytes` that the trait's contract keeps alive, aligned as it needs.
        unsafe {
            if pattern.iter().all(|&byte| byte == pattern[0]) {
                self.call("cuMemsetD8Async", |stream| sys::cuMemsetD8Async(at, pattern[0], bytes, stream))
            } else if let &[low, high] = pattern {
                let value = u16::from_ne_bytes([low, high]);
                self.call("cuMemsetD16Async", |stream| sys::cuMemsetD16Async(at, value, count, stream))
            } else if let &[word] = words {
                self.call("cuMemsetD32Async", |stream| {
                    sys::cuMemsetD32Async(at, u32::from_ne_bytes(word), count, stream)
                })
            } else {
                // The driver has no wider pattern, so each word is a column of a two-dimensional fill.
                words.iter().zip((at..).step_by(4)).try_for_each(|(&word, column)| {
                    self.call("cuMemsetD2D32Async", |stream| {
                        sys::cuMemsetD2D32Async(column, pattern.len(), u32::from_ne_bytes(word), 1, count, stream)
                    })
                })
            }
        }
    }

    fn share_local_memory(&mut self, kernel: &dyn Kernel, percent: u32) -> Result<()> {
        let CudaKernel(function) = (kernel as &dyn Any).downcast_ref().expect("a kernel of this device");
        let share = sys::CUfunction_attribute::CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT;
        // SAFETY: the function is loaded.
        self.call("cuFuncSetAttribute", |_| unsafe {
            sys::cuFuncSetAttribute(function.as_ptr(), share, percent as i32)
        })
    }

    fn launch(&mut self, kernel: &dyn Kernel, grid: Grid, args: &[&dyn KernelArg]) -> Result<()> {
        let CudaKernel(function) = (kernel as &dyn Any).downcast_ref().expect("a kernel of this device");
        let mut args: SmallVec<[*mut c_void; 24]> =
            args.iter().map(|&arg| (&raw const *arg).cast_mut().cast()).collect();
        let (groups, size, local) = (grid.groups as u32, grid.group_size as u32, grid.local_bytes as u32);
        // SAFETY: the driver copies the arguments, which the launch plan laid out as the kernel declares them.
        self.call("cuLaunchKernel", |stream| unsafe {
            sys::cuLaunchKernel(
                function.as_ptr(),
                groups,
                1,
                1,
                size,
                1,
                1,
                local,
                stream,
                args.as_mut_ptr(),
                null_mut(),
            )
        })
    }

    fn fence(&mut self) -> Result<Arc<dyn Fence>> {
        let mut event = null_mut();
        let flags = sys::CUevent_flags::CU_EVENT_DISABLE_TIMING as u32;
        // SAFETY: `event` is a valid place for the result.
        self.context.call("cuEventCreate", || unsafe { sys::cuEventCreate(&mut event, flags) })?;
        let fence = CudaFence { context: self.context, event: Addr::of(event) };
        // SAFETY: the event was just made, in the stream's context.
        self.call("cuEventRecord", |stream| unsafe { sys::cuEventRecord(event, stream) })?;
        Ok(Arc::new(fence))
    }

    fn after(&mut self, fence: &dyn Fence) -> Result<()> {
        match (fence as &dyn Any).downcast_ref::<CudaFence>() {
            // SAFETY: the event is live, and may belong to any device.
            Some(fence) => self
                .call("cuStreamWaitEvent", |stream| unsafe { sys::cuStreamWaitEvent(stream, fence.event.as_ptr(), 0) }),
            None => fence.wait(),
        }
    }

    fn wait(&mut self) -> Result<()> {
        // SAFETY: the stream is live.
        self.call("cuStreamSynchronize", |stream| unsafe { sys::cuStreamSynchronize(stream) })
    }

    fn native(&self) -> Addr {
        self.handle
    }
}

struct CudaFence {
    context: &'static Context,
    event: Addr,
}

impl Fence for CudaFence {
    fn has_passed(&self) -> Result<bool> {
        let mut passed = true;
        // SAFETY: the event is live.
        self.context.call("cuEventQuery", || match unsafe { sys::cuEventQuery(self.event.as_ptr()) } {
            CUresult::CUDA_ERROR_NOT_READY => {
                passed = false;
                CUresult::CUDA_SUCCESS
            }
            result => result,
        })?;
        Ok(passed)
    }

    fn wait(&self) -> Result<()> {
        // SAFETY: the event is live.
        self.context.call("cuEventSynchronize", || unsafe { sys::cuEventSynchronize(self.event.as_ptr()) })
    }
}

impl Drop for CudaFence {
    fn drop(&mut self) {
        // SAFETY: the event is ours. The driver keeps one that is pending until it completes.
        let _ = self.context.call("cuEventDestroy", || unsafe { sys::cuEventDestroy_v2(self.event.as_ptr()) });
    }
}
