//! Where calls leave their faults until someone asks: on the host, and on each GPU that has run one.

use crate::base::{Addr, MemoryKind, Result, lock};
use crate::gpu::{Block, Channel, Gpu};
use crate::problem::vm::Outcome;
use crate::runtime::{Call, Device, Executor};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};

/// It must outlive the work that writes to it.
#[derive(Default)]
pub struct Ledger {
    /// Whether GPUs should also keep track of which fault was the last element's.
    pub(super) ordered: bool,
    /// The fields of the host's `Outcome`. Work on the CPU takes no lock, which a `fork` could leave held.
    all: AtomicU32,
    last: AtomicU64,
    has_used_gpu: AtomicBool,
    on_gpus: Mutex<Vec<(&'static Gpu, Block)>>,
}

type Words = [u64; 2];

fn clear(channel: &mut Channel, words: Addr) -> Result<()> {
    channel.stream().fill(words, &[0; 4], size_of::<Words>() / 4)
}

impl Ledger {
    pub fn ordered() -> Self {
        Self { ordered: true, ..Self::default() }
    }

    #[inline]
    pub fn add(&self, outcome: Outcome) {
        if outcome.all != 0 {
            self.all.fetch_or(outcome.all, Relaxed);
            self.last.fetch_max(outcome.last, Relaxed);
        }
    }

    /// The words that kernels on this channel add to.
    pub(super) fn words(&self, channel: &mut Channel) -> Result<Addr> {
        self.has_used_gpu.store(true, Relaxed);
        let mut on_gpus = lock(&self.on_gpus);
        if let Some((_, block)) = on_gpus.iter().find(|(gpu, _)| *gpu == channel.gpu()) {
            return Ok(block.addr());
        }
        let block = channel.block(MemoryKind::Device, size_of::<Words>())?;
        let words = block.addr();
        clear(channel, words)?;
        on_gpus.push((channel.gpu(), block));
        Ok(words)
    }

    /// The faults of the calls before this one, for which it waits. With `reset`, they are then forgotten.
    pub fn read(&self, call: &mut Call, reset: bool) -> Result<Outcome> {
        let mut slots = Vec::new();
        if self.has_used_gpu.load(Relaxed) {
            slots.extend(lock(&self.on_gpus).iter().map(|(gpu, block)| (*gpu, block.addr())));
        }
        for (gpu, addr) in slots {
            call.run_on(Device::Gpu(gpu))?;
            let Executor::Gpu(channel) = call.executor() else { unreachable!("the call is on a GPU") };
            let mut words = Words::default();
            channel.download(&mut words, addr)?;
            if words != Words::default() {
                self.add(Outcome { all: words[0] as u32, last: words[1] });
                clear(channel, addr)?;
            }
        }
        Ok(if reset {
            Outcome { all: self.all.swap(0, Relaxed), last: self.last.swap(0, Relaxed) }
        } else {
            Outcome { all: self.all.load(Relaxed), last: self.last.load(Relaxed) }
        })
    }
}
