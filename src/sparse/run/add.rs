//! Sums of sparse matrices.
//!
//! alpha A + beta B has the bits of the product alpha I A with the addend beta B. The CPU merges rows that strictly
//! ascend, or sorted copies that do, and any other sum is computed as that product.

use super::input::{Input, Reading, blank_result, inputs_of, settled};
use super::matrix::{Contents, Matrix, Term};
use super::memory::{Allocations, Allocator, Draft, Memory, OwnedArrays};
use super::operands::{Use, run_near, stage};
use super::product::{self, Problem, Settings, rounded};
use crate::cpu::{self, Checked, HeapMatrix, Merge};
use crate::problem::{Csr, Form, Format, MatrixView, Parts, Role, Stored};
use invar_base::{Result, Scalar, Transpose, Triangle};
use invar_runtime::{Call, Device, Executor, Needs};
use std::sync::Arc;

/// `factor` op(`matrix`).
pub struct Summand<'a> {
    pub factor: Scalar,
    pub op: Transpose,
    pub matrix: &'a Matrix,
}

/// C = A + B, for matrices in CSR. C gets new arrays.
pub fn add(call: &mut Call, a: Summand, b: Summand, c: &Matrix, allocator: Option<&dyn Allocator>) -> Result<()> {
    let inputs = vec![
        Input::of_matrix(Role::A, a.matrix, Reading::general(a.op))?,
        Input::of_matrix(Role::B, b.matrix, Reading::general(b.op))?,
    ];
    let shape = inputs[0].shape().plus(inputs[1].shape())?;
    inputs[0].check_types_of(Role::B, &inputs[1].csr)?;
    let result = blank_result(c, shape, &inputs)?;
    let sum = add_inputs(call, inputs, [a.factor, b.factor], result, allocator)?;
    // SAFETY: the arrays were allocated for the sum.
    c.replace(unsafe { sum.into_contents(Format::Rows) }, None);
    Ok(())
}

/// alpha op(A) + op(B), for two matrices in CSR or CSC, or two in BSR. The sum has A's format. This blocks.
pub fn add_terms(call: &mut Call, alpha: Scalar, terms: [Term; 2]) -> Result<Matrix> {
    let like = product::result_of(&terms, terms[0].shape().plus(terms[1].shape())?)?;
    let terms = if like.format == Format::Columns { terms.each_ref().map(Term::transposed) } else { terms };
    let sum = match like.block {
        1 => add_by_element(call, alpha, &terms, &like),
        _ => product::in_blocks(call, &terms, cpu::Combination::Sum(alpha), &like),
    };
    sum.map(Matrix::holding)
}

/// The sum as a matrix like this one, which has no blocks. It is on the heap unless a term is in device memory.
fn add_by_element(call: &mut Call, alpha: Scalar, terms: &[Term; 2], like: &Stored) -> Result<Contents> {
    let (inputs, residence) = inputs_of(call, terms, Parts::PatternAndValues)?;
    let sum = add_inputs(call, inputs, [alpha, Scalar::ONE], like.csr(), None);
    let has_strayed = call.device() != Device::Cpu && residence.home == Device::Cpu;
    // SAFETY: the arrays were allocated for the sum.
    let sum = unsafe { settled(call, sum)?.into_contents(like.format) };
    if has_strayed { super::convert::copy_to_heap(call, &sum) } else { Ok(sum) }
}

/// The sum of two general inputs that have `result`'s shape and types.
fn add_inputs(
    call: &mut Call,
    inputs: Vec<Input>,
    factors: [Scalar; 2],
    result: Csr,
    allocator: Option<&dyn Allocator>,
) -> Result<Draft> {
    let [nnz_a, nnz_b] = [&inputs[0], &inputs[1]].map(|input| input.csr.nnz);
    let Csr { rows, cols, value_type, .. } = result;
    call.describe(format_args!("type={} m={rows} n={cols} nnz_a={nnz_a} nnz_b={nnz_b}", value_type.letter()));
    let uses = [&inputs[0], &inputs[1]].map(|input| input.reading(Parts::PatternAndValues));
    let device = run_near(call, &uses, Needs::arithmetic(value_type))?;
    // A merge transposes a term into heap memory, with one index type.
    let can_merge =
        |input: &Input| !input.is_copied() || allocator.is_none() && input.csr.offset_type == input.csr.index_type;
    if device == Device::Cpu && inputs.iter().all(can_merge) {
        let factors = [rounded("alpha", factors[0], value_type)?, rounded("beta", factors[1], value_type)?];
        let merged = stage(call, &uses, |call, staged| {
            // SAFETY: the terms are staged for the host, and have the result's shape and types.
            unsafe { merge(call, &inputs, staged, factors, result, allocator) }
        });
        if let Some(sum) = merged? {
            return Ok(sum);
        }
    }
    add_as_product(call, inputs, factors, result, allocator)
}

/// `None` if a term has duplicates, or would have to be sorted in memory that is not the allocator's.
///
/// # Safety
/// `staged` are the inputs where the host can read them. They are general, and have `c`'s shape and types.
#[inline(never)]
unsafe fn merge(
    call: &mut Call,
    inputs: &[Input],
    staged: &[Csr],
    factors: [Scalar; 2],
    mut c: Csr,
    allocator: Option<&dyn Allocator>,
) -> Result<Option<Draft>> {
    let mut terms = [staged[0], staged[1]];
    let mut copies: [Option<HeapMatrix>; 2] = [None, None];
    for ((input, term), copy) in inputs.iter().zip(&mut terms).zip(&mut copies) {
        // SAFETY: the host can read the term.
        let mut ascends = unsafe { cpu::check_ascent(term, input.role) }?;
        if input.is_copied() || !ascends && allocator.is_none() {
            // SAFETY: the term has just been checked, and stays staged.
            let checked = unsafe { Checked::assume(Stored::from(&*term)) };
            *term = copy.insert(cpu::to_csr(&checked, Form { how: input.arrangement, blockwise: false })?).csr();
            // SAFETY: the copy is on the heap. It is sorted, so only duplicates can keep it from ascending.
            ascends = ascends || unsafe { cpu::check_ascent(term, input.role) }?;
        }
        if !ascends {
            return Ok(None);
        }
    }
    let sum = Allocations::scope(call, allocator, |call, allocations| {
        let scratch = allocations.scratch(call, Merge::bytes(&terms))?;
        // SAFETY: the terms are valid and ascend, and the scratch is the host's and outlives the merge.
        let merge = unsafe { Merge::new(terms, scratch.addr()) }?;
        c.nnz = merge.nnz();
        c.check_countable(c.nnz)?;
        allocations.offsets(call, &mut c)?;
        allocations.entries(call, &mut c, Parts::PatternAndValues)?;
        let output = Use::writing(Role::C, c, Parts::PatternAndValues);
        // SAFETY: the result is staged for the host, and has room.
        stage(call, &[output], |_, staged| unsafe { merge.fill(factors, &staged[0]) }).map(|()| c)
    });
    sum.map(Some)
}

#[inline(never)]
fn add_as_product(
    call: &mut Call,
    mut inputs: Vec<Input>,
    [alpha, beta]: [Scalar; 2],
    result: Csr,
    allocator: Option<&dyn Allocator>,
) -> Result<Draft> {
    inputs[0].role = Role::B;
    inputs[1].role = Role::D;
    inputs.insert(0, identity(call, &result)?);
    let problem = Problem::new(inputs, &Settings { alpha, beta, ..Settings::default() })?;
    let product = product::multiply_whole(call, &problem, result, allocator);
    product.map(|(sum, _)| sum).map_err(|error| error.within("with A as B, and B as D"))
}

/// The identity for the rows of `like`, on the call's device. It is the unit triangular view of a matrix with no
/// entries.
fn identity(call: &mut Call, like: &Csr) -> Result<Input> {
    const ZERO: [u8; 4] = [0; 4];
    let mut arrays = OwnedArrays::default();
    let offsets = arrays.add(Memory::new(call, like.offset_bytes())?);
    let words = like.offset_bytes() / ZERO.len();
    // SAFETY: the memory is that large, and is the executor's. On a GPU it is protected at once.
    unsafe {
        match call.executor() {
            Executor::Cpu => invar_host::memory::fill(offsets, &ZERO, words)?,
            Executor::Gpu(channel) => channel.fill(offsets, &ZERO, words)?,
        }
    }
    arrays.used_by(call)?;
    let csr = Csr { cols: like.rows, base: 0, offsets, ..*like };
    // SAFETY: the offsets are the only array.
    let empty = unsafe { Draft { csr, arrays }.into_contents(Format::Rows) };
    let reading = Reading { view: MatrixView::UnitTriangular(Triangle::Upper), op: Transpose::None };
    Input::of_contents(Role::A, Arc::new(empty), reading)
}
