//! One call on a queue, from its dependencies to its event.

use super::locate::{Locator, Region};
use super::trace::Trace;
use super::{Device, Event, Located, Place, Pointees, Queue, Tally};
use crate::base::{Addr, DataType, Error, MemoryKind, Operand, Result, Status, Uncancellable, settings};
use crate::gpu::{Channel, Gpu};
use std::fmt::Arguments;
use std::sync::MutexGuard;

/// How a call is ordered against others.
#[derive(Clone, Copy, Default)]
pub struct Order<'a> {
    pub after: &'a [&'a Event],
    pub wants_event: bool,
}

/// What a GPU must have to run a call.
#[derive(Clone, Copy)]
pub struct Needs {
    pub kernels: bool,
    pub fp64: bool,
}

impl Needs {
    pub const COPIES: Self = Self { kernels: false, fp64: false };

    pub const fn kernels(fp64: bool) -> Self {
        Self { kernels: true, fp64 }
    }

    /// For kernels that compute in this type.
    #[inline]
    pub fn arithmetic(dtype: DataType) -> Self {
        Self::kernels(dtype.real() == DataType::F64)
    }

    fn met_by(self, gpu: &Gpu) -> Result<()> {
        if self.kernels {
            gpu.driver.compiler()?;
        }
        if self.fp64 && !gpu.capabilities().fp64 {
            return Err(Error::new(Status::Unsupported, format_args!("{} has no double precision", gpu.driver.name())));
        }
        Ok(())
    }
}

/// What runs the call's kernels.
pub enum Executor<'a> {
    Cpu,
    Gpu(&'a mut Channel),
}

pub struct Call<'a> {
    queue: &'a Queue,
    /// The dependencies that the host has not yet waited for.
    after: &'a [&'a Event],
    locator: Locator,
    /// Held while the call is on a GPU, whose channel is the last.
    channels: Option<MutexGuard<'a, Vec<Channel>>>,
    /// Host copies of control arrays.
    pub(super) copies: Vec<Vec<u128>>,
    pub(super) trace: Option<Box<Trace>>,
}

impl Queue {
    /// Runs the operation `body` as one call. The event is meaningful only if `order` asks for it.
    #[inline]
    pub fn submit(&self, routine: &str, order: Order, body: impl FnOnce(&mut Call) -> Result<()>) -> Result<Event> {
        let trace = settings::verbose().then(|| Trace::start(routine));
        // Declared first, so that it outlives the call.
        let _uncancellable;
        let mut call = Call {
            queue: self,
            after: order.after,
            locator: Locator::new(self.gpu()),
            channels: None,
            copies: Vec::new(),
            trace,
        };
        _uncancellable = (call.gpu_in_use() || !Self::is_unforced()).then(Uncancellable::begin);
        let outcome = body(&mut call).and_then(|()| call.finish(order.wants_event));
        if let Some(trace) = call.trace.take() {
            // The time is the whole call's. A failed wait is reported again by the caller's own.
            let _ = call.channel().map(|channel| channel.stream().wait());
            trace.print(call.device(), outcome.as_ref().err());
        }
        outcome
    }
}

impl Call<'_> {
    /// Gives the sizes for `INVAR_VERBOSE`.
    #[inline]
    pub fn describe(&mut self, sizes: Arguments) {
        if let Some(trace) = &mut self.trace {
            trace.describe(sizes);
        }
    }

    /// Whether any memory in the process can be other than heap.
    #[inline]
    pub fn gpu_in_use(&self) -> bool {
        self.locator.is_needed()
    }

    /// Moves the call to the CPU if no operand can be anywhere but on the heap, and none has to be traced. The operation
    /// may then skip locating and staging, which take longer than a tiny kernel does.
    #[inline]
    pub fn run_on_heap_alone(&mut self) -> Result<bool> {
        if self.gpu_in_use() || self.trace.is_some() || matches!(self.fixed_device()?, Some(Device::Gpu(_))) {
            return Ok(false);
        }
        self.run_on(Device::Cpu).map(|()| true)
    }

    pub fn trusts_pointer_arrays(&self) -> bool {
        self.queue.options.trust_pointer_arrays
    }

    /// `operand` has been `checked`.
    #[inline]
    pub fn locate(&mut self, operand: Operand) -> Result<Located> {
        let span = if self.gpu_in_use() || self.trace.is_some() { operand.footprint.span() } else { None };
        let place = self.locator.place(operand.name, operand.addr, span.unwrap_or(0))?;
        if let Some(trace) = self.trace.as_mut().filter(|_| span != Some(0)) {
            trace.note(operand.name, "", place.kind);
        }
        Ok(Located::new(operand, place))
    }

    /// Like `locate`, for an operand whose alignment has not been checked. Kernels need `align`.
    #[inline]
    pub fn locate_elements(&mut self, operand: Operand, align: usize) -> Result<Located> {
        let misaligned = self.accept_alignment(operand, align)?;
        Ok(Located { misaligned, ..self.locate(operand)? })
    }

    /// Returns whether `operand` is off `align`. oneMKL's names accept that, as oneMKL does, and native calls refuse it.
    #[inline]
    pub fn accept_alignment(&self, operand: Operand, align: usize) -> Result<bool> {
        let misaligned = !operand.is_aligned(align);
        if misaligned && !self.queue.classic {
            operand.checked(align)?;
        }
        Ok(misaligned)
    }

    /// The allocation around `addr`, or its page if that is heap memory.
    pub fn region(&mut self, addr: Addr) -> Result<Region> {
        self.locator.region(addr)
    }

    pub fn pointees<const N: usize>(&self) -> Pointees<N> {
        Pointees::new(self.locator.near)
    }

    /// Records, for `INVAR_VERBOSE`, what the pointer array `name` points to.
    #[inline]
    pub fn note_pointees(&mut self, name: &'static str, kind: MemoryKind) {
        if let Some(trace) = &mut self.trace {
            trace.note(name, "[]", kind);
        }
    }

    /// Takes account of the memory that `pointees` has seen, as if the call had located it.
    pub fn adopt<const N: usize>(&mut self, pointees: &Pointees<N>) {
        for owner in &pointees.locator.owners {
            if !self.locator.owners.contains(owner) {
                self.locator.owners.push(owner);
            }
        }
    }

    /// `None` on an automatic queue.
    pub fn bound_device(&self) -> Option<Device> {
        self.queue.device
    }

    /// The device that runs every call of this queue, if there is one.
    #[inline]
    pub fn fixed_device(&self) -> Result<Option<Device>> {
        self.queue.device.map_or_else(Device::forced, |device| Ok(Some(device)))
    }

    /// The device for a call whose bytes are mostly nearest to `nearest`.
    #[inline]
    pub fn choose(&self, nearest: Device, needs: Needs) -> Result<Device> {
        let Device::Gpu(gpu) = self.fixed_device()?.unwrap_or(nearest) else { return Ok(Device::Cpu) };
        match needs.met_by(gpu) {
            Ok(()) => Ok(Device::Gpu(gpu)),
            Err(_) if self.queue.device.is_none() || self.queue.options.cpu_fallback => Ok(Device::Cpu),
            Err(error) => Err(error),
        }
    }

    /// Moves the call to the queue's device, or on an automatic queue to the one nearest most of these bytes.
    #[inline]
    pub fn run_near<'l>(&mut self, operands: impl IntoIterator<Item = &'l Located>, needs: Needs) -> Result<Device> {
        let mut tally = Tally::default();
        if self.queue.device.is_none() && self.gpu_in_use() {
            operands.into_iter().for_each(|located| tally.add(located.place, located.operand.footprint.bytes()));
        }
        self.run_by_tally(&tally, needs)
    }

    #[inline]
    pub fn run_by_tally(&mut self, tally: &Tally, needs: Needs) -> Result<Device> {
        let device = self.choose(tally.winner(), needs)?;
        self.run_on(device).map(|()| device)
    }

    /// Moves the call to `device`, behind its dependencies and the queue's earlier work.
    #[inline]
    pub fn run_on(&mut self, device: Device) -> Result<()> {
        match device {
            Device::Gpu(gpu) => self.run_on_gpu(gpu),
            Device::Cpu => {
                self.channel().map_or(Ok(()), |channel| channel.release(0))?;
                self.channels = None;
                self.settle()
            }
        }
    }

    fn run_on_gpu(&mut self, gpu: &'static Gpu) -> Result<()> {
        let channels = self.channels.get_or_insert_with(|| self.queue.lock_channels());
        if channels.last().is_none_or(|last| last.gpu() != gpu) {
            if let Some(last) = channels.last_mut() {
                last.stream().wait().and_then(|()| last.release(0))?;
            }
            let channel = match channels.iter().position(|channel| channel.gpu() == gpu) {
                Some(index) => channels.remove(index),
                None if self.queue.classic => Channel::new(gpu, gpu.driver.default_stream()?),
                None => Channel::new(gpu, gpu.driver.new_stream()?),
            };
            channels.push(channel);
        }
        let stream = channels.last_mut().expect("just made sure of").stream();
        self.after.iter().filter_map(|event| event.fence.as_deref()).try_for_each(|fence| stream.after(fence))
    }

    /// Waits for everything that this call is ordered after, so that the host may touch memory that is not heap.
    #[inline]
    pub fn settle(&mut self) -> Result<()> {
        for fence in std::mem::take(&mut self.after).iter().filter_map(|event| event.fence.as_deref()) {
            fence.wait()?;
        }
        let wait = |channels: &mut Vec<Channel>| channels.last_mut().map_or(Ok(()), |channel| channel.stream().wait());
        match &mut self.channels {
            Some(channels) => wait(channels)?,
            None if self.queue.classic => {}
            None => self.queue.used_channels().map_or(Ok(()), |mut channels| wait(&mut channels))?,
        }
        if self.queue.classic {
            // A fence on the default stream follows every stream that synchronises with it. A wait need not.
            for owner in &self.locator.owners {
                let _lease = owner.lease();
                owner.driver.default_stream()?.fence()?.wait()?;
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn channel(&mut self) -> Option<&mut Channel> {
        self.channels.as_mut()?.last_mut()
    }

    /// The CPU, until the call is moved.
    #[inline]
    pub fn device(&self) -> Device {
        self.channels.as_ref().and_then(|channels| channels.last()).map_or(Device::Cpu, |last| Device::Gpu(last.gpu()))
    }

    #[inline]
    pub fn executor(&mut self) -> Executor<'_> {
        self.channel().map_or(Executor::Cpu, Executor::Gpu)
    }

    /// The place of temporaries on the call's device.
    pub fn local_place(&self) -> Place {
        match self.device() {
            Device::Cpu => Place::HEAP,
            Device::Gpu(gpu) => Place::on(gpu, MemoryKind::Device),
        }
    }

    #[inline]
    fn finish(&mut self, wants_event: bool) -> Result<Event> {
        let classic = self.queue.classic;
        if self.channels.is_none() && (wants_event || !self.after.is_empty()) {
            // Even a call with nothing to do keeps its place in the order.
            self.run_on(self.queue.device.unwrap_or(Device::Cpu))?;
        }
        let Some(channel) = self.channel() else { return Ok(Event::default()) };
        channel.release(0)?;
        if classic {
            channel.stream().wait().and_then(|()| channel.take_fault())?;
        }
        if !wants_event {
            return Ok(Event::default());
        }
        Ok(Event { fence: Some(channel.stream().fence()?), faults: channel.faults().cloned() })
    }
}

impl Drop for Call<'_> {
    /// A call that failed may have queued work on its temporaries.
    #[inline]
    fn drop(&mut self) {
        if let Some(channel) = self.channel() {
            let _ = channel.release(0);
        }
    }
}
