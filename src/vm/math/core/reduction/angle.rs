//! Angles in three units, reduced to a whole number of steps and a small offset in radians.
//!
//! A *sector* is a step of π/16. A table has the sine and cosine of each whole number of sectors, and the addition
//! formulas join those with short series in the offset.

use crate::coefficients::constants::{DEGREE, PI};
use crate::coefficients::trig::{COS, SECTORS, SIN, TAN, TURNS};
use crate::prelude::*;
use crate::table::Split;

const SECTORS_IN_PI: f64 = 16.0;

pub trait Unit: 'static {
    /// Whether multiples of a right angle can be written exactly, so that results are exact there.
    const EXACT: bool;
    /// π, in this unit.
    const HALF_TURN: f64;

    /// The bound on the main path's arguments.
    fn limit<L: Lanes>() -> f64;

    /// `x` less `count` times π / `steps`, in radians.
    fn offset<L: Lanes, M: Mode>(x: V<L>, count: V<L>, steps: f64) -> Pair<L, M>;

    /// Takes `y`, the sine or tangent of the magnitude `x`, and mends it where `x` is tiny.
    fn near_zero<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> V<L>;

    /// Reduces a finite `x` beyond the limit.
    fn far<L: Lanes>(x: V<L>) -> Angle<L, Ha>;
}

pub struct Radians;

impl Unit for Radians {
    const EXACT: bool = false;
    const HALF_TURN: f64 = std::f64::consts::PI;

    #[inline(always)]
    fn limit<L: Lanes>() -> f64 {
        two_to(by_type::<L, _>(15, 30))
    }

    /// Cody and Waite's method, with π in three parts.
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

    #[inline(always)]
    fn near_zero<L: Lanes, M: Mode>(_x: V<L>, y: V<L>) -> V<L> {
        y
    }

    /// Payne and Hanek's method. x is an integer times 2^e, and a table holds 2^e · 16/π modulo 32. The integer parts
    /// of the partial products are counted, and their fractions are summed in three words.
    #[inline(always)]
    fn far<L: Lanes>(x: V<L>) -> Angle<L, Ha> {
        L::outline(
            #[inline(always)]
            || {
                // The table has a row for every 4th or 16th exponent, so the exponent's low bits stay with the integer.
                let shift = L::FRACTION + by_type::<L, _>(2, 4);
                let integer = ((x.bits() & ((1 << shift) - 1)) + L::Real::encode(1.0 / L::EPSILON)).value();
                let mut count = V::of(0.0);
                let [mut top, mut middle, mut bottom] = [V::of(0.0); 3];
                for part in TURNS.row::<L, Ha>(x.bits(), shift).columns(0) {
                    let product = Pair::<L, Ha>::product(integer, part);
                    for term in [product.hi, product.lo] {
                        let modulo_turn = term.minus((term * (1.0 / 32.0)).rint(), 32.0);
                        let high = Pair::<L, Ha>::sum(top, modulo_turn);
                        let low = Pair::<L, Ha>::sum(middle, high.lo);
                        let whole = high.hi.rint();
                        count = count + whole;
                        top = high.hi - whole;
                        middle = low.hi;
                        bottom = bottom + low.lo;
                    }
                }
                let fraction = Pair::sum(top, middle).corrected(bottom);
                let sector = PI.pair().times_exact(1.0 / SECTORS_IN_PI);
                Angle { count: (count + L::ROUNDER).bits(), offset: fraction.times(sector) }
            },
        )
    }
}

/// A unit of which a whole number make π. Reducing an angle in it is exact.
pub trait ExactUnit: 'static {
    const IN_PI: f64;
    /// One unit, in radians.
    const RADIANS: Split;

    /// The same angle as a finite `x`, and small enough that its count of turns is exact.
    fn shortened<L: Lanes>(x: V<L>) -> V<L>;
}

/// Multiples of π.
pub struct HalfTurns;

impl ExactUnit for HalfTurns {
    const IN_PI: f64 = 1.0;
    const RADIANS: Split = PI;

    #[inline(always)]
    fn shortened<L: Lanes>(x: V<L>) -> V<L> {
        x
    }
}

pub struct Degrees;

impl ExactUnit for Degrees {
    const IN_PI: f64 = 180.0;
    const RADIANS: Split = DEGREE;

    #[inline(always)]
    fn shortened<L: Lanes>(x: V<L>) -> V<L> {
        /// 2 to this power is 1 modulo 45, so scaling a multiple of 8 by it changes no angle in degrees.
        const PERIOD: f64 = 12.0;
        let spare_twos = (x.bits() - L::Real::encode(8.0 / L::EPSILON)).exponent().max(0.0);
        let periods = ((spare_twos + 0.5) * (1.0 / PERIOD)).floor();
        let scaled = x * (periods * -PERIOD).power_of_two();
        // The quotient is too long to be exact, but what it leaves is.
        scaled.minus((scaled * (1.0 / 360.0)).rint(), 360.0)
    }
}

impl<U: ExactUnit> Unit for U {
    const EXACT: bool = true;
    const HALF_TURN: f64 = U::IN_PI;

    #[inline(always)]
    fn limit<L: Lanes>() -> f64 {
        two_to(by_type::<L, _>(17, 46))
    }

    #[inline(always)]
    fn offset<L: Lanes, M: Mode>(x: V<L>, count: V<L>, steps: f64) -> Pair<L, M> {
        U::RADIANS.pair().times_value(count.fma(-U::IN_PI / steps, x))
    }

    #[inline(always)]
    fn near_zero<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> V<L> {
        U::RADIANS.pair::<L, M>().as_slope(x, y)
    }

    #[inline(always)]
    fn far<L: Lanes>(x: V<L>) -> Angle<L, Ha> {
        let turn = 2.0 * U::IN_PI;
        let short = U::shortened(x);
        Angle::of::<U>(short.minus((short * (1.0 / turn)).floor(), turn))
    }
}

#[derive(Clone, Copy)]
pub struct Angle<L, M> {
    /// The number of whole steps, in the low bits.
    pub count: Bits<L>,
    /// What is left, in radians.
    pub offset: Pair<L, M>,
}

impl<L: Lanes, M: Mode> Angle<L, M> {
    /// Reduces `x`, which is within the unit's limit, to steps of π / `steps`.
    #[inline(always)]
    pub fn in_steps<U: Unit>(x: V<L>, steps: f64) -> Self {
        let count = x.fma(steps / U::HALF_TURN, L::ROUNDER);
        Self { count: count.bits(), offset: U::offset(x, count - L::ROUNDER, steps) }
    }

    /// Reduces `x` to sectors, which the methods below expect.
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
        let [sin, cos] = self.sector();
        let r = self.offset.hi;
        let square = r * r;
        let odd = (square * r).fma(SIN.at::<L, M>(square), self.offset.lo);
        let even = square * COS.at::<L, M>(square);
        [sin.advanced(cos, r, odd, even), cos.advanced(sin.negated(), r, odd, even)]
    }

    /// With t the tangent of the offset, and s and c the sector's sine and cosine, this is (s + ct) / (c - st).
    #[inline(always)]
    pub fn tan(self) -> V<L> {
        let [sin, sin_lo, cos, cos_lo] = SECTORS.row::<L, M>(self.count, 0).columns(0);
        let r = self.offset.hi;
        let square = r * r;
        // t is r + rest.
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
        let [sin, cos] = self.modulo_pi();
        let sign = self.half_turn_sign();
        [sin.times_sign(sign), cos.times_sign(sign)]
    }
}

impl<L: Lanes> Angle<L, Ha> {
    /// [`Self::of`] for any `x` that is not negative. The offset is NaN if `x` is not finite.
    #[inline(always)]
    pub fn anywhere<U: Unit>(x: V<L>) -> Self {
        L::outline(
            #[inline(always)]
            || {
                let near = Self::of::<U>(x);
                let is_far = x.ge(U::limit::<L>()) & x.is_finite();
                let [count, hi, lo] = unless(
                    [near.count.value(), near.offset.hi, near.offset.lo],
                    is_far,
                    #[inline(always)]
                    || {
                        let far = U::far(x);
                        [far.count.value(), far.offset.hi, far.offset.lo]
                    },
                );
                Self { count: count.bits(), offset: Pair::new(hi, lo) }
            },
        )
    }
}
