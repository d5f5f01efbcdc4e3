//! Telling memory apart while the process exits, when its driver can no longer be asked.

use crate::Allocation;
use invar_base::{Addr, Error, Result, Status};

/// Memory that the host can read counts as heap. Any other was a GPU's, and is refused.
#[cold]
pub fn locate_without_driver(addr: Addr) -> Result<Option<Allocation>> {
    let mut byte = 0u8;
    let to = libc::iovec { iov_base: (&raw mut byte).cast(), iov_len: 1 };
    let from = libc::iovec { iov_base: addr.as_ptr(), iov_len: 1 };
    // SAFETY: the system copies one byte into ours, and reports an address that it cannot read.
    let copied = unsafe { libc::process_vm_readv(libc::getpid(), &to, 1, &from, 1, 0) };
    let is_unreadable = copied < 0 && std::io::Error::last_os_error().raw_os_error() == Some(libc::EFAULT);
    if is_unreadable && !addr.is_null() {
        return Err(Error::new(
            Status::Unavailable,
            format_args!("{addr} is a GPU's memory, and the process is exiting"),
        ));
    }
    Ok(None)
}

#[test]
fn only_memory_that_the_host_cannot_read_is_refused() {
    const FLAGS: i32 = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
    // SAFETY: it makes a new mapping, which nothing reads.
    let hidden = unsafe { libc::mmap(std::ptr::null_mut(), 1, libc::PROT_NONE, FLAGS, -1, 0) };
    assert_eq!(locate_without_driver(Addr::of(hidden)).unwrap_err().status(), Status::Unavailable);
    assert!(locate_without_driver(Addr::of(&hidden)).unwrap().is_none());
}
