//! Descriptors and operations: the matrix that a set of stored entries stands for.

use super::{Arrangement, Band, Format, MatrixView, Shape, Source, Stored};
use invar_base::{Error, Result, Status, Transpose, Triangle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    General,
    Symmetric,
    Hermitian,
    Triangular,
    Diagonal,
}

/// A descriptor, which says what matrix the stored entries stand for.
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

    /// The stored entries that count.
    fn band(&self) -> Band {
        let nearest = i64::from(self.unit);
        match (self.kind, self.triangle) {
            (Kind::Diagonal, _) => Band { lowest: nearest, highest: 0 },
            (Kind::General, _) | (Kind::Symmetric | Kind::Hermitian, None) => Band::ALL,
            (_, Some(Triangle::Lower)) => Band { highest: -nearest, ..Band::ALL },
            _ => Band { lowest: nearest, ..Band::ALL },
        }
    }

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

    /// op(descr(A)), for kernels that take A's arrays as rows or as coordinates. CSC is therefore transposed once more.
    #[inline]
    pub fn new(stored: &Stored, descr: Descr, op: Transpose) -> Result<Self> {
        let mirrors = matches!(descr.kind, Kind::Symmetric | Kind::Hermitian);
        if mirrors && stored.rows != stored.cols {
            return Err(Error::argument("descr", "is symmetric or Hermitian, but the matrix is not square"));
        }
        let by_columns = stored.format == Format::Columns;
        let mut band = descr.band();
        if by_columns {
            band = band.transposed();
        }
        let hermitian = descr.kind == Kind::Hermitian && stored.value_type.is_complex();
        let image = if hermitian { Source::Conjugate } else { Source::Same };
        let mirrored = (mirrors && band != Band::ALL).then_some(image);
        let diagonal = match descr.kind {
            Kind::General => Source::Same,
            _ if descr.unit => Source::One,
            _ if hermitian => Source::RealPart,
            _ => Source::Same,
        };
        let how = Arrangement { band, direct: Some(Source::Same), mirrored, diagonal };
        let mut form = Self { how, blockwise: descr.blockwise && stored.block > 1 };
        if by_columns != (op != Transpose::None) {
            form = form.transposed();
        }
        Ok(if op == Transpose::Conjugate && stored.value_type.is_complex() { form.conjugated() } else { form })
    }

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

    pub fn transposed(self) -> Self {
        Self { how: Arrangement { direct: self.how.mirrored, mirrored: self.how.direct, ..self.how }, ..self }
    }

    /// Only for a complex matrix.
    pub fn conjugated(self) -> Self {
        let flip = |source| match source {
            Source::Same => Source::Conjugate,
            Source::Conjugate => Source::Same,
            other => other,
        };
        let Arrangement { band, direct, mirrored, diagonal } = self.how;
        let how =
            Arrangement { band, direct: direct.map(flip), mirrored: mirrored.map(flip), diagonal: flip(diagonal) };
        Self { how, ..self }
    }

    /// Whether some view and transpose give this form, so that every back end can make the copy that it describes.
    pub fn is_a_view_of(&self, stored: &Stored) -> bool {
        use MatrixView::{General, Hermitian, Symmetric, Triangular, UnitTriangular};
        let halves = [Triangular, UnitTriangular, Symmetric, Hermitian];
        let halves = if stored.rows == stored.cols { &halves[..] } else { &halves[..1] };
        let half_views = halves.iter().flat_map(|view| [view(Triangle::Upper), view(Triangle::Lower)]);
        let gives_form = |view| {
            let ops = [Transpose::None, Transpose::Transpose, Transpose::Conjugate];
            ops.into_iter().any(|op| Arrangement::new(view, op, stored.value_type.is_complex()) == self.how)
        };
        !self.blockwise && [General].into_iter().chain(half_views).any(gives_form)
    }
}

/// Stored entries under a form.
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

    /// In elements.
    #[inline]
    pub fn shape(&self) -> Shape {
        let Stored { rows, cols, block, .. } = self.stored;
        self.form.how.shape(Shape { rows: rows * block, cols: cols * block })
    }

    /// Whether its rows are the stored ones, whole. They may be conjugated.
    #[inline]
    pub fn is_stored_rows(&self) -> bool {
        self.stored.block == 1 && self.has_whole_rows()
    }

    /// The same, where they may also be rows of blocks.
    #[inline]
    pub fn has_whole_rows(&self) -> bool {
        self.stored.is_compressed() && self.form.is_whole() && self.form.how.direct.is_some()
    }

    /// Whether one stored row, or run of coordinates, can give terms to any of its rows.
    #[inline]
    pub fn scatters(&self) -> bool {
        !self.stored.is_compressed() || self.form.how.mirrored.is_some()
    }

    /// The same operator, from COO whose entries each appear at their own place. A transpose exchanges the two arrays.
    #[inline]
    pub fn with_own_coordinates(&self) -> Self {
        let Self { stored, mut form } = *self;
        if form.how.direct.is_some() {
            return *self;
        }
        form.how.band = form.how.band.transposed();
        let stored =
            Stored { starts: stored.columns, columns: stored.starts, rows: stored.cols, cols: stored.rows, ..stored };
        Self { stored, form: form.transposed() }
    }
}
