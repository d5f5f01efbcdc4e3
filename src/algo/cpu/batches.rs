//! Loops that fold every segment of a batch, so that a short segment costs little more than its arithmetic.
//!
//! Each segment gets the bits that it would on its own. A short one is folded in line, from left to right, as the loops
//! for a block would fold it. A longer one goes to those loops.

use super::folds::{ScanLoop, scan_from, total_of};
use super::numbers::Pure;
use super::segments::Batch;
use invar_base::Addr;
use invar_host::hints::CACHE_LINE;
use invar_host::number::Number;
use invar_host::simd::Simd;
use std::mem::MaybeUninit;

/// Where the order makes no difference, the compiler's own vector loop is the quicker up to this length.
const LONGEST_EXACT_IN_LINE: usize = 256;

/// How the scan of each segment begins.
#[derive(Clone, Copy)]
pub enum ScanStart<Carry> {
    /// The segment's first value is the first output, and the carry for the others.
    FirstValue,
    Inclusive(Carry),
    /// The carry is the first output, and the segment's last value is left out.
    Exclusive(Carry),
}

impl<Carry> ScanStart<Carry> {
    pub fn map<Other>(self, convert: impl FnOnce(Carry) -> Other) -> ScanStart<Other> {
        match self {
            Self::FirstValue => ScanStart::FirstValue,
            Self::Inclusive(carry) => ScanStart::Inclusive(convert(carry)),
            Self::Exclusive(carry) => ScanStart::Exclusive(convert(carry)),
        }
    }
}

/// Writes `init op` the total of each segment. `is_exact` says that the order of the operations makes no difference.
///
/// It is safe to call if the batch has a segment, `x` has its elements, `init` one value, and `totals` one for each
/// segment, all of the loop's type. `totals` overlaps neither them nor the offsets.
pub type BatchTotalsLoop = unsafe fn(&Batch, x: Addr, init: Option<Addr>, is_exact: bool, totals: Addr);

/// Scans each segment. `scan_long` is the same operator's loop for a block.
///
/// It is safe to call as [`scan_each`] is, with values of the loop's type.
pub type BatchScanLoop = unsafe fn(&Batch, x: Addr, ScanStart<Addr>, out: Addr, scan_long: ScanLoop);

/// Writes `init op` the total of each of `count` segments of one length. The compiler takes several at once in vectors.
///
/// # Safety
/// `x` has that many segments, and `totals` a value for each.
#[inline(always)]
unsafe fn totals_of_alike<T: Number, F: Pure<T, T>, const LENGTH: usize>(
    count: usize,
    x: Addr,
    init: Option<T>,
    totals: Addr,
) {
    for segment in 0..count {
        // SAFETY: the segment is one of those.
        unsafe {
            let first = x.as_ptr::<T>().add(segment * LENGTH);
            let mut sum = *first;
            for i in 1..LENGTH {
                sum = F::of(sum, *first.add(i));
            }
            totals.as_ptr::<T>().add(segment).write(init.map_or(sum, |init| F::of(init, sum)));
        }
    }
}

/// A [`BatchTotalsLoop`].
pub unsafe fn totals_of<S: Simd, T: Number, F: Pure<T, T>, const LANES: usize>(
    batch: &Batch,
    x: Addr,
    init: Option<Addr>,
    is_exact: bool,
    totals: Addr,
) {
    let longest_in_line = if is_exact { LONGEST_EXACT_IN_LINE } else { LANES - 1 };
    // SAFETY: `init` holds one value.
    let init = init.map(|init| unsafe { *init.as_ptr::<T>() });
    let batch = *batch;
    S::outline(
        #[inline(always)]
        move || {
            let (alike, rest) = batch.split_alike(1..5);
            // SAFETY: those segments' elements are the batch's first, and they have the first places in `totals`.
            unsafe {
                match alike.length {
                    1 => totals_of_alike::<T, F, 1>(alike.count, x, init, totals),
                    2 => totals_of_alike::<T, F, 2>(alike.count, x, init, totals),
                    3 => totals_of_alike::<T, F, 3>(alike.count, x, init, totals),
                    _ => totals_of_alike::<T, F, 4>(alike.count, x, init, totals),
                }
            }
            let x = x.plus(alike.elements() * size_of::<T>());
            let totals = totals.plus(alike.count * size_of::<T>());
            rest.for_each(
                #[inline(always)]
                // SAFETY: a segment's elements are among the batch's, and it has a place in `totals`.
                |segment, elements| unsafe {
                    let first = x.as_ptr::<T>().add(elements.start);
                    let total = totals.as_ptr::<T>().add(segment);
                    let length = elements.end - elements.start;
                    if length == 0 {
                        return total.write(init.unwrap_or_default());
                    }
                    let mut sum = *first;
                    if length <= longest_in_line {
                        for i in 1..length {
                            sum = F::of(sum, *first.add(i));
                        }
                    } else {
                        total_of::<S, T, F, LANES>(length, Addr::of(first), Addr::of(total));
                        sum = *total;
                    }
                    total.write(init.map_or(sum, |init| F::of(init, sum)));
                },
            );
        },
    );
}

/// Writes any first output of each segment, and calls `scan(n, x, carry, out)` for its other `n` outputs, if it has
/// any.
///
/// # Safety
/// `x` and `out` have the batch's elements, and a carry one, all of `size` bytes. `out` overlaps neither the offsets
/// nor the carry. It is apart from `x`, or in a scan that is not exclusive it may be the same.
#[inline(always)]
pub unsafe fn scan_each(
    batch: &Batch,
    size: usize,
    x: Addr,
    start: ScanStart<Addr>,
    out: Addr,
    scan: impl Fn(usize, Addr, Addr, Addr),
) {
    let batch = *batch;
    // With `copies_carry`, the carry is the first output. `None` stands for the segment's first value.
    let each = std::convert::identity(
        #[inline(always)]
        |carry: Option<Addr>, copies_carry: bool| {
            batch.for_each(
                #[inline(always)]
                |_, elements| {
                    let length = elements.end - elements.start;
                    let first = x.plus(elements.start * size);
                    let out = out.plus(elements.start * size);
                    if length == 0 {
                        return;
                    }
                    let values = if carry.is_some() { first } else { first.plus(size) };
                    let carry = carry.unwrap_or(first);
                    if !copies_carry {
                        return scan(length, values, carry, out);
                    }
                    // SAFETY: the carry is one element, and the segment has a first output.
                    unsafe { out.as_ptr::<u8>().copy_from(carry.as_ptr(), size) };
                    if length > 1 {
                        scan(length - 1, values, carry, out.plus(size));
                    }
                },
            );
        },
    );
    match start {
        ScanStart::FirstValue => each(None, true),
        ScanStart::Inclusive(carry) => each(Some(carry), false),
        ScanStart::Exclusive(carry) => each(Some(carry), true),
    }
}

/// A [`BatchScanLoop`]. Every loop for a block takes less than a cache line from left to right.
pub unsafe fn scans_of<T: Number, F: Pure<T, T>>(
    batch: &Batch,
    x: Addr,
    start: ScanStart<Addr>,
    out: Addr,
    scan_long: ScanLoop,
) {
    // SAFETY: the contract is `scan_each`'s, which gives out at least one value, with a carry and as many outputs.
    unsafe {
        scan_each(
            batch,
            size_of::<T>(),
            x,
            start,
            out,
            #[inline(always)]
            |n, x, carry, out| {
                if n < CACHE_LINE / size_of::<T>() {
                    scan_from::<T, F>(n, x.as_ptr(), *carry.as_ptr(), out.as_ptr());
                } else {
                    scan_long(n, x, carry, out, Addr::of(MaybeUninit::<T>::uninit().as_mut_ptr()));
                }
            },
        );
    }
}
