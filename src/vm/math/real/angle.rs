//! Angles in three units, reduced to a whole number of steps and a small offset in radians.

use crate::math::coefficients::constants::{DEGREE, INVERSE_PI, PI};
use crate::math::coefficients::trig::{COS, SECTORS, SIN, TAN, TURNS};
use crate::math::prelude::*;
use crate::math::table::Split;

/// The steps in π for the table of sines.
const SECTORS_IN_PI: f64 = 16.0;

pub trait Unit: 'static {
    /// Whether multiples of a right angle can be written exactly, so that results are exact there.
    const EXACT: bool;

    /// π, in this unit.
    fn half_turn<L: Lanes>() -> f64;

    /// `y`, the sine or tangent of the magnitude `x`, mended where that is tiny.
    #[inline(always)]
    fn near_zero<L: Lanes, M: Mode>(_x: V<L>, y: V<L>) -> V<L> {
        y
    }

    /// The bound on the main path's arguments.
    fn limit<L: Lanes>() -> f64;

    /// `x` less `count` times π / `steps`, in radians.
    fn offset<L: Lanes, M: Mode>(x: V<L>, count: V<L>, steps: f64) -> Pair<L, M>;

    /// Reduces a finite `x` beyond the limit.
    fn far<L: Lanes>(x: V<L>) -> Angle<L, Ha>;
}

pub struct Radians;

impl Unit for Radians {
    const EXACT: bool = false;

    #[inline(always)]
    fn half_turn<L: Lanes>() -> f64 {
        std::f64::consts::PI
    }

    #[inline(always)]
    fn limit<L: Lanes>() -> f64 {
        two_to(by_type::<L, _>(15, 30))
    }

    #[inline(always)]
    fn offset<L: Lanes, M: Mode>(x: V<L>, count: V<L>, steps: f64) -> Pair<L, M> {
        let [first, second, third] = PI.parts::<L>();
        let exact = count.fma(-first / steps, x);
        if M::ROUGH && !L::DOUBLE {
            return Pair::of(count.fma(-second / steps, exact));
        }
        if !M::HIGH {
            return Pair::of(count.fma(-third / steps, count.fma(-second / steps, exact)));
        }
        // With the product rounded first, `exact - hi` is exact even where the two all but cancel.
        let hi = exact - count * (second / steps);
        Pair::new(hi, count.fma(-third / steps, count.fma(-second / steps, exact - hi)))
    }

    /// Payne and Hanek's method. x is an integer times 2^e, and a table holds 2^e · 16/π modulo 32. The integer parts
    /// of the partial products are counted, and their fractions are summed in three words.
    #[inline(always)]
    fn far<L: Lanes>(x: V<L>) -> Angle<L, Ha> {
        L::outline(
            #[inline(always)]
            || {
                let shift = L::FRACTION + by_type::<L, _>(2, 4);
                let integer = ((x.bits() & ((1 << shift) - 1)) + L::Real::encode(1.0 / L::EPSILON)).value();
                let (mut count, mut words) = (V::of(0.0), [V::of(0.0); 3]);
                for part in TURNS.row::<L, Ha>(x.bits(), shift).columns(0) {
                    let product = Pair::<L, Ha>::product(integer, part);
                    for term in [product.hi, product.lo] {
                        let term = term.minus((term * (1.0 / 32.0)).rint(), 32.0);
                        let high = Pair::<L, Ha>::sum(words[0], term);
                        let low = Pair::<L, Ha>::sum(words[1], high.lo);
                        count = count + high.hi.rint();
                        words = [high.hi - high.hi.rint(), low.hi, words[2] + low.lo];
                    }
                }
                let fraction = Pair::sum(words[0], words[1]).corrected(words[2]);
                Angle {
                    count: (count + L::ROUNDER).bits(),
                    offset: fraction.times(PI.pair().times_exact(1.0 / SECTORS_IN_PI)),
                }
            },
        )
    }
}

/// A unit of which `HALF_TURN` make π: 1 or 180.
pub struct Parts<const HALF_TURN: u32>;

impl<const HALF_TURN: u32> Parts<HALF_TURN> {
    const RADIANS: Split = if HALF_TURN == 1 { PI } else { DEGREE };
}

impl<const HALF_TURN: u32> Unit for Parts<HALF_TURN> {
    const EXACT: bool = true;

    #[inline(always)]
    fn half_turn<L: Lanes>() -> f64 {
        HALF_TURN.into()
    }

    #[inline(always)]
    fn limit<L: Lanes>() -> f64 {
        two_to(by_type::<L, _>(17, 46))
    }

    #[inline(always)]
    fn offset<L: Lanes, M: Mode>(x: V<L>, count: V<L>, steps: f64) -> Pair<L, M> {
        Self::RADIANS.pair().times_value(count.fma(-f64::from(HALF_TURN) / steps, x))
    }

    #[inline(always)]
    fn near_zero<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> V<L> {
        Self::RADIANS.pair::<L, M>().as_slope(x, y)
    }

    #[inline(always)]
    fn far<L: Lanes>(x: V<L>) -> Angle<L, Ha> {
        /// 2 to this power is 1 modulo 45, so scaling a multiple of 8 by it changes no angle in degrees.
        const PERIOD: f64 = 12.0;
        let (turn, mut rest) = (2.0 * f64::from(HALF_TURN), x);
        if HALF_TURN != 1 {
            let spare = (x.bits() - L::Real::encode(8.0 / L::EPSILON)).exponent().max(0.0);
            rest = x * (((spare + 0.5) * (1.0 / PERIOD)).floor() * -PERIOD).power_of_two();
            // The quotient is too long to be exact, but what it leaves is.
            rest = rest.minus((rest * (1.0 / turn)).rint(), turn);
        }
        Angle::of::<Self>(rest.minus((rest * (1.0 / turn)).floor(), turn))
    }
}

/// An angle in radians, as a multiple of π.
#[inline(always)]
pub fn in_half_turns<L: Lanes, M: Mode>(angle: Pair<L, M>) -> V<L> {
    angle.times_rounded(INVERSE_PI.pair())
}

/// `count` steps, in the low bits, and an offset.
#[derive(Clone, Copy)]
pub struct Angle<L, M> {
    pub count: Bits<L>,
    pub offset: Pair<L, M>,
}

impl<L: Lanes, M: Mode> Angle<L, M> {
    /// In steps of π / `steps`. `x` is within the unit's limit.
    #[inline(always)]
    pub fn in_steps<U: Unit>(x: V<L>, steps: f64) -> Self {
        let count = x.fma(steps / U::half_turn::<L>(), L::ROUNDER);
        Self { count: count.bits(), offset: U::offset(x, count - L::ROUNDER, steps) }
    }

    /// In sectors, for the methods below.
    #[inline(always)]
    pub fn of<U: Unit>(x: V<L>) -> Self {
        Self::in_steps::<U>(x, SECTORS_IN_PI)
    }

    #[inline(always)]
    pub fn plus_sectors(self, sectors: u64) -> Self {
        Self { count: self.count + sectors, ..self }
    }

    /// The sine and cosine of the whole sectors, modulo π.
    #[inline(always)]
    pub fn sector(self) -> [Pair<L, M>; 2] {
        let [sin, sin_lo, cos, cos_lo] = SECTORS.row::<L, M>(self.count, 0).columns(0);
        [Pair::new(sin, sin_lo), Pair::new(cos, cos_lo)]
    }

    /// The sine and cosine of the angle modulo π.
    #[inline(always)]
    pub fn modulo_pi(self) -> [Pair<L, M>; 2] {
        let ([sin, cos], r) = (self.sector(), self.offset.hi);
        let square = r * r;
        let (odd, even) = ((square * r).fma(SIN.at::<L, M>(square), self.offset.lo), square * COS.at::<L, M>(square));
        [sin.advanced(cos, r, odd, even), cos.advanced(sin.negated(), r, odd, even)]
    }

    /// With t the tangent of the offset, and s and c the sector's sine and cosine, this is (s + ct) / (c - st).
    #[inline(always)]
    pub fn tan(self) -> V<L> {
        let [sin, sin_lo, cos, cos_lo] = SECTORS.row::<L, M>(self.count, 0).columns(0);
        let (r, square) = (self.offset.hi, self.offset.hi * self.offset.hi);
        let rest = (square * r).fma(TAN.at::<L, M>(square), self.offset.lo);
        let top = Pair::<L, M>::fma(cos, r, sin).corrected(cos.fma(rest, cos_lo.fma(r, sin_lo)));
        let bottom = Pair::fma(-sin, r, cos).corrected(cos_lo.minus(sin_lo, r).minus(sin, rest));
        top.over(bottom.normalized()).value()
    }

    /// A zero with the sign that [`Self::modulo_pi`] leaves out.
    #[inline(always)]
    pub fn half_turn_sign(self) -> V<L> {
        (self.count << (L::SIGN - 4)).value().sign()
    }

    #[inline(always)]
    pub fn sin_cos(self) -> [Pair<L, M>; 2] {
        let ([sin, cos], sign) = (self.modulo_pi(), self.half_turn_sign());
        [sin.times_sign(sign), cos.times_sign(sign)]
    }
}

impl<L: Lanes> Angle<L, Ha> {
    /// For any `x` that is not negative. The offset is NaN if `x` is not finite.
    #[inline(always)]
    pub fn anywhere<U: Unit>(x: V<L>) -> Self {
        L::outline(
            #[inline(always)]
            || {
                let near = Self::of::<U>(x);
                let [count, hi, lo] = L::when(
                    (x.ge(U::limit::<L>()) & x.is_finite()).0,
                    #[inline(always)]
                    || {
                        let far = U::far(x);
                        [far.count.0, far.offset.hi.0, far.offset.lo.0]
                    },
                    [near.count.0, near.offset.hi.0, near.offset.lo.0],
                );
                Self { count: Bits(count), offset: Pair::new(V(hi), V(lo)) }
            },
        )
    }
}
