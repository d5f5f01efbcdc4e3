/*
 * Typed names for batched LAPACK: invar_lapack_dgetrf_batch, invar_lapack_dgesv_batch_strided and so on, for s, d, c
 * and z. They take the arguments of the untyped call in invar.h, without the two types. Their pivots and `info` have 32
 * bits, and complex data is passed as void, so that any complex type will do.
 * Generated from the tables in src/lapack by src/codegen; do not edit.
 */
#ifndef INVAR_LAPACK_H
#define INVAR_LAPACK_H

#include "../invar.h"

static inline invar_status invar_lapack_sgetrf_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, float *const *a, const int64_t *lda, int32_t *const *ipiv, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrf_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, m, n, (void *const *)a, lda,
            (void *const *)ipiv, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgetrf_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, double *const *a, const int64_t *lda, int32_t *const *ipiv, int32_t *info,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_getrf_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, m, n, (void *const *)a, lda,
            (void *const *)ipiv, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgetrf_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, void *const *a, const int64_t *lda, int32_t *const *ipiv, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrf_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, m, n, (void *const *)a, lda,
            (void *const *)ipiv, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgetrf_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, void *const *a, const int64_t *lda, int32_t *const *ipiv, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrf_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, m, n, (void *const *)a, lda,
            (void *const *)ipiv, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgetrf_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, float *a, int64_t lda, int64_t stride_a, int32_t *ipiv, int64_t stride_ipiv, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrf_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, m, n, a, lda, stride_a, ipiv,
            stride_ipiv, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgetrf_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, double *a, int64_t lda, int64_t stride_a, int32_t *ipiv, int64_t stride_ipiv, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrf_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, m, n, a, lda, stride_a, ipiv,
            stride_ipiv, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgetrf_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, void *a, int64_t lda, int64_t stride_a, int32_t *ipiv, int64_t stride_ipiv, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrf_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, m, n, a, lda, stride_a,
            ipiv, stride_ipiv, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgetrf_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, void *a, int64_t lda, int64_t stride_a, int32_t *ipiv, int64_t stride_ipiv, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrf_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, m, n, a, lda, stride_a,
            ipiv, stride_ipiv, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgetrfnp_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, float *const *a, const int64_t *lda, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrfnp_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, m, n, (void *const *)a, lda, info,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgetrfnp_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, double *const *a, const int64_t *lda, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrfnp_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, m, n, (void *const *)a, lda, info,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgetrfnp_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, void *const *a, const int64_t *lda, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrfnp_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, m, n, (void *const *)a, lda,
            info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgetrfnp_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, void *const *a, const int64_t *lda, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrfnp_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, m, n, (void *const *)a, lda,
            info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgetrfnp_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, float *a, int64_t lda, int64_t stride_a, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrfnp_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, m, n, a, lda, stride_a, info,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgetrfnp_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, double *a, int64_t lda, int64_t stride_a, int32_t *info, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrfnp_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, m, n, a, lda, stride_a, info,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgetrfnp_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, void *a, int64_t lda, int64_t stride_a, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrfnp_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, m, n, a, lda, stride_a,
            info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgetrfnp_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, void *a, int64_t lda, int64_t stride_a, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrfnp_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, m, n, a, lda, stride_a,
            info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgetrs_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *n, const int64_t *nrhs, const float *const *a, const int64_t *lda,
        const int32_t *const *ipiv, float *const *b, const int64_t *ldb, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrs_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, trans, n, nrhs, (const void *const *)a,
            lda, (const void *const *)ipiv, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_lapack_dgetrs_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *n, const int64_t *nrhs, const double *const *a, const int64_t *lda,
        const int32_t *const *ipiv, double *const *b, const int64_t *ldb, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrs_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, trans, n, nrhs, (const void *const *)a,
            lda, (const void *const *)ipiv, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_lapack_cgetrs_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *n, const int64_t *nrhs, const void *const *a, const int64_t *lda,
        const int32_t *const *ipiv, void *const *b, const int64_t *ldb, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrs_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, trans, n, nrhs,
            (const void *const *)a, lda, (const void *const *)ipiv, (void *const *)b, ldb, info, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgetrs_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *n, const int64_t *nrhs, const void *const *a, const int64_t *lda,
        const int32_t *const *ipiv, void *const *b, const int64_t *ldb, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrs_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, trans, n, nrhs,
            (const void *const *)a, lda, (const void *const *)ipiv, (void *const *)b, ldb, info, group_count,
            group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgetrs_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t n, int64_t nrhs, const float *a, int64_t lda, int64_t stride_a,
        const int32_t *ipiv, int64_t stride_ipiv, float *b, int64_t ldb, int64_t stride_b, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrs_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, trans, n, nrhs, a, lda, stride_a,
            ipiv, stride_ipiv, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgetrs_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t n, int64_t nrhs, const double *a, int64_t lda, int64_t stride_a,
        const int32_t *ipiv, int64_t stride_ipiv, double *b, int64_t ldb, int64_t stride_b, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrs_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, trans, n, nrhs, a, lda, stride_a,
            ipiv, stride_ipiv, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgetrs_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a,
        const int32_t *ipiv, int64_t stride_ipiv, void *b, int64_t ldb, int64_t stride_b, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrs_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, trans, n, nrhs, a, lda,
            stride_a, ipiv, stride_ipiv, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgetrs_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a,
        const int32_t *ipiv, int64_t stride_ipiv, void *b, int64_t ldb, int64_t stride_b, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrs_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, trans, n, nrhs, a, lda,
            stride_a, ipiv, stride_ipiv, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgetrsnp_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *n, const int64_t *nrhs, const float *const *a, const int64_t *lda,
        float *const *b, const int64_t *ldb, int32_t *info, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrsnp_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, trans, n, nrhs, (const void *const *)a,
            lda, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgetrsnp_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *n, const int64_t *nrhs, const double *const *a, const int64_t *lda,
        double *const *b, const int64_t *ldb, int32_t *info, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrsnp_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, trans, n, nrhs, (const void *const *)a,
            lda, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgetrsnp_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *n, const int64_t *nrhs, const void *const *a, const int64_t *lda,
        void *const *b, const int64_t *ldb, int32_t *info, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrsnp_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, trans, n, nrhs,
            (const void *const *)a, lda, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgetrsnp_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *n, const int64_t *nrhs, const void *const *a, const int64_t *lda,
        void *const *b, const int64_t *ldb, int32_t *info, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrsnp_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, trans, n, nrhs,
            (const void *const *)a, lda, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgetrsnp_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t n, int64_t nrhs, const float *a, int64_t lda, int64_t stride_a, float *b,
        int64_t ldb, int64_t stride_b, int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_getrsnp_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, trans, n, nrhs, a, lda,
            stride_a, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgetrsnp_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t n, int64_t nrhs, const double *a, int64_t lda, int64_t stride_a, double *b,
        int64_t ldb, int64_t stride_b, int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_getrsnp_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, trans, n, nrhs, a, lda,
            stride_a, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgetrsnp_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a, void *b,
        int64_t ldb, int64_t stride_b, int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_getrsnp_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, trans, n, nrhs, a, lda,
            stride_a, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgetrsnp_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a, void *b,
        int64_t ldb, int64_t stride_b, int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_getrsnp_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, trans, n, nrhs, a, lda,
            stride_a, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgetri_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        float *const *a, const int64_t *lda, const int32_t *const *ipiv, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, n, (void *const *)a, lda,
            (const void *const *)ipiv, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgetri_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        double *const *a, const int64_t *lda, const int32_t *const *ipiv, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, n, (void *const *)a, lda,
            (const void *const *)ipiv, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgetri_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        void *const *a, const int64_t *lda, const int32_t *const *ipiv, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, n, (void *const *)a, lda,
            (const void *const *)ipiv, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgetri_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        void *const *a, const int64_t *lda, const int32_t *const *ipiv, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, n, (void *const *)a, lda,
            (const void *const *)ipiv, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgetri_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        float *a, int64_t lda, int64_t stride_a, const int32_t *ipiv, int64_t stride_ipiv, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, n, a, lda, stride_a, ipiv,
            stride_ipiv, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgetri_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        double *a, int64_t lda, int64_t stride_a, const int32_t *ipiv, int64_t stride_ipiv, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, n, a, lda, stride_a, ipiv,
            stride_ipiv, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgetri_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        void *a, int64_t lda, int64_t stride_a, const int32_t *ipiv, int64_t stride_ipiv, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, n, a, lda, stride_a, ipiv,
            stride_ipiv, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgetri_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        void *a, int64_t lda, int64_t stride_a, const int32_t *ipiv, int64_t stride_ipiv, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, n, a, lda, stride_a, ipiv,
            stride_ipiv, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgetrinp_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        float *const *a, const int64_t *lda, int32_t *info, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrinp_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, n, (void *const *)a, lda, info,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgetrinp_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        double *const *a, const int64_t *lda, int32_t *info, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrinp_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, n, (void *const *)a, lda, info,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgetrinp_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        void *const *a, const int64_t *lda, int32_t *info, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrinp_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, n, (void *const *)a, lda, info,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgetrinp_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        void *const *a, const int64_t *lda, int32_t *info, int64_t group_count, const int64_t *group_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrinp_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, n, (void *const *)a, lda, info,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgetrinp_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        float *a, int64_t lda, int64_t stride_a, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrinp_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, n, a, lda, stride_a, info,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgetrinp_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        double *a, int64_t lda, int64_t stride_a, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrinp_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, n, a, lda, stride_a, info,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgetrinp_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        void *a, int64_t lda, int64_t stride_a, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrinp_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, n, a, lda, stride_a,
            info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgetrinp_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        void *a, int64_t lda, int64_t stride_a, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getrinp_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, n, a, lda, stride_a,
            info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgetri_oop_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        const float *const *a, const int64_t *lda, const int32_t *const *ipiv, float *const *ainv,
        const int64_t *ldainv, int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_oop_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, n, (const void *const *)a, lda,
            (const void *const *)ipiv, (void *const *)ainv, ldainv, info, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_lapack_dgetri_oop_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        const double *const *a, const int64_t *lda, const int32_t *const *ipiv, double *const *ainv,
        const int64_t *ldainv, int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_oop_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, n, (const void *const *)a, lda,
            (const void *const *)ipiv, (void *const *)ainv, ldainv, info, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_lapack_cgetri_oop_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        const void *const *a, const int64_t *lda, const int32_t *const *ipiv, void *const *ainv, const int64_t *ldainv,
        int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_getri_oop_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, n, (const void *const *)a,
            lda, (const void *const *)ipiv, (void *const *)ainv, ldainv, info, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_lapack_zgetri_oop_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        const void *const *a, const int64_t *lda, const int32_t *const *ipiv, void *const *ainv, const int64_t *ldainv,
        int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_getri_oop_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, n, (const void *const *)a,
            lda, (const void *const *)ipiv, (void *const *)ainv, ldainv, info, group_count, group_size, deps, n_deps,
            event_out);
}

static inline invar_status invar_lapack_sgetri_oop_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        const float *a, int64_t lda, int64_t stride_a, const int32_t *ipiv, int64_t stride_ipiv, float *ainv,
        int64_t ldainv, int64_t stride_ainv, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_oop_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, n, a, lda, stride_a, ipiv,
            stride_ipiv, ainv, ldainv, stride_ainv, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgetri_oop_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        const double *a, int64_t lda, int64_t stride_a, const int32_t *ipiv, int64_t stride_ipiv, double *ainv,
        int64_t ldainv, int64_t stride_ainv, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_oop_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, n, a, lda, stride_a, ipiv,
            stride_ipiv, ainv, ldainv, stride_ainv, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgetri_oop_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        const void *a, int64_t lda, int64_t stride_a, const int32_t *ipiv, int64_t stride_ipiv, void *ainv,
        int64_t ldainv, int64_t stride_ainv, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_oop_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, n, a, lda, stride_a,
            ipiv, stride_ipiv, ainv, ldainv, stride_ainv, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgetri_oop_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        const void *a, int64_t lda, int64_t stride_a, const int32_t *ipiv, int64_t stride_ipiv, void *ainv,
        int64_t ldainv, int64_t stride_ainv, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_getri_oop_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, n, a, lda, stride_a,
            ipiv, stride_ipiv, ainv, ldainv, stride_ainv, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgesv_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        const int64_t *nrhs, float *const *a, const int64_t *lda, int32_t *const *ipiv, float *const *b,
        const int64_t *ldb, int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_gesv_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, n, nrhs, (void *const *)a, lda,
            (void *const *)ipiv, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgesv_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        const int64_t *nrhs, double *const *a, const int64_t *lda, int32_t *const *ipiv, double *const *b,
        const int64_t *ldb, int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_gesv_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, n, nrhs, (void *const *)a, lda,
            (void *const *)ipiv, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgesv_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        const int64_t *nrhs, void *const *a, const int64_t *lda, int32_t *const *ipiv, void *const *b,
        const int64_t *ldb, int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_gesv_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, n, nrhs, (void *const *)a, lda,
            (void *const *)ipiv, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgesv_batch(invar_queue *queue, invar_layout layout, const int64_t *n,
        const int64_t *nrhs, void *const *a, const int64_t *lda, int32_t *const *ipiv, void *const *b,
        const int64_t *ldb, int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_gesv_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, n, nrhs, (void *const *)a, lda,
            (void *const *)ipiv, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgesv_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        int64_t nrhs, float *a, int64_t lda, int64_t stride_a, int32_t *ipiv, int64_t stride_ipiv, float *b,
        int64_t ldb, int64_t stride_b, int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_gesv_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, n, nrhs, a, lda, stride_a, ipiv,
            stride_ipiv, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgesv_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        int64_t nrhs, double *a, int64_t lda, int64_t stride_a, int32_t *ipiv, int64_t stride_ipiv, double *b,
        int64_t ldb, int64_t stride_b, int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_gesv_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, n, nrhs, a, lda, stride_a, ipiv,
            stride_ipiv, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgesv_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        int64_t nrhs, void *a, int64_t lda, int64_t stride_a, int32_t *ipiv, int64_t stride_ipiv, void *b, int64_t ldb,
        int64_t stride_b, int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_gesv_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, n, nrhs, a, lda, stride_a,
            ipiv, stride_ipiv, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgesv_batch_strided(invar_queue *queue, invar_layout layout, int64_t n,
        int64_t nrhs, void *a, int64_t lda, int64_t stride_a, int32_t *ipiv, int64_t stride_ipiv, void *b, int64_t ldb,
        int64_t stride_b, int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_gesv_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, n, nrhs, a, lda, stride_a,
            ipiv, stride_ipiv, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_spotrf_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, float *const *a, const int64_t *lda, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrf_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, uplo, n, (void *const *)a, lda, info,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dpotrf_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, double *const *a, const int64_t *lda, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrf_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, uplo, n, (void *const *)a, lda, info,
            group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cpotrf_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, void *const *a, const int64_t *lda, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrf_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, uplo, n, (void *const *)a, lda,
            info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zpotrf_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, void *const *a, const int64_t *lda, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrf_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, uplo, n, (void *const *)a, lda,
            info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_spotrf_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, float *a, int64_t lda, int64_t stride_a, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrf_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, uplo, n, a, lda, stride_a, info,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dpotrf_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, double *a, int64_t lda, int64_t stride_a, int32_t *info, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrf_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, uplo, n, a, lda, stride_a, info,
            batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cpotrf_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, void *a, int64_t lda, int64_t stride_a, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrf_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, uplo, n, a, lda, stride_a,
            info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zpotrf_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, void *a, int64_t lda, int64_t stride_a, int32_t *info, int64_t batch_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrf_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, uplo, n, a, lda, stride_a,
            info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_spotrs_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const int64_t *nrhs, const float *const *a, const int64_t *lda, float *const *b,
        const int64_t *ldb, int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrs_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, uplo, n, nrhs, (const void *const *)a,
            lda, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dpotrs_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const int64_t *nrhs, const double *const *a, const int64_t *lda, double *const *b,
        const int64_t *ldb, int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrs_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, uplo, n, nrhs, (const void *const *)a,
            lda, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cpotrs_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const int64_t *nrhs, const void *const *a, const int64_t *lda, void *const *b,
        const int64_t *ldb, int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrs_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, uplo, n, nrhs,
            (const void *const *)a, lda, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zpotrs_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const int64_t *nrhs, const void *const *a, const int64_t *lda, void *const *b,
        const int64_t *ldb, int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrs_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, uplo, n, nrhs,
            (const void *const *)a, lda, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_spotrs_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, int64_t nrhs, const float *a, int64_t lda, int64_t stride_a, float *b, int64_t ldb, int64_t stride_b,
        int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrs_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, uplo, n, nrhs, a, lda, stride_a,
            b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dpotrs_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, int64_t nrhs, const double *a, int64_t lda, int64_t stride_a, double *b, int64_t ldb,
        int64_t stride_b, int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_potrs_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, uplo, n, nrhs, a, lda, stride_a,
            b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cpotrs_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a, void *b, int64_t ldb, int64_t stride_b,
        int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrs_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, uplo, n, nrhs, a, lda,
            stride_a, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zpotrs_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a, void *b, int64_t ldb, int64_t stride_b,
        int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_potrs_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, uplo, n, nrhs, a, lda,
            stride_a, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sposv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const int64_t *nrhs, float *const *a, const int64_t *lda, float *const *b, const int64_t *ldb,
        int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_posv_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, uplo, n, nrhs, (void *const *)a, lda,
            (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dposv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const int64_t *nrhs, double *const *a, const int64_t *lda, double *const *b,
        const int64_t *ldb, int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps,
        int64_t n_deps, invar_event **event_out) {
    return invar_lapack_posv_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, uplo, n, nrhs, (void *const *)a, lda,
            (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cposv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const int64_t *nrhs, void *const *a, const int64_t *lda, void *const *b, const int64_t *ldb,
        int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_posv_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, uplo, n, nrhs, (void *const *)a,
            lda, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zposv_batch(invar_queue *queue, invar_layout layout, const invar_uplo *uplo,
        const int64_t *n, const int64_t *nrhs, void *const *a, const int64_t *lda, void *const *b, const int64_t *ldb,
        int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_posv_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, uplo, n, nrhs, (void *const *)a,
            lda, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sposv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, int64_t nrhs, float *a, int64_t lda, int64_t stride_a, float *b, int64_t ldb, int64_t stride_b,
        int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_posv_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, uplo, n, nrhs, a, lda, stride_a, b,
            ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dposv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, int64_t nrhs, double *a, int64_t lda, int64_t stride_a, double *b, int64_t ldb, int64_t stride_b,
        int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_posv_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, uplo, n, nrhs, a, lda, stride_a, b,
            ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cposv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, int64_t nrhs, void *a, int64_t lda, int64_t stride_a, void *b, int64_t ldb, int64_t stride_b,
        int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_posv_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, uplo, n, nrhs, a, lda,
            stride_a, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zposv_batch_strided(invar_queue *queue, invar_layout layout, invar_uplo uplo,
        int64_t n, int64_t nrhs, void *a, int64_t lda, int64_t stride_a, void *b, int64_t ldb, int64_t stride_b,
        int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_posv_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, uplo, n, nrhs, a, lda,
            stride_a, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgeqrf_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, float *const *a, const int64_t *lda, float *const *tau, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_geqrf_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, m, n, (void *const *)a, lda,
            (void *const *)tau, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgeqrf_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, double *const *a, const int64_t *lda, double *const *tau, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_geqrf_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, m, n, (void *const *)a, lda,
            (void *const *)tau, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgeqrf_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, void *const *a, const int64_t *lda, void *const *tau, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_geqrf_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, m, n, (void *const *)a, lda,
            (void *const *)tau, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgeqrf_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, void *const *a, const int64_t *lda, void *const *tau, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_geqrf_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, m, n, (void *const *)a, lda,
            (void *const *)tau, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgeqrf_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, float *a, int64_t lda, int64_t stride_a, float *tau, int64_t stride_tau, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_geqrf_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, m, n, a, lda, stride_a, tau,
            stride_tau, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgeqrf_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, double *a, int64_t lda, int64_t stride_a, double *tau, int64_t stride_tau, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_geqrf_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, m, n, a, lda, stride_a, tau,
            stride_tau, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgeqrf_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, void *a, int64_t lda, int64_t stride_a, void *tau, int64_t stride_tau, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_geqrf_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, m, n, a, lda, stride_a,
            tau, stride_tau, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgeqrf_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, void *a, int64_t lda, int64_t stride_a, void *tau, int64_t stride_tau, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_geqrf_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, m, n, a, lda, stride_a,
            tau, stride_tau, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sormqr_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const int64_t *k, const float *const *a,
        const int64_t *lda, const float *const *tau, float *const *c, const int64_t *ldc, int32_t *info,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_ormqr_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, side, trans, m, n, k,
            (const void *const *)a, lda, (const void *const *)tau, (void *const *)c, ldc, info, group_count, group_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dormqr_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const int64_t *k, const double *const *a,
        const int64_t *lda, const double *const *tau, double *const *c, const int64_t *ldc, int32_t *info,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_ormqr_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, side, trans, m, n, k,
            (const void *const *)a, lda, (const void *const *)tau, (void *const *)c, ldc, info, group_count, group_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cormqr_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const int64_t *k, const void *const *a,
        const int64_t *lda, const void *const *tau, void *const *c, const int64_t *ldc, int32_t *info,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_ormqr_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, side, trans, m, n, k,
            (const void *const *)a, lda, (const void *const *)tau, (void *const *)c, ldc, info, group_count, group_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zormqr_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const int64_t *k, const void *const *a,
        const int64_t *lda, const void *const *tau, void *const *c, const int64_t *ldc, int32_t *info,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_ormqr_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, side, trans, m, n, k,
            (const void *const *)a, lda, (const void *const *)tau, (void *const *)c, ldc, info, group_count, group_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sormqr_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_transpose trans, int64_t m, int64_t n, int64_t k, const float *a, int64_t lda, int64_t stride_a,
        const float *tau, int64_t stride_tau, float *c, int64_t ldc, int64_t stride_c, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_ormqr_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, side, trans, m, n, k, a, lda,
            stride_a, tau, stride_tau, c, ldc, stride_c, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dormqr_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_transpose trans, int64_t m, int64_t n, int64_t k, const double *a, int64_t lda, int64_t stride_a,
        const double *tau, int64_t stride_tau, double *c, int64_t ldc, int64_t stride_c, int32_t *info,
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_ormqr_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, side, trans, m, n, k, a, lda,
            stride_a, tau, stride_tau, c, ldc, stride_c, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cormqr_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_transpose trans, int64_t m, int64_t n, int64_t k, const void *a, int64_t lda, int64_t stride_a,
        const void *tau, int64_t stride_tau, void *c, int64_t ldc, int64_t stride_c, int32_t *info, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_ormqr_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, side, trans, m, n, k, a,
            lda, stride_a, tau, stride_tau, c, ldc, stride_c, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zormqr_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_transpose trans, int64_t m, int64_t n, int64_t k, const void *a, int64_t lda, int64_t stride_a,
        const void *tau, int64_t stride_tau, void *c, int64_t ldc, int64_t stride_c, int32_t *info, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_ormqr_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, side, trans, m, n, k, a,
            lda, stride_a, tau, stride_tau, c, ldc, stride_c, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cunmqr_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const int64_t *k, const void *const *a,
        const int64_t *lda, const void *const *tau, void *const *c, const int64_t *ldc, int32_t *info,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_unmqr_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, side, trans, m, n, k,
            (const void *const *)a, lda, (const void *const *)tau, (void *const *)c, ldc, info, group_count, group_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zunmqr_batch(invar_queue *queue, invar_layout layout, const invar_side *side,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const int64_t *k, const void *const *a,
        const int64_t *lda, const void *const *tau, void *const *c, const int64_t *ldc, int32_t *info,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_unmqr_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, side, trans, m, n, k,
            (const void *const *)a, lda, (const void *const *)tau, (void *const *)c, ldc, info, group_count, group_size,
            deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cunmqr_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_transpose trans, int64_t m, int64_t n, int64_t k, const void *a, int64_t lda, int64_t stride_a,
        const void *tau, int64_t stride_tau, void *c, int64_t ldc, int64_t stride_c, int32_t *info, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_unmqr_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, side, trans, m, n, k, a,
            lda, stride_a, tau, stride_tau, c, ldc, stride_c, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zunmqr_batch_strided(invar_queue *queue, invar_layout layout, invar_side side,
        invar_transpose trans, int64_t m, int64_t n, int64_t k, const void *a, int64_t lda, int64_t stride_a,
        const void *tau, int64_t stride_tau, void *c, int64_t ldc, int64_t stride_c, int32_t *info, int64_t batch_size,
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_unmqr_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, side, trans, m, n, k, a,
            lda, stride_a, tau, stride_tau, c, ldc, stride_c, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sorgqr_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, const int64_t *k, float *const *a, const int64_t *lda, const float *const *tau, int32_t *info,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_orgqr_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, m, n, k, (void *const *)a, lda,
            (const void *const *)tau, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dorgqr_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, const int64_t *k, double *const *a, const int64_t *lda, const double *const *tau,
        int32_t *info, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_orgqr_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, m, n, k, (void *const *)a, lda,
            (const void *const *)tau, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_corgqr_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, const int64_t *k, void *const *a, const int64_t *lda, const void *const *tau, int32_t *info,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_orgqr_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, m, n, k, (void *const *)a, lda,
            (const void *const *)tau, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zorgqr_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, const int64_t *k, void *const *a, const int64_t *lda, const void *const *tau, int32_t *info,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_orgqr_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, m, n, k, (void *const *)a, lda,
            (const void *const *)tau, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sorgqr_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, int64_t k, float *a, int64_t lda, int64_t stride_a, const float *tau, int64_t stride_tau,
        int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_orgqr_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, m, n, k, a, lda, stride_a, tau,
            stride_tau, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dorgqr_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, int64_t k, double *a, int64_t lda, int64_t stride_a, const double *tau, int64_t stride_tau,
        int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_orgqr_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, m, n, k, a, lda, stride_a, tau,
            stride_tau, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_corgqr_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, int64_t k, void *a, int64_t lda, int64_t stride_a, const void *tau, int64_t stride_tau,
        int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_orgqr_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, m, n, k, a, lda, stride_a,
            tau, stride_tau, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zorgqr_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, int64_t k, void *a, int64_t lda, int64_t stride_a, const void *tau, int64_t stride_tau,
        int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_orgqr_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, m, n, k, a, lda, stride_a,
            tau, stride_tau, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cungqr_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, const int64_t *k, void *const *a, const int64_t *lda, const void *const *tau, int32_t *info,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_ungqr_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, m, n, k, (void *const *)a, lda,
            (const void *const *)tau, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zungqr_batch(invar_queue *queue, invar_layout layout, const int64_t *m,
        const int64_t *n, const int64_t *k, void *const *a, const int64_t *lda, const void *const *tau, int32_t *info,
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_ungqr_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, m, n, k, (void *const *)a, lda,
            (const void *const *)tau, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cungqr_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, int64_t k, void *a, int64_t lda, int64_t stride_a, const void *tau, int64_t stride_tau,
        int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_ungqr_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, m, n, k, a, lda, stride_a,
            tau, stride_tau, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zungqr_batch_strided(invar_queue *queue, invar_layout layout, int64_t m,
        int64_t n, int64_t k, void *a, int64_t lda, int64_t stride_a, const void *tau, int64_t stride_tau,
        int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_ungqr_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, m, n, k, a, lda, stride_a,
            tau, stride_tau, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgels_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const int64_t *nrhs, float *const *a,
        const int64_t *lda, float *const *b, const int64_t *ldb, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_gels_batch(queue, INVAR_F32, INVAR_INDEX_32, layout, trans, m, n, nrhs, (void *const *)a, lda,
            (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgels_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const int64_t *nrhs, double *const *a,
        const int64_t *lda, double *const *b, const int64_t *ldb, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_gels_batch(queue, INVAR_F64, INVAR_INDEX_32, layout, trans, m, n, nrhs, (void *const *)a, lda,
            (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgels_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const int64_t *nrhs, void *const *a,
        const int64_t *lda, void *const *b, const int64_t *ldb, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_gels_batch(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, trans, m, n, nrhs,
            (void *const *)a, lda, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgels_batch(invar_queue *queue, invar_layout layout,
        const invar_transpose *trans, const int64_t *m, const int64_t *n, const int64_t *nrhs, void *const *a,
        const int64_t *lda, void *const *b, const int64_t *ldb, int32_t *info, int64_t group_count,
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {
    return invar_lapack_gels_batch(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, trans, m, n, nrhs,
            (void *const *)a, lda, (void *const *)b, ldb, info, group_count, group_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_sgels_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, int64_t nrhs, float *a, int64_t lda, int64_t stride_a, float *b,
        int64_t ldb, int64_t stride_b, int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_gels_batch_strided(queue, INVAR_F32, INVAR_INDEX_32, layout, trans, m, n, nrhs, a, lda,
            stride_a, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_dgels_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, int64_t nrhs, double *a, int64_t lda, int64_t stride_a, double *b,
        int64_t ldb, int64_t stride_b, int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_gels_batch_strided(queue, INVAR_F64, INVAR_INDEX_32, layout, trans, m, n, nrhs, a, lda,
            stride_a, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_cgels_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, int64_t nrhs, void *a, int64_t lda, int64_t stride_a, void *b,
        int64_t ldb, int64_t stride_b, int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_gels_batch_strided(queue, INVAR_COMPLEX_F32, INVAR_INDEX_32, layout, trans, m, n, nrhs, a, lda,
            stride_a, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

static inline invar_status invar_lapack_zgels_batch_strided(invar_queue *queue, invar_layout layout,
        invar_transpose trans, int64_t m, int64_t n, int64_t nrhs, void *a, int64_t lda, int64_t stride_a, void *b,
        int64_t ldb, int64_t stride_b, int32_t *info, int64_t batch_size, invar_event *const *deps, int64_t n_deps,
        invar_event **event_out) {
    return invar_lapack_gels_batch_strided(queue, INVAR_COMPLEX_F64, INVAR_INDEX_32, layout, trans, m, n, nrhs, a, lda,
            stride_a, b, ldb, stride_b, info, batch_size, deps, n_deps, event_out);
}

#endif
