//! Where segments start, and how they are shared among threads.

use super::room::with_array;
use super::select::Selection;
use super::tasks::{map_pieces, pieces, share, share_pieces, threads_for_tasks};
use crate::problem::{Layout, bad_segment};
use crate::view::{Array, ArrayMut, Plain};
use invar_base::{Error, Result, lock};
use invar_host::shares::bisect;
use std::ops::{Range, Sub};
use std::sync::Mutex;

/// A segment is too long for one thread if it has more than this many tasks' elements,
const MOST_UNSHARED_TASKS: usize = 16;
/// and more than one in this many of a thread's share.
const SEGMENTS_PER_SHARE: usize = 4;
/// The segments whose first elements a thread copies at a time.
const COPIED_FIRSTS: usize = 1 << 12;
/// The segments whose lengths are compared at once.
const ALIKE_STEP: usize = 64;
/// The offsets that a thread checks at a time.
const CHECKED_OFFSETS: usize = 1 << 15;

/// Offsets of 32 or 64 bits that are known to rise from 0 to the number of elements.
pub struct Boundaries<'a> {
    offsets: Array<'a>,
}

/// An offset of either width.
pub trait Offset: Plain + Ord + Sub<Output = Self> {
    /// The type can hold the index.
    fn of_index(index: usize) -> Self;

    /// A negative offset reads as too large.
    fn index(self) -> usize;

    /// The one of the two whose `index` is greater.
    fn greater_index(self, other: Self) -> Self;
}

impl Offset for i32 {
    #[inline(always)]
    fn of_index(index: usize) -> Self {
        index as Self
    }

    #[inline(always)]
    fn index(self) -> usize {
        self as usize
    }

    #[inline(always)]
    fn greater_index(self, other: Self) -> Self {
        (self as u32).max(other as u32) as Self
    }
}

impl Offset for usize {
    #[inline(always)]
    fn of_index(index: usize) -> Self {
        index
    }

    #[inline(always)]
    fn index(self) -> usize {
        self
    }

    #[inline(always)]
    fn greater_index(self, other: Self) -> Self {
        self.max(other)
    }
}

/// The start and the end of each of these segments.
#[inline(always)]
fn bounds<O: Offset>(offsets: Array, segments: Range<usize>) -> impl Iterator<Item = (O, O)> {
    offsets.part(segments.clone()).iter().zip(offsets.part(segments.start + 1..segments.end + 1).iter())
}

/// Whether no offset is below the one before.
fn never_fall<O: Offset>(offsets: Array) -> Result<bool> {
    let check = |segments: Range<usize>| {
        // With no early exit, the loop works in vectors.
        bounds::<O>(offsets, segments).fold(true, |so_far, (start, end)| so_far & (start <= end))
    };
    // SAFETY: the tasks only read.
    Ok(!unsafe { map_pieces(offsets.len() - 1, CHECKED_OFFSETS, &check) }?.contains(&false))
}

/// Neighbouring segments that are taken in one loop.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    /// Some of a [`Boundaries`]' offsets, and at least one.
    offsets: Array<'a>,
    first_segment: usize,
}

/// So many segments of one length.
#[derive(Clone, Copy)]
pub struct Alike {
    pub count: usize,
    pub length: usize,
}

impl Alike {
    pub fn elements(self) -> usize {
        self.count * self.length
    }
}

impl<'a> Batch<'a> {
    /// Cuts it after some leading segments of one length, which is among `lengths`. They are whole steps of
    /// [`ALIKE_STEP`] segments, or the whole batch, so that segments of many lengths cost just one step. The batch has
    /// at least one segment.
    #[inline(always)]
    pub fn split_alike(&self, lengths: Range<usize>) -> (Alike, Self) {
        #[inline(always)]
        fn count<O: Offset>(offsets: Array, length: usize) -> usize {
            let all = offsets.len() - 1;
            let length = O::of_index(length);
            let are_alike = |step: &Range<usize>| {
                bounds::<O>(offsets, step.clone()).fold(true, |so_far, (start, end)| so_far & (end - start == length))
            };
            pieces(0..all, ALIKE_STEP).find(|step| !are_alike(step)).map_or(all, |step| step.start)
        }
        let length = self.first_length();
        let count = match self.offsets.layout() {
            _ if !lengths.contains(&length) => 0,
            Layout::INDEX => count::<usize>(self.offsets, length),
            _ => count::<i32>(self.offsets, length),
        };
        (Alike { count, length }, self.after(count))
    }

    /// The batch without its first `count` segments.
    #[inline(always)]
    pub fn after(&self, count: usize) -> Self {
        Self { offsets: self.offsets.part(count..self.offsets.len()), first_segment: self.first_segment + count }
    }

    /// The length of its first segment, which it must have.
    #[inline(always)]
    pub fn first_length(&self) -> usize {
        offset_at(self.offsets, 1) - offset_at(self.offsets, 0)
    }

    /// Whether leading segments of the first one's length would each lie within a run of this length.
    #[inline(always)]
    pub fn has_first_length_within_runs(&self, run_length: usize) -> bool {
        let length = self.first_length();
        length.is_power_of_two() && length <= run_length && self.elements().start & (length - 1) == 0
    }

    pub fn offsets(&self) -> Array<'a> {
        self.offsets
    }

    pub fn segments(&self) -> Range<usize> {
        self.first_segment..self.first_segment + self.offsets.len() - 1
    }

    pub fn elements(&self) -> Range<usize> {
        offset_at(self.offsets, 0)..offset_at(self.offsets, self.offsets.len() - 1)
    }

    /// Calls `body` with each segment's number and its elements, both counted from the batch's first.
    #[inline(always)]
    pub fn for_each(&self, body: impl FnMut(usize, Range<usize>)) {
        #[inline(always)]
        fn each<O: Offset>(offsets: Array, mut body: impl FnMut(usize, Range<usize>)) {
            let origin = offsets.get::<O>(0).index();
            let mut start = 0;
            for next in 1..offsets.len() {
                let end = offsets.get::<O>(next).index() - origin;
                body(next - 1, start..end);
                start = end;
            }
        }
        if self.offsets.layout() == Layout::INDEX {
            each::<usize>(self.offsets, body)
        } else {
            each::<i32>(self.offsets, body)
        }
    }
}

/// What [`Boundaries::batches`] cuts segments into.
pub enum Portion<'a> {
    Batch(Batch<'a>),
    /// A segment that no batch has room for.
    Long(usize),
}

#[inline(always)]
fn offset_at(offsets: Array, at: usize) -> usize {
    if offsets.layout() == Layout::INDEX { offsets.get(at) } else { offsets.get::<i32>(at).index() }
}

impl<'a> Boundaries<'a> {
    /// Checks the caller's offsets for `n` elements, in segments of at most `longest`.
    pub fn of_offsets(offsets: Array<'a>, n: usize, longest: usize) -> Result<Self> {
        let boundaries = Self { offsets };
        let never_fall = if offsets.layout() == Layout::INDEX { never_fall::<usize> } else { never_fall::<i32> };
        if n <= longest && boundaries.start(0) == 0 && boundaries.start(boundaries.count()) == n && never_fall(offsets)?
        {
            return Ok(boundaries);
        }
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
        let narrow_end = i32::try_from(n);
        let layout = if narrow_end.is_ok() { Layout::of::<i32>() } else { Layout::INDEX };
        with_array(starts.count() + 1, layout, |offsets| {
            if let Ok(end) = narrow_end {
                starts.write_indices::<i32>(offsets)?;
                offsets.set(starts.count(), end);
            } else {
                starts.write_indices::<usize>(offsets)?;
                offsets.set(starts.count(), n);
            }
            body(&Boundaries { offsets: *offsets })
        })
    }

    /// Copies the first element of each segment, of which none is empty, from `from` to `firsts`.
    pub fn copy_firsts(&self, from: Array, firsts: ArrayMut) -> Result<()> {
        fn copy<O: Offset>(starts: Array, from: Array, firsts: ArrayMut) {
            firsts.gather(from, starts.iter().map(O::index));
        }
        assert!(firsts.is_apart_from(from) && firsts.is_apart_from(self.offsets));
        let copy = if self.offsets.layout() == Layout::INDEX { copy::<usize> } else { copy::<i32> };
        let task = |_, part: Range<usize>| copy(self.offsets.part(part.clone()), from, firsts.part(part));
        // SAFETY: each task writes its own part of `firsts`, which overlaps nothing that is read.
        unsafe { share_pieces(self.count(), COPIED_FIRSTS, &task) }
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
        offset_at(self.offsets, segment)
    }

    #[inline(always)]
    pub fn range(&self, segment: usize) -> Range<usize> {
        self.start(segment)..self.start(segment + 1)
    }

    #[inline]
    pub fn batch(&self, segments: Range<usize>) -> Batch<'a> {
        Batch { offsets: self.offsets.part(segments.start..segments.end + 1), first_segment: segments.start }
    }

    /// Cuts `segments` into batches of at most `most` elements, and segments that are longer.
    #[inline]
    pub fn batches(&self, mut segments: Range<usize>, most: usize) -> impl Iterator<Item = Portion<'a>> {
        std::iter::from_fn(move || {
            let first = segments.clone().next()?;
            let limit = self.start(first) + most;
            let fits = |segment: usize| self.start(segment + 1) <= limit;
            let end = if fits(segments.end - 1) { segments.end } else { bisect(segments.clone(), fits) };
            segments.start = end.max(first + 1);
            Some(if end > first { Portion::Batch(self.batch(first..end)) } else { Portion::Long(first) })
        })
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
        if tasks == 1 {
            return run(0..self.count());
        }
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
