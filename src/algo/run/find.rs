//! Searches for the first element, or pair of them, that passes or fails a test.

use super::argument::Argument;
use super::device::on_device;
use super::outputs::Returned;
use crate::problem::{Element, Find, Layout, Reply, Tested};
use crate::view::Array;
use crate::{cpu, gpu};
use invar_base::{Addr, Result};
use invar_runtime::{Call, Executor};

/// The two arrays of a search's operands. `x` has at least two elements if neighbours are tested.
fn operands<'a, Memory: Copy>(find: &Find, x: Array<'a, Memory>, y: Array<'a, Memory>) -> [Array<'a, Memory>; 2] {
    let (earlier, later) = (x.part(0..find.n - 1), x.part(1..find.n));
    match find.tested {
        Tested::Elements => [x, y],
        Tested::WithNext => [earlier, later],
        Tested::WithPrevious => [later, earlier],
    }
}

/// Stores the search's reply at `result`. `y` is ignored unless the test is of its elements and those of `x`.
///
/// # Safety
/// The arrays keep the contract of the `run` module.
pub unsafe fn find(call: &mut Call, find: &Find, x: Addr, y: Addr, result: Addr) -> Result<()> {
    call.describe(format_args!("n={} type={}", find.n, find.test.a()));
    let tests_elements = find.tested == Tested::Elements;
    let x = Argument::input("x", x, find.n, find.test.a().layout())?;
    let y = Argument::input("y", y, find.n, if tests_elements { find.test.b_layout() } else { Layout::NONE })?;
    let result =
        Argument::output(if find.reply == Reply::Index { "index" } else { "answer" }, result, 1, Layout::INDEX)?;
    let mut value = Element::ZERO;
    // SAFETY: it is one of the arrays that this function's contract covers.
    let mut result = unsafe { Returned::new(call, result, &mut value) }?;
    if find.n <= usize::from(!tests_elements) {
        result.on_host().set(0, find.reply_for(None));
        return result.deliver(call);
    }
    on_device(call, &[&find.test], [&x, &y], |call, [x, y]| {
        let device = call.device();
        if let Executor::Gpu(channel) = call.executor() {
            // SAFETY: `on_device` has staged the arrays for the executor.
            let [a, b] = unsafe { operands(find, x.view(), y.view()) };
            return gpu::find(channel, find, a, b, result.destination(device));
        }
        // SAFETY: as above.
        let [a, b] = unsafe { operands(find, x.view(), y.view()) };
        let position = cpu::find(find, a, b)?;
        result.on_host().set(0, find.reply_for(position));
        Ok(())
    })?;
    result.deliver(call)
}
