//! What each routine's arguments mean: the problem that a group is, once it has passed the checks of its row.

use super::{A, B, Goal, INFO, LIST, Problem, table};
use invar_base::{Error, Result, Triangle};
use invar_batch::row::{Element, Form, Kind, Routine, Shape};
use invar_batch::{BatchOperand, Checked, Described, Setting};

/// The kernels count rows and columns in 32 bits, and a pivot may have no more.
const LARGEST_SIZE: usize = 1 << 30;

/// The operands of a row, or anything that it has for each, in the places that a problem gives them.
#[inline(always)]
pub fn in_places<T: Copy, const N: usize>(row: &Routine, items: [T; N], absent: T) -> [T; 4] {
    let mut placed = [absent; 4];
    for (index, item) in items.into_iter().enumerate() {
        let place = match (row.operands[index].form, row.operands[index].shape) {
            _ if index == 0 => A,
            (Form::OneForEachEntry, _) => INFO,
            (_, Shape::Array { .. }) => LIST,
            _ => B,
        };
        placed[place] = item;
    }
    placed
}

/// `sizes` are the problem's `m`, `n` and `k`.
#[inline(always)]
fn problem<R: Described<N>, const N: usize>(
    checked: &Checked<R, N>,
    goal: Goal,
    option: Setting,
    sizes: [usize; 3],
) -> Result<Problem> {
    let [m, n, k] = sizes;
    if m.max(n).max(k) > LARGEST_SIZE {
        return Err(too_large(R::ROW, sizes));
    }
    let Checked { count, is_row_major, .. } = *checked;
    let has_pivots = const { N > 2 && matches!(R::ROW.operands[1].element, Element::Integer) };
    let mut operands = in_places(R::ROW, checked.operands, BatchOperand::ABSENT);
    if goal == Goal::Cholesky {
        let triangle = if option == Setting::Upper { Triangle::Upper } else { Triangle::Lower };
        operands[A].triangle = Some(triangle.by_columns(is_row_major));
    }
    Ok(Problem { goal, m, n, k, count, has_pivots, is_row_major, option, operands })
}

#[cold]
fn too_large(row: &Routine, [m, n, k]: [usize; 3]) -> Error {
    let value_of = |name| match name {
        "m" => m,
        "n" => n,
        _ => k,
    };
    let sizes = row.parameters.iter().filter(|parameter| parameter.kind == Kind::Size);
    let largest = sizes.map(|size| size.name).max_by_key(|&name| value_of(name)).expect("every row has a size");
    more_than(largest, value_of(largest), LARGEST_SIZE)
}

#[cold]
fn more_than(name: &'static str, value: usize, most: usize) -> Error {
    Error::argument(name, format_args!("is {value}, but must be at most {most}"))
}

fn at_most(name: &'static str, value: usize, most: usize) -> Result<()> {
    if value > most { Err(more_than(name, value, most)) } else { Ok(()) }
}

/// The `trans` of a routine that takes a matrix or its adjoint.
fn plain_or_adjoint<R, const N: usize>(checked: &Checked<R, N>, trans: Setting) -> Result<Setting> {
    match trans {
        Setting::Transposed if checked.dtype.is_complex() => {
            Err(Error::argument("trans", "must not transpose a complex matrix without conjugating it"))
        }
        Setting::Transposed => Ok(Setting::ConjugateTransposed),
        _ => Ok(trans),
    }
}

/// Gives each routine its row, its number of operands, and the function that makes its problem.
macro_rules! described {
    ($($routine:ident: $row:ident, $operands:literal, $make:expr;)*) => {$(
        pub struct $routine;

        impl Described<$operands> for $routine {
            const ROW: &'static Routine = &table::$row;
            type Group = Problem;

            #[inline(always)]
            fn group(checked: &Checked<Self, $operands>) -> Result<Problem> {
                $make(checked)
            }
        }
    )*};
}

described! {
    Getrf: GETRF, 3, |checked| rectangle(checked, Goal::Lu);
    Getrfnp: GETRFNP, 2, |checked| rectangle(checked, Goal::Lu);
    Getrs: GETRS, 4, |checked| system(checked, Goal::LuSolve);
    Getrsnp: GETRSNP, 3, |checked| system(checked, Goal::LuSolve);
    Getri: GETRI, 3, |checked| inverse(checked, Goal::Inverse { in_place: true });
    Getrinp: GETRINP, 2, |checked| inverse(checked, Goal::Inverse { in_place: true });
    GetriOop: GETRI_OOP, 4, |checked| inverse(checked, Goal::Inverse { in_place: false });
    Gesv: GESV, 4, gesv;
    Potrf: POTRF, 2, potrf;
    Potrs: POTRS, 3, |checked| system(checked, Goal::CholeskySolve);
    Posv: POSV, 3, |checked| system(checked, Goal::Cholesky);
    Geqrf: GEQRF, 3, |checked| rectangle(checked, Goal::Qr);
    Ormqr: ORMQR, 4, ormqr;
    Orgqr: ORGQR, 3, orgqr;
    Gels: GELS, 3, gels;
}

#[inline(always)]
fn rectangle<R: Described<N>, const N: usize>(checked: &Checked<R, N>, goal: Goal) -> Result<Problem> {
    let [m, n] = checked.sizes();
    problem(checked, goal, Setting::Plain, [m, n, 0])
}

#[inline(always)]
fn system<R: Described<N>, const N: usize>(checked: &Checked<R, N>, goal: Goal) -> Result<Problem> {
    let [option] = checked.options();
    let [n, nrhs] = checked.sizes();
    problem(checked, goal, option, [n, n, nrhs])
}

#[inline(always)]
fn inverse<R: Described<N>, const N: usize>(checked: &Checked<R, N>, goal: Goal) -> Result<Problem> {
    let [n] = checked.sizes();
    problem(checked, goal, Setting::Plain, [n, n, 0])
}

#[inline(always)]
fn gesv(checked: &Checked<Gesv, 4>) -> Result<Problem> {
    let [n, nrhs] = checked.sizes();
    problem(checked, Goal::Lu, Setting::Plain, [n, n, nrhs])
}

#[inline(always)]
fn potrf(checked: &Checked<Potrf, 2>) -> Result<Problem> {
    let [uplo] = checked.options();
    let [n] = checked.sizes();
    problem(checked, Goal::Cholesky, uplo, [n, n, 0])
}

fn ormqr(checked: &Checked<Ormqr, 4>) -> Result<Problem> {
    let [side, trans] = checked.options();
    let [m, n, k] = checked.sizes();
    let on_left = side == Setting::Left;
    let trans = plain_or_adjoint(checked, trans)?;
    at_most("k", k, if on_left { m } else { n })?;
    problem(checked, Goal::ApplyQ { on_left }, trans, [m, n, k])
}

fn orgqr(checked: &Checked<Orgqr, 3>) -> Result<Problem> {
    let [m, n, k] = checked.sizes();
    at_most("n", n, m)?;
    at_most("k", k, n)?;
    problem(checked, Goal::FormQ, Setting::Plain, [m, n, k])
}

fn gels(checked: &Checked<Gels, 3>) -> Result<Problem> {
    let [trans] = checked.options();
    problem(checked, Goal::LeastSquares, plain_or_adjoint(checked, trans)?, checked.sizes())
}
