//! Scalars that a GPU reads in queue order, so that the host need not wait for them.
//!
//! The description of the work then holds a stand-in: a NaN that carries the scalar's address. It equals neither 0 nor 1, so
//! the work is planned for the general case, and the kernels tell the special ones once they have read the scalar. If the call
//! turns out not to run on a GPU that reaches its scalars, it starts again, and the host reads them.

use crate::Arguments;
use crate::row::{Kind, Routine};
use invar_base::{Access, Addr, Error, Footprint, Operand, Result, Scalar};
use invar_runtime::{Call, Device, Needs};

/// # Safety
/// The arguments follow the routine's row. The memory that they describe is valid for as long as the lifetime rule
/// demands, and no entry's output shares an element with another entry.
pub type EntryPoint = unsafe fn(&mut Call, &mut Arguments) -> Result<()>;

/// A scalar that only kernels may read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LateScalar {
    pub addr: Addr,
    /// Whether a real number is stored there, whatever the call's type is.
    pub is_real: bool,
    /// Whether the conjugate of the stored number is meant.
    pub is_conjugated: bool,
}

impl LateScalar {
    /// The bits of a stand-in's imaginary part, with these two flags. `kernels/blas/batch.cl` has them too.
    const MARK: u64 = 0x7ff8_1a7e_5ca1_a400;
    const REAL: u64 = 1;
    const CONJUGATED: u64 = 2;

    pub fn stand_in(self) -> Scalar {
        let flags = (Self::REAL * u64::from(self.is_real)) | (Self::CONJUGATED * u64::from(self.is_conjugated));
        Scalar::new(f64::from_bits(self.addr.0 as u64), f64::from_bits(Self::MARK | flags))
    }

    /// What `value` stands in for, if anything.
    #[inline(always)]
    pub fn of(value: Scalar) -> Option<Self> {
        let flags = value.im.to_bits() ^ Self::MARK;
        (flags <= Self::REAL | Self::CONJUGATED).then(|| Self {
            addr: Addr(value.re.to_bits() as usize),
            is_real: flags & Self::REAL != 0,
            is_conjugated: flags & Self::CONJUGATED != 0,
        })
    }

    /// A caller's number, or another NaN if it happens to look like a stand-in.
    #[inline(always)]
    pub(crate) fn genuine(value: Scalar) -> Scalar {
        if Self::of(value).is_some() { Scalar::new(value.re, f64::NAN) } else { value }
    }

    /// The conjugate of a number or of a stand-in.
    pub fn conjugate(value: Scalar) -> Scalar {
        match Self::of(value) {
            Some(late) => Self { is_conjugated: !late.is_conjugated, ..late }.stand_in(),
            None => Self::genuine(value.conj()),
        }
    }

    /// What work that cannot leave its scalars to a kernel fails with, having written nothing. No caller ever sees it.
    #[cold]
    pub fn refusal() -> Error {
        Error::argument("a scalar", "must be read by the host")
    }
}

/// Runs a strided call of the routine `row`, and leaves its scalars to the GPU if they are within its reach.
///
/// # Safety
/// As for `run`. The scalars are valid for as long as the operands are.
#[inline(always)]
pub unsafe fn run_with_late_scalars(
    call: &mut Call,
    row: &Routine,
    arguments: &mut Arguments,
    run: EntryPoint,
) -> Result<()> {
    if call.gpu_in_use() && mark_late_scalars(call, row, arguments) {
        // SAFETY: this function has the same contract.
        match unsafe { run(call, arguments) } {
            // Such an error comes before anything is written. Even a null operand may be right, if its scalar is 0.
            Err(error) if error.argument_name().is_some() => {}
            outcome => return outcome,
        }
        arguments.list.iter_mut().for_each(|argument| argument.is_late = false);
    }
    // SAFETY: as above.
    unsafe { run(call, arguments) }
}

/// Returns whether there are any. A bad scalar is left for validation to report.
#[inline(never)]
fn mark_late_scalars(call: &mut Call, row: &Routine, arguments: &mut Arguments) -> bool {
    let dtype = arguments.types.data;
    let mut has_any = false;
    for (parameter, argument) in row.parameters.iter().zip(arguments.list.iter_mut()) {
        let footprint = match parameter.kind {
            Kind::Scalar => Footprint::contiguous(dtype.size()),
            Kind::RealScalar => Footprint::contiguous(dtype.real().size()),
            _ => continue,
        };
        let scalar = Operand { name: parameter.name, addr: argument.addr(), footprint, access: Access::Read };
        let located = scalar.checked(dtype.real().size()).and_then(|scalar| call.locate_control(scalar, 1));
        argument.is_late = located.is_ok_and(|located| {
            let device = located.place.owner.and_then(|gpu| call.choose(Device::Gpu(gpu), Needs::COPIES).ok());
            device.is_some_and(|device| device != Device::Cpu && located.place.is_reachable_from(device))
        });
        has_any |= argument.is_late;
    }
    has_any
}

#[test]
fn a_stand_in_is_no_number_and_no_number_is_a_stand_in() {
    let late = LateScalar { addr: Addr(0x7f00_1234_5678), is_real: true, is_conjugated: false };
    assert_eq!(LateScalar::of(late.stand_in()), Some(late));
    assert_eq!(
        LateScalar::of(LateScalar::conjugate(late.stand_in())),
        Some(LateScalar { is_conjugated: true, ..late })
    );
    assert_eq!(LateScalar::of(LateScalar::genuine(late.stand_in())), None);
    assert_eq!(LateScalar::of(LateScalar::conjugate(late.stand_in().conj())), None);
}
