//! Queues: where calls run, and in what order.

use super::device::{Device, platform_gpu, platform_of};
use crate::base::settings::{self, DeviceChoice};
use crate::base::{Addr, Lazy, Result, Uncancellable, lock};
use crate::gpu::{Channel, Gpu};
use crate::hal::{self, Backend};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

#[derive(Clone, Copy, Default)]
pub struct QueueOptions {
    /// The caller promises that the pointers inside pointer arrays are ones that the GPU can use.
    pub trust_pointer_arrays: bool,
    /// What a bound GPU cannot run goes to the CPU, as on an automatic queue.
    pub cpu_fallback: bool,
}

pub struct Queue {
    /// `None` for an automatic queue.
    pub(super) device: Option<Device>,
    pub(super) options: QueueOptions,
    /// Whether calls block, and follow the application's work on each GPU's default stream.
    pub(super) classic: bool,
    /// One for each GPU that has been used. Only the last can have unfinished work.
    channels: Mutex<Vec<Channel>>,
    /// Until it has, no call takes that lock, so a `fork` cannot leave it held.
    has_used_gpu: AtomicBool,
}

impl Queue {
    #[inline]
    fn new(device: Option<Device>, options: QueueOptions, channels: Vec<Channel>) -> Self {
        let has_used_gpu = AtomicBool::new(!channels.is_empty());
        Self { device, options, classic: false, channels: Mutex::new(channels), has_used_gpu }
    }

    pub fn automatic(options: QueueOptions) -> Self {
        Self::new(None, options, Vec::new())
    }

    /// The queue behind one call of a classic name. Making it costs nothing.
    #[inline]
    pub fn classic() -> Self {
        let mut queue = Self::automatic(QueueOptions::default());
        queue.classic = true;
        queue
    }

    /// Whether a classic name may go straight to a CPU kernel: all memory is heap, and nothing is traced or forced.
    #[inline]
    pub fn classic_is_plain() -> bool {
        Self::is_unforced() && !hal::any_is_started()
    }

    /// Whether no setting traces calls, or sends them to a GPU.
    #[inline]
    pub(super) fn is_unforced() -> bool {
        static VALUE: Lazy<bool> =
            Lazy::new(|| !settings::verbose() && matches!(settings::device(), Ok(None | Some(DeviceChoice::Cpu))));
        *VALUE
    }

    pub fn bound(device: Device, options: QueueOptions) -> Result<Self> {
        let channels = match device {
            Device::Cpu => Vec::new(),
            Device::Gpu(gpu) => vec![Channel::new(gpu, gpu.driver.new_stream()?)],
        };
        Ok(Self::new(Some(device), options, channels))
    }

    /// # Safety
    /// `stream` is a CUDA stream that outlives the queue, or a default stream.
    pub unsafe fn on_cuda_stream(stream: Addr, options: QueueOptions) -> Result<Self> {
        // SAFETY: the caller vouches for the stream.
        let (ordinal, stream) = unsafe { hal::cuda::adopt_stream(stream) }?;
        let gpu = platform_gpu(platform_of(Backend::Cuda), ordinal)?;
        Ok(Self::new(Some(Device::Gpu(gpu)), options, vec![Channel::new(gpu, stream)]))
    }

    /// # Safety
    /// `context` is a Level Zero context that outlives the queue and all that is made through it.
    pub unsafe fn in_level_zero_context(context: Addr, device: Addr, options: QueueOptions) -> Result<Self> {
        let gpu = platform_gpu(platform_of(Backend::LevelZero), hal::level_zero::adopt(context, device)?)?;
        // So that a queue that cannot be made leaves nothing in the context.
        let _lease = gpu.lease();
        Self::bound(Device::Gpu(gpu), options)
    }

    /// The GPU that the queue is bound to.
    #[inline]
    pub(super) fn gpu(&self) -> Option<&'static Gpu> {
        if let Some(Device::Gpu(gpu)) = self.device { Some(gpu) } else { None }
    }

    /// The channels, for a call that is to run on a GPU.
    pub(super) fn lock_channels(&self) -> MutexGuard<'_, Vec<Channel>> {
        self.has_used_gpu.store(true, Relaxed);
        lock(&self.channels)
    }

    /// The channels, if there can be any.
    #[inline]
    pub(super) fn used_channels(&self) -> Option<MutexGuard<'_, Vec<Channel>>> {
        self.has_used_gpu.load(Relaxed).then(|| lock(&self.channels))
    }

    /// The handles behind a queue that is bound to a Level Zero device.
    pub fn level_zero_handles(&self) -> Option<Result<hal::level_zero::Handles>> {
        self.gpu().filter(|gpu| gpu.backend == Backend::LevelZero).map(|gpu| hal::level_zero::handles(gpu.ordinal))
    }

    /// The device that the queue is bound to. For an automatic queue, the one that its allocations are made on.
    pub fn device(&self) -> Result<Device> {
        self.device.map_or_else(Device::preferred, Ok)
    }

    /// The vendor's handle of the stream, for a queue that is bound to a GPU of this back end.
    pub fn native_stream(&self, backend: Backend) -> Option<Addr> {
        let bound = self.gpu().is_some_and(|gpu| gpu.backend == backend);
        self.used_channels()?.last_mut().filter(|_| bound).map(|channel| channel.stream().native())
    }

    /// Waits for every call so far, and reports an error that a kernel has found in its data.
    pub fn wait(&self) -> Result<()> {
        let Some(mut channels) = self.used_channels() else { return Ok(()) };
        channels.last_mut().map_or(Ok(()), |channel| channel.stream().wait())?;
        channels.iter().try_for_each(Channel::take_fault)
    }
}

impl Drop for Queue {
    /// Closing a channel calls its driver.
    #[inline]
    fn drop(&mut self) {
        if *self.has_used_gpu.get_mut() {
            let _uncancellable = Uncancellable::begin();
            lock(&self.channels).clear();
        }
    }
}
