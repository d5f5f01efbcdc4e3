//! Validates a call's groups and gathers those that have work to do. Thousands of groups would take one thread longer
//! than their products take a GPU, so they are shared out.

use super::{Form, Group, Groups};
use invar_base::{Addr, Error, Result, Threads, lock, try_vec};
use std::ops::Range;
use std::sync::Mutex;

const TASK_GROUPS: usize = 512;

/// Fills `groups`, which is empty, from `group(index, entries before it)` for each index below `len`. The error is
/// that of the first bad group.
///
/// # Safety
/// The form is on the host, with `len` groups.
#[inline]
pub unsafe fn collect<G: Group<N>, const N: usize>(
    groups: &mut Groups<G>,
    form: &Form<N>,
    len: usize,
    threads: Threads,
    group: impl Fn(usize, usize) -> Result<G> + Sync,
) -> Result<()> {
    groups.try_reserve_exact(len).map_err(|_| Error::out_of_memory())?;
    let room = Addr::of(groups.as_mut_ptr());
    // Writes from the range's own place on, and returns how many it wrote.
    let gather = |range: Range<usize>, mut entries: usize| {
        let mut next = range.start;
        for index in range.clone() {
            let group = group(index, entries).map_err(|error| form.blame(index, error))?;
            entries += group.count();
            // SAFETY: there is room for `len` groups, and only this range's task writes here.
            unsafe { room.as_ptr::<G>().add(next).write(group) };
            next += usize::from(group.has_work());
        }
        Ok(next - range.start)
    };
    // SAFETY: the caller vouches for the form, and the groups below `kept` have been written.
    unsafe {
        let kept = if len <= TASK_GROUPS {
            gather(0..len, 0)
        } else {
            gather_in_tasks::<G, N>(room, form, len, threads, &gather)
        }?;
        groups.set_len(kept);
    }
    Ok(())
}

unsafe fn gather_in_tasks<G, const N: usize>(
    room: Addr,
    form: &Form<N>,
    len: usize,
    threads: Threads,
    gather: &(dyn Fn(Range<usize>, usize) -> Result<usize> + Sync),
) -> Result<usize> {
    let mut tasks = try_vec(len.div_ceil(TASK_GROUPS))?;
    let mut entries = 0;
    for start in (0..len).step_by(TASK_GROUPS) {
        let range = start..len.min(start + TASK_GROUPS);
        tasks.push((range.clone(), entries, Mutex::new(Ok(0))));
        // A bad size is its own task's to report, unless an earlier group is bad too.
        // SAFETY: the caller vouches for the form.
        range.for_each(|index| entries += unsafe { form.count(index, entries) }.unwrap_or(0));
    }
    threads(tasks.len(), &|task| {
        let (range, entries, outcome) = &tasks[task];
        *lock(outcome) = gather(range.clone(), *entries);
    })?;
    let (room, mut kept) = (room.as_ptr::<G>(), 0);
    for (range, _, outcome) in &tasks {
        let written = lock(outcome).clone()?;
        if kept < range.start {
            // SAFETY: the task wrote these groups, and they move down within the room.
            unsafe { room.add(kept).copy_from(room.add(range.start), written) };
        }
        kept += written;
    }
    Ok(kept)
}
