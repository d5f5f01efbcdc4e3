//! Loaded code, and launches.

use super::api::*;
use super::hardware::Hardware;
use super::ocloc::BUILD_OPTIONS;
use crate::{Argument, Grid, Kernel, Module, Reach};
use invar_base::{Addr, Error, Result, Status, lock};
use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};
use std::sync::{Arc, Mutex};

/// A kernel's pool of local memory cannot be empty.
const SMALLEST_POOL: usize = 16;

/// It is dropped only when no work on its device is unfinished.
struct Code {
    handle: Addr,
    hardware: &'static Hardware,
}

impl Drop for Code {
    fn drop(&mut self) {
        // SAFETY: its kernels, which kept it alive, have been destroyed.
        let _ = unsafe { call!(zeModuleDestroy(self.handle.as_ptr())) };
    }
}

impl Code {
    fn new(
        context: ze_context_handle_t,
        hardware: &'static Hardware,
        format: ze_module_format_t,
        input: &[u8],
    ) -> Result<Self> {
        let description = structure!(
            ze_module_desc_t,
            ZE_STRUCTURE_TYPE_MODULE_DESC,
            format: format,
            inputSize: input.len(),
            pInputModule: input.as_ptr(),
            pBuildFlags: BUILD_OPTIONS.as_ptr(),
        );
        let (mut handle, mut log) = (null_mut(), null_mut());
        // SAFETY: the context and the device are live, and each result has a valid place. The log is ours, if any.
        let (built, log) = unsafe {
            let built = call!(zeModuleCreate(context, hardware.handle.as_ptr(), &description, &mut handle, &mut log));
            (built, if log.is_null() { String::new() } else { take_log(log) })
        };
        built.map_err(|error| Error::new(error.status(), format!("{error}\n{log}").trim_end()))?;
        Ok(Self { handle: Addr::of(handle), hardware })
    }
}

/// # Safety
/// `log` is live, and is not used again.
unsafe fn take_log(log: ze_module_build_log_handle_t) -> String {
    let mut bytes = 0;
    // SAFETY: the caller vouches for the log, and `text` has the size reported. A failure leaves it blank.
    unsafe {
        let sized = call!(zeModuleBuildLogGetString(log, &mut bytes, null_mut()));
        let mut text = vec![0u8; bytes];
        let _ = sized.and_then(|()| call!(zeModuleBuildLogGetString(log, &mut bytes, text.as_mut_ptr().cast())));
        let _ = call!(zeModuleBuildLogDestroy(log));
        CStr::from_bytes_until_nul(&text).unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// The driver's translation of `spirv`, which is what the disk cache keeps.
pub fn machine_code(context: ze_context_handle_t, hardware: &'static Hardware, spirv: &[u8]) -> Result<Vec<u8>> {
    let code = Code::new(context, hardware, ZE_MODULE_FORMAT_IL_SPIRV, spirv)?;
    let mut bytes = 0;
    // SAFETY: the module is live, and `binary` has the size reported.
    unsafe {
        call!(zeModuleGetNativeBinary(code.handle.as_ptr(), &mut bytes, null_mut()))?;
        let mut binary = vec![0; bytes];
        call!(zeModuleGetNativeBinary(code.handle.as_ptr(), &mut bytes, binary.as_mut_ptr())).map(|()| binary)
    }
}

pub struct LevelZeroModule(Arc<Code>);

impl LevelZeroModule {
    pub fn load(context: ze_context_handle_t, hardware: &'static Hardware, binary: &[u8]) -> Result<Self> {
        Ok(Self(Arc::new(Code::new(context, hardware, ZE_MODULE_FORMAT_NATIVE, binary)?)))
    }
}

impl Module for LevelZeroModule {
    fn kernel(&self, entry: &str) -> Result<Arc<dyn Kernel>> {
        let name = CString::new(entry).map_err(|error| Error::new(Status::Internal, error))?;
        let description = structure!(ze_kernel_desc_t, ZE_STRUCTURE_TYPE_KERNEL_DESC, pKernelName: name.as_ptr());
        let mut properties = structure!(ze_kernel_properties_t, ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES);
        let mut handle = null_mut();
        // SAFETY: the module is live, and `handle` is a valid place for the result.
        unsafe { call!(zeKernelCreate(self.0.handle.as_ptr(), &description, &mut handle)) }?;
        let mut kernel = LevelZeroKernel {
            handle: Mutex::new(Addr::of(handle)),
            parameters: 0,
            own_local_bytes: 0,
            code: Arc::clone(&self.0),
        };
        // SAFETY: the kernel is live, and no other thread has it yet.
        unsafe {
            call!(zeKernelGetProperties(handle, &mut properties))?;
            call!(zeKernelSetGroupSize(handle, properties.requiredGroupSizeX, 1, 1))?;
        }
        kernel.parameters = properties.numKernelArgs as usize;
        kernel.own_local_bytes = properties.localMemSize as usize;
        Ok(Arc::new(kernel))
    }
}

pub struct LevelZeroKernel {
    /// The arguments are state of the handle, so it is held from the first of them until the launch is appended.
    handle: Mutex<Addr>,
    /// With the pool of local memory, if it has one.
    parameters: usize,
    own_local_bytes: usize,
    code: Arc<Code>,
}

impl Kernel for LevelZeroKernel {}

impl LevelZeroKernel {
    /// # Safety
    /// `list` is of this kernel's device and context, and no other thread is using it.
    pub unsafe fn append_to(
        &self,
        list: ze_command_list_handle_t,
        grid: Grid,
        reach: Reach,
        args: &[&Argument],
    ) -> Result<()> {
        let Hardware { name, capabilities, .. } = self.code.hardware;
        let (needed, limit) = (self.own_local_bytes + grid.local_bytes, capabilities.local_memory_bytes);
        if needed > limit {
            let message = format!("the kernel needs {needed} bytes of local memory, but {name} has {limit}");
            return Err(Error::new(Status::Unsupported, message));
        }
        let groups = ze_group_count_t { groupCountX: grid.groups as u32, groupCountY: 1, groupCountZ: 1 };
        // Kernels reach memory through addresses in structures and in pointer arrays, which the driver cannot see. It
        // makes all memory of a declared kind resident, and moves shared memory from under the threads that use it.
        let indirect = ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE
            | if reach.pinned { ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST } else { 0 }
            | if reach.shared { ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED } else { 0 };
        let handle = lock(&self.handle);
        let kernel = handle.as_ptr();
        // SAFETY: the driver copies the arguments, which the launch plan laid out as the kernel declares them.
        unsafe {
            call!(zeKernelSetIndirectAccess(kernel, indirect))?;
            for (index, &arg) in (0..).zip(args) {
                call!(zeKernelSetArgumentValue(kernel, index, arg.len(), arg.as_ptr().cast()))?;
            }
            if self.parameters > args.len() {
                call!(zeKernelSetArgumentValue(
                    kernel,
                    args.len() as u32,
                    grid.local_bytes.max(SMALLEST_POOL),
                    null()
                ))?;
            }
            call!(zeCommandListAppendLaunchKernel(list, kernel, &groups, null_mut(), 0, null_mut()))
        }
    }
}

impl Drop for LevelZeroKernel {
    fn drop(&mut self) {
        // SAFETY: kernels are kept until their device's work is done.
        let _ = unsafe { call!(zeKernelDestroy(lock(&self.handle).as_ptr())) };
    }
}
