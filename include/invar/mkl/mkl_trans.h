/* oneMKL's C names for matrix copies. Generated from src/codegen/table; do not edit. */
#ifndef INVAR_MKL_TRANS_H
#define INVAR_MKL_TRANS_H

#include "mkl_trans_names.h"

#ifdef __cplusplus
extern "C" {
#endif

void MKL_Somatcopy_batch(char layout, const char *trans, const size_t *m, const size_t *n, const float *alpha, const float **a, const size_t *lda, float **b, const size_t *ldb, size_t group_count, const size_t *group_size);
void MKL_Domatcopy_batch(char layout, const char *trans, const size_t *m, const size_t *n, const double *alpha, const double **a, const size_t *lda, double **b, const size_t *ldb, size_t group_count, const size_t *group_size);
void MKL_Comatcopy_batch(char layout, const char *trans, const size_t *m, const size_t *n, const MKL_Complex8 *alpha, const MKL_Complex8 **a, const size_t *lda, MKL_Complex8 **b, const size_t *ldb, size_t group_count, const size_t *group_size);
void MKL_Zomatcopy_batch(char layout, const char *trans, const size_t *m, const size_t *n, const MKL_Complex16 *alpha, const MKL_Complex16 **a, const size_t *lda, MKL_Complex16 **b, const size_t *ldb, size_t group_count, const size_t *group_size);
void MKL_Somatcopy_batch_strided(char layout, char trans, size_t m, size_t n, float alpha, const float *a, size_t lda, size_t stride_a, float *b, size_t ldb, size_t stride_b, size_t batch_size);
void MKL_Domatcopy_batch_strided(char layout, char trans, size_t m, size_t n, double alpha, const double *a, size_t lda, size_t stride_a, double *b, size_t ldb, size_t stride_b, size_t batch_size);
void MKL_Comatcopy_batch_strided(char layout, char trans, size_t m, size_t n, MKL_Complex8 alpha, const MKL_Complex8 *a, size_t lda, size_t stride_a, MKL_Complex8 *b, size_t ldb, size_t stride_b, size_t batch_size);
void MKL_Zomatcopy_batch_strided(char layout, char trans, size_t m, size_t n, MKL_Complex16 alpha, const MKL_Complex16 *a, size_t lda, size_t stride_a, MKL_Complex16 *b, size_t ldb, size_t stride_b, size_t batch_size);
void MKL_Simatcopy_batch(char layout, const char *trans, const size_t *m, const size_t *n, const float *alpha, float **a, const size_t *lda, const size_t *ldb, size_t group_count, const size_t *group_size);
void MKL_Dimatcopy_batch(char layout, const char *trans, const size_t *m, const size_t *n, const double *alpha, double **a, const size_t *lda, const size_t *ldb, size_t group_count, const size_t *group_size);
void MKL_Cimatcopy_batch(char layout, const char *trans, const size_t *m, const size_t *n, const MKL_Complex8 *alpha, MKL_Complex8 **a, const size_t *lda, const size_t *ldb, size_t group_count, const size_t *group_size);
void MKL_Zimatcopy_batch(char layout, const char *trans, const size_t *m, const size_t *n, const MKL_Complex16 *alpha, MKL_Complex16 **a, const size_t *lda, const size_t *ldb, size_t group_count, const size_t *group_size);
void MKL_Simatcopy_batch_strided(char layout, char trans, size_t m, size_t n, float alpha, float *a, size_t lda, size_t ldb, size_t stride_a, size_t batch_size);
void MKL_Dimatcopy_batch_strided(char layout, char trans, size_t m, size_t n, double alpha, double *a, size_t lda, size_t ldb, size_t stride_a, size_t batch_size);
void MKL_Cimatcopy_batch_strided(char layout, char trans, size_t m, size_t n, MKL_Complex8 alpha, MKL_Complex8 *a, size_t lda, size_t ldb, size_t stride_a, size_t batch_size);
void MKL_Zimatcopy_batch_strided(char layout, char trans, size_t m, size_t n, MKL_Complex16 alpha, MKL_Complex16 *a, size_t lda, size_t ldb, size_t stride_a, size_t batch_size);
void MKL_Somatadd_batch_strided(char layout, char transa, char transb, size_t m, size_t n, float alpha, const float *a, size_t lda, size_t stride_a, float beta, const float *b, size_t ldb, size_t stride_b, float *c, size_t ldc, size_t stride_c, size_t batch_size);
void MKL_Domatadd_batch_strided(char layout, char transa, char transb, size_t m, size_t n, double alpha, const double *a, size_t lda, size_t stride_a, double beta, const double *b, size_t ldb, size_t stride_b, double *c, size_t ldc, size_t stride_c, size_t batch_size);
void MKL_Comatadd_batch_strided(char layout, char transa, char transb, size_t m, size_t n, MKL_Complex8 alpha, const MKL_Complex8 *a, size_t lda, size_t stride_a, MKL_Complex8 beta, const MKL_Complex8 *b, size_t ldb, size_t stride_b, MKL_Complex8 *c, size_t ldc, size_t stride_c, size_t batch_size);
void MKL_Zomatadd_batch_strided(char layout, char transa, char transb, size_t m, size_t n, MKL_Complex16 alpha, const MKL_Complex16 *a, size_t lda, size_t stride_a, MKL_Complex16 beta, const MKL_Complex16 *b, size_t ldb, size_t stride_b, MKL_Complex16 *c, size_t ldc, size_t stride_c, size_t batch_size);
void MKL_Somatcopy(char layout, char trans, size_t m, size_t n, float alpha, const float *a, size_t lda, float *b, size_t ldb);
void MKL_Domatcopy(char layout, char trans, size_t m, size_t n, double alpha, const double *a, size_t lda, double *b, size_t ldb);
void MKL_Comatcopy(char layout, char trans, size_t m, size_t n, MKL_Complex8 alpha, const MKL_Complex8 *a, size_t lda, MKL_Complex8 *b, size_t ldb);
void MKL_Zomatcopy(char layout, char trans, size_t m, size_t n, MKL_Complex16 alpha, const MKL_Complex16 *a, size_t lda, MKL_Complex16 *b, size_t ldb);
void MKL_Somatcopy2(char layout, char trans, size_t m, size_t n, float alpha, const float *a, size_t lda, size_t stridea, float *b, size_t ldb, size_t strideb);
void MKL_Domatcopy2(char layout, char trans, size_t m, size_t n, double alpha, const double *a, size_t lda, size_t stridea, double *b, size_t ldb, size_t strideb);
void MKL_Comatcopy2(char layout, char trans, size_t m, size_t n, MKL_Complex8 alpha, const MKL_Complex8 *a, size_t lda, size_t stridea, MKL_Complex8 *b, size_t ldb, size_t strideb);
void MKL_Zomatcopy2(char layout, char trans, size_t m, size_t n, MKL_Complex16 alpha, const MKL_Complex16 *a, size_t lda, size_t stridea, MKL_Complex16 *b, size_t ldb, size_t strideb);
void MKL_Simatcopy(char layout, char trans, size_t m, size_t n, float alpha, float *a, size_t lda, size_t ldb);
void MKL_Dimatcopy(char layout, char trans, size_t m, size_t n, double alpha, double *a, size_t lda, size_t ldb);
void MKL_Cimatcopy(char layout, char trans, size_t m, size_t n, MKL_Complex8 alpha, MKL_Complex8 *a, size_t lda, size_t ldb);
void MKL_Zimatcopy(char layout, char trans, size_t m, size_t n, MKL_Complex16 alpha, MKL_Complex16 *a, size_t lda, size_t ldb);
void MKL_Somatadd(char layout, char transa, char transb, size_t m, size_t n, float alpha, const float *a, size_t lda, float beta, const float *b, size_t ldb, float *c, size_t ldc);
void MKL_Domatadd(char layout, char transa, char transb, size_t m, size_t n, double alpha, const double *a, size_t lda, double beta, const double *b, size_t ldb, double *c, size_t ldc);
void MKL_Comatadd(char layout, char transa, char transb, size_t m, size_t n, MKL_Complex8 alpha, const MKL_Complex8 *a, size_t lda, MKL_Complex8 beta, const MKL_Complex8 *b, size_t ldb, MKL_Complex8 *c, size_t ldc);
void MKL_Zomatadd(char layout, char transa, char transb, size_t m, size_t n, MKL_Complex16 alpha, const MKL_Complex16 *a, size_t lda, MKL_Complex16 beta, const MKL_Complex16 *b, size_t ldb, MKL_Complex16 *c, size_t ldc);

#ifdef __cplusplus
}
#endif

#endif
