//! The settings of the library that the program takes us for: its integer width, thread limit and error handler.
//!
//! That library is a real oneMKL, or `libinvar_rt`, which answers the same service calls, or else another BLAS. It is
//! looked for once, at the first call that needs it, when oneMKL too would settle these things.

use super::real;
use invar_base::boundary::catch_panic;
use invar_base::loader::{Object, Scope};
use invar_base::settings::Lenient;
use invar_base::{Addr, Lazy, Uncancellable, lock, settings, undisturbed};
use invar_host::pool;
use invar_host::pool::ThreadLimit;
use libc::{c_char, c_int, c_void};
use std::ffi::CStr;
use std::mem::transmute;
use std::sync::Mutex;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

/// oneMKL's thread domains. Sparse BLAS belongs to the first.
pub const BLAS: c_int = 1;
pub const VML: c_int = 3;
pub const LAPACK: c_int = 5;

/// One of oneMKL's service calls, as the program would find it.
fn service(name: &CStr) -> Option<*mut c_void> {
    let in_runtime = || Scope::of_library(c"libinvar_rt.so.1")?.symbol(name);
    let found = Scope::GLOBAL.symbol(name).or_else(|| real::mkl()?.symbol(name)).or_else(in_runtime);
    found.map(|function| function.as_ptr())
}

/// Whether oneMKL's service calls are there, real or ours.
pub fn has_services() -> bool {
    static VALUE: Lazy<bool> = Lazy::new(|| service(c"MKL_Get_Max_Threads").is_some());
    *VALUE
}

const UNKNOWN: u8 = 0;
const NARROW: u8 = 1;
const WIDE: u8 = 2;
/// Nothing in the process tells the width, so it is taken to be 32 bits.
const ASSUMED_NARROW: u8 = 3;
static WIDTH: AtomicU8 = AtomicU8::new(UNKNOWN);

#[inline]
fn width() -> u8 {
    match WIDTH.load(Relaxed) {
        UNKNOWN => settle_width(),
        width => width,
    }
}

/// Whether names that do not end in `_64` take 64-bit integers.
#[inline]
pub fn ilp64() -> bool {
    width() == WIDE
}

/// Whether those names take 32-bit integers only because nothing in the process tells their width.
#[inline]
pub fn width_is_assumed() -> bool {
    width() == ASSUMED_NARROW
}

/// [`ilp64`], if an earlier call has found it.
#[inline]
pub fn known_ilp64() -> Option<bool> {
    Some(WIDTH.load(Relaxed)).filter(|&width| width != UNKNOWN).map(|width| width == WIDE)
}

/// This is the first call by one of oneMKL's names, so it also warns of bad settings.
#[cold]
fn settle_width() -> u8 {
    let found = catch_panic(|| {
        settings::warn_of_bad_values();
        undisturbed(find_ilp64)
    });
    let width = match found {
        Ok(Some(true)) => WIDE,
        Ok(Some(false)) => NARROW,
        Ok(None) | Err(_) => ASSUMED_NARROW,
    };
    WIDTH.store(width, Relaxed);
    width
}

fn find_ilp64() -> Option<bool> {
    const NO_LAYER: c_int = -1;
    const ILP64_BIT: c_int = 1;
    if !has_services() {
        return settings::ilp64().or_else(|| probe(other_blas(c"isamax_")?));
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
        None => other_blas(c"isamax_").or_else(|| service(c"isamax_")).and_then(probe),
    };
    found.or_else(settings::ilp64)
}

/// A routine of the BLAS that the program would find if `libinvar_blas` were not there.
fn other_blas(name: &CStr) -> Option<*mut c_void> {
    let found = Scope::GLOBAL.symbol(name)?;
    match Scope::GLOBAL.symbol(c"invar_dense_next") {
        Some(next) if Object::holding(next) == Object::holding(found) => {
            // SAFETY: `src/shims/blas/route.h` gives it this signature.
            let next: extern "C" fn(*const c_char) -> *mut c_void = unsafe { transmute(next) };
            Some(next(name.as_ptr())).filter(|behind| !behind.is_null())
        }
        _ => Some(found.as_ptr()),
    }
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

/// A host library's functions for its thread count.
struct ThreadCalls {
    /// OpenBLAS's takes no domain, and does no harm by ignoring one.
    max_threads: extern "C" fn(domain: c_int) -> c_int,
    is_dynamic: Option<extern "C" fn() -> c_int>,
}

static THREAD_CALLS: Lazy<Option<ThreadCalls>> = Lazy::new(|| {
    let max_threads = if has_services() {
        service(c"MKL_Domain_Get_Max_Threads")?
    } else if settings::mkl_threads().is_none() {
        Scope::GLOBAL.symbol(c"openblas_get_num_threads")?.as_ptr()
    } else {
        return None;
    };
    // SAFETY: their libraries give them these signatures, and the loader keeps those for as long as this one.
    unsafe {
        let max_threads: extern "C" fn(c_int) -> c_int = transmute(max_threads);
        let is_dynamic: Option<extern "C" fn() -> c_int> = service(c"MKL_Get_Dynamic").map(|found| transmute(found));
        Some(ThreadCalls { max_threads, is_dynamic })
    }
});

/// While the result lives, work that this thread starts keeps to the host library's thread limit for `domain`.
#[inline]
pub fn obey_threads(domain: c_int) -> Option<ThreadLimit> {
    THREAD_CALLS.is_some().then(|| ThreadLimit::new(threads_of_domain, domain))
}

fn threads_of_domain(domain: c_int) -> usize {
    let calls = THREAD_CALLS.as_ref().expect("a limit is set only if there are such calls");
    let _uncancellable = Uncancellable::begin();
    let wanted = (calls.max_threads)(domain).max(1) as usize;
    if let Some(is_dynamic) = calls.is_dynamic {
        return pool::grant_threads(wanted, is_dynamic() != 0);
    }
    // OpenBLAS starts from `OMP_NUM_THREADS`, but does not follow `omp_set_num_threads` or know of ranks.
    let was_raised = settings::openmp_threads().is_some_and(|initial| wanted > initial);
    let granted = pool::grant_threads(wanted, settings::dynamic());
    if was_raised || !settings::dynamic() { granted } else { granted.min(pool::default_threads(true)) }
}

/// For `libinvar_rt`: the threads that a call gets when that library's own setting is `wanted`, or 0 if it has none.
pub fn threads_for_runtime(wanted: c_int, dynamic: c_int) -> c_int {
    let _lenient = Lenient::begin();
    let threads = catch_panic(|| match wanted {
        1.. => pool::grant_threads(wanted as usize, dynamic != 0),
        _ => settings::threads().ok().flatten().unwrap_or_else(|| pool::default_threads(dynamic != 0)),
    });
    threads.map_or(1, |threads| threads.try_into().unwrap_or(c_int::MAX))
}

/// For `libinvar_rt`'s first dense calls: settles the width, and calls `step(argument)` with forks and cancellation held off.
///
/// # Safety
/// `step` is a C function that takes this argument.
pub unsafe fn run_undisturbed(step: Addr, argument: Addr) {
    // SAFETY: the caller vouches for the function.
    let step = unsafe { transmute::<*mut c_void, extern "C" fn(Addr)>(step.as_ptr()) };
    width();
    undisturbed(|| step(argument));
}

/// What the program has given to `mkl_set_xerbla`.
pub fn chosen_error_handler() -> Option<*mut c_void> {
    static READING: Mutex<()> = Mutex::new(());
    // SAFETY: oneMKL gives it this signature.
    let exchange: extern "C" fn(*mut c_void) -> *mut c_void = unsafe { transmute(service(c"mkl_set_xerbla")?) };
    // The only way to read the handler is to replace it. Null brings back the default, which is then known too.
    let (handler, default) = undisturbed(|| {
        let _reading = lock(&READING);
        let handler = exchange(std::ptr::null_mut());
        (handler, exchange(handler))
    });
    (handler != default && !handler.is_null()).then_some(handler)
}
