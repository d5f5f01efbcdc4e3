//! Copies of a matrix, in any format. They are on the heap.

use super::Matrix;
use super::host::{checked, readable, with_operands};
use crate::cpu::spblas;
use crate::cpu::spblas::Owned;
use crate::problem::Band;
use crate::problem::spblas::{Form, Format, Grid, Operator, Stored};
use invar_base::{Access, Result};
use invar_runtime::Call;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Csr,
    Csc,
    Coo,
    Bsr { block: usize, column_major: bool },
}

fn describe(call: &mut Call, operator: &Operator) {
    let (rows, cols) = operator.shape();
    call.describe(format_args!("type={} m={rows} n={cols}", operator.stored.value_type.letter()));
}

/// # Safety
/// The module's contract.
pub unsafe fn copy(call: &mut Call, matrix: &Matrix) -> Result<Matrix> {
    describe(call, &Operator::plain(matrix.stored()));
    // SAFETY: the caller's promise; the matrix is on the host, and measured.
    unsafe {
        let (stored, _) = spblas::measure(&readable(call, &matrix.stored(), true)?)?;
        Owned::copy_of(&stored).map(Matrix::owning)
    }
}

/// # Safety
/// The module's contract.
pub unsafe fn convert(call: &mut Call, operator: Operator, target: Target) -> Result<Matrix> {
    describe(call, &operator);
    // SAFETY: the caller's promise; the matrix is on the host, and checked.
    unsafe { reshaped(&Operator { stored: checked(call, &operator.stored, true)?, ..operator }, target) }
}

unsafe fn reshaped(operator: &Operator, target: Target) -> Result<Matrix> {
    // SAFETY: the caller vouches for the matrix, and each copy is valid.
    let owned = unsafe {
        match target {
            Target::Csr => spblas::sorted(operator)?,
            Target::Csc => {
                let Owned { stored, blocks } = spblas::sorted(&operator.transposed())?;
                Owned { stored: Stored { format: Format::Columns, ..stored }, blocks }
            }
            Target::Coo => spblas::coordinates(spblas::sorted(operator)?)?,
            Target::Bsr { block, column_major } => {
                let plain = operator.stored.is_csr() && operator.form == Form::PLAIN;
                let copy = (!plain).then(|| spblas::expand(operator)).transpose()?;
                spblas::blocks(
                    copy.as_ref().map_or(&operator.stored, |copy| &copy.stored),
                    block,
                    column_major,
                    Band::ALL,
                )?
            }
        }
    };
    Ok(Matrix::owning(owned))
}

/// # Safety
/// The module's contract.
pub unsafe fn to_dense(call: &mut Call, operator: Operator, grid: Grid) -> Result<()> {
    describe(call, &operator);
    let dtype = operator.stored.value_type;
    let operand = grid.operand(["adns", "lda"], operator.shape(), dtype, Access::Write)?;
    // SAFETY: the caller's promise; the matrix is checked, and it and the view are on the host.
    unsafe {
        let stored = checked(call, &operator.stored, true)?;
        stored.require_arrays(true)?;
        with_operands(call, &[operand], dtype, &mut |views| {
            let grid = Grid { values: views[0].addr, ld: views[0].inner_pitch / dtype.size(), ..grid };
            spblas::to_dense(&Operator { stored, ..operator }, &grid)
        })
    }
}

/// The elements that are not zero, with the shape, types and base of `like`, which is CSR.
///
/// # Safety
/// The module's contract.
pub unsafe fn from_dense(call: &mut Call, like: Stored, grid: Grid, target: Target) -> Result<Matrix> {
    describe(call, &Operator::plain(like));
    let operand = grid.operand(["adns", "lda"], (like.rows, like.cols), like.value_type, Access::Read)?;
    let mut csr = None;
    with_operands(call, &[operand], like.value_type, &mut |views| {
        let grid = Grid { values: views[0].addr, ld: views[0].inner_pitch / like.value_type.size(), ..grid };
        // SAFETY: the view is on the host.
        unsafe { spblas::from_dense(&like, &grid) }.map(|made| csr = Some(made))
    })?;
    let csr = csr.expect("the body has run");
    if target == Target::Csr {
        return Ok(Matrix::owning(csr));
    }
    // SAFETY: the copy is valid, and on the host.
    unsafe { reshaped(&Operator::plain(csr.stored), target) }
}
