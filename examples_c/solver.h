/* Preconditioned conjugate gradients, and a matrix to try them on. */
#ifndef SOLVER_H
#define SOLVER_H

#include "aggregation.h"

/* The seven-point Laplacian on a cube. Each edge gives its four triplets, as a finite-element code would, and assembly adds them up. */
static invar_sparse_matrix *poisson(invar_queue *queue, int32_t side) {
    const int32_t rows = side * side * side;
    int32_t *i = zeroed(15ll * rows, sizeof(int32_t)), *j = zeroed(15ll * rows, sizeof(int32_t));
    double *values = zeroed(15ll * rows, sizeof(double));
    int64_t count = 0;
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t axis = 0, step = 1; axis < 3; axis++, step *= side) {
            const int32_t place = row / step % side, next = row + step;
            const int32_t ends[][2] = {{row, row}, {next, next}, {row, next}, {next, row}};
            /* An edge to the boundary has only its first triplet. */
            for (int nth = place == 0 ? -1 : 0; nth < (place < side - 1 ? 4 : 1); nth++) {
                i[count] = ends[nth < 0 ? 0 : nth][0];
                j[count] = ends[nth < 0 ? 0 : nth][1];
                values[count++] = nth < 2 ? 1 : -1;
            }
        }
    }
    invar_sparse_matrix *a = new_matrix();
    check(invar_sparse_set_coo(a, &(invar_coo){rows, rows, count, 0, INVAR_INDEX_32, INVAR_F64, i, j, values}));
    check(invar_sparse_assemble(queue, a, a, NULL, UNORDERED));
    free(i);
    free(j);
    free(values);
    return a;
}

typedef struct {
    invar_queue *queue;
    const invar_sparse_matrix *a;
    level *hierarchy;
    /* The solution, its residual r, the direction p, and room for a vector. */
    double *x, *r, *p, *work;
    /* The product of r and the preconditioned r at the last step, or 0 before the first. */
    double energy;
} solver;

/* Prepares to solve A x = b from x = 0, where b is all ones. */
static solver new_solver(invar_queue *queue, invar_sparse_matrix *a) {
    solver s = {.queue = queue, .a = a, .hierarchy = new_hierarchy(queue, a)};
    const int64_t n = s.hierarchy->rows;
    s.x = new_vector(queue, n, 0);
    s.r = new_vector(queue, n, 1);
    s.p = new_vector(queue, n, 0);
    s.work = new_vector(queue, n, 0);
    plan(queue, INVAR_NO_TRANSPOSE, a);
    return s;
}

/* y = alpha x + y. */
static void add_multiple(invar_queue *queue, int64_t n, double alpha, const double *x, double *y) {
    check(invar_blas_daxpy_batch_strided(queue, n, alpha, x, 1, 0, y, 1, 0, 1, UNORDERED));
}

/* One iteration. It returns the norm of the residual. */
static double iterate(solver *s) {
    invar_queue *queue = s->queue;
    const int64_t n = s->hierarchy->rows;
    double *z = s->work, curvature;
    cycle(queue, s->hierarchy, s->r, z);
    const double energy = dot(queue, n, s->r, z);
    add_multiple(queue, n, s->energy == 0 ? 0 : energy / s->energy, s->p, z);
    s->energy = energy;
    s->work = s->p;
    s->p = z;
    check(invar_sparse_mv_dot(queue, INVAR_NO_TRANSPOSE, INVAR_VIEW_GENERAL, &ONE, s->a, s->p, &ZERO, s->work, &curvature, UNORDERED));
    add_multiple(queue, n, energy / curvature, s->p, s->x);
    add_multiple(queue, n, -energy / curvature, s->work, s->r);
    return sqrt(dot(queue, n, s->r, s->r));
}

static void free_solver(solver s) {
    check(invar_queue_wait(s.queue));
    free_hierarchy(s.hierarchy);
    double *vectors[] = {s.x, s.r, s.p, s.work};
    for (int i = 0; i < 4; i++) {
        check(invar_free(vectors[i]));
    }
}

#endif
