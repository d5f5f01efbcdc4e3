//! Reductions of a whole array.

use super::elementwise::{GROUP_SIZE, INPUT, Rows, aligned};
use super::grid;
use super::source::Variant;
use super::storage::{Delivery, Destination, Storage};
use crate::problem::{Arrays, Element, Extremes, Fold, Function};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Channel, SUB_GROUP_SIZE};

const FILES: &[&str] = &[INPUT, include_str!("../../../kernels/algo/reduce.cl")];

/// What a work-item loads at once.
const LOADED_BYTES: usize = 128;
/// A few waves of work-groups balance the load, and their sums take one load to fold. The tree depends on this, so it
/// is the same on every device.
const MOST_GROUPS: usize = 2048;
/// Up to this many tiles, one work-group is quicker than several and a ticket.
const TILES_OF_ONE_GROUP: usize = 2;

pub struct Plan<'a> {
    pub variant: Variant<'a>,
    rows: Rows,
    item_bytes: usize,
    result_bytes: usize,
}

pub fn fold_plan<'a>(fold: &Fold<'a>) -> Plan<'a> {
    let (rows, bytes) = (Rows::of(&fold.transform, 0, LOADED_BYTES), fold.combine.result.size());
    let variant = rows.transforming(
        Variant::new("reduce", FILES)
            .define("RESIDENT", if bytes <= 8 { 4usize } else { 1 })
            .with_function("combine", fold.combine),
        fold.transform,
    );
    Plan { variant, rows, item_bytes: bytes, result_bytes: bytes }
}

fn extremes_plan(order: Function, which: Extremes) -> Plan {
    let (key, rows) = (order.a, Rows::new(order.a.size(), order.a.size(), 64));
    let variant = Variant::new("extremes", FILES)
        .define("RESIDENT", 1usize)
        .define("EXTREMES", which as usize)
        .with_function("less", order);
    let item_bytes = 2 * (key.size().next_multiple_of(16) + 16);
    Plan { variant: rows.shape(variant, key, None), rows, item_bytes, result_bytes: which.bytes() }
}

impl Plan<'_> {
    fn run(
        &self,
        channel: &mut Channel,
        n: usize,
        [x, y]: [Addr; 2],
        init: Option<&Element>,
        to: Destination,
    ) -> Result<()> {
        let kernel = self.variant.kernel(channel.gpu(), "reduce");
        let most_groups = if n <= TILES_OF_ONE_GROUP * self.rows.tile() { 1 } else { MOST_GROUPS };
        let each_group = n.div_ceil(most_groups).next_multiple_of(self.rows.tile());
        let (grid, share) = (grid(n.div_ceil(each_group), GROUP_SIZE, 0)?, each_group / (GROUP_SIZE / SUB_GROUP_SIZE));
        let scratch_bytes = if grid.groups > 1 { grid.groups * self.item_bytes } else { 0 };
        let (aligned, has_init, constants) =
            (aligned(&[x, y]), u32::from(init.is_some()), self.variant.constants(init));
        Storage::run(channel, [scratch_bytes, self.result_bytes], Delivery::Watchable, to, |channel, storage| {
            let Storage { scratch, result, watched, .. } = storage;
            let ticket = if grid.groups > 1 { channel.ticket()? } else { Addr::NULL };
            unsafe {
                channel.launch(
                    &kernel,
                    grid,
                    &[&x, &y, &n, &share, &aligned, &has_init, scratch, &ticket, result, watched, &constants],
                )
            }
        })
    }
}

pub fn reduce(channel: &mut Channel, fold: &Fold, arrays: Arrays, to: Destination) -> Result<()> {
    fold_plan(fold).run(channel, fold.n, [arrays.x, arrays.y], fold.init, to)
}

pub fn extremes(
    channel: &mut Channel,
    n: usize,
    order: Function,
    which: Extremes,
    x: Addr,
    to: Destination,
) -> Result<()> {
    extremes_plan(order, which).run(channel, n, [x, Addr::NULL], None, to)
}
