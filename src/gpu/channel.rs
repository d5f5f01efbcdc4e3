//! One call's use of a lane, with the temporaries of that call.
//!
//! Temporaries return to the pool with a fence. While the application is capturing the stream they go to its graph,
//! which may run at any later time, and whatever would make the host wait is refused.

use super::pool::LastUse;
use super::{Block, Capabilities, FaultKind, Faults, Gpu, Grid, Kernel, KernelArg, Lane, MAX_GROUPS, Reach};
use crate::base::{Addr, MemoryKind, Result, Status, lock};
use crate::hal::{Fence, Stream, refusal_to_capture};
use std::sync::Arc;

pub struct Channel {
    temporaries: Vec<Block>,
    /// Under capture, the lane's lasting blocks that the call uses.
    lasting_in_use: Vec<Arc<Block>>,
    captured: bool,
    /// What the call's kernels may touch.
    pub reach: Reach,
    /// Grows with each step that may write the caller's memory.
    writes: usize,
    /// Whether work may have been queued since the last wait.
    pending: bool,
    lane: Arc<Lane>,
}

impl Channel {
    /// The most bytes that pass through one pinned block.
    pub const PIECE_BYTES: usize = 8 << 20;

    pub fn open(lane: Arc<Lane>) -> Result<Self> {
        Ok(Self {
            temporaries: Vec::new(),
            lasting_in_use: Vec::new(),
            captured: lane.stream.capture_id()?.is_some(),
            reach: Reach::default(),
            writes: 0,
            pending: false,
            lane,
        })
    }

    pub fn gpu(&self) -> &'static Gpu {
        self.lane.gpu
    }

    pub fn capabilities(&self) -> &'static Capabilities {
        self.gpu().capabilities()
    }

    /// For copies, fills and fences.
    pub fn stream(&mut self) -> &dyn Stream {
        self.pending = true;
        self.lane.stream()
    }

    /// Waits for the work so far.
    pub fn wait(&mut self) -> Result<()> {
        self.lane.wait()?;
        self.pending = false;
        Ok(())
    }

    /// Fails under capture. Whoever would have to do `what` asks before queueing anything, so that a call which is
    /// refused adds nothing to the graph.
    pub fn refuse_capture(&self, what: &str) -> Result<()> {
        if self.captured { Err(refusal_to_capture(what)) } else { Ok(()) }
    }

    /// A launch of no groups does nothing.
    pub fn launch(&mut self, kernel: &Kernel, grid: Grid, args: &[&dyn KernelArg]) -> Result<()> {
        self.launch_read_only(kernel, grid, args)?;
        self.note_write();
        Ok(())
    }

    /// For a kernel that writes none of the caller's memory.
    pub fn launch_read_only(&mut self, kernel: &Kernel, grid: Grid, args: &[&dyn KernelArg]) -> Result<()> {
        assert!(grid.groups <= MAX_GROUPS, "the launch plan did not split its grid");
        let reach = self.reach;
        if grid.groups == 0 { Ok(()) } else { self.stream().launch(&**kernel, grid, reach, args) }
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
        self.gpu().borrow(kind, bytes, (!self.captured).then_some(self.lane.id))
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
            Err(error) if error.status() == Status::OutOfMemory && !self.captured => {
                self.borrow(MemoryKind::Heap, bytes)
            }
            result => result,
        }
    }

    /// Makes `block` a temporary: it returns to the pool once the call's work is done.
    pub fn keep(&mut self, block: Block) -> Addr {
        let addr = block.addr();
        self.temporaries.push(block);
        addr
    }

    /// Keeps `block` out of other hands until the work queued so far is done, whenever it is dropped. Not under capture.
    pub fn protect(&mut self, block: &mut Block) -> Result<Arc<dyn Fence>> {
        let fence = self.fence_or_wait()?;
        block.set_last_use(LastUse { lane: self.lane.id, fence: Arc::clone(&fence) });
        Ok(fence)
    }

    /// If there is no fence to be had, the work is waited for, so that the caller may drop what it uses.
    fn fence_or_wait(&mut self) -> Result<Arc<dyn Fence>> {
        self.lane.stream.fence().inspect_err(|_| _ = self.wait())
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
        self.send(scratch, bytes, |piece, offset, bytes| {
            // SAFETY: the piece is a host block of at least `bytes`, and the source lies within `items`.
            unsafe { piece.as_ptr::<u8>().copy_from_nonoverlapping(from.plus(offset).as_ptr(), bytes) };
            Ok(())
        })?;
        Ok(scratch)
    }

    /// Sends `bytes` to `dst` through the pinned ring. `fill(piece, offset, bytes)` writes each piece, while the
    /// earlier ones travel.
    pub fn send(
        &mut self,
        dst: Addr,
        bytes: usize,
        mut fill: impl FnMut(Addr, usize, usize) -> Result<()>,
    ) -> Result<()> {
        for offset in (0..bytes).step_by(Self::PIECE_BYTES) {
            let bytes = Self::PIECE_BYTES.min(bytes - offset);
            let mut piece = self.piece(bytes)?;
            fill(piece.addr(), offset, bytes)?;
            self.stream().copy(dst.plus(offset), piece.addr(), bytes)?;
            if self.captured {
                self.keep(piece);
            } else {
                self.protect(&mut piece)?;
            }
        }
        Ok(())
    }

    /// Waits for the work so far, and reads a few `items` of plain data from `src`.
    pub fn download<T: Copy>(&mut self, items: &mut [T], src: Addr) -> Result<()> {
        self.refuse_capture("give a result to the host")?;
        let bytes = size_of_val(items);
        let piece = self.piece(bytes)?;
        self.stream().copy(piece.addr(), src, bytes)?;
        self.wait()?;
        // SAFETY: the copy into the host block is complete, and both sides hold `bytes`.
        unsafe { items.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(piece.addr().as_ptr(), bytes) };
        Ok(())
    }

    /// Zeroes in device memory, for the kernels of this call and of the lane's later ones. Each call passes the block to
    /// `use_lasting`.
    pub fn lasting_zeroes(&mut self, bytes: usize) -> Result<Arc<Block>> {
        let block = Arc::new(self.block(MemoryKind::Device, bytes)?);
        let mut lasting = lock(&self.lane.lasting);
        // Those that only the lane still holds become temporaries, so that a fence follows their last use.
        let abandoned = lasting.extract_if(.., |other| !self.captured && Arc::strong_count(other) == 1);
        self.temporaries.extend(abandoned.filter_map(Arc::into_inner));
        lasting.push(Arc::clone(&block));
        drop(lasting);
        let clear = |stream: &dyn Stream| stream.fill(block.addr(), &[0], bytes);
        // A graph would clear it again at each replay.
        if self.captured { self.gpu().copy_now(clear) } else { clear(self.stream()) }?;
        Ok(block)
    }

    /// The address of a block that the lane holds, for this call's kernels.
    pub fn use_lasting(&mut self, block: &Arc<Block>) -> Addr {
        self.reach.include(Reach::of(block.kind()));
        if self.captured {
            self.lasting_in_use.push(Arc::clone(block));
        }
        block.addr()
    }

    /// A `u32` in device memory that is 0 when a kernel starts, and that the kernel leaves 0.
    pub fn ticket(&mut self) -> Result<Addr> {
        const BYTES: usize = size_of::<u32>();
        if self.captured {
            // A graph may run beside the lane's other work.
            let own = self.scratch(BYTES)?;
            return self.stream().fill(own, &[0], BYTES).map(|()| own);
        }
        if let Some(block) = self.lane.ticket.get() {
            return Ok(block.addr());
        }
        let block = self.lasting_zeroes(BYTES)?;
        Ok(self.lane.ticket.get_or_init(|| block).addr())
    }

    /// The slot in which kernels report a fault of this kind.
    pub fn fault_slot(&mut self, kind: &'static FaultKind) -> Result<Addr> {
        let faults = match self.lane.faults.get() {
            Some(faults) => Arc::clone(faults),
            None => {
                let faults = Arc::new(Faults::new(self)?);
                lock(&self.lane.lasting).push(Arc::clone(faults.block()));
                Arc::clone(self.lane.faults.get_or_init(|| faults))
            }
        };
        self.use_lasting(faults.block());
        Ok(faults.slot(kind))
    }

    pub fn faults(&self) -> Option<&Arc<Faults>> {
        self.lane.faults.get()
    }

    /// Reports, once, a fault that a finished kernel found.
    pub fn take_fault(&self) -> Result<()> {
        self.lane.take_fault()
    }

    /// The number of temporaries so far, for `release`.
    pub fn mark(&self) -> usize {
        self.temporaries.len()
    }

    /// Gives up the temporaries made since `mark`, which the work queued so far may use.
    #[inline]
    pub fn release(&mut self, mark: usize) -> Result<()> {
        if self.captured {
            return self.release_to_graph(mark);
        }
        if self.temporaries.len() > mark {
            let fence = self.fence_or_wait();
            let blocks = self.temporaries.drain(mark..);
            let last_use = LastUse { lane: self.lane.id, fence: fence? };
            blocks.for_each(|mut block| block.set_last_use(last_use.clone()));
        }
        Ok(())
    }

    #[cold]
    fn release_to_graph(&mut self, mark: usize) -> Result<()> {
        let mut blocks = std::mem::take(&mut self.lasting_in_use);
        blocks.extend(self.temporaries.drain(mark..).map(Arc::new));
        if blocks.is_empty() { Ok(()) } else { self.lane.stream.give_to_graph(Box::new(blocks)) }
    }
}

impl Drop for Channel {
    /// A call that failed may have queued work on its temporaries.
    fn drop(&mut self) {
        let _ = self.release(0);
        if self.pending && !self.captured {
            self.lane.note_pending_call();
        }
    }
}
