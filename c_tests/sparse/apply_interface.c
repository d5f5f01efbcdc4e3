/* What the calls on dense operands, their plans and the set-up calls refuse, and what they promise besides their results. */

#include "cases.h"

#include <pthread.h>

static const double ONE = 1, ZERO = 0;
static const invar_transpose PLAIN = INVAR_NO_TRANSPOSE;
static const invar_matrix_view GENERAL = INVAR_VIEW_GENERAL;
static invar_queue *queue;

/* A GPU reports a fault in the data at the next wait. */
static invar_status waited(invar_status status) {
    return status == INVAR_SUCCESS ? invar_queue_wait(queue) : status;
}

#define REFUSED(call, words) CHECK_ERROR(call, INVAR_ERROR_INVALID_ARGUMENT, words)
#define FAULTY(call, words) CHECK_ERROR(waited(call), INVAR_ERROR_INVALID_DATA, words)

static buffer near_device(const void *contents, size_t bytes) {
    return buffer_new(plain_storage().kinds[0], contents, bytes, 0);
}

static void check_vector(buffer found, const double *expected) {
    double values[8];
    CHECK_OK(invar_queue_wait(queue));
    buffer_read(found, values);
    CHECK(!memcmp(values, expected, found.bytes));
}

static placed small_matrix(int64_t rows, int64_t cols, const double *elements, int base) {
    model m = model_of(rows, cols, elements);
    storage how = plain_storage();
    how.base = base;
    placed a = place(m, how);
    model_free(m);
    return a;
}

static void bad_arguments_are_named(void) {
    placed p = small_matrix(2, 3, (double[]){1, 0, 2, 0, 3, 0}, 0);
    invar_sparse_matrix *a = p.handle, *empty;
    double x[6] = {1, 2, 3}, y[4] = {0};
    CHECK_OK(invar_sparse_matrix_create(&empty));
    REFUSED(invar_sparse_mv(queue, 0, GENERAL, &ONE, a, x, &ZERO, y, UNORDERED), "op");
    REFUSED(invar_sparse_mv(queue, PLAIN, 0, &ONE, a, x, &ZERO, y, UNORDERED), "view");
    REFUSED(invar_sparse_mv(queue, PLAIN, INVAR_VIEW_SYMMETRIC_LOWER, &ONE, a, x, &ZERO, y, UNORDERED), "square");
    REFUSED(invar_sparse_mv(queue, PLAIN, GENERAL, NULL, a, x, &ZERO, y, UNORDERED), "alpha");
    REFUSED(invar_sparse_mv(queue, PLAIN, GENERAL, &ONE, a, x, NULL, y, UNORDERED), "beta");
    REFUSED(invar_sparse_mv(queue, PLAIN, GENERAL, &ONE, a, NULL, &ZERO, y, UNORDERED), "x");
    REFUSED(invar_sparse_mv(queue, PLAIN, GENERAL, &ONE, a, x, &ZERO, NULL, UNORDERED), "y");
    REFUSED(invar_sparse_mv_dot(queue, PLAIN, GENERAL, &ONE, a, x, &ZERO, y, NULL, UNORDERED), "dot");
    CHECK_ERROR(invar_sparse_mv(queue, PLAIN, GENERAL, &ONE, empty, x, &ZERO, y, UNORDERED), INVAR_ERROR_INVALID_STATE, "no data");
    REFUSED(invar_sparse_mm(queue, PLAIN, GENERAL, 0, 2, &ONE, a, x, 3, &ZERO, y, 2, UNORDERED), "layout");
    REFUSED(invar_sparse_mm(queue, PLAIN, GENERAL, INVAR_COLUMN_MAJOR, -1, &ONE, a, x, 3, &ZERO, y, 2, UNORDERED), "n");
    REFUSED(invar_sparse_mm(queue, PLAIN, GENERAL, INVAR_COLUMN_MAJOR, 2, &ONE, a, x, 2, &ZERO, y, 2, UNORDERED), "ldx");
    REFUSED(invar_sparse_mm(queue, PLAIN, GENERAL, INVAR_ROW_MAJOR, 2, &ONE, a, x, 2, &ZERO, y, 1, UNORDERED), "ldy");
    REFUSED(invar_sparse_trsv(queue, PLAIN, GENERAL, &ONE, a, x, y, UNORDERED), "view");
    REFUSED(invar_sparse_trsv(queue, PLAIN, INVAR_VIEW_LOWER, &ONE, a, x, y, UNORDERED), "square");
    REFUSED(invar_sparse_plan(queue, 0, PLAIN, GENERAL, a, 0, 0, INVAR_PLAN_NO_LIMIT, UNORDERED), "routine");
    REFUSED(invar_sparse_plan(queue, INVAR_SPARSE_ROUTINE_MV, PLAIN, GENERAL, a, 0, 0, -2, UNORDERED), "memory_limit");
    REFUSED(invar_sparse_get_diagonal(queue, a, NULL, UNORDERED), "diagonal");
    REFUSED(invar_sparse_get_diagonal(queue, a, p.csr.values, UNORDERED), "overlaps A.values");
    REFUSED(invar_sparse_scale(queue, p.csr.values, a, NULL, UNORDERED), "left");
    CHECK_ERROR(invar_sparse_assemble_values(queue, a, a, UNORDERED), INVAR_ERROR_INVALID_STATE, "invar_sparse_assemble");
    CHECK_OK(invar_sparse_set_values(a, NULL));
    REFUSED(invar_sparse_mv(queue, PLAIN, GENERAL, &ONE, a, x, &ZERO, y, UNORDERED), "A.values");
    CHECK(y[0] == 0 && y[1] == 0);

    invar_bsr bsr = {1 << 20, 1, 0, 0, INVAR_ROW_MAJOR, 0, INVAR_INDEX_32, INVAR_F64, NULL, NULL, NULL};
    REFUSED(invar_sparse_set_bsr(empty, &bsr), "block_size");
    bsr.block_size = 1 << 11;
    REFUSED(invar_sparse_set_bsr(empty, &bsr), "block_size");
    bsr.block_size = 2;
    CHECK_OK(invar_sparse_set_bsr(empty, &bsr));
    invar_sparse_info info = {.struct_size = sizeof info};
    CHECK_OK(invar_sparse_get_info(empty, &info));
    CHECK(info.format == INVAR_FORMAT_BSR && info.rows == 1 << 21 && info.cols == 2 && info.block_size == 2);
    CHECK_ERROR(invar_sparse_multiply(queue, empty, empty, a, NULL, NULL, UNORDERED), INVAR_ERROR_UNSUPPORTED, "invar_sparse_assemble");
    REFUSED(invar_sparse_set_csc(empty, &(invar_csc){1ll << 31, 1, 0, 0, 4, 4, INVAR_F64, NULL, NULL, NULL}), "rows");
    CHECK_OK(invar_sparse_matrix_destroy(empty));
    placed_free(p);
}

/* Every call refuses the matrix, each time, and writes nothing. */
static void check_faulty(invar_sparse_matrix *a, const char *words) {
    static const double OLD[] = {5, 6, 7};
    buffer x = near_device(OLD, sizeof OLD), y = near_device(OLD, sizeof OLD);
    invar_sparse_matrix *c;
    CHECK_OK(invar_sparse_matrix_create(&c));
    for (int again = 0; again < 2; again++) {
        FAULTY(invar_sparse_mv(queue, PLAIN, GENERAL, &ONE, a, x.data, &ZERO, y.data, UNORDERED), words);
        FAULTY(invar_sparse_mv_dot(queue, INVAR_TRANSPOSE, GENERAL, &ONE, a, x.data, &ZERO, y.data, x.data, UNORDERED), words);
        FAULTY(invar_sparse_trsv(queue, PLAIN, INVAR_VIEW_LOWER, &ONE, a, x.data, y.data, UNORDERED), words);
    }
    FAULTY(invar_sparse_plan(queue, INVAR_SPARSE_ROUTINE_MV, PLAIN, GENERAL, a, 0, 0, INVAR_PLAN_NO_LIMIT, UNORDERED), words);
    FAULTY(invar_sparse_get_diagonal(queue, a, y.data, UNORDERED), words);
    FAULTY(invar_sparse_scale(queue, x.data, a, NULL, UNORDERED), words);
    FAULTY(invar_sparse_assemble(queue, a, c, NULL, UNORDERED), words);
    check_vector(x, OLD);
    check_vector(y, OLD);
    CHECK_OK(invar_sparse_matrix_destroy(c));
    buffer_free(x);
    buffer_free(y);
}

static void bad_indices_are_found(void) {
    static const struct {
        invar_sparse_format format;
        int32_t starts[4], indices[4];
        const char *words;
    } CASES[] = {
        {INVAR_FORMAT_CSR, {0, 1, 2, 4}, {0, 1, 2, 3}, "A.columns[3] is out of range"},
        {INVAR_FORMAT_CSR, {0, 1 << 30, 2, 4}, {0, 1, 2, 2}, "A.row_offsets decreases after element 1"},
        {INVAR_FORMAT_CSC, {0, 1, 2, 4}, {0, -1, 2, 2}, "A.row_indices[1] is out of range"},
        {INVAR_FORMAT_CSC, {0, 1, 2, 5}, {0, 1, 2, 2}, "A.column_offsets ends past"},
        {INVAR_FORMAT_COO, {0, 1, 3, 2}, {0, 1, 2, 2}, "A.row_indices[2] is out of range"},
        {INVAR_FORMAT_COO, {0, 7, 2, 2}, {0, 1, 2, -9}, "A.columns[3] is out of range"},
    };
    for (int nth = 0; nth < COUNT(CASES); nth++) {
        test_context("%s", CASES[nth].words);
        buffer starts = near_device(CASES[nth].starts, 16), indices = near_device(CASES[nth].indices, 16);
        buffer values = near_device((double[]){1, 2, 3, 4}, 32);
        invar_sparse_matrix *a;
        CHECK_OK(invar_sparse_matrix_create(&a));
        invar_csr csr = {3, 3, 4, 0, 4, 4, INVAR_F64, starts.data, indices.data, values.data};
        invar_csc csc = {3, 3, 4, 0, 4, 4, INVAR_F64, starts.data, indices.data, values.data};
        invar_coo coo = {3, 3, 4, 0, 4, INVAR_F64, starts.data, indices.data, values.data};
        CHECK_OK(CASES[nth].format == INVAR_FORMAT_CSR   ? invar_sparse_set_csr(a, &csr)
                 : CASES[nth].format == INVAR_FORMAT_CSC ? invar_sparse_set_csc(a, &csc)
                                                         : invar_sparse_set_coo(a, &coo));
        check_faulty(a, CASES[nth].words);
        check_vector(values, (double[]){1, 2, 3, 4});
        CHECK_OK(invar_sparse_matrix_destroy(a));
        buffer_free(starts);
        buffer_free(indices);
        buffer_free(values);
    }
}

static void bad_pivots_are_named(int base, bool planned) {
    static const double OLD[] = {2, 4, 8};
    test_context("base %d, planned %d", base, planned);
    placed absent = small_matrix(3, 3, (double[]){2, 0, 0, 1, 0, 0, 0, 1, 0}, base);
    placed whole = small_matrix(3, 3, (double[]){2, 0, 0, 1, 3, 0, 0, 1, 7}, base);
    buffer y = near_device(OLD, sizeof OLD);
    const invar_matrix_view lower = INVAR_VIEW_LOWER;
    for (int nth = 0; planned && nth < 2; nth++) {
        invar_sparse_matrix *a = nth ? absent.handle : whole.handle;
        CHECK_OK(invar_sparse_plan(queue, INVAR_SPARSE_ROUTINE_TRSV, PLAIN, lower, a, 0, 0, INVAR_PLAN_NO_LIMIT, UNORDERED));
    }
    const char *second_row = base ? "pivot in row 2" : "pivot in row 1", *third_row = base ? "pivot in row 3" : "pivot in row 2";
    FAULTY(invar_sparse_trsv(queue, PLAIN, lower, &ONE, absent.handle, y.data, y.data, UNORDERED), second_row);
    FAULTY(invar_sparse_trsv(queue, INVAR_TRANSPOSE, lower, &ZERO, absent.handle, y.data, y.data, UNORDERED), second_row);
    buffer_write(whole.arrays[2], (double[]){2, 1, 3, 1, -0.0});
    CHECK_OK(invar_sparse_values_changed(whole.handle));
    FAULTY(invar_sparse_trsv(queue, PLAIN, lower, &ONE, whole.handle, y.data, y.data, UNORDERED), third_row);
    check_vector(y, OLD);

    /* The inverse of this pivot would overflow. */
    buffer_write(whole.arrays[2], (double[]){2, 1, 3, 8 - 0x1p-50, 0x1p-1030});
    CHECK_OK(invar_sparse_values_changed(whole.handle));
    CHECK_OK(invar_sparse_trsv(queue, PLAIN, lower, &ONE, whole.handle, y.data, y.data, UNORDERED));
    check_vector(y, (double[]){1, 1, 0x1p980});
    buffer_write(y, OLD);
    CHECK_OK(invar_sparse_trsv(queue, PLAIN, INVAR_VIEW_UNIT_LOWER, &ONE, absent.handle, y.data, y.data, UNORDERED));
    check_vector(y, (double[]){2, 2, 6});
    buffer_free(y);
    placed_free(absent);
    placed_free(whole);
}

/* A GPU's solve marks unknowns that it has yet to find with this NaN. */
static void no_value_makes_a_solve_hang(void) {
    placed a = small_matrix(3, 3, (double[]){1, 0, 0, 1, 1, 0, 0, 1, 1}, 0);
    double values[3] = {0, 1, 1};
    memset(values, 0xff, sizeof values[0]);
    buffer y = near_device(values, sizeof values);
    CHECK_OK(waited(invar_sparse_trsv(queue, PLAIN, INVAR_VIEW_UNIT_LOWER, &ONE, a.handle, y.data, y.data, UNORDERED)));
    buffer_read(y, values);
    CHECK(isnan(values[0]) && isnan(values[1]) && isnan(values[2]));
    buffer_free(y);
    placed_free(a);
}

/* One call's dot product is the next one's alpha, with no wait between them, and the handle goes while both are pending. */
static void scalars_follow_the_queue(void) {
    placed a = small_matrix(2, 2, (double[]){1, 2, 0, 3}, 0);
    buffer x = near_device((double[]){1, 2}, 16), y = near_device(NULL, 16), dot = near_device(&ZERO, 8);
    CHECK_OK(invar_sparse_plan(queue, INVAR_SPARSE_ROUTINE_MV, PLAIN, GENERAL, a.handle, 0, 0, INVAR_PLAN_NO_LIMIT, UNORDERED));
    CHECK_OK(invar_sparse_mv_dot(queue, PLAIN, GENERAL, &ONE, a.handle, x.data, &ZERO, y.data, dot.data, UNORDERED));
    CHECK_OK(invar_sparse_mv(queue, INVAR_TRANSPOSE, GENERAL, dot.data, a.handle, x.data, dot.data, y.data, UNORDERED));
    CHECK_OK(invar_sparse_matrix_destroy(a.handle));
    a.handle = NULL;
    check_vector(y, (double[]){17 * (1 + 5), 17 * (8 + 6)});
    buffer_free(x);
    buffer_free(y);
    buffer_free(dot);
    placed_free(a);
}

static int64_t bytes_after_plan(invar_sparse_matrix *a, invar_transpose op, int64_t limit) {
    CHECK_OK(waited(invar_sparse_plan(queue, INVAR_SPARSE_ROUTINE_MV, op, GENERAL, a, 0, 0, limit, UNORDERED)));
    return plan_bytes(a);
}

/* A GPU's copy of a heap matrix goes with the last plan whose limit covers it. */
static void a_lower_limit_frees_memory(void) {
    int32_t offsets[] = {0, 1, 3}, columns[] = {1, 0, 1};
    double values[] = {1, 2, 4};
    invar_sparse_matrix *a;
    CHECK_OK(invar_sparse_matrix_create(&a));
    invar_csr csr = {2, 2, 3, 0, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F64, offsets, columns, values};
    CHECK_OK(invar_sparse_set_csr(a, &csr));
    const int64_t one_plan = bytes_after_plan(a, PLAIN, INVAR_PLAN_NO_LIMIT);
    CHECK(bytes_after_plan(a, INVAR_TRANSPOSE, INVAR_PLAN_NO_LIMIT) > one_plan);
    CHECK(bytes_after_plan(a, INVAR_TRANSPOSE, 0) == one_plan);
    CHECK(bytes_after_plan(a, PLAIN, 0) == 0);
    buffer x = near_device((double[]){1, 10}, 16), y = near_device(NULL, 16);
    CHECK_OK(invar_sparse_mv(queue, PLAIN, GENERAL, &ONE, a, x.data, &ZERO, y.data, UNORDERED));
    check_vector(y, (double[]){10, 42});
    buffer_free(x);
    buffer_free(y);
    CHECK_OK(invar_sparse_matrix_destroy(a));
}

/* A plan of a heap matrix reads none of its arrays until it is told of a change. Calls that write the values tell it. */
static void plans_follow_the_values(void) {
    int32_t rows[] = {1, 0, 1}, columns[] = {0, 1, 0};
    double values[] = {1, 2, 4};
    invar_sparse_matrix *a, *c;
    CHECK_OK(invar_sparse_matrix_create(&a));
    CHECK_OK(invar_sparse_matrix_create(&c));
    invar_coo coo = {2, 2, 3, 0, INVAR_INDEX_32, INVAR_F64, rows, columns, values};
    CHECK_OK(invar_sparse_set_coo(a, &coo));
    CHECK_ERROR(invar_sparse_assemble_values(queue, a, c, UNORDERED), INVAR_ERROR_INVALID_STATE, "invar_sparse_assemble is expected");
    CHECK_OK(invar_sparse_assemble(queue, a, c, NULL, UNORDERED));
    buffer x = near_device((double[]){1, 10}, 16), y = near_device(NULL, 16);
    for (int nth = 0; nth < 2; nth++) {
        CHECK_OK(invar_sparse_plan(queue, INVAR_SPARSE_ROUTINE_MV, PLAIN, GENERAL, nth ? c : a, 0, 0, INVAR_PLAN_NO_LIMIT, UNORDERED));
    }
    CHECK_OK(invar_queue_wait(queue));
    values[1] = 3;
    CHECK_OK(invar_sparse_mv(queue, PLAIN, GENERAL, &ONE, a, x.data, &ZERO, y.data, UNORDERED));
    check_vector(y, (double[]){20, 5});
    CHECK_OK(invar_sparse_scale(queue, x.data, a, NULL, UNORDERED));
    CHECK_OK(invar_sparse_assemble_values(queue, a, c, UNORDERED));
    for (int nth = 0; nth < 2; nth++) {
        CHECK_OK(invar_sparse_mv(queue, PLAIN, GENERAL, &ONE, nth ? c : a, x.data, &ZERO, y.data, UNORDERED));
        check_vector(y, (double[]){30, 50});
    }
    columns[0] = 1;
    CHECK_OK(invar_sparse_set_coo(a, &coo));
    CHECK_OK(invar_sparse_mv(queue, PLAIN, GENERAL, &ONE, a, x.data, &ZERO, y.data, UNORDERED));
    check_vector(y, (double[]){30, 140});
    CHECK_ERROR(invar_sparse_assemble_values(queue, a, c, UNORDERED), INVAR_ERROR_INVALID_STATE, "pattern has changed");
    CHECK_OK(invar_sparse_matrix_destroy(a));
    CHECK_OK(invar_sparse_matrix_destroy(c));
    buffer_free(x);
    buffer_free(y);
}

static void *use_from_own_queue(void *matrix) {
    const formatted *a = matrix;
    invar_queue *own;
    CHECK_OK(invar_queue_create(test.device, 0, &own));
    model m = reference_operator(*a, GENERAL, INVAR_TRANSPOSE);
    grid x = grid_random(INVAR_F64, m.cols, 1), y = grid_random(INVAR_F64, m.rows, 1);
    dense from = dense_new(INVAR_F64, x, INVAR_COLUMN_MAJOR, 0, a->how.kinds[0]);
    dense to = dense_new(INVAR_F64, y, INVAR_COLUMN_MAJOR, 0, a->how.kinds[0]);
    for (int call = 0; call < 4; call++) {
        CHECK_OK(invar_sparse_mv(own, INVAR_TRANSPOSE, GENERAL, &ONE, a->handle, from.memory.data, &ONE, to.memory.data, UNORDERED));
        reference_multiply(INVAR_F64, m, (invar_scalar){1, 0}, x, (invar_scalar){1, 0}, y);
    }
    CHECK_OK(invar_queue_wait(own));
    check_dense(to, y);
    CHECK_OK(invar_queue_destroy(own));
    buffer_free(from.memory);
    buffer_free(to.memory);
    free(x.at);
    free(y.at);
    model_free(m);
    return NULL;
}

/* The first threads race to analyse the pattern, and the later ones to refresh a plan. */
static void threads_share_a_handle(void) {
    model pattern = random_pattern(BANDED, test.emulated ? 200 : 20000, 5000, false);
    formatted a = formatted_new(pattern, (arrangement){INVAR_FORMAT_CSR, 1, INVAR_ROW_MAJOR}, plain_storage());
    for (int round = 0; round < 2; round++) {
        pthread_t threads[3];
        for (int nth = 0; nth < COUNT(threads); nth++) {
            CHECK(pthread_create(&threads[nth], NULL, use_from_own_queue, &a) == 0);
        }
        for (int nth = 0; nth < COUNT(threads); nth++) {
            CHECK(pthread_join(threads[nth], NULL) == 0);
        }
        CHECK_OK(invar_sparse_plan(queue, INVAR_SPARSE_ROUTINE_MV, INVAR_TRANSPOSE, GENERAL, a.handle, 0, 0, INVAR_PLAN_NO_LIMIT, UNORDERED));
        CHECK_OK(waited(invar_sparse_values_changed(a.handle)));
    }
    formatted_free(a);
    model_free(pattern);
}

int main(void) {
    test_begin();
    queue = test.queues[0];
    bad_arguments_are_named();
    bad_indices_are_found();
    bad_pivots_are_named(0, false);
    bad_pivots_are_named(1, true);
    no_value_makes_a_solve_hang();
    scalars_follow_the_queue();
    a_lower_limit_frees_memory();
    plans_follow_the_values();
    threads_share_a_handle();
    return test_end();
}
