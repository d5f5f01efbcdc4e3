//! What the calls of one queue share on one GPU: a stream, and a little memory that outlives a call.

use super::{Block, Faults, Fence, Gpu, Lease, Owner};
use invar_base::{Result, lock};
use invar_hal::{Epoch, Stream};
use std::collections::BTreeMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Arc, Mutex, OnceLock};

pub struct Lane {
    pub(super) gpu: &'static Gpu,
    /// Tells it from every other lane.
    pub(super) id: u64,
    pub(super) stream: Box<dyn Stream>,
    epoch: Epoch,
    /// How many calls have returned with work pending, and how many of those a wait has since covered.
    calls: AtomicU64,
    calls_finished: AtomicU64,
    pub(super) ticket: OnceLock<Arc<Block>>,
    pub(super) gate_word: OnceLock<Arc<Block>>,
    pub(super) faults: OnceLock<Arc<Faults>>,
    /// Blocks that kernels of any call may write, with no fence to say when they have finished.
    pub(super) lasting: Mutex<Vec<Arc<Block>>>,
    /// Its share of each `Held` that it has used, by address.
    pub(super) held: Mutex<BTreeMap<usize, Arc<Block>>>,
    /// Last, so that it ends after the rest is dropped.
    _lease: Lease,
}

impl Lane {
    /// `stream` is one of `gpu`'s.
    pub fn new(gpu: &'static Gpu, stream: Box<dyn Stream>) -> Result<Arc<Self>> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Ok(Arc::new(Self {
            gpu,
            id: NEXT_ID.fetch_add(1, Relaxed),
            stream,
            epoch: gpu.start()?,
            calls: AtomicU64::new(0),
            calls_finished: AtomicU64::new(0),
            ticket: OnceLock::new(),
            gate_word: OnceLock::new(),
            faults: OnceLock::new(),
            lasting: Mutex::default(),
            held: Mutex::default(),
            _lease: gpu.lease(),
        }))
    }

    pub fn gpu(&self) -> &'static Gpu {
        self.gpu
    }

    /// For the application's handle and state of it. Work is added through a `Channel`.
    pub fn stream(&self) -> &dyn Stream {
        &*self.stream
    }

    /// Whether the application has reset the device since the lane was made, which destroyed its stream.
    pub fn is_stale(&self) -> bool {
        !self.gpu.driver.is_in(self.epoch)
    }

    /// Notes that a call has returned with work pending.
    pub(super) fn note_pending_call(&self) {
        self.calls.fetch_add(1, Release);
    }

    /// Whether a call that has returned may still be running.
    pub fn is_busy(&self) -> bool {
        self.calls_finished.load(Acquire) < self.calls.load(Acquire)
    }

    /// Waits for the stream's work so far.
    pub fn wait(&self) -> Result<()> {
        let calls = self.calls.load(Acquire);
        if !self.is_stale() {
            self.stream.wait()?;
        }
        self.calls_finished.fetch_max(calls, Release);
        Ok(())
    }

    /// A fence after the stream's work so far. If there is none to be had, that work is waited for.
    pub(super) fn fence_or_wait(&self) -> Result<Arc<dyn Fence>> {
        self.stream.fence().inspect_err(|_| _ = self.wait())
    }

    /// Who must own the temporaries of work that is issued now.
    pub fn owner_of_temporaries(&self) -> Result<Owner> {
        Ok(if self.stream.capture_id()?.is_some() { Owner::Graph } else { Owner::Pool })
    }

    /// Reports, once, a fault that a finished kernel found.
    pub fn take_fault(&self) -> Result<()> {
        self.faults.get().map_or(Ok(()), |faults| faults.take(""))
    }
}

impl Drop for Lane {
    fn drop(&mut self) {
        let mut lasting = std::mem::take(&mut *lock(&self.lasting));
        lasting.extend(std::mem::take(&mut *lock(&self.held)).into_values());
        // A stream that is being captured cannot be waited for, though earlier work may still be running in it.
        if !lasting.is_empty() && self.is_busy() && self.wait().is_err() {
            lasting.iter().for_each(|block| block.forbid_reuse());
        }
    }
}
