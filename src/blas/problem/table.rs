//! The routines. Their validation, their exports and their C, C++ and Fortran interfaces all follow from these rows.
//! The build script compiles this file too, so it uses nothing but `row`.

use super::row::Access::{In, InOut, Out};
use super::row::ClassicStride::{Whole, WholeAndPositive};
use super::row::common::*;
use super::row::{Choice, Extent, Kind, Parameter, Routine, Shape, either, matrix, op, operand, parameter, size};

pub const ROUTINES: &[&Routine] = &[
    &GEMM,
    &GEMM3M,
    &GEMM_NESTED,
    &TRSM,
    &SYRK,
    &GEMV,
    &DGMM,
    &AXPY,
    &COPY,
    &OMATCOPY,
    &IMATCOPY,
    &OMATADD,
    &TRSV,
    &AXPBY,
    &SCAL,
];

const COPY_TRANS: Parameter = parameter("trans", Kind::Choice(Choice::CopyTranspose));
const COPY_TRANSA: Parameter = parameter("transa", Kind::Choice(Choice::CopyTranspose));
const COPY_TRANSB: Parameter = parameter("transb", Kind::Choice(Choice::CopyTranspose));

const NATIVE_BATCHES: Routine = Routine { has_plain_form: true, ..USUAL };
const CLASSIC_BATCHES: Routine = Routine { has_classic_names: true, awaits_scalars: true, ..NATIVE_BATCHES };

#[rustfmt::skip]
pub const GEMM: Routine = Routine {
    name: "gemm",
    summary: "C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n. With beta = 0, C is not read. \
        With alpha = 0 or k = 0, A and B are not read, and may be NULL. No element of a C may belong to another C, or to \
        an A or a B.",
    checks_steps_first: true,
    parameters: &[LAYOUT, TRANSA, TRANSB, M, N, K, ALPHA, A, LDA, STRIDE_A, B, LDB, STRIDE_B, BETA, C, LDC, STRIDE_C],
    operands: &[
        operand("a", In, op("transa", "m", "k", "lda"), "stride_a"),
        operand("b", In, op("transb", "k", "n", "ldb"), "stride_b"),
        operand("c", InOut, m_by_n("ldc"), "stride_c").with_classic_stride(WholeAndPositive),
    ],
    ..CLASSIC_BATCHES
};

pub const GEMM3M: Routine = Routine {
    name: "gemm3m",
    summary: "gemm for complex types only, with the same results bit for bit.",
    types: "cz",
    ..GEMM
};

#[rustfmt::skip]
pub const GEMM_NESTED: Routine = Routine {
    name: "gemm_nested",
    summary: "gemm with two levels of batch. For each i below inner_size and each j below batch_size, an operand's matrix \
        starts i * inner_stride + j * stride elements after its first. An input's strides may be 0.",
    has_plain_form: false,
    awaits_scalars: false,
    has_groups: false,
    has_classic_names: false,
    parameters: &[
        LAYOUT, TRANSA, TRANSB, M, N, K, ALPHA,
        A, LDA, parameter("inner_stride_a", Kind::Size), STRIDE_A,
        B, LDB, parameter("inner_stride_b", Kind::Size), STRIDE_B, BETA,
        C, LDC, parameter("inner_stride_c", Kind::Size), STRIDE_C,
        parameter("inner_size", Kind::Size),
    ],
    ..GEMM
};

pub const TRSM: Routine = Routine {
    name: "trsm",
    summary: "Solves op(A) X = alpha B, or X op(A) = alpha B on the right side, and overwrites the m by n B with X. Only \
        A's `uplo` triangle is used, and a unit diagonal is not read. A zero on the diagonal gives infinities or NaNs, \
        and no error. With alpha = 0, B is cleared and A may be NULL.",
    parameters: &[LAYOUT, SIDE, UPLO, TRANS, DIAG, M, N, ALPHA, A, LDA, STRIDE_A, B, LDB, STRIDE_B],
    operands: &[
        operand("a", In, matrix(either("side", "m", "n"), either("side", "m", "n"), "lda"), "stride_a"),
        operand("b", InOut, m_by_n("ldb"), "stride_b").with_classic_stride(WholeAndPositive),
    ],
    ..CLASSIC_BATCHES
};

pub const SYRK: Routine = Routine {
    name: "syrk",
    summary: "C = alpha op(A) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) is n by k, and is never \
        conjugated. The other triangle is not written. With beta = 0, C is not read; with alpha = 0 or k = 0, A is not.",
    parameters: &[LAYOUT, UPLO, PLAIN_TRANS, N, K, ALPHA, A, LDA, STRIDE_A, BETA, C, LDC, STRIDE_C],
    operands: &[
        operand("a", In, op("trans", "n", "k", "lda"), "stride_a"),
        operand("c", InOut, matrix(size("n"), size("n"), "ldc"), "stride_c").with_classic_stride(WholeAndPositive),
    ],
    ..CLASSIC_BATCHES
};

pub const GEMV: Routine = Routine {
    name: "gemv",
    summary: "y = alpha op(A) x + beta y, where A is m by n. Increments must not be 0. With a negative one the pointer is \
        still the lowest address, and the vector runs backwards. With beta = 0, y is not read; with alpha = 0, A and x \
        are not. If m or n is 0, y is left as it is.",
    parameters: &[LAYOUT, TRANS, M, N, ALPHA, A, LDA, STRIDE_A, X, INCX, STRIDE_X, BETA, Y, INCY, STRIDE_Y],
    operands: &[
        operand("a", In, m_by_n("lda"), "stride_a"),
        operand("x", In, vector(either("trans", "n", "m"), "incx"), "stride_x"),
        operand("y", InOut, vector(either("trans", "m", "n"), "incy"), "stride_y").with_classic_stride(Whole),
    ],
    ..CLASSIC_BATCHES
};

pub const DGMM: Routine = Routine {
    name: "dgmm",
    summary: "C = diag(x) A, or A diag(x) on the right side, where A and C are m by n. `incx` is as for gemv. C may be A.",
    parameters: &[LAYOUT, SIDE, M, N, A, LDA, STRIDE_A, X, INCX, STRIDE_X, C, LDC, STRIDE_C],
    operands: &[
        operand("a", In, m_by_n("lda"), "stride_a"),
        operand("x", In, vector(either("side", "m", "n"), "incx"), "stride_x"),
        operand("c", Out, m_by_n("ldc"), "stride_c").with_classic_stride(Whole),
    ],
    ..CLASSIC_BATCHES
};

pub const AXPY: Routine = Routine {
    name: "axpy",
    summary: "y = alpha x + y, for vectors of n elements. Increments are as for gemv, but may also be 0: such an x is one \
        number, and such a y receives the sum of all the terms. With alpha = 0, nothing is touched.",
    parameters: &[LENGTH_N, ALPHA, X, INCX, STRIDE_X, Y, INCY, STRIDE_Y],
    operands: &[
        operand("x", In, level_one_vector("incx"), "stride_x"),
        operand("y", InOut, level_one_vector("incy"), "stride_y").with_classic_stride(WholeAndPositive),
    ],
    ..CLASSIC_BATCHES
};

pub const COPY: Routine = Routine {
    name: "copy",
    summary: "y = x, bit for bit, for vectors of n elements. Increments are as for axpy. A y with the increment 0 receives \
        the last element.",
    parameters: &[LENGTH_N, X, INCX, STRIDE_X, Y, INCY, STRIDE_Y],
    operands: &[
        operand("x", In, level_one_vector("incx"), "stride_x"),
        operand("y", Out, level_one_vector("incy"), "stride_y").with_classic_stride(WholeAndPositive),
    ],
    ..CLASSIC_BATCHES
};

pub const OMATCOPY: Routine = Routine {
    name: "omatcopy",
    summary: "B = alpha op(A), where A is m by n. `trans` may also conjugate without transposing. With alpha = 1 the bits \
        are copied, and with alpha = 0, A is still read.",
    parameters: &[LAYOUT, COPY_TRANS, M, N, ALPHA, A, LDA, STRIDE_A, B, LDB, STRIDE_B],
    operands: &[
        operand("a", In, m_by_n("lda"), "stride_a"),
        operand("b", Out, op("trans", "m", "n", "ldb"), "stride_b"),
    ],
    ..CLASSIC_BATCHES
};

pub const IMATCOPY: Routine = Routine {
    name: "imatcopy",
    summary: "omatcopy in place: A has the leading dimension `lda` before the call, and `ldb` after it. Only the elements \
        of the result are written.",
    parameters: &[LAYOUT, COPY_TRANS, M, N, ALPHA, A, LDA, LDB, STRIDE_A],
    operands: &[
        operand("a", In, m_by_n("lda"), "stride_a"),
        operand("a", Out, op("trans", "m", "n", "ldb"), "stride_a"),
    ],
    ..CLASSIC_BATCHES
};

#[rustfmt::skip]
pub const OMATADD: Routine = Routine {
    name: "omatadd",
    summary: "C = alpha op(A) + beta op(B), where C is m by n. A transpose may also conjugate without transposing. An \
        input whose scalar is 0 is not read. C may be an input that is not transposed and has the same leading dimension.",
    has_groups: false,
    parameters: &[
        LAYOUT, COPY_TRANSA, COPY_TRANSB, M, N, ALPHA, A, LDA, STRIDE_A, BETA, B, LDB, STRIDE_B, C, LDC, STRIDE_C,
    ],
    operands: &[
        operand("a", In, op("transa", "m", "n", "lda"), "stride_a"),
        operand("b", In, op("transb", "m", "n", "ldb"), "stride_b"),
        operand("c", Out, m_by_n("ldc"), "stride_c"),
    ],
    ..CLASSIC_BATCHES
};

pub const TRSV: Routine = Routine {
    name: "trsv",
    summary: "Solves op(A) x = b for the n by n triangular A, and overwrites b, which `x` holds. It is trsm with one column.",
    parameters: &[LAYOUT, UPLO, TRANS, DIAG, N, A, LDA, STRIDE_A, X, INCX, STRIDE_X],
    operands: &[
        operand("a", In, matrix(size("n"), size("n"), "lda"), "stride_a"),
        operand("x", InOut, vector(size("n"), "incx"), "stride_x"),
    ],
    ..NATIVE_BATCHES
};

pub const AXPBY: Routine = Routine {
    name: "axpby",
    summary: "y = alpha x + beta y, for vectors of n elements. A vector whose scalar is 0 is not read. `incx` may be 0.",
    parameters: &[LENGTH_N, ALPHA, X, INCX, STRIDE_X, BETA, Y, INCY, STRIDE_Y],
    operands: &[
        operand("x", In, level_one_vector("incx"), "stride_x"),
        operand("y", InOut, vector(size("n"), "incy"), "stride_y"),
    ],
    ..NATIVE_BATCHES
};

pub const SCAL: Routine = Routine {
    name: "scal",
    summary: "x = alpha x, for a vector of n elements. With alpha = 0, x is still read, so a NaN stays one.",
    parameters: &[LENGTH_N, ALPHA, X, INCX, STRIDE_X],
    operands: &[operand("x", InOut, level_one_vector("incx"), "stride_x")],
    ..NATIVE_BATCHES
};

/// It has only oneMKL's names, for one entry. Its description works out the operands' shapes.
#[rustfmt::skip]
pub const OMATCOPY2: Routine = Routine {
    name: "omatcopy2",
    summary: "omatcopy, where the elements of a column, or in row major of a row, are `stridea` and `strideb` apart.",
    parameters: &[
        LAYOUT, COPY_TRANS, M, N, ALPHA,
        A, parameter("lda", Kind::Size), parameter("stridea", Kind::Size), STRIDE_A,
        B, parameter("ldb", Kind::Size), parameter("strideb", Kind::Size), STRIDE_B,
    ],
    operands: &[
        operand("a", In, Shape::Array { len: Extent::Fixed(1) }, "stride_a"),
        operand("b", Out, Shape::Array { len: Extent::Fixed(1) }, "stride_b"),
    ],
    ..USUAL
};
