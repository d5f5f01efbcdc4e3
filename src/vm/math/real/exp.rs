//! Exponentials.
//!
//! x = n·step + r. HA's step is ln 2 / 16, with 2^(n/16) from a table. The other modes' is ln 2, with a longer
//! polynomial in r and no table.

use crate::math::coefficients::constants::{LN_2, LOG2_E, LOG10_2, LOG10_E};
use crate::math::coefficients::exp::{EXP, EXP_WIDE, EXPM1, POWERS};
use crate::math::prelude::*;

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
    /// `exact + rest`.
    pub offset: V<L>,
    mode: PhantomData<M>,
}

impl<L: Lanes, M: Mode> Exponent<L, M> {
    const STEPS: f64 = if M::HIGH { 16.0 } else { 1.0 };
    /// Without a table to supply the exponent's bias, it is added to n.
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
        let count = x.hi.fma(LOG2_E.parts::<L>()[0] * Self::STEPS, rounder);
        let n = count - rounder;
        let exact = n.fma(-step / Self::STEPS, x.hi);
        let rest = if M::ROUGH { x.lo } else { n.fma(-step_rest / Self::STEPS, x.lo) };
        let offset = if M::ROUGH { exact + x.lo } else { n.fma(-step_rest / Self::STEPS, exact + x.lo) };
        Self { count, exact, rest, offset, mode: PhantomData }
    }

    /// For base^x, given the base's logarithm of 2 and of e.
    #[inline(always)]
    fn in_base(x: V<L>, [two, two_rest, _]: [f64; 3], [e, e_rest, _]: [f64; 3]) -> Self {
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

    /// e^(n·step), and its relative error.
    #[inline(always)]
    pub fn power(self) -> (V<L>, V<L>) {
        if !M::HIGH {
            return ((self.count.bits() << L::FRACTION).value(), V::of(-0.0));
        }
        let [lowered, error, ..] = POWERS.row::<L, M>(self.count.bits(), 0).columns(0);
        ((lowered.bits() + (self.count.bits() << (L::FRACTION - 4))).value(), error)
    }

    /// For the modes with no table: r, then half of e^(n·step) and half of its reciprocal. Near the limit, the smaller
    /// is zero.
    #[inline(always)]
    pub fn halves(x: V<L>) -> [V<L>; 3] {
        let exponent = Self::with_rounder(Pair::<L, Ha>::of(x), Self::ROUNDER - 1.0);
        let up = exponent.power().0;
        [exponent.offset, up, (Bits::of(2 * L::Real::encode(0.5)) - up.bits()).value()]
    }

    /// For the modes with no table.
    #[inline(always)]
    fn times_power(self, value: V<L>) -> V<L> {
        V(L::scale(value.0, self.power().0.0, (self.count - Self::ROUNDER).0))
    }

    /// The exponential as `power * (1 + small)`.
    #[inline(always)]
    fn factors(self) -> (V<L>, V<L>) {
        let ((power, error), r) = (self.power(), self.offset);
        (power, EXP.at::<L, M>(r).fma(r, 1.0).fma(r, error))
    }

    #[inline(always)]
    pub fn exp(self) -> V<L> {
        if !M::HIGH {
            return self.times_power(EXP.at::<L, M>(self.offset).fma(self.offset, 1.0).fma(self.offset, 1.0));
        }
        let (power, small) = self.factors();
        power.fma(small, power)
    }

    /// Normalized.
    #[inline(always)]
    pub fn exp_pair(self) -> Pair<L, M> {
        let (power, small) = self.factors();
        Pair::fma(power, small, power)
    }

    #[inline(always)]
    pub fn exp_times(self, factor: Pair<L, M>) -> V<L> {
        if !M::HIGH {
            return self.exp() * factor.hi;
        }
        let (power, small) = self.factors();
        power.fma(factor.hi, power * factor.value().fma(small, factor.lo))
    }

    #[inline(always)]
    pub fn exp_minus_one(self) -> Pair<L, M> {
        let ((power, error), r) = (self.power(), self.offset);
        let curve = EXPM1.at::<L, M>(r);
        if !M::HIGH {
            return Pair::of(power.fma((r * r).fma(curve, r), power - 1.0));
        }
        let lead = Pair::<L, M>::sum(power, -1.0);
        let small = curve.fma(r, error).fma(r, self.rest + error);
        Pair::fma(power, self.exact, lead.hi).corrected(power.fma(small, lead.lo))
    }
}

impl<L: Lanes> Exponent<L, Ha> {
    /// Beyond this, an exponential is out of range whatever it is multiplied by.
    const HOPELESS: f64 = 4.0 * limit::<L>();

    /// For any `x`: an exponent whose exponential is near 1, and the power of two to scale that by.
    #[inline(always)]
    pub fn wide(x: Pair<L, Ha>) -> (Self, V<L>) {
        let lo = x.hi.abs().lt(Self::HOPELESS).select(x.lo, 0.0);
        Self::of_pair(Pair::<L, Ha>::new(x.hi.clamp(-Self::HOPELESS, Self::HOPELESS), lo)).unscaled()
    }

    #[inline(always)]
    fn unscaled(self) -> (Self, V<L>) {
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
            let hopeless = x.hi.gt(0.0).select(INFINITY, x.hi.lt(0.0).select(0.0, x.hi));
            hopeless.unless(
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

pub struct Exp;

impl Unary for Exp {
    const FAULTS: Faults = Faults::RANGE;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        // With one FMA for each of the last two terms, even HA can do without the table.
        let y = if M::HIGH {
            let exponent = Exponent::<L, La>::of(x);
            exponent.times_power(EXP_WIDE.at::<L, M>(exponent.offset))
        } else {
            Exponent::<L, M>::of(x).exp()
        };
        (y, x.abs().lt(limit::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        exp_anywhere(Pair::of(x))
    }
}

/// 2^x or 10^x.
pub struct ExpBase<const BASE: u32>;

impl<const BASE: u32> ExpBase<BASE> {
    #[inline(always)]
    fn logarithms<L: Lanes>() -> ([f64; 3], [f64; 3]) {
        if BASE == 2 { ([1.0, 0.0, 0.0], LOG2_E.parts::<L>()) } else { (LOG10_2.parts::<L>(), LOG10_E.parts::<L>()) }
    }
}

impl<const BASE: u32> Unary for ExpBase<BASE> {
    const FAULTS: Faults = Faults::RANGE;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (two, e) = Self::logarithms::<L>();
        (Exponent::<L, M>::in_base(x, two, e).exp(), x.abs().lt(limit::<L>() * e[0]))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let (two, e) = Self::logarithms::<L>();
        let hopeless = Exponent::<L, Ha>::HOPELESS * e[0];
        let (exponent, twos) = Exponent::in_base(x.clamp(-hopeless, hopeless), two, e).unscaled();
        x.is_nan().select(x, exponent.exp().scaled(twos))
    }
}

pub struct Expm1;

impl Unary for Expm1 {
    const FAULTS: Faults = Faults::OVERFLOW;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let y = Exponent::<L, M>::of(x.max(by_type::<L, _>(-20.0, -40.0))).exp_minus_one().value();
        // The sign of a zero.
        ((y.bits() | x.sign().bits()).value(), x.lt(limit::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        exp_anywhere(Pair::of(x))
    }
}
