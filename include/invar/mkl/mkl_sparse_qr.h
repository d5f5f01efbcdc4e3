/* Sparse QR, which Invar passes on to oneMKL. Generated from src/codegen/table; do not edit. */
#ifndef INVAR_MKL_SPARSE_QR_H
#define INVAR_MKL_SPARSE_QR_H

#include "mkl_spblas.h"

#ifdef __cplusplus
extern "C" {
#endif

sparse_status_t mkl_sparse_set_qr_hint(sparse_matrix_t A, sparse_qr_hint_t hint);
sparse_status_t mkl_sparse_qr_reorder(sparse_matrix_t A, struct matrix_descr descr);
sparse_status_t mkl_sparse_s_qr_factorize(sparse_matrix_t A, float *alt_values);
sparse_status_t mkl_sparse_d_qr_factorize(sparse_matrix_t A, double *alt_values);
sparse_status_t mkl_sparse_s_qr(sparse_operation_t operation, sparse_matrix_t A, struct matrix_descr descr, sparse_layout_t layout, MKL_INT columns, float *x, MKL_INT ldx, const float *b, MKL_INT ldb);
sparse_status_t mkl_sparse_d_qr(sparse_operation_t operation, sparse_matrix_t A, struct matrix_descr descr, sparse_layout_t layout, MKL_INT columns, double *x, MKL_INT ldx, const double *b, MKL_INT ldb);
sparse_status_t mkl_sparse_s_qr_solve(sparse_operation_t operation, sparse_matrix_t A, float *alt_values, sparse_layout_t layout, MKL_INT columns, float *x, MKL_INT ldx, const float *b, MKL_INT ldb);
sparse_status_t mkl_sparse_d_qr_solve(sparse_operation_t operation, sparse_matrix_t A, double *alt_values, sparse_layout_t layout, MKL_INT columns, double *x, MKL_INT ldx, const double *b, MKL_INT ldb);
sparse_status_t mkl_sparse_s_qr_qmult(sparse_operation_t operation, sparse_matrix_t A, sparse_layout_t layout, MKL_INT columns, float *x, MKL_INT ldx, const float *b, MKL_INT ldb);
sparse_status_t mkl_sparse_d_qr_qmult(sparse_operation_t operation, sparse_matrix_t A, sparse_layout_t layout, MKL_INT columns, double *x, MKL_INT ldx, const double *b, MKL_INT ldb);
sparse_status_t mkl_sparse_s_qr_rsolve(sparse_operation_t operation, sparse_matrix_t A, sparse_layout_t layout, MKL_INT columns, float *x, MKL_INT ldx, const float *b, MKL_INT ldb);
sparse_status_t mkl_sparse_d_qr_rsolve(sparse_operation_t operation, sparse_matrix_t A, sparse_layout_t layout, MKL_INT columns, double *x, MKL_INT ldx, const double *b, MKL_INT ldb);

#ifdef __cplusplus
}
#endif

#endif
