//! The argument of an exponential, reduced as x = n·step + r.
//!
//! In HA the step is ln 2 / 16, and 2^(n/16) comes from a table. In the other modes the step is ln 2, so there is no
//! table, but a longer polynomial in r.

use crate::coefficients::constants::{LN_2, LOG2_E};
use crate::coefficients::exp::{COSH, EXP, EXPM1, POWERS, SINH};
use crate::prelude::*;

/// The bound on |x| within which e^x and e^-x are both normal.
#[inline(always)]
pub const fn limit<L: Lanes>() -> f64 {
    by_type::<L, _>(87.0, 708.0)
}

/// An exponential's argument, as n·step + `exact` + `rest`.
#[derive(Clone, Copy)]
pub struct Exponent<L, M> {
    /// n, in the low bits.
    count: V<L>,
    pub exact: V<L>,
    pub rest: V<L>,
    /// r, which is `exact + rest`.
    pub offset: V<L>,
    mode: PhantomData<M>,
}

/// e^(n·step).
#[derive(Clone, Copy)]
pub struct Power<L> {
    pub value: V<L>,
    pub relative_error: V<L>,
}

impl<L: Lanes> Power<L> {
    #[inline(always)]
    pub fn pair<M: Mode>(self) -> Pair<L, M> {
        Pair::new(self.value, self.value * self.relative_error)
    }
}

impl<L: Lanes, M: Mode> Exponent<L, M> {
    /// The steps in ln 2.
    const STEPS: f64 = if M::HIGH { 16.0 } else { 1.0 };
    /// Adding this rounds a number to n. Without a table to supply the exponent's bias, it adds that too.
    const ROUNDER: f64 = L::ROUNDER + if M::HIGH { 0.0 } else { L::BIAS as f64 };

    #[inline(always)]
    pub fn of(x: V<L>) -> Self {
        Self::of_pair(Pair::<L, Ha>::of(x))
    }

    /// `x` is normalized.
    #[inline(always)]
    pub fn of_pair<N: Mode>(x: Pair<L, N>) -> Self {
        Self::with_rounder(x, Self::ROUNDER)
    }

    #[inline(always)]
    fn with_rounder<N: Mode>(x: Pair<L, N>, rounder: f64) -> Self {
        let [step, step_rest, _] = LN_2.parts::<L>();
        let count = x.hi.fma(LOG2_E.leading::<L>() * Self::STEPS, rounder);
        let n = count - rounder;
        let exact = n.fma(-step / Self::STEPS, x.hi);
        let rest = if M::ROUGH { x.lo } else { n.fma(-step_rest / Self::STEPS, x.lo) };
        let offset = if M::ROUGH { exact + x.lo } else { n.fma(-step_rest / Self::STEPS, exact + x.lo) };
        Self { count, exact, rest, offset, mode: PhantomData }
    }

    /// The exponent of base^x, given the parts of that base's logarithms of 2 and of e.
    #[inline(always)]
    pub fn in_base(x: V<L>, [two, two_rest, _]: [f64; 3], [e, e_rest, _]: [f64; 3]) -> Self {
        let count = x.fma(Self::STEPS / two, Self::ROUNDER);
        let n = count - Self::ROUNDER;
        let r = n.fma(-two / Self::STEPS, x);
        let r = if two_rest == 0.0 { r } else { n.fma(-two_rest / Self::STEPS, r) };
        let offset = r * (1.0 / (e + e_rest));
        Self { count, exact: offset, rest: V::of(0.0), offset, mode: PhantomData }
    }

    #[inline(always)]
    pub fn negated(self) -> Self {
        let count = 2.0 * Self::ROUNDER - self.count;
        Self { count, exact: -self.exact, rest: -self.rest, offset: -self.offset, mode: PhantomData }
    }

    #[inline(always)]
    pub fn power(self) -> Power<L> {
        if !M::HIGH {
            return Power { value: (self.count.bits() << L::FRACTION).value(), relative_error: V::of(-0.0) };
        }
        // The shifted count adds n / 16 to the exponent field. The table has been lowered by what it adds to the
        // fraction.
        let [lowered, relative_error, ..] = POWERS.row::<L, M>(self.count.bits(), 0).columns(0);
        Power { value: (lowered.bits() + (self.count.bits() << (L::FRACTION - 4))).value(), relative_error }
    }

    /// Returns r, half of e^(n·step) and half of its reciprocal, in a mode with no table. Near the limit, the smaller
    /// half is zero.
    #[inline(always)]
    pub fn halves(x: V<L>) -> [V<L>; 3] {
        let exponent = Self::with_rounder(Pair::<L, Ha>::of(x), Self::ROUNDER - 1.0);
        let up = exponent.power().value;
        let down = (Bits::of(2 * L::Real::encode(0.5)) - up.bits()).value();
        [exponent.offset, up, down]
    }

    /// Multiplies by e^(n·step), in a mode with no table.
    #[inline(always)]
    pub fn times_power(self, factor: V<L>) -> V<L> {
        let power = self.power().value;
        let n = self.count - Self::ROUNDER;
        V(L::scale(factor.0, power.0, n.0))
    }

    /// The exponential as `power * (1 + small)`.
    #[inline(always)]
    fn power_and_small(self) -> (V<L>, V<L>) {
        let power = self.power();
        let r = self.offset;
        (power.value, EXP.at::<L, M>(r).fma(r, 1.0).fma(r, power.relative_error))
    }

    #[inline(always)]
    pub fn exp(self) -> V<L> {
        if !M::HIGH {
            let r = self.offset;
            return self.times_power(EXP.at::<L, M>(r).fma(r, 1.0).fma(r, 1.0));
        }
        let (power, small) = self.power_and_small();
        power.fma(small, power)
    }

    /// The exponential, as a normalized pair.
    #[inline(always)]
    pub fn exp_pair(self) -> Pair<L, M> {
        let (power, small) = self.power_and_small();
        Pair::fma(power, small, power)
    }

    #[inline(always)]
    pub fn exp_times(self, factor: Pair<L, M>) -> V<L> {
        if !M::HIGH {
            return self.exp() * factor.hi;
        }
        let (power, small) = self.power_and_small();
        power.fma(factor.hi, power * factor.value().fma(small, factor.lo))
    }

    #[inline(always)]
    pub fn exp_minus_one(self) -> Pair<L, M> {
        let Power { value: power, relative_error } = self.power();
        let r = self.offset;
        let curve = EXPM1.at::<L, M>(r);
        if !M::HIGH {
            return Pair::of(power.fma((r * r).fma(curve, r), power - 1.0));
        }
        let lead = Pair::<L, M>::sum(power, -1.0);
        let small = curve.fma(r, relative_error).fma(r, self.rest + relative_error);
        Pair::fma(power, self.exact, lead.hi).corrected(power.fma(small, lead.lo))
    }
}

impl<L: Lanes> Exponent<L, Ha> {
    /// Beyond this, an exponential is out of range whatever it is multiplied by.
    pub const HOPELESS: f64 = 4.0 * limit::<L>();

    /// For any `x`, returns an exponent whose exponential is near 1, and the power of two to scale that by.
    #[inline(always)]
    pub fn wide(x: Pair<L, Ha>) -> (Self, V<L>) {
        let lo = x.hi.abs().lt(Self::HOPELESS).select(x.lo, 0.0);
        let hi = x.hi.clamp(-Self::HOPELESS, Self::HOPELESS);
        Self::of_pair(Pair::<L, Ha>::new(hi, lo)).unscaled()
    }

    /// Takes the whole multiples of ln 2 out of the exponent, and returns their number beside it.
    #[inline(always)]
    pub fn unscaled(self) -> (Self, V<L>) {
        let twos = ((self.count - Self::ROUNDER) * (1.0 / Self::STEPS)).floor();
        (Self { count: twos.fma(-Self::STEPS, self.count), ..self }, twos)
    }
}

/// e^x, for any `x`.
#[inline(always)]
pub fn exp_anywhere<L: Lanes>(x: Pair<L, Ha>) -> V<L> {
    L::outline(
        #[inline(always)]
        || {
            let out_of_range = x.hi.gt(0.0).select(INFINITY, x.hi.lt(0.0).select(0.0, x.hi));
            out_of_range.unless(
                x.hi.abs().lt(1.25 * limit::<L>()),
                #[inline(always)]
                || {
                    let (exponent, twos) = Exponent::wide(x);
                    exponent.exp().scaled(twos)
                },
            )
        },
    )
}

/// `factor` times e^x, for any `x` and a factor that is not far from 1.
#[inline(always)]
pub fn exp_anywhere_times<L: Lanes>(x: Pair<L, Ha>, factor: Pair<L, Ha>) -> V<L> {
    L::outline(
        #[inline(always)]
        || {
            let (exponent, twos) = Exponent::wide(x);
            exponent.exp_times(factor).scaled(twos)
        },
    )
}

/// Twice sinh x and twice cosh x, for `x` from 0 to the limit. The addition formulas join those of n·step with series
/// in r.
#[inline(always)]
pub fn twice_sinh_cosh<L: Lanes, M: Mode>(x: V<L>) -> [Pair<L, M>; 2] {
    let exponent = Exponent::<L, M>::of(x);
    let up = exponent.power();
    let down = exponent.negated().power();
    let up = up.pair::<M>();
    let down = down.pair::<M>();
    let sinh = up.plus_smaller(down.negated());
    let cosh = up.plus_smaller(down);
    let r = exponent.offset;
    let square = r * r;
    let (step, rest) = if M::HIGH { (exponent.exact, exponent.rest) } else { (r, V::of(-0.0)) };
    let odd = (square * r).fma(SINH.at::<L, M>(square), rest);
    let even = square * COSH.at::<L, M>(square);
    [sinh.advanced(cosh, step, odd, even), cosh.advanced(sinh, step, odd, even)]
}
