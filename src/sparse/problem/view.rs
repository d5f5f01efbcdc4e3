//! Views and transposes: the matrix that a set of stored entries stands for.

use super::{Carver, Csr, IndexType, Shape};
use invar_base::{Addr, Transpose, Triangle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatrixView {
    General,
    /// Symmetric, with both triangles stored.
    SymmetricFull,
    Symmetric(Triangle),
    Hermitian(Triangle),
    Triangular(Triangle),
    /// The diagonal is ones, whatever is stored there.
    UnitTriangular(Triangle),
}

impl MatrixView {
    /// The half that is stored, unless both are.
    pub fn triangle(self) -> Option<Triangle> {
        match self {
            Self::General | Self::SymmetricFull => None,
            Self::Symmetric(half) | Self::Hermitian(half) | Self::Triangular(half) | Self::UnitTriangular(half) => {
                Some(half)
            }
        }
    }

    /// Where the stored entries that count are.
    pub fn band(self) -> Band {
        let nearest = i64::from(matches!(self, Self::UnitTriangular(_)));
        match self.triangle() {
            None => Band::ALL,
            Some(Triangle::Upper) => Band { lowest: nearest, ..Band::ALL },
            Some(Triangle::Lower) => Band { highest: -nearest, ..Band::ALL },
        }
    }
}

/// The entries with `lowest <= column - row <= highest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub lowest: i64,
    pub highest: i64,
}

impl Band {
    pub const ALL: Self = Self { lowest: -(1 << 62), highest: 1 << 62 };
    pub const DIAGONAL: Self = Self { lowest: 0, highest: 0 };

    #[inline]
    pub fn transposed(self) -> Self {
        Self { lowest: -self.highest, highest: -self.lowest }
    }

    #[inline]
    pub fn contains(self, row: i64, column: i64) -> bool {
        (self.lowest..=self.highest).contains(&(column - row))
    }
}

/// How an entry of a copy gets its value from a stored one. A copy records `position << Source::BITS | source`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Same = 0,
    Conjugate = 1,
    RealPart = 2,
    One = 3,
}

impl Source {
    pub const BITS: u32 = 2;

    /// What a copy records of an entry that comes from this position.
    #[inline(always)]
    pub fn recorded(position: i64, source: Self) -> i64 {
        position << Self::BITS | source as i64
    }
}

/// Where the stored entries of a matrix go in op(view(matrix)).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement {
    /// Stored entries outside it are ignored.
    pub band: Band,
    /// A stored entry off the diagonal appears at its own place, with this value.
    pub direct: Option<Source>,
    /// It appears at the transposed place, with this value.
    pub mirrored: Option<Source>,
    /// With `One`, every row gets a diagonal entry and the band leaves the stored ones out.
    pub diagonal: Source,
}

/// Room for a copy of a matrix with an arrangement applied.
#[derive(Clone, Copy, Debug)]
pub struct Arranged {
    pub csr: Csr,
    /// Where each entry's value comes from, so that the values can be gathered again when they change.
    pub sources: Addr,
}

impl Arrangement {
    /// Leaves every entry where it is.
    pub const PLAIN: Self =
        Self { band: Band::ALL, direct: Some(Source::Same), mirrored: None, diagonal: Source::Same };

    pub fn new(view: MatrixView, op: Transpose, complex: bool) -> Self {
        let conjugated = |conjugate: bool| if conjugate && complex { Source::Conjugate } else { Source::Same };
        let value = conjugated(op == Transpose::Conjugate);
        let (direct, mirrored) = match view {
            MatrixView::SymmetricFull => (Some(value), None),
            MatrixView::Symmetric(_) => (Some(value), Some(value)),
            MatrixView::Hermitian(_) => {
                (Some(conjugated(op == Transpose::Transpose)), Some(conjugated(op != Transpose::Transpose)))
            }
            _ if op == Transpose::None => (Some(value), None),
            _ => (None, Some(value)),
        };
        let diagonal = match view {
            MatrixView::Hermitian(_) => Source::RealPart,
            MatrixView::UnitTriangular(_) => Source::One,
            _ => value,
        };
        Self { band: view.band(), direct, mirrored, diagonal }
    }

    /// The rows and columns of the arranged matrix.
    #[inline]
    pub fn shape(&self, stored: Shape) -> Shape {
        if self.direct.is_some() { stored } else { stored.transposed() }
    }

    /// The most entries that it makes of so many stored elements, in a matrix of this shape.
    pub fn most_entries(&self, elements: usize, shape: Shape) -> usize {
        let images = usize::from(self.direct.is_some()) + usize::from(self.mirrored.is_some());
        let ones = if self.diagonal == Source::One { shape.rows.min(shape.cols) } else { 0 };
        elements.saturating_mul(images).saturating_add(ones)
    }

    /// The most entries that the arranged matrix can have.
    pub fn capacity(&self, stored: &Csr) -> usize {
        self.most_entries(stored.nnz, Shape::square(stored.rows))
    }

    /// Takes room for a copy, and for the 64-bit record of each entry's [`Source`].
    pub fn carve(&self, stored: &Csr, carver: &mut Carver) -> Arranged {
        let Shape { rows, cols } = self.shape(stored.shape());
        let nnz = self.capacity(stored);
        let offset_type =
            if nnz <= stored.index_type.capacity(stored.base) { stored.index_type } else { IndexType::I64 };
        let offsets = carver.take(rows + 1, offset_type.size());
        let columns = carver.take(nnz, stored.index_type.size());
        let values = carver.take(nnz, stored.value_type.size());
        let csr = Csr { rows, cols, nnz, offset_type, offsets, columns, values, ..*stored };
        Arranged { csr, sources: carver.take(nnz, size_of::<u64>()) }
    }
}
