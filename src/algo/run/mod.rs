//! The entry points: reductions, scans, sorts and selections on any kinds of memory.
//!
//! Each one checks its arrays, stages them on a device, and there makes the views that the back ends work on. Those
//! that are unsafe share one contract: every array holds the elements that the problem gives it, and stays valid and
//! free of other use until the call's work is done.

mod argument;
mod device;
mod elementwise;
mod find;
mod fold;
mod histogram;
mod moves;
mod operator;
mod outputs;
mod pairs;
mod select;
mod sets;
mod sort;

pub use elementwise::{SearchArrays, search, transform};
pub use find::find;
pub use fold::{FoldArrays, count_if, fold};
pub use histogram::Histogram;
pub use moves::{Mapping, adjacent_difference, iota, move_by_map, replace, reverse};
pub use operator::{bind_operator, create_operator, parallel_for};
pub use pairs::{Unsigned, sort_pairs};
pub use select::{SelectArrays, extremes, partition, select};
pub use sets::SortedPair;
pub use sort::{SortArrays, attach, memory_required, nth_element, partial_sort, sort};
