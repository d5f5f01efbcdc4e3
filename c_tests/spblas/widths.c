/* Arrays of 64-bit integers that reach the plain names, as when Intel's headers are used with MKL_ILP64.
 *
 * With no evidence of the width they are refused by name. MKL_INTERFACE_LAYER=LP64 is evidence, and 32-bit arrays that
 * look like them are then computed with.
 */
#include "model.h"

static const sparse_operation_t N = SPARSE_OPERATION_NON_TRANSPOSE;
static double values[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20};
static const double ONES[8] = {1, 1, 1, 1, 1, 1, 1, 1};

static void check_refusal(sparse_status_t status) {
    CHECK_STATUS(status, INVALID_VALUE);
    CHECK(strstr(invar_last_error(), "64-bit"));
}

static void check_refused(sparse_status_t created, const sparse_matrix_t *handle) {
    if (created != SPARSE_STATUS_SUCCESS) return check_refusal(created);
    const sparse_matrix_t a = kept(*handle);
    double y[64] = {0};
    sparse_matrix_t c;
    check_refusal(mkl_sparse_d_mv(N, 1, a, GENERAL, ONES, 0, y));
    check_refusal(mkl_sparse_convert_csr(a, N, &c));
    check_refusal(mkl_sparse_copy(a, GENERAL, &c));
    check_refusal(mkl_sparse_d_sp2md(N, GENERAL, a, SPARSE_OPERATION_TRANSPOSE, GENERAL, a, 1, 0, y, 101, 8));
    check_refusal(mkl_sparse_d_set_value(a, 1, 1, 0));
    for (int i = 0; i < COUNT(y); i++) CHECK(y[i] == 0);
}

static int *widened(const int *indices, int len, int base, int kind) {
    int64_t wide[8];
    for (int i = 0; i < len; i++) wide[i] = indices[i] + base;
    return kept_buffer(kind, wide, (size_t)len * sizeof *wide).data;
}

static void wide_arrays(int rows, int base, int kind) {
    const int offsets[] = {0, 2, 3, 4, 5}, coo_rows[] = {0, 0, 1, 2, 3}, len = offsets[rows];
    int *starts = widened(offsets, rows + 1, base, kind), *columns = widened((int[]){1, 3, 0, 2, 1}, len, base, kind);
    int *const ends[] = {starts + 2, widened(offsets + 1, rows, base, kind)};
    sparse_matrix_t a;
    for (int i = 0; i < COUNT(ends); i++) {
        check_refused(mkl_sparse_d_create_csr(&a, base, rows, 4, starts, ends[i], columns, values), &a);
        check_refused(mkl_sparse_d_create_csc(&a, base, 4, rows, starts, ends[i], columns, values), &a);
        check_refused(mkl_sparse_d_create_bsr(&a, base, 101, rows, 4, 2, starts, ends[i], columns, values), &a);
    }
    int *row_indices = widened(coo_rows, len, base, kind);
    check_refused(mkl_sparse_d_create_coo(&a, base, rows, 4, len, row_indices, columns, values), &a);
    release_all();
}

static void check_gives(sparse_matrix_t a, double first, double second) {
    double y[4] = {0};
    SUCCEEDS(mkl_sparse_d_mv(N, 1, kept(a), GENERAL, ONES, 0, y));
    CHECK(y[0] == first && y[1] == second);
}

/* Each has odd elements that are all 0 in some array, and something else that shows the width. */
static void narrow_arrays_that_tell(void) {
    _Alignas(8) int zeroes[] = {0, 0, 0, 0}, odd_zeroes[] = {1, 0, 1, 0, 0}, counting[] = {0, 1, 2, 3};
    _Alignas(8) int offsets[] = {0, 2}, ends[] = {2, 0}, unfilled[] = {0, 0};
    sparse_matrix_t a;
    SUCCEEDS(mkl_sparse_d_create_coo(&a, 0, 2, 4, 4, odd_zeroes, counting, values));
    check_gives(a, 6, 4);
    SUCCEEDS(mkl_sparse_d_create_coo(&a, 0, 2, 2, 3, odd_zeroes + 1, zeroes, values));
    check_gives(a, 4, 2);
    SUCCEEDS(mkl_sparse_d_create_coo(&a, 0, 1, 1, 4, zeroes, zeroes, values));
    check_gives(a, 10, 0);
    SUCCEEDS(mkl_sparse_d_create_csr(&a, 0, 1, 2, offsets, offsets + 1, odd_zeroes, values));
    check_gives(a, 3, 0);
    SUCCEEDS(mkl_sparse_d_create_csr(&a, 0, 2, 2, zeroes, ends, counting, values));
    check_gives(a, 3, 0);
    /* Arrays may be filled after the handle is made. */
    SUCCEEDS(mkl_sparse_d_create_coo(&a, 0, 2, 2, 2, unfilled, unfilled, values));
    unfilled[1] = 1;
    check_gives(a, 1, 2);
}

static void narrow_arrays_that_do_not(void) {
    _Alignas(8) int odd_zeroes[] = {1, 0, 1, 0}, starts[] = {0, 0}, ends[] = {2, 0};
    sparse_matrix_t a;
    SUCCEEDS(mkl_sparse_d_create_coo(&a, 0, 2, 2, 4, odd_zeroes, odd_zeroes, values));
    check_gives(a, 6, 4);
    SUCCEEDS(mkl_sparse_d_create_csr(&a, 0, 2, 2, starts, ends, odd_zeroes, values));
    check_gives(a, 3, 0);
}

int main(void) {
    test_begin();
    narrow_arrays_that_tell();
    if (getenv("MKL_INTERFACE_LAYER")) {
        narrow_arrays_that_do_not();
    } else {
        for (int way = 0; way < 8 * test.kind_count; way++) {
            test_context("%d rows, base %d, kind %d", 1 + way % 4, way / 4 % 2, way / 8);
            wide_arrays(1 + way % 4, way / 4 % 2, way / 8);
        }
    }
    release_all();
    return test_end();
}
