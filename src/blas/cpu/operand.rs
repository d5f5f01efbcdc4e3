//! How kernels find the matrices of a chunk of entries: through a table of addresses, whichever form the batch has.

use crate::problem::Matrices;
use invar_base::Addr;
use std::mem::MaybeUninit;

/// The most entries that go through a kernel at once.
pub const MAX_CHUNK: usize = 64;

/// The same block of several matrices. Offsets and steps are in bytes, and wrap round if they are negative.
#[derive(Clone, Copy)]
pub struct Operand {
    pub table: *const Addr,
    pub offset: usize,
    pub row_step: usize,
    pub column_step: usize,
}

impl Operand {
    /// The block that starts at this row and column.
    #[inline]
    pub fn at(self, row: usize, column: usize) -> Self {
        let moved = row.wrapping_mul(self.row_step).wrapping_add(column.wrapping_mul(self.column_step));
        Self { offset: self.offset.wrapping_add(moved), ..self }
    }

    #[inline]
    pub fn transposed(self) -> Self {
        Self { row_step: self.column_step, column_step: self.row_step, ..self }
    }

    /// # Safety
    /// The table has this entry.
    #[inline(always)]
    pub unsafe fn start(&self, entry: usize) -> *mut u8 {
        // SAFETY: the host can read the table, which has this entry.
        unsafe { self.table.add(entry).read_unaligned() }.plus(self.offset).as_ptr()
    }
}

/// A table that starts with entry `first`. If there is none already, `room` is filled.
#[inline(always)]
pub fn table_of(matrices: Matrices, size: usize, first: usize, room: &mut [MaybeUninit<Addr>]) -> *const Addr {
    match matrices {
        Matrices::Table(table) => table.as_ptr::<Addr>().wrapping_add(first),
        Matrices::Strided { base, stride } => {
            let stride = size.wrapping_mul(stride);
            progression(base.plus(first.wrapping_mul(stride)), stride, room)
        }
    }
}

/// Fills `table` with addresses `step` bytes apart.
#[inline]
pub fn progression(first: Addr, step: usize, table: &mut [MaybeUninit<Addr>]) -> *const Addr {
    if let [only] = table {
        return only.write(first);
    }
    let mut next = first;
    for slot in &mut *table {
        slot.write(next);
        next = next.plus(step);
    }
    table.as_ptr().cast()
}
