//! Scans, segmented folds and selections: the uses of `scan.cl`.

use super::elementwise::{GROUP_SIZE, INPUT, Rows, aligned};
use super::source::Variant;
use super::storage::{Delivery, Destination, Storage};
use super::{BAD_SEGMENT, FIRST_HALF, SECOND_HALF, WHOLE, by_group, fitting, grid};
use crate::problem::{Arrays, Element, Fold, Function, Offsets, Output, Scope, Segments, Type};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Capabilities, Channel, SUB_GROUP_SIZE};

const FILES: &[&str] = &[INPUT, include_str!("../../../kernels/algo/scan.cl")];

/// The ticket has a line of its own, before the tree.
const TICKET_BYTES: usize = 256;
const FAN_OUT: usize = 32;
/// What a work-item holds of a tile.
const HELD_BYTES: usize = 128;
/// How far ahead of its tile a work-group prefetches.
const AHEAD_BYTES: usize = 2 << 20;
const BANK_SHIFT_BYTES: usize = 16;
/// The most local memory for a tile, and what the kernel declares besides.
const TILE_BYTES: usize = 80 << 10;
const FIXED_LOCAL_BYTES: usize = 5 << 10;

/// The kernel's MARKS.
enum Marks {
    First,
    NewKeys,
    FromBitmap,
    ByTest,
}

pub struct Plan<'a> {
    pub variant: Variant<'a>,
    rows: Rows,
    /// At least the size of the kernel's Item.
    item_bytes: usize,
    /// The local memory of one work-item.
    pitch: usize,
}

fn variant<'a>(marks: Marks, output: Option<Output>, resident: usize, pitch: usize) -> Variant<'a> {
    let output: usize = match output {
        None => 0,
        Some(Output::Inclusive) => 1,
        Some(Output::Exclusive) => 2,
        Some(Output::Totals) => 3,
    };
    let variant = Variant::new("scan", FILES).define("MARKS", marks as usize).define("OUTPUT", output);
    variant.define("RESIDENT", resident).define("PITCH", pitch).define("AHEAD", AHEAD_BYTES)
}

pub fn fold_plan<'a>(capabilities: &Capabilities, fold: &Fold<'a>) -> Plan<'a> {
    let (transform, values) = (fold.transform, fold.combine.result);
    let (marks, key, mark_bytes) = match fold.segments {
        Segments::Whole => (Marks::First, Type::Unsigned(4), 0),
        Segments::Keys(equal) => (Marks::NewKeys, equal.a, if fold.output == Output::Totals { 8 } else { 4 }),
        Segments::Offsets(_) => (Marks::FromBitmap, Type::Unsigned(4), 4),
    };
    let item_bytes = (values.size() + mark_bytes).next_multiple_of(values.align().max(mark_bytes));
    let (x, y) = (transform.a.size(), transform.b.map_or(0, Type::size));
    let mut rows = Rows::new(x.max(y).max(values.size()), values.size().max(x + y), HELD_BYTES);
    let pitch = rows.vector * rows.rows * values.size() + BANK_SHIFT_BYTES;
    let room = (capabilities.local_memory_bytes - FIXED_LOCAL_BYTES).min(TILE_BYTES);
    let copies = transform.is_identity() && rows.vector * x == 16;
    // A scan that needs few registers fills a compute unit's local memory with a few long tiles.
    let is_light = copies && mark_bytes == 0 && item_bytes <= 8;
    rows.group_size = fitting(room, pitch, if is_light { 2 * GROUP_SIZE } else { GROUP_SIZE });
    let variant =
        variant(marks, Some(fold.output), 3, pitch).define("COPIES", copies).define("ALIGNMENT", values.align());
    let mut variant = variant.with_type("Key", key).with_function("combine", fold.combine);
    if let Segments::Keys(equal) = fold.segments {
        variant = variant.with_function("test", equal);
    }
    Plan { variant: rows.transforming(variant, transform), rows, item_bytes, pitch }
}

/// A binary test selects the keys that differ from the one before.
fn select_plan(test: Function) -> Plan {
    let rows = Rows { vector: 1, rows: fitting(HELD_BYTES, test.a.size(), 16), group_size: GROUP_SIZE };
    let variant = variant(if test.b.is_some() { Marks::NewKeys } else { Marks::ByTest }, None, 4, 0);
    let variant = variant.with_type("Key", test.a).with_type("Acc", Type::FLAG).with_function("test", test);
    Plan { variant: rows.shape(variant, Type::FLAG, None), rows, item_bytes: size_of::<u64>(), pitch: 0 }
}

impl Plan<'_> {
    /// The count of selected keys goes `to` its destination.
    fn run(
        &self,
        channel: &mut Channel,
        n: usize,
        Arrays { x, y, marks, out, keys_out }: Arrays,
        (offsets_at, Offsets { count, wide }): (Addr, Offsets),
        init: Option<&Element>,
        to: Destination,
    ) -> Result<()> {
        let kernel = self.variant.kernel(channel.gpu(), "scan");
        let tiles =
            grid(n.div_ceil(self.rows.tile()), self.rows.group_size, (self.rows.group_size * self.pitch).max(16))?;
        let nodes = tiles.groups + tiles.groups / (FAN_OUT - 1);
        let bytes = TICKET_BYTES + nodes * self.item_bytes.div_ceil(size_of::<u32>()) * size_of::<u64>();
        let (aligned, has_init, constants) =
            (aligned(&[x, y, out]), u32::from(init.is_some()), self.variant.constants(init));
        Storage::run(
            channel,
            [bytes, size_of::<i64>()],
            Delivery::AtEnd,
            to,
            |channel, Storage { scratch, result, .. }| {
                let (tree, wide) = (scratch.plus(TICKET_BYTES), u32::from(wide));
                let launch = |channel: &mut Channel, phase: u32| unsafe {
                    channel.launch(
                        &kernel,
                        tiles,
                        &[
                            &x,
                            &y,
                            &marks,
                            &out,
                            &keys_out,
                            result,
                            &offsets_at,
                            &wide,
                            &count,
                            &n,
                            &aligned,
                            &has_init,
                            &phase,
                            scratch,
                            &tree,
                            &constants,
                        ],
                    )
                };
                if tiles.groups == 1 {
                    return launch(channel, SECOND_HALF);
                }
                if channel.capabilities().forward_progress {
                    unsafe { channel.fill(*scratch, &[0], bytes) }?;
                    return launch(channel, WHOLE);
                }
                let level_kernel = self.variant.kernel(channel.gpu(), "scan_level");
                launch(channel, FIRST_HALF)?;
                for level in 1..=tiles.groups.ilog(FAN_OUT) {
                    let nodes = grid(tiles.groups / FAN_OUT.pow(level), SUB_GROUP_SIZE, 0)?;
                    unsafe {
                        channel.launch(&level_kernel, nodes, &[&tree, &(tiles.groups as u32), &level, &constants])
                    }?;
                }
                launch(channel, SECOND_HALF)
            },
        )
    }

    /// A bit for each element that starts a segment.
    fn bitmap(&self, channel: &mut Channel, fold: &Fold, offsets: Offsets, arrays: Arrays) -> Result<Addr> {
        let kernel = self.variant.kernel(channel.gpu(), "mark_segments");
        let bytes = (fold.n / 32 + 1) * size_of::<u32>();
        let (bitmap, fault) = (channel.scratch(bytes)?, channel.fault_slot(&BAD_SEGMENT)?);
        unsafe { channel.fill(bitmap, &[0], bytes) }?;
        let (grid, wide) =
            (grid(offsets.count.div_ceil(self.rows.group_size), self.rows.group_size, 0)?, u32::from(offsets.wide));
        let constants = self.variant.constants(fold.init);
        unsafe {
            channel.launch(
                &kernel,
                grid,
                &[&arrays.marks, &wide, &offsets.count, &fold.n, &bitmap, &arrays.out, &fault, &constants],
            )
        }?;
        Ok(bitmap)
    }
}

const NO_OFFSETS: (Addr, Offsets) = (Addr::NULL, Offsets { count: 0, wide: false });

/// Any fold but the total of a whole array. Totals by key give the number of segments `to` its destination.
pub fn fold(channel: &mut Channel, fold: &Fold, arrays: Arrays, to: Destination) -> Result<()> {
    let Segments::Offsets(offsets) = fold.segments else {
        return fold_plan(channel.capabilities(), fold).run(channel, fold.n, arrays, NO_OFFSETS, fold.init, to);
    };
    if let Some(scratchpad) = fold.scratchpad.filter(|scratchpad| scratchpad.execution != Scope::Device) {
        return by_group::fold(channel, fold, offsets, &scratchpad, arrays);
    }
    let plan = fold_plan(channel.capabilities(), fold);
    let marks = plan.bitmap(channel, fold, offsets, arrays)?;
    if fold.n == 0 {
        return Ok(());
    }
    plan.run(channel, fold.n, Arrays { marks, ..arrays }, (arrays.marks, offsets), fold.init, to)
}

/// Copies some of the `n` keys at `marks` to `keys_out`, which may be the same array.
pub fn select(channel: &mut Channel, n: usize, test: Function, mut arrays: Arrays, to: Destination) -> Result<()> {
    if arrays.marks == arrays.keys_out {
        arrays.marks = channel.scratch(n * test.a.size())?;
        unsafe { channel.copy(arrays.marks, arrays.keys_out, n * test.a.size()) }?;
    }
    select_plan(test).run(channel, n, arrays, NO_OFFSETS, None, to)
}
