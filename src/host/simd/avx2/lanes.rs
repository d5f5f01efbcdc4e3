//! AVX2. Gathers are slow, so a table is read a row a lane and transposed, unless it is small enough to permute.

use super::{Avx2, F32x8, F64x4};
use crate::number::Real;
use crate::simd::{Lanes, Simd, Table, Vector};
use std::arch::x86_64::*;
use std::mem::transmute;

pub const NEAREST: i32 = _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC;
pub const DOWN: i32 = _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC;
pub const UP: i32 = _MM_FROUND_TO_POS_INF | _MM_FROUND_NO_EXC;
pub const TOWARDS_ZERO: i32 = _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC;

/// The compiler turns a shift by a constant count back into the immediate form.
#[inline(always)]
pub fn shift_count(count: u32) -> __m128i {
    // SAFETY: every x86-64 has SSE2.
    unsafe { _mm_cvtsi32_si128(count as i32) }
}

intrinsics! {
    mask_32x4(live: u64) -> __m128i = _mm_sllv_epi32(_mm_set1_epi32(live as i32), _mm_setr_epi32(31, 30, 29, 28));
    mask_64x4(live: u64) -> __m256i =
        _mm256_sllv_epi64(_mm256_set1_epi64x(live as i64), _mm256_setr_epi64x(63, 62, 61, 60));
    mask_32x8(live: u64) -> __m256i =
        _mm256_sllv_epi32(_mm256_set1_epi32(live as i32), _mm256_setr_epi32(31, 30, 29, 28, 27, 26, 25, 24));
    swap_middle_quarters(a: __m256d) -> __m256d = _mm256_permute4x64_pd::<0b11_01_10_00>(a);
    swap_middle_pairs(a: __m256) -> __m256 = _mm256_castpd_ps(swap_middle_quarters(_mm256_castps_pd(a)));
}

/// Writes the first `bytes` of `a`, a multiple of 4. AMD's masked stores take longer than these few branches.
///
/// # Safety
/// As many can be written.
#[inline(always)]
unsafe fn write_bytes(a: __m256i, to: *mut u8, bytes: u32) {
    let bytes = bytes as usize;
    // SAFETY: the CPU has AVX2, and each piece starts where the larger ones end.
    unsafe {
        if bytes == 32 {
            return _mm256_storeu_si256(to.cast(), a);
        }
        let mut rest = _mm256_castsi256_si128(a);
        if bytes & 16 != 0 {
            _mm_storeu_si128(to.cast(), rest);
            rest = _mm256_extracti128_si256::<1>(a);
        }
        if bytes & 8 != 0 {
            _mm_storeu_si64(to.add(bytes & 16), rest);
            rest = _mm_unpackhi_epi64(rest, rest);
        }
        if bytes & 4 != 0 {
            _mm_storeu_si32(to.add(bytes & 24), rest);
        }
    }
}

/// The address of each lane's row. Storing the row numbers and loading each costs less than extracting them.
#[inline(always)]
fn addresses<T, const N: usize>(table: &'static Table<T>, numbers: __m256i) -> [*const T; N] {
    let mut rows = [table.by_row.as_ptr(); N];
    for (lane, row) in rows.iter_mut().enumerate() {
        // SAFETY: the register has `N` lanes, each with its low byte first.
        let number = unsafe { (&raw const numbers).cast::<u8>().add(lane * size_of::<T>()).read_volatile() };
        *row = row.wrapping_add(usize::from(number) * table.pitch());
    }
    rows
}

#[inline(always)]
fn is_small(table: &Table<f32>) -> bool {
    table.rows == 16 && table.width <= 4
}

/// One column of a small table.
#[inline(always)]
fn permuted(table: &Table<f32>, number: F32x8, column: usize) -> F32x8 {
    let values = table.by_column[16 * column..].as_ptr();
    // SAFETY: the CPU has AVX2, and the column has 16 entries.
    unsafe {
        let low = _mm256_permutevar8x32_ps(_mm256_loadu_ps(values), number.int());
        let high = _mm256_permutevar8x32_ps(_mm256_loadu_ps(values.add(8)), number.int());
        F32x8(_mm256_blendv_ps(low, high, F32x8::shift_left(number, 28).0))
    }
}

impl F32x8 {
    #[inline(always)]
    fn int(self) -> __m256i {
        // SAFETY: both types are 256 plain bits.
        unsafe { transmute(self) }
    }

    #[inline(always)]
    fn from_int(bits: __m256i) -> Self {
        // SAFETY: both types are 256 plain bits.
        unsafe { transmute(bits) }
    }
}

impl Lanes for F32x8 {
    type Real = f32;
    type Mask = __m256;
    type Row = (Self, [*const f32; 8]);

    intrinsics! {
        constant(bits: u64) -> Self = Self::from_int(_mm256_set1_epi32(bits as i32));
        add(a: Self, b: Self) -> Self = Self(_mm256_add_ps(a.0, b.0));
        sub(a: Self, b: Self) -> Self = Self(_mm256_sub_ps(a.0, b.0));
        mul(a: Self, b: Self) -> Self = Self(_mm256_mul_ps(a.0, b.0));
        div(a: Self, b: Self) -> Self = Self(_mm256_div_ps(a.0, b.0));
        min(a: Self, b: Self) -> Self = Self(_mm256_min_ps(a.0, b.0));
        max(a: Self, b: Self) -> Self = Self(_mm256_max_ps(a.0, b.0));
        and(a: Self, b: Self) -> Self = Self(_mm256_and_ps(a.0, b.0));
        or(a: Self, b: Self) -> Self = Self(_mm256_or_ps(a.0, b.0));
        xor(a: Self, b: Self) -> Self = Self(_mm256_xor_ps(a.0, b.0));
        fma(a: Self, b: Self, c: Self) -> Self = Self(_mm256_fmadd_ps(a.0, b.0, c.0));
        sqrt(a: Self) -> Self = Self(_mm256_sqrt_ps(a.0));
        rint(a: Self) -> Self = Self(_mm256_round_ps::<NEAREST>(a.0));
        floor(a: Self) -> Self = Self(_mm256_round_ps::<DOWN>(a.0));
        ceil(a: Self) -> Self = Self(_mm256_round_ps::<UP>(a.0));
        trunc(a: Self) -> Self = Self(_mm256_round_ps::<TOWARDS_ZERO>(a.0));
        int_add(a: Self, b: Self) -> Self = Self::from_int(_mm256_add_epi32(a.int(), b.int()));
        int_sub(a: Self, b: Self) -> Self = Self::from_int(_mm256_sub_epi32(a.int(), b.int()));
        shift_left(a: Self, count: u32) -> Self = Self::from_int(_mm256_sll_epi32(a.int(), shift_count(count)));
        shift_right(a: Self, count: u32) -> Self = Self::from_int(_mm256_srl_epi32(a.int(), shift_count(count)));
        less(a: Self, b: Self) -> __m256 = _mm256_cmp_ps::<_CMP_LT_OQ>(a.0, b.0);
        less_equal(a: Self, b: Self) -> __m256 = _mm256_cmp_ps::<_CMP_LE_OQ>(a.0, b.0);
        equal(a: Self, b: Self) -> __m256 = _mm256_cmp_ps::<_CMP_EQ_OQ>(a.0, b.0);
        int_less(a: Self, b: Self) -> __m256 = _mm256_castsi256_ps(_mm256_cmpgt_epi32(b.int(), a.int()));
        both(a: __m256, b: __m256) -> __m256 = _mm256_and_ps(a, b);
        either(a: __m256, b: __m256) -> __m256 = _mm256_or_ps(a, b);
        not(a: __m256) -> __m256 = _mm256_xor_ps(a, Self::always());
        always() -> __m256 = Self::constant(u64::MAX).0;
        any(mask: __m256) -> bool = _mm256_movemask_ps(mask) != 0;
        select(mask: __m256, yes: Self, no: Self) -> Self = Self(_mm256_blendv_ps(no.0, yes.0, mask));
        exponent(a: Self) -> Self = Self(_mm256_cvtepi32_ps(_mm256_srai_epi32::<23>(a.int())));
    }

    #[inline(always)]
    fn outline<T>(body: impl FnOnce() -> T) -> T {
        Avx2::outline(body)
    }

    #[inline(always)]
    fn row(table: &'static Table<f32>, index: Self, shift: u32) -> Self::Row {
        let number = Self::shift_right(index, shift);
        if is_small(table) {
            return (number, [std::ptr::null(); 8]);
        }
        (number, addresses(table, Self::and(number, Self::constant(table.rows as u64 - 1)).int()))
    }

    #[inline(always)]
    fn columns(table: &'static Table<f32>, (number, row): Self::Row, first: usize) -> [Self; 4] {
        if is_small(table) {
            return [
                permuted(table, number, 0),
                permuted(table, number, 1),
                permuted(table, number, 2),
                permuted(table, number, 3),
            ];
        }
        // SAFETY: the CPU has AVX2, and rows are padded to a multiple of 4.
        unsafe {
            let a = _mm256_loadu2_m128(row[4].add(first), row[0].add(first));
            let b = _mm256_loadu2_m128(row[5].add(first), row[1].add(first));
            let c = _mm256_loadu2_m128(row[6].add(first), row[2].add(first));
            let d = _mm256_loadu2_m128(row[7].add(first), row[3].add(first));
            let (ab_low, ab_high) = (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b));
            let (cd_low, cd_high) = (_mm256_unpacklo_ps(c, d), _mm256_unpackhi_ps(c, d));
            [
                Self(_mm256_shuffle_ps::<0b01_00_01_00>(ab_low, cd_low)),
                Self(_mm256_shuffle_ps::<0b11_10_11_10>(ab_low, cd_low)),
                Self(_mm256_shuffle_ps::<0b01_00_01_00>(ab_high, cd_high)),
                Self(_mm256_shuffle_ps::<0b11_10_11_10>(ab_high, cd_high)),
            ]
        }
    }
}

impl Vector for F32x8 {
    const COUNT: usize = 8;

    intrinsics! {
        set(mask: __m256) -> u64 = _mm256_movemask_ps(mask) as u64;
        unzip(a: Self, b: Self) -> [Self; 2] = [
            Self(swap_middle_pairs(_mm256_shuffle_ps::<0b10_00_10_00>(a.0, b.0))),
            Self(swap_middle_pairs(_mm256_shuffle_ps::<0b11_01_11_01>(a.0, b.0))),
        ];
        zip(even: Self, odd: Self) -> [Self; 2] = {
            let (even, odd) = (swap_middle_pairs(even.0), swap_middle_pairs(odd.0));
            [Self(_mm256_unpacklo_ps(even, odd)), Self(_mm256_unpackhi_ps(even, odd))]
        };
    }

    #[inline(always)]
    unsafe fn read<T: Real>(from: *const T, live: u64) -> Self {
        // SAFETY: the CPU has AVX2, and the caller vouches for the live elements.
        Self(unsafe {
            if live == Self::ALL {
                _mm256_loadu_ps(from.cast())
            } else {
                _mm256_maskload_ps(from.cast(), mask_32x8(live))
            }
        })
    }

    #[inline(always)]
    unsafe fn write<T: Real>(self, to: *mut T, live: u64) {
        // SAFETY: the CPU has AVX2, and the caller vouches for the live elements.
        unsafe {
            if live == Self::ALL {
                _mm256_storeu_ps(to.cast(), self.0);
            } else if live != 0 {
                _mm256_maskstore_ps(to.cast(), mask_32x8(live), self.0);
            }
        }
    }

    #[inline(always)]
    unsafe fn write_first<T: Real>(self, to: *mut T, live: u64) {
        // SAFETY: the caller's promise.
        unsafe { write_bytes(self.int(), to.cast(), 4 * live.trailing_ones()) }
    }
}

impl F64x4 {
    #[inline(always)]
    fn int(self) -> __m256i {
        // SAFETY: both types are 256 plain bits.
        unsafe { transmute(self) }
    }

    #[inline(always)]
    fn from_int(bits: __m256i) -> Self {
        // SAFETY: both types are 256 plain bits.
        unsafe { transmute(bits) }
    }
}

impl Lanes for F64x4 {
    type Real = f64;
    type Mask = __m256d;
    type Row = [*const f64; 4];

    intrinsics! {
        constant(bits: u64) -> Self = Self::from_int(_mm256_set1_epi64x(bits as i64));
        add(a: Self, b: Self) -> Self = Self(_mm256_add_pd(a.0, b.0));
        sub(a: Self, b: Self) -> Self = Self(_mm256_sub_pd(a.0, b.0));
        mul(a: Self, b: Self) -> Self = Self(_mm256_mul_pd(a.0, b.0));
        div(a: Self, b: Self) -> Self = Self(_mm256_div_pd(a.0, b.0));
        min(a: Self, b: Self) -> Self = Self(_mm256_min_pd(a.0, b.0));
        max(a: Self, b: Self) -> Self = Self(_mm256_max_pd(a.0, b.0));
        and(a: Self, b: Self) -> Self = Self(_mm256_and_pd(a.0, b.0));
        or(a: Self, b: Self) -> Self = Self(_mm256_or_pd(a.0, b.0));
        xor(a: Self, b: Self) -> Self = Self(_mm256_xor_pd(a.0, b.0));
        fma(a: Self, b: Self, c: Self) -> Self = Self(_mm256_fmadd_pd(a.0, b.0, c.0));
        sqrt(a: Self) -> Self = Self(_mm256_sqrt_pd(a.0));
        rint(a: Self) -> Self = Self(_mm256_round_pd::<NEAREST>(a.0));
        floor(a: Self) -> Self = Self(_mm256_round_pd::<DOWN>(a.0));
        ceil(a: Self) -> Self = Self(_mm256_round_pd::<UP>(a.0));
        trunc(a: Self) -> Self = Self(_mm256_round_pd::<TOWARDS_ZERO>(a.0));
        int_add(a: Self, b: Self) -> Self = Self::from_int(_mm256_add_epi64(a.int(), b.int()));
        int_sub(a: Self, b: Self) -> Self = Self::from_int(_mm256_sub_epi64(a.int(), b.int()));
        shift_left(a: Self, count: u32) -> Self = Self::from_int(_mm256_sll_epi64(a.int(), shift_count(count)));
        shift_right(a: Self, count: u32) -> Self = Self::from_int(_mm256_srl_epi64(a.int(), shift_count(count)));
        less(a: Self, b: Self) -> __m256d = _mm256_cmp_pd::<_CMP_LT_OQ>(a.0, b.0);
        less_equal(a: Self, b: Self) -> __m256d = _mm256_cmp_pd::<_CMP_LE_OQ>(a.0, b.0);
        equal(a: Self, b: Self) -> __m256d = _mm256_cmp_pd::<_CMP_EQ_OQ>(a.0, b.0);
        int_less(a: Self, b: Self) -> __m256d = _mm256_castsi256_pd(_mm256_cmpgt_epi64(b.int(), a.int()));
        both(a: __m256d, b: __m256d) -> __m256d = _mm256_and_pd(a, b);
        either(a: __m256d, b: __m256d) -> __m256d = _mm256_or_pd(a, b);
        not(a: __m256d) -> __m256d = _mm256_xor_pd(a, Self::always());
        always() -> __m256d = Self::constant(u64::MAX).0;
        any(mask: __m256d) -> bool = _mm256_movemask_pd(mask) != 0;
        select(mask: __m256d, yes: Self, no: Self) -> Self = Self(_mm256_blendv_pd(no.0, yes.0, mask));
    }

    /// There is no conversion from 64-bit integers, so the field is biased and placed in the fraction of 2⁵².
    #[inline(always)]
    fn exponent(a: Self) -> Self {
        const BASE: f64 = (1u64 << 52) as f64;
        let biased = Self::xor(Self::shift_right(a, 52), Self::constant(BASE.to_bits() | 2048));
        Self::sub(biased, Self::constant((BASE + 2048.0).to_bits()))
    }

    #[inline(always)]
    fn outline<T>(body: impl FnOnce() -> T) -> T {
        Avx2::outline(body)
    }

    #[inline(always)]
    fn row(table: &'static Table<f64>, index: Self, shift: u32) -> Self::Row {
        addresses(table, Self::and(Self::shift_right(index, shift), Self::constant(table.rows as u64 - 1)).int())
    }

    #[inline(always)]
    fn columns(_: &'static Table<f64>, row: Self::Row, first: usize) -> [Self; 4] {
        // SAFETY: the CPU has AVX2, and rows are padded to a multiple of 4.
        unsafe {
            let a = _mm256_loadu2_m128d(row[2].add(first), row[0].add(first));
            let b = _mm256_loadu2_m128d(row[3].add(first), row[1].add(first));
            let c = _mm256_loadu2_m128d(row[2].add(first + 2), row[0].add(first + 2));
            let d = _mm256_loadu2_m128d(row[3].add(first + 2), row[1].add(first + 2));
            [
                Self(_mm256_unpacklo_pd(a, b)),
                Self(_mm256_unpackhi_pd(a, b)),
                Self(_mm256_unpacklo_pd(c, d)),
                Self(_mm256_unpackhi_pd(c, d)),
            ]
        }
    }
}

impl Vector for F64x4 {
    const COUNT: usize = 4;

    intrinsics! {
        set(mask: __m256d) -> u64 = _mm256_movemask_pd(mask) as u64;
        unzip(a: Self, b: Self) -> [Self; 2] = [
            Self(swap_middle_quarters(_mm256_unpacklo_pd(a.0, b.0))),
            Self(swap_middle_quarters(_mm256_unpackhi_pd(a.0, b.0))),
        ];
        zip(even: Self, odd: Self) -> [Self; 2] = {
            let (even, odd) = (swap_middle_quarters(even.0), swap_middle_quarters(odd.0));
            [Self(_mm256_unpacklo_pd(even, odd)), Self(_mm256_unpackhi_pd(even, odd))]
        };
    }

    #[inline(always)]
    unsafe fn read<T: Real>(from: *const T, live: u64) -> Self {
        // SAFETY: the CPU has AVX2, and the caller vouches for the live elements.
        Self(unsafe {
            match (T::DOUBLE, live == Self::ALL) {
                (true, true) => _mm256_loadu_pd(from.cast()),
                (true, false) => _mm256_maskload_pd(from.cast(), mask_64x4(live)),
                (false, true) => _mm256_cvtps_pd(_mm_loadu_ps(from.cast())),
                (false, false) => _mm256_cvtps_pd(_mm_maskload_ps(from.cast(), mask_32x4(live))),
            }
        })
    }

    #[inline(always)]
    unsafe fn write<T: Real>(self, to: *mut T, live: u64) {
        // SAFETY: the CPU has AVX2, and the caller vouches for the live elements.
        unsafe {
            match (T::DOUBLE, live == Self::ALL) {
                _ if live == 0 => {}
                (true, true) => _mm256_storeu_pd(to.cast(), self.0),
                (true, false) => _mm256_maskstore_pd(to.cast(), mask_64x4(live), self.0),
                (false, true) => _mm_storeu_ps(to.cast(), _mm256_cvtpd_ps(self.0)),
                (false, false) => _mm_maskstore_ps(to.cast(), mask_32x4(live), _mm256_cvtpd_ps(self.0)),
            }
        }
    }

    #[inline(always)]
    unsafe fn write_first<T: Real>(self, to: *mut T, live: u64) {
        // SAFETY: the CPU has AVX2, and the caller vouches for the live elements.
        unsafe {
            let stored = if T::DOUBLE {
                self.int()
            } else {
                _mm256_castps_si256(_mm256_castps128_ps256(_mm256_cvtpd_ps(self.0)))
            };
            write_bytes(stored, to.cast(), size_of::<T>() as u32 * live.trailing_ones());
        }
    }
}
