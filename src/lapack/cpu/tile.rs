//! The matrices that the kernels work on, in either form.
//!
//! A kernel reads one *element* into all the lanes that belong to its matrix, or a *strip*: the `WIDTH` elements of a row
//! from a column that is a multiple of that. When each lane has its own matrix, the two are the same.

use super::number::{Form, Mask, Number, holding, integer_in, lane_numbers, splat};
use crate::problem::View;
use invar_host::number::Real;
use invar_host::simd::Lanes;
use std::ops::Range;

/// Steps are in reals. In the form for one matrix, a tile has strips only if `across` is 1 and its rows are padded.
#[derive(Clone, Copy)]
pub struct Tile<F: Form> {
    pub start: *mut F::Real,
    pub down: isize,
    pub across: isize,
    /// From a real part to its imaginary part.
    pub imaginary: isize,
    /// Whether `get` conjugates.
    pub is_conjugated: bool,
}

#[allow(clippy::missing_safety_doc, reason = "the element or strip must be accessible, as the module above says")]
impl<F: Form> Tile<F> {
    /// One entry's matrix where the caller has it, for the form for one matrix. It has no strips.
    #[inline(always)]
    pub unsafe fn in_place(view: &View, entry: usize) -> Self {
        Self {
            // SAFETY: the entry is accessible.
            start: unsafe { view.address(entry, F::ELEMENT_BYTES) }.as_ptr(),
            down: view.down().wrapping_mul(F::PARTS) as isize,
            across: view.across().wrapping_mul(F::PARTS) as isize,
            imaginary: 1,
            is_conjugated: view.is_conjugated,
        }
    }

    #[inline(always)]
    pub fn address(self, row: usize, column: usize) -> *mut F::Real {
        let offset = (row as isize).wrapping_mul(self.down).wrapping_add((column as isize).wrapping_mul(self.across));
        self.start.wrapping_offset(offset)
    }

    #[inline(always)]
    pub fn at(self, row: usize, column: usize) -> Self {
        Self { start: self.address(row, column), ..self }
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        Self { down: self.across, across: self.down, ..self }
    }

    #[inline(always)]
    pub fn conjugated_if(self, is_wanted: bool) -> Self {
        Self { is_conjugated: self.is_conjugated != is_wanted, ..self }
    }

    #[inline(always)]
    pub fn adjoint(self) -> Self {
        self.transposed().conjugated_if(true)
    }

    /// With the last of so many rows first.
    #[inline(always)]
    pub fn upside_down(self, rows: usize) -> Self {
        Self { down: self.down.wrapping_neg(), ..self.at(rows - 1, 0) }
    }

    /// With both its rows and its columns backwards, which makes an upper triangle a lower one.
    #[inline(always)]
    pub fn turned(self, side: usize) -> Self {
        self.upside_down(side).transposed().upside_down(side).transposed()
    }

    #[inline(always)]
    pub unsafe fn strip(self, row: usize, column: usize) -> Number<F> {
        let at = self.strip_address(row, column);
        // SAFETY: the strip is accessible.
        unsafe {
            let re = at.cast::<F::Reals>().read_unaligned();
            let im =
                if F::COMPLEX { at.offset(self.imaginary).cast::<F::Reals>().read_unaligned() } else { splat(0.0) };
            Number { re, im }
        }
    }

    #[inline(always)]
    pub unsafe fn set_strip(self, row: usize, column: usize, value: Number<F>) {
        let at = self.strip_address(row, column);
        // SAFETY: the strip is accessible.
        unsafe {
            at.cast::<F::Reals>().write_unaligned(value.re);
            if F::COMPLEX {
                at.offset(self.imaginary).cast::<F::Reals>().write_unaligned(value.im);
            }
        }
    }

    #[inline(always)]
    fn strip_address(self, row: usize, column: usize) -> *mut F::Real {
        if F::ALONE { self.address(row, 0).wrapping_add(column) } else { self.address(row, column) }
    }

    #[inline(always)]
    pub unsafe fn get(self, row: usize, column: usize) -> Number<F> {
        let at = self.address(row, column);
        // SAFETY: the element is accessible.
        let stored = unsafe {
            match (F::ALONE, F::COMPLEX) {
                (false, _) => self.strip(row, column),
                (true, false) => Number::real(broadcast::<F>(at)),
                (true, true) => Number { re: broadcast::<F>(at), im: broadcast::<F>(at.offset(self.imaginary)) },
            }
        };
        let sign = F::Reals::constant(u64::from(self.is_conjugated) << F::Reals::SIGN);
        Number { re: stored.re, im: Lanes::xor(stored.im, sign) }
    }

    #[inline(always)]
    pub unsafe fn set(self, row: usize, column: usize, value: Number<F>) {
        let at = self.address(row, column);
        // SAFETY: the element is accessible, and a vector starts with its first lane.
        unsafe {
            if !F::ALONE {
                return self.set_strip(row, column, value);
            }
            at.write((&raw const value.re).cast::<F::Real>().read());
            if F::COMPLEX {
                at.offset(self.imaginary).write((&raw const value.im).cast::<F::Real>().read());
            }
        }
    }

    /// In each matrix, exchanges `row` with the one that its lane of `others` names, which is among the `candidates`.
    #[inline(always)]
    pub unsafe fn exchange_rows(self, row: usize, others: &F::Reals, candidates: Range<usize>, columns: usize) {
        // SAFETY: all these rows are accessible.
        unsafe {
            if F::ALONE {
                let other = integer_in(others, 0);
                for column in strips::<F>(0, columns) {
                    let kept = self.strip(row, column);
                    self.set_strip(row, column, self.strip(other, column));
                    self.set_strip(other, column, kept);
                }
            } else if F::SIDE != 0 || candidates.len() < F::LANES {
                let others = *others;
                for column in 0..columns {
                    let old = self.strip(row, column);
                    let mut new = old;
                    for other in candidates.clone() {
                        new = self.trade(other, column, holding(others, other), old, new);
                    }
                    self.set_strip(row, column, new);
                }
            } else {
                for lane in 0..F::LANES {
                    let mut first = self.address(row, 0).add(lane);
                    let mut second = self.address(integer_in(others, lane), 0).add(lane);
                    for _ in 0..columns {
                        first.swap(second);
                        if F::COMPLEX {
                            first.offset(self.imaginary).swap(second.offset(self.imaginary));
                        }
                        first = first.wrapping_offset(self.across);
                        second = second.wrapping_offset(self.across);
                    }
                }
            }
        }
    }

    /// Writes these lanes of `given` to an element, and returns `kept` with what they have replaced.
    #[inline(always)]
    unsafe fn trade(self, row: usize, column: usize, lanes: Mask<F>, given: Number<F>, kept: Number<F>) -> Number<F> {
        // SAFETY: the element is accessible.
        unsafe {
            let old = self.strip(row, column);
            self.set_strip(row, column, Number::select(lanes, given, old));
            Number::select(lanes, old, kept)
        }
    }
}

#[inline(always)]
unsafe fn broadcast<F: Form>(at: *const F::Real) -> F::Reals {
    // SAFETY: the real number there is accessible.
    F::Reals::constant(unsafe {
        if F::Real::DOUBLE { at.cast::<u64>().read() } else { at.cast::<u32>().read().into() }
    })
}

/// The first column of the strip that has this one.
#[inline(always)]
pub fn strip_of<F: Form>(column: usize) -> usize {
    column - column % F::WIDTH
}

/// The first columns of the strips that cover `start..end`.
#[inline(always)]
pub fn strips<F: Form>(start: usize, end: usize) -> impl Iterator<Item = usize> {
    let first = start / F::WIDTH;
    (first..if start < end { end.div_ceil(F::WIDTH) } else { first }).map(|strip| strip * F::WIDTH)
}

/// The strip at `column` with `new` from the column `first` on, and `old` before that.
#[inline(always)]
pub fn from_column<F: Form>(first: usize, column: usize, new: Number<F>, old: Number<F>) -> Number<F> {
    if F::WIDTH == 1 {
        return new;
    }
    Number::select(Lanes::int_less(lane_numbers(), F::Reals::constant(first.saturating_sub(column) as u64)), old, new)
}
