//! A matrix's analyses and plans on a GPU.

use super::source::{Source, Work};
use crate::gpu::{OnDevice, RowValues, Schedule, SliceLayout, SlicedValues, SolveValues, Tiled, Uses, channel_of};
use crate::problem::{Budget, Interface};
use crate::run::apply::plan::{Plan, unless_too_large};
use crate::run::matrix::{Analysis, Contents, PlanKey, Purpose, Slot, Topic};
use invar_base::{Operand, Result};
use invar_runtime::gpu::Channel;
use invar_runtime::{Call, Located};
use std::sync::Arc;

impl Analysis for Tiled {
    fn bytes(&self) -> usize {
        self.bytes()
    }
}

impl Analysis for Schedule {
    fn bytes(&self) -> usize {
        self.bytes()
    }
}

/// It is `None` if slices do not suit the matrix.
impl Analysis for Option<Arc<SliceLayout>> {
    fn bytes(&self) -> usize {
        self.as_ref().map_or(0, |layout| layout.bytes())
    }
}

/// Finds or makes the analyses of one use of a matrix.
pub(super) struct Analyst<'a> {
    pub contents: &'a Contents,
    pub matrix: OnDevice,
    pub key: PlanKey,
    /// `None` if nothing is to be kept.
    pub topic: Option<Topic>,
    pub budget: Budget,
}

impl Analyst<'_> {
    fn find_or_make<T: Analysis>(
        &self,
        channel: &mut Channel,
        work: &mut Work,
        is_spoilt: impl FnOnce(&T, &Channel) -> bool,
        make: impl FnOnce(&mut Channel, &mut Uses) -> Result<T>,
    ) -> Result<Arc<T>> {
        let known = self.topic.and_then(|topic| self.contents.analyses.find::<T>(topic));
        if let Some(known) = known.filter(|known| !is_spoilt(known, channel)) {
            return Ok(known);
        }
        let made = Arc::new(make(channel, work.uses)?);
        if let Some(topic) = self.topic.filter(|_| self.budget.has(made.bytes())) {
            work.keep(topic, &made);
        }
        Ok(made)
    }

    /// # Safety
    /// The matrix is on the device.
    pub unsafe fn tiled(&self, channel: &mut Channel, work: &mut Work) -> Result<Arc<Tiled>> {
        // SAFETY: the contracts are the same.
        self.find_or_make(channel, work, Tiled::is_spoilt, |channel, uses| unsafe {
            Tiled::new(channel, uses, &self.matrix, self.key.form)
        })
    }

    /// # Safety
    /// The matrix is on the device, and is one that a [`Schedule`] takes.
    pub unsafe fn schedule(&self, channel: &mut Channel, work: &mut Work) -> Result<Arc<Schedule>> {
        // SAFETY: the contracts are the same.
        self.find_or_make(channel, work, Schedule::is_spoilt, |channel, uses| unsafe {
            Schedule::new(channel, uses, &self.matrix, self.key.form)
        })
    }

    /// The slot's plan, unless not even its analysis fits the budget. This waits for a new analysis.
    ///
    /// # Safety
    /// As for [`Self::schedule`], if the slot is for solves, and else as for [`Self::tiled`].
    unsafe fn plan(&self, channel: &mut Channel, work: &mut Work, slot: &Slot) -> Result<Option<Plan>> {
        let stored = &self.matrix.stored;
        let mut budget = self.budget;
        // SAFETY: each analysis is of the matrix's pattern, and is waited for before it is built on.
        unsafe {
            if self.key.purpose == Purpose::Solve {
                let schedule = self.schedule(channel, work)?;
                schedule.wait(channel, work.uses, stored)?;
                let fits =
                    budget.take(schedule.bytes()) && budget.has(SolveValues::bytes_for(&schedule, stored.value_type));
                return fits
                    .then(|| SolveValues::new(channel, work.uses, schedule, stored).map(Plan::SolveOnGpu))
                    .transpose();
            }
            let tiled = self.tiled(channel, work)?;
            tiled.wait(channel, work.uses, stored)?;
            if !budget.take(tiled.bytes()) {
                return Ok(None);
            }
            let mut plan = ProductPlan { tiled: Arc::clone(&tiled), slices: None, rows: None };
            if slot.operands.vectors {
                let is_stale = |layout: &Option<Arc<SliceLayout>>, _: &Channel| {
                    layout.as_ref().is_some_and(|layout| layout.is_stale())
                };
                let make = |channel: &mut Channel, uses: &mut Uses| {
                    Ok(SliceLayout::new(channel, uses, &tiled, stored, budget)?.map(Arc::new))
                };
                if let Some(layout) = &*self.find_or_make(channel, work, is_stale, make)? {
                    let slices =
                        plan.slices.insert(SlicedValues::new(channel, work.uses, Arc::clone(layout), &tiled, stored)?);
                    budget.take(layout.bytes() + slices.bytes());
                }
            }
            let wants_rows = slot.operands.matrices || plan.slices.is_none();
            if wants_rows && tiled.value_bytes(stored.value_type).is_some_and(|bytes| budget.has(bytes)) {
                plan.rows = Some(tiled.copy_values(channel, work.uses, stored)?);
            }
            Ok(Some(Plan::MultiplyOnGpu(plan)))
        }
    }
}

/// The rows of an operator, and those copies of its values that pay and fit.
pub struct ProductPlan {
    pub(super) tiled: Arc<Tiled>,
    /// For vectors.
    pub(super) slices: Option<SlicedValues>,
    pub(super) rows: Option<RowValues>,
}

impl ProductPlan {
    /// Of its values.
    pub fn bytes(&self) -> usize {
        self.slices.as_ref().map_or(0, SlicedValues::bytes) + self.rows.as_ref().map_or(0, RowValues::bytes)
    }
}

/// The plan in one of the contents' slots for the call's GPU. It is made now if it has not been.
pub(super) fn plan_from<'a>(
    call: &mut Call,
    contents: &Contents,
    interface: Interface,
    source: &Source,
    slot: &'a Slot,
) -> Result<Option<&'a Plan>> {
    // Under oneMKL's names, a plan must not read the caller's arrays.
    if interface == Interface::Classic && matches!(source, Source::Caller(_)) {
        return Ok(None);
    }
    let nothing = [Located::new(Operand::nothing(), call.local_place()); 3];
    let make = |call: &mut Call, work: &mut Work| {
        // SAFETY: the matrix is staged, and a slot for solves is made only for one that a schedule takes.
        source.stage(call, work, nothing, |channel, work, matrix, _| unsafe {
            let topic = Some(source.topic(channel, interface, slot.key, &matrix)?);
            Analyst { contents, matrix, key: slot.key, topic, budget: slot.budget }.plan(channel, work, slot)
        })
    };
    let plan = slot.get_or_make(|| unless_too_large(Work::scope(call, contents, make)))?;
    Ok(plan.filter(|plan| match plan {
        Plan::MultiplyOnGpu(plan) => !plan.tiled.is_spoilt(channel_of(call)),
        Plan::SolveOnGpu(values) => !values.is_stale(),
        _ => false,
    }))
}

/// Makes the plan of one of the contents' slots for a GPU. Returns false if only the CPU can take the matrix.
pub fn make_plan(call: &mut Call, contents: &Contents, interface: Interface, slot: &Slot) -> Result<bool> {
    call.run_on(slot.key.device)?;
    let Some(source) = Source::new(call, slot.key.device, contents, interface, true)? else { return Ok(false) };
    plan_from(call, contents, interface, &source, slot).map(|_| true)
}
