//! What each routine's arguments mean: the work that a group is, once it has passed the checks of its row.

use super::views::{DOT_FROM_BYTES, Reading};
use super::{A, B, C, GemmGroup, GemmShape, Matrices, Operation, ViewGroup, table};
use invar_base::{DataType, Error, Result, Scalar, Transpose, Triangle};
use invar_batch::row::Routine;
use invar_batch::{
    BatchOperand, Checked, Described, LateScalar, Level, OutputLevel, Rules, Setting, check_levels, too_small,
};

pub struct Gemm;

impl Described<3> for Gemm {
    const ROW: &'static Routine = &table::GEMM;
    type Group = GemmGroup;

    #[inline(always)]
    fn group(checked: &Checked<Self, 3>) -> Result<GemmGroup> {
        Ok(product(checked, checked.options(), checked.sizes(), checked.scalars()))
    }
}

/// The group of a routine with gemm's operands.
#[inline(always)]
fn product<R>(checked: &Checked<R, 3>, options: [Setting; 2], sizes: [usize; 3], scalars: [Scalar; 2]) -> GemmGroup {
    use std::mem::swap;
    let [mut transa, mut transb] = options;
    let [mut m, mut n, k] = sizes;
    let [alpha, beta] = scalars;
    let [mut a, mut b, c] = checked.operands;
    // A row-major product is the column-major product of the transposes, in the other order.
    if checked.is_row_major {
        swap(&mut transa, &mut transb);
        swap(&mut m, &mut n);
        swap(&mut a, &mut b);
    }
    let shape = GemmShape {
        transa: transa.as_transpose(checked.dtype),
        transb: transb.as_transpose(checked.dtype),
        m,
        n,
        k: if alpha == Scalar::ZERO { 0 } else { k },
        lda: a.ld,
        ldb: b.ld,
        ldc: c.ld,
        alpha,
        beta,
        triangle: None,
    };
    GemmGroup { shape, count: checked.count, a: a.matrices, b: b.matrices, c: c.matrices }
}

pub struct GemmNested;

impl Described<3> for GemmNested {
    const ROW: &'static Routine = &table::GEMM_NESTED;
    type Group = (GemmGroup, Level<3>);

    fn group(checked: &Checked<Self, 3>) -> Result<Self::Group> {
        let [m, n, k, stride_a, stride_b, stride_c, count] = checked.sizes();
        let c = &checked.operands[C];
        let Matrices::Strided { stride, .. } = c.matrices else { unreachable!("it has only the strided form") };
        let inner = OutputLevel { name: "inner_stride_c", count, stride: stride_c };
        check_levels(c, "ldc", [inner, OutputLevel { name: "stride_c", count: checked.count, stride }])?;
        let strides =
            if checked.is_row_major { [stride_b, stride_a, stride_c] } else { [stride_a, stride_b, stride_c] };
        Ok((product(checked, checked.options(), [m, n, k], checked.scalars()), Level { count, strides }))
    }
}

pub struct Syrk;

impl Described<2> for Syrk {
    const ROW: &'static Routine = &table::SYRK;
    type Group = GemmGroup;

    #[inline(always)]
    fn group(checked: &Checked<Self, 2>) -> Result<GemmGroup> {
        let [uplo, trans] = checked.options();
        let [n, k] = checked.sizes();
        let [alpha, beta] = checked.scalars();
        let [a, c] = checked.operands;
        let is_upper = (uplo == Setting::Upper) != checked.is_row_major;
        let is_transposed = trans.transposes() != checked.is_row_major;
        let shape = GemmShape {
            transa: if is_transposed { Transpose::Transpose } else { Transpose::None },
            transb: if is_transposed { Transpose::None } else { Transpose::Transpose },
            m: n,
            n,
            k: if alpha == Scalar::ZERO { 0 } else { k },
            lda: a.ld,
            ldb: a.ld,
            ldc: c.ld,
            alpha,
            beta,
            triangle: Some(if is_upper { Triangle::Upper } else { Triangle::Lower }),
        };
        Ok(GemmGroup { shape, count: checked.count, a: a.matrices, b: a.matrices, c: c.matrices })
    }
}

pub struct Trsm;

impl Described<2> for Trsm {
    const ROW: &'static Routine = &table::TRSM;
    type Group = ViewGroup;

    #[inline(always)]
    fn group(checked: &Checked<Self, 2>) -> Result<ViewGroup> {
        let Checked { dtype, is_row_major, count, operands: [a, b], .. } = *checked;
        let [side, uplo, trans, diag] = checked.options();
        let [m, n] = checked.sizes();
        let [alpha] = checked.scalars();
        Ok(TriangularSolves { is_row_major, side, uplo, trans, diag, m, n, alpha, a, b, count }.group(dtype))
    }
}

/// The arguments of one group of trsm, which have been checked.
pub struct TriangularSolves {
    pub is_row_major: bool,
    pub side: Setting,
    pub uplo: Setting,
    pub trans: Setting,
    pub diag: Setting,
    pub m: usize,
    pub n: usize,
    pub alpha: Scalar,
    pub a: BatchOperand,
    pub b: BatchOperand,
    pub count: usize,
}

impl TriangularSolves {
    /// X op(A) = B is op(A)^T X^T = B^T, and an upper triangle is a lower one whose unknowns are numbered backwards.
    #[inline(always)]
    pub fn group(self, dtype: DataType) -> ViewGroup {
        let Self { is_row_major, side, uplo, trans, diag, m, n, alpha, a, b, count } = self;
        let is_right = side == Setting::Right;
        let is_transposed = trans.transposes() != is_right;
        let runs_backwards = (uplo == Setting::Upper) != is_transposed;

        let operation = Operation::Solve { unit: diag == Setting::Unit };
        let (unknowns, systems) = if is_right { (n, m) } else { (m, n) };
        let mut group = ViewGroup::new(operation, unknowns, systems, count, [a, BatchOperand::ABSENT, b]);
        group.alpha = alpha;
        group.readings[A] = Reading {
            transposed: is_transposed != is_row_major,
            conjugate: trans.conjugates(dtype),
            reverses_rows: runs_backwards,
            reverses_columns: runs_backwards,
            ..Reading::plain(A)
        };
        group.readings[C].transposed = is_right != is_row_major;
        group.readings[C].reverses_rows = runs_backwards;
        if alpha == Scalar::ZERO {
            group.operation = Operation::Zero;
        }
        group.finished()
    }
}

pub struct Gemv;

impl Described<3> for Gemv {
    const ROW: &'static Routine = &table::GEMV;
    type Group = ViewGroup;

    #[inline(always)]
    fn group(checked: &Checked<Self, 3>) -> Result<ViewGroup> {
        let [trans] = checked.options();
        let [m, n] = checked.sizes();
        let [alpha, beta] = checked.scalars();
        let [_, x_runs_backwards, y_runs_backwards] = checked.runs_backwards;
        let (outputs, terms) = if trans.transposes() { (n, m) } else { (m, n) };
        let transposed = trans.transposes() != checked.is_row_major;
        let has_long_rows = transposed && terms >= DOT_FROM_BYTES / checked.dtype.size();

        let operation = if has_long_rows { Operation::Dot } else { Operation::Apply };
        let mut group = ViewGroup::new(operation, outputs, terms, checked.count, checked.operands);
        let a = Reading { transposed, conjugate: trans.conjugates(checked.dtype), ..Reading::plain(A) };
        let y = Reading::column(C, y_runs_backwards);
        group.readings = [a, Reading::column(B, x_runs_backwards), y];
        group.alpha = alpha;
        group.beta = beta;
        if alpha == Scalar::ZERO {
            // Only y is scaled, and with no terms not even that.
            group.n = terms.min(1);
            match beta {
                Scalar::ONE => group.do_nothing(),
                _ => group.scale_or_clear(beta, y),
            }
        }
        Ok(group.finished())
    }
}

pub struct Dgmm;

impl Described<3> for Dgmm {
    const ROW: &'static Routine = &table::DGMM;
    type Group = ViewGroup;

    #[inline(always)]
    fn group(checked: &Checked<Self, 3>) -> Result<ViewGroup> {
        let [side] = checked.options();
        let [_, _, c] = checked.operands;
        let [_, x_runs_backwards, _] = checked.runs_backwards;
        let scales_columns = (side == Setting::Right) != checked.is_row_major;
        let mut group = ViewGroup::new(Operation::Multiply, c.rows, c.columns, checked.count, checked.operands);
        group.readings[B] = Reading {
            transposed: !scales_columns,
            reverses_rows: x_runs_backwards,
            reverses_columns: x_runs_backwards,
            ..Reading::plain(B)
        };
        Ok(group.finished())
    }
}

/// y = x. The view B is y too, which makes it axpy's addend.
#[inline(always)]
fn vector_copy<R: Described<2>>(checked: &Checked<R, 2>) -> ViewGroup {
    let [n] = checked.sizes();
    let [x, y] = checked.operands;
    let [x_runs_backwards, y_runs_backwards] = checked.runs_backwards;
    let mut group = ViewGroup::new(Operation::Copy, n, 1, checked.count, [x, BatchOperand::ABSENT, y]);
    let y = Reading::column(C, y_runs_backwards);
    group.readings = [Reading::column(A, x_runs_backwards), y, y];
    group
}

pub struct Axpy;

impl Described<2> for Axpy {
    const ROW: &'static Routine = &table::AXPY;
    type Group = ViewGroup;

    #[inline(always)]
    fn group(checked: &Checked<Self, 2>) -> Result<ViewGroup> {
        let [alpha] = checked.scalars();
        let mut group = vector_copy(checked);
        let y_is_one_number = group.operands[C].columns < group.m;
        if y_is_one_number && LateScalar::of(alpha).is_some() {
            return Err(LateScalar::refusal());
        }
        group.operation = if y_is_one_number { Operation::Accumulate } else { Operation::Add };
        group.alpha = alpha;
        if alpha == Scalar::ZERO {
            group.do_nothing();
        }
        Ok(group.finished())
    }
}

pub struct CopyVectors;

impl Described<2> for CopyVectors {
    const ROW: &'static Routine = &table::COPY;
    type Group = ViewGroup;

    #[inline(always)]
    fn group(checked: &Checked<Self, 2>) -> Result<ViewGroup> {
        Ok(vector_copy(checked).finished())
    }
}

/// How op(X) is read from an operand of omatcopy, imatcopy or omatadd.
#[inline(always)]
fn op_of(operand: usize, trans: Setting, dtype: DataType) -> Reading {
    Reading { transposed: trans.transposes(), conjugate: trans.conjugates(dtype), ..Reading::plain(operand) }
}

/// B = alpha op(A).
#[inline(always)]
fn matrix_copy<R: Described<2>>(checked: &Checked<R, 2>) -> ViewGroup {
    let [trans] = checked.options();
    let [alpha] = checked.scalars();
    let [a, b] = checked.operands;
    let mut group = ViewGroup::new(Operation::Copy, b.rows, b.columns, checked.count, [a, BatchOperand::ABSENT, b]);
    group.scale(alpha, op_of(A, trans, checked.dtype));
    group.finished()
}

pub struct Omatcopy;

impl Described<2> for Omatcopy {
    const ROW: &'static Routine = &table::OMATCOPY;
    type Group = ViewGroup;

    #[inline(always)]
    fn group(checked: &Checked<Self, 2>) -> Result<ViewGroup> {
        Ok(matrix_copy(checked))
    }
}

pub struct Imatcopy;

impl Described<2> for Imatcopy {
    const ROW: &'static Routine = &table::IMATCOPY;
    type Group = ViewGroup;

    #[inline(always)]
    fn group(checked: &Checked<Self, 2>) -> Result<ViewGroup> {
        let [before, after] = checked.operands;
        keep_entries_apart(before, after, checked.count)?;
        Ok(ViewGroup { in_place: true, ..matrix_copy(checked) })
    }
}

/// Refuses imatcopy's matrices if they interleave differently before and after, so that an entry's result would land on
/// another's input.
#[inline(always)]
fn keep_entries_apart(before: BatchOperand, after: BatchOperand, count: usize) -> Result<()> {
    let Matrices::Strided { stride, .. } = before.matrices else { return Ok(()) };
    if count < 2 || before.is_empty() {
        return Ok(());
    }
    let span = |matrix: BatchOperand| matrix.ld * (matrix.columns - 1) + matrix.rows;
    let least = span(before).max(span(after));
    let rows = before.rows.max(after.rows);
    let side_by_side =
        before.ld == after.ld && stride >= rows && (count - 1).saturating_mul(stride) <= before.ld - rows;
    if stride < least && !side_by_side { Err(too_small("stride_a", stride, least)) } else { Ok(()) }
}

pub struct Omatadd;

impl Described<3> for Omatadd {
    const ROW: &'static Routine = &table::OMATADD;
    type Group = ViewGroup;

    #[inline(always)]
    fn group(checked: &Checked<Self, 3>) -> Result<ViewGroup> {
        let [transa, transb] = checked.options();
        let [alpha, beta] = checked.scalars();
        let [_, _, c] = checked.operands;
        let a = op_of(A, transa, checked.dtype);
        let b = op_of(B, transb, checked.dtype);
        let group = ViewGroup::new(Operation::Add, c.rows, c.columns, checked.count, checked.operands);
        Ok(simplified_sum(ViewGroup { alpha, beta, readings: [a, b, Reading::plain(C)], ..group }))
    }
}

/// Finishes C = alpha A + beta B, so that an input whose scalar is 0 is not read.
#[inline(always)]
fn simplified_sum(mut group: ViewGroup) -> ViewGroup {
    let [a, b, _] = group.readings;
    group.operation = Operation::Add;
    match (group.alpha, group.beta) {
        (Scalar::ZERO, beta) => group.scale_or_clear(beta, b),
        (alpha, Scalar::ZERO) => group.scale_or_clear(alpha, a),
        _ => {}
    }
    group.finished()
}

pub struct Axpby;

impl Described<2> for Axpby {
    const ROW: &'static Routine = &table::AXPBY;
    type Group = ViewGroup;

    #[inline(always)]
    fn group(checked: &Checked<Self, 2>) -> Result<ViewGroup> {
        let [alpha, beta] = checked.scalars();
        Ok(simplified_sum(ViewGroup { alpha, beta, ..vector_copy(checked) }))
    }
}

pub struct Omatcopy2;

impl Described<2> for Omatcopy2 {
    const ROW: &'static Routine = &table::OMATCOPY2;
    type Group = ViewGroup;

    /// Each of A's stored columns is an entry.
    fn group(checked: &Checked<Self, 2>) -> Result<ViewGroup> {
        let [trans] = checked.options();
        let [alpha] = checked.scalars();
        let [m, n, lda, stridea, ldb, strideb] = checked.sizes();
        let (len, count) = if checked.is_row_major { (n, m) } else { (m, n) };
        let (rows_of_b, columns_of_b) = if trans.transposes() { (count, len) } else { (len, count) };
        for (name, step) in [("lda", lda), ("stridea", stridea), ("ldb", ldb), ("strideb", strideb)] {
            if step == 0 && len > 0 && count > 0 {
                return Err(too_small(name, step, 1));
            }
        }
        // B's columns follow one another, or else its rows do.
        let span = |elements: usize, step: usize| elements.saturating_sub(1).saturating_mul(step).saturating_add(1);
        if rows_of_b > 1 && columns_of_b > 1 && ldb < span(rows_of_b, strideb) && strideb < span(columns_of_b, ldb) {
            return Err(too_small("ldb", ldb, span(rows_of_b, strideb)));
        }

        let line = |operand: BatchOperand, ld: usize, stride: usize| {
            let matrices = Matrices::Strided { base: operand.matrices.start(), stride };
            BatchOperand { matrices, rows: 1, columns: len, ld, ..operand }
        };
        let [a, b] = checked.operands;
        let b = if trans.transposes() { line(b, ldb, strideb) } else { line(b, strideb, ldb) };
        let mut group =
            ViewGroup::new(Operation::Copy, len, 1, count, [line(a, stridea, lda), BatchOperand::ABSENT, b]);
        group.readings[C] = Reading::column(C, false);
        group.scale(alpha, Reading { conjugate: trans.conjugates(checked.dtype), ..Reading::column(A, false) });
        Ok(group.finished())
    }
}

pub struct Scal;

impl Described<1> for Scal {
    const ROW: &'static Routine = &table::SCAL;
    type Group = ViewGroup;

    #[inline(always)]
    fn group(checked: &Checked<Self, 1>) -> Result<ViewGroup> {
        let [n] = checked.sizes();
        let [alpha] = checked.scalars();
        let [x] = checked.operands;
        let operands = [BatchOperand::ABSENT, BatchOperand::ABSENT, x];
        let mut group = ViewGroup::new(Operation::Scale, n, 1, checked.count, operands);
        group.readings[C] = Reading::column(C, false);
        group.scale(alpha, group.readings[C]);
        if !scales_at(checked.increment(0), checked.rules())? || alpha == Scalar::ONE {
            group.do_nothing();
        }
        Ok(group.finished())
    }
}

/// Whether a vector with this increment is scaled. BLAS's plain names pass over any that is not positive.
#[inline(always)]
pub fn scales_at(increment: i64, rules: Rules) -> Result<bool> {
    match increment {
        ..=0 if rules == Rules::Plain => Ok(false),
        0 => Err(Error::argument("incx", "is 0, but must not be")),
        _ => Ok(true),
    }
}

pub struct Trsv;

impl Described<2> for Trsv {
    const ROW: &'static Routine = &table::TRSV;
    type Group = ViewGroup;

    #[inline(always)]
    fn group(checked: &Checked<Self, 2>) -> Result<ViewGroup> {
        let Checked { dtype, is_row_major, count, operands: [a, b], runs_backwards: [_, x_runs_backwards], .. } =
            *checked;
        let [uplo, trans, diag] = checked.options();
        let [m] = checked.sizes();
        let (side, alpha) = (Setting::Left, Scalar::ONE);
        let mut group =
            TriangularSolves { is_row_major, side, uplo, trans, diag, m, n: 1, alpha, a, b, count }.group(dtype);
        group.readings[C] = Reading::column(C, group.readings[C].reverses_rows != x_runs_backwards);
        Ok(group)
    }
}
