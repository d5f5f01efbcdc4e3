//! What can be wrong with a matrix, and the errors that say so.

use super::{Format, Shape};
use invar_base::{Error, Status};

/// The error for a handle or an array that is needed, and null.
#[cold]
pub fn missing(name: &str) -> Error {
    Error::new(Status::InvalidState, format_args!("{name} is NULL"))
}

/// The error for a result of `nnz` entries that its offsets cannot count.
#[cold]
pub fn overflow(nnz: usize) -> Error {
    Error::new(Status::Overflow, format_args!("nnz(C) is {nnz}, an overflow of its row offsets: give C 64-bit ones"))
}

/// The error for operands of these shapes, which cannot be multiplied or added.
#[cold]
pub fn misfit(a: Shape, b: Shape) -> Error {
    Error::argument("B", format_args!("does not fit: op(A) is {a} and op(B) is {b}"))
}

/// The part that a matrix plays, for messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    A,
    B,
    C,
    D,
    /// A, in CSC.
    AByColumns,
}

/// What messages call the arrays of a matrix.
pub(super) struct ArrayNames {
    pub offsets: &'static str,
    pub columns: &'static str,
    pub values: &'static str,
}

impl Role {
    /// Those of a product.
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    /// That of a call's only matrix.
    pub fn of_format(format: Format) -> Self {
        if format == Format::Columns { Self::AByColumns } else { Self::A }
    }

    pub fn name(self) -> &'static str {
        ["A", "B", "C", "D", "A"][self as usize]
    }

    pub(super) fn arrays(self) -> ArrayNames {
        match self {
            Self::A => ArrayNames { offsets: "A.row_offsets", columns: "A.columns", values: "A.values" },
            Self::B => ArrayNames { offsets: "B.row_offsets", columns: "B.columns", values: "B.values" },
            Self::C => ArrayNames { offsets: "C.row_offsets", columns: "C.columns", values: "C.values" },
            Self::D => ArrayNames { offsets: "D.row_offsets", columns: "D.columns", values: "D.values" },
            Self::AByColumns => {
                ArrayNames { offsets: "A.column_offsets", columns: "A.row_indices", values: "A.values" }
            }
        }
    }
}

/// A fault in the contents of a matrix. The places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    FirstOffset,
    LastOffset,
    Decreasing {
        row: usize,
    },
    Column {
        position: usize,
    },
    /// In COO.
    Row {
        position: usize,
    },
    /// This row alone counts from the matrix's base.
    Pivot {
        row: usize,
    },
}

impl Fault {
    #[cold]
    pub fn error(self, role: Role) -> Error {
        let ArrayNames { offsets, columns, .. } = role.arrays();
        let message = match self {
            Self::FirstOffset => format!("{offsets}[0] is not the index base"),
            Self::LastOffset => format!("{offsets} ends past the nnz entries of {columns}"),
            Self::Decreasing { row } => format!("{offsets} decreases after element {row}"),
            Self::Column { position } => format!("{columns}[{position}] is out of range"),
            Self::Row { position } => format!("A.row_indices[{position}] is out of range"),
            Self::Pivot { row } => format!("A has a zero or absent pivot in row {row}"),
        };
        Error::new(Status::InvalidData, message)
    }
}
