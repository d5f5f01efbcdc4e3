//! AVX-512. A table's column is held in registers and permuted.

use super::{Avx512, F32x16, F64x8};
use crate::number::Real;
use crate::simd::avx2::lanes::{DOWN, NEAREST, TOWARDS_ZERO, UP, shift_count};
use crate::simd::{Lanes, Simd, Table, Vector, refined};
use std::arch::x86_64::*;
use std::mem::transmute;

/// `vrange`'s choices of the smaller and the larger magnitude.
const SMALLER: i32 = 0b1010;
const LARGER: i32 = 0b1011;
/// `vfpclass`'s NaNs, zeros, infinities and subnormal numbers.
const NOT_NORMAL: i32 = 0b1011_1111;
/// Those, and negative numbers.
const NOT_POSITIVE_NORMAL: i32 = 0b1111_1111;

impl F32x16 {
    #[inline(always)]
    fn int(self) -> __m512i {
        // SAFETY: both types are 512 plain bits.
        unsafe { transmute(self) }
    }

    #[inline(always)]
    fn from_int(bits: __m512i) -> Self {
        // SAFETY: both types are 512 plain bits.
        unsafe { transmute(bits) }
    }

    #[inline(always)]
    fn column(table: &'static Table<f32>, row: __m512i, number: usize) -> Self {
        let column = table.by_column[number * table.rows..].as_ptr();
        // SAFETY: the CPU has AVX-512, and a column has `rows` entries.
        Self(unsafe {
            match table.rows {
                16 => _mm512_permutexvar_ps(row, _mm512_loadu_ps(column)),
                32 => _mm512_permutex2var_ps(_mm512_loadu_ps(column), row, _mm512_loadu_ps(column.add(16))),
                rows => _mm512_i32gather_ps::<4>(_mm512_and_si512(row, _mm512_set1_epi32(rows as i32 - 1)), column),
            }
        })
    }

    /// The lanes of `a` followed by `b` whose numbers are `offset` more than `lanes`.
    #[inline(always)]
    fn pick(a: Self, b: Self, lanes: [i32; 16], offset: i32) -> Self {
        // SAFETY: the CPU has AVX-512, and the array fills a register.
        unsafe {
            let lanes = _mm512_add_epi32(_mm512_loadu_epi32(lanes.as_ptr()), _mm512_set1_epi32(offset));
            Self(_mm512_permutex2var_ps(a.0, lanes, b.0))
        }
    }
}

impl Lanes for F32x16 {
    type Real = f32;
    type Mask = __mmask16;
    type Row = __m512i;

    intrinsics! {
        constant(bits: u64) -> Self = Self::from_int(_mm512_set1_epi32(bits as i32));
        add(a: Self, b: Self) -> Self = Self(_mm512_add_ps(a.0, b.0));
        sub(a: Self, b: Self) -> Self = Self(_mm512_sub_ps(a.0, b.0));
        mul(a: Self, b: Self) -> Self = Self(_mm512_mul_ps(a.0, b.0));
        div(a: Self, b: Self) -> Self = Self(_mm512_div_ps(a.0, b.0));
        min(a: Self, b: Self) -> Self = Self(_mm512_min_ps(a.0, b.0));
        max(a: Self, b: Self) -> Self = Self(_mm512_max_ps(a.0, b.0));
        and(a: Self, b: Self) -> Self = Self(_mm512_and_ps(a.0, b.0));
        or(a: Self, b: Self) -> Self = Self(_mm512_or_ps(a.0, b.0));
        xor(a: Self, b: Self) -> Self = Self(_mm512_xor_ps(a.0, b.0));
        fma(a: Self, b: Self, c: Self) -> Self = Self(_mm512_fmadd_ps(a.0, b.0, c.0));
        sqrt(a: Self) -> Self = Self(_mm512_sqrt_ps(a.0));
        is_positive_normal(a: Self) -> __mmask16 = !_mm512_fpclass_ps_mask::<NOT_POSITIVE_NORMAL>(a.0);
        scale(a: Self, _power: Self, exponent: Self) -> Self = Self(_mm512_scalef_ps(a.0, exponent.0));
        rint(a: Self) -> Self = Self(_mm512_roundscale_ps::<NEAREST>(a.0));
        floor(a: Self) -> Self = Self(_mm512_roundscale_ps::<DOWN>(a.0));
        ceil(a: Self) -> Self = Self(_mm512_roundscale_ps::<UP>(a.0));
        trunc(a: Self) -> Self = Self(_mm512_roundscale_ps::<TOWARDS_ZERO>(a.0));
        int_add(a: Self, b: Self) -> Self = Self::from_int(_mm512_add_epi32(a.int(), b.int()));
        int_sub(a: Self, b: Self) -> Self = Self::from_int(_mm512_sub_epi32(a.int(), b.int()));
        shift_left(a: Self, count: u32) -> Self = Self::from_int(_mm512_sll_epi32(a.int(), shift_count(count)));
        shift_right(a: Self, count: u32) -> Self = Self::from_int(_mm512_srl_epi32(a.int(), shift_count(count)));
        less(a: Self, b: Self) -> __mmask16 = _mm512_cmp_ps_mask::<_CMP_LT_OQ>(a.0, b.0);
        less_equal(a: Self, b: Self) -> __mmask16 = _mm512_cmp_ps_mask::<_CMP_LE_OQ>(a.0, b.0);
        equal(a: Self, b: Self) -> __mmask16 = _mm512_cmp_ps_mask::<_CMP_EQ_OQ>(a.0, b.0);
        int_less(a: Self, b: Self) -> __mmask16 = _mm512_cmplt_epi32_mask(a.int(), b.int());
        both(a: __mmask16, b: __mmask16) -> __mmask16 = a & b;
        either(a: __mmask16, b: __mmask16) -> __mmask16 = a | b;
        not(a: __mmask16) -> __mmask16 = !a;
        always() -> __mmask16 = !0;
        any(mask: __mmask16) -> bool = mask != 0;
        select(mask: __mmask16, yes: Self, no: Self) -> Self = Self(_mm512_mask_blend_ps(mask, no.0, yes.0));
        exponent(a: Self) -> Self = Self(_mm512_cvtepi32_ps(_mm512_srai_epi32::<23>(a.int())));
    }

    #[inline(always)]
    fn outline<T>(body: impl FnOnce() -> T) -> T {
        Avx512::outline(body)
    }

    #[inline(always)]
    fn row(_: &'static Table<f32>, index: Self, shift: u32) -> __m512i {
        Self::shift_right(index, shift).int()
    }

    #[inline(always)]
    fn columns(table: &'static Table<f32>, row: __m512i, first: usize) -> [Self; 4] {
        [
            Self::column(table, row, first),
            Self::column(table, row, first + 1),
            Self::column(table, row, first + 2),
            Self::column(table, row, first + 3),
        ]
    }
}

impl Vector for F32x16 {
    const COUNT: usize = 16;
    const HAS_ESTIMATES: bool = true;

    intrinsics! {
        set(mask: __mmask16) -> u64 = mask.into();
        estimate_reciprocal(a: Self) -> (Self, __mmask16) = {
            let estimate = _mm512_rcp14_ps(a.0);
            (Self(estimate), !_mm512_fpclass_ps_mask::<NOT_NORMAL>(estimate))
        };
        estimate_roots(a: Self) -> (Self, Self) = {
            let reciprocal = _mm512_rsqrt14_ps(a.0);
            (Self(_mm512_mul_round_ps::<NEAREST>(a.0, reciprocal)), Self(reciprocal))
        };
        magnitudes(a: Self, b: Self) -> (Self, Self) =
            (Self(_mm512_range_ps::<SMALLER>(a.0, b.0)), Self(_mm512_range_ps::<LARGER>(a.0, b.0)));
    }

    #[inline(always)]
    unsafe fn read<T: Real>(from: *const T, live: u64) -> Self {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the live elements.
        Self(unsafe { _mm512_maskz_loadu_ps(live as __mmask16, from.cast()) })
    }

    #[inline(always)]
    unsafe fn write<T: Real>(self, to: *mut T, live: u64) {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the live elements.
        unsafe { _mm512_mask_storeu_ps(to.cast(), live as __mmask16, self.0) }
    }

    #[inline(always)]
    fn unzip(a: Self, b: Self) -> [Self; 2] {
        const EVEN: [i32; 16] = [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30];
        [Self::pick(a, b, EVEN, 0), Self::pick(a, b, EVEN, 1)]
    }

    #[inline(always)]
    fn zip(even: Self, odd: Self) -> [Self; 2] {
        const LOW: [i32; 16] = [0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23];
        [Self::pick(even, odd, LOW, 0), Self::pick(even, odd, LOW, 8)]
    }
}

impl F64x8 {
    #[inline(always)]
    fn int(self) -> __m512i {
        // SAFETY: both types are 512 plain bits.
        unsafe { transmute(self) }
    }

    #[inline(always)]
    fn from_int(bits: __m512i) -> Self {
        // SAFETY: both types are 512 plain bits.
        unsafe { transmute(bits) }
    }

    #[inline(always)]
    fn column(table: &'static Table<f64>, row: __m512i, number: usize) -> Self {
        let column = table.by_column[number * table.rows..].as_ptr();
        // SAFETY: the CPU has AVX-512, and a column has `rows` entries.
        Self(unsafe {
            let low = _mm512_permutex2var_pd(_mm512_loadu_pd(column), row, _mm512_loadu_pd(column.add(8)));
            match table.rows {
                16 => low,
                32 => {
                    let high =
                        _mm512_permutex2var_pd(_mm512_loadu_pd(column.add(16)), row, _mm512_loadu_pd(column.add(24)));
                    _mm512_mask_blend_pd(_mm512_test_epi64_mask(row, _mm512_set1_epi64(16)), low, high)
                }
                rows => _mm512_i64gather_pd::<8>(_mm512_and_si512(row, _mm512_set1_epi64(rows as i64 - 1)), column),
            }
        })
    }

    /// The lanes of `a` followed by `b` whose numbers are `offset` more than `lanes`.
    #[inline(always)]
    fn pick(a: Self, b: Self, lanes: [i64; 8], offset: i64) -> Self {
        // SAFETY: the CPU has AVX-512, and the array fills a register.
        unsafe {
            let lanes = _mm512_add_epi64(_mm512_loadu_epi64(lanes.as_ptr()), _mm512_set1_epi64(offset));
            Self(_mm512_permutex2var_pd(a.0, lanes, b.0))
        }
    }
}

impl Lanes for F64x8 {
    type Real = f64;
    type Mask = __mmask8;
    type Row = __m512i;

    intrinsics! {
        constant(bits: u64) -> Self = Self::from_int(_mm512_set1_epi64(bits as i64));
        add(a: Self, b: Self) -> Self = Self(_mm512_add_pd(a.0, b.0));
        sub(a: Self, b: Self) -> Self = Self(_mm512_sub_pd(a.0, b.0));
        mul(a: Self, b: Self) -> Self = Self(_mm512_mul_pd(a.0, b.0));
        div(a: Self, b: Self) -> Self = Self(_mm512_div_pd(a.0, b.0));
        min(a: Self, b: Self) -> Self = Self(_mm512_min_pd(a.0, b.0));
        max(a: Self, b: Self) -> Self = Self(_mm512_max_pd(a.0, b.0));
        and(a: Self, b: Self) -> Self = Self(_mm512_and_pd(a.0, b.0));
        or(a: Self, b: Self) -> Self = Self(_mm512_or_pd(a.0, b.0));
        xor(a: Self, b: Self) -> Self = Self(_mm512_xor_pd(a.0, b.0));
        fma(a: Self, b: Self, c: Self) -> Self = Self(_mm512_fmadd_pd(a.0, b.0, c.0));
        sqrt(a: Self) -> Self = Self(_mm512_sqrt_pd(a.0));
        lone_sqrt(a: Self) -> (Self, __mmask8) = refined::any_sqrt(a);
        is_positive_normal(a: Self) -> __mmask8 = !_mm512_fpclass_pd_mask::<NOT_POSITIVE_NORMAL>(a.0);
        scale(a: Self, _power: Self, exponent: Self) -> Self = Self(_mm512_scalef_pd(a.0, exponent.0));
        rint(a: Self) -> Self = Self(_mm512_roundscale_pd::<NEAREST>(a.0));
        floor(a: Self) -> Self = Self(_mm512_roundscale_pd::<DOWN>(a.0));
        ceil(a: Self) -> Self = Self(_mm512_roundscale_pd::<UP>(a.0));
        trunc(a: Self) -> Self = Self(_mm512_roundscale_pd::<TOWARDS_ZERO>(a.0));
        int_add(a: Self, b: Self) -> Self = Self::from_int(_mm512_add_epi64(a.int(), b.int()));
        int_sub(a: Self, b: Self) -> Self = Self::from_int(_mm512_sub_epi64(a.int(), b.int()));
        shift_left(a: Self, count: u32) -> Self = Self::from_int(_mm512_sll_epi64(a.int(), shift_count(count)));
        shift_right(a: Self, count: u32) -> Self = Self::from_int(_mm512_srl_epi64(a.int(), shift_count(count)));
        less(a: Self, b: Self) -> __mmask8 = _mm512_cmp_pd_mask::<_CMP_LT_OQ>(a.0, b.0);
        less_equal(a: Self, b: Self) -> __mmask8 = _mm512_cmp_pd_mask::<_CMP_LE_OQ>(a.0, b.0);
        equal(a: Self, b: Self) -> __mmask8 = _mm512_cmp_pd_mask::<_CMP_EQ_OQ>(a.0, b.0);
        int_less(a: Self, b: Self) -> __mmask8 = _mm512_cmplt_epi64_mask(a.int(), b.int());
        both(a: __mmask8, b: __mmask8) -> __mmask8 = a & b;
        either(a: __mmask8, b: __mmask8) -> __mmask8 = a | b;
        not(a: __mmask8) -> __mmask8 = !a;
        always() -> __mmask8 = !0;
        any(mask: __mmask8) -> bool = mask != 0;
        select(mask: __mmask8, yes: Self, no: Self) -> Self = Self(_mm512_mask_blend_pd(mask, no.0, yes.0));
        exponent(a: Self) -> Self = Self(_mm512_cvtepi64_pd(_mm512_srai_epi64::<52>(a.int())));
    }

    #[inline(always)]
    fn outline<T>(body: impl FnOnce() -> T) -> T {
        Avx512::outline(body)
    }

    #[inline(always)]
    fn row(_: &'static Table<f64>, index: Self, shift: u32) -> __m512i {
        Self::shift_right(index, shift).int()
    }

    #[inline(always)]
    fn columns(table: &'static Table<f64>, row: __m512i, first: usize) -> [Self; 4] {
        [
            Self::column(table, row, first),
            Self::column(table, row, first + 1),
            Self::column(table, row, first + 2),
            Self::column(table, row, first + 3),
        ]
    }
}

impl Vector for F64x8 {
    const COUNT: usize = 8;
    const HAS_ESTIMATES: bool = true;

    intrinsics! {
        set(mask: __mmask8) -> u64 = mask.into();
        estimate_reciprocal(a: Self) -> (Self, __mmask8) = {
            let estimate = _mm512_rcp14_pd(a.0);
            (Self(estimate), !_mm512_fpclass_pd_mask::<NOT_NORMAL>(estimate))
        };
        estimate_roots(a: Self) -> (Self, Self) = {
            let reciprocal = _mm512_rsqrt14_pd(a.0);
            (Self(_mm512_mul_round_pd::<NEAREST>(a.0, reciprocal)), Self(reciprocal))
        };
        magnitudes(a: Self, b: Self) -> (Self, Self) =
            (Self(_mm512_range_pd::<SMALLER>(a.0, b.0)), Self(_mm512_range_pd::<LARGER>(a.0, b.0)));
    }

    #[inline(always)]
    unsafe fn read<T: Real>(from: *const T, live: u64) -> Self {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the live elements.
        Self(unsafe {
            if T::DOUBLE {
                _mm512_maskz_loadu_pd(live as __mmask8, from.cast())
            } else {
                _mm512_cvtps_pd(_mm256_maskz_loadu_ps(live as __mmask8, from.cast()))
            }
        })
    }

    #[inline(always)]
    unsafe fn write<T: Real>(self, to: *mut T, live: u64) {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the live elements.
        unsafe {
            if T::DOUBLE {
                _mm512_mask_storeu_pd(to.cast(), live as __mmask8, self.0);
            } else {
                _mm256_mask_storeu_ps(to.cast(), live as __mmask8, _mm512_cvtpd_ps(self.0));
            }
        }
    }

    #[inline(always)]
    fn unzip(a: Self, b: Self) -> [Self; 2] {
        const EVEN: [i64; 8] = [0, 2, 4, 6, 8, 10, 12, 14];
        [Self::pick(a, b, EVEN, 0), Self::pick(a, b, EVEN, 1)]
    }

    #[inline(always)]
    fn zip(even: Self, odd: Self) -> [Self; 2] {
        const LOW: [i64; 8] = [0, 8, 1, 9, 2, 10, 3, 11];
        [Self::pick(even, odd, LOW, 0), Self::pick(even, odd, LOW, 4)]
    }
}
