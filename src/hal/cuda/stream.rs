//! CUDA streams.

use super::api::*;
use super::capture::{Capture, capture_of};
use super::context::{self, Context};
use super::contexts;
use super::device::CudaKernel;
use super::fence::{CudaFence, captured_event};
use crate::{Argument, Epoch, Fence, Grid, Kernel, Reach, Rows, Stream, refusal_to_capture};
use invar_base::{Addr, Error, Result, Status, lock};
use smallvec::SmallVec;
use std::any::Any;
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

/// `CU_DEVICE_ATTRIBUTE_MAX_PITCH` on every device.
const MAX_PITCH: usize = i32::MAX as usize;

/// `CU_STREAM_PER_THREAD`. The handles up to this one stand for the default streams of whichever context is current.
const PER_THREAD: Addr = Addr(2);

pub struct CudaStream {
    context: &'static Context,
    epoch: Epoch,
    handle: Addr,
    owned: bool,
    /// Whether the application has the handle, and so may be capturing the stream.
    exposed: AtomicBool,
    /// `PER_THREAD` is another stream on each thread. So each piece of work waits for this event and then records it,
    /// which puts the threads' work in one order.
    relay: Option<Mutex<CudaFence>>,
}

/// Wraps the caller's stream, which stays theirs. Returns its device's position too.
///
/// # Safety
/// `handle` is a CUDA stream that outlives the result, or a default stream.
pub unsafe fn adopt_stream(handle: Addr) -> Result<(usize, Box<dyn Stream>)> {
    let contexts = contexts()?;
    let mut owner = null_mut();
    let mut device = contexts.first().map_or(0, |context| context.device);
    // SAFETY: the caller vouches for the stream, and so for its context.
    unsafe {
        if handle <= PER_THREAD {
            owner = context::current()?.unwrap_or(null_mut());
        } else {
            check("cuStreamGetCtx", cuStreamGetCtx(handle.as_ptr(), &mut owner))?;
        }
        if !owner.is_null() {
            context::call_in(owner, "cuCtxGetDevice", || cuCtxGetDevice(&mut device))?;
        }
    }
    match contexts.iter().enumerate().find(|(_, context)| context.device == device) {
        Some((index, context)) if owner.is_null() || owner == context.handle()? => {
            let mut stream = CudaStream::default_of(context)?;
            stream.handle = handle;
            stream.exposed = AtomicBool::new(true);
            if handle == PER_THREAD {
                stream.relay = Some(Mutex::new(CudaFence::new(context, stream.epoch, None)?));
            }
            Ok((index, Box::new(stream)))
        }
        _ => Err(Error::new(Status::Unsupported, "stream does not belong to a device's primary context")),
    }
}

impl CudaStream {
    pub fn default_of(context: &'static Context) -> Result<Self> {
        let (epoch, exposed) = (context.start()?, AtomicBool::new(false));
        Ok(Self { context, epoch, handle: Addr::NULL, owned: false, exposed, relay: None })
    }

    /// The stream synchronises with the default stream, so the caller's `cudaMemcpy` needs no further ordering.
    pub fn create(context: &'static Context) -> Result<Self> {
        let (mut stream, mut handle) = (Self::default_of(context)?, null_mut());
        // SAFETY: `handle` is a valid place for the result.
        context.call_beside_capture("cuStreamCreate", || unsafe { cuStreamCreate(&mut handle, 0) })?;
        stream.handle = Addr::of(handle);
        stream.owned = true;
        Ok(stream)
    }

    #[inline]
    fn capture(&self) -> Result<Option<Capture>> {
        if self.exposed.load(Relaxed) { capture_of(self.context, self.handle) } else { Ok(None) }
    }

    /// Makes the driver call `call`, named `name`, which adds work to the stream.
    #[inline]
    fn enqueue(&self, name: &str, call: impl FnOnce(CUstream) -> CUresult) -> Result<()> {
        let enqueue = || self.context.call(name, || call(self.handle.as_ptr()));
        let Some(relay) = &self.relay else { return enqueue() };
        let relay = lock(relay);
        if self.capture()?.is_some() {
            // A graph can wait for no event from outside it, and its replays are the application's to order.
            return relay.wait().and_then(|()| enqueue());
        }
        let (stream, event) = (self.handle.as_ptr(), relay.event().unwrap_or(null_mut()));
        // SAFETY: the stream and the event are live, and of this context.
        unsafe {
            self.context.call("cuStreamWaitEvent", || cuStreamWaitEvent(stream, event, 0))?;
            enqueue()?;
            self.context.call("cuEventRecord", || cuEventRecord(event, stream))
        }
    }
}

impl Drop for CudaStream {
    fn drop(&mut self) {
        if self.owned && self.context.is_in(self.epoch) {
            // SAFETY: the stream is ours. The driver finishes its work before releasing it.
            let destroy = || unsafe { cuStreamDestroy_v2(self.handle.as_ptr()) };
            let _ = self.context.call_beside_capture("cuStreamDestroy", destroy);
        }
    }
}

impl Stream for CudaStream {
    unsafe fn copy(&self, dst: Addr, src: Addr, bytes: usize) -> Result<()> {
        // SAFETY: the trait's contract keeps both sides alive.
        self.enqueue("cuMemcpyAsync", |stream| unsafe { cuMemcpyAsync(dst.0 as u64, src.0 as u64, bytes, stream) })
    }

    unsafe fn copy_rows(&self, copy: Rows) -> Result<()> {
        let Rows { dst, dst_pitch, src, src_pitch, width, rows } = copy;
        if rows == 1 || [dst_pitch, src_pitch].iter().any(|pitch| !(width..=MAX_PITCH).contains(pitch)) {
            // SAFETY: these are the same rows.
            let copy_row = |row| unsafe { self.copy(dst.plus(row * dst_pitch), src.plus(row * src_pitch), width) };
            return (0..rows).try_for_each(copy_row);
        }
        let description = CUDA_MEMCPY2D {
            srcXInBytes: 0,
            srcY: 0,
            srcMemoryType: CUmemorytype::CU_MEMORYTYPE_UNIFIED,
            srcHost: null(),
            srcDevice: src.0 as u64,
            srcArray: null_mut(),
            srcPitch: src_pitch,
            dstXInBytes: 0,
            dstY: 0,
            dstMemoryType: CUmemorytype::CU_MEMORYTYPE_UNIFIED,
            dstHost: null_mut(),
            dstDevice: dst.0 as u64,
            dstArray: null_mut(),
            dstPitch: dst_pitch,
            WidthInBytes: width,
            Height: rows,
        };
        // SAFETY: the trait's contract keeps both sides alive.
        self.enqueue("cuMemcpy2DAsync", |stream| unsafe { cuMemcpy2DAsync_v2(&description, stream) })
    }

    unsafe fn fill(&self, dst: Addr, pattern: &[u8], count: usize) -> Result<()> {
        let (at, bytes) = (dst.0 as u64, pattern.len() * count);
        let (words, _) = pattern.as_chunks::<4>();
        // SAFETY: each call writes within the `bytes` that the trait's contract keeps alive, aligned as it needs.
        unsafe {
            if pattern.iter().all(|&byte| byte == pattern[0]) {
                self.enqueue("cuMemsetD8Async", |stream| cuMemsetD8Async(at, pattern[0], bytes, stream))
            } else if let &[low, high] = pattern {
                let value = u16::from_ne_bytes([low, high]);
                self.enqueue("cuMemsetD16Async", |stream| cuMemsetD16Async(at, value, count, stream))
            } else if let &[word] = words {
                self.enqueue("cuMemsetD32Async", |stream| cuMemsetD32Async(at, u32::from_ne_bytes(word), count, stream))
            } else {
                // The driver has no wider pattern, so each word is a column of a two-dimensional fill.
                words.iter().zip((at..).step_by(4)).try_for_each(|(&word, column)| {
                    self.enqueue("cuMemsetD2D32Async", |stream| {
                        cuMemsetD2D32Async(column, pattern.len(), u32::from_ne_bytes(word), 1, count, stream)
                    })
                })
            }
        }
    }

    fn share_local_memory(&self, kernel: &dyn Kernel, percent: u32) -> Result<()> {
        let CudaKernel(function) = (kernel as &dyn Any).downcast_ref().expect("a kernel of this device");
        let share = CUfunction_attribute::CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT;
        // SAFETY: the function is loaded.
        self.context.call_beside_capture("cuFuncSetAttribute", || unsafe {
            cuFuncSetAttribute(function.as_ptr(), share, percent as i32)
        })
    }

    unsafe fn launch(&self, kernel: &dyn Kernel, grid: Grid, _: Reach, args: &[&Argument]) -> Result<()> {
        let CudaKernel(function) = (kernel as &dyn Any).downcast_ref().expect("a kernel of this device");
        let mut args: SmallVec<[*mut c_void; 24]> = args.iter().map(|&arg| arg.as_ptr().cast_mut().cast()).collect();
        let (groups, size, local) = (grid.groups as u32, grid.group_size as u32, grid.local_bytes as u32);
        // SAFETY: the driver copies the arguments, which the launch plan laid out as the kernel declares them.
        self.enqueue("cuLaunchKernel", |stream| unsafe {
            cuLaunchKernel(function.as_ptr(), groups, 1, 1, size, 1, 1, local, stream, args.as_mut_ptr(), null_mut())
        })
    }

    fn fence(&self) -> Result<Arc<dyn Fence>> {
        let fence = CudaFence::new(self.context, self.epoch, self.capture_id()?)?;
        let event = fence.event().unwrap_or(null_mut());
        // SAFETY: the event was just made, in the stream's context.
        self.enqueue("cuEventRecord", |stream| unsafe { cuEventRecord(event, stream) })?;
        Ok(Arc::new(fence))
    }

    fn after(&self, fence: &dyn Fence) -> Result<()> {
        let Some(fence) = (fence as &dyn Any).downcast_ref::<CudaFence>() else { return fence.wait() };
        match (fence.capture, self.capture_id()?) {
            // A graph can wait for no event from outside it. One that has passed has done so for every replay.
            (None, Some(_)) => fence.wait(),
            (recorded_in, now_in) if recorded_in != now_in => Err(captured_event()),
            _ => fence.event().map_or(Ok(()), |event| {
                // SAFETY: the event is live, and may belong to any device.
                self.enqueue("cuStreamWaitEvent", |stream| unsafe { cuStreamWaitEvent(stream, event, 0) })
            }),
        }
    }

    fn wait(&self) -> Result<()> {
        if self.capture()?.is_some() {
            return Err(refusal_to_capture("wait for the GPU"));
        }
        if self.relay.is_some() {
            return self.fence()?.wait();
        }
        // SAFETY: the stream is live.
        self.context.call_beside_capture("cuStreamSynchronize", || unsafe { cuStreamSynchronize(self.handle.as_ptr()) })
    }

    fn capture_id(&self) -> Result<Option<u64>> {
        Ok(self.capture()?.map(|capture| capture.id))
    }

    fn give_to_graph(&self, object: Box<dyn Send>) -> Result<()> {
        // A capture that has failed leaves no graph.
        self.capture()?.map_or(Ok(()), |capture| capture.keep(self.context, object))
    }

    fn native(&self) -> Addr {
        self.exposed.store(true, Relaxed);
        self.handle
    }
}
