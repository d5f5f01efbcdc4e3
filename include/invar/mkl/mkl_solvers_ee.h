/* The sparse eigensolvers, which Invar passes on to oneMKL. Generated from src/codegen/table; do not edit. */
#ifndef INVAR_MKL_SOLVERS_EE_H
#define INVAR_MKL_SOLVERS_EE_H

#include "mkl_spblas.h"

#ifdef __cplusplus
extern "C" {
#endif

sparse_status_t mkl_sparse_s_ev(char *which, MKL_INT *pm, sparse_matrix_t A, struct matrix_descr descrA, MKL_INT k0, MKL_INT *k, float *E, float *X, float *res);
sparse_status_t mkl_sparse_d_ev(char *which, MKL_INT *pm, sparse_matrix_t A, struct matrix_descr descrA, MKL_INT k0, MKL_INT *k, double *E, double *X, double *res);
sparse_status_t mkl_sparse_s_gv(char *which, MKL_INT *pm, sparse_matrix_t A, struct matrix_descr descrA, sparse_matrix_t B, struct matrix_descr descrB, MKL_INT k0, MKL_INT *k, float *E, float *X, float *res);
sparse_status_t mkl_sparse_d_gv(char *which, MKL_INT *pm, sparse_matrix_t A, struct matrix_descr descrA, sparse_matrix_t B, struct matrix_descr descrB, MKL_INT k0, MKL_INT *k, double *E, double *X, double *res);
sparse_status_t mkl_sparse_s_svd(char *whichE, char *whichV, MKL_INT *pm, sparse_matrix_t A, struct matrix_descr descrA, MKL_INT k0, MKL_INT *k, float *E, float *XL, float *XR, float *res);
sparse_status_t mkl_sparse_d_svd(char *whichE, char *whichV, MKL_INT *pm, sparse_matrix_t A, struct matrix_descr descrA, MKL_INT k0, MKL_INT *k, double *E, double *XL, double *XR, double *res);

/* It takes no handle, so it is oneMKL's own. That of libinvar_rt returns SPARSE_STATUS_NOT_SUPPORTED. */
sparse_status_t mkl_sparse_ee_init(MKL_INT *pm);

#ifdef __cplusplus
}
#endif

#endif
