//! What the kernels do, and how they round it. `madd`, `times`, `inverse` and `over` are those of gemm and trsm, and
//! `less(r, x, a)` is `madd(x, -a, r)`.
//!
//! In LU, Cholesky and substitution, each element takes its updates one at a time in the order of k. So a kernel may look
//! left or right, and block as it likes. In all of them, size(x) is `|x.re| + |x.im|`.

use super::View;
use invar_host::simd::two_to;

/// The most rows and columns that a task factors, solves with or inverts, unless it is a panel. trsm sums this many terms
/// in one chain.
pub const WHOLE_SIDE: usize = 256;
/// A row of an inverse skips its leading zeros in blocks of this many.
pub const INVERSE_BLOCK: usize = 16;
/// The most rows over which QR sums in one chain.
pub const LONGEST_QR_CHAIN: usize = 128;
/// The `info` of an entry that has a pivot out of range.
pub const BAD_PIVOT: i64 = -1;

/// The rows in each run of QR's sums, in a matrix of `m` rows. There are at most 32 runs.
pub fn qr_run_rows(m: usize) -> usize {
    if m <= LONGEST_QR_CHAIN { m } else { m.div_ceil(32).max(32) }
}

/// Least squares divides an operand that has a *huge* element by this, which leaves room for the growth in any reflection.
pub const HEADROOM: f64 = (1 << 24) as f64;

/// The least size of a huge element. `view.cl` has the same numbers.
#[inline(always)]
pub const fn least_huge_size(is_double: bool) -> f64 {
    two_to(if is_double { 1000 } else { 104 })
}

/// The powers of two by which QR keeps a column's sum of squares away from the ends of the range.
pub struct Rescaling {
    /// Below this total the column is multiplied by `up`, and above the greatest by `down`.
    pub least_total: f64,
    pub greatest_total: f64,
    pub up: f64,
    pub down: f64,
}

impl Rescaling {
    /// `qr.cl` has the same numbers.
    #[inline(always)]
    pub const fn of(is_double: bool) -> Self {
        if is_double {
            Self { least_total: two_to(-900), greatest_total: two_to(1000), up: two_to(600), down: two_to(-600) }
        } else {
            Self { least_total: two_to(-70), greatest_total: two_to(100), up: two_to(90), down: two_to(-80) }
        }
    }
}

/// A is `m` by `n`. The factorisations ignore whether its view is conjugated, since that commutes with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// For each k, the pivot is the first of the greatest size in column k, where a NaN's size is 0. With d the pivot, or
    /// 1 if that is 0, `l[i, k] = over(a[i, k], d)` and `a[i, j] = less(a[i, j], a[k, j], l[i, k])`.
    ///
    /// It then does `LuSolve` for any right-hand sides, unless a pivot was 0.
    Lu,
    /// On the lower triangle. For each k, with d the real part of `a[k, k]`: `l[k, k] = sqrt(d)`, each part of `a[i, k]` is
    /// multiplied by `1 / sqrt(d)`, and `a[i, j] = less(a[i, j], l[i, k], conj(l[j, k]))`. If d is not positive, it stays on
    /// the diagonal and the multiplier is 0.
    ///
    /// It then does `CholeskySolve` for any right-hand sides, unless that has happened.
    Cholesky,
    /// Exchanges B's rows, and solves with the lower triangle and then the upper one, exactly as trsm does. If A is a
    /// transposed view of the factors, the unit diagonal is the upper triangle's, and the exchanges come last.
    LuSolve {
        is_transposed: bool,
    },
    /// Solves with the lower triangle and then with its adjoint, exactly as trsm does.
    CholeskySolve,
    /// Solves X A = I into B, which may be A. For row i, with f the greatest multiple of [`INVERSE_BLOCK`] up to i:
    ///
    /// ```text
    /// z[j] = +0 for j < i, and else:  r = identity[i, j];  for k in f..j { r = less(r, z[k], u[k, j]) };  over(r, u[j, j])
    /// x[j] = z[j], and then:  for k in (j + 1..n).rev() { x[j] = less(x[j], x[k], l[k, j]) }
    /// ```
    ///
    /// The columns are then exchanged, from the last but one: the last pivot is not read. B is not written if U has a zero on its diagonal.
    Invert,
    /// A sum over rows is a chain from +0 for each run of [`qr_run_rows`], and the runs are added in turn. For each k, with
    /// alpha the diagonal element and x the column below it:
    ///
    /// ```text
    /// total = the sum of the squares of x's parts, and then of alpha's. If it is near either end of the range, x and
    ///         alpha are first multiplied by a power of two, and beta is divided by it afterwards.
    /// beta  = sqrt(total), with the sign opposite to alpha.re's;  tau = ((beta - alpha.re) / beta, -alpha.im / beta)
    /// v[i]  = times(x[i], inverse(alpha - beta))
    /// w     = times(a[k, j] + the sum of madd(a[i, j], conj(v[i]), ...), conj(tau))
    /// a[k, j] -= w;  a[i, j] = less(a[i, j], w, v[i])
    /// ```
    ///
    /// If x and alpha.im are all zeros, then beta is alpha, tau is 0, and 1 stands for the inverse.
    ///
    /// With right-hand sides, of `m` rows, it solves by least squares and keeps no tau. They are reflected as further
    /// columns of A would be, and their first rows are then divided by R as trsm does it. If R has a zero on its diagonal,
    /// they are not written, unless R is all zeros, which clears them. A and B are each first divided by [`HEADROOM`] if they
    /// have a huge element. That is undone in R, and in the right-hand sides for A and then for B.
    Qr,
    Chore(Chore),
}

/// The small steps between the products and solves of a large problem. An entry is *sound* while its `info` is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    /// B = A, both `m` by `n`.
    Copy,
    /// The same, on and below the diagonal.
    CopyLower,
    CopyIfSound,
    /// B = 0.
    Zero,
    Identity,
    /// Writes out the `n` reflectors below A's diagonal, with their ones and zeros, in B's first `n` columns. The next `n`
    /// are those times the list's elements.
    Reflectors,
    /// Exchanges rows of B's `n` columns by the `m` pivots from `first` on, unless `info` is [`BAD_PIVOT`].
    Exchange,
    /// The same, from the last pivot.
    ExchangeBackwards,
    /// Sets A's one element, which is a flag that was 0, if B has a huge element.
    FindHuge,
    /// Divides B by [`HEADROOM`] if that flag is set.
    Shrink,
    /// Multiplies B by it if the flag is set.
    Grow,
    /// The same, on and above the diagonal.
    GrowUpper,
    ClearInfo,
    /// Sets `info` to [`BAD_PIVOT`] if the task has pivots and one of the `n` is out of range, or else to 0.
    CheckPivots,
    /// The same without the last pivot, but then to the position of the first zero among the `n` on A's diagonal.
    CheckDiagonal,
    /// If A's upper triangle of side `n` is all zeros, clears `m` rows of the right-hand sides, and `info`.
    ClearIfZero,
}

impl Chore {
    /// Whether it takes `n` columns of B, each apart from the others. Any other chore sets `info`.
    #[inline]
    pub fn writes_columns(self) -> bool {
        !matches!(self, Self::ClearInfo | Self::CheckPivots | Self::CheckDiagonal | Self::ClearIfZero)
    }
}

/// One operation on `count` entries. Unless it is `ClearInfo`, no size that it uses is 0.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    pub operation: Operation,
    pub m: usize,
    pub n: usize,
    /// B's columns, in a solve.
    pub right_sides: usize,
    /// The steps of the factorisation that come before this panel. They are added to its pivots and `info`, and it leaves
    /// an `info` alone that they have set. The list starts with their items.
    pub first: usize,
    pub count: usize,
    /// Whether the list has pivots, which count from 1. Otherwise it has `tau`, or is not used.
    pub has_pivots: bool,
    pub a: View,
    pub list: View,
    pub b: View,
    pub info: View,
}

impl Task {
    /// The steps of its factorisation.
    #[inline]
    pub fn steps(&self) -> usize {
        self.m.min(self.n)
    }

    /// Whether it checks pivots that the caller has given.
    #[inline]
    pub fn checks_pivots(&self) -> bool {
        let reads_pivots = matches!(
            self.operation,
            Operation::LuSolve { .. } | Operation::Invert | Operation::Chore(Chore::CheckPivots | Chore::CheckDiagonal)
        );
        self.has_pivots && reads_pivots
    }
}
