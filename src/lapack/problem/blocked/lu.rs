//! The steps of LU and Cholesky, of their solves, and of the inverse.

use super::{BLOCK_COLUMNS, Matrix, Steps, blocks, lower, upper};
use crate::problem::{B, Chore, Operation, PANEL_COLUMNS, Task, View, WHOLE_SIDE};
use invar_base::Result;
use invar_batch::Setting::{Left, NonUnit, Right, Unit};
use std::ops::Range;

impl Steps<'_> {
    pub(super) fn lu(&mut self, a: Matrix) -> Result<()> {
        if a.rows.max(a.columns) <= WHOLE_SIDE {
            return self.take_task(self.task_on(Operation::Lu, a));
        }
        self.through_blas(a, |steps, a| {
            let side = a.rows.min(a.columns);
            steps.lu_of_columns(a, 0..side)?;
            steps.update_columns(a, 0..side, side..a.columns)
        })
    }

    /// Factors these columns by halves, from the diagonal down. They have taken the updates of all earlier ones.
    fn lu_of_columns(&mut self, a: Matrix, columns: Range<usize>) -> Result<()> {
        let Range { start, end } = columns;
        let panel = a.part(start..a.rows, columns);
        if panel.columns <= PANEL_COLUMNS || panel.rows <= WHOLE_SIDE {
            return self.take_task(Task { first: start, ..self.task_on(Operation::Lu, panel) });
        }
        let middle = start + (panel.columns / 2).next_multiple_of(PANEL_COLUMNS);
        self.lu_of_columns(a, start..middle)?;
        self.update_columns(a, start..middle, middle..end)?;
        self.lu_of_columns(a, middle..end)?;
        self.exchange(Chore::Exchange, middle..end, a.part(0..a.rows, start..middle))
    }

    /// Gives some columns the exchanges and the updates of those that are `factored`.
    fn update_columns(&mut self, a: Matrix, factored: Range<usize>, columns: Range<usize>) -> Result<()> {
        let below = factored.end..a.rows;
        let u = a.part(factored.clone(), columns.clone());
        self.exchange(Chore::Exchange, factored.clone(), a.part(0..a.rows, columns.clone()))?;
        self.divide(Left, lower(a.view.at(factored.start, factored.start), Unit), u)?;
        self.subtract_product(a.part(below.clone(), factored), u, a.part(below, columns))
    }

    /// Runs `solve` on a copy of the right-hand sides, if there are any.
    fn solve(&mut self, solve: impl FnOnce(&mut Self, Matrix) -> Result<()>) -> Result<()> {
        let b = Matrix::new(self.problem.view(B), self.problem.n, self.problem.k);
        let x = self.copy_of(b)?;
        solve(self, x)?;
        self.write(Chore::CopyIfSound, x.view, b)
    }

    pub(super) fn solve_with_lu(&mut self) -> Result<()> {
        let (a, is_transposed) = (self.problem.a(), self.problem.option.transposes());
        self.solve(|steps, x| {
            if is_transposed {
                steps.divide(Left, lower(a, NonUnit), x)?;
                steps.divide(Left, upper(a, Unit), x)?;
                steps.exchange(Chore::ExchangeBackwards, 0..x.rows, x)
            } else {
                steps.exchange(Chore::Exchange, 0..x.rows, x)?;
                steps.divide(Left, lower(a, Unit), x)?;
                steps.divide(Left, upper(a, NonUnit), x)
            }
        })
    }

    pub(super) fn invert(&mut self, a: Matrix) -> Result<()> {
        let n = a.rows;
        let factors = if a.view.suits_blas() { a } else { self.copy_of(a)? };
        let x = self.temporary(n, n);
        self.check(Chore::CheckDiagonal, a)?;
        self.write(Chore::Identity, View::UNUSED, x)?;
        for rows in blocks(n, (n / 4).next_multiple_of(BLOCK_COLUMNS)) {
            // The inverse of U has only zeros to the left of these.
            let start = rows.start;
            self.divide(Right, upper(factors.view.at(start, start), NonUnit), x.part(rows, start..n))?;
        }
        self.divide(Right, lower(factors.view, Unit), x)?;
        self.exchange(Chore::ExchangeBackwards, 0..n - 1, x.transposed())?;
        self.write(Chore::CopyIfSound, x.view, Matrix::new(self.problem.inverse(), n, n))
    }

    /// Looks left, a block of columns at a time. gemm would write the other triangle, so it works on a copy.
    pub(super) fn cholesky(&mut self, a: Matrix) -> Result<()> {
        let n = a.rows;
        if n <= WHOLE_SIDE {
            return self.take_task(self.task_on(Operation::Cholesky, a));
        }
        let used = self.used;
        let l = self.temporary(n, n);
        for block in blocks(n, BLOCK_COLUMNS) {
            self.write(Chore::Zero, View::UNUSED, l.part(block.clone(), block))?;
        }
        self.write(Chore::CopyLower, a.view, l)?;
        for block in blocks(n, BLOCK_COLUMNS) {
            let Range { start, end } = block;
            let diagonal = l.part(start..end, start..end);
            let beside = l.part(start..end, 0..start);
            self.subtract_product(l.part(start..n, 0..start), beside.adjoint(), l.part(start..n, start..end))?;
            self.take_task(Task { first: start, ..self.task_on(Operation::Cholesky, diagonal) })?;
            self.divide(Right, upper(diagonal.view.adjoint(), NonUnit), l.part(end..n, start..end))?;
        }
        self.used = used;
        self.write(Chore::CopyLower, l.view, a)
    }

    pub(super) fn solve_with_cholesky(&mut self) -> Result<()> {
        let l = self.problem.a();
        self.solve(|steps, x| {
            steps.divide(Left, lower(l, NonUnit), x)?;
            steps.divide(Left, upper(l.adjoint(), NonUnit), x)
        })
    }
}
