//! Histograms. Each thread counts in bins of its own, and one more for the keys that are in none.

use super::room::HeapRoom;
use super::search::Searcher;
use super::tasks::{piece, share, share_pieces};
use crate::problem::{Bins, Bound, EvenBins, Layout, Type};
use crate::view::{Array, ArrayMut, Plain};
use invar_base::Result;
use invar_host::hints::CACHE_LINE;
use invar_host::shares::threads_for;
use std::ops::Range;

/// The keys that a thread takes at a time, and the bins that it then adds up.
const TASK_LENGTH: usize = 1 << 13;
/// A thread is worth its own bins if it has so many keys for each.
const KEYS_PER_BIN: usize = 2;

/// Adds 1 to the bin of each key. `bin_of` gives a number that is not a bin's for a key that is in none.
#[inline(always)]
fn count_by<T: Plain>(keys: Array, counts: ArrayMut, bin_of: impl Fn(T) -> usize) {
    let outside = counts.len() - 1;
    let first = counts.checked(outside + 1, Layout::INDEX).as_ptr::<usize>();
    for key in keys.iter::<T>() {
        // SAFETY: the view holds a count at each index up to `outside`.
        unsafe { *first.add(bin_of(key).min(outside)) += 1 };
    }
}

#[inline(always)]
fn bin_of_integer<const IS_WIDE: bool>(bins: &EvenBins, distance: u64) -> usize {
    let wide = u128::from(distance);
    let below = if IS_WIDE { (wide * u128::from(bins.lower_fraction)) >> u64::BITS } else { 0 };
    let of_fraction = ((wide * u128::from(bins.upper_fraction) + below) >> u64::BITS) as u64;
    let bin = distance.wrapping_mul(bins.whole).wrapping_add(of_fraction);
    std::hint::select_unpredictable(distance < bins.range, bin as usize, usize::MAX)
}

fn count_evenly(element: Type, bins: EvenBins, keys: Array, counts: ArrayMut) {
    macro_rules! reals {
        ($real:ty, $bits:ty) => {{
            let [low, high, scale] = [bins.low, bins.high, bins.scale].map(|bits| <$real>::from_bits(bits as $bits));
            let last = counts.len() - 2;
            count_by(keys, counts, |key: $real| {
                if key >= low && key < high {
                    // SAFETY: the product is not negative, and is within rounding of the number of bins or below it.
                    (unsafe { ((key - low) * scale).to_int_unchecked::<i64>() } as usize).min(last)
                } else {
                    usize::MAX
                }
            })
        }};
    }
    let narrow = |distance: u32| bin_of_integer::<false>(&bins, distance.into());
    match element {
        Type::F32 => reals!(f32, u32),
        Type::F64 => reals!(f64, u64),
        Type::I8 | Type::U8 => count_by(keys, counts, |key: u8| narrow(key.wrapping_sub(bins.low as u8).into())),
        Type::I16 | Type::U16 => count_by(keys, counts, |key: u16| narrow(key.wrapping_sub(bins.low as u16).into())),
        Type::I32 | Type::U32 => count_by(keys, counts, |key: i32| narrow((key as u32).wrapping_sub(bins.low as u32))),
        Type::I64 | Type::U64 => {
            count_by(keys, counts, |key: usize| bin_of_integer::<true>(&bins, (key as u64).wrapping_sub(bins.low)))
        }
        _ => unreachable!("only integers and real numbers have even bins"),
    }
}

/// Writes the number of keys in each bin. `boundaries` is read unless the bins are even.
pub fn histogram(bins: &Bins, keys: Array, boundaries: Array, counts: ArrayMut) -> Result<()> {
    let count_part = |keys: Array, own: ArrayMut| match bins {
        &Bins::Even(element, even) => count_evenly(element, even, keys, own),
        Bins::Between(order) => Searcher::new(order, Bound::Upper).search(boundaries, keys, |_, places, _| {
            count_by(Array::of_slice(places), own, |place: usize| place.wrapping_sub(1));
        }),
    };
    let n = keys.len();
    let grain = if matches!(bins, Bins::Even(..)) { TASK_LENGTH } else { TASK_LENGTH / 8 };
    let threads = threads_for(n, grain.max(KEYS_PER_BIN * counts.len()))?;
    let pitch = (counts.len() + 1).next_multiple_of(2 * CACHE_LINE / size_of::<usize>());
    let room = HeapRoom::new(threads * pitch, Layout::INDEX)?;
    let bins_of = |thread: usize| room.array().part(thread * pitch..thread * pitch + counts.len() + 1);
    let count_share = |_, thread: usize| {
        bins_of(thread).fill_with(std::iter::repeat(0usize));
        let share = piece(&(0..n), n.div_ceil(threads), thread);
        if !share.is_empty() {
            count_part(keys.part(share), bins_of(thread));
        }
    };
    let add_up = |_, part: Range<usize>| {
        let sums = counts.part(part.clone());
        sums.copy_from(*bins_of(0).part(part.clone()));
        for thread in 1..threads {
            let more = bins_of(thread).part(part.clone());
            sums.fill_with(sums.iter::<usize>().zip(more.iter::<usize>()).map(|(sum, more)| sum + more));
        }
    };
    // SAFETY: each task of the first kind writes its own bins in the room, and each of the second its own counts.
    unsafe {
        share(threads, threads, &count_share);
        share_pieces(counts.len(), TASK_LENGTH, &add_up)
    }
}
