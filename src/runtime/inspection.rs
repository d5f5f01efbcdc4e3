//! Checks pointer arrays on the GPU that is to follow them.
//!
//! A kernel compares every pointer with a few allocations and returns some of those that lie outside them. The host
//! locates these, and the kernel runs again. To save the first round, each GPU keeps the addresses that worked last
//! time, as hints only: they are located afresh.

use super::locate::{Locator, Region};
use super::{Call, Device};
use crate::gpu::inspect;
use crate::gpu::inspect::MAX_RANGES;
use invar_base::{Addr, Result, lock};

const MAX_ROUNDS: usize = 6;

impl Call<'_> {
    /// Whether every pointer in these tables (address, length), which the call's GPU can read, is a multiple of
    /// `align`, and is within that GPU's reach with the `span` bytes after it. False may also mean too many allocations,
    /// or a matrix too near the end of one to be sure of. This waits for the GPU.
    ///
    /// # Safety
    /// The tables are the call's operands.
    pub unsafe fn gpu_reaches_pointees(&mut self, tables: &[(Addr, usize)], align: usize, span: usize) -> Result<bool> {
        let device = self.device();
        let Device::Gpu(gpu) = device else { return Ok(false) };
        // An automatic queue goes where the bytes are, so pinned ones must be counted on the host.
        let free_to_move = self.fixed_device()?.is_none();
        let is_usable = |region: &Region| {
            region.place.is_reachable_from(device) && !(free_to_move && region.place.home() != device)
        };
        // The kernel sees only where a matrix starts. Unless the region is a whole array, it could end outside.
        let starts = |region: &Region| {
            (region.start, if region.is_whole() { region.bytes } else { region.bytes.saturating_sub(span - 1) })
        };

        // The call has no claim on what the hints lead to, and a driver may fail on one that has been freed.
        let mut locator = Locator::new(self.locator.near, false);
        let hints = lock(&gpu.pointee_hints).clone();
        let mut regions: Vec<Region> = hints.iter().filter_map(|&hint| locator.region(hint).ok()).collect();
        regions.retain(is_usable);
        regions.dedup_by_key(|region| region.start);

        for _ in 0..MAX_ROUNDS {
            let ranges: Vec<_> = regions.iter().map(starts).collect();
            // SAFETY: the call's GPU can read the tables.
            let found = unsafe { inspect::run(self.channel().expect("on a GPU"), tables, &ranges, align) }?;
            if found.outside.is_empty() {
                let used = regions.iter().enumerate().filter(|(index, _)| found.is_used(*index));
                let used: Vec<_> = used.map(|(_, region)| region.start).collect();
                for &start in &used {
                    let kind = self.region(start)?.place.kind;
                    self.note_pointees("matrices", kind);
                }
                *lock(&gpu.pointee_hints) = used;
                return Ok(true);
            }
            for addr in found.outside {
                // A pointer that no group uses may lead anywhere. The host's check skips those.
                let Some(region) = locator.region(addr).ok().filter(is_usable) else { return Ok(false) };
                let (start, bytes) = starts(&region);
                if addr.0 % align != 0 || addr.0 - start.0 >= bytes {
                    return Ok(false);
                }
                if !regions.iter().any(|known| known.start == start) {
                    regions.push(region);
                }
            }
            if regions.len() > MAX_RANGES {
                lock(&gpu.pointee_hints).clear();
                return Ok(false);
            }
        }
        Ok(false)
    }
}
