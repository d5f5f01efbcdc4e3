//! The size of a matrix.

use super::misfit;
use invar_base::Result;
use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub rows: usize,
    pub cols: usize,
}

impl Shape {
    pub fn square(side: usize) -> Self {
        Self { rows: side, cols: side }
    }

    pub fn is_square(self) -> bool {
        self.rows == self.cols
    }

    pub fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// The shape of the product, if there is one.
    pub fn times(self, right: Self) -> Result<Self> {
        if self.cols == right.rows { Ok(Self { rows: self.rows, cols: right.cols }) } else { Err(misfit(self, right)) }
    }

    /// The shape of the sum, if there is one.
    pub fn plus(self, right: Self) -> Result<Self> {
        if self == right { Ok(self) } else { Err(misfit(self, right)) }
    }
}

impl Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} x {}", self.rows, self.cols)
    }
}
