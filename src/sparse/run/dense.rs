//! A product of sparse matrices into a dense one.

use super::Handle;
use super::descriptor::{Descriptor, Problem, rounded};
use super::engine::{Engine, patterns};
use super::memory::{Allocations, Purpose};
use super::operands::run_near;
use crate::problem::{Band, Dense};
use invar_base::{Access, Addr, Error, Footprint, Operand, Repeat, Result, Scalar};
use invar_runtime::{Call, Located};

/// C = alpha op(A) op(B) + beta C. With a triangular view of C, the other elements keep their values.
///
/// # Safety
/// The module's contract; `c` holds the result with the leading dimension `ld`.
pub unsafe fn matmat_dense(
    call: &mut Call,
    [a, b]: [&Handle; 2],
    descriptor: &Descriptor,
    beta: Scalar,
    (c, row_major, ld): (Addr, bool, i64),
) -> Result<()> {
    if descriptor.added.is_some() {
        return Err(Error::argument("descr", "has an addend, but a dense result is its own"));
    }
    let problem = Problem::new(a, b, descriptor)?;
    problem.describe(call, "dense");
    let ((rows, cols), dtype) = (problem.shape(), problem.like().value_type);
    let (beta, (run, count)) = (rounded("beta", beta, dtype)?, if row_major { (cols, rows) } else { (rows, cols) });
    let Some(ld) = usize::try_from(ld).ok().filter(|&ld| ld >= run.max(1)) else {
        return Err(Error::argument("ldc", format_args!("is {ld}, but must be at least {}", run.max(1))));
    };
    let inner = Repeat { count, pitch: ld.saturating_mul(dtype.size()) };
    let footprint = Footprint { inner, ..Footprint::contiguous(run.saturating_mul(dtype.size())) };
    let access = if beta == Scalar::ZERO && problem.band == Band::ALL { Access::Write } else { Access::ReadWrite };
    let c = Operand { name: "c", addr: c, footprint, access }.checked(1)?;
    let triangle = descriptor.views[2].triangle().filter(|_| rows == cols).map(|half| half.by_columns(row_major));
    let c = Located { triangle, ..call.locate_elements(c, dtype.real().size())? };
    let dense = |values, pitch: usize| {
        let (row_stride, column_stride) = if row_major { (pitch / dtype.size(), 1) } else { (1, pitch / dtype.size()) };
        Dense { values, row_stride, column_stride, beta }
    };

    let device = run_near(call, &patterns(&problem), problem.needs())?;
    let outcome = Allocations::scope(call, None, |call, allocations| {
        let first = allocations.take(call, Engine::bytes(&problem, device), 1, Purpose::Scratch)?;
        // SAFETY: each buffer is as large as the engine asks, and outlives it.
        unsafe {
            let mut engine = Engine::new(call, &problem, None, first)?;
            let second = allocations.take(call, engine.pass_bytes(&problem, true), 1, Purpose::Scratch)?;
            engine.fill_dense(call, &problem, c, dense, second)
        }
    });
    outcome.and(problem.used_by(call))
}
