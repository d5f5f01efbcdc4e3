/* The sparse BLAS as its clients drive it, what a handle sees of its arrays, and bad input. */
#include "model.h"

#include <math.h>
#include <pthread.h>

static const sparse_operation_t N = SPARSE_OPERATION_NON_TRANSPOSE, TRANSPOSE = SPARSE_OPERATION_TRANSPOSE;
static const sparse_index_base_t ZERO = SPARSE_INDEX_BASE_ZERO;
static const struct matrix_descr LOWER = {SPARSE_MATRIX_TYPE_TRIANGULAR, SPARSE_FILL_MODE_LOWER, SPARSE_DIAG_NON_UNIT};

#define REFUSED(call, expected, words) (CHECK_STATUS(call, expected), CHECK(strstr(invar_last_error(), words)))

static style plain(int kind) {
    return (style){.type = D, .format = CSR, .block = 1, .kind = kind};
}

static sparse_matrix_t csr(int rows, int cols, MKL_INT *offsets, MKL_INT *columns, double *values) {
    sparse_matrix_t made;
    SUCCEEDS(mkl_sparse_d_create_csr(&made, ZERO, rows, cols, offsets, offsets + 1, columns, values));
    return kept(made);
}

static invar_memory_kind kind_of(const void *pointer) {
    invar_memory_kind kind;
    const invar_device *device;
    CHECK_OK(invar_pointer_kind(pointer, &kind, &device));
    return kind;
}

/* Kokkos Kernels counts on handles with no values, destroys them, and finalizes on new ones. */
static void kokkos_kernels(int kind) {
    const dense a = random_matrix(D, 20, 15, 1, 20), b = random_matrix(D, 15, 25, 1, 20);
    const placed left = place(a, plain(kind)), right = place(b, plain(kind));
    sparse_matrix_t patterns[2], c;
    for (int i = 0; i < 2; i++) {
        MKL_INT *offsets = (i ? right : left).starts.data;
        SUCCEEDS(mkl_sparse_d_create_csr(&patterns[i], ZERO, i ? 15 : 20, i ? 25 : 15, offsets, offsets + 1,
                                         (i ? right : left).columns.data, NULL));
    }
    SUCCEEDS(mkl_sparse_sp2m(N, GENERAL, patterns[0], N, GENERAL, patterns[1], SPARSE_STAGE_NNZ_COUNT, &c));
    const exported counted = export_as(kept(c), D, CSR);
    CHECK(!counted.columns && !counted.values);
    CHECK_STATUS(mkl_sparse_sp2m(N, GENERAL, patterns[0], N, GENERAL, patterns[1], SPARSE_STAGE_FINALIZE_MULT, &c),
                 NOT_INITIALIZED);
    for (int i = 0; i < 2; i++) SUCCEEDS(mkl_sparse_destroy(patterns[i]));
    for (int again = 0; again < 3; again++) {
        SUCCEEDS(mkl_sparse_sp2m(N, GENERAL, left.handle, N, GENERAL, right.handle, SPARSE_STAGE_FINALIZE_MULT, &c));
        SUCCEEDS(mkl_sparse_order(c));
        const exported e = check_result(c, D, CSR, times(a, b));
        CHECK(e.starts == counted.starts && e.len == counted.len);
        /* The host can read the result unless the caller works in device memory. */
        CHECK(kind_of(e.values) == (kind == INVAR_MEMORY_DEVICE ? INVAR_MEMORY_DEVICE : INVAR_MEMORY_HEAP));
    }
    for (int sum = 0; sum < 2; sum++) {
        SUCCEEDS(sum ? mkl_sparse_d_add(N, left.handle, 1, left.handle, &c)
                     : mkl_sparse_spmm(N, left.handle, right.handle, &c));
        const exported e = check_result(kept(c), D, CSR, sum ? combined(1, a, 1, a) : times(a, b));
        CHECK(kind_of(e.values) == (kind == INVAR_MEMORY_DEVICE ? INVAR_MEMORY_DEVICE : INVAR_MEMORY_HEAP));
    }
}

static void check_mv(sparse_matrix_t handle, dense m) {
    const dense x = random_matrix(D, m.cols, 1, 1, 100);
    const operand in = place_dense(x, D, SPARSE_LAYOUT_COLUMN_MAJOR, -1);
    const operand out = place_dense(zeros(m.rows, 1), D, SPARSE_LAYOUT_COLUMN_MAJOR, -1);
    SUCCEEDS(mkl_sparse_d_mv(N, 1, handle, GENERAL, in.memory.data, 0, out.memory.data));
    check_equal(read_dense(out), times(m, x), false);
}

static void optimize_for_mv(sparse_matrix_t handle) {
    SUCCEEDS(mkl_sparse_set_mv_hint(handle, N, GENERAL, 1000));
    SUCCEEDS(mkl_sparse_set_memory_hint(handle, SPARSE_MEMORY_AGGRESSIVE));
    SUCCEEDS(mkl_sparse_optimize(handle));
}

/* PETSc optimizes a product that has no values yet, and multiplies by it after each numeric pass. It may also finalize
 * into a handle that it has made again on arrays of its own. */
static void petsc(int kind) {
    const struct matrix_descr upper = {SPARSE_MATRIX_TYPE_SYMMETRIC, SPARSE_FILL_MODE_UPPER, SPARSE_DIAG_NON_UNIT};
    const dense p = random_matrix(D, 24, 10, 1, 20), pt = operated(p, TRANSPOSE), a = random_matrix(D, 24, 24, 1, 20);
    const sparse_matrix_t prolongation = place(p, plain(kind)).handle;
    sparse_matrix_t fine = place(a, plain(kind)).handle, pta, ptap;
    optimize_for_mv(fine);
    SUCCEEDS(mkl_sparse_sp2m(TRANSPOSE, GENERAL, prolongation, N, GENERAL, fine, SPARSE_STAGE_FULL_MULT_NO_VAL, &pta));
    SUCCEEDS(mkl_sparse_sypr(TRANSPOSE, prolongation, fine, upper, &ptap, SPARSE_STAGE_FULL_MULT_NO_VAL));
    optimize_for_mv(kept(pta));
    optimize_for_mv(kept(ptap));
    style unsorted = plain(kind);
    unsorted.unsorted = true;
    sparse_matrix_t remade = place(times(pt, a), unsorted).handle;
    for (int scale = 1; scale <= 3; scale++) {
        const dense scaled = combined(scale, a, 0, a);
        fine = place(scaled, plain(kind)).handle;
        SUCCEEDS(mkl_sparse_sp2m(TRANSPOSE, GENERAL, prolongation, N, GENERAL, fine, SPARSE_STAGE_FINALIZE_MULT, &pta));
        check_mv(pta, times(pt, scaled));
        SUCCEEDS(
            mkl_sparse_sp2m(TRANSPOSE, GENERAL, prolongation, N, GENERAL, fine, SPARSE_STAGE_FINALIZE_MULT, &remade));
        check_mv(remade, times(pt, scaled));
        SUCCEEDS(mkl_sparse_sypr(TRANSPOSE, prolongation, fine, upper, &ptap, SPARSE_STAGE_FINALIZE_MULT));
        check_mv(ptap, blocked(times(times(pt, described(scaled, upper, 1)), p), 1, true));
    }
    remade = place(zeros(10, 24), plain(kind)).handle;
    REFUSED(mkl_sparse_sp2m(TRANSPOSE, GENERAL, prolongation, N, GENERAL, fine, SPARSE_STAGE_FINALIZE_MULT, &remade),
            INVALID_VALUE, "pattern");
}

static void aliasing(void) {
    MKL_INT offsets[] = {0, 1, 3}, columns[] = {0, 1, 0};
    double values[] = {2, 4, 1}, x[] = {2, 9}, y[2];
    const sparse_matrix_t a = csr(2, 2, offsets, columns, values);
    const exported e = export_as(a, D, CSR);
    CHECK(e.starts == offsets && e.columns == columns && e.values == values);
#define MV_GIVES(first, second) \
    (SUCCEEDS(mkl_sparse_d_mv(N, 1, a, GENERAL, x, 0, y)), CHECK(y[0] == first && y[1] == second))
#define TRSV_GIVES(first, second) \
    (SUCCEEDS(mkl_sparse_d_trsv(N, 1, a, LOWER, x, y)), CHECK(y[0] == first && y[1] == second))
    MV_GIVES(4, 38);
    values[0] = 3;
    MV_GIVES(6, 38);
    SUCCEEDS(mkl_sparse_set_sv_hint(a, N, LOWER, 1000));
    optimize_for_mv(a);
    SUCCEEDS(mkl_sparse_d_set_value(a, 0, 0, 2));
    MV_GIVES(4, 38);
    TRSV_GIVES(1, 2);
    SUCCEEDS(mkl_sparse_order(a));
    CHECK(columns[1] == 0 && values[1] == 1);
    SUCCEEDS(mkl_sparse_d_update_values(a, 0, NULL, NULL, memcpy(values, (double[]){1, 0.5, 2}, sizeof values)));
    MV_GIVES(2, 19);
    TRSV_GIVES(2, 4);
    /* A plan holds the values until the next optimize. With no memory for one, edits are seen. */
    values[0] = 5;
    MV_GIVES(2, 19);
    SUCCEEDS(mkl_sparse_optimize(a));
    MV_GIVES(10, 19);
    SUCCEEDS(mkl_sparse_set_memory_hint(a, SPARSE_MEMORY_NONE));
    SUCCEEDS(mkl_sparse_optimize(a));
    values[0] = 0;
    MV_GIVES(0, 19);
    TRSV_GIVES(INFINITY, -INFINITY);
    /* This pivot has no reciprocal. */
    values[0] = x[0] = 0x1p-1070;
    SUCCEEDS(mkl_sparse_set_memory_hint(a, SPARSE_MEMORY_AGGRESSIVE));
    SUCCEEDS(mkl_sparse_optimize(a));
    TRSV_GIVES(1, 4.25);
}

/* An infinity in x reaches only the rows that have its column. */
static void infinities(void) {
    enum { SIDE = 90 };
    dense m = random_matrix(D, SIDE, SIDE, 1, 8);
    const sparse_matrix_t a = place(m, plain(INVAR_MEMORY_HEAP)).handle;
    double x[SIDE] = {INFINITY}, y[SIDE];
    optimize_for_mv(a);
    SUCCEEDS(mkl_sparse_d_mv(N, 1, a, GENERAL, x, 0, y));
    for (int i = 0; i < SIDE; i++) CHECK(!isfinite(y[i]) == m.stored[AT(m, i, 0)]);
}

static void bad_arguments(void) {
    MKL_INT offsets[] = {0, 1, 2}, columns[] = {0, 1}, size, *array;
    double values[] = {1, 2}, x[4] = {0}, y[4] = {7, 7, 7, 7}, *exported_values;
    sparse_index_base_t base;
    sparse_matrix_t a = csr(2, 2, offsets, columns, values), wide = csr(2, 3, offsets, columns, values), c = a, other,
                    none = NULL;
    CHECK_STATUS(mkl_sparse_destroy(NULL), NOT_INITIALIZED);
    REFUSED(mkl_sparse_optimize((sparse_matrix_t)x), NOT_INITIALIZED, "not a handle");
    CHECK_STATUS(mkl_sparse_d_create_csr(NULL, ZERO, 2, 2, offsets, offsets + 1, columns, values), NOT_INITIALIZED);
    CHECK_STATUS(mkl_sparse_d_create_csr(&c, ZERO, 2, 2, NULL, NULL, columns, values), NOT_INITIALIZED);
    REFUSED(mkl_sparse_d_create_csr(&c, 2, 2, 2, offsets, offsets + 1, columns, values), INVALID_VALUE,
            "indexing is 2");
    REFUSED(mkl_sparse_d_create_csr(&c, ZERO, -1, 2, offsets, offsets + 1, columns, values), INVALID_VALUE,
            "rows is -1");
    REFUSED(mkl_sparse_d_create_bsr(&c, ZERO, 101, 2, 2, 0, offsets, offsets + 1, columns, values), INVALID_VALUE,
            "block_size");
    REFUSED(mkl_sparse_d_export_csc(a, &base, &size, &size, &array, &array, &array, &exported_values), INVALID_VALUE,
            "format");
    CHECK_STATUS(mkl_sparse_d_export_csr(a, &base, &size, NULL, &array, &array, &array, &exported_values),
                 NOT_INITIALIZED);
    REFUSED(mkl_sparse_convert_bsr(wide, 2, 101, N, &c), INVALID_VALUE, "does not divide");
    REFUSED(mkl_sparse_d_mv(9, 1, a, GENERAL, x, 0, y), INVALID_VALUE, "operation is 9");
    REFUSED(mkl_sparse_d_mv(N, 1, a, (struct matrix_descr){.type = SPARSE_MATRIX_TYPE_TRIANGULAR}, x, 0, y),
            INVALID_VALUE, "descr.mode");
    REFUSED(mkl_sparse_d_mv(N, 1, a, GENERAL, NULL, 0, y), NOT_INITIALIZED, "x is NULL");
    REFUSED(mkl_sparse_s_mv(N, 1, a, GENERAL, (float *)x, 0, (float *)y), INVALID_VALUE, "value type d");
    REFUSED(mkl_sparse_d_mm(N, 1, a, GENERAL, 101, x, 2, 2, 0, y, 1), INVALID_VALUE, "ldy is 1");
    REFUSED(mkl_sparse_d_mv(N, 1, csr(2, 2, offsets, columns, NULL), GENERAL, x, 0, y), NOT_INITIALIZED, "values");
    REFUSED(mkl_sparse_d_update_values(a, 1, NULL, columns, x), NOT_INITIALIZED, "indx is NULL");
    REFUSED(mkl_sparse_d_update_values(a, 1, columns, NULL, x), NOT_INITIALIZED, "indy is NULL");
    CHECK_STATUS(mkl_sparse_d_trsv(N, 1, a, GENERAL, x, y), NOT_SUPPORTED);
    REFUSED(mkl_sparse_d_trsv(N, 1, wide, LOWER, x, y), INVALID_VALUE, "square");
    REFUSED(mkl_sparse_set_mv_hint(a, N, GENERAL, 0), INVALID_VALUE, "expected_calls");
    REFUSED(mkl_sparse_spmm(N, wide, a, &c), INVALID_VALUE, "op(A) is 2 x 3");
    REFUSED(mkl_sparse_d_add(N, wide, 1, a, &c), INVALID_VALUE, "op(A) is 2 x 3");
    REFUSED(mkl_sparse_sp2m(N, GENERAL, a, N, GENERAL, a, 95, &c), INVALID_VALUE, "request");
    CHECK_STATUS(mkl_sparse_sp2m(N, GENERAL, a, N, GENERAL, a, SPARSE_STAGE_FINALIZE_MULT, &none), NOT_INITIALIZED);
    REFUSED(mkl_sparse_sp2m(N, GENERAL, a, N, GENERAL, a, SPARSE_STAGE_FINALIZE_MULT, &wide), INVALID_VALUE, "shape");
    SUCCEEDS(mkl_sparse_convert_coo(a, N, &other));
    CHECK_STATUS(mkl_sparse_spmm(N, a, kept(other), &c), NOT_SUPPORTED);
    SUCCEEDS(mkl_sparse_convert_bsr(a, 2, 101, N, &other));
    CHECK_STATUS(mkl_sparse_spmm(N, a, kept(other), &c), NOT_SUPPORTED);
    SUCCEEDS(mkl_sparse_s_create_csr(&other, ZERO, 2, 2, offsets, offsets + 1, columns, (float *)values));
    REFUSED(mkl_sparse_spmm(N, a, kept(other), &c), INVALID_VALUE, "value type");

    /* The time for no rows does not grow with the columns. */
    const MKL_INT most = (MKL_INT)(UINT64_MAX >> (65 - 8 * sizeof(MKL_INT)));
    SUCCEEDS(mkl_sparse_d_trsm(N, 1, csr(0, 0, offsets, columns, values), LOWER, 102, x, most, 1, y, 1));

    /* There is no oneMKL in this process. */
    SUCCEEDS(mkl_sparse_set_symgs_hint(a, N, GENERAL, 10));
    REFUSED(mkl_sparse_d_symgs(N, a, GENERAL, 1, x, y), NOT_SUPPORTED, "only oneMKL");

    /* Bad data is found by whichever routine reads it first. */
    MKL_INT *bad[][2] = {{offsets, (MKL_INT[]){0, 2}},
                         {offsets, (MKL_INT[]){-1, 0}},
                         {(MKL_INT[]){0, 2, 1}, columns},
                         {(MKL_INT[]){-1, 0, 1}, columns}};
    for (int i = 0; i < COUNT(bad); i++) {
        other = csr(2, 2, bad[i][0], bad[i][1], values);
        CHECK_STATUS(mkl_sparse_d_mv(TRANSPOSE, 1, other, GENERAL, x, 0, y), INVALID_VALUE);
        CHECK_STATUS(mkl_sparse_d_trsv(N, 1, other, LOWER, x, y), INVALID_VALUE);
        SUCCEEDS(mkl_sparse_set_mv_hint(other, N, GENERAL, 100));
        CHECK_STATUS(mkl_sparse_optimize(other), INVALID_VALUE);
        if (bad[i][0] != offsets) CHECK_STATUS(mkl_sparse_order(other), INVALID_VALUE);
        CHECK_STATUS(mkl_sparse_convert_csc(other, N, &c), INVALID_VALUE);
        CHECK_STATUS(mkl_sparse_spmm(N, other, a, &c), INVALID_VALUE);
        CHECK_STATUS(mkl_sparse_d_add(N, a, 1, other, &c), INVALID_VALUE);
        CHECK_STATUS(mkl_sparse_d_add(TRANSPOSE, other, 1, a, &c), INVALID_VALUE);
    }
    CHECK(c == a && y[0] == 7 && y[1] == 7);
}

#ifdef MKL_ILP64
static const MKL_INT VAST = (MKL_INT)1 << 50;

/* Memory for a sum or product of BSR follows the blocks, and not the columns. Two of these agree in their low bits. */
static void vast_blocks(void) {
    MKL_INT offsets[] = {0, 3}, columns[] = {5, VAST / 2 + 5, VAST - 1}, rows, cols, side, *starts, *ends, *found;
    double values[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, triple[] = {3, 0, 0, 3}, *sums;
    sparse_matrix_t wide, scale, results[2];
    sparse_layout_t layout = SPARSE_LAYOUT_ROW_MAJOR;
    sparse_index_base_t base;
    SUCCEEDS(mkl_sparse_d_create_bsr(&wide, ZERO, layout, 1, VAST, 2, offsets, offsets + 1, columns, values));
    SUCCEEDS(mkl_sparse_d_create_bsr(&scale, ZERO, layout, 1, 1, 2, offsets, (MKL_INT[]){1}, offsets, triple));
    SUCCEEDS(mkl_sparse_d_add(N, wide, 2, kept(wide), &results[0]));
    SUCCEEDS(mkl_sparse_spmm(N, kept(scale), wide, &results[1]));
    for (int i = 0; i < COUNT(results); i++) {
        SUCCEEDS(mkl_sparse_d_export_bsr(kept(results[i]), &base, &layout, &rows, &cols, &side, &starts, &ends, &found,
                                         &sums));
        CHECK(cols == VAST && ends[0] == 3 && memcmp(found, columns, sizeof columns) == 0);
        for (int at = 0; at < COUNT(values); at++) CHECK(sums[at] == 3 * values[at]);
    }
}

/* A dense matrix with no rows takes no time for each of its columns. */
static void vast_and_empty(void) {
    const sparse_layout_t layout = SPARSE_LAYOUT_COLUMN_MAJOR;
    MKL_INT rows, cols, *starts, *ends, *columns;
    double x[1] = {0}, *values;
    sparse_matrix_t made;
    sparse_index_base_t base;
    SUCCEEDS(mkl_sparse_d_dense2csr(0, VAST, layout, 1, x, ZERO, GENERAL, &made));
    SUCCEEDS(mkl_sparse_d_export_csr(kept(made), &base, &rows, &cols, &starts, &ends, &columns, &values));
    CHECK(rows == 0 && cols == VAST);
}
#else
static void integer_widths(void) {
    /* sparse-dot-mkl tries 64-bit arrays on the 32-bit names first. */
    MKL_INT64 offsets[] = {0, 1, 4, 7, 9, 12}, rows[] = {0, 1, 2, 4, 0, 2, 3, 1, 3, 0, 3, 4}, size, *array;
    float values[12] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, x[5] = {1, 1}, y[5], *exported_values;
    sparse_matrix_t narrow, wide, c;
    sparse_index_base_t base;
    REFUSED(mkl_sparse_s_create_csc(&c, ZERO, 5, 5, (int *)offsets, (int *)(offsets + 1), (int *)rows, values),
            INVALID_VALUE, "64-bit");
    /* The same numbers are a valid matrix in arrays that are too close together for 64-bit ones. */
    int apart[][6] = {{0, 0, 1, 0, 4}, {1, 0, 4, 0, 7}};
    SUCCEEDS(mkl_sparse_s_create_csc(&narrow, ZERO, 5, 5, apart[0], apart[1], (int *)rows, values));
    SUCCEEDS(mkl_sparse_convert_csr(kept(narrow), N, &c));
    CHECK(export_as(kept(c), S, CSR).len == 7);

    SUCCEEDS(mkl_sparse_s_create_csc_64(&wide, ZERO, 5, 5, offsets, offsets + 1, rows, values));
    SUCCEEDS(mkl_sparse_s_mv_64(N, 1, kept(wide), GENERAL, x, 0, y));
    CHECK(y[0] == 1 && y[1] == 2 && y[2] == 3 && y[3] == 0 && y[4] == 4);
    REFUSED(mkl_sparse_spmm_64(N, wide, narrow, &c), INVALID_VALUE, "integer width");
    REFUSED(mkl_sparse_s_export_csc_64(narrow, &base, &size, &size, &array, &array, &array, &exported_values),
            INVALID_VALUE, "32-bit");
}

/* 46341 x 1 times 1 x 46341 has more entries than an int can count. */
static void overflow(void) {
    enum { SIDE = 46341 };
    static int counting[SIDE + 1], zeroes[SIDE];
    for (int i = 0; i <= SIDE; i++) counting[i] = i;
    sparse_matrix_t column = csr(SIDE, 1, counting, zeroes, NULL), row = csr(1, SIDE, (int[]){0, SIDE}, counting, NULL),
                    c;
    REFUSED(mkl_sparse_sp2m(N, GENERAL, column, N, GENERAL, row, SPARSE_STAGE_NNZ_COUNT, &c), ALLOC_FAILED, "overflow");
}
#endif

typedef struct {
    sparse_matrix_t handle;
    dense m;
} shared_matrix;

enum { SHARED_SIDE = 300, SHARED_COLUMNS = 5 };

static void *multiply_repeatedly(void *argument) {
    const shared_matrix *a = argument;
    double x[SHARED_COLUMNS][SHARED_SIDE], y[SHARED_COLUMNS][SHARED_SIDE];
    for (int round = 0; round < 30; round++) {
        const int first = (int)(((uintptr_t)x >> 12) % 100) + round;
        memset(x, 0, sizeof x);
        for (int j = 0; j < SHARED_COLUMNS; j++) x[j][first + j] = 1;
        SUCCEEDS(mkl_sparse_d_mm(N, 1, a->handle, GENERAL, SPARSE_LAYOUT_COLUMN_MAJOR, x[0], SHARED_COLUMNS,
                                 SHARED_SIDE, 0, y[0], SHARED_SIDE));
        for (int i = 0; i < SHARED_SIDE * SHARED_COLUMNS; i++) {
            CHECK(y[i / SHARED_SIDE][i % SHARED_SIDE] ==
                  a->m.values[AT(a->m, i % SHARED_SIDE, first + i / SHARED_SIDE)]);
        }
    }
    return NULL;
}

static void one_handle_on_many_threads(void) {
    shared_matrix a = {.m = random_matrix(D, SHARED_SIDE, SHARED_SIDE, 1, 20)};
    a.handle = place(a.m, plain(INVAR_MEMORY_HEAP)).handle;
    optimize_for_mv(a.handle);
    pthread_t threads[4];
    for (int i = 0; i < COUNT(threads); i++) CHECK(pthread_create(&threads[i], NULL, multiply_repeatedly, &a) == 0);
    for (int i = 0; i < COUNT(threads); i++) CHECK(pthread_join(threads[i], NULL) == 0);
}

int main(void) {
    test_begin();
    for (int kind = 0; kind < test.kind_count; kind++) {
        test_context("%s memory", kind_name((invar_memory_kind)kind));
        kokkos_kernels(kind);
        petsc(kind);
        release_all();
    }
    test_context("the heap");
    void (*const on_the_heap[])(void) = {
        aliasing,       infinities, bad_arguments, one_handle_on_many_threads,
#ifdef MKL_ILP64
        vast_blocks,    vast_and_empty,
#else
        integer_widths, overflow,
#endif
    };
    for (int i = 0; i < COUNT(on_the_heap); i++) {
        on_the_heap[i]();
        release_all();
    }
    return test_end();
}
