//! Copies of a matrix, in any format. They are made by the host, and are on the heap.

use super::host::{relocated, with_operands};
use super::matrix::{Contents, Matrix, Term};
use crate::cpu::{self, Checked, HeapMatrix};
use crate::problem::{Band, Dense, Form, Format, Parts, Shape, Stored};
use invar_base::{Access, DataType, Result};
use invar_runtime::Call;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Csr,
    Csc,
    Coo,
    Bsr { block: usize, column_major: bool },
}

fn describe(call: &mut Call, dtype: DataType, Shape { rows, cols }: Shape) {
    call.describe(format_args!("type={} m={rows} n={cols}", dtype.letter()));
}

/// The same arrays and the same properties.
pub fn copy(call: &mut Call, matrix: &Matrix) -> Result<Matrix> {
    let source = Term::plain(matrix.contents("source")?);
    describe(call, source.stored().value_type, source.shape());
    let copy = Matrix::holding(copy_to_heap(call, &source.contents)?);
    copy.copy_properties(matrix);
    Ok(copy)
}

pub(super) fn copy_to_heap(call: &mut Call, contents: &Contents) -> Result<Contents> {
    let on_host = contents.measured(call, Parts::PatternAndValues)?;
    // SAFETY: the matrix is measured, and on the host.
    unsafe { HeapMatrix::copy_of(&on_host) }.map(Contents::owning)
}

/// The term in another format, sorted.
pub fn convert(call: &mut Call, term: &Term, target: Target) -> Result<Matrix> {
    describe(call, term.stored().value_type, term.shape());
    // The format that the stored arrays give the result as they are, if there is one.
    let kept_as = match target {
        Target::Csr if term.form == Form::PLAIN => Some(Format::Rows),
        Target::Csc if term.form == Form::PLAIN.transposed() => Some(Format::Columns),
        _ => None,
    };
    let on_host = term.contents.readable(call, Parts::PatternAndValues)?;
    // SAFETY: the host can read the arrays until the call ends, and nothing else writes them meanwhile.
    unsafe {
        if let Some(format) = kept_as.filter(|_| on_host.is_compressed())
            && let Some(copy) = cpu::sorted_copy(&Stored { format, ..on_host })?
        {
            return Ok(Matrix::holding(Contents::owning(copy)));
        }
        reshaped(&cpu::check(&on_host)?, term.form, target)
    }
}

fn reshaped(matrix: &Checked, form: Form, target: Target) -> Result<Matrix> {
    let copy = match target {
        Target::Csr => cpu::to_csr(matrix, form)?,
        Target::Csc => cpu::to_csc(matrix, form)?,
        Target::Coo => cpu::to_coo(matrix, form)?,
        Target::Bsr { block, column_major } => cpu::to_bsr(matrix, form, block, column_major, Band::ALL)?,
    };
    Ok(Matrix::holding(Contents::owning(copy)))
}

/// Writes every element of the term.
///
/// # Safety
/// `dense` has the term's shape and type, and may be written.
pub unsafe fn to_dense(call: &mut Call, term: &Term, dense: Dense) -> Result<()> {
    let dtype = term.stored().value_type;
    describe(call, dtype, term.shape());
    let operand = dense.operand(["adns", "lda"], term.shape(), dtype, Access::Write)?;
    term.contents.with_checked(call, Parts::PatternAndValues, |call, matrix| {
        matrix.require(Parts::PatternAndValues)?;
        with_operands(call, &[operand], dtype, &mut |views| {
            // SAFETY: the dense matrix is staged for the host.
            unsafe { cpu::to_dense(matrix, term.form, &relocated(dense, &views[0], dtype)) }
        })
    })
}

/// The elements that are not zero, with the shape, types and base of `like`, which is CSR.
///
/// # Safety
/// `dense` has that shape and type.
pub unsafe fn from_dense(call: &mut Call, like: &Stored, dense: Dense, target: Target) -> Result<Matrix> {
    let dtype = like.value_type;
    describe(call, dtype, like.shape());
    let operand = dense.operand(["adns", "lda"], like.shape(), dtype, Access::Read)?;
    let mut csr = None;
    with_operands(call, &[operand], dtype, &mut |views| {
        // SAFETY: the dense matrix is staged for the host.
        csr = Some(unsafe { cpu::from_dense(like, &relocated(dense, &views[0], dtype)) }?);
        Ok(())
    })?;
    let csr = csr.expect("the body has run");
    if target == Target::Csr { Ok(Matrix::holding(Contents::owning(csr))) } else { reshaped(&csr, Form::PLAIN, target) }
}
