//! Notices when the application loads a driver's library, without loading it and without touching the disk.

use libc::{c_int, c_void, dl_phdr_info, size_t};
use std::ffi::CStr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Watches for a shared library whose file name starts with `prefix`.
pub struct Watch {
    prefix: &'static str,
    /// The loader's count of loads when the library was last found absent, or `FOUND`.
    seen: AtomicU64,
}

const FOUND: u64 = u64::MAX;

struct Search<'a> {
    watch: &'a Watch,
    seen: u64,
    loads: u64,
}

impl Watch {
    pub const fn new(prefix: &'static str) -> Self {
        Self { prefix, seen: AtomicU64::new(0) }
    }

    /// Whether the library is, or once was, loaded. The list is walked only after the loader has added to it.
    #[inline]
    pub fn is_loaded(&self) -> bool {
        let seen = self.seen.load(Relaxed);
        if seen == FOUND {
            return true;
        }
        let mut search = Search { watch: self, seen, loads: seen };
        // SAFETY: `visit` takes its last argument as this `Search`, which outlives the walk.
        unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut search).cast()) };
        if search.loads != seen {
            self.seen.fetch_max(search.loads, Relaxed);
        }
        search.loads == FOUND
    }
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
