//! Reductions, scans, sorts and selections on any kinds of memory.
//!
//! Every function here is unsafe for one reason: the arrays must hold their elements, and stay valid as the lifetime
//! rule demands.

mod fold;
mod outputs;
mod sort;

pub use fold::{extremes, fold, reduce, select};
pub use sort::{attach, memory_required, sort};

use crate::cpu;
use crate::gpu;
use crate::problem::{Arrays, Function, Offsets, Type};
use invar_base::{Access, Addr, Error, Footprint, Operand, Result, Status, Uncancellable};
use invar_runtime::{Attempt, Call, Device, Executor, Located, Needs, Place};

fn array(name: &'static str, addr: Addr, n: usize, element: Type, access: Access) -> Result<Operand> {
    let footprint = Footprint::contiguous(n.saturating_mul(element.size()));
    Operand { name, addr, footprint, access }.checked(element.align())
}

/// The operands x and y of `transform`.
fn inputs(n: usize, transform: &Function, arrays: Arrays) -> Result<[Operand; 2]> {
    let y = transform.b.map_or(Ok(Operand::nothing()), |y| array("y", arrays.y, n, y, Access::Read))?;
    Ok([array("x", arrays.x, n, transform.a, Access::Read)?, y])
}

fn offsets_array(addr: Addr, n: usize, offsets: Offsets) -> Result<Operand> {
    if offsets.count == 0 && n > 0 {
        return Err(Error::argument("segments", format_args!("is 0, but n is {n}")));
    }
    let len = if offsets.count == 0 { 0 } else { offsets.count + 1 };
    array("offsets", addr, len, Type::Signed(if offsets.wide { 8 } else { 4 }), Access::Read)
}

/// Refuses an output that overlaps one of the `others`, or that is not exactly an input that it may replace.
fn check_apart(output: &Operand, replaceable: &[Operand], others: &[Operand]) -> Result<()> {
    let range = |operand: &Operand| operand.addr.0..operand.addr.0 + operand.footprint.run;
    let written = range(output);
    let mut inputs = replaceable.iter().filter(|input| range(input) != written).chain(others);
    match inputs.find(|input| range(input).start.max(written.start) < range(input).end.min(written.end)) {
        Some(input) => Err(Error::argument(output.name, format_args!("overlaps {}", input.name))),
        None => Ok(()),
    }
}

/// Refuses a function that the CPU cannot run.
fn check_callbacks(functions: &[&Function]) -> Result<()> {
    match functions.iter().find(|function| function.user().is_some_and(|user| user.map.is_none())) {
        Some(function) => {
            Err(Error::new(Status::Unsupported, format_args!("{} has no map callback for the CPU", function.name)))
        }
        None => Ok(()),
    }
}

/// A user's callback may reach a cancellation point.
fn guard_callbacks(functions: &[&Function]) -> Option<Uncancellable> {
    functions.iter().any(|function| function.user().is_some()).then(Uncancellable::begin)
}

/// Moves the call to a device that can run these functions.
fn choose_device(call: &mut Call, functions: &[&Function], operands: &[Located]) -> Result<()> {
    call.allow_capture();
    let users = || functions.iter().filter_map(|function| function.user());
    // An operator's state may hold pointers that suit only the device that is nearest the data.
    let has_state = users().any(|user| user.state_size > 0);
    if has_state {
        call.may_touch_any_memory();
    }
    if has_state || check_callbacks(functions).is_err() {
        call.forbid_fallback();
    }
    if users().any(|user| user.source.is_none()) {
        call.run_on(Device::Cpu)?;
    } else {
        call.run_near(operands, Needs::kernels(functions.iter().any(|function| function.needs_fp64())))?;
    }
    if call.device() == Device::Cpu { check_callbacks(functions) } else { Ok(()) }
}

/// Runs `run` on a device, with the address there of each operand. That of an empty one is null. If a GPU has no room
/// for it, it may be run again on the CPU.
fn on_device<const N: usize, R>(
    call: &mut Call,
    functions: &[&Function],
    operands: [Operand; N],
    mut run: impl FnMut(&mut Call, [Addr; N]) -> Result<R>,
) -> Result<R> {
    let addr = |operand: &Operand, addr: Addr| if operand.footprint.is_empty() { Addr::NULL } else { addr };
    let _uncancellable = guard_callbacks(functions);
    if call.run_on_heap_alone()? {
        check_callbacks(functions)?;
        return run(call, operands.each_ref().map(|operand| addr(operand, operand.addr)));
    }
    let mut located = [Located::new(Operand::nothing(), Place::HEAP); N];
    for (located, operand) in located.iter_mut().zip(operands) {
        *located = call.locate(operand)?;
    }
    choose_device(call, functions, &located)?;
    let mut run_staged = |call: &mut Call| {
        call.stage(&located, |call, views| run(call, std::array::from_fn(|i| addr(&operands[i], views[i].addr))))
    };
    loop {
        match call.attempt(&mut run_staged)? {
            Attempt::Done(result) => return Ok(result),
            Attempt::Failed(error) => call.move_to_cpu_after(error)?,
        }
    }
}

/// # Safety
/// See the module.
pub unsafe fn transform(call: &mut Call, n: usize, function: Function, arrays: Arrays) -> Result<()> {
    call.describe(format_args!("n={n} type={}", function.a));
    let _uncancellable = guard_callbacks(&[&function]);
    let ([x, y], out) = (inputs(n, &function, arrays)?, array("out", arrays.out, n, function.result, Access::Write)?);
    check_apart(&out, &[x, y], &[])?;
    if n == 0 {
        return Ok(());
    }
    let mut operands = [call.locate(x)?, call.locate(y)?, call.locate(out)?];
    choose_device(call, &[&function], &operands)?;
    for Located { operand: Operand { footprint, .. }, .. } in &mut operands {
        footprint.run /= n;
        (footprint.outer.count, footprint.outer.pitch) = (n, footprint.run);
    }
    call.stream(n, operands, |call, items, [x, y, out]| {
        let arrays = Arrays { x: x.addr, y: y.addr, out: out.addr, ..Arrays::default() };
        match call.executor() {
            // SAFETY: the views are host memory of this many elements.
            Executor::Cpu => unsafe { cpu::transform(items.len(), &function, arrays) },
            Executor::Gpu(channel) => gpu::transform(channel, items.len(), function, arrays),
        }
    })
}

/// Searches the `n` keys at `marks` for the `count` at `x`.
///
/// # Safety
/// See the module.
pub unsafe fn lower_bound(call: &mut Call, n: usize, count: usize, order: Function, arrays: Arrays) -> Result<()> {
    call.describe(format_args!("n={n} type={} count={count}", order.a));
    let keys = array("keys", arrays.marks, n, order.a, Access::Read)?;
    let wanted = array("wanted", arrays.x, count, order.a, Access::Read)?;
    let indices = array("indices", arrays.out, count, Type::INDEX, Access::Write)?;
    check_apart(&indices, &[], &[keys, wanted])?;
    if count == 0 {
        return Ok(());
    }
    on_device(call, &[&order], [keys, wanted, indices], |call, [marks, x, out]| {
        let arrays = Arrays { marks, x, out, ..Arrays::default() };
        match call.executor() {
            // SAFETY: the addresses are host memory of these many elements.
            Executor::Cpu => unsafe { cpu::lower_bound(n, count, &order, arrays) },
            Executor::Gpu(channel) => gpu::lower_bound(channel, n, count, order, arrays),
        }
    })
}
