//! Compiles kernel source to SPIR-V with the program ocloc, which comes with Intel's GPU driver.
//!
//! Its library is not used. That swaps the process's signal handlers while it runs, and Intel's driver migrates shared
//! memory through one of them.

use super::spawn;
use invar_base::{Error, Lazy, Result, Status};
use std::ffi::{CStr, OsStr};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

pub const PRELUDE: &str = include_str!("../../../kernels/prelude/opencl.cl");

const SOURCE_OPTIONS: &str = "-cl-std=CL2.0 -w";

/// For the step from SPIR-V to machine code. By default, division and square root in f32 are approximate, and
/// offsets from a pointer argument have 32 bits.
pub const BUILD_OPTIONS: &CStr = c"-cl-fp32-correctly-rounded-divide-sqrt -ze-opt-greater-than-4GB-buffer-required";

/// The program's path.
pub struct Ocloc(PathBuf);

impl Ocloc {
    pub fn get() -> Result<&'static Self> {
        static OCLOC: Lazy<Option<Ocloc>> = Lazy::new(|| {
            let is_program = |path: &PathBuf| {
                path.metadata().is_ok_and(|found| found.is_file() && found.permissions().mode() & 0o111 != 0)
            };
            let path = std::env::var_os("PATH").unwrap_or_else(|| "/usr/bin".into());
            std::env::split_paths(&path).map(|folder| folder.join("ocloc")).find(is_program).map(Ocloc)
        });
        OCLOC.as_ref().ok_or_else(|| Error::new(Status::Unavailable, "the kernel compiler ocloc is not on the PATH"))
    }

    /// Its options. Its version goes with the driver's, and asking for it would start a process even with a warm cache.
    pub fn identity(&self) -> String {
        format!("ocloc {SOURCE_OPTIONS} {}", BUILD_OPTIONS.to_string_lossy())
    }

    /// `device` is one of ocloc's names, or a PCI device number such as 0x0bd5.
    pub fn spirv(&self, device: &str, source: &str) -> Result<Vec<u8>> {
        let options = ["-device", device, "-spv_only", "-options", SOURCE_OPTIONS];
        self.compile(source.as_bytes(), &options, "out.spv", is_whole_module)
    }

    /// What the device's driver does with the SPIR-V.
    #[cfg(any(test, feature = "testing"))]
    pub fn machine_code(&self, device: &str, spirv: &[u8]) -> Result<Vec<u8>> {
        let options = ["-spirv_input", "-device", device, "-options", &BUILD_OPTIONS.to_string_lossy()];
        self.compile(spirv, &options, "out", |binary| !binary.is_empty())
    }

    /// Compiles `input` in a folder of its own, and returns the file named `output`. The application may reap
    /// every child process, so success is judged by whether that output `is_whole`, and not by an exit status.
    fn compile(&self, input: &[u8], options: &[&str], output: &str, is_whole: fn(&[u8]) -> bool) -> Result<Vec<u8>> {
        let run = || -> std::io::Result<_> {
            let folder = tempfile::Builder::new().prefix("invar-ocloc-").tempdir()?;
            let folder = folder.path();
            let (source, log) = (folder.join("kernel.cl"), folder.join("log"));
            std::fs::write(&source, input)?;
            let mut arguments = ["compile", "-output_no_suffix", "-output", "out"].map(OsStr::new).to_vec();
            arguments.extend([OsStr::new("-file"), source.as_os_str(), OsStr::new("-out_dir"), folder.as_os_str()]);
            arguments.extend(options.iter().map(OsStr::new));
            spawn::run(&self.0, &arguments, &log)?;
            let output = std::fs::read(folder.join(output)).ok().filter(|output| is_whole(output));
            Ok(output.ok_or(std::fs::read(log)?))
        };
        let failure = match run() {
            Ok(Ok(output)) => return Ok(output),
            Ok(Err(log)) => format!("ocloc failed\n{}", String::from_utf8_lossy(&log)),
            Err(error) => format!("{} cannot be run: {error}", self.0.display()),
        };
        Err(Error::new(Status::CompileFailed, failure.trim_end()))
    }
}

/// Whether this is SPIR-V that ends with the end of a function, as a module does unless it was cut short.
fn is_whole_module(spirv: &[u8]) -> bool {
    const MAGIC: u32 = 0x0723_0203;
    const FUNCTION_END: u32 = 1 << 16 | 56;
    spirv.starts_with(&MAGIC.to_le_bytes()) && spirv.ends_with(&FUNCTION_END.to_le_bytes())
}

/// A data-centre GPU, and a desktop one that has no double precision.
#[cfg(any(test, feature = "testing"))]
pub fn offline_targets() -> impl Iterator<Item = crate::OfflineTarget> {
    [("pvc", true, 128 << 10), ("dg2", false, 64 << 10)].into_iter().map(|(device, fp64, local_memory_bytes)| {
        crate::OfflineTarget {
            name: device.into(),
            capabilities: crate::Capabilities {
                compute_units: 32,
                memory_bytes: 16 << 30,
                max_allocation_bytes: 4 << 30,
                local_memory_bytes,
                pinned_memory: true,
                shared_memory: true,
                concurrent_shared: true,
                heap_access: false,
                pinned_atomics: false,
                watchable_pinned: false,
                forward_progress: false,
                fp64,
                matrix_f64: false,
            },
            prelude: PRELUDE,
            compile: Box::new(move |_, source| {
                let ocloc = Ocloc::get()?;
                ocloc.machine_code(device, &ocloc.spirv(device, source)?)
            }),
        }
    })
}
