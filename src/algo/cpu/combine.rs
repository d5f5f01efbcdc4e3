//! An associative operator of either kind: the total and the scan of a block of at least one value.

use super::copy;
use super::function::Callable;
use super::numbers::{Pure, Visitor, associative};
use crate::problem as algo;
use crate::problem::{Builtin, Element, FoldRuns, Function};
use invar_base::{Addr, Result};
use invar_host::by_isa;
use invar_host::hints::prefetch_bytes;
use invar_host::isa;
use invar_host::number::Number;
use invar_host::simd::Simd;
use invar_host::simd::portable::Portable;
use std::marker::PhantomData;
use std::mem::MaybeUninit;

/// INVAR_FOLD_RUNS: the runs that a user's callback takes side by side.
const RUNS: usize = 8;
/// The fewest values that are worth splitting into runs.
const SHORTEST_SPLIT: usize = 8 * RUNS;

type Total = unsafe fn(n: usize, x: Addr, total: Addr);
/// Writes out[i] = carry op x[0] ... op x[i], unless `out` is null. The total leaves out the carry. `out` may be `x`.
pub type Scan = unsafe fn(n: usize, x: Addr, carry: Addr, out: Addr, total: Addr);

enum Code {
    Builtin { total: Total, scan: Scan, is_exact: bool },
    User(Option<FoldRuns>, Option<algo::Scan>),
}

pub struct Combiner {
    code: Code,
    callable: Callable,
    pub size: usize,
}

/// Built-ins commute, so their total keeps a sum in each lane of several vectors.
unsafe fn total_of<S: Simd, T: Number, F: Pure<T, T>, const LANES: usize>(n: usize, x: Addr, total: Addr) {
    S::outline(
        #[inline(always)]
        || {
            // SAFETY: the caller vouches for the values.
            let (rows, rest) = unsafe { std::slice::from_raw_parts(x.as_ptr::<T>(), n) }.as_chunks::<LANES>();
            let (mut sum, rest) = match rows.split_first() {
                None => (rest[0], &rest[1..]),
                Some((&(mut sums), rows)) => {
                    for row in rows {
                        read_ahead(Addr::of(row), size_of_val(row));
                        sums = std::array::from_fn(|lane| F::of(sums[lane], row[lane]));
                    }
                    (halved::<T, F>(&mut sums), rest)
                }
            };
            for &value in rest {
                sum = F::of(sum, value);
            }
            // SAFETY: the caller vouches for the place.
            unsafe { total.as_ptr::<T>().write(sum) };
        },
    );
}

/// The total of a power of two of values. It is not inlined, which would make the compiler narrow the loop before it.
#[inline(never)]
fn halved<T: Number, F: Pure<T, T>>(mut values: &mut [T]) -> T {
    while values.len() > 1 {
        let (low, high) = values.split_at_mut(values.len() / 2);
        low.iter_mut().zip(high).for_each(|(low, high)| *low = F::of(*low, *high));
        values = low;
    }
    values[0]
}

/// Asks for the `bytes` that a stream reaches a page later. The CPU's own prefetcher stops at the end of each page.
#[inline(always)]
pub fn read_ahead(addr: Addr, bytes: usize) {
    prefetch_bytes::<true>(addr.plus(4096), bytes);
}

unsafe fn scan_of<T: Number, F: Pure<T, T>>(n: usize, x: Addr, carry: Addr, out: Addr, total: Addr) {
    let (x, out) = (x.as_ptr::<T>(), out.as_ptr::<T>());
    // SAFETY: the caller vouches for all four.
    unsafe {
        let mut sum = *x;
        if out.is_null() {
            (1..n).for_each(|i| sum = F::of(sum, *x.add(i)));
        } else {
            let carry = *carry.as_ptr::<T>();
            *out = F::of(carry, sum);
            for i in 1..n {
                sum = F::of(sum, *x.add(i));
                *out.add(i) = F::of(carry, sum);
            }
        }
        total.as_ptr::<T>().write(sum);
    }
}

struct Loops<S>(PhantomData<S>);

impl<S: Simd> Visitor for &Loops<S> {
    type Made = (Total, Scan);
    fn make<T: Number, F: Pure<T, T>>(self, _: F) -> (Total, Scan) {
        let total = if const { size_of::<T>() <= 4 } { total_of::<S, T, F, 32> } else { total_of::<S, T, F, 16> };
        (total, scan_of::<T, F>)
    }
}

fn builtin_loops(function: &Function, builtin: Builtin) -> Result<(Total, Scan)> {
    let values = function.result;
    // These loops wait for memory, so wider vectors than AVX2's would gain nothing.
    Ok(by_isa!(isa::selected()?, {
        avx2: {
            let (total, scan) = associative(builtin, values, &Loops(PhantomData::<invar_host::simd::avx2::Avx2>));
            (total, super::prefix::scan(builtin, values).unwrap_or(scan))
        },
        portable: associative(builtin, values, &Loops(PhantomData::<Portable>)),
    }))
}

impl Combiner {
    #[inline(always)]
    pub fn new(function: &Function) -> Result<Self> {
        let code = match function.builtin() {
            Some(builtin) => {
                let (total, scan) = builtin_loops(function, builtin)?;
                Code::Builtin { total, scan, is_exact: function.result.is_integer() }
            }
            None => function.user().map_or(Code::User(None, None), |user| Code::User(user.fold, user.scan)),
        };
        Ok(Self { code, callable: Callable::new(function), size: function.result.size() })
    }

    /// sum = sum op value.
    #[inline]
    pub unsafe fn add(&self, sum: Addr, value: Addr) {
        let mut result = MaybeUninit::<Element>::uninit();
        let result = Addr::of(result.as_mut_ptr());
        // SAFETY: the caller vouches for both, and an element holds any value.
        unsafe {
            self.callable.call(1, sum, value, result);
            copy(sum, result, self.size);
        }
    }

    /// A `Scan` by one call of the operator for each step.
    unsafe fn scan_slowly(&self, n: usize, x: Addr, carry: Addr, out: Addr, total: Addr) {
        // SAFETY: the caller vouches for all four.
        unsafe {
            for offset in (0..n).map(|index| index * self.size) {
                if offset == 0 {
                    copy(total, x, self.size)
                } else {
                    self.add(total, x.plus(offset))
                }
                if !out.is_null() {
                    self.callable.call(1, carry, total, out.plus(offset));
                }
            }
        }
    }

    /// Folds some runs side by side, and then their totals and the rest. Its room stays out of the frame that goes on
    /// to apply a transform.
    #[inline(never)]
    unsafe fn total_in_runs(&self, fold: FoldRuns, n: usize, x: Addr, total: Addr) {
        let mut room = MaybeUninit::<[Element; 2 * RUNS]>::uninit();
        let (sums, state, (length, rest)) =
            (Addr::of(room.as_mut_ptr()), self.callable.state.as_ptr(), (n / RUNS, n % RUNS));
        // SAFETY: the caller vouches for the values, the user for the callback, and there is room for the sums and the
        // rest.
        unsafe {
            if n < SHORTEST_SPLIT {
                return fold(state, 1, n as i64, x.as_ptr(), total.as_ptr());
            }
            fold(state, RUNS as i64, length as i64, x.as_ptr(), sums.as_ptr());
            copy(sums.plus(RUNS * self.size), x.plus((n - rest) * self.size), rest * self.size);
            fold(state, 1, (RUNS + rest) as i64, sums.as_ptr(), total.as_ptr());
        }
    }

    #[inline]
    pub unsafe fn total(&self, n: usize, x: Addr, total: Addr) {
        // SAFETY: the caller vouches for the values and the place.
        unsafe {
            match self.code {
                Code::Builtin { total: run, .. } => run(n, x, total),
                Code::User(Some(fold), _) => self.total_in_runs(fold, n, x, total),
                Code::User(None, _) => self.scan(n, x, Addr::NULL, Addr::NULL, total),
            }
        }
    }

    /// Whether `totals_side_by_side` may be used.
    pub fn folds_side_by_side(&self) -> bool {
        matches!(self.code, Code::User(Some(_), _))
    }

    /// The totals that `scan` gives for consecutive runs of n values, with the latency of a user's operator hidden.
    pub unsafe fn totals_side_by_side(&self, runs: usize, n: usize, x: Addr, totals: Addr) {
        if let Code::User(Some(fold), _) = self.code {
            // SAFETY: the caller vouches for the values and the totals, and the user for the callback.
            unsafe { fold(self.callable.state.as_ptr(), runs as i64, n as i64, x.as_ptr(), totals.as_ptr()) };
        }
    }

    /// As a `Scan`. The total has the same bits with and without `out`.
    #[inline]
    pub unsafe fn scan(&self, n: usize, x: Addr, carry: Addr, out: Addr, total: Addr) {
        // SAFETY: the caller vouches for all four.
        unsafe {
            match self.code {
                Code::Builtin { total: run, is_exact: true, .. } if out.is_null() => run(n, x, total),
                Code::Builtin { scan, .. } => scan(n, x, carry, out, total),
                Code::User(_, Some(scan)) => scan(
                    self.callable.state.as_ptr(),
                    n as i64,
                    x.as_ptr(),
                    carry.as_ptr(),
                    out.as_ptr(),
                    total.as_ptr(),
                ),
                Code::User(_, None) => self.scan_slowly(n, x, carry, out, total),
            }
        }
    }
}
