//! Finds a real oneMKL that the process has loaded, and its functions. It never loads one, and never answers with a
//! symbol of Invar's own, even where `libinvar_rt` goes by oneMKL's file name.

use invar_base::libraries::{Watch, count_of_loads};
use invar_base::loader::{Object, Scope};
use invar_base::undisturbed;
use std::ffi::{CStr, c_void};
use std::ptr::NonNull;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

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
pub struct Mkl(Scope);

/// Quick, except just after the process has loaded a library.
#[inline]
pub fn mkl() -> Option<Mkl> {
    static WATCH: Watch = Watch::new("libmkl_");
    static FOUND: OnceLock<Mkl> = OnceLock::new();
    if let Some(&mkl) = FOUND.get() {
        return Some(mkl);
    }
    let mkl = WATCH.is_loaded().then(search)??;
    Some(*undisturbed(|| FOUND.get_or_init(|| mkl)))
}

impl Mkl {
    /// oneMKL's own definition of `name`.
    pub fn symbol(self, name: &CStr) -> Option<NonNull<c_void>> {
        self.0.symbol(name).filter(|&symbol| Object::holding(symbol) != Object::ours())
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
    let local = || SONAMES.iter().find_map(|soname| Scope::of_library(soname)?.symbol(MARK));
    let library = Scope::NEXT.symbol(MARK).or_else(local).and_then(Object::holding);
    // SAFETY: the loader keeps a library in which it has found us a symbol.
    let found = library.and_then(|library| Scope::of_library(unsafe { library.path() }));
    if found.is_none() {
        FAILED_AT.store(loads, Relaxed);
    }
    found.map(Mkl)
}
