//! Segmented algorithms whose scratchpad gives each segment to one sub-group or work-group.

use super::elementwise::{VECTOR_BYTES, transform};
use super::sort::{KEYS, LongTile, SortJob, keyed_variant};
use super::variant::{Template, Variant};
use super::{Arguments, ArrayMut, BAD_SEGMENT, FoldInputs, KernelOffsets, grid, temporary};
use crate::problem::{Fold, Function, Output, Scope, Scratchpad, Sort, SortScheme};
use invar_base::{Addr, Error, Result, Status};
use invar_runtime::gpu::{Capabilities, Channel, Grid};

const SOURCE: &str = include_str!("../../../kernels/algo/by_group.cl");
static FOLD: Template = Template { name: "fold_by_group", structs: String::new, files: &[SOURCE] };
static SORT: Template = Template { name: "sort_by_group", structs: LongTile::declaration, files: &[KEYS, SOURCE] };

/// The most work-items that a compute unit holds at once.
const RESIDENT_ITEMS: usize = 2048;
/// The most work-groups that a compute unit holds at once.
const RESIDENT_GROUPS: usize = 32;
/// A launch has at most this many times the work-groups that can run at once. Each then takes several segments.
const MOST_WAVES: usize = 8;
/// Every device runs work-groups of this size.
const MAX_GROUP_SIZE: usize = 512;

/// The most work-groups of this size that can run at once.
pub fn resident_groups(capabilities: &Capabilities, group_size: usize) -> usize {
    capabilities.compute_units * (RESIDENT_ITEMS / group_size).min(RESIDENT_GROUPS)
}

fn segment_grid(capabilities: &Capabilities, scheme: &SortScheme, segments: usize, local_bytes: usize) -> Result<Grid> {
    let group_size = scheme.group_size;
    if group_size > MAX_GROUP_SIZE {
        let complaint = format_args!("has group_size {group_size}, but Invar launches at most {MAX_GROUP_SIZE}");
        return Err(Error::argument("scratchpad", complaint));
    }
    let most = capabilities.local_memory_bytes;
    if local_bytes > most {
        let message =
            format_args!("the scratchpad needs {local_bytes} bytes of local memory, and the device has {most}");
        return Err(Error::new(Status::Unsupported, message));
    }
    let most_groups = MOST_WAVES * resident_groups(capabilities, group_size);
    grid(segments.div_ceil(scheme.sorts_in_group()).min(most_groups), group_size, local_bytes)
}

fn define_groups(variant: &mut Variant, scheme: &SortScheme) {
    variant.define("GROUP_SIZE", scheme.group_size);
    variant.define("SCOPE", scheme.execution as usize);
}

pub fn fold_variant<'a>(combine: Function<'a>, scheme: &SortScheme) -> Variant<'a> {
    let mut variant = Variant::new(&FOLD);
    variant.define("SORTS", false);
    define_groups(&mut variant, scheme);
    variant.add_type("Acc", combine.result());
    variant.add_function("combine", combine);
    variant
}

pub fn sort_variant<'a>(sort: &Sort<'a>, scheme: &SortScheme) -> Variant<'a> {
    let mut variant = keyed_variant(&SORT, sort);
    variant.define("SORTS", true);
    define_groups(&mut variant, scheme);
    variant.define("MEMORY_SCOPE", scheme.memory as usize);
    variant.define("SORTER", scheme.sorter as usize);
    variant
}

pub(super) fn fold(
    channel: &mut Channel,
    fold: &Fold,
    scratchpad: &Scratchpad,
    inputs: &FoldInputs,
    offsets: KernelOffsets,
    out: ArrayMut,
) -> Result<()> {
    let n = inputs.x.len();
    let layout = fold.accumulator().layout();
    let is_totals = fold.output == Output::Totals;
    let out = out.checked(if is_totals { offsets.segments } else { n }, layout);
    let grid = segment_grid(channel.capabilities(), scratchpad, offsets.segments, 0)?;
    // This may wait, so it comes before any step is planned.
    let fault = channel.fault_slot(&BAD_SEGMENT)?;
    let values = if n == 0 {
        Addr::NULL
    } else if fold.transform.is_identity() {
        inputs.x.checked(n, layout)
    } else {
        let values = temporary(channel, n, layout)?;
        transform(channel, fold.transform, inputs.x, inputs.y, values)?;
        values.addr()
    };
    let variant = fold_variant(fold.combine, scratchpad);
    let kernel = variant.kernel(channel.gpu(), "fold_segments");
    #[rustfmt::skip]
    let arguments: Arguments = &[
        &values, &out, &offsets.addr, &offsets.wide, &offsets.segments, &n,
        &u32::from(is_totals), &u32::from(fold.output == Output::Exclusive), &u32::from(inputs.init.is_some()),
        &fault, &variant.constants(inputs.init),
    ];
    // SAFETY: the views hold the values and the outputs, and the kernel skips a segment that is not within them.
    unsafe { channel.launch(&kernel, grid, arguments) }
}

pub(super) fn sort(job: &mut SortJob, scratchpad: &Scratchpad, offsets: KernelOffsets) -> Result<()> {
    let bytes = scratchpad.bytes();
    let local_bytes = match scratchpad.memory {
        Scope::SubGroup => bytes.saturating_mul(scratchpad.sorts_in_group()),
        Scope::WorkGroup => bytes,
        Scope::Device => 0,
    };
    let grid = segment_grid(job.channel.capabilities(), scratchpad, offsets.segments, local_bytes.max(VECTOR_BYTES))?;
    // This may wait, so it comes before any step is planned.
    let fault = job.channel.fault_slot(&BAD_SEGMENT)?;
    let mut block = Addr::NULL;
    if scratchpad.memory == Scope::Device {
        block = job.take_scratch(bytes)?;
        // The caller may have used the memory for something else since it was attached.
        let claims = scratchpad.claims();
        // SAFETY: the claims are the end of the block.
        unsafe { job.channel.fill(block.plus(claims.start), &[0], claims.len()) }?;
    }
    let variant = sort_variant(job.sort, scratchpad);
    let kernel = variant.kernel(job.channel.gpu(), "sort_segments");
    let pairs = job.pairs();
    #[rustfmt::skip]
    let arguments: Arguments = &[
        &pairs.keys, &pairs.values, &offsets.addr, &offsets.wide, &offsets.segments, &job.sort.n,
        &scratchpad.length, &scratchpad.slices(), &scratchpad.slice_bytes(), &bytes, &block,
        &fault, &variant.constants(None),
    ];
    // SAFETY: the job holds the pairs, and a scratchpad's slices lie within its bytes. The kernel skips a segment that
    // is not within the pairs, or that does not fit a slice.
    unsafe { job.channel.launch(&kernel, grid, arguments) }
}
