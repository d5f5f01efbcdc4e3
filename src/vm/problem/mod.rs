//! A vector math call: one function, applied to each element of a few strided arrays.

mod function;
mod pack;

pub use function::Function;
pub use pack::{Pack, SKIPPED, Selection};

use invar_base::{Access, Addr, DataType, Error, Footprint, Operand, Repeat, Result, Scalar};

pub const MAX_INPUTS: usize = 3;
pub const MAX_SCALARS: usize = 4;
pub const MAX_OUTPUTS: usize = 2;

/// What can go wrong with an element. Each is one bit, so a call's faults make a set.
pub mod fault {
    pub const DOMAIN: u32 = 1;
    pub const SINGULAR: u32 = 2;
    pub const OVERFLOW: u32 = 4;
    pub const UNDERFLOW: u32 = 8;
    pub const ALL: u32 = 15;
}

/// oneMKL's HA, LA and EP.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Accuracy {
    #[default]
    High,
    Low,
    Enhanced,
}

impl Accuracy {
    pub fn name(self) -> &'static str {
        ["HA", "LA", "EP"][self as usize]
    }
}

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
    #[inline]
    pub fn exists(&self) -> bool {
        let signature = self.function.signature();
        if self.dtype.is_complex() { signature.takes_complex } else { signature.takes_real }
    }

    #[inline]
    pub fn check(&self) -> Result<()> {
        if self.exists() {
            return Ok(());
        }
        let (name, kind) = (self.function.signature().name, if self.dtype.is_complex() { "complex" } else { "real" });
        Err(Error::argument("type", format_args!("is {kind}, but {name} has no {kind} form")))
    }

    #[inline]
    pub fn input_type(&self) -> DataType {
        if self.function.signature().real_inputs { self.dtype.real() } else { self.dtype }
    }

    #[inline]
    pub fn output_type(&self) -> DataType {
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
    pub fn element(self, index: usize, size: usize) -> Addr {
        self.first.plus(index.wrapping_mul(size).wrapping_mul(self.stride as usize))
    }

    /// Checks `n` elements, but not their alignment, and says which bytes they cover.
    #[inline]
    pub fn operand(self, name: &'static str, n: usize, dtype: DataType, access: Access) -> Result<Operand> {
        let size = dtype.size();
        let outer = Repeat { count: n, pitch: self.stride.unsigned_abs().saturating_mul(size) };
        let footprint = Footprint { outer, ..Footprint::contiguous(size) };
        let descends = self.stride < 0 && n > 0 && !self.first.is_null();
        let addr = if descends { self.element(n - 1, size) } else { self.first };
        Operand { name, addr, footprint, access }.checked(1)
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

/// The arrays and scalars are the first few, as many as the function's signature names. An output may be the same
/// array as an input, and shares no element with one otherwise.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub routine: Routine,
    pub n: usize,
    pub inputs: [Array; MAX_INPUTS],
    pub scalars: [Scalar; MAX_SCALARS],
    pub outputs: [Array; MAX_OUTPUTS],
    pub fixup: Fixup,
    /// Null, or a 32-bit word that gets each element's fault, or with a stride of 0 one word that they are added to.
    pub statuses: Array,
}

impl Call {
    /// With no arrays, scalars or error handling yet.
    #[inline]
    pub fn new(routine: Routine, n: usize) -> Self {
        let (inputs, scalars, outputs, fixup, statuses) = Default::default();
        Self { routine, n, inputs, scalars, outputs, fixup, statuses }
    }

    #[inline]
    pub fn inputs(&self) -> &[Array] {
        &self.inputs[..self.routine.function.signature().inputs.len()]
    }

    #[inline]
    pub fn outputs(&self) -> &[Array] {
        &self.outputs[..self.routine.function.signature().outputs.len()]
    }

    /// Whether several results go to one element, where the last must stay.
    #[inline]
    pub fn overwrites(&self) -> bool {
        self.n > 1 && self.outputs().iter().any(|array| array.stride == 0)
    }

    /// Whether every array is aligned to one real number.
    #[inline]
    pub fn is_aligned(&self) -> bool {
        let bits = self.inputs.iter().chain(&self.outputs).fold(0, |bits, array| bits | array.first.0);
        bits.is_multiple_of(self.routine.dtype.real().size()) && self.statuses.first.0.is_multiple_of(size_of::<u32>())
    }

    /// Checks each array on its own. Visits it with its position among all possible inputs, outputs and statuses, and
    /// with the alignment that it needs.
    #[inline]
    pub fn for_each_operand(&self, mut visit: impl FnMut(usize, Array, Operand, usize) -> Result<()>) -> Result<()> {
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
        check(MAX_INPUTS + MAX_OUTPUTS, self.statuses, "statuses", DataType::F32, access)
    }

    /// Refuses an output that plainly shares elements with another array, other than by being the same array as an
    /// input. Arrays of different strides are not compared.
    pub fn check_overlaps(&self) -> Result<()> {
        let signature = self.routine.function.signature();
        let (input, output) = (self.routine.input_type().size(), self.routine.output_type().size());
        for (i, (&array, &name)) in self.outputs().iter().zip(signature.outputs).enumerate() {
            if self.n > 1 && array.stride == 0 {
                return Err(Error::argument(name, "has a stride of 0, but is an output"));
            }
            let inputs = self.inputs().iter().zip(signature.inputs).map(|(&other, name)| (other, name, input, true));
            let outputs =
                self.outputs[..i].iter().zip(signature.outputs).map(|(&other, name)| (other, name, output, false));
            for (other, other_name, size, may_be_same) in inputs.chain(outputs) {
                let in_place = may_be_same && other == array && size == output;
                let distance = other.first.0.abs_diff(array.first.0);
                let shared = if (other.stride, array.stride) == (1, 1) {
                    distance / if other.first < array.first { size } else { output } < self.n
                } else {
                    let pitch = array.stride.unsigned_abs().saturating_mul(size).max(1);
                    (other.stride, size) == (array.stride, output) && distance % pitch == 0 && distance / pitch < self.n
                };
                if shared && !in_place {
                    return Err(Error::argument(name, format_args!("overlaps {other_name}")));
                }
            }
        }
        Ok(())
    }
}

/// The faults of a call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub all: u32,
    /// The last element that had one: its index times 16, plus the fault. So the later of two is the larger.
    pub last: u64,
}

impl Outcome {
    #[inline]
    pub fn note(&mut self, index: usize, fault: u32) {
        self.merge(Self { all: fault, last: (index as u64) << 4 | u64::from(fault) });
    }

    #[inline]
    pub fn merge(&mut self, other: Self) {
        self.all |= other.all;
        self.last = self.last.max(other.last);
    }

    #[inline]
    pub fn last_fault(self) -> u32 {
        self.last as u32 & fault::ALL
    }
}
