//! Descriptions of vector math calls, and the checks that need no look at memory.

mod function;
mod outcome;
mod pack;

pub use function::Function;
pub(crate) use invar_vm_core::cpu::MAX_OUTPUTS;
pub use invar_vm_core::{Accuracy, fault};
pub(crate) use outcome::FAULT_BITS;
pub use outcome::Outcome;
pub use pack::{Direction, Packing, Selection, Selector};

use invar_base::{Access, Addr, DataType, Error, Footprint, Operand, Repeat, Result, Scalar};

pub(crate) const MAX_INPUTS: usize = 3;
pub(crate) const MAX_SCALARS: usize = 4;
/// In a list of all possible operands, the statuses follow the inputs and the outputs.
pub(crate) const STATUSES: usize = MAX_INPUTS + MAX_OUTPUTS;
pub(crate) const OPERANDS: usize = STATUSES + 1;

/// A function with everything that decides its results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Routine {
    pub function: Function,
    pub dtype: DataType,
    pub accuracy: Accuracy,
    /// Whether subnormal arguments and results become zero.
    pub flush: bool,
}

impl Routine {
    /// Every routine that exists and keeps subnormals.
    #[cfg(test)]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let types = [DataType::F32, DataType::F64, DataType::C32, DataType::C64];
        let typed = Function::ALL.iter().flat_map(move |&function| types.map(|dtype| (function, dtype)));
        let in_modes =
            |(function, dtype)| Accuracy::ALL.map(|accuracy| Self { function, dtype, accuracy, flush: false });
        typed.flat_map(in_modes).filter(Self::exists)
    }

    /// Whether the function has a form for the type.
    #[inline]
    fn exists(&self) -> bool {
        let signature = self.function.signature();
        if self.dtype.is_complex() { signature.takes_complex } else { signature.takes_real }
    }

    #[inline]
    pub fn check(&self) -> Result<()> {
        if self.exists() {
            return Ok(());
        }
        let name = self.function.signature().name;
        let kind = if self.dtype.is_complex() { "complex" } else { "real" };
        Err(Error::argument("type", format_args!("is {kind}, but {name} has no {kind} form")))
    }

    #[inline]
    pub(crate) fn input_type(&self) -> DataType {
        if self.function.signature().real_inputs { self.dtype.real() } else { self.dtype }
    }

    #[inline]
    pub(crate) fn output_type(&self) -> DataType {
        if self.function.signature().real_outputs { self.dtype.real() } else { self.dtype }
    }
}

/// Element `i` is `i * stride` elements from `first`, whatever the stride's sign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Array {
    pub first: Addr,
    pub stride: isize,
}

impl Array {
    #[inline]
    pub(crate) fn element(self, index: usize, size: usize) -> Addr {
        self.first.plus(index.wrapping_mul(size).wrapping_mul(self.stride as usize))
    }

    /// The rest of the array, from element `index` on.
    #[inline]
    pub(crate) fn starting_at(self, index: usize, dtype: DataType) -> Self {
        Self { first: self.element(index, dtype.size()), ..self }
    }

    /// Whether `n` elements of `size` bytes share memory with as many of `other`, which have `other_size`. Elements of
    /// different sizes are compared only if both arrays are contiguous.
    fn overlaps(self, size: usize, other: Self, other_size: usize, n: usize) -> bool {
        if self.stride == 1 && other.stride == 1 {
            let lower_size = if other.first < self.first { other_size } else { size };
            return other.first.0.abs_diff(self.first.0) / lower_size < n;
        }
        n > 0 && other_size == size && Progression::of(self, size, n).meets(Progression::of(other, size, n))
    }

    /// Checks `n` elements, but not their alignment, and says which bytes they cover.
    #[inline]
    pub(crate) fn operand(self, name: &'static str, n: usize, dtype: DataType, access: Access) -> Result<Operand> {
        let size = dtype.size();
        let outer = Repeat { count: n, pitch: self.stride.unsigned_abs().saturating_mul(size) };
        let footprint = Footprint { outer, ..Footprint::contiguous(size) };
        let descends = self.stride < 0 && n > 0 && !self.first.is_null();
        let addr = if descends { self.element(n - 1, size) } else { self.first };
        Operand { name, addr, footprint, access }.checked(1)
    }
}

/// The addresses of an array's elements, in ascending order.
#[derive(Clone, Copy)]
struct Progression {
    first: usize,
    last: usize,
    /// At least 1.
    step: usize,
}

impl Progression {
    fn of(array: Array, size: usize, n: usize) -> Self {
        let ends = [array.first.0, array.element(n - 1, size).0];
        let step = array.stride.unsigned_abs().saturating_mul(size).max(1);
        Self { first: ends[0].min(ends[1]), last: ends[0].max(ends[1]), step }
    }

    /// Whether the two have an address in common.
    fn meets(self, other: Self) -> bool {
        let (coarse, fine) = if self.step < other.step { (other, self) } else { (self, other) };
        let skipped = fine.first.saturating_sub(coarse.first).div_ceil(coarse.step);
        let start = coarse.first.saturating_add(skipped.saturating_mul(coarse.step));
        let candidates = (start..=coarse.last.min(fine.last)).step_by(coarse.step);
        // Their remainders repeat after at most this many.
        let period = if coarse.step.is_multiple_of(fine.step) { 1 } else { fine.step };
        candidates.take(period).any(|address| (address - fine.first).is_multiple_of(fine.step))
    }
}

/// Replaces the results of elements that have one of `faults`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fixup {
    pub faults: u32,
    pub value: Scalar,
    /// Whether the value takes the sign of the first argument, component by component.
    pub copy_sign: bool,
}

impl Fixup {
    /// The result for an element whose first argument is `first`.
    pub(crate) fn result_for(&self, first: Scalar) -> Scalar {
        let sign = if self.copy_sign { first } else { self.value };
        Scalar::new(self.value.re.copysign(sign.re), self.value.im.copysign(sign.im))
    }
}

/// A routine, applied to `n` elements of its arrays.
///
/// Only the first few arrays and scalars are in use, as many as the function's signature names. An output may be the
/// same array as an input, and otherwise shares no element with one.
#[derive(Clone, Copy, Debug)]
pub struct Computation {
    pub routine: Routine,
    pub n: usize,
    pub inputs: [Array; MAX_INPUTS],
    pub scalars: [Scalar; MAX_SCALARS],
    pub outputs: [Array; MAX_OUTPUTS],
    pub fixup: Fixup,
    /// Null, or a 32-bit word that gets each element's fault, or with a stride of 0 one word that they are added to.
    pub statuses: Array,
}

impl Computation {
    /// A computation with no arrays, scalars or error handling yet.
    #[inline]
    pub fn new(routine: Routine, n: usize) -> Self {
        Self {
            routine,
            n,
            inputs: Default::default(),
            scalars: Default::default(),
            outputs: Default::default(),
            fixup: Fixup::default(),
            statuses: Array::default(),
        }
    }

    #[inline]
    pub(crate) fn inputs(&self) -> &[Array] {
        &self.inputs[..self.routine.function.signature().inputs.len()]
    }

    #[inline]
    pub(crate) fn outputs(&self) -> &[Array] {
        &self.outputs[..self.routine.function.signature().outputs.len()]
    }

    /// Whether several results go to one element, where the last must stay.
    #[inline]
    pub(crate) fn overwrites(&self) -> bool {
        self.n > 1 && self.outputs().iter().any(|array| array.stride == 0)
    }

    /// Whether every array is aligned to one real number.
    #[inline]
    pub(crate) fn is_aligned(&self) -> bool {
        let bits = self.inputs.iter().chain(&self.outputs).fold(0, |bits, array| bits | array.first.0);
        bits.is_multiple_of(self.routine.dtype.real().size()) && self.statuses.first.0.is_multiple_of(size_of::<u32>())
    }

    /// Checks each array on its own. `visit` is given its position among all possible [`OPERANDS`], the array, the
    /// bytes that it covers and the alignment that it needs.
    #[inline]
    pub(crate) fn check_operands(
        &self,
        mut visit: impl FnMut(usize, Array, Operand, usize) -> Result<()>,
    ) -> Result<()> {
        let signature = self.routine.function.signature();
        let mut check = |position, array: Array, name, dtype: DataType, access| {
            visit(position, array, array.operand(name, self.n, dtype, access)?, dtype.real().size())
        };
        for (i, name) in signature.inputs.iter().enumerate() {
            check(i, self.inputs[i], name, self.routine.input_type(), Access::Read)?;
        }
        for (i, name) in signature.outputs.iter().enumerate() {
            check(MAX_INPUTS + i, self.outputs[i], name, self.routine.output_type(), Access::Write)?;
        }
        if self.statuses.first.is_null() {
            return Ok(());
        }
        let access = if self.statuses.stride == 0 { Access::ReadWrite } else { Access::Write };
        // A status has the size and alignment of a float.
        check(STATUSES, self.statuses, "statuses", DataType::F32, access)
    }

    /// Refuses an output that shares elements with another array, other than by being the same array as an input.
    pub fn check_overlaps(&self) -> Result<()> {
        let signature = self.routine.function.signature();
        let input_size = self.routine.input_type().size();
        let size = self.routine.output_type().size();
        for (i, (&output, &name)) in self.outputs().iter().zip(signature.outputs).enumerate() {
            let refuse = |other_name| Err(Error::argument(name, format_args!("overlaps {other_name}")));
            if self.n > 1 && output.stride == 0 {
                return Err(Error::argument(name, "has a stride of 0, but is an output"));
            }
            for (&input, input_name) in self.inputs().iter().zip(signature.inputs) {
                let is_same = input == output || (self.n == 1 && input.first == output.first);
                let in_place = is_same && input_size == size;
                if !in_place && output.overlaps(size, input, input_size, self.n) {
                    return refuse(input_name);
                }
            }
            for (&earlier, earlier_name) in self.outputs[..i].iter().zip(signature.outputs) {
                if output.overlaps(size, earlier, size, self.n) {
                    return refuse(earlier_name);
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strided_arrays_overlap_exactly_when_they_share_an_element() {
        let arrays =
            || (0..14).flat_map(|start| (-5..=5).map(move |stride| Array { first: Addr(4096 + 8 * start), stride }));
        for (x, y) in arrays().flat_map(|x| arrays().map(move |y| (x, y))) {
            for n in 0..7 {
                let shares = (0..n).any(|i| (0..n).any(|j| x.element(i, 8) == y.element(j, 8)));
                assert_eq!(x.overlaps(8, y, 8, n), shares, "{x:?} {y:?} {n}");
            }
        }
    }
}
