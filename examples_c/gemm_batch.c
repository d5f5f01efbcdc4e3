/* One gemm_batch call on two groups of products, with its arguments spread over all four kinds of memory:
 * A on the device, B on the heap, C shared, C's pointer array pinned, and the sizes on the stack. */

#include "example.h"

#include <math.h>

enum { GROUPS = 2, FIRST = 20000, SECOND = 5000, PRODUCTS = FIRST + SECOND };

static double *random_array(invar_queue *queue, int64_t length) {
    double *values = allocate(queue, INVAR_MEMORY_HEAP, NULL, length * sizeof(double));
    for (int64_t i = 0; i < length; i++) {
        values[i] = rand() / (double)RAND_MAX - 0.5;
    }
    return values;
}

/* The largest difference between C and alpha A B, for column-major matrices with no gaps. */
static double error_of(int64_t m, int64_t n, int64_t k, double alpha, const double *a, const double *b, const double *c) {
    double worst = 0;
    for (int64_t j = 0; j < n; j++) {
        for (int64_t i = 0; i < m; i++) {
            double sum = 0;
            for (int64_t p = 0; p < k; p++) {
                sum += a[i + p * m] * b[p + j * k];
            }
            double error = fabs(c[i + j * m] - alpha * sum);
            worst = isnan(error) ? INFINITY : fmax(worst, error);
        }
    }
    return worst;
}

int main(void) {
    const int64_t m[GROUPS] = {8, 20}, n[GROUPS] = {8, 12}, k[GROUPS] = {8, 5}, group_size[GROUPS] = {FIRST, SECOND};
    const invar_transpose plain[GROUPS] = {INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE};
    const double alpha[GROUPS] = {1, -2}, beta[GROUPS] = {0, 0};
    const int64_t a_length = FIRST * m[0] * k[0] + SECOND * m[1] * k[1];
    const int64_t b_length = FIRST * k[0] * n[0] + SECOND * k[1] * n[1];
    const int64_t c_length = FIRST * m[0] * n[0] + SECOND * m[1] * n[1];

    invar_queue *queue = open_queue();
    double *a_values = random_array(queue, a_length);
    double *a = allocate(queue, INVAR_MEMORY_DEVICE, a_values, a_length * sizeof(double));
    double *b = random_array(queue, b_length);
    double *c = allocate(queue, INVAR_MEMORY_SHARED, NULL, c_length * sizeof(double));

    static const double *a_array[PRODUCTS], *b_array[PRODUCTS];
    double **c_array = allocate(queue, INVAR_MEMORY_PINNED, NULL, PRODUCTS * sizeof(double *));
    int64_t a_at = 0, b_at = 0, c_at = 0;
    for (int i = 0; i < PRODUCTS; i++) {
        int g = i >= FIRST;
        a_array[i] = a + a_at;
        b_array[i] = b + b_at;
        c_array[i] = c + c_at;
        a_at += m[g] * k[g];
        b_at += k[g] * n[g];
        c_at += m[g] * n[g];
    }

    /* On a GPU the first call compiles its kernels, or loads them from the cache. */
    for (int call = 0; call < 2; call++) {
        double start = milliseconds();
        check(invar_blas_dgemm_batch(queue, INVAR_COLUMN_MAJOR, plain, plain, m, n, k, alpha, a_array, m, b_array, k, beta,
                                     c_array, m, GROUPS, group_size, NULL, 0, NULL));
        check(invar_queue_wait(queue));
        printf("%d products in %d groups, %s call: %.3f ms\n", PRODUCTS, GROUPS, call ? "second" : "first", milliseconds() - start);
    }

    double worst = 0;
    for (int i = 0; i < PRODUCTS; i++) {
        int g = i >= FIRST;
        worst = fmax(worst, error_of(m[g], n[g], k[g], alpha[g], a_values + (a_array[i] - a), b_array[i], c_array[i]));
    }
    int right = worst < 1e-14;
    printf("check: %s, largest error %.1e\n", right ? "ok" : "FAILED", worst);

    void *allocations[] = {a_values, a, b, c, c_array};
    for (size_t i = 0; i < sizeof allocations / sizeof allocations[0]; i++) {
        check(invar_free(allocations[i]));
    }
    check(invar_queue_destroy(queue));
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
