/* oneMKL's routines for the compact format. Generated from src/codegen/table; do not edit. */
#ifndef INVAR_MKL_COMPACT_H
#define INVAR_MKL_COMPACT_H

#include "mkl_types.h"

#ifdef __cplusplus
extern "C" {
#endif

MKL_COMPACT_PACK mkl_get_format_compact(void);
MKL_INT mkl_sget_size_compact(MKL_INT ld, MKL_INT sd, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_sget_size_compact_64);
MKL_INT64 mkl_sget_size_compact_64(MKL_INT64 ld, MKL_INT64 sd, MKL_COMPACT_PACK format, MKL_INT64 nm);
MKL_INT mkl_dget_size_compact(MKL_INT ld, MKL_INT sd, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_dget_size_compact_64);
MKL_INT64 mkl_dget_size_compact_64(MKL_INT64 ld, MKL_INT64 sd, MKL_COMPACT_PACK format, MKL_INT64 nm);
MKL_INT mkl_cget_size_compact(MKL_INT ld, MKL_INT sd, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_cget_size_compact_64);
MKL_INT64 mkl_cget_size_compact_64(MKL_INT64 ld, MKL_INT64 sd, MKL_COMPACT_PACK format, MKL_INT64 nm);
MKL_INT mkl_zget_size_compact(MKL_INT ld, MKL_INT sd, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_zget_size_compact_64);
MKL_INT64 mkl_zget_size_compact_64(MKL_INT64 ld, MKL_INT64 sd, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_sgepack_compact(MKL_LAYOUT layout, MKL_INT rows, MKL_INT columns, const float *const *a, MKL_INT lda, float *ap, MKL_INT ldap, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_sgepack_compact_64);
void mkl_sgepack_compact_64(MKL_LAYOUT layout, MKL_INT64 rows, MKL_INT64 columns, const float *const *a, MKL_INT64 lda, float *ap, MKL_INT64 ldap, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_dgepack_compact(MKL_LAYOUT layout, MKL_INT rows, MKL_INT columns, const double *const *a, MKL_INT lda, double *ap, MKL_INT ldap, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_dgepack_compact_64);
void mkl_dgepack_compact_64(MKL_LAYOUT layout, MKL_INT64 rows, MKL_INT64 columns, const double *const *a, MKL_INT64 lda, double *ap, MKL_INT64 ldap, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_cgepack_compact(MKL_LAYOUT layout, MKL_INT rows, MKL_INT columns, const mkl_compact_complex_float *const *a, MKL_INT lda, float *ap, MKL_INT ldap, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_cgepack_compact_64);
void mkl_cgepack_compact_64(MKL_LAYOUT layout, MKL_INT64 rows, MKL_INT64 columns, const mkl_compact_complex_float *const *a, MKL_INT64 lda, float *ap, MKL_INT64 ldap, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_zgepack_compact(MKL_LAYOUT layout, MKL_INT rows, MKL_INT columns, const mkl_compact_complex_double *const *a, MKL_INT lda, double *ap, MKL_INT ldap, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_zgepack_compact_64);
void mkl_zgepack_compact_64(MKL_LAYOUT layout, MKL_INT64 rows, MKL_INT64 columns, const mkl_compact_complex_double *const *a, MKL_INT64 lda, double *ap, MKL_INT64 ldap, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_sgeunpack_compact(MKL_LAYOUT layout, MKL_INT rows, MKL_INT columns, float *const *a, MKL_INT lda, const float *ap, MKL_INT ldap, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_sgeunpack_compact_64);
void mkl_sgeunpack_compact_64(MKL_LAYOUT layout, MKL_INT64 rows, MKL_INT64 columns, float *const *a, MKL_INT64 lda, const float *ap, MKL_INT64 ldap, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_dgeunpack_compact(MKL_LAYOUT layout, MKL_INT rows, MKL_INT columns, double *const *a, MKL_INT lda, const double *ap, MKL_INT ldap, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_dgeunpack_compact_64);
void mkl_dgeunpack_compact_64(MKL_LAYOUT layout, MKL_INT64 rows, MKL_INT64 columns, double *const *a, MKL_INT64 lda, const double *ap, MKL_INT64 ldap, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_cgeunpack_compact(MKL_LAYOUT layout, MKL_INT rows, MKL_INT columns, mkl_compact_complex_float *const *a, MKL_INT lda, const float *ap, MKL_INT ldap, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_cgeunpack_compact_64);
void mkl_cgeunpack_compact_64(MKL_LAYOUT layout, MKL_INT64 rows, MKL_INT64 columns, mkl_compact_complex_float *const *a, MKL_INT64 lda, const float *ap, MKL_INT64 ldap, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_zgeunpack_compact(MKL_LAYOUT layout, MKL_INT rows, MKL_INT columns, mkl_compact_complex_double *const *a, MKL_INT lda, const double *ap, MKL_INT ldap, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_zgeunpack_compact_64);
void mkl_zgeunpack_compact_64(MKL_LAYOUT layout, MKL_INT64 rows, MKL_INT64 columns, mkl_compact_complex_double *const *a, MKL_INT64 lda, const double *ap, MKL_INT64 ldap, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_sgemm_compact(MKL_LAYOUT layout, MKL_TRANSPOSE transa, MKL_TRANSPOSE transb, MKL_INT m, MKL_INT n, MKL_INT k, float alpha, const float *a, MKL_INT ldap, const float *b, MKL_INT ldbp, float beta, float *c, MKL_INT ldcp, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_sgemm_compact_64);
void mkl_sgemm_compact_64(MKL_LAYOUT layout, MKL_TRANSPOSE transa, MKL_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, float alpha, const float *a, MKL_INT64 ldap, const float *b, MKL_INT64 ldbp, float beta, float *c, MKL_INT64 ldcp, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_dgemm_compact(MKL_LAYOUT layout, MKL_TRANSPOSE transa, MKL_TRANSPOSE transb, MKL_INT m, MKL_INT n, MKL_INT k, double alpha, const double *a, MKL_INT ldap, const double *b, MKL_INT ldbp, double beta, double *c, MKL_INT ldcp, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_dgemm_compact_64);
void mkl_dgemm_compact_64(MKL_LAYOUT layout, MKL_TRANSPOSE transa, MKL_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, double alpha, const double *a, MKL_INT64 ldap, const double *b, MKL_INT64 ldbp, double beta, double *c, MKL_INT64 ldcp, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_cgemm_compact(MKL_LAYOUT layout, MKL_TRANSPOSE transa, MKL_TRANSPOSE transb, MKL_INT m, MKL_INT n, MKL_INT k, const mkl_compact_complex_float *alpha, const float *a, MKL_INT ldap, const float *b, MKL_INT ldbp, const mkl_compact_complex_float *beta, float *c, MKL_INT ldcp, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_cgemm_compact_64);
void mkl_cgemm_compact_64(MKL_LAYOUT layout, MKL_TRANSPOSE transa, MKL_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, const mkl_compact_complex_float *alpha, const float *a, MKL_INT64 ldap, const float *b, MKL_INT64 ldbp, const mkl_compact_complex_float *beta, float *c, MKL_INT64 ldcp, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_zgemm_compact(MKL_LAYOUT layout, MKL_TRANSPOSE transa, MKL_TRANSPOSE transb, MKL_INT m, MKL_INT n, MKL_INT k, const mkl_compact_complex_double *alpha, const double *a, MKL_INT ldap, const double *b, MKL_INT ldbp, const mkl_compact_complex_double *beta, double *c, MKL_INT ldcp, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_zgemm_compact_64);
void mkl_zgemm_compact_64(MKL_LAYOUT layout, MKL_TRANSPOSE transa, MKL_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, const mkl_compact_complex_double *alpha, const double *a, MKL_INT64 ldap, const double *b, MKL_INT64 ldbp, const mkl_compact_complex_double *beta, double *c, MKL_INT64 ldcp, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_strsm_compact(MKL_LAYOUT layout, MKL_SIDE side, MKL_UPLO uplo, MKL_TRANSPOSE transa, MKL_DIAG diag, MKL_INT m, MKL_INT n, float alpha, const float *a, MKL_INT ldap, float *b, MKL_INT ldbp, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_strsm_compact_64);
void mkl_strsm_compact_64(MKL_LAYOUT layout, MKL_SIDE side, MKL_UPLO uplo, MKL_TRANSPOSE transa, MKL_DIAG diag, MKL_INT64 m, MKL_INT64 n, float alpha, const float *a, MKL_INT64 ldap, float *b, MKL_INT64 ldbp, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_dtrsm_compact(MKL_LAYOUT layout, MKL_SIDE side, MKL_UPLO uplo, MKL_TRANSPOSE transa, MKL_DIAG diag, MKL_INT m, MKL_INT n, double alpha, const double *a, MKL_INT ldap, double *b, MKL_INT ldbp, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_dtrsm_compact_64);
void mkl_dtrsm_compact_64(MKL_LAYOUT layout, MKL_SIDE side, MKL_UPLO uplo, MKL_TRANSPOSE transa, MKL_DIAG diag, MKL_INT64 m, MKL_INT64 n, double alpha, const double *a, MKL_INT64 ldap, double *b, MKL_INT64 ldbp, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_ctrsm_compact(MKL_LAYOUT layout, MKL_SIDE side, MKL_UPLO uplo, MKL_TRANSPOSE transa, MKL_DIAG diag, MKL_INT m, MKL_INT n, const mkl_compact_complex_float *alpha, const float *a, MKL_INT ldap, float *b, MKL_INT ldbp, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_ctrsm_compact_64);
void mkl_ctrsm_compact_64(MKL_LAYOUT layout, MKL_SIDE side, MKL_UPLO uplo, MKL_TRANSPOSE transa, MKL_DIAG diag, MKL_INT64 m, MKL_INT64 n, const mkl_compact_complex_float *alpha, const float *a, MKL_INT64 ldap, float *b, MKL_INT64 ldbp, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_ztrsm_compact(MKL_LAYOUT layout, MKL_SIDE side, MKL_UPLO uplo, MKL_TRANSPOSE transa, MKL_DIAG diag, MKL_INT m, MKL_INT n, const mkl_compact_complex_double *alpha, const double *a, MKL_INT ldap, double *b, MKL_INT ldbp, MKL_COMPACT_PACK format, MKL_INT nm) INVAR_MKL_WIDE(mkl_ztrsm_compact_64);
void mkl_ztrsm_compact_64(MKL_LAYOUT layout, MKL_SIDE side, MKL_UPLO uplo, MKL_TRANSPOSE transa, MKL_DIAG diag, MKL_INT64 m, MKL_INT64 n, const mkl_compact_complex_double *alpha, const double *a, MKL_INT64 ldap, double *b, MKL_INT64 ldbp, MKL_COMPACT_PACK format, MKL_INT64 nm);
void mkl_sgetrfnp_compact(MKL_LAYOUT layout, MKL_INT m, MKL_INT n, float *ap, MKL_INT ldap, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_dgetrfnp_compact(MKL_LAYOUT layout, MKL_INT m, MKL_INT n, double *ap, MKL_INT ldap, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_cgetrfnp_compact(MKL_LAYOUT layout, MKL_INT m, MKL_INT n, float *ap, MKL_INT ldap, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_zgetrfnp_compact(MKL_LAYOUT layout, MKL_INT m, MKL_INT n, double *ap, MKL_INT ldap, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_sgetrinp_compact(MKL_LAYOUT layout, MKL_INT n, float *ap, MKL_INT ldap, float *work, MKL_INT lwork, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_dgetrinp_compact(MKL_LAYOUT layout, MKL_INT n, double *ap, MKL_INT ldap, double *work, MKL_INT lwork, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_cgetrinp_compact(MKL_LAYOUT layout, MKL_INT n, float *ap, MKL_INT ldap, float *work, MKL_INT lwork, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_zgetrinp_compact(MKL_LAYOUT layout, MKL_INT n, double *ap, MKL_INT ldap, double *work, MKL_INT lwork, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_spotrf_compact(MKL_LAYOUT layout, MKL_UPLO uplo, MKL_INT n, float *ap, MKL_INT ldap, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_dpotrf_compact(MKL_LAYOUT layout, MKL_UPLO uplo, MKL_INT n, double *ap, MKL_INT ldap, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_cpotrf_compact(MKL_LAYOUT layout, MKL_UPLO uplo, MKL_INT n, float *ap, MKL_INT ldap, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_zpotrf_compact(MKL_LAYOUT layout, MKL_UPLO uplo, MKL_INT n, double *ap, MKL_INT ldap, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_sgeqrf_compact(MKL_LAYOUT layout, MKL_INT m, MKL_INT n, float *ap, MKL_INT ldap, float *taup, float *work, MKL_INT lwork, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_dgeqrf_compact(MKL_LAYOUT layout, MKL_INT m, MKL_INT n, double *ap, MKL_INT ldap, double *taup, double *work, MKL_INT lwork, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_cgeqrf_compact(MKL_LAYOUT layout, MKL_INT m, MKL_INT n, float *ap, MKL_INT ldap, float *taup, float *work, MKL_INT lwork, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);
void mkl_zgeqrf_compact(MKL_LAYOUT layout, MKL_INT m, MKL_INT n, double *ap, MKL_INT ldap, double *taup, double *work, MKL_INT lwork, MKL_INT *info, MKL_COMPACT_PACK format, MKL_INT nm);

#ifdef __cplusplus
}
#endif

#endif
