//! A product that has been checked and planned on one device, with the copies of its operands that this took.

use super::descriptor::{Input, Problem};
use super::operands::{Use, Uses, stage};
use crate::cpu;
use crate::gpu;
use crate::problem::{Carver, Csr, Dense, Fill, Product, Role};
use invar_base::{Access, Addr, Result};
use invar_host::memory::HostBlock;
use invar_runtime::{Call, Device, Executor, Located};
use smallvec::SmallVec;

/// An operand with its view and its transpose applied. Each pass that takes values gathers them again.
#[derive(Clone, Copy)]
struct Copied {
    csr: Csr,
    sources: Addr,
}

type Copies = SmallVec<[Option<Copied>; 3]>;

enum Plan {
    Cpu(cpu::Plan),
    Gpu(gpu::Plan),
}

/// What a plan's scratch holds besides the copies.
enum Room {
    Cpu(Addr),
    Gpu(gpu::Plan),
}

/// The same call must be on the same device, with a problem of the same identity, in every method.
pub struct Engine {
    plan: Plan,
    copies: Copies,
    /// Its scratch, copies aside.
    pub own_bytes: usize,
}

fn general(copies: &Copies, stored: impl IntoIterator<Item = Csr>) -> SmallVec<[Csr; 3]> {
    copies.iter().zip(stored).map(|(copy, stored)| copy.map_or(stored, |copy| copy.csr)).collect()
}

/// The product, good only for its shapes and types.
fn outline(problem: &Problem, copies: &Copies) -> Product {
    problem.product(&general(copies, problem.inputs.iter().map(|input| input.matrix.csr)))
}

fn carve(problem: &Problem, device: Device, carver: &mut Carver) -> (Copies, Room, usize) {
    let copy = |input: &Input| {
        let (csr, sources) = input.is_copied().then(|| input.arrangement.carve(&input.matrix.csr, carver))?;
        Some(Copied { csr, sources })
    };
    let copies = problem.inputs.iter().map(copy).collect();
    let (product, before) = (outline(problem, &copies), carver.used());
    let room = match device {
        Device::Cpu => Room::Cpu(carver.take(cpu::Plan::bytes(&product, problem.budget).max(1), 1)),
        Device::Gpu(_) => Room::Gpu(gpu::Plan::carve(carver, &product, problem.budget)),
    };
    (copies, room, carver.used() - before)
}

pub fn patterns(problem: &Problem) -> Uses {
    problem.inputs.iter().map(|input| Use::reading(input.role, input.matrix.csr, true, false)).collect()
}

fn same_pattern(first: &Csr, second: &Csr) -> bool {
    *first == Csr { values: first.values, ..*second }
}

impl Engine {
    /// The scratch that [`Engine::new`] needs on `device`.
    pub fn bytes(problem: &Problem, device: Device) -> usize {
        let mut carver = Carver::new(Addr::NULL);
        carve(problem, device, &mut carver);
        carver.used()
    }

    /// Validates the operands' patterns, and that of a `finished` C, makes the copies, and estimates the work.
    ///
    /// # Safety
    /// `scratch` is `Engine::bytes` on the call's device, and lives as long as the engine is used.
    pub unsafe fn new(call: &mut Call, problem: &Problem, finished: Option<Csr>, scratch: Addr) -> Result<Self> {
        let (copies, room, own_bytes) = carve(problem, call.device(), &mut Carver::new(scratch));
        let mut uses = patterns(problem);
        uses.extend(finished.map(|c| Use::reading(Role::C, c, true, false)));
        let plan = stage(call, &uses, |call, stored| {
            let product = problem.product(&general(&copies, stored.iter().copied()));
            // In A A, checking B checks both.
            let skipped = usize::from(same_pattern(&stored[0], &stored[1]));
            let checked = uses.iter().zip(stored).skip(skipped).map(|(used, csr)| (used.role, *csr));
            let copied = problem.inputs.iter().zip(stored).zip(&copies);
            let copied = copied.filter_map(|((input, stored), copy)| Some((input, stored, (*copy)?)));
            match (room, call.executor()) {
                // SAFETY: the arrays are staged for the host and checked before use; the scratch is vouched for.
                (Room::Cpu(marks), Executor::Cpu) => unsafe {
                    let mut ascending = false;
                    for (role, csr) in checked {
                        ascending |= cpu::check(&csr, role, role == Role::B)?;
                    }
                    for (input, stored, copy) in copied {
                        cpu::arrange(stored, &input.arrangement, &copy.csr, copy.sources)?;
                        if input.role == Role::B {
                            ascending = cpu::check(&copy.csr, Role::B, true)?;
                        }
                    }
                    cpu::Plan::new(&product, ascending, problem.budget, Some(marks)).map(Plan::Cpu)
                },
                (Room::Gpu(plan), Executor::Gpu(channel)) => {
                    let ordered = |input: &&Input| matches!(input.role, Role::B | Role::D);
                    let as_stored = |role| {
                        problem.inputs.iter().filter(ordered).any(|input| input.role == role && !input.is_copied())
                    };
                    plan.status.clear(channel)?;
                    plan.status
                        .check(channel, &checked.map(|(role, csr)| (role, csr, as_stored(role))).collect::<Vec<_>>())?;
                    for (input, stored, copy) in copied {
                        gpu::arrange(channel, plan.status, stored, &input.arrangement, &copy.csr, copy.sources)?;
                        if ordered(&input) {
                            plan.status.check(channel, &[(input.role, copy.csr, true)])?;
                        }
                    }
                    plan.estimate(channel, &product).map(|()| Plan::Gpu(plan))
                }
                _ => unreachable!("the room was carved for the call's device"),
            }
        })?;
        Ok(Self { plan, copies, own_bytes })
    }

    /// The scratch that the passes need, with or without values.
    pub fn pass_bytes(&self, problem: &Problem, values: bool) -> usize {
        match &self.plan {
            Plan::Cpu(plan) => plan.workspace_bytes(&outline(problem, &self.copies), values),
            Plan::Gpu(plan) => plan.count_bytes(),
        }
    }

    /// The stored arrays that a pass reads. A copy needs none, except to refresh its values.
    fn uses(&self, problem: &Problem, pattern: bool, values: bool) -> Uses {
        let used = |(input, copy): (&Input, &Option<Copied>)| {
            let wanted = input.role != Role::D || problem.added.is_some_and(|(beta, _)| beta != 0.0.into());
            Use::reading(input.role, input.matrix.csr, pattern && copy.is_none(), values && wanted)
        };
        problem.inputs.iter().zip(&self.copies).map(used).collect()
    }

    /// Brings up to date the copies whose values `uses` reads, and returns the product.
    fn refresh(&self, call: &mut Call, problem: &Problem, uses: &[Use], stored: &[Csr]) -> Result<Product> {
        for index in (0..problem.inputs.len()).filter(|&index| uses[index].values.is_some()) {
            let Some(copy) = &self.copies[index] else { continue };
            match (&self.plan, call.executor()) {
                (Plan::Gpu(plan), Executor::Gpu(channel)) => {
                    gpu::gather(channel, plan.status, &stored[index], &copy.csr, copy.sources)?;
                }
                // SAFETY: the values are staged for the host, and the copy is in the engine's scratch.
                _ => unsafe { cpu::gather(&stored[index], &copy.csr, copy.sources)? },
            }
        }
        Ok(problem.product(&general(&self.copies, stored.iter().copied())))
    }

    /// Writes C's offsets. Returns nnz(C) if the host knows it without waiting.
    ///
    /// # Safety
    /// `scratch` is `pass_bytes` on the call's device.
    pub unsafe fn count(&mut self, call: &mut Call, problem: &Problem, c: Csr, scratch: Addr) -> Result<Option<usize>> {
        let mut uses = self.uses(problem, true, false);
        uses.push(Use { offsets: Some(Access::Write), ..Use::reading(Role::C, c, false, false) });
        stage(call, &uses, |call, staged| {
            let (product, c) = (self.refresh(call, problem, &uses, staged)?, &staged[uses.len() - 1]);
            match (&self.plan, call.executor()) {
                (Plan::Gpu(plan), Executor::Gpu(channel)) => plan.count(channel, &product, c, scratch).map(|()| None),
                // SAFETY: the arrays are staged for the host, and the caller vouches for the scratch.
                (Plan::Cpu(plan), _) => unsafe { cpu::count(plan, &product, c, scratch).map(Some) },
                _ => unreachable!("the call is on the engine's device"),
            }
        })
    }

    /// Counts and fills at once if the device and the product allow, and returns C with its columns and values.
    ///
    /// # Safety
    /// As for [`Engine::count`], with scratch for values. C's offsets are on the heap.
    pub unsafe fn in_one_pass(
        &mut self,
        call: &mut Call,
        problem: &Problem,
        c: Csr,
        scratch: Addr,
    ) -> Result<Option<(Csr, [HostBlock; 2])>> {
        if !matches!(&self.plan, Plan::Cpu(plan) if plan.suits_one_pass(&outline(problem, &self.copies))) {
            return Ok(None);
        }
        let uses = self.uses(problem, true, true);
        stage(call, &uses, |call, staged| {
            let product = self.refresh(call, problem, &uses, staged)?;
            let Plan::Cpu(plan) = &self.plan else { unreachable!("just made sure of") };
            // SAFETY: the arrays are staged for the host, and the caller vouches for the rest.
            unsafe { cpu::in_one_pass(plan, &product, c, scratch).map(Some) }
        })
    }

    /// The plan, if it is a GPU's, and the product's outline.
    pub fn on_gpu(&mut self, problem: &Problem) -> Option<(&mut gpu::Plan, Product)> {
        let Plan::Gpu(plan) = &mut self.plan else { return None };
        Some((plan, outline(problem, &self.copies)))
    }

    /// Writes `what` into C, which has `nnz` entries if that is known.
    ///
    /// # Safety
    /// As for [`Engine::count`], which gave C its offsets.
    pub unsafe fn fill(
        &mut self,
        call: &mut Call,
        problem: &Problem,
        (c, nnz): (Csr, Option<usize>),
        what: Fill,
        scratch: Addr,
    ) -> Result<()> {
        // Entries past the result's are not ours to change.
        let output = Some(if nnz.is_some() { Access::Write } else { Access::ReadWrite });
        let mut uses = self.uses(problem, true, what != Fill::Pattern);
        uses.push(Use {
            role: Role::C,
            csr: Csr { nnz: nnz.unwrap_or(c.nnz), ..c },
            offsets: Some(Access::Read),
            columns: if what == Fill::Values { Some(Access::Read) } else { output },
            values: output.filter(|_| what != Fill::Pattern),
        });
        stage(call, &uses, |call, staged| {
            let (product, c) = (self.refresh(call, problem, &uses, staged)?, &staged[uses.len() - 1]);
            match (&self.plan, call.executor()) {
                (Plan::Gpu(plan), Executor::Gpu(channel)) => plan.fill(channel, &product, c, what),
                // SAFETY: the arrays are staged for the host, and the caller vouches for the scratch.
                (Plan::Cpu(plan), _) => unsafe { cpu::fill(plan, &product, c, what, scratch) },
                _ => unreachable!("the call is on the engine's device"),
            }
        })
    }

    /// On a GPU, the map of a finished C with exactly `c.nnz` entries, if it fits what is left of the budget.
    pub fn map(&mut self, call: &mut Call, problem: &Problem, c: Csr) -> Result<Option<gpu::Map>> {
        let mut uses = self.uses(problem, true, false);
        uses.push(Use::reading(Role::C, c, true, false));
        let budget = problem.budget.saturating_sub(self.own_bytes);
        stage(call, &uses, |call, staged| {
            let (product, c) = (self.refresh(call, problem, &uses, staged)?, &staged[uses.len() - 1]);
            match (&mut self.plan, call.executor()) {
                (Plan::Gpu(plan), Executor::Gpu(channel)) => gpu::Map::new(channel, plan, &product, c, budget),
                _ => Ok(None),
            }
        })
    }

    /// Writes the values of a C with exactly `c.nnz` entries, from its map.
    pub fn replay(&mut self, call: &mut Call, problem: &Problem, c: Csr, map: &mut gpu::Map) -> Result<()> {
        let mut uses = self.uses(problem, false, true);
        uses.push(Use { values: Some(Access::Write), ..Use::reading(Role::C, c, false, false) });
        stage(call, &uses, |call, staged| {
            let product = self.refresh(call, problem, &uses, staged)?;
            let Executor::Gpu(channel) = call.executor() else { unreachable!("only a GPU has maps") };
            map.replay(channel, &product, &staged[uses.len() - 1]).and(map.memory.used_on(channel))
        })
    }

    /// Whether the engine's scratch is used by [`Engine::replay`].
    pub fn has_copies(&self) -> bool {
        self.copies.iter().any(Option::is_some)
    }

    /// Writes a dense result. `dense` gives it from the staged form of `c`.
    ///
    /// # Safety
    /// `scratch` is `pass_bytes` on the call's device.
    pub unsafe fn fill_dense(
        &mut self,
        call: &mut Call,
        problem: &Problem,
        c: Located,
        dense: impl FnOnce(Addr, usize) -> Dense,
        scratch: Addr,
    ) -> Result<()> {
        let uses = self.uses(problem, true, true);
        stage(call, &uses, |call, staged| {
            let product = self.refresh(call, problem, &uses, staged)?;
            call.stage(&[c], |call, views| {
                let c = dense(views[0].addr, views[0].inner_pitch);
                match (&self.plan, call.executor()) {
                    (Plan::Gpu(plan), Executor::Gpu(channel)) => gpu::fill_dense(channel, plan.status, &product, &c),
                    // SAFETY: the arrays are staged for the host, and the caller vouches for the scratch.
                    (Plan::Cpu(plan), _) => unsafe { cpu::fill_dense(plan, &product, &c, scratch) },
                    _ => unreachable!("the call is on the engine's device"),
                }
            })
        })
    }
}
