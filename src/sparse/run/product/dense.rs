//! A product of sparse matrices into a dense one.

use super::descriptor::{Descriptor, Problem, Settings, rounded};
use super::engine::Engine;
use super::formats::{Part, check_types};
use crate::cpu;
use crate::problem::{Band, Dense, DenseResult, MatrixView, Parts};
use crate::run::host::relocated;
use crate::run::input::{inputs_of, settled};
use crate::run::matrix::{Matrix, Term};
use crate::run::memory::Memory;
use invar_base::{Access, Error, Result, Scalar, Triangle};
use invar_runtime::{Call, Located, View};

/// C = alpha op(A) op(B) + beta C, for A and B in CSR. With a triangular view of C, its other elements keep their
/// values.
///
/// # Safety
/// C has the product's shape and type, and may be written.
pub unsafe fn multiply_to_dense(
    call: &mut Call,
    [a, b]: [&Matrix; 2],
    descriptor: &Descriptor,
    beta: Scalar,
    c: Dense,
) -> Result<()> {
    if descriptor.d.is_some() {
        return Err(Error::argument("descr", "has an addend, but a dense result is its own"));
    }
    let problem = Problem::of_matrices(a, b, descriptor)?;
    let lines = c.lines(problem.shape);
    if c.ld < lines.cols.max(1) {
        return Err(Error::argument("ldc", format_args!("is {}, but must be at least {}", c.ld, lines.cols.max(1))));
    }
    if c.values.is_null() && lines.rows != 0 && lines.cols != 0 {
        return Err(Error::null("c"));
    }
    // SAFETY: C is as this function's contract says.
    unsafe { fill(call, &problem, descriptor.settings.view, beta, c) }
}

/// This part of C = alpha A B + beta C, for terms in any format. This blocks.
///
/// # Safety
/// C has the product's shape and type, and may be written.
pub unsafe fn multiply_terms_to_dense(
    call: &mut Call,
    terms: &[Term; 2],
    part: Part,
    alpha: Scalar,
    beta: Scalar,
    c: Dense,
) -> Result<()> {
    check_types(terms)?;
    let dtype = terms[0].stored().value_type;
    let operand = c.operand(["C", "ldc"], terms[0].shape().times(terms[1].shape())?, dtype, Access::Write)?;
    let is_bare_product = part == Part::Whole && alpha == Scalar::ONE && beta == Scalar::ZERO;
    let is_plain = |term: &Term| term.form.is_whole() && term.stored().offset_type == term.stored().index_type;
    if is_bare_product
        && terms.iter().all(is_plain)
        && operand.is_aligned(dtype.real().size())
        && call.run_on_heap_alone()?
    {
        let a = terms[0].on_host(call, Parts::PatternAndValues)?;
        let b = terms[1].on_host(call, Parts::PatternAndValues)?;
        // SAFETY: all three matrices are aligned and on the heap, and their shapes and types agree.
        if unsafe { cpu::multiply_in_place(&a, &b, &c) }? {
            return Ok(());
        }
    }
    let view = part.view(Triangle::Upper);
    let (inputs, _) = inputs_of(call, terms, Parts::PatternAndValues)?;
    let problem = Problem::new(inputs, &Settings { alpha, view, ..Settings::default() })?;
    // SAFETY: C is as this function's contract says.
    let filled = unsafe { fill(call, &problem, view, beta, c) };
    settled(call, filled)
}

/// # Safety
/// C has the product's shape and type, and may be written.
unsafe fn fill(call: &mut Call, problem: &Problem, view: MatrixView, beta: Scalar, c: Dense) -> Result<()> {
    problem.describe(call, "dense");
    let dtype = problem.a().csr.value_type;
    let beta = rounded("beta", beta, dtype)?;
    let access = if beta == Scalar::ZERO && problem.band == Band::ALL { Access::Write } else { Access::ReadWrite };
    let operand = c.operand(["c", "ldc"], problem.shape, dtype, access)?;
    let triangle = view.triangle().filter(|_| problem.shape.is_square()).map(|half| half.by_columns(c.row_major));
    let located = Located { triangle, ..call.locate_elements(operand, dtype.real().size())? };
    let describe = |view: &View| {
        let c = relocated(c, view, dtype);
        let (row_stride, column_stride) = if c.row_major { (c.ld, 1) } else { (1, c.ld) };
        DenseResult { values: c.values, row_stride, column_stride, beta }
    };

    problem.choose_device(call)?;
    // SAFETY: the engine is made here for this problem and device, and is given the workspace that it asks for.
    let filled = unsafe {
        Engine::in_own_memory(call, problem, None).and_then(|mut engine| {
            engine.give_workspace(Memory::new(call, engine.workspace_bytes(problem, Parts::PatternAndValues))?);
            engine.fill_dense(call, problem, located, describe)
        })
    };
    filled.and(problem.used_by(call))
}
