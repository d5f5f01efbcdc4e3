//! Accumulating one piece of a row, in a dense window or a hash table.
//!
//! Every function here needs valid operands and a workspace of the caller's own. The `window_` ones need a piece no
//! wider than the window. Each hot loop is outlined, so that it has the registers to itself.

use super::arrays::{Array, Index, Value};
use super::order;
use super::walk::{Factors, Piece};
use super::workspace::{HashTable, Workspace};
use crate::cpu::simd::Simd;

/// Adds each product of the piece to the sum at its offset, and tells `mark` of every offset in the pattern.
#[inline(always)]
unsafe fn accumulate<I: Index, V: Value>(
    factors: &Factors<I, V>,
    piece: &Piece,
    sums: Array<V>,
    mut mark: impl FnMut(i64),
) {
    let (from, sums) = (piece.from, sums.numbered_from(piece.from));
    // SAFETY: the runs lie in the piece, which the sums cover.
    unsafe {
        factors.runs(
            piece,
            #[inline(always)]
            |a, columns, values| {
                for (column, &b) in columns.iter().zip(values) {
                    let column = column.get();
                    sums.set(column, a.madd(b, sums.get(column)));
                    mark(column - from);
                }
            },
        );
        factors.united_columns(piece).for_each(|column| mark(column - from));
    }
}

/// The entries of a piece that has at most `terms` terms.
#[inline(always)]
pub unsafe fn window_count<S: Simd, I: Index>(
    factors: &Factors<I, ()>,
    space: &mut Workspace<I, ()>,
    piece: &Piece,
    terms: i64,
) -> i64 {
    space.reach(piece.width());
    let (stamp, stamps, sums) = (space.next_stamp(), space.stamps, space.sums);
    // SAFETY: the workspace reaches the piece's width.
    S::outline(
        #[inline(always)]
        move || unsafe {
            if piece.width() <= 8 * terms && terms >= 256 {
                accumulate(factors, piece, sums, |offset| stamps.set(offset, stamp));
                let seen = |chunk: &[u8]| chunk.iter().fold(0u8, |count, &seen| count + u8::from(seen == stamp));
                return stamps.slice(0..piece.width()).chunks(128).map(|chunk| i64::from(seen(chunk))).sum();
            }
            let mut count = 0;
            accumulate(factors, piece, sums, |offset| count += i64::from(stamps.at(offset).replace(stamp) != stamp));
            count
        },
    )
}

/// Sums a piece of at most `terms` terms and `entries` entries, lists its offsets in order, and returns their number.
#[inline(always)]
pub unsafe fn window_list<S: Simd, I: Index, V: Value>(
    factors: &Factors<I, V>,
    space: &mut Workspace<I, V>,
    piece: &Piece,
    (terms, entries): (i64, i64),
) -> i64 {
    let width = piece.width();
    space.reach(width);
    let (stamp, stamps, sums, bits, list) = (space.next_stamp(), space.stamps, space.sums, space.bits, space.list);
    let space = &*space;
    if terms >= 2 * width {
        // So many terms that it pays to do the least for each, and then look at every column.
        return S::outline(
            #[inline(always)]
            // SAFETY: the workspace reaches the piece's width.
            move || unsafe {
                accumulate(factors, piece, sums, |offset| stamps.set(offset, stamp));
                let mut len = 0;
                for offset in 0..width {
                    list.set(len, I::new(offset));
                    len += i64::from(stamps.get(offset) == stamp);
                }
                len
            },
        );
    }
    if entries > order::FEW && width <= 64 * entries && terms < 3 * entries {
        // Most terms make a new entry and most words have one, so go straight to the bits.
        return S::outline(
            #[inline(always)]
            // SAFETY: as above.
            move || unsafe {
                accumulate(factors, piece, sums, |offset| order::set_bit(bits, offset));
                order::read_bits(space, width)
            },
        );
    }
    S::outline(
        #[inline(always)]
        // SAFETY: as above.
        move || unsafe {
            let mut len = 0;
            accumulate(factors, piece, sums, |offset| {
                list.set(len, I::new(offset));
                len += i64::from(stamps.at(offset).replace(stamp) != stamp);
            });
            match len <= order::FEW {
                true => order::by_rank(space, len),
                false => order::by_bits(space, len, width),
            }
            len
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
    let (sums, list, from, limit) = (space.sums, space.list, piece.from, table.slots / 2);
    S::outline(
        #[inline(always)]
        // SAFETY: the table never gets more than half full, and the sums and the list are as long as it is.
        move || unsafe {
            let (mut len, mut fits) = (0, true);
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
