//! Tasks on the CPU, rounded exactly as [`crate::problem`] says.
//!
//! A unit of work is one entry, or a part of one that writes elements of its own. A task with too few units for the threads has
//! its entries' sums shared out instead, one entry after another.
//!
//! Unless it says more, an `unsafe fn` here demands that the host can access the entry that it is given, that no other thread
//! writes what it does, and that its scratch is aligned to a cache line and as large as the function beside it asks for. Kernels
//! are reached only through the table of the selected instruction set.

mod entry;
mod extremes;
mod fill;
mod pairs;
mod product;
mod reduce;
mod rotations;
mod short_map;
mod solve;
mod tables;
mod update;

use crate::problem::compound::{self, Step, Steps};
use crate::problem::{Goal, RESULT, Task, X, Y};
use entry::Entry;
use invar_base::{Addr, Result};
use invar_batch::schedule::{Runner, Schedule, Workspace};
use invar_batch::{Job, OnHost, Types};
use invar_host::hints::CACHE_LINE;
use invar_host::isa;
use invar_host::memory::Scratch;
use std::ops::Range;

pub use entry::Line;
pub use reduce::Plain;
pub use short_map::Map;
pub use tables::Kernels;

const COST_OF_ENTRY: f64 = 60.0;
/// The scratch of the compound entries that go through their steps together.
const WAVE_BYTES: usize = 8 << 20;
/// Parts of a vector start at multiples of this many elements.
const PART_UNIT: usize = 64;

/// Computes every entry.
pub fn run(job: OnHost<Task>) -> Result<()> {
    let types = job.types();
    let runner = Tasks { kernels: Kernels::of(isa::selected()?, types.data), types };
    // SAFETY: the job's tasks are accessible, and the CPU has the selected instruction set.
    unsafe {
        match job.groups() {
            tasks @ [Task { goal: Goal::Compound(_), .. }, ..] => runner.run_compounds(tasks),
            tasks => runner.run_all(tasks),
        }
    }
}

/// Scratch of so many bytes that starts on a cache line, and what keeps it.
fn aligned_scratch(bytes: usize) -> Result<(Addr, Scratch<u8>)> {
    let mut block = Scratch::with_capacity(if bytes == 0 { 0 } else { bytes.saturating_add(CACHE_LINE) })?;
    Ok((Addr(block.addr().0.next_multiple_of(CACHE_LINE)), block))
}

#[derive(Clone, Copy)]
struct Tasks {
    kernels: &'static Kernels,
    types: Types,
}

impl Tasks {
    fn size(&self) -> usize {
        self.types.data.size()
    }

    /// # Safety
    /// As for [`Schedule::new`].
    unsafe fn run_all(self, tasks: &[Task]) -> Result<()> {
        // SAFETY: this function has the same contract.
        let schedule = unsafe { Schedule::new(self, tasks) };
        let threads = schedule.threads()?;
        // SAFETY: the task is accessible.
        unsafe {
            match tasks {
                [task] if task.count >= threads => schedule.run(threads),
                [task @ Task { goal: Goal::Reduce(_), .. }] => reduce::share_out(self, task, threads),
                [task @ Task { goal: Goal::Multiply { .. }, .. }] => product::share_out(self, task, threads),
                _ => schedule.run(threads),
            }
        }
    }

    /// # Safety
    /// As for [`Schedule::new`].
    #[inline(never)]
    unsafe fn run_compounds(self, tasks: &[Task]) -> Result<()> {
        let bytes = compound::room_bytes(tasks, |task| compound::scratch_bytes(task, self.size()), WAVE_BYTES);
        let (room, _block) = aligned_scratch(bytes)?;
        // SAFETY: a step keeps within its task and the scratch.
        let take = &mut |step: Step| unsafe {
            match step {
                Step::Task(task) => self.run_all(std::slice::from_ref(task)),
                Step::Products(products) => invar_blas::multiply(Job::Cpu(OnHost::new(self.types, products))),
            }
        };
        tasks.iter().try_for_each(|task| Steps::give(task, self.types, room..room.plus(bytes), take))
    }

    /// Most go as fast as their bytes arrive from the outer caches.
    fn cost_of_entry(&self, task: &Task) -> f64 {
        let per_element = self.size() as f64 / 8.0;
        let len = task.m as f64;
        COST_OF_ENTRY
            + match task.goal {
                Goal::Reduce(_) => len * per_element,
                Goal::Pairs(_) | Goal::Indexed(_) => 3.0 * len * per_element,
                Goal::Multiply { .. } => (task.band.area() + 16.0 * len) * per_element,
                Goal::Solve { .. } => 4.0 * task.band.area(),
                Goal::Update { .. } => 2.0 * task.band.area() * per_element,
                Goal::Fill(_) => 2.0 * len * task.band.columns as f64 * per_element,
                Goal::Rotation | Goal::ModifiedRotation | Goal::Compound(_) => 0.0,
            }
    }

    /// The elements or columns by which an entry is shared out, and the number in each part.
    fn cut(&self, task: &Task, grain: f64) -> (usize, usize) {
        let (len, unit) = match task.goal {
            Goal::Pairs(_) if task.is_sequential() => return (task.m, task.m),
            Goal::Pairs(_) | Goal::Indexed(_) => (task.m.max(1), PART_UNIT),
            Goal::Update { .. } | Goal::Fill(_) => (task.band.columns, 1),
            _ => return (1, 1),
        };
        if !grain.is_finite() {
            return (len, len);
        }
        // The columns of a triangle differ in length, so threads must be able to take over each other's.
        let spread = if task.band.is_half() { 4.0 } else { 1.0 };
        let parts = (spread * self.cost_of_entry(task) / grain).round().max(1.0) as usize;
        (len, len.div_ceil(parts).next_multiple_of(unit).min(len))
    }
}

impl Runner for Tasks {
    type Group = Task;

    fn cost_of(&self, task: &Task) -> f64 {
        task.count as f64 * self.cost_of_entry(task)
    }

    fn scratch_of(&self, task: &Task, _: f64) -> usize {
        match task.goal {
            Goal::Reduce(_) => reduce::scratch_bytes(task, self.size()),
            Goal::Multiply { .. } => product::Room::new(task, self.size(), product::Panels::InTurn).bytes,
            Goal::Update { .. } => update::scratch_bytes(task, self.size()),
            _ => 0,
        }
    }

    fn units_of(&self, task: &Task, grain: f64) -> usize {
        let (len, step) = self.cut(task, grain);
        task.count * len.div_ceil(step)
    }

    unsafe fn run(&self, task: &Task, grain: f64, units: Range<usize>, scratch: &mut Workspace) {
        let (len, step) = self.cut(task, grain);
        let parts = if step == len { 1 } else { len.div_ceil(step) };
        let (kernels, scratch) = (self.kernels, Addr::of(scratch.as_mut_ptr()));
        for unit in units.start..units.end.min(task.count * parts) {
            let (index, first) = if parts == 1 { (unit, 0) } else { (unit / parts, unit % parts * step) };
            let part = first..len.min(first + step);
            // SAFETY: the part belongs to one of the task's entries and to this thread, and `scratch_of` has sized the scratch.
            unsafe {
                let entry = &Entry::new(task, self.types, index);
                match task.goal {
                    Goal::Reduce(_) => (kernels.deliver)(entry, &mut [(kernels.reduce)(entry, 0..task.m, scratch)]),
                    Goal::Pairs(pairing) => {
                        (kernels.pairs)(
                            pairing,
                            &[task.alpha, task.beta],
                            &[X, Y, RESULT].map(|place| entry.lines[place]),
                            part,
                        );
                    }
                    Goal::Indexed(_) => (kernels.indexed)(entry, first..task.m.min(part.end)),
                    Goal::Rotation | Goal::ModifiedRotation => (kernels.rotation)(entry),
                    Goal::Multiply { .. } => product::run_alone(kernels, entry, self.size(), scratch),
                    Goal::Solve { .. } => (kernels.solve)(entry),
                    Goal::Update { .. } => (kernels.update)(entry, part, scratch),
                    Goal::Fill(_) => (kernels.fill)(entry, part),
                    Goal::Compound(_) => unreachable!("it goes in steps"),
                }
            }
        }
    }
}
