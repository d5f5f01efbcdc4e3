//! The launch plans of vector math.

mod source;

use crate::problem::{Array, Call, MAX_INPUTS, MAX_OUTPUTS, MAX_SCALARS, Routine, SKIPPED};
use invar_base::{Addr, DataType, Result, Scalar};
use invar_runtime::gpu::{Channel, Grid, KernelArg, MAX_GROUPS, Program};
use source::{GROUP_SIZE, Source, per_item};

/// As in `kernels/vm/compute.cl`.
#[repr(C)]
struct Job {
    n: usize,
    dense: u64,
    input: [Addr; MAX_INPUTS],
    input_stride: [isize; MAX_INPUTS],
    output: [Addr; MAX_OUTPUTS],
    output_stride: [isize; MAX_OUTPUTS],
    scalar: [u64; MAX_SCALARS],
    statuses: Addr,
    status_stride: isize,
    fixup_faults: u64,
    fixup_copies_sign: u64,
    fixup: [u64; 2],
    outcome: Addr,
    origin: i64,
}

impl KernelArg for Job {}

pub fn needs_fp64(routine: Routine) -> bool {
    Source::of(routine).double
}

/// Queues `call`, whose arrays the device can use. Its faults are added to the two 64-bit words of an `Outcome` at
/// `outcome`. The last one is kept only given `origin`, the index to report for the first element.
pub fn compute(channel: &mut Channel, call: &Call, outcome: Addr, origin: Option<usize>) -> Result<()> {
    let routine = call.routine;
    let kernel = Source::of(routine).with_program(routine, |program| channel.gpu().kernel(program, "compute"));
    let bits = |value: f64| {
        if routine.dtype.real() == DataType::F32 { (value as f32).to_bits().into() } else { value.to_bits() }
    };
    let parts = |dtype: DataType| 1 + usize::from(dtype.is_complex());
    let component =
        |values: &[Scalar], i: usize, parts: usize| bits([values[i / parts].re, values[i / parts].im][i % parts]);
    let (input_parts, output_parts) = (parts(routine.input_type()), parts(routine.output_type()));
    let dense = call.inputs().iter().chain(call.outputs()).all(|array| array.stride == 1 && array.first.0 % 16 == 0);
    let per_group = GROUP_SIZE * per_item(routine);

    for start in (0..call.n).step_by(MAX_GROUPS * per_group) {
        let at = |array: Array, dtype: DataType| array.element(start, dtype.size());
        let job = Job {
            n: (call.n - start).min(MAX_GROUPS * per_group),
            dense: dense.into(),
            input: call.inputs.map(|array| at(array, routine.input_type())),
            input_stride: call.inputs.map(|array| array.stride.wrapping_mul(input_parts as isize)),
            output: call.outputs.map(|array| at(array, routine.output_type())),
            output_stride: call.outputs.map(|array| array.stride.wrapping_mul(output_parts as isize)),
            scalar: std::array::from_fn(|i| component(&call.scalars, i, input_parts)),
            statuses: call.statuses.element(start, size_of::<u32>()),
            status_stride: call.statuses.stride,
            fixup_faults: call.fixup.faults.into(),
            fixup_copies_sign: call.fixup.copy_sign.into(),
            fixup: [call.fixup.value.re, call.fixup.value.im].map(bits),
            outcome,
            origin: origin.map_or(-1, |origin| (origin + start) as i64),
        };
        let grid = Grid { groups: job.n.div_ceil(per_group), group_size: GROUP_SIZE, local_bytes: 0 };
        unsafe { channel.launch(&kernel, grid, &[&job]) }?;
    }
    Ok(())
}

const PACK: Program = Program {
    name: "vm_pack",
    defines: &[("GROUP_SIZE", GROUP_SIZE as i64), ("SKIPPED", SKIPPED)],
    label: &String::new,
    text: &|| include_str!("../../../kernels/vm/pack.cl").into(),
};

/// Moves element `i` of `packed` from element `places[i]` of `spread`, or with `unpack` to it.
pub fn pack(
    channel: &mut Channel,
    dtype: DataType,
    packed: Addr,
    spread: Addr,
    places: &[i64],
    unpack: bool,
) -> Result<()> {
    let kernel = channel.gpu().kernel(PACK, "move");
    let element_words = dtype.size() / size_of::<u32>();
    let (words, places) = (places.len() * element_words, channel.upload(places)?);
    let grid = Grid { groups: words.div_ceil(GROUP_SIZE).min(MAX_GROUPS), group_size: GROUP_SIZE, local_bytes: 0 };
    unsafe {
        channel.launch(&kernel, grid, &[&packed, &spread, &places, &words, &(element_words as u32), &u32::from(unpack)])
    }
}
