//! NEON. It has no masked loads or stores, so those go a lane at a time, which the compiler merges when all are live.

use super::{F32x4, F64x2};
use crate::number::Real;
use crate::simd::{Lanes, Table, Vector};
use std::arch::aarch64::*;
use std::array::from_fn;
use std::mem::transmute;

/// # Safety
/// The elements for `live` can be read.
#[inline(always)]
unsafe fn read_lanes<T: Real, R: Real, const N: usize>(from: *const T, live: u64) -> [R; N] {
    // SAFETY: the caller vouches for the live elements.
    from_fn(|lane| if live >> lane & 1 == 0 { R::default() } else { R::from_f64(unsafe { *from.add(lane) }.into()) })
}

/// # Safety
/// The elements for `live` can be written.
#[inline(always)]
unsafe fn write_lanes<T: Real, R: Real, const N: usize>(lanes: [R; N], to: *mut T, live: u64) {
    for (lane, value) in lanes.into_iter().enumerate() {
        if live >> lane & 1 != 0 {
            // SAFETY: the caller vouches for the live elements.
            unsafe { *to.add(lane) = T::from_f64(value.into()) };
        }
    }
}

impl F32x4 {
    #[inline(always)]
    fn int(self) -> uint32x4_t {
        // SAFETY: every AArch64 has NEON.
        unsafe { vreinterpretq_u32_f32(self.0) }
    }

    intrinsics! {
        from_int(bits: uint32x4_t) -> Self = Self(vreinterpretq_f32_u32(bits));
        from_array(lanes: [f32; 4]) -> Self = Self(vld1q_f32(lanes.as_ptr()));
    }
}

impl Lanes for F32x4 {
    type Real = f32;
    type Mask = uint32x4_t;
    type Row = [usize; 4];

    intrinsics! {
        constant(bits: u64) -> Self = Self::from_int(vdupq_n_u32(bits as u32));
        add(a: Self, b: Self) -> Self = Self(vaddq_f32(a.0, b.0));
        sub(a: Self, b: Self) -> Self = Self(vsubq_f32(a.0, b.0));
        mul(a: Self, b: Self) -> Self = Self(vmulq_f32(a.0, b.0));
        div(a: Self, b: Self) -> Self = Self(vdivq_f32(a.0, b.0));
        fma(a: Self, b: Self, c: Self) -> Self = Self(vfmaq_f32(c.0, a.0, b.0));
        min(a: Self, b: Self) -> Self = Self::select(Self::less(a, b), a, b);
        max(a: Self, b: Self) -> Self = Self::select(Self::less(b, a), a, b);
        sqrt(a: Self) -> Self = Self(vsqrtq_f32(a.0));
        rint(a: Self) -> Self = Self(vrndnq_f32(a.0));
        floor(a: Self) -> Self = Self(vrndmq_f32(a.0));
        trunc(a: Self) -> Self = Self(vrndq_f32(a.0));
        and(a: Self, b: Self) -> Self = Self::from_int(vandq_u32(a.int(), b.int()));
        or(a: Self, b: Self) -> Self = Self::from_int(vorrq_u32(a.int(), b.int()));
        xor(a: Self, b: Self) -> Self = Self::from_int(veorq_u32(a.int(), b.int()));
        int_add(a: Self, b: Self) -> Self = Self::from_int(vaddq_u32(a.int(), b.int()));
        int_sub(a: Self, b: Self) -> Self = Self::from_int(vsubq_u32(a.int(), b.int()));
        shift_left(a: Self, count: u32) -> Self = Self::from_int(vshlq_u32(a.int(), vdupq_n_s32(count as i32)));
        shift_right(a: Self, count: u32) -> Self = Self::from_int(vshlq_u32(a.int(), vdupq_n_s32(-(count as i32))));
        exponent(a: Self) -> Self = Self(vcvtq_f32_s32(vshrq_n_s32::<23>(vreinterpretq_s32_f32(a.0))));
        less(a: Self, b: Self) -> uint32x4_t = vcltq_f32(a.0, b.0);
        less_equal(a: Self, b: Self) -> uint32x4_t = vcleq_f32(a.0, b.0);
        equal(a: Self, b: Self) -> uint32x4_t = vceqq_f32(a.0, b.0);
        int_less(a: Self, b: Self) -> uint32x4_t = vcltq_s32(vreinterpretq_s32_f32(a.0), vreinterpretq_s32_f32(b.0));
        both(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = vandq_u32(a, b);
        either(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = vorrq_u32(a, b);
        not(a: uint32x4_t) -> uint32x4_t = veorq_u32(a, Self::always());
        always() -> uint32x4_t = vdupq_n_u32(!0);
        any(mask: uint32x4_t) -> bool = Self::set(mask) != 0;
        select(mask: uint32x4_t, yes: Self, no: Self) -> Self = Self(vbslq_f32(mask, yes.0, no.0));
    }

    #[inline(always)]
    fn row(table: &'static Table<f32>, index: Self, shift: u32) -> Self::Row {
        // SAFETY: both types are 128 plain bits.
        let numbers: [u32; 4] = unsafe { transmute(Self::shift_right(index, shift)) };
        numbers.map(|number| (number as usize & (table.rows - 1)) * table.pitch())
    }

    #[inline(always)]
    fn columns(table: &'static Table<f32>, row: Self::Row, first: usize) -> [Self; 4] {
        from_fn(|column| Self::from_array(row.map(|start| table.by_row[start + first + column])))
    }
}

impl Vector for F32x4 {
    const COUNT: usize = 4;

    intrinsics! {
        set(mask: uint32x4_t) -> u64 = vaddvq_u32(vandq_u32(mask, vld1q_u32([1, 2, 4, 8].as_ptr()))).into();
        unzip(a: Self, b: Self) -> [Self; 2] = [Self(vuzp1q_f32(a.0, b.0)), Self(vuzp2q_f32(a.0, b.0))];
        zip(even: Self, odd: Self) -> [Self; 2] = [Self(vzip1q_f32(even.0, odd.0)), Self(vzip2q_f32(even.0, odd.0))];
    }

    #[inline(always)]
    unsafe fn read<T: Real>(from: *const T, live: u64) -> Self {
        // SAFETY: the caller vouches for the live elements.
        Self::from_array(unsafe { read_lanes(from, live) })
    }

    #[inline(always)]
    unsafe fn write<T: Real>(self, to: *mut T, live: u64) {
        // SAFETY: both types are 128 plain bits, and the caller vouches for the live elements.
        unsafe { write_lanes(transmute::<Self, [f32; 4]>(self), to, live) }
    }
}

impl F64x2 {
    #[inline(always)]
    fn int(self) -> uint64x2_t {
        // SAFETY: every AArch64 has NEON.
        unsafe { vreinterpretq_u64_f64(self.0) }
    }

    intrinsics! {
        from_int(bits: uint64x2_t) -> Self = Self(vreinterpretq_f64_u64(bits));
        from_array(lanes: [f64; 2]) -> Self = Self(vld1q_f64(lanes.as_ptr()));
    }
}

impl Lanes for F64x2 {
    type Real = f64;
    type Mask = uint64x2_t;
    type Row = [usize; 2];

    intrinsics! {
        constant(bits: u64) -> Self = Self::from_int(vdupq_n_u64(bits));
        add(a: Self, b: Self) -> Self = Self(vaddq_f64(a.0, b.0));
        sub(a: Self, b: Self) -> Self = Self(vsubq_f64(a.0, b.0));
        mul(a: Self, b: Self) -> Self = Self(vmulq_f64(a.0, b.0));
        div(a: Self, b: Self) -> Self = Self(vdivq_f64(a.0, b.0));
        fma(a: Self, b: Self, c: Self) -> Self = Self(vfmaq_f64(c.0, a.0, b.0));
        min(a: Self, b: Self) -> Self = Self::select(Self::less(a, b), a, b);
        max(a: Self, b: Self) -> Self = Self::select(Self::less(b, a), a, b);
        sqrt(a: Self) -> Self = Self(vsqrtq_f64(a.0));
        rint(a: Self) -> Self = Self(vrndnq_f64(a.0));
        floor(a: Self) -> Self = Self(vrndmq_f64(a.0));
        trunc(a: Self) -> Self = Self(vrndq_f64(a.0));
        and(a: Self, b: Self) -> Self = Self::from_int(vandq_u64(a.int(), b.int()));
        or(a: Self, b: Self) -> Self = Self::from_int(vorrq_u64(a.int(), b.int()));
        xor(a: Self, b: Self) -> Self = Self::from_int(veorq_u64(a.int(), b.int()));
        int_add(a: Self, b: Self) -> Self = Self::from_int(vaddq_u64(a.int(), b.int()));
        int_sub(a: Self, b: Self) -> Self = Self::from_int(vsubq_u64(a.int(), b.int()));
        shift_left(a: Self, count: u32) -> Self = Self::from_int(vshlq_u64(a.int(), vdupq_n_s64(count as i64)));
        shift_right(a: Self, count: u32) -> Self = Self::from_int(vshlq_u64(a.int(), vdupq_n_s64(-(count as i64))));
        exponent(a: Self) -> Self = Self(vcvtq_f64_s64(vshrq_n_s64::<52>(vreinterpretq_s64_f64(a.0))));
        less(a: Self, b: Self) -> uint64x2_t = vcltq_f64(a.0, b.0);
        less_equal(a: Self, b: Self) -> uint64x2_t = vcleq_f64(a.0, b.0);
        equal(a: Self, b: Self) -> uint64x2_t = vceqq_f64(a.0, b.0);
        int_less(a: Self, b: Self) -> uint64x2_t = vcltq_s64(vreinterpretq_s64_f64(a.0), vreinterpretq_s64_f64(b.0));
        both(a: uint64x2_t, b: uint64x2_t) -> uint64x2_t = vandq_u64(a, b);
        either(a: uint64x2_t, b: uint64x2_t) -> uint64x2_t = vorrq_u64(a, b);
        not(a: uint64x2_t) -> uint64x2_t = veorq_u64(a, Self::always());
        always() -> uint64x2_t = vdupq_n_u64(!0);
        any(mask: uint64x2_t) -> bool = Self::set(mask) != 0;
        select(mask: uint64x2_t, yes: Self, no: Self) -> Self = Self(vbslq_f64(mask, yes.0, no.0));
    }

    #[inline(always)]
    fn row(table: &'static Table<f64>, index: Self, shift: u32) -> Self::Row {
        // SAFETY: both types are 128 plain bits.
        let numbers: [u64; 2] = unsafe { transmute(Self::shift_right(index, shift)) };
        numbers.map(|number| (number as usize & (table.rows - 1)) * table.pitch())
    }

    #[inline(always)]
    fn columns(table: &'static Table<f64>, row: Self::Row, first: usize) -> [Self; 4] {
        from_fn(|column| Self::from_array(row.map(|start| table.by_row[start + first + column])))
    }
}

impl Vector for F64x2 {
    const COUNT: usize = 2;

    intrinsics! {
        set(mask: uint64x2_t) -> u64 = vaddvq_u64(vandq_u64(mask, vld1q_u64([1, 2].as_ptr())));
        unzip(a: Self, b: Self) -> [Self; 2] = [Self(vuzp1q_f64(a.0, b.0)), Self(vuzp2q_f64(a.0, b.0))];
        zip(even: Self, odd: Self) -> [Self; 2] = [Self(vzip1q_f64(even.0, odd.0)), Self(vzip2q_f64(even.0, odd.0))];
    }

    #[inline(always)]
    unsafe fn read<T: Real>(from: *const T, live: u64) -> Self {
        // SAFETY: the caller vouches for the live elements.
        Self::from_array(unsafe { read_lanes(from, live) })
    }

    #[inline(always)]
    unsafe fn write<T: Real>(self, to: *mut T, live: u64) {
        // SAFETY: both types are 128 plain bits, and the caller vouches for the live elements.
        unsafe { write_lanes(transmute::<Self, [f64; 2]>(self), to, live) }
    }
}
