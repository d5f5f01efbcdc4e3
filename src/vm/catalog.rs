//! Finds the code of each function. The crates in `math` hold it.

use crate::problem::{Computation, Function, Routine};
use invar_base::{Addr, DataType};
use invar_vm_complex as complex;
use invar_vm_core::{Variant, Variants};
use invar_vm_elementary as elementary;
pub use invar_vm_elementary::fixed_power::FixedPower;
use invar_vm_special as special;
use invar_vm_trig as trig;

/// The code that stands in for a real `Powx` with this computation's exponent, if there is any.
#[inline]
pub fn fixed_power(work: &Computation) -> Option<&'static FixedPower> {
    let is_real_powx = work.routine.function == Function::Powx && !work.routine.dtype.is_complex();
    is_real_powx.then(|| FixedPower::for_scalar(work.scalars[0].re.to_bits(), work.routine.dtype == DataType::F32))?
}

/// The same for a `Powx` whose exponent is in memory.
///
/// # Safety
/// `exponent` is aligned, and holds a value of this type.
pub unsafe fn fixed_power_at(dtype: DataType, exponent: Addr) -> Option<&'static FixedPower> {
    // SAFETY: each arm reads the bits of one such value.
    unsafe {
        match dtype {
            DataType::F32 => FixedPower::for_single(*exponent.as_ptr()),
            DataType::F64 => FixedPower::for_scalar(*exponent.as_ptr(), false),
            DataType::C32 | DataType::C64 => None,
        }
    }
}

/// The routine's code, or that of the fixed `power` which stands in for it.
///
/// # Panics
/// If the function does not exist for the routine's type.
pub fn variant(routine: Routine, power: Option<&FixedPower>) -> &'static Variant {
    if let Some(power) = power {
        return match routine.dtype {
            DataType::F32 => power.single,
            DataType::F64 => power.double,
            DataType::C32 | DataType::C64 => unreachable!("only real powers are fixed"),
        };
    }
    let variants = match routine.dtype {
        DataType::F32 => real_variants(routine.function).map(|variants| &variants.single),
        DataType::F64 => real_variants(routine.function).map(|variants| &variants.double),
        DataType::C32 => complex_variants(routine.function).map(|variants| &variants.single),
        DataType::C64 => complex_variants(routine.function).map(|variants| &variants.double),
    };
    variants.expect("the function exists for the type")[routine.accuracy as usize]
}

fn real_variants(function: Function) -> Option<&'static Variants> {
    use Function::*;
    Some(match function {
        Add => &elementary::arithmetic::ADD,
        Sub => &elementary::arithmetic::SUB,
        Mul => &elementary::arithmetic::MUL,
        Div => &elementary::arithmetic::DIV,
        Fma => &elementary::arithmetic::FMA,
        Sqr => &elementary::arithmetic::SQR,
        Inv => &elementary::arithmetic::INV,
        Abs => &elementary::arithmetic::ABS,
        LinearFrac => &elementary::linear_fraction::LINEAR_FRAC,
        Fmod => &elementary::remainder::FMOD,
        Remainder => &elementary::remainder::REMAINDER,
        Sqrt => &elementary::root::SQRT,
        InvSqrt => &elementary::root::INV_SQRT,
        Cbrt => &elementary::root::CBRT,
        InvCbrt => &elementary::root::INV_CBRT,
        Pow2o3 => &elementary::root::POW2O3,
        Pow3o2 => &elementary::root::POW3O2,
        Pow => &elementary::pow::POW,
        Powx => &elementary::pow::POWX,
        Powr => &elementary::pow::POWR,
        Hypot => &elementary::root::HYPOT,
        Exp => &elementary::exp::EXP,
        Exp2 => &elementary::exp::EXP2,
        Exp10 => &elementary::exp::EXP10,
        Expm1 => &elementary::exp::EXPM1,
        Ln => &elementary::log::LN,
        Log2 => &elementary::log::LOG2,
        Log10 => &elementary::log::LOG10,
        Log1p => &elementary::log::LOG1P,
        Logb => &elementary::arithmetic::LOGB,
        Sin => &trig::circular::SIN,
        Cos => &trig::circular::COS,
        SinCos => &trig::circular::SIN_COS,
        Tan => &trig::circular::TAN,
        Asin => &trig::inverse::ASIN,
        Acos => &trig::inverse::ACOS,
        Atan => &trig::inverse::ATAN,
        Atan2 => &trig::inverse::ATAN2,
        Sinpi => &trig::circular::SINPI,
        Cospi => &trig::circular::COSPI,
        SinCospi => &trig::circular::SIN_COSPI,
        Tanpi => &trig::circular::TANPI,
        Asinpi => &trig::inverse::ASINPI,
        Acospi => &trig::inverse::ACOSPI,
        Atanpi => &trig::inverse::ATANPI,
        Atan2pi => &trig::inverse::ATAN2PI,
        Sind => &trig::circular::SIND,
        Cosd => &trig::circular::COSD,
        Tand => &trig::circular::TAND,
        Sinh => &trig::hyperbolic::SINH,
        Cosh => &trig::hyperbolic::COSH,
        Tanh => &trig::hyperbolic::TANH,
        Asinh => &trig::hyperbolic::ASINH,
        Acosh => &trig::hyperbolic::ACOSH,
        Atanh => &trig::hyperbolic::ATANH,
        Erf => &special::erf::ERF,
        Erfc => &special::erf::ERFC,
        Erfcx => &special::erf::ERFCX,
        CdfNorm => &special::erf::CDF_NORM,
        ErfInv => &special::erf_inverse::ERF_INV,
        ErfcInv => &special::erf_inverse::ERFC_INV,
        CdfNormInv => &special::erf_inverse::CDF_NORM_INV,
        LGamma => &special::gamma::LGAMMA,
        TGamma => &special::gamma::TGAMMA,
        ExpInt1 => &special::exp_integral::EXP_INT1,
        I0 => &special::bessel_i::I0,
        I1 => &special::bessel_i::I1,
        J0 => &special::bessel::J0,
        J1 => &special::bessel::J1,
        Jn => &special::bessel_order::JN,
        Y0 => &special::bessel::Y0,
        Y1 => &special::bessel::Y1,
        Yn => &special::bessel_order::YN,
        Floor => &elementary::arithmetic::FLOOR,
        Ceil => &elementary::arithmetic::CEIL,
        Trunc => &elementary::arithmetic::TRUNC,
        Round => &elementary::arithmetic::ROUND,
        NearbyInt => &elementary::arithmetic::RINT,
        Rint => &elementary::arithmetic::RINT,
        Modf => &elementary::arithmetic::MODF,
        Frac => &elementary::arithmetic::FRAC,
        CopySign => &elementary::arithmetic::COPY_SIGN,
        NextAfter => &elementary::arithmetic::NEXT_AFTER,
        Fdim => &elementary::arithmetic::FDIM,
        Fmax => &elementary::arithmetic::FMAX,
        Fmin => &elementary::arithmetic::FMIN,
        MaxMag => &elementary::arithmetic::MAX_MAG,
        MinMag => &elementary::arithmetic::MIN_MAG,
        Copy => &elementary::arithmetic::COPY,
        Conj | MulByConj | Arg | CIS => return None,
    })
}

fn complex_variants(function: Function) -> Option<&'static Variants> {
    use Function::*;
    Some(match function {
        Add => &complex::arithmetic::ADD,
        Sub => &complex::arithmetic::SUB,
        Mul => &complex::arithmetic::MUL,
        Div => &complex::arithmetic::DIV,
        Abs => &elementary::root::COMPLEX_ABS,
        Conj => &complex::arithmetic::CONJ,
        MulByConj => &complex::arithmetic::MUL_BY_CONJ,
        Arg => &trig::inverse::ARG,
        Sqrt => &complex::arithmetic::SQRT,
        Pow => &complex::log::POW,
        Powx => &complex::log::POWX,
        Exp => &complex::exp::EXP,
        Ln => &complex::log::LN,
        Log10 => &complex::log::LOG10,
        Sin => &complex::exp::SIN,
        Cos => &complex::exp::COS,
        CIS => &trig::circular::CIS,
        Tan => &complex::exp::TAN,
        Asin => &complex::inverse::ASIN,
        Acos => &complex::inverse::ACOS,
        Atan => &complex::inverse::ATAN,
        Sinh => &complex::exp::SINH,
        Cosh => &complex::exp::COSH,
        Tanh => &complex::exp::TANH,
        Asinh => &complex::inverse::ASINH,
        Acosh => &complex::inverse::ACOSH,
        Atanh => &complex::inverse::ATANH,
        Copy => &complex::arithmetic::COPY,
        _ => return None,
    })
}
