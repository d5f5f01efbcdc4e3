//! The kernel of `Operation::Solve` for a few right-hand sides and a triangle whose columns are contiguous. It reads each
//! column from end to end, and its lanes take different unknowns.
//!
//! What is left of each right-hand side waits in scratch, in the same direction as A's columns. In a long system the
//! scratch holds the sums of a run instead, and the right-hand sides wait in C.

use super::Block;
use crate::cpu::factor::Factor;
use crate::problem::sums::{LONGEST_CHAIN, solve_run_terms};
use crate::problem::{A, B, C};
use invar_base::{Addr, Scalar};
use invar_host::number::Element;
use invar_host::simd::Simd;
use invar_host::simd::register::{Cover, One, Register, Whole, sign_mask};
use std::ops::Range;

/// The columns of A that are taken away in one pass. It divides the length of a run.
const PASS_COLUMNS: usize = 4;

/// # Safety
/// As for a [`Kernel`](super::Kernel). The address is that of aligned scratch for one entry's C.
pub type ColumnKernel = unsafe fn(&Block, Addr);

/// A [`ColumnKernel`]. B has the inverses of a moderate diagonal, or a null table if that is a unit one.
pub unsafe fn kernel<E: Element, R: Register, const SIZE: usize>(block: &Block, scratch: Addr) {
    R::Simd::outline(
        #[inline(always)]
        move || {
            for entry in 0..block.count {
                for first in (0..block.m).step_by(PASS_COLUMNS) {
                    for side in 0..block.n {
                        // SAFETY: the entry and the column are in the block, and the unknowns before `first` are solved.
                        unsafe { System::new(block, entry, side, scratch).pass::<E, R, SIZE>(first) };
                    }
                }
            }
        },
    );
}

/// Some elements that are `step` bytes apart.
#[derive(Clone, Copy)]
struct Line {
    start: *mut u8,
    step: usize,
}

impl Line {
    #[inline(always)]
    fn at(self, index: usize) -> *mut u8 {
        self.start.wrapping_add(index.wrapping_mul(self.step))
    }

    #[inline(always)]
    unsafe fn get<E: Element>(self, index: usize) -> E {
        // SAFETY: the line has this element.
        unsafe { self.at(index).cast::<E>().read_unaligned() }
    }

    #[inline(always)]
    unsafe fn set<E: Element>(self, index: usize, value: E) {
        // SAFETY: the line has this element.
        unsafe { self.at(index).cast::<E>().write_unaligned(value) }
    }
}

/// One right-hand side of one entry.
struct System {
    m: usize,
    first_column: Line,
    column_step: usize,
    conjugate: bool,
    inverses: Option<*const u8>,
    alpha: Scalar,
    unknowns: Line,
    sums: Line,
}

impl System {
    #[inline(always)]
    unsafe fn new(block: &Block, entry: usize, side: usize, scratch: Addr) -> Self {
        let step = block.views[A].row_step;
        let size = (step as isize).unsigned_abs();
        let first_sum = side * block.m + if step == size { 0 } else { block.m - 1 };
        // SAFETY: the tables have this entry.
        unsafe {
            Self {
                m: block.m,
                first_column: Line { start: block.views[A].start(entry), step },
                column_step: block.views[A].column_step,
                conjugate: block.conjugate[A],
                inverses: (!block.views[B].table.is_null()).then(|| block.views[B].start(entry).cast_const()),
                alpha: block.alpha,
                unknowns: Line { start: block.views[C].at(0, side).start(entry), step: block.views[C].row_step },
                sums: Line { start: scratch.plus(first_sum * size).as_ptr(), step },
            }
        }
    }

    #[inline(always)]
    fn column(&self, index: usize) -> Line {
        Line { start: self.first_column.start.wrapping_add(index.wrapping_mul(self.column_step)), ..self.first_column }
    }

    /// Solves the unknowns of one pass, and takes them away from all the later ones.
    #[inline(always)]
    unsafe fn pass<E: Element, R: Register, const SIZE: usize>(&self, first: usize) {
        let is_long = self.m > LONGEST_CHAIN;
        let end = self.m.min(first + PASS_COLUMNS);
        let mut solved = [E::ZERO; PASS_COLUMNS];
        // SAFETY: only rows before `m` are touched, and in A only on or below the diagonal.
        unsafe {
            if first == 0 {
                self.start::<E>(is_long);
            } else if is_long && first.is_multiple_of(solve_run_terms(size_of::<E::Real>())) {
                self.end_run::<E>(first);
            }
            for index in (0..PASS_COLUMNS).take_while(|index| first + index < end) {
                let row = first + index;
                let mut value = self.less_terms(row, first, &solved[..index]);
                if is_long {
                    value = value.plus(self.unknowns.get(row));
                }
                if let Some(inverses) = self.inverses {
                    value = times(value, inverses.cast::<E>().add(row).read_unaligned());
                }
                solved[index] = value;
                self.unknowns.set(row, value);
            }
            if (self.m - end) * SIZE >= R::BYTES {
                self.take_away::<E, R, SIZE>(end..self.m, first, &solved);
            } else {
                (end..self.m).for_each(|row| self.sums.set(row, self.less_terms(row, first, &solved)));
            }
        }
    }

    #[inline(always)]
    unsafe fn start<E: Element>(&self, is_long: bool) {
        for row in 0..self.m {
            // SAFETY: the row is in both lines.
            unsafe {
                let value = self.unknowns.get::<E>(row);
                let scaled = if self.alpha == Scalar::ONE { value } else { times(value, E::from_scalar(self.alpha)) };
                self.unknowns.set(row, scaled);
                self.sums.set(row, if is_long { E::ZERO } else { scaled });
            }
        }
    }

    /// Adds the sums of a run to the right-hand side, from row `first` on.
    #[inline(always)]
    unsafe fn end_run<E: Element>(&self, first: usize) {
        for row in first..self.m {
            // SAFETY: the row is in both lines.
            unsafe {
                self.unknowns.set(row, self.sums.get::<E>(row).plus(self.unknowns.get(row)));
                self.sums.set(row, E::ZERO);
            }
        }
    }

    /// A row's sum, less the terms of the unknowns that are `solved` from `first` on.
    #[inline(always)]
    unsafe fn less_terms<E: Element>(&self, row: usize, first: usize, solved: &[E]) -> E {
        // SAFETY: the row is below those unknowns, so these elements of A are in the triangle.
        unsafe {
            let mut sum = self.sums.get(row);
            for (index, known) in solved.iter().enumerate() {
                sum = known.madd(self.column(first + index).get::<E>(row).conjugate_if(self.conjugate).negated(), sum);
            }
            sum
        }
    }

    /// The same for some rows, which fill a register. The register that is last in memory may overlap the one before it, so
    /// it is computed first and stored last.
    #[inline(always)]
    unsafe fn take_away<E: Element, R: Register, const SIZE: usize>(
        &self,
        rows: Range<usize>,
        first: usize,
        solved: &[E; PASS_COLUMNS],
    ) {
        let lowest = if self.sums.step == SIZE { rows.start } else { rows.end - 1 };
        let sums = self.sums.at(lowest);
        let last = rows.len() * SIZE - R::BYTES;
        let signs = sign_mask::<R, E::Real>(!self.conjugate);
        let zero = R::splat(0f32);
        let mut terms = [Term { column: sums, known: zero, rotated: zero }; PASS_COLUMNS];
        // SAFETY: each register lies within the rows, which are below the solved unknowns.
        unsafe {
            for (index, term) in terms.iter_mut().enumerate() {
                let known = One::<R, SIZE>::load(std::ptr::from_ref(&solved[index].negated()).cast(), 0);
                let column = self.column(first + index).at(lowest);
                *term = Term { column, known, rotated: known.rotate::<E::Real>(signs) };
            }
            let last_register = with_terms::<E, R>(sums, &terms, last);
            for at in (0..last).step_by(R::BYTES) {
                Whole::<R>::store(with_terms::<E, R>(sums, &terms, at), sums.add(at), 0);
            }
            Whole::<R>::store(last_register, sums.add(last), 0);
        }
    }
}

/// A column of A, and its negated unknown in every lane. The rotated copy multiplies A's imaginary parts.
#[derive(Clone, Copy)]
struct Term<R> {
    column: *const u8,
    known: R,
    rotated: R,
}

#[inline(always)]
unsafe fn with_terms<E: Element, R: Register>(sums: *const u8, terms: &[Term<R>; PASS_COLUMNS], at: usize) -> R {
    // SAFETY: the sums and each column have a register at this offset.
    unsafe {
        let mut sum = Whole::<R>::load(sums.add(at), 0);
        for term in terms {
            let factor = Factor::of_lanes::<E>(Whole::<R>::load(term.column.add(at), 0));
            sum = term.known.mul_add::<E::Real>(factor.re, sum);
            if E::COMPLEX {
                sum = term.rotated.mul_add::<E::Real>(factor.im, sum);
            }
        }
        sum
    }
}

#[inline(always)]
fn times<E: Element>(x: E, y: E) -> E {
    x.madd(y, E::from_scalar(Block::NO_ADDEND))
}
