//! The integers of offsets and indices.

use super::Source;
use invar_base::Addr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IndexType {
    I32,
    I64,
}

impl IndexType {
    pub const fn size(self) -> usize {
        match self {
            Self::I32 => 4,
            Self::I64 => 8,
        }
    }

    pub const fn bits(self) -> usize {
        8 * self.size()
    }

    /// # Safety
    /// The host can read an integer of this type at `addr`.
    pub unsafe fn read(self, addr: Addr) -> i64 {
        // SAFETY: the host can read the integer, which need not be aligned.
        unsafe {
            match self {
                Self::I32 => addr.as_ptr::<i32>().read_unaligned().into(),
                Self::I64 => addr.as_ptr::<i64>().read_unaligned(),
            }
        }
    }

    /// The integers that can count so many elements, and record the [`Source`] of each, beside indices of this type.
    pub fn for_sources(elements: usize, index_type: Self) -> Self {
        if elements <= Self::I32.capacity(0) >> Source::BITS { index_type } else { Self::I64 }
    }

    /// The most rows, columns or entries that a matrix with this index base can have.
    pub const fn capacity(self, base: usize) -> usize {
        match self {
            Self::I32 => i32::MAX as usize - base,
            // Leaves room to add and subtract any two indices.
            Self::I64 => 1 << 62,
        }
    }
}
