//! The smoothers, QR and the eigensolvers, which go to oneMKL. Each function lists its arguments for `twin`.

use super::arguments::{MatrixDescr, ROW_MAJOR};
use super::twin::Argument::{self, Address, Descr, Handle, Integer, Values};
use super::twin::forward;
use super::{Code, Entry, HandleArg, ScalarArg};
use crate::mkl::real;
use invar_base::Access::{self, Read, ReadWrite};
use invar_base::Addr;
use invar_sparse::Stored;

fn vector(name: &'static str, addr: Addr, of: &Stored, access: Access) -> Argument {
    Values(name, addr, of.shape().rows, access)
}

/// A smoother's hint, which is only advice, succeeds without oneMKL.
unsafe fn advise(entry: &Entry, a: HandleArg, arguments: [Argument; 4]) -> Code {
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe {
        match real::mkl() {
            Some(_) => forward(entry, a, &|_| arguments.to_vec()),
            None => entry.run(&mut |_| a.get(entry, "A").map(drop)),
        }
    }
}

pub unsafe fn set_symgs_hint(entry: &Entry, a: HandleArg, op: i32, descr: MatrixDescr, calls: i64) -> Code {
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { advise(entry, a, [Handle("A", a), Integer(op.into()), Descr(descr), Integer(calls)]) }
}

pub use set_symgs_hint as set_lu_smoother_hint;

pub unsafe fn set_sorv_hint(entry: &Entry, sweep: i32, a: HandleArg, descr: MatrixDescr, calls: i64) -> Code {
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { advise(entry, a, [Integer(sweep.into()), Handle("A", a), Descr(descr), Integer(calls)]) }
}

pub unsafe fn symgs(
    entry: &Entry,
    op: i32,
    a: HandleArg,
    descr: MatrixDescr,
    alpha: ScalarArg,
    b: Addr,
    x: Addr,
) -> Code {
    // SAFETY: symgs has the same arguments, and so ignores the last argument.
    unsafe { symgs_mv(entry, op, a, descr, alpha, b, x, Addr::NULL) }
}

pub unsafe fn symgs_mv(
    entry: &Entry,
    op: i32,
    a: HandleArg,
    descr: MatrixDescr,
    alpha: ScalarArg,
    b: Addr,
    x: Addr,
    y: Addr,
) -> Code {
    let arguments = |of: &Stored| {
        let vectors = [vector("b", b, of, Read), vector("x", x, of, ReadWrite), vector("y", y, of, ReadWrite)];
        [&[Integer(op.into()), Handle("A", a), Descr(descr), Address(alpha.addr())], &vectors[..]].concat()
    };
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { forward(entry, a, &arguments) }
}

pub unsafe fn lu_smoother(
    entry: &Entry,
    op: i32,
    a: HandleArg,
    descr: MatrixDescr,
    diag: Addr,
    inverse: Addr,
    x: Addr,
    rhs: Addr,
) -> Code {
    let arguments = |of: &Stored| {
        let blocks = |name, addr| Values(name, addr, of.shape().rows.saturating_mul(of.block), Read);
        let arrays = [
            blocks("diag", diag),
            blocks("approx_diag_inverse", inverse),
            vector("x", x, of, ReadWrite),
            vector("rhs", rhs, of, Read),
        ];
        [&[Integer(op.into()), Handle("A", a), Descr(descr)], &arrays[..]].concat()
    };
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { forward(entry, a, &arguments) }
}

pub unsafe fn sorv(
    entry: &Entry,
    sweep: i32,
    descr: MatrixDescr,
    a: HandleArg,
    omega: ScalarArg,
    alpha: ScalarArg,
    x: Addr,
    b: Addr,
) -> Code {
    let arguments = |of: &Stored| {
        let vectors = [vector("x", x, of, ReadWrite), vector("b", b, of, Read)];
        [
            &[Integer(sweep.into()), Descr(descr), Handle("A", a), Address(omega.addr()), Address(alpha.addr())],
            &vectors[..],
        ]
        .concat()
    };
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { forward(entry, a, &arguments) }
}

pub unsafe fn set_qr_hint(entry: &Entry, a: HandleArg, hint: i32) -> Code {
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { forward(entry, a, &|_| vec![Handle("A", a), Integer(hint.into())]) }
}

pub unsafe fn qr_reorder(entry: &Entry, a: HandleArg, descr: MatrixDescr) -> Code {
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { forward(entry, a, &|_| vec![Handle("A", a), Descr(descr)]) }
}

pub unsafe fn qr_factorize(entry: &Entry, a: HandleArg, values: Addr) -> Code {
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { forward(entry, a, &|_| vec![Handle("A", a), Values("alt_values", values, usize::MAX, Read)]) }
}

/// The arguments that every step of QR that solves ends with.
struct RightHandSides {
    layout: i32,
    columns: i64,
    x: Addr,
    ldx: i64,
    b: Addr,
    ldb: i64,
}

impl RightHandSides {
    /// The list of arguments that starts with `first`, for the matrix `of`.
    fn after(&self, first: &[Argument], of: &Stored) -> Vec<Argument> {
        let Self { layout, columns, x, ldx, b, ldb } = *self;
        let longest = of.shape().rows.max(of.shape().cols);
        let lines = if layout == ROW_MAJOR { longest } else { columns.max(0) as usize };
        let dense = |name, addr, ld: i64, access| {
            [Values(name, addr, lines.saturating_mul(ld.max(0) as usize), access), Integer(ld)]
        };
        [first, &[Integer(layout.into()), Integer(columns)], &dense("x", x, ldx, ReadWrite), &dense("b", b, ldb, Read)]
            .concat()
    }
}

pub unsafe fn qr(
    entry: &Entry,
    op: i32,
    a: HandleArg,
    descr: MatrixDescr,
    layout: i32,
    columns: i64,
    x: Addr,
    ldx: i64,
    b: Addr,
    ldb: i64,
) -> Code {
    let first = [Integer(op.into()), Handle("A", a), Descr(descr)];
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { forward(entry, a, &|of| RightHandSides { layout, columns, x, ldx, b, ldb }.after(&first, of)) }
}

pub unsafe fn qr_solve(
    entry: &Entry,
    op: i32,
    a: HandleArg,
    values: Addr,
    layout: i32,
    columns: i64,
    x: Addr,
    ldx: i64,
    b: Addr,
    ldb: i64,
) -> Code {
    let first = [Integer(op.into()), Handle("A", a), Values("alt_values", values, usize::MAX, Read)];
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { forward(entry, a, &|of| RightHandSides { layout, columns, x, ldx, b, ldb }.after(&first, of)) }
}

pub unsafe fn qr_qmult(
    entry: &Entry,
    op: i32,
    a: HandleArg,
    layout: i32,
    columns: i64,
    x: Addr,
    ldx: i64,
    b: Addr,
    ldb: i64,
) -> Code {
    let first = [Integer(op.into()), Handle("A", a)];
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { forward(entry, a, &|of| RightHandSides { layout, columns, x, ldx, b, ldb }.after(&first, of)) }
}

pub use qr_qmult as qr_rsolve;

/// The arguments that every eigensolver ends with.
struct Spectrum<'a> {
    k0: i64,
    k: Addr,
    e: Addr,
    /// Each vector of the first set is as long as a column, and each of a second as long as a row.
    vectors: &'a [Addr],
    res: Addr,
}

impl Spectrum<'_> {
    /// The list of arguments that starts with `first`, for the matrix `of`.
    fn after(&self, first: &[Argument], of: &Stored) -> Vec<Argument> {
        let Self { k0, k, e, vectors, res } = *self;
        let for_each_value =
            |name, addr, len: usize| Values(name, addr, len.saturating_mul(k0.max(0) as usize), ReadWrite);
        let mut arguments = [first, &[Integer(k0), Address(k), for_each_value("E", e, 1)]].concat();
        for (&set, len) in vectors.iter().zip([of.shape().rows, of.shape().cols]) {
            arguments.push(for_each_value("X", set, len));
        }
        arguments.push(for_each_value("res", res, 1));
        arguments
    }
}

pub unsafe fn ev(
    entry: &Entry,
    which: Addr,
    pm: Addr,
    a: HandleArg,
    descr: MatrixDescr,
    k0: i64,
    k: Addr,
    e: Addr,
    x: Addr,
    res: Addr,
) -> Code {
    let first = [Address(which), Address(pm), Handle("A", a), Descr(descr)];
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { forward(entry, a, &|of| Spectrum { k0, k, e, vectors: &[x], res }.after(&first, of)) }
}

pub unsafe fn gv(
    entry: &Entry,
    which: Addr,
    pm: Addr,
    a: HandleArg,
    descr_a: MatrixDescr,
    b: HandleArg,
    descr_b: MatrixDescr,
    k0: i64,
    k: Addr,
    e: Addr,
    x: Addr,
    res: Addr,
) -> Code {
    let first = [Address(which), Address(pm), Handle("A", a), Descr(descr_a), Handle("B", b), Descr(descr_b)];
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { forward(entry, a, &|of| Spectrum { k0, k, e, vectors: &[x], res }.after(&first, of)) }
}

pub unsafe fn svd(
    entry: &Entry,
    which_e: Addr,
    which_v: Addr,
    pm: Addr,
    a: HandleArg,
    descr: MatrixDescr,
    k0: i64,
    k: Addr,
    e: Addr,
    xl: Addr,
    xr: Addr,
    res: Addr,
) -> Code {
    let first = [Address(which_e), Address(which_v), Address(pm), Handle("A", a), Descr(descr)];
    // SAFETY: these are the routine's arguments, in oneMKL's order.
    unsafe { forward(entry, a, &|of| Spectrum { k0, k, e, vectors: &[xl, xr], res }.after(&first, of)) }
}
