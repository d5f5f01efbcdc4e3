//! Reductions, scans, sorts and selections on the CPU.
//!
//! Built-in operators and users' are alike here: functions that work on a *block* of elements, which fits in the first
//! cache. The algorithms above them know only layouts, so each is compiled once. Sums that round keep to
//! `problem::order`, so their bits depend neither on the blocks nor on the number of threads.
//!
//! The algorithms are safe code over views. What is unsafe is calling a typed loop or a user's callback, once the views
//! have been checked against it, and sharing views among threads.

mod batches;
mod bitmap;
mod callbacks;
mod combine;
mod extremes;
mod find;
mod folds;
mod function;
mod histogram;
#[cfg(target_arch = "x86_64")]
mod marked;
mod merge;
mod moves;
mod numbers;
mod operation;
mod ordered;
#[cfg(target_arch = "x86_64")]
mod prefix;
mod radix;
mod rank;
mod reduce;
mod room;
mod rounded;
mod scan;
mod search;
mod segments;
mod select;
mod sets;
mod sort;
mod tasks;
#[cfg(target_arch = "x86_64")]
mod vector_sums;

pub use extremes::extremes;
pub use find::find;
pub use function::transform;
pub use histogram::histogram;
pub use moves::{gather, iota, replace, reverse, scatter};
pub use rank::arrange;
pub use reduce::{reduce, reduce_segments};
pub use room::HeapRoom;
pub use scan::{scan, scan_segments};
pub use search::search;
pub use segments::Boundaries;
pub use select::{Selection, partition};
pub use sets::{merge, set_operation};
pub use sort::{sort, sort_bytes};

/// The size of a block. An eighth of it is an odd number of cache lines, so that eight runs which are read side by side
/// do not meet in one set of the cache.
const BLOCK_BYTES: usize = 8 * 31 * 64;
/// The blocks in a *task*, which is what a thread takes at a time.
const TASK_BLOCKS: usize = 4;
