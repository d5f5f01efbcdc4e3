//! Where calls leave their faults until someone asks: on the host, and on each GPU that has run one.

use crate::gpu::GpuOutcome;
use crate::problem::Outcome;
use invar_base::{Addr, Result, lock};
use invar_runtime::gpu::{Block, Channel, Gpu};
use invar_runtime::{Call, Device, Executor};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard};

/// A ledger serves the calls of one queue, whose lanes keep its device memory for as long as kernels may write it.
#[derive(Default)]
pub struct Ledger {
    /// In an ordered ledger, the number of elements that GPUs have been given.
    gpu_elements: Option<AtomicUsize>,
    /// The fields of the host's `Outcome`. Work on the CPU takes no lock, which a `fork` could leave held.
    all: AtomicU32,
    last: AtomicU64,
    has_used_gpu: AtomicBool,
    accounts: Mutex<Vec<Account>>,
}

/// The [`GpuOutcome`] that one GPU's kernels add to.
#[derive(Clone)]
struct Account {
    gpu: &'static Gpu,
    block: Arc<Block>,
}

impl Ledger {
    /// A ledger for which GPUs also keep track of the last element that had a fault.
    pub fn ordered() -> Self {
        Self { gpu_elements: Some(AtomicUsize::new(0)), ..Self::default() }
    }

    /// The index that a GPU is to report for the first of its next `n` elements, if it is to report any.
    pub(super) fn origin(&self, n: usize) -> Option<usize> {
        self.gpu_elements.as_ref().map(|elements| elements.fetch_add(n, Relaxed))
    }

    #[inline]
    pub fn add(&self, outcome: Outcome) {
        if outcome.all != 0 {
            self.all.fetch_or(outcome.all, Relaxed);
            self.last.fetch_max(outcome.last, Relaxed);
        }
    }

    /// The accounts, less those on a GPU that has been reset.
    fn live_accounts(&self) -> MutexGuard<'_, Vec<Account>> {
        let mut accounts = lock(&self.accounts);
        accounts.retain(|account| !account.block.is_stale());
        accounts
    }

    /// The address of the [`GpuOutcome`] that kernels on this channel add to.
    pub(super) fn outcome_on(&self, channel: &mut Channel) -> Result<Addr> {
        self.has_used_gpu.store(true, Relaxed);
        let gpu = channel.gpu();
        let mut accounts = self.live_accounts();
        if let Some(account) = accounts.iter().find(|account| account.gpu == gpu) {
            return Ok(channel.use_lasting(&account.block));
        }
        let block = channel.lasting_zeroes(size_of::<GpuOutcome>())?;
        let outcome = channel.use_lasting(&block);
        accounts.push(Account { gpu, block });
        Ok(outcome)
    }

    /// Waits for the calls before this one, and moves the faults that they left on GPUs to the host.
    #[inline]
    pub fn fetch(&self, call: &mut Call) -> Result<()> {
        if self.has_used_gpu.load(Relaxed) { self.fetch_from_gpus(call) } else { Ok(()) }
    }

    fn fetch_from_gpus(&self, call: &mut Call) -> Result<()> {
        let accounts = self.live_accounts().clone();
        for account in accounts {
            call.run_on(Device::Gpu(account.gpu))?;
            let Executor::Gpu(channel) = call.executor() else { unreachable!("the call is on a GPU") };
            let outcome = channel.use_lasting(&account.block);
            let mut found = GpuOutcome::default();
            // SAFETY: the block holds a `GpuOutcome`, and the channel has just been given it.
            unsafe { channel.download(std::slice::from_mut(&mut found), outcome) }?;
            if found != GpuOutcome::default() {
                self.add(Outcome { all: found.all, last: found.last });
                // SAFETY: these are the same bytes.
                unsafe { channel.fill(outcome, &[0], size_of::<GpuOutcome>()) }?;
                // The host must not forget the faults unless the GPU is sure to.
                channel.issue()?;
            }
        }
        Ok(())
    }

    /// The faults that the host knows of.
    #[inline]
    pub fn known(&self) -> Outcome {
        Outcome { all: self.all.load(Relaxed), last: self.last.load(Relaxed) }
    }

    /// Returns the faults that the host knows of, and forgets them.
    pub fn take_known(&self) -> Outcome {
        Outcome { all: self.all.swap(0, Relaxed), last: self.last.swap(0, Relaxed) }
    }

    /// Gives up the memory on GPUs, and the faults in it.
    pub fn leave_gpus(&self) {
        lock(&self.accounts).clear();
    }
}
