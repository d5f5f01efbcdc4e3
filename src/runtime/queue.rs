//! Queues: where calls run, and in what order.

use super::device::{Device, platform_gpu, platform_of};
use crate::gpu::{Gpu, Lane};
use invar_base::settings::DeviceChoice;
use invar_base::{Addr, Error, Lazy, Result, Status, Uncancellable, lock, settings};
use invar_hal::{Backend, Stream};
use smallvec::SmallVec;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

#[derive(Clone, Copy, Default)]
pub struct QueueOptions {
    /// The caller promises that the pointers inside pointer arrays are ones that the GPU can use.
    pub trust_pointer_arrays: bool,
    /// What a bound GPU cannot run goes to the CPU, as on an automatic queue.
    pub cpu_fallback: bool,
}

/// Where a queue's streams come from.
#[derive(Clone, Copy, PartialEq)]
enum Streams {
    Own,
    /// Each device's default, which is quick to get.
    Default,
    /// The application's, for the bound device.
    Adopted,
}

type Lanes = SmallVec<[Arc<Lane>; 2]>;

pub struct Queue {
    /// `None` for an automatic queue.
    pub(super) device: Option<Device>,
    pub(super) options: QueueOptions,
    streams: Streams,
    /// One for each GPU that has been used. The lock is held only for a moment.
    lanes: Mutex<Lanes>,
    /// Until it has, no call takes a lock, so a `fork` cannot leave one held.
    has_used_gpu: AtomicBool,
    /// Held by a call while it is on a GPU.
    pub(super) turn: Mutex<()>,
}

impl Queue {
    #[inline]
    fn new(device: Option<Device>, options: QueueOptions, streams: Streams) -> Self {
        let has_used_gpu = AtomicBool::new(false);
        Self { device, options, streams, lanes: Mutex::default(), has_used_gpu, turn: Mutex::default() }
    }

    pub fn automatic(options: QueueOptions) -> Self {
        Self::new(None, options, Streams::Own)
    }

    /// The queue behind one call of a classic name. Making it costs nothing.
    #[inline]
    pub fn classic() -> Self {
        Self::new(None, QueueOptions::default(), Streams::Default)
    }

    /// Whether a classic name may go straight to a CPU kernel: all memory is heap, and nothing is traced or forced.
    #[inline]
    pub fn classic_is_plain() -> bool {
        Self::is_unforced() && !invar_hal::any_is_started()
    }

    /// Whether no setting traces calls, or sends them to a GPU.
    #[inline]
    pub(super) fn is_unforced() -> bool {
        static VALUE: Lazy<bool> =
            Lazy::new(|| !settings::verbose() && matches!(settings::device(), Ok(None | Some(DeviceChoice::Cpu))));
        *VALUE
    }

    pub fn bound(device: Device, options: QueueOptions) -> Result<Self> {
        let queue = Self::new(Some(device), options, Streams::Own);
        queue.gpu().map(|gpu| queue.lane_on(gpu)).transpose()?;
        Ok(queue)
    }

    /// # Safety
    /// `stream` is a CUDA stream that outlives the queue, or a default stream.
    pub unsafe fn on_cuda_stream(stream: Addr, options: QueueOptions) -> Result<Self> {
        // SAFETY: the caller vouches for the stream.
        let (ordinal, stream) = unsafe { invar_hal::cuda::adopt_stream(stream) }?;
        let gpu = platform_gpu(platform_of(Backend::Cuda), ordinal)?;
        let queue = Self::new(Some(Device::Gpu(gpu)), options, Streams::Adopted);
        queue.add_lane(&mut lock(&queue.lanes), gpu, stream)?;
        Ok(queue)
    }

    /// # Safety
    /// `context` is a Level Zero context that outlives the queue and all that is made through it.
    pub unsafe fn in_level_zero_context(context: Addr, device: Addr, options: QueueOptions) -> Result<Self> {
        let gpu = platform_gpu(platform_of(Backend::LevelZero), invar_hal::level_zero::adopt(context, device)?)?;
        // So that a queue that cannot be made leaves nothing in the context.
        let _lease = gpu.lease();
        Self::bound(Device::Gpu(gpu), options)
    }

    /// The GPU that the queue is bound to.
    #[inline]
    pub(super) fn gpu(&self) -> Option<&'static Gpu> {
        if let Some(Device::Gpu(gpu)) = self.device { Some(gpu) } else { None }
    }

    fn add_lane(&self, lanes: &mut Lanes, gpu: &'static Gpu, stream: Box<dyn Stream>) -> Result<Arc<Lane>> {
        let lane = Lane::new(gpu, stream)?;
        lanes.retain(|other| other.gpu() != gpu);
        lanes.push(Arc::clone(&lane));
        self.has_used_gpu.store(true, Relaxed);
        Ok(lane)
    }

    /// The queue's lane on `gpu`. It is made at first use, and again after the application has reset the device.
    pub(super) fn lane_on(&self, gpu: &'static Gpu) -> Result<Arc<Lane>> {
        let mut lanes = lock(&self.lanes);
        if let Some(lane) = lanes.iter().find(|lane| lane.gpu() == gpu && !lane.is_stale()) {
            return Ok(Arc::clone(lane));
        }
        let stream = match self.streams {
            Streams::Adopted if self.gpu() == Some(gpu) => {
                return Err(Error::new(Status::InvalidState, "a reset of the device has destroyed the queue's stream"));
            }
            Streams::Default => gpu.driver.default_stream(),
            Streams::Own | Streams::Adopted => gpu.driver.new_stream(),
        };
        self.add_lane(&mut lanes, gpu, stream?)
    }

    #[inline]
    pub(super) fn has_used_gpu(&self) -> bool {
        self.has_used_gpu.load(Relaxed)
    }

    /// The lanes for which `wanted` holds. They are copied, so that nothing waits with the lock held.
    fn lanes(&self, wanted: impl Fn(&Lane) -> bool) -> Lanes {
        if !self.has_used_gpu() {
            return Lanes::new();
        }
        lock(&self.lanes).iter().filter(|lane| wanted(lane)).cloned().collect()
    }

    /// Waits for the queue's work so far, other than that on the GPU `except`. The bound GPU's stream may also hold work
    /// of the application's.
    pub(super) fn wait_for_lanes(&self, except: Option<&'static Gpu>) -> Result<()> {
        let has_work = |lane: &Lane| Some(lane.gpu()) != except && (Some(lane.gpu()) == self.gpu() || lane.is_busy());
        self.lanes(has_work).iter().try_for_each(|lane| lane.wait())
    }

    /// Whether the application is capturing the queue's stream, or has yet to end a capture that failed.
    pub fn is_captured(&self) -> bool {
        let captured = |lane: &Lane| match lane.stream().capture_id() {
            Ok(capture) => capture.is_some(),
            Err(error) => error.status() != Status::DeviceFailed,
        };
        !self.lanes(|lane| !lane.is_stale() && captured(lane)).is_empty()
    }

    /// The handles behind a queue that is bound to a Level Zero device.
    pub fn level_zero_handles(&self) -> Option<Result<invar_hal::level_zero::Handles>> {
        self.gpu()
            .filter(|gpu| gpu.backend == Backend::LevelZero)
            .map(|gpu| invar_hal::level_zero::handles(gpu.ordinal))
    }

    /// The device that the queue is bound to. For an automatic queue, the one that its allocations are made on.
    pub fn device(&self) -> Result<Device> {
        self.device.map_or_else(Device::preferred, Ok)
    }

    /// The vendor's handle of the stream, for a queue that is bound to a GPU of this back end.
    pub fn native_stream(&self, backend: Backend) -> Option<Result<Addr>> {
        let gpu = self.gpu().filter(|gpu| gpu.backend == backend)?;
        Some(self.lane_on(gpu).map(|lane| lane.stream().native()))
    }

    /// Waits for every call so far, and reports an error that a kernel has found in its data.
    pub fn wait(&self) -> Result<()> {
        self.wait_for_lanes(None)?;
        self.lanes(|_| true).iter().try_for_each(|lane| lane.take_fault())
    }
}

impl Drop for Queue {
    /// Closing a lane calls its driver.
    #[inline]
    fn drop(&mut self) {
        if self.has_used_gpu() {
            let _uncancellable = Uncancellable::begin();
            lock(&self.lanes).clear();
        }
    }
}
