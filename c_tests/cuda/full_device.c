/* With little or no memory free on the GPU, oneMKL's names and automatic queues still give their results. */

#include "driver_api.h"

#include <mkl.h>

/* More than the 19 MiB that are left free at first. The emulator runs a kernel on so many too slowly, so it gets copies. */
enum { LONG = 5 << 20, SHORT = 1 << 12, SIDE = 4 };
/* A product whose slices would take more than those 19 MiB at once. */
enum { WIDE_SIDE = 512, WIDE_TERMS = 1 << 16 };

static size_t free_bytes(void) {
    size_t bytes;
    CU(cuMemGetInfo_v2, &bytes, &(size_t){0});
    return bytes;
}

static void leave_free(size_t bytes) {
    CHECK_OK(invar_device_trim(test.gpu));
    for (size_t size = (size_t)1 << 36; size >= 256; size /= 2) {
        for (void *taken; free_bytes() >= bytes + size && CU_RESULT(cuMemAlloc_v2, &taken, size) == 0;) {
        }
    }
    /* The driver may have room for small blocks within memory that it counts as used. */
    for (void *taken; bytes == 0 && CU_RESULT(cuMemAlloc_v2, &taken, (size_t)256) == 0;) {
    }
}

static double *heap_doubles(size_t count, double value) {
    double *memory = malloc(count * sizeof *memory);
    CHECK(memory);
    for (size_t i = 0; i < count; i++) {
        memory[i] = value;
    }
    return memory;
}

/* c += a b on matrices of ones, which adds SIDE. A part that ran twice would show. */
static void accumulate(invar_queue *queue, int length, const double *a, const double *b, double *c) {
    const int matrix = SIDE * SIDE, entries = length / matrix;
    if (queue) {
        CHECK_OK(invar_blas_dgemm_batch_strided(queue, INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE, SIDE, SIDE, SIDE, 1, a, SIDE, matrix, b,
                                                SIDE, matrix, 1, c, SIDE, matrix, entries, UNORDERED));
        CHECK_OK(invar_queue_wait(queue));
    } else {
        cblas_dgemm_batch_strided(CblasColMajor, CblasNoTrans, CblasNoTrans, SIDE, SIDE, SIDE, 1, a, SIDE, matrix, b, SIDE, matrix, 1, c, SIDE, matrix, entries);
    }
}

static void accumulate_by_pointers(const double *a, double *c, const void *tables) {
    const CBLAS_TRANSPOSE plain = CblasNoTrans;
    const MKL_INT side = SIDE, one = 1;
    const double unit = 1;
    cblas_dgemm_batch(CblasColMajor, &plain, &plain, &side, &side, &side, &unit, tables ? (const double **)tables : &a, &side, &a, &side, &unit,
                      tables ? (double **)tables + 1 : &c, &side, 1, &one);
}

/* Work-groups share these sums through scratch. One is of a square C, and one of a single element. */
static void check_long_sums(int side, int terms, const double *ones, double *c) {
    set_doubles(c, side * side, 1);
    cblas_dgemm_batch_strided(CblasColMajor, CblasNoTrans, CblasTrans, side, side, terms, 1, ones, side, side * terms, ones, side, side * terms, 1, c, side,
                              side * side, 1);
    cblas_dgemv_batch_strided(CblasColMajor, CblasNoTrans, 1, terms, 1, ones, 1, terms, ones, 1, terms, 1, c, 1, 1, 1);
    CHECK(doubles_are(c, 1, 1 + 2 * terms) && doubles_are(c + 1, side * side - 1, 1 + terms));
    set_doubles(c, side * side, 0);
}

/* The first matrix has been factored when the second turns out not to fit. Both are all ones. */
static void check_factors_part_way(invar_queue *queue) {
    double *a[] = {heap_doubles(4, 1), heap_doubles(LONG, 1)};
    const int64_t m[] = {2, 2}, n[] = {2, LONG / 2}, counts[] = {1, 1};
    int32_t info[2];
    CHECK_OK(invar_lapack_dgetrfnp_batch(queue, INVAR_COLUMN_MAJOR, m, n, a, m, info, 2, counts, UNORDERED));
    for (int group = 0; group < 2; group++) {
        CHECK(info[group] == 2);
        for (int64_t i = 0; i < 2 * n[group]; i++) CHECK(a[group][i] == (i < 2 || i % 2 == 0));
        free(a[group]);
    }
}

int main(void) {
    cuda_begin();
    invar_queue *gpu = test.queues[0], *automatic = test.queues[1];
    double *ones = device_doubles(LONG, 1), *c = device_doubles(LONG, 0), *on_heap = heap_doubles(LONG, 0), *tables = device_doubles(2, 0);
    const double *wide_ones = test.emulated ? NULL : device_doubles(WIDE_SIDE * WIDE_TERMS, 1);
    copy_and_wait(tables, (double *[]){ones, c}, sizeof(double *[2]));

    test_context("19 MiB free");
    leave_free(19 << 20);
    CHECK_OK(invar_copy(gpu, on_heap, ones, LONG * sizeof(double), UNORDERED));
    CHECK(doubles_are(on_heap, LONG, 1));
    check_factors_part_way(gpu);
    if (!test.emulated) {
        accumulate(NULL, LONG, ones, ones, on_heap);
        accumulate(automatic, LONG, ones, ones, on_heap);
        accumulate(gpu, LONG, ones, ones, on_heap);
        CHECK(doubles_are(on_heap, LONG, 1 + 3 * SIDE));
        check_long_sums(WIDE_SIDE, WIDE_TERMS, wide_ones, c);
    }

    test_context("nothing free");
    leave_free(0);
    on_heap = heap_doubles(LONG, 0);
    accumulate(NULL, LONG, ones, ones, on_heap);
    accumulate(automatic, LONG, ones, ones, on_heap);
    CHECK(doubles_are(on_heap, LONG, 2 * SIDE));
    check_long_sums(8, SHORT, ones, c);
    accumulate(NULL, SHORT, ones, ones, c);
    accumulate_by_pointers(ones, c, NULL);
    accumulate_by_pointers(ones, c, tables);
    CHECK(doubles_are(c, SIDE * SIDE, 3 * SIDE) && doubles_are(c + SIDE * SIDE, SHORT - SIDE * SIDE, SIDE));

    vdLn(SHORT, ones, c);
    vdLn(SHORT, c, on_heap);
    CHECK(doubles_are(c, SHORT, 0) && on_heap[SHORT - 1] < -1e308 && vmlClearErrStatus() == VML_STATUS_SING);
    vdUnpackV(2, ones, c, (MKL_INT[]){1, 3});
    CHECK(doubles_are(c + 1, 1, 1) && doubles_are(c + 2, 1, 0) && doubles_are(c + 3, 1, 1));

    vdPackV(3, c, (MKL_INT[]){3, 2, 1}, on_heap);
    CHECK(on_heap[0] == 1 && on_heap[1] == 0 && on_heap[2] == 1);

    double total;
    CHECK_OK(invar_reduce(automatic, LONG, INVAR_F64, ones, INVAR_F64, &total, NULL, INVAR_PLUS, UNORDERED));
    CHECK_OK(invar_reduce(automatic, LONG, INVAR_F64, ones, INVAR_F64, c, NULL, INVAR_PLUS, UNORDERED));
    CHECK_OK(invar_sort(automatic, LONG, INVAR_F64, c, INVAR_LESS, NULL, UNORDERED));
    CHECK_OK(invar_queue_wait(automatic));
    CHECK(total == LONG && doubles_are(c + LONG - 1, 1, LONG));

    test_context("a queue that is bound to the GPU");
    CHECK_ERROR(invar_sort(gpu, LONG, INVAR_F64, c, INVAR_GREATER, NULL, UNORDERED), INVAR_ERROR_OUT_OF_MEMORY, "");
    CHECK(doubles_are(c + LONG - 1, 1, LONG));
    return test_end();
}
