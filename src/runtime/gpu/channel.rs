//! One call's use of a lane: the steps that it plans, and its temporaries.
//!
//! Launches, copies and fills are only planned. They are issued when the host needs their results, or a fence after
//! them, and at the latest when the call ends. Uploads into fresh scratch disturb nothing, so they start at once.

use super::plan::{Effect, LaunchPlan};
use super::pool::LastUse;
use super::temporaries::{Owner, Temporaries};
use super::{
    Block, Capabilities, FaultKind, Faults, Gate, Gpu, Grid, Harm, Kernel, KernelArg, Lane, MAX_GROUPS, Reach,
};
use invar_base::{Addr, MemoryKind, Result, Status, lock};
use invar_hal::{Fence, Stream, refusal_to_capture};
use std::sync::{Arc, Mutex, MutexGuard};

pub struct Channel<'q> {
    /// The name under which the faults of its kernels are reported.
    routine: &'q str,
    plan: LaunchPlan,
    temporaries: Temporaries,
    /// What the call's kernels may touch.
    pub reach: Reach,
    /// Grows with each issued step that may write the caller's memory.
    writes: usize,
    gate: Gate,
    /// Whether work may have been issued since the last wait.
    pending: bool,
    /// The last fence that was made, while nothing has been issued after it.
    latest_fence: Option<Arc<dyn Fence>>,
    lane: Arc<Lane>,
    /// Last, so that it ends after the last fence.
    turn: Turn<'q>,
}

/// A call's turn at its queue, which keeps the launches of two threads' calls from mixing.
pub struct Turn<'q> {
    queue: &'q Mutex<()>,
    held: Option<MutexGuard<'q, ()>>,
}

impl<'q> Turn<'q> {
    pub fn take(queue: &'q Mutex<()>) -> Self {
        Self { queue, held: Some(lock(queue)) }
    }

    /// Runs `slow` while other threads use the queue.
    fn step_aside<R>(&mut self, slow: impl FnOnce() -> R) -> R {
        self.held = None;
        let result = slow();
        self.held = Some(lock(self.queue));
        result
    }
}

impl<'q> Channel<'q> {
    /// The most bytes that pass through one pinned block.
    pub const PIECE_BYTES: usize = 8 << 20;

    pub fn open(routine: &'q str, lane: Arc<Lane>, owner: Owner, turn: Turn<'q>) -> Self {
        let (plan, temporaries) = (LaunchPlan::default(), Temporaries::new(owner));
        Self {
            routine,
            plan,
            temporaries,
            reach: Reach::default(),
            writes: 0,
            gate: Gate::default(),
            pending: false,
            latest_fence: None,
            lane,
            turn,
        }
    }

    pub fn gpu(&self) -> &'static Gpu {
        self.lane.gpu
    }

    pub fn capabilities(&self) -> &'static Capabilities {
        self.gpu().capabilities()
    }

    /// Tells the lane from every other. The work of one lane runs in order.
    pub fn lane_id(&self) -> u64 {
        self.lane.id
    }

    pub(super) fn lane(&self) -> &Arc<Lane> {
        &self.lane
    }

    fn is_captured(&self) -> bool {
        self.temporaries.owner == Owner::Graph
    }

    /// Fails under capture. Whoever would have to do `what` asks before issuing anything, so that a call which is
    /// refused adds nothing to the graph.
    pub fn refuse_capture(&self, what: &str) -> Result<()> {
        if self.is_captured() { Err(refusal_to_capture(what)) } else { Ok(()) }
    }

    /// Plans a launch. One of no groups does nothing.
    ///
    /// # Safety
    /// The arguments are laid out as the kernel declares them. With them and on this grid it touches only *the call's
    /// memory*: its operands as staging gave them, its temporaries, a [`Held`](super::Held) that it says it has used, and blocks
    /// that it passes to [`Self::protect`] or [`Self::use_lasting`].
    pub unsafe fn launch(&mut self, kernel: &Kernel, grid: Grid, args: &[&dyn KernelArg]) -> Result<()> {
        self.plan_launch(kernel, grid, Effect::Writes, args)
    }

    /// What a kernel that goes through [`Self::launch_gated`] must be given.
    #[inline]
    pub fn gate(&self) -> Gate {
        self.gate
    }

    /// Like `launch`, but it may be issued before the pointers that it follows have been checked.
    ///
    /// # Safety
    /// As for [`Self::launch`]. The arguments include [`Self::gate`], and the kernel touches nothing else if that is closed.
    pub unsafe fn launch_gated(&mut self, kernel: &Kernel, grid: Grid, args: &[&dyn KernelArg]) -> Result<()> {
        self.plan_launch(kernel, grid, Effect::WritesUnlessGated, args)
    }

    /// Gives the launches that are planned from now on a gate that a kernel can close.
    pub(crate) fn begin_gate(&mut self) -> Result<()> {
        let word = match self.lane.gate_word.get() {
            Some(word) => Arc::clone(word),
            None => {
                let word = self.lasting_zeroes(size_of::<u64>())?;
                Arc::clone(self.lane.gate_word.get_or_init(|| word))
            }
        };
        self.reach.include(Reach::of(MemoryKind::Device));
        self.gate = Gate::at(word.addr());
        Ok(())
    }

    /// Ends the gate, and returns whether the planned steps have been issued. They are dropped unless they are `wanted` and
    /// all obey the gate. They are also dropped if they need compiling, since another thread's call could then take the
    /// gate's word in the meantime.
    pub(crate) fn end_gate(&mut self, wanted: bool) -> Result<bool> {
        self.gate = Gate::default();
        if wanted && self.plan.is_all_gated() && self.plan.missing_units().is_empty() {
            return self.issue().map(|()| true);
        }
        self.abandon_plan();
        Ok(false)
    }

    /// Takes back the count of steps that have met a closed gate.
    pub(crate) fn restore_writes(&mut self, writes: usize) {
        self.writes = writes;
    }

    /// For a kernel that writes none of the caller's memory.
    ///
    /// # Safety
    /// As for [`Self::launch`].
    pub unsafe fn launch_read_only(&mut self, kernel: &Kernel, grid: Grid, args: &[&dyn KernelArg]) -> Result<()> {
        self.plan_launch(kernel, grid, Effect::OnlyReads, args)
    }

    fn plan_launch(&mut self, kernel: &Kernel, grid: Grid, effect: Effect, args: &[&dyn KernelArg]) -> Result<()> {
        assert!(grid.groups <= MAX_GROUPS, "the launch plan did not split its grid");
        if grid.groups == 0 { Ok(()) } else { self.plan.launch(kernel, grid, effect, args) }
    }

    /// Names a kernel that the call may launch after its next wait, so that it is compiled beside those of the planned
    /// steps.
    pub fn expect(&mut self, kernel: Kernel) {
        self.plan.expect(kernel);
    }

    /// Plans a copy.
    ///
    /// # Safety
    /// Both sides are the call's memory, or else heap memory that outlives a wait.
    pub unsafe fn copy(&mut self, dst: Addr, src: Addr, bytes: usize) -> Result<()> {
        self.plan.copy(dst, src, bytes)
    }

    /// Plans to write `pattern`, of 1, 2, 4, 8 or 16 bytes, `count` times.
    ///
    /// # Safety
    /// Those bytes are the call's memory. `dst` is aligned to the pattern's size, or to 4.
    pub unsafe fn fill(&mut self, dst: Addr, pattern: &[u8], count: usize) -> Result<()> {
        self.plan.fill(dst, pattern, count)
    }

    /// Compiles what the planned steps lack, with no lock held, and then gives them to the driver. If that fails, the rest
    /// of them are dropped.
    #[inline]
    pub fn issue(&mut self) -> Result<()> {
        if self.plan.is_empty() { Ok(()) } else { self.compile_and_issue() }
    }

    fn compile_and_issue(&mut self) -> Result<()> {
        let (plan, gpu) = (std::mem::take(&mut self.plan), self.gpu());
        let missing = plan.missing_units();
        if !missing.is_empty() {
            self.turn.step_aside(|| gpu.load_all(&missing))?;
        }
        self.pending = true;
        self.latest_fence = None;
        // SAFETY: whoever planned a step has vouched for it, and the call's memory outlasts the next fence.
        unsafe { plan.issue(gpu, self.lane.stream(), self.reach, &mut self.writes) }
    }

    /// Drops the steps that have not been issued.
    pub(crate) fn abandon_plan(&mut self) {
        self.plan = LaunchPlan::default();
    }

    /// For work that goes ahead of the planned steps.
    fn stream(&mut self) -> &dyn Stream {
        self.pending = true;
        self.latest_fence = None;
        self.lane.stream()
    }

    /// Orders the steps that are issued from now on after `fence`, which may be any driver's.
    pub fn after(&mut self, fence: &dyn Fence) -> Result<()> {
        self.stream().after(fence)
    }

    /// A fence that passes when the steps so far are done. If there is none to be had, they are waited for, so that the
    /// caller may drop what they use.
    pub fn fence(&mut self) -> Result<Arc<dyn Fence>> {
        self.issue().inspect_err(|_| _ = self.lane.wait())?;
        if let Some(fence) = &self.latest_fence {
            return Ok(Arc::clone(fence));
        }
        self.pending = true;
        Ok(Arc::clone(self.latest_fence.insert(self.lane.fence_or_wait()?)))
    }

    /// Waits for the steps so far.
    pub fn wait(&mut self) -> Result<()> {
        let issued = self.issue();
        self.lane.wait()?;
        self.pending = false;
        issued
    }

    /// While this stays the same, a step that fails can be run again.
    pub fn writes(&self) -> usize {
        self.writes
    }

    pub fn note_write(&mut self) {
        self.writes += 1;
    }

    fn borrow(&self, kind: MemoryKind, bytes: usize) -> Result<Block> {
        // A graph is not ordered after the lane's earlier work, so its blocks must be free already.
        self.gpu().borrow(kind, bytes, (!self.is_captured()).then_some(self.lane.id))
    }

    /// Device or pinned memory for kernels, which may outlive the call. They reach a pinned block only on a device that
    /// has pinned memory.
    pub fn block(&mut self, kind: MemoryKind, bytes: usize) -> Result<Block> {
        self.reach.include(Reach::of(kind));
        self.borrow(kind, bytes)
    }

    /// Host memory for copies: pinned, unless the driver has none left.
    pub fn piece(&self, bytes: usize) -> Result<Block> {
        match self.borrow(MemoryKind::Pinned, bytes) {
            Err(error) if error.status() == Status::OutOfMemory && !self.is_captured() => {
                self.borrow(MemoryKind::Heap, bytes)
            }
            result => result,
        }
    }

    /// Makes `block` a temporary, which goes to the temporaries' owner when the call ends.
    pub fn keep(&mut self, block: Block) -> Addr {
        self.temporaries.keep(block)
    }

    /// Keeps `block` out of other hands until the steps so far are done, whenever it is dropped. Not under capture.
    pub fn protect(&mut self, block: &mut Block) -> Result<Arc<dyn Fence>> {
        let fence = self.fence()?;
        block.set_last_use(LastUse { lane: self.lane.id, fence: Arc::clone(&fence) });
        Ok(fence)
    }

    /// Uninitialised device memory for this call.
    pub fn scratch(&mut self, bytes: usize) -> Result<Addr> {
        let block = self.block(MemoryKind::Device, bytes)?;
        Ok(self.keep(block))
    }

    /// A copy of `items`, which are plain data, in scratch. It does not wait.
    pub fn upload<T: Copy>(&mut self, items: &[T]) -> Result<Addr> {
        let (from, bytes) = (Addr::of(items.as_ptr()), size_of_val(items));
        let scratch = self.scratch(bytes)?;
        // SAFETY: the scratch is new, and that long. Each piece is a host block of its `bytes`, which lie within `items`.
        unsafe {
            self.send(scratch, bytes, |piece, offset, bytes| {
                piece.as_ptr::<u8>().copy_from_nonoverlapping(from.plus(offset).as_ptr(), bytes);
                Ok(())
            })?;
        }
        Ok(scratch)
    }

    /// Sends `bytes` to `dst` through the pinned ring. `fill(piece, offset, bytes)` writes each piece, while the
    /// earlier ones travel.
    ///
    /// # Safety
    /// Those bytes are the call's memory and none of the caller's, and no planned step uses them yet.
    pub unsafe fn send(
        &mut self,
        dst: Addr,
        bytes: usize,
        mut fill: impl FnMut(Addr, usize, usize) -> Result<()>,
    ) -> Result<()> {
        for offset in (0..bytes).step_by(Self::PIECE_BYTES) {
            let bytes = Self::PIECE_BYTES.min(bytes - offset);
            let mut piece = self.piece(bytes)?;
            fill(piece.addr(), offset, bytes)?;
            // SAFETY: the target is within the scratch, and the piece is kept until the copy is done.
            unsafe { self.stream().copy(dst.plus(offset), piece.addr(), bytes) }?;
            match self.temporaries.owner {
                Owner::Pool => piece.set_last_use(LastUse { lane: self.lane.id, fence: self.lane.fence_or_wait()? }),
                Owner::Graph => _ = self.keep(piece),
            }
        }
        Ok(())
    }

    /// Waits for the steps so far, and reads a few `items` from `src`.
    ///
    /// # Safety
    /// `src` is the call's memory, and holds that many values of `T`.
    pub unsafe fn download<T: Copy>(&mut self, items: &mut [T], src: Addr) -> Result<()> {
        self.refuse_capture("give a result to the host")?;
        let bytes = size_of_val(items);
        let piece = self.piece(bytes)?;
        self.plan.copy(piece.addr(), src, bytes)?;
        self.wait()?;
        // SAFETY: the copy into the host block is complete, and both sides hold `bytes`.
        unsafe { items.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(piece.addr().as_ptr(), bytes) };
        Ok(())
    }

    /// Zeroes in device memory, for the kernels of this call and of the lane's later ones. Each call passes the block to
    /// `use_lasting`.
    pub fn lasting_zeroes(&mut self, bytes: usize) -> Result<Arc<Block>> {
        let block = Arc::new(self.block(MemoryKind::Device, bytes)?);
        let is_captured = self.is_captured();
        let mut lasting = lock(&self.lane.lasting);
        // Those that only the lane still holds become temporaries, so that a fence follows their last use.
        let abandoned = lasting.extract_if(.., |other| !is_captured && Arc::strong_count(other) == 1);
        abandoned.filter_map(Arc::into_inner).for_each(|other| _ = self.temporaries.keep(other));
        lasting.push(Arc::clone(&block));
        drop(lasting);
        // SAFETY: the block is new and that long, and the lane holds it until its work is done.
        let clear = |stream: &dyn Stream| unsafe { stream.fill(block.addr(), &[0], bytes) };
        // A graph would clear it again at each replay.
        if is_captured { self.gpu().copy_now(clear) } else { clear(self.stream()) }?;
        Ok(block)
    }

    /// The address of a block that the lane holds, for this call's kernels.
    pub fn use_lasting(&mut self, block: &Arc<Block>) -> Addr {
        self.reach.include(Reach::of(block.kind()));
        self.temporaries.share(block);
        block.addr()
    }

    /// A `u32` in device memory that is 0 when a kernel starts, and that the kernel leaves 0.
    pub fn ticket(&mut self) -> Result<Addr> {
        const BYTES: usize = size_of::<u32>();
        if self.is_captured() {
            // A graph may run beside the lane's other work.
            let own = self.scratch(BYTES)?;
            return self.plan.fill(own, &[0], BYTES).map(|()| own);
        }
        if let Some(block) = self.lane.ticket.get() {
            return Ok(block.addr());
        }
        let block = self.lasting_zeroes(BYTES)?;
        Ok(self.lane.ticket.get_or_init(|| block).addr())
    }

    /// The slot in which kernels report a fault of this kind, which spoils the call's outputs.
    pub fn fault_slot(&mut self, kind: &'static FaultKind) -> Result<Addr> {
        self.fault_slot_with(kind, Harm::SpoilsOutputs)
    }

    /// The same, for a kind that always does this harm.
    pub fn fault_slot_with(&mut self, kind: &'static FaultKind, harm: Harm) -> Result<Addr> {
        let faults = match self.lane.faults.get() {
            Some(faults) => Arc::clone(faults),
            None => {
                let faults = Arc::new(Faults::new(self)?);
                lock(&self.lane.lasting).push(Arc::clone(faults.block()));
                Arc::clone(self.lane.faults.get_or_init(|| faults))
            }
        };
        self.use_lasting(faults.block());
        Ok(faults.slot(kind, harm, self.routine))
    }

    pub fn faults(&self) -> Option<&Arc<Faults>> {
        self.lane.faults.get()
    }

    /// Reports, once, a fault that a finished kernel found.
    pub fn take_fault(&self) -> Result<()> {
        self.faults().map_or(Ok(()), |faults| faults.take(self.routine))
    }

    /// The same, among the faults that do this harm.
    pub(crate) fn take_fault_with(&self, harm: Harm) -> Result<()> {
        self.faults().map_or(Ok(()), |faults| faults.take_if(self.routine, |own| own == harm))
    }

    /// The number of temporaries so far, for `release`.
    pub fn mark(&self) -> usize {
        self.temporaries.count()
    }

    /// Issues the steps so far, and gives up the temporaries made since `mark`.
    #[inline]
    pub fn release(&mut self, mark: usize) -> Result<()> {
        self.issue()?;
        self.temporaries.hand_over(&self.lane, mark)
    }
}

impl Drop for Channel<'_> {
    /// A call that failed may have issued work on its temporaries. What it only planned is dropped.
    fn drop(&mut self) {
        let _ = self.temporaries.hand_over(&self.lane, 0);
        if self.pending && !self.is_captured() {
            self.lane.note_pending_call();
        }
    }
}
