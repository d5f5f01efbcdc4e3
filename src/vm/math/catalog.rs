//! Which code serves each function, type and mode. A mode shares a more accurate one's where it would gain little.

use super::complex::{self, Mirrored};
use super::function::{Ep, Ha, La};
use super::real::angle::{Parts, Radians};
use super::real::*;
use super::variant::{Backend, Choice};
use crate::problem::{Accuracy, Function, Routine};
use invar_base::DataType;

/// `None` if the function does not exist for the type.
#[inline]
pub fn choose<B: Backend>(routine: Routine, backend: B) -> Option<B::Output> {
    let choice = Choice { backend, double: routine.dtype.real() == DataType::F64, accuracy: routine.accuracy };
    if routine.dtype.is_complex() { for_complex(routine.function, choice) } else { for_real(routine.function, choice) }
}

#[inline]
fn for_real<B: Backend>(function: Function, choice: Choice<B>) -> Option<B::Output> {
    use Function::*;
    Some(match function {
        Add => choice.one_mode(arithmetic::Add),
        Sub => choice.one_mode(arithmetic::Sub),
        Mul => choice.one_mode(arithmetic::Mul),
        Div => choice.one_mode(arithmetic::Div),
        Fma => choice.one_mode(arithmetic::Fma),
        Sqr => choice.one_mode(arithmetic::Sqr),
        Inv => choice.one_mode(arithmetic::Inv),
        Abs => choice.one_mode(arithmetic::Abs),
        Copy => choice.one_mode(arithmetic::Identity),
        Floor => choice.one_mode(arithmetic::Floor),
        Ceil => choice.one_mode(arithmetic::Ceil),
        Trunc => choice.one_mode(arithmetic::Trunc),
        Round => choice.one_mode(arithmetic::Round),
        Rint | NearbyInt => choice.one_mode(arithmetic::Rint),
        Modf => choice.one_mode(arithmetic::Modf),
        Frac => choice.one_mode(arithmetic::Frac),
        CopySign => choice.one_mode(arithmetic::CopySign),
        NextAfter => choice.one_mode(arithmetic::NextAfter),
        Fdim => choice.one_mode(arithmetic::Fdim),
        Fmax => choice.one_mode(arithmetic::Fmax),
        Fmin => choice.one_mode(arithmetic::Fmin),
        MaxMag => choice.one_mode(arithmetic::MaxMag),
        MinMag => choice.one_mode(arithmetic::MinMag),
        Logb => choice.one_mode(arithmetic::Logb),
        LinearFrac => choice.two_modes(linear_fraction::LinearFrac),
        Fmod => choice.one_mode(remainder::Fmod),
        Remainder => choice.one_mode(remainder::Remainder),
        Sqrt => choice.one_mode(root::Sqrt),
        InvSqrt => choice.three_modes(root::InvSqrt),
        Cbrt => choice.three_modes(root::CubeRoot::<1>),
        InvCbrt => choice.three_modes(root::CubeRoot::<-1>),
        Pow2o3 => choice.three_modes(root::CubeRoot::<2>),
        Pow3o2 => choice.three_modes(root::Pow3o2),
        Hypot => choice.three_modes(root::Hypot),
        Pow => choice.three_modes(pow::Pow::<0>),
        Powx => choice.three_modes(pow::Pow::<1>),
        Powr => choice.three_modes(pow::Powr),
        Exp => choice.three_modes(exp::Exp),
        Exp2 => choice.three_modes(exp::ExpBase::<2>),
        Exp10 => choice.three_modes(exp::ExpBase::<10>),
        Expm1 => choice.three_modes(exp::Expm1),
        Ln => choice.three_modes(log::Ln),
        Log2 => choice.three_modes(log::LogBase::<2>),
        Log10 => choice.three_modes(log::LogBase::<10>),
        Log1p => choice.three_modes(log::Log1p),
        Sin => choice.three_modes(trig::Sin(Radians)),
        Cos => choice.three_modes(trig::Cos(Radians)),
        SinCos => choice.three_modes(trig::SinCos(Radians)),
        Tan => choice.three_modes(trig::Tan(Radians)),
        Sinpi => choice.three_modes(trig::Sin(Parts::<1>)),
        Cospi => choice.three_modes(trig::Cos(Parts::<1>)),
        SinCospi => choice.two_modes(trig::SinCos(Parts::<1>)),
        Tanpi => choice.two_modes(trig::Tan(Parts::<1>)),
        Sind => choice.two_modes(trig::Sin(Parts::<180>)),
        Cosd => choice.two_modes(trig::Cos(Parts::<180>)),
        Tand => choice.two_modes(trig::Tan(Parts::<180>)),
        Asin => choice.three_modes(inverse_trig::Asin::<false>),
        Acos => choice.three_modes(inverse_trig::Acos::<false>),
        Atan => choice.three_modes(inverse_trig::Atan::<false>),
        Atan2 => choice.three_modes(inverse_trig::Atan2::<false>),
        Asinpi => choice.three_modes(inverse_trig::Asin::<true>),
        Acospi => choice.three_modes(inverse_trig::Acos::<true>),
        Atanpi => choice.two_modes(inverse_trig::Atan::<true>),
        Atan2pi => choice.two_modes(inverse_trig::Atan2::<true>),
        Sinh => choice.three_modes(hyperbolic::Sinh),
        Cosh => choice.three_modes(hyperbolic::Cosh),
        Tanh => choice.three_modes(hyperbolic::Tanh),
        Asinh => choice.three_modes(hyperbolic::Asinh),
        Acosh => choice.three_modes(hyperbolic::Acosh),
        Atanh => choice.three_modes(hyperbolic::Atanh),
        Erf => choice.three_modes(erf::Erf),
        Erfc => choice.three_modes(erf::Tail::<false>),
        CdfNorm => choice.three_modes(erf::Tail::<true>),
        Erfcx => choice.two_modes(erf::Erfcx),
        ErfInv => choice.three_modes(erf_inverse::ErfInv),
        ErfcInv => choice.three_modes(erf_inverse::ErfcInv),
        CdfNormInv => choice.three_modes(erf_inverse::CdfNormInv),
        LGamma => choice.widened(gamma::LGamma, Ep),
        TGamma => choice.widened(gamma::TGamma, Ep),
        ExpInt1 => choice.widened(exp_integral::ExpInt1, Ep),
        I0 => choice.widened(bessel_i::BesselI::<0>, Ep),
        I1 => choice.widened(bessel_i::BesselI::<1>, Ep),
        J0 => choice.widened(bessel::Bessel::<false, 0>, Ha),
        J1 => choice.widened(bessel::Bessel::<false, 1>, Ha),
        Y0 => choice.widened(bessel::Bessel::<true, 0>, Ha),
        Y1 => choice.widened(bessel::Bessel::<true, 1>, Ha),
        Jn => choice.widened(bessel_order::BesselOrder::<false>, La),
        Yn => choice.widened(bessel_order::BesselOrder::<true>, Ha),
        Conj | MulByConj | Arg | CIS => return None,
    })
}

#[inline]
fn for_complex<B: Backend>(function: Function, choice: Choice<B>) -> Option<B::Output> {
    use Function::*;
    use complex::inverse::{ACOS, ACOSH, ASIN};
    use complex::{arithmetic, exp, inverse, log};
    let (single, high, rough) =
        (!choice.double, choice.accuracy == Accuracy::High, choice.accuracy == Accuracy::Enhanced);
    Some(match function {
        Add => choice.one_mode(arithmetic::Add),
        Sub => choice.one_mode(arithmetic::Sub),
        Conj => choice.one_mode(arithmetic::Conj),
        Copy => choice.one_mode(arithmetic::Identity),
        Mul => choice.two_modes(arithmetic::Mul::<false>),
        MulByConj => choice.two_modes(arithmetic::Mul::<true>),
        Abs => choice.two_modes(arithmetic::Polar::<false>),
        Arg => choice.two_modes(arithmetic::Polar::<true>),
        Div if single && rough => choice.single(arithmetic::Div, La),
        Div => choice.widened(arithmetic::Div, La),
        Sqrt if single && !high => choice.single(arithmetic::Sqrt, La),
        Sqrt if !high => choice.double(arithmetic::Sqrt, La),
        Sqrt => choice.widened(arithmetic::Sqrt, La),
        CIS => choice.two_modes(exp::Cis),
        Exp if !single && !high => choice.double(exp::Exp, La),
        Exp => choice.widened(exp::Exp, Ep),
        Sinh => choice.widened(exp::Hyperbolic::<false>, La),
        Cosh => choice.widened(exp::Hyperbolic::<true>, La),
        Tanh => choice.widened(exp::Tanh, La),
        Sin => choice.widened(Mirrored::<_, true>(exp::Hyperbolic::<false>), La),
        Cos => choice.widened(Mirrored::<_, false>(exp::Hyperbolic::<true>), La),
        Tan => choice.widened(Mirrored::<_, true>(exp::Tanh), La),
        Ln if single && rough => choice.single(log::Ln::<false>, Ep),
        Ln if single && !high => choice.widened(log::Ln::<false>, Ep),
        Ln => choice.widened(log::Ln::<false>, La),
        Log10 => choice.widened(log::Ln::<true>, La),
        Pow => choice.widened(log::Pow::<0>, La),
        Powx => choice.widened(log::Pow::<2>, La),
        Asin => choice.widened(inverse::Arc::<ASIN>, La),
        Acos => choice.widened(inverse::Arc::<ACOS>, La),
        Acosh => choice.widened(inverse::Arc::<ACOSH>, La),
        Asinh => choice.widened(Mirrored::<_, true>(inverse::Arc::<ASIN>), La),
        Atanh => choice.widened(inverse::Atanh, La),
        Atan => choice.widened(Mirrored::<_, true>(inverse::Atanh), La),
        _ => return None,
    })
}
