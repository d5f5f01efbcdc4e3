//! Reductions, scans, sorts and selections.
//!
//! Built-in operators and users' are alike here: functions that work on a block of elements. The algorithms above them
//! know only sizes, so each is compiled once. Blocks are fixed by the elements' indices, and their results are combined
//! in order, so the bits do not depend on the number of threads.
//!
//! Every unsafe function in this module needs the host to be able to use its arrays, which hold their elements.

mod combine;
mod fold;
mod function;
mod merge;
mod numbers;
#[cfg(target_arch = "x86_64")]
mod prefix;
mod radix;
mod search;
mod segments;
mod select;
mod sort;

pub use fold::{fold, reduce};
pub use function::transform;
pub use search::{extremes, lower_bound};
pub use select::select;
pub use sort::{sort, sort_bytes};

use crate::problem::Element;
use invar_base::{Addr, Result, try_vec};
use invar_host::pool;
use std::mem::MaybeUninit;
use std::ops::Range;

/// An eighth of it is an odd number of cache lines, so that eight runs do not meet in one set of the cache.
const BLOCK_BYTES: usize = 8 * 31 * 64;
/// The blocks that a thread takes at a time.
const TASK_BLOCKS: usize = 4;

/// The most room that a call takes on its caller's stack, which may be small.
const STACK_ROOM_BYTES: usize = BLOCK_BYTES / 2;

/// Calls `body` with room for `bytes`, which are at most a block's. Filling more than the stack holds takes long enough
/// to hide an allocation.
#[inline]
fn with_buffer<R>(bytes: usize, body: impl FnOnce(Addr) -> R) -> R {
    if bytes <= STACK_ROOM_BYTES {
        return on_stack::<{ STACK_ROOM_BYTES / size_of::<Element>() }, R>(body);
    }
    match try_vec::<Element>(bytes.div_ceil(size_of::<Element>())) {
        Ok(mut room) => body(Addr::of(room.as_mut_ptr())),
        // A task has no way to fail.
        Err(_) => with_block_on_stack(body),
    }
}

fn with_block_on_stack<R>(body: impl FnOnce(Addr) -> R) -> R {
    on_stack::<{ BLOCK_BYTES / size_of::<Element>() }, R>(body)
}

#[inline(never)]
fn on_stack<const ELEMENTS: usize, R>(body: impl FnOnce(Addr) -> R) -> R {
    let mut buffer = MaybeUninit::<[Element; ELEMENTS]>::uninit();
    body(Addr::of(buffer.as_mut_ptr()))
}

/// Calls `task` with each index below `tasks` and a buffer. The calling thread keeps to the `buffer` that it holds.
fn share_with_buffers(threads: usize, tasks: usize, buffer: Addr, task: &(dyn Fn(usize, Addr) + Sync)) {
    pool::for_each(threads, tasks, |worker, index| match worker {
        0 => task(index, buffer),
        _ => with_block_on_stack(|own| task(index, own)),
    });
}

/// Elements of some size.
#[derive(Clone, Copy)]
struct Array {
    addr: Addr,
    size: usize,
}

impl Array {
    fn at(self, index: usize) -> Addr {
        self.addr.plus(index * self.size)
    }
}

/// Copies one element, or a few. The two may overlap.
#[inline(always)]
unsafe fn copy(to: Addr, from: Addr, bytes: usize) {
    // SAFETY: the caller vouches for both. The usual sizes are single moves.
    let bytes_of = |bytes| unsafe { to.as_ptr::<u8>().copy_from(from.as_ptr(), bytes) };
    match bytes {
        4 => bytes_of(4),
        8 => bytes_of(8),
        _ => bytes_of(bytes),
    }
}

/// Consecutive parts of `range`, of `length` but for the last.
fn pieces(range: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(length).map(move |start| start..range.end.min(start + length))
}

/// Calls `task` with the number and the range of each such part, on all threads.
fn in_pieces(range: Range<usize>, length: usize, task: &(dyn Fn(usize, Range<usize>) + Sync)) -> Result<()> {
    pool::on_all_threads(range.len().div_ceil(length), &|index| {
        let start = range.start + index * length;
        task(index, start..range.end.min(start + length));
    })
}
