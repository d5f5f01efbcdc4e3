//! Selections and partitions: the uses of `select.cl`.

use super::returned::Destination;
use super::tiles::{AHEAD_BYTES, Meeting, TileTree};
use super::variant::{Template, Variant};
use super::{Arguments, Array, ArrayMut, fitting, grid, temporary};
use crate::problem::{Against, Criterion, Layout};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Capabilities, Channel, Grid};

static SELECT: Template =
    Template { name: "select", structs: String::new, files: &[include_str!("../../../kernels/algo/select.cl")] };

const MAX_GROUP_SIZE: usize = 256;
/// The most local memory that the kernel declares besides its tile.
const FIXED_LOCAL_BYTES: usize = 1 << 10;
/// What a work-item holds in registers, and the most keys, which it marks in one word.
const HELD_BYTES: usize = 128;
const MOST_ITEMS: usize = 32;
/// Up to this many keys, shorter tiles keep more of the device busy.
const MOST_IN_SHORT_TILES: usize = 1 << 20;

/// The keys of a selection, and what they are compared with.
#[derive(Clone, Copy)]
pub struct Sieve<'a> {
    pub criterion: Criterion<'a>,
    pub keys: Array<'a>,
    pub pivot: Option<Array<'a>>,
}

/// Where a selection writes. Any but `selected` may be null.
#[derive(Clone, Copy, Default)]
pub struct Sifted {
    pub selected: Addr,
    pub rejected: Addr,
    /// A copy of the count, for a later kernel.
    pub count_again: Addr,
}

pub struct SelectPlan<'a> {
    pub variant: Variant<'a>,
    grid: Grid,
}

impl<'a> SelectPlan<'a> {
    pub fn new(capabilities: &Capabilities, criterion: Criterion<'a>, n: usize, partitions: bool) -> Result<Self> {
        let size = criterion.test.a().size();
        let is_short = n <= MOST_IN_SHORT_TILES;
        let items = fitting(if is_short { HELD_BYTES / 4 } else { HELD_BYTES }, size, MOST_ITEMS);
        let group_size = fitting(capabilities.local_memory_bytes - FIXED_LOCAL_BYTES, items * size, MAX_GROUP_SIZE);
        let mut variant = Variant::new(&SELECT);
        if partitions {
            variant.label_with("partition");
        }
        match criterion.against {
            Against::Nothing => {}
            Against::Previous => variant.label_with("by_key"),
            Against::Pivot | Against::PivotFirst => variant.label_with("by_pivot"),
        }
        variant.define("GROUP_SIZE", group_size);
        variant.define("RESIDENT", if size <= 16 { 4usize } else { 1 });
        variant.define("ITEMS", items);
        variant.define("AHEAD", AHEAD_BYTES);
        variant.define("AGAINST", criterion.against as usize);
        variant.define("PARTITIONS", partitions);
        variant.add_type("Key", criterion.test.a());
        variant.add_function("test", criterion.test);
        let tile = group_size * items;
        Ok(Self { variant, grid: grid(n.div_ceil(tile), group_size, tile * size)? })
    }
}

impl Sieve<'_> {
    /// Copies the selected keys, and the others if there is a place for them, and gives their `count` to its destination.
    ///
    /// # Safety
    /// The places are the call's memory, and hold what goes there. `selected` may be the keys.
    pub unsafe fn select(&self, channel: &mut Channel, to: Sifted, count: Destination) -> Result<()> {
        let Self { criterion, keys, pivot } = *self;
        let (n, layout) = (keys.len(), criterion.test.a().layout());
        let mut source = keys.checked(n, layout);
        let pivot = pivot.map_or(Addr::NULL, |pivot| pivot.checked(1, layout));
        assert!(pivot.is_null() == matches!(criterion.against, Against::Nothing | Against::Previous));
        let SelectPlan { variant, grid } =
            SelectPlan::new(channel.capabilities(), criterion, n, !to.rejected.is_null())?;
        if source == to.selected && grid.groups > 1 && !channel.capabilities().forward_progress {
            // A tile may overwrite what an earlier one has yet to read again.
            source = temporary(channel, n, layout)?.addr();
            // SAFETY: the temporary is as large as the view.
            unsafe { channel.copy(source, keys.addr(), keys.bytes()) }?;
        }
        let kernel = variant.kernel(channel.gpu(), "select_keys");
        let constants = variant.constants(None);
        let tree =
            TileTree { variant: &variant, constants: &constants, tiles: grid.groups, item_bytes: size_of::<u64>() };
        tree.run(channel, count, &|channel, Meeting { phase, ticket, tree, count }| {
            #[rustfmt::skip]
            let arguments: Arguments = &[
                &source, &n, &pivot, &u32::from(criterion.answer), &to.selected, &to.rejected, count, &to.count_again,
                phase, ticket, tree, &constants,
            ];
            // SAFETY: the kernel reads the keys and the pivot, and writes each key to at most one place.
            unsafe { channel.launch(&kernel, grid, arguments) }
        })
    }
}

/// Moves the selected keys before the others, each in their order, and gives their `count` to its destination.
pub fn partition(
    channel: &mut Channel,
    criterion: Criterion,
    pivot: Option<Array>,
    keys: ArrayMut,
    count: Destination,
) -> Result<()> {
    let n = keys.len();
    let sieve = Sieve { criterion, keys: *keys, pivot };
    let rejected = temporary(channel, n, keys.layout())?.addr();
    let count_again = temporary(channel, 1, Layout::INDEX)?.addr();
    let plan = SelectPlan::new(channel.capabilities(), criterion, n, true)?;
    let append = plan.variant.kernel(channel.gpu(), "append_rejected");
    // SAFETY: each array has room for all the keys, and the second kernel moves as many as the first has rejected.
    unsafe {
        sieve.select(channel, Sifted { selected: keys.addr(), rejected, count_again }, count)?;
        channel.launch(&append, Grid { local_bytes: 0, ..plan.grid }, &[&keys.addr(), &n, &rejected, &count_again])
    }
}
