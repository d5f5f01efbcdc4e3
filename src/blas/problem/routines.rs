//! What each routine's arguments mean: one group's checks, in the order of the arguments, and the work that it is.

use super::arguments::{COPY_TRANSPOSES, DIAGONALS, PLAIN_TRANSPOSES, SIDES, TRANSPOSES, TRIANGLES};
use super::signature::{OUTPUT, Position, Routine, Signature};
use super::views::{DOT_FROM_BYTES, Reading};
use super::{BatchOperand, GemmGroup, GemmShape, Integers, Operation, Transpose, ViewGroup};
use invar_base::{Access, Result, Scalar, Triangle};

impl Reading {
    /// A vector as a column.
    #[inline(always)]
    fn column(operand: usize, reversed: bool) -> Self {
        Self { transposed: true, reversed: [reversed, false], ..Self::plain(operand) }
    }
}

impl ViewGroup {
    /// With the operands read as they are stored, and the scalars 1.
    #[inline(always)]
    fn new(operation: Operation, (m, n): (usize, usize), count: usize, operands: [BatchOperand; 3]) -> Self {
        let (alpha, beta, readings) =
            (Scalar::ONE, Scalar::ONE, [Reading::plain(0), Reading::plain(1), Reading::plain(2)]);
        Self { operation, m, n, count, alpha, beta, operands, readings, in_place: false }
    }

    /// Makes it C = `factor` times `source`.
    #[inline(always)]
    fn scaling(mut self, factor: Scalar, source: Reading) -> Self {
        (self.alpha, self.readings[0]) = (factor, source);
        self.operation = if factor == Scalar::ONE { Operation::Copy } else { Operation::Scale };
        self
    }

    /// Makes it C = 0.
    #[inline(always)]
    fn zeroing(self) -> Self {
        Self { operation: Operation::Zero, ..self }
    }

    /// Makes it nothing. It keeps its place in the pointer arrays.
    #[inline(always)]
    fn idle(self) -> Self {
        Self { m: 0, ..self }
    }

    /// Empties the inputs that no view reads, and says whether the output is read.
    #[inline(always)]
    fn finished(mut self) -> Self {
        let ([reads_a, reads_b], [a, b, _]) = (self.operation.inputs(), self.readings);
        let is_read =
            |operand| reads_a && usize::from(a.operand) == operand || reads_b && usize::from(b.operand) == operand;
        for operand in 0..OUTPUT {
            self.operands[operand].rows *= usize::from(is_read(operand));
        }
        let updates = match self.operation {
            Operation::Accumulate | Operation::Solve { .. } => true,
            Operation::Apply | Operation::Dot => self.beta != Scalar::ZERO,
            _ => is_read(OUTPUT),
        };
        self.operands[OUTPUT].access = if updates { Access::ReadWrite } else { Access::Write };
        self
    }
}

/// Each function is safe if the call has a group at that position.
impl Signature<'_> {
    #[inline(always)]
    pub(super) unsafe fn viewed(&self, at: Position) -> Result<ViewGroup> {
        // SAFETY: the caller vouches for the position.
        let group = unsafe {
            match self.routine {
                Routine::Trsm => self.trsm(at),
                Routine::Gemv => self.gemv(at),
                Routine::Dgmm => self.dgmm(at),
                Routine::Axpy | Routine::Copy => self.axpy_or_copy(at),
                Routine::Omatcopy | Routine::Imatcopy => self.matcopy(at),
                Routine::Omatadd => self.omatadd(at),
                Routine::Syrk => unreachable!("it is a product"),
            }
        };
        Ok(group?.finished())
    }

    pub(super) unsafe fn syrk(&self, at: Position) -> Result<GemmGroup> {
        let (x, index) = (&self.arguments, at.index);
        // SAFETY: the caller vouches for the position.
        unsafe {
            let upper = (x.uplo.option("uplo", index, &TRIANGLES)? == 0) != self.row_major;
            let choices = if x.dtype.is_complex() { &PLAIN_TRANSPOSES } else { &TRANSPOSES };
            let transposed = (x.trans.option("trans", index, choices)? != 0) != self.row_major;
            let (n, k) = (x.n.size("n", index)?, x.k.size("k", index)?);
            let (transa, transb) = if transposed {
                (Transpose::Transpose, Transpose::None)
            } else {
                (Transpose::None, Transpose::Transpose)
            };
            let (a, c) = (self.matrix(0, at, transa.stored(n, k))?, self.matrix(OUTPUT, at, (n, n))?);
            let (alpha, beta) = (x.dtype.read(x.alpha, index), x.dtype.read(x.beta, index));
            let k = if alpha == Scalar::ZERO { 0 } else { k };
            let triangle = Some(if upper { Triangle::Upper } else { Triangle::Lower });
            let shape =
                GemmShape { transa, transb, m: n, n, k, lda: a.ld, ldb: a.ld, ldc: c.ld, alpha, beta, triangle };
            Ok(GemmGroup { shape, count: self.count(at)?, a: a.matrices, b: a.matrices, c: c.matrices })
        }
    }

    /// X op(A) = B is op(A)^T X^T = B^T, and an upper triangle is a lower one whose unknowns are numbered backwards.
    #[inline(always)]
    unsafe fn trsm(&self, at: Position) -> Result<ViewGroup> {
        let (x, index) = (&self.arguments, at.index);
        // SAFETY: the caller vouches for the position.
        unsafe {
            let right = x.side.option("side", index, &SIDES)? == 1;
            let upper = x.uplo.option("uplo", index, &TRIANGLES)? == 0;
            let trans = x.trans.transpose("trans", index, x.dtype)?;
            let unit = x.diag.option("diag", index, &DIAGONALS)? == 1;
            let (m, n) = (x.m.size("m", index)?, x.n.size("n", index)?);
            let (unknowns, systems) = if right { (n, m) } else { (m, n) };
            let (a, b) = (self.matrix(0, at, (unknowns, unknowns))?, self.matrix(OUTPUT, at, self.stored(m, n))?);
            let operands = [a, self.absent(), b];
            let mut group = ViewGroup::new(Operation::Solve { unit }, (unknowns, systems), self.count(at)?, operands);

            let transposed = (trans != Transpose::None) != right;
            let backwards = upper != transposed;
            let (transposed, conjugate) = (transposed != self.row_major, trans == Transpose::Conjugate);
            group.readings[0] = Reading { operand: 0, transposed, conjugate, reversed: [backwards; 2] };
            group.readings[OUTPUT].transposed = right != self.row_major;
            group.readings[OUTPUT].reversed[0] = backwards;
            group.alpha = x.dtype.read(x.alpha, index);
            Ok(if group.alpha == Scalar::ZERO { group.zeroing() } else { group })
        }
    }

    #[inline(always)]
    unsafe fn gemv(&self, at: Position) -> Result<ViewGroup> {
        let (x, index) = (&self.arguments, at.index);
        // SAFETY: the caller vouches for the position.
        unsafe {
            let trans = x.trans.transpose("trans", index, x.dtype)?;
            let (m, n) = (x.m.size("m", index)?, x.n.size("n", index)?);
            let (outputs, terms) = trans.stored(m, n);
            let a = self.matrix(0, at, self.stored(m, n))?;
            let ((from, from_last), (to, to_last)) = (self.vector(1, at, terms)?, self.vector(OUTPUT, at, outputs)?);
            let mut group = ViewGroup::new(Operation::Apply, (outputs, terms), self.count(at)?, [a, from, to]);

            let (transposed, conjugate) = ((trans != Transpose::None) != self.row_major, trans == Transpose::Conjugate);
            let (a, y) = (Reading { transposed, conjugate, ..Reading::plain(0) }, Reading::column(OUTPUT, to_last));
            if transposed && terms >= DOT_FROM_BYTES / x.dtype.size() {
                group.operation = Operation::Dot;
            }
            group.readings = [a, Reading::column(1, from_last), y];
            (group.alpha, group.beta) = (x.dtype.read(x.alpha, index), x.dtype.read(x.beta, index));
            let without_product = ViewGroup { n: terms.min(1), ..group };
            Ok(match group.beta {
                _ if group.alpha != Scalar::ZERO => group,
                Scalar::ONE => group.idle(),
                Scalar::ZERO => without_product.zeroing(),
                beta => without_product.scaling(beta, y),
            })
        }
    }

    #[inline(always)]
    unsafe fn dgmm(&self, at: Position) -> Result<ViewGroup> {
        let (x, index) = (&self.arguments, at.index);
        // SAFETY: the caller vouches for the position.
        unsafe {
            let scales_columns = (x.side.option("side", index, &SIDES)? == 1) != self.row_major;
            let shape = self.stored(x.m.size("m", index)?, x.n.size("n", index)?);
            let a = self.matrix(0, at, shape)?;
            let (diagonal, reversed) = self.vector(1, at, if scales_columns { shape.1 } else { shape.0 })?;
            let operands = [a, diagonal, self.matrix(OUTPUT, at, shape)?];
            let mut group = ViewGroup::new(Operation::Multiply, shape, self.count(at)?, operands);
            group.readings[1] = Reading { transposed: !scales_columns, reversed: [reversed; 2], ..Reading::plain(1) };
            Ok(group)
        }
    }

    #[inline(always)]
    unsafe fn axpy_or_copy(&self, at: Position) -> Result<ViewGroup> {
        let (x, index) = (&self.arguments, at.index);
        // SAFETY: the caller vouches for the position.
        unsafe {
            let n = if x.classic && x.n.get(index) < 0 { 0 } else { x.n.size("n", index)? };
            let ((from, from_last), (to, to_last)) = (self.vector(0, at, n)?, self.vector(OUTPUT, at, n)?);
            let mut group = ViewGroup::new(Operation::Copy, (n, 1), self.count(at)?, [from, self.absent(), to]);
            let y = Reading::column(OUTPUT, to_last);
            group.readings = [Reading::column(0, from_last), y, y];
            if self.routine == Routine::Axpy {
                group.operation = if to.columns < n { Operation::Accumulate } else { Operation::Add };
                group.alpha = x.dtype.read(x.alpha, index);
            }
            Ok(if group.alpha == Scalar::ZERO { group.idle() } else { group })
        }
    }

    /// How an operand of a matcopy routine is read.
    #[inline(always)]
    unsafe fn copied(&self, operand: usize, name: &'static str, trans: Integers, at: Position) -> Result<Reading> {
        // SAFETY: the caller vouches for the position.
        let choice = unsafe { trans.option(name, at.index, &COPY_TRANSPOSES) }?;
        let (transposed, conjugate) = (matches!(choice, 1 | 2), choice >= 2 && self.arguments.dtype.is_complex());
        Ok(Reading { transposed, conjugate, ..Reading::plain(operand) })
    }

    /// Here `m` and `n` are A's sizes.
    #[inline(always)]
    unsafe fn matcopy(&self, at: Position) -> Result<ViewGroup> {
        let (x, index) = (&self.arguments, at.index);
        // SAFETY: the caller vouches for the position.
        unsafe {
            let source = self.copied(0, "trans", x.trans, at)?;
            let (rows, columns) = self.stored(x.m.size("m", index)?, x.n.size("n", index)?);
            let shape = if source.transposed { (columns, rows) } else { (rows, columns) };
            let (a, b) = (self.matrix(0, at, (rows, columns))?, self.matrix(OUTPUT, at, shape)?);
            let mut group = ViewGroup::new(Operation::Copy, shape, self.count(at)?, [a, self.absent(), b])
                .scaling(x.dtype.read(x.alpha, index), source);
            if self.routine == Routine::Imatcopy {
                self.keep_apart(&a, &b, group.count)?;
                group.in_place = true;
            }
            Ok(group)
        }
    }

    /// Here `m` and `n` are C's sizes.
    #[inline(always)]
    unsafe fn omatadd(&self, at: Position) -> Result<ViewGroup> {
        let (x, index) = (&self.arguments, at.index);
        // SAFETY: the caller vouches for the position.
        unsafe {
            let (first, second) = (self.copied(0, "transa", x.transa, at)?, self.copied(1, "transb", x.transb, at)?);
            let (rows, columns) = self.stored(x.m.size("m", index)?, x.n.size("n", index)?);
            let stored = |source: Reading| if source.transposed { (columns, rows) } else { (rows, columns) };
            let (a, b) = (self.matrix(0, at, stored(first))?, self.matrix(1, at, stored(second))?);
            let operands = [a, b, self.matrix(OUTPUT, at, (rows, columns))?];
            let group = ViewGroup::new(Operation::Add, (rows, columns), self.count(at)?, operands);
            Ok(match (x.dtype.read(x.alpha, index), x.dtype.read(x.beta, index)) {
                (Scalar::ZERO, Scalar::ZERO) => group.zeroing(),
                (Scalar::ZERO, beta) => group.scaling(beta, second),
                (alpha, Scalar::ZERO) => group.scaling(alpha, first),
                (alpha, beta) => ViewGroup { alpha, beta, readings: [first, second, Reading::plain(OUTPUT)], ..group },
            })
        }
    }
}
