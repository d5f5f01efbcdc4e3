//! The operands of products, sums and transposes, as their kernels take them: three-array CSR and an arrangement.
//!
//! A matrix that is stored so is used where it is. Any other is first copied into CSR by the host.

use super::host::places;
use super::matrix::{Contents, Matrix, Term, Version};
use super::memory::{Draft, Memory, OwnedArrays};
use super::operands::Use;
use crate::problem::{Arrangement, Csr, Format, IndexType, MatrixView, Parts, Role, Shape, Stored};
use invar_base::{Addr, Error, MemoryKind, Result, Transpose};
use invar_runtime::{Call, Device, memory};
use std::sync::Arc;

/// How a matrix is read. The view applies to the stored entries, and the transpose to the view.
#[derive(Clone, Copy)]
pub struct Reading {
    pub view: MatrixView,
    pub op: Transpose,
}

impl Reading {
    pub const PLAIN: Self = Self::general(Transpose::None);

    pub const fn general(op: Transpose) -> Self {
        Self { view: MatrixView::General, op }
    }
}

/// The storage promise holds for its arrays.
pub(super) struct Input {
    pub role: Role,
    pub csr: Csr,
    pub arrangement: Arrangement,
    /// `None` if the version does not vouch for the pattern, which is then known only by its fingerprint.
    pub pattern: Option<Version>,
    contents: Arc<Contents>,
}

impl Input {
    /// A matrix in three-array CSR, whose user reports every change of pattern.
    pub fn of_matrix(role: Role, matrix: &Matrix, reading: Reading) -> Result<Self> {
        Self::of_contents(role, matrix.contents(role.name())?, reading)
    }

    pub fn of_contents(role: Role, contents: Arc<Contents>, Reading { view, op }: Reading) -> Result<Self> {
        let csr = contents.csr(role.name())?;
        check_view(role, view, csr.shape())?;
        let arrangement = Arrangement::new(view, op, csr.value_type.is_complex());
        Ok(Self { role, csr, arrangement, pattern: Some(contents.versions().pattern), contents })
    }

    /// A term in any format. A copy of it is put on `device`.
    fn of_term(call: &mut Call, role: Role, term: &Term, parts: Parts, device: Device) -> Result<Self> {
        if let Some(csr) = in_place(call, term, parts)? {
            let contents = Arc::clone(&term.contents);
            return Ok(Self { role, csr, arrangement: term.form.how, pattern: None, contents });
        }
        let contents = Arc::new(expanded(call, term, parts, device)?);
        Ok(Self { role, csr: contents.stored().csr(), arrangement: Arrangement::PLAIN, pattern: None, contents })
    }

    pub fn shape(&self) -> Shape {
        self.arrangement.shape(self.csr.shape())
    }

    /// Whether a back end must make an arranged copy of it.
    pub fn is_copied(&self) -> bool {
        self.arrangement != Arrangement::PLAIN
    }

    pub fn reading(&self, parts: Parts) -> Use {
        Use::reading(self.role, self.csr, parts)
    }

    /// Makes it safe to destroy the matrix while the work that the call has queued is pending.
    pub fn used_by(&self, call: &mut Call) -> Result<()> {
        self.contents.arrays().used_by(call)
    }

    /// Refuses a matrix, which plays `role`, whose types are not this one's.
    pub fn check_types_of(&self, role: Role, other: &Csr) -> Result<()> {
        if other.value_type != self.csr.value_type {
            let [found, wanted] = [other, &self.csr].map(|csr| csr.value_type.letter());
            return Err(Error::argument(role.name(), format_args!("has value type {found}, but A has {wanted}")));
        }
        if other.index_type != self.csr.index_type {
            let [found, wanted] = [other, &self.csr].map(|csr| csr.index_type.bits());
            return Err(Error::argument(
                role.name(),
                format_args!("has {found}-bit columns, but A has {wanted}-bit ones"),
            ));
        }
        Ok(())
    }
}

pub(super) fn check_view(role: Role, view: MatrixView, shape: Shape) -> Result<()> {
    if shape.is_square() || matches!(view, MatrixView::General | MatrixView::Triangular(_)) {
        return Ok(());
    }
    Err(Error::argument(role.name(), format_args!("is {shape}, but its view needs a square matrix")))
}

/// A result for `c`, with no arrays yet. If `c` has data, the result keeps its base and offset type. If not, it takes
/// the first input's base and the widest of the inputs' offset types.
pub(super) fn blank_result(c: &Matrix, Shape { rows, cols }: Shape, inputs: &[Input]) -> Result<Csr> {
    let mut result = Csr { rows, cols, nnz: 0, ..inputs[0].csr.without_arrays() };
    if inputs.iter().any(|input| input.csr.offset_type == IndexType::I64) {
        result.offset_type = IndexType::I64;
    }
    result_like(c, result)
}

/// The same, with the base and the offset type that the result has unless `c` has data.
pub(super) fn result_like(c: &Matrix, mut result: Csr) -> Result<Csr> {
    if let Ok(old) = c.stored() {
        result.base = old.base;
        result.offset_type = if result.index_type == IndexType::I64 { IndexType::I64 } else { old.offset_type };
    }
    result.checked()
}

/// Where the arrays of a call's terms are.
#[derive(Clone, Copy)]
pub(super) struct Residence {
    /// Where a result belongs: on a GPU whose own memory holds one of the arrays, and else on the heap.
    pub home: Device,
    /// Whether the host is nearest to every array.
    pub is_near_host: bool,
}

/// Two terms as the inputs A and B. The call must settle before they are dropped.
#[inline(never)]
pub(super) fn inputs_of(call: &mut Call, terms: &[Term; 2], parts: Parts) -> Result<(Vec<Input>, Residence)> {
    let mut inputs = Vec::with_capacity(terms.len());
    let mut residence = Residence { home: Device::Cpu, is_near_host: true };
    for (role, term) in [Role::A, Role::B].into_iter().zip(terms) {
        let places = places(call, term.stored())?;
        if residence.home == Device::Cpu
            && let Some(place) = places.iter().find(|place| place.kind == MemoryKind::Device)
        {
            residence.home = place.home();
        }
        let gpu = places.iter().map(|place| place.home()).find(|&device| device != Device::Cpu);
        residence.is_near_host &= gpu.is_none();
        inputs.push(Input::of_term(call, role, term, parts, gpu.unwrap_or(Device::Cpu))?);
    }
    Ok((inputs, residence))
}

/// Waits for the call's work, whether or not it has succeeded, and returns the first error.
pub(super) fn settled<R>(call: &mut Call, outcome: Result<R>) -> Result<R> {
    let settled = call.settle();
    outcome.and_then(|result| settled.map(|()| result))
}

/// The term's own arrays, if they can serve.
pub(super) fn in_place(call: &mut Call, term: &Term, parts: Parts) -> Result<Option<Csr>> {
    let mut stored = term.stored().restricted_to(parts);
    if !(stored.is_csr() && stored.has_offsets() && stored.is_aligned() && term.form.is_a_view_of(&stored)) {
        return Ok(None);
    }
    let mut offset = |row: usize| -> Result<i64> {
        let size = stored.offset_type.size();
        let on_host = call.read_control("A.offsets", stored.starts.plus(row * size), 1, size)?;
        // SAFETY: the host can read one offset there.
        Ok(unsafe { stored.offset_type.read(on_host) }.saturating_sub(stored.base as i64))
    };
    if offset(0)? != 0 {
        return Ok(None);
    }
    let Ok(len) = usize::try_from(offset(stored.rows)?) else { return Ok(None) };
    stored.len = len;
    stored.require(parts).map(|()| Some(stored.csr()))
}

/// A copy of the term in CSR, on `device`.
fn expanded(call: &mut Call, term: &Term, parts: Parts, device: Device) -> Result<Contents> {
    let copy = term.expanded(call, parts)?;
    if device == Device::Cpu {
        return Ok(Contents::owning(copy));
    }
    let mut arrays = OwnedArrays::default();
    let mut upload = |array: Addr, bytes: usize| -> Result<Addr> {
        if array.is_null() || bytes == 0 {
            return Ok(Addr::NULL);
        }
        call.run_on(device)?;
        let room = arrays.add(Memory::new(call, bytes)?);
        // SAFETY: both are that long, and outlive the wait.
        let copied = unsafe { memory::copy(call, room, array, bytes) };
        settled(call, copied).map(|()| room)
    };
    let mut csr = Stored::csr(&copy);
    csr.offsets = upload(csr.offsets, csr.offset_bytes())?;
    csr.columns = upload(csr.columns, csr.column_bytes())?;
    csr.values = upload(csr.values, csr.value_bytes())?;
    // SAFETY: each array has just been allocated, or is null.
    Ok(unsafe { Draft { csr, arrays }.into_contents(Format::Rows) })
}
