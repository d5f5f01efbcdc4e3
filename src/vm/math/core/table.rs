//! The shapes of coefficient data: split constants, polynomials, tables and piecewise polynomials.
//!
//! Each holds both precisions, and where they differ one entry for each mode, in the order HA, LA, EP.

use crate::prelude::*;
use invar_host::number::OfPrecision;
pub use invar_host::simd::Table;

/// A constant as a sum of numbers of falling size.
pub struct Split {
    pub single: [f64; 3],
    pub double: [f64; 3],
}

impl Split {
    #[inline(always)]
    pub fn parts<L: Lanes>(&self) -> [f64; 3] {
        if L::DOUBLE { self.double } else { self.single }
    }

    /// The constant, rounded to the lanes' precision.
    #[inline(always)]
    pub fn leading<L: Lanes>(&self) -> f64 {
        self.parts::<L>()[0]
    }

    #[inline(always)]
    pub fn pair<L: Lanes, M: Mode>(&self) -> Pair<L, M> {
        let [hi, lo, _] = self.parts::<L>();
        Pair::new(hi, lo)
    }
}

/// Coefficients, from the constant term up.
pub struct Polynomial {
    pub single: [&'static [f64]; 3],
    pub double: [&'static [f64]; 3],
}

impl Polynomial {
    #[inline(always)]
    pub fn at<L: Lanes, M: Mode>(&self, x: V<L>) -> V<L> {
        let terms = if L::DOUBLE { self.double[M::INDEX] } else { self.single[M::INDEX] };
        let mut degree = terms.len() - 1;
        let mut sum = V::of(terms[degree]);
        while degree > 0 {
            degree -= 1;
            sum = sum.fma(x, terms[degree]);
        }
        sum
    }

    /// [`Self::at`], for a caller that has the square of `x`. A double's long polynomial is split into its even and odd
    /// terms, which do not wait for each other.
    #[inline(always)]
    pub fn at_with_square<L: Lanes, M: Mode>(&self, x: V<L>, square: V<L>) -> V<L> {
        if !L::DOUBLE {
            return self.at::<L, M>(x);
        }
        let terms = self.double[M::INDEX];
        let mut degree = terms.len() - 2;
        let mut sums = [V::of(terms[degree + degree % 2]), V::of(terms[degree + 1 - degree % 2])];
        while degree > 0 {
            degree -= 1;
            sums[degree % 2] = sums[degree % 2].fma(square, terms[degree]);
        }
        let [even, odd] = sums;
        odd.fma(x, even)
    }
}

/// A table's storage, which starts on a cache line.
#[repr(align(64))]
pub struct Aligned<T>(pub T);

/// The values of a table of so many `rows`, column by column.
pub const fn transposed<T: Copy, const N: usize>(by_row: &[T; N], rows: usize) -> [T; N] {
    let mut by_column = *by_row;
    let mut index = 0;
    while index < N {
        by_column[index] = by_row[index % rows * (N / rows) + index / rows];
        index += 1;
    }
    by_column
}

/// Makes a [`Table`] from its padded rows.
#[macro_export]
macro_rules! table_of_rows {
    ($real:ty, $rows:literal, $width:literal, $values:expr) => {{
        use $crate::table::{Aligned, Table, transposed};
        const BY_ROW: Aligned<[$real; $rows * usize::next_multiple_of($width, 4)]> = Aligned($values);
        Table { rows: $rows, width: $width, by_row: &BY_ROW.0, by_column: &Aligned(transposed(&BY_ROW.0, $rows)).0 }
    }};
}
pub use table_of_rows as table;

struct TableOf;

impl OfPrecision for TableOf {
    type Of<T: Real> = &'static Table<T>;
}

/// One table for each precision and mode.
pub struct Tables {
    pub single: [Table<f32>; 3],
    pub double: [Table<f64>; 3],
}

impl Tables {
    /// The row whose number is the bits of `index` from position `shift` up, modulo the number of rows.
    #[inline(always)]
    pub fn row<L: Lanes, M: Mode>(&'static self, index: Bits<L>, shift: u32) -> Row<L> {
        let table = L::Real::by_precision::<TableOf>(&self.single[M::INDEX], &self.double[M::INDEX]);
        Row { table, row: L::row(table, index.0, shift) }
    }
}

#[derive(Clone, Copy)]
pub struct Row<L: Lanes> {
    table: &'static Table<L::Real>,
    row: L::Row,
}

impl<L: Lanes> Row<L> {
    /// Columns `first..first + 4`, for a multiple of 4.
    #[inline(always)]
    pub fn columns(self, first: usize) -> [V<L>; 4] {
        let [a, b, c, d] = L::columns(self.table, self.row, first);
        [V(a), V(b), V(c), V(d)]
    }

    /// The polynomial whose coefficients are the columns from the fifth on.
    #[inline(always)]
    fn upper_terms(self, t: V<L>) -> V<L> {
        let mut first = self.table.pitch() - 4;
        let [a, b, c, d] = self.columns(first);
        let mut sum = match self.table.width - first {
            1 => a,
            2 => b.fma(t, a),
            3 => c.fma(t, b).fma(t, a),
            _ => d.fma(t, c).fma(t, b).fma(t, a),
        };
        while first > 4 {
            first -= 4;
            let [a, b, c, d] = self.columns(first);
            sum = sum.fma(t, d).fma(t, c).fma(t, b).fma(t, a);
        }
        sum
    }

    /// The point that a piece of a [`Piecewise`] function is expanded about.
    #[inline(always)]
    pub fn centre(self) -> V<L> {
        let [centre, ..] = self.columns(0);
        centre
    }

    /// A piece's slope at its centre.
    #[inline(always)]
    pub fn slope(self) -> V<L> {
        let [_, _, slope, _] = self.columns(0);
        slope
    }

    /// A piece's value at the distance `t` from its centre.
    #[inline(always)]
    pub fn piece<M: Mode>(self, t: V<L>) -> Pair<L, M> {
        let [_, constant, slope, fourth] = self.columns(0);
        if M::HIGH {
            return Pair::fma(t, slope, constant).corrected(self.upper_terms(t).fma(t, fourth));
        }
        let curve = if self.table.width > 4 { self.upper_terms(t).fma(t, fourth) } else { fourth };
        Pair::of(curve.fma(t, slope).fma(t, constant))
    }
}

/// A function as one polynomial on each of a few intervals.
///
/// The interval's number comes from the exponent and leading fraction bits of `key * scale + offset`, so widths may
/// be even or grow geometrically. A row holds the centre and the coefficients. For HA, those are the leading parts of
/// the first two, then what is left of each, then the others.
pub struct Piecewise {
    pub single: Spacing,
    pub double: Spacing,
    pub tables: Tables,
}

pub struct Spacing {
    pub scale: f64,
    pub offset: f64,
    pub fraction_bits: u32,
}

impl Piecewise {
    #[inline(always)]
    pub fn row<L: Lanes, M: Mode>(&'static self, key: V<L>) -> Row<L> {
        let spacing = if L::DOUBLE { &self.double } else { &self.single };
        let position = key.fma(spacing.scale, spacing.offset);
        self.tables.row::<L, M>(position.bits(), L::FRACTION - spacing.fraction_bits)
    }

    #[inline(always)]
    pub fn at<L: Lanes, M: Mode>(&'static self, x: V<L>) -> Pair<L, M> {
        let row = self.row::<L, M>(x);
        row.piece::<M>(x - row.centre())
    }
}
