//! The product of two sparse matrices, and how it is rounded.
//!
//! A back end multiplies only general CSR matrices. An operand with a view or a transpose is first copied, as its
//! `Arrangement` says. Every back end then rounds each entry in the same way:
//!
//! ```text
//! sum = +0
//! for each entry a = A[i, k] of row i, in storage order
//!     for each entry b = B[k, j], in storage order (there are several only if B has duplicates)
//!         sum = madd(a, b, sum)
//! c = sum if alpha is 1, +0 if alpha is 0, and else madd(sum, alpha, +0)
//! unless beta is 0, for each entry d = D[i, j], in storage order
//!     c = madd(d, beta, c)
//! ```
//!
//! `madd` is the one that batched BLAS uses. The storage order of a copy is by column, and then as in the original.

use super::{Band, Csr, Parts, Shape};
use invar_base::{Addr, Scalar};

/// The scratch limit of a product with a result of this shape, unless the caller sets another.
pub fn default_budget(shape: Shape) -> usize {
    const BYTES: usize = 64 << 20;
    const BYTES_PER_ROW: usize = 64;
    shape.rows.saturating_mul(BYTES_PER_ROW).saturating_add(BYTES)
}

/// C = alpha A B + beta D, on general matrices whose shapes and types agree.
#[derive(Clone, Copy, Debug)]
pub struct Product {
    pub a: Csr,
    pub b: Csr,
    pub alpha: Scalar,
    pub addend: Option<Addend>,
    /// The part of C that is computed.
    pub band: Band,
}

#[derive(Clone, Copy, Debug)]
pub struct Addend {
    pub d: Csr,
    pub beta: Scalar,
    /// Whether C's pattern takes in D's. If not, entries of D outside the product's pattern are dropped.
    pub union: bool,
}

impl Product {
    /// D, if it adds to C's pattern.
    pub fn united(&self) -> Option<Csr> {
        self.addend.filter(|addend| addend.union).map(|addend| addend.d)
    }

    /// The addend, if it adds to C's values.
    pub fn added(&self) -> Option<Addend> {
        self.addend.filter(|addend| addend.beta != Scalar::ZERO)
    }
}

/// What a pass over the product writes into C, whose row offsets are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Pattern,
    PatternAndValues,
    /// C's columns are already there.
    Values,
}

impl Fill {
    /// The pass that writes these parts of a C that has only its offsets.
    pub fn of(parts: Parts) -> Self {
        if parts == Parts::Pattern { Self::Pattern } else { Self::PatternAndValues }
    }

    /// What the pass reads of the operands.
    pub fn parts(self) -> Parts {
        if self == Self::Pattern { Parts::Pattern } else { Parts::PatternAndValues }
    }
}

/// A dense result, which is also its own addend. The strides count elements.
#[derive(Clone, Copy, Debug)]
pub struct DenseResult {
    pub values: Addr,
    pub row_stride: usize,
    pub column_stride: usize,
    /// When it is 0, the result is not read.
    pub beta: Scalar,
}
