//! Reports a classic name's error: to the application's handler, or else to that of a oneMKL behind us, or else on
//! standard error.
//!
//! Handlers are looked up by name, since a direct call would bind to our own defaults. They may throw or `longjmp`,
//! so they are called last, with no lock held and nothing left to drop.

use crate::base::boundary::last_error;
use crate::base::{Addr, Error, Status};
use libc::{RTLD_DEFAULT, RTLD_NEXT, c_char, c_int, c_void};
use std::ffi::CStr;
use std::io::Write;
use std::mem::{MaybeUninit, transmute};

/// gfortran reads the length as a `size_t` and C as an `int`; one register serves both.
type Handler = unsafe extern "C-unwind" fn(name: *const c_char, info: *const c_int, len: usize);
type CblasHandler = unsafe extern "C-unwind" fn(name: *const c_char, info: c_int);

/// oneMKL's code for a failed allocation. A negative code stands for any other failure that is no argument's fault.
const OUT_OF_MEMORY: c_int = 1089;
const FAILED: c_int = -1;

/// What the handler is told: the position of the bad argument among `parameters`, from 1.
pub fn info(error: Error, parameters: &[&str]) -> c_int {
    match parameters.iter().position(|&name| Some(name) == error.argument_name()) {
        Some(index) => index as c_int + 1,
        None if error.status() == Status::OutOfMemory => OUT_OF_MEMORY,
        None => FAILED,
    }
}

fn lookup(scope: *mut c_void, name: &CStr) -> Option<*mut c_void> {
    // SAFETY: the scope is one of the loader's own, and the name is a C string.
    Some(unsafe { libc::dlsym(scope, name.as_ptr()) }).filter(|symbol| !symbol.is_null())
}

/// The base address of the executable or library that holds `symbol`.
fn object_of(symbol: *const c_void) -> *mut c_void {
    let mut found = MaybeUninit::<libc::Dl_info>::zeroed();
    // SAFETY: zeroes are a valid `Dl_info`, which the loader fills in if it knows the address.
    unsafe {
        libc::dladdr(symbol, found.as_mut_ptr());
        found.assume_init().dli_fbase
    }
}

/// The definition of `name` that comes before ours, if any does.
fn overriding(name: &CStr) -> Option<*mut c_void> {
    lookup(RTLD_DEFAULT, name).filter(|&symbol| object_of(symbol) != object_of(report as *const c_void))
}

/// Reports the calling thread's last error, which is that of `routine`.
#[cold]
pub fn report(routine: &str, info: c_int) {
    // A Fortran name ends in a blank, as oneMKL's do.
    let is_c = routine.contains(char::is_lowercase);
    let mut name = [0u8; 64];
    let _ = write!(&mut name[..63], "{routine}{}", if is_c { "" } else { " " });
    let len = name.iter().take_while(|&&byte| byte != 0).count();
    // An ILP64 Fortran handler reads eight bytes, and on these little-endian machines an LP64 one the first four.
    let wide_info = i64::from(info);

    // Other BLAS libraries' handlers stop the program, so of those behind us only oneMKL's is used.
    let mkl = || lookup(RTLD_NEXT, c"xerbla").filter(|_| lookup(RTLD_NEXT, c"MKL_Get_Version").is_some());
    // SAFETY: a symbol of one of these names is a handler with that signature. The last error is a C string.
    unsafe {
        if let Some(handler) = overriding(c"cblas_xerbla").filter(|_| routine.starts_with("cblas_")) {
            transmute::<*mut c_void, CblasHandler>(handler)(name.as_ptr().cast(), info);
        } else if let Some(handler) = [c"xerbla", c"xerbla_", c"XERBLA"].into_iter().find_map(overriding).or_else(mkl) {
            transmute::<*mut c_void, Handler>(handler)(name.as_ptr().cast(), (&raw const wide_info).cast(), len);
        } else {
            print(format_args!("{}", CStr::from_ptr(last_error()).to_string_lossy()));
        }
    }
}

fn print(message: std::fmt::Arguments) {
    let _ = std::io::stderr().write_all(format!("Invar error: {message}\n").as_bytes());
}

/// Our exported `spelling` of xerbla, which only other code calls. It stands aside for the next definition.
///
/// # Safety
/// `name` holds `len` characters, and `info` an `int`.
pub unsafe fn default_handler(spelling: &CStr, name: Addr, info: Addr, len: c_int) {
    let len = usize::try_from(len).unwrap_or(0);
    // SAFETY: the caller vouches for the arguments, and the next definition has the same signature.
    unsafe {
        match lookup(RTLD_NEXT, spelling) {
            Some(next) => transmute::<*mut c_void, Handler>(next)(name.as_ptr(), info.as_ptr(), len),
            None if name.is_null() || info.is_null() => {}
            None => {
                let name = String::from_utf8_lossy(std::slice::from_raw_parts(name.as_ptr(), len));
                print(format_args!("{}: parameter {} is incorrect", name.trim_end(), *info.as_ptr::<c_int>()));
            }
        }
    }
}

/// Our exported `cblas_xerbla`.
///
/// # Safety
/// `name` is a C string.
pub unsafe fn default_cblas_handler(name: Addr, info: c_int) {
    // SAFETY: the caller vouches for the name, and the next definition has the same signature.
    unsafe {
        match lookup(RTLD_NEXT, c"cblas_xerbla") {
            Some(next) => transmute::<*mut c_void, CblasHandler>(next)(name.as_ptr(), info),
            None => default_handler(c"xerbla", name, Addr::of(&info), libc::strnlen(name.as_ptr(), 64) as c_int),
        }
    }
}
