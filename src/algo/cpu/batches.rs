//! Loops that fold every segment of a batch by an exact built-in, so that a short segment costs little more than its
//! arithmetic. A short one is folded in line. A longer one goes to the loops for a block.

use super::folds::{ScanLoop, TotalLoop, scan_from};
use super::numbers::Pure;
use super::segments::Batch;
use crate::problem::Output;
use invar_base::Addr;
use invar_host::hints::CACHE_LINE;
use invar_host::number::Number;
use invar_host::simd::Simd;
use std::mem::MaybeUninit;

/// The compiler's own loop is the quicker up to these lengths. It makes vectors of it only for integers.
const LONGEST_INTEGERS_IN_LINE: usize = 256;
const LONGEST_REALS_IN_LINE: usize = 24;

/// How the scan of each segment begins.
#[derive(Clone, Copy)]
pub enum ScanStart {
    /// The segment's first value is the first output, and the carry for the others.
    FirstValue,
    Inclusive(Addr),
    /// The carry is the first output, and the segment's last value is left out.
    Exclusive(Addr),
}

impl ScanStart {
    pub fn new(init: Option<Addr>, output: Output) -> Self {
        match init {
            None => Self::FirstValue,
            Some(init) if output == Output::Exclusive => Self::Exclusive(init),
            Some(init) => Self::Inclusive(init),
        }
    }
}

/// Writes `init op` the total of each segment. `total_long` is the same operator's loop for a block.
///
/// It is safe to call if the batch has a segment, `x` has its elements, `init` one value, and `totals` one for each
/// segment, all of the loop's type. `totals` overlaps neither them nor the offsets.
pub type BatchTotalsLoop = unsafe fn(&Batch, x: Addr, init: Option<Addr>, totals: Addr, total_long: TotalLoop);

/// Scans each segment. `scan_long` is the same operator's loop for a block.
///
/// It is safe to call as [`scan_each`] is, with values of the loop's type.
pub type BatchScanLoop = unsafe fn(&Batch, x: Addr, ScanStart, out: Addr, scan_long: ScanLoop);

/// Does what `ordered::fold_batch` does, if that is the quicker for this batch, and returns whether it has. It is safe
/// to call as that is, on the CPU that it was chosen for.
pub type MarkedLoop = unsafe fn(&Batch, x: Addr, init: Option<Addr>, Output, out: Addr) -> bool;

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

/// Writes `init op` the total, from left to right, of those of the batch's first segments that have one short length.
/// Returns the rest of the batch, with its values and its totals.
///
/// # Safety
/// As for a [`BatchTotalsLoop`].
#[inline(always)]
pub unsafe fn totals_of_leading_alike<'b, T: Number, F: Pure<T, T>>(
    batch: &Batch<'b>,
    x: Addr,
    init: Option<T>,
    totals: Addr,
) -> (Batch<'b>, Addr, Addr) {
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
    (rest, x.plus(alike.elements() * size_of::<T>()), totals.plus(alike.count * size_of::<T>()))
}

/// A [`BatchTotalsLoop`].
pub unsafe fn totals_of<S: Simd, T: Number, F: Pure<T, T>, const IS_REAL: bool>(
    batch: &Batch,
    x: Addr,
    init: Option<Addr>,
    totals: Addr,
    total_long: TotalLoop,
) {
    let longest_in_line = if IS_REAL { LONGEST_REALS_IN_LINE } else { LONGEST_INTEGERS_IN_LINE };
    // SAFETY: `init` holds one value.
    let init = init.map(|init| unsafe { *init.as_ptr::<T>() });
    let batch = *batch;
    S::outline(
        #[inline(always)]
        move || {
            // SAFETY: the contract is the same.
            let (rest, x, totals) = unsafe { totals_of_leading_alike::<T, F>(&batch, x, init, totals) };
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
                        total_long(length, Addr::of(first), Addr::of(total));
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
unsafe fn scan_each(
    batch: &Batch,
    size: usize,
    x: Addr,
    start: ScanStart,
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

/// A [`BatchScanLoop`].
pub unsafe fn scans_of<T: Number, F: Pure<T, T>>(
    batch: &Batch,
    x: Addr,
    start: ScanStart,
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
