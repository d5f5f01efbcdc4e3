//! The routines. Their validation, their exports and their C, C++ and Fortran interfaces all follow from these rows.
//! The build script compiles this file too, so it uses nothing but `row`.

use super::row::Access::{self, In, InOut, Out};
use super::row::ClassicStride::Whole;
use super::row::common::*;
use super::row::{
    ClassicStride, Element, Extent, Form, Kind, Operand, Parameter, Routine, Shape, either, matrix, name, operand,
    parameter, size,
};

pub const ROUTINES: &[&Routine] = &[
    &GETRF, &GETRFNP, &GETRS, &GETRSNP, &GETRI, &GETRINP, &GETRI_OOP, &GESV, &POTRF, &POTRS, &POSV, &GEQRF, &ORMQR,
    &UNMQR, &ORGQR, &UNGQR, &GELS,
];

const NRHS: Parameter = parameter("nrhs", Kind::Size);
const AINV: Parameter = parameter("ainv", Kind::Data);
const IPIV: Parameter = parameter("ipiv", Kind::Data);
const TAU: Parameter = parameter("tau", Kind::Data);
const INFO: Parameter = parameter("info", Kind::Data);
const LDAINV: Parameter = parameter("ldainv", Kind::Step);
const STRIDE_AINV: Parameter = parameter("stride_ainv", Kind::Stride);
const STRIDE_IPIV: Parameter = parameter("stride_ipiv", Kind::Stride);
const STRIDE_TAU: Parameter = parameter("stride_tau", Kind::Stride);

const CLASSIC: Routine = Routine { has_classic_names: true, ..USUAL };

const LESSER_SIDE: Extent = Extent::Lesser(name("m"), name("n"));
const GREATER_SIDE: Extent = Extent::Greater(name("m"), name("n"));

const fn a(access: Access, rows: Extent, columns: Extent) -> Operand {
    operand("a", access, matrix(rows, columns, "lda"), "stride_a").with_classic_stride(Whole)
}

const fn square_a(access: Access) -> Operand {
    a(access, size("n"), size("n"))
}

const fn right_sides(rows: Extent) -> Operand {
    operand("b", InOut, matrix(rows, size("nrhs"), "ldb"), "stride_b").with_classic_stride(Whole)
}

const fn pivots(access: Access, len: Extent) -> Operand {
    let list = operand("ipiv", access, Shape::Array { len }, "stride_ipiv");
    Operand { element: Element::Integer, ..list.with_classic_stride(Whole) }
}

const fn tau(access: Access, len: Extent) -> Operand {
    operand("tau", access, Shape::Array { len }, "stride_tau").with_classic_stride(Whole)
}

const M_BY_N_A: Operand = a(InOut, size("m"), size("n"));
const N_BY_NRHS_B: Operand = right_sides(size("n"));
const EACH_INFO: Operand = Operand {
    data: name("info"),
    element: Element::Integer,
    access: Out,
    shape: Shape::Array { len: Extent::Fixed(1) },
    form: Form::OneForEachEntry,
    classic_stride: ClassicStride::AsNative,
};

pub const GETRF: Routine = Routine {
    name: "getrf",
    summary: "Factors the m by n A as P L U with partial pivoting, in place. `ipiv` receives min(m, n) pivots, which count \
        from 1. `info` is 0, or else the position of the first zero on U's diagonal.",
    parameters: &[LAYOUT, M, N, A, LDA, STRIDE_A, IPIV, STRIDE_IPIV, INFO],
    operands: &[M_BY_N_A, pivots(Out, LESSER_SIDE), EACH_INFO],
    ..CLASSIC
};

pub const GETRFNP: Routine = Routine {
    name: "getrfnp",
    summary: "getrf without pivoting: A = L U.",
    parameters: &[LAYOUT, M, N, A, LDA, STRIDE_A, INFO],
    operands: &[M_BY_N_A, EACH_INFO],
    ..CLASSIC
};

pub const GETRS: Routine = Routine {
    name: "getrs",
    summary: "Solves op(A) X = B with getrf's factors of the n by n A, and overwrites the n by nrhs B with X. `info` is 0. \
        A pivot that is not between 1 and n is INVAR_ERROR_INVALID_DATA.",
    parameters: &[LAYOUT, TRANS, N, NRHS, A, LDA, STRIDE_A, IPIV, STRIDE_IPIV, B, LDB, STRIDE_B, INFO],
    operands: &[square_a(In), pivots(In, size("n")), N_BY_NRHS_B, EACH_INFO],
    ..CLASSIC
};

pub const GETRSNP: Routine = Routine {
    name: "getrsnp",
    summary: "getrs with the factors of getrfnp.",
    parameters: &[LAYOUT, TRANS, N, NRHS, A, LDA, STRIDE_A, B, LDB, STRIDE_B, INFO],
    operands: &[square_a(In), N_BY_NRHS_B, EACH_INFO],
    ..CLASSIC
};

pub const GETRI: Routine = Routine {
    name: "getri",
    summary: "Overwrites getrf's factors of the n by n A with its inverse. `info` is 0, or else the position of the first \
        zero on U's diagonal, and that entry is left as it was. Pivots are checked as by getrs.",
    parameters: &[LAYOUT, N, A, LDA, STRIDE_A, IPIV, STRIDE_IPIV, INFO],
    operands: &[square_a(InOut), pivots(In, size("n")), EACH_INFO],
    ..CLASSIC
};

pub const GETRINP: Routine = Routine {
    name: "getrinp",
    summary: "getri with the factors of getrfnp.",
    parameters: &[LAYOUT, N, A, LDA, STRIDE_A, INFO],
    operands: &[square_a(InOut), EACH_INFO],
    ..USUAL
};

pub const GETRI_OOP: Routine = Routine {
    name: "getri_oop",
    summary: "getri out of place: the factors stay in A, and the inverse goes to `ainv`.",
    parameters: &[LAYOUT, N, A, LDA, STRIDE_A, IPIV, STRIDE_IPIV, AINV, LDAINV, STRIDE_AINV, INFO],
    operands: &[
        square_a(In),
        pivots(In, size("n")),
        // A singular entry keeps its old elements, so a staged copy must start with them.
        operand("ainv", InOut, matrix(size("n"), size("n"), "ldainv"), "stride_ainv").with_classic_stride(Whole),
        EACH_INFO,
    ],
    ..CLASSIC
};

pub const GESV: Routine = Routine {
    name: "gesv",
    summary: "getrf and then getrs, with the same results: solves A X = B for the n by n A. An entry whose `info` is not 0 \
        keeps its B.",
    parameters: &[LAYOUT, N, NRHS, A, LDA, STRIDE_A, IPIV, STRIDE_IPIV, B, LDB, STRIDE_B, INFO],
    operands: &[square_a(InOut), pivots(Out, size("n")), N_BY_NRHS_B, EACH_INFO],
    ..USUAL
};

pub const POTRF: Routine = Routine {
    name: "potrf",
    summary: "Factors the Hermitian positive definite n by n A as L L^H or U^H U, in its `uplo` triangle. The other \
        triangle is not written. `info` is 0, or else the order of the first leading minor that is not positive definite.",
    parameters: &[LAYOUT, UPLO, N, A, LDA, STRIDE_A, INFO],
    operands: &[square_a(InOut), EACH_INFO],
    ..CLASSIC
};

pub const POTRS: Routine = Routine {
    name: "potrs",
    summary: "Solves A X = B with potrf's factor of the n by n A, and overwrites the n by nrhs B with X. `info` is 0.",
    parameters: &[LAYOUT, UPLO, N, NRHS, A, LDA, STRIDE_A, B, LDB, STRIDE_B, INFO],
    operands: &[square_a(In), N_BY_NRHS_B, EACH_INFO],
    ..USUAL
};

pub const POSV: Routine = Routine {
    name: "posv",
    summary: "potrf and then potrs, with the same results. An entry whose `info` is not 0 keeps its B.",
    operands: &[square_a(InOut), N_BY_NRHS_B, EACH_INFO],
    ..POTRS
};

pub const GEQRF: Routine = Routine {
    name: "geqrf",
    summary: "Factors the m by n A as Q R, in place. Q is the product of min(m, n) reflectors I - tau v v^H, whose vectors \
        lie below the diagonal without their leading ones. `info` is 0.",
    parameters: &[LAYOUT, M, N, A, LDA, STRIDE_A, TAU, STRIDE_TAU, INFO],
    operands: &[M_BY_N_A, tau(Out, LESSER_SIDE), EACH_INFO],
    ..CLASSIC
};

pub const ORMQR: Routine = Routine {
    name: "ormqr",
    summary: "Overwrites the m by n C with op(Q) C, or C op(Q) on the right side, where Q is the product of geqrf's first \
        k reflectors. A complex Q cannot be transposed without being conjugated. `info` is 0.",
    parameters: &[LAYOUT, SIDE, TRANS, M, N, K, A, LDA, STRIDE_A, TAU, STRIDE_TAU, C, LDC, STRIDE_C, INFO],
    operands: &[
        a(In, either("side", "m", "n"), size("k")),
        tau(In, size("k")),
        operand("c", InOut, matrix(size("m"), size("n"), "ldc"), "stride_c"),
        EACH_INFO,
    ],
    ..USUAL
};

pub const UNMQR: Routine =
    Routine { name: "unmqr", summary: "LAPACK's name for ormqr on complex types.", types: "cz", ..ORMQR };

pub const ORGQR: Routine = Routine {
    name: "orgqr",
    summary: "Overwrites the m by n A with the first n columns of the product of geqrf's first k reflectors, which it \
        holds. k must be at most n, and n at most m. `info` is 0.",
    parameters: &[LAYOUT, M, N, K, A, LDA, STRIDE_A, TAU, STRIDE_TAU, INFO],
    operands: &[M_BY_N_A, tau(In, size("k")), EACH_INFO],
    ..USUAL
};

pub const UNGQR: Routine =
    Routine { name: "ungqr", summary: "LAPACK's name for orgqr on complex types.", types: "cz", ..ORGQR };

pub const GELS: Routine = Routine {
    name: "gels",
    summary: "Solves op(A) X = B for an m by n A of full rank: by least squares if op(A) is tall, and with the least norm \
        if it is wide. B has max(m, n) rows, and X overwrites the first of them. A receives its QR factors, or its LQ \
        factors if m < n. `info` is 0, or else the position of the first zero on the triangle's diagonal, and that entry \
        keeps its B. A complex A cannot be transposed without being conjugated.",
    parameters: &[LAYOUT, TRANS, M, N, NRHS, A, LDA, STRIDE_A, B, LDB, STRIDE_B, INFO],
    operands: &[M_BY_N_A, right_sides(GREATER_SIDE), EACH_INFO],
    ..CLASSIC
};
