//! Arithmetic on independent lanes.
//!
//! Every operation is defined to the bit, so that two implementations can differ only in the payloads of NaNs.
//! Arithmetic rounds to nearest and keeps subnormals. The integer operations read a lane's bits as a two's complement
//! integer of the same width.

use super::Table;
use crate::number::Real;

/// Independent floating-point lanes: a SIMD register, one scalar, or one GPU thread's variable.
///
/// Functions are written with the operators of [`V`](super::V), which wraps this.
pub trait Lanes: Copy {
    type Real: Real;
    /// One truth value a lane.
    type Mask: Copy;
    /// One row of a table a lane.
    type Row: Copy;

    const DOUBLE: bool = Self::Real::DOUBLE;
    const FRACTION: u32 = Self::Real::FRACTION;
    const BIAS: i32 = Self::Real::BIAS;
    const MIN_NORMAL: f64 = Self::Real::MIN_NORMAL;
    const MAX: f64 = Self::Real::MAX;
    /// The gap between 1 and the next number.
    const EPSILON: f64 = 1.0 / (1u64 << Self::FRACTION) as f64;
    /// Adding this to a small number rounds it to an integer, which is left in the low bits of the sum.
    const ROUNDER: f64 = 1.5 / Self::EPSILON;
    /// The position of the sign bit.
    const SIGN: u32 = if Self::DOUBLE { 63 } else { 31 };

    /// The low bits of `bits`, in every lane.
    fn constant(bits: u64) -> Self;

    fn add(a: Self, b: Self) -> Self;
    fn sub(a: Self, b: Self) -> Self;
    fn mul(a: Self, b: Self) -> Self;
    fn div(a: Self, b: Self) -> Self;
    fn fma(a: Self, b: Self, c: Self) -> Self;
    fn sqrt(a: Self) -> Self;
    /// `a < b ? a : b`.
    fn min(a: Self, b: Self) -> Self;
    /// `a > b ? a : b`.
    fn max(a: Self, b: Self) -> Self;
    /// To the nearest integer, ties to even.
    fn rint(a: Self) -> Self;
    fn floor(a: Self) -> Self;
    fn trunc(a: Self) -> Self;

    fn and(a: Self, b: Self) -> Self;
    fn or(a: Self, b: Self) -> Self;
    fn xor(a: Self, b: Self) -> Self;
    fn int_add(a: Self, b: Self) -> Self;
    fn int_sub(a: Self, b: Self) -> Self;
    fn shift_left(a: Self, count: u32) -> Self;
    /// Shifts zeros in.
    fn shift_right(a: Self, count: u32) -> Self;
    /// The signed integer above the fraction field, as a floating-point number.
    fn exponent(a: Self) -> Self;

    fn less(a: Self, b: Self) -> Self::Mask;
    fn less_equal(a: Self, b: Self) -> Self::Mask;
    fn equal(a: Self, b: Self) -> Self::Mask;
    fn int_less(a: Self, b: Self) -> Self::Mask;
    fn both(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn either(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn not(a: Self::Mask) -> Self::Mask;
    fn always() -> Self::Mask;
    /// False only if the mask is known to be false in every lane.
    fn any(mask: Self::Mask) -> bool;
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;

    /// The row whose number is the bits of `index` from position `shift` up, modulo the number of rows.
    fn row(table: &'static Table<Self::Real>, index: Self, shift: u32) -> Self::Row;
    /// Columns `first..first + 4` of a row. `first` is a multiple of 4 and below the table's width.
    fn columns(table: &'static Table<Self::Real>, row: Self::Row, first: usize) -> [Self; 4];

    #[inline(always)]
    fn ceil(a: Self) -> Self {
        let sign = Self::constant(1 << Self::SIGN);
        Self::xor(Self::floor(Self::xor(a, sign)), sign)
    }

    /// Whether `a` is in `low..=high`. Neither bound is negative.
    #[inline(always)]
    fn within(a: Self, low: f64, high: f64) -> Self::Mask {
        // Moves the range to the bottom of the signed integers, where one comparison tests both ends.
        let shift = (1u64 << Self::SIGN).wrapping_sub(Self::Real::encode(low));
        let end = Self::Real::encode(high).wrapping_add(shift) + 1;
        Self::int_less(Self::int_add(a, Self::constant(shift)), Self::constant(end))
    }

    /// It may be quicker than [`Self::within`], but not where it is joined with other tests.
    #[inline(always)]
    fn is_positive_normal(a: Self) -> Self::Mask {
        Self::within(a, Self::MIN_NORMAL, Self::MAX)
    }

    /// [`Self::div`], and where that holds, which is never where `b` is zero. This and the next two are for a function
    /// that has little else to do: where the divider is slow, FMAs share its work, and the mask then comes free.
    #[inline(always)]
    fn lone_div(a: Self, b: Self) -> (Self, Self::Mask) {
        (Self::div(a, b), Self::not(Self::equal(b, Self::constant(0))))
    }

    /// 1 / `a`, and where that holds. It never does at zero, and need not where the result is not normal.
    #[inline(always)]
    fn lone_reciprocal(a: Self) -> (Self, Self::Mask) {
        Self::lone_div(Self::constant(Self::Real::encode(1.0)), a)
    }

    /// [`Self::sqrt`], and where that is a number.
    #[inline(always)]
    fn lone_sqrt(a: Self) -> (Self, Self::Mask) {
        (Self::sqrt(a), Self::less_equal(Self::constant(0), a))
    }

    /// Calls `body` in a function of its own, so that long code is compiled once. Every other function and closure that
    /// works on lanes must be `#[inline(always)]`, `body` included, or it is compiled without their instruction set.
    #[inline(never)]
    fn outline<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    /// `a` times `power`, which is 2 to the `exponent`. An instruction set uses whichever of the two it does faster.
    #[inline(always)]
    fn scale(a: Self, power: Self, _exponent: Self) -> Self {
        Self::mul(a, power)
    }

    /// `yes()` where `mask` holds and `no` elsewhere. `yes` runs only if some lane needs it, but then on all: a loop in
    /// it must end whatever they hold.
    #[inline(always)]
    fn when<const N: usize>(mask: Self::Mask, yes: impl FnOnce() -> [Self; N], mut no: [Self; N]) -> [Self; N] {
        if Self::any(mask) {
            let yes = yes();
            for i in 0..N {
                no[i] = Self::select(mask, yes[i], no[i]);
            }
        }
        no
    }

    /// Applies `step` to each lane's state for as long as `go_on` holds for it.
    #[inline(always)]
    fn repeat<const N: usize>(
        mut state: [Self; N],
        go_on: impl Fn([Self; N]) -> Self::Mask,
        step: impl Fn([Self; N]) -> [Self; N],
    ) -> [Self; N] {
        loop {
            let active = go_on(state);
            if !Self::any(active) {
                return state;
            }
            let next = step(state);
            for i in 0..N {
                state[i] = Self::select(active, next[i], state[i]);
            }
        }
    }
}
