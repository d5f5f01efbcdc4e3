//! Sums on the CPU, by merging rows.

use super::descriptor::{Input, rounded};
use super::handle::Matrix;
use super::matmat::adopt;
use super::memory::{Allocations, Allocator, Purpose};
use super::operands::{Use, stage};
use crate::cpu::check;
use crate::cpu::spblas::{Merge, Owned, transpose};
use crate::problem::spblas::Stored;
use crate::problem::{Csr, Role, Source};
use invar_base::{Access, Result, Scalar};
use invar_runtime::{Call, Device};

/// The sum, in `c` with new arrays. `None` if the call is on a GPU, or the rows of a term do not strictly ascend.
///
/// # Safety
/// The module's contract. The terms are general, and have `c`'s shape and types.
pub(super) unsafe fn add(
    call: &mut Call,
    (terms, uses): (&[Input; 2], &[Use; 2]),
    [alpha, beta]: [Scalar; 2],
    mut c: Csr,
    allocator: Option<&dyn Allocator>,
) -> Result<Option<Matrix>> {
    // A transposed copy is on the heap, with one index type.
    let copiable = |csr: Csr| allocator.is_none() && csr.offset_type == csr.index_type;
    if call.device() != Device::Cpu || terms.iter().any(|term| term.is_copied() && !copiable(term.matrix.csr)) {
        return Ok(None);
    }
    let factors = [rounded("alpha", alpha, c.value_type)?, rounded("beta", beta, c.value_type)?];
    stage(call, uses, |call, staged| {
        // SAFETY: the terms are staged for the host.
        let Some(first) = (unsafe { ascending(&terms[0], staged[0])? }) else { return Ok(None) };
        // SAFETY: as above.
        let Some(second) = (unsafe { ascending(&terms[1], staged[1])? }) else { return Ok(None) };
        let terms = [first.0, second.0];
        let ((), arrays) = Allocations::scope(call, allocator, |call, allocations| {
            let scratch = allocations.take(call, Merge::bytes(&terms), 1, Purpose::Scratch)?;
            let scratch = adopt(call, scratch, Merge::bytes(&terms))?;
            // SAFETY: the terms ascend, and the scratch is the host's and outlives the merge.
            let merge = unsafe { Merge::new(terms, scratch.addr())? };
            c.nnz = merge.nnz();
            c.check_countable(c.nnz)?;
            c.offsets = allocations.take(call, c.rows + 1, c.offset_type.size(), Purpose::Offsets)?;
            c.columns = allocations.take(call, c.nnz, c.index_type.size(), Purpose::Columns)?;
            c.values = allocations.take(call, c.nnz, c.value_type.size(), Purpose::Values)?;
            let write = Some(Access::Write);
            let output = Use { role: Role::C, csr: c, offsets: write, columns: write, values: write };
            // SAFETY: the result is staged for the host, and has room.
            stage(call, &[output], |_, staged| unsafe { merge.fill(factors, &staged[0]) })
        })?;
        Ok(Some(Matrix::new(c, arrays)))
    })
}

/// Checks a term. Gives it with its transpose applied, and the copy that this took, if its rows then strictly ascend.
unsafe fn ascending(term: &Input, stored: Csr) -> Result<Option<(Csr, Option<Owned>)>> {
    // SAFETY: the caller has staged the term for the host, and it is checked before it is transposed.
    unsafe {
        let ascends = check(&stored, term.role, true)?;
        let Some(source) = term.arrangement.mirrored else { return Ok(ascends.then_some((stored, None))) };
        let copy = transpose(&Stored::of(&stored), source == Source::Conjugate)?;
        let csr = copy.stored.csr();
        Ok((ascends || check(&csr, term.role, true)?).then_some((csr, Some(copy))))
    }
}
