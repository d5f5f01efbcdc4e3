//! The kernels of `Operation::Solve`. Each lane solves one column of C, so C's rows must be contiguous. `ROWS` unknowns
//! stay in registers while those above them are taken away, and are then solved among themselves.
//!
//! In a long system the registers hold the sums of a run instead, and the right-hand sides wait in C.

// Indices show the shape of a tile better than zipped iterators, and compile faster.
#![allow(clippy::needless_range_loop)]

use super::Block;
use crate::cpu::factor::Factor;
use crate::problem::A;
use crate::problem::sums::{LONGEST_CHAIN, solve_run_terms};
use invar_base::Scalar;
use invar_host::hints::{opaque, unrolled};
use invar_host::number::{Element, Real};
use invar_host::simd::Simd;
use invar_host::simd::register::{Cover, Register, offset, sign_mask};

/// # Safety
/// As for a [`Kernel`](super::Kernel).
pub type InvertKernel = unsafe fn(&Block) -> bool;

/// An [`InvertKernel`]. It writes the inverses of A's diagonal to B, which is contiguous, and returns whether the whole
/// diagonal is moderate.
pub unsafe fn invert<E: Element, S: Simd>(block: &Block) -> bool {
    S::outline(
        #[inline(always)]
        move || {
            let [a, inverses, _] = block.views;
            let conjugate = block.conjugate[A];
            let mut least = 1.0;
            let mut most = 1.0;
            for entry in 0..block.count {
                // SAFETY: the diagonal lies within A, and B has room for `m` inverses of each entry.
                unsafe {
                    let mut from = a.start(entry).cast_const();
                    let to = inverses.start(entry).cast::<E>();
                    for row in 0..block.m {
                        let value = from.cast::<E>().read_unaligned();
                        // A NaN is passed over. It gives NaNs whichever kernel meets it.
                        let magnitude = value.magnitude();
                        least = if magnitude < least { magnitude } else { least };
                        most = if magnitude > most { magnitude } else { most };
                        to.add(row).write_unaligned(if conjugate { value.conjugate() } else { value }.inverse());
                        from = from.wrapping_add(a.row_step.wrapping_add(a.column_step));
                    }
                }
            }
            least >= 1.0 / E::Real::LARGEST_MODERATE && most <= E::Real::LARGEST_MODERATE
        },
    )
}

/// What the rows of a block share. Steps are in bytes.
struct Shared<R> {
    panel_step: usize,
    row_step: usize,
    column_step: usize,
    unknown_step: usize,
    /// From the start of a row of C to its last piece.
    last: usize,
    /// They rotate a solution for the imaginary part of A.
    signs: R,
    alpha: Factor<R>,
    scales: bool,
    unit: bool,
}

/// A [`Kernel`](super::Kernel) for `MV` registers of columns. B has the inverses of a moderate diagonal, or a null table
/// if that is a unit one.
pub unsafe fn kernel<E: Element, C: Cover, const MV: usize, const ROWS: usize>(block: &Block) {
    // SAFETY: both have the contract of a `Kernel`.
    unsafe {
        if block.m > LONGEST_CHAIN {
            solve::<E, C, MV, ROWS, true>(block)
        } else {
            solve::<E, C, MV, ROWS, false>(block)
        }
    }
}

/// The rows before the first whole panel. In a short system those left over come first, where there is nothing to take
/// away. In a long one they come last, so that no run ends within a panel.
pub fn leading_rows(m: usize, panel_rows: usize) -> usize {
    if m > LONGEST_CHAIN { 0 } else { m % panel_rows }
}

#[inline(always)]
unsafe fn solve<E: Element, C: Cover, const MV: usize, const ROWS: usize, const LONG: bool>(block: &Block) {
    <C::Register as Register>::Simd::outline(
        #[inline(always)]
        move || {
            let [a, inverses, c] = block.views;
            let shared = Shared {
                panel_step: block.panel_step,
                row_step: a.row_step,
                column_step: a.column_step,
                unknown_step: c.row_step,
                last: block.n * size_of::<E>() - C::PIECE,
                signs: sign_mask::<C::Register, E::Real>(!block.conjugate[A]),
                alpha: Factor::new::<E>(block.alpha),
                scales: block.alpha != Scalar::ONE,
                unit: inverses.table.is_null(),
            };
            let odd_rows = block.m % ROWS;
            for entry in 0..block.count {
                // SAFETY: the tables have `count` entries, and the panels cover the `m` rows in order.
                unsafe {
                    let (a, c) = (a.start(entry), c.start(entry));
                    let inverses = if shared.unit { a } else { inverses.start(entry) };
                    let mut first = if LONG { block.first_row } else { 0 };
                    if !LONG && odd_rows > 0 {
                        solve_rows::<E, C, MV, ROWS, LONG>(&shared, a, inverses, c, 0, odd_rows);
                        first = odd_rows;
                    }
                    while first + ROWS <= block.m {
                        solve_rows::<E, C, MV, ROWS, LONG>(&shared, a, inverses, c, first, ROWS);
                        first += ROWS;
                    }
                    if LONG && odd_rows > 0 {
                        solve_rows::<E, C, MV, ROWS, LONG>(&shared, a, inverses, c, first, odd_rows);
                    }
                }
            }
        },
    );
}

#[inline(always)]
unsafe fn load_row<C: Cover, const MV: usize>(from: *const u8, last: usize) -> [C::Register; MV] {
    let mut row = [C::Register::splat(0f32); MV];
    for i in 0..MV {
        // SAFETY: the pieces up to `last` lie within a row of C.
        row[i] = unsafe { C::load(from.add(offset::<C, MV>(i, last)), last) };
    }
    row
}

#[inline(always)]
unsafe fn add_row<E: Element, C: Cover, const MV: usize>(sums: &mut [C::Register; MV], from: *const u8, last: usize) {
    // SAFETY: `from` is a row of C.
    let row = unsafe { load_row::<C, MV>(from, last) };
    for i in 0..MV {
        sums[i] = sums[i].add::<E::Real>(row[i]);
    }
}

#[inline(always)]
unsafe fn store_row<C: Cover, const MV: usize>(row: [C::Register; MV], to: *mut u8, last: usize) {
    for i in 0..MV {
        // SAFETY: the pieces up to `last` lie within a row of C.
        unsafe { C::store(row[i], to.add(offset::<C, MV>(i, last)), last) };
    }
}

/// Takes the product of a row of solutions and a column of A away from the unknowns in `rows`.
#[inline(always)]
unsafe fn take_away<E: Element, R: Register, const MV: usize, const ROWS: usize>(
    shared: &Shared<R>,
    unknowns: &mut [[R; MV]; ROWS],
    rows: std::ops::Range<usize>,
    mut known: [R; MV],
    column: *const u8,
) {
    // There are not enough registers for an offset to each row.
    let halves = [column, if ROWS > 4 { opaque(column.wrapping_add(shared.row_step.wrapping_mul(4))) } else { column }];
    for part in 0..1 + usize::from(E::COMPLEX) {
        for row in 0..ROWS {
            if rows.contains(&row) {
                let at = halves[row / 4].wrapping_add((row % 4).wrapping_mul(shared.row_step)).cast::<E::Real>();
                // SAFETY: `rows` are in the panel, and on or below the diagonal in this column of A.
                let factor = R::splat(unsafe { at.add(part).read_unaligned() });
                for i in 0..MV {
                    unknowns[row][i] = unknowns[row][i].less_product::<E::Real>(known[i], factor);
                }
            }
        }
        for i in 0..MV {
            known[i] = known[i].rotate::<E::Real>(shared.signs);
        }
    }
}

/// Solves so many `rows` from `first` on. Those above them are solved already.
#[inline(always)]
unsafe fn solve_rows<E: Element, C: Cover, const MV: usize, const ROWS: usize, const LONG: bool>(
    shared: &Shared<C::Register>,
    a: *const u8,
    inverses: *const u8,
    c: *mut u8,
    first: usize,
    rows: usize,
) {
    let zero = C::Register::splat(0f32);
    let last = shared.last;
    let row_of_c = |row: usize| c.wrapping_add(row.wrapping_mul(shared.unknown_step));
    let mut unknowns = [[zero; MV]; ROWS];
    // SAFETY: only rows before `first + rows` are touched, in A, in C and among the inverses.
    unsafe {
        for row in 0..ROWS {
            for i in 0..MV {
                if row < rows {
                    unknowns[row][i] = C::load(row_of_c(first + row).add(offset::<C, MV>(i, last)), last);
                }
            }
        }
        if shared.scales {
            let alpha = shared.alpha.reload::<E>();
            unrolled::<ROWS>(
                #[inline(always)]
                |row| {
                    for i in 0..MV {
                        unknowns[row][i] = alpha.times::<E>(unknowns[row][i]);
                    }
                },
            );
        }

        // The next column of A, and the row of solutions that it multiplies.
        let mut column = a.wrapping_add(first.wrapping_mul(shared.panel_step));
        let mut solved = c;
        let run = solve_run_terms(size_of::<E::Real>());
        let mut terms_left = first;
        loop {
            if LONG {
                unrolled::<ROWS>(
                    #[inline(always)]
                    |row| {
                        if row < rows {
                            store_row::<C, MV>(unknowns[row], row_of_c(first + row), last);
                        }
                        unknowns[row] = [zero; MV];
                    },
                );
            }
            for _ in 0..if LONG { terms_left.min(run) } else { first } {
                let known = load_row::<C, MV>(solved, last);
                take_away::<E, _, MV, ROWS>(shared, &mut unknowns, 0..rows, known, column);
                column = opaque(column.wrapping_add(shared.column_step));
                solved = solved.wrapping_add(shared.unknown_step);
            }
            if !LONG || terms_left < run {
                break;
            }
            terms_left -= run;
            unrolled::<ROWS>(
                #[inline(always)]
                |row| {
                    if row < rows {
                        add_row::<E, C, MV>(&mut unknowns[row], row_of_c(first + row), last);
                    }
                },
            );
        }

        unrolled::<ROWS>(
            #[inline(always)]
            |row| {
                if row >= rows {
                    return;
                }
                let mut known = unknowns[row];
                if LONG {
                    add_row::<E, C, MV>(&mut known, solved, last);
                }
                if !shared.unit {
                    let inverse = Factor::load::<E>(inverses.add((first + row) * size_of::<E>()));
                    for i in 0..MV {
                        known[i] = inverse.times::<E>(known[i]);
                    }
                }
                store_row::<C, MV>(known, solved, last);
                take_away::<E, _, MV, ROWS>(shared, &mut unknowns, row + 1..rows, known, column);
                column = column.wrapping_add(shared.column_step);
                solved = solved.wrapping_add(shared.unknown_step);
            },
        );
    }
}
