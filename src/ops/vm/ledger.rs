//! Where calls leave their faults until someone asks: on the host, and on each GPU that has run one.

use crate::base::{Addr, MemoryKind, Result, lock};
use crate::gpu::{Block, Channel, Gpu};
use crate::problem::vm::Outcome;
use crate::runtime::{Call, Device, Executor};
use std::sync::Mutex;

/// It must outlive the work that writes to it.
#[derive(Default)]
pub struct Ledger {
    /// Whether GPUs should also keep track of which fault was the last element's.
    pub(super) ordered: bool,
    on_host: Mutex<Outcome>,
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
            lock(&self.on_host).merge(outcome);
        }
    }

    /// The words that kernels on this channel add to.
    pub(super) fn words(&self, channel: &mut Channel) -> Result<Addr> {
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
        let slots: Vec<_> = lock(&self.on_gpus).iter().map(|(gpu, block)| (*gpu, block.addr())).collect();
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
        let mut on_host = lock(&self.on_host);
        Ok(if reset { std::mem::take(&mut on_host) } else { *on_host })
    }
}
