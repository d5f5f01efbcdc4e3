/* The sort and pattern properties, and ordering COO. */
#include "model.h"

static void check_properties(sparse_matrix_t a, sparse_sort_property_t sort, sparse_pattern_property_t pattern) {
    sparse_sort_property_t found_sort;
    sparse_pattern_property_t found_pattern;
    SUCCEEDS(mkl_sparse_get_sort_property(a, &found_sort));
    SUCCEEDS(mkl_sparse_get_pattern_property(a, &found_pattern));
    CHECK(found_sort == sort && found_pattern == pattern);
}

static void claims(void) {
    const sparse_matrix_t a = place(zeros(4, 4), random_style(D, CSR, 1)).handle;
    sparse_matrix_t copy;
    check_properties(a, SPARSE_DATA_SORT_UNKNOWN, SPARSE_DATA_PATTERN_UNKNOWN);
    CHECK_STATUS(mkl_sparse_set_sort_property(NULL, SPARSE_DATA_SORTED), NOT_INITIALIZED);
    CHECK_STATUS(mkl_sparse_get_sort_property(a, NULL), INVALID_VALUE);
    CHECK_STATUS(mkl_sparse_set_sort_property(a, (sparse_sort_property_t)-1), INVALID_VALUE);
    CHECK_STATUS(mkl_sparse_set_sort_property(a, SPARSE_COO_DATA_SORTED_LIKE_CSR), INVALID_VALUE);
    CHECK_STATUS(mkl_sparse_set_pattern_property(a, SPARSE_DATA_IS_BLOCK_DIAGONAL), INVALID_VALUE);
    CHECK_STATUS(mkl_sparse_order_coo(a, SPARSE_COO_DATA_SORTED_LIKE_CSR), NOT_SUPPORTED);

    /* A number from another header is kept as it is. */
    SUCCEEDS(mkl_sparse_set_pattern_property(a, (sparse_pattern_property_t)130));
    check_properties(a, SPARSE_DATA_SORT_UNKNOWN, (sparse_pattern_property_t)130);

    SUCCEEDS(mkl_sparse_set_pattern_property(a, SPARSE_DATA_IS_STRUCTURALLY_SYMMETRIC));
    SUCCEEDS(mkl_sparse_order(a));
    SUCCEEDS(mkl_sparse_optimize(a));
    CHECK_STATUS(mkl_sparse_set_sort_property(a, SPARSE_DATA_UNSORTED), NOT_SUPPORTED);
    CHECK_STATUS(mkl_sparse_set_pattern_property(a, SPARSE_DATA_IS_UPPER_TRIANGULAR), NOT_SUPPORTED);
    SUCCEEDS(mkl_sparse_set_pattern_property(a, SPARSE_DATA_IS_SYMMETRIC));
    SUCCEEDS(mkl_sparse_copy(a, GENERAL, &copy));
    check_properties(kept(copy), SPARSE_DATA_SORTED, SPARSE_DATA_IS_SYMMETRIC);
    SUCCEEDS(mkl_sparse_set_sort_property(copy, SPARSE_DATA_UNSORTED));
    SUCCEEDS(mkl_sparse_set_pattern_property(place(zeros(4, 4), random_style(D, BSR, 2)).handle,
                                             SPARSE_DATA_IS_BLOCK_UPPER_TRIANGULAR));
}

static void ordering(value_type type) {
    enum { ROWS = 9, COLS = 7 };
    const dense m = random_matrix(type, ROWS, COLS, 1, 50);
    const placed a = place(m, random_style(type, COO, 1));
    CHECK_STATUS(mkl_sparse_order_coo(a.handle, SPARSE_DATA_SORTED), INVALID_VALUE);
    CHECK_STATUS(mkl_sparse_set_sort_property(a.handle, SPARSE_DATA_SORTED), INVALID_VALUE);

    SUCCEEDS(mkl_sparse_order_coo(a.handle, SPARSE_COO_DATA_SORTED_LIKE_CSC));
    MKL_INT rows[2 * ROWS * COLS], columns[2 * ROWS * COLS];
    buffer_read(a.starts, rows);
    buffer_read(a.columns, columns);
    for (size_t at = 1; at < a.columns.bytes / sizeof *columns; at++) {
        CHECK(columns[at - 1] < columns[at] || (columns[at - 1] == columns[at] && rows[at - 1] <= rows[at]));
    }
    SUCCEEDS(mkl_sparse_order_coo(a.handle, SPARSE_COO_DATA_PARTIALLY_SORTED_BY_COLS));
    check_properties(a.handle, SPARSE_COO_DATA_SORTED_LIKE_CSC, SPARSE_DATA_PATTERN_UNKNOWN);
    SUCCEEDS(mkl_sparse_order_coo(a.handle, SPARSE_COO_DATA_PARTIALLY_SORTED_BY_ROWS));
    check_properties(a.handle, SPARSE_COO_DATA_PARTIALLY_SORTED_BY_ROWS, SPARSE_DATA_PATTERN_UNKNOWN);
    check_equal(export_as(a.handle, type, COO).matrix, m, true);
}

int main(void) {
    test_begin();
    claims();
    for (int round = 0; round < 40; round++) {
        ordering((value_type)(round % 4));
        release_all();
    }
    return test_end();
}
