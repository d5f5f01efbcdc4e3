//! Algorithms that pick some of an array's elements.

use super::argument::Argument;
use super::device::on_device;
use super::outputs::{Counted, Returned};
use crate::problem::{Element, Extremes, Function, Layout};
use crate::{cpu, gpu};
use invar_base::{Addr, Result};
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

/// Copies to `out` those of the `n` elements of `x` that pass a unary test, or that a binary one finds unlike the one
/// before, and stores their number at `count`.
///
/// # Safety
/// The arrays keep the contract of the `run` module. `out` need only hold the selected elements.
pub unsafe fn select(call: &mut Call, n: usize, test: Function, x: Addr, out: Addr, count: Addr) -> Result<()> {
    call.describe(format_args!("n={n} type={}", test.a()));
    let x = Argument::input("x", x, n, test.a().layout())?;
    let mut out = Counted::new("out", out, n, x.layout())?;
    if out.first.addr() != x.addr() {
        out.first.check_apart(&[&x])?;
    }
    let count = Argument::output("count", count, 1, Layout::INDEX)?;
    let mut value = Element::ZERO;
    // SAFETY: it is one of the arrays that this function's contract covers.
    let mut count = unsafe { Returned::new(call, count, &mut value) }?;
    if n > 0 {
        on_device(call, &[&test], [&x], |call, [x]| {
            out.open(call)?;
            let device = call.device();
            // SAFETY: x is staged, and `out` is opened, for the executor. Each selected element has one output.
            unsafe {
                if let Executor::Gpu(channel) = call.executor() {
                    return gpu::select(channel, test, x.view(), out.addr(), count.destination_for(device, &[&out]));
                }
                let selection = cpu::Selection::new(&test, x.view())?;
                count.on_host().set(0, selection.count());
                selection.copy(x.view(), out.with_len(selection.count()).view_mut())
            }
        })?;
    }
    // SAFETY: if the output has a buffer, the count has come to the host.
    unsafe { out.close(call, count.count()) }?;
    count.deliver(call)
}
