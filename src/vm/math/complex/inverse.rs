//! The complex inverse trigonometric and hyperbolic functions.
//!
//! The arcsine follows Hull, Fairgrieve and Tang. With A the mean distance from z to ±1, its real part is the angle of
//! (√(A² - x²), x) and its imaginary part is acosh A. A - 1 and A - x are built from terms of one sign.

use super::log::ln_modulus_anywhere;
use super::precise::{self, direction_anywhere, sqrt};
use super::{Analytic, unless};
use crate::math::coefficients::constants::{LN_2, PI};
use crate::math::prelude::*;
use crate::math::real::log::{Factors, ln_anywhere};
use crate::math::real::root::{normalized, sum_of_squares};

/// Between these, fourth powers and their errors are normal.
const SMALL: f64 = two_to(-200);
const LARGE: f64 = two_to(200);

/// The angle of the point (x, y), with the low parts taken to first order.
#[inline(always)]
fn angle_of<L: Lanes, M: Mode>(y: Pair<L, M>, x: Pair<L, M>) -> Pair<L, M> {
    let turn = (x.hi * y.lo).minus(y.hi, x.lo) / x.hi.fma(x.hi, y.hi * y.hi);
    precise::direction(y.hi, x.hi).corrected(turn)
}

/// ln(1 + x), for `x` that is not negative.
#[inline(always)]
fn ln_one_plus<L: Lanes, M: Mode>(x: Pair<L, M>) -> Pair<L, M> {
    let series = x.plus_small(x.hi * x.hi, x.hi.fma(1.0 / 3.0, -0.5));
    let ln = precise::ln(Factors::<L, M>::of_pair(Pair::sum(x.hi, 1.0).corrected(x.lo)));
    Pair::select(x.hi.lt(two_to(-30)), series, ln)
}

#[inline(always)]
fn holds<L: Lanes>(x: V<L>, y: V<L>) -> Mask<L> {
    y.abs().ge(SMALL) & (x.abs().ge(SMALL) | x.eq(0.0)) & (x.abs() + y.abs()).lt(LARGE)
}

/// A small magnitude `y` as one just above [`SMALL`], and the even power of two between them.
#[inline(always)]
fn lifted<L: Lanes>(y: V<L>) -> (V<L>, V<L>) {
    let twos = y.eq(0.0).select(-5000.0, ((y.decompose().1 + 200.0) * 0.5).floor().min(0.0) * 2.0);
    (y.eq(0.0).select(SMALL, y.scaled(-twos)), twos)
}

/// The magnitudes of the components of asin z, or with `COSINE` of acos z. `y` is not negative.
#[inline(always)]
fn arcsine<L: Lanes, M: Mode, const COSINE: bool>(x: V<L>, y: V<L>) -> [Pair<L, M>; 2] {
    let (size, square) = (x.abs(), Pair::<L, M>::product(y, y));
    let (sum, difference) = (Pair::<L, M>::sum(size, 1.0), Pair::<L, M>::sum(size, -1.0));
    let gap = difference.times_sign(difference.hi);
    // For each of ±1, the distance plus its horizontal part; y² over that is the distance less that part.
    let far = square.over(sqrt(sum.times(sum).plus(square)).plus_smaller(sum));
    let near_plus = sqrt(gap.times(gap).plus(square)).plus_smaller(gap);
    let (near_minus, inside) = (square.over(near_plus), size.lt(1.0));
    let above_one = far.plus(Pair::select(inside, near_minus, near_plus)).times_exact(0.5);
    let above_x = far.plus(Pair::select(inside, near_plus, near_minus)).times_exact(0.5);
    let side = sqrt(above_x.plus(Pair::of(size + size)).times(above_x).normalized());
    let root = sqrt(above_one.plus(Pair::of(2.0)).times(above_one).normalized());
    let angle = if COSINE { angle_of(side, Pair::of(x)) } else { angle_of(Pair::of(size), side) };
    [angle, ln_one_plus(root.plus_smaller(above_one))]
}

#[inline(always)]
fn arcsine_anywhere<L: Lanes, const COSINE: bool>(x: V<L>, y: V<L>) -> [V<L>; 2] {
    L::outline(
        #[inline(always)]
        || {
            // Near the real axis a component that vanishes there goes as y, or at ±1 as √y. Near the imaginary
            // axis the arcsine's real part goes as x.
            let (lifted_x, x_twos) = lifted(x.abs());
            let (size, (lifted, twos)) = (x.abs(), lifted(y));
            let [angle, ln] = arcsine::<L, Ha, COSINE>(lifted_x.times_sign(x), lifted);
            let twos = size.eq(1.0).select(twos * 0.5, twos);
            let angle = angle.scaled(if COSINE { x.ge(1.0).select(twos, 0.0) } else { x_twos });
            let [angle, ln] = unless(
                [angle, ln.scaled(size.le(1.0).select(twos, 0.0))],
                !(size + y).lt(LARGE),
                #[inline(always)]
                || {
                    let (angle, twos) = if COSINE { direction_anywhere(y, x) } else { direction_anywhere(size, y) };
                    let ln = ln_modulus_anywhere(x, y);
                    [angle.scaled(twos), ln.hi.is_finite().select(ln.plus_smaller(LN_2.pair()).value(), ln.hi)]
                },
            );
            [x.eq(0.0).select(if COSINE { PI.parts::<L>()[0] / 2.0 } else { 0.0 }, angle), ln]
        },
    )
}

pub const ASIN: u8 = 0;
pub const ACOS: u8 = 1;
pub const ACOSH: u8 = 2;

pub struct Arc<const KIND: u8>;

impl<const KIND: u8> Arc<KIND> {
    #[inline(always)]
    fn signed<L: Lanes>(x: V<L>, y: V<L>, [angle, ln]: [V<L>; 2]) -> [V<L>; 2] {
        match KIND {
            ASIN => [angle.times_sign(x), ln.times_sign(y)],
            ACOS => [angle, ln.times_sign(-y)],
            _ => [ln, angle.times_sign(y)],
        }
    }
}

impl<const KIND: u8> Analytic for Arc<KIND> {
    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>) {
        let [angle, ln] =
            if const { KIND == ASIN } { arcsine::<L, M, false>(x, y.abs()) } else { arcsine::<L, M, true>(x, y.abs()) };
        (Self::signed(x, y, [angle.value(), ln.value()]), holds(x, y))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
        let parts = if KIND == ASIN {
            arcsine_anywhere::<L, false>(x, y.abs())
        } else {
            arcsine_anywhere::<L, true>(x, y.abs())
        };
        Self::signed(x, y, parts)
    }
}

pub struct Atanh;

impl Atanh {
    /// ¼ ln(1 + 4x / ((1 - x)² + y²)), and half the angle of (1 - x² - y², 2y).
    #[inline(always)]
    fn unsigned<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> [Pair<L, M>; 2] {
        let (gap, square) = (Pair::<L, M>::sum(-x, 1.0), Pair::<L, M>::product(y, y));
        let ratio = Pair::of(x * 4.0).over(gap.times(gap).plus(square).normalized());
        let inside = gap.times(Pair::sum(x, 1.0)).plus(square.negated()).normalized();
        [ln_one_plus(ratio).times_exact(0.25), angle_of(Pair::of(y + y), inside).times_exact(0.5)]
    }
}

impl Analytic for Atanh {
    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>) {
        let [re, im] = Self::unsigned::<L, M>(x.abs(), y.abs());
        ([re.value().times_sign(x), im.value().times_sign(y)], holds(x, y))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
        L::outline(
            #[inline(always)]
            || {
                let (a, b) = (x.abs(), y.abs());
                let ((lifted_a, a_twos), (lifted_b, twos)) = (lifted(a), lifted(b));
                let [re, im] = Self::unsigned::<L, Ha>(lifted_a, lifted_b);
                let re = re.scaled(a_twos).unless(
                    a.eq(1.0) & b.lt(SMALL),
                    #[inline(always)]
                    || b.eq(0.0).select(INFINITY, ln_anywhere(b).plus_smaller(LN_2.pair().negated()).value() * -0.5),
                );
                // Far out, the function is 1/z + iπ/2.
                let [re, im] = unless(
                    [re, im.scaled((a.lt(1.0) | a.eq(1.0) & b.eq(0.0)).select(twos, 0.0))],
                    !(a + b).lt(LARGE),
                    #[inline(always)]
                    || {
                        let ((c, d, twos), (fraction, exponent)) = (normalized(a, b), a.decompose());
                        let re =
                            Pair::<L, Ha>::of(fraction).over(sum_of_squares(c, d)).scaled(twos.fma(-2.0, exponent));
                        let (vanishes, unknown) =
                            (a.is_infinite() | b.is_infinite() | a.eq(0.0), b.is_nan() | a.is_nan() & b.is_finite());
                        [vanishes.select(0.0, unknown.select(NAN, re)), unknown.select(NAN, PI.parts::<L>()[0] / 2.0)]
                    },
                );
                [re.times_sign(x), im.times_sign(y)]
            },
        )
    }
}
