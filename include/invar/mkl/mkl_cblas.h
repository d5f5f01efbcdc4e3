/* oneMKL's C names for batched BLAS. Generated from src/codegen/table; do not edit. */
#ifndef INVAR_MKL_CBLAS_H
#define INVAR_MKL_CBLAS_H

#include "mkl_types.h"

#ifdef __cplusplus
extern "C" {
#endif

void cblas_sgemm_batch(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE *transa, const CBLAS_TRANSPOSE *transb, const MKL_INT *m, const MKL_INT *n, const MKL_INT *k, const float *alpha, const float **a, const MKL_INT *lda, const float **b, const MKL_INT *ldb, const float *beta, float **c, const MKL_INT *ldc, MKL_INT group_count, const MKL_INT *group_size);
void cblas_sgemm_batch_64(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE *transa, const CBLAS_TRANSPOSE *transb, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *k, const float *alpha, const float **a, const MKL_INT64 *lda, const float **b, const MKL_INT64 *ldb, const float *beta, float **c, const MKL_INT64 *ldc, MKL_INT64 group_count, const MKL_INT64 *group_size);
void cblas_dgemm_batch(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE *transa, const CBLAS_TRANSPOSE *transb, const MKL_INT *m, const MKL_INT *n, const MKL_INT *k, const double *alpha, const double **a, const MKL_INT *lda, const double **b, const MKL_INT *ldb, const double *beta, double **c, const MKL_INT *ldc, MKL_INT group_count, const MKL_INT *group_size);
void cblas_dgemm_batch_64(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE *transa, const CBLAS_TRANSPOSE *transb, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *k, const double *alpha, const double **a, const MKL_INT64 *lda, const double **b, const MKL_INT64 *ldb, const double *beta, double **c, const MKL_INT64 *ldc, MKL_INT64 group_count, const MKL_INT64 *group_size);
void cblas_cgemm_batch(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE *transa, const CBLAS_TRANSPOSE *transb, const MKL_INT *m, const MKL_INT *n, const MKL_INT *k, const void *alpha, const void **a, const MKL_INT *lda, const void **b, const MKL_INT *ldb, const void *beta, void **c, const MKL_INT *ldc, MKL_INT group_count, const MKL_INT *group_size);
void cblas_cgemm_batch_64(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE *transa, const CBLAS_TRANSPOSE *transb, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *k, const void *alpha, const void **a, const MKL_INT64 *lda, const void **b, const MKL_INT64 *ldb, const void *beta, void **c, const MKL_INT64 *ldc, MKL_INT64 group_count, const MKL_INT64 *group_size);
void cblas_zgemm_batch(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE *transa, const CBLAS_TRANSPOSE *transb, const MKL_INT *m, const MKL_INT *n, const MKL_INT *k, const void *alpha, const void **a, const MKL_INT *lda, const void **b, const MKL_INT *ldb, const void *beta, void **c, const MKL_INT *ldc, MKL_INT group_count, const MKL_INT *group_size);
void cblas_zgemm_batch_64(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE *transa, const CBLAS_TRANSPOSE *transb, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *k, const void *alpha, const void **a, const MKL_INT64 *lda, const void **b, const MKL_INT64 *ldb, const void *beta, void **c, const MKL_INT64 *ldc, MKL_INT64 group_count, const MKL_INT64 *group_size);
void cblas_sgemm_batch_strided(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT m, MKL_INT n, MKL_INT k, float alpha, const float *a, MKL_INT lda, MKL_INT stride_a, const float *b, MKL_INT ldb, MKL_INT stride_b, float beta, float *c, MKL_INT ldc, MKL_INT stride_c, MKL_INT batch_size);
void cblas_sgemm_batch_strided_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, float alpha, const float *a, MKL_INT64 lda, MKL_INT64 stride_a, const float *b, MKL_INT64 ldb, MKL_INT64 stride_b, float beta, float *c, MKL_INT64 ldc, MKL_INT64 stride_c, MKL_INT64 batch_size);
void cblas_dgemm_batch_strided(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT m, MKL_INT n, MKL_INT k, double alpha, const double *a, MKL_INT lda, MKL_INT stride_a, const double *b, MKL_INT ldb, MKL_INT stride_b, double beta, double *c, MKL_INT ldc, MKL_INT stride_c, MKL_INT batch_size);
void cblas_dgemm_batch_strided_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, double alpha, const double *a, MKL_INT64 lda, MKL_INT64 stride_a, const double *b, MKL_INT64 ldb, MKL_INT64 stride_b, double beta, double *c, MKL_INT64 ldc, MKL_INT64 stride_c, MKL_INT64 batch_size);
void cblas_cgemm_batch_strided(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT m, MKL_INT n, MKL_INT k, const void *alpha, const void *a, MKL_INT lda, MKL_INT stride_a, const void *b, MKL_INT ldb, MKL_INT stride_b, const void *beta, void *c, MKL_INT ldc, MKL_INT stride_c, MKL_INT batch_size);
void cblas_cgemm_batch_strided_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, MKL_INT64 stride_a, const void *b, MKL_INT64 ldb, MKL_INT64 stride_b, const void *beta, void *c, MKL_INT64 ldc, MKL_INT64 stride_c, MKL_INT64 batch_size);
void cblas_zgemm_batch_strided(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT m, MKL_INT n, MKL_INT k, const void *alpha, const void *a, MKL_INT lda, MKL_INT stride_a, const void *b, MKL_INT ldb, MKL_INT stride_b, const void *beta, void *c, MKL_INT ldc, MKL_INT stride_c, MKL_INT batch_size);
void cblas_zgemm_batch_strided_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, MKL_INT64 stride_a, const void *b, MKL_INT64 ldb, MKL_INT64 stride_b, const void *beta, void *c, MKL_INT64 ldc, MKL_INT64 stride_c, MKL_INT64 batch_size);

#ifdef __cplusplus
}
#endif

#endif
