//! What a tile fetches from memory while it computes: its own C or the sums that it joins, and a share of a later
//! product.

use super::tile::Strip;
use invar_base::Addr;
use invar_host::hints::{CACHE_LINE, prefetch_bytes};

/// The products after a strip's. Each tile of one of the strip's products fetches an equal share of one of these.
pub struct Lookahead {
    /// Entries in each table, which may be 0.
    pub count: usize,
    /// Of A, B and C.
    pub tables: [*const Addr; 3],
    /// In one share of each operand.
    pub bytes: [usize; 3],
    /// The shares that earlier strips fetched.
    pub tiles_done: usize,
}

/// For a tile at `c`, of `columns` columns of `column_bytes` bytes. It is the `tile`th of product `entry` in the strip.
///
/// # Safety
/// The strip's lookahead tables can be read.
#[cold]
#[inline(never)]
pub unsafe fn prefetch(
    strip: &Strip,
    entry: usize,
    tile: usize,
    c: *const u8,
    (column_bytes, columns): (usize, usize),
) {
    let ahead = &strip.ahead;
    if entry < ahead.count {
        for (table, bytes) in ahead.tables.into_iter().zip(ahead.bytes) {
            // SAFETY: the table has the entry.
            let matrix = unsafe { table.add(entry).read_unaligned() };
            prefetch_bytes::<false>(matrix.plus((ahead.tiles_done + tile) * bytes), bytes);
        }
    } else if ahead.count == 0 {
        for place in 0..strip.joins.max(1) {
            for column in 0..columns {
                let start = Addr::of(c).plus(place * strip.place_step).plus(column.wrapping_mul(strip.c.column_step));
                let skew = start.0 % CACHE_LINE;
                prefetch_bytes::<true>(Addr(start.0 - skew), column_bytes + skew);
            }
        }
    }
}
