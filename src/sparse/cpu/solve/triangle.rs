//! A triangular system as the kernels take it, and the last step of each unknown.

use crate::cpu::apply::times_alpha;
use crate::cpu::elements::product;
use crate::problem::{Operator, Source, Stored};
use invar_host::number::Element;
use std::ops::Range;

/// Compressed rows that are those of a triangular or diagonal operator, or else its columns.
#[derive(Clone, Copy)]
pub struct System {
    pub stored: Stored,
    pub is_lower: bool,
    pub is_transposed: bool,
    pub is_conjugated: bool,
    pub is_unit: bool,
    /// The unknowns on one side of the diagonal that count: all or, for a diagonal form, none.
    reach: u64,
}

impl System {
    #[inline]
    pub fn new(Operator { stored, form }: &Operator) -> Self {
        let how = form.how;
        Self {
            stored: *stored,
            is_lower: form.is_lower(),
            is_transposed: how.direct.is_none(),
            is_conjugated: how.direct.or(how.mirrored) == Some(Source::Conjugate),
            is_unit: form.is_unit(),
            reach: if how.band.lowest < 0 || how.band.highest > 0 { (stored.rows * stored.block) as u64 } else { 0 },
        }
    }

    #[inline(always)]
    pub fn is_diagonal(&self) -> bool {
        self.reach == 0
    }

    /// Whether the unknown or the block `first` is found before `second`, and the entry that joins them counts.
    #[inline(always)]
    pub fn precedes<const LOWER: bool>(&self, first: i64, second: i64) -> bool {
        let steps_between = if LOWER { second - first - 1 } else { first - second - 1 };
        (steps_between as u64) < self.reach
    }
}

/// Step `nth` through a range, in the order in which the unknowns are found.
#[inline(always)]
pub fn in_order<const LOWER: bool>(range: &Range<i64>, nth: i64) -> i64 {
    if LOWER { range.start + nth } else { range.end - 1 - nth }
}

/// What is left of alpha x after the sum of a row's terms.
#[inline(always)]
pub fn remainder<V: Element>(alpha: V, x: V, sum: V) -> V {
    (times_alpha(alpha, x) + V::ZERO) - sum
}

/// Divides by a pivot. Its inverse does not have to wait for the remainder.
#[derive(Clone, Copy)]
pub enum Divisor<V> {
    One,
    Inverse(V),
    /// A tiny or a huge pivot divides well, but its inverse would overflow or lose digits.
    Extreme(V),
}

impl<V: Element> Divisor<V> {
    /// The pivot has been added up from +0.
    #[inline(always)]
    pub fn new(pivot: V, is_unit: bool) -> Self {
        match is_unit {
            true => Self::One,
            false if pivot.is_moderate() => Self::Inverse(pivot.inverse()),
            false => Self::Extreme(pivot),
        }
    }

    #[inline(always)]
    pub fn divide(self, remainder: V) -> V {
        match self {
            Self::One => remainder,
            Self::Inverse(inverse) => product(remainder, inverse),
            Self::Extreme(pivot) => divide_slowly(remainder, pivot),
        }
    }
}

#[cold]
#[inline(never)]
fn divide_slowly<V: Element>(remainder: V, pivot: V) -> V {
    remainder.divide(pivot)
}
