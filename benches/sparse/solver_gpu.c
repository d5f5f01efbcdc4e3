/* The example's solver beside the same steps on cuSPARSE and cuBLAS, with the same hierarchy. The peer gets an explicit copy of each
 * transpose, which it multiplies by fastest. */
#include "../../examples_c/solver.h"
#include "../support/cuda.h"
#include "applied.h"

enum { ITERATIONS = 12, ROUNDS = 7, MOST_LEVELS = 16, LEFT = 0 };

#define BLAS(name, types, ...) \
    BENCH_CUDA(NVIDIA_CALL("cublas", name, types, __VA_ARGS__))

typedef struct {
    peer_product *j, *j_transposed, *p, *p_transposed;
} peer_level;

static void *blas;
static peer_product *peer_a;
static peer_level peer_levels[MOST_LEVELS];

static peer_product *peer_for(const invar_sparse_matrix *a, invar_transpose op) {
    invar_sparse_matrix *copy = new_matrix();
    invar_csr csr;
    check(invar_sparse_transpose(apply_queue, op, a, copy, NULL, UNORDERED));
    check(invar_sparse_get_csr(copy, &csr));
    return peer_product_new(csr);
}

static void peer_cycle(const level *l, const peer_level *peer, const double *b, double *x) {
    const int n = (int)l->rows;
    if (!l->coarser) {
        BLAS(Dgemv_v2, (void *, int, int, int, const double *, const double *, int, const double *, int, const double *, double *, int),
             blas, 0, n, n, &ONE, l->inverse, n, b, 1, &ZERO, x, 1);
        return;
    }
    peer_multiply(peer->j_transposed, b, 0, l->work);
    peer_multiply(peer->p_transposed, l->work, 0, l->coarse_b);
    peer_cycle(l->coarser, peer + 1, l->coarse_b, l->coarse_x);
    BLAS(Ddgmm, (void *, int, int, int, const double *, int, const double *, int, double *, int), blas, LEFT, n, 1, b, n, l->s, 1, x, n);
    BLAS(Dcopy_v2, (void *, int, const double *, int, double *, int), blas, n, x, 1, l->work, 1);
    peer_multiply(peer->p, l->coarse_x, 1, l->work);
    peer_multiply(peer->j, l->work, 1, x);
}

static double peer_dot(int n, const double *x, const double *y) {
    double sum;
    BLAS(Ddot_v2, (void *, int, const double *, int, const double *, int, double *), blas, n, x, 1, y, 1, &sum);
    return sum;
}

static void peer_add_multiple(int n, double alpha, const double *x, double *y) {
    BLAS(Daxpy_v2, (void *, int, const double *, const double *, int, double *, int), blas, n, &alpha, x, 1, y, 1);
}

static double peer_iterate(solver *s) {
    const int n = (int)s->hierarchy->rows;
    double *z = s->work;
    peer_cycle(s->hierarchy, peer_levels, s->r, z);
    const double energy = peer_dot(n, s->r, z);
    peer_add_multiple(n, s->energy == 0 ? 0 : energy / s->energy, s->p, z);
    s->energy = energy;
    s->work = s->p;
    s->p = z;
    peer_multiply(peer_a, s->p, 0, s->work);
    const double curvature = peer_dot(n, s->p, s->work);
    peer_add_multiple(n, energy / curvature, s->p, s->x);
    peer_add_multiple(n, -energy / curvature, s->work, s->r);
    return sqrt(peer_dot(n, s->r, s->r));
}

/* Starts the solve again. Returns the seconds of one iteration, and gives the last residual. */
static double time_solve(solver *s, double (*step)(solver *), double *residual) {
    s->energy = 0;
    check(invar_fill(apply_queue, s->r, &ONE, sizeof ONE, s->hierarchy->rows, UNORDERED));
    check(invar_queue_wait(apply_queue));
    const double start = bench_now();
    for (int iteration = 0; iteration < ITERATIONS; iteration++) *residual = step(s);
    return (bench_now() - start) / ITERATIONS;
}

void compare_solvers(int side) {
    void *stream;
    check(invar_queue_get_cuda_stream(apply_queue, &stream));
    BLAS(Create_v2, (void **), &blas);
    BLAS(SetStream_v2, (void *, void *), blas, stream);
    invar_sparse_matrix *a = poisson(apply_queue, side);
    solver s = new_solver(apply_queue, a);
    peer_a = peer_for(a, INVAR_NO_TRANSPOSE);
    peer_level *peer = peer_levels;
    for (const level *l = s.hierarchy; l->coarser; l = l->coarser) {
        *peer++ = (peer_level){peer_for(l->j, INVAR_NO_TRANSPOSE), peer_for(l->j, INVAR_TRANSPOSE), peer_for(l->p, INVAR_NO_TRANSPOSE),
                               peer_for(l->p, INVAR_TRANSPOSE)};
    }
    double ours[ROUNDS], theirs[ROUNDS], residuals[2];
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = time_solve(&s, iterate, &residuals[0]);
        theirs[round] = time_solve(&s, peer_iterate, &residuals[1]);
        if (!(fabs(residuals[0] / residuals[1] - 1) < 1e-6)) bench_fail("the residuals differ: %g and %g", residuals[0], residuals[1]);
    }
    const double invar = bench_median(ours, ROUNDS), other = bench_median(theirs, ROUNDS);
    printf("an iteration on Poisson %d^3: Invar %.3f ms, cuSPARSE and cuBLAS %.3f ms, ratio %.2f\n", side, 1e3 * invar, 1e3 * other, other / invar);
    free_solver(s);
    check(invar_sparse_matrix_destroy(a));
}
