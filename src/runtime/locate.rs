//! Finds out what kind of memory a pointer is in. What is learnt lasts for one call: addresses are reused.

use super::device::{Device, platform_gpu};
use crate::gpu::{Gpu, Reach};
use invar_base::{Addr, Error, MemoryKind, Operand, Result, Triangle};
use invar_hal::{Allocation, Extent, PLATFORMS, Users};
use smallvec::SmallVec;

/// Host memory is pinned by the page.
const PAGE_BYTES: usize = 4 << 10;
/// Device and shared memory is mapped in aligned blocks of at least this size, which hold no heap memory.
const GRANULE_BYTES: usize = 64 << 10;
/// A heap array this long takes so long to compute on that two more questions to the driver cost nothing.
const LONG_ARRAY_BYTES: usize = 64 << 10;
const REMEMBERED_REGIONS: usize = 16;
const REMEMBERED_GRANULES: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub kind: MemoryKind,
    /// `None` for the heap.
    pub owner: Option<&'static Gpu>,
    /// Whether the owner's kernels may use it.
    visible: bool,
    /// Whether it is mapped on the memory of several devices, of which the owner is only the first.
    scattered: bool,
}

impl Place {
    pub const HEAP: Self = Self { kind: MemoryKind::Heap, owner: None, visible: false, scattered: false };

    /// Memory that we allocated for `gpu`.
    pub fn on(gpu: &'static Gpu, kind: MemoryKind) -> Self {
        Self { kind, owner: Some(gpu), visible: true, scattered: false }
    }

    pub(super) fn is_scattered(self) -> bool {
        self.scattered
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
    pub fn needs_staging(&self, device: Device) -> bool {
        (self.misaligned || !self.place.is_reachable_from(device)) && !self.operand.footprint.is_empty()
    }
}

/// Addresses that share a place.
#[derive(Clone, Copy)]
pub struct Region {
    pub start: Addr,
    pub bytes: usize,
    pub place: Place,
    extent: Extent,
}

impl Region {
    fn heap_around(addr: Addr, bytes: usize) -> Self {
        Self { start: Addr(addr.0 & !(bytes - 1)), bytes, place: Place::HEAP, extent: Extent::Whole }
    }

    /// The bytes from `addr`, which it holds, to its end.
    #[inline]
    pub fn bytes_from(&self, addr: Addr) -> usize {
        self.bytes - (addr.0 - self.start.0)
    }

    /// Whether an array that starts in it must also end in it.
    pub fn is_whole(&self) -> bool {
        self.extent == Extent::Whole
    }

    #[inline]
    fn holds(&self, addr: Addr) -> bool {
        addr.0.wrapping_sub(self.start.0) < self.bytes
    }

    /// Whether an operand that starts here and spans `span` bytes is in this place.
    #[inline]
    fn places(&self, addr: Addr, span: usize) -> bool {
        self.holds(addr) && (self.place.owner.is_none() || span <= self.bytes_from(addr))
    }
}

pub(super) struct Locator {
    started: [bool; PLATFORMS.len()],
    /// The GPU that the call's queue is bound to, which is credited with any memory that it can use.
    pub near: Option<&'static Gpu>,
    regions: SmallVec<[Region; REMEMBERED_REGIONS]>,
    queries: usize,
    /// Who else may be using the memory that has been seen.
    seen: SmallVec<[Seen; 2]>,
    /// Whether to wait for those users as soon as their memory is seen.
    awaits_users: bool,
    /// The kinds of memory that have been seen.
    pub reach: Reach,
}

#[derive(Clone, Copy, PartialEq)]
struct Seen {
    owner: &'static Gpu,
    users: Users,
    /// Whether it is shared memory that the host may touch only while the whole device is idle.
    exclusive: bool,
}

impl Seen {
    fn wait(&self) -> Result<()> {
        self.owner.driver.wait_for(self.users)
    }
}

impl Locator {
    #[inline]
    pub fn new(near: Option<&'static Gpu>, awaits_users: bool) -> Self {
        let started = PLATFORMS.map(|platform| platform.is_started());
        let (regions, seen, reach) = (SmallVec::new(), SmallVec::new(), Reach::default());
        Self { started, near, regions, queries: 0, seen, awaits_users, reach }
    }

    /// Whether it has seen nothing else.
    #[inline]
    pub fn is_all_heap(&self) -> bool {
        self.seen.is_empty()
    }

    fn note(&mut self, seen: Seen) -> Result<()> {
        if self.seen.contains(&seen) {
            return Ok(());
        }
        if self.awaits_users {
            seen.wait()?;
        }
        self.seen.push(seen);
        Ok(())
    }

    /// Takes account of the memory that `other` has seen.
    pub fn adopt(&mut self, other: &Self) -> Result<()> {
        self.reach.include(other.reach);
        other.seen.iter().try_for_each(|&seen| self.note(seen))
    }

    pub fn wait_for_exclusive_shared(&self) -> Result<()> {
        self.seen.iter().filter(|seen| seen.exclusive).try_for_each(Seen::wait)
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
        let region = self.ask_drivers(addr)?.unwrap_or_else(|| Region::heap_around(addr, PAGE_BYTES));
        match self.regions.get_mut(self.queries % REMEMBERED_REGIONS) {
            Some(oldest) => *oldest = region,
            None => self.regions.push(region),
        }
        self.queries += 1;
        Ok(region)
    }

    fn ask_drivers(&mut self, addr: Addr) -> Result<Option<Region>> {
        for (index, platform) in PLATFORMS.into_iter().enumerate() {
            if !self.started[index] {
                continue;
            }
            let near = self.near.filter(|gpu| gpu.backend == platform.backend()).map(|gpu| gpu.ordinal);
            let Some(allocation) = platform.locate(addr, near)? else { continue };
            let Allocation { kind, start, bytes, device, visible, extent, users } = allocation;
            let owner = platform_gpu(index, device)?;
            let exclusive = kind == MemoryKind::Shared && !owner.capabilities().concurrent_shared;
            self.note(Seen { owner, users, exclusive })?;
            self.reach.include(Reach::of(kind));
            return Ok(Some(Region { start, bytes, place: Place { visible, ..Place::on(owner, kind) }, extent }));
        }
        Ok(None)
    }

    /// The place of the `span` bytes at `addr`, which is the argument `name`.
    #[inline]
    pub fn place(&mut self, name: &'static str, addr: Addr, span: usize) -> Result<Place> {
        if span == 0 || !self.is_needed() {
            return Ok(Place::HEAP);
        }
        let first = self.region(addr)?;
        if span <= first.bytes_from(addr) { Ok(first.place) } else { self.place_across(name, addr, span, first) }
    }

    /// For an operand that runs past the end of the region in which it starts.
    fn place_across(&mut self, name: &'static str, addr: Addr, span: usize, first: Region) -> Result<Place> {
        // Only the host can move an array of which a part is pinned, and it must wait for the work on that part.
        let partly_pinned = |place| Place { visible: false, ..place };
        let last = addr.plus(span - 1);
        if first.place == Place::HEAP {
            if self.near.is_some() || span >= LONG_ARRAY_BYTES {
                // The application may have pinned its end, or all its whole pages.
                for probe in [first.start.plus(first.bytes), last] {
                    let place = self.region(probe)?.place;
                    if place.kind == MemoryKind::Pinned {
                        return Ok(partly_pinned(place));
                    }
                }
            }
            return Ok(Place::HEAP);
        }
        let end = self.region(last)?.place;
        match first.extent {
            Extent::Mapping if end != Place::HEAP => self.place_of_mappings(first, last),
            _ if first.place.kind == MemoryKind::Pinned => Ok(partly_pinned(first.place)),
            _ if end == first.place => Ok(first.place),
            _ => {
                let (kind, left) = (first.place.kind.name(), first.bytes_from(addr));
                Err(Error::argument(
                    name,
                    format_args!("needs {span} bytes, but its {kind} allocation ends after {left}"),
                ))
            }
        }
    }

    /// The place of a virtual range, from the mapping `first` to the address `last`.
    fn place_of_mappings(&mut self, first: Region, last: Addr) -> Result<Place> {
        let (mut mapping, mut alike) = (first, true);
        // Nothing is known of what follows a hole.
        while !mapping.holds(last) && mapping.place != Place::HEAP {
            mapping = self.region(mapping.start.plus(mapping.bytes))?;
            alike &= mapping.place == first.place;
        }
        let scattered = Place { kind: MemoryKind::Device, visible: false, scattered: true, ..first.place };
        Ok(if alike { first.place } else { scattered })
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
        let nowhere = Region { start: Addr::NULL, bytes: 0, place: Place::HEAP, extent: Extent::Whole };
        Self {
            locator: Locator::new(near, false),
            last: [nowhere; N],
            heap_granules: [usize::MAX; REMEMBERED_GRANULES],
        }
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
                if place != self.last[array].place {
                    // This matrix runs past its region, and so says nothing about its neighbours.
                    self.last[array].bytes = 0;
                }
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
