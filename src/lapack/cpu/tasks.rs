//! Chooses the form of a task's kernel, and tells the scheduler what the task costs.

use super::integers::Integers;
use super::number::FormOf;
use super::{chores, column, packs};
use crate::problem::{Chore, Operation, Task};
use invar_batch::Types;
use invar_batch::schedule::{Runner, Workspace};
use invar_host::isa::Isa;
use invar_host::simd::Vector;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

/// The most scratch for matrices in lanes. Beyond it they leave the second cache, and one at a time is as quick.
const MOST_BYTES_IN_LANES: usize = 256 << 10;
const COST_OF_TASK: f64 = 300.0;

type PackKernel = unsafe fn(&Task, Integers, Range<usize>, *mut u8) -> bool;

/// The kernels for one type and instruction set.
struct Kernels {
    lanes: usize,
    in_lanes: PackKernel,
    alone: PackKernel,
    chores: unsafe fn(Chore, &Task, Integers, Range<usize>) -> bool,
}

impl Kernels {
    const fn of<V: Vector + 'static, const COMPLEX: bool>() -> Self {
        Self {
            lanes: V::COUNT,
            in_lanes: packs::run::<FormOf<V, COMPLEX, false>>,
            // With one lane the two forms are alike, and only one is compiled.
            alone: if V::COUNT > 1 {
                packs::run::<FormOf<V, COMPLEX, true>>
            } else {
                packs::run::<FormOf<V, COMPLEX, false>>
            },
            chores: chores::run::<FormOf<V, COMPLEX, true>>,
        }
    }
}

/// A unit is a pack of entries, or a part of a chore's entry.
pub struct TaskRunner {
    pub types: Types,
    kernels: &'static Kernels,
    has_met_bad_pivot: AtomicBool,
}

impl TaskRunner {
    pub fn new(types: Types, isa: Isa) -> Self {
        Self { types, kernels: kernels_for!(Kernels, isa, types.data), has_met_bad_pivot: AtomicBool::new(false) }
    }

    pub fn has_met_bad_pivot(&self) -> bool {
        self.has_met_bad_pivot.load(Ordering::Relaxed)
    }

    fn parts(&self) -> usize {
        1 + usize::from(self.types.data.is_complex())
    }

    /// The cost of an entry that has so many multiply-adds, and moves so many elements.
    pub fn cost(&self, terms: f64, elements: f64) -> f64 {
        let parts = self.parts() as f64;
        20.0 + (terms * parts * parts * 1.5 + elements * parts * 16.0) / self.kernels.lanes as f64
    }

    fn scratch_bytes(&self, task: &Task, width: usize) -> usize {
        packs::scratch_vectors(task, width, self.parts()) * self.kernels.lanes * self.types.data.real().size()
    }

    /// The fewest entries that are quicker in lanes than alone. A small matrix alone fills few lanes.
    fn fewest_in_lanes(&self, task: &Task) -> usize {
        self.kernels.lanes.min(2 + task.n / 6)
    }

    fn entries_in_pack(&self, task: &Task) -> usize {
        let suits_lanes = !column::can_solve(task, self.types.data)
            && task.count >= self.fewest_in_lanes(task)
            && self.scratch_bytes(task, 1) <= MOST_BYTES_IN_LANES;
        if suits_lanes { self.kernels.lanes } else { 1 }
    }

    unsafe fn run_packs(&self, task: &Task, integers: Integers, units: Range<usize>, scratch: *mut u8) -> bool {
        let pack = self.entries_in_pack(task);
        let start = task.count.min(units.start * pack);
        let end = task.count.min(units.end.saturating_mul(pack));
        let left_over = (end - start) % pack;
        let first_alone = match left_over {
            _ if pack == 1 => start,
            few if few < self.fewest_in_lanes(task) => end - few,
            _ => end,
        };
        // SAFETY: the entries are accessible, and the scratch is enough for either form.
        unsafe {
            let in_lanes = start == first_alone || (self.kernels.in_lanes)(task, integers, start..first_alone, scratch);
            let alone = first_alone == end || (self.kernels.alone)(task, integers, first_alone..end, scratch);
            in_lanes && alone
        }
    }
}

impl Runner for &TaskRunner {
    type Group = Task;

    fn cost_of(&self, task: &Task) -> f64 {
        let [m, n, right_sides] = [task.m, task.n, task.right_sides].map(|size| size as f64);
        let terms_of_element = match task.operation {
            Operation::Chore(chore) if !chore.writes_columns() => return COST_OF_TASK + 4.0 * task.count as f64,
            Operation::Chore(_) | Operation::LuSolve { .. } | Operation::CholeskySolve => 0.0,
            Operation::Cholesky => n / 6.0,
            Operation::Lu => m.min(n) / 3.0,
            Operation::Invert | Operation::Qr => m.min(n),
        };
        COST_OF_TASK + task.count as f64 * self.cost(m * n * (terms_of_element + right_sides), m * (n + right_sides))
    }

    fn scratch_of(&self, task: &Task, _: f64) -> usize {
        match task.operation {
            Operation::Chore(_) => 0,
            _ if self.entries_in_pack(task) > 1 => self.scratch_bytes(task, 1),
            _ => self.scratch_bytes(task, self.kernels.lanes),
        }
    }

    fn units_of(&self, task: &Task, _: f64) -> usize {
        match task.operation {
            Operation::Chore(chore) => task.count * chores::parts_of_entry(chore, task),
            _ => task.count.div_ceil(self.entries_in_pack(task)),
        }
    }

    unsafe fn run(&self, task: &Task, grain: f64, units: Range<usize>, scratch: &mut Workspace) {
        let integers = Integers { bytes: self.types.integer_bytes.into() };
        // SAFETY: the units are this thread's, and the scratch is what `scratch_of` has asked for.
        let are_in_range = unsafe {
            match task.operation {
                Operation::Chore(chore) => {
                    (self.kernels.chores)(chore, task, integers, units.start..units.end.min(self.units_of(task, grain)))
                }
                _ => self.run_packs(task, integers, units, scratch.as_mut_ptr().cast()),
            }
        };
        if !are_in_range {
            self.has_met_bad_pivot.store(true, Ordering::Relaxed);
        }
    }
}
