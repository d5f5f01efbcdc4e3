/* trsm with diagonals near both ends of the type's range: the solutions are accurate, and have the reference's bits.
 *
 * The argument picks a data type (s, d, c or z). */

#include "case.h"

#include <complex.h>
#include <float.h>

static invar_data_type dtype;

/* Solves (d I) X = alpha B, where every element of B is b. The first unknown has the pivot 1 instead. */
static void check_quotient(number b, number d, double alpha) {
    enum { SIDE_OF_A = 3, COLUMNS = 9 };
    double a[2 * SIDE_OF_A * SIDE_OF_A] = {0}, x[2 * SIDE_OF_A * COLUMNS] = {0}, factor[2];
    for (int i = 0; i < SIDE_OF_A; i++) {
        store(dtype, a, i * (SIDE_OF_A + 1), i ? d : (number){1, 0});
    }
    for (int i = 0; i < SIDE_OF_A * COLUMNS; i++) {
        store(dtype, x, i, i % SIDE_OF_A ? b : (number){1, 0});
    }
    store(dtype, factor, 0, (number){alpha, 0});
    b = load(dtype, x, 1);
    d = load(dtype, a, SIDE_OF_A + 1);
    test_context("%g (%a, %a) / (%a, %a)", alpha, b.re, b.im, d.re, d.im);
    CHECK_OK(invar_blas_trsm_batch_strided(test.queues[0], dtype, INVAR_COLUMN_MAJOR, INVAR_LEFT, INVAR_LOWER, INVAR_NO_TRANSPOSE, INVAR_NON_UNIT,
                                           SIDE_OF_A, COLUMNS, factor, a, SIDE_OF_A, 0, x, SIDE_OF_A, SIDE_OF_A * COLUMNS, 1, UNORDERED));
    CHECK_OK(invar_queue_wait(test.queues[0]));

    /* A long double has the range for the squares. */
    const long double complex expected = alpha * CMPLXL(b.re, b.im) * CMPLXL(d.re, -d.im) / ((long double)d.re * d.re + (long double)d.im * d.im);
    const long double tolerance = cabsl(expected) * 3 * (is_single(dtype) ? FLT_EPSILON : DBL_EPSILON) + (is_single(dtype) ? FLT_TRUE_MIN : DBL_TRUE_MIN);
    for (int i = 0; i < SIDE_OF_A * COLUMNS; i++) {
        const number found = load(dtype, x, i);
        CHECK(i % SIDE_OF_A ? cabsl(CMPLXL(found.re, found.im) - expected) <= tolerance : equals(found, alpha));
        CHECK(i % SIDE_OF_A == 0 || expected != 3 || equals(found, 3));
    }
}

static void quotients(void) {
    const double least = is_single(dtype) ? FLT_TRUE_MIN : DBL_TRUE_MIN, most = is_single(dtype) ? FLT_MAX : DBL_MAX;
    const double subnormal = is_single(dtype) ? 1e-40f : 1e-310;
    check_quotient((number){3 * subnormal, 0}, (number){subnormal, 0}, 1);
    check_quotient((number){subnormal, 0}, (number){subnormal, 0}, 3);
    const double sizes[] = {least, 7 * least, subnormal, 1 / most, 5 / most, 1 / sqrt(most) / 9, 1, 9 * sqrt(most), most / 5, most / 1.5, most};
    for (int i = 0; i < COUNT(sizes); i++) {
        const double t = sizes[i];
        const number pivots[] = {{t, 0}, {-t, t}, {t, t / 3}, {t / 1.25, -t}, {t, least}};
        for (int j = 0; j < (is_complex(dtype) ? COUNT(pivots) : 2); j++) {
            check_quotient((number){t, t}, pivots[j], 1);
            check_quotient((number){-t, t / 2}, pivots[j], -1);
            /* Quotients that are far from 1. */
            check_quotient((number){t < 1 ? 0x1p-30 * (is_single(dtype) ? 1 : 0x1p-30) : 1.5, 0}, pivots[j], 0.5);
        }
    }
}

/* Whole systems with every option. Some sizes put only a part of the diagonal beyond the moderate range. */
static void systems(void) {
    static const int EXPONENTS[][5] = {{-1050, -1024, -1001, 999, 1021}, {-135, -128, -101, 99, 125}};
    static const int64_t SHAPES[][2] = {{3, 2}, {9, 21}, {40, 70}, {150, 3}, {300, 5}};
    static blas_case current = {.routine = TRSM};
    current.dtype = dtype;
    for (int i = 0; i < 25; i++) {
        current.layout = random_between(INVAR_ROW_MAJOR, INVAR_COLUMN_MAJOR);
        current.group_count = 2;
        for (int g = 0; g < current.group_count; g++) {
            blas_group *group = &current.groups[g];
            *group = random_group(TRSM, 0, 0, 0);
            group->m = SHAPES[i % 5][group->side != INVAR_LEFT];
            group->n = SHAPES[i % 5][group->side == INVAR_LEFT];
            group->count = i % 5 < 2 ? 11 : 1;
            group->diag = INVAR_NON_UNIT;
            group->alpha[0] += group->alpha[0] == 0;
            group->exponent = g == i % 2 ? EXPONENTS[is_single(dtype)][i / 5] : 0;
        }
        blas_problem *problem = blas_prepare(&current);
        blas_check(problem, at_home(i & 1));
        blas_release(problem);
    }
}

int main(int argc, char **argv) {
    dtype = blas_begin(argc, argv);
    quotients();
    systems();
    return blas_end();
}
