/* The dense routines' _64 names. Generated from src/codegen/dense.rs; do not edit.
 *
 * Integers go on as they came. On these little-endian machines a routine that reads 32 bits finds the low half. */
#include "rt.h"

#define SYSTEM(wide, name) static system_routine system_##wide = {.symbol = name}
#define CALL(wide) ((__typeof__(wide) *)system_##wide.address)
/* A 32-bit index leaves the rest of its register undefined. */
#define INDEX(wide, result) (system_##wide.is_wide ? (MKL_UINT64)(result) : (unsigned)(result))

SYSTEM(cblas_sasum_64, "cblas_sasum");
float cblas_sasum_64(MKL_INT64 n, const float *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_sasum_64", system_cblas_sasum_64, n, 0, incx) ? CALL(cblas_sasum_64)(n, x, incx) : 0; }

SYSTEM(cblas_dasum_64, "cblas_dasum");
double cblas_dasum_64(MKL_INT64 n, const double *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_dasum_64", system_cblas_dasum_64, n, 0, incx) ? CALL(cblas_dasum_64)(n, x, incx) : 0; }

SYSTEM(cblas_scasum_64, "cblas_scasum");
float cblas_scasum_64(MKL_INT64 n, const void *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_scasum_64", system_cblas_scasum_64, n, 0, incx) ? CALL(cblas_scasum_64)(n, x, incx) : 0; }

SYSTEM(cblas_dzasum_64, "cblas_dzasum");
double cblas_dzasum_64(MKL_INT64 n, const void *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_dzasum_64", system_cblas_dzasum_64, n, 0, incx) ? CALL(cblas_dzasum_64)(n, x, incx) : 0; }

SYSTEM(cblas_snrm2_64, "cblas_snrm2");
float cblas_snrm2_64(MKL_INT64 n, const float *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_snrm2_64", system_cblas_snrm2_64, n, 0, incx) ? CALL(cblas_snrm2_64)(n, x, incx) : 0; }

SYSTEM(cblas_dnrm2_64, "cblas_dnrm2");
double cblas_dnrm2_64(MKL_INT64 n, const double *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_dnrm2_64", system_cblas_dnrm2_64, n, 0, incx) ? CALL(cblas_dnrm2_64)(n, x, incx) : 0; }

SYSTEM(cblas_scnrm2_64, "cblas_scnrm2");
float cblas_scnrm2_64(MKL_INT64 n, const void *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_scnrm2_64", system_cblas_scnrm2_64, n, 0, incx) ? CALL(cblas_scnrm2_64)(n, x, incx) : 0; }

SYSTEM(cblas_dznrm2_64, "cblas_dznrm2");
double cblas_dznrm2_64(MKL_INT64 n, const void *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_dznrm2_64", system_cblas_dznrm2_64, n, 0, incx) ? CALL(cblas_dznrm2_64)(n, x, incx) : 0; }

SYSTEM(cblas_sdot_64, "cblas_sdot");
float cblas_sdot_64(MKL_INT64 n, const float *x, MKL_INT64 incx, const float *y, MKL_INT64 incy) { return CAN_FORWARD("cblas_sdot_64", system_cblas_sdot_64, n, 0, incx, 0, incy) ? CALL(cblas_sdot_64)(n, x, incx, y, incy) : 0; }

SYSTEM(cblas_ddot_64, "cblas_ddot");
double cblas_ddot_64(MKL_INT64 n, const double *x, MKL_INT64 incx, const double *y, MKL_INT64 incy) { return CAN_FORWARD("cblas_ddot_64", system_cblas_ddot_64, n, 0, incx, 0, incy) ? CALL(cblas_ddot_64)(n, x, incx, y, incy) : 0; }

SYSTEM(cblas_sdsdot_64, "cblas_sdsdot");
float cblas_sdsdot_64(MKL_INT64 n, float alpha, const float *x, MKL_INT64 incx, const float *y, MKL_INT64 incy) { return CAN_FORWARD("cblas_sdsdot_64", system_cblas_sdsdot_64, n, 0, 0, incx, 0, incy) ? CALL(cblas_sdsdot_64)(n, alpha, x, incx, y, incy) : 0; }

SYSTEM(cblas_dsdot_64, "cblas_dsdot");
double cblas_dsdot_64(MKL_INT64 n, const float *x, MKL_INT64 incx, const float *y, MKL_INT64 incy) { return CAN_FORWARD("cblas_dsdot_64", system_cblas_dsdot_64, n, 0, incx, 0, incy) ? CALL(cblas_dsdot_64)(n, x, incx, y, incy) : 0; }

SYSTEM(cblas_cdotc_sub_64, "cblas_cdotc_sub");
void cblas_cdotc_sub_64(MKL_INT64 n, const void *x, MKL_INT64 incx, const void *y, MKL_INT64 incy, void *result) { if (CAN_FORWARD("cblas_cdotc_sub_64", system_cblas_cdotc_sub_64, n, 0, incx, 0, incy, 0)) CALL(cblas_cdotc_sub_64)(n, x, incx, y, incy, result); }

SYSTEM(cblas_zdotc_sub_64, "cblas_zdotc_sub");
void cblas_zdotc_sub_64(MKL_INT64 n, const void *x, MKL_INT64 incx, const void *y, MKL_INT64 incy, void *result) { if (CAN_FORWARD("cblas_zdotc_sub_64", system_cblas_zdotc_sub_64, n, 0, incx, 0, incy, 0)) CALL(cblas_zdotc_sub_64)(n, x, incx, y, incy, result); }

SYSTEM(cblas_cdotu_sub_64, "cblas_cdotu_sub");
void cblas_cdotu_sub_64(MKL_INT64 n, const void *x, MKL_INT64 incx, const void *y, MKL_INT64 incy, void *result) { if (CAN_FORWARD("cblas_cdotu_sub_64", system_cblas_cdotu_sub_64, n, 0, incx, 0, incy, 0)) CALL(cblas_cdotu_sub_64)(n, x, incx, y, incy, result); }

SYSTEM(cblas_zdotu_sub_64, "cblas_zdotu_sub");
void cblas_zdotu_sub_64(MKL_INT64 n, const void *x, MKL_INT64 incx, const void *y, MKL_INT64 incy, void *result) { if (CAN_FORWARD("cblas_zdotu_sub_64", system_cblas_zdotu_sub_64, n, 0, incx, 0, incy, 0)) CALL(cblas_zdotu_sub_64)(n, x, incx, y, incy, result); }

SYSTEM(cblas_isamax_64, "cblas_isamax");
MKL_UINT64 cblas_isamax_64(MKL_INT64 n, const float *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_isamax_64", system_cblas_isamax_64, n, 0, incx) ? INDEX(cblas_isamax_64, CALL(cblas_isamax_64)(n, x, incx)) : 0; }

SYSTEM(cblas_idamax_64, "cblas_idamax");
MKL_UINT64 cblas_idamax_64(MKL_INT64 n, const double *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_idamax_64", system_cblas_idamax_64, n, 0, incx) ? INDEX(cblas_idamax_64, CALL(cblas_idamax_64)(n, x, incx)) : 0; }

SYSTEM(cblas_icamax_64, "cblas_icamax");
MKL_UINT64 cblas_icamax_64(MKL_INT64 n, const void *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_icamax_64", system_cblas_icamax_64, n, 0, incx) ? INDEX(cblas_icamax_64, CALL(cblas_icamax_64)(n, x, incx)) : 0; }

SYSTEM(cblas_izamax_64, "cblas_izamax");
MKL_UINT64 cblas_izamax_64(MKL_INT64 n, const void *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_izamax_64", system_cblas_izamax_64, n, 0, incx) ? INDEX(cblas_izamax_64, CALL(cblas_izamax_64)(n, x, incx)) : 0; }

SYSTEM(cblas_isamin_64, "cblas_isamin");
MKL_UINT64 cblas_isamin_64(MKL_INT64 n, const float *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_isamin_64", system_cblas_isamin_64, n, 0, incx) ? INDEX(cblas_isamin_64, CALL(cblas_isamin_64)(n, x, incx)) : 0; }

SYSTEM(cblas_idamin_64, "cblas_idamin");
MKL_UINT64 cblas_idamin_64(MKL_INT64 n, const double *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_idamin_64", system_cblas_idamin_64, n, 0, incx) ? INDEX(cblas_idamin_64, CALL(cblas_idamin_64)(n, x, incx)) : 0; }

SYSTEM(cblas_icamin_64, "cblas_icamin");
MKL_UINT64 cblas_icamin_64(MKL_INT64 n, const void *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_icamin_64", system_cblas_icamin_64, n, 0, incx) ? INDEX(cblas_icamin_64, CALL(cblas_icamin_64)(n, x, incx)) : 0; }

SYSTEM(cblas_izamin_64, "cblas_izamin");
MKL_UINT64 cblas_izamin_64(MKL_INT64 n, const void *x, MKL_INT64 incx) { return CAN_FORWARD("cblas_izamin_64", system_cblas_izamin_64, n, 0, incx) ? INDEX(cblas_izamin_64, CALL(cblas_izamin_64)(n, x, incx)) : 0; }

SYSTEM(cblas_saxpy_64, "cblas_saxpy");
void cblas_saxpy_64(MKL_INT64 n, float alpha, const float *x, MKL_INT64 incx, float *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_saxpy_64", system_cblas_saxpy_64, n, 0, 0, incx, 0, incy)) CALL(cblas_saxpy_64)(n, alpha, x, incx, y, incy); }

SYSTEM(cblas_daxpy_64, "cblas_daxpy");
void cblas_daxpy_64(MKL_INT64 n, double alpha, const double *x, MKL_INT64 incx, double *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_daxpy_64", system_cblas_daxpy_64, n, 0, 0, incx, 0, incy)) CALL(cblas_daxpy_64)(n, alpha, x, incx, y, incy); }

SYSTEM(cblas_caxpy_64, "cblas_caxpy");
void cblas_caxpy_64(MKL_INT64 n, const void *alpha, const void *x, MKL_INT64 incx, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_caxpy_64", system_cblas_caxpy_64, n, 0, 0, incx, 0, incy)) CALL(cblas_caxpy_64)(n, alpha, x, incx, y, incy); }

SYSTEM(cblas_zaxpy_64, "cblas_zaxpy");
void cblas_zaxpy_64(MKL_INT64 n, const void *alpha, const void *x, MKL_INT64 incx, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_zaxpy_64", system_cblas_zaxpy_64, n, 0, 0, incx, 0, incy)) CALL(cblas_zaxpy_64)(n, alpha, x, incx, y, incy); }

SYSTEM(cblas_saxpby_64, "cblas_saxpby");
void cblas_saxpby_64(MKL_INT64 n, float alpha, const float *x, MKL_INT64 incx, float beta, float *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_saxpby_64", system_cblas_saxpby_64, n, 0, 0, incx, 0, 0, incy)) CALL(cblas_saxpby_64)(n, alpha, x, incx, beta, y, incy); }

SYSTEM(cblas_daxpby_64, "cblas_daxpby");
void cblas_daxpby_64(MKL_INT64 n, double alpha, const double *x, MKL_INT64 incx, double beta, double *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_daxpby_64", system_cblas_daxpby_64, n, 0, 0, incx, 0, 0, incy)) CALL(cblas_daxpby_64)(n, alpha, x, incx, beta, y, incy); }

SYSTEM(cblas_caxpby_64, "cblas_caxpby");
void cblas_caxpby_64(MKL_INT64 n, const void *alpha, const void *x, MKL_INT64 incx, const void *beta, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_caxpby_64", system_cblas_caxpby_64, n, 0, 0, incx, 0, 0, incy)) CALL(cblas_caxpby_64)(n, alpha, x, incx, beta, y, incy); }

SYSTEM(cblas_zaxpby_64, "cblas_zaxpby");
void cblas_zaxpby_64(MKL_INT64 n, const void *alpha, const void *x, MKL_INT64 incx, const void *beta, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_zaxpby_64", system_cblas_zaxpby_64, n, 0, 0, incx, 0, 0, incy)) CALL(cblas_zaxpby_64)(n, alpha, x, incx, beta, y, incy); }

SYSTEM(cblas_scopy_64, "cblas_scopy");
void cblas_scopy_64(MKL_INT64 n, const float *x, MKL_INT64 incx, float *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_scopy_64", system_cblas_scopy_64, n, 0, incx, 0, incy)) CALL(cblas_scopy_64)(n, x, incx, y, incy); }

SYSTEM(cblas_dcopy_64, "cblas_dcopy");
void cblas_dcopy_64(MKL_INT64 n, const double *x, MKL_INT64 incx, double *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_dcopy_64", system_cblas_dcopy_64, n, 0, incx, 0, incy)) CALL(cblas_dcopy_64)(n, x, incx, y, incy); }

SYSTEM(cblas_ccopy_64, "cblas_ccopy");
void cblas_ccopy_64(MKL_INT64 n, const void *x, MKL_INT64 incx, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_ccopy_64", system_cblas_ccopy_64, n, 0, incx, 0, incy)) CALL(cblas_ccopy_64)(n, x, incx, y, incy); }

SYSTEM(cblas_zcopy_64, "cblas_zcopy");
void cblas_zcopy_64(MKL_INT64 n, const void *x, MKL_INT64 incx, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_zcopy_64", system_cblas_zcopy_64, n, 0, incx, 0, incy)) CALL(cblas_zcopy_64)(n, x, incx, y, incy); }

SYSTEM(cblas_sswap_64, "cblas_sswap");
void cblas_sswap_64(MKL_INT64 n, float *x, MKL_INT64 incx, float *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_sswap_64", system_cblas_sswap_64, n, 0, incx, 0, incy)) CALL(cblas_sswap_64)(n, x, incx, y, incy); }

SYSTEM(cblas_dswap_64, "cblas_dswap");
void cblas_dswap_64(MKL_INT64 n, double *x, MKL_INT64 incx, double *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_dswap_64", system_cblas_dswap_64, n, 0, incx, 0, incy)) CALL(cblas_dswap_64)(n, x, incx, y, incy); }

SYSTEM(cblas_cswap_64, "cblas_cswap");
void cblas_cswap_64(MKL_INT64 n, void *x, MKL_INT64 incx, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_cswap_64", system_cblas_cswap_64, n, 0, incx, 0, incy)) CALL(cblas_cswap_64)(n, x, incx, y, incy); }

SYSTEM(cblas_zswap_64, "cblas_zswap");
void cblas_zswap_64(MKL_INT64 n, void *x, MKL_INT64 incx, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_zswap_64", system_cblas_zswap_64, n, 0, incx, 0, incy)) CALL(cblas_zswap_64)(n, x, incx, y, incy); }

SYSTEM(cblas_sscal_64, "cblas_sscal");
void cblas_sscal_64(MKL_INT64 n, float alpha, float *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_sscal_64", system_cblas_sscal_64, n, 0, 0, incx)) CALL(cblas_sscal_64)(n, alpha, x, incx); }

SYSTEM(cblas_dscal_64, "cblas_dscal");
void cblas_dscal_64(MKL_INT64 n, double alpha, double *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_dscal_64", system_cblas_dscal_64, n, 0, 0, incx)) CALL(cblas_dscal_64)(n, alpha, x, incx); }

SYSTEM(cblas_cscal_64, "cblas_cscal");
void cblas_cscal_64(MKL_INT64 n, const void *alpha, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_cscal_64", system_cblas_cscal_64, n, 0, 0, incx)) CALL(cblas_cscal_64)(n, alpha, x, incx); }

SYSTEM(cblas_zscal_64, "cblas_zscal");
void cblas_zscal_64(MKL_INT64 n, const void *alpha, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_zscal_64", system_cblas_zscal_64, n, 0, 0, incx)) CALL(cblas_zscal_64)(n, alpha, x, incx); }

SYSTEM(cblas_csscal_64, "cblas_csscal");
void cblas_csscal_64(MKL_INT64 n, float alpha, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_csscal_64", system_cblas_csscal_64, n, 0, 0, incx)) CALL(cblas_csscal_64)(n, alpha, x, incx); }

SYSTEM(cblas_zdscal_64, "cblas_zdscal");
void cblas_zdscal_64(MKL_INT64 n, double alpha, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_zdscal_64", system_cblas_zdscal_64, n, 0, 0, incx)) CALL(cblas_zdscal_64)(n, alpha, x, incx); }

SYSTEM(cblas_srot_64, "cblas_srot");
void cblas_srot_64(MKL_INT64 n, float *x, MKL_INT64 incx, float *y, MKL_INT64 incy, float cosine, float sine) { if (CAN_FORWARD("cblas_srot_64", system_cblas_srot_64, n, 0, incx, 0, incy, 0, 0)) CALL(cblas_srot_64)(n, x, incx, y, incy, cosine, sine); }

SYSTEM(cblas_drot_64, "cblas_drot");
void cblas_drot_64(MKL_INT64 n, double *x, MKL_INT64 incx, double *y, MKL_INT64 incy, double cosine, double sine) { if (CAN_FORWARD("cblas_drot_64", system_cblas_drot_64, n, 0, incx, 0, incy, 0, 0)) CALL(cblas_drot_64)(n, x, incx, y, incy, cosine, sine); }

SYSTEM(cblas_csrot_64, "cblas_csrot");
void cblas_csrot_64(MKL_INT64 n, void *x, MKL_INT64 incx, void *y, MKL_INT64 incy, float cosine, float sine) { if (CAN_FORWARD("cblas_csrot_64", system_cblas_csrot_64, n, 0, incx, 0, incy, 0, 0)) CALL(cblas_csrot_64)(n, x, incx, y, incy, cosine, sine); }

SYSTEM(cblas_zdrot_64, "cblas_zdrot");
void cblas_zdrot_64(MKL_INT64 n, void *x, MKL_INT64 incx, void *y, MKL_INT64 incy, double cosine, double sine) { if (CAN_FORWARD("cblas_zdrot_64", system_cblas_zdrot_64, n, 0, incx, 0, incy, 0, 0)) CALL(cblas_zdrot_64)(n, x, incx, y, incy, cosine, sine); }

SYSTEM(cblas_srotm_64, "cblas_srotm");
void cblas_srotm_64(MKL_INT64 n, float *x, MKL_INT64 incx, float *y, MKL_INT64 incy, const float *p) { if (CAN_FORWARD("cblas_srotm_64", system_cblas_srotm_64, n, 0, incx, 0, incy, 0)) CALL(cblas_srotm_64)(n, x, incx, y, incy, p); }

SYSTEM(cblas_drotm_64, "cblas_drotm");
void cblas_drotm_64(MKL_INT64 n, double *x, MKL_INT64 incx, double *y, MKL_INT64 incy, const double *p) { if (CAN_FORWARD("cblas_drotm_64", system_cblas_drotm_64, n, 0, incx, 0, incy, 0)) CALL(cblas_drotm_64)(n, x, incx, y, incy, p); }

SYSTEM(cblas_sgemv_64, "cblas_sgemv");
void cblas_sgemv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, MKL_INT64 m, MKL_INT64 n, float alpha, const float *a, MKL_INT64 lda, const float *x, MKL_INT64 incx, float beta, float *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_sgemv_64", system_cblas_sgemv_64, 0, 0, m, n, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_sgemv_64)(layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_dgemv_64, "cblas_dgemv");
void cblas_dgemv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, MKL_INT64 m, MKL_INT64 n, double alpha, const double *a, MKL_INT64 lda, const double *x, MKL_INT64 incx, double beta, double *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_dgemv_64", system_cblas_dgemv_64, 0, 0, m, n, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_dgemv_64)(layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_cgemv_64, "cblas_cgemv");
void cblas_cgemv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *a, MKL_INT64 lda, const void *x, MKL_INT64 incx, const void *beta, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_cgemv_64", system_cblas_cgemv_64, 0, 0, m, n, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_cgemv_64)(layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_zgemv_64, "cblas_zgemv");
void cblas_zgemv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *a, MKL_INT64 lda, const void *x, MKL_INT64 incx, const void *beta, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_zgemv_64", system_cblas_zgemv_64, 0, 0, m, n, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_zgemv_64)(layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_sgbmv_64, "cblas_sgbmv");
void cblas_sgbmv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, MKL_INT64 m, MKL_INT64 n, MKL_INT64 kl, MKL_INT64 ku, float alpha, const float *a, MKL_INT64 lda, const float *x, MKL_INT64 incx, float beta, float *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_sgbmv_64", system_cblas_sgbmv_64, 0, 0, m, n, kl, ku, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_sgbmv_64)(layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_dgbmv_64, "cblas_dgbmv");
void cblas_dgbmv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, MKL_INT64 m, MKL_INT64 n, MKL_INT64 kl, MKL_INT64 ku, double alpha, const double *a, MKL_INT64 lda, const double *x, MKL_INT64 incx, double beta, double *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_dgbmv_64", system_cblas_dgbmv_64, 0, 0, m, n, kl, ku, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_dgbmv_64)(layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_cgbmv_64, "cblas_cgbmv");
void cblas_cgbmv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, MKL_INT64 m, MKL_INT64 n, MKL_INT64 kl, MKL_INT64 ku, const void *alpha, const void *a, MKL_INT64 lda, const void *x, MKL_INT64 incx, const void *beta, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_cgbmv_64", system_cblas_cgbmv_64, 0, 0, m, n, kl, ku, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_cgbmv_64)(layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_zgbmv_64, "cblas_zgbmv");
void cblas_zgbmv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, MKL_INT64 m, MKL_INT64 n, MKL_INT64 kl, MKL_INT64 ku, const void *alpha, const void *a, MKL_INT64 lda, const void *x, MKL_INT64 incx, const void *beta, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_zgbmv_64", system_cblas_zgbmv_64, 0, 0, m, n, kl, ku, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_zgbmv_64)(layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_ssymv_64, "cblas_ssymv");
void cblas_ssymv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, float alpha, const float *a, MKL_INT64 lda, const float *x, MKL_INT64 incx, float beta, float *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_ssymv_64", system_cblas_ssymv_64, 0, 0, n, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_ssymv_64)(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_dsymv_64, "cblas_dsymv");
void cblas_dsymv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, double alpha, const double *a, MKL_INT64 lda, const double *x, MKL_INT64 incx, double beta, double *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_dsymv_64", system_cblas_dsymv_64, 0, 0, n, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_dsymv_64)(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_chemv_64, "cblas_chemv");
void cblas_chemv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, const void *alpha, const void *a, MKL_INT64 lda, const void *x, MKL_INT64 incx, const void *beta, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_chemv_64", system_cblas_chemv_64, 0, 0, n, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_chemv_64)(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_zhemv_64, "cblas_zhemv");
void cblas_zhemv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, const void *alpha, const void *a, MKL_INT64 lda, const void *x, MKL_INT64 incx, const void *beta, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_zhemv_64", system_cblas_zhemv_64, 0, 0, n, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_zhemv_64)(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_ssbmv_64, "cblas_ssbmv");
void cblas_ssbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, MKL_INT64 k, float alpha, const float *a, MKL_INT64 lda, const float *x, MKL_INT64 incx, float beta, float *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_ssbmv_64", system_cblas_ssbmv_64, 0, 0, n, k, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_ssbmv_64)(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_dsbmv_64, "cblas_dsbmv");
void cblas_dsbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, MKL_INT64 k, double alpha, const double *a, MKL_INT64 lda, const double *x, MKL_INT64 incx, double beta, double *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_dsbmv_64", system_cblas_dsbmv_64, 0, 0, n, k, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_dsbmv_64)(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_chbmv_64, "cblas_chbmv");
void cblas_chbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, const void *x, MKL_INT64 incx, const void *beta, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_chbmv_64", system_cblas_chbmv_64, 0, 0, n, k, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_chbmv_64)(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_zhbmv_64, "cblas_zhbmv");
void cblas_zhbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, const void *x, MKL_INT64 incx, const void *beta, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_zhbmv_64", system_cblas_zhbmv_64, 0, 0, n, k, 0, 0, lda, 0, incx, 0, 0, incy)) CALL(cblas_zhbmv_64)(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy); }

SYSTEM(cblas_sspmv_64, "cblas_sspmv");
void cblas_sspmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, float alpha, const float *ap, const float *x, MKL_INT64 incx, float beta, float *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_sspmv_64", system_cblas_sspmv_64, 0, 0, n, 0, 0, 0, incx, 0, 0, incy)) CALL(cblas_sspmv_64)(layout, uplo, n, alpha, ap, x, incx, beta, y, incy); }

SYSTEM(cblas_dspmv_64, "cblas_dspmv");
void cblas_dspmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, double alpha, const double *ap, const double *x, MKL_INT64 incx, double beta, double *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_dspmv_64", system_cblas_dspmv_64, 0, 0, n, 0, 0, 0, incx, 0, 0, incy)) CALL(cblas_dspmv_64)(layout, uplo, n, alpha, ap, x, incx, beta, y, incy); }

SYSTEM(cblas_chpmv_64, "cblas_chpmv");
void cblas_chpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, const void *alpha, const void *ap, const void *x, MKL_INT64 incx, const void *beta, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_chpmv_64", system_cblas_chpmv_64, 0, 0, n, 0, 0, 0, incx, 0, 0, incy)) CALL(cblas_chpmv_64)(layout, uplo, n, alpha, ap, x, incx, beta, y, incy); }

SYSTEM(cblas_zhpmv_64, "cblas_zhpmv");
void cblas_zhpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, const void *alpha, const void *ap, const void *x, MKL_INT64 incx, const void *beta, void *y, MKL_INT64 incy) { if (CAN_FORWARD("cblas_zhpmv_64", system_cblas_zhpmv_64, 0, 0, n, 0, 0, 0, incx, 0, 0, incy)) CALL(cblas_zhpmv_64)(layout, uplo, n, alpha, ap, x, incx, beta, y, incy); }

SYSTEM(cblas_strmv_64, "cblas_strmv");
void cblas_strmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const float *a, MKL_INT64 lda, float *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_strmv_64", system_cblas_strmv_64, 0, 0, 0, 0, n, 0, lda, 0, incx)) CALL(cblas_strmv_64)(layout, uplo, trans, diag, n, a, lda, x, incx); }

SYSTEM(cblas_dtrmv_64, "cblas_dtrmv");
void cblas_dtrmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const double *a, MKL_INT64 lda, double *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_dtrmv_64", system_cblas_dtrmv_64, 0, 0, 0, 0, n, 0, lda, 0, incx)) CALL(cblas_dtrmv_64)(layout, uplo, trans, diag, n, a, lda, x, incx); }

SYSTEM(cblas_ctrmv_64, "cblas_ctrmv");
void cblas_ctrmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const void *a, MKL_INT64 lda, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_ctrmv_64", system_cblas_ctrmv_64, 0, 0, 0, 0, n, 0, lda, 0, incx)) CALL(cblas_ctrmv_64)(layout, uplo, trans, diag, n, a, lda, x, incx); }

SYSTEM(cblas_ztrmv_64, "cblas_ztrmv");
void cblas_ztrmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const void *a, MKL_INT64 lda, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_ztrmv_64", system_cblas_ztrmv_64, 0, 0, 0, 0, n, 0, lda, 0, incx)) CALL(cblas_ztrmv_64)(layout, uplo, trans, diag, n, a, lda, x, incx); }

SYSTEM(cblas_strsv_64, "cblas_strsv");
void cblas_strsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const float *a, MKL_INT64 lda, float *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_strsv_64", system_cblas_strsv_64, 0, 0, 0, 0, n, 0, lda, 0, incx)) CALL(cblas_strsv_64)(layout, uplo, trans, diag, n, a, lda, x, incx); }

SYSTEM(cblas_dtrsv_64, "cblas_dtrsv");
void cblas_dtrsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const double *a, MKL_INT64 lda, double *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_dtrsv_64", system_cblas_dtrsv_64, 0, 0, 0, 0, n, 0, lda, 0, incx)) CALL(cblas_dtrsv_64)(layout, uplo, trans, diag, n, a, lda, x, incx); }

SYSTEM(cblas_ctrsv_64, "cblas_ctrsv");
void cblas_ctrsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const void *a, MKL_INT64 lda, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_ctrsv_64", system_cblas_ctrsv_64, 0, 0, 0, 0, n, 0, lda, 0, incx)) CALL(cblas_ctrsv_64)(layout, uplo, trans, diag, n, a, lda, x, incx); }

SYSTEM(cblas_ztrsv_64, "cblas_ztrsv");
void cblas_ztrsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const void *a, MKL_INT64 lda, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_ztrsv_64", system_cblas_ztrsv_64, 0, 0, 0, 0, n, 0, lda, 0, incx)) CALL(cblas_ztrsv_64)(layout, uplo, trans, diag, n, a, lda, x, incx); }

SYSTEM(cblas_stbmv_64, "cblas_stbmv");
void cblas_stbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, MKL_INT64 k, const float *a, MKL_INT64 lda, float *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_stbmv_64", system_cblas_stbmv_64, 0, 0, 0, 0, n, k, 0, lda, 0, incx)) CALL(cblas_stbmv_64)(layout, uplo, trans, diag, n, k, a, lda, x, incx); }

SYSTEM(cblas_dtbmv_64, "cblas_dtbmv");
void cblas_dtbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, MKL_INT64 k, const double *a, MKL_INT64 lda, double *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_dtbmv_64", system_cblas_dtbmv_64, 0, 0, 0, 0, n, k, 0, lda, 0, incx)) CALL(cblas_dtbmv_64)(layout, uplo, trans, diag, n, k, a, lda, x, incx); }

SYSTEM(cblas_ctbmv_64, "cblas_ctbmv");
void cblas_ctbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, MKL_INT64 k, const void *a, MKL_INT64 lda, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_ctbmv_64", system_cblas_ctbmv_64, 0, 0, 0, 0, n, k, 0, lda, 0, incx)) CALL(cblas_ctbmv_64)(layout, uplo, trans, diag, n, k, a, lda, x, incx); }

SYSTEM(cblas_ztbmv_64, "cblas_ztbmv");
void cblas_ztbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, MKL_INT64 k, const void *a, MKL_INT64 lda, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_ztbmv_64", system_cblas_ztbmv_64, 0, 0, 0, 0, n, k, 0, lda, 0, incx)) CALL(cblas_ztbmv_64)(layout, uplo, trans, diag, n, k, a, lda, x, incx); }

SYSTEM(cblas_stbsv_64, "cblas_stbsv");
void cblas_stbsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, MKL_INT64 k, const float *a, MKL_INT64 lda, float *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_stbsv_64", system_cblas_stbsv_64, 0, 0, 0, 0, n, k, 0, lda, 0, incx)) CALL(cblas_stbsv_64)(layout, uplo, trans, diag, n, k, a, lda, x, incx); }

SYSTEM(cblas_dtbsv_64, "cblas_dtbsv");
void cblas_dtbsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, MKL_INT64 k, const double *a, MKL_INT64 lda, double *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_dtbsv_64", system_cblas_dtbsv_64, 0, 0, 0, 0, n, k, 0, lda, 0, incx)) CALL(cblas_dtbsv_64)(layout, uplo, trans, diag, n, k, a, lda, x, incx); }

SYSTEM(cblas_ctbsv_64, "cblas_ctbsv");
void cblas_ctbsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, MKL_INT64 k, const void *a, MKL_INT64 lda, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_ctbsv_64", system_cblas_ctbsv_64, 0, 0, 0, 0, n, k, 0, lda, 0, incx)) CALL(cblas_ctbsv_64)(layout, uplo, trans, diag, n, k, a, lda, x, incx); }

SYSTEM(cblas_ztbsv_64, "cblas_ztbsv");
void cblas_ztbsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, MKL_INT64 k, const void *a, MKL_INT64 lda, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_ztbsv_64", system_cblas_ztbsv_64, 0, 0, 0, 0, n, k, 0, lda, 0, incx)) CALL(cblas_ztbsv_64)(layout, uplo, trans, diag, n, k, a, lda, x, incx); }

SYSTEM(cblas_stpmv_64, "cblas_stpmv");
void cblas_stpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const float *ap, float *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_stpmv_64", system_cblas_stpmv_64, 0, 0, 0, 0, n, 0, 0, incx)) CALL(cblas_stpmv_64)(layout, uplo, trans, diag, n, ap, x, incx); }

SYSTEM(cblas_dtpmv_64, "cblas_dtpmv");
void cblas_dtpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const double *ap, double *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_dtpmv_64", system_cblas_dtpmv_64, 0, 0, 0, 0, n, 0, 0, incx)) CALL(cblas_dtpmv_64)(layout, uplo, trans, diag, n, ap, x, incx); }

SYSTEM(cblas_ctpmv_64, "cblas_ctpmv");
void cblas_ctpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const void *ap, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_ctpmv_64", system_cblas_ctpmv_64, 0, 0, 0, 0, n, 0, 0, incx)) CALL(cblas_ctpmv_64)(layout, uplo, trans, diag, n, ap, x, incx); }

SYSTEM(cblas_ztpmv_64, "cblas_ztpmv");
void cblas_ztpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const void *ap, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_ztpmv_64", system_cblas_ztpmv_64, 0, 0, 0, 0, n, 0, 0, incx)) CALL(cblas_ztpmv_64)(layout, uplo, trans, diag, n, ap, x, incx); }

SYSTEM(cblas_stpsv_64, "cblas_stpsv");
void cblas_stpsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const float *ap, float *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_stpsv_64", system_cblas_stpsv_64, 0, 0, 0, 0, n, 0, 0, incx)) CALL(cblas_stpsv_64)(layout, uplo, trans, diag, n, ap, x, incx); }

SYSTEM(cblas_dtpsv_64, "cblas_dtpsv");
void cblas_dtpsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const double *ap, double *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_dtpsv_64", system_cblas_dtpsv_64, 0, 0, 0, 0, n, 0, 0, incx)) CALL(cblas_dtpsv_64)(layout, uplo, trans, diag, n, ap, x, incx); }

SYSTEM(cblas_ctpsv_64, "cblas_ctpsv");
void cblas_ctpsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const void *ap, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_ctpsv_64", system_cblas_ctpsv_64, 0, 0, 0, 0, n, 0, 0, incx)) CALL(cblas_ctpsv_64)(layout, uplo, trans, diag, n, ap, x, incx); }

SYSTEM(cblas_ztpsv_64, "cblas_ztpsv");
void cblas_ztpsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, MKL_INT64 n, const void *ap, void *x, MKL_INT64 incx) { if (CAN_FORWARD("cblas_ztpsv_64", system_cblas_ztpsv_64, 0, 0, 0, 0, n, 0, 0, incx)) CALL(cblas_ztpsv_64)(layout, uplo, trans, diag, n, ap, x, incx); }

SYSTEM(cblas_sger_64, "cblas_sger");
void cblas_sger_64(CBLAS_LAYOUT layout, MKL_INT64 m, MKL_INT64 n, float alpha, const float *x, MKL_INT64 incx, const float *y, MKL_INT64 incy, float *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_sger_64", system_cblas_sger_64, 0, m, n, 0, 0, incx, 0, incy, 0, lda)) CALL(cblas_sger_64)(layout, m, n, alpha, x, incx, y, incy, a, lda); }

SYSTEM(cblas_dger_64, "cblas_dger");
void cblas_dger_64(CBLAS_LAYOUT layout, MKL_INT64 m, MKL_INT64 n, double alpha, const double *x, MKL_INT64 incx, const double *y, MKL_INT64 incy, double *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_dger_64", system_cblas_dger_64, 0, m, n, 0, 0, incx, 0, incy, 0, lda)) CALL(cblas_dger_64)(layout, m, n, alpha, x, incx, y, incy, a, lda); }

SYSTEM(cblas_cgerc_64, "cblas_cgerc");
void cblas_cgerc_64(CBLAS_LAYOUT layout, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *x, MKL_INT64 incx, const void *y, MKL_INT64 incy, void *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_cgerc_64", system_cblas_cgerc_64, 0, m, n, 0, 0, incx, 0, incy, 0, lda)) CALL(cblas_cgerc_64)(layout, m, n, alpha, x, incx, y, incy, a, lda); }

SYSTEM(cblas_zgerc_64, "cblas_zgerc");
void cblas_zgerc_64(CBLAS_LAYOUT layout, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *x, MKL_INT64 incx, const void *y, MKL_INT64 incy, void *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_zgerc_64", system_cblas_zgerc_64, 0, m, n, 0, 0, incx, 0, incy, 0, lda)) CALL(cblas_zgerc_64)(layout, m, n, alpha, x, incx, y, incy, a, lda); }

SYSTEM(cblas_cgeru_64, "cblas_cgeru");
void cblas_cgeru_64(CBLAS_LAYOUT layout, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *x, MKL_INT64 incx, const void *y, MKL_INT64 incy, void *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_cgeru_64", system_cblas_cgeru_64, 0, m, n, 0, 0, incx, 0, incy, 0, lda)) CALL(cblas_cgeru_64)(layout, m, n, alpha, x, incx, y, incy, a, lda); }

SYSTEM(cblas_zgeru_64, "cblas_zgeru");
void cblas_zgeru_64(CBLAS_LAYOUT layout, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *x, MKL_INT64 incx, const void *y, MKL_INT64 incy, void *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_zgeru_64", system_cblas_zgeru_64, 0, m, n, 0, 0, incx, 0, incy, 0, lda)) CALL(cblas_zgeru_64)(layout, m, n, alpha, x, incx, y, incy, a, lda); }

SYSTEM(cblas_ssyr_64, "cblas_ssyr");
void cblas_ssyr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, float alpha, const float *x, MKL_INT64 incx, float *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_ssyr_64", system_cblas_ssyr_64, 0, 0, n, 0, 0, incx, 0, lda)) CALL(cblas_ssyr_64)(layout, uplo, n, alpha, x, incx, a, lda); }

SYSTEM(cblas_dsyr_64, "cblas_dsyr");
void cblas_dsyr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, double alpha, const double *x, MKL_INT64 incx, double *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_dsyr_64", system_cblas_dsyr_64, 0, 0, n, 0, 0, incx, 0, lda)) CALL(cblas_dsyr_64)(layout, uplo, n, alpha, x, incx, a, lda); }

SYSTEM(cblas_cher_64, "cblas_cher");
void cblas_cher_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, float alpha, const void *x, MKL_INT64 incx, void *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_cher_64", system_cblas_cher_64, 0, 0, n, 0, 0, incx, 0, lda)) CALL(cblas_cher_64)(layout, uplo, n, alpha, x, incx, a, lda); }

SYSTEM(cblas_zher_64, "cblas_zher");
void cblas_zher_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, double alpha, const void *x, MKL_INT64 incx, void *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_zher_64", system_cblas_zher_64, 0, 0, n, 0, 0, incx, 0, lda)) CALL(cblas_zher_64)(layout, uplo, n, alpha, x, incx, a, lda); }

SYSTEM(cblas_sspr_64, "cblas_sspr");
void cblas_sspr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, float alpha, const float *x, MKL_INT64 incx, float *ap) { if (CAN_FORWARD("cblas_sspr_64", system_cblas_sspr_64, 0, 0, n, 0, 0, incx, 0)) CALL(cblas_sspr_64)(layout, uplo, n, alpha, x, incx, ap); }

SYSTEM(cblas_dspr_64, "cblas_dspr");
void cblas_dspr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, double alpha, const double *x, MKL_INT64 incx, double *ap) { if (CAN_FORWARD("cblas_dspr_64", system_cblas_dspr_64, 0, 0, n, 0, 0, incx, 0)) CALL(cblas_dspr_64)(layout, uplo, n, alpha, x, incx, ap); }

SYSTEM(cblas_chpr_64, "cblas_chpr");
void cblas_chpr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, float alpha, const void *x, MKL_INT64 incx, void *ap) { if (CAN_FORWARD("cblas_chpr_64", system_cblas_chpr_64, 0, 0, n, 0, 0, incx, 0)) CALL(cblas_chpr_64)(layout, uplo, n, alpha, x, incx, ap); }

SYSTEM(cblas_zhpr_64, "cblas_zhpr");
void cblas_zhpr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, double alpha, const void *x, MKL_INT64 incx, void *ap) { if (CAN_FORWARD("cblas_zhpr_64", system_cblas_zhpr_64, 0, 0, n, 0, 0, incx, 0)) CALL(cblas_zhpr_64)(layout, uplo, n, alpha, x, incx, ap); }

SYSTEM(cblas_ssyr2_64, "cblas_ssyr2");
void cblas_ssyr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, float alpha, const float *x, MKL_INT64 incx, const float *y, MKL_INT64 incy, float *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_ssyr2_64", system_cblas_ssyr2_64, 0, 0, n, 0, 0, incx, 0, incy, 0, lda)) CALL(cblas_ssyr2_64)(layout, uplo, n, alpha, x, incx, y, incy, a, lda); }

SYSTEM(cblas_dsyr2_64, "cblas_dsyr2");
void cblas_dsyr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, double alpha, const double *x, MKL_INT64 incx, const double *y, MKL_INT64 incy, double *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_dsyr2_64", system_cblas_dsyr2_64, 0, 0, n, 0, 0, incx, 0, incy, 0, lda)) CALL(cblas_dsyr2_64)(layout, uplo, n, alpha, x, incx, y, incy, a, lda); }

SYSTEM(cblas_cher2_64, "cblas_cher2");
void cblas_cher2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, const void *alpha, const void *x, MKL_INT64 incx, const void *y, MKL_INT64 incy, void *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_cher2_64", system_cblas_cher2_64, 0, 0, n, 0, 0, incx, 0, incy, 0, lda)) CALL(cblas_cher2_64)(layout, uplo, n, alpha, x, incx, y, incy, a, lda); }

SYSTEM(cblas_zher2_64, "cblas_zher2");
void cblas_zher2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, const void *alpha, const void *x, MKL_INT64 incx, const void *y, MKL_INT64 incy, void *a, MKL_INT64 lda) { if (CAN_FORWARD("cblas_zher2_64", system_cblas_zher2_64, 0, 0, n, 0, 0, incx, 0, incy, 0, lda)) CALL(cblas_zher2_64)(layout, uplo, n, alpha, x, incx, y, incy, a, lda); }

SYSTEM(cblas_sspr2_64, "cblas_sspr2");
void cblas_sspr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, float alpha, const float *x, MKL_INT64 incx, const float *y, MKL_INT64 incy, float *ap) { if (CAN_FORWARD("cblas_sspr2_64", system_cblas_sspr2_64, 0, 0, n, 0, 0, incx, 0, incy, 0)) CALL(cblas_sspr2_64)(layout, uplo, n, alpha, x, incx, y, incy, ap); }

SYSTEM(cblas_dspr2_64, "cblas_dspr2");
void cblas_dspr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, double alpha, const double *x, MKL_INT64 incx, const double *y, MKL_INT64 incy, double *ap) { if (CAN_FORWARD("cblas_dspr2_64", system_cblas_dspr2_64, 0, 0, n, 0, 0, incx, 0, incy, 0)) CALL(cblas_dspr2_64)(layout, uplo, n, alpha, x, incx, y, incy, ap); }

SYSTEM(cblas_chpr2_64, "cblas_chpr2");
void cblas_chpr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, const void *alpha, const void *x, MKL_INT64 incx, const void *y, MKL_INT64 incy, void *ap) { if (CAN_FORWARD("cblas_chpr2_64", system_cblas_chpr2_64, 0, 0, n, 0, 0, incx, 0, incy, 0)) CALL(cblas_chpr2_64)(layout, uplo, n, alpha, x, incx, y, incy, ap); }

SYSTEM(cblas_zhpr2_64, "cblas_zhpr2");
void cblas_zhpr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, MKL_INT64 n, const void *alpha, const void *x, MKL_INT64 incx, const void *y, MKL_INT64 incy, void *ap) { if (CAN_FORWARD("cblas_zhpr2_64", system_cblas_zhpr2_64, 0, 0, n, 0, 0, incx, 0, incy, 0)) CALL(cblas_zhpr2_64)(layout, uplo, n, alpha, x, incx, y, incy, ap); }

SYSTEM(cblas_sgemm_64, "cblas_sgemm");
void cblas_sgemm_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, float alpha, const float *a, MKL_INT64 lda, const float *b, MKL_INT64 ldb, float beta, float *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_sgemm_64", system_cblas_sgemm_64, 0, 0, 0, m, n, k, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_sgemm_64)(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_dgemm_64, "cblas_dgemm");
void cblas_dgemm_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, double alpha, const double *a, MKL_INT64 lda, const double *b, MKL_INT64 ldb, double beta, double *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_dgemm_64", system_cblas_dgemm_64, 0, 0, 0, m, n, k, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_dgemm_64)(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_cgemm_64, "cblas_cgemm");
void cblas_cgemm_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, const void *b, MKL_INT64 ldb, const void *beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_cgemm_64", system_cblas_cgemm_64, 0, 0, 0, m, n, k, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_cgemm_64)(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_zgemm_64, "cblas_zgemm");
void cblas_zgemm_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, const void *b, MKL_INT64 ldb, const void *beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_zgemm_64", system_cblas_zgemm_64, 0, 0, 0, m, n, k, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_zgemm_64)(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_cgemm3m_64, "cblas_cgemm3m");
void cblas_cgemm3m_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, const void *b, MKL_INT64 ldb, const void *beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_cgemm3m_64", system_cblas_cgemm3m_64, 0, 0, 0, m, n, k, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_cgemm3m_64)(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_zgemm3m_64, "cblas_zgemm3m");
void cblas_zgemm3m_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, MKL_INT64 m, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, const void *b, MKL_INT64 ldb, const void *beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_zgemm3m_64", system_cblas_zgemm3m_64, 0, 0, 0, m, n, k, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_zgemm3m_64)(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_ssymm_64, "cblas_ssymm");
void cblas_ssymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, MKL_INT64 m, MKL_INT64 n, float alpha, const float *a, MKL_INT64 lda, const float *b, MKL_INT64 ldb, float beta, float *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_ssymm_64", system_cblas_ssymm_64, 0, 0, 0, m, n, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_ssymm_64)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_dsymm_64, "cblas_dsymm");
void cblas_dsymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, MKL_INT64 m, MKL_INT64 n, double alpha, const double *a, MKL_INT64 lda, const double *b, MKL_INT64 ldb, double beta, double *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_dsymm_64", system_cblas_dsymm_64, 0, 0, 0, m, n, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_dsymm_64)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_csymm_64, "cblas_csymm");
void cblas_csymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *a, MKL_INT64 lda, const void *b, MKL_INT64 ldb, const void *beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_csymm_64", system_cblas_csymm_64, 0, 0, 0, m, n, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_csymm_64)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_zsymm_64, "cblas_zsymm");
void cblas_zsymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *a, MKL_INT64 lda, const void *b, MKL_INT64 ldb, const void *beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_zsymm_64", system_cblas_zsymm_64, 0, 0, 0, m, n, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_zsymm_64)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_chemm_64, "cblas_chemm");
void cblas_chemm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *a, MKL_INT64 lda, const void *b, MKL_INT64 ldb, const void *beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_chemm_64", system_cblas_chemm_64, 0, 0, 0, m, n, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_chemm_64)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_zhemm_64, "cblas_zhemm");
void cblas_zhemm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *a, MKL_INT64 lda, const void *b, MKL_INT64 ldb, const void *beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_zhemm_64", system_cblas_zhemm_64, 0, 0, 0, m, n, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_zhemm_64)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_ssyrk_64, "cblas_ssyrk");
void cblas_ssyrk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, MKL_INT64 n, MKL_INT64 k, float alpha, const float *a, MKL_INT64 lda, float beta, float *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_ssyrk_64", system_cblas_ssyrk_64, 0, 0, 0, n, k, 0, 0, lda, 0, 0, ldc)) CALL(cblas_ssyrk_64)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc); }

SYSTEM(cblas_dsyrk_64, "cblas_dsyrk");
void cblas_dsyrk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, MKL_INT64 n, MKL_INT64 k, double alpha, const double *a, MKL_INT64 lda, double beta, double *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_dsyrk_64", system_cblas_dsyrk_64, 0, 0, 0, n, k, 0, 0, lda, 0, 0, ldc)) CALL(cblas_dsyrk_64)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc); }

SYSTEM(cblas_csyrk_64, "cblas_csyrk");
void cblas_csyrk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, const void *beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_csyrk_64", system_cblas_csyrk_64, 0, 0, 0, n, k, 0, 0, lda, 0, 0, ldc)) CALL(cblas_csyrk_64)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc); }

SYSTEM(cblas_zsyrk_64, "cblas_zsyrk");
void cblas_zsyrk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, const void *beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_zsyrk_64", system_cblas_zsyrk_64, 0, 0, 0, n, k, 0, 0, lda, 0, 0, ldc)) CALL(cblas_zsyrk_64)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc); }

SYSTEM(cblas_cherk_64, "cblas_cherk");
void cblas_cherk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, MKL_INT64 n, MKL_INT64 k, float alpha, const void *a, MKL_INT64 lda, float beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_cherk_64", system_cblas_cherk_64, 0, 0, 0, n, k, 0, 0, lda, 0, 0, ldc)) CALL(cblas_cherk_64)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc); }

SYSTEM(cblas_zherk_64, "cblas_zherk");
void cblas_zherk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, MKL_INT64 n, MKL_INT64 k, double alpha, const void *a, MKL_INT64 lda, double beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_zherk_64", system_cblas_zherk_64, 0, 0, 0, n, k, 0, 0, lda, 0, 0, ldc)) CALL(cblas_zherk_64)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc); }

SYSTEM(cblas_ssyr2k_64, "cblas_ssyr2k");
void cblas_ssyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, MKL_INT64 n, MKL_INT64 k, float alpha, const float *a, MKL_INT64 lda, const float *b, MKL_INT64 ldb, float beta, float *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_ssyr2k_64", system_cblas_ssyr2k_64, 0, 0, 0, n, k, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_ssyr2k_64)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_dsyr2k_64, "cblas_dsyr2k");
void cblas_dsyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, MKL_INT64 n, MKL_INT64 k, double alpha, const double *a, MKL_INT64 lda, const double *b, MKL_INT64 ldb, double beta, double *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_dsyr2k_64", system_cblas_dsyr2k_64, 0, 0, 0, n, k, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_dsyr2k_64)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_csyr2k_64, "cblas_csyr2k");
void cblas_csyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, const void *b, MKL_INT64 ldb, const void *beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_csyr2k_64", system_cblas_csyr2k_64, 0, 0, 0, n, k, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_csyr2k_64)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_zsyr2k_64, "cblas_zsyr2k");
void cblas_zsyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, const void *b, MKL_INT64 ldb, const void *beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_zsyr2k_64", system_cblas_zsyr2k_64, 0, 0, 0, n, k, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_zsyr2k_64)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_cher2k_64, "cblas_cher2k");
void cblas_cher2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, const void *b, MKL_INT64 ldb, float beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_cher2k_64", system_cblas_cher2k_64, 0, 0, 0, n, k, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_cher2k_64)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_zher2k_64, "cblas_zher2k");
void cblas_zher2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, MKL_INT64 n, MKL_INT64 k, const void *alpha, const void *a, MKL_INT64 lda, const void *b, MKL_INT64 ldb, double beta, void *c, MKL_INT64 ldc) { if (CAN_FORWARD("cblas_zher2k_64", system_cblas_zher2k_64, 0, 0, 0, n, k, 0, 0, lda, 0, ldb, 0, 0, ldc)) CALL(cblas_zher2k_64)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }

SYSTEM(cblas_strmm_64, "cblas_strmm");
void cblas_strmm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_DIAG diag, MKL_INT64 m, MKL_INT64 n, float alpha, const float *a, MKL_INT64 lda, float *b, MKL_INT64 ldb) { if (CAN_FORWARD("cblas_strmm_64", system_cblas_strmm_64, 0, 0, 0, 0, 0, m, n, 0, 0, lda, 0, ldb)) CALL(cblas_strmm_64)(layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }

SYSTEM(cblas_dtrmm_64, "cblas_dtrmm");
void cblas_dtrmm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_DIAG diag, MKL_INT64 m, MKL_INT64 n, double alpha, const double *a, MKL_INT64 lda, double *b, MKL_INT64 ldb) { if (CAN_FORWARD("cblas_dtrmm_64", system_cblas_dtrmm_64, 0, 0, 0, 0, 0, m, n, 0, 0, lda, 0, ldb)) CALL(cblas_dtrmm_64)(layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }

SYSTEM(cblas_ctrmm_64, "cblas_ctrmm");
void cblas_ctrmm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_DIAG diag, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *a, MKL_INT64 lda, void *b, MKL_INT64 ldb) { if (CAN_FORWARD("cblas_ctrmm_64", system_cblas_ctrmm_64, 0, 0, 0, 0, 0, m, n, 0, 0, lda, 0, ldb)) CALL(cblas_ctrmm_64)(layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }

SYSTEM(cblas_ztrmm_64, "cblas_ztrmm");
void cblas_ztrmm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_DIAG diag, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *a, MKL_INT64 lda, void *b, MKL_INT64 ldb) { if (CAN_FORWARD("cblas_ztrmm_64", system_cblas_ztrmm_64, 0, 0, 0, 0, 0, m, n, 0, 0, lda, 0, ldb)) CALL(cblas_ztrmm_64)(layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }

SYSTEM(cblas_strsm_64, "cblas_strsm");
void cblas_strsm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_DIAG diag, MKL_INT64 m, MKL_INT64 n, float alpha, const float *a, MKL_INT64 lda, float *b, MKL_INT64 ldb) { if (CAN_FORWARD("cblas_strsm_64", system_cblas_strsm_64, 0, 0, 0, 0, 0, m, n, 0, 0, lda, 0, ldb)) CALL(cblas_strsm_64)(layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }

SYSTEM(cblas_dtrsm_64, "cblas_dtrsm");
void cblas_dtrsm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_DIAG diag, MKL_INT64 m, MKL_INT64 n, double alpha, const double *a, MKL_INT64 lda, double *b, MKL_INT64 ldb) { if (CAN_FORWARD("cblas_dtrsm_64", system_cblas_dtrsm_64, 0, 0, 0, 0, 0, m, n, 0, 0, lda, 0, ldb)) CALL(cblas_dtrsm_64)(layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }

SYSTEM(cblas_ctrsm_64, "cblas_ctrsm");
void cblas_ctrsm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_DIAG diag, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *a, MKL_INT64 lda, void *b, MKL_INT64 ldb) { if (CAN_FORWARD("cblas_ctrsm_64", system_cblas_ctrsm_64, 0, 0, 0, 0, 0, m, n, 0, 0, lda, 0, ldb)) CALL(cblas_ctrsm_64)(layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }

SYSTEM(cblas_ztrsm_64, "cblas_ztrsm");
void cblas_ztrsm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_DIAG diag, MKL_INT64 m, MKL_INT64 n, const void *alpha, const void *a, MKL_INT64 lda, void *b, MKL_INT64 ldb) { if (CAN_FORWARD("cblas_ztrsm_64", system_cblas_ztrsm_64, 0, 0, 0, 0, 0, m, n, 0, 0, lda, 0, ldb)) CALL(cblas_ztrsm_64)(layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }

SYSTEM(sasum_64, "sasum_");
float sasum_64(const MKL_INT64 *n, const float *x, const MKL_INT64 *incx) { return CAN_FORWARD("SASUM_64", system_sasum_64, *n, 0, *incx) ? CALL(sasum_64)(n, x, incx) : 0; }
ALIAS(sasum_64, sasum_64_gnu, "sasum_64_");
ALIAS(sasum_64, sasum_64_upper, "SASUM_64");

SYSTEM(dasum_64, "dasum_");
double dasum_64(const MKL_INT64 *n, const double *x, const MKL_INT64 *incx) { return CAN_FORWARD("DASUM_64", system_dasum_64, *n, 0, *incx) ? CALL(dasum_64)(n, x, incx) : 0; }
ALIAS(dasum_64, dasum_64_gnu, "dasum_64_");
ALIAS(dasum_64, dasum_64_upper, "DASUM_64");

SYSTEM(scasum_64, "scasum_");
float scasum_64(const MKL_INT64 *n, const MKL_Complex8 *x, const MKL_INT64 *incx) { return CAN_FORWARD("SCASUM_64", system_scasum_64, *n, 0, *incx) ? CALL(scasum_64)(n, x, incx) : 0; }
ALIAS(scasum_64, scasum_64_gnu, "scasum_64_");
ALIAS(scasum_64, scasum_64_upper, "SCASUM_64");

SYSTEM(dzasum_64, "dzasum_");
double dzasum_64(const MKL_INT64 *n, const MKL_Complex16 *x, const MKL_INT64 *incx) { return CAN_FORWARD("DZASUM_64", system_dzasum_64, *n, 0, *incx) ? CALL(dzasum_64)(n, x, incx) : 0; }
ALIAS(dzasum_64, dzasum_64_gnu, "dzasum_64_");
ALIAS(dzasum_64, dzasum_64_upper, "DZASUM_64");

SYSTEM(snrm2_64, "snrm2_");
float snrm2_64(const MKL_INT64 *n, const float *x, const MKL_INT64 *incx) { return CAN_FORWARD("SNRM2_64", system_snrm2_64, *n, 0, *incx) ? CALL(snrm2_64)(n, x, incx) : 0; }
ALIAS(snrm2_64, snrm2_64_gnu, "snrm2_64_");
ALIAS(snrm2_64, snrm2_64_upper, "SNRM2_64");

SYSTEM(dnrm2_64, "dnrm2_");
double dnrm2_64(const MKL_INT64 *n, const double *x, const MKL_INT64 *incx) { return CAN_FORWARD("DNRM2_64", system_dnrm2_64, *n, 0, *incx) ? CALL(dnrm2_64)(n, x, incx) : 0; }
ALIAS(dnrm2_64, dnrm2_64_gnu, "dnrm2_64_");
ALIAS(dnrm2_64, dnrm2_64_upper, "DNRM2_64");

SYSTEM(scnrm2_64, "scnrm2_");
float scnrm2_64(const MKL_INT64 *n, const MKL_Complex8 *x, const MKL_INT64 *incx) { return CAN_FORWARD("SCNRM2_64", system_scnrm2_64, *n, 0, *incx) ? CALL(scnrm2_64)(n, x, incx) : 0; }
ALIAS(scnrm2_64, scnrm2_64_gnu, "scnrm2_64_");
ALIAS(scnrm2_64, scnrm2_64_upper, "SCNRM2_64");

SYSTEM(dznrm2_64, "dznrm2_");
double dznrm2_64(const MKL_INT64 *n, const MKL_Complex16 *x, const MKL_INT64 *incx) { return CAN_FORWARD("DZNRM2_64", system_dznrm2_64, *n, 0, *incx) ? CALL(dznrm2_64)(n, x, incx) : 0; }
ALIAS(dznrm2_64, dznrm2_64_gnu, "dznrm2_64_");
ALIAS(dznrm2_64, dznrm2_64_upper, "DZNRM2_64");

SYSTEM(sdot_64, "sdot_");
float sdot_64(const MKL_INT64 *n, const float *x, const MKL_INT64 *incx, const float *y, const MKL_INT64 *incy) { return CAN_FORWARD("SDOT_64", system_sdot_64, *n, 0, *incx, 0, *incy) ? CALL(sdot_64)(n, x, incx, y, incy) : 0; }
ALIAS(sdot_64, sdot_64_gnu, "sdot_64_");
ALIAS(sdot_64, sdot_64_upper, "SDOT_64");

SYSTEM(ddot_64, "ddot_");
double ddot_64(const MKL_INT64 *n, const double *x, const MKL_INT64 *incx, const double *y, const MKL_INT64 *incy) { return CAN_FORWARD("DDOT_64", system_ddot_64, *n, 0, *incx, 0, *incy) ? CALL(ddot_64)(n, x, incx, y, incy) : 0; }
ALIAS(ddot_64, ddot_64_gnu, "ddot_64_");
ALIAS(ddot_64, ddot_64_upper, "DDOT_64");

SYSTEM(sdsdot_64, "sdsdot_");
float sdsdot_64(const MKL_INT64 *n, const float *alpha, const float *x, const MKL_INT64 *incx, const float *y, const MKL_INT64 *incy) { return CAN_FORWARD("SDSDOT_64", system_sdsdot_64, *n, 0, 0, *incx, 0, *incy) ? CALL(sdsdot_64)(n, alpha, x, incx, y, incy) : 0; }
ALIAS(sdsdot_64, sdsdot_64_gnu, "sdsdot_64_");
ALIAS(sdsdot_64, sdsdot_64_upper, "SDSDOT_64");

SYSTEM(dsdot_64, "dsdot_");
double dsdot_64(const MKL_INT64 *n, const float *x, const MKL_INT64 *incx, const float *y, const MKL_INT64 *incy) { return CAN_FORWARD("DSDOT_64", system_dsdot_64, *n, 0, *incx, 0, *incy) ? CALL(dsdot_64)(n, x, incx, y, incy) : 0; }
ALIAS(dsdot_64, dsdot_64_gnu, "dsdot_64_");
ALIAS(dsdot_64, dsdot_64_upper, "DSDOT_64");

SYSTEM(isamax_64, "isamax_");
MKL_INT64 isamax_64(const MKL_INT64 *n, const float *x, const MKL_INT64 *incx) { return CAN_FORWARD("ISAMAX_64", system_isamax_64, *n, 0, *incx) ? INDEX(isamax_64, CALL(isamax_64)(n, x, incx)) : 0; }
ALIAS(isamax_64, isamax_64_gnu, "isamax_64_");
ALIAS(isamax_64, isamax_64_upper, "ISAMAX_64");

SYSTEM(idamax_64, "idamax_");
MKL_INT64 idamax_64(const MKL_INT64 *n, const double *x, const MKL_INT64 *incx) { return CAN_FORWARD("IDAMAX_64", system_idamax_64, *n, 0, *incx) ? INDEX(idamax_64, CALL(idamax_64)(n, x, incx)) : 0; }
ALIAS(idamax_64, idamax_64_gnu, "idamax_64_");
ALIAS(idamax_64, idamax_64_upper, "IDAMAX_64");

SYSTEM(icamax_64, "icamax_");
MKL_INT64 icamax_64(const MKL_INT64 *n, const MKL_Complex8 *x, const MKL_INT64 *incx) { return CAN_FORWARD("ICAMAX_64", system_icamax_64, *n, 0, *incx) ? INDEX(icamax_64, CALL(icamax_64)(n, x, incx)) : 0; }
ALIAS(icamax_64, icamax_64_gnu, "icamax_64_");
ALIAS(icamax_64, icamax_64_upper, "ICAMAX_64");

SYSTEM(izamax_64, "izamax_");
MKL_INT64 izamax_64(const MKL_INT64 *n, const MKL_Complex16 *x, const MKL_INT64 *incx) { return CAN_FORWARD("IZAMAX_64", system_izamax_64, *n, 0, *incx) ? INDEX(izamax_64, CALL(izamax_64)(n, x, incx)) : 0; }
ALIAS(izamax_64, izamax_64_gnu, "izamax_64_");
ALIAS(izamax_64, izamax_64_upper, "IZAMAX_64");

SYSTEM(isamin_64, "isamin_");
MKL_INT64 isamin_64(const MKL_INT64 *n, const float *x, const MKL_INT64 *incx) { return CAN_FORWARD("ISAMIN_64", system_isamin_64, *n, 0, *incx) ? INDEX(isamin_64, CALL(isamin_64)(n, x, incx)) : 0; }
ALIAS(isamin_64, isamin_64_gnu, "isamin_64_");
ALIAS(isamin_64, isamin_64_upper, "ISAMIN_64");

SYSTEM(idamin_64, "idamin_");
MKL_INT64 idamin_64(const MKL_INT64 *n, const double *x, const MKL_INT64 *incx) { return CAN_FORWARD("IDAMIN_64", system_idamin_64, *n, 0, *incx) ? INDEX(idamin_64, CALL(idamin_64)(n, x, incx)) : 0; }
ALIAS(idamin_64, idamin_64_gnu, "idamin_64_");
ALIAS(idamin_64, idamin_64_upper, "IDAMIN_64");

SYSTEM(icamin_64, "icamin_");
MKL_INT64 icamin_64(const MKL_INT64 *n, const MKL_Complex8 *x, const MKL_INT64 *incx) { return CAN_FORWARD("ICAMIN_64", system_icamin_64, *n, 0, *incx) ? INDEX(icamin_64, CALL(icamin_64)(n, x, incx)) : 0; }
ALIAS(icamin_64, icamin_64_gnu, "icamin_64_");
ALIAS(icamin_64, icamin_64_upper, "ICAMIN_64");

SYSTEM(izamin_64, "izamin_");
MKL_INT64 izamin_64(const MKL_INT64 *n, const MKL_Complex16 *x, const MKL_INT64 *incx) { return CAN_FORWARD("IZAMIN_64", system_izamin_64, *n, 0, *incx) ? INDEX(izamin_64, CALL(izamin_64)(n, x, incx)) : 0; }
ALIAS(izamin_64, izamin_64_gnu, "izamin_64_");
ALIAS(izamin_64, izamin_64_upper, "IZAMIN_64");

SYSTEM(saxpy_64, "saxpy_");
void saxpy_64(const MKL_INT64 *n, const float *alpha, const float *x, const MKL_INT64 *incx, float *y, const MKL_INT64 *incy) { if (CAN_FORWARD("SAXPY_64", system_saxpy_64, *n, 0, 0, *incx, 0, *incy)) CALL(saxpy_64)(n, alpha, x, incx, y, incy); }
ALIAS(saxpy_64, saxpy_64_gnu, "saxpy_64_");
ALIAS(saxpy_64, saxpy_64_upper, "SAXPY_64");

SYSTEM(daxpy_64, "daxpy_");
void daxpy_64(const MKL_INT64 *n, const double *alpha, const double *x, const MKL_INT64 *incx, double *y, const MKL_INT64 *incy) { if (CAN_FORWARD("DAXPY_64", system_daxpy_64, *n, 0, 0, *incx, 0, *incy)) CALL(daxpy_64)(n, alpha, x, incx, y, incy); }
ALIAS(daxpy_64, daxpy_64_gnu, "daxpy_64_");
ALIAS(daxpy_64, daxpy_64_upper, "DAXPY_64");

SYSTEM(caxpy_64, "caxpy_");
void caxpy_64(const MKL_INT64 *n, const MKL_Complex8 *alpha, const MKL_Complex8 *x, const MKL_INT64 *incx, MKL_Complex8 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("CAXPY_64", system_caxpy_64, *n, 0, 0, *incx, 0, *incy)) CALL(caxpy_64)(n, alpha, x, incx, y, incy); }
ALIAS(caxpy_64, caxpy_64_gnu, "caxpy_64_");
ALIAS(caxpy_64, caxpy_64_upper, "CAXPY_64");

SYSTEM(zaxpy_64, "zaxpy_");
void zaxpy_64(const MKL_INT64 *n, const MKL_Complex16 *alpha, const MKL_Complex16 *x, const MKL_INT64 *incx, MKL_Complex16 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("ZAXPY_64", system_zaxpy_64, *n, 0, 0, *incx, 0, *incy)) CALL(zaxpy_64)(n, alpha, x, incx, y, incy); }
ALIAS(zaxpy_64, zaxpy_64_gnu, "zaxpy_64_");
ALIAS(zaxpy_64, zaxpy_64_upper, "ZAXPY_64");

SYSTEM(saxpby_64, "saxpby_");
void saxpby_64(const MKL_INT64 *n, const float *alpha, const float *x, const MKL_INT64 *incx, const float *beta, float *y, const MKL_INT64 *incy) { if (CAN_FORWARD("SAXPBY_64", system_saxpby_64, *n, 0, 0, *incx, 0, 0, *incy)) CALL(saxpby_64)(n, alpha, x, incx, beta, y, incy); }
ALIAS(saxpby_64, saxpby_64_gnu, "saxpby_64_");
ALIAS(saxpby_64, saxpby_64_upper, "SAXPBY_64");

SYSTEM(daxpby_64, "daxpby_");
void daxpby_64(const MKL_INT64 *n, const double *alpha, const double *x, const MKL_INT64 *incx, const double *beta, double *y, const MKL_INT64 *incy) { if (CAN_FORWARD("DAXPBY_64", system_daxpby_64, *n, 0, 0, *incx, 0, 0, *incy)) CALL(daxpby_64)(n, alpha, x, incx, beta, y, incy); }
ALIAS(daxpby_64, daxpby_64_gnu, "daxpby_64_");
ALIAS(daxpby_64, daxpby_64_upper, "DAXPBY_64");

SYSTEM(caxpby_64, "caxpby_");
void caxpby_64(const MKL_INT64 *n, const MKL_Complex8 *alpha, const MKL_Complex8 *x, const MKL_INT64 *incx, const MKL_Complex8 *beta, MKL_Complex8 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("CAXPBY_64", system_caxpby_64, *n, 0, 0, *incx, 0, 0, *incy)) CALL(caxpby_64)(n, alpha, x, incx, beta, y, incy); }
ALIAS(caxpby_64, caxpby_64_gnu, "caxpby_64_");
ALIAS(caxpby_64, caxpby_64_upper, "CAXPBY_64");

SYSTEM(zaxpby_64, "zaxpby_");
void zaxpby_64(const MKL_INT64 *n, const MKL_Complex16 *alpha, const MKL_Complex16 *x, const MKL_INT64 *incx, const MKL_Complex16 *beta, MKL_Complex16 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("ZAXPBY_64", system_zaxpby_64, *n, 0, 0, *incx, 0, 0, *incy)) CALL(zaxpby_64)(n, alpha, x, incx, beta, y, incy); }
ALIAS(zaxpby_64, zaxpby_64_gnu, "zaxpby_64_");
ALIAS(zaxpby_64, zaxpby_64_upper, "ZAXPBY_64");

SYSTEM(scopy_64, "scopy_");
void scopy_64(const MKL_INT64 *n, const float *x, const MKL_INT64 *incx, float *y, const MKL_INT64 *incy) { if (CAN_FORWARD("SCOPY_64", system_scopy_64, *n, 0, *incx, 0, *incy)) CALL(scopy_64)(n, x, incx, y, incy); }
ALIAS(scopy_64, scopy_64_gnu, "scopy_64_");
ALIAS(scopy_64, scopy_64_upper, "SCOPY_64");

SYSTEM(dcopy_64, "dcopy_");
void dcopy_64(const MKL_INT64 *n, const double *x, const MKL_INT64 *incx, double *y, const MKL_INT64 *incy) { if (CAN_FORWARD("DCOPY_64", system_dcopy_64, *n, 0, *incx, 0, *incy)) CALL(dcopy_64)(n, x, incx, y, incy); }
ALIAS(dcopy_64, dcopy_64_gnu, "dcopy_64_");
ALIAS(dcopy_64, dcopy_64_upper, "DCOPY_64");

SYSTEM(ccopy_64, "ccopy_");
void ccopy_64(const MKL_INT64 *n, const MKL_Complex8 *x, const MKL_INT64 *incx, MKL_Complex8 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("CCOPY_64", system_ccopy_64, *n, 0, *incx, 0, *incy)) CALL(ccopy_64)(n, x, incx, y, incy); }
ALIAS(ccopy_64, ccopy_64_gnu, "ccopy_64_");
ALIAS(ccopy_64, ccopy_64_upper, "CCOPY_64");

SYSTEM(zcopy_64, "zcopy_");
void zcopy_64(const MKL_INT64 *n, const MKL_Complex16 *x, const MKL_INT64 *incx, MKL_Complex16 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("ZCOPY_64", system_zcopy_64, *n, 0, *incx, 0, *incy)) CALL(zcopy_64)(n, x, incx, y, incy); }
ALIAS(zcopy_64, zcopy_64_gnu, "zcopy_64_");
ALIAS(zcopy_64, zcopy_64_upper, "ZCOPY_64");

SYSTEM(sswap_64, "sswap_");
void sswap_64(const MKL_INT64 *n, float *x, const MKL_INT64 *incx, float *y, const MKL_INT64 *incy) { if (CAN_FORWARD("SSWAP_64", system_sswap_64, *n, 0, *incx, 0, *incy)) CALL(sswap_64)(n, x, incx, y, incy); }
ALIAS(sswap_64, sswap_64_gnu, "sswap_64_");
ALIAS(sswap_64, sswap_64_upper, "SSWAP_64");

SYSTEM(dswap_64, "dswap_");
void dswap_64(const MKL_INT64 *n, double *x, const MKL_INT64 *incx, double *y, const MKL_INT64 *incy) { if (CAN_FORWARD("DSWAP_64", system_dswap_64, *n, 0, *incx, 0, *incy)) CALL(dswap_64)(n, x, incx, y, incy); }
ALIAS(dswap_64, dswap_64_gnu, "dswap_64_");
ALIAS(dswap_64, dswap_64_upper, "DSWAP_64");

SYSTEM(cswap_64, "cswap_");
void cswap_64(const MKL_INT64 *n, MKL_Complex8 *x, const MKL_INT64 *incx, MKL_Complex8 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("CSWAP_64", system_cswap_64, *n, 0, *incx, 0, *incy)) CALL(cswap_64)(n, x, incx, y, incy); }
ALIAS(cswap_64, cswap_64_gnu, "cswap_64_");
ALIAS(cswap_64, cswap_64_upper, "CSWAP_64");

SYSTEM(zswap_64, "zswap_");
void zswap_64(const MKL_INT64 *n, MKL_Complex16 *x, const MKL_INT64 *incx, MKL_Complex16 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("ZSWAP_64", system_zswap_64, *n, 0, *incx, 0, *incy)) CALL(zswap_64)(n, x, incx, y, incy); }
ALIAS(zswap_64, zswap_64_gnu, "zswap_64_");
ALIAS(zswap_64, zswap_64_upper, "ZSWAP_64");

SYSTEM(sscal_64, "sscal_");
void sscal_64(const MKL_INT64 *n, const float *alpha, float *x, const MKL_INT64 *incx) { if (CAN_FORWARD("SSCAL_64", system_sscal_64, *n, 0, 0, *incx)) CALL(sscal_64)(n, alpha, x, incx); }
ALIAS(sscal_64, sscal_64_gnu, "sscal_64_");
ALIAS(sscal_64, sscal_64_upper, "SSCAL_64");

SYSTEM(dscal_64, "dscal_");
void dscal_64(const MKL_INT64 *n, const double *alpha, double *x, const MKL_INT64 *incx) { if (CAN_FORWARD("DSCAL_64", system_dscal_64, *n, 0, 0, *incx)) CALL(dscal_64)(n, alpha, x, incx); }
ALIAS(dscal_64, dscal_64_gnu, "dscal_64_");
ALIAS(dscal_64, dscal_64_upper, "DSCAL_64");

SYSTEM(cscal_64, "cscal_");
void cscal_64(const MKL_INT64 *n, const MKL_Complex8 *alpha, MKL_Complex8 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("CSCAL_64", system_cscal_64, *n, 0, 0, *incx)) CALL(cscal_64)(n, alpha, x, incx); }
ALIAS(cscal_64, cscal_64_gnu, "cscal_64_");
ALIAS(cscal_64, cscal_64_upper, "CSCAL_64");

SYSTEM(zscal_64, "zscal_");
void zscal_64(const MKL_INT64 *n, const MKL_Complex16 *alpha, MKL_Complex16 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("ZSCAL_64", system_zscal_64, *n, 0, 0, *incx)) CALL(zscal_64)(n, alpha, x, incx); }
ALIAS(zscal_64, zscal_64_gnu, "zscal_64_");
ALIAS(zscal_64, zscal_64_upper, "ZSCAL_64");

SYSTEM(csscal_64, "csscal_");
void csscal_64(const MKL_INT64 *n, const float *alpha, MKL_Complex8 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("CSSCAL_64", system_csscal_64, *n, 0, 0, *incx)) CALL(csscal_64)(n, alpha, x, incx); }
ALIAS(csscal_64, csscal_64_gnu, "csscal_64_");
ALIAS(csscal_64, csscal_64_upper, "CSSCAL_64");

SYSTEM(zdscal_64, "zdscal_");
void zdscal_64(const MKL_INT64 *n, const double *alpha, MKL_Complex16 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("ZDSCAL_64", system_zdscal_64, *n, 0, 0, *incx)) CALL(zdscal_64)(n, alpha, x, incx); }
ALIAS(zdscal_64, zdscal_64_gnu, "zdscal_64_");
ALIAS(zdscal_64, zdscal_64_upper, "ZDSCAL_64");

SYSTEM(srot_64, "srot_");
void srot_64(const MKL_INT64 *n, float *x, const MKL_INT64 *incx, float *y, const MKL_INT64 *incy, const float *cosine, const float *sine) { if (CAN_FORWARD("SROT_64", system_srot_64, *n, 0, *incx, 0, *incy, 0, 0)) CALL(srot_64)(n, x, incx, y, incy, cosine, sine); }
ALIAS(srot_64, srot_64_gnu, "srot_64_");
ALIAS(srot_64, srot_64_upper, "SROT_64");

SYSTEM(drot_64, "drot_");
void drot_64(const MKL_INT64 *n, double *x, const MKL_INT64 *incx, double *y, const MKL_INT64 *incy, const double *cosine, const double *sine) { if (CAN_FORWARD("DROT_64", system_drot_64, *n, 0, *incx, 0, *incy, 0, 0)) CALL(drot_64)(n, x, incx, y, incy, cosine, sine); }
ALIAS(drot_64, drot_64_gnu, "drot_64_");
ALIAS(drot_64, drot_64_upper, "DROT_64");

SYSTEM(csrot_64, "csrot_");
void csrot_64(const MKL_INT64 *n, MKL_Complex8 *x, const MKL_INT64 *incx, MKL_Complex8 *y, const MKL_INT64 *incy, const float *cosine, const float *sine) { if (CAN_FORWARD("CSROT_64", system_csrot_64, *n, 0, *incx, 0, *incy, 0, 0)) CALL(csrot_64)(n, x, incx, y, incy, cosine, sine); }
ALIAS(csrot_64, csrot_64_gnu, "csrot_64_");
ALIAS(csrot_64, csrot_64_upper, "CSROT_64");

SYSTEM(zdrot_64, "zdrot_");
void zdrot_64(const MKL_INT64 *n, MKL_Complex16 *x, const MKL_INT64 *incx, MKL_Complex16 *y, const MKL_INT64 *incy, const double *cosine, const double *sine) { if (CAN_FORWARD("ZDROT_64", system_zdrot_64, *n, 0, *incx, 0, *incy, 0, 0)) CALL(zdrot_64)(n, x, incx, y, incy, cosine, sine); }
ALIAS(zdrot_64, zdrot_64_gnu, "zdrot_64_");
ALIAS(zdrot_64, zdrot_64_upper, "ZDROT_64");

SYSTEM(srotg_64, "srotg_");
void srotg_64(float *a, float *b, float *c, float *s) { if (CAN_FORWARD("SROTG_64", system_srotg_64, 0, 0, 0, 0)) CALL(srotg_64)(a, b, c, s); }
ALIAS(srotg_64, srotg_64_gnu, "srotg_64_");
ALIAS(srotg_64, srotg_64_upper, "SROTG_64");

SYSTEM(drotg_64, "drotg_");
void drotg_64(double *a, double *b, double *c, double *s) { if (CAN_FORWARD("DROTG_64", system_drotg_64, 0, 0, 0, 0)) CALL(drotg_64)(a, b, c, s); }
ALIAS(drotg_64, drotg_64_gnu, "drotg_64_");
ALIAS(drotg_64, drotg_64_upper, "DROTG_64");

SYSTEM(crotg_64, "crotg_");
void crotg_64(MKL_Complex8 *a, const MKL_Complex8 *b, float *c, MKL_Complex8 *s) { if (CAN_FORWARD("CROTG_64", system_crotg_64, 0, 0, 0, 0)) CALL(crotg_64)(a, b, c, s); }
ALIAS(crotg_64, crotg_64_gnu, "crotg_64_");
ALIAS(crotg_64, crotg_64_upper, "CROTG_64");

SYSTEM(zrotg_64, "zrotg_");
void zrotg_64(MKL_Complex16 *a, const MKL_Complex16 *b, double *c, MKL_Complex16 *s) { if (CAN_FORWARD("ZROTG_64", system_zrotg_64, 0, 0, 0, 0)) CALL(zrotg_64)(a, b, c, s); }
ALIAS(zrotg_64, zrotg_64_gnu, "zrotg_64_");
ALIAS(zrotg_64, zrotg_64_upper, "ZROTG_64");

SYSTEM(srotm_64, "srotm_");
void srotm_64(const MKL_INT64 *n, float *x, const MKL_INT64 *incx, float *y, const MKL_INT64 *incy, const float *p) { if (CAN_FORWARD("SROTM_64", system_srotm_64, *n, 0, *incx, 0, *incy, 0)) CALL(srotm_64)(n, x, incx, y, incy, p); }
ALIAS(srotm_64, srotm_64_gnu, "srotm_64_");
ALIAS(srotm_64, srotm_64_upper, "SROTM_64");

SYSTEM(drotm_64, "drotm_");
void drotm_64(const MKL_INT64 *n, double *x, const MKL_INT64 *incx, double *y, const MKL_INT64 *incy, const double *p) { if (CAN_FORWARD("DROTM_64", system_drotm_64, *n, 0, *incx, 0, *incy, 0)) CALL(drotm_64)(n, x, incx, y, incy, p); }
ALIAS(drotm_64, drotm_64_gnu, "drotm_64_");
ALIAS(drotm_64, drotm_64_upper, "DROTM_64");

SYSTEM(srotmg_64, "srotmg_");
void srotmg_64(float *d1, float *d2, float *x1, const float *y1, float *p) { if (CAN_FORWARD("SROTMG_64", system_srotmg_64, 0, 0, 0, 0, 0)) CALL(srotmg_64)(d1, d2, x1, y1, p); }
ALIAS(srotmg_64, srotmg_64_gnu, "srotmg_64_");
ALIAS(srotmg_64, srotmg_64_upper, "SROTMG_64");

SYSTEM(drotmg_64, "drotmg_");
void drotmg_64(double *d1, double *d2, double *x1, const double *y1, double *p) { if (CAN_FORWARD("DROTMG_64", system_drotmg_64, 0, 0, 0, 0, 0)) CALL(drotmg_64)(d1, d2, x1, y1, p); }
ALIAS(drotmg_64, drotmg_64_gnu, "drotmg_64_");
ALIAS(drotmg_64, drotmg_64_upper, "DROTMG_64");

SYSTEM(sgemv_64, "sgemv_");
void sgemv_64(const char *trans, const MKL_INT64 *m, const MKL_INT64 *n, const float *alpha, const float *a, const MKL_INT64 *lda, const float *x, const MKL_INT64 *incx, const float *beta, float *y, const MKL_INT64 *incy) { if (CAN_FORWARD("SGEMV_64", system_sgemv_64, 0, *m, *n, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(sgemv_64)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(sgemv_64, sgemv_64_gnu, "sgemv_64_");
ALIAS(sgemv_64, sgemv_64_upper, "SGEMV_64");

SYSTEM(dgemv_64, "dgemv_");
void dgemv_64(const char *trans, const MKL_INT64 *m, const MKL_INT64 *n, const double *alpha, const double *a, const MKL_INT64 *lda, const double *x, const MKL_INT64 *incx, const double *beta, double *y, const MKL_INT64 *incy) { if (CAN_FORWARD("DGEMV_64", system_dgemv_64, 0, *m, *n, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(dgemv_64)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(dgemv_64, dgemv_64_gnu, "dgemv_64_");
ALIAS(dgemv_64, dgemv_64_upper, "DGEMV_64");

SYSTEM(cgemv_64, "cgemv_");
void cgemv_64(const char *trans, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex8 *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, const MKL_Complex8 *x, const MKL_INT64 *incx, const MKL_Complex8 *beta, MKL_Complex8 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("CGEMV_64", system_cgemv_64, 0, *m, *n, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(cgemv_64)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(cgemv_64, cgemv_64_gnu, "cgemv_64_");
ALIAS(cgemv_64, cgemv_64_upper, "CGEMV_64");

SYSTEM(zgemv_64, "zgemv_");
void zgemv_64(const char *trans, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex16 *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, const MKL_Complex16 *x, const MKL_INT64 *incx, const MKL_Complex16 *beta, MKL_Complex16 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("ZGEMV_64", system_zgemv_64, 0, *m, *n, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(zgemv_64)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(zgemv_64, zgemv_64_gnu, "zgemv_64_");
ALIAS(zgemv_64, zgemv_64_upper, "ZGEMV_64");

SYSTEM(sgbmv_64, "sgbmv_");
void sgbmv_64(const char *trans, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *kl, const MKL_INT64 *ku, const float *alpha, const float *a, const MKL_INT64 *lda, const float *x, const MKL_INT64 *incx, const float *beta, float *y, const MKL_INT64 *incy) { if (CAN_FORWARD("SGBMV_64", system_sgbmv_64, 0, *m, *n, *kl, *ku, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(sgbmv_64)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(sgbmv_64, sgbmv_64_gnu, "sgbmv_64_");
ALIAS(sgbmv_64, sgbmv_64_upper, "SGBMV_64");

SYSTEM(dgbmv_64, "dgbmv_");
void dgbmv_64(const char *trans, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *kl, const MKL_INT64 *ku, const double *alpha, const double *a, const MKL_INT64 *lda, const double *x, const MKL_INT64 *incx, const double *beta, double *y, const MKL_INT64 *incy) { if (CAN_FORWARD("DGBMV_64", system_dgbmv_64, 0, *m, *n, *kl, *ku, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(dgbmv_64)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(dgbmv_64, dgbmv_64_gnu, "dgbmv_64_");
ALIAS(dgbmv_64, dgbmv_64_upper, "DGBMV_64");

SYSTEM(cgbmv_64, "cgbmv_");
void cgbmv_64(const char *trans, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *kl, const MKL_INT64 *ku, const MKL_Complex8 *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, const MKL_Complex8 *x, const MKL_INT64 *incx, const MKL_Complex8 *beta, MKL_Complex8 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("CGBMV_64", system_cgbmv_64, 0, *m, *n, *kl, *ku, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(cgbmv_64)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(cgbmv_64, cgbmv_64_gnu, "cgbmv_64_");
ALIAS(cgbmv_64, cgbmv_64_upper, "CGBMV_64");

SYSTEM(zgbmv_64, "zgbmv_");
void zgbmv_64(const char *trans, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *kl, const MKL_INT64 *ku, const MKL_Complex16 *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, const MKL_Complex16 *x, const MKL_INT64 *incx, const MKL_Complex16 *beta, MKL_Complex16 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("ZGBMV_64", system_zgbmv_64, 0, *m, *n, *kl, *ku, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(zgbmv_64)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(zgbmv_64, zgbmv_64_gnu, "zgbmv_64_");
ALIAS(zgbmv_64, zgbmv_64_upper, "ZGBMV_64");

SYSTEM(ssymv_64, "ssymv_");
void ssymv_64(const char *uplo, const MKL_INT64 *n, const float *alpha, const float *a, const MKL_INT64 *lda, const float *x, const MKL_INT64 *incx, const float *beta, float *y, const MKL_INT64 *incy) { if (CAN_FORWARD("SSYMV_64", system_ssymv_64, 0, *n, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(ssymv_64)(uplo, n, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(ssymv_64, ssymv_64_gnu, "ssymv_64_");
ALIAS(ssymv_64, ssymv_64_upper, "SSYMV_64");

SYSTEM(dsymv_64, "dsymv_");
void dsymv_64(const char *uplo, const MKL_INT64 *n, const double *alpha, const double *a, const MKL_INT64 *lda, const double *x, const MKL_INT64 *incx, const double *beta, double *y, const MKL_INT64 *incy) { if (CAN_FORWARD("DSYMV_64", system_dsymv_64, 0, *n, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(dsymv_64)(uplo, n, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(dsymv_64, dsymv_64_gnu, "dsymv_64_");
ALIAS(dsymv_64, dsymv_64_upper, "DSYMV_64");

SYSTEM(chemv_64, "chemv_");
void chemv_64(const char *uplo, const MKL_INT64 *n, const MKL_Complex8 *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, const MKL_Complex8 *x, const MKL_INT64 *incx, const MKL_Complex8 *beta, MKL_Complex8 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("CHEMV_64", system_chemv_64, 0, *n, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(chemv_64)(uplo, n, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(chemv_64, chemv_64_gnu, "chemv_64_");
ALIAS(chemv_64, chemv_64_upper, "CHEMV_64");

SYSTEM(zhemv_64, "zhemv_");
void zhemv_64(const char *uplo, const MKL_INT64 *n, const MKL_Complex16 *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, const MKL_Complex16 *x, const MKL_INT64 *incx, const MKL_Complex16 *beta, MKL_Complex16 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("ZHEMV_64", system_zhemv_64, 0, *n, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(zhemv_64)(uplo, n, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(zhemv_64, zhemv_64_gnu, "zhemv_64_");
ALIAS(zhemv_64, zhemv_64_upper, "ZHEMV_64");

SYSTEM(ssbmv_64, "ssbmv_");
void ssbmv_64(const char *uplo, const MKL_INT64 *n, const MKL_INT64 *k, const float *alpha, const float *a, const MKL_INT64 *lda, const float *x, const MKL_INT64 *incx, const float *beta, float *y, const MKL_INT64 *incy) { if (CAN_FORWARD("SSBMV_64", system_ssbmv_64, 0, *n, *k, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(ssbmv_64)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(ssbmv_64, ssbmv_64_gnu, "ssbmv_64_");
ALIAS(ssbmv_64, ssbmv_64_upper, "SSBMV_64");

SYSTEM(dsbmv_64, "dsbmv_");
void dsbmv_64(const char *uplo, const MKL_INT64 *n, const MKL_INT64 *k, const double *alpha, const double *a, const MKL_INT64 *lda, const double *x, const MKL_INT64 *incx, const double *beta, double *y, const MKL_INT64 *incy) { if (CAN_FORWARD("DSBMV_64", system_dsbmv_64, 0, *n, *k, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(dsbmv_64)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(dsbmv_64, dsbmv_64_gnu, "dsbmv_64_");
ALIAS(dsbmv_64, dsbmv_64_upper, "DSBMV_64");

SYSTEM(chbmv_64, "chbmv_");
void chbmv_64(const char *uplo, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex8 *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, const MKL_Complex8 *x, const MKL_INT64 *incx, const MKL_Complex8 *beta, MKL_Complex8 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("CHBMV_64", system_chbmv_64, 0, *n, *k, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(chbmv_64)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(chbmv_64, chbmv_64_gnu, "chbmv_64_");
ALIAS(chbmv_64, chbmv_64_upper, "CHBMV_64");

SYSTEM(zhbmv_64, "zhbmv_");
void zhbmv_64(const char *uplo, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex16 *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, const MKL_Complex16 *x, const MKL_INT64 *incx, const MKL_Complex16 *beta, MKL_Complex16 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("ZHBMV_64", system_zhbmv_64, 0, *n, *k, 0, 0, *lda, 0, *incx, 0, 0, *incy)) CALL(zhbmv_64)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy); }
ALIAS(zhbmv_64, zhbmv_64_gnu, "zhbmv_64_");
ALIAS(zhbmv_64, zhbmv_64_upper, "ZHBMV_64");

SYSTEM(sspmv_64, "sspmv_");
void sspmv_64(const char *uplo, const MKL_INT64 *n, const float *alpha, const float *ap, const float *x, const MKL_INT64 *incx, const float *beta, float *y, const MKL_INT64 *incy) { if (CAN_FORWARD("SSPMV_64", system_sspmv_64, 0, *n, 0, 0, 0, *incx, 0, 0, *incy)) CALL(sspmv_64)(uplo, n, alpha, ap, x, incx, beta, y, incy); }
ALIAS(sspmv_64, sspmv_64_gnu, "sspmv_64_");
ALIAS(sspmv_64, sspmv_64_upper, "SSPMV_64");

SYSTEM(dspmv_64, "dspmv_");
void dspmv_64(const char *uplo, const MKL_INT64 *n, const double *alpha, const double *ap, const double *x, const MKL_INT64 *incx, const double *beta, double *y, const MKL_INT64 *incy) { if (CAN_FORWARD("DSPMV_64", system_dspmv_64, 0, *n, 0, 0, 0, *incx, 0, 0, *incy)) CALL(dspmv_64)(uplo, n, alpha, ap, x, incx, beta, y, incy); }
ALIAS(dspmv_64, dspmv_64_gnu, "dspmv_64_");
ALIAS(dspmv_64, dspmv_64_upper, "DSPMV_64");

SYSTEM(chpmv_64, "chpmv_");
void chpmv_64(const char *uplo, const MKL_INT64 *n, const MKL_Complex8 *alpha, const MKL_Complex8 *ap, const MKL_Complex8 *x, const MKL_INT64 *incx, const MKL_Complex8 *beta, MKL_Complex8 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("CHPMV_64", system_chpmv_64, 0, *n, 0, 0, 0, *incx, 0, 0, *incy)) CALL(chpmv_64)(uplo, n, alpha, ap, x, incx, beta, y, incy); }
ALIAS(chpmv_64, chpmv_64_gnu, "chpmv_64_");
ALIAS(chpmv_64, chpmv_64_upper, "CHPMV_64");

SYSTEM(zhpmv_64, "zhpmv_");
void zhpmv_64(const char *uplo, const MKL_INT64 *n, const MKL_Complex16 *alpha, const MKL_Complex16 *ap, const MKL_Complex16 *x, const MKL_INT64 *incx, const MKL_Complex16 *beta, MKL_Complex16 *y, const MKL_INT64 *incy) { if (CAN_FORWARD("ZHPMV_64", system_zhpmv_64, 0, *n, 0, 0, 0, *incx, 0, 0, *incy)) CALL(zhpmv_64)(uplo, n, alpha, ap, x, incx, beta, y, incy); }
ALIAS(zhpmv_64, zhpmv_64_gnu, "zhpmv_64_");
ALIAS(zhpmv_64, zhpmv_64_upper, "ZHPMV_64");

SYSTEM(strmv_64, "strmv_");
void strmv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const float *a, const MKL_INT64 *lda, float *x, const MKL_INT64 *incx) { if (CAN_FORWARD("STRMV_64", system_strmv_64, 0, 0, 0, *n, 0, *lda, 0, *incx)) CALL(strmv_64)(uplo, trans, diag, n, a, lda, x, incx); }
ALIAS(strmv_64, strmv_64_gnu, "strmv_64_");
ALIAS(strmv_64, strmv_64_upper, "STRMV_64");

SYSTEM(dtrmv_64, "dtrmv_");
void dtrmv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const double *a, const MKL_INT64 *lda, double *x, const MKL_INT64 *incx) { if (CAN_FORWARD("DTRMV_64", system_dtrmv_64, 0, 0, 0, *n, 0, *lda, 0, *incx)) CALL(dtrmv_64)(uplo, trans, diag, n, a, lda, x, incx); }
ALIAS(dtrmv_64, dtrmv_64_gnu, "dtrmv_64_");
ALIAS(dtrmv_64, dtrmv_64_upper, "DTRMV_64");

SYSTEM(ctrmv_64, "ctrmv_");
void ctrmv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_Complex8 *a, const MKL_INT64 *lda, MKL_Complex8 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("CTRMV_64", system_ctrmv_64, 0, 0, 0, *n, 0, *lda, 0, *incx)) CALL(ctrmv_64)(uplo, trans, diag, n, a, lda, x, incx); }
ALIAS(ctrmv_64, ctrmv_64_gnu, "ctrmv_64_");
ALIAS(ctrmv_64, ctrmv_64_upper, "CTRMV_64");

SYSTEM(ztrmv_64, "ztrmv_");
void ztrmv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_Complex16 *a, const MKL_INT64 *lda, MKL_Complex16 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("ZTRMV_64", system_ztrmv_64, 0, 0, 0, *n, 0, *lda, 0, *incx)) CALL(ztrmv_64)(uplo, trans, diag, n, a, lda, x, incx); }
ALIAS(ztrmv_64, ztrmv_64_gnu, "ztrmv_64_");
ALIAS(ztrmv_64, ztrmv_64_upper, "ZTRMV_64");

SYSTEM(strsv_64, "strsv_");
void strsv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const float *a, const MKL_INT64 *lda, float *x, const MKL_INT64 *incx) { if (CAN_FORWARD("STRSV_64", system_strsv_64, 0, 0, 0, *n, 0, *lda, 0, *incx)) CALL(strsv_64)(uplo, trans, diag, n, a, lda, x, incx); }
ALIAS(strsv_64, strsv_64_gnu, "strsv_64_");
ALIAS(strsv_64, strsv_64_upper, "STRSV_64");

SYSTEM(dtrsv_64, "dtrsv_");
void dtrsv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const double *a, const MKL_INT64 *lda, double *x, const MKL_INT64 *incx) { if (CAN_FORWARD("DTRSV_64", system_dtrsv_64, 0, 0, 0, *n, 0, *lda, 0, *incx)) CALL(dtrsv_64)(uplo, trans, diag, n, a, lda, x, incx); }
ALIAS(dtrsv_64, dtrsv_64_gnu, "dtrsv_64_");
ALIAS(dtrsv_64, dtrsv_64_upper, "DTRSV_64");

SYSTEM(ctrsv_64, "ctrsv_");
void ctrsv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_Complex8 *a, const MKL_INT64 *lda, MKL_Complex8 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("CTRSV_64", system_ctrsv_64, 0, 0, 0, *n, 0, *lda, 0, *incx)) CALL(ctrsv_64)(uplo, trans, diag, n, a, lda, x, incx); }
ALIAS(ctrsv_64, ctrsv_64_gnu, "ctrsv_64_");
ALIAS(ctrsv_64, ctrsv_64_upper, "CTRSV_64");

SYSTEM(ztrsv_64, "ztrsv_");
void ztrsv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_Complex16 *a, const MKL_INT64 *lda, MKL_Complex16 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("ZTRSV_64", system_ztrsv_64, 0, 0, 0, *n, 0, *lda, 0, *incx)) CALL(ztrsv_64)(uplo, trans, diag, n, a, lda, x, incx); }
ALIAS(ztrsv_64, ztrsv_64_gnu, "ztrsv_64_");
ALIAS(ztrsv_64, ztrsv_64_upper, "ZTRSV_64");

SYSTEM(stbmv_64, "stbmv_");
void stbmv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_INT64 *k, const float *a, const MKL_INT64 *lda, float *x, const MKL_INT64 *incx) { if (CAN_FORWARD("STBMV_64", system_stbmv_64, 0, 0, 0, *n, *k, 0, *lda, 0, *incx)) CALL(stbmv_64)(uplo, trans, diag, n, k, a, lda, x, incx); }
ALIAS(stbmv_64, stbmv_64_gnu, "stbmv_64_");
ALIAS(stbmv_64, stbmv_64_upper, "STBMV_64");

SYSTEM(dtbmv_64, "dtbmv_");
void dtbmv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_INT64 *k, const double *a, const MKL_INT64 *lda, double *x, const MKL_INT64 *incx) { if (CAN_FORWARD("DTBMV_64", system_dtbmv_64, 0, 0, 0, *n, *k, 0, *lda, 0, *incx)) CALL(dtbmv_64)(uplo, trans, diag, n, k, a, lda, x, incx); }
ALIAS(dtbmv_64, dtbmv_64_gnu, "dtbmv_64_");
ALIAS(dtbmv_64, dtbmv_64_upper, "DTBMV_64");

SYSTEM(ctbmv_64, "ctbmv_");
void ctbmv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex8 *a, const MKL_INT64 *lda, MKL_Complex8 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("CTBMV_64", system_ctbmv_64, 0, 0, 0, *n, *k, 0, *lda, 0, *incx)) CALL(ctbmv_64)(uplo, trans, diag, n, k, a, lda, x, incx); }
ALIAS(ctbmv_64, ctbmv_64_gnu, "ctbmv_64_");
ALIAS(ctbmv_64, ctbmv_64_upper, "CTBMV_64");

SYSTEM(ztbmv_64, "ztbmv_");
void ztbmv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex16 *a, const MKL_INT64 *lda, MKL_Complex16 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("ZTBMV_64", system_ztbmv_64, 0, 0, 0, *n, *k, 0, *lda, 0, *incx)) CALL(ztbmv_64)(uplo, trans, diag, n, k, a, lda, x, incx); }
ALIAS(ztbmv_64, ztbmv_64_gnu, "ztbmv_64_");
ALIAS(ztbmv_64, ztbmv_64_upper, "ZTBMV_64");

SYSTEM(stbsv_64, "stbsv_");
void stbsv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_INT64 *k, const float *a, const MKL_INT64 *lda, float *x, const MKL_INT64 *incx) { if (CAN_FORWARD("STBSV_64", system_stbsv_64, 0, 0, 0, *n, *k, 0, *lda, 0, *incx)) CALL(stbsv_64)(uplo, trans, diag, n, k, a, lda, x, incx); }
ALIAS(stbsv_64, stbsv_64_gnu, "stbsv_64_");
ALIAS(stbsv_64, stbsv_64_upper, "STBSV_64");

SYSTEM(dtbsv_64, "dtbsv_");
void dtbsv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_INT64 *k, const double *a, const MKL_INT64 *lda, double *x, const MKL_INT64 *incx) { if (CAN_FORWARD("DTBSV_64", system_dtbsv_64, 0, 0, 0, *n, *k, 0, *lda, 0, *incx)) CALL(dtbsv_64)(uplo, trans, diag, n, k, a, lda, x, incx); }
ALIAS(dtbsv_64, dtbsv_64_gnu, "dtbsv_64_");
ALIAS(dtbsv_64, dtbsv_64_upper, "DTBSV_64");

SYSTEM(ctbsv_64, "ctbsv_");
void ctbsv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex8 *a, const MKL_INT64 *lda, MKL_Complex8 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("CTBSV_64", system_ctbsv_64, 0, 0, 0, *n, *k, 0, *lda, 0, *incx)) CALL(ctbsv_64)(uplo, trans, diag, n, k, a, lda, x, incx); }
ALIAS(ctbsv_64, ctbsv_64_gnu, "ctbsv_64_");
ALIAS(ctbsv_64, ctbsv_64_upper, "CTBSV_64");

SYSTEM(ztbsv_64, "ztbsv_");
void ztbsv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex16 *a, const MKL_INT64 *lda, MKL_Complex16 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("ZTBSV_64", system_ztbsv_64, 0, 0, 0, *n, *k, 0, *lda, 0, *incx)) CALL(ztbsv_64)(uplo, trans, diag, n, k, a, lda, x, incx); }
ALIAS(ztbsv_64, ztbsv_64_gnu, "ztbsv_64_");
ALIAS(ztbsv_64, ztbsv_64_upper, "ZTBSV_64");

SYSTEM(stpmv_64, "stpmv_");
void stpmv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const float *ap, float *x, const MKL_INT64 *incx) { if (CAN_FORWARD("STPMV_64", system_stpmv_64, 0, 0, 0, *n, 0, 0, *incx)) CALL(stpmv_64)(uplo, trans, diag, n, ap, x, incx); }
ALIAS(stpmv_64, stpmv_64_gnu, "stpmv_64_");
ALIAS(stpmv_64, stpmv_64_upper, "STPMV_64");

SYSTEM(dtpmv_64, "dtpmv_");
void dtpmv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const double *ap, double *x, const MKL_INT64 *incx) { if (CAN_FORWARD("DTPMV_64", system_dtpmv_64, 0, 0, 0, *n, 0, 0, *incx)) CALL(dtpmv_64)(uplo, trans, diag, n, ap, x, incx); }
ALIAS(dtpmv_64, dtpmv_64_gnu, "dtpmv_64_");
ALIAS(dtpmv_64, dtpmv_64_upper, "DTPMV_64");

SYSTEM(ctpmv_64, "ctpmv_");
void ctpmv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_Complex8 *ap, MKL_Complex8 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("CTPMV_64", system_ctpmv_64, 0, 0, 0, *n, 0, 0, *incx)) CALL(ctpmv_64)(uplo, trans, diag, n, ap, x, incx); }
ALIAS(ctpmv_64, ctpmv_64_gnu, "ctpmv_64_");
ALIAS(ctpmv_64, ctpmv_64_upper, "CTPMV_64");

SYSTEM(ztpmv_64, "ztpmv_");
void ztpmv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_Complex16 *ap, MKL_Complex16 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("ZTPMV_64", system_ztpmv_64, 0, 0, 0, *n, 0, 0, *incx)) CALL(ztpmv_64)(uplo, trans, diag, n, ap, x, incx); }
ALIAS(ztpmv_64, ztpmv_64_gnu, "ztpmv_64_");
ALIAS(ztpmv_64, ztpmv_64_upper, "ZTPMV_64");

SYSTEM(stpsv_64, "stpsv_");
void stpsv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const float *ap, float *x, const MKL_INT64 *incx) { if (CAN_FORWARD("STPSV_64", system_stpsv_64, 0, 0, 0, *n, 0, 0, *incx)) CALL(stpsv_64)(uplo, trans, diag, n, ap, x, incx); }
ALIAS(stpsv_64, stpsv_64_gnu, "stpsv_64_");
ALIAS(stpsv_64, stpsv_64_upper, "STPSV_64");

SYSTEM(dtpsv_64, "dtpsv_");
void dtpsv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const double *ap, double *x, const MKL_INT64 *incx) { if (CAN_FORWARD("DTPSV_64", system_dtpsv_64, 0, 0, 0, *n, 0, 0, *incx)) CALL(dtpsv_64)(uplo, trans, diag, n, ap, x, incx); }
ALIAS(dtpsv_64, dtpsv_64_gnu, "dtpsv_64_");
ALIAS(dtpsv_64, dtpsv_64_upper, "DTPSV_64");

SYSTEM(ctpsv_64, "ctpsv_");
void ctpsv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_Complex8 *ap, MKL_Complex8 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("CTPSV_64", system_ctpsv_64, 0, 0, 0, *n, 0, 0, *incx)) CALL(ctpsv_64)(uplo, trans, diag, n, ap, x, incx); }
ALIAS(ctpsv_64, ctpsv_64_gnu, "ctpsv_64_");
ALIAS(ctpsv_64, ctpsv_64_upper, "CTPSV_64");

SYSTEM(ztpsv_64, "ztpsv_");
void ztpsv_64(const char *uplo, const char *trans, const char *diag, const MKL_INT64 *n, const MKL_Complex16 *ap, MKL_Complex16 *x, const MKL_INT64 *incx) { if (CAN_FORWARD("ZTPSV_64", system_ztpsv_64, 0, 0, 0, *n, 0, 0, *incx)) CALL(ztpsv_64)(uplo, trans, diag, n, ap, x, incx); }
ALIAS(ztpsv_64, ztpsv_64_gnu, "ztpsv_64_");
ALIAS(ztpsv_64, ztpsv_64_upper, "ZTPSV_64");

SYSTEM(sger_64, "sger_");
void sger_64(const MKL_INT64 *m, const MKL_INT64 *n, const float *alpha, const float *x, const MKL_INT64 *incx, const float *y, const MKL_INT64 *incy, float *a, const MKL_INT64 *lda) { if (CAN_FORWARD("SGER_64", system_sger_64, *m, *n, 0, 0, *incx, 0, *incy, 0, *lda)) CALL(sger_64)(m, n, alpha, x, incx, y, incy, a, lda); }
ALIAS(sger_64, sger_64_gnu, "sger_64_");
ALIAS(sger_64, sger_64_upper, "SGER_64");

SYSTEM(dger_64, "dger_");
void dger_64(const MKL_INT64 *m, const MKL_INT64 *n, const double *alpha, const double *x, const MKL_INT64 *incx, const double *y, const MKL_INT64 *incy, double *a, const MKL_INT64 *lda) { if (CAN_FORWARD("DGER_64", system_dger_64, *m, *n, 0, 0, *incx, 0, *incy, 0, *lda)) CALL(dger_64)(m, n, alpha, x, incx, y, incy, a, lda); }
ALIAS(dger_64, dger_64_gnu, "dger_64_");
ALIAS(dger_64, dger_64_upper, "DGER_64");

SYSTEM(cgerc_64, "cgerc_");
void cgerc_64(const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex8 *alpha, const MKL_Complex8 *x, const MKL_INT64 *incx, const MKL_Complex8 *y, const MKL_INT64 *incy, MKL_Complex8 *a, const MKL_INT64 *lda) { if (CAN_FORWARD("CGERC_64", system_cgerc_64, *m, *n, 0, 0, *incx, 0, *incy, 0, *lda)) CALL(cgerc_64)(m, n, alpha, x, incx, y, incy, a, lda); }
ALIAS(cgerc_64, cgerc_64_gnu, "cgerc_64_");
ALIAS(cgerc_64, cgerc_64_upper, "CGERC_64");

SYSTEM(zgerc_64, "zgerc_");
void zgerc_64(const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex16 *alpha, const MKL_Complex16 *x, const MKL_INT64 *incx, const MKL_Complex16 *y, const MKL_INT64 *incy, MKL_Complex16 *a, const MKL_INT64 *lda) { if (CAN_FORWARD("ZGERC_64", system_zgerc_64, *m, *n, 0, 0, *incx, 0, *incy, 0, *lda)) CALL(zgerc_64)(m, n, alpha, x, incx, y, incy, a, lda); }
ALIAS(zgerc_64, zgerc_64_gnu, "zgerc_64_");
ALIAS(zgerc_64, zgerc_64_upper, "ZGERC_64");

SYSTEM(cgeru_64, "cgeru_");
void cgeru_64(const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex8 *alpha, const MKL_Complex8 *x, const MKL_INT64 *incx, const MKL_Complex8 *y, const MKL_INT64 *incy, MKL_Complex8 *a, const MKL_INT64 *lda) { if (CAN_FORWARD("CGERU_64", system_cgeru_64, *m, *n, 0, 0, *incx, 0, *incy, 0, *lda)) CALL(cgeru_64)(m, n, alpha, x, incx, y, incy, a, lda); }
ALIAS(cgeru_64, cgeru_64_gnu, "cgeru_64_");
ALIAS(cgeru_64, cgeru_64_upper, "CGERU_64");

SYSTEM(zgeru_64, "zgeru_");
void zgeru_64(const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex16 *alpha, const MKL_Complex16 *x, const MKL_INT64 *incx, const MKL_Complex16 *y, const MKL_INT64 *incy, MKL_Complex16 *a, const MKL_INT64 *lda) { if (CAN_FORWARD("ZGERU_64", system_zgeru_64, *m, *n, 0, 0, *incx, 0, *incy, 0, *lda)) CALL(zgeru_64)(m, n, alpha, x, incx, y, incy, a, lda); }
ALIAS(zgeru_64, zgeru_64_gnu, "zgeru_64_");
ALIAS(zgeru_64, zgeru_64_upper, "ZGERU_64");

SYSTEM(ssyr_64, "ssyr_");
void ssyr_64(const char *uplo, const MKL_INT64 *n, const float *alpha, const float *x, const MKL_INT64 *incx, float *a, const MKL_INT64 *lda) { if (CAN_FORWARD("SSYR_64", system_ssyr_64, 0, *n, 0, 0, *incx, 0, *lda)) CALL(ssyr_64)(uplo, n, alpha, x, incx, a, lda); }
ALIAS(ssyr_64, ssyr_64_gnu, "ssyr_64_");
ALIAS(ssyr_64, ssyr_64_upper, "SSYR_64");

SYSTEM(dsyr_64, "dsyr_");
void dsyr_64(const char *uplo, const MKL_INT64 *n, const double *alpha, const double *x, const MKL_INT64 *incx, double *a, const MKL_INT64 *lda) { if (CAN_FORWARD("DSYR_64", system_dsyr_64, 0, *n, 0, 0, *incx, 0, *lda)) CALL(dsyr_64)(uplo, n, alpha, x, incx, a, lda); }
ALIAS(dsyr_64, dsyr_64_gnu, "dsyr_64_");
ALIAS(dsyr_64, dsyr_64_upper, "DSYR_64");

SYSTEM(cher_64, "cher_");
void cher_64(const char *uplo, const MKL_INT64 *n, const float *alpha, const MKL_Complex8 *x, const MKL_INT64 *incx, MKL_Complex8 *a, const MKL_INT64 *lda) { if (CAN_FORWARD("CHER_64", system_cher_64, 0, *n, 0, 0, *incx, 0, *lda)) CALL(cher_64)(uplo, n, alpha, x, incx, a, lda); }
ALIAS(cher_64, cher_64_gnu, "cher_64_");
ALIAS(cher_64, cher_64_upper, "CHER_64");

SYSTEM(zher_64, "zher_");
void zher_64(const char *uplo, const MKL_INT64 *n, const double *alpha, const MKL_Complex16 *x, const MKL_INT64 *incx, MKL_Complex16 *a, const MKL_INT64 *lda) { if (CAN_FORWARD("ZHER_64", system_zher_64, 0, *n, 0, 0, *incx, 0, *lda)) CALL(zher_64)(uplo, n, alpha, x, incx, a, lda); }
ALIAS(zher_64, zher_64_gnu, "zher_64_");
ALIAS(zher_64, zher_64_upper, "ZHER_64");

SYSTEM(sspr_64, "sspr_");
void sspr_64(const char *uplo, const MKL_INT64 *n, const float *alpha, const float *x, const MKL_INT64 *incx, float *ap) { if (CAN_FORWARD("SSPR_64", system_sspr_64, 0, *n, 0, 0, *incx, 0)) CALL(sspr_64)(uplo, n, alpha, x, incx, ap); }
ALIAS(sspr_64, sspr_64_gnu, "sspr_64_");
ALIAS(sspr_64, sspr_64_upper, "SSPR_64");

SYSTEM(dspr_64, "dspr_");
void dspr_64(const char *uplo, const MKL_INT64 *n, const double *alpha, const double *x, const MKL_INT64 *incx, double *ap) { if (CAN_FORWARD("DSPR_64", system_dspr_64, 0, *n, 0, 0, *incx, 0)) CALL(dspr_64)(uplo, n, alpha, x, incx, ap); }
ALIAS(dspr_64, dspr_64_gnu, "dspr_64_");
ALIAS(dspr_64, dspr_64_upper, "DSPR_64");

SYSTEM(chpr_64, "chpr_");
void chpr_64(const char *uplo, const MKL_INT64 *n, const float *alpha, const MKL_Complex8 *x, const MKL_INT64 *incx, MKL_Complex8 *ap) { if (CAN_FORWARD("CHPR_64", system_chpr_64, 0, *n, 0, 0, *incx, 0)) CALL(chpr_64)(uplo, n, alpha, x, incx, ap); }
ALIAS(chpr_64, chpr_64_gnu, "chpr_64_");
ALIAS(chpr_64, chpr_64_upper, "CHPR_64");

SYSTEM(zhpr_64, "zhpr_");
void zhpr_64(const char *uplo, const MKL_INT64 *n, const double *alpha, const MKL_Complex16 *x, const MKL_INT64 *incx, MKL_Complex16 *ap) { if (CAN_FORWARD("ZHPR_64", system_zhpr_64, 0, *n, 0, 0, *incx, 0)) CALL(zhpr_64)(uplo, n, alpha, x, incx, ap); }
ALIAS(zhpr_64, zhpr_64_gnu, "zhpr_64_");
ALIAS(zhpr_64, zhpr_64_upper, "ZHPR_64");

SYSTEM(ssyr2_64, "ssyr2_");
void ssyr2_64(const char *uplo, const MKL_INT64 *n, const float *alpha, const float *x, const MKL_INT64 *incx, const float *y, const MKL_INT64 *incy, float *a, const MKL_INT64 *lda) { if (CAN_FORWARD("SSYR2_64", system_ssyr2_64, 0, *n, 0, 0, *incx, 0, *incy, 0, *lda)) CALL(ssyr2_64)(uplo, n, alpha, x, incx, y, incy, a, lda); }
ALIAS(ssyr2_64, ssyr2_64_gnu, "ssyr2_64_");
ALIAS(ssyr2_64, ssyr2_64_upper, "SSYR2_64");

SYSTEM(dsyr2_64, "dsyr2_");
void dsyr2_64(const char *uplo, const MKL_INT64 *n, const double *alpha, const double *x, const MKL_INT64 *incx, const double *y, const MKL_INT64 *incy, double *a, const MKL_INT64 *lda) { if (CAN_FORWARD("DSYR2_64", system_dsyr2_64, 0, *n, 0, 0, *incx, 0, *incy, 0, *lda)) CALL(dsyr2_64)(uplo, n, alpha, x, incx, y, incy, a, lda); }
ALIAS(dsyr2_64, dsyr2_64_gnu, "dsyr2_64_");
ALIAS(dsyr2_64, dsyr2_64_upper, "DSYR2_64");

SYSTEM(cher2_64, "cher2_");
void cher2_64(const char *uplo, const MKL_INT64 *n, const MKL_Complex8 *alpha, const MKL_Complex8 *x, const MKL_INT64 *incx, const MKL_Complex8 *y, const MKL_INT64 *incy, MKL_Complex8 *a, const MKL_INT64 *lda) { if (CAN_FORWARD("CHER2_64", system_cher2_64, 0, *n, 0, 0, *incx, 0, *incy, 0, *lda)) CALL(cher2_64)(uplo, n, alpha, x, incx, y, incy, a, lda); }
ALIAS(cher2_64, cher2_64_gnu, "cher2_64_");
ALIAS(cher2_64, cher2_64_upper, "CHER2_64");

SYSTEM(zher2_64, "zher2_");
void zher2_64(const char *uplo, const MKL_INT64 *n, const MKL_Complex16 *alpha, const MKL_Complex16 *x, const MKL_INT64 *incx, const MKL_Complex16 *y, const MKL_INT64 *incy, MKL_Complex16 *a, const MKL_INT64 *lda) { if (CAN_FORWARD("ZHER2_64", system_zher2_64, 0, *n, 0, 0, *incx, 0, *incy, 0, *lda)) CALL(zher2_64)(uplo, n, alpha, x, incx, y, incy, a, lda); }
ALIAS(zher2_64, zher2_64_gnu, "zher2_64_");
ALIAS(zher2_64, zher2_64_upper, "ZHER2_64");

SYSTEM(sspr2_64, "sspr2_");
void sspr2_64(const char *uplo, const MKL_INT64 *n, const float *alpha, const float *x, const MKL_INT64 *incx, const float *y, const MKL_INT64 *incy, float *ap) { if (CAN_FORWARD("SSPR2_64", system_sspr2_64, 0, *n, 0, 0, *incx, 0, *incy, 0)) CALL(sspr2_64)(uplo, n, alpha, x, incx, y, incy, ap); }
ALIAS(sspr2_64, sspr2_64_gnu, "sspr2_64_");
ALIAS(sspr2_64, sspr2_64_upper, "SSPR2_64");

SYSTEM(dspr2_64, "dspr2_");
void dspr2_64(const char *uplo, const MKL_INT64 *n, const double *alpha, const double *x, const MKL_INT64 *incx, const double *y, const MKL_INT64 *incy, double *ap) { if (CAN_FORWARD("DSPR2_64", system_dspr2_64, 0, *n, 0, 0, *incx, 0, *incy, 0)) CALL(dspr2_64)(uplo, n, alpha, x, incx, y, incy, ap); }
ALIAS(dspr2_64, dspr2_64_gnu, "dspr2_64_");
ALIAS(dspr2_64, dspr2_64_upper, "DSPR2_64");

SYSTEM(chpr2_64, "chpr2_");
void chpr2_64(const char *uplo, const MKL_INT64 *n, const MKL_Complex8 *alpha, const MKL_Complex8 *x, const MKL_INT64 *incx, const MKL_Complex8 *y, const MKL_INT64 *incy, MKL_Complex8 *ap) { if (CAN_FORWARD("CHPR2_64", system_chpr2_64, 0, *n, 0, 0, *incx, 0, *incy, 0)) CALL(chpr2_64)(uplo, n, alpha, x, incx, y, incy, ap); }
ALIAS(chpr2_64, chpr2_64_gnu, "chpr2_64_");
ALIAS(chpr2_64, chpr2_64_upper, "CHPR2_64");

SYSTEM(zhpr2_64, "zhpr2_");
void zhpr2_64(const char *uplo, const MKL_INT64 *n, const MKL_Complex16 *alpha, const MKL_Complex16 *x, const MKL_INT64 *incx, const MKL_Complex16 *y, const MKL_INT64 *incy, MKL_Complex16 *ap) { if (CAN_FORWARD("ZHPR2_64", system_zhpr2_64, 0, *n, 0, 0, *incx, 0, *incy, 0)) CALL(zhpr2_64)(uplo, n, alpha, x, incx, y, incy, ap); }
ALIAS(zhpr2_64, zhpr2_64_gnu, "zhpr2_64_");
ALIAS(zhpr2_64, zhpr2_64_upper, "ZHPR2_64");

SYSTEM(sgemm_64, "sgemm_");
void sgemm_64(const char *transa, const char *transb, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *k, const float *alpha, const float *a, const MKL_INT64 *lda, const float *b, const MKL_INT64 *ldb, const float *beta, float *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("SGEMM_64", system_sgemm_64, 0, 0, *m, *n, *k, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(sgemm_64)(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(sgemm_64, sgemm_64_gnu, "sgemm_64_");
ALIAS(sgemm_64, sgemm_64_upper, "SGEMM_64");

SYSTEM(dgemm_64, "dgemm_");
void dgemm_64(const char *transa, const char *transb, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *k, const double *alpha, const double *a, const MKL_INT64 *lda, const double *b, const MKL_INT64 *ldb, const double *beta, double *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("DGEMM_64", system_dgemm_64, 0, 0, *m, *n, *k, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(dgemm_64)(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(dgemm_64, dgemm_64_gnu, "dgemm_64_");
ALIAS(dgemm_64, dgemm_64_upper, "DGEMM_64");

SYSTEM(cgemm_64, "cgemm_");
void cgemm_64(const char *transa, const char *transb, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex8 *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, const MKL_Complex8 *b, const MKL_INT64 *ldb, const MKL_Complex8 *beta, MKL_Complex8 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("CGEMM_64", system_cgemm_64, 0, 0, *m, *n, *k, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(cgemm_64)(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(cgemm_64, cgemm_64_gnu, "cgemm_64_");
ALIAS(cgemm_64, cgemm_64_upper, "CGEMM_64");

SYSTEM(zgemm_64, "zgemm_");
void zgemm_64(const char *transa, const char *transb, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex16 *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, const MKL_Complex16 *b, const MKL_INT64 *ldb, const MKL_Complex16 *beta, MKL_Complex16 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("ZGEMM_64", system_zgemm_64, 0, 0, *m, *n, *k, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(zgemm_64)(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(zgemm_64, zgemm_64_gnu, "zgemm_64_");
ALIAS(zgemm_64, zgemm_64_upper, "ZGEMM_64");

SYSTEM(cgemm3m_64, "cgemm3m_");
void cgemm3m_64(const char *transa, const char *transb, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex8 *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, const MKL_Complex8 *b, const MKL_INT64 *ldb, const MKL_Complex8 *beta, MKL_Complex8 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("CGEMM3M_64", system_cgemm3m_64, 0, 0, *m, *n, *k, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(cgemm3m_64)(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(cgemm3m_64, cgemm3m_64_gnu, "cgemm3m_64_");
ALIAS(cgemm3m_64, cgemm3m_64_upper, "CGEMM3M_64");

SYSTEM(zgemm3m_64, "zgemm3m_");
void zgemm3m_64(const char *transa, const char *transb, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex16 *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, const MKL_Complex16 *b, const MKL_INT64 *ldb, const MKL_Complex16 *beta, MKL_Complex16 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("ZGEMM3M_64", system_zgemm3m_64, 0, 0, *m, *n, *k, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(zgemm3m_64)(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(zgemm3m_64, zgemm3m_64_gnu, "zgemm3m_64_");
ALIAS(zgemm3m_64, zgemm3m_64_upper, "ZGEMM3M_64");

SYSTEM(ssymm_64, "ssymm_");
void ssymm_64(const char *side, const char *uplo, const MKL_INT64 *m, const MKL_INT64 *n, const float *alpha, const float *a, const MKL_INT64 *lda, const float *b, const MKL_INT64 *ldb, const float *beta, float *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("SSYMM_64", system_ssymm_64, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(ssymm_64)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(ssymm_64, ssymm_64_gnu, "ssymm_64_");
ALIAS(ssymm_64, ssymm_64_upper, "SSYMM_64");

SYSTEM(dsymm_64, "dsymm_");
void dsymm_64(const char *side, const char *uplo, const MKL_INT64 *m, const MKL_INT64 *n, const double *alpha, const double *a, const MKL_INT64 *lda, const double *b, const MKL_INT64 *ldb, const double *beta, double *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("DSYMM_64", system_dsymm_64, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(dsymm_64)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(dsymm_64, dsymm_64_gnu, "dsymm_64_");
ALIAS(dsymm_64, dsymm_64_upper, "DSYMM_64");

SYSTEM(csymm_64, "csymm_");
void csymm_64(const char *side, const char *uplo, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex8 *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, const MKL_Complex8 *b, const MKL_INT64 *ldb, const MKL_Complex8 *beta, MKL_Complex8 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("CSYMM_64", system_csymm_64, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(csymm_64)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(csymm_64, csymm_64_gnu, "csymm_64_");
ALIAS(csymm_64, csymm_64_upper, "CSYMM_64");

SYSTEM(zsymm_64, "zsymm_");
void zsymm_64(const char *side, const char *uplo, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex16 *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, const MKL_Complex16 *b, const MKL_INT64 *ldb, const MKL_Complex16 *beta, MKL_Complex16 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("ZSYMM_64", system_zsymm_64, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(zsymm_64)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(zsymm_64, zsymm_64_gnu, "zsymm_64_");
ALIAS(zsymm_64, zsymm_64_upper, "ZSYMM_64");

SYSTEM(chemm_64, "chemm_");
void chemm_64(const char *side, const char *uplo, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex8 *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, const MKL_Complex8 *b, const MKL_INT64 *ldb, const MKL_Complex8 *beta, MKL_Complex8 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("CHEMM_64", system_chemm_64, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(chemm_64)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(chemm_64, chemm_64_gnu, "chemm_64_");
ALIAS(chemm_64, chemm_64_upper, "CHEMM_64");

SYSTEM(zhemm_64, "zhemm_");
void zhemm_64(const char *side, const char *uplo, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex16 *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, const MKL_Complex16 *b, const MKL_INT64 *ldb, const MKL_Complex16 *beta, MKL_Complex16 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("ZHEMM_64", system_zhemm_64, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(zhemm_64)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(zhemm_64, zhemm_64_gnu, "zhemm_64_");
ALIAS(zhemm_64, zhemm_64_upper, "ZHEMM_64");

SYSTEM(ssyrk_64, "ssyrk_");
void ssyrk_64(const char *uplo, const char *trans, const MKL_INT64 *n, const MKL_INT64 *k, const float *alpha, const float *a, const MKL_INT64 *lda, const float *beta, float *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("SSYRK_64", system_ssyrk_64, 0, 0, *n, *k, 0, 0, *lda, 0, 0, *ldc)) CALL(ssyrk_64)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc); }
ALIAS(ssyrk_64, ssyrk_64_gnu, "ssyrk_64_");
ALIAS(ssyrk_64, ssyrk_64_upper, "SSYRK_64");

SYSTEM(dsyrk_64, "dsyrk_");
void dsyrk_64(const char *uplo, const char *trans, const MKL_INT64 *n, const MKL_INT64 *k, const double *alpha, const double *a, const MKL_INT64 *lda, const double *beta, double *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("DSYRK_64", system_dsyrk_64, 0, 0, *n, *k, 0, 0, *lda, 0, 0, *ldc)) CALL(dsyrk_64)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc); }
ALIAS(dsyrk_64, dsyrk_64_gnu, "dsyrk_64_");
ALIAS(dsyrk_64, dsyrk_64_upper, "DSYRK_64");

SYSTEM(csyrk_64, "csyrk_");
void csyrk_64(const char *uplo, const char *trans, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex8 *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, const MKL_Complex8 *beta, MKL_Complex8 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("CSYRK_64", system_csyrk_64, 0, 0, *n, *k, 0, 0, *lda, 0, 0, *ldc)) CALL(csyrk_64)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc); }
ALIAS(csyrk_64, csyrk_64_gnu, "csyrk_64_");
ALIAS(csyrk_64, csyrk_64_upper, "CSYRK_64");

SYSTEM(zsyrk_64, "zsyrk_");
void zsyrk_64(const char *uplo, const char *trans, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex16 *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, const MKL_Complex16 *beta, MKL_Complex16 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("ZSYRK_64", system_zsyrk_64, 0, 0, *n, *k, 0, 0, *lda, 0, 0, *ldc)) CALL(zsyrk_64)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc); }
ALIAS(zsyrk_64, zsyrk_64_gnu, "zsyrk_64_");
ALIAS(zsyrk_64, zsyrk_64_upper, "ZSYRK_64");

SYSTEM(cherk_64, "cherk_");
void cherk_64(const char *uplo, const char *trans, const MKL_INT64 *n, const MKL_INT64 *k, const float *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, const float *beta, MKL_Complex8 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("CHERK_64", system_cherk_64, 0, 0, *n, *k, 0, 0, *lda, 0, 0, *ldc)) CALL(cherk_64)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc); }
ALIAS(cherk_64, cherk_64_gnu, "cherk_64_");
ALIAS(cherk_64, cherk_64_upper, "CHERK_64");

SYSTEM(zherk_64, "zherk_");
void zherk_64(const char *uplo, const char *trans, const MKL_INT64 *n, const MKL_INT64 *k, const double *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, const double *beta, MKL_Complex16 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("ZHERK_64", system_zherk_64, 0, 0, *n, *k, 0, 0, *lda, 0, 0, *ldc)) CALL(zherk_64)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc); }
ALIAS(zherk_64, zherk_64_gnu, "zherk_64_");
ALIAS(zherk_64, zherk_64_upper, "ZHERK_64");

SYSTEM(ssyr2k_64, "ssyr2k_");
void ssyr2k_64(const char *uplo, const char *trans, const MKL_INT64 *n, const MKL_INT64 *k, const float *alpha, const float *a, const MKL_INT64 *lda, const float *b, const MKL_INT64 *ldb, const float *beta, float *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("SSYR2K_64", system_ssyr2k_64, 0, 0, *n, *k, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(ssyr2k_64)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(ssyr2k_64, ssyr2k_64_gnu, "ssyr2k_64_");
ALIAS(ssyr2k_64, ssyr2k_64_upper, "SSYR2K_64");

SYSTEM(dsyr2k_64, "dsyr2k_");
void dsyr2k_64(const char *uplo, const char *trans, const MKL_INT64 *n, const MKL_INT64 *k, const double *alpha, const double *a, const MKL_INT64 *lda, const double *b, const MKL_INT64 *ldb, const double *beta, double *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("DSYR2K_64", system_dsyr2k_64, 0, 0, *n, *k, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(dsyr2k_64)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(dsyr2k_64, dsyr2k_64_gnu, "dsyr2k_64_");
ALIAS(dsyr2k_64, dsyr2k_64_upper, "DSYR2K_64");

SYSTEM(csyr2k_64, "csyr2k_");
void csyr2k_64(const char *uplo, const char *trans, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex8 *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, const MKL_Complex8 *b, const MKL_INT64 *ldb, const MKL_Complex8 *beta, MKL_Complex8 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("CSYR2K_64", system_csyr2k_64, 0, 0, *n, *k, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(csyr2k_64)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(csyr2k_64, csyr2k_64_gnu, "csyr2k_64_");
ALIAS(csyr2k_64, csyr2k_64_upper, "CSYR2K_64");

SYSTEM(zsyr2k_64, "zsyr2k_");
void zsyr2k_64(const char *uplo, const char *trans, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex16 *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, const MKL_Complex16 *b, const MKL_INT64 *ldb, const MKL_Complex16 *beta, MKL_Complex16 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("ZSYR2K_64", system_zsyr2k_64, 0, 0, *n, *k, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(zsyr2k_64)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(zsyr2k_64, zsyr2k_64_gnu, "zsyr2k_64_");
ALIAS(zsyr2k_64, zsyr2k_64_upper, "ZSYR2K_64");

SYSTEM(cher2k_64, "cher2k_");
void cher2k_64(const char *uplo, const char *trans, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex8 *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, const MKL_Complex8 *b, const MKL_INT64 *ldb, const float *beta, MKL_Complex8 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("CHER2K_64", system_cher2k_64, 0, 0, *n, *k, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(cher2k_64)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(cher2k_64, cher2k_64_gnu, "cher2k_64_");
ALIAS(cher2k_64, cher2k_64_upper, "CHER2K_64");

SYSTEM(zher2k_64, "zher2k_");
void zher2k_64(const char *uplo, const char *trans, const MKL_INT64 *n, const MKL_INT64 *k, const MKL_Complex16 *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, const MKL_Complex16 *b, const MKL_INT64 *ldb, const double *beta, MKL_Complex16 *c, const MKL_INT64 *ldc) { if (CAN_FORWARD("ZHER2K_64", system_zher2k_64, 0, 0, *n, *k, 0, 0, *lda, 0, *ldb, 0, 0, *ldc)) CALL(zher2k_64)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc); }
ALIAS(zher2k_64, zher2k_64_gnu, "zher2k_64_");
ALIAS(zher2k_64, zher2k_64_upper, "ZHER2K_64");

SYSTEM(strmm_64, "strmm_");
void strmm_64(const char *side, const char *uplo, const char *transa, const char *diag, const MKL_INT64 *m, const MKL_INT64 *n, const float *alpha, const float *a, const MKL_INT64 *lda, float *b, const MKL_INT64 *ldb) { if (CAN_FORWARD("STRMM_64", system_strmm_64, 0, 0, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb)) CALL(strmm_64)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }
ALIAS(strmm_64, strmm_64_gnu, "strmm_64_");
ALIAS(strmm_64, strmm_64_upper, "STRMM_64");

SYSTEM(dtrmm_64, "dtrmm_");
void dtrmm_64(const char *side, const char *uplo, const char *transa, const char *diag, const MKL_INT64 *m, const MKL_INT64 *n, const double *alpha, const double *a, const MKL_INT64 *lda, double *b, const MKL_INT64 *ldb) { if (CAN_FORWARD("DTRMM_64", system_dtrmm_64, 0, 0, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb)) CALL(dtrmm_64)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }
ALIAS(dtrmm_64, dtrmm_64_gnu, "dtrmm_64_");
ALIAS(dtrmm_64, dtrmm_64_upper, "DTRMM_64");

SYSTEM(ctrmm_64, "ctrmm_");
void ctrmm_64(const char *side, const char *uplo, const char *transa, const char *diag, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex8 *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, MKL_Complex8 *b, const MKL_INT64 *ldb) { if (CAN_FORWARD("CTRMM_64", system_ctrmm_64, 0, 0, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb)) CALL(ctrmm_64)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }
ALIAS(ctrmm_64, ctrmm_64_gnu, "ctrmm_64_");
ALIAS(ctrmm_64, ctrmm_64_upper, "CTRMM_64");

SYSTEM(ztrmm_64, "ztrmm_");
void ztrmm_64(const char *side, const char *uplo, const char *transa, const char *diag, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex16 *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, MKL_Complex16 *b, const MKL_INT64 *ldb) { if (CAN_FORWARD("ZTRMM_64", system_ztrmm_64, 0, 0, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb)) CALL(ztrmm_64)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }
ALIAS(ztrmm_64, ztrmm_64_gnu, "ztrmm_64_");
ALIAS(ztrmm_64, ztrmm_64_upper, "ZTRMM_64");

SYSTEM(strsm_64, "strsm_");
void strsm_64(const char *side, const char *uplo, const char *transa, const char *diag, const MKL_INT64 *m, const MKL_INT64 *n, const float *alpha, const float *a, const MKL_INT64 *lda, float *b, const MKL_INT64 *ldb) { if (CAN_FORWARD("STRSM_64", system_strsm_64, 0, 0, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb)) CALL(strsm_64)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }
ALIAS(strsm_64, strsm_64_gnu, "strsm_64_");
ALIAS(strsm_64, strsm_64_upper, "STRSM_64");

SYSTEM(dtrsm_64, "dtrsm_");
void dtrsm_64(const char *side, const char *uplo, const char *transa, const char *diag, const MKL_INT64 *m, const MKL_INT64 *n, const double *alpha, const double *a, const MKL_INT64 *lda, double *b, const MKL_INT64 *ldb) { if (CAN_FORWARD("DTRSM_64", system_dtrsm_64, 0, 0, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb)) CALL(dtrsm_64)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }
ALIAS(dtrsm_64, dtrsm_64_gnu, "dtrsm_64_");
ALIAS(dtrsm_64, dtrsm_64_upper, "DTRSM_64");

SYSTEM(ctrsm_64, "ctrsm_");
void ctrsm_64(const char *side, const char *uplo, const char *transa, const char *diag, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex8 *alpha, const MKL_Complex8 *a, const MKL_INT64 *lda, MKL_Complex8 *b, const MKL_INT64 *ldb) { if (CAN_FORWARD("CTRSM_64", system_ctrsm_64, 0, 0, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb)) CALL(ctrsm_64)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }
ALIAS(ctrsm_64, ctrsm_64_gnu, "ctrsm_64_");
ALIAS(ctrsm_64, ctrsm_64_upper, "CTRSM_64");

SYSTEM(ztrsm_64, "ztrsm_");
void ztrsm_64(const char *side, const char *uplo, const char *transa, const char *diag, const MKL_INT64 *m, const MKL_INT64 *n, const MKL_Complex16 *alpha, const MKL_Complex16 *a, const MKL_INT64 *lda, MKL_Complex16 *b, const MKL_INT64 *ldb) { if (CAN_FORWARD("ZTRSM_64", system_ztrsm_64, 0, 0, 0, 0, *m, *n, 0, 0, *lda, 0, *ldb)) CALL(ztrsm_64)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb); }
ALIAS(ztrsm_64, ztrsm_64_gnu, "ztrsm_64_");
ALIAS(ztrsm_64, ztrsm_64_upper, "ZTRSM_64");
