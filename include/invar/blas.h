/*
 * Typed names for BLAS: invar_blas_ddot, invar_blas_dgemm_batch, invar_blas_dtrsm_batch_strided and so on, for s, d, c
 * and z. They take the arguments of the untyped call in invar.h, without the types. As in CBLAS, a plain or strided
 * call takes real scalars by value, and complex data is passed as void, so that any complex type will do. A position
 * has 64 bits.
 * Generated from the tables in src/blas by src/codegen; do not edit.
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

static inline invar_status invar_blas_sgemm(invar_queue *queue, invar_layout layout, invar_transpose transa,
        invar_transpose transb, int64_t m, int64_t n, int64_t k, float alpha, const float *a, int64_t lda,
        const float *b, int64_t ldb, float beta, float *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemm(queue, INVAR_F32, layout, transa, transb, m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_dgemm(invar_queue *queue, invar_layout layout, invar_transpose transa,
        invar_transpose transb, int64_t m, int64_t n, int64_t k, double alpha, const double *a, int64_t lda,
        const double *b, int64_t ldb, double beta, double *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemm(queue, INVAR_F64, layout, transa, transb, m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_cgemm(invar_queue *queue, invar_layout layout, invar_transpose transa,
        invar_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
        const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemm(queue, INVAR_COMPLEX_F32, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgemm(invar_queue *queue, invar_layout layout, invar_transpose transa,
        invar_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
        const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemm(queue, INVAR_COMPLEX_F64, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, deps, n_deps, event_out);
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

static inline invar_status invar_blas_cgemm3m(invar_queue *queue, invar_layout layout, invar_transpose transa,
        invar_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
        const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemm3m(queue, INVAR_COMPLEX_F32, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgemm3m(invar_queue *queue, invar_layout layout, invar_transpose transa,
        invar_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
        const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemm3m(queue, INVAR_COMPLEX_F64, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, deps, n_deps, event_out);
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

static inline invar_status invar_blas_strsm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t m, int64_t n, float alpha, const float *a, int64_t lda,
        float *b, int64_t ldb, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsm(queue, INVAR_F32, layout, side, uplo, trans, diag, m, n, &alpha, a, lda, b, ldb, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_dtrsm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t m, int64_t n, double alpha, const double *a, int64_t lda,
        double *b, int64_t ldb, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsm(queue, INVAR_F64, layout, side, uplo, trans, diag, m, n, &alpha, a, lda, b, ldb, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_ctrsm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
        void *b, int64_t ldb, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsm(queue, INVAR_COMPLEX_F32, layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_ztrsm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
        void *b, int64_t ldb, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsm(queue, INVAR_COMPLEX_F64, layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, deps,
            n_deps, event_out);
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

static inline invar_status invar_blas_ssyrk(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, float alpha, const float *a, int64_t lda, float beta, float *c,
        int64_t ldc, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syrk(queue, INVAR_F32, layout, uplo, trans, n, k, &alpha, a, lda, &beta, c, ldc, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dsyrk(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, double alpha, const double *a, int64_t lda, double beta, double *c,
        int64_t ldc, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syrk(queue, INVAR_F64, layout, uplo, trans, n, k, &alpha, a, lda, &beta, c, ldc, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_csyrk(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *beta,
        void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syrk(queue, INVAR_COMPLEX_F32, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_zsyrk(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *beta,
        void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syrk(queue, INVAR_COMPLEX_F64, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, deps,
            n_deps, event_out);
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

static inline invar_status invar_blas_sgemv(invar_queue *queue, invar_layout layout, invar_transpose trans, int64_t m,
        int64_t n, float alpha, const float *a, int64_t lda, const float *x, int64_t incx, float beta, float *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemv(queue, INVAR_F32, layout, trans, m, n, &alpha, a, lda, x, incx, &beta, y, incy, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dgemv(invar_queue *queue, invar_layout layout, invar_transpose trans, int64_t m,
        int64_t n, double alpha, const double *a, int64_t lda, const double *x, int64_t incx, double beta, double *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemv(queue, INVAR_F64, layout, trans, m, n, &alpha, a, lda, x, incx, &beta, y, incy, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_cgemv(invar_queue *queue, invar_layout layout, invar_transpose trans, int64_t m,
        int64_t n, const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta,
        void *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemv(queue, INVAR_COMPLEX_F32, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_zgemv(invar_queue *queue, invar_layout layout, invar_transpose trans, int64_t m,
        int64_t n, const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta,
        void *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemv(queue, INVAR_COMPLEX_F64, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, deps,
            n_deps, event_out);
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

static inline invar_status invar_blas_sdgmm(invar_queue *queue, invar_layout layout, invar_side side, int64_t m,
        int64_t n, const float *a, int64_t lda, const float *x, int64_t incx, float *c, int64_t ldc,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dgmm(queue, INVAR_F32, layout, side, m, n, a, lda, x, incx, c, ldc, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ddgmm(invar_queue *queue, invar_layout layout, invar_side side, int64_t m,
        int64_t n, const double *a, int64_t lda, const double *x, int64_t incx, double *c, int64_t ldc,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dgmm(queue, INVAR_F64, layout, side, m, n, a, lda, x, incx, c, ldc, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cdgmm(invar_queue *queue, invar_layout layout, invar_side side, int64_t m,
        int64_t n, const void *a, int64_t lda, const void *x, int64_t incx, void *c, int64_t ldc,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dgmm(queue, INVAR_COMPLEX_F32, layout, side, m, n, a, lda, x, incx, c, ldc, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zdgmm(invar_queue *queue, invar_layout layout, invar_side side, int64_t m,
        int64_t n, const void *a, int64_t lda, const void *x, int64_t incx, void *c, int64_t ldc,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dgmm(queue, INVAR_COMPLEX_F64, layout, side, m, n, a, lda, x, incx, c, ldc, deps, n_deps,
            event_out);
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

static inline invar_status invar_blas_saxpy(invar_queue *queue, int64_t n, float alpha, const float *x, int64_t incx,
        float *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpy(queue, INVAR_F32, n, &alpha, x, incx, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_daxpy(invar_queue *queue, int64_t n, double alpha, const double *x, int64_t incx,
        double *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpy(queue, INVAR_F64, n, &alpha, x, incx, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_caxpy(invar_queue *queue, int64_t n, const void *alpha, const void *x,
        int64_t incx, void *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpy(queue, INVAR_COMPLEX_F32, n, alpha, x, incx, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zaxpy(invar_queue *queue, int64_t n, const void *alpha, const void *x,
        int64_t incx, void *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpy(queue, INVAR_COMPLEX_F64, n, alpha, x, incx, y, incy, deps, n_deps, event_out);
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

static inline invar_status invar_blas_scopy(invar_queue *queue, int64_t n, const float *x, int64_t incx, float *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_copy(queue, INVAR_F32, n, x, incx, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dcopy(invar_queue *queue, int64_t n, const double *x, int64_t incx, double *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_copy(queue, INVAR_F64, n, x, incx, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ccopy(invar_queue *queue, int64_t n, const void *x, int64_t incx, void *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_copy(queue, INVAR_COMPLEX_F32, n, x, incx, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zcopy(invar_queue *queue, int64_t n, const void *x, int64_t incx, void *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_copy(queue, INVAR_COMPLEX_F64, n, x, incx, y, incy, deps, n_deps, event_out);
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

static inline invar_status invar_blas_somatcopy(invar_queue *queue, invar_layout layout, invar_transpose trans,
        int64_t m, int64_t n, float alpha, const float *a, int64_t lda, float *b, int64_t ldb, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_omatcopy(queue, INVAR_F32, layout, trans, m, n, &alpha, a, lda, b, ldb, deps, n_deps, event_out);
}

static inline invar_status invar_blas_domatcopy(invar_queue *queue, invar_layout layout, invar_transpose trans,
        int64_t m, int64_t n, double alpha, const double *a, int64_t lda, double *b, int64_t ldb,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_omatcopy(queue, INVAR_F64, layout, trans, m, n, &alpha, a, lda, b, ldb, deps, n_deps, event_out);
}

static inline invar_status invar_blas_comatcopy(invar_queue *queue, invar_layout layout, invar_transpose trans,
        int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_omatcopy(queue, INVAR_COMPLEX_F32, layout, trans, m, n, alpha, a, lda, b, ldb, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zomatcopy(invar_queue *queue, invar_layout layout, invar_transpose trans,
        int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_omatcopy(queue, INVAR_COMPLEX_F64, layout, trans, m, n, alpha, a, lda, b, ldb, deps, n_deps,
            event_out);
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

static inline invar_status invar_blas_simatcopy(invar_queue *queue, invar_layout layout, invar_transpose trans,
        int64_t m, int64_t n, float alpha, float *a, int64_t lda, int64_t ldb, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_imatcopy(queue, INVAR_F32, layout, trans, m, n, &alpha, a, lda, ldb, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dimatcopy(invar_queue *queue, invar_layout layout, invar_transpose trans,
        int64_t m, int64_t n, double alpha, double *a, int64_t lda, int64_t ldb, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_imatcopy(queue, INVAR_F64, layout, trans, m, n, &alpha, a, lda, ldb, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cimatcopy(invar_queue *queue, invar_layout layout, invar_transpose trans,
        int64_t m, int64_t n, const void *alpha, void *a, int64_t lda, int64_t ldb, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_imatcopy(queue, INVAR_COMPLEX_F32, layout, trans, m, n, alpha, a, lda, ldb, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zimatcopy(invar_queue *queue, invar_layout layout, invar_transpose trans,
        int64_t m, int64_t n, const void *alpha, void *a, int64_t lda, int64_t ldb, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_imatcopy(queue, INVAR_COMPLEX_F64, layout, trans, m, n, alpha, a, lda, ldb, deps, n_deps,
            event_out);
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

static inline invar_status invar_blas_somatadd(invar_queue *queue, invar_layout layout, invar_transpose transa,
        invar_transpose transb, int64_t m, int64_t n, float alpha, const float *a, int64_t lda, float beta,
        const float *b, int64_t ldb, float *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_omatadd(queue, INVAR_F32, layout, transa, transb, m, n, &alpha, a, lda, &beta, b, ldb, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_domatadd(invar_queue *queue, invar_layout layout, invar_transpose transa,
        invar_transpose transb, int64_t m, int64_t n, double alpha, const double *a, int64_t lda, double beta,
        const double *b, int64_t ldb, double *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_omatadd(queue, INVAR_F64, layout, transa, transb, m, n, &alpha, a, lda, &beta, b, ldb, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_comatadd(invar_queue *queue, invar_layout layout, invar_transpose transa,
        invar_transpose transb, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, const void *beta,
        const void *b, int64_t ldb, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_omatadd(queue, INVAR_COMPLEX_F32, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, c,
            ldc, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zomatadd(invar_queue *queue, invar_layout layout, invar_transpose transa,
        invar_transpose transb, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, const void *beta,
        const void *b, int64_t ldb, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_omatadd(queue, INVAR_COMPLEX_F64, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, c,
            ldc, deps, n_deps, event_out);
}

static inline invar_status invar_blas_strsv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const float *const *a,
        const int64_t *lda, float *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsv_batch(queue, INVAR_F32, layout, uplo, trans, diag, n, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtrsv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const double *const *a,
        const int64_t *lda, double *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsv_batch(queue, INVAR_F64, layout, uplo, trans, diag, n, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctrsv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const void *const *a,
        const int64_t *lda, void *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsv_batch(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztrsv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const void *const *a,
        const int64_t *lda, void *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsv_batch(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_strsv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const float *a, int64_t lda, int64_t stride_a, float *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trsv_batch_strided(queue, INVAR_F32, layout, uplo, trans, diag, n, a, lda, stride_a, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtrsv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const double *a, int64_t lda, int64_t stride_a, double *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trsv_batch_strided(queue, INVAR_F64, layout, uplo, trans, diag, n, a, lda, stride_a, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctrsv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *a, int64_t lda, int64_t stride_a, void *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trsv_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, a, lda, stride_a, x,
            incx, stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztrsv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *a, int64_t lda, int64_t stride_a, void *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trsv_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, a, lda, stride_a, x,
            incx, stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_strsv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const float *a, int64_t lda, float *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsv(queue, INVAR_F32, layout, uplo, trans, diag, n, a, lda, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtrsv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const double *a, int64_t lda, double *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsv(queue, INVAR_F64, layout, uplo, trans, diag, n, a, lda, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctrsv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *a, int64_t lda, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsv(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, a, lda, x, incx, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_ztrsv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *a, int64_t lda, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trsv(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, a, lda, x, incx, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_saxpby_batch(invar_queue *queue, const int64_t *n, const float *alpha,
        const float *const *x, const int64_t *incx, const float *beta, float *const *y, const int64_t *incy,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_axpby_batch(queue, INVAR_F32, n, alpha, (const void *const *)x, incx, beta, (void *const *)y,
            incy, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_daxpby_batch(invar_queue *queue, const int64_t *n, const double *alpha,
        const double *const *x, const int64_t *incx, const double *beta, double *const *y, const int64_t *incy,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_axpby_batch(queue, INVAR_F64, n, alpha, (const void *const *)x, incx, beta, (void *const *)y,
            incy, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_caxpby_batch(invar_queue *queue, const int64_t *n, const void *alpha,
        const void *const *x, const int64_t *incx, const void *beta, void *const *y, const int64_t *incy,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_axpby_batch(queue, INVAR_COMPLEX_F32, n, alpha, (const void *const *)x, incx, beta,
            (void *const *)y, incy, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zaxpby_batch(invar_queue *queue, const int64_t *n, const void *alpha,
        const void *const *x, const int64_t *incx, const void *beta, void *const *y, const int64_t *incy,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_axpby_batch(queue, INVAR_COMPLEX_F64, n, alpha, (const void *const *)x, incx, beta,
            (void *const *)y, incy, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_saxpby_batch_strided(invar_queue *queue, int64_t n, float alpha, const float *x,
        int64_t incx, int64_t stride_x, float beta, float *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpby_batch_strided(queue, INVAR_F32, n, &alpha, x, incx, stride_x, &beta, y, incy, stride_y,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_daxpby_batch_strided(invar_queue *queue, int64_t n, double alpha, const double *x,
        int64_t incx, int64_t stride_x, double beta, double *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpby_batch_strided(queue, INVAR_F64, n, &alpha, x, incx, stride_x, &beta, y, incy, stride_y,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_caxpby_batch_strided(invar_queue *queue, int64_t n, const void *alpha,
        const void *x, int64_t incx, int64_t stride_x, const void *beta, void *y, int64_t incy, int64_t stride_y,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpby_batch_strided(queue, INVAR_COMPLEX_F32, n, alpha, x, incx, stride_x, beta, y, incy,
            stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zaxpby_batch_strided(invar_queue *queue, int64_t n, const void *alpha,
        const void *x, int64_t incx, int64_t stride_x, const void *beta, void *y, int64_t incy, int64_t stride_y,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpby_batch_strided(queue, INVAR_COMPLEX_F64, n, alpha, x, incx, stride_x, beta, y, incy,
            stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_saxpby(invar_queue *queue, int64_t n, float alpha, const float *x, int64_t incx,
        float beta, float *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpby(queue, INVAR_F32, n, &alpha, x, incx, &beta, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_daxpby(invar_queue *queue, int64_t n, double alpha, const double *x, int64_t incx,
        double beta, double *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_axpby(queue, INVAR_F64, n, &alpha, x, incx, &beta, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_caxpby(invar_queue *queue, int64_t n, const void *alpha, const void *x,
        int64_t incx, const void *beta, void *y, int64_t incy, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_axpby(queue, INVAR_COMPLEX_F32, n, alpha, x, incx, beta, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zaxpby(invar_queue *queue, int64_t n, const void *alpha, const void *x,
        int64_t incx, const void *beta, void *y, int64_t incy, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_axpby(queue, INVAR_COMPLEX_F64, n, alpha, x, incx, beta, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sscal_batch(invar_queue *queue, const int64_t *n, const float *alpha,
        float *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_scal_batch(queue, INVAR_F32, n, alpha, (void *const *)x, incx, group_count, group_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_dscal_batch(invar_queue *queue, const int64_t *n, const double *alpha,
        double *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_scal_batch(queue, INVAR_F64, n, alpha, (void *const *)x, incx, group_count, group_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_cscal_batch(invar_queue *queue, const int64_t *n, const void *alpha,
        void *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_scal_batch(queue, INVAR_COMPLEX_F32, n, alpha, (void *const *)x, incx, group_count, group_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_zscal_batch(invar_queue *queue, const int64_t *n, const void *alpha,
        void *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_scal_batch(queue, INVAR_COMPLEX_F64, n, alpha, (void *const *)x, incx, group_count, group_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_sscal_batch_strided(invar_queue *queue, int64_t n, float alpha, float *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_scal_batch_strided(queue, INVAR_F32, n, &alpha, x, incx, stride_x, batch_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dscal_batch_strided(invar_queue *queue, int64_t n, double alpha, double *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_scal_batch_strided(queue, INVAR_F64, n, &alpha, x, incx, stride_x, batch_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_cscal_batch_strided(invar_queue *queue, int64_t n, const void *alpha, void *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_scal_batch_strided(queue, INVAR_COMPLEX_F32, n, alpha, x, incx, stride_x, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_zscal_batch_strided(invar_queue *queue, int64_t n, const void *alpha, void *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_scal_batch_strided(queue, INVAR_COMPLEX_F64, n, alpha, x, incx, stride_x, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_sscal(invar_queue *queue, int64_t n, float alpha, float *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_scal(queue, INVAR_F32, n, &alpha, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dscal(invar_queue *queue, int64_t n, double alpha, double *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_scal(queue, INVAR_F64, n, &alpha, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cscal(invar_queue *queue, int64_t n, const void *alpha, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_scal(queue, INVAR_COMPLEX_F32, n, alpha, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zscal(invar_queue *queue, int64_t n, const void *alpha, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_scal(queue, INVAR_COMPLEX_F64, n, alpha, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sasum_batch(invar_queue *queue, const int64_t *n, const float *const *x,
        const int64_t *incx, float *result, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_asum_batch(queue, INVAR_F32, n, (const void *const *)x, incx, result, group_count, group_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_dasum_batch(invar_queue *queue, const int64_t *n, const double *const *x,
        const int64_t *incx, double *result, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_asum_batch(queue, INVAR_F64, n, (const void *const *)x, incx, result, group_count, group_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_casum_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, float *result, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_asum_batch(queue, INVAR_COMPLEX_F32, n, (const void *const *)x, incx, result, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zasum_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, double *result, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_asum_batch(queue, INVAR_COMPLEX_F64, n, (const void *const *)x, incx, result, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sasum_batch_strided(invar_queue *queue, int64_t n, const float *x, int64_t incx,
        int64_t stride_x, float *result, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_asum_batch_strided(queue, INVAR_F32, n, x, incx, stride_x, result, batch_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dasum_batch_strided(invar_queue *queue, int64_t n, const double *x, int64_t incx,
        int64_t stride_x, double *result, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_asum_batch_strided(queue, INVAR_F64, n, x, incx, stride_x, result, batch_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_casum_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, float *result, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_asum_batch_strided(queue, INVAR_COMPLEX_F32, n, x, incx, stride_x, result, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_zasum_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, double *result, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_asum_batch_strided(queue, INVAR_COMPLEX_F64, n, x, incx, stride_x, result, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_sasum(invar_queue *queue, int64_t n, const float *x, int64_t incx, float *result,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_asum(queue, INVAR_F32, n, x, incx, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dasum(invar_queue *queue, int64_t n, const double *x, int64_t incx,
        double *result, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_asum(queue, INVAR_F64, n, x, incx, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_casum(invar_queue *queue, int64_t n, const void *x, int64_t incx, float *result,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_asum(queue, INVAR_COMPLEX_F32, n, x, incx, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zasum(invar_queue *queue, int64_t n, const void *x, int64_t incx, double *result,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_asum(queue, INVAR_COMPLEX_F64, n, x, incx, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_snrm2_batch(invar_queue *queue, const int64_t *n, const float *const *x,
        const int64_t *incx, float *result, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_nrm2_batch(queue, INVAR_F32, n, (const void *const *)x, incx, result, group_count, group_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_dnrm2_batch(invar_queue *queue, const int64_t *n, const double *const *x,
        const int64_t *incx, double *result, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_nrm2_batch(queue, INVAR_F64, n, (const void *const *)x, incx, result, group_count, group_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_cnrm2_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, float *result, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_nrm2_batch(queue, INVAR_COMPLEX_F32, n, (const void *const *)x, incx, result, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_znrm2_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, double *result, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_nrm2_batch(queue, INVAR_COMPLEX_F64, n, (const void *const *)x, incx, result, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_snrm2_batch_strided(invar_queue *queue, int64_t n, const float *x, int64_t incx,
        int64_t stride_x, float *result, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_nrm2_batch_strided(queue, INVAR_F32, n, x, incx, stride_x, result, batch_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dnrm2_batch_strided(invar_queue *queue, int64_t n, const double *x, int64_t incx,
        int64_t stride_x, double *result, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_nrm2_batch_strided(queue, INVAR_F64, n, x, incx, stride_x, result, batch_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_cnrm2_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, float *result, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_nrm2_batch_strided(queue, INVAR_COMPLEX_F32, n, x, incx, stride_x, result, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_znrm2_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, double *result, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_nrm2_batch_strided(queue, INVAR_COMPLEX_F64, n, x, incx, stride_x, result, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_snrm2(invar_queue *queue, int64_t n, const float *x, int64_t incx, float *result,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_nrm2(queue, INVAR_F32, n, x, incx, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dnrm2(invar_queue *queue, int64_t n, const double *x, int64_t incx,
        double *result, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_nrm2(queue, INVAR_F64, n, x, incx, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cnrm2(invar_queue *queue, int64_t n, const void *x, int64_t incx, float *result,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_nrm2(queue, INVAR_COMPLEX_F32, n, x, incx, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_znrm2(invar_queue *queue, int64_t n, const void *x, int64_t incx, double *result,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_nrm2(queue, INVAR_COMPLEX_F64, n, x, incx, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_siamax_batch(invar_queue *queue, const int64_t *n, const float *const *x,
        const int64_t *incx, int64_t *result, const int64_t *base, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamax_batch(queue, INVAR_F32, INVAR_INDEX_64, n, (const void *const *)x, incx, result, base,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_diamax_batch(invar_queue *queue, const int64_t *n, const double *const *x,
        const int64_t *incx, int64_t *result, const int64_t *base, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamax_batch(queue, INVAR_F64, INVAR_INDEX_64, n, (const void *const *)x, incx, result, base,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ciamax_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, int64_t *result, const int64_t *base, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamax_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_64, n, (const void *const *)x, incx, result,
            base, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ziamax_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, int64_t *result, const int64_t *base, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamax_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_64, n, (const void *const *)x, incx, result,
            base, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_siamax_batch_strided(invar_queue *queue, int64_t n, const float *x, int64_t incx,
        int64_t stride_x, int64_t *result, int64_t base, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_iamax_batch_strided(queue, INVAR_F32, INVAR_INDEX_64, n, x, incx, stride_x, result, base,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_diamax_batch_strided(invar_queue *queue, int64_t n, const double *x, int64_t incx,
        int64_t stride_x, int64_t *result, int64_t base, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_iamax_batch_strided(queue, INVAR_F64, INVAR_INDEX_64, n, x, incx, stride_x, result, base,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ciamax_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, int64_t *result, int64_t base, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_iamax_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_64, n, x, incx, stride_x, result, base,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ziamax_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, int64_t *result, int64_t base, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_iamax_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_64, n, x, incx, stride_x, result, base,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_siamax(invar_queue *queue, int64_t n, const float *x, int64_t incx,
        int64_t *result, int64_t base, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamax(queue, INVAR_F32, INVAR_INDEX_64, n, x, incx, result, base, deps, n_deps, event_out);
}

static inline invar_status invar_blas_diamax(invar_queue *queue, int64_t n, const double *x, int64_t incx,
        int64_t *result, int64_t base, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamax(queue, INVAR_F64, INVAR_INDEX_64, n, x, incx, result, base, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ciamax(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t *result, int64_t base, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamax(queue, INVAR_COMPLEX_F32, INVAR_INDEX_64, n, x, incx, result, base, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_ziamax(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t *result, int64_t base, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamax(queue, INVAR_COMPLEX_F64, INVAR_INDEX_64, n, x, incx, result, base, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_siamin_batch(invar_queue *queue, const int64_t *n, const float *const *x,
        const int64_t *incx, int64_t *result, const int64_t *base, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamin_batch(queue, INVAR_F32, INVAR_INDEX_64, n, (const void *const *)x, incx, result, base,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_diamin_batch(invar_queue *queue, const int64_t *n, const double *const *x,
        const int64_t *incx, int64_t *result, const int64_t *base, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamin_batch(queue, INVAR_F64, INVAR_INDEX_64, n, (const void *const *)x, incx, result, base,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ciamin_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, int64_t *result, const int64_t *base, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamin_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_64, n, (const void *const *)x, incx, result,
            base, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ziamin_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, int64_t *result, const int64_t *base, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamin_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_64, n, (const void *const *)x, incx, result,
            base, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_siamin_batch_strided(invar_queue *queue, int64_t n, const float *x, int64_t incx,
        int64_t stride_x, int64_t *result, int64_t base, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_iamin_batch_strided(queue, INVAR_F32, INVAR_INDEX_64, n, x, incx, stride_x, result, base,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_diamin_batch_strided(invar_queue *queue, int64_t n, const double *x, int64_t incx,
        int64_t stride_x, int64_t *result, int64_t base, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_iamin_batch_strided(queue, INVAR_F64, INVAR_INDEX_64, n, x, incx, stride_x, result, base,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ciamin_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, int64_t *result, int64_t base, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_iamin_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_64, n, x, incx, stride_x, result, base,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ziamin_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, int64_t *result, int64_t base, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_iamin_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_64, n, x, incx, stride_x, result, base,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_siamin(invar_queue *queue, int64_t n, const float *x, int64_t incx,
        int64_t *result, int64_t base, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamin(queue, INVAR_F32, INVAR_INDEX_64, n, x, incx, result, base, deps, n_deps, event_out);
}

static inline invar_status invar_blas_diamin(invar_queue *queue, int64_t n, const double *x, int64_t incx,
        int64_t *result, int64_t base, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamin(queue, INVAR_F64, INVAR_INDEX_64, n, x, incx, result, base, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ciamin(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t *result, int64_t base, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamin(queue, INVAR_COMPLEX_F32, INVAR_INDEX_64, n, x, incx, result, base, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_ziamin(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t *result, int64_t base, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_iamin(queue, INVAR_COMPLEX_F64, INVAR_INDEX_64, n, x, incx, result, base, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_sdot_batch(invar_queue *queue, const int64_t *n, const float *const *x,
        const int64_t *incx, const float *const *y, const int64_t *incy, float *result, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dot_batch(queue, INVAR_F32, n, (const void *const *)x, incx, (const void *const *)y, incy, result,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ddot_batch(invar_queue *queue, const int64_t *n, const double *const *x,
        const int64_t *incx, const double *const *y, const int64_t *incy, double *result, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dot_batch(queue, INVAR_F64, n, (const void *const *)x, incx, (const void *const *)y, incy, result,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cdot_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, const void *const *y, const int64_t *incy, void *result, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dot_batch(queue, INVAR_COMPLEX_F32, n, (const void *const *)x, incx, (const void *const *)y, incy,
            result, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zdot_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, const void *const *y, const int64_t *incy, void *result, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dot_batch(queue, INVAR_COMPLEX_F64, n, (const void *const *)x, incx, (const void *const *)y, incy,
            result, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sdot_batch_strided(invar_queue *queue, int64_t n, const float *x, int64_t incx,
        int64_t stride_x, const float *y, int64_t incy, int64_t stride_y, float *result, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dot_batch_strided(queue, INVAR_F32, n, x, incx, stride_x, y, incy, stride_y, result, batch_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_ddot_batch_strided(invar_queue *queue, int64_t n, const double *x, int64_t incx,
        int64_t stride_x, const double *y, int64_t incy, int64_t stride_y, double *result, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dot_batch_strided(queue, INVAR_F64, n, x, incx, stride_x, y, incy, stride_y, result, batch_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_cdot_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, const void *y, int64_t incy, int64_t stride_y, void *result, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dot_batch_strided(queue, INVAR_COMPLEX_F32, n, x, incx, stride_x, y, incy, stride_y, result,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zdot_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, const void *y, int64_t incy, int64_t stride_y, void *result, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dot_batch_strided(queue, INVAR_COMPLEX_F64, n, x, incx, stride_x, y, incy, stride_y, result,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sdot(invar_queue *queue, int64_t n, const float *x, int64_t incx, const float *y,
        int64_t incy, float *result, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dot(queue, INVAR_F32, n, x, incx, y, incy, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ddot(invar_queue *queue, int64_t n, const double *x, int64_t incx,
        const double *y, int64_t incy, double *result, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_dot(queue, INVAR_F64, n, x, incx, y, incy, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cdot(invar_queue *queue, int64_t n, const void *x, int64_t incx, const void *y,
        int64_t incy, void *result, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dot(queue, INVAR_COMPLEX_F32, n, x, incx, y, incy, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zdot(invar_queue *queue, int64_t n, const void *x, int64_t incx, const void *y,
        int64_t incy, void *result, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dot(queue, INVAR_COMPLEX_F64, n, x, incx, y, incy, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cdotc_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, const void *const *y, const int64_t *incy, void *result, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dotc_batch(queue, INVAR_COMPLEX_F32, n, (const void *const *)x, incx, (const void *const *)y,
            incy, result, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zdotc_batch(invar_queue *queue, const int64_t *n, const void *const *x,
        const int64_t *incx, const void *const *y, const int64_t *incy, void *result, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dotc_batch(queue, INVAR_COMPLEX_F64, n, (const void *const *)x, incx, (const void *const *)y,
            incy, result, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cdotc_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, const void *y, int64_t incy, int64_t stride_y, void *result, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dotc_batch_strided(queue, INVAR_COMPLEX_F32, n, x, incx, stride_x, y, incy, stride_y, result,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zdotc_batch_strided(invar_queue *queue, int64_t n, const void *x, int64_t incx,
        int64_t stride_x, const void *y, int64_t incy, int64_t stride_y, void *result, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dotc_batch_strided(queue, INVAR_COMPLEX_F64, n, x, incx, stride_x, y, incy, stride_y, result,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cdotc(invar_queue *queue, int64_t n, const void *x, int64_t incx, const void *y,
        int64_t incy, void *result, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dotc(queue, INVAR_COMPLEX_F32, n, x, incx, y, incy, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zdotc(invar_queue *queue, int64_t n, const void *x, int64_t incx, const void *y,
        int64_t incy, void *result, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_dotc(queue, INVAR_COMPLEX_F64, n, x, incx, y, incy, result, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sswap_batch(invar_queue *queue, const int64_t *n, float *const *x,
        const int64_t *incx, float *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_swap_batch(queue, INVAR_F32, n, (void *const *)x, incx, (void *const *)y, incy, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dswap_batch(invar_queue *queue, const int64_t *n, double *const *x,
        const int64_t *incx, double *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_swap_batch(queue, INVAR_F64, n, (void *const *)x, incx, (void *const *)y, incy, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cswap_batch(invar_queue *queue, const int64_t *n, void *const *x,
        const int64_t *incx, void *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_swap_batch(queue, INVAR_COMPLEX_F32, n, (void *const *)x, incx, (void *const *)y, incy,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zswap_batch(invar_queue *queue, const int64_t *n, void *const *x,
        const int64_t *incx, void *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_swap_batch(queue, INVAR_COMPLEX_F64, n, (void *const *)x, incx, (void *const *)y, incy,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sswap_batch_strided(invar_queue *queue, int64_t n, float *x, int64_t incx,
        int64_t stride_x, float *y, int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_swap_batch_strided(queue, INVAR_F32, n, x, incx, stride_x, y, incy, stride_y, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_dswap_batch_strided(invar_queue *queue, int64_t n, double *x, int64_t incx,
        int64_t stride_x, double *y, int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_swap_batch_strided(queue, INVAR_F64, n, x, incx, stride_x, y, incy, stride_y, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_cswap_batch_strided(invar_queue *queue, int64_t n, void *x, int64_t incx,
        int64_t stride_x, void *y, int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_swap_batch_strided(queue, INVAR_COMPLEX_F32, n, x, incx, stride_x, y, incy, stride_y, batch_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_zswap_batch_strided(invar_queue *queue, int64_t n, void *x, int64_t incx,
        int64_t stride_x, void *y, int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_swap_batch_strided(queue, INVAR_COMPLEX_F64, n, x, incx, stride_x, y, incy, stride_y, batch_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_sswap(invar_queue *queue, int64_t n, float *x, int64_t incx, float *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_swap(queue, INVAR_F32, n, x, incx, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dswap(invar_queue *queue, int64_t n, double *x, int64_t incx, double *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_swap(queue, INVAR_F64, n, x, incx, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cswap(invar_queue *queue, int64_t n, void *x, int64_t incx, void *y, int64_t incy,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_swap(queue, INVAR_COMPLEX_F32, n, x, incx, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zswap(invar_queue *queue, int64_t n, void *x, int64_t incx, void *y, int64_t incy,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_swap(queue, INVAR_COMPLEX_F64, n, x, incx, y, incy, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cscal_real_batch(invar_queue *queue, const int64_t *n, const float *alpha,
        void *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_scal_real_batch(queue, INVAR_COMPLEX_F32, n, alpha, (void *const *)x, incx, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zscal_real_batch(invar_queue *queue, const int64_t *n, const double *alpha,
        void *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_scal_real_batch(queue, INVAR_COMPLEX_F64, n, alpha, (void *const *)x, incx, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cscal_real_batch_strided(invar_queue *queue, int64_t n, float alpha, void *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_scal_real_batch_strided(queue, INVAR_COMPLEX_F32, n, &alpha, x, incx, stride_x, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_zscal_real_batch_strided(invar_queue *queue, int64_t n, double alpha, void *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_scal_real_batch_strided(queue, INVAR_COMPLEX_F64, n, &alpha, x, incx, stride_x, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_cscal_real(invar_queue *queue, int64_t n, float alpha, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_scal_real(queue, INVAR_COMPLEX_F32, n, &alpha, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zscal_real(invar_queue *queue, int64_t n, double alpha, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_scal_real(queue, INVAR_COMPLEX_F64, n, &alpha, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_srot_batch(invar_queue *queue, const int64_t *n, float *const *x,
        const int64_t *incx, float *const *y, const int64_t *incy, const float *c, const float *s, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot_batch(queue, INVAR_F32, n, (void *const *)x, incx, (void *const *)y, incy, c, s, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_drot_batch(invar_queue *queue, const int64_t *n, double *const *x,
        const int64_t *incx, double *const *y, const int64_t *incy, const double *c, const double *s,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_rot_batch(queue, INVAR_F64, n, (void *const *)x, incx, (void *const *)y, incy, c, s, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_crot_batch(invar_queue *queue, const int64_t *n, void *const *x,
        const int64_t *incx, void *const *y, const int64_t *incy, const float *c, const float *s, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot_batch(queue, INVAR_COMPLEX_F32, n, (void *const *)x, incx, (void *const *)y, incy, c, s,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zrot_batch(invar_queue *queue, const int64_t *n, void *const *x,
        const int64_t *incx, void *const *y, const int64_t *incy, const double *c, const double *s, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot_batch(queue, INVAR_COMPLEX_F64, n, (void *const *)x, incx, (void *const *)y, incy, c, s,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_srot_batch_strided(invar_queue *queue, int64_t n, float *x, int64_t incx,
        int64_t stride_x, float *y, int64_t incy, int64_t stride_y, float c, float s, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot_batch_strided(queue, INVAR_F32, n, x, incx, stride_x, y, incy, stride_y, &c, &s, batch_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_drot_batch_strided(invar_queue *queue, int64_t n, double *x, int64_t incx,
        int64_t stride_x, double *y, int64_t incy, int64_t stride_y, double c, double s, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot_batch_strided(queue, INVAR_F64, n, x, incx, stride_x, y, incy, stride_y, &c, &s, batch_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_crot_batch_strided(invar_queue *queue, int64_t n, void *x, int64_t incx,
        int64_t stride_x, void *y, int64_t incy, int64_t stride_y, float c, float s, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot_batch_strided(queue, INVAR_COMPLEX_F32, n, x, incx, stride_x, y, incy, stride_y, &c, &s,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zrot_batch_strided(invar_queue *queue, int64_t n, void *x, int64_t incx,
        int64_t stride_x, void *y, int64_t incy, int64_t stride_y, double c, double s, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot_batch_strided(queue, INVAR_COMPLEX_F64, n, x, incx, stride_x, y, incy, stride_y, &c, &s,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_srot(invar_queue *queue, int64_t n, float *x, int64_t incx, float *y,
        int64_t incy, float c, float s, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot(queue, INVAR_F32, n, x, incx, y, incy, &c, &s, deps, n_deps, event_out);
}

static inline invar_status invar_blas_drot(invar_queue *queue, int64_t n, double *x, int64_t incx, double *y,
        int64_t incy, double c, double s, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot(queue, INVAR_F64, n, x, incx, y, incy, &c, &s, deps, n_deps, event_out);
}

static inline invar_status invar_blas_crot(invar_queue *queue, int64_t n, void *x, int64_t incx, void *y, int64_t incy,
        float c, float s, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot(queue, INVAR_COMPLEX_F32, n, x, incx, y, incy, &c, &s, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zrot(invar_queue *queue, int64_t n, void *x, int64_t incx, void *y, int64_t incy,
        double c, double s, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot(queue, INVAR_COMPLEX_F64, n, x, incx, y, incy, &c, &s, deps, n_deps, event_out);
}

static inline invar_status invar_blas_crot_complex_batch(invar_queue *queue, const int64_t *n, void *const *x,
        const int64_t *incx, void *const *y, const int64_t *incy, const float *c, const void *s, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot_complex_batch(queue, INVAR_COMPLEX_F32, n, (void *const *)x, incx, (void *const *)y, incy, c,
            s, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zrot_complex_batch(invar_queue *queue, const int64_t *n, void *const *x,
        const int64_t *incx, void *const *y, const int64_t *incy, const double *c, const void *s, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot_complex_batch(queue, INVAR_COMPLEX_F64, n, (void *const *)x, incx, (void *const *)y, incy, c,
            s, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_crot_complex_batch_strided(invar_queue *queue, int64_t n, void *x, int64_t incx,
        int64_t stride_x, void *y, int64_t incy, int64_t stride_y, float c, const void *s, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot_complex_batch_strided(queue, INVAR_COMPLEX_F32, n, x, incx, stride_x, y, incy, stride_y, &c,
            s, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zrot_complex_batch_strided(invar_queue *queue, int64_t n, void *x, int64_t incx,
        int64_t stride_x, void *y, int64_t incy, int64_t stride_y, double c, const void *s, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot_complex_batch_strided(queue, INVAR_COMPLEX_F64, n, x, incx, stride_x, y, incy, stride_y, &c,
            s, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_crot_complex(invar_queue *queue, int64_t n, void *x, int64_t incx, void *y,
        int64_t incy, float c, const void *s, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot_complex(queue, INVAR_COMPLEX_F32, n, x, incx, y, incy, &c, s, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zrot_complex(invar_queue *queue, int64_t n, void *x, int64_t incx, void *y,
        int64_t incy, double c, const void *s, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rot_complex(queue, INVAR_COMPLEX_F64, n, x, incx, y, incy, &c, s, deps, n_deps, event_out);
}

static inline invar_status invar_blas_srotm_batch(invar_queue *queue, const int64_t *n, float *const *x,
        const int64_t *incx, float *const *y, const int64_t *incy, const float *const *param, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotm_batch(queue, INVAR_F32, n, (void *const *)x, incx, (void *const *)y, incy,
            (const void *const *)param, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_drotm_batch(invar_queue *queue, const int64_t *n, double *const *x,
        const int64_t *incx, double *const *y, const int64_t *incy, const double *const *param, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotm_batch(queue, INVAR_F64, n, (void *const *)x, incx, (void *const *)y, incy,
            (const void *const *)param, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_srotm_batch_strided(invar_queue *queue, int64_t n, float *x, int64_t incx,
        int64_t stride_x, float *y, int64_t incy, int64_t stride_y, const float *param, int64_t stride_param,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotm_batch_strided(queue, INVAR_F32, n, x, incx, stride_x, y, incy, stride_y, param, stride_param,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_drotm_batch_strided(invar_queue *queue, int64_t n, double *x, int64_t incx,
        int64_t stride_x, double *y, int64_t incy, int64_t stride_y, const double *param, int64_t stride_param,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotm_batch_strided(queue, INVAR_F64, n, x, incx, stride_x, y, incy, stride_y, param, stride_param,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_srotm(invar_queue *queue, int64_t n, float *x, int64_t incx, float *y,
        int64_t incy, const float *param, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotm(queue, INVAR_F32, n, x, incx, y, incy, param, deps, n_deps, event_out);
}

static inline invar_status invar_blas_drotm(invar_queue *queue, int64_t n, double *x, int64_t incx, double *y,
        int64_t incy, const double *param, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotm(queue, INVAR_F64, n, x, incx, y, incy, param, deps, n_deps, event_out);
}

static inline invar_status invar_blas_srotg_batch(invar_queue *queue, float *a, float *b, float *c, float *s,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_rotg_batch(queue, INVAR_F32, a, b, c, s, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_drotg_batch(invar_queue *queue, double *a, double *b, double *c, double *s,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_rotg_batch(queue, INVAR_F64, a, b, c, s, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_crotg_batch(invar_queue *queue, void *a, void *b, float *c, void *s,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_rotg_batch(queue, INVAR_COMPLEX_F32, a, b, c, s, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zrotg_batch(invar_queue *queue, void *a, void *b, double *c, void *s,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_rotg_batch(queue, INVAR_COMPLEX_F64, a, b, c, s, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_srotg_batch_strided(invar_queue *queue, float *a, float *b, float *c, float *s,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotg_batch_strided(queue, INVAR_F32, a, b, c, s, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_drotg_batch_strided(invar_queue *queue, double *a, double *b, double *c,
        double *s, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotg_batch_strided(queue, INVAR_F64, a, b, c, s, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_crotg_batch_strided(invar_queue *queue, void *a, void *b, float *c, void *s,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotg_batch_strided(queue, INVAR_COMPLEX_F32, a, b, c, s, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zrotg_batch_strided(invar_queue *queue, void *a, void *b, double *c, void *s,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotg_batch_strided(queue, INVAR_COMPLEX_F64, a, b, c, s, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_srotg(invar_queue *queue, float *a, float *b, float *c, float *s,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotg(queue, INVAR_F32, a, b, c, s, deps, n_deps, event_out);
}

static inline invar_status invar_blas_drotg(invar_queue *queue, double *a, double *b, double *c, double *s,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotg(queue, INVAR_F64, a, b, c, s, deps, n_deps, event_out);
}

static inline invar_status invar_blas_crotg(invar_queue *queue, void *a, void *b, float *c, void *s,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotg(queue, INVAR_COMPLEX_F32, a, b, c, s, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zrotg(invar_queue *queue, void *a, void *b, double *c, void *s,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotg(queue, INVAR_COMPLEX_F64, a, b, c, s, deps, n_deps, event_out);
}

static inline invar_status invar_blas_srotmg_batch(invar_queue *queue, float *d1, float *d2, float *x1, const float *y1,
        float *const *param, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_rotmg_batch(queue, INVAR_F32, d1, d2, x1, y1, (void *const *)param, group_count, group_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_drotmg_batch(invar_queue *queue, double *d1, double *d2, double *x1,
        const double *y1, double *const *param, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotmg_batch(queue, INVAR_F64, d1, d2, x1, y1, (void *const *)param, group_count, group_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_srotmg_batch_strided(invar_queue *queue, float *d1, float *d2, float *x1,
        const float *y1, float *param, int64_t stride_param, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotmg_batch_strided(queue, INVAR_F32, d1, d2, x1, y1, param, stride_param, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_drotmg_batch_strided(invar_queue *queue, double *d1, double *d2, double *x1,
        const double *y1, double *param, int64_t stride_param, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotmg_batch_strided(queue, INVAR_F64, d1, d2, x1, y1, param, stride_param, batch_size, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_srotmg(invar_queue *queue, float *d1, float *d2, float *x1, const float *y1,
        float *param, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotmg(queue, INVAR_F32, d1, d2, x1, y1, param, deps, n_deps, event_out);
}

static inline invar_status invar_blas_drotmg(invar_queue *queue, double *d1, double *d2, double *x1, const double *y1,
        double *param, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_rotmg(queue, INVAR_F64, d1, d2, x1, y1, param, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sgbmv_batch(invar_queue *queue, invar_layout layout, const invar_transpose *trans,
        const int64_t *m, const int64_t *n, const int64_t *kl, const int64_t *ku, const float *alpha,
        const float *const *a, const int64_t *lda, const float *const *x, const int64_t *incx, const float *beta,
        float *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_gbmv_batch(queue, INVAR_F32, layout, trans, m, n, kl, ku, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dgbmv_batch(invar_queue *queue, invar_layout layout, const invar_transpose *trans,
        const int64_t *m, const int64_t *n, const int64_t *kl, const int64_t *ku, const double *alpha,
        const double *const *a, const int64_t *lda, const double *const *x, const int64_t *incx, const double *beta,
        double *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_gbmv_batch(queue, INVAR_F64, layout, trans, m, n, kl, ku, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_cgbmv_batch(invar_queue *queue, invar_layout layout, const invar_transpose *trans,
        const int64_t *m, const int64_t *n, const int64_t *kl, const int64_t *ku, const void *alpha,
        const void *const *a, const int64_t *lda, const void *const *x, const int64_t *incx, const void *beta,
        void *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_gbmv_batch(queue, INVAR_COMPLEX_F32, layout, trans, m, n, kl, ku, alpha, (const void *const *)a,
            lda, (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zgbmv_batch(invar_queue *queue, invar_layout layout, const invar_transpose *trans,
        const int64_t *m, const int64_t *n, const int64_t *kl, const int64_t *ku, const void *alpha,
        const void *const *a, const int64_t *lda, const void *const *x, const int64_t *incx, const void *beta,
        void *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_gbmv_batch(queue, INVAR_COMPLEX_F64, layout, trans, m, n, kl, ku, alpha, (const void *const *)a,
            lda, (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_sgbmv_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku, float alpha, const float *a, int64_t lda,
        int64_t stride_a, const float *x, int64_t incx, int64_t stride_x, float beta, float *y, int64_t incy,
        int64_t stride_y, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gbmv_batch_strided(queue, INVAR_F32, layout, trans, m, n, kl, ku, &alpha, a, lda, stride_a, x,
            incx, stride_x, &beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dgbmv_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku, double alpha, const double *a, int64_t lda,
        int64_t stride_a, const double *x, int64_t incx, int64_t stride_x, double beta, double *y, int64_t incy,
        int64_t stride_y, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gbmv_batch_strided(queue, INVAR_F64, layout, trans, m, n, kl, ku, &alpha, a, lda, stride_a, x,
            incx, stride_x, &beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cgbmv_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const void *alpha, const void *a,
        int64_t lda, int64_t stride_a, const void *x, int64_t incx, int64_t stride_x, const void *beta, void *y,
        int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gbmv_batch_strided(queue, INVAR_COMPLEX_F32, layout, trans, m, n, kl, ku, alpha, a, lda, stride_a,
            x, incx, stride_x, beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgbmv_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const void *alpha, const void *a,
        int64_t lda, int64_t stride_a, const void *x, int64_t incx, int64_t stride_x, const void *beta, void *y,
        int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gbmv_batch_strided(queue, INVAR_COMPLEX_F64, layout, trans, m, n, kl, ku, alpha, a, lda, stride_a,
            x, incx, stride_x, beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sgbmv(invar_queue *queue, invar_layout layout, invar_transpose trans, int64_t m,
        int64_t n, int64_t kl, int64_t ku, float alpha, const float *a, int64_t lda, const float *x, int64_t incx,
        float beta, float *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gbmv(queue, INVAR_F32, layout, trans, m, n, kl, ku, &alpha, a, lda, x, incx, &beta, y, incy, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_dgbmv(invar_queue *queue, invar_layout layout, invar_transpose trans, int64_t m,
        int64_t n, int64_t kl, int64_t ku, double alpha, const double *a, int64_t lda, const double *x, int64_t incx,
        double beta, double *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gbmv(queue, INVAR_F64, layout, trans, m, n, kl, ku, &alpha, a, lda, x, incx, &beta, y, incy, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_cgbmv(invar_queue *queue, invar_layout layout, invar_transpose trans, int64_t m,
        int64_t n, int64_t kl, int64_t ku, const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx,
        const void *beta, void *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gbmv(queue, INVAR_COMPLEX_F32, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgbmv(invar_queue *queue, invar_layout layout, invar_transpose trans, int64_t m,
        int64_t n, int64_t kl, int64_t ku, const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx,
        const void *beta, void *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gbmv(queue, INVAR_COMPLEX_F64, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssymv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const float *alpha, const float *const *a, const int64_t *lda, const float *const *x,
        const int64_t *incx, const float *beta, float *const *y, const int64_t *incy, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symv_batch(queue, INVAR_F32, layout, uplo, n, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dsymv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const double *alpha, const double *const *a, const int64_t *lda, const double *const *x,
        const int64_t *incx, const double *beta, double *const *y, const int64_t *incy, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symv_batch(queue, INVAR_F64, layout, uplo, n, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_csymv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *a, const int64_t *lda, const void *const *x,
        const int64_t *incx, const void *beta, void *const *y, const int64_t *incy, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symv_batch(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zsymv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *a, const int64_t *lda, const void *const *x,
        const int64_t *incx, const void *beta, void *const *y, const int64_t *incy, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symv_batch(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_ssymv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, float alpha, const float *a, int64_t lda, int64_t stride_a, const float *x, int64_t incx,
        int64_t stride_x, float beta, float *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symv_batch_strided(queue, INVAR_F32, layout, uplo, n, &alpha, a, lda, stride_a, x, incx, stride_x,
            &beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dsymv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, double alpha, const double *a, int64_t lda, int64_t stride_a, const double *x, int64_t incx,
        int64_t stride_x, double beta, double *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symv_batch_strided(queue, INVAR_F64, layout, uplo, n, &alpha, a, lda, stride_a, x, incx, stride_x,
            &beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_csymv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a, const void *x, int64_t incx,
        int64_t stride_x, const void *beta, void *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symv_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, a, lda, stride_a, x, incx,
            stride_x, beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zsymv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a, const void *x, int64_t incx,
        int64_t stride_x, const void *beta, void *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symv_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, a, lda, stride_a, x, incx,
            stride_x, beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssymv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        float alpha, const float *a, int64_t lda, const float *x, int64_t incx, float beta, float *y, int64_t incy,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symv(queue, INVAR_F32, layout, uplo, n, &alpha, a, lda, x, incx, &beta, y, incy, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dsymv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        double alpha, const double *a, int64_t lda, const double *x, int64_t incx, double beta, double *y, int64_t incy,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symv(queue, INVAR_F64, layout, uplo, n, &alpha, a, lda, x, incx, &beta, y, incy, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_csymv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symv(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_zsymv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symv(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_chemv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *a, const int64_t *lda, const void *const *x,
        const int64_t *incx, const void *beta, void *const *y, const int64_t *incy, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hemv_batch(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zhemv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *a, const int64_t *lda, const void *const *x,
        const int64_t *incx, const void *beta, void *const *y, const int64_t *incy, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hemv_batch(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_chemv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a, const void *x, int64_t incx,
        int64_t stride_x, const void *beta, void *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hemv_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, a, lda, stride_a, x, incx,
            stride_x, beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zhemv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a, const void *x, int64_t incx,
        int64_t stride_x, const void *beta, void *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hemv_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, a, lda, stride_a, x, incx,
            stride_x, beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_chemv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hemv(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_zhemv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hemv(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_ssbmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const int64_t *k, const float *alpha, const float *const *a, const int64_t *lda,
        const float *const *x, const int64_t *incx, const float *beta, float *const *y, const int64_t *incy,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_sbmv_batch(queue, INVAR_F32, layout, uplo, n, k, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dsbmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const int64_t *k, const double *alpha, const double *const *a, const int64_t *lda,
        const double *const *x, const int64_t *incx, const double *beta, double *const *y, const int64_t *incy,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_sbmv_batch(queue, INVAR_F64, layout, uplo, n, k, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_ssbmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, int64_t k, float alpha, const float *a, int64_t lda, int64_t stride_a, const float *x, int64_t incx,
        int64_t stride_x, float beta, float *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_sbmv_batch_strided(queue, INVAR_F32, layout, uplo, n, k, &alpha, a, lda, stride_a, x, incx,
            stride_x, &beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dsbmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, int64_t k, double alpha, const double *a, int64_t lda, int64_t stride_a, const double *x,
        int64_t incx, int64_t stride_x, double beta, double *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_sbmv_batch_strided(queue, INVAR_F64, layout, uplo, n, k, &alpha, a, lda, stride_a, x, incx,
            stride_x, &beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssbmv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        int64_t k, float alpha, const float *a, int64_t lda, const float *x, int64_t incx, float beta, float *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_sbmv(queue, INVAR_F32, layout, uplo, n, k, &alpha, a, lda, x, incx, &beta, y, incy, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dsbmv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        int64_t k, double alpha, const double *a, int64_t lda, const double *x, int64_t incx, double beta, double *y,
        int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_sbmv(queue, INVAR_F64, layout, uplo, n, k, &alpha, a, lda, x, incx, &beta, y, incy, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_chbmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const int64_t *k, const void *alpha, const void *const *a, const int64_t *lda,
        const void *const *x, const int64_t *incx, const void *beta, void *const *y, const int64_t *incy,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_hbmv_batch(queue, INVAR_COMPLEX_F32, layout, uplo, n, k, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zhbmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const int64_t *k, const void *alpha, const void *const *a, const int64_t *lda,
        const void *const *x, const int64_t *incx, const void *beta, void *const *y, const int64_t *incy,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_hbmv_batch(queue, INVAR_COMPLEX_F64, layout, uplo, n, k, alpha, (const void *const *)a, lda,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_chbmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, int64_t stride_a, const void *x,
        int64_t incx, int64_t stride_x, const void *beta, void *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hbmv_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, n, k, alpha, a, lda, stride_a, x, incx,
            stride_x, beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zhbmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, int64_t stride_a, const void *x,
        int64_t incx, int64_t stride_x, const void *beta, void *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hbmv_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, n, k, alpha, a, lda, stride_a, x, incx,
            stride_x, beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_chbmv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        int64_t k, const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta,
        void *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hbmv(queue, INVAR_COMPLEX_F32, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_zhbmv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        int64_t k, const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta,
        void *y, int64_t incy, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hbmv(queue, INVAR_COMPLEX_F64, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_sspmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const float *alpha, const float *const *ap, const float *const *x, const int64_t *incx,
        const float *beta, float *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_spmv_batch(queue, INVAR_F32, layout, uplo, n, alpha, (const void *const *)ap,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dspmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const double *alpha, const double *const *ap, const double *const *x, const int64_t *incx,
        const double *beta, double *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_spmv_batch(queue, INVAR_F64, layout, uplo, n, alpha, (const void *const *)ap,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_sspmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, float alpha, const float *ap, int64_t stride_ap, const float *x, int64_t incx, int64_t stride_x,
        float beta, float *y, int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_spmv_batch_strided(queue, INVAR_F32, layout, uplo, n, &alpha, ap, stride_ap, x, incx, stride_x,
            &beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dspmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, double alpha, const double *ap, int64_t stride_ap, const double *x, int64_t incx, int64_t stride_x,
        double beta, double *y, int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_spmv_batch_strided(queue, INVAR_F64, layout, uplo, n, &alpha, ap, stride_ap, x, incx, stride_x,
            &beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sspmv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        float alpha, const float *ap, const float *x, int64_t incx, float beta, float *y, int64_t incy,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_spmv(queue, INVAR_F32, layout, uplo, n, &alpha, ap, x, incx, &beta, y, incy, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dspmv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        double alpha, const double *ap, const double *x, int64_t incx, double beta, double *y, int64_t incy,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_spmv(queue, INVAR_F64, layout, uplo, n, &alpha, ap, x, incx, &beta, y, incy, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_chpmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *ap, const void *const *x, const int64_t *incx,
        const void *beta, void *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hpmv_batch(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, (const void *const *)ap,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zhpmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *ap, const void *const *x, const int64_t *incx,
        const void *beta, void *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hpmv_batch(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, (const void *const *)ap,
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_chpmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *ap, int64_t stride_ap, const void *x, int64_t incx, int64_t stride_x,
        const void *beta, void *y, int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_hpmv_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, ap, stride_ap, x, incx,
            stride_x, beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zhpmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *ap, int64_t stride_ap, const void *x, int64_t incx, int64_t stride_x,
        const void *beta, void *y, int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_hpmv_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, ap, stride_ap, x, incx,
            stride_x, beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_chpmv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *ap, const void *x, int64_t incx, const void *beta, void *y, int64_t incy,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hpmv(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zhpmv(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *ap, const void *x, int64_t incx, const void *beta, void *y, int64_t incy,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hpmv(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_strmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const float *const *a,
        const int64_t *lda, float *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmv_batch(queue, INVAR_F32, layout, uplo, trans, diag, n, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtrmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const double *const *a,
        const int64_t *lda, double *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmv_batch(queue, INVAR_F64, layout, uplo, trans, diag, n, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctrmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const void *const *a,
        const int64_t *lda, void *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmv_batch(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztrmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const void *const *a,
        const int64_t *lda, void *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmv_batch(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_strmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const float *a, int64_t lda, int64_t stride_a, float *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trmv_batch_strided(queue, INVAR_F32, layout, uplo, trans, diag, n, a, lda, stride_a, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtrmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const double *a, int64_t lda, int64_t stride_a, double *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trmv_batch_strided(queue, INVAR_F64, layout, uplo, trans, diag, n, a, lda, stride_a, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctrmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *a, int64_t lda, int64_t stride_a, void *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trmv_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, a, lda, stride_a, x,
            incx, stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztrmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *a, int64_t lda, int64_t stride_a, void *x,
        int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trmv_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, a, lda, stride_a, x,
            incx, stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_strmv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const float *a, int64_t lda, float *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmv(queue, INVAR_F32, layout, uplo, trans, diag, n, a, lda, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtrmv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const double *a, int64_t lda, double *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmv(queue, INVAR_F64, layout, uplo, trans, diag, n, a, lda, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctrmv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *a, int64_t lda, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmv(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, a, lda, x, incx, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_ztrmv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *a, int64_t lda, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmv(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, a, lda, x, incx, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_stbmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const int64_t *k, const float *const *a,
        const int64_t *lda, float *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbmv_batch(queue, INVAR_F32, layout, uplo, trans, diag, n, k, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtbmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const int64_t *k,
        const double *const *a, const int64_t *lda, double *const *x, const int64_t *incx, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbmv_batch(queue, INVAR_F64, layout, uplo, trans, diag, n, k, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctbmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const int64_t *k, const void *const *a,
        const int64_t *lda, void *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbmv_batch(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, k, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztbmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const int64_t *k, const void *const *a,
        const int64_t *lda, void *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbmv_batch(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, k, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_stbmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const float *a, int64_t lda, int64_t stride_a,
        float *x, int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tbmv_batch_strided(queue, INVAR_F32, layout, uplo, trans, diag, n, k, a, lda, stride_a, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtbmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const double *a, int64_t lda, int64_t stride_a,
        double *x, int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tbmv_batch_strided(queue, INVAR_F64, layout, uplo, trans, diag, n, k, a, lda, stride_a, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctbmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const void *a, int64_t lda, int64_t stride_a,
        void *x, int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tbmv_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, k, a, lda, stride_a, x,
            incx, stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztbmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const void *a, int64_t lda, int64_t stride_a,
        void *x, int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tbmv_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, k, a, lda, stride_a, x,
            incx, stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_stbmv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const float *a, int64_t lda, float *x,
        int64_t incx, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbmv(queue, INVAR_F32, layout, uplo, trans, diag, n, k, a, lda, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtbmv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const double *a, int64_t lda, double *x,
        int64_t incx, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbmv(queue, INVAR_F64, layout, uplo, trans, diag, n, k, a, lda, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctbmv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbmv(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, k, a, lda, x, incx, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_ztbmv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbmv(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, k, a, lda, x, incx, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_stpmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const float *const *ap, float *const *x,
        const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tpmv_batch(queue, INVAR_F32, layout, uplo, trans, diag, n, (const void *const *)ap,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtpmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const double *const *ap,
        double *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpmv_batch(queue, INVAR_F64, layout, uplo, trans, diag, n, (const void *const *)ap,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctpmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const void *const *ap, void *const *x,
        const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tpmv_batch(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, (const void *const *)ap,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztpmv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const void *const *ap, void *const *x,
        const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tpmv_batch(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, (const void *const *)ap,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_stpmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const float *ap, int64_t stride_ap, float *x, int64_t incx,
        int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpmv_batch_strided(queue, INVAR_F32, layout, uplo, trans, diag, n, ap, stride_ap, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtpmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const double *ap, int64_t stride_ap, double *x, int64_t incx,
        int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpmv_batch_strided(queue, INVAR_F64, layout, uplo, trans, diag, n, ap, stride_ap, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctpmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *ap, int64_t stride_ap, void *x, int64_t incx,
        int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpmv_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, ap, stride_ap, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztpmv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *ap, int64_t stride_ap, void *x, int64_t incx,
        int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpmv_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, ap, stride_ap, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_stpmv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const float *ap, float *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpmv(queue, INVAR_F32, layout, uplo, trans, diag, n, ap, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtpmv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const double *ap, double *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpmv(queue, INVAR_F64, layout, uplo, trans, diag, n, ap, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctpmv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *ap, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpmv(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, ap, x, incx, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_ztpmv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *ap, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpmv(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, ap, x, incx, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_stbsv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const int64_t *k, const float *const *a,
        const int64_t *lda, float *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbsv_batch(queue, INVAR_F32, layout, uplo, trans, diag, n, k, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtbsv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const int64_t *k,
        const double *const *a, const int64_t *lda, double *const *x, const int64_t *incx, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbsv_batch(queue, INVAR_F64, layout, uplo, trans, diag, n, k, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctbsv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const int64_t *k, const void *const *a,
        const int64_t *lda, void *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbsv_batch(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, k, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztbsv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const int64_t *k, const void *const *a,
        const int64_t *lda, void *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbsv_batch(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, k, (const void *const *)a, lda,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_stbsv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const float *a, int64_t lda, int64_t stride_a,
        float *x, int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tbsv_batch_strided(queue, INVAR_F32, layout, uplo, trans, diag, n, k, a, lda, stride_a, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtbsv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const double *a, int64_t lda, int64_t stride_a,
        double *x, int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tbsv_batch_strided(queue, INVAR_F64, layout, uplo, trans, diag, n, k, a, lda, stride_a, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctbsv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const void *a, int64_t lda, int64_t stride_a,
        void *x, int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tbsv_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, k, a, lda, stride_a, x,
            incx, stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztbsv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const void *a, int64_t lda, int64_t stride_a,
        void *x, int64_t incx, int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tbsv_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, k, a, lda, stride_a, x,
            incx, stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_stbsv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const float *a, int64_t lda, float *x,
        int64_t incx, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbsv(queue, INVAR_F32, layout, uplo, trans, diag, n, k, a, lda, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtbsv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const double *a, int64_t lda, double *x,
        int64_t incx, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbsv(queue, INVAR_F64, layout, uplo, trans, diag, n, k, a, lda, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctbsv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbsv(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, k, a, lda, x, incx, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_ztbsv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tbsv(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, k, a, lda, x, incx, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_stpsv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const float *const *ap, float *const *x,
        const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tpsv_batch(queue, INVAR_F32, layout, uplo, trans, diag, n, (const void *const *)ap,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtpsv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const double *const *ap,
        double *const *x, const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpsv_batch(queue, INVAR_F64, layout, uplo, trans, diag, n, (const void *const *)ap,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctpsv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const void *const *ap, void *const *x,
        const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tpsv_batch(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, (const void *const *)ap,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztpsv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const invar_diag *diag, const int64_t *n, const void *const *ap, void *const *x,
        const int64_t *incx, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_tpsv_batch(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, (const void *const *)ap,
            (void *const *)x, incx, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_stpsv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const float *ap, int64_t stride_ap, float *x, int64_t incx,
        int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpsv_batch_strided(queue, INVAR_F32, layout, uplo, trans, diag, n, ap, stride_ap, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtpsv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const double *ap, int64_t stride_ap, double *x, int64_t incx,
        int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpsv_batch_strided(queue, INVAR_F64, layout, uplo, trans, diag, n, ap, stride_ap, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctpsv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *ap, int64_t stride_ap, void *x, int64_t incx,
        int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpsv_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, ap, stride_ap, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztpsv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *ap, int64_t stride_ap, void *x, int64_t incx,
        int64_t stride_x, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpsv_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, ap, stride_ap, x, incx,
            stride_x, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_stpsv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const float *ap, float *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpsv(queue, INVAR_F32, layout, uplo, trans, diag, n, ap, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtpsv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const double *ap, double *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpsv(queue, INVAR_F64, layout, uplo, trans, diag, n, ap, x, incx, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctpsv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *ap, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpsv(queue, INVAR_COMPLEX_F32, layout, uplo, trans, diag, n, ap, x, incx, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_ztpsv(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t n, const void *ap, void *x, int64_t incx,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_tpsv(queue, INVAR_COMPLEX_F64, layout, uplo, trans, diag, n, ap, x, incx, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_sger_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, const float *alpha, const float *const *x, const int64_t *incx, const float *const *y,
        const int64_t *incy, float *const *a, const int64_t *lda, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_ger_batch(queue, INVAR_F32, layout, m, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dger_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, const double *alpha, const double *const *x, const int64_t *incx, const double *const *y,
        const int64_t *incy, double *const *a, const int64_t *lda, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_ger_batch(queue, INVAR_F64, layout, m, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cger_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, const void *alpha, const void *const *x, const int64_t *incx, const void *const *y,
        const int64_t *incy, void *const *a, const int64_t *lda, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_ger_batch(queue, INVAR_COMPLEX_F32, layout, m, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zger_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, const void *alpha, const void *const *x, const int64_t *incx, const void *const *y,
        const int64_t *incy, void *const *a, const int64_t *lda, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_ger_batch(queue, INVAR_COMPLEX_F64, layout, m, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sger_batch_strided(invar_queue *queue, invar_layout layout, int64_t m, int64_t n,
        float alpha, const float *x, int64_t incx, int64_t stride_x, const float *y, int64_t incy, int64_t stride_y,
        float *a, int64_t lda, int64_t stride_a, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_ger_batch_strided(queue, INVAR_F32, layout, m, n, &alpha, x, incx, stride_x, y, incy, stride_y, a,
            lda, stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dger_batch_strided(invar_queue *queue, invar_layout layout, int64_t m, int64_t n,
        double alpha, const double *x, int64_t incx, int64_t stride_x, const double *y, int64_t incy, int64_t stride_y,
        double *a, int64_t lda, int64_t stride_a, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_ger_batch_strided(queue, INVAR_F64, layout, m, n, &alpha, x, incx, stride_x, y, incy, stride_y, a,
            lda, stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cger_batch_strided(invar_queue *queue, invar_layout layout, int64_t m, int64_t n,
        const void *alpha, const void *x, int64_t incx, int64_t stride_x, const void *y, int64_t incy, int64_t stride_y,
        void *a, int64_t lda, int64_t stride_a, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_ger_batch_strided(queue, INVAR_COMPLEX_F32, layout, m, n, alpha, x, incx, stride_x, y, incy,
            stride_y, a, lda, stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zger_batch_strided(invar_queue *queue, invar_layout layout, int64_t m, int64_t n,
        const void *alpha, const void *x, int64_t incx, int64_t stride_x, const void *y, int64_t incy, int64_t stride_y,
        void *a, int64_t lda, int64_t stride_a, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_ger_batch_strided(queue, INVAR_COMPLEX_F64, layout, m, n, alpha, x, incx, stride_x, y, incy,
            stride_y, a, lda, stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sger(invar_queue *queue, invar_layout layout, int64_t m, int64_t n, float alpha,
        const float *x, int64_t incx, const float *y, int64_t incy, float *a, int64_t lda, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_ger(queue, INVAR_F32, layout, m, n, &alpha, x, incx, y, incy, a, lda, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dger(invar_queue *queue, invar_layout layout, int64_t m, int64_t n, double alpha,
        const double *x, int64_t incx, const double *y, int64_t incy, double *a, int64_t lda, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_ger(queue, INVAR_F64, layout, m, n, &alpha, x, incx, y, incy, a, lda, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cger(invar_queue *queue, invar_layout layout, int64_t m, int64_t n,
        const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a, int64_t lda,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_ger(queue, INVAR_COMPLEX_F32, layout, m, n, alpha, x, incx, y, incy, a, lda, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zger(invar_queue *queue, invar_layout layout, int64_t m, int64_t n,
        const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a, int64_t lda,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_ger(queue, INVAR_COMPLEX_F64, layout, m, n, alpha, x, incx, y, incy, a, lda, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_cgerc_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, const void *alpha, const void *const *x, const int64_t *incx, const void *const *y,
        const int64_t *incy, void *const *a, const int64_t *lda, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gerc_batch(queue, INVAR_COMPLEX_F32, layout, m, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgerc_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, const void *alpha, const void *const *x, const int64_t *incx, const void *const *y,
        const int64_t *incy, void *const *a, const int64_t *lda, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gerc_batch(queue, INVAR_COMPLEX_F64, layout, m, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cgerc_batch_strided(invar_queue *queue, invar_layout layout, int64_t m, int64_t n,
        const void *alpha, const void *x, int64_t incx, int64_t stride_x, const void *y, int64_t incy, int64_t stride_y,
        void *a, int64_t lda, int64_t stride_a, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gerc_batch_strided(queue, INVAR_COMPLEX_F32, layout, m, n, alpha, x, incx, stride_x, y, incy,
            stride_y, a, lda, stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgerc_batch_strided(invar_queue *queue, invar_layout layout, int64_t m, int64_t n,
        const void *alpha, const void *x, int64_t incx, int64_t stride_x, const void *y, int64_t incy, int64_t stride_y,
        void *a, int64_t lda, int64_t stride_a, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gerc_batch_strided(queue, INVAR_COMPLEX_F64, layout, m, n, alpha, x, incx, stride_x, y, incy,
            stride_y, a, lda, stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cgerc(invar_queue *queue, invar_layout layout, int64_t m, int64_t n,
        const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a, int64_t lda,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gerc(queue, INVAR_COMPLEX_F32, layout, m, n, alpha, x, incx, y, incy, a, lda, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zgerc(invar_queue *queue, invar_layout layout, int64_t m, int64_t n,
        const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a, int64_t lda,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gerc(queue, INVAR_COMPLEX_F64, layout, m, n, alpha, x, incx, y, incy, a, lda, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_ssyr_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const float *alpha, const float *const *x, const int64_t *incx, float *const *a,
        const int64_t *lda, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr_batch(queue, INVAR_F32, layout, uplo, n, alpha, (const void *const *)x, incx,
            (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dsyr_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const double *alpha, const double *const *x, const int64_t *incx, double *const *a,
        const int64_t *lda, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr_batch(queue, INVAR_F64, layout, uplo, n, alpha, (const void *const *)x, incx,
            (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_csyr_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *x, const int64_t *incx, void *const *a,
        const int64_t *lda, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr_batch(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, (const void *const *)x, incx,
            (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zsyr_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *x, const int64_t *incx, void *const *a,
        const int64_t *lda, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr_batch(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, (const void *const *)x, incx,
            (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssyr_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, float alpha, const float *x, int64_t incx, int64_t stride_x, float *a, int64_t lda, int64_t stride_a,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr_batch_strided(queue, INVAR_F32, layout, uplo, n, &alpha, x, incx, stride_x, a, lda, stride_a,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dsyr_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, double alpha, const double *x, int64_t incx, int64_t stride_x, double *a, int64_t lda,
        int64_t stride_a, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr_batch_strided(queue, INVAR_F64, layout, uplo, n, &alpha, x, incx, stride_x, a, lda, stride_a,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_csyr_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *x, int64_t incx, int64_t stride_x, void *a, int64_t lda,
        int64_t stride_a, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, x, incx, stride_x, a, lda,
            stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zsyr_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *x, int64_t incx, int64_t stride_x, void *a, int64_t lda,
        int64_t stride_a, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, x, incx, stride_x, a, lda,
            stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssyr(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        float alpha, const float *x, int64_t incx, float *a, int64_t lda, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr(queue, INVAR_F32, layout, uplo, n, &alpha, x, incx, a, lda, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dsyr(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        double alpha, const double *x, int64_t incx, double *a, int64_t lda, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr(queue, INVAR_F64, layout, uplo, n, &alpha, x, incx, a, lda, deps, n_deps, event_out);
}

static inline invar_status invar_blas_csyr(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *x, int64_t incx, void *a, int64_t lda, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, x, incx, a, lda, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zsyr(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *x, int64_t incx, void *a, int64_t lda, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, x, incx, a, lda, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cher_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const float *alpha, const void *const *x, const int64_t *incx, void *const *a,
        const int64_t *lda, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_her_batch(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, (const void *const *)x, incx,
            (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zher_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const double *alpha, const void *const *x, const int64_t *incx, void *const *a,
        const int64_t *lda, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_her_batch(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, (const void *const *)x, incx,
            (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cher_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, float alpha, const void *x, int64_t incx, int64_t stride_x, void *a, int64_t lda, int64_t stride_a,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_her_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, n, &alpha, x, incx, stride_x, a, lda,
            stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zher_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, double alpha, const void *x, int64_t incx, int64_t stride_x, void *a, int64_t lda, int64_t stride_a,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_her_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, n, &alpha, x, incx, stride_x, a, lda,
            stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cher(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        float alpha, const void *x, int64_t incx, void *a, int64_t lda, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_her(queue, INVAR_COMPLEX_F32, layout, uplo, n, &alpha, x, incx, a, lda, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zher(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        double alpha, const void *x, int64_t incx, void *a, int64_t lda, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_her(queue, INVAR_COMPLEX_F64, layout, uplo, n, &alpha, x, incx, a, lda, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sspr_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const float *alpha, const float *const *x, const int64_t *incx, float *const *ap,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_spr_batch(queue, INVAR_F32, layout, uplo, n, alpha, (const void *const *)x, incx,
            (void *const *)ap, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dspr_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const double *alpha, const double *const *x, const int64_t *incx, double *const *ap,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_spr_batch(queue, INVAR_F64, layout, uplo, n, alpha, (const void *const *)x, incx,
            (void *const *)ap, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sspr_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, float alpha, const float *x, int64_t incx, int64_t stride_x, float *ap, int64_t stride_ap,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_spr_batch_strided(queue, INVAR_F32, layout, uplo, n, &alpha, x, incx, stride_x, ap, stride_ap,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dspr_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, double alpha, const double *x, int64_t incx, int64_t stride_x, double *ap, int64_t stride_ap,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_spr_batch_strided(queue, INVAR_F64, layout, uplo, n, &alpha, x, incx, stride_x, ap, stride_ap,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sspr(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        float alpha, const float *x, int64_t incx, float *ap, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_spr(queue, INVAR_F32, layout, uplo, n, &alpha, x, incx, ap, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dspr(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        double alpha, const double *x, int64_t incx, double *ap, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_spr(queue, INVAR_F64, layout, uplo, n, &alpha, x, incx, ap, deps, n_deps, event_out);
}

static inline invar_status invar_blas_chpr_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const float *alpha, const void *const *x, const int64_t *incx, void *const *ap,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_hpr_batch(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, (const void *const *)x, incx,
            (void *const *)ap, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zhpr_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const double *alpha, const void *const *x, const int64_t *incx, void *const *ap,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_hpr_batch(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, (const void *const *)x, incx,
            (void *const *)ap, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_chpr_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, float alpha, const void *x, int64_t incx, int64_t stride_x, void *ap, int64_t stride_ap,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hpr_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, n, &alpha, x, incx, stride_x, ap,
            stride_ap, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zhpr_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, double alpha, const void *x, int64_t incx, int64_t stride_x, void *ap, int64_t stride_ap,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hpr_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, n, &alpha, x, incx, stride_x, ap,
            stride_ap, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_chpr(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        float alpha, const void *x, int64_t incx, void *ap, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_hpr(queue, INVAR_COMPLEX_F32, layout, uplo, n, &alpha, x, incx, ap, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zhpr(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        double alpha, const void *x, int64_t incx, void *ap, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_hpr(queue, INVAR_COMPLEX_F64, layout, uplo, n, &alpha, x, incx, ap, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssyr2_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const float *alpha, const float *const *x, const int64_t *incx, const float *const *y,
        const int64_t *incy, float *const *a, const int64_t *lda, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2_batch(queue, INVAR_F32, layout, uplo, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dsyr2_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const double *alpha, const double *const *x, const int64_t *incx, const double *const *y,
        const int64_t *incy, double *const *a, const int64_t *lda, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2_batch(queue, INVAR_F64, layout, uplo, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_csyr2_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *x, const int64_t *incx, const void *const *y,
        const int64_t *incy, void *const *a, const int64_t *lda, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2_batch(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zsyr2_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *x, const int64_t *incx, const void *const *y,
        const int64_t *incy, void *const *a, const int64_t *lda, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2_batch(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssyr2_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, float alpha, const float *x, int64_t incx, int64_t stride_x, const float *y, int64_t incy,
        int64_t stride_y, float *a, int64_t lda, int64_t stride_a, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2_batch_strided(queue, INVAR_F32, layout, uplo, n, &alpha, x, incx, stride_x, y, incy,
            stride_y, a, lda, stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dsyr2_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, double alpha, const double *x, int64_t incx, int64_t stride_x, const double *y, int64_t incy,
        int64_t stride_y, double *a, int64_t lda, int64_t stride_a, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2_batch_strided(queue, INVAR_F64, layout, uplo, n, &alpha, x, incx, stride_x, y, incy,
            stride_y, a, lda, stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_csyr2_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *x, int64_t incx, int64_t stride_x, const void *y, int64_t incy,
        int64_t stride_y, void *a, int64_t lda, int64_t stride_a, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, x, incx, stride_x, y, incy,
            stride_y, a, lda, stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zsyr2_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *x, int64_t incx, int64_t stride_x, const void *y, int64_t incy,
        int64_t stride_y, void *a, int64_t lda, int64_t stride_a, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, x, incx, stride_x, y, incy,
            stride_y, a, lda, stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssyr2(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        float alpha, const float *x, int64_t incx, const float *y, int64_t incy, float *a, int64_t lda,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2(queue, INVAR_F32, layout, uplo, n, &alpha, x, incx, y, incy, a, lda, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dsyr2(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        double alpha, const double *x, int64_t incx, const double *y, int64_t incy, double *a, int64_t lda,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2(queue, INVAR_F64, layout, uplo, n, &alpha, x, incx, y, incy, a, lda, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_csyr2(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a, int64_t lda,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, x, incx, y, incy, a, lda, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zsyr2(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a, int64_t lda,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, x, incx, y, incy, a, lda, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_cher2_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *x, const int64_t *incx, const void *const *y,
        const int64_t *incy, void *const *a, const int64_t *lda, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_her2_batch(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zher2_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *x, const int64_t *incx, const void *const *y,
        const int64_t *incy, void *const *a, const int64_t *lda, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_her2_batch(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)a, lda, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cher2_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *x, int64_t incx, int64_t stride_x, const void *y, int64_t incy,
        int64_t stride_y, void *a, int64_t lda, int64_t stride_a, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_her2_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, x, incx, stride_x, y, incy,
            stride_y, a, lda, stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zher2_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *x, int64_t incx, int64_t stride_x, const void *y, int64_t incy,
        int64_t stride_y, void *a, int64_t lda, int64_t stride_a, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_her2_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, x, incx, stride_x, y, incy,
            stride_y, a, lda, stride_a, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cher2(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a, int64_t lda,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_her2(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, x, incx, y, incy, a, lda, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zher2(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a, int64_t lda,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_her2(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, x, incx, y, incy, a, lda, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_sspr2_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const float *alpha, const float *const *x, const int64_t *incx, const float *const *y,
        const int64_t *incy, float *const *ap, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_spr2_batch(queue, INVAR_F32, layout, uplo, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)ap, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dspr2_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const double *alpha, const double *const *x, const int64_t *incx, const double *const *y,
        const int64_t *incy, double *const *ap, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_spr2_batch(queue, INVAR_F64, layout, uplo, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)ap, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sspr2_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, float alpha, const float *x, int64_t incx, int64_t stride_x, const float *y, int64_t incy,
        int64_t stride_y, float *ap, int64_t stride_ap, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_spr2_batch_strided(queue, INVAR_F32, layout, uplo, n, &alpha, x, incx, stride_x, y, incy,
            stride_y, ap, stride_ap, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dspr2_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, double alpha, const double *x, int64_t incx, int64_t stride_x, const double *y, int64_t incy,
        int64_t stride_y, double *ap, int64_t stride_ap, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_spr2_batch_strided(queue, INVAR_F64, layout, uplo, n, &alpha, x, incx, stride_x, y, incy,
            stride_y, ap, stride_ap, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sspr2(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        float alpha, const float *x, int64_t incx, const float *y, int64_t incy, float *ap, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_spr2(queue, INVAR_F32, layout, uplo, n, &alpha, x, incx, y, incy, ap, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dspr2(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        double alpha, const double *x, int64_t incx, const double *y, int64_t incy, double *ap,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_spr2(queue, INVAR_F64, layout, uplo, n, &alpha, x, incx, y, incy, ap, deps, n_deps, event_out);
}

static inline invar_status invar_blas_chpr2_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *x, const int64_t *incx, const void *const *y,
        const int64_t *incy, void *const *ap, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_hpr2_batch(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)ap, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zhpr2_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const void *alpha, const void *const *x, const int64_t *incx, const void *const *y,
        const int64_t *incy, void *const *ap, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_hpr2_batch(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, (const void *const *)x, incx,
            (const void *const *)y, incy, (void *const *)ap, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_chpr2_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *x, int64_t incx, int64_t stride_x, const void *y, int64_t incy,
        int64_t stride_y, void *ap, int64_t stride_ap, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_hpr2_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, x, incx, stride_x, y, incy,
            stride_y, ap, stride_ap, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zhpr2_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, const void *alpha, const void *x, int64_t incx, int64_t stride_x, const void *y, int64_t incy,
        int64_t stride_y, void *ap, int64_t stride_ap, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_hpr2_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, x, incx, stride_x, y, incy,
            stride_y, ap, stride_ap, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_chpr2(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *ap, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_hpr2(queue, INVAR_COMPLEX_F32, layout, uplo, n, alpha, x, incx, y, incy, ap, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zhpr2(invar_queue *queue, invar_layout layout, invar_uplo uplo, int64_t n,
        const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *ap, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_hpr2(queue, INVAR_COMPLEX_F64, layout, uplo, n, alpha, x, incx, y, incy, ap, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_sgemmt_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *transa, const invar_transpose *transb, const int64_t *n, const int64_t *k,
        const float *alpha, const float *const *a, const int64_t *lda, const float *const *b, const int64_t *ldb,
        const float *beta, float *const *c, const int64_t *ldc, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemmt_batch(queue, INVAR_F32, layout, uplo, transa, transb, n, k, alpha, (const void *const *)a,
            lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_dgemmt_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *transa, const invar_transpose *transb, const int64_t *n, const int64_t *k,
        const double *alpha, const double *const *a, const int64_t *lda, const double *const *b, const int64_t *ldb,
        const double *beta, double *const *c, const int64_t *ldc, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemmt_batch(queue, INVAR_F64, layout, uplo, transa, transb, n, k, alpha, (const void *const *)a,
            lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_cgemmt_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *transa, const invar_transpose *transb, const int64_t *n, const int64_t *k,
        const void *alpha, const void *const *a, const int64_t *lda, const void *const *b, const int64_t *ldb,
        const void *beta, void *const *c, const int64_t *ldc, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemmt_batch(queue, INVAR_COMPLEX_F32, layout, uplo, transa, transb, n, k, alpha,
            (const void *const *)a, lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgemmt_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *transa, const invar_transpose *transb, const int64_t *n, const int64_t *k,
        const void *alpha, const void *const *a, const int64_t *lda, const void *const *b, const int64_t *ldb,
        const void *beta, void *const *c, const int64_t *ldc, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemmt_batch(queue, INVAR_COMPLEX_F64, layout, uplo, transa, transb, n, k, alpha,
            (const void *const *)a, lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sgemmt_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose transa, invar_transpose transb, int64_t n, int64_t k, float alpha, const float *a, int64_t lda,
        int64_t stride_a, const float *b, int64_t ldb, int64_t stride_b, float beta, float *c, int64_t ldc,
        int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemmt_batch_strided(queue, INVAR_F32, layout, uplo, transa, transb, n, k, &alpha, a, lda,
            stride_a, b, ldb, stride_b, &beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dgemmt_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose transa, invar_transpose transb, int64_t n, int64_t k, double alpha, const double *a,
        int64_t lda, int64_t stride_a, const double *b, int64_t ldb, int64_t stride_b, double beta, double *c,
        int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemmt_batch_strided(queue, INVAR_F64, layout, uplo, transa, transb, n, k, &alpha, a, lda,
            stride_a, b, ldb, stride_b, &beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cgemmt_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose transa, invar_transpose transb, int64_t n, int64_t k, const void *alpha, const void *a,
        int64_t lda, int64_t stride_a, const void *b, int64_t ldb, int64_t stride_b, const void *beta, void *c,
        int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemmt_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, transa, transb, n, k, alpha, a, lda,
            stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgemmt_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose transa, invar_transpose transb, int64_t n, int64_t k, const void *alpha, const void *a,
        int64_t lda, int64_t stride_a, const void *b, int64_t ldb, int64_t stride_b, const void *beta, void *c,
        int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemmt_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, transa, transb, n, k, alpha, a, lda,
            stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_sgemmt(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose transa, invar_transpose transb, int64_t n, int64_t k, float alpha, const float *a, int64_t lda,
        const float *b, int64_t ldb, float beta, float *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_gemmt(queue, INVAR_F32, layout, uplo, transa, transb, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_dgemmt(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose transa, invar_transpose transb, int64_t n, int64_t k, double alpha, const double *a,
        int64_t lda, const double *b, int64_t ldb, double beta, double *c, int64_t ldc, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemmt(queue, INVAR_F64, layout, uplo, transa, transb, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_cgemmt(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose transa, invar_transpose transb, int64_t n, int64_t k, const void *alpha, const void *a,
        int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemmt(queue, INVAR_COMPLEX_F32, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zgemmt(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose transa, invar_transpose transb, int64_t n, int64_t k, const void *alpha, const void *a,
        int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_gemmt(queue, INVAR_COMPLEX_F64, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssymm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const int64_t *m, const int64_t *n, const float *alpha, const float *const *a,
        const int64_t *lda, const float *const *b, const int64_t *ldb, const float *beta, float *const *c,
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_symm_batch(queue, INVAR_F32, layout, side, uplo, m, n, alpha, (const void *const *)a, lda,
            (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dsymm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const int64_t *m, const int64_t *n, const double *alpha, const double *const *a,
        const int64_t *lda, const double *const *b, const int64_t *ldb, const double *beta, double *const *c,
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_symm_batch(queue, INVAR_F64, layout, side, uplo, m, n, alpha, (const void *const *)a, lda,
            (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_csymm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const int64_t *m, const int64_t *n, const void *alpha, const void *const *a,
        const int64_t *lda, const void *const *b, const int64_t *ldb, const void *beta, void *const *c,
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_symm_batch(queue, INVAR_COMPLEX_F32, layout, side, uplo, m, n, alpha, (const void *const *)a, lda,
            (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zsymm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const int64_t *m, const int64_t *n, const void *alpha, const void *const *a,
        const int64_t *lda, const void *const *b, const int64_t *ldb, const void *beta, void *const *c,
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_symm_batch(queue, INVAR_COMPLEX_F64, layout, side, uplo, m, n, alpha, (const void *const *)a, lda,
            (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssymm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, int64_t m, int64_t n, float alpha, const float *a, int64_t lda, int64_t stride_a,
        const float *b, int64_t ldb, int64_t stride_b, float beta, float *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symm_batch_strided(queue, INVAR_F32, layout, side, uplo, m, n, &alpha, a, lda, stride_a, b, ldb,
            stride_b, &beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dsymm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, int64_t m, int64_t n, double alpha, const double *a, int64_t lda, int64_t stride_a,
        const double *b, int64_t ldb, int64_t stride_b, double beta, double *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symm_batch_strided(queue, INVAR_F64, layout, side, uplo, m, n, &alpha, a, lda, stride_a, b, ldb,
            stride_b, &beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_csymm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        const void *b, int64_t ldb, int64_t stride_b, const void *beta, void *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symm_batch_strided(queue, INVAR_COMPLEX_F32, layout, side, uplo, m, n, alpha, a, lda, stride_a, b,
            ldb, stride_b, beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zsymm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        const void *b, int64_t ldb, int64_t stride_b, const void *beta, void *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symm_batch_strided(queue, INVAR_COMPLEX_F64, layout, side, uplo, m, n, alpha, a, lda, stride_a, b,
            ldb, stride_b, beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssymm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        int64_t m, int64_t n, float alpha, const float *a, int64_t lda, const float *b, int64_t ldb, float beta,
        float *c, int64_t ldc, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symm(queue, INVAR_F32, layout, side, uplo, m, n, &alpha, a, lda, b, ldb, &beta, c, ldc, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_dsymm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        int64_t m, int64_t n, double alpha, const double *a, int64_t lda, const double *b, int64_t ldb, double beta,
        double *c, int64_t ldc, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symm(queue, INVAR_F64, layout, side, uplo, m, n, &alpha, a, lda, b, ldb, &beta, c, ldc, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_csymm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb,
        const void *beta, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symm(queue, INVAR_COMPLEX_F32, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_zsymm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb,
        const void *beta, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_symm(queue, INVAR_COMPLEX_F64, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_chemm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const int64_t *m, const int64_t *n, const void *alpha, const void *const *a,
        const int64_t *lda, const void *const *b, const int64_t *ldb, const void *beta, void *const *c,
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_hemm_batch(queue, INVAR_COMPLEX_F32, layout, side, uplo, m, n, alpha, (const void *const *)a, lda,
            (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zhemm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const int64_t *m, const int64_t *n, const void *alpha, const void *const *a,
        const int64_t *lda, const void *const *b, const int64_t *ldb, const void *beta, void *const *c,
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_hemm_batch(queue, INVAR_COMPLEX_F64, layout, side, uplo, m, n, alpha, (const void *const *)a, lda,
            (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_chemm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        const void *b, int64_t ldb, int64_t stride_b, const void *beta, void *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hemm_batch_strided(queue, INVAR_COMPLEX_F32, layout, side, uplo, m, n, alpha, a, lda, stride_a, b,
            ldb, stride_b, beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zhemm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        const void *b, int64_t ldb, int64_t stride_b, const void *beta, void *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hemm_batch_strided(queue, INVAR_COMPLEX_F64, layout, side, uplo, m, n, alpha, a, lda, stride_a, b,
            ldb, stride_b, beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_chemm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb,
        const void *beta, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hemm(queue, INVAR_COMPLEX_F32, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_zhemm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb,
        const void *beta, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_hemm(queue, INVAR_COMPLEX_F64, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_cherk_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const int64_t *n, const int64_t *k, const float *alpha, const void *const *a,
        const int64_t *lda, const float *beta, void *const *c, const int64_t *ldc, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_herk_batch(queue, INVAR_COMPLEX_F32, layout, uplo, trans, n, k, alpha, (const void *const *)a,
            lda, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zherk_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const int64_t *n, const int64_t *k, const double *alpha, const void *const *a,
        const int64_t *lda, const double *beta, void *const *c, const int64_t *ldc, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_herk_batch(queue, INVAR_COMPLEX_F64, layout, uplo, trans, n, k, alpha, (const void *const *)a,
            lda, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cherk_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, float alpha, const void *a, int64_t lda, int64_t stride_a,
        float beta, void *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_herk_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, trans, n, k, &alpha, a, lda, stride_a,
            &beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zherk_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, double alpha, const void *a, int64_t lda, int64_t stride_a,
        double beta, void *c, int64_t ldc, int64_t stride_c, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_blas_herk_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, trans, n, k, &alpha, a, lda, stride_a,
            &beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cherk(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, float alpha, const void *a, int64_t lda, float beta, void *c,
        int64_t ldc, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_herk(queue, INVAR_COMPLEX_F32, layout, uplo, trans, n, k, &alpha, a, lda, &beta, c, ldc, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_zherk(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, double alpha, const void *a, int64_t lda, double beta, void *c,
        int64_t ldc, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_herk(queue, INVAR_COMPLEX_F64, layout, uplo, trans, n, k, &alpha, a, lda, &beta, c, ldc, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_ssyr2k_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const int64_t *n, const int64_t *k, const float *alpha, const float *const *a,
        const int64_t *lda, const float *const *b, const int64_t *ldb, const float *beta, float *const *c,
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr2k_batch(queue, INVAR_F32, layout, uplo, trans, n, k, alpha, (const void *const *)a, lda,
            (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dsyr2k_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const int64_t *n, const int64_t *k, const double *alpha, const double *const *a,
        const int64_t *lda, const double *const *b, const int64_t *ldb, const double *beta, double *const *c,
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr2k_batch(queue, INVAR_F64, layout, uplo, trans, n, k, alpha, (const void *const *)a, lda,
            (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_csyr2k_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const int64_t *n, const int64_t *k, const void *alpha, const void *const *a,
        const int64_t *lda, const void *const *b, const int64_t *ldb, const void *beta, void *const *c,
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr2k_batch(queue, INVAR_COMPLEX_F32, layout, uplo, trans, n, k, alpha, (const void *const *)a,
            lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zsyr2k_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const int64_t *n, const int64_t *k, const void *alpha, const void *const *a,
        const int64_t *lda, const void *const *b, const int64_t *ldb, const void *beta, void *const *c,
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr2k_batch(queue, INVAR_COMPLEX_F64, layout, uplo, trans, n, k, alpha, (const void *const *)a,
            lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_ssyr2k_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, float alpha, const float *a, int64_t lda, int64_t stride_a,
        const float *b, int64_t ldb, int64_t stride_b, float beta, float *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2k_batch_strided(queue, INVAR_F32, layout, uplo, trans, n, k, &alpha, a, lda, stride_a, b, ldb,
            stride_b, &beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dsyr2k_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, double alpha, const double *a, int64_t lda, int64_t stride_a,
        const double *b, int64_t ldb, int64_t stride_b, double beta, double *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2k_batch_strided(queue, INVAR_F64, layout, uplo, trans, n, k, &alpha, a, lda, stride_a, b, ldb,
            stride_b, &beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_csyr2k_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        const void *b, int64_t ldb, int64_t stride_b, const void *beta, void *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2k_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, trans, n, k, alpha, a, lda, stride_a,
            b, ldb, stride_b, beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zsyr2k_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        const void *b, int64_t ldb, int64_t stride_b, const void *beta, void *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_syr2k_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, trans, n, k, alpha, a, lda, stride_a,
            b, ldb, stride_b, beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ssyr2k(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, float alpha, const float *a, int64_t lda, const float *b,
        int64_t ldb, float beta, float *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr2k(queue, INVAR_F32, layout, uplo, trans, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_dsyr2k(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, double alpha, const double *a, int64_t lda, const double *b,
        int64_t ldb, double beta, double *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr2k(queue, INVAR_F64, layout, uplo, trans, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_csyr2k(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *b,
        int64_t ldb, const void *beta, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr2k(queue, INVAR_COMPLEX_F32, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_zsyr2k(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *b,
        int64_t ldb, const void *beta, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_syr2k(queue, INVAR_COMPLEX_F64, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_cher2k_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const int64_t *n, const int64_t *k, const void *alpha, const void *const *a,
        const int64_t *lda, const void *const *b, const int64_t *ldb, const float *beta, void *const *c,
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_her2k_batch(queue, INVAR_COMPLEX_F32, layout, uplo, trans, n, k, alpha, (const void *const *)a,
            lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_zher2k_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const invar_transpose *trans, const int64_t *n, const int64_t *k, const void *alpha, const void *const *a,
        const int64_t *lda, const void *const *b, const int64_t *ldb, const double *beta, void *const *c,
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_her2k_batch(queue, INVAR_COMPLEX_F64, layout, uplo, trans, n, k, alpha, (const void *const *)a,
            lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_blas_cher2k_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        const void *b, int64_t ldb, int64_t stride_b, float beta, void *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_her2k_batch_strided(queue, INVAR_COMPLEX_F32, layout, uplo, trans, n, k, alpha, a, lda, stride_a,
            b, ldb, stride_b, &beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_zher2k_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
        const void *b, int64_t ldb, int64_t stride_b, double beta, void *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_her2k_batch_strided(queue, INVAR_COMPLEX_F64, layout, uplo, trans, n, k, alpha, a, lda, stride_a,
            b, ldb, stride_b, &beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_cher2k(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *b,
        int64_t ldb, float beta, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_her2k(queue, INVAR_COMPLEX_F32, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, &beta, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_zher2k(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        invar_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *b,
        int64_t ldb, double beta, void *c, int64_t ldc, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_her2k(queue, INVAR_COMPLEX_F64, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, &beta, c, ldc,
            deps, n_deps, event_out);
}

static inline invar_status invar_blas_strmm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const invar_transpose *trans, const invar_diag *diag, const int64_t *m,
        const int64_t *n, const float *alpha, const float *const *a, const int64_t *lda, float *const *b,
        const int64_t *ldb, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trmm_batch(queue, INVAR_F32, layout, side, uplo, trans, diag, m, n, alpha, (const void *const *)a,
            lda, (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtrmm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const invar_transpose *trans, const invar_diag *diag, const int64_t *m,
        const int64_t *n, const double *alpha, const double *const *a, const int64_t *lda, double *const *b,
        const int64_t *ldb, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trmm_batch(queue, INVAR_F64, layout, side, uplo, trans, diag, m, n, alpha, (const void *const *)a,
            lda, (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctrmm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const invar_transpose *trans, const invar_diag *diag, const int64_t *m,
        const int64_t *n, const void *alpha, const void *const *a, const int64_t *lda, void *const *b,
        const int64_t *ldb, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trmm_batch(queue, INVAR_COMPLEX_F32, layout, side, uplo, trans, diag, m, n, alpha,
            (const void *const *)a, lda, (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztrmm_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_uplo *uplo, const invar_transpose *trans, const invar_diag *diag, const int64_t *m,
        const int64_t *n, const void *alpha, const void *const *a, const int64_t *lda, void *const *b,
        const int64_t *ldb, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_blas_trmm_batch(queue, INVAR_COMPLEX_F64, layout, side, uplo, trans, diag, m, n, alpha,
            (const void *const *)a, lda, (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_strmm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, invar_transpose trans, invar_diag diag, int64_t m, int64_t n, float alpha, const float *a,
        int64_t lda, int64_t stride_a, float *b, int64_t ldb, int64_t stride_b, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmm_batch_strided(queue, INVAR_F32, layout, side, uplo, trans, diag, m, n, &alpha, a, lda,
            stride_a, b, ldb, stride_b, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_dtrmm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, invar_transpose trans, invar_diag diag, int64_t m, int64_t n, double alpha, const double *a,
        int64_t lda, int64_t stride_a, double *b, int64_t ldb, int64_t stride_b, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmm_batch_strided(queue, INVAR_F64, layout, side, uplo, trans, diag, m, n, &alpha, a, lda,
            stride_a, b, ldb, stride_b, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ctrmm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, invar_transpose trans, invar_diag diag, int64_t m, int64_t n, const void *alpha, const void *a,
        int64_t lda, int64_t stride_a, void *b, int64_t ldb, int64_t stride_b, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmm_batch_strided(queue, INVAR_COMPLEX_F32, layout, side, uplo, trans, diag, m, n, alpha, a, lda,
            stride_a, b, ldb, stride_b, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_ztrmm_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_uplo uplo, invar_transpose trans, invar_diag diag, int64_t m, int64_t n, const void *alpha, const void *a,
        int64_t lda, int64_t stride_a, void *b, int64_t ldb, int64_t stride_b, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmm_batch_strided(queue, INVAR_COMPLEX_F64, layout, side, uplo, trans, diag, m, n, alpha, a, lda,
            stride_a, b, ldb, stride_b, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_blas_strmm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t m, int64_t n, float alpha, const float *a, int64_t lda,
        float *b, int64_t ldb, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmm(queue, INVAR_F32, layout, side, uplo, trans, diag, m, n, &alpha, a, lda, b, ldb, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_dtrmm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t m, int64_t n, double alpha, const double *a, int64_t lda,
        double *b, int64_t ldb, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmm(queue, INVAR_F64, layout, side, uplo, trans, diag, m, n, &alpha, a, lda, b, ldb, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_ctrmm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
        void *b, int64_t ldb, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmm(queue, INVAR_COMPLEX_F32, layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, deps,
            n_deps, event_out);
}

static inline invar_status invar_blas_ztrmm(invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo,
        invar_transpose trans, invar_diag diag, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
        void *b, int64_t ldb, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_blas_trmm(queue, INVAR_COMPLEX_F64, layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, deps,
            n_deps, event_out);
}

#endif
