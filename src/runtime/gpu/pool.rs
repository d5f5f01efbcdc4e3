//! Pooled device and pinned memory, so that a warm call allocates nothing.
//!
//! A block goes back to the pool as soon as its work is queued, with the fence after which it is free. Pinned blocks
//! in flight are capped by waiting for the oldest, which makes them a ring. For a device with no pinned memory they
//! come from the heap, which its copies can use too. So does a block of the kind `Heap`, which is never kept.

use super::{Gpu, Lease};
use invar_base::{Addr, MemoryKind, Result, lock, try_aligned};
use invar_hal::{Epoch, Fence};
use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

const SMALLEST_BLOCK: usize = 4 << 10;
/// Sizes up to this are rounded up to a power of two, and larger ones by at most an eighth.
const LARGEST_DOUBLING: usize = 16 << 20;
/// The most bytes, and the most blocks, that wait in the pool.
const IDLE_PINNED_BYTES: usize = 160 << 20;
const IDLE_DEVICE_BYTES: usize = 1 << 30;
const IDLE_BLOCKS: usize = 256;
/// With this many pinned blocks of one size in flight, a caller waits for the oldest rather than adding one.
const RING_BYTES: usize = 48 << 20;
const RING_BLOCKS: usize = 64;

/// The last work that uses a block.
#[derive(Clone)]
pub struct LastUse {
    pub lane: u64,
    pub fence: Arc<dyn Fence>,
}

struct Memory {
    addr: Addr,
    bytes: usize,
    epoch: Epoch,
    last_use: Option<LastUse>,
}

impl Memory {
    fn has_been_freed(&self) -> bool {
        self.last_use.as_ref().is_some_and(|last| last.fence.has_passed().unwrap_or(false))
    }

    fn wait(&mut self) -> Result<()> {
        self.last_use.take().map_or(Ok(()), |last_use| last_use.fence.wait())
    }
}

/// Oldest first.
#[derive(Default)]
struct Shelf {
    idle: VecDeque<Memory>,
    bytes: usize,
}

impl Shelf {
    /// A block of exactly `bytes`: one that is `in_order`, or else the oldest if it is free or the ring is full.
    fn take(&mut self, kind: MemoryKind, bytes: usize, in_order: impl Fn(&Memory) -> bool) -> Option<Memory> {
        let fitting = || self.idle.iter().enumerate().filter(|(_, memory)| memory.bytes == bytes);
        if let Some((index, _)) = fitting().find(|(_, memory)| in_order(memory)) {
            return self.remove(index);
        }
        let (index, oldest) = fitting().next()?;
        let in_flight = fitting().count();
        let ring_is_full = in_flight.saturating_mul(bytes) >= RING_BYTES || in_flight >= RING_BLOCKS;
        if kind == MemoryKind::Pinned && ring_is_full || oldest.has_been_freed() { self.remove(index) } else { None }
    }

    fn remove(&mut self, index: usize) -> Option<Memory> {
        self.idle.remove(index).inspect(|memory| self.bytes -= memory.bytes)
    }
}

#[derive(Default)]
pub struct Pool {
    pinned: Mutex<Shelf>,
    device: Mutex<Shelf>,
    heap: Mutex<Shelf>,
}

impl Pool {
    fn shelf(&self, kind: MemoryKind) -> &Mutex<Shelf> {
        match kind {
            MemoryKind::Heap => &self.heap,
            MemoryKind::Pinned => &self.pinned,
            MemoryKind::Device | MemoryKind::Shared => &self.device,
        }
    }

    /// Drops the idle blocks without freeing them.
    pub fn forget(&self) {
        for shelf in [&self.pinned, &self.device] {
            *lock(shelf) = Shelf::default();
        }
    }
}

/// Memory on loan from the pool, aligned to 256 bytes. Whoever queues work on it hands it to `Channel::keep` or
/// `Channel::protect` before dropping it.
pub struct Block {
    gpu: &'static Gpu,
    kind: MemoryKind,
    memory: Memory,
    /// Whether work that no fence covers may be using it. It then goes back to the driver, which waits for that work.
    unfenced: AtomicBool,
    _lease: Lease,
}

impl Block {
    pub(super) fn gpu(&self) -> &'static Gpu {
        self.gpu
    }

    pub fn addr(&self) -> Addr {
        self.memory.addr
    }

    pub(super) fn kind(&self) -> MemoryKind {
        self.kind
    }

    /// Whether the application has reset the device, which freed the memory.
    pub fn is_stale(&self) -> bool {
        self.gpu.has_lost(self.kind, &self.memory)
    }

    pub(super) fn forbid_reuse(&self) {
        self.unfenced.store(true, Relaxed);
    }

    pub(super) fn set_last_use(&mut self, last_use: LastUse) {
        self.memory.last_use = Some(last_use);
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        if self.is_stale() || self.unfenced.load(Relaxed) {
            let _ = self.gpu.free(self.kind, &self.memory);
            return;
        }
        let mut held = lock(self.gpu.pool.shelf(self.kind));
        held.bytes += self.memory.bytes;
        held.idle.push_back(Memory { last_use: self.memory.last_use.take(), ..self.memory });
        drop(held);
        // A failure here is a lost device, which the next call reports.
        let _ = self.gpu.shrink(self.kind, most_idle_bytes(self.kind));
    }
}

fn most_idle_bytes(kind: MemoryKind) -> usize {
    match kind {
        MemoryKind::Heap => 0,
        MemoryKind::Pinned => IDLE_PINNED_BYTES,
        MemoryKind::Device | MemoryKind::Shared => IDLE_DEVICE_BYTES,
    }
}

fn size_class(bytes: usize) -> usize {
    if bytes <= LARGEST_DOUBLING {
        bytes.max(SMALLEST_BLOCK).next_power_of_two()
    } else {
        bytes.checked_next_multiple_of(1 << (bytes.ilog2() - 3)).unwrap_or(bytes)
    }
}

impl Gpu {
    /// Memory for work on `lane`, or with none for work anywhere. The host may write a pinned block at once.
    pub(super) fn borrow(&'static self, kind: MemoryKind, bytes: usize, lane: Option<u64>) -> Result<Block> {
        let bytes = size_class(bytes).min(self.capabilities().max_allocation_bytes).max(bytes);
        // A lane's kernels run in order, so its next may use device memory that its last has not finished with.
        let in_order = |memory: &Memory| {
            memory.last_use.as_ref().is_none_or(|last| kind == MemoryKind::Device && Some(last.lane) == lane)
        };
        let found = lock(self.pool.shelf(kind)).take(kind, bytes, in_order);
        let memory = match found {
            Some(memory) => memory,
            None => {
                // Graphs' blocks come back whenever the pool has to grow, so they cannot pile up.
                self.driver.drop_what_graphs_released();
                Memory { epoch: self.start()?, addr: self.obtain(kind, bytes)?, bytes, last_use: None }
            }
        };
        let mut block = Block { gpu: self, kind, memory, unfenced: AtomicBool::new(false), _lease: self.lease() };
        if !in_order(&block.memory) {
            block.memory.wait()?;
        }
        Ok(block)
    }

    fn is_from_heap(&self, kind: MemoryKind) -> bool {
        kind == MemoryKind::Heap || kind == MemoryKind::Pinned && !self.capabilities().pinned_memory
    }

    fn has_lost(&self, kind: MemoryKind, memory: &Memory) -> bool {
        !self.is_from_heap(kind) && !self.driver.is_in(memory.epoch)
    }

    fn obtain(&self, kind: MemoryKind, bytes: usize) -> Result<Addr> {
        if self.is_from_heap(kind) { try_aligned(bytes, SMALLEST_BLOCK) } else { self.allocate(kind, bytes) }
    }

    fn free(&self, kind: MemoryKind, memory: &Memory) -> Result<()> {
        if self.has_lost(kind, memory) {
            return Ok(());
        }
        if !self.is_from_heap(kind) {
            // SAFETY: it came from `obtain`, and has left the pool. Its work is done, or the driver waits for it.
            return unsafe { self.driver.free(kind, memory.addr) };
        }
        // SAFETY: it came from `obtain`, and the work that used it is done.
        unsafe { libc::free(memory.addr.as_ptr()) };
        Ok(())
    }

    /// Frees idle blocks, oldest first, until they hold at most `limit` bytes.
    fn shrink(&self, kind: MemoryKind, limit: usize) -> Result<()> {
        let next = || {
            let mut held = lock(self.pool.shelf(kind));
            if held.bytes > limit || held.idle.len() > IDLE_BLOCKS { held.remove(0) } else { None }
        };
        // A lost device fails every wait, and its memory is still to be freed.
        let mut outcome = Ok(());
        while let Some(mut memory) = next() {
            outcome = outcome.and(memory.wait()).and(self.free(kind, &memory));
        }
        outcome
    }

    /// Gives all idle memory back to the driver.
    pub fn trim(&self) -> Result<()> {
        self.driver.drop_what_graphs_released();
        self.shrink(MemoryKind::Device, 0).and(self.shrink(MemoryKind::Pinned, 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #![proptest_config(invar_base::seeded(256))]

        #[test]
        fn a_size_class_holds_the_request_and_wastes_little(bits in 0u32..63, fraction: usize) {
            let bytes = (1 << bits) + fraction % (1 << bits);
            let class = size_class(bytes);
            assert!(class >= bytes);
            assert!(class <= LARGEST_DOUBLING || class - bytes <= bytes / 8);
            assert_eq!(size_class(class), class);
        }
    }
}
