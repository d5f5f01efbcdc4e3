//! Notices when the application loads a driver's library, without loading it and without touching the disk.

use libc::{c_int, c_void, dl_phdr_info, size_t};
use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicPtr, AtomicU64, AtomicUsize, Ordering::Relaxed};

/// Watches for a shared library whose file name starts with `prefix`.
pub struct Watch {
    prefix: &'static str,
    /// The loader's count of loads when the library was last found absent, or `FOUND`.
    seen: AtomicU64,
    /// Null, or the link to what follows the last object in the loader's list when the library was last found absent.
    end: AtomicPtr<AtomicUsize>,
}

const FOUND: u64 = u64::MAX;
/// This library and those that it needs. They are never unloaded, so their entries in the loader's list stay valid.
const PERMANENT: [&str; 5] = ["libinvar.so", "ld-linux", "libc.so", "libm.so", "libgcc_s.so"];

struct Search<'a> {
    watch: &'a Watch,
    seen: u64,
    loads: u64,
    /// An address in the last object visited, if that is permanent.
    last: *const c_void,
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
        if seen == FOUND {
            return true;
        }
        let mut search = Search { watch: self, seen, loads: seen, last: null() };
        // SAFETY: `visit` takes its last argument as this `Search`, which outlives the walk.
        unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut search).cast()) };
        if search.loads != seen {
            self.seen.fetch_max(search.loads, Relaxed);
            if search.loads != FOUND && !search.last.is_null() {
                self.end.store(next_link(search.last), Relaxed);
            }
        }
        search.loads == FOUND
    }
}

/// The `l_next` field of the `link_map` of the object that holds `address`, or null.
fn next_link(address: *const c_void) -> *mut AtomicUsize {
    const RTLD_DL_LINKMAP: c_int = 2;
    /// After `l_addr`, `l_name` and `l_ld`.
    const NEXT_FIELD: usize = 3;
    let (mut info, mut entry) = (MaybeUninit::uninit(), null_mut());
    // SAFETY: both results have a place.
    let found = unsafe { libc::dladdr1(address, info.as_mut_ptr(), &mut entry, RTLD_DL_LINKMAP) } != 0;
    if found { entry.cast::<AtomicUsize>().wrapping_add(NEXT_FIELD) } else { null_mut() }
}

unsafe extern "C" fn visit(info: *mut dl_phdr_info, _: size_t, search: *mut c_void) -> c_int {
    // SAFETY: the loader passes a valid entry, and `is_loaded` its own `Search`.
    let (info, search) = unsafe { (&*info, &mut *search.cast::<Search>()) };
    search.loads = info.dlpi_adds;
    if search.loads == search.seen {
        return 1;
    }
    // SAFETY: an entry's name is a C string.
    let path = unsafe { CStr::from_ptr(info.dlpi_name) }.to_bytes();
    let file = path.rsplit(|&byte| byte == b'/').next().unwrap_or(path);
    let permanent = PERMANENT.iter().any(|name| file.starts_with(name.as_bytes()));
    search.last = if permanent { info.dlpi_phdr.cast() } else { null() };
    if file.starts_with(search.watch.prefix.as_bytes()) {
        search.loads = FOUND;
    }
    c_int::from(search.loads == FOUND)
}

#[cfg(test)]
mod tests {
    use super::Watch;

    #[test]
    fn sees_a_library_only_once_it_is_loaded() {
        let watch = Watch::new("libanl.so");
        assert!(!watch.is_loaded());
        assert!(!watch.is_loaded());
        // SAFETY: a C string that names a part of glibc.
        assert!(!unsafe { libc::dlopen(c"libanl.so.1".as_ptr(), libc::RTLD_NOW) }.is_null());
        assert!(watch.is_loaded());
    }
}
