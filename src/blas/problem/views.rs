//! Every routine but gemm and syrk, as one of a few operations on three views: inputs A and B, and the output C.
//!
//! A view is a matrix with a signed step along each axis, so layouts, sides, triangles, transposes and increments add no
//! cases to the kernels. Every back end rounds as [`Operation`] says, with the `madd` of [`GemmGroup`](super::GemmGroup)'s
//! module and these:
//!
//! ```text
//! times(x, y)  = madd(x, y, -0)
//! scaled(x, s) = x if s is 1, and else times(x, s)
//! inverse(d)   = 1 / d for real types. For complex ones, with `big` the part of d that is larger in size (the real
//!                one in a tie):  r = small / big;  q = 1 / fma(small, r, big);  (q, -r q) if big is d.re, else (r q, -q)
//! over(x, d)   = times(x, inverse(d)) if d is moderate, and else divide(x, d), both as `invar_host::number` defines them
//! ```
//!
//! The sums here are the short ones. [`super::sums`] says how long ones are cut.

use super::{BatchOperand, Group, Matrices};
use invar_base::{Addr, Scalar};

pub const DOT_BYTES: usize = super::sums::LANES_BYTES;
pub const DOT_FROM_BYTES: usize = 2 * DOT_BYTES;

/// All but the last four work element by element on `m` by `n` views, and an input may then be the same view as C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// `c = +0`
    Zero,
    /// `c = a`, bit for bit.
    Copy,
    /// `c = times(a, alpha)`
    Scale,
    /// `c = madd(a, alpha, scaled(b, beta))`
    Add,
    /// `c = times(a, b)`
    Multiply,
    /// C is one number: `for i in 0..m { c = madd(a[i], alpha, c) }`.
    Accumulate,
    /// The `m` by `n` A times the column B, into the column C, exactly as gemm does it.
    Apply,
    /// As `Apply`, for contiguous rows of at least [`DOT_FROM_BYTES`]. A row has a sum for each of the L elements in
    /// [`DOT_BYTES`]. Term p goes to sum `p % L`, except that those after the last whole L go to the last sums. Then the
    /// second half of the sums is added to the first, until one is left.
    Dot,
    /// A is `m` by `m` and lower triangular, and each of C's `n` columns is solved from the top down:
    /// `r = scaled(c[i], alpha);  for p in 0..i { r = madd(c[p], -a[i, p], r) };  c[i] = over(r, a[i, i])`.
    /// With a `unit` diagonal, `c[i] = r`.
    Solve { unit: bool },
}

impl Operation {
    #[inline]
    pub fn is_elementwise(self) -> bool {
        !matches!(self, Self::Accumulate | Self::Apply | Self::Dot | Self::Solve { .. })
    }

    /// Whether it reads A, and B.
    #[inline]
    pub fn inputs(self) -> [bool; 2] {
        [self != Self::Zero, matches!(self, Self::Add | Self::Multiply | Self::Apply | Self::Dot)]
    }
}

/// How a view follows from an operand as it is stored. An operand of one row is repeated as often as is needed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub operand: u8,
    pub transposed: bool,
    pub conjugate: bool,
    /// Whether the view's rows, and its columns, are in reverse order.
    pub reversed: [bool; 2],
}

impl Reading {
    pub const fn plain(operand: usize) -> Self {
        Self { operand: operand as u8, transposed: false, conjugate: false, reversed: [false; 2] }
    }
}

/// `count` entries of one shape, with the operands that locating and staging see.
#[derive(Clone, Copy, Debug)]
pub struct ViewGroup {
    pub(super) operation: Operation,
    pub m: usize,
    pub n: usize,
    pub count: usize,
    pub(super) alpha: Scalar,
    pub(super) beta: Scalar,
    pub(super) operands: [BatchOperand; 3],
    pub(super) readings: [Reading; 3],
    /// Whether each A and its C start at the same address, as in imatcopy.
    pub(super) in_place: bool,
}

impl Group<3> for ViewGroup {
    #[inline]
    fn count(&self) -> usize {
        self.count
    }

    #[inline]
    fn has_work(&self) -> bool {
        self.count > 0 && self.m > 0 && self.n > 0
    }

    fn set_count(&mut self, count: usize) {
        self.count = count;
    }

    #[inline]
    fn operands(&self) -> [BatchOperand; 3] {
        self.operands
    }

    fn relocate(&mut self, index: usize, matrices: Matrices, ld: usize) {
        (self.operands[index].matrices, self.operands[index].ld) = (matrices, ld);
    }
}

/// Element (i, j) of an entry is `first + i * steps[0] + j * steps[1]` elements after the entry's address.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub matrices: Matrices,
    pub first: isize,
    pub steps: [isize; 2],
    pub conjugate: bool,
}

impl View {
    pub const UNUSED: Self = Self::dense(Addr::NULL, 0, 0);

    /// Matrices of this size with no gaps, one after another.
    pub const fn dense(base: Addr, rows: usize, columns: usize) -> Self {
        let steps = [(rows > 1) as isize, if columns > 1 { rows as isize } else { 0 }];
        Self { matrices: Matrices::Strided { base, stride: rows * columns }, first: 0, steps, conjugate: false }
    }

    /// Whether neighbours in memory are neighbours in a row, rather than in a column.
    #[inline]
    pub fn runs_along_rows(&self) -> bool {
        self.steps[1] != 0 && (self.steps[0] == 0 || self.steps[1].abs() < self.steps[0].abs())
    }

    #[inline]
    pub fn transposed(self) -> Self {
        Self { steps: [self.steps[1], self.steps[0]], ..self }
    }

    #[inline]
    fn reverse(&mut self, axis: usize, len: usize) {
        self.first += (len as isize - 1) * self.steps[axis];
        self.steps[axis] = -self.steps[axis];
    }
}

/// A group as kernels see it. No size is 0, and an axis of one element has the step 0.
#[derive(Clone, Copy, Debug)]
pub struct Work {
    pub operation: Operation,
    pub m: usize,
    pub n: usize,
    pub count: usize,
    pub alpha: Scalar,
    pub beta: Scalar,
    pub views: [View; 3],
    /// Whether an element of C may be another element of the same entry's A, so that all must be read first.
    pub overlaps: bool,
}

impl ViewGroup {
    #[inline(always)]
    fn view(&self, index: usize, is_used: bool) -> View {
        if !is_used {
            return View::UNUSED;
        }
        let Reading { operand, transposed, conjugate, reversed } = self.readings[index];
        let BatchOperand { matrices, rows, columns, ld, .. } = self.operands[usize::from(operand)];
        let (down, across) = ((isize::from(rows > 1), rows), (if columns > 1 { ld as isize } else { 0 }, columns));
        let axes = if transposed { [across, down] } else { [down, across] };
        let mut view = View { matrices, first: 0, steps: [axes[0].0, axes[1].0], conjugate };
        for axis in 0..2 {
            if reversed[axis] {
                view.reverse(axis, axes[axis].1);
            }
        }
        view
    }

    #[inline(always)]
    pub fn work(&self) -> Work {
        let Self { operation, m, n, count, alpha, beta, .. } = *self;
        let [reads_a, reads_b] = operation.inputs();
        let views = [self.view(0, reads_a), self.view(1, reads_b), self.view(2, true)];
        let overlaps = self.in_place && views[0].steps != views[2].steps;
        let mut work = Work { operation, m, n, count, alpha, beta, views, overlaps };
        if operation.is_elementwise() {
            work.lengthen_columns();
        }
        work
    }
}

impl Work {
    /// Whether it transposes square matrices in place, which exchanges their elements in pairs.
    #[inline]
    pub fn is_mirrored(&self) -> bool {
        let [a, _, c] = &self.views;
        self.overlaps && self.m == self.n && a.steps == [c.steps[1], c.steps[0]]
    }

    /// Reorders and merges axes, the batch included, so that C's columns ascend in memory and are as long as can be.
    #[inline(always)]
    fn lengthen_columns(&mut self) {
        if self.m > 1 && self.views[2].steps[0] == 0 {
            // Of the copies to one place only the last one counts.
            self.views[0].reverse(0, self.m);
            (self.m, self.views[0].steps[0]) = (1, 0);
        }
        self.merge_axes();
        if self.n == 1 && self.count > 1 && !self.overlaps && matches!(self.views[2].matrices, Matrices::Strided { .. })
        {
            for view in &mut self.views {
                if let Matrices::Strided { stride, .. } = view.matrices {
                    view.steps[1] = stride as isize;
                }
            }
            (self.n, self.count) = (self.count, 1);
            self.merge_axes();
        }
    }

    #[inline(always)]
    fn merge_axes(&mut self) {
        if self.views[2].runs_along_rows() {
            (self.m, self.n) = (self.n, self.m);
            self.views.iter_mut().for_each(|view| *view = view.transposed());
        }
        if self.views[2].steps[0] < 0 {
            self.views.iter_mut().for_each(|view| view.reverse(0, self.m));
        }
        if self.views.iter().all(|view| view.steps[1] == view.steps[0].wrapping_mul(self.m as isize)) {
            (self.m, self.n) = (self.m * self.n, 1);
            self.views.iter_mut().for_each(|view| view.steps[1] = 0);
        }
    }
}
