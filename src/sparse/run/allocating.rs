//! Products and sums in one call, which allocates the result.

use super::Handle;
use super::descriptor::{Added, Descriptor, Input, Problem, check_types};
use super::engine::{Engine, patterns};
use super::handle::Matrix;
use super::matmat::{Progress, adopt};
use super::memory::{Allocations, Allocator, Memory, Purpose};
use super::operands::{Use, run_near};
use crate::problem::{Csr, IndexType, Role, View, misfit};
use invar_base::Transpose;
use invar_base::{Addr, Result, Scalar, Triangle};
use invar_runtime::{Call, Executor, Needs};
use std::sync::Arc;

/// The result, with no arrays yet. If C has data, it keeps its base and offset type; if not, it takes A's base and the
/// widest of the inputs' offset types.
pub(super) fn blank_result<'a>(
    c: &Handle,
    (rows, cols): (usize, usize),
    inputs: impl Iterator<Item = &'a Csr> + Clone,
) -> Result<Csr> {
    let like = inputs.clone().next().expect("at least one input");
    let widest =
        if inputs.into_iter().any(|csr| csr.offset_type == IndexType::I64) { IndexType::I64 } else { IndexType::I32 };
    let (base, offset_type) = c.csr().map_or((like.base, widest), |old| (old.base, old.offset_type));
    let offset_type = if like.index_type == IndexType::I64 { IndexType::I64 } else { offset_type };
    Csr { rows, cols, nnz: 0, base, offset_type, offsets: Addr::NULL, columns: Addr::NULL, values: Addr::NULL, ..*like }
        .checked()
}

/// C keeps its old contents unless this succeeds, so it may be one of the operands.
///
/// # Safety
/// The module's contract.
pub unsafe fn matmat_allocating(
    call: &mut Call,
    [a, b, c]: [&Handle; 3],
    descriptor: &Descriptor,
    allocator: Option<&dyn Allocator>,
) -> Result<()> {
    let problem = Problem::new(a, b, descriptor)?;
    problem.describe(call, "allocating");
    let result = blank_result(c, problem.shape(), problem.inputs.iter().map(|input| &input.matrix.csr))?;
    run_near(call, &patterns(&problem), problem.needs())?;
    // SAFETY: the caller's promise.
    let (matrix, progress) = unsafe { multiply(call, &problem, result, allocator) }?;
    c.replace(matrix, Some(progress));
    Ok(())
}

unsafe fn multiply(
    call: &mut Call,
    problem: &Problem,
    mut c: Csr,
    allocator: Option<&dyn Allocator>,
) -> Result<(Matrix, Progress)> {
    let outcome = Allocations::scope(call, allocator, |call, allocations| {
        let scratch = |call: &mut Call, allocations: &mut Allocations, bytes| {
            let addr = allocations.take(call, bytes, 1, Purpose::Scratch)?;
            adopt(call, addr, bytes)
        };
        // SAFETY: the caller's promise; each buffer and array is allocated as large as its stage needs.
        unsafe {
            let first = scratch(call, allocations, Engine::bytes(problem, call.device()))?;
            let mut progress = Progress::start(call, problem, first)?;
            let second = scratch(call, allocations, progress.count_bytes(problem, true))?;
            c.offsets = allocations.take(call, c.rows + 1, c.offset_type.size(), Purpose::Offsets)?;
            if allocator.is_none()
                && let Some((whole, [columns, values])) = progress.in_one_pass(call, problem, c, second.addr())?
            {
                c = whole;
                allocations.add(columns, Purpose::Columns);
                allocations.add(values, Purpose::Values);
                return Ok(progress);
            }
            progress.count(call, problem, c, true, second)?;
            c.nnz = progress.nnz(call, problem, c)?;
            c.columns = allocations.take(call, c.nnz, c.index_type.size(), Purpose::Columns)?;
            c.values = allocations.take(call, c.nnz, c.value_type.size(), Purpose::Values)?;
            progress.finish(call, problem, c, true).map(|()| progress)
        }
    });
    problem.used_by(call)?;
    outcome.map(|(progress, arrays)| (Matrix::new(c, arrays), progress))
}

/// C = alpha op(A) + beta op(B), with the bits of the product alpha I op(A) with an addend, which serves
/// where a merge does not.
///
/// # Safety
/// The module's contract.
pub unsafe fn add(
    call: &mut Call,
    (alpha, op_a, a): (Scalar, Transpose, &Handle),
    (beta, op_b, b): (Scalar, Transpose, &Arc<Handle>),
    c: &Handle,
    allocator: Option<&dyn Allocator>,
) -> Result<()> {
    let terms = [Input::new(Role::A, a, View::General, op_a)?, Input::new(Role::B, b, View::General, op_b)?];
    let ([first, second], shape @ (rows, cols)) = ([0, 1].map(|index| terms[index].matrix.csr), terms[0].shape());
    call.describe(format_args!(
        "type={} m={rows} n={cols} nnz_a={} nnz_b={}",
        first.value_type.letter(),
        first.nnz,
        second.nnz
    ));
    if terms[1].shape() != shape {
        return Err(misfit(shape, terms[1].shape()));
    }
    check_types(Role::B, &second, &first)?;
    let result = blank_result(c, shape, [&first, &second].into_iter())?;
    let uses = [Use::reading(Role::A, first, true, true), Use::reading(Role::B, second, true, true)];
    run_near(call, &uses, Needs::arithmetic(first.value_type))?;
    // SAFETY: the caller's promise.
    if let Some(matrix) = unsafe { super::merged::add(call, (&terms, &uses), [alpha, beta], result, allocator) }? {
        c.replace(matrix, None);
        return Ok(());
    }

    // The identity is the unit triangular view of a matrix with no entries.
    let words = (rows + 1) * result.offset_type.size() / 4;
    let zeros = Memory::new(call, 4 * words)?;
    let empty = Csr { cols: rows, base: 0, offsets: zeros.addr(), ..result };
    let identity = Matrix::new(empty, vec![zeros]);
    match call.executor() {
        // SAFETY: the memory is the host's, and that large.
        Executor::Cpu => unsafe { invar_host::memory::fill(empty.offsets, &[0; 4], words)? },
        Executor::Gpu(channel) => unsafe { channel.fill(empty.offsets, &[0; 4], words) }?,
    }
    identity.used_by(call)?;
    let descriptor = Descriptor {
        views: [View::UnitTriangular(Triangle::Upper), View::General, View::General],
        ops: [Transpose::None, op_a],
        alpha,
        added: Some(Added { d: Arc::clone(b), op: op_b, beta, union: true }),
        scratch_limit: None,
    };
    let problem = Problem::new(&Handle::holding(identity), a, &descriptor)?;
    // SAFETY: the caller's promise.
    let (matrix, _) = unsafe { multiply(call, &problem, result, allocator) }
        .map_err(|error| error.within("with A as B, and B as D"))?;
    c.replace(matrix, None);
    Ok(())
}
