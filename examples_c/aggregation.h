/* A smoothed-aggregation preconditioner for a symmetric positive definite matrix. The host only groups the unknowns and inverts
 * the coarsest matrix. Everything else, and all of its application, is Invar's. */
#ifndef AGGREGATION_H
#define AGGREGATION_H

#include "example.h"

#include <math.h>
#include <string.h>

#define UNORDERED NULL, 0, NULL

enum { COARSEST_ROWS = 128, POWER_STEPS = 12 };
static const double ONE = 1, ZERO = 0;

typedef struct level {
    int64_t rows;
    /* Damped Jacobi is x = S b + J x, where S is a diagonal and J = I - S A. The prolongator P is J times the aggregates. */
    double *s;
    invar_sparse_matrix *j, *p;
    /* The coarsest level has only this, the inverse of its matrix. */
    double *inverse;
    /* Room for a vector, and the right-hand side and the solution of the next level. */
    double *work, *coarse_b, *coarse_x;
    struct level *coarser;
} level;

static void *zeroed(int64_t count, size_t size) {
    void *memory = calloc((size_t)count + 1, size);
    if (!memory) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

static double *new_vector(invar_queue *queue, int64_t n, double value) {
    double *vector = allocate(queue, INVAR_MEMORY_DEVICE, NULL, (n + 1) * sizeof(double));
    check(invar_fill(queue, vector, &value, sizeof value, n, UNORDERED));
    return vector;
}

static void *on_host(invar_queue *queue, const void *array, int64_t count, size_t size) {
    void *copy = zeroed(count, size);
    check(invar_copy(queue, copy, array, count * (int64_t)size, UNORDERED));
    return copy;
}

static double dot(invar_queue *queue, int64_t n, const double *x, const double *y) {
    double sum;
    check(invar_transform_reduce(queue, n, INVAR_F64, x, INVAR_F64, y, INVAR_F64, &sum, NULL, NULL, NULL, UNORDERED));
    return sum;
}

static invar_sparse_matrix *new_matrix(void) {
    invar_sparse_matrix *made;
    check(invar_sparse_matrix_create(&made));
    return made;
}

/* y = op(A) x + beta y. */
static void apply(invar_queue *queue, invar_transpose op, const invar_sparse_matrix *a, const double *x, double beta, double *y) {
    check(invar_sparse_mv(queue, op, INVAR_VIEW_GENERAL, &ONE, a, x, &beta, y, UNORDERED));
}

static void plan(invar_queue *queue, invar_transpose op, invar_sparse_matrix *a) {
    check(invar_sparse_plan(queue, INVAR_SPARSE_ROUTINE_MV, op, INVAR_VIEW_GENERAL, a, 0, 0, INVAR_PLAN_NO_LIMIT, UNORDERED));
}

/* The matrix with a 1 in each row, at the column that is given for it. A negative column leaves its row empty. */
static invar_sparse_matrix *ones_at(invar_queue *queue, int64_t rows, int64_t cols, const int32_t *column_of) {
    int32_t *row_indices = zeroed(rows, sizeof(int32_t)), *columns = zeroed(rows, sizeof(int32_t));
    invar_coo coo = {rows, cols, 0, 0, INVAR_INDEX_32, INVAR_F64, row_indices, columns, new_vector(queue, rows, 1)};
    for (int32_t row = 0; row < rows; row++) {
        row_indices[coo.nnz] = row;
        columns[coo.nnz] = column_of[row];
        coo.nnz += column_of[row] >= 0;
    }
    invar_sparse_matrix *made = new_matrix();
    check(invar_sparse_set_coo(made, &coo));
    check(invar_sparse_assemble(queue, made, made, NULL, UNORDERED));
    check(invar_queue_wait(queue));
    check(invar_free(coo.values));
    free(row_indices);
    free(columns);
    return made;
}

/* An unknown whose neighbours are all free makes an aggregate with them, and each one that is left joins a neighbour's. */
static invar_sparse_matrix *aggregates_of(invar_queue *queue, invar_csr a) {
    int32_t *offsets = on_host(queue, a.row_offsets, a.rows + 1, sizeof(int32_t));
    int32_t *columns = on_host(queue, a.columns, a.nnz, sizeof(int32_t));
    int32_t *rooted = zeroed(a.rows, sizeof(int32_t)), *joined = zeroed(a.rows, sizeof(int32_t)), count = 0;
    memset(rooted, -1, (size_t)a.rows * sizeof(int32_t));
    for (int32_t row = 0; row < a.rows; row++) {
        int is_root = offsets[row + 1] - offsets[row] > 1;
        for (int32_t at = offsets[row]; at < offsets[row + 1]; at++) {
            is_root = is_root && rooted[columns[at]] < 0;
        }
        for (int32_t at = offsets[row]; at < offsets[row + 1] && is_root; at++) {
            rooted[columns[at]] = count;
        }
        count += is_root;
    }
    for (int32_t row = 0; row < a.rows; row++) {
        joined[row] = rooted[row];
        for (int32_t at = offsets[row]; at < offsets[row + 1] && joined[row] < 0; at++) {
            joined[row] = rooted[columns[at]];
        }
    }
    invar_sparse_matrix *aggregates = ones_at(queue, a.rows, count, joined);
    free(offsets);
    free(columns);
    free(rooted);
    free(joined);
    return aggregates;
}

/* The largest eigenvalue, from below, by the power method. */
static double largest_eigenvalue(invar_queue *queue, int64_t rows, const invar_sparse_matrix *a, double *work) {
    double *start = zeroed(rows, sizeof(double)), before = 1, after = 1;
    for (int64_t row = 0; row < rows; row++) {
        start[row] = sin((double)(row * row));
    }
    check(invar_copy(queue, work, start, rows * sizeof(double), UNORDERED));
    for (int step = 0; step < POWER_STEPS; step++) {
        before = after;
        check(invar_sparse_mv_dot(queue, INVAR_NO_TRANSPOSE, INVAR_VIEW_GENERAL, &ONE, a, work, &ZERO, work, &after, UNORDERED));
    }
    free(start);
    return sqrt(after / before);
}

static void make_smoother(invar_queue *queue, level *l, const invar_sparse_matrix *a) {
    invar_sparse_matrix *scaled = new_matrix();
    check(invar_sparse_assemble(queue, a, scaled, NULL, UNORDERED));
    check(invar_sparse_get_diagonal(queue, a, l->work, UNORDERED));
    check(invar_vm_dinv(queue, l->rows, l->work, l->s, NULL, UNORDERED));
    check(invar_sparse_scale(queue, l->s, scaled, NULL, UNORDERED));
    const double damping = 4 / (3 * largest_eigenvalue(queue, l->rows, scaled, l->work));
    check(invar_fill(queue, l->work, &damping, sizeof damping, l->rows, UNORDERED));
    check(invar_vm_dmul(queue, l->rows, l->work, l->s, l->s, NULL, UNORDERED));

    int32_t *diagonal = zeroed(l->rows, sizeof(int32_t));
    for (int32_t row = 0; row < l->rows; row++) {
        diagonal[row] = row;
    }
    l->j = ones_at(queue, l->rows, l->rows, diagonal);
    check(invar_sparse_add(queue, (invar_scalar){1, 0}, INVAR_NO_TRANSPOSE, l->j, (invar_scalar){-damping, 0}, INVAR_NO_TRANSPOSE,
                           scaled, l->j, NULL, UNORDERED));
    check(invar_sparse_matrix_destroy(scaled));
    free(diagonal);
}

/* By Gauss-Jordan elimination in place, which a positive definite matrix needs no pivoting for. */
static double *inverse_of(invar_queue *queue, const invar_sparse_matrix *a, int64_t n) {
    double *m = zeroed(n * n, sizeof(double));
    for (int64_t i = 0; i < n; i++) {
        m[i * n + i] = 1;
    }
    check(invar_sparse_mm(queue, INVAR_NO_TRANSPOSE, INVAR_VIEW_GENERAL, INVAR_ROW_MAJOR, n, &ONE, a, m, n, &ZERO, m, n, UNORDERED));
    for (int64_t k = 0; k < n; k++) {
        const double pivot = m[k * n + k];
        m[k * n + k] = 1;
        for (int64_t j = 0; j < n; j++) {
            m[k * n + j] /= pivot;
        }
        for (int64_t i = 0; i < n; i++) {
            const double factor = i == k ? 0 : m[i * n + k];
            m[i * n + k] -= factor;
            for (int64_t j = 0; j < n; j++) {
                m[i * n + j] -= factor * m[k * n + j];
            }
        }
    }
    double *inverse = allocate(queue, INVAR_MEMORY_DEVICE, m, (n * n + 1) * sizeof(double));
    free(m);
    return inverse;
}

/* The levels from A down. A is in CSR, with base 0 and 32-bit indices. */
static level *new_hierarchy(invar_queue *queue, const invar_sparse_matrix *a) {
    invar_csr csr;
    check(invar_sparse_get_csr(a, &csr));
    printf("level of %ld rows and %ld entries\n", (long)csr.rows, (long)csr.nnz);
    level *l = zeroed(1, sizeof *l);
    l->rows = csr.rows;
    if (l->rows <= COARSEST_ROWS) {
        l->inverse = inverse_of(queue, a, l->rows);
        return l;
    }
    l->s = new_vector(queue, l->rows, 0);
    l->work = new_vector(queue, l->rows, 0);
    make_smoother(queue, l, a);
    l->p = aggregates_of(queue, csr);
    check(invar_sparse_multiply(queue, l->j, l->p, l->p, NULL, NULL, UNORDERED));

    /* The coarse matrix is P^T A P. */
    invar_sparse_matrix *restriction = new_matrix(), *coarse = new_matrix();
    check(invar_sparse_transpose(queue, INVAR_TRANSPOSE, l->p, restriction, NULL, UNORDERED));
    check(invar_sparse_multiply(queue, a, l->p, coarse, NULL, NULL, UNORDERED));
    check(invar_sparse_multiply(queue, restriction, coarse, coarse, NULL, NULL, UNORDERED));
    l->coarser = new_hierarchy(queue, coarse);
    check(invar_sparse_matrix_destroy(restriction));
    check(invar_sparse_matrix_destroy(coarse));

    l->coarse_b = new_vector(queue, l->coarser->rows, 0);
    l->coarse_x = new_vector(queue, l->coarser->rows, 0);
    for (invar_transpose op = INVAR_NO_TRANSPOSE; op <= INVAR_TRANSPOSE; op++) {
        plan(queue, op, l->j);
        plan(queue, op, l->p);
    }
    return l;
}

/* One V-cycle for A x = b from x = 0, with a Jacobi step on either side. It never waits. */
static void cycle(invar_queue *queue, const level *l, const double *b, double *x) {
    const int64_t n = l->rows;
    if (!l->coarser) {
        check(invar_blas_dgemv_batch_strided(queue, INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, n, n, 1, l->inverse, n > 0 ? n : 1, 0, b, 1,
                                             0, 0, x, 1, 0, 1, UNORDERED));
        return;
    }
    /* The first step gives S b, whose residual is J^T b. */
    apply(queue, INVAR_TRANSPOSE, l->j, b, 0, l->work);
    apply(queue, INVAR_TRANSPOSE, l->p, l->work, 0, l->coarse_b);
    cycle(queue, l->coarser, l->coarse_b, l->coarse_x);
    check(invar_vm_dmul(queue, n, l->s, b, x, NULL, UNORDERED));
    check(invar_copy(queue, l->work, x, n * sizeof(double), UNORDERED));
    apply(queue, INVAR_NO_TRANSPOSE, l->p, l->coarse_x, 1, l->work);
    apply(queue, INVAR_NO_TRANSPOSE, l->j, l->work, 1, x);
}

/* The work on it must be over. */
static void free_hierarchy(level *l) {
    if (l->coarser) {
        free_hierarchy(l->coarser);
    }
    check(invar_sparse_matrix_destroy(l->j));
    check(invar_sparse_matrix_destroy(l->p));
    double *vectors[] = {l->s, l->inverse, l->work, l->coarse_b, l->coarse_x};
    for (int i = 0; i < 5; i++) {
        check(invar_free(vectors[i]));
    }
    free(l);
}

#endif
