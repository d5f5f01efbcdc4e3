//! Sorts, and the scratch that they need.

use super::argument::Argument;
use super::device::on_device;
use crate::problem::{Function, Layout, SCRATCH_ALIGNMENT, Scope, Scratchpad, Sort, SortScheme, Sorter, Type};
use crate::{cpu, gpu};
use invar_base::{Access, Addr, Error, MemoryKind, Result};
use invar_runtime::{Call, Device, Executor, memory};

/// Describes the scratch for `count` sorts on `device`: independent ones by groups, or else the segments of one sort by
/// the whole device.
pub fn memory_required(
    device: Device,
    scheme: SortScheme,
    key: Type,
    value: Option<Type>,
    count: usize,
) -> Result<Scratchpad> {
    scheme.check()?;
    if !scheme.is_by_groups() {
        let bytes = match device {
            _ if scheme.sorter == Sorter::None => 0,
            Device::Cpu => cpu::sort_bytes(scheme.length, key, value),
            Device::Gpu(gpu) => gpu::sort_bytes(gpu.capabilities(), scheme.length, count, key, value),
        };
        return Scratchpad::new(scheme, 1, bytes);
    }
    let resident_groups = match device {
        Device::Cpu => 1,
        Device::Gpu(gpu) => gpu::resident_groups(gpu.capabilities(), scheme.group_size),
    };
    let slices = match scheme.memory {
        Scope::SubGroup => 1,
        Scope::WorkGroup => scheme.sorts_in_group(),
        Scope::Device => count.clamp(1, resident_groups * scheme.sorts_in_group()),
    };
    Scratchpad::new(scheme, slices, scheme.slice_bytes_for(key, value))
}

/// The caller's block, which is empty unless the memory scope is the device.
fn block_of(scratchpad: &Scratchpad) -> Result<Argument> {
    let bytes = if scratchpad.memory == Scope::Device { scratchpad.bytes() } else { 0 };
    let block = Argument::output("the scratchpad's memory", scratchpad.addr(), bytes, Layout::BYTE)?;
    block.operand().checked(SCRATCH_ALIGNMENT)?;
    Ok(block)
}

/// Readies the memory of a scratchpad for its first sort.
///
/// # Safety
/// That memory keeps the contract of the `run` module.
pub unsafe fn attach(call: &mut Call, scratchpad: &Scratchpad) -> Result<()> {
    if scratchpad.memory != Scope::Device {
        return Err(Error::argument("scratchpad", "has a group as its memory scope, so a kernel gives it its memory"));
    }
    call.locate(block_of(scratchpad)?.operand())?;
    let claims = scratchpad.claims();
    // SAFETY: the claims are the end of that memory.
    unsafe { memory::fill(call, scratchpad.addr().plus(claims.start), Addr::of(&0u8), 1, claims.len()) }
}

/// Refuses a scratchpad that cannot serve this sort on any device.
fn check_fit(sort: &Sort, scratchpad: &Scratchpad) -> Result<()> {
    let refuse = |complaint: &str| Err(Error::argument("scratchpad", complaint));
    if scratchpad.sorter == Sorter::None {
        return refuse("was not made for a sort");
    }
    if !scratchpad.is_by_groups() {
        if sort.n > scratchpad.length {
            return refuse(&format!("is for at most {} keys, but n is {}", scratchpad.length, sort.n));
        }
        return Ok(());
    }
    if sort.offsets.is_none() {
        return refuse("is for sorts by groups, but this is one by the whole device");
    }
    if scratchpad.sorter == Sorter::Radix && !sort.is_numeric() {
        return refuse("is for the radix sorter, which takes only INVAR_LESS and INVAR_GREATER");
    }
    if scratchpad.slice_bytes() < scratchpad.slice_bytes_for(sort.key(), sort.value) {
        return refuse("has slices that are too small for these keys and values");
    }
    Ok(())
}

/// Whether the call's device is to use the scratchpad's `block`. Scratch has no contents to copy, so the library's
/// stands in for memory that is not the device's own.
fn uses_block(call: &mut Call, sort: &Sort, block: &Argument) -> Result<bool> {
    let Some(scratchpad) = &sort.scratchpad else { return Ok(false) };
    let place = call.locate(block.operand())?.place;
    let device = call.device();
    let is_own_memory = place.is_reachable_from(device) && (device == Device::Cpu || place.kind != MemoryKind::Pinned);
    if scratchpad.is_by_groups() {
        // The CPU has no groups, and sorts in its own way.
        return Ok(is_own_memory && device != Device::Cpu && scratchpad.memory == Scope::Device);
    }
    let segments = sort.offsets.map_or(0, |offsets| offsets.segments);
    let scheme = SortScheme { length: sort.n, ..**scratchpad };
    let needed = memory_required(device, scheme, sort.key(), sort.value, segments)?.bytes();
    if is_own_memory && needed > scratchpad.bytes() {
        let complaint = format_args!("has {} bytes, but this sort needs {needed}", scratchpad.bytes());
        return Err(Error::argument("scratchpad", complaint));
    }
    Ok(is_own_memory)
}

/// The arrays of a sort. Those that it does not have are ignored.
#[derive(Clone, Copy, Default)]
pub struct SortArrays {
    pub keys: Addr,
    pub values: Addr,
    pub offsets: Addr,
}

/// # Safety
/// The arrays, and the scratchpad's memory, keep the contract of the `run` module.
pub unsafe fn sort(call: &mut Call, sort: &Sort, arrays: SortArrays) -> Result<()> {
    call.describe(format_args!("n={} type={}", sort.n, sort.key()));
    let keys = Argument::new("keys", arrays.keys, sort.n, sort.key().layout(), Access::ReadWrite)?;
    let values = Argument::new("values", arrays.values, sort.n, sort.value_layout(), Access::ReadWrite)?;
    let offsets =
        sort.offsets.map_or(Ok(Argument::ABSENT), |offsets| Argument::offsets(arrays.offsets, offsets, sort.n))?;
    let block = sort.scratchpad.as_ref().map_or(Ok(Argument::ABSENT), block_of)?;
    keys.check_apart(&[&values, &offsets, &block])?;
    values.check_apart(&[&offsets, &block])?;
    block.check_apart(&[&offsets])?;
    if let Some(scratchpad) = &sort.scratchpad {
        check_fit(sort, scratchpad)?;
    }
    if sort.n < 2 && offsets.is_empty() {
        return Ok(());
    }
    // Kernels order numbers by their bits, so a built-in order asks nothing of a device, not even double precision.
    let functions: &[&Function] = if sort.is_numeric() { &[] } else { &[&sort.order] };
    on_device(call, functions, [&keys, &values, &offsets], |call, [keys, values, offsets]| {
        let block = uses_block(call, sort, &block)?.then_some(&block);
        // SAFETY: `on_device` has staged the arrays for the executor, which can reach the block as it is.
        unsafe {
            match call.executor() {
                Executor::Cpu => cpu::sort(
                    sort,
                    keys.view_mut(),
                    values.view_mut(),
                    offsets.view(),
                    block.map(|block| block.view_mut()),
                ),
                Executor::Gpu(channel) => {
                    let scratch = block.map(|block| block.view_mut());
                    gpu::sort(channel, sort, keys.view_mut(), values.view_mut(), offsets.view(), scratch)
                }
            }
        }
    })
}

/// Checks the keys, and the argument `name`, which is a `rank` among them or their end.
fn ranked_keys(
    call: &mut Call,
    n: usize,
    order: Function,
    keys: Addr,
    name: &'static str,
    rank: usize,
) -> Result<Argument> {
    call.describe(format_args!("n={n} type={} {name}={rank}", order.a()));
    if rank > n {
        return Err(Error::argument(name, format_args!("is {rank}, but n is {n}")));
    }
    Argument::new("keys", keys, n, order.a().layout(), Access::ReadWrite)
}

/// Does what `rank::arrange` says.
///
/// # Safety
/// The keys keep the contract of the `run` module.
unsafe fn arrange(call: &mut Call, order: Function, keys: &Argument, rank: usize, sorted: usize) -> Result<()> {
    // SAFETY: `on_device` has staged the keys for the executor.
    on_device(call, &[&order], [keys], |call, [keys]| unsafe {
        match call.executor() {
            Executor::Cpu => cpu::arrange(order, keys.view_mut(), rank, sorted),
            Executor::Gpu(channel) => gpu::arrange(channel, order, keys.view_mut(), rank, sorted),
        }
    })
}

/// Puts at `nth` the key that a stable sort would, after all that come before it and before all that it comes before.
///
/// # Safety
/// The keys keep the contract of the `run` module.
pub unsafe fn nth_element(call: &mut Call, n: usize, order: Function, keys: Addr, nth: usize) -> Result<()> {
    let keys = ranked_keys(call, n, order, keys, "nth", nth)?;
    // SAFETY: the keys are passed on as they came.
    if nth < n { unsafe { arrange(call, order, &keys, nth, 0) } } else { Ok(()) }
}

/// Puts before `middle` the keys that a stable sort would.
///
/// # Safety
/// The keys keep the contract of the `run` module.
pub unsafe fn partial_sort(call: &mut Call, n: usize, order: Function, keys: Addr, middle: usize) -> Result<()> {
    let keys = ranked_keys(call, n, order, keys, "middle", middle)?;
    // SAFETY: the keys are passed on as they came.
    if middle > 0 { unsafe { arrange(call, order, &keys, middle, middle) } } else { Ok(()) }
}
