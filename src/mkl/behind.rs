//! Finds a real oneMKL that the process has loaded, and its functions. It never loads one, and never answers with a
//! symbol of Invar's own, even where `libinvar_rt` goes by oneMKL's file name.

use invar_base::libraries::{Watch, count_of_loads};
use invar_base::undisturbed;
use libc::{RTLD_LAZY, RTLD_NEXT, RTLD_NOLOAD, c_void};
use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ptr::{NonNull, null_mut};
use std::sync::atomic::{AtomicPtr, AtomicU64, Ordering::Relaxed};

/// Each of oneMKL's interface libraries has it, and no library of ours does.
const MARK: &CStr = c"vslNewStream";
/// For a oneMKL outside the global scope, as Python loads it.
const SONAMES: [&CStr; 8] = [
    c"libmkl_rt.so.3",
    c"libmkl_rt.so.2",
    c"libmkl_rt.so.1",
    c"libmkl_rt.so",
    c"libmkl_intel_lp64.so.3",
    c"libmkl_intel_lp64.so.2",
    c"libmkl_intel_ilp64.so.3",
    c"libmkl_intel_ilp64.so.2",
];

/// oneMKL's interface library. It is kept loaded, so its functions may be remembered.
#[derive(Clone, Copy)]
pub struct Mkl(NonNull<c_void>);

/// Quick, except just after the process has loaded a library.
#[inline]
pub fn mkl() -> Option<Mkl> {
    static WATCH: Watch = Watch::new("libmkl_");
    static FOUND: AtomicPtr<c_void> = AtomicPtr::new(null_mut());
    if let Some(library) = NonNull::new(FOUND.load(Relaxed)) {
        return Some(Mkl(library));
    }
    WATCH.is_loaded().then(search)?.inspect(|mkl| FOUND.store(mkl.0.as_ptr(), Relaxed))
}

impl Mkl {
    /// oneMKL's own definition of `name`.
    pub fn symbol(self, name: &CStr) -> Option<NonNull<c_void>> {
        lookup(self.0.as_ptr(), name).filter(|symbol| object_of(symbol.as_ptr()).dli_fbase != ourselves())
    }
}

#[cold]
fn search() -> Option<Mkl> {
    /// The loader's count of loads when the last search failed. Asking for an absent soname reads the disk.
    static FAILED_AT: AtomicU64 = AtomicU64::new(0);
    let loads = count_of_loads();
    if FAILED_AT.load(Relaxed) == loads {
        return None;
    }
    let local = || SONAMES.iter().find_map(|soname| lookup(opened(soname)?.as_ptr(), MARK));
    let found = lookup(RTLD_NEXT, MARK).or_else(local).and_then(|mark| {
        // SAFETY: the loader knows the object of a symbol that it has found, and its name is a C string.
        opened(unsafe { CStr::from_ptr(object_of(mark.as_ptr()).dli_fname) })
    });
    if found.is_none() {
        FAILED_AT.store(loads, Relaxed);
    }
    found.map(Mkl)
}

/// Clears the thread's loader error after a failure, since the host should not find it.
fn quietly(result: *mut c_void) -> Option<NonNull<c_void>> {
    if result.is_null() {
        // SAFETY: it only reads and clears that error.
        unsafe { libc::dlerror() };
    }
    NonNull::new(result)
}

/// A handle of a library that is already loaded.
pub fn opened(file: &CStr) -> Option<NonNull<c_void>> {
    // SAFETY: the name is a C string, and no code runs, since nothing is loaded.
    undisturbed(|| quietly(unsafe { libc::dlopen(file.as_ptr(), RTLD_LAZY | RTLD_NOLOAD) }))
}

pub fn lookup(scope: *mut c_void, name: &CStr) -> Option<NonNull<c_void>> {
    // SAFETY: the scope is the loader's own or a library that is never closed, and the name is a C string.
    quietly(unsafe { libc::dlsym(scope, name.as_ptr()) })
}

/// The executable or library that holds `symbol`.
pub fn object_of(symbol: *const c_void) -> libc::Dl_info {
    let mut found = MaybeUninit::<libc::Dl_info>::zeroed();
    // SAFETY: zeroes are a valid `Dl_info`, which the loader fills in if it knows the address.
    unsafe {
        libc::dladdr(symbol, found.as_mut_ptr());
        found.assume_init()
    }
}

/// The base address of this library.
pub fn ourselves() -> *mut c_void {
    object_of(search as *const c_void).dli_fbase
}
