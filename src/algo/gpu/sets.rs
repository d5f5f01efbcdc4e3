//! The merge of two sorted arrays, and the set operations on them: the uses of `sets.cl`.

use super::elementwise::GROUP_SIZE;
use super::passes::STAGED_FILE;
use super::returned::Destination;
use super::tiles::{AHEAD_BYTES, Meeting, TileTree};
use super::variant::{Template, Variant};
use super::{Arguments, Array, Phase, fitting, grid};
use crate::problem::{Function, Keeps};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Capabilities, Channel};

static SETS: Template = Template {
    name: "sets",
    structs: String::new,
    files: &[STAGED_FILE, include_str!("../../../kernels/algo/sets.cl")],
};

/// Up to this many keys get short tiles, so that more compute units share them.
const MOST_IN_SHORT_TILES: usize = 1 << 20;
/// Up to this many tiles for each compute unit find their own cuts, which saves a launch.
const MOST_UNCUT_TILES: usize = 2;
const CUT_GROUP_SIZE: usize = 64;
/// The most local memory that the kernel declares besides its tile.
const FIXED_LOCAL_BYTES: usize = 5 << 10;

pub struct SetPlan<'a> {
    pub variant: Variant<'a>,
    group_size: usize,
    /// The keys between two cuts, unless one has been moved to keep a pair together.
    tile: usize,
    local_bytes: usize,
}

impl<'a> SetPlan<'a> {
    pub fn new(capabilities: &Capabilities, order: Function<'a>, merges: bool, n: usize) -> Self {
        let key = order.a();
        // About what a work-item holds in registers, the most keys, and the work-groups that share a compute unit.
        let (held_bytes, most_items, resident): (usize, usize, usize) = match key.size() {
            17.. => (64, 16, 1),
            _ if n <= MOST_IN_SHORT_TILES => (64, 16, 5),
            ..=4 => (96, 24, 4),
            _ => (128, 24, 3),
        };
        // An odd number of keys spreads the work-items over the banks of local memory.
        let merged = (fitting(held_bytes, key.size(), most_items) - 1) | 1;
        let group_size =
            fitting(capabilities.local_memory_bytes - FIXED_LOCAL_BYTES, (merged + 1) * key.size(), GROUP_SIZE);
        let group_size = group_size.max(2 * invar_runtime::gpu::SUB_GROUP_SIZE);
        let tile = group_size * merged - usize::from(!merges);
        let mut variant = Variant::new(&SETS);
        variant.label_with(if merges { "merge" } else { "set" });
        variant.define("MERGES", merges);
        variant.define("GROUP_SIZE", group_size);
        variant.define("CUT_GROUP_SIZE", CUT_GROUP_SIZE);
        variant.define("RESIDENT", resident);
        variant.define("MERGED", merged);
        variant.define("TILE", tile);
        variant.define("AHEAD", AHEAD_BYTES / (tile * key.size()));
        variant.define("SPACED", false);
        variant.define("COPIES_KEYS", key.size() == key.align() && matches!(key.size(), 4 | 8));
        variant.add_type("Key", key);
        variant.add_function("less", order);
        // A work-item may read as many slots past the tile as it has keys, and one more.
        let local_bytes = ((group_size + 1) * merged + 1) * key.size();
        Self { variant, group_size, tile, local_bytes: local_bytes.next_multiple_of(16) }
    }
}

/// Writes to `out` the keys of `a` and `b` that the operation keeps, and gives their `count` to its destination. One of
/// the arrays may be empty. A merge has no count.
///
/// # Safety
/// `out` is the call's memory, and holds those keys.
pub unsafe fn sift(
    channel: &mut Channel,
    order: Function,
    keeps: Keeps,
    a: Array,
    b: Array,
    out: Addr,
    count: Destination,
) -> Result<()> {
    let (a_length, b_length) = (a.len(), b.len());
    let (a, b) = (a.checked(a_length, order.a().layout()), b.checked(b_length, order.a().layout()));
    let plan = SetPlan::new(channel.capabilities(), order, keeps.never_matches(), a_length + b_length);
    let constants = plan.variant.constants(None);
    let tiles = (a_length + b_length).div_ceil(plan.tile);
    let tile_grid = grid(tiles, plan.group_size, plan.local_bytes)?;
    let mut cuts = Addr::NULL;
    if tiles > MOST_UNCUT_TILES * channel.capabilities().compute_units {
        cuts = channel.scratch((tiles - 1) * size_of::<[u64; 2]>())?;
        let kernel = plan.variant.kernel(channel.gpu(), "cut_tiles");
        let arguments: Arguments = &[&a, &a_length, &b, &b_length, &(tiles as u32), &cuts, &constants];
        // SAFETY: there is room for a cut between each two tiles, and every search keeps within the views.
        unsafe {
            channel.launch_read_only(&kernel, grid((tiles - 1).div_ceil(CUT_GROUP_SIZE), CUT_GROUP_SIZE, 0)?, arguments)
        }?;
    }
    let kernel = plan.variant.kernel(channel.gpu(), "sift_tiles");
    let launch = |channel: &mut Channel, Meeting { phase, ticket, tree, count }: &Meeting| {
        #[rustfmt::skip]
        let arguments: Arguments = &[
            &a, &a_length, &b, &b_length, &cuts, &keeps.0, &out, &keeps.most(a_length, b_length), count,
            phase, ticket, tree, &constants,
        ];
        // SAFETY: whatever the cuts, a tile reads within the views, and writes only the first outputs.
        unsafe { channel.launch(&kernel, tile_grid, arguments) }
    };
    if keeps.never_matches() {
        return launch(
            channel,
            &Meeting { phase: Phase::AfterWait, ticket: Addr::NULL, tree: Addr::NULL, count: Addr::NULL },
        );
    }
    TileTree { variant: &plan.variant, constants: &constants, tiles, item_bytes: size_of::<u64>() }
        .run(channel, count, &launch)
}
