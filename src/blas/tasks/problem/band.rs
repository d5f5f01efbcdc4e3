//! The part of a matrix that a routine uses, and where its elements are. General, triangular, banded and packed matrices are
//! all bands, so no kernel has a case for each.

use invar_base::Triangle;
use std::ops::Range;

/// How the columns follow one another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Storage {
    Full,
    /// BLAS's band storage, with so many diagonals above the main one.
    Diagonals {
        above: usize,
    },
    Packed(Triangle),
}

/// The elements (i, j) of a matrix for which `lowest <= i - j <= highest`. It may be empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub rows: usize,
    pub columns: usize,
    pub lowest: isize,
    pub highest: isize,
    pub storage: Storage,
}

impl Band {
    /// All of a matrix.
    pub fn whole(rows: usize, columns: usize) -> Self {
        Self { storage: Storage::Full, ..Self::diagonals(rows, columns, rows, columns) }
    }

    /// A matrix in band storage.
    pub fn diagonals(rows: usize, columns: usize, below: usize, above: usize) -> Self {
        let (lowest, highest) = (-(above.min(columns) as isize), below.min(rows) as isize);
        Self { rows, columns, lowest, highest, storage: Storage::Diagonals { above } }
    }

    /// The main diagonal of a square matrix, and `width` more on one side of it, in band storage.
    pub fn half(side: usize, triangle: Triangle, width: usize) -> Self {
        match triangle {
            Triangle::Upper => Self::diagonals(side, side, 0, width),
            Triangle::Lower => Self::diagonals(side, side, width, 0),
        }
    }

    pub fn triangle(side: usize, triangle: Triangle, storage: Storage) -> Self {
        Self { storage, ..Self::half(side, triangle, side) }
    }

    /// The same half of a band, without the main diagonal.
    pub fn strict(self, triangle: Triangle) -> Self {
        match triangle {
            Triangle::Upper => Self { highest: -1, ..self },
            Triangle::Lower => Self { lowest: 1, ..self },
        }
    }

    /// Whether a half without its main diagonal is the lower one.
    pub fn is_lower(&self) -> bool {
        self.lowest > 0
    }

    pub fn diagonal_count(&self) -> usize {
        self.highest.wrapping_sub(self.lowest).wrapping_add(1) as usize
    }

    /// The rows in which any of these columns has an element.
    #[inline(always)]
    pub fn rows_of(&self, columns: Range<usize>) -> Range<usize> {
        let start = columns.start.saturating_add_signed(self.lowest).min(self.rows);
        start..columns.end.saturating_add_signed(self.highest).min(self.rows)
    }

    /// The columns in which any of these rows has an element.
    #[inline(always)]
    pub fn columns_of(&self, rows: Range<usize>) -> Range<usize> {
        let start = rows.start.saturating_add_signed(-self.highest).min(self.columns);
        start..rows.end.saturating_add_signed(-self.lowest).min(self.columns)
    }

    /// Element (i, `column`) is this many elements after the matrix's address, plus i.
    #[inline(always)]
    pub fn column_start(&self, column: usize, ld: usize) -> usize {
        match self.storage {
            Storage::Full => column * ld,
            Storage::Diagonals { above } => column * (ld - 1) + above,
            Storage::Packed(Triangle::Upper) => column * (column + 1) / 2,
            Storage::Packed(Triangle::Lower) => column * (2 * self.rows - column - 1) / 2,
        }
    }

    /// Whether it lies on one side of the main diagonal.
    pub fn is_half(&self) -> bool {
        self.lowest >= 0 || self.highest <= 0
    }

    /// About as many elements as it has.
    pub fn area(&self) -> f64 {
        let most = self.rows as f64 * self.columns as f64 * if self.is_half() { 0.5 } else { 1.0 };
        most.min(self.diagonal_count() as f64 * self.rows.min(self.columns) as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(invar_base::seeded(300))]

        #[test]
        fn rows_and_columns_agree_with_the_definition(sizes in [1usize..9, 1..9, 0..11, 0..11], strict in 0..3) {
            let [rows, columns, below, above] = sizes;
            let band = match strict {
                0 => Band::diagonals(rows, columns, below, above),
                1 => Band::half(rows, Triangle::Upper, above).strict(Triangle::Upper),
                _ => Band::half(rows, Triangle::Lower, below).strict(Triangle::Lower),
            };
            for (i, j) in (0..band.rows).flat_map(|i| (0..band.columns).map(move |j| (i, j))) {
                let is_inside = (band.lowest..=band.highest).contains(&(i as isize - j as isize));
                assert_eq!(band.rows_of(j..j + 1).contains(&i), is_inside);
                assert_eq!(band.columns_of(i..i + 1).contains(&j), is_inside);
            }
        }
    }

    #[test]
    fn a_packed_triangle_has_no_gaps() {
        for triangle in [Triangle::Upper, Triangle::Lower] {
            let band = Band::triangle(5, triangle, Storage::Packed(triangle));
            let places = (0..5).flat_map(|j| band.rows_of(j..j + 1).map(move |i| band.column_start(j, 0) + i));
            assert!(places.eq(0..15));
        }
    }
}
