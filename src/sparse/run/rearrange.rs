//! Transposing and sorting.

use super::Handle;
use super::allocating::blank_result;
use super::descriptor::Input;
use super::handle::Matrix;
use super::memory::{Allocations, Allocator, Purpose};
use super::operands::{Use, run_near, stage};
use crate::cpu;
use crate::gpu;
use crate::problem::{Arrangement, Carver, Csr, Role, View};
use invar_base::Transpose;
use invar_base::{Access, Addr, Result};
use invar_runtime::{Call, Executor, Needs};

/// The input, after moving the call near it. A pattern's values are left alone.
fn begin(call: &mut Call, a: &Handle, op: Transpose) -> Result<(Input, Use)> {
    let input = Input::new(Role::A, a, View::General, op)?;
    let csr = input.matrix.csr;
    call.describe(format_args!("type={} m={} n={} nnz={}", csr.value_type.letter(), csr.rows, csr.cols, csr.nnz));
    let used = Use::reading(Role::A, csr, true, !csr.values.is_null());
    run_near(call, &[used], Needs::kernels(false))?;
    Ok((input, used))
}

/// Checks `stored` and arranges it into `copy`. With `back`, the copy then overwrites it.
unsafe fn rearrange(
    call: &mut Call,
    stored: &Csr,
    how: &Arrangement,
    (copy, sources): (&Csr, Addr),
    back: bool,
) -> Result<()> {
    let values = !stored.values.is_null();
    match call.executor() {
        // SAFETY: the caller has staged both matrices for the host, and the copy has room.
        Executor::Cpu => unsafe {
            if cpu::check(stored, Role::A, back)? {
                return Ok(());
            }
            cpu::arrange(stored, how, copy, sources)?;
            if values {
                cpu::gather(stored, copy, sources)?;
            }
            if back { cpu::copy_back(stored, copy) } else { Ok(()) }
        },
        Executor::Gpu(channel) => {
            let status = gpu::Status::temporary(channel)?;
            status.check(channel, &[(Role::A, *stored, false)])?;
            gpu::arrange(channel, status, stored, how, copy, sources)?;
            if values {
                gpu::gather(channel, status, stored, copy, sources)?;
            }
            if back { gpu::copy_back(channel, status, stored, copy) } else { Ok(()) }
        }
    }
}

/// C = op(A), with sorted rows, in new arrays.
///
/// # Safety
/// The module's contract.
pub unsafe fn transpose(
    call: &mut Call,
    op: Transpose,
    a: &Handle,
    c: &Handle,
    allocator: Option<&dyn Allocator>,
) -> Result<()> {
    let (input, used) = begin(call, a, op)?;
    let mut result = Csr { nnz: used.csr.nnz, ..blank_result(c, input.shape(), [&used.csr].into_iter())? };
    result.check_countable(result.nnz)?;
    let outcome = Allocations::scope(call, allocator, |call, allocations| {
        result.offsets = allocations.take(call, result.rows + 1, result.offset_type.size(), Purpose::Offsets)?;
        result.columns = allocations.take(call, result.nnz, result.index_type.size(), Purpose::Columns)?;
        if used.values.is_some() {
            result.values = allocations.take(call, result.nnz, result.value_type.size(), Purpose::Values)?;
        }
        let bytes = result.nnz.saturating_mul(size_of::<u64>()).max(1);
        let sources = allocations.take(call, bytes, 1, Purpose::Scratch)?;
        let mut sources = super::matmat::adopt(call, sources, bytes)?;
        let write = Some(Access::Write);
        let output = Use { role: Role::C, csr: result, offsets: write, columns: write, values: used.values.and(write) };
        let done = stage(call, &[used, output], |call, staged| {
            // SAFETY: the caller's promise; the result and the sources have room for every entry.
            unsafe { rearrange(call, &staged[0], &input.arrangement, (&staged[1], sources.addr()), false) }
        });
        done.and(sources.used_by(call))
    });
    input.matrix.used_by(call)?;
    c.replace(Matrix::new(result, outcome?.1), None);
    Ok(())
}

/// Sorts each row by column, in place. Duplicates keep their order.
///
/// # Safety
/// The module's contract.
pub unsafe fn sort(call: &mut Call, a: &Handle) -> Result<()> {
    let _writing = a.progress.lock();
    let (input, used) = begin(call, a, Transpose::None)?;
    let update = Some(Access::ReadWrite);
    let mut sizes = Carver::new(Addr::NULL);
    input.arrangement.carve(&used.csr, &mut sizes);
    let outcome = Allocations::scope(call, None, |call, allocations| {
        let scratch = allocations.take(call, sizes.used(), 1, Purpose::Scratch)?;
        let (copy, sources) = input.arrangement.carve(&used.csr, &mut Carver::new(scratch));
        stage(call, &[Use { columns: update, values: used.values.and(update), ..used }], |call, staged| {
            // SAFETY: the caller's promise; the copy was carved for this matrix.
            unsafe { rearrange(call, &staged[0], &input.arrangement, (&copy, sources), true) }
        })
    });
    a.pattern_changed()?;
    outcome.and(input.matrix.used_by(call))
}
