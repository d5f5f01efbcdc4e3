//! The totals and scans of the exact built-ins, compiled for each operator and type.

use super::batches::{BatchScanLoop, BatchTotalsLoop, scans_of, totals_of};
use super::numbers::{Ordered, Pure, Visitor, exact};
use crate::problem::{Builtin, Type};
use invar_base::{Addr, Result};
use invar_host::hints::prefetch_bytes;
use invar_host::number::Number;
use invar_host::simd::Simd;
use invar_host::simd::portable::Portable;
use invar_host::{by_isa, isa};
use std::marker::PhantomData;

const PAGE_BYTES: usize = 4096;

/// Writes the total of the `n` values at `x`.
///
/// It is safe to call if `n` is at least 1, and each address has its values of the loop's type.
pub type TotalLoop = unsafe fn(n: usize, x: Addr, total: Addr);
/// Writes `out[i] = carry op x[0] ... op x[i]`, and the total, which `carry op` turns into the last of those. `out`
/// may be `x`.
///
/// It is safe to call as a [`TotalLoop`] is.
pub type ScanLoop = unsafe fn(n: usize, x: Addr, carry: Addr, out: Addr, total: Addr);

#[derive(Clone, Copy)]
pub struct Loops {
    pub total: TotalLoop,
    pub scan: ScanLoop,
    pub totals_of_batch: BatchTotalsLoop,
    pub scan_batch: BatchScanLoop,
}

/// A [`TotalLoop`]. Built-ins commute, so it keeps a sum in each lane of several vectors.
unsafe fn total_of<S: Simd, T: Number, F: Pure<T, T>, const LANES: usize>(n: usize, x: Addr, total: Addr) {
    S::outline(
        #[inline(always)]
        || {
            // SAFETY: there are n values, and nothing is written until they have been read.
            let (rows, rest) = unsafe { std::slice::from_raw_parts(x.as_ptr::<T>(), n) }.as_chunks::<LANES>();
            let (mut sum, rest) = match rows.split_first() {
                None => (rest[0], &rest[1..]),
                Some((&(mut sums), rows)) => {
                    for row in rows {
                        read_ahead(Addr::of(row), size_of_val(row));
                        sums = std::array::from_fn(|lane| F::of(sums[lane], row[lane]));
                    }
                    (halved::<T, F, LANES>(sums), rest)
                }
            };
            for &value in rest {
                sum = F::of(sum, value);
            }
            // SAFETY: `total` has room for one T.
            unsafe { total.as_ptr::<T>().write(sum) };
        },
    );
}

/// The [`TotalLoop`] of an operator that picks. Only the two zeroes are equal but can be told apart, and of those it must
/// pick the first.
unsafe fn total_picked<S: Simd, T: Ordered, F: Pure<T, T>, const LANES: usize>(n: usize, x: Addr, total: Addr) {
    // SAFETY: the contract is the same, and the total is one of the n values.
    unsafe {
        total_of::<S, T, F, LANES>(n, x, total);
        let picked = total.as_ptr::<T>();
        if T::IS_REAL && *picked == T::default() {
            *picked = (0..n).map(|i| *x.as_ptr::<T>().add(i)).find(|&value| value == *picked).unwrap_or(*picked);
        }
    }
}

/// The total of a power of two of values.
#[inline(always)]
fn halved<T: Number, F: Pure<T, T>, const LANES: usize>(values: [T; LANES]) -> T {
    // If the compiler saw where they come from, it would narrow that loop to suit these steps.
    let mut values = std::hint::black_box(values);
    for level in (0..LANES.ilog2()).rev() {
        let half = 1 << level;
        for lane in 0..half {
            values[lane] = F::of(values[lane], values[half + lane]);
        }
    }
    values[0]
}

/// Asks for the `bytes` that a stream reaches a page later. The CPU's own prefetcher stops at the end of each page.
#[inline(always)]
pub fn read_ahead(addr: Addr, bytes: usize) {
    prefetch_bytes::<true>(addr.plus(PAGE_BYTES), bytes);
}

/// Scans from left to right, and returns the total without the carry.
///
/// # Safety
/// `x` and `out` have `n` values, and `n` is at least 1.
#[inline(always)]
pub unsafe fn scan_from<T: Number, F: Pure<T, T>>(n: usize, x: *const T, carry: T, out: *mut T) -> T {
    // SAFETY: every index is below n.
    unsafe {
        let mut sum = *x;
        *out = F::of(carry, sum);
        for i in 1..n {
            sum = F::of(sum, *x.add(i));
            *out.add(i) = F::of(carry, sum);
        }
        sum
    }
}

/// A [`ScanLoop`] that goes from left to right.
unsafe fn scan_of<T: Number, F: Pure<T, T>>(n: usize, x: Addr, carry: Addr, out: Addr, total: Addr) {
    // SAFETY: the contract is the same.
    unsafe { total.as_ptr::<T>().write(scan_from::<T, F>(n, x.as_ptr(), *carry.as_ptr(), out.as_ptr())) };
}

/// The [`ScanLoop`] of an operator F that picks, as [`Visitor::make_picker`] describes it. Picking twice from the carry
/// changes nothing, so one chain starts from it, and its total may include it. A chain that starts from a number never
/// holds a NaN.
unsafe fn scan_picks<T: Number, F: Pure<T, T>, G: Pure<T, T>>(n: usize, x: Addr, carry: Addr, out: Addr, total: Addr) {
    // SAFETY: every index is below n, which is at least 1.
    unsafe {
        let mut picked: T = *carry.as_ptr();
        #[allow(clippy::eq_op, reason = "only a NaN differs from itself")]
        let is_nan = picked != picked;
        if is_nan {
            return scan_of::<T, F>(n, x, carry, out, total);
        }
        for i in 0..n {
            picked = G::of(picked, *x.as_ptr::<T>().add(i));
            out.as_ptr::<T>().add(i).write(picked);
        }
        total.as_ptr::<T>().write(picked);
    }
}

/// Makes an operator's loops for the instruction set S.
struct LoopsFor<S>(PhantomData<S>);

impl<S: Simd> Visitor for LoopsFor<S> {
    type Made = Loops;

    fn make<T: Number, F: Pure<T, T>>(self, _: F) -> Loops {
        Loops {
            total: if const { size_of::<T>() <= 4 } { total_of::<S, T, F, 32> } else { total_of::<S, T, F, 16> },
            scan: scan_of::<T, F>,
            totals_of_batch: totals_of::<S, T, F, false>,
            scan_batch: scans_of::<T, F>,
        }
    }

    fn make_picker<T: Ordered, F: Pure<T, T>, G: Pure<T, T>>(self, _: F, _: G) -> Loops {
        Loops {
            total: if const { size_of::<T>() <= 4 } {
                total_picked::<S, T, F, 32>
            } else {
                total_picked::<S, T, F, 16>
            },
            scan: scan_picks::<T, F, G>,
            totals_of_batch: if const { T::IS_REAL } {
                totals_of::<S, T, F, true>
            } else {
                totals_of::<S, T, F, false>
            },
            scan_batch: scans_of::<T, F>,
        }
    }
}

impl Loops {
    /// Those of a built-in that is exact on this type, for this CPU.
    pub fn new(builtin: Builtin, values: Type) -> Result<Self> {
        // These loops wait for memory, so wider vectors than AVX2's would gain nothing.
        Ok(by_isa!(isa::selected()?, {
            avx2: {
                let loops = exact(builtin, values, LoopsFor(PhantomData::<invar_host::simd::avx2::Avx2>));
                Self { scan: super::prefix::scan(builtin, values).unwrap_or(loops.scan), ..loops }
            },
            portable: exact(builtin, values, LoopsFor(PhantomData::<Portable>)),
        }))
    }
}
