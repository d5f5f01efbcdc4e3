//! Scratchpads, which say who sorts and whose scratch it is.
//!
//! A block of scratch is a row of *slices*, each of which serves one sort at a time. If groups share a block across the
//! device, it ends with a *claim* for each slice: a word that is 1 while some group holds that slice. The headers in
//! `include/invar/group` find their slices by the same layout.

use super::Type;
use invar_base::{Addr, Error, Result};

const SUB_GROUP_SIZE: usize = 32;
const MAX_GROUP_SIZE: usize = 1024;
/// The most keys that one sub-group or work-group sorts.
const MAX_GROUP_LENGTH: usize = 1 << 30;
pub const SCRATCH_ALIGNMENT: usize = 16;

/// Kernels know these by the numbers of the C interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    SubGroup = 1,
    WorkGroup = 2,
    Device = 3,
}

/// Kernels know these by the numbers of the C interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sorter {
    /// For reductions and scans, which need no scratch of the caller's.
    None = 0,
    Comparison = 1,
    Radix = 2,
}

/// What the caller chooses about a scratchpad.
#[derive(Clone, Copy, Debug)]
pub struct SortScheme {
    /// Who works on one sort.
    pub execution: Scope,
    /// Who owns one block of scratch.
    pub memory: Scope,
    pub sorter: Sorter,
    /// The work-items of a work-group.
    pub group_size: usize,
    /// The most keys in one sort.
    pub length: usize,
}

impl SortScheme {
    pub(crate) fn check(&self) -> Result<()> {
        let &Self { execution, memory, group_size, length, .. } = self;
        if memory < execution {
            let complaint = format_args!("is {memory:?}, which a sort of execution_scope {execution:?} cannot share");
            return Err(Error::argument("memory_scope", complaint));
        }
        let has_whole_sub_groups =
            (1..=MAX_GROUP_SIZE).contains(&group_size) && group_size.is_multiple_of(SUB_GROUP_SIZE);
        if self.is_by_groups() && !has_whole_sub_groups {
            let complaint = format_args!("is {group_size}, but must be a multiple of 32 from 32 to 1024");
            return Err(Error::argument("group_size", complaint));
        }
        if self.is_by_groups() && length > MAX_GROUP_LENGTH {
            return Err(Error::argument("length", format_args!("is {length}, but a group sorts at most 2^30 keys")));
        }
        Ok(())
    }

    /// Whether a sub-group or a work-group takes each sort, and not the whole device.
    pub(crate) fn is_by_groups(&self) -> bool {
        self.execution != Scope::Device
    }

    /// The sorts that one work-group runs at a time.
    pub(crate) fn sorts_in_group(&self) -> usize {
        if self.execution == Scope::SubGroup { self.group_size / SUB_GROUP_SIZE } else { 1 }
    }

    /// The bytes that one sub-group or work-group needs: a copy of its keys and values, and for the radix sorter a
    /// counter for each work-item.
    pub(crate) fn slice_bytes_for(&self, key: Type, value: Option<Type>) -> usize {
        let copy_bytes = |elements: Type| (self.length * elements.size()).next_multiple_of(SCRATCH_ALIGNMENT);
        let copies = copy_bytes(key) + value.map_or(0, copy_bytes);
        match self.sorter {
            Sorter::None => 0,
            Sorter::Comparison => copies,
            Sorter::Radix => copies + self.group_size / self.sorts_in_group() * size_of::<u32>(),
        }
    }
}

/// A valid scheme, and a block whose sizes agree with it.
#[derive(Clone, Copy, Debug)]
pub struct Scratchpad {
    scheme: SortScheme,
    slices: usize,
    slice_bytes: usize,
    bytes: usize,
    /// The caller's block, if the memory scope is the device.
    addr: Addr,
}

impl Scratchpad {
    /// One with no memory yet.
    pub(crate) fn new(scheme: SortScheme, slices: usize, slice_bytes: usize) -> Result<Self> {
        scheme.check()?;
        let has_claims = scheme.memory == Scope::Device && scheme.is_by_groups() && scheme.sorter != Sorter::None;
        let claim_bytes = if has_claims { size_of::<u32>() } else { 0 };
        let bytes = slice_bytes
            .checked_add(claim_bytes)
            .and_then(|each| each.checked_mul(slices))
            .and_then(|all| all.checked_next_multiple_of(SCRATCH_ALIGNMENT))
            .filter(|&bytes| isize::try_from(bytes).is_ok())
            .ok_or_else(|| Error::argument("length", "needs more scratch than the address space holds"))?;
        Ok(Self { scheme, slices, slice_bytes, bytes, addr: Addr::NULL })
    }

    /// Checks a descriptor that the caller has handed back, whose block of `memory_bytes` is at `addr`.
    pub fn restore(
        scheme: SortScheme,
        slices: usize,
        slice_bytes: usize,
        bytes: i64,
        addr: Addr,
        memory_bytes: i64,
    ) -> Result<Self> {
        let made = Self::new(scheme, slices, slice_bytes).map_err(|error| error.within("scratchpad"))?;
        let least_slices = if scheme.memory == Scope::WorkGroup { scheme.sorts_in_group() } else { 1 };
        let slices_are_aligned = !scheme.is_by_groups() || slice_bytes.is_multiple_of(SCRATCH_ALIGNMENT);
        if made.bytes as i64 != bytes || !slices_are_aligned || !(least_slices..1 << 32).contains(&slices) {
            return Err(Error::argument("scratchpad", "is not as invar_memory_required made it"));
        }
        if scheme.memory == Scope::Device && memory_bytes < bytes {
            let complaint = format_args!("has {memory_bytes} bytes of memory, but needs {bytes}");
            return Err(Error::argument("scratchpad", complaint));
        }
        Ok(Self { addr, ..made })
    }

    pub fn slices(&self) -> usize {
        self.slices
    }

    pub fn slice_bytes(&self) -> usize {
        self.slice_bytes
    }

    /// The size of one block.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub(crate) fn addr(&self) -> Addr {
        self.addr
    }

    /// The bytes of the block that hold the claims, which must be zeroes between sorts.
    pub(crate) fn claims(&self) -> std::ops::Range<usize> {
        self.slices * self.slice_bytes..self.bytes
    }
}

impl std::ops::Deref for Scratchpad {
    type Target = SortScheme;

    fn deref(&self) -> &SortScheme {
        &self.scheme
    }
}
