//! A matrix of each entry, as a part of an operand or of scratch.

use invar_base::{Access, Addr};
use invar_batch::{BatchOperand, Matrices};

/// Element (i, j) is `first + i * down() + j * across()` elements after the entry's address. A list is one column.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub matrices: Matrices,
    pub first: usize,
    pub ld: usize,
    /// Whether its rows are contiguous, and not its columns.
    pub is_transposed: bool,
    /// Whether its elements are the conjugates of those in memory.
    pub is_conjugated: bool,
}

impl View {
    pub const UNUSED: Self = Self::new(Matrices::Strided { base: Addr::NULL, stride: 0 }, 1);

    #[inline]
    pub const fn new(matrices: Matrices, ld: usize) -> Self {
        Self { matrices, first: 0, ld, is_transposed: false, is_conjugated: false }
    }

    #[inline(always)]
    pub fn down(&self) -> usize {
        if self.is_transposed { self.ld } else { 1 }
    }

    #[inline(always)]
    pub fn across(&self) -> usize {
        if self.is_transposed { 1 } else { self.ld }
    }

    #[inline]
    pub fn transposed(self) -> Self {
        Self { is_transposed: !self.is_transposed, ..self }
    }

    #[inline]
    pub fn conjugated_if(self, is_wanted: bool) -> Self {
        Self { is_conjugated: self.is_conjugated != is_wanted, ..self }
    }

    #[inline]
    pub fn adjoint(self) -> Self {
        self.transposed().conjugated_if(true)
    }

    /// The part that starts at this element.
    #[inline]
    pub fn at(self, row: usize, column: usize) -> Self {
        Self { first: self.first + row * self.down() + column * self.across(), ..self }
    }

    /// Whether BLAS can be given any part of it as a plain column-major matrix.
    pub fn suits_blas(&self) -> bool {
        matches!(self.matrices, Matrices::Strided { .. }) && !self.is_transposed && !self.is_conjugated
    }

    /// Where BLAS finds it, for elements of `size` bytes. A table cannot lead to a part of a matrix.
    pub fn start(&self, size: usize) -> Matrices {
        match self.matrices {
            Matrices::Strided { base, stride } => Matrices::Strided { base: base.plus(self.first * size), stride },
            Matrices::Table(_) => {
                assert!(self.first == 0, "a part of a matrix in a table");
                self.matrices
            }
        }
    }

    /// So many of its rows and columns, as they are stored.
    pub fn operand(&self, rows: usize, columns: usize, size: usize) -> BatchOperand {
        let (rows, columns) = if self.is_transposed { (columns, rows) } else { (rows, columns) };
        BatchOperand { matrices: self.start(size), rows, columns, ld: self.ld, access: Access::Read, triangle: None }
    }

    /// The address of an entry's first element.
    ///
    /// # Safety
    /// If there is a table, the host can read this entry's pointer.
    #[inline(always)]
    pub unsafe fn address(&self, entry: usize, size: usize) -> Addr {
        let start = match self.matrices {
            Matrices::Strided { base, stride } => base.plus(entry.wrapping_mul(stride).wrapping_mul(size)),
            // SAFETY: the host can read the pointer.
            Matrices::Table(table) => unsafe { table.as_ptr::<Addr>().add(entry).read_unaligned() },
        };
        start.plus(self.first * size)
    }
}
