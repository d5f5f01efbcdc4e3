//! The CUDA driver's functions, and the translation of its errors.
//!
//! The library is opened by its soname, which gives the driver that the program itself uses. The name `libcuda.so`
//! would find the toolkit's stub wherever its folder is on the library path.

#![allow(non_snake_case, clippy::too_many_arguments, reason = "CUDA's names and signatures")]

pub use cudarc::driver::sys::{
    CU_MEMHOSTALLOC_DEVICEMAP, CU_MEMHOSTALLOC_PORTABLE, CUDA_MEMCPY2D, CUcontext, CUdevice, CUdevice_attribute,
    CUdeviceptr, CUevent, CUevent_flags, CUfunction, CUfunction_attribute, CUgraph, CUmemAttach_flags, CUmemorytype,
    CUmodule, CUpointer_attribute, CUresult, CUstream, CUstreamCaptureMode, CUstreamCaptureStatus, CUuserObject,
};
use invar_base::{Error, Lazy, Result, Status};
use libloading::Library;
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::ptr::null;

/// `CUmemLocation`.
#[repr(C)]
pub struct Location {
    pub kind: c_int,
    pub id: c_int,
}

/// Declares each function with the signature that `cuda.h` gives it. One that the driver lacks reports
/// `CUDA_ERROR_NOT_SUPPORTED`.
macro_rules! functions {
    ($($name:ident($($argument:ident: $type:ty),* $(,)?);)*) => {
        struct Functions {
            $($name: Option<unsafe extern "C" fn($($type),*) -> CUresult>,)*
            _library: Library,
        }

        static FUNCTIONS: Lazy<Option<Functions>> = Lazy::new(|| {
            // SAFETY: the types are the functions' own, and the library is kept with them.
            unsafe {
                let library = Library::new("libcuda.so.1").ok()?;
                Some(Functions {
                    $($name: library.get(stringify!($name)).ok().map(|function| *function),)*
                    _library: library,
                })
            }
        });

        $(
            #[inline]
            pub unsafe fn $name($($argument: $type),*) -> CUresult {
                match FUNCTIONS.as_ref().and_then(|functions| functions.$name) {
                    // SAFETY: the caller meets what CUDA documents for the function.
                    Some(function) => unsafe { function($($argument),*) },
                    None => CUresult::CUDA_ERROR_NOT_SUPPORTED,
                }
            }
        )*
    };
}

functions! {
    cuInit(flags: c_uint);
    cuDriverGetVersion(version: *mut c_int);
    cuGetErrorString(error: CUresult, text: *mut *const c_char);

    cuDeviceGetCount(count: *mut c_int);
    cuDeviceGet(device: *mut CUdevice, ordinal: c_int);
    cuDeviceGetName(name: *mut c_char, length: c_int, device: CUdevice);
    cuDeviceGetAttribute(value: *mut c_int, attribute: CUdevice_attribute, device: CUdevice);
    cuDeviceTotalMem_v2(bytes: *mut usize, device: CUdevice);
    cuDevicePrimaryCtxRetain(context: *mut CUcontext, device: CUdevice);

    cuCtxPushCurrent_v2(context: CUcontext);
    cuCtxPopCurrent_v2(context: *mut CUcontext);
    cuCtxGetCurrent(context: *mut CUcontext);
    cuCtxGetDevice(device: *mut CUdevice);
    cuCtxGetId(context: CUcontext, id: *mut u64);
    cuCtxSynchronize();

    cuMemAlloc_v2(addr: *mut CUdeviceptr, bytes: usize);
    cuMemAllocManaged(addr: *mut CUdeviceptr, bytes: usize, flags: c_uint);
    cuMemHostAlloc(addr: *mut *mut c_void, bytes: usize, flags: c_uint);
    cuMemFree_v2(addr: CUdeviceptr);
    cuMemFreeHost(addr: *mut c_void);
    cuMemGetAccess(flags: *mut u64, location: *const Location, addr: CUdeviceptr);
    cuPointerGetAttributes(count: c_uint, attributes: *mut CUpointer_attribute, results: *mut *mut c_void, addr: CUdeviceptr);

    cuMemcpyAsync(dst: CUdeviceptr, src: CUdeviceptr, bytes: usize, stream: CUstream);
    cuMemcpy2DAsync_v2(copy: *const CUDA_MEMCPY2D, stream: CUstream);
    cuMemsetD8Async(dst: CUdeviceptr, value: u8, count: usize, stream: CUstream);
    cuMemsetD16Async(dst: CUdeviceptr, value: u16, count: usize, stream: CUstream);
    cuMemsetD32Async(dst: CUdeviceptr, value: u32, count: usize, stream: CUstream);
    cuMemsetD2D32Async(dst: CUdeviceptr, pitch: usize, value: u32, width: usize, rows: usize, stream: CUstream);

    cuStreamCreate(stream: *mut CUstream, flags: c_uint);
    cuStreamDestroy_v2(stream: CUstream);
    cuStreamGetCtx(stream: CUstream, context: *mut CUcontext);
    cuStreamSynchronize(stream: CUstream);
    cuStreamWaitEvent(stream: CUstream, event: CUevent, flags: c_uint);
    cuEventCreate(event: *mut CUevent, flags: c_uint);
    cuEventDestroy_v2(event: CUevent);
    cuEventRecord(event: CUevent, stream: CUstream);
    cuEventQuery(event: CUevent);
    cuEventSynchronize(event: CUevent);

    cuModuleLoadData(module: *mut CUmodule, image: *const c_void);
    cuModuleGetFunction(function: *mut CUfunction, module: CUmodule, name: *const c_char);
    cuFuncGetAttribute(value: *mut c_int, attribute: CUfunction_attribute, function: CUfunction);
    cuFuncSetAttribute(function: CUfunction, attribute: CUfunction_attribute, value: c_int);
    cuLaunchKernel(
        function: CUfunction,
        groups_x: c_uint, groups_y: c_uint, groups_z: c_uint,
        size_x: c_uint, size_y: c_uint, size_z: c_uint,
        local_bytes: c_uint, stream: CUstream, arguments: *mut *mut c_void, extra: *mut *mut c_void,
    );

    cuThreadExchangeStreamCaptureMode(mode: *mut CUstreamCaptureMode);
    cuStreamGetCaptureInfo_v2(
        stream: CUstream, status: *mut CUstreamCaptureStatus, id: *mut u64, graph: *mut CUgraph,
        dependencies: *mut *const c_void, dependency_count: *mut usize,
    );
    cuUserObjectCreate(
        object: *mut CUuserObject, data: *mut c_void, destroy: unsafe extern "C" fn(*mut c_void),
        references: c_uint, flags: c_uint,
    );
    cuGraphRetainUserObject(graph: CUgraph, object: CUuserObject, references: c_uint, flags: c_uint);
}

/// Opens the driver, if that has not been tried yet.
pub fn is_installed() -> bool {
    FUNCTIONS.is_some()
}

#[inline]
pub fn check(call: &str, result: CUresult) -> Result<()> {
    if result == CUresult::CUDA_SUCCESS { Ok(()) } else { Err(translate(call, result)) }
}

#[cold]
fn translate(call: &str, result: CUresult) -> Error {
    let mut text = null();
    // SAFETY: on success the driver points `text` at a static C string.
    let text = unsafe {
        match cuGetErrorString(result, &mut text) {
            CUresult::CUDA_SUCCESS => CStr::from_ptr(text).to_string_lossy(),
            _ => "unknown error".into(),
        }
    };
    let status = if result == CUresult::CUDA_ERROR_OUT_OF_MEMORY { Status::OutOfMemory } else { Status::DeviceFailed };
    Error::new(status, format_args!("{call} failed: {text} (CUDA error {})", result as u32))
}
