//! Where segments start, and how they are shared among threads.

use super::room::with_array;
use super::select::Selection;
use super::tasks::{share, threads_for_tasks};
use crate::problem::{Layout, bad_segment};
use crate::view::Array;
use invar_base::{Error, Result, lock};
use invar_host::shares::bisect;
use std::ops::Range;
use std::sync::Mutex;

/// A segment is too long for one thread if it has more than this many tasks' elements,
const MOST_UNSHARED_TASKS: usize = 16;
/// and more than one in this many of a thread's share.
const SEGMENTS_PER_SHARE: usize = 4;

/// Offsets of 32 or 64 bits that are known to rise from 0 to the number of elements.
pub struct Boundaries<'a> {
    offsets: Array<'a>,
}

impl<'a> Boundaries<'a> {
    /// Checks the caller's offsets for `n` elements, in segments of at most `longest`.
    pub fn of_offsets(offsets: Array<'a>, n: usize, longest: usize) -> Result<Self> {
        let boundaries = Self { offsets };
        let is_valid = |segment: usize| {
            let Range { start, end } = boundaries.range(segment);
            let starts_right = segment > 0 || start == 0;
            let ends_right = segment + 1 < boundaries.count() || end == n;
            start <= end && end <= n && end - start <= longest && starts_right && ends_right
        };
        match (0..boundaries.count()).find(|&segment| !is_valid(segment)) {
            Some(segment) => Err(bad_segment(segment)),
            None => Ok(boundaries),
        }
    }

    /// Calls `body` with the segments of `n` elements that start at the selected ones, which include the first.
    pub fn with_starts<R>(starts: &Selection, n: usize, body: impl FnOnce(&Boundaries) -> Result<R>) -> Result<R> {
        with_array(starts.count() + 1, Layout::INDEX, |offsets| {
            starts.write_indices(offsets)?;
            offsets.set(starts.count(), n);
            body(&Boundaries { offsets: *offsets })
        })
    }

    pub fn offsets(&self) -> Array<'a> {
        self.offsets
    }

    fn count(&self) -> usize {
        self.offsets.len() - 1
    }

    /// A negative offset reads as too large.
    #[inline(always)]
    pub fn start(&self, segment: usize) -> usize {
        if self.offsets.layout() == Layout::INDEX {
            self.offsets.get(segment)
        } else {
            self.offsets.get::<i32>(segment) as usize
        }
    }

    #[inline(always)]
    pub fn range(&self, segment: usize) -> Range<usize> {
        self.start(segment)..self.start(segment + 1)
    }

    /// The first segment that starts at `index` or later.
    fn first_from(&self, index: usize) -> usize {
        bisect(0..self.count(), |segment| self.start(segment) < index)
    }

    /// Calls `run` on all threads, with the segments that start within each `task_length` elements. A segment that
    /// would keep one thread busy after the others have finished comes afterwards, alone, so that `run` can use them
    /// all.
    ///
    /// # Safety
    /// Calls of `run` with different segments are independent, as `tasks` defines it, and none writes the offsets.
    pub unsafe fn share(&self, task_length: usize, run: &dyn Fn(Range<usize>) -> Result<()>) -> Result<()> {
        let n = self.start(self.count());
        // Empty segments may start at n.
        let tasks = n / task_length + 1;
        let threads = threads_for_tasks(tasks)?;
        let longest_unshared = match threads {
            1 => usize::MAX,
            _ => (n / (SEGMENTS_PER_SHARE * threads)).max(MOST_UNSHARED_TASKS * task_length),
        };
        let long_segments = Mutex::new(Vec::new());
        let failure = Mutex::<Option<Error>>::default();
        let task = |_, index: usize| {
            let mut segments = self.first_from(index * task_length)..self.first_from((index + 1) * task_length);
            // Only a task's last segment can be longer than the task.
            if !segments.is_empty() && self.range(segments.end - 1).len() > longest_unshared {
                segments.end -= 1;
                lock(&long_segments).push(segments.end);
            }
            if let Err(error) = run(segments) {
                *lock(&failure) = Some(error);
            }
        };
        // SAFETY: the offsets never fall, so no two tasks get the same segment, and no two segments the same element.
        unsafe { share(threads, tasks, &task) };
        if let Some(error) = lock(&failure).take() {
            return Err(error);
        }
        lock(&long_segments).iter().try_for_each(|&segment| run(segment..segment + 1))
    }
}
