//! The sums of real CSR rows with AVX-512. Its masks let a short row be fetched four terms at a time, so that the branch which ends
//! it is mispredicted less often.

use super::direct::{Rows, Vectors};
use super::scaling::Scaling;
use crate::cpu::arrays::Index;
use crate::problem::{Operator, RUN_TERMS};
use invar_host::by_isa;
use invar_host::hints::opaque_integer;
use invar_host::isa::Isa;
use invar_host::number::Element;
use invar_host::simd::Simd;
use invar_host::simd::avx512::Avx512;
use std::arch::x86_64::*;
use std::mem::transmute_copy;
use std::ops::Range;

const STEP: usize = 4;

/// Whether this kernel is the quicker. Microcode slows the gathers of the first CPUs with AVX-512, which lack this feature.
pub fn suits<I: Index, V: Element>(isa: Isa) -> bool {
    let gathers_quickly = by_isa!(isa, { avx512: is_x86_feature_detected!("avx512fp16"), portable: false });
    size_of::<I>() == size_of::<i32>() && !V::COMPLEX && gathers_quickly
}

/// # Safety
/// The kernel suits. The matrix is valid, its rows are the operator's, and the caller owns these elements of y.
pub unsafe fn sum_rows<I: Index, V: Element>(
    _: Isa,
    csr: &Operator,
    rows: Range<i64>,
    scaling: Scaling<V>,
    vectors: Vectors<V>,
) {
    Avx512::outline(
        #[inline(always)]
        // SAFETY: the matrix has these rows, and each step has at least one of a row's terms.
        move || unsafe {
            let matrix = Rows::<I, V>::new(csr, vectors.x);
            for row in rows {
                let Range { start: mut at, end } = matrix.pattern.row(row);
                let mut sum = V::ZERO;
                if end - at > RUN_TERMS as i64 {
                    sum = matrix.sum(row);
                    at = end;
                }
                while at < end {
                    matrix.prefetch_ahead_of(at);
                    let [x, values] = fetch(&matrix, at, (end - at) as u32);
                    for nth in 0..STEP {
                        sum = x[nth].madd(values[nth], sum);
                    }
                    at = opaque_integer(at + STEP as i64);
                }
                scaling.store(vectors.y.at(row), sum);
            }
        },
    )
}

/// The elements of x and the values of a step's terms, of which only the first `len` are read. The others are zeros.
#[inline(always)]
unsafe fn fetch<I: Index, V: Element>(matrix: &Rows<I, V>, at: i64, len: u32) -> [[V; STEP]; 2] {
    let x = matrix.x.at(0);
    let values = matrix.values.at(at);
    // SAFETY: the mask leaves out the positions past the end of the row, and each register holds a step of this type.
    unsafe {
        let mask = _bzhi_u32((1 << STEP) - 1, len) as u8;
        let columns = _mm_maskz_loadu_epi32(mask, matrix.columns.at(at).cast());
        if size_of::<V>() == size_of::<f64>() {
            let factors = _mm256_mmask_i32gather_pd::<8>(_mm256_setzero_pd(), mask, columns, x.cast());
            [transmute_copy(&factors), transmute_copy(&_mm256_maskz_loadu_pd(mask, values.cast()))]
        } else {
            let factors = _mm_mmask_i32gather_ps::<4>(_mm_setzero_ps(), mask, columns, x.cast());
            [transmute_copy(&factors), transmute_copy(&_mm_maskz_loadu_ps(mask, values.cast()))]
        }
    }
}
