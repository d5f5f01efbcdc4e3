//! Segmented algorithms whose scratchpad gives each segment to one sub-group or work-group.

use super::elementwise::transform;
use super::sort::{KEYS, keyed};
use super::source::Variant;
use super::{BAD_SEGMENT, grid};
use crate::problem::{Arrays, Fold, Function, Offsets, Output, Scope, Scratchpad, Sort};
use invar_base::{Addr, Error, Result, Status};
use invar_runtime::gpu::{Capabilities, Channel, Grid};

const SOURCE: &str = include_str!("../../../kernels/algo/by_group.cl");

/// The most work-items, and work-groups, that a compute unit holds at once.
const RESIDENT_ITEMS: usize = 2048;
const RESIDENT_GROUPS: usize = 32;
/// Every device runs work-groups of this size.
const MAX_GROUP_SIZE: usize = 512;

/// The most work-groups of this size that can run at once.
pub fn resident_groups(capabilities: &Capabilities, group_size: usize) -> usize {
    capabilities.compute_units * (RESIDENT_ITEMS / group_size).min(RESIDENT_GROUPS)
}

fn launch_shape(
    capabilities: &Capabilities,
    scratchpad: &Scratchpad,
    segments: usize,
    local_bytes: usize,
) -> Result<Grid> {
    let (size, most) = (scratchpad.group_size, capabilities.local_memory_bytes);
    if size > MAX_GROUP_SIZE {
        return Err(Error::argument(
            "scratchpad",
            format_args!("has group_size {size}, but Invar launches at most 512"),
        ));
    }
    if local_bytes > most {
        let message =
            format_args!("the scratchpad needs {local_bytes} bytes of local memory, and the device has {most}");
        return Err(Error::new(Status::Unsupported, message));
    }
    grid(segments.div_ceil(scratchpad.sorts_in_group()).min(8 * resident_groups(capabilities, size)), size, local_bytes)
}

fn scoped<'a>(variant: Variant<'a>, scratchpad: &Scratchpad, sorts: bool) -> Variant<'a> {
    variant
        .define("SORTS", sorts)
        .define("GROUP_SIZE", scratchpad.group_size)
        .define("SCOPE", scratchpad.execution as usize)
}

pub fn fold_variant<'a>(combine: Function<'a>, scratchpad: &Scratchpad) -> Variant<'a> {
    scoped(Variant::new("fold_by_group", &[SOURCE]), scratchpad, false)
        .with_type("Acc", combine.result)
        .with_function("combine", combine)
}

pub fn sort_variant<'a>(sort: &Sort<'a>, scratchpad: &Scratchpad) -> Variant<'a> {
    scoped(keyed(Variant::new("sort_by_group", &[KEYS, SOURCE]), sort), scratchpad, true)
        .define("MEMORY_SCOPE", scratchpad.memory as usize)
        .define("SORTER", scratchpad.sorter as usize)
}

pub fn fold(
    channel: &mut Channel,
    fold: &Fold,
    offsets: Offsets,
    scratchpad: &Scratchpad,
    arrays: Arrays,
) -> Result<()> {
    let grid = launch_shape(channel.capabilities(), scratchpad, offsets.count, 0)?;
    let variant = fold_variant(fold.combine, scratchpad);
    let (kernel, fault) = (variant.kernel(channel.gpu(), "fold_segments"), channel.fault_slot(&BAD_SEGMENT)?);
    let mut x = arrays.x;
    if !fold.transform.is_identity() && fold.n > 0 {
        x = channel.scratch(fold.n.saturating_mul(fold.transform.result.size()))?;
        transform(channel, fold.n, fold.transform, Arrays { out: x, ..arrays })?;
    }
    let flags = [offsets.wide, fold.output == Output::Totals, fold.output == Output::Exclusive, fold.init.is_some()];
    let ([wide, totals, exclusive, has_init], constants) = (flags.map(u32::from), variant.constants(fold.init));
    unsafe {
        channel.launch(
            &kernel,
            grid,
            &[
                &x,
                &arrays.out,
                &arrays.marks,
                &wide,
                &offsets.count,
                &fold.n,
                &totals,
                &exclusive,
                &has_init,
                &fault,
                &constants,
            ],
        )
    }
}

pub fn sort(
    channel: &mut Channel,
    sort: &Sort,
    offsets: Offsets,
    scratchpad: &Scratchpad,
    arrays: [Addr; 3],
) -> Result<()> {
    let &Scratchpad { length, slices, slice_bytes, bytes, addr, .. } = scratchpad;
    let local_bytes = match scratchpad.memory {
        Scope::SubGroup => bytes.saturating_mul(scratchpad.sorts_in_group()),
        Scope::WorkGroup => bytes,
        Scope::Device => 0,
    };
    let grid = launch_shape(channel.capabilities(), scratchpad, offsets.count, local_bytes.max(16))?;
    let variant = sort_variant(sort, scratchpad);
    let (kernel, fault) = (variant.kernel(channel.gpu(), "sort_segments"), channel.fault_slot(&BAD_SEGMENT)?);
    if scratchpad.memory == Scope::Device {
        // The caller may have used the memory for something else since it was attached.
        let (claims, claim_bytes) = scratchpad.claims();
        unsafe { channel.fill(claims, &[0], claim_bytes) }?;
    }
    let ([keys, values, offsets_at], wide, constants) = (&arrays, u32::from(offsets.wide), variant.constants(None));
    unsafe {
        channel.launch(
            &kernel,
            grid,
            &[
                keys,
                values,
                offsets_at,
                &wide,
                &offsets.count,
                &sort.n,
                &length,
                &slices,
                &slice_bytes,
                &bytes,
                &addr,
                &fault,
                &constants,
            ],
        )
    }
}
