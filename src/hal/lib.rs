//! The GPU drivers, behind traits. Only this crate names a vendor's API.
//!
//! The crates above validate. A driver trusts its arguments, so each method that takes a raw address is unsafe, and it
//! reports what the vendor's API reports.

pub mod cuda;
pub mod level_zero;
mod shutdown;

use invar_base::{Addr, Error, MemoryKind, Result, Status};
use std::any::Any;
use std::mem::MaybeUninit;
use std::sync::Arc;

/// Every platform, in the order in which their devices are listed.
pub static PLATFORMS: [&dyn Platform; 2] = [&cuda::Cuda, &level_zero::LevelZero];

/// Whether any of them is started. A classic name asks on every call, so this makes no indirect one.
#[inline]
pub fn any_is_started() -> bool {
    cuda::Cuda.is_started() || level_zero::LevelZero.is_started()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Cuda,
    LevelZero,
}

/// Work-items in a sub-group, on every device.
pub const SUB_GROUP_SIZE: usize = 32;

/// The most work-groups in one launch.
pub const MAX_GROUPS: usize = i32::MAX as usize;

/// What launch plans may ask about a device.
#[derive(Clone, Debug)]
pub struct Capabilities {
    pub compute_units: usize,
    pub memory_bytes: usize,
    /// The most bytes in one allocation.
    pub max_allocation_bytes: usize,
    /// The most local memory that one work-group may use.
    pub local_memory_bytes: usize,
    /// Whether it has these kinds of memory.
    pub pinned_memory: bool,
    pub shared_memory: bool,
    /// Whether the host may touch shared memory while unrelated kernels run.
    pub concurrent_shared: bool,
    /// Whether the application's kernels may use heap memory, as on Grace Hopper or with HMM. Ours never do.
    pub heap_access: bool,
    /// Whether kernels may use atomics on pinned memory.
    pub pinned_atomics: bool,
    /// Whether the host may watch pinned memory for a kernel's last writes, in place of waiting for the kernel.
    pub watchable_pinned: bool,
    /// Whether a work-group that has started keeps running while another waits for it.
    pub forward_progress: bool,
    pub fp64: bool,
    /// Whether the prelude has `matrix_madd`, a sub-group's 16 x 8 x 4 product in f64.
    pub matrix_f64: bool,
}

/// A driver's allocation.
#[derive(Clone, Copy, Debug)]
pub struct Allocation {
    pub kind: MemoryKind,
    pub start: Addr,
    pub bytes: usize,
    /// The owner's index: its position in `Platform::devices`, or past those for an unlisted device.
    pub device: usize,
    /// Whether the owner's kernels may use it. Otherwise only its copies may.
    pub visible: bool,
    pub extent: Extent,
    pub users: Users,
}

/// What may follow an allocation within one array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Nothing.
    Whole,
    /// Heap memory: it may be a part of a heap array that the application has pinned.
    Registered,
    /// More mappings, on any device: it is one piece of a virtual range.
    Mapping,
}

/// Where the application may have queued work on an allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Users {
    /// The vendor's handle of the allocation's context, or null if it has none.
    pub context: Addr,
    /// Whether devices other than its owner use such memory as readily.
    pub on_any_device: bool,
}

/// One life of a device. Resetting the device ends it, and destroys all that was made in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Epoch(pub u64);

/// The kinds of memory that a launch may touch, besides the device's own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reach {
    pub pinned: bool,
    pub shared: bool,
}

impl Reach {
    pub const ALL: Self = Self { pinned: true, shared: true };

    #[inline]
    pub fn of(kind: MemoryKind) -> Self {
        Self { pinned: kind == MemoryKind::Pinned, shared: kind == MemoryKind::Shared }
    }

    #[inline]
    pub fn include(&mut self, other: Self) {
        self.pinned |= other.pinned;
        self.shared |= other.shared;
    }
}

/// The error for a call that cannot be part of a graph, because it would have to do `what`.
#[cold]
pub fn refusal_to_capture(what: &str) -> Error {
    Error::new(Status::Unsupported, format_args!("the queue's stream is being captured, and a graph cannot {what}"))
}

/// One vendor's API.
pub trait Platform: Sync {
    fn backend(&self) -> Backend;

    /// Whether anything in the process has started this driver. Cheap; loads and starts nothing.
    fn is_started(&self) -> bool;

    /// Starts the driver. The error says why there are no devices.
    fn devices(&self) -> Result<Vec<Box<dyn Driver>>>;

    /// A listed device as it is in a context of the application's. Its index, modulo the number of listed devices, is
    /// that device's.
    fn unlisted_device(&self, index: usize) -> Result<Box<dyn Driver>> {
        Err(Error::new(Status::Internal, format_args!("there is no device {index}")))
    }

    /// The allocation that holds `addr`, or `None` for heap memory. The driver is started. Memory that several devices
    /// could be said to own goes to device `near`, if that is one of them.
    fn locate(&self, addr: Addr, near: Option<usize>) -> Result<Option<Allocation>>;
}

/// One device.
pub trait Driver: Send + Sync {
    fn name(&self) -> &str;
    fn capabilities(&self) -> &Capabilities;

    /// Whether it works in a context that the application may destroy once we have finished with it.
    fn is_borrowed(&self) -> bool {
        false
    }
    /// Tells a borrowed device that its use begins, or that all its streams, modules and allocations are gone.
    fn set_in_use(&self, _in_use: bool) {}

    /// For a tile, the position of its GPU among the listed devices.
    fn parent(&self) -> Option<usize> {
        None
    }

    /// Readies the device for work, for the first time or after a reset.
    fn start(&self) -> Result<Epoch> {
        Ok(Epoch::default())
    }
    /// Whether what was made in `epoch` still exists. It starts nothing.
    fn is_in(&self, _epoch: Epoch) -> bool {
        true
    }

    /// Waits for all the work that may use an allocation of this device's, on any stream, if the driver has such a wait.
    fn wait_for(&self, users: Users) -> Result<()>;

    /// Drops the objects that were given to graphs which have since gone.
    fn drop_what_graphs_released(&self) {}

    /// `kind` is one that the device has, and `bytes` is from 1 to `max_allocation_bytes`.
    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Addr>;
    /// # Safety
    /// `allocate` gave `addr` for this `kind`, and it is not used again. No unfinished work uses it either, unless the device
    /// has graphs. Such a driver waits for that work.
    unsafe fn free(&self, kind: MemoryKind, addr: Addr) -> Result<()>;

    fn new_stream(&self) -> Result<Box<dyn Stream>>;
    /// A stream that is quick to get, for one call.
    fn default_stream(&self) -> Result<Box<dyn Stream>>;

    /// Names the compiler, its options and its target. Fails if there is no compiler.
    fn compiler(&self) -> Result<&str>;
    /// The text that adapts the kernels' C subset to this compiler.
    fn prelude(&self) -> &'static str;
    fn compile(&self, name: &str, source: &str) -> Result<Vec<u8>>;
    fn load(&self, binary: &[u8]) -> Result<Box<dyn Module>>;
}

pub trait Module: Send + Sync {
    fn kernel(&self, entry: &str) -> Result<Arc<dyn Kernel>>;
}

pub trait Kernel: Any + Send + Sync {}

/// The bytes of a value that a kernel takes.
pub type Argument = [MaybeUninit<u8>];

/// The shape of a one-dimensional launch.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub groups: usize,
    pub group_size: usize,
    /// Bytes behind the kernel's `LOCAL_POOL`.
    pub local_bytes: usize,
}

/// A copy of `rows` runs of `width` bytes. Each pitch is the distance between runs.
#[derive(Clone, Copy, Debug)]
pub struct Rows {
    pub dst: Addr,
    pub dst_pitch: usize,
    pub src: Addr,
    pub src_pitch: usize,
    pub width: usize,
    pub rows: usize,
}

/// An in-order queue of asynchronous work. Threads may add work at once.
///
/// Work *has* some memory if that stays valid, and nothing else writes it or reads what the work writes, until a later
/// fence has passed.
pub trait Stream: Send + Sync {
    /// # Safety
    /// The work has `bytes` at both addresses. Each side is heap memory, or any kind that this device owns.
    unsafe fn copy(&self, dst: Addr, src: Addr, bytes: usize) -> Result<()>;

    /// # Safety
    /// As for [`Self::copy`], for each row.
    unsafe fn copy_rows(&self, copy: Rows) -> Result<()>;

    /// Writes `pattern`, of 1, 2, 4, 8 or 16 bytes, `count` times.
    ///
    /// # Safety
    /// The work has those bytes. `dst` is aligned to the pattern's size, or to 4.
    unsafe fn fill(&self, dst: Addr, pattern: &[u8], count: usize) -> Result<()>;

    /// # Safety
    /// The arguments are laid out as the kernel declares them. The work has all the memory that the kernel touches with
    /// them on this grid, and that memory is the device's own or within `reach`.
    unsafe fn launch(&self, kernel: &dyn Kernel, grid: Grid, reach: Reach, args: &[&Argument]) -> Result<()>;

    /// A hint for a device whose local memory and first cache are one store: the kernel's launches should take this
    /// percentage of the most local memory, and leave the rest to the cache.
    fn share_local_memory(&self, _kernel: &dyn Kernel, _percent: u32) -> Result<()> {
        Ok(())
    }

    /// A fence that passes when all the work so far is done.
    fn fence(&self) -> Result<Arc<dyn Fence>>;
    /// Orders later work after `fence`, which may be any driver's.
    fn after(&self, fence: &dyn Fence) -> Result<()>;
    fn wait(&self) -> Result<()>;

    /// Tells from every other the capture that the stream is in, if any. Work then goes into a graph and does not run,
    /// and a wait is refused without harm to the capture.
    fn capture_id(&self) -> Result<Option<u64>> {
        Ok(None)
    }
    /// Keeps `object` for as long as the graph that is being captured can run.
    fn give_to_graph(&self, _object: Box<dyn Send>) -> Result<()> {
        Ok(())
    }

    /// The vendor's handle, for the application.
    fn native(&self) -> Addr;
}

pub trait Fence: Any + Send + Sync {
    fn has_passed(&self) -> Result<bool>;
    fn wait(&self) -> Result<()>;
}

/// A kind of device that kernels can be compiled for with no GPU.
#[cfg(any(test, feature = "testing"))]
pub struct OfflineTarget {
    pub name: String,
    pub capabilities: Capabilities,
    pub prelude: &'static str,
    pub compile: Box<Compile>,
}

#[cfg(any(test, feature = "testing"))]
type Compile = dyn Fn(&str, &str) -> Result<Vec<u8>>;

/// Those whose names start with a word of `INVAR_TEST_TARGETS`, or else all.
#[cfg(any(test, feature = "testing"))]
pub fn offline_targets() -> impl Iterator<Item = OfflineTarget> {
    let wanted = std::env::var("INVAR_TEST_TARGETS").ok();
    let all = cuda::offline_targets().chain(level_zero::offline_targets());
    all.filter(move |target| {
        wanted.as_ref().is_none_or(|wanted| wanted.split(' ').any(|name| target.name.starts_with(name)))
    })
}
