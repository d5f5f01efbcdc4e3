//! Short rows of a plain product whose window holds all of B's columns. They need no survey, and their loops are kept
//! bare: a row of B may have only two or three entries, so what matters is the cost of starting one.
//!
//! Every function here needs valid operands, and a workspace of the caller's own that reaches all the columns.

use super::arrays::{Index, Matrix, Value};
use super::order;
use super::walk::Factors;
use super::workspace::{Workspace, opaque};
use std::hint::select_unpredictable;
use std::ops::Range;

/// Calls `visit(a, position, column)` for each term of the row. The position and the column are B's own.
#[inline(always)]
unsafe fn for_each_term<I: Index, V: Value>(factors: &Factors<I, V>, row: i64, mut visit: impl FnMut(V, i64, i64)) {
    let Factors { a, b, .. } = *factors;
    // SAFETY: the module's contract.
    unsafe {
        for entry in a.row(row) {
            let (factor, run) = (a.values.get(entry), b.row(a.columns.get(entry).get() - a.base));
            let mut position = run.start;
            while position < run.end {
                visit(factor, position, b.columns.get(position).get());
                // Unrolling would only lengthen the start.
                position = opaque(position + 1);
            }
        }
    }
}

/// While counting, a column's link names the last row that had it.
#[inline(always)]
pub unsafe fn count<I: Index>(factors: &Factors<I, ()>, space: &Workspace<I, ()>, row: i64) -> i64 {
    let (links, mark, mut len) = (space.links.numbered_from(factors.b.base), I::new(row + 1), 0);
    // SAFETY: the module's contract.
    unsafe { for_each_term(factors, row, |(), _, column| len += i64::from(links.at(column).replace(mark) != mark)) };
    len
}

/// Writes a row of at most `order::FEW` entries.
///
/// Its columns are chained through their links, inverted so that none is zero. Appending them to a list would make
/// each store's address wait for the load before it.
#[inline(always)]
pub unsafe fn write<I: Index, V: Value>(
    factors: &Factors<I, V>,
    space: &Workspace<I, V>,
    row: i64,
    c: &Matrix<I, V>,
    entries: Range<i64>,
) {
    let (b, c, list, len) = (factors.b, *c, space.list, entries.end - entries.start);
    let (links, sums, mut head) = (space.links.numbered_from(b.base), space.sums.numbered_from(b.base), 0);
    // SAFETY: the module's contract; the chain is as long as the row was counted to be.
    unsafe {
        for_each_term(factors, row, |a, position, column| {
            let link = links.get(column).get();
            sums.set(column, a.madd(b.values.get(position), sums.get(column)));
            links.set(column, I::new(select_unpredictable(link == 0, !head, link)));
            head = select_unpredictable(link == 0, column, head);
        });
        for at in 0..len {
            list.set(at, I::new(head));
            head = !links.at(head).replace(I::new(0)).get();
        }
        order::for_each_rank(list, len, |rank, column| {
            c.columns.set(entries.start + rank, I::new(column.get() - b.base + c.base));
            c.values.set(entries.start + rank, sums.at(column.get()).replace(V::ZERO));
        });
    }
}
