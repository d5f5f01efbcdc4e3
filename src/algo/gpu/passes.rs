//! The passes that merge sorted runs of tiles in pairs, between the caller's arrays and the spare ones.

use super::sort::SortJob;
use super::variant::Variant;
use super::{Arguments, grid};
use crate::problem::Type;
use invar_base::{Addr, Result};
use std::ops::Range;

pub const STAGED_FILE: &str = include_str!("../../../kernels/algo/staged.cl");
pub const MERGE_FILE: &str = include_str!("../../../kernels/algo/merge.cl");

const SPLIT_GROUP_SIZE: usize = 64;
/// If local memory has gaps, there is one after this many slots.
pub const SLOTS_PER_GAP: usize = 32;

/// How a pass divides its output.
#[derive(Clone, Copy)]
pub struct PassShape {
    pub tile: usize,
    pub group_size: usize,
    /// The work-groups that are to fit in a compute unit.
    pub resident: usize,
    pub has_gaps: bool,
}

/// The tiles that passes write.
pub struct Tiles {
    /// If it is null, the whole array is one segment.
    pub list: Addr,
    pub count: usize,
}

impl PassShape {
    /// The passes that make one run of so many keys.
    pub fn passes_for(&self, length: usize) -> u32 {
        length.div_ceil(self.tile).next_power_of_two().ilog2()
    }

    /// The slots of local memory that merges of so many keys use.
    pub fn slots_for(&self, keys: usize) -> usize {
        let read = keys + self.tile / self.group_size + 1;
        if self.has_gaps { read + read / SLOTS_PER_GAP } else { read }
    }

    /// Gives the variant what `merge.cl` needs.
    pub fn define(&self, variant: &mut Variant) {
        variant.define("TILE", self.tile);
        variant.define("MERGE_GROUP_SIZE", self.group_size);
        variant.define("MERGED", self.tile / self.group_size);
        variant.define("MERGE_RESIDENT", self.resident);
        variant.define("SPACED", self.has_gaps);
        variant.define("SPLIT_GROUP_SIZE", SPLIT_GROUP_SIZE);
    }

    pub fn splits_bytes(tiles: usize) -> usize {
        tiles.saturating_mul(size_of::<u64>())
    }

    /// Plans these passes, of which the last leaves each segment in the caller's arrays.
    ///
    /// # Safety
    /// This shape has defined the variant, which is the job's. The tiles are those of valid segments of the job's
    /// arrays, and `splits` is the call's memory for so many.
    pub unsafe fn merge(
        &self,
        job: &mut SortJob,
        variant: &Variant,
        tiles: &Tiles,
        splits: Addr,
        passes: Range<u32>,
    ) -> Result<()> {
        if passes.is_empty() {
            return Ok(());
        }
        let n = job.sort.n;
        let pairs = job.pairs();
        let spares = job.spares()?;
        let constants = variant.constants(None);
        let split = variant.kernel(job.channel.gpu(), "split_merges");
        let merge = variant.kernel(job.channel.gpu(), "merge_tiles");
        let split_grid = grid(tiles.count.div_ceil(SPLIT_GROUP_SIZE), SPLIT_GROUP_SIZE, 0)?;
        // Local memory holds the keys, and then the places that they came from.
        let slot_bytes = job.sort.key().size().max(Type::U32.size());
        let merge_grid = grid(tiles.count, self.group_size, self.slots_for(self.tile) * slot_bytes)?;
        for pass in passes {
            let to_split: Arguments =
                &[&pairs.keys, &spares.keys, &n, &tiles.list, &(tiles.count as u32), &pass, &splits, &constants];
            #[rustfmt::skip]
            let to_merge: Arguments = &[
                &pairs.keys, &pairs.values, &spares.keys, &spares.values, &n, &tiles.list, &pass, &splits, &constants,
            ];
            // SAFETY: there is a split for each tile, and every search is clamped to its runs whatever the comparison
            // says.
            unsafe {
                job.channel.launch(&split, split_grid, to_split)?;
                job.channel.launch(&merge, merge_grid, to_merge)?;
            }
        }
        Ok(())
    }
}
