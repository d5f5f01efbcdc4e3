//! A product in one pass. One thread writes the rows in order, so it needs no count, only arrays that can grow.

use super::arrays::Integers;
use super::{Pass, Plan, count_after, fill, run_with_values};
use crate::problem::{Csr, Fill, Product};
use invar_base::{Addr, Error, Result};
use invar_host::memory::HostBlock;
use std::sync::atomic::AtomicUsize;

/// Rows after this many entries are counted first, so that a result that is too large is refused before it has
/// filled the memory.
const UNCOUNTED: usize = if cfg!(test) { 1 << 9 } else { 1 << 26 };

/// Writes C's offsets, and returns C with new arrays for its columns and values.
///
/// # Safety
/// As for [`fill`] with values, but C has no offsets yet. The plan has one thread.
pub unsafe fn in_one_pass(plan: &Plan, product: &Product, mut c: Csr, scratch: Addr) -> Result<(Csr, [HostBlock; 2])> {
    // The values come first, and so get the larger block.
    let mut blocks = [HostBlock::for_growing()?, HostBlock::for_growing()?];
    let sizes = [c.value_type.size(), c.index_type.size()];
    let resize = |blocks: &mut [HostBlock; 2], entries: usize, may_shrink: bool| {
        for (block, size) in blocks.iter_mut().zip(sizes) {
            let bytes = entries.checked_mul(size).ok_or_else(Error::out_of_memory)?;
            if may_shrink || bytes > block.bytes() {
                block.resize(bytes)?;
            }
        }
        Ok::<_, Error>(Csr { nnz: entries, values: blocks[0].addr(), columns: blocks[1].addr(), ..c })
    };
    let (offsets, mut row, mut nnz) = (Integers(c.offsets, c.offset_type), 0, 0);
    // SAFETY: the caller's promise. A pass stops at a row that might not fit, and the last has room for its count.
    unsafe {
        offsets.set(0, c.base as i64);
        while row < c.rows && nnz < UNCOUNTED {
            // Pages that are never reached cost nothing, and each new pass clears its workspace.
            let room = (4 * nnz.max(product.a.nnz).max(c.cols)).min(UNCOUNTED) + c.cols;
            let (roomy, next) = (resize(&mut blocks, room, false)?, AtomicUsize::new(row));
            run_with_values(&plan.skipping_to(row), product, Pass::Append(&roomy, &next), scratch)?;
            row = next.into_inner();
            nnz = offsets.get(row as i64) as usize - c.base;
        }
        let rest = (row < c.rows).then(|| plan.skipping_to(row));
        if let Some(rest) = &rest {
            nnz = count_after(nnz, rest, product, &c, scratch)?;
        }
        c = resize(&mut blocks, nnz, true)?;
        rest.map_or(Ok(()), |rest| fill(&rest, product, &c, Fill::PatternAndValues, scratch))?;
    }
    let [values, columns] = blocks;
    Ok((c, [columns, values]))
}
