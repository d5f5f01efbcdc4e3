//! The radix sort's loops, which are compiled for each size of key and value.
//!
//! Every loop is unsafe for the same reason, besides any that it names: its arrays must have the types that it was
//! compiled for, and all but `insert` need at least one key. One that takes a digit also needs that digit to have been
//! made for the span of its keys.

use super::{Digit, INSERTED_LENGTH, Span};
use crate::problem::{Layout, Type};
use crate::view::{Array, Pairs};
use invar_host::by_isa;
use invar_host::isa::Isa;
use invar_host::simd::Simd;
use invar_host::simd::portable::Portable;
use std::hint::select_unpredictable;
use std::marker::PhantomData;
use std::ops::{BitXor, Range};

/// The bits of a key.
trait Word: Copy + Ord + Into<u64> + BitXor<Output = Self> + 'static {
    fn truncated(bits: u64) -> Self;
}

/// A number of keys. A part that is in the cache has the most buckets, and counts in 16 bits to spare the stack.
pub trait Count: Copy + Into<usize> + 'static {
    fn truncated(count: usize) -> Self;
}

macro_rules! truncated {
    ($trait:ident from $wide:ty: $($narrow:ty),*) => {$(
        impl $trait for $narrow {
            #[inline(always)]
            fn truncated(wide: $wide) -> Self {
                wide as Self
            }
        }
    )*};
}

truncated!(Word from u64: u8, u16, u32, u64);
truncated!(Count from usize: u16, usize);

/// The two passes that spread pairs over a digit's buckets. Each needs a count of type C for every bucket.
pub struct Passes<C> {
    /// Adds the keys in each bucket to its count.
    pub count: unsafe fn(flip: u64, Digit, keys: Array, counts: *mut C),
    /// Moves each pair to the place that its bucket's count holds, and advances that. The places must lie within `to`.
    pub scatter: unsafe fn(flip: u64, Digit, from: Pairs, to: Pairs, places: *mut C),
}

/// The loops for one type of key and one size of value. `flip` has the bits of a key that are flipped first.
pub struct Loops {
    pub span: unsafe fn(flip: u64, keys: Array) -> Span,
    /// The number of keys that go before the one to their left.
    pub falls: unsafe fn(flip: u64, keys: Array) -> usize,
    pub cached: Passes<u16>,
    pub streamed: Passes<usize>,
    /// For keys that are in their buckets: the first bucket that is too long for insertion, or else an
    /// empty range at the end.
    pub long_bucket: unsafe fn(flip: u64, Digit, keys: Array) -> Range<usize>,
    /// Sorts by insertion into `to`, which must be as long as `from`, and may be the same.
    pub insert: unsafe fn(flip: u64, from: Pairs, to: Pairs),
}

impl Loops {
    /// `key` is an ordered type, and a value has 0, 4 or 8 bytes.
    pub fn new(key: Type, value: Layout, isa: Isa) -> Self {
        fn with_values<K: Word, const REAL: bool>(value: Layout, isa: Isa) -> Loops {
            match value.size() {
                0 => Typed::<K, (), REAL>::loops(isa),
                4 => Typed::<K, u32, REAL>::loops(isa),
                8 => Typed::<K, u64, REAL>::loops(isa),
                size => unreachable!("values of {size} bytes are sorted by tags"),
            }
        }
        match key {
            Type::I8 | Type::U8 => with_values::<u8, false>(value, isa),
            Type::I16 | Type::U16 => with_values::<u16, false>(value, isa),
            Type::I32 | Type::U32 => with_values::<u32, false>(value, isa),
            Type::I64 | Type::U64 => with_values::<u64, false>(value, isa),
            Type::F32 => with_values::<u32, true>(value, isa),
            Type::F64 => with_values::<u64, true>(value, isa),
            Type::ComplexF32 | Type::ComplexF64 | Type::Struct(_) => unreachable!("{key} has no built-in order"),
        }
    }
}

/// The floating-point number of `size` bytes that has these bits.
#[inline(always)]
pub fn real_of(size: usize, bits: u64) -> f64 {
    if size == size_of::<f32>() { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) }
}

#[derive(Clone, Copy)]
struct Pair<K, V> {
    key: K,
    value: V,
}

impl<K, V> Pair<K, V> {
    /// Chooses with no branch.
    #[inline(always)]
    fn select(condition: bool, if_so: Self, if_not: Self) -> Self {
        let key = select_unpredictable(condition, if_so.key, if_not.key);
        Self { key, value: select_unpredictable(condition, if_so.value, if_not.value) }
    }
}

/// The loops for keys of K's size, which are floating-point if REAL, and values of V's size.
struct Typed<K, V, const REAL: bool>(PhantomData<(K, V)>);

impl<K: Word, V: Copy + 'static, const REAL: bool> Typed<K, V, REAL> {
    fn loops(isa: Isa) -> Loops {
        // Those that touch no value are compiled only once.
        let span = by_isa!(isa, {
            avx2: Typed::<K, (), REAL>::span_in_vectors,
            portable: Typed::<K, (), REAL>::span,
        });
        let falls = by_isa!(isa, {
            avx2: Typed::<K, (), REAL>::falls::<invar_host::simd::avx2::Avx2>,
            portable: Typed::<K, (), REAL>::falls::<Portable>,
        });
        Loops {
            span,
            falls,
            cached: Passes { count: Typed::<K, (), REAL>::count, scatter: Self::scatter },
            streamed: Passes { count: Typed::<K, (), REAL>::count, scatter: Self::scatter },
            long_bucket: Typed::<K, (), REAL>::long_bucket,
            insert: Self::insert,
        }
    }

    /// An unsigned integer in the sort's order. The two zeroes are equal, and NaNs are last.
    #[inline(always)]
    fn radix(flip: u64, key: K) -> K {
        let key = key ^ K::truncated(flip);
        if !REAL {
            return key;
        }
        let bits: u64 = key.into();
        let sign = 1u64 << (8 * size_of::<K>() - 1);
        let infinity = if size_of::<K>() == 4 { f32::INFINITY.to_bits().into() } else { f64::INFINITY.to_bits() };
        let magnitude = bits & !sign;
        // With no branch, this is `sign - magnitude` for a negative number and `sign + magnitude` for any other.
        let negative_mask = u64::from(bits & sign != 0).wrapping_neg();
        let ordered = sign.wrapping_add((magnitude ^ negative_mask).wrapping_sub(negative_mask));
        let nan_mask = u64::from(K::truncated(magnitude) > K::truncated(infinity)).wrapping_neg();
        K::truncated(ordered | nan_mask)
    }

    /// # Safety
    /// The key is within the span that the digit was made for.
    #[inline(always)]
    unsafe fn bucket(flip: u64, digit: Digit, key: K) -> usize {
        match digit.by_value {
            Some(by_value) if REAL => {
                let bucket = (real_of(size_of::<K>(), key.into() ^ flip) - by_value.lowest) * by_value.scale;
                // SAFETY: such a digit's span is finite, so this is from 0 to about the number of buckets.
                (unsafe { bucket.to_int_unchecked::<i32>() } as usize).min(digit.buckets - 1)
            }
            _ => ((Self::radix(flip, key).into() - digit.lowest) >> digit.shift) as usize,
        }
    }

    /// # Safety
    /// They are K's, there is at least one, and nothing writes them while the slice lives.
    #[inline(always)]
    unsafe fn as_slice(keys: Array<'_>) -> &[K] {
        // SAFETY: a view that is not empty has an aligned address, and holds this many keys.
        unsafe { std::slice::from_raw_parts(keys.addr().as_ptr(), keys.len()) }
    }

    #[inline(always)]
    fn key_at(pairs: Pairs, index: usize) -> *mut K {
        pairs.keys().addr().as_ptr::<K>().wrapping_add(index)
    }

    /// A value may be a struct of smaller words, and so need not be aligned as a V.
    #[inline(always)]
    fn value_at(pairs: Pairs, index: usize) -> *mut V {
        if size_of::<V>() == 0 {
            std::ptr::dangling_mut()
        } else {
            pairs.values().addr().as_ptr::<V>().wrapping_add(index)
        }
    }

    /// # Safety
    /// `index` is within the pairs.
    #[inline(always)]
    unsafe fn read(from: Pairs, index: usize) -> Pair<K, V> {
        // SAFETY: both addresses are within the view.
        unsafe { Pair { key: *Self::key_at(from, index), value: Self::value_at(from, index).read_unaligned() } }
    }

    /// # Safety
    /// `index` is within the pairs.
    #[inline(always)]
    unsafe fn write(to: Pairs, index: usize, pair: Pair<K, V>) {
        // SAFETY: both addresses are within the view.
        unsafe {
            *Self::key_at(to, index) = pair.key;
            Self::value_at(to, index).write_unaligned(pair.value);
        }
    }

    #[inline(always)]
    unsafe fn span(flip: u64, keys: Array) -> Span {
        let mut lowest = K::truncated(u64::MAX);
        let mut highest = K::truncated(0);
        // SAFETY: this loop writes nothing.
        for &key in unsafe { Self::as_slice(keys) } {
            let radix = Self::radix(flip, key);
            lowest = lowest.min(radix);
            highest = highest.max(radix);
        }
        Span { lowest: lowest.into(), highest: highest.into() }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    unsafe fn span_in_vectors(flip: u64, keys: Array) -> Span {
        // SAFETY: it is the same loop, with the same contract.
        unsafe { Self::span(flip, keys) }
    }

    unsafe fn falls<S: Simd>(flip: u64, keys: Array) -> usize {
        // SAFETY: this loop writes nothing.
        let keys = unsafe { Self::as_slice(keys) };
        S::outline(
            #[inline(always)]
            move || {
                let mut falls = 0;
                for (&left, &right) in keys.iter().zip(&keys[1..]) {
                    falls += usize::from(Self::radix(flip, right) < Self::radix(flip, left));
                }
                falls
            },
        )
    }

    unsafe fn count<C: Count>(flip: u64, digit: Digit, keys: Array, counts: *mut C) {
        // SAFETY: the digit sends each key of its span to one of its buckets, and only their counts are written.
        unsafe {
            for &key in Self::as_slice(keys) {
                let count = counts.add(Self::bucket(flip, digit, key));
                *count = C::truncated((*count).into() + 1);
            }
        }
    }

    unsafe fn scatter<C: Count>(flip: u64, digit: Digit, from: Pairs, to: Pairs, places: *mut C) {
        for index in 0..from.len() {
            // SAFETY: the digit sends each key of its span to one of its buckets, whose place is within `to`.
            unsafe {
                let pair = Self::read(from, index);
                let next = places.add(Self::bucket(flip, digit, pair.key));
                let place = (*next).into();
                *next = C::truncated(place + 1);
                Self::write(to, place, pair);
            }
        }
    }

    unsafe fn long_bucket(flip: u64, digit: Digit, keys: Array) -> Range<usize> {
        // SAFETY: this loop writes nothing.
        let keys = unsafe { Self::as_slice(keys) };
        // SAFETY: the digit was made for these keys.
        let bucket = |key: &K| unsafe { Self::bucket(flip, digit, *key) };
        let starts_long_bucket = |&at: &usize| bucket(&keys[at]) == bucket(&keys[at + INSERTED_LENGTH]);
        match (0..keys.len().saturating_sub(INSERTED_LENGTH)).find(starts_long_bucket) {
            Some(first) => first..first + keys[first..].partition_point(|key| bucket(key) == bucket(&keys[first])),
            None => keys.len()..keys.len(),
        }
    }

    /// The greatest key so far stays in registers, so passing only that one takes no branch.
    unsafe fn insert(flip: u64, from: Pairs, to: Pairs) {
        let n = from.len();
        if n == 0 {
            return;
        }
        // SAFETY: every index is below n, which is the length of both.
        unsafe {
            let mut last = Self::read(from, 0);
            let mut last_radix = Self::radix(flip, last.key);
            for index in 1..n {
                let next = Self::read(from, index);
                let radix = Self::radix(flip, next.key);
                let passes = radix < last_radix;
                let lesser = Pair::select(passes, next, last);
                let lesser_radix = radix.min(last_radix);
                last = Pair::select(passes, last, next);
                last_radix = radix.max(last_radix);
                let mut place = index - 1;
                while place > 0 && lesser_radix < Self::radix(flip, Self::read(to, place - 1).key) {
                    Self::write(to, place, Self::read(to, place - 1));
                    place -= 1;
                }
                Self::write(to, place, lesser);
            }
            Self::write(to, n - 1, last);
        }
    }
}
