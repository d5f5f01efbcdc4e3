/* Conjugate gradients with a smoothed-aggregation preconditioner, with every step of the iteration through Invar.
 *
 *   cg [SIDE | MATRIX.mtx]
 *
 * It solves a Poisson problem on a cube of that side, or a system with the symmetric positive definite matrix in that file. The
 * right-hand side is all ones. */

#include "solver.h"

enum { DEFAULT_SIDE = 40, LARGEST_SIDE = 512, MOST_ITERATIONS = 1000 };
static const double TOLERANCE = 1e-8;

static void refuse(const char *argument, const char *why) {
    fprintf(stderr, "cg: %s %s\n", argument, why);
    exit(EXIT_FAILURE);
}

static invar_sparse_matrix *matrix_for(invar_queue *queue, const char *argument) {
    char *rest;
    const long side = strtol(argument, &rest, 10);
    if (!*rest) {
        if (side < 1 || side > LARGEST_SIDE) {
            refuse(argument, "is not a side from 1 to 512");
        }
        return poisson(queue, (int32_t)side);
    }
    invar_sparse_matrix *a;
    invar_csr csr;
    check(invar_sparse_read_matrix_market(argument, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F64, &a));
    check(invar_sparse_get_csr(a, &csr));
    if (csr.rows != csr.cols || csr.rows == 0) {
        refuse(argument, "is empty or not square");
    }
    double *diagonal = zeroed(csr.rows, sizeof(double));
    check(invar_sparse_get_diagonal(queue, a, diagonal, UNORDERED));
    for (int64_t row = 0; row < csr.rows; row++) {
        if (!(diagonal[row] > 0)) {
            refuse(argument, "is not positive definite, since its diagonal is not all positive");
        }
    }
    free(diagonal);
    /* The copy is on the queue's device. */
    check(invar_sparse_assemble(queue, a, a, NULL, UNORDERED));
    return a;
}

int main(int count, char **arguments) {
    if (count > 2) {
        refuse("takes", "one argument: the side of a cube, or a Matrix Market file");
    }
    invar_queue *queue = open_queue();
    invar_sparse_matrix *a = count > 1 ? matrix_for(queue, arguments[1]) : poisson(queue, DEFAULT_SIDE);
    double start = milliseconds();
    solver s = new_solver(queue, a);
    check(invar_queue_wait(queue));
    printf("set-up: %.1f ms\n", milliseconds() - start);

    const int64_t n = s.hierarchy->rows;
    const double first = sqrt((double)n);
    double residual = 1;
    for (int iteration = 1; iteration <= MOST_ITERATIONS && residual > TOLERANCE; iteration++) {
        start = milliseconds();
        residual = iterate(&s) / first;
        printf("iteration %3d: residual %.3e, %.3f ms\n", iteration, residual, milliseconds() - start);
        fflush(stdout);
    }

    /* The iteration's residual is a recurrence, so the check computes A x - b afresh. */
    check(invar_fill(queue, s.work, &ONE, sizeof ONE, n, UNORDERED));
    apply(queue, INVAR_NO_TRANSPOSE, a, s.x, -1, s.work);
    residual = sqrt(dot(queue, n, s.work, s.work)) / first;
    const int right = residual < 100 * TOLERANCE;
    printf("true residual %.3e\ncheck: %s\n", residual, right ? "ok" : "FAILED: is the matrix symmetric and positive definite?");
    free_solver(s);
    check(invar_sparse_matrix_destroy(a));
    check(invar_queue_destroy(queue));
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
