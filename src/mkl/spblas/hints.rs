//! Hints for the routines that Invar computes, and `optimize`.

use super::arguments::{MatrixDescr, choose, is_row_major, positive};
use super::{Code, Entry, Handle};
use invar_base::{Addr, Error, Result};
use invar_sparse::problem::spblas::{Kind, Routine};
use invar_sparse::run::spblas::Hint;

/// A handle, with an operation and a descriptor.
type Term = (Addr, i32, MatrixDescr);

unsafe fn hint(entry: &Entry, routine: Result<Routine>, (a, op, descr): Term, columns: i64, calls: i64) -> Code {
    entry.run(&mut |_| {
        // SAFETY: the caller's promise.
        let matrix = unsafe { entry.matrix("A", a)? };
        let usage = descr.usage(routine.clone()?, matrix, op)?;
        let calls = positive("expected_calls", calls)?;
        let columns = positive("dense_matrix_size", columns)?;
        if usage.routine.solves() && usage.kind == Kind::General {
            return Err(Error::argument("descr.type", "is general, but a solve needs a triangle or a diagonal"));
        }
        if usage.routine.solves() && matrix.stored().rows != matrix.stored().cols {
            return Err(Error::argument("A", "is not square, but a solve needs a square matrix"));
        }
        matrix.hint(Hint { usage, columns, calls });
        Ok(())
    })
}

pub unsafe fn vector_hint(entry: &Entry, routine: Routine, a: Addr, op: i32, descr: MatrixDescr, calls: i64) -> Code {
    // SAFETY: the caller's promise.
    unsafe { hint(entry, Ok(routine), (a, op, descr), 1, calls) }
}

pub unsafe fn set_mm_hint(
    entry: &Entry,
    a: Addr,
    op: i32,
    descr: MatrixDescr,
    layout: i32,
    columns: i64,
    calls: i64,
) -> Code {
    let routine = is_row_major("layout", layout).map(|row_major| Routine::Mm { row_major });
    // SAFETY: the caller's promise.
    unsafe { hint(entry, routine, (a, op, descr), columns, calls) }
}

pub unsafe fn set_sm_hint(
    entry: &Entry,
    a: Addr,
    op: i32,
    descr: MatrixDescr,
    layout: i32,
    columns: i64,
    calls: i64,
) -> Code {
    let routine = is_row_major("layout", layout).map(|_| Routine::Trsm);
    // SAFETY: the caller's promise.
    unsafe { hint(entry, routine, (a, op, descr), columns, calls) }
}

pub unsafe fn set_memory_hint(entry: &Entry, a: Addr, policy: i32) -> Code {
    entry.run(&mut |_| {
        // SAFETY: the caller's promise.
        let handle = unsafe { entry.handle("A", a)? };
        handle.matrix.set_lean(choose("policy", policy, 80, &[true, false])?);
        handle.twin.lock().memory_policy = Some(policy);
        Ok(())
    })
}

pub unsafe fn optimize(entry: &Entry, a: Addr) -> Code {
    // SAFETY: the caller's promise.
    entry.run(&mut |call| unsafe {
        let Handle { matrix, twin, properties, .. } = entry.handle("A", a)?;
        super::properties::settle(properties)?;
        matrix.optimize(call)?;
        twin.lock().optimize(call, matrix)
    })
}
