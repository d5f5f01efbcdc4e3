//! Short rows of a product whose pattern is that of A B, and whose window holds all of B's columns. They need no survey, and their loops are kept
//! bare: a row of B may have only two or three entries, so what matters is the cost of starting one.
//!
//! `count` and `write` take rows until they meet one that is not short, and return that row's number. Each needs valid
//! operands, and a workspace of the caller's own that has links for all the columns.

use super::order;
use super::walk::Factors;
use super::workspace::{SLACK, Workspace};
use crate::cpu::arrays::{Array, Index, Integers, NoValue, TypedCsr, Value};
use invar_host::hints::opaque_integer;
use std::mem::MaybeUninit;
use std::ops::Range;

/// The most entries in a short row of C, and of A.
const MAX_LEN: i64 = 2 * order::FEW;
const MAX_ENTRIES: i64 = 32;

/// Where the average row of B is shorter than this, the bare loops here also beat `piece` on longer rows of C.
pub const SHORT_RUN: i64 = 12;

/// Up to this many entries are sorted by insertion.
const INSERTED: i64 = 10;

type Room<T> = MaybeUninit<[T; MAX_LEN as usize + SLACK]>;

/// Whether a row with these entries of A is worth trying. Its length is not known, but that of the row before is.
#[inline(always)]
fn may_be_short(entries: &Range<i64>, len_before: i64) -> bool {
    entries.end - entries.start <= if len_before <= order::FEW { MAX_ENTRIES } else { 4 }
}

/// Writes each row's length to the offset after it, and adds it to `total`. `len` is the last one.
///
/// Each row has a link of its own, which it gives to its columns. Unless it is `BANDED`, the whole of C is counted.
#[inline(always)]
pub unsafe fn count<I: Index, const BANDED: bool>(
    factors: &Factors<I, NoValue>,
    space: &mut Workspace<I, NoValue>,
    rows: Range<i64>,
    offsets: Integers,
    total: &mut usize,
    len: &mut i64,
) -> i64 {
    let Factors { a, b, .. } = *factors;
    let links = space.links.numbered_from(b.base);
    for row in rows.clone() {
        // SAFETY: the operands are valid, and every column of B has a link.
        unsafe {
            let entries = a.row(row);
            let mark = I::new(space.take_links(1));
            let band = factors.columns_in_band(row);
            let mut found = 0;
            if !may_be_short(&entries, *len) && factors.mean_run >= SHORT_RUN {
                return row;
            }
            for entry in entries {
                let Range { start: mut position, end } = b.row(a.columns.get(entry).get() - a.base);
                if end - position > MAX_LEN {
                    return row;
                }
                while position < end {
                    let column = b.columns.get(position).get();
                    let is_wanted = !BANDED || (band.start <= column) & (column < band.end);
                    found += i64::from(links.at(column).replace(mark).is_below(mark) & is_wanted);
                    // Unrolling would only lengthen the start.
                    position = opaque_integer(position + 1);
                }
            }
            offsets.set(row + 1, found);
            *total += found as usize;
            *len = found;
        }
    }
    rows.end
}

/// Writes each row's columns and sums. With a `last_start` the rows have not been counted: it then writes the offset
/// after each, and stops at a row that would start later than that. `len` is the length of the last row.
///
/// A row's columns get slots in order of arrival. Links number the slots of all rows in turn, so none is ever cleared.
#[inline(always)]
pub unsafe fn write<I: Index, V: Value>(
    factors: &Factors<I, V>,
    space: &mut Workspace<I, V>,
    rows: Range<i64>,
    c: &TypedCsr<I, V>,
    last_start: Option<i64>,
    len: &mut i64,
) -> i64 {
    let Factors { a, b, .. } = *factors;
    let c = *c;
    let mut list_room = Room::<I>::uninit();
    let mut sum_room = Room::<V>::uninit();
    let mut rank_room = Room::<I>::uninit();
    let list = Array::<I>::of(list_room.as_mut_ptr().cast());
    let sums = Array::<V>::of(sum_room.as_mut_ptr().cast());
    let links = space.links.numbered_from(b.base);
    let rebase = c.base - b.base;
    for row in rows.clone() {
        // SAFETY: every column of B has a link. A row is left before it can have more than `MAX_LEN` slots, and a slot
        // is written before it is read.
        unsafe {
            let entries = a.row(row);
            let start = c.offsets.get(row);
            let short = match last_start {
                Some(last) => start <= last && may_be_short(&entries, *len),
                None => c.offsets.get(row + 1) - start <= order::FEW,
            };
            if !short {
                return row;
            }
            if entries.is_empty() {
                if last_start.is_some() {
                    c.offsets.set(row + 1, start);
                }
                continue;
            }
            let first = space.take_links(MAX_LEN);
            let mut slots = 0;
            for entry in entries {
                let factor = a.values.get(entry);
                let Range { start: mut position, end } = b.row(a.columns.get(entry).get() - a.base);
                if slots + end - position > MAX_LEN {
                    return row;
                }
                while position < end {
                    let column = b.columns.get(position);
                    let value = b.values.get(position);
                    let slot = links.get(column.get()).get() - first;
                    if slot < 0 {
                        links.set(column.get(), I::new(first + slots));
                        list.set(slots, I::new(column.get() + rebase));
                        sums.set(slots, factor.madd(value, V::ZERO));
                        slots += 1;
                    } else {
                        sums.set(slot, factor.madd(value, sums.get(slot)));
                    }
                    position = opaque_integer(position + 1);
                }
            }
            if factors.banded() {
                // A test of each term would cost more than summing those that are not wanted.
                let band = factors.columns_in_band(row);
                let mut kept = 0;
                for slot in 0..slots {
                    let column = list.get(slot);
                    list.set(kept, column);
                    sums.set(kept, sums.get(slot));
                    kept += i64::from((band.start <= column.get() - rebase) & (column.get() - rebase < band.end));
                }
                slots = kept;
            }
            let columns = c.columns.numbered_from(-start);
            let values = c.values.numbered_from(-start);
            if slots <= INSERTED {
                for slot in 0..slots {
                    let column = list.get(slot);
                    let mut at = slot;
                    while at > 0 && columns.get(at - 1) > column {
                        columns.set(at, columns.get(at - 1));
                        values.set(at, values.get(at - 1));
                        at = opaque_integer(at - 1);
                    }
                    columns.set(at, column);
                    values.set(at, sums.get(slot));
                }
            } else {
                let ranks = Array::<I>::of(rank_room.as_mut_ptr().cast());
                order::rank(list, slots, ranks);
                for slot in 0..slots {
                    columns.set(ranks.get(slot).get(), list.get(slot));
                    values.set(ranks.get(slot).get(), sums.get(slot));
                }
            }
            if last_start.is_some() {
                c.offsets.set(row + 1, start + slots);
            }
            *len = slots;
        }
    }
    rows.end
}

/// Writes the sums of rows whose columns are there, whatever their lengths. It needs no links, and a plain product.
#[inline(always)]
pub unsafe fn sum_rows<I: Index, V: Value>(
    factors: &Factors<I, V>,
    space: &mut Workspace<I, V>,
    rows: Range<i64>,
    c: &TypedCsr<I, V>,
) {
    // Copies, which no store below can be taken to change.
    let factors = *factors;
    let c = *c;
    for row in rows {
        // SAFETY: a row's columns ascend, and are B's, all of which the window holds.
        unsafe {
            let entries = c.row(row);
            if !entries.is_empty() {
                space.reach(c.columns.get(entries.end - 1).get() - c.columns.get(entries.start).get() + 1);
                sum(&factors, space, row, &c, entries);
            }
        }
    }
}

/// Writes the sums of one row whose columns are there, whatever its length.
#[inline(always)]
pub unsafe fn sum<I: Index, V: Value>(
    factors: &Factors<I, V>,
    space: &Workspace<I, V>,
    row: i64,
    c: &TypedCsr<I, V>,
    entries: Range<i64>,
) {
    let Factors { a, b, .. } = *factors;
    let c = *c;
    let window = space.sums;
    // SAFETY: the workspace reaches the row's width, and the row's pattern holds every product.
    unsafe {
        let first = c.columns.get(entries.start).get();
        let sums = window.numbered_from(first - c.base + b.base);
        for entry in a.row(row) {
            let factor = a.values.get(entry);
            let Range { start: mut position, end } = b.row(a.columns.get(entry).get() - a.base);
            while position < end {
                let sum = sums.at(b.columns.get(position).get());
                *sum = factor.madd(b.values.get(position), *sum);
                position = opaque_integer(position + 1);
            }
        }
        for at in entries {
            c.values.set(at, window.at(c.columns.get(at).get() - first).replace(V::ZERO));
        }
    }
}
