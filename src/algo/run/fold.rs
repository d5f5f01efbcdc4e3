//! Reductions and scans.

use super::argument::{Argument, read_value};
use super::device::on_device;
use super::outputs::{Counted, Returned};
use crate::cpu::{self, Boundaries, Selection};
use crate::gpu;
use crate::problem::{Criterion, Element, Fold, Function, Layout, Output, Segments, Type};
use crate::view::{Array, ArrayMut, FoldInputs};
use invar_base::{Addr, Result};
use invar_runtime::{Call, Executor};

/// The arrays of a fold. Those that it does not have are ignored.
#[derive(Clone, Copy, Default)]
pub struct FoldArrays {
    pub x: Addr,
    pub y: Addr,
    /// One value of the accumulator's type, which starts each segment. It may be null.
    pub init: Addr,
    pub keys_or_offsets: Addr,
    pub out: Addr,
    /// For totals by key: the first key of each segment, and the number of segments.
    pub keys_out: Addr,
    pub count: Addr,
}

/// A fold with its checked inputs.
struct CheckedFold<'a> {
    fold: &'a Fold<'a>,
    x: Argument,
    y: Argument,
    init: Option<&'a Element>,
}

/// Any reduction or scan.
///
/// # Safety
/// The arrays keep the contract of the `run` module.
pub unsafe fn fold(call: &mut Call, fold: &Fold, arrays: &FoldArrays) -> Result<()> {
    let mut given_init;
    // SAFETY: this function's contract covers `init` and the arrays, which are passed on as they came.
    unsafe {
        let init = if arrays.init.is_null() {
            (fold.output == Output::Exclusive).then_some(&Element::ZERO)
        } else {
            given_init = Element::ZERO;
            read_value(call, "init", arrays.init, fold.accumulator().size(), &mut given_init)?;
            Some(&given_init)
        };
        let checked = CheckedFold::new(call, fold, arrays.x, arrays.y, init)?;
        match (&fold.segments, fold.output) {
            (Segments::Whole, Output::Totals) => checked.total(call, "result", arrays.out),
            (Segments::Keys(equal), Output::Totals) => checked.totals_by_key(call, equal, arrays),
            _ => checked.fill_array(call, arrays),
        }
    }
}

/// Stores at `count` how many of the `n` elements of `x` satisfy `predicate`.
///
/// # Safety
/// The arrays keep the contract of the `run` module.
pub unsafe fn count_if(call: &mut Call, n: usize, predicate: Function, x: Addr, count: Addr) -> Result<()> {
    let combine = Function::combine(None, Type::I64)?;
    let fold = Fold { n, transform: predicate.counting(), combine, segments: Segments::Whole, output: Output::Totals };
    // SAFETY: the arrays are passed on as they came.
    unsafe { CheckedFold::new(call, &fold, x, Addr::NULL, None)?.total(call, "count", count) }
}

/// The arrays that these methods are given, and x and y, must keep the contract of the `run` module.
impl<'a> CheckedFold<'a> {
    #[inline(always)]
    fn new(call: &mut Call, fold: &'a Fold<'a>, x: Addr, y: Addr, init: Option<&'a Element>) -> Result<Self> {
        call.describe(format_args!("n={} type={} accumulator={}", fold.n, fold.transform.a(), fold.accumulator()));
        let x = Argument::input("x", x, fold.n, fold.transform.a().layout())?;
        let y = Argument::input("y", y, fold.n, fold.transform.b_layout())?;
        Ok(Self { fold, x, y, init })
    }

    /// # Safety
    /// x and y have been staged for the device that `Memory` names.
    #[inline(always)]
    unsafe fn inputs<Memory: Copy>(&self, x: &Argument, y: &Argument) -> FoldInputs<'a, Memory> {
        // SAFETY: that is what a view needs.
        unsafe { FoldInputs { x: x.view(), y: y.view(), init: self.init } }
    }

    /// Stores the total of the whole array at `result`, which is the argument `name`.
    unsafe fn total(&self, call: &mut Call, name: &'static str, result: Addr) -> Result<()> {
        let fold = self.fold;
        let mut value = Element::ZERO;
        let result = Argument::output(name, result, 1, fold.accumulator().layout())?;
        // SAFETY: it is one of the arrays that this method is given.
        let mut result = unsafe { Returned::new(call, result, &mut value) }?;
        if fold.n > 0 {
            // SAFETY: `on_device` has staged the arrays for the executor.
            on_device(call, &[&fold.transform, &fold.combine], [&self.x, &self.y], |call, [x, y]| unsafe {
                let device = call.device();
                match call.executor() {
                    Executor::Cpu => cpu::reduce(fold, &self.inputs(x, y), result.on_host()),
                    Executor::Gpu(channel) => {
                        gpu::reduce(channel, fold, &self.inputs(x, y), result.destination(device))
                    }
                }
            })?;
        } else if let Some(init) = self.init {
            result.on_host().copy_from(Array::of_element(init, fold.accumulator().layout()));
        }
        result.deliver(call)
    }

    /// Runs a fold whose output has a known length: any scan, or the totals of segments that are given by offsets.
    unsafe fn fill_array(&self, call: &mut Call, arrays: &FoldArrays) -> Result<()> {
        let fold = self.fold;
        let keys_or_offsets = match fold.segments {
            Segments::Whole => Argument::ABSENT,
            Segments::Keys(equal) => Argument::input("keys", arrays.keys_or_offsets, fold.n, equal.a().layout())?,
            Segments::Offsets(offsets, _) => Argument::offsets(arrays.keys_or_offsets, offsets, fold.n)?,
        };
        let outputs = match fold.segments {
            Segments::Offsets(offsets, _) if fold.output == Output::Totals => offsets.segments,
            _ => fold.n,
        };
        let out = Argument::output("out", arrays.out, outputs, fold.accumulator().layout())?;
        if fold.output == Output::Totals {
            out.check_apart(&[&self.x, &self.y])?;
        } else {
            out.check_same_or_apart(&[&self.x, &self.y])?;
        }
        out.check_apart(&[&keys_or_offsets])?;
        if fold.n == 0 && keys_or_offsets.is_empty() {
            return Ok(());
        }
        let functions: &[&Function] = match &fold.segments {
            Segments::Keys(equal) => &[&fold.transform, &fold.combine, equal],
            _ => &[&fold.transform, &fold.combine],
        };
        // SAFETY: `on_device` has staged the arrays for the executor.
        on_device(
            call,
            functions,
            [&self.x, &self.y, &keys_or_offsets, &out],
            |call, [x, y, keys_or_offsets, out]| unsafe {
                match call.executor() {
                    Executor::Cpu => {
                        fill_array_on_cpu(fold, &self.inputs(x, y), keys_or_offsets.view(), out.view_mut())
                    }
                    Executor::Gpu(channel) => {
                        gpu::fold(channel, fold, &self.inputs(x, y), keys_or_offsets.view(), out.view_mut())
                    }
                }
            },
        )
    }

    unsafe fn totals_by_key(&self, call: &mut Call, equal: &Function, arrays: &FoldArrays) -> Result<()> {
        let fold = self.fold;
        let keys = Argument::input("keys", arrays.keys_or_offsets, fold.n, equal.a().layout())?;
        let mut keys_out = Counted::new("keys_out", arrays.keys_out, fold.n, keys.layout())?;
        let mut out = Counted::new("out", arrays.out, fold.n, fold.accumulator().layout())?;
        keys_out.first.check_apart(&[&self.x, &self.y, &keys])?;
        out.first.check_apart(&[&self.x, &self.y, &keys, &keys_out.first])?;
        let mut value = Element::ZERO;
        let count = Argument::output("count", arrays.count, 1, Layout::INDEX)?;
        // SAFETY: it is one of the arrays that this method is given.
        let mut count = unsafe { Returned::new(call, count, &mut value) }?;
        if fold.n > 0 {
            on_device(
                call,
                &[&fold.transform, &fold.combine, equal],
                [&self.x, &self.y, &keys],
                |call, [x, y, keys]| {
                    out.open(call)?;
                    keys_out.open(call)?;
                    let device = call.device();
                    // SAFETY: the inputs are staged, and the outputs are opened, for the executor. Each run has one
                    // output.
                    unsafe {
                        if let Executor::Gpu(channel) = call.executor() {
                            let count = count.destination_for(device, &[&out, &keys_out]);
                            let inputs = self.inputs(x, y);
                            return gpu::totals_by_key(
                                channel,
                                fold,
                                &inputs,
                                keys.view(),
                                out.addr(),
                                keys_out.addr(),
                                count,
                            );
                        }
                        let starts = Selection::new(&Criterion::starts_run(*equal), keys.view())?;
                        let totals = out.with_len(starts.count());
                        let first_keys = keys_out.with_len(starts.count());
                        // Only now is it known how far the outputs reach.
                        first_keys.check_apart(&[x, y, keys])?;
                        totals.check_apart(&[x, y, keys, &first_keys])?;
                        count.on_host().set(0, starts.count());
                        Boundaries::with_starts(&starts, fold.n, |boundaries| {
                            cpu::reduce_segments(fold, &self.inputs(x, y), boundaries, totals.view_mut())?;
                            boundaries.copy_firsts(keys.view(), first_keys.view_mut())
                        })
                    }
                },
            )?;
        }
        // SAFETY: if either output has a buffer, the count has come to the host.
        unsafe {
            keys_out.close(call, count.count())?;
            out.close(call, count.count())?;
        }
        count.deliver(call)
    }
}

#[inline(always)]
fn fill_array_on_cpu(fold: &Fold, inputs: &FoldInputs, keys_or_offsets: Array, out: ArrayMut) -> Result<()> {
    let fold_segments = |boundaries: &Boundaries| match fold.output {
        Output::Totals => cpu::reduce_segments(fold, inputs, boundaries, out),
        Output::Inclusive | Output::Exclusive => cpu::scan_segments(fold, inputs, boundaries, out),
    };
    match &fold.segments {
        Segments::Whole => cpu::scan(fold, inputs, out),
        Segments::Keys(equal) => Boundaries::with_starts(
            &Selection::new(&Criterion::starts_run(*equal), keys_or_offsets)?,
            fold.n,
            fold_segments,
        ),
        Segments::Offsets(..) => fold_segments(&Boundaries::of_offsets(keys_or_offsets, fold.n, usize::MAX)?),
    }
}
