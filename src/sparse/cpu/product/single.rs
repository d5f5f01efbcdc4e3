//! A product in one pass. One thread writes the rows in order, so it needs no count, only arrays that can grow.

use super::{Pass, Schedule, count_after, fill, run_for};
use crate::cpu::arrays::Integers;
use crate::problem::{Csr, Fill, Parts, Product};
use invar_base::{Addr, Result};
use invar_host::memory::HostBlock;
use std::sync::atomic::AtomicUsize;

/// Rows after this many entries are counted first, so that a result that is too large is refused before it has
/// filled the memory.
const UNCOUNTED: usize = if cfg!(test) { 1 << 9 } else { 1 << 26 };

/// The arrays of a small result are not moved for the sake of fewer spare entries than this.
const TOLERATED_SPARE: usize = 256;

/// The columns and any values of a result, in arrays that have grown with it.
pub struct Grown {
    pub nnz: usize,
    pub columns: HostBlock,
    pub values: Option<HostBlock>,
}

impl Grown {
    /// `allocate` is given the bytes of each array for `c.nnz` entries.
    fn new(c: &Csr, parts: Parts, allocate: fn(usize) -> Result<HostBlock>) -> Result<Self> {
        // The values come first, and so get the larger of the blocks that are kept.
        let values = (parts == Parts::PatternAndValues).then(|| allocate(c.value_bytes())).transpose()?;
        Ok(Self { nnz: c.nnz, values, columns: allocate(c.column_bytes())? })
    }

    /// C with these arrays.
    pub fn completing(&self, c: &Csr) -> Csr {
        let values = self.values.as_ref().map_or(Addr::NULL, HostBlock::addr);
        Csr { nnz: self.nnz, columns: self.columns.addr(), values, ..*c }
    }

    /// Gives the arrays room for `nnz` entries of C's types. `resize` is given each block and the bytes that it needs.
    fn resize(&mut self, c: &Csr, nnz: usize, resize: fn(&mut HostBlock, usize) -> Result<()>) -> Result<Csr> {
        let sized = Csr { nnz, ..*c };
        if let Some(values) = &mut self.values {
            resize(values, sized.value_bytes())?;
        }
        resize(&mut self.columns, sized.column_bytes())?;
        self.nnz = nnz;
        Ok(self.completing(c))
    }
}

fn grow(block: &mut HostBlock, bytes: usize) -> Result<()> {
    if bytes > block.bytes() { block.resize(bytes) } else { Ok(()) }
}

/// Writes C's offsets, and returns these parts of the rest.
///
/// # Safety
/// As for [`fill`], but C's offsets have not been written. The schedule has one thread.
pub unsafe fn in_one_pass(
    schedule: &Schedule,
    product: &Product,
    c: &Csr,
    parts: Parts,
    scratch: Addr,
) -> Result<Grown> {
    let offsets = Integers::new(c.offsets, c.offset_type);
    // SAFETY: a pass stops at a row that might not fit, and the last pass has room for what was counted for it.
    unsafe {
        // Returns the first row that is left, and the entries before it.
        let append = |schedule: &Schedule, c: &Csr, last_start: i64| -> Result<(usize, usize)> {
            let next_row = AtomicUsize::new(0);
            run_for(parts, schedule, product, Pass::Append { c, last_start, next_row: &next_row }, scratch)?;
            let row = next_row.into_inner();
            Ok((row, offsets.get(row as i64) as usize - c.base))
        };
        offsets.set(0, c.base as i64);
        if let Some(bound) = schedule.small_bound {
            let mut grown = Grown::new(&Csr { nnz: bound, ..*c }, parts, HostBlock::new)?;
            (_, grown.nnz) = append(schedule, &grown.completing(c), i64::MAX)?;
            if bound - grown.nnz > TOLERATED_SPARE.max(bound / 4) {
                grown.resize(c, grown.nnz, HostBlock::resize)?;
            }
            return Ok(grown);
        }

        let mut grown = Grown::new(c, parts, |_| HostBlock::for_growing())?;
        let mut row = 0;
        let mut nnz = 0;
        while row < c.rows && nnz < UNCOUNTED {
            // Pages that are never reached cost nothing, and each new pass clears its workspace.
            let allowed = (4 * nnz.max(product.a.nnz).max(c.cols)).min(UNCOUNTED);
            let roomy = grown.resize(c, allowed + c.cols, grow)?;
            (row, nnz) = append(&schedule.skipping_to(row), &roomy, (allowed + c.base) as i64)?;
        }
        let rest = (row < c.rows).then(|| schedule.skipping_to(row));
        if let Some(rest) = &rest {
            nnz = count_after(nnz, rest, product, c, scratch)?;
        }
        let exact = grown.resize(c, nnz, HostBlock::resize)?;
        if let Some(rest) = &rest {
            fill(rest, product, &exact, Fill::of(parts), scratch)?;
        }
        Ok(grown)
    }
}
