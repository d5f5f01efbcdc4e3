//! Two registers as one. Interleaving two chains of dependent operations hides their latency.

use super::{Vector, refined};
use crate::number::Real;
use crate::simd::{Lanes, Table};

/// The alignment keeps the compiler from packing small masks into one integer, outside the mask registers.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Twice<R>(pub(super) R, pub(super) R);

/// Two results of each half, as two results of the whole.
#[inline(always)]
fn joined<A, B>(first: (A, B), second: (A, B)) -> (Twice<A>, Twice<B>) {
    (Twice(first.0, second.0), Twice(first.1, second.1))
}

/// Defines each method as the same method on both halves.
macro_rules! halves {
    ($($name:ident($($argument:ident: $kind:ty),* $(; $count:ident)?) -> $output:ty;)*) => {$(
        #[inline(always)]
        fn $name($($argument: $kind),* $(, $count: u32)?) -> $output {
            Twice(R::$name($($argument.0),* $(, $count)?), R::$name($($argument.1),* $(, $count)?))
        }
    )*};
}

impl<R: Vector> Lanes for Twice<R> {
    type Real = R::Real;
    type Mask = Twice<R::Mask>;
    type Row = Twice<R::Row>;

    halves! {
        add(a: Self, b: Self) -> Self;
        sub(a: Self, b: Self) -> Self;
        mul(a: Self, b: Self) -> Self;
        div(a: Self, b: Self) -> Self;
        fma(a: Self, b: Self, c: Self) -> Self;
        sqrt(a: Self) -> Self;
        scale(a: Self, power: Self, exponent: Self) -> Self;
        min(a: Self, b: Self) -> Self;
        max(a: Self, b: Self) -> Self;
        rint(a: Self) -> Self;
        floor(a: Self) -> Self;
        ceil(a: Self) -> Self;
        trunc(a: Self) -> Self;
        and(a: Self, b: Self) -> Self;
        or(a: Self, b: Self) -> Self;
        xor(a: Self, b: Self) -> Self;
        int_add(a: Self, b: Self) -> Self;
        int_sub(a: Self, b: Self) -> Self;
        shift_left(a: Self; count) -> Self;
        shift_right(a: Self; count) -> Self;
        exponent(a: Self) -> Self;
        less(a: Self, b: Self) -> Self::Mask;
        less_equal(a: Self, b: Self) -> Self::Mask;
        equal(a: Self, b: Self) -> Self::Mask;
        int_less(a: Self, b: Self) -> Self::Mask;
        is_positive_normal(a: Self) -> Self::Mask;
        both(a: Self::Mask, b: Self::Mask) -> Self::Mask;
        either(a: Self::Mask, b: Self::Mask) -> Self::Mask;
        not(a: Self::Mask) -> Self::Mask;
        always() -> Self::Mask;
        select(mask: Self::Mask, yes: Self, no: Self) -> Self;
    }

    #[inline(always)]
    fn constant(bits: u64) -> Self {
        let half = R::constant(bits);
        Twice(half, half)
    }

    /// Here and in the next two, the first register keeps the divider busy. It is too slow to help with a double's
    /// root.
    #[inline(always)]
    fn lone_sqrt(a: Self) -> (Self, Self::Mask) {
        if R::HAS_ESTIMATES && R::DOUBLE {
            return refined::any_sqrt(a);
        }
        joined(R::lone_sqrt(a.0), if R::HAS_ESTIMATES { refined::any_sqrt(a.1) } else { R::lone_sqrt(a.1) })
    }

    #[inline(always)]
    fn lone_div(a: Self, b: Self) -> (Self, Self::Mask) {
        let first = R::lone_div(a.0, b.0);
        if !R::HAS_ESTIMATES {
            return joined(first, R::lone_div(a.1, b.1));
        }
        if refined::can_divide(a.1, b.1, b.0) {
            return (Twice(first.0, refined::div(a.1, b.1)), Self::always());
        }
        // One answer for all the lanes lets the usual case skip the caller's test.
        let (quotient, holds) = joined(first, R::lone_div(a.1, b.1));
        (quotient, if Self::all(holds) { Self::always() } else { Self::not(Self::always()) })
    }

    #[inline(always)]
    fn lone_reciprocal(a: Self) -> (Self, Self::Mask) {
        joined(
            R::lone_reciprocal(a.0),
            if R::HAS_ESTIMATES { refined::reciprocal(a.1) } else { R::lone_reciprocal(a.1) },
        )
    }

    #[inline(always)]
    fn any(mask: Self::Mask) -> bool {
        R::any(R::either(mask.0, mask.1))
    }

    #[inline(always)]
    fn outline<T>(body: impl FnOnce() -> T) -> T {
        R::outline(body)
    }

    #[inline(always)]
    fn row(table: &'static Table<R::Real>, index: Self, shift: u32) -> Self::Row {
        Twice(R::row(table, index.0, shift), R::row(table, index.1, shift))
    }

    #[inline(always)]
    fn columns(table: &'static Table<R::Real>, row: Self::Row, first: usize) -> [Self; 4] {
        let (a, b) = (R::columns(table, row.0, first), R::columns(table, row.1, first));
        [Twice(a[0], b[0]), Twice(a[1], b[1]), Twice(a[2], b[2]), Twice(a[3], b[3])]
    }
}

impl<R: Vector> Vector for Twice<R> {
    const COUNT: usize = 2 * R::COUNT;
    const HAS_ESTIMATES: bool = R::HAS_ESTIMATES;

    #[inline(always)]
    fn estimate_reciprocal(a: Self) -> (Self, Self::Mask) {
        joined(R::estimate_reciprocal(a.0), R::estimate_reciprocal(a.1))
    }

    #[inline(always)]
    fn estimate_roots(a: Self) -> (Self, Self) {
        joined(R::estimate_roots(a.0), R::estimate_roots(a.1))
    }

    #[inline(always)]
    fn magnitudes(a: Self, b: Self) -> (Self, Self) {
        joined(R::magnitudes(a.0, b.0), R::magnitudes(a.1, b.1))
    }

    #[inline(always)]
    fn set(mask: Self::Mask) -> u64 {
        R::set(mask.0) | R::set(mask.1) << R::COUNT
    }

    #[inline(always)]
    fn all(mask: Self::Mask) -> bool {
        R::all(R::both(mask.0, mask.1))
    }

    #[inline(always)]
    unsafe fn read<T: Real>(from: *const T, live: u64) -> Self {
        // SAFETY: the caller vouches for the live elements of both halves.
        unsafe { Twice(R::read(from, live & R::ALL), R::read(from.wrapping_add(R::COUNT), live >> R::COUNT)) }
    }

    #[inline(always)]
    unsafe fn write<T: Real>(self, to: *mut T, live: u64) {
        // SAFETY: the caller vouches for the live elements of both halves.
        unsafe {
            self.0.write(to, live & R::ALL);
            self.1.write(to.wrapping_add(R::COUNT), live >> R::COUNT);
        }
    }

    #[inline(always)]
    unsafe fn write_first<T: Real>(self, to: *mut T, live: u64) {
        // SAFETY: the caller vouches for the live elements of both halves.
        unsafe {
            self.0.write_first(to, live & R::ALL);
            self.1.write_first(to.wrapping_add(R::COUNT), live >> R::COUNT);
        }
    }

    #[inline(always)]
    fn unzip(a: Self, b: Self) -> [Self; 2] {
        let (a, b) = (R::unzip(a.0, a.1), R::unzip(b.0, b.1));
        [Twice(a[0], b[0]), Twice(a[1], b[1])]
    }

    #[inline(always)]
    fn zip(even: Self, odd: Self) -> [Self; 2] {
        let (a, b) = (R::zip(even.0, odd.0), R::zip(even.1, odd.1));
        [Twice(a[0], a[1]), Twice(b[0], b[1])]
    }
}
