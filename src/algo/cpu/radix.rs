//! A stable radix sort of numbers, from the most significant digit down.
//!
//! Each step finds the range of its keys' radices and spreads that over its buckets, so skewed and narrow keys cost no
//! more than they must. Once a part fits in the cache it gets about a bucket for each key, and insertion finishes it.
//! Floating-point keys are spread by their values instead, wherever that divides them well.

use super::in_pieces;
use super::sort::Pairs;
use crate::problem::{Builtin, Function, Type};
use invar_base::{Addr, Result, try_filled, try_vec};
use invar_host::by_isa;
use invar_host::isa::Isa;
use invar_host::{isa, pool};
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::{BitXor, Range};

/// The most keys that insertion sorts.
const SHORT: usize = 24;
/// The most bits in a digit of a part that is in the cache, and in one that is not.
const CACHED_BITS: u32 = 12;
const STREAMED_BITS: u32 = 9;
/// Spreading by value is given up if it leaves more than one key in this many in one bucket.
const UNEVEN: usize = 4;
/// The fewest keys that are worth a thread.
const KEYS_PER_THREAD: usize = 1 << 10;
/// A bucket that is sorted on all threads has more keys than this.
const LONGEST_UNSHARED: usize = 1 << 16;

trait Word: Copy + Ord + Into<u64> + BitXor<Output = Self> + 'static {
    fn truncated(bits: u64) -> Self;
}

impl Word for u8 {
    fn truncated(bits: u64) -> Self {
        bits as Self
    }
}
impl Word for u16 {
    fn truncated(bits: u64) -> Self {
        bits as Self
    }
}
impl Word for u32 {
    fn truncated(bits: u64) -> Self {
        bits as Self
    }
}
impl Word for u64 {
    fn truncated(bits: u64) -> Self {
        bits
    }
}

/// A number of keys. A part that is in the cache has the most buckets, and counts in 16 bits to spare the stack.
trait Count: Copy + Into<usize> + 'static {
    fn truncated(count: usize) -> Self;
}

impl Count for u16 {
    fn truncated(count: usize) -> Self {
        count as Self
    }
}
impl Count for usize {
    fn truncated(count: usize) -> Self {
        count
    }
}

/// The two passes that spread pairs over buckets, with counts of type C.
struct Passes<C> {
    count: unsafe fn(u64, Digit, Addr, usize, *mut C),
    scatter: unsafe fn(u64, Digit, Pairs, usize, Pairs, *mut C),
}

/// What decides a key's bucket.
#[derive(Clone, Copy)]
struct Digit {
    /// The radix, less the lowest, without its last `shift` bits.
    lowest: u64,
    shift: u32,
    /// Or else the value, less the first of these, times the second.
    linear: Option<(f64, f64)>,
    buckets: usize,
}

impl Digit {
    /// Whether the keys of a bucket are all equal.
    fn is_last(&self) -> bool {
        self.shift == 0 && self.linear.is_none()
    }
}

/// The sort's loops for keys of K's size, which are floating-point if REAL, and values of type V.
struct Loops<K, V, const REAL: bool>(PhantomData<(K, V)>);

impl<K: Word, V: Copy + 'static, const REAL: bool> Loops<K, V, REAL> {
    /// An unsigned integer in the sort's order. The two zeroes are equal, and NaNs are last.
    #[inline(always)]
    fn radix(flip: u64, key: K) -> K {
        let key = key ^ K::truncated(flip);
        if !REAL {
            return key;
        }
        let (bits, sign) = (key.into(), 1u64 << (8 * size_of::<K>() - 1));
        let infinity = if size_of::<K>() == 4 { f32::INFINITY.to_bits().into() } else { f64::INFINITY.to_bits() };
        let (magnitude, negative) = (bits & !sign, u64::from(bits & sign != 0).wrapping_neg());
        let ordered = sign.wrapping_add((magnitude ^ negative).wrapping_sub(negative));
        K::truncated(ordered | u64::from(K::truncated(magnitude) > K::truncated(infinity)).wrapping_neg())
    }

    #[inline(always)]
    fn bucket(flip: u64, digit: Digit, key: K) -> usize {
        match digit.linear {
            Some((lowest, scale)) if REAL => {
                let bucket = (real_of(size_of::<K>(), key.into() ^ flip) - lowest) * scale;
                // SAFETY: the key is in the digit's finite range, so this is from 0 to about the number of buckets.
                (unsafe { bucket.to_int_unchecked::<i32>() } as usize).min(digit.buckets - 1)
            }
            _ => ((Self::radix(flip, key).into() - digit.lowest) >> digit.shift) as usize,
        }
    }

    #[inline(always)]
    unsafe fn read(from: Pairs, index: usize) -> (K, V) {
        // SAFETY: the caller vouches for the pair. Values may be structs of smaller words.
        unsafe { (*from.keys.addr.as_ptr::<K>().add(index), Self::value(from, index).read_unaligned()) }
    }

    #[inline(always)]
    unsafe fn write(to: Pairs, index: usize, (key, value): (K, V)) {
        // SAFETY: as in `read`.
        unsafe {
            *to.keys.addr.as_ptr::<K>().add(index) = key;
            Self::value(to, index).write_unaligned(value);
        }
    }

    #[inline(always)]
    fn value(pairs: Pairs, index: usize) -> *mut V {
        if size_of::<V>() == 0 { std::ptr::dangling_mut() } else { pairs.values.addr.as_ptr::<V>().wrapping_add(index) }
    }

    #[inline(always)]
    unsafe fn range_in_line(flip: u64, keys: Addr, n: usize) -> [u64; 2] {
        let (mut lowest, mut highest) = (K::truncated(u64::MAX), K::truncated(0));
        for index in 0..n {
            // SAFETY: the caller vouches for the keys.
            let radix = Self::radix(flip, unsafe { *keys.as_ptr::<K>().add(index) });
            (lowest, highest) = (lowest.min(radix), highest.max(radix));
        }
        [lowest.into(), highest.into()]
    }

    unsafe fn range(flip: u64, keys: Addr, n: usize) -> [u64; 2] {
        // SAFETY: the caller vouches for the keys.
        unsafe { Self::range_in_line(flip, keys, n) }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    unsafe fn range_in_vectors(flip: u64, keys: Addr, n: usize) -> [u64; 2] {
        // SAFETY: the caller vouches for the keys.
        unsafe { Self::range_in_line(flip, keys, n) }
    }

    unsafe fn count<C: Count>(flip: u64, digit: Digit, keys: Addr, n: usize, counts: *mut C) {
        for index in 0..n {
            // SAFETY: the caller vouches for the keys, whose range the digit was made for.
            unsafe {
                let count = counts.add(Self::bucket(flip, digit, *keys.as_ptr::<K>().add(index)));
                *count = C::truncated((*count).into() + 1);
            }
        }
    }

    unsafe fn scatter<C: Count>(flip: u64, digit: Digit, from: Pairs, n: usize, to: Pairs, places: *mut C) {
        for index in 0..n {
            // SAFETY: the caller vouches for the pairs, which are those that the places were counted from.
            unsafe {
                let pair = Self::read(from, index);
                let next = places.add(Self::bucket(flip, digit, pair.0));
                let place = (*next).into();
                *next = C::truncated(place + 1);
                Self::write(to, place, pair);
            }
        }
    }

    /// The first bucket in `range` that is too long for insertion, or an empty range at its end.
    unsafe fn long_bucket(flip: u64, digit: Digit, keys: Addr, range: Range<usize>) -> Range<usize> {
        // SAFETY: the caller vouches for the keys.
        let keys = unsafe { std::slice::from_raw_parts(keys.as_ptr::<K>(), range.end) };
        let bucket = |key: &K| Self::bucket(flip, digit, *key);
        match (range.start..range.end.saturating_sub(SHORT)).find(|&at| bucket(&keys[at]) == bucket(&keys[at + SHORT]))
        {
            Some(start) => start..start + keys[start..].partition_point(|key| bucket(key) == bucket(&keys[start])),
            None => range.end..range.end,
        }
    }

    /// `to` may be `from`. The last key so far stays in registers, so passing only that one takes no branch.
    unsafe fn insert(flip: u64, from: Pairs, n: usize, to: Pairs) {
        if n == 0 {
            return;
        }
        // SAFETY: the caller vouches for the pairs.
        unsafe {
            let mut last = Self::read(from, 0);
            let mut last_radix = Self::radix(flip, last.0);
            for index in 1..n {
                let next = Self::read(from, index);
                let radix = Self::radix(flip, next.0);
                let passes = radix < last_radix;
                let lesser = (select(passes, next.0, last.0), select(passes, next.1, last.1));
                let lesser_radix = radix.min(last_radix);
                last = (select(passes, last.0, next.0), select(passes, last.1, next.1));
                last_radix = radix.max(last_radix);
                let mut place = index - 1;
                while place > 0 && lesser_radix < Self::radix(flip, Self::read(to, place - 1).0) {
                    Self::write(to, place, Self::read(to, place - 1));
                    place -= 1;
                }
                Self::write(to, place, lesser);
            }
            Self::write(to, n - 1, last);
        }
    }

    fn table(flip: u64, isa: Isa) -> Numeric {
        let range = by_isa!(isa, {
            avx2: Loops::<K, (), REAL>::range_in_vectors,
            portable: Loops::<K, (), REAL>::range,
        });
        Numeric {
            flip,
            real_size: REAL.then_some(size_of::<K>()),
            range,
            cached: Passes { count: Loops::<K, (), REAL>::count, scatter: Self::scatter },
            streamed: Passes { count: Loops::<K, (), REAL>::count, scatter: Self::scatter },
            long_bucket: Loops::<K, (), REAL>::long_bucket,
            insert: Self::insert,
        }
    }
}

#[inline(always)]
fn real_of(size: usize, bits: u64) -> f64 {
    if size == 4 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) }
}

#[inline(always)]
fn select<T>(condition: bool, if_so: T, if_not: T) -> T {
    std::hint::select_unpredictable(condition, if_so, if_not)
}

/// A built-in order on one type of key, with values of one size.
pub struct Numeric {
    /// The bits of a key that are flipped first.
    flip: u64,
    real_size: Option<usize>,
    range: unsafe fn(u64, Addr, usize) -> [u64; 2],
    cached: Passes<u16>,
    streamed: Passes<usize>,
    long_bucket: unsafe fn(u64, Digit, Addr, Range<usize>) -> Range<usize>,
    insert: unsafe fn(u64, Pairs, usize, Pairs),
}

impl Numeric {
    /// The sizes of the values that it can move.
    pub const VALUE_SIZES: [usize; 3] = [0, 4, 8];

    /// `None` for a user's order.
    pub fn of(order: &Function, value_size: usize) -> Result<Option<Self>> {
        fn with_values<K: Word, const REAL: bool>(value_size: usize) -> fn(u64, Isa) -> Numeric {
            match value_size {
                0 => Loops::<K, (), REAL>::table,
                4 => Loops::<K, u32, REAL>::table,
                _ => Loops::<K, u64, REAL>::table,
            }
        }
        let Some(builtin) = order.builtin() else { return Ok(None) };
        let (sign, descending) = (1 << (8 * order.a.size() - 1), u64::from(builtin == Builtin::Greater).wrapping_neg());
        let flip = match order.a {
            Type::Real(_) => descending & sign,
            Type::Signed(_) => descending ^ sign,
            _ => descending,
        };
        let table = match (order.a, order.a.size()) {
            (Type::Real(_), 4) => with_values::<u32, true>(value_size),
            (Type::Real(_), _) => with_values::<u64, true>(value_size),
            (_, 1) => with_values::<u8, false>(value_size),
            (_, 2) => with_values::<u16, false>(value_size),
            (_, 4) => with_values::<u32, false>(value_size),
            _ => with_values::<u64, false>(value_size),
        };
        Ok(Some(table(flip, isa::selected()?)))
    }

    /// The lowest and highest radix of at least one key.
    pub unsafe fn range(&self, keys: Addr, n: usize) -> [u64; 2] {
        // SAFETY: the caller vouches for the keys, and the loop was chosen for this CPU.
        unsafe { (self.range)(self.flip, keys, n) }
    }

    /// The digits to try on `n` keys whose radices differ. The last one always serves.
    fn digits(&self, [lowest, highest]: [u64; 2], n: usize, threads: usize) -> (Option<Digit>, Digit) {
        let (span, length) = ((highest - lowest).ilog2() + 1, n.next_power_of_two().ilog2());
        let bits = match length {
            ..=CACHED_BITS if threads == 1 => length,
            _ if span <= STREAMED_BITS => span,
            _ => (length + 1 - CACHED_BITS).clamp(if threads > 1 { 6 } else { 5 }, STREAMED_BITS),
        };
        let shift = span.saturating_sub(bits);
        let by_radix = Digit { lowest, shift, linear: None, buckets: ((highest - lowest) >> shift) as usize + 1 };
        let by_value = self.real_size.and_then(|size| {
            let (sign, precision) =
                (1 << (8 * size - 1), if size == 4 { f32::MANTISSA_DIGITS } else { f64::MANTISSA_DIGITS });
            let [low, high] = [lowest, highest].map(|radix| real_of(size, radix.abs_diff(sign) | sign & !radix));
            let scale = f64::from(1 << bits) / (high - low);
            // Within a few binades, the radices are as even as the values.
            (span > precision && scale.is_normal()).then_some(Digit {
                linear: Some((low, scale)),
                buckets: 1 << bits,
                ..by_radix
            })
        });
        (by_value, by_radix)
    }

    /// Returns the longest bucket's length, unless that is more than `most`; then nothing moves. The counts stay out of
    /// the recursion's frames.
    #[inline(never)]
    unsafe fn distribute(&self, digit: Digit, from: Pairs, n: usize, to: Pairs, most: usize) -> Option<(Digit, usize)> {
        // SAFETY: the caller vouches for the pairs. Only a part that is in the cache has more than `STREAMED_BITS`.
        unsafe {
            if n <= 1 << CACHED_BITS {
                self.distribute_by::<_, { 1 << CACHED_BITS }>(&self.cached, digit, from, n, to, most)
            } else {
                self.distribute_by::<_, { 1 << STREAMED_BITS }>(&self.streamed, digit, from, n, to, most)
            }
        }
    }

    /// [`Self::distribute`], for a digit of at most `BUCKETS` buckets and an `n` that C can hold.
    #[inline(always)]
    unsafe fn distribute_by<C: Count, const BUCKETS: usize>(
        &self,
        passes: &Passes<C>,
        digit: Digit,
        from: Pairs,
        n: usize,
        to: Pairs,
        most: usize,
    ) -> Option<(Digit, usize)> {
        let mut counts = MaybeUninit::<[C; BUCKETS]>::uninit();
        let (counts, mut sum, mut longest) = (counts.as_mut_ptr().cast::<C>(), 0, 0);
        // SAFETY: the caller vouches for the pairs, and for the number of buckets.
        unsafe {
            counts.write_bytes(0, digit.buckets);
            (passes.count)(self.flip, digit, from.keys.addr, n, counts);
            for count in std::slice::from_raw_parts_mut(counts, digit.buckets) {
                let length = std::mem::replace(count, C::truncated(sum)).into();
                longest = longest.max(length);
                sum += length;
            }
            (longest <= most).then(|| (passes.scatter)(self.flip, digit, from, n, to, counts))?;
        }
        Some((digit, longest))
    }

    /// Sorts the pairs at `from` into `result`, which is `from` or `other`, on this thread.
    unsafe fn sort_alone(&self, from: Pairs, other: Pairs, n: usize, result: Pairs) {
        // SAFETY: the caller vouches for both arrays, and every part lies within them.
        unsafe {
            if n <= SHORT {
                return (self.insert)(self.flip, from, n, result);
            }
            let range = self.range(from.keys.addr, n);
            if range[0] == range[1] {
                return result.copy_from(from, n);
            }
            let (by_value, by_radix) = self.digits(range, n, 1);
            let moved = by_value.and_then(|digit| self.distribute(digit, from, n, other, n / UNEVEN));
            let (digit, longest) =
                moved.or_else(|| self.distribute(by_radix, from, n, other, n)).expect("no bucket is longer");
            if digit.is_last() {
                return result.copy_from(other, n);
            }
            let mut done = 0;
            while done < n {
                let long =
                    if longest > SHORT { (self.long_bucket)(self.flip, digit, other.keys.addr, done..n) } else { n..n };
                (self.insert)(self.flip, other.from(done), long.start - done, result.from(done));
                self.sort_alone(other.from(long.start), from.from(long.start), long.len(), result.from(long.start));
                done = long.end;
            }
        }
    }

    /// The same on all threads.
    pub unsafe fn sort(&self, from: Pairs, other: Pairs, n: usize, result: Pairs) -> Result<()> {
        let threads = if n >= 8 * KEYS_PER_THREAD { pool::threads()?.min(n / KEYS_PER_THREAD) } else { 1 };
        if threads == 1 {
            // SAFETY: the caller vouches for both arrays.
            unsafe { self.sort_alone(from, other, n, result) };
            return Ok(());
        }
        let length = n.div_ceil(threads);
        let mut ranges = try_filled([0u64; 2], n.div_ceil(length))?;
        let found = Addr::of(ranges.as_mut_ptr());
        // SAFETY: the caller vouches for both arrays. Each task has its own range, counts and places, and its own
        // bucket.
        unsafe {
            in_pieces(0..n, length, &|task, part| {
                *found.as_ptr::<[u64; 2]>().add(task) = self.range(from.keys.at(part.start), part.len())
            })?;
            let range = ranges.iter().fold(ranges[0], |all, part| [all[0].min(part[0]), all[1].max(part[1])]);
            if range[0] == range[1] {
                return result.copy_on_all_threads(from, n);
            }
            let (by_value, by_radix) = self.digits(range, n, threads);
            let mut digit = by_value.unwrap_or(by_radix);
            // The rows are a cache line apart.
            let pitch = digit.buckets + 8;
            let mut counts: Vec<usize> = try_vec(ranges.len() * pitch)?;
            let table = Addr::of(counts.as_mut_ptr());
            let row = |task: usize| table.as_ptr::<usize>().add(task * pitch);
            loop {
                in_pieces(0..n, length, &|task, part| {
                    row(task).write_bytes(0, digit.buckets);
                    (self.streamed.count)(self.flip, digit, from.keys.at(part.start), part.len(), row(task));
                })?;
                let (mut sum, mut longest) = (0, 0);
                for bucket in 0..digit.buckets {
                    let start = sum;
                    (0..ranges.len()).for_each(|task| sum += row(task).add(bucket).replace(sum));
                    longest = longest.max(sum - start);
                }
                if digit.linear.is_none() || longest <= n / UNEVEN {
                    break;
                }
                digit = by_radix;
            }
            in_pieces(0..n, length, &|task, part| {
                (self.streamed.scatter)(self.flip, digit, from.from(part.start), part.len(), other, row(task))
            })?;
            if digit.is_last() {
                return result.copy_on_all_threads(other, n);
            }

            let ends = std::slice::from_raw_parts(row(ranges.len() - 1), digit.buckets);
            let bucket = |index: usize| if index == 0 { 0 } else { ends[index - 1] }..ends[index];
            let is_shared = |bucket: &Range<usize>| bucket.len() > (length / 2).max(LONGEST_UNSHARED);
            pool::for_each(threads, digit.buckets, |_, index| {
                let (bucket, start) = (bucket(index), bucket(index).start);
                if !is_shared(&bucket) {
                    self.sort_alone(other.from(start), from.from(start), bucket.len(), result.from(start));
                }
            });
            let mut shared = (0..digit.buckets).map(bucket).filter(is_shared);
            shared.try_for_each(|Range { start, end }| {
                self.sort(other.from(start), from.from(start), end - start, result.from(start))
            })
        }
    }
}
