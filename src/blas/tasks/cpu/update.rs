//! Updates of rank one and two, a column at a time. A column's first and last registers, which may overlap the others, are
//! computed first and stored last.

use super::entry::Entry;
use crate::problem::{Diagonal, Goal, Task, X, Y};
use invar_base::{Addr, Scalar};
use invar_blas::DOWN;
use invar_blas::kernel_parts::Term;
use invar_host::number::Element;
use invar_host::simd::Simd;
use invar_host::simd::register::{Cover, Register, Whole};
use std::ops::Range;

/// Room for a copy of both vectors, unless those that go with the rows are adjacent already.
pub fn scratch_bytes(task: &Task, size: usize) -> usize {
    let ranks = if task.goal == (Goal::Update { has_two_ranks: true }) { 2 } else { 1 };
    let is_direct = [X, Y][..ranks].iter().all(|&place| task.view(place).steps[DOWN] == 1);
    if is_direct { 0 } else { ranks * task.m * size }
}

pub unsafe fn kernel<E: Element, R: Register>(entry: &Entry, columns: Range<usize>, scratch: Addr) {
    R::Simd::outline(
        #[inline(always)]
        // SAFETY: the caller's contract is the same.
        move || unsafe {
            match entry.task.goal {
                Goal::Update { has_two_ranks: true } => update::<E, R, 2>(entry, columns, scratch),
                _ => update::<E, R, 1>(entry, columns, scratch),
            }
        },
    );
}

/// A register of A, with the terms of each rank added.
#[inline(always)]
unsafe fn piece<E: Element, R: Register, const RANKS: usize>(
    a: *mut E,
    vectors: &[*mut E; RANKS],
    terms: &[Term<R>; RANKS],
    row: usize,
) -> R {
    // SAFETY: `update` asks only for registers that lie within the column's rows.
    unsafe {
        let mut sum = Whole::<R>::load(a.add(row).cast(), 0);
        for rank in 0..RANKS {
            sum = terms[rank].madd::<E>(Whole::<R>::load(vectors[rank].add(row).cast(), 0), sum);
        }
        sum
    }
}

#[inline(always)]
unsafe fn update<E: Element, R: Register, const RANKS: usize>(entry: &Entry, columns: Range<usize>, scratch: Addr) {
    let task = entry.task;
    let lanes = R::BYTES / size_of::<E>();
    let signs = Term::<R>::signs::<E>(task.conjugates_rows);
    let scalars = [E::from_scalar(task.alpha), E::from_scalar(task.beta)];
    let lines = [entry.lines[X], entry.lines[Y]];
    // SAFETY: the rows of each column are in the band and in the vectors, and the scratch has room for any copies.
    unsafe {
        let mut vectors = [std::ptr::null_mut::<E>(); RANKS];
        for rank in 0..RANKS {
            vectors[rank] = lines[rank].at(0);
            if lines[rank].step != size_of::<E>() {
                let rows = task.band.rows_of(columns.clone());
                vectors[rank] = scratch.as_ptr::<E>().add(rank * task.m);
                lines[rank].gather(rows.clone(), vectors[rank].add(rows.start));
            }
        }
        for column in columns {
            let mut factors = [E::ZERO; RANKS];
            let mut terms = [Term::<R>::zero(); RANKS];
            for rank in 0..RANKS {
                let element = lines[1 - rank].get::<E>(column).conjugate_if(task.conjugates_columns);
                factors[rank] = element.madd(scalars[rank], E::from_scalar(-Scalar::ZERO));
                terms[rank] = Term::load::<E>((&raw const factors[rank]).cast(), &signs);
            }
            let (a, rows) = (entry.column::<E>(column), task.band.rows_of(column..column + 1));
            if rows.len() < lanes {
                for row in rows {
                    let mut sum = a.add(row).read_unaligned();
                    for rank in 0..RANKS {
                        sum = vectors[rank]
                            .add(row)
                            .read_unaligned()
                            .conjugate_if(task.conjugates_rows)
                            .madd(factors[rank], sum);
                    }
                    a.add(row).write_unaligned(sum);
                }
            } else {
                let last = rows.end - lanes;
                let first_piece = piece(a, &vectors, &terms, rows.start);
                let last_piece = piece(a, &vectors, &terms, last);
                let mut row = rows.start + lanes - a.add(rows.start).addr() % R::BYTES / size_of::<E>();
                while row + lanes < last {
                    let (upper, lower) = (piece(a, &vectors, &terms, row), piece(a, &vectors, &terms, row + lanes));
                    Whole::<R>::store(upper, a.add(row).cast(), 0);
                    Whole::<R>::store(lower, a.add(row + lanes).cast(), 0);
                    row += 2 * lanes;
                }
                if row < last {
                    Whole::<R>::store(piece(a, &vectors, &terms, row), a.add(row).cast(), 0);
                }
                Whole::<R>::store(first_piece, a.add(rows.start).cast(), 0);
                Whole::<R>::store(last_piece, a.add(last).cast(), 0);
            }
            if E::COMPLEX && task.diagonal == Diagonal::Real {
                a.add(column).cast::<E::Real>().add(1).write_unaligned(E::Real::default());
            }
        }
    }
}
