//! Telling whether the matrices of a product have the patterns that they had before, wherever their arrays now are.

use super::operands::{Use, run_near, stage};
use crate::gpu;
use crate::problem::{Csr, Role};
use invar_base::{Access, Addr, Result};
use invar_host::memory::Fingerprint;
use invar_runtime::{Call, Device, Executor, Needs};

/// A, B and C, apart from their values and their addresses.
#[derive(Clone, Copy, PartialEq)]
pub struct Patterns {
    outlines: [Csr; 3],
    /// The device that read the arrays. The CPU and the GPUs hash differently.
    device: Device,
    indices: Fingerprint,
}

impl Patterns {
    /// Reads the offsets and the columns on the device that is nearest to them, and waits for it.
    ///
    /// # Safety
    /// The module's contract.
    pub unsafe fn new(call: &mut Call, [a, b, c]: [Csr; 3]) -> Result<Self> {
        let outlines = [a, b, c].map(|csr| Csr { offsets: Addr::NULL, columns: Addr::NULL, values: Addr::NULL, ..csr });
        // In A A, reading A reads both.
        let b_is_a = b == Csr { values: b.values, ..a };
        let uses = [(Role::A, a, true), (Role::B, b, !b_is_a), (Role::C, c, true)]
            .map(|(role, csr, is_read)| Use::reading(role, csr, is_read, false));
        let device = run_near(call, &uses, Needs::kernels(false))?;
        let indices = stage(call, &uses, |call, staged| {
            let bytes = |access: Option<Access>, len: usize| access.map_or(0, |_| len);
            let arrays = std::array::from_fn(|index| {
                let (used, csr) = (uses[index / 2], staged[index / 2]);
                match index % 2 {
                    0 => (csr.offsets, bytes(used.offsets, (csr.rows + 1) * csr.offset_type.size())),
                    _ => (csr.columns, bytes(used.columns, csr.nnz * csr.index_type.size())),
                }
            });
            match call.executor() {
                // SAFETY: the arrays are staged for the host.
                Executor::Cpu => unsafe { Fingerprint::of(arrays) },
                Executor::Gpu(channel) => gpu::fingerprint(channel, &a, arrays).map(Fingerprint),
            }
        })?;
        Ok(Self { outlines, device, indices })
    }
}
