//! Laying out scratch.

use invar_base::Addr;

/// Lays arrays out in a scratch buffer. The same code sizes the buffer, starting from a null address.
#[derive(Clone, Copy, Debug)]
pub struct Carver {
    start: Addr,
    used: usize,
}

impl Carver {
    /// Of a buffer, and so of each array in it.
    pub const ALIGN: usize = 16;

    pub fn new(start: Addr) -> Self {
        Self { start, used: 0 }
    }

    /// The size of the buffer that `carve` lays out.
    #[inline]
    pub fn bytes_for<T>(carve: impl FnOnce(&mut Self) -> T) -> usize {
        let mut carver = Self::new(Addr::NULL);
        carve(&mut carver);
        carver.used
    }

    /// Room for `len` items of `size` bytes.
    pub fn take(&mut self, len: usize, size: usize) -> Addr {
        let addr = self.start.plus(self.used);
        let bytes = len.saturating_mul(size).checked_next_multiple_of(Self::ALIGN);
        self.used = self.used.saturating_add(bytes.unwrap_or(usize::MAX));
        addr
    }

    pub fn used(&self) -> usize {
        self.used
    }
}
