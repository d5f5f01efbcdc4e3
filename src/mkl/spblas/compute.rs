//! The routines that Invar computes.

use super::arguments::{MatrixDescr, NON_TRANSPOSE, choose, grid, is_row_major, operation, present};
use super::{Code, Entry, read};
use invar_base::Transpose;
use invar_base::{Addr, Error, Result, Scalar, Status, non_negative};
use invar_sparse::problem::spblas::{Application, Descr, Grid, Kind, Operator, Routine};
use invar_sparse::run::spblas as ops;
use invar_sparse::run::spblas::{Request, Wanted};

/// A handle, with an operation and a descriptor.
type Term = (Addr, i32, MatrixDescr);
/// The layout, columns and leading dimensions of dense operands that are not vectors.
type Shape = (i32, i64, i64, i64);

const FULL_MULT: i32 = 90;

unsafe fn operator(entry: &Entry, name: &'static str, (handle, op, descr): Term) -> Result<Operator> {
    // SAFETY: the caller's promise.
    descr.operator(unsafe { entry.matrix(name, handle)? }, op)
}

/// A solve has no beta.
unsafe fn apply(
    entry: &Entry,
    (a, op, descr): Term,
    (alpha, beta): (Addr, Option<Addr>),
    [x, y]: [Addr; 2],
    shape: Option<Shape>,
    dot: Option<Addr>,
) -> Code {
    // SAFETY: the caller's promise.
    entry.run(&mut |call| unsafe {
        let matrix = entry.matrix("A", a)?;
        let routine = match (beta, shape) {
            (Some(_), Some((layout, ..))) => Routine::Mm { row_major: is_row_major("layout", layout)? },
            (Some(_), None) if dot.is_some() => Routine::Dotmv,
            (Some(_), None) => Routine::Mv,
            (None, Some(_)) => Routine::Trsm,
            (None, None) => Routine::Trsv,
        };
        let (usage, alpha) = (descr.usage(routine, matrix, op)?, entry.scalar("alpha", alpha)?);
        let beta = match beta {
            Some(beta) => entry.scalar("beta", beta)?,
            None => descr.parse()?.check_solvable().map(|()| Scalar::ZERO)?,
        };
        let (x, y, columns) = match shape {
            None => (Grid::vector(x), Grid::vector(y), 1),
            Some((layout, columns, ldx, ldy)) => {
                (grid(x, layout, ("ldx", ldx))?, grid(y, layout, ("ldy", ldy))?, non_negative("columns", columns)?)
            }
        };
        let dot = dot.map_or(Ok(Addr::NULL), |dot| present("d", dot))?;
        ops::apply(call, matrix, usage, &Application { alpha, beta, x, y, columns }, dot)
    })
}

pub unsafe fn mv(
    entry: &Entry,
    op: i32,
    alpha: Addr,
    a: Addr,
    descr: MatrixDescr,
    x: Addr,
    beta: Addr,
    y: Addr,
) -> Code {
    // SAFETY: the caller's promise.
    unsafe { apply(entry, (a, op, descr), (alpha, Some(beta)), [x, y], None, None) }
}

pub unsafe fn dotmv(
    entry: &Entry,
    op: i32,
    alpha: Addr,
    a: Addr,
    descr: MatrixDescr,
    x: Addr,
    beta: Addr,
    y: Addr,
    d: Addr,
) -> Code {
    // SAFETY: the caller's promise.
    unsafe { apply(entry, (a, op, descr), (alpha, Some(beta)), [x, y], None, Some(d)) }
}

pub unsafe fn mm(
    entry: &Entry,
    op: i32,
    alpha: Addr,
    a: Addr,
    descr: MatrixDescr,
    layout: i32,
    x: Addr,
    columns: i64,
    ldx: i64,
    beta: Addr,
    y: Addr,
    ldy: i64,
) -> Code {
    // SAFETY: the caller's promise.
    unsafe { apply(entry, (a, op, descr), (alpha, Some(beta)), [x, y], Some((layout, columns, ldx, ldy)), None) }
}

pub unsafe fn trsv(entry: &Entry, op: i32, alpha: Addr, a: Addr, descr: MatrixDescr, x: Addr, y: Addr) -> Code {
    // SAFETY: the caller's promise.
    unsafe { apply(entry, (a, op, descr), (alpha, None), [x, y], None, None) }
}

pub unsafe fn trsm(
    entry: &Entry,
    op: i32,
    alpha: Addr,
    a: Addr,
    descr: MatrixDescr,
    layout: i32,
    x: Addr,
    columns: i64,
    ldx: i64,
    y: Addr,
    ldy: i64,
) -> Code {
    // SAFETY: the caller's promise.
    unsafe { apply(entry, (a, op, descr), (alpha, None), [x, y], Some((layout, columns, ldx, ldy)), None) }
}

pub unsafe fn add(entry: &Entry, op: i32, a: Addr, alpha: Addr, b: Addr, c: Addr) -> Code {
    // SAFETY: the caller's promise.
    unsafe {
        entry.make(("C", c), &mut |call| {
            let a = operator(entry, "A", (a, op, MatrixDescr::GENERAL))?;
            let b = operator(entry, "B", (b, NON_TRANSPOSE, MatrixDescr::GENERAL))?;
            ops::add(call, entry.scalar("alpha", alpha)?, [a, b]).map(Some)
        })
    }
}

/// The stages that finalize continue the handle in `c`, and the others ignore it.
unsafe fn request<'a>(entry: &Entry, stage: i32, c: Addr) -> Result<Request<'a>> {
    use Wanted::{Offsets, Pattern, Values};
    let stages = [(Values, false), (Offsets, false), (Values, true), (Pattern, false), (Pattern, true)];
    let (wanted, continues) = choose("request", stage, FULL_MULT, &stages)?;
    // SAFETY: the caller vouches for the slot, and for the handle in it.
    Ok(Request { wanted, continues: continues.then(|| unsafe { entry.matrix("*C", read(c)) }).transpose()? })
}

pub unsafe fn spmm(entry: &Entry, op: i32, a: Addr, b: Addr, c: Addr) -> Code {
    // SAFETY: the caller's promise.
    unsafe { sp2m(entry, op, MatrixDescr::GENERAL, a, NON_TRANSPOSE, MatrixDescr::GENERAL, b, FULL_MULT, c) }
}

pub unsafe fn sp2m(
    entry: &Entry,
    op_a: i32,
    descr_a: MatrixDescr,
    a: Addr,
    op_b: i32,
    descr_b: MatrixDescr,
    b: Addr,
    stage: i32,
    c: Addr,
) -> Code {
    // SAFETY: the caller's promise.
    unsafe {
        entry.make(("C", c), &mut |call| {
            let operators = [operator(entry, "A", (a, op_a, descr_a))?, operator(entry, "B", (b, op_b, descr_b))?];
            ops::multiply(call, operators, false, request(entry, stage, c)?)
        })
    }
}

pub unsafe fn spmmd(entry: &Entry, op: i32, a: Addr, b: Addr, layout: i32, c: Addr, ldc: i64) -> Code {
    // SAFETY: the caller's promise.
    entry.run(&mut |call| unsafe {
        let a = operator(entry, "A", (a, op, MatrixDescr::GENERAL))?;
        let b = operator(entry, "B", (b, NON_TRANSPOSE, MatrixDescr::GENERAL))?;
        ops::multiply_to_dense(call, [a, b], false, [Scalar::ONE, Scalar::ZERO], grid(c, layout, ("ldc", ldc))?)
    })
}

pub unsafe fn sp2md(
    entry: &Entry,
    op_a: i32,
    descr_a: MatrixDescr,
    a: Addr,
    op_b: i32,
    descr_b: MatrixDescr,
    b: Addr,
    alpha: Addr,
    beta: Addr,
    c: Addr,
    layout: i32,
    ldc: i64,
) -> Code {
    // SAFETY: the caller's promise.
    entry.run(&mut |call| unsafe {
        let operators = [operator(entry, "A", (a, op_a, descr_a))?, operator(entry, "B", (b, op_b, descr_b))?];
        let scalars = [entry.scalar("alpha", alpha)?, entry.scalar("beta", beta)?];
        ops::multiply_to_dense(call, operators, false, scalars, grid(c, layout, ("ldc", ldc))?)
    })
}

/// The left factor of a Hermitian result. Either transpose conjugates it.
unsafe fn left_factor(entry: &Entry, op: i32, a: Addr) -> Result<Operator> {
    // SAFETY: the caller's promise.
    let stored = unsafe { entry.matrix("A", a)? }.stored();
    let op = if operation(op)? == Transpose::None { Transpose::None } else { Transpose::Conjugate };
    Operator::new(stored, Descr::GENERAL, op)
}

pub unsafe fn syrk(entry: &Entry, op: i32, a: Addr, c: Addr) -> Code {
    // SAFETY: the caller's promise.
    unsafe {
        entry.make(("C", c), &mut |call| {
            let a = left_factor(entry, op, a)?;
            ops::multiply(call, [a, a.transposed().conjugated()], true, request(entry, FULL_MULT, c)?)
        })
    }
}

pub unsafe fn syrkd(entry: &Entry, op: i32, a: Addr, alpha: Addr, beta: Addr, c: Addr, layout: i32, ldc: i64) -> Code {
    // SAFETY: the caller's promise.
    entry.run(&mut |call| unsafe {
        let (a, scalars) = (left_factor(entry, op, a)?, [entry.scalar("alpha", alpha)?, entry.scalar("beta", beta)?]);
        ops::multiply_to_dense(call, [a, a.transposed().conjugated()], true, scalars, grid(c, layout, ("ldc", ldc))?)
    })
}

/// As in oneMKL, a complex B is Hermitian even if it is called symmetric.
pub unsafe fn sypr(entry: &Entry, op: i32, a: Addr, b: Addr, descr_b: MatrixDescr, c: Addr, stage: i32) -> Code {
    // SAFETY: the caller's promise.
    unsafe {
        entry.make(("C", c), &mut |call| {
            let (a, b, descr) = (left_factor(entry, op, a)?, entry.matrix("B", b)?, descr_b.parse()?);
            if !matches!(descr.kind, Kind::Symmetric | Kind::Hermitian) {
                return Err(Error::new(Status::Unsupported, "descrB.type must be symmetric or Hermitian"));
            }
            let b = Operator::new(b.stored(), Descr { kind: Kind::Hermitian, ..descr }, Transpose::None)?;
            ops::triple_product(call, [a, b], request(entry, stage, c)?)
        })
    }
}

pub unsafe fn syprd(
    entry: &Entry,
    op: i32,
    a: Addr,
    b: Addr,
    layout_b: i32,
    ldb: i64,
    alpha: Addr,
    beta: Addr,
    c: Addr,
    layout_c: i32,
    ldc: i64,
) -> Code {
    // SAFETY: the caller's promise.
    entry.run(&mut |call| unsafe {
        let (a, alpha, beta) = (left_factor(entry, op, a)?, entry.scalar("alpha", alpha)?, entry.scalar("beta", beta)?);
        let (x, y) = (grid(b, layout_b, ("ldb", ldb))?, grid(c, layout_c, ("ldc", ldc))?);
        ops::sandwich(call, a, &Application { alpha, beta, x, y, columns: a.shape().0 })
    })
}
