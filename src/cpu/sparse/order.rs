//! Sorting the distinct offsets of a piece, with hardly a branch that depends on them.
//!
//! Each function leaves its result in the workspace's list, and needs the offsets to be below `width`.

use super::arrays::{Array, Index, Value};
use super::workspace::{SLACK, Workspace};

/// Up to this many offsets, comparing all pairs is the fastest.
pub const FEW: i64 = 40;

const LANES: usize = 8;

/// The place of an offset is the number of smaller ones.
///
/// # Safety
/// The list holds `len <= FEW` offsets.
#[inline(always)]
pub unsafe fn by_rank<I: Index, V: Value>(space: &Workspace<I, V>, len: i64) {
    const ROOM: usize = (FEW as usize).next_multiple_of(LANES);
    // SAFETY: the list has slack, and ranks are below `len`.
    unsafe {
        let offsets = space.spare.slice_mut(0..ROOM as i64);
        for chunk in (0..len).step_by(LANES) {
            // Scalar stores made the list, and scalar loads take their data without a stall.
            for at in chunk..(chunk + LANES as i64) {
                offsets[at as usize] = if at < len { space.list.at(at).read_volatile() } else { I::MAX };
            }
        }
        let all = &offsets[..len as usize];
        for (chunk, mine) in offsets.as_chunks::<LANES>().0.iter().enumerate().take(all.len().div_ceil(LANES)) {
            let mut ranks = [I::new(0); LANES];
            for &other in all {
                for lane in 0..LANES {
                    ranks[lane] += I::from(other < mine[lane]);
                }
            }
            // The padding all lands in the slack, at `len`.
            for lane in 0..LANES {
                space.list.set(ranks[lane].get(), offsets[chunk * LANES + lane]);
            }
        }
    }
}

/// A counting sort on the leading bits brings each offset near its place, and its neighbours then settle the rest.
///
/// # Safety
/// The list holds `len` offsets, at most half of `space.table`. The hash table's keys are left alone.
#[inline(always)]
pub unsafe fn by_buckets<I: Index, V: Value>(space: &Workspace<I, V>, len: i64, width: i64) {
    /// With more than this in one bucket the offsets are clustered, and a comparison sort is better.
    const CROWDED: i64 = SLACK as i64 / 2;
    let buckets = 1i64 << len.ilog2();
    let shift = (64 - (width - 1).leading_zeros()).saturating_sub(buckets.ilog2());
    // SAFETY: the counts take the list's second half, and the spare array has slack on both sides.
    unsafe {
        let (offsets, counts) = (space.list.slice_mut(0..len), space.list.slice_mut(len..2 * len));
        let bucket = |offset: I| (offset.get() >> shift) as usize;
        counts[..buckets as usize].fill(I::new(0));
        for &offset in offsets.iter() {
            *counts.get_unchecked_mut(bucket(offset)) += I::new(1);
        }
        let (mut start, mut fullest) = (I::new(0), I::new(0));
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
            let (mine, mut forward, mut back) = (lanes(chunk), [I::new(0); LANES], [I::new(0); LANES]);
            for distance in 1..fullest.get() {
                let (before, after) = (lanes(chunk - distance), lanes(chunk + distance));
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

/// Sets a bit for each offset, and reads the bits back, skipping the empty words.
///
/// # Safety
/// The list holds `len` offsets, and the workspace reaches `width`.
#[inline(always)]
pub unsafe fn by_bits<I: Index, V: Value>(space: &Workspace<I, V>, len: i64, width: i64) {
    // SAFETY: the offsets are within the window.
    unsafe {
        for offset in space.list.slice(0..len) {
            set_bit(space.bits, offset.get());
        }
        if width <= 32 * len {
            read_bits(space, width);
            return;
        }
        for offset in space.list.slice(0..len) {
            set_bit(space.summary, offset.get() >> 6);
        }
        let mut len = 0;
        for group in 0..=(width - 1) >> 12 {
            let mut words = space.summary.at(group).replace(0);
            while words != 0 {
                len = read_word(space, 64 * group + i64::from(words.trailing_zeros()), len);
                words &= words - 1;
            }
        }
    }
}

/// # Safety
/// The array has that bit.
#[inline(always)]
pub unsafe fn set_bit(words: Array<u64>, bit: i64) {
    // SAFETY: the caller's promise.
    unsafe { *words.at(bit >> 6) |= 1 << (bit & 63) };
}

/// Lists and clears the bits that are set, and returns how many they were.
///
/// # Safety
/// The workspace reaches `width`.
#[inline(always)]
pub unsafe fn read_bits<I: Index, V: Value>(space: &Workspace<I, V>, width: i64) -> i64 {
    let mut len = 0;
    for word in 0..=(width - 1) >> 6 {
        // SAFETY: the word is within the window.
        len = unsafe { read_word(space, word, len) };
    }
    len
}

/// Writes a few offsets at a time, whether or not the word has that many: the next word overwrites the excess.
#[inline(always)]
unsafe fn read_word<I: Index, V: Value>(space: &Workspace<I, V>, word: i64, mut len: i64) -> i64 {
    const AT_A_TIME: i64 = 4;
    // SAFETY: the caller vouches for the word, and the list has slack.
    unsafe {
        let mut bits = space.bits.at(word).replace(0);
        let end = len + i64::from(bits.count_ones());
        loop {
            for at in len..len + AT_A_TIME {
                space.list.at(at).write_volatile(I::new(64 * word + i64::from(bits.trailing_zeros())));
                bits &= bits.wrapping_sub(1);
            }
            len += AT_A_TIME;
            if bits == 0 {
                return end;
            }
        }
    }
}
