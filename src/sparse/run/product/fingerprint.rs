//! Telling whether the matrices of a product have the patterns that they had before, wherever their arrays now are.

use super::descriptor::{Identity, Problem};
use crate::gpu;
use crate::problem::{Csr, Parts, Role};
use crate::run::operands::{Use, run_near, stage};
use invar_base::Result;
use invar_host::memory::Fingerprint;
use invar_runtime::{Call, Device, Executor, Needs};

/// All that a product's progress depends on: A, B and C, apart from their values and their addresses.
#[derive(PartialEq)]
pub(super) struct Patterns {
    identity: Identity,
    outlines: [Csr; 3],
    /// The device that read the arrays. The CPU and the GPUs hash differently.
    device: Device,
    indices: Fingerprint,
}

impl Patterns {
    /// Reads the offsets and the columns on the device that is nearest to them, and waits for it.
    ///
    /// # Safety
    /// The storage promise holds for C.
    #[inline(never)]
    pub unsafe fn read(call: &mut Call, problem: &Problem, c: &Csr) -> Result<Box<Self>> {
        let [a, b] = [problem.a(), problem.b()];
        let uses = [
            a.reading(Parts::Pattern),
            // In A A, reading A reads both.
            if b.csr.shares_pattern_with(&a.csr) { Use::nothing(Role::B, b.csr) } else { b.reading(Parts::Pattern) },
            Use::reading(Role::C, *c, Parts::Pattern),
        ];
        let device = run_near(call, &uses, Needs::kernels(false))?;
        let indices = stage(call, &uses, |call, staged| {
            let mut arrays: [_; gpu::HASHED_ARRAYS] = Default::default();
            for ((pair, used), csr) in arrays.as_chunks_mut().0.iter_mut().zip(&uses).zip(staged) {
                if used.offsets.is_some() {
                    *pair = [(csr.offsets, csr.offset_bytes()), (csr.columns, csr.column_bytes())];
                }
            }
            // SAFETY: the arrays are staged for the executor.
            unsafe {
                match call.executor() {
                    Executor::Cpu => Fingerprint::of(arrays),
                    Executor::Gpu(channel) => gpu::fingerprint(channel, c, arrays).map(Fingerprint),
                }
            }
        })?;
        let outlines = [&a.csr, &b.csr, c].map(Csr::without_arrays);
        Ok(Box::new(Self { identity: problem.identity(), outlines, device, indices }))
    }
}
