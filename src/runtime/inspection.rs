//! Checks pointer arrays on the GPU that is to follow them.
//!
//! A kernel compares every pointer with a few allocations and returns some of those that lie outside them. The host
//! locates these, and the kernel runs again. To save the first round, each GPU keeps the addresses that worked last
//! time, as hints only: they are located afresh.
//!
//! While the hints keep holding, a call does not leave the GPU idle until the host has seen the answer. Its kernels follow
//! the inspection at once, behind a gate that the inspection closes if a pointer is outside the hints.

use super::locate::{Locator, Region};
use super::{Call, Caller, Device};
use crate::gpu::inspect;
use crate::gpu::inspect::{Hints, MAX_RANGES, PointerTable, Stray};
use invar_base::{Addr, MemoryKind, Result, lock};

const MAX_ROUNDS: usize = 6;

/// The addresses in a region at which a matrix of `span` bytes may start. The kernel sees only those. Unless the region is a
/// whole array, a matrix could end outside it.
fn starts(region: &Region, span: usize) -> (Addr, usize) {
    (region.start, if region.is_whole() { region.bytes } else { region.bytes.saturating_sub(span - 1) })
}

impl Call<'_> {
    /// Runs the kernels that `plan` plans if [`Self::gpu_reaches_pointees`] would say so from the hints alone. Returns false
    /// if they have not run, which says nothing about the pointers. This waits for the inspection, but not for them.
    ///
    /// # Safety
    /// The tables are the call's operands, and `plan` issues nothing itself.
    pub unsafe fn run_behind_inspection(
        &mut self,
        tables: &[PointerTable],
        span: usize,
        plan: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<bool> {
        let Some(ranges) = self.ranges_that_have_held(span)? else { return Ok(false) };
        let channel = self.channel().expect("on a GPU");
        let gpu = channel.gpu();
        channel.refuse_capture("wait for pointer arrays to be inspected")?;
        channel.issue()?;
        let writes = channel.writes();
        channel.begin_gate()?;
        // SAFETY: the call's GPU can read the tables.
        let started = unsafe { inspect::plan(channel, tables, &ranges) };
        let started = started.and_then(|pending| Ok((pending, channel.fence()?)));
        let (pending, inspected) = started.inspect_err(|_| _ = channel.end_gate(false))?;

        let planned = plan(self);
        let channel = self.channel().expect("on a GPU");
        let issued = channel.end_gate(planned.is_ok());
        inspected.wait()?;
        if !pending.found()?.outside.is_empty() {
            channel.restore_writes(writes);
            lock(&gpu.pointee_hints).have_held = false;
            return Ok(false);
        }
        self.note_pointees("matrices", MemoryKind::Device);
        planned.and(issued)
    }

    /// The ranges of the hints, if these have held and are all still this GPU's device memory. Other memory, and oneMKL's
    /// names, may need a wait before a kernel touches it.
    fn ranges_that_have_held(&mut self, span: usize) -> Result<Option<Vec<(Addr, usize)>>> {
        let device @ Device::Gpu(gpu) = self.device() else { return Ok(None) };
        let hints = lock(&gpu.pointee_hints).clone();
        if self.caller != Caller::Native || !hints.have_held || !gpu.capabilities().pinned_memory {
            return Ok(None);
        }
        let mut locator = Locator::new(self.locator.near, false);
        let is_usable =
            |region: &Region| region.place.kind == MemoryKind::Device && region.place.is_reachable_from(device);
        let range_of = |&hint: &Addr| locator.region(hint).ok().filter(is_usable).map(|region| starts(&region, span));
        let Some(ranges) = hints.starts.iter().map(range_of).collect() else { return Ok(None) };
        self.locator.adopt(&locator)?;
        Ok(Some(ranges))
    }

    /// Whether every pointer in these tables, which the call's GPU can read, has its table's
    /// alignment, and is within that GPU's reach with the `span` bytes after it. False may also mean too many allocations,
    /// or a matrix too near the end of one to be sure of. This waits for the GPU.
    ///
    /// # Safety
    /// The tables are the call's operands.
    pub unsafe fn gpu_reaches_pointees(&mut self, tables: &[PointerTable], span: usize) -> Result<bool> {
        let device = self.device();
        let Device::Gpu(gpu) = device else { return Ok(false) };
        // An automatic queue goes where the bytes are, so pinned ones must be counted on the host.
        let free_to_move = self.fixed_device()?.is_none();
        let is_usable = |region: &Region| {
            region.place.is_reachable_from(device) && !(free_to_move && region.place.home() != device)
        };
        // The call has no claim on what the hints lead to, and a driver may fail on one that has been freed.
        let mut locator = Locator::new(self.locator.near, false);
        let hints = lock(&gpu.pointee_hints).starts.clone();
        let mut regions: Vec<Region> = hints.iter().filter_map(|&hint| locator.region(hint).ok()).collect();
        regions.retain(is_usable);
        regions.dedup_by_key(|region| region.start);

        for round in 0..MAX_ROUNDS {
            let ranges: Vec<_> = regions.iter().map(|region| starts(region, span)).collect();
            let channel = self.channel().expect("on a GPU");
            // SAFETY: the call's GPU can read the tables.
            let pending = unsafe { inspect::plan(channel, tables, &ranges) }?;
            channel.wait()?;
            let found = pending.found()?;
            if found.outside.is_empty() {
                let used = regions.iter().enumerate().filter(|(index, _)| found.is_used(*index));
                let used: Vec<_> = used.map(|(_, region)| region.start).collect();
                for &start in &used {
                    let kind = self.region(start)?.place.kind;
                    self.note_pointees("matrices", kind);
                }
                *lock(&gpu.pointee_hints) = Hints { starts: used, have_held: round == 0 };
                return Ok(true);
            }
            for Stray { addr, table } in found.outside {
                // A pointer that no group uses may lead anywhere. The host's check skips those.
                let Some(region) = locator.region(addr).ok().filter(is_usable) else { return Ok(false) };
                let (start, bytes) = starts(&region, span);
                if addr.0 % tables[table].alignment != 0 || addr.0 - start.0 >= bytes {
                    return Ok(false);
                }
                if !regions.iter().any(|known| known.start == start) {
                    regions.push(region);
                }
            }
            if regions.len() > MAX_RANGES {
                *lock(&gpu.pointee_hints) = Hints::default();
                return Ok(false);
            }
        }
        Ok(false)
    }
}
