//! Work on a GPU: kernels, their scratch, and each operation's launch plan.
//!
//! A launch plan is given a `Channel` and addresses that the device can use. It asks about capabilities, never
//! about the vendor.

pub mod algo;
pub mod blas;
mod channel;
#[cfg(test)]
pub mod compile_check;
mod disk_cache;
mod faults;
pub mod inspect;
mod kernels;
mod lease;
mod mailbox;
mod pool;
pub mod sparse;
pub mod vm;

pub use crate::hal::{Capabilities, Grid, KernelArg, MAX_GROUPS, SUB_GROUP_SIZE};
pub use channel::Channel;
pub use faults::{FaultKind, Faults};
pub use kernels::{Kernel, Program};
pub use lease::Lease;
pub use pool::Block;

use crate::base::{Addr, Error, MemoryKind, Result, Status, lock};
use crate::hal::{Backend, Driver, Stream};
use std::sync::Mutex;

/// A device, with the kernels and the idle memory that all its queues share.
pub struct Gpu {
    pub backend: Backend,
    /// Its index among the back end's devices, listed or not.
    pub ordinal: usize,
    pub driver: Box<dyn Driver>,
    /// Addresses in the allocations that the last inspected pointer arrays led to.
    pub pointee_hints: Mutex<Vec<Addr>>,
    kernels: kernels::Cache,
    pool: pool::Pool,
    copy_stream: Mutex<Option<Box<dyn Stream>>>,
    /// The count of leases, on a borrowed device.
    leases: Option<Mutex<usize>>,
}

impl Gpu {
    pub fn new(backend: Backend, ordinal: usize, driver: Box<dyn Driver>) -> Self {
        Self {
            backend,
            ordinal,
            leases: driver.is_borrowed().then(Mutex::default),
            driver,
            pointee_hints: Mutex::default(),
            kernels: Default::default(),
            pool: Default::default(),
            copy_stream: Mutex::default(),
        }
    }

    pub fn capabilities(&self) -> &Capabilities {
        self.driver.capabilities()
    }

    /// Makes copies that belong to no queue, and waits for them.
    pub fn copy_now(&'static self, copies: impl FnOnce(&mut dyn Stream) -> Result<()>) -> Result<()> {
        let _lease = self.lease();
        let mut stream = lock(&self.copy_stream);
        let stream = match &mut *stream {
            Some(stream) => stream,
            empty => empty.insert(self.driver.new_stream()?),
        };
        copies(&mut **stream).and(stream.wait())
    }

    /// Allocates outside the pool, which gives way if memory is short.
    pub fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Addr> {
        self.check_allocation(kind, bytes)
            .and_then(|()| match self.driver.allocate(kind, bytes) {
                Err(error) if error.status() == Status::OutOfMemory => {
                    self.trim()?;
                    self.driver.allocate(kind, bytes)
                }
                result => result,
            })
            .map_err(|error| error.within(format_args!("allocating {bytes} bytes of {} memory", kind.name())))
    }

    fn check_allocation(&self, kind: MemoryKind, bytes: usize) -> Result<()> {
        let (name, &Capabilities { pinned_memory, shared_memory, max_allocation_bytes, .. }) =
            (self.driver.name(), self.capabilities());
        if kind == MemoryKind::Pinned && !pinned_memory || kind == MemoryKind::Shared && !shared_memory {
            Err(Error::new(Status::Unsupported, format_args!("{name} has no such memory")))
        } else if bytes > max_allocation_bytes {
            Err(Error::new(
                Status::OutOfMemory,
                format_args!("{name} allows at most {max_allocation_bytes} in one allocation"),
            ))
        } else {
            Ok(())
        }
    }
}

impl PartialEq for Gpu {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
