//! Descriptors and operations: the matrix that a set of stored entries stands for.

use super::{Format, Stored};
use crate::problem::{Arrangement, Band, Source, View};
use invar_base::Transpose;
use invar_base::{Error, Result, Status, Triangle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    General,
    Symmetric,
    Hermitian,
    Triangular,
    Diagonal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Descr {
    pub kind: Kind,
    /// `None` if both are stored.
    pub triangle: Option<Triangle>,
    pub unit: bool,
    /// Whether the triangle or the diagonal is one of whole blocks.
    pub blockwise: bool,
}

impl Descr {
    pub const GENERAL: Self = Self { kind: Kind::General, triangle: None, unit: false, blockwise: false };

    /// Refuses a descriptor that is not of a triangular system.
    pub fn check_solvable(&self) -> Result<()> {
        match (self.kind, self.triangle) {
            (Kind::Diagonal, _) | (Kind::Triangular, Some(_)) => Ok(()),
            (Kind::General, _) | (_, Some(_)) => {
                Err(Error::new(Status::Unsupported, "descr.type must be triangular or diagonal for a solve"))
            }
            _ => Err(Error::argument("descr", "has the fill mode FULL, but a solve needs one triangle")),
        }
    }
}

/// Where the stored entries go. With a diagonal of ones, those stored there are ignored, even if the band has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    pub how: Arrangement,
    /// Whether the band, and the diagonal that ones replace, count whole blocks.
    pub blockwise: bool,
}

impl Form {
    pub const PLAIN: Self = Self { how: Arrangement::PLAIN, blockwise: false };

    /// The stored entries within `band`, and none of a diagonal of ones.
    pub fn within(self, band: Band) -> Self {
        let Band { lowest, highest } = self.how.band;
        let band = Band { lowest: lowest.max(band.lowest), highest: highest.min(band.highest) };
        let diagonal = if self.is_unit() { Source::Same } else { self.how.diagonal };
        Self { how: Arrangement { band, diagonal, ..self.how }, ..self }
    }

    #[inline]
    pub fn is_unit(&self) -> bool {
        self.how.diagonal == Source::One
    }

    /// Whether every stored entry appears once, and all are conjugated or none is.
    #[inline]
    pub fn is_whole(&self) -> bool {
        self.how.band == Band::ALL && self.how.direct.xor(self.how.mirrored) == Some(self.how.diagonal)
    }

    /// Of a triangular form: whether the matrix that it stands for is lower triangular.
    pub fn is_lower(&self) -> bool {
        (self.how.band.highest <= 0) == self.how.direct.is_some()
    }

    fn transposed(self) -> Self {
        Self { how: Arrangement { direct: self.how.mirrored, mirrored: self.how.direct, ..self.how }, ..self }
    }

    /// The view and transpose by which a native operation gets the same matrix, if there are any.
    pub fn native(&self, complex: bool, square: bool) -> Option<(View, Transpose)> {
        let halves = [View::Triangular, View::UnitTriangular, View::Symmetric, View::Hermitian];
        let halves = halves.into_iter().take(if square { 4 } else { 1 });
        let views = halves.flat_map(|view| [view(Triangle::Upper), view(Triangle::Lower)]);
        let ops = [Transpose::None, Transpose::Transpose, Transpose::Conjugate];
        let mut choices = [View::General].into_iter().chain(views).flat_map(|view| ops.map(|op| (view, op)));
        choices.find(|&(view, op)| !self.blockwise && Arrangement::new(view, op, complex) == self.how)
    }
}

/// op(descr(A)). Kernels take its arrays as rows or coordinates, since the form has allowed for CSC.
#[derive(Clone, Copy, Debug)]
pub struct Operator {
    pub stored: Stored,
    pub form: Form,
}

impl Operator {
    /// The arrays, just as kernels see them.
    pub fn plain(stored: Stored) -> Self {
        Self { stored, form: Form::PLAIN }
    }

    pub fn new(stored: Stored, descr: Descr, op: Transpose) -> Result<Self> {
        let complex = stored.value_type.is_complex();
        let mirrors = matches!(descr.kind, Kind::Symmetric | Kind::Hermitian);
        if mirrors && stored.rows != stored.cols {
            return Err(Error::argument("descr", "is symmetric or Hermitian, but the matrix is not square"));
        }
        let nearest = i64::from(descr.unit);
        let mut band = match (descr.kind, descr.triangle) {
            (Kind::Diagonal, _) => Band { lowest: nearest, highest: 0 },
            (Kind::General, _) | (Kind::Symmetric | Kind::Hermitian, None) => Band::ALL,
            (_, Some(Triangle::Lower)) => Band { highest: -nearest, ..Band::ALL },
            _ => Band { lowest: nearest, ..Band::ALL },
        };
        let hermitian = descr.kind == Kind::Hermitian && complex;
        let mirrored =
            (mirrors && band != Band::ALL).then_some(if hermitian { Source::Conjugate } else { Source::Same });
        let diagonal = match descr.kind {
            Kind::General => Source::Same,
            _ if descr.unit => Source::One,
            _ if hermitian => Source::RealPart,
            _ => Source::Same,
        };
        let by_columns = stored.format == Format::Columns;
        if by_columns {
            band = Band { lowest: -band.highest, highest: -band.lowest };
        }
        let how = Arrangement { band, direct: Some(Source::Same), mirrored, diagonal };
        let this = Self { stored, form: Form { how, blockwise: descr.blockwise && stored.block > 1 } };
        let this = if by_columns != (op != Transpose::None) { this.transposed() } else { this };
        Ok(if op == Transpose::Conjugate { this.conjugated() } else { this })
    }

    pub fn transposed(self) -> Self {
        Self { form: self.form.transposed(), ..self }
    }

    pub fn conjugated(mut self) -> Self {
        let flip = |source| match source {
            Source::Same if self.stored.value_type.is_complex() => Source::Conjugate,
            Source::Conjugate => Source::Same,
            other => other,
        };
        let Arrangement { band, direct, mirrored, diagonal } = self.form.how;
        self.form.how =
            Arrangement { band, direct: direct.map(flip), mirrored: mirrored.map(flip), diagonal: flip(diagonal) };
        self
    }

    /// Its rows and columns, in elements.
    #[inline]
    pub fn shape(&self) -> (usize, usize) {
        let (rows, cols) = (self.stored.rows * self.stored.block, self.stored.cols * self.stored.block);
        if self.form.how.direct.is_some() { (rows, cols) } else { (cols, rows) }
    }

    /// Whether its rows are the stored ones, whole. They may be conjugated.
    #[inline]
    pub fn is_stored_rows(&self) -> bool {
        self.stored.is_csr() && self.form.is_whole() && self.form.how.direct.is_some()
    }
}
