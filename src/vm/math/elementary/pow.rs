//! Powers, as e^(b ln a). The exponential magnifies the logarithm's error, so that has ten bits to spare.

use invar_vm_core::prelude::*;
use invar_vm_core::reduction::exponent::{Exponent, exp_anywhere, limit};
use invar_vm_core::reduction::factors::Factors;

pub(crate) const POWER_FAULTS: Faults = Faults { at_zero: fault::DOMAIN, ..Faults::OVERFLOW };

/// Returns a^b and b ln a, for a positive normal `a`.
#[inline(always)]
fn power<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, V<L>) {
    if M::ROUGH {
        let exponent = Factors::<L, La>::of(a).ln_for_rough_power() * b;
        return (Exponent::<L, M>::of(exponent).exp(), exponent);
    }
    let exponent = Factors::<L, Ha>::of(a).precise_ln::<M>().times_value(b);
    (Exponent::<L, M>::of_pair(exponent).exp(), exponent.hi)
}

/// e^(b ln a), for any `b` and any `a` that is not negative. 0 times infinity is NaN.
#[inline(always)]
pub(crate) fn power_anywhere<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
    L::outline(
        #[inline(always)]
        || {
            let special = Pair::of(a.eq(0.0).select(-INFINITY, a));
            let ln = special.unless(
                a.gt(0.0) & a.is_finite(),
                #[inline(always)]
                || Factors::of_any(a).precise_ln::<Ha>(),
            );
            exp_anywhere(ln.times_value(b))
        },
    )
}

/// -1 to the power `b`, which is NaN unless `b` is an integer.
#[inline(always)]
fn minus_one_to<L: Lanes>(b: V<L>) -> V<L> {
    let half = b * 0.5;
    let is_whole = b.trunc().eq(b);
    let is_even = half.trunc().eq(half);
    is_whole.select(is_even.select(1.0, -1.0), NAN)
}

/// a^b. The power of a negative base is that of its magnitude, times -1 to the power b.
///
/// - `sPow`: HA < 1 ulp (0.76 found), LA < 4 (0.90), EP < 2^12 (1.8e+03).
/// - `dPow`: HA < 1 ulp (0.73 found), LA < 4 (0.96), EP < 2^26 (2.3e+07).
pub static POW: Variants = Variants::three_modes::<Pow<ArrayExponent>, _, _>();

/// [`POW`], with one exponent for every element. Some exponents have [code of their own](crate::fixed_power).
///
/// - `sPowx`: HA < 1 ulp (0.74 found), LA < 4 (1.00), EP < 2^12 (1.8e+03).
/// - `dPowx`: HA < 1 ulp (0.54 found), LA < 4 (0.91), EP < 2^26 (2.3e+07).
pub static POWX: Variants = Variants::three_modes::<Pow<ScalarExponent>, _, _>();

struct Pow<E>(PhantomData<E>);

impl<E: ExponentForm> Binary for Pow<E> {
    const SCALARS: usize = if E::IS_SCALAR { 1 } else { 0 };
    const IDLE: f64 = 1.0;
    const FAULTS: Faults = POWER_FAULTS;
    const FOURFOLD_SINGLE: bool = true;
    const FOURFOLD_DOUBLE: bool = true;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>) {
        let (y, exponent) = power::<L, M>(a.abs(), b);
        let y = y.unless(
            a.has_sign(),
            #[inline(always)]
            || y * minus_one_to(b),
        );
        let in_range = a.abs().within(L::MIN_NORMAL, L::MAX) & exponent.abs().lt(limit::<L>());
        (y, in_range & y.eq(y))
    }

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        let sign = a.has_sign().select(minus_one_to(b), 1.0);
        // A negative zero or infinity has a power for any exponent.
        let sign = (sign.is_nan() & (a.eq(0.0) | a.is_infinite())).select(1.0, sign);
        let is_one = a.eq(1.0) | b.eq(0.0) | a.eq(-1.0) & b.is_infinite();
        is_one.select(1.0, power_anywhere(a.abs(), b) * sign)
    }

    #[inline(always)]
    fn fault<L: Lanes>(a: V<L>, b: V<L>, _: V<L>, usual: V<L>) -> V<L> {
        (a.eq(0.0) & b.lt(0.0)).select(f64::from(fault::DOMAIN), usual)
    }
}

/// a^b, for a base that is not negative. Unlike [`POW`], it gives NaN wherever e^(b ln a) does.
///
/// - `sPowr`: HA < 1 ulp (0.74 found), LA < 4 (0.96), EP < 2^12 (1.8e+03).
/// - `dPowr`: HA < 1 ulp (0.64 found), LA < 4 (0.99), EP < 2^26 (2.4e+07).
pub static POWR: Variants = Variants::three_modes::<Powr, _, _>();

struct Powr;

impl Binary for Powr {
    const FAULTS: Faults = Faults { nan: 0, at_zero: 0, ..Faults::RANGE };
    const FOURFOLD_SINGLE: bool = true;
    const FOURFOLD_DOUBLE: bool = true;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>) {
        let (y, exponent) = power::<L, M>(a, b);
        (y, a.within(L::MIN_NORMAL, L::MAX) & exponent.abs().lt(limit::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        a.lt(0.0).select(NAN, power_anywhere(a, b))
    }

    #[inline(always)]
    fn fault<L: Lanes>(a: V<L>, b: V<L>, _: V<L>, usual: V<L>) -> V<L> {
        (a.lt(0.0) & b.eq(b)).select(f64::from(fault::DOMAIN), usual)
    }
}
