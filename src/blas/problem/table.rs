//! The routines. Their validation, their exports and their C, C++ and Fortran interfaces all follow from these rows.
//! The build script compiles this file too, so it uses nothing but `row`.

use super::row::Access::{In, InOut, Out};
use super::row::ClassicStride::{Whole, WholeAndPositive};
use super::row::{Choice, Extent, Kind, Parameter, Routine, Shape, either, matrix, name, op, operand, parameter, size};

pub const ROUTINES: &[&Routine] =
    &[&GEMM, &GEMM3M, &GEMM_NESTED, &TRSM, &SYRK, &GEMV, &DGMM, &AXPY, &COPY, &OMATCOPY, &IMATCOPY, &OMATADD];

const LAYOUT: Parameter = parameter("layout", Kind::Layout);
const SIDE: Parameter = parameter("side", Kind::Choice(Choice::Side));
const UPLO: Parameter = parameter("uplo", Kind::Choice(Choice::Uplo));
const DIAG: Parameter = parameter("diag", Kind::Choice(Choice::Diag));
const TRANS: Parameter = parameter("trans", Kind::Choice(Choice::Transpose));
const TRANSA: Parameter = parameter("transa", Kind::Choice(Choice::Transpose));
const TRANSB: Parameter = parameter("transb", Kind::Choice(Choice::Transpose));
const PLAIN_TRANS: Parameter = parameter("trans", Kind::Choice(Choice::PlainTranspose));
const COPY_TRANS: Parameter = parameter("trans", Kind::Choice(Choice::CopyTranspose));
const COPY_TRANSA: Parameter = parameter("transa", Kind::Choice(Choice::CopyTranspose));
const COPY_TRANSB: Parameter = parameter("transb", Kind::Choice(Choice::CopyTranspose));
const M: Parameter = parameter("m", Kind::Size);
const N: Parameter = parameter("n", Kind::Size);
const K: Parameter = parameter("k", Kind::Size);
const LENGTH_N: Parameter = parameter("n", Kind::Length);
const ALPHA: Parameter = parameter("alpha", Kind::Scalar);
const BETA: Parameter = parameter("beta", Kind::Scalar);
const A: Parameter = parameter("a", Kind::Data);
const B: Parameter = parameter("b", Kind::Data);
const C: Parameter = parameter("c", Kind::Data);
const X: Parameter = parameter("x", Kind::Data);
const Y: Parameter = parameter("y", Kind::Data);
const LDA: Parameter = parameter("lda", Kind::Step);
const LDB: Parameter = parameter("ldb", Kind::Step);
const LDC: Parameter = parameter("ldc", Kind::Step);
const INCX: Parameter = parameter("incx", Kind::Step);
const INCY: Parameter = parameter("incy", Kind::Step);
const STRIDE_A: Parameter = parameter("stride_a", Kind::Stride);
const STRIDE_B: Parameter = parameter("stride_b", Kind::Stride);
const STRIDE_C: Parameter = parameter("stride_c", Kind::Stride);
const STRIDE_X: Parameter = parameter("stride_x", Kind::Stride);
const STRIDE_Y: Parameter = parameter("stride_y", Kind::Stride);

const USUAL: Routine = Routine {
    name: "",
    summary: "",
    is_complex_only: false,
    has_groups: true,
    has_classic_names: true,
    checks_steps_first: false,
    parameters: &[],
    operands: &[],
};

const fn m_by_n(leading: &'static str) -> Shape {
    matrix(size("m"), size("n"), leading)
}

const fn vector(len: Extent, increment: &'static str) -> Shape {
    Shape::Vector { len, increment: name(increment), allows_zero: false }
}

/// A vector of `n` elements whose increment may be 0.
const fn level_one_vector(increment: &'static str) -> Shape {
    Shape::Vector { len: size("n"), increment: name(increment), allows_zero: true }
}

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
    ..USUAL
};

pub const GEMM3M: Routine = Routine {
    name: "gemm3m",
    summary: "gemm for complex types only, with the same results bit for bit.",
    is_complex_only: true,
    ..GEMM
};

#[rustfmt::skip]
pub const GEMM_NESTED: Routine = Routine {
    name: "gemm_nested",
    summary: "gemm with two levels of batch. For each i below inner_size and each j below batch_size, an operand's matrix \
        starts i * inner_stride + j * stride elements after its first. An input's strides may be 0.",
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
    ..USUAL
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
    ..USUAL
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
    ..USUAL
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
    ..USUAL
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
    ..USUAL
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
    ..USUAL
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
    ..USUAL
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
    ..USUAL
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
    ..USUAL
};
