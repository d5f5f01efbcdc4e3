/* Long sums in single precision, beside the same sums in double or in integers. */

#include "harness.h"

#include <float.h>
#include <math.h>

#define QUEUE test.queues[0]

static float *random_floats(int64_t count) {
    float *numbers = malloc(count * sizeof *numbers);
    for (int64_t i = 0; i < count; i++) {
        numbers[i] = (float)(random_bits() >> 40) * 0x1p-24f;
    }
    return numbers;
}

static void check_close(float found, double expected, double epsilons) {
    if (!(fabs(found - expected) <= epsilons * FLT_EPSILON * fabs(expected))) {
        FAIL("%.9g is not %.9g", found, expected);
    }
}

static void ones(void) {
    const int64_t k = 1 << 25;
    float *x = malloc(k * sizeof *x), sums[5] = {0};
    for (int64_t i = 0; i < k; i++) {
        x[i] = 1;
    }
    CHECK_OK(invar_blas_sgemm_batch_strided(QUEUE, INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE, 1, 1, k, 1, x, 1, 0, x, k, 0, 0, sums, 1, 1, 1, UNORDERED));
    CHECK_OK(invar_blas_ssyrk_batch_strided(QUEUE, INVAR_COLUMN_MAJOR, INVAR_LOWER, INVAR_TRANSPOSE, 1, k, 1, x, k, 0, 0, sums + 1, 1, 1, 1, UNORDERED));
    CHECK_OK(invar_blas_sgemv_batch_strided(QUEUE, INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, 1, k, 1, x, 1, 0, x, 1, 0, 0, sums + 2, 1, 1, 1, UNORDERED));
    CHECK_OK(invar_blas_saxpy_batch_strided(QUEUE, k, 1, x, 1, 0, sums + 3, 0, 1, 1, UNORDERED));
    CHECK_OK(invar_blas_saxpy_batch_strided(QUEUE, 32 * k, 0x1p-5f, x, 0, 0, sums + 4, 0, 1, 1, UNORDERED));
    CHECK_OK(invar_queue_wait(QUEUE));
    for (int i = 0; i < COUNT(sums); i++) {
        test_context("sum %d of ones", i);
        CHECK(sums[i] == 33554432);
    }
    free(x);
}

/* X^T X by gemm and by syrk, and its first column by gemv, for an X of `k` rows and `n` columns. */
static void gram(invar_layout layout, int64_t k, int64_t n, double epsilons) {
    const bool by_row = layout == INVAR_ROW_MAJOR;
    const int64_t ld = by_row ? n : k, row_step = by_row ? n : 1, column_step = by_row ? 1 : k;
    float *x = random_floats(k * n), *by_gemm = malloc((2 * n * n + n) * sizeof *x), *by_syrk = by_gemm + n * n, *by_gemv = by_syrk + n * n;
    CHECK_OK(invar_blas_sgemm_batch_strided(QUEUE, layout, INVAR_TRANSPOSE, INVAR_NO_TRANSPOSE, n, n, k, 1, x, ld, 0, x, ld, 0, 0, by_gemm, n, n * n, 1, UNORDERED));
    CHECK_OK(invar_blas_ssyrk_batch_strided(QUEUE, layout, by_row ? INVAR_UPPER : INVAR_LOWER, INVAR_TRANSPOSE, n, k, 1, x, ld, 0, 0, by_syrk, n, n * n, 1, UNORDERED));
    CHECK_OK(invar_blas_sgemv_batch_strided(QUEUE, layout, INVAR_TRANSPOSE, k, n, 1, x, ld, 0, x, row_step, 0, 0, by_gemv, 1, n, 1, UNORDERED));
    CHECK_OK(invar_queue_wait(QUEUE));
    for (int64_t i = 0; i < n; i++) {
        double expected = 0;
        for (int64_t p = 0; p < k; p++) {
            expected += (double)x[p * row_step] * x[p * row_step + i * column_step];
        }
        test_context("element %ld of the Gram matrix of %ld x %ld, layout %d", i, k, n, layout);
        check_close(by_gemm[i], expected, epsilons);
        check_close(by_syrk[i], expected, epsilons);
        check_close(by_gemv[i], expected, epsilons);
    }
    free(x);
    free(by_gemm);
}

/* The unknowns are between 1/4 and 2, so none suffers from cancellation. */
static void substitution(int64_t m) {
    float *a = random_floats(m * m), *x = random_floats(m);
    double *expected = malloc(m * sizeof *expected);
    for (int64_t i = 0; i < m; i++) {
        expected[i] = x[i] += 1;
        for (int64_t p = 0; p < i; p++) {
            expected[i] -= expected[p] * (a[i * m + p] /= 2 * m);
        }
        expected[i] /= a[i * m + i] += 1;
    }
    CHECK_OK(invar_blas_strsm_batch_strided(QUEUE, INVAR_ROW_MAJOR, INVAR_LEFT, INVAR_LOWER, INVAR_NO_TRANSPOSE, INVAR_NON_UNIT, m, 1, 1, a, m, 0, x, 1, m, 1, UNORDERED));
    CHECK_OK(invar_queue_wait(QUEUE));
    for (int64_t i = 0; i < m; i++) {
        test_context("unknown %ld", i);
        check_close(x[i], expected[i], 6);
    }
    free(a);
    free(x);
    free(expected);
}

/* A C whose slices a GPU has no room for at once. Small integers sum exactly in any order. */
static void many_slices(void) {
    enum { SIDE = 4200, TERMS = 33000, PERIOD = 7 };
    float *a = malloc(sizeof(float[TERMS][SIDE])), *c = malloc(sizeof(float[SIDE][SIDE])), expected[PERIOD][PERIOD] = {{0}};
    for (int64_t p = 0; p < TERMS; p++) {
        float values[PERIOD];
        for (int i = 0; i < PERIOD; i++) {
            values[i] = random_between(-9, 9);
        }
        for (int i = 0; i < SIDE; i++) {
            a[p * SIDE + i] = values[i % PERIOD];
        }
        for (int i = 0; i < PERIOD * PERIOD; i++) {
            expected[i / PERIOD][i % PERIOD] += values[i / PERIOD] * values[i % PERIOD];
        }
    }
    memset(c, 0, sizeof(float[SIDE][SIDE]));
    CHECK_OK(invar_blas_ssyrk_batch_strided(QUEUE, INVAR_COLUMN_MAJOR, INVAR_LOWER, INVAR_NO_TRANSPOSE, SIDE, TERMS, 1, a, SIDE, 0, 1, c, SIDE, SIDE * SIDE, 1, UNORDERED));
    CHECK_OK(invar_queue_wait(QUEUE));
    test_context("many slices");
    for (int64_t j = 0; j < SIDE; j++) {
        for (int64_t i = 0; i < SIDE; i++) {
            CHECK(c[j * SIDE + i] == (i < j ? 0 : expected[i % PERIOD][j % PERIOD]));
        }
    }
    free(a);
    free(c);
}

int main(void) {
    test_begin();
    if (!test.emulated) {
        ones();
    }
    if (test.gpu && !test.emulated) {
        many_slices();
    }
    for (invar_layout layout = INVAR_ROW_MAJOR; layout <= INVAR_COLUMN_MAJOR; layout++) {
        gram(layout, test.emulated ? 1 << 15 : 1 << 20, 16, 2);
        gram(layout, 4096, 100, 2.5);
    }
    substitution(test.emulated ? 1000 : 3000);
    return test_end();
}
