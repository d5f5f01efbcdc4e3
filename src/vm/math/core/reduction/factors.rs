//! The argument of a logarithm, reduced as x = 2^k · m, with m from 47/64 to 47/32.
//!
//! A table of 16 rows gives c near 1/m, and -ln c. Then ln x = k ln 2 - ln c + ln(1 + r), where r = m·c - 1 is below
//! 0.05, and in HA exact. EP in single precision needs no table: m is from 2/3 to 4/3, and c is 1.

use crate::coefficients::constants::{LN_2, LN_2_SHORT};
use crate::coefficients::log::{LOG1P, LOG1P_PRECISE, STEPS};
use crate::prelude::*;

/// A logarithm's argument, taken apart.
#[derive(Clone, Copy)]
pub struct Factors<L, M> {
    /// k.
    twos: V<L>,
    /// -ln c.
    step: Pair<L, M>,
    /// r.
    offset: Pair<L, M>,
}

impl<L: Lanes, M: Mode> Factors<L, M> {
    /// Returns the factors of `x`, then c, then k in the exponent field.
    #[inline(always)]
    fn with_divisors(x: V<L>) -> (Self, V<L>, Bits<L>) {
        let has_table = L::DOUBLE || !M::ROUGH;
        let lowest = if has_table { 47.0 / 64.0 } else { 2.0 / 3.0 };
        let position = x.bits() - L::Real::encode(lowest);
        let twos_field = position & (u64::MAX << L::FRACTION);
        let [c, hi, lo, _] = if has_table {
            STEPS.row::<L, M>(position, L::FRACTION - 4).columns(0)
        } else {
            [V::of(1.0), V::of(-0.0), V::of(-0.0), V::of(-0.0)]
        };
        let m = (x.bits() - twos_field).value();
        let offset = Pair::of(m.fma(c, -1.0));
        (Self { twos: position.exponent(), step: Pair::new(hi, lo), offset }, c, twos_field)
    }

    /// `x` is positive and normal.
    #[inline(always)]
    pub fn of(x: V<L>) -> Self {
        let (factors, ..) = Self::with_divisors(x);
        factors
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
        let (factors, c, twos_field) = Self::with_divisors(x.hi);
        let m_lo = x.lo * (V::of(1.0).bits() - twos_field).value();
        let offset =
            if M::HIGH { Pair::ordered_sum(factors.offset.hi, m_lo * c) } else { factors.offset.plus_small(m_lo, c) };
        Self { offset, ..factors }
    }

    /// The factors of 2^times · x.
    #[inline(always)]
    pub fn doubled(self, times: impl IntoLanes<L>) -> Self {
        Self { twos: self.twos + times, ..self }
    }

    /// k ln 2 - ln c.
    #[inline(always)]
    fn coarse(self) -> Pair<L, M> {
        let [hi, lo, _] = if M::HIGH { LN_2_SHORT.parts::<L>() } else { LN_2.parts::<L>() };
        Pair::new(self.twos.fma(hi, self.step.hi), self.twos.fma(lo, self.step.lo))
    }

    /// k ln 2 - ln c + r.
    #[inline(always)]
    fn linear(self) -> Pair<L, M> {
        self.coarse().plus_smaller(self.offset)
    }

    /// `lead` + ln(1 + r), in the fewest steps.
    #[inline(always)]
    fn plus_series(self, lead: V<L>) -> V<L> {
        let r = self.offset.hi;
        LOG1P.at::<L, M>(r).fma(r, 1.0).fma(r, lead)
    }

    #[inline(always)]
    pub fn ln(self) -> Pair<L, M> {
        let r = self.offset.hi;
        if M::ROUGH {
            return Pair::of(self.plus_series(self.coarse().hi));
        }
        self.linear().plus_small(r * r, LOG1P.at_with_square::<L, M>(r, r * r))
    }

    /// The logarithm in a base, given that base's logarithms of 2 and e.
    #[inline(always)]
    pub fn in_base(self, two: f64, e: Pair<L, M>) -> V<L> {
        if M::HIGH {
            return self.ln().times_rounded(e);
        }
        let r = self.offset.hi;
        let ln_m = if M::ROUGH {
            self.plus_series(self.step.hi)
        } else {
            (r * r).fma(LOG1P.at_with_square::<L, M>(r, r * r), self.step.hi + r)
        };
        ln_m.fma(e.hi, self.twos * two)
    }

    /// [`Factors::precise_ln`] in HA, for what [`Self::of_pair`] gives, whose offset has a low part.
    #[inline(always)]
    pub fn precise_ln_of_pair(self) -> Pair<L, M> {
        let factors = Factors::<L, Ha> { twos: self.twos, step: self.step.in_mode(), offset: self.offset.in_mode() };
        factors.precise_ln::<Ha>().plus_small(-self.offset.hi, self.offset.lo).in_mode()
    }
}

impl<L: Lanes> Factors<L, La> {
    /// A logarithm so precise that the exponential of any multiple of it meets EP.
    #[inline(always)]
    pub fn ln_for_rough_power(self) -> V<L> {
        let r = self.offset.hi;
        let lead = self.coarse().hi;
        if L::DOUBLE {
            LOG1P_PRECISE.at::<L, Ep>(r).fma(r, -0.5).fma(r, 1.0).fma(r, lead)
        } else {
            self.plus_series(lead)
        }
    }
}

impl<L: Lanes> Factors<L, Ha> {
    /// A normalized logarithm, so precise that the exponential of any multiple of it meets mode `M`.
    #[inline(always)]
    pub fn precise_ln<M: Mode>(self) -> Pair<L, Ha> {
        let r = self.offset.hi;
        let square = Pair::<L, Ha>::product(r, r);
        let cubic = LOG1P_PRECISE.at_with_square::<L, M>(r, r * r);
        let linear = self.linear();
        let sum = if M::HIGH && L::DOUBLE {
            linear.plus_smaller(square.times(Pair::fma(r, cubic, -0.5)))
        } else {
            let quadratic = Pair::fma(square.hi, -0.5, linear.hi).corrected(square.lo.fma(-0.5, linear.lo));
            quadratic.plus_small(square.hi * r, cubic)
        };
        sum.normalized()
    }
}

/// ln x, for any positive, finite `x`.
#[inline(always)]
pub fn ln_anywhere<L: Lanes>(x: V<L>) -> Pair<L, Ha> {
    L::outline(
        #[inline(always)]
        || Factors::of_any(x).ln(),
    )
}
