//! The classification of pointers.

use super::api::CUpointer_attribute::*;
use super::api::*;
use super::context::call_in;
use super::contexts;
use crate::shutdown::locate_without_driver;
use crate::{Allocation, Extent, Users};
use invar_base::{Addr, MemoryKind, Result};
use std::ffi::c_void;

/// Asks for each attribute of `addr`.
///
/// # Safety
/// Each place has the size that its attribute is documented to write.
unsafe fn query<const N: usize>(addr: Addr, wanted: [(CUpointer_attribute, *mut c_void); N]) -> CUresult {
    let mut attributes = wanted.map(|(attribute, _)| attribute);
    let mut places = wanted.map(|(_, place)| place);
    // SAFETY: the caller vouches for the places, and any address may be asked about.
    unsafe { cuPointerGetAttributes(N as u32, attributes.as_mut_ptr(), places.as_mut_ptr(), addr.0 as u64) }
}

fn place<T>(result: &mut T) -> *mut c_void {
    std::ptr::from_mut(result).cast()
}

/// As `Platform::locate`.
pub fn locate(addr: Addr, near: Option<usize>) -> Result<Option<Allocation>> {
    let (mut memory_type, mut managed, mut ordinal) = (0u32, 0u32, -1i32);
    let (mut context, mut start, mut bytes) = (Addr::NULL, Addr::NULL, 0usize);
    let wanted = [
        (CU_POINTER_ATTRIBUTE_MEMORY_TYPE, place(&mut memory_type)),
        (CU_POINTER_ATTRIBUTE_IS_MANAGED, place(&mut managed)),
        (CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, place(&mut ordinal)),
        (CU_POINTER_ATTRIBUTE_CONTEXT, place(&mut context)),
        (CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, place(&mut start)),
        (CU_POINTER_ATTRIBUTE_RANGE_SIZE, place(&mut bytes)),
    ];
    // SAFETY: the places have those sizes. An address that the driver does not know succeeds, with memory type 0.
    match unsafe { query(addr, wanted) } {
        // A null pointer.
        CUresult::CUDA_ERROR_INVALID_VALUE => return Ok(None),
        CUresult::CUDA_ERROR_DEINITIALIZED => return locate_without_driver(addr),
        result => check("cuPointerGetAttributes", result)?,
    }
    let kind = match memory_type {
        0 => return Ok(None),
        _ if managed != 0 => MemoryKind::Shared,
        host if host == CUmemorytype::CU_MEMORYTYPE_HOST as u32 => MemoryKind::Pinned,
        _ => MemoryKind::Device,
    };
    let contexts = contexts()?;
    let device = usize::try_from(ordinal).ok().filter(|&device| device < contexts.len()).unwrap_or(0);
    // Stream-ordered and virtual allocations belong to no context.
    let ours = context.is_null() || contexts[device].handle().is_ok_and(|handle| Addr::of(handle) == context);
    let allocation = Allocation {
        kind,
        start,
        bytes,
        device,
        visible: ours || kind == MemoryKind::Shared,
        extent: if kind == MemoryKind::Pinned { Extent::Registered } else { Extent::Whole },
        users: Users { context, on_any_device: kind != MemoryKind::Device || context.is_null() },
    };
    Ok(Some(match kind {
        MemoryKind::Pinned if !context.is_null() => with_host_and_device_addresses(allocation, addr)?,
        // With one GPU, a range of device memory is all alike, and so is quicker to take whole.
        MemoryKind::Device if contexts.len() == 1 => allocation,
        _ if context.is_null() => narrowed_to_mapping(allocation, addr, near, contexts.len()),
        _ => allocation,
    }))
}

/// Pinned memory may have one address for the host and another for kernels, and `addr` may be either. The driver tells
/// the second only for the current context.
fn with_host_and_device_addresses(pinned: Allocation, addr: Addr) -> Result<Allocation> {
    let (mut on_host, mut on_device) = (addr, Addr::NULL);
    let wanted = [
        (CU_POINTER_ATTRIBUTE_DEVICE_POINTER, place(&mut on_device)),
        (CU_POINTER_ATTRIBUTE_HOST_POINTER, place(&mut on_host)),
    ];
    // SAFETY: the context lives as long as its memory, and both results are addresses.
    unsafe {
        call_in(pinned.users.context.as_ptr(), "cuPointerGetAttributes", || match query(addr, wanted) {
            // Memory that is not mapped for the device has no address there.
            CUresult::CUDA_ERROR_INVALID_VALUE => CUresult::CUDA_SUCCESS,
            result => result,
        })
    }?;
    if on_device == addr && on_host != addr && !on_host.is_null() {
        return Ok(Allocation { kind: MemoryKind::Device, extent: Extent::Whole, ..pinned });
    }
    Ok(Allocation { visible: pinned.visible && on_device == addr, ..pinned })
}

/// A virtual range may be mapped piece by piece on the memory of several devices and of the host, and each device is
/// given access to each piece separately. Memory from a stream-ordered pool has no such access, and is left as it is.
fn narrowed_to_mapping(range: Allocation, addr: Addr, near: Option<usize>, devices: usize) -> Allocation {
    const ON_DEVICE: i32 = 1;
    const READ: u64 = 1;
    const READ_AND_WRITE: u64 = 3;
    let access = |device: usize| {
        let (location, mut flags) = (Location { kind: ON_DEVICE, id: device as i32 }, 0);
        // SAFETY: `flags` is a valid place for the result.
        (unsafe { cuMemGetAccess(&mut flags, &location, addr.0 as u64) } == CUresult::CUDA_SUCCESS).then_some(flags)
    };
    let (mut pool, mut start, mut bytes) = (Addr::NULL, Addr::NULL, 0usize);
    let wanted = [
        (CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, place(&mut pool)),
        (CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR, place(&mut start)),
        (CU_POINTER_ATTRIBUTE_MAPPING_SIZE, place(&mut bytes)),
    ];
    // SAFETY: the results are two addresses and a size.
    if unsafe { query(addr, wanted) } != CUresult::CUDA_SUCCESS || !pool.is_null() || bytes == 0 {
        return range;
    }
    let first_with = |flags| {
        let preferred = near.into_iter().chain([range.device]);
        preferred.chain(0..devices).find(|&device| access(device) == Some(flags))
    };
    let user = first_with(READ_AND_WRITE).or_else(|| first_with(READ));
    Allocation {
        start,
        bytes,
        device: user.unwrap_or(range.device),
        visible: user.is_some(),
        extent: Extent::Mapping,
        ..range
    }
}
