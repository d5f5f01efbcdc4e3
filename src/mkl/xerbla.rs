//! Reports a classic name's error: to the application's handler, or else to that of a oneMKL behind us, or else on
//! standard error.
//!
//! Handlers are looked up by name, since a direct call would bind to our own defaults. They may throw or `longjmp`,
//! so they are called last, with no lock held and nothing left to drop.

use super::{real, services};
use invar_base::boundary::{catch_panic, last_error};
use invar_base::loader::{Object, Scope};
use invar_base::{Addr, Error, Status, print_line};
use libc::{c_char, c_int, c_void};
use std::ffi::CStr;
use std::io::Write;
use std::mem::transmute;

/// gfortran reads the length as a `size_t` and C as an `int`; one register serves both.
type Handler = unsafe extern "C-unwind" fn(name: *const c_char, info: *const c_int, len: usize);
type CblasHandler = unsafe extern "C-unwind" fn(name: *const c_char, info: c_int);
type ReferenceHandler = unsafe extern "C-unwind" fn(info: c_int, name: *const c_char, format: *const c_char, ...);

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

/// The definition of `name` that comes before ours, if any does.
fn overriding(name: &CStr) -> Option<*mut c_void> {
    let symbol = Scope::GLOBAL.symbol(name)?;
    let is_ours = Object::holding(symbol) == Object::ours();
    let is_mkls = real::mkl().and_then(|mkl| mkl.symbol(name)) == Some(symbol);
    (!is_ours && !is_mkls).then_some(symbol.as_ptr())
}

fn next(name: &CStr) -> Option<*mut c_void> {
    Scope::NEXT.symbol(name).map(|symbol| symbol.as_ptr())
}

/// The application's handler: the one that it gave to `mkl_set_xerbla`, or else one of these that it defines.
fn applications(spellings: &[&CStr]) -> Option<*mut c_void> {
    services::chosen_error_handler().or_else(|| spellings.iter().copied().find_map(overriding))
}

/// Searches for a handler, with no panic let out. The handler itself must be called outside any such guard.
fn find(search: impl FnOnce() -> Option<*mut c_void>) -> Option<*mut c_void> {
    catch_panic(search).ok()?
}

/// Reports the calling thread's last error, which is that of `routine`.
#[cold]
pub fn report(routine: &str, info: c_int) {
    // A Fortran name ends in a blank, as oneMKL's do. BLAS's own handlers read six characters.
    let is_c = routine.contains(char::is_lowercase);
    let mut name = [0u8; 64];
    let _ = write!(&mut name[..63], "{routine:<5}{}", if is_c { "" } else { " " });
    let len = name.iter().take_while(|&&byte| byte != 0).count();
    // An ILP64 Fortran handler reads eight bytes, and on these little-endian machines an LP64 one the first four.
    let wide_info = i64::from(info);

    // Other BLAS libraries' handlers stop the program, so of those behind us only oneMKL's is used.
    let mkl = || Some(real::mkl()?.symbol(c"xerbla")?.as_ptr());
    // SAFETY: a symbol of one of these names is a handler with that signature. The last error is a C string.
    unsafe {
        if let Some(handler) = find(|| overriding(c"cblas_xerbla")).filter(|_| routine.starts_with("cblas_")) {
            transmute::<*mut c_void, CblasHandler>(handler)(name.as_ptr().cast(), info);
        } else if let Some(handler) = find(|| applications(&[c"xerbla", c"xerbla_", c"XERBLA"]).or_else(mkl)) {
            transmute::<*mut c_void, Handler>(handler)(name.as_ptr().cast(), (&raw const wide_info).cast(), len);
        } else {
            print(format_args!("{}", CStr::from_ptr(last_error()).to_string_lossy()));
        }
    }
}

/// The same for a plain name of BLAS. Where there is no oneMKL and no `libinvar_rt`, the program's `cblas_xerbla` is that of the
/// reference CBLAS, whose arguments come in another order.
#[cold]
pub fn report_plain(routine: &CStr, info: c_int) {
    let name = routine.to_str().unwrap_or_default();
    let reference_handler =
        || overriding(c"cblas_xerbla").filter(|_| name.starts_with("cblas_") && !services::has_services());
    let Some(handler) = find(reference_handler) else { return report(name, info) };
    // SAFETY: the reference CBLAS gives the handler this signature, and makes the flag an `int`.
    unsafe {
        // While this is set, a handler takes the position to be that in the transposed call, and corrects it.
        if let Some(is_transposed) = find(|| Scope::GLOBAL.symbol(c"RowMajorStrg").map(|flag| flag.as_ptr())) {
            is_transposed.cast::<c_int>().write(0);
        }
        transmute::<*mut c_void, ReferenceHandler>(handler)(info, routine.as_ptr(), c"".as_ptr());
    }
}

fn print(message: std::fmt::Arguments) {
    print_line(format_args!("Invar error: {message}"));
}

/// Our exported `spelling` of xerbla, which only other code calls. It stands aside for the next definition, except
/// under `libinvar_rt`: there the system's BLAS and LAPACK call `xerbla_`, and their errors go where oneMKL's would.
///
/// # Safety
/// `name` holds `len` characters, and `info` an `int`.
pub unsafe fn default_handler(spelling: &CStr, name: Addr, info: Addr, len: c_int) {
    let len = usize::try_from(len).unwrap_or(0);
    let handler = find(|| match services::has_services() && real::mkl().is_none() {
        true if spelling == c"xerbla_" => applications(&[c"xerbla", c"XERBLA"]),
        true => None,
        false => next(spelling),
    });
    // SAFETY: `name` and `info` are read only within their stated lengths, and every handler has the same signature.
    unsafe {
        match handler {
            Some(next) => transmute::<*mut c_void, Handler>(next)(name.as_ptr(), info.as_ptr(), len),
            None if name.is_null() || info.is_null() => {}
            None => {
                let name = String::from_utf8_lossy(std::slice::from_raw_parts(name.as_ptr(), len));
                print(format_args!(
                    "{}: parameter {} is incorrect",
                    name.trim_end_matches([' ', '\0']),
                    *info.as_ptr::<c_int>()
                ));
            }
        }
    }
}

/// Our exported `cblas_xerbla`.
///
/// # Safety
/// `name` is a C string.
pub unsafe fn default_cblas_handler(name: Addr, info: c_int) {
    // SAFETY: `name` is a C string, and the next definition has the same signature.
    unsafe {
        match find(|| next(c"cblas_xerbla").filter(|_| !services::has_services() || real::mkl().is_some())) {
            Some(next) => transmute::<*mut c_void, CblasHandler>(next)(name.as_ptr(), info),
            None => {
                default_handler(c"xerbla_", name, Addr::of(&i64::from(info)), libc::strnlen(name.as_ptr(), 64) as c_int)
            }
        }
    }
}
