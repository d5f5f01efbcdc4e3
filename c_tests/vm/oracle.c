#include "oracle.h"

#include <float.h>
#include <tgmath.h>

typedef _Complex _Float128 complex_quad;

#define PI M_PIf128
#define TINY_TERM 0x1p-120

/* The sine of x, where `turn` is a full turn, `quarters` right angles ahead. It is exact at right angles. */
static quad sine_in(quad x, quad turn, int quarters) {
    const quad size = fmod(fabs(x), turn), nearest = rint(4 * size / turn);
    if (isnan(size)) {
        return size;
    }
    const quad rest = (size - nearest * turn / 4) * 2 * PI / turn;
    const int quadrant = ((int)nearest + quarters) % 4;
    const quad y = (quadrant % 2 ? cos(rest) : sin(rest)) * (quadrant < 2 ? 1 : -1) + 0;
    return quarters == 0 && signbit(x) ? -y : y;
}

static quad erfcx(quad x) {
    quad sum = 1, term = 1;
    if (!(x > 50)) {
        return exp(x * x) * erfc(x);
    }
    for (int k = 1; fabs(term) > TINY_TERM; k++) {
        sum += term *= (1 - 2 * k) / (2 * x * x);
    }
    return sum / (x * sqrt(PI));
}

/* The y for which erf y = x and erfc y = q. Each is used where it is the more exact. */
static quad erf_inverse(quad x, quad q) {
    if (!(q > 0)) {
        return q == 0 ? INFINITY : NAN;
    }
    quad y = q > 0.5 ? x : sqrt(-log(q)), step = 1;
    for (int k = 0; k < 30 && fabs(step) > 1e-15 * y; k++) {
        y += step = sqrt(PI) / 2 * (q > 0.5 ? (x - erf(y)) * exp(y * y) : log(erfc(y) / q) * erfcx(y));
    }
    return y;
}

static quad erfc_inverse(quad q) { return q > 1 ? -erf_inverse(q - 1, 2 - q) : erf_inverse(1 - q, q); }

static quad exp_integral(quad x) {
    quad sum = 0, term = -1;
    if (x > 8) {
        for (int k = 60; k > 0; k--) {
            sum = k * k / (x + 2 * k + 1 - sum);
        }
        return exp(-x) / (x + 1 - sum);
    }
    for (int k = 1; x > 0 && fabs(term) > TINY_TERM; k++) {
        sum += (term *= -x / k) / k;
    }
    return sum - log(x) - 0.57721566490153286060651209008240243f128;
}

static quad bessel_i(int order, quad x) {
    const quad size = fabs(x) > 800 ? 800 : fabs(x);
    quad term = order ? size / 2 : 1, sum = term;
    for (int k = 1; term > sum * TINY_TERM; k++) {
        sum += term *= size * size / (4 * k * (k + order));
    }
    return isnan(x) ? x : order ? copysign(sum, x) : sum;
}

static quad powr(quad a, quad b) {
    const bool undefined = a < 0 || isnan(a) || isnan(b) || ((a == 0 || isinf(a)) && b == 0) || (a == 1 && isinf(b));
    return undefined ? NAN : pow(fabs(a), b);
}

static quad real_value(const vm_routine *routine, const double *x, quad *second) {
    const quad a = x[0], b = x[1], c = x[2];
    switch (routine->function->code) {
    case INVAR_VM_ADD: return a + b;
    case INVAR_VM_SUB: return a - b;
    case INVAR_VM_MUL: return a * b;
    case INVAR_VM_DIV: return a / b;
    case INVAR_VM_FMA: return fma(a, b, c);
    case INVAR_VM_SQR: return a * a;
    case INVAR_VM_INV: return 1 / a;
    case INVAR_VM_ABS: return fabs(a);
    case INVAR_VM_LINEARFRAC: return (a * x[2] + x[3]) / (b * x[4] + x[5]);
    case INVAR_VM_FMOD: return fmod(a, b);
    case INVAR_VM_REMAINDER: return remainder(a, b);
    case INVAR_VM_SQRT: return sqrt(a);
    case INVAR_VM_INVSQRT: return 1 / sqrt(a);
    case INVAR_VM_CBRT: return cbrt(a);
    case INVAR_VM_INVCBRT: return 1 / cbrt(a);
    case INVAR_VM_POW2O3: return cbrt(a * a);
    case INVAR_VM_POW3O2: return fabs(a) * sqrt(a);
    case INVAR_VM_POW:
    case INVAR_VM_POWX: return pow(a, b);
    case INVAR_VM_POWR: return powr(a, b);
    case INVAR_VM_HYPOT: return hypot(a, b);
    case INVAR_VM_EXP: return exp(a);
    case INVAR_VM_EXP2: return exp2(a);
    case INVAR_VM_EXP10: return exp10f128(a);
    case INVAR_VM_EXPM1: return expm1(a);
    case INVAR_VM_LN: return log(a);
    case INVAR_VM_LOG2: return log2(a);
    case INVAR_VM_LOG10: return log10(a);
    case INVAR_VM_LOG1P: return log1p(a);
    case INVAR_VM_LOGB: return logb(a);
    case INVAR_VM_SIN: return sin(a);
    case INVAR_VM_COS: return cos(a);
    case INVAR_VM_SINCOS: return *second = cos(a), sin(a);
    case INVAR_VM_CIS: return *second = sin(a), cos(a);
    case INVAR_VM_TAN: return tan(a);
    case INVAR_VM_ASIN: return asin(a);
    case INVAR_VM_ACOS: return acos(a);
    case INVAR_VM_ATAN: return atan(a);
    case INVAR_VM_ATAN2: return atan2(a, b);
    case INVAR_VM_SINPI: return sine_in(a, 2, 0);
    case INVAR_VM_COSPI: return sine_in(a, 2, 1);
    case INVAR_VM_SINCOSPI: return *second = sine_in(a, 2, 1), sine_in(a, 2, 0);
    case INVAR_VM_TANPI: return sine_in(a, 2, 0) / sine_in(a, 2, 1);
    case INVAR_VM_ASINPI: return asin(a) / PI;
    case INVAR_VM_ACOSPI: return acos(a) / PI;
    case INVAR_VM_ATANPI: return atan(a) / PI;
    case INVAR_VM_ATAN2PI: return atan2(a, b) / PI;
    case INVAR_VM_SIND: return sine_in(a, 360, 0);
    case INVAR_VM_COSD: return sine_in(a, 360, 1);
    case INVAR_VM_TAND: return sine_in(a, 360, 0) / sine_in(a, 360, 1);
    case INVAR_VM_SINH: return sinh(a);
    case INVAR_VM_COSH: return cosh(a);
    case INVAR_VM_TANH: return tanh(a);
    case INVAR_VM_ASINH: return asinh(a);
    case INVAR_VM_ACOSH: return acosh(a);
    case INVAR_VM_ATANH: return atanh(a);
    case INVAR_VM_ERF: return erf(a);
    case INVAR_VM_ERFC: return erfc(a);
    case INVAR_VM_ERFCX: return erfcx(a);
    case INVAR_VM_CDFNORM: return erfc(-a / M_SQRT2f128) / 2;
    case INVAR_VM_ERFINV: return copysign(erf_inverse(fabs(a), 1 - fabs(a)), a);
    case INVAR_VM_ERFCINV: return erfc_inverse(a);
    case INVAR_VM_CDFNORMINV: return 0 - M_SQRT2f128 * erfc_inverse(2 * a);
    case INVAR_VM_LGAMMA: return lgammaf128_r(a, &(int){0});
    case INVAR_VM_TGAMMA: return tgamma(a);
    case INVAR_VM_EXPINT1: return exp_integral(a);
    case INVAR_VM_I0: return bessel_i(0, a);
    case INVAR_VM_I1: return bessel_i(1, a);
    case INVAR_VM_J0: return j0f128(a);
    case INVAR_VM_J1: return j1f128(a);
    case INVAR_VM_JN: return jnf128((int)b, a);
    case INVAR_VM_Y0: return y0f128(a);
    case INVAR_VM_Y1: return y1f128(a);
    case INVAR_VM_YN: return a == 0 ? -INFINITY : ynf128((int)b, a);
    case INVAR_VM_FLOOR: return floor(a);
    case INVAR_VM_CEIL: return ceil(a);
    case INVAR_VM_TRUNC: return trunc(a);
    case INVAR_VM_ROUND: return round(a);
    case INVAR_VM_NEARBYINT:
    case INVAR_VM_RINT: return rint(a);
    case INVAR_VM_MODF: return *second = modff128(a, &(quad){0}), trunc(a);
    case INVAR_VM_FRAC: return modff128(a, &(quad){0});
    case INVAR_VM_COPYSIGN: return copysign(a, b);
    case INVAR_VM_NEXTAFTER: return routine->single ? nextafterf((float)a, (float)b) : nextafter(x[0], x[1]);
    case INVAR_VM_FDIM: return fdim(a, b);
    case INVAR_VM_FMAX: return fmax(a, b);
    case INVAR_VM_FMIN: return fmin(a, b);
    case INVAR_VM_MAXMAG: return fmaxmagf128(a, b);
    case INVAR_VM_MINMAG: return fminmagf128(a, b);
    case INVAR_VM_COPY: return a;
    default: FAIL("no oracle for %s", routine->function->name);
    }
}

static complex_quad complex_value(const vm_function *function, complex_quad z, complex_quad w) {
    switch (function->code) {
    case INVAR_VM_ADD: return z + w;
    case INVAR_VM_SUB: return z - w;
    case INVAR_VM_MUL: return z * w;
    case INVAR_VM_MULBYCONJ: return z * conj(w);
    case INVAR_VM_DIV: return z * conj(w) / (creal(w) * creal(w) + cimag(w) * cimag(w));
    case INVAR_VM_ABS: return fabs(z);
    case INVAR_VM_ARG: return carg(z);
    case INVAR_VM_CONJ: return conj(z);
    case INVAR_VM_SQRT: return sqrt(z);
    case INVAR_VM_POW:
    case INVAR_VM_POWX: return exp(w * log(z));
    case INVAR_VM_EXP: return exp(z);
    case INVAR_VM_LN: return log(z);
    case INVAR_VM_LOG10: return clog10f128(z);
    case INVAR_VM_SIN: return sin(z);
    case INVAR_VM_COS: return cos(z);
    case INVAR_VM_TAN: return tan(z);
    case INVAR_VM_ASIN: return asin(z);
    case INVAR_VM_ACOS: return acos(z);
    case INVAR_VM_ATAN: return atan(z);
    case INVAR_VM_SINH: return sinh(z);
    case INVAR_VM_COSH: return cosh(z);
    case INVAR_VM_TANH: return tanh(z);
    case INVAR_VM_ASINH: return asinh(z);
    case INVAR_VM_ACOSH: return acosh(z);
    case INVAR_VM_ATANH: return atanh(z);
    case INVAR_VM_COPY: return z;
    default: FAIL("no oracle for %s", function->name);
    }
}

/* Marks what docs/vm.md says about products, quotients and powers. */
static void qualify_complex(const vm_routine *routine, complex_quad z, complex_quad w, vm_truth *truth) {
    const invar_vm_function code = routine->function->code;
    const bool finite = isfinite(fabs(z)) && isfinite(fabs(w)), power = code == INVAR_VM_POW || code == INVAR_VM_POWX;
    truth->any_sign = !finite;
    if (!power && code != INVAR_VM_MUL && code != INVAR_VM_MULBYCONJ && code != INVAR_VM_DIV) {
        return;
    }
    const quad modulus = hypot(truth->value[0], truth->value[1]), exponent = power ? fabs(w * log(z)) : 0;
    truth->any_sign = true;
    truth->unspecified = !finite || !(modulus <= (routine->single ? FLT_MAX : DBL_MAX)) || !(exponent < 1e6);
    truth->floor = modulus * fmax(1, routine->single ? exponent / 1e6 : exponent / 4);
}

vm_truth vm_true_value(const vm_case *c, int64_t i) {
    const vm_routine *routine = &c->routine;
    const invar_vm_function code = routine->function->code;
    double x[6] = {0};
    vm_truth truth = {0};
    vm_case_arguments(c, i, x);
    if (routine->input_parts == 2) {
        const complex_quad z = CMPLXF128(x[0], x[1]), w = CMPLXF128(x[2], x[3]),
                           y = complex_value(routine->function, z, w);
        truth.value[0] = creal(y);
        truth.value[1] = cimag(y);
        qualify_complex(routine, z, w, &truth);
        return truth;
    }
    truth.value[0] = real_value(routine, x, &truth.value[1]);
    truth.any_sign = (code >= INVAR_VM_FMAX && code <= INVAR_VM_MINMAG && x[0] == 0 && x[1] == 0) ||
                     (code >= INVAR_VM_J0 && code <= INVAR_VM_YN && isinf(x[0]));
    if (code >= INVAR_VM_J0 && code <= INVAR_VM_YN) {
        const bool any_order = code == INVAR_VM_JN || code == INVAR_VM_YN;
        const quad envelope = sqrt(2 / (PI * fabs(x[0])));
        if (fabs(x[0]) > (any_order ? fmax(1, fabs(x[1])) : 24)) {
            truth.floor = ldexp(envelope, routine->single ? -30 : any_order ? 0 : -14);
        }
    } else if (code == INVAR_VM_LINEARFRAC) {
        const double limit = routine->single ? 1e30 : 1e290;
        truth.unspecified = !(fabs(x[0]) < limit && fabs(x[1]) < limit);
        truth.any_sign = true;
    }
    return truth;
}

static double error_of(const vm_routine *routine, double y, quad value, quad floor, bool any_sign) {
    const int bits = routine->single ? FLT_MANT_DIG : DBL_MANT_DIG, top = routine->single ? FLT_MAX_EXP : DBL_MAX_EXP;
    if (isnan(y) || isnan(value)) {
        return isnan(y) && isnan(value) ? 0 : INFINITY;
    }
    if (!any_sign && !signbit(y) != !signbit(value) && (value == 0 || y == 0) && floor == 0) {
        return INFINITY;
    }
    /* Infinity stands for the first number beyond the range. */
    const quad limit = ldexp((quad)1, top), got = fmax(-limit, fmin(limit, (quad)y)),
               wanted = fmax(-limit, fmin(limit, value));
    const quad size = fmin(fmax(fmax(fabs(wanted), floor), ldexp((quad)1, 2 - top)), limit / 2);
    if (isinf(value) && !isinf(y)) {
        return INFINITY;
    }
    return (double)ldexp(fabs(any_sign && isinf(y) ? limit - fabs(wanted) : got - wanted), bits - 1 - ilogb(size));
}

double vm_error(const vm_case *c, int64_t i, const vm_truth *truth) {
    double worst = 0;
    for (int k = 0; !truth->unspecified && k < c->routine.function->outputs * c->routine.output_parts; k++) {
        worst =
            fmax(worst, error_of(&c->routine, vm_case_result(c, i, k), truth->value[k], truth->floor, truth->any_sign));
    }
    return worst;
}

/* An error must be below its bound, so these allow no error, and half an ulp. */
#define EXACT DBL_MIN
#define ROUNDED (0.5 + DBL_EPSILON / 2)

double vm_error_bound(const vm_routine *routine, int mode) {
    static const struct {
        const char *routine;
        double in_mode[3];
    } BOUNDS[] = {
#include "bounds.inc"
    };
    int row = 0;
    while (BOUNDS[row].routine[0] != routine->letter || strcmp(BOUNDS[row].routine + 1, routine->function->name) != 0) {
        row++;
        CHECK(row < COUNT(BOUNDS));
    }
    return BOUNDS[row].in_mode[mode];
}
