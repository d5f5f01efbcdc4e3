//! The GPUs that the drivers list, and what each can do. Listing them makes no context.

use super::api::*;
use crate::{Capabilities, MAX_GROUPS, SUB_GROUP_SIZE};
use invar_base::{Addr, Error, Result, Status, start_once};
use std::ffi::CStr;
use std::ptr::null_mut;
use std::sync::OnceLock;

/// The largest work-group of any kernel that does not ask about the device.
const GROUP_SIZE_NEEDED: u32 = 512;

/// A GPU, or one tile of a GPU.
pub struct Hardware {
    pub driver: Addr,
    pub handle: Addr,
    /// A tile's GPU.
    pub parent: Option<Addr>,
    pub name: String,
    pub capabilities: Capabilities,
    pub pci_device: u32,
    /// Differs between devices and drivers that cannot share machine code.
    pub code_identity: String,
    /// What it lacks for running the kernels, if anything.
    pub lacks: Option<&'static str>,
    /// The group of engines that runs kernels, and the longest pattern that it fills with.
    pub queue_group: u32,
    pub longest_pattern: usize,
    /// Whether the driver has in-order command lists.
    pub in_order: bool,
}

/// Every GPU, and then every tile.
pub fn all() -> Result<&'static [Hardware]> {
    static ALL: OnceLock<Result<Vec<Hardware>>> = OnceLock::new();
    let start = || enumerate().map_err(|error| Error::new(Status::Unavailable, error));
    start_once(&ALL, start)?.as_deref().map_err(Clone::clone)
}

fn enumerate() -> Result<Vec<Hardware>> {
    let (mut gpus, mut tiles) = (Vec::new(), Vec::new());
    // SAFETY: each handle came from the driver, and `list` gives room for the count that it passes.
    unsafe {
        for driver in start_drivers()? {
            for device in list(null_mut(), |count, items| call!(zeDeviceGet(driver, count, items)))? {
                let Some(gpu) = Hardware::describe(driver, device, None)? else { continue };
                for tile in list(null_mut(), |count, items| call!(zeDeviceGetSubDevices(device, count, items)))? {
                    tiles.extend(Hardware::describe(driver, tile, Some(gpu.handle))?);
                }
                gpus.push(gpu);
            }
        }
    }
    gpus.append(&mut tiles);
    Ok(gpus)
}

impl Hardware {
    /// `None` if it is not a GPU with a compute engine.
    ///
    /// # Safety
    /// `device` is a device of `driver`.
    unsafe fn describe(
        driver: ze_driver_handle_t,
        device: ze_device_handle_t,
        parent: Option<Addr>,
    ) -> Result<Option<Self>> {
        let mut basic = structure!(ze_device_properties_t, ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES);
        // SAFETY: the caller vouches for the handle, and the structure has its type set.
        unsafe { call!(zeDeviceGetProperties(device, &mut basic)) }?;
        if basic.type_ != ZE_DEVICE_TYPE_GPU {
            return Ok(None);
        }
        let mut api_version = 0;
        let mut software = structure!(ze_driver_properties_t, ZE_STRUCTURE_TYPE_DRIVER_PROPERTIES);
        let mut compute = structure!(ze_device_compute_properties_t, ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_PROPERTIES);
        let mut module = structure!(ze_device_module_properties_t, ZE_STRUCTURE_TYPE_DEVICE_MODULE_PROPERTIES);
        let mut access =
            structure!(ze_device_memory_access_properties_t, ZE_STRUCTURE_TYPE_DEVICE_MEMORY_ACCESS_PROPERTIES);
        let memory = structure!(ze_device_memory_properties_t, ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES);
        let group = structure!(ze_command_queue_group_properties_t, ZE_STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES);
        // SAFETY: as above, and `list` gives room for the count that it passes.
        let (memories, groups) = unsafe {
            call!(zeDriverGetApiVersion(driver, &mut api_version))?;
            call!(zeDriverGetProperties(driver, &mut software))?;
            call!(zeDeviceGetComputeProperties(device, &mut compute))?;
            call!(zeDeviceGetModuleProperties(device, &mut module))?;
            call!(zeDeviceGetMemoryAccessProperties(device, &mut access))?;
            (
                list(memory, |count, items| call!(zeDeviceGetMemoryProperties(device, count, items)))?,
                list(group, |count, items| call!(zeDeviceGetCommandQueueGroupProperties(device, count, items)))?,
            )
        };
        let computes = |group: &ze_command_queue_group_properties_t| {
            group.flags & ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE != 0
        };
        let Some(queue_group) = groups.iter().position(computes) else { return Ok(None) };

        let name = basic.name.map(|letter| letter.to_ne_bytes()[0]);
        let name = CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy();
        let capabilities = Capabilities {
            compute_units: (basic.numSlices * basic.numSubslicesPerSlice).max(1) as usize,
            memory_bytes: memories.iter().map(|memory| memory.totalSize as usize).sum(),
            max_allocation_bytes: basic.maxMemAllocSize as usize,
            local_memory_bytes: compute.maxSharedLocalMemory as usize,
            pinned_memory: access.hostAllocCapabilities & ZE_MEMORY_ACCESS_CAP_FLAG_RW != 0,
            shared_memory: access.sharedSingleDeviceAllocCapabilities & ZE_MEMORY_ACCESS_CAP_FLAG_RW != 0,
            concurrent_shared: true,
            heap_access: access.sharedSystemAllocCapabilities & ZE_MEMORY_ACCESS_CAP_FLAG_RW != 0,
            pinned_atomics: access.hostAllocCapabilities & ZE_MEMORY_ACCESS_CAP_FLAG_ATOMIC != 0,
            watchable_pinned: false,
            forward_progress: false,
            fp64: module.flags & ZE_DEVICE_MODULE_FLAG_FP64 != 0,
            matrix_f64: false,
        };
        let (pci_device, code) = (basic.deviceId, module.nativeKernelSupported.id);
        Ok(Some(Self {
            driver: Addr::of(driver),
            handle: Addr::of(device),
            parent,
            name: if parent.is_some() { format!("{name}, tile {}", basic.subdeviceId) } else { name.into() },
            capabilities,
            pci_device,
            code_identity: format!("device {pci_device:#x} {code:x?} driver {}", software.driverVersion),
            lacks: lacks(&compute, &module),
            queue_group: queue_group as u32,
            longest_pattern: groups[queue_group].maxMemoryFillPatternSize,
            in_order: api_version >= ZE_API_VERSION_1_7,
        }))
    }
}

fn lacks(compute: &ze_device_compute_properties_t, module: &ze_device_module_properties_t) -> Option<&'static str> {
    let mut sub_groups = compute.subGroupSizes.iter().take(compute.numSubGroupSizes as usize);
    let needs = [
        (module.spirvVersionSupported != 0, "SPIR-V"),
        (sub_groups.any(|&size| size as usize == SUB_GROUP_SIZE), "sub-groups of 32"),
        (compute.maxTotalGroupSize.min(compute.maxGroupSizeX) >= GROUP_SIZE_NEEDED, "work-groups of 512"),
        (compute.maxGroupCountX as usize >= MAX_GROUPS, "launches of 2^31 - 1 work-groups"),
        (module.flags & ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS != 0, "64-bit atomics"),
    ];
    needs.into_iter().find(|&(met, _)| !met).map(|(_, need)| need)
}
