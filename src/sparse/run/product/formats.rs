//! Products of terms in CSR, CSC or BSR, in blocking calls.
//!
//! CSC is computed as the CSR of the transpose. General, symmetric and Hermitian BSR is computed a block at a time. BSR
//! under any other descriptor is computed element by element, and put back into blocks.

use super::blocks::{has_whole_blocks, in_blocks};
use super::continued::{Leg, Outcome, ProductState, Wanted};
use super::descriptor::{Problem, Settings};
use super::unused::{drop_unused_inner, drop_unused_middle};
use crate::cpu::{self, Checked, Combination};
use crate::problem::{Band, Form, Format, MatrixView, Parts, Shape, Stored};
use crate::run::host::{Written, readable, write_back};
use crate::run::input::{inputs_of, settled};
use crate::run::matrix::{Change, Contents, Matrix, Term};
use crate::run::memory::{Draft, Memory, OwnedArrays};
use invar_base::{Addr, Error, Result, Status, Triangle};
use invar_host::memory::HostBlock;
use invar_runtime::{Call, Device, memory};
use std::sync::Arc;

/// The part of a product that is computed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    UpperTriangle,
}

impl Part {
    /// The view of a result in whose storage the upper triangle is this half.
    pub(super) fn view(self, upper: Triangle) -> MatrixView {
        if self == Self::Whole { MatrixView::General } else { MatrixView::Triangular(upper) }
    }
}

/// What one call is to do of a product.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub wanted: Wanted,
    /// The result of an earlier step, if this one continues it.
    pub continues: Option<&'a Matrix>,
}

pub(super) fn check_types([a, b]: &[Term; 2]) -> Result<()> {
    if a.stored().value_type == b.stored().value_type && a.stored().index_type == b.stored().index_type {
        return Ok(());
    }
    Err(Error::argument("B", "does not have A's value type and integer width"))
}

/// The description of a sparse sum or product of these terms, with no arrays. It has A's format.
pub(in crate::run) fn result_of(terms: &[Term; 2], shape: Shape) -> Result<Stored> {
    check_types(terms)?;
    let [a, b] = terms.each_ref().map(Term::stored);
    if !a.is_compressed() || !b.is_compressed() || a.block != b.block {
        return Err(Error::new(Status::Unsupported, "A and B must be CSR or CSC, or both BSR with one block size"));
    }
    let stored_shape = match a.format {
        Format::Columns => shape.transposed(),
        _ => Shape { rows: shape.rows / a.block, cols: shape.cols / a.block },
    };
    Ok(Stored {
        format: a.format,
        block: a.block,
        column_major_blocks: a.column_major_blocks && b.column_major_blocks,
        ..Stored::outline(stored_shape, a.base.min(b.base), a.index_type, a.value_type)
    })
}

/// A B. The result is returned unless the step continues an earlier one.
pub fn multiply_terms(call: &mut Call, terms: [Term; 2], part: Part, step: Step) -> Result<Option<Matrix>> {
    let like = result_of(&terms, terms[0].shape().times(terms[1].shape())?)?;
    multiply_as(call, terms, part, &like, step)
}

/// The upper triangle of M B M^H. The result is returned unless the step continues an earlier one.
pub fn triple_product(call: &mut Call, mut m: Term, mut b: Term, step: Step) -> Result<Option<Matrix>> {
    b.shape().times(m.shape().transposed())?;
    m.shape().times(b.shape())?;
    let like = result_of(&[m.clone(), b.clone()], Shape::square(m.shape().rows))?;
    let wanted = if step.wanted == Wanted::Values { Wanted::Values } else { Wanted::Pattern };
    drop_unused_middle(call, &mut m, &mut b, wanted.parts())?;
    let inner_shape = m.shape().transposed();
    if has_whole_blocks(&b) {
        // BSR is computed whole at every stage, so its inner product is not worth keeping.
        let inner_like = Stored { rows: inner_shape.rows / like.block, ..like };
        let how = Combination::Product(wanted.parts(), Band::ALL);
        let inner = Term::plain(Arc::new(in_blocks(call, &[b, m.adjoint()], how, &inner_like)?));
        return multiply_as(call, [m, inner], Part::UpperTriangle, &like, step);
    }
    let inner_like = Stored::outline(inner_shape, like.base, like.index_type, like.value_type);
    let earlier = step.continues.and_then(|c| c.writer.lock().product.inner.take());
    let earlier = earlier.filter(|inner| inner.stored().is_ok_and(|stored| stored.shape() == inner_shape));
    let inner_step = Step { wanted, continues: earlier.as_deref() };
    let made = multiply_as(call, [b, m.adjoint()], Part::Whole, &inner_like, inner_step)?;
    let inner = made.map(Box::new).or(earlier).expect("a product is made or continued");

    let result = multiply_as(call, [m, Term::plain(inner.contents("B")?)], Part::UpperTriangle, &like, step)?;
    let c = result.as_ref().or(step.continues).expect("a product is made or continued");
    c.writer.lock().product.inner = Some(inner);
    Ok(result)
}

fn multiply_as(call: &mut Call, [a, b]: [Term; 2], part: Part, like: &Stored, step: Step) -> Result<Option<Matrix>> {
    let wanted = step.wanted;
    let mut product = match like.format {
        Format::Columns => {
            TermProduct { terms: [b.transposed(), a.transposed()], view: part.view(Triangle::Lower), wanted }
        }
        _ => TermProduct { terms: [a, b], view: part.view(Triangle::Upper), wanted },
    };
    if step.continues.is_none() && wanted == Wanted::Values {
        drop_unused_inner(call, &mut product.terms)?;
    }
    match step.continues {
        None => product.start(call, like).map(Some),
        Some(c) => product.resume(call, c, like).map(|()| None),
    }
}

/// A product as kernels compute it, which for a result in CSC is its transpose. Each method is given a description of
/// the result, `like`, that has no arrays.
pub(super) struct TermProduct {
    pub terms: [Term; 2],
    /// The part of the result that is computed.
    pub view: MatrixView,
    pub wanted: Wanted,
}

impl TermProduct {
    /// The call must settle before this is dropped.
    fn leg(&self, call: &mut Call) -> Result<Leg> {
        let (inputs, residence) = inputs_of(call, &self.terms, self.wanted.parts())?;
        let problem = Problem::new(inputs, &Settings { view: self.view, ..Settings::default() })?;
        Ok(Leg { problem, residence, wanted: self.wanted })
    }

    /// A result with no blocks, which cannot be continued.
    #[inline(never)]
    fn by_element_on_heap(&self, call: &mut Call, like: &Stored) -> Result<Contents> {
        let leg = self.leg(call)?;
        let mut c = Draft { csr: like.csr(), arrays: OwnedArrays::default() };
        // SAFETY: the state is new, and C has no arrays.
        let outcome = unsafe { ProductState::at(Device::Cpu).run_steps(call, &leg, &mut c) };
        // SAFETY: the steps have allocated C's arrays.
        settled(call, outcome).map(|()| unsafe { c.into_contents(like.format) })
    }

    /// A result on the heap that cannot be continued. It has at least its pattern, and is sorted.
    fn at_once(&self, call: &mut Call, like: &Stored) -> Result<Contents> {
        let has_values = self.wanted == Wanted::Values;
        if like.block > 1 && self.terms.iter().all(has_whole_blocks) {
            return in_blocks(call, &self.terms, Combination::Product(self.wanted.parts(), self.view.band()), like);
        }
        let by_element = Self {
            terms: self.terms.clone(),
            // The half of a result in blocks is one of whole blocks.
            view: if like.block == 1 { self.view } else { MatrixView::General },
            wanted: if has_values { Wanted::Values } else { Wanted::Pattern },
        };
        let csr = match by_element.on_heap_alone(call, &like.unblocked())? {
            Some(csr) => csr,
            None => by_element.by_element_on_heap(call, &like.unblocked())?,
        };
        if like.block == 1 {
            return Ok(csr);
        }
        // SAFETY: the product has just been computed, on the heap.
        let csr = unsafe { Checked::assume(*csr.stored()) };
        cpu::to_bsr(&csr, Form::PLAIN, like.block, like.column_major_blocks, self.view.band()).map(Contents::owning)
    }

    #[inline(never)]
    fn start(&self, call: &mut Call, like: &Stored) -> Result<Matrix> {
        if like.block == 1 {
            // A product that stops short of its values is going to be continued, which takes an engine.
            if self.wanted == Wanted::Values
                && let Some(whole) = self.on_heap_alone(call, like)?
            {
                let c = Matrix::holding(whole);
                c.writer.lock().product = ProductState::of_whole_on_heap();
                return Ok(c);
            }
            return self.start_stages(call, like);
        }
        let bsr = self.at_once(call, like)?;
        if self.wanted != Wanted::Offsets {
            return Ok(Matrix::holding(bsr));
        }
        let offsets_only = Stored { columns: Addr::NULL, ..*bsr.stored() };
        // SAFETY: the arrays are the same, less one.
        let c = Matrix::holding(unsafe { Contents::new(offsets_only, bsr.arrays().clone()) });
        c.writer.lock().product.hidden_columns = bsr.stored().columns;
        Ok(c)
    }

    #[inline(never)]
    fn start_stages(&self, call: &mut Call, like: &Stored) -> Result<Matrix> {
        let leg = self.leg(call)?;
        let mut state = ProductState::at(leg.residence.home);
        let mut draft = Draft { csr: like.csr(), arrays: OwnedArrays::default() };
        // SAFETY: the state is new, and C has no arrays.
        let outcome = unsafe { state.advance(call, &leg, &mut draft) };
        settled(call, outcome)?;
        // SAFETY: the stages have allocated C's arrays.
        let c = Matrix::holding(unsafe { draft.into_contents(like.format) });
        c.writer.lock().product = state;
        Ok(c)
    }

    #[inline(never)]
    fn resume(&self, call: &mut Call, c: &Matrix, like: &Stored) -> Result<()> {
        let mut writer = c.writer.lock();
        let state = &mut writer.product;
        let stored = c.stored()?;
        let outline = |of: &Stored| (of.format, of.rows, of.cols, of.block, of.value_type, of.index_type);
        if outline(&stored) != outline(like) {
            return Err(Error::argument("C", "does not have the product's format, shape and types"));
        }
        let has_stages = state.home.is_some();
        if has_stages && self.resume_stages(call, c, state)? != Outcome::Declined {
            return Ok(());
        }
        let layout = Stored { column_major_blocks: stored.column_major_blocks, base: stored.base, ..*like };
        let fresh = self.at_once(call, &layout)?;
        // SAFETY: the fresh product is sorted and on the heap, and has C's format, shape and types.
        let Some(row) = (unsafe { take_values(call, c, state.hidden_columns, &Checked::assume(*fresh.stored())) })?
        else {
            return Ok(());
        };
        if c.contents("C")?.borrows() {
            return Err(Error::argument("C", format_args!("does not have the product's pattern in row {row}")));
        }
        if has_stages {
            state.restart();
            return self.resume_stages(call, c, state).map(drop);
        }
        // SAFETY: the fresh product has C's format, shape and types.
        unsafe { take_pattern(call, c, state, &fresh) }
    }

    /// For a C that this state's stages have made.
    #[inline(never)]
    fn resume_stages(&self, call: &mut Call, c: &Matrix, state: &mut ProductState) -> Result<Outcome> {
        let old = c.contents("C")?;
        let leg = self.leg(call)?;
        let mut draft = Draft { csr: old.stored().csr(), arrays: old.arrays().clone() };
        // SAFETY: only these stages move the arrays of a result that they have made.
        let outcome = unsafe { state.advance(call, &leg, &mut draft) };
        let outcome = settled(call, outcome);
        // Even a stage that fails may have moved the arrays.
        let now = Stored { format: old.stored().format, ..Stored::from(&draft.csr) };
        let is_same = now == *old.stored() && matches!(outcome, Ok(Outcome::KeptPattern | Outcome::Declined));
        // SAFETY: the draft owns these arrays.
        c.publish(unsafe { old.moved(if is_same { Change::Values } else { Change::Pattern }, now, draft.arrays) });
        outcome
    }
}

/// Continues a result that the stages do not know, or whose order they cannot keep, by giving it any values that a
/// fresh product has. If it has other entries than that, it is left alone, and the first such row is returned.
///
/// # Safety
/// `fresh` has sorted rows with no duplicates, and C's format, shape and types. C's writer is locked, and has these
/// hidden columns.
#[inline(never)]
unsafe fn take_values(call: &mut Call, c: &Matrix, hidden_columns: Addr, fresh: &Checked) -> Result<Option<usize>> {
    let old = c.contents("C")?;
    let mut stored = *old.stored();
    let mut arrays = old.arrays().clone();
    if stored.columns.is_null() {
        stored.columns = hidden_columns;
    }
    let parts = if fresh.values.is_null() { Parts::Pattern } else { Parts::PatternAndValues };
    // SAFETY: these are C's arrays, which are checked where the host can read them. New values are as long as it needs.
    unsafe {
        let checked = cpu::check(&readable(call, &stored.restricted_to(parts))?)?;
        if let Some(row) = cpu::first_differing_row(&checked, fresh)? {
            return Ok(Some(row));
        }
        if parts == Parts::PatternAndValues {
            let mut on_host = *checked;
            if stored.values.is_null() && on_host.len != 0 {
                stored.values = arrays.add(Memory::Host(HostBlock::new(on_host.value_bytes())?));
                on_host.values = stored.values;
            }
            cpu::assign(&on_host, fresh)?;
            write_back(call, &stored, &on_host, Written::Values)?;
        }
        c.publish(old.moved(if stored == *old.stored() { Change::Values } else { Change::Pattern }, stored, arrays));
    }
    Ok(None)
}

/// Makes a matrix that owns its arrays equal to `fresh`. They stay where they are if they are just as long.
///
/// # Safety
/// `fresh` has C's format, shape and types, and offsets.
#[inline(never)]
unsafe fn take_pattern(call: &mut Call, c: &Matrix, state: &mut ProductState, fresh: &Contents) -> Result<()> {
    let contents = c.contents("C")?;
    let [old, new] = [contents.stored(), fresh.stored()];
    let is_whole = old.has_offsets() && !old.columns.is_null() && !old.values.is_null() && !new.values.is_null();
    if !is_whole || old.len != new.len {
        state.hidden_columns = Addr::NULL;
        // SAFETY: these are the fresh product's own arrays.
        c.publish(unsafe { contents.moved(Change::Pattern, *new, fresh.arrays().clone()) });
        return Ok(());
    }
    c.note(Change::Pattern)?;
    // SAFETY: both matrices have the same shape and length.
    unsafe {
        memory::copy(call, old.starts, new.starts, new.csr().offset_bytes())?;
        write_back(call, old, new, Written::Entries)
    }
}
