//! A product in one pass. One thread writes the rows in order, so it needs no count, only arrays that can grow.

use super::{Pass, Schedule, count_after, fill, run_with_values};
use crate::cpu::arrays::Integers;
use crate::problem::{Csr, Fill, Product};
use invar_base::{Addr, Result};
use invar_host::memory::HostBlock;
use std::sync::atomic::AtomicUsize;

/// Rows after this many entries are counted first, so that a result that is too large is refused before it has
/// filled the memory.
const UNCOUNTED: usize = if cfg!(test) { 1 << 9 } else { 1 << 26 };

/// The columns and values of a result, in arrays that have grown with it.
pub struct Grown {
    pub nnz: usize,
    pub columns: HostBlock,
    pub values: HostBlock,
}

impl Grown {
    /// C with these arrays.
    pub fn completing(&self, c: &Csr) -> Csr {
        Csr { nnz: self.nnz, columns: self.columns.addr(), values: self.values.addr(), ..*c }
    }

    /// Gives the arrays room for `nnz` entries of C's types. `resize` is given each block and the bytes that it needs.
    fn resize(&mut self, c: &Csr, nnz: usize, resize: fn(&mut HostBlock, usize) -> Result<()>) -> Result<Csr> {
        let sized = Csr { nnz, ..*c };
        resize(&mut self.values, sized.value_bytes())?;
        resize(&mut self.columns, sized.column_bytes())?;
        self.nnz = nnz;
        Ok(self.completing(c))
    }
}

fn grow(block: &mut HostBlock, bytes: usize) -> Result<()> {
    if bytes > block.bytes() { block.resize(bytes) } else { Ok(()) }
}

/// Writes C's offsets, and returns its columns and values.
///
/// # Safety
/// As for [`fill`] with values, but C's offsets have not been written. The schedule has one thread.
pub unsafe fn in_one_pass(schedule: &Schedule, product: &Product, c: &Csr, scratch: Addr) -> Result<Grown> {
    // The values come first, and so get the larger of the blocks that are kept.
    let mut grown = Grown { nnz: 0, values: HostBlock::for_growing()?, columns: HostBlock::for_growing()? };
    let offsets = Integers::new(c.offsets, c.offset_type);
    let mut row = 0;
    let mut nnz = 0;
    // SAFETY: a pass stops at a row that might not fit, and the last pass has room for what was counted for it.
    unsafe {
        offsets.set(0, c.base as i64);
        while row < c.rows && nnz < UNCOUNTED {
            // Pages that are never reached cost nothing, and each new pass clears its workspace.
            let room = (4 * nnz.max(product.a.nnz).max(c.cols)).min(UNCOUNTED) + c.cols;
            let roomy = grown.resize(c, room, grow)?;
            let next = AtomicUsize::new(row);
            run_with_values(&schedule.skipping_to(row), product, Pass::Append { c: &roomy, next_row: &next }, scratch)?;
            row = next.into_inner();
            nnz = offsets.get(row as i64) as usize - c.base;
        }
        let rest = (row < c.rows).then(|| schedule.skipping_to(row));
        if let Some(rest) = &rest {
            nnz = count_after(nnz, rest, product, c, scratch)?;
        }
        let exact = grown.resize(c, nnz, HostBlock::resize)?;
        if let Some(rest) = &rest {
            fill(rest, product, &exact, Fill::PatternAndValues, scratch)?;
        }
    }
    Ok(grown)
}
