//! The notation that functions are written in: operators over [`Lanes`], with `f64` literals for constants.

use super::Lanes;
use crate::number::Real;
use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Shl, Shr, Sub};

/// A floating-point value in each lane.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct V<L>(pub L);

/// A value's bits, as a wrapping integer in each lane.
#[derive(Clone, Copy)]
pub struct Bits<L>(pub L);

/// A truth value in each lane.
#[derive(Clone, Copy)]
pub struct Mask<L: Lanes>(pub L::Mask);

/// A value, or a constant that is rounded to the lanes' type.
pub trait IntoLanes<L>: Copy {
    fn lanes(self) -> L;
}

impl<L: Lanes> IntoLanes<L> for V<L> {
    #[inline(always)]
    fn lanes(self) -> L {
        self.0
    }
}

impl<L: Lanes> IntoLanes<L> for f64 {
    #[inline(always)]
    fn lanes(self) -> L {
        L::constant(L::Real::encode(self))
    }
}

/// The constant for the lanes' precision.
#[inline(always)]
pub const fn by_type<L: Lanes, T: Copy>(single: T, double: T) -> T {
    if L::DOUBLE { double } else { single }
}

/// 2 to the power `exponent`, for the exponent of a normal `f64`.
#[inline(always)]
pub const fn two_to(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

macro_rules! arithmetic {
    ($($operator:ident $method:ident),*) => {$(
        impl<L: Lanes, N: IntoLanes<L>> $operator<N> for V<L> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: N) -> Self {
                V(L::$method(self.0, other.lanes()))
            }
        }

        impl<L: Lanes> $operator<V<L>> for f64 {
            type Output = V<L>;
            #[inline(always)]
            fn $method(self, other: V<L>) -> V<L> {
                V(L::$method(self.lanes(), other.0))
            }
        }
    )*};
}
arithmetic!(Add add, Sub sub, Mul mul, Div div);

macro_rules! integer {
    ($($operator:ident $method:ident $lanes:ident),*) => {$(
        impl<L: Lanes> $operator for Bits<L> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Bits(L::$lanes(self.0, other.0))
            }
        }

        impl<L: Lanes> $operator<u64> for Bits<L> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: u64) -> Self {
                Bits(L::$lanes(self.0, L::constant(other)))
            }
        }
    )*};
}
integer!(Add add int_add, Sub sub int_sub, BitAnd bitand and, BitOr bitor or, BitXor bitxor xor);

macro_rules! forward {
    ($($method:ident($($other:ident)?) -> $output:ident = $lanes:ident;)*) => {$(
        #[inline(always)]
        pub fn $method(self $(, $other: impl IntoLanes<L>)?) -> $output<L> {
            $output(L::$lanes(self.0 $(, $other.lanes())?))
        }
    )*};
}

impl<L: Lanes> Neg for V<L> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        V(L::xor(self.0, L::constant(1 << L::SIGN)))
    }
}

impl<L: Lanes> V<L> {
    #[inline(always)]
    pub fn of(value: f64) -> Self {
        V(value.lanes())
    }

    forward! {
        sqrt() -> V = sqrt;
        rint() -> V = rint;
        floor() -> V = floor;
        trunc() -> V = trunc;
        min(other) -> V = min;
        max(other) -> V = max;
        lt(other) -> Mask = less;
        le(other) -> Mask = less_equal;
        eq(other) -> Mask = equal;
        is_positive_normal() -> Mask = is_positive_normal;
    }

    #[inline(always)]
    pub fn lone_sqrt(self) -> Self {
        V(L::lone_sqrt(self.0).0)
    }

    #[inline(always)]
    pub fn gt(self, other: impl IntoLanes<L>) -> Mask<L> {
        Mask(L::less(other.lanes(), self.0))
    }

    #[inline(always)]
    pub fn ge(self, other: impl IntoLanes<L>) -> Mask<L> {
        Mask(L::less_equal(other.lanes(), self.0))
    }

    /// `self * factor + addend`, rounded once.
    #[inline(always)]
    pub fn fma(self, factor: impl IntoLanes<L>, addend: impl IntoLanes<L>) -> Self {
        V(L::fma(self.0, factor.lanes(), addend.lanes()))
    }

    /// `self - a * b`, rounded once.
    #[inline(always)]
    pub fn minus(self, a: Self, b: impl IntoLanes<L>) -> Self {
        (-a).fma(b, self)
    }

    #[inline(always)]
    pub fn bits(self) -> Bits<L> {
        Bits(self.0)
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        V(L::and(self.0, L::constant((1 << L::SIGN) - 1)))
    }

    /// Zero, with this value's sign.
    #[inline(always)]
    pub fn sign(self) -> Self {
        V(L::and(self.0, L::constant(1 << L::SIGN)))
    }

    /// Negated where `other` has its sign bit set.
    #[inline(always)]
    pub fn times_sign(self, other: Self) -> Self {
        V(L::xor(self.0, other.sign().0))
    }

    #[inline(always)]
    pub fn with_sign(self, other: Self) -> Self {
        V(L::or(self.abs().0, other.sign().0))
    }

    /// Negated where the lowest bit of `parity` is set.
    #[inline(always)]
    pub fn times_parity(self, parity: Bits<L>) -> Self {
        V(L::xor(self.0, L::shift_left(parity.0, L::SIGN)))
    }

    /// Keeps a NaN.
    #[inline(always)]
    pub fn clamp(self, low: f64, high: f64) -> Self {
        V::of(high).min(V::of(low).max(self))
    }

    #[inline(always)]
    pub fn has_sign(self) -> Mask<L> {
        Mask(L::int_less(self.0, L::constant(0)))
    }

    #[inline(always)]
    pub fn is_nan(self) -> Mask<L> {
        !self.eq(self)
    }

    #[inline(always)]
    pub fn is_finite(self) -> Mask<L> {
        self.abs().le(L::MAX)
    }

    #[inline(always)]
    pub fn is_infinite(self) -> Mask<L> {
        self.abs().eq(f64::INFINITY)
    }

    /// Whether the value is in `low..=high`. Neither bound is negative.
    #[inline(always)]
    pub fn within(self, low: f64, high: f64) -> Mask<L> {
        Mask(L::within(self.0, low, high))
    }

    /// 2 to this power, which is the exponent of a normal number.
    #[inline(always)]
    pub fn power_of_two(self) -> Self {
        ((self + (L::ROUNDER + L::BIAS as f64)).bits() << L::FRACTION).value()
    }

    /// Times 2 to the integer `exponent`. For a value within a factor of `1 / EPSILON` of 1, a result that is out of
    /// range is rounded once.
    #[inline(always)]
    pub fn scaled(self, exponent: Self) -> Self {
        let limit = L::BIAS as f64 - 1.0;
        let last = exponent.clamp(-limit, limit);
        self * (exponent - last).clamp(-limit, limit).power_of_two() * last.power_of_two()
    }

    /// A finite value that is not zero, as `(m, e)`: m times 2 to the e, with the magnitude of m in `1..2`.
    #[inline(always)]
    pub fn decompose(self) -> (Self, Self) {
        let subnormal = self.abs().lt(L::MIN_NORMAL);
        let normal = self * subnormal.select(1.0 / L::EPSILON, 1.0);
        let one = L::Real::encode(1.0);
        let exponent = (normal.abs().bits() - one).exponent() - subnormal.select(L::FRACTION as f64, 0.0);
        (((normal.bits() & ((1 << L::SIGN) | ((1 << L::FRACTION) - 1))) | one).value(), exponent)
    }

    /// Cut towards zero to `count` significant bits.
    #[inline(always)]
    pub fn leading_bits(self, count: u32) -> Self {
        (self.bits() & (u64::MAX << (L::FRACTION + 1 - count))).value()
    }

    /// The reciprocal of a positive number well inside the normal range, to 5%.
    #[inline(always)]
    pub fn rough_reciprocal(self) -> Self {
        const SEED_OF_ONE: f64 = 0.949_49;
        (Bits::of(L::Real::encode(1.0) + L::Real::encode(SEED_OF_ONE)) - self.bits()).value()
    }

    /// This value, but `other()` where `mask` holds. `other` runs only if some lane needs it.
    #[inline(always)]
    pub fn unless(self, mask: Mask<L>, other: impl FnOnce() -> Self) -> Self {
        let [value] = L::when(
            mask.0,
            #[inline(always)]
            || [other().0],
            [self.0],
        );
        V(value)
    }
}

impl<L: Lanes> Bits<L> {
    #[inline(always)]
    pub fn of(bits: u64) -> Self {
        Bits(L::constant(bits))
    }

    #[inline(always)]
    pub fn value(self) -> V<L> {
        V(self.0)
    }

    /// The signed integer above the fraction field.
    #[inline(always)]
    pub fn exponent(self) -> V<L> {
        V(L::exponent(self.0))
    }

    /// Whether the bit at `position` is set.
    #[inline(always)]
    pub fn has(self, position: u32) -> Mask<L> {
        (self << (L::SIGN - position)).value().has_sign()
    }
}

impl<L: Lanes> Shl<u32> for Bits<L> {
    type Output = Self;
    #[inline(always)]
    fn shl(self, count: u32) -> Self {
        Bits(L::shift_left(self.0, count))
    }
}

impl<L: Lanes> Shr<u32> for Bits<L> {
    type Output = Self;
    #[inline(always)]
    fn shr(self, count: u32) -> Self {
        Bits(L::shift_right(self.0, count))
    }
}

impl<L: Lanes> Mask<L> {
    #[inline(always)]
    pub fn always() -> Self {
        Mask(L::always())
    }

    #[inline(always)]
    pub fn select(self, yes: impl IntoLanes<L>, no: impl IntoLanes<L>) -> V<L> {
        V(L::select(self.0, yes.lanes(), no.lanes()))
    }
}

impl<L: Lanes> BitAnd for Mask<L> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Mask(L::both(self.0, other.0))
    }
}

impl<L: Lanes> BitOr for Mask<L> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Mask(L::either(self.0, other.0))
    }
}

impl<L: Lanes> Not for Mask<L> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Mask(L::not(self.0))
    }
}
