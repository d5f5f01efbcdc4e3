//! An associative operator of either kind, as the total and the scan of a block of at least one value.

use super::numbers::{Pure, Visitor, associative};
use super::operation::Operation;
use super::room::let_value;
use crate::problem::{Builtin, Element, FoldCallback, Function, Kind, Layout, ScanCallback, Type};
use crate::view::{Array, ArrayMut, Room};
use invar_base::{Addr, Result};
use invar_host::hints::prefetch_bytes;
use invar_host::number::Number;
use invar_host::simd::Simd;
use invar_host::simd::portable::Portable;
use invar_host::{by_isa, isa};
use std::marker::PhantomData;
use std::mem::MaybeUninit;

/// The runs that a user's callback takes side by side, which is `INVAR_FOLD_RUNS`.
const RUNS: usize = 8;
/// The fewest values that are worth splitting into runs.
const SHORTEST_SPLIT: usize = 8 * RUNS;
const PAGE_BYTES: usize = 4096;

/// Writes the total of the `n` values at `x`.
///
/// It is safe to call if `n` is at least 1, and each address has its values of the loop's type.
type TotalLoop = unsafe fn(n: usize, x: Addr, total: Addr);
/// Writes `out[i] = carry op x[0] ... op x[i]`, and the total without the carry. `out` may be `x`.
///
/// It is safe to call as a [`TotalLoop`] is. If `out` is null, it writes only the total and does not read the carry.
pub type ScanLoop = unsafe fn(n: usize, x: Addr, carry: Addr, out: Addr, total: Addr);

#[derive(Clone, Copy)]
struct Loops {
    total: TotalLoop,
    scan: ScanLoop,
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
                    (halved::<T, F>(&mut sums), rest)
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
    prefetch_bytes::<true>(addr.plus(PAGE_BYTES), bytes);
}

/// A [`ScanLoop`] that goes from left to right.
unsafe fn scan_of<T: Number, F: Pure<T, T>>(n: usize, x: Addr, carry: Addr, out: Addr, total: Addr) {
    let x = x.as_ptr::<T>();
    let out = out.as_ptr::<T>();
    // SAFETY: every index is below n, and the carry is read only if there is an `out`.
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

/// Makes an operator's loops for the instruction set S.
struct LoopsFor<S>(PhantomData<S>);

impl<S: Simd> Visitor for LoopsFor<S> {
    type Made = Loops;

    fn make<T: Number, F: Pure<T, T>>(self, _: F) -> Loops {
        let total = if const { size_of::<T>() <= 4 } { total_of::<S, T, F, 32> } else { total_of::<S, T, F, 16> };
        Loops { total, scan: scan_of::<T, F> }
    }
}

fn builtin_loops(builtin: Builtin, values: Type) -> Result<Loops> {
    // These loops wait for memory, so wider vectors than AVX2's would gain nothing.
    Ok(by_isa!(isa::selected()?, {
        avx2: {
            let loops = associative(builtin, values, LoopsFor(PhantomData::<invar_host::simd::avx2::Avx2>));
            Loops { scan: super::prefix::scan(builtin, values).unwrap_or(loops.scan), ..loops }
        },
        portable: associative(builtin, values, LoopsFor(PhantomData::<Portable>)),
    }))
}

enum Code {
    /// `is_exact` says that the order in which values are combined makes no difference.
    Builtin {
        loops: Loops,
        is_exact: bool,
    },
    User {
        fold: Option<FoldCallback>,
        scan: Option<ScanCallback>,
    },
}

pub struct Combiner<'a> {
    code: Code,
    operation: Operation<'a>,
    state: &'a Element,
    /// That of the values which `code` was chosen for, or checked against.
    layout: Layout,
}

impl<'a> Combiner<'a> {
    #[inline(always)]
    pub fn new(combine: &Function<'a>) -> Result<Self> {
        let values = combine.result();
        assert!(!combine.is_test() && combine.a() == values && combine.b() == Some(values));
        let code = match *combine.kind() {
            Kind::Builtin(builtin) | Kind::Bound(builtin, _) => {
                Code::Builtin { loops: builtin_loops(builtin, values)?, is_exact: values.is_integer() }
            }
            Kind::User(ref user) => Code::User { fold: user.callbacks.fold, scan: user.callbacks.scan },
        };
        Ok(Self { code, operation: Operation::new(combine), state: combine.state(), layout: values.layout() })
    }

    /// The address of `values`, which must be of the operator's type, and at least one.
    #[inline(always)]
    fn checked(&self, values: Array) -> Addr {
        values.checked(values.len().max(1), self.layout)
    }

    /// `sum = sum op value`.
    #[inline]
    pub fn add(&self, sum: ArrayMut, value: Array) {
        let_value!(result: self.layout);
        self.operation.apply(*sum, value, result);
        sum.copy_from(*result);
    }

    /// Writes the total of `values`, grouped in whichever way is quickest.
    #[inline(always)]
    pub fn total(&self, values: Array, total: ArrayMut) {
        match self.code {
            // SAFETY: the loop was chosen for this layout and this CPU, and the views are checked against it.
            Code::Builtin { loops, .. } => unsafe {
                (loops.total)(values.len(), self.checked(values), total.checked(1, self.layout))
            },
            Code::User { fold: Some(_), .. } if values.len() < SHORTEST_SPLIT => {
                self.totals_of_runs(values, values.len(), total)
            }
            Code::User { fold: Some(_), .. } => self.total_in_runs(values, total),
            Code::User { fold: None, .. } => self.total_as_scanned(values, total),
        }
    }

    /// Folds some runs side by side, and then their totals and the rest. Its room stays out of the frame that goes on
    /// to apply a transform.
    #[inline(never)]
    fn total_in_runs(&self, values: Array, total: ArrayMut) {
        let run_length = values.len() / RUNS;
        let rest = values.part(RUNS * run_length..values.len());
        let mut room = MaybeUninit::<[Element; 2 * RUNS]>::uninit();
        let sums = Room::of_uninit(&mut room).cast(RUNS + rest.len(), self.layout);
        self.totals_of_runs(values.part(0..RUNS * run_length), run_length, sums.part(0..RUNS));
        sums.part(RUNS..sums.len()).copy_from(rest);
        self.totals_of_runs(*sums, sums.len(), total);
    }

    /// Whether [`Self::totals_of_runs`] may be used.
    pub fn folds_runs(&self) -> bool {
        matches!(self.code, Code::User { fold: Some(_), .. })
    }

    /// Writes the total, as a scan finds it, of each `run_length` consecutive values. Taking several runs side by side
    /// hides the latency of a user's operator.
    #[inline(always)]
    pub fn totals_of_runs(&self, values: Array, run_length: usize, totals: ArrayMut) {
        let Code::User { fold: Some(fold), .. } = self.code else { unreachable!("the operator cannot fold runs") };
        let runs = totals.len();
        assert!(runs.checked_mul(run_length) == Some(values.len()));
        let state = Addr::of(self.state).as_ptr();
        // SAFETY: a `User`'s callback touches only the runs and their totals, which have the size that it declared.
        unsafe {
            fold(state, runs as i64, run_length as i64, self.checked(values).as_ptr(), self.checked(*totals).as_ptr())
        };
    }

    /// Writes `out[i] = carry op values[0] ... op values[i]`, and the total without the carry. `out` may be `values`.
    #[inline(always)]
    pub fn scan(&self, values: Array, carry: Array, out: ArrayMut, total: ArrayMut) {
        self.scan_or_total(values, Some((carry, out)), total);
    }

    /// Writes the same bits as [`Self::scan`] does to its total.
    #[inline(always)]
    pub fn total_as_scanned(&self, values: Array, total: ArrayMut) {
        self.scan_or_total(values, None, total);
    }

    #[inline(always)]
    fn scan_or_total(&self, values: Array, carry_and_out: Option<(Array, ArrayMut)>, total: ArrayMut) {
        let n = values.len();
        let x = self.checked(values);
        let sum = total.checked(1, self.layout);
        let carry = carry_and_out.map_or(Addr::NULL, |(carry, _)| carry.checked(1, self.layout));
        let out = carry_and_out.map_or(Addr::NULL, |(_, out)| out.checked(n, self.layout));
        let state = Addr::of(self.state).as_ptr();
        // SAFETY: the views have been checked against the layout that the loops were chosen for, and that a `User`'s
        // callback declared. The carry is null only if `out` is.
        unsafe {
            match self.code {
                Code::Builtin { loops, is_exact: true } if out.is_null() => (loops.total)(n, x, sum),
                Code::Builtin { loops, .. } => (loops.scan)(n, x, carry, out, sum),
                Code::User { scan: Some(scan), .. } => {
                    scan(state, n as i64, x.as_ptr(), carry.as_ptr(), out.as_ptr(), sum.as_ptr());
                }
                Code::User { scan: None, .. } => self.scan_by_steps(values, carry_and_out, total),
            }
        }
    }

    /// For an operator that has only a `map`, which is called for each step.
    #[inline(never)]
    fn scan_by_steps(&self, values: Array, carry_and_out: Option<(Array, ArrayMut)>, total: ArrayMut) {
        for index in 0..values.len() {
            if index == 0 {
                total.copy_from(values.at(0));
            } else {
                self.add(total, values.at(index));
            }
            if let Some((carry, out)) = carry_and_out {
                self.operation.apply(carry, *total, out.at(index));
            }
        }
    }
}
