//! Environment variables, read once, at first use.
//!
//! A value that cannot be understood fails the native calls that need it. Most of oneMKL's names have no status to fail
//! with, so while a thread is [`Lenient`] such a value gives one warning, and the default. So does, on any thread, a bad
//! switch or a bad variable of another library's.

use super::{Error, Lazy, Result, Status, print_line};
use std::cell::Cell;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

thread_local! {
    static LENIENT: Cell<bool> = const { Cell::new(false) };
}

/// While it lives, a bad setting does not fail this thread's calls.
#[must_use]
pub struct Lenient {
    earlier: bool,
}

impl Lenient {
    #[inline]
    pub fn begin() -> Self {
        Self { earlier: LENIENT.replace(true) }
    }

    #[inline]
    pub fn is_in_force() -> bool {
        LENIENT.get()
    }
}

impl Drop for Lenient {
    #[inline]
    fn drop(&mut self) {
        LENIENT.set(self.earlier);
    }
}

/// The one warning about a variable.
#[derive(Default)]
pub struct Warning {
    given: AtomicBool,
}

impl Warning {
    pub const fn new() -> Self {
        Self { given: AtomicBool::new(false) }
    }

    #[cold]
    pub fn give(&self, error: &Error) {
        if !self.given.swap(true, Relaxed) {
            print_line(format_args!("Invar warning: {error}. The default is used."));
        }
    }

    /// Gives the warning on a lenient thread, and returns the error on any other.
    #[cold]
    pub fn give_or_fail(&self, error: &Error) -> Result<()> {
        if !Lenient::is_in_force() {
            return Err(error.clone());
        }
        self.give(error);
        Ok(())
    }
}

/// A variable, whose value is `None` if it is unset.
struct Setting<T> {
    value: Lazy<Result<Option<T>>>,
    warning: Warning,
}

impl<T: Copy> Setting<T> {
    const fn new(read: fn() -> Result<Option<T>>) -> Self {
        Self { value: Lazy::new(read), warning: Warning::new() }
    }

    #[inline]
    fn get(&self) -> Result<Option<T>> {
        match &*self.value {
            Ok(value) => Ok(*value),
            Err(error) => self.warning.give_or_fail(error).map(|()| None),
        }
    }

    #[inline]
    fn get_or_warn(&self) -> Option<T> {
        *self.value.as_ref().inspect_err(|error| self.warning.give(error)).ok()?
    }
}

/// The value of a variable, trimmed and in lower case. Blank counts as unset.
pub(super) fn word(variable: &str) -> Option<String> {
    let value = std::env::var_os(variable)?.to_string_lossy().trim().to_ascii_lowercase();
    (!value.is_empty()).then_some(value)
}

pub fn invalid(variable: &str, expected: &str) -> Error {
    let value = std::env::var_os(variable).unwrap_or_default();
    let message = format!("{variable} is \"{}\", but must be {expected}", value.to_string_lossy().trim());
    Error::new(Status::InvalidArgument, message)
}

/// Reads `variable` with `parse`, which returns `None` for anything but what is `expected`.
fn read<T>(variable: &str, expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>> {
    word(variable).map(|value| parse(&value).ok_or_else(|| invalid(variable, expected))).transpose()
}

/// [`read`] for a variable whose default is spelt `auto`.
fn read_choice<T>(variable: &str, expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>> {
    if word(variable).is_some_and(|value| value == "auto") { Ok(None) } else { read(variable, expected, parse) }
}

fn read_count(variable: &str) -> Result<Option<usize>> {
    // OMP_NUM_THREADS may list a count for each level of nesting.
    read(variable, "at least 1", |value| value.split(',').next()?.trim().parse().ok().filter(|&count| count > 0))
}

fn read_switch(variable: &str) -> Result<Option<bool>> {
    read(variable, "0 or 1", |value| match value {
        "false" | "no" | "off" => Some(false),
        "true" | "yes" | "on" => Some(true),
        number => number.parse::<u32>().ok().map(|number| number != 0),
    })
}

/// The thread count that `INVAR_NUM_THREADS` forces.
#[inline]
pub fn threads() -> Result<Option<usize>> {
    static VALUE: Setting<usize> = Setting::new(|| read_count("INVAR_NUM_THREADS"));
    VALUE.get()
}

/// The thread count that `MKL_NUM_THREADS` asks for.
pub fn mkl_threads() -> Option<usize> {
    static VALUE: Setting<usize> = Setting::new(|| read_count("MKL_NUM_THREADS"));
    VALUE.get_or_warn()
}

/// The thread count that `OMP_NUM_THREADS` asks for.
pub fn openmp_threads() -> Option<usize> {
    static VALUE: Setting<usize> = Setting::new(|| read_count("OMP_NUM_THREADS"));
    VALUE.get_or_warn()
}

/// Whether `MKL_DYNAMIC` lets a call take fewer threads than were asked for.
pub fn dynamic() -> bool {
    static VALUE: Setting<bool> = Setting::new(|| read("MKL_DYNAMIC", "TRUE or FALSE", |value| value.parse().ok()));
    VALUE.get_or_warn().unwrap_or(true)
}

/// The instruction sets that the CPU kernels are built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IsaName {
    Portable,
    Avx2,
    Avx512,
    Neon,
}

/// Reads the instruction set that `INVAR_ISA` forces. The caller keeps it, and gives the warning.
pub fn read_isa() -> Result<Option<IsaName>> {
    read_choice("INVAR_ISA", "auto, portable, avx2, avx512 or neon", |value| match value {
        "portable" => Some(IsaName::Portable),
        "avx2" => Some(IsaName::Avx2),
        "avx512" => Some(IsaName::Avx512),
        "neon" => Some(IsaName::Neon),
        _ => None,
    })
}

/// A device, as `INVAR_DEVICE` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceChoice {
    Cpu,
    /// The one for this rank.
    AnyGpu,
    /// Counted from 0 over the GPUs in the device list.
    Gpu(usize),
}

/// The device that `INVAR_DEVICE` forces.
#[inline]
pub fn device() -> Result<Option<DeviceChoice>> {
    static VALUE: Setting<DeviceChoice> = Setting::new(|| {
        read_choice("INVAR_DEVICE", "auto, cpu, gpu or gpu:N", |value| match value {
            "cpu" => Some(DeviceChoice::Cpu),
            "gpu" => Some(DeviceChoice::AnyGpu),
            other => other.strip_prefix("gpu:")?.parse().ok().map(DeviceChoice::Gpu),
        })
    });
    VALUE.get()
}

/// Where a GPU's kernel leaves a value that the host waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// In pinned memory.
    Host,
    /// At the end of its scratch, from where it is copied to pinned memory.
    Device,
    /// In a device buffer of its own, from where it is copied to the heap.
    Buffers,
}

/// The placement that `INVAR_RESULT_PLACEMENT` forces.
pub fn result_placement() -> Result<Option<Placement>> {
    static VALUE: Setting<Placement> = Setting::new(|| {
        read_choice("INVAR_RESULT_PLACEMENT", "auto, host, device or buffers", |value| match value {
            "host" => Some(Placement::Host),
            "device" => Some(Placement::Device),
            "buffers" => Some(Placement::Buffers),
            _ => None,
        })
    });
    VALUE.get()
}

/// Where compiled kernels are kept, if anywhere.
pub fn cache_dir() -> Option<PathBuf> {
    let path = |variable| std::env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from);
    path("INVAR_CACHE_DIR")
        .or_else(|| Some(path("XDG_CACHE_HOME")?.join("invar")))
        .or_else(|| Some(path("HOME")?.join(".cache/invar")))
}

/// Whether `MKL_INTERFACE_LAYER` gives oneMKL's plain names 64-bit integers, if it is set.
pub fn ilp64() -> Option<bool> {
    static VALUE: Setting<bool> = Setting::new(|| {
        read("MKL_INTERFACE_LAYER", "LP64 or ILP64", |value| {
            (value.contains("lp64") || value.contains("gnu")).then(|| value.contains("ilp64"))
        })
    });
    VALUE.get_or_warn()
}

/// Whether `INVAR_VERBOSE` asks for a line per call.
#[inline]
pub fn verbose() -> bool {
    static VALUE: Setting<bool> = Setting::new(|| read_switch("INVAR_VERBOSE"));
    VALUE.get_or_warn().unwrap_or(false)
}

/// Whether `INVAR_JIT` lets the CPU's kernels be generated at run time.
pub fn jit() -> bool {
    static VALUE: Setting<bool> = Setting::new(|| read_switch("INVAR_JIT"));
    VALUE.get_or_warn().unwrap_or(true)
}

/// Whether `INVAR_USE_OPENMP` asks for OpenMP's threads or forbids them, if it is set.
pub fn use_openmp() -> Option<bool> {
    static VALUE: Setting<bool> = Setting::new(|| match word("INVAR_USE_OPENMP").as_deref() {
        Some("auto") => Ok(None),
        _ => read_switch("INVAR_USE_OPENMP"),
    });
    VALUE.get_or_warn()
}

/// Warns of each bad value, whether or not a call will need it.
pub fn warn_of_bad_values() {
    let _lenient = Lenient::begin();
    let _ = (threads(), device(), result_placement());
    let _ = (mkl_threads(), openmp_threads(), dynamic(), ilp64(), use_openmp(), jit());
}
