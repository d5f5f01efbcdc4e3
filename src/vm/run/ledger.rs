//! Where calls leave their faults until someone asks: on the host, and on each GPU that has run one.

use crate::problem::Outcome;
use invar_base::{Addr, Result, lock};
use invar_runtime::gpu::{Block, Channel, Gpu};
use invar_runtime::{Call, Device, Executor};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// It serves the calls of one queue, whose lanes keep its memory for as long as kernels may write it.
#[derive(Default)]
pub struct Ledger {
    /// If GPUs are to keep track of which fault was the last element's: how many elements they have been given.
    elements: Option<AtomicUsize>,
    /// The fields of the host's `Outcome`. Work on the CPU takes no lock, which a `fork` could leave held.
    all: AtomicU32,
    last: AtomicU64,
    has_used_gpu: AtomicBool,
    on_gpus: Mutex<Vec<(&'static Gpu, Arc<Block>)>>,
}

type Words = [u64; 2];

impl Ledger {
    pub fn ordered() -> Self {
        Self { elements: Some(AtomicUsize::new(0)), ..Self::default() }
    }

    /// The index that a GPU is to report for the first of its next `n` elements, if it is to report any.
    pub(super) fn origin(&self, n: usize) -> Option<usize> {
        self.elements.as_ref().map(|elements| elements.fetch_add(n, Relaxed))
    }

    #[inline]
    pub fn add(&self, outcome: Outcome) {
        if outcome.all != 0 {
            self.all.fetch_or(outcome.all, Relaxed);
            self.last.fetch_max(outcome.last, Relaxed);
        }
    }

    /// The words on each GPU that has not been reset since.
    fn live_words(&self) -> std::sync::MutexGuard<'_, Vec<(&'static Gpu, Arc<Block>)>> {
        let mut on_gpus = lock(&self.on_gpus);
        on_gpus.retain(|(_, block)| !block.is_stale());
        on_gpus
    }

    /// The words that kernels on this channel add to.
    pub(super) fn words(&self, channel: &mut Channel) -> Result<Addr> {
        self.has_used_gpu.store(true, Relaxed);
        let mut on_gpus = self.live_words();
        let position = on_gpus.iter().position(|(gpu, _)| *gpu == channel.gpu()).unwrap_or(on_gpus.len());
        if position == on_gpus.len() {
            on_gpus.push((channel.gpu(), channel.lasting_zeroes(size_of::<Words>())?));
        }
        Ok(channel.use_lasting(&on_gpus[position].1))
    }

    /// The faults that the host knows of.
    #[inline]
    pub fn known(&self) -> Outcome {
        Outcome { all: self.all.load(Relaxed), last: self.last.load(Relaxed) }
    }

    /// The same, which are then forgotten.
    pub fn take_known(&self) -> Outcome {
        Outcome { all: self.all.swap(0, Relaxed), last: self.last.swap(0, Relaxed) }
    }

    /// The faults of the calls before this one, for which it waits. With `reset`, they are then forgotten.
    pub fn read(&self, call: &mut Call, reset: bool) -> Result<Outcome> {
        let mut slots = Vec::new();
        if self.has_used_gpu.load(Relaxed) {
            slots.extend(self.live_words().iter().map(|(gpu, block)| (*gpu, block.addr())));
        }
        for (gpu, addr) in slots {
            call.run_on(Device::Gpu(gpu))?;
            let Executor::Gpu(channel) = call.executor() else { unreachable!("the call is on a GPU") };
            let mut words = Words::default();
            unsafe { channel.download(&mut words, addr) }?;
            if words != Words::default() {
                self.add(Outcome { all: words[0] as u32, last: words[1] });
                unsafe { channel.fill(addr, &[0], size_of::<Words>()) }?;
            }
        }
        Ok(if reset { self.take_known() } else { self.known() })
    }

    /// Gives up the memory on GPUs, and the faults in it.
    pub fn leave_gpus(&self) {
        lock(&self.on_gpus).clear();
    }
}
