//! The kinds of memory.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MemoryKind {
    /// Ordinary host memory, the stack and static data included. Kernels cannot use it.
    Heap,
    /// Host memory that a GPU can use in place.
    Pinned,
    /// Memory that migrates between the host and a GPU.
    Shared,
    /// A GPU's memory. The host cannot use it.
    Device,
}

impl MemoryKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Heap => "heap",
            Self::Pinned => "pinned",
            Self::Shared => "shared",
            Self::Device => "device",
        }
    }
}
