//! An associative operator of either kind, as the total and the scan of a block of at least one value, or of each
//! segment of a batch.

use super::batches::{ScanStart, scan_each};
use super::folds::Loops;
use super::operation::Operation;
use super::room::let_value;
use super::segments::Batch;
use crate::problem::{Element, FoldCallback, Function, Kind, Layout, ScanCallback};
use crate::view::{Array, ArrayMut, Room, with_size};
use invar_base::{Addr, Result};
use std::hint::select_unpredictable;
use std::mem::MaybeUninit;
use std::ops::Range;

/// The runs that a user's callback takes side by side, which is `INVAR_FOLD_RUNS`.
const RUNS: usize = 8;
/// The fewest values that are worth splitting into runs.
const SHORTEST_SPLIT: usize = 8 * RUNS;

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
                Code::Builtin { loops: Loops::new(builtin, values)?, is_exact: values.is_integer() }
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

    /// Writes `out[i] = carry op values[0] ... op values[i]`, and the total, as a `ScanLoop` does. `out` may be
    /// `values`.
    #[inline(always)]
    pub fn scan(&self, values: Array, carry: Array, out: ArrayMut, total: ArrayMut) {
        self.scan_or_total(values, Some((carry, out)), total);
    }

    /// Writes a total that gives the next carry the same bits as that of [`Self::scan`] does.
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

    /// Writes `init op` the [total](Self::total) of each segment of the batch, which has some. Its elements are
    /// `values`.
    pub fn totals_of_batch(&self, batch: Batch, values: Array, init: Option<Array>, totals: ArrayMut) {
        let x = values.checked(batch.elements().len(), self.layout);
        let out = totals.checked(batch.segments().len(), self.layout);
        if let Code::Builtin { loops, is_exact } = self.code {
            let init = init.map(|init| init.checked(1, self.layout));
            // SAFETY: the loop was chosen for this layout and this CPU, and the views are checked against it.
            return unsafe { (loops.totals_of_batch)(&batch, x, init, is_exact, out) };
        }
        // Segments often have one length, and then go to the callback together.
        let (alike, rest) = batch.split_alike(if self.folds_runs() { 1..SHORTEST_SPLIT } else { 0..0 });
        if alike.count > 0 {
            self.totals_of_runs(values.part(0..alike.elements()), alike.length, totals.part(0..alike.count));
        }
        self.total_each(rest, values.part(alike.elements()..values.len()), totals.part(alike.count..totals.len()));
        let Some(init) = init else { return };
        // The operator is not to see an empty segment's zeroes, so it takes the stretches between those.
        let prepend_init = |segments: Range<usize>| {
            if !segments.is_empty() {
                self.operation.apply(init, *totals.part(segments.clone()), totals.part(segments));
            }
        };
        let mut done = 0;
        batch.for_each(|segment, elements| {
            if elements.is_empty() {
                prepend_init(done..segment);
                totals.at(segment).copy_from(init);
                done = segment + 1;
            }
        });
        prepend_init(done..totals.len());
    }

    /// Writes the total of each segment by a user's operator, or zeroes for an empty one.
    fn total_each(&self, batch: Batch, values: Array, totals: ArrayMut) {
        let Code::User { fold, .. } = self.code else { unreachable!("a built-in has a loop of its own") };
        let x = values.checked(batch.elements().len(), self.layout);
        let out = totals.checked(batch.segments().len(), self.layout);
        let state = Addr::of(self.state).as_ptr();
        with_size(
            self.layout.size(),
            #[inline(always)]
            |size| {
                batch.for_each(
                    #[inline(always)]
                    |segment, elements| {
                        let length = elements.end - elements.start;
                        let first = x.plus(elements.start * size);
                        let total = out.plus(segment * size);
                        // SAFETY: the views have been checked against the batch, and against the size that the callback
                        // declared. It touches only one run and its total.
                        unsafe {
                            match fold {
                                _ if length <= 1 => {
                                    let value = select_unpredictable(length == 0, Addr::of(&Element::ZERO), first);
                                    total.as_ptr::<u8>().copy_from(value.as_ptr(), size);
                                }
                                Some(fold) if length < SHORTEST_SPLIT => {
                                    fold(state, 1, length as i64, first.as_ptr(), total.as_ptr())
                                }
                                _ => self.total_of_part(values, elements, totals, segment),
                            }
                        }
                    },
                );
            },
        );
    }

    /// It is not inlined, so that the loop over short segments stays small.
    #[inline(never)]
    fn total_of_part(&self, values: Array, elements: Range<usize>, totals: ArrayMut, segment: usize) {
        self.total(values.part(elements), totals.at(segment));
    }

    /// Writes the [scan](Self::scan) of each segment of the batch, whose elements are `values`. Unless the scan is
    /// exclusive, `out` may be `values`.
    pub fn scan_batch(&self, batch: Batch, values: Array, start: ScanStart<Array>, out: ArrayMut) {
        let n = batch.elements().len();
        let x = values.checked(n, self.layout);
        let to = out.checked(n, self.layout);
        let start = start.map(|carry| carry.checked(1, self.layout));
        let_value!(unused: self.layout);
        let state = Addr::of(self.state).as_ptr();
        // SAFETY: the views have been checked against the batch, and against the layout that the loop was chosen for
        // and that a `User`'s callback declared. `scan_each` gives out parts of them.
        unsafe {
            match self.code {
                Code::Builtin { loops, .. } => (loops.scan_batch)(&batch, x, start, to, loops.scan),
                Code::User { scan: Some(scan), .. } => with_size(
                    self.layout.size(),
                    #[inline(always)]
                    |size| {
                        let total = unused.addr().as_ptr();
                        scan_each(&batch, size, x, start, to, move |n, x, carry, out| {
                            scan(state, n as i64, x.as_ptr(), carry.as_ptr(), out.as_ptr(), total);
                        });
                    },
                ),
                Code::User { scan: None, .. } => {
                    scan_each(&batch, self.layout.size(), x, start, to, |n, x, carry, out| {
                        let carry_and_out = (Array::new(carry, 1, self.layout), ArrayMut::new(out, n, self.layout));
                        self.scan_by_steps(Array::new(x, n, self.layout), Some(carry_and_out), unused);
                    })
                }
            }
        }
    }
}
