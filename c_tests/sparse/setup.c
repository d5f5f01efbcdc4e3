/* What a solver's set-up needs, in every format and kind of memory: the diagonal, scaling, and assembly into CSR. */

#include "cases.h"

static const invar_scalar ZERO = {0, 0};

static void check_diagonal(invar_queue *queue, formatted a) {
    model all = a.elements;
    grid expected = grid_random(a.how.type, all.rows < all.cols ? all.rows : all.cols, 1);
    dense found = dense_new(a.how.type, expected, INVAR_COLUMN_MAJOR, 1, random_kind());
    CHECK_OK(invar_sparse_get_diagonal(queue, a.handle, found.memory.data, UNORDERED));
    CHECK_OK(invar_queue_wait(queue));
    for (int64_t row = 0; row < expected.rows; row++) {
        expected.at[row] = ZERO;
    }
    for (const entry *e = all.entries; e < all.entries + all.nnz; e++) {
        if (e->row == e->column) {
            expected.at[e->row] = plus(a.how.type, expected.at[e->row], e->value);
        }
    }
    check_dense(found, expected);
    buffer_free(found.memory);
    free(expected.at);
}

static void check_scaling(invar_queue *queue, formatted a) {
    invar_data_type type = a.how.type;
    bool has_left = random_bits() % 3, has_right = random_bits() % 3;
    grid left = grid_random(type, a.elements.rows, 1), right = grid_random(type, a.elements.cols, 1);
    buffer factors[] = {dense_new(type, left, INVAR_COLUMN_MAJOR, 1, random_kind()).memory,
                        dense_new(type, right, INVAR_COLUMN_MAJOR, 1, random_kind()).memory};
    CHECK_OK(invar_sparse_scale(queue, has_left ? factors[0].data : NULL, a.handle, has_right ? factors[1].data : NULL, UNORDERED));
    CHECK_OK(invar_queue_wait(queue));
    grid expected = grid_random(type, a.length, 1);
    for (int64_t at = 0; at < a.length; at++) {
        expected.at[at] = (invar_scalar){NAN, NAN};
    }
    for (int64_t at = 0; at < a.elements.nnz; at++) {
        entry *e = &a.elements.entries[at];
        e->value = has_left ? times(type, e->value, left.at[e->row]) : e->value;
        e->value = has_right ? times(type, e->value, right.at[e->column]) : e->value;
        expected.at[at] = e->value;
    }
    check_dense((dense){a.arrays[2], type, INVAR_COLUMN_MAJOR, a.length}, expected);
    buffer_free(factors[0]);
    buffer_free(factors[1]);
    free(left.at);
    free(right.at);
    free(expected.at);
}

static void check_assembled(invar_queue *queue, formatted a, const invar_sparse_matrix *c) {
    model sorted = in_order(reference_operator(a, INVAR_VIEW_GENERAL, INVAR_NO_TRANSPOSE), true);
    model expected = model_new(sorted.rows, sorted.cols);
    for (const entry *e = sorted.entries; e < sorted.entries + sorted.nnz; e++) {
        if (e == sorted.entries || e[-1].row != e->row || e[-1].column != e->column) {
            model_add(&expected, e->row, e->column, ZERO);
        }
        invar_scalar *sum = &expected.entries[expected.nnz - 1].value;
        *sum = plus(a.how.type, *sum, e->value);
    }
    CHECK_OK(invar_queue_wait(queue));
    check_holds(c, expected, true);
    model_free(sorted);
    model_free(expected);
}

int main(void) {
    test_begin();
    for (int number = 0; number < (test.emulated ? 16 : 160); number++) {
        random_seed((uint64_t)number);
        invar_queue *queue = random_queue();
        formatted a = random_matrix(number, random_bits() % 2, false);
        test_context("case %d, format %d, block %d", number, a.form.format, (int)a.form.block);
        check_diagonal(queue, a);
        invar_sparse_matrix *c;
        CHECK_OK(invar_sparse_matrix_create(&c));
        CHECK_OK(invar_sparse_assemble(queue, a.handle, c, NULL, UNORDERED));
        check_assembled(queue, a, c);
        check_scaling(queue, a);
        CHECK_OK(invar_sparse_assemble_values(queue, a.handle, c, UNORDERED));
        check_assembled(queue, a, c);
        CHECK_OK(invar_sparse_matrix_destroy(c));
        formatted_free(a);
    }
    return test_end();
}
