//! Products and solves on a GPU, and their plans there.
//!
//! Every call needs an analysis of the pattern. A native handle keeps it. One of oneMKL's keeps it too if it costs more than
//! the fingerprint that must then vouch for it.

use super::on_cpu::staged;
use super::plan::Plan;
use super::upload::Upload;
use super::{ScalarAddresses, Subject, Task};
use crate::gpu::{
    self, DotProduct, GpuJob, OnDevice, RowValues, Schedule, SliceLayout, SlicedValues, SolveValues, Tiled, Uses,
    channel_of,
};
use crate::problem::{Budget, Dense, Interface, Operator, Stored};
use crate::run::arrays::Arrays;
use crate::run::matrix::{Analysis, Contents, Entry, PlanKey, Purpose, Slot, Topic};
use invar_base::{Access, Addr, Error, Footprint, MemoryKind, Operand, Result, Scalar, Status};
use invar_host::memory::Fingerprint;
use invar_runtime::gpu::Channel;
use invar_runtime::{Call, Device, Executor, Located, View};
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

/// The kept memory that some launches use, and the analyses that they make.
pub(super) struct Work<'a> {
    pub uses: &'a mut Uses,
    made: &'a mut Vec<Entry>,
}

impl Work<'_> {
    /// Runs `body`. If it succeeds, the contents then keep its analyses.
    fn scope<R>(
        call: &mut Call,
        contents: &Contents,
        body: impl FnOnce(&mut Call, &mut Work) -> Result<R>,
    ) -> Result<R> {
        let mut made = Vec::new();
        let outcome = Uses::scope(call, |call, uses| body(call, &mut Work { uses, made: &mut made }));
        let protected = contents.arrays().used_by(call);
        let result = outcome?;
        made.into_iter().for_each(|entry| contents.analyses.keep(entry));
        protected.map(|()| result)
    }

    pub fn keep<T: Analysis>(&mut self, topic: Topic, analysis: &Arc<T>) {
        self.made.push(Entry { topic, analysis: Arc::clone(analysis) as Arc<dyn Analysis> });
    }
}

/// It waits, unless the handle is native and so needs none.
///
/// # Safety
/// The matrix is on the device.
pub(super) unsafe fn fingerprint(
    channel: &mut Channel,
    interface: Interface,
    stored: &Stored,
) -> Result<Option<Fingerprint>> {
    if interface == Interface::Native {
        return Ok(None);
    }
    let mut arrays: [_; gpu::HASHED_ARRAYS] = Default::default();
    arrays[0] =
        (stored.starts, if stored.is_compressed() { stored.csr().offset_bytes() } else { stored.index_bytes() });
    arrays[1] = (stored.columns, stored.index_bytes());
    // SAFETY: the arrays are on the device, and that long.
    unsafe { gpu::fingerprint(channel, &stored.csr(), arrays) }.map(|words| Some(Fingerprint(words)))
}

/// Where a call's kernels find the matrix.
#[allow(clippy::large_enum_variant, reason = "it lives for one call, which a box would slow")]
enum Source<'a> {
    Caller(Arrays),
    Uploaded(&'a Upload),
}

impl<'a> Source<'a> {
    /// `None` if only the CPU can take the matrix. The call is on `device` afterwards.
    fn new(
        call: &mut Call,
        device: Device,
        contents: &'a Contents,
        interface: Interface,
        may_upload: bool,
    ) -> Result<Option<Self>> {
        let slot = contents.plans.slot(Upload::key(device)).filter(|_| may_upload);
        let is_usable = |plan: Option<&'a Plan>| match plan {
            Some(Plan::Upload(upload)) if !upload.is_stale() => Some(Self::Uploaded(upload)),
            _ => None,
        };
        if let Some(uploaded) = is_usable(slot.and_then(Slot::get)) {
            return Ok(Some(uploaded));
        }
        let arrays = match interface {
            Interface::Native => Some(Arrays::declared(call, contents.stored(), Access::Read)?),
            Interface::Classic => Arrays::measured(call, contents)?,
        };
        let Some(arrays) = arrays else { return Ok(None) };
        call.run_on(device)?;
        let upload = |call: &mut Call| {
            Work::scope(call, contents, |call, work| Upload::new(call, work, contents, interface, &arrays))
        };
        let plan = slot
            .map_or(Ok(None), |slot| slot.get_or_make(|| unless_too_large(upload(call).map(Plan::Upload).map(Some))))?;
        Ok(Some(is_usable(plan).unwrap_or(Self::Caller(arrays))))
    }

    /// Runs `body` with the matrix on the device, and with views of these further operands.
    fn stage<R>(
        &self,
        call: &mut Call,
        work: &mut Work,
        [x, y, dot]: [Located; 3],
        body: impl FnOnce(&mut Channel, &mut Work, OnDevice, &[View]) -> Result<R>,
    ) -> Result<R> {
        match self {
            Self::Caller(arrays) => {
                let [starts, columns, values] = arrays.located;
                call.stage(&[starts, columns, values, x, y, dot], |call, views| {
                    body(channel_of(call), work, arrays.on_device(views), &views[3..])
                })
            }
            Self::Uploaded(upload) => call.stage(&[x, y, dot], |call, views| {
                upload.enter(channel_of(call), work.uses)?;
                body(channel_of(call), work, upload.matrix, views)
            }),
        }
    }

    /// # Safety
    /// This is its matrix, as it has been staged.
    unsafe fn topic(
        &self,
        channel: &mut Channel,
        interface: Interface,
        key: PlanKey,
        matrix: &OnDevice,
    ) -> Result<Topic> {
        let fingerprint = match self {
            // SAFETY: the matrix is on the device.
            Self::Caller(_) => unsafe { fingerprint(channel, interface, &matrix.stored) }?,
            Self::Uploaded(upload) => upload.fingerprint,
        };
        Ok(Topic { key, fingerprint })
    }
}

/// A plan that is too large is done without.
fn unless_too_large(made: Result<Option<Plan>>) -> Result<Option<Plan>> {
    match made {
        Err(error) if error.status() == Status::OutOfMemory => Ok(None),
        other => other,
    }
}

/// Finds or makes the analyses of one use of a matrix.
struct Analyst<'a> {
    contents: &'a Contents,
    matrix: OnDevice,
    key: PlanKey,
    /// `None` if nothing is to be kept.
    topic: Option<Topic>,
    budget: Budget,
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
    unsafe fn tiled(&self, channel: &mut Channel, work: &mut Work) -> Result<Arc<Tiled>> {
        // SAFETY: the contracts are the same.
        self.find_or_make(channel, work, Tiled::is_spoilt, |channel, uses| unsafe {
            Tiled::new(channel, uses, &self.matrix, self.key.form)
        })
    }

    /// # Safety
    /// The matrix is on the device, and is one that a [`Schedule`] takes.
    unsafe fn schedule(&self, channel: &mut Channel, work: &mut Work) -> Result<Arc<Schedule>> {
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
    tiled: Arc<Tiled>,
    /// For vectors.
    slices: Option<SlicedValues>,
    rows: Option<RowValues>,
}

impl ProductPlan {
    /// Of its values.
    pub fn bytes(&self) -> usize {
        self.slices.as_ref().map_or(0, SlicedValues::bytes) + self.rows.as_ref().map_or(0, RowValues::bytes)
    }
}

/// The plan in one of the contents' slots for the call's GPU. It is made now if it has not been.
fn plan_from<'a>(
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
pub(super) fn make_plan(call: &mut Call, contents: &Contents, interface: Interface, slot: &Slot) -> Result<bool> {
    call.run_on(slot.key.device)?;
    let Some(source) = Source::new(call, slot.key.device, contents, interface, true)? else { return Ok(false) };
    plan_from(call, contents, interface, &source, slot).map(|_| true)
}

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
    let Subject { contents, interface, .. } = &task.subject;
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
    task: &'a Task,
    source: &'a Source<'a>,
    matrix: OnDevice,
    plan: Option<&'a Plan>,
}

impl Launches<'_> {
    /// # Safety
    /// The matrix is on the device.
    unsafe fn analyst(&self, channel: &mut Channel) -> Result<Analyst<'_>> {
        let subject = &self.task.subject;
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
                let fresh;
                let values = match self.plan {
                    Some(Plan::SolveOnGpu(values)) => values,
                    _ => {
                        let schedule = self.analyst(channel)?.schedule(channel, work)?;
                        fresh = SolveValues::new(channel, work.uses, schedule, stored)?;
                        &fresh
                    }
                };
                *writes_before = Some(channel.writes());
                return values.solve(channel, work.uses, stored, &job, task.subject.interface == Interface::Native);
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
