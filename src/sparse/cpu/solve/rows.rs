//! Substitution in CSR, straight from the caller's arrays.
//!
//! A stored row gathers the unknowns before it or, under a transpose, scatters its own to those after it. Each function
//! needs a system that is valid and square, and dense operands with a row for each of its own.

use super::triangle::{Divisor, System, in_order, remainder};
use crate::cpu::apply::Vectors;
use crate::cpu::arrays::{Array, Index};
use crate::cpu::compiled_for;
use crate::cpu::entries::Pattern;
use crate::cpu::scattered::Scattered;
use crate::cpu::sums::Sum;
use crate::problem::{Application, RUN_TERMS, Stored};
use invar_host::hints::opaque_integer;
use invar_host::isa::Isa;
use invar_host::number::Element;
use std::convert::identity;
use std::ops::Range;

/// How far before its turn an entry is asked for.
const ENTRIES_AHEAD: i64 = 256;

/// The first of some adjacent columns of X and of Y, and the steps between their rows.
#[derive(Clone, Copy)]
struct Lines<V> {
    x: Array<V>,
    ldx: i64,
    y: Array<V>,
    ldy: i64,
}

/// Solves for one vector.
pub unsafe fn gather<I: Index, V: Element, const LOWER: bool>(
    isa: Isa,
    system: &System,
    alpha: V,
    Vectors { x, y }: Vectors<V>,
) {
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: the contracts are the same.
        move || unsafe {
            let system = *system;
            for step in 0..system.stored.rows as i64 {
                let row = in_order::<LOWER>(&(0..system.stored.rows as i64), step);
                gather_row::<I, V, LOWER, 1>(&system, row, alpha, Lines { x, ldx: 1, y, ldy: 1 });
            }
        },
    )
}

/// Solves for these columns of a row-major job together.
pub unsafe fn gather_lines<I: Index, V: Element, const LOWER: bool>(
    isa: Isa,
    system: &System,
    job: &Application,
    columns: Range<i64>,
) {
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: the panels cover exactly these columns, which are this thread's.
        move || unsafe {
            let system = *system;
            let alpha = V::from_scalar(job.alpha);
            for step in 0..system.stored.rows as i64 {
                let row = in_order::<LOWER>(&(0..system.stored.rows as i64), step);
                let mut first = columns.start;
                while first < columns.end {
                    let [x, y] = [job.x, job.y].map(|dense| Array::of(Array::<V>::new(dense.values).at(first)));
                    let lines = Lines { x, ldx: job.x.ld as i64, y, ldy: job.y.ld as i64 };
                    first += match columns.end - first {
                        16.. if size_of::<V>() <= 8 => gather_row::<I, V, LOWER, 16>(&system, row, alpha, lines),
                        4.. => gather_row::<I, V, LOWER, 4>(&system, row, alpha, lines),
                        _ => gather_row::<I, V, LOWER, 1>(&system, row, alpha, lines),
                    };
                }
            }
        },
    )
}

/// Finds a row's unknowns in `WIDTH` columns, and returns that width.
#[inline(always)]
unsafe fn gather_row<I: Index, V: Element, const LOWER: bool, const WIDTH: usize>(
    system: &System,
    row: i64,
    alpha: V,
    lines: Lines<V>,
) -> i64 {
    let Lines { x, ldx, y, ldy } = lines;
    let pattern = Pattern::with_columns::<I>(&system.stored);
    let values = Array::<V>::new(system.stored.values);
    let mut sum = Sum::<[V; WIDTH]>::new();
    let mut pivot = V::ZERO;
    // SAFETY: each column of the matrix is a row of the operands. A row of Y overlaps only its own of X.
    unsafe {
        let positions = pattern.row(row);
        let len = positions.end - positions.start;
        let ahead = in_order::<LOWER>(&positions, ENTRIES_AHEAD);
        values.prefetch(ahead);
        Array::<I>::new(system.stored.columns).prefetch(ahead);
        // It says whether the entry gave a term.
        let mut take = identity(
            #[inline(always)]
            |nth: i64, counts_terms: bool| {
                let at = in_order::<LOWER>(&positions, nth);
                let column = pattern.column(at);
                let is_term = system.precedes::<LOWER>(column, row);
                if is_term {
                    let value = values.get(at).conjugate_if(system.is_conjugated);
                    let known = y.at(column * ldy).cast::<[V; WIDTH]>().read();
                    for (run, known) in sum.run.iter_mut().zip(known) {
                        *run = known.madd(value, *run);
                    }
                    if counts_terms {
                        sum.count_term();
                    }
                } else if column == row {
                    pivot = pivot + values.get(at).conjugate_if(system.is_conjugated);
                }
                is_term
            },
        );
        // In a sorted row the terms come first, and then the pivot.
        let mut taken = 0;
        if len <= RUN_TERMS as i64 {
            while taken < len && take(taken, false) {
                taken += 1;
            }
        } else {
            while taken < len && take(taken, true) {
                taken += 1;
            }
        }
        taken += 1;
        let rest = if LOWER { positions.start + taken..positions.end } else { positions.start..positions.end - taken };
        if taken < len && !are_past_diagonal::<I, LOWER>(&system.stored, row, rest) {
            for nth in taken..len {
                take(nth, true);
            }
        }
        let divisor = Divisor::new(pivot, system.is_unit);
        let mut unknowns = x.at(row * ldx).cast::<[V; WIDTH]>().read();
        let sums = sum.total();
        for lane in 0..WIDTH {
            unknowns[lane] = remainder(alpha, unknowns[lane], sums[lane]);
        }
        for unknown in &mut unknowns {
            *unknown = divisor.divide(*unknown);
        }
        y.at(row * ldy).cast::<[V; WIDTH]>().write(unknowns);
    }
    WIDTH as i64
}

/// Whether the entries at these positions are known to be in the other triangle. It tests a whole window at once, which may pass
/// into the next rows.
#[inline(always)]
unsafe fn are_past_diagonal<I: Index, const LOWER: bool>(stored: &Stored, row: i64, positions: Range<i64>) -> bool {
    const WINDOW: usize = 16;
    if !stored.has_offsets() || positions.end + WINDOW as i64 > stored.len as i64 {
        return false;
    }
    let own = I::new(row + stored.base as i64);
    let mut any_counts = false;
    let mut at = positions.start;
    while at < positions.end {
        // SAFETY: the rows have no gaps, and the window ends before the last one does.
        let columns = unsafe { Array::<I>::new(stored.columns).at(at).cast::<[I; WINDOW]>().read() };
        let len = I::new((positions.end - at).min(WINDOW as i64));
        for (nth, column) in (0..).zip(columns) {
            any_counts |= (I::new(nth) < len) & if LOWER { column <= own } else { column >= own };
        }
        at = opaque_integer(at + WINDOW as i64);
    }
    !any_counts
}

/// Solves for one vector under a transpose. The sums are new, and may be kept in y unless that is x.
pub unsafe fn scatter<I: Index, V: Element, const LOWER: bool>(
    isa: Isa,
    system: &System,
    alpha: V,
    vectors: Vectors<V>,
    sums: &Scattered<V>,
) {
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: each column of the matrix is a row of the sums.
        move || unsafe {
            let Vectors { x, y } = vectors;
            let system = *system;
            let sums = *sums;
            let pattern = Pattern::with_columns::<I>(&system.stored);
            let values = Array::<V>::new(system.stored.values);
            for step in 0..system.stored.rows as i64 {
                let row = in_order::<LOWER>(&(0..system.stored.rows as i64), step);
                let positions = pattern.row(row);
                let len = positions.end - positions.start;
                let mut pivot = V::ZERO;
                for nth in 0..if system.is_unit { 0 } else { len } {
                    let at = in_order::<LOWER>(&positions, nth);
                    if pattern.column(at) == row {
                        pivot = pivot + values.get(at).conjugate_if(system.is_conjugated);
                    }
                }
                let known =
                    Divisor::new(pivot, system.is_unit).divide(remainder(alpha, x.get(row), sums.total(row, 0)));
                y.set(row, known);
                for nth in 0..len {
                    let at = in_order::<LOWER>(&positions, nth);
                    let column = pattern.column(at);
                    if system.precedes::<LOWER>(row, column) {
                        sums.add(column, known, values.get(at).conjugate_if(system.is_conjugated));
                    }
                }
            }
        },
    )
}
