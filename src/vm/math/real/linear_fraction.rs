//! The quotient of two linear functions. HA corrects it for the rounding of both.

use crate::math::prelude::*;

/// The numerator or the denominator: a value, its scale and its shift.
type Side<L> = [V<L>; 3];

/// A side's value, rounded; and as a pair whose low part is within an ulp of that or of the shift, whichever is larger.
/// Bringing it within an ulp of the value would take two more steps.
#[inline(always)]
fn evaluated<L: Lanes>([value, scale, shift]: Side<L>) -> (V<L>, Pair<L, Ha>) {
    let rounded = value.fma(scale, shift);
    let minus_product = shift - rounded;
    let hi = shift - minus_product;
    (rounded, Pair::new(hi, value.fma(scale, minus_product) + (shift - (minus_product + hi))))
}

/// A side with finite terms, over a power of two that brings the larger term near 1; and its exponent.
#[inline(always)]
fn rescaled<L: Lanes>([value, scale, shift]: Side<L>) -> (Pair<L, Ha>, V<L>) {
    const NOTHING: f64 = -5000.0;
    let ((a, a_twos), (b, b_twos), (c, c_twos)) = (value.decompose(), scale.decompose(), shift.decompose());
    let product_twos = (value.eq(0.0) | scale.eq(0.0)).select(NOTHING, a_twos + b_twos);
    let shift_twos = shift.eq(0.0).select(2.0 * NOTHING, c_twos);
    let twos = product_twos.max(shift_twos).max(0.5 * NOTHING);
    let (_, side) = evaluated([a.scaled(product_twos - twos), b, c.scaled(shift_twos - twos)]);
    (Pair::sum(side.hi, side.lo), twos)
}

pub struct LinearFrac;

impl Function<6, 1> for LinearFrac {
    const FAULTS: Faults = Faults::NONE;
    const SCALARS: usize = 4;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([a, b, scale_a, shift_a, scale_b, shift_b]: [V<L>; 6]) -> ([V<L>; 1], Mask<L>) {
        let ((n, top), (d, bottom)) = (evaluated([a, scale_a, shift_a]), evaluated([b, scale_b, shift_b]));
        let (y, holds) = if M::HIGH {
            let reciprocal = 1.0 / d;
            let rough = n * reciprocal;
            let (high, low) = (top.hi.minus(rough, bottom.hi), top.lo.minus(rough, bottom.lo));
            // The remainder's two parts all but cancel. Their errors do not count if they are below n / 32.
            ((high + low).fma(reciprocal, rough), high.fma(16.0 * L::EPSILON, n).eq(n))
        } else {
            (n / d, Mask::always())
        };
        // Below this, a side or its error has lost bits. That cannot happen beside a shift that is far larger.
        let least = L::MIN_NORMAL / L::EPSILON;
        let shifted = shift_a.abs().min(shift_b.abs()).gt(least / L::EPSILON / L::EPSILON);
        if !L::any((!shifted).0) {
            return ([y], holds);
        }
        ([y], holds & (shifted | n.abs().min(d.abs()).gt(least)))
    }

    #[inline(always)]
    fn rare<L: Lanes>([a, b, scale_a, shift_a, scale_b, shift_b]: [V<L>; 6]) -> [V<L>; 1] {
        let (top, bottom) = (a.fma(scale_a, shift_a), b.fma(scale_b, shift_b));
        let plain = top / bottom;
        let vanishes = (a.eq(0.0) | scale_a.eq(0.0)) & shift_a.eq(0.0) & !bottom.eq(0.0);
        [plain.unless(
            top.is_finite() & bottom.is_finite() & !vanishes,
            #[inline(always)]
            || {
                let ((top, top_twos), (bottom, bottom_twos)) =
                    (rescaled([a, scale_a, shift_a]), rescaled([b, scale_b, shift_b]));
                let rough = top.hi / bottom.hi;
                // A pair is scaled from near 1, and either side may have cancelled.
                let twos = rough.decompose().1;
                let y = top.over(bottom).times_exact((-twos).power_of_two()).scaled(top_twos - bottom_twos + twos);
                rough.abs().is_positive_normal().select(y, rough)
            },
        )]
    }
}
