//! Scratchpad descriptors.

use super::convert::{element_type, optional_type};
use crate::capi::device::invar_device;
use crate::capi::event::invar_event;
use crate::capi::handles;
use crate::capi::handles::{Events, borrow, store, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::{export, invar_status};
use crate::capi::types::invar_data_type;
use invar_algo::problem::{SCRATCH_ALIGNMENT, Scope, Scratchpad, Sorter};
use invar_base::{Addr, Error, Result, non_negative};
use std::ffi::c_void;

pub type invar_scope = i32;
/// 32 consecutive work-items: a warp.
pub const INVAR_SCOPE_SUB_GROUP: invar_scope = 1;
/// A thread block.
pub const INVAR_SCOPE_WORK_GROUP: invar_scope = 2;
pub const INVAR_SCOPE_DEVICE: invar_scope = 3;

/// How a group sorts. The whole device chooses for itself, given either sorter.
pub type invar_sorter = i32;
/// For segmented reductions and scans, which need no scratch from the caller.
pub const INVAR_SORTER_NONE: invar_sorter = 0;
pub const INVAR_SORTER_COMPARISON: invar_sorter = 1;
pub const INVAR_SORTER_RADIX: invar_sorter = 2;

/// Who sorts, and with whose scratch. invar_memory_required fills it in, and it goes to a sort: by pointer on the host,
/// and by value to a kernel. This struct will never grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct invar_scratchpad {
    /// Who works on one sort.
    pub execution_scope: invar_scope,
    /// Who owns one block of `bytes`.
    pub memory_scope: invar_scope,
    pub sorter: invar_sorter,
    /// The work-items in a work-group.
    pub group_size: i32,
    /// The most keys in one sort.
    pub length: i64,
    /// A block serves this many sorts at a time.
    pub slices: i64,
    pub slice_bytes: i64,
    /// What one block needs. It is a multiple of 16.
    pub bytes: i64,
    /// The block, aligned to 16 bytes, and its size: set by invar_scratchpad_attach, or in a kernel by
    /// invar_scratchpad_with.
    pub memory: *mut c_void,
    pub memory_bytes: i64,
}

fn scope(name: &'static str, code: invar_scope) -> Result<Scope> {
    match code {
        INVAR_SCOPE_SUB_GROUP => Ok(Scope::SubGroup),
        INVAR_SCOPE_WORK_GROUP => Ok(Scope::WorkGroup),
        INVAR_SCOPE_DEVICE => Ok(Scope::Device),
        _ => Err(Error::argument(name, format_args!("is {code}, which is not a scope"))),
    }
}

fn without_slices(
    execution: invar_scope,
    memory: invar_scope,
    code: invar_sorter,
    group_size: i32,
    length: i64,
) -> Result<Scratchpad> {
    let sorter = match code {
        INVAR_SORTER_NONE => Sorter::None,
        INVAR_SORTER_COMPARISON => Sorter::Comparison,
        INVAR_SORTER_RADIX => Sorter::Radix,
        _ => return Err(Error::argument("sorter", format_args!("is {code}, which is not a sorter"))),
    };
    let (group_size, length) = (non_negative("group_size", group_size.into())?, non_negative("length", length)?);
    Scratchpad::new(scope("execution_scope", execution)?, scope("memory_scope", memory)?, sorter, group_size, length)
}

impl invar_scratchpad {
    fn checked(&self) -> Result<Scratchpad> {
        let made = without_slices(self.execution_scope, self.memory_scope, self.sorter, self.group_size, self.length)
            .and_then(|made| {
                made.with_slices(non_negative("slices", self.slices)?, non_negative("slice_bytes", self.slice_bytes)?)
            })
            .map_err(|error| error.within("scratchpad"))?;
        let least_slices = if made.memory == Scope::WorkGroup { made.sorts_in_group() } else { 1 };
        let whole_slices = made.execution == Scope::Device || made.slice_bytes.is_multiple_of(SCRATCH_ALIGNMENT);
        if made.bytes as i64 != self.bytes || !whole_slices || !(least_slices..1 << 32).contains(&made.slices) {
            return Err(Error::argument("scratchpad", "is not as invar_memory_required made it"));
        }
        if made.memory == Scope::Device && self.memory_bytes < self.bytes {
            let complaint = format_args!("has {} bytes of memory, but needs {}", self.memory_bytes, self.bytes);
            return Err(Error::argument("scratchpad", complaint));
        }
        Ok(Scratchpad { addr: Addr::of(self.memory), ..made })
    }
}

/// # Safety
/// `scratchpad` is null or readable.
pub(super) unsafe fn checked_scratchpad(scratchpad: *const invar_scratchpad) -> Result<Option<Scratchpad>> {
    // SAFETY: the caller vouches for the struct.
    unsafe { scratchpad.as_ref() }.map(invar_scratchpad::checked).transpose()
}

/// Describes the scratch for sorts of at most `length` keys, with values unless `value_type` is 0. The memory scope
/// must be at least as wide as the execution scope.
///
/// For sorts by sub-groups or work-groups, `group_size` is the size of the kernel's work-groups and `count` the number
/// of sorts. Scratch for the whole device then has a slice only for each sort that can be running at once.
/// For a sort by the whole device, `count` is the most segments that it may have, and `group_size` is not used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_memory_required(
    device: *const invar_device,
    execution_scope: invar_scope,
    memory_scope: invar_scope,
    sorter: invar_sorter,
    key_type: invar_data_type,
    value_type: invar_data_type,
    length: i64,
    count: i64,
    group_size: i32,
    scratchpad: *mut invar_scratchpad,
) -> invar_status {
    // SAFETY: the caller vouches for the device and for `scratchpad`.
    export("invar_memory_required", || unsafe {
        let made = without_slices(execution_scope, memory_scope, sorter, group_size, length)?;
        let (key, value) = (element_type("key_type", key_type)?, optional_type("value_type", value_type)?);
        let made = invar_algo::run::memory_required(
            handles::device(device)?,
            made,
            key,
            value,
            non_negative("count", count)?,
        )?;
        let [slices, slice_bytes, bytes] = [made.slices, made.slice_bytes, made.bytes].map(|size| size as i64);
        let (memory, memory_bytes) = (std::ptr::null_mut(), 0);
        store("scratchpad", scratchpad, || {
            Ok(invar_scratchpad {
                execution_scope,
                memory_scope,
                sorter,
                group_size,
                length,
                slices,
                slice_bytes,
                bytes,
                memory,
                memory_bytes,
            })
        })
    })
}

/// Gives a scratchpad whose memory scope is the device its memory, and readies that in queue order. The memory stays
/// the caller's, and is ready again after every sort.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_scratchpad_attach(
    queue: *mut invar_queue,
    scratchpad: *mut invar_scratchpad,
    memory: *mut c_void,
    memory_bytes: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_scratchpad_attach", queue, Events { deps, n_deps, event_out }, |call, _| {
            let attached = invar_scratchpad { memory, memory_bytes, ..*borrow("scratchpad", scratchpad)? };
            let checked = attached.checked()?;
            if checked.memory != Scope::Device {
                return Err(Error::argument(
                    "scratchpad",
                    "has a group as its memory scope, so a kernel gives it its memory",
                ));
            }
            invar_algo::run::attach(call, &checked)?;
            store("scratchpad", scratchpad, || Ok(attached))
        })
    }
}
