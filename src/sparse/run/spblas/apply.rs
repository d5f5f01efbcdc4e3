//! A matrix applied to dense operands: products and triangular solves.

use super::Matrix;
use super::host::{checked, with_operands};
use crate::cpu::spblas;
use crate::problem::spblas::{Application, Grid, Operator, Stored, Usage};
use invar_base::{Access, Addr, Error, Footprint, Operand, Result, Scalar, Triangle};
use invar_host::memory;
use invar_host::memory::HostBlock;
use invar_runtime::{Call, Device, Located, View};

fn staged(job: &Application, views: &[View], stored: &Stored) -> Application {
    let grid = |grid, view: View| Grid { values: view.addr, ld: view.inner_pitch / stored.value_type.size(), ..grid };
    Application { x: grid(job.x, views[0]), y: grid(job.y, views[1]), ..*job }
}

/// Whether two matrices, as `Grid::operand` describes them, may have a byte in common.
fn may_overlap(first: &Operand, second: &Operand) -> bool {
    let (low, high) = if first.addr.0 <= second.addr.0 { (first, second) } else { (second, first) };
    let distance = high.addr.0 - low.addr.0;
    if high.footprint.is_empty() || low.footprint.span().is_some_and(|span| span <= distance) {
        return false;
    }
    // Two panels of one larger matrix interleave, and do not meet.
    let pitch = low.footprint.inner.pitch;
    let offset = distance % pitch;
    pitch != high.footprint.inner.pitch || offset < low.footprint.run || offset + high.footprint.run > pitch
}

/// Copies X, which has this footprint when packed, and returns the copy with its memory.
///
/// # Safety
/// The host can read X.
unsafe fn set_aside(x: Grid, packed: Footprint, element_size: usize) -> Result<(Grid, HostBlock)> {
    let block = HostBlock::new(packed.bytes())?;
    for line in 0..packed.inner.count {
        let from = x.values.plus(line * x.ld * element_size);
        // SAFETY: the line is one of X's, and the block has room for all of them.
        unsafe { memory::copy(block.addr().plus(line * packed.run), from, packed.run)? };
    }
    Ok((Grid { values: block.addr(), ld: packed.run / element_size, ..x }, block))
}

/// Y = alpha M X + beta Y, or for a solve Y = alpha M^-1 X. Then, unless `dot` is null, it gets x^H y.
///
/// X and Y may overlap in any way, and Y is then computed from X as it was. If they are one vector, `dot` gets y^H y.
///
/// # Safety
/// The module's contract. The usage's form is one of this matrix's, and triangular or diagonal for a solve.
pub unsafe fn apply(call: &mut Call, matrix: &Matrix, usage: Usage, job: &Application, dot: Addr) -> Result<()> {
    let (contents, form) = (matrix.contents(), usage.form);
    let mut operator = Operator { stored: contents.stored, form };
    let ((rows, cols), dtype, solves) = (operator.shape(), operator.stored.value_type, usage.routine.solves());
    call.describe(format_args!("type={} m={rows} k={cols} n={}", dtype.letter(), job.columns));
    if solves && rows != cols {
        return Err(Error::argument("A", format_args!("is {rows} x {cols}, but a solve needs a square matrix")));
    }
    let output = if job.beta == Scalar::ZERO { Access::Write } else { Access::ReadWrite };
    let operands = [
        job.x.operand(["x", "ldx"], (cols, job.columns), dtype, Access::Read)?,
        job.y.operand(["y", "ldy"], (rows, job.columns), dtype, output)?,
        if dot.is_null() {
            Operand::nothing()
        } else {
            Grid::vector(dot).operand(["d", ""], (1, 1), dtype, Access::Write)?
        },
    ];
    let [x, y, _] = &operands;
    let is_in_place = x.addr == y.addr;
    // A solve reads each element of X just before it writes that of Y.
    let needs_copy = may_overlap(x, y) && !(solves && is_in_place && x.footprint == y.footprint);
    let may_plan = contents.may_use_a_plan(&usage);
    // SAFETY: the caller's promise. The matrix is on the host unless a plan stands in for it, and so are the views.
    unsafe {
        let product = if may_plan && !solves { contents.product_plan(call, form)? } else { None };
        // Columns that are solved together take the stored rows, unless those would have to be copied first.
        let together = spblas::solves_together(&operator, job) && operator.stored.is_csr() && form.how.direct.is_some();
        let solve = if may_plan && solves && !together { contents.solve_plan(call, form)? } else { None };
        operator.stored = contents.estimated();
        // Packing goes by the number of entries, which the first look at the matrix finds.
        if !solves && product.is_none() {
            operator.stored = contents.on_host(call, true)?;
        }
        let route = spblas::Route::new(&operator, product, job)?;
        if solves && solve.is_none() || product.is_some() && !route.is_planned() {
            operator.stored = contents.on_host(call, true)?;
        }
        with_operands(call, &operands, dtype, &mut |views| {
            // A result with no rows may have any number of columns.
            let mut job = Application {
                columns: if rows == 0 { 0 } else { job.columns },
                ..staged(job, views, &operator.stored)
            };
            let copy = needs_copy.then(|| set_aside(job.x, x.footprint.packed(), dtype.size())).transpose()?;
            job.x = copy.as_ref().map_or(job.x, |(grid, _memory)| *grid);
            if solves { spblas::solve(&operator, solve, &job) } else { spblas::multiply(&operator, route, &job) }?;
            if dot.is_null() {
                return Ok(());
            }
            let left = if is_in_place { job.y } else { job.x };
            spblas::dot(dtype, rows.min(cols), [left.values, job.y.values, views[2].addr])
        })
    }
}

/// The upper triangle of Y = alpha M X M^H + beta Y, for the Hermitian X that an upper triangle stands for.
///
/// # Safety
/// The module's contract.
pub unsafe fn sandwich(call: &mut Call, operator: Operator, job: &Application) -> Result<()> {
    let ((rows, cols), dtype) = (operator.shape(), operator.stored.value_type);
    call.describe(format_args!("type={} m={rows} k={cols}", dtype.letter()));
    let align = dtype.real().size();
    let b = call.locate_elements(job.x.operand(["B", "ldb"], (cols, cols), dtype, Access::Read)?, align)?;
    let c = call.locate_elements(job.y.operand(["C", "ldc"], (rows, rows), dtype, Access::ReadWrite)?, align)?;
    let c = Located { triangle: Some(Triangle::Upper.by_columns(job.y.row_major)), ..c };
    // SAFETY: the caller's promise; the matrix is checked, and it and the views are on the host.
    unsafe {
        let stored = checked(call, &operator.stored, true)?;
        stored.require_arrays(true)?;
        let csr = spblas::expand(&Operator { stored, ..operator })?;
        call.run_on(Device::Cpu)?;
        call.stage(&[b, c], |_, views| spblas::sandwich(&csr.stored, &staged(job, views, &stored)))
    }
}
