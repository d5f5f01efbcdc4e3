//! The order in which reductions and scans combine their values. Every device keeps to it, so all give the same bits.
//! It depends only on the values' indices and their size, and it keeps operands in order.
//!
//! **A tree** joins leaves in pairs: 0 with 1, 2 with 3, and so on, and then those sums in pairs, up to one root. A node
//! with one child is that child. So each *node* stands for 2^k leaves that start at a multiple of 2^k, and work may be
//! divided at any power of two.
//!
//! **The total of a whole array** is `init op` the root of the tree whose leaves are the values.
//!
//! **A scan** cuts the array into *runs* at the multiples of [`run_length`]. It then takes each segment as if the
//! array had no other values:
//!
//! 1. Within a run, values are summed from left to right. These are the *chain's* sums, and the last is the run's total.
//! 2. The runs' totals are the leaves of a tree, each at its run's number.
//! 3. The runs before run r make one node for each bit that is set in r. The run's *carry* is `init` and those nodes,
//!    summed from left to right.
//! 4. An output is `carry op` the chain's sum, which in an exclusive scan stops before the output's own value.
//!
//! Whatever is absent is left out, so a segment that lies within one run, with no `init`, is one plain chain.
//!
//! **The total of a segment** is the last output of its inclusive scan.
//!
//! An operator that [is exact](is_exact) gives the same bits in any grouping, and a device may choose another for it.

use super::{Builtin, Function};

/// The most bytes and the most values in a run, which one work-item of a GPU takes.
const RUN_BYTES: usize = 128;
const LONGEST_RUN: usize = 32;

/// The values of this size in a run. It is a power of two.
#[inline(always)]
pub const fn run_length(size: usize) -> usize {
    if size * LONGEST_RUN <= RUN_BYTES {
        LONGEST_RUN
    } else if size > RUN_BYTES {
        1
    } else {
        RUN_BYTES / size.next_power_of_two()
    }
}

/// Whether an associative operator rounds nothing: it works on integers, or it picks one of its operands.
#[inline]
pub fn is_exact(combine: &Function) -> bool {
    combine.result().is_integer() || matches!(combine.builtin(), Some(Builtin::Min | Builtin::Max))
}
