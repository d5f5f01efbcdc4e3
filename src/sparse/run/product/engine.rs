//! A product that has been checked and planned on one device, with its scratch and its copies of operands.
//!
//! A pass is sound on *the engine's terms*: the call is on the engine's device, the problem has the patterns that the
//! engine was made for, and [`Engine::give_workspace`] has given it the scratch that such a pass needs.

use super::descriptor::Problem;
use crate::cpu::{self, Grown, RightFactor};
use crate::gpu::{self, channel_of};
use crate::problem::{Arranged, Carver, Csr, DenseResult, Fill, Parts, Product, Role};
use crate::run::input::Input;
use crate::run::memory::Memory;
use crate::run::operands::{Use, stage};
use invar_base::{Access, Addr, Result};
use invar_runtime::gpu::Channel;
use invar_runtime::{Call, Device, Located, View};

/// For each input that has a view or a transpose, the copy with those applied. Each numeric pass gathers its values
/// again.
struct Copies(Vec<Option<Arranged>>);

impl Copies {
    fn carve(problem: &Problem, carver: &mut Carver) -> Self {
        let copy = |input: &Input| input.is_copied().then(|| input.arrangement.carve(&input.csr, carver));
        Self(problem.inputs.iter().map(copy).collect())
    }

    /// The product of the copies, and of `stored` for the inputs that have none.
    fn product(&self, problem: &Problem, stored: &[Csr]) -> Product {
        problem.product(|index| self.0[index].map_or(stored[index], |copy| copy.csr))
    }

    /// The product, good only for its shapes and types.
    fn outline(&self, problem: &Problem) -> Product {
        problem.product(|index| self.0[index].map_or(problem.inputs[index].csr, |copy| copy.csr))
    }

    /// Each copied input, with its stored arrays and its copy.
    fn of<'a>(
        &'a self,
        problem: &'a Problem,
        stored: &'a [Csr],
    ) -> impl Iterator<Item = (&'a Input, &'a Csr, &'a Arranged)> {
        let all = problem.inputs.iter().zip(stored).zip(&self.0);
        all.filter_map(|((input, stored), copy)| Some((input, stored, copy.as_ref()?)))
    }
}

enum Backend {
    Cpu(cpu::Schedule),
    Gpu(gpu::ProductLaunches),
}

/// What the first buffer holds after the copies.
enum Room {
    Cpu { marks: Addr },
    Gpu(gpu::ProductLaunches),
}

impl Room {
    fn carve(product: &Product, budget: usize, device: Device, carver: &mut Carver) -> Self {
        match device {
            Device::Cpu => Self::Cpu { marks: carver.take(cpu::Schedule::bytes(product, budget).max(1), 1) },
            Device::Gpu(_) => Self::Gpu(gpu::ProductLaunches::carve(carver, product, budget)),
        }
    }
}

pub(super) struct Engine {
    backend: Backend,
    copies: Copies,
    /// The first buffer, which holds the copies and the back end's plan.
    plan_memory: Memory,
    /// The part of that which counts towards the scratch limit.
    plan_bytes: usize,
    /// The second buffer, which a pass works in.
    workspace: Memory,
}

impl Engine {
    /// The scratch that [`Engine::new`] needs on `device`.
    #[inline(never)]
    pub fn bytes(problem: &Problem, device: Device) -> usize {
        let mut carver = Carver::new(Addr::NULL);
        let copies = Copies::carve(problem, &mut carver);
        Room::carve(&copies.outline(problem), problem.budget, device, &mut carver);
        carver.used()
    }

    /// Validates the operands' patterns, and that of a `finished` C, makes the copies, and estimates the work.
    ///
    /// # Safety
    /// `scratch` has `Engine::bytes` that the call's device can work in. The storage promise holds for a `finished` C.
    #[inline(never)]
    pub unsafe fn new(
        call: &mut Call,
        problem: &Problem,
        finished: Option<&Csr>,
        mut scratch: Memory,
    ) -> Result<Box<Self>> {
        let mut carver = Carver::new(scratch.addr());
        let copies = Copies::carve(problem, &mut carver);
        let copy_bytes = carver.used();
        let room = Room::carve(&copies.outline(problem), problem.budget, call.device(), &mut carver);
        let mut uses = problem.patterns();
        uses.extend(finished.map(|c| Use::reading(Role::C, *c, Parts::Pattern)));
        let backend = stage(call, &uses, |call, stored| {
            let start = Start { problem, copies: &copies, uses: &uses, stored };
            // SAFETY: the patterns are staged, and the copies and the room were carved from the device's scratch.
            unsafe {
                match room {
                    Room::Cpu { marks } => start.on_cpu(marks).map(Backend::Cpu),
                    Room::Gpu(launches) => start.on_gpu(channel_of(call), &launches).map(|()| Backend::Gpu(launches)),
                }
            }
        });
        scratch.used_by(call)?;
        let plan_bytes = carver.used() - copy_bytes;
        Ok(Box::new(Self { backend: backend?, copies, plan_memory: scratch, plan_bytes, workspace: Memory::None }))
    }

    /// An engine for the call's device, in the library's own memory.
    ///
    /// # Safety
    /// The storage promise holds for a `finished` C.
    pub unsafe fn in_own_memory(call: &mut Call, problem: &Problem, finished: Option<&Csr>) -> Result<Box<Self>> {
        let scratch = Memory::new(call, Self::bytes(problem, call.device()))?;
        // SAFETY: the scratch is that large, and on the call's device.
        unsafe { Self::new(call, problem, finished, scratch) }
    }

    /// The scratch that the passes need in order to compute these parts of C.
    pub fn workspace_bytes(&self, problem: &Problem, parts: Parts) -> usize {
        match &self.backend {
            Backend::Cpu(schedule) => schedule.workspace_bytes(&self.copies.outline(problem), parts),
            Backend::Gpu(launches) => launches.count_bytes(),
        }
    }

    pub fn give_workspace(&mut self, workspace: Memory) {
        self.workspace = workspace;
    }

    /// Tells the call of the buffers that are the caller's.
    pub fn declare_to(&self, call: &mut Call) -> Result<()> {
        self.plan_memory.declare_to(call).and_then(|()| self.workspace.declare_to(call))
    }

    /// Makes it safe to drop the engine while the work that the call has queued is pending.
    pub fn used_by(&mut self, call: &mut Call) -> Result<()> {
        self.plan_memory.used_by(call).and_then(|()| self.workspace.used_by(call))
    }

    /// The stored arrays that a pass over these parts reads. A copy needs none, except to refresh its values.
    fn reads(&self, problem: &Problem, parts: Parts) -> Vec<Use> {
        let mut uses = Vec::with_capacity(problem.inputs.len() + 1);
        for (input, copy) in problem.inputs.iter().zip(&self.copies.0) {
            let used = input.reading(if problem.reads_values_of(input) { parts } else { Parts::Pattern });
            uses.push(if copy.is_some() { Use { offsets: None, columns: None, ..used } } else { used });
        }
        uses
    }

    /// Stages `uses`, which are the inputs and then perhaps C, and refreshes the copies whose values they read. Then
    /// `pass` is given the product, and the last of the staged matrices.
    ///
    /// # Safety
    /// The engine's terms hold.
    unsafe fn run<R>(
        &mut self,
        call: &mut Call,
        problem: &Problem,
        uses: &[Use],
        pass: impl FnOnce(&mut Self, &mut Call, &Product, &Csr) -> Result<R>,
    ) -> Result<R> {
        stage(call, uses, |call, staged| {
            // SAFETY: the engine's terms hold, and the uses are staged.
            unsafe { self.refresh_copies(call, uses, staged) }?;
            let product = self.copies.product(problem, staged);
            pass(self, call, &product, &staged[uses.len() - 1])
        })
    }

    /// # Safety
    /// The engine's terms hold, and `staged` are the uses where its device can read them.
    #[inline(never)]
    unsafe fn refresh_copies(&self, call: &mut Call, uses: &[Use], staged: &[Csr]) -> Result<()> {
        for ((copy, used), stored) in self.copies.0.iter().zip(uses).zip(staged) {
            let Some(copy) = copy.as_ref().filter(|_| used.values.is_some()) else { continue };
            // SAFETY: the values are staged, and the copy was arranged from this pattern when the engine was made.
            unsafe {
                match &self.backend {
                    Backend::Cpu(_) => cpu::gather(stored, copy)?,
                    Backend::Gpu(launches) => gpu::gather(channel_of(call), launches.status, stored, copy)?,
                }
            }
        }
        Ok(())
    }

    /// Writes C's offsets. Returns nnz(C) if the host knows it without waiting.
    ///
    /// # Safety
    /// The engine's terms hold. C has the product's shape and types, and room for its offsets.
    pub unsafe fn count(&mut self, call: &mut Call, problem: &Problem, c: &Csr) -> Result<Option<usize>> {
        let mut uses = self.reads(problem, Parts::Pattern);
        uses.push(Use { offsets: Some(Access::Write), ..Use::nothing(Role::C, *c) });
        // SAFETY: the engine's terms hold, and `run` stages the arrays.
        let counted = unsafe {
            self.run(call, problem, &uses, |this, call, product, c| match &this.backend {
                Backend::Cpu(schedule) => cpu::count(schedule, product, c, this.workspace.addr()).map(Some),
                Backend::Gpu(launches) => {
                    launches.count(channel_of(call), product, c, this.workspace.addr()).map(|()| None)
                }
            })
        };
        self.used_by(call).and(counted)
    }

    /// Counts and fills at once, if the device and the product allow.
    ///
    /// # Safety
    /// As for [`Engine::count`], with a workspace for values. C's offsets are on the heap if the device is the CPU.
    pub unsafe fn in_one_pass(&mut self, call: &mut Call, problem: &Problem, c: &Csr) -> Result<Option<Grown>> {
        if !matches!(&self.backend, Backend::Cpu(schedule) if schedule.suits_one_pass(&self.copies.outline(problem))) {
            return Ok(None);
        }
        let uses = self.reads(problem, Parts::PatternAndValues);
        // SAFETY: the engine's terms hold, `run` stages the inputs, and the schedule suits one pass.
        unsafe {
            self.run(call, problem, &uses, |this, _, product, _| match &this.backend {
                Backend::Cpu(schedule) => {
                    cpu::in_one_pass(schedule, product, c, Parts::PatternAndValues, this.workspace.addr()).map(Some)
                }
                Backend::Gpu(_) => Ok(None),
            })
        }
    }

    /// On a GPU, where the count leaves nnz(C), in 64 bits.
    pub fn nnz_on_device(&self, problem: &Problem) -> Option<Addr> {
        let Backend::Gpu(launches) = &self.backend else { return None };
        Some(launches.nnz_on_device(&self.copies.outline(problem)))
    }

    /// On a GPU, waits for the count and returns nnz(C).
    ///
    /// # Safety
    /// The engine's terms hold.
    pub unsafe fn wait_for_nnz(&mut self, call: &mut Call, problem: &Problem) -> Result<Option<usize>> {
        let Backend::Gpu(launches) = &mut self.backend else { return Ok(None) };
        // SAFETY: the status is in the engine's scratch, on this device.
        unsafe { launches.nnz(channel_of(call), &self.copies.outline(problem)) }.map(Some)
    }

    /// Writes `what` into C, which has `nnz` entries if that is known.
    ///
    /// # Safety
    /// As for [`Engine::count`], which gave C its offsets. C has room for `nnz` entries, which only a GPU may not know.
    pub unsafe fn fill(
        &mut self,
        call: &mut Call,
        problem: &Problem,
        c: &Csr,
        nnz: Option<usize>,
        what: Fill,
    ) -> Result<()> {
        // Entries past the result's are not ours to change.
        let output = Some(if nnz.is_some() { Access::Write } else { Access::ReadWrite });
        let mut uses = self.reads(problem, what.parts());
        uses.push(Use {
            role: Role::C,
            csr: Csr { nnz: nnz.unwrap_or(c.nnz), ..*c },
            offsets: Some(Access::Read),
            columns: if what == Fill::Values { Some(Access::Read) } else { output },
            values: output.filter(|_| what != Fill::Pattern),
        });
        // SAFETY: the engine's terms hold, `run` stages the arrays, and a GPU checks C's room itself.
        let filled = unsafe {
            self.run(call, problem, &uses, |this, call, product, c| match &this.backend {
                Backend::Cpu(schedule) => cpu::fill(schedule, product, c, what, this.workspace.addr()),
                Backend::Gpu(launches) => launches.fill(channel_of(call), product, c, what),
            })
        };
        filled.and(self.used_by(call))
    }

    /// On a GPU, the map of the terms, if it fits what is left of the budget. After an error the engine must be
    /// dropped, since its launches may count on steps that were never issued.
    ///
    /// # Safety
    /// The engine's terms hold. C is the finished product, with exactly `c.nnz` entries.
    pub unsafe fn map(&mut self, call: &mut Call, problem: &Problem, c: &Csr) -> Result<Option<gpu::Map>> {
        let mut uses = self.reads(problem, Parts::Pattern);
        uses.push(Use::reading(Role::C, *c, Parts::Pattern));
        let budget = problem.budget.saturating_sub(self.plan_bytes);
        // SAFETY: the engine's terms hold, and `run` stages the arrays.
        let map = unsafe {
            self.run(call, problem, &uses, |this, call, product, c| match &mut this.backend {
                Backend::Cpu(_) => Ok(None),
                Backend::Gpu(launches) => gpu::Map::new(channel_of(call), launches, product, c, budget),
            })
        };
        self.used_by(call).and(map)
    }

    /// Writes C's values from its map. No pattern is read.
    ///
    /// # Safety
    /// As for [`Engine::map`], which made the map.
    pub unsafe fn replay(&mut self, call: &mut Call, problem: &Problem, c: &Csr, map: &mut gpu::Map) -> Result<()> {
        let mut uses = self.reads(problem, Parts::PatternAndValues);
        uses.push(Use::writing(Role::C, *c, Parts::PatternAndValues));
        uses.iter_mut().for_each(|used| *used = Use { offsets: None, columns: None, ..*used });
        // SAFETY: the engine's terms hold, and `run` stages the values.
        let replayed =
            unsafe { self.run(call, problem, &uses, |_, call, product, c| map.replay(channel_of(call), product, c)) };
        // Only the copies are in the engine's scratch.
        if self.copies.0.iter().any(Option::is_some) { replayed.and(self.used_by(call)) } else { replayed }
    }

    /// Writes a dense result, which `describe` gives from the staged form of `c`.
    ///
    /// # Safety
    /// The engine's terms hold, with a workspace for values. `c` has the product's shape and type.
    pub unsafe fn fill_dense(
        &mut self,
        call: &mut Call,
        problem: &Problem,
        c: Located,
        describe: impl FnOnce(&View) -> DenseResult,
    ) -> Result<()> {
        let uses = self.reads(problem, Parts::PatternAndValues);
        // SAFETY: the engine's terms hold, and the inputs and the result are staged.
        let filled = unsafe {
            self.run(call, problem, &uses, |this, call, product, _| {
                call.stage(&[c], |call, views| {
                    let c = describe(&views[0]);
                    match &this.backend {
                        Backend::Cpu(schedule) => cpu::fill_dense(schedule, product, &c, this.workspace.addr()),
                        Backend::Gpu(launches) => launches.fill_dense(channel_of(call), product, &c),
                    }
                })
            })
        };
        filled.and(self.used_by(call))
    }
}

/// The first step of a product. Each method needs the patterns staged for its device, and the copies in memory there.
struct Start<'a> {
    problem: &'a Problem,
    copies: &'a Copies,
    /// The inputs and then perhaps C, with their staged arrays.
    uses: &'a [Use],
    stored: &'a [Csr],
}

impl Start<'_> {
    /// The matrices to validate. In A A, checking B checks both.
    fn to_check(&self) -> impl Iterator<Item = (Role, &Csr)> {
        let skipped = usize::from(self.stored[0].shares_pattern_with(&self.stored[1]));
        self.uses.iter().map(|used| used.role).zip(self.stored).skip(skipped)
    }

    #[inline(never)]
    unsafe fn on_cpu(&self, marks: Addr) -> Result<cpu::Schedule> {
        // Which rows of B are used is known only once A has been arranged.
        let checks_b_last = !self.problem.b().is_copied() && !self.stored[0].shares_pattern_with(&self.stored[1]);
        let mut right = None;
        // SAFETY: the host can read each pattern, which is checked before it is used. The copies and marks have room.
        unsafe {
            for (role, csr) in self.to_check() {
                match role {
                    Role::B if checks_b_last => {}
                    Role::B if !self.problem.b().is_copied() => {
                        right = Some(RightFactor::all_checked(cpu::check_ascent(csr, role)?))
                    }
                    _ => cpu::check_csr(csr, role)?,
                }
            }
            for (input, stored, copy) in self.copies.of(self.problem, self.stored) {
                cpu::arrange(stored, &input.arrangement, copy)?;
            }
            let product = self.copies.product(self.problem, self.stored);
            let right = right.map_or_else(|| cpu::check_right_factor(&product.a, &product.b), Ok)?;
            cpu::Schedule::new(&product, right, self.problem.budget, marks)
        }
    }

    #[inline(never)]
    unsafe fn on_gpu(&self, channel: &mut Channel, launches: &gpu::ProductLaunches) -> Result<()> {
        let order_matters = |role| matches!(role, Role::B | Role::D);
        let is_used_as_stored = |role| self.problem.inputs.iter().any(|input| input.role == role && !input.is_copied());
        let inspect =
            |(role, csr)| gpu::Inspected { role, csr, finds_order: order_matters(role) && is_used_as_stored(role) };
        let status = launches.status;
        // SAFETY: the GPU can read each pattern, and kernels halt if its check fails. The copies and the status have
        // room.
        unsafe {
            status.clear(channel)?;
            status.check(channel, &self.to_check().map(inspect).collect::<Vec<_>>())?;
            for (input, stored, copy) in self.copies.of(self.problem, self.stored) {
                gpu::arrange(channel, status, stored, &input.arrangement, copy)?;
                if order_matters(input.role) {
                    status.check(channel, &[gpu::Inspected { role: input.role, csr: &copy.csr, finds_order: true }])?;
                }
            }
            launches.estimate(channel, &self.copies.product(self.problem, self.stored))
        }
    }
}
