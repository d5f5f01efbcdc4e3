//! Validates all the groups of a call, and gathers those that have work to do. Thousands of groups would take one thread
//! longer than their products take a GPU, so they are shared out.

use crate::{Described, Group, Validator};
use invar_base::{Error, Result, lock, try_vec};
use invar_host::memory::Scratch;
use invar_host::pool;
use std::mem::MaybeUninit;
use std::ops::Range;
use std::sync::Mutex;

/// The groups that one thread validates at a time.
const TASK_GROUPS: usize = 512;

/// Most calls have few groups, and then need no allocation.
pub type Groups<G> = Scratch<G, 8>;

/// Validates the groups in a range, which follow so many entries. It writes those with work to the start of the slice,
/// and returns their number.
type Gather<'a, G> = &'a (dyn Fn(Range<usize>, usize, &mut [MaybeUninit<G>]) -> Result<usize> + Sync);

impl<R: Described<N>, const N: usize> Validator<'_, R, N> {
    /// The one group of a strided call, even if it has no work.
    pub fn only_group(&self) -> Result<R::Group> {
        self.group(0, 0).map(|(group, _)| group)
    }

    /// Fills `groups`, which is empty. The error is that of the first bad group.
    #[inline(always)]
    pub fn collect<const M: usize>(&self, groups: &mut Groups<R::Group>) -> Result<()>
    where
        R::Group: Group<M>,
    {
        if let Some(group_count) = self.group_count() {
            return self.collect_groups(group_count, groups);
        }
        let (group, _) = self.group(0, 0)?;
        if group.has_work() {
            groups.push(group);
        }
        Ok(())
    }

    #[inline(always)]
    fn collect_groups<const M: usize>(&self, len: usize, groups: &mut Groups<R::Group>) -> Result<()>
    where
        R::Group: Group<M>,
    {
        groups.clear_and_reserve(len)?;
        // SAFETY: there is room for `len` groups, and nothing else refers to it.
        let room = unsafe { std::slice::from_raw_parts_mut(groups.as_mut_ptr().cast(), len) };
        // A copy, so that a strided call can keep the original in registers.
        let validator = *self;
        let kept = if len <= TASK_GROUPS {
            validator.gather(0..len, 0, room)
        } else {
            let count = |index, earlier| validator.count(index, earlier).unwrap_or(0);
            gather_in_tasks(room, count, &|range, earlier, room| validator.gather(range, earlier, room))
        }?;
        // SAFETY: either way, the first `kept` groups have been written.
        unsafe { groups.set_len(kept) };
        Ok(())
    }

    /// A [`Gather`].
    #[inline(never)]
    fn gather<const M: usize>(
        &self,
        range: Range<usize>,
        mut earlier: usize,
        room: &mut [MaybeUninit<R::Group>],
    ) -> Result<usize>
    where
        R::Group: Group<M>,
    {
        let mut kept = 0;
        for index in range {
            let (group, count) = self.group(index, earlier).map_err(|error| in_group(error, index))?;
            earlier += count;
            room[kept].write(group);
            kept += usize::from(group.has_work());
        }
        Ok(kept)
    }
}

#[cold]
fn in_group(error: Error, index: usize) -> Error {
    error.within(format_args!("group {index}"))
}

/// One thread's share of the groups.
struct Task<'a, G> {
    earlier_entries: usize,
    room: &'a mut [MaybeUninit<G>],
    kept: Result<usize>,
}

/// Gathers a group for each place of `room`. `count(index, earlier)` is a group's entries, or 0 if that number is bad,
/// which its own task will then report.
#[inline(never)]
fn gather_in_tasks<G: Copy + Send>(
    room: &mut [MaybeUninit<G>],
    count: impl Fn(usize, usize) -> usize,
    gather: Gather<G>,
) -> Result<usize> {
    let mut tasks = try_vec(room.len().div_ceil(TASK_GROUPS))?;
    let mut entries = 0;
    for (task, room) in room.chunks_mut(TASK_GROUPS).enumerate() {
        let earlier_entries = entries;
        for index in (task * TASK_GROUPS..).take(room.len()) {
            entries += count(index, entries);
        }
        tasks.push(Mutex::new(Task { earlier_entries, room, kept: Ok(0) }));
    }
    pool::on_all_threads(tasks.len(), &|index| {
        let task = &mut *lock(&tasks[index]);
        let first = index * TASK_GROUPS;
        task.kept = gather(first..first + task.room.len(), task.earlier_entries, task.room);
    })?;

    let mut kept_by_task = try_vec(tasks.len())?;
    for task in tasks {
        kept_by_task.push(lock(&task).kept.clone()?);
    }
    // Close the gaps that groups without work have left.
    let mut total = 0;
    for (first, kept) in (0..).step_by(TASK_GROUPS).zip(kept_by_task) {
        if total < first {
            room.copy_within(first..first + kept, total);
        }
        total += kept;
    }
    Ok(total)
}
