//! What the arguments of the routines on matrices mean. B is in the place of X, and C in that of Y.

use super::compound::{Compound, Inputs};
use super::level_two::stored_triangle;
use super::{A, Band, Diagonal, Goal, Storage, Task, X, Y, described};
use invar_base::{Access, Error, Result, Scalar, Transpose};
use invar_batch::{Checked, Described, LateScalar, Setting};

/// A task that updates C by products of so many `terms`. It leaves out what the scalars make needless.
#[inline(always)]
fn updating_c<R: Described<N>, const N: usize>(
    checked: &Checked<R, N>,
    compound: Compound,
    band: Band,
    terms: usize,
) -> Task {
    let [alpha, beta] = checked.scalars();
    let alpha = if terms == 0 { Scalar::ZERO } else { alpha };
    let mut task = Task { alpha, beta, band, ..Task::new(checked, Goal::Compound(compound), terms) };
    if beta == Scalar::ZERO {
        task.operands[Y].access = Access::Write;
    }
    if alpha == Scalar::ZERO {
        task.m = 0;
        task.ignore([A, X]);
        if beta == Scalar::ONE {
            task.do_nothing();
        }
    }
    task
}

#[inline(always)]
fn one_triangle<R: Described<N>, const N: usize>(
    checked: &Checked<R, N>,
    uplo: Setting,
    [transa, transb]: [Transpose; 2],
    inputs: Inputs,
) -> Task {
    let [n, k] = checked.sizes();
    let triangle = stored_triangle(checked, uplo);
    let mut task =
        updating_c(checked, Compound::OneTriangle { triangle, transa, transb, inputs }, Band::whole(n, n), k);
    task.operands[Y].triangle = Some(triangle);
    task
}

described!(Gemmt, GEMMT, 3, |checked| {
    let [uplo, transa, transb] = checked.options();
    let [transa, transb] = [transa, transb].map(|trans| trans.as_transpose(checked.dtype));
    Ok(match checked.is_row_major {
        true => one_triangle(checked, uplo, [transb, transa], Inputs::BThenA),
        false => one_triangle(checked, uplo, [transa, transb], Inputs::AThenB),
    })
});

/// A product whose second factor is `turned`, or else its first if the routine's `trans` or the layout says so.
#[inline(always)]
fn rank_update<R: Described<N>, const N: usize>(checked: &Checked<R, N>, turned: Transpose, inputs: Inputs) -> Task {
    let [uplo, trans] = checked.options();
    let turns_first = trans.transposes() != checked.is_row_major;
    one_triangle(checked, uplo, if turns_first { [turned, Transpose::None] } else { [Transpose::None, turned] }, inputs)
}

#[inline(always)]
fn hermitian_rank_update<R: Described<N>, const N: usize>(checked: &Checked<R, N>, inputs: Inputs) -> Result<Task> {
    if let [_, Setting::Transposed] = checked.options() {
        return Err(Error::argument("trans", "transposes without conjugating, which a Hermitian product must not"));
    }
    let mut task = Task { diagonal: Diagonal::Real, ..rank_update(checked, Transpose::Conjugate, inputs) };
    if checked.is_row_major && inputs == Inputs::BothWays {
        task.alpha = LateScalar::conjugate(task.alpha);
    }
    Ok(task)
}

described!(Syr2k, SYR2K, 3, |checked| Ok(rank_update(checked, Transpose::Transpose, Inputs::BothWays)));
described!(Her2k, HER2K, 3, |checked| hermitian_rank_update(checked, Inputs::BothWays));
described!(Herk, HERK, 2, |checked| hermitian_rank_update(checked, Inputs::OnlyA));

/// The output's sizes as it is stored, and whether A is on its left there.
#[inline(always)]
fn sides<R: Described<N>, const N: usize>(checked: &Checked<R, N>, side: Setting) -> (Band, bool) {
    let [m, n] = checked.sizes();
    let output = if checked.is_row_major { Band::whole(n, m) } else { Band::whole(m, n) };
    (output, (side == Setting::Left) != checked.is_row_major)
}

/// The triangle of the A that is on that side of the output, without its diagonal.
#[inline(always)]
fn half_of_a<R, const N: usize>(checked: &Checked<R, N>, uplo: Setting, output: Band, on_left: bool) -> Band {
    let triangle = stored_triangle(checked, uplo);
    Band::triangle(if on_left { output.rows } else { output.columns }, triangle, Storage::Full).strict(triangle)
}

described!(Symm, SYMM, 3, |checked| {
    let [side, uplo] = checked.options();
    let (output, on_left) = sides(checked, side);
    let half = half_of_a(checked, uplo, output, on_left);
    Ok(Task {
        diagonal: Diagonal::Stored,
        ..updating_c(checked, Compound::Symmetric { half, on_left }, output, half.rows)
    })
});

described!(Trmm, TRMM, 2, |checked| {
    let [side, uplo, trans, diag] = checked.options();
    let [alpha] = checked.scalars();
    let (output, on_left) = sides(checked, side);
    let half = half_of_a(checked, uplo, output, on_left);
    let compound = Compound::Triangular { half, on_left, trans: trans.as_transpose(checked.dtype) };
    let diagonal = if diag == Setting::Unit { Diagonal::Unit } else { Diagonal::Stored };
    let mut task = Task {
        alpha,
        beta: Scalar::ZERO,
        band: output,
        diagonal,
        ..Task::new(checked, Goal::Compound(compound), half.rows)
    };
    if alpha == Scalar::ZERO {
        task.m = 0;
        task.ignore([A]);
        task.operands[X].access = Access::Write;
    }
    Ok(task)
});
