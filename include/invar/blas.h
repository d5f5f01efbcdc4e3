/*
 * Typed names for batched BLAS: invar_blas_dgemm_batch, invar_blas_dtrsm_batch_strided and so on, for s, d, c and z.
 * They take the arguments of the untyped call in invar.h, without the data type. As in CBLAS, a real strided call takes
 * its scalars by value, and complex data is passed as void, so that any complex type will do.
 * Generated from src/blas/problem/table.rs by src/codegen; do not edit.
 */
#ifndef INVAR_BLAS_H
#define INVAR_BLAS_H

#include "../invar.h"

static inline invar_status invar_blas_sgemm_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *transa, const invar_transpose *transb, const int64_t *m, const int64_t *n,
        const int64_t *k, const float *alpha, const float *const *a, const int64_t *lda, const float *const *b,
        const int64_t *ldb, const float *beta, float *const *c, const int64_t *ldc, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemm_batch(queue, INVAR_F32, layout, transa, transb, m, n, k, alpha, (const void *const *)a, lda,
            (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dgemm_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *transa, const invar_transpose *transb, const int64_t *m, const int64_t *n,
        const int64_t *k, const double *alpha, const double *const *a, const int64_t *lda, const double *const *b,
        const int64_t *ldb, const double *beta, double *const *c, const int64_t *ldc, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemm_batch(queue, INVAR_F64, layout, transa, transb, m, n, k, alpha, (const void *const *)a, lda,
            (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cgemm_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *transa, const invar_transpose *transb, const int64_t *m, const int64_t *n,
        const int64_t *k, const void *alpha, const void *const *a, const int64_t *lda, const void *const *b,
        const int64_t *ldb, const void *beta, void *const *c, const int64_t *ldc, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemm_batch(queue, INVAR_COMPLEX_F32, layout, transa, transb, m, n, k, alpha,
            (const void *const *)a, lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgemm_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *transa, const invar_transpose *transb, const int64_t *m, const int64_t *n,
        const int64_t *k, const void *alpha, const void *const *a, const int64_t *lda, const void *const *b,
        const int64_t *ldb, const void *beta, void *const *c, const int64_t *ldc, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemm_batch(queue, INVAR_COMPLEX_F64, layout, transa, transb, m, n, k, alpha,
            (const void *const *)a, lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sgemm_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, int64_t k, float alpha, const float *a,
        int64_t lda, int64_t stride_a, const float *b, int64_t ldb, int64_t stride_b, float beta, float *c, int64_t ldc,
        int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemm_batch_strided(queue, INVAR_F32, layout, transa, transb, m, n, k, &alpha, a, lda, stride_a, b,
            ldb, stride_b, &beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dgemm_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, int64_t k, double alpha, const double *a,
        int64_t lda, int64_t stride_a, const double *b, int64_t ldb, int64_t stride_b, double beta, double *c,
        int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemm_batch_strided(queue, INVAR_F64, layout, transa, transb, m, n, k, &alpha, a, lda, stride_a, b,
            ldb, stride_b, &beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cgemm_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
        const void *a, int64_t lda, int64_t stride_a, const void *b, int64_t ldb, int64_t stride_b, const void *beta,
        void *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemm_batch_strided(queue, INVAR_COMPLEX_F32, layout, transa, transb, m, n, k, alpha, a, lda,
            stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgemm_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
        const void *a, int64_t lda, int64_t stride_a, const void *b, int64_t ldb, int64_t stride_b, const void *beta,
        void *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemm_batch_strided(queue, INVAR_COMPLEX_F64, layout, transa, transb, m, n, k, alpha, a, lda,
            stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cgemm3m_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *transa, const invar_transpose *transb, const int64_t *m, const int64_t *n,
        const int64_t *k, const void *alpha, const void *const *a, const int64_t *lda, const void *const *b,
        const int64_t *ldb, const void *beta, void *const *c, const int64_t *ldc, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemm3m_batch(queue, INVAR_COMPLEX_F32, layout, transa, transb, m, n, k, alpha,
            (const void *const *)a, lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgemm3m_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *transa, const invar_transpose *transb, const int64_t *m, const int64_t *n,
        const int64_t *k, const void *alpha, const void *const *a, const int64_t *lda, const void *const *b,
        const int64_t *ldb, const void *beta, void *const *c, const int64_t *ldc, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemm3m_batch(queue, INVAR_COMPLEX_F64, layout, transa, transb, m, n, k, alpha,
            (const void *const *)a, lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cgemm3m_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
        const void *a, int64_t lda, int64_t stride_a, const void *b, int64_t ldb, int64_t stride_b, const void *beta,
        void *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemm3m_batch_strided(queue, INVAR_COMPLEX_F32, layout, transa, transb, m, n, k, alpha, a, lda,
            stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgemm3m_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
        const void *a, int64_t lda, int64_t stride_a, const void *b, int64_t ldb, int64_t stride_b, const void *beta,
        void *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemm3m_batch_strided(queue, INVAR_COMPLEX_F64, layout, transa, transb, m, n, k, alpha, a, lda,
            stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sgemm_nested_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, int64_t k, float alpha, const float *a,
        int64_t lda, int64_t inner_stride_a, int64_t stride_a, const float *b, int64_t ldb, int64_t inner_stride_b,
        int64_t stride_b, float beta, float *c, int64_t ldc, int64_t inner_stride_c, int64_t stride_c,
        int64_t inner_size, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemm_nested_batch_strided(queue, INVAR_F32, layout, transa, transb, m, n, k, &alpha, a, lda,
            inner_stride_a, stride_a, b, ldb, inner_stride_b, stride_b, &beta, c, ldc, inner_stride_c, stride_c,
            inner_size, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dgemm_nested_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, int64_t k, double alpha, const double *a,
        int64_t lda, int64_t inner_stride_a, int64_t stride_a, const double *b, int64_t ldb, int64_t inner_stride_b,
        int64_t stride_b, double beta, double *c, int64_t ldc, int64_t inner_stride_c, int64_t stride_c,
        int64_t inner_size, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemm_nested_batch_strided(queue, INVAR_F64, layout, transa, transb, m, n, k, &alpha, a, lda,
            inner_stride_a, stride_a, b, ldb, inner_stride_b, stride_b, &beta, c, ldc, inner_stride_c, stride_c,
            inner_size, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cgemm_nested_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
        const void *a, int64_t lda, int64_t inner_stride_a, int64_t stride_a, const void *b, int64_t ldb,
        int64_t inner_stride_b, int64_t stride_b, const void *beta, void *c, int64_t ldc, int64_t inner_stride_c,
        int64_t stride_c, int64_t inner_size, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemm_nested_batch_strided(queue, INVAR_COMPLEX_F32, layout, transa, transb, m, n, k, alpha, a,
            lda, inner_stride_a, stride_a, b, ldb, inner_stride_b, stride_b, beta, c, ldc, inner_stride_c, stride_c,
            inner_size, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgemm_nested_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
        const void *a, int64_t lda, int64_t inner_stride_a, int64_t stride_a, const void *b, int64_t ldb,
        int64_t inner_stride_b, int64_t stride_b, const void *beta, void *c, int64_t ldc, int64_t inner_stride_c,
        int64_t stride_c, int64_t inner_size, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemm_nested_batch_strided(queue, INVAR_COMPLEX_F64, layout, transa, transb, m, n, k, alpha, a,
            lda, inner_stride_a, stride_a, b, ldb, inner_stride_b, stride_b, beta, c, ldc, inner_stride_c, stride_c,
            inner_size, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_strsm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const invar_transpose *trans, const invar_diag *diag, const int64_t *m,
        const int64_t *n, const float *alpha, const float *const *a, const int64_t *lda, float *const *b,
        const int64_t *ldb, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trsm_batch(queue, INVAR_F32, layout, side, uplo, trans, diag, m, n, alpha, (const void *const *)a,
            lda, (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtrsm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const invar_transpose *trans, const invar_diag *diag, const int64_t *m,
        const int64_t *n, const double *alpha, const double *const *a, const int64_t *lda, double *const *b,
        const int64_t *ldb, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trsm_batch(queue, INVAR_F64, layout, side, uplo, trans, diag, m, n, alpha, (const void *const *)a,
            lda, (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctrsm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const invar_transpose *trans, const invar_diag *diag, const int64_t *m,
        const int64_t *n, const void *alpha, const void *const *a, const int64_t *lda, void *const *b,
        const int64_t *ldb, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trsm_batch(queue, INVAR_COMPLEX_F32, layout, side, uplo, trans, diag, m, n, alpha,
            (const void *const *)a, lda, (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztrsm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const invar_transpose *trans, const invar_diag *diag, const int64_t *m,
        const int64_t *n, const void *alpha, const void *const *a, const int64_t *lda, void *const *b,
        const int64_t *ldb, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trsm_batch(queue, INVAR_COMPLEX_F64, layout, side, uplo, trans, diag, m, n, alpha,
            (const void *const *)a, lda, (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_strsm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, invar_transpose trans, invar_diag diag, int64_t m, int64_t n, float alpha, const float *a,
        int64_t lda, int64_t stride_a, float *b, int64_t ldb, int64_t stride_b, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsm_batch_strided(queue, INVAR_F32, layout, side, uplo, trans, diag, m, n, &alpha, a, lda,
            stride_a, b, ldb, stride_b, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtrsm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, invar_transpose trans, invar_diag diag, int64_t m, int64_t n, double alpha, const double *a,
        int64_t lda, int64_t stride_a, double *b, int64_t ldb, int64_t stride_b, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsm_batch_strided(queue, INVAR_F64, layout, side, uplo, trans, diag, m, n, &alpha, a, lda,
            stride_a, b, ldb, stride_b, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctrsm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, invar_transpose trans, invar_diag diag, int64_t m, int64_t n, const void *alpha, const void *a,
        int64_t lda, int64_t stride_a, void *b, int64_t ldb, int64_t stride_b, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsm_batch_strided(queue, INVAR_COMPLEX_F32, layout, side, uplo, trans, diag, m, n, alpha, a, lda,
            stride_a, b, ldb, stride_b, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztrsm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, invar_transpose trans, invar_diag diag, int64_t m, int64_t n, const void *alpha, const void *a,
        int64_t lda, int64_t stride_a, void *b, int64_t ldb, int64_t stride_b, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsm_batch_strided(queue, INVAR_COMPLEX_F64, layout, side, uplo, trans, diag, m, n, alpha, a, lda,
            stride_a, b, ldb, stride_b, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssyrk_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const int64_t *n, const int64_t *k, const float *alpha, const float *const *a,
        const int64_t *lda, const float *beta, float *const *c, const int64_t *ldc, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syrk_batch(queue, INVAR_F32, layout, uplo, trans, n, k, alpha, (const void *const *)a, lda, beta,
            (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dsyrk_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const int64_t *n, const int64_t *k, const double *alpha, const double *const *a,
        const int64_t *lda, const double *beta, double *const *c, const int64_t *ldc, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syrk_batch(queue, INVAR_F64, layout, uplo, trans, n, k, alpha, (const void *const *)a, lda, beta,
            (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_csyrk_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const int64_t *n, const int64_t *k, const void *alpha, const void *const *a,
        const int64_t *lda, const void *beta, void *const *c, const int64_t *ldc, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syrk_batch(queue, INVAR_COMPLEX_F32, layout, uplo, trans, n, k, alpha, (const void *const *)a,
            lda, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zsyrk_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const int64_t *n, const int64_t *k, const void *alpha, const void *const *a,
        const int64_t *lda, const void *beta, void *const *c, const int64_t *ldc, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syrk_batch(queue, INVAR_COMPLEX_F64, layout, uplo, trans, n, k, alpha, (const void *const *)a,
            lda, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssyrk_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, float alpha, const float *a, int64_t lda, int64_t stride_a,
        float beta, float *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_syrk_batch_strided(queue, INVAR_F32, layout, uplo, trans, n, k, &alpha, a, lda, stride_a, &beta,
            c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dsyrk_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, double alpha, const double *a, int64_t lda, int64_t stride_a,
        double beta, double *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_syrk_batch_strided(queue, INVAR_F64, layout, uplo, trans, n, k, &alpha, a, lda, stride_a, &beta,
            c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_csyrk_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        const void *beta, void *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_syrk_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, trans, n, k, alpha, a, lda, stride_a,
            beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zsyrk_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        const void *beta, void *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_syrk_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, trans, n, k, alpha, a, lda, stride_a,
            beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sgemv_batch(invar_queue *queue, invar_layout layout, const invar_transpose *trans,
        const int64_t *m, const int64_t *n, const float *alpha, const float *const *a, const int64_t *lda,
        const float *const *x, const int64_t *incx, const float *beta, float *const *y, const int64_t *incy,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemv_batch(queue, INVAR_F32, layout, trans, m, n, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dgemv_batch(invar_queue *queue, invar_layout layout, const invar_transpose *trans,
        const int64_t *m, const int64_t *n, const double *alpha, const double *const *a, const int64_t *lda,
        const double *const *x, const int64_t *incx, const double *beta, double *const *y, const int64_t *incy,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemv_batch(queue, INVAR_F64, layout, trans, m, n, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_cgemv_batch(invar_queue *queue, invar_layout layout, const invar_transpose *trans,
        const int64_t *m, const int64_t *n, const void *alpha, const void *const *a, const int64_t *lda,
        const void *const *x, const int64_t *incx, const void *beta, void *const *y, const int64_t *incy,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemv_batch(queue, INVAR_COMPLEX_F32, layout, trans, m, n, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zgemv_batch(invar_queue *queue, invar_layout layout, const invar_transpose *trans,
        const int64_t *m, const int64_t *n, const void *alpha, const void *const *a, const int64_t *lda,
        const void *const *x, const int64_t *incx, const void *beta, void *const *y, const int64_t *incy,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemv_batch(queue, INVAR_COMPLEX_F64, layout, trans, m, n, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_sgemv_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, float alpha, const float *a, int64_t lda, int64_t stride_a,
        const float *x, int64_t incx, int64_t stride_x, float beta, float *y, int64_t incy, int64_t stride_y,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemv_batch_strided(queue, INVAR_F32, layout, trans, m, n, &alpha, a, lda, stride_a, x, incx,
            stride_x, &beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dgemv_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, double alpha, const double *a, int64_t lda, int64_t stride_a,
        const double *x, int64_t incx, int64_t stride_x, double beta, double *y, int64_t incy, int64_t stride_y,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemv_batch_strided(queue, INVAR_F64, layout, trans, m, n, &alpha, a, lda, stride_a, x, incx,
            stride_x, &beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cgemv_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        const void *x, int64_t incx, int64_t stride_x, const void *beta, void *y, int64_t incy, int64_t stride_y,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemv_batch_strided(queue, INVAR_COMPLEX_F32, layout, trans, m, n, alpha, a, lda, stride_a, x,
            incx, stride_x, beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgemv_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        const void *x, int64_t incx, int64_t stride_x, const void *beta, void *y, int64_t incy, int64_t stride_y,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemv_batch_strided(queue, INVAR_COMPLEX_F64, layout, trans, m, n, alpha, a, lda, stride_a, x,
            incx, stride_x, beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sdgmm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const int64_t *m, const int64_t *n, const float *const *a, const int64_t *lda, const float *const *x,
        const int64_t *incx, float *const *c, const int64_t *ldc, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dgmm_batch(queue, INVAR_F32, layout, side, m, n, (const void *const *)a, lda,
            (const void *const *)x, incx, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ddgmm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const int64_t *m, const int64_t *n, const double *const *a, const int64_t *lda, const double *const *x,
        const int64_t *incx, double *const *c, const int64_t *ldc, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dgmm_batch(queue, INVAR_F64, layout, side, m, n, (const void *const *)a, lda,
            (const void *const *)x, incx, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cdgmm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const int64_t *m, const int64_t *n, const void *const *a, const int64_t *lda, const void *const *x,
        const int64_t *incx, void *const *c, const int64_t *ldc, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dgmm_batch(queue, INVAR_COMPLEX_F32, layout, side, m, n, (const void *const *)a, lda,
            (const void *const *)x, incx, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zdgmm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const int64_t *m, const int64_t *n, const void *const *a, const int64_t *lda, const void *const *x,
        const int64_t *incx, void *const *c, const int64_t *ldc, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dgmm_batch(queue, INVAR_COMPLEX_F64, layout, side, m, n, (const void *const *)a, lda,
            (const void *const *)x, incx, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sdgmm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        int64_t m, int64_t n, const float *a, int64_t lda, int64_t stride_a, const float *x, int64_t incx,
        int64_t stride_x, float *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_dgmm_batch_strided(queue, INVAR_F32, layout, side, m, n, a, lda, stride_a, x, incx, stride_x, c,
            ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ddgmm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        int64_t m, int64_t n, const double *a, int64_t lda, int64_t stride_a, const double *x, int64_t incx,
        int64_t stride_x, double *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_dgmm_batch_strided(queue, INVAR_F64, layout, side, m, n, a, lda, stride_a, x, incx, stride_x, c,
            ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cdgmm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        int64_t m, int64_t n, const void *a, int64_t lda, int64_t stride_a, const void *x, int64_t incx,
        int64_t stride_x, void *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_dgmm_batch_strided(queue, INVAR_COMPLEX_F32, layout, side, m, n, a, lda, stride_a, x, incx,
            stride_x, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zdgmm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        int64_t m, int64_t n, const void *a, int64_t lda, int64_t stride_a, const void *x, int64_t incx,
        int64_t stride_x, void *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_dgmm_batch_strided(queue, INVAR_COMPLEX_F64, layout, side, m, n, a, lda, stride_a, x, incx,
            stride_x, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_saxpy_batch(invar_queue *queue, const int64_t *n, const float *alpha,
        const float *const *x, const int64_t *incx, float *const *y, const int64_t *incy, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpy_batch(queue, INVAR_F32, n, alpha, (const void *const *)x, incx, (void *const *)y, incy,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_daxpy_batch(invar_queue *queue, const int64_t *n, const double *alpha,
        const double *const *x, const int64_t *incx, double *const *y, const int64_t *incy, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpy_batch(queue, INVAR_F64, n, alpha, (const void *const *)x, incx, (void *const *)y, incy,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_caxpy_batch(invar_queue *queue, const int64_t *n, const void *alpha,
        const void *const *x, const int64_t *incx, void *const *y, const int64_t *incy, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpy_batch(queue, INVAR_COMPLEX_F32, n, alpha, (const void *const *)x, incx, (void *const *)y,
            incy, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zaxpy_batch(invar_queue *queue, const int64_t *n, const void *alpha,
        const void *const *x, const int64_t *incx, void *const *y, const int64_t *incy, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpy_batch(queue, INVAR_COMPLEX_F64, n, alpha, (const void *const *)x, incx, (void *const *)y,
            incy, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_saxpy_batch_strided(invar_queue *queue, int64_t n, float alpha, const float *x,
        int64_t incx, int64_t stride_x, float *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpy_batch_strided(queue, INVAR_F32, n, &alpha, x, incx, stride_x, y, incy, stride_y, batch_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_daxpy_batch_strided(invar_queue *queue, int64_t n, double alpha, const double *x,
        int64_t incx, int64_t stride_x, double *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpy_batch_strided(queue, INVAR_F64, n, &alpha, x, incx, stride_x, y, incy, stride_y, batch_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_caxpy_batch_strided(invar_queue *queue, int64_t n, const void *alpha,
        const void *x, int64_t incx, int64_t stride_x, void *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpy_batch_strided(queue, INVAR_COMPLEX_F32, n, alpha, x, incx, stride_x, y, incy, stride_y,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zaxpy_batch_strided(invar_queue *queue, int64_t n, const void *alpha,
        const void *x, int64_t incx, int64_t stride_x, void *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpy_batch_strided(queue, INVAR_COMPLEX_F64, n, alpha, x, incx, stride_x, y, incy, stride_y,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_scopy_batch(invar_queue *queue, const int64_t *n, const float *const *x,
        const int64_t *incx, float *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_copy_batch(queue, INVAR_F32, n, (const void *const *)x, incx, (void *const *)y, incy, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dcopy_batch(invar_queue *queue, const int64_t *n, const double *const *x,
        const int64_t *incx, double *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_copy_batch(queue, INVAR_F64, n, (const void *const *)x, incx, (void *const *)y, incy, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ccopy_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, void *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_copy_batch(queue, INVAR_COMPLEX_F32, n, (const void *const *)x, incx, (void *const *)y, incy,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zcopy_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, void *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_copy_batch(queue, INVAR_COMPLEX_F64, n, (const void *const *)x, incx, (void *const *)y, incy,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_scopy_batch_strided(invar_queue *queue, int64_t n, const float *x, int64_t incx,
        int64_t stride_x, float *y, int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_copy_batch_strided(queue, INVAR_F32, n, x, incx, stride_x, y, incy, stride_y, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_dcopy_batch_strided(invar_queue *queue, int64_t n, const double *x, int64_t incx,
        int64_t stride_x, double *y, int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_copy_batch_strided(queue, INVAR_F64, n, x, incx, stride_x, y, incy, stride_y, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_ccopy_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, void *y, int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_copy_batch_strided(queue, INVAR_COMPLEX_F32, n, x, incx, stride_x, y, incy, stride_y, batch_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_zcopy_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, void *y, int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_copy_batch_strided(queue, INVAR_COMPLEX_F64, n, x, incx, stride_x, y, incy, stride_y, batch_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_somatcopy_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const float *alpha, const float *const *a,
        const int64_t *lda, float *const *b, const int64_t *ldb, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_omatcopy_batch(queue, INVAR_F32, layout, trans, m, n, alpha, (const void *const *)a, lda,
            (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_domatcopy_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const double *alpha, const double *const *a,
        const int64_t *lda, double *const *b, const int64_t *ldb, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_omatcopy_batch(queue, INVAR_F64, layout, trans, m, n, alpha, (const void *const *)a, lda,
            (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_comatcopy_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const void *alpha, const void *const *a,
        const int64_t *lda, void *const *b, const int64_t *ldb, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_omatcopy_batch(queue, INVAR_COMPLEX_F32, layout, trans, m, n, alpha, (const void *const *)a, lda,
            (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zomatcopy_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const void *alpha, const void *const *a,
        const int64_t *lda, void *const *b, const int64_t *ldb, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_omatcopy_batch(queue, INVAR_COMPLEX_F64, layout, trans, m, n, alpha, (const void *const *)a, lda,
            (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_somatcopy_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, float alpha, const float *a, int64_t lda, int64_t stride_a,
        float *b, int64_t ldb, int64_t stride_b, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_omatcopy_batch_strided(queue, INVAR_F32, layout, trans, m, n, &alpha, a, lda, stride_a, b, ldb,
            stride_b, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_domatcopy_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, double alpha, const double *a, int64_t lda, int64_t stride_a,
        double *b, int64_t ldb, int64_t stride_b, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_omatcopy_batch_strided(queue, INVAR_F64, layout, trans, m, n, &alpha, a, lda, stride_a, b, ldb,
            stride_b, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_comatcopy_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        void *b, int64_t ldb, int64_t stride_b, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_omatcopy_batch_strided(queue, INVAR_COMPLEX_F32, layout, trans, m, n, alpha, a, lda, stride_a, b,
            ldb, stride_b, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zomatcopy_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        void *b, int64_t ldb, int64_t stride_b, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_omatcopy_batch_strided(queue, INVAR_COMPLEX_F64, layout, trans, m, n, alpha, a, lda, stride_a, b,
            ldb, stride_b, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_simatcopy_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const float *alpha, float *const *a,
        const int64_t *lda, const int64_t *ldb, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_imatcopy_batch(queue, INVAR_F32, layout, trans, m, n, alpha, (void *const *)a, lda, ldb,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dimatcopy_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const double *alpha, double *const *a,
        const int64_t *lda, const int64_t *ldb, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_imatcopy_batch(queue, INVAR_F64, layout, trans, m, n, alpha, (void *const *)a, lda, ldb,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cimatcopy_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const void *alpha, void *const *a,
        const int64_t *lda, const int64_t *ldb, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_imatcopy_batch(queue, INVAR_COMPLEX_F32, layout, trans, m, n, alpha, (void *const *)a, lda, ldb,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zimatcopy_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const void *alpha, void *const *a,
        const int64_t *lda, const int64_t *ldb, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_imatcopy_batch(queue, INVAR_COMPLEX_F64, layout, trans, m, n, alpha, (void *const *)a, lda, ldb,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_simatcopy_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, float alpha, float *a, int64_t lda, int64_t ldb, int64_t stride_a,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_imatcopy_batch_strided(queue, INVAR_F32, layout, trans, m, n, &alpha, a, lda, ldb, stride_a,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dimatcopy_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, double alpha, double *a, int64_t lda, int64_t ldb,
        int64_t stride_a, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_imatcopy_batch_strided(queue, INVAR_F64, layout, trans, m, n, &alpha, a, lda, ldb, stride_a,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cimatcopy_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, const void *alpha, void *a, int64_t lda, int64_t ldb,
        int64_t stride_a, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_imatcopy_batch_strided(queue, INVAR_COMPLEX_F32, layout, trans, m, n, alpha, a, lda, ldb,
            stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zimatcopy_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, const void *alpha, void *a, int64_t lda, int64_t ldb,
        int64_t stride_a, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_imatcopy_batch_strided(queue, INVAR_COMPLEX_F64, layout, trans, m, n, alpha, a, lda, ldb,
            stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_somatadd_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, float alpha, const float *a, int64_t lda,
        int64_t stride_a, float beta, const float *b, int64_t ldb, int64_t stride_b, float *c, int64_t ldc,
        int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_omatadd_batch_strided(queue, INVAR_F32, layout, transa, transb, m, n, &alpha, a, lda, stride_a,
            &beta, b, ldb, stride_b, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_domatadd_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, double alpha, const double *a,
        int64_t lda, int64_t stride_a, double beta, const double *b, int64_t ldb, int64_t stride_b, double *c,
        int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_omatadd_batch_strided(queue, INVAR_F64, layout, transa, transb, m, n, &alpha, a, lda, stride_a,
            &beta, b, ldb, stride_b, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_comatadd_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, const void *alpha, const void *a,
        int64_t lda, int64_t stride_a, const void *beta, const void *b, int64_t ldb, int64_t stride_b, void *c,
        int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_omatadd_batch_strided(queue, INVAR_COMPLEX_F32, layout, transa, transb, m, n, alpha, a, lda,
            stride_a, beta, b, ldb, stride_b, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zomatadd_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, const void *alpha, const void *a,
        int64_t lda, int64_t stride_a, const void *beta, const void *b, int64_t ldb, int64_t stride_b, void *c,
        int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_omatadd_batch_strided(queue, INVAR_COMPLEX_F64, layout, transa, transb, m, n, alpha, a, lda,
            stride_a, beta, b, ldb, stride_b, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

#endif
