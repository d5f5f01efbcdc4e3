//! One call on a queue, from its dependencies to its event.

use super::locate::Locator;
use super::trace::Trace;
use super::{Device, Event, Located, Place, Queue, Tally};
use crate::gpu::{Channel, Gpu, Harm, Reach, Turn};
use invar_base::{DataType, Error, MemoryKind, Result, Status, Uncancellable, settings};
use invar_host::memory::Scratch;
use std::fmt::Arguments;

/// How a call is ordered against others.
#[derive(Clone, Copy, Default)]
pub struct Order<'a> {
    pub caller: Caller,
    pub after: &'a [&'a Event],
    pub wants_event: bool,
}

/// The interface that a call came through.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Caller {
    #[default]
    Native,
    /// One of oneMKL's names, which has no queue. It follows all earlier work on its memory, and blocks.
    Classic,
    /// One of oneMKL's names, on the queue that the thread has bound to them.
    ClassicOnQueue { blocks: bool },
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
pub enum Executor<'c, 'q> {
    Cpu,
    Gpu(&'c mut Channel<'q>),
}

/// A call's hold on a GPU.
pub(super) struct OnGpu<'a> {
    pub channel: Channel<'a>,
    /// Whether a step that the GPU could not run is running on the CPU. The temporaries stay meanwhile.
    pub on_detour: bool,
}

pub struct Call<'a> {
    routine: &'a str,
    pub(super) queue: &'a Queue,
    pub(super) caller: Caller,
    /// The dependencies that the host has not yet waited for.
    after: &'a [&'a Event],
    pub(super) locator: Locator,
    pub(super) on_gpu: Option<OnGpu<'a>>,
    /// Whether kernels that the call follows may be using heap memory, and have yet to be waited for.
    pub(super) heap_is_in_use: bool,
    /// Whether it has settled without waiting for the queue, because it had met only heap memory.
    pub(super) owes_wait: bool,
    /// Whether the operation may go into a graph.
    can_be_replayed: bool,
    /// Whether the operation must not leave the device that it was given.
    pub(super) must_stay: bool,
    /// An error that has not kept the call from going on.
    late_error: Option<Error>,
    /// Host copies of control arrays.
    pub(super) copies: Vec<Scratch<u8>>,
    pub(super) trace: Option<Box<Trace>>,
}

impl Queue {
    /// Runs the operation `body` as one call. The event is meaningful only if `order` asks for it.
    #[inline]
    pub fn submit(&self, routine: &str, order: Order, body: impl FnOnce(&mut Call) -> Result<()>) -> Result<Event> {
        let trace = settings::verbose().then(|| Trace::start(routine));
        let locator = Locator::new(self.gpu(), order.caller == Caller::Classic);
        let _uncancellable = (locator.is_needed() || !Self::is_unforced()).then(Uncancellable::begin);
        let heap_is_in_use = locator.is_needed() && self.follows_heap_users(order.after);
        let mut call = Call {
            routine,
            queue: self,
            caller: order.caller,
            after: order.after,
            locator,
            on_gpu: None,
            heap_is_in_use,
            owes_wait: false,
            can_be_replayed: false,
            must_stay: false,
            late_error: None,
            copies: Vec::new(),
            trace,
        };
        let outcome = body(&mut call).and_then(|()| call.finish(order.wants_event));
        if let Some(trace) = call.trace.take() {
            // The time is the whole call's. A failed wait is reported again by the caller's own.
            let _ = call.channel().map(|channel| {
                channel.abandon_plan();
                channel.wait()
            });
            trace.print(call.device(), outcome.as_ref().err());
        }
        outcome
    }

    /// Whether the application's kernels before a call that comes `after` these events can use heap memory. Under
    /// capture they do not count, since a graph takes its scalars when it is captured, and no heap data at all.
    fn follows_heap_users(&self, after: &[&Event]) -> bool {
        let in_stream = self.gpu().is_some_and(|gpu| gpu.capabilities().heap_access);
        (in_stream || after.iter().any(|event| event.heap_access)) && !self.is_captured()
    }
}

impl<'a> Call<'a> {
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

    /// Says that the operation keeps no state on the host, so that a graph can repeat it. Any other is refused on a queue
    /// that is being captured.
    #[inline]
    pub fn allow_capture(&mut self) {
        self.can_be_replayed = true;
    }

    /// Lets the call finish its work and write its outputs, and then fail with `error`.
    #[cold]
    pub fn fail_at_end(&mut self, error: Error) {
        self.late_error.get_or_insert(error);
    }

    /// Says that the call's kernels follow pointers that it has not located.
    pub fn may_touch_any_memory(&mut self) {
        self.locator.reach = Reach::ALL;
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

    /// Whether it is by one of oneMKL's names and has met only heap memory. Binding a queue to those names must not send
    /// such a call across the bus, nor make it wait for the stream.
    fn is_apart_from_queue(&self) -> bool {
        self.caller != Caller::Native && self.locator.is_all_heap() && !self.heap_is_in_use
    }

    /// The device for a call whose bytes are mostly nearest to `nearest`.
    #[inline]
    pub fn choose(&self, nearest: Device, needs: Needs) -> Result<Device> {
        if nearest == Device::Cpu && self.is_apart_from_queue() && !matches!(Device::forced()?, Some(Device::Gpu(_))) {
            return Ok(Device::Cpu);
        }
        let Device::Gpu(gpu) = self.fixed_device()?.unwrap_or(nearest) else { return Ok(Device::Cpu) };
        match needs.met_by(gpu) {
            Ok(()) => Ok(Device::Gpu(gpu)),
            Err(_) if self.may_use_cpu() => Ok(Device::Cpu),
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
        match self.run_on(device) {
            Err(error) if device != Device::Cpu => self.move_to_cpu_after(error).map(|()| Device::Cpu),
            moved => moved.map(|()| device),
        }
    }

    /// Moves the call to `device`, behind its dependencies and the queue's earlier work.
    #[inline]
    pub fn run_on(&mut self, device: Device) -> Result<()> {
        match device {
            Device::Gpu(gpu) => self.run_on_gpu(gpu),
            Device::Cpu => {
                if self.on_gpu.is_some() {
                    self.leave_gpu()?;
                }
                self.settle()
            }
        }
    }

    fn leave_gpu(&mut self) -> Result<()> {
        self.on_gpu.take().map_or(Ok(()), |mut on_gpu| on_gpu.channel.release(0))
    }

    fn run_on_gpu(&mut self, gpu: &'static Gpu) -> Result<()> {
        if self.device() != Device::Gpu(gpu) {
            self.leave_gpu()?;
            let turn = Turn::take(&self.queue.turn);
            self.queue.wait_for_lanes(Some(gpu))?;
            let lane = self.queue.lane_on(gpu)?;
            let owner = lane.owner_of_temporaries()?;
            let channel = Channel::open(self.routine, lane, owner, turn);
            if !self.can_be_replayed {
                channel.refuse_capture("repeat this routine")?;
            }
            self.on_gpu = Some(OnGpu { channel, on_detour: false });
        }
        let mut fences = self.after.iter().filter_map(|event| event.fence.as_deref());
        let channel = self.channel().expect("just made sure of");
        fences.try_for_each(|fence| channel.after(fence))
    }

    /// Waits for everything that this call is ordered after, so that the host may touch memory that is not heap.
    #[inline]
    pub fn settle(&mut self) -> Result<()> {
        let follows_nothing = self.after.is_empty() && !self.queue.has_used_gpu() && self.locator.is_all_heap();
        if follows_nothing { Ok(()) } else { self.wait_for_earlier_work() }
    }

    fn wait_for_earlier_work(&mut self) -> Result<()> {
        self.after.iter().filter_map(|event| event.fence.as_deref()).try_for_each(|fence| fence.wait())?;
        self.after = &[];
        self.owes_wait = self.on_gpu.is_none() && self.is_apart_from_queue();
        if let Some(on_gpu) = &mut self.on_gpu {
            on_gpu.channel.wait()?;
        } else if !self.owes_wait {
            self.queue.wait_for_lanes(None)?;
        }
        self.heap_is_in_use = false;
        self.locator.wait_for_exclusive_shared()
    }

    #[inline]
    pub(super) fn channel(&mut self) -> Option<&mut Channel<'a>> {
        let on_gpu = self.on_gpu.as_mut().filter(|on_gpu| !on_gpu.on_detour)?;
        on_gpu.channel.reach.include(self.locator.reach);
        Some(&mut on_gpu.channel)
    }

    /// Runs `step`, and issues what it has planned on a GPU. If it fails, that is dropped.
    #[inline]
    pub(super) fn plan_and_issue<R>(&mut self, step: impl FnOnce(&mut Self) -> Result<R>) -> Result<R> {
        // Steps that were planned earlier must not share this one's fate.
        self.channel().map_or(Ok(()), Channel::issue)?;
        let outcome = step(self);
        match self.channel() {
            Some(channel) if outcome.is_ok() => channel.issue()?,
            Some(channel) => channel.abandon_plan(),
            None => {}
        }
        outcome
    }

    /// The CPU, until the call is moved.
    #[inline]
    pub fn device(&self) -> Device {
        match &self.on_gpu {
            Some(OnGpu { channel, on_detour: false, .. }) => Device::Gpu(channel.gpu()),
            _ => Device::Cpu,
        }
    }

    #[inline]
    pub fn executor(&mut self) -> Executor<'_, 'a> {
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
        if let Some(error) = self.late_error.take() {
            return Err(self.finish_with(error));
        }
        if self.on_gpu.is_none() && (wants_event || !self.after.is_empty()) {
            // Even a call with nothing to do keeps its place in the order.
            self.allow_capture();
            self.run_on(self.queue.device.unwrap_or(Device::Cpu))?;
        }
        let blocks = matches!(self.caller, Caller::Classic | Caller::ClassicOnQueue { blocks: true });
        let Some(channel) = self.channel() else { return Ok(Event::default()) };
        channel.release(0)?;
        if blocks {
            channel.wait().and_then(|()| channel.take_fault())?;
        }
        if !wants_event {
            return Ok(Event::default());
        }
        let (faults, heap_access) = (channel.faults().cloned(), channel.capabilities().heap_access);
        Ok(Event { fence: Some(channel.fence()?), faults, heap_access })
    }

    /// Waits for the rest of the call's kernels, so that no later wait reports their faults again.
    #[cold]
    fn finish_with(&mut self, late_error: Error) -> Error {
        let Some(channel) = self.channel() else { return late_error };
        if let Err(error) = channel.wait() {
            return error;
        }
        let _ = channel.take_fault_with(Harm::SparesOutputs);
        late_error
    }
}
