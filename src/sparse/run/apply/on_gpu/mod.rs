//! Products and solves on a GPU.
//!
//! Every call needs an analysis of the pattern. A native handle keeps it. One of oneMKL's keeps it too if it costs more than
//! the fingerprint that must then vouch for it.

mod plans;
mod source;

pub use plans::ProductPlan;
pub(super) use plans::make_plan;
pub(super) use source::{Work, fingerprint};

use super::on_cpu::staged;
use super::plan::Plan;
use super::{ScalarAddresses, Subject, Task};
use crate::gpu::{DotProduct, GpuJob, OnDevice, SolveValues, channel_of};
use crate::problem::{Budget, Dense, Interface, Operator, Stored};
use crate::run::matrix::Purpose;
use invar_base::{Access, Addr, Error, Footprint, MemoryKind, Operand, Result, Scalar};
use invar_runtime::gpu::Channel;
use invar_runtime::{Call, Device, Executor, Located};
use plans::{Analyst, plan_from};
use source::Source;
use std::sync::Arc;

pub(super) enum Outcome {
    Done,
    /// Only the CPU can take the matrix.
    Declined,
    /// Nothing of the caller's has been written.
    Failed(Error),
}

/// Runs the task on `device`, where the call is. `dense` is its operands.
///
/// # Safety
/// As for [`apply`](super::apply).
pub(super) unsafe fn run(call: &mut Call, device: Device, task: &Task, dense: [Located; 3]) -> Result<Outcome> {
    // The count of the channel's writes before the launches that write Y.
    let mut writes_before = None;
    // SAFETY: the contracts are the same.
    let error = match unsafe { try_to_run(call, device, task, dense, &mut writes_before) } {
        Ok(outcome) => return Ok(outcome),
        Err(error) => error,
    };
    match (writes_before, call.executor()) {
        (Some(writes), Executor::Gpu(channel)) if channel.writes() != writes => Err(error),
        _ => Ok(Outcome::Failed(error)),
    }
}

/// The value of a scalar, or else the address at which kernels are to read it.
///
/// # Safety
/// The scalar has the matrix's type.
unsafe fn resolve(call: &mut Call, like: &Stored, name: &'static str, addr: Addr) -> Result<(Scalar, Addr)> {
    let dtype = like.value_type;
    let operand =
        Operand { name, addr, footprint: Footprint::contiguous(dtype.size()), access: Access::Read }.checked(1)?;
    let located = call.locate_control(operand, 1)?;
    // Even a GPU that can reach the heap must not read it after the call has returned.
    let can_stay = located.place.kind != MemoryKind::Heap && located.place.is_reachable_from(call.device());
    if can_stay && operand.is_aligned(dtype.real().size()) {
        return Ok((Scalar::ONE, addr));
    }
    // SAFETY: the host can read the scalar where it is brought.
    Ok((unsafe { dtype.read(call.bring_to_host(&located)?, 0) }, Addr::NULL))
}

unsafe fn try_to_run(
    call: &mut Call,
    device: Device,
    task: &Task,
    mut dense: [Located; 3],
    writes_before: &mut Option<usize>,
) -> Result<Outcome> {
    let Subject { contents, interface, .. } = task.subject;
    let like = contents.stored();
    let mut job = GpuJob { job: task.job, value_type: like.value_type, alpha: Addr::NULL, beta: Addr::NULL };
    if let Some(ScalarAddresses { alpha, beta }) = task.scalars {
        // SAFETY: each scalar has the matrix's type.
        unsafe {
            (job.job.alpha, job.alpha) = resolve(call, like, "alpha", alpha)?;
            if let Some(beta) = beta {
                (job.job.beta, job.beta) = resolve(call, like, "beta", beta)?;
            }
        }
    }
    if !job.job.reads_y() {
        dense[1].operand.access = Access::Write;
    }

    let slot = task.subject.slot(device).filter(|slot| slot.admits(task.job.columns));
    let may_upload = *interface == Interface::Native || slot.is_some();
    let Some(source) = Source::new(call, device, contents, *interface, may_upload)? else {
        return Ok(Outcome::Declined);
    };
    let plan = slot.map_or(Ok(None), |slot| plan_from(call, contents, *interface, &source, slot))?;
    Work::scope(call, contents, |call, work| {
        source.stage(call, work, dense, |channel, work, matrix, views| {
            let launches = Launches { task, source: &source, matrix, plan };
            // SAFETY: the matrix and the operands are staged.
            unsafe {
                launches.plan(
                    channel,
                    work,
                    GpuJob { job: staged(&job.job, views, like.value_type), ..job },
                    views[2].addr,
                    writes_before,
                )
            }
        })
    })?;
    if let Source::Caller(arrays) = &source
        && *interface == Interface::Classic
        && !arrays.is_checked
    {
        // The call would wait at its end anyway.
        let channel = channel_of(call);
        channel.wait().and_then(|()| channel.take_fault())?;
        contents.note_checked(arrays.stored.len);
    }
    Ok(Outcome::Done)
}

/// What the launches of one call are planned from.
struct Launches<'a> {
    task: &'a Task<'a>,
    source: &'a Source<'a>,
    matrix: OnDevice,
    plan: Option<&'a Plan>,
}

impl Launches<'_> {
    /// # Safety
    /// The matrix is on the device.
    unsafe fn analyst(&self, channel: &mut Channel) -> Result<Analyst<'_>> {
        let subject = self.task.subject;
        let device = Device::Gpu(channel.gpu());
        let key = subject.key(device);
        let budget = subject.budget(device);
        let operator = Operator { stored: self.matrix.stored, form: key.form };
        let is_cheap = key.purpose == Purpose::Multiply && operator.has_whole_rows();
        let is_kept = budget != Budget(0) && (subject.interface == Interface::Native || !is_cheap);
        // SAFETY: the matrix is the source's.
        let topic =
            is_kept.then(|| unsafe { self.source.topic(channel, subject.interface, key, &self.matrix) }).transpose()?;
        Ok(Analyst { contents: &subject.contents, matrix: self.matrix, key, topic, budget })
    }

    /// # Safety
    /// The matrix, the job's operands and any dot product are on the device, and are the task's.
    unsafe fn plan(
        &self,
        channel: &mut Channel,
        work: &mut Work,
        mut job: GpuJob,
        dot: Addr,
        writes_before: &mut Option<usize>,
    ) -> Result<()> {
        let task = self.task;
        let stored = &self.matrix.stored;
        let shape = task.subject.operator().shape();
        // SAFETY: each analysis and plan is of this matrix, and X is copied if it overlaps Y.
        unsafe {
            if task.needs_copy_of_x() {
                job.job.x = copy_of(channel, job.job.x, task.operands[0].footprint, stored.value_type.size())?;
            }
            if task.subject.usage.routine.solves() {
                return self.plan_solve(channel, work, &job, writes_before);
            }
            let fresh;
            let plan = match self.plan {
                Some(Plan::MultiplyOnGpu(plan)) => plan,
                _ => {
                    fresh =
                        ProductPlan { tiled: self.analyst(channel)?.tiled(channel, work)?, slices: None, rows: None };
                    &fresh
                }
            };
            let vectors = [if task.is_in_place() { job.job.y } else { job.job.x }.values, job.job.y.values];
            let mut dot = task
                .has_dot()
                .then(|| DotProduct::new(channel, stored, vectors, shape.rows.min(shape.cols), dot))
                .transpose()?;
            *writes_before = Some(channel.writes());
            match plan.slices.as_ref().filter(|_| job.job.has_vectors()) {
                Some(slices) => slices.multiply(channel, work.uses, stored, &job, dot.as_mut())?,
                None => plan.tiled.multiply(channel, work.uses, stored, plan.rows.as_ref(), &job)?,
            }
            let Some(dot) = dot else { return Ok(()) };
            let report = plan.tiled.enter(channel, work.uses)?;
            dot.finish(channel, stored, report)
        }
    }

    /// # Safety
    /// As for [`Self::plan`]. X and Y are the same, or do not overlap.
    unsafe fn plan_solve(
        &self,
        channel: &mut Channel,
        work: &mut Work,
        job: &GpuJob,
        writes_before: &mut Option<usize>,
    ) -> Result<()> {
        let stored = &self.matrix.stored;
        let refuses_zeros = self.task.subject.interface == Interface::Native;
        // SAFETY: the schedule and the values are of this matrix.
        unsafe {
            let (schedule, planned) = match self.plan {
                Some(Plan::SolveOnGpu(values)) => (Arc::clone(values.schedule()), Some(values)),
                _ => (self.analyst(channel)?.schedule(channel, work)?, None),
            };
            if schedule.suits_one_group(channel, job, planned.is_some()) {
                *writes_before = Some(channel.writes());
                return schedule.solve_in_groups(channel, work.uses, stored, job, refuses_zeros);
            }
            let fresh;
            let values = match planned {
                Some(values) => values,
                None => {
                    fresh = SolveValues::new(channel, work.uses, schedule, stored)?;
                    &fresh
                }
            };
            *writes_before = Some(channel.writes());
            values.solve(channel, work.uses, stored, job, refuses_zeros)
        }
    }
}

/// Copies a dense matrix into scratch, gaps included. It has the lines of this footprint.
///
/// # Safety
/// It is on the device.
unsafe fn copy_of(channel: &mut Channel, dense: Dense, footprint: Footprint, element_size: usize) -> Result<Dense> {
    let earlier_lines = footprint.inner.count - 1;
    let bytes = footprint.run + if earlier_lines == 0 { 0 } else { earlier_lines * dense.ld * element_size };
    let values = channel.scratch(bytes)?;
    // SAFETY: the matrix spans that many bytes, and so does the scratch.
    unsafe { channel.copy(values, dense.values, bytes) }.map(|()| Dense { values, ..dense })
}
