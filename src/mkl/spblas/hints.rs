//! Hints for the routines that Invar computes, and `optimize`.

use super::arguments::{MatrixDescr, choose, is_row_major, operation, positive};
use super::{Code, Entry, HandleArg};
use invar_base::Result;
use invar_sparse::{Hint, Routine};

const MEMORY_NONE: i32 = 80;

fn hint(
    entry: &Entry,
    routine: Result<Routine>,
    a: HandleArg,
    op: i32,
    descr: MatrixDescr,
    columns: i64,
    calls: i64,
) -> Code {
    entry.run(&mut |_| {
        a.matrix(entry, "A")?.hint(Hint {
            routine: routine.clone()?,
            descr: descr.parse()?,
            op: operation(op)?,
            calls: positive("expected_calls", calls)?,
            columns: positive("dense_matrix_size", columns)?,
        })
    })
}

pub fn vector_hint(entry: &Entry, routine: Routine, a: HandleArg, op: i32, descr: MatrixDescr, calls: i64) -> Code {
    hint(entry, Ok(routine), a, op, descr, 1, calls)
}

pub fn set_mm_hint(
    entry: &Entry,
    a: HandleArg,
    op: i32,
    descr: MatrixDescr,
    layout: i32,
    columns: i64,
    calls: i64,
) -> Code {
    let routine = is_row_major("layout", layout).map(|row_major| Routine::Mm { row_major });
    hint(entry, routine, a, op, descr, columns, calls)
}

pub fn set_sm_hint(
    entry: &Entry,
    a: HandleArg,
    op: i32,
    descr: MatrixDescr,
    layout: i32,
    columns: i64,
    calls: i64,
) -> Code {
    let routine = is_row_major("layout", layout).map(|_| Routine::Trsm);
    hint(entry, routine, a, op, descr, columns, calls)
}

pub fn set_memory_hint(entry: &Entry, a: HandleArg, policy: i32) -> Code {
    entry.run(&mut |_| {
        let handle = a.get(entry, "A")?;
        handle.matrix.forbid_copies(choose("policy", policy, MEMORY_NONE, &[true, false])?);
        handle.twin.lock().memory_policy = Some(policy);
        Ok(())
    })
}

pub fn optimize(entry: &Entry, a: HandleArg) -> Code {
    entry.run(&mut |call| {
        let handle = a.get(entry, "A")?;
        invar_sparse::optimize(call, &handle.matrix)?;
        handle.twin.lock().optimize(call, &handle.matrix)
    })
}
