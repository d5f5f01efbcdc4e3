//! Sparse BLAS: matrices in any format, what a descriptor makes of them, and their dense operands.

mod form;
mod stored;

pub use form::{Descr, Form, Kind, Operator};
pub use stored::{Format, Stored};

use invar_base::Transpose;
use invar_base::{Access, Addr, DataType, Error, Footprint, Operand, Repeat, Result, Scalar, Status};

/// The error for a handle or an array that is needed, and null.
#[cold]
pub fn missing(name: &str) -> Error {
    Error::new(Status::InvalidState, format_args!("{name} is NULL"))
}

/// The routines that apply a matrix to dense operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    Mv,
    Dotmv,
    Mm { row_major: bool },
    Trsv,
    Trsm,
}

impl Routine {
    pub fn solves(self) -> bool {
        matches!(self, Self::Trsv | Self::Trsm)
    }
}

/// How a call uses a matrix, or how a hint says that calls will.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    pub routine: Routine,
    pub op: Transpose,
    /// The descriptor's.
    pub kind: Kind,
    /// What the descriptor and the operation make of the matrix.
    pub form: Form,
}

/// What a plan is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Vectors,
    /// Row-major matrices of a few columns.
    Narrow,
    Matrices,
    Solves,
}

/// A dense matrix. A vector is one column.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub values: Addr,
    pub row_major: bool,
    /// Elements from one row, or column, to the next.
    pub ld: usize,
}

impl Grid {
    pub fn vector(values: Addr) -> Self {
        Self { values, row_major: false, ld: usize::MAX }
    }

    /// Elements from one row to the next, and from one column to the next.
    #[inline]
    pub fn strides(&self) -> (i64, i64) {
        if self.row_major { (self.ld as i64, 1) } else { (1, self.ld as i64) }
    }

    /// Checks the argument `name`, whose leading dimension is the argument `ld_name`. It need not be aligned.
    pub fn operand(
        &self,
        [name, ld_name]: [&'static str; 2],
        (rows, cols): (usize, usize),
        dtype: DataType,
        access: Access,
    ) -> Result<Operand> {
        let (run, count) = if self.row_major { (cols, rows) } else { (rows, cols) };
        if self.ld < run && count > 1 {
            return Err(Error::argument(ld_name, format_args!("is {}, but must be at least {run}", self.ld)));
        }
        if self.values.is_null() && run != 0 && count != 0 {
            return Err(missing(name));
        }
        let inner = Repeat { count, pitch: if count > 1 { self.ld } else { run }.saturating_mul(dtype.size()) };
        let footprint = Footprint { inner, ..Footprint::contiguous(run.saturating_mul(dtype.size())) };
        Operand { name, addr: self.values, footprint, access }.checked(1)
    }
}

/// Y = alpha M X + beta Y, or Y = alpha M^-1 X, for an operator M. X and Y have the same layout.
#[derive(Clone, Copy, Debug)]
pub struct Application {
    pub alpha: Scalar,
    /// When it is 0, Y is not read.
    pub beta: Scalar,
    pub x: Grid,
    pub y: Grid,
    pub columns: usize,
}
