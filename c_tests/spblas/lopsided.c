/* Matrices with a few very long rows, in no order, and products that use only a few rows of a large matrix. */
#include "model.h"

static const sparse_operation_t N = SPARSE_OPERATION_NON_TRANSPOSE, TRANSPOSE = SPARSE_OPERATION_TRANSPOSE;
static const struct matrix_descr UPPER = {SPARSE_MATRIX_TYPE_SYMMETRIC, SPARSE_FILL_MODE_UPPER, SPARSE_DIAG_NON_UNIT};

/* Wider than a product's usual window. */
enum { SIDE = 600000, LONG_ROWS = 2, LONG_ROW = SIDE / 3, MOST = SIDE + LONG_ROWS * LONG_ROW };

typedef struct {
    MKL_INT rows, cols, *offsets, *columns;
    double *values;
} csr;

static MKL_INT offsets[SIDE + 1], columns[MOST];
static double values[MOST], probe[SIDE];
static const csr A = {SIDE, SIDE, offsets, columns, values};

/* Rows 1 and 2 are long, and the others have one entry. With `repeats`, the long ones hold duplicates. */
static void make(bool repeats) {
    for (MKL_INT row = 0, len = 0; row < SIDE; offsets[++row] = len) {
        const MKL_INT first = len, count = row >= 1 && row <= LONG_ROWS ? LONG_ROW : 1;
        for (MKL_INT nth = 0; nth < count; nth++, len++) {
            const MKL_INT place = first + random_between(0, nth);
            columns[len] = columns[place];
            columns[place] = count == 1 ? (row + 7) % SIDE : repeats ? random_between(0, SIDE - 1) : 3 * nth + row;
            values[len] = (double)random_between(1, 3);
        }
        probe[row] = (double)random_between(-3, 3);
    }
}

static sparse_matrix_t handle_of(csr m) {
    sparse_matrix_t made;
    SUCCEEDS(mkl_sparse_d_create_csr(&made, SPARSE_INDEX_BASE_ZERO, m.rows, m.cols, m.offsets, m.offsets + 1, m.columns, m.values));
    return kept(made);
}

/* Adds op(M) x to y, which it returns. NULL stands for a new vector of zeros. */
static double *add_product(csr m, sparse_operation_t op, const double *x, double *y) {
    if (!y) y = calloc(SIDE, sizeof *y);
    for (MKL_INT row = 0; row < m.rows; row++) {
        for (MKL_INT at = m.offsets[row]; at < m.offsets[row + 1]; at++) {
            y[op == N ? row : m.columns[at]] += m.values[at] * x[op == N ? m.columns[at] : row];
        }
    }
    return y;
}

/* The result is sorted, and its product with the probe is `expected`. It frees both. */
static void check_and_free(sparse_matrix_t handle, bool may_repeat, double *expected) {
    csr c;
    MKL_INT *ends;
    sparse_index_base_t base;
    SUCCEEDS(mkl_sparse_d_export_csr(handle, &base, &c.rows, &c.cols, &c.offsets, &ends, &c.columns, &c.values));
    double *found = add_product(c, N, probe, NULL);
    for (MKL_INT row = 0; row < c.rows; row++) {
        CHECK(found[row] == expected[row]);
        for (MKL_INT at = c.offsets[row] + 1; at < ends[row]; at++) CHECK(c.columns[at - 1] < c.columns[at] + may_repeat);
    }
    free(found);
    free(expected);
    SUCCEEDS(mkl_sparse_destroy(handle));
}

static void long_rows(bool repeats) {
    make(repeats);
    const sparse_matrix_t a = handle_of(A);
    double *once = add_product(A, N, probe, NULL);
    sparse_matrix_t c;
    SUCCEEDS(mkl_sparse_spmm(N, a, a, &c));
    check_and_free(c, false, add_product(A, N, once, NULL));
    SUCCEEDS(mkl_sparse_sp2m(N, GENERAL, a, N, GENERAL, a, SPARSE_STAGE_FULL_MULT_NO_VAL, &c));
    SUCCEEDS(mkl_sparse_sp2m(N, GENERAL, a, N, GENERAL, a, SPARSE_STAGE_FINALIZE_MULT, &c));
    check_and_free(c, false, add_product(A, N, once, NULL));
    for (sparse_operation_t op = N; op <= TRANSPOSE; op++) {
        SUCCEEDS(mkl_sparse_d_add(op, a, 1, a, &c));
        check_and_free(c, false, add_product(A, op, probe, add_product(A, N, probe, NULL)));
        SUCCEEDS(mkl_sparse_convert_csr(a, op, &c));
        check_and_free(c, repeats, add_product(A, op, probe, NULL));
    }
    free(once);
    release_all();
}

/* A fault in a row of B that the product uses is refused, by each route. */
static void one_row(MKL_INT used) {
    MKL_INT row_offsets[] = {0, 3}, row_columns[] = {SIDE - 1, used, 9};
    double row_values[] = {1, 2, 3}, *dense_row = malloc(SIDE * sizeof *dense_row), found = 0;
    const csr row = {1, SIDE, row_offsets, row_columns, row_values};
    const sparse_matrix_t a = handle_of(row), b = handle_of(A);
    double *once = add_product(A, N, probe, NULL), *expected = add_product(row, N, once, NULL);
    sparse_matrix_t c;
    SUCCEEDS(mkl_sparse_d_spmmd(N, a, b, SPARSE_LAYOUT_ROW_MAJOR, dense_row, SIDE));
    for (int column = 0; column < SIDE; column++) found += dense_row[column] * probe[column];
    CHECK(found == expected[0]);
    SUCCEEDS(mkl_sparse_spmm(N, a, b, &c));
    check_and_free(c, false, expected);

    MKL_INT *const spoilt[] = {&columns[offsets[used]], &columns[offsets[used]], &offsets[used], &offsets[used], &offsets[used + 1]};
    const MKL_INT faults[] = {-1, SIDE, -1, offsets[used + 1] + 1, offsets[SIDE] + 1};
    for (int nth = 0; nth < COUNT(faults); nth++) {
        test_context("fault %d in row %d", nth, (int)used);
        const MKL_INT sound = *spoilt[nth];
        *spoilt[nth] = faults[nth];
        CHECK_STATUS(mkl_sparse_spmm(N, a, b, &c), INVALID_VALUE);
        CHECK_STATUS(mkl_sparse_sp2m(N, GENERAL, a, N, GENERAL, b, SPARSE_STAGE_NNZ_COUNT, &c), INVALID_VALUE);
        CHECK_STATUS(mkl_sparse_d_spmmd(N, a, b, SPARSE_LAYOUT_ROW_MAJOR, dense_row, SIDE), INVALID_VALUE);
        CHECK_STATUS(mkl_sparse_sypr(N, a, b, UPPER, &c, SPARSE_STAGE_FULL_MULT), INVALID_VALUE);
        *spoilt[nth] = sound;
    }
    free(once);
    free(dense_row);
    release_all();
}

/* A is transposed, on either side of a factor with a few entries, which may be transposed too. The product is then repeated with
 * other values. */
static void few_inner_indices(void) {
    static MKL_INT few_offsets[SIDE + 1];
    MKL_INT few_columns[] = {SIDE - 1, 1, 9, 2, 1};
    double few_values[] = {1, 2, 3, -1, 2};
    for (MKL_INT row = 0; row < SIDE; row++) few_offsets[row + 1] = row < 2 ? 0 : row < SIDE - 1 ? 3 : 5;
    const csr few = {SIDE, SIDE, few_offsets, few_columns, few_values};
    for (int variant = 0; variant < 4; variant++) {
        test_context("few inner indices, variant %d", variant);
        const bool few_is_first = variant % 2;
        const sparse_operation_t few_op = variant / 2 ? TRANSPOSE : N;
        const csr left = few_is_first ? few : A, right = few_is_first ? A : few;
        const sparse_operation_t left_op = few_is_first ? few_op : TRANSPOSE, right_op = few_is_first ? TRANSPOSE : few_op;
        const sparse_matrix_t a = handle_of(left), b = handle_of(right);
        for (int repeats = 0; repeats < 2; repeats++) {
            sparse_matrix_t c;
            SUCCEEDS(mkl_sparse_sp2m(left_op, GENERAL, a, right_op, GENERAL, b, SPARSE_STAGE_FULL_MULT, &c));
            if (repeats) {
                few_values[1] += 1;
                SUCCEEDS(mkl_sparse_sp2m(left_op, GENERAL, a, right_op, GENERAL, b, SPARSE_STAGE_FINALIZE_MULT, &c));
            }
            double *once = add_product(right, right_op, probe, NULL);
            check_and_free(c, false, add_product(left, left_op, once, NULL));
            free(once);
        }
        release_all();
    }
}

int main(void) {
    test_begin();
    for (int repeats = 0; repeats < 2; repeats++) {
        test_context("repeats %d", repeats);
        long_rows(repeats);
        one_row(repeats ? 1 : SIDE / 2);
        few_inner_indices();
    }
    return test_end();
}
