//! The entry points: reductions, scans, sorts and selections on any kinds of memory.
//!
//! Each one checks its arrays, stages them on a device, and there makes the views that the back ends work on. Those
//! that are unsafe share one contract: every array holds the elements that the problem gives it, and stays valid and
//! free of other use until the call's work is done.

mod argument;
mod device;
mod elementwise;
mod fold;
mod operator;
mod outputs;
mod pairs;
mod select;
mod sort;

pub use elementwise::{SearchArrays, lower_bound, transform};
pub use fold::{FoldArrays, count_if, fold};
pub use operator::{bind_operator, create_operator};
pub use pairs::{Unsigned, sort_pairs};
pub use select::{extremes, select};
pub use sort::{SortArrays, attach, memory_required, sort};
