//! Locates a computation's arrays, chooses its device, and runs it there in as many chunks as staging needs.

use super::Ledger;
use crate::cpu::{Job, Observer};
use crate::problem::{Array, Computation, MAX_INPUTS, OPERANDS, STATUSES};
use crate::{catalog, gpu};
use invar_base::{Operand, Result};
use invar_host::isa;
use invar_runtime::{Call, Device, Executor, Located, Needs, Place, View};

/// A chunk of `n` elements of `work`, with its arrays where the device sees them.
fn chunk(work: &Computation, n: usize, views: [View; OPERANDS]) -> Computation {
    // A view starts at its lowest address, even if the array descends.
    let seen = |original: Array, view: View, size: usize| {
        let upwards = Array { first: view.addr, stride: (view.outer_pitch / size) as isize };
        if original.stride >= 0 {
            upwards
        } else {
            Array { first: upwards.element(n - 1, size), stride: -upwards.stride }
        }
    };
    let input_size = work.routine.input_type().size();
    let output_size = work.routine.output_type().size();
    Computation {
        n,
        inputs: std::array::from_fn(|i| seen(work.inputs[i], views[i], input_size)),
        outputs: std::array::from_fn(|i| seen(work.outputs[i], views[MAX_INPUTS + i], output_size)),
        statuses: seen(work.statuses, views[STATUSES], size_of::<u32>()),
        ..*work
    }
}

/// Checks and runs `work`, and leaves its faults in `ledger`. A call with an observer, or one that writes an element
/// more than once, runs on the CPU.
///
/// # Safety
/// The arrays hold their elements, and stay valid as the lifetime rule demands.
pub unsafe fn compute(call: &mut Call, work: &Computation, ledger: &Ledger, mut observer: Observer) -> Result<()> {
    let Computation { routine, n, .. } = *work;
    call.describe(format_args!(
        "function={} type={} n={n} mode={}",
        routine.function.signature().name,
        routine.dtype.letter(),
        routine.accuracy.name()
    ));
    routine.check()?;
    call.allow_capture();
    if work.is_aligned() && call.run_on_heap_alone()? {
        work.check_operands(|_, _, _, _| Ok(()))?;
        if n > 0 {
            // SAFETY: the routine and the arrays have been checked, and all memory is heap.
            let job = unsafe { Job::new(work, 0, isa::selected()?) };
            ledger.add(job.run(&mut observer)?);
        }
        return Ok(());
    }

    let mut operands = [Located::new(Operand::nothing(), Place::HEAP); OPERANDS];
    work.check_operands(|position, array, operand, align| {
        operands[position] = Located { descending: array.stride < 0, ..call.locate_elements(operand, align)? };
        Ok(())
    })?;
    if n == 0 {
        return Ok(());
    }
    if work.statuses.stride == 0 {
        operands[STATUSES].place = operands[STATUSES].place.for_atomics();
    }
    if observer.is_some() || work.overwrites() {
        call.run_on(Device::Cpu)?;
    } else {
        call.run_near(&operands, Needs::kernels(catalog::variant(routine, None).computes_in_double))?;
    }
    call.stream(n, operands, |call, items, views| {
        let part = chunk(work, items.len(), views);
        match call.executor() {
            Executor::Cpu => {
                // SAFETY: the routine has been checked, and staging has given aligned views in host memory.
                let job = unsafe { Job::new(&part, items.start, isa::selected()?) };
                ledger.add(job.run(&mut observer)?);
                Ok(())
            }
            Executor::Gpu(channel) => {
                let outcome = ledger.outcome_on(channel)?;
                // SAFETY: the routine has been checked, staging has given the views, and the channel has the outcome.
                unsafe { gpu::compute(channel, &part, outcome, ledger.origin(items.len())) }
            }
        }
    })
}
