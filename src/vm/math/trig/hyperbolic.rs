//! The hyperbolic functions, which share the exponential's reduction, and their inverses, which are logarithms of
//! pairs.

use invar_vm_core::coefficients::{exp as series, inverse};
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::exponent::{Exponent, exp_anywhere_times, limit, twice_sinh_cosh};
use invar_vm_core::reduction::factors::Factors;
use invar_vm_core::reduction::roots::rough_sqrt;

/// With x = n·ln 2 + r, returns sinh and cosh of the first term, and then those of r. This is for LA and EP.
#[inline(always)]
fn addends<L: Lanes, M: Mode>(x: V<L>) -> [V<L>; 4] {
    let [r, up, down] = Exponent::<L, M>::halves(x);
    let square = r * r;
    let sinh = up - down;
    let cosh = up + down;
    let odd = (square * r).fma(series::SINH.at::<L, M>(square), r);
    let even = square.fma(series::COSH.at::<L, M>(square), 1.0);
    [sinh, cosh, odd, even]
}

/// Half of e^|x|, which is both |sinh x| and cosh x beyond the exponential's limit.
#[inline(always)]
fn half_exp<L: Lanes>(x: V<L>) -> V<L> {
    exp_anywhere_times(Pair::of(x.abs()), Pair::of(0.5))
}

/// sinh x, by the addition formula from whole steps and the offset, which loses nothing near 0.
///
/// - `sSinh`: HA < 1 ulp (0.57 found), LA < 4 (2.46), EP < 2^12 (2.4e+03).
/// - `dSinh`: HA < 1 ulp (0.50 found), LA < 4 (2.50), EP < 2^26 (6.2e+05).
pub static SINH: Variants = Variants::three_modes::<Sinh, _, _>();

struct Sinh;

impl Unary for Sinh {
    const FAULTS: Faults = Faults::OVERFLOW;
    const FOURFOLD_SINGLE: bool = true;
    const FOURFOLD_DOUBLE: bool = true;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let y = if M::ROUGH {
            let [sinh, cosh, odd, even] = addends::<L, M>(x.abs());
            sinh.fma(even, cosh * odd).times_sign(x)
        } else {
            let [twice_sinh, _] = twice_sinh_cosh::<L, M>(x.abs());
            twice_sinh.value() * V::of(0.5).times_sign(x)
        };
        (y, x.abs().lt(limit::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        half_exp(x).times_sign(x)
    }
}

/// cosh x. HA adds e^x and e^-x, which share one reduction. LA and EP use the addition formula.
///
/// - `sCosh`: HA < 1 ulp (0.57 found), LA < 4 (2.62), EP < 2^12 (1.8e+03).
/// - `dCosh`: HA < 1 ulp (0.54 found), LA < 4 (2.31), EP < 2^26 (4.5e+05).
pub static COSH: Variants = Variants::three_modes::<Cosh, _, _>();

struct Cosh;

impl Unary for Cosh {
    const FAULTS: Faults = Faults::OVERFLOW;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let holds = x.abs().lt(limit::<L>());
        if !M::HIGH {
            let [sinh, cosh, odd, even] = addends::<L, M>(x.abs());
            return (cosh.fma(even, sinh * odd), holds);
        }
        let exponent = Exponent::<L, M>::of(x.abs());
        let up = exponent.power();
        let down = exponent.negated().power();
        let r = exponent.offset;
        let square = r * r;
        let odd = (square * r).fma(series::SINH.at::<L, M>(square), r);
        let curve = series::COSH.at::<L, M>(square);
        // Nothing cancels, so each exponential needs only its leading part to be exact.
        let twice = Pair::<L, M>::ordered_sum(up.value, down.value)
            .plus_small(down.value, square.fma(curve, down.relative_error) - odd)
            .plus_small(up.value, square.fma(curve, up.relative_error) + odd);
        (twice.value() * 0.5, holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        half_exp(x)
    }
}

/// tanh x, as t / (t + 2) with t = e^(2x) - 1. In single precision, HA and EP use a table of polynomials instead.
///
/// - `sTanh`: HA < 1 ulp (0.55 found), LA < 4 (2.57), EP < 2^12 (2.5e+03).
/// - `dTanh`: HA < 1 ulp (0.51 found), LA < 4 (2.15), EP < 2^26 (1.7e+06).
pub static TANH: Variants = Variants::three_modes::<Tanh, _, _>();

struct Tanh;

impl Unary for Tanh {
    const FAULTS: Faults = Faults::NONE;
    const FOURFOLD_DOUBLE: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        // Beyond this the result rounds to 1.
        let size = V::of(by_type::<L, _>(9.1, 19.1)).min(x.abs());
        let y = if M::HIGH && !L::DOUBLE {
            series::TANH.at::<L, M>(size).value()
        } else if M::ROUGH && !L::DOUBLE {
            V::of(1.0).min(series::TANH.at::<L, M>(size).value())
        } else {
            let top = Exponent::<L, M>::of(size + size).exp_minus_one().normalized();
            let bottom =
                if M::HIGH { Pair::ordered_sum(top.hi.max(2.0), top.hi.min(2.0)) } else { Pair::of(top.hi + 2.0) };
            top.over(bottom.corrected(top.lo)).value()
        };
        (y.times_sign(x), Mask::always())
    }
}

/// Beyond this, the square under the root could overflow.
#[inline(always)]
fn large<L: Lanes>() -> f64 {
    two_to(L::BIAS / 2 - 1)
}

/// ln 2x, for a large `x`.
#[inline(always)]
fn ln_twice<L: Lanes>(x: V<L>) -> V<L> {
    x.is_finite().select(Factors::<L, Ha>::of_any(x).doubled(1.0).ln().value(), x)
}

/// ln(larger + smaller). EP rounds the sum first, so there it must not be near 1.
#[inline(always)]
fn ln_of_sum<L: Lanes, M: Mode>(larger: Pair<L, M>, smaller: Pair<L, M>) -> V<L> {
    if M::ROUGH {
        return Factors::<L, M>::of(larger.hi + smaller.hi).ln().value();
    }
    Factors::<L, M>::of_pair(larger.in_mode::<Ha>().plus_smaller(smaller.in_mode())).ln().value()
}

/// asinh x: an odd series near 0, and ln(|x| + √(x² + 1)) beyond.
///
/// - `sAsinh`: HA < 1 ulp (0.53 found), LA < 4 (2.89), EP < 2^12 (8.2e+02).
/// - `dAsinh`: HA < 1 ulp (0.52 found), LA < 4 (2.49), EP < 2^26 (6.8e+06).
pub static ASINH: Variants = Variants::three_modes::<Asinh, _, _>();

struct Asinh;

impl Unary for Asinh {
    const FAULTS: Faults = Faults::NONE;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        /// For HA, LA and EP.
        const SERIES_BELOW: [f64; 3] = [1.0 / 16.0, 1.0 / 2.0, 1.0 / 64.0];
        let size = x.abs();
        let square = x * x;
        let near_zero = (square * size).fma(inverse::ASINH.at::<L, M>(square), size);
        let formula = ln_of_sum(Pair::<L, M>::fma(x, x, 1.0).sqrt(), Pair::of(size));
        let y = size.lt(SERIES_BELOW[M::INDEX]).select(near_zero, formula);
        (y.times_sign(x), size.lt(large::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        ln_twice(x.abs()).times_sign(x)
    }
}

/// acosh x, as ln(x + √(x² - 1)). The square is not rounded before the 1 is taken from it.
///
/// - `sAcosh`: HA < 1 ulp (0.52 found), LA < 4 (2.76), EP < 2^12 (1.1e+03).
/// - `dAcosh`: HA < 1 ulp (0.50 found), LA < 4 (1.82), EP < 2^26 (2.5e+07).
pub static ACOSH: Variants = Variants::three_modes::<Acosh, _, _>();

struct Acosh;

impl Unary for Acosh {
    const FAULTS: Faults = Faults::DOMAIN;
    const IDLE: f64 = 2.0;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let square = Pair::<L, M>::product(x, x);
        let radicand = if M::HIGH { Pair::ordered_sum(square.hi - 1.0, square.lo) } else { Pair::of(x.fma(x, -1.0)) };
        let root = if M::ROUGH { Pair::of(rough_sqrt(radicand.hi)) } else { radicand.sqrt() };
        (ln_of_sum(Pair::<L, M>::of(x), root), x.within(1.0, large::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        x.lt(1.0).select(NAN, ln_twice(x))
    }
}

/// atanh x, as half of ln(1 + 2x / (1 - x)). EP takes the logarithm of (1 + x) / (1 - x), or x itself near 0.
///
/// - `sAtanh`: HA < 1 ulp (0.57 found), LA < 4 (3.49), EP < 2^12 (8.1e+02).
/// - `dAtanh`: HA < 1 ulp (0.51 found), LA < 4 (1.93), EP < 2^26 (2.8e+06).
pub static ATANH: Variants = Variants::three_modes::<Atanh, _, _>();

struct Atanh;

impl Unary for Atanh {
    const FAULTS: Faults = Faults::POLES;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let size = x.abs();
        let twice = size + size;
        let gap = Pair::<L, M>::ordered_sum(1.0, -size);
        if M::ROUGH {
            let ln = Factors::<L, M>::of((1.0 + size) / gap.hi).ln().value();
            let is_linear = size.lt(two_to(by_type::<L, _>(-8, -15)));
            return (is_linear.select(size, ln * 0.5).times_sign(x), size.lt(1.0));
        }
        // LA writes the ratio as 2x + 2x·x / (1 - x), so that rounding errors touch only the smaller term.
        let ratio = if M::HIGH { Pair::of(twice).over(gap) } else { Pair::fma(twice, size / gap.hi, twice) };
        let ln = Factors::<L, M>::of_pair(Pair::ordered_sum(1.0, ratio.hi).corrected(ratio.lo)).ln().value();
        (ln * V::of(0.5).times_sign(x), size.lt(1.0))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        x.abs().eq(1.0).select(x * INFINITY, NAN)
    }
}
