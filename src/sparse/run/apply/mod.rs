//! A matrix applied to dense operands, in products and triangular solves: their validation, and the choice of device.

mod on_cpu;
mod on_gpu;
mod plan;
mod upload;

pub use on_cpu::triple_product_to_dense;
pub(super) use plan::Plan;
pub use plan::{PlanRequest, optimize, plan};

use super::input::{Reading, check_view};
use super::matrix::{Contents, Matrix, PlanKey, Purpose, Slot};
use crate::problem::{
    Application, Budget, Dense, Descr, Interface, MatrixView, Operator, Role, Routine, Shape, Stored, Usage,
};
use invar_base::{Access, Addr, Error, MemoryKind, Operand, Result, Scalar, Transpose};
use invar_runtime::{Call, Device, Located, Needs, Place, Tally};
use on_gpu::Outcome;
use std::sync::Arc;

/// Where a native call's scalars are, in any kind of memory. A solve has no beta.
#[derive(Clone, Copy)]
pub struct ScalarAddresses {
    pub alpha: Addr,
    pub beta: Option<Addr>,
}

/// A matrix as one call or plan uses it.
struct Subject {
    contents: Arc<Contents>,
    interface: Interface,
    usage: Usage,
    /// Whether the matrix may keep analyses that nobody has asked for.
    may_analyse: bool,
}

impl Subject {
    #[inline(always)]
    fn classic(matrix: &Matrix, routine: Routine, descr: Descr, op: Transpose) -> Result<Self> {
        let contents = matrix.contents("A")?;
        let usage = Usage::new(contents.stored(), routine, descr, op)?;
        if routine.solves() {
            descr.check_solvable()?;
        }
        Self { contents, interface: Interface::Classic, usage, may_analyse: matrix.allows_copies() }.checked()
    }

    fn native(matrix: &Matrix, routine: Routine, Reading { view, op }: Reading) -> Result<Self> {
        let contents = matrix.contents("A")?;
        if routine.solves() && !matches!(view, MatrixView::Triangular(_) | MatrixView::UnitTriangular(_)) {
            return Err(Error::argument("view", "must be UPPER, LOWER, UNIT_UPPER or UNIT_LOWER for a solve"));
        }
        check_view(Role::A, view, contents.stored().shape())?;
        let usage = Usage::of_view(contents.stored(), routine, view, op)?;
        Self { contents, interface: Interface::Native, usage, may_analyse: true }.checked()
    }

    #[inline(always)]
    fn checked(self) -> Result<Self> {
        let shape = self.contents.stored().shape();
        if self.usage.routine.solves() && !shape.is_square() {
            return Err(Error::argument("A", format_args!("is {shape}, but a solve needs a square matrix")));
        }
        Ok(self)
    }

    #[inline]
    fn operator(&self) -> Operator {
        Operator { stored: *self.contents.stored(), form: self.usage.form }
    }

    #[inline]
    fn key(&self, device: Device) -> PlanKey {
        PlanKey { device, purpose: Purpose::of(self.usage.routine), form: self.usage.form }
    }

    /// The slot of the plan that this use may have on a device.
    #[inline]
    fn slot(&self, device: Device) -> Option<&Slot> {
        self.contents.plans.slot(self.key(device)).filter(|_| self.contents.plans.serve(&self.usage))
    }

    /// What an analysis for this use may keep on a device.
    fn budget(&self, device: Device) -> Budget {
        match self.contents.plans.slot(self.key(device)) {
            Some(slot) => slot.budget,
            None if self.may_analyse => Budget::UNLIMITED,
            None => Budget(0),
        }
    }

    /// Moves the call to the queue's device, or else to the one that is nearest to most of the bytes of the matrix and of these
    /// operands.
    fn choose_device(&self, call: &mut Call, dense: &[Located]) -> Result<Device> {
        let is_classic = self.interface == Interface::Classic;
        // Only the CPU solves with whole blocks.
        if is_classic && (self.slot(Device::Cpu).is_some() || self.usage.routine.solves() && self.usage.form.blockwise)
        {
            return call.run_on(Device::Cpu).map(|()| Device::Cpu);
        }
        let needs = Needs::arithmetic(self.contents.stored().value_type);
        if !is_classic && matches!(call.bound_device(), Some(Device::Gpu(_))) {
            return call.run_by_tally(&Tally::default(), needs);
        }
        let uploaded = self.contents.plans.slots().iter().find_map(|slot| match slot.key {
            PlanKey { device: Device::Gpu(gpu), purpose: Purpose::Upload, .. } => {
                Some(Place::on(gpu, MemoryKind::Device))
            }
            _ => None,
        });
        let mut tally = Tally::default();
        let mut near_host = 0usize;
        let mut near_gpus = 0usize;
        let mut add = |place: Place, bytes: usize| {
            let near = if place.home() == Device::Cpu { &mut near_host } else { &mut near_gpus };
            *near = near.saturating_add(bytes);
            tally.add(place, bytes);
        };
        for (array, bytes) in guessed_arrays(self.contents.estimated()) {
            if !array.is_null() && call.gpu_in_use() {
                add(uploaded.map_or_else(|| call.region(array).map(|region| region.place), Ok)?, bytes);
            }
        }
        dense.iter().for_each(|located| add(located.place, located.operand.footprint.bytes()));
        // A queue that is bound to oneMKL's names does not draw a matrix across the bus.
        if is_classic && call.bound_device().is_some() && near_host > near_gpus {
            return call.run_on(Device::Cpu).map(|()| Device::Cpu);
        }
        call.run_by_tally(&tally, needs)
    }
}

/// The arrays and their sizes. The entries of a matrix that has yet to be measured are guessed.
fn guessed_arrays(mut stored: Stored) -> [(Addr, usize); 3] {
    const ENTRIES_PER_ROW: usize = 8;
    if stored.len == 0 {
        stored.len = stored.rows.saturating_mul(ENTRIES_PER_ROW);
    }
    let start_bytes = stored.majors().saturating_mul(stored.offset_type.size());
    [(stored.starts, start_bytes), (stored.columns, stored.index_bytes()), (stored.values, stored.value_bytes())]
}

/// A call whose shapes agree.
struct Task<'a> {
    subject: &'a Subject,
    /// Its scalars count only once they have been read.
    job: Application,
    /// Those that have yet to be read.
    scalars: Option<ScalarAddresses>,
    /// X, Y and the dot product, which may be absent.
    operands: [Operand; 3],
}

impl<'a> Task<'a> {
    #[inline(always)]
    fn new(
        call: &mut Call,
        subject: &'a Subject,
        job: &Application,
        scalars: Option<ScalarAddresses>,
        dot: Option<Addr>,
    ) -> Result<Self> {
        let Shape { rows, cols } = subject.operator().shape();
        let dtype = subject.contents.stored().value_type;
        call.describe(format_args!("type={} m={rows} k={cols} n={}", dtype.letter(), job.columns));
        let interface = subject.interface;
        let dot_name = if interface == Interface::Native { "dot" } else { "d" };
        let operands = [
            job.x.operand_for(interface, ["x", "ldx"], Shape { rows: cols, cols: job.columns }, dtype, Access::Read)?,
            job.y.operand_for(interface, ["y", "ldy"], Shape { rows, cols: job.columns }, dtype, Access::ReadWrite)?,
            match dot {
                Some(dot) => {
                    Dense::vector(dot).operand_for(interface, [dot_name, ""], Shape::square(1), dtype, Access::Write)?
                }
                None => Operand::nothing(),
            },
        ];
        // A result with no rows may claim any number of columns.
        let job = Application { columns: if rows == 0 { 0 } else { job.columns }, ..*job };
        Ok(Self { subject, job, scalars, operands })
    }

    fn has_dot(&self) -> bool {
        !self.operands[2].footprint.is_empty()
    }

    /// Whether X and Y start at one address. The dot product is then y^H y.
    #[inline]
    fn is_in_place(&self) -> bool {
        self.operands[0].addr == self.operands[1].addr
    }

    /// Whether Y must be computed from a copy of X. A solve reads each element of X just before it writes that of Y.
    #[inline]
    fn needs_copy_of_x(&self) -> bool {
        let [x, y, _] = &self.operands;
        may_overlap(x, y) && !(self.subject.usage.routine.solves() && self.is_in_place() && x.footprint == y.footprint)
    }

    /// # Safety
    /// As for [`apply`].
    #[inline(never)]
    unsafe fn run(
        call: &mut Call,
        subject: &'a Subject,
        job: &Application,
        scalars: Option<ScalarAddresses>,
        dot: Option<Addr>,
    ) -> Result<()> {
        let mut task = Self::new(call, subject, job, scalars, dot)?;
        // SAFETY: the contracts are the same.
        unsafe {
            if !call.run_on_heap_alone()? && task.job.columns != 0 && task.run_on_gpu(call)? {
                return Ok(());
            }
            on_cpu::run(call, &mut task)
        }
    }

    /// Returns false if the CPU is to run the call instead.
    ///
    /// # Safety
    /// As for [`apply`].
    #[inline(never)]
    unsafe fn run_on_gpu(&self, call: &mut Call) -> Result<bool> {
        let align = self.subject.contents.stored().value_type.real().size();
        let [x, y, dot] = self.operands;
        let dense =
            [call.locate_elements(x, align)?, call.locate_elements(y, align)?, call.locate_elements(dot, align)?];
        let Device::Gpu(gpu) = self.subject.choose_device(call, &dense)? else { return Ok(false) };
        // SAFETY: the contracts are the same.
        match unsafe { on_gpu::run(call, Device::Gpu(gpu), self, dense) }? {
            Outcome::Done => Ok(true),
            Outcome::Declined => Ok(false),
            Outcome::Failed(error) => call.move_to_cpu_after(error).map(|()| false),
        }
    }
}

/// Whether two matrices, as `Dense::operand` describes them, may have a byte in common.
#[inline]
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

/// For M = op(descr(A)), computes Y = alpha M X + beta Y, or for a solve Y = alpha M^-1 X. Then `dot` gets x^H y. The matrix is
/// behind one of oneMKL's handles.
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
    let subject = Subject::classic(matrix, routine, descr, op)?;
    // SAFETY: the contracts are the same.
    unsafe { run(call, &subject, *job, None, dot) }
}

/// # Safety
/// As for [`apply_native`].
#[inline(always)]
unsafe fn run(
    call: &mut Call,
    subject: &Subject,
    mut job: Application,
    scalars: Option<ScalarAddresses>,
    dot: Option<Addr>,
) -> Result<()> {
    // SAFETY: the contracts are the same.
    unsafe {
        if dot.is_none() && on_cpu::run_on_plain_vectors(call, subject, &mut job, scalars)? {
            return Ok(());
        }
        Task::run(call, subject, &job, scalars, dot)
    }
}

/// The dense operands of a native call.
#[derive(Clone, Copy)]
pub struct NativeOperands {
    pub scalars: ScalarAddresses,
    pub x: Dense,
    pub y: Dense,
    pub columns: usize,
    pub dot: Option<Addr>,
}

/// Like [`apply`], for a native handle. A solve refuses a zero or absent pivot.
///
/// # Safety
/// As for [`apply`]. Each scalar has the matrix's type.
pub unsafe fn apply_native(
    call: &mut Call,
    routine: Routine,
    matrix: &Matrix,
    reading: Reading,
    operands: &NativeOperands,
) -> Result<()> {
    let NativeOperands { scalars, x, y, columns, dot } = *operands;
    let subject = Subject::native(matrix, routine, reading)?;
    let job = Application { alpha: Scalar::ONE, beta: Scalar::ZERO, x, y, columns };
    // SAFETY: the contracts are the same.
    unsafe { run(call, &subject, job, Some(scalars), dot) }
}
