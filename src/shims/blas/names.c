/* The plain names of BLAS. Generated from src/codegen/dense.rs; do not edit. */
#include "route.h"

#define ROUTE(name_, symbol_, row_, type_, is_fortran_, is_wide_name_) \
    static route own = {.name = name_, .symbol = symbol_, .row = row_, .type = type_, .is_fortran = is_fortran_, \
                        .is_wide_name = is_wide_name_}
#define SERVED(...) (!goes_straight_behind(&own) && is_served(&own, (word[]){__VA_ARGS__}))
#define BEHIND(returns, ...) ((returns (*)(__VA_ARGS__))own.behind)
/* A 32-bit position leaves the rest of its register undefined. */
#define POSITION(found) ((found) & (own.behind_is_wide ? ~(word)0 : (word)UINT32_MAX))

float cblas_sasum(word n, word x, word incx) {
    ROUTE("cblas_sasum", "cblas_sasum", "asum", 's', false, false);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}

float cblas_sasum_64(word n, word x, word incx) {
    ROUTE("cblas_sasum_64", "cblas_sasum", "asum", 's', false, true);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}

double cblas_dasum(word n, word x, word incx) {
    ROUTE("cblas_dasum", "cblas_dasum", "asum", 'd', false, false);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}

double cblas_dasum_64(word n, word x, word incx) {
    ROUTE("cblas_dasum_64", "cblas_dasum", "asum", 'd', false, true);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}

float cblas_scasum(word n, word x, word incx) {
    ROUTE("cblas_scasum", "cblas_scasum", "asum", 'c', false, false);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}

float cblas_scasum_64(word n, word x, word incx) {
    ROUTE("cblas_scasum_64", "cblas_scasum", "asum", 'c', false, true);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}

double cblas_dzasum(word n, word x, word incx) {
    ROUTE("cblas_dzasum", "cblas_dzasum", "asum", 'z', false, false);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}

double cblas_dzasum_64(word n, word x, word incx) {
    ROUTE("cblas_dzasum_64", "cblas_dzasum", "asum", 'z', false, true);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}

float cblas_snrm2(word n, word x, word incx) {
    ROUTE("cblas_snrm2", "cblas_snrm2", "nrm2", 's', false, false);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}

float cblas_snrm2_64(word n, word x, word incx) {
    ROUTE("cblas_snrm2_64", "cblas_snrm2", "nrm2", 's', false, true);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}

double cblas_dnrm2(word n, word x, word incx) {
    ROUTE("cblas_dnrm2", "cblas_dnrm2", "nrm2", 'd', false, false);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}

double cblas_dnrm2_64(word n, word x, word incx) {
    ROUTE("cblas_dnrm2_64", "cblas_dnrm2", "nrm2", 'd', false, true);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}

float cblas_scnrm2(word n, word x, word incx) {
    ROUTE("cblas_scnrm2", "cblas_scnrm2", "nrm2", 'c', false, false);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}

float cblas_scnrm2_64(word n, word x, word incx) {
    ROUTE("cblas_scnrm2_64", "cblas_scnrm2", "nrm2", 'c', false, true);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}

double cblas_dznrm2(word n, word x, word incx) {
    ROUTE("cblas_dznrm2", "cblas_dznrm2", "nrm2", 'z', false, false);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}

double cblas_dznrm2_64(word n, word x, word incx) {
    ROUTE("cblas_dznrm2_64", "cblas_dznrm2", "nrm2", 'z', false, true);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}

float cblas_sdot(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_sdot", "cblas_sdot", "dot", 's', false, false);
    float result = 0;
    return SERVED(n, x, incx, y, incy, (word)&result) ? result : BEHIND(float, word, word, word, word, word)(n, x, incx,
            y, incy);
}

float cblas_sdot_64(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_sdot_64", "cblas_sdot", "dot", 's', false, true);
    float result = 0;
    return SERVED(n, x, incx, y, incy, (word)&result) ? result : BEHIND(float, word, word, word, word, word)(n, x, incx,
            y, incy);
}

double cblas_ddot(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_ddot", "cblas_ddot", "dot", 'd', false, false);
    double result = 0;
    return SERVED(n, x, incx, y, incy, (word)&result) ? result : BEHIND(double, word, word, word, word, word)(n, x,
            incx, y, incy);
}

double cblas_ddot_64(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_ddot_64", "cblas_ddot", "dot", 'd', false, true);
    double result = 0;
    return SERVED(n, x, incx, y, incy, (word)&result) ? result : BEHIND(double, word, word, word, word, word)(n, x,
            incx, y, incy);
}

float cblas_sdsdot(word n, float alpha, word x, word incx, word y, word incy) {
    ROUTE("cblas_sdsdot", "cblas_sdsdot", "sdsdot", 's', false, false);
    float result = 0;
    return SERVED(n, (word)&alpha, x, incx, y, incy, (word)&result) ? result : BEHIND(float, word, float, word, word,
            word, word)(n, alpha, x, incx, y, incy);
}

float cblas_sdsdot_64(word n, float alpha, word x, word incx, word y, word incy) {
    ROUTE("cblas_sdsdot_64", "cblas_sdsdot", "sdsdot", 's', false, true);
    float result = 0;
    return SERVED(n, (word)&alpha, x, incx, y, incy, (word)&result) ? result : BEHIND(float, word, float, word, word,
            word, word)(n, alpha, x, incx, y, incy);
}

double cblas_dsdot(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_dsdot", "cblas_dsdot", "dsdot", 's', false, false);
    double result = 0;
    return SERVED(n, x, incx, y, incy, (word)&result) ? result : BEHIND(double, word, word, word, word, word)(n, x,
            incx, y, incy);
}

double cblas_dsdot_64(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_dsdot_64", "cblas_dsdot", "dsdot", 's', false, true);
    double result = 0;
    return SERVED(n, x, incx, y, incy, (word)&result) ? result : BEHIND(double, word, word, word, word, word)(n, x,
            incx, y, incy);
}

void cblas_cdotc_sub(word n, word x, word incx, word y, word incy, word result) {
    ROUTE("cblas_cdotc_sub", "cblas_cdotc_sub", "dotc", 'c', false, false);
    if (!SERVED(n, x, incx, y, incy, result)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            result);
}

void cblas_cdotc_sub_64(word n, word x, word incx, word y, word incy, word result) {
    ROUTE("cblas_cdotc_sub_64", "cblas_cdotc_sub", "dotc", 'c', false, true);
    if (!SERVED(n, x, incx, y, incy, result)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            result);
}

void cblas_zdotc_sub(word n, word x, word incx, word y, word incy, word result) {
    ROUTE("cblas_zdotc_sub", "cblas_zdotc_sub", "dotc", 'z', false, false);
    if (!SERVED(n, x, incx, y, incy, result)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            result);
}

void cblas_zdotc_sub_64(word n, word x, word incx, word y, word incy, word result) {
    ROUTE("cblas_zdotc_sub_64", "cblas_zdotc_sub", "dotc", 'z', false, true);
    if (!SERVED(n, x, incx, y, incy, result)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            result);
}

void cblas_cdotu_sub(word n, word x, word incx, word y, word incy, word result) {
    ROUTE("cblas_cdotu_sub", "cblas_cdotu_sub", "dot", 'c', false, false);
    if (!SERVED(n, x, incx, y, incy, result)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            result);
}

void cblas_cdotu_sub_64(word n, word x, word incx, word y, word incy, word result) {
    ROUTE("cblas_cdotu_sub_64", "cblas_cdotu_sub", "dot", 'c', false, true);
    if (!SERVED(n, x, incx, y, incy, result)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            result);
}

void cblas_zdotu_sub(word n, word x, word incx, word y, word incy, word result) {
    ROUTE("cblas_zdotu_sub", "cblas_zdotu_sub", "dot", 'z', false, false);
    if (!SERVED(n, x, incx, y, incy, result)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            result);
}

void cblas_zdotu_sub_64(word n, word x, word incx, word y, word incy, word result) {
    ROUTE("cblas_zdotu_sub_64", "cblas_zdotu_sub", "dot", 'z', false, true);
    if (!SERVED(n, x, incx, y, incy, result)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            result);
}

word cblas_isamax(word n, word x, word incx) {
    ROUTE("cblas_isamax", "cblas_isamax", "iamax", 's', false, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_isamax_64(word n, word x, word incx) {
    ROUTE("cblas_isamax_64", "cblas_isamax", "iamax", 's', false, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_idamax(word n, word x, word incx) {
    ROUTE("cblas_idamax", "cblas_idamax", "iamax", 'd', false, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_idamax_64(word n, word x, word incx) {
    ROUTE("cblas_idamax_64", "cblas_idamax", "iamax", 'd', false, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_icamax(word n, word x, word incx) {
    ROUTE("cblas_icamax", "cblas_icamax", "iamax", 'c', false, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_icamax_64(word n, word x, word incx) {
    ROUTE("cblas_icamax_64", "cblas_icamax", "iamax", 'c', false, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_izamax(word n, word x, word incx) {
    ROUTE("cblas_izamax", "cblas_izamax", "iamax", 'z', false, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_izamax_64(word n, word x, word incx) {
    ROUTE("cblas_izamax_64", "cblas_izamax", "iamax", 'z', false, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_isamin(word n, word x, word incx) {
    ROUTE("cblas_isamin", "cblas_isamin", "iamin", 's', false, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_isamin_64(word n, word x, word incx) {
    ROUTE("cblas_isamin_64", "cblas_isamin", "iamin", 's', false, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_idamin(word n, word x, word incx) {
    ROUTE("cblas_idamin", "cblas_idamin", "iamin", 'd', false, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_idamin_64(word n, word x, word incx) {
    ROUTE("cblas_idamin_64", "cblas_idamin", "iamin", 'd', false, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_icamin(word n, word x, word incx) {
    ROUTE("cblas_icamin", "cblas_icamin", "iamin", 'c', false, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_icamin_64(word n, word x, word incx) {
    ROUTE("cblas_icamin_64", "cblas_icamin", "iamin", 'c', false, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_izamin(word n, word x, word incx) {
    ROUTE("cblas_izamin", "cblas_izamin", "iamin", 'z', false, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

word cblas_izamin_64(word n, word x, word incx) {
    ROUTE("cblas_izamin_64", "cblas_izamin", "iamin", 'z', false, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}

void cblas_csscal(word n, float alpha, word x, word incx) {
    ROUTE("cblas_csscal", "cblas_csscal", "scal_real", 'c', false, false);
    if (!SERVED(n, (word)&alpha, x, incx)) BEHIND(void, word, float, word, word)(n, alpha, x, incx);
}

void cblas_csscal_64(word n, float alpha, word x, word incx) {
    ROUTE("cblas_csscal_64", "cblas_csscal", "scal_real", 'c', false, true);
    if (!SERVED(n, (word)&alpha, x, incx)) BEHIND(void, word, float, word, word)(n, alpha, x, incx);
}

void cblas_zdscal(word n, double alpha, word x, word incx) {
    ROUTE("cblas_zdscal", "cblas_zdscal", "scal_real", 'z', false, false);
    if (!SERVED(n, (word)&alpha, x, incx)) BEHIND(void, word, double, word, word)(n, alpha, x, incx);
}

void cblas_zdscal_64(word n, double alpha, word x, word incx) {
    ROUTE("cblas_zdscal_64", "cblas_zdscal", "scal_real", 'z', false, true);
    if (!SERVED(n, (word)&alpha, x, incx)) BEHIND(void, word, double, word, word)(n, alpha, x, incx);
}

void cblas_srot(word n, word x, word incx, word y, word incy, float c, float s) {
    ROUTE("cblas_srot", "cblas_srot", "rot", 's', false, false);
    if (!SERVED(n, x, incx, y, incy, (word)&c, (word)&s)) BEHIND(void, word, word, word, word, word, float, float)(n, x,
            incx, y, incy, c, s);
}

void cblas_srot_64(word n, word x, word incx, word y, word incy, float c, float s) {
    ROUTE("cblas_srot_64", "cblas_srot", "rot", 's', false, true);
    if (!SERVED(n, x, incx, y, incy, (word)&c, (word)&s)) BEHIND(void, word, word, word, word, word, float, float)(n, x,
            incx, y, incy, c, s);
}

void cblas_drot(word n, word x, word incx, word y, word incy, double c, double s) {
    ROUTE("cblas_drot", "cblas_drot", "rot", 'd', false, false);
    if (!SERVED(n, x, incx, y, incy, (word)&c, (word)&s)) BEHIND(void, word, word, word, word, word, double, double)(n,
            x, incx, y, incy, c, s);
}

void cblas_drot_64(word n, word x, word incx, word y, word incy, double c, double s) {
    ROUTE("cblas_drot_64", "cblas_drot", "rot", 'd', false, true);
    if (!SERVED(n, x, incx, y, incy, (word)&c, (word)&s)) BEHIND(void, word, word, word, word, word, double, double)(n,
            x, incx, y, incy, c, s);
}

void cblas_csrot(word n, word x, word incx, word y, word incy, float c, float s) {
    ROUTE("cblas_csrot", "cblas_csrot", "rot", 'c', false, false);
    if (!SERVED(n, x, incx, y, incy, (word)&c, (word)&s)) BEHIND(void, word, word, word, word, word, float, float)(n, x,
            incx, y, incy, c, s);
}

void cblas_csrot_64(word n, word x, word incx, word y, word incy, float c, float s) {
    ROUTE("cblas_csrot_64", "cblas_csrot", "rot", 'c', false, true);
    if (!SERVED(n, x, incx, y, incy, (word)&c, (word)&s)) BEHIND(void, word, word, word, word, word, float, float)(n, x,
            incx, y, incy, c, s);
}

void cblas_zdrot(word n, word x, word incx, word y, word incy, double c, double s) {
    ROUTE("cblas_zdrot", "cblas_zdrot", "rot", 'z', false, false);
    if (!SERVED(n, x, incx, y, incy, (word)&c, (word)&s)) BEHIND(void, word, word, word, word, word, double, double)(n,
            x, incx, y, incy, c, s);
}

void cblas_zdrot_64(word n, word x, word incx, word y, word incy, double c, double s) {
    ROUTE("cblas_zdrot_64", "cblas_zdrot", "rot", 'z', false, true);
    if (!SERVED(n, x, incx, y, incy, (word)&c, (word)&s)) BEHIND(void, word, word, word, word, word, double, double)(n,
            x, incx, y, incy, c, s);
}

void cblas_crot(word n, word x, word incx, word y, word incy, float c, word s) {
    ROUTE("cblas_crot", "cblas_crot", "rot_complex", 'c', false, false);
    if (!SERVED(n, x, incx, y, incy, (word)&c, s)) BEHIND(void, word, word, word, word, word, float, word)(n, x, incx,
            y, incy, c, s);
}

void cblas_crot_64(word n, word x, word incx, word y, word incy, float c, word s) {
    ROUTE("cblas_crot_64", "cblas_crot", "rot_complex", 'c', false, true);
    if (!SERVED(n, x, incx, y, incy, (word)&c, s)) BEHIND(void, word, word, word, word, word, float, word)(n, x, incx,
            y, incy, c, s);
}

void cblas_zrot(word n, word x, word incx, word y, word incy, double c, word s) {
    ROUTE("cblas_zrot", "cblas_zrot", "rot_complex", 'z', false, false);
    if (!SERVED(n, x, incx, y, incy, (word)&c, s)) BEHIND(void, word, word, word, word, word, double, word)(n, x, incx,
            y, incy, c, s);
}

void cblas_zrot_64(word n, word x, word incx, word y, word incy, double c, word s) {
    ROUTE("cblas_zrot_64", "cblas_zrot", "rot_complex", 'z', false, true);
    if (!SERVED(n, x, incx, y, incy, (word)&c, s)) BEHIND(void, word, word, word, word, word, double, word)(n, x, incx,
            y, incy, c, s);
}

void cblas_ssymv(word layout, word uplo, word n, float alpha, word a, word lda, word x, word incx, float beta, word y,
        word incy) {
    ROUTE("cblas_ssymv", "cblas_ssymv", "symv", 's', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word, word,
            float, word, word, word, word, float, word, word)(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_ssymv_64(word layout, word uplo, word n, float alpha, word a, word lda, word x, word incx, float beta,
        word y, word incy) {
    ROUTE("cblas_ssymv_64", "cblas_ssymv", "symv", 's', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word, word,
            float, word, word, word, word, float, word, word)(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_dsymv(word layout, word uplo, word n, double alpha, word a, word lda, word x, word incx, double beta, word y,
        word incy) {
    ROUTE("cblas_dsymv", "cblas_dsymv", "symv", 'd', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word, word,
            double, word, word, word, word, double, word, word)(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_dsymv_64(word layout, word uplo, word n, double alpha, word a, word lda, word x, word incx, double beta,
        word y, word incy) {
    ROUTE("cblas_dsymv_64", "cblas_dsymv", "symv", 'd', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word, word,
            double, word, word, word, word, double, word, word)(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_sger(word layout, word m, word n, float alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_sger", "cblas_sger", "ger", 's', false, false);
    if (!SERVED(layout, m, n, (word)&alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, float, word, word,
            word, word, word, word)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_sger_64(word layout, word m, word n, float alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_sger_64", "cblas_sger", "ger", 's', false, true);
    if (!SERVED(layout, m, n, (word)&alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, float, word, word,
            word, word, word, word)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_dger(word layout, word m, word n, double alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_dger", "cblas_dger", "ger", 'd', false, false);
    if (!SERVED(layout, m, n, (word)&alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, double, word,
            word, word, word, word, word)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_dger_64(word layout, word m, word n, double alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_dger_64", "cblas_dger", "ger", 'd', false, true);
    if (!SERVED(layout, m, n, (word)&alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, double, word,
            word, word, word, word, word)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_cgeru(word layout, word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_cgeru", "cblas_cgeru", "ger", 'c', false, false);
    if (!SERVED(layout, m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_cgeru_64(word layout, word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_cgeru_64", "cblas_cgeru", "ger", 'c', false, true);
    if (!SERVED(layout, m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_zgeru(word layout, word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_zgeru", "cblas_zgeru", "ger", 'z', false, false);
    if (!SERVED(layout, m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_zgeru_64(word layout, word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_zgeru_64", "cblas_zgeru", "ger", 'z', false, true);
    if (!SERVED(layout, m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_ssyr(word layout, word uplo, word n, float alpha, word x, word incx, word a, word lda) {
    ROUTE("cblas_ssyr", "cblas_ssyr", "syr", 's', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, a, lda)) BEHIND(void, word, word, word, float, word, word, word,
            word)(layout, uplo, n, alpha, x, incx, a, lda);
}

void cblas_ssyr_64(word layout, word uplo, word n, float alpha, word x, word incx, word a, word lda) {
    ROUTE("cblas_ssyr_64", "cblas_ssyr", "syr", 's', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, a, lda)) BEHIND(void, word, word, word, float, word, word, word,
            word)(layout, uplo, n, alpha, x, incx, a, lda);
}

void cblas_dsyr(word layout, word uplo, word n, double alpha, word x, word incx, word a, word lda) {
    ROUTE("cblas_dsyr", "cblas_dsyr", "syr", 'd', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, a, lda)) BEHIND(void, word, word, word, double, word, word,
            word, word)(layout, uplo, n, alpha, x, incx, a, lda);
}

void cblas_dsyr_64(word layout, word uplo, word n, double alpha, word x, word incx, word a, word lda) {
    ROUTE("cblas_dsyr_64", "cblas_dsyr", "syr", 'd', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, a, lda)) BEHIND(void, word, word, word, double, word, word,
            word, word)(layout, uplo, n, alpha, x, incx, a, lda);
}

void cblas_ssyr2(word layout, word uplo, word n, float alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_ssyr2", "cblas_ssyr2", "syr2", 's', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, float, word,
            word, word, word, word, word)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_ssyr2_64(word layout, word uplo, word n, float alpha, word x, word incx, word y, word incy, word a,
        word lda) {
    ROUTE("cblas_ssyr2_64", "cblas_ssyr2", "syr2", 's', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, float, word,
            word, word, word, word, word)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_dsyr2(word layout, word uplo, word n, double alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_dsyr2", "cblas_dsyr2", "syr2", 'd', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, double, word,
            word, word, word, word, word)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_dsyr2_64(word layout, word uplo, word n, double alpha, word x, word incx, word y, word incy, word a,
        word lda) {
    ROUTE("cblas_dsyr2_64", "cblas_dsyr2", "syr2", 'd', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, double, word,
            word, word, word, word, word)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_sgemmtr(word layout, word uplo, word transa, word transb, word n, word k, float alpha, word a, word lda,
        word b, word ldb, float beta, word c, word ldc) {
    ROUTE("cblas_sgemmtr", "cblas_sgemmtr", "gemmt", 's', false, false);
    if (!SERVED(layout, uplo, transa, transb, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void,
            word, word, word, word, word, word, float, word, word, word, word, float, word, word)(layout, uplo, transa,
            transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_sgemmtr_64(word layout, word uplo, word transa, word transb, word n, word k, float alpha, word a, word lda,
        word b, word ldb, float beta, word c, word ldc) {
    ROUTE("cblas_sgemmtr_64", "cblas_sgemmtr", "gemmt", 's', false, true);
    if (!SERVED(layout, uplo, transa, transb, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void,
            word, word, word, word, word, word, float, word, word, word, word, float, word, word)(layout, uplo, transa,
            transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_dgemmtr(word layout, word uplo, word transa, word transb, word n, word k, double alpha, word a, word lda,
        word b, word ldb, double beta, word c, word ldc) {
    ROUTE("cblas_dgemmtr", "cblas_dgemmtr", "gemmt", 'd', false, false);
    if (!SERVED(layout, uplo, transa, transb, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void,
            word, word, word, word, word, word, double, word, word, word, word, double, word, word)(layout, uplo,
            transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_dgemmtr_64(word layout, word uplo, word transa, word transb, word n, word k, double alpha, word a, word lda,
        word b, word ldb, double beta, word c, word ldc) {
    ROUTE("cblas_dgemmtr_64", "cblas_dgemmtr", "gemmt", 'd', false, true);
    if (!SERVED(layout, uplo, transa, transb, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void,
            word, word, word, word, word, word, double, word, word, word, word, double, word, word)(layout, uplo,
            transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_cgemmtr(word layout, word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda,
        word b, word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_cgemmtr", "cblas_cgemmtr", "gemmt", 'c', false, false);
    if (!SERVED(layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc);
}

void cblas_cgemmtr_64(word layout, word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda,
        word b, word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_cgemmtr_64", "cblas_cgemmtr", "gemmt", 'c', false, true);
    if (!SERVED(layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc);
}

void cblas_zgemmtr(word layout, word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda,
        word b, word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_zgemmtr", "cblas_zgemmtr", "gemmt", 'z', false, false);
    if (!SERVED(layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc);
}

void cblas_zgemmtr_64(word layout, word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda,
        word b, word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_zgemmtr_64", "cblas_zgemmtr", "gemmt", 'z', false, true);
    if (!SERVED(layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc);
}

void cblas_saxpy(word n, float alpha, word x, word incx, word y, word incy) {
    ROUTE("cblas_saxpy", "cblas_saxpy", "axpy", 's', false, false);
    if (!SERVED(n, (word)&alpha, x, incx, y, incy)) BEHIND(void, word, float, word, word, word, word)(n, alpha, x, incx,
            y, incy);
}

void cblas_saxpy_64(word n, float alpha, word x, word incx, word y, word incy) {
    ROUTE("cblas_saxpy_64", "cblas_saxpy", "axpy", 's', false, true);
    if (!SERVED(n, (word)&alpha, x, incx, y, incy)) BEHIND(void, word, float, word, word, word, word)(n, alpha, x, incx,
            y, incy);
}

void cblas_daxpy(word n, double alpha, word x, word incx, word y, word incy) {
    ROUTE("cblas_daxpy", "cblas_daxpy", "axpy", 'd', false, false);
    if (!SERVED(n, (word)&alpha, x, incx, y, incy)) BEHIND(void, word, double, word, word, word, word)(n, alpha, x,
            incx, y, incy);
}

void cblas_daxpy_64(word n, double alpha, word x, word incx, word y, word incy) {
    ROUTE("cblas_daxpy_64", "cblas_daxpy", "axpy", 'd', false, true);
    if (!SERVED(n, (word)&alpha, x, incx, y, incy)) BEHIND(void, word, double, word, word, word, word)(n, alpha, x,
            incx, y, incy);
}

void cblas_caxpy(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("cblas_caxpy", "cblas_caxpy", "axpy", 'c', false, false);
    if (!SERVED(n, alpha, x, incx, y, incy)) BEHIND(void, word, word, word, word, word, word)(n, alpha, x, incx, y,
            incy);
}

void cblas_caxpy_64(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("cblas_caxpy_64", "cblas_caxpy", "axpy", 'c', false, true);
    if (!SERVED(n, alpha, x, incx, y, incy)) BEHIND(void, word, word, word, word, word, word)(n, alpha, x, incx, y,
            incy);
}

void cblas_zaxpy(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("cblas_zaxpy", "cblas_zaxpy", "axpy", 'z', false, false);
    if (!SERVED(n, alpha, x, incx, y, incy)) BEHIND(void, word, word, word, word, word, word)(n, alpha, x, incx, y,
            incy);
}

void cblas_zaxpy_64(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("cblas_zaxpy_64", "cblas_zaxpy", "axpy", 'z', false, true);
    if (!SERVED(n, alpha, x, incx, y, incy)) BEHIND(void, word, word, word, word, word, word)(n, alpha, x, incx, y,
            incy);
}

void cblas_saxpby(word n, float alpha, word x, word incx, float beta, word y, word incy) {
    ROUTE("cblas_saxpby", "cblas_saxpby", "axpby", 's', false, false);
    if (!SERVED(n, (word)&alpha, x, incx, (word)&beta, y, incy)) BEHIND(void, word, float, word, word, float, word,
            word)(n, alpha, x, incx, beta, y, incy);
}

void cblas_saxpby_64(word n, float alpha, word x, word incx, float beta, word y, word incy) {
    ROUTE("cblas_saxpby_64", "cblas_saxpby", "axpby", 's', false, true);
    if (!SERVED(n, (word)&alpha, x, incx, (word)&beta, y, incy)) BEHIND(void, word, float, word, word, float, word,
            word)(n, alpha, x, incx, beta, y, incy);
}

void cblas_daxpby(word n, double alpha, word x, word incx, double beta, word y, word incy) {
    ROUTE("cblas_daxpby", "cblas_daxpby", "axpby", 'd', false, false);
    if (!SERVED(n, (word)&alpha, x, incx, (word)&beta, y, incy)) BEHIND(void, word, double, word, word, double, word,
            word)(n, alpha, x, incx, beta, y, incy);
}

void cblas_daxpby_64(word n, double alpha, word x, word incx, double beta, word y, word incy) {
    ROUTE("cblas_daxpby_64", "cblas_daxpby", "axpby", 'd', false, true);
    if (!SERVED(n, (word)&alpha, x, incx, (word)&beta, y, incy)) BEHIND(void, word, double, word, word, double, word,
            word)(n, alpha, x, incx, beta, y, incy);
}

void cblas_caxpby(word n, word alpha, word x, word incx, word beta, word y, word incy) {
    ROUTE("cblas_caxpby", "cblas_caxpby", "axpby", 'c', false, false);
    if (!SERVED(n, alpha, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word)(n, alpha, x,
            incx, beta, y, incy);
}

void cblas_caxpby_64(word n, word alpha, word x, word incx, word beta, word y, word incy) {
    ROUTE("cblas_caxpby_64", "cblas_caxpby", "axpby", 'c', false, true);
    if (!SERVED(n, alpha, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word)(n, alpha, x,
            incx, beta, y, incy);
}

void cblas_zaxpby(word n, word alpha, word x, word incx, word beta, word y, word incy) {
    ROUTE("cblas_zaxpby", "cblas_zaxpby", "axpby", 'z', false, false);
    if (!SERVED(n, alpha, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word)(n, alpha, x,
            incx, beta, y, incy);
}

void cblas_zaxpby_64(word n, word alpha, word x, word incx, word beta, word y, word incy) {
    ROUTE("cblas_zaxpby_64", "cblas_zaxpby", "axpby", 'z', false, true);
    if (!SERVED(n, alpha, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word)(n, alpha, x,
            incx, beta, y, incy);
}

void cblas_scopy(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_scopy", "cblas_scopy", "copy", 's', false, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_scopy_64(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_scopy_64", "cblas_scopy", "copy", 's', false, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_dcopy(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_dcopy", "cblas_dcopy", "copy", 'd', false, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_dcopy_64(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_dcopy_64", "cblas_dcopy", "copy", 'd', false, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_ccopy(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_ccopy", "cblas_ccopy", "copy", 'c', false, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_ccopy_64(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_ccopy_64", "cblas_ccopy", "copy", 'c', false, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_zcopy(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_zcopy", "cblas_zcopy", "copy", 'z', false, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_zcopy_64(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_zcopy_64", "cblas_zcopy", "copy", 'z', false, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_sswap(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_sswap", "cblas_sswap", "swap", 's', false, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_sswap_64(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_sswap_64", "cblas_sswap", "swap", 's', false, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_dswap(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_dswap", "cblas_dswap", "swap", 'd', false, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_dswap_64(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_dswap_64", "cblas_dswap", "swap", 'd', false, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_cswap(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_cswap", "cblas_cswap", "swap", 'c', false, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_cswap_64(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_cswap_64", "cblas_cswap", "swap", 'c', false, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_zswap(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_zswap", "cblas_zswap", "swap", 'z', false, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_zswap_64(word n, word x, word incx, word y, word incy) {
    ROUTE("cblas_zswap_64", "cblas_zswap", "swap", 'z', false, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}

void cblas_sscal(word n, float alpha, word x, word incx) {
    ROUTE("cblas_sscal", "cblas_sscal", "scal", 's', false, false);
    if (!SERVED(n, (word)&alpha, x, incx)) BEHIND(void, word, float, word, word)(n, alpha, x, incx);
}

void cblas_sscal_64(word n, float alpha, word x, word incx) {
    ROUTE("cblas_sscal_64", "cblas_sscal", "scal", 's', false, true);
    if (!SERVED(n, (word)&alpha, x, incx)) BEHIND(void, word, float, word, word)(n, alpha, x, incx);
}

void cblas_dscal(word n, double alpha, word x, word incx) {
    ROUTE("cblas_dscal", "cblas_dscal", "scal", 'd', false, false);
    if (!SERVED(n, (word)&alpha, x, incx)) BEHIND(void, word, double, word, word)(n, alpha, x, incx);
}

void cblas_dscal_64(word n, double alpha, word x, word incx) {
    ROUTE("cblas_dscal_64", "cblas_dscal", "scal", 'd', false, true);
    if (!SERVED(n, (word)&alpha, x, incx)) BEHIND(void, word, double, word, word)(n, alpha, x, incx);
}

void cblas_cscal(word n, word alpha, word x, word incx) {
    ROUTE("cblas_cscal", "cblas_cscal", "scal", 'c', false, false);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}

void cblas_cscal_64(word n, word alpha, word x, word incx) {
    ROUTE("cblas_cscal_64", "cblas_cscal", "scal", 'c', false, true);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}

void cblas_zscal(word n, word alpha, word x, word incx) {
    ROUTE("cblas_zscal", "cblas_zscal", "scal", 'z', false, false);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}

void cblas_zscal_64(word n, word alpha, word x, word incx) {
    ROUTE("cblas_zscal_64", "cblas_zscal", "scal", 'z', false, true);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}

void cblas_srotg(word a, word b, word c, word s) {
    ROUTE("cblas_srotg", "cblas_srotg", "rotg", 's', false, false);
    if (!SERVED(a, b, c, s)) BEHIND(void, word, word, word, word)(a, b, c, s);
}

void cblas_drotg(word a, word b, word c, word s) {
    ROUTE("cblas_drotg", "cblas_drotg", "rotg", 'd', false, false);
    if (!SERVED(a, b, c, s)) BEHIND(void, word, word, word, word)(a, b, c, s);
}

void cblas_crotg(word a, word b, word c, word s) {
    ROUTE("cblas_crotg", "cblas_crotg", "rotg", 'c', false, false);
    if (!SERVED(a, b, c, s)) BEHIND(void, word, word, word, word)(a, b, c, s);
}

void cblas_zrotg(word a, word b, word c, word s) {
    ROUTE("cblas_zrotg", "cblas_zrotg", "rotg", 'z', false, false);
    if (!SERVED(a, b, c, s)) BEHIND(void, word, word, word, word)(a, b, c, s);
}

void cblas_srotm(word n, word x, word incx, word y, word incy, word param) {
    ROUTE("cblas_srotm", "cblas_srotm", "rotm", 's', false, false);
    if (!SERVED(n, x, incx, y, incy, param)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            param);
}

void cblas_srotm_64(word n, word x, word incx, word y, word incy, word param) {
    ROUTE("cblas_srotm_64", "cblas_srotm", "rotm", 's', false, true);
    if (!SERVED(n, x, incx, y, incy, param)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            param);
}

void cblas_drotm(word n, word x, word incx, word y, word incy, word param) {
    ROUTE("cblas_drotm", "cblas_drotm", "rotm", 'd', false, false);
    if (!SERVED(n, x, incx, y, incy, param)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            param);
}

void cblas_drotm_64(word n, word x, word incx, word y, word incy, word param) {
    ROUTE("cblas_drotm_64", "cblas_drotm", "rotm", 'd', false, true);
    if (!SERVED(n, x, incx, y, incy, param)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            param);
}

void cblas_srotmg(word d1, word d2, word x1, float y1, word param) {
    ROUTE("cblas_srotmg", "cblas_srotmg", "rotmg", 's', false, false);
    if (!SERVED(d1, d2, x1, (word)&y1, param)) BEHIND(void, word, word, word, float, word)(d1, d2, x1, y1, param);
}

void cblas_drotmg(word d1, word d2, word x1, double y1, word param) {
    ROUTE("cblas_drotmg", "cblas_drotmg", "rotmg", 'd', false, false);
    if (!SERVED(d1, d2, x1, (word)&y1, param)) BEHIND(void, word, word, word, double, word)(d1, d2, x1, y1, param);
}

void cblas_sgemv(word layout, word trans, word m, word n, float alpha, word a, word lda, word x, word incx, float beta,
        word y, word incy) {
    ROUTE("cblas_sgemv", "cblas_sgemv", "gemv", 's', false, false);
    if (!SERVED(layout, trans, m, n, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word,
            word, word, float, word, word, word, word, float, word, word)(layout, trans, m, n, alpha, a, lda, x, incx,
            beta, y, incy);
}

void cblas_sgemv_64(word layout, word trans, word m, word n, float alpha, word a, word lda, word x, word incx,
        float beta, word y, word incy) {
    ROUTE("cblas_sgemv_64", "cblas_sgemv", "gemv", 's', false, true);
    if (!SERVED(layout, trans, m, n, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word,
            word, word, float, word, word, word, word, float, word, word)(layout, trans, m, n, alpha, a, lda, x, incx,
            beta, y, incy);
}

void cblas_dgemv(word layout, word trans, word m, word n, double alpha, word a, word lda, word x, word incx,
        double beta, word y, word incy) {
    ROUTE("cblas_dgemv", "cblas_dgemv", "gemv", 'd', false, false);
    if (!SERVED(layout, trans, m, n, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word,
            word, word, double, word, word, word, word, double, word, word)(layout, trans, m, n, alpha, a, lda, x, incx,
            beta, y, incy);
}

void cblas_dgemv_64(word layout, word trans, word m, word n, double alpha, word a, word lda, word x, word incx,
        double beta, word y, word incy) {
    ROUTE("cblas_dgemv_64", "cblas_dgemv", "gemv", 'd', false, true);
    if (!SERVED(layout, trans, m, n, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word,
            word, word, double, word, word, word, word, double, word, word)(layout, trans, m, n, alpha, a, lda, x, incx,
            beta, y, incy);
}

void cblas_cgemv(word layout, word trans, word m, word n, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("cblas_cgemv", "cblas_cgemv", "gemv", 'c', false, false);
    if (!SERVED(layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word)(layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_cgemv_64(word layout, word trans, word m, word n, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("cblas_cgemv_64", "cblas_cgemv", "gemv", 'c', false, true);
    if (!SERVED(layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word)(layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_zgemv(word layout, word trans, word m, word n, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("cblas_zgemv", "cblas_zgemv", "gemv", 'z', false, false);
    if (!SERVED(layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word)(layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_zgemv_64(word layout, word trans, word m, word n, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("cblas_zgemv_64", "cblas_zgemv", "gemv", 'z', false, true);
    if (!SERVED(layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word)(layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_sgbmv(word layout, word trans, word m, word n, word kl, word ku, float alpha, word a, word lda, word x,
        word incx, float beta, word y, word incy) {
    ROUTE("cblas_sgbmv", "cblas_sgbmv", "gbmv", 's', false, false);
    if (!SERVED(layout, trans, m, n, kl, ku, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word,
            word, word, word, word, word, float, word, word, word, word, float, word, word)(layout, trans, m, n, kl, ku,
            alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_sgbmv_64(word layout, word trans, word m, word n, word kl, word ku, float alpha, word a, word lda, word x,
        word incx, float beta, word y, word incy) {
    ROUTE("cblas_sgbmv_64", "cblas_sgbmv", "gbmv", 's', false, true);
    if (!SERVED(layout, trans, m, n, kl, ku, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word,
            word, word, word, word, word, float, word, word, word, word, float, word, word)(layout, trans, m, n, kl, ku,
            alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_dgbmv(word layout, word trans, word m, word n, word kl, word ku, double alpha, word a, word lda, word x,
        word incx, double beta, word y, word incy) {
    ROUTE("cblas_dgbmv", "cblas_dgbmv", "gbmv", 'd', false, false);
    if (!SERVED(layout, trans, m, n, kl, ku, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word,
            word, word, word, word, word, double, word, word, word, word, double, word, word)(layout, trans, m, n, kl,
            ku, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_dgbmv_64(word layout, word trans, word m, word n, word kl, word ku, double alpha, word a, word lda, word x,
        word incx, double beta, word y, word incy) {
    ROUTE("cblas_dgbmv_64", "cblas_dgbmv", "gbmv", 'd', false, true);
    if (!SERVED(layout, trans, m, n, kl, ku, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word,
            word, word, word, word, word, double, word, word, word, word, double, word, word)(layout, trans, m, n, kl,
            ku, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_cgbmv(word layout, word trans, word m, word n, word kl, word ku, word alpha, word a, word lda, word x,
        word incx, word beta, word y, word incy) {
    ROUTE("cblas_cgbmv", "cblas_cgbmv", "gbmv", 'c', false, false);
    if (!SERVED(layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, trans, m, n, kl, ku, alpha, a,
            lda, x, incx, beta, y, incy);
}

void cblas_cgbmv_64(word layout, word trans, word m, word n, word kl, word ku, word alpha, word a, word lda, word x,
        word incx, word beta, word y, word incy) {
    ROUTE("cblas_cgbmv_64", "cblas_cgbmv", "gbmv", 'c', false, true);
    if (!SERVED(layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, trans, m, n, kl, ku, alpha, a,
            lda, x, incx, beta, y, incy);
}

void cblas_zgbmv(word layout, word trans, word m, word n, word kl, word ku, word alpha, word a, word lda, word x,
        word incx, word beta, word y, word incy) {
    ROUTE("cblas_zgbmv", "cblas_zgbmv", "gbmv", 'z', false, false);
    if (!SERVED(layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, trans, m, n, kl, ku, alpha, a,
            lda, x, incx, beta, y, incy);
}

void cblas_zgbmv_64(word layout, word trans, word m, word n, word kl, word ku, word alpha, word a, word lda, word x,
        word incx, word beta, word y, word incy) {
    ROUTE("cblas_zgbmv_64", "cblas_zgbmv", "gbmv", 'z', false, true);
    if (!SERVED(layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, trans, m, n, kl, ku, alpha, a,
            lda, x, incx, beta, y, incy);
}

void cblas_chemv(word layout, word uplo, word n, word alpha, word a, word lda, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("cblas_chemv", "cblas_chemv", "hemv", 'c', false, false);
    if (!SERVED(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word)(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_chemv_64(word layout, word uplo, word n, word alpha, word a, word lda, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("cblas_chemv_64", "cblas_chemv", "hemv", 'c', false, true);
    if (!SERVED(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word)(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_zhemv(word layout, word uplo, word n, word alpha, word a, word lda, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("cblas_zhemv", "cblas_zhemv", "hemv", 'z', false, false);
    if (!SERVED(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word)(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_zhemv_64(word layout, word uplo, word n, word alpha, word a, word lda, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("cblas_zhemv_64", "cblas_zhemv", "hemv", 'z', false, true);
    if (!SERVED(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word)(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_ssbmv(word layout, word uplo, word n, word k, float alpha, word a, word lda, word x, word incx, float beta,
        word y, word incy) {
    ROUTE("cblas_ssbmv", "cblas_ssbmv", "sbmv", 's', false, false);
    if (!SERVED(layout, uplo, n, k, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word, word,
            word, float, word, word, word, word, float, word, word)(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y,
            incy);
}

void cblas_ssbmv_64(word layout, word uplo, word n, word k, float alpha, word a, word lda, word x, word incx,
        float beta, word y, word incy) {
    ROUTE("cblas_ssbmv_64", "cblas_ssbmv", "sbmv", 's', false, true);
    if (!SERVED(layout, uplo, n, k, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word, word,
            word, float, word, word, word, word, float, word, word)(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y,
            incy);
}

void cblas_dsbmv(word layout, word uplo, word n, word k, double alpha, word a, word lda, word x, word incx, double beta,
        word y, word incy) {
    ROUTE("cblas_dsbmv", "cblas_dsbmv", "sbmv", 'd', false, false);
    if (!SERVED(layout, uplo, n, k, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word, word,
            word, double, word, word, word, word, double, word, word)(layout, uplo, n, k, alpha, a, lda, x, incx, beta,
            y, incy);
}

void cblas_dsbmv_64(word layout, word uplo, word n, word k, double alpha, word a, word lda, word x, word incx,
        double beta, word y, word incy) {
    ROUTE("cblas_dsbmv_64", "cblas_dsbmv", "sbmv", 'd', false, true);
    if (!SERVED(layout, uplo, n, k, (word)&alpha, a, lda, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word, word,
            word, double, word, word, word, word, double, word, word)(layout, uplo, n, k, alpha, a, lda, x, incx, beta,
            y, incy);
}

void cblas_chbmv(word layout, word uplo, word n, word k, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("cblas_chbmv", "cblas_chbmv", "hbmv", 'c', false, false);
    if (!SERVED(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word)(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_chbmv_64(word layout, word uplo, word n, word k, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("cblas_chbmv_64", "cblas_chbmv", "hbmv", 'c', false, true);
    if (!SERVED(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word)(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_zhbmv(word layout, word uplo, word n, word k, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("cblas_zhbmv", "cblas_zhbmv", "hbmv", 'z', false, false);
    if (!SERVED(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word)(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_zhbmv_64(word layout, word uplo, word n, word k, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("cblas_zhbmv_64", "cblas_zhbmv", "hbmv", 'z', false, true);
    if (!SERVED(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word)(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_sspmv(word layout, word uplo, word n, float alpha, word ap, word x, word incx, float beta, word y,
        word incy) {
    ROUTE("cblas_sspmv", "cblas_sspmv", "spmv", 's', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, ap, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word, word, float,
            word, word, word, float, word, word)(layout, uplo, n, alpha, ap, x, incx, beta, y, incy);
}

void cblas_sspmv_64(word layout, word uplo, word n, float alpha, word ap, word x, word incx, float beta, word y,
        word incy) {
    ROUTE("cblas_sspmv_64", "cblas_sspmv", "spmv", 's', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, ap, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word, word, float,
            word, word, word, float, word, word)(layout, uplo, n, alpha, ap, x, incx, beta, y, incy);
}

void cblas_dspmv(word layout, word uplo, word n, double alpha, word ap, word x, word incx, double beta, word y,
        word incy) {
    ROUTE("cblas_dspmv", "cblas_dspmv", "spmv", 'd', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, ap, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word, word,
            double, word, word, word, double, word, word)(layout, uplo, n, alpha, ap, x, incx, beta, y, incy);
}

void cblas_dspmv_64(word layout, word uplo, word n, double alpha, word ap, word x, word incx, double beta, word y,
        word incy) {
    ROUTE("cblas_dspmv_64", "cblas_dspmv", "spmv", 'd', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, ap, x, incx, (word)&beta, y, incy)) BEHIND(void, word, word, word,
            double, word, word, word, double, word, word)(layout, uplo, n, alpha, ap, x, incx, beta, y, incy);
}

void cblas_chpmv(word layout, word uplo, word n, word alpha, word ap, word x, word incx, word beta, word y, word incy) {
    ROUTE("cblas_chpmv", "cblas_chpmv", "hpmv", 'c', false, false);
    if (!SERVED(layout, uplo, n, alpha, ap, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, n, alpha, ap, x, incx, beta, y, incy);
}

void cblas_chpmv_64(word layout, word uplo, word n, word alpha, word ap, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("cblas_chpmv_64", "cblas_chpmv", "hpmv", 'c', false, true);
    if (!SERVED(layout, uplo, n, alpha, ap, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, n, alpha, ap, x, incx, beta, y, incy);
}

void cblas_zhpmv(word layout, word uplo, word n, word alpha, word ap, word x, word incx, word beta, word y, word incy) {
    ROUTE("cblas_zhpmv", "cblas_zhpmv", "hpmv", 'z', false, false);
    if (!SERVED(layout, uplo, n, alpha, ap, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, n, alpha, ap, x, incx, beta, y, incy);
}

void cblas_zhpmv_64(word layout, word uplo, word n, word alpha, word ap, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("cblas_zhpmv_64", "cblas_zhpmv", "hpmv", 'z', false, true);
    if (!SERVED(layout, uplo, n, alpha, ap, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, n, alpha, ap, x, incx, beta, y, incy);
}

void cblas_strmv(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_strmv", "cblas_strmv", "trmv", 's', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_strmv_64(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_strmv_64", "cblas_strmv", "trmv", 's', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_dtrmv(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_dtrmv", "cblas_dtrmv", "trmv", 'd', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_dtrmv_64(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_dtrmv_64", "cblas_dtrmv", "trmv", 'd', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_ctrmv(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_ctrmv", "cblas_ctrmv", "trmv", 'c', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_ctrmv_64(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_ctrmv_64", "cblas_ctrmv", "trmv", 'c', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_ztrmv(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_ztrmv", "cblas_ztrmv", "trmv", 'z', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_ztrmv_64(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_ztrmv_64", "cblas_ztrmv", "trmv", 'z', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_strsv(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_strsv", "cblas_strsv", "trsv", 's', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_strsv_64(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_strsv_64", "cblas_strsv", "trsv", 's', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_dtrsv(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_dtrsv", "cblas_dtrsv", "trsv", 'd', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_dtrsv_64(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_dtrsv_64", "cblas_dtrsv", "trsv", 'd', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_ctrsv(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_ctrsv", "cblas_ctrsv", "trsv", 'c', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_ctrsv_64(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_ctrsv_64", "cblas_ctrsv", "trsv", 'c', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_ztrsv(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_ztrsv", "cblas_ztrsv", "trsv", 'z', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_ztrsv_64(word layout, word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("cblas_ztrsv_64", "cblas_ztrsv", "trsv", 'z', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_stbmv(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("cblas_stbmv", "cblas_stbmv", "tbmv", 's', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_stbmv_64(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x,
        word incx) {
    ROUTE("cblas_stbmv_64", "cblas_stbmv", "tbmv", 's', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_dtbmv(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("cblas_dtbmv", "cblas_dtbmv", "tbmv", 'd', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_dtbmv_64(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x,
        word incx) {
    ROUTE("cblas_dtbmv_64", "cblas_dtbmv", "tbmv", 'd', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_ctbmv(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("cblas_ctbmv", "cblas_ctbmv", "tbmv", 'c', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_ctbmv_64(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x,
        word incx) {
    ROUTE("cblas_ctbmv_64", "cblas_ctbmv", "tbmv", 'c', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_ztbmv(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("cblas_ztbmv", "cblas_ztbmv", "tbmv", 'z', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_ztbmv_64(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x,
        word incx) {
    ROUTE("cblas_ztbmv_64", "cblas_ztbmv", "tbmv", 'z', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_stbsv(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("cblas_stbsv", "cblas_stbsv", "tbsv", 's', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_stbsv_64(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x,
        word incx) {
    ROUTE("cblas_stbsv_64", "cblas_stbsv", "tbsv", 's', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_dtbsv(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("cblas_dtbsv", "cblas_dtbsv", "tbsv", 'd', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_dtbsv_64(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x,
        word incx) {
    ROUTE("cblas_dtbsv_64", "cblas_dtbsv", "tbsv", 'd', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_ctbsv(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("cblas_ctbsv", "cblas_ctbsv", "tbsv", 'c', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_ctbsv_64(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x,
        word incx) {
    ROUTE("cblas_ctbsv_64", "cblas_ctbsv", "tbsv", 'c', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_ztbsv(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("cblas_ztbsv", "cblas_ztbsv", "tbsv", 'z', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_ztbsv_64(word layout, word uplo, word trans, word diag, word n, word k, word a, word lda, word x,
        word incx) {
    ROUTE("cblas_ztbsv_64", "cblas_ztbsv", "tbsv", 'z', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_stpmv(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_stpmv", "cblas_stpmv", "tpmv", 's', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_stpmv_64(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_stpmv_64", "cblas_stpmv", "tpmv", 's', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_dtpmv(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_dtpmv", "cblas_dtpmv", "tpmv", 'd', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_dtpmv_64(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_dtpmv_64", "cblas_dtpmv", "tpmv", 'd', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_ctpmv(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_ctpmv", "cblas_ctpmv", "tpmv", 'c', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_ctpmv_64(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_ctpmv_64", "cblas_ctpmv", "tpmv", 'c', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_ztpmv(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_ztpmv", "cblas_ztpmv", "tpmv", 'z', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_ztpmv_64(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_ztpmv_64", "cblas_ztpmv", "tpmv", 'z', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_stpsv(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_stpsv", "cblas_stpsv", "tpsv", 's', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_stpsv_64(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_stpsv_64", "cblas_stpsv", "tpsv", 's', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_dtpsv(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_dtpsv", "cblas_dtpsv", "tpsv", 'd', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_dtpsv_64(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_dtpsv_64", "cblas_dtpsv", "tpsv", 'd', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_ctpsv(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_ctpsv", "cblas_ctpsv", "tpsv", 'c', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_ctpsv_64(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_ctpsv_64", "cblas_ctpsv", "tpsv", 'c', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_ztpsv(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_ztpsv", "cblas_ztpsv", "tpsv", 'z', false, false);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_ztpsv_64(word layout, word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("cblas_ztpsv_64", "cblas_ztpsv", "tpsv", 'z', false, true);
    if (!SERVED(layout, uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word,
            word)(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_cgerc(word layout, word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_cgerc", "cblas_cgerc", "gerc", 'c', false, false);
    if (!SERVED(layout, m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_cgerc_64(word layout, word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_cgerc_64", "cblas_cgerc", "gerc", 'c', false, true);
    if (!SERVED(layout, m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_zgerc(word layout, word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_zgerc", "cblas_zgerc", "gerc", 'z', false, false);
    if (!SERVED(layout, m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_zgerc_64(word layout, word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_zgerc_64", "cblas_zgerc", "gerc", 'z', false, true);
    if (!SERVED(layout, m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_cher(word layout, word uplo, word n, float alpha, word x, word incx, word a, word lda) {
    ROUTE("cblas_cher", "cblas_cher", "her", 'c', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, a, lda)) BEHIND(void, word, word, word, float, word, word, word,
            word)(layout, uplo, n, alpha, x, incx, a, lda);
}

void cblas_cher_64(word layout, word uplo, word n, float alpha, word x, word incx, word a, word lda) {
    ROUTE("cblas_cher_64", "cblas_cher", "her", 'c', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, a, lda)) BEHIND(void, word, word, word, float, word, word, word,
            word)(layout, uplo, n, alpha, x, incx, a, lda);
}

void cblas_zher(word layout, word uplo, word n, double alpha, word x, word incx, word a, word lda) {
    ROUTE("cblas_zher", "cblas_zher", "her", 'z', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, a, lda)) BEHIND(void, word, word, word, double, word, word,
            word, word)(layout, uplo, n, alpha, x, incx, a, lda);
}

void cblas_zher_64(word layout, word uplo, word n, double alpha, word x, word incx, word a, word lda) {
    ROUTE("cblas_zher_64", "cblas_zher", "her", 'z', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, a, lda)) BEHIND(void, word, word, word, double, word, word,
            word, word)(layout, uplo, n, alpha, x, incx, a, lda);
}

void cblas_sspr(word layout, word uplo, word n, float alpha, word x, word incx, word ap) {
    ROUTE("cblas_sspr", "cblas_sspr", "spr", 's', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, ap)) BEHIND(void, word, word, word, float, word, word,
            word)(layout, uplo, n, alpha, x, incx, ap);
}

void cblas_sspr_64(word layout, word uplo, word n, float alpha, word x, word incx, word ap) {
    ROUTE("cblas_sspr_64", "cblas_sspr", "spr", 's', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, ap)) BEHIND(void, word, word, word, float, word, word,
            word)(layout, uplo, n, alpha, x, incx, ap);
}

void cblas_dspr(word layout, word uplo, word n, double alpha, word x, word incx, word ap) {
    ROUTE("cblas_dspr", "cblas_dspr", "spr", 'd', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, ap)) BEHIND(void, word, word, word, double, word, word,
            word)(layout, uplo, n, alpha, x, incx, ap);
}

void cblas_dspr_64(word layout, word uplo, word n, double alpha, word x, word incx, word ap) {
    ROUTE("cblas_dspr_64", "cblas_dspr", "spr", 'd', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, ap)) BEHIND(void, word, word, word, double, word, word,
            word)(layout, uplo, n, alpha, x, incx, ap);
}

void cblas_chpr(word layout, word uplo, word n, float alpha, word x, word incx, word ap) {
    ROUTE("cblas_chpr", "cblas_chpr", "hpr", 'c', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, ap)) BEHIND(void, word, word, word, float, word, word,
            word)(layout, uplo, n, alpha, x, incx, ap);
}

void cblas_chpr_64(word layout, word uplo, word n, float alpha, word x, word incx, word ap) {
    ROUTE("cblas_chpr_64", "cblas_chpr", "hpr", 'c', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, ap)) BEHIND(void, word, word, word, float, word, word,
            word)(layout, uplo, n, alpha, x, incx, ap);
}

void cblas_zhpr(word layout, word uplo, word n, double alpha, word x, word incx, word ap) {
    ROUTE("cblas_zhpr", "cblas_zhpr", "hpr", 'z', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, ap)) BEHIND(void, word, word, word, double, word, word,
            word)(layout, uplo, n, alpha, x, incx, ap);
}

void cblas_zhpr_64(word layout, word uplo, word n, double alpha, word x, word incx, word ap) {
    ROUTE("cblas_zhpr_64", "cblas_zhpr", "hpr", 'z', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, ap)) BEHIND(void, word, word, word, double, word, word,
            word)(layout, uplo, n, alpha, x, incx, ap);
}

void cblas_cher2(word layout, word uplo, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_cher2", "cblas_cher2", "her2", 'c', false, false);
    if (!SERVED(layout, uplo, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_cher2_64(word layout, word uplo, word n, word alpha, word x, word incx, word y, word incy, word a,
        word lda) {
    ROUTE("cblas_cher2_64", "cblas_cher2", "her2", 'c', false, true);
    if (!SERVED(layout, uplo, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_zher2(word layout, word uplo, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("cblas_zher2", "cblas_zher2", "her2", 'z', false, false);
    if (!SERVED(layout, uplo, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_zher2_64(word layout, word uplo, word n, word alpha, word x, word incx, word y, word incy, word a,
        word lda) {
    ROUTE("cblas_zher2_64", "cblas_zher2", "her2", 'z', false, true);
    if (!SERVED(layout, uplo, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_sspr2(word layout, word uplo, word n, float alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("cblas_sspr2", "cblas_sspr2", "spr2", 's', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, float, word, word,
            word, word, word)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

void cblas_sspr2_64(word layout, word uplo, word n, float alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("cblas_sspr2_64", "cblas_sspr2", "spr2", 's', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, float, word, word,
            word, word, word)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

void cblas_dspr2(word layout, word uplo, word n, double alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("cblas_dspr2", "cblas_dspr2", "spr2", 'd', false, false);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, double, word, word,
            word, word, word)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

void cblas_dspr2_64(word layout, word uplo, word n, double alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("cblas_dspr2_64", "cblas_dspr2", "spr2", 'd', false, true);
    if (!SERVED(layout, uplo, n, (word)&alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, double, word, word,
            word, word, word)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

void cblas_chpr2(word layout, word uplo, word n, word alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("cblas_chpr2", "cblas_chpr2", "hpr2", 'c', false, false);
    if (!SERVED(layout, uplo, n, alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

void cblas_chpr2_64(word layout, word uplo, word n, word alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("cblas_chpr2_64", "cblas_chpr2", "hpr2", 'c', false, true);
    if (!SERVED(layout, uplo, n, alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

void cblas_zhpr2(word layout, word uplo, word n, word alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("cblas_zhpr2", "cblas_zhpr2", "hpr2", 'z', false, false);
    if (!SERVED(layout, uplo, n, alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

void cblas_zhpr2_64(word layout, word uplo, word n, word alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("cblas_zhpr2_64", "cblas_zhpr2", "hpr2", 'z', false, true);
    if (!SERVED(layout, uplo, n, alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, word, word, word, word,
            word, word)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

void cblas_sgemm(word layout, word transa, word transb, word m, word n, word k, float alpha, word a, word lda, word b,
        word ldb, float beta, word c, word ldc) {
    ROUTE("cblas_sgemm", "cblas_sgemm", "gemm", 's', false, false);
    if (!SERVED(layout, transa, transb, m, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word,
            word, word, word, word, word, float, word, word, word, word, float, word, word)(layout, transa, transb, m,
            n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_sgemm_64(word layout, word transa, word transb, word m, word n, word k, float alpha, word a, word lda,
        word b, word ldb, float beta, word c, word ldc) {
    ROUTE("cblas_sgemm_64", "cblas_sgemm", "gemm", 's', false, true);
    if (!SERVED(layout, transa, transb, m, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word,
            word, word, word, word, word, float, word, word, word, word, float, word, word)(layout, transa, transb, m,
            n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_dgemm(word layout, word transa, word transb, word m, word n, word k, double alpha, word a, word lda, word b,
        word ldb, double beta, word c, word ldc) {
    ROUTE("cblas_dgemm", "cblas_dgemm", "gemm", 'd', false, false);
    if (!SERVED(layout, transa, transb, m, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word,
            word, word, word, word, word, double, word, word, word, word, double, word, word)(layout, transa, transb, m,
            n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_dgemm_64(word layout, word transa, word transb, word m, word n, word k, double alpha, word a, word lda,
        word b, word ldb, double beta, word c, word ldc) {
    ROUTE("cblas_dgemm_64", "cblas_dgemm", "gemm", 'd', false, true);
    if (!SERVED(layout, transa, transb, m, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word,
            word, word, word, word, word, double, word, word, word, word, double, word, word)(layout, transa, transb, m,
            n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_cgemm(word layout, word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b,
        word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_cgemm", "cblas_cgemm", "gemm", 'c', false, false);
    if (!SERVED(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, transa, transb, m, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_cgemm_64(word layout, word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b,
        word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_cgemm_64", "cblas_cgemm", "gemm", 'c', false, true);
    if (!SERVED(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, transa, transb, m, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_zgemm(word layout, word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b,
        word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_zgemm", "cblas_zgemm", "gemm", 'z', false, false);
    if (!SERVED(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, transa, transb, m, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_zgemm_64(word layout, word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b,
        word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_zgemm_64", "cblas_zgemm", "gemm", 'z', false, true);
    if (!SERVED(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, transa, transb, m, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_cgemm3m(word layout, word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b,
        word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_cgemm3m", "cblas_cgemm3m", "gemm3m", 'c', false, false);
    if (!SERVED(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, transa, transb, m, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_cgemm3m_64(word layout, word transa, word transb, word m, word n, word k, word alpha, word a, word lda,
        word b, word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_cgemm3m_64", "cblas_cgemm3m", "gemm3m", 'c', false, true);
    if (!SERVED(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, transa, transb, m, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_zgemm3m(word layout, word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b,
        word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_zgemm3m", "cblas_zgemm3m", "gemm3m", 'z', false, false);
    if (!SERVED(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, transa, transb, m, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_zgemm3m_64(word layout, word transa, word transb, word m, word n, word k, word alpha, word a, word lda,
        word b, word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_zgemm3m_64", "cblas_zgemm3m", "gemm3m", 'z', false, true);
    if (!SERVED(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, transa, transb, m, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_sgemmt(word layout, word uplo, word transa, word transb, word n, word k, float alpha, word a, word lda,
        word b, word ldb, float beta, word c, word ldc) {
    ROUTE("cblas_sgemmt", "cblas_sgemmt", "gemmt", 's', false, false);
    if (!SERVED(layout, uplo, transa, transb, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void,
            word, word, word, word, word, word, float, word, word, word, word, float, word, word)(layout, uplo, transa,
            transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_sgemmt_64(word layout, word uplo, word transa, word transb, word n, word k, float alpha, word a, word lda,
        word b, word ldb, float beta, word c, word ldc) {
    ROUTE("cblas_sgemmt_64", "cblas_sgemmt", "gemmt", 's', false, true);
    if (!SERVED(layout, uplo, transa, transb, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void,
            word, word, word, word, word, word, float, word, word, word, word, float, word, word)(layout, uplo, transa,
            transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_dgemmt(word layout, word uplo, word transa, word transb, word n, word k, double alpha, word a, word lda,
        word b, word ldb, double beta, word c, word ldc) {
    ROUTE("cblas_dgemmt", "cblas_dgemmt", "gemmt", 'd', false, false);
    if (!SERVED(layout, uplo, transa, transb, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void,
            word, word, word, word, word, word, double, word, word, word, word, double, word, word)(layout, uplo,
            transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_dgemmt_64(word layout, word uplo, word transa, word transb, word n, word k, double alpha, word a, word lda,
        word b, word ldb, double beta, word c, word ldc) {
    ROUTE("cblas_dgemmt_64", "cblas_dgemmt", "gemmt", 'd', false, true);
    if (!SERVED(layout, uplo, transa, transb, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void,
            word, word, word, word, word, word, double, word, word, word, word, double, word, word)(layout, uplo,
            transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_cgemmt(word layout, word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda,
        word b, word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_cgemmt", "cblas_cgemmt", "gemmt", 'c', false, false);
    if (!SERVED(layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc);
}

void cblas_cgemmt_64(word layout, word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda,
        word b, word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_cgemmt_64", "cblas_cgemmt", "gemmt", 'c', false, true);
    if (!SERVED(layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc);
}

void cblas_zgemmt(word layout, word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda,
        word b, word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_zgemmt", "cblas_zgemmt", "gemmt", 'z', false, false);
    if (!SERVED(layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc);
}

void cblas_zgemmt_64(word layout, word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda,
        word b, word ldb, word beta, word c, word ldc) {
    ROUTE("cblas_zgemmt_64", "cblas_zgemmt", "gemmt", 'z', false, true);
    if (!SERVED(layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(layout, uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc);
}

void cblas_ssymm(word layout, word side, word uplo, word m, word n, float alpha, word a, word lda, word b, word ldb,
        float beta, word c, word ldc) {
    ROUTE("cblas_ssymm", "cblas_ssymm", "symm", 's', false, false);
    if (!SERVED(layout, side, uplo, m, n, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word, word,
            word, word, word, float, word, word, word, word, float, word, word)(layout, side, uplo, m, n, alpha, a, lda,
            b, ldb, beta, c, ldc);
}

void cblas_ssymm_64(word layout, word side, word uplo, word m, word n, float alpha, word a, word lda, word b, word ldb,
        float beta, word c, word ldc) {
    ROUTE("cblas_ssymm_64", "cblas_ssymm", "symm", 's', false, true);
    if (!SERVED(layout, side, uplo, m, n, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word, word,
            word, word, word, float, word, word, word, word, float, word, word)(layout, side, uplo, m, n, alpha, a, lda,
            b, ldb, beta, c, ldc);
}

void cblas_dsymm(word layout, word side, word uplo, word m, word n, double alpha, word a, word lda, word b, word ldb,
        double beta, word c, word ldc) {
    ROUTE("cblas_dsymm", "cblas_dsymm", "symm", 'd', false, false);
    if (!SERVED(layout, side, uplo, m, n, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word, word,
            word, word, word, double, word, word, word, word, double, word, word)(layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_dsymm_64(word layout, word side, word uplo, word m, word n, double alpha, word a, word lda, word b, word ldb,
        double beta, word c, word ldc) {
    ROUTE("cblas_dsymm_64", "cblas_dsymm", "symm", 'd', false, true);
    if (!SERVED(layout, side, uplo, m, n, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word, word,
            word, word, word, double, word, word, word, word, double, word, word)(layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_csymm(word layout, word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("cblas_csymm", "cblas_csymm", "symm", 'c', false, false);
    if (!SERVED(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta,
            c, ldc);
}

void cblas_csymm_64(word layout, word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("cblas_csymm_64", "cblas_csymm", "symm", 'c', false, true);
    if (!SERVED(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta,
            c, ldc);
}

void cblas_zsymm(word layout, word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("cblas_zsymm", "cblas_zsymm", "symm", 'z', false, false);
    if (!SERVED(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta,
            c, ldc);
}

void cblas_zsymm_64(word layout, word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("cblas_zsymm_64", "cblas_zsymm", "symm", 'z', false, true);
    if (!SERVED(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta,
            c, ldc);
}

void cblas_chemm(word layout, word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("cblas_chemm", "cblas_chemm", "hemm", 'c', false, false);
    if (!SERVED(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta,
            c, ldc);
}

void cblas_chemm_64(word layout, word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("cblas_chemm_64", "cblas_chemm", "hemm", 'c', false, true);
    if (!SERVED(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta,
            c, ldc);
}

void cblas_zhemm(word layout, word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("cblas_zhemm", "cblas_zhemm", "hemm", 'z', false, false);
    if (!SERVED(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta,
            c, ldc);
}

void cblas_zhemm_64(word layout, word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("cblas_zhemm_64", "cblas_zhemm", "hemm", 'z', false, true);
    if (!SERVED(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta,
            c, ldc);
}

void cblas_ssyrk(word layout, word uplo, word trans, word n, word k, float alpha, word a, word lda, float beta, word c,
        word ldc) {
    ROUTE("cblas_ssyrk", "cblas_ssyrk", "syrk", 's', false, false);
    if (!SERVED(layout, uplo, trans, n, k, (word)&alpha, a, lda, (word)&beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, float, word, word, float, word, word)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_ssyrk_64(word layout, word uplo, word trans, word n, word k, float alpha, word a, word lda, float beta,
        word c, word ldc) {
    ROUTE("cblas_ssyrk_64", "cblas_ssyrk", "syrk", 's', false, true);
    if (!SERVED(layout, uplo, trans, n, k, (word)&alpha, a, lda, (word)&beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, float, word, word, float, word, word)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_dsyrk(word layout, word uplo, word trans, word n, word k, double alpha, word a, word lda, double beta,
        word c, word ldc) {
    ROUTE("cblas_dsyrk", "cblas_dsyrk", "syrk", 'd', false, false);
    if (!SERVED(layout, uplo, trans, n, k, (word)&alpha, a, lda, (word)&beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, double, word, word, double, word, word)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_dsyrk_64(word layout, word uplo, word trans, word n, word k, double alpha, word a, word lda, double beta,
        word c, word ldc) {
    ROUTE("cblas_dsyrk_64", "cblas_dsyrk", "syrk", 'd', false, true);
    if (!SERVED(layout, uplo, trans, n, k, (word)&alpha, a, lda, (word)&beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, double, word, word, double, word, word)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_csyrk(word layout, word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c,
        word ldc) {
    ROUTE("cblas_csyrk", "cblas_csyrk", "syrk", 'c', false, false);
    if (!SERVED(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_csyrk_64(word layout, word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c,
        word ldc) {
    ROUTE("cblas_csyrk_64", "cblas_csyrk", "syrk", 'c', false, true);
    if (!SERVED(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_zsyrk(word layout, word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c,
        word ldc) {
    ROUTE("cblas_zsyrk", "cblas_zsyrk", "syrk", 'z', false, false);
    if (!SERVED(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_zsyrk_64(word layout, word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c,
        word ldc) {
    ROUTE("cblas_zsyrk_64", "cblas_zsyrk", "syrk", 'z', false, true);
    if (!SERVED(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_cherk(word layout, word uplo, word trans, word n, word k, float alpha, word a, word lda, float beta, word c,
        word ldc) {
    ROUTE("cblas_cherk", "cblas_cherk", "herk", 'c', false, false);
    if (!SERVED(layout, uplo, trans, n, k, (word)&alpha, a, lda, (word)&beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, float, word, word, float, word, word)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_cherk_64(word layout, word uplo, word trans, word n, word k, float alpha, word a, word lda, float beta,
        word c, word ldc) {
    ROUTE("cblas_cherk_64", "cblas_cherk", "herk", 'c', false, true);
    if (!SERVED(layout, uplo, trans, n, k, (word)&alpha, a, lda, (word)&beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, float, word, word, float, word, word)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_zherk(word layout, word uplo, word trans, word n, word k, double alpha, word a, word lda, double beta,
        word c, word ldc) {
    ROUTE("cblas_zherk", "cblas_zherk", "herk", 'z', false, false);
    if (!SERVED(layout, uplo, trans, n, k, (word)&alpha, a, lda, (word)&beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, double, word, word, double, word, word)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_zherk_64(word layout, word uplo, word trans, word n, word k, double alpha, word a, word lda, double beta,
        word c, word ldc) {
    ROUTE("cblas_zherk_64", "cblas_zherk", "herk", 'z', false, true);
    if (!SERVED(layout, uplo, trans, n, k, (word)&alpha, a, lda, (word)&beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, double, word, word, double, word, word)(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_ssyr2k(word layout, word uplo, word trans, word n, word k, float alpha, word a, word lda, word b, word ldb,
        float beta, word c, word ldc) {
    ROUTE("cblas_ssyr2k", "cblas_ssyr2k", "syr2k", 's', false, false);
    if (!SERVED(layout, uplo, trans, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word, word,
            word, word, word, float, word, word, word, word, float, word, word)(layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_ssyr2k_64(word layout, word uplo, word trans, word n, word k, float alpha, word a, word lda, word b,
        word ldb, float beta, word c, word ldc) {
    ROUTE("cblas_ssyr2k_64", "cblas_ssyr2k", "syr2k", 's', false, true);
    if (!SERVED(layout, uplo, trans, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word, word,
            word, word, word, float, word, word, word, word, float, word, word)(layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_dsyr2k(word layout, word uplo, word trans, word n, word k, double alpha, word a, word lda, word b, word ldb,
        double beta, word c, word ldc) {
    ROUTE("cblas_dsyr2k", "cblas_dsyr2k", "syr2k", 'd', false, false);
    if (!SERVED(layout, uplo, trans, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word, word,
            word, word, word, double, word, word, word, word, double, word, word)(layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_dsyr2k_64(word layout, word uplo, word trans, word n, word k, double alpha, word a, word lda, word b,
        word ldb, double beta, word c, word ldc) {
    ROUTE("cblas_dsyr2k_64", "cblas_dsyr2k", "syr2k", 'd', false, true);
    if (!SERVED(layout, uplo, trans, n, k, (word)&alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word, word,
            word, word, word, double, word, word, word, word, double, word, word)(layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

void cblas_csyr2k(word layout, word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("cblas_csyr2k", "cblas_csyr2k", "syr2k", 'c', false, false);
    if (!SERVED(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

void cblas_csyr2k_64(word layout, word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("cblas_csyr2k_64", "cblas_csyr2k", "syr2k", 'c', false, true);
    if (!SERVED(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

void cblas_zsyr2k(word layout, word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("cblas_zsyr2k", "cblas_zsyr2k", "syr2k", 'z', false, false);
    if (!SERVED(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

void cblas_zsyr2k_64(word layout, word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("cblas_zsyr2k_64", "cblas_zsyr2k", "syr2k", 'z', false, true);
    if (!SERVED(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

void cblas_cher2k(word layout, word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb,
        float beta, word c, word ldc) {
    ROUTE("cblas_cher2k", "cblas_cher2k", "her2k", 'c', false, false);
    if (!SERVED(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, float, word, word)(layout, uplo, trans, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc);
}

void cblas_cher2k_64(word layout, word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb,
        float beta, word c, word ldc) {
    ROUTE("cblas_cher2k_64", "cblas_cher2k", "her2k", 'c', false, true);
    if (!SERVED(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, float, word, word)(layout, uplo, trans, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc);
}

void cblas_zher2k(word layout, word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb,
        double beta, word c, word ldc) {
    ROUTE("cblas_zher2k", "cblas_zher2k", "her2k", 'z', false, false);
    if (!SERVED(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, double, word, word)(layout, uplo, trans, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc);
}

void cblas_zher2k_64(word layout, word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb,
        double beta, word c, word ldc) {
    ROUTE("cblas_zher2k_64", "cblas_zher2k", "her2k", 'z', false, true);
    if (!SERVED(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, (word)&beta, c, ldc)) BEHIND(void, word, word, word,
            word, word, word, word, word, word, word, double, word, word)(layout, uplo, trans, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc);
}

void cblas_strmm(word layout, word side, word uplo, word trans, word diag, word m, word n, float alpha, word a,
        word lda, word b, word ldb) {
    ROUTE("cblas_strmm", "cblas_strmm", "trmm", 's', false, false);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, (word)&alpha, a, lda, b, ldb)) BEHIND(void, word, word, word,
            word, word, word, word, float, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a, lda,
            b, ldb);
}

void cblas_strmm_64(word layout, word side, word uplo, word trans, word diag, word m, word n, float alpha, word a,
        word lda, word b, word ldb) {
    ROUTE("cblas_strmm_64", "cblas_strmm", "trmm", 's', false, true);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, (word)&alpha, a, lda, b, ldb)) BEHIND(void, word, word, word,
            word, word, word, word, float, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a, lda,
            b, ldb);
}

void cblas_dtrmm(word layout, word side, word uplo, word trans, word diag, word m, word n, double alpha, word a,
        word lda, word b, word ldb) {
    ROUTE("cblas_dtrmm", "cblas_dtrmm", "trmm", 'd', false, false);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, (word)&alpha, a, lda, b, ldb)) BEHIND(void, word, word, word,
            word, word, word, word, double, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a,
            lda, b, ldb);
}

void cblas_dtrmm_64(word layout, word side, word uplo, word trans, word diag, word m, word n, double alpha, word a,
        word lda, word b, word ldb) {
    ROUTE("cblas_dtrmm_64", "cblas_dtrmm", "trmm", 'd', false, true);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, (word)&alpha, a, lda, b, ldb)) BEHIND(void, word, word, word,
            word, word, word, word, double, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a,
            lda, b, ldb);
}

void cblas_ctrmm(word layout, word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda,
        word b, word ldb) {
    ROUTE("cblas_ctrmm", "cblas_ctrmm", "trmm", 'c', false, false);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b,
            ldb);
}

void cblas_ctrmm_64(word layout, word side, word uplo, word trans, word diag, word m, word n, word alpha, word a,
        word lda, word b, word ldb) {
    ROUTE("cblas_ctrmm_64", "cblas_ctrmm", "trmm", 'c', false, true);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b,
            ldb);
}

void cblas_ztrmm(word layout, word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda,
        word b, word ldb) {
    ROUTE("cblas_ztrmm", "cblas_ztrmm", "trmm", 'z', false, false);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b,
            ldb);
}

void cblas_ztrmm_64(word layout, word side, word uplo, word trans, word diag, word m, word n, word alpha, word a,
        word lda, word b, word ldb) {
    ROUTE("cblas_ztrmm_64", "cblas_ztrmm", "trmm", 'z', false, true);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b,
            ldb);
}

void cblas_strsm(word layout, word side, word uplo, word trans, word diag, word m, word n, float alpha, word a,
        word lda, word b, word ldb) {
    ROUTE("cblas_strsm", "cblas_strsm", "trsm", 's', false, false);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, (word)&alpha, a, lda, b, ldb)) BEHIND(void, word, word, word,
            word, word, word, word, float, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a, lda,
            b, ldb);
}

void cblas_strsm_64(word layout, word side, word uplo, word trans, word diag, word m, word n, float alpha, word a,
        word lda, word b, word ldb) {
    ROUTE("cblas_strsm_64", "cblas_strsm", "trsm", 's', false, true);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, (word)&alpha, a, lda, b, ldb)) BEHIND(void, word, word, word,
            word, word, word, word, float, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a, lda,
            b, ldb);
}

void cblas_dtrsm(word layout, word side, word uplo, word trans, word diag, word m, word n, double alpha, word a,
        word lda, word b, word ldb) {
    ROUTE("cblas_dtrsm", "cblas_dtrsm", "trsm", 'd', false, false);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, (word)&alpha, a, lda, b, ldb)) BEHIND(void, word, word, word,
            word, word, word, word, double, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a,
            lda, b, ldb);
}

void cblas_dtrsm_64(word layout, word side, word uplo, word trans, word diag, word m, word n, double alpha, word a,
        word lda, word b, word ldb) {
    ROUTE("cblas_dtrsm_64", "cblas_dtrsm", "trsm", 'd', false, true);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, (word)&alpha, a, lda, b, ldb)) BEHIND(void, word, word, word,
            word, word, word, word, double, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a,
            lda, b, ldb);
}

void cblas_ctrsm(word layout, word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda,
        word b, word ldb) {
    ROUTE("cblas_ctrsm", "cblas_ctrsm", "trsm", 'c', false, false);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b,
            ldb);
}

void cblas_ctrsm_64(word layout, word side, word uplo, word trans, word diag, word m, word n, word alpha, word a,
        word lda, word b, word ldb) {
    ROUTE("cblas_ctrsm_64", "cblas_ctrsm", "trsm", 'c', false, true);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b,
            ldb);
}

void cblas_ztrsm(word layout, word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda,
        word b, word ldb) {
    ROUTE("cblas_ztrsm", "cblas_ztrsm", "trsm", 'z', false, false);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b,
            ldb);
}

void cblas_ztrsm_64(word layout, word side, word uplo, word trans, word diag, word m, word n, word alpha, word a,
        word lda, word b, word ldb) {
    ROUTE("cblas_ztrsm_64", "cblas_ztrsm", "trsm", 'z', false, true);
    if (!SERVED(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word)(layout, side, uplo, trans, diag, m, n, alpha, a, lda, b,
            ldb);
}

float sasum_(word n, word x, word incx) {
    ROUTE("SASUM", "sasum_", "asum", 's', true, false);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}
ALIAS(sasum_, sasum_bare, "sasum");
ALIAS(sasum_, sasum_upper, "SASUM");

float sasum_64_(word n, word x, word incx) {
    ROUTE("SASUM_64", "sasum_", "asum", 's', true, true);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}
ALIAS(sasum_64_, sasum_64_bare, "sasum_64");
ALIAS(sasum_64_, sasum_64_upper, "SASUM_64");

double dasum_(word n, word x, word incx) {
    ROUTE("DASUM", "dasum_", "asum", 'd', true, false);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}
ALIAS(dasum_, dasum_bare, "dasum");
ALIAS(dasum_, dasum_upper, "DASUM");

double dasum_64_(word n, word x, word incx) {
    ROUTE("DASUM_64", "dasum_", "asum", 'd', true, true);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}
ALIAS(dasum_64_, dasum_64_bare, "dasum_64");
ALIAS(dasum_64_, dasum_64_upper, "DASUM_64");

float scasum_(word n, word x, word incx) {
    ROUTE("SCASUM", "scasum_", "asum", 'c', true, false);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}
ALIAS(scasum_, scasum_bare, "scasum");
ALIAS(scasum_, scasum_upper, "SCASUM");

float scasum_64_(word n, word x, word incx) {
    ROUTE("SCASUM_64", "scasum_", "asum", 'c', true, true);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}
ALIAS(scasum_64_, scasum_64_bare, "scasum_64");
ALIAS(scasum_64_, scasum_64_upper, "SCASUM_64");

double dzasum_(word n, word x, word incx) {
    ROUTE("DZASUM", "dzasum_", "asum", 'z', true, false);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}
ALIAS(dzasum_, dzasum_bare, "dzasum");
ALIAS(dzasum_, dzasum_upper, "DZASUM");

double dzasum_64_(word n, word x, word incx) {
    ROUTE("DZASUM_64", "dzasum_", "asum", 'z', true, true);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}
ALIAS(dzasum_64_, dzasum_64_bare, "dzasum_64");
ALIAS(dzasum_64_, dzasum_64_upper, "DZASUM_64");

float snrm2_(word n, word x, word incx) {
    ROUTE("SNRM2", "snrm2_", "nrm2", 's', true, false);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}
ALIAS(snrm2_, snrm2_bare, "snrm2");
ALIAS(snrm2_, snrm2_upper, "SNRM2");

float snrm2_64_(word n, word x, word incx) {
    ROUTE("SNRM2_64", "snrm2_", "nrm2", 's', true, true);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}
ALIAS(snrm2_64_, snrm2_64_bare, "snrm2_64");
ALIAS(snrm2_64_, snrm2_64_upper, "SNRM2_64");

double dnrm2_(word n, word x, word incx) {
    ROUTE("DNRM2", "dnrm2_", "nrm2", 'd', true, false);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}
ALIAS(dnrm2_, dnrm2_bare, "dnrm2");
ALIAS(dnrm2_, dnrm2_upper, "DNRM2");

double dnrm2_64_(word n, word x, word incx) {
    ROUTE("DNRM2_64", "dnrm2_", "nrm2", 'd', true, true);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}
ALIAS(dnrm2_64_, dnrm2_64_bare, "dnrm2_64");
ALIAS(dnrm2_64_, dnrm2_64_upper, "DNRM2_64");

float scnrm2_(word n, word x, word incx) {
    ROUTE("SCNRM2", "scnrm2_", "nrm2", 'c', true, false);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}
ALIAS(scnrm2_, scnrm2_bare, "scnrm2");
ALIAS(scnrm2_, scnrm2_upper, "SCNRM2");

float scnrm2_64_(word n, word x, word incx) {
    ROUTE("SCNRM2_64", "scnrm2_", "nrm2", 'c', true, true);
    float result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(float, word, word, word)(n, x, incx);
}
ALIAS(scnrm2_64_, scnrm2_64_bare, "scnrm2_64");
ALIAS(scnrm2_64_, scnrm2_64_upper, "SCNRM2_64");

double dznrm2_(word n, word x, word incx) {
    ROUTE("DZNRM2", "dznrm2_", "nrm2", 'z', true, false);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}
ALIAS(dznrm2_, dznrm2_bare, "dznrm2");
ALIAS(dznrm2_, dznrm2_upper, "DZNRM2");

double dznrm2_64_(word n, word x, word incx) {
    ROUTE("DZNRM2_64", "dznrm2_", "nrm2", 'z', true, true);
    double result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : BEHIND(double, word, word, word)(n, x, incx);
}
ALIAS(dznrm2_64_, dznrm2_64_bare, "dznrm2_64");
ALIAS(dznrm2_64_, dznrm2_64_upper, "DZNRM2_64");

float sdot_(word n, word x, word incx, word y, word incy) {
    ROUTE("SDOT", "sdot_", "dot", 's', true, false);
    float result = 0;
    return SERVED(n, x, incx, y, incy, (word)&result) ? result : BEHIND(float, word, word, word, word, word)(n, x, incx,
            y, incy);
}
ALIAS(sdot_, sdot_bare, "sdot");
ALIAS(sdot_, sdot_upper, "SDOT");

float sdot_64_(word n, word x, word incx, word y, word incy) {
    ROUTE("SDOT_64", "sdot_", "dot", 's', true, true);
    float result = 0;
    return SERVED(n, x, incx, y, incy, (word)&result) ? result : BEHIND(float, word, word, word, word, word)(n, x, incx,
            y, incy);
}
ALIAS(sdot_64_, sdot_64_bare, "sdot_64");
ALIAS(sdot_64_, sdot_64_upper, "SDOT_64");

double ddot_(word n, word x, word incx, word y, word incy) {
    ROUTE("DDOT", "ddot_", "dot", 'd', true, false);
    double result = 0;
    return SERVED(n, x, incx, y, incy, (word)&result) ? result : BEHIND(double, word, word, word, word, word)(n, x,
            incx, y, incy);
}
ALIAS(ddot_, ddot_bare, "ddot");
ALIAS(ddot_, ddot_upper, "DDOT");

double ddot_64_(word n, word x, word incx, word y, word incy) {
    ROUTE("DDOT_64", "ddot_", "dot", 'd', true, true);
    double result = 0;
    return SERVED(n, x, incx, y, incy, (word)&result) ? result : BEHIND(double, word, word, word, word, word)(n, x,
            incx, y, incy);
}
ALIAS(ddot_64_, ddot_64_bare, "ddot_64");
ALIAS(ddot_64_, ddot_64_upper, "DDOT_64");

float sdsdot_(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("SDSDOT", "sdsdot_", "sdsdot", 's', true, false);
    float result = 0;
    return SERVED(n, alpha, x, incx, y, incy, (word)&result) ? result : BEHIND(float, word, word, word, word, word,
            word)(n, alpha, x, incx, y, incy);
}
ALIAS(sdsdot_, sdsdot_bare, "sdsdot");
ALIAS(sdsdot_, sdsdot_upper, "SDSDOT");

float sdsdot_64_(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("SDSDOT_64", "sdsdot_", "sdsdot", 's', true, true);
    float result = 0;
    return SERVED(n, alpha, x, incx, y, incy, (word)&result) ? result : BEHIND(float, word, word, word, word, word,
            word)(n, alpha, x, incx, y, incy);
}
ALIAS(sdsdot_64_, sdsdot_64_bare, "sdsdot_64");
ALIAS(sdsdot_64_, sdsdot_64_upper, "SDSDOT_64");

double dsdot_(word n, word x, word incx, word y, word incy) {
    ROUTE("DSDOT", "dsdot_", "dsdot", 's', true, false);
    double result = 0;
    return SERVED(n, x, incx, y, incy, (word)&result) ? result : BEHIND(double, word, word, word, word, word)(n, x,
            incx, y, incy);
}
ALIAS(dsdot_, dsdot_bare, "dsdot");
ALIAS(dsdot_, dsdot_upper, "DSDOT");

double dsdot_64_(word n, word x, word incx, word y, word incy) {
    ROUTE("DSDOT_64", "dsdot_", "dsdot", 's', true, true);
    double result = 0;
    return SERVED(n, x, incx, y, incy, (word)&result) ? result : BEHIND(double, word, word, word, word, word)(n, x,
            incx, y, incy);
}
ALIAS(dsdot_64_, dsdot_64_bare, "dsdot_64");
ALIAS(dsdot_64_, dsdot_64_upper, "DSDOT_64");

word isamax_(word n, word x, word incx) {
    ROUTE("ISAMAX", "isamax_", "iamax", 's', true, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(isamax_, isamax_bare, "isamax");
ALIAS(isamax_, isamax_upper, "ISAMAX");

word isamax_64_(word n, word x, word incx) {
    ROUTE("ISAMAX_64", "isamax_", "iamax", 's', true, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(isamax_64_, isamax_64_bare, "isamax_64");
ALIAS(isamax_64_, isamax_64_upper, "ISAMAX_64");

word idamax_(word n, word x, word incx) {
    ROUTE("IDAMAX", "idamax_", "iamax", 'd', true, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(idamax_, idamax_bare, "idamax");
ALIAS(idamax_, idamax_upper, "IDAMAX");

word idamax_64_(word n, word x, word incx) {
    ROUTE("IDAMAX_64", "idamax_", "iamax", 'd', true, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(idamax_64_, idamax_64_bare, "idamax_64");
ALIAS(idamax_64_, idamax_64_upper, "IDAMAX_64");

word icamax_(word n, word x, word incx) {
    ROUTE("ICAMAX", "icamax_", "iamax", 'c', true, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(icamax_, icamax_bare, "icamax");
ALIAS(icamax_, icamax_upper, "ICAMAX");

word icamax_64_(word n, word x, word incx) {
    ROUTE("ICAMAX_64", "icamax_", "iamax", 'c', true, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(icamax_64_, icamax_64_bare, "icamax_64");
ALIAS(icamax_64_, icamax_64_upper, "ICAMAX_64");

word izamax_(word n, word x, word incx) {
    ROUTE("IZAMAX", "izamax_", "iamax", 'z', true, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(izamax_, izamax_bare, "izamax");
ALIAS(izamax_, izamax_upper, "IZAMAX");

word izamax_64_(word n, word x, word incx) {
    ROUTE("IZAMAX_64", "izamax_", "iamax", 'z', true, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(izamax_64_, izamax_64_bare, "izamax_64");
ALIAS(izamax_64_, izamax_64_upper, "IZAMAX_64");

word isamin_(word n, word x, word incx) {
    ROUTE("ISAMIN", "isamin_", "iamin", 's', true, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(isamin_, isamin_bare, "isamin");
ALIAS(isamin_, isamin_upper, "ISAMIN");

word isamin_64_(word n, word x, word incx) {
    ROUTE("ISAMIN_64", "isamin_", "iamin", 's', true, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(isamin_64_, isamin_64_bare, "isamin_64");
ALIAS(isamin_64_, isamin_64_upper, "ISAMIN_64");

word idamin_(word n, word x, word incx) {
    ROUTE("IDAMIN", "idamin_", "iamin", 'd', true, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(idamin_, idamin_bare, "idamin");
ALIAS(idamin_, idamin_upper, "IDAMIN");

word idamin_64_(word n, word x, word incx) {
    ROUTE("IDAMIN_64", "idamin_", "iamin", 'd', true, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(idamin_64_, idamin_64_bare, "idamin_64");
ALIAS(idamin_64_, idamin_64_upper, "IDAMIN_64");

word icamin_(word n, word x, word incx) {
    ROUTE("ICAMIN", "icamin_", "iamin", 'c', true, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(icamin_, icamin_bare, "icamin");
ALIAS(icamin_, icamin_upper, "ICAMIN");

word icamin_64_(word n, word x, word incx) {
    ROUTE("ICAMIN_64", "icamin_", "iamin", 'c', true, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(icamin_64_, icamin_64_bare, "icamin_64");
ALIAS(icamin_64_, icamin_64_upper, "ICAMIN_64");

word izamin_(word n, word x, word incx) {
    ROUTE("IZAMIN", "izamin_", "iamin", 'z', true, false);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(izamin_, izamin_bare, "izamin");
ALIAS(izamin_, izamin_upper, "IZAMIN");

word izamin_64_(word n, word x, word incx) {
    ROUTE("IZAMIN_64", "izamin_", "iamin", 'z', true, true);
    word result = 0;
    return SERVED(n, x, incx, (word)&result) ? result : POSITION(BEHIND(word, word, word, word)(n, x, incx));
}
ALIAS(izamin_64_, izamin_64_bare, "izamin_64");
ALIAS(izamin_64_, izamin_64_upper, "IZAMIN_64");

void csscal_(word n, word alpha, word x, word incx) {
    ROUTE("CSSCAL", "csscal_", "scal_real", 'c', true, false);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}
ALIAS(csscal_, csscal_bare, "csscal");
ALIAS(csscal_, csscal_upper, "CSSCAL");

void csscal_64_(word n, word alpha, word x, word incx) {
    ROUTE("CSSCAL_64", "csscal_", "scal_real", 'c', true, true);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}
ALIAS(csscal_64_, csscal_64_bare, "csscal_64");
ALIAS(csscal_64_, csscal_64_upper, "CSSCAL_64");

void zdscal_(word n, word alpha, word x, word incx) {
    ROUTE("ZDSCAL", "zdscal_", "scal_real", 'z', true, false);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}
ALIAS(zdscal_, zdscal_bare, "zdscal");
ALIAS(zdscal_, zdscal_upper, "ZDSCAL");

void zdscal_64_(word n, word alpha, word x, word incx) {
    ROUTE("ZDSCAL_64", "zdscal_", "scal_real", 'z', true, true);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}
ALIAS(zdscal_64_, zdscal_64_bare, "zdscal_64");
ALIAS(zdscal_64_, zdscal_64_upper, "ZDSCAL_64");

void srot_(word n, word x, word incx, word y, word incy, word c, word s) {
    ROUTE("SROT", "srot_", "rot", 's', true, false);
    if (!SERVED(n, x, incx, y, incy, c, s)) BEHIND(void, word, word, word, word, word, word, word)(n, x, incx, y, incy,
            c, s);
}
ALIAS(srot_, srot_bare, "srot");
ALIAS(srot_, srot_upper, "SROT");

void srot_64_(word n, word x, word incx, word y, word incy, word c, word s) {
    ROUTE("SROT_64", "srot_", "rot", 's', true, true);
    if (!SERVED(n, x, incx, y, incy, c, s)) BEHIND(void, word, word, word, word, word, word, word)(n, x, incx, y, incy,
            c, s);
}
ALIAS(srot_64_, srot_64_bare, "srot_64");
ALIAS(srot_64_, srot_64_upper, "SROT_64");

void drot_(word n, word x, word incx, word y, word incy, word c, word s) {
    ROUTE("DROT", "drot_", "rot", 'd', true, false);
    if (!SERVED(n, x, incx, y, incy, c, s)) BEHIND(void, word, word, word, word, word, word, word)(n, x, incx, y, incy,
            c, s);
}
ALIAS(drot_, drot_bare, "drot");
ALIAS(drot_, drot_upper, "DROT");

void drot_64_(word n, word x, word incx, word y, word incy, word c, word s) {
    ROUTE("DROT_64", "drot_", "rot", 'd', true, true);
    if (!SERVED(n, x, incx, y, incy, c, s)) BEHIND(void, word, word, word, word, word, word, word)(n, x, incx, y, incy,
            c, s);
}
ALIAS(drot_64_, drot_64_bare, "drot_64");
ALIAS(drot_64_, drot_64_upper, "DROT_64");

void csrot_(word n, word x, word incx, word y, word incy, word c, word s) {
    ROUTE("CSROT", "csrot_", "rot", 'c', true, false);
    if (!SERVED(n, x, incx, y, incy, c, s)) BEHIND(void, word, word, word, word, word, word, word)(n, x, incx, y, incy,
            c, s);
}
ALIAS(csrot_, csrot_bare, "csrot");
ALIAS(csrot_, csrot_upper, "CSROT");

void csrot_64_(word n, word x, word incx, word y, word incy, word c, word s) {
    ROUTE("CSROT_64", "csrot_", "rot", 'c', true, true);
    if (!SERVED(n, x, incx, y, incy, c, s)) BEHIND(void, word, word, word, word, word, word, word)(n, x, incx, y, incy,
            c, s);
}
ALIAS(csrot_64_, csrot_64_bare, "csrot_64");
ALIAS(csrot_64_, csrot_64_upper, "CSROT_64");

void zdrot_(word n, word x, word incx, word y, word incy, word c, word s) {
    ROUTE("ZDROT", "zdrot_", "rot", 'z', true, false);
    if (!SERVED(n, x, incx, y, incy, c, s)) BEHIND(void, word, word, word, word, word, word, word)(n, x, incx, y, incy,
            c, s);
}
ALIAS(zdrot_, zdrot_bare, "zdrot");
ALIAS(zdrot_, zdrot_upper, "ZDROT");

void zdrot_64_(word n, word x, word incx, word y, word incy, word c, word s) {
    ROUTE("ZDROT_64", "zdrot_", "rot", 'z', true, true);
    if (!SERVED(n, x, incx, y, incy, c, s)) BEHIND(void, word, word, word, word, word, word, word)(n, x, incx, y, incy,
            c, s);
}
ALIAS(zdrot_64_, zdrot_64_bare, "zdrot_64");
ALIAS(zdrot_64_, zdrot_64_upper, "ZDROT_64");

void crot_(word n, word x, word incx, word y, word incy, word c, word s) {
    ROUTE("CROT", "crot_", "rot_complex", 'c', true, false);
    if (!SERVED(n, x, incx, y, incy, c, s)) BEHIND(void, word, word, word, word, word, word, word)(n, x, incx, y, incy,
            c, s);
}
ALIAS(crot_, crot_bare, "crot");
ALIAS(crot_, crot_upper, "CROT");

void crot_64_(word n, word x, word incx, word y, word incy, word c, word s) {
    ROUTE("CROT_64", "crot_", "rot_complex", 'c', true, true);
    if (!SERVED(n, x, incx, y, incy, c, s)) BEHIND(void, word, word, word, word, word, word, word)(n, x, incx, y, incy,
            c, s);
}
ALIAS(crot_64_, crot_64_bare, "crot_64");
ALIAS(crot_64_, crot_64_upper, "CROT_64");

void zrot_(word n, word x, word incx, word y, word incy, word c, word s) {
    ROUTE("ZROT", "zrot_", "rot_complex", 'z', true, false);
    if (!SERVED(n, x, incx, y, incy, c, s)) BEHIND(void, word, word, word, word, word, word, word)(n, x, incx, y, incy,
            c, s);
}
ALIAS(zrot_, zrot_bare, "zrot");
ALIAS(zrot_, zrot_upper, "ZROT");

void zrot_64_(word n, word x, word incx, word y, word incy, word c, word s) {
    ROUTE("ZROT_64", "zrot_", "rot_complex", 'z', true, true);
    if (!SERVED(n, x, incx, y, incy, c, s)) BEHIND(void, word, word, word, word, word, word, word)(n, x, incx, y, incy,
            c, s);
}
ALIAS(zrot_64_, zrot_64_bare, "zrot_64");
ALIAS(zrot_64_, zrot_64_upper, "ZROT_64");

void ssymv_(word uplo, word n, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("SSYMV", "ssymv_", "symv", 's', true, false);
    if (!SERVED(uplo, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(ssymv_, ssymv_bare, "ssymv");
ALIAS(ssymv_, ssymv_upper, "SSYMV");

void ssymv_64_(word uplo, word n, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("SSYMV_64", "ssymv_", "symv", 's', true, true);
    if (!SERVED(uplo, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(ssymv_64_, ssymv_64_bare, "ssymv_64");
ALIAS(ssymv_64_, ssymv_64_upper, "SSYMV_64");

void dsymv_(word uplo, word n, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("DSYMV", "dsymv_", "symv", 'd', true, false);
    if (!SERVED(uplo, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(dsymv_, dsymv_bare, "dsymv");
ALIAS(dsymv_, dsymv_upper, "DSYMV");

void dsymv_64_(word uplo, word n, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("DSYMV_64", "dsymv_", "symv", 'd', true, true);
    if (!SERVED(uplo, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(dsymv_64_, dsymv_64_bare, "dsymv_64");
ALIAS(dsymv_64_, dsymv_64_upper, "DSYMV_64");

void sger_(word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("SGER", "sger_", "ger", 's', true, false);
    if (!SERVED(m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(m, n, alpha, x, incx, y, incy, a, lda);
}
ALIAS(sger_, sger_bare, "sger");
ALIAS(sger_, sger_upper, "SGER");

void sger_64_(word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("SGER_64", "sger_", "ger", 's', true, true);
    if (!SERVED(m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(m, n, alpha, x, incx, y, incy, a, lda);
}
ALIAS(sger_64_, sger_64_bare, "sger_64");
ALIAS(sger_64_, sger_64_upper, "SGER_64");

void dger_(word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("DGER", "dger_", "ger", 'd', true, false);
    if (!SERVED(m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(m, n, alpha, x, incx, y, incy, a, lda);
}
ALIAS(dger_, dger_bare, "dger");
ALIAS(dger_, dger_upper, "DGER");

void dger_64_(word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("DGER_64", "dger_", "ger", 'd', true, true);
    if (!SERVED(m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(m, n, alpha, x, incx, y, incy, a, lda);
}
ALIAS(dger_64_, dger_64_bare, "dger_64");
ALIAS(dger_64_, dger_64_upper, "DGER_64");

void cgeru_(word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("CGERU", "cgeru_", "ger", 'c', true, false);
    if (!SERVED(m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(m, n, alpha, x, incx, y, incy, a, lda);
}
ALIAS(cgeru_, cgeru_bare, "cgeru");
ALIAS(cgeru_, cgeru_upper, "CGERU");

void cgeru_64_(word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("CGERU_64", "cgeru_", "ger", 'c', true, true);
    if (!SERVED(m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(m, n, alpha, x, incx, y, incy, a, lda);
}
ALIAS(cgeru_64_, cgeru_64_bare, "cgeru_64");
ALIAS(cgeru_64_, cgeru_64_upper, "CGERU_64");

void zgeru_(word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("ZGERU", "zgeru_", "ger", 'z', true, false);
    if (!SERVED(m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(m, n, alpha, x, incx, y, incy, a, lda);
}
ALIAS(zgeru_, zgeru_bare, "zgeru");
ALIAS(zgeru_, zgeru_upper, "ZGERU");

void zgeru_64_(word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("ZGERU_64", "zgeru_", "ger", 'z', true, true);
    if (!SERVED(m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(m, n, alpha, x, incx, y, incy, a, lda);
}
ALIAS(zgeru_64_, zgeru_64_bare, "zgeru_64");
ALIAS(zgeru_64_, zgeru_64_upper, "ZGERU_64");

void ssyr_(word uplo, word n, word alpha, word x, word incx, word a, word lda) {
    ROUTE("SSYR", "ssyr_", "syr", 's', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word)(uplo, n,
            alpha, x, incx, a, lda, 1);
}
ALIAS(ssyr_, ssyr_bare, "ssyr");
ALIAS(ssyr_, ssyr_upper, "SSYR");

void ssyr_64_(word uplo, word n, word alpha, word x, word incx, word a, word lda) {
    ROUTE("SSYR_64", "ssyr_", "syr", 's', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word)(uplo, n,
            alpha, x, incx, a, lda, 1);
}
ALIAS(ssyr_64_, ssyr_64_bare, "ssyr_64");
ALIAS(ssyr_64_, ssyr_64_upper, "SSYR_64");

void dsyr_(word uplo, word n, word alpha, word x, word incx, word a, word lda) {
    ROUTE("DSYR", "dsyr_", "syr", 'd', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word)(uplo, n,
            alpha, x, incx, a, lda, 1);
}
ALIAS(dsyr_, dsyr_bare, "dsyr");
ALIAS(dsyr_, dsyr_upper, "DSYR");

void dsyr_64_(word uplo, word n, word alpha, word x, word incx, word a, word lda) {
    ROUTE("DSYR_64", "dsyr_", "syr", 'd', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word)(uplo, n,
            alpha, x, incx, a, lda, 1);
}
ALIAS(dsyr_64_, dsyr_64_bare, "dsyr_64");
ALIAS(dsyr_64_, dsyr_64_upper, "DSYR_64");

void ssyr2_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("SSYR2", "ssyr2_", "syr2", 's', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}
ALIAS(ssyr2_, ssyr2_bare, "ssyr2");
ALIAS(ssyr2_, ssyr2_upper, "SSYR2");

void ssyr2_64_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("SSYR2_64", "ssyr2_", "syr2", 's', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}
ALIAS(ssyr2_64_, ssyr2_64_bare, "ssyr2_64");
ALIAS(ssyr2_64_, ssyr2_64_upper, "SSYR2_64");

void dsyr2_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("DSYR2", "dsyr2_", "syr2", 'd', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}
ALIAS(dsyr2_, dsyr2_bare, "dsyr2");
ALIAS(dsyr2_, dsyr2_upper, "DSYR2");

void dsyr2_64_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("DSYR2_64", "dsyr2_", "syr2", 'd', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}
ALIAS(dsyr2_64_, dsyr2_64_bare, "dsyr2_64");
ALIAS(dsyr2_64_, dsyr2_64_upper, "DSYR2_64");

void sgemmtr_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("SGEMMTR", "sgemmtr_", "gemmt", 's', true, false);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(sgemmtr_, sgemmtr_bare, "sgemmtr");
ALIAS(sgemmtr_, sgemmtr_upper, "SGEMMTR");

void sgemmtr_64_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("SGEMMTR_64", "sgemmtr_", "gemmt", 's', true, true);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(sgemmtr_64_, sgemmtr_64_bare, "sgemmtr_64");
ALIAS(sgemmtr_64_, sgemmtr_64_upper, "SGEMMTR_64");

void dgemmtr_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("DGEMMTR", "dgemmtr_", "gemmt", 'd', true, false);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(dgemmtr_, dgemmtr_bare, "dgemmtr");
ALIAS(dgemmtr_, dgemmtr_upper, "DGEMMTR");

void dgemmtr_64_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("DGEMMTR_64", "dgemmtr_", "gemmt", 'd', true, true);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(dgemmtr_64_, dgemmtr_64_bare, "dgemmtr_64");
ALIAS(dgemmtr_64_, dgemmtr_64_upper, "DGEMMTR_64");

void cgemmtr_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("CGEMMTR", "cgemmtr_", "gemmt", 'c', true, false);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(cgemmtr_, cgemmtr_bare, "cgemmtr");
ALIAS(cgemmtr_, cgemmtr_upper, "CGEMMTR");

void cgemmtr_64_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("CGEMMTR_64", "cgemmtr_", "gemmt", 'c', true, true);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(cgemmtr_64_, cgemmtr_64_bare, "cgemmtr_64");
ALIAS(cgemmtr_64_, cgemmtr_64_upper, "CGEMMTR_64");

void zgemmtr_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("ZGEMMTR", "zgemmtr_", "gemmt", 'z', true, false);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(zgemmtr_, zgemmtr_bare, "zgemmtr");
ALIAS(zgemmtr_, zgemmtr_upper, "ZGEMMTR");

void zgemmtr_64_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("ZGEMMTR_64", "zgemmtr_", "gemmt", 'z', true, true);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(zgemmtr_64_, zgemmtr_64_bare, "zgemmtr_64");
ALIAS(zgemmtr_64_, zgemmtr_64_upper, "ZGEMMTR_64");

void saxpy_(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("SAXPY", "saxpy_", "axpy", 's', true, false);
    if (!SERVED(n, alpha, x, incx, y, incy)) BEHIND(void, word, word, word, word, word, word)(n, alpha, x, incx, y,
            incy);
}
ALIAS(saxpy_, saxpy_bare, "saxpy");
ALIAS(saxpy_, saxpy_upper, "SAXPY");

void saxpy_64_(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("SAXPY_64", "saxpy_", "axpy", 's', true, true);
    if (!SERVED(n, alpha, x, incx, y, incy)) BEHIND(void, word, word, word, word, word, word)(n, alpha, x, incx, y,
            incy);
}
ALIAS(saxpy_64_, saxpy_64_bare, "saxpy_64");
ALIAS(saxpy_64_, saxpy_64_upper, "SAXPY_64");

void daxpy_(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("DAXPY", "daxpy_", "axpy", 'd', true, false);
    if (!SERVED(n, alpha, x, incx, y, incy)) BEHIND(void, word, word, word, word, word, word)(n, alpha, x, incx, y,
            incy);
}
ALIAS(daxpy_, daxpy_bare, "daxpy");
ALIAS(daxpy_, daxpy_upper, "DAXPY");

void daxpy_64_(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("DAXPY_64", "daxpy_", "axpy", 'd', true, true);
    if (!SERVED(n, alpha, x, incx, y, incy)) BEHIND(void, word, word, word, word, word, word)(n, alpha, x, incx, y,
            incy);
}
ALIAS(daxpy_64_, daxpy_64_bare, "daxpy_64");
ALIAS(daxpy_64_, daxpy_64_upper, "DAXPY_64");

void caxpy_(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("CAXPY", "caxpy_", "axpy", 'c', true, false);
    if (!SERVED(n, alpha, x, incx, y, incy)) BEHIND(void, word, word, word, word, word, word)(n, alpha, x, incx, y,
            incy);
}
ALIAS(caxpy_, caxpy_bare, "caxpy");
ALIAS(caxpy_, caxpy_upper, "CAXPY");

void caxpy_64_(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("CAXPY_64", "caxpy_", "axpy", 'c', true, true);
    if (!SERVED(n, alpha, x, incx, y, incy)) BEHIND(void, word, word, word, word, word, word)(n, alpha, x, incx, y,
            incy);
}
ALIAS(caxpy_64_, caxpy_64_bare, "caxpy_64");
ALIAS(caxpy_64_, caxpy_64_upper, "CAXPY_64");

void zaxpy_(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("ZAXPY", "zaxpy_", "axpy", 'z', true, false);
    if (!SERVED(n, alpha, x, incx, y, incy)) BEHIND(void, word, word, word, word, word, word)(n, alpha, x, incx, y,
            incy);
}
ALIAS(zaxpy_, zaxpy_bare, "zaxpy");
ALIAS(zaxpy_, zaxpy_upper, "ZAXPY");

void zaxpy_64_(word n, word alpha, word x, word incx, word y, word incy) {
    ROUTE("ZAXPY_64", "zaxpy_", "axpy", 'z', true, true);
    if (!SERVED(n, alpha, x, incx, y, incy)) BEHIND(void, word, word, word, word, word, word)(n, alpha, x, incx, y,
            incy);
}
ALIAS(zaxpy_64_, zaxpy_64_bare, "zaxpy_64");
ALIAS(zaxpy_64_, zaxpy_64_upper, "ZAXPY_64");

void saxpby_(word n, word alpha, word x, word incx, word beta, word y, word incy) {
    ROUTE("SAXPBY", "saxpby_", "axpby", 's', true, false);
    if (!SERVED(n, alpha, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word)(n, alpha, x,
            incx, beta, y, incy);
}
ALIAS(saxpby_, saxpby_bare, "saxpby");
ALIAS(saxpby_, saxpby_upper, "SAXPBY");

void saxpby_64_(word n, word alpha, word x, word incx, word beta, word y, word incy) {
    ROUTE("SAXPBY_64", "saxpby_", "axpby", 's', true, true);
    if (!SERVED(n, alpha, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word)(n, alpha, x,
            incx, beta, y, incy);
}
ALIAS(saxpby_64_, saxpby_64_bare, "saxpby_64");
ALIAS(saxpby_64_, saxpby_64_upper, "SAXPBY_64");

void daxpby_(word n, word alpha, word x, word incx, word beta, word y, word incy) {
    ROUTE("DAXPBY", "daxpby_", "axpby", 'd', true, false);
    if (!SERVED(n, alpha, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word)(n, alpha, x,
            incx, beta, y, incy);
}
ALIAS(daxpby_, daxpby_bare, "daxpby");
ALIAS(daxpby_, daxpby_upper, "DAXPBY");

void daxpby_64_(word n, word alpha, word x, word incx, word beta, word y, word incy) {
    ROUTE("DAXPBY_64", "daxpby_", "axpby", 'd', true, true);
    if (!SERVED(n, alpha, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word)(n, alpha, x,
            incx, beta, y, incy);
}
ALIAS(daxpby_64_, daxpby_64_bare, "daxpby_64");
ALIAS(daxpby_64_, daxpby_64_upper, "DAXPBY_64");

void caxpby_(word n, word alpha, word x, word incx, word beta, word y, word incy) {
    ROUTE("CAXPBY", "caxpby_", "axpby", 'c', true, false);
    if (!SERVED(n, alpha, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word)(n, alpha, x,
            incx, beta, y, incy);
}
ALIAS(caxpby_, caxpby_bare, "caxpby");
ALIAS(caxpby_, caxpby_upper, "CAXPBY");

void caxpby_64_(word n, word alpha, word x, word incx, word beta, word y, word incy) {
    ROUTE("CAXPBY_64", "caxpby_", "axpby", 'c', true, true);
    if (!SERVED(n, alpha, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word)(n, alpha, x,
            incx, beta, y, incy);
}
ALIAS(caxpby_64_, caxpby_64_bare, "caxpby_64");
ALIAS(caxpby_64_, caxpby_64_upper, "CAXPBY_64");

void zaxpby_(word n, word alpha, word x, word incx, word beta, word y, word incy) {
    ROUTE("ZAXPBY", "zaxpby_", "axpby", 'z', true, false);
    if (!SERVED(n, alpha, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word)(n, alpha, x,
            incx, beta, y, incy);
}
ALIAS(zaxpby_, zaxpby_bare, "zaxpby");
ALIAS(zaxpby_, zaxpby_upper, "ZAXPBY");

void zaxpby_64_(word n, word alpha, word x, word incx, word beta, word y, word incy) {
    ROUTE("ZAXPBY_64", "zaxpby_", "axpby", 'z', true, true);
    if (!SERVED(n, alpha, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word)(n, alpha, x,
            incx, beta, y, incy);
}
ALIAS(zaxpby_64_, zaxpby_64_bare, "zaxpby_64");
ALIAS(zaxpby_64_, zaxpby_64_upper, "ZAXPBY_64");

void scopy_(word n, word x, word incx, word y, word incy) {
    ROUTE("SCOPY", "scopy_", "copy", 's', true, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(scopy_, scopy_bare, "scopy");
ALIAS(scopy_, scopy_upper, "SCOPY");

void scopy_64_(word n, word x, word incx, word y, word incy) {
    ROUTE("SCOPY_64", "scopy_", "copy", 's', true, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(scopy_64_, scopy_64_bare, "scopy_64");
ALIAS(scopy_64_, scopy_64_upper, "SCOPY_64");

void dcopy_(word n, word x, word incx, word y, word incy) {
    ROUTE("DCOPY", "dcopy_", "copy", 'd', true, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(dcopy_, dcopy_bare, "dcopy");
ALIAS(dcopy_, dcopy_upper, "DCOPY");

void dcopy_64_(word n, word x, word incx, word y, word incy) {
    ROUTE("DCOPY_64", "dcopy_", "copy", 'd', true, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(dcopy_64_, dcopy_64_bare, "dcopy_64");
ALIAS(dcopy_64_, dcopy_64_upper, "DCOPY_64");

void ccopy_(word n, word x, word incx, word y, word incy) {
    ROUTE("CCOPY", "ccopy_", "copy", 'c', true, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(ccopy_, ccopy_bare, "ccopy");
ALIAS(ccopy_, ccopy_upper, "CCOPY");

void ccopy_64_(word n, word x, word incx, word y, word incy) {
    ROUTE("CCOPY_64", "ccopy_", "copy", 'c', true, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(ccopy_64_, ccopy_64_bare, "ccopy_64");
ALIAS(ccopy_64_, ccopy_64_upper, "CCOPY_64");

void zcopy_(word n, word x, word incx, word y, word incy) {
    ROUTE("ZCOPY", "zcopy_", "copy", 'z', true, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(zcopy_, zcopy_bare, "zcopy");
ALIAS(zcopy_, zcopy_upper, "ZCOPY");

void zcopy_64_(word n, word x, word incx, word y, word incy) {
    ROUTE("ZCOPY_64", "zcopy_", "copy", 'z', true, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(zcopy_64_, zcopy_64_bare, "zcopy_64");
ALIAS(zcopy_64_, zcopy_64_upper, "ZCOPY_64");

void sswap_(word n, word x, word incx, word y, word incy) {
    ROUTE("SSWAP", "sswap_", "swap", 's', true, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(sswap_, sswap_bare, "sswap");
ALIAS(sswap_, sswap_upper, "SSWAP");

void sswap_64_(word n, word x, word incx, word y, word incy) {
    ROUTE("SSWAP_64", "sswap_", "swap", 's', true, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(sswap_64_, sswap_64_bare, "sswap_64");
ALIAS(sswap_64_, sswap_64_upper, "SSWAP_64");

void dswap_(word n, word x, word incx, word y, word incy) {
    ROUTE("DSWAP", "dswap_", "swap", 'd', true, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(dswap_, dswap_bare, "dswap");
ALIAS(dswap_, dswap_upper, "DSWAP");

void dswap_64_(word n, word x, word incx, word y, word incy) {
    ROUTE("DSWAP_64", "dswap_", "swap", 'd', true, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(dswap_64_, dswap_64_bare, "dswap_64");
ALIAS(dswap_64_, dswap_64_upper, "DSWAP_64");

void cswap_(word n, word x, word incx, word y, word incy) {
    ROUTE("CSWAP", "cswap_", "swap", 'c', true, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(cswap_, cswap_bare, "cswap");
ALIAS(cswap_, cswap_upper, "CSWAP");

void cswap_64_(word n, word x, word incx, word y, word incy) {
    ROUTE("CSWAP_64", "cswap_", "swap", 'c', true, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(cswap_64_, cswap_64_bare, "cswap_64");
ALIAS(cswap_64_, cswap_64_upper, "CSWAP_64");

void zswap_(word n, word x, word incx, word y, word incy) {
    ROUTE("ZSWAP", "zswap_", "swap", 'z', true, false);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(zswap_, zswap_bare, "zswap");
ALIAS(zswap_, zswap_upper, "ZSWAP");

void zswap_64_(word n, word x, word incx, word y, word incy) {
    ROUTE("ZSWAP_64", "zswap_", "swap", 'z', true, true);
    if (!SERVED(n, x, incx, y, incy)) BEHIND(void, word, word, word, word, word)(n, x, incx, y, incy);
}
ALIAS(zswap_64_, zswap_64_bare, "zswap_64");
ALIAS(zswap_64_, zswap_64_upper, "ZSWAP_64");

void sscal_(word n, word alpha, word x, word incx) {
    ROUTE("SSCAL", "sscal_", "scal", 's', true, false);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}
ALIAS(sscal_, sscal_bare, "sscal");
ALIAS(sscal_, sscal_upper, "SSCAL");

void sscal_64_(word n, word alpha, word x, word incx) {
    ROUTE("SSCAL_64", "sscal_", "scal", 's', true, true);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}
ALIAS(sscal_64_, sscal_64_bare, "sscal_64");
ALIAS(sscal_64_, sscal_64_upper, "SSCAL_64");

void dscal_(word n, word alpha, word x, word incx) {
    ROUTE("DSCAL", "dscal_", "scal", 'd', true, false);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}
ALIAS(dscal_, dscal_bare, "dscal");
ALIAS(dscal_, dscal_upper, "DSCAL");

void dscal_64_(word n, word alpha, word x, word incx) {
    ROUTE("DSCAL_64", "dscal_", "scal", 'd', true, true);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}
ALIAS(dscal_64_, dscal_64_bare, "dscal_64");
ALIAS(dscal_64_, dscal_64_upper, "DSCAL_64");

void cscal_(word n, word alpha, word x, word incx) {
    ROUTE("CSCAL", "cscal_", "scal", 'c', true, false);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}
ALIAS(cscal_, cscal_bare, "cscal");
ALIAS(cscal_, cscal_upper, "CSCAL");

void cscal_64_(word n, word alpha, word x, word incx) {
    ROUTE("CSCAL_64", "cscal_", "scal", 'c', true, true);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}
ALIAS(cscal_64_, cscal_64_bare, "cscal_64");
ALIAS(cscal_64_, cscal_64_upper, "CSCAL_64");

void zscal_(word n, word alpha, word x, word incx) {
    ROUTE("ZSCAL", "zscal_", "scal", 'z', true, false);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}
ALIAS(zscal_, zscal_bare, "zscal");
ALIAS(zscal_, zscal_upper, "ZSCAL");

void zscal_64_(word n, word alpha, word x, word incx) {
    ROUTE("ZSCAL_64", "zscal_", "scal", 'z', true, true);
    if (!SERVED(n, alpha, x, incx)) BEHIND(void, word, word, word, word)(n, alpha, x, incx);
}
ALIAS(zscal_64_, zscal_64_bare, "zscal_64");
ALIAS(zscal_64_, zscal_64_upper, "ZSCAL_64");

void srotg_(word a, word b, word c, word s) {
    ROUTE("SROTG", "srotg_", "rotg", 's', true, false);
    if (!SERVED(a, b, c, s)) BEHIND(void, word, word, word, word)(a, b, c, s);
}
ALIAS(srotg_, srotg_bare, "srotg");
ALIAS(srotg_, srotg_upper, "SROTG");

void srotg_64_(word a, word b, word c, word s) {
    ROUTE("SROTG_64", "srotg_", "rotg", 's', true, true);
    if (!SERVED(a, b, c, s)) BEHIND(void, word, word, word, word)(a, b, c, s);
}
ALIAS(srotg_64_, srotg_64_bare, "srotg_64");
ALIAS(srotg_64_, srotg_64_upper, "SROTG_64");

void drotg_(word a, word b, word c, word s) {
    ROUTE("DROTG", "drotg_", "rotg", 'd', true, false);
    if (!SERVED(a, b, c, s)) BEHIND(void, word, word, word, word)(a, b, c, s);
}
ALIAS(drotg_, drotg_bare, "drotg");
ALIAS(drotg_, drotg_upper, "DROTG");

void drotg_64_(word a, word b, word c, word s) {
    ROUTE("DROTG_64", "drotg_", "rotg", 'd', true, true);
    if (!SERVED(a, b, c, s)) BEHIND(void, word, word, word, word)(a, b, c, s);
}
ALIAS(drotg_64_, drotg_64_bare, "drotg_64");
ALIAS(drotg_64_, drotg_64_upper, "DROTG_64");

void crotg_(word a, word b, word c, word s) {
    ROUTE("CROTG", "crotg_", "rotg", 'c', true, false);
    if (!SERVED(a, b, c, s)) BEHIND(void, word, word, word, word)(a, b, c, s);
}
ALIAS(crotg_, crotg_bare, "crotg");
ALIAS(crotg_, crotg_upper, "CROTG");

void crotg_64_(word a, word b, word c, word s) {
    ROUTE("CROTG_64", "crotg_", "rotg", 'c', true, true);
    if (!SERVED(a, b, c, s)) BEHIND(void, word, word, word, word)(a, b, c, s);
}
ALIAS(crotg_64_, crotg_64_bare, "crotg_64");
ALIAS(crotg_64_, crotg_64_upper, "CROTG_64");

void zrotg_(word a, word b, word c, word s) {
    ROUTE("ZROTG", "zrotg_", "rotg", 'z', true, false);
    if (!SERVED(a, b, c, s)) BEHIND(void, word, word, word, word)(a, b, c, s);
}
ALIAS(zrotg_, zrotg_bare, "zrotg");
ALIAS(zrotg_, zrotg_upper, "ZROTG");

void zrotg_64_(word a, word b, word c, word s) {
    ROUTE("ZROTG_64", "zrotg_", "rotg", 'z', true, true);
    if (!SERVED(a, b, c, s)) BEHIND(void, word, word, word, word)(a, b, c, s);
}
ALIAS(zrotg_64_, zrotg_64_bare, "zrotg_64");
ALIAS(zrotg_64_, zrotg_64_upper, "ZROTG_64");

void srotm_(word n, word x, word incx, word y, word incy, word param) {
    ROUTE("SROTM", "srotm_", "rotm", 's', true, false);
    if (!SERVED(n, x, incx, y, incy, param)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            param);
}
ALIAS(srotm_, srotm_bare, "srotm");
ALIAS(srotm_, srotm_upper, "SROTM");

void srotm_64_(word n, word x, word incx, word y, word incy, word param) {
    ROUTE("SROTM_64", "srotm_", "rotm", 's', true, true);
    if (!SERVED(n, x, incx, y, incy, param)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            param);
}
ALIAS(srotm_64_, srotm_64_bare, "srotm_64");
ALIAS(srotm_64_, srotm_64_upper, "SROTM_64");

void drotm_(word n, word x, word incx, word y, word incy, word param) {
    ROUTE("DROTM", "drotm_", "rotm", 'd', true, false);
    if (!SERVED(n, x, incx, y, incy, param)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            param);
}
ALIAS(drotm_, drotm_bare, "drotm");
ALIAS(drotm_, drotm_upper, "DROTM");

void drotm_64_(word n, word x, word incx, word y, word incy, word param) {
    ROUTE("DROTM_64", "drotm_", "rotm", 'd', true, true);
    if (!SERVED(n, x, incx, y, incy, param)) BEHIND(void, word, word, word, word, word, word)(n, x, incx, y, incy,
            param);
}
ALIAS(drotm_64_, drotm_64_bare, "drotm_64");
ALIAS(drotm_64_, drotm_64_upper, "DROTM_64");

void srotmg_(word d1, word d2, word x1, word y1, word param) {
    ROUTE("SROTMG", "srotmg_", "rotmg", 's', true, false);
    if (!SERVED(d1, d2, x1, y1, param)) BEHIND(void, word, word, word, word, word)(d1, d2, x1, y1, param);
}
ALIAS(srotmg_, srotmg_bare, "srotmg");
ALIAS(srotmg_, srotmg_upper, "SROTMG");

void srotmg_64_(word d1, word d2, word x1, word y1, word param) {
    ROUTE("SROTMG_64", "srotmg_", "rotmg", 's', true, true);
    if (!SERVED(d1, d2, x1, y1, param)) BEHIND(void, word, word, word, word, word)(d1, d2, x1, y1, param);
}
ALIAS(srotmg_64_, srotmg_64_bare, "srotmg_64");
ALIAS(srotmg_64_, srotmg_64_upper, "SROTMG_64");

void drotmg_(word d1, word d2, word x1, word y1, word param) {
    ROUTE("DROTMG", "drotmg_", "rotmg", 'd', true, false);
    if (!SERVED(d1, d2, x1, y1, param)) BEHIND(void, word, word, word, word, word)(d1, d2, x1, y1, param);
}
ALIAS(drotmg_, drotmg_bare, "drotmg");
ALIAS(drotmg_, drotmg_upper, "DROTMG");

void drotmg_64_(word d1, word d2, word x1, word y1, word param) {
    ROUTE("DROTMG_64", "drotmg_", "rotmg", 'd', true, true);
    if (!SERVED(d1, d2, x1, y1, param)) BEHIND(void, word, word, word, word, word)(d1, d2, x1, y1, param);
}
ALIAS(drotmg_64_, drotmg_64_bare, "drotmg_64");
ALIAS(drotmg_64_, drotmg_64_upper, "DROTMG_64");

void sgemv_(word trans, word m, word n, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("SGEMV", "sgemv_", "gemv", 's', true, false);
    if (!SERVED(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(sgemv_, sgemv_bare, "sgemv");
ALIAS(sgemv_, sgemv_upper, "SGEMV");

void sgemv_64_(word trans, word m, word n, word alpha, word a, word lda, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("SGEMV_64", "sgemv_", "gemv", 's', true, true);
    if (!SERVED(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(sgemv_64_, sgemv_64_bare, "sgemv_64");
ALIAS(sgemv_64_, sgemv_64_upper, "SGEMV_64");

void dgemv_(word trans, word m, word n, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("DGEMV", "dgemv_", "gemv", 'd', true, false);
    if (!SERVED(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(dgemv_, dgemv_bare, "dgemv");
ALIAS(dgemv_, dgemv_upper, "DGEMV");

void dgemv_64_(word trans, word m, word n, word alpha, word a, word lda, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("DGEMV_64", "dgemv_", "gemv", 'd', true, true);
    if (!SERVED(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(dgemv_64_, dgemv_64_bare, "dgemv_64");
ALIAS(dgemv_64_, dgemv_64_upper, "DGEMV_64");

void cgemv_(word trans, word m, word n, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("CGEMV", "cgemv_", "gemv", 'c', true, false);
    if (!SERVED(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(cgemv_, cgemv_bare, "cgemv");
ALIAS(cgemv_, cgemv_upper, "CGEMV");

void cgemv_64_(word trans, word m, word n, word alpha, word a, word lda, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("CGEMV_64", "cgemv_", "gemv", 'c', true, true);
    if (!SERVED(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(cgemv_64_, cgemv_64_bare, "cgemv_64");
ALIAS(cgemv_64_, cgemv_64_upper, "CGEMV_64");

void zgemv_(word trans, word m, word n, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("ZGEMV", "zgemv_", "gemv", 'z', true, false);
    if (!SERVED(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(zgemv_, zgemv_bare, "zgemv");
ALIAS(zgemv_, zgemv_upper, "ZGEMV");

void zgemv_64_(word trans, word m, word n, word alpha, word a, word lda, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("ZGEMV_64", "zgemv_", "gemv", 'z', true, true);
    if (!SERVED(trans, m, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(zgemv_64_, zgemv_64_bare, "zgemv_64");
ALIAS(zgemv_64_, zgemv_64_upper, "ZGEMV_64");

void sgbmv_(word trans, word m, word n, word kl, word ku, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("SGBMV", "sgbmv_", "gbmv", 's', true, false);
    if (!SERVED(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}
ALIAS(sgbmv_, sgbmv_bare, "sgbmv");
ALIAS(sgbmv_, sgbmv_upper, "SGBMV");

void sgbmv_64_(word trans, word m, word n, word kl, word ku, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("SGBMV_64", "sgbmv_", "gbmv", 's', true, true);
    if (!SERVED(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}
ALIAS(sgbmv_64_, sgbmv_64_bare, "sgbmv_64");
ALIAS(sgbmv_64_, sgbmv_64_upper, "SGBMV_64");

void dgbmv_(word trans, word m, word n, word kl, word ku, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("DGBMV", "dgbmv_", "gbmv", 'd', true, false);
    if (!SERVED(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}
ALIAS(dgbmv_, dgbmv_bare, "dgbmv");
ALIAS(dgbmv_, dgbmv_upper, "DGBMV");

void dgbmv_64_(word trans, word m, word n, word kl, word ku, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("DGBMV_64", "dgbmv_", "gbmv", 'd', true, true);
    if (!SERVED(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}
ALIAS(dgbmv_64_, dgbmv_64_bare, "dgbmv_64");
ALIAS(dgbmv_64_, dgbmv_64_upper, "DGBMV_64");

void cgbmv_(word trans, word m, word n, word kl, word ku, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("CGBMV", "cgbmv_", "gbmv", 'c', true, false);
    if (!SERVED(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}
ALIAS(cgbmv_, cgbmv_bare, "cgbmv");
ALIAS(cgbmv_, cgbmv_upper, "CGBMV");

void cgbmv_64_(word trans, word m, word n, word kl, word ku, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("CGBMV_64", "cgbmv_", "gbmv", 'c', true, true);
    if (!SERVED(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}
ALIAS(cgbmv_64_, cgbmv_64_bare, "cgbmv_64");
ALIAS(cgbmv_64_, cgbmv_64_upper, "CGBMV_64");

void zgbmv_(word trans, word m, word n, word kl, word ku, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("ZGBMV", "zgbmv_", "gbmv", 'z', true, false);
    if (!SERVED(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}
ALIAS(zgbmv_, zgbmv_bare, "zgbmv");
ALIAS(zgbmv_, zgbmv_upper, "ZGBMV");

void zgbmv_64_(word trans, word m, word n, word kl, word ku, word alpha, word a, word lda, word x, word incx, word beta,
        word y, word incy) {
    ROUTE("ZGBMV_64", "zgbmv_", "gbmv", 'z', true, true);
    if (!SERVED(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}
ALIAS(zgbmv_64_, zgbmv_64_bare, "zgbmv_64");
ALIAS(zgbmv_64_, zgbmv_64_upper, "ZGBMV_64");

void chemv_(word uplo, word n, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("CHEMV", "chemv_", "hemv", 'c', true, false);
    if (!SERVED(uplo, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(chemv_, chemv_bare, "chemv");
ALIAS(chemv_, chemv_upper, "CHEMV");

void chemv_64_(word uplo, word n, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("CHEMV_64", "chemv_", "hemv", 'c', true, true);
    if (!SERVED(uplo, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(chemv_64_, chemv_64_bare, "chemv_64");
ALIAS(chemv_64_, chemv_64_upper, "CHEMV_64");

void zhemv_(word uplo, word n, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("ZHEMV", "zhemv_", "hemv", 'z', true, false);
    if (!SERVED(uplo, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(zhemv_, zhemv_bare, "zhemv");
ALIAS(zhemv_, zhemv_upper, "ZHEMV");

void zhemv_64_(word uplo, word n, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("ZHEMV_64", "zhemv_", "hemv", 'z', true, true);
    if (!SERVED(uplo, n, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(zhemv_64_, zhemv_64_bare, "zhemv_64");
ALIAS(zhemv_64_, zhemv_64_upper, "ZHEMV_64");

void ssbmv_(word uplo, word n, word k, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("SSBMV", "ssbmv_", "sbmv", 's', true, false);
    if (!SERVED(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(ssbmv_, ssbmv_bare, "ssbmv");
ALIAS(ssbmv_, ssbmv_upper, "SSBMV");

void ssbmv_64_(word uplo, word n, word k, word alpha, word a, word lda, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("SSBMV_64", "ssbmv_", "sbmv", 's', true, true);
    if (!SERVED(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(ssbmv_64_, ssbmv_64_bare, "ssbmv_64");
ALIAS(ssbmv_64_, ssbmv_64_upper, "SSBMV_64");

void dsbmv_(word uplo, word n, word k, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("DSBMV", "dsbmv_", "sbmv", 'd', true, false);
    if (!SERVED(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(dsbmv_, dsbmv_bare, "dsbmv");
ALIAS(dsbmv_, dsbmv_upper, "DSBMV");

void dsbmv_64_(word uplo, word n, word k, word alpha, word a, word lda, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("DSBMV_64", "dsbmv_", "sbmv", 'd', true, true);
    if (!SERVED(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(dsbmv_64_, dsbmv_64_bare, "dsbmv_64");
ALIAS(dsbmv_64_, dsbmv_64_upper, "DSBMV_64");

void chbmv_(word uplo, word n, word k, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("CHBMV", "chbmv_", "hbmv", 'c', true, false);
    if (!SERVED(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(chbmv_, chbmv_bare, "chbmv");
ALIAS(chbmv_, chbmv_upper, "CHBMV");

void chbmv_64_(word uplo, word n, word k, word alpha, word a, word lda, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("CHBMV_64", "chbmv_", "hbmv", 'c', true, true);
    if (!SERVED(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(chbmv_64_, chbmv_64_bare, "chbmv_64");
ALIAS(chbmv_64_, chbmv_64_upper, "CHBMV_64");

void zhbmv_(word uplo, word n, word k, word alpha, word a, word lda, word x, word incx, word beta, word y, word incy) {
    ROUTE("ZHBMV", "zhbmv_", "hbmv", 'z', true, false);
    if (!SERVED(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(zhbmv_, zhbmv_bare, "zhbmv");
ALIAS(zhbmv_, zhbmv_upper, "ZHBMV");

void zhbmv_64_(word uplo, word n, word k, word alpha, word a, word lda, word x, word incx, word beta, word y,
        word incy) {
    ROUTE("ZHBMV_64", "zhbmv_", "hbmv", 'z', true, true);
    if (!SERVED(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1);
}
ALIAS(zhbmv_64_, zhbmv_64_bare, "zhbmv_64");
ALIAS(zhbmv_64_, zhbmv_64_upper, "ZHBMV_64");

void sspmv_(word uplo, word n, word alpha, word ap, word x, word incx, word beta, word y, word incy) {
    ROUTE("SSPMV", "sspmv_", "spmv", 's', true, false);
    if (!SERVED(uplo, n, alpha, ap, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(uplo, n, alpha, ap, x, incx, beta, y, incy, 1);
}
ALIAS(sspmv_, sspmv_bare, "sspmv");
ALIAS(sspmv_, sspmv_upper, "SSPMV");

void sspmv_64_(word uplo, word n, word alpha, word ap, word x, word incx, word beta, word y, word incy) {
    ROUTE("SSPMV_64", "sspmv_", "spmv", 's', true, true);
    if (!SERVED(uplo, n, alpha, ap, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(uplo, n, alpha, ap, x, incx, beta, y, incy, 1);
}
ALIAS(sspmv_64_, sspmv_64_bare, "sspmv_64");
ALIAS(sspmv_64_, sspmv_64_upper, "SSPMV_64");

void dspmv_(word uplo, word n, word alpha, word ap, word x, word incx, word beta, word y, word incy) {
    ROUTE("DSPMV", "dspmv_", "spmv", 'd', true, false);
    if (!SERVED(uplo, n, alpha, ap, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(uplo, n, alpha, ap, x, incx, beta, y, incy, 1);
}
ALIAS(dspmv_, dspmv_bare, "dspmv");
ALIAS(dspmv_, dspmv_upper, "DSPMV");

void dspmv_64_(word uplo, word n, word alpha, word ap, word x, word incx, word beta, word y, word incy) {
    ROUTE("DSPMV_64", "dspmv_", "spmv", 'd', true, true);
    if (!SERVED(uplo, n, alpha, ap, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(uplo, n, alpha, ap, x, incx, beta, y, incy, 1);
}
ALIAS(dspmv_64_, dspmv_64_bare, "dspmv_64");
ALIAS(dspmv_64_, dspmv_64_upper, "DSPMV_64");

void chpmv_(word uplo, word n, word alpha, word ap, word x, word incx, word beta, word y, word incy) {
    ROUTE("CHPMV", "chpmv_", "hpmv", 'c', true, false);
    if (!SERVED(uplo, n, alpha, ap, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(uplo, n, alpha, ap, x, incx, beta, y, incy, 1);
}
ALIAS(chpmv_, chpmv_bare, "chpmv");
ALIAS(chpmv_, chpmv_upper, "CHPMV");

void chpmv_64_(word uplo, word n, word alpha, word ap, word x, word incx, word beta, word y, word incy) {
    ROUTE("CHPMV_64", "chpmv_", "hpmv", 'c', true, true);
    if (!SERVED(uplo, n, alpha, ap, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(uplo, n, alpha, ap, x, incx, beta, y, incy, 1);
}
ALIAS(chpmv_64_, chpmv_64_bare, "chpmv_64");
ALIAS(chpmv_64_, chpmv_64_upper, "CHPMV_64");

void zhpmv_(word uplo, word n, word alpha, word ap, word x, word incx, word beta, word y, word incy) {
    ROUTE("ZHPMV", "zhpmv_", "hpmv", 'z', true, false);
    if (!SERVED(uplo, n, alpha, ap, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(uplo, n, alpha, ap, x, incx, beta, y, incy, 1);
}
ALIAS(zhpmv_, zhpmv_bare, "zhpmv");
ALIAS(zhpmv_, zhpmv_upper, "ZHPMV");

void zhpmv_64_(word uplo, word n, word alpha, word ap, word x, word incx, word beta, word y, word incy) {
    ROUTE("ZHPMV_64", "zhpmv_", "hpmv", 'z', true, true);
    if (!SERVED(uplo, n, alpha, ap, x, incx, beta, y, incy)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word)(uplo, n, alpha, ap, x, incx, beta, y, incy, 1);
}
ALIAS(zhpmv_64_, zhpmv_64_bare, "zhpmv_64");
ALIAS(zhpmv_64_, zhpmv_64_upper, "ZHPMV_64");

void strmv_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("STRMV", "strmv_", "trmv", 's', true, false);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(strmv_, strmv_bare, "strmv");
ALIAS(strmv_, strmv_upper, "STRMV");

void strmv_64_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("STRMV_64", "strmv_", "trmv", 's', true, true);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(strmv_64_, strmv_64_bare, "strmv_64");
ALIAS(strmv_64_, strmv_64_upper, "STRMV_64");

void dtrmv_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("DTRMV", "dtrmv_", "trmv", 'd', true, false);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(dtrmv_, dtrmv_bare, "dtrmv");
ALIAS(dtrmv_, dtrmv_upper, "DTRMV");

void dtrmv_64_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("DTRMV_64", "dtrmv_", "trmv", 'd', true, true);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(dtrmv_64_, dtrmv_64_bare, "dtrmv_64");
ALIAS(dtrmv_64_, dtrmv_64_upper, "DTRMV_64");

void ctrmv_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("CTRMV", "ctrmv_", "trmv", 'c', true, false);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ctrmv_, ctrmv_bare, "ctrmv");
ALIAS(ctrmv_, ctrmv_upper, "CTRMV");

void ctrmv_64_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("CTRMV_64", "ctrmv_", "trmv", 'c', true, true);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ctrmv_64_, ctrmv_64_bare, "ctrmv_64");
ALIAS(ctrmv_64_, ctrmv_64_upper, "CTRMV_64");

void ztrmv_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("ZTRMV", "ztrmv_", "trmv", 'z', true, false);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ztrmv_, ztrmv_bare, "ztrmv");
ALIAS(ztrmv_, ztrmv_upper, "ZTRMV");

void ztrmv_64_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("ZTRMV_64", "ztrmv_", "trmv", 'z', true, true);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ztrmv_64_, ztrmv_64_bare, "ztrmv_64");
ALIAS(ztrmv_64_, ztrmv_64_upper, "ZTRMV_64");

void strsv_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("STRSV", "strsv_", "trsv", 's', true, false);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(strsv_, strsv_bare, "strsv");
ALIAS(strsv_, strsv_upper, "STRSV");

void strsv_64_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("STRSV_64", "strsv_", "trsv", 's', true, true);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(strsv_64_, strsv_64_bare, "strsv_64");
ALIAS(strsv_64_, strsv_64_upper, "STRSV_64");

void dtrsv_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("DTRSV", "dtrsv_", "trsv", 'd', true, false);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(dtrsv_, dtrsv_bare, "dtrsv");
ALIAS(dtrsv_, dtrsv_upper, "DTRSV");

void dtrsv_64_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("DTRSV_64", "dtrsv_", "trsv", 'd', true, true);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(dtrsv_64_, dtrsv_64_bare, "dtrsv_64");
ALIAS(dtrsv_64_, dtrsv_64_upper, "DTRSV_64");

void ctrsv_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("CTRSV", "ctrsv_", "trsv", 'c', true, false);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ctrsv_, ctrsv_bare, "ctrsv");
ALIAS(ctrsv_, ctrsv_upper, "CTRSV");

void ctrsv_64_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("CTRSV_64", "ctrsv_", "trsv", 'c', true, true);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ctrsv_64_, ctrsv_64_bare, "ctrsv_64");
ALIAS(ctrsv_64_, ctrsv_64_upper, "CTRSV_64");

void ztrsv_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("ZTRSV", "ztrsv_", "trsv", 'z', true, false);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ztrsv_, ztrsv_bare, "ztrsv");
ALIAS(ztrsv_, ztrsv_upper, "ZTRSV");

void ztrsv_64_(word uplo, word trans, word diag, word n, word a, word lda, word x, word incx) {
    ROUTE("ZTRSV_64", "ztrsv_", "trsv", 'z', true, true);
    if (!SERVED(uplo, trans, diag, n, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ztrsv_64_, ztrsv_64_bare, "ztrsv_64");
ALIAS(ztrsv_64_, ztrsv_64_upper, "ZTRSV_64");

void stbmv_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("STBMV", "stbmv_", "tbmv", 's', true, false);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(stbmv_, stbmv_bare, "stbmv");
ALIAS(stbmv_, stbmv_upper, "STBMV");

void stbmv_64_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("STBMV_64", "stbmv_", "tbmv", 's', true, true);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(stbmv_64_, stbmv_64_bare, "stbmv_64");
ALIAS(stbmv_64_, stbmv_64_upper, "STBMV_64");

void dtbmv_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("DTBMV", "dtbmv_", "tbmv", 'd', true, false);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(dtbmv_, dtbmv_bare, "dtbmv");
ALIAS(dtbmv_, dtbmv_upper, "DTBMV");

void dtbmv_64_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("DTBMV_64", "dtbmv_", "tbmv", 'd', true, true);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(dtbmv_64_, dtbmv_64_bare, "dtbmv_64");
ALIAS(dtbmv_64_, dtbmv_64_upper, "DTBMV_64");

void ctbmv_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("CTBMV", "ctbmv_", "tbmv", 'c', true, false);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ctbmv_, ctbmv_bare, "ctbmv");
ALIAS(ctbmv_, ctbmv_upper, "CTBMV");

void ctbmv_64_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("CTBMV_64", "ctbmv_", "tbmv", 'c', true, true);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ctbmv_64_, ctbmv_64_bare, "ctbmv_64");
ALIAS(ctbmv_64_, ctbmv_64_upper, "CTBMV_64");

void ztbmv_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("ZTBMV", "ztbmv_", "tbmv", 'z', true, false);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ztbmv_, ztbmv_bare, "ztbmv");
ALIAS(ztbmv_, ztbmv_upper, "ZTBMV");

void ztbmv_64_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("ZTBMV_64", "ztbmv_", "tbmv", 'z', true, true);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ztbmv_64_, ztbmv_64_bare, "ztbmv_64");
ALIAS(ztbmv_64_, ztbmv_64_upper, "ZTBMV_64");

void stbsv_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("STBSV", "stbsv_", "tbsv", 's', true, false);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(stbsv_, stbsv_bare, "stbsv");
ALIAS(stbsv_, stbsv_upper, "STBSV");

void stbsv_64_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("STBSV_64", "stbsv_", "tbsv", 's', true, true);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(stbsv_64_, stbsv_64_bare, "stbsv_64");
ALIAS(stbsv_64_, stbsv_64_upper, "STBSV_64");

void dtbsv_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("DTBSV", "dtbsv_", "tbsv", 'd', true, false);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(dtbsv_, dtbsv_bare, "dtbsv");
ALIAS(dtbsv_, dtbsv_upper, "DTBSV");

void dtbsv_64_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("DTBSV_64", "dtbsv_", "tbsv", 'd', true, true);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(dtbsv_64_, dtbsv_64_bare, "dtbsv_64");
ALIAS(dtbsv_64_, dtbsv_64_upper, "DTBSV_64");

void ctbsv_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("CTBSV", "ctbsv_", "tbsv", 'c', true, false);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ctbsv_, ctbsv_bare, "ctbsv");
ALIAS(ctbsv_, ctbsv_upper, "CTBSV");

void ctbsv_64_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("CTBSV_64", "ctbsv_", "tbsv", 'c', true, true);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ctbsv_64_, ctbsv_64_bare, "ctbsv_64");
ALIAS(ctbsv_64_, ctbsv_64_upper, "CTBSV_64");

void ztbsv_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("ZTBSV", "ztbsv_", "tbsv", 'z', true, false);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ztbsv_, ztbsv_bare, "ztbsv");
ALIAS(ztbsv_, ztbsv_upper, "ZTBSV");

void ztbsv_64_(word uplo, word trans, word diag, word n, word k, word a, word lda, word x, word incx) {
    ROUTE("ZTBSV_64", "ztbsv_", "tbsv", 'z', true, true);
    if (!SERVED(uplo, trans, diag, n, k, a, lda, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word, word, word)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}
ALIAS(ztbsv_64_, ztbsv_64_bare, "ztbsv_64");
ALIAS(ztbsv_64_, ztbsv_64_upper, "ZTBSV_64");

void stpmv_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("STPMV", "stpmv_", "tpmv", 's', true, false);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(stpmv_, stpmv_bare, "stpmv");
ALIAS(stpmv_, stpmv_upper, "STPMV");

void stpmv_64_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("STPMV_64", "stpmv_", "tpmv", 's', true, true);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(stpmv_64_, stpmv_64_bare, "stpmv_64");
ALIAS(stpmv_64_, stpmv_64_upper, "STPMV_64");

void dtpmv_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("DTPMV", "dtpmv_", "tpmv", 'd', true, false);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(dtpmv_, dtpmv_bare, "dtpmv");
ALIAS(dtpmv_, dtpmv_upper, "DTPMV");

void dtpmv_64_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("DTPMV_64", "dtpmv_", "tpmv", 'd', true, true);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(dtpmv_64_, dtpmv_64_bare, "dtpmv_64");
ALIAS(dtpmv_64_, dtpmv_64_upper, "DTPMV_64");

void ctpmv_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("CTPMV", "ctpmv_", "tpmv", 'c', true, false);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(ctpmv_, ctpmv_bare, "ctpmv");
ALIAS(ctpmv_, ctpmv_upper, "CTPMV");

void ctpmv_64_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("CTPMV_64", "ctpmv_", "tpmv", 'c', true, true);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(ctpmv_64_, ctpmv_64_bare, "ctpmv_64");
ALIAS(ctpmv_64_, ctpmv_64_upper, "CTPMV_64");

void ztpmv_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("ZTPMV", "ztpmv_", "tpmv", 'z', true, false);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(ztpmv_, ztpmv_bare, "ztpmv");
ALIAS(ztpmv_, ztpmv_upper, "ZTPMV");

void ztpmv_64_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("ZTPMV_64", "ztpmv_", "tpmv", 'z', true, true);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(ztpmv_64_, ztpmv_64_bare, "ztpmv_64");
ALIAS(ztpmv_64_, ztpmv_64_upper, "ZTPMV_64");

void stpsv_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("STPSV", "stpsv_", "tpsv", 's', true, false);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(stpsv_, stpsv_bare, "stpsv");
ALIAS(stpsv_, stpsv_upper, "STPSV");

void stpsv_64_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("STPSV_64", "stpsv_", "tpsv", 's', true, true);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(stpsv_64_, stpsv_64_bare, "stpsv_64");
ALIAS(stpsv_64_, stpsv_64_upper, "STPSV_64");

void dtpsv_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("DTPSV", "dtpsv_", "tpsv", 'd', true, false);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(dtpsv_, dtpsv_bare, "dtpsv");
ALIAS(dtpsv_, dtpsv_upper, "DTPSV");

void dtpsv_64_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("DTPSV_64", "dtpsv_", "tpsv", 'd', true, true);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(dtpsv_64_, dtpsv_64_bare, "dtpsv_64");
ALIAS(dtpsv_64_, dtpsv_64_upper, "DTPSV_64");

void ctpsv_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("CTPSV", "ctpsv_", "tpsv", 'c', true, false);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(ctpsv_, ctpsv_bare, "ctpsv");
ALIAS(ctpsv_, ctpsv_upper, "CTPSV");

void ctpsv_64_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("CTPSV_64", "ctpsv_", "tpsv", 'c', true, true);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(ctpsv_64_, ctpsv_64_bare, "ctpsv_64");
ALIAS(ctpsv_64_, ctpsv_64_upper, "CTPSV_64");

void ztpsv_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("ZTPSV", "ztpsv_", "tpsv", 'z', true, false);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(ztpsv_, ztpsv_bare, "ztpsv");
ALIAS(ztpsv_, ztpsv_upper, "ZTPSV");

void ztpsv_64_(word uplo, word trans, word diag, word n, word ap, word x, word incx) {
    ROUTE("ZTPSV_64", "ztpsv_", "tpsv", 'z', true, true);
    if (!SERVED(uplo, trans, diag, n, ap, x, incx)) BEHIND(void, word, word, word, word, word, word, word, word, word,
            word)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}
ALIAS(ztpsv_64_, ztpsv_64_bare, "ztpsv_64");
ALIAS(ztpsv_64_, ztpsv_64_upper, "ZTPSV_64");

void cgerc_(word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("CGERC", "cgerc_", "gerc", 'c', true, false);
    if (!SERVED(m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(m, n, alpha, x, incx, y, incy, a, lda);
}
ALIAS(cgerc_, cgerc_bare, "cgerc");
ALIAS(cgerc_, cgerc_upper, "CGERC");

void cgerc_64_(word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("CGERC_64", "cgerc_", "gerc", 'c', true, true);
    if (!SERVED(m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(m, n, alpha, x, incx, y, incy, a, lda);
}
ALIAS(cgerc_64_, cgerc_64_bare, "cgerc_64");
ALIAS(cgerc_64_, cgerc_64_upper, "CGERC_64");

void zgerc_(word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("ZGERC", "zgerc_", "gerc", 'z', true, false);
    if (!SERVED(m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(m, n, alpha, x, incx, y, incy, a, lda);
}
ALIAS(zgerc_, zgerc_bare, "zgerc");
ALIAS(zgerc_, zgerc_upper, "ZGERC");

void zgerc_64_(word m, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("ZGERC_64", "zgerc_", "gerc", 'z', true, true);
    if (!SERVED(m, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(m, n, alpha, x, incx, y, incy, a, lda);
}
ALIAS(zgerc_64_, zgerc_64_bare, "zgerc_64");
ALIAS(zgerc_64_, zgerc_64_upper, "ZGERC_64");

void cher_(word uplo, word n, word alpha, word x, word incx, word a, word lda) {
    ROUTE("CHER", "cher_", "her", 'c', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word)(uplo, n,
            alpha, x, incx, a, lda, 1);
}
ALIAS(cher_, cher_bare, "cher");
ALIAS(cher_, cher_upper, "CHER");

void cher_64_(word uplo, word n, word alpha, word x, word incx, word a, word lda) {
    ROUTE("CHER_64", "cher_", "her", 'c', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word)(uplo, n,
            alpha, x, incx, a, lda, 1);
}
ALIAS(cher_64_, cher_64_bare, "cher_64");
ALIAS(cher_64_, cher_64_upper, "CHER_64");

void zher_(word uplo, word n, word alpha, word x, word incx, word a, word lda) {
    ROUTE("ZHER", "zher_", "her", 'z', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word)(uplo, n,
            alpha, x, incx, a, lda, 1);
}
ALIAS(zher_, zher_bare, "zher");
ALIAS(zher_, zher_upper, "ZHER");

void zher_64_(word uplo, word n, word alpha, word x, word incx, word a, word lda) {
    ROUTE("ZHER_64", "zher_", "her", 'z', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word)(uplo, n,
            alpha, x, incx, a, lda, 1);
}
ALIAS(zher_64_, zher_64_bare, "zher_64");
ALIAS(zher_64_, zher_64_upper, "ZHER_64");

void sspr_(word uplo, word n, word alpha, word x, word incx, word ap) {
    ROUTE("SSPR", "sspr_", "spr", 's', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, ap)) BEHIND(void, word, word, word, word, word, word, word)(uplo, n, alpha, x,
            incx, ap, 1);
}
ALIAS(sspr_, sspr_bare, "sspr");
ALIAS(sspr_, sspr_upper, "SSPR");

void sspr_64_(word uplo, word n, word alpha, word x, word incx, word ap) {
    ROUTE("SSPR_64", "sspr_", "spr", 's', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, ap)) BEHIND(void, word, word, word, word, word, word, word)(uplo, n, alpha, x,
            incx, ap, 1);
}
ALIAS(sspr_64_, sspr_64_bare, "sspr_64");
ALIAS(sspr_64_, sspr_64_upper, "SSPR_64");

void dspr_(word uplo, word n, word alpha, word x, word incx, word ap) {
    ROUTE("DSPR", "dspr_", "spr", 'd', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, ap)) BEHIND(void, word, word, word, word, word, word, word)(uplo, n, alpha, x,
            incx, ap, 1);
}
ALIAS(dspr_, dspr_bare, "dspr");
ALIAS(dspr_, dspr_upper, "DSPR");

void dspr_64_(word uplo, word n, word alpha, word x, word incx, word ap) {
    ROUTE("DSPR_64", "dspr_", "spr", 'd', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, ap)) BEHIND(void, word, word, word, word, word, word, word)(uplo, n, alpha, x,
            incx, ap, 1);
}
ALIAS(dspr_64_, dspr_64_bare, "dspr_64");
ALIAS(dspr_64_, dspr_64_upper, "DSPR_64");

void chpr_(word uplo, word n, word alpha, word x, word incx, word ap) {
    ROUTE("CHPR", "chpr_", "hpr", 'c', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, ap)) BEHIND(void, word, word, word, word, word, word, word)(uplo, n, alpha, x,
            incx, ap, 1);
}
ALIAS(chpr_, chpr_bare, "chpr");
ALIAS(chpr_, chpr_upper, "CHPR");

void chpr_64_(word uplo, word n, word alpha, word x, word incx, word ap) {
    ROUTE("CHPR_64", "chpr_", "hpr", 'c', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, ap)) BEHIND(void, word, word, word, word, word, word, word)(uplo, n, alpha, x,
            incx, ap, 1);
}
ALIAS(chpr_64_, chpr_64_bare, "chpr_64");
ALIAS(chpr_64_, chpr_64_upper, "CHPR_64");

void zhpr_(word uplo, word n, word alpha, word x, word incx, word ap) {
    ROUTE("ZHPR", "zhpr_", "hpr", 'z', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, ap)) BEHIND(void, word, word, word, word, word, word, word)(uplo, n, alpha, x,
            incx, ap, 1);
}
ALIAS(zhpr_, zhpr_bare, "zhpr");
ALIAS(zhpr_, zhpr_upper, "ZHPR");

void zhpr_64_(word uplo, word n, word alpha, word x, word incx, word ap) {
    ROUTE("ZHPR_64", "zhpr_", "hpr", 'z', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, ap)) BEHIND(void, word, word, word, word, word, word, word)(uplo, n, alpha, x,
            incx, ap, 1);
}
ALIAS(zhpr_64_, zhpr_64_bare, "zhpr_64");
ALIAS(zhpr_64_, zhpr_64_upper, "ZHPR_64");

void cher2_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("CHER2", "cher2_", "her2", 'c', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}
ALIAS(cher2_, cher2_bare, "cher2");
ALIAS(cher2_, cher2_upper, "CHER2");

void cher2_64_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("CHER2_64", "cher2_", "her2", 'c', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}
ALIAS(cher2_64_, cher2_64_bare, "cher2_64");
ALIAS(cher2_64_, cher2_64_upper, "CHER2_64");

void zher2_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("ZHER2", "zher2_", "her2", 'z', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}
ALIAS(zher2_, zher2_bare, "zher2");
ALIAS(zher2_, zher2_upper, "ZHER2");

void zher2_64_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word a, word lda) {
    ROUTE("ZHER2_64", "zher2_", "her2", 'z', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, a, lda)) BEHIND(void, word, word, word, word, word, word, word, word,
            word, word)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}
ALIAS(zher2_64_, zher2_64_bare, "zher2_64");
ALIAS(zher2_64_, zher2_64_upper, "ZHER2_64");

void sspr2_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("SSPR2", "sspr2_", "spr2", 's', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}
ALIAS(sspr2_, sspr2_bare, "sspr2");
ALIAS(sspr2_, sspr2_upper, "SSPR2");

void sspr2_64_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("SSPR2_64", "sspr2_", "spr2", 's', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}
ALIAS(sspr2_64_, sspr2_64_bare, "sspr2_64");
ALIAS(sspr2_64_, sspr2_64_upper, "SSPR2_64");

void dspr2_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("DSPR2", "dspr2_", "spr2", 'd', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}
ALIAS(dspr2_, dspr2_bare, "dspr2");
ALIAS(dspr2_, dspr2_upper, "DSPR2");

void dspr2_64_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("DSPR2_64", "dspr2_", "spr2", 'd', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}
ALIAS(dspr2_64_, dspr2_64_bare, "dspr2_64");
ALIAS(dspr2_64_, dspr2_64_upper, "DSPR2_64");

void chpr2_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("CHPR2", "chpr2_", "hpr2", 'c', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}
ALIAS(chpr2_, chpr2_bare, "chpr2");
ALIAS(chpr2_, chpr2_upper, "CHPR2");

void chpr2_64_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("CHPR2_64", "chpr2_", "hpr2", 'c', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}
ALIAS(chpr2_64_, chpr2_64_bare, "chpr2_64");
ALIAS(chpr2_64_, chpr2_64_upper, "CHPR2_64");

void zhpr2_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("ZHPR2", "zhpr2_", "hpr2", 'z', true, false);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}
ALIAS(zhpr2_, zhpr2_bare, "zhpr2");
ALIAS(zhpr2_, zhpr2_upper, "ZHPR2");

void zhpr2_64_(word uplo, word n, word alpha, word x, word incx, word y, word incy, word ap) {
    ROUTE("ZHPR2_64", "zhpr2_", "hpr2", 'z', true, true);
    if (!SERVED(uplo, n, alpha, x, incx, y, incy, ap)) BEHIND(void, word, word, word, word, word, word, word, word,
            word)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}
ALIAS(zhpr2_64_, zhpr2_64_bare, "zhpr2_64");
ALIAS(zhpr2_64_, zhpr2_64_upper, "ZHPR2_64");

void sgemm_(word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta,
        word c, word ldc) {
    ROUTE("SGEMM", "sgemm_", "gemm", 's', true, false);
    if (!SERVED(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}
ALIAS(sgemm_, sgemm_bare, "sgemm");
ALIAS(sgemm_, sgemm_upper, "SGEMM");

void sgemm_64_(word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("SGEMM_64", "sgemm_", "gemm", 's', true, true);
    if (!SERVED(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}
ALIAS(sgemm_64_, sgemm_64_bare, "sgemm_64");
ALIAS(sgemm_64_, sgemm_64_upper, "SGEMM_64");

void dgemm_(word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta,
        word c, word ldc) {
    ROUTE("DGEMM", "dgemm_", "gemm", 'd', true, false);
    if (!SERVED(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}
ALIAS(dgemm_, dgemm_bare, "dgemm");
ALIAS(dgemm_, dgemm_upper, "DGEMM");

void dgemm_64_(word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("DGEMM_64", "dgemm_", "gemm", 'd', true, true);
    if (!SERVED(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}
ALIAS(dgemm_64_, dgemm_64_bare, "dgemm_64");
ALIAS(dgemm_64_, dgemm_64_upper, "DGEMM_64");

void cgemm_(word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta,
        word c, word ldc) {
    ROUTE("CGEMM", "cgemm_", "gemm", 'c', true, false);
    if (!SERVED(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}
ALIAS(cgemm_, cgemm_bare, "cgemm");
ALIAS(cgemm_, cgemm_upper, "CGEMM");

void cgemm_64_(word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("CGEMM_64", "cgemm_", "gemm", 'c', true, true);
    if (!SERVED(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}
ALIAS(cgemm_64_, cgemm_64_bare, "cgemm_64");
ALIAS(cgemm_64_, cgemm_64_upper, "CGEMM_64");

void zgemm_(word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta,
        word c, word ldc) {
    ROUTE("ZGEMM", "zgemm_", "gemm", 'z', true, false);
    if (!SERVED(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}
ALIAS(zgemm_, zgemm_bare, "zgemm");
ALIAS(zgemm_, zgemm_upper, "ZGEMM");

void zgemm_64_(word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("ZGEMM_64", "zgemm_", "gemm", 'z', true, true);
    if (!SERVED(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}
ALIAS(zgemm_64_, zgemm_64_bare, "zgemm_64");
ALIAS(zgemm_64_, zgemm_64_upper, "ZGEMM_64");

void cgemm3m_(word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("CGEMM3M", "cgemm3m_", "gemm3m", 'c', true, false);
    if (!SERVED(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}
ALIAS(cgemm3m_, cgemm3m_bare, "cgemm3m");
ALIAS(cgemm3m_, cgemm3m_upper, "CGEMM3M");

void cgemm3m_64_(word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("CGEMM3M_64", "cgemm3m_", "gemm3m", 'c', true, true);
    if (!SERVED(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}
ALIAS(cgemm3m_64_, cgemm3m_64_bare, "cgemm3m_64");
ALIAS(cgemm3m_64_, cgemm3m_64_upper, "CGEMM3M_64");

void zgemm3m_(word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("ZGEMM3M", "zgemm3m_", "gemm3m", 'z', true, false);
    if (!SERVED(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}
ALIAS(zgemm3m_, zgemm3m_bare, "zgemm3m");
ALIAS(zgemm3m_, zgemm3m_upper, "ZGEMM3M");

void zgemm3m_64_(word transa, word transb, word m, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("ZGEMM3M_64", "zgemm3m_", "gemm3m", 'z', true, true);
    if (!SERVED(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}
ALIAS(zgemm3m_64_, zgemm3m_64_bare, "zgemm3m_64");
ALIAS(zgemm3m_64_, zgemm3m_64_upper, "ZGEMM3M_64");

void sgemmt_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("SGEMMT", "sgemmt_", "gemmt", 's', true, false);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(sgemmt_, sgemmt_bare, "sgemmt");
ALIAS(sgemmt_, sgemmt_upper, "SGEMMT");

void sgemmt_64_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("SGEMMT_64", "sgemmt_", "gemmt", 's', true, true);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(sgemmt_64_, sgemmt_64_bare, "sgemmt_64");
ALIAS(sgemmt_64_, sgemmt_64_upper, "SGEMMT_64");

void dgemmt_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("DGEMMT", "dgemmt_", "gemmt", 'd', true, false);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(dgemmt_, dgemmt_bare, "dgemmt");
ALIAS(dgemmt_, dgemmt_upper, "DGEMMT");

void dgemmt_64_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("DGEMMT_64", "dgemmt_", "gemmt", 'd', true, true);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(dgemmt_64_, dgemmt_64_bare, "dgemmt_64");
ALIAS(dgemmt_64_, dgemmt_64_upper, "DGEMMT_64");

void cgemmt_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("CGEMMT", "cgemmt_", "gemmt", 'c', true, false);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(cgemmt_, cgemmt_bare, "cgemmt");
ALIAS(cgemmt_, cgemmt_upper, "CGEMMT");

void cgemmt_64_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("CGEMMT_64", "cgemmt_", "gemmt", 'c', true, true);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(cgemmt_64_, cgemmt_64_bare, "cgemmt_64");
ALIAS(cgemmt_64_, cgemmt_64_upper, "CGEMMT_64");

void zgemmt_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("ZGEMMT", "zgemmt_", "gemmt", 'z', true, false);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(zgemmt_, zgemmt_bare, "zgemmt");
ALIAS(zgemmt_, zgemmt_upper, "ZGEMMT");

void zgemmt_64_(word uplo, word transa, word transb, word n, word k, word alpha, word a, word lda, word b, word ldb,
        word beta, word c, word ldc) {
    ROUTE("ZGEMMT_64", "zgemmt_", "gemmt", 'z', true, true);
    if (!SERVED(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word,
            word, word, word, word, word, word, word, word, word, word, word, word)(uplo, transa, transb, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, 1, 1, 1);
}
ALIAS(zgemmt_64_, zgemmt_64_bare, "zgemmt_64");
ALIAS(zgemmt_64_, zgemmt_64_upper, "ZGEMMT_64");

void ssymm_(word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("SSYMM", "ssymm_", "symm", 's', true, false);
    if (!SERVED(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}
ALIAS(ssymm_, ssymm_bare, "ssymm");
ALIAS(ssymm_, ssymm_upper, "SSYMM");

void ssymm_64_(word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("SSYMM_64", "ssymm_", "symm", 's', true, true);
    if (!SERVED(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}
ALIAS(ssymm_64_, ssymm_64_bare, "ssymm_64");
ALIAS(ssymm_64_, ssymm_64_upper, "SSYMM_64");

void dsymm_(word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("DSYMM", "dsymm_", "symm", 'd', true, false);
    if (!SERVED(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}
ALIAS(dsymm_, dsymm_bare, "dsymm");
ALIAS(dsymm_, dsymm_upper, "DSYMM");

void dsymm_64_(word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("DSYMM_64", "dsymm_", "symm", 'd', true, true);
    if (!SERVED(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}
ALIAS(dsymm_64_, dsymm_64_bare, "dsymm_64");
ALIAS(dsymm_64_, dsymm_64_upper, "DSYMM_64");

void csymm_(word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("CSYMM", "csymm_", "symm", 'c', true, false);
    if (!SERVED(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}
ALIAS(csymm_, csymm_bare, "csymm");
ALIAS(csymm_, csymm_upper, "CSYMM");

void csymm_64_(word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("CSYMM_64", "csymm_", "symm", 'c', true, true);
    if (!SERVED(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}
ALIAS(csymm_64_, csymm_64_bare, "csymm_64");
ALIAS(csymm_64_, csymm_64_upper, "CSYMM_64");

void zsymm_(word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("ZSYMM", "zsymm_", "symm", 'z', true, false);
    if (!SERVED(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}
ALIAS(zsymm_, zsymm_bare, "zsymm");
ALIAS(zsymm_, zsymm_upper, "ZSYMM");

void zsymm_64_(word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("ZSYMM_64", "zsymm_", "symm", 'z', true, true);
    if (!SERVED(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}
ALIAS(zsymm_64_, zsymm_64_bare, "zsymm_64");
ALIAS(zsymm_64_, zsymm_64_upper, "ZSYMM_64");

void chemm_(word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("CHEMM", "chemm_", "hemm", 'c', true, false);
    if (!SERVED(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}
ALIAS(chemm_, chemm_bare, "chemm");
ALIAS(chemm_, chemm_upper, "CHEMM");

void chemm_64_(word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("CHEMM_64", "chemm_", "hemm", 'c', true, true);
    if (!SERVED(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}
ALIAS(chemm_64_, chemm_64_bare, "chemm_64");
ALIAS(chemm_64_, chemm_64_upper, "CHEMM_64");

void zhemm_(word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("ZHEMM", "zhemm_", "hemm", 'z', true, false);
    if (!SERVED(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}
ALIAS(zhemm_, zhemm_bare, "zhemm");
ALIAS(zhemm_, zhemm_upper, "ZHEMM");

void zhemm_64_(word side, word uplo, word m, word n, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("ZHEMM_64", "zhemm_", "hemm", 'z', true, true);
    if (!SERVED(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}
ALIAS(zhemm_64_, zhemm_64_bare, "zhemm_64");
ALIAS(zhemm_64_, zhemm_64_upper, "ZHEMM_64");

void ssyrk_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c, word ldc) {
    ROUTE("SSYRK", "ssyrk_", "syrk", 's', true, false);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}
ALIAS(ssyrk_, ssyrk_bare, "ssyrk");
ALIAS(ssyrk_, ssyrk_upper, "SSYRK");

void ssyrk_64_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c, word ldc) {
    ROUTE("SSYRK_64", "ssyrk_", "syrk", 's', true, true);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}
ALIAS(ssyrk_64_, ssyrk_64_bare, "ssyrk_64");
ALIAS(ssyrk_64_, ssyrk_64_upper, "SSYRK_64");

void dsyrk_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c, word ldc) {
    ROUTE("DSYRK", "dsyrk_", "syrk", 'd', true, false);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}
ALIAS(dsyrk_, dsyrk_bare, "dsyrk");
ALIAS(dsyrk_, dsyrk_upper, "DSYRK");

void dsyrk_64_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c, word ldc) {
    ROUTE("DSYRK_64", "dsyrk_", "syrk", 'd', true, true);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}
ALIAS(dsyrk_64_, dsyrk_64_bare, "dsyrk_64");
ALIAS(dsyrk_64_, dsyrk_64_upper, "DSYRK_64");

void csyrk_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c, word ldc) {
    ROUTE("CSYRK", "csyrk_", "syrk", 'c', true, false);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}
ALIAS(csyrk_, csyrk_bare, "csyrk");
ALIAS(csyrk_, csyrk_upper, "CSYRK");

void csyrk_64_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c, word ldc) {
    ROUTE("CSYRK_64", "csyrk_", "syrk", 'c', true, true);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}
ALIAS(csyrk_64_, csyrk_64_bare, "csyrk_64");
ALIAS(csyrk_64_, csyrk_64_upper, "CSYRK_64");

void zsyrk_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c, word ldc) {
    ROUTE("ZSYRK", "zsyrk_", "syrk", 'z', true, false);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}
ALIAS(zsyrk_, zsyrk_bare, "zsyrk");
ALIAS(zsyrk_, zsyrk_upper, "ZSYRK");

void zsyrk_64_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c, word ldc) {
    ROUTE("ZSYRK_64", "zsyrk_", "syrk", 'z', true, true);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}
ALIAS(zsyrk_64_, zsyrk_64_bare, "zsyrk_64");
ALIAS(zsyrk_64_, zsyrk_64_upper, "ZSYRK_64");

void cherk_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c, word ldc) {
    ROUTE("CHERK", "cherk_", "herk", 'c', true, false);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}
ALIAS(cherk_, cherk_bare, "cherk");
ALIAS(cherk_, cherk_upper, "CHERK");

void cherk_64_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c, word ldc) {
    ROUTE("CHERK_64", "cherk_", "herk", 'c', true, true);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}
ALIAS(cherk_64_, cherk_64_bare, "cherk_64");
ALIAS(cherk_64_, cherk_64_upper, "CHERK_64");

void zherk_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c, word ldc) {
    ROUTE("ZHERK", "zherk_", "herk", 'z', true, false);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}
ALIAS(zherk_, zherk_bare, "zherk");
ALIAS(zherk_, zherk_upper, "ZHERK");

void zherk_64_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word beta, word c, word ldc) {
    ROUTE("ZHERK_64", "zherk_", "herk", 'z', true, true);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, beta, c, ldc)) BEHIND(void, word, word, word, word, word, word, word,
            word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}
ALIAS(zherk_64_, zherk_64_bare, "zherk_64");
ALIAS(zherk_64_, zherk_64_upper, "ZHERK_64");

void ssyr2k_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("SSYR2K", "ssyr2k_", "syr2k", 's', true, false);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1);
}
ALIAS(ssyr2k_, ssyr2k_bare, "ssyr2k");
ALIAS(ssyr2k_, ssyr2k_upper, "SSYR2K");

void ssyr2k_64_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta,
        word c, word ldc) {
    ROUTE("SSYR2K_64", "ssyr2k_", "syr2k", 's', true, true);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1);
}
ALIAS(ssyr2k_64_, ssyr2k_64_bare, "ssyr2k_64");
ALIAS(ssyr2k_64_, ssyr2k_64_upper, "SSYR2K_64");

void dsyr2k_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("DSYR2K", "dsyr2k_", "syr2k", 'd', true, false);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1);
}
ALIAS(dsyr2k_, dsyr2k_bare, "dsyr2k");
ALIAS(dsyr2k_, dsyr2k_upper, "DSYR2K");

void dsyr2k_64_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta,
        word c, word ldc) {
    ROUTE("DSYR2K_64", "dsyr2k_", "syr2k", 'd', true, true);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1);
}
ALIAS(dsyr2k_64_, dsyr2k_64_bare, "dsyr2k_64");
ALIAS(dsyr2k_64_, dsyr2k_64_upper, "DSYR2K_64");

void csyr2k_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("CSYR2K", "csyr2k_", "syr2k", 'c', true, false);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1);
}
ALIAS(csyr2k_, csyr2k_bare, "csyr2k");
ALIAS(csyr2k_, csyr2k_upper, "CSYR2K");

void csyr2k_64_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta,
        word c, word ldc) {
    ROUTE("CSYR2K_64", "csyr2k_", "syr2k", 'c', true, true);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1);
}
ALIAS(csyr2k_64_, csyr2k_64_bare, "csyr2k_64");
ALIAS(csyr2k_64_, csyr2k_64_upper, "CSYR2K_64");

void zsyr2k_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("ZSYR2K", "zsyr2k_", "syr2k", 'z', true, false);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1);
}
ALIAS(zsyr2k_, zsyr2k_bare, "zsyr2k");
ALIAS(zsyr2k_, zsyr2k_upper, "ZSYR2K");

void zsyr2k_64_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta,
        word c, word ldc) {
    ROUTE("ZSYR2K_64", "zsyr2k_", "syr2k", 'z', true, true);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1);
}
ALIAS(zsyr2k_64_, zsyr2k_64_bare, "zsyr2k_64");
ALIAS(zsyr2k_64_, zsyr2k_64_upper, "ZSYR2K_64");

void cher2k_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("CHER2K", "cher2k_", "her2k", 'c', true, false);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1);
}
ALIAS(cher2k_, cher2k_bare, "cher2k");
ALIAS(cher2k_, cher2k_upper, "CHER2K");

void cher2k_64_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta,
        word c, word ldc) {
    ROUTE("CHER2K_64", "cher2k_", "her2k", 'c', true, true);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1);
}
ALIAS(cher2k_64_, cher2k_64_bare, "cher2k_64");
ALIAS(cher2k_64_, cher2k_64_upper, "CHER2K_64");

void zher2k_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta, word c,
        word ldc) {
    ROUTE("ZHER2K", "zher2k_", "her2k", 'z', true, false);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1);
}
ALIAS(zher2k_, zher2k_bare, "zher2k");
ALIAS(zher2k_, zher2k_upper, "ZHER2K");

void zher2k_64_(word uplo, word trans, word n, word k, word alpha, word a, word lda, word b, word ldb, word beta,
        word c, word ldc) {
    ROUTE("ZHER2K_64", "zher2k_", "her2k", 'z', true, true);
    if (!SERVED(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) BEHIND(void, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1);
}
ALIAS(zher2k_64_, zher2k_64_bare, "zher2k_64");
ALIAS(zher2k_64_, zher2k_64_upper, "ZHER2K_64");

void strmm_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("STRMM", "strmm_", "trmm", 's', true, false);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(strmm_, strmm_bare, "strmm");
ALIAS(strmm_, strmm_upper, "STRMM");

void strmm_64_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("STRMM_64", "strmm_", "trmm", 's', true, true);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(strmm_64_, strmm_64_bare, "strmm_64");
ALIAS(strmm_64_, strmm_64_upper, "STRMM_64");

void dtrmm_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("DTRMM", "dtrmm_", "trmm", 'd', true, false);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(dtrmm_, dtrmm_bare, "dtrmm");
ALIAS(dtrmm_, dtrmm_upper, "DTRMM");

void dtrmm_64_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("DTRMM_64", "dtrmm_", "trmm", 'd', true, true);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(dtrmm_64_, dtrmm_64_bare, "dtrmm_64");
ALIAS(dtrmm_64_, dtrmm_64_upper, "DTRMM_64");

void ctrmm_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("CTRMM", "ctrmm_", "trmm", 'c', true, false);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(ctrmm_, ctrmm_bare, "ctrmm");
ALIAS(ctrmm_, ctrmm_upper, "CTRMM");

void ctrmm_64_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("CTRMM_64", "ctrmm_", "trmm", 'c', true, true);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(ctrmm_64_, ctrmm_64_bare, "ctrmm_64");
ALIAS(ctrmm_64_, ctrmm_64_upper, "CTRMM_64");

void ztrmm_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("ZTRMM", "ztrmm_", "trmm", 'z', true, false);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(ztrmm_, ztrmm_bare, "ztrmm");
ALIAS(ztrmm_, ztrmm_upper, "ZTRMM");

void ztrmm_64_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("ZTRMM_64", "ztrmm_", "trmm", 'z', true, true);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(ztrmm_64_, ztrmm_64_bare, "ztrmm_64");
ALIAS(ztrmm_64_, ztrmm_64_upper, "ZTRMM_64");

void strsm_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("STRSM", "strsm_", "trsm", 's', true, false);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(strsm_, strsm_bare, "strsm");
ALIAS(strsm_, strsm_upper, "STRSM");

void strsm_64_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("STRSM_64", "strsm_", "trsm", 's', true, true);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(strsm_64_, strsm_64_bare, "strsm_64");
ALIAS(strsm_64_, strsm_64_upper, "STRSM_64");

void dtrsm_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("DTRSM", "dtrsm_", "trsm", 'd', true, false);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(dtrsm_, dtrsm_bare, "dtrsm");
ALIAS(dtrsm_, dtrsm_upper, "DTRSM");

void dtrsm_64_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("DTRSM_64", "dtrsm_", "trsm", 'd', true, true);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(dtrsm_64_, dtrsm_64_bare, "dtrsm_64");
ALIAS(dtrsm_64_, dtrsm_64_upper, "DTRSM_64");

void ctrsm_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("CTRSM", "ctrsm_", "trsm", 'c', true, false);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(ctrsm_, ctrsm_bare, "ctrsm");
ALIAS(ctrsm_, ctrsm_upper, "CTRSM");

void ctrsm_64_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("CTRSM_64", "ctrsm_", "trsm", 'c', true, true);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(ctrsm_64_, ctrsm_64_bare, "ctrsm_64");
ALIAS(ctrsm_64_, ctrsm_64_upper, "CTRSM_64");

void ztrsm_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("ZTRSM", "ztrsm_", "trsm", 'z', true, false);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(ztrsm_, ztrsm_bare, "ztrsm");
ALIAS(ztrsm_, ztrsm_upper, "ZTRSM");

void ztrsm_64_(word side, word uplo, word trans, word diag, word m, word n, word alpha, word a, word lda, word b,
        word ldb) {
    ROUTE("ZTRSM_64", "ztrsm_", "trsm", 'z', true, true);
    if (!SERVED(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb)) BEHIND(void, word, word, word, word, word, word,
            word, word, word, word, word, word, word, word, word)(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb,
            1, 1, 1, 1);
}
ALIAS(ztrsm_64_, ztrsm_64_bare, "ztrsm_64");
ALIAS(ztrsm_64_, ztrsm_64_upper, "ZTRSM_64");
