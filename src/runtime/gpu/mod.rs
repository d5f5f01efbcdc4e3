//! Work on a GPU: kernels and their compilation, pooled memory, and the plans that calls issue.
//!
//! A family's GPU code is given a `Channel` and addresses that the device can use. It asks about capabilities, never
//! about the vendor.

mod arguments;
mod channel;
#[cfg(any(test, feature = "testing"))]
pub mod compile_check;
mod compiler;
mod disk_cache;
mod faults;
mod gate;
mod held;
pub(crate) mod inspect;
mod kernels;
mod landing;
mod lane;
mod lease;
mod mailbox;
mod plan;
mod pool;
mod temporaries;

pub use arguments::{KernelArg, KernelField, declare_field, declare_struct};
pub use channel::{Channel, Turn};
pub use faults::{FaultKind, Faults, Harm};
pub use gate::Gate;
pub use held::Held;
pub use invar_hal::{Capabilities, Fence, Grid, MAX_GROUPS, Reach, SUB_GROUP_SIZE};
pub use kernels::{Kernel, Program};
pub use landing::{Landing, MAX_RESULT_BYTES, Places, Request};
pub use lane::Lane;
pub use lease::Lease;
pub use mailbox::Mailbox;
pub use pool::Block;
pub use temporaries::Owner;

use invar_base::{Addr, Error, MemoryKind, Result, Status, lock};
use invar_hal::{Backend, Driver, Epoch, Stream};
use std::sync::Mutex;

/// A device, with the kernels and the idle memory that all its queues share.
pub struct Gpu {
    pub backend: Backend,
    /// Its index among the back end's devices, listed or not.
    pub ordinal: usize,
    pub driver: Box<dyn Driver>,
    pub(crate) pointee_hints: Mutex<inspect::Hints>,
    /// That of the kernels, the pool and the stream below.
    epoch: Mutex<Epoch>,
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
            epoch: Mutex::default(),
            kernels: Default::default(),
            pool: Default::default(),
            copy_stream: Mutex::default(),
        }
    }

    pub fn capabilities(&self) -> &Capabilities {
        self.driver.capabilities()
    }

    /// Readies the device for work. If the application has reset it, what was kept for reuse is forgotten: the reset has
    /// freed it, and its addresses may now be the application's.
    pub fn start(&self) -> Result<Epoch> {
        let (now, mut epoch) = (self.driver.start()?, lock(&self.epoch));
        if *epoch != now {
            *epoch = now;
            self.kernels.clear();
            self.pool.forget();
            lock(&self.copy_stream).take();
        }
        Ok(now)
    }

    /// Makes copies that belong to no queue, and waits for them.
    pub fn copy_now(&'static self, copies: impl FnOnce(&dyn Stream) -> Result<()>) -> Result<()> {
        let _lease = self.lease();
        self.start()?;
        let mut stream = lock(&self.copy_stream);
        let stream = match &mut *stream {
            Some(stream) => stream,
            empty => empty.insert(self.driver.new_stream()?),
        };
        copies(&**stream).and(stream.wait())
    }

    /// Allocates outside the pool, which gives way if memory is short.
    pub fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Addr> {
        self.check_allocation(kind, bytes)
            .and_then(|()| self.with_room(|| self.driver.allocate(kind, bytes)))
            .map_err(|error| error.within(format_args!("allocating {bytes} bytes of {} memory", kind.name())))
    }

    /// Runs `step`, and if that runs out of memory, empties the pool and runs it again.
    fn with_room<R>(&self, step: impl Fn() -> Result<R>) -> Result<R> {
        match step() {
            Err(error) if error.status() == Status::OutOfMemory => self.trim().and_then(|()| step()),
            result => result,
        }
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
