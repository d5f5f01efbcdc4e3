//! Sorts, and the scratch that they need.

use super::{array, check_apart, offsets_array, on_device};
use crate::cpu;
use crate::gpu;
use crate::problem::{Function, SCRATCH_ALIGNMENT, Scope, Scratchpad, Sort, Sorter, Type};
use invar_base::{Access, Addr, Error, MemoryKind, Operand, Result};
use invar_runtime::memory;
use invar_runtime::{Call, Device, Executor};

/// Gives `scratchpad` the slices for `count` sorts on `device`: independent ones by groups, or else the segments of one
/// sort by the whole device.
pub fn memory_required(
    device: Device,
    scratchpad: Scratchpad,
    key: Type,
    value: Option<Type>,
    count: usize,
) -> Result<Scratchpad> {
    let Scratchpad { execution, memory, length, .. } = scratchpad;
    if execution == Scope::Device {
        let bytes = match device {
            _ if scratchpad.sorter == Sorter::None => 0,
            Device::Cpu => cpu::sort_bytes(length, key, value),
            Device::Gpu(gpu) => gpu::sort_bytes(gpu.capabilities(), length, count, key, value),
        };
        return scratchpad.with_slices(1, bytes);
    }
    let groups = match device {
        Device::Cpu => 1,
        Device::Gpu(gpu) => gpu::resident_groups(gpu.capabilities(), scratchpad.group_size),
    };
    let slices = match memory {
        Scope::SubGroup => 1,
        Scope::WorkGroup => scratchpad.sorts_in_group(),
        Scope::Device => count.clamp(1, groups * scratchpad.sorts_in_group()),
    };
    scratchpad.with_slices(slices, scratchpad.slice_bytes_for(key, value))
}

fn scratch_operand(scratchpad: &Scratchpad) -> Result<Operand> {
    let bytes = if scratchpad.memory == Scope::Device { scratchpad.bytes } else { 0 };
    array("the scratchpad's memory", scratchpad.addr, bytes, Type::FLAG, Access::Write)?.checked(SCRATCH_ALIGNMENT)
}

/// Readies the memory of a scratchpad for its first sort.
///
/// # Safety
/// It holds the scratchpad's bytes, and stays valid as the lifetime rule demands.
pub unsafe fn attach(call: &mut Call, scratchpad: &Scratchpad) -> Result<()> {
    call.locate(scratch_operand(scratchpad)?)?;
    let (claims, bytes) = scratchpad.claims();
    // SAFETY: the claims are the end of that memory.
    unsafe { memory::fill(call, claims, Addr::of(&0u8), 1, bytes) }
}

fn check_fit(sort: &Sort, scratchpad: &Scratchpad) -> Result<()> {
    let by_device = scratchpad.execution == Scope::Device;
    let complaint = if scratchpad.sorter == Sorter::None {
        "was not made for a sort".into()
    } else if by_device && sort.n > scratchpad.length {
        format!("is for at most {} keys, but n is {}", scratchpad.length, sort.n)
    } else if by_device {
        return Ok(());
    } else if sort.offsets.is_none() {
        "is for sorts by groups, but this is one by the whole device".into()
    } else if scratchpad.sorter == Sorter::Radix && sort.order.builtin().is_none() {
        "is for the radix sorter, which takes only INVAR_LESS and INVAR_GREATER".into()
    } else if scratchpad.slice_bytes < scratchpad.slice_bytes_for(sort.key(), sort.value) {
        "has slices that are too small for these keys and values".into()
    } else {
        return Ok(());
    };
    Err(Error::argument("scratchpad", complaint))
}

/// The scratchpad as the call's device is to use it. Scratch has no contents to copy, so the library's stands in for
/// memory that is not the device's own.
fn usable(call: &mut Call, sort: &Sort, scratchpad: Scratchpad, scratch: Operand) -> Result<Option<Scratchpad>> {
    let (place, device) = (call.locate(scratch)?.place, call.device());
    let usable = place.is_reachable_from(device) && (device == Device::Cpu || place.kind != MemoryKind::Pinned);
    if scratchpad.execution == Scope::Device {
        let segments = sort.offsets.map_or(0, |offsets| offsets.count);
        let needed =
            memory_required(device, Scratchpad { length: sort.n, ..scratchpad }, sort.key(), sort.value, segments)?
                .bytes;
        if usable && needed > scratchpad.bytes {
            let complaint = format_args!("has {} bytes, but this sort needs {needed}", scratchpad.bytes);
            return Err(Error::argument("scratchpad", complaint));
        }
        return Ok(usable.then_some(scratchpad));
    }
    let addr = match call.executor() {
        Executor::Gpu(channel) if scratchpad.memory == Scope::Device && !usable => channel.scratch(scratchpad.bytes)?,
        _ if scratchpad.memory == Scope::Device => scratchpad.addr,
        _ => Addr::NULL,
    };
    Ok(Some(Scratchpad { addr, ..scratchpad }))
}

/// # Safety
/// See the module above.
pub unsafe fn sort(call: &mut Call, sort: &Sort, [keys, values, offsets]: [Addr; 3]) -> Result<()> {
    call.describe(format_args!("n={} type={}", sort.n, sort.key()));
    let keys = array("keys", keys, sort.n, sort.key(), Access::ReadWrite)?;
    let values =
        sort.value.map_or(Ok(Operand::nothing()), |value| array("values", values, sort.n, value, Access::ReadWrite))?;
    let offsets = sort.offsets.map_or(Ok(Operand::nothing()), |found| offsets_array(offsets, sort.n, found))?;
    let scratch = sort.scratchpad.as_ref().map_or(Ok(Operand::nothing()), scratch_operand)?;
    check_apart(&keys, &[], &[values, offsets, scratch])?;
    check_apart(&values, &[], &[offsets, scratch])?;
    check_apart(&scratch, &[], &[offsets])?;
    sort.scratchpad.as_ref().map_or(Ok(()), |scratchpad| check_fit(sort, scratchpad))?;
    if sort.n < 2 && offsets.footprint.is_empty() {
        return Ok(());
    }
    // Kernels order numbers by their bits, and so need no double precision.
    let needs =
        if sort.order.builtin().is_some() { Function { a: Type::FLAG, b: None, ..sort.order } } else { sort.order };
    on_device(call, &[&needs], [keys, values, offsets], |call, arrays| {
        let scratchpad = sort.scratchpad.map_or(Ok(None), |scratchpad| usable(call, sort, scratchpad, scratch))?;
        let sort = Sort { scratchpad, ..*sort };
        match call.executor() {
            // SAFETY: the addresses are host memory of the lengths above.
            Executor::Cpu => unsafe { cpu::sort(&sort, arrays) },
            Executor::Gpu(channel) => gpu::sort(channel, &sort, arrays),
        }
    })
}
