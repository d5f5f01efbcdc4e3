//! Scans and segmented folds: the uses of `scan.cl`.

use super::elementwise::{GROUP_SIZE, INPUT, Operands, Rows, VECTOR_BYTES};
use super::returned::Destination;
use super::tiles::{AHEAD_BYTES, Meeting, TileTree};
use super::variant::{Template, Variant};
use super::{Arguments, Array, ArrayMut, BAD_SEGMENT, FoldInputs, KernelOffsets, by_group, fitting, grid};
use crate::problem::order::{is_exact, run_length};
use crate::problem::{Element, Fold, Output, Segments, Type};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Capabilities, Channel};

static SCAN: Template = Template {
    name: "scan",
    structs: String::new,
    files: &[INPUT, include_str!("../../../kernels/algo/offsets.cl"), include_str!("../../../kernels/algo/scan.cl")],
};

/// What a work-item loads at once.
const LOADED_BYTES: usize = 128;
/// The gap after each work-item's values in local memory, which spreads them over the banks.
const BANK_SHIFT_BYTES: usize = 16;
/// The most local memory for a tile.
const TILE_BYTES: usize = 80 << 10;
/// The most bytes, and besides those the most items, that the kernel declares in local memory apart from its tile.
const FIXED_LOCAL_BYTES: usize = 3 << 9;
const FIXED_LOCAL_ITEMS: usize = 40;
/// Tiles find their own segments if there are no more than this, and than so many for each element. Empty ones may all fall
/// to one tile, so more are first marked in a bitmap, by a launch of its own.
const MOST_SOUGHT_SEGMENTS: usize = 1 << 17;
const SOUGHT_PER_ELEMENT: usize = 4;

/// The kernel's `MARKS`, which says which elements start a segment.
#[derive(Clone, Copy, PartialEq)]
enum Marks {
    First = 0,
    NewKeys = 1,
    FromBitmap = 2,
    FromOffsets = 3,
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
    group_size: usize,
    tile: usize,
    /// At least the size of the kernel's `Item`.
    item_bytes: usize,
    /// The local memory of one work-item.
    pitch: usize,
}

fn scan_variant<'a>(marks: Marks, output: Output, pitch: usize) -> Variant<'a> {
    let mut variant = Variant::new(&SCAN);
    variant.label_with(["totals", "inclusive", "exclusive"][output as usize]);
    match marks {
        Marks::NewKeys => variant.label_with("by_key"),
        Marks::FromBitmap => variant.label_with("by_bitmap"),
        Marks::FromOffsets => variant.label_with("by_offsets"),
        Marks::First => {}
    }
    variant.define("MARKS", marks as usize);
    variant.define("OUTPUT", output as usize);
    variant.define("RESIDENT", 3usize);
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
        // A work-item takes one run, and loads as much of it at once as its registers hold.
        let items = run_length(values.size());
        let mut rows =
            Rows::new(x_bytes.max(y_bytes).max(values.size()), values.size().max(x_bytes + y_bytes), LOADED_BYTES);
        assert!(items.is_multiple_of(rows.vector * rows.rows));
        let pitch = items * values.size() + BANK_SHIFT_BYTES;
        let copies_vectors = transform.is_identity() && rows.vector * x_bytes == VECTOR_BYTES;
        // A scan that needs few registers fills a compute unit's local memory with a few long tiles.
        let is_light = copies_vectors && mark_bytes == 0 && item_bytes <= 8;
        let tile_bytes =
            (capabilities.local_memory_bytes - FIXED_LOCAL_BYTES - FIXED_LOCAL_ITEMS * item_bytes).min(TILE_BYTES);
        rows.group_size = fitting(tile_bytes, pitch, if is_light { 2 * GROUP_SIZE } else { GROUP_SIZE });

        let mut variant = scan_variant(marks, fold.output, pitch);
        variant.define("ITEMS", items);
        variant.define("COPIES", copies_vectors);
        variant.define("ALIGNMENT", values.align());
        variant.add_type("Key", key);
        variant.add_function("combine", fold.combine);
        if let Segments::Keys(equal) = fold.segments {
            variant.add_function("test", equal);
        }
        rows.define_transform(&mut variant, transform);
        Self { variant, marks, group_size: rows.group_size, tile: rows.group_size * items, item_bytes, pitch }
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
        let tiles = operands.n.div_ceil(self.tile);
        let tile_grid = grid(tiles, self.group_size, self.group_size * self.pitch)?;
        let tree = TileTree { variant: &self.variant, constants: &constants, tiles, item_bytes: self.item_bytes };
        tree.run(channel, count, &|channel, Meeting { phase, ticket, tree, count }| {
            #[rustfmt::skip]
            let arguments: Arguments = &[
                &operands.x, &operands.y, &marked_by, &out, &keys_out, count,
                &offsets.addr, &offsets.wide, &offsets.segments, &operands.n,
                &operands.aligned_with(out), &u32::from(init.is_some()), phase, ticket, tree, &fault, &constants,
            ];
            // SAFETY: the arrays hold what this variant touches, and the scratch has the ticket and every node.
            unsafe { channel.launch(&kernel, tile_grid, arguments) }
        })
    }

    /// Checks the offsets, and returns a bitmap of the elements that start a segment. Empty segments get their totals.
    ///
    /// # Safety
    /// As for [`Self::run`].
    unsafe fn mark_segments(&self, channel: &mut Channel, arrays: &ScanArrays, init: Option<&Element>) -> Result<Addr> {
        let &ScanArrays { operands: Operands { n, .. }, offsets, out, fault, .. } = arrays;
        let kernel = self.variant.kernel(channel.gpu(), "mark_segments");
        let grid = grid(offsets.segments.div_ceil(self.group_size), self.group_size, 0)?;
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
        // A group would sum its segment in an order of its own.
        Segments::Offsets(offsets, Some(scratchpad)) if scratchpad.is_by_groups() && is_exact(&fold.combine) => {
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
