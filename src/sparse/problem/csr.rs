//! The description of a CSR matrix, and what can be wrong with its arrays.

use invar_base::{Access, Addr, DataType, Error, Operand, Result, Status};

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
        // SAFETY: the caller's promise.
        unsafe {
            match self {
                Self::I32 => addr.as_ptr::<i32>().read_unaligned().into(),
                Self::I64 => addr.as_ptr::<i64>().read_unaligned(),
            }
        }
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

/// Three arrays, each in any kind of memory. Their contents are unchecked until a back end has looked.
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

impl Csr {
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
        Operand::array(role.arrays()[0], self.offsets, self.rows + 1, self.offset_type.size(), access)
    }

    pub fn columns_operand(&self, role: Role, access: Access) -> Result<Operand> {
        Operand::array(role.arrays()[1], self.columns, self.nnz, self.index_type.size(), access)
    }

    pub fn values_operand(&self, role: Role, access: Access) -> Result<Operand> {
        let parts = if self.value_type.is_complex() { 2 } else { 1 };
        let len = self.nnz.saturating_mul(parts);
        Operand::array(role.arrays()[2], self.values, len, self.value_type.real().size(), access)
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

/// The error for a result of `nnz` entries that its offsets cannot count.
#[cold]
pub fn overflow(nnz: usize) -> Error {
    Error::new(Status::Overflow, format_args!("nnz(C) is {nnz}, an overflow of its row offsets: give C 64-bit ones"))
}

/// The error for operands of these shapes, which cannot be multiplied or added.
#[cold]
pub fn misfit((m, k): (usize, usize), (l, n): (usize, usize)) -> Error {
    Error::argument("B", format_args!("does not fit: op(A) is {m} x {k} and op(B) is {l} x {n}"))
}

/// The part that a matrix plays, for messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    A,
    B,
    C,
    D,
}

impl Role {
    pub fn name(self) -> &'static str {
        ["A", "B", "C", "D"][self as usize]
    }

    fn arrays(self) -> [&'static str; 3] {
        match self {
            Self::A => ["A.row_offsets", "A.columns", "A.values"],
            Self::B => ["B.row_offsets", "B.columns", "B.values"],
            Self::C => ["C.row_offsets", "C.columns", "C.values"],
            Self::D => ["D.row_offsets", "D.columns", "D.values"],
        }
    }
}

/// A fault in the contents of a matrix. The places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    FirstOffset,
    LastOffset,
    Decreasing { row: usize },
    Column { position: usize },
}

impl Fault {
    #[cold]
    pub fn error(self, role: Role) -> Error {
        let [offsets, columns, _] = role.arrays();
        let message = match self {
            Self::FirstOffset => format!("{offsets}[0] is not the index base"),
            Self::LastOffset => format!("{offsets} ends past the nnz entries of {columns}"),
            Self::Decreasing { row } => format!("{offsets} decreases after element {row}"),
            Self::Column { position } => format!("{columns}[{position}] is out of range"),
        };
        Error::new(Status::InvalidData, message)
    }
}
