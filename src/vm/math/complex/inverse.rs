//! The complex inverse trigonometric and hyperbolic functions.
//!
//! The arcsine follows Hull, Fairgrieve and Tang. With A the mean distance from z to ±1, its real part is the angle of
//! (√(A² - x²), x) and its imaginary part is acosh A. A - 1 and A - x are built from terms of one sign.

use crate::log::ln_modulus_anywhere;
use crate::mirror::mirrored;
use crate::precise::{self, direction_anywhere, sqrt};
use invar_vm_core::coefficients::constants::{LN_2, PI};
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::factors::{Factors, ln_anywhere};
use invar_vm_core::reduction::roots::{scaled_together, sum_of_squares};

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

/// Lifts a magnitude below [`SMALL`] to just above it, by an even power of two. Returns it, and the exponent that
/// undoes that. A larger magnitude stays as it is.
#[inline(always)]
fn lifted<L: Lanes>(y: V<L>) -> (V<L>, V<L>) {
    /// Scaling by 2 to this power gives zero.
    const NOTHING: f64 = -5000.0;
    let (_, exponent) = y.decompose();
    let shortfall = ((exponent + 200.0) * 0.5).floor().min(0.0) * 2.0;
    let twos = y.eq(0.0).select(NOTHING, shortfall);
    (y.eq(0.0).select(SMALL, y.scaled(-twos)), twos)
}

/// Which of the two complementary angles is wanted.
trait Side: 'static {
    const IS_COSINE: bool;
}

struct Sine;

impl Side for Sine {
    const IS_COSINE: bool = false;
}

struct Cosine;

impl Side for Cosine {
    const IS_COSINE: bool = true;
}

/// The magnitudes of the components of asin z or acos z, which are an angle and a logarithm. `y` is not negative.
#[inline(always)]
fn arc<L: Lanes, M: Mode, S: Side>(x: V<L>, y: V<L>) -> [Pair<L, M>; 2] {
    let size = x.abs();
    let square = Pair::<L, M>::product(y, y);
    let sum = Pair::<L, M>::sum(size, 1.0);
    let difference = Pair::<L, M>::sum(size, -1.0);
    let gap = difference.times_sign(difference.hi);
    // The distance to each of ±1 is needed plus or minus its horizontal part. The second is y² over the first.
    let far_minus = square.over(sqrt(sum.times(sum).plus(square)).plus_smaller(sum));
    let near_plus = sqrt(gap.times(gap).plus(square)).plus_smaller(gap);
    let near_minus = square.over(near_plus);
    let inside = size.lt(1.0);
    // A - 1 and A - |x|, and then √(A² - x²) and √(A² - 1).
    let above_one = far_minus.plus(Pair::select(inside, near_minus, near_plus)).times_exact(0.5);
    let above_x = far_minus.plus(Pair::select(inside, near_plus, near_minus)).times_exact(0.5);
    let side = sqrt(above_x.plus(Pair::of(size + size)).times(above_x).normalized());
    let root = sqrt(above_one.plus(Pair::of(2.0)).times(above_one).normalized());
    let angle = if S::IS_COSINE { angle_of(side, Pair::of(x)) } else { angle_of(Pair::of(size), side) };
    [angle, ln_one_plus(root.plus_smaller(above_one))]
}

/// [`arc`] for any point whose `y` is not negative.
#[inline(always)]
fn arc_anywhere<L: Lanes, S: Side>(x: V<L>, y: V<L>) -> [V<L>; 2] {
    L::outline(
        #[inline(always)]
        || {
            // Near the real axis a component that vanishes there goes as y, or at ±1 as √y. Near the imaginary
            // axis the arcsine's real part goes as x.
            let size = x.abs();
            let (lifted_x, x_twos) = lifted(size);
            let (lifted_y, y_twos) = lifted(y);
            let [angle, ln] = arc::<L, Ha, S>(lifted_x.times_sign(x), lifted_y);
            let twos = size.eq(1.0).select(y_twos * 0.5, y_twos);
            let angle = angle.scaled(if S::IS_COSINE { x.ge(1.0).select(twos, 0.0) } else { x_twos });
            let ln = ln.scaled(size.le(1.0).select(twos, 0.0));
            // Far out, the angle is that of z, and the logarithm is ln 2|z|.
            let [angle, ln] = unless(
                [angle, ln],
                !(size + y).lt(LARGE),
                #[inline(always)]
                || {
                    let (angle, twos) =
                        if S::IS_COSINE { direction_anywhere(y, x) } else { direction_anywhere(size, y) };
                    let ln = ln_modulus_anywhere(x, y);
                    [angle.scaled(twos), ln.hi.is_finite().select(ln.plus_smaller(LN_2.pair()).value(), ln.hi)]
                },
            );
            let on_imaginary_axis = if S::IS_COSINE { PI.leading::<L>() / 2.0 } else { 0.0 };
            [x.eq(0.0).select(on_imaginary_axis, angle), ln]
        },
    )
}

/// - `cAsin`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zAsin`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static ASIN: Variants = Variants::in_double::<Arc<Asin>, La, _, _>();

/// acos z, whose real part is the angle of (x, √(A² - x²)).
///
/// - `cAcos`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zAcos`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static ACOS: Variants = Variants::in_double::<Arc<Acos>, La, _, _>();

/// acosh z, which has the components of [`ACOS`] in the other order.
///
/// - `cAcosh`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zAcosh`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static ACOSH: Variants = Variants::in_double::<Arc<Acosh>, La, _, _>();

/// asinh z, the mirror image of [`ASIN`].
///
/// - `cAsinh`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zAsinh`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static ASINH: Variants = Variants::in_double::<Asinh, La, _, _>();

mirrored!(Asinh = odd(Arc<Asin>));

/// A function that is made from [`arc`].
trait Arrangement: 'static {
    type Side: Side;

    /// The function at x + iy, given the magnitudes of its components.
    fn signed<L: Lanes>(x: V<L>, y: V<L>, angle: V<L>, ln: V<L>) -> [V<L>; 2];
}

struct Asin;

impl Arrangement for Asin {
    type Side = Sine;

    #[inline(always)]
    fn signed<L: Lanes>(x: V<L>, y: V<L>, angle: V<L>, ln: V<L>) -> [V<L>; 2] {
        [angle.times_sign(x), ln.times_sign(y)]
    }
}

struct Acos;

impl Arrangement for Acos {
    type Side = Cosine;

    #[inline(always)]
    fn signed<L: Lanes>(_x: V<L>, y: V<L>, angle: V<L>, ln: V<L>) -> [V<L>; 2] {
        [angle, ln.times_sign(-y)]
    }
}

struct Acosh;

impl Arrangement for Acosh {
    type Side = Cosine;

    #[inline(always)]
    fn signed<L: Lanes>(_x: V<L>, y: V<L>, angle: V<L>, ln: V<L>) -> [V<L>; 2] {
        [ln, angle.times_sign(y)]
    }
}

struct Arc<A>(PhantomData<A>);

impl<A: Arrangement> Analytic for Arc<A> {
    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>) {
        let [angle, ln] = arc::<L, M, A::Side>(x, y.abs());
        (A::signed(x, y, angle.value(), ln.value()), holds(x, y))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
        let [angle, ln] = arc_anywhere::<L, A::Side>(x, y.abs());
        A::signed(x, y, angle, ln)
    }
}

/// atanh z. Its real part is ¼ ln(1 + 4x / ((1 - x)² + y²)), and its imaginary part is half the angle of (1 - x² - y²,
/// 2y).
///
/// - `cAtanh`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zAtanh`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static ATANH: Variants = Variants::in_double::<Atanh, La, _, _>();

/// atan z, the mirror image of [`ATANH`].
///
/// - `cAtan`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zAtan`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static ATAN: Variants = Variants::in_double::<Atan, La, _, _>();

mirrored!(Atan = odd(Atanh));

struct Atanh;

impl Atanh {
    /// The function in the first quadrant.
    #[inline(always)]
    fn unsigned<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> [Pair<L, M>; 2] {
        let gap = Pair::<L, M>::sum(-x, 1.0);
        let square = Pair::<L, M>::product(y, y);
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
                let a = x.abs();
                let b = y.abs();
                let (lifted_a, a_twos) = lifted(a);
                let (lifted_b, b_twos) = lifted(b);
                let [re, im] = Self::unsigned::<L, Ha>(lifted_a, lifted_b);
                // Beside the pole at 1, the real part is half of ln(2 / y).
                let re = re.scaled(a_twos).unless(
                    a.eq(1.0) & b.lt(SMALL),
                    #[inline(always)]
                    || b.eq(0.0).select(INFINITY, ln_anywhere(b).plus_smaller(LN_2.pair().negated()).value() * -0.5),
                );
                let vanishes_on_axis = a.lt(1.0) | a.eq(1.0) & b.eq(0.0);
                let im = im.scaled(vanishes_on_axis.select(b_twos, 0.0));
                // Far out, the function is 1/z + iπ/2.
                let [re, im] = unless(
                    [re, im],
                    !(a + b).lt(LARGE),
                    #[inline(always)]
                    || {
                        let (c, d, twos) = scaled_together(a, b);
                        let (fraction, exponent) = a.decompose();
                        let near_one = Pair::<L, Ha>::of(fraction).over(sum_of_squares(c, d));
                        let re = near_one.scaled(twos.fma(-2.0, exponent));
                        let vanishes = a.is_infinite() | b.is_infinite() | a.eq(0.0);
                        let unknown = b.is_nan() | a.is_nan() & b.is_finite();
                        [vanishes.select(0.0, unknown.select(NAN, re)), unknown.select(NAN, PI.leading::<L>() / 2.0)]
                    },
                );
                [re.times_sign(x), im.times_sign(y)]
            },
        )
    }
}
