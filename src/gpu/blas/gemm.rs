//! Sorts the groups of a gemm_batch by the kernel that suits them, and launches each kernel once.
//!
//! The number of builds is bounded whatever the shapes are. A type has one small kernel for any shape and a few tiled
//! ones. Only a group with enough work to repay a compilation gets a small kernel of its own.

use super::batch::{Batch, Launches, Packing, Prepared, Spread, launch_all};
use super::{small, tiled, tuning};
use crate::base::{DataType, Result};
use crate::gpu::{Channel, Gpu};
use crate::problem::blas::GemmGroup;
use smallvec::SmallVec;

/// A group is specialised if it has this many bytes when it is alone, or this many when a launch of its own would
/// break up a shared one.
const FIXED_BYTES_ALONE: usize = 4 << 20;
const FIXED_BYTES_AMONG_OTHERS: usize = 64 << 20;
/// The most specialised builds in a process.
const FIXED_BUILDS: usize = 128;

/// All that the groups point to is within the device's reach.
pub fn gemm_batch(channel: &mut Channel, dtype: DataType, groups: &[GemmGroup]) -> Result<()> {
    let (gpu, capabilities) = (channel.gpu(), channel.capabilities());
    let general = tuning::general(dtype);
    let fixed_bytes = if groups.len() == 1 { FIXED_BYTES_ALONE } else { FIXED_BYTES_AMONG_OTHERS };
    let mut ready = SmallVec::<[Prepared; 2]>::new();
    let mut tiles = SmallVec::<[(tiled::Variant, Launches); 1]>::new();
    let (mut smalls, mut small_bytes) = (Launches::new(groups.len())?, 0);

    for group in groups {
        let shape = &group.shape;
        let packed = small::pack_one(dtype, shape, false).filter(|&(_, bytes)| {
            tuning::prefers_small(dtype, shape, bytes) && bytes + 1024 <= capabilities.local_memory_bytes
        });
        let Some((mut packing, entry_bytes)) = packed else {
            let variant = tiled::Variant::new(dtype, tuning::tiled(dtype, capabilities, shape), shape);
            let same = |(other, _): &(tiled::Variant, _)| {
                (other.tuning, other.transposed) == (variant.tuning, variant.transposed)
            };
            let index = tiles.iter().position(same).unwrap_or(tiles.len());
            if index == tiles.len() {
                tiles.push((variant, Launches::new(groups.len())?));
            }
            tiles[index].1.push(Batch::new(dtype, group, Packing::default()), variant.spread(shape));
            continue;
        };
        if group.count.saturating_mul(entry_bytes) >= fixed_bytes
            && let Some(prepared) = prepare_fixed(gpu, dtype, group)?
        {
            ready.push(prepared);
            continue;
        }
        // A lone group of few entries is spread over the compute units rather than packed.
        let share = if groups.len() == 1 { group.count.div_ceil(capabilities.compute_units) } else { group.count };
        packing.entries = (general.group_bytes / entry_bytes).clamp(1, share) as u16;
        small_bytes = small_bytes.max(usize::from(packing.entries) * entry_bytes);
        smalls.push(Batch::new(dtype, group, packing), Spread { entries: packing.entries.into(), groups: 1 });
    }

    for (variant, launches) in tiles {
        ready.push(variant.prepare(gpu, launches)?);
    }
    if small_bytes > 0 {
        ready.push(small::Variant { dtype, tuning: general, fixed: None }.prepare(gpu, smalls, small_bytes)?);
    }
    // Every kernel is compiled by now, so a call fails before its first launch or not at all.
    launch_all(channel, &ready)
}

/// The launch of a kernel that is specialised for the group, unless there are too many of those.
fn prepare_fixed(gpu: &Gpu, dtype: DataType, group: &GemmGroup) -> Result<Option<Prepared>> {
    let Some((one, entry_bytes)) = small::pack_one(dtype, &group.shape, true) else { return Ok(None) };
    let tuning = tuning::fixed(dtype, &group.shape);
    let packing = Packing { entries: (tuning.group_bytes / entry_bytes).max(1) as u16, ..one };
    let variant = small::Variant { dtype, tuning, fixed: Some((group.shape, packing)) };
    let mut launches = Launches::default();
    launches.push(Batch::new(dtype, group, packing), Spread { entries: packing.entries.into(), groups: 1 });
    if !variant.with_program(launches.has_many(), |program| gpu.has_room_for(program, FIXED_BUILDS)) {
        return Ok(None);
    }
    variant.prepare(gpu, launches, usize::from(packing.entries) * entry_bytes).map(Some)
}
