//! The description of a matrix's arrays, in any format.

use super::{Csr, IndexType, Shape, missing};
use invar_base::{Addr, DataType, Error, Result};

/// The arrays that an operation reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parts {
    Pattern,
    PatternAndValues,
}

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
    /// Of `starts` and `ends`. Only three-array CSR and CSC may have offsets that are wider than its indices.
    pub offset_type: IndexType,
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
    /// CSR with no arrays and no entries.
    pub fn outline(shape: Shape, base: usize, index_type: IndexType, value_type: DataType) -> Self {
        Self {
            format: Format::Rows,
            value_type,
            index_type,
            offset_type: index_type,
            width_is_assumed: false,
            base,
            rows: shape.rows,
            cols: shape.cols,
            block: 1,
            column_major_blocks: false,
            starts: Addr::NULL,
            ends: Addr::NULL,
            columns: Addr::NULL,
            values: Addr::NULL,
            len: 0,
        }
    }

    /// The rows and columns of the matrix as its user knows it, in elements.
    pub fn shape(&self) -> Shape {
        let shape = Shape { rows: self.rows * self.block, cols: self.cols * self.block };
        if self.format == Format::Columns { shape.transposed() } else { shape }
    }

    /// The parts that it has arrays for.
    pub fn parts(&self) -> Parts {
        if self.values.is_null() { Parts::Pattern } else { Parts::PatternAndValues }
    }

    /// The parts that a rearranged copy needs. That of a matrix with no entries may yet have a diagonal of ones.
    pub fn parts_of_copy(&self) -> Parts {
        if self.len == 0 { Parts::PatternAndValues } else { self.parts() }
    }

    /// The same arrays, with null values unless `parts` includes them.
    #[inline]
    pub fn restricted_to(&self, parts: Parts) -> Self {
        Self { values: if parts == Parts::Pattern { Addr::NULL } else { self.values }, ..*self }
    }

    /// The description of the same matrix element by element.
    pub fn unblocked(&self) -> Self {
        Self { rows: self.rows * self.block, cols: self.cols * self.block, ..self.one_entry_per_block() }
    }

    /// The description of the pattern of blocks.
    pub fn one_entry_per_block(&self) -> Self {
        Self { block: 1, column_major_blocks: false, ..*self }
    }

    /// Refuses what can be seen to be wrong without reading an array.
    pub fn checked(self) -> Result<Self> {
        let size = self.index_type.size();
        let capacity = self.index_type.capacity(self.base);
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

    /// Like [`Self::checked`], for a native handle, which states its length and may get its arrays later.
    pub fn declared(self) -> Result<Self> {
        let (rows, cols) = if self.format == Format::Columns { (self.cols, self.rows) } else { (self.rows, self.cols) };
        Csr { rows, cols, ..self.csr() }.checked()?;
        let capacity = self.index_type.capacity(self.base);
        if rows.max(cols).max(self.block).checked_mul(self.block).is_none_or(|elements| elements > capacity) {
            let bits = self.index_type.bits();
            return Err(Error::argument(
                "block_size",
                format_args!("makes the matrix too large for {bits}-bit indices"),
            ));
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
    #[inline]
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
        let size = self.offset_type.size();
        [(self.starts, self.majors() * size), (self.ends, self.rows * size), (self.columns, self.index_bytes())]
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
        self.is_compressed() && !self.starts.is_null() && self.ends == self.starts.plus(self.offset_type.size())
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

    pub fn index_bytes(&self) -> usize {
        self.len.saturating_mul(self.index_type.size())
    }

    pub fn value_bytes(&self) -> usize {
        self.elements().saturating_mul(self.value_type.size())
    }

    /// Refuses a measured matrix that lacks an array of these parts.
    #[inline]
    pub fn require(&self, parts: Parts) -> Result<()> {
        match self.len {
            0 => Ok(()),
            _ if self.columns.is_null() => Err(missing("the matrix's array of indices")),
            _ if parts == Parts::PatternAndValues && self.values.is_null() => {
                Err(missing("the matrix's array of values"))
            }
            _ => Ok(()),
        }
    }

    /// The view as three-array CSR, of a matrix that is measured and has offsets, or that has no arrays yet.
    pub fn csr(&self) -> Csr {
        let Self { rows, cols, len: nnz, base, offset_type, index_type, value_type, .. } = *self;
        let Self { starts: offsets, columns, values, .. } = *self;
        Csr { rows, cols, nnz, base, offset_type, index_type, value_type, offsets, columns, values }
    }
}
