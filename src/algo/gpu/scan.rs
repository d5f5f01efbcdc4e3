//! Scans, segmented folds and selections: the uses of `scan.cl`.

use super::elementwise::{GROUP_SIZE, INPUT, Operands, Rows, VECTOR_BYTES};
use super::returned::{Destination, Places, Request, with_result};
use super::variant::{Template, Variant};
use super::{
    Arguments, Array, ArrayMut, BAD_SEGMENT, FoldInputs, KernelOffsets, Phase, by_group, fitting, grid, temporary,
};
use crate::problem::{Element, Fold, Function, Output, Segments, Type};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Capabilities, Channel, SUB_GROUP_SIZE};

static SCAN: Template = Template {
    name: "scan",
    structs: String::new,
    files: &[INPUT, include_str!("../../../kernels/algo/offsets.cl"), include_str!("../../../kernels/algo/scan.cl")],
};

/// The ticket has a line of its own, before the tree.
const TICKET_BYTES: usize = 256;
/// The children of each node of the tree.
const FAN_OUT: usize = 32;
/// What a work-item holds of a tile.
const HELD_BYTES: usize = 128;
/// The most keys that a work-item of a selection tests.
const MOST_TESTED_KEYS: usize = 16;
/// How far ahead of its tile a work-group prefetches.
const AHEAD_BYTES: usize = 2 << 20;
/// The gap after each work-item's values in local memory, which spreads them over the banks.
const BANK_SHIFT_BYTES: usize = 16;
/// The most local memory for a tile.
const TILE_BYTES: usize = 80 << 10;
/// The most local memory that the kernel declares besides its tile.
const FIXED_LOCAL_BYTES: usize = 6 << 10;
/// Tiles find their own segments if there are no more than this, and than so many for each element. Empty ones may all fall
/// to one tile, so more are first marked in a bitmap, by a launch of its own.
const MOST_SOUGHT_SEGMENTS: usize = 1 << 17;
const SOUGHT_PER_ELEMENT: usize = 4;

/// The kernel's `MARKS`, which says which elements start a segment or are selected.
#[derive(Clone, Copy, PartialEq)]
enum Marks {
    First = 0,
    NewKeys = 1,
    FromBitmap = 2,
    ByTest = 3,
    FromOffsets = 4,
}

/// What the kernel is launched on. Whatever a variant does not use is null.
#[derive(Default)]
struct ScanArrays {
    operands: Operands,
    /// The keys, or the bitmap, that the marks come from.
    marked_by: Addr,
    offsets: KernelOffsets,
    out: Addr,
    /// For the marked keys.
    keys_out: Addr,
    /// Where a bad segment is reported.
    fault: Addr,
}

pub struct ScanPlan<'a> {
    pub variant: Variant<'a>,
    marks: Marks,
    rows: Rows,
    /// At least the size of the kernel's `Item`.
    item_bytes: usize,
    /// The local memory of one work-item.
    pitch: usize,
}

/// A selection has no `output`. `resident` is the number of work-groups that a compute unit should have room for.
fn scan_variant<'a>(marks: Marks, output: Option<Output>, resident: usize, pitch: usize) -> Variant<'a> {
    let (output_code, word): (usize, _) = match output {
        None => (0, "select"),
        Some(Output::Inclusive) => (1, "inclusive"),
        Some(Output::Exclusive) => (2, "exclusive"),
        Some(Output::Totals) => (3, "totals"),
    };
    let mut variant = Variant::new(&SCAN);
    variant.label_with(word);
    match marks {
        Marks::NewKeys => variant.label_with("by_key"),
        Marks::FromBitmap => variant.label_with("by_bitmap"),
        Marks::FromOffsets => variant.label_with("by_offsets"),
        Marks::First | Marks::ByTest => {}
    }
    variant.define("MARKS", marks as usize);
    variant.define("OUTPUT", output_code);
    variant.define("RESIDENT", resident);
    variant.define("PITCH", pitch);
    variant.define("AHEAD", AHEAD_BYTES);
    variant
}

fn are_sought(segments: usize, n: usize) -> bool {
    segments <= MOST_SOUGHT_SEGMENTS.min(n.saturating_mul(SOUGHT_PER_ELEMENT))
}

impl<'a> ScanPlan<'a> {
    pub fn for_fold(capabilities: &Capabilities, fold: &Fold<'a>) -> Self {
        let transform = fold.transform;
        let values = transform.result();
        // Beside its value, an item has a count of marks if keys are copied out, or else a flag if there are segments.
        let (marks, key, mark_bytes) = match fold.segments {
            Segments::Whole => (Marks::First, Type::U32, 0),
            Segments::Keys(equal) if fold.output == Output::Totals => (Marks::NewKeys, equal.a(), size_of::<u64>()),
            Segments::Keys(equal) => (Marks::NewKeys, equal.a(), size_of::<u32>()),
            Segments::Offsets(offsets, _) if are_sought(offsets.segments, fold.n) => {
                (Marks::FromOffsets, Type::U32, size_of::<u32>())
            }
            Segments::Offsets(..) => (Marks::FromBitmap, Type::U32, size_of::<u32>()),
        };
        let item_bytes = (values.size() + mark_bytes).next_multiple_of(values.align().max(mark_bytes));

        let x_bytes = transform.a().size();
        let y_bytes = transform.b_layout().size();
        let mut rows =
            Rows::new(x_bytes.max(y_bytes).max(values.size()), values.size().max(x_bytes + y_bytes), HELD_BYTES);
        let pitch = rows.vector * rows.rows * values.size() + BANK_SHIFT_BYTES;
        let copies_vectors = transform.is_identity() && rows.vector * x_bytes == VECTOR_BYTES;
        // A scan that needs few registers fills a compute unit's local memory with a few long tiles.
        let is_light = copies_vectors && mark_bytes == 0 && item_bytes <= 8;
        let tile_bytes = (capabilities.local_memory_bytes - FIXED_LOCAL_BYTES).min(TILE_BYTES);
        rows.group_size = fitting(tile_bytes, pitch, if is_light { 2 * GROUP_SIZE } else { GROUP_SIZE });

        let mut variant = scan_variant(marks, Some(fold.output), 3, pitch);
        variant.define("COPIES", copies_vectors);
        variant.define("ALIGNMENT", values.align());
        variant.add_type("Key", key);
        variant.add_function("combine", fold.combine);
        if let Segments::Keys(equal) = fold.segments {
            variant.add_function("test", equal);
        }
        rows.define_transform(&mut variant, transform);
        Self { variant, marks, rows, item_bytes, pitch }
    }

    /// A binary test selects the keys that differ from the one before.
    pub fn for_selection(test: Function<'a>) -> Self {
        let rows =
            Rows { vector: 1, rows: fitting(HELD_BYTES, test.a().size(), MOST_TESTED_KEYS), group_size: GROUP_SIZE };
        let marks = if test.b().is_some() { Marks::NewKeys } else { Marks::ByTest };
        let mut variant = scan_variant(marks, None, 4, 0);
        variant.add_type("Key", test.a());
        variant.add_type("Acc", Type::FLAG);
        variant.add_function("test", test);
        rows.define_inputs(&mut variant, Type::FLAG, None);
        Self { variant, marks, rows, item_bytes: size_of::<u64>(), pitch: 0 }
    }

    /// # Safety
    /// The arrays that the variant uses are the call's memory, and hold what it reads and writes. If it copies keys
    /// out, their `count` has a destination.
    unsafe fn run(
        &self,
        channel: &mut Channel,
        arrays: ScanArrays,
        init: Option<&Element>,
        count: Destination,
    ) -> Result<()> {
        let ScanArrays { operands, marked_by, offsets, out, keys_out, fault } = arrays;
        let kernel = self.variant.kernel(channel.gpu(), "scan");
        let constants = self.variant.constants(init);
        let tiles = operands.n.div_ceil(self.rows.tile());
        let tile_grid = grid(tiles, self.rows.group_size, (self.rows.group_size * self.pitch).max(VECTOR_BYTES))?;
        // A node has a `u64` for each 32 bits of its item.
        let node_bytes = self.item_bytes.div_ceil(size_of::<u32>()) * size_of::<u64>();
        let nodes = tiles + tiles / (FAN_OUT - 1);
        let scratch_bytes = TICKET_BYTES + nodes * node_bytes;
        let request = Request { scratch_bytes, result_bytes: size_of::<i64>(), is_watchable: false };

        with_result(channel, request, count, |channel, &Places { scratch: ticket, result: count, .. }| {
            let tree = ticket.plus(TICKET_BYTES);
            let launch = |channel: &mut Channel, phase: Phase| {
                #[rustfmt::skip]
                let arguments: Arguments = &[
                    &operands.x, &operands.y, &marked_by, &out, &keys_out, &count,
                    &offsets.addr, &offsets.wide, &offsets.segments, &operands.n,
                    &operands.aligned_with(out), &u32::from(init.is_some()), &phase, &ticket, &tree, &fault, &constants,
                ];
                // SAFETY: the arrays hold what this variant touches, and the scratch has the ticket and every node.
                unsafe { channel.launch(&kernel, tile_grid, arguments) }
            };
            if tiles == 1 {
                // There is nothing to wait for.
                return launch(channel, Phase::AfterWait);
            }
            if channel.capabilities().forward_progress {
                // SAFETY: this is the scratch that was requested.
                unsafe { channel.fill(ticket, &[0], scratch_bytes) }?;
                return launch(channel, Phase::Whole);
            }
            launch(channel, Phase::BeforeWait)?;
            let level_kernel = self.variant.kernel(channel.gpu(), "scan_level");
            for level in 1..=tiles.ilog(FAN_OUT) {
                let level_grid = grid(tiles / FAN_OUT.pow(level), SUB_GROUP_SIZE, 0)?;
                // SAFETY: the kernel touches only the nodes of this level and the one below, which are in the scratch.
                unsafe { channel.launch(&level_kernel, level_grid, &[&tree, &(tiles as u32), &level, &constants]) }?;
            }
            launch(channel, Phase::AfterWait)
        })
    }

    /// Checks the offsets, and returns a bitmap of the elements that start a segment. Empty segments get their totals.
    ///
    /// # Safety
    /// As for [`Self::run`].
    unsafe fn mark_segments(&self, channel: &mut Channel, arrays: &ScanArrays, init: Option<&Element>) -> Result<Addr> {
        let &ScanArrays { operands: Operands { n, .. }, offsets, out, fault, .. } = arrays;
        let kernel = self.variant.kernel(channel.gpu(), "mark_segments");
        let grid = grid(offsets.segments.div_ceil(self.rows.group_size), self.rows.group_size, 0)?;
        let bitmap_bytes = (n / u32::BITS as usize + 1) * size_of::<u32>();
        let bitmap = channel.scratch(bitmap_bytes)?;
        let constants = self.variant.constants(init);
        let arguments: Arguments =
            &[&offsets.addr, &offsets.wide, &offsets.segments, &n, &bitmap, &out, &fault, &constants];
        // SAFETY: the bitmap is new and has a bit for each element. The kernel uses no offset that it has not checked.
        unsafe {
            channel.fill(bitmap, &[0], bitmap_bytes)?;
            channel.launch(&kernel, grid, arguments)?;
        }
        Ok(bitmap)
    }
}

/// Any scan, or the totals of segments that are given by offsets.
pub fn fold(
    channel: &mut Channel,
    fold: &Fold,
    inputs: &FoldInputs,
    keys_or_offsets: Array,
    out: ArrayMut,
) -> Result<()> {
    let operands = Operands::new(&fold.transform, inputs.x, inputs.y);
    let mut arrays = ScanArrays { operands, ..ScanArrays::default() };
    match fold.segments {
        Segments::Whole | Segments::Keys(_) if fold.output == Output::Totals => {
            unreachable!("those totals have other plans")
        }
        Segments::Whole => {}
        Segments::Keys(equal) => arrays.marked_by = keys_or_offsets.checked(operands.n, equal.a().layout()),
        Segments::Offsets(offsets, Some(scratchpad)) if scratchpad.is_by_groups() => {
            return by_group::fold(
                channel,
                fold,
                &scratchpad,
                inputs,
                KernelOffsets::new(offsets, keys_or_offsets),
                out,
            );
        }
        Segments::Offsets(offsets, _) => arrays.offsets = KernelOffsets::new(offsets, keys_or_offsets),
    }
    let outputs = if fold.output == Output::Totals { arrays.offsets.segments } else { operands.n };
    arrays.out = out.checked(outputs, fold.transform.result().layout());
    let plan = ScanPlan::for_fold(channel.capabilities(), fold);
    // SAFETY: each view has been checked against the fold that the plan is made for, and that copies no keys out.
    unsafe {
        if let Segments::Offsets(..) = fold.segments {
            // This may wait, so it comes before any step is planned.
            arrays.fault = channel.fault_slot(&BAD_SEGMENT)?;
        }
        if plan.marks == Marks::FromBitmap {
            arrays.marked_by = plan.mark_segments(channel, &arrays, inputs.init)?;
        }
        if operands.n == 0 { Ok(()) } else { plan.run(channel, arrays, inputs.init, Destination::Nowhere) }
    }
}

/// Writes the total and the first key of each run of equal keys, and gives their `count` to its destination.
///
/// # Safety
/// `out` and `keys_out` are the call's memory, and hold an element for each run. `count` is not `Nowhere`.
pub unsafe fn totals_by_key(
    channel: &mut Channel,
    fold: &Fold,
    inputs: &FoldInputs,
    keys: Array,
    out: Addr,
    keys_out: Addr,
    count: Destination,
) -> Result<()> {
    let (Segments::Keys(equal), Output::Totals) = (fold.segments, fold.output) else {
        unreachable!("it is another fold")
    };
    let operands = Operands::new(&fold.transform, inputs.x, inputs.y);
    let marked_by = keys.checked(operands.n, equal.a().layout());
    let arrays = ScanArrays { operands, marked_by, out, keys_out, ..ScanArrays::default() };
    // SAFETY: the inputs have been checked against the fold, and the kernel writes one element of each output for each
    // run.
    unsafe { ScanPlan::for_fold(channel.capabilities(), fold).run(channel, arrays, inputs.init, count) }
}

/// Copies the keys that `test` selects to `out`, and gives their `count` to its destination.
///
/// # Safety
/// `out` is the call's memory, and holds the selected keys. It may be `keys`. `count` is not `Nowhere`.
pub unsafe fn select(channel: &mut Channel, test: Function, keys: Array, out: Addr, count: Destination) -> Result<()> {
    let n = keys.len();
    let mut marked_by = keys.checked(n, test.a().layout());
    if marked_by == out {
        // A tile may overwrite what an earlier one has yet to read.
        marked_by = temporary(channel, n, keys.layout())?.addr();
        // SAFETY: the temporary is as large as the view.
        unsafe { channel.copy(marked_by, keys.addr(), keys.bytes()) }?;
    }
    let operands = Operands { n, ..Operands::default() };
    let arrays = ScanArrays { operands, marked_by, keys_out: out, ..ScanArrays::default() };
    // SAFETY: a selection reads only its n keys, and writes only the selected ones.
    unsafe { ScanPlan::for_selection(test).run(channel, arrays, None, count) }
}
