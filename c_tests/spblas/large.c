/* Matrices too large for the dense reference, with the structures that plans exploit: stencils, adjacent columns, and
 * levels wide enough for threads. Each is multiplied, solved and added to its transpose, against plain loops. */
#include "model.h"

#include <pthread.h>

enum { SIDE = 12000, MOST = 40, COLUMNS = 2 };
typedef enum { STENCIL, ELEMENTS, GRAPH, LAYERS, STRUCTURES } structure;

static MKL_INT offsets[SIDE + 1], columns[SIDE * MOST];
static number values[SIDE * MOST], typed_values[SIDE * MOST], solution[SIDE], product[SIDE];
static value_type type;
static sparse_matrix_t a;
static sparse_operation_t op;
static struct matrix_descr descr;

/* The columns of a row, ascending, with the diagonal among them. Those outside the matrix are dropped later. */
static int row_of(structure kind, int row, int *found) {
    int count = 0;
    switch (kind) {
    case STENCIL:
        for (int n = 0; n < 9; n++) {
            if (n % 3 == 1 || row % 50 != 0) found[count++] = row + (n / 3 - 1) * 50 + n % 3 - 1;
        }
        break;
    case ELEMENTS:
        for (int n = 0; n < 27 + row % 7; n++) found[count++] = row / 3 * 3 + (n / 9 - 1) * 90 + n % 9 - 3;
        break;
    default:
        /* In layers, a row needs only rows of other layers, but for chains: short ones, and one that narrows some
         * levels. */
        for (int column = (int)random_between(0, SIDE / 9); column < SIDE && count < MOST - 3;
             column += random_between(1, SIDE / 5)) {
            if (column != row && (kind == GRAPH || column / 2000 != row / 2000)) found[count++] = column;
        }
        for (int extra = row - (row / 20 == 300 || row % 3 != 0); extra <= row; extra++) {
            int at = count++;
            for (; at > 0 && found[at - 1] > extra; at--) found[at] = found[at - 1];
            found[at] = extra;
        }
    }
    return count;
}

static void make(structure kind) {
    for (int row = 0, len = 0, found[MOST]; row < SIDE; offsets[++row] = len) {
        for (int nth = 0, count = row_of(kind, row, found); nth < count; nth++) {
            if (found[nth] < 0 || found[nth] >= SIDE) continue;
            columns[len] = found[nth];
            values[len] = found[nth] == row ? (type >= C ? 4 * I : -4) : random_number(type);
            put(type, typed_values, (size_t)len, values[len]);
            len++;
        }
        solution[row] = random_number(type);
    }
}

static void create(void) {
    release_all();
    SUCCEEDS(TYPED(type, create_csr, &a, SPARSE_INDEX_BASE_ZERO, SIDE, SIDE, offsets, offsets + 1, columns,
                   (T *)typed_values));
    kept(a);
}

/* Adds op(descr(A)) times the solution to the product. */
static void accumulate(void) {
    for (int row = 0; row < SIDE; row++) {
        for (MKL_INT at = offsets[row]; at < offsets[row + 1]; at++) {
            const MKL_INT column = columns[at];
            if (descr.type != GENERAL.type && (descr.mode == SPARSE_FILL_MODE_LOWER ? column > row : column < row))
                continue;
            if (op == SPARSE_OPERATION_NON_TRANSPOSE) {
                product[row] += values[at] * solution[column];
            } else {
                product[column] += conj(values[at]) * solution[row];
            }
        }
    }
}

static void *typed(const number *vector, int copies) {
    void *made = malloc((size_t)copies * SIDE * size_of(type));
    for (int i = 0; i < copies * SIDE; i++) put(type, made, (size_t)i, vector[i / copies]);
    return made;
}

static void check_and_free(void *found, const number *expected, int copies) {
    for (int i = 0; i < copies * SIDE; i++) CHECK(get(type, found, (size_t)i) == expected[i / copies]);
    free(found);
}

static void check_mv(sparse_matrix_t handle) {
    void *x = typed(solution, 1), *y = typed(solution, 1);
    SUCCEEDS(TYPED(type, mv, op, SCALAR(1), handle, descr, x, SCALAR(0), y));
    check_and_free(y, product, 1);
    free(x);
}

/* In place. Callers that come together find the pool busy, and so go through the stages alone. */
static void *check_solves(void *unused) {
    void *y = typed(product, 1);
    SUCCEEDS(TYPED(type, trsv, op, SCALAR(1), a, descr, y, y));
    check_and_free(y, solution, 1);
    y = typed(product, COLUMNS);
    SUCCEEDS(TYPED(type, trsm, op, SCALAR(1), a, descr, SPARSE_LAYOUT_ROW_MAJOR, y, COLUMNS, COLUMNS, y, COLUMNS));
    check_and_free(y, solution, COLUMNS);
    return unused;
}

int main(void) {
    test_begin();
    for (int trial = 0; trial < 4 * STRUCTURES; trial++) {
        type = (value_type)(trial / STRUCTURES);
        make((structure)(trial % STRUCTURES));
        for (int form = 0; form < 6; form++) {
            test_context("type %d, structure %d, form %d", type, trial % STRUCTURES, form);
            op = form % 2 ? SPARSE_OPERATION_CONJUGATE_TRANSPOSE : SPARSE_OPERATION_NON_TRANSPOSE;
            descr = (struct matrix_descr){SPARSE_MATRIX_TYPE_TRIANGULAR, SPARSE_FILL_MODE_LOWER + form / 2,
                                          SPARSE_DIAG_NON_UNIT};
            if (form >= 4) descr = GENERAL;
            memset(product, 0, sizeof product);
            accumulate();
            create();
            check_mv(a);
            SUCCEEDS(mkl_sparse_set_mv_hint(a, op, descr, 100));
            if (form < 4) SUCCEEDS(mkl_sparse_set_sv_hint(a, op, descr, 100));
            SUCCEEDS(mkl_sparse_optimize(a));
            check_mv(a);
            if (form >= 4) continue;
            pthread_t other;
            CHECK(pthread_create(&other, NULL, check_solves, NULL) == 0);
            check_solves(NULL);
            CHECK(pthread_join(other, NULL) == 0);
        }
        sparse_matrix_t sum;
        SUCCEEDS(TYPED(type, add, op, a, SCALAR(1), a, &sum));
        op = SPARSE_OPERATION_NON_TRANSPOSE;
        accumulate();
        check_mv(kept(sum));
        release_all();
    }
    return test_end();
}
