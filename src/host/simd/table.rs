//! Tables that each lane looks its own row up in.

/// Rows of numbers, stored both ways: a back end either loads rows or permutes columns.
pub struct Table<T: 'static> {
    /// A power of two, 16 or more.
    pub rows: usize,
    /// The columns in use. Storage is padded with zeros to a multiple of 4.
    pub width: usize,
    pub by_row: &'static [T],
    pub by_column: &'static [T],
}

impl<T> Table<T> {
    /// For a precision that a function is never computed in.
    pub const NONE: Self = Self { rows: 0, width: 0, by_row: &[], by_column: &[] };

    /// Elements from one row to the next in `by_row`.
    #[inline(always)]
    pub const fn pitch(&self) -> usize {
        self.width.next_multiple_of(4)
    }
}
