//! Products and sums of sparse matrices.
//!
//! CSC is computed as the CSR of the transpose. For general BSR the native operations give the pattern of blocks, and
//! the CPU their values. BSR under a descriptor is computed element by element, and put back into blocks.

use super::Matrix;
use super::factor::{Factor, with_factors};
use super::host::{checked, readable};
use super::matrix::{Change, Owner};
use super::staged::{Outcome, Staged};
use super::update::write_back;
use crate::cpu::spblas;
use crate::cpu::spblas::{Combination, Owned, Skeleton};
use crate::problem::spblas::{Format, Grid, Operator, Stored};
use crate::problem::{View, misfit};
use crate::run as sparse;
use crate::run::{Descriptor, Handle, Memory};
use invar_base::{Access, Addr, DataType, Error, Result, Scalar, Status, Triangle};
use invar_host::memory::HostBlock;
use invar_runtime::{Call, Device, memory};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Offsets,
    Pattern,
    Values,
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub wanted: Wanted,
    /// The result of an earlier stage, if this one continues it.
    pub continues: Option<&'a Matrix>,
}

fn check_types([a, b]: &[Operator; 2]) -> Result<()> {
    let types = |operator: &Operator| (operator.stored.value_type, operator.stored.index_type);
    if types(a) == types(b) {
        Ok(())
    } else {
        Err(Error::argument("B", "does not have A's value type and integer width"))
    }
}

/// The description of a sparse result of this shape, with no arrays.
fn result_of(operators: &[Operator; 2], (rows, cols): (usize, usize)) -> Result<Stored> {
    check_types(operators)?;
    let [a, b] = operators.map(|operator| operator.stored);
    if !a.is_compressed() || !b.is_compressed() || a.block != b.block {
        return Err(Error::new(Status::Unsupported, "A and B must be CSR or CSC, or both BSR with one block size"));
    }
    let (rows, cols) = if a.format == Format::Columns { (cols, rows) } else { (rows / a.block, cols / a.block) };
    let (base, column_major_blocks) = (a.base.min(b.base), a.column_major_blocks && b.column_major_blocks);
    let [starts, ends, columns, values] = [Addr::NULL; 4];
    Ok(Stored {
        rows,
        cols,
        base,
        column_major_blocks,
        starts,
        ends,
        columns,
        values,
        len: 0,
        width_is_assumed: false,
        ..a
    })
}

fn product_shape(operators: &[Operator; 2]) -> Result<(usize, usize)> {
    let ((rows, inner), (b_rows, cols)) = (operators[0].shape(), operators[1].shape());
    if inner == b_rows { Ok((rows, cols)) } else { Err(misfit((rows, inner), (b_rows, cols))) }
}

/// The same matrix element by element, in CSR.
fn unblocked(like: &Stored) -> Stored {
    let (rows, cols) = (like.rows * like.block, like.cols * like.block);
    Stored { rows, cols, block: 1, column_major_blocks: false, ..*like }
}

/// The GPU that keeps the result: one whose own memory the caller uses for an operand.
fn keeper(factors: &[Factor; 2]) -> Option<Device> {
    factors[0].device.or(factors[1].device)
}

/// The product, or with `upper` its upper triangle. It is returned unless the request continues an earlier one.
///
/// # Safety
/// The module's contract.
pub unsafe fn multiply(
    call: &mut Call,
    operators: [Operator; 2],
    upper: bool,
    request: Request,
) -> Result<Option<Matrix>> {
    let like = result_of(&operators, product_shape(&operators)?)?;
    // SAFETY: the caller's promise.
    unsafe { multiply_as(call, operators, upper, like, request) }
}

/// The upper triangle of M B M^H.
///
/// # Safety
/// The module's contract.
pub unsafe fn triple_product(call: &mut Call, [m, b]: [Operator; 2], request: Request) -> Result<Option<Matrix>> {
    let right = [b, m.transposed().conjugated()];
    let ((inner, rows), _) = (product_shape(&right)?, product_shape(&[m, b])?);
    let like = result_of(&[m, b], (rows, rows))?;
    let inner_like = Stored { format: Format::Rows, rows: inner, cols: rows, ..unblocked(&like) };
    let earlier = request.continues.and_then(|c| c.owner.lock().inner.take());
    let wanted = if request.wanted == Wanted::Values { Wanted::Values } else { Wanted::Pattern };
    // SAFETY: the caller's promise.
    unsafe {
        let made = multiply_as(call, right, false, inner_like, Request { wanted, continues: earlier.as_deref() })?;
        let inner = made.map(Box::new).or(earlier).expect("made, or continued");
        let result = multiply_as(call, [m, Operator::plain(inner.stored())], true, like, request)?;
        result.as_ref().or(request.continues).expect("made, or continued").owner.lock().inner = Some(inner);
        Ok(result)
    }
}

/// A product as the native stages compute it, which for a result in CSC is its transpose.
struct Product {
    operators: [Operator; 2],
    /// The part of the result that is computed.
    view: View,
    wanted: Wanted,
}

/// Each function is unsafe as the module's contract says.
impl Product {
    /// Runs the stages that `staged` lacks. If it is `None`, it becomes a result like this one, which has no blocks.
    unsafe fn advance(
        &self,
        call: &mut Call,
        staged: &mut Option<Box<Staged>>,
        like: Stored,
        on_heap: bool,
    ) -> Result<Outcome> {
        // SAFETY: the caller's promise.
        unsafe {
            with_factors(call, &self.operators, self.wanted == Wanted::Values, |call, factors, mut descriptor| {
                descriptor.views[2] = self.view;
                let device = keeper(factors).filter(|_| !on_heap);
                let staged = staged.get_or_insert_with(|| Box::new(Staged::new(like.csr(), device)));
                staged.advance(call, (factors, &descriptor), self.wanted)
            })
        }
    }

    /// A result that keeps no stages: on the heap, with at least its pattern, and in blocks if `like` has them.
    unsafe fn at_once(&self, call: &mut Call, like: Stored) -> Result<Owned> {
        let Self { operators, view, wanted } = *self;
        if like.block > 1 && operators.iter().all(|operator| operator.stored.block > 1 && operator.form.is_whole()) {
            let how = if wanted == Wanted::Values { Combination::Product } else { Combination::Nothing };
            // SAFETY: the caller's promise.
            return unsafe { in_blocks(call, operators, how, view, like) };
        }
        // The half of a result in blocks is one of whole blocks.
        let by_element = Self {
            operators,
            view: if like.block == 1 { view } else { View::General },
            wanted: if wanted == Wanted::Values { wanted } else { Wanted::Pattern },
        };
        let mut staged = None;
        // SAFETY: the caller's promise; the product is then valid, and on the heap.
        unsafe {
            by_element.advance(call, &mut staged, unblocked(&like), true)?;
            let csr = arrays_of(&staged, &like)?;
            match like.block {
                1 => Owned::copy_of(&csr),
                side => spblas::blocks(&csr, side, like.column_major_blocks, view.band()),
            }
        }
    }

    unsafe fn start(&self, call: &mut Call, like: Stored) -> Result<Matrix> {
        if like.block == 1 {
            let mut staged = None;
            // SAFETY: the caller's promise.
            unsafe { self.advance(call, &mut staged, like, false)? };
            return Ok(Matrix::new(arrays_of(&staged, &like)?, Owner { staged, ..Owner::default() }));
        }
        // SAFETY: the caller's promise.
        let mut bsr = unsafe { self.at_once(call, like)? };
        let hidden = if self.wanted == Wanted::Offsets { std::mem::take(&mut bsr.stored.columns) } else { Addr::NULL };
        let c = Matrix::owning(bsr);
        c.owner.lock().hidden = hidden;
        Ok(c)
    }

    unsafe fn resume(&self, call: &mut Call, c: &Matrix, like: Stored) -> Result<()> {
        let (mut owner, stored) = (c.owner.lock(), c.stored());
        let outline = |of: &Stored| (of.format, of.rows, of.cols, of.block, of.value_type, of.index_type);
        if outline(&stored) != outline(&like) {
            return Err(Error::argument("C", "does not have the product's format, shape and types"));
        }
        // SAFETY: the caller's promise.
        unsafe {
            if owner.staged.is_some() && self.resume_stages(call, c, &mut owner, like)? != Outcome::Declined {
                return Ok(());
            }
            let layout = Stored { column_major_blocks: stored.column_major_blocks, base: stored.base, ..like };
            let fresh = self.at_once(call, layout)?;
            let Some(row) = complete(call, c, &mut owner, &fresh.stored)? else { return Ok(()) };
            if c.borrows {
                return Err(Error::argument("C", format_args!("does not have the product's pattern in row {row}")));
            }
            match &mut owner.staged {
                Some(staged) => staged.restart(),
                None => return replace(call, c, &mut owner, fresh),
            }
            self.resume_stages(call, c, &mut owner, like).map(drop)
        }
    }

    /// For a C that the native stages have made.
    unsafe fn resume_stages(&self, call: &mut Call, c: &Matrix, owner: &mut Owner, like: Stored) -> Result<Outcome> {
        // SAFETY: the caller's promise.
        let outcome = unsafe { self.advance(call, &mut owner.staged, like, false) };
        // Even a stage that fails may have moved the arrays.
        let now = arrays_of(&owner.staged, &like)?;
        let is_same = now == c.stored() && matches!(outcome, Ok(Outcome::KeptPattern | Outcome::Declined));
        c.changed(owner, now, if is_same { Change::Values } else { Change::Pattern });
        outcome
    }
}

/// The result of stages that have begun, in `like`'s format.
fn arrays_of(staged: &Option<Box<Staged>>, like: &Stored) -> Result<Stored> {
    Ok(Stored { format: like.format, ..Stored::of(&staged.as_ref().expect("begun").result()?) })
}

unsafe fn multiply_as(
    call: &mut Call,
    [a, b]: [Operator; 2],
    upper: bool,
    like: Stored,
    Request { wanted, continues }: Request,
) -> Result<Option<Matrix>> {
    let (operators, half) = match like.format {
        Format::Columns => ([b.transposed(), a.transposed()], Triangle::Lower),
        _ => ([a, b], Triangle::Upper),
    };
    let product = Product { operators, view: if upper { View::Triangular(half) } else { View::General }, wanted };
    // SAFETY: the caller's promise.
    unsafe {
        match continues {
            None => product.start(call, like).map(Some),
            Some(c) => product.resume(call, c, like).map(|()| None),
        }
    }
}

/// A sum or product of BSR of whole forms, on the heap. `view` is that of a product's pattern.
unsafe fn in_blocks(
    call: &mut Call,
    [a, b]: [Operator; 2],
    how: Combination,
    view: View,
    like: Stored,
) -> Result<Owned> {
    let values = !matches!(how, Combination::Nothing);
    // SAFETY: the caller's promise. The operands are checked and on the host, and so is the pattern when it is read.
    unsafe {
        let mut skeleton = |operator: Operator| {
            let stored = checked(call, &operator.stored, values)?;
            stored.require_arrays(values).and_then(|()| Skeleton::new(Operator { stored, ..operator }))
        };
        let terms = [skeleton(a)?, skeleton(b)?];
        let skeletons = terms.each_ref().map(|term| Operator::plain(term.csr.stored));
        let outline = Stored { block: 1, column_major_blocks: false, value_type: DataType::F64, ..like };
        if let Combination::Sum(_) = how {
            let pattern = add(call, Scalar::ZERO, skeletons)?;
            return spblas::combine(&terms, how, &pattern.stored(), like);
        }
        let mut pattern = Staged::new(outline.csr(), None);
        with_factors(call, &skeletons, false, |call, factors, mut descriptor| {
            descriptor.views[2] = view;
            pattern.advance(call, (factors, &descriptor), Wanted::Pattern)
        })?;
        spblas::combine(&terms, how, &Stored::of(&pattern.result()?), like)
    }
}

/// Continues a result that the native stages do not know, or whose order they cannot keep, by giving it any values that a
/// fresh product has. If it has other entries than that, it is left alone, and the first such row is returned.
unsafe fn complete(call: &mut Call, c: &Matrix, owner: &mut Owner, fresh: &Stored) -> Result<Option<usize>> {
    let mut stored = c.stored();
    if stored.columns.is_null() {
        stored.columns = owner.hidden;
    }
    let has_values = !fresh.values.is_null();
    // SAFETY: the caller's promise. The matrix is checked and on the host, and new values are as long as it needs.
    unsafe {
        let mut on_host = checked(call, &stored, has_values)?;
        if let Some(row) = spblas::first_differing_row(&on_host, fresh)? {
            return Ok(Some(row));
        }
        if has_values && stored.values.is_null() && on_host.len != 0 {
            let values = HostBlock::new(on_host.elements().saturating_mul(stored.value_type.size()))?;
            stored.values = values.addr();
            on_host.values = values.addr();
            owner.memory.push(Memory::Host(values));
        }
        if has_values {
            spblas::assign(&on_host, fresh)?;
            write_back(call, &stored, &on_host, false)?;
        }
    }
    c.changed(owner, stored, if stored == c.stored() { Change::Values } else { Change::Pattern });
    Ok(None)
}

/// Makes a matrix that owns its arrays equal to `fresh`. They stay where they are if they are just as long.
unsafe fn replace(call: &mut Call, c: &Matrix, owner: &mut Owner, fresh: Owned) -> Result<()> {
    let (old, new) = (c.stored(), Stored { format: c.stored().format, ..fresh.stored });
    let is_whole = old.has_offsets() && !old.columns.is_null() && !old.values.is_null() && !new.values.is_null();
    if !is_whole || old.len != new.len {
        c.changed(owner, new, Change::Pattern);
        owner.memory = fresh.blocks.into_iter().map(Memory::Host).collect();
        owner._native = None;
        owner.hidden = Addr::NULL;
        return Ok(());
    }
    c.changed(owner, old, Change::Pattern);
    // SAFETY: both matrices have the same shape and length.
    unsafe {
        memory::copy(call, old.starts, new.starts, (new.rows + 1) * new.index_type.size())?;
        write_back(call, &old, &new, true)
    }
}

/// alpha A + B.
///
/// # Safety
/// The module's contract. The operators are general.
pub unsafe fn add(call: &mut Call, alpha: Scalar, operators: [Operator; 2]) -> Result<Matrix> {
    let [shape, other] = operators.each_ref().map(Operator::shape);
    if shape != other {
        return Err(misfit(shape, other));
    }
    let like = result_of(&operators, shape)?;
    let operators = if like.format == Format::Columns { operators.map(Operator::transposed) } else { operators };
    if like.block > 1 {
        // SAFETY: the caller's promise.
        return unsafe { in_blocks(call, operators, Combination::Sum(alpha), View::General, like) }.map(Matrix::owning);
    }
    let sum = Handle::default();
    sum.set_csr(like.csr());
    // SAFETY: the caller's promise; the sum is valid, and is read where the host can.
    unsafe {
        let strays = with_factors(call, &operators, true, |call, factors @ [a, b], _| {
            sparse::add(call, (alpha, a.op, &a.handle()), (Scalar::ONE, b.op, &Arc::new(b.handle())), &sum, None)?;
            Ok(call.device() != Device::Cpu && keeper(factors).is_none())
        })?;
        let stored = Stored { format: like.format, ..Stored::of(&sum.csr()?) };
        if strays {
            return Owned::copy_of(&readable(call, &stored, true)?).map(Matrix::owning);
        }
        Ok(Matrix::new(stored, Owner { _native: Some(sum), ..Owner::default() }))
    }
}

/// C = alpha A B + beta C, or with `upper` only that triangle of it.
///
/// # Safety
/// The module's contract.
pub unsafe fn multiply_to_dense(
    call: &mut Call,
    operators: [Operator; 2],
    upper: bool,
    [alpha, beta]: [Scalar; 2],
    c: Grid,
) -> Result<()> {
    check_types(&operators)?;
    let dtype = operators[0].stored.value_type;
    let operand = c.operand(["C", "ldc"], product_shape(&operators)?, dtype, Access::ReadWrite)?;
    let ld = (operand.footprint.inner.pitch / dtype.size()).max(1) as i64;
    // SAFETY: the caller's promise.
    unsafe {
        with_factors(call, &operators, true, |call, [a, b], mut descriptor| {
            descriptor.views[2] = if upper { View::Triangular(Triangle::Upper) } else { View::General };
            let descriptor = Descriptor { alpha, ..descriptor };
            sparse::matmat_dense(call, [&a.handle(), &b.handle()], &descriptor, beta, (c.values, c.row_major, ld))
        })
    }
}
