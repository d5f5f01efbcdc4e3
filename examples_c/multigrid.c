/* The coarse operator R A P of a multigrid method, with R = P^T, rebuilt as A's values change from step to step.
 * The patterns are found once. After that only the numeric passes run, into the same arrays. */

#include "example.h"

#include <math.h>

enum { COARSE = 255, FINE = 2 * COARSE + 1, STEPS = 4 };

/* A matrix in shared memory, which the host can fill and a GPU can use. Rows are appended in order. */
static invar_csr new_matrix(invar_queue *queue, int rows, int cols, int64_t room) {
    invar_csr m = {rows, cols, 0, 0, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F64, NULL, NULL, NULL};
    m.row_offsets = allocate(queue, INVAR_MEMORY_SHARED, NULL, (rows + 1) * sizeof(int32_t));
    m.columns = allocate(queue, INVAR_MEMORY_SHARED, NULL, room * sizeof(int32_t));
    m.values = allocate(queue, INVAR_MEMORY_SHARED, NULL, room * sizeof(double));
    return m;
}

static void append(invar_csr *m, int column, double value) {
    ((int32_t *)m->columns)[m->nnz] = column;
    ((double *)m->values)[m->nnz++] = value;
}

/* The operator of an implicit heat step, I - dt L, on the fine grid. */
static void fill_operator(invar_csr *a, double dt) {
    a->nnz = 0;
    for (int row = 0; row < a->rows; row++) {
        ((int32_t *)a->row_offsets)[row] = (int32_t)a->nnz;
        const int step[] = {-FINE, -1, 0, 1, FINE};
        const int inside[] = {row >= FINE, row % FINE > 0, 1, row % FINE < FINE - 1, row < a->rows - FINE};
        for (int i = 0; i < 5; i++) {
            if (inside[i]) {
                append(a, row + step[i], step[i] == 0 ? 1 + 4 * dt : -dt);
            }
        }
    }
    ((int32_t *)a->row_offsets)[a->rows] = (int32_t)a->nnz;
}

/* Bilinear interpolation. Coarse point i lies on fine point 2 i + 1. */
static void fill_interpolation(invar_csr *p) {
    for (int row = 0; row < p->rows; row++) {
        ((int32_t *)p->row_offsets)[row] = (int32_t)p->nnz;
        int y = row / FINE, x = row % FINE;
        for (int i = (y - 1) / 2; i <= y / 2 && i < COARSE; i++) {
            for (int j = (x - 1) / 2; j <= x / 2 && j < COARSE; j++) {
                append(p, i * COARSE + j, (y % 2 ? 1 : 0.5) * (x % 2 ? 1 : 0.5));
            }
        }
    }
    ((int32_t *)p->row_offsets)[p->rows] = (int32_t)p->nnz;
}

/* The middle row of the coarse operator is known: 9/4 + 3 dt on the diagonal, the fifth of its nine entries. */
static double middle_diagonal(invar_queue *queue, const invar_sparse_matrix *coarse) {
    invar_csr m;
    int32_t start;
    double diagonal;
    check(invar_sparse_get_csr(coarse, &m));
    check(invar_copy(queue, &start, (int32_t *)m.row_offsets + m.rows / 2, sizeof start, NULL, 0, NULL));
    check(invar_copy(queue, &diagonal, (double *)m.values + start + 4, sizeof diagonal, NULL, 0, NULL));
    return diagonal;
}

int main(void) {
    invar_queue *queue = open_queue();
    invar_csr fine = new_matrix(queue, FINE * FINE, FINE * FINE, 5 * FINE * FINE);
    invar_csr interpolation = new_matrix(queue, FINE * FINE, COARSE * COARSE, 4 * FINE * FINE);
    fill_interpolation(&interpolation);

    invar_sparse_matrix *a, *p, *ap, *rap;
    invar_sparse_matrix **handles[] = {&a, &p, &ap, &rap};
    for (int i = 0; i < 4; i++) {
        check(invar_sparse_matrix_create(handles[i]));
    }
    check(invar_sparse_set_csr(p, &interpolation));
    invar_matmat_descr *restriction;
    check(invar_matmat_descr_create(&restriction));
    check(invar_matmat_descr_set_data(restriction, INVAR_VIEW_GENERAL, INVAR_TRANSPOSE, INVAR_VIEW_GENERAL,
                                      INVAR_NO_TRANSPOSE, INVAR_VIEW_GENERAL));
    int right = 1;
    for (int step = 0; step < STEPS; step++) {
        double dt = 0.1 * (step + 1);
        fill_operator(&fine, dt);
        double start = milliseconds();
        if (step == 0) {
            check(invar_sparse_set_csr(a, &fine));
            check(invar_sparse_multiply(queue, a, p, ap, NULL, NULL, NULL, 0, NULL));
            check(invar_sparse_multiply(queue, p, ap, rap, restriction, NULL, NULL, 0, NULL));
        } else {
            check(invar_sparse_values_changed(a));
            check(invar_sparse_matmat(queue, a, p, ap, INVAR_MATMAT_FINALIZE, NULL, NULL, NULL, NULL, 0, NULL));
            check(
                invar_sparse_matmat(queue, p, ap, rap, INVAR_MATMAT_FINALIZE, restriction, NULL, NULL, NULL, 0, NULL));
        }
        check(invar_queue_wait(queue));
        printf("step %d, %s: %.3f ms\n", step, step == 0 ? "patterns and values" : "values only",
               milliseconds() - start);
        right = right && fabs(middle_diagonal(queue, rap) - (2.25 + 3 * dt)) < 1e-14;
    }
    printf("check: %s\n", right ? "ok" : "FAILED");

    check(invar_matmat_descr_destroy(restriction));
    for (int i = 0; i < 4; i++) {
        check(invar_sparse_matrix_destroy(*handles[i]));
    }
    void *arrays[] = {fine.row_offsets,          fine.columns,          fine.values,
                      interpolation.row_offsets, interpolation.columns, interpolation.values};
    for (int i = 0; i < 6; i++) {
        check(invar_free(arrays[i]));
    }
    check(invar_queue_destroy(queue));
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
