//! Sorts a whole array of small keys by a user's comparison: large blocks in local memory, and then merges of those.
//!
//! A merge in local memory costs a fraction of a pass through the array, and asks the comparison far less often than a
//! network does.

use super::passes::{MERGE_FILE, PassShape, STAGED_FILE, Tiles};
use super::sort::{KEYS, LongTile, SortJob, keyed_variant};
use super::variant::{Template, Variant};
use super::{Arguments, grid};
use crate::problem::{Sort, Type};
use invar_base::{Addr, Result};
use invar_runtime::gpu::Capabilities;

static BLOCKS: Template = Template {
    name: "blocks",
    structs: LongTile::declaration,
    files: &[KEYS, STAGED_FILE, MERGE_FILE, include_str!("../../../kernels/algo/blocks.cl")],
};

/// What a work-item holds in registers. Each key takes at least one, and so does its place.
const HELD_BYTES: usize = 136;
/// Larger keys than allow so many are left to the network.
const FEWEST_ITEMS: usize = 3;
const MERGE_GROUP_SIZE: usize = 128;
const LARGEST_GROUP_SIZE: usize = 512;
/// The work-items that fit in a compute unit with those registers.
const RESIDENT_ITEMS: usize = 1024;

#[derive(Clone, Copy)]
pub struct BlockShape {
    passes: PassShape,
    /// The passes that are left out, since a block has two to this power of tiles.
    spared_passes: u32,
    key: Type,
    has_values: bool,
}

impl BlockShape {
    /// `None` if the keys are too large.
    pub fn new(capabilities: &Capabilities, key: Type, has_values: bool) -> Option<Self> {
        let item_bytes = key.size().next_multiple_of(size_of::<u32>()) + if has_values { size_of::<u32>() } else { 0 };
        let most_items = HELD_BYTES / item_bytes;
        if most_items < FEWEST_ITEMS {
            return None;
        }
        // An odd number needs no gaps in local memory.
        let items = (most_items - 1) | 1;
        let group_size = MERGE_GROUP_SIZE;
        let passes =
            PassShape { tile: items * group_size, group_size, resident: RESIDENT_ITEMS / group_size, has_gaps: false };
        let most_spared = (LARGEST_GROUP_SIZE / group_size).ilog2();
        let mut shapes = (0..=most_spared).rev().map(|spared_passes| Self { passes, spared_passes, key, has_values });
        shapes.find(|shape| shape.local_bytes() <= capabilities.local_memory_bytes)
    }

    fn block(&self) -> usize {
        self.passes.tile << self.spared_passes
    }

    fn group_size(&self) -> usize {
        self.passes.group_size << self.spared_passes
    }

    /// In local memory, the places follow the keys.
    fn places_offset(&self) -> usize {
        (self.passes.slots_for(self.block()) * self.key.size()).next_multiple_of(size_of::<u16>())
    }

    fn local_bytes(&self) -> usize {
        let places = if self.has_values { self.passes.slots_for(self.block()) } else { 0 };
        self.places_offset() + places * size_of::<u16>()
    }

    /// The scratch that it takes, apart from the spares.
    pub fn scratch_bytes(&self, n: usize) -> usize {
        PassShape::splits_bytes(n.div_ceil(self.passes.tile))
    }

    pub fn variant<'a>(&self, sort: &Sort<'a>) -> Variant<'a> {
        let mut variant = keyed_variant(&BLOCKS, sort);
        variant.add_type("ValueWord", Type::unsigned(sort.value_layout().align().min(size_of::<u64>())));
        variant.define("BLOCK_GROUP_SIZE", self.group_size());
        variant.define("RESIDENT", RESIDENT_ITEMS / self.group_size());
        variant.define("PLACES_OFFSET", self.places_offset());
        self.passes.define(&mut variant);
        variant
    }

    /// The shape is that of the job's keys and values.
    pub(super) fn sort_whole(&self, job: &mut SortJob) -> Result<()> {
        assert!(self.key == job.sort.key() && self.has_values == job.sort.value.is_some());
        let n = job.sort.n;
        let passes = self.spared_passes..self.passes.passes_for(n);
        let pairs = job.pairs();
        let sorted = if passes.len() % 2 == 1 { job.spares()? } else { pairs };
        let splits = job.take_scratch(if passes.is_empty() { 0 } else { self.scratch_bytes(n) })?;
        let variant = self.variant(job.sort);
        let constants = variant.constants(None);
        let kernel = variant.kernel(job.channel.gpu(), "sort_blocks");
        let grid = grid(n.div_ceil(self.block()), self.group_size(), self.local_bytes())?;
        let arguments: Arguments = &[&pairs.keys, &pairs.values, &sorted.keys, &sorted.values, &n, &constants];
        let tiles = Tiles { list: Addr::NULL, count: n.div_ceil(self.passes.tile) };
        // SAFETY: all four arrays have n elements, and each work-group keeps to its block. The tiles are the array's.
        unsafe {
            job.channel.launch(&kernel, grid, arguments)?;
            self.passes.merge(job, &variant, &tiles, splits, passes)
        }
    }
}
