//! Compiles kernel source to a cubin with NVRTC.
//!
//! Several versions may be installed. Each compiles for only some GPUs, and a driver cannot load the code of one with a
//! later major version than its own.

use super::api::{check, cuDriverGetVersion};
use invar_base::{Error, Result, Status};
use libloading::Library;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::ptr::{null, null_mut};

/// The newest first. The plain name comes last, since it may be the toolkit's stub.
const LIBRARIES: [&str; 3] = ["libnvrtc.so.13", "libnvrtc.so.12", "libnvrtc.so"];

type Program = *mut c_void;
type Strings = *const *const c_char;

/// One version of the library, with the signatures of `nvrtc.h`.
struct Nvrtc {
    version: unsafe extern "C" fn(major: *mut c_int, minor: *mut c_int) -> c_int,
    count_architectures: unsafe extern "C" fn(*mut c_int) -> c_int,
    list_architectures: unsafe extern "C" fn(*mut c_int) -> c_int,
    create: unsafe extern "C" fn(*mut Program, *const c_char, *const c_char, c_int, Strings, Strings) -> c_int,
    compile: unsafe extern "C" fn(Program, c_int, Strings) -> c_int,
    destroy: unsafe extern "C" fn(*mut Program) -> c_int,
    log: Output,
    cubin: Output,
    _library: Library,
}

/// The two functions that give one of a compilation's results.
struct Output {
    size: unsafe extern "C" fn(Program, *mut usize) -> c_int,
    bytes: unsafe extern "C" fn(Program, *mut c_char) -> c_int,
}

fn succeeded(result: c_int) -> Result<()> {
    const OUT_OF_MEMORY: c_int = 1;
    match result {
        0 => Ok(()),
        OUT_OF_MEMORY => Err(Error::out_of_memory()),
        _ => Err(Error::new(Status::CompileFailed, format_args!("NVRTC failed with code {result}"))),
    }
}

impl Output {
    /// # Safety
    /// `program` is live, and has been compiled.
    unsafe fn of(&self, program: Program) -> Result<Vec<u8>> {
        let mut size = 0;
        // SAFETY: the caller vouches for the program, and `bytes` has the size reported.
        unsafe {
            succeeded((self.size)(program, &mut size))?;
            let mut bytes = vec![0u8; size];
            succeeded((self.bytes)(program, bytes.as_mut_ptr().cast())).map(|()| bytes)
        }
    }
}

impl Nvrtc {
    fn open(name: &str) -> Result<Self, libloading::Error> {
        // SAFETY: the types are the functions' own, and the library is kept with them.
        unsafe {
            let library = Library::new(name)?;
            Ok(Self {
                version: *library.get(c"nvrtcVersion")?,
                count_architectures: *library.get(c"nvrtcGetNumSupportedArchs")?,
                list_architectures: *library.get(c"nvrtcGetSupportedArchs")?,
                create: *library.get(c"nvrtcCreateProgram")?,
                compile: *library.get(c"nvrtcCompileProgram")?,
                destroy: *library.get(c"nvrtcDestroyProgram")?,
                log: Output {
                    size: *library.get(c"nvrtcGetProgramLogSize")?,
                    bytes: *library.get(c"nvrtcGetProgramLog")?,
                },
                cubin: Output { size: *library.get(c"nvrtcGetCUBINSize")?, bytes: *library.get(c"nvrtcGetCUBIN")? },
                _library: library,
            })
        }
    }

    /// Its name and version, if it suits the GPU and the driver. The error says why it does not.
    fn check_suits(&self, architecture: usize, driver_major: Option<c_int>) -> Result<String> {
        let (mut major, mut minor, mut count) = (0, 0, 0);
        // SAFETY: each result has a valid place, of the size that NVRTC reported.
        let architectures = unsafe {
            succeeded((self.version)(&mut major, &mut minor))?;
            succeeded((self.count_architectures)(&mut count))?;
            let mut architectures = vec![0; count as usize];
            succeeded((self.list_architectures)(architectures.as_mut_ptr()))?;
            architectures
        };
        let name = format!("NVRTC {major}.{minor}");
        let complaint = match driver_major {
            _ if !architectures.contains(&(architecture as c_int)) => {
                format!("cannot compile for this GPU (sm_{architecture})")
            }
            Some(driver_major) if driver_major < major => format!("is too new for this driver (CUDA {driver_major})"),
            _ => return Ok(name),
        };
        Err(Error::new(Status::Unavailable, format_args!("{name} {complaint}")))
    }
}

/// The major version of CUDA that the driver supports, if it says.
pub fn driver_major() -> Option<c_int> {
    let mut version = 0;
    // SAFETY: `version` is a valid place for the result.
    check("cuDriverGetVersion", unsafe { cuDriverGetVersion(&mut version) }).ok().map(|()| version / 1000)
}

pub struct Compiler {
    nvrtc: Nvrtc,
    /// The version and the options.
    pub identity: String,
    options: [CString; 3],
}

fn c_string(text: &str) -> Result<CString> {
    CString::new(text).map_err(|error| Error::new(Status::CompileFailed, error))
}

impl Compiler {
    /// The newest NVRTC that compiles for this compute capability, and whose code such a driver loads.
    pub fn new(architecture: usize, driver_major: Option<c_int>) -> Result<Self> {
        let mut complaints = Vec::new();
        for nvrtc in LIBRARIES.into_iter().filter_map(|name| Nvrtc::open(name).ok()) {
            match nvrtc.check_suits(architecture, driver_major) {
                Ok(name) => return Self::with(nvrtc, &name, architecture),
                Err(complaint) => complaints.push(complaint.to_string()),
            }
        }
        complaints.dedup();
        if complaints.is_empty() {
            let missing = "the kernel compiler NVRTC (libnvrtc.so.12 or libnvrtc.so.13) is not on the library path";
            complaints.push(missing.into());
        }
        Err(Error::new(Status::Unavailable, complaints.join("; ")))
    }

    fn with(nvrtc: Nvrtc, name: &str, architecture: usize) -> Result<Self> {
        // Contraction is off, so that only the kernels' own fma calls are fused.
        let options = [&format!("--gpu-architecture=sm_{architecture}"), "--fmad=false", "--std=c++17"];
        let identity = format!("{name} {}", options.join(" "));
        let [target, contraction, standard] = options.map(c_string);
        Ok(Self { nvrtc, identity, options: [target?, contraction?, standard?] })
    }

    pub fn compile(&self, name: &str, source: &str) -> Result<Vec<u8>> {
        let (source, name, mut program) = (c_string(source)?, c_string(name)?, null_mut());
        // SAFETY: the texts are C strings, and the program is not used after it is destroyed.
        unsafe {
            succeeded((self.nvrtc.create)(&mut program, source.as_ptr(), name.as_ptr(), 0, null(), null()))?;
            let cubin = self.build(program);
            succeeded((self.nvrtc.destroy)(&mut program)).and(cubin)
        }
    }

    /// # Safety
    /// `program` is live.
    unsafe fn build(&self, program: Program) -> Result<Vec<u8>> {
        let options = self.options.each_ref().map(|option| option.as_ptr());
        // SAFETY: the caller vouches for the program, and the options are that many C strings.
        unsafe {
            if let Err(error) = succeeded((self.nvrtc.compile)(program, options.len() as c_int, options.as_ptr())) {
                let log = self.nvrtc.log.of(program)?;
                let log = CStr::from_bytes_until_nul(&log).unwrap_or_default().to_string_lossy();
                return Err(Error::new(error.status(), format_args!("{error}\n{log}")));
            }
            self.nvrtc.cubin.of(program)
        }
    }
}
