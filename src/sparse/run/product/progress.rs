//! How far a product has come. This lives in C's handle between calls.
//!
//! Until it is finished, a product runs on two buffers, which may be the caller's. Finishing forgets both. The first
//! numeric pass after that plans the product again, in memory that is then kept.
//!
//! A step is sound *in sequence*: the stage admits it, [`Progress::resume`] has accepted the problem in this call, and
//! C has the product's shape and types and still holds what the earlier steps wrote.
//!
//! On a GPU, a step has been issued by the time that the engine returns, and only then does the progress record it.

use super::descriptor::{Identity, Problem};
use super::engine::Engine;
use crate::cpu::Grown;
use crate::gpu::Map;
use crate::problem::{Csr, Fill, Parts, Stage};
use crate::run::memory::Memory;
use invar_base::{Addr, Error, Result, Status};
use invar_runtime::{Call, Device, Executor};

/// What the numeric passes on a finished product keep.
struct Reuse {
    engine: Box<Engine>,
    /// The scratch limit that the engine was made under.
    budget: usize,
    has_tried_map: bool,
    map: Option<Map>,
}

enum Phase {
    Estimated(Box<Engine>),
    /// The engine has a workspace for these parts.
    Counted(Box<Engine>, Parts),
    Finished(Option<Reuse>),
}

pub(in crate::run) struct Progress {
    phase: Phase,
    identity: Identity,
    device: Device,
    nnz: Option<usize>,
    /// Whether C's values have been computed once. A map pays only from the second time on.
    has_values: bool,
}

impl Progress {
    /// Estimates the work, on the call's device.
    ///
    /// # Safety
    /// `scratch` has `Engine::bytes` that the device can work in, and lasts until the product is finished.
    pub(super) unsafe fn start(call: &mut Call, problem: &Problem, scratch: Memory) -> Result<Box<Self>> {
        // SAFETY: the scratch is what an engine needs.
        let phase = Phase::Estimated(unsafe { Engine::new(call, problem, None, scratch) }?);
        Ok(Box::new(Self { phase, identity: problem.identity(), device: call.device(), nnz: None, has_values: false }))
    }

    pub(super) fn stage(&self) -> Stage {
        match self.phase {
            Phase::Estimated(_) => Stage::Estimated,
            Phase::Counted(_, parts) => Stage::Counted(parts),
            Phase::Finished(_) => Stage::Finished,
        }
    }

    /// Whether the product can go on when C's arrays change from `old` to `new`, since what it has written stays in
    /// place.
    pub fn survives(&self, old: &Csr, new: &Csr) -> bool {
        let kept = Csr { values: new.values, ..*old };
        *new == match self.phase {
            Phase::Estimated(_) => Csr { offsets: new.offsets, columns: new.columns, nnz: new.nnz, ..kept },
            Phase::Counted(..) => Csr { columns: new.columns, nnz: new.nnz, ..kept },
            Phase::Finished(_) => kept,
        }
    }

    /// Refuses a call that is not about the same product, and moves any other to the product's device.
    pub(super) fn resume(&self, call: &mut Call, problem: &Problem) -> Result<()> {
        if let Phase::Estimated(engine) | Phase::Counted(engine, _) = &self.phase {
            engine.declare_to(call)?;
        }
        let identity = problem.identity();
        let replaced = identity.patterns.iter().zip(&self.identity.patterns).position(|(now, before)| now != before);
        let change = match replaced {
            Some(input) => ["the pattern of A", "the pattern of B", "the pattern of D"][input],
            None if identity != self.identity => "a view, a transpose or the addend's form",
            None if call.choose(self.device, problem.needs())? != self.device => "the queue's device",
            None => return call.run_on(self.device),
        };
        Err(Error::new(Status::InvalidState, format_args!("{change} has changed: work_estimation is expected")))
    }

    fn engine(&mut self) -> &mut Engine {
        match &mut self.phase {
            Phase::Estimated(engine) | Phase::Counted(engine, _) => engine,
            Phase::Finished(_) => unreachable!("a finished product admits no step that needs its first engine"),
        }
    }

    /// Records that C's offsets are right, with a workspace for these parts, or with `None` that they are not.
    fn set_counted(&mut self, parts: Option<Parts>) {
        self.phase = match (std::mem::replace(&mut self.phase, Phase::Finished(None)), parts) {
            (Phase::Estimated(engine) | Phase::Counted(engine, _), Some(parts)) => Phase::Counted(engine, parts),
            (Phase::Estimated(engine) | Phase::Counted(engine, _), None) => Phase::Estimated(engine),
            (finished, _) => finished,
        };
    }

    /// The scratch that the count and the finish need, for these parts of C.
    pub(super) fn workspace_bytes(&mut self, problem: &Problem, parts: Parts) -> usize {
        self.engine().workspace_bytes(problem, parts)
    }

    /// Keeps `workspace` for the count that must follow.
    pub(super) fn give_workspace(&mut self, workspace: Memory) {
        self.set_counted(None);
        self.engine().give_workspace(workspace);
    }

    /// Writes C's offsets.
    ///
    /// # Safety
    /// The step is in sequence. The product has been given a workspace of `workspace_bytes` for `parts`, on its device.
    pub(super) unsafe fn count(&mut self, call: &mut Call, problem: &Problem, c: &Csr, parts: Parts) -> Result<()> {
        // SAFETY: a step in sequence is on the engine's terms.
        self.nnz = unsafe { self.engine().count(call, problem, c) }?;
        self.set_counted(Some(parts));
        Ok(())
    }

    /// Takes the place of the count and the finish, if the device and the product allow.
    ///
    /// # Safety
    /// As for [`Self::count`] with values. C's offsets are the library's own.
    pub(super) unsafe fn in_one_pass(&mut self, call: &mut Call, problem: &Problem, c: &Csr) -> Result<Option<Grown>> {
        // SAFETY: a step in sequence is on the engine's terms, and the CPU's own memory is the heap.
        let grown = unsafe { self.engine().in_one_pass(call, problem, c) }?;
        if let Some(grown) = &grown {
            self.phase = Phase::Finished(None);
            self.nnz = Some(grown.nnz);
            self.has_values = true;
        }
        Ok(grown)
    }

    /// Returns nnz(C). On a GPU, this waits for it the first time.
    ///
    /// # Safety
    /// The step is in sequence.
    pub(super) unsafe fn nnz(&mut self, call: &mut Call, problem: &Problem, c: &Csr) -> Result<usize> {
        if let (None, Phase::Counted(engine, _)) = (self.nnz, &mut self.phase) {
            // SAFETY: a step in sequence is on the engine's terms.
            self.nnz = unsafe { engine.wait_for_nnz(call, problem) }?;
        }
        match self.nnz {
            Some(nnz) => Ok(nnz),
            None => Ok(*self.nnz.insert(last_offset(call, c)?)),
        }
    }

    /// Has the GPU copy nnz(C) to `target`, if the host has yet to learn it. Returns whether it has.
    ///
    /// # Safety
    /// The step is in sequence. `target` is an `i64` that the call has located, and that its device can write.
    pub(super) unsafe fn forward_nnz(&mut self, call: &mut Call, problem: &Problem, target: Addr) -> Result<bool> {
        let (None, Phase::Counted(engine, _)) = (self.nnz, &mut self.phase) else { return Ok(false) };
        let (Some(nnz), Executor::Gpu(channel)) = (engine.nnz_on_device(problem), call.executor()) else {
            return Ok(false);
        };
        // SAFETY: the source is in the engine's scratch, which is protected below.
        unsafe { channel.copy(target, nnz, size_of::<i64>()) }?;
        engine.used_by(call).map(|()| true)
    }

    /// Writes these parts of C, which are those that it was counted for.
    ///
    /// # Safety
    /// The step is in sequence, and the storage promise holds for C's columns and values.
    pub(super) unsafe fn finish(&mut self, call: &mut Call, problem: &Problem, c: &Csr, parts: Parts) -> Result<()> {
        let nnz = self.nnz;
        nnz.map_or(Ok(()), |nnz| c.check_room(nnz))?;
        // SAFETY: a step in sequence is on the engine's terms, and C has room.
        unsafe { self.engine().fill(call, problem, c, nnz, Fill::of(parts)) }?;
        self.phase = Phase::Finished(None);
        self.has_values = parts == Parts::PatternAndValues;
        Ok(())
    }

    /// Writes the values of a finished product again.
    ///
    /// # Safety
    /// As for [`Self::finish`].
    pub(super) unsafe fn recompute(&mut self, call: &mut Call, problem: &Problem, c: &Csr) -> Result<()> {
        // What is kept is put back only once it is known to match the device's memory.
        let Phase::Finished(kept) = &mut self.phase else { unreachable!("only a finished product is recomputed") };
        let mut reuse = match kept.take().filter(|reuse| reuse.budget == problem.budget) {
            Some(reuse) => reuse,
            // SAFETY: the storage promise holds for C.
            None => unsafe { Reuse::new(call, problem, c) }?,
        };
        // SAFETY: the engine was made for this product and device, and C is finished.
        let written = unsafe {
            if self.has_values && self.device != Device::Cpu && !reuse.has_tried_map {
                let nnz = self.nnz(call, problem, c)?;
                c.check_room(nnz)?;
                reuse.map = reuse.engine.map(call, problem, &Csr { nnz, ..*c })?;
                reuse.has_tried_map = true;
            }
            match (&mut reuse.map, self.nnz) {
                (Some(map), Some(nnz)) => reuse.engine.replay(call, problem, &Csr { nnz, ..*c }, map),
                _ => reuse.engine.fill(call, problem, c, self.nnz, Fill::Values),
            }
        };
        self.phase = Phase::Finished(Some(reuse));
        self.has_values |= written.is_ok();
        written
    }
}

impl Reuse {
    /// # Safety
    /// The storage promise holds for C.
    unsafe fn new(call: &mut Call, problem: &Problem, c: &Csr) -> Result<Self> {
        // SAFETY: the contracts are the same.
        let mut engine = unsafe { Engine::in_own_memory(call, problem, Some(c)) }?;
        // A GPU needs a workspace only to count.
        if call.device() == Device::Cpu {
            engine.give_workspace(Memory::new(call, engine.workspace_bytes(problem, Parts::PatternAndValues))?);
        }
        Ok(Self { engine, budget: problem.budget, has_tried_map: false, map: None })
    }
}

/// The entries of C by its offsets, for which this waits.
fn last_offset(call: &mut Call, c: &Csr) -> Result<usize> {
    let size = c.offset_type.size();
    let last = call.read_control("C.row_offsets", c.offsets.plus(c.rows * size), 1, size)?;
    // SAFETY: the host can read one offset there.
    let last = unsafe { c.offset_type.read(last) };
    if let Executor::Gpu(channel) = call.executor() {
        channel.take_fault()?;
    }
    usize::try_from(last - c.base as i64)
        .map_err(|_| Error::new(Status::InvalidData, "C.row_offsets ends below its base"))
}
