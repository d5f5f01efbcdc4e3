//! Memory for scratch and for results: the library's own, or the caller's.

use crate::gpu::Held;
use invar_base::{Addr, Error, Result, Status};
use invar_host::memory::HostBlock;
use invar_runtime::{Call, Executor};

pub enum Memory {
    Borrowed(Addr),
    Host(HostBlock),
    Device(Held),
}

impl Memory {
    /// The library's own, on the call's device.
    pub fn new(call: &mut Call, bytes: usize) -> Result<Self> {
        match call.executor() {
            Executor::Cpu => HostBlock::new(bytes).map(Self::Host),
            Executor::Gpu(channel) => Held::new(channel, bytes).map(Self::Device),
        }
    }

    pub fn addr(&self) -> Addr {
        match self {
            Self::Borrowed(addr) => *addr,
            Self::Host(block) => block.addr(),
            Self::Device(held) => held.addr(),
        }
    }

    /// Tells the call that its kernels will use this, if it is the caller's and so may be of any kind.
    pub fn declare_to(&self, call: &mut Call) -> Result<()> {
        match *self {
            Self::Borrowed(addr) if call.gpu_in_use() && !addr.is_null() => call.region(addr).map(drop),
            _ => Ok(()),
        }
    }

    /// Makes it safe to drop this while the work that the call has queued is pending.
    pub fn used_by(&mut self, call: &mut Call) -> Result<()> {
        match (self, call.executor()) {
            (Self::Device(held), Executor::Gpu(channel)) => held.used_on(channel),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Scratch,
    Offsets,
    Columns,
    Values,
}

/// The caller's pool.
pub trait Allocator {
    /// Null if there is no memory.
    fn allocate(&self, bytes: usize, purpose: Purpose) -> Addr;
    fn release(&self, addr: Addr, purpose: Purpose);
}

/// The allocations of one call.
pub struct Allocations<'a> {
    allocator: Option<&'a dyn Allocator>,
    made: Vec<(Memory, Purpose)>,
}

impl<'a> Allocations<'a> {
    /// Runs `body`, and then frees the scratch. If it succeeds, the other arrays are returned; if not, they are freed.
    pub fn scope<T>(
        call: &mut Call,
        allocator: Option<&'a dyn Allocator>,
        body: impl FnOnce(&mut Call, &mut Self) -> Result<T>,
    ) -> Result<(T, Vec<Memory>)> {
        let mut this = Self { allocator, made: Vec::new() };
        let result = body(call, &mut this);
        let mut ended = this.made.iter_mut().try_for_each(|(memory, _)| memory.used_by(call));
        if allocator.is_some() {
            // The caller's pool knows nothing of the queue's order.
            ended = ended.and(call.settle());
        }
        let result = result.and_then(|result| ended.map(|()| result));
        let (kept, freed): (Vec<_>, Vec<_>) =
            this.made.into_iter().partition(|&(_, purpose)| result.is_ok() && purpose != Purpose::Scratch);
        if let Some(allocator) = allocator {
            freed.iter().rev().for_each(|(memory, purpose)| allocator.release(memory.addr(), *purpose));
        }
        Ok((result?, kept.into_iter().map(|(memory, _)| memory).collect()))
    }

    /// Room for `len` items of `size` bytes. No bytes give a null address.
    pub fn take(&mut self, call: &mut Call, len: usize, size: usize, purpose: Purpose) -> Result<Addr> {
        let bytes =
            len.checked_mul(size).filter(|&bytes| isize::try_from(bytes).is_ok()).ok_or_else(Error::out_of_memory)?;
        let memory = match self.allocator {
            _ if bytes == 0 => return Ok(Addr::NULL),
            None => Memory::new(call, bytes)?,
            Some(allocator) => Memory::Borrowed(allocator.allocate(bytes, purpose)),
        };
        let addr = memory.addr();
        if addr.is_null() {
            return Err(Error::new(Status::OutOfMemory, format_args!("the allocator returned NULL for {bytes} bytes")));
        }
        let declared = memory.declare_to(call);
        self.add(memory, purpose);
        declared.map(|()| addr)
    }

    pub fn add(&mut self, memory: Memory, purpose: Purpose) {
        self.made.push((memory, purpose));
    }
}
