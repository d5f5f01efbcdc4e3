//! A product in CSR that may be continued, or repeated with new values, on the native stages.
//!
//! oneMKL lets each stage be given new handles, and reads their arrays afresh. So the native product goes on only if
//! the operands' indices, and the result's, have the fingerprints that they had at the last stage, wherever they now
//! are. If not, it starts again in the result's arrays.

use super::factor::Factor;
use super::host::readable;
use super::product::Wanted;
use crate::cpu;
use crate::problem::spblas::Stored;
use crate::problem::{Csr, Request, Role, Stage, View};
use crate::run::{Buffer, Descriptor, Handle, Memory, Patterns, matmat, matmat_allocating};
use invar_base::Transpose;
use invar_base::{Addr, Error, Result};
use invar_host::memory::HostBlock;
use invar_runtime::{Call, Device};

/// All that the native stages' state depends on.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    patterns: Patterns,
    views: [View; 3],
    ops: [Transpose; 2],
}

/// What a stage has done to C.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    /// It has left the offsets and the columns untouched.
    KeptPattern,
    WrotePattern,
    /// It has computed nothing, since the caller has put C's rows in an order of its own, which the native stages cannot keep.
    Declined,
}

pub(super) struct Staged {
    /// A, B and C. The first two point to arrays that are valid only during a stage.
    handles: [Handle; 3],
    key: Option<Key>,
    stage: Stage,
    /// The entries that the last count found.
    nnz: usize,
    /// Where C's arrays are allocated. `None` is the heap.
    device: Option<Device>,
    /// Those of C's offsets, columns and values that its native handle does not own.
    arrays: [Option<Memory>; 3],
}

impl Staged {
    /// `c` has no arrays yet.
    pub fn new(c: Csr, device: Option<Device>) -> Self {
        let handles: [Handle; 3] = Default::default();
        handles[2].set_csr(c);
        Self { handles, key: None, stage: Stage::NotStarted, nnz: 0, device, arrays: Default::default() }
    }

    pub fn result(&self) -> Result<Csr> {
        self.handles[2].csr()
    }

    /// Has the next stage start again in C's arrays, whatever they hold.
    pub fn restart(&mut self) {
        self.key = None;
        self.stage = Stage::NotStarted;
    }

    /// Brings C as far as `wanted`, and computes its values again if it has them.
    ///
    /// # Safety
    /// The module's contract. The factors have values if those are wanted.
    pub unsafe fn advance(
        &mut self,
        call: &mut Call,
        (factors, descriptor): (&[Factor; 2], &Descriptor),
        wanted: Wanted,
    ) -> Result<Outcome> {
        // Few whole products are ever continued, so they are spared the fingerprints.
        let is_whole_product = wanted == Wanted::Values && self.result()?.offsets.is_null();
        // SAFETY: the caller's promise; C has been counted whenever there is a key to take.
        let key_of = |call: &mut Call, c: Csr| unsafe {
            let patterns = Patterns::new(call, [factors[0].csr, factors[1].csr, c])?;
            Ok::<_, Error>(Key { patterns, views: descriptor.views, ops: descriptor.ops })
        };
        // A key is put back only if this stage succeeds.
        let last = self.key.take();
        if last.is_some() && last == Some(key_of(call, self.result()?)?) {
            self.handles.iter().zip(factors).try_for_each(|(handle, factor)| handle.relocate(factor.csr))?;
        } else {
            // SAFETY: C is finished, so its arrays have been written.
            if self.stage == Stage::Finished && unsafe { has_unsorted_rows(call, &self.result()?)? } {
                return self.make_room_for_values(call, wanted).map(|()| Outcome::Declined);
            }
            self.handles.iter().zip(factors).for_each(|(handle, factor)| handle.set_csr(factor.csr));
            self.stage = Stage::NotStarted;
        }
        let keeps_pattern = self.stage == Stage::Finished;
        // SAFETY: the caller's promise.
        unsafe { self.run_stages(call, (factors, descriptor), wanted)? };
        if keeps_pattern {
            self.key = last;
            return Ok(Outcome::KeptPattern);
        }
        if !is_whole_product {
            self.key = Some(key_of(call, self.result()?)?);
        }
        Ok(Outcome::WrotePattern)
    }

    /// Makes the native requests from the present stage on.
    unsafe fn run_stages(
        &mut self,
        call: &mut Call,
        (factors, descriptor): (&[Factor; 2], &Descriptor),
        wanted: Wanted,
    ) -> Result<()> {
        let values = wanted == Wanted::Values;
        // SAFETY: the caller's promise; C's arrays are as long as the count says.
        unsafe {
            let mut c = self.result()?;
            // The native call puts C where it runs, which is right unless the host must read a GPU's result.
            let stays =
                factors.iter().all(|factor| factor.on_host) && !matches!(call.fixed_device()?, Some(Device::Gpu(_)));
            if c.offsets.is_null() && values && (self.device.is_some() || stays) {
                matmat_allocating(call, self.handles.each_ref(), descriptor, None)?;
                self.stage = Stage::Finished;
                self.nnz = self.result()?.nnz;
                return Ok(());
            }
            if c.offsets.is_null() {
                c.offsets = self.allocate(call, 0, (c.rows + 1) * c.offset_type.size())?;
                self.handles[2].set_csr(c);
            }
            if self.stage == Stage::NotStarted {
                self.request(call, descriptor, Request::WorkEstimation)?;
            }
            let counted = Stage::Counted { values: wanted != Wanted::Pattern };
            if self.stage != Stage::Finished && self.stage != counted {
                let request = if wanted == Wanted::Pattern { Request::ComputeStructure } else { Request::Compute };
                self.request(call, descriptor, request)?;
                self.nnz = self.request(call, descriptor, Request::Nnz)?;
                self.stage = counted;
            }
            if wanted != Wanted::Offsets {
                if c.nnz != self.nnz {
                    c = Csr { nnz: self.nnz, values: Addr::NULL, ..c };
                    c.columns = self.allocate(call, 1, c.nnz.saturating_mul(c.index_type.size()))?;
                    self.handles[2].set_csr(c);
                }
                self.make_room_for_values(call, wanted)?;
                if values || self.stage != Stage::Finished {
                    self.request(
                        call,
                        descriptor,
                        if values { Request::Finalize } else { Request::FinalizeStructure },
                    )?;
                }
                self.stage = Stage::Finished;
            }
        }
        Ok(())
    }

    /// Gives a counted C its array of values, if they are wanted and it has none.
    fn make_room_for_values(&mut self, call: &mut Call, wanted: Wanted) -> Result<()> {
        let c = self.result()?;
        if wanted == Wanted::Values && c.values.is_null() {
            let values = self.allocate(call, 2, c.nnz.saturating_mul(c.value_type.size()))?;
            self.handles[2].set_csr(Csr { values, ..c });
        }
        Ok(())
    }

    /// Returns the size that the request gives.
    unsafe fn request(&self, call: &mut Call, descriptor: &Descriptor, request: Request) -> Result<usize> {
        let mut size = 0i64;
        let buffer = Buffer { size: Addr::of(&raw mut size), addr: Addr::NULL };
        // SAFETY: the caller's promise; the size is on the heap, so it is written during the call.
        unsafe { matmat(call, self.handles.each_ref(), request, descriptor, buffer)? };
        Ok(size as usize)
    }

    fn allocate(&mut self, call: &mut Call, array: usize, bytes: usize) -> Result<Addr> {
        let memory = match self.device {
            _ if bytes == 0 => return Ok(Addr::NULL),
            Some(gpu) => call.run_on(gpu).and_then(|()| Memory::new(call, bytes))?,
            None => Memory::Host(HostBlock::new(bytes)?),
        };
        Ok(self.arrays[array].insert(memory).addr())
    }
}

/// Whether a matrix is valid, and has a row whose columns do not ascend.
///
/// # Safety
/// The module's contract.
unsafe fn has_unsorted_rows(call: &mut Call, csr: &Csr) -> Result<bool> {
    // SAFETY: the caller's promise, and the host can read what `readable` gives.
    unsafe {
        let on_host = readable(call, &Stored::of(csr), false)?;
        Ok(cpu::check(&on_host.csr(), Role::C, true).is_ok_and(|ascending| !ascending))
    }
}
