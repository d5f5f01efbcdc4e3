//! The pivots of a triangular system, apart from its solution.

use crate::cpu::arrays::Array;
use crate::cpu::check::Checked;
use crate::cpu::elements::sum_duplicates;
use crate::cpu::sources::Expansion;
use crate::problem::{Band, Form, Stored};
use invar_base::Result;
use invar_host::number::Element;

/// Where the elements of each pivot are stored.
pub struct Pivots {
    diagonal: Expansion,
    backwards: bool,
}

impl Pivots {
    /// The form's diagonal is not one of ones.
    pub fn new(matrix: &Checked, form: Form) -> Result<Self> {
        Ok(Self { diagonal: Expansion::new(matrix, form.within(Band::DIAGONAL))?, backwards: !form.is_lower() })
    }

    pub fn bytes(&self) -> usize {
        self.diagonal.bytes()
    }

    /// # Safety
    /// The pivots were found in the pattern of this matrix, whose values have the type `V` and the host can read.
    #[inline]
    pub unsafe fn get<V: Element>(&self, stored: &Stored, row: usize) -> V {
        let positions = self.diagonal.pattern().row(row);
        // SAFETY: each position has the source of one of those values.
        unsafe { sum_duplicates(Array::new(stored.values), self.diagonal.sources(), positions, self.backwards) }
    }

    /// The first row whose pivot is zero or absent.
    ///
    /// # Safety
    /// The pivots were found in the pattern of this matrix, whose values the host can read.
    pub unsafe fn first_zero(&self, stored: &Stored) -> Option<usize> {
        unsafe fn is_zero<V: Element>(pivots: &Pivots, stored: &Stored, row: usize) -> bool {
            // SAFETY: the contracts are the same.
            unsafe { pivots.get::<V>(stored, row) == V::ZERO }
        }

        let is_zero = typed!(stored.value_type, is_zero);
        // SAFETY: this is the type of the values.
        (0..self.diagonal.pattern().rows).find(|&row| unsafe { is_zero(self, stored, row) })
    }
}
