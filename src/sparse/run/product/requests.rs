//! The staged product, which takes one request at a time and writes into the caller's arrays.

use super::descriptor::{Descriptor, Problem};
use super::engine::Engine;
use super::progress::Progress;
use crate::problem::{Carver, Csr, Parts, Request, Stage};
use crate::run::matrix::{Change, Matrix};
use crate::run::memory::Memory;
use invar_base::{Access, Addr, Error, Operand, Result};
use invar_runtime::{Call, Executor, Located, Place};

/// A request's two pointer arguments. Either may be null where the request does not need it.
#[derive(Clone, Copy)]
pub struct Buffer {
    size: Addr,
    addr: Addr,
}

impl Buffer {
    /// # Safety
    /// `size` is null or an `i64`, which a request may write. `addr` is null, or has the bytes that `size` states and
    /// is left to the product until that has completed.
    pub unsafe fn new(size: Addr, addr: Addr) -> Self {
        Self { size, addr }
    }

    /// Scratch of `bytes`: this buffer if there is one that the device can work in, and else the library's.
    fn scratch(self, call: &mut Call, bytes: usize) -> Result<Memory> {
        if !self.addr.is_null() {
            let size = call.read_control("size", self.size, 1, size_of::<i64>())?;
            // SAFETY: the host can read the size there.
            let size = unsafe { size.as_ptr::<i64>().read_unaligned() };
            if !usize::try_from(size).is_ok_and(|size| size >= bytes) {
                return Err(Error::argument("size", format_args!("is {size}, but the buffer must have {bytes} bytes")));
            }
        }
        Memory::adopt(call, self.addr, bytes)
    }

    fn locate_size(self, call: &mut Call) -> Result<Located> {
        call.locate(Operand::array("size", self.size, 1, size_of::<i64>(), Access::Write)?)
    }

    fn store_size(self, call: &mut Call, value: usize) -> Result<()> {
        let value = i64::try_from(value).map_err(|_| Error::out_of_memory())?;
        let located = self.locate_size(call)?;
        // SAFETY: it is given only an address of the size that the host can write.
        let write = |addr: Addr| unsafe { addr.as_ptr::<i64>().write(value) };
        if located.place == Place::HEAP {
            write(self.size);
            return Ok(());
        }
        call.stage(&[located], |call, views| match call.executor() {
            Executor::Cpu => call.settle().map(|()| write(views[0].addr)),
            // SAFETY: the size is staged for the GPU.
            Executor::Gpu(channel) => unsafe { channel.fill(views[0].addr, &value.to_ne_bytes(), 1) },
        })
    }
}

/// One stage of C = alpha op(A) op(B) + beta D, for matrices in CSR.
pub fn matmat(
    call: &mut Call,
    [a, b, c]: [&Matrix; 3],
    request: Request,
    descriptor: &Descriptor,
    buffer: Buffer,
) -> Result<()> {
    let mut writer = c.writer.lock();
    let progress = &mut writer.product.progress;
    let problem = Problem::of_matrices(a, b, descriptor)?;
    let contents = c.contents("C")?;
    let result = contents.csr("C")?;
    problem.describe(call, request.name());
    problem.check_result(&result)?;
    let stage = progress.as_ref().map_or(Stage::NotStarted, |progress| progress.stage());
    stage.admit(request)?;
    let outcome = match (request, &mut *progress) {
        (Request::WorkEstimationSize, _) => {
            let device = problem.choose_device(call)?;
            return buffer.store_size(call, Engine::bytes(&problem, device));
        }
        (Request::WorkEstimation, _) | (_, None) => start(call, &problem, buffer, progress),
        // SAFETY: the stage admits the request. The product has survived every change to C's arrays, which are checked.
        (_, Some(progress)) => unsafe { advance(call, progress, &problem, &result, request, buffer) },
    };
    // Even a request that fails may have written something.
    match (request, stage) {
        (Request::Finalize, Stage::Finished) => c.note(Change::Values)?,
        (Request::Compute, Stage::Finished) => {}
        (Request::Compute | Request::ComputeStructure | Request::Finalize | Request::FinalizeStructure, _) => {
            c.note(Change::Pattern)?
        }
        _ => {}
    }
    outcome.and(problem.used_by(call)).and(contents.arrays().used_by(call))
}

fn start(call: &mut Call, problem: &Problem, buffer: Buffer, progress: &mut Option<Box<Progress>>) -> Result<()> {
    let device = problem.choose_device(call)?;
    let scratch = buffer.scratch(call, Engine::bytes(problem, device))?;
    *progress = None;
    // SAFETY: the scratch is that large, and is left to the product.
    *progress = Some(unsafe { Progress::start(call, problem, scratch) }?);
    Ok(())
}

/// # Safety
/// The stage admits the request. C has the product's shape and types, and holds what the earlier steps wrote.
unsafe fn advance(
    call: &mut Call,
    progress: &mut Progress,
    problem: &Problem,
    c: &Csr,
    request: Request,
    buffer: Buffer,
) -> Result<()> {
    progress.resume(call, problem)?;
    let is_finished = progress.stage() == Stage::Finished;
    let parts = match request {
        Request::ComputeStructureSize | Request::ComputeStructure | Request::FinalizeStructure => Parts::Pattern,
        _ => Parts::PatternAndValues,
    };
    // SAFETY: with the problem accepted, each step is in sequence. The count is given the workspace that it asks for.
    unsafe {
        match request {
            Request::ComputeSize if is_finished => buffer.store_size(call, Carver::ALIGN),
            Request::Compute if is_finished => Ok(()),
            Request::Finalize if is_finished => progress.recompute(call, problem, c),
            Request::ComputeSize | Request::ComputeStructureSize => {
                buffer.store_size(call, progress.workspace_bytes(problem, parts))
            }
            Request::Compute | Request::ComputeStructure => {
                let workspace = buffer.scratch(call, progress.workspace_bytes(problem, parts))?;
                progress.give_workspace(workspace);
                progress.count(call, problem, c, parts)
            }
            Request::Nnz => {
                let is_reachable = buffer.locate_size(call)?.place.is_reachable_from(call.device());
                if is_reachable && progress.forward_nnz(call, problem, buffer.size)? {
                    return Ok(());
                }
                let nnz = progress.nnz(call, problem, c)?;
                buffer.store_size(call, nnz)
            }
            Request::Finalize | Request::FinalizeStructure => progress.finish(call, problem, c, parts),
            Request::WorkEstimationSize | Request::WorkEstimation => unreachable!("these need no progress"),
        }
    }
}
