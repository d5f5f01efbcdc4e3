//! Runs tasks that hold views on several threads.
//!
//! Views and cells are not `Sync`, because any holder may write through them. So every function here asks for the same
//! proof, that the tasks are *independent*: none writes an element or a cell that another one reads or writes.

use super::room::with_block_on_stack;
use crate::view::Room;
use invar_base::Result;
use invar_host::memory::Scratch;
use invar_host::pool;
use std::cell::Cell;
use std::ops::Range;

/// One result from each task. Those of a short call need no allocation.
pub type TaskResults<T> = Scratch<T, 8>;

/// Consecutive parts of `range`, all of `length` but the last.
#[inline]
pub fn pieces(mut range: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let piece = range.start..range.end.min(range.start + length);
        range.start = piece.end;
        (piece.start < piece.end).then_some(piece)
    })
}

/// The one of those parts that has this `index`.
#[inline]
pub fn piece(range: &Range<usize>, length: usize, index: usize) -> Range<usize> {
    let start = range.start + index * length;
    start..range.end.min(start + length)
}

/// A range that is not empty, cut at the multiples of a length. Its parts are numbered as those of `0..` would be.
pub struct Parts {
    range: Range<usize>,
    length: usize,
}

impl Parts {
    pub fn new(range: Range<usize>, length: usize) -> Self {
        Self { range, length }
    }

    pub fn numbers(&self) -> Range<usize> {
        self.range.start / self.length..self.range.end.div_ceil(self.length)
    }

    pub fn get(&self, number: usize) -> Range<usize> {
        self.range.start.max(number * self.length)..self.range.end.min((number + 1) * self.length)
    }
}

/// The threads for this many tasks. One task does not pay for asking the pool.
#[inline]
pub fn threads_for_tasks(tasks: usize) -> Result<usize> {
    if tasks > 1 { pool::threads() } else { Ok(1) }
}

/// Calls `task(worker, index)` for each index below `tasks`, as `pool::for_each` does.
///
/// # Safety
/// The tasks are independent, or there is one thread.
pub unsafe fn share(threads: usize, tasks: usize, task: &dyn Fn(usize, usize)) {
    struct Independent<'t>(&'t dyn Fn(usize, usize));
    // SAFETY: this function alone makes one, and its contract rules out a race.
    unsafe impl Sync for Independent<'_> {}

    let task = &Independent(task);
    pool::for_each(threads, tasks, move |worker, index| (task.0)(worker, index));
}

/// Calls `task(index, buffer)` for each index below `tasks`. The calling thread keeps to the `buffer` that it holds,
/// and each of the others has room for a block.
///
/// # Safety
/// The tasks are independent, apart from the buffers that they are given.
pub unsafe fn share_with_buffers(threads: usize, tasks: usize, buffer: Room, task: &dyn Fn(usize, Room)) {
    let with_buffer = |worker, index| match worker {
        0 => task(index, buffer),
        _ => with_block_on_stack(|own| task(index, own)),
    };
    // SAFETY: no two tasks that run at the same time have the same worker, and so the same buffer.
    unsafe { share(threads, tasks, &with_buffer) }
}

/// Calls `task` with the index and the range of each of the [`pieces`] of `0..n`, on all threads.
///
/// # Safety
/// The tasks are independent.
pub unsafe fn share_pieces(n: usize, length: usize, task: &dyn Fn(usize, Range<usize>)) -> Result<()> {
    let tasks = n.div_ceil(length);
    // SAFETY: the contract is the same.
    unsafe { share(threads_for_tasks(tasks)?, tasks, &|_, index| task(index, piece(&(0..n), length, index))) };
    Ok(())
}

/// Like [`share_pieces`], but collects what each task returns.
///
/// # Safety
/// The tasks are independent.
pub unsafe fn map_pieces<T: Copy + Default + Send>(
    n: usize,
    length: usize,
    task: &dyn Fn(Range<usize>) -> T,
) -> Result<TaskResults<T>> {
    let mut results = TaskResults::filled(T::default(), n.div_ceil(length))?;
    let cells = Cell::from_mut(&mut *results).as_slice_of_cells();
    // SAFETY: besides its own work, each task writes only the cell with its index.
    unsafe { share_pieces(n, length, &|index, piece| cells[index].set(task(piece))) }?;
    Ok(results)
}
