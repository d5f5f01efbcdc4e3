//! The arrays of a matrix, in any format.

use super::missing;
use crate::problem::{Csr, IndexType};
use invar_base::{Addr, DataType, Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Compressed rows, of single entries (CSR) or of blocks (BSR).
    Rows,
    /// CSC. Its arrays are those of the transposed matrix in CSR, and kernels know them only as that.
    Columns,
    Coordinates,
}

/// Arrays in any kind of memory, whose contents are unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stored {
    pub format: Format,
    pub value_type: DataType,
    pub index_type: IndexType,
    /// Whether the caller's integers are taken to have 32 bits only because nothing says otherwise.
    pub width_is_assumed: bool,
    /// 0 or 1.
    pub base: usize,
    /// In blocks. For CSC, these are the transposed matrix's.
    pub rows: usize,
    pub cols: usize,
    /// The side of a block: 1, except in BSR.
    pub block: usize,
    pub column_major_blocks: bool,
    /// Where each row starts. In COO, the row of each entry.
    pub starts: Addr,
    /// Where each row ends. Rows may have gaps between them, and be in any order.
    pub ends: Addr,
    pub columns: Addr,
    /// Null for a pattern.
    pub values: Addr,
    /// The entries or blocks up to the last one in use. For a caller's compressed matrix, 0 until it is measured.
    pub len: usize,
}

impl Stored {
    /// Refuses what can be seen to be wrong without reading an array.
    pub fn checked(self) -> Result<Self> {
        let (size, capacity) = (self.index_type.size(), self.index_type.capacity(self.base));
        for (name, blocks) in [("rows", self.rows), ("cols", self.cols), ("block_size", self.block)] {
            if blocks.checked_mul(self.block).is_none_or(|elements| elements > capacity) {
                return Err(Error::argument(name, format_args!("is too large for {}-bit indices", 8 * size)));
            }
        }
        if self.majors() != 0 && (self.starts.is_null() || self.is_compressed() && self.ends.is_null()) {
            return Err(missing(if self.is_compressed() { "an array of row or column offsets" } else { "row_indx" }));
        }
        // The ends of three-array CSR are its starts from the second on, so this is an array of twice the width.
        if self.is_compressed() && size == 4 && self.rows > 2 && self.ends == self.starts.plus(8) {
            return Err(Error::argument("A", "has 64-bit offsets, but this function takes 32-bit integers"));
        }
        Ok(self)
    }

    /// Whether the indices, and the values or their parts, are at multiples of their sizes.
    #[inline]
    pub fn is_aligned(&self) -> bool {
        let indices = self.starts.0 | self.ends.0 | self.columns.0;
        indices & (self.index_type.size() - 1) == 0 && self.values.0 & (self.value_type.real().size() - 1) == 0
    }

    /// Whether the index arrays are where those of 64-bit integers could be: aligned, and with room between them.
    pub fn has_room_for_64_bits(&self) -> bool {
        const WIDE: usize = size_of::<i64>();
        let distance = self.starts.0.abs_diff(if self.is_compressed() { self.ends.0 } else { self.columns.0 });
        // One array may serve as both, as it does in three-array CSR.
        let is_one_array = distance <= WIDE;
        let is_aligned = (self.starts.0 | self.ends.0 | self.columns.0).is_multiple_of(WIDE);
        is_aligned && (is_one_array || distance / WIDE >= self.majors())
    }

    /// The index arrays of a measured matrix, each with its length in bytes.
    pub fn index_arrays(&self) -> [(Addr, usize); 3] {
        let size = self.index_type.size();
        [(self.starts, self.majors() * size), (self.ends, self.rows * size), (self.columns, self.len * size)]
    }

    #[inline]
    pub fn is_compressed(&self) -> bool {
        self.format != Format::Coordinates
    }

    /// Whether each entry is one value of a compressed row.
    #[inline]
    pub fn is_csr(&self) -> bool {
        self.is_compressed() && self.block == 1
    }

    /// Whether one array of `rows + 1` offsets serves as starts and ends.
    pub fn has_offsets(&self) -> bool {
        self.is_compressed() && !self.starts.is_null() && self.ends == self.starts.plus(self.index_type.size())
    }

    /// The length of `starts`: the units in which the matrix is shared among threads.
    #[inline]
    pub fn majors(&self) -> usize {
        if self.is_compressed() { self.rows } else { self.len }
    }

    /// The length of `values`.
    #[inline]
    pub fn elements(&self) -> usize {
        self.len.saturating_mul(self.block * self.block)
    }

    /// Refuses a measured matrix that lacks its columns, or `values` that are wanted.
    pub fn require_arrays(&self, values: bool) -> Result<()> {
        match self.len {
            0 => Ok(()),
            _ if self.columns.is_null() => Err(missing("the matrix's array of indices")),
            _ if values && self.values.is_null() => Err(missing("the matrix's array of values")),
            _ => Ok(()),
        }
    }

    /// The same arrays for the native operations. It is measured, and has offsets.
    pub fn csr(&self) -> Csr {
        let Self { rows, cols, len: nnz, base, index_type, value_type, starts: offsets, columns, values, .. } = *self;
        Csr { rows, cols, nnz, base, offset_type: index_type, index_type, value_type, offsets, columns, values }
    }

    /// The reverse of [`Stored::csr`]. The offsets are as wide as the columns.
    pub fn of(csr: &Csr) -> Self {
        let Csr { rows, cols, nnz: len, base, index_type, value_type, offsets: starts, columns, values, .. } = *csr;
        let (format, ends, block, column_major_blocks) = (Format::Rows, starts.plus(index_type.size()), 1, false);
        Self {
            format,
            value_type,
            index_type,
            width_is_assumed: false,
            base,
            rows,
            cols,
            block,
            column_major_blocks,
            starts,
            ends,
            columns,
            values,
            len,
        }
    }
}
