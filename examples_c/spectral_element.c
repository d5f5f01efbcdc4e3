/* The per-element work of a discontinuous Galerkin code, with sizes on the host and all data on the device.
 *
 * A mesh of rectangles has three polynomial orders, so each call has three groups. On an element with n x n Gauss-Lobatto
 * nodes, the weak Helmholtz operator is applied by sum factorisation, with D the n x n derivative matrix:
 *
 *     W = mass * U + D^T (g_x * (D U)) + (g_y * (U D^T)) D          where * is element by element.
 *
 * That is four gemm calls, three dgmm calls and no kernel of our own. The block-Jacobi step that follows solves with each
 * element's Cholesky factor, by two trsm calls, and must give U back. */

#include "example.h"

#include <math.h>

enum { ORDERS = 3, MOST_NODES = 6, ELEMENTS = 3000 };
static const int64_t NODES[ORDERS] = {3, 4, 6}, COUNT[ORDERS] = {1500, 1000, 500};

#define COLUMNS INVAR_COLUMN_MAJOR
#define NOW NULL, 0, NULL
#define EACH(type, value) (const type[ORDERS]){value, value, value}

/* One array of doubles for each element, and the pointers to them. Both are on the device. */
typedef struct {
    double *values, **pointers;
} field;

/* Element e's values start at starts[e]. */
static field upload(invar_queue *queue, const double *values, int64_t length, const int64_t *starts) {
    static double *pointers[ELEMENTS];
    field made = {.values = allocate(queue, INVAR_MEMORY_DEVICE, values, length * sizeof(double))};
    for (int e = 0; e < ELEMENTS; e++) {
        pointers[e] = made.values + starts[e];
    }
    made.pointers = allocate(queue, INVAR_MEMORY_DEVICE, pointers, sizeof pointers);
    return made;
}

static const double *const *in(field x) {
    return (const double *const *)x.pointers;
}

/* The weights and the derivative matrix of n Gauss-Lobatto nodes on [-1, 1]. */
static void lobatto(int n, double *weights, double *d) {
    double x[MOST_NODES], legendre[MOST_NODES];
    for (int i = 0; i < n; i++) {
        x[i] = -cos(acos(-1) * i / (n - 1));
        for (int step = 0; step < 30; step++) {
            double previous = 1, p = x[i];
            for (int k = 2; k < n; k++) {
                const double next = ((2 * k - 1) * x[i] * p - (k - 1) * previous) / k;
                previous = p;
                p = next;
            }
            x[i] -= (x[i] * p - previous) / (n * p);
            legendre[i] = p;
        }
        weights[i] = 2 / (n * (n - 1) * legendre[i] * legendre[i]);
    }
    for (int i = 0; i < n; i++) {
        d[i + i * n] = 0;
        for (int j = 0; j < n; j++) {
            if (j != i) {
                d[i + j * n] = legendre[i] / (legendre[j] * (x[i] - x[j]));
                d[i + i * n] -= d[i + j * n];
            }
        }
    }
}

/* Assembles the operator as a dense matrix, and leaves its Cholesky factor in the lower triangle. */
static void factorise(int n, const double *d, const double *mass, const double *g_x, const double *g_y, double *l) {
    const int size = n * n;
    for (int column = 0; column < size; column++) {
        for (int row = column; row < size; row++) {
            const int i = row % n, j = row / n, p = column % n, q = column / n;
            double sum = row == column ? mass[row] : 0;
            for (int r = 0; r < n; r++) {
                sum += j == q ? d[r + i * n] * g_x[r + j * n] * d[r + p * n] : 0;
                sum += i == p ? d[r + j * n] * g_y[i + r * n] * d[r + q * n] : 0;
            }
            for (int earlier = 0; earlier < column; earlier++) {
                sum -= l[row + earlier * size] * l[column + earlier * size];
            }
            l[row + column * size] = row == column ? sqrt(sum) : sum / l[column + column * size];
        }
    }
}

int main(void) {
    static double d[ORDERS][MOST_NODES * MOST_NODES], weights[ORDERS][MOST_NODES];
    static int64_t node_at[ELEMENTS], factor_at[ELEMENTS], d_at[ELEMENTS];
    int64_t points[ORDERS], nodes = 0, factor_length = 0;
    for (int g = 0; g < ORDERS; g++) {
        lobatto((int)NODES[g], weights[g], d[g]);
        points[g] = NODES[g] * NODES[g];
        nodes += COUNT[g] * points[g];
        factor_length += COUNT[g] * points[g] * points[g];
    }
    double *host = calloc(5 * nodes + factor_length, sizeof(double));
    double *u_values = host, *masses = host + nodes, *along_x = host + 2 * nodes, *along_y = host + 3 * nodes;
    double *result = host + 4 * nodes, *factors = host + 5 * nodes;
    for (int64_t g = 0, e = 0, at = 0, factor = 0; g < ORDERS; g++) {
        for (int64_t n = NODES[g], end = e + COUNT[g]; e < end; e++, at += n * n, factor += n * n * n * n) {
            const double width = 1 + rand() / (double)RAND_MAX, height = 1 + rand() / (double)RAND_MAX;
            for (int node = 0; node < n * n; node++) {
                const double weight = weights[g][node % n] * weights[g][node / n];
                u_values[at + node] = rand() / (double)RAND_MAX;
                masses[at + node] = weight * width * height / 4;
                along_x[at + node] = weight * height / width;
                along_y[at + node] = weight * width / height;
            }
            factorise((int)n, d[g], masses + at, along_x + at, along_y + at, factors + factor);
            node_at[e] = at;
            factor_at[e] = factor;
            d_at[e] = g * MOST_NODES * MOST_NODES;
        }
    }

    invar_queue *queue = open_queue();
    const field u = upload(queue, u_values, nodes, node_at), mass = upload(queue, masses, nodes, node_at);
    const field g_x = upload(queue, along_x, nodes, node_at), g_y = upload(queue, along_y, nodes, node_at);
    const field w = upload(queue, NULL, nodes, node_at), flux = upload(queue, NULL, nodes, node_at);
    const field derivative = upload(queue, d[0], sizeof d / sizeof d[0][0], d_at), l = upload(queue, factors, factor_length, factor_at);

    const invar_transpose *plain = EACH(invar_transpose, INVAR_NO_TRANSPOSE), *transposed = EACH(invar_transpose, INVAR_TRANSPOSE);
    const invar_side *left = EACH(invar_side, INVAR_LEFT);
    const invar_uplo *lower = EACH(invar_uplo, INVAR_LOWER);
    const invar_diag *diagonal = EACH(invar_diag, INVAR_NON_UNIT);
    const double *one = EACH(double, 1), *zero = EACH(double, 0);
    const int64_t *n = NODES, *ones = EACH(int64_t, 1);

    /* On a GPU the first round compiles its kernels, or loads them from the cache. */
    for (int round = 0; round < 2; round++) {
        const double start = milliseconds();
        /* dgmm takes an element's values as one column, and a geometric factor as the diagonal. */
        check(invar_blas_ddgmm_batch(queue, COLUMNS, left, points, ones, in(u), points, in(mass), ones, w.pointers, points, ORDERS, COUNT, NOW));

        check(invar_blas_dgemm_batch(queue, COLUMNS, plain, plain, n, n, n, one, in(derivative), n, in(u), n, zero, flux.pointers, n, ORDERS, COUNT, NOW));
        check(invar_blas_ddgmm_batch(queue, COLUMNS, left, points, ones, in(flux), points, in(g_x), ones, flux.pointers, points, ORDERS, COUNT, NOW));
        check(invar_blas_dgemm_batch(queue, COLUMNS, transposed, plain, n, n, n, one, in(derivative), n, in(flux), n, one, w.pointers, n, ORDERS, COUNT, NOW));

        check(invar_blas_dgemm_batch(queue, COLUMNS, plain, transposed, n, n, n, one, in(u), n, in(derivative), n, zero, flux.pointers, n, ORDERS, COUNT, NOW));
        check(invar_blas_ddgmm_batch(queue, COLUMNS, left, points, ones, in(flux), points, in(g_y), ones, flux.pointers, points, ORDERS, COUNT, NOW));
        check(invar_blas_dgemm_batch(queue, COLUMNS, plain, plain, n, n, n, one, in(flux), n, in(derivative), n, one, w.pointers, n, ORDERS, COUNT, NOW));

        check(invar_blas_dtrsm_batch(queue, COLUMNS, left, lower, plain, diagonal, points, ones, one, in(l), points, w.pointers, points, ORDERS, COUNT, NOW));
        check(invar_blas_dtrsm_batch(queue, COLUMNS, left, lower, transposed, diagonal, points, ones, one, in(l), points, w.pointers, points, ORDERS, COUNT, NOW));
        check(invar_queue_wait(queue));
        printf("operator and block solve on %d elements, %s round: %.3f ms\n", ELEMENTS, round ? "second" : "first", milliseconds() - start);
    }

    check(invar_copy(queue, result, w.values, nodes * sizeof(double), NOW));
    double worst = 0;
    for (int64_t i = 0; i < nodes; i++) {
        const double error = fabs(result[i] - u_values[i]);
        worst = isnan(error) ? INFINITY : fmax(worst, error);
    }
    const int right = worst < 1e-12;
    printf("check: %s, largest error %.1e\n", right ? "ok" : "FAILED", worst);

    const field fields[] = {u, mass, g_x, g_y, w, flux, derivative, l};
    for (size_t i = 0; i < sizeof fields / sizeof fields[0]; i++) {
        check(invar_free(fields[i].values));
        check(invar_free(fields[i].pointers));
    }
    free(host);
    check(invar_queue_destroy(queue));
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
