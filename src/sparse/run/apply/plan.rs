//! Plans that are asked for: by a native call, or by oneMKL's hints and `optimize`.

use super::on_gpu::ProductPlan;
use super::upload::Upload;
use super::{Subject, on_cpu, on_gpu};
use crate::cpu::{ApplyPlan, SolvePlan};
use crate::gpu::SolveValues;
use crate::problem::{Budget, DenseKinds, Descr, Interface, Routine};
use crate::run::arrays::Arrays;
use crate::run::elements::describe;
use crate::run::input::Reading;
use crate::run::matrix::{Contents, Matrix, Plans, Purpose};
use invar_base::{Access, Result, Status, Transpose};
use invar_runtime::{Call, Device, Located};

/// Each holds copies of the values as they were when it was made, and shares the analyses of the pattern that they follow.
#[allow(clippy::large_enum_variant, reason = "a slot boxes its plan")]
pub enum Plan {
    MultiplyOnCpu(ApplyPlan),
    SolveOnCpu(SolvePlan),
    Upload(Upload),
    MultiplyOnGpu(ProductPlan),
    SolveOnGpu(SolveValues),
}

impl Plan {
    /// Of its values.
    pub fn bytes(&self) -> usize {
        match self {
            Self::MultiplyOnCpu(plan) => plan.bytes(),
            Self::SolveOnCpu(plan) => plan.bytes(),
            Self::Upload(upload) => upload.bytes(),
            Self::MultiplyOnGpu(plan) => plan.bytes(),
            Self::SolveOnGpu(values) => values.bytes(),
        }
    }
}

/// A plan or an analysis that is too large is done without.
pub(super) fn unless_too_large<T>(made: Result<Option<T>>) -> Result<Option<T>> {
    match made {
        Err(error) if matches!(error.status(), Status::OutOfMemory | Status::Overflow) => Ok(None),
        other => other,
    }
}

/// The calls that a native plan is for.
#[derive(Clone, Copy)]
pub struct PlanRequest {
    pub routine: Routine,
    pub reading: Reading,
    /// Of the dense operands.
    pub columns: usize,
    /// The most bytes that the plan may keep.
    pub limit: Option<usize>,
}

/// Plans a native handle's matrix on the queue's device, or on the one that is nearest its arrays. It waits for the analysis.
pub fn plan(call: &mut Call, matrix: &Matrix, request: &PlanRequest) -> Result<()> {
    let _writer = matrix.writer.lock();
    let subject = Subject::native(matrix, request.routine, request.reading)?;
    let old = &*subject.contents;
    describe(call, old);
    let arrays = Arrays::declared(call, old.stored(), Access::Read)?;
    let device = subject.choose_device(call, &[])?;
    if subject.operator().shape().rows == 0 {
        return Ok(());
    }
    let key = subject.key(device);
    let mut budget = request.limit.map_or(Budget::UNLIMITED, Budget);
    let mut plans = old.plans.clone();
    let is_far = |array: &Located| array.place.home() != device && !array.operand.footprint.is_empty();
    let needs_upload = device != Device::Cpu && arrays.located.iter().any(is_far);
    let upload = Upload::key(device);
    let has_upload = plans.cover_upload(key, upload, needs_upload && budget.take(Upload::bytes_for(&arrays)));
    plans.allow(key, DenseKinds::of(request.routine, request.columns, old.stored().value_type), budget);
    let contents = old.with_plans(plans, |other| other != key && (other != upload || has_upload));
    let slot = contents.plans.slot(key).expect("just allowed");
    match device {
        Device::Cpu => _ = on_cpu::plan(call, &contents, Interface::Native, slot)?,
        Device::Gpu(_) => _ = on_gpu::make_plan(call, &contents, Interface::Native, slot)?,
    }
    matrix.publish(contents);
    Ok(())
}

/// Makes the plans that the hints of one of oneMKL's handles allow, from the arrays as they are now and near them. A pattern is
/// planned for once it has values.
pub fn optimize(call: &mut Call, matrix: &Matrix) -> Result<()> {
    matrix.settle_properties()?;
    let writer = matrix.writer.lock();
    let old = matrix.contents("A")?;
    let contents_for = |device: Device| {
        let mut plans =
            if matrix.allows_copies() { writer.hints.allowed_plans(old.stored(), device) } else { Plans::default() };
        plans.follow(&old.plans);
        if plans.slots().iter().any(|slot| slot.key.device != Device::Cpu) {
            plans.allow(Upload::key(device), DenseKinds::default(), Budget::UNLIMITED);
        }
        old.with_plans(plans, |_| false)
    };
    let mut contents = contents_for(Device::Cpu);
    if !contents.plans.slots().is_empty() && !contents.stored().values.is_null() {
        match optimize_on_gpu(call, matrix, &contents_for)? {
            Some(planned) => contents = planned,
            None => _ = make_plans(call, &contents)?,
        }
    }
    matrix.publish(contents);
    Ok(())
}

/// `None` if the CPU is to have the plans.
fn optimize_on_gpu(
    call: &mut Call,
    matrix: &Matrix,
    contents_for: &dyn Fn(Device) -> Contents,
) -> Result<Option<Contents>> {
    if call.run_on_heap_alone()? {
        return Ok(None);
    }
    // Earlier plans say nothing of where the arrays are now.
    let mut subject = Subject::classic(matrix, Routine::Mv, Descr::GENERAL, Transpose::None)?;
    subject.contents = subject.contents.with_plans(Plans::default(), |_| false).into();
    let device = subject.choose_device(call, &[])?;
    if device == Device::Cpu || subject.operator().shape().rows == 0 {
        return Ok(None);
    }
    let contents = contents_for(device);
    match make_plans(call, &contents) {
        Ok(is_planned) => Ok(is_planned.then_some(contents)),
        Err(error) => call.move_to_cpu_after(error).map(|()| None),
    }
}

/// Returns false if a GPU cannot take the matrix.
fn make_plans(call: &mut Call, contents: &Contents) -> Result<bool> {
    for slot in contents.plans.slots().iter().filter(|slot| !slot.is_deferred() && slot.key.purpose != Purpose::Upload)
    {
        match slot.key.device {
            Device::Cpu => _ = on_cpu::plan(call, contents, Interface::Classic, slot)?,
            Device::Gpu(_) if on_gpu::make_plan(call, contents, Interface::Classic, slot)? => {}
            Device::Gpu(_) => return Ok(false),
        }
    }
    Ok(true)
}
