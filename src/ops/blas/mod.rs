//! Batched BLAS.

mod batch;
mod tables;

use crate::base::Result;
use crate::problem::blas::{GemmArguments, Groups};
use crate::runtime::{Call, Executor};
use crate::{cpu, gpu};
use batch::Batch;

/// # Safety
/// The arguments describe valid memory, which stays valid as the lifetime rule demands.
pub unsafe fn gemm_batch(call: &mut Call, arguments: GemmArguments) -> Result<()> {
    let dtype = arguments.dtype;
    let mut groups = Groups::new();
    // SAFETY: `read_control` gives host addresses for arrays that the caller vouches for.
    let operands = unsafe {
        arguments.validate(
            &mut groups,
            &mut |name, addr, len, size| call.read_control(name, addr, len, size),
            cpu::pool::on_all_threads,
        )
    }?;
    if let Some(first) = groups.first() {
        let (letter, shape, len) = (dtype.letter(), &first.shape, groups.len());
        let (m, n) = if operands[0].name == "a" { (shape.m, shape.n) } else { (shape.n, shape.m) };
        call.describe(format_args!("type={letter} groups={len} m={m} n={n} k={} count={}", shape.k, first.count));
    }
    let kernel = |call: &mut Call, groups: &[_]| match call.executor() {
        // SAFETY: the groups are valid, and the host can reach all that they point to.
        Executor::Cpu => unsafe { cpu::blas::gemm_batch(dtype, groups) },
        Executor::Gpu(channel) => gpu::blas::gemm_batch(channel, dtype, groups, cpu::pool::on_all_threads),
    };
    // SAFETY: the caller vouches for the memory.
    unsafe { Batch { dtype, arguments: operands, kernel: &kernel }.run(call, &mut groups) }
}
