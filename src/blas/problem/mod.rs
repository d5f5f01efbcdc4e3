//! Batched BLAS. Every description is column-major: a row-major call is turned into its transpose on the way in.

mod arguments;
mod collect;
mod gemm;
mod routines;
mod signature;
pub mod sums;
mod views;

pub use arguments::{COLUMN_MAJOR, Form, Integers};
pub use gemm::{GemmArguments, GemmGroup, GemmShape};
pub use signature::{Arguments, Routine, Signature};
pub use sums::Thin;
pub use views::{DOT_BYTES, Operation, View, ViewGroup, Work};

use invar_base::{Access, Addr, DataType, Footprint, Operand, Repeat, Result, Transpose, Triangle};

/// Where the matrices of one operand of a group are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matrices {
    /// Matrix `i` starts `i * stride` elements after `base`.
    Strided { base: Addr, stride: usize },
    /// The address of an array with one pointer for each matrix.
    Table(Addr),
}

impl Matrices {
    /// Those after the first `entries`.
    #[inline]
    pub fn skip(self, entries: usize, dtype: DataType) -> Self {
        match self {
            Self::Strided { base, stride } => {
                Self::Strided { base: base.plus(entries.wrapping_mul(stride).wrapping_mul(dtype.size())), stride }
            }
            Self::Table(table) => Self::Table(table.plus(entries * size_of::<Addr>())),
        }
    }
}

/// The caller's argument for an operand: the first matrix, or the pointer array.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub name: &'static str,
    pub addr: Addr,
}

/// One operand of a group: a matrix as it is stored, for each entry. A vector is one row, whose `ld` is the size of
/// its increment.
#[derive(Clone, Copy, Debug)]
pub struct BatchOperand {
    pub matrices: Matrices,
    pub rows: usize,
    pub columns: usize,
    pub ld: usize,
    pub access: Access,
    /// The only part that is written, if not all is.
    pub triangle: Option<Triangle>,
}

impl BatchOperand {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows == 0 || self.columns == 0
    }

    /// What `count` matrices touch, `stride` elements apart.
    #[inline(always)]
    pub fn footprint(&self, dtype: DataType, count: usize, stride: usize) -> Footprint {
        let bytes = |elements: usize| elements.saturating_mul(dtype.size());
        let inner = Repeat { count: self.columns, pitch: bytes(self.ld) };
        Footprint { run: bytes(self.rows), inner, outer: Repeat { count, pitch: bytes(stride) } }
    }

    /// Those matrices, the first being at `addr`. Their alignment is not checked.
    #[inline(always)]
    pub fn at(&self, name: &'static str, dtype: DataType, addr: Addr, count: usize, stride: usize) -> Result<Operand> {
        let footprint = self.footprint(dtype, count, stride);
        Operand { name, addr, footprint, access: self.access }.checked(1)
    }
}

/// A group of a batched routine with `N` operands. This is all that locating and staging need to know of it.
pub trait Group<const N: usize>: Copy + Send {
    fn count(&self) -> usize;
    fn has_work(&self) -> bool;
    fn set_count(&mut self, count: usize);
    fn operands(&self) -> [BatchOperand; N];
    /// Says where operand `index` now is.
    fn relocate(&mut self, index: usize, matrices: Matrices, ld: usize);
}

/// Most calls have few groups, and then need no allocation.
pub type Groups<G> = smallvec::SmallVec<[G; 8]>;
