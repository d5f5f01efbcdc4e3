//! Lines on standard error.

use super::Uncancellable;
use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;

/// Prints `line` in one write, so that threads' lines do not mix. The standard library's handle has a lock, which a
/// `fork` could leave held.
#[cold]
pub fn print_line(line: impl Display) {
    let _uncancellable = Uncancellable::begin();
    // SAFETY: the descriptor is only written to, and is not closed.
    let mut stderr = ManuallyDrop::new(unsafe { File::from_raw_fd(libc::STDERR_FILENO) });
    let _ = stderr.write_all(format!("{line}\n").as_bytes());
}
