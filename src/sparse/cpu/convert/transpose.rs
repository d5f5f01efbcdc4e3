//! The transpose of compressed rows, by a counting sort in which each thread counts its own share of the rows.

use crate::cpu::arrays::{Array, Index};
use crate::cpu::check::Checked;
use crate::cpu::entries::{Pattern, share};
use crate::cpu::heap::HeapMatrix;
use crate::cpu::shares::{for_each_share, threads_for};
use crate::problem::{Format, Stored};
use invar_base::{Addr, Result};
use invar_host::memory::HostBlock;
use invar_host::number::Element;
use invar_host::pool;

/// The places of the entry this far ahead are fetched early, since each is likely to be a miss.
const AHEAD: i64 = 16;

/// CSR with sorted rows, from compressed rows with no blocks and one index type. Duplicates stay, in their order.
pub fn transpose(source: &Checked, conjugate: bool) -> Result<HeapMatrix> {
    assert!(source.is_csr() && source.offset_type == source.index_type);
    // SAFETY: the matrix is checked, and these are its types.
    unsafe { typed!(source.index_type, source.value_type, transpose_as)(source, conjugate) }
}

unsafe fn transpose_as<I: Index, V: Element>(source: &Stored, conjugate: bool) -> Result<HeapMatrix> {
    let pattern = Pattern::known::<I>(source);
    let base = source.base as i64;
    // SAFETY: the source is valid.
    let Prepared { copy, counters, parts } = unsafe { prepare::<I>(source)? };
    let from = Array::<V>::new(source.values);
    let to = Array::<V>::new(copy.stored.values);
    let rows = Array::<I>::new(copy.stored.columns);
    let with_values = !source.values.is_null();
    let counters = counters.addr();
    // SAFETY: each part has its own counters, which give it positions of its own.
    pool::for_each(parts, parts, |_, part| unsafe {
        // Local copies, which the stores below cannot be taken to change.
        let (pattern, from, to, rows) = (pattern, from, to, rows);
        let last = source.len as i64 - 1;
        let cols = source.cols as i64;
        let next = counters_of::<I>(source, counters, part);
        for row in share(source, part, parts) {
            for position in pattern.row(row) {
                // An index in a gap between rows may be anything.
                let ahead = pattern.column((position + AHEAD).min(last).max(position));
                if (0..cols).contains(&ahead) {
                    rows.prefetch(next.get(ahead).get());
                    to.prefetch(next.get(ahead).get());
                }
                let column = pattern.column(position);
                let at = next.get(column).get();
                next.set(column, I::new(at + 1));
                rows.set(at, I::new(row + base));
                if with_values {
                    to.set(at, from.get(position).conjugate_if(conjugate));
                }
            }
        }
    });
    // SAFETY: every entry has been placed.
    Ok(unsafe { copy.filled() })
}

fn counters_of<I: Index>(source: &Stored, counters: Addr, part: usize) -> Array<I> {
    Array::new(counters.plus(part * source.cols * size_of::<I>()))
}

struct Prepared {
    /// The result, with its offsets.
    copy: HeapMatrix<Stored>,
    /// For each part and column, the position of its first entry.
    counters: HostBlock,
    parts: usize,
}

unsafe fn prepare<I: Index>(source: &Stored) -> Result<Prepared> {
    let pattern = Pattern::known::<I>(source);
    let cols = source.cols as i64;
    // SAFETY: the matrix has these rows. They may overlap, so their entries can outnumber `len`.
    let len = (0..source.rows as i64).map(|row| unsafe { pattern.row(row) }.count()).sum();
    let like = Stored { format: Format::Rows, rows: source.cols, cols: source.rows, len, ..*source };
    let copy = HeapMatrix::new(like, Stored { len, ..*source }.parts_of_copy())?;
    // The counters take no more memory than the result.
    let parts = threads_for(len / 4)?.min(3 * len / source.cols.max(1)).max(1);
    let block = HostBlock::new((parts * source.cols).saturating_mul(size_of::<I>()))?;
    let counters = block.addr();
    let offsets = Array::<I>::new(copy.stored.starts);
    let of = |part| counters_of::<I>(source, counters, part);
    // SAFETY: the columns are in range. Each task has its own part of the counters, and then its own columns.
    unsafe {
        pool::for_each(parts, parts, |_, part| {
            // A local copy, which the stores below cannot be taken to change.
            let pattern = Pattern::known::<I>(source);
            let counts = of(part);
            counts.slice_mut(0..cols).fill(I::new(0));
            for row in share(source, part, parts) {
                pattern.row(row).for_each(|position| *counts.at(pattern.column(position)) += true.into());
            }
        });
        for_each_share(source.cols, parts * source.cols / 4, &|columns| {
            let totals = offsets.slice_mut(columns.clone());
            totals.fill(I::new(0));
            for part in 0..parts {
                for (total, count) in totals.iter_mut().zip(of(part).slice_mut(columns.clone())) {
                    *total += std::mem::replace(count, *total);
                }
            }
        })?;
        let mut start = I::new(source.base as i64);
        for offset in offsets.slice_mut(0..cols) {
            start += std::mem::replace(offset, start);
        }
        offsets.set(cols, start);
        pool::for_each(parts, parts, |_, part| {
            for (next, offset) in of(part).slice_mut(0..cols).iter_mut().zip(offsets.slice(0..cols)) {
                *next += I::new(offset.get() - source.base as i64);
            }
        });
    }
    Ok(Prepared { copy, counters: block, parts })
}
