//! The launches of a kernel whose work-groups learn the sums of the tiles before theirs: the uses of `tiles.cl`.

use super::returned::{Destination, Places, Request, with_result};
use super::variant::{Constants, Variant};
use super::{Phase, grid};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Channel, SUB_GROUP_SIZE};

/// How far ahead of its tile a work-group prefetches.
pub const AHEAD_BYTES: usize = 2 << 20;
/// The ticket has a line of its own, before the tree.
const TICKET_BYTES: usize = 256;
/// The children of each stored node of the tree.
const FAN_OUT: usize = 32;

/// What one launch of such a kernel is given.
pub struct Meeting {
    pub phase: Phase,
    pub ticket: Addr,
    pub tree: Addr,
    /// Where the number of outputs goes, or null.
    pub count: Addr,
}

pub struct TileTree<'v, 'a> {
    pub variant: &'v Variant<'a>,
    pub constants: &'v Constants,
    pub tiles: usize,
    /// At least the size of the kernel's `Item`.
    pub item_bytes: usize,
}

impl TileTree<'_, '_> {
    /// Calls `launch` once or twice to plan the kernel, with a work-group for each tile, and then brings its `count` to
    /// the destination.
    pub fn run(
        &self,
        channel: &mut Channel,
        count: Destination,
        launch: &dyn Fn(&mut Channel, &Meeting) -> Result<()>,
    ) -> Result<()> {
        let tiles = self.tiles;
        // A node has a `u64` for each 32 bits of its item.
        let node_bytes = self.item_bytes.div_ceil(size_of::<u32>()) * size_of::<u64>();
        let nodes = tiles + tiles / (FAN_OUT - 1);
        let scratch_bytes = if tiles > 1 { TICKET_BYTES + nodes * node_bytes } else { 0 };
        let request = Request { scratch_bytes, result_bytes: size_of::<i64>(), is_watchable: false };

        with_result(channel, request, count, |channel, &Places { scratch: ticket, result: count, .. }| {
            let tree = if tiles > 1 { ticket.plus(TICKET_BYTES) } else { Addr::NULL };
            let launch = |channel: &mut Channel, phase| launch(channel, &Meeting { phase, ticket, tree, count });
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
            let level_kernel = self.variant.kernel(channel.gpu(), "sum_level");
            // The last tile is not a leaf.
            let leaves = tiles - 1;
            for level in 1..=leaves.ilog(FAN_OUT) {
                let level_grid = grid(leaves / FAN_OUT.pow(level), SUB_GROUP_SIZE, 0)?;
                // SAFETY: the kernel touches only the nodes of this level and the one below, which are in the scratch.
                unsafe {
                    channel.launch(&level_kernel, level_grid, &[&tree, &(tiles as u32), &level, self.constants])
                }?;
            }
            launch(channel, Phase::AfterWait)
        })
    }
}
