//! The routines that Invar computes.

use super::arguments::{MatrixDescr, NON_TRANSPOSE, ROW_MAJOR, choose, dense, operation, present};
use super::{Code, Entry, HandleArg, HandleSlot, ScalarArg};
use invar_base::{Addr, Result, Scalar, non_negative};
use invar_runtime::Call;
use invar_sparse::{self as sparse, Application, Dense, Matrix, Part, Routine, Step, Wanted};

const FULL_MULT: i32 = 90;
const GENERAL: MatrixDescr = MatrixDescr::GENERAL;

/// The arguments that every product with a dense operand, and every solve, has.
struct Applied {
    op: i32,
    alpha: ScalarArg,
    a: HandleArg,
    descr: MatrixDescr,
    x: Addr,
    /// A solve has none.
    beta: Option<ScalarArg>,
    y: Addr,
}

/// How X and Y lie in memory, if they are not vectors.
struct Matrices {
    layout: i32,
    columns: i64,
    ldx: i64,
    ldy: i64,
}

impl Applied {
    /// # Safety
    /// X, Y and `dot` are what oneMKL documents for this routine.
    unsafe fn run(&self, entry: &Entry, routine: Routine, matrices: Option<Matrices>, dot: Option<Addr>) -> Code {
        entry.run(&mut |call| {
            let matrix = self.a.matrix(entry, "A")?;
            let mut job = Application {
                alpha: self.alpha.get("alpha")?,
                beta: self.beta.map_or(Ok(Scalar::ZERO), |beta| beta.get("beta"))?,
                x: Dense::vector(self.x),
                y: Dense::vector(self.y),
                columns: 1,
            };
            if let Some(Matrices { layout, columns, ldx, ldy }) = matrices {
                job.x = dense(self.x, layout, "ldx", ldx)?;
                job.y = dense(self.y, layout, "ldy", ldy)?;
                job.columns = non_negative("columns", columns)?;
            }
            let dot = dot.map(|dot| present("d", dot)).transpose()?;
            // SAFETY: oneMKL documents the shapes and the type that `apply` needs.
            unsafe { sparse::apply(call, routine, matrix, self.descr.parse()?, operation(self.op)?, &job, dot) }
        })
    }
}

pub unsafe fn mv(
    entry: &Entry,
    op: i32,
    alpha: ScalarArg,
    a: HandleArg,
    descr: MatrixDescr,
    x: Addr,
    beta: ScalarArg,
    y: Addr,
) -> Code {
    // SAFETY: x and y are this routine's vectors.
    unsafe { Applied { op, alpha, a, descr, x, beta: Some(beta), y }.run(entry, Routine::Mv, None, None) }
}

pub unsafe fn dotmv(
    entry: &Entry,
    op: i32,
    alpha: ScalarArg,
    a: HandleArg,
    descr: MatrixDescr,
    x: Addr,
    beta: ScalarArg,
    y: Addr,
    d: Addr,
) -> Code {
    // SAFETY: x and y are this routine's vectors, and d its result.
    unsafe { Applied { op, alpha, a, descr, x, beta: Some(beta), y }.run(entry, Routine::Dotmv, None, Some(d)) }
}

pub unsafe fn mm(
    entry: &Entry,
    op: i32,
    alpha: ScalarArg,
    a: HandleArg,
    descr: MatrixDescr,
    layout: i32,
    x: Addr,
    columns: i64,
    ldx: i64,
    beta: ScalarArg,
    y: Addr,
    ldy: i64,
) -> Code {
    // A layout that is neither is refused with the matrices.
    let routine = Routine::Mm { row_major: layout == ROW_MAJOR };
    let matrices = Some(Matrices { layout, columns, ldx, ldy });
    // SAFETY: x and y are this routine's matrices.
    unsafe { Applied { op, alpha, a, descr, x, beta: Some(beta), y }.run(entry, routine, matrices, None) }
}

pub unsafe fn trsv(
    entry: &Entry,
    op: i32,
    alpha: ScalarArg,
    a: HandleArg,
    descr: MatrixDescr,
    x: Addr,
    y: Addr,
) -> Code {
    // SAFETY: x and y are this routine's vectors.
    unsafe { Applied { op, alpha, a, descr, x, beta: None, y }.run(entry, Routine::Trsv, None, None) }
}

pub unsafe fn trsm(
    entry: &Entry,
    op: i32,
    alpha: ScalarArg,
    a: HandleArg,
    descr: MatrixDescr,
    layout: i32,
    x: Addr,
    columns: i64,
    ldx: i64,
    y: Addr,
    ldy: i64,
) -> Code {
    let matrices = Some(Matrices { layout, columns, ldx, ldy });
    // SAFETY: x and y are this routine's matrices.
    unsafe { Applied { op, alpha, a, descr, x, beta: None, y }.run(entry, Routine::Trsm, matrices, None) }
}

pub fn add(entry: &Entry, op: i32, a: HandleArg, alpha: ScalarArg, b: HandleArg, c: HandleSlot) -> Code {
    c.fill(entry, "C", &mut |call| {
        let terms = [a.term(entry, "A", GENERAL, op)?, b.term(entry, "B", GENERAL, NON_TRANSPOSE)?];
        sparse::add_terms(call, alpha.get("alpha")?, terms).map(Some)
    })
}

/// Runs one stage of a product. The stages that finalize continue the handle in `c`, and the others ignore it.
fn run_stage(
    entry: &Entry,
    request: i32,
    c: HandleSlot,
    body: &dyn Fn(&mut Call, Step) -> Result<Option<Matrix>>,
) -> Code {
    use Wanted::{Offsets, Pattern, Values};
    // FULL_MULT, NNZ_COUNT, FINALIZE_MULT, FULL_MULT_NO_VAL and FINALIZE_MULT_NO_VAL.
    const STAGES: [(Wanted, bool); 5] =
        [(Values, false), (Offsets, false), (Values, true), (Pattern, false), (Pattern, true)];
    c.fill(entry, "C", &mut |call| {
        let (wanted, finalizes) = choose("request", request, FULL_MULT, &STAGES)?;
        let earlier = finalizes.then(|| c.continued());
        let continues = earlier.as_ref().map(|earlier| earlier.matrix(entry, "*C")).transpose()?;
        body(call, Step { wanted, continues })
    })
}

pub fn spmm(entry: &Entry, op: i32, a: HandleArg, b: HandleArg, c: HandleSlot) -> Code {
    sp2m(entry, op, GENERAL, a, NON_TRANSPOSE, GENERAL, b, FULL_MULT, c)
}

pub fn sp2m(
    entry: &Entry,
    op_a: i32,
    descr_a: MatrixDescr,
    a: HandleArg,
    op_b: i32,
    descr_b: MatrixDescr,
    b: HandleArg,
    request: i32,
    c: HandleSlot,
) -> Code {
    run_stage(entry, request, c, &|call, step| {
        let terms = [a.term(entry, "A", descr_a, op_a)?, b.term(entry, "B", descr_b, op_b)?];
        sparse::multiply_terms(call, terms, Part::Whole, step)
    })
}

pub fn syrk(entry: &Entry, op: i32, a: HandleArg, c: HandleSlot) -> Code {
    run_stage(entry, FULL_MULT, c, &|call, step| {
        let a = a.matrix(entry, "A")?.hermitian_factor(operation(op)?)?;
        sparse::multiply_terms(call, [a.clone(), a.adjoint()], Part::UpperTriangle, step)
    })
}

pub fn sypr(
    entry: &Entry,
    op: i32,
    a: HandleArg,
    b: HandleArg,
    descr_b: MatrixDescr,
    c: HandleSlot,
    request: i32,
) -> Code {
    run_stage(entry, request, c, &|call, step| {
        let a = a.matrix(entry, "A")?.hermitian_factor(operation(op)?)?;
        let b = b.matrix(entry, "B")?.hermitian_middle(descr_b.parse()?)?;
        sparse::triple_product(call, a, b, step)
    })
}

pub unsafe fn spmmd(entry: &Entry, op: i32, a: HandleArg, b: HandleArg, layout: i32, c: Addr, ldc: i64) -> Code {
    entry.run(&mut |call| {
        let terms = [a.term(entry, "A", GENERAL, op)?, b.term(entry, "B", GENERAL, NON_TRANSPOSE)?];
        let c = dense(c, layout, "ldc", ldc)?;
        // SAFETY: oneMKL documents that C has the product's shape.
        unsafe { sparse::multiply_terms_to_dense(call, &terms, Part::Whole, Scalar::ONE, Scalar::ZERO, c) }
    })
}

pub unsafe fn sp2md(
    entry: &Entry,
    op_a: i32,
    descr_a: MatrixDescr,
    a: HandleArg,
    op_b: i32,
    descr_b: MatrixDescr,
    b: HandleArg,
    alpha: ScalarArg,
    beta: ScalarArg,
    c: Addr,
    layout: i32,
    ldc: i64,
) -> Code {
    entry.run(&mut |call| {
        let terms = [a.term(entry, "A", descr_a, op_a)?, b.term(entry, "B", descr_b, op_b)?];
        let c = dense(c, layout, "ldc", ldc)?;
        // SAFETY: oneMKL documents that C has the product's shape.
        unsafe { sparse::multiply_terms_to_dense(call, &terms, Part::Whole, alpha.get("alpha")?, beta.get("beta")?, c) }
    })
}

pub unsafe fn syrkd(
    entry: &Entry,
    op: i32,
    a: HandleArg,
    alpha: ScalarArg,
    beta: ScalarArg,
    c: Addr,
    layout: i32,
    ldc: i64,
) -> Code {
    entry.run(&mut |call| {
        let a = a.matrix(entry, "A")?.hermitian_factor(operation(op)?)?;
        let terms = [a.clone(), a.adjoint()];
        let c = dense(c, layout, "ldc", ldc)?;
        // SAFETY: oneMKL documents that C has the product's shape.
        unsafe {
            sparse::multiply_terms_to_dense(
                call,
                &terms,
                Part::UpperTriangle,
                alpha.get("alpha")?,
                beta.get("beta")?,
                c,
            )
        }
    })
}

pub unsafe fn syprd(
    entry: &Entry,
    op: i32,
    a: HandleArg,
    b: Addr,
    layout_b: i32,
    ldb: i64,
    alpha: ScalarArg,
    beta: ScalarArg,
    c: Addr,
    layout_c: i32,
    ldc: i64,
) -> Code {
    entry.run(&mut |call| {
        let a = a.matrix(entry, "A")?.hermitian_factor(operation(op)?)?;
        let job = Application {
            alpha: alpha.get("alpha")?,
            beta: beta.get("beta")?,
            x: dense(b, layout_b, "ldb", ldb)?,
            y: dense(c, layout_c, "ldc", ldc)?,
            columns: a.shape().rows,
        };
        // SAFETY: oneMKL documents that B and C are square, with the sides of op(A).
        unsafe { sparse::triple_product_to_dense(call, &a, &job) }
    })
}
