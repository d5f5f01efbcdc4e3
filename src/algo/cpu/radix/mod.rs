//! A stable radix sort of numbers, from the most significant digit down.
//!
//! A key's *radix* is an unsigned integer in the sort's order. Each step finds the *span* of its keys' radices and
//! spreads that over its buckets, so skewed and narrow keys cost no more than they must. Once a part fits in the cache
//! it gets about a bucket for each key, and insertion finishes it. Floating-point keys are spread by their values
//! instead, wherever that divides them well. Keys that already rise, or strictly fall, are found first and spread not
//! at all.

mod loops;

use super::room::HeapRoom;
use super::sort::copy_on_all_threads;
use super::tasks::{map_pieces, share, share_pieces};
use crate::problem::{Builtin, Function, Layout, Type};
use crate::view::{Array, ArrayMut, Pairs};
use invar_base::Result;
use invar_host::hints::CACHE_LINE;
use invar_host::{isa, pool};
use loops::{Count, Loops, Passes, real_of};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// The most keys that insertion sorts.
const INSERTED_LENGTH: usize = 24;
/// The same for keys of which at most one in [`RARE_FALLS`] goes before its left neighbour.
const INSERTED_LENGTH_NEARLY_SORTED: usize = 64;
const RARE_FALLS: usize = 8;
/// The keys that a thread compares with their neighbours at a time.
const COMPARED_LENGTH: usize = 1 << 13;
/// The most bits in a digit of a part that is in the cache.
const CACHED_BITS: u32 = 12;
/// The most bits in a digit of a longer part.
const STREAMED_BITS: u32 = 9;
/// The fewest bits in such a digit, on one thread and on several.
const FEWEST_BITS_ALONE: u32 = 5;
const FEWEST_BITS_SHARED: u32 = 6;
/// Spreading by value is given up if it leaves more than one key in this many in one bucket.
const UNEVEN: usize = 4;
/// The fewest keys that are worth a thread, and that are worth starting threads for.
const KEYS_PER_THREAD: usize = 1 << 10;
const SHORTEST_SHARED: usize = 8 * KEYS_PER_THREAD;
/// A bucket that is sorted on all threads has more keys than this.
const LONGEST_UNSHARED_BUCKET: usize = 1 << 16;

/// The lowest and the highest radix of some keys.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub lowest: u64,
    pub highest: u64,
}

impl Span {
    pub fn around(spans: &[Self]) -> Self {
        let lowest = spans.iter().map(|span| span.lowest).min().unwrap_or(0);
        Self { lowest, highest: spans.iter().map(|span| span.highest).max().unwrap_or(0) }
    }

    fn is_one_radix(self) -> bool {
        self.lowest == self.highest
    }
}

/// What decides the bucket of each key in some span: `(radix - lowest) >> shift`, unless it goes by value.
#[derive(Clone, Copy)]
struct Digit {
    lowest: u64,
    shift: u32,
    by_value: Option<ByValue>,
    buckets: usize,
}

/// The bucket is `(value - lowest) * scale`.
#[derive(Clone, Copy)]
struct ByValue {
    lowest: f64,
    scale: f64,
}

impl Digit {
    /// Whether the keys of each bucket are all equal.
    fn is_last(&self) -> bool {
        self.shift == 0 && self.by_value.is_none()
    }

    /// The most of `n` keys that one bucket may have, if the digit is to be used.
    fn longest_bucket_allowed(&self, n: usize) -> usize {
        if self.by_value.is_some() { n / UNEVEN } else { n }
    }
}

/// The arrays of one step, which moves the pairs from `from` to `other`.
///
/// Both have the sorter's types and the same length, and they do not overlap. Only [`RadixSorter::sort`] makes one from
/// nothing, and it checks that.
#[derive(Clone, Copy)]
struct Step<'a> {
    from: Pairs<'a>,
    other: Pairs<'a>,
    /// Whether the sorted pairs must end in `other`, and not in `from`.
    ends_in_other: bool,
}

impl<'a> Step<'a> {
    #[inline(always)]
    fn result(&self) -> Pairs<'a> {
        if self.ends_in_other { self.other } else { self.from }
    }

    /// The next step for some of the pairs that this one has moved.
    #[inline(always)]
    fn next(&self, range: Range<usize>) -> Self {
        Self { from: self.other.part(range.clone()), other: self.from.part(range), ends_in_other: !self.ends_in_other }
    }
}

/// A built-in order on one type of key, with values of one layout.
pub struct RadixSorter {
    key: Type,
    key_layout: Layout,
    value_layout: Layout,
    /// The bits of a key that are flipped first, for its sign and for a descending order.
    flip: u64,
    loops: Loops,
}

impl RadixSorter {
    /// Whether it can move values of this layout itself.
    pub fn moves(value: Layout) -> bool {
        matches!(value.size(), 0 | 4 | 8)
    }

    /// Returns `None` for a user's order.
    pub fn new(order: &Function, value_layout: Layout) -> Result<Option<Self>> {
        let Some(builtin) = order.builtin() else { return Ok(None) };
        let key = order.a();
        let loops = Loops::new(key, value_layout, isa::selected()?);
        let sign = 1 << (8 * key.size() - 1);
        let descending = if builtin == Builtin::Greater { u64::MAX } else { 0 };
        let flip = match key {
            _ if key.is_real() => descending & sign,
            _ if key.is_signed_integer() => descending ^ sign,
            _ => descending,
        };
        Ok(Some(Self { key, key_layout: key.layout(), value_layout, flip, loops }))
    }

    /// The span of at least one key.
    #[inline]
    pub fn span(&self, keys: Array) -> Span {
        keys.checked(keys.len().max(1), self.key_layout);
        // SAFETY: the loop was chosen for this type of key, and for this CPU.
        unsafe { (self.loops.span)(self.flip, keys) }
    }

    /// Sorts `pairs` in place, with as many `spare` ones as scratch.
    #[inline]
    pub fn sort(&self, pairs: Pairs, spare: Pairs) -> Result<()> {
        let n = pairs.len();
        pairs.keys().checked(n, self.key_layout);
        pairs.values().checked(n, self.value_layout);
        if n <= INSERTED_LENGTH {
            // SAFETY: the pairs have the loop's types.
            unsafe { (self.loops.insert)(self.flip, pairs, pairs) };
            return Ok(());
        }
        spare.keys().checked(n, self.key_layout);
        spare.values().checked(n, self.value_layout);
        assert!(pairs.is_apart_from(spare));
        let step = Step { from: pairs, other: spare, ends_in_other: false };
        if self.sort_if_nearly_sorted(&step)? { Ok(()) } else { self.sort_on_all_threads(step) }
    }

    /// The number of keys that go before the one to their left, among at least one.
    fn falls(&self, keys: Array) -> usize {
        keys.checked(keys.len().max(1), self.key_layout);
        // SAFETY: the loop was chosen for this type of key, and for this CPU.
        unsafe { (self.loops.falls)(self.flip, keys) }
    }

    /// Sorts more than [`INSERTED_LENGTH`] pairs in place, if their order makes that quick, and returns whether it did.
    /// The first few keys rule out most others.
    fn sort_if_nearly_sorted(&self, step: &Step) -> Result<bool> {
        let keys = *step.from.keys();
        let n = keys.len();
        let first_falls = self.falls(keys.part(0..INSERTED_LENGTH + 1));
        if n <= INSERTED_LENGTH_NEARLY_SORTED && first_falls <= n / RARE_FALLS && self.falls(keys) <= n / RARE_FALLS {
            self.insert(step);
            return Ok(true);
        }
        let is_falling = first_falls == INSERTED_LENGTH;
        if first_falls != 0 && !is_falling {
            return Ok(false);
        }
        let has_turned = AtomicBool::new(false);
        let compare = |_, part: Range<usize>| {
            let expected = if is_falling { part.len() } else { 0 };
            if !has_turned.load(Relaxed) && self.falls(keys.part(part.start..part.end + 1)) != expected {
                has_turned.store(true, Relaxed);
            }
        };
        // SAFETY: the tasks write only an atomic flag.
        unsafe { share_pieces(n - 1, COMPARED_LENGTH, &compare) }?;
        let is_monotonic = !has_turned.into_inner();
        if is_monotonic && is_falling {
            step.from.reverse();
        }
        Ok(is_monotonic)
    }

    /// The digits to try in turn on `n` keys whose radices differ. The last one always serves.
    #[inline(always)]
    fn digits(&self, span: Span, n: usize, threads: usize) -> impl Iterator<Item = Digit> {
        let width = span.highest - span.lowest;
        let span_bits = width.ilog2() + 1;
        let length_bits = n.next_power_of_two().ilog2();
        let bits = if length_bits <= CACHED_BITS && threads == 1 {
            length_bits
        } else if span_bits <= STREAMED_BITS {
            span_bits
        } else {
            // This aims at buckets that fill half of what counts as cached.
            let fewest = if threads > 1 { FEWEST_BITS_SHARED } else { FEWEST_BITS_ALONE };
            (length_bits + 1 - CACHED_BITS).clamp(fewest, STREAMED_BITS)
        };
        let shift = span_bits.saturating_sub(bits);
        let by_radix = Digit { lowest: span.lowest, shift, by_value: None, buckets: (width >> shift) as usize + 1 };
        let buckets = 1 << bits;
        let by_value = self.by_value(span, span_bits, buckets);
        by_value.map(|by_value| Digit { by_value: Some(by_value), buckets, ..by_radix }).into_iter().chain([by_radix])
    }

    /// How to spread floating-point keys by value, if their span is finite and wide.
    #[inline(always)]
    fn by_value(&self, span: Span, span_bits: u32, buckets: usize) -> Option<ByValue> {
        let precision = match self.key {
            Type::F32 => f32::MANTISSA_DIGITS,
            Type::F64 => f64::MANTISSA_DIGITS,
            _ => return None,
        };
        let size = self.key_layout.size();
        let sign = 1 << (8 * size - 1);
        // A radix is `sign` plus or minus the magnitude's bits.
        let value_of = |radix: u64| real_of(size, radix.abs_diff(sign) | (sign & !radix));
        let lowest = value_of(span.lowest);
        let scale = buckets as f64 / (value_of(span.highest) - lowest);
        // Within a few binades, the radices are as even as the values.
        (span_bits > precision && scale.is_normal()).then_some(ByValue { lowest, scale })
    }

    /// Moves the pairs to their buckets in `other`, and returns the longest bucket's length. If the digit does not
    /// allow that length, nothing moves. It is not inlined, so that the counts stay out of the recursion's frames.
    ///
    /// # Safety
    /// `digits` made the digit for these keys and one thread.
    #[inline(never)]
    unsafe fn distribute(&self, digit: Digit, step: &Step) -> Option<usize> {
        // SAFETY: the counts can hold the length. Only a part that is in the cache has more than `STREAMED_BITS`.
        unsafe {
            if step.from.len() <= 1 << CACHED_BITS {
                self.distribute_by::<_, { 1 << CACHED_BITS }>(&self.loops.cached, digit, step)
            } else {
                self.distribute_by::<_, { 1 << STREAMED_BITS }>(&self.loops.streamed, digit, step)
            }
        }
    }

    /// # Safety
    /// The digit was made for these keys and has at most `BUCKETS` buckets, and C can hold the number of keys.
    #[inline(always)]
    unsafe fn distribute_by<C: Count, const BUCKETS: usize>(
        &self,
        passes: &Passes<C>,
        digit: Digit,
        step: &Step,
    ) -> Option<usize> {
        let mut room = MaybeUninit::<[C; BUCKETS]>::uninit();
        // SAFETY: the room has a count for each bucket, and zero bytes are a count.
        let counts = unsafe {
            room.as_mut_ptr().cast::<C>().write_bytes(0, digit.buckets);
            std::slice::from_raw_parts_mut(room.as_mut_ptr().cast::<C>(), digit.buckets)
        };
        // SAFETY: a step has the loops' types, and the digit was made for its keys.
        unsafe { (passes.count)(self.flip, digit, *step.from.keys(), counts.as_mut_ptr()) };
        let mut start = 0;
        let mut longest = 0;
        for count in &mut *counts {
            let length = std::mem::replace(count, C::truncated(start)).into();
            longest = longest.max(length);
            start += length;
        }
        if longest > digit.longest_bucket_allowed(step.from.len()) {
            return None;
        }
        // SAFETY: the places were counted from these same keys, so they end within `other`, which is as long.
        unsafe { (passes.scatter)(self.flip, digit, step.from, step.other, counts.as_mut_ptr()) };
        Some(longest)
    }

    /// Sorts the pairs of `step` by insertion, which is quick if none is far from its place.
    #[inline(always)]
    fn insert(&self, step: &Step) {
        // SAFETY: a step's arrays have the loops' types, and the same length.
        unsafe { (self.loops.insert)(self.flip, step.from, step.result()) }
    }

    fn sort_alone(&self, step: &Step) {
        let n = step.from.len();
        if n <= INSERTED_LENGTH {
            return self.insert(step);
        }
        let span = self.span(*step.from.keys());
        if span.is_one_radix() {
            return step.result().copy_from(step.from);
        }
        // SAFETY: the digits are made for these keys.
        let try_digit = |digit| Some((digit, unsafe { self.distribute(digit, step) }?));
        let (digit, longest) = self.digits(span, n, 1).find_map(try_digit).expect("the last digit always serves");
        if digit.is_last() {
            return step.result().copy_from(step.other);
        }
        if longest <= INSERTED_LENGTH {
            return self.insert(&step.next(0..n));
        }
        // One insertion takes all the short buckets up to the next long one.
        let mut done = 0;
        while done < n {
            let rest = *step.other.keys().part(done..n);
            // SAFETY: these keys are still those that the digit has placed, since later steps keep to their own parts.
            let long = unsafe { (self.loops.long_bucket)(self.flip, digit, rest) };
            self.insert(&step.next(done..done + long.start));
            self.sort_alone(&step.next(done + long.start..done + long.end));
            done += long.end;
        }
    }

    /// Like [`Self::distribute`], with each `task_length` keys counted and moved by a task. Returns the end of each
    /// bucket, which is somewhere in `table`.
    ///
    /// # Safety
    /// The digit was made for these keys.
    unsafe fn distribute_on_all_threads<'t>(
        &self,
        digit: Digit,
        step: &Step,
        task_length: usize,
        table: &'t HeapRoom,
    ) -> Result<Option<Array<'t>>> {
        let n = step.from.len();
        let tasks = n.div_ceil(task_length);
        let table = table.array();
        let pitch = table.len() / tasks;
        let row = |task: usize| -> ArrayMut { table.part(task * pitch..(task + 1) * pitch).part(0..digit.buckets) };
        let counts = |task: usize| row(task).checked(digit.buckets, Layout::INDEX).as_ptr::<usize>();
        let Passes { count, scatter } = self.loops.streamed;
        // SAFETY: a step has the loops' types, and each task writes only its own row, which has a count for each
        // bucket.
        unsafe {
            share_pieces(n, task_length, &|task, part| {
                counts(task).write_bytes(0, digit.buckets);
                count(self.flip, digit, *step.from.keys().part(part), counts(task));
            })?;
        }
        // Within a bucket, the tasks' pairs follow each other in order.
        let mut place = 0;
        for bucket in 0..digit.buckets {
            let start = place;
            for cell in (0..tasks).map(|task| task * pitch + bucket) {
                let length: usize = table.get(cell);
                table.set(cell, place);
                place += length;
            }
            if place - start > digit.longest_bucket_allowed(n) {
                return Ok(None);
            }
        }
        // SAFETY: each task's places were counted from its own keys, so they are within `other` and are no other
        // task's.
        unsafe {
            share_pieces(n, task_length, &|task, part| {
                scatter(self.flip, digit, step.from.part(part), step.other, counts(task));
            })?;
        }
        Ok(Some(*row(tasks - 1)))
    }

    fn sort_on_all_threads(&self, step: Step) -> Result<()> {
        let n = step.from.len();
        let threads = if n >= SHORTEST_SHARED { pool::threads()?.min(n / KEYS_PER_THREAD) } else { 1 };
        if threads == 1 {
            self.sort_alone(&step);
            return Ok(());
        }
        let finish_with = |sorted: Pairs| {
            copy_on_all_threads(step.result().keys(), *sorted.keys())?;
            copy_on_all_threads(step.result().values(), *sorted.values())
        };
        let task_length = n.div_ceil(threads);
        // SAFETY: the tasks only read.
        let spans = unsafe { map_pieces(n, task_length, &|part| self.span(*step.from.keys().part(part))) }?;
        let span = Span::around(&spans);
        if span.is_one_radix() {
            return finish_with(step.from);
        }
        for digit in self.digits(span, n, threads) {
            // The tasks' rows of counts are a cache line apart.
            let table = HeapRoom::new(spans.len() * (digit.buckets + CACHE_LINE / size_of::<usize>()), Layout::INDEX)?;
            // SAFETY: the digit is made for these keys.
            match unsafe { self.distribute_on_all_threads(digit, &step, task_length, &table) }? {
                Some(_) if digit.is_last() => return finish_with(step.other),
                Some(ends) => return self.sort_buckets(&step, ends, threads),
                None => {}
            }
        }
        unreachable!("the last digit always serves")
    }

    /// Sorts each bucket that `step` has filled: the short ones side by side, and then each long one on all threads.
    fn sort_buckets(&self, step: &Step, ends: Array, threads: usize) -> Result<()> {
        let bucket = |index: usize| if index == 0 { 0..ends.get(0) } else { ends.get(index - 1)..ends.get(index) };
        let longest_unshared = (step.from.len().div_ceil(threads) / 2).max(LONGEST_UNSHARED_BUCKET);
        let is_long = |bucket: &Range<usize>| bucket.len() > longest_unshared;
        let sort_if_short = |_, index| {
            if !is_long(&bucket(index)) {
                self.sort_alone(&step.next(bucket(index)));
            }
        };
        // SAFETY: the ends never fall, so each task has its own indices, in two sets of arrays that do not overlap.
        unsafe { share(threads, ends.len(), &sort_if_short) };
        (0..ends.len()).map(bucket).filter(is_long).try_for_each(|long| self.sort_on_all_threads(step.next(long)))
    }
}
