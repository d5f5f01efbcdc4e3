//! Values that are made at first use. Unlike the standard library's, these never make the child of a `fork` wait for a
//! thread that it does not have.

use super::{Error, Result, Status, fork, undisturbed};
use std::ops::Deref;
use std::sync::OnceLock;

/// For a value that may be made twice. Threads that come together each make it, and the first one's is kept. None waits
/// for another, which might itself be waiting for the loader's lock.
pub struct Lazy<T> {
    value: OnceLock<T>,
    make: fn() -> T,
}

impl<T> Lazy<T> {
    pub const fn new(make: fn() -> T) -> Self {
        Self { value: OnceLock::new(), make }
    }

    #[cold]
    fn first_use(&self) -> &T {
        undisturbed(|| {
            let value = (self.make)();
            self.value.get_or_init(|| value)
        })
    }
}

impl<T> Deref for Lazy<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.value.get().unwrap_or_else(|| self.first_use())
    }
}

/// For a driver, which is started only once, and cannot be started in a child that inherits half of it.
#[inline]
pub fn start_once<T>(cell: &OnceLock<T>, start: impl FnOnce() -> T) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None if fork::interrupted_a_step() => {
            Err(Error::new(Status::Unavailable, "this process was forked while a driver was starting"))
        }
        None => Ok(undisturbed(|| cell.get_or_init(start))),
    }
}
