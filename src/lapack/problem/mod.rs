//! Validated descriptions of work, and the order in which every device rounds it.
//!
//! Which steps a problem takes depends only on its routine, its type and its sizes. The one exception is a solve, which
//! a device may give to its own kernel or to trsm, since both round alike.

mod blocked;
pub mod routines;
pub mod table;
mod task;
mod view;

pub use blocked::{Step, Steps};
pub use task::{
    BAD_PIVOT, Chore, HEADROOM, INVERSE_BLOCK, LONGEST_QR_CHAIN, Operation, Rescaling, Task, WHOLE_SIDE,
    least_huge_size, qr_run_rows,
};
pub use view::View;

use invar_base::{DataType, Error, Status};
use invar_batch::{BatchOperand, Group, Matrices, Setting, row};

/// The places of a problem's operands. Every routine has an A and an `info`. The list is the pivots or `tau`, and B is
/// any second matrix.
pub const A: usize = 0;
pub const LIST: usize = 1;
pub const B: usize = 2;
pub const INFO: usize = 3;

/// Panels are this wide, where a matrix is too large to be factored whole.
const PANEL_COLUMNS: usize = 32;
/// The most bytes of A and B in a least-squares task. Every GPU has so much local memory to spare.
const LEAST_SQUARES_BYTES: usize = 40 << 10;

/// What a routine computes. The sizes are those of [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Factors A, and then solves for the `k` columns of B, if there are any.
    Lu,
    Cholesky,
    /// Solves for the `k` columns of B, with the factors in A.
    LuSolve,
    CholeskySolve,
    /// Inverts from the factors in A, into B or else in place.
    Inverse {
        in_place: bool,
    },
    Qr,
    /// Multiplies the `m` by `n` B by the product of `k` reflectors.
    ApplyQ {
        on_left: bool,
    },
    /// Replaces A by the first columns of such a product.
    FormQ,
    /// For the `k` columns of B.
    LeastSquares,
}

/// `count` entries of one shape. A is `m` by `n`, unless the goal says otherwise.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    pub goal: Goal,
    pub m: usize,
    pub n: usize,
    pub k: usize,
    pub count: usize,
    has_pivots: bool,
    is_row_major: bool,
    /// The routine's `trans` or `uplo`, if it has one.
    option: Setting,
    operands: [BatchOperand; 4],
}

// SAFETY: the views of every task, product and solve lie within these operands, or else in scratch.
unsafe impl Group<4> for Problem {
    #[inline]
    fn count(&self) -> usize {
        self.count
    }

    /// Even an empty matrix has an `info`.
    #[inline]
    fn has_work(&self) -> bool {
        self.count > 0
    }

    fn set_count(&mut self, count: usize) {
        self.count = count;
    }

    #[inline]
    fn operands(&self) -> [BatchOperand; 4] {
        self.operands
    }

    fn relocate(&mut self, index: usize, matrices: Matrices, ld: usize) {
        self.operands[index].matrices = matrices;
        self.operands[index].ld = ld;
    }
}

/// A device's choice, for a task with right-hand sides: its own kernel, or else trsm.
pub type SolvesItself = fn(&Task, DataType) -> bool;

impl Problem {
    #[inline]
    fn view(&self, index: usize) -> View {
        let BatchOperand { matrices, ld, .. } = self.operands[index];
        View { is_transposed: self.is_row_major && matches!(index, A | B), ..View::new(matrices, ld) }
    }

    /// A as the goal sees it: op(A), or a Hermitian matrix by its lower triangle.
    #[inline]
    fn a(&self) -> View {
        match self.option {
            _ if matches!(self.goal, Goal::ApplyQ { .. }) => self.view(A),
            Setting::Transposed => self.view(A).transposed(),
            Setting::ConjugateTransposed | Setting::Upper => self.view(A).adjoint(),
            _ => self.view(A),
        }
    }

    /// A task on the problem's own operands and sizes.
    #[inline]
    fn task(&self, operation: Operation) -> Task {
        let Self { m, n, k, count, has_pivots, .. } = *self;
        let (a, list, b, info) = (self.a(), self.view(LIST), self.view(B), self.view(INFO));
        Task { operation, m, n, right_sides: k, first: 0, count, has_pivots, a, list, b, info }
    }

    /// Whether there is nothing to compute but `info`.
    #[inline]
    fn is_empty(&self) -> bool {
        let has_no_matrix = self.m == 0 || self.n == 0;
        match self.goal {
            Goal::LeastSquares => self.k == 0,
            Goal::LuSolve | Goal::CholeskySolve | Goal::ApplyQ { .. } => has_no_matrix || self.k == 0,
            _ => has_no_matrix,
        }
    }

    /// The one task that does it all, if there is one.
    #[inline]
    pub fn as_task(&self, dtype: DataType, solves_itself: SolvesItself) -> Option<Task> {
        if self.is_empty() {
            return Some(self.task(Operation::Chore(Chore::ClearInfo)));
        }
        let is_small = self.m.max(self.n) <= WHOLE_SIDE;
        let operation = match self.goal {
            Goal::Qr if blocked::is_one_qr_task(self.m, self.n, dtype) => Operation::Qr,
            Goal::LeastSquares if self.is_one_least_squares_task(dtype) => return Some(self.task(Operation::Qr)),
            Goal::Lu if is_small || self.n <= PANEL_COLUMNS && self.k == 0 => Operation::Lu,
            _ if !is_small => return None,
            Goal::Cholesky => Operation::Cholesky,
            Goal::LuSolve => Operation::LuSolve { is_transposed: self.option.transposes() },
            Goal::CholeskySolve => Operation::CholeskySolve,
            Goal::Inverse { .. } => return Some(Task { b: self.inverse(), ..self.task(Operation::Invert) }),
            _ => return None,
        };
        Some(self.task(operation)).filter(|task| self.k == 0 || solves_itself(task, dtype))
    }

    fn is_one_least_squares_task(&self, dtype: DataType) -> bool {
        let Self { m, n, k, .. } = *self;
        let is_overdetermined = self.option == Setting::Plain && (1..=m).contains(&n);
        is_overdetermined && m.max(k) <= LONGEST_QR_CHAIN && (m + 1) * (n + k) * dtype.size() <= LEAST_SQUARES_BYTES
    }

    /// Where an inverse goes.
    fn inverse(&self) -> View {
        self.view(if self.goal == (Goal::Inverse { in_place: true }) { A } else { B })
    }
}

#[cold]
pub fn bad_pivot() -> Error {
    Error::new(Status::InvalidData, "ipiv holds a pivot that is not between 1 and n")
}
