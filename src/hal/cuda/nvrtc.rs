//! Compiles kernel source to a cubin with NVRTC.

use crate::base::{Error, Result, Status};
use cudarc::nvrtc::result::{self as nvrtc, NvrtcError};
use cudarc::nvrtc::sys;
use std::ffi::{CStr, CString};

pub struct Compiler {
    /// The version and the options.
    pub identity: String,
    options: [String; 3],
}

fn failed(error: NvrtcError) -> Error {
    Error::new(Status::CompileFailed, format_args!("NVRTC failed: {:?}", error.0))
}

impl Compiler {
    pub fn new(architecture: usize) -> Result<Self> {
        // SAFETY: this only opens the library.
        if !unsafe { sys::is_culib_present() } {
            let message = "the kernel compiler NVRTC (libnvrtc.so.12 or libnvrtc.so.13) is not on the library path";
            return Err(Error::new(Status::Unavailable, message));
        }
        let (mut major, mut minor, mut count) = (0, 0, 0);
        // SAFETY: the library is present, and each result has a valid place of the size that NVRTC reported.
        let supported = unsafe {
            sys::nvrtcVersion(&mut major, &mut minor).result().map_err(failed)?;
            sys::nvrtcGetNumSupportedArchs(&mut count).result().map_err(failed)?;
            let mut supported = vec![0; count as usize];
            sys::nvrtcGetSupportedArchs(supported.as_mut_ptr()).result().map_err(failed)?;
            supported
        };
        if !supported.contains(&(architecture as i32)) {
            let message = format!("NVRTC {major}.{minor} cannot compile for this GPU (sm_{architecture})");
            return Err(Error::new(Status::Unavailable, message));
        }
        // Contraction is off, so that only the kernels' own fma calls are fused.
        let options = [format!("--gpu-architecture=sm_{architecture}"), "--fmad=false".into(), "--std=c++17".into()];
        Ok(Self { identity: format!("NVRTC {major}.{minor} {}", options.join(" ")), options })
    }

    pub fn compile(&self, name: &str, source: &str) -> Result<Vec<u8>> {
        let text = |text: &str| CString::new(text).map_err(|error| Error::new(Status::CompileFailed, error));
        let (source, name) = (text(source)?, text(name)?);
        let program = nvrtc::create_program(&source, Some(&name)).map_err(failed)?;
        // SAFETY: the program was just made, and is not used after it is destroyed.
        unsafe {
            let cubin = self.build(program);
            nvrtc::destroy_program(program).map_err(failed)?;
            cubin
        }
    }

    /// # Safety
    /// `program` is live.
    unsafe fn build(&self, program: sys::nvrtcProgram) -> Result<Vec<u8>> {
        // SAFETY: the caller vouches for the program. The log ends in a 0, and `cubin` has the size reported.
        unsafe {
            if let Err(error) = nvrtc::compile_program(program, &self.options) {
                let log = nvrtc::get_program_log(program).map_err(failed)?;
                let log = CStr::from_ptr(log.as_ptr()).to_string_lossy();
                return Err(Error::new(Status::CompileFailed, format_args!("{}\n{log}", failed(error))));
            }
            let mut bytes = 0;
            sys::nvrtcGetCUBINSize(program, &mut bytes).result().map_err(failed)?;
            let mut cubin = vec![0u8; bytes];
            sys::nvrtcGetCUBIN(program, cubin.as_mut_ptr().cast()).result().map_err(failed)?;
            Ok(cubin)
        }
    }
}
