//! Chooses a device that can run a call's functions, and stages the call's arrays for it.

use super::argument::Argument;
use crate::problem::Function;
use invar_base::{Error, Result, Status, Uncancellable};
use invar_runtime::{Attempt, Call, Device, Located, Needs, Place};

/// Refuses a function that the CPU cannot run.
#[inline]
fn check_callbacks(functions: &[&Function]) -> Result<()> {
    let lacks_map = |function: &&&Function| function.user().is_some_and(|user| user.callbacks.map.is_none());
    match functions.iter().find(lacks_map) {
        Some(function) => {
            Err(Error::new(Status::Unsupported, format_args!("{} has no map callback for the CPU", function.name())))
        }
        None => Ok(()),
    }
}

/// A user's callback may reach a cancellation point, so cancellation is put off while the result lives.
#[inline]
pub fn guard_callbacks(functions: &[&Function]) -> Option<Uncancellable> {
    functions.iter().any(|function| function.user().is_some()).then(Uncancellable::begin)
}

/// Moves the call to a device that can run these functions.
pub fn choose_device(call: &mut Call, functions: &[&Function], operands: &[Located]) -> Result<()> {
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

/// Calls `run` with the `arguments` staged for the call's executor, which can run the `functions`. If a GPU has no room
/// for the work, `run` may be called again for the CPU.
#[inline]
pub fn on_device<const N: usize>(
    call: &mut Call,
    functions: &[&Function],
    arguments: [&Argument; N],
    mut run: impl FnMut(&mut Call, [&Argument; N]) -> Result<()>,
) -> Result<()> {
    let _uncancellable = guard_callbacks(functions);
    if call.run_on_heap_alone()? {
        check_callbacks(functions)?;
        return run(call, arguments);
    }
    locate_and_stage(call, functions, arguments, &mut run)
}

/// It is not inlined, so that a short call on the heap does not pay for its frame.
#[inline(never)]
fn locate_and_stage<const N: usize>(
    call: &mut Call,
    functions: &[&Function],
    arguments: [&Argument; N],
    run: &mut dyn FnMut(&mut Call, [&Argument; N]) -> Result<()>,
) -> Result<()> {
    let mut operands = arguments.map(|argument| Located::new(argument.operand(), Place::HEAP));
    for located in &mut operands {
        *located = call.locate(located.operand)?;
    }
    choose_device(call, functions, &operands)?;
    let mut run_staged = |call: &mut Call| {
        call.stage(&operands, |call, views| {
            let staged: [_; N] = std::array::from_fn(|i| arguments[i].moved_to(views[i].addr, arguments[i].len()));
            run(call, staged.each_ref())
        })
    };
    while let Attempt::Failed(error) = call.attempt(&mut run_staged)? {
        call.move_to_cpu_after(error)?;
    }
    Ok(())
}
