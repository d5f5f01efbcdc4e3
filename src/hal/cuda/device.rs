//! One CUDA device: its properties, its memory and its loaded code.

use super::api::{CUdevice_attribute as Attribute, *};
use super::capture;
use super::context::{self, Context};
use super::nvrtc::{Compiler, driver_major};
use super::stream::CudaStream;
use crate::{Capabilities, Driver, Epoch, Kernel, Module, Stream, Users};
use invar_base::{Addr, Error, MemoryKind, Result, Status};
use std::ffi::{CStr, CString};
use std::ptr::null_mut;
use std::sync::{Arc, OnceLock};

const PRELUDE: &str = include_str!("../../../kernels/prelude/cuda.cl");

fn capabilities(
    architecture: usize,
    compute_units: usize,
    memory_bytes: usize,
    local_memory_bytes: usize,
) -> Capabilities {
    // Only there is the matrix instruction known to round as a chain of fused multiply-adds does.
    let matrix_f64 = architecture == 90;
    Capabilities {
        compute_units,
        memory_bytes,
        max_allocation_bytes: usize::MAX,
        local_memory_bytes,
        pinned_memory: true,
        shared_memory: true,
        concurrent_shared: true,
        heap_access: false,
        pinned_atomics: true,
        watchable_pinned: true,
        forward_progress: true,
        fp64: true,
        matrix_f64,
    }
}

pub struct Device {
    context: &'static Context,
    name: String,
    capabilities: Capabilities,
    /// The compute capability: 90 for 9.0.
    architecture: usize,
    compiler: OnceLock<Result<Compiler>>,
}

impl Device {
    pub fn new(context: &'static Context) -> Result<Self> {
        let attribute = |attribute| {
            let mut value = 0;
            // SAFETY: `value` is a valid place for the result.
            check("cuDeviceGetAttribute", unsafe { cuDeviceGetAttribute(&mut value, attribute, context.device) })
                .map(|()| value as usize)
        };
        let mut name = [0u8; 256];
        let mut memory_bytes = 0;
        // SAFETY: the driver writes at most the length given, which leaves the last byte 0.
        unsafe {
            check("cuDeviceGetName", cuDeviceGetName(name.as_mut_ptr().cast(), 255, context.device))?;
            check("cuDeviceTotalMem", cuDeviceTotalMem_v2(&mut memory_bytes, context.device))?;
        }
        let architecture = 10 * attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?
            + attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
        let compute_units = attribute(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?;
        let local_memory_bytes = attribute(Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)?;
        let capabilities = Capabilities {
            concurrent_shared: !matches!(attribute(Attribute::CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS), Ok(0)),
            heap_access: matches!(attribute(Attribute::CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS), Ok(1)),
            ..capabilities(architecture, compute_units, memory_bytes, local_memory_bytes)
        };
        let name = CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { context, name, capabilities, architecture, compiler: OnceLock::new() })
    }

    fn nvrtc(&self) -> Result<&Compiler> {
        self.compiler.get_or_init(|| Compiler::new(self.architecture, driver_major())).as_ref().map_err(Clone::clone)
    }
}

impl Driver for Device {
    fn name(&self) -> &str {
        &self.name
    }

    fn capabilities(&self) -> &Capabilities {
        &self.capabilities
    }

    fn start(&self) -> Result<Epoch> {
        self.context.start()
    }

    fn is_in(&self, epoch: Epoch) -> bool {
        self.context.is_in(epoch)
    }

    /// Work on memory that other devices can use is most likely in the thread's current context.
    fn wait_for(&self, users: Users) -> Result<()> {
        let own = if users.context.is_null() { self.context.handle()? } else { users.context.as_ptr() };
        let current = if users.on_any_device { context::current()?.filter(|&current| current != own) } else { None };
        // SAFETY: a context lives as long as its memory, and the current one was just found live.
        [own].into_iter().chain(current).try_for_each(|context| unsafe { context::wait_for_all(context) })
    }

    fn drop_what_graphs_released(&self) {
        capture::drop_released();
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Addr> {
        let mut addr = Addr::NULL;
        let result = &raw mut addr;
        // SAFETY: each call writes one 64-bit address to `result`.
        unsafe {
            match kind {
                MemoryKind::Device => {
                    self.context.call_beside_capture("cuMemAlloc", || cuMemAlloc_v2(result.cast(), bytes))
                }
                MemoryKind::Shared => self.context.call_beside_capture("cuMemAllocManaged", || {
                    cuMemAllocManaged(result.cast(), bytes, CUmemAttach_flags::CU_MEM_ATTACH_GLOBAL as u32)
                }),
                MemoryKind::Pinned | MemoryKind::Heap => self.context.call_beside_capture("cuMemHostAlloc", || {
                    let flags = CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP;
                    cuMemHostAlloc(result.cast(), bytes, flags)
                }),
            }?;
        }
        Ok(addr)
    }

    unsafe fn free(&self, kind: MemoryKind, addr: Addr) -> Result<()> {
        // SAFETY: `addr` came from `allocate` with this kind.
        unsafe {
            match kind {
                MemoryKind::Device | MemoryKind::Shared => {
                    self.context.call_beside_capture("cuMemFree", || cuMemFree_v2(addr.0 as u64))
                }
                MemoryKind::Pinned | MemoryKind::Heap => {
                    self.context.call_beside_capture("cuMemFreeHost", || cuMemFreeHost(addr.as_ptr()))
                }
            }
        }
    }

    fn new_stream(&self) -> Result<Box<dyn Stream>> {
        Ok(Box::new(CudaStream::create(self.context)?))
    }

    fn default_stream(&self) -> Result<Box<dyn Stream>> {
        Ok(Box::new(CudaStream::default_of(self.context)?))
    }

    fn compiler(&self) -> Result<&str> {
        Ok(&self.nvrtc()?.identity)
    }

    fn prelude(&self) -> &'static str {
        PRELUDE
    }

    fn compile(&self, name: &str, source: &str) -> Result<Vec<u8>> {
        self.nvrtc()?.compile(name, source)
    }

    fn load(&self, binary: &[u8]) -> Result<Box<dyn Module>> {
        let mut module = null_mut();
        // SAFETY: `binary` is a whole cubin, which the driver copies.
        let load = || unsafe { cuModuleLoadData(&mut module, binary.as_ptr().cast()) };
        self.context.call_beside_capture("cuModuleLoadData", load)?;
        let local_limit = self.capabilities.local_memory_bytes as i32;
        Ok(Box::new(CudaModule { context: self.context, handle: Addr::of(module), local_limit }))
    }
}

/// Stays loaded until the process ends or the device is reset.
struct CudaModule {
    context: &'static Context,
    handle: Addr,
    local_limit: i32,
}

pub struct CudaKernel(pub Addr);

impl Kernel for CudaKernel {}

impl Module for CudaModule {
    fn kernel(&self, entry: &str) -> Result<Arc<dyn Kernel>> {
        let entry = CString::new(entry).map_err(|error| Error::new(Status::Internal, error))?;
        let mut function = null_mut();
        let mut fixed = 0;
        // SAFETY: the module is loaded, and each result has a valid place.
        unsafe {
            self.context.call_beside_capture("cuModuleGetFunction", || {
                cuModuleGetFunction(&mut function, self.handle.as_ptr(), entry.as_ptr())
            })?;
            self.context.call_beside_capture("cuFuncGetAttribute", || {
                cuFuncGetAttribute(&mut fixed, CUfunction_attribute::CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, function)
            })?;
            // A launch gets more than 48 KiB only if the function has opted in.
            self.context.call_beside_capture("cuFuncSetAttribute", || {
                let limit = CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
                cuFuncSetAttribute(function, limit, self.local_limit - fixed)
            })?;
        }
        Ok(Arc::new(CudaKernel(Addr::of(function))))
    }
}

/// The newest architecture with paths of its own, and the oldest that NVRTC 13 compiles for.
#[cfg(any(test, feature = "testing"))]
pub fn offline_targets() -> impl Iterator<Item = crate::OfflineTarget> {
    [(90, 227 << 10), (75, 64 << 10)].into_iter().map(|(architecture, local_memory_bytes)| crate::OfflineTarget {
        name: format!("sm_{architecture}"),
        capabilities: capabilities(architecture, 100, 16 << 30, local_memory_bytes),
        prelude: PRELUDE,
        compile: Box::new(move |name, source| Compiler::new(architecture, None)?.compile(name, source)),
    })
}
