//! Sorting the distinct offsets of a piece, with hardly a branch that depends on them.
//!
//! Each function leaves its result in the workspace's list.

use super::workspace::{SLACK, Workspace};
use crate::cpu::arrays::{Array, Index, Value};
use crate::cpu::sort::smaller;
use invar_host::simd::Simd;

/// Up to this many offsets, comparing all pairs is the fastest.
pub const FEW: i64 = 64;

const LANES: usize = 8;

/// Gives each item of the list its rank, which is the number of smaller ones.
///
/// # Safety
/// The list holds `len` items. Both arrays have room for them, and slack.
#[inline(always)]
pub unsafe fn rank<I: Index>(list: Array<I>, len: i64, ranks: Array<I>) {
    #[inline(always)]
    unsafe fn from<I: Index, const N: usize>(list: Array<I>, first: i64, len: i64, ranks: Array<I>) {
        // SAFETY: the lanes past `len` are in the slack, whose padding is smaller than nothing.
        unsafe {
            let mine = list.at(first).cast::<[I; N]>().read();
            let counts = smaller::<I, N, 4>(list.slice(0..len + 3), &mine);
            ranks.at(first).cast::<[I; N]>().write(counts);
        }
    }

    const WIDE: usize = 4 * LANES;
    const NARROW: usize = 2 * LANES;
    // SAFETY: the padding and the last lanes fit the slack.
    unsafe {
        list.at(len).cast::<[I; NARROW]>().write([I::MAX; NARROW]);
        let mut first = 0;
        while len - first > NARROW as i64 {
            from::<I, WIDE>(list, first, len, ranks);
            first += WIDE as i64;
        }
        if first < len {
            from::<I, NARROW>(list, first, len, ranks);
        }
    }
}

/// # Safety
/// The list holds `len <= FEW` offsets.
#[inline(always)]
pub unsafe fn by_rank<I: Index, V: Value>(space: &Workspace<I, V>, len: i64) {
    // SAFETY: the spare array has room for the offsets and for their ranks, each with slack.
    unsafe {
        let ranks = space.spare.numbered_from(-FEW - SLACK as i64);
        space.spare.slice_mut(0..len).copy_from_slice(space.list.slice(0..len));
        rank(space.spare, len, ranks);
        for at in 0..len {
            space.list.set(ranks.get(at).get(), space.spare.get(at));
        }
    }
}

/// A counting sort on the leading bits brings each offset near its place, and its neighbours then settle the rest.
///
/// # Safety
/// The list holds `len` offsets below `width`, at most half of `space.table`. The hash table's keys are left alone.
#[inline(always)]
pub unsafe fn by_buckets<I: Index, V: Value>(space: &Workspace<I, V>, len: i64, width: i64) {
    /// With more than this in one bucket the offsets are clustered, and a comparison sort is better.
    const CROWDED: i64 = SLACK as i64 / 2;
    let buckets = 1i64 << len.ilog2();
    let shift = (64 - (width - 1).leading_zeros()).saturating_sub(buckets.ilog2());
    // SAFETY: the counts take the list's second half, and the spare array has slack on both sides.
    unsafe {
        let offsets = space.list.slice_mut(0..len);
        let counts = space.list.slice_mut(len..2 * len);
        let bucket = |offset: I| (offset.get() >> shift) as usize;
        counts[..buckets as usize].fill(I::new(0));
        for &offset in offsets.iter() {
            *counts.get_unchecked_mut(bucket(offset)) += I::new(1);
        }
        let mut start = I::new(0);
        let mut fullest = I::new(0);
        for count in &mut counts[..buckets as usize] {
            fullest = fullest.max(*count);
            let size = std::mem::replace(count, start);
            start += size;
        }
        if fullest.get() > CROWDED {
            return offsets.sort_unstable();
        }
        for &offset in offsets.iter() {
            let next = counts.get_unchecked_mut(bucket(offset));
            space.spare.set(next.get(), offset);
            *next += I::new(1);
        }
        space.spare.slice_mut(-CROWDED..0).fill(I::new(-1));
        space.spare.slice_mut(len..len + CROWDED + LANES as i64).fill(I::MAX);
        let lanes = |at: i64| space.spare.at(at).cast::<[I; LANES]>().read();
        for chunk in (0..len).step_by(LANES) {
            let mine = lanes(chunk);
            let mut forward = [I::new(0); LANES];
            let mut back = [I::new(0); LANES];
            for distance in 1..fullest.get() {
                let before = lanes(chunk - distance);
                let after = lanes(chunk + distance);
                for lane in 0..LANES {
                    forward[lane] += I::from(after[lane] < mine[lane]);
                    back[lane] += I::from(before[lane] > mine[lane]);
                }
            }
            for lane in 0..LANES {
                space.list.set(chunk + lane as i64 + forward[lane].get() - back[lane].get(), mine[lane]);
            }
        }
    }
}

/// Lists the offsets that have `stamp`, and returns how many they are. With `sparse`, their blocks have it too.
///
/// # Safety
/// The workspace reaches `width`.
#[inline(always)]
pub unsafe fn by_stamps<S: Simd, I: Index, V: Value>(
    space: &Workspace<I, V>,
    width: i64,
    stamp: u8,
    sparse: bool,
) -> i64 {
    const AT_A_TIME: i64 = 4;
    let stamps = space.stamps;
    let block_stamps = space.block_stamps;
    let list = space.list;
    let blocks = (width + 63) >> 6;
    let mut len = 0;
    // SAFETY: stamps come in whole blocks, and the list has slack.
    unsafe {
        for first in (0..blocks).step_by(64) {
            let mut stamped = match sparse {
                true => S::equal_bytes(&*block_stamps.at(first).cast(), stamp),
                false => u64::MAX >> (first + 64 - blocks).max(0),
            };
            while stamped != 0 {
                let start = 64 * (first + i64::from(stamped.trailing_zeros()));
                let mut bits = S::equal_bytes(&*stamps.at(start).cast(), stamp);
                let mut next = list.at(len);
                len += i64::from(bits.count_ones());
                // A few offsets at a time, whether or not the block has that many: the next overwrites the excess.
                loop {
                    for _ in 0..AT_A_TIME {
                        next.write_volatile(I::new(start + i64::from(bits.trailing_zeros())));
                        next = next.add(1);
                        bits = bits & bits.wrapping_sub(1);
                    }
                    if bits == 0 {
                        break;
                    }
                }
                stamped &= stamped - 1;
            }
        }
    }
    len
}
