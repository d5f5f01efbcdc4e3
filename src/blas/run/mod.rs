//! Batched BLAS.

mod batch;
mod tables;

use crate::cpu;
use crate::gpu;
use crate::problem::{Argument, Arguments, GemmArguments, GemmGroup, Groups, Routine, Signature, ViewGroup};
use batch::Batch;
use invar_base::{DataType, Result};
use invar_host::pool;
use invar_runtime::{Call, Executor};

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
            pool::on_all_threads,
        )
    }?;
    if let Some(first) = groups.first() {
        let (letter, shape, len) = (dtype.letter(), &first.shape, groups.len());
        let (m, n) = if operands[0].name == "a" { (shape.m, shape.n) } else { (shape.n, shape.m) };
        call.describe(format_args!("type={letter} groups={len} m={m} n={n} k={} count={}", shape.k, first.count));
    }
    // SAFETY: the caller vouches for the memory.
    unsafe { run_products(call, dtype, operands, &mut groups) }
}

/// Any routine but gemm.
///
/// # Safety
/// As for [`gemm_batch`].
pub unsafe fn batch(call: &mut Call, routine: Routine, arguments: &mut Arguments) -> Result<()> {
    let dtype = arguments.dtype;
    // SAFETY: `read_control` gives host addresses for arrays that the caller vouches for.
    let signature = unsafe {
        Signature::new(routine, arguments, &mut |name, addr, len, size| call.read_control(name, addr, len, size))
    }?;
    let run = if routine == Routine::Syrk { run_syrk } else { run_views };
    // SAFETY: the caller vouches for the memory.
    unsafe { run(call, dtype, &signature) }
}

/// This and [`run_views`] have frames of their own, so that the stack holds only one's groups.
#[inline(never)]
unsafe fn run_syrk(call: &mut Call, dtype: DataType, signature: &Signature) -> Result<()> {
    let mut groups = Groups::new();
    signature.products(&mut groups, pool::on_all_threads)?;
    if let Some(GemmGroup { shape, count, .. }) = groups.first() {
        let (letter, len) = (dtype.letter(), groups.len());
        call.describe(format_args!("type={letter} groups={len} n={} k={} count={count}", shape.n, shape.k));
    }
    // SAFETY: the caller vouches for the memory.
    unsafe { run_products(call, dtype, signature.operands(), &mut groups) }
}

#[inline(never)]
unsafe fn run_views(call: &mut Call, dtype: DataType, signature: &Signature) -> Result<()> {
    let (letter, threads) = (dtype.letter(), pool::on_all_threads);
    let mut groups = Groups::new();
    signature.views(&mut groups, threads)?;
    if let Some(ViewGroup { m, n, count, .. }) = groups.first() {
        call.describe(format_args!("type={letter} groups={} shape={m}x{n} count={count}", groups.len()));
    }
    let kernel = |call: &mut Call, groups: &[_]| match call.executor() {
        // SAFETY: the groups are valid, and the host can reach all that they point to.
        Executor::Cpu => unsafe { cpu::view_batch(dtype, groups) },
        Executor::Gpu(channel) => gpu::view_batch(channel, dtype, groups, threads),
    };
    // SAFETY: the caller vouches for the memory.
    unsafe { Batch { dtype, arguments: signature.operands(), kernel: &kernel }.run(call, &mut groups) }
}

#[inline(always)]
unsafe fn run_products(
    call: &mut Call,
    dtype: DataType,
    arguments: [Argument; 3],
    groups: &mut [GemmGroup],
) -> Result<()> {
    let kernel = |call: &mut Call, groups: &[_]| match call.executor() {
        // SAFETY: the groups are valid, and the host can reach all that they point to.
        Executor::Cpu => unsafe { cpu::gemm_batch(dtype, groups) },
        Executor::Gpu(channel) => gpu::gemm_batch(channel, dtype, groups, pool::on_all_threads),
    };
    // SAFETY: the caller vouches for the memory.
    unsafe { Batch { dtype, arguments, kernel: &kernel }.run(call, groups) }
}
