//! The diagonal of a native handle's matrix in any format, and its scaling. Both run near the arrays.

use super::arrays::Arrays;
use super::matrix::{Change, Contents, Matrix};
use crate::problem::{Factors, Shape};
use crate::{cpu, gpu};
use invar_base::{Access, Addr, Error, Operand, Result};
use invar_runtime::{Call, Executor, Located, Needs};

/// Locates `len` elements, which must not overlap any of the matrix's arrays.
fn locate_vector(
    call: &mut Call,
    matrix: &Arrays,
    name: &'static str,
    addr: Addr,
    len: usize,
    access: Access,
) -> Result<Located> {
    let dtype = matrix.stored.value_type;
    let part_size = dtype.real().size();
    let vector = Operand::array(name, addr, len.saturating_mul(dtype.size() / part_size), part_size, access)?;
    let overlaps = |array: &Operand| {
        let [first, second] = [array, &vector].map(|operand| operand.addr.0..operand.addr.0 + operand.footprint.run);
        first.start.max(second.start) < first.end.min(second.end)
    };
    match matrix.located.iter().map(|located| located.operand).find(overlaps) {
        Some(array) => Err(Error::argument(name, format_args!("overlaps {}", array.name))),
        None => call.locate(vector),
    }
}

pub(super) fn describe(call: &mut Call, contents: &Contents) {
    let stored = contents.stored();
    let Shape { rows, cols } = stored.shape();
    call.describe(format_args!("type={} m={rows} n={cols} nnz={}", stored.value_type.letter(), stored.elements()));
}

/// Writes the diagonal. Duplicates are added up in their order, and an element that is not stored is 0.
///
/// # Safety
/// `to` has room for the diagonal, in the matrix's type.
pub unsafe fn diagonal(call: &mut Call, matrix: &Matrix, to: Addr) -> Result<()> {
    let contents = matrix.contents("A")?;
    describe(call, &contents);
    let Shape { rows, cols } = contents.stored().shape();
    let arrays = Arrays::declared(call, contents.stored(), Access::Read)?;
    let [starts, columns, values] = arrays.located;
    let located =
        [starts, columns, values, locate_vector(call, &arrays, "diagonal", to, rows.min(cols), Access::Write)?];
    call.run_near(&located, Needs::arithmetic(arrays.stored.value_type))?;
    // SAFETY: the matrix and the diagonal are staged for the executor.
    let outcome = call.stage(&located, |call, views| unsafe {
        match call.executor() {
            Executor::Cpu => cpu::diagonal(&arrays.on_host(views)?, views[3].addr),
            Executor::Gpu(channel) => gpu::diagonal(channel, &arrays.on_device(views), views[3].addr),
        }
    });
    outcome.and(contents.arrays().used_by(call))
}

/// Multiplies each value by the factor of its row, and then by that of its column.
///
/// # Safety
/// Each array of factors is null, or has an element of the matrix's type for each row or column.
pub unsafe fn scale(call: &mut Call, matrix: &Matrix, Factors { left, right }: Factors) -> Result<()> {
    let _writer = matrix.writer.lock();
    let contents = matrix.contents("A")?;
    describe(call, &contents);
    let Shape { rows, cols } = contents.stored().shape();
    let arrays = Arrays::declared(call, contents.stored(), Access::ReadWrite)?;
    let [starts, columns, values] = arrays.located;
    let left = locate_vector(call, &arrays, "left", left, if left.is_null() { 0 } else { rows }, Access::Read)?;
    let right = locate_vector(call, &arrays, "right", right, if right.is_null() { 0 } else { cols }, Access::Read)?;
    let located = [starts, columns, values, left, right];
    call.run_near(&located, Needs::arithmetic(arrays.stored.value_type))?;
    let outcome = call.stage(&located, |call, views| {
        let factors = Factors { left: views[3].addr, right: views[4].addr };
        // SAFETY: the matrix and the factors are staged for the executor, and this call alone writes the values.
        unsafe {
            match call.executor() {
                Executor::Cpu => cpu::scale(&arrays.on_host(views)?, factors),
                Executor::Gpu(channel) => gpu::scale(channel, &arrays.on_device(views), factors),
            }
        }
    });
    matrix.note(Change::Values)?;
    outcome.and(contents.arrays().used_by(call))
}
