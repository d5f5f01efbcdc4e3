/* Typed names for batched BLAS: invar_blas_dgemm_batch, invar_blas_dtrsm_batch_strided and so on, for s, d, c and z.
 *
 * They take the arguments of the untyped call, without the data type. As in CBLAS, a real strided call takes its
 * scalars by value, and complex data is passed as void, so that any complex type will do. */
#ifndef INVAR_BLAS_H
#define INVAR_BLAS_H

#include "../invar.h"

/* ADDRESS turns a parameter of type SCALAR into a pointer to the scalar. */
#define INVAR_TYPED_BLAS_(LETTER, DTYPE, ELEMENT, SCALAR, ADDRESS)                                                     \
    static inline invar_status invar_blas_##LETTER##gemm_batch(                                                        \
        invar_queue *queue, invar_layout layout, const invar_transpose *transa, const invar_transpose *transb,         \
        const int64_t *m, const int64_t *n, const int64_t *k, const ELEMENT *alpha, const ELEMENT *const *a,           \
        const int64_t *lda, const ELEMENT *const *b, const int64_t *ldb, const ELEMENT *beta, ELEMENT *const *c,       \
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,  \
        invar_event **event_out) {                                                                                     \
        return invar_blas_gemm_batch(queue, DTYPE, layout, transa, transb, m, n, k, alpha, (const void *const *)a,     \
                                     lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count,       \
                                     group_size, deps, n_deps, event_out);                                             \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##gemm_batch_strided(                                                \
        invar_queue *queue, invar_layout layout, invar_transpose transa, invar_transpose transb, int64_t m, int64_t n, \
        int64_t k, SCALAR alpha, const ELEMENT *a, int64_t lda, int64_t stride_a, const ELEMENT *b, int64_t ldb,       \
        int64_t stride_b, SCALAR beta, ELEMENT *c, int64_t ldc, int64_t stride_c, int64_t batch_size,                  \
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {                                           \
        return invar_blas_gemm_batch_strided(queue, DTYPE, layout, transa, transb, m, n, k, ADDRESS alpha, a, lda,     \
                                             stride_a, b, ldb, stride_b, ADDRESS beta, c, ldc, stride_c, batch_size,   \
                                             deps, n_deps, event_out);                                                 \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##trsm_batch(                                                        \
        invar_queue *queue, invar_layout layout, const invar_side *side, const invar_uplo *uplo,                       \
        const invar_transpose *trans, const invar_diag *diag, const int64_t *m, const int64_t *n,                      \
        const ELEMENT *alpha, const ELEMENT *const *a, const int64_t *lda, ELEMENT *const *b, const int64_t *ldb,      \
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,                      \
        invar_event **event_out) {                                                                                     \
        return invar_blas_trsm_batch(queue, DTYPE, layout, side, uplo, trans, diag, m, n, alpha,                       \
            (const void *const *)a, lda, (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);     \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##trsm_batch_strided(                                                \
        invar_queue *queue, invar_layout layout, invar_side side, invar_uplo uplo, invar_transpose trans,              \
        invar_diag diag, int64_t m, int64_t n, SCALAR alpha, const ELEMENT *a, int64_t lda, int64_t stride_a,          \
        ELEMENT *b, int64_t ldb, int64_t stride_b, int64_t batch_size, invar_event *const *deps, int64_t n_deps,       \
        invar_event **event_out) {                                                                                     \
        return invar_blas_trsm_batch_strided(queue, DTYPE, layout, side, uplo, trans, diag, m, n, ADDRESS alpha, a,    \
            lda, stride_a, b, ldb, stride_b, batch_size, deps, n_deps, event_out);                                     \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##syrk_batch(                                                        \
        invar_queue *queue, invar_layout layout, const invar_uplo *uplo, const invar_transpose *trans,                 \
        const int64_t *n, const int64_t *k, const ELEMENT *alpha, const ELEMENT *const *a, const int64_t *lda,         \
        const ELEMENT *beta, ELEMENT *const *c, const int64_t *ldc, int64_t group_count, const int64_t *group_size,    \
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {                                           \
        return invar_blas_syrk_batch(queue, DTYPE, layout, uplo, trans, n, k, alpha, (const void *const *)a, lda,      \
            beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);                            \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##syrk_batch_strided(                                                \
        invar_queue *queue, invar_layout layout, invar_uplo uplo, invar_transpose trans, int64_t n, int64_t k,         \
        SCALAR alpha, const ELEMENT *a, int64_t lda, int64_t stride_a, SCALAR beta, ELEMENT *c, int64_t ldc,           \
        int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {     \
        return invar_blas_syrk_batch_strided(queue, DTYPE, layout, uplo, trans, n, k, ADDRESS alpha, a, lda,           \
            stride_a, ADDRESS beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);                            \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##gemv_batch(                                                        \
        invar_queue *queue, invar_layout layout, const invar_transpose *trans, const int64_t *m, const int64_t *n,     \
        const ELEMENT *alpha, const ELEMENT *const *a, const int64_t *lda, const ELEMENT *const *x,                    \
        const int64_t *incx, const ELEMENT *beta, ELEMENT *const *y, const int64_t *incy, int64_t group_count,         \
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {                \
        return invar_blas_gemv_batch(queue, DTYPE, layout, trans, m, n, alpha, (const void *const *)a, lda,            \
            (const void *const *)x, incx, beta, (void *const *)y, incy, group_count, group_size, deps, n_deps,         \
            event_out);                                                                                                \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##gemv_batch_strided(                                                \
        invar_queue *queue, invar_layout layout, invar_transpose trans, int64_t m, int64_t n, SCALAR alpha,            \
        const ELEMENT *a, int64_t lda, int64_t stride_a, const ELEMENT *x, int64_t incx, int64_t stride_x,             \
        SCALAR beta, ELEMENT *y, int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps,         \
        int64_t n_deps, invar_event **event_out) {                                                                     \
        return invar_blas_gemv_batch_strided(queue, DTYPE, layout, trans, m, n, ADDRESS alpha, a, lda, stride_a, x,    \
            incx, stride_x, ADDRESS beta, y, incy, stride_y, batch_size, deps, n_deps, event_out);                     \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##dgmm_batch(                                                        \
        invar_queue *queue, invar_layout layout, const invar_side *side, const int64_t *m, const int64_t *n,           \
        const ELEMENT *const *a, const int64_t *lda, const ELEMENT *const *x, const int64_t *incx, ELEMENT *const *c,  \
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,  \
        invar_event **event_out) {                                                                                     \
        return invar_blas_dgmm_batch(queue, DTYPE, layout, side, m, n, (const void *const *)a, lda,                    \
            (const void *const *)x, incx, (void *const *)c, ldc, group_count, group_size, deps, n_deps, event_out);    \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##dgmm_batch_strided(                                                \
        invar_queue *queue, invar_layout layout, invar_side side, int64_t m, int64_t n, const ELEMENT *a,              \
        int64_t lda, int64_t stride_a, const ELEMENT *x, int64_t incx, int64_t stride_x, ELEMENT *c, int64_t ldc,      \
        int64_t stride_c, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {     \
        return invar_blas_dgmm_batch_strided(queue, DTYPE, layout, side, m, n, a, lda, stride_a, x, incx, stride_x,    \
            c, ldc, stride_c, batch_size, deps, n_deps, event_out);                                                    \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##axpy_batch(                                                        \
        invar_queue *queue, const int64_t *n, const ELEMENT *alpha, const ELEMENT *const *x, const int64_t *incx,      \
        ELEMENT *const *y, const int64_t *incy, int64_t group_count, const int64_t *group_size,                        \
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {                                           \
        return invar_blas_axpy_batch(queue, DTYPE, n, alpha, (const void *const *)x, incx, (void *const *)y, incy,     \
            group_count, group_size, deps, n_deps, event_out);                                                         \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##axpy_batch_strided(                                                \
        invar_queue *queue, int64_t n, SCALAR alpha, const ELEMENT *x, int64_t incx, int64_t stride_x, ELEMENT *y,     \
        int64_t incy, int64_t stride_y, int64_t batch_size, invar_event *const *deps, int64_t n_deps,                  \
        invar_event **event_out) {                                                                                     \
        return invar_blas_axpy_batch_strided(queue, DTYPE, n, ADDRESS alpha, x, incx, stride_x, y, incy, stride_y,     \
            batch_size, deps, n_deps, event_out);                                                                      \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##copy_batch(                                                        \
        invar_queue *queue, const int64_t *n, const ELEMENT *const *x, const int64_t *incx, ELEMENT *const *y,         \
        const int64_t *incy, int64_t group_count, const int64_t *group_size, invar_event *const *deps,                 \
        int64_t n_deps, invar_event **event_out) {                                                                     \
        return invar_blas_copy_batch(queue, DTYPE, n, (const void *const *)x, incx, (void *const *)y, incy,            \
            group_count, group_size, deps, n_deps, event_out);                                                         \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##copy_batch_strided(                                                \
        invar_queue *queue, int64_t n, const ELEMENT *x, int64_t incx, int64_t stride_x, ELEMENT *y, int64_t incy,     \
        int64_t stride_y, int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {     \
        return invar_blas_copy_batch_strided(queue, DTYPE, n, x, incx, stride_x, y, incy, stride_y, batch_size, deps,  \
            n_deps, event_out);                                                                                        \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##omatcopy_batch(                                                    \
        invar_queue *queue, invar_layout layout, const invar_transpose *trans, const int64_t *m, const int64_t *n,     \
        const ELEMENT *alpha, const ELEMENT *const *a, const int64_t *lda, ELEMENT *const *b, const int64_t *ldb,      \
        int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,                      \
        invar_event **event_out) {                                                                                     \
        return invar_blas_omatcopy_batch(queue, DTYPE, layout, trans, m, n, alpha, (const void *const *)a, lda,        \
            (void *const *)b, ldb, group_count, group_size, deps, n_deps, event_out);                                  \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##omatcopy_batch_strided(                                            \
        invar_queue *queue, invar_layout layout, invar_transpose trans, int64_t m, int64_t n, SCALAR alpha,            \
        const ELEMENT *a, int64_t lda, int64_t stride_a, ELEMENT *b, int64_t ldb, int64_t stride_b,                    \
        int64_t batch_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {                       \
        return invar_blas_omatcopy_batch_strided(queue, DTYPE, layout, trans, m, n, ADDRESS alpha, a, lda, stride_a,   \
            b, ldb, stride_b, batch_size, deps, n_deps, event_out);                                                    \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##imatcopy_batch(                                                    \
        invar_queue *queue, invar_layout layout, const invar_transpose *trans, const int64_t *m, const int64_t *n,     \
        const ELEMENT *alpha, ELEMENT *const *a, const int64_t *lda, const int64_t *ldb, int64_t group_count,          \
        const int64_t *group_size, invar_event *const *deps, int64_t n_deps, invar_event **event_out) {                \
        return invar_blas_imatcopy_batch(queue, DTYPE, layout, trans, m, n, alpha, (void *const *)a, lda, ldb,         \
            group_count, group_size, deps, n_deps, event_out);                                                         \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##imatcopy_batch_strided(                                            \
        invar_queue *queue, invar_layout layout, invar_transpose trans, int64_t m, int64_t n, SCALAR alpha,            \
        ELEMENT *a, int64_t lda, int64_t ldb, int64_t stride_a, int64_t batch_size, invar_event *const *deps,          \
        int64_t n_deps, invar_event **event_out) {                                                                     \
        return invar_blas_imatcopy_batch_strided(queue, DTYPE, layout, trans, m, n, ADDRESS alpha, a, lda, ldb,        \
            stride_a, batch_size, deps, n_deps, event_out);                                                            \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##omatadd_batch_strided(                                             \
        invar_queue *queue, invar_layout layout, invar_transpose transa, invar_transpose transb, int64_t m,            \
        int64_t n, SCALAR alpha, const ELEMENT *a, int64_t lda, int64_t stride_a, SCALAR beta, const ELEMENT *b,       \
        int64_t ldb, int64_t stride_b, ELEMENT *c, int64_t ldc, int64_t stride_c, int64_t batch_size,                  \
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {                                           \
        return invar_blas_omatadd_batch_strided(queue, DTYPE, layout, transa, transb, m, n, ADDRESS alpha, a, lda,     \
            stride_a, ADDRESS beta, b, ldb, stride_b, c, ldc, stride_c, batch_size, deps, n_deps, event_out);          \
    }

#define INVAR_TYPED_COMPLEX_BLAS_(LETTER, DTYPE, ELEMENT, SCALAR, ADDRESS)                                             \
    INVAR_TYPED_BLAS_(LETTER, DTYPE, ELEMENT, SCALAR, ADDRESS)                                                         \
    static inline invar_status invar_blas_##LETTER##gemm3m_batch(                                                      \
        invar_queue *queue, invar_layout layout, const invar_transpose *transa, const invar_transpose *transb,         \
        const int64_t *m, const int64_t *n, const int64_t *k, const ELEMENT *alpha, const ELEMENT *const *a,           \
        const int64_t *lda, const ELEMENT *const *b, const int64_t *ldb, const ELEMENT *beta, ELEMENT *const *c,       \
        const int64_t *ldc, int64_t group_count, const int64_t *group_size, invar_event *const *deps, int64_t n_deps,  \
        invar_event **event_out) {                                                                                     \
        return invar_blas_gemm3m_batch(queue, DTYPE, layout, transa, transb, m, n, k, alpha, (const void *const *)a,   \
            lda, (const void *const *)b, ldb, beta, (void *const *)c, ldc, group_count, group_size, deps, n_deps,      \
            event_out);                                                                                                \
    }                                                                                                                  \
    static inline invar_status invar_blas_##LETTER##gemm3m_batch_strided(                                              \
        invar_queue *queue, invar_layout layout, invar_transpose transa, invar_transpose transb, int64_t m,            \
        int64_t n, int64_t k, SCALAR alpha, const ELEMENT *a, int64_t lda, int64_t stride_a, const ELEMENT *b,         \
        int64_t ldb, int64_t stride_b, SCALAR beta, ELEMENT *c, int64_t ldc, int64_t stride_c, int64_t batch_size,     \
        invar_event *const *deps, int64_t n_deps, invar_event **event_out) {                                           \
        return invar_blas_gemm3m_batch_strided(queue, DTYPE, layout, transa, transb, m, n, k, ADDRESS alpha, a, lda,   \
            stride_a, b, ldb, stride_b, ADDRESS beta, c, ldc, stride_c, batch_size, deps, n_deps, event_out);          \
    }

INVAR_TYPED_BLAS_(s, INVAR_F32, float, float, &)
INVAR_TYPED_BLAS_(d, INVAR_F64, double, double, &)
INVAR_TYPED_COMPLEX_BLAS_(c, INVAR_COMPLEX_F32, void, const void *, )
INVAR_TYPED_COMPLEX_BLAS_(z, INVAR_COMPLEX_F64, void, const void *, )

#undef INVAR_TYPED_BLAS_
#undef INVAR_TYPED_COMPLEX_BLAS_

#endif
