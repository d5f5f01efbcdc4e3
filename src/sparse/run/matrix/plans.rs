//! The plans of a matrix, each for one device, purpose and form.
//!
//! A slot says that a plan is allowed. The plan itself is made when it is asked for, or by the first call that needs it after
//! a change. Threads that come together each make it and none waits, so a `fork` cannot leave a slot locked.
//!
//! A program may change its matrix every few calls, and would then spend its time on plans. So once several plans in a row
//! have ended before repaying their cost, the next is *deferred*: calls read the arrays, until they are enough to repay it.

use super::Change;
use crate::problem::{Budget, DenseKinds, Form, Routine, Usage};
use crate::run::apply::Plan;
use invar_base::Result;
use invar_runtime::Device;
use once_cell::race::OnceBox;
use std::sync::Arc;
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
    /// The copy of the arrays that a GPU's other plans read.
    Upload,
}

impl Purpose {
    #[inline]
    pub fn of(routine: Routine) -> Self {
        if routine.solves() { Self::Solve } else { Self::Multiply }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct PlanKey {
    pub device: Device,
    pub purpose: Purpose,
    pub form: Form,
}

pub struct Slot {
    pub key: PlanKey,
    pub operands: DenseKinds,
    /// What the plan and its analyses may keep.
    pub budget: Budget,
    /// Holds `None` if the matrix is better off without the plan, or there was no room for it.
    plan: OnceBox<Option<Plan>>,
    /// Since the last change, as far as `CALLS_TO_REPAY`. Calls that come together may be counted as one.
    calls: AtomicUsize,
    /// The runs of calls that have ended short of that, since the last that did not.
    short_runs: AtomicUsize,
}

impl Slot {
    fn empty(key: PlanKey, operands: DenseKinds, budget: Budget, short_runs: usize) -> Arc<Self> {
        Arc::new(Self {
            key,
            operands,
            budget,
            plan: OnceBox::new(),
            calls: AtomicUsize::new(0),
            short_runs: short_runs.into(),
        })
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

    /// The plan, if it has been made.
    pub fn get(&self) -> Option<&Plan> {
        self.plan.get()?.as_ref()
    }
}

/// The plans that a matrix may have, and the calls that may use them.
#[derive(Clone, Default)]
pub struct Plans {
    slots: Vec<Arc<Slot>>,
    /// `None` if any call may.
    users: Option<Vec<Usage>>,
    /// The native plans whose limits cover a copy of the arrays on their GPU.
    uploaders: Vec<PlanKey>,
}

impl Plans {
    pub fn for_users(users: Option<Vec<Usage>>) -> Self {
        Self { users, ..Self::default() }
    }

    /// Allows a new plan, which must serve these operands as well as those of any that it replaces.
    pub fn allow(&mut self, key: PlanKey, mut operands: DenseKinds, budget: Budget) {
        for earlier in self.slots.extract_if(.., |slot| slot.key == key) {
            operands.include(earlier.operands);
        }
        self.slots.push(Slot::empty(key, operands, budget, 0));
    }

    /// Notes whether a plan's limit covers the copy of the arrays on its device. That copy is allowed for as long as some plan's
    /// limit does, and this returns whether it is.
    pub fn cover_upload(&mut self, key: PlanKey, upload: PlanKey, is_covered: bool) -> bool {
        self.uploaders.retain(|&other| other != key);
        self.uploaders.extend(is_covered.then_some(key));
        let is_allowed = self.uploaders.iter().any(|other| other.device == upload.device);
        if !is_allowed {
            self.slots.retain(|slot| slot.key != upload);
        } else if self.slot(upload).is_none() {
            self.allow(upload, DenseKinds::default(), Budget::UNLIMITED);
        }
        is_allowed
    }

    /// Takes over what is known of the use of the earlier plans, which these replace.
    pub fn follow(&self, earlier: &Self) {
        for slot in &self.slots {
            slot.short_runs.store(earlier.slot(slot.key).map_or(0, Slot::short_runs_after_change), Relaxed);
        }
    }

    pub fn slots(&self) -> &[Arc<Slot>] {
        &self.slots
    }

    /// Of the values in the plans that have been made.
    pub fn bytes(&self) -> usize {
        self.slots.iter().filter_map(|slot| slot.get()).map(Plan::bytes).sum()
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
    pub fn slot(&self, key: PlanKey) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.key == key).map(Arc::as_ref)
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
            .map(|slot| Slot::empty(slot.key, slot.operands, slot.budget, slot.short_runs_after_change()))
            .collect();
        Self { slots, users: self.users.clone(), uploaders: self.uploaders.clone() }
    }
}
