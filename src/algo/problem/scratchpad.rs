//! Who sorts, and whose scratch it is. `include/invar/group` finds its slices by the same layout.

use super::Type;
use invar_base::{Addr, Error, Result};

const SUB_GROUP_SIZE: usize = 32;
const MAX_GROUP_SIZE: usize = 1024;
/// The most keys that one sub-group or work-group sorts.
const MAX_GROUP_LENGTH: usize = 1 << 30;
pub const SCRATCH_ALIGNMENT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    SubGroup = 1,
    WorkGroup = 2,
    Device = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sorter {
    /// For reductions and scans, which need no scratch of the caller's.
    None = 0,
    Comparison = 1,
    Radix = 2,
}

#[derive(Clone, Copy, Debug)]
pub struct Scratchpad {
    pub execution: Scope,
    pub memory: Scope,
    pub sorter: Sorter,
    /// The work-items of a work-group.
    pub group_size: usize,
    /// The most keys in one sort.
    pub length: usize,
    pub slices: usize,
    pub slice_bytes: usize,
    /// For each owner that the memory scope names.
    pub bytes: usize,
    pub addr: Addr,
}

impl Scratchpad {
    /// One with no slices yet.
    pub fn new(execution: Scope, memory: Scope, sorter: Sorter, group_size: usize, length: usize) -> Result<Self> {
        if memory < execution {
            let complaint = format_args!("is {memory:?}, which a sort of execution_scope {execution:?} cannot share");
            return Err(Error::argument("memory_scope", complaint));
        }
        if execution != Scope::Device {
            if !(1..=MAX_GROUP_SIZE).contains(&group_size) || !group_size.is_multiple_of(SUB_GROUP_SIZE) {
                let complaint = format_args!("is {group_size}, but must be a multiple of 32 from 32 to 1024");
                return Err(Error::argument("group_size", complaint));
            }
            if length > MAX_GROUP_LENGTH {
                return Err(Error::argument(
                    "length",
                    format_args!("is {length}, but a group sorts at most 2^30 keys"),
                ));
            }
        }
        Ok(Self {
            execution,
            memory,
            sorter,
            group_size,
            length,
            slices: 0,
            slice_bytes: 0,
            bytes: 0,
            addr: Addr::NULL,
        })
    }

    /// The sorts that one work-group runs at a time.
    pub fn sorts_in_group(&self) -> usize {
        if self.execution == Scope::SubGroup { self.group_size / SUB_GROUP_SIZE } else { 1 }
    }

    /// What one sub-group or work-group needs.
    pub fn slice_bytes_for(&self, key: Type, value: Option<Type>) -> usize {
        let copy = |elements: Type| (self.length * elements.size()).next_multiple_of(SCRATCH_ALIGNMENT);
        match self.sorter {
            Sorter::None => 0,
            Sorter::Comparison => copy(key) + value.map_or(0, copy),
            Sorter::Radix => {
                copy(key) + value.map_or(0, copy) + self.group_size / self.sorts_in_group() * size_of::<u32>()
            }
        }
    }

    /// With `slices` of `slice_bytes`. Groups that share the device's scratch claim them through words at its end.
    pub fn with_slices(self, slices: usize, slice_bytes: usize) -> Result<Self> {
        let claimed = self.memory == Scope::Device && self.execution != Scope::Device && self.sorter != Sorter::None;
        let bytes = slice_bytes.checked_add(if claimed { size_of::<u32>() } else { 0 });
        let bytes = bytes.and_then(|each| each.checked_mul(slices)?.checked_next_multiple_of(SCRATCH_ALIGNMENT));
        let bytes = bytes.filter(|&bytes| isize::try_from(bytes).is_ok());
        let bytes =
            bytes.ok_or_else(|| Error::argument("length", "needs more scratch than the address space holds"))?;
        Ok(Self { slices, slice_bytes, bytes, ..self })
    }

    /// The place and size of the claims, which are zeroes between sorts.
    pub fn claims(&self) -> (Addr, usize) {
        let slices = self.slices * self.slice_bytes;
        (self.addr.plus(slices), self.bytes - slices)
    }
}
