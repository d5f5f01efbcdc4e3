//! Finds out what kind of memory a pointer is in. What is learnt lasts for one call: addresses are reused.

use super::device::{Device, platform_gpu};
use crate::base::{Addr, Error, MemoryKind, Operand, Result, Triangle};
use crate::gpu::Gpu;
use crate::hal::PLATFORMS;
use smallvec::SmallVec;

/// Host memory is pinned by the page.
const PAGE_BYTES: usize = 4 << 10;
/// Device and shared memory is mapped in aligned blocks of at least this size, which hold no heap memory.
const GRANULE_BYTES: usize = 64 << 10;
const REMEMBERED_REGIONS: usize = 16;
const REMEMBERED_GRANULES: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub kind: MemoryKind,
    /// `None` for the heap.
    pub owner: Option<&'static Gpu>,
    /// Whether the owner's kernels may use it.
    visible: bool,
}

impl Place {
    pub const HEAP: Self = Self { kind: MemoryKind::Heap, owner: None, visible: false };

    /// Memory that we allocated for `gpu`.
    pub fn on(gpu: &'static Gpu, kind: MemoryKind) -> Self {
        Self { kind, owner: Some(gpu), visible: true }
    }

    #[inline]
    pub fn is_reachable_from(self, device: Device) -> bool {
        match device {
            Device::Cpu => self.kind != MemoryKind::Device,
            Device::Gpu(gpu) => self.visible && self.owner == Some(gpu),
        }
    }

    /// The place of an operand that kernels update with atomics, which is staged if they cannot do so there.
    pub fn for_atomics(self) -> Self {
        let barred =
            self.kind == MemoryKind::Pinned && self.owner.is_some_and(|gpu| !gpu.capabilities().pinned_atomics);
        Self { visible: self.visible && !barred, ..self }
    }

    /// The device that has these bytes nearest.
    pub fn home(self) -> Device {
        match (self.kind, self.owner) {
            (MemoryKind::Device | MemoryKind::Shared, Some(gpu)) => Device::Gpu(gpu),
            _ => Device::Cpu,
        }
    }
}

/// An operand, and where it is.
#[derive(Clone, Copy)]
pub struct Located {
    pub operand: Operand,
    pub place: Place,
    /// For `Call::stream`: whether the first item is at the highest address.
    pub descending: bool,
    /// If the operand is square matrices, the only part of them that staging may write back.
    pub triangle: Option<Triangle>,
    /// Whether its elements are off their alignment, so that every device must work on a copy.
    pub misaligned: bool,
}

impl Located {
    #[inline]
    pub fn new(operand: Operand, place: Place) -> Self {
        Self { operand, place, descending: false, triangle: None, misaligned: false }
    }

    #[inline]
    pub(super) fn needs_staging(&self, device: Device) -> bool {
        (self.misaligned || !self.place.is_reachable_from(device)) && !self.operand.footprint.is_empty()
    }
}

/// Addresses that share a place.
#[derive(Clone, Copy)]
pub struct Region {
    pub start: Addr,
    pub bytes: usize,
    pub place: Place,
}

impl Region {
    fn heap_around(addr: Addr, bytes: usize) -> Self {
        Self { start: Addr(addr.0 & !(bytes - 1)), bytes, place: Place::HEAP }
    }

    #[inline]
    fn holds(&self, addr: Addr) -> bool {
        addr.0.wrapping_sub(self.start.0) < self.bytes
    }

    /// Whether an operand that starts here and spans `span` bytes is in this place.
    #[inline]
    fn places(&self, addr: Addr, span: usize) -> bool {
        self.holds(addr) && (self.place.owner.is_none() || span <= self.bytes - (addr.0 - self.start.0))
    }
}

pub(super) struct Locator {
    started: [bool; PLATFORMS.len()],
    /// The GPU that the call's queue is bound to, which is credited with any memory that it can use.
    pub near: Option<&'static Gpu>,
    regions: SmallVec<[Region; REMEMBERED_REGIONS]>,
    queries: usize,
    /// The GPUs whose memory has been seen.
    pub owners: SmallVec<[&'static Gpu; 2]>,
}

impl Locator {
    #[inline]
    pub fn new(near: Option<&'static Gpu>) -> Self {
        let started = PLATFORMS.map(|platform| platform.is_started());
        Self { started, near, regions: SmallVec::new(), queries: 0, owners: SmallVec::new() }
    }

    /// Whether any memory can be other than heap.
    #[inline]
    pub fn is_needed(&self) -> bool {
        self.started.contains(&true)
    }

    /// A driver that cannot answer is an error: device memory that was taken for the heap would crash the host.
    pub fn region(&mut self, addr: Addr) -> Result<Region> {
        if let Some(region) = self.regions.iter().find(|region| region.holds(addr)) {
            return Ok(*region);
        }
        let ask = |platform: usize| -> Result<_> {
            let near = self.near.filter(|gpu| gpu.backend == PLATFORMS[platform].backend()).map(|gpu| gpu.ordinal);
            let Some(allocation) = PLATFORMS[platform].locate(addr, near)? else { return Ok(None) };
            let owner = platform_gpu(platform, allocation.device)?;
            let place = Place { kind: allocation.kind, owner: Some(owner), visible: allocation.visible };
            Ok(Some(Region { start: allocation.start, bytes: allocation.bytes, place }))
        };
        let found = (0..PLATFORMS.len())
            .filter(|&platform| self.started[platform])
            .find_map(|platform| ask(platform).transpose());
        let region = found.transpose()?.unwrap_or_else(|| Region::heap_around(addr, PAGE_BYTES));
        self.owners.extend(region.place.owner.filter(|owner| !self.owners.contains(owner)));
        match self.regions.get_mut(self.queries % REMEMBERED_REGIONS) {
            Some(oldest) => *oldest = region,
            None => self.regions.push(region),
        }
        self.queries += 1;
        Ok(region)
    }

    /// The place of the `span` bytes at `addr`, which is the argument `name`.
    #[inline]
    pub fn place(&mut self, name: &'static str, addr: Addr, span: usize) -> Result<Place> {
        if span == 0 || !self.is_needed() {
            return Ok(Place::HEAP);
        }
        let region = self.region(addr)?;
        if region.places(addr, span) { Ok(region.place) } else { self.place_across(name, addr, span, region) }
    }

    #[cold]
    fn place_across(&mut self, name: &'static str, addr: Addr, span: usize, first: Region) -> Result<Place> {
        if first.place.kind == MemoryKind::Pinned {
            // Only a part of the array is registered, so the host must move it.
            Ok(Place { visible: false, ..first.place })
        } else if self.region(addr.plus(span - 1))?.place == first.place {
            Ok(first.place)
        } else {
            let (kind, left) = (first.place.kind.name(), first.start.plus(first.bytes).0.wrapping_sub(addr.0));
            Err(Error::argument(name, format_args!("needs {span} bytes, but its {kind} allocation ends after {left}")))
        }
    }
}

/// Locates the pointers inside `N` pointer arrays, at about a comparison each when neighbours share an allocation.
///
/// It may take a small registered array for the heap memory around it, so settle the call before copying these.
pub struct Pointees<const N: usize> {
    pub(super) locator: Locator,
    last: [Region; N],
    heap_granules: [usize; REMEMBERED_GRANULES],
}

impl<const N: usize> Pointees<N> {
    pub(super) fn new(near: Option<&'static Gpu>) -> Self {
        let nowhere = Region { start: Addr::NULL, bytes: 0, place: Place::HEAP };
        Self { locator: Locator::new(near), last: [nowhere; N], heap_granules: [usize::MAX; REMEMBERED_GRANULES] }
    }

    #[inline]
    pub fn place(&mut self, array: usize, name: &'static str, addr: Addr, span: usize) -> Result<Place> {
        let last = &self.last[array];
        if last.places(addr, span) { Ok(last.place) } else { self.place_afresh(array, name, addr, span) }
    }

    /// How many of the first `addrs` are in the same allocation as the pointer last placed for this array.
    #[inline]
    pub fn count_alike(&self, array: usize, addrs: &[Addr], span: usize) -> usize {
        let last = self.last[array];
        addrs.iter().take_while(|&&addr| last.places(addr, span)).count()
    }

    /// Whether `addr` can be copied together with the pointer last placed for this array: both are on the heap, or
    /// both in one allocation.
    #[inline]
    pub fn continues(&mut self, array: usize, name: &'static str, addr: Addr, span: usize) -> Result<bool> {
        let last = self.last[array];
        Ok(last.places(addr, span)
            || last.place == Place::HEAP && self.place_afresh(array, name, addr, span)? == Place::HEAP)
    }

    fn place_afresh(&mut self, array: usize, name: &'static str, addr: Addr, span: usize) -> Result<Place> {
        let granule = addr.0 / GRANULE_BYTES;
        let known = &mut self.heap_granules[granule % REMEMBERED_GRANULES];
        if *known != granule {
            self.last[array] = self.locator.region(addr)?;
            if self.last[array].place.owner.is_some() {
                let place = self.locator.place(name, addr, span)?;
                self.last[array].place = place;
                return Ok(place);
            }
            *known = granule;
        }
        self.last[array] = Region::heap_around(addr, GRANULE_BYTES);
        Ok(Place::HEAP)
    }
}

/// How many of a call's bytes each device has nearest.
#[derive(Default)]
pub struct Tally(SmallVec<[(Place, usize); 4]>);

impl Tally {
    #[inline]
    pub fn add(&mut self, place: Place, bytes: usize) {
        match self.0.iter_mut().find(|(known, _)| *known == place) {
            Some((_, total)) => *total = total.saturating_add(bytes),
            None if bytes > 0 => self.0.push((place, bytes)),
            None => {}
        }
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.0.iter().map(|&(place, _)| place)
    }

    /// The device with the most. A GPU wins a tie.
    pub(super) fn winner(&self) -> Device {
        let near =
            |device| self.0.iter().filter(move |(place, _)| place.home() == device).map(|&(_, bytes)| bytes as u128);
        self.places()
            .map(Place::home)
            .max_by_key(|&device| (near(device).sum::<u128>(), device != Device::Cpu))
            .unwrap_or(Device::Cpu)
    }
}
