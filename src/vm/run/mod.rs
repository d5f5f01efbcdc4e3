//! Vector math on any kinds of memory.

mod ledger;
mod pack;

use crate::cpu;
pub use crate::cpu::{Incident, Observer, run_short, run_simple};
use crate::gpu;
pub use ledger::Ledger;
pub use pack::pack;

use crate::problem as vm;
use crate::problem::{Array, MAX_INPUTS, MAX_OUTPUTS};
use invar_base::{Operand, Result};
use invar_runtime::{Call, Device, Executor, Located, Needs, Place, View};
use std::ops::Range;

/// The inputs, the outputs and the statuses.
const OPERANDS: usize = MAX_INPUTS + MAX_OUTPUTS + 1;

/// The elements `items` of `problem`, as the device sees them.
fn seen(problem: &vm::Call, items: &Range<usize>, views: [View; OPERANDS]) -> vm::Call {
    let array = |original: Array, view: View, size: usize| {
        let upwards = Array { first: view.addr, stride: (view.outer_pitch / size) as isize };
        if original.stride >= 0 {
            upwards
        } else {
            Array { first: upwards.element(items.len() - 1, size), stride: -upwards.stride }
        }
    };
    let (input, output) = (problem.routine.input_type().size(), problem.routine.output_type().size());
    vm::Call {
        n: items.len(),
        inputs: std::array::from_fn(|i| array(problem.inputs[i], views[i], input)),
        outputs: std::array::from_fn(|i| array(problem.outputs[i], views[MAX_INPUTS + i], output)),
        statuses: array(problem.statuses, views[OPERANDS - 1], size_of::<u32>()),
        ..*problem
    }
}

/// A call with an observer, or one that writes an element more than once, runs on the CPU.
///
/// # Safety
/// The arrays hold their elements, and stay valid as the lifetime rule demands.
pub unsafe fn compute(call: &mut Call, problem: &vm::Call, ledger: &Ledger, mut observer: Observer) -> Result<()> {
    let (routine, n) = (problem.routine, problem.n);
    let name = routine.function.signature().name;
    call.describe(format_args!(
        "function={name} type={} n={n} mode={}",
        routine.dtype.letter(),
        routine.accuracy.name()
    ));
    routine.check()?;
    call.allow_capture();
    if problem.is_aligned() && call.run_on_heap_alone()? {
        problem.for_each_operand(|_, _, _, _| Ok(()))?;
        if n > 0 {
            // SAFETY: all memory is heap, and the arrays have been checked.
            ledger.add(unsafe { cpu::run(problem, 0, &mut observer) }?);
        }
        return Ok(());
    }
    let mut operands = [Located::new(Operand::nothing(), Place::HEAP); OPERANDS];
    problem.for_each_operand(|position, array, operand, align| {
        operands[position] = Located { descending: array.stride < 0, ..call.locate_elements(operand, align)? };
        Ok(())
    })?;
    if n == 0 {
        return Ok(());
    }
    if problem.statuses.stride == 0 {
        operands[OPERANDS - 1].place = operands[OPERANDS - 1].place.for_atomics();
    }
    if observer.is_some() || problem.overwrites() {
        call.run_on(Device::Cpu)?;
    } else {
        call.run_near(&operands, Needs::kernels(gpu::needs_fp64(routine)))?;
    }
    call.stream(n, operands, |call, items, views| {
        let part = seen(problem, &items, views);
        match call.executor() {
            Executor::Cpu => {
                // SAFETY: the views are host memory, and have been checked.
                let outcome = unsafe { cpu::run(&part, items.start, &mut observer) }?;
                ledger.add(outcome);
                Ok(())
            }
            Executor::Gpu(channel) => {
                let words = ledger.words(channel)?;
                gpu::compute(channel, &part, words, ledger.origin(items.len()))
            }
        }
    })
}
