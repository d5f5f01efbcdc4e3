//! Scratchpad descriptors.

use super::convert::{element_type, optional_type};
use crate::capi::device::invar_device;
use crate::capi::event::invar_event;
use crate::capi::handles::{self, Events, borrow, store, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::{export, invar_status};
use crate::capi::types::invar_data_type;
use invar_algo::{Scope, Scratchpad, SortScheme, Sorter};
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

// `invar/group/base.h` declares the struct again for run-time compilers, and checks the same size.
const _: () = assert!(size_of::<invar_scratchpad>() == 64);

fn scope(name: &'static str, code: invar_scope) -> Result<Scope> {
    match code {
        INVAR_SCOPE_SUB_GROUP => Ok(Scope::SubGroup),
        INVAR_SCOPE_WORK_GROUP => Ok(Scope::WorkGroup),
        INVAR_SCOPE_DEVICE => Ok(Scope::Device),
        _ => Err(Error::argument(name, format_args!("is {code}, which is not a scope"))),
    }
}

fn sorter(code: invar_sorter) -> Result<Sorter> {
    match code {
        INVAR_SORTER_NONE => Ok(Sorter::None),
        INVAR_SORTER_COMPARISON => Ok(Sorter::Comparison),
        INVAR_SORTER_RADIX => Ok(Sorter::Radix),
        _ => Err(Error::argument("sorter", format_args!("is {code}, which is not a sorter"))),
    }
}

fn scheme(
    execution: invar_scope,
    memory: invar_scope,
    sorter_code: invar_sorter,
    group_size: i32,
    length: i64,
) -> Result<SortScheme> {
    Ok(SortScheme {
        sorter: sorter(sorter_code)?,
        group_size: non_negative("group_size", group_size.into())?,
        length: non_negative("length", length)?,
        execution: scope("execution_scope", execution)?,
        memory: scope("memory_scope", memory)?,
    })
}

impl invar_scratchpad {
    fn checked(&self) -> Result<Scratchpad> {
        let within = |error: Error| error.within("scratchpad");
        let scheme = scheme(self.execution_scope, self.memory_scope, self.sorter, self.group_size, self.length)
            .map_err(within)?;
        let slices = non_negative("slices", self.slices).map_err(within)?;
        let slice_bytes = non_negative("slice_bytes", self.slice_bytes).map_err(within)?;
        Scratchpad::restore(scheme, slices, slice_bytes, self.bytes, Addr::of(self.memory), self.memory_bytes)
    }
}

/// # Safety
/// `scratchpad` is null or readable.
pub(super) unsafe fn checked_scratchpad(scratchpad: *const invar_scratchpad) -> Result<Option<Scratchpad>> {
    // SAFETY: it is null or readable.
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
    // SAFETY: the arguments keep the contract of `invar.h`.
    export("invar_memory_required", || unsafe {
        let scheme = scheme(execution_scope, memory_scope, sorter, group_size, length)?;
        let key = element_type("key_type", key_type)?;
        let value = optional_type("value_type", value_type)?;
        let device = handles::device(device)?;
        let made = invar_algo::memory_required(device, scheme, key, value, non_negative("count", count)?)?;
        let described = invar_scratchpad {
            execution_scope,
            memory_scope,
            sorter,
            group_size,
            length,
            slices: made.slices() as i64,
            slice_bytes: made.slice_bytes() as i64,
            bytes: made.bytes() as i64,
            memory: std::ptr::null_mut(),
            memory_bytes: 0,
        };
        store("scratchpad", scratchpad, || Ok(described))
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
    // SAFETY: the arguments keep the contract of `invar.h`.
    unsafe {
        submit("invar_scratchpad_attach", queue, Events { deps, n_deps, event_out }, |call, _| {
            let attached = invar_scratchpad { memory, memory_bytes, ..*borrow("scratchpad", scratchpad)? };
            invar_algo::attach(call, &attached.checked()?)?;
            store("scratchpad", scratchpad, || Ok(attached))
        })
    }
}
