//! The steps of QR, of multiplying by its Q, and of least squares.

use super::{BLOCK_COLUMNS, Matrix, Steps, blocks, lower, upper};
use crate::problem::{B, Chore, LONGEST_QR_CHAIN, Operation, PANEL_COLUMNS, Problem, Task, View};
use invar_base::{DataType, Result};
use invar_batch::Setting::{Left, NonUnit, Right, Unit};

/// The most bytes in a matrix that one task factors, unless it is a narrow panel.
const WHOLE_QR_BYTES: usize = 128 << 10;
/// A taller panel is too large for a GPU's local memory. Its QR factorisation then wants contiguous rows.
const TALLEST_QR_BY_COLUMNS: usize = 512;

fn is_qr_panel(m: usize, n: usize, dtype: DataType) -> bool {
    n <= PANEL_COLUMNS || m.max(n) <= LONGEST_QR_CHAIN && m * n * dtype.size() <= WHOLE_QR_BYTES
}

pub fn is_one_qr_task(m: usize, n: usize, dtype: DataType) -> bool {
    is_qr_panel(m, n, dtype) && m <= TALLEST_QR_BY_COLUMNS
}

/// The reflectors that are applied together, out of `count`.
fn reflectors_in_block(count: usize) -> usize {
    if count > 4 * BLOCK_COLUMNS { BLOCK_COLUMNS } else { PANEL_COLUMNS }
}

/// How a product of reflectors multiplies a matrix.
#[derive(Clone, Copy)]
struct Action {
    on_left: bool,
    is_adjoint: bool,
}

impl Action {
    const Q: Self = Self { on_left: true, is_adjoint: false };
    const ADJOINT_OF_Q: Self = Self { on_left: true, is_adjoint: true };

    /// Whether the first reflector acts first.
    fn goes_forwards(self) -> bool {
        self.on_left == self.is_adjoint
    }
}

impl Steps<'_> {
    /// `a` suits BLAS.
    pub(super) fn qr(&mut self, a: Matrix, tau: View) -> Result<()> {
        if is_qr_panel(a.rows, a.columns, self.dtype) {
            return self.qr_of_panel(a, tau);
        }
        let steps = a.rows.min(a.columns);
        for block in blocks(steps, reflectors_in_block(steps)) {
            let rest = a.after(block.start, block.start);
            let tau = tau.at(block.start, 0);
            if is_qr_panel(rest.rows, rest.columns, self.dtype) {
                return self.qr_of_panel(rest, tau);
            }
            let panel = rest.part(0..rest.rows, 0..block.len());
            self.qr(panel, tau)?;
            self.apply_block(panel, tau, Action::ADJOINT_OF_Q, rest.after(0, block.len()))?;
        }
        Ok(())
    }

    fn qr_of_panel(&mut self, a: Matrix, tau: View) -> Result<()> {
        if a.rows <= TALLEST_QR_BY_COLUMNS {
            return self.take_task(Task { list: tau, ..self.task_on(Operation::Qr, a) });
        }
        let used = self.used;
        let by_rows = self.copy_of(a.transposed())?.transposed();
        self.take_task(Task { list: tau, ..self.task_on(Operation::Qr, by_rows) })?;
        self.used = used;
        self.write(Chore::Copy, by_rows.view, a)
    }

    /// Multiplies `c`, which suits BLAS, by a few reflectors at once.
    ///
    /// With V for the reflectors and S for V times tau, the one in column k takes `v[k] w[k]` from C on the left side. Here
    /// `w[k]` is `adjoint(s[k])` times what the earlier ones have left of C. So the rows of W solve a triangular system,
    /// whose matrix is `adjoint(S) V` with ones on the diagonal. The right side is the mirror image.
    fn apply_block(&mut self, reflectors: Matrix, tau: View, action: Action, c: Matrix) -> Result<()> {
        if c.is_empty() {
            return Ok(());
        }
        let used = self.used;
        let Matrix { rows, columns: width, .. } = reflectors;
        let both = self.temporary(rows, 2 * width);
        let (v, s) = (both.part(0..rows, 0..width), both.after(0, width));
        let task = self.task_on(Operation::Chore(Chore::Reflectors), reflectors);
        self.take_task(Task { list: tau.conjugated_if(!action.goes_forwards()), b: both.view, ..task })?;

        let couplings = self.temporary(width, width);
        let triangle = if action.is_adjoint { lower(couplings.view, Unit) } else { upper(couplings.view, Unit) };
        if action.on_left {
            let w = self.temporary(width, c.columns);
            self.product(1.0, s.adjoint(), v, 0.0, couplings)?;
            self.product(1.0, s.adjoint(), c, 0.0, w)?;
            self.divide(Left, triangle, w)?;
            self.subtract_product(v, w, c)?;
        } else {
            let w = self.temporary(c.rows, width);
            self.product(1.0, v.adjoint(), s, 0.0, couplings)?;
            self.product(1.0, c, s, 0.0, w)?;
            self.divide(Right, triangle, w)?;
            self.subtract_product(w, v.adjoint(), c)?;
        }
        self.used = used;
        Ok(())
    }

    /// The same for any number of reflectors.
    fn apply_all(&mut self, reflectors: Matrix, tau: View, action: Action, c: Matrix) -> Result<()> {
        let mut waiting = blocks(reflectors.columns, reflectors_in_block(reflectors.columns));
        while let Some(block) = if action.goes_forwards() { waiting.next() } else { waiting.next_back() } {
            let start = block.start;
            let changed = if action.on_left { c.after(start, 0) } else { c.after(0, start) };
            self.apply_block(reflectors.part(start..reflectors.rows, block), tau.at(start, 0), action, changed)?;
        }
        Ok(())
    }

    pub(super) fn apply_q(&mut self, on_left: bool, tau: View) -> Result<()> {
        let Problem { m, n, k, option, .. } = self.problem;
        let reflectors = Matrix::new(self.problem.a(), if on_left { m } else { n }, k);
        let action = Action { on_left, is_adjoint: option.transposes() };
        let c = Matrix::new(self.problem.view(B), m, n);
        self.check(Chore::ClearInfo, c)?;
        self.through_blas(c, |steps, c| steps.apply_all(reflectors, tau, action, c))
    }

    pub(super) fn form_q(&mut self, a: Matrix, tau: View) -> Result<()> {
        let k = self.problem.k;
        let q = self.temporary(a.rows, a.columns);
        self.check(Chore::ClearInfo, a)?;
        self.write(Chore::Identity, View::UNUSED, q)?;
        for block in blocks(k, reflectors_in_block(k)).rev() {
            let start = block.start;
            self.apply_block(a.part(start..a.rows, block), tau.at(start, 0), Action::Q, q.after(start, start))?;
        }
        self.write(Chore::Copy, q.view, a)
    }

    /// Returns the flag that says whether it has.
    fn shrink_if_huge(&mut self, matrix: Matrix) -> Result<View> {
        let flag = self.temporary(1, 1);
        self.write(Chore::Zero, View::UNUSED, flag)?;
        self.write(Chore::FindHuge, flag.view, matrix)?;
        self.write(Chore::Shrink, flag.view, matrix)?;
        Ok(flag.view)
    }

    /// `system` is op(A). As in LAPACK, A receives its QR factors, or its LQ factors if it is wide.
    pub(super) fn least_squares(&mut self, system: Matrix) -> Result<()> {
        let Problem { m, n, k: right_sides, option, .. } = self.problem;
        let b = Matrix::new(self.problem.view(B), m.max(n), right_sides);
        if system.is_empty() {
            self.check(Chore::ClearInfo, system)?;
            return self.write(Chore::Zero, View::UNUSED, b);
        }
        let is_overdetermined = (m >= n) != option.transposes();
        let tall = if is_overdetermined { system } else { system.adjoint() };
        self.through_blas(tall, |steps, tall| {
            let side = tall.columns;
            let tau = steps.temporary(side, 1).view;
            let x = steps.temporary(b.rows, b.columns);
            let top = x.part(0..side, 0..x.columns);
            let (given, solutions) = if is_overdetermined { (x, top) } else { (top, x) };
            steps.write(Chore::Copy, b.view, given)?;
            let a_was_huge = steps.shrink_if_huge(tall)?;
            let b_was_huge = steps.shrink_if_huge(given)?;
            steps.qr(tall, tau)?;
            steps.check(Chore::CheckDiagonal, tall)?;
            if is_overdetermined {
                steps.apply_all(tall, tau, Action::ADJOINT_OF_Q, x)?;
                steps.divide(Left, upper(tall.view, NonUnit), top)?;
            } else {
                steps.write(Chore::Zero, View::UNUSED, x.after(side, 0))?;
                steps.divide(Left, lower(tall.view.adjoint(), NonUnit), top)?;
                steps.apply_all(tall, tau, Action::Q, x)?;
            }
            steps.write(Chore::GrowUpper, a_was_huge, tall.part(0..side, 0..side))?;
            steps.write(Chore::Shrink, a_was_huge, solutions)?;
            steps.write(Chore::Grow, b_was_huge, x)?;
            steps.write(Chore::CopyIfSound, x.view, b)?;
            steps.take_task(Task { right_sides, ..steps.task_on(Operation::Chore(Chore::ClearIfZero), tall) })
        })
    }
}
