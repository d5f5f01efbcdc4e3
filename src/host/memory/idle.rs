//! The last few large blocks that were dropped, which are kept for the next call.
//!
//! The newest stay as they are. The system may take back the pages of the others whenever it needs them, and until it
//! does, they are reused without page faults.

use super::block::Mapping;
use invar_base::Exclusive;

const KEPT_BYTES: usize = 512 << 20;

/// With the free memory that `malloc` keeps, this stays under 64 MiB.
const UNRECLAIMABLE_BYTES: usize = 40 << 20;

struct Idle {
    mapping: Mapping,
    reclaimable: bool,
}

/// Oldest first.
static KEPT: Exclusive<Vec<Idle>> = Exclusive::new(Vec::new());

/// Takes the kept mapping with the least `misfit`, of those that have one.
pub(super) fn reuse(misfit: impl Fn(usize) -> Option<usize>) -> Option<Mapping> {
    let mut kept = KEPT.lock();
    let misfits = kept.iter().enumerate().filter_map(|(index, idle)| Some((misfit(idle.mapping.bytes())?, index)));
    let (_, best) = misfits.min()?;
    Some(kept.remove(best).mapping)
}

pub(super) fn keep(mapping: Mapping) {
    if mapping.bytes() > KEPT_BYTES {
        return;
    }
    let mut kept = KEPT.lock();
    kept.push(Idle { mapping, reclaimable: false });
    let (mut total, mut unreclaimable) = (0, 0);
    let mut dropped = Vec::new();
    for index in (0..kept.len()).rev() {
        let idle = &mut kept[index];
        let bytes = idle.mapping.bytes();
        total += bytes;
        let may_stay_whole = unreclaimable + bytes <= UNRECLAIMABLE_BYTES;
        if total > KEPT_BYTES {
            dropped.push(kept.remove(index));
        } else if !idle.reclaimable && may_stay_whole {
            unreclaimable += bytes;
        } else if idle.reclaimable || idle.mapping.offer_to_system() {
            idle.reclaimable = true;
        } else {
            dropped.push(kept.remove(index));
        }
    }
    // Unmapping takes long, so other threads should not wait for it.
    drop(kept);
    drop(dropped);
}

/// Gives the kept blocks back to the system.
pub(super) fn release() {
    let kept = std::mem::take(&mut *KEPT.lock());
    drop(kept);
}
