//! The part of the Level Zero API that Invar uses. `Loader::new` opens the loader and finds every function, or fails.
//!
//! The script `generate` writes `bindings.rs`.

#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals, clippy::all)]

include!("bindings.rs");

/// From version 1.7 of the specification, which is later than the header.
pub const ZE_COMMAND_QUEUE_FLAG_IN_ORDER: ze_command_queue_flags_t = 2;
pub const ZE_API_VERSION_1_7: ze_api_version_t = 1 << 16 | 7;

/// From version 1.10.
pub type zeInitDrivers =
    unsafe extern "C" fn(*mut u32, *mut ze_driver_handle_t, *mut ze_init_driver_type_desc_t) -> ze_result_t;

#[repr(C)]
pub struct ze_init_driver_type_desc_t {
    stype: ze_structure_type_t,
    pNext: *const std::ffi::c_void,
    flags: u32,
}

impl ze_init_driver_type_desc_t {
    /// Asks for the drivers of GPUs.
    pub const GPUS: Self = Self { stype: 0x0002_0021, pNext: std::ptr::null(), flags: 1 };
}

/// From version 1.14.
pub type zeDeviceSynchronize = unsafe extern "C" fn(ze_device_handle_t) -> ze_result_t;
