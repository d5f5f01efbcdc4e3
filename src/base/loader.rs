//! Questions to the dynamic loader. None of them loads a library, or leaves an error for the host's `dlerror` to find.

use super::undisturbed;
use std::ffi::{CStr, c_void};
use std::mem::MaybeUninit;
use std::ptr::NonNull;

/// Where a symbol is looked for.
#[derive(Clone, Copy)]
pub struct Scope(*mut c_void);

// SAFETY: a scope is a handle that is never closed, and the loader lets any thread use it.
unsafe impl Send for Scope {}
// SAFETY: as for `Send`.
unsafe impl Sync for Scope {}

impl Scope {
    /// What the program itself would find.
    pub const GLOBAL: Self = Self(libc::RTLD_DEFAULT);
    /// The libraries that come after this one.
    pub const NEXT: Self = Self(libc::RTLD_NEXT);

    /// A library that is already loaded, with those that it needs. It then stays loaded.
    pub fn of_library(file: &CStr) -> Option<Self> {
        // SAFETY: the name is a C string, and no code runs, since nothing is loaded.
        let open = || quietly(unsafe { libc::dlopen(file.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) });
        undisturbed(open).map(|handle| Self(handle.as_ptr()))
    }

    /// The loader keeps the symbol's library for as long as this one lives.
    pub fn symbol(self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: the scope is live, and the name is a C string.
        quietly(unsafe { libc::dlsym(self.0, name.as_ptr()) })
    }

    /// The loader's handle.
    pub(super) fn handle(self) -> *mut c_void {
        self.0
    }
}

fn quietly(result: *mut c_void) -> Option<NonNull<c_void>> {
    if result.is_null() {
        // SAFETY: it only reads and clears this thread's error.
        unsafe { libc::dlerror() };
    }
    NonNull::new(result)
}

/// The program, or one library.
#[derive(Clone, Copy, PartialEq)]
pub struct Object {
    base: *mut c_void,
    path: *const libc::c_char,
}

impl Object {
    pub fn holding(symbol: NonNull<c_void>) -> Option<Self> {
        let mut found = MaybeUninit::<libc::Dl_info>::uninit();
        // SAFETY: any address may be asked about, and the loader fills in the description if it knows that address.
        let found = unsafe { (libc::dladdr(symbol.as_ptr(), found.as_mut_ptr()) != 0).then(|| found.assume_init()) }?;
        Some(Self { base: found.dli_fbase, path: found.dli_fname })
    }

    pub fn base(&self) -> *mut c_void {
        self.base
    }

    /// This library.
    pub fn ours() -> Option<Self> {
        Self::holding(NonNull::new(quietly as *mut c_void)?)
    }

    /// # Safety
    /// The object is still loaded.
    pub unsafe fn path(&self) -> &CStr {
        // SAFETY: the loader keeps that C string with the object.
        unsafe { CStr::from_ptr(self.path) }
    }
}
