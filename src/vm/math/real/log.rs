//! Logarithms.
//!
//! x = 2^k · m, with m from 47/64 to 47/32. A table of 16 gives c near 1/m, and -ln c. Then
//! ln x = k ln 2 - ln c + ln(1 + r), where r = m·c - 1 is below 0.05, and for HA exact.
//! Single-precision EP needs no table: m is from 2/3 to 4/3, and c is 1.

use crate::math::coefficients::constants::{LN_2, LN_2_SHORT, LOG2_E, LOG10_2, LOG10_E};
use crate::math::coefficients::log::{LOG1P, LOG1P_PRECISE, STEPS};
use crate::math::prelude::*;

/// A logarithm's argument, taken apart.
#[derive(Clone, Copy)]
pub struct Factors<L, M> {
    twos: V<L>,
    /// -ln c.
    step: Pair<L, M>,
    offset: Pair<L, M>,
}

impl<L: Lanes, M: Mode> Factors<L, M> {
    /// Also gives c, and k in the exponent field.
    #[inline(always)]
    fn with_divisor(x: V<L>) -> (Self, V<L>, Bits<L>) {
        let has_table = L::DOUBLE || !M::ROUGH;
        let position = x.bits() - L::Real::encode(if has_table { 47.0 / 64.0 } else { 2.0 / 3.0 });
        let field = position & (u64::MAX << L::FRACTION);
        let [inverse, hi, lo, _] = if has_table {
            STEPS.row::<L, M>(position, L::FRACTION - 4).columns(0)
        } else {
            [V::of(1.0), V::of(-0.0), V::of(-0.0), V::of(-0.0)]
        };
        let offset = Pair::of((x.bits() - field).value().fma(inverse, -1.0));
        (Self { twos: position.exponent(), step: Pair::new(hi, lo), offset }, inverse, field)
    }

    /// `x` is positive and normal.
    #[inline(always)]
    pub fn of(x: V<L>) -> Self {
        Self::with_divisor(x).0
    }

    /// `x` is positive and finite.
    #[inline(always)]
    pub fn of_any(x: V<L>) -> Self {
        let (fraction, exponent) = x.decompose();
        Self::of(fraction).doubled(exponent)
    }

    /// `x` is positive, with a normal reciprocal, and its low part is within a few units of the last place.
    #[inline(always)]
    pub fn of_pair(x: Pair<L, Ha>) -> Self {
        let (factors, inverse, field) = Self::with_divisor(x.hi);
        let lo = x.lo * (V::of(1.0).bits() - field).value();
        let offset = if M::HIGH {
            Pair::ordered_sum(factors.offset.hi, lo * inverse)
        } else {
            factors.offset.plus_small(lo, inverse)
        };
        Self { offset, ..factors }
    }

    /// The factors of 2^times · x.
    #[inline(always)]
    pub fn doubled(self, times: impl IntoLanes<L>) -> Self {
        Self { twos: self.twos + times, ..self }
    }

    /// All but the terms in r.
    #[inline(always)]
    fn coarse(self) -> Pair<L, M> {
        let [hi, lo, _] = if M::HIGH { LN_2_SHORT.parts::<L>() } else { LN_2.parts::<L>() };
        Pair::new(self.twos.fma(hi, self.step.hi), self.twos.fma(lo, self.step.lo))
    }

    /// All but the terms in r² and beyond.
    #[inline(always)]
    fn linear(self) -> Pair<L, M> {
        self.coarse().plus_smaller(self.offset)
    }

    #[inline(always)]
    pub fn ln(self) -> Pair<L, M> {
        let r = self.offset.hi;
        if M::ROUGH {
            return Pair::of(self.plus_series(self.coarse().hi));
        }
        self.linear().plus_small(r * r, LOG1P.at_with_square::<L, M>(r, r * r))
    }

    /// `lead` + ln(1 + r), in the fewest steps.
    #[inline(always)]
    fn plus_series(self, lead: V<L>) -> V<L> {
        let r = self.offset.hi;
        LOG1P.at::<L, M>(r).fma(r, 1.0).fma(r, lead)
    }

    /// The logarithm in a base, given that base's logarithms of 2 and e.
    #[inline(always)]
    fn in_base(self, two: f64, e: Pair<L, M>) -> V<L> {
        if M::HIGH {
            return self.ln().times_rounded(e);
        }
        let r = self.offset.hi;
        let ln = if M::ROUGH {
            self.plus_series(self.step.hi)
        } else {
            (r * r).fma(LOG1P.at_with_square::<L, M>(r, r * r), self.step.hi + r)
        };
        ln.fma(e.hi, self.twos * two)
    }

    /// For HA: [`Factors::precise_ln`] of what [`Self::of_pair`] gives, whose offset has a low part.
    #[inline(always)]
    pub fn precise_ln_of_pair(self) -> Pair<L, M> {
        let factors = Factors::<L, Ha> { twos: self.twos, step: self.step.in_mode(), offset: self.offset.in_mode() };
        factors.precise_ln::<Ha>().plus_small(-self.offset.hi, self.offset.lo).in_mode()
    }
}

impl<L: Lanes> Factors<L, La> {
    /// So precise that an exponential of any multiple of it meets EP.
    #[inline(always)]
    pub fn ln_for_rough_power(self) -> V<L> {
        let (r, lead) = (self.offset.hi, self.coarse().hi);
        if L::DOUBLE {
            LOG1P_PRECISE.at::<L, Ep>(r).fma(r, -0.5).fma(r, 1.0).fma(r, lead)
        } else {
            self.plus_series(lead)
        }
    }
}

impl<L: Lanes> Factors<L, Ha> {
    /// Normalized, and so precise that an exponential of any multiple of it meets mode `M`.
    #[inline(always)]
    pub fn precise_ln<M: Mode>(self) -> Pair<L, Ha> {
        let r = self.offset.hi;
        let (square, curve) = (Pair::<L, Ha>::product(r, r), LOG1P_PRECISE.at_with_square::<L, M>(r, r * r));
        let sum = if M::HIGH && L::DOUBLE {
            self.linear().plus_smaller(square.times(Pair::fma(r, curve, -0.5)))
        } else {
            let linear = self.linear();
            Pair::fma(square.hi, -0.5, linear.hi)
                .corrected(square.lo.fma(-0.5, linear.lo))
                .plus_small(square.hi * r, curve)
        };
        sum.normalized()
    }
}

/// A logarithm's result where `x` is not positive and finite, and `y()` where it is.
#[inline(always)]
fn or_special<L: Lanes>(x: V<L>, y: impl FnOnce() -> V<L>) -> V<L> {
    x.eq(0.0).select(-INFINITY, x.lt(0.0).select(NAN, x)).unless(x.gt(0.0) & x.is_finite(), y)
}

/// ln x, for any positive, finite `x`.
#[inline(always)]
pub fn ln_anywhere<L: Lanes>(x: V<L>) -> Pair<L, Ha> {
    L::outline(
        #[inline(always)]
        || Factors::of_any(x).ln(),
    )
}

pub struct Ln;

impl Unary for Ln {
    const FAULTS: Faults = Faults::POLES;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        (Factors::<L, M>::of(x).ln().value(), x.is_positive_normal())
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        or_special(
            x,
            #[inline(always)]
            || ln_anywhere(x).value(),
        )
    }
}

/// The logarithm in base 2 or 10.
pub struct LogBase<const BASE: u32>;

impl<const BASE: u32> LogBase<BASE> {
    #[inline(always)]
    pub fn of<L: Lanes, M: Mode>(x: Factors<L, M>) -> V<L> {
        if BASE == 2 { x.in_base(1.0, LOG2_E.pair()) } else { x.in_base(LOG10_2.parts::<L>()[0], LOG10_E.pair()) }
    }
}

impl<const BASE: u32> Unary for LogBase<BASE> {
    const FAULTS: Faults = Faults::POLES;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        (Self::of(Factors::<L, M>::of(x)), x.is_positive_normal())
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        or_special(
            x,
            #[inline(always)]
            || Self::of(Factors::<L, Ha>::of_any(x)),
        )
    }
}

pub struct Log1p;

impl Unary for Log1p {
    const FAULTS: Faults = Faults::POLES;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        // Where x is too large for this sum to be exact, the 1 makes no difference.
        let sum = Pair::<L, Ha>::ordered_sum(1.0, x);
        let y = Factors::<L, M>::of_pair(sum).ln().value();
        ((y.bits() | x.sign().bits()).value(), sum.hi.within(L::MIN_NORMAL, 0.5 / L::MIN_NORMAL))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        <Ln as Unary>::rare(x + 1.0)
    }
}
