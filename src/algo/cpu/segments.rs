//! Where segments start, and how they are shared among threads.

use super::select::Selection;
use crate::problem::{Function, Offsets};
use invar_base::{Addr, Error, Result, lock, try_vec};
use invar_host::pool;
use invar_host::shares::bisect;
use std::ops::Range;
use std::sync::Mutex;

/// Checked offsets.
pub struct Boundaries {
    offsets: Offsets,
    addr: Addr,
    _found: Vec<usize>,
}

impl Boundaries {
    /// # Safety
    /// The offsets can be read for as long as the result lives.
    pub unsafe fn of_offsets(n: usize, offsets: Offsets, addr: Addr, longest: usize) -> Result<Self> {
        let boundaries = Self { offsets, addr, _found: Vec::new() };
        let is_bad = |&segment: &usize| {
            let Range { start, end } = boundaries.range(segment);
            start > end
                || end > n
                || end - start > longest
                || segment == 0 && start != 0
                || segment + 1 == offsets.count && end != n
        };
        (0..offsets.count).find(is_bad).map_or(Ok(()), |segment| Err(Offsets::bad(segment)))?;
        Ok(boundaries)
    }

    /// The runs of equal keys.
    ///
    /// # Safety
    /// The keys can be read.
    pub unsafe fn of_keys(n: usize, equal: &Function, keys: Addr) -> Result<Self> {
        // SAFETY: the caller vouches for the keys.
        let selection = unsafe { Selection::new(n, equal, keys) }?;
        let mut found: Vec<usize> = try_vec(selection.count + 1)?;
        let (addr, count) = (Addr::of(found.as_mut_ptr()), selection.count);
        // SAFETY: there is room for the place of each selected key, and for one more.
        let set = |place: usize, index: usize| unsafe { addr.as_ptr::<usize>().add(place).write(index) };
        selection.for_each(true, set)?;
        set(count, n);
        Ok(Self { offsets: Offsets { count, wide: true }, addr, _found: found })
    }

    pub fn count(&self) -> usize {
        self.offsets.count
    }

    /// A negative offset reads as too large.
    #[inline]
    pub fn start(&self, segment: usize) -> usize {
        assert!(segment <= self.offsets.count);
        // SAFETY: the constructor's caller vouches for this many offsets.
        unsafe {
            if self.offsets.wide {
                *self.addr.as_ptr::<usize>().add(segment)
            } else {
                *self.addr.as_ptr::<i32>().add(segment) as usize
            }
        }
    }

    #[inline]
    pub fn range(&self, segment: usize) -> Range<usize> {
        self.start(segment)..self.start(segment + 1)
    }

    /// The first segment that starts at `index` or later.
    fn first_from(&self, index: usize) -> usize {
        bisect(0..self.count(), |segment| self.start(segment) < index)
    }

    /// Calls `run` on all threads, with the segments that start within each `length` elements. A segment that would
    /// keep one thread busy after the others have finished comes afterwards, alone, so that `run` can use them all.
    pub fn for_each(&self, length: usize, run: &(dyn Fn(Range<usize>) -> Result<()> + Sync)) -> Result<()> {
        let n = self.start(self.count());
        let tasks = n / length + 1;
        let threads = if tasks > 1 { pool::threads()? } else { 1 };
        let longest_shared = if threads == 1 { usize::MAX } else { (n / (4 * threads)).max(16 * length) };
        let (long, failure) = (Mutex::new(Vec::new()), Mutex::<Option<Error>>::default());
        pool::for_each(threads, tasks, |_, task| {
            let mut segments = self.first_from(task * length)..self.first_from((task + 1) * length);
            if !segments.is_empty() && self.range(segments.end - 1).len() > longest_shared {
                segments.end -= 1;
                lock(&long).push(segments.end);
            }
            if let Err(error) = run(segments) {
                *lock(&failure) = Some(error);
            }
        });
        lock(&failure).take().map_or(Ok(()), Err)?;
        lock(&long).iter().try_for_each(|&segment| run(segment..segment + 1))
    }
}
