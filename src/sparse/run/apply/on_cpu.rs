//! Products and solves on the CPU, on copies of any arrays that it cannot reach.

use super::plan::{Plan, unless_too_large};
use super::{ScalarAddresses, Subject, Task};
use crate::cpu::{self, ApplyLayout, ApplyPlan, Expansion, Prepared, Route, SolveLayout, SolvePlan};
use crate::problem::{Application, Dense, Interface, Operator, Parts, Shape, Stored};
use crate::run::host::{relocated, with_operands};
use crate::run::matrix::{Analysis, Contents, Entry, Purpose, Slot, Term, Topic};
use invar_base::{Access, Addr, DataType, Footprint, Result, Triangle};
use invar_host::memory::{self, Fingerprint, HostBlock};
use invar_runtime::{Call, Device, Located, View};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// An expansion is made once so many calls have found the same pattern, since it costs about as much as they have.
const CALLS_BEFORE_EXPANSION: usize = 2;

/// The calls that have found a pattern, and scattered its entries.
#[derive(Default)]
struct Sightings(AtomicUsize);

impl Analysis for Sightings {
    fn bytes(&self) -> usize {
        0
    }
}

impl Analysis for Expansion {
    fn bytes(&self) -> usize {
        self.bytes()
    }
}

impl Analysis for ApplyLayout {
    fn bytes(&self) -> usize {
        self.bytes()
    }
}

impl Analysis for Option<Arc<SolveLayout>> {
    fn bytes(&self) -> usize {
        self.as_ref().map_or(0, |layout| layout.bytes())
    }
}

/// # Safety
/// The host can read the matrix's offsets and indices.
unsafe fn fingerprint(interface: Interface, stored: &Stored) -> Result<Option<Fingerprint>> {
    if interface == Interface::Native {
        return Ok(None);
    }
    // SAFETY: the matrix is measured before its indices are read.
    unsafe {
        let measured = cpu::three_array(stored).map_or_else(|| cpu::measure(stored), Ok)?;
        let [starts, mut ends, columns] = measured.index_arrays();
        if measured.has_offsets() && measured.rows > 0 {
            // Only the last end is not also a start.
            let size = measured.offset_type.size();
            ends = (ends.0.plus(ends.1 - size), size);
        }
        Fingerprint::of([starts, ends, columns]).map(Some)
    }
}

/// The analysis that the contents keep, or else a new one, which they keep from now on.
fn analysis<T: Analysis>(contents: &Contents, topic: Topic, make: impl FnOnce() -> Result<T>) -> Result<Arc<T>> {
    if let Some(known) = contents.analyses.find(topic) {
        return Ok(known);
    }
    let analysis = Arc::new(make()?);
    contents.analyses.keep(Entry { topic, analysis: Arc::clone(&analysis) as Arc<dyn Analysis> });
    Ok(analysis)
}

/// The plan in one of the contents' slots for the CPU. It is made now if it has not been.
#[inline]
pub(super) fn plan<'a>(
    call: &mut Call,
    contents: &Contents,
    interface: Interface,
    slot: &'a Slot,
) -> Result<Option<&'a Plan>> {
    slot.get_or_make(|| make_plan(call, contents, interface, slot))
}

#[inline(never)]
fn make_plan(call: &mut Call, contents: &Contents, interface: Interface, slot: &Slot) -> Result<Option<Plan>> {
    // SAFETY: only this function uses the matrix.
    let matrix = unsafe { contents.checked_now(call, interface) }?;
    let Slot { key, operands, budget, .. } = *slot;
    // SAFETY: the host can read the matrix, and each layout is of its pattern.
    let make = || unsafe {
        let topic = Topic { key, fingerprint: fingerprint(interface, &matrix)? };
        if key.purpose == Purpose::Multiply {
            let layout = analysis(contents, topic, || ApplyLayout::new(&matrix, key.form, operands, budget))?;
            return ApplyPlan::new(layout, &matrix).map(|plan| (plan.bytes() > 0).then_some(Plan::MultiplyOnCpu(plan)));
        }
        let layout = analysis(contents, topic, || Ok(SolveLayout::new(&matrix, key.form, budget)?.map(Arc::new)))?;
        let Some(layout) = &*layout else { return Ok(None) };
        Ok(SolvePlan::new(Arc::clone(layout), &matrix)?.map(Plan::SolveOnCpu))
    };
    unless_too_large(make())
}

/// An expansion of an operator that is valid and on the host, if enough calls have found its pattern.
#[inline(never)]
fn expansion(subject: &Subject, operator: &Operator) -> Result<Option<Arc<Expansion>>> {
    if !subject.budget(Device::Cpu).has(Expansion::most_bytes(operator)) {
        return Ok(None);
    }
    let contents = &*subject.contents;
    // SAFETY: the host can read the matrix.
    let fingerprint = unsafe { fingerprint(subject.interface, &operator.stored) }?;
    let topic = Topic { key: subject.key(Device::Cpu), fingerprint };
    if analysis(contents, topic, || Ok(Sightings::default()))?.0.fetch_add(1, Relaxed) < CALLS_BEFORE_EXPANSION {
        return Ok(None);
    }
    // SAFETY: the host can read the matrix, which nothing writes during the call.
    let make = || Expansion::new(&unsafe { cpu::check(&operator.stored) }?, operator.form);
    unless_too_large(analysis(contents, topic, make).map(Some))
}

/// The job where staging has put X and Y, which are the first two views.
#[inline]
pub(super) fn staged(job: &Application, views: &[View], dtype: DataType) -> Application {
    Application { x: relocated(job.x, &views[0], dtype), y: relocated(job.y, &views[1], dtype), ..*job }
}

/// Copies X, which has this footprint when packed, and returns the copy with its memory.
///
/// # Safety
/// The host can read X.
unsafe fn set_aside(x: Dense, packed: Footprint, element_size: usize) -> Result<(Dense, HostBlock)> {
    let block = HostBlock::new(packed.bytes())?;
    for line in 0..packed.inner.count {
        let from = x.values.plus(line * x.ld * element_size);
        // SAFETY: the line is one of X's, and the block has room for all of them.
        unsafe { memory::copy(block.addr().plus(line * packed.run), from, packed.run)? };
    }
    Ok((Dense { values: block.addr(), ld: packed.run / element_size, ..x }, block))
}

/// How the CPU computes a call.
enum Method<'a> {
    Multiply(Route<'a>),
    Solve(Option<&'a SolvePlan>),
}

impl Method<'_> {
    /// # Safety
    /// It was prepared for this operator and job. The host can access the operands, which overlap only as a solve allows.
    #[inline(always)]
    unsafe fn compute(&self, interface: Interface, operator: &Operator, job: &Application) -> Result<()> {
        // SAFETY: the length of a native handle's matrix is right, since its pattern stays as it was checked.
        unsafe {
            match *self {
                Self::Multiply(route) => cpu::multiply(operator, route, job),
                Self::Solve(None) if interface == Interface::Native => cpu::solve_unless_singular(operator, job),
                Self::Solve(plan) => cpu::solve(operator, plan, job),
            }
        }
    }
}

/// # Safety
/// Each scalar has this type.
#[inline(always)]
unsafe fn read_scalars(
    call: &mut Call,
    dtype: DataType,
    scalars: Option<ScalarAddresses>,
    job: &mut Application,
) -> Result<()> {
    let Some(ScalarAddresses { alpha, beta }) = scalars else { return Ok(()) };
    // SAFETY: the host can read a scalar where it is brought.
    let mut read =
        |name, addr: Addr| call.read_control(name, addr, 1, dtype.size()).map(|at| unsafe { dtype.read(at, 0) });
    job.alpha = read("alpha", alpha)?;
    job.beta = beta.map_or(Ok(job.beta), |beta| read("beta", beta))?;
    Ok(())
}

/// Runs a job of two vectors that plainly need no checks and no copies, and returns false for any other. Describing operands
/// takes longer than the whole of a small product.
///
/// # Safety
/// As for [`apply`](super::apply).
#[inline(always)]
pub(super) unsafe fn run_on_plain_vectors(
    call: &mut Call,
    subject: &Subject,
    job: &mut Application,
    scalars: Option<ScalarAddresses>,
) -> Result<bool> {
    const MODEST: usize = 1 << 40;
    let mut operator = subject.operator();
    let Shape { rows, cols } = operator.shape();
    let dtype = operator.stored.value_type;
    let (x, y) = (job.x.values.0, job.y.values.0);
    let is_plain = |addr: usize| addr as isize > 0 && addr & (dtype.real().size() - 1) == 0;
    let is_vector = |dense: &Dense| !dense.row_major && dense.ld == usize::MAX;
    let are_sound = (1..MODEST).contains(&rows) && cols < MODEST && is_plain(x) && is_plain(y);
    let are_apart = || x + cols * dtype.size() <= y || y + rows * dtype.size() <= x;
    let are_vectors = job.columns == 1 && is_vector(&job.x) && is_vector(&job.y);
    if !(are_vectors && are_sound && are_apart() && call.run_on_heap_alone()?) {
        return Ok(false);
    }
    let mut expanded = None;
    // SAFETY: each scalar has the matrix's type, and the vectors are on the heap and apart.
    unsafe {
        read_scalars(call, dtype, scalars, job)?;
        prepare(call, subject, &mut operator, job, &mut expanded)?.compute(subject.interface, &operator, job)?;
    }
    Ok(true)
}

/// Chooses the method. Unless a plan stands in for the matrix, this also brings `operator`'s arrays to the host.
#[inline(always)]
fn prepare<'a>(
    call: &mut Call,
    subject: &'a Subject,
    operator: &mut Operator,
    job: &Application,
    expanded: &'a mut Option<Arc<Expansion>>,
) -> Result<Method<'a>> {
    let Subject { contents, interface, usage, .. } = subject;
    let solves = usage.routine.solves();
    // Columns that are solved together take the stored rows, unless those would have to be copied first.
    let prefers_stored =
        solves && cpu::solves_together(operator, job) && !operator.scatters() && operator.stored.block == 1;
    let slot = subject.slot(Device::Cpu).filter(|slot| !prefers_stored && slot.admits(job.columns));
    let plan = slot.map_or(Ok(None), |slot| plan(call, contents, *interface, slot))?;
    // A route goes by the number of entries, which the first look at the matrix finds.
    operator.stored = match plan {
        Some(_) => contents.estimated(),
        None => contents.valid_on_host(call, *interface)?,
    };
    Ok(match plan {
        Some(Plan::SolveOnCpu(plan)) => Method::Solve(Some(plan)),
        Some(Plan::MultiplyOnCpu(plan)) => {
            let route = Route::new(operator, Prepared::Plan(plan), job)?;
            if !route.is_planned() {
                operator.stored = contents.valid_on_host(call, *interface)?;
            }
            Method::Multiply(route)
        }
        _ if solves => Method::Solve(None),
        _ => {
            if cpu::gains_from_expansion(operator)? {
                *expanded = expansion(subject, operator)?;
            }
            Method::Multiply(Route::new(
                operator,
                expanded.as_deref().map_or(Prepared::Nothing, Prepared::Pattern),
                job,
            )?)
        }
    })
}

/// # Safety
/// As for [`apply`](super::apply).
#[inline]
pub(super) unsafe fn run(call: &mut Call, task: &mut Task) -> Result<()> {
    let mut operator = task.subject.operator();
    let Shape { rows, cols } = operator.shape();
    let dtype = operator.stored.value_type;
    // SAFETY: each scalar has the matrix's type.
    unsafe { read_scalars(call, dtype, task.scalars, &mut task.job) }?;
    if !task.job.reads_y() {
        task.operands[1].access = Access::Write;
    }
    let task = &*task;
    let needs_copy = task.needs_copy_of_x();
    let mut expanded = None;
    let method = prepare(call, task.subject, &mut operator, &task.job, &mut expanded)?;
    with_operands(call, &task.operands, dtype, &mut |views| {
        let mut job = staged(&task.job, views, dtype);
        // SAFETY: X is staged for the host.
        let copy = needs_copy
            .then(|| unsafe { set_aside(job.x, task.operands[0].footprint.packed(), dtype.size()) })
            .transpose()?;
        if let Some((aside, _memory)) = &copy {
            job.x = *aside;
        }
        // SAFETY: the operands are staged for the host, and `prepare` has chosen the method for this operator and job.
        unsafe { method.compute(task.subject.interface, &operator, &job) }?;
        if !task.has_dot() {
            return Ok(());
        }
        let left = if task.is_in_place() { job.y } else { job.x };
        // SAFETY: both vectors have that many elements, and they and the result are staged for the host.
        unsafe { cpu::dot(dtype, rows.min(cols), left.values, job.y.values, views[2].addr) }
    })
}

/// The upper triangle of Y = alpha M X M^H + beta Y, for the Hermitian X that an upper triangle stands for.
///
/// # Safety
/// X and Y have the term's type and the shapes that it gives them, and Y may be written.
pub unsafe fn triple_product_to_dense(call: &mut Call, m: &Term, job: &Application) -> Result<()> {
    let Shape { rows, cols } = m.shape();
    let dtype = m.stored().value_type;
    call.describe(format_args!("type={} m={rows} k={cols}", dtype.letter()));
    let align = dtype.real().size();
    let b = call.locate_elements(job.x.operand(["B", "ldb"], Shape::square(cols), dtype, Access::Read)?, align)?;
    let c = call.locate_elements(job.y.operand(["C", "ldc"], Shape::square(rows), dtype, Access::ReadWrite)?, align)?;
    let c = Located { triangle: Some(Triangle::Upper.by_columns(job.y.row_major)), ..c };
    let csr = m.expanded(call, Parts::PatternAndValues)?;
    call.run_on(Device::Cpu)?;
    // SAFETY: the copy is CSR with values, and the dense matrices are staged for the host.
    call.stage(&[b, c], |_, views| unsafe { cpu::triple_product_to_dense(&csr, &staged(job, views, dtype)) })
}
