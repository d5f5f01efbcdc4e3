//! A whole product of matrices that the host can read, in heap memory of its own.

use super::{Schedule, count, fill, in_one_pass};
use crate::cpu::check::{check_csr, check_right_factor};
use crate::cpu::heap::HeapMatrix;
use crate::problem::{Band, Csr, Fill, Parts, Product, Role, Shape, Stored, default_budget};
use invar_base::{Result, Scalar};
use invar_host::memory::{HostBlock, Scratch};

/// There is no limit to keep here, so the budget lets one thread have a window as wide as C.
const BYTES_PER_COLUMN: usize = 40;

/// A right factor with no more rows than this needs no allocation for their marks.
const INLINE_MARKS: usize = 128;

/// These parts of A B within the band, as a matrix of `like`'s description. The factors are checked.
///
/// # Safety
/// The host can read these parts of both factors, whose shapes and types agree with each other and with `like`.
pub unsafe fn multiply_whole(a: Csr, b: Csr, band: Band, like: &Stored, parts: Parts) -> Result<HeapMatrix> {
    let product = Product { a, b, alpha: Scalar::ONE, addend: None, band };
    let shape = Shape { rows: a.rows, cols: b.cols };
    let budget = default_budget(shape).saturating_add(shape.cols.saturating_mul(BYTES_PER_COLUMN));
    // SAFETY: the factors are checked before they are scheduled, and each step is given the memory that it asks for.
    unsafe {
        if !a.shares_pattern_with(&b) {
            check_csr(&a, Role::A)?;
        }
        let right = check_right_factor(&a, &b)?;
        let mark_bytes = if right.is_all_checked() { Schedule::bytes(&product, budget) } else { 0 };
        let mut marks = Scratch::<u8, INLINE_MARKS>::with_capacity(mark_bytes)?;
        let schedule = Schedule::new(&product, right, budget, marks.addr())?;
        let workspace = HostBlock::new(schedule.workspace_bytes(&product, parts))?;
        let mut c = HeapMatrix::with_offsets(*like)?;
        if schedule.suits_one_pass(&product) {
            let grown = in_one_pass(&schedule, &product, &c.csr(), parts, workspace.addr())?;
            c.adopt_entries(grown.nnz, grown.columns, grown.values);
        } else {
            c.add_entries(count(&schedule, &product, &c.csr(), workspace.addr())?, parts)?;
            fill(&schedule, &product, &c.csr(), Fill::of(parts), workspace.addr())?;
        }
        Ok(c.filled())
    }
}
