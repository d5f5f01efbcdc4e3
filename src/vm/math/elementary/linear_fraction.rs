//! The quotient of two linear functions.

use invar_vm_core::prelude::*;

/// The numerator or the denominator: a value, its scale and its shift.
type Side<L> = [V<L>; 3];

/// Returns a side's value twice: rounded, and as a pair. The pair's low part is within an ulp of the value or of the
/// shift, whichever is larger. Bringing it within an ulp of the value would take two more steps.
#[inline(always)]
fn evaluated<L: Lanes>([value, scale, shift]: Side<L>) -> (V<L>, Pair<L, Ha>) {
    let rounded = value.fma(scale, shift);
    let minus_product = shift - rounded;
    let hi = shift - minus_product;
    let lo = value.fma(scale, minus_product) + (shift - (minus_product + hi));
    (rounded, Pair::new(hi, lo))
}

/// Divides a side with finite terms by the power of two that brings the larger term near 1. Returns it, and that
/// power's exponent.
#[inline(always)]
fn rescaled<L: Lanes>([value, scale, shift]: Side<L>) -> (Pair<L, Ha>, V<L>) {
    /// An exponent for a term that is zero.
    const NOTHING: f64 = -5000.0;
    let (value_fraction, value_twos) = value.decompose();
    let (scale_fraction, scale_twos) = scale.decompose();
    let (shift_fraction, shift_twos) = shift.decompose();
    let product_twos = (value.eq(0.0) | scale.eq(0.0)).select(NOTHING, value_twos + scale_twos);
    let shift_twos = shift.eq(0.0).select(2.0 * NOTHING, shift_twos);
    let twos = product_twos.max(shift_twos).max(0.5 * NOTHING);
    let value = value_fraction.scaled(product_twos - twos);
    let shift = shift_fraction.scaled(shift_twos - twos);
    let (_, side) = evaluated([value, scale_fraction, shift]);
    (Pair::sum(side.hi, side.lo), twos)
}

/// (a·scale_a + shift_a) / (b·scale_b + shift_b). LA divides the two rounded sides, and HA corrects the quotient for
/// the rounding of both. The bounds hold unless a side overflows.
///
/// - `sLinearFrac`: HA < 1 ulp (0.51 found), LA < 4 (2.16), EP < 2^12 (2.16).
/// - `dLinearFrac`: HA < 1 ulp (0.51 found), LA < 4 (2.26), EP < 2^26 (2.26).
pub static LINEAR_FRAC: Variants = Variants::two_modes::<LinearFrac, _, _>();

struct LinearFrac;

impl Function<6, 1> for LinearFrac {
    const FAULTS: Faults = Faults::NONE;
    const SCALARS: usize = 4;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([a, b, scale_a, shift_a, scale_b, shift_b]: [V<L>; 6]) -> ([V<L>; 1], Mask<L>) {
        let (n, top) = evaluated([a, scale_a, shift_a]);
        let (d, bottom) = evaluated([b, scale_b, shift_b]);
        let (y, holds) = if M::HIGH {
            let reciprocal = 1.0 / d;
            let rough = n * reciprocal;
            let high = top.hi.minus(rough, bottom.hi);
            let low = top.lo.minus(rough, bottom.lo);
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
        let top = a.fma(scale_a, shift_a);
        let bottom = b.fma(scale_b, shift_b);
        let plain = top / bottom;
        let vanishes = (a.eq(0.0) | scale_a.eq(0.0)) & shift_a.eq(0.0) & !bottom.eq(0.0);
        [plain.unless(
            top.is_finite() & bottom.is_finite() & !vanishes,
            #[inline(always)]
            || {
                let (top, top_twos) = rescaled([a, scale_a, shift_a]);
                let (bottom, bottom_twos) = rescaled([b, scale_b, shift_b]);
                let rough = top.hi / bottom.hi;
                // A pair is scaled from near 1, and either side may have cancelled.
                let (_, twos) = rough.decompose();
                let near_one = top.over(bottom).times_exact((-twos).power_of_two());
                let y = near_one.scaled(top_twos - bottom_twos + twos);
                rough.abs().is_positive_normal().select(y, rough)
            },
        )]
    }
}
