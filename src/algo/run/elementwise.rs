//! Transforms and searches, in which each output is computed by itself.

use super::argument::Argument;
use super::device::{choose_device, guard_callbacks, on_device};
use crate::problem::{Bound, Function};
use crate::{cpu, gpu};
use invar_base::{Addr, Footprint, Repeat, Result};
use invar_runtime::{Call, Executor};

/// `out[i] = function(x[i], y[i])` for each i below `n`. A unary function ignores `y`.
///
/// # Safety
/// The arrays keep the contract of the `run` module.
pub unsafe fn transform(call: &mut Call, n: usize, function: Function, x: Addr, y: Addr, out: Addr) -> Result<()> {
    call.describe(format_args!("n={n} type={}", function.a()));
    let _uncancellable = guard_callbacks(&[&function]);
    let x = Argument::input("x", x, n, function.a().layout())?;
    let y = Argument::input("y", y, n, function.b_layout())?;
    let out = Argument::output("out", out, n, function.result().layout())?;
    out.check_same_or_apart(&[&x, &y])?;
    if n == 0 {
        return Ok(());
    }
    let mut operands = [call.locate(x.operand())?, call.locate(y.operand())?, call.locate(out.operand())?];
    choose_device(call, &[&function], &operands)?;
    // Each element is an item that can be streamed, so the arrays need not fit in the device.
    for (located, argument) in operands.iter_mut().zip([x, y, out]) {
        let size = argument.layout().size();
        located.operand.footprint =
            Footprint { outer: Repeat { count: n, pitch: size }, ..Footprint::contiguous(size) };
    }
    call.stream(n, operands, |call, items, [x_part, y_part, out_part]| {
        let x = x.moved_to(x_part.addr, items.len());
        let y = y.moved_to(y_part.addr, items.len());
        let out = out.moved_to(out_part.addr, items.len());
        // SAFETY: `stream` has staged these items for the executor.
        unsafe {
            match call.executor() {
                Executor::Cpu => cpu::transform(&function, x.view(), y.view(), out.view_mut()),
                Executor::Gpu(channel) => gpu::transform(channel, function, x.view(), y.view(), out.view_mut()),
            }
        }
    })
}

pub struct SearchArrays {
    /// They are sorted.
    pub keys: Addr,
    pub wanted: Addr,
    pub answers: Addr,
}

/// Writes, for each of the `n_wanted` keys, its `bound` among the `n` keys.
///
/// # Safety
/// The arrays keep the contract of the `run` module.
pub unsafe fn search(
    call: &mut Call,
    n: usize,
    n_wanted: usize,
    order: Function,
    bound: Bound,
    arrays: SearchArrays,
) -> Result<()> {
    call.describe(format_args!("n={n} type={} count={n_wanted}", order.a()));
    let keys = Argument::input("keys", arrays.keys, n, order.a().layout())?;
    let wanted = Argument::input("wanted", arrays.wanted, n_wanted, order.a().layout())?;
    let name = if bound == Bound::IsPresent { "found" } else { "indices" };
    let answers = Argument::output(name, arrays.answers, n_wanted, bound.layout())?;
    answers.check_apart(&[&keys, &wanted])?;
    if n_wanted == 0 {
        return Ok(());
    }
    // SAFETY: `on_device` has staged the arrays for the executor.
    on_device(call, &[&order], [&keys, &wanted, &answers], |call, [keys, wanted, answers]| unsafe {
        match call.executor() {
            Executor::Cpu => cpu::search(&order, bound, keys.view(), wanted.view(), answers.view_mut()),
            Executor::Gpu(channel) => {
                gpu::search(channel, order, bound, keys.view(), wanted.view(), answers.view_mut())
            }
        }
    })
}
