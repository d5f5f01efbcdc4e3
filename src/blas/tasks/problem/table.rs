//! The routines. Their validation, their exports and their C, C++ and Fortran interfaces all follow from these rows, whose
//! parameters are in CBLAS's order. The build script compiles this file too, so it uses nothing but `row`.

use super::row::Access::{self, In, InOut, Out};
use super::row::common::*;
use super::row::{
    Element, Extent, Form, Kind, Operand, Parameter, Routine, Shape, either, matrix, name, op, operand, parameter, size,
};

#[rustfmt::skip]
pub const ROUTINES: &[&Routine] = &[
    &ASUM, &NRM2, &IAMAX, &IAMIN, &DOT, &DOTC, &DSDOT, &SDSDOT, &SWAP, &SCAL_REAL, &ROT, &ROT_COMPLEX, &ROTM, &ROTG, &ROTMG,
    &GBMV, &SYMV, &HEMV, &SBMV, &HBMV, &SPMV, &HPMV, &TRMV, &TBMV, &TPMV, &TBSV, &TPSV,
    &GER, &GERC, &SYR, &HER, &SPR, &HPR, &SYR2, &HER2, &SPR2, &HPR2,
    &GEMMT, &SYMM, &HEMM, &HERK, &SYR2K, &HER2K, &TRMM,
];

const REAL_ALPHA: Parameter = parameter("alpha", Kind::RealScalar);
const REAL_BETA: Parameter = parameter("beta", Kind::RealScalar);
const COSINE: Parameter = parameter("c", Kind::RealScalar);
const KL: Parameter = parameter("kl", Kind::Size);
const KU: Parameter = parameter("ku", Kind::Size);
const AP: Parameter = data("ap");
const RESULT: Parameter = data("result");
const PARAM: Parameter = data("param");
const STRIDE_AP: Parameter = parameter("stride_ap", Kind::Stride);
const STRIDE_PARAM: Parameter = parameter("stride_param", Kind::Stride);

const ALL: Routine = Routine { has_plain_form: true, ..USUAL };
const REAL: Routine = Routine { types: "sd", ..ALL };
const COMPLEX: Routine = Routine { types: "cz", ..ALL };

const fn data(name: &'static str) -> Parameter {
    parameter(name, Kind::Data)
}

/// One number for each entry. In a batch they are adjacent.
const fn number(data: &'static str, access: Access, element: Element) -> Operand {
    let shape = Shape::Array { len: Extent::Fixed(1) };
    Operand { element, form: Form::OneForEachEntry, ..operand(data, access, shape, "") }
}

const fn level_one_x(access: Access) -> Operand {
    operand("x", access, level_one_vector("incx"), "stride_x")
}

const fn level_one_y(access: Access) -> Operand {
    operand("y", access, level_one_vector("incy"), "stride_y")
}

const fn x(access: Access) -> Operand {
    operand("x", access, vector(size("n"), "incx"), "stride_x")
}

const fn y(access: Access) -> Operand {
    operand("y", access, vector(size("n"), "incy"), "stride_y")
}

const fn square(access: Access) -> Operand {
    operand("a", access, matrix(size("n"), size("n"), "lda"), "stride_a")
}

const fn packed(access: Access) -> Operand {
    operand("ap", access, Shape::Array { len: Extent::Triangle(name("n")) }, "stride_ap")
}

const fn band(rows: &'static str, below: Extent, above: Extent) -> Operand {
    operand(
        "a",
        In,
        Shape::Band { rows: size(rows), columns: size("n"), below, above, leading: name("lda") },
        "stride_a",
    )
}

/// The main diagonal and k more, on either side of it.
const HALF_BAND: Operand = band("n", size("k"), Extent::Fixed(0));
const SQUARE_C: Operand = operand("c", InOut, matrix(size("n"), size("n"), "ldc"), "stride_c");
const A_ON_A_SIDE: Operand =
    operand("a", In, matrix(either("side", "m", "n"), either("side", "m", "n"), "lda"), "stride_a");

const fn rotm_param(access: Access) -> Operand {
    operand("param", access, Shape::Array { len: Extent::Fixed(5) }, "stride_param")
}

pub const ASUM: Routine = Routine {
    name: "asum",
    summary: "The sum of the absolute values of the real and imaginary parts of x's n elements. The result is real. A batch \
        has an array of results, with one for each entry.",
    parameters: &[LENGTH_N, X, INCX, STRIDE_X, RESULT],
    operands: &[level_one_x(In), number("result", Out, Element::Real)],
    ..ALL
};

pub const NRM2: Routine = Routine {
    name: "nrm2",
    summary: "The Euclidean norm of x's n elements. The result is real, and overflows or underflows only if the norm does.",
    ..ASUM
};

pub const IAMAX: Routine = Routine {
    name: "iamax",
    summary: "The position of the first of x's n elements that has the largest |re| + |im|, or of the first NaN. Positions \
        start at `base`, which is 0 or 1. With n = 0, the result is 0.",
    parameters: &[LENGTH_N, X, INCX, STRIDE_X, RESULT, parameter("base", Kind::Size)],
    operands: &[level_one_x(In), number("result", Out, Element::Integer)],
    ..ALL
};

pub const IAMIN: Routine = Routine { name: "iamin", summary: "iamax, for the smallest element.", ..IAMAX };

pub const DOT: Routine = Routine {
    name: "dot",
    summary: "The sum of x[i] y[i] over n elements, with no conjugation.",
    parameters: &[LENGTH_N, X, INCX, STRIDE_X, Y, INCY, STRIDE_Y, RESULT],
    operands: &[level_one_x(In), level_one_y(In), number("result", Out, Element::Data)],
    ..ALL
};

pub const DOTC: Routine = Routine { name: "dotc", summary: "dot, with x conjugated.", types: "cz", ..DOT };

pub const DSDOT: Routine = Routine {
    name: "dsdot",
    summary: "dot of single-precision vectors, summed in double precision. The result is a double.",
    types: "s",
    operands: &[level_one_x(In), level_one_y(In), number("result", Out, Element::Double)],
    ..DOT
};

pub const SDSDOT: Routine = Routine {
    name: "sdsdot",
    summary: "alpha plus dsdot, rounded to single precision.",
    types: "s",
    parameters: &[LENGTH_N, ALPHA, X, INCX, STRIDE_X, Y, INCY, STRIDE_Y, RESULT],
    ..DOT
};

pub const SWAP: Routine = Routine {
    name: "swap",
    summary: "Exchanges the n elements of x and y, bit for bit. With the increment 0, the elements go in order.",
    parameters: &[LENGTH_N, X, INCX, STRIDE_X, Y, INCY, STRIDE_Y],
    operands: &[level_one_x(InOut), level_one_y(InOut)],
    ..ALL
};

pub const SCAL_REAL: Routine = Routine {
    name: "scal_real",
    summary: "Multiplies both parts of x's n complex elements by the real alpha.",
    parameters: &[LENGTH_N, REAL_ALPHA, X, INCX, STRIDE_X],
    operands: &[level_one_x(InOut)],
    ..COMPLEX
};

pub const ROT: Routine = Routine {
    name: "rot",
    summary: "Rotates n pairs of elements: (x, y) = (c x + s y, c y - s x), where c and s are real.",
    parameters: &[LENGTH_N, X, INCX, STRIDE_X, Y, INCY, STRIDE_Y, COSINE, parameter("s", Kind::RealScalar)],
    ..SWAP
};

pub const ROT_COMPLEX: Routine = Routine {
    name: "rot_complex",
    summary: "rot with a complex s: (x, y) = (c x + s y, c y - conj(s) x).",
    types: "cz",
    parameters: &[LENGTH_N, X, INCX, STRIDE_X, Y, INCY, STRIDE_Y, COSINE, parameter("s", Kind::Scalar)],
    ..SWAP
};

pub const ROTM: Routine = Routine {
    name: "rotm",
    summary: "Applies to n pairs of elements the modified rotation that rotmg has stored in the five numbers of `param`.",
    parameters: &[LENGTH_N, X, INCX, STRIDE_X, Y, INCY, STRIDE_Y, PARAM, STRIDE_PARAM],
    operands: &[level_one_x(InOut), level_one_y(InOut), rotm_param(In)],
    ..REAL
};

pub const ROTG: Routine = Routine {
    name: "rotg",
    summary: "Finds the real c and the s that rotate (a, b) to (r, 0), and sets a to r. A real b is replaced by BLAS's \
        encoding of c and s. In a batch each operand is an array with one number for each entry.",
    parameters: &[A, B, C, data("s")],
    operands: &[
        number("a", InOut, Element::Data),
        number("b", InOut, Element::Data),
        number("c", Out, Element::Real),
        number("s", Out, Element::Data),
    ],
    ..ALL
};

pub const ROTMG: Routine = Routine {
    name: "rotmg",
    summary: "Finds the modified rotation that clears the second of (sqrt(d1) x1, sqrt(d2) y1), stores it in `param`, and \
        updates d1, d2 and x1. In a batch those four are arrays with one number for each entry.",
    parameters: &[data("d1"), data("d2"), data("x1"), data("y1"), PARAM, STRIDE_PARAM],
    operands: &[
        number("d1", InOut, Element::Data),
        number("d2", InOut, Element::Data),
        number("x1", InOut, Element::Data),
        number("y1", In, Element::Data),
        rotm_param(InOut),
    ],
    ..REAL
};

pub const GBMV: Routine = Routine {
    name: "gbmv",
    summary: "gemv for an m by n band matrix with kl diagonals below the main one and ku above it.",
    parameters: &[LAYOUT, TRANS, M, N, KL, KU, ALPHA, A, LDA, STRIDE_A, X, INCX, STRIDE_X, BETA, Y, INCY, STRIDE_Y],
    operands: &[
        band("m", size("kl"), size("ku")),
        operand("x", In, vector(either("trans", "n", "m"), "incx"), "stride_x"),
        operand("y", InOut, vector(either("trans", "m", "n"), "incy"), "stride_y"),
    ],
    ..ALL
};

pub const SYMV: Routine = Routine {
    name: "symv",
    summary: "y = alpha A x + beta y, where the n by n A is symmetric, and only its `uplo` triangle is used. With beta = 0, \
        y is not read; with alpha = 0, A and x are not.",
    parameters: &[LAYOUT, UPLO, N, ALPHA, A, LDA, STRIDE_A, X, INCX, STRIDE_X, BETA, Y, INCY, STRIDE_Y],
    operands: &[square(In), x(In), y(InOut)],
    ..ALL
};

pub const HEMV: Routine = Routine {
    name: "hemv",
    summary: "symv for a Hermitian A, whose diagonal is taken to be real.",
    types: "cz",
    ..SYMV
};

pub const SBMV: Routine = Routine {
    name: "sbmv",
    summary: "symv for a band matrix with k diagonals on each side of the main one.",
    parameters: &[LAYOUT, UPLO, N, K, ALPHA, A, LDA, STRIDE_A, X, INCX, STRIDE_X, BETA, Y, INCY, STRIDE_Y],
    operands: &[HALF_BAND, x(In), y(InOut)],
    ..REAL
};

pub const HBMV: Routine = Routine { name: "hbmv", summary: "sbmv for a Hermitian A.", types: "cz", ..SBMV };

pub const SPMV: Routine = Routine {
    name: "spmv",
    summary: "symv for a packed triangle.",
    parameters: &[LAYOUT, UPLO, N, ALPHA, AP, STRIDE_AP, X, INCX, STRIDE_X, BETA, Y, INCY, STRIDE_Y],
    operands: &[packed(In), x(In), y(InOut)],
    ..REAL
};

pub const HPMV: Routine = Routine { name: "hpmv", summary: "spmv for a Hermitian A.", types: "cz", ..SPMV };

pub const TRMV: Routine = Routine {
    name: "trmv",
    summary: "x = op(A) x, where the n by n A is triangular. A unit diagonal is not read.",
    parameters: &[LAYOUT, UPLO, TRANS, DIAG, N, A, LDA, STRIDE_A, X, INCX, STRIDE_X],
    operands: &[square(In), x(InOut)],
    ..ALL
};

pub const TBMV: Routine = Routine {
    name: "tbmv",
    summary: "trmv for a band matrix with k diagonals beside the main one.",
    parameters: &[LAYOUT, UPLO, TRANS, DIAG, N, K, A, LDA, STRIDE_A, X, INCX, STRIDE_X],
    operands: &[HALF_BAND, x(InOut)],
    ..ALL
};

pub const TPMV: Routine = Routine {
    name: "tpmv",
    summary: "trmv for a packed triangle.",
    parameters: &[LAYOUT, UPLO, TRANS, DIAG, N, AP, STRIDE_AP, X, INCX, STRIDE_X],
    operands: &[packed(In), x(InOut)],
    ..ALL
};

pub const TBSV: Routine =
    Routine { name: "tbsv", summary: "trsv for a band matrix with k diagonals beside the main one.", ..TBMV };

pub const TPSV: Routine = Routine { name: "tpsv", summary: "trsv for a packed triangle.", ..TPMV };

pub const GER: Routine = Routine {
    name: "ger",
    summary: "A = A + alpha x y^T, where A is m by n. With alpha = 0, nothing is touched.",
    parameters: &[LAYOUT, M, N, ALPHA, X, INCX, STRIDE_X, Y, INCY, STRIDE_Y, A, LDA, STRIDE_A],
    operands: &[
        operand("x", In, vector(size("m"), "incx"), "stride_x"),
        y(In),
        operand("a", InOut, m_by_n("lda"), "stride_a"),
    ],
    ..ALL
};

pub const GERC: Routine = Routine { name: "gerc", summary: "ger, with y conjugated.", types: "cz", ..GER };

pub const SYR: Routine = Routine {
    name: "syr",
    summary: "A = A + alpha x x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.",
    parameters: &[LAYOUT, UPLO, N, ALPHA, X, INCX, STRIDE_X, A, LDA, STRIDE_A],
    operands: &[x(In), square(InOut)],
    ..ALL
};

pub const HER: Routine = Routine {
    name: "her",
    summary: "syr for A + alpha x x^H, with a real alpha. It clears the imaginary parts of the diagonal.",
    types: "cz",
    parameters: &[LAYOUT, UPLO, N, REAL_ALPHA, X, INCX, STRIDE_X, A, LDA, STRIDE_A],
    ..SYR
};

pub const SPR: Routine = Routine {
    name: "spr",
    summary: "syr for a packed triangle.",
    parameters: &[LAYOUT, UPLO, N, ALPHA, X, INCX, STRIDE_X, AP, STRIDE_AP],
    operands: &[x(In), packed(InOut)],
    ..REAL
};

pub const HPR: Routine = Routine {
    name: "hpr",
    summary: "her for a packed triangle.",
    types: "cz",
    parameters: &[LAYOUT, UPLO, N, REAL_ALPHA, X, INCX, STRIDE_X, AP, STRIDE_AP],
    ..SPR
};

pub const SYR2: Routine = Routine {
    name: "syr2",
    summary: "A = A + alpha x y^T + alpha y x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.",
    parameters: &[LAYOUT, UPLO, N, ALPHA, X, INCX, STRIDE_X, Y, INCY, STRIDE_Y, A, LDA, STRIDE_A],
    operands: &[x(In), y(In), square(InOut)],
    ..ALL
};

pub const HER2: Routine = Routine {
    name: "her2",
    summary: "syr2 for A + alpha x y^H + conj(alpha) y x^H. It clears the imaginary parts of the diagonal.",
    types: "cz",
    ..SYR2
};

pub const SPR2: Routine = Routine {
    name: "spr2",
    summary: "syr2 for a packed triangle.",
    parameters: &[LAYOUT, UPLO, N, ALPHA, X, INCX, STRIDE_X, Y, INCY, STRIDE_Y, AP, STRIDE_AP],
    operands: &[x(In), y(In), packed(InOut)],
    ..REAL
};

pub const HPR2: Routine = Routine { name: "hpr2", summary: "her2 for a packed triangle.", types: "cz", ..SPR2 };

#[rustfmt::skip]
pub const GEMMT: Routine = Routine {
    name: "gemmt",
    summary: "gemm in the `uplo` triangle of the n by n C. The other triangle is not written.",
    parameters: &[LAYOUT, UPLO, TRANSA, TRANSB, N, K, ALPHA, A, LDA, STRIDE_A, B, LDB, STRIDE_B, BETA, C, LDC, STRIDE_C],
    operands: &[
        operand("a", In, op("transa", "n", "k", "lda"), "stride_a"),
        operand("b", In, op("transb", "k", "n", "ldb"), "stride_b"),
        SQUARE_C,
    ],
    ..ALL
};

pub const SYMM: Routine = Routine {
    name: "symm",
    summary: "C = alpha A B + beta C, or alpha B A + beta C on the right side, where B and C are m by n. A is symmetric, and \
        only its `uplo` triangle is used. With beta = 0, C is not read; with alpha = 0, A and B are not.",
    parameters: &[LAYOUT, SIDE, UPLO, M, N, ALPHA, A, LDA, STRIDE_A, B, LDB, STRIDE_B, BETA, C, LDC, STRIDE_C],
    operands: &[
        A_ON_A_SIDE,
        operand("b", In, m_by_n("ldb"), "stride_b"),
        operand("c", InOut, m_by_n("ldc"), "stride_c"),
    ],
    ..ALL
};

pub const HEMM: Routine = Routine {
    name: "hemm",
    summary: "symm for a Hermitian A, whose diagonal is taken to be real.",
    types: "cz",
    ..SYMM
};

pub const HERK: Routine = Routine {
    name: "herk",
    summary: "syrk for alpha op(A) op(A)^H + beta C, with real scalars. op(A) is A or its conjugate transpose. It clears the \
        imaginary parts of C's diagonal, unless it leaves all of C as it is.",
    parameters: &[LAYOUT, UPLO, TRANS, N, K, REAL_ALPHA, A, LDA, STRIDE_A, REAL_BETA, C, LDC, STRIDE_C],
    operands: &[operand("a", In, op("trans", "n", "k", "lda"), "stride_a"), SQUARE_C],
    ..COMPLEX
};

pub const SYR2K: Routine = Routine {
    name: "syr2k",
    summary: "C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) and op(B) \
        are n by k, and are never conjugated. With beta = 0, C is not read; with alpha = 0 or k = 0, A and B are not.",
    parameters: &[LAYOUT, UPLO, PLAIN_TRANS, N, K, ALPHA, A, LDA, STRIDE_A, B, LDB, STRIDE_B, BETA, C, LDC, STRIDE_C],
    operands: &[
        operand("a", In, op("trans", "n", "k", "lda"), "stride_a"),
        operand("b", In, op("trans", "n", "k", "ldb"), "stride_b"),
        SQUARE_C,
    ],
    ..ALL
};

pub const HER2K: Routine = Routine {
    name: "her2k",
    summary: "syr2k for alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, with a real beta. op and C's diagonal are \
        as for herk.",
    types: "cz",
    parameters: &[LAYOUT, UPLO, TRANS, N, K, ALPHA, A, LDA, STRIDE_A, B, LDB, STRIDE_B, REAL_BETA, C, LDC, STRIDE_C],
    ..SYR2K
};

pub const TRMM: Routine = Routine {
    name: "trmm",
    summary: "B = alpha op(A) B, or alpha B op(A) on the right side, where B is m by n and A is triangular. A unit diagonal \
        is not read. With alpha = 0, B is cleared and A may be NULL.",
    parameters: &[LAYOUT, SIDE, UPLO, TRANS, DIAG, M, N, ALPHA, A, LDA, STRIDE_A, B, LDB, STRIDE_B],
    operands: &[A_ON_A_SIDE, operand("b", InOut, m_by_n("ldb"), "stride_b")],
    ..ALL
};

/// It is in no interface. All of level-1 sparse BLAS goes through it, with the `m` elements of y that `indx` spans.
#[rustfmt::skip]
pub const INDEXED: Routine = Routine {
    name: "indexed",
    parameters: &[
        N, M, ALPHA, BETA, X, STRIDE_X, data("indx"), parameter("stride_indx", Kind::Stride), Y, STRIDE_Y, RESULT,
    ],
    operands: &[
        operand("x", InOut, Shape::Array { len: size("n") }, "stride_x"),
        Operand { element: Element::Integer, ..operand("indx", In, Shape::Array { len: size("n") }, "stride_indx") },
        operand("y", InOut, Shape::Array { len: size("m") }, "stride_y"),
        number("result", Out, Element::Data),
    ],
    ..USUAL
};

/// The rows whose plain calls have a routine in `short.rs`.
pub const WITH_SHORTCUTS: &[&str] = &[
    "asum",
    "nrm2",
    "iamax",
    "iamin",
    "dot",
    "dotc",
    "axpy",
    "axpby",
    "scal",
    "scal_real",
    "copy",
    "swap",
    "rot",
    "rot_complex",
    "rotm",
];
