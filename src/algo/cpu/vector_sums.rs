//! Sums of numbers in AVX2's vectors, in the order of `problem::order`. Everything here needs a CPU that has AVX2.
//!
//! A tree's levels are sums of a vector's even and odd lanes. For a scan, each lane takes one run, so 16 bytes of each
//! of several runs are transposed on the way in and out. Those runs are a *bundle*, and those bytes a *column*.

use super::folds::read_ahead;
use super::ordered::{Arithmetic, Join, OCTET};
use super::rounded::node_of;
use crate::problem::order::run_length;
use invar_base::Addr;
use invar_host::number::Number;
use std::arch::x86_64::*;
use std::marker::PhantomData;
use std::mem::MaybeUninit;

const HALF_BYTES: usize = 16;
const RUN_BYTES: usize = 128;
const COLUMNS: usize = RUN_BYTES / HALF_BYTES;
/// The vectors that an octet of runs fills.
const OCTET_VECTORS: usize = OCTET * RUN_BYTES / size_of::<__m256>();

/// A number of 4 or 8 bytes. Vectors of any are held as `__m256`.
pub trait Summand: Number {
    /// The value that changes no sum.
    const NEUTRAL: Self;
    const IS_EXACT: bool = false;
    /// The lanes in half a vector, in a whole one, and the bundles in an octet of runs.
    const HALF: usize = HALF_BYTES / size_of::<Self>();
    const LANES: usize = 2 * Self::HALF;
    const BUNDLES: usize = OCTET / Self::LANES;

    unsafe fn add(a: __m256, b: __m256) -> __m256;
}

/// In each half, the sums of neighbouring lanes of `a`, and then those of `b`.
#[inline(always)]
unsafe fn add_neighbours<T: Summand>(a: __m256, b: __m256) -> __m256 {
    // SAFETY: the CPU has AVX2.
    unsafe {
        let (even, odd) = even_and_odd::<T>(a, b);
        T::add(even, odd)
    }
}

/// In each half, the even lanes of `a` and then those of `b`, and the same for the odd ones.
#[inline(always)]
unsafe fn even_and_odd<T: Summand>(a: __m256, b: __m256) -> (__m256, __m256) {
    // SAFETY: the CPU has AVX2.
    unsafe {
        if T::HALF == 4 {
            (_mm256_shuffle_ps::<0x88>(a, b), _mm256_shuffle_ps::<0xdd>(a, b))
        } else {
            (_mm256_shuffle_ps::<0x44>(a, b), _mm256_shuffle_ps::<0xee>(a, b))
        }
    }
}

/// Transposes the square that each half of the first `HALF` vectors makes.
#[inline(always)]
unsafe fn transposed<T: Summand>([a, b, c, d]: [__m256; 4]) -> [__m256; 4] {
    // SAFETY: the CPU has AVX2.
    unsafe {
        let (even_ab, odd_ab) = even_and_odd::<T>(a, b);
        if T::HALF == 2 {
            return [even_ab, odd_ab, c, d];
        }
        let (even_cd, odd_cd) = even_and_odd::<T>(c, d);
        let (first, third) = even_and_odd::<T>(even_ab, even_cd);
        let (second, fourth) = even_and_odd::<T>(odd_ab, odd_cd);
        [first, second, third, fourth]
    }
}

#[inline(always)]
pub unsafe fn splat<T: Summand>(value: T) -> __m256 {
    // SAFETY: the CPU has AVX2, and eight values fill a vector.
    unsafe { _mm256_loadu_ps([value; 8].as_ptr().cast()) }
}

impl Summand for f32 {
    const NEUTRAL: Self = -0.0;

    #[inline(always)]
    unsafe fn add(a: __m256, b: __m256) -> __m256 {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_add_ps(a, b) }
    }
}

impl Summand for f64 {
    const NEUTRAL: Self = -0.0;

    #[inline(always)]
    unsafe fn add(a: __m256, b: __m256) -> __m256 {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_castpd_ps(_mm256_add_pd(_mm256_castps_pd(a), _mm256_castps_pd(b))) }
    }
}

impl Summand for u32 {
    const NEUTRAL: Self = 0;
    const IS_EXACT: bool = true;

    #[inline(always)]
    unsafe fn add(a: __m256, b: __m256) -> __m256 {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_castsi256_ps(_mm256_add_epi32(_mm256_castps_si256(a), _mm256_castps_si256(b))) }
    }
}

impl Summand for u64 {
    const NEUTRAL: Self = 0;
    const IS_EXACT: bool = true;

    #[inline(always)]
    unsafe fn add(a: __m256, b: __m256) -> __m256 {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_castsi256_ps(_mm256_add_epi64(_mm256_castps_si256(a), _mm256_castps_si256(b))) }
    }
}

/// The sum of the halves of `a`, and then that of `b`.
#[inline(always)]
unsafe fn add_halves<T: Summand>(a: __m256, b: __m256) -> __m256 {
    // SAFETY: the CPU has AVX2.
    unsafe { T::add(_mm256_blend_ps::<0xf0>(a, b), _mm256_permute2f128_ps::<0x21>(a, b)) }
}

/// The nodes of the octets that fill eight vectors.
#[inline(always)]
unsafe fn nodes_of<T: Summand>(v: [__m256; 8]) -> __m256 {
    // SAFETY: the CPU has AVX2.
    unsafe {
        if T::LANES == OCTET {
            let earlier = add_neighbours::<T>(add_neighbours::<T>(v[0], v[1]), add_neighbours::<T>(v[2], v[3]));
            let later = add_neighbours::<T>(add_neighbours::<T>(v[4], v[5]), add_neighbours::<T>(v[6], v[7]));
            add_halves::<T>(earlier, later)
        } else {
            let first_fours = add_halves::<T>(add_neighbours::<T>(v[0], v[2]), add_neighbours::<T>(v[4], v[6]));
            let last_fours = add_halves::<T>(add_neighbours::<T>(v[1], v[3]), add_neighbours::<T>(v[5], v[7]));
            T::add(first_fours, last_fours)
        }
    }
}

/// The places of a column of the two runs that share one row of a bundle, for the upper half and for the lower.
#[inline(always)]
fn halves_at<T: Summand>(octet: Addr, bundle: usize, column: usize, row: usize) -> (*mut f32, *mut f32) {
    let lower = octet.plus((bundle * T::LANES + row) * RUN_BYTES + column * HALF_BYTES);
    (lower.plus(T::HALF * RUN_BYTES).as_ptr(), lower.as_ptr())
}

/// Returns the totals of an octet of runs. `add(bundle, step, sums, values)` gives a bundle's sums after that step.
#[inline(always)]
pub unsafe fn chains<T: Summand>(x: Addr, mut add: impl FnMut(usize, usize, __m256, __m256) -> __m256) -> [T; OCTET] {
    const { assert!(run_length(size_of::<T>()) * size_of::<T>() == RUN_BYTES) };
    // SAFETY: the CPU has AVX2, and each column is within the octet. The bundles' sums have a lane for each run.
    unsafe {
        let mut sums = [splat(T::NEUTRAL); 2];
        for column in 0..COLUMNS {
            read_ahead(x.plus(column * RUN_BYTES), RUN_BYTES);
            for (bundle, sums) in sums.iter_mut().enumerate().take(T::BUNDLES) {
                let mut rows = [*sums; 4];
                for (row, values) in rows.iter_mut().enumerate().take(T::HALF) {
                    let (upper, lower) = halves_at::<T>(x, bundle, column, row);
                    *values = _mm256_loadu2_m128(upper, lower);
                }
                let values = transposed::<T>(rows);
                for (step, &values) in values.iter().enumerate().take(T::HALF) {
                    *sums = add(bundle, column * T::HALF + step, *sums, values);
                }
            }
        }
        sums.as_ptr().cast::<[T; OCTET]>().read()
    }
}

/// Writes an octet of runs. `outputs(bundle, step)` is called with each bundle's steps in order.
#[inline(always)]
pub unsafe fn write_octet<T: Summand>(out: Addr, mut outputs: impl FnMut(usize, usize) -> __m256) {
    // SAFETY: the CPU has AVX2, and each column is within the octet.
    unsafe {
        for column in 0..COLUMNS {
            read_ahead(out.plus(column * RUN_BYTES), RUN_BYTES);
            for bundle in 0..T::BUNDLES {
                let mut steps = [_mm256_setzero_ps(); 4];
                for (step, made) in steps.iter_mut().enumerate().take(T::HALF) {
                    *made = outputs(bundle, column * T::HALF + step);
                }
                let rows = transposed::<T>(steps);
                for (row, &values) in rows.iter().enumerate().take(T::HALF) {
                    let (upper, lower) = halves_at::<T>(out, bundle, column, row);
                    _mm256_storeu2_m128(upper, lower, values);
                }
            }
        }
    }
}

/// Room for a vector from each step of each bundle.
pub struct Kept<T>([MaybeUninit<__m256>; OCTET_VECTORS], PhantomData<T>);

impl<T: Summand> Kept<T> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([const { MaybeUninit::uninit() }; OCTET_VECTORS], PhantomData)
    }

    #[inline(always)]
    pub fn set(&mut self, bundle: usize, step: usize, sums: __m256) {
        self.0[step * T::BUNDLES + bundle].write(sums);
    }

    /// # Safety
    /// It has been set.
    #[inline(always)]
    pub unsafe fn get(&self, bundle: usize, step: usize) -> __m256 {
        // SAFETY: it has been set.
        unsafe { self.0[step * T::BUNDLES + bundle].assume_init() }
    }
}

#[derive(Clone, Copy, Default)]
pub struct VectorSums<T>(PhantomData<T>);

impl<T: Summand> Join for VectorSums<T> {
    #[inline(always)]
    fn size(self) -> usize {
        size_of::<T>()
    }

    #[inline(always)]
    unsafe fn join(self, a: Addr, b: Addr, out: Addr) {
        // SAFETY: each holds one T.
        unsafe { out.as_ptr::<T>().write(T::plus(*a.as_ptr(), *b.as_ptr())) };
    }
}

/// The same operator, for what is too short for vectors.
#[inline(always)]
fn scalar<T: Summand>() -> impl Arithmetic {
    fn of<T: Number, F: super::numbers::Pure<T, T>>(_: F) -> impl Arithmetic {
        super::rounded::Scalar::<T, F>::default()
    }
    of(T::plus)
}

impl<T: Summand> Arithmetic for VectorSums<T> {
    type Room = T;

    const SCANS_OCTETS: bool = true;

    #[inline(always)]
    unsafe fn chain(self, n: usize, x: Addr, total: Addr) {
        // SAFETY: the contract is the same.
        unsafe { scalar::<T>().chain(n, x, total) }
    }

    #[inline(always)]
    unsafe fn scan(self, n: usize, x: Addr, carry: Option<Addr>, out: Addr, total: Addr) {
        // SAFETY: the contract is the same.
        unsafe { scalar::<T>().scan(n, x, carry, out, total) }
    }

    #[inline(always)]
    unsafe fn octets(self, count: usize, x: Addr, nodes: Addr) {
        let whole = count - count % T::LANES;
        // SAFETY: the CPU has AVX2. As many octets as there are lanes fill eight vectors, and their nodes fill one.
        unsafe {
            for first in (0..whole).step_by(T::LANES) {
                let values = self.at(x, first * OCTET);
                read_ahead(values, size_of::<[__m256; 8]>());
                let made = nodes_of::<T>(values.as_ptr::<[__m256; 8]>().read_unaligned());
                _mm256_storeu_ps(self.at(nodes, first).as_ptr(), made);
            }
            for octet in whole..count {
                // The compiler would make vectors of these few.
                let octet = std::hint::black_box(octet);
                scalar::<T>().octets(1, self.at(x, octet * OCTET), self.at(nodes, octet));
            }
        }
    }

    #[inline(always)]
    unsafe fn octet_of_runs(self, x: Addr, node: Addr) {
        // SAFETY: the CPU has AVX2, and `x` has an octet of runs.
        unsafe {
            let totals = chains::<T>(
                x,
                #[inline(always)]
                |_, _, sums, values| T::add(sums, values),
            );
            node.as_ptr::<T>().write(node_of(totals, T::plus));
        }
    }

    #[inline(always)]
    unsafe fn scan_octet(self, x: Addr, carry: Option<Addr>, is_exclusive: bool, out: Addr, node: Addr) {
        let mut kept = Kept::<T>::new();
        // SAFETY: the CPU has AVX2, and `x` and `out` have an octet of runs. All the sums are kept before any is read or
        // any output is written.
        unsafe {
            let totals = chains::<T>(
                x,
                #[inline(always)]
                |bundle, step, before, values| {
                    let after = T::add(before, values);
                    kept.set(bundle, step, if is_exclusive { before } else { after });
                    after
                },
            );
            node.as_ptr::<T>().write(node_of(totals, T::plus));

            let pair = |first: usize| totals[first].plus(totals[first + 1]);
            let mut carries = [carry.map_or(T::NEUTRAL, |carry| *carry.as_ptr()); OCTET];
            carries[4] = carries[0].plus(pair(0).plus(pair(2)));
            for run in [0, 4] {
                carries[run + 2] = carries[run].plus(pair(run));
            }
            for run in [0, 2, 4, 6] {
                carries[run + 1] = carries[run].plus(totals[run]);
            }

            write_octet::<T>(
                out,
                #[inline(always)]
                |bundle, step| {
                    T::add(_mm256_loadu_ps(carries.as_ptr().add(bundle * T::LANES).cast()), kept.get(bundle, step))
                },
            );
        }
    }
}
