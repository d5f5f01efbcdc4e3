//! Devices.

use super::handles::{self, device_handle, store};
use super::status::{export, invar_status};
use invar_base::{Error, Result, non_negative};
use invar_runtime::{Backend, Device, gpus};
use std::ffi::c_char;

/// The CPU or one GPU. The library owns it, and it is valid for the life of the process. Equal devices have equal
/// pointers.
pub struct invar_device;

pub type invar_backend = i32;
pub const INVAR_BACKEND_CPU: invar_backend = 0;
pub const INVAR_BACKEND_CUDA: invar_backend = 1;
pub const INVAR_BACKEND_LEVEL_ZERO: invar_backend = 2;

/// A device's properties. Set struct_size to sizeof(invar_device_info) before asking for them.
#[repr(C)]
pub struct invar_device_info {
    pub struct_size: usize,
    pub backend: invar_backend,
    /// Its number in its back end: for CUDA, what cudaSetDevice takes. Level Zero lists its GPUs, then their tiles.
    pub ordinal: i32,
    /// The CPU's threads in use, or a GPU's multiprocessors or Xe-cores.
    pub compute_units: i64,
    pub memory_bytes: i64,
    /// The most bytes in one allocation.
    pub max_allocation_bytes: i64,
    /// 1 if invar_malloc gives this kind of memory for it.
    pub has_pinned_memory: i32,
    pub has_shared_memory: i32,
    /// 1 if it has double precision.
    pub has_fp64: i32,
    /// 1 if it can run kernels. A GPU with no kernel compiler can still hold, copy and fill memory.
    pub can_compute: i32,
    pub name: [c_char; 256],
}

/// The number of devices: the CPU, and then every GPU. This starts the GPU drivers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_device_count(count: *mut i64) -> invar_status {
    // SAFETY: the caller vouches for `count`.
    export("invar_device_count", || unsafe { store("count", count, || Ok(1 + gpus().count() as i64)) })
}

/// Device `index`. Device 0 is the CPU, and asking for it starts no driver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_device_get(index: i64, device: *mut *const invar_device) -> invar_status {
    let find = || match non_negative("index", index)?.checked_sub(1) {
        None => Ok(Device::Cpu),
        Some(gpu) => gpus().nth(gpu).map(Device::Gpu).ok_or_else(|| {
            Error::argument("index", format_args!("is {index}, but the last device is {}", gpus().count()))
        }),
    };
    // SAFETY: the caller vouches for `device`.
    export("invar_device_get", || unsafe { store("device", device, || find().map(device_handle)) })
}

/// The device that INVAR_DEVICE names, or else the first GPU that can compute, or else the CPU.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_device_default(device: *mut *const invar_device) -> invar_status {
    // SAFETY: the caller vouches for `device`.
    export("invar_device_default", || unsafe { store("device", device, || Device::preferred().map(device_handle)) })
}

/// The default device, if it is a GPU that can compute. Otherwise INVAR_ERROR_UNAVAILABLE, and invar_last_error()
/// says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_device_default_gpu(device: *mut *const invar_device) -> invar_status {
    let find = || Device::default_gpu().map(|gpu| device_handle(Device::Gpu(gpu)));
    // SAFETY: the caller vouches for `device`.
    export("invar_device_default_gpu", || unsafe { store("device", device, find) })
}

fn describe(device: Device, struct_size: usize) -> Result<invar_device_info> {
    let properties = device.properties()?;
    let mut name = [0; 256];
    name[..255].iter_mut().zip(properties.name.bytes()).for_each(|(to, from)| *to = from as c_char);
    let backend = match device {
        Device::Cpu => INVAR_BACKEND_CPU,
        Device::Gpu(gpu) => match gpu.backend {
            Backend::Cuda => INVAR_BACKEND_CUDA,
            Backend::LevelZero => INVAR_BACKEND_LEVEL_ZERO,
        },
    };
    Ok(invar_device_info {
        struct_size,
        backend,
        ordinal: properties.ordinal as i32,
        compute_units: properties.compute_units as i64,
        memory_bytes: properties.memory_bytes as i64,
        max_allocation_bytes: properties.max_allocation_bytes as i64,
        has_pinned_memory: properties.pinned_memory.into(),
        has_shared_memory: properties.shared_memory.into(),
        has_fp64: properties.fp64.into(),
        can_compute: properties.can_compute.into(),
        name,
    })
}

/// Fills in a device's properties.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_device_get_info(
    device: *const invar_device,
    info: *mut invar_device_info,
) -> invar_status {
    // SAFETY: the caller vouches for both, and `info` is at least as large as ours.
    export("invar_device_get_info", || unsafe {
        let device = handles::device(device)?;
        let size = handles::struct_size("info", info, size_of::<invar_device_info>())?;
        store("info", info, || describe(device, size))
    })
}

/// Gives the memory that the library keeps for reuse on this device back to the driver, or to the system.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_device_trim(device: *const invar_device) -> invar_status {
    // SAFETY: the caller vouches for the device.
    export("invar_device_trim", || unsafe { handles::device(device) }?.trim())
}
