//! Reductions of a whole array, and its extremes: the uses of `reduce.cl`.

use super::elementwise::{GROUP_SIZE, INPUT, Operands, Rows, VECTOR_BYTES};
use super::returned::{Destination, Request, with_result};
use super::variant::{Template, Variant};
use super::{Arguments, Array, FoldInputs, grid};
use crate::problem::{Element, Extremes, Fold, Function};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Channel, SUB_GROUP_SIZE};

const FILES: &[&str] = &[INPUT, include_str!("../../../kernels/algo/reduce.cl")];
static REDUCE: Template = Template { name: "reduce", structs: String::new, files: FILES };
static EXTREMES: Template = Template { name: "extremes", structs: String::new, files: FILES };

/// What a work-item loads at once, for a total and for extremes.
const LOADED_BYTES: usize = 128;
const LOADED_BYTES_FOR_EXTREMES: usize = 64;
/// A few waves of work-groups balance the load, and their sums take a load or two to fold. Each takes a power of two of
/// tiles, so there are more than half as many as this.
const MOST_GROUPS: usize = 3072;
/// Up to this many tiles, one work-group is quicker than several and a ticket.
const TILES_OF_ONE_GROUP: usize = 2;

pub struct ReducePlan<'a> {
    pub variant: Variant<'a>,
    rows: Rows,
    /// At least the size of the kernel's `Item`.
    item_bytes: usize,
    result_bytes: usize,
}

impl<'a> ReducePlan<'a> {
    pub fn for_total(fold: &Fold<'a>) -> Self {
        let rows = Rows::for_operands(&fold.transform, 0, LOADED_BYTES);
        let bytes = fold.transform.result().size();
        let mut variant = Variant::new(&REDUCE);
        variant.define("RESIDENT", if bytes <= 8 { 4usize } else { 1 });
        variant.add_function("combine", fold.combine);
        rows.define_transform(&mut variant, fold.transform);
        Self { variant, rows, item_bytes: bytes, result_bytes: bytes }
    }

    pub fn for_extremes(order: Function<'a>, which: Extremes) -> Self {
        let key = order.a();
        let rows = Rows::new(key.size(), key.size(), LOADED_BYTES_FOR_EXTREMES);
        let mut variant = Variant::new(&EXTREMES);
        variant.label_with(match which {
            Extremes::Min => "min_element",
            Extremes::Max => "max_element",
            Extremes::Both => "minmax_element",
        });
        variant.define("RESIDENT", 1usize);
        variant.define("EXTREMES", which as usize);
        variant.add_function("less", order);
        rows.define_inputs(&mut variant, key, None);
        // An item has up to two keys and two indices, each of which may be padded to the widest alignment.
        let item_bytes = 2 * (key.size().next_multiple_of(VECTOR_BYTES) + VECTOR_BYTES);
        Self { variant, rows, item_bytes, result_bytes: which.index_count() * size_of::<i64>() }
    }

    /// # Safety
    /// The operands are the call's memory, and have the variant's types.
    unsafe fn run(
        &self,
        channel: &mut Channel,
        operands: Operands,
        init: Option<&Element>,
        to: Destination,
    ) -> Result<()> {
        let Operands { x, y, n } = operands;
        let kernel = self.variant.kernel(channel.gpu(), "reduce");
        let most_groups = if n <= TILES_OF_ONE_GROUP * self.rows.tile() { 1 } else { MOST_GROUPS };
        let group_share = n.div_ceil(most_groups).next_power_of_two().max(self.rows.tile());
        let sub_group_share = group_share / (GROUP_SIZE / SUB_GROUP_SIZE);
        let grid = grid(n.div_ceil(group_share), GROUP_SIZE, 0)?;
        let has_partials = grid.groups > 1;
        let scratch_bytes = if has_partials { grid.groups * self.item_bytes } else { 0 };
        let request = Request { scratch_bytes, result_bytes: self.result_bytes, is_watchable: true };
        with_result(channel, request, to, |channel, places| {
            let ticket = if has_partials { channel.ticket()? } else { Addr::NULL };
            #[rustfmt::skip]
            let arguments: Arguments = &[
                &x, &y, &n, &sub_group_share, &operands.aligned_with(Addr::NULL), &u32::from(init.is_some()),
                &places.scratch, &ticket, &places.result, &places.watched, &self.variant.constants(init),
            ];
            // SAFETY: the kernel reads the n operands, and writes only the ticket and the places that were requested.
            unsafe { channel.launch(&kernel, grid, arguments) }
        })
    }
}

/// Gives the total of all the values `to` its destination.
pub fn reduce(channel: &mut Channel, fold: &Fold, inputs: &FoldInputs, to: Destination) -> Result<()> {
    let operands = Operands::new(&fold.transform, inputs.x, inputs.y);
    // SAFETY: the views have been checked against the transform that the plan is made for.
    unsafe { ReducePlan::for_total(fold).run(channel, operands, inputs.init, to) }
}

/// Gives the one or two indices that `which` asks for `to` their destination.
pub fn extremes(channel: &mut Channel, order: Function, which: Extremes, x: Array, to: Destination) -> Result<()> {
    let operands = Operands { x: x.checked(x.len(), order.a().layout()), y: Addr::NULL, n: x.len() };
    // SAFETY: the view has been checked against the order that the plan is made for, and that has no y.
    unsafe { ReducePlan::for_extremes(order, which).run(channel, operands, None, to) }
}
