//! The plans of a matrix, each for one device, purpose and form.
//!
//! A slot says that a plan is allowed. The plan itself is made by `optimize`, or by the first call that needs it after
//! a change. Threads that come together each make it and none waits, so a `fork` cannot leave a slot locked.
//!
//! A program may change its matrix every few calls, and would then spend its time on plans. So once several plans in a row
//! have ended before repaying their cost, the next is *deferred*: calls read the arrays, until they are enough to repay it.

use super::Change;
use crate::cpu::{ApplyPlan, Checked, SolvePlan};
use crate::problem::{DenseKinds, Form, Usage};
use invar_base::{Result, Status};
use invar_runtime::Device;
use once_cell::race::OnceBox;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// A plan repays its cost in about this many calls, where each column of the dense operands counts as one.
const CALLS_TO_REPAY: usize = 32;
/// A plan is deferred after this many runs of fewer calls than that.
const MOST_SHORT_RUNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Products with dense operands.
    Multiply,
    Solve,
}

#[derive(Clone, Copy, PartialEq)]
pub struct PlanKey {
    pub device: Device,
    pub purpose: Purpose,
    pub form: Form,
}

/// Each holds a copy of the values as they were when it was made.
#[allow(clippy::large_enum_variant, reason = "a slot boxes its plan")]
pub enum Plan {
    MultiplyOnCpu(ApplyPlan),
    SolveOnCpu(SolvePlan),
}

pub struct Slot {
    pub key: PlanKey,
    operands: DenseKinds,
    /// Holds `None` if the matrix is better off without the plan, or there was no room for it.
    plan: OnceBox<Option<Plan>>,
    /// Since the last change, as far as `CALLS_TO_REPAY`. Calls that come together may be counted as one.
    calls: AtomicUsize,
    /// The runs of calls that have ended short of that, since the last that did not.
    short_runs: AtomicUsize,
}

impl Slot {
    fn empty(key: PlanKey, operands: DenseKinds, short_runs: usize) -> Self {
        Self { key, operands, plan: OnceBox::new(), calls: AtomicUsize::new(0), short_runs: short_runs.into() }
    }

    pub fn is_deferred(&self) -> bool {
        self.short_runs.load(Relaxed) >= MOST_SHORT_RUNS
    }

    /// Changes with no call between them count as one.
    fn short_runs_after_change(&self) -> usize {
        match self.calls.load(Relaxed) {
            0 => self.short_runs.load(Relaxed),
            CALLS_TO_REPAY.. => 0,
            _ => self.short_runs.load(Relaxed).saturating_add(1),
        }
    }

    /// Counts a call with so many columns, and returns whether it is to use the plan.
    #[inline]
    pub fn admits(&self, columns: usize) -> bool {
        let calls = self.calls.load(Relaxed);
        if calls >= CALLS_TO_REPAY {
            return true;
        }
        self.calls.store(calls.saturating_add(columns), Relaxed);
        !self.is_deferred()
    }

    #[inline]
    pub fn get_or_make(&self, make: impl FnOnce() -> Result<Option<Plan>>) -> Result<Option<&Plan>> {
        self.plan.get_or_try_init(|| make().map(Box::new)).map(Option::as_ref)
    }

    /// Makes the slot's plan. One that is too large is done without.
    pub fn make(&self, matrix: &Checked) -> Result<Option<Plan>> {
        let PlanKey { device, purpose, form } = self.key;
        let made = match (device, purpose) {
            (Device::Cpu, Purpose::Multiply) => {
                ApplyPlan::new(matrix, form, self.operands).map(|plan| Some(Plan::MultiplyOnCpu(plan)))
            }
            (Device::Cpu, Purpose::Solve) => SolvePlan::new(matrix, form).map(|plan| plan.map(Plan::SolveOnCpu)),
            (Device::Gpu(_), _) => Ok(None),
        };
        match made {
            Err(error) if matches!(error.status(), Status::OutOfMemory | Status::Overflow) => Ok(None),
            other => other,
        }
    }
}

/// The plans that a matrix may have, and the calls that may use them.
#[derive(Default)]
pub struct Plans {
    slots: Vec<Slot>,
    /// `None` if any call may.
    users: Option<Vec<Usage>>,
}

impl Plans {
    pub fn for_users(users: Option<Vec<Usage>>) -> Self {
        Self { slots: Vec::new(), users }
    }

    /// Allows a plan, which must then serve these operands as well as any that it was allowed for before.
    pub fn allow(&mut self, key: PlanKey, operands: DenseKinds) {
        match self.slots.iter_mut().find(|slot| slot.key == key) {
            Some(slot) => slot.operands.include(operands),
            None => self.slots.push(Slot::empty(key, operands, 0)),
        }
    }

    /// Takes over what is known of the use of the earlier plans, which these replace.
    pub fn follow(&mut self, earlier: &Self) {
        for slot in &mut self.slots {
            let old = earlier.slots.iter().find(|old| old.key == slot.key);
            *slot.short_runs.get_mut() = old.map_or(0, Slot::short_runs_after_change);
        }
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// Notes a change of values, and returns true, unless a plan has been made. That must be dropped with its contents.
    #[inline]
    pub fn absorb_change(&self) -> bool {
        if self.slots.iter().any(|slot| slot.plan.get().is_some()) {
            return false;
        }
        for slot in &self.slots {
            slot.short_runs.store(slot.short_runs_after_change(), Relaxed);
            slot.calls.store(0, Relaxed);
        }
        true
    }

    #[inline]
    pub fn slot(&self, device: Device, purpose: Purpose, form: Form) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.key == PlanKey { device, purpose, form })
    }

    /// Whether such a call may read a plan in place of the arrays.
    #[inline]
    pub fn serve(&self, usage: &Usage) -> bool {
        self.users.as_ref().is_none_or(|users| users.contains(usage))
    }

    /// Whether there are plans that a new array of values ends for good: those that serve only the calls named in
    /// hints.
    pub fn end_with_the_values(&self) -> bool {
        self.users.is_some() && !self.slots.is_empty()
    }

    /// What is left after a change. Every plan copies the values, so only the slots are.
    pub fn after(&self, change: Change) -> Self {
        if change == Change::AllValues && self.end_with_the_values() {
            return Self::default();
        }
        let slots = self
            .slots
            .iter()
            .map(|slot| Slot::empty(slot.key, slot.operands, slot.short_runs_after_change()))
            .collect();
        Self { slots, users: self.users.clone() }
    }
}
