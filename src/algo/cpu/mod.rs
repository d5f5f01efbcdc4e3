//! Reductions, scans, sorts and selections on the CPU.
//!
//! Built-in operators and users' are alike here: functions that work on a *block* of elements, which fits in the first
//! cache. The algorithms above them know only layouts, so each is compiled once. Blocks are fixed by the elements'
//! indices, and their results are combined in order, so the bits do not depend on the number of threads.
//!
//! The algorithms are safe code over views. What is unsafe is calling a typed loop or a user's callback, once the views
//! have been checked against it, and sharing views among threads.

mod batches;
mod bitmap;
mod combine;
mod extremes;
mod folds;
mod function;
mod merge;
mod numbers;
mod operation;
#[cfg(target_arch = "x86_64")]
mod prefix;
mod radix;
mod reduce;
mod room;
mod scan;
mod search;
mod segments;
mod select;
mod sort;
mod tasks;

pub use extremes::extremes;
pub use function::transform;
pub use reduce::{reduce, reduce_segments};
pub use room::HeapRoom;
pub use scan::{scan, scan_segments};
pub use search::lower_bound;
pub use segments::Boundaries;
pub use select::Selection;
pub use sort::{sort, sort_bytes};

/// The size of a block. An eighth of it is an odd number of cache lines, so that eight runs which are read side by side
/// do not meet in one set of the cache.
const BLOCK_BYTES: usize = 8 * 31 * 64;
/// The blocks in a *task*, which is what a thread takes at a time.
const TASK_BLOCKS: usize = 4;
