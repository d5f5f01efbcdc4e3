//! Memory for scratch and for results: the library's own, or the caller's.

use crate::problem::{Carver, Csr, Format, Parts, Stored};
use crate::run::matrix::Contents;
use invar_base::{Access, Addr, Error, Exclusive, MemoryKind, Operand, Result, Status};
use invar_host::memory::HostBlock;
use invar_runtime::gpu::Held;
use invar_runtime::{Call, Device, Executor};
use smallvec::SmallVec;
use std::sync::Arc;

#[derive(Default)]
pub enum Memory {
    #[default]
    None,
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

    /// The caller's buffer if the device can work in it, and else the library's own.
    pub fn adopt(call: &mut Call, addr: Addr, bytes: usize) -> Result<Self> {
        if addr.is_null() {
            return Self::new(call, bytes);
        }
        let operand = Operand::array("buffer", addr, bytes, 1, Access::ReadWrite)?.checked(Carver::ALIGN)?;
        let place = call.locate(operand)?.place;
        let device = call.device();
        // A GPU could reach pinned memory, but its atomics would crawl.
        let fits = place.is_reachable_from(device) && (device == Device::Cpu || place.kind != MemoryKind::Pinned);
        if fits { Ok(Self::Borrowed(addr)) } else { Self::new(call, bytes) }
    }

    pub fn addr(&self) -> Addr {
        match self {
            Self::None => Addr::NULL,
            Self::Borrowed(addr) => *addr,
            Self::Host(block) => block.addr(),
            Self::Device(held) => held.addr(),
        }
    }

    /// Tells the call that its kernels will use this, if it is the caller's and so may be of any kind.
    pub fn declare_to(&self, call: &mut Call) -> Result<()> {
        match *self {
            Self::Borrowed(addr) if call.gpu_in_use() => call.region(addr).map(drop),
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

/// The memory of a matrix's arrays. Successive contents of a handle share it, and so do the calls that read them.
#[derive(Clone, Default)]
pub struct OwnedArrays(SmallVec<[Arc<OwnedArray>; 3]>);

struct OwnedArray {
    addr: Addr,
    memory: Exclusive<Memory>,
}

impl OwnedArrays {
    /// Returns the memory's address.
    pub fn add(&mut self, memory: Memory) -> Addr {
        let addr = memory.addr();
        self.0.push(Arc::new(OwnedArray { addr, memory: Exclusive::new(memory) }));
        addr
    }

    pub fn holds_any(&self, addresses: &[Addr]) -> bool {
        self.0.iter().any(|array| addresses.contains(&array.addr))
    }

    pub fn keep_only(&mut self, addresses: &[Addr]) {
        self.0.retain(|array| addresses.contains(&array.addr));
    }

    /// Makes it safe to drop the arrays while the work that the call has queued is pending.
    pub fn used_by(&self, call: &mut Call) -> Result<()> {
        if call.device() == Device::Cpu {
            return Ok(());
        }
        self.0.iter().try_for_each(|array| array.memory.lock().used_by(call))
    }
}

impl FromIterator<HostBlock> for OwnedArrays {
    fn from_iter<I: IntoIterator<Item = HostBlock>>(blocks: I) -> Self {
        let mut arrays = Self::default();
        for block in blocks {
            arrays.add(Memory::Host(block));
        }
        arrays
    }
}

/// A result in CSR, with the arrays that have been allocated for it so far.
pub struct Draft {
    pub csr: Csr,
    pub arrays: OwnedArrays,
}

impl Draft {
    /// # Safety
    /// Each array of the matrix is null, or is among the draft's and as long as described.
    pub unsafe fn into_contents(self, format: Format) -> Contents {
        let stored = Stored { format, ..Stored::from(&self.csr) };
        // SAFETY: the contents take the arrays over.
        unsafe { Contents::new(stored, self.arrays) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AllocationPurpose {
    Scratch,
    Offsets,
    Columns,
    Values,
}

/// The caller's pool.
///
/// # Safety
/// What `allocate` returns has that many bytes. The storage promise holds for it until it is released.
pub unsafe trait Allocator {
    /// Null if there is no memory.
    fn allocate(&self, bytes: usize, purpose: AllocationPurpose) -> Addr;
    fn release(&self, addr: Addr, purpose: AllocationPurpose);
}

/// The allocations of one call.
pub struct Allocations<'a> {
    allocator: Option<&'a dyn Allocator>,
    made: Vec<(Memory, AllocationPurpose)>,
}

impl<'a> Allocations<'a> {
    /// Runs `body`, which returns its result, and then frees the scratch. If it fails, the result's arrays are freed
    /// too.
    pub fn scope(
        call: &mut Call,
        allocator: Option<&'a dyn Allocator>,
        body: impl FnOnce(&mut Call, &mut Self) -> Result<Csr>,
    ) -> Result<Draft> {
        let mut this = Self { allocator, made: Vec::new() };
        let outcome = body(call, &mut this);
        this.end(call, outcome)
    }

    fn end(mut self, call: &mut Call, outcome: Result<Csr>) -> Result<Draft> {
        let mut ended = self.made.iter_mut().try_for_each(|(memory, _)| memory.used_by(call));
        if self.allocator.is_some() {
            // The caller's pool knows nothing of the queue's order.
            ended = ended.and(call.settle());
        }
        let outcome = outcome.and_then(|csr| ended.map(|()| csr));
        let mut arrays = OwnedArrays::default();
        for (memory, purpose) in self.made.into_iter().rev() {
            if outcome.is_ok() && purpose != AllocationPurpose::Scratch {
                arrays.add(memory);
            } else if let Some(allocator) = self.allocator {
                allocator.release(memory.addr(), purpose);
            }
        }
        Ok(Draft { csr: outcome?, arrays })
    }

    /// Scratch that the call's device can work in, and that lasts as long as the scope.
    pub fn scratch(&mut self, call: &mut Call, bytes: usize) -> Result<Memory> {
        let addr = self.take(call, bytes, AllocationPurpose::Scratch)?;
        Memory::adopt(call, addr, bytes)
    }

    /// Gives `c` its offsets.
    pub fn offsets(&mut self, call: &mut Call, c: &mut Csr) -> Result<()> {
        c.offsets = self.take(call, c.offset_bytes(), AllocationPurpose::Offsets)?;
        Ok(())
    }

    /// Gives `c` its columns, and values if they are among `parts`.
    pub fn entries(&mut self, call: &mut Call, c: &mut Csr, parts: Parts) -> Result<()> {
        c.columns = self.take(call, c.column_bytes(), AllocationPurpose::Columns)?;
        if parts == Parts::PatternAndValues {
            c.values = self.take(call, c.value_bytes(), AllocationPurpose::Values)?;
        }
        Ok(())
    }

    /// No bytes give a null address.
    fn take(&mut self, call: &mut Call, bytes: usize, purpose: AllocationPurpose) -> Result<Addr> {
        let memory = match self.allocator {
            _ if bytes == 0 => return Ok(Addr::NULL),
            _ if isize::try_from(bytes).is_err() => return Err(Error::out_of_memory()),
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

    pub fn add(&mut self, memory: Memory, purpose: AllocationPurpose) {
        self.made.push((memory, purpose));
    }
}
