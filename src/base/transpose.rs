//! The op(X) of dense and sparse routines.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(clippy::enum_variant_names, reason = "BLAS's own word")]
pub enum Transpose {
    None,
    Transpose,
    /// Never seen with a real type, where it becomes `Transpose`.
    Conjugate,
}

impl Transpose {
    /// The rows and columns of X, where op(X) has these.
    #[inline]
    pub fn stored(self, rows: usize, columns: usize) -> (usize, usize) {
        if self == Self::None { (rows, columns) } else { (columns, rows) }
    }
}
