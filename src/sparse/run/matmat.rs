//! The staged product. Its state lives in C's handle.
//!
//! Until it is finished, a product runs on the caller's two buffers, or on the library's where there are none or the
//! device cannot work in them. Finishing forgets both. The first numeric pass after that plans the product again, in
//! memory that C's handle keeps.

use super::Handle;
use super::descriptor::{Descriptor, Identity, Problem};
use super::engine::{Engine, patterns};
use super::memory::Memory;
use super::operands::run_near;
use crate::gpu::Map;
use crate::problem::{Carver, Csr, Fill, Request, Role, Stage};
use invar_base::{Access, Addr, Error, MemoryKind, Operand, Result, Status};
use invar_runtime::{Call, Device, Executor, Place};

/// A request's two pointer arguments. Either may be null where the request does not need it.
#[derive(Clone, Copy)]
pub struct Buffer {
    /// An `i64`.
    pub size: Addr,
    pub addr: Addr,
}

/// An engine and its two buffers. It is large, and boxed to keep it out of the frames that pass a product along.
struct Work {
    engine: Engine,
    memory: [Memory; 2],
}

/// What numeric passes on a finished product keep.
struct Reuse {
    budget: usize,
    /// `None` until it has been tried.
    map: Option<Option<Map>>,
}

pub struct Progress {
    pub(super) stage: Stage,
    identity: Identity,
    device: Device,
    nnz: Option<usize>,
    work: Option<Box<Work>>,
    reuse: Option<Reuse>,
    /// Whether C's values have been computed once. A map pays only from the second time on.
    has_values: bool,
}

/// # Safety
/// The module's contract; `buffer` is as the request needs.
pub unsafe fn matmat(
    call: &mut Call,
    [a, b, c]: [&Handle; 3],
    request: Request,
    descriptor: &Descriptor,
    buffer: Buffer,
) -> Result<()> {
    let mut progress = c.progress.lock();
    let (problem, result) = (Problem::new(a, b, descriptor)?, c.matrix(Role::C)?);
    problem.describe(call, request.name());
    problem.check_result(&result.csr)?;
    progress.as_ref().map_or(Stage::NotStarted, |progress| progress.stage).admit(request)?;
    if request == Request::WorkEstimationSize {
        let device = run_near(call, &patterns(&problem), problem.needs())?;
        // SAFETY: the caller vouches for the size.
        return unsafe { store_size(call, buffer.size, Engine::bytes(&problem, device)) };
    }
    // SAFETY: the caller's promise.
    let outcome = unsafe {
        match &mut *progress {
            Some(progress) if request != Request::WorkEstimation => {
                progress.advance(call, &problem, result.csr, request, buffer)
            }
            _ => run_near(call, &patterns(&problem), problem.needs()).and_then(|device| {
                let scratch = accept(call, buffer, Engine::bytes(&problem, device))?;
                *progress = None;
                Progress::start(call, &problem, scratch).map(|started| *progress = Some(Box::new(started)))
            }),
        }
    };
    let numeric_only =
        progress.as_ref().is_some_and(|progress| progress.stage == Stage::Finished && progress.reuse.is_some());
    match request {
        Request::Finalize if numeric_only => {}
        Request::Compute if progress.as_ref().is_some_and(|progress| progress.stage == Stage::Finished) => {}
        Request::Compute | Request::ComputeStructure | Request::Finalize | Request::FinalizeStructure => {
            c.pattern_changed()?
        }
        _ => {}
    }
    outcome.and(problem.used_by(call)).and(result.used_by(call))
}

impl Progress {
    /// Work estimation, on the call's device.
    ///
    /// # Safety
    /// The module's contract; `scratch` is `Engine::bytes` on that device.
    pub(super) unsafe fn start(call: &mut Call, problem: &Problem, scratch: Memory) -> Result<Self> {
        // SAFETY: the caller's promise.
        let work = Some(unsafe { Work::new(call, problem, None, scratch) }?);
        let (identity, device) = (problem.identity(), call.device());
        Ok(Self { stage: Stage::Estimated, identity, device, nnz: None, work, reuse: None, has_values: false })
    }

    unsafe fn advance(
        &mut self,
        call: &mut Call,
        problem: &Problem,
        c: Csr,
        request: Request,
        buffer: Buffer,
    ) -> Result<()> {
        self.resume(call, problem)?;
        let values = matches!(request, Request::ComputeSize | Request::Compute | Request::Finalize);
        // SAFETY: the caller's promise.
        unsafe {
            match (request, self.stage) {
                (Request::ComputeSize, Stage::Finished) => store_size(call, buffer.size, Carver::ALIGN),
                (Request::Compute, Stage::Finished) => Ok(()),
                (Request::Finalize, Stage::Finished) => self.recompute(call, problem, c),
                (Request::ComputeSize | Request::ComputeStructureSize, _) => {
                    store_size(call, buffer.size, self.count_bytes(problem, values))
                }
                (Request::Compute | Request::ComputeStructure, _) => {
                    let scratch = accept(call, buffer, self.count_bytes(problem, values))?;
                    self.count(call, problem, c, values, scratch)
                }
                (Request::Nnz, _) => self.store_nnz(call, problem, c, buffer.size),
                _ => self.finish(call, problem, c, values),
            }
        }
    }

    /// Refuses a call that is not about the same product, and moves any other to the product's device.
    fn resume(&self, call: &mut Call, problem: &Problem) -> Result<()> {
        self.work.iter().flat_map(|work| &work.memory).try_for_each(|memory| memory.declare_to(call))?;
        let identity = problem.identity();
        let replaced = |index: &usize| {
            self.identity.inputs[*index].map(|input| input.0) != identity.inputs[*index].map(|input| input.0)
        };
        let change = match (0..3).find(replaced) {
            Some(index) => ["the pattern of A", "the pattern of B", "the pattern of D"][index],
            None if identity != self.identity => "a view, a transpose or the addend's form",
            None if call.choose(self.device, problem.needs())? != self.device => "the queue's device",
            None => return call.run_on(self.device),
        };
        Err(Error::new(Status::InvalidState, format_args!("{change} has changed: work_estimation is expected")))
    }

    fn work(&mut self) -> &mut Work {
        self.work.as_mut().expect("an unfinished product has an engine")
    }

    pub(super) fn count_bytes(&mut self, problem: &Problem, values: bool) -> usize {
        self.work().engine.pass_bytes(problem, values)
    }

    /// # Safety
    /// The module's contract; `scratch` is `count_bytes` on the call's device.
    pub(super) unsafe fn count(
        &mut self,
        call: &mut Call,
        problem: &Problem,
        c: Csr,
        values: bool,
        scratch: Memory,
    ) -> Result<()> {
        self.stage = Stage::Estimated;
        let work = self.work();
        work.memory[1] = scratch;
        // SAFETY: the caller's promise.
        let counted = unsafe { work.engine.count(call, problem, c, work.memory[1].addr()) };
        work.used_by(call)?;
        (self.nnz, self.stage) = (counted?, Stage::Counted { values });
        Ok(())
    }

    /// [`Engine::in_one_pass`], in place of the count and the finish.
    ///
    /// # Safety
    /// The module's contract; `scratch` is `count_bytes` with values, and C's offsets are the library's.
    pub(super) unsafe fn in_one_pass(
        &mut self,
        call: &mut Call,
        problem: &Problem,
        c: Csr,
        scratch: Addr,
    ) -> Result<Option<(Csr, [Memory; 2])>> {
        // SAFETY: the caller's promise.
        let Some((c, arrays)) = unsafe { self.work().engine.in_one_pass(call, problem, c, scratch) }? else {
            return Ok(None);
        };
        (self.stage, self.work, self.nnz, self.has_values) = (Stage::Finished, None, Some(c.nnz), true);
        Ok(Some((c, arrays.map(Memory::Host))))
    }

    /// nnz(C). On a GPU, this waits for it the first time.
    pub(super) fn nnz(&mut self, call: &mut Call, problem: &Problem, c: Csr) -> Result<usize> {
        let on_gpu =
            self.work.as_mut().filter(|_| self.stage != Stage::Finished).and_then(|work| work.engine.on_gpu(problem));
        let nnz = match (self.nnz, on_gpu, call.executor()) {
            (Some(nnz), ..) => nnz,
            (_, Some((plan, product)), Executor::Gpu(channel)) => plan.nnz(channel, &product)?,
            _ => last_offset(call, &c)?,
        };
        Ok(*self.nnz.insert(nnz))
    }

    unsafe fn store_nnz(&mut self, call: &mut Call, problem: &Problem, c: Csr, size: Addr) -> Result<()> {
        let place = call.locate(size_operand(size)?)?.place;
        let pending = self.nnz.is_none() && self.stage != Stage::Finished && place.is_reachable_from(self.device);
        if let Some(work) = self.work.as_mut().filter(|_| pending)
            && let (Some((plan, product)), Executor::Gpu(channel)) = (work.engine.on_gpu(problem), call.executor())
        {
            unsafe { channel.copy(size, plan.nnz_on_device(&product), size_of::<i64>()) }?;
            return work.used_by(call);
        }
        let nnz = self.nnz(call, problem, c)?;
        // SAFETY: the caller vouches for the size.
        unsafe { store_size(call, size, nnz) }
    }

    /// # Safety
    /// The module's contract; the product has been counted.
    pub(super) unsafe fn finish(&mut self, call: &mut Call, problem: &Problem, c: Csr, values: bool) -> Result<()> {
        self.nnz.map_or(Ok(()), |nnz| c.check_room(nnz))?;
        let (nnz, work) = (self.nnz, self.work());
        let what = if values { Fill::PatternAndValues } else { Fill::Pattern };
        // SAFETY: the caller's promise; the scratch is the one that the count was given for `values`.
        let filled = unsafe { work.engine.fill(call, problem, (c, nnz), what, work.memory[1].addr()) };
        filled.and(work.used_by(call))?;
        (self.stage, self.work, self.has_values) = (Stage::Finished, None, values);
        Ok(())
    }

    /// The numeric pass alone.
    unsafe fn recompute(&mut self, call: &mut Call, problem: &Problem, c: Csr) -> Result<()> {
        if self.reuse.as_ref().is_none_or(|reuse| reuse.budget != problem.budget) {
            (self.work, self.reuse) = (None, None);
            let scratch = Memory::new(call, Engine::bytes(problem, self.device))?;
            // SAFETY: the scratch is as large as that.
            let mut work = unsafe { Work::new(call, problem, Some(c), scratch) }?;
            if self.device == Device::Cpu {
                work.memory[1] = Memory::new(call, work.engine.pass_bytes(problem, true))?;
            }
            (self.work, self.reuse) = (Some(work), Some(Reuse { budget: problem.budget, map: None }));
        }
        let wants_map = self.has_values
            && self.device != Device::Cpu
            && self.reuse.as_ref().is_some_and(|reuse| reuse.map.is_none());
        if wants_map {
            let nnz = self.nnz(call, problem, c)?;
            c.check_room(nnz)?;
            let map = self.work().engine.map(call, problem, Csr { nnz, ..c });
            self.work().used_by(call)?;
            self.reuse = Some(Reuse { budget: problem.budget, map: Some(map?) });
        }
        let (Some(work), Some(reuse)) = (&mut self.work, &mut self.reuse) else { unreachable!("just made sure of") };
        self.has_values = true;
        if let (Some(Some(map)), Some(nnz)) = (&mut reuse.map, self.nnz) {
            let replayed = work.engine.replay(call, problem, Csr { nnz, ..c }, map);
            return if work.engine.has_copies() { replayed.and(work.used_by(call)) } else { replayed };
        }
        // SAFETY: the caller's promise; only the CPU's pass takes scratch, and it has been given it.
        let filled = unsafe { work.engine.fill(call, problem, (c, self.nnz), Fill::Values, work.memory[1].addr()) };
        filled.and(work.used_by(call))
    }
}

impl Work {
    #[inline(never)]
    unsafe fn new(call: &mut Call, problem: &Problem, finished: Option<Csr>, mut scratch: Memory) -> Result<Box<Self>> {
        // SAFETY: the caller vouches for the scratch, which the engine is kept with.
        let engine = unsafe { Engine::new(call, problem, finished, scratch.addr()) };
        scratch.used_by(call)?;
        Ok(Box::new(Self { engine: engine?, memory: [scratch, Memory::Borrowed(Addr::NULL)] }))
    }

    fn used_by(&mut self, call: &mut Call) -> Result<()> {
        self.memory.iter_mut().try_for_each(|memory| memory.used_by(call))
    }
}

fn size_operand(size: Addr) -> Result<Operand> {
    Operand::array("size", size, 1, size_of::<i64>(), Access::Write)
}

unsafe fn store_size(call: &mut Call, size: Addr, value: usize) -> Result<()> {
    let value = i64::try_from(value).map_err(|_| Error::out_of_memory())?;
    let located = [call.locate(size_operand(size)?)?];
    // SAFETY: the caller vouches for the size, and this is an address of it that the host can write.
    let write = |addr: Addr| unsafe { addr.as_ptr::<i64>().write(value) };
    if located[0].place == Place::HEAP {
        write(size);
        return Ok(());
    }
    call.stage(&located, |call, views| match call.executor() {
        Executor::Cpu => call.settle().map(|()| write(views[0].addr)),
        Executor::Gpu(channel) => unsafe { channel.fill(views[0].addr, &value.to_ne_bytes(), 1) },
    })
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

/// The caller's buffer if the device can work in it, and else the library's.
pub(super) fn adopt(call: &mut Call, addr: Addr, bytes: usize) -> Result<Memory> {
    if addr.is_null() {
        return Memory::new(call, bytes);
    }
    let operand = Operand::array("buffer", addr, bytes, 1, Access::ReadWrite)?.checked(Carver::ALIGN)?;
    let (place, device) = (call.locate(operand)?.place, call.device());
    // A GPU could reach pinned memory, but its atomics would crawl.
    let fits = place.is_reachable_from(device) && (device == Device::Cpu || place.kind != MemoryKind::Pinned);
    if fits { Ok(Memory::Borrowed(addr)) } else { Memory::new(call, bytes) }
}

/// Like [`adopt`], for a buffer whose size the caller states.
unsafe fn accept(call: &mut Call, buffer: Buffer, bytes: usize) -> Result<Memory> {
    if !buffer.addr.is_null() {
        let size = call.read_control("size", buffer.size, 1, size_of::<i64>())?;
        // SAFETY: the host can read the size there.
        let size = unsafe { size.as_ptr::<i64>().read_unaligned() };
        if !usize::try_from(size).is_ok_and(|size| size >= bytes) {
            return Err(Error::argument("size", format_args!("is {size}, but the buffer must have {bytes} bytes")));
        }
    }
    adopt(call, buffer.addr, bytes)
}
