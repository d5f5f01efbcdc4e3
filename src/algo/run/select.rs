//! Algorithms that pick some of an array's elements.

use super::argument::Argument;
use super::device::on_device;
use super::outputs::{Counted, Returned};
use crate::gpu::{Sieve, Sifted};
use crate::problem::{Criterion, Element, Extremes, Function, Layout};
use crate::{cpu, gpu};
use invar_base::{Access, Addr, Result};
use invar_runtime::{Call, Executor};

/// Stores at `index` the one or two indices that `which` asks for, among the `n` elements of `x`. They are 0 if `n` is.
///
/// # Safety
/// The arrays keep the contract of the `run` module.
pub unsafe fn extremes(
    call: &mut Call,
    n: usize,
    order: Function,
    which: Extremes,
    x: Addr,
    index: Addr,
) -> Result<()> {
    call.describe(format_args!("n={n} type={}", order.a()));
    let x = Argument::input("x", x, n, order.a().layout())?;
    let index = Argument::output("index", index, which.index_count(), Layout::INDEX)?;
    let mut value = Element::ZERO;
    // SAFETY: it is one of the arrays that this function's contract covers.
    let mut index = unsafe { Returned::new(call, index, &mut value) }?;
    if n > 0 {
        // SAFETY: `on_device` has staged the array for the executor.
        on_device(call, &[&order], [&x], |call, [x]| unsafe {
            let device = call.device();
            match call.executor() {
                Executor::Cpu => cpu::extremes(&order, which, x.view(), index.on_host()),
                Executor::Gpu(channel) => gpu::extremes(channel, order, which, x.view(), index.destination(device)),
            }
        })?;
    }
    index.deliver(call)
}

/// The arrays of a selection.
#[derive(Clone, Copy)]
pub struct SelectArrays {
    pub x: Addr,
    /// It need only hold the selected elements, and may be `x`.
    pub out: Addr,
    /// If the call has it, it need only hold the others.
    pub rejected: Option<Addr>,
    pub count: Addr,
}

/// Copies the selected ones of `n` elements, and stores their number.
///
/// # Safety
/// The arrays keep the contract of the `run` module.
pub unsafe fn select(call: &mut Call, n: usize, criterion: Criterion, arrays: SelectArrays) -> Result<()> {
    call.describe(format_args!("n={n} type={}", criterion.test.a()));
    let x = Argument::input("x", arrays.x, n, criterion.test.a().layout())?;
    let mut out = Counted::new("out", arrays.out, n, x.layout())?;
    if out.first.addr() != x.addr() {
        out.first.check_apart(&[&x])?;
    }
    let mut rejected = arrays.rejected.map(|addr| Counted::new("rejected", addr, n, x.layout())).transpose()?;
    rejected.iter().try_for_each(|rejected| rejected.first.check_apart(&[&x]))?;
    let count = Argument::output("count", arrays.count, 1, Layout::INDEX)?;
    let mut value = Element::ZERO;
    // SAFETY: it is one of the arrays that this function's contract covers.
    let mut count = unsafe { Returned::new(call, count, &mut value) }?;
    if n > 0 {
        on_device(call, &[&criterion.test], [&x], |call, [x]| {
            out.open(call)?;
            rejected.iter_mut().try_for_each(|rejected| rejected.open(call))?;
            let device = call.device();
            // SAFETY: x is staged, and the outputs are opened, for the executor. Each element has at most one output.
            unsafe {
                if let Executor::Gpu(channel) = call.executor() {
                    let count = count.destination_for(device, &[&out, rejected.as_ref().unwrap_or(&out)]);
                    let rejected = rejected.as_ref().map_or(Addr::NULL, Counted::addr);
                    let to = Sifted { selected: out.addr(), rejected, count_again: Addr::NULL };
                    return Sieve { criterion, keys: x.view(), pivot: None }.select(channel, to, count);
                }
                let mut selection = cpu::Selection::new(&criterion, x.view())?;
                let selected = out.with_len(selection.count());
                count.on_host().set(0, selected.len());
                if let Some(rejected) = &rejected {
                    // Only now is it known how far the outputs reach.
                    let rejected = rejected.with_len(n - selected.len());
                    rejected.check_apart(&[x, &selected])?;
                    selection.invert();
                    selection.copy(x.view(), rejected.view_mut())?;
                    selection.invert();
                }
                selection.copy(x.view(), selected.view_mut())
            }
        })?;
    }
    // SAFETY: if an output has a buffer, the count has come to the host.
    unsafe {
        out.close(call, count.count())?;
        rejected.map_or(Ok(()), |rejected| rejected.close(call, n - count.count()))?;
    }
    count.deliver(call)
}

/// Moves those of the `n` elements of `x` that pass a test before the others, each in their order, and stores their
/// number at `count`.
///
/// # Safety
/// The arrays keep the contract of the `run` module.
pub unsafe fn partition(call: &mut Call, n: usize, predicate: Function, x: Addr, count: Addr) -> Result<()> {
    call.describe(format_args!("n={n} type={}", predicate.a()));
    let criterion = Criterion::passes(predicate);
    let x = Argument::new("x", x, n, predicate.a().layout(), Access::ReadWrite)?;
    let count = Argument::output("count", count, 1, Layout::INDEX)?;
    let mut value = Element::ZERO;
    // SAFETY: it is one of the arrays that this function's contract covers.
    let mut count = unsafe { Returned::new(call, count, &mut value) }?;
    if n > 0 {
        // SAFETY: `on_device` has staged the array for the executor.
        on_device(call, &[&predicate], [&x], |call, [x]| unsafe {
            let device = call.device();
            if let Executor::Gpu(channel) = call.executor() {
                return gpu::partition(channel, criterion, None, x.view_mut(), count.destination(device));
            }
            let selected = cpu::partition(cpu::Selection::new(&criterion, x.view())?, x.view_mut())?;
            count.on_host().set(0, selected);
            Ok(())
        })?;
    }
    count.deliver(call)
}
