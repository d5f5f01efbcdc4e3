/* The codes and typed names of vector math. Generated from src/vm/problem/function.rs; do not edit.
 *
 * invar_vm_dexp is invar_vm_compute for INVAR_VM_EXP and INVAR_F64 on contiguous arrays, and invar_vm_dexp_strided
 * takes a stride after each array. The letters are s, d, c and z. Real scalars are passed by value. Complex data is
 * passed as void, so that any complex type will do. */
#ifndef INVAR_VM_H
#define INVAR_VM_H

#include "../invar.h"

#define INVAR_VM_LAST_PARAMETERS_ \
    const invar_vm_options *options, invar_event *const *deps, int64_t n_deps, invar_event **event_out
#define INVAR_VM_LAST_ARGUMENTS_ options, deps, n_deps, event_out

/* Each code, with its inputs and scalars, its outputs and its types. */
enum {
    INVAR_VM_ADD = 1, /* a, b -> y; sdcz */
    INVAR_VM_SUB = 2, /* a, b -> y; sdcz */
    INVAR_VM_MUL = 3, /* a, b -> y; sdcz */
    INVAR_VM_DIV = 4, /* a, b -> y; sdcz */
    INVAR_VM_FMA = 5, /* a, b, c -> y; sd */
    INVAR_VM_SQR = 6, /* a -> y; sd */
    INVAR_VM_INV = 7, /* a -> y; sd */
    INVAR_VM_ABS = 8, /* a -> y; sdcz */
    INVAR_VM_LINEARFRAC = 9, /* a, b, scale_a, shift_a, scale_b, shift_b -> y; sd */
    INVAR_VM_FMOD = 10, /* a, b -> y; sd */
    INVAR_VM_REMAINDER = 11, /* a, b -> y; sd */
    INVAR_VM_CONJ = 12, /* a -> y; cz */
    INVAR_VM_MULBYCONJ = 13, /* a, b -> y; cz */
    INVAR_VM_ARG = 14, /* a -> y; cz */
    INVAR_VM_SQRT = 15, /* a -> y; sdcz */
    INVAR_VM_INVSQRT = 16, /* a -> y; sd */
    INVAR_VM_CBRT = 17, /* a -> y; sd */
    INVAR_VM_INVCBRT = 18, /* a -> y; sd */
    INVAR_VM_POW2O3 = 19, /* a -> y; sd */
    INVAR_VM_POW3O2 = 20, /* a -> y; sd */
    INVAR_VM_POW = 21, /* a, b -> y; sdcz */
    INVAR_VM_POWX = 22, /* a, b -> y; sdcz */
    INVAR_VM_POWR = 23, /* a, b -> y; sd */
    INVAR_VM_HYPOT = 24, /* a, b -> y; sd */
    INVAR_VM_EXP = 25, /* a -> y; sdcz */
    INVAR_VM_EXP2 = 26, /* a -> y; sd */
    INVAR_VM_EXP10 = 27, /* a -> y; sd */
    INVAR_VM_EXPM1 = 28, /* a -> y; sd */
    INVAR_VM_LN = 29, /* a -> y; sdcz */
    INVAR_VM_LOG2 = 30, /* a -> y; sd */
    INVAR_VM_LOG10 = 31, /* a -> y; sdcz */
    INVAR_VM_LOG1P = 32, /* a -> y; sd */
    INVAR_VM_LOGB = 33, /* a -> y; sd */
    INVAR_VM_SIN = 34, /* a -> y; sdcz */
    INVAR_VM_COS = 35, /* a -> y; sdcz */
    INVAR_VM_SINCOS = 36, /* a -> y, z; sd */
    INVAR_VM_CIS = 37, /* a -> y; cz */
    INVAR_VM_TAN = 38, /* a -> y; sdcz */
    INVAR_VM_ASIN = 39, /* a -> y; sdcz */
    INVAR_VM_ACOS = 40, /* a -> y; sdcz */
    INVAR_VM_ATAN = 41, /* a -> y; sdcz */
    INVAR_VM_ATAN2 = 42, /* a, b -> y; sd */
    INVAR_VM_SINPI = 43, /* a -> y; sd */
    INVAR_VM_COSPI = 44, /* a -> y; sd */
    INVAR_VM_SINCOSPI = 45, /* a -> y, z; sd */
    INVAR_VM_TANPI = 46, /* a -> y; sd */
    INVAR_VM_ASINPI = 47, /* a -> y; sd */
    INVAR_VM_ACOSPI = 48, /* a -> y; sd */
    INVAR_VM_ATANPI = 49, /* a -> y; sd */
    INVAR_VM_ATAN2PI = 50, /* a, b -> y; sd */
    INVAR_VM_SIND = 51, /* a -> y; sd */
    INVAR_VM_COSD = 52, /* a -> y; sd */
    INVAR_VM_TAND = 53, /* a -> y; sd */
    INVAR_VM_SINH = 54, /* a -> y; sdcz */
    INVAR_VM_COSH = 55, /* a -> y; sdcz */
    INVAR_VM_TANH = 56, /* a -> y; sdcz */
    INVAR_VM_ASINH = 57, /* a -> y; sdcz */
    INVAR_VM_ACOSH = 58, /* a -> y; sdcz */
    INVAR_VM_ATANH = 59, /* a -> y; sdcz */
    INVAR_VM_ERF = 60, /* a -> y; sd */
    INVAR_VM_ERFC = 61, /* a -> y; sd */
    INVAR_VM_ERFCX = 62, /* a -> y; sd */
    INVAR_VM_CDFNORM = 63, /* a -> y; sd */
    INVAR_VM_ERFINV = 64, /* a -> y; sd */
    INVAR_VM_ERFCINV = 65, /* a -> y; sd */
    INVAR_VM_CDFNORMINV = 66, /* a -> y; sd */
    INVAR_VM_LGAMMA = 67, /* a -> y; sd */
    INVAR_VM_TGAMMA = 68, /* a -> y; sd */
    INVAR_VM_EXPINT1 = 69, /* a -> y; sd */
    INVAR_VM_I0 = 70, /* a -> y; sd */
    INVAR_VM_I1 = 71, /* a -> y; sd */
    INVAR_VM_J0 = 72, /* a -> y; sd */
    INVAR_VM_J1 = 73, /* a -> y; sd */
    INVAR_VM_JN = 74, /* a, b -> y; sd */
    INVAR_VM_Y0 = 75, /* a -> y; sd */
    INVAR_VM_Y1 = 76, /* a -> y; sd */
    INVAR_VM_YN = 77, /* a, b -> y; sd */
    INVAR_VM_FLOOR = 78, /* a -> y; sd */
    INVAR_VM_CEIL = 79, /* a -> y; sd */
    INVAR_VM_TRUNC = 80, /* a -> y; sd */
    INVAR_VM_ROUND = 81, /* a -> y; sd */
    INVAR_VM_NEARBYINT = 82, /* a -> y; sd */
    INVAR_VM_RINT = 83, /* a -> y; sd */
    INVAR_VM_MODF = 84, /* a -> y, z; sd */
    INVAR_VM_FRAC = 85, /* a -> y; sd */
    INVAR_VM_COPYSIGN = 86, /* a, b -> y; sd */
    INVAR_VM_NEXTAFTER = 87, /* a, b -> y; sd */
    INVAR_VM_FDIM = 88, /* a, b -> y; sd */
    INVAR_VM_FMAX = 89, /* a, b -> y; sd */
    INVAR_VM_FMIN = 90, /* a, b -> y; sd */
    INVAR_VM_MAXMAG = 91, /* a, b -> y; sd */
    INVAR_VM_MINMAG = 92, /* a, b -> y; sd */
    INVAR_VM_COPY = 93 /* a -> y; sdcz */
};

static inline invar_status invar_vm_sadd_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ADD, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sadd(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sadd_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dadd_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ADD, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dadd(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dadd_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_cadd_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, int64_t incb, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ADD, INVAR_COMPLEX_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_cadd(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_cadd_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zadd_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, int64_t incb, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ADD, INVAR_COMPLEX_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zadd(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zadd_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ssub_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SUB, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ssub(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ssub_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dsub_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SUB, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dsub(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dsub_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_csub_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, int64_t incb, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SUB, INVAR_COMPLEX_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_csub(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_csub_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zsub_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, int64_t incb, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SUB, INVAR_COMPLEX_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zsub(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zsub_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_smul_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_MUL, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_smul(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_smul_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dmul_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_MUL, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dmul(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dmul_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_cmul_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, int64_t incb, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_MUL, INVAR_COMPLEX_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_cmul(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_cmul_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zmul_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, int64_t incb, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_MUL, INVAR_COMPLEX_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zmul(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zmul_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sdiv_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_DIV, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sdiv(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sdiv_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ddiv_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_DIV, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ddiv(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ddiv_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_cdiv_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, int64_t incb, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_DIV, INVAR_COMPLEX_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_cdiv(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_cdiv_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zdiv_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, int64_t incb, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_DIV, INVAR_COMPLEX_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zdiv(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zdiv_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sfma_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, const float *c, int64_t incc, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}, {c, incc}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FMA, INVAR_F32, n, inputs, 3, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sfma(
    invar_queue *queue, int64_t n, const float *a, const float *b, const float *c, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sfma_strided(queue, n, a, 1, b, 1, c, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dfma_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, const double *c, int64_t incc, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}, {c, incc}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FMA, INVAR_F64, n, inputs, 3, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dfma(
    invar_queue *queue, int64_t n, const double *a, const double *b, const double *c, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dfma_strided(queue, n, a, 1, b, 1, c, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ssqr_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SQR, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ssqr(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ssqr_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dsqr_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SQR, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dsqr(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dsqr_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sinv_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_INV, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sinv(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sinv_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dinv_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_INV, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dinv(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dinv_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sabs_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ABS, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sabs(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sabs_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dabs_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ABS, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dabs(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dabs_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_cabs_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ABS, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_cabs(
    invar_queue *queue, int64_t n, const void *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_cabs_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zabs_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ABS, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zabs(
    invar_queue *queue, int64_t n, const void *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zabs_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_slinearfrac_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float scale_a, float shift_a, float scale_b, float shift_b, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    const float scalars[] = {scale_a, shift_a, scale_b, shift_b};
    return invar_vm_compute(queue, INVAR_VM_LINEARFRAC, INVAR_F32, n, inputs, 2, scalars, 4, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_slinearfrac(
    invar_queue *queue, int64_t n, const float *a, const float *b, float scale_a, float shift_a, float scale_b, float shift_b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_slinearfrac_strided(queue, n, a, 1, b, 1, scale_a, shift_a, scale_b, shift_b, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dlinearfrac_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double scale_a, double shift_a, double scale_b, double shift_b, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    const double scalars[] = {scale_a, shift_a, scale_b, shift_b};
    return invar_vm_compute(queue, INVAR_VM_LINEARFRAC, INVAR_F64, n, inputs, 2, scalars, 4, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dlinearfrac(
    invar_queue *queue, int64_t n, const double *a, const double *b, double scale_a, double shift_a, double scale_b, double shift_b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dlinearfrac_strided(queue, n, a, 1, b, 1, scale_a, shift_a, scale_b, shift_b, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sfmod_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FMOD, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sfmod(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sfmod_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dfmod_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FMOD, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dfmod(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dfmod_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sremainder_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_REMAINDER, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sremainder(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sremainder_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dremainder_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_REMAINDER, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dremainder(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dremainder_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_cconj_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_CONJ, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_cconj(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_cconj_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zconj_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_CONJ, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zconj(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zconj_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_cmulbyconj_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, int64_t incb, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_MULBYCONJ, INVAR_COMPLEX_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_cmulbyconj(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_cmulbyconj_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zmulbyconj_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, int64_t incb, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_MULBYCONJ, INVAR_COMPLEX_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zmulbyconj(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zmulbyconj_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_carg_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ARG, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_carg(
    invar_queue *queue, int64_t n, const void *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_carg_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zarg_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ARG, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zarg(
    invar_queue *queue, int64_t n, const void *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zarg_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ssqrt_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SQRT, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ssqrt(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ssqrt_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dsqrt_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SQRT, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dsqrt(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dsqrt_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_csqrt_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SQRT, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_csqrt(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_csqrt_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zsqrt_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SQRT, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zsqrt(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zsqrt_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sinvsqrt_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_INVSQRT, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sinvsqrt(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sinvsqrt_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dinvsqrt_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_INVSQRT, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dinvsqrt(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dinvsqrt_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_scbrt_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_CBRT, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_scbrt(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_scbrt_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dcbrt_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_CBRT, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dcbrt(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dcbrt_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sinvcbrt_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_INVCBRT, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sinvcbrt(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sinvcbrt_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dinvcbrt_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_INVCBRT, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dinvcbrt(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dinvcbrt_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_spow2o3_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_POW2O3, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_spow2o3(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_spow2o3_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dpow2o3_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_POW2O3, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dpow2o3(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dpow2o3_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_spow3o2_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_POW3O2, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_spow3o2(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_spow3o2_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dpow3o2_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_POW3O2, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dpow3o2(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dpow3o2_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_spow_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_POW, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_spow(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_spow_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dpow_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_POW, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dpow(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dpow_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_cpow_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, int64_t incb, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_POW, INVAR_COMPLEX_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_cpow(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_cpow_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zpow_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, int64_t incb, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_POW, INVAR_COMPLEX_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zpow(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zpow_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_spowx_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float b, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    const float scalars[] = {b};
    return invar_vm_compute(queue, INVAR_VM_POWX, INVAR_F32, n, inputs, 1, scalars, 1, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_spowx(
    invar_queue *queue, int64_t n, const float *a, float b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_spowx_strided(queue, n, a, 1, b, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dpowx_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double b, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    const double scalars[] = {b};
    return invar_vm_compute(queue, INVAR_VM_POWX, INVAR_F64, n, inputs, 1, scalars, 1, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dpowx(
    invar_queue *queue, int64_t n, const double *a, double b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dpowx_strided(queue, n, a, 1, b, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_cpowx_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_POWX, INVAR_COMPLEX_F32, n, inputs, 1, b, 1, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_cpowx(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_cpowx_strided(queue, n, a, 1, b, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zpowx_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, const void *b, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_POWX, INVAR_COMPLEX_F64, n, inputs, 1, b, 1, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zpowx(
    invar_queue *queue, int64_t n, const void *a, const void *b, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zpowx_strided(queue, n, a, 1, b, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_spowr_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_POWR, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_spowr(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_spowr_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dpowr_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_POWR, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dpowr(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dpowr_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_shypot_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_HYPOT, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_shypot(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_shypot_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dhypot_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_HYPOT, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dhypot(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dhypot_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sexp_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_EXP, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sexp(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sexp_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dexp_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_EXP, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dexp(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dexp_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_cexp_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_EXP, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_cexp(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_cexp_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zexp_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_EXP, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zexp(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zexp_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sexp2_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_EXP2, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sexp2(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sexp2_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dexp2_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_EXP2, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dexp2(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dexp2_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sexp10_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_EXP10, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sexp10(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sexp10_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dexp10_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_EXP10, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dexp10(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dexp10_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sexpm1_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_EXPM1, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sexpm1(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sexpm1_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dexpm1_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_EXPM1, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dexpm1(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dexpm1_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sln_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LN, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sln(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sln_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dln_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LN, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dln(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dln_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_cln_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LN, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_cln(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_cln_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zln_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LN, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zln(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zln_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_slog2_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LOG2, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_slog2(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_slog2_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dlog2_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LOG2, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dlog2(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dlog2_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_slog10_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LOG10, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_slog10(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_slog10_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dlog10_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LOG10, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dlog10(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dlog10_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_clog10_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LOG10, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_clog10(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_clog10_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zlog10_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LOG10, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zlog10(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zlog10_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_slog1p_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LOG1P, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_slog1p(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_slog1p_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dlog1p_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LOG1P, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dlog1p(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dlog1p_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_slogb_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LOGB, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_slogb(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_slogb_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dlogb_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LOGB, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dlogb(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dlogb_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ssin_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SIN, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ssin(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ssin_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dsin_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SIN, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dsin(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dsin_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_csin_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SIN, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_csin(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_csin_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zsin_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SIN, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zsin(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zsin_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_scos_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COS, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_scos(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_scos_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dcos_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COS, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dcos(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dcos_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ccos_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COS, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ccos(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ccos_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zcos_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COS, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zcos(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zcos_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ssincos_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, float *z, int64_t incz, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}, {z, incz}};
    return invar_vm_compute(queue, INVAR_VM_SINCOS, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 2,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ssincos(
    invar_queue *queue, int64_t n, const float *a, float *y, float *z, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ssincos_strided(queue, n, a, 1, y, 1, z, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dsincos_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, double *z, int64_t incz, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}, {z, incz}};
    return invar_vm_compute(queue, INVAR_VM_SINCOS, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 2,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dsincos(
    invar_queue *queue, int64_t n, const double *a, double *y, double *z, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dsincos_strided(queue, n, a, 1, y, 1, z, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ccis_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_CIS, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ccis(
    invar_queue *queue, int64_t n, const float *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ccis_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zcis_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_CIS, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zcis(
    invar_queue *queue, int64_t n, const double *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zcis_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_stan_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TAN, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_stan(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_stan_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dtan_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TAN, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dtan(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dtan_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ctan_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TAN, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ctan(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ctan_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ztan_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TAN, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ztan(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ztan_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sasin_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ASIN, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sasin(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sasin_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dasin_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ASIN, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dasin(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dasin_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_casin_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ASIN, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_casin(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_casin_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zasin_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ASIN, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zasin(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zasin_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sacos_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ACOS, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sacos(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sacos_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dacos_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ACOS, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dacos(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dacos_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_cacos_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ACOS, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_cacos(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_cacos_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zacos_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ACOS, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zacos(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zacos_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_satan_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATAN, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_satan(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_satan_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_datan_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATAN, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_datan(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_datan_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_catan_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATAN, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_catan(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_catan_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zatan_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATAN, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zatan(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zatan_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_satan2_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATAN2, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_satan2(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_satan2_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_datan2_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATAN2, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_datan2(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_datan2_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ssinpi_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SINPI, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ssinpi(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ssinpi_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dsinpi_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SINPI, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dsinpi(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dsinpi_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_scospi_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COSPI, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_scospi(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_scospi_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dcospi_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COSPI, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dcospi(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dcospi_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ssincospi_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, float *z, int64_t incz, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}, {z, incz}};
    return invar_vm_compute(queue, INVAR_VM_SINCOSPI, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 2,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ssincospi(
    invar_queue *queue, int64_t n, const float *a, float *y, float *z, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ssincospi_strided(queue, n, a, 1, y, 1, z, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dsincospi_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, double *z, int64_t incz, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}, {z, incz}};
    return invar_vm_compute(queue, INVAR_VM_SINCOSPI, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 2,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dsincospi(
    invar_queue *queue, int64_t n, const double *a, double *y, double *z, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dsincospi_strided(queue, n, a, 1, y, 1, z, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_stanpi_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TANPI, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_stanpi(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_stanpi_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dtanpi_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TANPI, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dtanpi(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dtanpi_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sasinpi_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ASINPI, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sasinpi(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sasinpi_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dasinpi_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ASINPI, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dasinpi(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dasinpi_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sacospi_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ACOSPI, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sacospi(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sacospi_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dacospi_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ACOSPI, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dacospi(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dacospi_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_satanpi_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATANPI, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_satanpi(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_satanpi_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_datanpi_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATANPI, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_datanpi(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_datanpi_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_satan2pi_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATAN2PI, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_satan2pi(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_satan2pi_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_datan2pi_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATAN2PI, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_datan2pi(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_datan2pi_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ssind_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SIND, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ssind(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ssind_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dsind_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SIND, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dsind(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dsind_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_scosd_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COSD, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_scosd(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_scosd_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dcosd_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COSD, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dcosd(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dcosd_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_stand_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TAND, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_stand(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_stand_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dtand_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TAND, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dtand(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dtand_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ssinh_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SINH, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ssinh(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ssinh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dsinh_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SINH, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dsinh(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dsinh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_csinh_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SINH, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_csinh(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_csinh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zsinh_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_SINH, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zsinh(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zsinh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_scosh_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COSH, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_scosh(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_scosh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dcosh_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COSH, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dcosh(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dcosh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ccosh_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COSH, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ccosh(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ccosh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zcosh_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COSH, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zcosh(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zcosh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_stanh_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TANH, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_stanh(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_stanh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dtanh_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TANH, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dtanh(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dtanh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ctanh_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TANH, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ctanh(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ctanh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ztanh_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TANH, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ztanh(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ztanh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sasinh_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ASINH, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sasinh(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sasinh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dasinh_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ASINH, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dasinh(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dasinh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_casinh_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ASINH, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_casinh(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_casinh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zasinh_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ASINH, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zasinh(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zasinh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sacosh_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ACOSH, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sacosh(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sacosh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dacosh_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ACOSH, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dacosh(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dacosh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_cacosh_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ACOSH, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_cacosh(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_cacosh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zacosh_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ACOSH, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zacosh(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zacosh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_satanh_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATANH, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_satanh(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_satanh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_datanh_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATANH, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_datanh(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_datanh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_catanh_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATANH, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_catanh(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_catanh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zatanh_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ATANH, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zatanh(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zatanh_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_serf_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ERF, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_serf(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_serf_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_derf_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ERF, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_derf(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_derf_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_serfc_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ERFC, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_serfc(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_serfc_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_derfc_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ERFC, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_derfc(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_derfc_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_serfcx_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ERFCX, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_serfcx(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_serfcx_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_derfcx_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ERFCX, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_derfcx(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_derfcx_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_scdfnorm_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_CDFNORM, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_scdfnorm(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_scdfnorm_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dcdfnorm_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_CDFNORM, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dcdfnorm(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dcdfnorm_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_serfinv_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ERFINV, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_serfinv(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_serfinv_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_derfinv_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ERFINV, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_derfinv(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_derfinv_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_serfcinv_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ERFCINV, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_serfcinv(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_serfcinv_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_derfcinv_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ERFCINV, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_derfcinv(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_derfcinv_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_scdfnorminv_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_CDFNORMINV, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_scdfnorminv(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_scdfnorminv_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dcdfnorminv_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_CDFNORMINV, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dcdfnorminv(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dcdfnorminv_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_slgamma_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LGAMMA, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_slgamma(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_slgamma_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dlgamma_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_LGAMMA, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dlgamma(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dlgamma_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_stgamma_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TGAMMA, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_stgamma(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_stgamma_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dtgamma_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TGAMMA, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dtgamma(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dtgamma_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sexpint1_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_EXPINT1, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sexpint1(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sexpint1_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dexpint1_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_EXPINT1, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dexpint1(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dexpint1_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_si0_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_I0, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_si0(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_si0_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_di0_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_I0, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_di0(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_di0_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_si1_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_I1, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_si1(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_si1_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_di1_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_I1, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_di1(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_di1_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sj0_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_J0, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sj0(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sj0_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dj0_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_J0, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dj0(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dj0_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sj1_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_J1, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sj1(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sj1_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dj1_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_J1, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dj1(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dj1_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sjn_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float b, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    const float scalars[] = {b};
    return invar_vm_compute(queue, INVAR_VM_JN, INVAR_F32, n, inputs, 1, scalars, 1, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sjn(
    invar_queue *queue, int64_t n, const float *a, float b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sjn_strided(queue, n, a, 1, b, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_djn_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double b, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    const double scalars[] = {b};
    return invar_vm_compute(queue, INVAR_VM_JN, INVAR_F64, n, inputs, 1, scalars, 1, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_djn(
    invar_queue *queue, int64_t n, const double *a, double b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_djn_strided(queue, n, a, 1, b, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sy0_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_Y0, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sy0(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sy0_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dy0_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_Y0, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dy0(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dy0_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sy1_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_Y1, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sy1(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sy1_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dy1_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_Y1, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dy1(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dy1_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_syn_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float b, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    const float scalars[] = {b};
    return invar_vm_compute(queue, INVAR_VM_YN, INVAR_F32, n, inputs, 1, scalars, 1, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_syn(
    invar_queue *queue, int64_t n, const float *a, float b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_syn_strided(queue, n, a, 1, b, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dyn_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double b, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    const double scalars[] = {b};
    return invar_vm_compute(queue, INVAR_VM_YN, INVAR_F64, n, inputs, 1, scalars, 1, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dyn(
    invar_queue *queue, int64_t n, const double *a, double b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dyn_strided(queue, n, a, 1, b, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sfloor_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FLOOR, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sfloor(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sfloor_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dfloor_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FLOOR, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dfloor(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dfloor_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sceil_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_CEIL, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sceil(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sceil_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dceil_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_CEIL, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dceil(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dceil_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_strunc_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TRUNC, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_strunc(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_strunc_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dtrunc_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_TRUNC, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dtrunc(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dtrunc_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sround_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ROUND, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sround(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sround_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dround_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_ROUND, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dround(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dround_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_snearbyint_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_NEARBYINT, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_snearbyint(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_snearbyint_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dnearbyint_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_NEARBYINT, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dnearbyint(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dnearbyint_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_srint_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_RINT, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_srint(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_srint_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_drint_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_RINT, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_drint(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_drint_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_smodf_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, float *z, int64_t incz, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}, {z, incz}};
    return invar_vm_compute(queue, INVAR_VM_MODF, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 2,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_smodf(
    invar_queue *queue, int64_t n, const float *a, float *y, float *z, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_smodf_strided(queue, n, a, 1, y, 1, z, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dmodf_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, double *z, int64_t incz, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}, {z, incz}};
    return invar_vm_compute(queue, INVAR_VM_MODF, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 2,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dmodf(
    invar_queue *queue, int64_t n, const double *a, double *y, double *z, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dmodf_strided(queue, n, a, 1, y, 1, z, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sfrac_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FRAC, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sfrac(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sfrac_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dfrac_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FRAC, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dfrac(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dfrac_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_scopysign_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COPYSIGN, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_scopysign(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_scopysign_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dcopysign_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COPYSIGN, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dcopysign(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dcopysign_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_snextafter_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_NEXTAFTER, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_snextafter(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_snextafter_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dnextafter_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_NEXTAFTER, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dnextafter(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dnextafter_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sfdim_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FDIM, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sfdim(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sfdim_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dfdim_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FDIM, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dfdim(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dfdim_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sfmax_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FMAX, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sfmax(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sfmax_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dfmax_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FMAX, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dfmax(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dfmax_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sfmin_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FMIN, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sfmin(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sfmin_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dfmin_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_FMIN, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dfmin(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dfmin_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_smaxmag_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_MAXMAG, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_smaxmag(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_smaxmag_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dmaxmag_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_MAXMAG, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dmaxmag(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dmaxmag_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_sminmag_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, const float *b, int64_t incb, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_MINMAG, INVAR_F32, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_sminmag(
    invar_queue *queue, int64_t n, const float *a, const float *b, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_sminmag_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dminmag_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, const double *b, int64_t incb, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}, {b, incb}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_MINMAG, INVAR_F64, n, inputs, 2, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dminmag(
    invar_queue *queue, int64_t n, const double *a, const double *b, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dminmag_strided(queue, n, a, 1, b, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_scopy_strided(
    invar_queue *queue, int64_t n, const float *a, int64_t inca, float *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COPY, INVAR_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_scopy(
    invar_queue *queue, int64_t n, const float *a, float *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_scopy_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_dcopy_strided(
    invar_queue *queue, int64_t n, const double *a, int64_t inca, double *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COPY, INVAR_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_dcopy(
    invar_queue *queue, int64_t n, const double *a, double *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_dcopy_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_ccopy_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COPY, INVAR_COMPLEX_F32, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_ccopy(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_ccopy_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

static inline invar_status invar_vm_zcopy_strided(
    invar_queue *queue, int64_t n, const void *a, int64_t inca, void *y, int64_t incy, INVAR_VM_LAST_PARAMETERS_) {
    const invar_vm_input inputs[] = {{a, inca}};
    const invar_vm_output outputs[] = {{y, incy}};
    return invar_vm_compute(queue, INVAR_VM_COPY, INVAR_COMPLEX_F64, n, inputs, 1, NULL, 0, outputs, 1,
        INVAR_VM_LAST_ARGUMENTS_);
}
static inline invar_status invar_vm_zcopy(
    invar_queue *queue, int64_t n, const void *a, void *y, INVAR_VM_LAST_PARAMETERS_) {
    return invar_vm_zcopy_strided(queue, n, a, 1, y, 1, INVAR_VM_LAST_ARGUMENTS_);
}

#endif
