//! Compiles kernel source to SPIR-V with libocloc, which comes with Intel's GPU driver.

use crate::base::{Error, Result, Status, lock};
use libloading::Library;
use std::ffi::{CStr, CString, c_char, c_int};
use std::ptr::{null, null_mut};
use std::sync::{LazyLock, Mutex};

pub const PRELUDE: &str = include_str!("../../../kernels/prelude/opencl.cl");

const SOURCE_OPTIONS: &str = "-cl-std=CL2.0 -w";

/// For the step from SPIR-V to machine code. By default, division and square root in f32 are approximate, and
/// offsets from a pointer argument have 32 bits.
pub const BUILD_OPTIONS: &CStr = c"-cl-fp32-correctly-rounded-divide-sqrt -ze-opt-greater-than-4GB-buffer-required";

/// Takes the arguments, then a count, contents, lengths and names for each of the sources, headers and outputs.
#[rustfmt::skip]
type Invoke = unsafe extern "C" fn(
    u32, *const *const c_char,
    u32, *const *const u8, *const u64, *const *const c_char,
    u32, *const *const u8, *const u64, *const *const c_char,
    *mut u32, *mut *mut *mut u8, *mut *mut u64, *mut *mut *mut c_char,
) -> c_int;
type FreeOutput = unsafe extern "C" fn(*mut u32, *mut *mut *mut u8, *mut *mut u64, *mut *mut *mut c_char) -> c_int;

pub struct Ocloc {
    invoke: Invoke,
    free_output: FreeOutput,
    /// One run at a time: a run swaps the process's signal handlers in and out.
    library: Mutex<Library>,
}

impl Ocloc {
    pub fn get() -> Result<&'static Self> {
        static OCLOC: LazyLock<Result<Ocloc>> = LazyLock::new(|| {
            Ocloc::open().map_err(|_| {
                Error::new(Status::Unavailable, "the kernel compiler ocloc (libocloc.so) is not on the library path")
            })
        });
        OCLOC.as_ref().map_err(Clone::clone)
    }

    fn open() -> Result<Self, libloading::Error> {
        // SAFETY: the types are those of ocloc_api.h, and the library stays open as long as its functions are kept.
        unsafe {
            let library = Library::new("libocloc.so")?;
            let (invoke, free_output) = (*library.get(c"oclocInvoke")?, *library.get(c"oclocFreeOutput")?);
            Ok(Self { invoke, free_output, library: Mutex::new(library) })
        }
    }

    /// The version and the options.
    pub fn identity(&self) -> Result<String> {
        let version = self.run(&["query", "OCL_DRIVER_VERSION"], None, "OCL_DRIVER_VERSION")?;
        let version = String::from_utf8_lossy(&version);
        Ok(format!("ocloc {} {SOURCE_OPTIONS} {}", version.trim_end_matches('\0'), BUILD_OPTIONS.to_string_lossy()))
    }

    /// `device` is one of ocloc's names, or a PCI device number such as 0x0bd5.
    pub fn spirv(&self, device: &str, name: &str, source: &str) -> Result<Vec<u8>> {
        let (file, source) = (format!("{name}.cl"), c_string(source)?);
        let arguments = ["compile", "-file", &file, "-device", device, "-spv_only", "-options", SOURCE_OPTIONS];
        self.run(&arguments, Some((&file, source.as_bytes_with_nul())), ".spv")
    }

    /// What the device's driver does with the SPIR-V.
    #[cfg(test)]
    pub fn machine_code(&self, device: &str, spirv: &[u8]) -> Result<Vec<u8>> {
        let (file, options) = ("module.spv", BUILD_OPTIONS.to_string_lossy());
        let arguments = ["compile", "-spirv_input", "-file", file, "-device", device, "-options", &options];
        self.run(&arguments, Some((file, spirv)), ".bin")
    }

    /// Runs ocloc in memory, on an `input` (name, contents), and returns the output whose name ends in `wanted`.
    fn run(&self, arguments: &[&str], input: Option<(&str, &[u8])>, wanted: &str) -> Result<Vec<u8>> {
        let arguments = ["ocloc"].iter().chain(arguments).map(|text| c_string(text)).collect::<Result<Vec<_>>>()?;
        let argv: Vec<_> = arguments.iter().map(|argument| argument.as_ptr()).collect();
        let (name, contents) = input.unwrap_or_default();
        let name = c_string(name)?;
        let (mut count, mut outputs, mut lengths, mut names) = (0, null_mut(), null_mut(), null_mut());
        let (mut found, mut log) = (None, String::new());

        let _alone = lock(&self.library);
        // SAFETY: each array has the length given. The outputs are read within their lengths, and then freed.
        let code = unsafe {
            #[rustfmt::skip]
            let code = (self.invoke)(
                argv.len() as u32, argv.as_ptr(),
                input.is_some().into(), &contents.as_ptr(), &(contents.len() as u64), &name.as_ptr(),
                0, null(), null(), null(),
                &mut count, &mut outputs, &mut lengths, &mut names,
            );
            for index in (0..count as usize).filter(|&index| *lengths.add(index) > 0) {
                let contents = std::slice::from_raw_parts(*outputs.add(index), *lengths.add(index) as usize);
                match CStr::from_ptr(*names.add(index)).to_bytes() {
                    b"stdout.log" => log = String::from_utf8_lossy(contents).into_owned(),
                    name if name.ends_with(wanted.as_bytes()) => found = Some(contents.to_vec()),
                    _ => {}
                }
            }
            (self.free_output)(&mut count, &mut outputs, &mut lengths, &mut names);
            code
        };
        found
            .filter(|_| code == 0)
            .ok_or_else(|| Error::new(Status::CompileFailed, format_args!("ocloc failed with code {code}\n{log}")))
    }
}

fn c_string(text: &str) -> Result<CString> {
    CString::new(text).map_err(|error| Error::new(Status::CompileFailed, error))
}

/// A data-centre GPU, and a desktop one that has no double precision.
#[cfg(test)]
pub fn offline_targets() -> impl Iterator<Item = crate::hal::OfflineTarget> {
    [("pvc", true, 128 << 10), ("dg2", false, 64 << 10)].into_iter().map(|(device, fp64, local_memory_bytes)| {
        crate::hal::OfflineTarget {
            name: device.into(),
            capabilities: crate::hal::Capabilities {
                compute_units: 32,
                memory_bytes: 16 << 30,
                max_allocation_bytes: 4 << 30,
                local_memory_bytes,
                pinned_memory: true,
                shared_memory: true,
                pinned_atomics: false,
                watchable_pinned: false,
                forward_progress: false,
                fp64,
                matrix_f64: false,
            },
            prelude: PRELUDE,
            compile: Box::new(move |name, source| {
                let ocloc = Ocloc::get()?;
                ocloc.machine_code(device, &ocloc.spirv(device, name, source)?)
            }),
        }
    })
}
