//! The totals and scans of the associative built-ins, compiled for each operator and type.

use super::batches::{BatchScanLoop, BatchTotalsLoop, scans_of, totals_of};
use super::numbers::{Pure, Visitor, associative};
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
type TotalLoop = unsafe fn(n: usize, x: Addr, total: Addr);
/// Writes `out[i] = carry op x[0] ... op x[i]`, and the total, which `carry op` turns into the last of those. `out`
/// may be `x`.
///
/// It is safe to call as a [`TotalLoop`] is. If `out` is null, it writes only the total and does not read the carry.
pub type ScanLoop = unsafe fn(n: usize, x: Addr, carry: Addr, out: Addr, total: Addr);

#[derive(Clone, Copy)]
pub struct Loops {
    pub total: TotalLoop,
    pub scan: ScanLoop,
    pub totals_of_batch: BatchTotalsLoop,
    pub scan_batch: BatchScanLoop,
}

/// A [`TotalLoop`]. Built-ins commute, so it keeps a sum in each lane of several vectors. Fewer than `LANES`
/// values go from left to right.
pub unsafe fn total_of<S: Simd, T: Number, F: Pure<T, T>, const LANES: usize>(n: usize, x: Addr, total: Addr) {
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
    let x = x.as_ptr::<T>();
    // SAFETY: every index is below n, and the carry is read only if there is an `out`.
    unsafe {
        total.as_ptr::<T>().write(match out {
            Addr::NULL => (1..n).fold(*x, |sum, i| F::of(sum, *x.add(i))),
            _ => scan_from::<T, F>(n, x, *carry.as_ptr(), out.as_ptr()),
        });
    }
}

/// The [`ScanLoop`] of an operator F that picks, as [`Visitor::make_picker`] describes it. Picking twice from the carry
/// changes nothing, so one chain starts from it, and its total may include it. A chain that starts from a number never
/// holds a NaN.
unsafe fn scan_picks<T: Number, F: Pure<T, T>, G: Pure<T, T>>(n: usize, x: Addr, carry: Addr, out: Addr, total: Addr) {
    // SAFETY: every index is below n, which is at least 1. There is a carry if there is an `out`.
    unsafe {
        let mut picked: T = *if out.is_null() { x } else { carry }.as_ptr();
        #[allow(clippy::eq_op, reason = "only a NaN differs from itself")]
        let is_nan = picked != picked;
        if is_nan {
            return scan_of::<T, F>(n, x, carry, out, total);
        }
        for i in 0..n {
            picked = G::of(picked, *x.as_ptr::<T>().add(i));
            if !out.is_null() {
                out.as_ptr::<T>().add(i).write(picked);
            }
        }
        total.as_ptr::<T>().write(picked);
    }
}

/// Makes an operator's loops for the instruction set S.
struct LoopsFor<S>(PhantomData<S>);

impl<S: Simd> LoopsFor<S> {
    fn with_lanes<T: Number, F: Pure<T, T>, const LANES: usize>() -> Loops {
        Loops {
            total: total_of::<S, T, F, LANES>,
            scan: scan_of::<T, F>,
            totals_of_batch: totals_of::<S, T, F, LANES>,
            scan_batch: scans_of::<T, F>,
        }
    }
}

impl<S: Simd> Visitor for LoopsFor<S> {
    type Made = Loops;

    fn make<T: Number, F: Pure<T, T>>(self, _: F) -> Loops {
        if const { size_of::<T>() <= 4 } { Self::with_lanes::<T, F, 32>() } else { Self::with_lanes::<T, F, 16>() }
    }

    fn make_picker<T: Number, F: Pure<T, T>, G: Pure<T, T>>(self, operator: F, _: G) -> Loops {
        Loops { scan: scan_picks::<T, F, G>, ..self.make(operator) }
    }
}

impl Loops {
    /// Those of an associative built-in that takes this type, for this CPU.
    pub fn new(builtin: Builtin, values: Type) -> Result<Self> {
        // These loops wait for memory, so wider vectors than AVX2's would gain nothing.
        Ok(by_isa!(isa::selected()?, {
            avx2: {
                let loops = associative(builtin, values, LoopsFor(PhantomData::<invar_host::simd::avx2::Avx2>));
                Self { scan: super::prefix::scan(builtin, values).unwrap_or(loops.scan), ..loops }
            },
            portable: associative(builtin, values, LoopsFor(PhantomData::<Portable>)),
        }))
    }
}
