//! Three-array CSR, the one case of [`Stored`] that products and GPU kernels take.

use super::{Format, IndexType, Role, Shape, Stored, overflow};
use invar_base::{Access, Addr, DataType, Error, Operand, Result};

/// A view of a [`Stored`] matrix whose rows are compressed, have no blocks, and share one array of offsets. Each array
/// may be in any kind of memory. Their contents are unchecked until a back end has looked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Csr {
    pub rows: usize,
    pub cols: usize,
    /// The length of `columns` and `values`. The offsets may use fewer.
    pub nnz: usize,
    /// 0 or 1, for offsets and columns alike.
    pub base: usize,
    /// At least as wide as `index_type`.
    pub offset_type: IndexType,
    pub index_type: IndexType,
    pub value_type: DataType,
    pub offsets: Addr,
    pub columns: Addr,
    /// Null for a pattern.
    pub values: Addr,
}

impl From<&Csr> for Stored {
    fn from(csr: &Csr) -> Self {
        Self {
            format: Format::Rows,
            offset_type: csr.offset_type,
            starts: csr.offsets,
            ends: csr.offsets.plus(csr.offset_type.size()),
            columns: csr.columns,
            values: csr.values,
            len: csr.nnz,
            ..Self::outline(csr.shape(), csr.base, csr.index_type, csr.value_type)
        }
    }
}

impl Csr {
    pub fn shape(&self) -> Shape {
        Shape { rows: self.rows, cols: self.cols }
    }

    pub fn arrays(&self) -> [Addr; 3] {
        [self.offsets, self.columns, self.values]
    }

    pub fn without_arrays(&self) -> Self {
        Self { offsets: Addr::NULL, columns: Addr::NULL, values: Addr::NULL, ..*self }
    }

    /// Whether both read their patterns from the same arrays, in the same way.
    pub fn shares_pattern_with(&self, other: &Self) -> bool {
        *self == Self { values: self.values, ..*other }
    }

    pub fn offset_bytes(&self) -> usize {
        (self.rows + 1).saturating_mul(self.offset_type.size())
    }

    pub fn column_bytes(&self) -> usize {
        self.nnz.saturating_mul(self.index_type.size())
    }

    pub fn value_bytes(&self) -> usize {
        self.nnz.saturating_mul(self.value_type.size())
    }

    /// Refuses sizes that the index types cannot hold.
    pub fn checked(self) -> Result<Self> {
        if self.offset_type.size() < self.index_type.size() {
            return Err(Error::argument("offset_type", "is 32-bit, but must be as wide as index_type"));
        }
        let sizes = [
            ("rows", self.rows, self.index_type),
            ("cols", self.cols, self.index_type),
            ("nnz", self.nnz, self.offset_type),
        ];
        match sizes.into_iter().find(|&(_, size, kind)| size > kind.capacity(self.base)) {
            Some((name, size, kind)) => Err(Error::argument(
                name,
                format_args!("is {size}, which is too large for {}-bit indices", kind.bits()),
            )),
            None => Ok(self),
        }
    }

    pub fn offsets_operand(&self, role: Role, access: Access) -> Result<Operand> {
        Operand::array(role.arrays().offsets, self.offsets, self.rows + 1, self.offset_type.size(), access)
    }

    pub fn columns_operand(&self, role: Role, access: Access) -> Result<Operand> {
        Operand::array(role.arrays().columns, self.columns, self.nnz, self.index_type.size(), access)
    }

    pub fn values_operand(&self, role: Role, access: Access) -> Result<Operand> {
        let parts = if self.value_type.is_complex() { 2 } else { 1 };
        let len = self.nnz.saturating_mul(parts);
        Operand::array(role.arrays().values, self.values, len, self.value_type.real().size(), access)
    }

    /// Refuses a result of `nnz` entries that the offsets cannot count.
    pub fn check_countable(&self, nnz: usize) -> Result<()> {
        if nnz <= self.offset_type.capacity(self.base) { Ok(()) } else { Err(overflow(nnz)) }
    }

    /// Refuses a result of `nnz` entries that the arrays cannot hold.
    pub fn check_room(&self, nnz: usize) -> Result<()> {
        if nnz <= self.nnz {
            return Ok(());
        }
        Err(Error::argument("C", format_args!("has room for {} entries, but the result has {nnz}", self.nnz)))
    }
}
