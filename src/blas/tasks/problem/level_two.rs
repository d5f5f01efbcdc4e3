//! What the arguments of the routines on a matrix and vectors mean.

use super::{A, Band, Diagonal, Goal, Storage, Task, X, Y, described};
use invar_base::{Access, Result, Scalar, Triangle};
use invar_batch::{Checked, Described, LateScalar, Setting};

/// The triangle that `uplo` names, when the matrix is taken to be stored by columns.
#[inline(always)]
pub(super) fn stored_triangle<R, const N: usize>(checked: &Checked<R, N>, uplo: Setting) -> Triangle {
    let triangle = if uplo == Setting::Upper { Triangle::Upper } else { Triangle::Lower };
    triangle.by_columns(checked.is_row_major)
}

/// How a routine stores half of a square matrix.
#[derive(Clone, Copy)]
enum Half {
    Full,
    Packed,
    /// With so many diagonals beside the main one.
    Banded(usize),
}

impl Half {
    #[inline(always)]
    fn band(self, side: usize, triangle: Triangle) -> Band {
        match self {
            Self::Full => Band::triangle(side, triangle, Storage::Full),
            Self::Packed => Band::triangle(side, triangle, Storage::Packed(triangle)),
            Self::Banded(width) => Band::half(side, triangle, width),
        }
    }
}

/// Gives a product its scalars, and leaves out what they make needless.
#[inline(always)]
fn with_scalars(mut task: Task, [alpha, beta]: [Scalar; 2]) -> Task {
    task.alpha = alpha;
    task.beta = beta;
    if beta == Scalar::ZERO {
        task.operands[Y].access = Access::Write;
    }
    if alpha == Scalar::ZERO {
        task.goal = Goal::Multiply { along_rows: false, down_columns: false, in_place: false };
        task.diagonal = Diagonal::InBand;
        task.ignore([A, X]);
        if beta == Scalar::ONE {
            task.do_nothing();
        }
    }
    task
}

described!(Gbmv, GBMV, 3, |checked| {
    let [trans] = checked.options();
    let [m, n, below, above] = checked.sizes();
    let band =
        if checked.is_row_major { Band::diagonals(n, m, above, below) } else { Band::diagonals(m, n, below, above) };
    let down_columns = trans.transposes() != checked.is_row_major;
    let goal = Goal::Multiply { along_rows: !down_columns, down_columns, in_place: false };
    let task = Task::new(checked, goal, if trans.transposes() { n } else { m });
    let conjugates = trans.conjugates(checked.dtype);
    Ok(with_scalars(
        Task { band, conjugates_rows: conjugates, conjugates_columns: conjugates, ..task },
        checked.scalars(),
    ))
});

#[inline(always)]
fn symmetric_product<R: Described<3>>(checked: &Checked<R, 3>, n: usize, half: Half) -> Task {
    let [uplo] = checked.options();
    let triangle = stored_triangle(checked, uplo);
    let task = Task::new(checked, Goal::Multiply { along_rows: true, down_columns: true, in_place: false }, n);
    let band = half.band(n, triangle).strict(triangle);
    with_scalars(Task { band, diagonal: Diagonal::Stored, ..task }, checked.scalars())
}

described!(Symv, SYMV, 3, |checked| Ok(symmetric_product(checked, checked.sizes::<1>()[0], Half::Full)));
described!(Spmv, SPMV, 3, |checked| Ok(symmetric_product(checked, checked.sizes::<1>()[0], Half::Packed)));

described!(Sbmv, SBMV, 3, |checked| {
    let [n, k] = checked.sizes();
    Ok(symmetric_product(checked, n, Half::Banded(k)))
});

#[inline(always)]
fn triangular_product<R: Described<2>>(checked: &Checked<R, 2>, n: usize, half: Half) -> Task {
    let [uplo, trans, diag] = checked.options();
    let triangle = stored_triangle(checked, uplo);
    let down_columns = trans.transposes() != checked.is_row_major;
    let conjugates = trans.conjugates(checked.dtype);
    Task {
        band: half.band(n, triangle).strict(triangle),
        diagonal: if diag == Setting::Unit { Diagonal::Unit } else { Diagonal::Stored },
        conjugates_rows: conjugates,
        conjugates_columns: conjugates,
        ..Task::new(checked, Goal::Multiply { along_rows: !down_columns, down_columns, in_place: true }, n)
    }
}

described!(Trmv, TRMV, 2, |checked| Ok(triangular_product(checked, checked.sizes::<1>()[0], Half::Full)));
described!(Tpmv, TPMV, 2, |checked| Ok(triangular_product(checked, checked.sizes::<1>()[0], Half::Packed)));

described!(Tbmv, TBMV, 2, |checked| {
    let [n, k] = checked.sizes();
    Ok(triangular_product(checked, n, Half::Banded(k)))
});

#[inline(always)]
fn update<R: Described<N>, const N: usize>(checked: &Checked<R, N>, band: Band, has_two_ranks: bool) -> Task {
    let [alpha] = checked.scalars();
    let mut task = Task { alpha, beta: alpha, band, ..Task::new(checked, Goal::Update { has_two_ranks }, band.rows) };
    if alpha == Scalar::ZERO {
        task.do_nothing();
    }
    task
}

described!(Ger, GER, 3, |checked| {
    let [m, n] = checked.sizes();
    let band = if checked.is_row_major { Band::whole(n, m) } else { Band::whole(m, n) };
    Ok(Task { exchanges_vectors: checked.is_row_major, ..update(checked, band, false) })
});

/// A row with three operands has two vectors, and so two ranks.
#[inline(always)]
fn symmetric_update<R: Described<N>, const N: usize>(checked: &Checked<R, N>, half: Half) -> Task {
    let [uplo] = checked.options();
    let [n] = checked.sizes();
    let triangle = stored_triangle(checked, uplo);
    let mut task = update(checked, half.band(n, triangle), N == 3);
    if matches!(half, Half::Full) {
        task.operands[A].triangle = Some(triangle);
    }
    task
}

described!(Syr, SYR, 2, |checked| Ok(symmetric_update(checked, Half::Full)));
described!(Her, HER, 2, |checked| Ok(symmetric_update(checked, Half::Full)));
described!(Spr, SPR, 2, |checked| Ok(symmetric_update(checked, Half::Packed)));
described!(Hpr, HPR, 2, |checked| Ok(symmetric_update(checked, Half::Packed)));
described!(Syr2, SYR2, 3, |checked| Ok(symmetric_update(checked, Half::Full)));
described!(Spr2, SPR2, 3, |checked| Ok(symmetric_update(checked, Half::Packed)));

/// Makes a symmetric product Hermitian. By columns, a row-major Hermitian matrix is its own conjugate.
pub fn hermitian_product(task: &mut Task, is_row_major: bool) {
    task.conjugates_rows = is_row_major;
    task.conjugates_columns = !is_row_major;
    if task.diagonal == Diagonal::Stored {
        task.diagonal = Diagonal::Real;
    }
}

/// Conjugates the caller's second vector in an update.
pub fn conjugated_update(task: &mut Task, is_row_major: bool) {
    task.conjugates_rows = is_row_major;
    task.conjugates_columns = !is_row_major;
}

/// Makes a symmetric update Hermitian.
pub fn hermitian_update(task: &mut Task, is_row_major: bool) {
    conjugated_update(task, is_row_major);
    task.diagonal = Diagonal::Real;
    if is_row_major {
        task.alpha = LateScalar::conjugate(task.alpha);
    }
    task.beta = LateScalar::conjugate(task.alpha);
}

/// Turns a triangular product into the solve that undoes it.
pub fn solve(task: &mut Task, _: bool) {
    task.goal = Goal::Solve { is_transposed: matches!(task.goal, Goal::Multiply { down_columns: true, .. }) };
}
