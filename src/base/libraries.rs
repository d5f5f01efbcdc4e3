//! Notices when the application loads a library, without loading it and without touching the disk.
//!
//! Every call asks, since a GPU's driver may start at any time. The loader answers under a process-wide lock, which costs
//! a short call more than half its time again, and makes threads queue for each other. So the fast path reads one word
//! instead: the link after the last object in the loader's list, which is null until something is added. That word must
//! outlive the read, so this works only while the last object is one that can never be unloaded. Pinning any other would
//! change what the program's own `dlclose` does. Otherwise threads share their looks at the loader's count of loads.

use super::between_forks;
use super::fork::try_between_forks;
use super::loader::{Object, Scope};
use libc::{c_int, c_void, dl_phdr_info, size_t};
use std::ffi::{CStr, CString};
use std::ptr::{NonNull, null_mut};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU64, AtomicUsize};

/// Watches for a shared library whose file name starts with `prefix`.
pub struct Watch {
    prefix: &'static str,
    /// The count of loads and of kept libraries when the library was last found absent, or `FOUND`.
    seen: AtomicU64,
    /// Null, or the link to what follows the last object in the loader's list when the library was last found absent.
    end: AtomicPtr<AtomicUsize>,
}

const FOUND: u64 = u64::MAX;
/// Invar's libraries are never unloaded, nor is the program, nor one that is [kept](keep), nor anything that one of these needs.
const OUR_PREFIX: &[u8] = b"libinvar";

/// The addresses at which the first few kept libraries are loaded, and how many places have been taken.
static KEPT: [AtomicUsize; 8] = [const { AtomicUsize::new(0) }; 8];
static KEPT_COUNT: AtomicU64 = AtomicU64::new(0);

/// Keeps the library that holds `symbol` loaded until the process ends.
pub fn keep(symbol: NonNull<c_void>) {
    let Some(object) = Object::holding(symbol) else { return };
    // SAFETY: the caller has the symbol, so its library is loaded.
    if Scope::of_library(unsafe { object.path() }).is_none() {
        return;
    }
    let base = object.base().addr();
    if let Some(Ok(_)) = KEPT
        .iter()
        .map(|place| place.compare_exchange(0, base, Relaxed, Relaxed))
        .find(|old| old.is_ok() || *old == Err(base))
    {
        KEPT_COUNT.fetch_add(1, Release);
    }
}

struct Search {
    prefix: &'static str,
    /// The loader's count of loads, or `FOUND`.
    loads: u64,
    /// The names of the libraries that the permanent objects so far need.
    needed: Vec<Vec<u8>>,
    /// The path of the last object visited, if that is permanent.
    last: Option<CString>,
}

impl Watch {
    pub const fn new(prefix: &'static str) -> Self {
        Self { prefix, seen: AtomicU64::new(0), end: AtomicPtr::new(null_mut()) }
    }

    /// Whether the library is, or once was, loaded. The list is walked only after the loader has added to it.
    #[inline]
    pub fn is_loaded(&self) -> bool {
        // Asking the loader takes its lock, which costs as much as a short call of ours.
        // SAFETY: the link is in a permanent object's entry.
        let unchanged = unsafe { self.end.load(Relaxed).as_ref() }.is_some_and(|next| next.load(Relaxed) == 0);
        !unchanged && self.ask_loader()
    }

    #[inline(never)]
    fn ask_loader(&self) -> bool {
        let seen = self.seen.load(Relaxed);
        seen == FOUND || count_of_loads() + KEPT_COUNT.load(Relaxed) != seen && self.search()
    }

    #[cold]
    fn search(&self) -> bool {
        let kept = KEPT_COUNT.load(Acquire);
        let mut search = Search { prefix: self.prefix, loads: 0, needed: Vec::new(), last: None };
        // SAFETY: `visit` takes its last argument as this `Search`, which outlives the walk.
        between_forks(|| unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut search).cast()) });
        self.seen.fetch_max(search.loads.saturating_add(kept), Relaxed);
        let link = search.last.filter(|_| search.loads != FOUND).map_or(null_mut(), |last| next_link(&last));
        self.end.store(link, Relaxed);
        search.loads == FOUND
    }
}

/// The looks at the loader's count. Only a step between forks writes them, so no child inherits half of one.
#[repr(align(64))]
struct Looks {
    /// It goes up by one when a look begins, and again when it ends.
    edges: AtomicU64,
    /// What the last one saw.
    loads: AtomicU64,
}

static LOOKS: Looks = Looks { edges: AtomicU64::new(0), loads: AtomicU64::new(0) };

/// How many objects the loader has ever loaded. Threads that ask at once share one look, which begins after they have all
/// arrived, and so misses nothing that any of them knows to be loaded.
pub fn count_of_loads() -> u64 {
    /// After so many tries, the thread that is in the way has probably lost its core.
    const SPINS: usize = 256;
    let end_of_next_look = LOOKS.edges.load(Relaxed).next_multiple_of(2) + 2;
    for _ in 0..SPINS {
        let edges = LOOKS.edges.load(Acquire);
        if edges >= end_of_next_look {
            return LOOKS.loads.load(Relaxed);
        }
        if edges.is_multiple_of(2)
            && let Some(loads) = try_between_forks(look)
        {
            return loads;
        }
        std::hint::spin_loop();
    }
    between_forks(look)
}

/// It must run between forks, since glibc does not free the lock of this walk in a child.
#[inline]
fn look() -> u64 {
    unsafe extern "C" fn first(info: *mut dl_phdr_info, _: size_t, count: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid entry, and the caller its count.
        unsafe { count.cast::<u64>().write((*info).dlpi_adds) };
        1
    }
    let edges = LOOKS.edges.load(Relaxed);
    // The loader's lock shows this to any thread whose load comes too late for the look.
    LOOKS.edges.store(edges + 1, Relaxed);
    let mut loads = 0u64;
    // SAFETY: `first` takes its last argument as the count.
    unsafe { libc::dl_iterate_phdr(Some(first), (&raw mut loads).cast()) };
    LOOKS.loads.store(loads, Relaxed);
    LOOKS.edges.store(edges + 2, Release);
    loads
}

/// The `l_next` field of a loaded library's `link_map`, or null. The library is never closed, so the field stays valid
/// even if it was only taken for permanent because of its name.
fn next_link(path: &CStr) -> *mut AtomicUsize {
    /// After `l_addr`, `l_name` and `l_ld`.
    const NEXT_FIELD: usize = 3;
    let Some(library) = Scope::of_library(path) else { return null_mut() };
    let mut entry: *mut AtomicUsize = null_mut();
    // SAFETY: the handle is live, and the result has a place.
    let failed = unsafe { libc::dlinfo(library.handle(), libc::RTLD_DI_LINKMAP, (&raw mut entry).cast()) } != 0;
    if failed { null_mut() } else { entry.wrapping_add(NEXT_FIELD) }
}

/// The file names in an object's `DT_NEEDED` entries.
///
/// # Safety
/// The loader has passed `info`, and still holds its lock.
unsafe fn needed_by(info: &dl_phdr_info) -> Vec<Vec<u8>> {
    const END: usize = 0;
    const NEEDED: usize = 1;
    const STRINGS: usize = 5;
    let base = info.dlpi_addr as usize;
    // SAFETY: an object has these headers, a dynamic section is pairs of words up to `END`, and names are C strings.
    unsafe {
        let headers = std::slice::from_raw_parts(info.dlpi_phdr, info.dlpi_phnum.into());
        let Some(dynamic) = headers.iter().find(|header| header.p_type == libc::PT_DYNAMIC) else { return Vec::new() };
        let first = (base + dynamic.p_vaddr as usize) as *const [usize; 2];
        let entries = || (0..).map(|index| first.add(index).read()).take_while(|[tag, _]| *tag != END);
        let Some([_, strings]) = entries().find(|[tag, _]| *tag == STRINGS) else { return Vec::new() };
        // The loader has made this an address, unless the section is read-only.
        let strings = if strings < base { strings + base } else { strings };
        let names = entries().filter(|[tag, _]| *tag == NEEDED).map(|[_, name]| CStr::from_ptr((strings + name) as _));
        names.map(|name| file_name(name).to_vec()).collect()
    }
}

fn file_name(path: &CStr) -> &[u8] {
    path.to_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default()
}

unsafe extern "C" fn visit(info: *mut dl_phdr_info, _: size_t, search: *mut c_void) -> c_int {
    // SAFETY: the loader passes a valid entry, and `Watch::search` its own `Search`.
    let (info, search) = unsafe { (&*info, &mut *search.cast::<Search>()) };
    search.loads = info.dlpi_adds;
    // SAFETY: an entry's name is a C string.
    let path = unsafe { CStr::from_ptr(info.dlpi_name) };
    let file = file_name(path);
    // The program has no name.
    let is_kept = KEPT.iter().any(|base| base.load(Relaxed) == info.dlpi_addr as usize);
    let permanent = file.is_empty()
        || is_kept && info.dlpi_addr != 0
        || file.starts_with(OUR_PREFIX)
        || search.needed.iter().any(|name| name == file);
    search.last = permanent.then(|| path.into());
    if permanent {
        // SAFETY: this is the loader's call.
        search.needed.extend(unsafe { needed_by(info) });
    }
    if file.starts_with(search.prefix.as_bytes()) {
        search.loads = FOUND;
    }
    c_int::from(search.loads == FOUND)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::AtomicBool;

    #[test]
    fn sees_a_library_only_once_it_is_loaded() {
        let watch = Watch::new("libanl.so");
        assert!(!watch.is_loaded());
        assert!(!watch.is_loaded());
        // SAFETY: a C string that names a part of glibc.
        assert!(!unsafe { libc::dlopen(c"libanl.so.1".as_ptr(), libc::RTLD_NOW) }.is_null());
        assert!(watch.is_loaded());
    }

    #[test]
    fn a_shared_look_never_misses_the_askers_own_load() {
        let is_done = AtomicBool::new(false);
        let sees_a_load = |_| {
            let before = count_of_loads();
            // SAFETY: a C string that names a part of glibc.
            let library = unsafe { libc::dlopen(c"libBrokenLocale.so.1".as_ptr(), libc::RTLD_NOW) };
            let after = count_of_loads();
            // SAFETY: the library is open, and nothing uses it.
            !library.is_null() && unsafe { libc::dlclose(library) } == 0 && after > before
        };
        std::thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| {
                    while !is_done.load(Relaxed) {
                        count_of_loads();
                    }
                });
            }
            let sees_all = (0..300).all(sees_a_load);
            is_done.store(true, Relaxed);
            assert!(sees_all);
        });
    }
}
