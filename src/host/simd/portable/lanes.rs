//! One lane: the portable kernels.

use super::{F32x1, F64x1};
use crate::number::Real;
use crate::simd::{Lanes, Table, Vector};

macro_rules! scalar {
    ($lanes:ident, $real:ident, $word:ident, $signed:ident) => {
        impl Lanes for $lanes {
            type Real = $real;
            type Mask = bool;
            type Row = usize;

            intrinsics! {
                constant(bits: u64) -> Self = Self($real::from_bits(bits as $word));
                add(a: Self, b: Self) -> Self = Self(a.0 + b.0);
                sub(a: Self, b: Self) -> Self = Self(a.0 - b.0);
                mul(a: Self, b: Self) -> Self = Self(a.0 * b.0);
                div(a: Self, b: Self) -> Self = Self(a.0 / b.0);
                fma(a: Self, b: Self, c: Self) -> Self = Self(a.0.mul_add(b.0, c.0));
                sqrt(a: Self) -> Self = Self(a.0.sqrt());
                min(a: Self, b: Self) -> Self = if a.0 < b.0 { a } else { b };
                max(a: Self, b: Self) -> Self = if a.0 > b.0 { a } else { b };
                rint(a: Self) -> Self = Self(a.0.round_ties_even());
                floor(a: Self) -> Self = Self(a.0.floor());
                trunc(a: Self) -> Self = Self(a.0.trunc());
                and(a: Self, b: Self) -> Self = Self($real::from_bits(a.0.to_bits() & b.0.to_bits()));
                or(a: Self, b: Self) -> Self = Self($real::from_bits(a.0.to_bits() | b.0.to_bits()));
                xor(a: Self, b: Self) -> Self = Self($real::from_bits(a.0.to_bits() ^ b.0.to_bits()));
                int_add(a: Self, b: Self) -> Self = Self($real::from_bits(a.0.to_bits().wrapping_add(b.0.to_bits())));
                int_sub(a: Self, b: Self) -> Self = Self($real::from_bits(a.0.to_bits().wrapping_sub(b.0.to_bits())));
                shift_left(a: Self, count: u32) -> Self = Self($real::from_bits(a.0.to_bits() << count));
                shift_right(a: Self, count: u32) -> Self = Self($real::from_bits(a.0.to_bits() >> count));
                exponent(a: Self) -> Self = Self((a.0.to_bits() as $signed >> Self::FRACTION) as $real);
                less(a: Self, b: Self) -> bool = a.0 < b.0;
                less_equal(a: Self, b: Self) -> bool = a.0 <= b.0;
                equal(a: Self, b: Self) -> bool = a.0 == b.0;
                int_less(a: Self, b: Self) -> bool = (a.0.to_bits() as $signed) < b.0.to_bits() as $signed;
                both(a: bool, b: bool) -> bool = a & b;
                either(a: bool, b: bool) -> bool = a | b;
                not(a: bool) -> bool = !a;
                always() -> bool = true;
                any(mask: bool) -> bool = mask;
                select(mask: bool, yes: Self, no: Self) -> Self = if mask { yes } else { no };
            }

            #[inline(always)]
            fn row(table: &'static Table<$real>, index: Self, shift: u32) -> usize {
                ((index.0.to_bits() >> shift) as usize & (table.rows - 1)) * table.pitch()
            }

            #[inline(always)]
            fn columns(table: &'static Table<$real>, row: usize, first: usize) -> [Self; 4] {
                let values = &table.by_row[row + first..][..4];
                [Self(values[0]), Self(values[1]), Self(values[2]), Self(values[3])]
            }
        }

        impl Vector for $lanes {
            const COUNT: usize = 1;

            intrinsics! {
                set(mask: bool) -> u64 = mask.into();
                unzip(a: Self, b: Self) -> [Self; 2] = [a, b];
                zip(even: Self, odd: Self) -> [Self; 2] = [even, odd];
            }

            #[inline(always)]
            unsafe fn read<T: Real>(from: *const T, live: u64) -> Self {
                // SAFETY: the caller vouches for a live element.
                Self(if live == 0 { 0.0 } else { Real::from_f64(unsafe { from.read() }.into()) })
            }

            #[inline(always)]
            unsafe fn write<T: Real>(self, to: *mut T, live: u64) {
                if live != 0 {
                    // SAFETY: the caller vouches for a live element.
                    unsafe { to.write(T::from_f64(self.0.into())) }
                }
            }
        }
    };
}

scalar!(F32x1, f32, u32, i32);
scalar!(F64x1, f64, u64, i64);
