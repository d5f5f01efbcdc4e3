//! Turns a problem that is not one task into a sequence of tasks, products and triangular solves.
//!
//! BLAS takes parts only of strided, column-major matrices, so any other is first copied to scratch. A solve works on a
//! copy too, which replaces the right-hand sides only of the entries that turn out to be sound.

mod lu;
mod qr;

pub(super) use qr::is_one_qr_task;

use super::{Chore, Goal, INFO, LIST, Operation, Problem, Task, View};
use invar_base::{Addr, DataType, Result, Scalar, Transpose};
use invar_batch::{Matrices, Setting, Types};
use invar_blas::{GemmGroup, GemmShape, TriangularSolves, ViewGroup};
use std::ops::Range;

/// The columns that Cholesky finishes at a time, and the reflectors that a large matrix takes at a time.
const BLOCK_COLUMNS: usize = 128;
/// Each matrix in scratch starts at a multiple of this.
const SCRATCH_ALIGNMENT: usize = 16;

#[derive(Clone, Copy)]
pub enum Step {
    Task(Task),
    Product(GemmGroup),
    Solves(ViewGroup),
}

/// Cuts `0..len` into blocks.
fn blocks(len: usize, block: usize) -> impl DoubleEndedIterator<Item = Range<usize>> {
    (0..len).step_by(block).map(move |start| start..len.min(start + block))
}

/// A view, with its sizes.
#[derive(Clone, Copy)]
struct Matrix {
    view: View,
    rows: usize,
    columns: usize,
}

impl Matrix {
    fn new(view: View, rows: usize, columns: usize) -> Self {
        Self { view, rows, columns }
    }

    fn part(self, rows: Range<usize>, columns: Range<usize>) -> Self {
        Self::new(self.view.at(rows.start, columns.start), rows.len(), columns.len())
    }

    /// All that is below and to the right of an element, with that.
    fn after(self, row: usize, column: usize) -> Self {
        self.part(row..self.rows, column..self.columns)
    }

    fn transposed(self) -> Self {
        Self::new(self.view.transposed(), self.columns, self.rows)
    }

    fn adjoint(self) -> Self {
        Self::new(self.view.adjoint(), self.columns, self.rows)
    }

    fn is_empty(&self) -> bool {
        self.rows == 0 || self.columns == 0
    }
}

/// A triangle of a square view.
#[derive(Clone, Copy)]
struct Triangular {
    view: View,
    is_lower: bool,
    diag: Setting,
}

fn lower(view: View, diag: Setting) -> Triangular {
    Triangular { view, is_lower: true, diag }
}

fn upper(view: View, diag: Setting) -> Triangular {
    Triangular { view, is_lower: false, diag }
}

/// Gives the steps of some entries of a problem, in order.
pub struct Steps<'a> {
    problem: Problem,
    dtype: DataType,
    scratch: Addr,
    /// The bytes of scratch that each entry is using, and the most that it has used.
    used: usize,
    most_used: usize,
    take: &'a mut dyn FnMut(Step) -> Result<()>,
}

impl Steps<'_> {
    /// The bytes of scratch that each entry needs.
    pub fn scratch_bytes(problem: &Problem, dtype: DataType) -> usize {
        let take = &mut |_| Ok(());
        let mut steps = Steps { problem: *problem, dtype, scratch: Addr::NULL, used: 0, most_used: 0, take };
        steps.all().expect("only taking a step can fail");
        steps.most_used
    }

    /// Hands `take` the steps of these entries. They use `scratch_bytes` for each entry, from `scratch`.
    pub fn give(
        problem: &Problem,
        types: Types,
        entries: Range<usize>,
        scratch: Addr,
        take: &mut dyn FnMut(Step) -> Result<()>,
    ) -> Result<()> {
        let mut problem = Problem { count: entries.len(), ..*problem };
        for (index, operand) in problem.operands.iter_mut().enumerate() {
            let holds_integers = index == INFO || index == LIST && problem.has_pivots;
            let size = if holds_integers { types.integer_bytes.into() } else { types.data.size() };
            operand.matrices = operand.matrices.skip(entries.start, size);
        }
        Steps { problem, dtype: types.data, scratch, used: 0, most_used: 0, take }.all()
    }

    fn all(&mut self) -> Result<()> {
        let Problem { goal, m, n, option, .. } = self.problem;
        let a = Matrix::new(self.problem.a(), m, n);
        let tau = self.problem.view(LIST);
        match goal {
            Goal::Lu => self.lu(a).and_then(|()| self.solve_with_lu()),
            Goal::LuSolve => self.check(Chore::CheckPivots, a).and_then(|()| self.solve_with_lu()),
            Goal::Cholesky => self.cholesky(a).and_then(|()| self.solve_with_cholesky()),
            Goal::CholeskySolve => self.check(Chore::ClearInfo, a).and_then(|()| self.solve_with_cholesky()),
            Goal::Inverse { .. } => self.invert(a),
            Goal::Qr => self.through_blas(a, |steps, a| steps.qr(a, tau)),
            Goal::ApplyQ { on_left } => self.apply_q(on_left, tau),
            Goal::FormQ => self.form_q(a, tau),
            Goal::LeastSquares => self.least_squares(if option.transposes() { Matrix::new(a.view, n, m) } else { a }),
        }
    }

    /// Scratch that lasts until `used` is set back.
    fn temporary(&mut self, rows: usize, columns: usize) -> Matrix {
        // Columns a large power of two apart would share a few sets of the caches.
        let ld = if rows.is_multiple_of(128) { rows + 8 } else { rows };
        let stride = ld.saturating_mul(columns);
        let base = self.scratch.plus(self.used.wrapping_mul(self.problem.count));
        let bytes = stride.saturating_mul(self.dtype.size()).checked_next_multiple_of(SCRATCH_ALIGNMENT);
        self.used = self.used.saturating_add(bytes.unwrap_or(usize::MAX));
        self.most_used = self.most_used.max(self.used);
        Matrix::new(View::new(Matrices::Strided { base, stride }, ld), rows, columns)
    }

    fn take_task(&mut self, task: Task) -> Result<()> {
        (self.take)(Step::Task(task))
    }

    /// A task on `a`, with no right-hand sides.
    fn task_on(&self, operation: Operation, a: Matrix) -> Task {
        Task { m: a.rows, n: a.columns, right_sides: 0, a: a.view, ..self.problem.task(operation) }
    }

    fn check(&mut self, chore: Chore, a: Matrix) -> Result<()> {
        self.take_task(self.task_on(Operation::Chore(chore), a))
    }

    /// A chore that writes `to`.
    fn write(&mut self, chore: Chore, from: View, to: Matrix) -> Result<()> {
        if to.is_empty() {
            return Ok(());
        }
        self.take_task(Task { a: from, b: to.view, ..self.task_on(Operation::Chore(chore), to) })
    }

    fn copy_of(&mut self, matrix: Matrix) -> Result<Matrix> {
        let copy = self.temporary(matrix.rows, matrix.columns);
        self.write(Chore::Copy, matrix.view, copy).map(|()| copy)
    }

    /// Runs `update` on the matrix, or on a copy that suits BLAS and then replaces it.
    fn through_blas(&mut self, matrix: Matrix, update: impl FnOnce(&mut Self, Matrix) -> Result<()>) -> Result<()> {
        if matrix.view.suits_blas() {
            return update(self, matrix);
        }
        let copy = self.copy_of(matrix)?;
        update(self, copy)?;
        self.write(Chore::Copy, copy.view, matrix)
    }

    /// Exchanges rows of `b` by these pivots, if there are any.
    fn exchange(&mut self, chore: Chore, pivots: Range<usize>, b: Matrix) -> Result<()> {
        if !self.problem.has_pivots || b.is_empty() {
            return Ok(());
        }
        let task = self.task_on(Operation::Chore(chore), b);
        self.take_task(Task { m: pivots.len(), first: pivots.start, b: b.view, ..task })
    }

    /// C = alpha A B + beta C. Each input suits BLAS, or is the adjoint of one that does.
    fn product(&mut self, alpha: f64, a: Matrix, b: Matrix, beta: f64, c: Matrix) -> Result<()> {
        if c.is_empty() || a.columns == 0 {
            return Ok(());
        }
        let op = |view: View| match view.is_transposed {
            true => Setting::ConjugateTransposed.as_transpose(self.dtype),
            false => Transpose::None,
        };
        let shape = GemmShape {
            transa: op(a.view),
            transb: op(b.view),
            m: c.rows,
            n: c.columns,
            k: a.columns,
            lda: a.view.ld,
            ldb: b.view.ld,
            ldc: c.view.ld,
            alpha: alpha.into(),
            beta: beta.into(),
            triangle: None,
        };
        let [a, b, c] = [a, b, c].map(|matrix| matrix.view.start(self.dtype.size()));
        (self.take)(Step::Product(GemmGroup { shape, count: self.problem.count, a, b, c }))
    }

    fn subtract_product(&mut self, a: Matrix, b: Matrix, c: Matrix) -> Result<()> {
        self.product(-1.0, a, b, 1.0, c)
    }

    /// Divides `x`, which suits BLAS, by a triangle on this side of it.
    fn divide(&mut self, side: Setting, triangle: Triangular, x: Matrix) -> Result<()> {
        if x.is_empty() {
            return Ok(());
        }
        let Triangular { view, is_lower, diag } = triangle;
        let trans = match (view.is_transposed, view.is_conjugated) {
            (false, false) => Setting::Plain,
            (false, true) => Setting::Conjugated,
            (true, false) => Setting::Transposed,
            (true, true) => Setting::ConjugateTransposed,
        };
        let unknowns = if side == Setting::Left { x.rows } else { x.columns };
        let solves = TriangularSolves {
            is_row_major: false,
            side,
            uplo: if is_lower != view.is_transposed { Setting::Lower } else { Setting::Upper },
            trans,
            diag,
            m: x.rows,
            n: x.columns,
            alpha: Scalar::ONE,
            a: view.operand(unknowns, unknowns, self.dtype.size()),
            b: x.view.operand(x.rows, x.columns, self.dtype.size()),
            count: self.problem.count,
        };
        (self.take)(Step::Solves(solves.group(self.dtype)))
    }
}
