/* Typed names for batched BLAS: invar_blas_dgemm_batch, invar_blas_dgemm_batch_strided and so on, for s, d, c and z.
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
    }

INVAR_TYPED_BLAS_(s, INVAR_F32, float, float, &)
INVAR_TYPED_BLAS_(d, INVAR_F64, double, double, &)
INVAR_TYPED_BLAS_(c, INVAR_COMPLEX_F32, void, const void *, )
INVAR_TYPED_BLAS_(z, INVAR_COMPLEX_F64, void, const void *, )

#undef INVAR_TYPED_BLAS_

#endif
