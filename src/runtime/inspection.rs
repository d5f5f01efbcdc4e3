//! Checks pointer arrays on the GPU that is to follow them.
//!
//! A kernel compares every pointer with a few allocations and returns some of those that lie outside them. The host
//! locates these, and the kernel runs again. To save the first round, each GPU keeps the addresses that worked last
//! time, as hints only: they are located afresh.

use super::locate::Region;
use super::{Call, Device};
use crate::base::{Addr, Result, lock};
use crate::gpu::inspect::{self, MAX_RANGES};

const MAX_ROUNDS: usize = 6;

impl Call<'_> {
    /// Whether every pointer in these tables (address, length), which the call's GPU can read, is a multiple of
    /// `align` and within that GPU's reach. False may also mean too many allocations. This waits for the GPU.
    pub fn gpu_reaches_pointees(&mut self, tables: &[(Addr, usize)], align: usize) -> Result<bool> {
        let device = self.device();
        let Device::Gpu(gpu) = device else { return Ok(false) };
        // An automatic queue goes where the bytes are, so pinned ones must be counted on the host.
        let free_to_move = self.fixed_device()?.is_none();
        let mut suspects = lock(&gpu.pointee_hints).clone();
        let mut regions: Vec<Region> = Vec::new();
        for round in 0..MAX_ROUNDS {
            for &addr in &suspects {
                let region = self.region(addr)?;
                let usable = region.place.is_reachable_from(device) && !(free_to_move && region.place.home() != device);
                if round > 0 && (!usable || addr.0 % align != 0) {
                    return Ok(false);
                }
                if usable && !regions.iter().any(|known| known.start == region.start) {
                    regions.push(region);
                }
            }
            if regions.len() > MAX_RANGES {
                lock(&gpu.pointee_hints).clear();
                return Ok(false);
            }
            let ranges: Vec<_> = regions.iter().map(|region| (region.start, region.bytes)).collect();
            let found = inspect::run(self.channel().expect("on a GPU"), tables, &ranges, align)?;
            if found.outside.is_empty() {
                let used =
                    || regions.iter().enumerate().filter(|(index, _)| found.is_used(*index)).map(|(_, region)| region);
                *lock(&gpu.pointee_hints) = used().map(|region| region.start).collect();
                used().for_each(|region| self.note_pointees("matrices", region.place.kind));
                return Ok(true);
            }
            suspects = found.outside;
        }
        Ok(false)
    }
}
