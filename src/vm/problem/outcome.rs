//! What went wrong with the elements of one call, or of several.

use super::fault;

/// The bits that hold a set of faults.
pub(crate) const FAULT_BITS: u32 = fault::ALL.count_ones();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The set of all the faults.
    pub all: u32,
    /// The last element that had a fault: its index above the low [`FAULT_BITS`], and the fault in them. So the later
    /// of two is the larger.
    pub(crate) last: u64,
}

impl Outcome {
    /// A set of faults that belong to no particular element.
    pub fn of_set(all: u32) -> Self {
        Self { all, last: 0 }
    }

    #[inline]
    pub(crate) fn note(&mut self, index: usize, fault: u32) {
        self.merge(Self { all: fault, last: (index as u64) << FAULT_BITS | u64::from(fault) });
    }

    #[inline]
    pub fn merge(&mut self, other: Self) {
        self.all |= other.all;
        self.last = self.last.max(other.last);
    }

    #[inline]
    pub fn last_fault(self) -> u32 {
        self.last as u32 & fault::ALL
    }
}
