//! Accumulating one piece of a row, in a dense window or a hash table.
//!
//! Every function here needs valid operands and a workspace of the caller's own. The `window_` ones need a piece no
//! wider than the window. Each hot loop is outlined, so that it has the registers to itself.

use super::order;
use super::walk::{Factors, Piece};
use super::workspace::{HashTable, Workspace};
use crate::cpu::arrays::{Array, Index, NoValue, Value};
use invar_host::simd::Simd;

/// So many consecutive columns of B are added as vectors.
const STRETCH: usize = 8;

/// Calls `visit(at, item)` for each item. It loads a few before it visits them, because a core that may not speculate
/// past a store (as in most virtual machines) would else wait for each one's address before it loaded the next.
#[inline(always)]
pub fn for_each_ahead<I: Index>(items: &[I], mut visit: impl FnMut(usize, i64)) {
    let (fours, rest) = items.as_chunks::<4>();
    for (index, four) in fours.iter().enumerate() {
        // SAFETY: they are references. Volatile loads stay ahead of the stores.
        let four = four.each_ref().map(|item| unsafe { std::ptr::from_ref(item).read_volatile() }.get());
        for (lane, item) in four.into_iter().enumerate() {
            visit(4 * index + lane, item);
        }
    }
    for (lane, item) in rest.iter().enumerate() {
        visit(4 * fours.len() + lane, item.get());
    }
}

/// Adds `a` times the values to the sums at their columns.
#[inline(always)]
unsafe fn add_run<I: Index, V: Value>(a: V, columns: &[I], values: &[V], sums: Array<V>, mark: &mut impl FnMut(i64)) {
    for_each_ahead(
        columns,
        #[inline(always)]
        |at, column| {
            // SAFETY: there is a value for each column, and the sums cover the columns.
            unsafe { sums.set(column, a.madd(*values.get_unchecked(at), sums.get(column))) };
            mark(column);
        },
    );
}

/// Adds each product of the piece to the sum at its offset, and tells `mark` of every column in the pattern.
#[inline(always)]
unsafe fn accumulate<I: Index, V: Value>(
    factors: &Factors<I, V>,
    piece: &Piece,
    sums: Array<V>,
    mut mark: impl FnMut(i64),
) {
    let shortest = if factors.ascending { STRETCH } else { usize::MAX };
    let sums = sums.numbered_from(piece.from);
    // SAFETY: the runs lie in the piece, which the sums cover.
    unsafe {
        factors.runs(
            piece,
            #[inline(always)]
            |a, mut columns, mut values| {
                while columns.len() >= shortest {
                    let these = columns.as_ptr().cast::<[I; STRETCH]>();
                    let factors = values.as_ptr().cast::<[V; STRETCH]>();
                    let first = (*these)[0].get();
                    if (*these)[STRETCH - 1].get() - first == STRETCH as i64 - 1 {
                        let place = sums.at(first).cast::<[V; STRETCH]>();
                        let factors = factors.read();
                        let mut stretch = place.read();
                        for at in 0..STRETCH {
                            stretch[at] = a.madd(factors[at], stretch[at]);
                        }
                        place.write(stretch);
                        (first..first + STRETCH as i64).for_each(&mut mark);
                    } else {
                        add_run(a, &*these, &*factors, sums, &mut mark);
                    }
                    columns = columns.get_unchecked(STRETCH..);
                    values = values.get_unchecked(STRETCH..);
                }
                add_run(a, columns, values, sums, &mut mark);
            },
        );
        if factors.united.is_some() {
            factors.united_columns(piece).for_each(mark);
        }
    }
}

/// The entries of a piece that has at most `terms` terms.
#[inline(always)]
pub unsafe fn window_count<S: Simd, I: Index>(
    factors: &Factors<I, NoValue>,
    space: &mut Workspace<I, NoValue>,
    piece: &Piece,
    terms: i64,
) -> i64 {
    let stamp = space.next_stamp(piece.width());
    let stamps = space.stamps.numbered_from(piece.from);
    let sums = space.sums;
    S::outline(
        #[inline(always)]
        // SAFETY: the workspace reaches the piece's width, in whole blocks.
        move || unsafe {
            if piece.width() <= 8 * terms {
                accumulate(factors, piece, sums, |column| stamps.set(column, stamp));
                let mut count = 0;
                for start in (piece.from..piece.to).step_by(64) {
                    count += i64::from(S::equal_bytes(&*stamps.at(start).cast(), stamp).count_ones());
                }
                return count;
            }
            let mut count = 0;
            accumulate(factors, piece, sums, |column| count += i64::from(stamps.at(column).replace(stamp) != stamp));
            count
        },
    )
}

/// Sums a piece of at most `terms` terms, lists its offsets in order, and returns their number.
#[inline(always)]
pub unsafe fn window_list<S: Simd, I: Index, V: Value>(
    factors: &Factors<I, V>,
    space: &mut Workspace<I, V>,
    piece: &Piece,
    terms: i64,
) -> i64 {
    let stamp = space.next_stamp(piece.width());
    let stamps = space.stamps.numbered_from(piece.from);
    let block_stamps = space.block_stamps;
    let space = &*space;
    let from = piece.from;
    let sparse = piece.width() > 8 * terms;
    S::outline(
        #[inline(always)]
        // SAFETY: the workspace reaches the piece's width.
        move || unsafe {
            if sparse {
                accumulate(factors, piece, space.sums, |column| {
                    stamps.set(column, stamp);
                    block_stamps.set((column - from) >> 6, stamp);
                });
            } else {
                accumulate(factors, piece, space.sums, |column| stamps.set(column, stamp));
            }
            order::by_stamps::<S, I, V>(space, piece.width(), stamp, sparse)
        },
    )
}

/// Sums a piece whose pattern is known.
#[inline(always)]
pub unsafe fn window_sum<S: Simd, I: Index, V: Value>(
    factors: &Factors<I, V>,
    space: &mut Workspace<I, V>,
    piece: &Piece,
) {
    space.reach(piece.width());
    let sums = space.sums;
    S::outline(
        #[inline(always)]
        // SAFETY: the workspace reaches the piece's width.
        move || unsafe { accumulate(factors, piece, sums, |_| ()) },
    );
}

/// Sums a piece of about `entries` entries by slot, and lists its offsets in no order. Returns the table and their
/// number, or `None`, with the sums cleared, if the table might get more than half full.
#[inline(always)]
pub unsafe fn hash_sum<S: Simd, I: Index, V: Value>(
    factors: &Factors<I, V>,
    space: &mut Workspace<I, V>,
    piece: &Piece,
    entries: i64,
) -> Option<(HashTable<I>, i64)> {
    let table = space.hash_table(entries);
    let sums = space.sums;
    let list = space.list;
    let from = piece.from;
    let limit = table.slots / 2;
    S::outline(
        #[inline(always)]
        // SAFETY: the table never gets more than half full, and the sums and the list are as long as it is.
        move || unsafe {
            let mut len = 0;
            let mut fits = true;
            let insert = |column: i64, len: &mut i64| {
                let offset = I::new(column - from);
                let (slot, added) = table.insert(offset);
                list.set(*len, offset);
                *len += i64::from(added);
                slot
            };
            factors.runs(
                piece,
                #[inline(always)]
                |a, columns, values| {
                    fits &= len + columns.len() as i64 <= limit;
                    if fits {
                        for (column, &b) in columns.iter().zip(values) {
                            let slot = insert(column.get(), &mut len);
                            sums.set(slot, a.madd(b, sums.get(slot)));
                        }
                    }
                },
            );
            for column in factors.united_columns(piece) {
                fits &= len < limit;
                if fits {
                    insert(column, &mut len);
                }
            }
            if !fits {
                sums.slice_mut(0..table.slots).fill(V::ZERO);
            }
            fits.then_some((table, len))
        },
    )
}

/// Sorts the `len` offsets that [`hash_sum`] listed.
#[inline(always)]
pub unsafe fn sort_hashed<S: Simd, I: Index, V: Value>(space: &Workspace<I, V>, piece: &Piece, len: i64) {
    S::outline(
        #[inline(always)]
        // SAFETY: a table is at most half full.
        move || unsafe {
            match len <= order::FEW {
                true => order::by_rank(space, len),
                false => order::by_buckets(space, len, piece.width()),
            }
        },
    );
}
