//! A product in CSR that may be continued, or repeated with new values, on the native stages.
//!
//! oneMKL lets each stage be given new handles. If they have the arrays of the last stage's, the native product goes
//! on; if not, it starts again, in the result's arrays.

use super::factor::Factor;
use super::product::Wanted;
use super::update::REORDERINGS;
use crate::base::{Addr, Result};
use crate::cpu::memory::HostBlock;
use crate::ops::sparse::{Buffer, Descriptor, Handle, Memory, matmat, matmat_allocating};
use crate::problem::blas::Transpose;
use crate::problem::sparse::{Csr, Request, Stage, View};
use crate::runtime::{Call, Device};
use std::sync::atomic::Ordering::Relaxed;

/// All that tells whether two stages are of the same product.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    patterns: [Csr; 2],
    views: [View; 3],
    ops: [Transpose; 2],
    reorderings: u64,
}

impl Key {
    /// `None` for copies, which are new in each call.
    fn new(factors: &[Factor; 2], descriptor: &Descriptor) -> Option<Self> {
        let patterns = factors.each_ref().map(|factor| Csr { values: Addr::NULL, ..factor.csr });
        let key =
            Self { patterns, views: descriptor.views, ops: descriptor.ops, reorderings: REORDERINGS.load(Relaxed) };
        (!factors.iter().any(Factor::is_copy)).then_some(key)
    }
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

    /// Brings C as far as `wanted`, and computes its values again if it has them.
    ///
    /// # Safety
    /// The module's contract. The factors have values if those are wanted.
    pub unsafe fn advance(
        &mut self,
        call: &mut Call,
        (factors, descriptor): (&[Factor; 2], &Descriptor),
        wanted: Wanted,
    ) -> Result<()> {
        let (key, values) = (Key::new(factors, descriptor), wanted == Wanted::Values);
        // It is put back only if this stage succeeds.
        if self.key.take().is_some_and(|last| Some(last) == key) {
            (0..2).try_for_each(|nth| self.handles[nth].set_values(Some(factors[nth].csr.values)))?;
        } else {
            (0..2).for_each(|nth| self.handles[nth].set_csr(factors[nth].csr));
            self.stage = Stage::NotStarted;
        }
        // SAFETY: the caller's promise; C's arrays are as long as the count says.
        unsafe {
            let mut c = self.result()?;
            // The native call puts C where it runs, which is right unless the host must read a GPU's result.
            let stays =
                factors.iter().all(|factor| factor.on_host) && !matches!(call.fixed_device()?, Some(Device::Gpu(_)));
            if c.offsets.is_null() && values && (self.device.is_some() || stays) {
                matmat_allocating(call, self.handles.each_ref(), descriptor, None)?;
                (self.key, self.stage, self.nnz) = (key, Stage::Finished, self.result()?.nnz);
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
                if values && c.values.is_null() {
                    c.values = self.allocate(call, 2, c.nnz.saturating_mul(c.value_type.size()))?;
                    self.handles[2].set_csr(c);
                }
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
        self.key = key;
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
