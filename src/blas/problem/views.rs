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

use super::{A, B, C, Matrices};
use invar_base::{Access, Addr, Scalar};
use invar_batch::{BatchOperand, Group, LateScalar};

/// The sizes by which [`Operation::Dot`] cuts its sums.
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

    /// Whether it reads the input `view`, which is [`A`] or [`B`].
    #[inline]
    pub fn reads(self, view: usize) -> bool {
        if view == A {
            self != Self::Zero
        } else {
            matches!(self, Self::Add | Self::Multiply | Self::Apply | Self::Dot)
        }
    }
}

/// How a view follows from an operand as it is stored. An operand of one row is repeated as often as is needed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub operand: u8,
    pub transposed: bool,
    pub conjugate: bool,
    /// Whether the view has its last row first, and its last column first.
    pub reverses_rows: bool,
    pub reverses_columns: bool,
}

impl Reading {
    pub const fn plain(operand: usize) -> Self {
        Self {
            operand: operand as u8,
            transposed: false,
            conjugate: false,
            reverses_rows: false,
            reverses_columns: false,
        }
    }

    /// A vector as a column.
    #[inline(always)]
    pub fn column(operand: usize, runs_backwards: bool) -> Self {
        Self { transposed: true, reverses_rows: runs_backwards, ..Self::plain(operand) }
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

impl ViewGroup {
    /// A group whose views are its operands as they are stored, and whose scalars are 1. It must be `finished`.
    #[inline(always)]
    pub(super) fn new(operation: Operation, m: usize, n: usize, count: usize, operands: [BatchOperand; 3]) -> Self {
        let readings = [Reading::plain(A), Reading::plain(B), Reading::plain(C)];
        Self { operation, m, n, count, alpha: Scalar::ONE, beta: Scalar::ONE, operands, readings, in_place: false }
    }

    /// Makes it C = `factor` times `source`.
    #[inline(always)]
    pub(super) fn scale(&mut self, factor: Scalar, source: Reading) {
        self.operation = if factor == Scalar::ONE { Operation::Copy } else { Operation::Scale };
        self.alpha = factor;
        self.readings[A] = source;
    }

    /// The same, except that a `factor` of 0 clears C, whatever `source` holds.
    #[inline(always)]
    pub(super) fn scale_or_clear(&mut self, factor: Scalar, source: Reading) {
        if factor == Scalar::ZERO {
            self.operation = Operation::Zero;
        } else if LateScalar::of(factor).is_some() {
            // Only a sum's kernel looks for a 0.
            (self.operation, self.alpha, self.beta) = (Operation::Add, factor, Scalar::ZERO);
            self.readings[A] = source;
            self.readings[B] = source;
        } else {
            self.scale(factor, source);
        }
    }

    /// The group that clears this one's C.
    pub(crate) fn clearing(&self) -> Self {
        Self { operation: Operation::Zero, ..*self }
    }

    #[inline(always)]
    pub(super) fn do_nothing(&mut self) {
        self.m = 0;
    }

    /// Empties the inputs that no view reads, so that they may be null, and says whether the output is read.
    #[inline(always)]
    pub(super) fn finished(mut self) -> Self {
        let Self { operation, readings, .. } = self;
        let is_read_as = |view: usize, operand| operation.reads(view) && usize::from(readings[view].operand) == operand;
        let is_read = |operand| is_read_as(A, operand) || is_read_as(B, operand);
        for input in [A, B] {
            if !is_read(input) {
                self.operands[input].rows = 0;
            }
        }
        let updates_c = match operation {
            Operation::Accumulate | Operation::Solve { .. } => true,
            Operation::Apply | Operation::Dot => self.beta != Scalar::ZERO,
            _ => is_read(C),
        };
        self.operands[C].access = if updates_c { Access::ReadWrite } else { Access::Write };
        self
    }
}

// SAFETY: the kernels touch only the views, each of which covers the elements of one operand.
unsafe impl Group<3> for ViewGroup {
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

    fn scalars(&self) -> [Scalar; 2] {
        [self.alpha, self.beta]
    }

    fn relocate(&mut self, index: usize, matrices: Matrices, ld: usize) {
        self.operands[index].matrices = matrices;
        self.operands[index].ld = ld;
    }
}

/// The places in [`View::steps`] of the step down a column, and of that across a row.
pub const DOWN: usize = 0;
pub const ACROSS: usize = 1;

/// Element (i, j) of an entry is `first + i * steps[DOWN] + j * steps[ACROSS]` elements after the entry's address.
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
        self.steps[ACROSS] != 0 && (self.steps[DOWN] == 0 || self.steps[ACROSS].abs() < self.steps[DOWN].abs())
    }

    #[inline]
    pub fn transposed(self) -> Self {
        Self { steps: [self.steps[ACROSS], self.steps[DOWN]], ..self }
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
    fn view(&self, index: usize) -> View {
        struct Axis {
            step: isize,
            len: usize,
        }
        if index != C && !self.operation.reads(index) {
            return View::UNUSED;
        }
        let reading = self.readings[index];
        let BatchOperand { matrices, rows, columns, ld, .. } = self.operands[usize::from(reading.operand)];
        let down = Axis { step: isize::from(rows > 1), len: rows };
        let across = Axis { step: if columns > 1 { ld as isize } else { 0 }, len: columns };
        let (down, across) = if reading.transposed { (across, down) } else { (down, across) };
        let mut view = View { matrices, first: 0, steps: [down.step, across.step], conjugate: reading.conjugate };
        if reading.reverses_rows {
            view.reverse(DOWN, down.len);
        }
        if reading.reverses_columns {
            view.reverse(ACROSS, across.len);
        }
        view
    }

    #[inline(always)]
    pub fn work(&self) -> Work {
        let Self { operation, m, n, count, alpha, beta, .. } = *self;
        let views = [self.view(A), self.view(B), self.view(C)];
        let overlaps = self.in_place && views[A].steps != views[C].steps;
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
        self.overlaps && self.m == self.n && a.steps == [c.steps[ACROSS], c.steps[DOWN]]
    }

    /// Reorders and merges axes, the batch included, so that C's columns ascend in memory and are as long as can be.
    #[inline(always)]
    pub fn lengthen_columns(&mut self) {
        if self.m > 1 && self.views[C].steps[DOWN] == 0 {
            // Of the copies to one place only the last one counts.
            self.views[A].reverse(DOWN, self.m);
            self.views[A].steps[DOWN] = 0;
            self.m = 1;
        }
        self.merge_axes();
        let is_strided = matches!(self.views[C].matrices, Matrices::Strided { .. });
        if self.n == 1 && self.count > 1 && !self.overlaps && is_strided {
            // The entries become the columns of one matrix.
            for view in &mut self.views {
                if let Matrices::Strided { stride, .. } = view.matrices {
                    view.steps[ACROSS] = stride as isize;
                }
            }
            self.n = self.count;
            self.count = 1;
            self.merge_axes();
        }
    }

    #[inline(always)]
    fn merge_axes(&mut self) {
        if self.views[C].runs_along_rows() {
            std::mem::swap(&mut self.m, &mut self.n);
            self.views.iter_mut().for_each(|view| *view = view.transposed());
        }
        if self.views[C].steps[DOWN] < 0 {
            self.views.iter_mut().for_each(|view| view.reverse(DOWN, self.m));
        }
        if self.views.iter().all(|view| view.steps[ACROSS] == view.steps[DOWN].wrapping_mul(self.m as isize)) {
            self.m *= self.n;
            self.n = 1;
            self.views.iter_mut().for_each(|view| view.steps[ACROSS] = 0);
        }
    }
}
