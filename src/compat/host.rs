//! The settings of the library that the program takes us for: its integer width, thread limit and error handler.
//!
//! That library is a real oneMKL, or `libinvar_rt`, which answers the same service calls, or else another BLAS. It is
//! looked for once, at the first call that needs it, when oneMKL too would settle these things.

use super::behind;
use crate::base::{Result, settings};
use crate::ops::ThreadLimit;
use libc::{RTLD_DEFAULT, c_int, c_void};
use std::ffi::CStr;
use std::mem::transmute;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};

/// oneMKL's thread domains. Sparse BLAS belongs to the first.
pub const BLAS: c_int = 1;
pub const VML: c_int = 3;

/// One of oneMKL's service calls, as the program would find it.
fn service(name: &CStr) -> Option<*mut c_void> {
    let in_runtime = || behind::lookup(behind::opened(c"libinvar_rt.so.1")?.as_ptr(), name);
    let found = behind::lookup(RTLD_DEFAULT, name).or_else(|| behind::mkl()?.symbol(name)).or_else(in_runtime);
    found.map(|function| function.as_ptr())
}

/// Whether oneMKL's service calls are there, real or ours.
pub fn has_services() -> bool {
    static VALUE: LazyLock<bool> = LazyLock::new(|| service(c"MKL_Get_Max_Threads").is_some());
    *VALUE
}

const UNKNOWN: u8 = 0;
const NARROW: u8 = 1;
const WIDE: u8 = 2;
static WIDTH: AtomicU8 = AtomicU8::new(UNKNOWN);

/// Whether names that do not end in `_64` take 64-bit integers. An error if the setting cannot be understood.
#[inline]
pub fn ilp64() -> Result<bool> {
    match WIDTH.load(Relaxed) {
        UNKNOWN => find_width().inspect(|&wide| WIDTH.store(if wide { WIDE } else { NARROW }, Relaxed)),
        width => Ok(width == WIDE),
    }
}

/// [`ilp64`], if an earlier call has found it.
#[inline]
pub fn known_ilp64() -> Option<bool> {
    Some(WIDTH.load(Relaxed)).filter(|&width| width != UNKNOWN).map(|width| width == WIDE)
}

#[cold]
fn find_width() -> Result<bool> {
    const NO_LAYER: c_int = -1;
    const ILP64_BIT: c_int = 1;
    if !has_services() {
        return Ok(
            settings::ilp64()?.or_else(|| probe(behind::lookup(RTLD_DEFAULT, c"isamax_")?.as_ptr())) == Some(true)
        );
    }
    let layer =
        service(c"MKL_Set_Interface_Layer").zip(service(c"MKL_Get_Max_Threads")).map(|(set_layer, any_call)| {
            // SAFETY: oneMKL gives them these signatures. Any call settles its layer, and a bad one then reads it.
            unsafe {
                transmute::<*mut c_void, extern "C" fn() -> c_int>(any_call)();
                transmute::<*mut c_void, extern "C" fn(c_int) -> c_int>(set_layer)(NO_LAYER)
            }
        });
    let found = match layer {
        Some(layer) => (layer != NO_LAYER).then_some(layer & ILP64_BIT != 0),
        // A layered oneMKL has one width, whatever the environment says.
        None => service(c"isamax_").and_then(probe),
    };
    found.map_or_else(|| Ok(settings::ilp64()? == Some(true)), Ok)
}

/// Whether a BLAS's `isamax_` reads 64 bits of its length, which are then a negative number, or only 32.
fn probe(isamax: *mut c_void) -> Option<bool> {
    const LENGTH: i64 = -1 << 32 | 2;
    type Isamax = unsafe extern "C" fn(n: &i64, x: &[f32; 2], stride: &i64) -> c_int;
    // SAFETY: BLAS gives it this signature, and at either width it reads no more than two elements.
    match unsafe { transmute::<*mut c_void, Isamax>(isamax)(&LENGTH, &[0.0, 1.0], &1) } {
        0 => Some(true),
        2 => Some(false),
        _ => None,
    }
}

/// While the result lives, work that this thread starts keeps to the host library's thread limit for `domain`.
#[inline]
pub fn obey_threads(domain: c_int) -> Option<ThreadLimit> {
    /// OpenBLAS's function takes no domain, and does no harm by ignoring one.
    static ASK: LazyLock<Option<extern "C" fn(c_int) -> c_int>> = LazyLock::new(|| {
        let function = match () {
            () if settings::is_set("INVAR_NUM_THREADS") => None,
            () if has_services() => service(c"MKL_Domain_Get_Max_Threads"),
            () if settings::is_set("MKL_NUM_THREADS") => None,
            () => behind::lookup(RTLD_DEFAULT, c"openblas_get_num_threads").map(|function| function.as_ptr()),
        };
        // SAFETY: their libraries give them this signature, and the loader keeps those for as long as this one.
        function.map(|function| unsafe { transmute(function) })
    });
    ASK.map(|ask| ThreadLimit::new(ask, domain))
}

/// What the program has given to `mkl_set_xerbla`.
pub fn chosen_error_handler() -> Option<*mut c_void> {
    static READING: Mutex<()> = Mutex::new(());
    // SAFETY: oneMKL gives it this signature.
    let exchange: extern "C" fn(*mut c_void) -> *mut c_void = unsafe { transmute(service(c"mkl_set_xerbla")?) };
    // The only way to read the handler is to replace it. Null brings back the default, which is then known too.
    let _reading = crate::base::lock(&READING);
    let handler = exchange(std::ptr::null_mut());
    let default = exchange(handler);
    (handler != default && !handler.is_null()).then_some(handler)
}
