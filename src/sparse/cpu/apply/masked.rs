//! The sums of real CSR rows with AVX-512, whose masks end a row without a branch.

use super::direct::Vectors;
use super::scaling::Scaling;
use crate::cpu::arrays::{Array, Index};
use crate::cpu::entries::Pattern;
use crate::problem::Operator;
use invar_host::number::Element;
use invar_host::simd::Simd;
use invar_host::simd::avx512::Avx512;
use std::arch::x86_64::*;
use std::mem::transmute_copy;
use std::ops::Range;

const LANES: i64 = 8;

/// Whether the CPU gathers quickly. Microcode makes it slow on the first CPUs with AVX-512, which lack this feature.
pub fn gathers_quickly() -> bool {
    is_x86_feature_detected!("avx512fp16")
}

/// # Safety
/// The matrix is valid. `V` is real, the CPU has AVX-512, and the caller owns these rows of y.
pub unsafe fn sum_rows<I: Index, V: Element>(
    csr: &Operator,
    rows: Range<i64>,
    scaling: Scaling<V>,
    vectors: Vectors<V>,
) {
    Avx512::outline(
        #[inline(always)]
        // SAFETY: each column is an element of x, and a mask leaves out the positions past the end of the row.
        move || unsafe {
            let pattern = Pattern::known::<I>(&csr.stored);
            let x = vectors.x.numbered_from(csr.stored.base as i64).at(0);
            let columns = Array::<I>::new(csr.stored.columns);
            let values = Array::<V>::new(csr.stored.values);
            for row in rows {
                let Range { start: mut at, end } = pattern.row(row);
                let mut doubles = _mm512_setzero_pd();
                let mut singles = _mm256_setzero_ps();
                loop {
                    let mask = _bzhi_u32(0xff, (end - at).min(LANES) as u32) as u8;
                    let indices = match size_of::<I>() {
                        4 => _mm512_cvtepi32_epi64(_mm256_maskz_loadu_epi32(mask, columns.at(at).cast())),
                        _ => _mm512_maskz_loadu_epi64(mask, columns.at(at).cast()),
                    };
                    if size_of::<V>() == 8 {
                        let fetched = _mm512_mask_i64gather_pd::<8>(_mm512_setzero_pd(), mask, indices, x.cast());
                        doubles = _mm512_fmadd_pd(_mm512_maskz_loadu_pd(mask, values.at(at).cast()), fetched, doubles);
                    } else {
                        let fetched = _mm512_mask_i64gather_ps::<4>(_mm256_setzero_ps(), mask, indices, x.cast());
                        singles = _mm256_fmadd_ps(_mm256_maskz_loadu_ps(mask, values.at(at).cast()), fetched, singles);
                    }
                    at += LANES;
                    if at >= end {
                        break;
                    }
                }
                let sum = match size_of::<V>() {
                    8 => transmute_copy(&_mm512_reduce_add_pd(doubles)),
                    _ => transmute_copy(&_mm512_reduce_add_ps(_mm512_zextps256_ps512(singles))),
                };
                scaling.store(vectors.y.at(row), sum);
            }
        },
    )
}
