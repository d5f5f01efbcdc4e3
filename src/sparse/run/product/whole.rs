//! A product in one call, which allocates the result.

use super::descriptor::{Descriptor, Problem};
use super::engine::Engine;
use super::progress::Progress;
use crate::problem::{Csr, Format, Parts};
use crate::run::input::blank_result;
use crate::run::matrix::Matrix;
use crate::run::memory::{AllocationPurpose, Allocations, Allocator, Draft, Memory};
use invar_base::Result;
use invar_runtime::Call;

/// C = alpha op(A) op(B) + beta D, for matrices in CSR. C keeps its contents unless this succeeds, so it may be an
/// operand.
pub fn multiply(
    call: &mut Call,
    [a, b, c]: [&Matrix; 3],
    descriptor: &Descriptor,
    allocator: Option<&dyn Allocator>,
) -> Result<()> {
    let problem = Problem::of_matrices(a, b, descriptor)?;
    problem.describe(call, "allocating");
    let result = blank_result(c, problem.shape, &problem.inputs)?;
    problem.choose_device(call)?;
    let (product, progress) = multiply_whole(call, &problem, result, allocator)?;
    // SAFETY: the arrays were allocated for the product.
    c.replace(unsafe { product.into_contents(Format::Rows) }, Some(progress));
    Ok(())
}

/// Computes the product on the call's device. `c` gives the result's base and offset type, and has no arrays.
#[inline(never)]
pub(in crate::run) fn multiply_whole(
    call: &mut Call,
    problem: &Problem,
    mut c: Csr,
    allocator: Option<&dyn Allocator>,
) -> Result<(Draft, Box<Progress>)> {
    const PARTS: Parts = Parts::PatternAndValues;
    problem.check_result(&c)?;
    let mut started = None;
    let outcome = Allocations::scope(call, allocator, |call, allocations| {
        let scratch = allocations.scratch(call, Engine::bytes(problem, call.device()))?;
        // SAFETY: the scratch is that large, and the product is finished or dropped when the scope ends.
        let progress = started.insert(unsafe { Progress::start(call, problem, scratch) }?);
        let workspace = allocations.scratch(call, progress.workspace_bytes(problem, PARTS))?;
        progress.give_workspace(workspace);
        allocations.offsets(call, &mut c)?;
        // SAFETY: the steps are in sequence, and each array is allocated as large as its step needs.
        unsafe {
            if allocator.is_none()
                && let Some(grown) = progress.in_one_pass(call, problem, &c)?
            {
                c = grown.completing(&c);
                allocations.add(Memory::Host(grown.columns), AllocationPurpose::Columns);
                allocations.add(grown.values.map_or(Memory::None, Memory::Host), AllocationPurpose::Values);
                return Ok(c);
            }
            progress.count(call, problem, &c, PARTS)?;
            c.nnz = progress.nnz(call, problem, &c)?;
            allocations.entries(call, &mut c, PARTS)?;
            progress.finish(call, problem, &c, PARTS).map(|()| c)
        }
    });
    problem.used_by(call)?;
    Ok((outcome?, started.expect("a product that has succeeded was started")))
}
