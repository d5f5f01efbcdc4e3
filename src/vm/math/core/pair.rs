//! Numbers held as the unevaluated sum of two, for the steps that need more than the lanes' precision.
//!
//! Only HA keeps a low part. In the other modes each operation is its plain counterpart, so one formula serves all.

use crate::prelude::*;

/// `hi + lo`, where `lo` is small beside `hi`. The pair is *normalized* if `lo` is below the last bit of `hi`.
#[derive(Clone, Copy)]
pub struct Pair<L, M> {
    pub hi: V<L>,
    pub lo: V<L>,
    mode: PhantomData<M>,
}

impl<L: Lanes, M: Mode> Pair<L, M> {
    #[inline(always)]
    pub fn of(value: impl IntoLanes<L>) -> Self {
        // The compiler drops an addition of -0, but not of +0.
        Self { hi: V(value.lanes()), lo: V::of(-0.0), mode: PhantomData }
    }

    /// From a value and a correction that only HA needs.
    #[inline(always)]
    pub fn new(hi: impl IntoLanes<L>, lo: impl IntoLanes<L>) -> Self {
        if M::HIGH { Self { hi: V(hi.lanes()), lo: V(lo.lanes()), mode: PhantomData } } else { Self::of(hi) }
    }

    /// The exact sum, if `large` has the larger exponent or is a multiple of the last place of `small`.
    #[inline(always)]
    pub fn ordered_sum(large: impl IntoLanes<L>, small: impl IntoLanes<L>) -> Self {
        let hi = V(large.lanes()) + small;
        if M::HIGH { Self::new(hi, (V(large.lanes()) - hi) + small) } else { Self::of(hi) }
    }

    /// The exact sum.
    #[inline(always)]
    pub fn sum(a: V<L>, b: impl IntoLanes<L>) -> Self {
        let hi = a + b;
        if !M::HIGH {
            return Self::of(hi);
        }
        let from_b = hi - a;
        Self::new(hi, (a - (hi - from_b)) + (V(b.lanes()) - from_b))
    }

    /// The exact product.
    #[inline(always)]
    pub fn product(a: V<L>, b: impl IntoLanes<L>) -> Self {
        let hi = a * b;
        if M::HIGH { Self::new(hi, a.fma(b, -hi)) } else { Self::of(hi) }
    }

    /// `a * b + c`, if the difference of the rounded result and `c` is exact, as it is within a factor of 2.
    #[inline(always)]
    pub fn fma(a: V<L>, b: impl IntoLanes<L>, c: impl IntoLanes<L>) -> Self {
        let hi = a.fma(b, c);
        if M::HIGH { Self::new(hi, a.fma(b, V(c.lanes()) - hi)) } else { Self::of(hi) }
    }

    #[inline(always)]
    pub fn value(self) -> V<L> {
        if M::HIGH { self.hi + self.lo } else { self.hi }
    }

    #[inline(always)]
    pub fn in_mode<N: Mode>(self) -> Pair<L, N> {
        if N::HIGH { Pair::new(self.hi, self.lo) } else { Pair::of(self.value()) }
    }

    /// The same number, normalized.
    #[inline(always)]
    pub fn normalized(self) -> Self {
        if M::HIGH { Self::ordered_sum(self.hi, self.lo) } else { self }
    }

    #[inline(always)]
    pub fn negated(self) -> Self {
        Self::new(-self.hi, -self.lo)
    }

    #[inline(always)]
    pub fn times_sign(self, other: V<L>) -> Self {
        Self::new(self.hi.times_sign(other), self.lo.times_sign(other))
    }

    /// Adds a correction that only HA needs.
    #[inline(always)]
    pub fn corrected(self, correction: impl IntoLanes<L>) -> Self {
        if M::HIGH { Self::new(self.hi, self.lo + correction) } else { self }
    }

    /// Adds a product whose rounding error is of no account beside `hi`.
    #[inline(always)]
    pub fn plus_small(self, a: V<L>, b: impl IntoLanes<L>) -> Self {
        if M::HIGH { Self::new(self.hi, a.fma(b, self.lo)) } else { Self::of(a.fma(b, self.hi)) }
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self::sum(self.hi, other.hi).corrected(self.lo + other.lo)
    }

    /// Adds a pair whose high part suits [`Self::ordered_sum`].
    #[inline(always)]
    pub fn plus_smaller(self, other: Self) -> Self {
        Self::ordered_sum(self.hi, other.hi).corrected(self.lo + other.lo)
    }

    /// Times a power of two.
    #[inline(always)]
    pub fn times_exact(self, factor: impl IntoLanes<L>) -> Self {
        Self::new(self.hi * factor, self.lo * factor)
    }

    #[inline(always)]
    pub fn times_value(self, factor: impl IntoLanes<L>) -> Self {
        let product = Self::product(self.hi, factor);
        if M::HIGH { product.plus_small(self.lo, factor) } else { product }
    }

    /// The product with a normalized `other`.
    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        let product = self.times_value(other.hi);
        if M::HIGH { product.plus_small(self.hi, other.lo) } else { product }
    }

    /// The product with a normalized `other`, rounded.
    #[inline(always)]
    pub fn times_rounded(self, other: Self) -> V<L> {
        if M::HIGH { self.hi.fma(other.hi, self.lo.fma(other.hi, self.hi * other.lo)) } else { self.hi * other.hi }
    }

    /// Takes `y`, a function of the magnitude `x` whose slope at 0 is this pair. Where `x` is so small that the low
    /// parts of `y` have underflowed, the result is worked out again at a larger size.
    #[inline(always)]
    pub fn as_slope(self, x: V<L>, y: V<L>) -> V<L> {
        if !M::HIGH {
            return y;
        }
        y.unless(
            x.lt(4096.0 * L::MIN_NORMAL),
            #[inline(always)]
            || self.times_value(x * two_to(60)).value() * two_to(-60),
        )
    }

    /// Times 2 to the integer `exponent`, as for [`V::scaled`], and rounded only once even if it is subnormal.
    #[inline(always)]
    pub fn scaled(self, exponent: V<L>) -> V<L> {
        let y = self.value().scaled(exponent);
        if !M::HIGH {
            return y;
        }
        y.unless(
            y.abs().le(L::MIN_NORMAL),
            #[inline(always)]
            || {
                let lost = (self.hi - y.scaled(-exponent)) + self.lo;
                (y + lost.scaled(exponent)).with_sign(y)
            },
        )
    }

    /// The quotient by a normalized `divisor` whose reciprocal is normal.
    #[inline(always)]
    pub fn over(self, divisor: Self) -> Self {
        if !M::HIGH {
            return Self::of(self.hi / divisor.hi);
        }
        let reciprocal = 1.0 / divisor.hi;
        let hi = self.hi * reciprocal;
        let remainder = (self.hi.minus(hi, divisor.hi) + self.lo).minus(hi, divisor.lo);
        Self::new(hi, remainder * reciprocal)
    }

    /// The square root of a normalized pair, with `lo` good to 8 bits.
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        // Without the low parts to work on meanwhile, a double's root takes longer than all the rest of a function.
        self.with_root(if L::DOUBLE && !M::HIGH { self.hi.lone_sqrt() } else { self.hi.sqrt() })
    }

    /// [`Self::sqrt`], given the root of the high part.
    #[inline(always)]
    pub fn with_root(self, hi: V<L>) -> Self {
        if !M::HIGH {
            return Self::of(hi);
        }
        let rough = hi.rough_reciprocal();
        let half_reciprocal = rough * (hi * -0.5).fma(rough, 1.0);
        let residual = self.hi.minus(hi, hi) + self.lo;
        Self::new(hi, residual * half_reciprocal)
    }

    /// `self * (1 + even) + slope * (step + odd)`: the addition formula of sin, cos, sinh and cosh. `step` suits
    /// [`Self::fma`], and the last two are small.
    #[inline(always)]
    pub fn advanced(self, slope: Self, step: V<L>, odd: V<L>, even: V<L>) -> Self {
        if !M::HIGH {
            return Self::of(slope.hi.fma(step + odd, self.hi.fma(even, self.hi)));
        }
        let rest = self.hi.fma(even, slope.hi.fma(odd, slope.lo.fma(step, self.lo)));
        Self::fma(slope.hi, step, self.hi).corrected(rest)
    }

    #[inline(always)]
    pub fn select(mask: Mask<L>, yes: Self, no: Self) -> Self {
        Self::new(mask.select(yes.hi, no.hi), mask.select(yes.lo, no.lo))
    }

    /// This pair, but `other()` where `mask` holds. `other` runs only if some lane needs it.
    #[inline(always)]
    pub fn unless(self, mask: Mask<L>, other: impl FnOnce() -> Self) -> Self {
        let [hi, lo] = unless(
            [self.hi, self.lo],
            mask,
            #[inline(always)]
            || {
                let other = other();
                [other.hi, other.lo]
            },
        );
        Self::new(hi, lo)
    }
}
