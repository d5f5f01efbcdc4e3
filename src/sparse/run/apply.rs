//! A matrix applied to dense operands: products and triangular solves.

use super::host::{relocated, with_operands};
use super::matrix::{Contents, Matrix, Plan, Purpose, Term};
use crate::cpu::{self, Route, SolvePlan};
use crate::problem::{Application, Dense, Descr, Operator, Parts, Routine, Shape, Usage};
use invar_base::{Access, Addr, DataType, Error, Footprint, Operand, Result, Scalar, Status, Transpose, Triangle};
use invar_host::memory::{self, HostBlock};
use invar_runtime::{Call, Device, Located, View};

/// The job where staging has put X and Y, which are the first two views.
fn staged(job: &Application, views: &[View], dtype: DataType) -> Application {
    Application { x: relocated(job.x, &views[0], dtype), y: relocated(job.y, &views[1], dtype), ..*job }
}

/// Whether two matrices, as `Dense::operand` describes them, may have a byte in common.
fn may_overlap(first: &Operand, second: &Operand) -> bool {
    let (low, high) = if first.addr.0 <= second.addr.0 { (first, second) } else { (second, first) };
    let distance = high.addr.0 - low.addr.0;
    if high.footprint.is_empty() || low.footprint.span().is_some_and(|span| span <= distance) {
        return false;
    }
    // Two panels of one larger matrix interleave, and do not meet.
    let pitch = low.footprint.inner.pitch;
    let offset = distance % pitch;
    pitch != high.footprint.inner.pitch || offset < low.footprint.run || offset + high.footprint.run > pitch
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

/// Chooses the method. Unless a plan stands in for the matrix, this also brings `operator`'s arrays to the host.
#[inline]
fn prepare<'a>(
    call: &mut Call,
    contents: &'a Contents,
    operator: &mut Operator,
    usage: &Usage,
    job: &Application,
) -> Result<Method<'a>> {
    let solves = usage.routine.solves();
    let purpose = if solves { Purpose::Solve } else { Purpose::Multiply };
    // Columns that are solved together take the stored rows, unless those would have to be copied first.
    let prefers_stored =
        solves && cpu::solves_together(operator, job) && operator.stored.is_csr() && usage.form.how.direct.is_some();
    let may_plan = contents.plans.serve(usage) && !prefers_stored;
    let slot =
        contents.plans.slot(Device::Cpu, purpose, usage.form).filter(|slot| may_plan && slot.admits(job.columns));
    let plan = slot.map_or(Ok(None), |slot| contents.plan(call, slot))?;
    // A route goes by the number of entries, which the first look at the matrix finds.
    operator.stored = match plan {
        Some(_) => contents.estimated(),
        None => contents.checked_once(call, Parts::PatternAndValues)?,
    };
    Ok(match plan {
        None if solves => Method::Solve(None),
        None => Method::Multiply(Route::new(operator, None, job)?),
        Some(Plan::SolveOnCpu(plan)) => Method::Solve(Some(plan)),
        Some(Plan::MultiplyOnCpu(plan)) => {
            let route = Route::new(operator, Some(plan), job)?;
            if !route.is_planned() {
                operator.stored = contents.checked_once(call, Parts::PatternAndValues)?;
            }
            Method::Multiply(route)
        }
    })
}

/// For M = op(descr(A)), computes Y = alpha M X + beta Y, or for a solve Y = alpha M^-1 X. Then `dot` gets x^H y.
///
/// X and Y may overlap in any way, and Y is then computed from X as it was. If they are one vector, `dot` gets y^H y.
///
/// # Safety
/// X, Y and `dot` have the matrix's type and the shapes that M gives them. Y and `dot` may be written.
pub unsafe fn apply(
    call: &mut Call,
    routine: Routine,
    matrix: &Matrix,
    descr: Descr,
    op: Transpose,
    job: &Application,
    dot: Option<Addr>,
) -> Result<()> {
    let contents = matrix.contents("A")?;
    let usage = Usage::new(contents.stored(), routine, descr, op)?;
    let mut operator = Operator { stored: *contents.stored(), form: usage.form };
    let shape @ Shape { rows, cols } = operator.shape();
    let dtype = operator.stored.value_type;
    call.describe(format_args!("type={} m={rows} k={cols} n={}", dtype.letter(), job.columns));
    if operator.stored.offset_type != operator.stored.index_type {
        return Err(Error::new(Status::Unsupported, "A has offsets that are wider than its indices"));
    }
    if routine.solves() {
        descr.check_solvable()?;
        if !shape.is_square() {
            return Err(Error::argument("A", format_args!("is {shape}, but a solve needs a square matrix")));
        }
    }
    let output = if job.beta == Scalar::ZERO { Access::Write } else { Access::ReadWrite };
    let operands = [
        job.x.operand(["x", "ldx"], Shape { rows: cols, cols: job.columns }, dtype, Access::Read)?,
        job.y.operand(["y", "ldy"], Shape { rows, cols: job.columns }, dtype, output)?,
        match dot {
            Some(dot) => Dense::vector(dot).operand(["d", ""], Shape::square(1), dtype, Access::Write)?,
            None => Operand::nothing(),
        },
    ];
    let [x, y, _] = &operands;
    let is_in_place = x.addr == y.addr;
    // A solve reads each element of X just before it writes that of Y.
    let needs_copy = may_overlap(x, y) && !(routine.solves() && is_in_place && x.footprint == y.footprint);
    let method = prepare(call, &contents, &mut operator, &usage, job)?;
    with_operands(call, &operands, dtype, &mut |views| {
        let mut job = staged(job, views, dtype);
        if rows == 0 {
            // A result with no rows may claim any number of columns.
            job.columns = 0;
        }
        // SAFETY: X is staged for the host.
        let copy = needs_copy.then(|| unsafe { set_aside(job.x, x.footprint.packed(), dtype.size()) }).transpose()?;
        if let Some((aside, _memory)) = &copy {
            job.x = *aside;
        }
        // SAFETY: the operands are staged for the host, and `prepare` has chosen the method for this operator and job.
        unsafe {
            match method {
                Method::Multiply(route) => cpu::multiply(&operator, route, &job)?,
                Method::Solve(plan) => cpu::solve(&operator, plan, &job)?,
            }
        }
        if dot.is_none() {
            return Ok(());
        }
        let left = if is_in_place { job.y } else { job.x };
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
