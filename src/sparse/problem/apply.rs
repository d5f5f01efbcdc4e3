//! A sparse matrix applied to dense operands, in a product or a solve.

use super::{Descr, Form, Kind, MatrixView, Operator, Shape, Stored, missing};
use invar_base::{Access, Addr, DataType, Error, Footprint, Operand, Repeat, Result, Scalar, Transpose};

/// Row-major operands are *narrow* if their rows have at most so many bytes.
pub const NARROW_BYTES: usize = 64;

/// The kind of handle that a call is made on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interface {
    /// Its user states the arrays' lengths, and reports each change of the pattern.
    Native,
    /// One of oneMKL's. Its offsets alone give the lengths, and its user may edit the arrays unannounced.
    Classic,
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

impl Usage {
    #[inline]
    pub fn new(stored: &Stored, routine: Routine, descr: Descr, op: Transpose) -> Result<Self> {
        Ok(Self { routine, op, kind: descr.kind, form: Form::new(stored, descr, op)? })
    }

    pub fn of_view(stored: &Stored, routine: Routine, view: MatrixView, op: Transpose) -> Result<Self> {
        let kind = match view {
            MatrixView::General => Kind::General,
            MatrixView::SymmetricFull | MatrixView::Symmetric(_) => Kind::Symmetric,
            MatrixView::Hermitian(_) => Kind::Hermitian,
            MatrixView::Triangular(_) | MatrixView::UnitTriangular(_) => Kind::Triangular,
        };
        let unit = matches!(view, MatrixView::UnitTriangular(_));
        let mut usage =
            Self::new(stored, routine, Descr { kind, triangle: view.triangle(), unit, blockwise: false }, op)?;
        // Such a matrix is its own transpose, so its stored rows serve.
        if view == MatrixView::SymmetricFull && usage.form.how.direct.is_none() {
            usage.form = usage.form.transposed();
        }
        Ok(usage)
    }
}

/// The dense operands that a plan for products is to serve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DenseKinds {
    pub vectors: bool,
    pub matrices: bool,
    /// Row-major matrices of a few columns.
    pub narrow: bool,
}

impl DenseKinds {
    /// Those of calls of a routine with so many columns.
    pub fn of(routine: Routine, columns: usize, dtype: DataType) -> Self {
        let row_major = routine == Routine::Mm { row_major: true };
        Self {
            vectors: !row_major || columns == 1,
            matrices: columns > 1,
            narrow: row_major && (2..=NARROW_BYTES / dtype.size()).contains(&columns),
        }
    }

    pub fn include(&mut self, more: Self) {
        self.vectors |= more.vectors;
        self.matrices |= more.matrices;
        self.narrow |= more.narrow;
    }
}

/// A dense matrix. A vector is one column.
#[derive(Clone, Copy, Debug)]
pub struct Dense {
    pub values: Addr,
    pub row_major: bool,
    /// Elements from one row, or column, to the next.
    pub ld: usize,
}

impl Dense {
    pub fn vector(values: Addr) -> Self {
        Self { values, row_major: false, ld: usize::MAX }
    }

    /// A matrix of this shape as it lies in memory, where each "row" is a contiguous line.
    #[inline]
    pub fn lines(&self, shape: Shape) -> Shape {
        if self.row_major { shape } else { shape.transposed() }
    }

    /// Checks the argument `name`, whose leading dimension is the argument `ld_name`. It need not be aligned.
    #[inline(always)]
    pub fn operand(
        &self,
        [name, ld_name]: [&'static str; 2],
        shape: Shape,
        dtype: DataType,
        access: Access,
    ) -> Result<Operand> {
        let Shape { rows: count, cols: run } = self.lines(shape);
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

    /// Like [`Self::operand`]. To a native call, a null array is a bad argument like any other.
    #[inline(always)]
    pub fn operand_for(
        &self,
        interface: Interface,
        names: [&'static str; 2],
        shape: Shape,
        dtype: DataType,
        access: Access,
    ) -> Result<Operand> {
        if interface == Interface::Native && self.values.is_null() && shape.rows != 0 && shape.cols != 0 {
            return Err(Error::null(names[0]));
        }
        self.operand(names, shape, dtype, access)
    }
}

/// Y = alpha M X + beta Y, or Y = alpha M^-1 X, for an operator M. X and Y have the same layout.
#[derive(Clone, Copy, Debug)]
pub struct Application {
    pub alpha: Scalar,
    /// When it is 0, Y is not read.
    pub beta: Scalar,
    pub x: Dense,
    pub y: Dense,
    pub columns: usize,
}

impl Application {
    #[inline]
    pub fn shape_of_y(&self, operator: &Operator) -> Shape {
        Shape { rows: operator.shape().rows, cols: self.columns }
    }

    #[inline]
    pub fn reads_y(&self) -> bool {
        self.beta != Scalar::ZERO
    }

    /// Whether X and Y are each one column of adjacent elements.
    #[inline]
    pub fn has_vectors(&self) -> bool {
        self.columns == 1 && !(self.x.row_major && (self.x.ld > 1 || self.y.ld > 1))
    }
}

/// What the rows and the columns of a matrix are multiplied by. A null array stands for ones.
#[derive(Clone, Copy)]
pub struct Factors {
    pub left: Addr,
    pub right: Addr,
}
