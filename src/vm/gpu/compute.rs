//! The launch plan of `kernels/vm/compute.cl`.

use super::GROUP_SIZE;
use super::program::{RUN_BYTES, components, per_item, with_program};
use crate::catalog;
use crate::problem::{Computation, MAX_INPUTS, MAX_OUTPUTS, MAX_SCALARS};
use invar_base::{Addr, DataType, Result};
use invar_runtime::gpu::{Channel, Grid, MAX_GROUPS};
use invar_runtime::kernel_struct;

kernel_struct! {
    /// An `Outcome` in device memory, which kernels add to.
    #[derive(Default, PartialEq)]
    pub struct GpuOutcome {
        pub all: u32,
        pub last: u64,
    }

    /// One launch's share of a computation. Numbers are given as their bits, and strides count components.
    pub(super) struct GpuJob {
        n: usize,
        /// Not 0 if every array is contiguous and aligned to `RUN_BYTES`.
        dense: u64,
        input: [Addr; MAX_INPUTS],
        input_stride: [isize; MAX_INPUTS],
        output: [Addr; MAX_OUTPUTS],
        output_stride: [isize; MAX_OUTPUTS],
        /// The scalars' components, one after another.
        scalar: [u64; MAX_SCALARS],
        /// Null, or a word for each element, or with a stride of 0 one word for all.
        statuses: Addr,
        status_stride: isize,
        fixup_faults: u64,
        fixup_copies_sign: u64,
        /// The real and the imaginary part.
        fixup: [u64; 2],
        /// A `GpuOutcome`.
        outcome: Addr,
        /// The index to report for the first element. If it is negative, the last fault is not kept.
        origin: i64,
    }
}

/// Plans `work`, whose faults are added to the [`GpuOutcome`] at `outcome`. Which fault was the last is kept only given
/// `origin`, the index to report for the first element.
///
/// # Safety
/// The routine exists. The arrays, the statuses and the outcome are aligned, and are the call's memory.
pub unsafe fn compute(channel: &mut Channel, work: &Computation, outcome: Addr, origin: Option<usize>) -> Result<()> {
    let routine = work.routine;
    let input_type = routine.input_type();
    let output_type = routine.output_type();
    let kernel = with_program(routine, catalog::fixed_power(work), |program| channel.gpu().kernel(program, "compute"));

    let bits = |value: f64| match routine.dtype {
        DataType::F32 | DataType::C32 => (value as f32).to_bits().into(),
        DataType::F64 | DataType::C64 => value.to_bits(),
    };
    let mut scalar_parts =
        work.scalars.iter().flat_map(|value| [value.re, value.im].into_iter().take(components(input_type)));
    let scalar = std::array::from_fn(|_| scalar_parts.next().map_or(0, bits));
    let mut arrays = work.inputs().iter().chain(work.outputs());
    let dense = arrays.all(|array| array.stride == 1 && array.first.0.is_multiple_of(RUN_BYTES));

    let per_group = GROUP_SIZE * per_item(routine);
    let per_launch = MAX_GROUPS * per_group;
    for start in (0..work.n).step_by(per_launch) {
        let job = GpuJob {
            n: per_launch.min(work.n - start),
            dense: dense.into(),
            input: work.inputs.map(|array| array.element(start, input_type.size())),
            input_stride: work.inputs.map(|array| array.stride.wrapping_mul(components(input_type) as isize)),
            output: work.outputs.map(|array| array.element(start, output_type.size())),
            output_stride: work.outputs.map(|array| array.stride.wrapping_mul(components(output_type) as isize)),
            scalar,
            statuses: work.statuses.element(start, size_of::<u32>()),
            status_stride: work.statuses.stride,
            fixup_faults: work.fixup.faults.into(),
            fixup_copies_sign: work.fixup.copy_sign.into(),
            fixup: [work.fixup.value.re, work.fixup.value.im].map(bits),
            outcome,
            origin: origin.map_or(-1, |origin| (origin + start) as i64),
        };
        let grid = Grid { groups: job.n.div_ceil(per_group), group_size: GROUP_SIZE, local_bytes: 0 };
        // SAFETY: the kernel takes a `GpuJob`. It touches the outcome, and `job.n` elements of each array and of the
        // statuses, which are among the computation's.
        unsafe { channel.launch(&kernel, grid, &[&job]) }?;
    }
    Ok(())
}
