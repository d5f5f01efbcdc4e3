//! Putting the entries of a matrix under a form into rows, by a counting sort.
//!
//! Each row gets its entries in the order of the stored ones, whatever the number of threads, and then any one that the
//! form puts on its diagonal. The transpose of compressed rows is therefore sorted.

use super::cursors::{Census, Counters, Cursors, Part};
use crate::cpu::arrays::{Array, Index, Integers};
use crate::cpu::entries::{Pattern, for_each_source, for_each_stored, for_each_used_row, ones, share, stored_entries};
use crate::cpu::pages::touch_pages;
use crate::problem::{IndexType, Operator, Source, Stored};
use invar_base::{Addr, Result};
use std::ops::Range;

/// The places of the entry this far ahead are fetched early, since each is likely to be a miss.
const AHEAD: i64 = 16;
/// A result with fewer entries than this stays in the cache.
const CACHED_ENTRIES: usize = 1 << 15;

/// An operator whose rows have been counted, into offsets of type `O`.
pub struct Placement<O: Copy> {
    operator: Operator,
    /// Whether the operator is just the transpose of single entries, which has a quicker loop.
    is_transpose: bool,
    base: i64,
    cursors: Cursors<O>,
}

impl<O: Index> Placement<O> {
    /// # Safety
    /// The matrix is valid while the placement lives. There is room for the offsets of the operator's rows, and `O` can
    /// count its entries from `base`.
    pub unsafe fn new(operator: &Operator, offsets: Addr, base: usize) -> Result<Self> {
        let Operator { mut stored, mut form } = *operator;
        if !stored.is_compressed() && form.is_whole() && form.how.direct.is_some() {
            // Coordinates are the transpose of those with the two arrays exchanged.
            stored = Stored {
                starts: stored.columns,
                columns: stored.starts,
                rows: stored.cols,
                cols: stored.rows,
                ..stored
            };
            form = form.transposed();
        }
        let operator = Operator { stored, form };
        let is_transpose = form.is_whole() && form.how.direct.is_none() && stored.block == 1;
        let count = match stored.index_type {
            _ if !is_transpose => count_images::<O>,
            IndexType::I32 => count_columns::<i32, O>,
            IndexType::I64 => count_columns::<i64, O>,
        };
        // SAFETY: the matrix is valid, and a part's counters cover the rows that it can reach.
        let cursors = unsafe {
            let census = Census {
                rows: operator.shape().rows,
                entries: stored.elements(),
                reach: &|part| reach(&operator, part),
                count: &|part, counters| count(&operator, part, counters),
            };
            Cursors::new(&census, Array::new(offsets), base as i64)?
        };
        Ok(Self { operator, is_transpose, base: base as i64, cursors })
    }

    pub fn len(&self) -> usize {
        self.cursors.len
    }

    /// Completes the offsets, and writes the column of each entry and an item for it. `item` is given the position of
    /// the stored element, which is 0 for a one, and what the form makes of it.
    ///
    /// # Safety
    /// Both arrays have room for `len` entries, and the columns have the matrix's index type.
    pub unsafe fn place<T: Copy>(self, columns: Addr, items: Addr, item: impl Fn(i64, Source) -> T + Copy + Sync) {
        let column_bytes = self.len() * self.operator.stored.index_type.size();
        // SAFETY: both arrays are about to be filled.
        unsafe { touch_pages(self.cursors.parts(), [(items, self.len() * size_of::<T>()), (columns, column_bytes)]) };
        let items = Array::<T>::new(items).numbered_from(self.base);
        // SAFETY: the parts are those that were counted, so their cursors lead to each position once.
        self.cursors.for_each_part(&|part, next| unsafe {
            match self.operator.stored.index_type {
                _ if !self.is_transpose => self.place_images(part, next, columns, items, item),
                IndexType::I32 => self.transpose::<i32, T>(part, next, columns, items, item),
                IndexType::I64 => self.transpose::<i64, T>(part, next, columns, items, item),
            }
        });
    }

    #[inline(never)]
    unsafe fn place_images<T: Copy>(
        &self,
        part: Part,
        next: Counters<O>,
        columns: Addr,
        items: Array<T>,
        item: impl Fn(i64, Source) -> T,
    ) {
        let columns = Integers::new(columns, self.operator.stored.index_type);
        let base = self.base;
        // SAFETY: each entry has been counted, and so has a place of its own.
        unsafe {
            for_each_placed(
                &self.operator,
                part,
                #[inline(always)]
                |row, column, position, source| {
                    let at = next.advance(row);
                    columns.set(at - base, column + base);
                    items.set(at, item(position, source));
                },
            );
        }
    }

    #[inline(never)]
    unsafe fn transpose<I: Index, T: Copy>(
        &self,
        part: Part,
        next: Counters<O>,
        columns: Addr,
        items: Array<T>,
        item: impl Fn(i64, Source) -> T,
    ) {
        let Operator { stored, form } = self.operator;
        let base = self.base;
        let stored_base = stored.base as i64;
        let keys = Array::<I>::new(stored.columns);
        let columns = Array::<I>::new(columns).numbered_from(base);
        let last_early = if stored.len < CACHED_ENTRIES { -1 } else { stored.len as i64 - 1 - AHEAD };
        // SAFETY: each entry has been counted, and so has a place of its own. A key that is read early may belong to
        // another part, or lie in a gap between rows, so it is used only if it has a cursor here.
        unsafe {
            let place = |row: i64, position: i64| {
                if position <= last_early {
                    let key = keys.get(position + AHEAD).get().wrapping_sub(stored_base);
                    if next.rows().contains(&key) {
                        columns.prefetch(next.by_row.get(key).get());
                        items.prefetch(next.by_row.get(key).get());
                    }
                }
                let placed = item(position, form.how.diagonal);
                let at = next.advance(keys.get(position).get() - stored_base);
                columns.set(at, I::new(row + base));
                items.set(at, placed);
            };
            let majors = share(&stored, part.index, part.count);
            if !stored.is_compressed() {
                let rows = Array::<I>::new(stored.starts);
                return majors.for_each(|position| place(rows.get(position).get() - stored_base, position));
            }
            let pattern = Pattern::new(&stored);
            for_each_used_row(
                &stored,
                majors,
                #[inline(always)]
                |row| pattern.row(row).for_each(|position| place(row, position)),
            );
        }
    }
}

/// The number of the operator's entries, if it can be above `limit`.
///
/// # Safety
/// The matrix is valid.
pub unsafe fn entries_if_near(operator: &Operator, limit: usize) -> Option<usize> {
    let stored = &operator.stored;
    // SAFETY: the matrix is valid.
    unsafe {
        let elements = stored_entries(stored).saturating_mul(stored.block * stored.block);
        if elements.saturating_mul(2).saturating_add(operator.shape().rows) <= limit {
            return None;
        }
        let mut entries = 0;
        for_each_placed(operator, Part { index: 0, count: 1 }, |_, _, _, _| entries += 1);
        Some(entries)
    }
}

/// Visits the row, column, stored position and source of each entry of a part. The last part has all the ones.
///
/// # Safety
/// The matrix is valid.
#[inline(always)]
unsafe fn for_each_placed(operator: &Operator, part: Part, mut visit: impl FnMut(i64, i64, i64, Source)) {
    let Operator { stored, form } = *operator;
    // SAFETY: the matrix is valid, and the share is one of its own.
    unsafe {
        for_each_stored(
            &stored,
            share(&stored, part.index, part.count),
            #[inline(always)]
            |row, column, position, distance| {
                for_each_source(
                    &form,
                    (row, column, distance),
                    #[inline(always)]
                    |row, column, source| visit(row, column, position, source),
                )
            },
        );
    }
    if part.is_last() {
        ones(operator, 0..stored.majors() as i64).for_each(|row| visit(row, row, 0, Source::One));
    }
}

/// Visits the positions of the entries of these rows, or of these coordinates, in as few ranges as it can.
///
/// # Safety
/// The matrix is valid, and has these rows or entries.
#[inline(always)]
unsafe fn for_each_range(stored: &Stored, majors: Range<i64>, mut visit: impl FnMut(Range<i64>)) {
    let pattern = Pattern::new(stored);
    // SAFETY: the matrix has these rows.
    unsafe {
        match majors {
            _ if majors.is_empty() => {}
            entries if !stored.is_compressed() => visit(entries),
            rows if stored.has_offsets() => visit(pattern.row(rows.start).start..pattern.row(rows.end - 1).end),
            rows => rows.for_each(|row| visit(pattern.row(row))),
        }
    }
}

unsafe fn count_images<O: Index>(operator: &Operator, part: Part, counters: Counters<O>) {
    // SAFETY: the matrix is valid, and the counters cover the part's rows.
    unsafe {
        for_each_placed(operator, part, |row, _, _, _| {
            counters.advance(row);
        })
    }
}

unsafe fn count_columns<I: Index, O: Index>(operator: &Operator, part: Part, counters: Counters<O>) {
    let stored = &operator.stored;
    let columns = Array::<I>::new(stored.columns);
    let base = stored.base as i64;
    // SAFETY: the matrix is valid, and the counters cover the part's columns.
    unsafe {
        for_each_range(stored, share(stored, part.index, part.count), |positions| {
            for position in positions {
                counters.advance(columns.get(position).get() - base);
            }
        });
    }
}

/// Rows of the operator that include all those of a part's stored entries.
///
/// # Safety
/// The matrix is valid.
unsafe fn reach(operator: &Operator, part: Part) -> Range<i64> {
    let Operator { stored, form } = operator;
    let extend = if stored.index_type == IndexType::I32 { extend::<i32> } else { extend::<i64> };
    let base = stored.base as i64;
    let mut bounds = Bounds { lowest: i64::MAX, highest: -1 };
    // SAFETY: the matrix is valid, so its arrays have these positions.
    unsafe {
        let majors = share(stored, part.index, part.count);
        if form.how.mirrored.is_some() {
            for_each_range(stored, majors.clone(), |positions| extend(&mut bounds, stored.columns, positions));
        }
        if form.how.direct.is_some() && !stored.is_compressed() {
            extend(&mut bounds, stored.starts, majors);
        } else if form.how.direct.is_some() && !majors.is_empty() {
            bounds.lowest = bounds.lowest.min(majors.start + base);
            bounds.highest = bounds.highest.max(majors.end - 1 + base);
        }
    }
    let side = stored.block as i64;
    if bounds.highest < 0 { 0..0 } else { (bounds.lowest - base) * side..(bounds.highest - base + 1) * side }
}

/// Of indices as they are stored.
struct Bounds {
    lowest: i64,
    highest: i64,
}

/// # Safety
/// The array has indices of type `I` at these positions.
unsafe fn extend<I: Index>(bounds: &mut Bounds, indices: Addr, positions: Range<i64>) {
    if positions.is_empty() {
        return;
    }
    // SAFETY: the array has these positions.
    let indices = unsafe { Array::<I>::new(indices).slice(positions) };
    let (lowest, highest) =
        indices.iter().fold((indices[0], indices[0]), |(low, high), &index| (low.min(index), high.max(index)));
    bounds.lowest = bounds.lowest.min(lowest.get());
    bounds.highest = bounds.highest.max(highest.get());
}
